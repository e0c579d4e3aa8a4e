import { readdirSync, readFileSync } from 'node:fs';
import { vi } from 'vitest';

/** The processes of the runs whose work folders are below `tmp`. */
export function processesUnder(tmp) {
  return readdirSync('/proc').flatMap((pid) => {
    try {
      if (!readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`SEATRIAL_WORK_DIR=${tmp}`)) return [];
      return [{ pid: Number(pid), command: readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ') }];
    } catch {
      return [];
    }
  });
}

export function awaitProcess(tmp, pattern) {
  return vi.waitUntil(() => processesUnder(tmp).find(({ command }) => pattern.test(command)), {
    timeout: 240_000,
    interval: 10,
  });
}
