import { byText } from '../../model/data.ts';
import type { Named } from '../../model/failure.ts';
import type { Hit } from '../../model/finding.ts';
import { CRD } from '../../model/kube.ts';
import { clip } from '../../model/words.ts';
import { unrunMigrator } from '../../outcome/migration.ts';
import { lostSomething } from '../../outcome/outcome.ts';
import { unservedInManifest } from '../../outcome/paths.ts';
import { valuesOfMode } from '../advice/moves.ts';
import { fileOf, fileOfObject, type JudgedStep, type Rule, switchesMode } from '../rule.ts';
import { describeConflicts, explainConflicts } from './conflicts.ts';
import { explainFailure } from './failure-causes.ts';

function grade(judged: JudgedStep): Partial<Hit> & Pick<Hit, 'rule' | 'severity'> {
  const { underTest, record, manager, tried } = judged;
  const { op, slot, traits, policy } = record.step;
  const cures = tried.filter(({ worked }) => worked).map(({ step }) => step);
  const refused = record.status === 'refused';
  if (lostSomething(record)) return { rule: 'operation-failed', severity: 'error' };
  if (manager.cautious && refused && !policy.sole) return { rule: 'operation-failed', severity: 'warning' };
  if (traits.besideAnother && op === 'install' && refused) {
    const mode = underTest.modes.find(({ name }) => name === cures[0]?.mode);
    const remedy = mode
      ? `Install further releases with ${valuesOfMode(mode)}.`
      : "If several releases should be possible, put the release's name in cluster-wide objects, and let users turn templated CRDs off.";
    return {
      rule: 'single-release',
      severity: 'note',
      cause: 'cluster-wide-objects',
      explanation: 'A second release is refused, since the first owns cluster-wide objects that both render.',
      remedy,
    };
  }
  const manual =
    switchesMode(judged) || op === 'adopt' || op === 'reconcile' || (slot === 'second' && op === 'install');
  if (manual && cures.some((cure) => cure.policy.name === policy.name))
    return { rule: 'needs-manual-step', severity: 'note' };
  // Another policy is a way out only for a user who has it among their own.
  const excused = cures.some((cure) => cure.policy.name !== policy.name && cure.policy.chosen);
  return { rule: 'operation-failed', severity: excused ? 'warning' : 'error' };
}

const MAY_MIGRATE = {
  rule: 'hook-not-run',
  severity: 'warning',
  cause: 'may-migrate',
  explanation:
    'an API version that was once stored is dropped, which the API server refuses unless resources were migrated first. The chart runs something that may do so, and no pod could run here.',
  remedy: 'Set cluster: kind, where the migration can run and be judged.',
} as const;

export const operationFailed: Rule = (judged) => {
  const { error } = judged.record;
  if (!error || unservedInManifest(judged.record).length > 0) return [];
  const crds = error.objects.filter(({ kind }) => kind === CRD.kind).toSorted((a, b) => byText(a.name, b.name));
  const names = crds.map(({ name }) => name);
  const hit = { ...explainFailure(judged, error, names), ...explainConflicts(error.conflicts), ...grade(judged) };
  const migrator = unrunMigrator(judged);
  if (migrator)
    return names.map((crd) => ({ ...MAY_MIGRATE, crd, detail: `${migrator} did not run`, file: fileOf(judged, crd) }));
  // A note's explanation says it all, and the trial's steps hold the message.
  if (hit.severity === 'note') return [{ ...hit, file: fileOfObject(judged.variant, error.objects[0]) }];
  if (crds.length > 0)
    return crds.map(({ name, complaint }) => ({
      ...hit,
      crd: name,
      detail: describeConflicts(error.conflicts, name) ?? complaint,
      file: fileOf(judged, name),
    }));
  const detail = clip(error.message, 400);
  if (error.objects.length === 0) return [{ ...hit, detail }];
  const detailOf = ({ kind, name }: Named): string => {
    const conflicts = describeConflicts(error.conflicts, name);
    return conflicts ? `${kind} ${name}: ${conflicts}` : detail;
  };
  return error.objects.map((named) => ({
    ...hit,
    object: `${named.kind}/${named.name}`,
    detail: detailOf(named),
    file: fileOfObject(judged.variant, named),
  }));
};
