import { readdir, readlink } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { BadInput } from '../../model/errors.ts';
import { readDependencies } from '../metadata.ts';
import type { Tree } from './tree.ts';

const MOST_LINKS = 40;

/** Copies a chart out of a tree, with everything that its symlinks and `file://` dependencies lead to. */
export class Gathering {
  /** What was copied: all that the chart's content depends on. */
  readonly paths: string[] = [];
  /** Where each path that was asked for leads, whether or not anything is there. */
  readonly sought: string[] = [];

  constructor(
    private readonly tree: Tree,
    private readonly into: string,
  ) {}

  /** Follows a path one name at a time, as the system would, copying each link on the way. */
  private async resolve(start: string, target: string, origin: string, links = 0): Promise<string> {
    const refuse = (why: string): BadInput => new BadInput(`${this.tree.label(origin)}: ${why}`);
    if (links > MOST_LINKS) throw refuse('is a symlink that leads in a circle');
    let path = start;
    for (const name of target.split('/').filter((part) => part !== '.')) {
      if ((name === '..' && !path) || target.startsWith('/')) throw refuse('leads outside the repository');
      if (name === '.git') throw refuse('leads into .git');
      const parent = path;
      path = posix.join(path, name).replace(/^\.$/, '');
      if (name && (await this.tree.kind(path)) === 'link') {
        await this.tree.copy(path, this.into);
        this.paths.push(path);
        path = await this.resolve(parent, await readlink(join(this.into, path)), origin, links + 1);
      }
    }
    return path;
  }

  /** Returns where the path really is. */
  async add(wanted: string, origin = wanted): Promise<string> {
    const path = await this.resolve('', wanted, origin);
    if (origin !== wanted && `${origin}/`.startsWith(path ? `${path}/` : '')) {
      throw new BadInput(`${this.tree.label(origin)}: leads to a folder that holds it`);
    }
    this.sought.push(path);
    const kind = await this.tree.kind(path);
    if (!kind || this.paths.includes(path)) return path;
    this.paths.push(path);
    await this.tree.copy(path, this.into);
    if (kind === 'folder') await this.follow(path);
    return path;
  }

  private async follow(folder: string): Promise<void> {
    const entries = await readdir(join(this.into, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const path = posix.join(folder, entry.name);
      if (entry.isDirectory()) await this.follow(path);
      if (entry.isSymbolicLink()) await this.add(`./${path}`, path);
    }
    if (!entries.some(({ name }) => name === 'Chart.yaml')) return;
    // A Chart.yaml that only `prepare` makes readable has no dependencies to follow yet.
    for (const { repository } of await readDependencies(join(this.into, folder)).catch(() => [])) {
      if (!repository?.startsWith('file://')) continue;
      const target = repository.slice('file://'.length);
      await this.add(target.startsWith('/') ? target : `./${folder}/${target}`, posix.join(folder, 'Chart.yaml'));
    }
  }
}
