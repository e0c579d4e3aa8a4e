import { unique } from '../../model/data.ts';
import { type LinkedFinding, rulePlace } from '../links.ts';
import { Markup, markup } from '../markup.ts';
import { RULE_DOCS } from './assets.ts';
import { hrefOf } from './parts.ts';

const idOf = (rule: string): string => `rule:${rule}`;

/** Leads to `rulesSection`, so it works wherever the page is opened. */
export const ruleLink = ({ rule }: LinkedFinding): Markup => markup`<a href="${hrefOf(idOf(rule))}">About ${rule}</a>`;

/** What docs/rules.md says of the rule of each error and warning. */
export function rulesSection(findings: LinkedFinding[]): Markup | false {
  const grave = findings.filter(({ severity }) => severity !== 'note');
  const folds = unique(grave.map(({ rule }) => rule)).map((rule) => {
    const url = grave.find((finding) => finding.rule === rule)?.ruleUrl;
    const source = url && markup`<p><a href="${url}">${rulePlace({ rule })}</a></p>`;
    return markup`<details class="rule" id="${idOf(rule)}"><summary>${rule}</summary>${new Markup(RULE_DOCS[rule]?.html ?? '')}${source}</details>\n`;
  });
  return folds.length > 0 && markup`<h2>About the rules</h2>${folds}`;
}
