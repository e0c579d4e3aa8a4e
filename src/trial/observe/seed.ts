import { ApiError, unreadable } from '../../cluster/api/status.ts';
import { schemaOf } from '../../crd/compare.ts';
import { type Gaps, gapsIn } from '../../crd/gaps.ts';
import { Repair } from '../../crd/repair.ts';
import { asMeant, type Fill, sampleContent, sampleName } from '../../crd/sample.ts';
import { canonical, type Values } from '../../model/data.ts';
import { withoutDumps } from '../../model/dumps.ts';
import {
  type CrdVersion,
  defines,
  type KubeObject,
  NAMESPACE,
  refOf,
  servedVersion,
  storageVersion,
  versionOf,
} from '../../model/kube.ts';
import type { LiveCrd, Sample, Snapshot, Unseeded } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { probe, retryWebhook } from './probe.ts';
import { asNew, createSupportingObjects, SAMPLE_NAMESPACE } from './supporting.ts';

const OUR_NAMES = 'seatrial-';
const MOST_REPAIRS = 40;
/** Of samples for the alternatives that the full one cannot hold. Each is read again after every step. */
const MOST_EXTRAS = 6;

/** Puts samples into one CRD. */
class Seeding {
  readonly samples: Sample[] = [];
  readonly unseeded: Unseeded[] = [];

  constructor(
    private readonly cluster: TrialCluster,
    private readonly name: string,
    private readonly crd: LiveCrd,
    /** Ends the names of samples that join earlier ones. */
    private readonly suffix: string,
  ) {}

  private versionNamed(name: string): CrdVersion | undefined {
    return this.crd.spec.versions.find((version) => version.name === name);
  }

  /** The version that generated samples are written in. */
  private get version(): CrdVersion | undefined {
    return servedVersion(this.crd.spec);
  }

  /** Writes a status as an operator would. A generated one is mended in place. Gives the resource, if it is taken. */
  private async putStatus(made: KubeObject, status: unknown, generated: boolean): Promise<KubeObject | undefined> {
    const repair = new Repair(schemaOf(this.versionNamed(versionOf(made))), { status });
    for (let round = 0; round <= MOST_REPAIRS && repair.content.status !== undefined; round++) {
      const result = await retryWebhook(this.cluster, () =>
        this.cluster.api.patch(refOf(made), repair.content, {
          subresource: 'status',
          fieldManager: 'seatrial-operator',
        }),
      );
      if (!(result instanceof ApiError)) return result;
      if (!generated || !repair.mend(result.causes)) break;
    }
    return undefined;
  }

  /** By server-side apply, since the server holds a plain create for 2 s while its CRD is new. */
  private async put(object: KubeObject, generated: boolean): Promise<ApiError | undefined> {
    const { cluster, crd } = this;
    const apart = this.versionNamed(versionOf(object))?.subresources?.status !== undefined;
    const namespace = crd.spec.scope === 'Cluster' ? undefined : object.metadata.namespace;
    const placed = { ...object, ...(apart && { status: undefined }), metadata: { ...object.metadata, namespace } };
    const mayBeTaken = !generated || !object.metadata.name.startsWith(OUR_NAMES);
    if (mayBeTaken && (await cluster.api.metadata(refOf(placed)).catch(unreadable)))
      return new ApiError(409, 'a resource of that name is already there');
    const applied = await retryWebhook(cluster, () => cluster.api.apply(placed));
    if (applied instanceof ApiError) return applied;
    const withStatus = apart && object.status ? await this.putStatus(applied, object.status, generated) : undefined;
    const made = withStatus ?? applied;
    const stored = storageVersion(crd.spec);
    // Behind a webhook, only the storage version can still be read once the release is gone.
    const converted = crd.spec.conversion?.strategy === 'Webhook' && stored?.served && stored.name !== versionOf(made);
    const { metadata, ...content } =
      (converted && (await cluster.api.get({ ...refOf(made), apiVersion: `${crd.spec.group}/${stored.name}` }))) ||
      made;
    // A status that nobody wrote is only the schema's default, filled in on each read.
    const body = {
      ...content,
      ...(apart && !withStatus && { status: undefined }),
      metadata: { name: metadata.name, namespace, labels: metadata.labels },
    };
    // An operator's webhook may refuse any second copy of a resource. That is no damage later.
    const refusals = cluster.pods ? await probe(cluster, body, schemaOf(stored)) : [];
    // Some kinds are the operator's own records, and it removes any that it did not write.
    const kept = cluster.pods ? await cluster.api.metadata(refOf(body)) : metadata;
    if (!kept || kept.deletionTimestamp) return new ApiError(409, 'the operator deleted it');
    this.samples.push({
      crd: this.name,
      crdUid: crd.uid,
      uid: metadata.uid ?? '',
      generated,
      body,
      generation: metadata.generation,
      storedAs: stored?.name ?? '',
      schema: schemaOf(this.versionNamed(versionOf(body))),
      state: 'present',
      lost: [],
      refusals,
    });
    return undefined;
  }

  async putOwn(sample: KubeObject): Promise<void> {
    const { name } = sample.metadata;
    const error = await this.put(asNew(asMeant(sample, schemaOf(this.versionNamed(versionOf(sample))))), false);
    if (error)
      this.unseeded.push({
        crd: this.name,
        crdUid: this.crd.uid,
        sample: name,
        reason: clip(withoutDumps(error.message), 300),
      });
  }

