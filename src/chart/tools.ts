import { BadInput, CouldNotTell } from '../model/errors.ts';
import { isFault } from '../model/faults.ts';
import { LIMITS } from '../model/limits.ts';
import { withoutCredentials } from '../model/words.ts';
import { type HelmOptions, helm, helmError } from '../tools/helm.ts';
import type { Manifests } from '../tools/manifest.ts';
import { Overrun } from '../tools/process.ts';
import type { Program } from '../tools/program-cache.ts';
import type { Workspace } from '../tools/workspace.ts';

/** What working on charts without a cluster needs. */
export interface ChartTools {
  workspace: Workspace;
  helm: Program;
  manifests: Manifests;
  /** Where set, a download gets one short try, and this holds the faults met so far, by address. */
  outOfReach?: Map<string, unknown>;
}

/** Runs Helm on something that the user gave, so that a failure is bad input. `what` opens the message. */
export async function helmOn(tools: ChartTools, what: string, args: string[], options?: HelmOptions): Promise<string> {
  const ran = await helm(tools.workspace, tools.helm, args, { seconds: LIMITS.renderSeconds, ...options }).catch(
    (error: unknown) => {
      throw error instanceof Overrun && args[0] === 'template'
        ? new BadInput(`${what}: ${error.message}`, { cause: error })
        : error;
    },
  );
  if (ran.ok) return ran.stdout;
  // Helm says why a repository failed only on standard output.
  const reasons = ran.stdout.match(/(?<=Unable to get an update.*\n\s+)\S.*/g) ?? [];
  const message = [helmError(ran), ...reasons].join('\n');
  throw new (isFault(message) ? CouldNotTell : BadInput)(withoutCredentials(`${what}: ${message}`));
}
