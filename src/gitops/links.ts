// Which file leads to which, as far as that shows without building anything.
import { posix } from 'node:path';
import { leaves, listAt, memo, textAt, unique, valueAt } from '../model/data.ts';
import type { Manifest } from '../model/declared.ts';
import { BadInput } from '../model/errors.ts';
import { isCrd } from '../model/kube.ts';
import { type Files, fitsLoosely, isKustomization } from './files.ts';
import { folderOf, kustomizationIn, listIn, namedBy } from './kustomize/kustomization.ts';
import { declaresReleases } from './local-chart.ts';
import type { Reader } from './reader.ts';
import { crossplaneRelease } from './readers/crossplane-release.ts';
import { fluxKustomization } from './readers/flux-kustomization.ts';
import { helmRelease } from './readers/helm-release.ts';
import { readerOf } from './readers/readers.ts';
import type { Repository } from './repository.ts';

/** In place of a file, where only a build can tell what is reached. */
export const ANYWHERE = '';

/** A JSON patch or a replacement that sets where a Kustomization looks. */
const STEERS = /\/spec\/(path|components|sourceRef)|\bspec\.(path|components)\b/;

/** Or a patch that does, and is written inside another object. */
function steers(files: Files, file: string): boolean {
  if (files.mentions(file, STEERS)) return true;
  if (!files.mentions(file, /\bpatch(esStrategicMerge)?"?:/)) return false;
  return leaves(files.skim(file)).some(
    ([, text]) =>
      typeof text === 'string' &&
      /kind"?: *"?Kustomization\b/.test(text) &&
      /^ {2,4}(path|components):|"(path|components)":/m.test(text),
  );
}

export function closure(start: string[], next: (file: string) => string[]): string[] {
  const found = new Set(start);
  for (const file of found) for (const other of next(file)) found.add(other);
  return [...found];
}

export class Links {
  private readonly certain = new Map<string, string[]>();
  private readonly possible = new Map<string, string[]>();
  /** These hold parts of objects, so what they leave out is not therefore at its default. */
  private readonly patches: Set<string>;
  private readonly folders: string[];

  constructor(private readonly repository: Repository) {
    const { files } = repository;
    const patchesIn = (file: string): string[] =>
      ['patches', 'patchesStrategicMerge']
        .flatMap((key) => listIn(files.mapIn(file), key))
        .flatMap(
          (entry) => files.find(folderOf(file), typeof entry === 'string' ? entry : textAt(entry, ['path'])) ?? [],
        );
    this.patches = new Set(files.all.filter(isKustomization).flatMap(patchesIn));
    this.folders = closure(unique(files.all.map(folderOf)), (folder) => [folderOf(folder)]);
  }

  /** A fault is reported where the object is applied. */
  of(manifest: Manifest, reader: Omit<Reader, 'takes'> | undefined): string[] {
    try {
      return reader?.leadsTo?.(manifest, this.repository) ?? [];
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  }

  private certainlyFrom(file: string): string[] {
    const { files, writtenIn } = this.repository;
    return memo(this.certain, file, () => {
      if (isKustomization(file)) return namedBy(files, file);
      const whole = (writtenIn.get(file) ?? []).filter(
        ({ object }) => !this.patches.has(file) || valueAt(object.spec, ['path']),
      );
      return whole.flatMap((manifest) => this.of(manifest, readerOf(manifest.object)));
    });
  }

  reach(start: string[]): string[] {
    return closure(start, (file) => this.certainlyFrom(file));
  }

  /** Where a Kustomization, or a patch to one, may lead once it is whole and its variables are filled in. */
  private looselyFrom({ object: { spec } }: Manifest, isPatch: boolean): string[] {
    const { files } = this.repository;
    const [path, components] = [textAt(spec, ['path']), listAt(spec, ['components']).map(String)];
    if (textAt(spec, ['sourceRef', 'kind']) === 'ExternalArtifact' || (!path && isPatch && components.length > 0))
      return [ANYWHERE];
    const patterns = path
      ? ['', ...components].map((below) =>
          posix.join('.', path, below).replace(/\$\{.*?\}|\/$/g, (part) => (part === '/' ? '' : '*')),
        )
      : [];
    return patterns
      .flatMap((pattern) =>
        pattern.includes('*')
          ? this.folders.filter((folder) => fitsLoosely(folder, pattern))
          : (files.find(pattern) ?? []),
      )
      .flatMap((folder) => kustomizationIn(files, folder) ?? files.below(folder));
  }

  /** All that a file may lead to in one step. Too much costs only time. */
  possiblyFrom(file: string): string[] {
    const { files, writtenIn, charts } = this.repository;
    return memo(this.possible, file, () => {
      if (file === ANYWHERE || files.find(file) === undefined || files.isFolder(file)) return [];
      const written = (writtenIn.get(file) ?? []).map((manifest) => ({ manifest, reader: readerOf(manifest.object) }));
      const isOpen =
        written.some(({ reader }) => reader && ![fluxKustomization, helmRelease, crossplaneRelease].includes(reader)) ||
        (file.endsWith('Chart.yaml') && charts.includes(folderOf(file)) && declaresReleases(files, folderOf(file))) ||
        (!written.some(({ manifest }) => isCrd(manifest.object)) && steers(files, file));
      const loose = written.flatMap(({ manifest, reader }) =>
        reader === fluxKustomization ? this.looselyFrom(manifest, this.patches.has(file)) : [],
      );
      return [...this.certainlyFrom(file), ...loose, ...(isOpen ? [ANYWHERE] : [])];
    });
  }
}
