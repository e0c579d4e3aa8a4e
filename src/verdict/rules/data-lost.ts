import { securesWebhook, servicesSecuredBy } from '../../model/ca-bundles.ts';
import { variantOf } from '../../model/case.ts';
import { CURRENT, isChart, objectsAround, type Variant } from '../../model/chart.ts';
import { leaves, unique, valueAt } from '../../model/data.ts';
import { itemFrom } from '../../model/edges.ts';
import { titleOf } from '../../model/inventory.ts';
import { refKey } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import { listOf } from '../../model/words.ts';
import { lostCrds, lostData } from '../../outcome/losses.ts';
import type { DataLoss } from '../../outcome/lost-data.ts';
import { describeMount, isSameStorage, type LeftBehind, lastingMounts } from '../../outcome/mounts.ts';
import type { Remedy } from '../advice/advice.ts';
import { BACK_UP } from '../advice/for-users.ts';
import { INTO_TEMPLATES } from '../advice/moves.ts';
import { type Cause, type Causes, defineRule } from '../cause.ts';
import { type JudgedStep, neighbourWith, operationOf, renderedAs, switchesMode } from '../judged-step.ts';

const lost = (explanation: string, maintainer: Remedy | null): Cause => ({
  severity: 'error',
  explanation,
  maintainer,
  user: BACK_UP,
});

// Only a warning: the operator does not run here, and some leave their volumes behind.
const dropped = (explanation: string, maintainer: Remedy | null): Cause => ({
  ...lost(explanation, maintainer),
  severity: 'warning',
});

const NO_HOOK = ['Make it an ordinary template: a hook is deleted before it runs again.', INTO_TEMPLATES];
const KEEP_ITS_NAME =
  'Keep rendering it under its old name, or first release a version that gives it helm.sh/resource-policy: keep.';
const TEARS_DOWN = 'so the operator tears down whatever it made for it.';
const STATEFUL = 'resource that asks another operator for storage';
const MAY_DELETE = 'so that operator may delete the data.';

const AS_ASKED = {
  severity: 'note',
  explanation: 'Uninstalling the release, going back, or turning a part of it off removes these, which hold data.',
  maintainer: 'Put helm.sh/resource-policy: keep on any that should outlive that.',
  user: { explanation: 'The release no longer uses these, which hold data.', remedy: 'Back up any that you need.' },
} satisfies Cause;

