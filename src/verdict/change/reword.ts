// The rules speak to a chart's maintainer. This puts what they find to someone who only runs the chart.
import type { RuleId } from '../../model/finding.ts';
import { withdraws } from '../../model/plan.ts';
import type { JudgedStep, StepHit } from '../rule.ts';

const BACK_UP = 'If that is what you want, back up what you need and accept this finding.';
const NOTES = "Look in the chart's upgrade notes for a step to take first.";

/** By rule: what to say where nothing that was tried helps. A rule that is not here is about the chart, and not the change. */
const REMEDIES: Partial<Record<RuleId, string>> = {
  'crd-deleted': BACK_UP,
  'data-lost': BACK_UP,
  'resource-dropped': BACK_UP,
  'data-removed': 'Back up any that you need.',
  'sample-deleted': 'Look for resources of these kinds that are in your cluster and not in this repository.',
  'sample-damaged':
    'Look for resources that are in your cluster and not in this repository, and that hold these fields.',
  'breaking-change':
    'Look for resources that are in your cluster and not in this repository, and that hold these fields.',
  'crd-unusable': "Stay where you are, and tell the chart's maintainers.",
  'release-lost': "Stay where you are, and tell the chart's maintainers.",
  'operation-failed': NOTES,
  'crd-stale': NOTES,
  'crd-missing': NOTES,
  'conversion-orphaned': 'Delete the CRD too, or turn its conversion off.',
  'hook-not-run': 'Set cluster: kind, where the hook can run.',
  unseeded: 'Nothing. It only narrows what this result shows.',
};

const ONLY_MADE_UP: RuleId[] = ['sample-deleted', 'sample-damaged', 'breaking-change'];

/** Why the manager takes the whole release away, where it does. */
function whyUninstalled({ record: { step, before, after }, manager }: JudgedStep): string | undefined {
  if (withdraws(step.op)) return `${manager.title} uninstalls the release`;
  const [was, is] = [before.releases.first, after.releases.first];
  return was && (!is || is.revision <= was.revision) && was.uid !== is?.uid
    ? `the chart or the release gets another name or namespace, so ${manager.title} uninstalls the release and installs it anew`
    : undefined;
}

function crdDeleted(judged: JudgedStep, { cause, explanation }: StepHit): Partial<StepHit> {
  const uninstalled = whyUninstalled(judged);
  const loss = 'deletes the CRD and every resource of its kind';
  if (uninstalled)
    return {
      cause: withdraws(judged.record.step.op) ? 'uninstalled' : 'reinstalled',
      explanation: `${uninstalled}, which ${loss}.`,
      detail: undefined,
    };
  const own =
    cause === 'no-longer-rendered'
      ? `the release no longer renders it, so the upgrade ${loss}, and still succeeds.`
      : explanation;
  return { explanation: own, detail: undefined };
}

function changesTo(judged: JudgedStep, hit: StepHit): Partial<StepHit> | undefined {
  const { record, earlier } = judged;
  const { rule, cause, crd = '', object = '' } = hit;
  if (rule === 'crd-deleted') return { severity: 'error', ...crdDeleted(judged, hit) };
  if (rule === 'operation-failed' || rule === 'needs-manual-step')
    return { rule: 'operation-failed', severity: 'error' };
  if (ONLY_MADE_UP.includes(rule))
    return { severity: 'warning', explanation: `${hit.explanation} Only a made-up resource shows this.` };
  if (
    rule === 'data-removed' &&
    withdraws(record.step.op) &&
    /^(Namespace|PersistentVolume)|claims .* are deleted/.test(hit.detail ?? '')
  )
    return {
      rule: 'data-lost',
      severity: 'error',
      cause: 'uninstalled',
      explanation: 'Removing the release deletes these, and the data in them.',
    };
  const isStateful = record.before.holdings.some(
    ({ ref, stateful }) => stateful && `${ref.kind}/${ref.name}` === object,
  );
  if (rule === 'data-removed' && withdraws(record.step.op) && isStateful)
    return {
      rule: 'resource-dropped',
      severity: 'warning',
      cause: 'stateful-deleted',
      explanation:
        'Removing the release deletes a resource that asks another operator for storage, so that operator may delete the data.',
    };
  if (rule === 'data-removed') return { explanation: 'The release no longer uses these, which hold data.' };
  // These would happen as well with no change at all.
  if (cause === 'secret-regenerated' || (rule === 'crd-unusable' && record.before.crds[crd]?.unusable))
    return undefined;
  const hookWasThere = earlier?.objects.some(({ object: { kind, metadata } }) => `${kind}/${metadata.name}` === object);
  return rule === 'hook-not-run' && hookWasThere && !withdraws(record.step.op) ? { severity: 'note' } : {};
}

export function reworded(judged: JudgedStep, hit: StepHit): StepHit[] {
  const changes = changesTo(judged, hit);
  const remedy = changes && REMEDIES[changes.rule ?? hit.rule];
  return remedy ? [{ ...hit, ...changes, remedy }] : [];
}
