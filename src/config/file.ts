import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { FAILSAFE_SCHEMA } from 'js-yaml';
import { isRecord, type Path, type Values, valueAt } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { CONFIG_NAMES } from '../model/settings.ts';
import { PLAIN, parseYaml, readInput } from '../tools/yaml.ts';
import { parseInput } from './explain.ts';
import { type ConfigFile, fileSchema } from './file-schema.ts';
import { namesChart } from './history.ts';
import { spelledFrom } from './spelling.ts';

/** The config file of a chart folder. A fetched chart's is never read: it could run commands. */
export function configIn(chart: string): string | undefined {
  const [file, other] = CONFIG_NAMES.map((name) => join(chart, name)).filter((path) => existsSync(path));
  if (other) throw new BadInput(`${file} and ${other} are both there. Keep one`);
  return file;
}

function readContent(text: string, file: string): Values {
  const [content = {}, ...more] = parseYaml(text, file, PLAIN, { quote: true });
  if (more.length > 0) throw new BadInput(`${file}: expected one YAML document, and found ${more.length + 1}`);
  if (!isRecord(content)) throw new BadInput(`${file}: expected a map of settings`);
  // A number would turn 1.30 into 1.3.
  for (const key of Object.keys(content).filter(
    (name) => name.endsWith('Version') && typeof content[name] === 'number',
  )) {
    content[key] = valueAt(parseYaml(text, file, FAILSAFE_SCHEMA), [0, key]) ?? content[key];
  }
  // Values must mean what they would in a values file, where `no` is false. A mode may still be called `off`.
  const [asHelm] = parseYaml(text, file);
  for (const section of ['modes', 'managers']) {
    const twins = Object.values(valueAt(asHelm, [section]) ?? {});
    for (const [index, entry] of Object.values(content[section] ?? {}).entries()) {
      if (isRecord(entry)) Object.assign(entry, twins[index]);
    }
  }
  for (const [name, policy] of Object.entries(valueAt(content, ['managers', 'flux', 'policies']) ?? {})) {
    if (isRecord(policy) && typeof policy.version === 'number')
      policy.version =
        valueAt(parseYaml(text, file, FAILSAFE_SCHEMA), [0, 'managers', 'flux', 'policies', name, 'version']) ??
        policy.version;
  }
  // A key with nothing after it is one whose entries were commented out.
  return Object.fromEntries(Object.entries(content).filter(([, value]) => value !== null));
}

/** Makes the paths in a config file lead from where the file is. */
function relocate(config: ConfigFile, dir: string): ConfigFile {
  const path = (given: string): string => (isAbsolute(given) ? given : join(dir, given));
  const source = (given: string): string => (/^(auto|none)$|^(git|tag|oci|https?):/.test(given) ? given : path(given));
  // A mode's relative path would be taken to lead from the chart, as a companion's that was found beside it does.
  const inFull = (given: string): string => (source(given) === path(given) ? resolve(path(given)) : given);
  const modes = Object.entries(config.modes ?? {}).map(([name, mode]) => [
    name,
    {
      ...mode,
      applyCrds: mode?.applyCrds?.map((given) => resolve(dir, given)),
      crdChart: mode?.crdChart && inFull(mode.crdChart),
      fromApplyCrds: mode?.fromApplyCrds?.map(path),
      fromCrdChart: mode?.fromCrdChart && source(mode.fromCrdChart),
    },
  ]);
  return {
    ...config,
    from: config.from && source(spelledFrom(config.from, dir)),
    history: config.history?.map((entry) => (namesChart(entry, dir) ? source(entry) : entry)),
    values: config.values?.map(path),
    fromValues: config.fromValues?.map(path),
    samples: config.samples?.map(path),
    prerequisites: config.prerequisites?.map(source),
    kindConfig: config.kindConfig && path(config.kindConfig),
    images: config.images?.map((image) => (image.endsWith('.tar') ? path(image) : image)),
    modes: config.modes && (Object.fromEntries(modes) as ConfigFile['modes']),
  };
}

export async function readConfig(file: string): Promise<ConfigFile> {
  const content = readContent((await readInput(file)).toString(), file);
  const nameOf = (path: Path): string =>
    [
      file,
      path
        .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
        .join('')
        .slice(1),
    ]
      .filter(Boolean)
      .join(': ');
  return relocate(parseInput(fileSchema, content, nameOf), dirname(file));
}
