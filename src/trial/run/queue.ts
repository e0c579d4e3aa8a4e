import { EventEmitter, once } from 'node:events';
import type { Cursor, Node } from './cursor.ts';

/** Something to do on a cluster. It gives the tasks that follow from it, in the order to take them. */
export interface Task {
  /** The state that it begins in. Absent for the clean one. */
  node?: Node;
  /** Above 0, its answer is worth leaving a subtree for. */
  urgency: number;
  run(cursor: Cursor): Promise<Task[]>;
}

function depthOf(node: Node | undefined): number {
  return node?.from ? 1 + depthOf(node.from.node) : 0;
}

function remove(tasks: Task[], task: Task | undefined): Task | undefined {
  return task && tasks.includes(task) ? tasks.splice(tasks.indexOf(task), 1)[0] : undefined;
}

/** Deals tasks to clusters. Each goes depth first through what its own tasks led to, which is cheapest to return to. */
export class Queue {
  private readonly own = new Map<Cursor, Task[]>();
  private readonly events = new EventEmitter().setMaxListeners(0);
  private running = 0;

  /** `fresh` are those that begin in the clean state. */
  constructor(private readonly fresh: Task[]) {}

  /** Takes another cluster's last task, but only when its queue is over twice as long as the steps to replay. */
  private steal(cursor: Cursor): Task | undefined {
    const [longest = []] = [...this.own.values()].sort((a, b) => b.length - a.length);
    const last = longest.at(-1);
    const isKnown = last?.node !== undefined && cursor.hasVisited(last.node);
    return isKnown || longest.length > 2 * depthOf(last?.node) ? remove(longest, last) : undefined;
  }

  private next(cursor: Cursor, own: Task[]): Task | undefined {
    const best = [...own, ...this.fresh].reduce<Task | undefined>(
      (a, b) => (a && a.urgency >= b.urgency ? a : b),
      undefined,
    );
    return remove(own, best) ?? remove(this.fresh, best) ?? this.steal(cursor);
  }

  /** Runs tasks on one cluster, until there are none left for it. */
  async work(cursor: Cursor): Promise<void> {
    const own: Task[] = [];
    this.own.set(cursor, own);
    for (;;) {
      const task = this.next(cursor, own);
      if (!task && this.running === 0) return;
      if (!task) {
        await once(this.events, 'done');
        continue;
      }
      this.running++;
      try {
        const following = await task.run(cursor);
        own.unshift(...following.filter(({ node }) => node));
        this.fresh.push(...following.filter(({ node }) => !node));
      } finally {
        this.running--;
        this.events.emit('done');
      }
    }
  }
}
