import { availableParallelism, totalmem } from 'node:os';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Claims } from '../../cluster/existing/claims.ts';
import { useExisting } from '../../cluster/existing/existing.ts';
import { type Engine, findEngine } from '../../cluster/kind/engine.ts';
import { assertImages } from '../../cluster/kind/images.ts';
import { assertKindConfig, startKind } from '../../cluster/kind/kind.ts';
import { heapFor, serverPrograms } from '../../cluster/local/control-plane.ts';
import { startLocal } from '../../cluster/local/local.ts';
import type { Spares } from '../../cluster/local/spares.ts';
import { allCrds, type Case, renderedObjects } from '../../model/case.ts';
import { BadInput, CouldNotTell, messageOf } from '../../model/errors.ts';
import type { Crd } from '../../model/kube.ts';
import { releasesIn } from '../../model/plan.ts';
import type { Settings } from '../../model/settings.ts';
import { clip } from '../../model/words.ts';
import type { Programs } from '../../tools/programs.ts';
import type { Workspace } from '../../tools/workspace.ts';
import type { LocalPool, Pool } from './pool.ts';

const MIB = 1024 * 1024;
/** Helm, etcd and the controllers. */
const BESIDE_THE_API_SERVER_MIB = 900;
const SMALL_CRDS_BYTES = 100_000;

function crdsOf(underTest: Case): Crd[] {
  return [...new Map(allCrds(underTest).map((crd) => [crd.metadata.name, crd])).values()];
}

function heapOf(underTest: Case): number {
  return heapFor(crdsOf(underTest).length);
}

function claimsOf(underTest: Case): Claims {
  const { namespace } = underTest.release;
  return {
    chart: underTest.versions[0].name,
    releases: (['first', 'second'] as const).flatMap((slot) => releasesIn(slot, underTest)),
    objects: [...allCrds(underTest), ...renderedObjects(underTest)].map((object) => ({ object, namespace })),
  };
}

/** The clusters that one run may use. Whatever is slow about them begins as early as it can. */
export class Clusters {
  /** Why each kind cannot start here, if it cannot. */
  readonly whyNoKind: Promise<string | undefined>;
  readonly whyNoLocal: Promise<string | undefined>;
  private readonly engine: Promise<Engine>;
  private early?: Promise<Cluster>;

  constructor(
    private readonly workspace: Workspace,
    private readonly programs: Programs,
    private readonly settings: Settings,
    /** Where several cases are tried in turn. */
    private readonly spares?: Spares,
  ) {
    const { cluster, kubernetesVersion } = settings;
    const unasked = Promise.resolve(`cluster is ${cluster}`);
    this.engine =
      cluster === 'auto' || cluster === 'kind' ? findEngine(workspace) : unasked.then((missing) => ({ missing }));
    this.whyNoKind = this.engine.then(({ missing }) => missing);
    this.whyNoLocal =
      cluster === 'auto' || cluster === 'local'
        ? serverPrograms(programs, kubernetesVersion).then(() => undefined, messageOf)
        : unasked;
    // Bad input may end the run while programs are still being written to the work folder.
    workspace.defer(() => this.whyNoLocal);
  }

  /** Starts kind before the plan is known. */
  startEarly(): void {
    this.early = this.startKind();
    // Whoever takes the cluster gets the error.
    const settled = this.early.catch(() => undefined);
    this.workspace.defer(() => settled);
  }

  async assertKindInput(): Promise<void> {
    const { images, kindConfig } = this.settings;
    const engine = await this.engine;
    if (engine.missing !== undefined) return;
    await assertImages(this.workspace, engine.name, images);
    if (kindConfig) await assertKindConfig(kindConfig);
  }

  async startKind(): Promise<Cluster> {
    const { early } = this;
    this.early = undefined;
    if (early) return early;
    const engine = await this.engine;
    if (engine.missing !== undefined) throw new CouldNotTell(engine.missing);
    const { log, signal } = this.workspace;
    return startKind(this.workspace, this.programs, engine.name, this.settings).catch((error: unknown) => {
      if (!signal.aborted && !(error instanceof BadInput))
        log.warn(`kind did not start: ${clip(messageOf(error), 600)}`);
      throw error;
    });
  }

  startLocal(underTest: Case): Promise<Cluster> {
    const { workspace, programs, settings, spares } = this;
    const start = (heap: number): Promise<Cluster> => startLocal(workspace, programs, settings.kubernetesVersion, heap);
    return spares && !settings.isolate ? spares.borrow(heapOf(underTest), start) : start(heapOf(underTest));
  }

  useExisting(underTest: Case): Promise<Cluster> {
    const { kubeconfig = '', context } = this.settings;
    return useExisting(this.workspace, { kubeconfig, context }, claimsOf(underTest));
  }

  /** One control plane for each core, as far as memory allows. */
  localPool(underTest: Case, finish: Pool['finish']): LocalPool {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    const each = (heapOf(underTest) + BESIDE_THE_API_SERVER_MIB) * MIB;
    const room = this.settings.jobs ?? Math.max(1, Math.floor(memory / each));
    // The API server holds a create for 2 s while its CRD is new. Steps on small CRDs are quick enough to meet that often.
    const spare = JSON.stringify(crdsOf(underTest)).length < SMALL_CRDS_BYTES ? 2 : 0;
    const jobs = this.settings.jobs ?? Math.min(availableParallelism() + spare, 8, room);
    return { start: () => this.startLocal(underTest), jobs, room, finish };
  }
}
