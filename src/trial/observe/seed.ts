import { ApiError, unreadable } from '../../cluster/api/status.ts';
import { schemaOf } from '../../crd/compare.ts';
import { Repair } from '../../crd/repair.ts';
import { type Fill, sampleContent, sampleName } from '../../crd/sample.ts';
import { canonical, unique, type Values } from '../../model/data.ts';
import { defines, type KubeObject, NAMESPACE, refOf, storageVersion } from '../../model/kube.ts';
import type { LiveCrd, Sample, Snapshot, Unseeded } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { TrialCluster } from '../context.ts';
import { patiently, probe } from './probe.ts';
import { versionOf } from './samples.ts';

const SAMPLE_NAMESPACE = 'seatrial-samples';
const OUR_NAMES = 'seatrial-';
const MOST_REPAIRS = 40;

/** Puts samples into one CRD. */
class Seeding {
  readonly samples: Sample[] = [];
  readonly unseeded: Unseeded[] = [];

  constructor(
    private readonly cluster: TrialCluster,
    private readonly name: string,
    private readonly crd: LiveCrd,
  ) {}

  /** By server-side apply, since the server holds a plain create for 2 s while its CRD is new. */
  private async put(object: KubeObject, generated: boolean): Promise<ApiError | undefined> {
    const { cluster, crd } = this;
    const namespace = crd.spec.scope === 'Cluster' ? undefined : object.metadata.namespace;
    const placed = { ...object, metadata: { ...object.metadata, namespace } };
    const mayBeTaken = !generated || !object.metadata.name.startsWith(OUR_NAMES);
    if (mayBeTaken && (await cluster.api.metadata(refOf(placed)).catch(unreadable)))
      return new ApiError(409, 'a resource of that name is already there');
    const made = await patiently(cluster, () => cluster.api.apply(placed));
    if (made instanceof ApiError) return made;
    const stored = storageVersion(crd.spec);
    // Behind a webhook, only the storage version can still be read once the release is gone.
    const converted = crd.spec.conversion?.strategy === 'Webhook' && stored?.served && stored.name !== versionOf(made);
    const { metadata, ...content } =
      (converted && (await cluster.api.get({ ...refOf(made), apiVersion: `${crd.spec.group}/${stored.name}` }))) ||
      made;
    const body = { ...content, metadata: { name: metadata.name, namespace, labels: metadata.labels } };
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
      storedAs: stored?.name ?? '',
      schema: schemaOf(crd.spec.versions.find(({ name }) => name === versionOf(body))),
      state: 'present',
      lost: [],
      refusals,
    });
    return undefined;
  }

  async putOwn(sample: KubeObject): Promise<void> {
    // A resource that was exported from a cluster still carries that cluster's bookkeeping.
    const { name, namespace = SAMPLE_NAMESPACE, labels, annotations, finalizers } = sample.metadata;
    const error = await this.put({ ...sample, metadata: { name, namespace, labels, annotations, finalizers } }, false);
    if (error)
      this.unseeded.push({ crd: this.name, crdUid: this.crd.uid, sample: name, reason: clip(error.message, 300) });
  }

  /** Sends a generated sample, and mends it by the server's objections until it is taken. Returns the last of those. */
  async generate(fill: Fill, namespace: string): Promise<string | undefined> {
    const { spec, digest } = this.crd;
    const version =
      spec.versions.find(({ served, storage }) => served && storage) ?? spec.versions.find(({ served }) => served);
    if (!version) return 'no version is served';
    const schema = schemaOf(version);
    const key = canonical([digest, fill, this.cluster.pods]);
    const repair = new Repair(schema, structuredClone(this.cluster.accepted.get(key) ?? sampleContent(schema, fill)));
    const metadata = { name: sampleName(schema, OUR_NAMES + fill), namespace };
    const wrap = (content: Values): KubeObject => ({
      ...content,
      apiVersion: `${spec.group}/${version.name}`,
      kind: spec.names.kind,
      metadata,
    });
    for (let round = 0; ; round++) {
      const error = await this.put(wrap(repair.content), true);
      if (!error) return void this.cluster.accepted.set(key, repair.content);
      // Only a create says which field an apply stumbled over.
      const created =
        error.code === 500 &&
        (await patiently(this.cluster, () => this.cluster.api.create(wrap(repair.content), { dryRun: true })));
      const causes = created instanceof ApiError ? created.causes : error.causes;
      if (round >= MOST_REPAIRS || error.code === 409 || !repair.mend(causes)) return error.message;
    }
  }
}

async function seedCrd(cluster: TrialCluster, name: string, crd: LiveCrd, chartNamespaces: string[]): Promise<Seeding> {
  const seeding = new Seeding(cluster, name, crd);
  for (const sample of cluster.underTest.samples.filter((object) => defines(crd.spec, object)))
    await seeding.putOwn(sample);
  const fullError = await seeding.generate('full', SAMPLE_NAMESPACE);
  const minimalError = await seeding.generate('minimal', SAMPLE_NAMESPACE);
  for (const namespace of crd.spec.scope === 'Cluster' ? [] : chartNamespaces)
    await seeding.generate(minimalError ? 'full' : 'minimal', namespace);
  if (seeding.samples.length === 0)
    seeding.unseeded.push({ crd: name, crdUid: crd.uid, reason: clip(minimalError ?? fullError ?? '', 300) });
  return seeding;
}

/** Seeds the CRDs that have not been seeded yet. */
export async function seed(cluster: TrialCluster, state: Snapshot): Promise<Snapshot> {
  const done = new Set([...state.samples, ...state.unseeded].map(({ crdUid }) => crdUid));
  const fresh = Object.entries(state.crds).filter(([, crd]) => !crd.terminating && !done.has(crd.uid));
  if (fresh.length === 0) return state;
  const named = cluster.underTest.samples.flatMap(({ metadata }) => metadata.namespace ?? []);
  for (const namespace of unique([SAMPLE_NAMESPACE, ...named])) await cluster.api.ensureNamespace(namespace);
  const chartNamespaces = state.deployed.first
    .filter(({ ref }) => ref.kind === NAMESPACE.kind)
    .map(({ ref }) => ref.name);
  const seedings = await mapLimited(
    fresh,
    ([name, crd]) => seedCrd(cluster, name, crd, chartNamespaces),
    cluster.pods ? 32 : 8,
  );
  const isKept = ({ crd }: { crd: string }): boolean => !fresh.some(([name]) => name === crd);
  return {
    ...state,
    samples: [...state.samples.filter(isKept), ...seedings.flatMap(({ samples }) => samples)],
    unseeded: [...state.unseeded.filter(isKept), ...seedings.flatMap(({ unseeded }) => unseeded)],
  };
}
