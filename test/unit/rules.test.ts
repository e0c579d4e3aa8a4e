import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { partsOfKey } from '../../src/verdict/cause.ts';
import { coverageOf } from '../../src/verdict/coverage.ts';
import { RULES, STEP_RULES } from '../../src/verdict/rules.ts';
import { CASES, CHANGES } from '../support/cases.ts';
import { INSPECTED } from '../support/inspected.ts';
import { container, inventoryOf, workload } from '../support/manifests.ts';
import {
  brief,
  cutShort,
  failingWith,
  judged,
  lastStep,
  losingCrds,
  losingSamples,
  movedFromKind,
  recorded,
} from '../support/recordings.ts';

const UPGRADE = 'default/helm:default/upgrade';
const LOST_IN_UPGRADE = [
  'crd-deleted moved-to-crds-dir movers',
  'crd-deleted moved-to-hook hooks',
  'crd-deleted no-longer-rendered drops',
].map((line) => `error ${line}`);
const MOVED = 'warning pods-not-run moved-to-local';
const sample = (change) => (recording) => Object.assign(lastStep(recording).after.samples[0], change);

function unasked(recording) {
  lastStep(recording).step.traits.unasked = true;
}

function guarded(recording) {
  const step = lastStep(recording);
  step.after = step.before;
  failingWith('UPGRADE FAILED: execution error at (demo/templates/guard.yaml:3:4): Upgrade to 1.0.0 first')(recording);
}

const CRASH = { workload: 'Deployment/app', container: 'app', exitCode: 1, reason: 'Error', log: '', earlier: false };

const STOPPING = 'error received after stop sequence was engaged: leader election lost';

const noting = (key, entry) => ({
  if: `its ${key} have ${JSON.stringify(entry)}`,
  edit: (recording) => Object.assign(lastStep(recording), { [key]: [entry] }),
});

/** With pods, in an upgrade that changes a CRD. */
const runningImages = (was, is) => (recording) => {
  const { before, after } = lastStep(recording);
  recording.trials[0].attempts[0].facts.pods = true;
  Object.values(before.crds)[0].spec.names.shortNames = ['w'];
  const running = (image) => inventoryOf([workload('Deployment', 'app', [container('app', {}, { image })])]);
  before.inventory.push(...running(was));
  after.inventory.push(...running(is));
};

/** The trial had pods, and `edit` happens only where it is taken without them. */
const alsoWithoutPods = (edit) => (recording) => {
  const twin = structuredClone(recording);
  edit(twin);
  recording.trials[0].attempts[0].facts.pods = true;
  recording.trials[0].withoutPods = twin.trials[0].attempts[0];
};

function toRow([name, id, findings, change]) {
  const title = `${name}: ${id}${change ? `, if ${change.if}` : ''}`;
  return { ...change, title, name, id, findings: findings.toSorted() };
}

