// Which releases the paths on the command line ask for.
import type { Declared } from '../model/declared.ts';
import { isInFolder } from '../model/folders.ts';
import type { Contents } from './contents.ts';
import { builtFrom } from './kustomize/kustomization.ts';

/** Whether a release is made from something at or below these paths: a file of its own, an applier, or an overlay. */
export function isInScope(release: Declared | undefined, { repository, inputs }: Contents, scope: string[]): boolean {
  if (!release) return false;
  const isAsked = (file: string): boolean => scope.some((path) => isInFolder(file, path));
  const madeFrom = [...release.files, ...release.owners.map(({ file }) => file)];
  if (madeFrom.some(isAsked)) return true;
  const asked = release.owners.flatMap((owner) => inputs.get(owner) ?? []).filter(isAsked);
  return builtFrom(repository.files, asked).some((file) => madeFrom.includes(file));
}
