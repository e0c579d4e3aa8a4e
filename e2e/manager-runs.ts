import { folder } from '../test/support/cli.ts';
import { stage } from './cases.ts';
import { run } from './shared-planes.ts';

export const incident = (name, ...args) => run([...stage(name, folder()), ...args]);
export const flags = (name, ...values) => values.map((value) => `--${name}=${value}`);

/** One fact of each trial's outcome, by its policy. */
export function byPolicy(report, scenario, pick) {
  const trials = report.trials.filter((trial) => trial.scenario === scenario);
  return Object.fromEntries(trials.map(({ manager, policy, outcome }) => [`${manager}:${policy}`, pick(outcome)]));
}
export const only = (states) => Object.values(states).join();
