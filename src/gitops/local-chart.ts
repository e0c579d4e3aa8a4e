// A chart that is a folder of the repository.
import { cp, rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { isArgoOverride } from '../chart/declared/fetch.ts';
import { valueArgsOf } from '../chart/declared/values.ts';
import { helmOn } from '../chart/tools.ts';
import type { ReleaseName } from '../model/chart.ts';
import { canonical, closure, isRecord, memo } from '../model/data.ts';
import type { ChartRef, DeclaredValues, Packing } from '../model/declared.ts';
import { BadInput } from '../model/errors.ts';
import { assertPacked, type Files } from './files.ts';
import { listIn } from './kustomize/kustomization.ts';
import type { Applied } from './reader.ts';
import type { Repository } from './repository.ts';

export function dependenciesOf(files: Files, folder: string): Record<string, unknown>[] {
  return ['Chart.yaml', 'requirements.yaml']
    .flatMap((name) => files.find(folder, name) ?? [])
    .flatMap((file) => listIn(files.mapIn(file), 'dependencies'))
    .filter(isRecord);
}

const localDependenciesOf = (files: Files, folder: string): string[] =>
  dependenciesOf(files, folder).flatMap(({ repository }) => /^file:\/\/(.*)/.exec(String(repository))?.[1] ?? []);

/** The Chart.yaml of each file:// dependency, and its parent's. A chart below the dependency, as in its tests, is no parent. */
export function parentsOfCharts({ files, charts }: Repository): [subchart: string, parent: string][] {
  return charts.flatMap((chart) => {
    const parent = posix.join(chart, 'Chart.yaml');
    return localDependenciesOf(files, chart)
      .flatMap((path) => files.find(chart, path) ?? [])
      .filter((folder) => files.mapIn(parent).type !== 'library' && !filesOfChart(files, folder).includes(parent))
      .map((folder): [string, string] => [posix.join(folder, 'Chart.yaml'), parent]);
  });
}

/** A chart's files, with those of its file:// dependencies, and whatever its own symlinks lead to. */
export function filesOfChart(files: Files, folder: string, packing: Packing = {}): string[] {
  const inside = (path: string): string[] =>
    (files.isFolder(path) ? [...files.namesIn(path), ...localDependenciesOf(files, path)] : [])
      .filter((name) => !files.lacks(packing, path, name))
      .flatMap((name) => files.find(path, name) ?? []);
  return closure([folder], inside).filter(
    (path) => !files.isFolder(path) && !isArgoOverride(path) && !/(\.md|\/\.seatrial\.ya?ml)$/i.test(path),
  );
}

/** The files of the repository that a chart is made from. */
export function filesBehind(files: Files, chart: ChartRef): string[] {
  return chart.kind === 'folder' ? filesOfChart(files, chart.path, chart) : [];
}

export function localChart(files: Files, path: string, packing: Packing = {}): Extract<ChartRef, { kind: 'folder' }> {
  const folder = files.find(path);
  if (folder === undefined || files.find(folder, 'Chart.yaml') === undefined)
    throw new BadInput(`there is no chart in ${path}`);
  assertPacked(files, packing, [posix.join(path, 'Chart.yaml')]);
  const paths = filesOfChart(files, folder, packing);
  files.assertBounded(paths.filter((path) => /(^|\/)(values|Chart|requirements)\.yaml$/.test(path)));
  // By their places in the chart, so that moving it changes nothing.
  const digest = files.digest(paths, folder);
  const pins = dependenciesOf(files, folder).map(({ name, version }) => `${String(name)} ${String(version)}`);
  return { kind: 'folder', tree: files.dir, path: folder, digest, pins: pins.join(', '), ...packing };
}

const CUSTOM_API = /apiVersion: *["']?(?![\w.]*\.k8s\.io\/)[\w-]+\.[\w.-]+\//;
export const DECLARES_RELEASES = /^\s*"?kind"?: *["']?(HelmRelease|Application(Set)?|Release)\b/m;

function templatesOf(files: Files, folder: string): string[] {
  return files.behind(posix.join(folder, 'templates'));
}

export function declaresReleases(files: Files, folder: string): boolean {
  return templatesOf(files, folder).some((file) => files.mentions(file, DECLARES_RELEASES));
}

/** What a chart's own templates render, which may be Applications, or resources of another release's CRDs. No dependency is fetched. */
export async function ownObjects(
  { files, tools, remarks }: Repository,
  folder: string,
  release: ReleaseName,
  values: DeclaredValues,
): Promise<Applied['objects']> {
  const { name, templateNamespace: namespace = release.namespace } = release;
  if (!templatesOf(files, folder).some((file) => files.mentions(file, CUSTOM_API))) return [];
  const key = canonical([folder, localChart(files, folder).digest, name, namespace, values]);
  const render = async (): Promise<Applied['objects']> => {
    const charts = await tools.charts();
    const dir = await charts.workspace.folder('bare');
    await cp(join(files.dir, folder), dir, { recursive: true, dereference: true });
    const { dependencies: _dependencies, ...metadata } = files.mapIn(posix.join(folder, 'Chart.yaml'));
    await writeFile(join(dir, 'Chart.yaml'), JSON.stringify(metadata));
    for (const name of ['requirements.yaml', 'values.schema.json']) await rm(join(dir, name), { force: true });
    const args = ['template', name, dir, `--namespace=${namespace}`, ...(await valueArgsOf(charts, dir, values)).args];
    const text = await helmOn(charts, `the chart in ${folder} does not render without its dependencies`, args);
    return charts.manifests
      .parse(text)
      .filter(({ file }) => file.startsWith('templates/'))
      .map(({ object, file }) => ({ object, file: posix.join(folder, file) }));
  };
  return memo(tools.renders, key, render).catch((error: unknown) => {
    if (!(error instanceof BadInput) || declaresReleases(files, folder)) throw error;
    remarks.add(`The resources in ${folder} were not read, as that chart does not render without its dependencies.`);
    return [];
  });
}
