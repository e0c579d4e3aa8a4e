// Helm, kubectl and the controllers report a failure only as text. It is read here, once, and is data from then on.
import { createHash } from 'node:crypto';
import { type Path, uniqueBy } from './data.ts';
import { withoutDumps } from './dumps.ts';
import { WEBHOOK_DOWN, withoutTemplateText } from './faults.ts';
import { CRD, type Ref } from './kube.ts';
import { clip } from './words.ts';

export type FailureKind =
  | 'ran-out'
  | 'webhook-down'
  | 'pods'
  | 'ownership'
  | 'conflict'
  | 'unknown-kind'
  | 'unknown-field'
  | 'stored-version'
  | 'immutable'
  | 'release-too-large'
  | 'object-too-large'
  | 'annotation-too-large'
  | 'hook-exists'
  | 'kept-object'
  | 'preflight'
  | 'never-ready'
  | 'other';

export interface Named {
  kind: string;
  name: string;
}

/** A field that server-side apply would not take from another field manager. */
export interface Conflict {
  /** The object's name, where the text gives it. */
  object?: string;
  manager: string;
  field: string;
}

/** A field that a step would change, and that the API server lets nobody change. A value is absent where the field is. */
export interface FixedField {
  ref: Ref;
  path: Path;
  was?: unknown;
  now?: unknown;
}

/** The hook by which seatrial makes an upgrade fail once all is applied, as it does when a pod never gets ready. */
export const NEVER_READY = 'seatrial-never-ready';

export interface Failure {
  kind: FailureKind;
  /** Without the objects that the text quotes. */
  message: string;
  /** The digest of the text as it came, where `message` is not that. */
  digest?: string;
  /** What went wrong, without who noticed or in what order, so that it reads alike from every manager. */
  gist: string;
  /** The objects that it is about, each with what it says of that one. */
  objects: (Named & { complaint: string })[];
  /** The kind that the cluster does not serve. */
  unknownKind?: string;
  conflicts?: Conflict[];
  /** The API server found the content of an object invalid. */
  invalid?: true;
  /** Where a template stopped Helm, before it wrote anything. */
  template?: TemplateError;
  fixed?: FixedField[];
  /** The last lines of a container that crashed. */
  log?: string;
}

