import { contention } from './contention.ts';
import { drifts } from './drift.ts';
import { handover } from './handover.ts';
import { upgradeChain, upgradeSkip } from './history.ts';
import { install } from './install.ts';
import { reinstall } from './reinstall.ts';
import { reinstallRenamed } from './reinstall-renamed.ts';
import { repeat } from './repeat.ts';
import { rollback } from './rollback.ts';
import type { Scenario } from './scenario.ts';
import { secondRelease } from './second-release.ts';
import { switchMode } from './switch-mode.ts';
import { switchRollback } from './switch-rollback.ts';
import { uninstall } from './uninstall.ts';
import { upgrade } from './upgrade.ts';
import { upgradeFails } from './upgrade-fails.ts';
import { upgradeReuse } from './upgrade-reuse.ts';
import { upgradeSwitch } from './upgrade-switch.ts';

/** In the order that reports show them. */
export const SCENARIOS: Scenario[] = [
  install,
  upgrade,
  upgradeReuse,
  upgradeChain,
  upgradeSkip,
  repeat,
  rollback,
  upgradeFails,
  uninstall,
  reinstall,
  reinstallRenamed,
  switchMode,
  switchRollback,
  upgradeSwitch,
  secondRelease,
  ...drifts,
  handover,
  contention,
];

export const SCENARIO_NAMES = SCENARIOS.map(({ name }) => name);

/** The scenarios that a name in a filter or in the config file stands for. */
export function scenariosCalled(name: string): string[] {
  return SCENARIO_NAMES.filter(
    (entry) => name === 'all' || entry === name || (name === 'drift' && entry.startsWith('drift-')),
  );
}
