import { withLines } from '../chart/annotate.ts';
import { findHazards } from '../chart/hazards.ts';
import { parseFlags, resolveSettings } from '../config/settings.ts';
import { groupBy, leaves } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import type { CrdChange } from '../model/finding.ts';
import { count } from '../model/words.ts';
import { failsGate } from '../report/conclude.ts';
import { describeChart, describeModes } from '../report/describe.ts';
import { masker, redact, renderedSecrets, setSecrets } from '../report/redact.ts';
import type { ReportMode } from '../report/schema.ts';
import { findingText, paragraph, type Screen } from '../report/terminal.ts';
import { describeMode } from '../report/wording.ts';
import { Programs } from '../tools/programs.ts';
import { Workspace } from '../tools/workspace.ts';
import { applyAccepts } from '../verdict/accept.ts';
import { chartHits, crdChangesOf } from '../verdict/chart-rules.ts';
import { toFindings } from '../verdict/findings.ts';
import { type Command, json, onlyChart } from './command.ts';
import { studyChart } from './prepare.ts';

function modeText(screen: Screen, mode: ReportMode): string {
  const values = leaves(mode.values).map(([path, value]) => `${path.join('.')}=${JSON.stringify(value)}`);
  return paragraph(
    screen,
    `mode ${mode.name}: `,
    `${describeMode(mode)}${values.length > 0 ? ` (${values.join(', ')})` : ''}`,
  );
}

function changesText(screen: Screen, crd: string, changes: CrdChange[]): string {
  const telling = changes.filter(({ change }) => change !== 'description-changed');
  const lines = telling.map(({ message, breaking }) => paragraph(screen, breaking ? '  ! ' : '    ', message));
  if (telling.length < changes.length)
    lines.push(`    ${count(changes.length - telling.length, 'description')} changed.`);
  return [paragraph(screen, '', crd), ...lines].join('\n');
}

export const inspect: Command = async (operands, given, context) => {
  const { format = 'text' } = parseFlags(given);
  if (format === 'github-matrix') throw new BadInput('format: expected one of text, json; found "github-matrix"');
  const settings = await resolveSettings(onlyChart(operands), given);
  await using workspace = await Workspace.open(context);
  const { subject, renderer, searchRenders } = await studyChart(workspace, new Programs(workspace), settings);
  const crdChanges = crdChangesOf(subject);
  const { hits } = applyAccepts(
    settings.accept,
    [...chartHits(subject, crdChanges), ...(await findHazards(renderer, subject))],
    new Map(),
  );
  const mask = masker([...setSecrets(settings), ...renderedSecrets(subject)]);
  const findings = toFindings(redact(await withLines(subject.chart, hits), mask), [], () => []);
  const { modes } = redact({ modes: describeModes(subject) }, mask);
  const { chart, previous } = subject;
  const { screen } = context;
  const text = [
    paragraph(
      screen,
      '',
      `${chart.name} ${chart.version}${previous ? `, from ${previous.version} (${previous.source})` : ''}`,
    ),
    modes.map((mode) => modeText(screen, mode)).join('\n'),
    ...[...groupBy(crdChanges, ({ crd }) => crd)].map(([crd, changes]) => changesText(screen, crd, changes)),
    ...(previous && crdChanges.length === 0 ? ['No CRD has changed.'] : []),
    ...findings.map((finding) => findingText(screen, finding)),
  ].join('\n\n');
  const facts = {
    chart: describeChart(chart),
    from: previous && describeChart(previous),
    modes,
    searchRenders,
    findings,
    crdChanges,
  };
  await context.present({
    exitStatus: Number(failsGate(findings, settings)),
    ...(format === 'json' ? json(facts) : { text }),
    findings,
    chartFolder: chart.origin,
  });
};
