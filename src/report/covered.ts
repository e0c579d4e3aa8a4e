import { unique } from '../model/data.ts';
import { count, listOf } from '../model/words.ts';
import { type AnyReport, type CheckReport, isCheck, type Report, type ReportTrial } from './schema.ts';

type Parts = (string | false)[];

function ofChart({ coverage, policies, paths, wholePlan }: Report, answered: ReportTrial[]): Parts {
  if (answered.length === 0) return ['nothing on a cluster'];
  const { crds = [], volumes = [], secrets = [] } = coverage ?? {};
  const titleOf = (name: string): string => policies.find(({ manager }) => manager === name)?.title ?? name;
  const managers = unique(answered.map(({ manager }) => titleOf(manager)));
  const scenarios = unique(answered.map(({ scenario }) => scenario));
  const [seeded, judged] = [crds.filter((crd) => crd.seeded).length, paths.filter((path) => path.judged).length];
  return [
    `${scenarios.length > 2 ? count(scenarios.length, 'scenario') : listOf(scenarios)} under ${listOf(managers, 5)}`,
    judged > 1 && `upgrades from ${judged} releases`,
    crds.length > 0 && `resources of ${seeded < crds.length ? `${seeded} of ` : ''}${count(crds.length, 'CRD')}`,
    volumes.length > 0 && count(volumes.length, 'volume'),
    secrets.length > 0 && count(secrets.length, 'Secret'),
    !wholePlan && 'only a part of the plan',
  ];
}

function ofCheck({ files, base, trials }: CheckReport): Parts {
  const unused = files.filter(({ outcome }) => outcome === 'unused').length;
  const tried = unique(trials.flatMap(({ release, reason }) => (reason ? [] : release))).length;
  return [
    `${files.length > 0 ? count(files.length, 'file') : 'what'} changed since ${base}${unused > 0 ? `, of which ${unused} ${unused === 1 ? 'is' : 'are'} not deployed` : ''}`,
    tried > 0 ? `${count(tried, 'change')} tried on a cluster` : 'nothing on a cluster',
  ];
}

/** How far a result reaches, in one sentence. Only the trials that had an answer count. */
export function coveredBy(report: AnyReport): string {
  const answered = report.trials.filter(({ reason }) => !reason);
  const parts = [
    ...(isCheck(report) ? ofCheck(report) : ofChart(report, answered)),
    answered.length > 0 && answered.every(({ cluster }) => cluster === 'local') && 'no pod ran',
  ];
  return `Covered: ${parts.filter(Boolean).join('; ')}.`;
}
