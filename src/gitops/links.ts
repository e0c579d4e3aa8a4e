// Which file leads to which, as far as that shows without building anything.
import { posix } from 'node:path';
import { util } from 'zod';
import { closure, leaves, listAt, memo, textAt, unique, valueAt } from '../model/data.ts';
import { isCrd } from '../model/kube.ts';
import { type Files, isKustomization, isYaml } from './files.ts';
import { folderOf, kustomizationIn, namedBy, patchFilesOf } from './kustomize/kustomization.ts';
import { declaresReleases } from './local-chart.ts';
import { leadsOf } from './reader.ts';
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

const VARIABLE = /\$\{.*?\}/g;

/** Each as name=value. */
type Variables = string[];

/** Every way to fill a path in. A variable with no known value, or with an operator, may be anything. */
function filledIn(path: string, variables: Variables): string[] {
  const [variable] = path.match(VARIABLE) ?? [];
  if (!variable) return [path];
  const prefix = `${variable.slice(2, -1)}=`;
  const values = variables.includes('*=*')
    ? []
    : variables.flatMap((one) => (one.startsWith(prefix) ? one.slice(prefix.length) : []));
  return (values.length > 0 ? values : ['*']).flatMap((value) =>
    filledIn(
      path.replaceAll(variable, () => value),
      variables,
    ),
  );
}

export class Links {
  private readonly certain = new Map<string, string[]>();
  private readonly possible = new Map<string, string[]>();
  private readonly variables = new Map<string, Variables>();
  private readonly matched = new Map<string, string[]>();
  /** These hold parts of objects, so what they leave out is not therefore at its default. */
  private readonly patches: Set<string>;

  constructor(private readonly repository: Repository) {
    const { files } = repository;
    this.patches = new Set(files.all.filter(isKustomization).flatMap((file) => patchFilesOf(files, file)));
  }

  private certainlyFrom(file: string): string[] {
    const { files, writtenIn } = this.repository;
    return memo(this.certain, file, () => {
      if (isKustomization(file)) return namedBy(files, file);
      const whole = (writtenIn.get(file) ?? []).filter(
        ({ object }) => !this.patches.has(file) || valueAt(object.spec, ['path']),
      );
      return whole.flatMap((manifest) => leadsOf(manifest, readerOf(manifest.object), this.repository));
    });
  }

  reach(start: string[]): string[] {
    return closure(start, (file) => this.certainlyFrom(file));
  }

  /** What a path may lead to, with a star for whatever is not known. */
  private filesAt(pattern: string): string[] {
    const { files } = this.repository;
    return memo(this.matched, pattern, () => {
      const fits = new RegExp(`^${pattern.split('*').map(util.escapeRegex).join('.*')}$`);
      const folders = pattern.includes('*')
        ? [...files.folders].filter((folder) => fits.test(folder))
        : [files.find(pattern) ?? []].flat();
      return folders.flatMap((folder) => kustomizationIn(files, folder) ?? files.below(folder));
    });
  }

  private kustomizationsIn(file: string): unknown[] {
    return (this.repository.writtenIn.get(file) ?? []).flatMap(({ object }) =>
      fluxKustomization.takes(object) ? [object.spec] : [],
    );
  }

  /** Where a file's Kustomizations, or its patches to some, may lead once they are whole and their variables filled in. */
  private looselyFrom(file: string, variables: Variables): string[] {
    return this.kustomizationsIn(file).flatMap((spec) => {
      const [path, components] = [textAt(spec, ['path']), listAt(spec, ['components']).map(String)];
      const isAdrift = !path && this.patches.has(file) && components.length > 0;
      if (isAdrift || textAt(spec, ['sourceRef', 'kind']) === 'ExternalArtifact') return [ANYWHERE];
      const patterns = (path ? ['', ...components] : []).flatMap((below) => filledIn(`${path}/${below}`, variables));
      return patterns.flatMap((pattern) => this.filesAt(posix.join('.', pattern).replace(/\/$/, '')));
    });
  }

  /** The values that a file gives to Flux's variables. A star for a name stands for every name. */
  variablesIn(file: string): Variables {
    const { files, writtenIn } = this.repository;
    return memo(this.variables, file, () => {
      if (files.find(file) !== file || files.isFolder(file) || !files.mentions(file, /\bpostBuild\b/)) return [];
      if (writtenIn.get(file)?.some(({ object }) => isCrd(object))) return [];
      const specs = this.kustomizationsIn(file);
      const isHidden = leaves(specs).some(
        ([path, value]) => path.includes('substituteFrom') || /postBuild/.test(String(value)),
      );
      if (specs.length === 0 || isHidden) return ['*=*'];
      return specs
        .flatMap((spec) => Object.entries(valueAt(spec, ['postBuild', 'substitute']) ?? {}))
        .map(([name, value]) => [name, String(value).replaceAll('"', '')])
        .flatMap(([name, value = '']) => (value === `\${${name}}` ? [] : `${name}=${value.replace(VARIABLE, '*')}`));
    });
  }

  /** All that a file may lead to in one step. Too much costs only time. */
  possiblyFrom(file: string, variables: Variables): string[] {
    const { files, writtenIn, charts } = this.repository;
    const always = memo(this.possible, file, () => {
      if (file === ANYWHERE || files.find(file) === undefined || files.isFolder(file)) return [];
      const objects = (writtenIn.get(file) ?? []).map(({ object }) => object);
      const isOpen =
        objects
          .map(readerOf)
          .some((reader) => reader && ![fluxKustomization, helmRelease, crossplaneRelease].includes(reader)) ||
        (file.endsWith('Chart.yaml') && charts.includes(folderOf(file)) && declaresReleases(files, folderOf(file))) ||
        (!objects.some(isCrd) && steers(files, file)) ||
        (isYaml(file) && objects.length === 0 && files.isUnreadable(file));
      return [...this.certainlyFrom(file), ...(isOpen ? [ANYWHERE] : [])];
    });
    return [...always, ...this.looselyFrom(file, variables)];
  }
}

/**
 * All that these files may lead to, on either side. A root holds every value that its variables can have, so its reach
 * begins with none, and grows with each that is found.
 */
export function mayReach(sides: Links[], start: string[], isRoot: boolean): string[] {
  const from = (variables: Variables): string[] =>
    closure(start, (file) => sides.flatMap((links) => links.possiblyFrom(file, variables)));
  if (!isRoot) return from(['*=*']);
  const valuesIn = (files: string[]): Variables =>
    unique(files.flatMap((file) => sides.flatMap((links) => links.variablesIn(file))));
  for (let variables = valuesIn(sides.flatMap((links) => links.reach(start))); ; ) {
    const reach = from(variables);
    const found = unique([...variables, ...valuesIn(reach)]);
    if (found.length === variables.length) return reach;
    variables = found;
  }
}
