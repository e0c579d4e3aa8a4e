import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { leaves, type Path } from '../model/data.ts';
import { filesIn, readDefaults } from './metadata.ts';
import { fitsGlob } from './templates/glob.ts';

export function isNamedToInstallCrds(path: Path): boolean {
  return /^(.+\.)?((install|create|include|deploy)_?crds?|crds?\.(install|create|enabled))$/i.test(path.join('.'));
}

/** What shows that a chart is meant to have CRDs which its files lack, as when a release step generates them. */
export async function signOfAbsentCrds(dir: string): Promise<string | undefined> {
  const files = await filesIn(dir);
  let templates = '';
  for (const file of files.filter((path) => path.startsWith('templates/') && !path.endsWith('.md')))
    templates += await readFile(join(dir, file), 'utf8');
  const unread = [...templates.matchAll(/\.Files\.(?:Get|Glob) "([^"]*crd[^"]*)"/gi)]
    .map(([, pattern = '']) => pattern)
    .find((pattern) => !files.some((file) => fitsGlob(file, pattern)));
  if (unread) return `a template reads ${unread}, which is not in the chart`;
  const idle = leaves(await readDefaults(dir))
    .filter(([path, value]) => value === true && isNamedToInstallCrds(path))
    .find(([path]) => !templates.includes(String(path.find((key) => /crd/i.test(String(key))))));
  return idle && `${idle[0].join('.')} is true, and no template reads it`;
}
