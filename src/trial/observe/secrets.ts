import { type Case, renderedObjects } from '../../model/case.ts';
import { canonical, isRecord, memo, unique } from '../../model/data.ts';
import type { SecretValue } from '../../model/inventory.ts';
import type { KubeObject } from '../../model/kube.ts';
import { sha256 } from '../../tools/digest.ts';

/** The values of a Secret, rendered or live, by key. */
export function valuesOf({ data, stringData }: KubeObject): Map<string, string> {
  const entries = (map: unknown): [string, string][] =>
    Object.entries(isRecord(map) ? map : {}).map(([key, value]) => [
      key,
      typeof value === 'string' ? value : canonical(value),
    ]);
  const decoded = entries(data).map(([key, text]): [string, string] => [
    key,
    Buffer.from(text, 'base64').toString('latin1'),
  ]);
  return new Map([
    ...decoded,
    ...entries(stringData).map(([key, text]): [string, string] => [key, Buffer.from(text).toString('latin1')]),
  ]);
}

/** A generated password may stand alone, or inside an address or a whole config file. */
function partsOf(value: string): string[] {
  return value.match(/[A-Za-z\d]{8,}/g) ?? [];
}

const spelledOut = new WeakMap<Case, Set<string>>();

export function readValues(underTest: Case, secret: KubeObject): SecretValue[] {
  const fixed = memo(spelledOut, underTest, () => {
    const values = renderedObjects(underTest)
      .filter(isSecret)
      .flatMap((object) => [...valuesOf(object).values()]);
    return new Set(values.flatMap((value) => [value, ...partsOf(value)]));
  });
  return [...valuesOf(secret)].map(([key, value]) => {
    const parts = partsOf(value).filter((part) => !fixed.has(part));
    const own = parts.length > 0 || fixed.has(value) ? parts : [value];
    return { key, marks: unique(own).map((part) => sha256(part).slice(0, 16)) };
  });
}

export function isSecret({ apiVersion, kind }: Pick<KubeObject, 'apiVersion' | 'kind'>): boolean {
  return apiVersion === 'v1' && kind === 'Secret';
}
