// Reads both sides, and gives the releases with what became of each.
import { posix } from 'node:path';
import { changesBetween } from '../../gitops/changes.ts';
import { Kustomize } from '../../gitops/kustomize/build.ts';
import { type ReadingTools, Repository } from '../../gitops/repository.ts';
import type { Side, Sides } from '../../gitops/sides.ts';
import { whereSet } from '../../gitops/value-lines.ts';
import { readRepository } from '../../gitops/walk.ts';
import type { ChangedRelease } from '../../model/case.ts';
import { valueAt } from '../../model/data.ts';
import type { Change, Declared, Place } from '../../model/declared.ts';
import type { Settings } from '../../model/settings.ts';
import type { Programs } from '../../tools/programs.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { lineIn } from '../../tools/yaml-lines.ts';

/** A file of one side, named from the top of the repository. */
function fileIn({ files, prefix }: Side, file: string): { file: string; text: string } {
  return { file: posix.join(prefix, file), text: files.find(file) === undefined ? '' : files.text(file) };
}

function placeIn(side: Side, place: Place): ChangedRelease['place'] {
  const { file, text } = fileIn(side, place.file);
  return { file, line: lineIn(text, place) };
}

function placeOfValue(side: Side, declared: Declared | undefined, path: string[]): ChangedRelease['place'] | undefined {
  const origin = declared?.origins?.findLast(({ values }) => valueAt(values, path) !== undefined);
  if (!origin) return undefined;
  const found = whereSet(side.files, origin, path);
  return found
    ? { ...found, file: posix.join(side.prefix, found.file) }
    : placeIn(side, { ...origin, path: ['spec', 'values', ...path] });
}

export interface Changed extends ChangedRelease {
  change: Change;
  /** A file as the pull request leaves it. */
  read(file: string): { file: string; text: string };
  /** Where the pull request leaves a value set. */
  placeOfValue: (path: string[]) => ChangedRelease['place'] | undefined;
}

function fluxVersionIn({ managers: { flux } }: Settings): string | undefined {
  const version = flux?.written ? valueAt(Object.values(flux.policies), [0, 'version']) : undefined;
  return typeof version === 'string' ? version : undefined;
}

export async function readChanges(
  { workspace, programs, settings }: { workspace: Workspace; programs: Programs; settings: Settings },
  sides: Sides,
  shared: Pick<ReadingTools, 'charts' | 'secrets'>,
): Promise<{ releases: Changed[]; remarks: string[] }> {
  const tools = {
    ...shared,
    kustomize: new Kustomize(workspace, programs),
    renders: new Map(),
    fluxVersion: fluxVersionIn(settings),
  };
  const base = await readRepository(new Repository(sides.base, tools));
  const head = await readRepository(new Repository(sides.head, tools), base);
  const read: Changed['read'] = (file) => fileIn(sides.head, file);
  const releases = changesBetween({ base, head }, sides.scope).flatMap((change) => {
    const { name, before, after } = change;
    const place = after ? placeIn(sides.head, after.place) : before && placeIn(sides.base, before.place);
    return place
      ? { name, change, place, read, placeOfValue: (path: string[]) => placeOfValue(sides.head, after, path) }
      : [];
  });
  return { releases, remarks: [...head.repository.remarks] };
}
