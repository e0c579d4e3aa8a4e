// Reads both sides, beginning at the files that changed, and builds only what those can reach.
import { posix } from 'node:path';
import { canonical, groupBy, listAt, textAt, unique, uniqueBy } from '../model/data.ts';
import type { Manifest } from '../model/declared.ts';
import { keysIn } from '../model/edges.ts';
import { isInFolder } from '../model/folders.ts';
import { groupOf, isBuiltIn, type KubeObject, NAMESPACE, refKey, refOf } from '../model/kube.ts';
import { mapLimited } from '../tools/parallel.ts';
import { type Contents, contentsOf, type Readings } from './contents.ts';
import { type Entry, entriesOf } from './entries.ts';
import { folderOf, kustomizationIn } from './kustomize/kustomization.ts';
import { Links } from './links.ts';
import { filesOfChart, parentsOfCharts } from './local-chart.ts';
import { filesDefining, filesMatching, filesReferringTo, wordsPattern } from './mentions.ts';
import { namedFor } from './readers/umbrella.ts';
import { type ReadingTools, Repository } from './repository.ts';
import type { Sides } from './sides.ts';
import { type Deferred, keyOf, reaching, Walk, type Wish } from './walk.ts';

/** The changed files, and those that may read them without leading to them: a chart's, and a release's values files. */
function wantedFor(repository: Repository, changed: string[]): string[] {
  const { files, charts } = repository;
  const touched = charts.filter((path) => {
    const own = filesOfChart(files, path);
    return changed.some((file) => own.includes(file) || (isInFolder(file, path) && !file.endsWith('.md')));
  });
  const names = (paths: string[]): RegExp => wordsPattern(paths.map((path) => posix.basename(path)));
  return [
    ...changed,
    // The loose files of a folder may be applied together.
    ...unique(changed.filter((file) => repository.writtenIn.has(file)).map(folderOf))
      .filter((folder) => !kustomizationIn(files, folder))
      .flatMap((folder) => [...repository.writtenIn.keys()].filter((file) => folderOf(file) === folder)),
    ...touched.map((chart) => posix.join(chart, 'Chart.yaml')),
    ...filesMatching(repository, /\b(chart|helmCharts|artifacts)\b/, touched.includes('') ? /./ : names(touched)),
    ...filesMatching(repository, /\bvaluesFiles\b/, names(changed)),
    ...repository.written.flatMap(({ object, file }) =>
      object.kind === 'ArtifactGenerator' ? [file, ...filesReferringTo(repository, namesOf(object))] : [],
    ),
  ];
}

/** The names by which others may refer to an object. */
function namesOf({ kind, metadata, spec }: KubeObject): string[] {
  const artifacts = kind === 'ArtifactGenerator' ? listAt(spec, ['artifacts']) : [];
  return [metadata.name, ...artifacts.map((artifact) => textAt(artifact, ['name']))];
}

const NEEDED_BY_PODS = /^(Namespace|PersistentVolumeClaim|ServiceAccount|ConfigMap|Secret)$/;
const isReferredTo = ({ apiVersion, kind }: KubeObject): boolean =>
  /^(source\.\w+\.fluxcd|fluxcd\.controlplane)\.io$/.test(groupOf(apiVersion)) ||
  /^(ConfigMap|Secret|SealedSecret)$/.test(kind);

/** What may give an object that another refers to: in its own root, or else in one that is not another cluster's. */
function mayDefine({ repository, deferred }: Walk, { wanted, from }: Repository['sought'][number]): Wish {
  const defines = reaching(filesDefining(repository, wanted));
  const isOwn: Wish = (visit) => visit.manifest.root === from.root && defines(visit);
  const isThere = ({ root, object }: Manifest): boolean =>
    root === from.root && object.kind === wanted.kind && object.metadata.name === wanted.name;
  if (repository.manifests.some(isThere) || deferred.some(isOwn)) return isOwn;
  // A cluster has only one of each applier.
  const [kind = '', name = ''] = (from.owners.length > 2 ? from.owners[1]?.id : '')?.split(/ (?:\S*\/)?/) ?? [];
  const isRival = reaching(name ? filesDefining(repository, { kind, name }) : []);
  return (visit) => defines(visit) && !isRival(visit);
}

type RootOf = (file: string) => Promise<string | undefined>;

