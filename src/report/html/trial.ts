import { unique } from '../../model/data.ts';
import type { Finding } from '../../verdict/finding.ts';
import { aboutScenario, policyIn, valuesIn, WORDS } from '../glossary.ts';
import { GLYPHS, MARK_WORDS, type Mark } from '../grid.ts';
import { hitsOn, raisedBy } from '../harm.ts';
import { type Markup, markup } from '../markup.ts';
import { keyOf, type ReportStep, type ReportTrial } from '../schema.ts';
import { findingInTrial } from './finding.ts';
import { copyable, folded, hrefOf, term } from './parts.ts';
import { type Names, REPLAYING, stepIdsOf, stepItem } from './step.ts';

function stepList(report: Names, trial: ReportTrial, steps: ReportStep[], findings: Finding[]): Markup | false {
  const ids = stepIdsOf(trial);
  const items = steps.map((step, index) => {
    const done = steps.slice(0, index).flatMap(({ setup }) => setup);
    const setup = step.setup.filter((command) => !done.includes(command));
    return stepItem(report, step, { id: ids.get(step), raised: raisedBy(step, trial, findings), setup });
  });
  return items.length > 0 && markup`${REPLAYING}<ol>${items}</ol>`;
}

function setting(report: Names, trial: ReportTrial): Markup {
  const { scenario, mode, toMode, manager, policy, cluster, controller } = trial;
  const modeText = (name: string): string => `${name} (${valuesIn(report, name) || 'no values of its own'})`;
  const place =
    cluster === 'local'
      ? 'a local control plane, without pods'
      : cluster === 'existing'
        ? 'an existing cluster'
        : cluster;
  return markup`<dl>${term('Scenario', aboutScenario(scenario) ?? scenario)}${term('Mode', [modeText(mode), toMode && `, then ${modeText(toMode)}`])}
${term('Manager', [policyIn(report, manager, policy).explanation, controller === 'emulated' && ` ${WORDS.emulated}`])}
${term('Ran on', `${place ?? 'no cluster'}${trial.alsoLocal ? ' and on a local control plane' : ''}, with Kubernetes ${trial.kubernetesVersion} and Helm ${trial.helmVersion}`)}
${term('Run again', copyable(trial.command))}</dl>`;
}

export function trialDetails(report: Names, trial: ReportTrial, mark: Mark, findings: Finding[]): Markup {
  const key = keyOf(trial);
  const rules = unique(findings.map(({ rule }) => rule)).join(', ');
  const hit = findings
    .flatMap((finding) => hitsOn(finding, trial))
    .flatMap(({ crd, object, file }) => [crd, object, file]);
  const words = [key, rules, ...unique(hit)].filter(Boolean).join(' ');
  const earlier = trial.earlierAttempts.map(({ cluster, reason, steps }) =>
    folded(`First tried on ${cluster}, where ${reason}`, stepList(report, trial, steps, findings)),
  );
  return markup`<details class="trial ${mark}" id="${key}" data-trial="${trial.id}" data-mark="${mark}" data-words="${words}">
<summary><span class="mark" role="img" aria-label="${MARK_WORDS[mark]}">${GLYPHS[mark]}</span> ${key} <span class="quiet">${rules}</span></summary>
${[trial.reason, ...trial.caveats].map((text) => text && markup`<p>${text}</p>`)}${findings.map((finding) => findingInTrial(finding, trial))}
${setting(report, trial)}${earlier}${stepList(report, trial, trial.steps, findings)}
<p><button type="button" data-link="${hrefOf(key)}">Copy link</button> ${report.modes.length > 0 && markup`<button type="button" data-back>Back to the grid</button>`}</p></details>\n`;
}
