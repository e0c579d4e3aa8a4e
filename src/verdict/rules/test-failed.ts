// The maintainer's own checks: `after-upgrade`, and the chart's tests.
import { defineRule } from '../cause.ts';
import { fileOfObject } from '../judged-step.ts';

export const testFailed = defineRule(
  {
    'test-failed/after-upgrade': {
      severity: 'error',
      explanation: 'The upgrade succeeds, and then your after-upgrade command fails.',
      maintainer: 'Read its output, and mend the chart or the command.',
      user: null,
    },
    'test-failed/broken-by-upgrade': {
      severity: 'error',
      explanation: 'A test of the chart passes before the upgrade, and fails after it.',
      maintainer:
        'Read its log. If it also fails on a fresh install, mend the chart or the test. Otherwise the upgrade has lost something.',
      user: null,
    },
    'test-failed/never-passed': {
      severity: 'warning',
      explanation: 'A test of the chart fails, and the previous release has no such test to compare it with.',
      maintainer: 'Mend the chart or the test, or give the test what it needs with values or prerequisites.',
      user: null,
    },
    'test-failed/says-nothing': {
      severity: 'note',
      explanation:
        'A test of the chart could not start, or did not pass before the upgrade either, so it says nothing about this release.',
      maintainer: 'Give the test what it needs with images, values or prerequisites.',
      user: null,
    },
  },
  ({ record: { checks = [] }, variant }) =>
    checks
      .filter(({ result }) => result !== 'passed')
      .map(({ test, result, was, output }) => {
        if (test === undefined) return { is: 'test-failed/after-upgrade', detail: output || 'it printed nothing' };
        const kind = fileOfObject(variant, { kind: 'Job', name: test }) ? 'Job' : 'Pod';
        const cause =
          result === 'not-run' || (was && was !== 'passed')
            ? 'says-nothing'
            : was
              ? 'broken-by-upgrade'
              : 'never-passed';
        return {
          is: `test-failed/${cause}`,
          object: `${kind}/${test}`,
          file: fileOfObject(variant, { kind, name: test }),
          detail: `${test}: ${output}`,
        };
      }),
);
