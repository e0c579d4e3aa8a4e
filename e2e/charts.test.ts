import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { chart, crd, job, KEEP, onCrds, WIDGETS } from '../test/support/charts.ts';
import { folder, start } from '../test/support/cli.ts';
import { stage } from './cases.ts';
import { alone, helm, kept, summary, upgrade } from './chart-runs.ts';
import { run } from './shared-planes.ts';

describe.concurrent('what a chart can do', () => {
  test.each([
    [true, 'no-job', 'note needs-manual-step'],
    [false, 'default', 'error operation-failed'],
  ])(
    'where a Job that upgrades CRDs has the default %s, a new field that is refused in mode %s is a %s',
    { tags: 'slow' },
    async (on, mode, finding) => {
      const files = (field) => ({
        'values.yaml': { upgradeCrds: on },
        'crds/crd.yaml': crd({ fields: { size: { type: 'integer' }, [field]: { type: 'integer' } } }),
        'templates/job.yaml': `{{- if .Values.upgradeCrds }}\n${job('crds', 'pre-install,pre-upgrade', { rules: onCrds('create') })}{{- end }}`,
        'templates/own.yaml': {
          apiVersion: 'example.com/v1',
          kind: 'Widget',
          metadata: { name: 'own' },
          spec: { [field]: 1 },
        },
      });
      const result = await upgrade(files('size'), files('added'), `--mode=${mode}`);
      expect(summary(result), result.all).toEqual([finding]);
    },
  );

  test.each([
    [true, 'no-job', 'note'],
    [false, 'default', 'warning'],
  ])(
    'where a Job that upgrades CRDs has the default %s, a stale one in mode %s is a %s',
    { tags: 'slow' },
    async (on, mode, severity) => {
      const files = (fields) => ({
        'values.yaml': { upgradeCrds: on },
        'crds/crd.yaml': crd({ fields }),
        'templates/job.yaml': `{{- if .Values.upgradeCrds }}\n${job('crds', 'pre-install,pre-upgrade', { rules: onCrds('create') })}{{- end }}`,
      });
      const text = { type: 'string' };
      const result = await upgrade(files({ a: text }), files({ a: text, b: text }), `--mode=${mode}`);
      expect(summary(result), result.all).toEqual([`${severity} crd-stale`]);
    },
  );

  test('a lost field is seen on a generated sample, a refused value is only a warning, and status counts too', async () => {
    const text = { type: 'string' };
    const withStatus = (fields, status) => {
      const files = kept({
        fields,
        'x-kubernetes-validations': [{ rule: 'has(self.a) != has(self.b)', message: 'a or b' }],
      });
      files['templates/crd.yaml'].spec.versions[0].schema.openAPIV3Schema.properties.status = {
        type: 'object',
        properties: status,
      };
      return files;
    };
    const list = (properties) => ({ type: 'array', items: { type: 'object', properties } });
    const result = await upgrade(
      withStatus({ a: text, b: text, level: text, ports: list({ name: text, old: text }) }, { gone: text }),
      withStatus({ a: text, b: text, level: { ...text, enum: ['low'] }, ports: list({ name: text }) }, {}),
    );
    expect(summary(result)).toEqual([
      'error sample-damaged spec.ports[*].old status.gone',
      'warning breaking-change spec.level',
    ]);
  });

  test('a kept CRD that follows its owner is lost, however late the garbage collector comes', {
    tags: 'slow',
  }, async () => {
    const owner = { apiVersion: 'example.com/v1', kind: 'Owner', metadata: { name: 'main' } };
    const ownerCrd = { 'crds/owner.yaml': crd({ kind: 'Owner', spec: { scope: 'Cluster' } }) };
    const owned = crd({ annotations: KEEP });
    const uid = '{{ dig "metadata" "uid" "none" (lookup "example.com/v1" "Owner" "" "main") }}';
    owned.metadata.ownerReferences = [{ apiVersion: owner.apiVersion, kind: owner.kind, name: 'main', uid }];
    const next = { ...ownerCrd, 'templates/crd.yaml': dump(owned, { lineWidth: -1 }) };
    const old = { ...ownerCrd, ...kept(), 'templates/owner.yaml': owner };
    const [dropped, retained] = await Promise.all([
      upgrade(old, next),
      upgrade(old, { ...next, 'templates/owner.yaml': owner }),
    ]);
    expect(dropped.report.findings).toMatchObject([
      { rule: 'crd-deleted', crds: [WIDGETS], remedy: expect.stringContaining('owner references') },
      { rule: 'resource-dropped' },
    ]);
    expect(summary(retained)).toEqual([]);
  });

  test('a hook that only an upgrade renders is completed too', async () => {
    const hook = `{{- if .Release.IsUpgrade }}\n${job('migrate', 'pre-upgrade')}{{- end }}`;
    const { report } = await alone({ ...kept(), 'templates/migrate.yaml': hook }, ...helm('repeat'));
    expect(report.trials).toMatchObject([{ verdict: 'pass', steps: [{}, { notExecuted: ['Job migrate'] }] }]);
  });

  test('a loss in a step that fails stands, although a remedy could not be tried', async () => {
    const hook = {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: 'portless', annotations: { 'helm.sh/hook': 'post-upgrade' } },
    };
    const config = folder({
      'c.yaml': { managers: { helm: { policies: { default: {}, odd: { upgradeFlags: ['--no-such-flag'] } } } } },
    });
    const dir = folder({
      ...chart('from', { 'templates/w.yaml': crd() }),
      ...chart('to', { 'templates/hook.yaml': hook }),
    });
    const result = await run([
      `${dir}/to`,
      `--from=${dir}/from`,
      `--config=${config}/c.yaml`,
      '--trial=default/helm:default/upgrade',
      '--allow-inconclusive',
    ]);
    expect([result.exitCode, result.rules('error'), result.report.trials[0].reason]).toEqual([
      1,
      ['crd-deleted'],
      expect.stringContaining('unknown flag'),
    ]);
  });

  test('what depends on a pod is inconclusive', async () => {
    const byJob = await alone(
      { 'templates/job.yaml': job('install-crds', 'pre-install', { rules: onCrds('create') }) },
      ...helm('install'),
    );
    expect(byJob).toMatchObject({
      exitCode: 3,
      report: {
        verdict: 'inconclusive',
        trials: [{ outcome: null, reason: expect.stringContaining('Run it on kind') }],
      },
    });

    const [v1] = crd().spec.versions;
    const conversion = {
      strategy: 'Webhook',
      webhook: {
        conversionReviewVersions: ['v1'],
        clientConfig: { service: { name: 'convert', namespace: 'seatrial' } },
      },
    };
    const moved = await upgrade(
      kept(),
      kept({
        spec: {
          conversion,
          versions: [
            { ...v1, storage: false },
            { ...v1, name: 'v2' },
          ],
        },
      }),
      '--allow-inconclusive',
    );
    expect(moved).toMatchObject({
      exitCode: 0,
      report: { trials: [{ verdict: 'inconclusive', reason: expect.stringContaining('conversion webhook') }] },
    });
  });

  test('a previous chart that cannot be installed is no finding, unless this one fails alike', {
    tags: 'slow',
  }, async () => {
    const broken = { 'templates/bad.yaml': { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'NOT_A_NAME' } } };
    expect(await upgrade({ ...kept(), ...broken }, kept())).toMatchObject({ exitCode: 3, report: { findings: [] } });
    expect(await upgrade(broken, { ...kept(), ...broken })).toMatchObject({
      exitCode: 1,
      report: { findings: [{ rule: 'operation-failed' }], trials: [{ outcome: null }] },
    });
  });

  test("another project's namespace is made, and its kind gets a stand-in unless a prerequisite brings it", {
    tags: 'slow',
  }, async () => {
    const files = {
      ...kept(),
      'templates/c.yaml': {
        apiVersion: 'certs.example.org/v1',
        kind: 'Certificate',
        metadata: { name: 'c', namespace: 'elsewhere' },
      },
    };
    const real = crd({ kind: 'Certificate', spec: { group: 'certs.example.org' } });
    real.metadata.name = 'certificates.certs.example.org';
    expect(summary(await alone(files, ...helm('uninstall')))).toEqual(['note stand-in-crd']);
    const provided = await alone(
      files,
      ...helm('uninstall'),
      `--prerequisites=${folder(chart('.', { 'crds/c.yaml': real }, { name: 'certs' }))}`,
    );
    expect(summary(provided)).toEqual([]);
    expect(Object.keys(provided.report.trials[0].outcome.crds)).toEqual([WIDGETS]);
  });

  test('a companion chart is upgraded first and outlives the release; turning keep off is only a note', {
    tags: 'slow',
  }, async () => {
    const template = `{{- if .Values.crds.enabled }}\n${dump(crd()).replace('metadata:\n', 'metadata:\n  annotations: {{ if .Values.crds.keep }}{helm.sh/resource-policy: keep}{{ end }}\n')}{{- end }}`;
    const version = (dir, fields) => ({
      ...chart(`${dir}/demo`, {
        'values.yaml': { crds: { enabled: true, keep: true } },
        'templates/crd.yaml': template,
      }),
      ...chart(`${dir}/demo-crds`, { 'templates/crd.yaml': crd({ fields }) }, { name: 'demo-crds' }),
    });
    const dir = folder({ ...version('from', {}), ...version('to') });
    const result = await run([
      `${dir}/to/demo`,
      `--from=${dir}/from/demo`,
      '--mode=companion',
      '--mode=templates-no-keep',
      ...helm('upgrade', 'uninstall'),
    ]);
    expect(result.report.trials.map(({ outcome }) => outcome.crds[WIDGETS])).toEqual([
      'unchanged',
      'deleted',
      'updated',
      'unchanged',
    ]);
    expect(summary(result)).toEqual(['note crd-deleted']);
  });

  test('Helm 4 upgrades a release that Helm 3 installed client-side, and so meets no conflict', {
    tags: 'slow',
  }, async () => {
    const args = [...stage('crds-dir-to-templates', folder()), ...helm('upgrade'), '--from-helm-version=3'];
    expect((await run(args)).report.findings).toMatchObject([
      { severity: 'error', tried: [{ remedy: '--take-ownership', worked: true }] },
    ]);
  });

  test('remedies are tried alone, and then combined', { tags: 'slow' }, async () => {
    const old = { 'crds/w.yaml': crd({ fields: {} }) };
    const dir = folder({
      ...chart('from', { 'values.yaml': {}, ...old }),
      ...chart('to', kept(), { version: '2.0.0' }),
      'pre.yaml': crd({ fields: {} }),
    });
    const { report } = await run([
      `${dir}/to`,
      `--from=${dir}/from`,
      `--prerequisites=${dir}/pre.yaml`,
      ...helm('upgrade'),
    ]);
    expect(report.findings[0].tried).toEqual([
      { remedy: '--take-ownership', worked: false },
      { remedy: '--force-conflicts', worked: false },
      { remedy: '--take-ownership --force-conflicts', worked: true },
    ]);
  });

  test('no secret reaches a report, even when an error quotes it', async () => {
    const leak =
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: x\n  labels: {a: "{{ .Values.token }} in-a-secret!"}\n';
    const secret = {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 's' },
      stringData: { password: 'in-a-secret' },
    };
    const files = {
      ...kept(),
      'templates/leak.yaml': leak,
      'templates/secret.yaml': secret,
      'templates/NOTES.txt': '{{ .Values.token }}',
    };
    const dir = folder();
    const { all, exitCode } = await start([
      'run',
      folder(chart('.', files)),
      '--from=none',
      '--cluster=local',
      `--report-dir=${dir}`,
      ...helm('install'),
      '--set=token=on-the-command-line',
    ]);
    expect(exitCode).toBe(1);
    const everything = [all, ...readdirSync(dir).map((name) => readFileSync(join(dir, name), 'utf8'))].join();
    expect(everything).toContain('*** ***!');
    expect(everything).not.toMatch(/in-a-secret|on-the-command-line|seatrial-run-/);
  });
});
