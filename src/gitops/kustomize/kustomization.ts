// What can be told of a kustomization without building it.
import { posix } from 'node:path';
import { closure, groupBy, isRecord, leaves, memo, unique, type Values } from '../../model/data.ts';
import { groupOf } from '../../model/kube.ts';
import { objectsAmong } from '../../tools/manifest.ts';
import { parseYaml } from '../../tools/yaml.ts';
import { type Files, isKustomization, KUSTOMIZATION_NAMES } from '../files.ts';

// kustomize takes a key in any letter case.
const LISTS_OF_PATHS =
  /^(resources|bases|components|crds|configurations|generators|transformers|validators|patchesStrategicMerge)$/i;
const PLUGINS = /^(generators|transformers|validators)$/i;

export const folderOf = (file: string): string => posix.dirname(file).replace(/^\.$/, '');
export const isRemote = (entry: string): boolean => /^(https?:|ssh:|git::|git@|github\.com[/:])/.test(entry);

export function kustomizationIn(files: Files, folder: string): string | undefined {
  return KUSTOMIZATION_NAMES.map((name) => files.find(folder, name)).find(Boolean);
}

export function listIn(content: Values, key: string): unknown[] {
  return Array.isArray(content[key]) ? content[key] : [];
}

/** The texts in a kustomization, or in a plugin's settings, that name a file. */
function pathsIn(content: unknown): string[] {
  return leaves(content).flatMap(([path, value]) => {
    const [first, last] = [String(path[0]), String(path.findLast((key) => typeof key === 'string'))];
    const names =
      (path.length === 2 && LISTS_OF_PATHS.test(first)) ||
      (path.length <= 4 && /^(paths?|files|envs?|valuesFile|additionalValuesFiles|chartHome)$/i.test(last));
    // The paths in a plugin's fieldSpecs lead into objects.
    if (!names || typeof value !== 'string' || value.includes('\n') || /fieldSpecs/i.test(first)) return [];
    return /^files$/i.test(last) ? value.replace(/^[^=]*=/, '') : value;
  });
}

/** The YAML that an entry of `generators` or `transformers` stands for: itself, a file or a folder. */
export function documentsAt(files: Files, file: string, entry: unknown): unknown[] {
  if (String(entry).includes('\n')) return parseYaml(String(entry), file);
  return files.behind(posix.join(folderOf(file), String(entry))).flatMap((path) => files.skim(path));
}

const pathsOf = new WeakMap<object, string[]>();

function everyPathOf(files: Files, file: string): string[] {
  const content = files.mapIn(file);
  const plugins = Object.keys(content)
    .filter((key) => PLUGINS.test(key))
    .flatMap((key) => listIn(content, key))
    .flatMap((entry) => documentsAt(files, file, entry));
  return [content, ...plugins].flatMap((one) =>
    memo(pathsOf, Object(one), () => pathsIn(one).filter((path) => !isRemote(path))),
  );
}

/** The first path in a kustomization that leads out of the repository. */
export function wayOut(files: Files, file: string): string | undefined {
  return everyPathOf(files, file).find(
    (path) => /^(\/|file:)/.test(path) || /^\.\.(\/|$)/.test(posix.join(folderOf(file), path)),
  );
}

/** The files that a kustomization names. A folder is named by its own kustomization. */
export function namedBy(files: Files, file: string): string[] {
  return everyPathOf(files, file).flatMap((written) => {
    const path = files.find(folderOf(file), written);
    return path !== undefined && files.isFolder(path) ? (kustomizationIn(files, path) ?? []) : (path ?? []);
  });
}

/** The paths that a kustomization names, from the top of the repository and with no symlink followed. */
export function pathsWrittenIn(files: Files, file: string): string[] {
  return everyPathOf(files, file).map((written) => posix.join(folderOf(file), written));
}

/** These files, and all that the kustomizations among them lead to. */
export function builtFrom(files: Files, start: string[]): string[] {
  return closure(start, (file) => (isKustomization(file) ? namedBy(files, file) : []));
}

/**
 * A kustomization's patches, each with its text and a target. kustomize refuses a patch without a target unless its
 * object is there, and what Helm renders is built apart from the rest.
 */
export function patchesOf(files: Files, file: string): Values[] {
  const content = files.mapIn(file);
  const merges = listIn(content, 'patchesStrategicMerge').map((entry) => ({
    [String(entry).includes('\n') ? 'patch' : 'path']: entry,
  }));
  const all = [...merges, ...listIn(content, 'patches'), ...listIn(content, 'patchesJson6902')].filter(isRecord);
  return all.flatMap(({ path, ...rest }): Values[] => {
    const found = typeof path === 'string' ? files.find(folderOf(file), path) : undefined;
    const patch = found ? files.text(found) : rest.patch;
    if (typeof patch !== 'string') return [{ ...rest, path }];
    if (rest.target) return [{ ...rest, patch }];
    return objectsAmong(parseYaml(patch, found ?? file)).map((object) => ({
      ...rest,
      patch: JSON.stringify(object),
      target: { group: groupOf(object.apiVersion), kind: object.kind, name: object.metadata.name },
    }));
  });
}

export function patchFilesOf(files: Files, file: string): string[] {
  const { patches, patchesStrategicMerge, patchesJson6902 } = files.mapIn(file);
  return pathsIn({ patches, patchesStrategicMerge, patchesJson6902 }).flatMap(
    (path) => files.find(folderOf(file), path) ?? [],
  );
}

/** The kustomizations that one names under these keys. */
export function nestedIn(files: Files, file: string, ...keys: string[]): string[] {
  const entries = keys.flatMap((key) => listIn(files.mapIn(file), key));
  return unique(entries.flatMap((entry) => kustomizationIn(files, posix.join(folderOf(file), String(entry))) ?? []));
}

/** An image that both name gets the later one's name, or its version. */
function mergedImages(images: Values[]): Values[] {
  return [...groupBy(images, ({ name }) => String(name)).values()].map((entries) =>
    entries.reduce((own, next) => ({
      ...own,
      ...(next.newTag || next.digest ? { newTag: undefined, digest: undefined } : {}),
      ...next,
    })),
  );
}

/** A kustomization as Flux and Argo CD edit it before they build: they add to its lists and maps, and replace the rest. */
export function edited(content: Values, edits: Values = {}): Values {
  const result = { ...content };
  for (const [key, value] of Object.entries(edits).filter(([, value]) => value)) {
    const written = Object.keys(content).find((own) => own.toLowerCase() === key.toLowerCase()) ?? key;
    const own = content[written];
    if (Array.isArray(value)) {
      const all = [...listIn(content, written), ...(value as unknown[])];
      result[written] = key === 'images' ? mergedImages(all.filter(isRecord)) : all;
    } else result[written] = isRecord(own) && isRecord(value) ? { ...own, ...value } : value;
  }
  return result;
}
