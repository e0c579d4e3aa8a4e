import { byText, canonical, groupBy, unique, uniqueBy } from '../model/data.ts';
import { SEVERITIES } from '../model/outcome.ts';
import { listOf } from '../model/words.ts';
import { joinRemedies } from './advice/advice.ts';
import type { Finding, Hit } from './finding.ts';
import { RULES } from './rules.ts';

/** A CRD's plural is how people speak of it, unless two in the list share one. */
function shortNames(crds: string[]): string[] {
  const plurals = crds.map((crd) => crd.split('.')[0] ?? crd);
  return crds.length > 1 && unique(plurals).length === crds.length ? plurals : crds;
}

/** A hit's detail. Where only skips show it, it names all the releases that they began at, in one line. */
function lineOf({ detail, crd, skips }: Hit, hits: Hit[]): string | undefined {
  if (!skips) return detail;
  const alike = hits.filter((hit) => hit.detail === detail && hit.crd === crd);
  if (!alike.every((hit) => hit.skips)) return detail;
  const releases = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    unique(alike.flatMap(({ from }) => from ?? [])),
  );
  const when = `when upgrading straight from ${releases}`;
  return detail ? `${when}: ${detail}` : `this happens ${when}`;
}

function detailsOf(hits: Hit[], crds: string[]): string[] {
  const all = hits.flatMap((hit) => {
    const line = lineOf(hit, hits);
    return line ? { line, crd: hit.crd } : [];
  });
  const said = new Set(all.map(({ crd, line }) => `${crd} ${line}`));
  // "after --take-ownership: x is lost" adds nothing where x is lost anyway.
  const lines = all.filter(
    ({ crd, line }) => !line.startsWith('after ') || !said.has(`${crd} ${line.replace(/^.*?: /, '')}`),
  );
  return [...groupBy(lines, ({ line }) => line)].map(([detail, group]) => {
    const own = unique(group.flatMap(({ crd }) => crd ?? [])).sort();
    if (own.length === 0 || own.length === crds.length) return detail;
    const names = shortNames(crds);
    return `${listOf(own.map((crd) => names[crds.indexOf(crd)] ?? crd))}: ${detail}`;
  });
}

function toFinding(group: [Hit, ...Hit[]]): Finding {
  const [{ rule, severity, cause, accepted, release }] = group;
  const crds = unique(group.flatMap(({ crd }) => crd ?? [])).sort();
  const trials = unique(group.flatMap(({ trial }) => trial ?? []));
  const explanation = unique(group.map((hit) => hit.explanation)).join(' ');
  const located = group.find(({ file }) => file);
  const tried = [
    ...groupBy(
      group.flatMap((hit) => hit.tried ?? []),
      ({ remedy }) => remedy,
    ),
  ];
  return {
    rule,
    severity,
    message: crds.length > 0 ? `${listOf(shortNames(crds))}: ${explanation}` : explanation,
    cause,
    release,
    remedy: joinRemedies(group),
    trials,
    crds,
    file: located?.file ?? null,
    line: located?.line ?? null,
    details: [...unique(group.flatMap(({ versions }) => versions ?? [])), ...detailsOf(group, crds)],
    tried: tried.map(([remedy, tries]) => ({ remedy, worked: tries.some(({ worked }) => worked) })),
    notExecuted: unique(group.flatMap(({ notExecuted }) => notExecuted ?? [])).sort(),
    accepted: accepted ?? null,
    command: null,
    hits: group.map(
      ({ rule: _rule, severity: _severity, cause: _cause, accepted: _accepted, release: _release, ...hit }) => hit,
    ),
  };
}

/** One cause is one finding. `order` lists the trials; the result does not depend on the order of the hits. */
export function toFindings(hits: Hit[], order: string[]): Finding[] {
  const position = new Map(order.map((id, index) => [id, index]));
  const sorted = uniqueBy(
    hits.map((hit) => ({ hit, text: canonical(hit) })),
    ({ text }) => text,
  )
    .sort(
      (a, b) =>
        (position.get(a.hit.trial ?? '') ?? -1) - (position.get(b.hit.trial ?? '') ?? -1) || byText(a.text, b.text),
    )
    .map(({ hit }) => hit);
  const groups = groupBy(sorted, ({ rule, severity, cause, explanation, accepted, release }) =>
    canonical([rule, severity, cause || explanation, accepted, release]),
  );
  return [...groups.values()]
    .map((group) => toFinding(group))
    .sort(
      (a, b) =>
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
        RULES.indexOf(a.rule) - RULES.indexOf(b.rule) ||
        byText(a.cause, b.cause) ||
        byText(a.release ?? '', b.release ?? ''),
    );
}

export function hitsIn({ rule, severity, cause, accepted, release, hits }: Finding): Hit[] {
  return hits.map((hit) => ({ ...hit, rule, severity, cause, release, accepted: accepted ?? undefined }));
}

/** Hits of one cause in a sentence, for a place that has no room for a finding. */
export function inShort(hits: [Hit, ...Hit[]]): string {
  const [{ rule, explanation }] = hits;
  const names = unique(hits.flatMap(({ crd, object }) => object ?? crd ?? []));
  return `${rule}: ${names.length > 0 ? `${listOf(shortNames(names), 4)}: ` : ''}${explanation}`;
}
