import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { Minimatch } from 'minimatch';
import { byText, isRecord, mergeValues, type Values } from '../../model/data.ts';
import type { DeclaredValues } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import { readYaml } from '../../tools/yaml.ts';
import type { ChartTools } from '../tools.ts';
import { applySets, type GivenValues } from '../values.ts';

export const isPattern = (name: string): boolean => /[*?[]/.test(name);

/** The files that a pattern in valueFiles names, in Argo CD's order: a folder's own before those further down. */
export function matching(pattern: string, paths: string[]): string[] {
  const rank = (path: string): string =>
    `${posix.dirname(`/${path}`).replace(/\/$/, '').replaceAll('/', '\x01')}\0${path}`;
  const matcher = new Minimatch(pattern, { dot: true, noext: true, nonegate: true, nocomment: true });
  return paths.filter((path) => matcher.match(path)).sort((a, b) => byText(rank(a), rank(b)));
}

/** A release's values as one file for Helm. They are never printed, since they may hold secrets. */
export async function valueArgsOf(
  tools: ChartTools,
  dir: string,
  { layers, sets }: DeclaredValues,
): Promise<GivenValues> {
  const maps: Values[] = [];
  // A file that is named outright keeps its own place, whatever pattern fits it.
  const taken = new Set(layers.flatMap((layer) => ('file' in layer ? posix.join('.', layer.file) : [])));
  for (const layer of layers) {
    if ('values' in layer) maps.push(layer.values);
    else {
      // From the top of the chart, and never above it.
      const name = posix.join('.', layer.file);
      const names = isPattern(name) ? matching(name, await readdir(dir, { recursive: true })) : [name];
      const found = names.filter((file) => !file.startsWith('../') && existsSync(join(dir, file)));
      if (found.length === 0 && !layer.optional) throw new BadInput(`the chart has no values file ${layer.file}`);
      for (const file of found.filter((file) => file === name || !taken.has(file))) {
        taken.add(file);
        maps.push(...(await readYaml(join(dir, file))).filter(isRecord));
      }
    }
  }
  const argOf = async (values: Values): Promise<string> =>
    `--values=${await tools.workspace.file('values.json', JSON.stringify(values))}`;
  const plain = mergeValues(...maps);
  const merged = sets.length > 0 ? await applySets(tools, plain, [await argOf(plain), ...sets]) : plain;
  return { args: [await argOf(merged)], typed: ['--values=YOUR_VALUES.yaml'], merged };
}
