// Tells which values no output may show. One is taken for a secret unless its key or its form says what else it is.
import { ADDRESSES, decoded, PARAMETERS, readAddress } from './address.ts';
import { leaves, type Path, valueAt } from './data.ts';

import type { KubeObject } from './kube.ts';

export const MASK = '***';
/** Masking anything shorter would garble more than it hides. */
export const SHORTEST = 5;

export interface Secret {
  text: string;
  /** Only the lack of a reason to show it makes it one, and it is written as a name is. */
  mayBeName?: boolean;
}

/** `apiKey`, `API_KEY` and `api-key` are all `api key`. */
const wordsOf = (key: string): string =>
  key
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')
    .trim()
    .toLowerCase();

const SECRET_KEY =
  /passw|passphrase|secret|token|credential|(api|access|private|license|encryption|master) ?key|\b(pass|pwd?|pin|sig|signature|auth|authorization|bearer|salt)$/;
const NAME_KEY =
  /(name|override|namespace|class|claim|ref|host|domain|path|dir|file|kind|type|group|policy|mode|secrets)(e?s)?$|^existing/;
const IMAGE_KEY = /\b(image|images|repository|registry|tag|digest|version)$/;

/** A key that only says where a secret is holds a name, which a report may need. */
export const namesSecret = (key: string): boolean =>
  SECRET_KEY.test(wordsOf(key)) && !/^existing|(name|ref|pull secrets)$/.test(wordsOf(key));

const WORD = /^(?:[a-z]{1,14}|(?:[A-Z][a-z]{1,12}){1,4}(?:IP)?|[A-Z]{1,8})$/;
/** A port, a quantity, a duration, a version or an IP address. */
const NUMBER =
  /^(?:-?\d{1,5}(?:[a-zA-Z]i?|%)?|(?:\d+[hms])+|v?\d+(?:\.\d+){1,3}(?:\/\d+)?|v\d+(?:(?:alpha|beta)\d+)?)$/;
const NAME = /^[a-z\d/.][a-z\d._/:-]*$/;

export function isImage(key: string, text: string): boolean {
  return IMAGE_KEY.test(wordsOf(key)) && !namesSecret(key) && /^\w[\w.+/:-]*(@sha256:\w+)?$/.test(text);
}

function isPlain(key: string, text: string): boolean {
  const isName = NAME_KEY.test(wordsOf(key)) && (NAME.test(text) || /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/.test(text));
  return text === '' || isName || isImage(key, text) || WORD.test(text) || NUMBER.test(text);
}

