// Flux does not read a checkout, but an archive of it: Archive in source-controller's storage.go.
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';

/** The paths below `top` that the archive lacks: every symlink. */
export function leftOutByFlux(top: string): string[] {
  const walk = (folder: string): string[] =>
    readdirSync(join(top, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === '.git' ? [] : walk(path);
      return entry.isFile() ? [] : path;
    });
  return walk('');
}
