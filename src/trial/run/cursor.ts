import type { Rewind } from '../../cluster/cluster.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { deploys } from '../../model/plan.ts';
import type { ClusterFacts, Snapshot } from '../../model/record.ts';
import { seed, seedAgain } from '../observe/seed.ts';
import { actAsControllers } from '../step/absent-controllers.ts';
import { errorOfUnknown } from '../step/blame.ts';
import { executeStep, type StepResult } from '../step/execute.ts';
import { noteGenerated } from '../step/generated-secrets.ts';
import type { ResolvedStep } from '../step/resolve.ts';
import type { PreparedCluster } from './prepare.ts';

/** A state in the tree of steps, as it was first reached. */
export interface Node {
  /** Absent for the clean state. */
  readonly from?: { node: Node; resolved: ResolvedStep };
  readonly state: Snapshot;
  /** The step that led here failed. */
  readonly failed?: boolean;
}

type Ending = Pick<StepResult, 'after' | 'error'>;

/** A node as one cluster knows it. Steps that are replayed make objects with other UIDs. */
interface Visit {
  state: Snapshot;
  rewind?: Rewind;
}

/** One cluster's place in the tree. It starts a new cluster, and replays the way, if its own breaks. */
export class Cursor {
  private prepared?: PreparedCluster;
  private visits = new WeakMap<Node, Visit>();
  /** Absent when a step has been taken since. */
  private at?: Node;
  private clean?: Node;
  /** Of the latest cluster that it had. */
  facts: ClusterFacts | null = null;

  constructor(private readonly open: () => Promise<PreparedCluster>) {}

  private async cluster(): Promise<PreparedCluster> {
    if (this.prepared) return this.prepared;
    const prepared = await this.open();
    this.clean ??= { state: prepared.state };
    this.visits = new WeakMap([[this.clean, { state: prepared.state }]]);
    [this.prepared, this.at, this.facts] = [prepared, this.clean, prepared.cluster.facts];
    return prepared;
  }

  async root(): Promise<Node> {
    if (!this.clean) await this.cluster();
    return this.clean as Node;
  }

  hasVisited(node: Node): boolean {
    return this.visits.has(node);
  }

  /** Brings the cluster to a node, and gives the state that it is then in. */
  private async goTo(node: Node): Promise<Snapshot> {
    const prepared = await this.cluster();
    const visit = this.visits.get(node);
    if (visit && this.at === node) return visit.state;
    this.at = undefined;
    if (visit?.rewind) return visit.rewind().then(() => this.arrive(node, visit));
    if (!node.from) return this.arrive(node, { state: await prepared.reset() });
    const { error, unknown, after } = await this.take(node.from.node, node.from.resolved);
    if (unknown) throw errorOfUnknown(unknown);
    if (Boolean(error) !== Boolean(node.failed))
      throw new CouldNotTell(
        `a step ${error ? `that had succeeded failed when it was taken again: ${error.message}` : 'that had failed succeeded when it was taken again'}. Set isolate, which takes no step twice`,
      );
    return this.arrive(node, await this.visitAfter(node.from.resolved, { after, error }));
  }

  private arrive(node: Node, visit: Visit): Snapshot {
    this.visits.set(node, visit);
    this.at = node;
    return visit.state;
  }

  /** Puts samples into whatever CRDs a step brought, and notes the state. */
  private async visitAfter({ situation }: ResolvedStep, { after, error }: Ending): Promise<Visit> {
    const { cluster } = await this.cluster();
    const { step, variant } = situation;
    let state = after;
    // A manager acts on a failure before any user can write.
    if (deploys(step.op) && !error) {
      state = await actAsControllers(cluster, variant, state);
      if (step.traits.past) state = await seedAgain(cluster, state, `-${step.age}`);
      state = await seed(cluster, state, variant.resources);
      if (step.slot === 'first') state = await noteGenerated(cluster, variant, state);
    }
    return { state, rewind: await cluster.mark?.() };
  }

  async take(node: Node, resolved: ResolvedStep): Promise<StepResult> {
    const before = await this.goTo(node);
    this.at = undefined;
    return executeStep((await this.cluster()).cluster, resolved, before);
  }

  /** Makes a node of the state that the last step left. */
  async settle(from: NonNullable<Node['from']>, ending: Ending): Promise<Node> {
    const visit = await this.visitAfter(from.resolved, ending);
    const node = { from, state: visit.state, failed: ending.error !== undefined };
    this.arrive(node, visit);
    return node;
  }

  /** After a fault: gives up the cluster unless it is sound. Returns what is wrong with it, if anything. */
  async recover(): Promise<unknown> {
    this.at = undefined;
    const fault = await this.prepared?.cluster.assertHealthy().catch((error: unknown) => error);
    if (fault) await this.close();
    return fault;
  }

  async close(): Promise<void> {
    const { prepared } = this;
    this.prepared = undefined;
    // The workspace reports a failure to stop when it ends, and keeps the record that `clean` needs.
    await prepared?.close().catch(() => undefined);
  }
}
