// Which comment is this step's. Nothing here comes from the report, so a run that gives none still finds its comment.
import * as core from '@actions/core';
import { canonical, leaves } from '../model/data.ts';
import { withoutCredentials } from '../model/words.ts';
import { digestOf } from '../tools/digest.ts';

/** A reusable workflow cannot see its caller's matrix, whose legs then differ only in what they pass on. */
const LEG_INPUTS = [
  'helm-version',
  'from-helm-version',
  'kubernetes-version',
  'node-image',
  'cluster',
  'controller',
  'shard',
];

/** A chart's source without its version or commit, which a push may change. */
function withoutVersion(source: string): string {
  if (source.startsWith('git:')) return source.replace(/^git:[^:]*/, 'git');
  return withoutCredentials(source).replace(/-v?\d+\.\d+[^/]*\.tgz$|[@:][^/]*$|\/+$/, '');
}

/** The matrix comes as JSON, and is null in a job that has none. */
function parsed(key: string): unknown {
  try {
    return JSON.parse(key || 'null');
  } catch {
    return key;
  }
}

export function markerFor(key: string): string {
  const { GITHUB_WORKFLOW_REF = '', GITHUB_JOB, GITHUB_ACTION } = process.env;
  const step = [GITHUB_WORKFLOW_REF.replace(/@.*/, ''), GITHUB_JOB, GITHUB_ACTION];
  const inputs = [
    withoutVersion(core.getInput('chart') || core.getInput('path')),
    ...LEG_INPUTS.map((name) => core.getInput(name)),
  ];
  return `<!-- seatrial ${digestOf([step, inputs, parsed(key)]).slice(0, 16)} -->`;
}

/** The job as GitHub lists it: `trials (4, 1.34)`. */
export function jobName(key: string): string {
  const values = leaves([parsed(key) ?? []].flat()).flatMap(([, value]) =>
    typeof value === 'string' ? value : canonical(value),
  );
  return `${process.env.GITHUB_JOB ?? ''}${values.length > 0 ? ` (${values.join(', ')})` : ''}`;
}
