import type { Ended } from '../library/run.ts';
import { forLog } from '../model/words.ts';
import { GLYPHS } from '../report/grid.ts';

/** How a run shows that it is getting on. */
export interface Progress {
  /** Shows text that must stay in view. */
  say(text: string): void;
  /** The work begins. Where `verbose` is set, each trial gets a line. */
  start(verbose: boolean): void;
  trial(ended: Ended): void;
  /** Makes way for the report. */
  end(): void;
}

type Write = (text: string) => void;

function lineOf({ id, verdict, done, total }: Ended): string {
  return forLog(`${String(done).padStart(String(total).length)}/${total} ${GLYPHS[verdict]} ${id}`);
}

/** Some CI services end a job that has printed nothing for ten minutes. */
const LONGEST_SILENCE_MINUTES = 5;

/** Shows that the run is alive, less often as it goes on. GitHub folds the lines of single trials, which are in a group. */
export function logProgress(write: Write, grouped: boolean): Progress {
  let [open, everyTrial] = [false, false];
  let last: Ended | undefined;
  let timer: NodeJS.Timeout | undefined;
  const closeGroup = (): void => {
    if (open) write('::endgroup::\n');
    open = false;
  };
  const beat = (minutes: number, pause: number): void => {
    timer = setTimeout(() => {
      const done = last && last.done < last.total ? `: ${last.done} of ${last.total} done` : '';
      write(`Still running after ${minutes + pause} min${done}\n`);
      beat(minutes + pause, Math.min(2 * pause, LONGEST_SILENCE_MINUTES));
    }, pause * 60_000).unref();
  };
  return {
    say(text) {
      closeGroup();
      write(`${forLog(text)}\n`);
    },
    start(verbose) {
      everyTrial = verbose;
      beat(0, 1);
    },
    trial(ended) {
      last = ended;
      if (!everyTrial) return;
      if (grouped && !open) write('::group::Trials\n');
      open = grouped;
      write(`${lineOf(ended)}\n`);
    },
    end() {
      clearTimeout(timer);
      closeGroup();
    },
  };
}

const BAR_WIDTH = 24;
/** Before this share of the trials has ended, their pace says little. */
const TELLING_SHARE = 0.05;

export function barOf({ done, total }: Pick<Ended, 'done' | 'total'>, secondsSinceFirst: number): string {
  const filled = Math.floor((BAR_WIDTH * done) / total);
  const left = Math.ceil((secondsSinceFirst * (total - done)) / (done - 1));
  const time = left >= 90 ? `${Math.round(left / 60)} min` : `${left} s`;
  const known = done > 1 && done >= total * TELLING_SHARE;
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total}${known ? `, about ${time} left` : ''}`;
}

/** One line that is drawn again, below whatever is said. */
export function barProgress(stream: NodeJS.WriteStream): Progress {
  let [bar, everyTrial, firstAt] = ['', false, 0];
  const draw = (above: string): void => {
    stream.cursorTo(0);
    stream.clearLine(0);
    stream.write(above + bar.slice(0, (stream.columns || 80) - 1));
  };
  return {
    say: (text) => draw(`${forLog(text)}\n`),
    start(verbose) {
      everyTrial = verbose;
    },
    trial(ended) {
      if (ended.done === 1) firstAt = performance.now();
      bar = ended.done < ended.total ? barOf(ended, (performance.now() - firstAt) / 1000) : '';
      draw(everyTrial ? `${lineOf(ended)}\n` : '');
    },
    end() {
      if (!bar) return;
      bar = '';
      draw('');
    },
  };
}

/** Shows each trial's progress, and names the first of a chart or a check that fails, unless the report is about to. */
export function withFirstFailure(progress: Progress): (ended: Ended) => void {
  let told = false;
  return (ended) => {
    progress.trial(ended);
    if (ended.done === 1) told = false;
    if (told || ended.verdict !== 'fail' || ended.done === ended.total) return;
    told = true;
    progress.say(`${GLYPHS.fail} First failure: ${ended.id}`);
  };
}
