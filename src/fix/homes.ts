// From a file that Helm names to the one that the user would edit.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { filesIn, readDependencies, subchartsOf } from '../chart/metadata.ts';
import { chartDir, type Rendered, type Variant } from '../model/chart.ts';

/** The chart or subchart that a rendered file belongs to. */
export interface Home {
  /** seatrial's unpacked copy of it. */
  copy: string;
  /** The user's folder. Absent for a subchart that is packaged or fetched. */
  folder?: string;
  /** The user's folder of the chart that is installed, and the keys under which its values reach this one. */
  top?: string;
  prefix: string[];
  /** The file, from this chart's own folder. */
  file: string;
}

async function descend(home: Home): Promise<Home> {
  const [, called, file = ''] = /^charts\/([^/]+)\/(.*)$/.exec(home.file) ?? [];
  if (!called) return home;
  const listed = (await readDependencies(home.copy)).find(({ name, alias }) => (alias || name) === called);
  const folderIn = async (dir: string): Promise<string | undefined> =>
    (await subchartsOf(dir)).find(({ key }) => key === called)?.folder;
  const copy = (await folderIn(home.copy)) ?? join(home.copy, 'charts', listed?.name ?? called);
  const path = /^file:\/\/(.*)/.exec(listed?.repository ?? '')?.[1];
  const folder = home.folder && ((await folderIn(home.folder)) ?? (path && resolve(home.folder, path)));
  return descend({ ...home, copy, folder, prefix: [...home.prefix, called], file });
}

export function homeOf({ chart, companion }: Variant, rendered: Rendered): Promise<Home> {
  const owner = companion?.crds.some((crd) => crd === rendered) ? companion.chart : chart;
  return descend({ copy: chartDir(owner), folder: owner.origin, top: owner.origin, prefix: [], file: rendered.file });
}

/** A value's path as this chart's own files spell it. Nothing for a value of another chart. */
export function pathWithin({ prefix }: Home, path: string[]): string[] | undefined {
  return prefix.every((key, depth) => key === path[depth]) ? path.slice(prefix.length) : undefined;
}

/** With symlinks followed, since that is the file in the diff. It need not exist yet. */
export function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}

export interface SourceFile {
  path: string;
  /** Helm runs its actions. */
  isTemplate: boolean;
}

export function sourceFile(folder: string, file: string): SourceFile {
  return { path: realPath(join(folder, file)), isTemplate: file.startsWith('templates/') };
}

/** The files in which an object may be written: the one that Helm names, and then those that it may read or include. */
export async function sourcesOf({ copy, folder, file }: Home): Promise<SourceFile[]> {
  if (!folder) return [];
  const others = (await filesIn(copy)).filter(
    (path) =>
      /\.(ya?ml|json|tpl)$/.test(path) && !/^(charts|ci|tests?)\/|^(values|Chart)\./.test(path) && path !== file,
  );
  return [file, ...others].map((path) => sourceFile(folder, path));
}
