// Secrets that the command line or a real Helm would quote back.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, fix, inspect, plan } from '../src/index.ts';
import { hostCharts } from './support/chart-host.ts';
import { chart } from './support/charts.ts';
import { commit, folder, start, write } from './support/cli.ts';
import { chartSpec, documents, fluxKustomization, fluxSource, helmRelease, object } from './support/gitops.ts';
import { decoded, HEAD, TAIL } from './support/secrets.ts';

test('a misspelled flag is named without its value', async () => {
  const { stderr } = await start(['plan', '.', '--sett=a=hunter2']);
  expect(stderr).toContain("unknown option '--sett'");
});

describe('when a chart quotes its values', () => {
  const QUOTING = {
    'templates/a.yaml':
      '{{ range .Values }}{{ fail (print . (toJson $.Values | b64enc) (urlquery $.Values)) }}{{ end }}',
  };

  test.each(Object.entries({ plan, inspect, fix }))(
    'the error of %s holds none of a values file',
    async (command, perform) => {
      const dir = folder({ ...chart('demo', QUOTING), 'v.yaml': { a: `${HEAD}&<${TAIL}` } });
      const options = {
        chart: join(dir, 'demo'),
        from: 'none',
        values: [join(dir, 'v.yaml')],
        ...(command === 'fix' && { cluster: 'local' }),
      };
      const { stack } = await perform(options).catch((error) => error);
      expect(stack).toContain('a.yaml');
      expect(decoded(stack)).not.toMatch(new RegExp(`${HEAD}|${TAIL}`));
    },
  );

  test("no file of check holds a release's values, or the password of its repository", async () => {
    const host = await hostCharts({ all: ['1.0.0', '2.0.0'].map((version) => chart('.', QUOTING, { version })) });
    const files = (version) => ({
      'flux.yaml': fluxKustomization('ops', './ops', { postBuild: { substitute: { B: `${HEAD}-4` } } }),
      'ops/-release.yaml': documents(
        fluxSource('HelmRepository', 'charts', { url: `${host.url.replace('//', `//bob:${HEAD}/%x@`)}/all` }),
        object('v1', 'Secret', 'values', 'ops', { stringData: { 'values.yaml': `c: ${TAIL}<3` } }),
        helmRelease({
          chart: chartSpec('demo', version),
          values: { a: `${HEAD}&1`, b: 'x$' + '{B}', d: 'zqxjv-wkfqz' },
          valuesFrom: [{ kind: 'Secret', name: 'values' }],
        }),
      ),
    });
    const [dir, reportDir] = [write(commit(folder(), files('1.0.0')), files('2.0.0')), folder()];
    await check({ paths: [dir], base: 'HEAD', cluster: 'local', reportDir }).finally(() => host.stop());
    for (const name of readdirSync(reportDir)) {
      const written = readFileSync(join(reportDir, name), 'utf8');
      expect(written).toContain('a.yaml');
      expect(decoded(written)).not.toMatch(new RegExp(`${HEAD}|${TAIL}`, 'i'));
    }
  });
});
