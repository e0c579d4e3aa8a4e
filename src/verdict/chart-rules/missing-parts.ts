// What no trial could exercise.

import { allCrds, type ChartUnderTest, hasCrdJob } from '../../model/case.ts';
import { broughtCrds, type CrdFile, CURRENT, PREVIOUS } from '../../model/chart.ts';
import { uniqueBy } from '../../model/data.ts';
import { defineRule, type Fact, type Subject } from '../cause.ts';
import { inChart } from './chart-rule.ts';

const CAUSES = {
  'no-previous-chart/none-found': inChart<string>(
    'warning',
    ({ data: why }) => `No upgrade was tried, since ${why}.`,
    'Name one with from, or set from: none for a first release.',
  ),
  'no-previous-chart/previous-crds-unknown': inChart<string>(
    'warning',
    ({ mode, data: why }) => `Whether the CRDs of mode ${mode} have changed is not known: ${why}.`,
    'Name the previous CRDs with fromCrdChart or fromApplyCrds. Until then, no upgrade in that mode is tried.',
  ),
  'untested/in-no-mode': inChart<string>(
    'warning',
    ({ data: when }) =>
      when === 'before'
        ? "The previous chart's files hold CRDs that it renders in no mode, so no upgrade began with them."
        : "The chart's files hold CRDs that no mode renders, so no trial exercised them.",
    'Name the values that turn them on under modes, or remove the files if nothing uses them.',
  ),
  'untested/partial-search': inChart<string>(
    'note',
    'The chart has more switches than the search for modes could try.',
    'Name any mode that is missing under modes.',
  ),
  'untested/defaults-not-installable': inChart<string>(
    'note',
    'The chart cannot be installed with its defaults, so the trials used a values file from ci/.',
    'To choose the values yourself, set values.',
  ),
  'mode-skipped/unusable-file': inChart<string>(
    'note',
    'A values file in ci/ could not be used for all of its trials.',
    'To see why a chart does not render, give the file to helm template.',
  ),
  'no-crds/not-generated': inChart<string>(
    'warning',
    ({ data: sign }) => `The chart has no CRD here, so none was exercised, but it seems meant to: ${sign}.`,
    'If a release step generates the CRDs, give its command as prepare, or try the packaged chart.',
  ),
};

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

export const missingParts = defineRule(CAUSES, ({ underTest }) => {
  const { noPrevious, absentCrds, partialSearch, ciValues } = underTest;
  const facts: Fact<keyof typeof CAUSES, string>[] = [];
  const add = (is: keyof typeof CAUSES, subject: Subject = {}, data = ''): void =>
    void facts.push({ is, data, ...subject });
  if (noPrevious) add('no-previous-chart/none-found', {}, noPrevious);
  for (const { age, mode, unknownCrds } of Object.values(underTest.variants))
    if (age === PREVIOUS && unknownCrds)
      add('no-previous-chart/previous-crds-unknown', { mode: mode.name }, unknownCrds);
  if (absentCrds && allCrds(underTest).length === 0 && !hasCrdJob(underTest))
    add('no-crds/not-generated', {}, absentCrds);
  for (const { file, why } of underTest.skippedFiles ?? [])
    add('mode-skipped/unusable-file', { detail: `${file}: ${why}` });
  for (const { name: crd, file, age } of untestedFiles(underTest))
    if (age === CURRENT) add('untested/in-no-mode', { crd, file, detail: `in ${file}` });
    else add('untested/in-no-mode', { crd, detail: `in ${file} of the previous chart` }, 'before');
  if (partialSearch) add('untested/partial-search');
  for (const { age, file, why } of ciValues)
    add('untested/defaults-not-installable', {
      detail: `${age === CURRENT ? 'this' : 'the previous'} chart got ${file}: with its defaults, ${why}`,
    });
  return facts;
});
