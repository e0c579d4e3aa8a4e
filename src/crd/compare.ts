import { memo, unique } from '../model/data.ts';
import { type Crd, type CrdSpec, type CrdVersion, type Schema, storageVersion } from '../model/kube.ts';
import type { CrdChange } from '../model/outcome.ts';
import { compareSchemas } from './compare-schema.ts';
import { normalizeSpec, specDigest } from './normalize.ts';

export function schemaOf(version: CrdVersion | undefined): Schema {
  return version?.schema?.openAPIV3Schema ?? {};
}

function whole(crd: string, version: string | null, change: string, message: string, breaking: boolean): CrdChange {
  return { crd, version, path: null, change, message, breaking };
}

function compareFields(crd: string, old: CrdVersion, next: CrdVersion): CrdChange[] {
  const where =
    old.name === next.name ? `In ${next.name}` : `From ${old.name} to ${next.name}, with no conversion webhook`;
  return compareSchemas(schemaOf(old), schemaOf(next)).map(({ path, change, predicate, breaking }) => ({
    crd,
    version: next.name,
    ...(old.name !== next.name && { fromVersion: old.name }),
    path: path || null,
    change,
    message: `${where}, ${path || 'the resource'} ${predicate}.`,
    breaking,
  }));
}

function compareVersion(crd: string, old: CrdVersion, next: CrdVersion | undefined): CrdChange[] {
  const { name } = old;
  if (!next) return [whole(crd, name, 'version-removed', `Version ${name} was removed.`, old.served || old.storage)];
  const changes = compareFields(crd, old, next);
  if (old.served && !next.served)
    changes.push(whole(crd, name, 'version-unserved', `Version ${name} is no longer served.`, true));
  if (!old.served && next.served)
    changes.push(whole(crd, name, 'version-served', `Version ${name} is now served.`, false));
  for (const subresource of ['status', 'scale'] as const) {
    const [had, has] = [old, next].map((version) => version.subresources?.[subresource] !== undefined);
    if (had === has) continue;
    const message = `Version ${name} ${has ? 'gains' : 'loses'} the ${subresource} subresource.`;
    changes.push(whole(crd, name, has ? 'subresource-added' : 'subresource-removed', message, !has));
  }
  // Nobody can hold a resource in a version that was neither served nor stored.
  return old.served || old.storage ? changes : changes.map((change) => ({ ...change, breaking: false }));
}

function compareStorage(crd: string, old: CrdSpec, next: CrdSpec): CrdChange[] {
  const [from, to] = [storageVersion(old), storageVersion(next)];
  if (!from || !to || from.name === to.name) return [];
  const moved = whole(
    crd,
    to.name,
    'storage-version-changed',
    `Resources are now stored as ${to.name}, not ${from.name}.`,
    false,
  );
  // With no webhook, stored resources are only relabelled, and must fit the new version as they are.
  const relabelled = next.conversion?.strategy === 'Webhook' ? [] : compareFields(crd, from, to);
  return [moved, ...relabelled.filter((change) => change.breaking)];
}

/** The names that people type after `kubectl get`, and that scripts hold. */
function compareNames(crd: string, { names: old }: CrdSpec, { names: next }: CrdSpec): CrdChange[] {
  const listed = (names: unknown): unknown[] => (Array.isArray(names) ? names : []);
  const typed = [next.plural, next.singular, String(next.kind).toLowerCase(), ...listed(next.shortNames)];
  const removed = (change: string, noun: string, names: unknown, kept: unknown[]): CrdChange[] =>
    listed(names)
      .filter((name) => !kept.includes(name))
      .map((name) => whole(crd, null, change, `The ${noun} ${String(name)} was removed.`, true));
  return [
    ...removed('short-name-removed', 'short name', old.shortNames, typed),
    ...removed('singular-removed', 'singular name', old.kind === next.kind && [old.singular], typed),
    ...removed('category-removed', 'category', old.categories, listed(next.categories)),
  ];
}

/** The changes that `compareNames` reports. */
export const NAME_CHANGE = /^(short-name|singular|category)-removed$/;

function compareNormalized(crd: string, old: CrdSpec, next: CrdSpec): CrdChange[] {
  const facts: [string, string, unknown, unknown, boolean][] = [
    ['scope-changed', 'scope', old.scope, next.scope, true],
    ['kind-changed', 'kind', old.names.kind, next.names.kind, true],
    ['conversion-changed', 'conversion strategy', old.conversion?.strategy, next.conversion?.strategy, false],
  ];
  return [
    ...facts
      .filter(([, , from, to]) => from !== to)
      .map(([id, noun, from, to, breaks]) =>
        whole(crd, null, id, `The ${noun} changed from ${String(from)} to ${String(to)}.`, breaks),
      ),
    ...compareNames(crd, old, next),
    ...old.versions.flatMap((version) =>
      compareVersion(
        crd,
        version,
        next.versions.find(({ name }) => name === version.name),
      ),
    ),
    ...next.versions
      .filter((version) => !old.versions.some(({ name }) => name === version.name))
      .map(({ name }) => whole(crd, name, 'version-added', `Version ${name} is new.`, false)),
    ...compareStorage(crd, old, next),
  ];
}

/** Earlier results, since many trials meet the same pair of specs, and a large CRD takes a while. */
const comparisons = new WeakMap<CrdSpec, Map<string, CrdChange[]>>();

export function compareSpecs(crd: string, old: CrdSpec, next: CrdSpec): CrdChange[] {
  if (specDigest(old) === specDigest(next)) return [];
  const known = memo(comparisons, old, () => new Map<string, CrdChange[]>());
  return memo(known, `${crd} ${specDigest(next)}`, () =>
    compareNormalized(crd, normalizeSpec(old), normalizeSpec(next)),
  );
}

export function compareCrds(old: Crd[], next: Crd[]): CrdChange[] {
  const [before, after] = [old, next].map((crds) => new Map(crds.map((crd) => [crd.metadata.name, crd.spec])));
  const names = unique([...old, ...next].map((crd) => crd.metadata.name)).sort();
  return names.flatMap((name) => {
    const [from, to] = [before?.get(name), after?.get(name)];
    if (from && to) return compareSpecs(name, from, to);
    return [
      from
        ? whole(name, null, 'crd-removed', 'The chart no longer ships this CRD.', true)
        : whole(name, null, 'crd-added', 'This CRD is new.', false),
    ];
  });
}
