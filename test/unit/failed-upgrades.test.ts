import { describe, expect, test } from 'vitest';
import { withLines } from '../../src/chart/annotate.ts';
import { acceptancesIn, acceptEntries } from '../../src/config/starter.ts';
import { policySchema, recoveryOf } from '../../src/managers/flux/policy.ts';
import { CURRENT, PREVIOUS } from '../../src/model/chart.ts';
import { deleteCommands } from '../../src/model/replay.ts';
import { deletionsFor } from '../../src/plan/workarounds/deletions.ts';
import { recoveryAfter } from '../../src/scenarios/upgrade-fails.ts';
import { applyAccepts } from '../../src/verdict/accept.ts';
import { toFindings } from '../../src/verdict/findings.ts';
import { isOpen } from '../../src/verdict/gate.ts';
import { afterFailedUpgrade, withoutRepeats } from '../../src/verdict/recovery.ts';
import { folder } from '../support/cli.ts';
import { claim, container, core, inventoryOf, upgradeOf, workload } from '../support/manifests.ts';

test.each([
  [{}, undefined],
  [{ remediation: { strategy: 'uninstall' } }, undefined],
  [{ remediation: { retries: 3 } }, ['goBack']],
  [{ remediation: { retries: -1 } }, ['goBack']],
  [{ remediation: { remediateLastFailure: true } }, ['goBack']],
  [{ remediation: { retries: 1, strategy: 'uninstall' } }, ['uninstall', 'install']],
  [{ remediation: { retries: 3 }, strategy: { name: 'RetryOnFailure' } }, undefined],
])('after a failed upgrade, Flux with %j does %j', (upgrade, ops) => {
  expect(recoveryOf(policySchema.parse({ upgrade }))).toEqual(ops);
});

test.each([
  [
    'Helm',
    { recovery: ['goBack'] },
    'real',
    [{ op: 'goBack', age: PREVIOUS, traits: { recovers: true, unusual: true } }],
  ],
  [
    'an emulated controller',
    { controller: true, recovery: ['uninstall', 'install'] },
    'emulated',
    [
      { op: 'uninstall', traits: { recovers: true, afterFailure: true } },
      { op: 'install', age: CURRENT, traits: { retries: true } },
    ],
  ],
  ['a manager that does nothing', { controller: true }, 'emulated', []],
])('the steps after a failed upgrade under %s', (_name, traits, controller, steps) => {
  expect(recoveryAfter({ op: 'upgrade', age: CURRENT, traits: {}, policy: { traits, controller } })).toMatchObject(
    steps,
  );
});

const labelled = (kind, labels) => workload(kind, 'db', [container('db')], { labels });
const generated = core('Secret', 'keys', { live: { values: [{ key: 'a', marks: [], onRepeat: 'kept' }] } });
const [SET, JOB] = [labelled('StatefulSet', { app: 'db' }), labelled('Job', {})];
const ORPHAN = 'statefulset db --cascade=orphan';

test.each([
  ['a Job', [JOB], [JOB], ['job db']],
  ['a StatefulSet that adopts its pods', [SET], [SET], [ORPHAN]],
  ['two objects', [JOB, SET], [JOB, SET], ['job db', ORPHAN]],
  ['a selector that drops a label', [labelled('StatefulSet', { app: 'db', chart: 'db-1' })], [SET], [ORPHAN]],
  [
    'a selector that gains a label',
    [SET],
    [labelled('StatefulSet', { app: 'db', tier: 'a' })],
    [ORPHAN, 'pod --selector=app=db,!tier'],
  ],
  [
    'a selector whose new keys would match other workloads too',
    [labelled('Deployment', { app: 'shop', component: 'db', 'helm.sh/chart': 'shop-1' })],
    [labelled('Deployment', { app: 'db' })],
    ['deployment db --cascade=orphan', 'upgrade', 'replicaset --selector=app=shop,component=db'],
  ],
  [
    'a selector with a version',
    [labelled('DaemonSet', { app: 'db', version: '1' })],
    [labelled('DaemonSet', { app: 'db', version: '2' })],
    ['daemonset db --cascade=orphan', 'pod --selector=app=db,version=1'],
  ],
  ['a claim', [claim('data')], [], []],
  ['a Job and a claim', [JOB, claim('data')], [], []],
  ['a generated Secret', [generated], [], []],
  ["an operator's resource", [{ ...core('Cluster', 'db'), apiVersion: 'example.org/v1' }], [], []],
])('what to delete before the upgrade, for %s', (_name, refused, to, expected) => {
  const { record, variant } = upgradeOf(refused, to, { error: { fixed: inventoryOf(refused) } });
  const commands = deletionsFor(record, variant)
    .flatMap(({ deleteFirst }) => deleteFirst.map(deleteCommands))
    .flatMap(({ before, after }) => (after.length > 0 ? [...before, 'upgrade', ...after] : before));
  expect(
    commands.map((line) => line.replace(/^kubectl delete (.*) --namespace=apps$/, '$1').replaceAll("'", '')),
  ).toEqual(expected);
});

