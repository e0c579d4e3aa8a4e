import { canonical, unique, uniqueBy } from '../../model/data.ts';
import { count, linesOfRemedy } from '../../model/words.ts';
import type { Finding } from '../../verdict/finding.ts';
import { aboutScenario, WORDS } from '../glossary.ts';
import { exampleOf, hitsOn, raisedBy } from '../harm.ts';
import type { LinkedFinding } from '../links.ts';
import { type Markup, markup } from '../markup.ts';
import { keyOf, type Report, type ReportTrial } from '../schema.ts';
import { adviceOf, causeOf, type Fact, objectOf, operationsIn, operationsOf, placeOf } from '../wording.ts';
import { changeFigures } from './changes.ts';
import { aside, copyable, folded, hrefOf, list, longList, term } from './parts.ts';
import { ruleLink } from './rules.ts';
import { stepIdsOf } from './step.ts';

/** These need no explaining. */
const HELM_VERBS = ['install', 'upgrade', 'rollback', 'uninstall'];
/** A reader of these needs to be told what a sample is. */
const ABOUT_SAMPLES: Finding['rule'][] = ['sample-deleted', 'sample-damaged', 'unseeded'];

function heading(finding: Finding, hits: Finding['hits']): Markup {
  const { severity, rule } = finding;
  const operations = operationsOf({ hits });
  return markup`<h3><span class="mark">${severity}</span> ${rule}${operations && ` on ${operations}`}</h3>`;
}

/** A line for each CRD or object that was hit, with its file. */
function whereOf({ hits }: Pick<Finding, 'hits'>): Markup | false {
  const places = hits.map(({ file = null, line = null, ...hit }) => ({
    place: placeOf({ file, line }),
    name: objectOf(hit) ?? hit.crd ?? '',
  }));
  const items = uniqueBy(places, canonical)
    .filter(({ place, name }) => place || name)
    .map(({ place, name }) => markup`${place && markup`<code>${place}</code>`}${place && name && ': '}${name}`);
  return items.length > 0 && term('Where', longList(items, 12));
}

/** Each leads to the step that gave the finding, or to the trial where no one step did. */
function trialLinks(finding: Finding, { trials }: Pick<Report, 'trials'>, page: string): Markup | false {
  const byKey = new Map(trials.map((trial) => [keyOf(trial), trial]));
  const links = finding.trials.map((key) => {
    const trial = byKey.get(key);
    const step = trial && [...stepIdsOf(trial)].find(([one]) => raisedBy(one, trial, [finding]).length > 0);
    return markup`<a href="${page}${hrefOf(step?.[1] ?? key)}">${key}</a>`;
  });
  return links.length > 0 && term('Seen in', longList(links, 2));
}

function remedyMarkup(remedy: string): (Markup | string)[] {
  return linesOfRemedy(remedy).map(({ text, paste }, index) =>
    paste ? copyable(text) : `${index > 0 ? ' ' : ''}${text}`,
  );
}

function adviceTerm({ label, text, isRemedy }: Fact): Markup {
  return term(label, isRemedy ? remedyMarkup(text) : text);
}

/** `page` is the file that has its trials, where that is another. */
export function findingCard(finding: LinkedFinding, report: Pick<Report, 'trials'>, page = ''): Markup {
  const { severity, message, details, command } = finding;
  const example = exampleOf(finding, report);
  const steps = operationsIn(finding.hits)
    .filter((name) => !HELM_VERBS.includes(name))
    .map((name) => markup`<b>${name}</b>: ${aboutScenario(name)}`);
  const cause = causeOf(finding);
  return markup`<article class="${severity}">${heading(finding, finding.hits)}
<p>${message}</p>${longList(details, 6)}${example && changeFigures([example])}${aside(ABOUT_SAMPLES.includes(finding.rule) && !example?.sample && WORDS.sample)}
<dl>${adviceOf(finding).map(adviceTerm)}${whereOf(finding)}${steps.length > 0 && term('Operation', list(steps))}
${trialLinks(finding, report, page)}${cause && term('Cause', markup`<code>${cause}</code> <span class="quiet">(its id, for accept in .seatrial.yaml)</span>`)}${severity !== 'note' && term('Docs', ruleLink(finding))}
${command !== null && severity !== 'note' && term('Run again', copyable(command))}</dl></article>\n`;
}

/** A finding again, with only what this trial saw of it. */
export function findingInTrial(finding: Finding, trial: ReportTrial): Markup {
  const hits = hitsOn(finding, trial);
  const distinct = (of: (hit: Finding['hits'][number]) => string | undefined): string[] =>
    unique(hits.flatMap((hit) => of(hit) ?? []));
  const explanation = distinct((hit) => hit.explanation || undefined).join(' ') || finding.message;
  const remedy = distinct((hit) => hit.remedy).join(' ');
  const [advice] = adviceOf({ ...finding, remedy });
  const details = distinct((hit) => hit.detail);
  const crds = distinct((hit) => hit.crd);
  const subject = crds.length > 1 ? count(crds.length, 'CRD') : crds[0];
  return markup`<article class="${finding.severity}">${heading(finding, hits)}<p>${subject && explanation !== finding.message && `${subject}: `}${explanation}</p>
${details.length > 6 ? folded(count(details.length, 'detail'), list(details)) : list(details)}<dl>${advice && adviceTerm(advice)}${whereOf({ hits })}</dl></article>`;
}
