// The modes that stand for a user's own values, and the version at which a chart is tried.
import { describe, expect, test } from 'vitest';
import { nextPatch } from '../src/chart/next-version.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { loadChart } from '../src/library/load.ts';
import { variantOf } from '../src/model/case.ts';
import { makePlan } from '../src/plan/plan.ts';
import { describeCharts } from '../src/report/describe.ts';
import { headingOf } from '../src/report/wording.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { route } from '../src/trial/run/route.ts';
import { chart } from './support/charts.ts';
import { folder } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

async function load(before, after = before, flags = {}, version = '1.1.0') {
  const dir = folder({ ...chart('from', before), ...chart('to', after, { version }) });
  await using workspace = await Workspace.open(quietHost);
  const settings = await resolveSettings(`${dir}/to`, { from: `${dir}/from`, ...flags });
  const { underTest, secrets } = await loadChart(workspace, new Programs(workspace), settings);
  const plan = makePlan(underTest, settings);
  const trials = (mode) => plan.trials.filter((trial) => trial.mode === mode);
  return {
    underTest,
    secrets,
    plan,
    trials,
    ids: (mode) => trials(mode).map(({ id }) => id),
    modes: Object.fromEntries(underTest.modes.map((mode) => [mode.name, mode])),
    rendered: (age, mode) => JSON.stringify(variantOf(underTest, age, mode).objects),
  };
}

const pod = (volumes, image = 'app:1') =>
  `---\napiVersion: v1\nkind: Pod\nmetadata: {name: app}\nspec:\n  containers: [{name: app, image: "${image}"}]\n  volumes:\n${volumes}\n`;
const mounts = (name) => `    - name: data\n      persistentVolumeClaim:\n        claimName: ${name}`;
const reads = (name) => `    - name: login\n      secret:\n        secretName: ${name}`;
const claim = (name) =>
  `---\napiVersion: v1\nkind: PersistentVolumeClaim\nmetadata:\n  name: ${name}\nspec: {accessModes: [ReadWriteOnce]}\n`;
const SECRET = '---\napiVersion: v1\nkind: Secret\nmetadata:\n  name: login\nstringData: {password: x}\n';
const onlyIf = (condition, text) => `{{- if ${condition} }}\n${text}\n{{- end }}\n`;
const app = (values, text) => ({ 'values.yaml': values, 'templates/app.yaml': text });
const either = (key) =>
  onlyIf(`not .Values.${key}`, claim('data')) + pod(mounts(`{{ .Values.${key} | default "data" }}`));

