import * as z from 'zod';
import { withdraws } from '../../model/plan.ts';
import { forgetRelease } from '../calls/helm.ts';
import { type Call, HELM_TRAITS, type Manager, type Situation } from '../manager.ts';
import { deleteExtension } from './ownership.ts';
import { reconcile } from './reconcile.ts';

const policySchema = z.strictObject({ preflight: z.boolean().default(true) });
type Policy = z.infer<typeof policySchema>;

function decide(situation: Situation, { preflight }: Policy): Call[] {
  const { step, release, variant } = situation;
  if (withdraws(step.op)) {
    return [
      { key: ['olm delete', release], run: (tools) => deleteExtension(tools, release).then(() => undefined) },
      forgetRelease(release),
    ];
  }
  return [{ key: ['olm', release, variant.stamp, preflight], run: (tools) => reconcile(tools, situation, preflight) }];
}

export const olm: Manager<Policy> = {
  name: 'olm',
  planned: false,
  policySchema,
  policies: { default: {} },
  traits: () => ({
    ...HELM_TRAITS,
    title: 'OLM',
    controller: true,
    release: 'private',
    defaultValuesOnly: true,
    cautious: true,
  }),
  decide,
};
