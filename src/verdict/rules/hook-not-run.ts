import { allows, rulesOf } from '../../model/rbac.ts';
import type { Rule } from '../rule.ts';

export const hookNotRun: Rule = ({ record, variant, earlier }) => {
  const objects = [...variant.objects, ...(earlier?.objects ?? [])];
  const kinds = Object.values(record.before.crds).map(({ spec }) => [spec.group, spec.names.plural] as const);
  const targets = kinds.length > 0 ? [['apiextensions.k8s.io', 'customresourcedefinitions'] as const, ...kinds] : [];
  return record.attempt.notExecuted
    .filter(({ serviceAccount }) =>
      rulesOf(serviceAccount, objects).some((rule) =>
        targets.some((target) => ['delete', 'deletecollection'].some((verb) => allows(rule, verb, ...target))),
      ),
    )
    .map(({ kind, name }) => ({
      rule: 'hook-not-run',
      severity: 'warning',
      cause:
        'A hook whose role lets it delete CRDs or their resources was marked complete without running, since no pod could.',
      remedy: "Run these trials with cluster: kind, or narrow the hook's role.",
      detail: `${kind} ${name}`,
      file: objects.find(({ object }) => object.kind === kind && object.metadata.name === name)?.file,
    }));
};
