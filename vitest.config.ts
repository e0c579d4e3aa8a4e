import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

// Loading the source takes longer than many of the tests do, so each worker loads it once.
const SHARED = { isolate: false, setupFiles: ['test/support/setup.ts'] };

function project(name: string, include: string[], minutes: number, more = {}): object {
  const testTimeout = minutes * MINUTE;
  return {
    test: {
      name,
      include,
      tags: [{ name: 'slow' }],
      testTimeout,
      hookTimeout: testTimeout,
      maxConcurrency: 2,
      sequence: { groupOrder: 1 },
      globalSetup: 'test/support/programs.ts',
      ...more,
    },
  };
}

export default defineConfig({
  test: {
    reporters: ['verbose', ...(process.env.SEATRIAL_TEST_NO_SKIPS ? ['./test/support/no-skips.ts'] : [])],
    // Tests spend much of their time waiting for servers. The default would run one file at a time on two cores.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/unit/*.test.ts'],
          testTimeout: 3 * MINUTE,
          ...SHARED,
          setupFiles: [...SHARED.setupFiles, 'test/support/unit-setup.ts'],
          pool: 'threads',
          maxWorkers: 2,
        },
      },
      project('programs', ['test/*.test.ts'], 3, SHARED),
      project('local', ['e2e/*.test.ts'], 10),
      project('kind', ['e2e/kind/*.test.ts'], 15),
      project('slow', ['e2e/slow/*.test.ts'], 60),
    ],
  },
});
