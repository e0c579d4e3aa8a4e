// What an ArtifactGenerator copies where, by source-watcher's docs/spec/v1beta1/artifactgenerators.md.
import { posix } from 'node:path';
import * as z from 'zod';
import type { Manifest } from '../../model/declared.ts';
import { isInFolder, overlap } from '../../model/folders.ts';
import { list, text } from '../reader.ts';
import type { Repository } from '../repository.ts';

const copySchema = z.object({ from: z.string(), to: z.string(), strategy: text, exclude: list(z.string()) });
const specSchema = z.object({
  sources: z.array(z.object({ alias: z.string(), kind: z.string(), name: z.string(), namespace: text })),
  artifacts: z.array(z.object({ name: z.string(), copy: z.array(copySchema) })),
});

/** One copy, as far as it bears on a path in the artifact. */
export interface Copy {
  generator: Manifest;
  source: z.infer<typeof specSchema>['sources'][number];
  /** In the source. */
  origin: string;
  /** Below the path that was asked for. */
  target: string;
  strategy: string;
  /** It takes all that is at `origin`, and not what fits a pattern. */
  isWhole: boolean;
  /** What it excludes, as lines of a .sourceignore. */
  ignore: string[];
}

const tidy = (path: string): string => posix.join('/', path).replace(/^\/|\/$/g, '');

/** The copies that write at or below `path` in the artifact of this name, in their order. */
export function copiesInto(repository: Repository, from: Manifest, name: string, path: string): Copy[] {
  const generators = repository.written.filter(({ object }) => object.kind === 'ArtifactGenerator');
  for (const generator of repository.nearestFirst(generators, from)) {
    const { sources = [], artifacts = [] } = specSchema.safeParse(generator.object.spec).data ?? {};
    const artifact = artifacts.find((candidate) => candidate.name === name);
    if (!artifact) continue;
    return artifact.copy.flatMap(({ from, to, strategy = 'Overwrite', exclude }) => {
      const [, alias, fixed = '', pattern] = /^@([^/]+)\/(.*?)(?:(?<=\/)([^/]*[*?[{].*))?$/.exec(from) ?? [];
      const [source, start] = [sources.find((entry) => entry.alias === alias), tidy(fixed)];
      // As with cp, a file or a folder that is named goes into the destination under its own name.
      const keepsName = !pattern && strategy !== 'Extract' && (to.endsWith('/') || fixed.endsWith('/'));
      const target = tidy(posix.join(to.replace(/^@artifact/, ''), keepsName ? posix.basename(start) : ''));
      if (!source || !overlap(path, target)) return [];
      const below = (outer: string, inner: string): string =>
        isInFolder(inner, outer) ? tidy(inner.slice(outer.length)) : '';
      return {
        generator,
        source,
        origin: tidy(posix.join(start, below(target, path))),
        target: below(path, target),
        strategy,
        isWhole: strategy !== 'Extract' && (pattern ?? '**') === '**',
        ignore: exclude.flatMap((line) => (line.includes('/') ? [`/${line}`, posix.join('/', start, line)] : line)),
      };
    });
  }
  return [];
}
