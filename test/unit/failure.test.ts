import { expect, test } from 'vitest';
import { kindOfFailure, readFailure } from '../../src/model/failure.ts';

const CRD = 'CustomResourceDefinition';
const WIDGETS = { kind: CRD, name: 'widgets.example.com' };
const OWNERSHIP = `UPGRADE FAILED: unable to continue with update: ${CRD} "widgets.example.com" in namespace "" exists and cannot be imported into the current release: invalid ownership metadata; label validation error: missing key "app.kubernetes.io/managed-by": must be set to "Helm"`;
const BAD_KEY =
  'data[no spaces]: Invalid value: "no spaces": a valid config key must consist of alphanumeric characters';
const INVALID = `ConfigMap "broken" is invalid: ${BAD_KEY}`;
const NO_KIND =
  'INSTALLATION FAILED: unable to build kubernetes objects from release manifest: resource mapping not found for name: "part" namespace: "" from "": no matches for kind "Part" in version "example.com/v1"\nensure CRDs are installed first';

test.each([
  ['ownership', OWNERSHIP],
  ['unknown-kind', NO_KIND],
  [
    'conflict',
    'UPGRADE FAILED: conflict occurred while applying object seatrial/demo-case /v1, Kind=ConfigMap: Apply failed with 1 conflict: conflict with "kubectl-patch" using v1: .data.case',
  ],
  [
    'immutable',
    'UPGRADE FAILED: server-side apply failed for object seatrial/operator apps/v1, Kind=Deployment: Deployment.apps "operator" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"two"}}: field is immutable',
  ],
  [
    'immutable',
    `UPGRADE FAILED: cannot patch "db" with kind StatefulSet: StatefulSet.apps "db" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template' and 'updateStrategy' are forbidden`,
  ],
  [
    'immutable',
    'ClusterRoleBinding.rbac.authorization.k8s.io "demo" is invalid: roleRef: Invalid value: {"Kind":"ClusterRole","Name":"other"}: cannot change roleRef',
  ],
  [
    'stored-version',
    `${CRD}.apiextensions.k8s.io "stores.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1": missing from spec.versions`,
  ],
  [
    'release-too-large',
    'UPGRADE FAILED: create: failed to create: Secret "sh.helm.release.v1.demo.v2" is invalid: data: Too long: may not be more than 1048576 bytes',
  ],
  [
    'release-too-large',
    'INSTALLATION FAILED: create: failed to create: Secret "sh.helm.release.v1.demo.v1" is invalid: data: Too long: must have at most 1048576 bytes',
  ],
  ['release-too-large', 'INSTALLATION FAILED: create: failed to create: Request entity too large: limit is 3145728'],
  [
    'object-too-large',
    'INSTALLATION FAILED: failed to install CRD crds/widgets.yaml: etcdserver: request is too large',
  ],
  [
    'annotation-too-large',
    `The ${CRD} "widgets.example.com" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes`,
  ],
  [
    'annotation-too-large',
    `${CRD} "parts.example.com" is invalid: metadata.annotations: Too long: may not be more than 262144 bytes\n${NO_KIND}`,
  ],
  [
    'hook-exists',
    'UPGRADE FAILED: pre-upgrade hooks failed: warning: Hook pre-upgrade demo/templates/crd.yaml failed: 1 error occurred:\n\t* customresourcedefinitions.apiextensions.k8s.io "widgets.example.com" already exists',
  ],
  ['kept-object', `no ${CRD} with the name "widgets.example.com" found`],
  ['preflight', 'validating upgrade for CRD "defaults.example.com": In v1, spec.size defaults to 2 in place of 1.'],
  ['pods', 'UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred:\n\t* job migrate failed: BackoffLimitExceeded'],
  ['ran-out', 'UPGRADE FAILED: pre-upgrade hooks failed: 1 error occurred:\n\t* timed out waiting for the condition'],
  ['ran-out', 'INSTALLATION FAILED: context deadline exceeded'],
  [
    'webhook-down',
    'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: Post "https://check.seatrial.svc:443/?timeout=10s": service "check" not found',
  ],
  [
    'webhook-down',
    'conversion webhook for example.com/v1, Kind=Widget failed: Post "https://convert.seatrial.svc:443/?timeout=30s": service "convert" not found',
  ],
  ['other', `UPGRADE FAILED: failed to create resource: ${INVALID}`],
  ['other', 'UPGRADE FAILED: execution error at (demo/templates/check.yaml:2:4): the storageClass field is immutable'],
  ['other', 'INSTALLATION FAILED: execution error at (demo/templates/check.yaml:2:4): ensure CRDs are installed first'],
])('%s: %s', (kind, message) => {
  expect(kindOfFailure(message)).toBe(kind);
});

test('the gist is the same whoever noticed, and in whatever order', () => {
  const other = 'Service "web" is invalid: spec.ports: Required value';
  const gists = [
    INVALID,
    `UPGRADE FAILED: cannot patch "broken" with kind ConfigMap: ${INVALID}`,
    `INSTALLATION FAILED: server-side apply failed for object seatrial/broken /v1, Kind=ConfigMap: ${INVALID}`,
    `${other} && ${INVALID}`,
    `${INVALID}\n${other}`,
  ].map((message) => readFailure(message, []).gist);
  expect(new Set(gists)).toEqual(new Set([BAD_KEY]));
});

test('a failure is about the objects that it names, and no namesake of another kind', () => {
  const suspects = [WIDGETS, WIDGETS, { kind: 'ConfigMap', name: 'broken' }, { kind: 'Secret', name: 'broken' }];
  expect(readFailure(INVALID, suspects).objects).toEqual([{ kind: 'ConfigMap', name: 'broken', complaint: BAD_KEY }]);
  expect(readFailure(OWNERSHIP, suspects).objects).toEqual([
    { ...WIDGETS, complaint: expect.stringMatching(/^exists and cannot be imported/) },
  ]);
});

test('a failure names the kind that is not served', () => {
  expect(readFailure(NO_KIND, []).unknownKind).toBe('Part');
});

test('the gist names a field that the schema lacks', () => {
  const message =
    'failed to create typed patch object (a/b; example.com/v1, Kind=Widget): .spec.size: field not declared in schema';
  expect(readFailure(message, [])).toMatchObject({
    kind: 'unknown-field',
    gist: '.spec.size: field not declared in schema',
  });
});
