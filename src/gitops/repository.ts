import { posix } from 'node:path';
import type { ChartTools } from '../chart/tools.ts';
import { FLUX_VERSION, versionSchema } from '../managers/flux/version.ts';
import { groupBy, memo, type Values, valueAt } from '../model/data.ts';
import type { Manifest, NamedRelease } from '../model/declared.ts';
import { isInFolder } from '../model/folders.ts';
import { type KubeObject, refKey, refOf } from '../model/kube.ts';
import { type Files, isYaml } from './files.ts';
import type { Kustomize } from './kustomize/build.ts';
import { folderOf } from './kustomize/kustomization.ts';
import { secretsIn } from './secrets.ts';
import type { Side } from './sides.ts';

/** What reading both sides shares. */
export interface ReadingTools {
  kustomize: Kustomize;
  /** Helm is fetched only once a chart needs it. */
  charts(): Promise<ChartTools>;
  /** The objects that a chart's own templates gave, by the chart's digest and values. */
  renders: Map<string, Promise<Pick<Manifest, 'object' | 'file'>[]>>;
  /** Where the config file names one. */
  fluxVersion?: string;
  /** The charts that the config file says how to install. */
  named: NamedRelease[];
  /** What no report may show. */
  secrets: Set<string>;
}

export interface Wanted {
  kind: string;
  name: string;
  namespace?: string;
}

/** For how long two lists begin alike. */
function shared<T>(one: T[], other: T[]): number {
  const apart = one.findIndex((item, index) => item !== other[index]);
  return apart < 0 ? one.length : apart;
}

const nearness = (a: string, b: string): number => shared(a.split('/'), b.split('/'));

/** The Flux that the repository installs: by its own manifests, or through the Flux Operator. */
function fluxVersionIn(objects: KubeObject[]): string {
  const versions = objects.flatMap(({ kind, metadata: { name, labels }, spec }) => [
    kind === 'Deployment' && name === 'helm-controller' ? labels?.['app.kubernetes.io/version'] : undefined,
    kind === 'FluxInstance' ? valueAt(spec, ['distribution', 'version']) : undefined,
    valueAt(spec, ['values', 'instance', 'distribution', 'version']),
  ]);
  const known = versions.flatMap((version) =>
    typeof version === 'string' ? (versionSchema.safeParse(version.replace(/\.x$/, '')).data ?? []) : [],
  );
  return known[0] ?? FLUX_VERSION;
}

/** A revision that is a version, a range, a date, a commit or said to be a tag. Any other is taken for this branch. */
const PINNED = /\d\.[\dx*]|^v\d+$|\d{4}-?\d\d-?\d\d|^[\da-f]{7,40}$|^refs\/tags\//;

