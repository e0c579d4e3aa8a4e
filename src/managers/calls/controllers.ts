import type { Api, Kind } from '../../cluster/api/api.ts';
import { allowing } from '../../cluster/api/status.ts';
import { CouldNotTell, messageOf, OperationFailed, WrongCluster } from '../../model/errors.ts';
import { type KubeObject, type Ref, refOf } from '../../model/kube.ts';
import type { Step } from '../../model/plan.ts';
import { until } from '../../tools/wait.ts';
import type { StepTools } from '../manager.ts';
import { applyManifests } from './apply.ts';

/** For the objects that tell real controllers what to do. */
export const CONTROL_NAMESPACE = 'seatrial-control';
export const OURS = { 'app.kubernetes.io/created-by': 'seatrial' };

export function controlName({ slot, rival }: Step): string {
  return `seatrial-${slot}${rival ? '-rival' : ''}`;
}

/** Waits on a controller's own status. */
export function awaitController(tools: StepTools, pending: () => Promise<string | undefined>): Promise<void> {
  // The controller is given the step's timeout, and needs a moment more to say that it ran out.
  return until(pending, { seconds: tools.timeoutSeconds + 30, signal: tools.signal });
}

export async function deleteAndWait(
  tools: StepTools,
  ref: Ref,
  failure?: (object: KubeObject) => string | undefined,
): Promise<void> {
  await tools.api.delete(ref);
  await awaitController(tools, async () => {
    const object = await tools.api.get(ref);
    const error = object && failure?.(object);
    if (error) throw new OperationFailed(error);
    return object && `${ref.kind} ${ref.name} is still being deleted`;
  });
}

/** Deletes this run's objects of one kind, after a patch that stops their controller from acting on that. */
export async function abandonAll(tools: StepTools, kind: Kind, patch: object): Promise<void> {
  const labelSelector = Object.entries(OURS)
    .map((pair) => pair.join('='))
    .join();
  for (const object of await tools.api.listMetadata(kind, { labelSelector })) {
    await tools.api.patch(refOf(object), patch).catch(allowing(404));
    await deleteAndWait(tools, refOf(object));
  }
}

export async function serves(api: Api, kind: Kind): Promise<boolean> {
  return (await api.resourceOf(kind)) !== undefined;
}

/** Applies a controller's manifests and waits for its pods. A failure here is nothing against the chart. */
export async function installController(tools: StepTools, title: string, objects: KubeObject[]): Promise<void> {
  if (!tools.pods) throw new CouldNotTell(`the cluster has no ${title}, and no node to run it on`);
  try {
    await applyManifests(tools, objects, 'seatrial', CONTROL_NAMESPACE);
  } catch (error) {
    if (!(error instanceof OperationFailed || error instanceof WrongCluster)) throw error;
    throw new CouldNotTell(`${title} could not be installed: ${messageOf(error)}`);
  }
}
