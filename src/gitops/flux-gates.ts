import { memo } from '../model/data.ts';
import type { Repository } from './repository.ts';

const known = new WeakMap<Repository, Map<string, boolean>>();

/** Whether the repository passes a feature gate, such as `UseHelm3Defaults=true`, to a controller of Flux. */
export function setsGate(repository: Repository, gate: string): boolean {
  const { files, plainFiles } = repository;
  const pattern = new RegExp(`^[^#\\n]*\\b${gate}`, 'm');
  return memo(
    memo(known, repository, () => new Map<string, boolean>()),
    gate,
    () => plainFiles.some((file) => files.mentions(file, pattern)),
  );
}
