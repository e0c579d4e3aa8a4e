import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Chart, ReleaseName, Rendered } from '../model/chart.ts';
import { canonical, isRecord, memo, uniqueBy, type Values } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { type Crd, isCrd } from '../model/kube.ts';
import { Overrun } from '../tools/process.ts';
import { type ChartTools, helmOn } from './tools.ts';
import { type GivenValues, layOver } from './values.ts';

export interface Render extends GivenValues {
  objects: Rendered[];
}

/** Renders charts without a cluster, each combination once. */
export class Renderer {
  private readonly renders = new Map<string, Promise<Render>>();
  private readonly limit = pLimit(availableParallelism());

  constructor(
    private readonly tools: ChartTools,
    private readonly release: ReleaseName,
    private readonly kubernetesVersion: string,
  ) {}

  render(chart: Chart, base: GivenValues, values: Values = {}): Promise<Render> {
    return memo(this.renders, canonical([chart.dir, base.args, values]), async () =>
      this.again(chart, await layOver(this.tools, base, values)),
    );
  }

  /** Renders anew, to see whether the result changes. */
  async again(chart: Chart, given: GivenValues): Promise<Render> {
    const { name, templateNamespace: namespace = this.release.namespace } = this.release;
    const args = [
      'template',
      name,
      chart.dir,
      `--namespace=${namespace}`,
      `--kube-version=${this.kubernetesVersion}`,
      '--include-crds',
    ];
    const text = await this.limit(() =>
      helmOn(this.tools, `${chart.source} does not render`, [...args, ...given.args]),
    );
    return { ...given, objects: this.tools.manifests.parse(text) };
  }
}

/** For a render that is allowed to fail. One that was cut short has not failed, and must not cost a mode. */
export function orNothing(error: unknown): undefined {
  if (error instanceof BadInput && !(error.cause instanceof Overrun)) return undefined;
  throw error;
}

export function crdsIn(objects: Rendered[]): Rendered<Crd>[] {
  const crds = objects.filter((entry): entry is Rendered<Crd> => isCrd(entry.object) && isRecord(entry.object.spec));
  // Where a CRD is both in crds/ and in a template, the template has the last word.
  const templatesFirst = crds.toSorted((a, b) => Number(a.placement === 'crds') - Number(b.placement === 'crds'));
  return uniqueBy(templatesFirst, ({ object }) => object.metadata.name);
}
