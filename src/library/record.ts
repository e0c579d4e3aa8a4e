import { once } from 'node:events';
import { existingVersion } from '../cluster/existing/existing.ts';
import { messageOf } from '../model/errors.ts';
import type { Trial } from '../model/plan.ts';
import { neverRan, type TrialRecord } from '../model/record.ts';
import type { Settings } from '../model/settings.ts';
import type { Workspace } from '../tools/workspace.ts';
import type { RunContext } from '../trial/context.ts';
import type { Clusters } from '../trial/run/clusters.ts';
import { runTrials } from '../trial/run/run.ts';

/** Charts are rendered for the Kubernetes that an existing cluster really has. */
export async function withClusterVersion(workspace: Workspace, settings: Settings): Promise<Settings> {
  const { kubeconfig, context } = settings;
  return kubeconfig
    ? { ...settings, kubernetesVersion: await existingVersion(workspace, { kubeconfig, context }) }
    : settings;
}

export function contextOf(
  parts: Pick<RunContext, 'workspace' | 'programs' | 'settings' | 'underTest' | 'manifests'>,
  urgency = new Map<Trial, number>(),
): RunContext {
  return { ...parts, urgency, specs: new Map(), accepted: new Map(), renders: new Map(), validated: new Set() };
}

/** Runs trials until all have ended or the run is stopped, and gives what was seen by then. */
export async function record(
  context: RunContext,
  clusters: Clusters,
  trials: Trial[],
  onEnded: (entry: TrialRecord) => void = () => undefined,
): Promise<{ records: TrialRecord[]; remarks: string[]; ended: Promise<void> }> {
  const { signal } = context.workspace;
  const seen = new Map<Trial, TrialRecord>();
  const remarks = new Set<string>();
  const running = runTrials(context, clusters, trials, {
    remark: (text) => remarks.add(text),
    record(entry, final) {
      seen.set(entry.trial, entry);
      if (final) onEnded(entry);
    },
  });
  // A run that is stopped reports at once, and tidies up afterwards.
  await Promise.race([running, once(signal, 'abort')]).catch(
    (error: unknown) => signal.aborted || Promise.reject(error),
  );
  const why = signal.aborted ? messageOf(signal.reason) : 'it was never run';
  const records = trials.map((trial): TrialRecord => seen.get(trial) ?? { trial, attempts: [neverRan(why)] });
  return { records, remarks: [...remarks], ended: running.catch(() => undefined) };
}
