import { describe, expect, test } from 'vitest';
import { resourceChanges } from '../../src/report/changes.ts';
import { possibleCopies } from '../../src/trial/step/copies.ts';
import { dataLost } from '../../src/verdict/rules/data-lost.ts';
import { dataUnreadable } from '../../src/verdict/rules/data-unreadable.ts';
import {
  claim,
  container,
  core,
  hook,
  objections,
  RELEASE,
  service,
  upgradeOf,
  workload,
} from '../support/manifests.ts';

const [OLD, NEW] = [claim('old'), claim('new')];
const deploy = (name, containers, more) => workload('Deployment', name, containers, more);
const app = (mounts, more, pod) => deploy('app', [container('app', mounts, more)], pod);
const set = (name, template = 'data', more = {}) =>
  workload('StatefulSet', name, [container('db', { '/data': template }, more)], { templates: [template] });
const pgdata = (value) => ({ env: [{ name: 'PGDATA', value }] });
const [ON_OLD, ON_NEW] = [{ '/data': 'old' }, { '/data': 'new' }];
const [APP, MOVED] = [app(ON_OLD), app(ON_NEW)];
const NAMESAKE = workload('StatefulSet', 'app', [container('web', { '/srv': 'old' })]);
const [ABANDONED, REPLACED] = [['error volume-abandoned'], ['error claims-replaced']];
const withSidecar = (own, its) => deploy('app', [container('app', own), container('backup', its)]);
const withNative = (its) => app({}, {}, { initContainers: [container('db', its, { restartPolicy: 'Always' })] });
const onDevice = (name) => app({}, { volumeDevices: [{ name, devicePath: '/dev/data' }] });
const onShare = (path) => app(ON_OLD, {}, { volumes: [{ name: 'old', nfs: { server: 'nas', path } }] });

/** Both claims are there before and after, so only the mounts can tell. */
const lost = (from, to, more) => objections(upgradeOf([OLD, NEW, from].flat(), [OLD, NEW, to].flat(), more), dataLost);

