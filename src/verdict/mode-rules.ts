// What the modes themselves show, with no trial: what none of them exercises, and what has become of the old ones.
import {
  broughtCrds,
  type ChartUnderTest,
  type CrdFile,
  CURRENT,
  PREVIOUS,
  type RefusedMode,
  type ValueChange,
  variantOf,
} from '../model/chart.ts';
import { uniqueBy } from '../model/data.ts';
import type { Hit } from '../model/finding.ts';
import { isKept } from '../model/kube.ts';
import { upgrade } from '../scenarios/upgrade.ts';

/** Whether some mode brings a CRD that the chart's files hold. */
function isInSomeMode(underTest: ChartUnderTest, { name, file, age }: CrdFile): boolean {
  return Object.values(underTest.variants)
    .filter((variant) => variant.age === age)
    .some((variant) =>
      name === undefined
        ? variant.objects.some((rendered) => rendered.file === file)
        : broughtCrds(variant).some(({ metadata }) => metadata.name === name),
    );
}

/** The CRDs in either chart's files that no mode renders. */
export function untestedFiles(underTest: ChartUnderTest): CrdFile[] {
  const files = underTest.crdFiles.filter((entry) => entry.age <= PREVIOUS && !isInSomeMode(underTest, entry));
  return uniqueBy(files, ({ name, file }) => name ?? file);
}

function untested(underTest: ChartUnderTest): Hit[] {
  return untestedFiles(underTest).map(({ name, file, age }) => ({
    rule: 'untested',
    severity: 'warning',
    cause: 'in-no-mode',
    explanation: "The chart's files hold CRDs that no mode renders, so no trial exercised them.",
    remedy: 'Name the values that turn them on under modes, or remove the files if nothing uses them.',
    crd: name,
    file: age === CURRENT ? file : undefined,
    detail: age === CURRENT ? `in ${file}` : `in ${file} of the previous chart`,
  }));
}

function refusedMode({ mode, values, onPurpose, error, file }: RefusedMode): Hit {
  const given = values === 'default' ? 'no values' : values;
  const common = {
    rule: 'operation-failed',
    operation: upgrade.name,
    file,
    detail: `mode ${mode} (${given}): ${error}`,
  } as const;
  return onPurpose
    ? {
        ...common,
        severity: 'note',
        cause: 'mode-refused',
        explanation:
          'The chart refuses, with fail, values that the previous chart took. Their users must change them to upgrade.',
        remedy: 'Say so in the release notes.',
      }
    : {
        ...common,
        severity: 'error',
        cause: 'mode-does-not-render',
        explanation:
          'The chart does not render with values that the previous chart took, so their users cannot upgrade.',
        remedy:
          'Mend the template. If those values are no longer supported, refuse them with fail and say what to set.',
      };
}

export function describeChange({ old, now }: ValueChange): Pick<Hit, 'explanation' | 'remedy'> {
  return {
    explanation: now
      ? `A switch was renamed: users of the previous chart set ${old}, which no longer has that effect. It now takes ${now}.`
      : `A switch was dropped: users of the previous chart set ${old}, which no longer has that effect.`,
    remedy: `Go on reading ${old.replace(/=[^,]*/g, '')}, or stop with fail when it is set${now ? `, and tell users to set ${now}` : ''}.`,
  };
}

/** A kept CRD outlives a renamed switch, but nothing upgrades it from then on. No trial can see that. */
function leftBehind(underTest: ChartUnderTest): Hit[] {
  return underTest.modes.flatMap(({ name, change, onlyFrom = PREVIOUS }) => {
    if (!change?.now) return [];
    const now = new Set(variantOf(underTest, CURRENT, name).crds.map(({ object }) => object.metadata.name));
    const { explanation, remedy } = describeChange(change);
    return variantOf(underTest, onlyFrom, name)
      .crds.filter(
        ({ object, placement }) => placement === 'template' && isKept(object) && !now.has(object.metadata.name),
      )
      .map(
        ({ object }): Hit => ({
          rule: 'crd-stale',
          severity: 'warning',
          cause: 'left-by-renamed-value',
          explanation: `kept, but no longer part of the release, so never upgraded again. ${explanation}`,
          remedy,
          crd: object.metadata.name,
          operation: upgrade.name,
        }),
      );
  });
}

function searchNotes({ partialSearch, ciValues }: ChartUnderTest): Hit[] {
  const partial: Hit = {
    rule: 'untested',
    severity: 'note',
    cause: 'partial-search',
    explanation: 'The chart has more switches than the search for modes could try.',
    remedy: 'Name any mode that is missing under modes.',
  };
  const borrowed = ciValues.map(
    ({ age, file, why }): Hit => ({
      rule: 'untested',
      severity: 'note',
      cause: 'defaults-not-installable',
      explanation: 'The chart cannot be installed with its defaults, so the trials used a values file from ci/.',
      remedy: 'To choose the values yourself, set values.',
      detail: `${age === CURRENT ? 'this' : 'the previous'} chart got ${file}: with its defaults, ${why}`,
    }),
  );
  return [...(partialSearch ? [partial] : []), ...borrowed];
}

export function modeHits(underTest: ChartUnderTest): Hit[] {
  return [
    ...untested(underTest),
    ...underTest.refusedModes.map(refusedMode),
    ...leftBehind(underTest),
    ...searchNotes(underTest),
  ];
}
