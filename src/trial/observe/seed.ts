import { ApiError, unreadable } from '../../cluster/api/status.ts';
import { awaitPolicies } from '../../cluster/policies.ts';
import { schemaOf } from '../../crd/compare.ts';
import { decodable } from '../../crd/decodable.ts';
import { isDenial } from '../../crd/denial.ts';
import { type Gaps, gapsIn } from '../../crd/gaps.ts';
import { MOST_REPAIRS, type Offered, offer } from '../../crd/offer.ts';
import { Repair } from '../../crd/repair.ts';
import { asMeant, type Fill, sampleContent, sampleName } from '../../crd/sample.ts';
import { type Example, renderedObjects } from '../../model/case.ts';
import { canonical, unique, type Values } from '../../model/data.ts';
import { withoutDumps } from '../../model/dumps.ts';
import { WEBHOOK_DOWN } from '../../model/faults.ts';
import {
  type CrdVersion,
  defines,
  type KubeObject,
  NAMESPACE,
  refOf,
  type Schema,
  servedVersion,
  storageVersion,
  versionOf,
} from '../../model/kube.ts';
import type { LiveCrd, Sample, Snapshot, Unseeded } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { PROBES_AT_ONCE, probe, retryWebhook } from './probe.ts';
import { asNew, createSupportingObjects, SAMPLE_NAMESPACE } from './supporting.ts';

const OUR_NAMES = 'seatrial-';
/** Of each CRD. The operator acts on every one, and may start pods for it. */
const MOST_EXAMPLES = 2;
/** Of samples for the alternatives that the full one cannot hold. Each is read again after every step. */
const MOST_EXTRAS = 6;

/** Puts samples into one CRD. */
class Seeding {
  samples: Sample[] = [];
  readonly unseeded: Unseeded[] = [];
  /** Where generated samples go. */
  home = SAMPLE_NAMESPACE;
  /** Why there is no sample, should there be none in the end. */
  whyNone = '';
  /** Why no sample holds most of the fields. */
  private whyFew?: string;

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

  /** What generated samples are made from. */
  private schemaFor(version: CrdVersion | undefined): Schema {
    return this.cluster.pods ? decodable(schemaOf(version)) : schemaOf(version);
  }

  /**
   * Where to try a resource that has no namespace of its own: some operators take their kinds only beside themselves.
   * It must not take the place of one that the chart renders there, in any version.
   */
  private namespacesFor(name: string): string[] {
    const { underTest } = this.cluster;
    const { scope, names } = this.crd.spec;
    const isCharts = renderedObjects(underTest).some(
      ({ kind, metadata }) => kind === names.kind && metadata.name === name,
    );
    return scope === 'Cluster' || isCharts
      ? [SAMPLE_NAMESPACE]
      : unique([SAMPLE_NAMESPACE, underTest.release.namespace]);
  }

  /** Writes a status as an operator would. A generated one is mended in place. Gives the resource, if it is taken. */
  private async putStatus(made: KubeObject, status: unknown, generated: boolean): Promise<KubeObject | undefined> {
    const repair = new Repair(this.schemaFor(this.versionNamed(versionOf(made))), { status });
    for (let round = 0; round <= MOST_REPAIRS && repair.content.status !== undefined; round++) {
      const result = await retryWebhook(this.cluster, () =>
        this.cluster.api.patch(refOf(made), repair.content, {
          subresource: 'status',
          fieldManager: 'seatrial-operator',
        }),
      );
      if (!(result instanceof ApiError)) return result;
      if (!generated || !repair.mend(result)) break;
    }
    return undefined;
  }

  /** By server-side apply, since the server holds a plain create for 2 s while its CRD is new. */
  private async put(
    object: KubeObject,
    origin: Pick<Sample, 'generated' | 'example'>,
    dryRun = false,
  ): Promise<ApiError | undefined> {
    const { generated } = origin;
    const { cluster, crd } = this;
    const apart = this.versionNamed(versionOf(object))?.subresources?.status !== undefined;
    const namespace = crd.spec.scope === 'Cluster' ? undefined : object.metadata.namespace;
    const placed = { ...object, ...(apart && { status: undefined }), metadata: { ...object.metadata, namespace } };
    const mayBeTaken = !generated || origin.example !== undefined || !object.metadata.name.startsWith(OUR_NAMES);
    if (mayBeTaken && (await cluster.api.metadata(refOf(placed)).catch(unreadable)))
      return new ApiError(409, 'a resource of that name is already there');
    const applied = await retryWebhook(cluster, () => cluster.api.apply(placed, { dryRun }));
    if (applied instanceof ApiError) return applied;
    if (dryRun) return undefined;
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
    this.samples.push({
      crd: this.name,
      crdUid: crd.uid,
      uid: metadata.uid ?? '',
      ...origin,
      body,
      generation: metadata.generation,
      storedAs: stored?.name ?? '',
      schema: schemaOf(this.versionNamed(versionOf(body))),
      state: 'present',
      lost: [],
      refusals: [],
    });
    return undefined;
  }

