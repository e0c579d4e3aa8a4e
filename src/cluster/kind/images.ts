import { rm } from 'node:fs/promises';
import { BadInput } from '../../model/errors.ts';
import { ARCHITECTURE } from '../../tools/catalog.ts';
import { output, run } from '../../tools/process.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { engine, type KindRecord, kind } from './cli.ts';

const isArchive = (image: string): boolean => image.endsWith('.tar');

/** Fails early for an image that there is no way to load. */
export async function assertImages(workspace: Workspace, images: string[]): Promise<void> {
  for (const image of images.filter((name) => !isArchive(name))) {
    const ran = await run(workspace, engine(), ['image', 'inspect', '--format={{.Id}}', image]);
    if (!ran.ok) throw new BadInput(`images: ${engine()} has no image ${image}. Build or pull it first`);
  }
}

/**
 * kind's own `load docker-image` knows no engine but Docker, and fails for an image of several platforms in Docker's
 * containerd store: kubernetes-sigs/kind#3795.
 */
export async function loadImage(workspace: Workspace, record: KindRecord, image: string): Promise<void> {
  const load = (file: string): Promise<string> => kind(workspace, record, ['load', 'image-archive', file]);
  if (isArchive(image)) return load(image).then(() => undefined);
  const archive = workspace.path('image.tar');
  const save = ['save', `--output=${archive}`, image];
  // Docker before 28, and Podman, lack the flag and do not need it.
  const saved = await run(workspace, engine(), [...save, `--platform=linux/${ARCHITECTURE}`]);
  if (!saved.ok) await output(workspace, engine(), save);
  await load(archive);
  await rm(archive);
}
