import { join } from 'node:path';
import { isPlaceholder } from '../../chart/previous/tags.ts';
import type { ChartUnderTest } from '../../model/case.ts';
import { canonical, leaves, unique, valueAt } from '../../model/data.ts';
import { CRD, KEEP } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Draft } from '../draft.ts';
import { type Earlier, earlierOf, isDropped, withDocument } from '../earlier.ts';
import type { Fix, Proposal } from '../fix.ts';
import { GUARD_FILE, withGuards } from '../guard.ts';
import { realPath, sourceFile } from '../homes.ts';
import { editSites, type FoundSite, renderingsOf, type Site, type Subject, sitesOf, subjectsOf } from '../sites.ts';
import { addKeep } from '../source/keep.ts';
import { entryAt, itemsOf } from '../source/outline.ts';
import { asText } from '../source/splices.ts';
import { keeping } from './keep.ts';

function documentAt({ outline, object }: Site): string {
  const { from, to } = outline.documentOf(object);
  return outline.text.slice(from, to);
}

const NO_OBJECT = /^\s*---|#.*/gm;

const commentsIn = (text: string): string[] => text.match(/(?<!\S)#.*\S/g) ?? [];

/** Cutting must take no other object of a List along, nor empty a file that crds/ only links to. */
function canBeCut({ home, path, outline, object }: Site, all: Site[]): boolean {
  const lists = outline.documents.map((document) => itemsOf(entryAt(document, ['items'])?.value));
  const together = outline.documents.includes(object) ? [object] : lists.find((items) => items.includes(object));
  const isOwnFile = home.folder !== undefined && path === join(realPath(home.folder), home.file);
  return isOwnFile && together !== undefined && together.every((item) => all.some((site) => site.object === item));
}

/** Takes documents out of their files. One with no object left goes too, and gives its comments to be put elsewhere. */
function without(draft: Draft, sites: Site[]): { draft: Draft; comments: string[] } {
  const cut = editSites(draft, sites, ({ outline, object }) => [{ ...outline.documentOf(object), text: '' }]);
  const rest = (path: string): string => cut.read(path) ?? '';
  const emptied = unique(sites.map(({ path }) => path)).filter((path) => !rest(path).replace(NO_OBJECT, '').trim());
  return {
    draft: emptied.reduce((edited, path) => edited.with(path, null), cut),
    comments: unique(emptied.map((path) => commentsIn(rest(path)).join('\n'))).filter(Boolean),
  };
}

/** The old template, with its switches, unless it lacks something that the CRD has gained since. */
function textFor({ found, site }: Earlier, moved: FoundSite | undefined): string {
  const old = documentAt(site);
  if (!moved) return old;
  const [was, is, text] = [found.rendered.object, moved.found.rendered.object, documentAt(moved)];
  const isSame =
    canonical(is.spec) === canonical(was.spec) &&
    leaves(is.metadata).every(
      ([path, value]) => path.at(-1) === KEEP || canonical(value) === canonical(valueAt(was.metadata, path)),
    ) &&
    commentsIn(text).every((comment) => old.includes(comment));
  return isSame ? old : asText(!moved.isTemplate)(text);
}

/** An object that is templated for one more release. */
interface Carried {
  subject: Subject;
  earlier: Earlier;
  /** The chart and the file that get it. */
  folder: string;
  path: string;
  text: string;
}

/** What to call the patched release, whose version may not have been set yet. */
function nameOfRelease({ versions: [{ version }, previous] }: ChartUnderTest): string {
  return isPlaceholder(version) || version === previous?.version ? 'the last release that templates it' : version;
}

/**
 * Gives both releases the guard. In the first it must let everyone through, since that is how keep arrives. So each
 * restored template turns its guard off, and taking the template away again is all that the second has to do.
 */
function guarded(first: Draft, second: Draft, carried: Carried[], underTest: ChartUnderTest): [Draft, Draft] {
  const guards = carried.map(({ subject, earlier, folder, path }) => ({
    folder,
    path,
    object: earlier,
    release: nameOfRelease(underTest),
    unless: `${underTest.versions[0].name}.stillTemplated.${subject.kind}.${subject.name}`,
  }));
  const turnedOff = guards.reduce((draft, { path, unless }) => {
    const { length } = draft.read(path) ?? '';
    const text = `{{/* Turns off the check in ${GUARD_FILE}. Remove it with the object above. */ -}}\n{{ define "${unless}" }}true{{ end }}\n`;
    return draft.splice(path, [{ from: length, to: length, text }]);
  }, first);
  return [withGuards(turnedOff, guards), withGuards(second, guards)];
}

/**
 * Helm reads keep from the object in the cluster, so what a release drops must have been given keep by the one before.
 * This release goes on templating it, with keep, and the next makes the change.
 */
export const twoReleases: Fix = {
  takes: isDropped,
  async *propose(context, hits): AsyncIterable<Proposal> {
    const carried: Carried[] = [];
    const inCrdsDir: Site[] = [];
    for (const subject of subjectsOf(hits)) {
      const [now, earlier] = [renderingsOf(context.underTest, subject), await earlierOf(context, subject)];
      if (!earlier?.home.folder || now.some(({ rendered }) => rendered.placement !== 'crds')) continue;
      const sites = await sitesOf(context.draft, now);
      inCrdsDir.push(...sites);
      carried.push({
        subject,
        earlier,
        folder: earlier.home.folder,
        path: sourceFile(earlier.home.folder, earlier.home.file).path,
        text: textFor(earlier, sites[0]),
      });
    }
    const [first] = carried;
    if (!first || !inCrdsDir.every((site) => canBeCut(site, inCrdsDir))) return;
    const cut = without(context.draft, inCrdsDir);
    const headers = cut.comments.map((text) => ({ path: first.path, text: asText(true)(`${text}\n`) }));
    const restored = [...headers, ...carried].reduce(
      (draft, { path, text }) => withDocument(draft, path, text),
      cut.draft,
    );
    const underTest = await context.look(restored);
    if (!underTest) return;

    const subjects = carried.map(({ subject }) => subject);
    const draft = (await keeping({ ...context, draft: restored, underTest }, subjects))?.draft ?? restored;
    const names = listOf(subjects.map(({ kind, name }) => (kind === CRD.kind ? name : `${kind} ${name}`)));
    // Flux applies crds/ over the live CRD, which would strip keep just before it counts.
    const next = editSites(context.draft, inCrdsDir, (site) => addKeep(site));
    const change = inCrdsDir.length > 0 ? `move it to crds/, with ${KEEP}: keep in that file too` : 'drop it';
    const title = `Template ${names} for one more release, with ${KEEP}: keep`;
    const text = `In the release after this one, ${change}.`;
    const [one, two] = guarded(draft, next, carried, underTest);
    yield {
      title: `${title}, and guard against skipping it`,
      draft: one,
      next: {
        draft: two,
        text: `${text} Leave ${GUARD_FILE} in place: it then stops users who skip this release, except under Argo CD.`,
        refusesSkip: true,
      },
    };
    // A guard cannot name an object whose name came from a loop, or from a value that is gone.
    yield { title, draft, next: { draft: next, text: `${text} Users must not skip this release.` } };
  },
};
