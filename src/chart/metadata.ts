import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { FAILSAFE_SCHEMA } from 'js-yaml';
import semver from 'semver';
import { groupBy, isRecord, type Values } from '../model/data.ts';
import { readYaml } from '../tools/yaml.ts';

export interface Dependency {
  name: string;
  version?: string;
  repository?: string;
  alias?: string;
  condition?: string;
  tags?: string[];
}

export interface ChartFile {
  name?: string;
  version?: string;
  type?: string;
  dependencies?: Dependency[];
}

async function readMap(file: string, schema?: typeof FAILSAFE_SCHEMA): Promise<Values> {
  const [document] = existsSync(file) ? await readYaml(file, schema) : [];
  return isRecord(document) ? document : {};
}

/** Every scalar is read as text, so that version 1.10 stays 1.10. */
export function readChartFile(dir: string): Promise<ChartFile> {
  return readMap(join(dir, 'Chart.yaml'), FAILSAFE_SCHEMA);
}

export async function readDependencies(dir: string): Promise<Dependency[]> {
  const old: ChartFile = await readMap(join(dir, 'requirements.yaml'), FAILSAFE_SCHEMA);
  const dependencies = (await readChartFile(dir)).dependencies ?? old.dependencies;
  return Array.isArray(dependencies) ? dependencies.filter((entry) => typeof entry?.name === 'string') : [];
}

export function readDefaults(dir: string): Promise<Values> {
  return readMap(join(dir, 'values.yaml'));
}

/** Helm also joins the parts of a range with commas, and knows `!=`. */
export function isInRange(version: string, range = '*'): boolean {
  const parsed = semver.parse(version, true) ?? semver.coerce(version);
  return range.split('||').some((alternative) => {
    const excluded = [...alternative.matchAll(/!=\s*([^\s,]+)/g)].map(([, other = '']) => other);
    const holds = (part: string): boolean =>
      parsed !== null && semver.satisfies(parsed, part, { loose: true, includePrerelease: true });
    return version === alternative || (holds(alternative.replace(/!=\s*[^\s,]+|,/g, ' ')) && !excluded.some(holds));
  });
}

/** Each use of an unpacked subchart. One that is listed under two aliases is used twice, and one that is not listed, once. */
export async function subchartsOf(dir: string): Promise<{ key: string; folder: string; entry: Dependency }[]> {
  const listed = await readDependencies(dir);
  const copies = [];
  for (const entry of await readdir(join(dir, 'charts')).catch(() => [])) {
    const folder = join(dir, 'charts', entry);
    const { name, version = '' } = await readChartFile(folder);
    if (name) copies.push({ name, version, folder });
  }
  return [...groupBy(copies, ({ name }) => name)].flatMap(([name, versions]) => {
    const entries = listed.filter((entry) => entry.name === name);
    const uses: Dependency[] = entries.length > 0 ? entries : [{ name }];
    return uses.map((entry) => {
      const { folder } = versions.find(({ version }) => isInRange(version, entry.version)) ?? versions[0];
      return { key: entry.alias || name, folder, entry };
    });
  });
}

/** The values that turn a subchart on and off. A condition is below its parent's `prefix`, and a tag never is. */
export function togglesOf(
  { condition = '', tags }: Dependency,
  prefix: string[],
): Record<'conditions' | 'tags', string[][]> {
  return {
    conditions: condition.split(',').flatMap((path) => (path.trim() ? [[...prefix, ...path.trim().split('.')]] : [])),
    tags: Array.isArray(tags) ? tags.map((tag) => ['tags', tag]) : [],
  };
}

/** The files below a folder, relative to it and sorted. */
export async function filesIn(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name).slice(dir.length + 1))
    .sort();
}