describe('a workload that goes on', () => {
  test.each([
    ['another claim', APP, MOVED],
    ['an emptyDir', APP, app({ '/data': 'empty' })],
    ['no mount, while the claim is still rendered', APP, app({})],
    ['another claim at another path', APP, app({ '/var/lib/app': 'new' })],
    ['a new subPath', APP, app({ '/data': 'old/app' })],
    ['no subPath any more', app({ '/data': 'old/app' }), APP],
    ['another subPath', app({ '/data': 'old/a' }), app({ '/data': 'old/b' })],
    [
      'a subPath, on top of a PGDATA of the same name',
      app(ON_OLD, pgdata('/data/pgdata')),
      app({ '/data': 'old/pgdata' }, pgdata('/data/pgdata')),
    ],
    [
      'a PGDATA, and no longer the subPath of the same name',
      app({ '/data': 'old/pgdata' }, pgdata('/data/pgdata')),
      app(ON_OLD, pgdata('/data/pgdata')),
    ],
    ['a new name and another claim', APP, deploy('server', [container('app', ON_NEW)])],
    ['another kind, with claims of its own', APP, set('app')],
    [
      'a new name and another claim, beside a namesake that keeps the old one',
      [APP, NAMESAKE],
      [deploy('server', [container('app', ON_NEW)]), NAMESAKE],
    ],
    [
      'nothing in common but its Service',
      [APP, service('app', { app: 'app' })],
      [deploy('server', [container('server', { '/srv': 'new' })]), service('app', { app: 'server' })],
    ],
    [
      "another publisher's image of its database",
      deploy('db', [container('postgresql', { '/bitnami/postgresql': 'old' })]),
      deploy('pg', [container('postgres', { '/var/lib/postgresql': 'new' })]),
    ],
    [
      'two parts, of which the second has another claim',
      APP,
      [deploy('web', [container('app')]), deploy('store', [container('app', { '/srv': 'new' })])],
    ],
    [
      'a new container beside its sidecar',
      withSidecar(ON_OLD, {}),
      deploy('app', [container('server', { '/srv': 'new' }), container('backup')]),
    ],
    ['another claim, while its sidecar has the old one', withSidecar(ON_OLD, ON_OLD), withSidecar(ON_NEW, ON_OLD)],
    [
      'another claim, while a neighbour has the old one',
      [APP, deploy('jobs', [container('jobs', ON_OLD)])],
      [MOVED, deploy('jobs', [container('jobs', ON_OLD)])],
    ],
    [
      'another claim, while a new CronJob visits the old one',
      APP,
      [MOVED, workload('CronJob', 'backup', [container('backup', ON_OLD)])],
    ],
    [
      'another claim, while only an init container has the old one',
      APP,
      app(ON_NEW, {}, { initContainers: [container('init', ON_OLD)] }),
    ],
    ['another claim in a native sidecar', withNative(ON_OLD), withNative(ON_NEW)],
    ['another block device', onDevice('old'), onDevice('new')],
    ['another NFS folder', onShare('/a'), onShare('/b')],
  ])('has left its data behind with %s', (_name, from, to) => {
    expect(lost(from, to)).toEqual(ABANDONED);
  });

  test.each([
    ['no change', APP, APP],
    ['another path', APP, app({ '/var/lib/app': 'old' })],
    ['a trailing slash', APP, app({ '/data/': 'old' })],
    ['a second claim', APP, app({ ...ON_OLD, '/uploads': 'new' })],
    ['a new name', APP, deploy('server', [container('server', ON_OLD)])],
    ['another kind', APP, workload('StatefulSet', 'app', [container('app', ON_OLD)])],
    ["the first of its StatefulSet's claims", set('db'), deploy('db', [container('db', { '/data': 'data-db-0' })])],
    ['a subPath in place of PGDATA', app(ON_OLD, pgdata('/data/pgdata')), app({ '/data': 'old/pgdata' })],
    ['PGDATA in place of a subPath', app({ '/data': 'old/pgdata' }), app(ON_OLD, pgdata('/data/pgdata'))],
    ['each folder mounted by itself', APP, app({ '/data/a': 'old/a', '/data/b': 'old/b' })],
    ['the folder above mounted', app({ '/data/a': 'old/a' }), APP],
    [
      'its temporary files in an emptyDir',
      app({ '/data': 'old/data', '/tmp': 'old/tmp' }),
      app({ '/data': 'old/data', '/tmp': 'empty' }),
    ],
    ['its sidecar dropped', withSidecar(ON_OLD, ON_OLD), APP],
    ['its sidecar made native', deploy('app', [container('app'), container('db', ON_OLD)]), withNative(ON_OLD)],
    ['its data handed to a new part', APP, [app({ '/data': 'empty' }), deploy('store', [container('store', ON_OLD)])]],
    ['another claim to read from', app({ '/data': 'old:ro' }), app({ '/data': 'new:ro' })],
    ['a claim in place of an emptyDir', app({ '/data': 'empty' }), APP],
    [
      'a clone',
      APP,
      [claim('clone', { dataSource: { kind: 'PersistentVolumeClaim', name: 'old' } }), app({ '/data': 'clone' })],
    ],
  ])('still has its data with %s', (_name, from, to) => {
    expect(lost(from, to)).toEqual([]);
  });

  test('is told what it mounted, and what it mounts now', () => {
    expect(dataLost.hitsIn(upgradeOf([OLD, APP], [NEW, MOVED], { left: [OLD] }))).toMatchObject([
      {
        object: 'Deployment/app',
        detail: 'Deployment app mounted the claim old at /data, and gets the claim new at /data in upgrade',
      },
    ]);
  });

  test.each([
    ['deleted', [], ['- PersistentVolumeClaim old, with the data on it']],
    ['left unused', [OLD], []],
  ])('shows a claim that is %s, before and after', (_name, left, gone) => {
    const [{ diff }] = resourceChanges(upgradeOf([OLD, APP], [NEW, MOVED], { left }).record, 'maintainer');
    expect(diff).toEqual([
      ...gone,
      '  Deployment app mounts:',
      '-   the claim old at /data',
      '+   the claim new at /data',
    ]);
  });

  test('loses a claim that is deleted once, and not again as a mount', () => {
    expect(objections(upgradeOf([OLD, APP], [NEW, MOVED]), dataLost)).toEqual(['error volume-deleted']);
  });
});