/** A recording, one of its trials, every finding of that trial, and what is changed first, if anything. */
const TRIALS = [
  ['habits', UPGRADE, []],
  ['habits', 'default/helm:default/uninstall', []],

  ['ties', 'default/helm:default/upgrade-fails', []],
  ['ties', 'abandoned/helm:default/upgrade', ['error data-lost volume-abandoned']],
  ['ties', 'database/helm:default/upgrade', ['warning data-lost database-version']],
  ['ties', 'needs/helm:default/upgrade', ['error reference-broken pod-needs']],
  ['ties', 'service/helm:default/upgrade', ['error reference-broken selects-nothing']],
  ['ties', 'hooked/helm:default/upgrade', ['error upgrade-incomplete object-missing']],
  ['ties', 'hidden/helm:default/upgrade', ['error operation-failed immutable', 'error data-lost volume-deleted']],

  ['losses', UPGRADE, LOST_IN_UPGRADE],
  ['losses', 'default/helm:default/uninstall', ['error crd-deleted not-kept widgets']],
  ['losses', 'default/helm:default/rollback', [...LOST_IN_UPGRADE, 'warning crd-deleted not-kept widgets']],
  [
    'losses',
    'default/helm:default/upgrade-switch/crds-off',
    [...LOST_IN_UPGRADE, 'error crd-deleted keep-too-late laggards'],
  ],
  ['losses', 'default/flux:CreateReplace/upgrade', [...LOST_IN_UPGRADE, 'error crd-deleted keep-stripped strips']],
  ['losses', 'default/argocd:server-side/upgrade', ['error crd-deleted hook-recreated hooks']],
  [
    'restless',
    'throwaway/helm:default/uninstall',
    ['note crd-deleted keep-turned-off widgets', 'note stand-in-crd kind-not-provided'],
  ],
  [
    'habits',
    'namespaced/helm:default/uninstall',
    ['error sample-deleted namespace-deleted tenants widgets', 'note data-removed as-asked'],
  ],
  [
    'habits',
    UPGRADE,
    ['error sample-deleted deleted-by-other widgets'],
    { if: 'something deletes the samples', edit: losingSamples },
  ],
  [
    'habits',
    UPGRADE,
    ['error sample-damaged unreadable widgets'],
    { if: 'a sample cannot be read', edit: sample({ state: 'unreadable', error: 'no conversion' }) },
  ],
  [
    'schemas',
    UPGRADE,
    [
      'error sample-damaged field-lost prunes',
      'error sample-damaged field-required demands',
      'error sample-damaged field-retyped retypes',
      'error breaking-change field-removed riddles',
      'warning breaking-change stricter-schema limits',
      'warning crd-stale in-crds-dir relics',
      'warning crd-missing in-crds-dir newcomers',
      'note unseeded no-sample riddles',
    ],
  ],

  ['failures', 'default/helm:default/upgrade', ['error operation-failed moved-to-templates gadgets']],
  ['failures', 'default/crossplane:plain/upgrade', ['warning operation-failed moved-to-templates gadgets']],
  ['failures', 'selector/helm:default/upgrade', ['error operation-failed immutable']],
  ['failures', 'stored/helm:default/upgrade', ['error operation-failed stored-version stores']],
  ['failures', 'invalid/helm:default/upgrade', ['error operation-failed failure-*']],
  ['failures', 'beside/helm:default/install', ['error operation-failed kind-not-served-yet']],
  ['failures', 'optional/helm:default/install', ['note mode-skipped cannot-be-installed']],
  [
    'schemas',
    'default/olm:default/upgrade',
    ['warning operation-failed preflight defaults', 'note unseeded no-sample riddles'],
  ],
  [
    'habits',
    UPGRADE,
    ['error operation-failed pods'],
    { if: 'a hook fails', edit: failingWith('pre-upgrade hooks failed: job migrate failed: BackoffLimitExceeded') },
  ],
  ['habits', 'default/helm:default/second-release', ['note single-release cluster-wide-objects']],
  ['habits', 'default/helm:default/reinstall-renamed', ['note needs-manual-step kept-by-old-release']],

  ['habits', 'default/crossplane:bootstrap/handover/flux', ['note release-lost uninstalled-on-handover']],
  [
    'habits',
    UPGRADE,
    ['error release-lost broken-release'],
    {
      if: 'the release is gone',
      edit: (recording) => {
        lastStep(recording).after.releases.first = null;
      },
    },
  ],
  [
    'habits',
    UPGRADE,
    ['error release-lost broken-release'],
    {
      if: 'its objects are gone',
      edit: (recording) => {
        const { after } = lastStep(recording);
        after.absent.first = after.deployed.first.map(({ ref }) => ref);
      },
    },
  ],
  ['habits', 'default/flux:Create/contention/flux', ['note never-settles two-managers']],
  [
    'habits',
    'default/flux:Create/contention/flux',
    ['warning release-lost broken-release', 'note never-settles two-managers'],
    {
      if: 'the release is gone',
      edit: (recording) => {
        lastStep(recording).after.releases.first = null;
      },
    },
  ],
  [
    'habits',
    'default/flux:Create/contention/flux',
    ['warning sample-deleted deleted-by-other widgets', 'note never-settles two-managers'],
    { if: 'something deletes the samples', edit: losingSamples },
  ],
  [
    'habits',
    'default/flux:Create/contention/flux',
    ['warning sample-damaged field-lost widgets', 'note never-settles two-managers'],
    { if: 'a field is lost', edit: sample({ lost: ['spec.size'] }) },
  ],
  ['habits', 'default/flux:Create/drift-object-edited', ['note drift-left not-corrected']],
  ['habits', 'default/helm:default/drift-object-edited', ['note needs-manual-step conflict-after-edit']],

  ['habits', 'random/helm:default/repeat', ['warning not-deterministic renders-differently']],
  ['habits', 'random/argocd:server-side/repeat', ['note not-deterministic renders-differently']],
  [
    'restless',
    'default/olm:default/install',
    ['warning not-deterministic endless-upgrades', 'note stand-in-crd kind-not-provided'],
  ],
  ['habits', 'cleanup/helm:default/upgrade', ['warning hook-not-run may-delete']],
  ['habits', 'converting/helm:default/uninstall', ['warning conversion-orphaned service-removed converts']],
  [
    'habits',
    'converting/helm:default/uninstall',
    ['note conversion-orphaned service-removed converts'],
    {
      if: 'the other versions are deprecated',
      edit: (recording) => {
        for (const { spec } of Object.values(lastStep(recording).after.crds))
          for (const version of spec.versions) version.deprecated = !version.storage;
      },
    },
  ],

  ['data', 'claim/helm:default/upgrade', ['error data-lost volume-deleted']],
  [
    'data',
    'claim/helm:default/upgrade',
    ['warning data-lost volume-deleted'],
    {
      if: 'users take that upgrade only by choice',
      edit: (recording) => {
        lastStep(recording).step.traits.unusual = true;
      },
    },
  ],
  ['data', 'claim/helm:default/uninstall', ['note data-removed as-asked']],
  ['data', 'secret/helm:default/upgrade', ['error data-lost secret-vanished']],
  ['data', 'secret/argocd:server-side/repeat', ['warning data-lost secret-regenerated']],
  ['data', 'resource/helm:default/upgrade', ['warning resource-dropped resource-deleted parts']],
  ['data', 'clash/helm:default/upgrade', ['error crd-unusable names-refused clashs']],
  ['data', 'default/flux:Create/install', ['warning raw-version digest-appended']],

  [
    'unserved',
    UPGRADE,
    ['error operation-failed manifest-version-unserved widgets', 'warning crd-stale in-crds-dir widgets'],
  ],
  ['history', UPGRADE, []],
  [
    'history',
    'default/helm:default/upgrade-chain',
    ['note past-trouble between-old-releases', 'note release-left-out cannot-be-tried'],
  ],
  ['history', 'default/helm:default/upgrade-skip/0.3.0', ['error crd-deleted moved-to-crds-dir widgets']],
  [
    'history',
    'default/helm:default/upgrade-skip/0.3.0',
    ['error crd-deleted moved-to-crds-dir widgets'],
    { if: 'nobody named that release', edit: unasked },
  ],
  [
    'history',
    'default/helm:default/upgrade-skip/0.2.0',
    ['error crd-deleted moved-to-crds-dir widgets', 'warning crd-deleted no-longer-rendered gadgets'],
    { if: 'nobody named that release, and one of its two losses is already out', edit: unasked },
  ],
  [
    'history',
    'default/helm:default/upgrade-skip/0.3.0',
    ['note needs-manual-step skip-refused'],
    { if: 'the chart refuses it', edit: guarded },
  ],
  [
    'history',
    'default/helm:default/upgrade-skip/0.2.0',
    ['error operation-failed failure-*'],
    { if: 'the chart refuses it, and no other way is safe', edit: guarded },
  ],
  [
    'data',
    'claim/helm:default/upgrade',
    ['error data-lost volume-deleted', 'error operation-failed failure-*'],
    {
      if: 'it switches to an optional mode, and fails after the loss',
      edit: (recording) => {
        for (const variant of Object.values(recording.underTest.variants)) {
          variant.mode.optional = true;
          variant.lacksMode = variant.age > 0;
        }
        failingWith('UPGRADE FAILED: ConfigMap "a" is invalid: no')(recording);
      },
    },
  ],
  ['history', 'default/helm:default/upgrade-skip/0.1.0', ['note release-left-out cannot-be-tried']],

  ['habits', UPGRADE, [MOVED], { if: 'its pods do not run on kind', edit: movedFromKind() }],
  [
    'habits',
    UPGRADE,
    ['error crd-deleted deleted-by-other widgets', MOVED],
    { if: 'a hook deletes the CRD on kind before it moves', edit: movedFromKind(losingCrds) },
  ],
  [
    'habits',
    UPGRADE,
    ['error sample-deleted deleted-by-other widgets', MOVED],
    { if: 'a hook deletes the samples on kind before it moves', edit: movedFromKind(losingSamples) },
  ],
  ...[
    ['error test-failed after-upgrade', { result: 'failed' }],
    ['error test-failed broken-by-upgrade', { test: 'ping', result: 'failed', was: 'passed' }],
    ['warning test-failed never-passed', { test: 'ping', result: 'failed' }],
    ['note test-failed says-nothing', { test: 'ping', result: 'failed', was: 'failed' }],
    ['note test-failed says-nothing', { test: 'ping', result: 'not-run', was: 'passed' }],
    [[], { test: 'ping', result: 'passed', was: 'failed' }],
  ].map(([line, check]) => ['habits', UPGRADE, [line].flat(), noting('checks', Object.assign({ output: '' }, check))]),
  ...[
    ['warning pod-restarted crashed', {}],
    ['note pod-restarted harmless', { exitCode: 0 }],
    ['note pod-restarted harmless', { earlier: true }],
    ['note pod-restarted harmless', { log: 'leader election lost' }],
    ['warning pod-restarted crashed', { log: STOPPING }],
  ].map(([line, more]) => ['habits', UPGRADE, [line], noting('restarts', { ...CRASH, ...more })]),
  ['habits', UPGRADE, ['note old-image with-new-crds'], { if: 'its image stays', edit: runningImages('a:1', 'a:1') }],
  ['habits', UPGRADE, [], { if: 'its image is new too', edit: runningImages('a:1', 'a:2') }],
  [
    'habits',
    UPGRADE,
    ['error sample-damaged field-lost widgets'],
    { if: 'only the fuller samples without pods lose a field', edit: alsoWithoutPods(sample({ lost: ['spec.size'] })) },
  ],
  ['habits', UPGRADE, [], { if: 'its samples go only without pods', edit: alsoWithoutPods(losingSamples) }],
  [
    'habits',
    UPGRADE,
    ['error sample-deleted deleted-by-other widgets'],
    {
      if: 'the operator takes no sample, and those without pods are deleted',
      edit(recording) {
        alsoWithoutPods(losingSamples)(recording);
        for (const state of [lastStep(recording).before, lastStep(recording).after]) state.samples = [];
      },
    },
  ],
  ['losses', UPGRADE, LOST_IN_UPGRADE, { if: 'it is cut short', edit: cutShort }],
  [
    'schemas',
    UPGRADE,
    ['error sample-damaged field-lost prunes', 'error breaking-change field-removed riddles'],
    { if: 'it is cut short', edit: cutShort },
  ],

  [
    'habits',
    UPGRADE,
    ['error unexpected-outcome expectation-broken widgets'],
    { if: 'a loss is expected', config: { expect: [{ when: { scenario: 'upgrade' }, crds: 'deleted' }] } },
  ],
  [
    'habits',
    UPGRADE,
    ['note unused-accept matches-nothing'],
    { if: 'a loss is accepted', config: { accept: [{ rule: 'crd-deleted', reason: 'known' }] } },
  ],
  [
    'losses',
    'default/helm:default/uninstall',
    ['note crd-deleted not-kept widgets'],
    { if: 'the loss is accepted', config: { accept: [{ rule: 'crd-deleted', reason: 'known' }] } },
  ],
].map(toRow);

