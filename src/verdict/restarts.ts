// Why a container restarted, as far as its log tells.
import { CURRENT } from '../model/chart.ts';
import { isNamedIn } from '../model/kube.ts';
import type { Restart } from '../model/record.ts';
import { withLog } from '../model/words.ts';
import type { JudgedStep } from './judged-step.ts';

/** A busy test cluster answers too late for a leader to keep its lease, and the leader then ends itself. */
const LOST_LEASE = /leader ?election lost|failed to renew lease/i;
/** controller-runtime also reports a lost lease when it is already stopping for another reason. */
const ALREADY_STOPPING = 'after stop sequence was engaged';

function isOfCurrent(judged: JudgedStep, { earlier }: Restart): boolean {
  return (earlier ? judged.earlier : judged.variant)?.age === CURRENT;
}

export function isCrash(judged: JudgedStep, restart: Restart): boolean {
  const lostLease = restart.log.split('\n').some((line) => LOST_LEASE.test(line) && !line.includes(ALREADY_STOPPING));
  return isOfCurrent(judged, restart) && restart.exitCode !== 0 && !lostLease;
}

/** The CRDs that a step did not install, and that a container named as it crashed. */
export function crdsMissedBy(judged: JudgedStep, restart: Restart): string[] {
  if (restart.earlier || !isCrash(judged, restart)) return [];
  return [...judged.expected].flatMap(([crd, { object }]) =>
    judged.outcome.crds[crd] === 'missing' && isNamedIn(restart.log, object) ? crd : [],
  );
}

export function describeRestart(judged: JudgedStep, restart: Restart): string {
  const { workload, container, exitCode, reason, log } = restart;
  const whose = isOfCurrent(judged, restart) ? '' : ' of the previous release';
  const who = `the container ${container} of ${workload.replace('/', ' ')}${whose}`;
  return withLog(`${who} ended with status ${exitCode} (${reason})`, log);
}
