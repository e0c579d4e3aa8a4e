import { readdirSync, readFileSync, realpathSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { Minimatch } from 'minimatch';
import { leftOutByFlux } from '../chart/declared/artifact.ts';
import { closure, isRecord, memo, type Values } from '../model/data.ts';
import type { Packing } from '../model/declared.ts';
import { BadInput } from '../model/errors.ts';
import { isInFolder } from '../model/folders.ts';
import type { KubeObject } from '../model/kube.ts';
import { LIMITS } from '../model/limits.ts';
import { digestOf, sha256 } from '../tools/digest.ts';
import { objectsAmong } from '../tools/manifest.ts';
import { parseYaml } from '../tools/yaml.ts';
import { assertAliasesBounded } from '../tools/yaml-aliases.ts';

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

export const isKustomization = (path: string): boolean => KUSTOMIZATION_NAMES.includes(posix.basename(path));
export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);
/** SOPS has encrypted even what it is. */
export const isSealed = ({ kind, metadata }: KubeObject): boolean => `${kind}${metadata.name}`.includes('ENC[');

const compiled = new Map<string, Minimatch>();

/** Whether a path fits a pattern in which, as in Argo CD's, * also crosses folders. */
export const fitsLoosely = (path: string, pattern: string): boolean =>
  memo(compiled, pattern, () => new Minimatch(pattern.replaceAll('/', '\0'), { dot: true })).match(
    path.replaceAll('/', '\0'),
  );

/** The file may be read-only, or a symlink. */
function replaceFile(file: string, content: Buffer): void {
  rmSync(file);
  writeFileSync(file, content);
}

/** One side of a check, in a copy of seatrial's own. Paths are relative to its top, which is the empty path. */
export class Files {
  /** Every file, sorted. */
  readonly all: string[] = [];
  /** Every file, and every symlink to one, sorted. No symlink to a folder is entered. */
  readonly named: string[];
  private readonly links: string[] = [];
  private readonly leftOut = new Map<string, Set<string>>();
  private readonly texts = new Map<string, string>();
  private readonly bounded = new Set<string>();
  private readonly found = new Map<string, string | undefined>();
  /** Every folder, symlinks aside. */
  readonly folders = new Set<string>();
  private hasLinks = false;
  private readonly stats = new Map<string, Stats>();

