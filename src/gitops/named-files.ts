// The files that something unread names. A change to one of them is as unknown as a change to the thing itself.
import { posix } from 'node:path';
import { leaves, unique, valueAt } from '../model/data.ts';
import type { Manifest } from '../model/declared.ts';
import { isInFolder } from '../model/folders.ts';
import { groupOf, type KubeObject } from '../model/kube.ts';
import { fitsLoosely } from './files.ts';
import { builtFrom, folderOf } from './kustomize/kustomization.ts';
import type { Repository } from './repository.ts';

const EXPRESSION = /\{\{.*?\}\}|\$\{.*?\}|<<.*?>>|\$\w+|%[sv]/g;
const NAMES_OTHERS = /\.(ya?ml|gotmpl|tf|tofu|jsonnet|libsonnet|tpl|j2)$/;

/** The words that look like paths, with a star for whatever is filled in. An expression may hold one in quotes. */
function pathsIn(text: string): string[] {
  const code = text.replace(/(^|\s)#.*/g, '');
  const quoted = [...code.matchAll(/"([^"\s]+)"/g)].map(([, inner = '']) => inner);
  const words = [code, ...quoted].flatMap((part) => part.replace(EXPRESSION, '*').split(/[^\w./*@+-]+/));
  return unique(
    words.map((word) => word.replace(/^\*\/(?=.*\w)/, '')).filter((word) => /[./]/.test(word) && /\w/.test(word)),
  );
}

/** A pattern or a folder takes in what Flux and Argo CD read by themselves, and that has its own answer. */
function filesAt({ files, writtenIn }: Repository, from: string, path: string): string[] {
  const hasOwnAnswer = (file: string): boolean =>
    (writtenIn.get(file) ?? []).some(({ object }) => /fluxcd\.io$|^argoproj\.io$/.test(groupOf(object.apiVersion)));
  const places = [posix.join(folderOf(from), path), ...(/^\.\.\/|^\*[^/]*$/.test(path) ? [] : [posix.join('.', path)])];
  return unique(places).flatMap((place) => {
    if (place.includes('*')) {
      const fits = (file: string): boolean => [place, `${place}/*`].some((pattern) => fitsLoosely(file, pattern));
      return files
        .below(folderOf(place.replace(/\*.*/, '*')))
        .filter((file) => fits(file) && !hasOwnAnswer(file) && !file.endsWith('.md'));
    }
    const found = files.find(place);
    if (found === undefined || isInFolder(from, found)) return [];
    return files.isFolder(found)
      ? files.below(found).filter((file) => !hasOwnAnswer(file) && !file.endsWith('.md'))
      : [found];
  });
}

/** `text` is what counts of the file. What it names may name more, as a helmfile's `bases` do. */
export function filesNamedIn(repository: Repository, file: string, text: string): string[] {
  const { files, writtenIn } = repository;
  const namedBy = (from: string, own: string): string[] =>
    pathsIn(own).flatMap((path) => filesAt(repository, from, path));
  const found = new Set(namedBy(file, text));
  for (const next of found)
    if (NAMES_OTHERS.test(next) && !writtenIn.has(next) && !repository.isInChart(next) && files.mentions(next, /[./]/))
      for (const more of namedBy(next, files.text(next))) found.add(more);
  found.delete(file);
  return builtFrom(files, [...found]);
}

/** Whether an unread object takes input from another: by its name, or as a kind that it selects or stands for. */
function takesInput({ kind, metadata, spec }: KubeObject, words: Set<string>, other: KubeObject): boolean {
  const { name, labels } = other.metadata;
  if (other.kind === 'Secret' && labels?.['argocd.argoproj.io/secret-type'] === 'cluster') return words.has('clusters');
  if (other.kind === 'Secret' || other.kind === 'ConfigMap') return words.has(name);
  if (other.kind === `${kind}Config`) return name === metadata.name;
  if (other.kind === `${kind}InputProvider`) return words.has(name) || words.has('selector');
  const composite = valueAt(spec, ['compositeTypeRef', 'kind']) ?? valueAt(spec, ['schema', 'kind']);
  return composite === other.kind || composite === `X${other.kind}`;
}

export function filesNamedBy({ object, file }: Manifest, repository: Repository): string[] {
  const all = leaves(object.spec);
  const words = new Set(all.flatMap(([path, value]) => [...path, value].map(String)));
  const inputs = repository.written.filter((other) => takesInput(object, words, other.object));
  // Its paths count from the top of the repository.
  const paths = all.flatMap(([path, value]) =>
    path.some((key) => /path|file/i.test(String(key))) ? String(value) : [],
  );
  return [...inputs.map((input) => input.file), ...filesNamedIn(repository, posix.basename(file), paths.join('\n'))];
}
