// Renders a chart as one release of a repository has it.
import type { Age, Mode, Rendered, Source, Variant } from '../../model/chart.ts';
import { canonical, valueAt } from '../../model/data.ts';
import { type Deployment, type Manifest, manifestsOf } from '../../model/declared.ts';
import { BadInput, messageOf } from '../../model/errors.ts';
import { asksForStorage } from '../../model/inventory.ts';
import { type Crd, defines, groupOf, isCrd, type KubeObject } from '../../model/kube.ts';
import { digestOf } from '../../tools/digest.ts';
import { kustomizeFrom } from '../../tools/kustomize.ts';
import { objectsAmong } from '../../tools/manifest.ts';
import { writePostRenderer } from '../../tools/post-renderer.ts';
import { run } from '../../tools/process.ts';
import type { Programs } from '../../tools/programs.ts';
import { parseYaml } from '../../tools/yaml.ts';
import { cleanupHooksIn, crdJobsIn } from '../modes/crd-jobs.ts';
import { layoutOf } from '../modes/layout.ts';
import { crdsIn, Renderer } from '../render.ts';
import type { ChartTools } from '../tools.ts';
import type { GivenValues } from '../values.ts';
import { withoutContent } from './kustomize-error.ts';
import { valueArgsOf } from './values.ts';

export const THEIR_MODE: Mode = {
  name: 'default',
  id: 'default',
  values: {},
  skipCrds: false,
  applyCrds: [],
  optional: false,
};

type Plain = Pick<Manifest, 'object' | 'file'>;

export function asRendered({ object, file }: Plain): Rendered {
  return { object, file, placement: 'template', digest: digestOf(object) };
}

export function sourceOfManifests(objects: Plain[]): Source {
  return { name: 'manifests', version: '', digest: digestOf(objects), source: 'plain manifests' };
}

const INDEX = 'seatrial/index';

export interface Stage {
  age: Age;
  /** How the cluster came by it. */
  verb: 'install' | 'upgrade';
  chart: Source;
  deployment: Deployment;
  /** The API versions and kinds that its cluster serves, as far as the repository shows. */
  apis: string[];
  /** What its manager does with crds/. */
  crdsDir: 'always' | 'on-install' | 'never';
}

export interface StageTools extends ChartTools {
  programs: Programs;
  kubernetesVersion: string;
}

/** A chart that insists on an API has evidently found it in its cluster. */
async function render(
  tools: StageTools,
  { verb, chart, deployment, apis: used }: Stage,
  given: GivenValues,
): Promise<{ all: Rendered[]; renderFlags: string[] }> {
  if (chart.dir === undefined) return { all: manifestsOf(deployment).map(asRendered), renderFlags: [] };
  const folder = { ...chart, dir: chart.dir };
  const renderer = new Renderer(tools, deployment.release, tools.kubernetesVersion);
  const lax = deployment.policy.skipSchemaValidation ?? valueAt(deployment.policy, [verb, 'disableSchemaValidation']);
  const serving = async (apis: string[]): ReturnType<typeof render> => {
    const renderFlags = [...(lax ? ['--skip-schema-validation'] : []), ...apis.map((api) => `--api-versions=${api}`)];
    const { objects } = await renderer.again(folder, { ...given, args: [...given.args, ...renderFlags] });
    return { all: objects, renderFlags };
  };
  return serving(used).catch((error: unknown) => {
    const named = messageOf(error).match(/\b[a-z\d-]+(\.[a-z\d-]+)+\/v\d\w*(\/[A-Z]\w+)?/g);
    if (!(error instanceof BadInput) || !named) throw error;
    return serving([...used, ...named]);
  });
}

/** Each object keeps its file, which kustomize would forget. */
async function postRender(tools: StageTools, program: string, objects: Rendered[]): Promise<Rendered[]> {
  const input = objects.map(({ object }, index) => {
    const { generateName, annotations } = object.metadata;
    const name = object.metadata.name || `${generateName}${index}`;
    return JSON.stringify({
      ...object,
      metadata: { ...object.metadata, name, annotations: { ...annotations, [INDEX]: String(index) } },
    });
  });
  const { ok, stdout, stderr } = await run(tools.workspace, program, [], { input: input.join('\n---\n') });
  if (!ok) throw new BadInput(`its patches do not apply: ${withoutContent(stderr).replace(/^error: /i, '')}`);
  return objectsAmong(parseYaml(stdout, 'what kustomize built')).map((object) => {
    const { [INDEX]: index, ...annotations } = object.metadata.annotations ?? {};
    const { file = '', placement = 'template' } = objects[Number(index)] ?? {};
    const own = { ...object, metadata: { ...object.metadata, annotations } };
    return { object: own, file, placement, digest: digestOf(own) };
  });
}

