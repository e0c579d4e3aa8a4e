import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

interface Manifest {
  name: string;
  version: string;
  license?: string;
}

async function entryFor(dir: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(dir, 'package.json'), 'utf8')) as Manifest;
  const files = (await readdir(dir)).filter((file) => /^(licen[cs]e|copying|notice|copyrightnotice)/i.test(file));
  if (!license && files.length === 0) throw new Error(`${dir} states no licence, so it cannot be bundled`);
  const texts = await Promise.all(files.sort().map((file) => readFile(join(dir, file), 'utf8')));
  const text = texts.join('\n\n').replaceAll('\r\n', '\n').trim() || 'The package has no licence file.';
  return `==== ${name} ${version} (${license ?? 'see below'}) ====\n\n${text}\n`;
}

/** The licence of every package that has code in the bundle, in an order that is the same on every machine. */
export async function licences({ outputs }: Metafile): Promise<string> {
  const dirs = Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const entries = new Set(await Promise.all([...new Set(dirs)].map(entryFor)));
  return ['These libraries are bundled in this folder.\n', ...[...entries].sort()].join('\n');
}
