import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { chart, crd, job, KEEP, onCrds, WIDGETS, when } from '../test/support/charts.ts';
import { folder, start } from '../test/support/cli.ts';
import { stage } from './cases.ts';
import { run } from './shared-planes.ts';

const kept = (options) => ({ 'templates/crd.yaml': crd({ annotations: KEEP, ...options }) });
const helm = (...scenarios) => ['--manager=helm', ...scenarios.map((name) => `--scenario=${name}`)];
const alone = (files, ...args) => run([folder(chart('.', files)), '--from=none', ...args]);
function upgrade(old, next, ...args) {
  const dir = folder({ ...chart('from', old), ...chart('to', next, { version: '2.0.0' }) });
  return run([`${dir}/to`, `--from=${dir}/from`, ...helm('upgrade'), ...args]);
}
const summary = ({ report }) =>
  report.findings.map(({ severity, rule, hits }) =>
    [severity, rule, ...new Set(hits.flatMap(({ path }) => path ?? []))].join(' '),
  );

describe.concurrent('what a chart can do', () => {
  test('an optional CRD whose keep is off by default has not had it turned off', async () => {
    const keep =
      '  annotations:\n    a: b\n    {{- if .Values.keepCrds }}\n    helm.sh/resource-policy: keep\n    {{- end }}\n';
    const template = (condition, kind) => when(condition, crd({ kind })).replace('metadata:\n', `metadata:\n${keep}`);
    const files = {
      'values.yaml': { keepCrds: null, crds: { gadgets: false } },
      'templates/widgets.yaml': template('true', 'Widget'),
      'templates/gadgets.yaml': template('.Values.crds.gadgets', 'Gadget'),
    };
    const { report, all } = await alone(files, ...helm('uninstall'));
    const deleted = report.findings.filter(({ rule }) => rule === 'crd-deleted');
    expect(
      deleted.map(({ severity, crds }) => [severity, crds]),
      all,
    ).toEqual([['error', ['gadgets.example.com', WIDGETS]]]);
    expect(
      report.modes.some(({ crds }) => crds.length === 2 && crds.every((entry) => entry.keep)),
      all,
    ).toBe(true);
  });

  test('an object that reads .Release.IsUpgrade is steady, unless it also holds something that is not', async () => {
    const holding = (name, value) => ({
      [`templates/${name}.yaml`]: `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}, data: {a: "${value}"}}\n`,
    });
    const upgrading = '{{ .Release.IsUpgrade }}';
    const files = {
      ...holding('once', upgrading),
      'templates/later.yaml': when('not .Release.IsInstall', {
        apiVersion: 'v1',
        kind: 'ConfigMap',
        metadata: { name: 'later' },
      }),
      ...holding('revision', `${upgrading} {{ .Release.Revision }}`),
      ...holding('random', '{{ if .Release.IsUpgrade }}{{ randAlpha 20 }}{{ end }}'),
      ...holding('time', `${upgrading} {{ now }}`),
    };
    const { report, all } = await alone(files, ...helm('repeat'));
    const { details } = report.findings.find(({ rule }) => rule === 'not-deterministic');
    expect(details, all).toEqual(['ConfigMap random', 'ConfigMap revision', 'ConfigMap time']);
  });

  test.each([
    [true, 'no-job', 'note'],
    [false, 'default', 'warning'],
  ])(
    'where a Job that upgrades CRDs has the default %s, a stale one in mode %s is a %s',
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

  test('a chart of CRDs that lacks keep is blamed for the loss, and not the pods', async () => {
    const dir = folder({
      ...chart('demo', {
        'values.yaml': { crds: true },
        'templates/crd.yaml': when('.Values.crds', crd({ annotations: KEEP })),
      }),
      ...chart('demo-crds', { 'templates/crd.yaml': crd() }, { name: 'demo-crds' }),
    });
    const { report, all } = await run([`${dir}/demo`, '--from=none', '--mode=default', ...helm('switch-mode')]);
    const errors = report.findings.filter(({ severity }) => severity === 'error');
    expect(errors, all).toMatchObject([
      { cause: 'companion-lacks-keep', remedy: expect.stringContaining('demo-crds') },
    ]);
  });

  test('mending a CRD that the API server refused is no breaking change', async () => {
    const typed = (type) => ({ 'crds/crd.yaml': crd({ fields: { name: { type, default: 'a' } } }) });
    const result = await upgrade(typed('object'), typed('string'));
    expect([summary(result), result.report.verdict], result.all).toEqual([[], 'inconclusive']);
  });

  test('a Deployment that turns to Recreate cannot be upgraded, and the strategy that is advised can', async () => {
    const labels = { app: 'a' };
    const template = { metadata: { labels }, spec: { containers: [{ name: 'a', image: 'a' }] } };
    const deployment = (strategy) => ({
      'templates/deployment.yaml': {
        apiVersion: 'apps/v1',
        kind: 'Deployment',
        metadata: { name: 'a' },
        spec: { selector: { matchLabels: labels }, template, ...(strategy && { strategy }) },
      },
    });
    const { report, all } = await upgrade(deployment(), deployment({ type: 'Recreate' }));
    expect(report.findings[0].remedy, all).toContain('keep RollingUpdate: maxSurge: 0 with maxUnavailable: 100%');
    const advised = deployment({ type: 'RollingUpdate', rollingUpdate: { maxSurge: 0, maxUnavailable: '100%' } });
    expect(summary(await upgrade(deployment(), advised))).toEqual(['note no-crds']);
  });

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

  test('a removed field is one finding, whatever else the trial does', async () => {
    const files = (fields) => ({
      'values.yaml': { installCRDs: true },
      'templates/crd.yaml': when('.Values.installCRDs', crd({ annotations: KEEP, fields })),
    });
    const result = await upgrade(
      files({ old: { type: 'string' } }),
      files({}),
      '--mode=crds-off',
      ...helm('rollback', 'upgrade-switch'),
    );
    expect(summary(result)).toEqual(['error sample-damaged spec.old', 'note needs-manual-step']);
  });

  test('a namespace that the chart renders takes its resources with it', async () => {
    const namespace = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'tenants' } };
    expect(summary(await alone({ ...kept(), 'templates/namespace.yaml': namespace }, ...helm('reinstall')))).toEqual([
      'error sample-deleted',
      'note data-removed',
    ]);
  });

  test('a kept CRD that follows its owner is lost, however late the garbage collector comes', async () => {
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

  test('a hook that was not run is named, and is a warning if it may delete CRDs', async () => {
    const hooks = {
      'templates/greet.yaml': job('greet', 'post-install'),
      'templates/purge.yaml': job('purge', 'pre-delete', { rules: onCrds('delete') }),
    };
    const { report } = await alone({ ...kept(), ...hooks }, ...helm('uninstall'), '--manager=argocd:server-side');
    expect(report.findings).toMatchObject([
      { rule: 'hook-not-run', severity: 'warning', details: ['Job purge'], file: 'templates/purge.yaml' },
    ]);
    for (const { steps } of report.trials)
      expect(steps.map(({ notExecuted }) => notExecuted)).toEqual([['Job greet'], ['Job purge']]);
  });

  test('a hook that only an upgrade renders is completed too', async () => {
    const hook = `{{- if .Release.IsUpgrade }}\n${job('migrate', 'pre-upgrade')}{{- end }}`;
    const { report } = await alone({ ...kept(), 'templates/migrate.yaml': hook }, ...helm('repeat'));
    expect(report.trials).toMatchObject([{ verdict: 'pass', steps: [{}, { notExecuted: ['Job migrate'] }] }]);
  });

  test('a CRD that is too large for a default etcd fails here too', async () => {
    const { report } = await alone({ 'crds/w.yaml': crd({ description: 'x'.repeat(1_700_000) }) }, ...helm('install'));
    expect(report.findings).toMatchObject([{ severity: 'error', cause: 'object-too-large' }]);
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

  test("a kind of Kubernetes' own that this version lacks gets no stand-in", async () => {
    const migration = {
      apiVersion: 'storagemigration.k8s.io/v1alpha1',
      kind: 'StorageVersionMigration',
      metadata: { name: 'm' },
    };
    expect(summary(await alone({ 'templates/m.yaml': migration }, ...helm('install')))).toEqual([
      'error operation-failed',
      'note no-crds',
    ]);
  });

  test('one mistake is one finding, however each manager words its error', async () => {
    const files = {
      ...kept(),
      'templates/bad.yaml': { apiVersion: 'v1', kind: 'Service', metadata: { name: 'portless' } },
    };
    const { report } = await alone(files, '--scenario=install');
    expect(report.findings.map(({ message, trials }) => [message, trials.length])).toEqual([
      ['An operation fails: spec.ports: Required value', 10],
    ]);
  });

  test('a previous chart that cannot be installed is no finding, unless this one fails alike', async () => {
    const broken = { 'templates/bad.yaml': { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'NOT_A_NAME' } } };
    expect(await upgrade({ ...kept(), ...broken }, kept())).toMatchObject({ exitCode: 3, report: { findings: [] } });
    expect(await upgrade(broken, { ...kept(), ...broken })).toMatchObject({
      exitCode: 1,
      report: { findings: [{ rule: 'operation-failed' }], trials: [{ outcome: null }] },
    });
  });

  test("another project's namespace is made, and its kind gets a stand-in unless a prerequisite brings it", async () => {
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

  test('a companion chart is upgraded first and outlives the release; turning keep off is only a note', async () => {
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

  test('a CRD that is lost in a switch to the companion chart is not blamed on the new version', async () => {
    const version = (dir, number) => ({
      ...chart(
        `${dir}/demo`,
        { 'values.yaml': { crds: true }, 'templates/crd.yaml': when('.Values.crds', crd()) },
        { version: number },
      ),
      ...chart(`${dir}/demo-crds`, { 'templates/crd.yaml': crd() }, { name: 'demo-crds' }),
    });
    const dir = folder({ ...version('from', '1.0.0'), ...version('to', '2.0.0') });
    const trial = '--trial=default/helm:default/upgrade-switch/companion';
    const { report, all } = await run([`${dir}/to/demo`, `--from=${dir}/from/demo`, trial]);
    expect(
      report.findings.map(({ cause }) => cause),
      all,
    ).toEqual(['not-kept']);
  });

  test('a resource that sets a field which only the new crds/ has is cured by applying the CRDs', async () => {
    const version = (field) => ({
      'crds/crd.yaml': crd({ fields: { size: { type: 'integer' }, [field]: { type: 'integer' } } }),
      'templates/own.yaml': {
        apiVersion: 'example.com/v1',
        kind: 'Widget',
        metadata: { name: 'own' },
        spec: { [field]: 1 },
      },
    });
    const { report, all } = await upgrade(version('size'), version('added'));
    expect(report.findings[0].remedy, all).toMatch(/^Tell Helm users to run "kubectl apply .* and then upgrade\.$/);
  });

  test('a CRD that is both in crds/ and in a template is named as the reason that an install fails', async () => {
    const { report, all } = await alone({ 'crds/crd.yaml': crd(), ...kept() }, ...helm('install'));
    expect(report.findings[0].message, all).toContain('both in crds/ and in a template');
  });

  test('a CRD that leaves crds/ stays on the cluster, and is a warning that says so', async () => {
    const { report, all } = await upgrade({ ...kept(), 'crds/gadgets.yaml': crd({ kind: 'Gadget' }) }, kept());
    expect(report.findings, all).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('drops a CRD') },
    ]);
  });

  test('a CRD in crds/ that changes only its descriptions is no warning', async () => {
    const described = (description) => ({ 'crds/crd.yaml': crd({ description }) });
    expect(summary(await upgrade(described('Old.'), described('New.')))).toEqual(['note crd-stale']);
  });

  test('a mode that only turns a dependency on, and cannot be installed, is skipped', async () => {
    const dir = folder({
      ...chart(
        '.',
        { ...kept(), 'values.yaml': { extra: { enabled: false } } },
        { dependencies: [{ name: 'extra', version: '1.0.0', condition: 'extra.enabled' }] },
      ),
      ...chart(
        'charts/extra',
        {
          'crds/g.yaml': crd({ kind: 'Gadget' }),
          'templates/bad.yaml': when('true', { apiVersion: 'v1', kind: 'Service', metadata: { name: 'portless' } }),
        },
        { name: 'extra' },
      ),
    });
    const result = await run([dir, '--from=none', ...helm('uninstall', 'switch-mode')]);
    expect(result.report.trials.map(({ verdict }) => verdict)).toEqual(['pass', 'skipped', 'skipped', 'skipped']);
    expect(summary(result)).toEqual(['note mode-skipped']);
  });

  test('Helm 4 upgrades a release that Helm 3 installed client-side, and so meets no conflict', async () => {
    const args = [...stage('crds-dir-to-templates', folder()), ...helm('upgrade'), '--from-helm-version=3'];
    expect((await run(args)).report.findings).toMatchObject([
      { severity: 'error', tried: [{ remedy: '--take-ownership', worked: true }] },
    ]);
  });

  test('remedies are tried alone, and then combined', async () => {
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

  test.each([
    ["a webhook's certificate", '{{ $crt }}', 'note data-removed'],
    ['a certificate that no webhook is trusted by', '""', 'error data-lost'],
  ])('%s, when the chart stops generating it', async (_name, caBundle, finding) => {
    const template = `{{- $old := (lookup "v1" "Secret" .Release.Namespace "tls").data | default dict }}
{{- $crt := get $old "tls.crt" | default (b64enc (genCA "demo" 1).Cert) }}
{apiVersion: v1, kind: Secret, metadata: {name: tls}, data: {tls.crt: {{ $crt }} }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: demo}
webhooks:
  - name: check.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {name: check, namespace: seatrial}, caBundle: ${caBundle} }
`;
    expect(summary(await upgrade({ ...kept(), 'templates/tls.yaml': template }, kept()))).toEqual([
      `${finding} tls.crt`,
    ]);
  });

  test.each([
    ['goes too', false, 'note data-removed'],
    ['stays', true, 'error data-lost'],
  ])('a generated certificate that is dropped, when its Service %s', async (_name, stays, finding) => {
    const secret = `{{- $old := (lookup "v1" "Secret" .Release.Namespace "tls").data | default dict }}
{{- $crt := get $old "tls.crt" | default (b64enc (genSelfSignedCert "demo" nil (list "api.seatrial.svc") 1).Cert) }}
{apiVersion: v1, kind: Secret, metadata: {name: tls}, data: {tls.crt: {{ $crt }} }}`;
    const service = {
      'templates/service.yaml': {
        apiVersion: 'v1',
        kind: 'Service',
        metadata: { name: 'api' },
        spec: { ports: [{ port: 443 }] },
      },
    };
    const result = await upgrade(
      { ...kept(), ...service, 'templates/tls.yaml': secret },
      { ...kept(), ...(stays && service) },
    );
    expect(summary(result)).toEqual([`${finding} tls.crt`]);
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
