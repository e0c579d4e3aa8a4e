// The hooks that `helm test` runs.
import type { Variant } from './chart.ts';
import { byText } from './data.ts';
import { annotation, annotationList, HOOK, type KubeObject } from './kube.ts';
import { runsOnce } from './rbac.ts';

type Objects = Pick<Variant, 'objects'>;

const isTest = (object: KubeObject): boolean =>
  (object.kind === 'Pod' || runsOnce(object)) && annotationList(object, HOOK).some((event) => event.startsWith('test'));

const weightOf = (object: KubeObject): number => Number(annotation(object, 'helm.sh/hook-weight')) || 0;

/** In Helm's order, since one may read what another wrote. */
export function testsOf({ objects }: Objects): KubeObject[] {
  return objects
    .map(({ object }) => object)
    .filter(isTest)
    .sort((a, b) => weightOf(a) - weightOf(b) || byText(a.metadata.name, b.metadata.name));
}

/** What the previous chart calls a test. A name may hold a version or random letters, so its place counts too. */
export function earlierNameOf(name: string, earlier: Objects, current: Objects): string | undefined {
  const listed = ({ objects }: Objects): { name: string; file: string }[] =>
    objects.filter(({ object }) => isTest(object)).map(({ object, file }) => ({ name: object.metadata.name, file }));
  const [was, is] = [listed(earlier), listed(current)];
  if (was.some((test) => test.name === name)) return name;
  const gone = was.filter((test) => !is.some((other) => other.name === test.name));
  const added = is.filter((test) => !was.some((other) => other.name === test.name));
  // An only test is the same one wherever it is.
  if (was.length === 1 && is.length === 1) return was[0]?.name;
  const { file } = added.find((test) => test.name === name) ?? {};
  const position = added.filter((test) => test.file === file).findIndex((test) => test.name === name);
  return gone.filter((test) => test.file === file)[position]?.name;
}