export class Reading {
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly walks: [base: Walk, head: Walk]) {}

  /** With `whole`, all is built, whatever changed. */
  static async open(
    { base, head, changed }: Sides,
    tools: ReadingTools,
    { whole = false, onBuilt }: { whole?: boolean; onBuilt: () => void },
  ): Promise<{ reading: Reading; readings: Readings }> {
    const sides = [base, head]
      .map((side) => new Repository(side, tools))
      .map((repository) => ({ repository, links: new Links(repository) }));
    const both = sides.map(({ links }) => links);
    const walks = sides.map(({ repository, links }) => new Walk(repository, links, both, onBuilt)) as [Walk, Walk];
    const movesAll = whole || changed.hasLink || changed.files.some((file) => file.endsWith('.sourceignore'));
    const wish: Wish = movesAll
      ? () => true
      : reaching(unique(sides.flatMap(({ repository }) => wantedFor(repository, changed.files))));
    // The two sides are built at once, unless the working tree must know how the base came by a file.
    const entered = Reading.enter(walks[0], wish);
    const rootAtBase: RootOf = async (file) =>
      walks[0].reached.get(file) ?? entered.then(() => walks[0].reached.get(file));
    await mapLimited([entered, Reading.enter(walks[1], wish, rootAtBase)], (side) => side, 2);
    const reading = new Reading(walks);
    return { reading, readings: await reading.settle(wish) };
  }

  private static async enter(walk: Walk, wish: Wish, rootAtBase?: RootOf): Promise<void> {
    const { repository, links, reached } = walk;
    // Taking a folder out of a kustomization removes its release, although its files stay. Only where the old root
    // has gone too may this be the new one.
    const isCutLoose = async ({ file, leads }: Entry): Promise<boolean> => {
      const root = (await rootAtBase?.(file)) ?? file;
      return root !== file && (!leads || repository.files.find(root) !== undefined);
    };
    for (const [subchart, parent] of parentsOfCharts(repository)) walk.claim([subchart], parent);
    for (const entry of entriesOf(repository, links)) {
      const isNamed = entry.kind === 'Chart.yaml' && namedFor(repository, entry.file).length > 0;
      if (isNamed || !(reached.has(entry.file) || (rootAtBase && (await isCutLoose(entry)))))
        await walk.enter(entry, wish);
    }
  }

  /** The objects that one side has, and the other lacks or has otherwise. `gone` are those that have lost their name or keys. */
  private differences(): { changed: KubeObject[]; gone: KubeObject[] } {
    const byKey = ({ repository }: Walk): Map<string, Manifest[]> =>
      groupBy(repository.manifests, ({ root, object }) => `${root} ${refKey(refOf(object))}`);
    const [was, is] = [byKey(this.walks[0]), byKey(this.walks[1])];
    const content = (some: Manifest[] = []): string => canonical(some.map(({ object }) => object));
    const keys = unique([...was.keys(), ...is.keys()]).filter((key) => {
      const { object } = ((was.get(key) ?? is.get(key)) as [Manifest])[0];
      return (
        (isReferredTo(object) || (isBuiltIn(object) && NEEDED_BY_PODS.test(object.kind))) &&
        content(was.get(key)) !== content(is.get(key))
      );
    });
    const objectsAt = (side: Map<string, Manifest[]>): KubeObject[] =>
      keys.flatMap((key) => side.get(key)?.[0]?.object ?? []);
    const gone = keys.flatMap((key) => {
      const [old, now] = [was.get(key)?.[0]?.object, is.get(key)?.[0]?.object];
      if (!old || !NEEDED_BY_PODS.test(old.kind)) return [];
      return !now || old.kind === 'PersistentVolumeClaim' || keysIn(old)?.some((name) => !keysIn(now)?.includes(name))
        ? old
        : [];
    });
    return { changed: [...objectsAt(was), ...objectsAt(is)].filter(isReferredTo), gone };
  }

  /** What must be built too, given what has been so far. */
  private further(
    walk: Walk,
    other: Walk,
    { dormant }: Contents,
    { changed, gone }: ReturnType<Reading['differences']>,
  ): Wish {
    const { repository } = walk;
    const [sources, needed] = [unique(changed.flatMap(namesOf)), unique(gone.map(({ metadata }) => metadata.name))];
    const referring = reaching([
      ...filesReferringTo(repository, sources),
      // What a root that nothing applies has, the cluster may get by another way.
      ...repository.manifests.flatMap(({ root, file }) => (dormant.has(root) ? file : [])),
      ...filesMatching(repository, wordsPattern(needed)),
    ]);
    const mentioned = wordsPattern([...sources, ...needed]);
    const namespaces = gone.flatMap(({ kind, metadata }) => (kind === NAMESPACE.kind ? metadata.name : []));
    const sought = uniqueBy(repository.sought, ({ wanted, from }) => canonical([wanted, from.root])).map((one) =>
      mayDefine(walk, one),
    );
    const stateOf = ({ manifest: { object, owners } }: Deferred): string =>
      canonical([object, owners.map(({ id }) => id)]);
    const alike = new Map(other.deferred.map((visit) => [keyOf(visit), stateOf(visit)]));
    return (visit) => {
      const { spec, metadata } = visit.manifest.object;
      const refers = canonical({ ...(spec as object), dependsOn: null, healthChecks: null, path: null });
      return (
        alike.get(keyOf(visit)) !== stateOf(visit) ||
        mentioned.test(refers) ||
        namespaces.includes(metadata.namespace ?? '') ||
        referring(visit) ||
        sought.some((wish) => wish(visit))
      );
    };
  }

  /** Builds until all that is left is the same on both sides, and refers to nothing that differs. */
  private async settle(wish: Wish): Promise<Readings> {
    const [base, head] = this.walks;
    for (;;) {
      const [was, is] = this.walks.map(contentsOf) as [Contents, Contents];
      const differences = this.differences();
      const round = [this.further(base, head, was, differences), this.further(head, base, is, differences)];
      const due = new Set(
        this.walks.flatMap(({ deferred }, side) => deferred.filter((visit) => round[side]?.(visit)).map(keyOf)),
      );
      if (due.size === 0) return { base: was, head: is };
      await mapLimited(this.walks, (walk) => walk.resume((visit) => due.has(keyOf(visit)) || wish(visit)), 2);
    }
  }

  /** Builds whatever these files lead into as well, on both sides. Cases ask while they are being made, one at a time. */
  widen(filesIn: (repository: Repository) => string[]): Promise<void> {
    const done = this.queue.then(async () => {
      const wish = reaching(this.walks.flatMap(({ repository }) => filesIn(repository)));
      for (const walk of this.walks) {
        const known = walk.unread.length;
        await walk.resume(wish);
        for (const { kind, name, unresolved } of walk.unread.slice(known))
          walk.repository.remarks.add(`The resources of ${kind} ${name} were not read: ${unresolved}.`);
      }
    });
    this.queue = done.catch(() => undefined);
    return done;
  }
}
