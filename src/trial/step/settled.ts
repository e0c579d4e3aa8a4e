import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { StoredRelease } from '../../cluster/releases.ts';
import { SKIP_VALIDATION, target } from '../../managers/calls/helm.ts';
import { placed, storedManifest } from '../../managers/calls/objects.ts';
import type { Situation, StepTools } from '../../managers/manager.ts';
import { chartDir, type Rendered } from '../../model/chart.ts';
import { unlessFailed } from '../../model/errors.ts';
import { refKey, refOf } from '../../model/kube.ts';
import { rewrittenIn, type Snapshot } from '../../model/record.ts';
import { mapLimited } from '../../tools/parallel.ts';
import { POST_RENDERER } from '../../tools/post-renderer.ts';

/** A template that writes the time must not seem steady because both renders fell in one second. */
const NEXT_SECOND_MS = 1000;

async function nextUpgrade(tools: StepTools, { variant, release, helmVersion }: Situation): Promise<Rendered[]> {
  const args = ['upgrade', release.name, chartDir(variant.chart), ...target(tools, release), ...variant.valueArgs];
  args.push('--reset-values', '--dry-run=server', '--output=json', SKIP_VALIDATION);
  if (variant.postRenderer) args.push(POST_RENDERER + variant.postRenderer);
  const { manifest = '' } = JSON.parse(await tools.helm(helmVersion, args)) as StoredRelease;
  return tools.manifests.parse(manifest);
}

/**
 * The keys of the objects that an upgrade with nothing changed rewrote, and that one more would leave alone. What reads
 * `lookup` or `.Release.IsUpgrade` often changes once, after the install.
 */
export async function settledObjects(
  tools: StepTools,
  situation: Situation,
  before: Snapshot,
  after: Snapshot,
): Promise<string[]> {
  const { step, variant, release } = situation;
  const isRepeat = [before, after].every(({ releases }) => releases[step.slot]?.stamp === variant.stamp);
  const rewritten = isRepeat ? rewrittenIn(before, after, step.slot).map(refKey) : [];
  if (rewritten.length === 0) return [];
  await sleep(NEXT_SECOND_MS, undefined, { signal: tools.signal });
  const next = (await nextUpgrade(tools, situation).catch(unlessFailed)) ?? [];
  const same = (await storedManifest(tools, release)).filter(({ object }) =>
    next.some((again) => isDeepStrictEqual(again.object, object)),
  );
  const keys = await mapLimited(same, async ({ object }) =>
    refKey(refOf(await placed(tools.api, object, release.namespace))),
  );
  return keys.filter((key) => rewritten.includes(key));
}
