// Release notes, worded for the chart's users.
import { canonical, groupBy, unique, uniqueBy } from '../model/data.ts';
import { listOf } from '../model/words.ts';
import { upgradeChain } from '../scenarios/history.ts';
import { policyIn } from './glossary.ts';
import type { Report } from './schema.ts';
import {
  type Act,
  actsIn,
  OLD_CRDS,
  policyOf,
  SWITCHING,
  settingsOf,
  type Trouble,
  troublesIn,
  UPGRADING,
  UPGRADING_AND_SWITCHING,
} from './troubles.ts';

export interface Advice {
  text: string;
  /** Empty where the sentence says it all. */
  commands: string[];
}

/** Why something goes wrong, to what, and each way through with those who need it. */
interface Cause {
  reason: string;
  items: string[];
  advice: Advice[];
}

interface Topic {
  title: string;
  causes: Cause[];
}

interface Route {
  from: string;
  text: string;
  rank: number;
}

/** Everything in it is listed worst first. */
export interface Notice {
  paths: string[];
  topics: Topic[];
  /** How to read the commands, and what the notes rest on. */
  closing: string;
}

export const NOTICE_TITLE = 'What to tell your users';

const HINT = 'In the commands, set RELEASE, CHART and NAMESPACE to your own, and pass your usual values to Helm.';
const KEEP = 'helm.sh/resource-policy: keep';
const THIS_RELEASE = 'this release';
const MOST_ITEMS = 12;

/** By cause, where a finding's own explanation is in a maintainer's terms. */
const REASONS: Record<string, string> = {
  'in-crds-dir': "The CRDs are in the chart's crds/ folder, which Helm applies only on the first install.",
  'in-hook': 'The CRDs are shipped as hooks, which do not leave the new ones on the cluster here.',
  'not-kept': `The CRDs are part of the release and lack ${KEEP}, so they are deleted once it no longer has them.`,
  'moved-to-crds-dir':
    'The CRDs moved from templates/ to crds/, so Helm takes them for removed. The upgrade still reports success.',
  'keep-too-late': `The CRDs on your cluster do not have ${KEEP} yet, so they are deleted if the same upgrade turns them off.`,
  'keep-stripped': `The copies in crds/ lack ${KEEP}. Applying them strips that annotation, and the CRDs are then deleted.`,
  'switch-finds-unowned': 'The CRDs are already on the cluster, and the release does not own them.',
  'stored-version':
    'The CRDs drop an API version that is still in their status.storedVersions, which Kubernetes refuses.',
  'service-removed':
    'The CRDs outlive the Service that converts between their versions, so only the stored version can be read.',
  immutable: 'A field changes that Kubernetes does not let change.',
  pods: 'A pod or a hook fails afterwards.',
  'annotation-too-large':
    'Client-side apply copies each object into an annotation, and these exceed its 256 KiB limit.',
  'after-upgrade': 'The upgrade reports success, and our own check fails afterwards.',
  'stricter-schema': 'The schemas are stricter, so resources that were valid may now be refused.',
  'no-longer-read': 'The chart no longer reads these values, and Helm does not warn you if you still set them.',
};

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function either(items: string[]): string {
  const all = unique(items);
  const last = all.pop() ?? '';
  return all.length > 0 ? `${all.join(', ')}${all.some((item) => / and /.test(item)) ? ',' : ''} or ${last}` : last;
}

/** Leaves out each set of values that only adds to another: "a=1" covers "a=1 and b=2". */
function broadest(sets: string[]): string[] {
  const wordsOf = (text: string): string[] => text.split(/,? /);
  const covers = (one: string, other: string): boolean =>
    one.length < other.length && wordsOf(one).every((word) => wordsOf(other).includes(word));
  return sets.filter((set) => !sets.some((one) => covers(one, set)));
}

function reasonOf({ hit: { rule, severity, cause, explanation, crd } }: Trouble): string {
  if (rule === 'crd-missing' && severity === 'error')
    return 'This step does not install a CRD that the chart needs, and a pod crashes without it.';
  // Many explanations about a CRD are written to follow its name.
  const followsName = crd && /^(in|past|now|not|no longer|[a-z]+ed)\b/.test(explanation);
  return REASONS[cause] ?? (followsName ? `Each affected CRD is ${explanation}` : capital(explanation));
}

