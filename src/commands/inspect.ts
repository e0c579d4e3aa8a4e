import { parseFlags, resolveSettings } from '../config/settings.ts';
import { inspectChart } from '../library/inspect.ts';
import { groupBy, leaves } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import type { CrdChange } from '../model/outcome.ts';
import { count } from '../model/words.ts';
import type { ReportMode } from '../report/schema.ts';
import { factsText, findingText, paragraph, type Screen, wrapped } from '../report/terminal.ts';
import { coverageFacts, describeMode, headingOf } from '../report/wording.ts';
import { comparedAllCrds } from '../verdict/finding.ts';
import { type Command, json, onlyChart } from './command.ts';

function modeText(screen: Screen, mode: ReportMode): string {
  const values = leaves(mode.values).map(([path, value]) => `${path.join('.')}=${JSON.stringify(value)}`);
  const text = `mode ${mode.name}: ${describeMode(mode)}${values.length > 0 ? ` (${values.join(', ')})` : ''}`;
  return wrapped(screen, text);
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
  const { inspection, chartFolder } = await inspectChart(settings, context);
  const { chart, from: previous, modes, crdChanges, findings, gate } = inspection;
  const { screen } = context;
  const moves = findings.filter(({ rule }) => rule === 'crd-dropped' || rule === 'crd-moved');
  // Those who still get such a CRD, in another mode, have its changes in the JSON.
  const shipped = new Set(modes[0]?.crds.map(({ name }) => name));
  const dropped = new Set(
    moves
      .flatMap(({ rule, hits }) => (rule === 'crd-dropped' ? hits : []))
      .filter(({ crd = '', mode }) => !shipped.has(crd) && mode === modes[0]?.name)
      .map(({ crd }) => crd),
  );
  const text = [
    paragraph(screen, '', headingOf(chart, previous)),
    ...moves.map((finding) => findingText(screen, finding)),
    modes.map((mode) => modeText(screen, mode)).join('\n'),
    factsText(screen, 'What a run would exercise', coverageFacts(inspection.coverage, false)),
    ...[...groupBy(crdChanges, ({ crd }) => crd)].map(([crd, changes]) =>
      dropped.has(crd)
        ? paragraph(
            screen,
            '',
            `${crd} is dropped from mode ${modes[0]?.name}. --format json lists its ${count(changes.length, 'change')}.`,
          )
        : changesText(screen, crd, changes),
    ),
    ...(previous && moves.length === 0 && crdChanges.length === 0 && comparedAllCrds(findings)
      ? ['No CRD has changed.']
      : []),
    ...findings.filter((finding) => !moves.includes(finding)).map((finding) => findingText(screen, finding)),
  ]
    .filter(Boolean)
    .join('\n\n');
  await context.present({
    exitStatus: gate.exitStatus,
    ...(format === 'json' ? json(inspection) : { text }),
    findings,
    folderOf: () => chartFolder,
  });
};
