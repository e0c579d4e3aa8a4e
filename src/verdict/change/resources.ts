// What a change does to the repository's own custom resources.

import { allCrds } from '../../model/chart.ts';
import { canonical, fieldPath, type Path, valueAt } from '../../model/data.ts';
import type { Change, Manifest, Place } from '../../model/declared.ts';
import { defines, groupOf, type KubeObject, type Ref, refKey, refOf } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import type { Objection, Sample } from '../../model/record.ts';
import { holdsStandIn } from '../../model/stand-in.ts';
import { lostCrds, samplePairs } from '../../outcome/outcome.ts';
import type { JudgedStep, StepHit } from '../rule.ts';

export type Locate = (place: Place) => { file: string; line: number };

type Harm = Pick<StepHit, 'rule' | 'severity' | 'cause' | 'explanation' | 'remedy' | 'loss'> & {
  at?: Path;
  what?: string;
};

const damaged = (cause: string, explanation: string, remedy: string): Harm => ({
  rule: 'resource-damaged',
  severity: 'error',
  cause,
  explanation,
  remedy,
});

const DELETED: Harm = {
  rule: 'resource-deleted',
  severity: 'error',
  cause: 'deleted',
  explanation:
    'resources of this repository are deleted from the cluster, and with them whatever the operator made for them.',
  remedy: 'If you no longer want them, take them out of the repository in this pull request.',
  loss: true,
};

const FIELD_LOST = damaged(
  'field-lost',
  'resources of this repository set fields that the CRD will not have. The cluster drops them, or refuses the resource.',
  "Take the fields out in this pull request, or move to what the chart's upgrade notes put in their place.",
);

/** The server drops the namespace that kustomize gives to a cluster-wide resource, and a trial gives one where there is none. */
function isSampleOf({ body }: Sample, { apiVersion, kind, metadata }: KubeObject): boolean {
  const [own, written] = [body.metadata.namespace, metadata.namespace];
  return (
    groupOf(body.apiVersion) === groupOf(apiVersion) &&
    body.kind === kind &&
    body.metadata.name === metadata.name &&
    (!own || !written || own === written)
  );
}

function fromObjection({ reason, path, message, takenAs }: Objection, object: KubeObject): Harm {
  if (reason === 'field-unknown') return { ...FIELD_LOST, at: path, loss: true };
  const where = { at: path, what: message };
  if (reason === 'not-served') {
    const remedy = takenAs
      ? `Change apiVersion to ${takenAs} in this pull request. The API server takes the same content in that version.`
      : 'Move them to a version that is served, in this pull request.';
    const explanation =
      'resources of this repository are in an API version that the cluster will not serve, so they cannot be applied.';
    return { ...damaged('not-served', explanation, remedy), ...where };
  }
  if (holdsStandIn(path.length > 0 ? valueAt(object, path) : object)) {
    const explanation = 'resources of this repository are refused for a value that is only a stand-in.';
    return {
      ...damaged('stand-in-refused', explanation, 'Check the real value against the rule that is quoted here.'),
      severity: 'warning',
      ...where,
    };
  }
  const explanation = 'resources of this repository are not valid under the new CRD, so they can no longer be applied.';
  return { ...damaged('invalid', explanation, 'Mend them in this pull request, as the API server asks.'), ...where };
}

/** What the server did not already object to before the change. */
function newObjections({ record: { before, after } }: JudgedStep, resource: Ref): Objection[] {
  const own = (all: Objection[] = []): Objection[] =>
    all.filter((entry) => refKey(entry.resource) === refKey(resource));
  const keyOf = ({ reason, path }: Objection): string => canonical([reason, fieldPath(path)]);
  const known = new Set(own(before.objections).map(keyOf));
  return own(after.objections).filter((objection) => !known.has(keyOf(objection)));
}

/** What became of the stored copy, in the fields that the repository still sets. */
function fromStored(is: Sample, object: KubeObject): Harm[] {
  if (is.state === 'deleted') return [DELETED];
  if (is.state === 'unreadable')
    return [
      {
        ...damaged(
          'unreadable',
          'resources of this repository can no longer be read.',
          "Follow the chart's upgrade notes.",
        ),
        what: is.error,
      },
    ];
  const changed = damaged(
    'value-changed',
    'resources of this repository come back with other values than they set.',
    "Follow the chart's upgrade notes.",
  );
  return (is.body.apiVersion === object.apiVersion ? (is.damage ?? []) : [])
    .filter(({ path }) => valueAt(object, path) !== undefined)
    .map(({ path, now }) => ({ ...(now === undefined ? FIELD_LOST : changed), at: path, loss: true }));
}

function harmsTo(judged: JudgedStep, { object }: Manifest, crd: string, existed: boolean): Harm[] {
  const { record } = judged;
  if (existed && lostCrds(record).includes(crd)) return [DELETED];
  const [, stored] = samplePairs(record).find(([was]) => !was.generated && isSampleOf(was, object)) ?? [];
  // After a step that failed, the CRDs are as yet neither the old ones nor the new.
  const objections = record.error || withdraws(record.step.op) ? [] : newObjections(judged, refOf(object));
  return [
    ...(stored ? fromStored(stored, object) : []),
    ...objections.map((objection) => fromObjection(objection, object)),
  ];
}

/** For something in the repository that no kustomization takes in. */
export function ifApplied(hit: StepHit): StepHit {
  const explanation = `${hit.explanation} That is if it is applied at all, for the kustomization beside it leaves it out.`;
  return hit.severity === 'error' ? { ...hit, severity: 'warning', explanation } : hit;
}

/** Only what the working tree holds is judged, so a resource that the same change mends or removes is fine. */
export function resourceHits(
  judged: JudgedStep,
  { resources: { before, after }, dormant }: Change,
  locate: Locate,
): StepHit[] {
  const { record, underTest, earlier, variant } = judged;
  const specs = [
    ...Object.entries({ ...record.before.crds, ...record.after.crds }).map(([name, { spec }]) => ({ name, spec })),
    ...allCrds(underTest).map(({ metadata: { name }, spec }) => ({ name, spec })),
  ];
  const existed = new Set(
    before.filter(({ object }) => earlier?.resources?.includes(object)).map(({ object }) => refKey(refOf(object))),
  );
  return after
    .filter(({ object }) => variant.resources?.includes(object))
    .flatMap((manifest) => {
      const { object, file } = manifest;
      const {
        kind,
        metadata: { name, namespace },
      } = object;
      const crd = specs.find(({ spec }) => defines(spec, object));
      if (!crd) return [];
      return harmsTo(judged, manifest, crd.name, existed.has(refKey(refOf(object)))).map(
        ({ at = [], what, ...harm }) => {
          const place = locate({ file, kind, name, path: at });
          const title = `${kind} ${namespace && crd.spec.scope !== 'Cluster' ? `${namespace}/` : ''}${name}`;
          const path = at.length > 0 && harm.cause !== 'not-served' ? fieldPath(at) : undefined;
          const detail = [`${title} (${place.file}:${place.line})`, path, what].filter(Boolean).join(': ');
          const hit = { ...harm, ...place, crd: crd.name, object: `${kind}/${name}`, path, detail };
          return dormant.after.has(manifest.root) ? ifApplied(hit) : hit;
        },
      );
    });
}
