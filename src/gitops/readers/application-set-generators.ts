// The generators that need nothing but the repository, after Argo CD's applicationset/generators.
import { posix } from 'node:path';
import { minimatch } from 'minimatch';
import * as z from 'zod';
import { canonical, isRecord, leaves, mergeValues, nest, unique, type Values, valueAt } from '../../model/data.ts';
import { BadInput } from '../../model/errors.ts';
import { withoutCredentials } from '../../model/words.ts';
import { parseYaml } from '../../tools/yaml.ts';
import { fitsLoosely } from '../files.ts';
import { list, map, parse, text } from '../reader.ts';
import type { Repository } from '../repository.ts';
import type { Templates } from './application-set-templates.ts';

const AT = ['spec', 'generators'];
const patterns = list(z.object({ path: z.string(), exclude: z.boolean().nullish() }));
const gitSchema = z.object({
  repoURL: z.string(),
  revision: text,
  directories: patterns,
  files: patterns,
  pathParamPrefix: text,
});
const listSchema = z.object({ elements: list(map), elementsYaml: text });
const nestedSchema = z.object({ generators: list(map), mergeKeys: list(z.string()) });
const selectorSchema = z.object({
  matchLabels: map,
  matchExpressions: list(
    z.object({ key: z.string(), operator: z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist']), values: list(text) }),
  ),
});

export interface Generating {
  repository: Repository;
  templates: Templates;
  /** Gains the files that a generator reads. */
  read: Set<string>;
}

/** Unless it is told otherwise, Argo CD lets git match a generator's files, for which * crosses folders. */
const fitsFile = (path: string, pattern: string): boolean => minimatch(path, pattern) || fitsLoosely(path, pattern);

const fitsFolder = (path: string, pattern: string): boolean => minimatch(path, pattern, { noglobstar: true });

const flat = (values: Values): Values =>
  Object.fromEntries(leaves(values).map(([path, value]) => [path.join('.'), String(value)]));

/** Without Go templates, every parameter is a text, under a name with dots. */
const shaped = ({ templates }: Generating, values: Values): Values => (templates.isGo ? values : flat(values));

function normalized(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z\d.-]/g, '-')
    .replace(/^[-.]+|[-.]+$/g, '');
}

function pathParameters(
  { templates }: Generating,
  prefix: string | undefined,
  path: string,
  filename?: string,
): Values {
  const [at, basename, segments] = [[...(prefix ? [prefix] : []), 'path'], posix.basename(path), path.split('/')];
  const names = {
    basename,
    basenameNormalized: normalized(basename),
    ...(filename && { filename, filenameNormalized: normalized(filename) }),
  };
  if (templates.isGo) return nest(at, { ...names, path, segments });
  const key = at.join('.');
  const parts = Object.fromEntries(segments.map((segment, index) => [`${key}[${index}]`, segment]));
  return { ...flat(nest(at, names)), ...parts, [key]: path };
}

function fromGit(generating: Generating, generator: unknown): Values[] {
  const { repository, read } = generating;
  const { files } = repository;
  const { repoURL, revision, directories, pathParamPrefix, ...git } = parse(gitSchema, generator, [...AT, 'git']);
  const chosen = (paths: string[], wanted: typeof directories, fits: typeof fitsFile): string[] =>
    paths.filter((path) => {
      const matching = wanted.filter((pattern) => fits(path, pattern.path));
      return matching.length > 0 && !matching.some(({ exclude }) => exclude);
    });
  const folders = (): string[] =>
    unique(files.named.flatMap((file) => file.split('/').map((_name, depth, all) => all.slice(0, depth).join('/'))));
  const paths =
    directories.length > 0 ? chosen(folders(), directories, fitsFolder) : chosen(files.named, git.files, fitsFile);
  if (!repository.isHere(repoURL, revision, paths[0] ?? '')) {
    const where = `${withoutCredentials(repoURL)}${revision ? ` at ${revision}` : ''}`;
    throw new BadInput(`a generator reads ${where}, and only this checkout is read`);
  }
  if (directories.length > 0) return paths.map((folder) => pathParameters(generating, pathParamPrefix, folder));
  return paths.flatMap((file) => {
    read.add(files.find(file) ?? file);
    const [content = {}] = files.documents(file);
    const own = pathParameters(generating, pathParamPrefix, posix.dirname(file), posix.basename(file));
    return [content]
      .flat()
      .filter(isRecord)
      .map((entry) => ({ ...shaped(generating, entry), ...own }));
  });
}

