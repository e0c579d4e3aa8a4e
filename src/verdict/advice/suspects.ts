import { unique } from '../../model/data.ts';
import { annotation, HOOK } from '../../model/kube.ts';
import { podSpecOf } from '../../model/rbac.ts';
import { listOf } from '../../model/words.ts';
import type { JudgedStep } from '../judged-step.ts';

/** Where the manager did not delete something, the chart's own pods are left: its hooks, or else its operator. */
export function whoDeletes({ variant: { objects }, pods }: JudgedStep, what: string): string {
  const running = objects.filter(({ object }) => podSpecOf(object) && !annotation(object, HOOK).startsWith('test'));
  const hooks = running.filter(({ placement }) => placement === 'hook');
  const files = unique((hooks.length > 0 ? hooks : running).map(({ file }) => file));
  if (files.length === 0 || !pods)
    return `No pod of the chart ran, so look for owner references on ${what}, or a controller among the prerequisites.`;
  return `Stop the ${hooks.length > 0 ? 'hooks' : 'pods'} of ${listOf(files, 6)} from deleting ${what}, or put that behind a value that is off by default.`;
}
