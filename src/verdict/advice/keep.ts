import type { ChartUnderTest } from '../../model/case.ts';
import { listOf } from '../../model/words.ts';
import { naming, type Remedy } from './advice.ts';

const NOT_YET = 'A release is protected only once it has been upgraded to a version that does this.';

function howToKeep({ keepValues = [], unusedKeepValues: dead }: ChartUnderTest, crd: string, file?: string): Remedy {
  const value = keepValues.find(({ crds }) => crds.includes(crd));
  if (value) {
    const name = value.path.join('.');
    if (value.to === undefined)
      return `Add helm.sh/resource-policy: keep to ${name} in values.yaml, which the chart already puts on its CRDs.`;
    return value.overridden
      ? `The values that this run was given turn keep off: set ${name} to ${value.to} in them.`
      : `Set ${name} to ${value.to} in values.yaml, and the chart renders keep as it is.`;
  }
  const when = dead.length > 0 ? `, behind ${listOf(dead)}, which must be true by default` : '';
  const add = 'Add the annotation helm.sh/resource-policy: keep to each CRD';
  return [
    file ? naming(`${add} in `, file, `${when}.`) : `${add}${when}.`,
    file?.startsWith('charts/') ? 'For a subchart that you fetch, ask its maintainers to.' : [],
  ];
}

/** How this chart comes to keep a CRD that it templates: by a value of its own, where it has one. */
export function keepIt(underTest: ChartUnderTest, crd: string, file?: string): Remedy {
  return [howToKeep(underTest, crd, file), NOT_YET];
}