const CAUSES = {
  'data-lost/volume-deleted': lost(
    'A volume or its claim is deleted, and the data on it with it.',
    'Keep rendering it under its old name. To retire it, first release a version that gives it helm.sh/resource-policy: keep.',
  ),
  'data-lost/volume-deleted (for another)': lost(
    'A volume or its claim is deleted, and the data on it with it.',
    'Keep rendering it under its old name, and mount it as before. With keep alone it would stay, and the pod would still start empty.',
  ),
  'data-lost/volume-recreated': {
    ...lost('A volume or its claim is deleted and made again, empty.', NO_HOOK),
    user: (_fact, { manager }) =>
      manager.release === 'none'
        ? `${manager.title} is told to force it. Take force off this object, and leave its fixed fields as they are.`
        : BACK_UP,
  },
  'data-lost/namespace-deleted': lost(
    'A Namespace is deleted, with everything in it.',
    'Keep rendering it, or first release a version that gives it helm.sh/resource-policy: keep.',
  ),
  'data-lost/namespace-recreated': lost(
    'A Namespace is deleted and made again, without anything that was in it.',
    NO_HOOK,
  ),
  'data-lost/claims-replaced': lost(
    "A StatefulSet's pods get other claims than they had, so they start empty.",
    'A claim is named after the StatefulSet and its volumeClaimTemplate. Keep both names, or tell users how to move their data.',
  ),
  'data-lost/volume-abandoned': {
    ...lost(
      'A workload goes on without the data that it had, so it starts empty.',
      'Mount the same claim and subPath as before. If the data must move, copy it in a hook or an init container that mounts both.',
    ),
    user: "Set the values that make it mount the same claim and subPath as before, as the chart's upgrade notes say. Or copy the data first.",
  },
  'data-lost/secret-vanished': lost(
    'A generated Secret value is gone, and cannot be made again. Whatever was locked with it stays locked.',
    'Render it on every upgrade too, and read the old value with lookup, under its old name if that has changed.',
  ),
  'data-lost/secret-replaced': lost(
    'A generated Secret value is replaced, although the installed chart keeps it. Whatever was locked with the old one stays locked.',
    'Read the old value with lookup, from the Secret and key where the previous chart put it, and generate one only if there is none.',
  ),
  'data-lost/secret-regenerated': {
    severity: 'warning',
    explanation: (_fact, { manager }) =>
      `Helm keeps a generated Secret value, but ${manager.title} renders without the cluster and replaces it when it syncs.`,
    maintainer: (_fact, { manager }) =>
      `Let users name a Secret of their own, as with an existingSecret value, and tell those on ${manager.title} to do so. For a Secret that is no hook, they can also list its /data under ignoreDifferences, with the sync option RespectIgnoreDifferences=true.`,
    // It would happen as well with no change at all.
    user: null,
  },
  'data-lost/uninstalled': lost('The removal deletes these, and the data in them.', null),
  'data-lost/database-deleted': lost(
    `A ${STATEFUL} is deleted, and its data goes with it unless that operator keeps it.`,
    null,
  ),
  'resource-dropped/resource-deleted': dropped(
    `a resource that the chart renders is deleted, ${TEARS_DOWN}`,
    KEEP_ITS_NAME,
  ),
  'resource-dropped/resource-recreated': dropped(
    `a resource that the chart renders is deleted and made again, ${TEARS_DOWN}`,
    NO_HOOK,
  ),
  'resource-dropped/stateful-deleted': dropped(`A ${STATEFUL} is deleted, ${MAY_DELETE}`, KEEP_ITS_NAME),
  'resource-dropped/stateful-recreated': dropped(`A ${STATEFUL} is deleted and made again, ${MAY_DELETE}`, NO_HOOK),
  'data-removed/as-asked': AS_ASKED,
  'data-removed/as-asked (by its StatefulSet)': {
    ...AS_ASKED,
    maintainer: "To keep a StatefulSet's claims, set whenDeleted: Retain in its persistentVolumeClaimRetentionPolicy.",
  },
  'data-removed/as-asked (certificate)': {
    ...AS_ASKED,
    explanation:
      'A generated certificate is deleted. It only secured a Service or a webhook, so no data is locked with it.',
    maintainer: 'If users may have copied the certificate elsewhere, say so in the release notes.',
  },
  'data-removed/as-asked (for hooks)': {
    ...AS_ASKED,
    explanation:
      'A claim that is a hook, and that only hooks use, is made anew. What earlier hooks wrote there is gone.',
    maintainer: 'If users need what is on it, such as a backup, tell them to copy that before the next upgrade.',
  },
  'data-removed/left-unused': {
    severity: 'note',
    explanation: 'These claims stay, with their data, and nothing uses them any more.',
    maintainer: 'Say in the release notes that users can delete them.',
    user: 'Delete them once you no longer need their data.',
  },
} satisfies Causes;

type Key = keyof typeof CAUSES;

/** By what was lost: the cause where it is gone, and where the same name is there again. */
const BY_LOSS: Record<DataLoss['what'], [gone: Key, again: Key]> = {
  volume: ['data-lost/volume-deleted', 'data-lost/volume-recreated'],
  namespace: ['data-lost/namespace-deleted', 'data-lost/namespace-recreated'],
  claims: ['data-lost/claims-replaced', 'data-lost/claims-replaced'],
  mount: ['data-lost/volume-abandoned', 'data-lost/volume-abandoned'],
  value: ['data-lost/secret-vanished', 'data-lost/secret-replaced'],
  resource: ['resource-dropped/resource-deleted', 'resource-dropped/resource-recreated'],
  stateful: ['resource-dropped/stateful-deleted', 'resource-dropped/stateful-recreated'],
};

