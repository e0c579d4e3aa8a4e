/** Something the user gave is wrong. Exit status 2. */
export class BadInput extends Error {}

/** seatrial could not find out. Never a pass, and never the chart's fault. Exit status 3. */
export class CouldNotTell extends Error {}

/** The trial cannot be answered on this kind of cluster, but may be on the other. */
export class WrongCluster extends CouldNotTell {
  constructor(
    readonly problem: 'needs-pods' | 'pods-not-run',
    message: string,
    readonly image?: string,
  ) {
    super(message);
  }
}

/** An operation ran and did not succeed: a result to judge. */
export class OperationFailed extends Error {}

/** For `catch`, where an operation's failure only means that it has nothing to tell. */
export function unlessFailed(error: unknown): undefined {
  if (error instanceof OperationFailed) return undefined;
  throw error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
