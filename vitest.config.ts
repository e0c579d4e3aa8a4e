import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

function project(name: string, include: string[], minutes: number): object {
  const testTimeout = minutes * MINUTE;
  return {
    test: {
      name,
      include,
      testTimeout,
      hookTimeout: testTimeout,
      maxConcurrency: 2,
      globalSetup: 'test/support/programs.ts',
    },
  };
}

export default defineConfig({
  test: {
    reporters: ['verbose'],
    projects: [
      project('unit', ['test/**/*.test.ts'], 3),
      project('local', ['e2e/*.test.ts'], 10),
      project('kind', ['e2e/kind/*.test.ts'], 15),
      project('slow', ['e2e/slow/*.test.ts'], 60),
    ],
  },
});
