// `npm run bench -- --help` lists the scenarios. The report goes to stdout as Markdown, progress to stderr.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Arena } from './arena.js';
import { Stock } from './databases/stock.js';
import { readOptions } from './options.js';
import { heading, type Report, section, type Verdict } from './report.js';
import { SCENARIOS, type Scenario } from './scenarios/index.js';

const { names, options } = readOptions(SCENARIOS);
const folder = mkdtempSync(join(tmpdir(), 'crittercrawl-bench-'));
const stock = new Stock(folder, options.stored);
let arena: Arena | undefined;

// The large database is gigabytes, so it goes however the run ends.
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => void Promise.resolve(arena?.close()).finally(() => process.exit(130)));
}

console.log(heading(options));
const verdicts: Verdict[] = [];
for (const name of names) {
  const scenario = SCENARIOS[name] as Scenario;
  console.error(`Running ${name}`);
  arena = new Arena(name, options, stock, folder);
  const report = await scenario.run(arena).catch((error: Error) => notRun(scenario, error));
  await arena.close();
  const troubles = arena.troubles.map((trouble) => `**${trouble}**`);
  if (troubles.length > 0) process.exitCode = 1;
  console.log(
    section(`${scenario.title} (\`${name}\`)`, { ...report, notes: [...(report.notes ?? []), ...troubles] }),
  );
  verdicts.push(...report.verdicts);
}
if (names.length > 1) console.log(section('All targets', { figures: [], verdicts }));

/** A scenario that can't run says so in its own place and in the exit code, and the others go on. */
function notRun({ title }: Scenario, error: Error): Report {
  process.exitCode = 1;
  return {
    figures: [],
    verdicts: [{ what: title, figure: '**Not run**', target: '', met: null }],
    notes: [`**Could not run:** ${error.message}`],
  };
}
