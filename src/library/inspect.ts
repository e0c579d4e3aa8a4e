import { withLines } from '../chart/annotate.ts';
import { measureChart } from '../chart/measure.ts';
import type { Settings } from '../model/settings.ts';
import { describeCharts } from '../report/describe.ts';
import type { Inspection } from '../report/schema.ts';
import { Programs } from '../tools/programs.ts';
import { type Host, Workspace } from '../tools/workspace.ts';
import { chartCoverage } from '../verdict/coverage.ts';
import { crdChangesOf } from '../verdict/crd-changes.ts';
import { judgeChart } from '../verdict/judge.ts';
import { followValues, loadChart, withoutHistory } from './load.ts';

export async function inspectChart(
  settings: Settings,
  host: Host,
): Promise<{ inspection: Inspection; chartFolder?: string }> {
  await using workspace = await Workspace.open(host);
  const loaded = await loadChart(workspace, new Programs(workspace), withoutHistory(settings));
  await followValues(loaded);
  const { underTest, renderer, searchRenders, secrets } = loaded;
  const [chart] = underTest.versions;
  const { findings, exitStatus } = judgeChart(
    underTest,
    await measureChart(renderer, underTest).catch(secrets.rethrow),
    settings,
  );
  const inspection = {
    ...describeCharts(underTest),
    gate: { failOn: settings.failOn, allowInconclusive: settings.allowInconclusive, exitStatus },
    searchRenders,
    findings: await withLines(chart, findings),
    crdChanges: crdChangesOf(underTest),
    coverage: chartCoverage(underTest),
  };
  return { inspection: secrets.mask(inspection), chartFolder: chart.origin };
}
