// What a chart's files say of its CRDs and its storage, before anything is rendered.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CrdFile } from '../../model/chart.ts';
import { isRecord, memo, mergeValues, unique, type Values, valueAt } from '../../model/data.ts';
import { type Dependency, filesIn, readDefaults, subchartsOf, togglesOf } from '../metadata.ts';
import { ALWAYS, and, computed, type Expression, type Key, pathOf, valueExpression } from '../templates/expressions.ts';
import { fitsGlob } from '../templates/glob.ts';
import { type Node, parseTemplate, type Template } from '../templates/parse.ts';
import { type Trace, traceTemplate } from '../templates/trace.ts';

export interface TemplateAnalysis {
  /** The defaults of the chart and its subcharts, under the user's values. */
  values: Values;
  /** When each CRD, each claim to storage, and each Job that speaks of CRDs is rendered. */
  crds: Expression[];
  storage: Expression[];
  jobs: Expression[];
  /** The conditions inside the templates that hold CRDs, and the values that those print. */
  branches: Expression[];
  printedInCrds: Set<Key>;
  /** When the chart calls `fail`. */
  refusals: Expression[];
  /** What all of these templates print, and so takes data and not `true`. */
  printed: Set<Key>;
  /** The strings that a value is compared with, or that the schema allows. */
  strings: Map<Key, Set<string>>;
  /** The subchart that each condition turns on. */
  dependencies: Map<Key, string>;
  crdFiles: Omit<CrdFile, 'age'>[];
  /** The messages of `required`, which Helm reports just as it does those of `fail`. */
  requirements: string[];
  cutShort: boolean;
}

/** The chart or one of its subcharts. */
export interface Part {
  /** As Helm names it in a render: by its alias. */
  folder: string;
  prefix: string[];
  guard: Expression;
  texts: Map<string, string>;
}