/** Whether the step's new values, and not its new version, took the object away. */
function isByMode(judged: JudgedStep, { item, what, mount }: DataLoss): boolean {
  const { underTest, earlier, variant } = judged;
  if (!earlier || !switchesMode(judged)) return false;
  const mode = earlier.lacksMode ? underTest.modes[0].name : earlier.mode.name;
  const unswitched = renderedAs(judged, variantOf(underTest, variant.age, mode), item.ref)?.object;
  if (!unswitched || what !== 'mount' || !mount) return unswitched !== undefined;
  return lastingMounts(itemFrom(item.ref, unswitched)).some(
    (now) => isSameStorage(now, mount.was) && now.subPath === mount.was.subPath,
  );
}

/** Someone who turns CRDs off has not asked to lose a volume. Someone who turns off storage, or a subchart, has. */
function isTurnedOff(judged: JudgedStep, loss: DataLoss): boolean {
  const { earlier, variant } = judged;
  if (!earlier || !isByMode(judged, loss) || loss.fate === 'recreated' || loss.fate === 'replaced') return false;
  const changed = [...leaves(earlier.mode.values), ...leaves(variant.mode.values)]
    .map(([path]) => path)
    .filter((path) => valueAt(earlier.mode.values, path) !== valueAt(variant.mode.values, path));
  const elsewhere = loss.mount?.now !== undefined && loss.mount.now.storage.type !== 'passing';
  const moved =
    loss.what === 'volume' ? loss.succeeded && (elsewhere || !loss.mount) : loss.what === 'mount' && elsewhere;
  return !moved && changed.some((path) => !/crd|customresource/i.test(path.join('.')));
}

/** A server's certificate locks nothing, so it may go with its Service. A webhook's may also give way to another issuer's. */
function isRetiredCertificate(judged: JudgedStep, { item, what, fate, part = '' }: DataLoss): boolean {
  const secret = what === 'value' && fate === 'deleted' ? renderedAs(judged, judged.earlier, item.ref) : undefined;
  if (!secret || !/^(tls|ca)\.(crt|key)$|\.pem$/.test(part)) return false;
  const servicesIn = (variant: Variant | undefined): string[] =>
    servicesSecuredBy(secret.object).filter((name) => renderedAs(judged, variant, { kind: 'Service', name }));
  const wentWithService = servicesIn(judged.earlier).length > 0 && servicesIn(judged.variant).length === 0;
  return wentWithService || securesWebhook(secret.object, judged.earlier?.objects ?? []);
}

/** A claim that is a hook, in which hooks hand files to each other. Nothing else so much as names it. */
function isScratch(judged: JudgedStep, { what, fate, item: { ref } }: DataLoss): boolean {
  const { earlier } = judged;
  if (what !== 'volume' || fate !== 'recreated' || !earlier) return false;
  const own = renderedAs(judged, earlier, ref);
  if (own?.placement !== 'hook') return false;
  const users = objectsAround(earlier).filter(
    ({ object }) => object !== own.object && JSON.stringify({ ...object, metadata: null }).includes(`"${ref.name}"`),
  );
  return users.length > 0 && users.every(({ placement, object }) => placement === 'hook' && object.kind === 'Job');
}