  /**
   * Sends a generated sample, and mends it by the server's objections until it is taken, or is no longer `useful`.
   * Returns the last of those.
   */
  async generate(
    label: string,
    fill: Fill,
    namespace: string,
    useful?: (content: Values) => boolean,
  ): Promise<string | undefined> {
    const { spec, digest } = this.crd;
    const { version } = this;
    if (!version) return 'no version is served';
    const schema = schemaOf(version);
    const key = canonical([digest, label, this.cluster.pods]);
    const repair = new Repair(schema, structuredClone(this.cluster.accepted.get(key) ?? sampleContent(schema, fill)));
    const metadata = { name: sampleName(schema, OUR_NAMES + label + this.suffix), namespace };
    const wrap = (content: Values): KubeObject => ({
      ...content,
      apiVersion: `${spec.group}/${version.name}`,
      kind: spec.names.kind,
      metadata,
    });
    for (let round = 0; ; round++) {
      const error = useful?.(repair.content) === false ? undefined : await this.put(wrap(repair.content), true);
      if (!error) return void this.cluster.accepted.set(key, repair.content);
      // Only a create says which field an apply stumbled over.
      const created =
        error.code === 500 &&
        (await retryWebhook(this.cluster, () => this.cluster.api.create(wrap(repair.content), { dryRun: true })));
      const causes = created instanceof ApiError ? created.causes : error.causes;
      if (round >= MOST_REPAIRS || error.code === 409 || !repair.mend(causes)) return error.message;
    }
  }

  /** Adds small samples for the branches and fields that the generated ones lack, for as long as each gains some. */
  async fillGaps(): Promise<void> {
    const schema = schemaOf(this.version);
    const gapsWith = (...more: Values[]): Gaps =>
      gapsIn(schema, [...this.samples.filter(({ generated }) => generated).map(({ body }) => body), ...more]);
    let gaps = gapsWith();
    for (let extra = 1; extra <= MOST_EXTRAS && gaps.count > 0; extra++) {
      const { count } = gaps;
      await this.generate(`extra-${extra}`, gaps, SAMPLE_NAMESPACE, (content) => gapsWith(content).count < count);
      gaps = gapsWith();
      if (gaps.count === count) return;
    }
  }
}

async function seedCrd(
  cluster: TrialCluster,
  [name, crd]: [string, LiveCrd],
  own: KubeObject[],
  chartNamespaces: string[],
): Promise<Seeding> {
  const seeding = new Seeding(cluster, name, crd, '');
  for (const sample of own.filter((object) => defines(crd.spec, object))) await seeding.putOwn(sample);
  const fullError = await seeding.generate('full', 'full', SAMPLE_NAMESPACE);
  const minimalError = await seeding.generate('minimal', 'minimal', SAMPLE_NAMESPACE);
  if (!fullError || !minimalError) await seeding.fillGaps();
  const plainest = minimalError ? 'full' : 'minimal';
  for (const namespace of crd.spec.scope === 'Cluster' ? [] : chartNamespaces)
    await seeding.generate(plainest, plainest, namespace);
  if (seeding.samples.length === 0)
    seeding.unseeded.push({ crd: name, crdUid: crd.uid, reason: clip(minimalError ?? fullError ?? '', 300) });
  return seeding;
}

/** Seeds the CRDs that have not been seeded yet. Of `resources`, only those of their kinds ever reach the cluster. */
export async function seed(cluster: TrialCluster, state: Snapshot, resources: KubeObject[] = []): Promise<Snapshot> {
  const done = new Set([...state.samples, ...state.unseeded].map(({ crdUid }) => crdUid));
  const fresh = Object.entries(state.crds).filter(
    ([, crd]) => !crd.terminating && crd.unusable?.established !== false && !done.has(crd.uid),
  );
  if (fresh.length === 0) return state;
  const own = [
    ...cluster.underTest.samples,
    ...resources.filter((object) => fresh.some(([, { spec }]) => defines(spec, object))),
  ];
  await createSupportingObjects(cluster, state, own);
  const chartNamespaces = state.deployed.first
    .filter(({ ref }) => ref.kind === NAMESPACE.kind)
    .map(({ ref }) => ref.name);
  const seedings = await mapLimited(
    fresh,
    (entry) => seedCrd(cluster, entry, own, chartNamespaces),
    cluster.pods ? 32 : 8,
  );
  const isKept = ({ crd }: { crd: string }): boolean => !fresh.some(([name]) => name === crd);
  return {
    ...state,
    samples: [...state.samples.filter(isKept), ...seedings.flatMap(({ samples }) => samples)],
    unseeded: [...state.unseeded.filter(isKept), ...seedings.flatMap(({ unseeded }) => unseeded)],
  };
}

/** Adds a sample to each CRD that has changed since its samples were written, as users go on writing resources. */
export async function seedAgain(cluster: TrialCluster, state: Snapshot, suffix: string): Promise<Snapshot> {
  const changed = Object.entries(state.crds).filter(([, { uid, spec, terminating }]) => {
    const stored = storageVersion(spec);
    const own = state.samples.filter(({ crdUid, generated }) => crdUid === uid && generated);
    const isUpToDate = ({ storedAs, schema }: Sample): boolean =>
      storedAs === stored?.name && canonical(schema) === canonical(schemaOf(stored));
    return !terminating && own.length > 0 && !own.some(isUpToDate);
  });
  const added = await mapLimited(changed, async ([name, crd]) => {
    const seeding = new Seeding(cluster, name, crd, suffix);
    if (await seeding.generate('full', 'full', SAMPLE_NAMESPACE))
      await seeding.generate('minimal', 'minimal', SAMPLE_NAMESPACE);
    return seeding.samples;
  });
  return { ...state, samples: [...state.samples, ...added.flat()] };
}
