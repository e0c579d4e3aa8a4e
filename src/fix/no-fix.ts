// Why a finding is left as it is.

import type { ChartUnderTest } from '../model/case.ts';
import { unique } from '../model/data.ts';
import { listOf } from '../model/words.ts';
import type { Finding } from '../verdict/finding.ts';
import type { Draft } from './draft.ts';
import { sourceFile } from './homes.ts';
import { homesOfHits } from './sites.ts';

const BY_CAUSE: [RegExp, string][] = [
  [
    /^keep-too-late|^(moved-to-crds-dir|no-longer-rendered)-by-old-value/,
    'No edit to this version can help: Helm reads keep from the CRD in the cluster, which the previous release put there without it. It ends once users have installed a release that has keep, so say in the release notes to upgrade first and turn CRDs off afterwards, and accept this finding until then.',
  ],
  [
    /^(moved-to-templates|switch-finds-unowned|not-owned|kept-by-old-release)/,
    'No template can take over an object that the release does not own. That takes a flag from whoever upgrades, or going back to the old layout.',
  ],
  [
    /^in-crds-dir/,
    'Helm never upgrades what is in crds/. Moving it to templates/ would make the next upgrade fail for ownership, so that is for you to choose.',
  ],
  [
    /^immutable/,
    'Clusters already hold the old value, and it cannot be changed. No edit was found that puts it back, under any release name, and spoils nothing else.',
  ],
  [
    /^keep-inside-list/,
    'keep on the List would keep all of its items, so it is added only where a template writes the List and every item has keep.',
  ],
  [
    /^volume-abandoned/,
    'keep is no cure, since the pod would still start empty. The only edit for this gives a renamed claim its old name, wherever that is used.',
  ],
  [/too-large/, 'The chart must get smaller, and only you can tell what may go.'],
  [/^kind-not-served-yet/, 'The CRD has to be installed before the chart, which changes how users install it.'],
  [
    /^secret-/,
    'The template has to read the old value with lookup, and only you can tell which value stands for which.',
  ],
];

const JOB =
  'A Job cannot change at all, and putting it back would undo what it is now meant to run. Make it a hook if it should run on every upgrade, or put the version in its name.';

/** The subcharts and files that hold a finding's objects, and that a patch cannot reach. */
async function outOfReach(underTest: ChartUnderTest, draft: Draft, { hits }: Finding): Promise<string[]> {
  const homes = await homesOfHits(underTest, hits);
  return unique(
    homes.flatMap(({ folder, file, prefix }) => {
      if (!folder) return `${prefix.length > 0 ? `the subchart ${prefix[0]}` : 'a chart'} that comes packaged`;
      return draft.read(sourceFile(folder, file).path) === null ? 'files that prepare writes' : [];
    }),
  );
}

/** `tried` says why each edit that was tried for it is not offered. */
export async function whyNoFix(
  underTest: ChartUnderTest,
  draft: Draft,
  finding: Finding,
  tried: string[] = [],
): Promise<string> {
  const jobs = finding.hits.filter(({ object }) => finding.cause.startsWith('immutable') && object?.startsWith('Job/'));
  const onlyJobs = jobs.length > 0 && jobs.length === finding.hits.length;
  const known = onlyJobs ? undefined : BY_CAUSE.find(([cause]) => cause.test(finding.cause))?.[1];
  const reasons = [known ?? [], jobs.length > 0 ? JOB : [], tried].flat();
  if (reasons.length > 0) return reasons.join(' ');
  const places = await outOfReach(underTest, draft, finding);
  if (places.length > 0)
    return `This is in ${listOf(places)}, where a patch cannot reach. Make the change at its source.`;
  return 'seatrial knows no edit for this that is safe without knowing what the chart is meant to do.';
}
