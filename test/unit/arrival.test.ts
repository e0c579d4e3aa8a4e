import { expect, test } from 'vitest';
import { ApiError } from '../../src/cluster/api/status.ts';
import { fieldsLacking, lacking } from '../../src/trial/observe/arrival.ts';
import { upgradeIncomplete } from '../../src/verdict/rules/upgrade-incomplete.ts';
import { annotated, container, core, hook, objections, upgradeOf, workload } from '../support/manifests.ts';

const env = (...pairs) => ({ env: pairs.map(([name, value]) => ({ name, value })) });
const [TCP, UDP] = ['TCP', 'UDP'].map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol }));

test.each([
  ['defaults that the server adds', { a: 1 }, { a: 1, b: 2 }, []],
  ['empty values that it drops', { a: {}, b: [], c: false, d: null, e: '' }, {}, []],
  ['an empty string that it fills in', { clusterIP: '' }, { clusterIP: '10.0.0.1' }, []],
  ['a list in another order, with more in it', { ports: [TCP] }, { ports: [UDP, TCP] }, []],
  ['a name twice in env, of which the last arrived', env(['A', '1'], ['A', '2']), env(['A', '2']), []],
  ['a name twice in env, of which the first arrived', env(['A', '1'], ['A', '2']), env(['A', '1']), ['env.[A].value']],
  ['a stale entry that overrides the right one', env(['A', '2']), env(['A', '2'], ['A', '1']), ['env.[A].value']],
  ['a variable that is gone', env(['A', '1']), {}, ['env.[A]']],
  ['one port for two protocols', { ports: [TCP, UDP] }, { ports: [TCP] }, ['ports.[udp]']],
  ['an entry with no name', { args: ['a', 'b'] }, { args: ['a'] }, ['args.1']],
  ['a script that ends its document', { 'a.sh': 'exit\n' }, { 'a.sh': 'exit' }, []],
  ['a switch that stayed on', { paused: false }, { paused: true }, ['paused']],
])('what is lacking, given %s', (_name, wanted, live, paths) => {
  expect(lacking(wanted, live).map((path) => path.join('.'))).toEqual(paths);
});

const dns = (spec, managedFields) => ({
  ...core('Service', 'dns', { spec }),
  metadata: { name: 'dns', managedFields },
});
const writtenBy = (manager) => [{ manager, fieldsV1: { 'f:spec': { 'f:ports': {} } } }];
const answering = (spec) => ({ create: async () => dns(spec) });
const refusing = { create: () => Promise.reject(new ApiError(422, 'provided port is already allocated')) };
const BOTH = { ports: [TCP, UDP] };

test.each([
  [
    'a port that Helm merged away',
    answering(BOTH),
    BOTH,
    dns({ ports: [TCP] }, writtenBy('helm')),
    ['spec.ports[udp]'],
  ],
  ['a list that a controller has rewritten', answering(BOTH), BOTH, dns({ ports: [TCP] }, writtenBy('mesh')), []],
  ['a value that the server spells its own way', answering({ cpu: '500m' }), { cpu: 0.5 }, dns({ cpu: '500m' }), []],
  ['a field that the server does not know', answering({}), { novel: true }, dns({}), []],
  [
    'a lost port, where no twin can be made',
    refusing,
    { ...BOTH, cpu: 0.5 },
    dns({ ports: [TCP], cpu: '500m' }),
    ['spec.ports[udp]'],
  ],
])('the fields that did not arrive, given %s', async (_name, api, sent, live, paths) => {
  expect(await fieldsLacking(api, dns(sent), live)).toEqual(paths);
});

const SETTINGS = core('ConfigMap', 'settings');
const HOOKED = hook(SETTINGS, 'pre-install,pre-upgrade');
const reader = (kind) =>
  workload(kind, 'reader', [container('reader', {}, { envFrom: [{ configMapRef: { name: 'settings' } }] })]);

test.each([
  ['becomes a hook, and is deleted', [SETTINGS], [], HOOKED, ['error object-missing']],
  ['becomes a hook that a Deployment reads', [SETTINGS], [reader('Deployment')], HOOKED, ['error object-missing']],
  ['becomes a hook that only a Job reads', [SETTINGS], [reader('Job')], HOOKED, []],
  [
    'becomes a hook that an install deletes too',
    [SETTINGS],
    [],
    annotated(SETTINGS, { ...HOOKED.metadata.annotations, 'helm.sh/hook-delete-policy': 'hook-succeeded' }),
    [],
  ],
  ['is a new hook of installs alone', [], [], hook(SETTINGS, 'pre-install'), ['warning install-only']],
  ['is a new test', [], [], hook(SETTINGS, 'test'), []],
  ['was never sent, as with a random name', [], [], SETTINGS, []],
])('an object that %s', (_name, from, to, missing, expected) => {
  expect(objections(upgradeOf(from, to, { absent: [missing] }), upgradeIncomplete)).toEqual(expected);
});

test("empty annotations are not lacking beside Helm's own, where a value is spelled the server's way", async () => {
  const annotatedWith = (annotations, spec) => ({ ...dns(spec), metadata: { name: 'dns', annotations } });
  const live = annotatedWith({ 'meta.helm.sh/release-name': 'dns' }, { cpu: '500m' });
  expect(await fieldsLacking(answering({ cpu: '500m' }), annotatedWith({}, { cpu: 0.5 }), live)).toEqual([]);
});
