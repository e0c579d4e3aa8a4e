// The judge of `check`, on a recorded pull request that changes nine releases.
import { describe, expect, test } from 'vitest';
import { acceptEntries, starterFile } from '../../src/config/starter.ts';
import { flux } from '../../src/managers/flux/flux.ts';
import { judgeAgain } from '../../src/report/again.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { checkSchema } from '../../src/report/schema.ts';
import {
  brief,
  checkReportOf,
  configOf,
  cutShort,
  failingWith,
  lastStep,
  losingCrds,
  recorded,
  recordedChange,
  reportOf,
} from '../support/recordings.ts';

const NO_ANSWER = 'warning not-checked no-answer';

function overwriting(seen) {
  const { step, after } = lastStep(seen);
  const [{ object }] = Object.values(seen.underTest.variants)[0].crds;
  step.policy.traits = flux.traits(flux.policySchema.parse({ version: '2.9.5' }));
  after.crds = { [object.metadata.name]: { ...after.crds[object.metadata.name], spec: object.spec, digest: 'new' } };
}
const DROPPED = ['error crd-deleted no-longer-rendered drops', 'error resource-deleted deleted drops'];
const accepting = (entry) => ({ accept: [{ reason: 'known', ...entry }] });
const ownResource = (change) => (seen) => {
  const { before, after } = lastStep(seen);
  Object.assign(
    after.samples.find(({ generated }) => !generated),
    change,
  );
  after.objections = before.objections;
};

function toRow([name, exitStatus, findings, change]) {
  return [`${name}${change ? `, if ${change.if}` : ''}`, { ...change, name, exitStatus, findings }];
}

/** A release, the exit status, every finding, and what is changed first, if anything. */
const RELEASES = [
  ['ops/safe', 0, []],
  ['ops/dropped', 1, DROPPED],
  ['ops/pruned', 1, ['error resource-damaged field-lost prunes']],
  ['ops/stale', 0, ['warning crd-stale in-crds-dir stales']],
  ['argocd/renamed', 1, ['error data-lost volume-deleted']],
  ['ops/removed', 1, ['error data-lost uninstalled']],
  ['ops/fixed', 1, ['error operation-failed immutable']],
  ['ops/refused', 1, ['error operation-failed does-not-render']],
  ['ops/unrendered', 3, [NO_ANSWER]],

  ['ops/safe', 1, ['error crd-deleted deleted-by-other safes'], { if: 'something deletes the CRD', edit: losingCrds }],
  [
    'ops/safe',
    1,
    ['error operation-failed pods'],
    { if: 'a hook fails', edit: failingWith('pre-upgrade hooks failed: job migrate failed: BackoffLimitExceeded') },
  ],
  [
    'ops/pruned',
    1,
    ['error resource-damaged unreadable prunes', 'warning sample-damaged field-lost prunes'],
    {
      if: 'the resource cannot be read',
      edit: ownResource({ state: 'unreadable', error: 'no conversion', lost: [], damage: [] }),
    },
  ],
  [
    'ops/pruned',
    0,
    ['warning sample-damaged field-lost prunes'],
    { if: 'only a generated sample has the field', edit: ownResource({ lost: [], damage: [] }) },
  ],

  ['ops/safe', 3, [NO_ANSWER], { if: 'it is cut short', edit: cutShort }],
  [
    'ops/dropped',
    1,
    [...DROPPED, NO_ANSWER],
    { if: 'it is cut short, under allow-inconclusive', edit: cutShort, config: { allowInconclusive: true } },
  ],
  ['ops/unrendered', 0, [NO_ANSWER], { if: 'that is allowed', config: { allowInconclusive: true } }],
  ['ops/unrendered', 3, [NO_ANSWER], { if: 'no finding fails the gate', config: { failOn: 'never' } }],
  [
    'ops/stale',
    0,
    ['warning crd-stale in-old-release stales'],
    { if: 'a Flux overwrites it in new releases', edit: overwriting },
  ],
  ['ops/stale', 1, ['warning crd-stale in-crds-dir stales'], { if: 'warnings fail', config: { failOn: 'warning' } }],

  [
    'ops/unrendered',
    0,
    ['note not-checked no-answer'],
    { if: 'it is accepted', config: accepting({ rule: 'not-checked' }) },
  ],
  [
    'ops/removed',
    0,
    ['note data-lost uninstalled'],
    { if: 'it is accepted', config: accepting({ rule: 'data-lost', release: ['ops/removed'] }) },
  ],
  [
    'ops/removed',
    1,
    ['error data-lost uninstalled'],
    { if: 'that is accepted of another release', config: accepting({ rule: 'data-lost', release: ['ops/safe'] }) },
  ],
  [
    'ops/dropped',
    1,
    ['note crd-deleted no-longer-rendered drops', DROPPED[1]],
    { if: 'only the loss of the CRD is accepted', config: accepting({ rule: 'crd-deleted' }) },
  ],
].map(toRow);

test.each(RELEASES)('%s', async (_title, { name, exitStatus, findings, edit, config }) => {
  const change = recordedChange('bumps', name);
  edit?.(change.cases[0]);
  const report = await checkReportOf(change, config);
  expect(report.findings.map(brief).sort()).toEqual(findings.toSorted());
  expect(report.gate.exitStatus).toBe(exitStatus);
});

test('the table has a row for each release', () => {
  expect(new Set(RELEASES.map(([, { name }]) => name))).toEqual(new Set(recordedChange('bumps').planned));
});

