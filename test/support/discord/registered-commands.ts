import { checkCommands, type Definition, ENTRY_POINT, type Named } from './command-limits.js';
import { Refusal, refuseIfAny } from './refusal.js';
import type { World } from './world.js';

/** The bulk overwrite. `scope` is a server's id, or `global`. */
export function overwriteCommands(world: World, scope: string, commands: Definition[]): Definition[] {
  const installTypes = Object.keys(world.application.integration_types_config).map(Number);
  refuseIfAny(checkCommands(commands, installTypes));
  const before = world.commands.get(scope) ?? [];
  const hasEntryPoint = (list: Definition[]): boolean => list.some(({ type }) => type === ENTRY_POINT);
  if (hasEntryPoint(before) && !hasEntryPoint(commands)) {
    throw new Refusal(50240, ['the Entry Point command is left out']);
  }
  const registered = commands.map(({ type = 1, contexts = null, integration_types, ...command }) => ({
    description: '',
    default_member_permissions: null,
    nsfw: false,
    ...asStored(command),
    id: before.find((old) => old.name === command.name && old.type === type)?.id ?? world.ids.next(),
    application_id: world.application.id,
    version: world.ids.next(),
    type,
    ...(scope === 'global'
      ? { dm_permission: true, contexts, integration_types: integration_types ?? installTypes }
      : { guild_id: scope }),
  }));
  world.commands.set(scope, registered);
  return registered;
}

/** Discord lists translations only when asked to. */
export function listCommands(world: World, scope: string, query: string): Definition[] {
  const commands = world.commands.get(scope) ?? [];
  if (new URLSearchParams(query).get('with_localizations') === 'true') return commands;
  return JSON.parse(
    JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)),
  );
}

/** Discord hands a definition back without its false flags and empty lists. */
function asStored(definition: Definition): Definition {
  const { required, autocomplete, options, choices, ...rest } = definition;
  return {
    ...rest,
    ...translations(definition, 'name'),
    ...translations(definition, 'description'),
    ...(required && { required }),
    ...(autocomplete && { autocomplete }),
    ...(choices?.length && { choices: choices.map((each) => ({ ...each, ...translations(each, 'name') })) }),
    ...(options?.length && { options: options.map(asStored) }),
  };
}

/** One that equals the default text is not kept. */
function translations(named: Named, field: 'name' | 'description'): Partial<Named> {
  const key = `${field}_localizations` as const;
  const kept = Object.entries(named[key] ?? {}).filter(([, text]) => text !== named[field]);
  return { [key]: kept.length > 0 ? Object.fromEntries(kept) : null };
}
