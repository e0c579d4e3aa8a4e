import type { Ended } from '../library/run.ts';
import { forLog } from '../model/words.ts';
import { GLYPHS } from '../report/grid.ts';

/** How a run shows that it is getting on. */
export interface Progress {
  /** Shows text that must stay in view. */
  say(text: string): void;
  trial(ended: Ended): void;
  /** Makes way for the report. */
  end(): void;
}

type Write = (text: string) => void;

function lineOf({ id, verdict, done, total }: Ended): string {
  return forLog(`${String(done).padStart(String(total).length)}/${total} ${GLYPHS[verdict]} ${id}`);
}

/** A line for each trial. GitHub folds those that are in a group. */
export function logProgress(write: Write, grouped: boolean): Progress {
  let open = false;
  const end = (): void => {
    if (open) write('::endgroup::\n');
    open = false;
  };
  return {
    end,
    say(text) {
      end();
      write(`${forLog(text)}\n`);
    },
    trial(ended) {
      if (grouped && !open) write('::group::Trials\n');
      open = grouped;
      write(`${lineOf(ended)}\n`);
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
  let bar = '';
  let firstAt: number | undefined;
  const draw = (above: string): void => {
    stream.cursorTo(0);
    stream.clearLine(0);
    stream.write(above + bar.slice(0, (stream.columns || 80) - 1));
  };
  const say = (text: string): void => draw(`${forLog(text)}\n`);
  return {
    say,
    trial(ended) {
      firstAt ??= performance.now();
      bar = barOf(ended, (performance.now() - firstAt) / 1000);
      if (ended.headline) say(`${GLYPHS[ended.verdict]} ${ended.id}`);
      else draw('');
    },
    end() {
      firstAt = undefined;
      if (!bar) return;
      bar = '';
      draw('');
    },
  };
}
