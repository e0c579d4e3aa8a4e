// The accept entries that cover a finding, and no more.
import { canonical, groupBy, unique } from '../model/data.ts';
import type { TrialIdentity } from '../model/plan.ts';
import type { Acceptance, When } from '../model/settings.ts';
import type { Finding } from './finding.ts';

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

/** This cause, in this operation, on these objects and fields. */
export function entriesOf(finding: Finding, trials: Map<string, TrialIdentity>, reason: string): Acceptance[] {
  const groups = groupBy(finding.hits, ({ operation, crd, object }) => canonical([operation, !crd, !object]));
  return [...groups.values()].flatMap((hits) => entriesFor(finding, hits, whenOf(hits, trials), reason));
}
