import { dump } from 'js-yaml';
import type { Mode } from '../model/chart.ts';
import { canonical, groupBy, unique } from '../model/data.ts';
import type { Finding } from '../model/finding.ts';
import type { Acceptance, When } from '../model/settings.ts';
import { printable } from '../model/words.ts';
import { operationOf } from '../verdict/when.ts';

function yaml(value: unknown, indent: string, flowLevel = -1): string {
  return dump(value, { noRefs: true, lineWidth: 110, flowLevel }).replace(/^(?=.)/gm, indent);
}

const comment = (text: string): string => `  # ${printable(text).replace(/\s+/g, ' ')}\n`;

type Hits = [Finding['hits'][number], ...Finding['hits']];

/** The operation; and where no CRD narrows an entry, the mode and the manager, if its trials agree in them. */
function whenOf(hits: Hits): When | undefined {
  const [{ operation, crd }] = hits;
  if (!operation) return undefined;
  const common = (index: number): string | undefined => {
    const [only, other] = unique(hits.map(({ trial }) => trial?.split(/[/:]/)[index]));
    return crd || other ? undefined : only;
  };
  return { mode: common(0), manager: common(1), scenario: operationOf({ operation }) };
}

function entriesFor({ rule, severity }: Finding, hits: Hits, reason: string): Acceptance[] {
  const pathsOf = (crd?: string): string[] =>
    unique(hits.filter((hit) => hit.crd === crd).map(({ path }) => path ?? '.')).sort();
  const crds = unique(hits.map(({ crd = '' }) => crd)).sort();
  // Without a path, an entry for one of these rules would also cover a field that is removed tomorrow.
  const byField = rule === 'breaking-change' || rule === 'sample-damaged';
  return [...groupBy(crds, (crd) => canonical(pathsOf(crd))).values()].map((alike) => ({
    rule,
    reason,
    ...(severity === 'warning' && { severity }),
    when: whenOf(hits),
    ...(alike[0] && { crd: alike }),
    ...(byField && { path: pathsOf(alike[0]), exact: true }),
  }));
}

/** Entries that cover today's errors and warnings and no more: this rule, in this operation, on these CRDs and fields. */
export function acceptEntries(findings: Finding[], reason: string): string {
  const blocks = findings
    .filter(({ severity, rule }) => severity !== 'note' && rule !== 'unexpected-outcome')
    .map((finding) => {
      const groups = groupBy(finding.hits, (hit) => canonical([operationOf(hit), hit.crd === undefined]));
      const entries = [...groups.values()].flatMap((hits) => entriesFor(finding, hits, reason));
      return comment(finding.cause) + yaml(entries, '  ');
    });
  return blocks.join('');
}

export function modeEntries(modes: { mode: Mode; description: string }[]): string {
  return modes
    .map(({ mode: { name, values, skipCrds, crdChart, optional }, description }) => {
      const entry = {
        ...(Object.keys(values).length > 0 && { values }),
        ...(skipCrds && { skipCrds }),
        ...(crdChart && { crdChart }),
        ...(optional && { optional }),
      };
      return comment(description) + yaml({ [name]: entry }, '  ', 2);
    })
    .join('');
}

export function starterFile(modes: string, accepts: string): string {
  return `# Settings for seatrial. Paths are relative to this file, and flags override it.

# The ways that the chart ships its CRDs. While this key is here, seatrial does not look for others.
modes:
${modes}
# An entry here asserts an outcome, silences its finding, and fails the gate when it stops being true.
# expect:
#   - when: {mode: default, scenario: uninstall}
#     crds: deleted

# An entry here turns a known finding into a note. The same finding on another CRD, field or operation still fails.
${accepts ? `accept:\n${accepts}` : '# accept:\n#   - rule: crd-stale\n#     reason: The upgrade guide tells users to apply CRDs first.\n'}`;
}
