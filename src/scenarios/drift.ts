import { shippedCrds } from '../model/chart.ts';
import { editableFields } from '../model/edits.ts';
import type { Tampering } from '../model/plan.ts';
import { install, type Scenario, type Setting } from './scenario.ts';

/** Install, tamper, reconcile. `obstacle` says why there is nothing to tamper with. */
function drift(name: string, tampering: Tampering, obstacle: (setting: Setting) => string | false): Scenario {
  return {
    name,
    byDefault: 'everyone',
    cases: (setting) =>
      obstacle(setting) || [
        { steps: [install(setting), setting.step(tampering, name), setting.step('reconcile', name)] },
      ],
  };
}

const noCrd = ({ variant }: Setting): string | false =>
  shippedCrds(variant).length + variant.crdJobs.length === 0 && 'the mode ships no CRD';
const noField = ({ variant }: Setting): string | false =>
  editableFields(variant).length === 0 && 'the chart renders nothing but CRDs and hooks';
const noRelease = ({ actor: { traits } }: Setting): string | false =>
  traits.release !== 'helm' && `${traits.title} keeps no release that Helm can change`;

export const drifts: Scenario[] = [
  drift('drift-crd-edited', 'editCrd', noCrd),
  drift('drift-crd-deleted', 'deleteCrd', noCrd),
  drift('drift-object-edited', 'editObject', noField),
  drift('drift-release-changed', 'changeRelease', noRelease),
  drift('drift-release-removed', 'removeRelease', noRelease),
];
