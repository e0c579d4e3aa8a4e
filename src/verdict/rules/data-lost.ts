import { securesWebhook, servicesSecuredBy } from '../../model/ca-bundles.ts';
import { CURRENT, type Rendered, type Variant, variantOf } from '../../model/chart.ts';
import { leaves, valueAt } from '../../model/data.ts';
import type { Ref } from '../../model/kube.ts';
import { type Traits, withdraws } from '../../model/plan.ts';
import { type DataLoss, lostData } from '../../outcome/data.ts';
import { lostCrds } from '../../outcome/outcome.ts';
import { INTO_TEMPLATES } from '../advice/moves.ts';
import { type JudgedStep, operationOf, type Rule, type StepHit, switchesMode } from '../rule.ts';

type Wording = Pick<StepHit, 'rule' | 'severity' | 'cause' | 'explanation' | 'remedy'>;

const lost = (cause: string, explanation: string, remedy: string): Wording => ({
  rule: 'data-lost',
  severity: 'error',
  cause,
  explanation,
  remedy,
});

const NO_HOOK = `Make it an ordinary template: a hook is deleted before it runs again. ${INTO_TEMPLATES}`;
const KEEP_ITS_NAME =
  'Keep rendering it under its old name, or first release a version that gives it helm.sh/resource-policy: keep.';

/** By what was lost, and whether the same name is there again. */
const WORDINGS: Record<DataLoss['what'], (again: boolean) => Wording> = {
  volume: (again) =>
    again
      ? lost('volume-recreated', 'A volume or its claim is deleted and made again, empty.', NO_HOOK)
      : lost(
          'volume-deleted',
          'A volume or its claim is deleted, and the data on it with it.',
          'Keep rendering it under its old name. To retire it, first release a version that gives it helm.sh/resource-policy: keep.',
        ),
  namespace: (again) =>
    again
      ? lost('namespace-recreated', 'A Namespace is deleted and made again, without anything that was in it.', NO_HOOK)
      : lost(
          'namespace-deleted',
          'A Namespace is deleted, with everything in it.',
          'Keep rendering it, or first release a version that gives it helm.sh/resource-policy: keep.',
        ),
  claims: () =>
    lost(
      'claims-replaced',
      "A StatefulSet's pods get other claims than they had, so they start empty.",
      'A claim is named after the StatefulSet and its volumeClaimTemplate. Keep both names, or tell users how to move their data.',
    ),
  value: (again) =>
    again
      ? lost(
          'secret-replaced',
          'A generated Secret value is replaced, although the installed chart keeps it. Whatever was locked with the old one stays locked.',
          'Read the old value with lookup, from the Secret and key where the previous chart put it, and generate one only if there is none.',
        )
      : lost(
          'secret-vanished',
          'A generated Secret value is gone, and cannot be made again. Whatever was locked with it stays locked.',
          'Render it on every upgrade too, and read the old value with lookup, under its old name if that has changed.',
        ),
  resource: (again) => ({
    rule: 'resource-dropped',
    severity: 'warning',
    cause: again ? 'resource-recreated' : 'resource-deleted',
    explanation: `a resource that the chart renders is deleted${again ? ' and made again' : ''}, so the operator tears down whatever it made for it.`,
    remedy: again ? NO_HOOK : KEEP_ITS_NAME,
  }),
  // Only a warning: that operator does not run here, and some leave their volumes behind.
  stateful: (again) => ({
    rule: 'resource-dropped',
    severity: 'warning',
    cause: again ? 'stateful-recreated' : 'stateful-deleted',
    explanation: `A resource that asks another operator for storage is deleted${again ? ' and made again' : ''}, so that operator may delete the data.`,
    remedy: again ? NO_HOOK : KEEP_ITS_NAME,
  }),
};

const AS_ASKED: Wording = {
  rule: 'data-removed',
  severity: 'note',
  cause: 'as-asked',
  explanation: 'Uninstalling the release, going back, or turning a part of it off removes these, which hold data.',
  remedy: 'Put helm.sh/resource-policy: keep on any that should outlive that.',
};

function withoutLookup({ title }: Traits): Wording {
  return {
    rule: 'data-lost',
    severity: 'warning',
    cause: 'secret-regenerated',
    explanation: `Helm keeps a generated Secret value, but ${title} renders without the cluster and replaces it when it syncs.`,
    remedy: `Let users name a Secret of their own, as with an existingSecret value, and tell those on ${title} to do so. For a Secret that is no hook, they can also list its /data under ignoreDifferences, with the sync option RespectIgnoreDifferences=true.`,
  };
}

function rendered(
  { underTest }: JudgedStep,
  variant: Variant | undefined,
  { kind, name, namespace }: Ref,
): Rendered | undefined {
  return variant?.objects.find(
    ({ object: { metadata, ...object } }) =>
      object.kind === kind &&
      metadata.name === name &&
      (!namespace || (metadata.namespace || underTest.release.namespace) === namespace),
  );
}