describe("a user's own claims and Secrets", () => {
  test.each([
    ['an empty value of any name', app({ disk: '' }, either('disk')), { disk: 'my-disk-claim' }],
    ['a value that values.yaml lacks', app({}, either('existingClaim')), { existingClaim: 'my-claim' }],
    [
      'a value behind a switch',
      app({ p: { enabled: false, use: null } }, onlyIf('.Values.p.enabled', either('p.use'))),
      { p: { enabled: true, use: 'my-p-use-claim' } },
    ],
    [
      'a name that the chart makes unless told not to',
      app(
        { create: true },
        onlyIf('.Values.create', claim('{{ include "disk" . }}')) +
          pod(mounts('{{ include "disk" . }}')) +
          '{{ define "disk" }}{{ .Values.disk | default "data" }}{{ end }}',
      ),
      { create: false, disk: 'my-disk-claim' },
    ],
    ['a subchart', chart('charts/db', app({}, either('disk')), { name: 'db' }), { db: { disk: 'my-db-disk-claim' } }],
  ])('are found in %s', async (_what, files, values) => {
    expect((await load(files)).modes['own-claims'].values).toEqual(values);
  });

  test('are not a value that only renames a claim, or adds a Secret', async () => {
    const name = '{{ .Values.claimName | default "data" }}';
    const extra = onlyIf('.Values.existingSecret', reads('{{ .Values.existingSecret }}'));
    const { modes } = await load(app({}, claim(name) + SECRET + pod(`${mounts(name)}\n${reads('login')}\n${extra}`)));
    expect(Object.keys(modes)).toEqual(['default']);
  });

  test("include a Secret in place of the chart's", async () => {
    const text = onlyIf('not .Values.login', SECRET) + pod(reads('{{ .Values.login | default "login" }}'));
    expect((await load(app({}, text))).modes['own-secrets'].brings).toEqual({
      claims: [],
      secrets: ['my-login-secret'],
    });
  });

  test('go to both charts, for upgrades that never wait for a pod', async () => {
    const { modes, rendered, trials, underTest } = await load(app({}, either('disk')), app({}, either('volume')));
    expect(modes['own-claims']).toMatchObject({ optional: true, brings: { claims: ['my-disk-claim'], secrets: [] } });
    expect(modes['own-claims'].change).toBeUndefined();
    expect([1, 0].map((age) => rendered(age, 'own-claims').includes('my-disk-claim'))).toEqual([true, false]);
    expect(new Set(trials('own-claims').map(({ scenario }) => scenario))).toEqual(new Set(['upgrade']));
    const [trial] = trials('own-claims');
    expect(route({ underTest, settings: {} }, trial, [])).toBe('local');
    expect(
      route({ underTest, settings: {} }, trial, [{ steps: [], unknown: { reason: '', problem: 'needs-pods' } }]),
    ).toBeUndefined();
  });

  test('are left out on kind, with the reason', async () => {
    const { ids, plan } = await load(app({}, either('disk')), undefined, { cluster: 'kind' });
    expect(ids('own-claims')).toEqual([]);
    expect(plan.leftOut).toContainEqual({
      id: 'own-claims/helm:default/upgrade',
      reason: expect.stringContaining('only on a local control plane'),
    });
  });

  test('a key that is refused hides no other', async () => {
    const text = pod(['a', 'b'].map((key) => mounts(`{{ .Values.${key} | default "data" }}`)).join('\n'));
    const { modes, underTest } = await load(app({}, text), app({}, onlyIf('.Values.a', '{{ fail "set c" }}') + text));
    expect(underTest.refusedModes).toMatchObject([{ values: 'a=my-a-claim', onPurpose: true }]);
    expect(modes['own-claims'].values).toEqual({ b: 'my-b-claim' });
  });
});

