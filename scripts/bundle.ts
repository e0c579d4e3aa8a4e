import { chmod, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: { cli: 'src/cli/main.ts', action: 'src/action/main.ts', post: 'src/action/post.ts' },
  outdir: 'dist',
  bundle: true,
  // The entries share one copy of the code, and what only some runs need is loaded only by those.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  legalComments: 'eof',
  // The CommonJS dependencies call require.
  banner: {
    js: "import { createRequire as seatrialRequire } from 'node:module';\nconst require = seatrialRequire(import.meta.url);",
  },
});
await chmod('dist/cli.js', 0o755);
await writeFile('dist/package.json', '{ "type": "module" }\n');
