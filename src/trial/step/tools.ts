import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RELAY_FAULT } from '../../cluster/api/relay.ts';
import type { StepTools } from '../../managers/manager.ts';
import { chartDir } from '../../model/chart.ts';
import { withoutDumps } from '../../model/dumps.ts';
import { CouldNotTell, OperationFailed } from '../../model/errors.ts';
import { NEVER_READY } from '../../model/failure.ts';
import { isFault } from '../../model/faults.ts';
import { HOOK } from '../../model/kube.ts';
import type { RanCommand } from '../../model/record.ts';
import { clip } from '../../model/words.ts';
import { clusterEnv, helm, helmError } from '../../tools/helm.ts';
import { output, type Ran, run } from '../../tools/process.ts';
import type { Program } from '../../tools/program-cache.ts';
import type { TrialCluster } from '../context.ts';
import { outranDiscovery } from './discovery-race.ts';
import { awaitWorkloads } from './pods.ts';
import { commandsThatPrint, shownCommand } from './shown.ts';

/** Errors that seatrial's own way of calling a program caused, whatever the chart. */
const MISUSE = new RegExp(`${RELAY_FAULT}|^unknown (shorthand )?flag`, 'm');

/** The server refuses its key. It runs before the chart's own hooks, which a failed wait would not reach either. */
const FAILING_HOOK = {
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: NEVER_READY, annotations: { [HOOK]: 'post-upgrade', 'helm.sh/hook-weight': '-999999' } },
  data: { 'never ready': '' },
};

export function kubectlFor({ programs, facts }: TrialCluster): Promise<Program> {
  const [major, minor] = facts.kubernetesVersion.split('.').map(Number) as [number, number];
  return programs.get('kubectl', `${major}.${minor}`, `${major}.${minor - 1} - ${major}.${minor + 1}`);
}

/** The means for one step's calls. What they do is added to `commands`. */
export function stepTools(cluster: TrialCluster, signal: AbortSignal, commands: RanCommand[]): StepTools {
  const { workspace, programs, settings, underTest } = cluster;
  const scope = { dir: workspace.dir, signal };

  const execute = async (shown: string, start: (cache: string) => Promise<Ran>): Promise<string> => {
    const command = { command: shown, output: '' };
    commands.push(command);
    // With a cache from an earlier trial, Helm can look for a kind in the wrong scope, and still exit 0.
    const cache = workspace.path('kube-cache');
    const ran = await start(cache).finally(() => rm(cache, { recursive: true, force: true }));
    // Standard output is left out: it holds the chart's notes, which often print passwords.
    command.output = clip(withoutDumps(ran.stderr), 8000);
    if (ran.ok) return ran.stdout;
    const error = helmError(ran).replace(/^(Warning:|[IWE]\d{4}) .*\n?/gm, '');
    throw new (isFault(error) || MISUSE.test(error) ? CouldNotTell : OperationFailed)(error);
  };

  // Helm's timeout is for each wait, and an operation can hold several.
  const seconds = settings.timeoutSeconds * 2 + 120;
  return {
    api: cluster.api,
    pods: cluster.pods,
    signal,
    timeoutSeconds: settings.timeoutSeconds,
    kubernetesVersion: cluster.facts.kubernetesVersion,
    manifests: cluster.manifests,
    programs,
    validated: settings.isolate ? new Set() : cluster.validated,
    async helm(version, args, fieldManager) {
      const [program, kubeconfig] = await Promise.all([
        programs.get('helm', version),
        cluster.kubeconfigFor(fieldManager),
      ]);
      const start = (cache: string): Promise<Ran> =>
        helm(scope, program, args, { kubeconfig, seconds, env: { KUBECACHEDIR: cache } });
      return execute(shownCommand(underTest, 'helm', args), async (cache) => {
        const ran = await start(cache);
        return !ran.ok && (await outranDiscovery(cluster.api, ran.stderr)) ? start(join(cache, 'again')) : ran;
      });
    },
    async kubectl(args, input) {
      const { path } = await kubectlFor(cluster);
      // What it reads is in no file, so it is shown as a remark, and not as something to paste.
      return execute(`# the rendered objects go to ${shownCommand(underTest, 'kubectl', args)}`, (cache) =>
        run(scope, path, args, {
          input,
          seconds,
          env: { ...clusterEnv(scope, cluster.kubeconfig), KUBECACHEDIR: cache },
        }),
      );
    },
    output: (program, args, input) => output(scope, program, args, { input, env: clusterEnv(scope) }),
    note: (what, byHand = []) =>
      void commands.push({ command: `# ${what}`, output: '', ...(byHand.length > 0 && { byHand }) }),
    commandsThatPrint: (crds) => commandsThatPrint(underTest, crds),
    awaitReady: (refs) =>
      cluster.pods ? awaitWorkloads(cluster.api, refs, settings.timeoutSeconds, signal) : Promise.resolve(),
    async failingCopy(chart) {
      const dir = workspace.path('never-ready');
      await cp(chartDir(chart), dir, { recursive: true });
      await mkdir(join(dir, 'templates'), { recursive: true });
      await writeFile(join(dir, 'templates', `${NEVER_READY}.yaml`), JSON.stringify(FAILING_HOOK));
      return dir;
    },
    published(chart) {
      const published = cluster.published.get(chartDir(chart));
      if (!published) throw new Error(`${chart.source} was never published`);
      return published;
    },
  };
}
