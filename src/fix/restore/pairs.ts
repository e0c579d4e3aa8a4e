// Which object of the chart under test stands for one of an earlier release.
import type { ChartUnderTest } from '../../model/case.ts';
import { CURRENT, type Rendered, type Variant } from '../../model/chart.ts';
import { fieldPath, leaves } from '../../model/data.ts';
import { isEarlier, renderingsOf, type Subject } from '../sites.ts';
import { idOf, NAME, subjectOf, type Wish } from './goal.ts';
import type { Task } from './restore.ts';

export function named({ objects }: Variant, subject: Subject): Rendered | undefined {
  return objects.find(({ object }) => idOf(subjectOf(object)) === idOf(subject));
}

/** Each upgrade, within a mode, from a release that had this object: the newest first. */
export function upgradesOf(underTest: ChartUnderTest, subject: Subject): Task['variants'][] {
  const current = Object.values(underTest.variants).filter(({ age }) => age === CURRENT);
  return renderingsOf(underTest, subject, isEarlier).flatMap(({ variant: old }) =>
    current.filter(({ mode }) => mode.name === old.mode.name).map((now) => ({ old, now })),
  );
}

function placesOf({ objects }: Variant, name: string): string[] {
  return objects.flatMap(({ object }) =>
    leaves(object).flatMap(([path, value]) => (value === name ? `${idOf(subjectOf(object))} ${fieldPath(path)}` : [])),
  );
}

/** The new object of its kind that is named where this one was, or that has its file, if that leaves just one. */
export function renaming({ old, now }: Task['variants'], subject: Subject): Wish | undefined {
  const was = named(old, subject);
  if (!was || named(now, subject)) return undefined;
  const newcomers = now.objects.filter(({ object }) => object.kind === subject.kind && !named(old, subjectOf(object)));
  const places = placesOf(old, subject.name);
  const heirs = newcomers.filter(({ object }) => placesOf(now, object.metadata.name).some((at) => places.includes(at)));
  const inFile = (some: Rendered[]): Rendered[] => some.filter(({ file }) => file === was.file);
  const [is] = [heirs, inFile(heirs), inFile(newcomers)].find(({ length }) => length === 1) ?? [];
  return is && { old: was, now: is, fields: [NAME] };
}