function findingsOf({ name, id, edit, config }) {
  const recording = { ...recorded(name, id), whole: true };
  edit?.(recording);
  const { findings } = judged(recording, config);
  return findings
    .filter(({ rule, trials }) => trials.length > 0 || rule === 'unused-accept')
    .map(brief)
    .sort();
}

/** The findings of a whole recording that no trial is needed for. */
const CHARTS = [
  ['habits', []],
  ['schemas', ['warning breaking-change default-changed defaults']],
  ['accept-today', []],
];

test.each(TRIALS.map((row) => [row.title, row]))('%s', (_title, row) => {
  expect(findingsOf(row)).toEqual(row.findings);
});

test.each(CHARTS)('%s: a change that a trial has shown is not also a warning about the chart', (name, lines) => {
  const { findings } = judged(recorded(name));
  expect(findings.filter(({ trials }) => trials.length === 0).map(brief)).toEqual(lines);
});

test('a loss on kind is in the outcome of a trial that ended on a local control plane', () => {
  const recording = recorded('habits', UPGRADE);
  movedFromKind(losingCrds)(recording);
  const { trials, exitStatus } = judged(recording);
  expect(exitStatus).toBe(1);
  expect(trials[0].outcome).toMatchObject({
    crds: { 'widgets.example.com': 'deleted' },
    samples: { 'widgets.example.com': 'deleted' },
  });
});

