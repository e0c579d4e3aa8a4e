import { type Case, variantFor } from '../model/case.ts';
import { allows, type PolicyRule, podSpecOf, rulesOf, serviceAccountOf } from '../model/rbac.ts';
import type { StepRecord } from '../model/record.ts';

const CRD_STATUS = 'customresourcedefinitions/status';

const migrates = (rule: PolicyRule): boolean =>
  Boolean(rule?.resources?.includes(CRD_STATUS)) &&
  ['update', 'patch'].some((verb) => allows(rule, verb, 'apiextensions.k8s.io', CRD_STATUS));

/**
 * Where the server refused to drop a stored version: what may migrate the resources on a real cluster, and had no pod
 * here. That is a hook, or an operator that asks for the right.
 */
export function unrunMigrator(taken: {
  underTest: Case;
  record: StepRecord;
  history: StepRecord[];
  pods: boolean;
}): string | undefined {
  const { underTest, record, history, pods } = taken;
  if (pods || record.error?.kind !== 'stored-version') return undefined;
  const hook = [...history, record].flatMap(({ notExecuted }) => notExecuted).find(({ mayMigrate }) => mayMigrate);
  if (hook) return `${hook.kind} ${hook.name}`;
  // Only a release that already stored the newer version can have migrated to it.
  const [operator] = history.slice(1).flatMap(({ step }) => {
    const { objects } = variantFor(underTest, step);
    return objects.filter(
      ({ object }) => podSpecOf(object) && rulesOf(serviceAccountOf(object), objects).some(migrates),
    );
  });
  return operator && `${operator.object.kind} ${operator.object.metadata.name}`;
}
