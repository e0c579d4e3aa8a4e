// Gathers a release's values, with a stand-in for each that cannot be known.
import { isRecord, nest, type Path, type Values } from '../model/data.ts';
import type { DeclaredValues, Manifest, ValuesOrigin } from '../model/declared.ts';
import { BadInput } from '../model/errors.ts';
import type { KubeObject } from '../model/kube.ts';
import { standInFor } from '../model/stand-in.ts';
import { parseYaml } from '../tools/yaml.ts';
import type { Repository } from './repository.ts';

const isEncrypted = (value: unknown): value is string => typeof value === 'string' && value.startsWith('ENC[');

/** With a stand-in for each text that SOPS has encrypted. A switch or a number is left out, and so keeps its default. */
export function withStandIns(value: unknown, note?: (path: Path, encrypted: string) => void, path: Path = []): unknown {
  const below = (inner: unknown, key: string | number): unknown => withStandIns(inner, note, [...path, key]);
  if (Array.isArray(value)) return value.map(below);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, below(inner, key)]));
  if (!isEncrypted(value)) return value;
  note?.(path, value);
  return value.endsWith('type:str]') ? standInFor(String(path.findLast((key) => typeof key === 'string'))) : undefined;
}

/** A ConfigMap's or a Secret's entries. One that SOPS has encrypted is null. */
export function entriesOf({ kind, data, stringData }: KubeObject): Map<string, string | null> {
  const read = (map: unknown, encoding: BufferEncoding): [string, string | null][] =>
    Object.entries(isRecord(map) ? map : {}).map(([key, value]) => [
      key,
      isEncrypted(value) ? null : Buffer.from(String(value), encoding).toString(),
    ]);
  return new Map([...read(data, kind === 'Secret' ? 'base64' : 'utf8'), ...read(stringData, 'utf8')]);
}

/** One key of a ConfigMap or a Secret. */
export interface Reference {
  kind: string;
  namespace?: string;
  name: string;
  key: string;
  optional?: boolean;
}

type Written = Omit<ValuesOrigin, 'values'>;

const writtenIn = ({ file, object }: Manifest): Written => ({ file, kind: object.kind, name: object.metadata.name });

/** The keys in a name of Helm's `--set`, up to the first list. */
export function pathOfKey(key: string): string[] {
  return key
    .replace(/\[.*/, '')
    .split(/(?<!\\)\./)
    .map((name) => name.replaceAll('\\', ''));
}

export class ValuesBuilder {
  readonly values: DeclaredValues = { layers: [], sets: [] };
  readonly standIns: string[] = [];
  lacksValues = false;
  readonly files: string[] = [];
  readonly origins: ValuesOrigin[] = [];
  /** What stands in the repository for the values that cannot be known. */
  readonly unread: unknown[] = [];

  constructor(
    private readonly repository: Repository,
    private readonly owner: Manifest,
  ) {}

  add({ sops, ...values }: Values, secret = false, written = writtenIn(this.owner)): void {
    const plain = withStandIns(isRecord(sops) && sops.mac ? values : { ...values, sops }, (path, encrypted) => {
      this.standIns.push(`${path.join('.')} (encrypted)`);
      this.unread.push(encrypted);
    });
    this.values.layers.push({ values: JSON.parse(JSON.stringify(plain)) as Values });
    this.origins.push({ ...written, values });
    this.repository.noteSecrets(values, secret);
  }

  /** The defaults of a chart in the repository are the user's own values too. */
  noteSecretsOf(chart: string): void {
    const file = this.repository.files.find(chart, 'values.yaml');
    if (!file) return;
    const values = this.repository.files.mapIn(file);
    this.repository.noteSecrets(values, false);
    this.origins.unshift({ file, values, isDefaults: true });
  }

  addText(text: string, name: string, secret = false, written?: Written): void {
    for (const document of parseYaml(text, name)) {
      if (!isRecord(document)) throw new BadInput(`${name}: values must be a map of keys to values`);
      this.add(document, secret, written);
    }
  }

  addFile(path: string): void {
    this.files.push(path);
    this.addText(this.repository.files.text(path), path, false, { file: path });
  }

  set(flag: '--set' | '--set-string' | '--set-literal', key: string, value: string): void {
    this.repository.noteSecrets(nest(key.split('.'), value), false);
    this.origins.push({ ...writtenIn(this.owner), values: nest(pathOfKey(key), value) });
    this.values.sets.push(`${flag}=${key}=${value}`);
  }

  /** `isFile`: it is a whole file of values, which no stand-in can take the place of. */
  cannotKnow(what: string, isFile = true): void {
    this.lacksValues ||= isFile;
    this.standIns.push(what);
    this.unread.push(what);
  }

  /** Null where it cannot be known, and undefined where it is known not to be there. */
  read({ kind, namespace, name, key, optional }: Reference): string | null | undefined {
    const found = this.repository.find({ kind, namespace, name }, this.owner);
    const isFile = /^values|\.ya?ml$/.test(key);
    if (!found) {
      this.cannotKnow(`${key} of ${kind} ${name} (not in the repository)`, isFile);
      // An operator may make it from what is: a SealedSecret, or an ExternalSecret.
      this.unread.push(this.repository.find({ kind: 'SealedSecret', namespace, name }, this.owner)?.object.spec);
      return optional ? undefined : null;
    }
    this.files.push(found.file);
    this.standIns.push(...found.standIns);
    const text = entriesOf(found.object).get(key);
    if (text === undefined && !optional) throw new BadInput(`${found.file}: ${kind} ${name} has no key ${key}`);
    if (text && kind === 'Secret') this.repository.noteSecrets({ text }, true);
    if (text !== null) return text;
    this.cannotKnow(`${key} of ${kind} ${name.replace(/-[a-z\d]{10}$/, '')} (encrypted)`, isFile);
    this.unread.push(found.object.data, found.object.stringData);
    return null;
  }

  addFrom(reference: Reference): void {
    const text = this.read(reference);
    const { kind, namespace, name } = reference;
    const found = this.repository.find({ kind, namespace, name }, this.owner);
    if (text && found) this.addText(text, `${kind} ${name}`, kind === 'Secret', writtenIn(found));
  }

  /** One value, in Helm's `--set` syntax unless it is `literal`. */
  setFrom(reference: Reference, target: string, literal = false): void {
    const found = this.read(reference);
    const text = found === null ? standInFor(target) : found;
    if (text === undefined) return;
    const quoted = /^(["']).*\1$/s.test(text);
    if (literal) this.set('--set-literal', target, text);
    else this.set(quoted ? '--set-string' : '--set', target, quoted ? text.slice(1, -1) : text);
  }
}
