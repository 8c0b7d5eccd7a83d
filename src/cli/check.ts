import { count } from '../content/findings.js';
import { ContentError, type LoadedContent, loadContent } from '../content/load.js';
import { unknownIcons } from '../pictures/icons.js';
import { describeContent } from './check-report.js';

/** Prints what the game would play with. An error in the data is thrown, after any warnings. */
export async function check(dataDir: string | null): Promise<void> {
  const loaded = load(dataDir);
  const warnings = [...loaded.warnings, ...(await iconWarnings(loaded))];
  console.log(describeContent(loaded.content, (name) => loaded.ownFiles.get(name) ?? `built-in ${name}`));
  printWarnings(warnings);
  console.log(`No errors, ${warnings.length === 0 ? 'no warnings' : count(warnings.length, 'warning')}.`);
}

function load(dataDir: string | null): LoadedContent {
  try {
    return loadContent(dataDir);
  } catch (error) {
    if (error instanceof ContentError) printWarnings(error.warnings);
    throw error;
  }
}

function printWarnings(warnings: string[]): void {
  for (const warning of warnings) console.log(`Warning: ${warning}`);
}

async function iconWarnings({ content, ownFiles }: LoadedContent): Promise<string[]> {
  const pictured = [
    ...content.lair.rooms.map(({ monster }) => ({ ...monster, file: 'lair.yaml' })),
    ...content.species.map((species) => ({ ...species, file: 'species.yaml' })),
  ];
  const unknown = new Set(await unknownIcons(pictured.flatMap(({ icon }) => icon ?? [])));
  return pictured
    .filter(({ icon }) => icon !== null && unknown.has(icon))
    .map(
      ({ file, name, icon }) =>
        `${ownFiles.get(file) ?? file}: There is no icon "${icon}" at https://game-icons.net, so ${name} gets the default portrait.`,
    );
}
