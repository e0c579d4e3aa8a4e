import { readFile, stat } from 'node:fs/promises';
import { CORE_SCHEMA, type LoadOptions, loadAll, type Schema, Type, YAMLException } from 'js-yaml';
import { BadInput, messageOf } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { clip, withoutCredentials } from '../model/words.ts';

const merge = new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' });
const binary = new Type('tag:yaml.org,2002:binary', {
  kind: 'scalar',
  construct: (text: string) => Buffer.from(text, 'base64').toString(),
});

/** For seatrial's own file, where `off` is a fair name for a mode. */
export const PLAIN = CORE_SCHEMA.extend({ implicit: [merge] });

const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^([-+]?)(0x[\da-fA-F_]+|0o[0-7_]+|0b[01_]+|\d[\d_]*)$/;

function integer(text: string): number {
  const [, sign, digits = ''] = INTEGER.exec(text) ?? [];
  return (sign === '-' ? -1 : 1) * Number(digits.replaceAll('_', '').replace(/^0(?=[0-7]+$)/, '0o'));
}

/** Reads scalars as Helm and kubectl do: `yes` is a boolean, `0644` is octal, and a date is text. */
const KUBERNETES = PLAIN.extend({
  implicit: [
    new Type('tag:yaml.org,2002:bool', {
      kind: 'scalar',
      resolve: (text: string) => TRUE.test(text) || FALSE.test(text),
      construct: (text: string) => TRUE.test(text),
    }),
    new Type('tag:yaml.org,2002:int', {
      kind: 'scalar',
      resolve: (text: string) => INTEGER.test(text),
      construct: integer,
    }),
  ],
  explicit: [binary],
});

export const tooManyValues = (name: string): BadInput =>
  new BadInput(`${name}: holds more than ${LIMITS.yamlNodes} values once its aliases are expanded`);
export const tooDeep = (name: string): BadInput =>
  new BadInput(`${name}: is nested more than ${LIMITS.yamlDepth} levels deep`);

/** Aliases share their nodes, so a tiny file can stand for more data than any later walk would survive. */
function assertBounded(documents: unknown[], name: string): void {
  let nodes = 0;
  const walk = (value: unknown, depth: number): void => {
    if (++nodes > LIMITS.yamlNodes) throw tooManyValues(name);
    if (depth > LIMITS.yamlDepth) throw tooDeep(name);
    if (typeof value === 'string') nodes += value.length >> 6;
    if (typeof value === 'object' && value !== null) for (const child of Object.values(value)) walk(child, depth + 1);
  };
  walk(documents, 0);
}

/** The line at which the parser gave up, and the one before it, where an unclosed quote or bracket often is. */
function excerpt(text: string, line: number): string {
  const lines = text.split(/\r\n?|\n/, line + 1).map((content, index) => ({ content, number: index + 1 }));
  return lines
    .filter(({ content }) => content.trim())
    .slice(-2)
    .map(({ content, number }) => {
      // What was meant for `set` may be a secret.
      const shown = withoutCredentials(content).replace(/=.+/, '=***');
      return `\n${String(number).padStart(5)} | ${clip(shown, 120)}`;
    })
    .join('');
}

/** The documents of a YAML or JSON text, without the empty ones. Only with `quote` does an error show any of the text. */
export function parseYaml(text: string, name: string, schema: Schema = KUBERNETES, { quote = false } = {}): unknown[] {
  let documents: unknown[];
  try {
    // `json` lets the last of two equal keys win, as it does in Helm.
    documents = loadAll(text, null, { schema, json: schema === KUBERNETES, maxDepth: LIMITS.yamlDepth } as LoadOptions);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw new BadInput(`${name}: ${messageOf(error)}`);
    // The library's own message quotes the lines around the fault, which may hold a secret.
    const hint = error.reason.includes('null byte') ? '; save the file as UTF-8' : '';
    // So may its reason: a password that begins with * or ! is taken for an alias or a tag.
    const reason = quote ? error.reason : error.reason.replace(/(?<=alias |tag |tag handle )["!].*|(?<=: ).*/s, '***');
    const lines = quote && !hint ? excerpt(text, error.mark.line) : '';
    throw new BadInput(`${name}, line ${error.mark.line + 1}: ${reason}${hint}${lines}`);
  }
  assertBounded(documents, name);
  return documents.filter((document) => document !== null && document !== undefined);
}

/** Reads a file that the user named. */
export async function readInput(file: string): Promise<Buffer> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new BadInput(`${file}: ${found ? 'not a file' : 'no such file'}`);
  if (found.size > LIMITS.fileBytes) throw new BadInput(`${file}: is larger than ${LIMITS.fileBytes} bytes`);
  return readFile(file);
}

export async function readYaml(file: string, schema?: Schema): Promise<unknown[]> {
  return parseYaml((await readInput(file)).toString(), file, schema);
}
