// What a pull request would destroy, from the findings of `check`.

import { unique } from '../model/data.ts';
import type { Finding, Hit } from '../verdict/finding.ts';
import { hitsIn } from '../verdict/findings.ts';
import type { RuleId } from '../verdict/rules.ts';
import type { CheckReport } from './schema.ts';
import { objectOf } from './wording.ts';

export function destroyedIn(findings: Finding[]): CheckReport['destroyed'] {
  const named = (rule: RuleId, nameOf: (hit: Hit) => string | string[] | undefined): string[] =>
    unique(findings.flatMap(hitsIn).flatMap((hit) => (hit.rule === rule && nameOf(hit)) || [])).sort();
  const data = ({ cause, object, path, release, takes = [] }: Hit): string[] => {
    if (cause === 'database-version') return [];
    const use = cause === 'volume-abandoned' ? `the use of ${path} by ` : '';
    return [
      `${use}${object} of ${release}`,
      ...takes
        .filter((inside) => !named('data-lost', (hit) => hit.object).includes(inside))
        .map((inside) => `${inside} in ${object}`),
    ];
  };
  return {
    crds: named('crd-deleted', ({ crd }) => crd),
    resources: named('resource-deleted', objectOf),
    data: named('data-lost', data),
    damaged: named('resource-damaged', objectOf),
  };
}
