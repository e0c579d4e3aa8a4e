import type { Given } from '../config/options.ts';
import { BadInput, CouldNotTell, messageOf } from '../model/errors.ts';
import type { AnyReport, Report } from '../report/schema.ts';
import type { Screen } from '../report/terminal.ts';
import type { Host } from '../tools/workspace.ts';
import type { Finding } from '../verdict/finding.ts';
import type { Progress } from './progress.ts';

export interface Context extends Host {
  screen: Screen;
  progress: Progress;
  /** Gives the command's result. A run calls it before it cleans up, since a cancelled job has only seconds. */
  present(result: Result): Promise<void>;
}

export interface MatrixLeg {
  name: string;
  chart: string;
  shard: string;
}

export interface Result {
  exitStatus: number;
  /** For standard output. */
  text: string;
  json?: boolean;
  report?: AnyReport;
  /** For a command whose result is not a report: the job's summary, and the verdict on the files as they are. */
  summary?: string;
  verdict?: Report['verdict'];
  reportDir?: string;
  findings?: Finding[];
  /** The folder that the findings' files are in, where it is on disk. */
  chartFolder?: string;
  matrix?: { include: MatrixLeg[] };
}

export type Command = (operands: string[], given: Given, context: Context) => Promise<void>;

export function json(value: unknown): Pick<Result, 'text' | 'json'> {
  // An escape that JSON readers undo, so that no CI runner sees a command in it.
  return { text: JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023['), json: true };
}

export function onlyChart(operands: string[]): string {
  const [chart, ...more] = operands;
  if (!chart || more.length > 0) throw new BadInput(`chart: expected one chart, and found ${operands.length}`);
  return chart;
}

/** How a command that threw should end. Only a fault of seatrial's own keeps its stack. */
export function explainError(error: unknown, signal: AbortSignal): { exitStatus: number; message: string } {
  if (signal.aborted) return { exitStatus: 3, message: messageOf(signal.reason) };
  if (error instanceof BadInput) return { exitStatus: 2, message: error.message };
  const expected = error instanceof CouldNotTell || (error instanceof Error && 'syscall' in error);
  return {
    exitStatus: 3,
    message: expected || !(error instanceof Error) ? messageOf(error) : `seatrial itself failed: ${error.stack}`,
  };
}
