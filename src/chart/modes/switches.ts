import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Chart } from '../../model/chart.ts';
import { leaves, mergeValues, nest, uniqueBy, type Values, valueAt } from '../../model/data.ts';
import { filesIn, readDefaults, subchartsOf, togglesOf } from '../metadata.ts';

/** A value that may change how the chart ships its CRDs. */
export interface Switch {
  path: string[];
  /** Whether it is on before it is flipped. */
  value: boolean;
  /** What it is set to, where that is not simply the opposite. */
  to?: boolean | string;
  /** The subchart that it turns on and off. */
  dependency?: string;
  /** Worth a render of its own; the others are tried in bulk. */
  likely: boolean;
}

/** What a search of the text finds. The names of modes rest on it, so the exact `TemplateAnalysis` cannot take its place. */
interface Clues {
  defaults: Values;
  conditions: { path: string[]; dependency: string }[];
  /** Values that templates with CRDs in them read. */
  read: string[][];
  hasCrds: boolean;
}

const CRD_FILE = /["']?kind["']?:\s*["']?CustomResourceDefinition/;
const CRD_TEMPLATE = /CustomResourceDefinition|customresourcedefinitions|\.Files\.\w+ [^}]*crd/;

async function cluesIn(dir: string, prefix: string[]): Promise<Clues> {
  const result: Clues = { defaults: await readDefaults(dir), conditions: [], read: [], hasCrds: false };
  for (const file of (await filesIn(dir)).filter(
    (path) => !path.startsWith('charts/') && /\.(ya?ml|json|tpl)$/.test(path),
  )) {
    const text = await readFile(join(dir, file), 'utf8');
    const definesCrd = CRD_FILE.test(text);
    result.hasCrds ||= definesCrd;
    // A role that merely names CRDs reads many values that have nothing to do with them.
    if (
      !file.startsWith('templates/') ||
      !CRD_TEMPLATE.test(text) ||
      (!definesCrd && !/\.Files\.|kind: Job/.test(text))
    )
      continue;
    for (const [, path = ''] of text.matchAll(/\.Values\)*((?:\)*\.\w+)+)/g)) {
      const names = path.replaceAll(')', '').split('.').slice(1);
      result.read.push(names[0] === 'global' ? names : [...prefix, ...names]);
    }
  }
  for (const { key, folder, entry } of await subchartsOf(dir)) {
    const inner = await cluesIn(folder, [...prefix, key]);
    result.defaults = mergeValues({ [key]: inner.defaults }, result.defaults);
    if (!inner.hasCrds) continue;
    const { conditions, tags } = togglesOf(entry, prefix);
    result.conditions.push(...[...conditions, ...tags].map((path) => ({ path, dependency: key })), ...inner.conditions);
    result.read.push(...inner.read);
    result.hasCrds = true;
  }
  return result;
}

/** The switches worth flipping, the likeliest first. */
export async function findSwitches(chart: Chart, userValues: Values): Promise<Switch[]> {
  const { defaults, conditions, read } = await cluesIn(chart.dir, []);
  const values = mergeValues(defaults, userValues);
  const booleans = leaves(values).flatMap(([path, value]) =>
    typeof value === 'boolean' && path.every((key) => typeof key === 'string') ? [{ path, value }] : [],
  );
  const isRead = (path: string[]): boolean => read.some((entry) => entry.join('.') === path.join('.'));
  const isNamed = (keys: string[]): boolean => /crd|customresource/i.test(keys.join('.'));
  const isOnOff = (path: string[]): boolean =>
    /^(enabled?|install|create|keep|skip|manage)|(keep|install|enabled)$/i.test(path.at(-1) ?? '');
  // A condition that no values file sets counts as true.
  const dependencies = conditions.map((entry) => ({
    ...entry,
    value: valueAt(values, entry.path) !== false,
    likely: true,
  }));
  const others = booleans
    .filter(({ path }) => (isNamed(path) || isRead(path)) && !/securityContext/i.test(path.join('.')))
    .map((entry) => ({
      ...entry,
      likely: isNamed(entry.path.slice(-2)) && (isRead(entry.path) || isOnOff(entry.path)),
    }));
  // Of two aliases the first is kept, and `crds.enabled` is the spelling that replaces `installCRDs`.
  const rank = ({ path, likely }: Switch): number =>
    (likely ? 0 : 100) + (/^crds?$/i.test(path[0] ?? '') ? 0 : 10) + path.length;
  return uniqueBy<Switch>([...dependencies, ...others], ({ path }) => path.join('.')).sort((a, b) => rank(a) - rank(b));
}

export function flipped(switches: Switch[]): Values {
  return mergeValues(...switches.map(({ path, value, to }) => nest(path, to ?? !value)));
}
