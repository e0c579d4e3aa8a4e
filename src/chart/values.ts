import { mkdir, writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { isRecord, leaves, mergeValues, type Values } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { setArgs } from '../model/replay.ts';
import type { UserValues } from '../model/settings.ts';
import { hideSetValues } from '../model/words.ts';
import { parseYaml, readInput } from '../tools/yaml.ts';
import { type ChartTools, helmOn } from './tools.ts';

/** Values as arguments for Helm, and as the one object that a controller takes. */
export interface GivenValues {
  args: string[];
  /** `args` name work files. These say the same as a person would, and are fit to print. */
  typed?: string[];
  merged: Values;
}

export const NO_VALUES: GivenValues = { args: [], typed: [], merged: {} };

/** Has Helm itself read `--set`, through a chart that prints its values. */
export async function applySets(tools: ChartTools, base: Values, args: string[]): Promise<Values> {
  const dir = await tools.workspace.folder('probe');
  await mkdir(join(dir, 'templates'));
  await writeFile(join(dir, 'Chart.yaml'), 'apiVersion: v2\nname: probe\nversion: 0.0.0\n');
  await writeFile(join(dir, 'templates/values.yaml'), 'values: {{ toJson .Values | b64enc }}\n');
  const printed = await helmOn(tools, 'set', ['template', dir, ...args]);
  const values = JSON.parse(Buffer.from(/^values: (.*)$/m.exec(printed)?.[1] ?? '', 'base64').toString()) as Values;
  // Helm may have spent a null on this chart that was meant for the real one's default.
  return mergeValues(base, values);
}

export async function readUserValues(tools: ChartTools, { files, sets }: UserValues): Promise<GivenValues> {
  const args: string[] = [];
  let merged: Values = {};
  for (const file of files) {
    const documents = parseYaml((await readInput(file)).toString(), file);
    if (!documents.every(isRecord)) throw new BadInput(`${file}: a values file must be a map of keys to values`);
    // Helm 3 reads only a file's first document, and Helm 4 all: one file for each means the same to both.
    for (const document of documents)
      args.push(`--values=${await tools.workspace.file('values.json', JSON.stringify(document))}`);
    merged = mergeValues(merged, ...documents);
  }
  args.push(...sets.map((set) => `--set=${set}`));
  const typed = [
    ...files.map((file) => `--values=${isAbsolute(file) ? relative('.', file) : file}`),
    ...sets.map((set) => hideSetValues(`--set=${set}`)),
  ];
  return { args, typed, merged: sets.length > 0 ? await applySets(tools, merged, args) : merged };
}

const escaped = (text: string): string => text.replace(/[\\,.=[{]/g, '\\$&');

/** Lays a mode's or a manager's values over the user's. */
export async function layOver(tools: ChartTools, base: GivenValues, values: Values): Promise<GivenValues> {
  if (Object.keys(values).length === 0) return base;
  const args = [...base.args, `--values=${await tools.workspace.file('values.json', JSON.stringify(values))}`];
  // Helm lets --set win over any file, whatever their order, so only another --set can override one.
  if (base.args.some((arg) => arg.startsWith('--set'))) {
    for (const [path, value] of leaves(values)) {
      if (!path.every((key) => typeof key === 'string')) continue;
      const key = path.map(escaped).join('.');
      if (typeof value === 'string') args.push(`--set-string=${key}=${escaped(value)}`);
      if (typeof value === 'boolean' || Number.isInteger(value)) args.push(`--set=${key}=${String(value)}`);
    }
  }
  return { args, typed: [...(base.typed ?? []), ...setArgs(values)], merged: mergeValues(base.merged, values) };
}
