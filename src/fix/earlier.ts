import type { Hit } from '../verdict/finding.ts';
import type { Draft } from './draft.ts';
import type { FixContext } from './fix.ts';
import { type Home, homeOf } from './homes.ts';
import { type Found, isEarlier, renderingsOf, type Site, type Subject, sitesIn } from './sites.ts';

/** Whether an upgrade deleted an object because an earlier release templated it, and this one does not. */
export function isDropped({ rule, cause }: Hit): boolean {
  return (
    (rule === 'crd-deleted' && /^(moved-to-crds-dir|no-longer-rendered)$/.test(cause)) ||
    (rule === 'data-lost' && /^(volume-deleted|namespace-deleted|secret-vanished)$/.test(cause))
  );
}

/** An object as an earlier release templated it. */
export interface Earlier {
  found: Found;
  /** In seatrial's copy of that release. */
  site: Site;
  /** Where its file would be in the chart under test. */
  home: Home;
}

/** Nothing where the object cannot be told from its neighbours, or was not written in the file that rendered it. */
export async function earlierOf({ underTest, draft }: FixContext, subject: Subject): Promise<Earlier | undefined> {
  const found = renderingsOf(underTest, subject, isEarlier).find(({ rendered }) => rendered.placement === 'template');
  if (!found) return undefined;
  const old = await homeOf(found.variant, found.rendered);
  const [site, ...others] = await sitesIn(draft, { ...old, folder: old.copy }, subject);
  if (!site?.path.endsWith(old.file) || others.length > 0) return undefined;
  return { found, site, home: await homeOf({ ...found.variant, chart: underTest.versions[0] }, found.rendered) };
}

/** Adds a document to a template, or makes a file of it. */
export function withDocument(draft: Draft, path: string, text: string): Draft {
  const before = draft.read(path);
  if (!before) return draft.with(path, text);
  return draft.splice(path, [{ from: before.length, to: before.length, text: `---\n${text.trimEnd()}\n` }]);
}
