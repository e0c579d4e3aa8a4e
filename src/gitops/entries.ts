// Where reading a repository begins. No file says so, and so it begins at what nothing else leads to.
import { posix } from 'node:path';
import { objectsAmong } from '../tools/manifest.ts';
import { isKustomization, isYaml } from './files.ts';
import { folderOf } from './kustomize/kustomization.ts';
import type { Links } from './links.ts';
import { DECLARES_RELEASES, declaresReleases } from './local-chart.ts';
import type { Reader } from './reader.ts';
import { bareKustomization } from './readers/helm-charts.ts';
import { readerOf } from './readers/readers.ts';
import { umbrella } from './readers/umbrella.ts';
import { otherToolOf, unsupportedFile } from './readers/unsupported.ts';
import type { Repository } from './repository.ts';

export interface Entry {
  file: string;
  /** What it is, for a report. */
  kind: string;
  reader: Omit<Reader, 'takes'>;
  /** It leads to objects that apply others, and so may be where a cluster begins. */
  leads: boolean;
}

const plainFile: Omit<Reader, 'takes'> = {
  leadsTo: ({ file }) => [file],
  apply: ({ file }, { files }) =>
    Promise.resolve({ objects: objectsAmong(files.documents(file)).map((object) => ({ object, file })) }),
};

/** Every file that reading may begin at. Whatever leads to another comes before it. */
export function entriesOf(repository: Repository, links: Links): Entry[] {
  const { files, charts, plainFiles, writtenIn } = repository;
  const appsOfApps = new Set(charts.filter((chart) => declaresReleases(files, chart)));
  const isAppOfApps = (file: string): boolean => appsOfApps.has(folderOf(file));
  const applies = (file: string): boolean =>
    (writtenIn.get(file) ?? []).some(({ object }) => readerOf(object)?.apply !== undefined) || isAppOfApps(file);
  const kustomizations = files.all.filter((file) => isKustomization(file) && !repository.isInChart(file));
  // A component is no whole by itself, and nor are its files.
  const parts = new Set(links.reach(kustomizations.filter((file) => files.mapIn(file).kind === 'Component')));
  const holdsObjects = (file: string): boolean =>
    writtenIn.has(file) ||
    (isYaml(file) &&
      (files.mayHoldObjects(file) || files.mentions(file, DECLARES_RELEASES)) &&
      files.skim(file).length === 0 &&
      !otherToolOf(repository, file));
  const each = (paths: string[], kind: string, reader: Entry['reader']): Omit<Entry, 'leads'>[] =>
    paths.map((file) => ({ file, kind, reader }));
  const all = [
    ...each(
      kustomizations.filter((file) => !parts.has(file)),
      'kustomization',
      bareKustomization,
    ),
    ...each(
      charts.map((folder) => posix.join(folder, 'Chart.yaml')),
      'Chart.yaml',
      umbrella,
    ),
    ...each(
      plainFiles.filter((file) => !isKustomization(file) && !parts.has(file) && holdsObjects(file)),
      'file',
      plainFile,
    ),
    ...each(
      files.all.filter((file) => otherToolOf(repository, file)),
      'file',
      unsupportedFile,
    ),
  ];
  return all
    .map((entry) => {
      const reach = links.reach([entry.file]);
      // Only a render shows where an app of apps leads, and that may be anywhere.
      const size = reach.length + (reach.some(isAppOfApps) ? files.all.length : 0);
      return { ...entry, size, leads: reach.some(applies) };
    })
    .sort((a, b) => Number(b.leads) - Number(a.leads) || b.size - a.size);
}
