import type { Values } from './data.ts';

/** A kustomization without resources, which puts annotations on whatever each target selects. */
export function annotating(annotations: Values, ...targets: Values[]): Values {
  // With a target, kustomize takes no notice of the patch's own kind and name.
  const patch = JSON.stringify({ kind: 'any', metadata: { name: 'any', annotations } });
  return { patches: targets.map((target) => ({ target, patch })) };
}
