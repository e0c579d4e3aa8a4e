// Paths with wildcards. No shell stands between a workflow or a program and seatrial, so they are expanded here.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join, normalize, relative, resolve } from 'node:path';
import { braceExpand, minimatch } from 'minimatch';
import { unique } from '../model/data.ts';
import { isAddress } from './load/source.ts';

const WILDCARD = /[*?[{]/;

export const isPattern = (text: string): boolean => WILDCARD.test(text) && !isAddress(text) && !existsSync(text);

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** One spelling for `./charts/a/` and `charts/a`. */
export const tidy = (text: string): string => (isAddress(text) ? text : normalize(text).replace(/(?<=.)\/$/, ''));

function below(path: string, [name, ...rest]: string[]): string[] {
  if (name === undefined) return [path];
  if (!WILDCARD.test(name)) return existsSync(join(path, name)) ? below(join(path, name), rest) : [];
  const entries = isFolder(path) ? readdirSync(path, { withFileTypes: true }) : [];
  const matched = entries.filter((entry) => minimatch(entry.name, name, { nonegate: true, nocomment: true }));
  if (name !== '**') return matched.flatMap((entry) => below(join(path, entry.name), rest));
  // As in a shell, ** follows no symlink, since one may lead in a circle.
  const deeper = matched
    .filter((entry) => entry.name !== 'node_modules')
    .flatMap((entry) => below(join(path, entry.name), entry.isDirectory() ? [name, ...rest] : rest));
  return [...below(path, rest), ...deeper];
}

/** The files and folders that a pattern matches, in order. */
export function expand(pattern: string): string[] {
  const found = braceExpand(pattern).flatMap((one) => below(isAbsolute(one) ? '/' : '.', tidy(one).split('/')));
  return unique(found).sort();
}

/** Whether a pattern matches a path, which need not exist. */
export function matches(path: string, pattern: string): boolean {
  const spelled = isAbsolute(pattern) ? resolve(path) : relative('.', path);
  return minimatch(spelled, tidy(pattern), { nonegate: true, nocomment: true });
}
