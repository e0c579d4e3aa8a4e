// Accounts for every file that changed: it feeds a deployment, it cannot be read, or nothing deployed depends on it.
import { posix } from 'node:path';
import { isArgoOverride } from '../chart/declared/fetch.ts';
import { unique } from '../model/data.ts';
import type { AccountedFile, Change, Declared } from '../model/declared.ts';
import { isInFolder } from '../model/folders.ts';
import type { Contents, Readings } from './contents.ts';
import { type Files, isYaml } from './files.ts';
import { dependenciesOf } from './local-chart.ts';
import { NAME_IT } from './readers/umbrella.ts';
import type { Sides } from './sides.ts';

/** A file that has no answer, as a change that can be accepted like any other. */
function unreadFile(file: string, unresolved: string): Change {
  const after = {
    kind: 'file',
    name: file,
    root: file,
    owners: [],
    place: { file, path: [] },
    files: [file],
    unread: '',
    standIns: [],
    unresolved,
  };
  return { name: file, status: 'changed', differences: ['content'], before: after, after, unresolved };
}

/** The files that were read as something that a cluster gets. */
function filesRead({ inputs, releases, repository }: Contents): string[] {
  const own = releases.flatMap(({ files, named = [] }) => [...files, ...named]);
  return [...[...inputs.values()].flat(), ...own, ...repository.manifests.map(({ file }) => file)];
}

/** As envs/prod.yaml may. */
function setsKeysOf(files: Files, file: string, chart: string): boolean {
  const known = [
    ...Object.keys(files.mapIn(posix.join(chart, 'values.yaml'))),
    ...dependenciesOf(files, chart).map(({ name, alias }) => alias ?? name),
  ];
  return (
    !/(^|\/)\./.test(posix.relative(chart, file)) && Object.keys(files.mapIn(file)).some((key) => known.includes(key))
  );
}

/**
 * Whether a file holds values that something outside the repository may give to a chart. Those of a chart that the
 * repository itself applies are known not to be used.
 */
function mayBeValues(file: string, named: Set<string>, { releases, repository }: Contents): boolean {
  const { files, charts } = repository;
  if (
    !isYaml(file) ||
    files.find(file) === undefined ||
    named.has(file) ||
    /(^|\/)(\.github|ci|tests?|examples?|docs?)\//.test(file)
  )
    return false;
  const chart = charts.findLast((folder) => isInFolder(file, folder));
  const inside = posix.relative(chart ?? '', file);
  if (
    !(/values/i.test(inside) || (chart !== undefined && setsKeysOf(files, file, chart))) ||
    (chart !== undefined && /^((values|Chart|requirements)\.yaml$|(templates|charts|crds|files)\/)/.test(inside))
  )
    return false;
  return (
    chart === undefined ||
    releases.every(
      ({ deployment }) => deployment?.chart.kind !== 'folder' || deployment.chart.path !== chart || deployment.guess,
    )
  );
}

export function accountFor(
  { changed, absent }: Sides,
  changes: Change[],
  { base, head }: Readings,
): { files: AccountedFile[]; unread: Change[] } {
  const both = [base, head];
  const read = new Set(both.flatMap(filesRead));
  // A chart's folder may hold values that nothing gives it.
  const usedAsValues = new Set(
    both.flatMap(({ inputs, releases, repository }) => [
      ...[...inputs.values()].flat(),
      ...releases.flatMap(({ origins = [], named = [], deployment, files }) => [
        ...origins.map(({ file }) => file),
        ...named,
        ...(deployment?.chart.kind === 'folder' ? [] : files),
      ]),
      ...repository.writtenIn.keys(),
    ]),
  );
  const unread = [
    ...absent.map(({ path, message }) => unreadFile(path, message)),
    ...changed.files
      .filter((file) => both.some((side) => mayBeValues(file, usedAsValues, side)))
      .map((file) =>
        unreadFile(
          file,
          `it seems to hold a chart's values, and nothing in the repository says which chart gets them. If that chart is here: ${NAME_IT}`,
        ),
      ),
  ];
  const moving = [...changes.filter(({ status }) => status !== 'unchanged'), ...unread];
  const feeding = (filesOf: (declared: Declared, contents: Contents) => string[]): ((file: string) => string[]) => {
    const all = moving.map(({ name, before, after }) => ({
      name,
      files: new Set([...(before ? filesOf(before, base) : []), ...(after ? filesOf(after, head) : [])]),
    }));
    return (file) => unique(all.flatMap(({ name, files }) => (files.has(file) ? name : [])));
  };
  const direct = feeding(({ files, named = [] }) => [...files, ...named]);
  const above = feeding(({ owners }, { inputs }) =>
    owners.flatMap((owner) => [owner.file, ...(inputs.get(owner) ?? [])]),
  );
  const files = unique([...changed.files, ...absent.map(({ path }) => path)]).map((file): AccountedFile => {
    const deployments = direct(file).length > 0 ? direct(file) : above(file);
    const isUsed =
      deployments.length > 0 ||
      read.has(file) ||
      file.endsWith('.sourceignore') ||
      isArgoOverride(file) ||
      both.some(({ repository }) => (repository.files.find(file) ?? file) !== file);
    return { file, outcome: isUsed ? 'checked' : 'unused', deployments };
  });
  return { files, unread };
}
