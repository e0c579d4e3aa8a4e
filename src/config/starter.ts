import { dump, load } from 'js-yaml';
import type { Mode } from '../model/chart.ts';
import { canonical, groupBy, unique } from '../model/data.ts';
import type { TrialIdentity } from '../model/plan.ts';
import type { Acceptance, When } from '../model/settings.ts';
import { printable } from '../model/words.ts';
import { keyOf, type Report } from '../report/schema.ts';
import { isBehindFailure, notKnownBehind } from '../verdict/accept.ts';
import type { Finding } from '../verdict/finding.ts';
import { hitsIn, toFindings } from '../verdict/findings.ts';
import { fileSchema } from './file-schema.ts';

function yaml(value: unknown, indent: string, flowLevel = -1): string {
  return dump(value, { noRefs: true, lineWidth: 110, flowLevel }).replace(/^(?=.)/gm, indent);
}

const comment = (text: string): string => `  # ${printable(text).replace(/\s+/g, ' ')}\n`;

type Place = Finding['hits'][number];
type Places = [Place, ...Place[]];

/** The operation; and where no CRD narrows an entry, the mode and the manager, if its trials agree in them. */
function whenOf(hits: Places, trials: Map<string, TrialIdentity>): When | undefined {
  const [{ operation, crd }] = hits;
  if (!operation) return undefined;
  const common = (key: 'mode' | 'manager'): string | undefined => {
    const values = unique(hits.map(({ trial = '' }) => trials.get(trial)?.[key]));
    return crd || values.length > 1 ? undefined : values[0];
  };
  return { mode: common('mode'), manager: common('manager'), scenario: operation };
}

/** These follow from how a chart is built, and come back in every release. */
const RECURRING =
  /^(crd-stale|crd-missing|not-deterministic|hook-not-run|never-settles|raw-version)\/|secret-regenerated/;

function entriesFor(
  { rule, severity, cause, release }: Finding,
  hits: Places,
  when: When | undefined,
  reason: string,
): Acceptance[] {
  const pathsOf = (crd: string): string[] =>
    unique(hits.filter((hit) => (hit.crd ?? '') === crd).map(({ path }) => path ?? '.')).sort();
  const crds = unique(hits.map(({ crd = '' }) => crd)).sort();
  const objects = unique(hits.flatMap(({ object }) => object ?? [])).sort();
  const from =
    hits.every((hit) => hit.from) && !RECURRING.test(`${rule}/${cause}`) && unique(hits.map((hit) => hit.from ?? ''));
  // Without a path, an entry would also cover a field that is removed tomorrow.
  const byField = rule === 'breaking-change' || rule === 'sample-damaged' || hits.some(({ path }) => path);
  return [...groupBy(crds, (crd) => canonical(pathsOf(crd))).values()].map((alike) => ({
    rule,
    ...(cause && { cause }),
    reason,
    ...(severity === 'warning' && { severity }),
    ...(release && { release: [release] }),
    ...(from && { from }),
    when,
    ...(alike[0] && { crd: alike }),
    ...(objects.length > 0 && { object: objects }),
    ...(byField && { path: pathsOf(alike[0]), exact: true }),
  }));
}

/** What `acceptEntries` wrote, read back as a run would read it. */
export function acceptancesIn(text: string): Acceptance[] {
  return fileSchema.parse(load(`accept:\n${text || '  []'}`)).accept ?? [];
}

/**
 * Entries that cover a report's errors and warnings and no more: this cause, in this operation, on these objects and
 * fields. A change that was not checked gets none, since that entry would excuse every later change too.
 */
export function acceptEntries({ findings, trials }: Pick<Report, 'findings' | 'trials'>, reason: string): string {
  const byKey = new Map(trials.map((trial) => [keyOf(trial), trial]));
  const open = findings.filter(({ severity, rule }) => severity !== 'note' && rule !== 'unexpected-outcome');
  const behind = toFindings(open.flatMap(hitsIn).flatMap(notKnownBehind), []);
  const blocks = [
    ...open.filter((finding) => finding.rule !== 'not-checked' || isBehindFailure(finding)),
    ...behind,
  ].map((finding) => {
    const groups = groupBy(finding.hits, ({ operation, crd, object }) => canonical([operation, !crd, !object]));
    const entries = [...groups.values()].flatMap((hits) => entriesFor(finding, hits, whenOf(hits, byKey), reason));
    return comment(finding.hits[0]?.explanation ?? finding.message) + yaml(entries, '  ');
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

export function starterFile(accepts: string): string {
  return `# Settings for seatrial. Paths are relative to this file, and flags override it.

# An entry here asserts an outcome, silences its finding, and fails the gate when it stops being true.
# expect:
#   - when: {mode: default, scenario: uninstall}
#     crds: deleted

# An entry here turns a known finding into a note. Another cause, CRD, field or operation still fails.
${accepts ? `accept:\n${accepts}` : '# accept:\n#   - rule: crd-stale\n#     reason: The upgrade guide tells users to apply CRDs first.\n'}`;
}
