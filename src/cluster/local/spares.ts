// Starting a control plane takes longer than trying most changes, so the cases of one check take turns on a few.
import type { Cluster, Rewind } from '../cluster.ts';

interface Spare {
  cluster: Cluster;
  heapMiB: number;
  toClean: Rewind;
}

export class Spares {
  private readonly idle: Spare[] = [];

  private async usedOne(heapMiB: number): Promise<Spare | undefined> {
    const spare = this.idle.pop();
    const isFit =
      spare &&
      spare.heapMiB >= heapMiB &&
      (await spare.toClean().then(
        () => true,
        () => false,
      ));
    if (isFit) return spare;
    await spare?.cluster.stop();
    return undefined;
  }

  /** A control plane in its first state. Its `stop` gives it back, and the workspace stops it in the end. */
  async borrow(heapMiB: number, start: (heapMiB: number) => Promise<Cluster>): Promise<Cluster> {
    const fresh = async (): Promise<Spare> => {
      // With room for a few more CRDs than the first case has.
      const cluster = await start(heapMiB + 100);
      return { cluster, heapMiB: heapMiB + 100, toClean: await cluster.markClean() };
    };
    const spare = (await this.usedOne(heapMiB)) ?? (await fresh());
    let isOut = true;
    const stop = (): Promise<void> => {
      if (isOut) this.idle.push(spare);
      isOut = false;
      return Promise.resolve();
    };
    return { ...spare.cluster, stop };
  }
}
