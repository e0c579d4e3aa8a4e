import { argocd } from './argocd/argocd.ts';
import { crossplane } from './crossplane/crossplane.ts';
import { flux } from './flux/flux.ts';
import { kustomization } from './flux/kustomization.ts';
import { helm } from './helm/helm.ts';
import type { Manager } from './manager.ts';
import { olm } from './olm/olm.ts';

export const MANAGERS: Manager[] = [helm, flux, crossplane, argocd, olm];

export function managerNamed(name: string): Manager {
  // A Kustomization takes no chart, so only `check` meets one.
  const manager = [...MANAGERS, kustomization as Manager].find((entry) => entry.name === name);
  if (!manager) throw new Error(`no manager is called ${name}`);
  return manager;
}