const SERVER = deploy('server', [container('app', ON_NEW)]);
const WEB = deploy('web', [container('web')]);

test.each([
  ['a StatefulSet is renamed', set('db'), set('db-main'), {}, REPLACED],
  ['a claim template is renamed', set('db'), { ...set('db', 'files'), live: { uid: 'second' } }, {}, REPLACED],
  [
    'a StatefulSet gives way to another program',
    set('db'),
    workload('StatefulSet', 'kv', [container('kv', { '/kv': 'kv' })], { templates: ['kv'] }),
    {},
    REPLACED,
  ],
  ['a StatefulSet is retired', [WEB, set('db')], WEB, {}, []],
  [
    'a StatefulSet is retired, and another part gets a claim',
    [WEB, set('db')],
    [claim('uploads'), deploy('web', [container('web', { '/uploads': 'uploads' })])],
    {},
    [],
  ],
  ['a Deployment is retired', [WEB, APP], WEB, {}, []],
  ['a retired part lingers', [WEB, APP], WEB, { left: [APP] }, []],
  ['the old workload lingers beside its successor', APP, SERVER, { left: [APP] }, ABANDONED],
  ['a step fails before it deletes the old workload', APP, SERVER, { left: [APP], error: {} }, []],
  ['a step fails after it has changed the mount', APP, MOVED, { error: {} }, ABANDONED],
  ['the data was copied', APP, MOVED, { copied: ['apps/old/'] }, []],
  [
    'only one of two folders was copied',
    app({ '/a': 'old/a', '/b': 'old/b' }),
    app({ '/a': 'new/a', '/b': 'new/b' }),
    { copied: ['apps/old/a'] },
    ABANDONED,
  ],
])('where %s', (_name, from, to, more, expected) => {
  expect(lost(from, to, more)).toEqual(expected);
});

describe('a database over the same volume', () => {
  const WARNS = ['warning database-version'];
  const db = (image, pod) => app(ON_OLD, { image }, pod);
  const unreadable = (from, to) => objections(upgradeOf([from].flat(), [to].flat()), dataUnreadable);

  test.each([
    [
      'docker.io/bitnami/postgresql:16.4.0-debian-12-r0',
      'docker.io/bitnamilegacy/postgresql:17.0.0-debian-12-r3',
      WARNS,
    ],
    ['registry:5000/postgres:14-alpine@sha256:aa', 'registry:5000/postgres:17-alpine@sha256:bb', WARNS],
    ['postgres:17', 'postgres:16', WARNS],
    ['postgres:14.9', 'postgres:14.10', []],
    ['postgres:14', 'postgres:latest', []],
    ['timescale/timescaledb:2.17.0-pg15', 'timescale/timescaledb:2.17.0-pg16', WARNS],
    ['pgvector/pgvector:0.7.4-pg16', 'pgvector/pgvector:0.8.0-pg16', []],
    ['mongo:6.0', 'mongo:7.0', []],
    ['mongo:4.4', 'bitnami/mongodb:6.0.1', WARNS],
    ['mysql:8.0.36', 'mysql:8.4.0', []],
    ['mysql:5.7', 'mysql:8.4', WARNS],
    ['redis:6', 'redis:8', []],
    ['postgres-exporter:1', 'postgres-exporter:2', []],
  ])('from %s to %s gives %j', (from, to, expected) => {
    expect(unreadable(db(from), db(to))).toEqual(expected);
  });

  const [was, is] = [db('postgres:14'), db('postgres:17')];
  const job = (mounts) => hook(workload('Job', 'job', [container('job', mounts)]), 'pre-upgrade');
  const withClient = deploy('app', [
    container('app', ON_OLD, { image: 'postgres:17' }),
    container('dump', ON_OLD, { image: 'postgres:16' }),
  ]);

  test.each([
    [
      'an init container converts it',
      was,
      db('postgres:17', { initContainers: [container('pg-upgrade', ON_OLD)] }),
      [],
    ],
    [
      'an init container only sets its owner',
      was,
      db('postgres:17', { initContainers: [container('chown', ON_OLD)] }),
      WARNS,
    ],
    ['a hook may convert it', was, [is, job(ON_OLD)], []],
    ['a hook only reads it', was, [is, job({ '/data': 'old:ro' })], WARNS],
    ['its sidecar has always had another version', withClient, withClient, []],
    ['it is renamed too', was, deploy('db', [container('db', ON_OLD, { image: 'postgres:17' })]), WARNS],
    [
      'PGDATA becomes a subPath too',
      app(ON_OLD, { image: 'postgres:14', ...pgdata('/data/pg') }),
      app({ '/data': 'old/pg' }, { image: 'postgres:17' }),
      WARNS,
    ],
  ])('where %s', (_name, from, to, expected) => {
    expect(unreadable(from, to)).toEqual(expected);
  });
});

