import { createReadStream } from 'node:fs';
import { extract, Parser, type ReadEntry } from 'tar';
import { BadInput, messageOf } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';

/** Reads an archive through once, writing nothing, and stops at the first entry that a chart has no use for. */
function vet(file: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const source = createReadStream(file);
    const refuse = (error: unknown): void => {
      source.destroy();
      reject(error instanceof Error ? error : new Error(String(error)));
    };
    let bytes = 0;
    let files = 0;
    const parser = new Parser({ strict: true });
    parser.on('entry', (entry: ReadEntry) => {
      bytes += entry.size;
      if (!['File', 'OldFile', 'Directory'].includes(entry.type)) refuse(`${entry.path} is a link or a special file`);
      else if (/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(entry.path)) refuse(`${entry.path} leads outside the archive`);
      else if (bytes > LIMITS.chartBytes) refuse(`it unpacks to more than ${LIMITS.chartBytes} bytes`);
      else if (++files > LIMITS.chartFiles) refuse(`it holds more than ${LIMITS.chartFiles} files`);
      else entry.resume();
    });
    parser.on('error', refuse).on('end', resolve);
    source.on('error', refuse).pipe(parser);
  });
}

/** Unpacks a chart archive, without its top folder. `rename` is given each path in turn. */
export async function unpackChart(
  file: string,
  into: string,
  name: string,
  rename = (path: string): string => path,
): Promise<void> {
  try {
    await vet(file);
  } catch (error) {
    throw new BadInput(`${name}: not a usable chart archive: ${messageOf(error)}`);
  }
  await extract({
    file,
    cwd: into,
    strip: 1,
    strict: true,
    preserveOwner: false,
    noMtime: true,
    onReadEntry(entry) {
      entry.path = rename(entry.path);
    },
  });
}