/** The first match decides. */
const PATTERNS: [FailureKind, RegExp][] = [
  ['never-ready', new RegExp(NEVER_READY)],
  ['pods', /job \S+ failed|pod \S+ failed|BackoffLimitExceeded|Job Failed|status: Failed/i],
  ['ran-out', /timed out waiting for the condition|context deadline exceeded|not ready\. status: InProgress/],
  ['webhook-down', WEBHOOK_DOWN],
  ['preflight', /validating upgrade for CRD|is not recognised as a chart/],
  ['ownership', /exists and cannot be imported into the current release/],
  ['stored-version', /status\.storedVersions\[/],
  ['conflict', /conflict occurred while applying|Apply failed with \d+ conflict/i],
  ['release-too-large', /Too long: (may not be more than|must have at most) 1048576|Request entity too large/i],
  ['object-too-large', /request is too large|message larger than max/],
  ['annotation-too-large', /metadata\.annotations: Too long/],
  // After the sizes: a CRD that was too large to apply leaves its kind unknown too.
  ['unknown-kind', /no matches for kind|ensure CRDs are installed first|Make sure the .* CRD is installed/],
  ['unknown-field', /failed to create typed patch object.*field not declared in schema/s],
  ['immutable', /field is immutable|updates to statefulset spec for fields other than|cannot change roleRef/],
  ['hook-exists', /hook.*already exists/is],
  ['kept-object', /no \w+ with the name .* found|original object \w+ with the name/],
];

/** Helm's and kubectl's words, so that the same failure is read alike where seatrial's own call meets it. */
export function noMatchesFor({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  return `no matches for kind "${kind}" in version "${apiVersion}"`;
}

/** The kinds that an error names in those words. */
export function kindsNotMatched(text: string): { apiVersion: string; kind: string }[] {
  const matches = [...text.matchAll(/no matches for kind "(\w+)" in version "([^"]*)"/g)];
  return matches.map(([, kind = '', apiVersion = '']) => ({ apiVersion, kind }));
}

export function kindOfFailure(message: string): FailureKind {
  const text = withoutTemplateText(message);
  return PATTERNS.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other';
}

/** What tells one failure from another. Users store a digest of it as a `cause`, so it must never change. */
export function fingerprintOf(message: string): string {
  const complaints = message.split(/\n| && /).filter((line) => line.includes(': '));
  const ends = complaints.map(
    (line) => /is invalid: \[?(.*)/.exec(line)?.[1] ?? line.slice(line.lastIndexOf(': ') + 2),
  );
  // A chart's own message may begin with a line break, which leaves nothing after the colon.
  return ends.sort().find((end) => end.trim()) ?? message;
}

/** Accepting one failure must not accept the next, and a new version number must not make it another. */
export function digestOfFailure({ message, digest }: Pick<Failure, 'message' | 'digest'>): string {
  return digest ?? createHash('sha256').update(fingerprintOf(message).replace(/\d+/g, '')).digest('hex').slice(0, 8);
}

/** Helm begins in the same words where it could not fetch a schema's `$ref`, which is no fault of the values. */
export const SCHEMA_REFUSAL = /values don't meet the specifications of the schema(?![\s\S]*failing loading ")/;

export interface TemplateError {
  /** As `templates/a.yaml:3`, from the chart's folder. */
  place: string;
  what: string;
  /** A template called `fail` or `required`. */
  onPurpose: boolean;
}

/** Helm 3 gives the way through the helpers on one line, and Helm 4 on several. The last place is where it went wrong. */
export function templateErrorIn(message: string): TemplateError | undefined {
  const text = message.replace(/\s+/g, ' ').trim();
  const placeOf = (file = '', line?: string): string => file.replace(/^[^/]*\//, '') + (line ? `:${line}` : '');
  const plain = /(execution|parse) error (?:at|in) \(([^:)]+)(?::(\d+))?[:\d]*\): (.*)/.exec(text);
  if (plain) return { place: placeOf(plain[2], plain[3]), what: plain[4] ?? '', onPurpose: plain[1] === 'execution' };
  const yaml = /YAML parse error on (\S+): (?:error [^:]*: )*(?:yaml: )?(.*)/.exec(text);
  if (yaml) return { place: placeOf(yaml[1]), what: `what it renders is not valid YAML: ${yaml[2]}`, onPurpose: false };
  const last = [...text.matchAll(/(\S+?):(\d+):\d+:? executing "[^"]*" at <(.*?)>: /g)].at(-1);
  if (!last) return undefined;
  const what = `${text.slice(last.index + last[0].length)}, in ${last[3]}`;
  return { place: placeOf(last[1], last[2]), what, onPurpose: false };
}

function gistOf(message: string): string {
  const template = templateErrorIn(message);
  if (template) return `${template.what} (${template.place})`;
  const refused = SCHEMA_REFUSAL.test(message) && message.match(/(?<=^\s*- ).*/gm);
  if (refused) return `values.schema.json refuses the values: ${refused.join('; ')}`;
  const field = /\S+: field not declared in schema/.exec(message);
  if (field) return field[0];
  const gist = fingerprintOf(message);
  // The API server lists several complaints in brackets.
  return message.includes(`is invalid: [${gist}`) ? gist.replace(/\]$/, '') : gist;
}

function isNamedIn(message: string, { kind, name }: Named): boolean {
  const named = message.includes(`"${name}"`) || message.includes(`/${name} `);
  // A CRD's name is nothing else's.
  return named && (kind === CRD.kind || message.includes(kind));
}

/** What an error says of one object, without the words that only lead up to its name. */
function complaintAbout(name: string, message: string): string {
  const [line = ''] = message.slice(message.lastIndexOf(name) + name.length).split(/\n| && /);
  return clip(line.replace(/^"?( in namespace "")?( \S+, Kind=\w+)?:? ?(is invalid: )?/, '') || message, 400);
}

/** One field follows its manager on the same line, and several come as a list. */
function conflictsIn(text: string): Conflict[] {
  return text.split(/(?=conflict occurred while applying object )/).flatMap((part) => {
    const object = /^conflict occurred while applying object [^/\s]*\/(\S+)/.exec(part)?.[1];
    const found = part.replaceAll(' && ', '\n').matchAll(/conflicts? with "([^"]+)"[^\n]*?:( \..*|(?:\n- \..*)+)/g);
    return [...found].flatMap(([, manager = '', fields = '']) =>
      fields
        .trim()
        .split('\n')
        .map((line) => ({ object, manager, field: line.replace(/^(- )?\./, '').trim() })),
    );
  });
}

/** `suspects` are the objects that the step dealt with. */
export function readFailure(text: string, suspects: Named[]): Failure {
  const shown = withoutDumps(text);
  const named = uniqueBy(suspects, ({ kind, name }) => `${kind}/${name}`).filter((entry) => isNamedIn(shown, entry));
  const message = clip(shown, 4000);
  return {
    kind: kindOfFailure(text),
    message,
    ...(shown !== text && { digest: digestOfFailure({ message: clip(text, 4000) }) }),
    gist: gistOf(message),
    objects: named.map(({ kind, name }) => ({ kind, name, complaint: complaintAbout(name, shown) })),
    unknownKind: /no matches for kind "(\w+)"/.exec(text)?.[1],
    conflicts: conflictsIn(text),
    invalid: text.includes(' is invalid: ') || undefined,
    template: templateErrorIn(message),
  };
}
