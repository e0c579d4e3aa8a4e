// Renders a chart as one release of a repository has it.
import type { Age, Mode, Rendered, Source, Variant } from '../../model/chart.ts';
import { canonical, unique, valueAt } from '../../model/data.ts';
import type { Deployment } from '../../model/declared.ts';
import { BadInput, messageOf } from '../../model/errors.ts';
import { asksForStorage } from '../../model/inventory.ts';
import { defines, groupOf, isCrd, type KubeObject } from '../../model/kube.ts';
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

/** What is left where the chart was taken out of an Application that stays: plain manifests, and none of them. */
export const NO_CHART: Source = { name: 'nothing', version: '0.0.0', digest: '', source: 'no chart' };

const INDEX = 'seatrial/index';

export interface Stage {
  age: Age;
  /** How the cluster came by it. */
  verb: 'install' | 'upgrade';
  chart: Source;
  deployment: Deployment;
  /** The custom resources and CRDs that the repository holds beside it. */
  resources: KubeObject[];
  /** What its manager does with crds/. */
  crdsDir: 'always' | 'on-install' | 'never';
}

export interface StageTools extends ChartTools {
  programs: Programs;
  kubernetesVersion: string;
}

/** A cluster serves the kinds that its repository uses, and a chart that insists on another has evidently found it. */
async function render(
  tools: StageTools,
  { verb, chart, deployment, resources }: Stage,
  given: GivenValues,
): Promise<{ all: Rendered[]; renderFlags: string[] }> {
  if (chart.dir === undefined) return { all: [], renderFlags: [] };
  const folder = { ...chart, dir: chart.dir };
  const renderer = new Renderer(tools, deployment.release, tools.kubernetesVersion);
  const used = unique(resources.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]));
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

export async function variantOfStage(tools: StageTools, stage: Stage): Promise<Variant> {
  const { age, chart, deployment, resources, crdsDir } = stage;
  const given = await valueArgsOf(tools, chart.dir ?? '', deployment.values);
  const ownCrds = resources.filter(isCrd);
  // Where the repository applies a CRD itself, the copy in crds/ is one that an upgrade will never touch.
  const isLeftOut = ({ object, placement }: Rendered): boolean =>
    placement === 'crds' &&
    (crdsDir === 'never' ||
      (crdsDir === 'on-install' && ownCrds.some(({ metadata }) => metadata.name === object.metadata.name)));
  const { all, renderFlags } = await render(tools, stage, given);
  let objects = all.filter((rendered) => !isLeftOut(rendered));
  let postRenderer: string | undefined;
  if (deployment.patches.length > 0) {
    postRenderer = await writePostRenderer(tools.workspace, await kustomizeFrom(tools.programs), deployment.patches);
    // Helm passes crds/ by. kustomize, which has Helm render them with the rest, does not.
    const passesBy = ({ placement }: Rendered): boolean => placement === 'crds' && deployment.manager !== 'argocd';
    const patched = await postRender(
      tools,
      postRenderer,
      objects.filter((rendered) => !passesBy(rendered)),
    );
    objects = [...objects.filter(passesBy), ...patched];
  }
  const isRendered = ({ apiVersion, kind, metadata }: KubeObject): boolean =>
    objects.some(
      ({ object }) =>
        canonical([groupOf(apiVersion), kind, metadata.name]) ===
          canonical([groupOf(object.apiVersion), object.kind, object.metadata.name]) &&
        (metadata.namespace || deployment.release.namespace) ===
          (object.metadata.namespace || deployment.release.namespace),
    );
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
    externalCrds: ownCrds.filter(({ spec, metadata }) =>
      all.some(
        ({ object }) => defines(spec, object) || (crdsDir === 'on-install' && object.metadata.name === metadata.name),
      ),
    ),
    crdJobs: crdJobsIn(objects),
    cleansUp: cleanupHooksIn(objects).length > 0,
    lacksMode: false,
    release: deployment.release,
    renderFlags,
    postRenderer,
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
