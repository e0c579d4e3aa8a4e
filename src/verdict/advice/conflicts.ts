import { groupBy, unique } from '../../model/data.ts';
import type { Conflict } from '../../model/failure.ts';
import { listOf } from '../../model/words.ts';

interface Words {
  explanation: string;
  remedy: string;
}

const isAutoscaler = ({ manager, field }: Conflict): boolean =>
  manager === 'kube-controller-manager' && field === 'spec.replicas';

/** Fields that are someone else's to write. Forcing the conflict would wipe them, and the next upgrade meets it again. */
function wordsFor({ manager, field }: Conflict): Words | undefined {
  if (manager === 'clusterrole-aggregation-controller')
    return {
      explanation:
        'Kubernetes fills in the rules of a ClusterRole that has an aggregationRule. The chart renders rules too, so server-side apply stops at the conflict.',
      remedy: 'Drop the rules key from that ClusterRole. Even "rules: []" claims the field.',
    };
  if (isAutoscaler({ manager, field }))
    return {
      explanation:
        'The chart renders replicas for a workload that an autoscaler scales, so once it has, server-side apply stops at the conflict.',
      remedy: 'Leave replicas out while the autoscaler is on.',
    };
  if (field.endsWith('.caBundle'))
    return {
      explanation:
        'The chart renders a caBundle that something else fills in, so server-side apply stops at the conflict.',
      remedy:
        'Leave the caBundle key out where a hook, an operator or an injector writes it. Even an empty one claims the field.',
    };
  return undefined;
}

/** What to say in place of the general words, where the chart itself should give a field up. */
export function explainConflicts(conflicts: Conflict[] = []): Partial<Words> {
  const words = conflicts.flatMap((conflict) => wordsFor(conflict) ?? []);
  if (words.length === 0) return {};
  const joined = (key: keyof Words): string => unique(words.map((entry) => entry[key])).join(' ');
  return { explanation: joined('explanation'), remedy: joined('remedy') };
}

/** The fields of one object that are in conflict, and who else wrote them. */
export function describeConflicts(conflicts: Conflict[] = [], name?: string): string | undefined {
  const own = conflicts.filter(({ object }) => !object || !name || object === name);
  const parts = [...groupBy(own, (conflict) => (isAutoscaler(conflict) ? 'the autoscaler' : conflict.manager))].map(
    ([manager, some]) => `${manager} also writes ${listOf(unique(some.map(({ field }) => field)))}`,
  );
  return parts.join('; ') || undefined;
}