test.each([
  [
    'ops/dropped',
    /kubectl annotate --overwrite crd drops\.example\.com helm\.sh\/resource-policy=keep.*postRenderers/s,
  ],
  ['argocd/renamed', /persistentvolumeclaim old argocd\.argoproj\.io\/sync-options=Prune=false/],
  ['ops/removed', /postRenderers.*kind: PersistentVolumeClaim/s],
  ['ops/stale', /spec\.upgrade\.crds: CreateReplace/],
])('the remedy for %s is advised only because it worked', async (name, words) => {
  const [finding] = (await checkReportOf(recordedChange('bumps', name))).findings;
  expect(finding.remedy).toMatch(words);
  expect(finding.tried).toContainEqual(expect.objectContaining({ worked: true }));
  const change = recordedChange('bumps', name);
  const step = lastStep(change.cases[0]);
  for (const { taken } of step.workarounds) Object.assign(taken.at(-1), { before: step.before, after: step.after });
  expect((await checkReportOf(change)).findings[0].remedy).not.toMatch(words);
});

test('the report gives each release its verdict, and names all that would be destroyed', async () => {
  const report = await checkReportOf(recordedChange('bumps'));
  const others = report.releases.filter(({ verdict }) => verdict !== 'fail');
  expect(others.map(({ name, verdict }) => `${name} ${verdict}`)).toEqual([
    'ops/safe pass',
    'ops/stale warn',
    'ops/unrendered inconclusive',
  ]);
  expect(report.destroyed).toEqual({
    crds: ['drops.example.com'],
    resources: ['Drop apps/mine'],
    data: ['PersistentVolumeClaim/data of ops/removed', 'PersistentVolumeClaim/old of argocd/renamed'],
    damaged: ['Prune apps/mine'],
  });
  expect(checkSchema.parse(report)).toEqual(report);
});

describe('merge', () => {
  const { planned } = recordedChange('bumps');

  /** As it is read from its file. */
  async function shardOf(index, count, names = planned) {
    const own = names.filter((_name, position) => position % count === index - 1);
    const change = { ...recordedChange('bumps', ...own), planned: names };
    const report = await checkReportOf(change, { shard: { index, count } });
    return { file: `shard-${index}`, report: checkSchema.parse(JSON.parse(JSON.stringify(report))) };
  }

  test.each([2, 3, 9])('of %i shards gives the result of one check', async (count) => {
    const shards = await Promise.all(Array.from({ length: count }, (_shard, n) => shardOf(count - n, count)));
    const whole = await checkReportOf(recordedChange('bumps'));
    expect(mergeReports(shards, {})).toEqual({ ...whole, merged: true });
  });

  test('does not pass while a shard is missing, even under allow-inconclusive', async () => {
    const safe = await shardOf(1, 2, ['ops/safe', 'ops/dropped']);
    expect(safe.report.gate.exitStatus).toBe(0);
    expect(mergeReports([safe], { allowInconclusive: true })).toMatchObject({
      gate: { exitStatus: 3 },
      problems: ['shard 2 of 2 is missing'],
    });
  });

  test.each([
    ['a shard that comes twice', () => shardOf(1, 2), 'repeats'],
    ['a shard of another change', () => shardOf(2, 2, planned.slice(1)), 'they differ in the change'],
    ['another number of shards', () => shardOf(2, 3), 'they differ in the number of shards'],
    [
      'a report of run',
      async () => ({ file: 'run', report: await reportOf(recorded('accept-today')) }),
      'they differ in the command that wrote them',
    ],
  ])('refuses %s', async (_name, other, message) => {
    const parts = [await shardOf(1, 2), await other()];
    expect(() => mergeReports(parts, {})).toThrow(message);
    expect(() => mergeReports(parts.toReversed(), {})).toThrow(message);
  });
});

describe('init --accept', () => {
  const entriesFor = async (change) =>
    configOf(starterFile(acceptEntries(await checkReportOf(change), 'meant'))).accept;

  test('leaves only what was not checked, with no entry to spare, and foresees that', async () => {
    const change = recordedChange('bumps');
    const config = { accept: await entriesFor(change), expect: [], failOn: 'error', allowInconclusive: false };
    const report = await checkReportOf(change, config);
    expect(
      report.findings
        .filter(({ severity }) => severity !== 'note')
        .map(({ release, rule, cause }) => `${release} ${rule} ${cause}`),
    ).toEqual(['ops/unrendered not-checked no-answer']);
    expect(report.accepts.filter(({ matched }) => !matched)).toEqual([]);
    expect([report.gate.exitStatus, judgeAgain(await checkReportOf(change), config).exitStatus]).toEqual([3, 3]);
  });

  test('makes a check green in which every release was tried to its end', async () => {
    const change = recordedChange('bumps', 'argocd/renamed', 'ops/dropped', 'ops/pruned', 'ops/removed', 'ops/stale');
    const report = await checkReportOf(change, { accept: await entriesFor(change), failOn: 'warning' });
    expect([report.verdict, report.gate.exitStatus]).toEqual(['pass', 0]);
  });

  test('does not accept the same loss in another release', async () => {
    const change = recordedChange('bumps', 'ops/removed');
    const other = JSON.parse(JSON.stringify(change).replaceAll('ops/removed', 'ops/other'));
    expect((await checkReportOf(other, { accept: await entriesFor(change) })).gate.exitStatus).toBe(1);
  });
});
