// The one way out for text that may hold a secret: a report, a line of the log, or an error.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { allCrds, type Case, renderedObjects } from '../model/case.ts';
import { isRecord, leaves, memo, unique } from '../model/data.ts';
import type { Deployment } from '../model/declared.ts';
import { withoutDumps } from '../model/dumps.ts';
import type { KubeObject } from '../model/kube.ts';
import {
  MASK,
  type Secret,
  SHORTEST,
  secretsInAddresses,
  secretsInCommand,
  secretsInEnvironment,
  secretsInSet,
  secretsInValues,
  secretsOfObject,
} from '../model/secrets.ts';
import type { Settings } from '../model/settings.ts';
import { maskerSparing } from '../model/spellings.ts';
import { holdsStandIn } from '../model/stand-in.ts';
import type { Logger } from '../tools/workspace.ts';
import { readYaml } from '../tools/yaml.ts';

/** The fields that hold what programs wrote, and so may quote an object. */
const QUOTING = ['output', 'error', 'reason', 'problem', 'problems', 'unresolved', 'unknown'];
/** The other fields that hold what programs and people wrote. Names and ids are left whole, since reports are joined by them. */
const PROSE = [
  'message',
  'detail',
  'details',
  'explanation',
  'remedy',
  'advice',
  'summary',
  'remarks',
  'caveats',
  'crdChanges',
];
const COMMANDS = ['command', 'byHand', 'forUsers', 'rerun'];
const INPUTS = ['source', 'crdChart', 'values', 'diff', 'differences', 'standIns'];
/** In a check's report, names can come from a Secret too, by substitution. */
const NAMES = [
  'object',
  'destroyed',
  'name',
  'namespace',
  'release',
  'chart',
  'takes',
  'removed',
  'beside',
  'settings',
];
/** The fields that are text all the way down. */
const MAPS = ['values', 'destroyed', 'advice'];

const textsIn = (value: unknown): string[] => leaves(value).map(([, leaf]) => String(leaf));

/** Reading a file that is absent or broken is left to whoever needs its values. */
async function valuesIn({ chart, values, fromValues }: Settings): Promise<unknown[]> {
  const ci = (await readdir(join(chart, 'ci')).catch(() => [])).filter((name) => /values\.ya?ml$/.test(name));
  const files = unique([...values.files, ...fromValues.files, ...ci.map((name) => join(chart, 'ci', name))]);
  return Promise.all(files.map((file) => readYaml(file).catch(() => [])));
}

/** What the cluster calls an object, the keys of its labels, and the images that it runs. */
function namesOf(object: KubeObject): string[] {
  const images = leaves(object.kind === 'CustomResourceDefinition' ? {} : object.spec)
    .filter(([path]) => path.at(-1) === 'image')
    .map(([, image]) => String(image));
  const { name, namespace = '', labels } = object.metadata;
  return [object.apiVersion, name, namespace, ...Object.keys(labels ?? {}), ...images];
}

/** Learns a command's secrets as its inputs are read, and keeps them out of all that it gives. */
export class Secrets {
  /** The readers of a GitOps repository add to it. */
  readonly known = new Set<string>();
  private readonly mayBeNames = new Set<string>();
  private readonly names = new Set<string>();
  /** The files, CRDs and keys of a maintainer's chart. */
  private readonly published = new Set<string>();
  private readonly spared = new Set(['false']);
  private readonly releases: string[] = [];
  private masker?: { size: number; mask: (text: string) => string };

  /** With those of every setting that can hold one. */
  static async of(settings: Settings): Promise<Secrets> {
    const { chart, from, history, prerequisites, values, fromValues, modes = [] } = settings;
    const commands = [settings.prepare, settings.beforeUpgrade, settings.afterUpgrade];
    const managers = Object.values(settings.managers);
    const policies = textsIn(managers.map((manager) => manager.policies));
    const sources = [chart, from, ...(history.kind === 'list' ? history.sources : []), ...prerequisites];
    const sets = policies.flatMap((flag) => /^(?:--set[\w-]*=)?([^-].*=.*)/s.exec(flag)?.[1] ?? []);
    const secrets = new Secrets();
    secrets.add([
      ...secretsInValues([await valuesIn(settings), [...modes, ...managers].map((entry) => entry.values)]),
      ...[...values.sets, ...fromValues.sets, ...sets].flatMap(secretsInSet),
      ...[...sources, ...textsIn(modes), ...policies].flatMap(secretsInAddresses),
      ...commands.flatMap((command = '') => secretsInCommand(command, process.env)),
      ...(commands.some(Boolean) ? secretsInEnvironment(process.env) : []),
    ]);
    return secrets;
  }

  private add(secrets: Secret[]): void {
    for (const { text, mayBeName } of secrets) (mayBeName ? this.mayBeNames : this.known).add(text);
  }