/** A stage as its manager would have it, before the rest of its cluster is known. */
export async function variantOfStage(tools: StageTools, stage: Stage): Promise<Variant> {
  const { age, chart, deployment } = stage;
  const given = await valueArgsOf(tools, chart.dir ?? '', deployment.values);
  const { all, renderFlags } = await render(tools, stage, given);
  let objects = all;
  let postRenderer: string | undefined;
  if (deployment.patches.length > 0) {
    postRenderer = await writePostRenderer(tools.workspace, await kustomizeFrom(tools.programs), deployment.patches);
    // Helm passes crds/ by. kustomize, which has Helm render them with the rest, does not.
    const passesBy = ({ placement }: Rendered): boolean =>
      placement === 'crds' && (deployment.manager !== 'argocd' || stage.crdsDir === 'never');
    const patched = await postRender(
      tools,
      postRenderer,
      all.filter((rendered) => !passesBy(rendered)),
    );
    objects = [...all.filter(passesBy), ...patched];
  }
  return {
    age,
    mode: THEIR_MODE,
    chart,
    valueArgs: given.args,
    typedArgs: given.typed,
    values: given.merged,
    stamp: digestOf([age, chart.digest, given.merged]),
    objects,
    crds: crdsIn(objects),
    externalCrds: [],
    crdJobs: crdJobsIn(objects),
    cleansUp: cleanupHooksIn(objects).length > 0,
    lacksMode: false,
    release: deployment.release,
    renderFlags,
    postRenderer,
  };
}

/** `resources` are the custom resources and CRDs that the repository holds beside it. */
export function inItsCluster(variant: Variant, { deployment, crdsDir }: Stage, resources: KubeObject[]): Variant {
  const all = variant.objects;
  const ownCrds = resources.filter(isCrd);
  // Where the repository applies a CRD itself, the copy in crds/ is one that an upgrade will never touch.
  const isLeftOut = ({ object, placement }: Rendered): boolean =>
    placement === 'crds' &&
    (crdsDir === 'never' ||
      (crdsDir === 'on-install' && ownCrds.some(({ metadata }) => metadata.name === object.metadata.name)));
  const objects = all.filter((rendered) => !isLeftOut(rendered));
  const isRendered = ({ apiVersion, kind, metadata }: KubeObject): boolean =>
    objects.some(
      ({ object }) =>
        canonical([groupOf(apiVersion), kind, metadata.name]) ===
          canonical([groupOf(object.apiVersion), object.kind, object.metadata.name]) &&
        (metadata.namespace || deployment.release.namespace) ===
          (object.metadata.namespace || deployment.release.namespace),
    );
  const isUsed = ({ spec, metadata }: Crd): boolean =>
    all.some(
      ({ object }) => defines(spec, object) || (crdsDir === 'on-install' && object.metadata.name === metadata.name),
    );
  return {
    ...variant,
    objects,
    crds: crdsIn(objects),
    externalCrds: ownCrds.filter((crd) => isUsed(crd) && !(deployment.chart.kind === 'manifests' && isRendered(crd))),
    resources: resources.filter((object) => !isCrd(object) && !isRendered(object)),
  };
}

/** Whether a release has anything that a change could destroy. Only a second render shows a generated Secret. */
export async function holdsData(tools: StageTools, stage: Stage, variant: Variant): Promise<boolean> {
  const { objects, crds, crdJobs } = variant;
  if (crds.length + crdJobs.length + layoutOf(objects).storage.length > 0) return true;
  if (objects.some(({ object }) => object.kind === 'Namespace' || asksForStorage(object))) return true;
  const secretsIn = (some: Rendered[]): string =>
    canonical(some.filter(({ object }) => object.kind === 'Secret').map(({ object }) => object));
  return secretsIn(objects) !== '[]' && secretsIn(objects) !== secretsIn((await variantOfStage(tools, stage)).objects);
}
