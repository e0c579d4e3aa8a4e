import { ApiError } from '../../cluster/api/status.ts';
import type { Situation } from '../../managers/manager.ts';
import { objectsAround } from '../../model/chart.ts';
import { CouldNotTell, messageOf, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { type Failure, readFailure } from '../../model/failure.ts';
import { CRD, type Ref, refOf } from '../../model/kube.ts';
import { isTampering } from '../../model/plan.ts';
import type { Unknown } from '../../model/record.ts';
import { withLog } from '../../model/words.ts';
import type { TrialCluster } from '../context.ts';
import { lastWords } from '../observe/containers.ts';
import { PodsFailed, troublesOf } from './pods.ts';

const STAGED = 'seatrial made the upgrade fail once it was applied, as if a pod had never got ready';

export function unknownOf(error: unknown): Unknown {
  const { problem, image } = error instanceof WrongCluster ? error : { problem: undefined, image: undefined };
  return { reason: messageOf(error), problem, ...(image && { image }) };
}

export function errorOfUnknown({ problem, reason, image }: Unknown): CouldNotTell {
  return problem ? new WrongCluster(problem, reason, image) : new CouldNotTell(reason);
}

export function renderedRefs({ variant, release }: Situation): Ref[] {
  return variant.objects.map(({ object }) => refOf(object, release.namespace));
}

/** Decides whether what a step threw is the chart's failure, and throws if it is not. */
export async function blame(cluster: TrialCluster, situation: Situation, thrown: unknown): Promise<Failure> {
  if (!(thrown instanceof OperationFailed || thrown instanceof ApiError)) throw thrown;
  await cluster.assertHealthy();
  const { step, history, now } = situation;
  const liveCrds = Object.keys(now.crds).map((name) => ({ kind: CRD.kind, name }));
  const failure = readFailure(thrown.message, [
    ...liveCrds,
    ...objectsAround(situation.variant).map(({ object }) => refOf(object)),
  ]);
  const kind = thrown instanceof PodsFailed ? 'pods' : failure.kind;
  const { message } = failure;
  if (isTampering(step.op)) throw new CouldNotTell(`the change from outside could not be made: ${message}`);
  if (kind === 'never-ready') return { ...failure, message: STAGED, gist: STAGED, objects: [] };
  if (kind === 'ran-out') {
    // An image that cannot be pulled is a better reason than the time.
    const [trouble] = cluster.pods ? await troublesOf(cluster.api, renderedRefs(situation), { lastLook: true }) : [];
    if (trouble?.excused) throw new WrongCluster('pods-not-run', trouble.message, trouble.image);
    throw new CouldNotTell(`the step ran out of time, which "timeout" can raise: ${message}`);
  }
  if (kind === 'webhook-down' && !cluster.pods) throw new WrongCluster('needs-pods', 'a webhook has to answer');
  if (kind !== 'pods') return failure;
  if (!cluster.pods) return { ...failure, kind: 'other' };
  const log = await lastWords(cluster.api, renderedRefs(situation));
  // Pods that never ran may need a cloud or a secret. Once some have run, the cluster is known to be enough.
  if (history.length === 0) throw new WrongCluster('pods-not-run', withLog(message, log));
  return { ...failure, kind, log };
}
