import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

function project(name: string, include: string[], minutes: number): object {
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
          setupFiles: 'test/support/unit-setup.ts',
          // Loading the source takes longer than these tests do, so each worker loads it once.
          isolate: false,
          pool: 'threads',
          maxWorkers: 2,
        },
      },
      project('programs', ['test/*.test.ts'], 3),
      project('local', ['e2e/*.test.ts'], 10),
      project('kind', ['e2e/kind/*.test.ts'], 15),
      project('slow', ['e2e/slow/*.test.ts'], 60),
    ],
  },
});
