import { chart, crd, KEEP } from '../test/support/charts.ts';
import { folder } from '../test/support/cli.ts';
import { run } from './shared-planes.ts';

export const kept = (options) => ({ 'templates/crd.yaml': crd({ annotations: KEEP, ...options }) });
export const helm = (...scenarios) => ['--manager=helm', ...scenarios.map((name) => `--scenario=${name}`)];
export const alone = (files, ...args) => run([folder(chart('.', files)), '--from=none', ...args]);
export function upgrade(old, next, ...args) {
  const dir = folder({ ...chart('from', old), ...chart('to', next, { version: '2.0.0' }) });
  return run([`${dir}/to`, `--from=${dir}/from`, ...helm('upgrade'), ...args]);
}
export const summary = ({ report }) =>
  report.findings.map(({ severity, rule, hits }) =>
    [severity, rule, ...new Set(hits.flatMap(({ path }) => path ?? []))].join(' '),
  );
