import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/seatrial.ts';
import { mergeReports } from '../../src/report/merge.ts';
import { migrated } from '../../src/report/migrate.ts';
import { reportSchema } from '../../src/report/schema.ts';

/** Files as released versions wrote them. They are never edited: every later version must open them. */
export const STORED = join(ROOT, 'test/stored');

export const storedJson = () => JSON.parse(readFileSync(join(STORED, 'report-1.json'), 'utf8'));

/** In today's form. */
export const storedReport = () => reportSchema.parse(migrated(storedJson()));

/** The reports as legs of a matrix, each by the Helm version that it is put under. */
export function asLegs(byHelm, given = {}) {
  const parts = Object.entries(byHelm).map(([helm, report]) => ({
    file: helm,
    report: { ...report, environment: { ...report.environment, helm } },
  }));
  return mergeReports(parts, given);
}

const HOSTILE =
  '<script>alert(1)</script><img src=x onerror=alert(1)> ]]> [a](https://x.invalid) www.x.invalid @octocat | `x` **b**\n# h\r::error::x ##[group]y \u001b[2J\u0000';

/** A report in which every text that a chart can reach is hostile. */
export function hostileReport() {
  const report = storedReport();
  report.summary = report.chart.name = report.chart.source = HOSTILE;
  report.modes[0].values = { [HOSTILE]: HOSTILE };
  for (const finding of report.findings) {
    Object.assign(finding, { message: HOSTILE, details: [HOSTILE], file: HOSTILE, command: HOSTILE, crds: [HOSTILE] });
    for (const hit of finding.hits)
      Object.assign(hit, {
        crd: HOSTILE,
        file: HOSTILE,
        detail: HOSTILE,
        path: undefined,
        tried: [{ remedy: HOSTILE, worked: true }],
      });
  }
  const fenced = `\n\`\`\`\n${HOSTILE}`;
  const change = {
    kind: HOSTILE,
    name: fenced,
    crd: HOSTILE,
    sample: true,
    fate: 'deleted',
    paths: [],
    diff: [fenced],
  };
  const remedies = [{ remedy: HOSTILE, worked: true, commands: [], forUsers: [fenced] }];
  for (const trial of report.trials) {
    trial.reason = HOSTILE;
    for (const step of trial.steps)
      Object.assign(step, {
        commands: [{ command: HOSTILE, output: HOSTILE }],
        crdChanges: [HOSTILE],
        changes: [change],
        remedies,
      });
  }
  return report;
}
