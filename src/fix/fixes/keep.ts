import type { ChartUnderTest } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import { canonical } from '../../model/data.ts';
import { CRD, isKept, KEEP } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Hit } from '../../verdict/finding.ts';
import { withDefault } from '../defaults.ts';
import type { Draft } from '../draft.ts';
import type { Fix, FixContext, Proposal } from '../fix.ts';
import { homeOf, pathWithin } from '../homes.ts';
import { editSites, type Found, renderingsOf, type Site, type Subject, sitesOf, subjectsOf } from '../sites.ts';
import { addKeep } from '../source/keep.ts';
import type { Splice } from '../source/splices.ts';
import { keepingLists } from './keep-lists.ts';

const KEEP_MARKER = `// +kubebuilder:metadata:annotations="${KEEP}=keep"`;

const keyOf = ({ variant, kind, name, rendered }: Found): string =>
  canonical([variant.mode.id, kind, name, rendered.placement]);

/** What else has keep. It would outlive an uninstall, so an edit must not add to it. Other CRDs may. */
function keptBesides(underTest: ChartUnderTest, subjects: Subject[]): Set<string> {
  const objects = Object.values(underTest.variants).flatMap(({ age, objects: rendered }) =>
    age === CURRENT ? rendered : [],
  );
  const others = objects.filter(
    ({ object }) =>
      isKept(object) &&
      object.kind !== CRD.kind &&
      !subjects.some(({ kind, name }) => kind === object.kind && name === object.metadata.name),
  );
  return new Set(others.map(({ object }) => `${object.kind}/${object.metadata.name}`));
}

/** A subchart sees the global values, and those under its own name without that name. */
function addKeepBehind(site: Site, path: string[]): Splice[] {
  const localPath = path[0] === 'global' ? path : pathWithin(site.home, path);
  return localPath ? addKeep(site, `$.Values.${localPath.join('.')}`) : [];
}

/**
 * Puts keep on these objects by the smallest edits that a render confirms: the default of a value that does it, a value
 * that only promises to, and at last the annotation itself.
 */
export async function keeping(context: FixContext, subjects: Subject[]): Promise<Proposal | undefined> {
  const unkeptIn = (underTest: ChartUnderTest): Found[] =>
    subjects.flatMap((subject) => renderingsOf(underTest, subject)).filter(({ rendered }) => !isKept(rendered.object));
  const keptBefore = keptBesides(context.underTest, subjects);
  const done: string[] = [];
  let [draft, left, latest] = [context.draft, unkeptIn(context.underTest), context.underTest];

  const attempt = async (title: string, edited: Draft): Promise<void> => {
    const seen = edited === draft || left.length === 0 ? undefined : await context.look(edited);
    if (!seen || [...keptBesides(seen, subjects)].some((object) => !keptBefore.has(object))) return;
    const still = new Set(unkeptIn(seen).map(keyOf));
    const fewer = left.filter((found) => still.has(keyOf(found)));
    // An object that is no longer rendered at all is not a kept one.
    const gone = left.some(
      (found) => !renderingsOf(seen, found).some(({ rendered }) => isKept(rendered.object)) && !fewer.includes(found),
    );
    if (gone || fewer.length === left.length) return;
    [draft, left, latest] = [edited, fewer, seen];
    if (!done.includes(title)) done.push(title);
  };

  for (const { path, to, crds } of context.underTest.keepValues ?? []) {
    const found = left.find(({ name }) => crds.includes(name));
    if (!found) continue;
    const title = to === undefined ? `add it to ${path.join('.')}` : `make ${path.join('.')} default to ${to}`;
    const home = await homeOf(found.variant, found.rendered);
    await attempt(title, withDefault(draft, home, path, to ?? { [KEEP]: 'keep' }));
  }

  for (const name of context.underTest.unusedKeepValues) {
    const [found] = left;
    const edited = editSites(draft, await sitesOf(draft, left), (site) => addKeepBehind(site, name.split('.')));
    if (edited === draft || !found) continue;
    await attempt(`make ${name} work`, edited);
    const home = await homeOf(found.variant, found.rendered);
    await attempt(`make ${name} work, and turn it on`, withDefault(edited, home, name.split('.'), true));
  }

  await attempt(
    '',
    editSites(draft, await sitesOf(draft, left), (site) => addKeep(site)),
  );
  // Where templates make the names, the sites may be those of other objects too.
  // From the end, since a site leaves the list once its object is kept.
  for (const index of [...(await sitesOf(draft, left)).keys()].toReversed())
    await attempt(
      '',
      editSites(draft, (await sitesOf(draft, left)).slice(index, index + 1), (site) => addKeep(site)),
    );

  const onItems = draft;
  draft = await keepingLists({ ...context, draft, underTest: latest }, subjects);
  if (draft === context.draft) return undefined;
  const what = subjects.every(({ kind }) => kind === CRD.kind)
    ? 'the CRDs'
    : listOf(subjects.map(({ kind, name }) => `${kind} ${name}`));
  if (onItems === context.draft) return { title: `Put ${KEEP}: keep on the List that holds ${what}`, draft };
  const how = listOf(done.filter(Boolean));
  return { title: `Put ${KEEP}: keep on ${what}${how && `: ${how}`}`, draft, marker: KEEP_MARKER };
}

function keepFix(takes: (hit: Hit) => boolean): Fix {
  return {
    takes,
    async *propose(context, hits): AsyncIterable<Proposal> {
      const proposal = await keeping(context, subjectsOf(hits));
      if (proposal) yield proposal;
    },
  };
}

export const keepCrds = keepFix(
  ({ rule, cause }) => rule === 'crd-deleted' && /^(not-kept|keep-stripped|keep-inside-list)/.test(cause),
);

export const keepData = keepFix(
  ({ rule, cause }) => rule === 'data-lost' && /^(volume-deleted|namespace-deleted|secret-vanished)/.test(cause),
);
