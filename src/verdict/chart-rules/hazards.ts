// What can be seen to be risky without a cluster.

import { type ChartUnderTest, variantOf } from '../../model/case.ts';
import { type ChartMeasures, CURRENT, isKeptOnUninstall, type Rendered } from '../../model/chart.ts';
import { annotation, type Crd, HOOK, isCrd, isKept } from '../../model/kube.ts';
import { keepIt } from '../advice/keep.ts';
import { SHRINK_RELEASE, unhookCrd } from '../advice/moves.ts';
import { type Cause, defineRule, type Fact } from '../cause.ts';
import { inChart, type SeenChart } from './chart-rule.ts';

const SECRET_BYTES = 1024 * 1024;
const ANNOTATION_BYTES = 256 * 1024;

const tooLarge = (how: string): Cause<unknown, SeenChart> =>
  inChart('warning', `The release is ${how} the 1 MiB that Helm can store in a Secret.`, SHRINK_RELEASE);

const CAUSES = {
  'crd-not-kept/not-kept': inChart(
    'warning',
    'templated without keep, so an uninstall deletes the CRD and every resource of its kind.',
    ({ crd = '', file }, { underTest }) => keepIt(underTest, crd, file),
  ),
  'crd-not-kept/keep-inside-list': inChart(
    'warning',
    'it has keep, but an uninstall reads keep only from the List that holds it, and deletes the CRD and every resource of its kind.',
    'Put helm.sh/resource-policy: keep on the List too, or render each CRD as a document of its own.',
  ),
  'keep-value-unused/never-read': inChart(
    'warning',
    ({ path }) => `values.yaml offers ${path}, but no template reads it, so the CRDs are not kept.`,
    ({ path }) => `Render helm.sh/resource-policy: keep on each CRD when ${path} is true.`,
  ),
  'release-too-large/near-limit': tooLarge('near'),
  'release-too-large/past-limit': tooLarge('past'),
  'crd-too-large/past-annotation-limit': inChart(
    'note',
    'past the 256 KiB annotation limit, so client-side apply by kubectl or Argo CD fails.',
    'Tell users to apply server-side, or strip descriptions from the CRD.',
  ),
  'uses-hooks/crd-is-hook': inChart(
    'warning',
    'shipped as a hook. Helm 3 cannot run it twice, and Argo CD deletes it on every sync.',
    ({ file }) => unhookCrd(file),
  ),
  'uses-hooks/runs-pods': inChart(
    'note',
    'The chart has hooks that run pods.',
    'Run with cluster: kind to see what they do.',
  ),
  'uses-lookup/lookup-called': inChart(
    'note',
    'The chart calls lookup, which finds nothing under Argo CD or helm template.',
    'Make sure that the chart is right when lookup returns nothing.',
  ),
  'not-deterministic/renders-differently': inChart(
    'note',
    'The chart renders differently every time without a cluster, so Argo CD never sees it in sync.',
    'Let users supply the generated value. lookup keeps it steady under Helm and Flux, but not under Argo CD.',
  ),
};

type Hazard = Fact<keyof typeof CAUSES>;

function hookHazards({ object, file, placement }: Rendered): Hazard[] {
  if (placement !== 'hook' || annotation(object, HOOK).startsWith('test')) return [];
  const { name } = object.metadata;
  const where = { file, detail: `${object.kind} ${name} (${annotation(object, HOOK)})` };
  if (isCrd(object)) return [{ is: 'uses-hooks/crd-is-hook', crd: name, ...where }];
  return object.kind === 'Job' || object.kind === 'Pod' ? [{ is: 'uses-hooks/runs-pods', ...where }] : [];
}

function crdHazards(crd: Rendered<Crd>, isDefault: boolean): Hazard[] {
  const { object, file, placement } = crd;
  const [where, bytes] = [{ crd: object.metadata.name, file }, Buffer.byteLength(JSON.stringify(object))];
  const large: Hazard = {
    is: 'crd-too-large/past-annotation-limit',
    ...where,
    detail: `${Math.round(bytes / 1024)} KiB as JSON`,
  };
  const unkept = isDefault && placement === 'template' && !isKeptOnUninstall(crd);
  const cause = isKept(object) ? 'keep-inside-list' : 'not-kept';
  return [
    ...(bytes > ANNOTATION_BYTES ? [large] : []),
    ...(unkept ? [{ is: `crd-not-kept/${cause}`, ...where } as const] : []),
  ];
}

function modeHazards(
  underTest: ChartUnderTest,
  { name, releaseBytes, changing }: ChartMeasures['modes'][number],
): Hazard[] {
  const { crds, objects } = variantOf(underTest, CURRENT, name);
  const share = releaseBytes / SECRET_BYTES;
  const size: Hazard = {
    is: share < 1 ? 'release-too-large/near-limit' : 'release-too-large/past-limit',
    detail: `about ${Math.round(share * 100)}% of the limit in mode ${name}`,
  };
  return [
    ...crds.flatMap((crd) => crdHazards(crd, name === underTest.modes[0].name)),
    ...objects.flatMap(hookHazards),
    ...(share < 0.8 ? [] : [size]),
    ...changing.map(
      ({ object, file }): Hazard => ({
        is: 'not-deterministic/renders-differently',
        detail: `${object.kind} ${object.metadata.name}`,
        file,
      }),
    ),
  ];
}

export const hazards = defineRule<keyof typeof CAUSES, unknown, SeenChart & { measures: ChartMeasures }>(
  CAUSES,
  ({ underTest, measures }) => [
    ...underTest.unusedKeepValues.map(
      (path): Hazard => ({ is: 'keep-value-unused/never-read', path, file: 'values.yaml' }),
    ),
    ...measures.modes.flatMap((mode) => modeHazards(underTest, mode)),
    ...measures.lookups.map((place): Hazard => ({ is: 'uses-lookup/lookup-called', ...place })),
  ],
);
