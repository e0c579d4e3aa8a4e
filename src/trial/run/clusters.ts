import { availableParallelism, totalmem } from 'node:os';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Claims } from '../../cluster/existing/claims.ts';
import { useExisting } from '../../cluster/existing/existing.ts';
import { whyNoEngine } from '../../cluster/kind/cli.ts';
import { assertImages, startKind } from '../../cluster/kind/kind.ts';
import { serverPrograms } from '../../cluster/local/control-plane.ts';
import { startLocal } from '../../cluster/local/local.ts';
import { allCrds, renderedObjects, type Subject } from '../../model/chart.ts';
import { messageOf } from '../../model/errors.ts';
import { releaseIn } from '../../model/plan.ts';
import type { Settings } from '../../model/settings.ts';
import type { Programs } from '../../tools/programs.ts';
import type { Workspace } from '../../tools/workspace.ts';

const MIB = 1024 * 1024;

function claimsOf(subject: Subject): Claims {
  const { namespace } = subject.release;

  return {
    releases: (['first', 'second'] as const).map((slot) => releaseIn(slot, subject.release)),
    objects: [...allCrds(subject), ...renderedObjects(subject)].map((object) => ({ object, namespace })),
  };
}

/** The clusters that one run may use. Whatever is slow about them begins as early as it can. */
export class Clusters {
  /** Why each kind cannot start here, if it cannot. */
  readonly whyNoKind: Promise<string | undefined>;
  readonly whyNoLocal: Promise<string | undefined>;
  private early?: Promise<Cluster>;

  constructor(
    private readonly workspace: Workspace,
    private readonly programs: Programs,
    private readonly settings: Settings,
  ) {
    const { cluster, kubernetesVersion } = settings;
    const unasked = Promise.resolve(`cluster is ${cluster}`);
    this.whyNoKind = cluster === 'auto' || cluster === 'kind' ? whyNoEngine(workspace) : unasked;
    this.whyNoLocal =
      cluster === 'auto' || cluster === 'local'
        ? serverPrograms(programs, kubernetesVersion).then(() => undefined, messageOf)
        : unasked;
  }

  /** Starts kind before the plan is known. */
  startEarly(): void {
    this.early = startKind(this.workspace, this.programs, this.settings);
    // Whoever takes the cluster gets the error.
    this.early.catch(() => undefined);
  }

  async assertImages(): Promise<void> {
    if (!(await this.whyNoKind)) await assertImages(this.workspace, this.settings.images);
  }

  startKind(): Promise<Cluster> {
    const { early } = this;
    this.early = undefined;
    return early ?? startKind(this.workspace, this.programs, this.settings);
  }

  startLocal(): Promise<Cluster> {
    return startLocal(this.workspace, this.programs, this.settings.kubernetesVersion);
  }

  useExisting(subject: Subject): Promise<Cluster> {
    const { kubeconfig = '', context } = this.settings;
    return useExisting(this.workspace, { kubeconfig, context }, claimsOf(subject));
  }

  /** One control plane for each core, as far as memory allows. */
  localJobs(subject: Subject): number {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    const crds = new Set(allCrds(subject).map(({ metadata }) => metadata.name)).size;
    return (
      this.settings.jobs ??
      Math.max(1, Math.min(availableParallelism(), 8, Math.floor(memory / ((1800 + 4 * crds) * MIB))))
    );
  }
}