function plainAddress(url: string): string {
  return url
    .toLowerCase()
    .replace(/^\w+:\/\/|^[^/]*@|(\.git)?\/*$/g, '')
    .replace(/^[^/]*@/, '')
    .replace(/:\d*\/?/, '/');
}

/** One side, and all that has been read of it so far. */
export class Repository {
  readonly files: Files;
  readonly manifests: Manifest[] = [];
  /** Where resources could not be read. No release is among them. */
  readonly remarks = new Set<string>();
  /** The folders that hold a chart, subcharts aside. */
  readonly charts: string[];
  /** The YAML and JSON files outside those. */
  readonly plainFiles: string[];
  /** The objects in them as they are written, whether or not anything applies them. */
  readonly written: Manifest[];
  readonly writtenIn: Map<string, Manifest[]>;
  readonly fluxVersion: string;
  /** What objects have referred to, and not found among those that are applied with them. */
  readonly sought: { wanted: Wanted; from: Manifest }[] = [];
  private readonly byName = new Map<string, Manifest[]>();
  private readonly writtenByName: Map<string, Manifest[]>;
  /** For each root, the others that declare much the same releases, and so must be other clusters. */
  private readonly rivals = new Map<string, string[]>();
  private readonly gates = new Map<string, boolean>();
  private readonly keysBelow = new Map<string, Set<string>>();

  constructor(
    readonly side: Side,
    readonly tools: ReadingTools,
  ) {
    const { files } = side;
    this.files = files;
    const folders = files.all.filter((path) => /(^|\/)Chart\.yaml$/.test(path)).map(folderOf);
    this.charts = folders.filter(
      (folder) => !folders.some((outer) => isInFolder(folder, `${outer && `${outer}/`}charts`)),
    );
    this.plainFiles = files.all.filter((path) => (isYaml(path) || path.endsWith('.json')) && !this.isInChart(path));
    this.written = this.plainFiles
      .filter((file) => files.mentions(file, /apiVersion/))
      .flatMap((file) =>
        files.objectsIn(file).map((object) => ({ object, file, root: file, owners: [], standIns: [] })),
      );
    this.writtenByName = groupBy(this.written, ({ object }) => `${object.kind}/${object.metadata.name}`);
    this.writtenIn = groupBy(this.written, ({ file }) => file);
    this.fluxVersion = tools.fluxVersion ?? fluxVersionIn(this.written.map(({ object }) => object));
  }

  noteSecrets(values: Values, all: boolean): void {
    for (const secret of secretsIn(values, all)) this.tools.secrets.add(secret);
  }

  /** Whether a feature gate, such as `UseHelm3Defaults=true`, is passed to a controller of Flux. */
  setsGate(gate: string): boolean {
    const { files, plainFiles } = this;
    const patterns = [new RegExp(gate), new RegExp(`^[^#\\n]*\\b${gate}`, 'm')];
    return memo(this.gates, gate, () => plainFiles.some((file) => patterns.every((one) => files.mentions(file, one))));
  }

  /** Whether a file is one that only Helm reads. */
  isInChart(path: string): boolean {
    return this.charts.some(
      (chart) =>
        isInFolder(path, chart) &&
        /^(templates|charts|crds|ci|files|tests?)\/|^(Chart|values[^/]*)\.ya?ml$/.test(posix.relative(chart, path)),
    );
  }

  /** Whether an object from this file is rendered by a chart, and so is no plain manifest. */
  isTemplate(path: string): boolean {
    return this.charts.some((chart) => isInFolder(path, posix.join(chart, 'templates')));
  }

  add(manifests: Manifest[]): void {
    for (const manifest of manifests) {
      const { kind, metadata } = manifest.object;
      this.manifests.push(manifest);
      memo(this.byName, `${kind}/${metadata.name}`, () => []).push(manifest);
    }
  }

  /**
   * Notes which roots are different clusters, given the objects that declare releases or apply others. A root that was
   * not built is compared by those that are `written` below it.
   */
  tellClustersApart(declarations: Manifest[], unbuilt: string[], written: (root: string) => Manifest[]): void {
    const keysOf = (manifests: Manifest[]): Set<string> =>
      new Set(manifests.map(({ object }) => refKey(refOf(object))));
    const roots = [...groupBy(declarations, ({ root }) => root)].map(([root, own]) => [root, keysOf(own)] as const);
    const writtenBelow = (root: string): Set<string> => memo(this.keysBelow, root, () => keysOf(written(root)));
    // Two parts of one cluster may both apply a release, but they do not have half of all in common.
    const isAlike = (one: Set<string>, other: Set<string>): boolean =>
      other.size > 0 && 2 * [...other].filter((key) => one.has(key)).length >= Math.max(one.size, other.size);
    for (const [root, rootKeys] of roots)
      this.rivals.set(root, [
        ...roots.flatMap(([other, keys]) => (other !== root && isAlike(rootKeys, keys) ? other : [])),
        ...unbuilt.filter((other) => isAlike(writtenBelow(root), writtenBelow(other))),
      ]);
  }

  /** Whether a root may be part of the same cluster as `home`, since it is no nearer to another cluster's root. */
  mayShareCluster(root: string, home: string): boolean {
    return (this.rivals.get(home) ?? []).every((rival) => nearness(root, rival) <= nearness(root, home));
  }

  /** Those that may reach the same cluster as `from`. */
  nearestFirst(manifests: Manifest[], from: Pick<Manifest, 'root' | 'file' | 'owners'>): Manifest[] {
    return manifests
      .filter(({ root }) => this.mayShareCluster(root, from.root))
      .sort(
        (a, b) =>
          nearness(b.root, from.root) - nearness(a.root, from.root) ||
          shared(b.owners, from.owners) - shared(a.owners, from.owners) ||
          nearness(b.file, from.file) - nearness(a.file, from.file),
      );
  }

  /** The object that another refers to. With `orWritten`, one that has not been built counts too. */
  find({ kind, name, namespace }: Wanted, from: Manifest, orWritten = false): Manifest | undefined {
    const fits = ({ object: { metadata } }: Manifest): boolean =>
      !namespace || !metadata.namespace || metadata.namespace === namespace;
    const among = (all: Map<string, Manifest[]>): Manifest | undefined =>
      this.nearestFirst(all.get(`${kind}/${name}`)?.filter(fits) ?? [], from)[0];
    const built = among(this.byName);
    const isBeside = built?.owners.slice(-1).some((owner) => from.owners.includes(owner));
    if (from.owners.length > 0 && !isBeside) this.sought.push({ wanted: { kind, name, namespace }, from });
    return built ?? (orWritten ? among(this.writtenByName) : undefined);
  }

  /**
   * Whether a git source is the working tree. A fork or a mirror has another address, so a path that is here counts
   * too. One that is held at a tag or a commit is not.
   */
  isHere(url: string, revision: string | undefined, path: string): boolean {
    return !PINNED.test(revision ?? '') && (this.isOwnAddress(url) || Boolean(this.files.find(path)));
  }

  isOwnAddress(url: string): boolean {
    return this.side.remotes.some((remote) => plainAddress(remote) === plainAddress(url));
  }
}
