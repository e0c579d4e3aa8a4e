// Fills in an ApplicationSet's templates: Replace in Argo CD's applicationset/utils/utils.go.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ChartTools, helmOn } from '../../chart/tools.ts';
import { canonical, isRecord, memo, type Values, valueAt } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { clip } from '../../model/words.ts';
import type { ReadingTools } from '../repository.ts';

type Job = [text: string, parameters: Values];
/** Gives the text of a Go template that does more than name values. */
export type Evaluate = (...job: Job) => string;

export interface Templates {
  isGo: boolean;
  /** Fills in every key and text of each value. */
  fill<T>(all: [value: T, parameters: Values][]): T[];
}

/** Where every action is like {{ .path.basename }} or {{ index .path.segments 1 }}, and names a text. */
function plainly(text: string, parameters: Values): string | undefined {
  let isPlain = true;
  const filled = text.replace(/\{\{(.*?)(\}\}|$)/gs, (_all, action: string, end: string) => {
    const name = action.trim().replace(/^index (\S+) (\d+)$/, '$1.$2');
    const found = end && /^(\.\w+)+$/.test(name) ? valueAt(parameters, name.split('.').slice(1)) : undefined;
    isPlain &&= typeof found === 'string';
    return String(found);
  });
  return isPlain ? filled : undefined;
}

function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isRecord(value)) return typeof value === 'string' ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [change(key), mapTexts(inner, change)]));
}

/** `settle` is called at the end of each `fill`. */
export function templatesOf(isGo: boolean, evaluate: Evaluate, settle?: () => void): Templates {
  const one = (text: string, parameters: Values): string =>
    isGo
      ? (plainly(text, parameters) ?? evaluate(text, parameters))
      : // A name that no generator gives stays as it is, as Helm's own templates in the values must.
        text.replace(/\{\{(.*?)\}\}/gs, (action, name: string) => {
          const found = valueAt(parameters, [name.trim()]);
          return typeof found === 'string' ? found : action;
        });
  return {
    isGo,
    fill<T>(all: [T, Values][]): T[] {
      const filled = all.map(([value, parameters]) => mapTexts(value, (text) => one(text, parameters)) as T);
      settle?.();
      return filled;
    },
  };
}

const CHART = `{{- define "normalize" }}{{ regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}{{ end }}
{{- $texts := list }}
{{- range .Values.jobs }}{{ $texts = append $texts (tpl (first .) (last .)) }}{{ end }}
texts: {{ toJson $texts | b64enc }}
`;

/** Helm has the same language and functions as Argo CD, but for normalize and slugify. */
async function byHelm(tools: ChartTools, jobs: Job[]): Promise<string[]> {
  const dir = await tools.workspace.folder('templates');
  const withNormalize = (action: string): string =>
    action.replace(/"(?:\\.|[^"\\])*"|`[^`]*`|(?<![\w.$])normalize\b/g, (word) =>
      word === 'normalize' ? 'include "normalize"' : word,
    );
  await mkdir(join(dir, 'templates'));
  await writeFile(join(dir, 'Chart.yaml'), 'apiVersion: v2\nname: set\nversion: 0.0.0\n');
  await writeFile(join(dir, 'templates/texts.yaml'), CHART);
  const values = { jobs: jobs.map(([text, parameters]) => [text.replace(/\{\{.*?\}\}/gs, withNormalize), parameters]) };
  const file = await tools.workspace.file('values.json', JSON.stringify(values));
  const printed = await helmOn(tools, 'template', ['template', dir, `--values=${file}`]).catch((error: unknown) => {
    if (!(error instanceof BadInput)) throw error;
    // Helm quotes the whole template, which may hold a secret, and gives the fault last.
    throw new BadInput(`its template cannot be filled in: ${clip(error.message.split(/:\s+/).at(-1) ?? '', 200)}`);
  });
  return JSON.parse(Buffer.from(/^texts: (.*)$/m.exec(printed)?.[1] ?? '', 'base64').toString()) as string[];
}

class Unsettled extends Error {}

const answered = new WeakMap<ReadingTools, Map<string, Promise<string[]>>>();

/** Runs `work` until Helm has answered all that it asks, which takes one call for each `fill` that needs Helm. */
export async function withTemplates<T>(
  tools: ReadingTools,
  isGo: boolean,
  work: (templates: Templates) => T,
): Promise<T> {
  const [known, asked] = [new Map<string, string>(), new Map<string, Job>()];
  const evaluate: Evaluate = (...job) => {
    const key = canonical(job);
    if (!known.has(key)) asked.set(key, job);
    return known.get(key) ?? '';
  };
  const templates = templatesOf(isGo, evaluate, () => {
    if (asked.size > 0) throw new Unsettled();
  });
  for (;;) {
    try {
      return work(templates);
    } catch (error) {
      if (!(error instanceof Unsettled)) throw error;
    }
    const [keys, calls] = [[...asked.keys()], memo(answered, tools, () => new Map<string, Promise<string[]>>())];
    const texts = await memo(calls, keys.join(), async () => byHelm(await tools.charts(), [...asked.values()]));
    for (const [index, key] of keys.entries()) known.set(key, texts[index] ?? '');
    asked.clear();
  }
}
