import { shippedCrds } from '../model/chart.ts';
import { editableFields } from '../model/edits.ts';
import type { Tampering } from '../model/plan.ts';
import { install, type Scenario, type ScenarioInput } from './scenario.ts';

/** Install, tamper, reconcile. `obstacle` says why there is nothing to tamper with. */
function drift(
  name: string,
  tampering: Tampering,
  change: string,
  obstacle: (input: ScenarioInput) => string | false,
): Scenario {
  return {
    name,
    about: `Install, ${change}, and see whether the manager puts that right.`,
    byDefault: 'everyone',
    needsSchemas: 'nobody',
    oncePerLayout: true,
    cases: (input) =>
      obstacle(input) || [{ steps: [install(input), input.step(tampering, name), input.step('reconcile', name)] }],
  };
}

const noCrd = ({ variant }: ScenarioInput): string | false =>
  shippedCrds(variant).length + variant.crdJobs.length === 0 && 'the mode ships no CRD';
const noField = ({ variant }: ScenarioInput): string | false =>
  editableFields(variant).length === 0 && 'the chart renders nothing but CRDs and hooks';
const noRelease = ({ policy: { traits } }: ScenarioInput): string | false =>
  traits.release !== 'helm' && `${traits.title} keeps no release that Helm can change`;

export const drifts: Scenario[] = [
  drift('drift-crd-edited', 'editCrd', 'edit a CRD by hand', noCrd),
  drift('drift-crd-deleted', 'deleteCrd', 'delete a CRD by hand', noCrd),
  drift('drift-object-edited', 'editObject', 'edit one of the objects by hand', noField),
  drift('drift-release-changed', 'changeRelease', 'run helm upgrade by hand with other values', noRelease),
  drift('drift-release-removed', 'removeRelease', 'run helm uninstall by hand', noRelease),
];
