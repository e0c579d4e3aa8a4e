import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { ROOT } from '../../scripts/seatrial.ts';
import { fileSchema } from '../../src/config/file-schema.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { readFailure } from '../../src/model/failure.ts';
import { buildReport } from '../../src/report/build.ts';
import { judge } from '../../src/verdict/judge.ts';

export const DEFAULTS = { expect: [], accept: [], failOn: 'error', allowInconclusive: false };

/** A copy of what `npm run record` saved, with only these trials if any are named. */
export function recorded(name, ...ids) {
  const recording = JSON.parse(readFileSync(join(ROOT, 'test/recordings', `${name}.json`), 'utf8'));
  const trials = ids.map((id) => {
    const found = recording.trials.find(({ trial }) => trial.id === id);
    if (!found) throw new Error(`${name} has no trial ${id}. Add it to test/support/cases.ts, and record it again`);
    return found;
  });
  return ids.length > 0 ? { ...recording, trials } : recording;
}

export const judged = (recording, config) => judge(recording, { ...DEFAULTS, ...config });

export const configOf = (text) => fileSchema.parse(load(text) ?? {});

/** A finding as one line: its severity, rule and cause, and the plurals of its CRDs. */
export const brief = ({ severity, rule, cause, crds }) =>
  [severity, rule, cause.replace(/^failure-\w+/, 'failure-*'), ...crds.map((crd) => crd.split('.')[0])].join(' ');

export async function reportOf(recording, config) {
  const settings = { ...(await resolveSettings('chart', {})), ...config };
  const plan = { trials: recording.trials.map(({ trial }) => trial), leftOut: [], digest: 'sha256:0', whole: true };
  const facts = { underTest: recording.underTest, settings, plan, helmVersion: '4.0.0', remarks: [] };
  return buildReport(facts, judge(recording, settings));
}

// What takes kind or a fault is made by editing a real recording. Each of these edits its first trial.

export function lastStep(recording) {
  return recording.trials[0].attempts.at(-1).steps.at(-1);
}

/** The last step ends with this error. */
export const failingWith = (message) => (recording) => {
  const step = lastStep(recording);
  const suspects = [...(step.error?.objects ?? []), ...step.after.deployed.first.map(({ ref }) => ref)];
  Object.assign(step, { status: 'failed', error: readFailure(message, suspects), remedies: [] });
};

export function cutShort(recording, unknown = { reason: 'the step ran out of time' }) {
  Object.assign(lastStep(recording), { status: 'unknown', remedies: [] });
  recording.trials[0].attempts.at(-1).unknown = unknown;
}

/** On kind, `onKind` happens and then the pods do not run. On a local control plane, the trial goes as recorded. */
export const movedFromKind = (onKind) => (recording) => {
  const first = structuredClone(recording);
  onKind?.(first);
  cutShort(first, { reason: 'ImagePullBackOff', problem: 'pods-not-run' });
  const [attempt] = first.trials[0].attempts;
  recording.trials[0].attempts.unshift({ ...attempt, facts: { ...attempt.facts, cluster: 'kind' } });
};

export function losingSamples(recording) {
  for (const sample of lastStep(recording).after.samples) sample.state = 'deleted';
}

export function losingCrds(recording) {
  lastStep(recording).after.crds = {};
  losingSamples(recording);
}
