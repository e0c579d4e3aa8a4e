import { realpathSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import semver from 'semver';
import { extract } from 'tar';
import which from 'which';
import { memo } from '../model/data.ts';
import { CouldNotTell, messageOf } from '../model/errors.ts';
import { ARCHITECTURE, CATALOG, condaSpec, type ProgramName, type ProgramSource, rangeFor } from './catalog.ts';
import { download, downloadText, type Fetching, Unobtainable } from './download.ts';
import { patience } from './patience.ts';
import { output } from './process.ts';
import { type Program, ProgramCache } from './program-cache.ts';
import type { Workspace } from './workspace.ts';

export type { Program };

/** Finds programs on PATH, else in the cache, else at conda-forge, else at their makers. */
export class Programs {
  private readonly found = new Map<string, Promise<Program>>();
  /** For a search whose failure may pass: the time from which it is worth repeating. */
  private readonly againAt = new Map<string, number>();
  private readonly probes = new Map<string, Promise<string>>();
  private readonly condaPrefixes = new Map<string, Promise<string>>();
  /** Runs one conda client at a time: they lock their package cache, and wait for each other slowly. */
  private readonly oneConda = pLimit(1);
  private readonly retrySeconds = patience();
  private readonly cache: ProgramCache;

  constructor(private readonly workspace: Workspace) {
    this.cache = new ProgramCache(workspace);
  }

  /** `request` is a version or the start of one. `fits` is the range that will do where one is already here. */
  get(name: ProgramName, request: string, fits = rangeFor(name, request)): Promise<Program> {
    const key = `${name} ${request} ${fits}`;
    const again = Date.now() >= (this.againAt.get(key) ?? Infinity);
    if (again) {
      this.againAt.delete(key);
      this.found.delete(key);
    }
    return memo(this.found, key, () => {
      // Hundreds of trials may ask. In an outage only the first waits it out, and the others try once, now and then.
      const search = this.search(name, request, fits, again ? 0 : this.retrySeconds);
      const settled = search.catch((error: unknown) => {
        if (!(error instanceof Unobtainable)) this.againAt.set(key, Date.now() + (this.retrySeconds * 1000) / 6);
      });
      // The work folder must not be removed under a download that is still writing to it.
      this.workspace.defer(() => settled);
      return search;
    });
  }

  private async search(name: ProgramName, request: string, fits: string, retrySeconds: number): Promise<Program> {
    const { signal, log } = this.workspace;
    return (
      (await this.onPath(name, fits)) ??
      (await this.cache.find(name, fits)) ??
      this.cache.keep(name, await this.fetch(name, request, fits, { signal, log, retrySeconds }))
    );
  }

  private async versionOf(name: ProgramName, path: string): Promise<string> {
    const env = { KUBECONFIG: join(this.workspace.dir, 'no-kubeconfig') };
    const printed = await output(this.workspace, path, CATALOG[name].versionArgs, { seconds: 60, env });
    return /\d+\.\d+\.\d+/.exec(printed)?.[0] ?? '';
  }

  /** /bin is often a link to /usr/bin. One program may still answer to several names. */
  private probe(name: ProgramName, path: string): Promise<string> {
    return memo(this.probes, `${name} ${realpathSync(path)}`, () => this.versionOf(name, path).catch(() => ''));
  }

  /** Has the first one on PATH tell its version while other work goes on. Nothing is fetched. */
  expect(name: ProgramName): void {
    const path = which.sync(name, { nothrow: true });
    const probed = path && this.probe(name, path);
    if (probed) this.workspace.defer(() => probed);
  }

  private async onPath(name: ProgramName, fits: string): Promise<Program | undefined> {
    for (const path of (await which(name, { all: true, nothrow: true })) ?? []) {
      const version = await this.probe(name, path);
      if (semver.satisfies(version, fits)) return { path: resolve(path), version };
    }
    return undefined;
  }

  private async fetch(name: ProgramName, request: string, fits: string, fetching: Fetching): Promise<Program> {
    const conda = (await which('micromamba', { nothrow: true })) ?? (await which('mamba', { nothrow: true }));
    const ways = [
      ...(conda ? [() => this.fromConda(conda, name, request)] : []),
      () => this.fromMakers(name, request, fetching),
    ];
    const failures: unknown[] = [];
    this.workspace.signal.throwIfAborted();
    this.workspace.log.info(`Getting ${name} ${request}`);
    for (const way of ways) {
      try {
        const path = await way();
        const version = await this.versionOf(name, path);
        if (semver.satisfies(version, fits)) return { path, version };
        failures.push(new Unobtainable(`what arrived is version ${version}`));
      } catch (error) {
        this.workspace.signal.throwIfAborted();
        failures.push(error);
      }
    }
    const Failure = failures.every((failure) => failure instanceof Unobtainable) ? Unobtainable : CouldNotTell;
    throw new Failure(
      `${name} ${request} is not on PATH and could not be fetched: ${failures.map(messageOf).join('; ')}`,
    );
  }

  private async fromConda(conda: string, name: ProgramName, request: string): Promise<string> {
    const spec = condaSpec(name, request);
    const prefix = await memo(this.condaPrefixes, spec, async () => {
      const dir = this.workspace.path('conda');
      const args = ['create', '--quiet', '--yes', '--no-deps', '--override-channels', '-c', 'conda-forge', '-p', dir];
      try {
        await this.oneConda(() => output(this.workspace, conda, [...args, spec]));
      } catch (error) {
        this.condaPrefixes.delete(spec);
        throw error;
      }
      return dir;
    });
    return join(prefix, 'bin', name);
  }

  private async fromMakers(name: ProgramName, request: string, fetching: Fetching): Promise<string> {
    const source: ProgramSource = CATALOG[name];
    let version = semver.valid(request) ?? source.latest(request);
    if (version.startsWith('https:')) {
      const latest = semver.clean(await downloadText(version, fetching));
      if (!latest) throw new CouldNotTell(`${version} does not hold a version`);
      version = latest;
    }
    const platform = `${process.platform}-${ARCHITECTURE}`;
    const { url, checksums, member } = source.release(version, platform);
    const dir = await this.workspace.folder('download');
    const file = join(dir, basename(url));
    await download(url, checksums, file, fetching);
    // Unless it is strict, tar only warns of a full disk, and leaves the program cut short.
    if (member) await extract({ file, cwd: dir, preserveOwner: false, strict: true }, [member]);
    const path = member ? join(dir, member) : file;
    await chmod(path, 0o755);
    return path;
  }
}
