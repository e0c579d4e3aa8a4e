// What a change does to the repository's own custom resources.

import { allCrds, type UserResource } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import { canonical, fieldPath, type Path, valueAt } from '../../model/data.ts';
import { defines, groupOf, groupOfCrd, type KubeObject, type Ref, refKey, refOf } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import type { Objection, Sample, StepRecord } from '../../model/record.ts';
import { holdsStandIn } from '../../model/stand-in.ts';
import { lostCrds, samplePairs } from '../../outcome/losses.ts';
import { lineIn } from '../../tools/yaml-lines.ts';
import { type Cause, type Causes, defineRule } from '../cause.ts';

const harmed = (explanation: string, user: Cause['user']): Cause => ({
  severity: 'error',
  explanation: `resources of this repository ${explanation}`,
  maintainer: null,
  user,
});

const NOTES = "Follow the chart's upgrade notes.";

const CAUSES = {
  'resource-deleted/deleted': harmed(
    'are deleted from the cluster, and with them whatever the operator made for them.',
    'If you no longer want them, take them out of the repository in this pull request.',
  ),
  'resource-damaged/field-lost': harmed(
    'set fields that the CRD will not have. The cluster drops them, or refuses the resource.',
    "Take the fields out in this pull request, or move to what the chart's upgrade notes put in their place.",
  ),
  'resource-damaged/not-served': harmed(
    'are in an API version that the cluster will not serve, so they cannot be applied.',
    ({ object, crd = '' }, { record }) => {
      const { takenAs } =
        record.after.objections?.find(
          ({ resource, reason }) =>
            reason === 'not-served' &&
            `${resource.kind}/${resource.name}` === object &&
            groupOf(resource.apiVersion) === groupOfCrd(crd),
        ) ?? {};
      return takenAs
        ? `Change apiVersion to ${takenAs} in this pull request. The API server takes the same content in that version.`
        : 'Move them to a version that is served, in this pull request.';
    },
  ),
  'resource-damaged/invalid': harmed(
    'are not valid under the new CRD, so they can no longer be applied.',
    'Mend them in this pull request, as the API server asks.',
  ),
  'resource-damaged/stand-in-refused': {
    ...harmed(
      'are refused for a value that is only a stand-in.',
      'Check the real value against the rule that is quoted here.',
    ),
    severity: 'warning',
  },
  'resource-damaged/unreadable': harmed('can no longer be read.', NOTES),
  'resource-damaged/value-changed': harmed('come back with other values than they set.', NOTES),
} satisfies Causes;

interface Harm {
  is: keyof typeof CAUSES;
  loss?: true;
  at?: Path;
  what?: string;
}

const DELETED: Harm = { is: 'resource-deleted/deleted', loss: true };

/** The server drops the namespace that kustomize gives to a cluster-wide resource, and a trial gives one where there is none. */
function isSampleOf({ body }: Sample, { apiVersion, kind, metadata }: KubeObject): boolean {
  const [stored, written] = [body.metadata.namespace, metadata.namespace];
  return (
    groupOf(body.apiVersion) === groupOf(apiVersion) &&
    body.kind === kind &&
    body.metadata.name === metadata.name &&
    (!stored || !written || stored === written)
  );
}

function fromObjection({ reason, path, message }: Objection, object: KubeObject): Harm {
  if (reason === 'field-unknown') return { is: 'resource-damaged/field-lost', at: path, loss: true };
  const standIn = holdsStandIn(path.length > 0 ? valueAt(object, path) : object);
  const cause = reason === 'not-served' ? reason : standIn ? 'stand-in-refused' : 'invalid';
  return { is: `resource-damaged/${cause}`, at: path, what: message };
}

/** What the server did not already object to before the change. */
function newObjections({ before, after }: StepRecord, resource: Ref): Objection[] {
  const about = (all: Objection[] = []): Objection[] =>
    all.filter((entry) => refKey(entry.resource) === refKey(resource));
  const keyOf = ({ reason, path }: Objection): string => canonical([reason, fieldPath(path)]);
  const known = new Set(about(before.objections).map(keyOf));
  return about(after.objections).filter((objection) => !known.has(keyOf(objection)));
}

/** What became of the stored copy, in the fields that the repository still sets. */
function fromStored(is: Sample, object: KubeObject): Harm[] {
  if (is.state === 'deleted') return [DELETED];
  if (is.state === 'unreadable') return [{ is: 'resource-damaged/unreadable', what: is.error }];
  return (is.body.apiVersion === object.apiVersion ? (is.damage ?? []) : [])
    .filter(({ path }) => valueAt(object, path) !== undefined)
    .map(({ path, now }) => ({
      is: `resource-damaged/${now === undefined ? 'field-lost' : 'value-changed'}`,
      at: path,
      loss: true,
    }));
}

function harmsTo(record: StepRecord, { object, existed }: UserResource, crd: string): Harm[] {
  if (existed && lostCrds(record).includes(crd)) return [DELETED];
  const [, stored] = samplePairs(record).find(([was]) => !was.generated && isSampleOf(was, object)) ?? [];
  // After a step that failed, the CRDs are as yet neither the old ones nor the new.
  const objections = record.error || withdraws(record.step.op) ? [] : newObjections(record, refOf(object));
  return [
    ...(stored ? fromStored(stored, object) : []),
    ...objections.map((objection) => fromObjection(objection, object)),
  ];
}

/** Only what the working tree holds is judged, so a resource that the same change mends or removes is fine. */
export const userResources = defineRule(CAUSES, ({ record, underTest }) => {
  if (underTest.audience !== 'user' || record.step.age !== CURRENT) return [];
  const specs = [
    ...Object.entries({ ...record.before.crds, ...record.after.crds }).map(([name, { spec }]) => ({ name, spec })),
    ...allCrds(underTest).map(({ metadata: { name }, spec }) => ({ name, spec })),
  ];
  return underTest.resources.flatMap((resource) => {
    const { object, file, text } = resource;
    const { kind, metadata } = object;
    const crd = specs.find(({ spec }) => defines(spec, object));
    if (!crd) return [];
    const namespace = crd.spec.scope === 'Cluster' ? undefined : metadata.namespace;
    return harmsTo(record, resource, crd.name).map(({ at = [], what, ...harm }) => {
      const line = lineIn(text, { kind, name: metadata.name, path: at });
      const path = at.length > 0 && harm.is !== 'resource-damaged/not-served' ? fieldPath(at) : undefined;
      const title = `${kind} ${namespace ? `${namespace}/` : ''}${metadata.name} (${file}:${line})`;
      const detail = [title, path, what].filter(Boolean).join(': ');
      return {
        ...harm,
        file,
        line,
        crd: crd.name,
        object: `${kind}/${metadata.name}`,
        namespace,
        path,
        detail,
      };
    });
  });
});