  /** Gives the last denial, or else what was said in the first namespace. */
  private async putInFirst(
    namespaces: string[],
    object: KubeObject,
    origin: Pick<Sample, 'generated' | 'example'>,
  ): Promise<ApiError | undefined> {
    let denial: ApiError | undefined;
    for (const namespace of namespaces) {
      const error = await this.put({ ...object, metadata: { ...object.metadata, namespace } }, origin);
      if (!error) return undefined;
      if (!isDenial(error)) return denial ?? error;
      denial = error;
    }
    return denial;
  }

  private asMeant(object: KubeObject): KubeObject {
    return asNew(asMeant(object, schemaOf(this.versionNamed(versionOf(object)))));
  }

  /** Nobody asked for these, so one that is refused, or is of a version that is not served, is passed over. */
  async putExamples(examples: Example[]): Promise<void> {
    const limit = this.samples.length + MOST_EXAMPLES;
    for (const { file, object } of examples) {
      if (this.samples.length === limit || !this.versionNamed(versionOf(object))?.served) continue;
      const namespaces = this.namespacesFor(object.metadata.name);
      const error = await this.putInFirst(namespaces, this.asMeant(object), { generated: true, example: file });
      if (error && WEBHOOK_DOWN.test(error.message)) return;
    }
  }

  async putOwn(sample: KubeObject): Promise<void> {
    const { name, namespace } = sample.metadata;
    const mayMove = !namespace && this.cluster.underTest.audience === 'maintainer';
    const namespaces = mayMove ? this.namespacesFor(name) : [namespace || SAMPLE_NAMESPACE];
    const error = await this.putInFirst(namespaces, this.asMeant(sample), { generated: false });
    if (error) this.note(error.message, { sample: name });
  }

  private note(reason: string, about: Pick<Unseeded, 'sample' | 'partly'> = {}): void {
    this.unseeded.push({ crd: this.name, crdUid: this.crd.uid, ...about, reason: clip(withoutDumps(reason), 300) });
  }

  private keyOf(label: string, namespace: string): string {
    return canonical([this.crd.digest, label, namespace, this.cluster.pods]);
  }

  private nameOf(label: string): string {
    return sampleName(schemaOf(this.version), OUR_NAMES + label + this.suffix);
  }

  /** Sends a generated sample, and mends it until it is taken, or is no longer `useful`. Gives the last objection. */
  async generate(
    label: string,
    fill: Fill,
    namespace = this.home,
    useful?: (content: Values) => boolean,
  ): Promise<ApiError | undefined> {
    const { cluster, crd, version } = this;
    if (!version) return new ApiError(404, 'no version is served');
    const schema = this.schemaFor(version);
    const metadata = { name: this.nameOf(label), namespace };
    const send = async (content: Values, dryRun: boolean): Promise<ApiError | undefined> => {
      if (!dryRun && useful?.(content) === false) return undefined;
      const object = {
        ...content,
        apiVersion: `${crd.spec.group}/${version.name}`,
        kind: crd.spec.names.kind,
        metadata,
      };
      const error = await this.put(object, { generated: true }, dryRun);
      if (error?.code !== 500 || isDenial(error)) return error;
      // Only a create says which field an apply stumbled over.
      const created = await retryWebhook(cluster, () => cluster.api.create(object, { dryRun: true }));
      return created instanceof ApiError ? new ApiError(error.code, error.message, created.causes) : error;
    };
    const key = this.keyOf(label, namespace);
    const known = cluster.accepted.get(key) as Offered | undefined;
    const plain = fill === 'full' ? sampleContent(schema, 'minimal') : undefined;
    const result = await offer(schema, known?.content ?? sampleContent(schema, fill), send, plain);
    if ('refusal' in result) return result.refusal;
    const whyFew = result.whyFew ?? known?.whyFew;
    cluster.accepted.set(key, { content: result.content, whyFew });
    this.whyFew ??= whyFew;
    return undefined;
  }

