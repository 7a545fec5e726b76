// npm run bench -- [--seed N] [SECTION...]: docs/performance.md says what each section measures.
import { randomInt } from 'node:crypto';
import { cpus, loadavg, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { bundleApp, bundleConsole, bundleStandIn } from '../../scripts/bundles';
import { batch, counts, ping } from './bridge';
import { crowd } from './crowd';
import { flows } from './flows';
import { Inputs } from './inputs';
import { journal } from './journal';
import { kernel } from './kernel';
import { memory } from './memory';
import { scale } from './scale';
import { start } from './start';
import { tools } from './tools';

const SECTIONS = { start, ping, batch, counts, kernel, memory, journal, scale, crowd, flows, tools };

const { values, positionals } = parseArgs({ options: { seed: { type: 'string' } }, allowPositionals: true });
const seed = Number(values.seed ?? randomInt(2 ** 31));
if (!Number.isInteger(seed) || positionals.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(`Usage: npm run bench -- [--seed INTEGER] [${Object.keys(SECTIONS).join('|')}]...`);
  process.exit(2);
}
const chosen = Object.entries(SECTIONS).filter(([name]) => positionals.length === 0 || positionals.includes(name));

await Promise.all([bundleApp(), bundleStandIn()]);
if (chosen.some(([, section]) => section === journal || section === flows)) await bundleConsole();
console.log(
  `Seed ${seed}. ${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ` +
    `${process.platform}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}.`,
);
for (const [name, section] of chosen) {
  const began = performance.now();
  console.log(`\n${name}`);
  await section(new Inputs(seed));
  console.log(`  (${Math.round((performance.now() - began) / 1000)} s)`);
}
