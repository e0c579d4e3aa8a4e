import { canonical } from '../../model/data.ts';
import { withdraws } from '../../model/plan.ts';
import { type Call, HELM_TRAITS, lastOwnStep, type Manager, type Situation, setting } from '../manager.ts';
import { type Policy, policySchema, spares } from './policy.ts';
import { realArgoCd } from './real.ts';
import { cascade, sync } from './sync.ts';

function decide(situation: Situation, policy: Policy): Call[] {
  const { step, variant, release } = situation;
  const last = lastOwnStep(situation);
  const memory = {
    synced: last?.after.deployed[step.slot] ?? [],
    sourceChanged: last?.step.age !== step.age || last.step.mode !== step.mode,
  };
  const perform = withdraws(step.op) ? cascade : sync;
  const remembered = canonical(memory.synced.map(({ ref, digest }) => [ref, digest]));
  const key = [
    'argocd',
    perform === sync,
    release,
    variant.stamp,
    variant.mode.skipCrds,
    policy,
    memory.sourceChanged,
    remembered,
  ];
  return [{ key, run: (tools) => perform(tools, situation, policy, memory) }];
}

export const argocd: Manager<Policy> = {
  name: 'argocd',
  planned: true,
  policySchema,
  policies: { 'client-side': {}, 'server-side': { serverSideApply: true } },
  traits: ({ skipCrds }) => ({
    ...HELM_TRAITS,
    title: 'Argo CD',
    controller: true,
    release: 'none',
    adopts: true,
    skipsCrdsDir: { install: skipCrds, upgrade: skipCrds },
    updatesCrdsDir: !skipCrds,
    deletesHookCrds: true,
    looksUp: false,
    rewrites: 'note',
  }),
  decide,
  spares,
  forUsers: {
    alternatives: ({ step }) =>
      withdraws(step.op)
        ? []
        : [
            setting('the sync option ServerSideApply=true', 'Application', { serverSideApply: true }, ['failure']),
            setting('the sync option Replace=true', 'Application', { replace: true }, ['failure']),
          ],
    protection: (op) => ({
      key: 'argocd.argoproj.io/sync-options',
      value: withdraws(op) ? 'Delete=false' : 'Prune=false',
    }),
  },
  real: realArgoCd,
};
