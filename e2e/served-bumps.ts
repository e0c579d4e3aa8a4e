// What the tests of `check` share: charts on a loopback repository, and a repository that bumps one of them.
import { afterAll, beforeAll } from 'vitest';
import { hostCharts } from '../test/support/chart-host.ts';
import { KINDS, object } from '../test/support/gitops.ts';
import { CHARTS, changing, resource, widgets } from './bumps.ts';
import { check } from './shared-planes.ts';

export const claim = (name) =>
  object('v1', 'PersistentVolumeClaim', name, undefined, {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  });
export const red = (spec = { color: 'red' }, version = 'v1') => ({
  'apps/red.yaml': resource('Widget', 'red', spec, version),
});
export const checked = (before, after, options) => check(changing(before, after), { base: 'HEAD~', ...options });
export const finding = (report, rule) => report.findings.find((own) => own.rule === rule);
export const worked = (report, rule) =>
  finding(report, rule).tried.flatMap(({ remedy, worked: did }) => (did ? remedy : []));

/** Serves these charts, beside the usual ones, while the file's tests run. */
export function serving(charts) {
  const host = {};
  beforeAll(async () => {
    Object.assign(
      host,
      await hostCharts({
        ...CHARTS,
        data: [
          widgets('1.0.0', { 'templates/c.yaml': claim('data') }),
          widgets('2.0.0', { 'templates/c.yaml': claim('store') }),
        ],
        ...charts,
      }),
    );
  });
  afterAll(() => host.stop());
  const at = (kind, source, version, more) =>
    KINDS[kind]({ url: `${host.url}/${source}`, chart: 'widgets', version, ...more });
  const bump = (kind, source, more, files = red()) =>
    checked({ ...files, ...at(kind, source, '1.0.0', more) }, { ...files, ...at(kind, source, '2.0.0', more) });
  return { host, at, bump };
}
