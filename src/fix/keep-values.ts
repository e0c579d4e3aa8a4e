// The chart's own values that may put keep on an object.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { filesIn, readDefaults } from '../chart/metadata.ts';
import { leaves, uniqueBy, valueAt } from '../model/data.ts';
import { KEEP } from '../model/kube.ts';
import type { Draft } from './draft.ts';
import { type Home, realPath } from './homes.ts';
import { entryAt } from './source/outline.ts';
import { setValue } from './source/splices.ts';

export interface Default {
  home: Home;
  /** In the values of the chart or subchart that reads it. */
  path: string[];
  value: unknown;
}

const PROMISES_KEEP = /keep|retain|preserve|resource_?policy/i;

function valuesReadIn(text: string): string[][] {
  return [...text.matchAll(/\.Values((?:\)*\.\w+)+)/g)].map(([, path = '']) => path.match(/\w+/g) ?? []);
}

/** Switches first, and then values that hold annotations. Only a render tells which of them work. */
export async function keepDefaults(home: Home): Promise<Default[]> {
  const read = (file: string): Promise<string> => readFile(join(home.copy, file), 'utf8').catch(() => '');
  const helpers = (await filesIn(home.copy)).filter((file) => /^templates\/(.*\/)?_[^/]*$/.test(file));
  const [own = '', ...helping] = await Promise.all([home.file, ...helpers].map(read));
  const defaults = await readDefaults(home.copy);
  const named = leaves(defaults).map(([path]) => path.map(String));

  const lines = [own, ...helping].join('\n').split('\n');
  const nearKeep = lines.flatMap((line, index) =>
    line.includes(KEEP) ? lines.slice(Math.max(0, index - 2), index + 1) : [],
  );
  const promising = nearKeep.length > 0 ? named.filter((path) => PROMISES_KEEP.test(path.at(-1) ?? '')) : [];
  const switches = [...valuesReadIn(nearKeep.join('\n')), ...promising].map((path) => ({
    path,
    value: /policy$/i.test(path.join()) ? 'keep' : valueAt(defaults, path) !== true,
  }));
  const forCrds = named.filter((path) => /crd/i.test(path.join()));
  const annotations = [...forCrds, ...valuesReadIn(own)]
    .filter((path) => /annotations$/i.test(path.join()))
    .map((path) => ({ path, value: { [KEEP]: 'keep' } }));
  const all = [...switches.filter(({ path }) => !/annotations$/i.test(path.join())), ...annotations];
  return uniqueBy(all, ({ path }) => path.join('.')).map((entry) => ({ home, ...entry }));
}

/** Changes a default where it is written: in a local subchart, unless the chart above it has its own. */
export function withDefault(draft: Draft, { home: { folder, top, prefix }, path, value }: Default): Draft {
  if (!top) return draft;
  const outer = { file: realPath(join(top, 'values.yaml')), path: [...prefix, ...path] };
  const isSetAbove = entryAt(draft.outline(outer.file).documents[0], outer.path) !== undefined;
  const where = folder && !isSetAbove ? { file: realPath(join(folder, 'values.yaml')), path } : outer;
  return draft.splice(where.file, setValue(draft.outline(where.file), where.path, value));
}
