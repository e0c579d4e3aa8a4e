import type { Case } from '../../model/case.ts';
import { chartDir, type Rendered, type Variant } from '../../model/chart.ts';
import { unlessFailed } from '../../model/errors.ts';
import type { SecretValue } from '../../model/inventory.ts';
import { annotation, HOOK, isKept, type Ref, refKey, refOf } from '../../model/kube.ts';
import type { Snapshot } from '../../model/record.ts';
import { Manifests } from '../../tools/manifest.ts';
import { POST_RENDERER } from '../../tools/post-renderer.ts';
import type { TrialCluster } from '../context.ts';
import { isSecret, readValues, valuesOf } from '../observe/secrets.ts';
import { stepTools } from './tools.ts';

function secretIn(objects: Rendered[], ref: Ref, namespace: string): Rendered | undefined {
  return objects.find(({ object }) => isSecret(object) && refKey(refOf(object, namespace)) === refKey(ref));
}

async function render(cluster: TrialCluster, variant: Variant, flags: string[]): Promise<Rendered[]> {
  const { name, namespace } = variant.release ?? cluster.underTest.release;
  const tools = stepTools(cluster, AbortSignal.any([cluster.workspace.signal, cluster.died]), []);
  const args = ['template', name, chartDir(variant.chart), `--namespace=${namespace}`, ...variant.valueArgs, ...flags];
  args.push(...(variant.renderFlags ?? []));
  if (variant.postRenderer) args.push(POST_RENDERER + variant.postRenderer);
  // Its own parser, so that the values made for this one render are not held for the rest of the run.
  return new Manifests().parse(await tools.helm(cluster.settings.helmVersion, args));
}

/** What a repeat would do to a value, given the Secret as it was installed and as an upgrade renders it. */
function fateOf(
  installed: Rendered,
  again: Rendered | undefined,
  key: string,
  live: SecretValue,
  underTest: Case,
): NonNullable<SecretValue['onRepeat']> {
  if (!again) return installed.placement === 'hook' || isKept(installed.object) ? 'kept' : 'dropped';
  if (again.placement === 'hook' && !annotation(again.object, HOOK).includes('upgrade')) return 'kept';
  const next = readValues(underTest, again.object).find((value) => value.key === key);
  if (!next) return 'dropped';
  return live.marks.every((mark) => next.marks.includes(mark)) ? 'kept' : 'replaced';
}

/**
 * Notes which values a variant generates, and whether Helm keeps them. A second render without the cluster shows the
 * first, and a render that may look things up shows the second.
 */
export async function noteGenerated(cluster: TrialCluster, variant: Variant, state: Snapshot): Promise<Snapshot> {
  const { underTest, renders } = cluster;
  const { namespace } = variant.release ?? underTest.release;
  const installed = (ref: Ref): Rendered | undefined => secretIn(variant.objects, ref, namespace);
  // Plain manifests generate nothing.
  if (!variant.chart.dir || !state.inventory.some(({ ref }) => installed(ref))) return state;
  const second =
    renders.get(variant.stamp) ??
    (await render(cluster, variant, [`--kube-version=${cluster.facts.kubernetesVersion}`]).catch(unlessFailed)) ??
    [];
  renders.set(
    variant.stamp,
    second.filter(({ object }) => isSecret(object)),
  );
  const isGenerated = (ref: Ref, { key, marks }: SecretValue): boolean => {
    const [one, other] = [installed(ref), secretIn(second, ref, namespace)];
    return (
      marks.length > 0 &&
      one !== undefined &&
      other !== undefined &&
      valuesOf(one.object).get(key) !== valuesOf(other.object).get(key)
    );
  };
  if (!state.inventory.some(({ ref, values }) => values?.some((value) => isGenerated(ref, value)))) return state;

  // A chart that refuses to upgrade until it is given the old password replaces nothing.
  const upgrade = await render(cluster, variant, [
    '--is-upgrade',
    '--dry-run=server',
    `--kube-version=${cluster.facts.kubernetesVersion}`,
  ]).catch(unlessFailed);
  const inventory = state.inventory.map((item) => {
    const { ref, values } = item;
    const own = installed(ref);
    if (!own || !values) return item;
    const noted = values.map((value): SecretValue => {
      if (!isGenerated(ref, value)) return value;
      return {
        ...value,
        onRepeat: upgrade ? fateOf(own, secretIn(upgrade, ref, namespace), value.key, value, underTest) : 'kept',
      };
    });
    return { ...item, values: noted };
  });
  return { ...state, inventory };
}
