// A helmfile that bootstraps a cluster repeats the versions of releases that Flux or Argo CD has since taken over.
import { canonical, isRecord, listAt, textAt } from '../model/data.ts';
import type { Move } from '../model/declared.ts';
import type { Readings } from './contents.ts';

const lastPart = (path: string): string | undefined => path.split('/').at(-1);

/** The version that the same release of the same chart goes to, in a move that is tried. */
function triedVersion(entry: unknown, { from, to }: Move): string | undefined {
  if (from.chart.kind !== 'remote' || to?.chart.kind !== 'remote') return undefined;
  const isSame =
    lastPart(textAt(entry, ['chart'])) === lastPart(from.chart.name) &&
    textAt(entry, ['version']) === from.chart.version &&
    (['name', 'namespace'] as const).every((key) => [from.release[key], ''].includes(textAt(entry, [key])));
  return isSame ? to.chart.version : undefined;
}

/** Whether the file is the same on both sides, but for such versions. */
export function onlyRepeats(file: string, moves: Move[], { base, head }: Readings): boolean {
  const [was = [], is = []] = [base, head].map(({ repository: { files } }) =>
    files.find(file) ? files.skim(file) : [],
  );
  const bumped = was.map((document, index) => {
    if (!isRecord(document) || !Array.isArray(document.releases)) return document;
    const releases = document.releases.map((entry: unknown, at) => {
      const version = textAt(listAt(is[index], ['releases'])[at], ['version']);
      return isRecord(entry) && moves.some((move) => triedVersion(entry, move) === version)
        ? { ...entry, version }
        : entry;
    });
    return { ...document, releases };
  });
  return canonical(was) !== canonical(is) && canonical(bumped) === canonical(is);
}
