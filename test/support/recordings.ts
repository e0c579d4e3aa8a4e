import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { ROOT } from '../../scripts/seatrial.ts';
import { fileSchema } from '../../src/config/file-schema.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { readFailure } from '../../src/model/failure.ts';
import { buildReport } from '../../src/report/build.ts';
import { buildCheckReport } from '../../src/report/releases.ts';
import { rerunOf } from '../../src/report/rerun.ts';
import { digestOf } from '../../src/tools/digest.ts';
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

export const judged = (recording, config) => judge({ cases: [recording], ...recording }, { ...DEFAULTS, ...config });

export const configOf = (text) => fileSchema.parse(load(text) ?? {});

/** A finding as one line: its severity, rule and cause, and the plurals of its CRDs. */
export const brief = ({ severity, rule, cause, crds }) =>
  [severity, rule, cause.replace(/^failure-\w+/, 'failure-*'), ...crds.map((crd) => crd.split('.')[0])].join(' ');

async function factsFor(ids, config, command) {
  const settings = { ...(await resolveSettings('chart', {})), ...config };
  const plan = { ids, digest: `sha256:${digestOf(ids)}`, whole: command === 'run' };
  return { settings, plan, helmVersion: '4.0.0', remarks: [], rerun: rerunOf(command, [settings.chart], settings) };
}

export async function reportOf(recording, config) {
  const facts = await factsFor(
    recording.trials.map(({ trial }) => trial.id),
    config,
    'run',
  );
  return buildReport(facts, judged(recording, facts.settings), recording.underTest, []);
}

const nameOf = (seen) => (seen.underTest ?? seen).name;

/** A copy of a recording of `check`, with only these releases if any are named. */
export function recordedChange(name, ...names) {
  const { releases, cases } = recorded(name);
  const isWanted = (release) => names.length === 0 || names.includes(release);
  const planned = cases.map(nameOf);
  return {
    planned,
    releases: releases.filter(({ name: release }) => isWanted(release)),
    cases: cases.filter((seen) => isWanted(nameOf(seen))),
  };
}

export async function checkReportOf({ planned, releases, cases }, config) {
  const facts = await factsFor(planned, config, 'check');
  return buildCheckReport(
    facts,
    judge({ cases, whole: false, sharded: facts.settings.shard !== undefined }, facts.settings),
    releases,
    { base: 'main', files: [], settings: [] },
  );
}

// What takes kind or a fault is made by editing a real recording. Each of these edits its first trial.

export function lastStep(recording) {
  return recording.trials[0].attempts.at(-1).steps.at(-1);
}

/** The last step ends with this error. Only the ways through other releases are kept, since they never take that step. */
export const failingWith = (message) => (recording) => {
  const step = lastStep(recording);
  const suspects = [...(step.error?.objects ?? []), ...step.after.deployed.first.map(({ ref }) => ref)];
  const workarounds = step.workarounds.filter(({ workaround }) => workaround.steps.length > 1);
  Object.assign(step, { status: 'failed', error: readFailure(message, suspects), workarounds });
};

export function cutShort(recording, unknown = { reason: 'the step ran out of time' }) {
  Object.assign(lastStep(recording), { status: 'unknown', workarounds: [] });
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
