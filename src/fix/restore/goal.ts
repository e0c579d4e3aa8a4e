// What a chart must render once some fields and names are as they were, and how far a render is from that.
import type { Rendered } from '../../model/chart.ts';
import { canonical, fieldPath, isRecord, isWithin, type Path, valueAt } from '../../model/data.ts';
import type { KubeObject } from '../../model/kube.ts';
import { podTemplateOf } from '../../model/rbac.ts';
import type { Subject } from '../sites.ts';

/** An object in both versions, with the fields to put back. `metadata.name` takes the references to it along. */
export interface Wish {
  old: Rendered;
  now: Rendered;
  fields: string[];
}

/** A scalar or a list of them. `object` has the name that it had before any edit. */
export interface Leaf {
  object: Subject;
  path: Path;
  value: unknown;
}

export const NAME = 'metadata.name';

/** By kind, the fields that hold the name of such an object. */
const REFERENCES: Record<string, RegExp> = {
  PersistentVolumeClaim: /\.claimName$/,
  Secret: /\.secretName$|(secret|Secret\w*|secret\w*Ref)(\[\*\])?\.name$/,
  Service: /\.(serviceName|service\.name)$/,
  Role: /^roleRef\.name$/,
  ClusterRole: /^roleRef\.name$/,
};

const LABELS = /(^|\.)(labels|matchLabels|selector)\./;
const CHECKSUM = /annotations\..*(checksum|hash)/i;

export const subjectOf = ({ kind, metadata }: KubeObject): Subject => ({ kind, name: metadata.name });
export const idOf = ({ kind, name }: Subject): string => `${kind}/${name}`;
const keyOf = ({ object, path }: Omit<Leaf, 'value'>): string => canonical([idOf(object), path]);
const isSame = (one: unknown, other: unknown): boolean => canonical(one) === canonical(other);

function leavesOf(object: Subject, value: unknown, path: Path = []): Leaf[] {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, one]) => leavesOf(object, one, [...path, key]));
  if (Array.isArray(value) && value.every(isRecord))
    return value.flatMap((one, index) => leavesOf(object, one, [...path, index]));
  return value === null ? [] : [{ object, path, value }];
}

const isIn = ({ path }: Leaf, field: string): boolean => isWithin(fieldPath(path), field.replace(/\[\*\]$/, ''));

export const valuesIn = (object: KubeObject, field: string): unknown[] =>
  leavesOf(subjectOf(object), object)
    .filter((leaf) => isIn(leaf, field))
    .map(({ path, value }) => canonical([path, value]))
    .sort();

function selectorOf(object: KubeObject): { path: Path; labels: [string, unknown][] } {
  const path = object.kind === 'Service' ? ['spec', 'selector'] : ['spec', 'selector', 'matchLabels'];
  const labels = valueAt(object, path);
  return { path, labels: isRecord(labels) ? Object.entries(labels) : [] };
}

const podLabel = (object: KubeObject, key: string): unknown =>
  valueAt(podTemplateOf(object), ['metadata', 'labels', key]);

function selects(object: KubeObject, workload: KubeObject): boolean {
  const { labels } = selectorOf(object);
  // What a workload's selector finds among the pods of others does not matter.
  if (podTemplateOf(object) && object !== workload) return false;
  return labels.length > 0 && labels.every(([key, value]) => podLabel(workload, key) === value);
}

interface Reading {
  objects: Map<string, KubeObject>;
  leaves: Map<string, Leaf>;
  /** Which objects select the pods of which. */
  links: Set<string>;
}

export class Goal {
  /** A value of undefined must not be there. */
  readonly wanted = new Map<string, Leaf>();
  private readonly old: Reading;
  private readonly now: Reading;
  /** What differs from one render to the next: values, and the files that make up names. */
  private readonly random: Set<string>;

  constructor(
    private readonly wishes: Wish[],
    old: Rendered[],
    now: Rendered[],
    again: Rendered[],
  ) {
    const names = new Set(again.map(({ object }) => idOf(subjectOf(object))));
    this.random = new Set(now.filter(({ object }) => !names.has(idOf(subjectOf(object)))).map(({ file }) => file));
    [this.old, this.now] = [this.read(old), this.read(now)];
    for (const leaf of this.changed(this.read(again))) this.random.add(keyOf(leaf));
    for (const wish of wishes) this.wantFields(wish);
    for (const wish of wishes) {
      if (wish.fields.includes(NAME)) this.wantReferences(wish);
      if (wish.fields.some((field) => isWithin(field, 'spec.selector'))) this.wantPodLabels(wish);
    }
  }

