// Some charts are published from the main branch whenever Chart.yaml gets a new version, and are never tagged.
import { posix } from 'node:path';
import { uniqueBy } from '../../model/data.ts';
import { type Tested, versionIn } from './at-tags.ts';
import { type Candidate, dayOf } from './last-release.ts';
import type { Releases } from './releases.ts';
import { isStable } from './tags.ts';

/** Tags count as given up after so many versions, and so long, without one. */
const GIVEN_UP = { versions: 5, seconds: 180 * 86_400 };
const MOST_COMMITS = 200;

/** The chart as it last was under the version before this one, unless tags say what was released. */
export async function lastUntagged(
  tested: Tested,
  version: string,
  releases: Releases,
): Promise<Candidate | undefined> {
  const { git } = tested;
  const file = posix.join(tested.path, 'Chart.yaml');
  const [tag] = releases.tags;
  if (tag && releases.headTag) return undefined;
  const range = [releases.head, ...(tag ? [`^${tag.commit}`] : [])];
  const log = ['rev-list', '--first-parent', '--timestamp', `--max-count=${MOST_COMMITS}`];
  const lines = await git.list([...log, ...range, '--', file]);
  const commits = lines.map((line) => ({ time: Number.parseInt(line, 10), id: line.split(' ')[1] }));
  // The commit before each change of Chart.yaml is the last that had the earlier version.
  const states = [releases.head, ...commits.map(({ id }) => `${id}^`)];
  const texts = await git.contents(states.map((state) => `${state}:${file}`));
  const current = versionIn(`version: ${version}`);
  const earlier = states.flatMap((state, index) => {
    const chartVersion = versionIn(texts[index]);
    return chartVersion && current && isStable({ version: chartVersion }) && chartVersion.compare(current) < 0
      ? { state, chartVersion, index }
      : [];
  });
  const [last] = earlier;
  if (!last) return undefined;
  const time = commits[last.index]?.time ?? commits.at(-1)?.time ?? 0;
  const untagged = uniqueBy(earlier, ({ chartVersion }) => chartVersion.version).length;
  if (tag && (untagged <= GIVEN_UP.versions || time - tag.time < GIVEN_UP.seconds)) return undefined;
  const why = tag ? `no release has been tagged since ${tag.name}` : 'no tag holds the chart';
  const ref = await git.commit(last.state);
  return ref
    ? { ref, date: dayOf(time), reason: `the last commit with version ${last.chartVersion.version}, as ${why}` }
    : undefined;
}
