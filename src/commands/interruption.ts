import { CouldNotTell } from '../model/errors.ts';

/** A signal that is aborted when the process is told to stop, so that it can report and clean up first. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(name, () => controller.abort(new CouldNotTell(`the run was interrupted by ${name}`)));
  // Node would exit with 1, which says that the chart failed, and would leave the clusters running.
  process.on('uncaughtException', (error) =>
    controller.abort(new CouldNotTell(`seatrial itself failed: ${error.stack}`)),
  );
  // Output that cannot be written must not stop the cleaning up. A reader that has gone, such as `head`, lost nothing.
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    process.stderr.write(`error: could not write the result: ${error.message}\n`);
    process.once('exit', () => (process.exitCode ||= 3));
  });
  return controller.signal;
}
