import { canonical, textAt, unique } from '../../model/data.ts';
import type { KubeObject } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
import type { Fix, Proposal } from '../fix.ts';
import { valuesIn } from '../restore/goal.ts';
import { named, renaming, upgradesOf } from '../restore/pairs.ts';
import { restore, type Task } from '../restore/restore.ts';
import { type Subject, subjectsOf } from '../sites.ts';

/** The objects that these fields name. */
function targetsOf(object: KubeObject, fields: string[]): Subject[] {
  const role = { kind: textAt(object, ['roleRef', 'kind']), name: textAt(object, ['roleRef', 'name']) };
  return [
    ...(fields.some((field) => field.startsWith('roleRef')) ? [role] : []),
    ...(fields.includes('spec.serviceName')
      ? [{ kind: 'Service', name: textAt(object, ['spec', 'serviceName']) }]
      : []),
  ];
}

function taskFor(variants: Task['variants'], subject: Subject, paths: string[]): Task[] {
  const [old, now] = [named(variants.old, subject), named(variants.now, subject)];
  if (!old || !now) return [];
  const fields = paths.filter(
    (path) => canonical(valuesIn(old.object, path)) !== canonical(valuesIn(now.object, path)),
  );
  // The old value must not name something that the chart has stopped rendering.
  const gone = targetsOf(old.object, fields).filter((one) => named(variants.old, one) && !named(variants.now, one));
  const renamings = gone.flatMap((target) => renaming(variants, target) ?? []);
  if (fields.length === 0 || renamings.length < gone.length) return [];
  const title = `${listOf(fields)} of ${subject.kind} ${subject.name}`;
  return [{ title, variants, wishes: [{ old, now, fields }, ...renamings] }];
}

/** Puts a field that Kubernetes does not let change back as it was. A Job's would hold it to its old work for good. */
export const fixedField: Fix = {
  takes: ({ rule, cause, object, path }) =>
    rule === 'operation-failed' && cause.startsWith('immutable') && Boolean(path) && !object?.startsWith('Job/'),
  async *propose(context, hits): AsyncIterable<Proposal> {
    const tasks = subjectsOf(hits).flatMap((subject) => {
      const own = hits.filter(({ object }) => object === `${subject.kind}/${subject.name}`);
      const paths = unique(own.flatMap(({ path }) => path ?? []));
      return upgradesOf(context.underTest, subject)
        .flatMap((variants) => taskFor(variants, subject, paths))
        .slice(0, 1);
    });
    const { draft, titles } = await restore(context, tasks);
    yield { title: `Put back ${listOf(titles)}`, draft };
  },
};