function fromList(generating: Generating, generator: unknown): Values[] {
  const { elements, elementsYaml = '' } = parse(listSchema, generator, [...AT, 'list']);
  const more = parseYaml(elementsYaml, 'elementsYaml').flat().filter(isRecord);
  return [...elements, ...more].map((element) => shaped(generating, element));
}

/** The second generator may name the parameters of the first, which win. */
function fromMatrix(generating: Generating, generator: unknown): Values[] {
  const { generators } = parse(nestedSchema, generator, [...AT, 'matrix']);
  const [first, second] = generators;
  if (!first || !second || generators.length > 2) throw new BadInput('a matrix must have two generators');
  const outer = generate(generating, first);
  // Its values wait for its own parameters.
  const { values, ...git } = isRecord(second.git) ? second.git : {};
  const bare = second.git ? { ...second, git } : second;
  const filled = generating.templates.fill(outer.map((parameters): [Values, Values] => [bare, parameters]));
  return outer.flatMap((parameters, index) =>
    generate(generating, mergeValues(filled[index] ?? {}, values ? { git: { values } } : {}), parameters).map((inner) =>
      mergeValues(inner, parameters),
    ),
  );
}

function fromMerge(generating: Generating, generator: unknown): Values[] {
  const { generators, mergeKeys } = parse(nestedSchema, generator, [...AT, 'merge']);
  const [base = [], ...others] = generators.map((inner) => generate(generating, inner));
  const keyOf = (parameters: Values): string => canonical(mergeKeys.map((key) => parameters[key]));
  if (mergeKeys.length === 0 || [base, ...others].some((sets) => unique(sets.map(keyOf)).length < sets.length))
    throw new BadInput("a merge generator's mergeKeys must tell its entries apart");
  return base.map((parameters) =>
    mergeValues(parameters, ...others.flat().filter((other) => keyOf(other) === keyOf(parameters))),
  );
}

function isSelected(parameters: Values, { matchLabels, matchExpressions }: z.infer<typeof selectorSchema>): boolean {
  const labels = flat(parameters);
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === String(value)) &&
    matchExpressions.every(({ key, operator, values }) => {
      const found = operator.endsWith('In') ? values.some((value = '') => value === labels[key]) : key in labels;
      return found !== operator.includes('Not');
    })
  );
}

const GENERATORS = new Map([
  ['list', fromList],
  ['git', fromGit],
  ['matrix', fromMatrix],
  ['merge', fromMerge],
]);

/** The parameters of each Application. `outer` are those of the generator before it in a matrix. */
export function generate(generating: Generating, { selector, ...generator }: Values, outer: Values = {}): Values[] {
  const wanted = parse(selectorSchema, selector, [...AT, 'selector']);
  return Object.entries(generator).flatMap(([kind, settings]) => {
    const from = GENERATORS.get(kind);
    if (!from) throw new BadInput(`a generator has ${kind}, and only list, git, matrix and merge are read`);
    const [sets, values] = [from(generating, settings), valueAt(settings, ['values'])];
    const filled = generating.templates.fill(sets.map((own): [unknown, Values] => [values, mergeValues(own, outer)]));
    return sets
      .map((own, index) => (values ? { ...own, ...shaped(generating, { values: filled[index] }) } : own))
      .filter((parameters) => isSelected(parameters, wanted));
  });
}
