import { isRecord, type Path, type Values, valueAt } from '../model/data.ts';
import type { Schema } from '../model/kube.ts';
import { holdsPath } from './schema-path.ts';

interface Difference {
  path: Path;
  was: unknown;
  /** Undefined where the field is gone. */
  is: unknown;
}

/** Who, besides the API server, may have changed a resource since it was stored. */
export interface PossibleWriters {
  /** seatrial made it up, so an operator may well correct it. */
  generated: boolean;
  /** Something may have written to it; and likewise to its status. */
  written: boolean;
  statusWritten: boolean;
  /** It is read through a conversion webhook. */
  converted: boolean;
}

/** The topmost fields of `was` that `is` lacks, and the scalars that differ. A field that has appeared is neither. */
function differences(was: unknown, is: unknown, path: Path): Difference[] {
  if (was === undefined || was === null || was === is) return [];
  if (is === undefined || is === null)
    return typeof was === 'object' && Object.keys(was).length === 0 ? [] : [{ path, was, is: undefined }];
  if (Array.isArray(was))
    return Array.isArray(is)
      ? was.flatMap((item, index) => differences(item, is[index], [...path, index]))
      : [{ path, was, is: undefined }];
  if (!isRecord(was)) return [{ path, was, is }];
  return Object.entries(was).flatMap(([key, value]) => differences(value, valueAt(is, [key]), [...path, key]));
}

/** Go's types respell quantities, durations and times: 1 as "1", "1h" as "1h0m0s". */
function mayBeRespelt({ was, is }: Difference): boolean {
  return typeof is === 'string' && /^\d/.test(is) && /^\d/.test(String(was));
}

function isDamage(difference: Difference, schema: Schema, writers: PossibleWriters): boolean {
  const { path, was, is } = difference;
  const gone = is === undefined;
  if (gone && !holdsPath(schema, path)) return true;
  if (path[0] === 'status' && writers.statusWritten) return false;
  if (!writers.written && !writers.converted) return true;
  // Whatever passes through an operator's types sheds its zero values, and loses nothing by it.
  if (gone) return Boolean(was) && (writers.converted || !writers.generated);
  return !writers.written && !writers.generated && !mayBeRespelt(difference);
}

/** The fields that a stored resource has lost, or holds other values in, through no doing of an operator's. */
export function damageTo(
  stored: Values,
  live: Values,
  schema: Schema,
  writers: PossibleWriters,
): { lost: Path[]; changed: Path[] } {
  const { apiVersion: _version, kind: _kind, metadata: _metadata, ...content } = stored;
  const found = differences(content, live, []).filter((difference) => isDamage(difference, schema, writers));
  return {
    lost: found.filter(({ is }) => is === undefined).map(({ path }) => path),
    changed: found.filter(({ is }) => is !== undefined).map(({ path }) => path),
  };
}
