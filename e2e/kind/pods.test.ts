// What only running pods can show. The charts take turns on one cluster.
import { beforeAll, expect, test } from 'vitest';
import { folder, run } from '../../test/support/cli.ts';
import { NODE_IMAGE } from './engine.ts';
import { buildOperatorImage, OPERATOR_IMAGE, operatorCharts } from './operator.ts';
import { buildShellImage, copyingCharts, notesCharts, SHELL_IMAGE } from './volumes.ts';

let result;
const reportOf = (name) => result.report.charts.find(({ chart }) => chart === `charts/${name}`).report;
const verdictsOf = (name) => reportOf(name).trials.map(({ mode, cluster, verdict }) => [mode, cluster, verdict]);
const findingsOf = (name) => reportOf(name).findings.filter(({ severity }) => severity !== 'note');

beforeAll(async () => {
  buildOperatorImage();
  buildShellImage();
  // The operator has given its finalizer to resources of both kinds, and so could read them.
  const afterUpgrade = 'for k in stores timers; do kubectl get $k -A -o yaml | grep -q example.com/cleanup; done';
  const cwd = folder({ ...operatorCharts({ afterUpgrade }), ...copyingCharts(), ...notesCharts() });
  const cluster = [
    '--cluster=kind',
    `--node-image=${NODE_IMAGE}`,
    `--images=${OPERATOR_IMAGE}`,
    `--images=${SHELL_IMAGE}`,
  ];
  result = await run(['charts/*', ...cluster, '--manager=helm', '--scenario=upgrade'], { cwd });
});

test('one cluster serves them all', () => expect(result.all.match(/Starting kind/g), result.all).toHaveLength(1));

test('an operator takes samples with every field, and it is an error only to lose one, or to delete them once it leads', () => {
  expect(verdictsOf('operator'), result.all).toEqual([
    ['sound', 'kind', 'pass'],
    ['lossy', 'kind', 'fail'],
    ['purging', 'kind', 'fail'],
  ]);
  expect(findingsOf('operator')).toMatchObject([
    { rule: 'sample-deleted' },
    { rule: 'sample-damaged', cause: 'field-lost' },
  ]);
  const { crds } = reportOf('operator').coverage;
  expect(crds.map(({ fields, fieldsHeld }) => [fields, fieldsHeld])).toEqual([
    [4, 4],
    [1, 1],
  ]);
});

test('an init container that copies the data passes, and one that only mounts both claims has lost it', () => {
  expect(verdictsOf('copies'), result.all).toEqual([
    ['copies', 'kind', 'pass'],
    ['idle', 'kind', 'fail'],
  ]);
  expect(findingsOf('copies')).toMatchObject([{ rule: 'data-lost', cause: 'volume-abandoned' }]);
});

test("after-upgrade and the chart's test both miss what they wrote to a volume that is lost", () => {
  const failed = findingsOf('notes').filter(({ rule }) => rule === 'test-failed');
  expect(Object.fromEntries(failed.map(({ cause, details }) => [cause, details.join()])), result.all).toEqual({
    'after-upgrade': expect.stringContaining("can't open '/data/row'"),
    'broken-by-upgrade': expect.stringContaining("can't open '/data/tested'"),
  });
});
