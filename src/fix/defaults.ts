import { join } from 'node:path';
import type { Draft } from './draft.ts';
import { type Home, pathWithin, realPath } from './homes.ts';
import { entryAt } from './source/outline.ts';
import { setValue } from './source/splices.ts';

/** Changes a value's default where it is written: in a local subchart, unless the chart above it has its own. */
export function withDefault(draft: Draft, home: Home, path: string[], value: unknown): Draft {
  const { folder, top } = home;
  if (!top) return draft;
  const outer = realPath(join(top, 'values.yaml'));
  const isSetAbove = entryAt(draft.outline(outer).documents[0], path) !== undefined;
  const localPath = isSetAbove ? undefined : pathWithin(home, path);
  const [file, keys] = folder && localPath ? [realPath(join(folder, 'values.yaml')), localPath] : [outer, path];
  return draft.splice(file, setValue(draft.outline(file), keys, value));
}
