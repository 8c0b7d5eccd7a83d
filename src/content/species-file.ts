import { type Power, RARITIES, SIGNATURE_KINDS, type Signature, type Species } from '../game/content.js';
import { defaultSignature } from '../game/creatures/signature.js';
import { type FileFindings, quote } from './findings.js';
import { LIMITS } from './limits.js';
import { amount, colour, icon, oneOf, text, wholeNumber, yesOrNo } from './values.js';
import { list, readYaml, record, value } from './yaml-shape.js';

/** Null where the file leaves it out. */
type WrittenSignature = { [Key in keyof Signature]: Signature[Key] | null };
type WrittenSpecies = Omit<Species, 'signature' | 'knack'> & {
  signature: WrittenSignature;
  knack: string | null;
};

const signature = record<WrittenSignature>({
  name: value(text(LIMITS.signatureName, { optional: true }), 'Quill Storm', null),
  kind: value(oneOf(SIGNATURE_KINDS), 'finisher', null),
  power: value(wholeNumber(1, LIMITS.stat), '15', null),
  growth: value(wholeNumber(0, 200), '20', null),
});

const species = record<WrittenSpecies>({
  name: value(text(LIMITS.name), 'Prickleby'),
  description: value(text(LIMITS.description, { optional: true }), 'Wants a hug.', ''),
  hp: value(wholeNumber(1, LIMITS.stat), '40'),
  attack: value(wholeNumber(0, LIMITS.stat), '12'),
  defence: value(wholeNumber(-LIMITS.stat, LIMITS.stat), '4'),
  expValue: value(amount, '160'),
  starter: value(yesOrNo, 'true', false),
  rarity: value(oneOf(RARITIES), 'rare', 'common'),
  signature: { ...signature, fallback: { name: null, kind: null, power: null, growth: null } },
  knack: value(text(LIMITS.powerName), 'Forager', null),
  icon: value(icon, 'hedgehog', null),
  colour: value(colour, '"#40c057"', null),
});

const speciesFile = record<{ species: WrittenSpecies[] }>({ species: list(species, LIMITS.species) });

/** Null if the file is not YAML. A species named like one of `builtIn` gets that one's move and knack, unless it has its own. */
export function readSpecies(
  source: string,
  findings: FileFindings,
  builtIn: Species[] = [],
  knacks: Power[] = [],
): Species[] | null {
  const file = readYaml(source, speciesFile, findings);
  if (!file) return null;
  const all = file.value.species.map((each) => ({
    ...each,
    signature: signatureFor(each, builtIn),
    knack: each.knack ?? builtIn.find(({ name }) => name === each.name)?.knack,
  }));

  const names = new Set<string>();
  for (const [index, { name }] of all.entries()) {
    if (name && names.has(name.toLowerCase())) {
      file
        .placeOf(`species.${index}.name`)
        .error(`There is already a species named ${quote(name)}. Rename one.`);
    }
    names.add(name.toLowerCase());
  }

  for (const [index, { knack }] of file.value.species.entries()) {
    if (
      !knack ||
      knacks.length === 0 ||
      knacks.some(({ name }) => name.toLowerCase() === knack.toLowerCase())
    )
      continue;
    const cause = `knacks.yaml has no knack named ${quote(knack)}, so this species gets another.`;
    file.placeOf(`species.${index}.knack`).warn(cause);
  }

  const starters = all.filter((each) => each.starter).length;
  if (all.length > 0 && (starters === 0 || starters > LIMITS.starters)) {
    const cause = `${starters || 'None'} of the species are starters, but new players need 1 to ${LIMITS.starters} to choose from.`;
    file.placeOf('species').error(cause, `starter: ${starters === 0}`);
  }
  return all;
}

function signatureFor(
  { name, attack, defence, signature: own }: WrittenSpecies,
  builtIn: Species[],
): Signature {
  const usual = builtIn.find((each) => each.name === name)?.signature;
  // A built-in move's name and numbers suit only its own kind.
  const base =
    usual && (own.kind ?? usual.kind) === usual.kind
      ? usual
      : defaultSignature(attack + defence, own.kind ?? 'blow');
  return {
    name: own.name ?? base.name,
    kind: base.kind,
    power: own.power ?? base.power,
    growth: own.growth ?? base.growth,
  };
}
