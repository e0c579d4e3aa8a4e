import { chmod, rm, writeFile } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import * as assets from '../src/report/html/assets.ts';
import { licences } from './licences.ts';

/** Puts the page's script and style in the bundle, in place of the module that reads their files. */
const inlineAssets: Plugin = {
  name: 'inline-assets',
  setup: (bundler) =>
    bundler.onLoad({ filter: /src.report.html.assets\.ts$/ }, () => ({
      contents: JSON.stringify({ ...assets }),
      loader: 'json',
    })),
};

await rm('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    cli: 'src/cli/main.ts',
    action: 'src/action/main.ts',
    post: 'src/action/post.ts',
    index: 'src/index.ts',
  },
  outdir: 'dist',
  bundle: true,
  // The entries share one copy of the code, and what only some runs need is loaded only by those.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // This takes a tenth off the time to start. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  legalComments: 'eof',
  metafile: true,
  plugins: [inlineAssets],
  // An alias is resolved from this folder. @actions/core would bring an older undici, for OIDC, which is never used.
  alias: { undici: 'undici' },
  // The CommonJS dependencies call require.
  banner: {
    js: "import { createRequire as seatrialRequire } from 'node:module';\nconst require = seatrialRequire(import.meta.url);",
  },
});

// The chunk of a CommonJS module has only a default export, so what works from the source would fail for users.
for (const [importer, { imports }] of Object.entries(metafile.inputs)) {
  for (const { kind, path } of imports) {
    if (kind === 'dynamic-import' && metafile.inputs[path]?.format === 'cjs')
      throw new Error(`${importer} loads ${path}, which is CommonJS, with import(). Load a module that imports it.`);
  }
}

await writeFile('dist/licenses.txt', await licences(metafile));
await chmod('dist/cli.js', 0o755);
await writeFile('dist/package.json', '{ "type": "module" }\n');
