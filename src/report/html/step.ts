import { unique } from '../../model/data.ts';
import { SEVERITIES } from '../../model/outcome.ts';
import type { Op } from '../../model/plan.ts';
import { TEST_KUBECONFIG } from '../../model/replay.ts';
import type { Finding } from '../../verdict/finding.ts';
import { policyIn, valuesIn } from '../glossary.ts';
import { CRD_WORDS, describeOutcome } from '../grid.ts';
import { type Markup, markup } from '../markup.ts';
import { keyOf, type Report, type ReportStep, type ReportTrial } from '../schema.ts';
import { changeFigures } from './changes.ts';
import { aside, copyButton, folded, list, longList } from './parts.ts';

/** Goes above a list of steps. */
export const REPLAYING = aside(
  `These commands repeat the trial, harm included, so never aim them at a cluster that matters. They run only once ${TEST_KUBECONFIG} names the kubeconfig of a throwaway cluster.`,
);

const ACTIONS: Record<Op, (manager: string, chart: string) => string> = {
  install: (manager, chart) => `${manager} installs ${chart}`,
  upgrade: (manager, chart) => `${manager} upgrades to ${chart}`,
  goBack: (manager, chart) => `${manager} rolls back to ${chart}`,
  uninstall: (manager) => `${manager} uninstalls the release`,
  reconcile: (manager, chart) => `${manager} is asked again for ${chart}`,
  adopt: (manager, chart) => `${manager} adopts the release, at ${chart}`,
  letGo: (manager) => `${manager} stops managing the release`,
  editCrd: () => 'Someone edits a CRD by hand',
  deleteCrd: () => 'Someone deletes a CRD by hand',
  editObject: () => "Someone edits one of the chart's objects by hand",
  changeRelease: () => 'Someone runs helm upgrade by hand',
  removeRelease: () => 'Someone runs helm uninstall by hand',
};

const STATUS_WORDS: Record<ReportStep['status'], string> = {
  done: '',
  ignored: ': under its policy, it does nothing',
  refused: ': refused',
  failed: ': failed',
  unknown: ': cut short',
};

export type Names = Pick<Report, 'modes' | 'policies'>;

function titleOf(report: Names, { op, manager, policy, chart, version, mode, status }: ReportStep): string {
  const values = valuesIn(report, mode);
  const which = chart === 'current' ? 'this chart' : 'an earlier release';
  const what = `${version ? `${version} (${which})` : which}${values && ` with ${values}`}`;
  return (ACTIONS[op as Op]?.(policyIn(report, manager, policy).title, what) ?? op) + STATUS_WORDS[status];
}

/** What was run and what it printed. The button copies the commands alone. */
function transcript(commands: ReportStep['commands'], setup: string[] = []): Markup | false {
  const all = [
    ...setup.map((command) => ({ command, output: '' })),
    ...commands.flatMap(({ byHand = [], ...ran }) => [ran, ...byHand.map((command) => ({ command, output: '' }))]),
  ];
  const isRemark = (command: string): boolean => command.startsWith('#');
  const lines = all.flatMap(({ command, output }) => [isRemark(command) ? command : `$ ${command}`, output]);
  const script = all.flatMap(({ command }) => (isRemark(command) ? [] : command)).join('\n');
  return (
    all.length > 0 &&
    markup`<div class="copyable"><pre>${lines.filter(Boolean).join('\n')}</pre>${script && copyButton('Copy', script)}</div>`
  );
}

function badge(raised: Finding[]): { severity: string; text: Markup } | undefined {
  const severity = SEVERITIES.find((level) => raised.some((finding) => finding.severity === level));
  const rules = unique(raised.map(({ rule }) => rule)).join(', ');
  const words = severity === 'note' ? 'The note is about this step' : 'This step did the harm';
  return severity && { severity, text: markup`<p class="mark">${words}: ${rules}</p>` };
}

/** The ids of the elements of a trial's steps, the last attempt's first. The page's script knows their form. */
export function stepIdsOf(trial: ReportTrial): Map<ReportStep, string> {
  const numbered = (steps: ReportStep[], attempt = ''): [ReportStep, string][] =>
    steps.map((step, index) => [step, `${keyOf(trial)}~${attempt}step-${index + 1}`]);
  return new Map([
    ...numbered(trial.steps),
    ...trial.earlierAttempts.flatMap(({ steps }, index) => numbered(steps, `try-${index + 1}-`)),
  ]);
}

/** `raised` are the findings that this step gave rise to, and `setup` is what its commands need that no earlier step did. */
export function stepItem(
  report: Names,
  step: ReportStep,
  { id, raised, setup }: { id?: string; raised: Finding[]; setup: string[] },
): Markup {
  const { commands, error, outcome, changes } = step;
  const states = Object.entries(outcome?.crds ?? {})
    .filter(([, state]) => state !== 'unchanged' && state !== 'created')
    .map(([crd, state]) => `${crd}: ${CRD_WORDS[state]}`);
  const unsaid = error && !commands.some(({ output }) => output.includes(error.slice(0, 80)));
  const marked = badge(raised);
  const remedies = step.remedies.map(({ remedy, worked, commands: calls }) =>
    folded(`Tried ${remedy}: it ${worked ? 'worked' : 'did not work'}`, transcript(calls) || markup`No call was made.`),
  );
  return markup`<li class="step${marked && ` marked ${marked.severity}`}" id="${id}" tabindex="-1"><b>${titleOf(report, step)}</b> <span class="quiet">${step.seconds} s</span>${marked?.text}
${transcript(commands, setup)}${unsaid && markup`<pre>${error}</pre>`}<p>Result: ${describeOutcome(outcome, [step])}.</p>
${longList([...states, ...step.notExecuted.map((hook) => `${hook} was not run`)], 5)}${changeFigures(changes)}
${folded('Changes to live CRDs', list(step.crdChanges))}${remedies}</li>`;
}
