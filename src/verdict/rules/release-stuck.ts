import { unservedInManifest } from '../../outcome/paths.ts';
import { fileOf, type Rule } from '../rule.ts';

/** A remedy counts too: users who are told that their CRDs are stale will do just that. */
export const releaseStuck: Rule = (judged) => {
  const { record } = judged;
  return [record, ...record.remedies].flatMap(unservedInManifest).map(({ ref, crd }) => ({
    rule: 'operation-failed',
    severity: 'error',
    cause: 'manifest-version-unserved',
    explanation:
      "the release's stored manifest holds a resource in an API version that the new CRD no longer serves. Once that CRD is applied, Helm can neither upgrade nor uninstall the release.",
    remedy:
      'Keep the old version served for one more release, in which the templates move to the new one, and stop serving it in the next.',
    crd,
    detail: `${ref.kind} ${ref.name} is in the manifest as ${ref.apiVersion}`,
    file: fileOf(judged, crd),
  }));
};
