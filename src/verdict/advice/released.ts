// A skip from an old release may meet a change that is already out. Undoing that would harm those who have upgraded.

import { variantOf } from '../../model/case.ts';
import { PREVIOUS, releaseOf, shippedCrds } from '../../model/chart.ts';
import { isKept } from '../../model/kube.ts';
import type { StepHit } from '../finding.ts';
import { type JudgedStep, renderedAs } from '../judged-step.ts';
import { advising, naming } from './advice.ts';

const LEFT_TEMPLATES = new Set(['moved-to-crds-dir', 'moved-to-hook', 'no-longer-rendered']);
const ANNOTATE =
  ' to run "kubectl annotate crd NAME helm.sh/resource-policy=keep" for each of these CRDs before they upgrade.';
const BACK_UP = ' to back up what this destroys before they upgrade.';

/** The hit, with a remedy for the users of the old release where the previous one has already made the change. */
export function ifReleased(judged: JudgedStep, hit: StepHit): StepHit {
  const { underTest, record, earlier, variant, tried } = judged;
  if (!record.step.traits.skips || !earlier || !hit.loss) return hit;
  const previous = variantOf(underTest, PREVIOUS, variant.mode.name);
  if (previous.lacksMode) return hit;
  const tell = (why: string, what: string): StepHit => ({
    ...hit,
    ...advising([why, naming('Tell users of ', releaseOf(earlier.chart), what, 'names')]),
  });
  const last = releaseOf(previous.chart);
  const isOut = `${last} already has this change, so it is too late to take it back.`;

  if (hit.rule === 'crd-deleted' && LEFT_TEMPLATES.has(hit.cause)) {
    const crd = shippedCrds(previous).find(({ object }) => object.metadata.name === hit.crd);
    const failed = tried.some(({ step, worked, harm }) => step.first === 'annotateKeep' && !worked && harm);
    const what = failed ? BACK_UP : ANNOTATE;
    if (crd?.placement !== 'template') return tell(isOut, what);
    return isKept(crd.object)
      ? tell(`${last} protects the CRD with keep, but users who skip it do not get that.`, what)
      : hit;
  }
  if (hit.rule !== 'data-lost' && hit.rule !== 'resource-dropped') return hit;
  const [kind = '', name = ''] = hit.object?.split('/') ?? [];
  const [was, stayed] = [earlier, previous].map((one) => renderedAs(judged, one, { kind, name }) !== undefined);
  return was && !stayed ? tell(isOut, BACK_UP) : hit;
}