const CRD_KIND = /^(?:\{?\s*"kind"|kind): *["']?CustomResourceDefinition\b|[{,]\s*"kind": *"CustomResourceDefinition"/m;
const ANY_CRD_KIND = /^[ -]*["']?kind["']?: *["']?CustomResourceDefinition\b/m;
const STORAGE = /^ *(kind: *["']?PersistentVolume(Claim)?\b|volumeClaimTemplates:|accessModes:)/m;
const JOB = /^kind: *["']?(Job|Pod)\b/m;
const OF_INTEREST =
  /CustomResourceDefinition|"Files"|"name":"fail"|PersistentVolume|volumeClaimTemplates|kind: \W*(Job|Pod)\b/;
const SPEAKS_OF_CRDS = /crd|customresourcedefinition/i;
const NOT_SHIPPED = /(^|[/._-])(docs?|tests?|testdata|e2e|examples?|samples?|ci|hack|__snapshot__)[/._-]/i;

function conditionOf(entry: Dependency, prefix: string[]): Expression {
  const { conditions, tags } = togglesOf(entry, prefix);
  return computed([...conditions, ...tags].map(valueExpression), (...values) => {
    const tagged = values.slice(conditions.length);
    return (
      values.slice(0, conditions.length).find((value) => typeof value === 'boolean') ??
      (tagged.includes(true) || !tagged.includes(false))
    );
  });
}

/** Adds a chart and its subcharts to `parts`, and gives their defaults. */
export async function gather(
  dir: string,
  chart: Omit<Part, 'texts'>,
  parts: Part[],
  dependencies: Map<Key, string>,
): Promise<Values> {
  const texts = new Map<string, string>();
  for (const file of await filesIn(dir))
    if (/^templates\/|\.(ya?ml|json|tpl)$/.test(file) && !file.startsWith('charts/'))
      texts.set(file, await readFile(join(dir, file), 'utf8'));
  parts.push({ ...chart, texts });
  let defaults = await readDefaults(dir);
  for (const { key, folder, entry } of await subchartsOf(dir)) {
    const condition = conditionOf(entry, chart.prefix);
    for (const read of condition.reads) dependencies.set(read, key);
    const part = {
      folder: `${chart.folder}charts/${key}/`,
      prefix: [...chart.prefix, key],
      guard: and(chart.guard, condition),
    };
    const inner = await gather(folder, part, parts, dependencies);
    defaults = mergeValues({ [key]: inner }, isRecord(inner.global) ? { global: inner.global } : {}, defaults);
  }
  return defaults;
}

/** The CRDs that a file defines, each by its name unless a template makes that. */
function crdsDefinedIn(text: string): (string | undefined)[] {
  if (!text.includes('CustomResourceDefinition')) return [];
  return text
    .replace(/\{\{-?\s*\/\*[\s\S]*?\*\/\s*-?\}\}/g, '')
    .split(/^---/m)
    .filter((document) => CRD_KIND.test(document))
    .map(
      (document) =>
        /(?:^ {1,4}|[{,] ?)"?name"?: *["']?([a-z\d-]+(?:\.[a-z\d-]+)+)["']? *(?:[,}#]|\r?$)/m.exec(document)?.[1],
    );
}

/** Whether what is printed after so many texts lands inside another object, as a CRD in a ConfigMap does. */
function isEmbedded({ texts }: Trace, after: number): boolean {
  const before = texts.slice(0, after).map(({ text }) => text);
  const last =
    before
      .join('\n')
      .match(/^---|^kind: *["']?\w+/gm)
      ?.at(-1) ?? '---';
  return !/^---|(CustomResourceDefinition|List)$/.test(last);
}

/** The strings that values.schema.json allows at a path. */
function allowedBy(schema: unknown, path: string[]): string[] {
  const expand = (node: unknown, depth = 0): unknown[] => {
    if (!isRecord(node) || depth > 5) return [];
    const target = typeof node.$ref === 'string' ? valueAt(schema, node.$ref.split('/').slice(1)) : undefined;
    return [node, ...[target, node.oneOf, node.anyOf, node.allOf].flat().flatMap((inner) => expand(inner, depth + 1))];
  };
  return path
    .reduce((nodes, key) => nodes.flatMap((node) => expand(valueAt(node, ['properties', key]))), expand(schema))
    .flatMap((node) => [valueAt(node, ['enum']), valueAt(node, ['const'])].flat())
    .filter((value) => typeof value === 'string');
}

/** Adds what one template shows, and gives the chart's files that it prints as objects and inside other objects. */
function absorb(
  analysis: TemplateAnalysis,
  trace: Trace,
  crdFiles: string[],
): { shipped: string[]; embedded: string[] } {
  const used = { shipped: [] as string[], embedded: [] as string[] };
  const crds = trace.texts
    .filter(({ text }, at) => ANY_CRD_KIND.test(text) && (CRD_KIND.test(text) || !isEmbedded(trace, at + 1)))
    .map(({ guard }) => guard);
  const globbed = trace.files.some(({ pattern }) => pattern !== undefined);
  for (const { guard, pattern, after } of trace.files) {
    // A name that is computed beside a glob is one of that glob's.
    const globs = pattern ? [pattern] : globbed ? trace.files.flatMap((other) => other.pattern ?? []) : ['**'];
    const files = crdFiles.filter((file) => globs.some((glob) => fitsGlob(file, glob)));
    const embedded = isEmbedded(trace, after);
    used[embedded ? 'embedded' : 'shipped'].push(...files);
    if (!embedded && files.length > 0) crds.push(guard);
  }
  const guardsOf = (pattern: RegExp): Expression[] =>
    trace.texts.filter(({ text }) => pattern.test(text)).map(({ guard }) => guard);
  const jobs = trace.texts.some(({ text }) => SPEAKS_OF_CRDS.test(text)) ? guardsOf(JOB) : [];
  // A CRD's schema may well describe a claim.
  analysis.storage.push(...(crds.length > 0 ? [] : guardsOf(STORAGE)));
  analysis.crds.push(...unique(crds));
  analysis.refusals.push(...trace.refusals);
  analysis.jobs.push(...jobs);
  analysis.branches.push(...(crds.length > 0 ? trace.branches : []));
  analysis.cutShort ||= trace.cutShort && crds.length > 0;
  for (const key of trace.printed) analysis.printed.add(key);
  for (const key of crds.length > 0 ? trace.printed : []) analysis.printedInCrds.add(key);
  for (const [key, texts] of trace.compared)
    for (const text of texts) memo(analysis.strings, key, () => new Set<string>()).add(text);
  return used;
}

/** Tells whether a template, or a helper that it names, holds anything of interest. Most do not, and are never traced. */
function interestIn(helpers: Map<string, Node[]>, pattern: RegExp): (nodes: Node[]) => boolean {
  const answers = new Map<Node[], boolean>();
  const isOfInterest = (nodes: Node[]): boolean =>
    memo(answers, nodes, () => {
      answers.set(nodes, false);
      const text = JSON.stringify(nodes);
      const named = [...text.matchAll(/"value":"([^"]+)"/g)].map(([, name = '']) => helpers.get(name));
      return pattern.test(text) || named.some((helper) => helper !== undefined && isOfInterest(helper));
    });
  return isOfInterest;
}

/** A chart and its subcharts, each with the traces of its templates in which `pattern` is found. */
async function readParts(
  dir: string,
  userValues: Values,
  pattern: RegExp,
): Promise<Pick<TemplateAnalysis, 'values' | 'dependencies'> & { parts: (Part & { traces: Trace[] })[] }> {
  const parts: Part[] = [];
  const dependencies = new Map<Key, string>();
  const values = mergeValues(
    await gather(dir, { folder: '', prefix: [], guard: ALWAYS }, parts, dependencies),
    userValues,
  );
  const templates = parts.map(({ texts }) =>
    [...texts]
      .filter(([file]) => file.startsWith('templates/'))
      .map(([file, text]): [string, Template] => [file, parseTemplate(text)]),
  );
  const helpers = new Map(
    templates
      .flat()
      .toReversed()
      .flatMap(([, { defines }]) => [...defines]),
  );
  const isOfInterest = interestIn(helpers, pattern);
  const traced = parts.map((part, index) => ({
    ...part,
    traces: (templates[index] ?? [])
      .filter(([file, { nodes }]) => !/\/_[^/]*$/.test(file) && isOfInterest(nodes))
      .map(([, { nodes }]) => traceTemplate(nodes, part, helpers, values)),
  }));
  return { values, dependencies, parts: traced };
}

export async function traceTemplates(
  dir: string,
  userValues: Values,
  pattern: RegExp,
): Promise<{ values: Values; traces: Trace[] }> {
  const { values, parts } = await readParts(dir, userValues, pattern);
  return { values, traces: parts.flatMap(({ traces }) => traces) };
}

/** An analysis that also knows which values further templates print, and the strings that they compare values with. */
export function withStrings(analysis: TemplateAnalysis, traces: Trace[]): TemplateAnalysis {
  const strings = new Map(analysis.strings);
  for (const [key, texts] of traces.flatMap(({ compared }) => [...compared]))
    strings.set(key, new Set([...(strings.get(key) ?? []), ...texts]));
  return { ...analysis, strings, printed: new Set([analysis, ...traces].flatMap(({ printed }) => [...printed])) };
}

export async function analyzeTemplates(dir: string, userValues: Values): Promise<TemplateAnalysis> {
  const { values, dependencies, parts } = await readParts(dir, userValues, OF_INTEREST);
  const analysis: TemplateAnalysis = {
    values,
    dependencies,
    crds: [],
    storage: [],
    jobs: [],
    branches: [],
    refusals: [],
    printedInCrds: new Set(),
    printed: new Set(),
    strings: new Map(),
    crdFiles: [],
    requirements: [],
    cutShort: false,
  };

  for (const part of parts) {
    const defined = [...part.texts].flatMap(([file, text]) => crdsDefinedIn(text).map((name) => ({ file, name })));
    const plain = unique(defined.map(({ file }) => file)).filter((file) => !file.startsWith('templates/'));
    if (plain.some((file) => file.startsWith('crds/'))) analysis.crds.push(part.guard);
    const uses = part.traces.map((trace) => ({ trace, ...absorb(analysis, trace, plain) }));
    const isShipped = ({ file, name }: (typeof defined)[number]): boolean => {
      if (file.startsWith('crds/')) return true;
      if (/^templates\/(.*\/)?_[^/]*$/.test(file))
        return uses.some(({ trace }) =>
          trace.texts.some(
            ({ text }, at) => name && text.includes(name) && CRD_KIND.test(text) && !isEmbedded(trace, at),
          ),
        );
      if (file.startsWith('templates/')) return !/^templates\/(tests?\/|NOTES)/.test(file);
      if (name === undefined || NOT_SHIPPED.test(file)) return false;
      return (
        uses.some(({ shipped }) => shipped.includes(file)) || !uses.some(({ embedded }) => embedded.includes(file))
      );
    };
    analysis.crdFiles.push(...defined.filter(isShipped).map(({ file, name }) => ({ name, file: part.folder + file })));
    for (const text of part.texts.values())
      analysis.requirements.push(
        ...[...text.matchAll(/\brequired \(?(?:printf )?["`]([^"`%\\]+)/g)].map(([, message = '']) => message),
      );
  }

  const keys = unique([
    ...analysis.printedInCrds,
    ...[...analysis.crds, ...analysis.storage, ...analysis.jobs, ...analysis.branches].flatMap(({ reads }) => reads),
  ]);
  for (const { prefix, texts } of parts) {
    // Helm has rendered the chart, so its schema is JSON, unless it is that of a subchart which is off.
    const schema = await Promise.resolve(texts.get('values.schema.json') ?? '{}')
      .then(JSON.parse)
      .catch(() => ({}));
    for (const key of keys.filter((entry) => prefix.every((name, at) => pathOf(entry)[at] === name)))
      for (const text of allowedBy(schema, pathOf(key).slice(prefix.length)))
        memo(analysis.strings, key, () => new Set<string>()).add(text);
  }
  return analysis;
}
