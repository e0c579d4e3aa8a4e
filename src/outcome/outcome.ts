import { specDigest } from '../crd/normalize.ts';
import { leftToAdministrator } from '../model/administrator.ts';
import { type Case, variantFor } from '../model/case.ts';
import type { Rendered, Variant } from '../model/chart.ts';
import { groupBy, unique } from '../model/data.ts';
import { CRD, type Crd } from '../model/kube.ts';
import { type CrdState, type Outcome, SAMPLE_STATES, type SampleState } from '../model/outcome.ts';
import { deploys } from '../model/plan.ts';
import { type Refusal, type Sample, type StepRecord, succeeded } from '../model/record.ts';

/** The step whose chart is installed after these, if any is. */
export function standingDeployment(records: readonly StepRecord[]): StepRecord | undefined {
  const last = records.findLast(
    ({ step, status }) =>
      status === 'done' &&
      step.slot === 'first' &&
      (deploys(step.op) || step.op === 'uninstall' || step.op === 'removeRelease'),
  );
  return last && deploys(last.step.op) ? last : undefined;
}

/** The CRDs that the installed version says should be live, as it was really rendered. */
function expectedCrds(variant: Variant, { step, after }: StepRecord): Map<string, Rendered<Crd>> {
  const others = new Set(leftToAdministrator(step, variant).map(({ metadata }) => metadata.name));
  const sent = new Map(
    after.deployed.first.filter(({ ref }) => ref.kind === CRD.kind).map(({ ref, spec }) => [ref.name, spec]),
  );
  const own = variant.crds.flatMap((crd) => {
    const { name } = crd.object.metadata;
    if (others.has(name) || (crd.placement === 'template' && !sent.has(name))) return [];
    return [{ ...crd, object: { ...crd.object, spec: sent.get(name) ?? crd.object.spec } }];
  });
  const companions = step.op === 'goBack' ? [] : (variant.companion?.crds ?? []);
  return new Map([...companions, ...own].map((crd) => [crd.object.metadata.name, crd]));
}

function crdState({ before, after }: StepRecord, name: string, expected: Rendered<Crd> | undefined): CrdState {
  const [was, is] = [before.crds[name], after.crds[name]];
  if (!is) return was ? 'deleted' : 'missing';
  if (is.terminating) return 'terminating';
  if (was && was.uid !== is.uid) return 'recreated';
  if (expected && specDigest(expected.object.spec) !== specDigest(is.spec)) return 'stale';
  if (!was) return 'created';
  return was.digest === is.digest ? 'unchanged' : 'updated';
}

/** A generated sample that is refused only for a value which seatrial made up has come to no harm. */
export function isDamage(sample: Sample, refusal: Refusal): boolean {
  return refusal.reason !== 'value-refused' || !sample.generated;
}

function sampleState(sample: Sample): SampleState {
  if (sample.state !== 'present') return sample.state;
  if (sample.lost.length > 0 || sample.changed?.length) return 'fields-lost';
  return sample.refusals.some((refusal) => isDamage(sample, refusal)) ? 'unwritable' : 'intact';
}

/** The step that the cluster was last given to deploy. One that failed half-way may have written much of it. */
export function lastDeployment(records: readonly StepRecord[]): StepRecord | undefined {
  const last = records.at(-1);
  return last?.error && deploys(last.step.op) && last.step.slot === 'first' ? last : standingDeployment(records);
}

export interface Reading {
  outcome: Outcome;
  expected: Map<string, Rendered<Crd>>;
}

/** What the cluster shows after a step: facts, no judgement. */
export function read(underTest: Case, record: StepRecord, history: StepRecord[]): Reading {
  const { step, before, after } = record;
  const standing = succeeded(record) ? standingDeployment([...history, record]) : undefined;
  const expected = standing
    ? expectedCrds(variantFor(underTest, standing.step), standing)
    : new Map<string, Rendered<Crd>>();
  const names = unique([...Object.keys(before.crds), ...Object.keys(after.crds), ...expected.keys()]).sort();
  const worst = (samples: Sample[]): SampleState =>
    SAMPLE_STATES.find((state) => samples.some((sample) => sampleState(sample) === state)) ?? 'intact';
  const outcome: Outcome = {
    succeeded: succeeded(record),
    release: step.policy.traits.release === 'none' ? null : (after.releases[step.slot]?.status ?? 'absent'),
    crds: Object.fromEntries(names.map((name) => [name, crdState(record, name, expected.get(name))])),
    samples: Object.fromEntries([
      ...after.unseeded.map(({ crd }) => [crd, 'unseeded'] as const),
      ...[...groupBy(after.samples, ({ crd }) => crd)].map(([crd, samples]) => [crd, worst(samples)] as const),
    ]),
    drift: after.drift && (after.drifted ? 'left' : 'corrected'),
  };
  return { outcome, expected };
}
