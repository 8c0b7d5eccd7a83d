import type { Lair, MonsterTemplate, Room } from '../game/content.js';
import type { FileFindings } from './findings.js';
import { LIMITS } from './limits.js';
import { amount, colour, damage, hitPoints, icon, text } from './values.js';
import { list, readYaml, record, value } from './yaml-shape.js';

type Layout = Omit<Lair, 'par'>;

const monster = record<MonsterTemplate>({
  name: value(text(LIMITS.name), 'Skeleton'),
  description: value(text(LIMITS.description), 'Funny how it moves'),
  hp: value(hitPoints, '40'),
  damage: value(damage, '10'),
  enrageBelow: value(amount, '10', 0),
  icon: value(icon, 'dragon-head', null),
  colour: value(colour, '"#e8590c"', null),
});

const room = record<Room>({ description: value(text(LIMITS.description), 'Dark and cold'), monster });

const lair = record<Layout>({
  treasure: value(text(LIMITS.treasure), 'the Ember Crown'),
  rooms: list(room, LIMITS.lairRooms),
});

/** Null if the file is not YAML. */
export function readLair(source: string, findings: FileFindings): Layout | null {
  return readYaml(source, lair, findings)?.value ?? null;
}
