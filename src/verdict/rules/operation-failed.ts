import { byText, fieldPath } from '../../model/data.ts';
import { digestOfFailure } from '../../model/failure.ts';
import { titleOf } from '../../model/inventory.ts';
import { CRD } from '../../model/kube.ts';
import type { Severity } from '../../model/outcome.ts';
import { clip, withLog } from '../../model/words.ts';
import { destroyedBy, unservedInManifest } from '../../outcome/losses.ts';
import { unrunMigrator } from '../../outcome/migration.ts';
import { describeConflicts } from '../advice/conflicts.ts';
import { describeFixed } from '../advice/fixed.ts';
import { valuesOfMode } from '../advice/moves.ts';
import { type Cause, type Causes, defineRule, type Subject } from '../cause.ts';
import {
  about,
  fileOf,
  fileOfObject,
  type JudgedStep,
  switchesMode,
  turnsJobOff,
  wayToAnotherFailure,
} from '../judged-step.ts';
import { causeOfFailure, FAILURE_CAUSES, type Failed, type FailureCauseName } from './failure-causes.ts';

type Grade = 'operation-failed' | 'needs-manual-step';

/** A failure has the same causes, however it is graded. */
function under<G extends Grade>(grade: G): Record<`${G}/${FailureCauseName}`, Cause<Failed>> {
  const entries = Object.entries(FAILURE_CAUSES).map(([cause, entry]) => [`${grade}/${cause}`, entry]);
  return Object.fromEntries(entries) as ReturnType<typeof under<G>>;
}

const CAUSES = {
  ...under('operation-failed'),
  ...under('needs-manual-step'),
  'single-release/cluster-wide-objects': {
    severity: 'note',
    explanation: 'A second release is refused, since the first owns cluster-wide objects that both render.',
    maintainer(_fact, { underTest, tried, variant }) {
      const templatesCrds = variant.crds.some(({ placement }) => placement === 'template');
      const mode = underTest.modes.find(({ name }) => name === tried.find(({ worked }) => worked)?.step.mode);
      return mode
        ? `Install further releases with ${valuesOfMode(mode)}.`
        : `If several releases should be possible, put the release's name in cluster-wide objects${templatesCrds ? ', and let users turn templated CRDs off' : ''}.`;
    },
    user: null,
  },
  'hook-not-run/may-migrate': {
    severity: 'warning',
    explanation:
      'an API version that was once stored is dropped, which the API server refuses unless resources were migrated first. The chart runs something that may do so, and no pod could run here.',
    maintainer: 'Set cluster: kind, where the migration can run and be judged.',
    user: 'Set cluster: kind, where the hook can run.',
  },
} satisfies Causes<Failed>;

function grade(judged: JudgedStep, cause: FailureCauseName): [keyof typeof CAUSES, Severity] {
  const { record, manager, tried } = judged;
  const { op, slot, traits, policy } = record.step;
  // Deleting an object is a way through, and no excuse.
  const cures = tried.filter(({ worked, step }) => worked && !step.deleteFirst).map(({ step }) => step);
  const [failed, refused] = [`operation-failed/${cause}` as const, record.status === 'refused'];
  if (destroyedBy(record).length > 0) return [failed, 'error'];
  if (manager.cautious && refused && !policy.sole) return [failed, 'warning'];
  if (traits.besideAnother && op === 'install' && refused) return ['single-release/cluster-wide-objects', 'note'];
  const manual =
    switchesMode(judged) || op === 'adopt' || op === 'reconcile' || (slot === 'second' && op === 'install');
  if (manual && cures.some((cure) => cure.policy.name === policy.name)) return [`needs-manual-step/${cause}`, 'note'];
  // That failure is the error, and has a finding of its own.
  if (wayToAnotherFailure(judged)) return [`needs-manual-step/${cause}`, 'note'];
  // Whoever turns the Job off has undertaken to apply the CRDs.
  if (turnsJobOff(judged) && cures.some(({ first }) => first === 'applyCrds'))
    return [`needs-manual-step/${cause}`, 'note'];
  // Another policy is a way out only for a user who has it among their own.
  const excused = cures.some((cure) => cure.policy.name !== policy.name && cure.policy.chosen);
  return [failed, excused ? 'warning' : 'error'];
}

export const operationFailed = defineRule<keyof typeof CAUSES, Failed>(CAUSES, (judged) => {
  const { record, variant } = judged;
  const failure = record.error;
  if (!failure || failure.kind === 'never-ready' || unservedInManifest(record).length > 0) return [];
  const [is, severity] = grade(judged, causeOfFailure(judged, failure));
  const fact = { is, digest: digestOfFailure(failure), data: { failure, severity } };
  const crds = failure.objects.filter(({ kind }) => kind === CRD.kind).toSorted((a, b) => byText(a.name, b.name));
  const aboutCrd = (crd: string, detail: string): typeof fact & Subject => ({
    ...fact,
    crd,
    detail,
    file: fileOf(judged, crd),
  });

  const migrator = unrunMigrator(judged);
  if (migrator && crds.length > 0)
    return crds.map(({ name }) => ({ ...aboutCrd(name, `${migrator} did not run`), is: 'hook-not-run/may-migrate' }));
  // A note's explanation says it all, and the trial's steps hold the message.
  if (severity === 'note') return [{ ...fact, file: fileOfObject(variant, failure.objects[0]) }];
  if (crds.length > 0)
    return crds.map(({ name, complaint }) => aboutCrd(name, describeConflicts(failure.conflicts, name) ?? complaint));
  const detail = withLog(clip(failure.message, 400), failure.log);
  const { template, fixed = [] } = failure;
  // Errors in one template can have one digest.
  if (template)
    return [{ ...fact, detail, path: `${template.place.replace(/:\d+$/, '')}: ${clip(template.what, 200)}` }];
  if (failure.objects.length + fixed.length === 0) return [{ ...fact, detail }];
  const fields = fixed.map((field) => ({
    ...fact,
    ...about(judged, field.ref),
    path: fieldPath(field.path),
    detail: describeFixed(field),
  }));
  const others = failure.objects.filter((named) => !fixed.some(({ ref }) => titleOf(ref) === titleOf(named)));
  return [
    ...fields,
    ...others
      .filter(
        ({ complaint }) => fixed.length === 0 || /Invalid value|Required value|Forbidden|Unsupported/.test(complaint),
      )
      .map(({ kind, name, complaint }) => {
        const conflicts = describeConflicts(failure.conflicts, name);
        return {
          ...fact,
          ...(fixed.length > 0 && {
            is: 'operation-failed/failure-*' as const,
            data: { severity, failure: { ...failure, gist: complaint } },
          }),
          object: `${kind}/${name}`,
          detail: conflicts ? `${kind} ${name}: ${conflicts}` : detail,
          file: fileOfObject(variant, { kind, name }),
        };
      }),
  ];
});
