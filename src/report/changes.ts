import { parseFieldPath } from '../crd/schema-path.ts';
import type { Case } from '../model/case.ts';
import { groupBy, uniqueBy, valueAt } from '../model/data.ts';
import { titleOf } from '../model/inventory.ts';
import type { Refusal, Sample, StepRecord } from '../model/record.ts';
import { lostCrds, lostData, newlyChanged, newlyLost, newlyRefused, samplePairs } from '../outcome/losses.ts';
import type { DataLoss } from '../outcome/lost-data.ts';
import { describeMount, type LeftBehind } from '../outcome/mounts.ts';
import { isDamage } from '../outcome/outcome.ts';
import { editLines, firstLines, removedLines, valueText } from './diff.ts';
import type { ResourceChange } from './schema.ts';

const LINES = { deleted: 5, edited: 30 };
/** An uninstall can delete a hundred samples, in each of many trials. A few say all that there is to see. */
const DELETED_IN_FULL = 3;

/** An example from the repository may hold a real password. */
const isMadeUp = ({ generated, example }: Sample): boolean => generated && !example;

function refusalLine(sample: Sample, { path, message }: Refusal): string {
  const at = parseFieldPath(path.replaceAll('[*]', '[0]'));
  const value = at.length > 0 ? valueAt(sample.body, at) : undefined;
  return `! ${path || 'the resource'}:${value === undefined ? '' : ` ${valueText(value, at, isMadeUp(sample))}`}  # ${message}`;
}

function sampleChanges(was: Sample, is: Sample, withCrd: boolean, sample: boolean): ResourceChange[] {
  const { apiVersion: _version, kind, metadata, ...content } = was.body;
  const { name, namespace } = metadata;
  const base = { kind, name, namespace, crd: was.crd, sample, paths: [], diff: [] };
  if (is.state === 'deleted') {
    const diff = firstLines(removedLines(content, isMadeUp(was)), LINES.deleted);
    return [{ ...base, fate: withCrd ? 'deleted-with-crd' : 'deleted', diff }];
  }
  if (is.state === 'unreadable')
    return was.state === 'unreadable' ? [] : [{ ...base, fate: 'unreadable', diff: [`! ${is.error}`] }];

  const [lost, changed] = [newlyLost(was, is), newlyChanged(was, is)];
  const earlier = new Set(was.damage?.map(({ path }) => JSON.stringify(path)));
  const edits = (is.damage ?? []).filter(({ path }) => !earlier.has(JSON.stringify(path)));
  const refused = newlyRefused(was, is).filter((refusal) => isDamage(is, refusal));
  const changes: ResourceChange[] = [
    {
      ...base,
      fate: lost.length > 0 ? 'fields-lost' : 'values-changed',
      paths: [...lost, ...changed],
      diff: firstLines(editLines(content, edits, isMadeUp(was)), LINES.edited),
    },
    {
      ...base,
      fate: 'invalid',
      paths: refused.map(({ path }) => path),
      diff: firstLines(
        refused.map((refusal) => refusalLine(is, refusal)),
        LINES.edited,
      ),
    },
  ];
  return changes.filter(({ paths }) => paths.length > 0);
}

function mountLines({ item, was, now }: LeftBehind): string[] {
  return [`  ${titleOf(item.ref)} mounts:`, `-   ${describeMount(was)}`, ...(now ? [`+   ${describeMount(now)}`] : [])];
}

const HELD: Partial<Record<DataLoss['what'], string>> = {
  volume: ', with the data on it',
  namespace: ', with everything in it',
};

/** What was there, and what is there now. No record holds a Secret's value, so only its key can be shown. */
function lossLines({ item, what, part, fate, mount }: DataLoss): string[] {
  if (what === 'value')
    return [`-   ${part}: (the generated value)`, ...(fate === 'replaced' ? [`+   ${part}: (another value)`] : [])];
  const mounts = mount ? mountLines(mount) : [];
  if (fate === 'abandoned' && mount) return mounts;
  const name = what === 'claims' ? `the claims ${part}-N` : titleOf(item.ref);
  return [`- ${name}${HELD[what] ?? ''}`, ...(fate === 'recreated' ? [`+ ${name}, made anew`] : []), ...mounts];
}

function dataChange(losses: [DataLoss, ...DataLoss[]]): ResourceChange {
  const [{ item, what, fate }] = losses;
  const { kind, name, namespace } = item.ref;
  const ofClaims = fate === 'abandoned' ? 'claims-abandoned' : 'claims-deleted';
  const whole = fate === 'recreated' ? 'recreated' : 'deleted';
  return {
    kind,
    name,
    namespace,
    crd: item.crd,
    sample: false,
    fate: what === 'value' ? 'secret-lost' : what === 'claims' || what === 'mount' ? ofClaims : whole,
    paths: [],
    diff: [...(what === 'value' ? ['  data:'] : []), ...losses.flatMap(lossLines)],
  };
}

/** What a step did to the resources that were watched, each cut to what changed. */
export function resourceChanges(record: StepRecord, audience: Case['audience']): ResourceChange[] {
  const gone = new Set(lostCrds(record));
  const samples = samplePairs(record).flatMap(([was, is]) =>
    sampleChanges(was, is, gone.has(was.crd), was.generated || audience === 'maintainer'),
  );
  const deleted = samples.filter(({ fate }) => fate.startsWith('deleted'));
  const inFull = uniqueBy(deleted, ({ crd = '' }) => crd).slice(0, DELETED_IN_FULL);
  return [
    ...[...groupBy(lostData(record), ({ item }) => item.uid).values()].map(dataChange),
    ...samples.filter((change) => !deleted.includes(change)),
    ...inFull,
    ...deleted.filter((change) => !inFull.includes(change)).map((change) => ({ ...change, diff: [] })),
  ];
}
