import { basename, dirname, relative } from 'node:path';
import { unique } from '../model/data.ts';
import { listOf } from '../model/words.ts';
import type { Git } from '../tools/git.ts';
import type { Draft } from './draft.ts';
import type { Proposal } from './fix.ts';

const HEADER = /\b(?:code generated|auto-?generated|generated (?:by|from)|do not edit)\b.*/i;
const BY_CONTROLLER_GEN = 'controller-gen.kubebuilder.io/version';
const BUILD_FILE = /(^|\/)(Makefile|Taskfile|justfile)[^/]*$|\.(mk|sh)$|^(hack|scripts)\//i;
/** A header is above the object. Further down, such words are in a description. */
const HEADER_LINES = 30;

/** The lines of the repository's build files that name these files, or else their folder. */
async function stepsFor(git: Git | undefined, paths: string[]): Promise<string[]> {
  if (!git) return [];
  const names = paths.map((path) => relative(git.root, path));
  const builds = (await git.list(['ls-files', '-z'])).filter((file) => BUILD_FILE.test(file));
  for (const sought of builds.length > 0
    ? [names, names.map((name) => basename(name)), unique(names.map(dirname))]
    : []) {
    const patterns = sought.flatMap((name) => ['-e', name]);
    const found = await git.ask(['grep', '-n', '-I', '-F', '--max-count=1', ...patterns, '--', ...builds]);
    if (found) return found.split('\n').map((line) => line.split(':', 2).join(':'));
  }
  return [];
}

/** What to change besides, where a generator would undo the edit. */
export async function generatedAdvice(
  git: Git | undefined,
  before: Draft,
  { draft, marker }: Proposal,
): Promise<string | null> {
  const generated = draft.changedSince(before).flatMap((path) => {
    const text = before.read(path) ?? '';
    const top = text.split('\n', HEADER_LINES).filter((line) => /^\s*(#|\{\{-? *\/\*)/.test(line));
    const header = HEADER.exec(top.join('\n'))?.[0].replace(/\s*\*\/.*/, '');
    const byControllerGen = text.includes(BY_CONTROLLER_GEN);
    return (header ?? byControllerGen) && !path.endsWith('/values.yaml') ? [{ path, header, byControllerGen }] : [];
  });
  if (generated.length === 0) return null;
  const header = generated.find((file) => file.header)?.header;
  const steps = await stepsFor(
    git,
    generated.map(({ path }) => path),
  );
  const hasMarker = marker && generated.some(({ byControllerGen }) => byControllerGen);
  const isAll = generated.length === draft.changedSince(before).length;
  const which = !isAll ? 'Some of these files are' : generated.length === 1 ? 'This file is' : 'These files are';
  return [
    `${which} generated (${header ? `"${header}"` : 'by controller-gen'}), so the next generation would undo the edit.`,
    hasMarker ? `In the Go types: ${marker}.` : 'Make the same change in what it is generated from.',
    ...(steps.length > 0 ? [`The step that writes there seems to be at ${listOf(steps)}.`] : []),
  ].join(' ');
}
