import type { Failure } from '../model/record.ts';

/** Helm, kubectl and the controllers report errors only as text. The first match decides. */
const PATTERNS: [Failure, RegExp][] = [
  ['preflight', /validating upgrade for CRD|is not recognised as a chart/],
  ['ownership', /exists and cannot be imported into the current release/],
  ['stored-version', /status\.storedVersions\[/],
  ['conflict', /conflict occurred while applying|Apply failed with \d+ conflict/i],
  ['unknown-kind', /no matches for kind|ensure CRDs are installed first|Make sure the .* CRD is installed/],
  ['release-too-large', /Too long: (may not be more than|must have at most) 1048576|Request entity too large/i],
  ['object-too-large', /request is too large|message larger than max/],
  ['annotation-too-large', /metadata\.annotations: Too long/],
  ['immutable', /field is immutable|updates to statefulset spec for fields other than|cannot change roleRef/],
  ['hook-exists', /hook.*already exists/is],
  ['kept-object', /no \w+ with the name .* found|original object \w+ with the name/],
];

export function classify(message: string): Failure {
  return PATTERNS.find(([, pattern]) => pattern.test(message))?.[0] ?? 'other';
}
