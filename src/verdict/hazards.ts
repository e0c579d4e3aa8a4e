import {
  type ChartMeasures,
  type ChartUnderTest,
  CURRENT,
  type Rendered,
  type Variant,
  variantOf,
} from '../model/chart.ts';
import { canonical, uniqueBy } from '../model/data.ts';
import type { Hit } from '../model/finding.ts';
import { annotation, HOOK, isCrd, isKept } from '../model/kube.ts';
import { keepIt } from './advice/keep.ts';
import { SHRINK_RELEASE, unhookCrd } from './advice/moves.ts';
import { crdMovesOf } from './crd-moves.ts';

const SECRET_BYTES = 1024 * 1024;
const ANNOTATION_BYTES = 256 * 1024;

function changingOutput({ object, file }: Rendered): Hit {
  return {
    rule: 'not-deterministic',
    severity: 'note',
    cause: 'renders-differently',
    explanation: 'The chart renders differently every time without a cluster, so Argo CD never sees it in sync.',
    remedy: 'Let users supply the generated value. lookup keeps it steady under Helm and Flux, but not under Argo CD.',
    detail: `${object.kind} ${object.metadata.name}`,
    file,
  };
}

function hooks({ objects }: Variant): Hit[] {
  return objects
    .filter(({ object, placement }) => placement === 'hook' && !annotation(object, HOOK).startsWith('test'))
    .flatMap(({ object, file }): Hit[] => {
      const base = {
        rule: 'uses-hooks',
        file,
        detail: `${object.kind} ${object.metadata.name} (${annotation(object, HOOK)})`,
      } as const;
      if (isCrd(object)) {
        const explanation = 'shipped as a hook. Helm 3 cannot run it twice, and Argo CD deletes it on every sync.';
        return [
          {
            ...base,
            severity: 'warning',
            crd: object.metadata.name,
            cause: 'crd-is-hook',
            explanation,
            remedy: unhookCrd(file),
          },
        ];
      }
      if (object.kind !== 'Job' && object.kind !== 'Pod') return [];
      return [
        {
          ...base,
          severity: 'note',
          cause: 'runs-pods',
          explanation: 'The chart has hooks that run pods.',
          remedy: 'Run with cluster: kind to see what they do.',
        },
      ];
    });
}

function lookup(place: ChartMeasures['lookups'][number]): Hit {
  return {
    rule: 'uses-lookup',
    severity: 'note',
    cause: 'lookup-called',
    explanation: 'The chart calls lookup, which finds nothing under Argo CD or helm template.',
    remedy: 'Make sure that the chart is right when lookup returns nothing.',
    ...place,
  };
}

function releaseSize(mode: ChartMeasures['modes'][number]): Hit[] {
  const share = mode.releaseBytes / SECRET_BYTES;
  if (share < 0.8) return [];
  return [
    {
      rule: 'release-too-large',
      severity: 'warning',
      cause: share < 1 ? 'near-limit' : 'past-limit',
      explanation: `The release is ${share < 1 ? 'near' : 'past'} the 1 MiB that Helm can store in a Secret.`,
      remedy: SHRINK_RELEASE,
      detail: `about ${Math.round(share * 100)}% of the limit in mode ${mode.name}`,
    },
  ];
}

function crdHazards(underTest: ChartUnderTest, { crds }: Variant, isDefault: boolean): Hit[] {
  return crds.flatMap(({ object, file, placement }) => {
    const where = { crd: object.metadata.name, file };
    const bytes = Buffer.byteLength(JSON.stringify(object));
    const found: Hit[] = [];
    if (bytes > ANNOTATION_BYTES) {
      found.push({
        ...where,
        rule: 'crd-too-large',
        severity: 'note',
        cause: 'past-annotation-limit',
        explanation: 'past the 256 KiB annotation limit, so client-side apply by kubectl or Argo CD fails.',
        remedy: 'Tell users to apply server-side, or strip descriptions from the CRD.',
        detail: `${Math.round(bytes / 1024)} KiB as JSON`,
      });
    }
    if (isDefault && placement === 'template' && !isKept(object)) {
      found.push({
        ...where,
        rule: 'crd-not-kept',
        severity: 'warning',
        cause: 'not-kept',
        explanation: 'templated without keep, so an uninstall deletes the CRD and every resource of its kind.',
        remedy: keepIt(underTest, where.crd, file),
      });
    }
    return found;
  });
}

/** What can be seen to be risky without a cluster. */
export function hazardsOf(underTest: ChartUnderTest, measures: ChartMeasures): Hit[] {
  const perMode = measures.modes.map((mode, index) => {
    const variant = variantOf(underTest, CURRENT, mode.name);
    return [
      ...crdHazards(underTest, variant, index === 0),
      ...hooks(variant),
      ...releaseSize(mode),
      ...mode.changing.map(changingOutput),
    ];
  });
  const unused = underTest.unusedKeepValues.map(
    (path): Hit => ({
      rule: 'keep-value-unused',
      severity: 'warning',
      cause: 'never-read',
      explanation: `values.yaml offers ${path}, but no template reads it, so the CRDs are not kept.`,
      remedy: `Render helm.sh/resource-policy: keep on each CRD when ${path} is true.`,
      file: 'values.yaml',
    }),
  );
  return uniqueBy([...crdMovesOf(underTest), ...unused, ...perMode.flat(), ...measures.lookups.map(lookup)], canonical);
}
