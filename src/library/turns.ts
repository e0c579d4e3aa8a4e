// The charts of one run, or the runs of one fix, take turns on the same clusters, since starting one costs more than cleaning it.
import type { Cluster } from '../cluster/cluster.ts';
import { Spares } from '../cluster/local/spares.ts';
import { canonical } from '../model/data.ts';
import type { Settings } from '../model/settings.ts';
import type { Programs } from '../tools/programs.ts';
import type { Workspace } from '../tools/workspace.ts';
import { Clusters } from '../trial/run/clusters.ts';

/** Clusters that were all started alike. */
class Alike extends Spares {
  private readonly started: Cluster[] = [];

  constructor(readonly key = '') {
    super();
  }

  override borrow(heapMiB: number, start: (heapMiB: number) => Promise<Cluster>): Promise<Cluster> {
    return super.borrow(heapMiB, async (heap) => {
      const cluster = await start(heap);
      this.started.push(cluster);
      return cluster;
    });
  }

  /** These, if they were started as `how` asks. Otherwise they make room for others. */
  async orOthers(how: unknown[]): Promise<Alike> {
    if (canonical(how) === this.key) return this;
    // The workspace says so in the end if one could not be stopped.
    await Promise.allSettled(this.started.map((cluster) => cluster.stop()));
    return new Alike(canonical(how));
  }
}

class BorrowedClusters extends Clusters {
  kind?: Spares;

  /** A chart that turned out to have no use for kind would never give it back. */
  override startEarly(): void {
    return undefined;
  }

  override startKind(): Promise<Cluster> {
    return this.kind ? this.kind.borrow(0, () => super.startKind()) : super.startKind();
  }
}

export class Turns {
  private local = new Alike();
  private kind = new Alike();

  constructor(
    private readonly workspace: Workspace,
    private readonly programs: Programs,
  ) {}

  /** The chart before must have ended. */
  async clustersFor(settings: Settings): Promise<Clusters> {
    const { kubernetesVersion, nodeImage, kindConfig, images, isolate, controller } = settings;
    this.local = await this.local.orOthers([kubernetesVersion]);
    this.kind = await this.kind.orOthers([kubernetesVersion, nodeImage, kindConfig, images, controller]);
    const clusters = new BorrowedClusters(this.workspace, this.programs, settings, this.local);
    // A real controller would work against the sweep that removes it.
    if (!isolate && controller !== 'real') clusters.kind = this.kind;
    return clusters;
  }
}
