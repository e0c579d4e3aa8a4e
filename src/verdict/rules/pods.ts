// What the pods did, where they ran.
import { specDigest } from '../../crd/normalize.ts';
import { canonical, unique } from '../../model/data.ts';
import type { Restart, Snapshot } from '../../model/record.ts';
import { listOf } from '../../model/words.ts';
import { defineRule, type Fact } from '../cause.ts';
import { fileOfObject, hasDeployed, type JudgedStep } from '../judged-step.ts';
import { crdsMissedBy, describeRestart, isCrash } from '../restarts.ts';

function restartFacts(
  judged: JudgedStep,
  restart: Restart,
): Fact<'pod-restarted/crashed' | 'pod-restarted/harmless'>[] {
  // crd-missing tells of it.
  if (crdsMissedBy(judged, restart).length > 0) return [];
  const [kind = '', name = ''] = restart.workload.split('/');
  return [
    {
      is: isCrash(judged, restart) ? 'pod-restarted/crashed' : 'pod-restarted/harmless',
      object: restart.workload,
      file: fileOfObject(restart.earlier ? judged.earlier : judged.variant, { kind, name }),
      detail: describeRestart(judged, restart),
    },
  ];
}

const imagesIn = ({ inventory }: Snapshot): string[] =>
  unique(
    inventory.flatMap(({ workload, leftOver }) =>
      leftOver ? [] : (workload?.containers.map(({ image }) => image) ?? []),
    ),
  ).sort();

function oldImages(judged: JudgedStep): Fact<'old-image/with-new-crds'>[] {
  const { step, before, after } = judged.record;
  if (!judged.pods || !hasDeployed(judged) || !step.traits.path) return [];
  const changed = Object.entries(after.crds).some(
    ([name, { spec }]) => !before.crds[name] || specDigest(spec) !== specDigest(before.crds[name].spec),
  );
  const images = imagesIn(after);
  return changed && images.length > 0 && canonical(images) === canonical(imagesIn(before))
    ? [{ is: 'old-image/with-new-crds', detail: listOf(images) }]
    : [];
}

export const pods = defineRule(
  {
    'pod-restarted/crashed': {
      severity: 'warning',
      explanation: 'A pod got ready, and then crashed.',
      maintainer: "Read its log. If a resource that seatrial made up is why, a user's can do the same.",
      user: "Read its log, and tell the chart's maintainers.",
    },
    'pod-restarted/harmless': {
      severity: 'note',
      explanation:
        'A pod restarted after it had got ready. It chose to, lost its lease on a busy cluster, or is of the previous release.',
      maintainer: 'Nothing, unless its log shows a fault.',
      user: null,
    },
    'old-image/with-new-crds': {
      severity: 'note',
      explanation:
        "The chart changes its CRDs and still names the previous release's images, so the old operator ran against the new CRDs.",
      maintainer:
        'To try the new operator, build its image, load it with images, and name it with set. Give from-set too, so that the previous chart keeps its own.',
      user: null,
    },
  },
  (judged) => [
    ...(judged.record.restarts ?? []).flatMap((restart) => restartFacts(judged, restart)),
    ...oldImages(judged),
  ],
);