  /** Generates the full sample, and makes the first namespace that takes it the home of the others. */
  async generateFull(): Promise<ApiError | undefined> {
    const namespaces = this.namespacesFor(this.nameOf('full'));
    const known = namespaces.filter((namespace) => this.cluster.accepted.has(this.keyOf('full', namespace)));
    let refusal: ApiError | undefined;
    for (const namespace of unique([...known, ...namespaces])) {
      const error = await this.generate('full', 'full', namespace);
      if (!error) {
        this.home = namespace;
        return undefined;
      }
      refusal = isDenial(error) ? error : (refusal ?? error);
      if (!isDenial(error)) break;
    }
    // Where a CRD allows one name only, the resource that has it is all that there can be.
    if (refusal?.code !== 409) this.whyFew = refusal?.message;
    return refusal;
  }

  /** Sees what the operator makes of the samples. It waits for all of them, as one may change what is said of another. */
  async settle(): Promise<void> {
    const { cluster, crd } = this;
    if (!cluster.pods || this.samples.length === 0) return;
    const settled = await mapLimited(this.samples, async (sample) => {
      // An operator's webhook may refuse any second copy of a resource. That is no damage later.
      const refusals = await probe(cluster, sample.body, schemaOf(storageVersion(crd.spec)));
      // Some kinds are the operator's own records, and it removes any that it did not write.
      const kept = await cluster.api.metadata(refOf(sample.body));
      if (kept && !kept.deletionTimestamp) return [{ ...sample, refusals }];
      this.whyNone = 'the operator deleted it';
      if (!sample.generated) this.note(this.whyNone, { sample: sample.body.metadata.name });
      return [];
    });
    this.samples = settled.flat();
  }

  /** Says what the samples leave unwatched. Whoever gave a sample of their own has done what can be done about it. */
  noteLack(): void {
    if (this.samples.length === 0) this.note(this.whyNone);
    else if (this.whyFew && this.samples.every(({ generated }) => generated)) this.note(this.whyFew, { partly: true });
  }

  /** Adds small samples for the branches and fields that the generated ones lack, for as long as each gains some. */
  async fillGaps(): Promise<void> {
    const schema = this.schemaFor(this.version);
    const gapsWith = (...more: Values[]): Gaps =>
      gapsIn(schema, [
        ...this.samples.filter(({ generated, example }) => generated && !example).map(({ body }) => body),
        ...more,
      ]);
    let gaps = gapsWith();
    for (let extra = 1; extra <= MOST_EXTRAS && gaps.count > 0; extra++) {
      const { count } = gaps;
      await this.generate(`extra-${extra}`, gaps, this.home, (content) => gapsWith(content).count < count);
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
  const { pods, underTest } = cluster;
  const examples = pods && underTest.audience === 'maintainer' ? (underTest.examples ?? []) : [];
  if (crd.spec.scope !== 'Cluster')
    await seeding.putExamples(examples.filter(({ object }) => defines(crd.spec, object)));
  const fullError = await seeding.generateFull();
  const minimalError = await seeding.generate('minimal', 'minimal');
  if (!fullError || !minimalError) await seeding.fillGaps();
  const plainest = minimalError ? 'full' : 'minimal';
  for (const namespace of crd.spec.scope === 'Cluster' ? [] : chartNamespaces)
    if (namespace !== seeding.home) await seeding.generate(plainest, plainest, namespace);
  // The minimal sample has been tried in one namespace only.
  seeding.whyNone = (fullError && isDenial(fullError) ? fullError : (minimalError ?? fullError))?.message ?? '';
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
  await awaitPolicies(cluster.api);
  await createSupportingObjects(cluster, state, own);
  const chartNamespaces = state.deployed.first
    .filter(({ ref }) => ref.kind === NAMESPACE.kind)
    .map(({ ref }) => ref.name);
  const seedings = await mapLimited(
    fresh,
    (entry) => seedCrd(cluster, entry, own, chartNamespaces),
    cluster.pods ? 32 : 8,
  );
  await mapLimited(seedings, (seeding) => seeding.settle(), PROBES_AT_ONCE / 2);
  for (const seeding of seedings) seeding.noteLack();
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
    if (await seeding.generateFull()) await seeding.generate('minimal', 'minimal');
    await seeding.settle();
    return seeding.samples;
  });
  return { ...state, samples: [...state.samples, ...added.flat()] };
}