function causeOf(judged: JudgedStep, loss: DataLoss): Key {
  const { step } = judged.record;
  const what = loss.what === 'claims' && loss.fate === 'deleted' ? 'volume' : loss.what;
  if (judged.underTest.audience === 'user') {
    // A chart's maintainer can find out what its operator does. Whoever runs it has the data.
    if (loss.item.stateful) return 'data-lost/database-deleted';
    // Whoever takes a release out of a repository may not know what goes with it.
    if (withdraws(step.op) && (what === 'volume' || what === 'namespace')) return 'data-lost/uninstalled';
    if (what === 'resource' && !isChart(judged.variant) && loss.fate === 'deleted') return 'data-removed/as-asked';
  }
  const removes =
    step.slot === 'first' &&
    !step.traits.recovers &&
    (withdraws(step.op) || step.op === 'goBack' || step.traits.contested);
  // The claims of a part that the chart no longer has are still there, for their owner to delete.
  const retired = loss.fate === 'abandoned' && !loss.succeeded;
  if (removes || retired || isTurnedOff(judged, loss)) {
    if (loss.fate === 'abandoned') return 'data-removed/left-unused';
    return loss.what === 'claims' ? 'data-removed/as-asked (by its StatefulSet)' : 'data-removed/as-asked';
  }
  if (isRetiredCertificate(judged, loss)) return 'data-removed/as-asked (certificate)';
  if (isScratch(judged, loss)) return 'data-removed/as-asked (for hooks)';
  if (what === 'value' && loss.fate === 'replaced' && !judged.manager.looksUp) return 'data-lost/secret-regenerated';
  if (what === 'volume' && loss.fate === 'deleted' && loss.mount?.now) return 'data-lost/volume-deleted (for another)';
  return BY_LOSS[what][loss.fate === 'recreated' || loss.fate === 'replaced' ? 1 : 0];
}

function describeMove({ item, was, successor, now }: LeftBehind): string {
  const heir = successor && refKey(successor.ref) !== refKey(item.ref) ? `${titleOf(successor.ref)} ` : '';
  const mounted = `${titleOf(item.ref)} mounted ${describeMount(was)}`;
  return successor
    ? `${mounted}, and ${heir}gets ${now ? describeMount(now) : 'nothing there'}`
    : `${mounted}, and is removed`;
}

function describe({ item: { ref }, what, fate, part, mount }: DataLoss): string {
  if (mount && (what === 'mount' || (fate === 'abandoned' && mount.now))) return describeMove(mount);
  const object = titleOf(ref);
  const words = {
    deleted: 'deleted',
    recreated: 'deleted and made again',
    replaced: 'replaced',
    abandoned: 'left unused',
  }[fate];
  if (what === 'claims') return `the claims ${part}-N of ${object} are ${words}`;
  return `${what === 'value' ? `the key ${part} of ` : ''}${object} is ${words}`;
}

export const dataLost = defineRule(CAUSES, (judged) => {
  const { record, underTest, variant, earlier } = judged;
  const losses = lostData(record);
  const crds = new Set(lostCrds(record));
  const namespaces = new Set(losses.filter(({ what }) => what === 'namespace').map(({ item }) => item.ref.name));
  // What went with its CRD or its Namespace is no second finding.
  const direct = losses.filter(({ item }) => !crds.has(item.crd ?? '') && !namespaces.has(item.ref.namespace ?? ''));
  // A neighbour that changes has a case of its own, which tells what it deletes.
  const own = direct.filter(({ item, what }) => what === 'mount' || !neighbourWith(judged, item.ref)?.applier);
  return own.map((loss) => {
    const { ref, crd } = loss.item;
    const inside = loss.what === 'namespace' ? losses.filter(({ item }) => item.ref.namespace === ref.name) : [];
    const takes = unique(inside.map(({ item }) => `${item.ref.kind}/${item.ref.name}`)).sort();
    const along =
      takes.length > 0
        ? `, with ${listOf(
            takes.map((one) => one.replace('/', ' ')),
            8,
          )},`
        : '';
    const is = causeOf(judged, loss);
    const blame = isByMode(judged, loss) ? 'mode' : 'version';
    const current = variantOf(underTest, CURRENT, variant.mode.name);
    return {
      is,
      loss: true,
      blame,
      crd: is.startsWith('data-removed/') ? undefined : crd,
      object: `${ref.kind}/${ref.name}`,
      path: loss.part,
      ...(takes.length > 0 && { takes }),
      detail: `${describe(loss)}${along} in ${operationOf(record.step, blame)}`,
      file: (renderedAs(judged, current, ref) ?? renderedAs(judged, earlier, ref))?.file,
    };
  });
});
