import { expect, test } from 'vitest';
import { signOfAbsentCrds } from '../src/chart/absent-crds.ts';
import { analyzeTemplates } from '../src/chart/modes/template-analysis.ts';
import { fitsGlob } from '../src/chart/templates/glob.ts';
import { chart, crd } from './support/charts.ts';
import { folder } from './support/cli.ts';

// Each answer is that of gobwas/glob 0.2.3, called as Helm calls it.
test.each([
  ['files/*.yaml', 'files/a.yaml', true],
  ['files/*.yaml', 'files/a/b.yaml', false],
  ['files/*.yaml', 'files/a.yaml.bak', false],
  ['files/*', 'files/.a', true],
  ['files/**.yaml', 'files/a/b.yaml', true],
  ['files/crd**', 'files/crds/a.yaml', true],
  ['files/**/crds/*', 'files/crds/a.yaml', false],
  ['files?a', 'files-a', true],
  ['files?a', 'files/a', false],
  ['v[0-9].yaml', 'v1.yaml', true],
  ['v[!0-9].yaml', 'v1.yaml', false],
  ['[ab].yaml', 'b.yaml', true],
  ['[!_]*', '_a', false],
  ['[^a]', 'b', false],
  ['*.{yaml,yml}', 'a.yml', true],
  ['{a,{b,c}}.yaml', 'c.yaml', true],
  ['{a,{b,c}}.yaml', 'd.yaml', false],
  ['{a,b', 'b', true],
  ['a,b}', 'a,b}', true],
  ['a,b', 'a', false],
  ['a\\*', 'a*', true],
  ['a\\*', 'ab', false],
  ['!a', 'b', false],
  ['a(1)+.yaml', 'a(1)+.yaml', true],
  ['[a', 'anything', true],
  ['[z-a]', 'anything', true],
  ['[a-z0-9].yaml', 'any/thing', true],
])('.Files.Glob "%s" takes %s: %s', (glob, file, taken) => {
  expect(fitsGlob(file, glob)).toBe(taken);
});

const reading = (glob: string, file: string): string =>
  folder(
    chart('.', { 'templates/a.yaml': `{{ range .Files.Glob "${glob}" }}{{ toString . }}{{ end }}`, [file]: crd() }),
  );

test('a file that a glob reaches in a deeper folder is not said to be absent', async () => {
  expect(await signOfAbsentCrds(reading('files/crd**', 'files/crds/a.yaml'))).toBeUndefined();
  expect(await signOfAbsentCrds(reading('files/crd*', 'files/crds/a.yaml'))).toContain('files/crd*');
});

test('the search for modes sees a CRD that is read through a class of characters', async () => {
  expect((await analyzeTemplates(reading('files/[a-z]*.yaml', 'files/w.yaml'), {})).crds).toHaveLength(1);
});
