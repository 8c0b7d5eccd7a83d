import type { Species } from '../game/content.js';
import { type FileFindings, quote } from './findings.js';
import { LIMITS } from './limits.js';
import { amount, colour, icon, text, wholeNumber, yesOrNo } from './values.js';
import { list, readYaml, record, value } from './yaml-shape.js';

const species = record<Species>({
  name: value(text(LIMITS.name), 'Prickleby'),
  description: value(text(LIMITS.description, { optional: true }), 'Wants a hug.', ''),
  hp: value(wholeNumber(1, LIMITS.stat), '40'),
  attack: value(wholeNumber(0, LIMITS.stat), '12'),
  defence: value(wholeNumber(-LIMITS.stat, LIMITS.stat), '4'),
  expValue: value(amount, '160'),
  starter: value(yesOrNo, 'true', false),
  icon: value(icon, 'hedgehog', null),
  colour: value(colour, '"#40c057"', null),
});

const speciesFile = record<{ species: Species[] }>({ species: list(species, LIMITS.species) });

/** Null if the file is not YAML. */
export function readSpecies(source: string, findings: FileFindings): Species[] | null {
  const file = readYaml(source, speciesFile, findings);
  if (!file) return null;
  const all = file.value.species;

  const names = new Set<string>();
  for (const [index, { name }] of all.entries()) {
    if (name && names.has(name.toLowerCase())) {
      file
        .placeOf(`species.${index}.name`)
        .error(`There is already a species named ${quote(name)}. Rename one.`);
    }
    names.add(name.toLowerCase());
  }

  const starters = all.filter((each) => each.starter).length;
  if (all.length > 0 && (starters === 0 || starters > LIMITS.starters)) {
    const cause = `${starters || 'None'} of the species are starters, but new players need 1 to ${LIMITS.starters} to choose from.`;
    file.placeOf('species').error(cause, `starter: ${starters === 0}`);
  }
  return all;
}
