import { canonical } from '../../model/data.ts';
import { CRD, KEEP } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Draft } from '../draft.ts';
import { type Earlier, earlierOf, withDocument } from '../earlier.ts';
import type { Fix, Proposal } from '../fix.ts';
import { sourceFile } from '../homes.ts';
import { editSites, renderingsOf, type Site, type Subject, sitesOf, subjectsOf } from '../sites.ts';
import { addKeep } from '../source/keep.ts';
import { asText } from '../source/splices.ts';
import { keeping } from './keep.ts';

function documentAt({ outline, object }: Site): string {
  const { from, to } = outline.documentOf(object);
  return outline.text.slice(from, to);
}

/** Takes documents out of their files, and the files too where nothing is left. */
function without(draft: Draft, sites: Site[]): Draft {
  const cut = editSites(draft, sites, ({ outline, object }) => [{ ...outline.documentOf(object), text: '' }]);
  const emptied = sites.filter(({ path }) => cut.outline(path).objects(CRD.kind).length === 0);
  return emptied.reduce((edited, { path }) => edited.with(path, null), cut);
}

/** The old template, with its switches, unless the CRD has changed since. */
function textFor({ found, site }: Earlier, moved: { site: Site; spec: unknown } | undefined): string {
  const isSame = !moved || canonical(moved.spec) === canonical(found.rendered.object.spec);
  return isSame ? documentAt(site) : asText(!moved.site.isTemplate)(documentAt(moved.site));
}

/**
 * Helm reads keep from the object in the cluster, so what a release drops must have been given keep by the one before.
 * This release goes on templating it, with keep, and the next makes the change.
 */
export const twoReleases: Fix = {
  takes: ({ rule, cause }) =>
    (rule === 'crd-deleted' && /^(moved-to-crds-dir|no-longer-rendered)$/.test(cause)) ||
    (rule === 'data-lost' && /^(volume-deleted|namespace-deleted|secret-vanished)$/.test(cause)),
  async *propose(bench, hits): AsyncIterable<Proposal> {
    const carried: { subject: Subject; path: string; text: string }[] = [];
    const inCrdsDir: Site[] = [];
    for (const subject of subjectsOf(hits)) {
      const [now, earlier] = [renderingsOf(bench.underTest, subject), await earlierOf(bench, subject)];
      if (!earlier?.home.folder || now.some(({ rendered }) => rendered.placement !== 'crds')) continue;
      const sites = await sitesOf(bench.draft, now);
      const [moved] = sites.map((site) => ({ site, spec: site.found.rendered.object.spec }));
      inCrdsDir.push(...sites);
      carried.push({
        subject,
        path: sourceFile(earlier.home.folder, earlier.home.file).path,
        text: textFor(earlier, moved),
      });
    }
    const restored = carried.reduce(
      (draft, { path, text }) => withDocument(draft, path, text),
      without(bench.draft, inCrdsDir),
    );
    const underTest = carried.length > 0 ? await bench.look(restored) : undefined;
    if (!underTest) return;

    const subjects = carried.map(({ subject }) => subject);
    const draft = (await keeping({ ...bench, draft: restored, underTest }, subjects))?.draft ?? restored;
    const names = listOf(subjects.map(({ kind, name }) => (kind === CRD.kind ? name : `${kind} ${name}`)));
    // Flux applies crds/ over the live CRD, which would strip keep just before it counts.
    const next = editSites(bench.draft, inCrdsDir, (site) => addKeep(site));
    const change = inCrdsDir.length > 0 ? `move it to crds/, with ${KEEP}: keep in that file too` : 'drop it';
    yield {
      title: `Template ${names} for one more release, with ${KEEP}: keep`,
      draft,
      next: { draft: next, text: `In the release after this one, ${change}. Users must not skip this release.` },
    };
  },
};
