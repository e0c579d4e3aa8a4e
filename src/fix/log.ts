import { type Logger, WORKSPACE_PREFIX } from '../tools/workspace.ts';

const WORK_FOLDERS = new RegExp(`[^\\s("']*/${WORKSPACE_PREFIX}\\w+/(\\S*/)?`, 'g');

/** Leaves only the name of a file in a work folder, which is gone by the time that anyone reads of it. */
export function withoutWorkFolders(text: string): string {
  return text.replace(WORK_FOLDERS, '');
}

/** `fix` loads and runs a chart many times, and each time has the same things to say. */
export function sayingOnce(log: Logger): Logger {
  const said = new Set<string>();
  const once = (level: keyof Logger, line: string): void => {
    const text = withoutWorkFolders(line);
    if (!said.has(text)) log[level](text);
    said.add(text);
  };
  return { info: (line) => once('info', line), warn: (line) => once('warn', line) };
}
