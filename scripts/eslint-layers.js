import { dirname, relative, resolve } from 'node:path';

const PURE = ['electron/geometry', 'electron/formats', 'electron/expressions'];
const KIT = ['electron/adsk', 'electron/knowledge', 'electron/tools/kit', ...PURE];
const TOOLS = ['electron/tools/catalog', ...KIT];
const STORED = ['electron/journal', 'electron/credentials', 'electron/settings'];

/** What each part may import besides itself. The first match counts, and a part comes after those that it uses. */
const LAYERS = [
  ['electron/geometry', []],
  ['electron/expressions', []],
  ['electron/formats', PURE],
  ['electron/adsk', PURE],
  ['electron/simulator', ['electron/adsk', ...PURE]],
  ['electron/knowledge', ['electron/adsk']],
  ['electron/bridge', ['electron/adsk']],
  ['electron/tools/catalog', ['electron/tools']],
  [/^electron\/tools\/[^/]+/, KIT],
  ['electron/journal', PURE],
  ['electron/settings', []],
  ['electron/credentials', ['electron/settings']],
  ['electron/engine', ['electron/simulator', ...TOOLS]],
  ['electron/pipeline', ['electron/engine', ...STORED, ...TOOLS]],
  ['electron/mcp', ['electron/pipeline', 'electron/locations', ...STORED, ...TOOLS]],
  [
    'electron/builder',
    ['electron/mcp', 'electron/pipeline', 'electron/engine', 'electron/tools/verify/checklist', ...STORED, ...TOOLS],
  ],
  ['installer', []],
  ['renderer', ['electron/console-api/types']],
];

/** Packages that only one folder may import. */
const CONFINED = {
  electron: 'electron/shell',
  'electron-store': 'electron/shell',
  'replicad-opencascadejs': 'electron/simulator/kernel',
};

const within = (folder, path) => path === folder || path.startsWith(`${folder}/`);

/** Imports point one way. */
export const layers = {
  create(context) {
    const pathOf = (file) =>
      relative(context.cwd, file)
        .replaceAll('\\', '/')
        .replace(/\.tsx?$/, '');
    const file = pathOf(context.filename);
    if (file.endsWith('.test')) return {};
    const [pattern, allowed] = LAYERS.find(([part]) => (part.test ? part.test(file) : within(part, file))) ?? [];
    const own = pattern?.exec?.(file)[0] ?? pattern;
    const check = ({ source }) => {
      const name = source?.value;
      if (typeof name !== 'string') return;
      const target = name.startsWith('.') && pathOf(resolve(dirname(context.filename), name));
      const fine = target
        ? !own || [own, 'package.json', ...allowed].some((part) => within(part, target))
        : !CONFINED[name] || within(CONFINED[name], file);
      if (!fine) context.report({ node: source, message: `${own ?? file} may not import ${target || name}.` });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
