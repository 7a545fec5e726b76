import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { build } from 'esbuild';
import type { BuildOptions, Plugin } from 'esbuild';
import { writeFileSync as writeAtomically } from 'atomically';
import { STAND_IN_SIMULATOR } from '../e2e/stand-in/command';
import { skillFiles } from '../electron/knowledge/skill';
import { SPECS_BUNDLE } from '../electron/live-check/specs';
import { BUILT_LIST } from '../electron/mcp/built-list';
import { SKILL_NAME } from '../installer/skill';
import { dependencies } from '../package.json';
import { NOTICES, noticesFor } from './notices';

export const ROOT = resolve(import.meta.dirname, '..');
export const DIST = resolve(ROOT, 'dist');

/** Under Node, fontkit's Unicode table is read from a file beside its code. The browser's variant carries it within. */
const inlineUnicodeTable: Plugin = {
  name: 'inline-unicode-table',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: resolve(resolveDir, 'binaryTrie.browser.js'),
    })),
};

/** Zod's index reaches all its languages, which both threads would read at every start. */
const onlyEnglishZod: Plugin = {
  name: 'only-english-zod',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

/** `conf` uses these only for a schema or for migrations. It is given neither, and they are a tenth of the start. */
const plainConf: Plugin = {
  name: 'plain-conf',
  setup(bundler) {
    bundler.onResolve({ filter: /^(ajv|semver)/ }, ({ path, importer }) =>
      /node_modules.conf.dist/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'unused' }, () => ({
      contents: 'export default null; export const Ajv2020 = null;',
    }));
  },
};

/** V8 reads JSON several times faster than the same data as code. */
const apiAsJson: Plugin = {
  name: 'api-as-json',
  setup: (bundler) =>
    bundler.onLoad({ filter: /adsk.api\.json$/ }, ({ path }) => ({
      contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, 'utf8'))))});`,
    })),
};

/** The `dependencies` are those with a native or wasm file of their own. Everything else is bundled. */
export const forNode = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  external: ['electron', ...Object.keys(dependencies)],
  // Its main file loads its parts in a way that a bundler cannot follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  // Node keeps each module's text in memory. Names stay, so that stack traces can be read.
  minifyWhitespace: true,
  lineLimit: 200,
  plugins: [onlyEnglishZod, plainConf, apiAsJson, inlineUnicodeTable],
  loader: { '.woff2': 'base64' },
  // For the CommonJS packages inside the bundle.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
} satisfies BuildOptions;

/** Every source file that has gone into `dist`. */
const shipped = new Set(Object.keys(dependencies).map((name) => resolve(ROOT, 'node_modules', name)));

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({ ...forNode, ...options, metafile: true });
  for (const file of Object.keys(metafile.inputs)) shipped.add(resolve(ROOT, file));
}

const cli = <T>(command: string): T =>
  JSON.parse(
    execFileSync(process.execPath, [resolve(DIST, 'cli.js'), command], { encoding: 'utf8', maxBuffer: 2 ** 26 }),
  ) as T;

/** One file without dependencies, for whichever Node an agent brings. */
async function bundleLauncher(tools: readonly { name: string }[]): Promise<void> {
  const everyday = cli<{ profiles: { name: string; tools: string[] }[] }>('list-profiles').profiles.find(
    ({ name }) => name === 'default',
  );
  await bundle({
    format: 'cjs',
    banner: {},
    entryPoints: ['electron/cli/launcher.ts'],
    outfile: resolve(DIST, 'launcher.cjs'),
    define: { OFFLINE_TOOLS: JSON.stringify(tools.filter(({ name }) => everyday?.tools.includes(name))) },
  });
}

function writeSkill(): void {
  for (const [path, text] of skillFiles()) {
    const file = resolve(DIST, 'skills', SKILL_NAME, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

/** The service, the command, the shell, the launcher, the skill and the add-in. */
export async function bundleApp(): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  await bundle({
    entryPoints: { cli: 'electron/cli/main.ts', worker: 'electron/engine/worker.ts', shell: 'electron/shell/main.ts' },
    outdir: DIST,
    splitting: true,
  });
  const { tools } = cli<{ tools: { name: string }[] }>('dump-schemas');
  writeFileSync(resolve(DIST, BUILT_LIST), JSON.stringify(tools));
  await bundleLauncher(tools);
  writeSkill();
  chmodSync(resolve(DIST, 'cli.js'), 0o755);
  cpSync(resolve(ROOT, 'addin/FusionControlBridge'), resolve(DIST, 'addin'), {
    recursive: true,
    filter: (path) => !path.includes('__pycache__'),
  });
  cpSync(resolve(ROOT, 'examples'), resolve(DIST, 'examples'), { recursive: true });
  cpSync(resolve(ROOT, 'electron/adsk/api.json'), resolve(DIST, 'addin/api.json'));
}

/** The tool specs, for the live check. */
async function bundleSpecs(): Promise<void> {
  const files = readdirSync(resolve(ROOT, 'e2e/specs'), { recursive: true, encoding: 'utf8' })
    .flatMap((name) => /^(.*)\.spec\.ts$/.exec(name.replaceAll('\\', '/'))?.[1] ?? [])
    .sort();
  await bundle({
    entryPoints: ['e2e/harness/live-specs.ts'],
    outfile: resolve(DIST, SPECS_BUNDLE),
    // `expect` reads `__dirname` as it loads.
    define: { SPEC_FILES: JSON.stringify(files), __dirname: 'import.meta.dirname' },
  });
}

export async function bundleConsole(): Promise<void> {
  const vite = await import('vite');
  await vite.build({
    root: resolve(ROOT, 'renderer'),
    base: './',
    logLevel: 'warn',
    plugins: [{ name: 'shipped', moduleParsed: ({ id }) => void (id.startsWith('\0') || shipped.add(id)) }],
    build: {
      outDir: resolve(DIST, 'console'),
      emptyOutDir: true,
      chunkSizeWarningLimit: 1500,
      reportCompressedSize: false,
      // Mantine marks its modules "use client", which means nothing here.
      rolldownOptions: { onLog: (level, log, report) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && report(level, log) },
    },
  });
}

export async function bundleEverything(): Promise<void> {
  await bundleApp();
  await Promise.all([bundleConsole(), bundleSpecs()]);
  writeFileSync(resolve(DIST, NOTICES), noticesFor(shipped));
}

/** Written in one step, since another stand-in may be starting. */
export async function bundleStandIn(): Promise<void> {
  const { outputFiles } = await build({ ...forNode, entryPoints: ['e2e/stand-in/simulator.ts'], write: false });
  mkdirSync(dirname(STAND_IN_SIMULATOR), { recursive: true });
  writeAtomically(STAND_IN_SIMULATOR, outputFiles.map(({ text }) => text).join(''));
}
