import { readFile, realpath } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Chart } from '../model/chart.ts';
import { memo } from '../model/data.ts';

interface Place {
  crd?: string;
  path?: string;
  file?: string;
  line?: number;
}

type Located = { file: string | null; line: number | null; hits: Place[] };

/** The line that defines the CRD, or below it the nearest line to the field. */
function lineOf(lines: string[], { crd, path }: Place): number {
  const after = (start: number, test: (line: string) => boolean): number =>
    lines.findIndex((line, index) => index >= start && test(line));
  // Whole names only: clusterissuers.cert-manager.io ends in the name of another CRD.
  const named = crd ? after(0, (line) => /^\s*"?name"?:/.test(line) && line.split(/[^\w.-]+/).includes(crd)) : -1;
  let at =
    named >= 0
      ? named
      : Math.max(
          0,
          after(0, (line) => line.startsWith('kind:')),
        );
  if (!crd || !path) return at + 1;
  at = Math.max(
    at,
    after(at, (line) => line.includes('openAPIV3Schema')),
  );
  for (const name of path.split(/[.[\]*]+/).filter(Boolean)) {
    const depth = lines[at]?.search(/\S/) ?? 0;
    const end = after(at + 1, (line) => line.trim() !== '' && line.search(/\S/) <= depth);
    const block = lines
      .slice(at + 1, end < 0 ? undefined : end)
      .map((line) => (line.trim().startsWith(`${name}:`) ? line.search(/\S/) : Infinity));
    const shallowest = block.reduce((least, indent) => Math.min(least, indent), Infinity);
    if (shallowest === Infinity) break;
    at += 1 + block.indexOf(shallowest);
  }
  return at + 1;
}

/** Gives each finding, and each of its hits that names a chart file, the line to look at. */
export async function withLines<F extends Located>(chart: Chart, findings: F[]): Promise<F[]> {
  const files = new Map<string, Promise<string[] | undefined>>();
  const lines = new Map<string, number>();
  const read = (file: string): Promise<string[] | undefined> =>
    readFile(join(chart.dir, file), 'utf8').then(
      (text) => text.split('\n'),
      () => undefined,
    );
  const locate = async <T extends Place>(hit: T): Promise<T> => {
    const { file } = hit;
    const text = file && !hit.line ? await memo(files, file, () => read(file)) : undefined;
    return text ? { ...hit, line: memo(lines, `${file} ${hit.crd} ${hit.path}`, () => lineOf(text, hit)) } : hit;
  };
  return Promise.all(
    findings.map(async (finding) => {
      const hits = await Promise.all(finding.hits.map(locate));
      return { ...finding, hits, line: hits.find(({ file }) => file)?.line ?? null };
    }),
  );
}

/** Where a file of a chart folder is, from `root`. Symlinks are followed, since that is the file in the diff. */
export async function fileFrom(root: string, folder: string, file: string): Promise<string | undefined> {
  const path = await realpath(join(folder, file)).catch(() => undefined);
  return path && relative(await realpath(root), path);
}