/** Plain words on one line, with punctuation only around them, of which none speaks of a credential. */
function isProse(text: string): boolean {
  const words = text.split(/ +/).map((word) => word.replace(/^["'([{]+|(?:['’][a-z]{1,2})?["')\]}.,;:!?]*$/g, ''));
  return (
    words.filter((word) => WORD.test(word)).length > 1 &&
    words.every((word) => (WORD.test(word) || /^\d{0,3}$/.test(word)) && !namesSecret(word))
  );
}

/** The passwords and tokens in the addresses that a text holds. A user with no password is a token. */
export function secretsInAddresses(text: string): Secret[] {
  return (text.match(ADDRESSES) ?? []).flatMap((address) => {
    const { username, password, rest } = readAddress(address);
    const parameters = [...rest.matchAll(PARAMETERS)].filter(([, name]) => name !== 'ref');
    return [
      ...(password ? [{ text: password }] : []),
      ...secretsInValue('user', username).filter(({ mayBeName }) => !(password && mayBeName)),
      ...parameters.flatMap(([, name = '', value = '']) => secretsInValue(name, decoded(value))),
    ];
  });
}

/** What a chart may take out of a longer text, such as a configuration file, and quote by itself. */
function partsOf(text: string): Secret[] {
  const assigned = [...text.matchAll(/([\w.-]+)"?\s*[:=] *(?:"([^"\n]+)"|'([^'\n]+)'|([^\s,;}]+))/g)]
    .filter(([, key = '']) => namesSecret(key))
    .map(([, , ...value]) => ({ text: value.join('') }));
  const tokens = text
    .replace(ADDRESSES, ' ')
    .split(/[\s,;:="'{}[\]]+/)
    .filter((word) => word.length > 6 && /\d/.test(word) && /[a-z]{2}/i.test(word) && !NUMBER.test(word))
    .map((word) => ({ text: word, mayBeName: NAME.test(word) }));
  // A finding quotes one line of an error, from its last colon on.
  const ends = text
    .split('\n')
    .map((line) => line.replace(/.*: /, '').trim())
    .filter((end) => end.length > 5 && !end.endsWith(':') && !isPlain('', end.replace(/^["'-]\s*|["',]+$/g, '')))
    .map((end) => ({ text: end, mayBeName: NAME.test(end) }));
  return [...secretsInAddresses(text), ...assigned, ...tokens, ...ends].filter((part) => part.text !== text);
}

/** With `sure`, it comes from a Secret. A chart may quote one without the quotes or the newline that it is stored with. */
export function secretsInValue(key: string, value: string, sure = false): Secret[] {
  const text = value.trim().replace(/^(["'])(.*)\1$/s, '$2');
  if (sure || namesSecret(key)) return [{ text }, ...partsOf(text)];
  if (isPlain(key, text) || isProse(text)) return [];
  const isAddress = text.match(ADDRESSES)?.[0] === text && /^\S+$/.test(text);
  // The path of a webhook's address is its password.
  if (isAddress && !/\/(?=[\w-]*[A-Z])(?=[\w-]*\d)[\w-]{16}/.test(readAddress(text).rest))
    return secretsInAddresses(text);
  return [{ text, mayBeName: NAME.test(text) }, ...partsOf(text)];
}

/** What a value is called. That of `{name: TOKEN, value: x}`, or of `token: {value: x}`, is not `value`. */
function labelOf(values: unknown, path: Path): string {
  const [key = '', outer = ''] = path.filter((part) => typeof part === 'string').reverse();
  if (key !== 'value') return key;
  const name = valueAt(values, [...path.slice(0, -1), 'name']);
  return typeof name === 'string' ? name : outer;
}

export function secretsInValues(values: unknown, sure = false): Secret[] {
  return leaves(values).flatMap(([path, value]) =>
    typeof value === 'string' || typeof value === 'number'
      ? secretsInValue(labelOf(values, path), String(value), sure)
      : [],
  );
}

/** Of Helm's `a=1,b={2,3}`. What follows a comma that was not escaped may be the rest of a password. */
export function secretsInSet(assignments: string): Secret[] {
  let key = '';
  return assignments.split(/(?<!\\),/).flatMap((part) => {
    const [, name, value = part] = /^([^=]*)=(.*)$/s.exec(part) ?? [];
    key = name?.replace(/\[\d+\]|\.value$/g, '').replace(/.*(?<!\\)\./, '') ?? key;
    return secretsInValue(key, value.replace(/^\{|\}$|\\(.)/gs, '$1'));
  });
}

/** Of a shell command: its words, and the variables that it reads. A command that holds a secret is one as a whole. */
export function secretsInCommand(command: string, env: Record<string, string | undefined>): Secret[] {
  const words = (command.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()<>'"\\])+/gs) ?? []).map((word) =>
    word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, (_all, ...parts: string[]) => parts.slice(0, 3).join('')),
  );
  const written = words.flatMap((word, index) => {
    const flag = /^-.*/.exec(words[index - 1] ?? '')?.[0];
    const [, key = flag ?? '', value = word] = /^([\w-]+)=(.*)$/s.exec(word) ?? [];
    const isSyntax = /^\$\{?\w+\}?$|^--?[a-z-]*$|^-[A-Z]$/.test(value);
    const isFileOrTarget = !namesSecret(key) && /^[a-z._/*-]+$|^\.{0,2}\/[\w./*-]+$/.test(value);
    return isSyntax || isFileOrTarget ? [] : secretsInValue(key, value);
  });
  const read = [...command.matchAll(/\$\{?(\w+)/g)].filter(([, name]) => name !== 'PWD' && name !== 'HOME');
  return [
    ...(written.length > 0 ? [{ text: command }, ...written] : []),
    ...read.flatMap(([, name = '']) => secretsInValue(name, env[name] ?? '')),
  ];
}

/** A command may start a script, which can print any variable. */
export function secretsInEnvironment(env: Record<string, string | undefined>): Secret[] {
  return Object.entries(env).flatMap(([name, value = '']) =>
    name !== 'PWD' && namesSecret(name) ? secretsInValue(name, value) : secretsInAddresses(value),
  );
}

/** A user's name that is a plain word, such as admin, is part of too many keys to hide. */
export function secretsOfObject({ kind, data, stringData }: KubeObject): Secret[] {
  if (kind !== 'Secret') return [];
  const entries = [
    ...leaves(data).map(([path, text]) => [path, Buffer.from(String(text), 'base64').toString(), text] as const),
    ...leaves(stringData),
  ];
  const hidden = entries.filter(
    ([path, text]) => !(/user(name)?$/i.test(path.join()) && /^[a-z]+$/.test(String(text))),
  );
  return secretsInValues(
    hidden.map(([, ...spellings]) => spellings),
    true,
  );
}
