import { readFile, realpath } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Chart } from '../model/chart.ts';
import { isWithin, memo } from '../model/data.ts';

interface Place {
  crd?: string;
  object?: string;
  path?: string;
  file?: string;
  line?: number;
}

type Located = { file: string | null; line: number | null; hits: Place[] };

/** A line's key and its depth, with a list's dash counted as indentation. */
function keyIn(line: string): { key: string; depth: number } | undefined {
  const [, indent = '', key] = /^([\s-]*)["']?([\w./-]+)["']?:(?:\s|$)/.exec(line) ?? [];
  return key === undefined ? undefined : { key, depth: indent.length };
}

/** The lines directly below one, or for a depth of -1 those of a whole document. */
function childrenOf(lines: string[], start: number, depth: number): { key: string; at: number }[] {
  const below: { key: string; depth: number; at: number }[] = [];
  for (let at = start; at < lines.length && !lines[at]?.startsWith('---'); at++) {
    const entry = keyIn(lines[at] ?? '');
    if (entry && entry.depth <= depth) break;
    if (entry) below.push({ ...entry, at });
  }
  const shallowest = below.reduce((least, entry) => Math.min(least, entry.depth), Infinity);
  return below.filter((entry) => entry.depth === shallowest);
}

/** The line of a field, or of the nearest one around it that the template spells out. */
function descend(lines: string[], at: number, children: { key: string; at: number }[], path: string): number {
  const child = children.find(({ key }) => isWithin(path, key));
  if (!child) return at;
  const rest = path.slice(child.key.length).replace(/^(\[[^\]]*\])*\.?/, '');
  return descend(lines, child.at, childrenOf(lines, child.at + 1, keyIn(lines[child.at] ?? '')?.depth ?? 0), rest);
}

/** Of the documents of an object's kind, the first whose name has most of its words. */
function objectLine(lines: string[], object: string, path: string): number | undefined {
  const [kind, name = ''] = object.split('/');
  const starts = lines.flatMap((line, at) =>
    line.replace(/["'\s]/g, '') === `kind:${kind}` && line.startsWith('k') ? at : [],
  );
  const likeness = (at: number): number => {
    const named = lines.slice(at).find((line) => /\bname:/.test(line)) ?? '';
    const words = named.replace(/^.*?name:|\{\{.*?\}\}/g, '').match(/[a-z\d]+/g) ?? [];
    return words.every((word) => name.includes(word)) ? words.length : -1;
  };
  const [at] = starts.toSorted((a, b) => likeness(b) - likeness(a));
  return at === undefined ? undefined : descend(lines, at, childrenOf(lines, at, -1), path);
}

/** The line that defines the CRD or object, or below it the nearest line to the field. */
function lineOf(lines: string[], { crd, object, path }: Place): number {
  const after = (start: number, test: (line: string) => boolean): number =>
    lines.findIndex((line, index) => index >= start && test(line));
  const own = object && !crd ? objectLine(lines, object, path ?? '') : undefined;
  if (own !== undefined) return own + 1;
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
    return text
      ? { ...hit, line: memo(lines, `${file} ${hit.crd} ${hit.object} ${hit.path}`, () => lineOf(text, hit)) }
      : hit;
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