test('a loss in a step that was cut short fails the gate, even under allow-inconclusive', () => {
  const recording = recorded('losses', UPGRADE);
  cutShort(recording);
  expect(judged(recording, { allowInconclusive: true })).toMatchObject({ verdict: 'fail', exitStatus: 1 });
});

test('what an operator refuses does not lower coverage', () => {
  const recording = recorded('habits', UPGRADE);
  const { crds } = coverageOf(recording.underTest, recording.trials);
  alsoWithoutPods(() => undefined)(recording);
  for (const { body } of lastStep(recording).before.samples) body.spec = {};
  expect(coverageOf(recording.underTest, recording.trials).crds).toEqual(crds);
  recording.trials[0].withoutPods = undefined;
  expect(coverageOf(recording.underTest, recording.trials).crds).not.toEqual(crds);
});

describe('the tables', () => {
  // Only check gives these, and check-rules.test.ts has them.
  const OF_CHECK = new Set(['resource-deleted', 'resource-damaged', 'not-checked']);
  test.each(RULES.filter((rule) => !OF_CHECK.has(rule)))('have a row for %s', (rule) => {
    const lines = [...TRIALS.flatMap(({ findings }) => findings), ...INSPECTED.flatMap((row) => row[2])];
    expect(lines.map((line) => line.split(' ')[1])).toContain(rule);
  });

  // So does this cause, which volume-pinned.test.ts has.
  const isOfCheck = ({ causes }) =>
    causes.every((key) => OF_CHECK.has(partsOfKey(key).rule) || key === 'reference-broken/volume-pinned');
  test.each(STEP_RULES.flatMap((rule, index) => (isOfCheck(rule) ? [] : [[rule.causes[0], index]])))(
    'fail without the rule that gives %s',
    (_name, index) => {
      const passes = (row) => isDeepStrictEqual(findingsOf(row), row.findings);
      const [rule] = STEP_RULES.splice(index, 1);
      const isGiven = (line) => rule.causes.some((key) => partsOfKey(key).rule === line.split(' ')[1]);
      const failing = TRIALS.filter((row) => row.findings.some(isGiven) && !passes(row));
      STEP_RULES.splice(index, 0, rule);
      expect(failing.some(passes)).toBe(true);
    },
  );

  test('have one recording for each case', () => {
    const files = Object.keys({ ...CASES, ...CHANGES }).map((name) => `${name}.json`);
    expect(readdirSync(join(ROOT, 'test/recordings')).sort()).toEqual(files.sort());
  });
});

