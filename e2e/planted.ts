import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { folder } from '../test/support/cli.ts';
import { build, recipes } from './grammar.ts';
import { run } from './shared-planes.ts';

/** A finding exactly where a loss was planted, in this many pairs of charts. */
export function testPlanted(numRuns, seed) {
  const samples = fc.sample(recipes, { numRuns, seed, unbiased: true });
  test.concurrent.each(samples.map((recipe) => [JSON.stringify(recipe), recipe]))('%s', async (_title, recipe) => {
    const { files, rules: planted } = build(recipe);
    const dir = folder(files);
    const flags = ['--manager=helm', '--scenario=upgrade'];
    const { report, rules, all } = await run([join(dir, 'to'), `--from=${join(dir, 'from')}`, ...flags]);
    expect([...new Set(rules('error', 'warning'))], all).toEqual(planted);
    expect(report.trials.filter(({ reason }) => reason)).toEqual([]);
  });
}
