import { BadInput, CouldNotTell, messageOf } from '../model/errors.ts';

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
