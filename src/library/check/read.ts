// Reads both sides, and gives the releases with what became of each.
import { posix } from 'node:path';
import { changesBetween } from '../../gitops/changes.ts';
import { Kustomize } from '../../gitops/kustomize/build.ts';
import { lineOf } from '../../gitops/lines.ts';
import { type ReadingTools, Repository } from '../../gitops/repository.ts';
import type { Side, Sides } from '../../gitops/sides.ts';
import { readRepository } from '../../gitops/walk.ts';
import { valueAt } from '../../model/data.ts';
import type { Settings } from '../../model/settings.ts';
import type { Programs } from '../../tools/programs.ts';
import type { Workspace } from '../../tools/workspace.ts';
import type { Subject } from '../../verdict/change/judge.ts';
import type { Locate } from '../../verdict/change/resources.ts';

function locator({ files, prefix }: Side): Locate {
  return (place) => ({ file: posix.join(prefix, place.file), line: lineOf(files, place) });
}

function fluxVersionIn({ managers: { flux } }: Settings): string | undefined {
  const version = flux?.written ? valueAt(Object.values(flux.policies), [0, 'version']) : undefined;
  return typeof version === 'string' ? version : undefined;
}

export async function readChanges(
  { workspace, programs, settings }: { workspace: Workspace; programs: Programs; settings: Settings },
  sides: Sides,
  shared: Pick<ReadingTools, 'charts' | 'secrets'>,
): Promise<{ subjects: Subject[]; remarks: string[] }> {
  const tools = {
    ...shared,
    kustomize: new Kustomize(workspace, programs),
    renders: new Map(),
    fluxVersion: fluxVersionIn(settings),
  };
  const base = await readRepository(new Repository(sides.base, tools));
  const head = await readRepository(new Repository(sides.head, tools), base);
  const locate = locator(sides.head);
  const subjects = changesBetween({ base, head }, sides.scope).flatMap((change) => {
    const place = change.after ? locate(change.after.place) : change.before && locator(sides.base)(change.before.place);
    return place ? { change, place, locate } : [];
  });
  return { subjects, remarks: [...head.repository.remarks] };
}