function frozen(value) {
  if (typeof value === 'object' && value !== null)
    for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  return value;
}

test.each(Object.keys(CASES))('the judge is pure: %s', (name) => {
  const recording = frozen(recorded(name));
  const config = frozen({
    expect: [{ when: { scenario: 'uninstall' }, crds: 'deleted' }],
    accept: [{ rule: 'crd-stale', reason: 'known' }],
  });
  const text = (input) => JSON.stringify(judged(input, config));
  const first = text(recording);
  expect(text(recording)).toBe(first);
  expect(text(JSON.parse(JSON.stringify(recording)))).toBe(first);
});

test('a loss is put down to an old value only if it does not happen without it', () => {
  const causes = (recording) =>
    judged(recording).findings.flatMap(({ cause, trials }) => (trials.length > 0 ? cause : []));
  const withOldValue = (...ids) => {
    const recording = recorded('failures', ...ids);
    recording.underTest.variants['0/selector/'].mode.change = { old: 'a=true' };
    return recording;
  };
  const recording = withOldValue('selector/helm:default/upgrade');
  expect(causes(recording)).toEqual(['immutable-by-old-value']);
  expect(
    judged(recording, { accept: [{ rule: 'operation-failed', cause: 'immutable', reason: 'known' }] }).exitStatus,
  ).toBe(0);

  const plain = JSON.stringify(recording.trials[0])
    .replaceAll('"selector/', '"default/')
    .replaceAll('"mode":"selector"', '"mode":"default"');
  expect(causes({ ...recording, trials: [...recording.trials, JSON.parse(plain)] })).toEqual(['immutable']);
});

test.each([
  ['names its kind', { log: `timed out waiting for *v1.Newcomer\n${STOPPING}` }, ['error crd-missing']],
  ['names the CRD', { log: 'cannot list newcomers.example.com' }, ['error crd-missing']],
  ['names another kind', { log: 'cannot decode NewcomerSet' }, ['warning crd-missing', 'warning pod-restarted']],
  ['ends well', { log: 'no Newcomer, reloading', exitCode: 0 }, ['warning crd-missing', 'note pod-restarted']],
  ['loses its lease', { log: 'no Newcomer\nleader election lost' }, ['warning crd-missing', 'note pod-restarted']],
])('a CRD is missing after an upgrade, and a container that restarts %s', (_how, restart, expected) => {
  const recording = recorded('schemas', UPGRADE);
  lastStep(recording).restarts = [{ ...CRASH, ...restart }];
  const found = judged(recording).findings.filter(({ rule }) => rule === 'crd-missing' || rule === 'pod-restarted');
  expect(found.map(({ severity, rule }) => `${severity} ${rule}`).sort()).toEqual(expected.sort());
});
