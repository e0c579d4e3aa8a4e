import { describe, expect, test } from 'vitest';
import { chart, crd, job, KEEP, onCrds, WIDGETS, when } from '../../test/support/charts.ts';
import { folder } from '../../test/support/cli.ts';
import { alone, helm, kept, summary, upgrade } from '../chart-runs.ts';
import { run } from '../shared-planes.ts';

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
      ...holding('seconds', '{{ if .Release.IsUpgrade }}{{ now | unixEpoch }}{{ end }}'),
      ...holding('time', `${upgrading} {{ now }}`),
    };
    const { report, all } = await alone(files, ...helm('repeat'));
    const { details } = report.findings.find(({ rule }) => rule === 'not-deterministic');
    expect(details, all).toEqual(['ConfigMap random', 'ConfigMap revision', 'ConfigMap seconds', 'ConfigMap time']);
  });

  test('a generated value that lookup keeps is steady, however it is quoted, and so is its checksum', async () => {
    const secret = `apiVersion: v1
kind: Secret
metadata: {name: admin}
data:
  {{- with lookup "v1" "Secret" .Release.Namespace "admin" }}
  password: {{ .data.password }}
  {{- else }}
  password: {{ randAlpha 30 | b64enc | quote }}
  {{- end }}
`;
    const sum = '{{ include (print .Template.BasePath "/secret.yaml") . | sha256sum }}';
    const files = {
      'templates/secret.yaml': secret,
      'templates/sum.yaml': `{apiVersion: v1, kind: ConfigMap, metadata: {name: sum}, data: {a: '${sum}'}}\n`,
    };
    const { report, all } = await alone(files, ...helm('repeat'));
    expect(
      report.findings.map(({ rule }) => rule),
      all,
    ).not.toContain('not-deterministic');
    expect(
      report.trials.map(({ verdict }) => verdict),
      all,
    ).toEqual(['pass']);
  });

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
    expect(summary(await upgrade(deployment(), advised))).toEqual([]);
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

  test('a CRD that is too large for a default etcd fails here too', async () => {
    const { report } = await alone({ 'crds/w.yaml': crd({ description: 'x'.repeat(1_700_000) }) }, ...helm('install'));
    expect(report.findings).toMatchObject([{ severity: 'error', cause: 'object-too-large' }]);
  });

  test("a kind of Kubernetes' own that this version lacks gets no stand-in", async () => {
    const migration = {
      apiVersion: 'storagemigration.k8s.io/v1alpha1',
      kind: 'StorageVersionMigration',
      metadata: { name: 'm' },
    };
    expect(summary(await alone({ 'templates/m.yaml': migration }, ...helm('install')))).toEqual([
      'error operation-failed',
    ]);
  });

  test('one mistake is one finding, however each manager words its error', async () => {
    const files = {
      ...kept(),
      'templates/bad.yaml': { apiVersion: 'v1', kind: 'Service', metadata: { name: 'portless' } },
    };
    const { report } = await alone(files, '--scenario=install');
    expect(report.findings.map(({ message, trials }) => [message, trials.length])).toEqual([
      ['An operation fails: spec.ports: Required value.', 10],
    ]);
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

  test('a new switch that templates all of crds/ is tried with --skip-crds, as its users must', async () => {
    const files = { 'crds/crd.yaml': crd() };
    const templated = {
      'values.yaml': { crds: false },
      'templates/crd.yaml': when('.Values.crds', crd({ annotations: KEEP })),
    };
    const dir = folder({ ...chart('from', files), ...chart('to', { ...files, ...templated }, { version: '2.0.0' }) });
    const { report, all } = await run([`${dir}/to`, `--from=${dir}/from`, '--manager=helm', '--mode=templates-keep']);
    expect(report.modes.find(({ name }) => name === 'templates-keep').skipCrds).toBe(true);
    expect(report.verdict, all).toBe('pass');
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
    expect(result.report.findings[0].details).toEqual([expect.stringMatching(/^mode with-extra: .*spec\.ports/)]);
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
});