  /**
   * `dir` has no symlink in its own path. Links that lead out of it are removed, so that kustomize cannot follow one.
   * `parsed` holds documents by their text, most of which both sides have.
   */
  constructor(
    readonly dir: string,
    private readonly parsed = new Map<string, unknown[]>(),
  ) {
    const walk = (folder: string): void => {
      this.folders.add(folder);
      for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
        const path = folder ? `${folder}/${entry.name}` : entry.name;
        this.hasLinks ||= entry.isSymbolicLink();
        if (entry.isDirectory()) walk(path);
        else if (entry.isFile()) this.all.push(path);
        else if (this.find(path) === undefined) rmSync(join(dir, path));
        else if (!this.stat(path).isDirectory()) this.links.push(path);
      }
    };
    walk('');
    this.named = [...this.all, ...this.links].sort();
    // The paths in a kustomization count from the link's folder, so the link is a kustomization of its own.
    for (const path of this.links.filter(isKustomization)) {
      replaceFile(join(dir, path), readFileSync(join(dir, path)));
      this.all.push(path);
    }
    this.all.sort();
    this.found.clear();
    for (const path of [...this.all, ...this.folders]) this.found.set(path, path);
    for (const path of this.named.filter(isYaml)) this.endLinesWithLf(this.find(path) ?? path);
  }

  /** kustomize parts documents only at LF, and silently drops all but the first of a file that has none. */
  private endLinesWithLf(path: string): void {
    if (!this.mentions(path, /\r/)) return;
    const file = join(this.dir, path);
    // Byte for byte, and a CR before a zero byte is half of a character in UTF-16.
    replaceFile(file, Buffer.from(readFileSync(file, 'latin1').replace(/\r\n?(?!\0)/g, '\n'), 'latin1'));
    this.texts.delete(path);
  }

  /** Where a path leads, with symlinks followed, if that is here. */
  find(...parts: string[]): string | undefined {
    const given = this.found.has(parts.join('/'))
      ? parts.join('/')
      : posix.join('.', ...parts).replace(/^\.\/?$|\/$/, '');
    if (this.hasLinks && !this.found.has(given)) this.found.set(given, this.follow(given));
    return this.found.get(given);
  }

  private follow(given: string): string | undefined {
    try {
      const path = relative(this.dir, realpathSync.native(join(this.dir, given)));
      return path === '..' || path.startsWith('../') ? undefined : path;
    } catch {
      return undefined;
    }
  }

  private stat(path: string): Stats {
    return memo(this.stats, path, () => statSync(join(this.dir, path)));
  }

  isFolder(path: string): boolean {
    return this.folders.has(this.find(path) ?? path);
  }

  /** It is too large, or is not in UTF-8. Reading it says which. */
  isUnreadable(path: string): boolean {
    return this.stat(path).size > LIMITS.fileBytes || this.text(path).includes('\0');
  }

  mayHoldObjects(path: string): boolean {
    if (this.isUnreadable(path)) return true;
    return [/(^[ -]*|[{,]\s*)"?apiVersion"? *:/m, /\bmetadata"? *:/].every((pattern) => pattern.test(this.text(path)));
  }

  /** The names in a folder, symlinks included. */
  namesIn(folder: string): string[] {
    return readdirSync(join(this.dir, folder)).sort();
  }

  below(folder: string): string[] {
    return this.all.filter((path) => isInFolder(path, folder));
  }

  /** The files below a folder, for a program that follows every symlink. */
  behind(folder: string): string[] {
    const inside = (path: string): string[] =>
      this.isFolder(path) ? this.namesIn(path).flatMap((name) => this.find(path, name) ?? []) : [];
    return closure([this.find(folder) ?? []].flat(), inside).filter((path) => !this.isFolder(path));
  }

  /** Whether a path, as it is written, is missing from what a controller gets of the repository. */
  lacks({ byFlux, ignore = '' }: Packing, ...parts: string[]): boolean {
    if (!byFlux) return false;
    const missing = memo(this.leftOut, ignore, () => new Set([...this.links, ...leftOutByFlux(this.dir, ignore)]));
    const names = posix.join('.', ...parts).split('/');
    return names.some((_name, depth) => missing.has(names.slice(0, depth + 1).join('/')));
  }

  /** As it was when it was first read, although the copy may since have been rewritten for kustomize. */
  text(path: string): string {
    return memo(this.texts, path, () => {
      if (this.isFolder(path)) throw new BadInput(`${path}: expected a file, and found a folder`);
      if (this.stat(path).size > LIMITS.fileBytes)
        throw new BadInput(`${path}: is larger than ${LIMITS.fileBytes} bytes`);
      return readFileSync(join(this.dir, path), 'utf8');
    });
  }

  documents(path: string): unknown[] {
    return memo(this.parsed, this.text(path), () => parseYaml(this.text(path), path));
  }

  /** For files that kustomize or Helm is about to read. */
  assertBounded(paths: string[]): void {
    for (const path of paths.filter((candidate) => !this.bounded.has(candidate))) {
      assertAliasesBounded(this.text(path), path);
      this.bounded.add(path);
    }
  }

  /** For a look at a file whose faults, if they matter, are reported where it is built. */
  skim(path: string): unknown[] {
    try {
      return this.find(path) === undefined ? [] : this.documents(path);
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
    return this.stat(path).size <= LIMITS.fileBytes && pattern.test(this.text(path));
  }

  /** `from` is the folder that their names count from. */
  digest(paths: string[], from = ''): string {
    const contentOf = (path: string): string | Buffer =>
      isKustomization(path) ? this.text(path) : readFileSync(join(this.dir, path));
    return digestOf(paths.toSorted().map((path) => [posix.relative(from, path), sha256(contentOf(path))]));
  }
}

/** Flux fails where it is told to read a path that is in the repository, and not in its archive. */
export function assertPacked(files: Files, packing: Packing, paths: string[]): void {
  const path = paths.find((candidate) => files.lacks(packing, candidate));
  if (path)
    throw new BadInput(`Flux leaves ${path} out of its copy of the repository, as a symlink or an ignored path`);
}
