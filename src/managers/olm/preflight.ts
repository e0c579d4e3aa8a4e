import { compareSpecs, schemaOf } from '../../crd/compare.ts';
import { compareSchemas } from '../../crd/compare-schema.ts';
import { normalizeSpec } from '../../crd/normalize.ts';
import type { Crd, CrdSpec } from '../../model/kube.ts';

/** The changes to a property that crdify lets through under OLM's settings. It refuses any other, even a harmless one. */
const ALLOWED =
  /^(description-changed|field-(added|typed)|required-removed|enum-value-added|min(imum|-\w+)-(lowered|removed)|max(imum|-\w+)-(raised|removed))$/;
/** What it does not look at. */
const UNSEEN = /^(version|subresource|storage|conversion|kind|short-name|singular|category)-/;

/** Kubernetes' order of versions, oldest first: v1alpha1, v1beta1, v1, v2. */
function age(name: string): number {
  const [, major = 0, stage = '', minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name) ?? [];
  return ['alpha', 'beta', ''].indexOf(stage) * 1e6 + Number(major) * 1e3 + Number(minor);
}

function betweenServedVersions(spec: CrdSpec): string[] {
  const served = normalizeSpec(spec)
    .versions.filter((version) => version.served)
    .sort((a, b) => age(a.name) - age(b.name));
  return served.flatMap((older, index) =>
    served.slice(index + 1).flatMap((newer) =>
      compareSchemas(schemaOf(older), schemaOf(newer))
        .filter(({ change }) => !ALLOWED.test(change))
        .map(({ path, predicate }) => `From ${older.name} to ${newer.name}, ${path} ${predicate}.`),
    ),
  );
}

/** Why OLM's CRD upgrade safety check would refuse to replace a live CRD. */
export function preflight(live: Crd, next: Crd): string[] {
  const names = normalizeSpec(next.spec).versions.map(({ name }) => name);
  const known = new Set(betweenServedVersions(live.spec));
  return [
    ...(live.status?.storedVersions ?? [])
      .filter((name) => !names.includes(name))
      .map((name) => `The stored version ${name} was removed.`),
    ...compareSpecs(live.metadata.name, live.spec, next.spec)
      .filter(({ change, fromVersion }) => !ALLOWED.test(change) && !UNSEEN.test(change) && !fromVersion)
      .map(({ message }) => message),
    ...(next.spec.conversion?.strategy === 'Webhook'
      ? []
      : betweenServedVersions(next.spec).filter((problem) => !known.has(problem))),
  ];
}
