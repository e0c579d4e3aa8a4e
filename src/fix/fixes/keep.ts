import { type ChartUnderTest, CURRENT } from '../../model/chart.ts';
import { canonical, uniqueBy } from '../../model/data.ts';
import type { Hit } from '../../model/finding.ts';
import { CRD, isKept, KEEP } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Draft } from '../draft.ts';
import type { Bench, Fix, Proposal } from '../fix.ts';
import { homeOf } from '../homes.ts';
import { keepDefaults, withDefault } from '../keep-values.ts';
import { editSites, type Found, renderingsOf, type Subject, sitesOf, subjectsOf } from '../sites.ts';
import { addKeep } from '../source/keep.ts';

export const KEEP_MARKER = `// +kubebuilder:metadata:annotations="${KEEP}=keep"`;

const keyOf = ({ variant, kind, name, rendered }: Found): string =>
  canonical([variant.mode.id, kind, name, rendered.placement]);

/** What else has keep. It would outlive an uninstall, so an edit must not add to it. Other CRDs may. */
function keptBesides(underTest: ChartUnderTest, subjects: Subject[]): Set<string> {
  const objects = Object.values(underTest.variants).flatMap(({ age, objects: own }) => (age === CURRENT ? own : []));
  const others = objects.filter(
    ({ object }) =>
      isKept(object) &&
      object.kind !== CRD.kind &&
      !subjects.some(({ kind, name }) => kind === object.kind && name === object.metadata.name),
  );
  return new Set(others.map(({ object }) => `${object.kind}/${object.metadata.name}`));
}

/**
 * Puts keep on these objects by the smallest edits that a render confirms: the default of a value that does it, a value
 * that only promises to, and at last the annotation itself.
 */
export async function keeping(bench: Bench, subjects: Subject[]): Promise<Proposal | undefined> {
  const unkeptIn = (underTest: ChartUnderTest): Found[] =>
    subjects.flatMap((subject) => renderingsOf(underTest, subject)).filter(({ rendered }) => !isKept(rendered.object));
  const keptBefore = keptBesides(bench.underTest, subjects);
  const done: string[] = [];
  let [draft, left] = [bench.draft, unkeptIn(bench.underTest)];

  const attempt = async (title: string, edited: Draft): Promise<void> => {
    const seen = edited === draft || left.length === 0 ? undefined : await bench.look(edited);
    if (!seen || [...keptBesides(seen, subjects)].some((object) => !keptBefore.has(object))) return;
    const still = new Set(unkeptIn(seen).map(keyOf));
    const fewer = left.filter((found) => still.has(keyOf(found)));
    // An object that is no longer rendered at all is not a kept one.
    const gone = left.some(
      (found) => !renderingsOf(seen, found).some(({ rendered }) => isKept(rendered.object)) && !fewer.includes(found),
    );
    if (gone || fewer.length === left.length) return;
    [draft, left] = [edited, fewer];
    if (!done.includes(title)) done.push(title);
  };

  const homes = await Promise.all(
    uniqueBy(left, ({ rendered }) => rendered.file).map(({ variant, rendered }) => homeOf(variant, rendered)),
  );
  const defaults = (await Promise.all(homes.map(keepDefaults))).flat();
  for (const change of uniqueBy(defaults, ({ home, path }) => [...home.prefix, ...path].join('.'))) {
    const name = [...change.home.prefix, ...change.path].join('.');
    const title =
      typeof change.value === 'object' ? `add it to ${name}` : `make ${name} default to ${canonical(change.value)}`;
    await attempt(title, withDefault(draft, change));
  }

  for (const name of bench.underTest.unusedKeepValues) {
    const [home] = homes;
    const edited = editSites(draft, await sitesOf(draft, left), (site) => addKeep(site, `$.Values.${name}`));
    if (edited === draft || !home) continue;
    await attempt(`make ${name} work`, edited);
    const top = { ...home, folder: home.top, prefix: [] };
    await attempt(
      `make ${name} work, and turn it on`,
      withDefault(edited, { home: top, path: name.split('.'), value: true }),
    );
  }

  await attempt(
    '',
    editSites(draft, await sitesOf(draft, left), (site) => addKeep(site)),
  );
  // Where templates make the names, the sites may be those of other objects too.
  for (const [index] of (await sitesOf(draft, left)).entries())
    await attempt(
      '',
      editSites(draft, (await sitesOf(draft, left)).slice(index, index + 1), (site) => addKeep(site)),
    );

  if (draft === bench.draft) return undefined;
  const what = subjects.every(({ kind }) => kind === CRD.kind)
    ? 'the CRDs'
    : listOf(subjects.map(({ kind, name }) => `${kind} ${name}`));
  const how = listOf(done.filter(Boolean));
  return { title: `Put ${KEEP}: keep on ${what}${how && `: ${how}`}`, draft, marker: KEEP_MARKER };
}

function keepFix(takes: (hit: Hit) => boolean): Fix {
  return {
    takes,
    async *propose(bench, hits): AsyncIterable<Proposal> {
      const proposal = await keeping(bench, subjectsOf(hits));
      if (proposal) yield proposal;
    },
  };
}

export const keepCrds = keepFix(({ rule, cause }) => rule === 'crd-deleted' && /^(not-kept|keep-stripped)/.test(cause));

export const keepData = keepFix(
  ({ rule, cause }) => rule === 'data-lost' && /^(volume-deleted|namespace-deleted|secret-vanished)/.test(cause),
);
