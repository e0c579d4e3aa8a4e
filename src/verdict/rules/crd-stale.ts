import { compareSpecs } from '../../crd/compare.ts';
import { type Placement, type Rendered, variantOf } from '../../model/chart.ts';
import type { Hit } from '../../model/finding.ts';
import { deploys } from '../../model/plan.ts';
import { insteadOfCrdsDir, unhookCrd } from '../advice/moves.ts';
import { fromTried, UNTRIED } from '../advice/tried.ts';
import type { JudgedStep, Rule } from '../rule.ts';

function remedyOf(judged: JudgedStep, crd: string, { placement, file }: Pick<Rendered, 'placement' | 'file'>): string {
  if (placement === 'template')
    return `Stop the hook or operator that also writes the CRD, or make ${file} render what that one writes.`;
  const apply = fromTried(judged, UNTRIED.apply);
  // Templates would apply the same CRDs, and do the same harm.
  if (judged.tried.some(({ step, worked, harm }) => step.first === 'applyCrds' && !worked && harm)) return apply;
  const instead = placement === 'crds' ? insteadOfCrdsDir(judged.underTest, crd) : unhookCrd(file);
  return `${apply} ${instead}`;
}

const PLACES: Record<Placement, string> = { crds: 'in-crds-dir', hook: 'in-hook', template: 'in-template' };

const STALE: Record<Placement, string> = {
  crds: 'in crds/, which Helm never upgrades, so the cluster keeps the old schema and silently drops new fields.',
  hook: 'shipped as a hook that does not run in this step, so the cluster keeps another schema.',
  template: 'the live CRD differs from the one that was just deployed. Something else rewrites it.',
};
const OLD_DESCRIPTIONS = {
  severity: 'note',
  explanation: 'not upgraded in this step, so kubectl explain shows the old descriptions. No field is affected.',
} as const;
const MISSING: Record<Placement, string> = {
  crds: 'in crds/, which Helm reads only on install, so an upgrade never creates it.',
  hook: 'shipped as a hook that does not run in this step, or that is deleted when it has run.',
  template: 'rendered, and not on the cluster after a step that succeeded.',
};

/** Whether these values turn off the Job with which the chart upgrades its CRDs by default. */
function turnsJobOff({ underTest, variant }: JudgedStep): boolean {
  return variant.crdJobs.length === 0 && variantOf(underTest, variant.age, underTest.modes[0].name).crdJobs.length > 0;
}

export const crdStale: Rule = (judged) => {
  const { record, outcome, expected } = judged;
  const { drift, crds } = record.after;
  if (record.status !== 'done' || !deploys(record.step.op)) return [];
  const tampered = drift && 'ref' in drift ? drift.ref.name : undefined;
  return [...expected].flatMap(([crd, { object, placement, file }]): Hit[] => {
    const [state, live] = [outcome.crds[crd], crds[crd]];
    const common = {
      severity: placement === 'crds' && turnsJobOff(judged) ? 'note' : 'warning',
      crd,
      file,
      remedy: remedyOf(judged, crd, { placement, file: file ?? 'the chart' }),
    } as const;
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
    const hit: Hit = { ...common, rule: 'crd-stale', cause: PLACES[placement], explanation: STALE[placement], detail };
    return [!first && changes.length > 0 && placement !== 'template' ? { ...hit, ...OLD_DESCRIPTIONS } : hit];
  });
};
