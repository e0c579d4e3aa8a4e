import type { Cost } from './meter.ts';

/** What a measure is given. */
export interface Setup {
  chart: string;
  from: string;
  /** For both seatrial and ct. */
  sets: string[];
  runs: number;
  /** The commit whose bundle `baseline` compares with. */
  baseline: string;
  /** A GitOps repository whose last commit is the change to check. */
  repository: string;
  /** A folder for whatever it writes. */
  dir: string;
  helm: string;
  /** Gets kind, which only some measures need. */
  kind(): Promise<string>;
}

/** One line of the result. */
export interface Figure {
  measure: string;
  value: string;
  detail: string;
}

export type Measure = (setup: Setup) => Promise<Figure[]>;

export function median<T>(items: T[], of: (item: T) => number): number {
  const sorted = items.map(of).sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

/** Takes the sides of a comparison in turn within each round, so that a slow minute weighs on both. */
export async function rounds<T>(runs: number, round: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < runs) results.push(await round());
  return results;
}

export const seconds = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} s`;
export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

/** The median of each round's own ratio, and the median of each side. */
export function ratio(measure: string, pairs: [number, number][], unit = seconds): Figure {
  const [first, second] = [median(pairs, ([a]) => a), median(pairs, ([, b]) => b)];
  return {
    measure,
    value: `${median(pairs, ([a, b]) => a / b).toFixed(2)} times`,
    detail: `${unit(first)} against ${unit(second)}`,
  };
}

/** Where the CPU went. What is left over is Helm's, kubectl's and git's. */
export function profileOf(costs: Cost[]): string {
  const share = (of: (cpu: Cost['cpu']) => number): string =>
    `${Math.round(100 * median(costs, ({ cpu }) => of(cpu) / cpu.all))}%`;
  const servers = (cpu: Cost['cpu']): number => Object.values(cpu.servers).reduce((sum, own) => sum + own, 0);
  const api = (cpu: Cost['cpu']): number => cpu.servers['kube-apiserver'] ?? 0;
  return [
    `API server ${share(api)}`,
    `Helm and kubectl ${share((cpu) => cpu.all - cpu.own - servers(cpu))}`,
    `etcd and controllers ${share((cpu) => servers(cpu) - api(cpu))}`,
    `seatrial ${share((cpu) => cpu.own)}`,
  ].join(', ');
}
