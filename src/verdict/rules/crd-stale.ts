import { compareSpecs } from '../../crd/compare.ts';
import { deploys } from '../../model/plan.ts';
import { naming } from '../advice/advice.ts';
import { UPGRADE_NOTES } from '../advice/for-users.ts';
import { insteadOfCrdsDir, unhookCrd } from '../advice/moves.ts';
import { fromTried, UNTRIED } from '../advice/tried.ts';
import { type Cause, defineRule, type Fact } from '../cause.ts';
import { turnsJobOff } from '../judged-step.ts';
import { crdsMissedBy, describeRestart } from '../restarts.ts';

interface Data {
  /** The CRD differs in nothing that a resource would notice. */
  onlyDescriptions?: boolean;
  /** One of the chart's pods crashed for want of it. */
  crashes?: boolean;
}

function outsideTemplates(place: 'crds' | 'hook', explanation: string): Cause<Data> {
  return {
    severity({ data }, step) {
      if (data.onlyDescriptions || (place === 'crds' && turnsJobOff(step))) return 'note';
      return data.crashes ? 'error' : 'warning';
    },
    explanation: ({ data }) =>
      data.onlyDescriptions
        ? 'not upgraded in this step, so kubectl explain shows the old descriptions. No field is affected.'
        : explanation,
    maintainer({ crd = '', file }, judged) {
      const apply = fromTried(judged, UNTRIED.apply);
      // Templates would apply the same CRDs, and do the same harm.
      if (judged.tried.some(({ step, worked, harm }) => step.first === 'applyCrds' && !worked && harm)) return apply;
      return [apply, place === 'crds' ? insteadOfCrdsDir(judged.underTest, crd) : unhookCrd(file)];
    },
    user: UPGRADE_NOTES,
  };
}

function inTemplate(explanation: string): Cause<Data> {
  return {
    severity: ({ data }) => (data.crashes ? 'error' : 'warning'),
    explanation,
    maintainer: ({ file = 'the chart' }) =>
      naming('Stop the hook or operator that also writes the CRD, or make ', file, ' render what that one writes.'),
    user: UPGRADE_NOTES,
  };
}

const CAUSES = {
  'crd-stale/in-crds-dir': outsideTemplates(
    'crds',
    'in crds/, which Helm never upgrades, so the cluster keeps the old schema and silently drops new fields.',
  ),
  'crd-stale/in-hook': outsideTemplates(
    'hook',
    'shipped as a hook that does not run in this step, so the cluster keeps another schema.',
  ),
  'crd-stale/in-template': inTemplate(
    'the live CRD differs from the one that was just deployed. Something else rewrites it.',
  ),
  'crd-stale/in-old-release': {
    severity: 'warning',
    explanation:
      'in crds/, which your Flux upgrades only if the release was installed by Flux 2.8 or later. Otherwise the cluster keeps the old schema and silently drops new fields.',
    maintainer: null,
    user: 'Set spec.upgrade.crds: CreateReplace in the HelmRelease.',
  } satisfies Cause<Data>,
  'crd-missing/in-crds-dir': outsideTemplates(
    'crds',
    'in crds/, which Helm reads only on install, so an upgrade never creates it.',
  ),
  'crd-missing/in-hook': outsideTemplates(
    'hook',
    'shipped as a hook that does not run in this step, or that is deleted when it has run.',
  ),
  'crd-missing/in-template': inTemplate('rendered, and not on the cluster after a step that succeeded.'),
};

const PLACES = { crds: 'in-crds-dir', hook: 'in-hook', template: 'in-template' } as const;

export const crdStale = defineRule(CAUSES, (judged) => {
  const { record, outcome, expected, earlier, manager } = judged;
  const { drift, crds } = record.after;
  if (record.status !== 'done' || !deploys(record.step.op)) return [];
  const tampered = drift && 'ref' in drift ? drift.ref.name : undefined;
  // Nobody takes back what an administrator applied beside the newer release.
  const applied = record.step.op === 'goBack' ? (earlier?.externalCrds ?? []).map(({ metadata }) => metadata.name) : [];
  return [...expected].flatMap(([crd, { object, placement, file }]): Fact<keyof typeof CAUSES, Data>[] => {
    const [state, live] = [outcome.crds[crd], crds[crd]];
    if (crd === tampered) return [];
    if (state === 'missing') {
      const crash = record.restarts?.find((restart) => crdsMissedBy(judged, restart).includes(crd));
      const detail = crash && `without it, ${describeRestart(judged, crash)}`;
      return [{ is: `crd-missing/${PLACES[placement]}`, crd, file, detail, data: { crashes: crash !== undefined } }];
    }
    const old = record.step.traits.declared && manager.exceptInOldReleases && record.before.crds[crd];
    if (old && state === 'updated' && placement === 'crds') {
      const detail = compareSpecs(crd, old.spec, object.spec).find(
        ({ change }) => change !== 'description-changed',
      )?.message;
      return detail ? [{ is: 'crd-stale/in-old-release', crd, file, detail, data: {} }] : [];
    }
    if (state !== 'stale' || !live || applied.includes(crd)) return [];
    const changes = compareSpecs(crd, live.spec, object.spec);
    const [first, ...more] = changes.filter(({ change }) => change !== 'description-changed');
    const onlyDescriptions = !first && changes.length > 0;
    const detail = first
      ? `${first.message}${more.length > 0 ? ` (and ${more.length} more)` : ''}`
      : `only ${onlyDescriptions ? 'descriptions' : 'names, columns or messages'} differ`;
    return [{ is: `crd-stale/${PLACES[placement]}`, crd, file, detail, data: { onlyDescriptions } }];
  });
});
