// Reads both sides, and gives the deployments with what became of each.
import { posix } from 'node:path';
import { accountFor } from '../../gitops/account.ts';
import { changesToReleases } from '../../gitops/changes.ts';
import { Kustomize } from '../../gitops/kustomize/build.ts';
import { changesToManifests } from '../../gitops/plain-changes.ts';
import { pairObjects } from '../../gitops/plain-objects.ts';
import { Reading } from '../../gitops/reading.ts';
import { goesWith } from '../../gitops/removal.ts';
import type { ReadingTools } from '../../gitops/repository.ts';
import { isInScope } from '../../gitops/scope.ts';
import type { Side, Sides } from '../../gitops/sides.ts';
import { Surroundings } from '../../gitops/surroundings.ts';
import { whereSet } from '../../gitops/value-lines.ts';
import type { ChangedRelease } from '../../model/case.ts';
import { byText, valueAt } from '../../model/data.ts';
import type { AccountedFile, Change, Declared, Place } from '../../model/declared.ts';
import { isInFolder } from '../../model/folders.ts';
import type { Settings } from '../../model/settings.ts';
import type { Programs } from '../../tools/programs.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { lineIn } from '../../tools/yaml-lines.ts';

const PROGRESS_SECONDS = 5;

/** A file of one side, named from the top of the repository. */
function fileIn({ files, prefix }: Side, file: string): { file: string; text: string } {
  const isReadable = files.find(file) !== undefined && !files.isFolder(file) && !files.isUnreadable(file);
  return { file: posix.join(prefix, file), text: isReadable ? files.text(file) : '' };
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
  /** Where something is written: as the pull request leaves it, or else as it was. */
  placeOf(place: Place): ChangedRelease['place'];
  /** Where the pull request leaves a value set. */
  placeOfValue: (path: string[]) => ChangedRelease['place'] | undefined;
}

export interface Read {
  releases: Changed[];
  files: AccountedFile[];
  settings: string[];
  surroundings: Surroundings;
  /** Whether either side holds anything that could be deployed. */
  deploys: boolean;
  /** Grows as cases ask for more of the repository. */
  remarks: Set<string>;
}

function fluxVersionIn({ managers: { flux } }: Settings): string | undefined {
  const version = flux?.written ? valueAt(Object.values(flux.policies), [0, 'version']) : undefined;
  return typeof version === 'string' ? version : undefined;
}

function showingProgress({ log }: Workspace): () => void {
  let [built, shown] = [0, Date.now()];
  return () => {
    built++;
    if (Date.now() - shown < PROGRESS_SECONDS * 1000) return;
    shown = Date.now();
    log.info(`Still reading what the changed files reach: ${built} files and folders so far`);
  };
}

/** With `whole`, all of both sides is built, and not only what the changed files reach. */
export async function readChanges(
  { workspace, programs, settings }: { workspace: Workspace; programs: Programs; settings: Settings },
  sides: Sides,
  { whole, ...shared }: Pick<ReadingTools, 'charts' | 'secrets'> & Partial<ReadingTools> & { whole?: boolean },
): Promise<Read> {
  const tools = {
    kustomize: new Kustomize(workspace, programs),
    renders: new Map(),
    fluxVersion: fluxVersionIn(settings),
    named: settings.releases,
    ...shared,
  };
  const { reading, readings } = await Reading.open(sides, tools, { whole, onBuilt: showingProgress(workspace) });
  const { base, head } = readings;
  const releases = changesToReleases(readings, new Set(sides.changed.files));
  const objects = pairObjects(readings);
  const plain = changesToManifests(objects, releases, readings);
  const all = [...releases, ...plain.changes];
  const { files, unread } = accountFor(sides, all, readings);

  const removedAs = ({ name, before, status }: Change): string | undefined => {
    if (status !== 'removed' || !before) return undefined;
    const outermost = goesWith(before, readings);
    return (
      all.find((other) => other.status === 'removed' && outermost && other.before?.owners.at(-1) === outermost)?.name ??
      name
    );
  };
  const placeOf = (place: Place): ChangedRelease['place'] =>
    placeIn(sides.head.files.find(place.file) ? sides.head : sides.base, place);
  const asked = [...all, ...unread]
    .filter(({ before, after }) => isInScope(before, base, sides.scope) || isInScope(after, head, sides.scope))
    .sort((a, b) => byText(a.name, b.name))
    .map((change): Changed => {
      const { name, before, after } = change;
      return {
        name,
        change: { ...change, removed: removedAs(change) },
        place: after ? placeOf(after.place) : placeIn(sides.base, (before as Declared).place),
        read: (file) => fileIn(sides.head, file),
        placeOf,
        placeOfValue: (path) => placeOfValue(sides.head, after, path),
      };
    });
  const isAsked = ({ file, deployments }: AccountedFile): boolean =>
    sides.scope.some((path) => isInFolder(file, path)) || asked.some(({ name }) => deployments.includes(name));
  return {
    releases: asked,
    files: files.filter(isAsked).map((one) => ({ ...one, file: posix.join(sides.head.prefix, one.file) })),
    settings: plain.settings,
    surroundings: new Surroundings(reading, readings, all, objects),
    deploys:
      unread.length > 0 ||
      [base, head].some(
        ({ repository, releases: own }) =>
          own.length > 0 || repository.written.length > 0 || repository.charts.length > 0,
      ),
    remarks: head.repository.remarks,
  };
}