  private read(rendered: Rendered[]): Reading {
    const objects = new Map<string, KubeObject>();
    const leaves: Leaf[] = [];
    for (const { object } of rendered.filter(({ file }) => !this.random.has(file))) {
      const wish = this.wishes.find(({ old }) => idOf(subjectOf(old.object)) === idOf(subjectOf(object)));
      const subject = subjectOf(wish?.now.object ?? object);
      while (objects.has(idOf(subject))) subject.name += ' again';
      objects.set(idOf(subject), object);
      leaves.push(...leavesOf(subject, object));
    }
    const links = [...objects].flatMap(([id, object]) =>
      [...objects].filter(([, other]) => selects(object, other)).map(([other]) => `${id} ${other}`),
    );
    return {
      objects,
      leaves: new Map(leaves.map((leaf) => [keyOf(leaf), leaf])),
      links: new Set(links),
    };
  }

  private want(leaf: Leaf): void {
    if (!this.random.has(keyOf(leaf))) this.wanted.set(keyOf(leaf), leaf);
  }

  private wantFields({ now, fields }: Wish): void {
    const id = idOf(subjectOf(now.object));
    for (const [key, leaf] of [...this.now.leaves, ...this.old.leaves]) {
      if (idOf(leaf.object) === id && fields.some((field) => isIn(leaf, field)))
        this.want({ ...leaf, value: this.old.leaves.get(key)?.value });
    }
  }

  /** A reference is a field that Kubernetes reads as one, or any that held the old name where it now has the new. */
  private wantReferences({ old, now }: Wish): void {
    const [was, is] = [old.object.metadata.name, now.object.metadata.name];
    const markOf = ({ object, path }: Leaf, text: string): string => canonical([idOf(object), fieldPath(path), text]);
    const held = new Set([...this.old.leaves.values()].map((leaf) => markOf(leaf, canonical(leaf.value))));
    for (const leaf of this.now.leaves.values()) {
      const [field, text] = [fieldPath(leaf.path), canonical(leaf.value)];
      const back = text.replaceAll(is, was);
      const followed = held.has(markOf(leaf, back)) && !held.has(markOf(leaf, text)) && !LABELS.test(field);
      if (followed || (leaf.value === is && REFERENCES[now.object.kind]?.test(field)))
        this.want({ ...leaf, value: JSON.parse(back) });
    }
  }

  /** The pods need the labels of the old selector, and whatever else selects them by those must follow. */
  private wantPodLabels({ old, now }: Wish): void {
    for (const [key, value] of selectorOf(old.object).labels) {
      this.want({ object: subjectOf(now.object), path: ['spec', 'template', 'metadata', 'labels', key], value });
      for (const other of this.now.objects.values()) {
        const { path } = selectorOf(other);
        if (selects(other, now.object) && valueAt(other, [...path, key]) !== undefined)
          this.want({ object: subjectOf(other), path: [...path, key], value });
      }
    }
  }

  private changed({ leaves }: Reading): Leaf[] {
    return [...new Map([...this.now.leaves, ...leaves])]
      .filter(([key]) => !isSame(leaves.get(key)?.value, this.now.leaves.get(key)?.value))
      .map(([key, leaf]) => ({ ...leaf, value: leaves.get(key)?.value }));
  }

  /** The value that the same field is to have here, for a leaf of another view's goal. */
  wantedAt(kind: string, path: Path): unknown[] {
    return [...this.wanted.values()]
      .filter((leaf) => leaf.object.kind === kind && isSame(leaf.path, path))
      .map(({ value }) => value);
  }

  judge(rendered: Rendered[]): Distance {
    const seen = this.read(rendered);
    const wrong = [...this.wanted]
      .map(([key, leaf]) => ({ ...leaf, has: seen.leaves.get(key)?.value }))
      .filter(({ object, value, has }) => !isSame(value, has) || !seen.objects.has(idOf(object)));
    const broken = [...this.now.links].filter((key) => !seen.links.has(key));
    // One helper often writes a selector and labels everywhere, so those may go back with it.
    const isExcused = (leaf: Leaf): boolean =>
      this.wanted.has(keyOf(leaf)) ||
      this.random.has(keyOf(leaf)) ||
      CHECKSUM.test(fieldPath(leaf.path)) ||
      (LABELS.test(fieldPath(leaf.path)) &&
        this.wishes.some(({ fields }) => fields.some((field) => LABELS.test(`${field}.`))) &&
        this.old.objects.has(idOf(leaf.object)) &&
        isSame(leaf.value, this.old.leaves.get(keyOf(leaf))?.value));
    const widened = [...seen.links].filter((key) => !this.now.links.has(key));
    return {
      wrong,
      unmet: [...wrong.map(keyOf), ...broken],
      strays: widened.length > 0 || !this.changed(seen).every(isExcused),
    };
  }
}

export interface Distance {
  /** The wanted leaves that have another value. */
  wrong: (Leaf & { has: unknown })[];
  /** Names those, and each selector that has lost its pods. */
  unmet: string[];
  /** Something else changed too. */
  strays: boolean;
}
