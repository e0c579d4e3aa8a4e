import { type Rendered, type Subject, shippedCrds, type Variant, variantOf } from '../../model/chart.ts';
import { leaves } from '../../model/data.ts';
import type { Objection } from '../../model/finding.ts';
import { type Crd, isKept } from '../../model/kube.ts';
import { deploys } from '../../model/plan.ts';
import { listOf } from '../../model/words.ts';
import { lostCrds } from '../../trial/outcome.ts';
import { type Case, fileOf, type Rule } from '../rule.ts';

const KEEP_IT = 'Render the annotation helm.sh/resource-policy: keep on each CRD.';
const LOSS = 'the CRD and every resource of its kind';

function crdIn(variant: Variant | undefined, name: string): Rendered<Crd> | undefined {
  return variant && shippedCrds(variant).find(({ object }) => object.metadata.name === name);
}

/** Whether a mode other than the default has itself given up the keep that the chart offers for this CRD. */
function turnsKeepOff(subject: Subject, variant: Variant, name: string): boolean {
  const unkept = (crd: Rendered<Crd> | undefined): boolean => crd?.placement === 'template' && !isKept(crd.object);
  const inModes = subject.modes.map((mode) => crdIn(variantOf(subject, variant.side, mode.name), name));
  if (variant.mode === subject.modes[0] || !unkept(crdIn(variant, name)) || unkept(inModes[0])) return false;
  const saysSo = leaves(variant.mode.values).some(([path, value]) => value === false && /keep/i.test(path.join('.')));
  return saysSo || inModes.some((crd) => crd !== undefined && isKept(crd.object));
}

type Explanation = Pick<Objection, 'cause' | 'remedy'> & Partial<Objection> & { operation?: string };

/** For a CRD that an upgrade to the new version lost, whatever the mode. */
function explainUpgrade({ variant }: Case, name: string): Explanation {
  const now = crdIn(variant, name);
  const remedy =
    'Release one version that still templates the CRD, with helm.sh/resource-policy: keep, and make this change in the next.';
  if (now?.placement === 'crds')
    return { cause: `moved from templates/ to crds/, so the upgrade deletes ${LOSS}, and still succeeds.`, remedy };
  if (now?.placement === 'hook')
    return { cause: `moved from a template to a hook, so the upgrade deletes ${LOSS}, and still succeeds.`, remedy };
  return {
    cause: `no longer rendered by the new version, so the upgrade deletes ${LOSS}, and still succeeds.`,
    remedy,
  };
}

function explainUnkept({ subject, earlier, record }: Case, name: string, turnedOff: boolean): Explanation {
  if (earlier && turnsKeepOff(subject, earlier, name) && (turnedOff || !deploys(record.step.op))) {
    return {
      severity: 'note',
      cause: `with keep turned off, an uninstall or turning CRDs off deletes ${LOSS}.`,
      remedy: 'Say so beside the value that turns keep off.',
    };
  }
  const unused = subject.unusedKeepValues;
  const why =
    unused.length > 0
      ? `values.yaml offers ${listOf(unused)} but no template reads it, so the CRD is templated without keep`
      : 'templated without keep';
  return {
    cause: `${why}. Once the release is uninstalled or stops rendering it, ${LOSS} are deleted.`,
    remedy: KEEP_IT,
  };
}

function explain(step: Case, name: string): Explanation {
  const { subject, record, variant, earlier, traits } = step;
  const [was, now] = [crdIn(earlier, name), crdIn(variant, name)];
  if (now?.placement === 'hook' && traits.deletesHookCrds) {
    return {
      cause: `shipped as a hook, so ${traits.title} deletes ${LOSS} on every sync.`,
      remedy: 'Make it an ordinary template with helm.sh/resource-policy: keep.',
    };
  }
  if (!earlier || was?.placement !== 'template' || (isKept(was.object) && now?.placement !== 'crds')) {
    return {
      cause: `something that the chart runs or renders deletes ${LOSS}.`,
      remedy: "Check the chart's hooks, and the CRD's owner references.",
    };
  }
  // Had the mode stayed the same, would the new version still have templated it?
  const unswitched = crdIn(
    variantOf(subject, 'current', earlier.lacksMode ? subject.modes[0].name : earlier.mode.name),
    name,
  );
  const upgrades = earlier.side === 'previous' && variant.side === 'current';
  if (upgrades && (unswitched?.placement !== 'template' || now?.placement === 'template')) {
    if (!isKept(was.object))
      return {
        ...explainUpgrade(step, name),
        operation: record.step.about === 'upgrade-switch' ? 'upgrade' : undefined,
      };
  }
  if (isKept(was.object)) {
    return {
      cause: `the copy in crds/ lacks keep. ${traits.title} applies it over the live CRD first, which strips the annotation, and then deletes ${LOSS}.`,
      remedy: 'Put helm.sh/resource-policy: keep in the crds/ file too.',
    };
  }
  if (upgrades && unswitched && isKept(unswitched.object)) {
    return {
      cause: `keep arrives too late: the live CRD lacks it, so an upgrade that also stops rendering it deletes ${LOSS}.`,
      remedy:
        'Tell users to upgrade with the CRD still on, so that keep reaches the cluster, and to turn it off afterwards.',
    };
  }
  return {
    ...explainUnkept(step, name, now === undefined),
    operation: record.step.about === 'upgrade-switch' ? 'switch-mode' : undefined,
  };
}

export const crdDeleted: Rule = (step) =>
  lostCrds(step.record).map((crd) => {
    const explanation = explain(step, crd);
    const fate =
      { recreated: 'deleted and made again', terminating: 'left terminating' }[String(step.outcome.crds[crd])] ??
      'deleted';
    const detail = `${fate} in ${explanation.operation ?? step.record.step.about}`;
    return { rule: 'crd-deleted', severity: 'error', crd, file: fileOf(step, crd), detail, ...explanation };
  });