  /** Those of the values that the charts were rendered with, and of the Secrets among the objects. */
  learnChart(underTest: Case): void {
    const { versions, release, modes, variants, samples, prerequisites } = underTest;
    const objects = [
      ...renderedObjects(underTest),
      ...samples,
      ...prerequisites.flatMap((prerequisite) => ('objects' in prerequisite ? prerequisite.objects : [])),
    ];
    this.add([
      ...objects.flatMap(secretsOfObject),
      ...Object.values(variants).flatMap(({ values }) => secretsInValues(values)),
      ...(underTest.audience === 'maintainer' ? underTest.refusedModes : []).flatMap(({ given }) =>
        secretsInValues(given),
      ),
    ]);
    const files = Object.values(variants).flatMap(({ objects: rendered }) => rendered.map(({ file }) => file));
    const shown = Object.values(variants).flatMap(({ chart, resources = [] }) => [
      chart.source.replace(/\?.*/, ''),
      ...resources.flatMap(namesOf),
    ]);
    for (const name of [...objects.flatMap(namesOf), ...files, ...shown, ...modes.map(({ id }) => id)])
      this.names.add(name);
    for (const name of [versions[0].name, release.name, release.namespace, ...modes.map((mode) => mode.name)])
      this.spared.add(name);
    if (underTest.audience !== 'maintainer') return;
    const crds = allCrds(underTest).flatMap(({ metadata, spec }) => [metadata.name, spec.names.plural]);
    for (const name of [...files, ...crds]) this.published.add(name);
  }

  /** A value such as `mode: statefulSet` passes for a secret, and may also be a word in a key. */
  spareKeys(keys: string[]): void {
    for (const key of keys) this.published.add(key);
  }

  /** Those of a release in a GitOps repository. */
  learnDeployments(deployments: Deployment[]): void {
    for (const { chart, values, release } of deployments) {
      this.add([
        ...values.layers.flatMap((layer) => ('values' in layer ? secretsInValues(layer.values) : [])),
        ...values.sets.flatMap((set) => secretsInSet(set.replace(/^--set[\w-]*=/, ''))),
        ...textsIn(chart).flatMap(secretsInAddresses),
      ]);
      this.names.add(`${release.namespace}/${release.name}`);
    }
  }

  /** A database's user is often called as its release is, and accept needs that name. */
  spareWithin(releases: string[]): void {
    this.releases.push(...releases);
  }

  private inText(text: string): string {
    const sets = [this.known, this.mayBeNames, this.names, this.published, this.spared];
    const size = sets.reduce((sum, set) => sum + set.size, this.releases.length);
    if (this.masker?.size !== size) {
      const names = [...this.names].join('\n');
      const all = unique([...this.known, ...[...this.mayBeNames].filter((secret) => !names.includes(secret))]);
      const isSpared = (secret: string): boolean =>
        this.spared.has(secret) ||
        this.releases.some((name) => name.includes(secret)) ||
        (/^[\w./-]+$/.test(secret) && holdsStandIn(secret));
      const mask = maskerSparing(
        [...this.published],
        all.filter((secret) => secret.length >= SHORTEST && !isSpared(secret)),
      );
      const masked = new Map<string, string>();
      this.masker = { size, mask: (shown): string => memo(masked, shown, () => mask(shown)) };
    }
    return this.masker.mask(text);
  }

  /** A copy that is fit to show, of a text, an error's message, or any part of a report. */
  mask<T>(value: T): T {
    const isCheck = isRecord(value) && value.command === 'check';
    const free = new Set([...QUOTING, ...PROSE, ...COMMANDS, ...INPUTS, ...(isCheck ? NAMES : [])]);
    const walk = (part: unknown, field: string): unknown => {
      if (Array.isArray(part)) return part.map((item: unknown) => walk(item, field));
      if (isRecord(part)) {
        const fieldOf = (key: string): string =>
          MAPS.includes(field) && `${field}.${key}` !== 'advice.list' ? field : key;
        return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, walk(inner, fieldOf(key))]));
      }
      if (!free.has(field)) return part;
      if (typeof part === 'number') return this.inText(String(part)) === String(part) ? part : MASK;
      return typeof part === 'string' ? this.inText(QUOTING.includes(field) ? withoutDumps(part) : part) : part;
    };
    return walk(value, 'output') as T;
  }

  logTo(log: Logger): Logger {
    return { info: (line) => log.info(this.mask(line)), warn: (line) => log.warn(this.mask(line)) };
  }

  /** For `catch`. Helm's errors quote values. */
  readonly rethrow = (error: unknown): never => {
    // The reason for an abort is the caller's own, and may be read-only.
    if (error instanceof Error && !(error instanceof DOMException))
      Object.assign(error, { message: this.mask(error.message), stack: this.mask(error.stack) });
    throw error;
  };
}
