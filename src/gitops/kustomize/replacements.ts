// Replacements, vars and transformers may read any object of a build, so they are not applied to a chart, which is rendered apart.
import { posix } from 'node:path';
import { util } from 'zod';
import { leaves, listAt, textAt, valueAt } from '../../model/data.ts';
import { type Files, isKustomization } from '../files.ts';
import { builtFrom, folderOf, listIn, patchesOf, patchFilesOf } from './kustomization.ts';
import { pluginsIn } from './plugins.ts';

function selects(selector: unknown, kind: string, name: string): boolean {
  const [ownKind, ownName] = [textAt(selector, ['kind']), textAt(selector, ['name'])];
  // A kustomization on the way may have added a prefix or a suffix to the name.
  return (!ownKind || !kind || ownKind === kind) && (!ownName || !name || ownName.includes(name));
}

/** What a file has to say about the field that a replacement copies. */
function sayingsIn(files: Files, file: string, source: unknown): unknown[] {
  const path = (textAt(source, ['fieldPath']) || 'metadata.name').split('.');
  const inList = path.findIndex((key) => /^(\[|\d+$)/.test(key));
  if (!isKustomization(file))
    return files
      .objectsIn(file)
      .filter(({ kind, metadata }) => selects(source, kind, metadata.name))
      .map((object) => valueAt(object, inList < 0 ? path : path.slice(0, inList)));
  const content = files.mapIn(file);
  const linesOf = (written: unknown): string[] => {
    const found = files.find(folderOf(file), String(written).replace(/^[^=]*=/, ''));
    return found && !files.isFolder(found) ? files.text(found).split('\n') : [];
  };
  const generated = Object.entries({ ConfigMap: 'configMapGenerator', Secret: 'secretGenerator' }).flatMap(
    ([kind, key]) => listIn(content, key).filter((entry) => selects(source, kind, textAt(entry, ['name']))),
  );
  const isCopied = (line: unknown): boolean =>
    path[0] !== 'data' || inList >= 0 || String(line).startsWith(`${path[1]}=`);
  return [
    ...generated.flatMap((entry) => [
      ...[...listAt(entry, ['literals']), ...listAt(entry, ['envs']).flatMap(linesOf)].filter(isCopied),
      ...listAt(entry, ['files']).flatMap(linesOf),
    ]),
    ...patchesOf(files, file).filter(({ target }) =>
      selects(source, textAt(target, ['kind']), textAt(target, ['name'])),
    ),
    ...(path.at(-1) === 'image' ? listIn(content, 'images') : []),
  ];
}

/** Those of a kustomization that may act on an object that is not in the repository, with what they read. */
export function replacementsIn(files: Files, file: string): unknown[] {
  const skim = (entry: unknown): unknown[] => {
    const path = textAt(entry, ['path']);
    return path ? files.skim(posix.join(folderOf(file), path)).flat() : [entry];
  };
  const transformers = pluginsIn(files, file, 'transformers');
  const replacements = [files.mapIn(file), ...transformers].flatMap((one) => listIn(one, 'replacements')).flatMap(skim);
  const inputs = replacements.length + transformers.length > 0 ? builtFrom(files, [file]) : [];
  const patches = inputs.filter(isKustomization).flatMap((one) => patchFilesOf(files, one));
  const patchPaths = transformers.flatMap((one) => [one.path, ...listIn(one, 'paths')]).filter(Boolean);
  patches.push(...patchPaths.map((path) => posix.join(folderOf(file), String(path))));
  const plain = inputs.flatMap((input) => (patches.includes(input) ? [] : files.objectsIn(input)));
  const isOpen = (target: unknown): boolean =>
    !plain.some(
      ({ kind, metadata }) => kind === textAt(target, ['kind']) && metadata.name === textAt(target, ['name']),
    );
  return [
    ...transformers
      .filter(({ target, replacements: own }) => !own && isOpen(target))
      .map((one) => [one, [one.path, ...listIn(one, 'paths')].flatMap((path) => skim({ path }))]),
    ...replacements.flatMap((replacement) => {
      const source = valueAt(replacement, ['source']);
      const targets = listAt(replacement, ['targets']).filter((target) => isOpen(valueAt(target, ['select'])));
      const values = source
        ? inputs.flatMap((input) => sayingsIn(files, input, source))
        : valueAt(replacement, ['sourceValue']);
      return targets.length > 0 ? [[source, targets, values]] : [];
    }),
  ];
}

/** The legacy `vars` of a build that may act on a chart's objects, with what they read. One that only plain manifests use does not. */
export function varsIn(files: Files, layers: string[]): unknown[] {
  const inputs = builtFrom(files, layers);
  const kustomizations = inputs.filter(isKustomization);
  const listed = (key: string): unknown[] => kustomizations.flatMap((file) => listIn(files.mapIn(file), key));
  const isPlain = (file: string): boolean =>
    inputs.includes(file) &&
    !isKustomization(file) &&
    files.objectsIn(file).length > 0 &&
    !kustomizations.some((one) => patchFilesOf(files, one).includes(file));
  return listed('vars').flatMap((entry) => {
    const name = textAt(entry, ['name']);
    const used = new RegExp(util.escapeRegex(`$(${name})`));
    const users = files.all.filter(
      (file) => (inputs.includes(file) || /(^|\/)(templates\/|values\.yaml$)/.test(file)) && files.mentions(file, used),
    );
    if (users.length > 0 && users.every(isPlain)) return [];
    const written = leaves(entry).find(([path]) => /^fieldpath$/i.test(String(path.at(-1))))?.[1];
    const fieldPath = typeof written === 'string' ? written.replaceAll('[', '.[') : '';
    const [kind, from] = ['kind', 'name'].map((key) => textAt(entry, ['objref', key]));
    const values = inputs.flatMap((input) => sayingsIn(files, input, { kind, name: from, fieldPath }));
    const places = inputs.flatMap((input) => listIn(files.mapIn(input), 'varReference'));
    return [[entry, values, places]];
  });
}