/** Whether the step's new values, and not its new version, took the object away. */
function isByMode(judged: JudgedStep, { holding }: DataLoss): boolean {
  const { underTest, earlier, variant } = judged;
  if (!earlier || !switchesMode(judged)) return false;
  const mode = earlier.lacksMode ? underTest.modes[0].name : earlier.mode.name;
  return rendered(judged, variantOf(underTest, variant.age, mode), holding.ref) !== undefined;
}

/** Someone who turns CRDs off has not asked to lose a volume. Someone who turns off storage, or a subchart, has. */
function isTurnedOff(judged: JudgedStep, loss: DataLoss): boolean {
  const { earlier, variant } = judged;
  if (!earlier || !isByMode(judged, loss) || loss.fate === 'recreated' || loss.fate === 'replaced') return false;
  const changed = [...leaves(earlier.mode.values), ...leaves(variant.mode.values)]
    .map(([path]) => path)
    .filter((path) => valueAt(earlier.mode.values, path) !== valueAt(variant.mode.values, path));
  const moved = loss.what === 'volume' && loss.succeeded;
  return !moved && changed.some((path) => !/crd|customresource/i.test(path.join('.')));
}

/** A server's certificate locks nothing, so it may go with its Service. A webhook's may also give way to another issuer's. */
function isRetiredCertificate(judged: JudgedStep, { holding, what, fate, part = '' }: DataLoss): boolean {
  const secret = what === 'value' && fate === 'deleted' ? rendered(judged, judged.earlier, holding.ref) : undefined;
  if (!secret || !/^(tls|ca)\.(crt|key)$|\.pem$/.test(part)) return false;
  const servicesIn = (variant: Variant | undefined): string[] =>
    servicesSecuredBy(secret.object).filter((name) =>
      rendered(judged, variant, { apiVersion: 'v1', kind: 'Service', name }),
    );
  const wentWithService = servicesIn(judged.earlier).length > 0 && servicesIn(judged.variant).length === 0;
  return wentWithService || securesWebhook(secret.object, judged.earlier?.objects ?? []);
}

function wordingOf(judged: JudgedStep, loss: DataLoss): Wording {
  const { step } = judged.record;
  const removes = step.slot === 'first' && (withdraws(step.op) || step.op === 'goBack' || step.traits.contested);
  // The claims of a part that the chart no longer has are still there, for their owner to delete.
  const retired = loss.what === 'claims' && loss.fate === 'abandoned' && !loss.succeeded;
  if (removes || retired || isRetiredCertificate(judged, loss) || isTurnedOff(judged, loss)) return AS_ASKED;
  if (loss.what === 'value' && loss.fate === 'replaced' && !judged.manager.looksUp)
    return withoutLookup(judged.manager);
  const what = loss.what === 'claims' && loss.fate === 'deleted' ? 'volume' : loss.what;
  return WORDINGS[what](loss.fate === 'recreated' || loss.fate === 'replaced');
}

function describe({ holding: { ref }, what, fate, part }: DataLoss): string {
  const object = `${ref.kind} ${ref.name}`;
  const words = {
    deleted: 'deleted',
    recreated: 'deleted and made again',
    replaced: 'replaced',
    abandoned: 'left unused',
  }[fate];
  if (what === 'claims') return `the claims ${part}-N of ${object} are ${words}`;
  return `${what === 'value' ? `the key ${part} of ` : ''}${object} is ${words}`;
}

export const dataLost: Rule = (judged) => {
  const { record, underTest, variant, earlier } = judged;
  const losses = lostData(record);
  const crds = new Set(lostCrds(record));
  const namespaces = new Set(losses.filter(({ what }) => what === 'namespace').map(({ holding }) => holding.ref.name));
  // What went with its CRD or its Namespace is no second finding.
  const own = losses.filter(
    ({ holding }) => !crds.has(holding.crd ?? '') && !namespaces.has(holding.ref.namespace ?? ''),
  );
  return own.map((loss): StepHit => {
    const { ref, crd } = loss.holding;
    const wording = wordingOf(judged, loss);
    const blame = isByMode(judged, loss) ? 'mode' : 'version';
    const current = variantOf(underTest, CURRENT, variant.mode.name);
    return {
      ...wording,
      loss: true,
      blame,
      crd: wording === AS_ASKED ? undefined : crd,
      object: `${ref.kind}/${ref.name}`,
      path: loss.part,
      detail: `${describe(loss)} in ${operationOf(record.step, blame)}`,
      file: (rendered(judged, current, ref) ?? rendered(judged, earlier, ref))?.file,
    };
  });
};
