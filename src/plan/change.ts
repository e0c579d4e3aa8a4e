// The one trial of a changed release: what its own controller would do.
import { managerNamed } from '../managers/managers.ts';
import { type Age, CURRENT, PREVIOUS } from '../model/chart.ts';
import { valueAt } from '../model/data.ts';
import type { Deployment, Move } from '../model/declared.ts';
import type { ManagerPolicy, Op, Step, Trial } from '../model/plan.ts';
import type { Settings } from '../model/settings.ts';
import { recoveryAfter } from '../scenarios/upgrade-fails.ts';

export function policyOf(
  { manager, policy: config }: Pick<Deployment, 'manager' | 'policy'>,
  name = 'yours',
  real = false,
): ManagerPolicy {
  const traits = managerNamed(manager).traits(config);
  return {
    manager,
    name,
    config,
    // Nobody applies CRDs by hand behind a merged pull request.
    traits: { ...traits, skipsCrdsDir: { ...traits.skipsCrdsDir, upgrade: false } },
    chosen: true,
    sole: true,
    valueSet: '',
    controller: real || !traits.controller ? 'real' : 'emulated',
  };
}

/** When a release's manager applies the CRDs in crds/. One that is told to skip them leaves them to something else. */
export function crdsDirOf({ manager, policy }: Deployment): 'always' | 'on-install' | 'never' {
  const { updatesCrdsDir, skipsCrdsDir } = managerNamed(manager).traits(policy);
  return updatesCrdsDir ? 'always' : skipsCrdsDir.install ? 'never' : 'on-install';
}

/** Why a real controller cannot be asked for this, if it cannot. */
export function whyEmulated({ from, to = from }: Move): string | undefined {
  if (from.patches.length + to.patches.length > 0)
    return 'patches to what Helm renders are not passed to a real controller';
  if (to.policy.rollbackLimit) return 'rollbackLimit is not passed to a real controller';
  if (from.release.storage !== to.release.storage)
    return 'a change of storageNamespace is not passed to a real controller';
  return to.chart.kind === 'manifests' ? 'a real controller is given only charts' : undefined;
}

function stepOf(op: Op, age: Age, policy: ManagerPolicy): Step {
  return {
    policy,
    op,
    age,
    operation: op,
    mode: 'default',
    traits: { declared: true },
    slot: 'first',
    rival: false,
    flags: [],
  };
}

export function trialOf(name: string, move: Move, controller: Settings['controller']): Trial {
  const { from, to } = move;
  const real = controller === 'real' && !whyEmulated(move);
  // One Flux takes both steps.
  const version = valueAt(to?.policy, ['version']);
  const earlier = version ? { ...from, policy: { ...from.policy, version } } : from;
  const last = stepOf(to ? 'upgrade' : 'uninstall', CURRENT, policyOf(to ?? from, 'yours', real));
  return {
    id: `${name}/${last.op}${from.guess && from.manager === 'argocd' ? '-argocd' : ''}`,
    mode: last.mode,
    policy: last.policy,
    scenario: last.op,
    toMode: null,
    toPolicy: null,
    steps: [
      stepOf('install', PREVIOUS, policyOf(earlier, 'yours', real)),
      last,
      ...(to && last.policy.traits.controller ? recoveryAfter(last) : []),
    ],
  };
}
