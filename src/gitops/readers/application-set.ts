// An ApplicationSet whose generators need nothing but the repository, and whose template only names their values.
import { posix } from 'node:path';
import { minimatch } from 'minimatch';
import * as z from 'zod';
import { isRecord, leaves, mergeValues, unique, type Values, valueAt } from '../../model/data.ts';
import type { Manifest } from '../../model/declared.ts';
import { BadInput } from '../../model/errors.ts';
import type { KubeObject } from '../../model/kube.ts';
import { withoutCredentials } from '../../model/words.ts';
import { fitsLoosely } from '../files.ts';
import { isKind, list, map, parse, type Reader, Unresolvable } from '../reader.ts';
import type { Repository } from '../repository.ts';
import { application } from './application.ts';

const specSchema = z.object({
  generators: list(map),
  template: z.object({ metadata: map, spec: map }),
  templatePatch: z.string().nullish(),
  syncPolicy: map,
});
const patterns = list(z.object({ path: z.string(), exclude: z.boolean().nullish() }));
const gitSchema = z.object({ repoURL: z.string(), directories: patterns, files: patterns, values: map });

/** Unless it is told otherwise, Argo CD lets git match a generator's files, for which * crosses folders. */
const fitsFile = (path: string, pattern: string): boolean => minimatch(path, pattern) || fitsLoosely(path, pattern);

function pathValues(folder: string): Values {
  const basename = posix.basename(folder);
  const basenameNormalized = basename.toLowerCase().replace(/[^a-z\d.-]/g, '-');
  return { path: { path: folder, basename, basenameNormalized, segments: folder.split('/') } };
}

function fromGit(repository: Repository, generator: unknown): Values[] {
  const { files } = repository;
  const { repoURL, directories, files: wanted, values } = parse(gitSchema, generator, ['spec', 'generators', 'git']);
  if ([...directories, ...wanted].some(({ path }) => path.includes('{{')))
    throw new BadInput("a git generator's path names the values of another, which is not read");
  const chosen = (paths: string[], patterns: typeof directories, fits: typeof fitsFile): string[] =>
    paths.filter((path) => {
      const matching = patterns.filter((pattern) => fits(path, pattern.path));
      return matching.length > 0 && !matching.some(({ exclude }) => exclude);
    });
  const folders = files.named.flatMap((file) =>
    file.split('/').map((_name, depth, all) => all.slice(0, depth).join('/')),
  );
  const found = [
    ...chosen(unique(folders), directories, minimatch).map(pathValues),
    ...chosen(files.named, wanted, fitsFile).flatMap((file) =>
      files
        .documents(file)
        .flat()
        .filter(isRecord)
        .map((content) => ({ ...content, ...pathValues(posix.dirname(file)) })),
    ),
  ];
  if (found.length === 0 && !repository.isOwnAddress(repoURL))
    throw new BadInput(`a generator reads ${withoutCredentials(repoURL)}, and only this repository is read`);
  return found.map((parameters) => ({ ...parameters, values }));
}

function generate(repository: Repository, { list: elements, git, matrix, ...others }: Values): Values[] {
  const [unknown] = [
    ...Object.keys(others),
    ...['template', 'elementsYaml'].filter((key) => valueAt(elements ?? git, [key])),
  ];
  if (unknown) throw new BadInput(`a generator has ${unknown}, and only list, git and matrix are read`);
  if (git) return fromGit(repository, git);
  if (elements) return parse(z.object({ elements: list(map) }), elements, ['spec', 'generators', 'list']).elements;
  const { generators } = parse(z.object({ generators: list(map) }), matrix, ['spec', 'generators', 'matrix']);
  return generators.reduce<Values[]>(
    (sets, generator) =>
      sets.flatMap((set) => generate(repository, generator).map((parameters) => mergeValues(parameters, set))),
    [{}],
  );
}

/** In either syntax: {{path.basename}} and {{path[1]}}, or {{.path.basename}} and {{index .path.segments 1}}. */
function fill(value: unknown, values: Values): unknown {
  if (Array.isArray(value)) return value.map((item) => fill(item, values));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner, values)]));
  if (typeof value !== 'string') return value;
  return value.replace(/\{\{-?\s*(.*?)\s*-?\}\}/gs, (action, expression: string) => {
    const name = expression
      .replace(/^index (\S+) (\d+)$/, '$1.$2')
      .replace(/^path\[(\d+)\]$/, 'path.segments.$1')
      .replace(/^path$/, 'path.path')
      .replace(/^\./, '');
    const found = values[name] ?? values[expression] ?? valueAt(values, name.split('.'));
    const filling = isRecord(found) && name === 'path.path' ? found.path : found;
    if (typeof filling === 'string' || typeof filling === 'number' || typeof filling === 'boolean')
      return String(filling);
    throw new BadInput(`its template has ${action}, and only the plain names of a generator's values are read`);
  });
}

function applicationsOf({ object }: Manifest, repository: Repository): KubeObject[] {
  const { generators, template, templatePatch, syncPolicy } = parse(specSchema, object.spec);
  if (templatePatch) throw new BadInput('it has a templatePatch, which is not read');
  const finalizers = syncPolicy.preserveResourcesOnDeletion ? [] : ['resources-finalizer.argocd.argoproj.io'];
  return generators
    .flatMap((generator) => generate(repository, generator))
    .map((values) => {
      const { metadata, spec } = fill(template, values) as typeof template;
      const completed = { finalizers, ...metadata, name: String(metadata.name), namespace: object.metadata.namespace };
      return { apiVersion: object.apiVersion, kind: 'Application', metadata: completed, spec };
    });
}

/** The files that its git generators and its `$values` may read, in which a version or a value may change. */
function filesNamedBy({ object }: Manifest, { files }: Repository): string[] {
  const paths = leaves(object.spec).flatMap(([path, value]) => {
    if (path.at(-1) === 'path' && path.at(-3) === 'files') return String(value);
    return (path.at(-2) === 'valueFiles' && /^\$[^/]+\/(.*)/.exec(String(value))?.[1]) || [];
  });
  const wanted = paths.map((path) => path.replace(/\{\{.*?\}\}/g, '*'));
  return files.named.filter((file) => wanted.some((pattern) => fitsFile(file, pattern)));
}

export const applicationSet: Reader = {
  takes: (object) => isKind(object, 'argoproj.io', 'ApplicationSet'),
  usualNamespace: 'argocd',
  deletes: ({ spec }) => ({
    prunes: !/^create-(only|update)$/.test(String(valueAt(spec, ['syncPolicy', 'applicationsSync']))),
    cascades: true,
  }),
  leadsTo: (manifest, repository) =>
    applicationsOf(manifest, repository).flatMap(
      (object) => application.leadsTo?.({ ...manifest, object }, repository) ?? [],
    ),
  apply(manifest, repository) {
    try {
      return Promise.resolve({
        objects: applicationsOf(manifest, repository).map((object) => ({ object, file: manifest.file })),
      });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new Unresolvable(error.message, [
        manifest.object.spec,
        repository.files.digest(filesNamedBy(manifest, repository)),
      ]);
    }
  },
};
