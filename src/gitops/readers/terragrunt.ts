// Terragrunt is not read. This finds the units whose module may deploy to a cluster, and the files that configure them.
import { posix } from 'node:path';
import { closure } from '../../model/data.ts';
import type { Files } from '../files.ts';
import { folderOf } from '../kustomize/kustomization.ts';
import { type Block, blocksAboutCluster, TERRAFORM } from './terraform.ts';

export const TERRAGRUNT = /(^|\/)terragrunt(\.stack)?\.hcl$/;

/** A path that begins with an expression may count from any folder above, as find_in_parent_folders does. */
function placesOf(files: Files, from: string, written: string): string[] {
  const path = written.replace(/^.*\}/, '');
  return closure([folderOf(from)], (folder) => [folderOf(folder)]).flatMap((folder) => files.find(folder, path) ?? []);
}

/** A unit's own file and all that it includes or reads, without comments. Nothing, if its module is here and deploys nothing. */
export function unitAboutCluster(files: Files, unit: string): Block[] {
  const textOf = (file: string): string =>
    files.mentions(file, /\w/) ? files.text(file).replace(/^\s*(#|\/\/).*\n?/gm, '') : '';
  const readBy = (file: string): string[] =>
    (textOf(file).match(/[\w./-]+\.(hcl|tfvars|ya?ml|json)(?=")|find_in_parent_folders\(\)/g) ?? [])
      .map((path) => (path.endsWith(')') ? 'terragrunt.hcl' : path))
      .flatMap((path) => [unit, file].flatMap((from) => placesOf(files, from, path)))
      .filter((path) => !files.isFolder(path));
  const read = closure([unit], (file) => (file.endsWith('.hcl') ? readBy(file) : []));
  const blocks = read.map((file) => ({ file, text: textOf(file) }));
  // A provider that a `generate` block requires has a source too.
  const sources = blocks.flatMap(({ text }) =>
    [...text.replace(/<<-?(\w+)\n[\s\S]*?\n\s*\1\b/g, '').matchAll(/(?<!\w)source *= *(.*)/g)].map(
      ([, value = '']) => /^"(.*)"/.exec(value)?.[1] ?? value,
    ),
  );
  const deploysIn = (paths: string[]): boolean =>
    paths.some((file) => TERRAFORM.test(file) && blocksAboutCluster(files, file).length > 0);
  const mayDeploy = (source: string): boolean => {
    const isLocal = /^(\.|\$\{(get_|dirname|find_in|path_relative))/.test(source);
    const folders = isLocal ? placesOf(files, unit, source) : [];
    return folders.length === 0 || deploysIn(folders.flatMap((folder) => files.below(folder)));
  };
  const own = files.all.filter((file) => posix.dirname(file) === posix.dirname(unit));
  return sources.some(mayDeploy) || deploysIn(own) ? blocks : [];
}
