import { readdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { minimatch } from 'minimatch';
import { isWithin } from '../chart/source/submodules.ts';
import { isRecord, memo, type Values } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import type { KubeObject } from '../model/kube.ts';
import { LIMITS } from '../model/limits.ts';
import { digestOf, sha256 } from '../tools/digest.ts';
import { objectsAmong } from '../tools/manifest.ts';
import { parseYaml } from '../tools/yaml.ts';

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

/** Whether a path fits a pattern in which, as in Argo CD's, * also crosses folders. */
export const fitsLoosely = (path: string, pattern: string): boolean =>
  minimatch(path.replaceAll('/', '\0'), pattern.replaceAll('/', '\0'), { dot: true });

/** kustomize parts documents only at LF, and silently drops all but the first of a file that has none. */
function endLinesWithLf(file: string): void {
  if (statSync(file).size > LIMITS.fileBytes) return;
  // Byte for byte, and a CR before a zero byte is half of a character in UTF-16.
  const text = readFileSync(file, 'latin1');
  const clean = text.replace(/\r\n?(?!\0)/g, '\n');
  if (clean === text) return;
  // The copy may be read-only.
  rmSync(file);
  writeFileSync(file, clean, 'latin1');
}

/** One side of a check, in a copy of seatrial's own. Paths are relative to its top, which is the empty path. */
export class Files {
  /** Every file, sorted. */
  readonly all: string[] = [];
  private readonly texts = new Map<string, string>();
  private readonly parsed = new Map<string, unknown[]>();

  /** `dir` has no symlink in its own path. Links that lead out of it are removed, so that kustomize cannot follow one. */
  constructor(readonly dir: string) {
    const walk = (folder: string): void => {
      for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
        const path = posix.join(folder, entry.name);
        if (entry.isDirectory()) walk(path);
        else if (entry.isFile()) this.all.push(path);
        else if (this.find(path) === undefined) rmSync(join(dir, path));
      }
    };
    walk('');
    this.all.sort();
    for (const path of this.all.filter(isYaml)) endLinesWithLf(join(dir, path));
  }

  /** Where a path leads, with symlinks followed, if that is here. */
  find(...parts: string[]): string | undefined {
    try {
      const path = relative(this.dir, realpathSync(join(this.dir, ...parts)));
      return path === '..' || path.startsWith('../') ? undefined : path;
    } catch {
      return undefined;
    }
  }

  isFolder(path: string): boolean {
    return statSync(join(this.dir, path)).isDirectory();
  }

  /** The names in a folder, symlinks included. */
  namesIn(folder: string): string[] {
    return readdirSync(join(this.dir, folder)).sort();
  }

  below(folder: string): string[] {
    return this.all.filter((path) => isWithin(path, folder));
  }

  /** As it was when it was first read, although the copy may since have been rewritten for kustomize. */
  text(path: string): string {
    return memo(this.texts, path, () => {
      const file = join(this.dir, path);
      if (this.isFolder(path)) throw new BadInput(`${path}: expected a file, and found a folder`);
      if (statSync(file).size > LIMITS.fileBytes)
        throw new BadInput(`${path}: is larger than ${LIMITS.fileBytes} bytes`);
      return readFileSync(file, 'utf8');
    });
  }

  documents(path: string): unknown[] {
    return memo(this.parsed, path, () => parseYaml(this.text(path), path));
  }

  /** For a look at a file whose faults, if they matter, are reported where it is built. */
  skim(path: string): unknown[] {
    try {
      return this.documents(path);
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  }

  mapIn(path: string): Values {
    return this.skim(path).find(isRecord) ?? {};
  }

  objectsIn(path: string): KubeObject[] {
    return objectsAmong(this.skim(path));
  }

  mentions(path: string, pattern: RegExp): boolean {
    return statSync(join(this.dir, path)).size <= LIMITS.fileBytes && pattern.test(this.text(path));
  }

  /** `from` is the folder that their names count from. */
  digest(paths: string[], from = ''): string {
    const contentOf = (path: string): string | Buffer => this.texts.get(path) ?? readFileSync(join(this.dir, path));
    return digestOf(paths.toSorted().map((path) => [posix.relative(from, path), sha256(contentOf(path))]));
  }
}
