import { rm } from 'node:fs/promises';
import { BadInput } from '../../model/errors.ts';
import { ARCHITECTURE } from '../../tools/catalog.ts';
import { output, run } from '../../tools/process.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { type KindRecord, kind } from './cli.ts';

const isArchive = (image: string): boolean => image.endsWith('.tar');

async function hasImage(workspace: Workspace, engine: string, image: string): Promise<boolean> {
  return (await run(workspace, engine, ['image', 'inspect', '--format={{.Id}}', image])).ok;
}

/** A pinned node image. An engine that is offline may hold it by its tag alone, since `docker load` keeps no digest. */
export async function withinReach(workspace: Workspace, engine: string, pinned: string): Promise<string> {
  const [tag = pinned] = pinned.split('@');
  if ((await hasImage(workspace, engine, pinned)) || !(await hasImage(workspace, engine, tag))) return pinned;
  if ((await run(workspace, engine, ['pull', pinned])).ok) return pinned;
  workspace.log.warn(`${pinned} cannot be pulled, so the ${tag} that ${engine} already has is used.`);
  return tag;
}

/** Fails early for an image that there is no way to load. */
export async function assertImages(workspace: Workspace, engine: string, images: string[]): Promise<void> {
  for (const image of images.filter((name) => !isArchive(name))) {
    if (!(await hasImage(workspace, engine, image)))
      throw new BadInput(`images: ${engine} has no image ${image}. Build or pull it first`);
  }
}

/**
 * kind's own `load docker-image` knows no engine but Docker, and fails for an image of several platforms in Docker's
 * containerd store: kubernetes-sigs/kind#3795.
 */
export async function loadImage(
  workspace: Workspace,
  engine: string,
  record: KindRecord,
  image: string,
): Promise<void> {
  const load = (file: string): Promise<string> => kind(workspace, record, ['load', 'image-archive', file]);
  if (isArchive(image)) return load(image).then(() => undefined);
  const archive = workspace.path('image.tar');
  const save = ['save', `--output=${archive}`, image];
  // Docker before 28, and Podman, lack the flag and do not need it.
  const saved = await run(workspace, engine, [...save, `--platform=linux/${ARCHITECTURE}`]);
  if (!saved.ok) await output(workspace, engine, save);
  await load(archive);
  await rm(archive);
}
