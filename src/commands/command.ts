import type { Given } from '../config/options.ts';
import { BadInput } from '../model/errors.ts';
import type { Report, WholeReport } from '../report/schema.ts';
import type { Screen } from '../report/terminal.ts';
import type { Host } from '../tools/workspace.ts';
import type { Finding } from '../verdict/finding.ts';
import type { MatrixLeg } from './matrix.ts';
import type { Progress } from './progress.ts';

export interface Context extends Host {
  screen: Screen;
  progress: Progress;
  /** Gives the command's result. A run calls it before it cleans up, since a cancelled job has only seconds. */
  present(result: Result): Promise<void>;
}

/** Where a command's reports go, and whether it prints all that they hold. */
export interface Output {
  reportDir: string;
  verbose: boolean;
}

export interface Result {
  exitStatus: number;
  /** For standard output. */
  text: string;
  json?: boolean;
  report?: WholeReport;
  /** For a command whose result is not a report: the job's summary, and the verdict on the files as they are. */
  summary?: string;
  verdict?: Report['verdict'];
  reportDir?: string;
  findings?: Finding[];
  /** The folder that a finding's files are in, where it is on disk. */
  folderOf?: (finding: Finding) => string | undefined;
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
