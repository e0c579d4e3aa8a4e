import { allCrds } from '../../model/chart.ts';
import type { Objection } from '../../model/finding.ts';
import type { Failure } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { type Case, switchesMode } from '../rule.ts';

type Explanation = Pick<Objection, 'cause' | 'remedy'>;

const FIXED: Partial<Record<Failure, Explanation>> = {
  'stored-version': {
    cause: 'The step drops an API version that is still in status.storedVersions, which the API server refuses.',
    remedy:
      'Keep that version in spec.versions until stored resources are rewritten and status.storedVersions is trimmed.',
  },
  immutable: {
    cause: 'The step changes a field that cannot change, such as a selector.',
    remedy:
      'Keep the field as it was, with no version in it. Otherwise tell users to delete the object before upgrading.',
  },
  'release-too-large': {
    cause: 'The release is larger than the 1 MiB that Helm can store in a Secret.',
    remedy: "Strip descriptions from the CRDs, or move them to a subchart's crds/, which Helm does not store.",
  },
  'object-too-large': {
    cause: 'An object is larger than the 1.5 MiB that etcd stores by default.',
    remedy: 'Strip descriptions from the CRD, or drop its unused versions.',
  },
  'annotation-too-large': {
    cause: 'Client-side apply copies each object into an annotation, and this one is past the 256 KiB limit.',
    remedy: 'Put argocd.argoproj.io/sync-options: ServerSideApply=true on the CRD, or strip its descriptions.',
  },
  'hook-exists': {
    cause:
      'A hook cannot run twice, since its object is still there. Helm 3 never deletes or updates a CRD that is a hook.',
    remedy: 'Make it an ordinary template with helm.sh/resource-policy: keep, adopted once with --take-ownership.',
  },
  'kept-object': {
    cause: 'This Helm cannot roll back to a revision that renders an object which has since been kept but dropped.',
    remedy: 'Go back with helm upgrade and the old values.',
  },
  preflight: {
    cause: "The manager's own safety check refuses the chart.",
    remedy: 'Make only additive changes within an API version, or tell users to turn the check off for this upgrade.',
  },
  pods: {
    cause: "The release's pods got ready before, and after this step a pod or a hook fails.",
    remedy: 'Run this trial again on a cluster of your own, and read the logs of the pod.',
  },
};

function ownership(step: Case, crds: string[]): Explanation {
  const { record, earlier, variant } = step;
  const adopt = 'Tell users to take ownership once: --take-ownership, or takeOwnership in Crossplane.';
  if (record.step.slot === 'second')
    return {
      cause: 'What an uninstall keeps still belongs to the old release, so an install under another name is refused.',
      remedy: adopt,
    };
  if (switchesMode(step))
    return {
      cause:
        'Switching to a mode that templates CRDs which are already there is refused, as the release does not own them.',
      remedy: adopt,
    };
  const placementIn = (side: Case['earlier']): string | undefined =>
    side?.crds.find(({ object }) => crds.includes(object.metadata.name))?.placement;
  const from = { crds: 'crds/', hook: 'a hook' }[placementIn(earlier) ?? ''];
  if (from && placementIn(variant) === 'template') {
    return {
      cause: `A CRD moved from ${from} to templates/, and Helm refuses to adopt the one that is already there.`,
      remedy: `${adopt} Or keep the old layout as the default mode.`,
    };
  }
  return {
    cause: 'The chart renders an object that is already there, and that the release does not own.',
    remedy: adopt,
  };
}

/** What went wrong, without who noticed or in what order, so that every manager's error comes to one finding. */
function gist(message: string): string {
  const complaints = message.split(/\n| && /).filter((line) => line.includes(': '));
  const ends = complaints.map(
    (line) => /is invalid: \[?(.*)/.exec(line)?.[1] ?? line.slice(line.lastIndexOf(': ') + 2),
  );
  return clip(ends.sort()[0] ?? message, 240);
}

export function explainFailure(step: Case, kind: Failure, message: string, crds: string[]): Explanation {
  const drifted = step.record.after.drift !== null;
  if (kind === 'ownership') return ownership(step, crds);
  if (kind === 'conflict') {
    const who = drifted
      ? 'After a change by hand, server-side apply'
      : 'Where another tool has written the same fields, server-side apply';
    return {
      cause: `${who} stops at the conflict.`,
      remedy: 'Tell users to force conflicts once: --force-conflicts, or ssaForceConflicts in Crossplane.',
    };
  }
  if (kind === 'unknown-kind') {
    const lacking = /no matches for kind "(\w+)"/.exec(message)?.[1];
    if (lacking && !allCrds(step.subject).some(({ spec }) => spec.names.kind === lacking)) {
      return {
        cause: `The chart holds a ${lacking} in an API version that this cluster does not serve.`,
        remedy: 'Choose the version by .Capabilities, or state kubeVersion in Chart.yaml.',
      };
    }
    if (drifted)
      return {
        cause: "With a CRD gone, the chart's own resources of that kind cannot be applied.",
        remedy: 'Tell users to apply the CRD again first.',
      };
    return {
      cause:
        'The chart holds a resource whose kind is not served yet. Helm resolves every kind before it applies any template, and reads crds/ only on install.',
      remedy: 'Ship the CRD in crds/ or in a chart of its own, and have users apply new CRDs before they upgrade.',
    };
  }
  return (
    FIXED[kind] ?? {
      cause: `An operation fails: ${gist(message)}`,
      remedy: "Run this trial again, and read the command's output in the report.",
    }
  );
}
