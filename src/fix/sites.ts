// From the object that a finding names to where it is written.
import type { YAMLMap } from 'yaml';
import type { ChartUnderTest } from '../model/case.ts';
import { type Age, CURRENT, type Rendered, type Variant } from '../model/chart.ts';
import { uniqueBy } from '../model/data.ts';
import { CRD } from '../model/kube.ts';
import type { Hit } from '../verdict/finding.ts';
import type { Draft } from './draft.ts';
import type { FixContext } from './fix.ts';
import { type Home, homeOf, type SourceFile, sourcesOf } from './homes.ts';
import type { Outline } from './source/outline.ts';
import type { Splice } from './source/splices.ts';

export interface Subject {
  kind: string;
  name: string;
}

export interface Found extends Subject {
  variant: Variant;
  rendered: Rendered;
}

export function subjectsOf(hits: Pick<Hit, 'crd' | 'object'>[]): Subject[] {
  const subjects = hits.flatMap(({ crd, object }) => {
    const [, kind = CRD.kind, name = crd] = /^([^/]+)\/(.*)$/.exec(object ?? '') ?? [];
    return name ? [{ kind, name }] : [];
  });
  return uniqueBy(subjects, ({ kind, name }) => `${kind}/${name}`);
}

/** An object in each mode that renders it, in the versions of the chart that `hasAge` allows: the newest first. */
export function renderingsOf(
  underTest: ChartUnderTest,
  { kind, name }: Subject,
  hasAge = (age: Age): boolean => age === CURRENT,
): Found[] {
  const variants = Object.values(underTest.variants).filter(({ age }) => hasAge(age));
  return variants
    .toSorted((a, b) => a.age - b.age)
    .flatMap((variant) =>
      [...variant.objects, ...(variant.companion?.crds ?? [])]
        .filter(({ object }) => object.kind === kind && object.metadata.name === name)
        .map((rendered) => ({ kind, name, variant, rendered })),
    );
}

export const isEarlier = (age: Age): boolean => age > CURRENT;

export interface Site extends SourceFile {
  home: Home;
  outline: Outline;
  object: YAMLMap;
}

/**
 * Where an object may be written: under its own name, or else under one that a template makes. The file that Helm names
 * comes first, and the others count only if it holds no such object.
 */
export async function sitesIn(draft: Draft, home: Home, { kind, name }: Subject): Promise<Site[]> {
  const sources = (await sourcesOf(home)).filter(({ path }) => draft.read(path)?.includes(kind));
  const sitesOf = (source: SourceFile, called: string | undefined): Site[] => {
    if (called && !draft.read(source.path)?.includes(called)) return [];
    const outline = draft.outline(source.path);
    const objects = outline.objects(kind).filter((object) => outline.nameOf(object) === called);
    return objects.map((object) => ({ ...source, home, outline, object }));
  };
  for (const some of [sources.slice(0, 1), sources.slice(1)]) {
    for (const called of [name, undefined]) {
      const sites = some.flatMap((source) => sitesOf(source, called));
      if (sites.length > 0) return sites;
    }
  }
  return [];
}

export interface FoundSite extends Site {
  found: Found;
}

export async function sitesOf(draft: Draft, found: Found[]): Promise<FoundSite[]> {
  const sites: FoundSite[] = [];
  for (const one of uniqueBy(found, ({ kind, name, rendered }) => `${kind}/${name} ${rendered.file}`)) {
    const home = await homeOf(one.variant, one.rendered);
    sites.push(...(await sitesIn(draft, home, one)).map((site) => ({ ...site, found: one })));
  }
  return uniqueBy(sites, ({ path, object }) => `${path} ${object.range?.[0]}`);
}

/** Where the chart under test writes the objects that these hits name. */
export function sitesOfHits({ draft, underTest }: FixContext, hits: Hit[]): Promise<FoundSite[]> {
  const found = subjectsOf(hits).flatMap((subject) => renderingsOf(underTest, subject));
  return sitesOf(draft, found);
}

/** The charts that hold the objects which these hits name. */
export function homesOfHits(underTest: ChartUnderTest, hits: Pick<Hit, 'crd' | 'object'>[]): Promise<Home[]> {
  const found = subjectsOf(hits).flatMap((subject) => renderingsOf(underTest, subject).slice(0, 1));
  return Promise.all(found.map(({ variant, rendered }) => homeOf(variant, rendered)));
}

/** Makes the edits of all sites at once, since each moves what follows it in its file. */
export function editSites<T extends Site>(draft: Draft, sites: T[], edit: (site: T) => Splice[]): Draft {
  return uniqueBy(sites, ({ path }) => path).reduce(
    (edited, { path }) => edited.splice(path, sites.filter((site) => site.path === path).flatMap(edit)),
    draft,
  );
}
