import type { Rule } from '../rule.ts';

export const hookNotRun: Rule = ({ record, variant, earlier }) => {
  const objects = [...variant.objects, ...(earlier?.objects ?? [])];
  return record.notExecuted
    .filter(({ mayDelete }) => mayDelete)
    .map(({ kind, name }) => ({
      rule: 'hook-not-run',
      severity: 'warning',
      cause: 'may-delete',
      explanation:
        'A hook whose role lets it delete CRDs, their resources or volume claims was marked complete without running, since no pod could.',
      remedy: "Run these trials with cluster: kind, or narrow the hook's role.",
      object: `${kind}/${name}`,
      detail: `${kind} ${name}`,
      file: objects.find(({ object }) => object.kind === kind && object.metadata.name === name)?.file,
    }));
};
