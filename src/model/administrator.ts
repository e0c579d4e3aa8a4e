import type { Variant } from './chart.ts';
import { uniqueBy } from './data.ts';
import type { Crd } from './kube.ts';
import type { Step } from './plan.ts';

/** The CRDs that a step does not bring, and that its mode or policy expects someone else to. */
export function leftToAdministrator({ policy, op }: Step, variant: Variant): Crd[] {
  const skipsDir = policy.traits.skipsCrdsDir[op === 'install' ? 'install' : 'upgrade'];
  const skipped = variant.crds.filter(({ placement }) => skipsDir && placement === 'crds');
  const brought = [...variant.crds.filter((crd) => !skipped.includes(crd)), ...(variant.companion?.crds ?? [])];
  const names = new Set(brought.map(({ object }) => object.metadata.name));
  const all = uniqueBy([...skipped.map(({ object }) => object), ...variant.externalCrds], (crd) => crd.metadata.name);
  return all.filter((crd) => !names.has(crd.metadata.name));
}
