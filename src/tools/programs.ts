import { chmod, copyFile, mkdir, readdir, rename, rm, symlink } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import pLimit from 'p-limit';
import semver from 'semver';
import { extract } from 'tar';
import which from 'which';
import { memo } from '../model/data.ts';
import { CouldNotTell, messageOf } from '../model/errors.ts';
import { ARCHITECTURE, CATALOG, type ProgramName, type Source } from './catalog.ts';
import { download, downloadText } from './download.ts';
import { output } from './process.ts';
import type { Workspace } from './workspace.ts';

export interface Program {
  path: string;
  version: string;
}

/** In a work folder: a link to a half-written file in the cache, for `clean` to follow. */
export const PARTIAL_LINK = 'partial-program';

function cacheDir(): string {
  return resolve(process.env.SEATRIAL_CACHE_DIR || envPaths('seatrial', { suffix: '' }).cache, 'programs');
}

/** Finds programs on PATH, else in the cache, else at conda-forge, else at their makers. */
export class Programs {
  private readonly found = new Map<string, Promise<Program>>();
  private readonly condaPrefixes = new Map<string, Promise<string>>();
  /** conda's clients lock their package cache, and wait for each other slowly. */
  private readonly oneConda = pLimit(1);

  constructor(private readonly workspace: Workspace) {}

  /** `request` is a version or the start of one. `fits` is the range that will do where one is already here. */
  get(
    name: ProgramName,
    request: string,
    fits = (CATALOG[name] as Source).fits?.[request] ?? request,
  ): Promise<Program> {
    return memo(this.found, `${name} ${request} ${fits}`, async () => {
      return (await this.onPath(name, fits)) ?? (await this.inCache(name, fits)) ?? this.fetch(name, request, fits);
    });
  }

  private async versionOf(name: ProgramName, path: string): Promise<string> {
    const env = { KUBECONFIG: join(this.workspace.dir, 'no-kubeconfig') };
    const printed = await output(this.workspace, path, CATALOG[name].versionArgs, { seconds: 60, env });
    return /\d+\.\d+\.\d+/.exec(printed)?.[0] ?? '';
  }

  private async onPath(name: ProgramName, fits: string): Promise<Program | undefined> {
    for (const path of new Set(await which(name, { all: true, nothrow: true }))) {
      const version = await this.versionOf(name, path).catch(() => '');
      if (semver.satisfies(version, fits)) return { path: resolve(path), version };
    }
    return undefined;
  }

  private async inCache(name: ProgramName, fits: string): Promise<Program | undefined> {
    const version = semver.maxSatisfying(await readdir(join(cacheDir(), name)).catch(() => []), fits);
    return version ? { path: join(cacheDir(), name, version, name), version } : undefined;
  }

  private async fetch(name: ProgramName, request: string, fits: string): Promise<Program> {
    const conda = (await which('micromamba', { nothrow: true })) ?? (await which('mamba', { nothrow: true }));
    const ways = [...(conda ? [() => this.fromConda(conda, name, request)] : []), () => this.fromMakers(name, request)];
    const failures: string[] = [];
    this.workspace.log.info(`Getting ${name} ${request}`);
    for (const way of ways) {
      try {
        const path = await way();
        const version = await this.versionOf(name, path);
        if (semver.satisfies(version, fits)) return await this.store(name, { path, version });
        failures.push(`what arrived is version ${version}`);
      } catch (error) {
        this.workspace.signal.throwIfAborted();
        failures.push(messageOf(error));
      }
    }
    throw new CouldNotTell(`${name} ${request} is not on PATH and could not be fetched: ${failures.join('; ')}`);
  }

  private async fromConda(conda: string, name: ProgramName, request: string): Promise<string> {
    const spec = `${CATALOG[name].condaPackage}=${request}`;
    const prefix = await memo(this.condaPrefixes, spec, async () => {
      const dir = this.workspace.path('conda');
      const args = [
        'create',
        '--quiet',
        '--yes',
        '--no-deps',
        '--override-channels',
        '-c',
        'conda-forge',
        '-p',
        dir,
        spec,
      ];
      await this.oneConda(() => output(this.workspace, conda, args));
      return dir;
    });
    return join(prefix, 'bin', name);
  }

  private async fromMakers(name: ProgramName, request: string): Promise<string> {
    const source: Source = CATALOG[name];
    let version = semver.valid(request) ?? source.latest(request);
    if (version.startsWith('https:')) version = semver.clean(await downloadText(version, this.workspace)) ?? request;
    const platform = `${process.platform}-${ARCHITECTURE}`;
    const { url, checksums, member } = source.release(version, platform);
    const dir = await this.workspace.folder('download');
    const file = join(dir, basename(url));
    await download(url, checksums, file, this.workspace);
    if (member) await extract({ file, cwd: dir, preserveOwner: false }, [member]);
    const path = member ? join(dir, member) : file;
    await chmod(path, 0o755);
    return path;
  }

  /** A version's folder appears whole or not at all, so runs can share the cache without a lock. */
  private async store(name: ProgramName, { path, version }: Program): Promise<Program> {
    const link = this.workspace.path(PARTIAL_LINK);
    const partial = join(cacheDir(), name, `.${basename(this.workspace.dir)}-${basename(link)}`);
    const home = join(cacheDir(), name, version);
    await symlink(partial, link);
    try {
      await mkdir(partial, { recursive: true });
      await copyFile(path, join(partial, name));
      await rename(partial, home).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOTEMPTY' && error.code !== 'EEXIST') throw error;
      });
    } finally {
      await rm(partial, { recursive: true, force: true });
    }
    return { path: join(home, name), version };
  }
}
