import semver from 'semver';
import { releaseSecrets } from '../../cluster/releases.ts';
import { chartDir, type ReleaseName } from '../../model/chart.ts';
import { canonical } from '../../model/data.ts';
import { lacksFreePorts } from '../../model/host-ports.ts';
import { annotation, defines, HOOK, NAMESPACE, refOf } from '../../model/kube.ts';
import { commandLine } from '../../model/words.ts';
import { POST_RENDERER } from '../../tools/post-renderer.ts';
import type { Call, Situation, StepTools } from '../manager.ts';

/** Which Helm makes a call, and under what name it owns fields. Absent, that is "helm". */
export interface HelmUser {
  version: string;
  fieldManager?: string;
}

export function isHelm4(version: string): boolean {
  return !version.startsWith('3');
}

/** The controllers embed Helm 4.2. These wait out a hook's deletion (helm/helm#32214), or uninstall less (#31584). */
const UNLIKE_EMBEDDED = '4.2.1 || >=4.3.0';

/**
 * The Helm that a controller embeds. While it is alone on the release, the name of its field manager makes no
 * difference, so it keeps Helm's own and can share steps with Helm's trials.
 */
export function embedded(situation: Situation, major: '3' | '4', fieldManager: string): HelmUser {
  const { helmVersion } = situation;
  const alike = isHelm4(helmVersion) === (major === '4') && !semver.subset(helmVersion, UNLIKE_EMBEDDED);
  return { version: alike ? helmVersion : major, fieldManager: situation.newcomer ? fieldManager : undefined };
}

/** The Helm CLI in someone's hands, beside a manager. Where an emulated controller writes as "helm", it must not. */
export function helmCli({ step, helmVersion, newcomer }: Situation): HelmUser {
  return {
    version: helmVersion,
    fieldManager: step.policy.controller === 'emulated' && !newcomer ? 'helm-cli' : undefined,
  };
}

export function target(tools: StepTools, { namespace }: ReleaseName): string[] {
  return [`--namespace=${namespace}`, `--timeout=${tools.timeoutSeconds}s`];
}

/** Has Helm create the namespace only if it is missing. Helm 4 would write to one that is there, which may be someone else's. */
export async function namespaceFlags(tools: StepTools, { namespace }: ReleaseName): Promise<string[]> {
  return (await tools.api.metadata({ ...NAMESPACE, name: namespace })) ? [] : ['--create-namespace'];
}

/** seatrial waits for pods itself, and sees sooner when they cannot run. Only a hook that follows them needs Helm to. */
export function waitsForHooks(tools: StepTools, situation: Situation): boolean {
  return (
    tools.pods &&
    !lacksFreePorts(situation) &&
    situation.variant.objects.some(({ object }) => /post-(install|upgrade|rollback)/.test(annotation(object, HOOK)))
  );
}

function waitFlags(tools: StepTools, situation: Situation, { version }: HelmUser): string[] {
  // Helm 4's own waiter also waits for custom resources, which may need more than a test cluster has.
  return waitsForHooks(tools, situation) ? [isHelm4(version) ? '--wait=legacy' : '--wait'] : [];
}

export const SKIP_VALIDATION = '--disable-openapi-validation';

/** Runs Helm, without validation if this manifest has passed the same schemas before. Reading them is a quarter of its time. */
export async function helmValidatingOnce(
  tools: StepTools,
  { variant, now }: Situation,
  user: HelmUser,
  args: string[],
): Promise<void> {
  const used = Object.values(now.crds).filter(({ spec }) =>
    variant.objects.some(({ object }) => defines(spec, object)),
  );
  const key = canonical([
    user.version,
    args[0],
    variant.stamp,
    args.includes('--reuse-values'),
    used.map(({ digest }) => digest),
  ]);
  await tools.helm(user.version, tools.validated.has(key) ? [...args, SKIP_VALIDATION] : args, user.fieldManager);
  tools.validated.add(key);
}

/** Under server-side apply, these only let through what Helm would otherwise refuse. */
function withoutPermissions(args: string[]): string[] {
  return args.includes('--force-conflicts')
    ? args.filter((arg) => arg !== '--force-conflicts' && arg !== '--take-ownership')
    : args;
}

export function helmDeploy(
  situation: Situation,
  user: HelmUser,
  verb: 'install' | 'upgrade',
  flags: string[] = [],
): Call {
  const { variant, release } = situation;
  const installs = verb === 'install' || flags.includes('--install');
  // Given no values, an upgrade would quietly reuse the last ones.
  const reset = verb === 'upgrade' && !flags.some((flag) => flag.endsWith('reuse-values')) ? ['--reset-values'] : [];
  const skip = installs && variant.mode.skipCrds ? ['--skip-crds'] : [];
  const patching = variant.postRenderer ? [POST_RENDERER + variant.postRenderer] : [];
  const allFlags = new Set([...reset, ...skip, ...patching, ...flags]);
  const argsFor = (dir: string): string[] => [verb, release.name, dir, ...variant.valueArgs, ...allFlags];
  const own = argsFor(chartDir(variant.chart));
  const fails = situation.step.traits.neverReady;
  return {
    key: [user, release, own, fails],
    strictKey: [user, release, withoutPermissions(own), fails],
    async run(tools) {
      const args = fails ? argsFor(await tools.failingCopy(variant.chart)) : own;
      const creating = installs ? await namespaceFlags(tools, release) : [];
      const waiting = fails ? [] : waitFlags(tools, situation, user);
      await helmValidatingOnce(tools, situation, user, [...args, ...target(tools, release), ...creating, ...waiting]);
      return { stamp: variant.stamp };
    },
  };
}

export function helmOnRelease(
  situation: Situation,
  user: HelmUser,
  verb: 'rollback' | 'uninstall',
  flags: string[] = [],
): Call {
  const args = [verb, situation.release.name, ...flags];
  return {
    key: [user, situation.release, args],
    async run(tools) {
      const waiting = verb === 'rollback' ? waitFlags(tools, situation, user) : [];
      await tools.helm(user.version, [...args, ...target(tools, situation.release), ...waiting], user.fieldManager);
      return undefined;
    },
  };
}

/** Deletes Helm's record of a release, up to a revision, and none of its objects. */
export function forgetRelease({ name, namespace }: ReleaseName, upTo = Number.MAX_SAFE_INTEGER): Call {
  return {
    key: ['forget', name, namespace, upTo],
    async run({ api, note }) {
      const secrets = await releaseSecrets(api, { name, namespace });
      for (const secret of secrets.filter(({ metadata }) => Number(metadata.labels?.version) <= upTo)) {
        const byHand = commandLine(['kubectl', 'delete', 'secret', secret.metadata.name, `--namespace=${namespace}`]);
        note(`delete Secret ${secret.metadata.name}`, [byHand]);
        await api.delete(refOf(secret));
      }
      return undefined;
    },
  };
}
