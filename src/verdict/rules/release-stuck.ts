import { unservedInManifest } from '../../outcome/losses.ts';
import { lastTaken } from '../../outcome/workaround.ts';
import { UPGRADE_NOTES } from '../advice/for-users.ts';
import { defineRule } from '../cause.ts';
import { fileOf } from '../judged-step.ts';

export const releaseStuck = defineRule(
  {
    'operation-failed/manifest-version-unserved': {
      severity: 'error',
      explanation:
        "the release's stored manifest holds a resource in an API version that the new CRD no longer serves. Once that CRD is applied, Helm can neither upgrade nor uninstall the release.",
      maintainer:
        'Keep the old version served for one more release, in which the templates move to the new one, and stop serving it in the next.',
      user: UPGRADE_NOTES,
    },
  },
  (judged) => {
    // A chart's workarounds count too: users who are told that their CRDs are stale will do just that.
    const workarounds = judged.underTest.audience === 'maintainer' ? judged.tried.map(lastTaken) : [];
    return [judged.record, ...workarounds].flatMap(unservedInManifest).map(({ ref, crd }) => ({
      is: 'operation-failed/manifest-version-unserved',
      crd,
      detail: `${ref.kind} ${ref.name} is in the manifest as ${ref.apiVersion}`,
      file: fileOf(judged, crd),
    }));
  },
);