function itemOf({ hit: { rule, crd, object, path, detail }, act }: Trouble): string {
  // The place in the old chart's files is of no use to users.
  const part = act ? (object || rule !== 'operation-failed') && path : detail?.replace(/ \(\S+:\d+\)/, '');
  return [object?.replace('/', ' ') ?? crd, part].filter(Boolean).join(': ');
}

/** Each manager by name, and by its settings too where only some of its policies are meant. */
function managersOf(report: Report, acts: Act[], all: Act[]): string[] {
  return [...groupBy(acts, ({ step }) => step.manager)].map(([manager, own]) => {
    const policies = unique(own.map(({ step }) => step.policy)).map((name) => policyIn(report, manager, name));
    const tried = unique(all.filter(({ step }) => step.manager === manager).map(policyOf));
    const settings = policies.map(({ values }) => values || 'default settings').join('; or ');
    return `${policies[0]?.title}${policies.length < tried.length ? ` (${settings})` : ''}`;
  });
}

const isChain = ({ trial }: Act): boolean => trial.scenario === upgradeChain.name;

/** The values, history and versions that it takes, where others who did the same were spared. */
function conditionOf(report: Report, acts: Act[], all: Act[]): string {
  const peers = all.filter((act) => acts.some((own) => policyOf(own) === policyOf(act) && own.from === act.from));
  const legsOf = (some: Act[]): string[] => unique(some.flatMap(({ trial }) => trial.leg ?? []));
  const values = acts.map(({ mode }) => settingsOf(report, mode));
  const spared = peers
    .filter(({ step }) => step.status === 'done')
    .map(({ mode }) => listOf(settingsOf(report, mode).filter((setting) => !values.flat().includes(setting))))
    .filter(Boolean);
  const byValues = values.some((own) => own.length === 0)
    ? spared.length > 0 && `unless you use ${either(broadest(spared))}`
    : `if you use ${either(broadest(values.map((own) => listOf(own))))}`;
  const parts = [
    !acts.some(({ change }) => change) && byValues,
    acts.every(isChain) && 'if you first installed an older release',
    legsOf(acts).length < legsOf(peers).length && `on ${either(legsOf(acts)).replaceAll('_', ' with ')}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join('; ')})` : '';
}

/** Who meets a trouble, as in "upgrading from 1.0.0 or 1.1.0 with Helm or Flux". */
function whoOf(report: Report, acts: Act[], all: Act[]): string {
  const isCovered = (act: Act): boolean =>
    isChain(act) &&
    acts.some((other) => !isChain(other) && other.from === act.from && policyOf(other) === policyOf(act));
  const named = acts.filter((act) => !isCovered(act));
  const clauses = [...groupBy(named, (act) => canonical([act.doing, isChain(act)])).values()].map((own) => {
    const [{ doing }] = own;
    const same = all.filter((act) => act.doing === doing);
    const [releases, changes] = [own.flatMap(({ from }) => from ?? []), own.flatMap(({ change }) => change ?? [])];
    const what =
      changes.length > 0 ? `${either(broadest(changes))}${doing === SWITCHING ? '' : ' as you upgrade'}` : doing;
    const from = releases.length > 0 ? ` from ${either(releases)}` : '';
    return { what: `${what}${from}${conditionOf(report, own, same)}`, managers: either(managersOf(report, own, same)) };
  });
  return [...groupBy(clauses, ({ managers }) => managers)]
    .map(([managers, alike]) => `${either(alike.map(({ what }) => what))} with ${managers}`)
    .join(', or when ');
}

const isCommand = (line: string): boolean => !line.startsWith('#');

/** `text` follows "When upgrading with Helm,", or is a sentence of its own where there is no way through. */
function wayOf({ hit, act, cure }: Trouble): Advice & { through: boolean } {
  const others = act?.trial.path?.ways.slice(1) ?? [];
  const round = others.find(({ safe }) => safe);
  if (round) return { through: true, text: `upgrade to ${round.via.join(', then to ')} first.`, commands: [] };
  const lines = cure?.forUsers ?? [];
  if (lines.some(isCommand)) return { through: true, text: 'run the following.', commands: lines };
  const remarks = lines.map((line) => line.slice(2)).join(' ');
  const said = remarks.replace(/^./, (first) => first.toLowerCase());
  if (cure) return { through: true, text: said || `this worked: ${cure.remedy}.`, commands: [] };
  const tried = [
    ...(hit.tried ?? []).flatMap(({ remedy, worked }) => (worked ? [] : remedy)),
    ...(others.length > 0 ? [`going by way of ${either(others.map(({ via }) => via.join(' and ')))}`] : []),
  ];
  const failed = `We found no way round it. What did not help: ${tried.join('; ')}.`;
  return { through: false, text: tried.length > 0 ? failed : 'We have not tested a way round it.', commands: [] };
}

/**
 * A controller's users share the advice that has all their commands, and differs only in who deploys the chart. `said` has
 * the title under which each list of commands was first given.
 */
function adviceOn(report: Report, troubles: Trouble[], all: Act[], title: string, said: Map<string, string>): Advice[] {
  // What holds for every upgrade must not seem to be limited to those that a trial took.
  const isGeneral = troubles.some(({ act }) => !act);
  const ways = troubles.flatMap((trouble) => {
    const { act, cure } = trouble;
    const way = wayOf(trouble);
    if (isGeneral && !way.through) return [];
    return act ? { ...way, act, remedy: cure?.remedy, runs: way.commands.filter(isCommand) } : [];
  });
  const fullest = uniqueBy(ways, ({ remedy, commands }) => canonical([remedy, commands])).sort(
    (a, b) => b.runs.length - a.runs.length,
  );
  const shared = ways.map((way) => {
    const isController = way.runs.length > 0 && way.act.step.manager !== 'helm';
    const lead = fullest.find(
      ({ act, remedy, runs, commands }) =>
        isController &&
        remedy === way.remedy &&
        act.change === way.act.change &&
        way.runs.every((line) => runs.includes(line)) &&
        way.commands.filter((line) => !commands.includes(line)).length <= 1,
    );
    return { act: way.act, lead: lead ?? way };
  });
  const groups = [...groupBy(shared, ({ lead }) => canonical([lead.text, lead.commands])).values()];
  return groups.map((alike) => {
    const [{ lead }] = alike;
    const acts = alike.map(({ act }) => act);
    const others = acts.filter(({ step }) => lead.runs.length > 0 && step.manager !== lead.act.step.manager);
    const names = either(managersOf(report, others, []));
    const instead = lead.act.step.manager === 'helm' ? ', in place of the Helm command that does so' : '';
    const aside = names ? ` With ${names}, deploy the chart your usual way${instead}.` : '';
    const who = whoOf(report, acts, all);
    const first = said.get(canonical(lead.commands));
    const place = first === title ? 'above' : `under "${first}"`;
    if (first) return { text: `When ${who}, the commands ${place} take care of this too.${aside}`, commands: [] };
    if (lead.commands.length > 0) said.set(canonical(lead.commands), title);
    const text = lead.through ? `When ${who}, ${lead.text}${aside}` : `This happens when ${who}. ${lead.text}`;
    return { text, commands: lead.commands };
  });
}

function titleOf(report: Report, troubles: [Trouble, ...Trouble[]], all: Act[]): string {
  const acts = troubles.flatMap(({ act }) => act ?? []);
  const doings = unique(troubles.map(({ act }) => act?.doing ?? THIS_RELEASE));
  const isCovered = (doing: string): boolean =>
    (doings.includes(THIS_RELEASE) && doing.startsWith(UPGRADING)) ||
    (doings.includes(UPGRADING) && doing.startsWith(`${UPGRADING} `)) ||
    (doings.includes(SWITCHING) && doing === UPGRADING_AND_SWITCHING);
  const shown = doings.filter((doing) => !isCovered(doing));
  const [manager, another] = managersOf(report, acts, []);
  const isAlone = manager && !another && acts[0]?.step.manager !== 'helm' && managersOf(report, all, []).length > 1;
  return capital(`${either(shown)}${isAlone ? ` with ${manager}` : ''} ${troubles[0].harm}`);
}

function explained(troubles: [Trouble, ...Trouble[]]): Omit<Cause, 'advice'> {
  const reason = reasonOf(troubles[0]).replace(/\.?$/, '.');
  const bySkips = (some: Trouble[]): boolean => some.every(({ hit }) => hit.skips);
  const items = [...groupBy(troubles.filter(itemOf), itemOf)]
    .map(([item, own]) =>
      bySkips(own) && !bySkips(troubles)
        ? `${item} (only from ${either(own.flatMap(({ hit }) => hit.from ?? []))})`
        : item,
    )
    .sort();
  if (items.length > 0 && !items.some((item) => item.includes(': ')))
    return { reason: `${reason} This affects ${listOf(items, MOST_ITEMS)}.`, items: [] };
  const rest = items.length - MOST_ITEMS;
  return { reason, items: rest > 1 ? [...items.slice(0, MOST_ITEMS), `and ${rest} more`] : items };
}

function topicsOf(report: Report): (Topic & { troubles: Trouble[] })[] {
  const acts = actsIn(report);
  const byCause = groupBy(troublesIn(report, acts), (trouble) => canonical([trouble.harm, reasonOf(trouble)]));
  const said = new Map<string, string>();
  return [...groupBy([...byCause.values()], (troubles) => titleOf(report, troubles, acts))].map(([title, alike]) => ({
    title,
    causes: alike.map((troubles) => ({
      ...explained(troubles),
      advice: adviceOn(report, troubles, acts, title, said),
    })),
    troubles: alike.flat(),
  }));
}

/** What an upgrade from a release takes, and how bad that is: the lower, the worse. */
function routeOf({ from, direct, via, judged }: Report['paths'][number], topics: ReturnType<typeof topicsOf>): Route {
  const isMet = ({ act }: Trouble): boolean => !act || act.from === from;
  const met = topics.filter(({ troubles }) => troubles.some(isMet));
  const plain = met.flatMap(({ troubles }) => troubles.filter((own) => isMet(own) && own.act?.doing === UPGRADING));
  const titles = listOf(
    met.map(({ title }) => `"${title}"`),
    10,
  );
  const see = titles && ` See ${titles}.`;
  const route = (rank: number, text: string): Route => ({ from, rank, text });
  const stuck = plain.filter((trouble) => !wayOf(trouble).through);
  const isGrave = ({ harm }: Trouble): boolean => harm !== OLD_CRDS;
  if (via.length > 0) return route(2, `upgrade to ${via.join(', then to ')} first.`);
  if (stuck.some(isGrave) || (judged && !direct && !plain.some(isGrave)))
    return route(0, `a plain upgrade is not safe for everyone, and no safe way is known.${see}`);
  const known = titles && ` Whatever else it takes, check whether ${titles} applies to you.`;
  if (!judged) return route(4, `the upgrade could not be tested${plain.length > 0 ? ' in full' : ''}.${known}`);
  if (plain.some(isGrave)) return route(1, `a plain upgrade is not safe for everyone.${see}`);
  if (plain.length > 0) return route(3, `a plain upgrade is not enough for everyone.${see}`);
  return titles ? route(5, `first check whether ${titles} applies to you.`) : route(6, 'you can upgrade directly.');
}

/** In the order of `paths`. The table of upgrade paths is made of these too, so it cannot disagree with the notes. */
export function routesOf(report: Report, topics = topicsOf(report)): Route[] {
  return report.paths.map((path) => routeOf(path, topics));
}

export function commandsIn(topics: Topic[]): string[] {
  return topics.flatMap(({ causes }) => causes.flatMap(({ advice }) => advice.flatMap(({ commands }) => commands)));
}

export function upgradeNotesOf(report: Report): Notice {
  const topics = topicsOf(report);
  const routes = routesOf(report, topics).sort((a, b) => a.rank - b.rank);
  const untried = report.untriedReleases.map(({ version }) => ({ from: version, text: 'not tested.' }));
  const paths = [...groupBy([...routes, ...untried], ({ text }) => text)].map(
    ([text, alike]) => `From ${either(alike.map(({ from }) => from))}: ${text}`,
  );
  const upgrades = actsIn(report).filter(({ doing, step }) => doing === UPGRADING && step.status !== 'unknown');
  const closing = [
    commandsIn(topics).some((line) => line.includes('"$')) && HINT,
    upgrades.length > 0
      ? `${report.paths.some(({ judged }) => judged) ? 'Upgrades' : 'Some upgrades'} were tested with ${listOf(managersOf(report, upgrades, []), 10)}.`
      : 'No upgrade was tested.',
    (report.problems.length > 0 || (report.shard?.count ?? 1) > 1) &&
      'Only some of the tests ran, so there may be more.',
  ];
  return {
    paths,
    topics: topics.map(({ troubles: _troubles, ...topic }) => topic),
    closing: closing.filter(Boolean).join(' '),
  };
}

/** Nothing where users can simply upgrade. */
export function noticeOf(report: Report): Notice | undefined {
  const notice = upgradeNotesOf(report);
  return notice.topics.length > 0 || report.paths.some(({ direct, judged }) => judged && !direct) ? notice : undefined;
}
