// Changes several of the user's files, so that either all of them change or none does.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { unique } from '../model/data.ts';
import { CouldNotTell, messageOf } from '../model/errors.ts';

/** Null stands for no file. */
export interface FileChange {
  path: string;
  before: string | null;
  after: string | null;
}

/** `staged` and `backup` are beside the file, so that a rename reaches them, and under names that Helm ignores. */
interface Step extends FileChange {
  action: 'add' | 'replace' | 'remove';
  staged: string;
  backup: string;
}

/**
 * Waits for its input to end, and undoes the steps unless that said "keep". It is a process of its own, since the input
 * also ends when seatrial is killed. It tells how far each step got from the files alone.
 */
const WATCHDOG = `
PATH=$PATH:/bin:/usr/bin
read -r verdict
status=0
undo() {
  case $1 in
    add) if [ "$3" -ef "$2" ]; then rm -f "$2"; fi ;;
    replace) if [ -e "$4" ] && [ ! -e "$3" ]; then mv -f "$4" "$2"; fi ;;
    remove) if [ -e "$4" ] && [ ! -e "$2" ]; then mv "$4" "$2"; fi ;;
  esac
}
discard() { if [ -e "$1" ]; then rm -f "$1"; fi; }
while [ "$1" != -- ]; do
  if [ "$verdict" = keep ] || undo "$@"; then discard "$4" && discard "$3" || status=1; else status=1; fi
  if [ "$verdict $1" = 'keep remove' ]; then rmdir "\${2%/*}" 2>/dev/null; fi
  shift 4
done
shift
if [ "$verdict" != keep ]; then for folder; do rmdir "$folder" 2>/dev/null; done; fi
exit $status
`;

function stepOf(change: FileChange): Step {
  const hidden = join(dirname(change.path), `.seatrial-${randomUUID()}`);
  const action = change.before === null ? 'add' : change.after === null ? 'remove' : 'replace';
  return { ...change, action, staged: `${hidden}.new`, backup: `${hidden}.old` };
}

function missingFolders(path: string): string[] {
  const folder = dirname(path);
  return fs.existsSync(folder) ? [] : [folder, ...missingFolders(folder)];
}

function assertUnchanged({ path, before }: Step): void {
  const found = fs.lstatSync(path, { throwIfNoEntry: false });
  const isSame = before === null ? !found : found?.isFile() && fs.readFileSync(path).equals(Buffer.from(before));
  if (!isSame) throw new Error('it changed while the trials ran, so run fix again');
}

/** Does all that needs room on the disk, and changes no file of the user's. */
function stage({ path, action, after, staged, backup }: Step): void {
  if (after === null) return;
  fs.mkdirSync(dirname(path), { recursive: true });
  const old = action === 'replace' ? fs.statSync(path) : undefined;
  fs.writeFileSync(staged, after, { flag: 'wx', flush: true, mode: old?.mode });
  if (!old) return;
  try {
    fs.chownSync(staged, old.uid, old.gid);
  } catch {
    // Only root may give a file away, as it should in a container that has the user's folder mounted.
  }
  fs.chmodSync(staged, old.mode);
  fs.linkSync(path, backup);
}

function commit(step: Step): void {
  const { path, action, staged, backup } = step;
  assertUnchanged(step);
  if (action === 'add') fs.linkSync(staged, path);
  else if (action === 'replace') fs.renameSync(staged, path);
  else fs.renameSync(path, backup);
}

/** Why the steps could not all be taken, if so. It is synchronous, so that no signal's handler runs halfway. */
function take(steps: Step[]): string | undefined {
  for (const phase of [assertUnchanged, stage, commit]) {
    for (const step of steps) {
      try {
        phase(step);
      } catch (error) {
        // Node ends its message with the call and its path, which is one of the hidden files.
        return `could not ${step.action} ${step.path}: ${messageOf(error).replace(/, \w+ '.*/s, '')}`;
      }
    }
  }
  return undefined;
}

export async function writeAllOrNone(changes: FileChange[]): Promise<void> {
  // Text that moves is in its new file before it leaves the old one, in case a power cut stops the watchdog too.
  const order = ['add', 'replace', 'remove'];
  const steps = changes.map(stepOf).sort((a, b) => order.indexOf(a.action) - order.indexOf(b.action));
  const folders = unique(steps.flatMap(({ path }) => missingFolders(path))).sort((a, b) => b.length - a.length);
  const args = steps.flatMap(({ action, path, staged, backup }) => [action, path, staged, backup]);
  const watchdog = execa('/bin/sh', ['-c', WATCHDOG, 'sh', ...args, '--', ...folders], {
    detached: true,
    reject: false,
  });
  if (watchdog.pid === undefined) throw new CouldNotTell('could not start /bin/sh. No file was changed.');

  const failure = take(steps);
  watchdog.stdin.end(failure ? '' : 'keep\n');
  const { failed, stderr, signal } = await watchdog;
  if (!failed && !failure) return;
  if (!failed) throw new CouldNotTell(`${failure}. No file was changed.`);
  const left = steps.filter(({ backup }) => fs.existsSync(backup));
  throw new CouldNotTell(
    [
      failure ? `${failure}. Undoing the other edits failed too:` : 'every file was edited, but tidying up failed:',
      `${stderr || signal}.`,
      ...left.map(({ path, backup }) => `The old ${path} is in ${backup}.`),
    ].join(' '),
  );
}
