// The source that the Flux Operator makes for a FluxInstance, which is no manifest of the repository.
import { isRecord, listAt, memo, textAt, valueAt } from '../../model/data.ts';
import type { Manifest } from '../../model/declared.ts';
import { parseYaml } from '../../tools/yaml.ts';
import type { Repository } from '../repository.ts';

/** A FluxInstance, or a release of the chart that makes one. */
const instanceIn = ({ object: { kind, spec } }: Manifest): unknown =>
  kind === 'FluxInstance' ? spec : valueAt(spec, ['values', 'instance']);

const ignores = new WeakMap<object, string>();
const instances = new WeakMap<Repository, Manifest[]>();

function ignoresIn(entry: unknown): string[] {
  return parseYaml(textAt(entry, ['patch']), 'a patch of the FluxInstance')
    .flat()
    .filter((patch) => /(Git|OCI)Repository|Bucket/.test(textAt(entry, ['target', 'kind']) || textAt(patch, ['kind'])))
    .map((patch) => textAt(patch, textAt(patch, ['path']) === '/spec/ignore' ? ['value'] : ['spec', 'ignore']))
    .filter(Boolean);
}

/** The `ignore` that an instance patches into its source of this name. */
export function ignoreOfInstance(repository: Repository, from: Manifest, name: string): string | undefined {
  const all = memo(instances, repository, () => repository.written.filter(instanceIn));
  const instance = repository
    .nearestFirst(all, from)
    .map(instanceIn)
    .find((spec) => valueAt(spec, ['sync']) && (textAt(spec, ['sync', 'name']) || 'flux-system') === name);
  return isRecord(instance)
    ? memo(ignores, instance, () => listAt(instance, ['kustomize', 'patches']).flatMap(ignoresIn).at(-1) ?? '') ||
        undefined
    : undefined;
}
