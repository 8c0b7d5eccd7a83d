import { type Definition, GROUP, SUBCOMMAND } from './command-limits.js';
import type { Place } from './messages.js';
import { channelPayload, contextOf, memberPayload, type Person, userPayload } from './payloads.js';
import type { World } from './world.js';

export type Options = Record<string, string | number | boolean | Person | Place>;

const SLASH = 1;
const USER_MENU = 2;
const TYPES: Record<number, string> = {
  3: 'string',
  4: 'number',
  5: 'boolean',
  6: 'user',
  7: 'channel',
  10: 'number',
};

/**
 * The `data` of a command as Discord's own client would send it. Throws for what that client would
 * not let through. `line` is a name and any subcommand; `focused` names the option being completed.
 */
export function commandData(
  world: World,
  place: Place,
  line: string,
  given: Options,
  focused?: string,
): object {
  const [name = '', ...subcommands] = line.replace(/^\//, '').split(' ');
  const command = findCommand(world, place, name, SLASH);
  const named: (Person | Place)[] = [];

  const fill = (parent: Definition, [next, ...rest]: string[]): object[] => {
    const defined = parent.options ?? [];
    const nested = defined.filter(({ type }) => type === SUBCOMMAND || type === GROUP);
    if (next !== undefined || nested.length > 0) {
      const child = nested.find((option) => option.name === next);
      if (!child) throw new Error(`/${line} is not one of the registered subcommands`);
      return [{ type: child.type, name: child.name, options: fill(child, rest) }];
    }
    const missing = defined.find((option) => option.required && !(option.name in given));
    if (missing && !focused) throw new Error(`/${line} needs its option ${missing.name}`);
    return Object.entries(given).map(([key, value]) => {
      const option = defined.find((candidate) => candidate.name === key);
      if (!option) throw new Error(`/${line} has no option ${key}`);
      if (key === focused) {
        if (!option.autocomplete) throw new Error(`/${line} does not complete ${key}`);
        return { type: option.type, name: key, value, focused: true };
      }
      if (!accepts(option, value))
        throw new Error(`/${line} does not take ${JSON.stringify(value)} as ${key}`);
      if (typeof value !== 'object') return { type: option.type, name: key, value };
      named.push(value);
      return { type: option.type, name: key, value: 'channelId' in value ? value.channelId : value.id };
    });
  };

  const options = fill(command, subcommands);
  return {
    id: command.id,
    type: SLASH,
    name,
    ...(options.length > 0 && { options }),
    ...(named.length > 0 && { resolved: resolve(place, named) }),
  };
}

/** The `data` of a user context-menu command. */
export function menuData(world: World, place: Place, name: string, target: Person): object {
  const { id } = findCommand(world, place, name, USER_MENU);
  return { id, type: USER_MENU, name, target_id: target.id, resolved: resolve(place, [target]) };
}

function resolve({ guildId }: Place, named: (Person | Place)[]): object {
  const resolved: Record<string, Record<string, object>> = {};
  const add = (group: string, id: string, payload: object): void => {
    resolved[group] = { ...resolved[group], [id]: payload };
  };
  for (const each of named) {
    if ('channelId' in each) add('channels', each.channelId, channelPayload(each));
    else {
      add('users', each.id, userPayload(each));
      if (guildId) add('members', each.id, memberPayload(each));
    }
  }
  return resolved;
}

function findCommand(world: World, place: Place, name: string, type: number): Definition {
  const global = (world.commands.get('global') ?? []).filter(
    ({ contexts, integration_types: installs = [0] }) =>
      (contexts?.includes(contextOf(place)) ?? true) && installs.includes(place.install === 'user' ? 1 : 0),
  );
  const offered = [...global, ...(world.commands.get(place.guildId ?? '') ?? [])];
  const [command, double] = offered.filter(
    (candidate) => candidate.name === name && (candidate.type ?? SLASH) === type,
  );
  if (double) world.violate(`/${name} is in the picker twice`);
  if (command) return command;
  // The benchmark's other bots register nothing.
  if (!world.checks) return { id: world.application.id, name };
  throw new Error(`/${name} is not registered here`);
}

function accepts(option: Definition, value: Options[string]): boolean {
  const type = typeof value !== 'object' ? typeof value : 'channelId' in value ? 'channel' : 'user';
  if (type !== TYPES[option.type ?? 0]) return false;
  if (option.choices) return option.choices.some((choice) => choice.value === value);
  if (typeof value === 'string') {
    const { length } = [...value];
    return length >= (option.min_length ?? 1) && length <= (option.max_length ?? 6000);
  }
  if (typeof value !== 'number') return true;
  const inRange = value >= (option.min_value ?? -Infinity) && value <= (option.max_value ?? Infinity);
  return inRange && (option.type === 10 || Number.isInteger(value));
}
