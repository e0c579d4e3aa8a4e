import { join } from 'node:path';
import type { Draft } from './draft.ts';
import { type Home, realPath } from './homes.ts';
import { entryAt } from './source/outline.ts';
import { setValue } from './source/splices.ts';

/** Changes a value's default where it is written: in a local subchart, unless the chart above it has its own. */
export function withDefault(draft: Draft, { folder, top, prefix }: Home, path: string[], value: unknown): Draft {
  if (!top) return draft;
  const outer = realPath(join(top, 'values.yaml'));
  const isSetAbove = entryAt(draft.outline(outer).documents[0], path) !== undefined;
  const isOwn = folder && !isSetAbove && prefix.every((key, depth) => key === path[depth]);
  const [file, keys] = isOwn ? [realPath(join(folder, 'values.yaml')), path.slice(prefix.length)] : [outer, path];
  return draft.splice(file, setValue(draft.outline(file), keys, value));
}