const TRIAL = {
  id: 'default/helm:default/upgrade',
  mode: 'default',
  manager: 'helm',
  policy: 'default',
  scenario: 'upgrade',
};
const FAILURE = {
  rule: 'operation-failed',
  severity: 'error',
  cause: 'immutable',
  explanation: 'e',
  remedy: 'r',
  trial: TRIAL.id,
  operation: 'upgrade',
  object: 'StatefulSet/db',
  path: 'spec.serviceName',
  from: '1.10',
};

describe('an accepted failure', () => {
  const entriesFor = (hit) =>
    acceptancesIn(acceptEntries({ findings: toFindings([hit], []), trials: [TRIAL] }, 'known'));
  const judge = (entries, hit) => applyAccepts(entries, [hit], [TRIAL]).hits;

  test.each([
    [{}, 'note'],
    [{ from: '2.0.0' }, 'error'],
    [{ from: undefined }, 'error'],
    [{ path: 'spec.selector' }, 'error'],
  ])('as init records it, with %j, is then a %s', (change, severity) => {
    expect(judge(entriesFor(FAILURE), { ...FAILURE, ...change })).toMatchObject([{ severity }]);
  });

  test('differs from a finding that every release has, whose entry goes on', () => {
    const stale = { ...FAILURE, rule: 'crd-stale', cause: 'in-crds-dir' };
    expect(judge(entriesFor(stale), { ...stale, from: '2.0.0' })).toMatchObject([{ severity: 'note' }]);
  });

  test('with no way through leaves the rest not known, until that is accepted too', () => {
    const [blind, entries] = [{ ...FAILURE, hides: '0123abcd' }, entriesFor(FAILURE)];
    const rest = { rule: 'not-checked', cause: 'behind-0123abcd', reason: 'tried by hand' };
    expect(judge([], blind).filter(isOpen)).toEqual([]);
    expect(judge(entries, blind).filter(isOpen)).toMatchObject([{ cause: 'behind-0123abcd', trial: TRIAL.id }]);
    expect(judge([...entries, rest], blind).filter(isOpen)).toEqual([]);
    expect(judge([...entries, rest], { ...blind, hides: '4567cdef' }).filter(isOpen)).toHaveLength(1);
  });
});

const LOSS = { ...FAILURE, rule: 'data-lost', cause: 'volume-deleted' };

test.each([
  ['an error that the upgrade has', {}, {}, false],
  ['an error that was accepted in the upgrade', {}, { severity: 'note', accepted: 'known' }, false],
  ['an error that is a note in an uninstall', {}, { operation: 'uninstall', severity: 'note' }, true],
  ['an error that is a warning in a rollback by hand', {}, { operation: 'rollback', severity: 'warning' }, true],
  [
    'a warning that a rollback by hand has',
    { severity: 'warning' },
    { operation: 'rollback', severity: 'warning' },
    false,
  ],
  ['an error about another object', {}, { object: 'StatefulSet/cache' }, true],
  ['an error in another release', { release: 'a' }, { release: 'b' }, true],
])('after a failed upgrade, %s', (_name, own, other, stays) => {
  const after = { ...LOSS, operation: 'upgrade-fails', ...own };
  expect(withoutRepeats([after, { ...LOSS, ...other }], []).includes(after)).toBe(stays);
});

test.each([
  ['as the upgrade did', 'spec.timeout: field not declared in schema', 0],
  ['in another way', 'another operation is in progress', 1],
])('a second attempt that fails %s', (_name, message, hits) => {
  const first = { step: { op: 'upgrade' }, error: { message: 'spec.timeout: field not declared in schema' } };
  const judged = upgradeOf([], [], { error: { message }, history: [first, { step: { op: 'goBack' } }] });
  judged.record.step.traits.retries = true;
  expect(afterFailedUpgrade(judged, FAILURE)).toHaveLength(hits);
});

const TEMPLATE = `kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector: {app: db}
---
kind: Service
metadata:
  name: {{ .Release.Name }}-headless
spec:
  clusterIP: None
---
kind: StatefulSet
metadata:
  name: {{ .Release.Name }}
  labels: {}
spec:
  template:
    metadata:
      labels: {}
  {{- if .Values.persistence }}
  volumeClaimTemplates:
    - metadata:
        labels:
          {{- include "labels" . | nindent 10 }}
      spec:
        storageClassName: fast
  {{- end }}
`;

test.each([
  ['Service/db', 'spec.selector', 5],
  ['Service/db-headless', 'spec.clusterIP', 11],
  ['StatefulSet/db', 'spec.volumeClaimTemplates[0].metadata.labels.version', 24],
  ['StatefulSet/db', 'spec.volumeClaimTemplates[0].spec.storageClassName', 27],
  ['StatefulSet/db', 'spec.serviceName', 17],
  ['StatefulSet/db', undefined, 13],
])('a finding about %s at %s points at line %i', async (object, path, line) => {
  const [finding] = await withLines({ dir: folder({ 'db.yaml': TEMPLATE }) }, [
    { hits: [{ object, path, file: 'db.yaml' }] },
  ]);
  expect(finding.line).toBe(line);
});
