import { compareSpecs } from '../../crd/compare.ts';
import type { Placement } from '../../model/chart.ts';
import type { Hit } from '../../model/finding.ts';
import { deploys } from '../../model/plan.ts';
import type { JudgedStep, Rule } from '../rule.ts';

const APPLY_FIRST =
  'Tell users to run "kubectl apply --server-side --force-conflicts" on the CRDs before upgrading, or template them with keep.';

/** Advice that was seen to fail is not given. */
function remedyOf(tried: JudgedStep['tried']): string {
  if (!tried.some(({ step, worked }) => step.first === 'applyCrds' && !worked)) return APPLY_FIRST;
  return tried.some(({ step, worked }) => step.last && worked)
    ? 'Tell users to upgrade first, and only then to run "kubectl apply --server-side --force-conflicts" on the CRDs. The other order fails.'
    : 'Applying the new CRDs by hand does harm or fails too. The commands under this trial show why; mend that first.';
}

const PLACES: Record<Placement, string> = { crds: 'in-crds-dir', hook: 'in-hook', template: 'in-template' };

const STALE: Record<Placement, string> = {
  crds: 'in crds/, which Helm never upgrades, so the cluster keeps the old schema and silently drops new fields.',
  hook: 'shipped as a hook that does not run in this step, so the cluster keeps another schema.',
  template: 'the live CRD differs from the one that was just deployed. Something else rewrites it.',
};
const MISSING: Record<Placement, string> = {
  crds: 'in crds/, which Helm reads only on install, so an upgrade never creates it.',
  hook: 'shipped as a hook that does not run in this step, or that is deleted when it has run.',
  template: 'rendered, and not on the cluster after a step that succeeded.',
};

export const crdStale: Rule = ({ record, outcome, expected, tried }) => {
  const { drift, crds } = record.after;
  if (record.status !== 'done' || !deploys(record.step.op)) return [];
  const tampered = drift && 'ref' in drift ? drift.ref.name : undefined;
  return [...expected].flatMap(([crd, { object, placement, file }]): Hit[] => {
    const [state, live] = [outcome.crds[crd], crds[crd]];
    const common = { severity: 'warning', crd, file, remedy: remedyOf(tried) } as const;
    if (crd === tampered) return [];
    if (state === 'missing')
      return [{ ...common, rule: 'crd-missing', cause: PLACES[placement], explanation: MISSING[placement] }];
    if (state !== 'stale' || !live) return [];
    const changes = compareSpecs(crd, live.spec, object.spec);
    const [first, ...more] = changes.filter(({ change }) => change !== 'description-changed');
    const rest = more.length > 0 ? ` (and ${more.length} more)` : '';
    const detail = first
      ? `${first.message}${rest}`
      : changes.length > 0
        ? 'only descriptions differ'
        : 'only names, columns or messages differ';
    return [{ ...common, rule: 'crd-stale', cause: PLACES[placement], explanation: STALE[placement], detail }];
  });
};
