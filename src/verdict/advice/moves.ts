// Moving an object between crds/, hooks and templates costs the chart's users a step, so advice to move one names it.

import type { ChartUnderTest } from '../../model/case.ts';
import { CURRENT, type Mode, modeId, type ValueChange, type Variant } from '../../model/chart.ts';
import { naming, type Remedy } from './advice.ts';

export const INTO_TEMPLATES =
  'Existing releases must then upgrade once with --take-ownership, or Helm refuses what is already on the cluster.';

export const OUT_OF_TEMPLATES =
  'Before a CRD leaves templates/, release one version that gives it helm.sh/resource-policy: keep, or the upgrade deletes it.';

export const SHRINK_RELEASE = [
  "Strip descriptions from the CRDs, or move them to a subchart's crds/, which Helm neither stores nor upgrades.",
  OUT_OF_TEMPLATES,
];

export const KEEP_FIRST =
  'Release one version that still templates the CRD, with helm.sh/resource-policy: keep, and make this change in the next.';

export function unhookCrd(file = 'the chart'): Remedy {
  return [
    naming('Replace the helm.sh/hook annotations in ', file, ' with helm.sh/resource-policy: keep.'),
    INTO_TEMPLATES,
  ];
}

/** A mode as its users know it: by the values that choose it. */
export function valuesOfMode({ name, id, values }: Mode): string {
  return id === modeId(values) && id !== 'default' ? id.replaceAll(',', ' and ') : `the values of mode ${name}`;
}

/** What else keeps a CRD in crds/ up to date: a mode that the chart already has, or else templates. */
export function insteadOfCrdsDir({ variants }: ChartUnderTest, crd: string): Remedy {
  const own = Object.values(variants).filter(({ age, mode }) => age === CURRENT && !mode.upgradeOnly);
  const templates = ({ crds }: Variant): boolean =>
    crds.some(({ object, placement }) => object.metadata.name === crd && placement === 'template');
  const [byJob, byTemplate] = [own.find(({ crdJobs }) => crdJobs.length > 0), own.find(templates)];
  if (byJob) return `The chart also has a Job that applies CRDs, with ${valuesOfMode(byJob.mode)}.`;
  const how = byTemplate ? `as the chart does with ${valuesOfMode(byTemplate.mode)}` : 'with keep';
  return [`To have Helm upgrade the CRDs, template them, ${how}.`, INTO_TEMPLATES];
}

export function describeChange({ old, now }: ValueChange): { explanation: string; remedy: string } {
  return {
    explanation: now
      ? `A switch was renamed: users of the previous chart set ${old}, which no longer has that effect. It now takes ${now}.`
      : `A switch was dropped: users of the previous chart set ${old}, which no longer has that effect.`,
    remedy: `Go on reading ${old.replace(/=[^,]*/g, '')}, or stop with fail when it is set${now ? `, and tell users to set ${now}` : ''}.`,
  };
}
