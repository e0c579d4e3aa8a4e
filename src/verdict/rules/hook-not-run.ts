import { fileOfObject, type Rule } from '../rule.ts';

export const hookNotRun: Rule = ({ record, variant, earlier }) =>
  record.notExecuted
    .filter(({ mayDelete }) => mayDelete)
    .map((hook) => ({
      rule: 'hook-not-run',
      severity: 'warning',
      cause: 'may-delete',
      explanation:
        'A hook whose role lets it delete CRDs, their resources or volume claims was marked complete without running, since no pod could.',
      remedy: "Run these trials with cluster: kind, or narrow the hook's role.",
      object: `${hook.kind}/${hook.name}`,
      detail: `${hook.kind} ${hook.name}`,
      file: fileOfObject(variant, hook) ?? fileOfObject(earlier, hook),
    }));
