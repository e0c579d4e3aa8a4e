// The files that something unread names. A change to one of them is as unknown as a change to the thing itself.
import { posix } from 'node:path';
import { closure, leaves, unique, valueAt } from '../model/data.ts';
import type { Manifest } from '../model/declared.ts';
import { isInFolder } from '../model/folders.ts';
import { groupOf, type KubeObject } from '../model/kube.ts';
import { fitsLoosely } from './files.ts';
import { builtFrom, folderOf } from './kustomize/kustomization.ts';
import type { Repository } from './repository.ts';

const EXPRESSION = /\{\{.*?\}\}|\$\{.*?\}|<<.*?>>|\$\w+|%[sv]/g;
const NAMES_OTHERS = /\.(ya?ml|gotmpl|tf|tofu|jsonnet|libsonnet|tpl|j2|cue|sh|bash|py)$/;

/** The words that may be paths, with a star for whatever is filled in. An expression may hold one in quotes. */
function pathsIn(text: string): string[] {
  const code = text.replace(/(^|\s)#.*/g, '');
  const quoted = [...code.matchAll(/"([^"\s]+)"/g)].map(([, inner = '']) => inner);
  const words = [code, ...quoted].flatMap((part) => part.replace(EXPRESSION, '*').split(/[^\w./*@+-]+/));
  return unique(
    words
      .map((word) => word.replace(/^\*\/(?=.*\w)/, ''))
      .filter((word) => /\w/.test(word) && /[./]|^[^*]+$/.test(word)),
  );
}

/** A pattern or a folder takes in what Flux and Argo CD read by themselves, and that has its own answer. */
function filesAt({ files, writtenIn }: Repository, from: string, path: string): string[] {
  const isTaken = (file: string): boolean =>
    !file.endsWith('.md') &&
    !(writtenIn.get(file) ?? []).some(({ object }) => /fluxcd\.io$|^argoproj\.io$/.test(groupOf(object.apiVersion)));
  const places = [posix.join(folderOf(from), path), ...(/^\.\.\/|^\*[^/]*$/.test(path) ? [] : [posix.join('.', path)])];
  return unique(places).flatMap((place) => {
    if (place.includes('*')) {
      const pieces = place.split('*');
      const fits = (file: string): boolean => [place, `${place}/*`].some((pattern) => fitsLoosely(file, pattern));
      return files
        .below(folderOf(place.replace(/\*.*/, '*')))
        .filter((file) => pieces.every((piece) => file.includes(piece)) && fits(file) && isTaken(file));
    }
    const found = files.find(place);
    if (found === undefined || isInFolder(from, found)) return [];
    if (!files.isFolder(found)) return [found];
    // Many a word is also the name of a folder.
    return /[./]/.test(path) ? files.below(found).filter(isTaken) : [];
  });
}

export function filesNamedDirectly(repository: Repository, file: string, text: string): string[] {
  return pathsIn(text)
    .flatMap((path) => filesAt(repository, file, path))
    .filter((named) => named !== file);
}

/** `text` is what counts of the file. What it names may name more, as a helmfile's `bases` do. */
export function filesNamedIn(repository: Repository, file: string, text: string): string[] {
  const { files, writtenIn } = repository;
  const further = (next: string): string[] =>
    NAMES_OTHERS.test(next) && !writtenIn.has(next) && !repository.isInChart(next) && files.mentions(next, /[./]/)
      ? filesNamedDirectly(repository, next, files.text(next)).filter((named) => named !== file)
      : [];
  return builtFrom(files, closure(filesNamedDirectly(repository, file, text), further));
}

/** Settings as text to look for names in. One that is called a path is one, even if it is a single word. */
export function textOfSettings(settings: unknown): string {
  const isPath = (key: unknown): boolean => /path|dir|home|folder/i.test(String(key));
  return leaves(settings)
    .map(([path, value]) => `${String(value)}${path.some(isPath) ? '/' : ''}`)
    .join('\n');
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
