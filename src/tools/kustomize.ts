import { writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Values } from '../model/data.ts';
import type { Program, Programs } from './programs.ts';
import { assertAliasesBounded } from './yaml-aliases.ts';

export const KUSTOMIZATION = 'kustomization.yaml';

/** Flux and most Argo CD set-ups let a kustomization read files outside its own folder. */
export const BUILD = ['kustomize', '--load-restrictor=LoadRestrictionsNone'];

/** kustomize, as kubectl carries it. Trials need kubectl too, and most machines have it. */
export function kustomizeFrom(programs: Programs): Promise<Program> {
  return programs.get('kubectl', '1.34', '>=1.33.0');
}

/** Writes a kustomization. Its `resources` and `components` may be absolute, which kustomize itself refuses. */
export async function writeKustomization(
  dir: string,
  { resources, components = [], ...rest }: Values & { resources: string[]; components?: string[] },
): Promise<void> {
  const near = (paths: string[]): string[] => paths.map((path) => relative(dir, path));
  assertAliasesBounded(JSON.stringify(rest), 'a patch');
  await writeFile(
    join(dir, KUSTOMIZATION),
    JSON.stringify({ ...rest, resources: near(resources), components: near(components) }),
  );
}