describe('the files in ci/', () => {
  const shows = (...keys) =>
    app(
      Object.fromEntries(keys.map((key) => [key, 'plain'])),
      `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app}\ndata:\n${keys.map((key) => `  ${key}: {{ .Values.${key} }}\n`).join('')}`,
    );
  const BOTH = ['ci-x/helm:default/install', 'ci-x/helm:default/upgrade'];

  test("are installed and upgraded by Helm, under the user's values, though .helmignore lists them", async () => {
    const files = {
      '.helmignore': 'ci/\n',
      'ci/x-values.yaml': { a: 'filed', b: 'lost' },
      'ci/notes.yaml': { a: 'no' },
    };
    const { ids, modes, rendered } = await load(shows('a', 'b'), { ...shows('a', 'b'), ...files }, { set: ['b=mine'] });
    expect(Object.keys(modes)).toEqual(['default', 'ci-x']);
    expect(ids('ci-x')).toEqual(BOTH);
    for (const age of [0, 1]) expect(rendered(age, 'ci-x')).toContain('{"a":"filed","b":"mine"}');
  });

  test('give no mode where they render as another does', async () => {
    const files = {
      'ci/empty-values.yaml': '# None\n',
      'ci/x-values.yaml': { a: 'b' },
      'ci/y-values.yaml': { a: 'b' },
    };
    const { modes, underTest } = await load({ ...shows('a'), ...files });
    expect([Object.keys(modes), underTest.skippedFiles]).toEqual([['default', 'ci-x'], []]);
  });

  test("with a new key, are only installed, and the previous chart's file is upgraded", async () => {
    const { ids, rendered } = await load(
      { ...shows('a'), 'ci/x-values.yaml': { a: 'old' } },
      { ...shows('a', 'b'), 'ci/x-values.yaml': { b: 'new' } },
    );
    expect([...ids('ci-x'), ...ids('old-ci-x')]).toEqual([BOTH[0], `old-${BOTH[1]}`]);
    for (const age of [0, 1]) expect(rendered(age, 'old-ci-x')).toContain('"a":"old"');
  });

  test('that either chart refuses give notes, which quote no secret', async () => {
    const refuses = (key) => ({ 'templates/no.yaml': `{{ with .Values.${key} }}{{ fail . }}{{ end }}` });
    const files = { 'ci/x-values.yaml': { a: 'b', c: 'no' }, 'ci/bad-values.yaml': '- 1' };
    const { ids, underTest, secrets } = await load(
      { ...shows('a'), ...refuses('c'), 'ci/y-values.yaml': { token: 'hunter2-old' } },
      { ...shows('a'), ...refuses('token'), ...files, 'ci/y-values.yaml': { fresh: true } },
    );
    expect(ids('ci-x')).toEqual([BOTH[0]]);
    expect(underTest.skippedFiles.map(({ file }) => file)).toEqual(['ci/bad-values.yaml', 'ci/x-values.yaml']);
    expect(underTest.refusedModes).toMatchObject([{ mode: 'old-ci-y', onPurpose: true }]);
    expect(secrets.mask(underTest.refusedModes[0].error)).toMatch(/: \*\*\*/);
  });

  test("that name a user's claim bring it", async () => {
    const { modes } = await load({ ...app({}, either('disk')), 'ci/x-values.yaml': { disk: 'theirs' } });
    expect(modes['ci-x'].brings).toEqual({ claims: ['theirs'], secrets: [] });
  });
});

describe('a chart with the version of the previous one', () => {
  test.each([
    ['1.2.3', '1.2.4'],
    ['v1.2.3', 'v1.2.4'],
    ['0.0.0', '0.0.1'],
    ['1.2', '1.2.1'],
    ['2.0.0-rc.1', '2.0.0'],
    ['1.2.3+build', '1.2.4'],
  ])('%s is followed by %s', (version, next) => expect(nextPatch(version)).toBe(next));

  test('is tried at the next patch version, and the heading says so', async () => {
    const { underTest, rendered } = await load({}, {}, {}, '1.0.0');
    expect([1, 0].map((age) => /"version":"(.*?)"/.exec(rendered(age, 'default'))[1])).toEqual(['1.0.0', '1.0.1']);
    const { chart: tried, from } = describeCharts(underTest);
    expect(headingOf(tried, from)).toMatch(/^demo 1\.0\.0 \(tried as 1\.0\.1\), from 1\.0\.0/);
    expect(tried.digest).toBe(from.digest);
  });

  test.each([
    ['auto', undefined],
    ['local', '1.0.1'],
  ])('whose image has that version, under cluster %s', async (cluster, triedAs) => {
    const files = app({}, pod('    []', 'app:{{ .Chart.Version }}'));
    expect((await load(files, files, { cluster }, '1.0.0')).underTest.versions[0].triedAs).toBe(triedAs);
  });
});

test('a chart with no CRD has its storage mode, and its old releases', async () => {
  const stored = (name) => app({ persistence: { enabled: false } }, onlyIf('.Values.persistence.enabled', claim(name)));
  const history = folder(chart('.', stored('first'), { version: '0.9.0' }));
  const { ids } = await load(stored('data'), undefined, { history: [history], manager: ['helm'] });
  expect(ids('storage')).toEqual(
    ['upgrade', 'upgrade-chain', 'upgrade-skip/0.9.0'].map((end) => `storage/helm:default/${end}`),
  );
});