test.each([
  ['a new password', {}, ['warning password-regenerated']],
  ['the same password', { mark: 'first' }, []],
  ['a new password for a program that stores none', { image: 'bitnami/redis:7' }, []],
  ['a new certificate', { key: 'tls.key' }, []],
  ['a password that is new at every upgrade too', { onRepeat: 'replaced' }, []],
  ['a new password and a new volume', { left: [] }, []],
])('a reinstall with %s', (_name, given, expected) => {
  const { mark = 'second', image = 'postgres:17', key = 'password', onRepeat = 'kept', left = [OLD] } = given;
  const release = (marks) => [
    OLD,
    app(ON_OLD, { image, envFrom: [{ secretRef: { name: 'keys' } }] }),
    core('Secret', 'keys', { live: { values: [{ key, marks, onRepeat }] } }),
  ];
  const removal = upgradeOf(release(['first']), [], { op: 'uninstall', left }).record;
  expect(objections(upgradeOf(left, release([mark]), { op: 'install', history: [removal] }), dataUnreadable)).toEqual(
    expected,
  );
});

const BOTH = { '/from': 'old', '/to': 'new' };
const starting = (mounts, ...inits) =>
  app(mounts, {}, { initContainers: inits.map((own, index) => container(`init${index}`, own)) });
const copier = (events) => hook(workload('Job', 'copy', [container('copy', BOTH)]), events);

test.each([
  ['an init container with both', [starting(ON_NEW, BOTH)], ['init0:1']],
  ['an init container with the whole volume', [starting({ '/data': 'old/app' }, ON_OLD)], ['init0:1']],
  ['an upgrade hook with both', [MOVED, copier('pre-upgrade')], ['copy:1']],
  ['an install hook', [MOVED, copier('post-install')], []],
  ['two init containers with one each', [starting(ON_NEW, ON_OLD, ON_NEW)], []],
  ['an init container that cannot write', [starting(ON_NEW, { '/from': 'old', '/to': 'new:ro' })], []],
  ['an init container with only the new folder', [starting({ '/data': 'old/app' }, { '/data': 'old/app' })], []],
  [
    'an init container that fills an emptyDir',
    [starting({ '/data': 'empty' }, { '/from': 'old', '/to': 'empty' })],
    [],
  ],
])('who may copy the data, given %s', (_name, to, images) => {
  const { record, variant } = upgradeOf([OLD, APP], [OLD, NEW, ...to]);
  const copies = possibleCopies({ step: record.step, variant, release: RELEASE }, record.before);
  expect(copies.map(({ image }) => image)).toEqual(images);
});
