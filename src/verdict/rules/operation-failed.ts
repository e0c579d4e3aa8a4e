import { unique } from '../../model/data.ts';
import type { Objection } from '../../model/finding.ts';
import { clip } from '../../model/words.ts';
import { lostSomething } from '../../trial/outcome.ts';
import { type Case, fileOf, type Rule, switchesMode } from '../rule.ts';
import { explainFailure } from './failure-causes.ts';

function grade(step: Case): Partial<Objection> & Pick<Objection, 'rule' | 'severity'> {
  const { record, traits, tried } = step;
  const { op, slot, about, actor } = record.step;
  const cures = tried.filter(({ worked }) => worked);
  if (lostSomething(record)) return { rule: 'operation-failed', severity: 'error' };
  if (traits.cautious && record.attempt.status === 'refused') return { rule: 'operation-failed', severity: 'warning' };
  if (slot === 'second' && op === 'install' && about === 'second-release' && record.attempt.status === 'refused') {
    const mode = cures[0]?.step.mode;
    const remedy = mode
      ? `Install further releases in mode ${mode}.`
      : "If several releases should be possible, put the release's name in cluster-wide objects, and let users turn templated CRDs off.";
    return {
      rule: 'single-release',
      severity: 'note',
      cause: 'A second release is refused, since the first owns cluster-wide objects that both render.',
      remedy,
    };
  }
  const manual = switchesMode(step) || op === 'adopt' || op === 'reconcile' || (slot === 'second' && op === 'install');
  if (manual && cures.some((cure) => cure.step.actor.policy === actor.policy))
    return { rule: 'needs-manual-step', severity: 'note' };
  return {
    rule: 'operation-failed',
    severity: cures.some((cure) => cure.step.actor.policy !== actor.policy) ? 'warning' : 'error',
  };
}

/** What an error says of one CRD, without the words that only lead up to its name. */
function complaintAbout(crd: string, message: string): string {
  const [line = ''] = message.slice(message.lastIndexOf(crd) + crd.length).split(/\n| && /);
  return clip(line.replace(/^"?( in namespace "")?( \S+, Kind=\w+)?:? ?(is invalid: )?/, '') || message, 400);
}

export const operationFailed: Rule = (step) => {
  const { record, variant } = step;
  const { error } = record.attempt;
  if (!error) return [];
  const names = unique([...Object.keys(record.after.crds), ...variant.crds.map(({ object }) => object.metadata.name)]);
  const crds = names
    .filter((name) => error.message.includes(`"${name}"`) || error.message.includes(`/${name} `))
    .sort();
  const culprit = variant.objects.find(
    ({ object: { kind, metadata } }) => error.message.includes(`"${metadata.name}"`) && error.message.includes(kind),
  );
  const objection = { ...explainFailure(step, error.kind, error.message, crds), ...grade(step) };
  // A note's cause says it all, and the trial's steps hold the message.
  if (objection.severity === 'note') return [{ ...objection, file: culprit?.file }];
  if (crds.length === 0) return [{ ...objection, detail: clip(error.message, 400), file: culprit?.file }];
  return crds.map((crd) => ({
    ...objection,
    crd,
    detail: complaintAbout(crd, error.message),
    file: fileOf(step, crd),
  }));
};
