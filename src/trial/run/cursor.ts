import type { Rewind } from '../../cluster/cluster.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { deploys } from '../../model/plan.ts';
import type { Command, Snapshot } from '../../model/record.ts';
import { seed } from '../observe/seed.ts';
import type { Move } from '../step/move.ts';
import { type Transition, take } from '../step/take.ts';
import type { Furnished } from './furnish.ts';

/** A state in the tree of steps. */
export interface Node {
  /** How it is reached; absent for the clean state. */
  from?: { node: Node; move: Move };
  state: Snapshot;
  /** Holds only for the cluster that it was noted on. */
  mark?: { on: Furnished; rewind: Rewind };
}

/** One cluster's place in the tree. It starts a new cluster, and replays the way, if its own breaks. */
export class Cursor {
  private furnished?: Furnished;
  /** Absent when a move has been made since. */
  private at?: Node;
  private clean?: Node;

  constructor(private readonly open: () => Promise<Furnished>) {}

  get facts(): Furnished['lab']['facts'] | undefined {
    return this.furnished?.lab.facts;
  }

  private async cluster(): Promise<Furnished> {
    if (this.furnished) return this.furnished;
    const on = await this.open();
    this.clean = Object.assign(this.clean ?? {}, { state: on.state });
    [this.furnished, this.at] = [on, this.clean];
    return on;
  }

  async root(): Promise<Node> {
    if (!this.clean) await this.cluster();
    return this.clean as Node;
  }

  private async goTo(node: Node): Promise<void> {
    const on = await this.cluster();
    if (this.at === node) return;
    if (node.from && node.mark?.on !== on) {
      const { error, after } = await this.take(node.from.node, node.from.move);
      if (error) throw new CouldNotTell(`a step that had succeeded failed when it was taken again: ${error.message}`);
      await this.settle(node, after);
      return;
    }
    this.at = undefined;
    if (node.mark) await node.mark.rewind();
    else node.state = await on.reset();
    this.at = node;
  }

  async take(node: Node, move: Move, commands?: Command[]): Promise<Transition> {
    await this.goTo(node);
    this.at = undefined;
    return take((await this.cluster()).lab, move, node.state, commands);
  }

  /** Makes a node of the state that the last move left, with samples in whatever CRDs it brought. */
  async settle(node: Omit<Node, 'state'>, after: Snapshot): Promise<Node> {
    const on = await this.cluster();
    const state = node.from && deploys(node.from.move.situation.step.op) ? await seed(on.lab, after) : after;
    const rewind = await on.lab.cluster.mark?.();
    this.at = Object.assign(node, { state, mark: rewind && { on, rewind } });
    return this.at;
  }

  /** After a fault: gives up the cluster unless it is sound. Returns what is wrong with it, if anything. */
  async recover(): Promise<unknown> {
    this.at = undefined;
    const fault = await this.furnished?.lab.cluster.assertHealthy().catch((error: unknown) => error);
    if (fault) await this.close();
    return fault;
  }

  async close(): Promise<void> {
    const { furnished } = this;
    this.furnished = undefined;
    // The workspace reports a failure to stop when it ends, and keeps the record that `clean` needs.
    await furnished?.close().catch(() => undefined);
  }
}
