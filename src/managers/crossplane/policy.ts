import * as z from 'zod';

const ACTIONS = ['Observe', 'Create', 'Update', 'Delete', 'LateInitialize', '*'] as const;
type Action = (typeof ACTIONS)[number];

/** crossplane-runtime's pkg/reconciler/managed/policies.go, by initials. The empty set pauses the release. */
const SUPPORTED = ['*', 'OCUDL', 'OCUD', 'OCUL', 'OCU', 'OCDL', 'OCD', 'OCL', 'OC', 'OUL', 'OU', 'OD', 'OL', 'O', ''];

export const SUPPORTED_SETS = SUPPORTED.map((initials) =>
  ACTIONS.filter((action) => initials.includes(action.charAt(0))),
);

function isSupported(actions: Action[]): boolean {
  return SUPPORTED_SETS.some(
    (set) => set.length === new Set(actions).size && set.every((action) => actions.includes(action)),
  );
}

/** Spelled as in a Release. */
export const policySchema = z.strictObject({
  managementPolicies: z
    .array(z.enum(ACTIONS))
    .refine(
      isSupported,
      `Crossplane supports only these sets: ${SUPPORTED_SETS.map((set) => `[${set.join(', ')}]`).join(', ')}`,
    )
    .default(['*']),
  deletionPolicy: z.enum(['Delete', 'Orphan']).default('Delete'),
  skipCRDs: z.boolean().default(false),
  takeOwnership: z.boolean().default(false),
  ssaForceConflicts: z.boolean().default(false),
  rollbackLimit: z.int().min(0).optional(),
});
export type Policy = z.infer<typeof policySchema>;

export function may({ managementPolicies, deletionPolicy }: Policy, action: 'Create' | 'Update' | 'Delete'): boolean {
  // Orphan wins over *, and loses to a list that names Delete.
  return (
    managementPolicies.includes(action) ||
    (managementPolicies.includes('*') && (action !== 'Delete' || deletionPolicy === 'Delete'))
  );
}

/** The policy with a remedy's settings turned on. */
export function withFlags(policy: Policy, flags: string[]): Policy {
  return { ...policy, ...Object.fromEntries(flags.map((flag) => [flag, true])) };
}
