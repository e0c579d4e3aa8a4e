import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  CURRENT,
  Clusters,
  LIMITS,
  MANAGERS,
  MOST_LISTED,
  Manifests,
  PREVIOUS,
  Programs,
  SCENARIOS,
  SCENARIO_NAMES,
  SEVERITIES,
  Secrets,
  TEST_KUBECONFIG,
  WORDS,
  aboutScenario,
  adviceOf,
  allCrds,
  assertCheckable,
  broughtCrds,
  buildReport,
  causeOf,
  clip,
  contextOf,
  contextsFor,
  count,
  coverageFacts,
  covers,
  crdsIn,
  defines,
  describeMode,
  digestOf,
  digestsAsUpgrade,
  docsOf,
  factsOf,
  failsGate,
  firstLines,
  firstOf,
  headingOf,
  hitsIn,
  identify,
  ignoredMap,
  ignoredValue,
  install,
  isCharts,
  isCheck,
  isNone,
  isOpen,
  isRealController,
  judge,
  judgeTrial,
  keyOf,
  keyOf2,
  layoutOf,
  leftDefaults,
  lightFacts,
  linesOfRemedy,
  listOf,
  loadChartUnderTest,
  lostWord,
  mapLimited,
  needsNoSchema,
  operationsIn,
  operationsOf,
  orNothing,
  pairOf,
  pathOf,
  pathsOf,
  placeOf,
  placesOf,
  policiesOf,
  policyIn,
  printable,
  probesFor,
  provenanceOf,
  reasonsOf,
  record2 as record,
  refOf,
  releaseOf,
  renderedObjects,
  rerunOf,
  runsCommands,
  scenariosCalled,
  shardsOf,
  successorOf,
  topmostGone,
  upgrade,
  upgradeFails,
  valueSets,
  valuesIn,
  valuesOf,
  variantFor,
  variantOf,
  withClusterVersion,
  withKey
} from "./chunk-P2TBF2PR.js";
import {
  byText,
  canonical,
  groupBy,
  isWithin,
  memo,
  mergeValues,
  unique,
  uniqueBy,
  valueAt
} from "./chunk-R4GV2S5J.js";
import {
  Workspace
} from "./chunk-TZULSPFN.js";
import {
  BadInput,
  CouldNotTell,
  messageOf
} from "./chunk-NII7FATD.js";
import {
  __callDispose,
  __using
} from "./chunk-SXE7TIQD.js";

// src/report/files.ts
import { access, constants, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/report/grid.ts
var MARKS = ["fail", "inconclusive", "warn", "note", "pass", "skipped"];
var GLYPHS = {
  fail: "\u2717",
  inconclusive: "?",
  warn: "!",
  note: "i",
  pass: "\u2713",
  skipped: "-"
};
var MARK_WORDS = {
  fail: "fail",
  inconclusive: "inconclusive",
  warn: "warning",
  note: "pass, with a note",
  pass: "pass",
  skipped: "skipped"
};
function marksOf({ findings }) {
  const noted = new Set(findings.filter(({ rule }) => rule !== "stand-in-crd").flatMap((finding) => finding.trials));
  return (trial) => trial.verdict === "pass" && noted.has(keyOf(trial)) ? "note" : trial.verdict;
}
function gridOf(report) {
  const [{ trials }, markOf] = [report, marksOf(report)];
  const present = unique(trials.map(({ scenario }) => scenario));
  const scenarios = unique([...SCENARIO_NAMES.filter((name) => present.includes(name)), ...present]);
  const labelOf = ({ manager, policy, leg }) => `${manager}${policy === "default" ? "" : `:${policy}`}${leg ? ` @${leg}` : ""}`;
  const rows = [...groupBy(trials, (trial) => `${trial.mode}/${labelOf(trial)}`).values()].map((inRow) => {
    const byScenario = groupBy(inRow, ({ scenario }) => scenario);
    const cells = scenarios.map((scenario) => {
      const members = byScenario.get(scenario);
      return members && {
        trials: members,
        mark: MARKS.find((mark) => members.some((trial) => markOf(trial) === mark)) ?? "pass"
      };
    });
    const [{ mode, manager, policy }] = inRow;
    return { mode, manager, policy, label: labelOf(inRow[0]), cells };
  });
  return { scenarios, rows, markOf };
}
var CRD_WORDS = {
  created: "created",
  unchanged: "unchanged",
  updated: "updated",
  stale: "left unlike the chart's",
  missing: "never created",
  recreated: "deleted and made anew",
  terminating: "stuck terminating",
  deleted: "deleted"
};
var SAMPLE_WORDS = {
  deleted: "deleted",
  unreadable: "unreadable",
  "fields-lost": "with fields lost",
  unwritable: "no longer valid",
  intact: "intact",
  unseeded: "impossible to create"
};
function describeOutcome(outcome) {
  if (!outcome) return "no outcome";
  const crds = [...groupBy(Object.values(outcome.crds), (state) => CRD_WORDS[state])];
  const samples = unique(Object.values(outcome.samples)).map((state) => SAMPLE_WORDS[state]);
  return [
    outcome.succeeded ? "succeeded" : "failed",
    ...outcome.release ? [`release ${outcome.release}`] : [],
    ...crds.map(([words, members]) => `${count(members.length, "CRD")} ${words}`),
    ...samples.map((words) => `${samples.length > 1 ? "some " : ""}sample resources ${words}`),
    ...outcome.drift ? [`the change by hand ${outcome.drift === "left" ? "still there" : "undone"}`] : []
  ].join(", ");
}
function compareLegs({ trials }) {
  const legs = unique(trials.flatMap(({ leg }) => leg ?? []));
  const rows = [...groupBy(trials, ({ id }) => id)].map(([id, attempts]) => ({
    id,
    byLeg: legs.map((leg) => attempts.find((trial) => trial.leg === leg))
  }));
  const differing = rows.filter(
    ({ byLeg }) => unique(byLeg.map((trial) => canonical([trial?.verdict, trial?.outcome]))).length > 1
  );
  return legs.length > 1 ? { legs, differing, alike: rows.length - differing.length } : void 0;
}
function findingsByTrial({ findings }) {
  const byTrial = /* @__PURE__ */ new Map();
  for (const finding of findings)
    for (const trial of finding.trials) byTrial.set(trial, [...byTrial.get(trial) ?? [], finding]);
  return byTrial;
}

// src/report/charts.ts
function tried(chart, report, reason) {
  const { verdict, gate } = report;
  return { chart, status: "tried", reason: reason ?? null, verdict, exitStatus: gate.exitStatus, report };
}
function unfinished(chart, reason, exitStatus = 3) {
  return { chart, status: "unfinished", reason, verdict: "inconclusive", exitStatus, report: null };
}
function passedOver(chart, status, reason) {
  return { chart, status, reason, verdict: null, exitStatus: 0, report: null };
}
function worstVerdict(verdicts) {
  return ["fail", "inconclusive", "warn"].find((verdict) => verdicts.includes(verdict)) ?? "pass";
}
function worstStatus(statuses) {
  return [2, 1].find((status) => statuses.includes(status)) ?? (statuses.some(Boolean) ? 3 : 0);
}
function summaryOf({ charts, base, problems }) {
  const named = (some, one, many = one) => some.length > 0 && `${listOf(some.map(({ chart }) => chart))} ${some.length === 1 ? one : many}`;
  const judged = (verdict) => charts.filter((entry) => entry.verdict === verdict);
  const unchanged = charts.filter(({ status }) => status === "unchanged").length;
  const since = base ? ` since ${base}` : "";
  const results = [
    named(judged("fail"), "fails", "fail"),
    named(judged("inconclusive"), "could not be judged"),
    named(judged("warn"), "has warnings", "have warnings"),
    named(judged("pass"), "passes", "pass")
  ].filter(Boolean);
  const parts = [
    ...results.length > 0 ? results : ["No chart had to be tried"],
    unchanged > 0 && `${count(unchanged, "chart")} ${unchanged === 1 ? "is" : "are"} unchanged${since}`,
    named(
      charts.filter(({ status }) => status === "removed"),
      "was deleted",
      "were deleted"
    ),
    ...problems.slice(0, 1)
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}
function buildChartsReport(parts) {
  const { base, problems, merged } = parts;
  const charts = parts.charts.toSorted((a, b) => byText(a.chart, b.chart));
  const stopped = problems.length > 0;
  return {
    schemaVersion: 1,
    verdict: worstVerdict([...charts.map(({ verdict }) => verdict), stopped ? "inconclusive" : null]),
    summary: summaryOf({ charts, base, problems }),
    gate: { exitStatus: stopped ? 3 : worstStatus(charts.map(({ exitStatus }) => exitStatus)) },
    merged,
    base,
    problems,
    charts
  };
}
var isChartPage = (file) => /^report\.chart-\d+-[\w.-]*\.html$/.test(file);
function rowsOf({ charts }) {
  const rows = charts.map((entry, index) => {
    const { status, reason, report, verdict } = entry;
    const why = reason && (status === "tried" ? `Tried since ${reason}.` : reason);
    return {
      ...entry,
      mark: verdict ?? "skipped",
      result: [report?.summary, why].filter(Boolean).join(" "),
      page: `report.chart-${index + 1}-${report?.chart.name.replace(/[^\w.-]+/g, "-").slice(0, 100)}.html`
    };
  });
  return rows.sort((a, b) => MARKS.indexOf(a.mark) - MARKS.indexOf(b.mark));
}
function briefRowsOf(report) {
  const rows = rowsOf(report);
  const keyOf3 = ({ chart, verdict, result }) => verdict ? `chart ${chart}` : result;
  return uniqueBy(rows, keyOf3).map((row) => {
    const alike = rows.filter((other) => keyOf3(other) === keyOf3(row)).map(({ chart }) => chart);
    return { ...row, chart: listOf(alike, 10) };
  });
}

// src/report/release-wording.ts
var versionOf = ({ version, resolved }) => version && resolved && !version.endsWith(resolved.replace(/^v/, "")) ? `${version} (${resolved})` : version ?? resolved ?? "";
function changeOf({ status, before, after, differences, plain }) {
  if (plain && differences.length === 0) return status === "removed" ? "Removed." : "It drops manifests.";
  if (plain) return `${status === "removed" ? "Removed, with" : "It"} ${listOf(differences, 8)}.`;
  const whole = (side) => `${side.chart} ${versionOf(side)}`.trim();
  if (status === "removed") return before ? `Removed. It was ${whole(before)}.` : "Removed.";
  if (!before || !after)
    return status === "added" ? "New." : differences.includes("files") ? "A file that it names changed." : "Changed.";
  const to = before.chart !== after.chart ? whole(after) : versionOf(before) !== versionOf(after) && versionOf(after);
  const others = differences.filter((name) => !to || !["chart", "source", "version"].includes(name));
  return `${whole(before)}${to ? ` to ${to}` : ""}${others.length > 0 ? `, with a change to its ${listOf(others, 6)}` : ""}.`;
}
function releaseFacts(release, trials) {
  const { before, after, unresolved, untried, standIns, exercised, beside } = release;
  const side = after ?? before;
  const [trial] = trials;
  const facts2 = [
    { label: "Change", text: changeOf(release) },
    side && {
      label: "Manager",
      text: `${side.title}${trial?.controller === "emulated" ? ", emulated," : ""} with ${side.policy || "its default settings"}.`
    },
    exercised && {
      label: "Watched",
      text: `${exercised.crds > 0 ? `${count(exercised.crds, "CRD")} and ${count(exercised.resources, "resource")} of this repository` : "Its objects"}, on ${trial?.cluster === "local" ? "a control plane without pods" : trial?.cluster}.`
    },
    beside.length > 0 && { label: "Tried with", text: `${listOf(beside, 8)}.` },
    untried && { label: "Not tried", text: `Nothing is at risk: ${untried}.` },
    // A file's name keeps its case.
    unresolved && {
      label: "No answer",
      text: unresolved.replace(/^(?!helmfile)[a-z](?=[a-z]*,? )/, (first) => first.toUpperCase())
    },
    standIns.length > 0 && { label: "Stand-ins", text: `These cannot be known: ${listOf(standIns, 12)}.` },
    ...(trial?.caveats ?? []).map((text2) => ({ label: "Caveat", text: text2 }))
  ];
  return facts2.filter((fact) => Boolean(fact));
}
function filesOf({ files, releases }) {
  const isOpen2 = (name) => releases.some((release) => release.name === name && release.unresolved);
  const outcomeOf = ({ outcome, deployments }) => {
    const names = listOf(outcome === "not-checked" ? deployments.filter(isOpen2) : deployments, 4);
    if (outcome === "unused") return ["Not deployed", "Nothing that is deployed depends on"];
    if (outcome === "not-checked") return ["Not checked", `There is no answer for ${names}, which depends on`];
    return names ? ["Checked", `${names} ${deployments.length > 1 ? "are" : "is"} made from`] : ["No effect", "Nothing that is deployed changes with"];
  };
  const alike = [...groupBy(files, (file) => outcomeOf(file).join()).values()].map((group) => {
    const [label, text2] = outcomeOf(group[0]);
    return {
      label,
      text: `${text2} ${listOf(
        group.map(({ file }) => file),
        6
      )}.`
    };
  });
  const order = ["Not checked", "Checked", "No effect", "Not deployed"];
  return order.flatMap(
    (label) => firstOf(
      alike.flatMap((fact) => fact.label === label ? fact.text : []),
      20
    ).map((text2) => ({ label, text: text2 }))
  );
}
function othersOf({ releases, remarks, base, settings }) {
  const rest = releases.filter(({ verdict }) => !verdict);
  const added = rest.filter(({ status, unresolved }) => status === "added" && !unresolved).map(({ name }) => name);
  const unchanged = rest.filter(({ status, unresolved }) => status === "unchanged" && !unresolved);
  const unread = rest.flatMap(({ unresolved, name }) => unresolved ? name : []);
  return [
    {
      label: "Base",
      text: `${base}.${unchanged.length > 0 ? ` ${count(unchanged.length, "other release")} had to be read, and did not change.` : ""}`
    },
    ...settings.length > 0 ? [{ label: "Settings", text: `${listOf(settings, 8)} changed, with no effect on what is deployed.` }] : [],
    ...added.length > 0 ? [{ label: "New", text: `${listOf(added, 12)}. A first install is not tried.` }] : [],
    ...unread.length > 0 ? [{ label: "Not read", text: `${listOf(unread, 5)}, which did not change.` }] : [],
    ...firstOf(remarks, 10).map((text2) => ({ label: "Note", text: text2 }))
  ];
}
function destructionOf({
  destroyed: { crds, resources, data, damaged },
  releases,
  problems
}) {
  const parts = [
    crds.length > 0 && count(crds.length, "CRD"),
    resources.length > 0 && `${count(resources.length, "resource")} of this repository`,
    data.length > 0 && `${count(data.length, "object")} that ${data.length === 1 ? "holds" : "hold"} data`
  ].filter((part) => part !== false);
  const open = problems.length > 0 || releases.some(({ verdict, unresolved }) => verdict && unresolved);
  const harmed = damaged.length > 0 ? ` Would be damaged: ${count(damaged.length, "resource")} of this repository.` : "";
  return `Would be destroyed: ${listOf(parts) || "nothing"}${open ? ", as far as could be told" : ""}.${harmed}`;
}

// src/report/cases.ts
var parted = (all) => ({
  findings: all.filter(({ severity }) => severity !== "note"),
  notes: all.filter(({ severity }) => severity === "note")
});
function chartOutline(report) {
  const { chart, verdict, findings, trials } = report;
  return {
    title: `${chart.name} ${chart.version}`,
    provenance: provenanceOf(report),
    cases: [
      { verdict, facts: [], ...parted(findings), inconclusive: reasonsOf(report).inconclusive, trials, names: report }
    ],
    background: [
      { title: "What was exercised", facts: [...coverageFacts(report.coverage), ...lightFacts(report)] },
      { title: "Upgrade paths", facts: pathsOf(report) }
    ].filter(({ facts: facts2 }) => facts2.length > 0),
    chart: report
  };
}
function releaseCase(report, release, verdict) {
  const { kind, name, before, after } = release;
  const trials = report.trials.filter((trial) => trial.release === name);
  const { manager = "", title = "", policy: values = "" } = after ?? before ?? {};
  const policy = {
    manager,
    title,
    values,
    name: trials[0]?.policy ?? "",
    explanation: `${title} with ${values || "its default settings"}.`
  };
  return {
    heading: { kind, name, place: placeOf(release) },
    verdict,
    facts: releaseFacts(release, trials),
    // Its facts say why it has no answer.
    ...parted(report.findings.filter((finding) => finding.release === name && !isOpen(finding))),
    inconclusive: [],
    trials,
    names: { modes: [], policies: [policy] }
  };
}
function outlineOf(report) {
  if (!isCheck(report)) return chartOutline(report);
  return {
    title: "check",
    provenance: [],
    cases: report.releases.flatMap((release) => release.verdict ? releaseCase(report, release, release.verdict) : []).sort((a, b) => MARKS.indexOf(a.verdict) - MARKS.indexOf(b.verdict)),
    background: [
      { title: "The files that changed", facts: filesOf(report) },
      { title: "The rest of the repository", facts: othersOf(report) }
    ].filter(({ facts: facts2 }) => facts2.length > 0),
    closing: destructionOf(report)
  };
}

// src/report/harm.ts
var FATE_WORDS = {
  deleted: "is deleted",
  "deleted-with-crd": "is deleted with its CRD",
  recreated: "is deleted, and made anew",
  unreadable: "can no longer be read",
  "fields-lost": "loses fields",
  "values-changed": "comes back with other values",
  invalid: "is no longer valid",
  "secret-lost": "loses a generated value",
  "claims-deleted": "has its volume claims deleted",
  "claims-abandoned": "leaves its volume claims unused"
};
function titleOf({ kind, name, namespace, sample, fate }) {
  return `${sample ? "The sample " : ""}${kind} ${namespace ? `${namespace}/` : ""}${name} ${FATE_WORDS[fate]}`;
}
function hitsOn(finding, trial) {
  return finding.hits.filter((hit) => hit.trial === keyOf(trial));
}
function raisedBy(step, trial, findings) {
  return findings.filter(
    (finding) => step.raised.some(({ rule, cause }) => rule === finding.rule && cause === finding.cause) && hitsOn(finding, trial).some((hit) => (hit.during ?? hit.operation ?? step.operation) === step.operation)
  );
}
function allSteps({ steps, earlierAttempts }) {
  return [...steps, ...earlierAttempts.flatMap((attempt) => attempt.steps)];
}
function isAbout(change, { crd, object, path }) {
  if (object) return object === `${change.kind}/${change.name}`;
  return crd !== void 0 && crd === change.crd && (!path || change.paths.includes(path));
}
function exampleOf(finding, { trials }) {
  const trial = trials.find((entry) => keyOf(entry) === finding.trials[0]);
  if (!trial || finding.severity === "note") return void 0;
  const hits = hitsOn(finding, trial);
  const changes = allSteps(trial).filter((step) => raisedBy(step, trial, [finding]).length > 0).flatMap((step) => step.changes).filter((change) => hits.some((hit) => isAbout(change, hit)));
  return changes.find(({ diff }) => diff.length > 0) ?? changes[0];
}

// src/report/markup.ts
var Markup = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
function render(part) {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(render).join("");
  if (part === false || part === null || part === void 0) return "";
  return printable(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function markup(strings, ...parts) {
  return new Markup(strings.map((literal, index) => literal + render(parts[index])).join(""));
}

// src/report/html/parts.ts
var list = (items) => items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
var folded = (title, body) => body && markup`<details><summary>${title}</summary>${body}</details>`;
function longList(items, most) {
  if (items.length <= most + 1) return list(items);
  return markup`${list(items.slice(0, most))}${folded(`${items.length - most} more`, list(items.slice(most)))}`;
}
var aside = (text2) => Boolean(text2) && markup`<p class="quiet">${text2}</p>`;
var copyButton = (label, text2) => markup`<button type="button" data-copy="${text2}">${label}</button>`;
var copyable = (command) => markup`<div class="copyable"><pre>${command}</pre>${copyButton("Copy", command)}</div>`;
var term = (label, body) => markup`<dt>${label}</dt><dd>${body}</dd>`;
var facts = (entries) => markup`<dl>${entries.map(({ label, text: text2, code: code2 }) => term(label, code2 ? markup`<code>${text2}</code>` : text2))}</dl>`;
function hrefOf(key) {
  return `#${encodeURIComponent(printable(key)).replace(/%(2F|3A|40)/g, decodeURIComponent)}`;
}

// src/report/html/changes.ts
var SHOWN = 3;
var SIGNS = { "-": "removed", "+": "added", "!": "refused" };
function figure(change) {
  const lines = change.diff.map((line) => markup`<span class="${SIGNS[line.charAt(0)] ?? "same"}">${line}</span>`);
  const diff = lines.length > 0 && markup`<pre class="diff">${lines}</pre>`;
  return markup`<figure><figcaption>${titleOf(change)}</figcaption>${diff}</figure>`;
}
function changeFigures(changes) {
  const rest = changes.slice(SHOWN);
  return markup`${changes.slice(0, SHOWN).map(figure)}${folded(`${rest.length} more`, rest.length > 0 && markup`${rest.map(figure)}`)}
${aside(changes.some(({ sample }) => sample) && WORDS.sample)}`;
}

// src/report/html/finding.ts
var HELM_VERBS = ["install", "upgrade", "rollback", "uninstall"];
var ABOUT_SAMPLES = ["sample-deleted", "sample-damaged", "unseeded"];
function heading(finding, hits) {
  const { severity, rule } = finding;
  const operations = operationsOf({ hits });
  return markup`<h3><span class="mark">${severity}</span> ${rule}${operations && ` on ${operations}`}</h3>`;
}
function whereOf(finding) {
  const items = placesOf(finding).map(
    ({ file, line, names }) => markup`${file && markup`<code>${placeOf({ file, line })}</code>`}${file && names.length > 0 && ": "}${names.join(", ")}`
  );
  return items.length > 0 && term("Where", longList(items, 12));
}
function trialLinks({ trials }, page2) {
  const links = trials.map((key) => markup`<a href="${page2}${hrefOf(key)}">${key}</a>`);
  return links.length > 0 && term("Seen in", longList(links, 2));
}
function remedyMarkup(remedy) {
  return linesOfRemedy(remedy).map(
    ({ text: text2, paste }, index) => paste ? copyable(text2) : `${index > 0 ? " " : ""}${text2}`
  );
}
function adviceTerm({ label, text: text2, isRemedy }) {
  return term(label, isRemedy ? remedyMarkup(text2) : text2);
}
function docsLink(finding) {
  const docs = docsOf(finding);
  if (!docs) return false;
  return term(
    docs.label,
    docs.url ? markup`<a href="${docs.url}">${docs.text}</a>` : markup`<code>${docs.text}</code>`
  );
}
function findingCard(finding, report, page2 = "") {
  const { severity, message, details, command } = finding;
  const example = exampleOf(finding, report);
  const steps = operationsIn(finding.hits).filter((name) => !HELM_VERBS.includes(name)).map((name) => markup`<b>${name}</b>: ${aboutScenario(name)}`);
  const cause = causeOf(finding);
  return markup`<article class="${severity}">${heading(finding, finding.hits)}
<p>${message}</p>${longList(details, 6)}${example && changeFigures([example])}${aside(ABOUT_SAMPLES.includes(finding.rule) && !example?.sample && WORDS.sample)}
<dl>${adviceOf(finding).map(adviceTerm)}${whereOf(finding)}${steps.length > 0 && term("Operation", list(steps))}
${trialLinks(finding, page2)}${cause && term("Cause", markup`<code>${cause}</code> <span class="quiet">(its id, for accept in .seatrial.yaml)</span>`)}${docsLink(finding)}
${command !== null && severity !== "note" && term("Run again", copyable(command))}</dl></article>\n`;
}
function findingInTrial(finding, trial) {
  const hits = hitsOn(finding, trial);
  const distinct = (of) => unique(hits.flatMap((hit) => of(hit) ?? []));
  const explanation = distinct((hit) => hit.explanation || void 0).join(" ") || finding.message;
  const remedy = distinct((hit) => hit.remedy).join(" ");
  const [advice] = adviceOf({ ...finding, remedy });
  const details = distinct((hit) => hit.detail);
  const crds = distinct((hit) => hit.crd);
  const subject = crds.length > 1 ? count(crds.length, "CRD") : crds[0];
  return markup`<article class="${finding.severity}">${heading(finding, hits)}<p>${subject && explanation !== finding.message && `${subject}: `}${explanation}</p>
${details.length > 6 ? folded(count(details.length, "detail"), list(details)) : list(details)}<dl>${advice && adviceTerm(advice)}${whereOf({ hits })}</dl></article>`;
}

// src/report/html/grid.ts
function link(trial, markOf) {
  const [key, mark] = [keyOf(trial), markOf(trial)];
  const name = `${key}: ${MARK_WORDS[mark]}`;
  return markup`<a class="mark ${mark}" href="${hrefOf(key)}" aria-label="${name}" title="${name}">${GLYPHS[mark]}</a>`;
}
function rowGroup(report, grid, rows) {
  const [{ mode }] = rows;
  const lines = rows.map(({ label, manager, policy, cells }) => {
    const marks = cells.map(
      (cell) => markup`<td>${cell?.trials.map((trial) => link(trial, (one) => grid.markOf(one)))}</td>`
    );
    return markup`<tr><th scope="row" title="${policyIn(report, manager, policy).explanation}">${label}</th>${marks}</tr>\n`;
  });
  return markup`<tbody><tr class="mode"><th scope="rowgroup" colspan="${grid.scenarios.length + 1}"><span>mode ${mode} <code class="quiet">${valuesIn(report, mode)}</code></span></th></tr>${lines}</tbody>`;
}
function legend(report, grid) {
  const scenarios = grid.scenarios.map((label) => ({ label, text: aboutScenario(label) ?? "" }));
  const policies = uniqueBy(grid.rows, ({ manager, policy }) => `${manager}:${policy}`).map(({ manager, policy }) => ({
    label: policy === "default" ? manager : `${manager}:${policy}`,
    text: policyIn(report, manager, policy).explanation
  }));
  return markup`<details id="legend"><summary>What the columns and rows mean</summary><h3>Scenarios</h3>${facts(scenarios)}
<h3>Managers</h3>${aside(WORDS.manager)}${facts(policies)}</details>`;
}
function gridSection(report, grid) {
  const heads = grid.scenarios.map(
    (name) => markup`<th scope="col" title="${aboutScenario(name)}"><span>${name}</span></th>`
  );
  const groups = [...groupBy(grid.rows, ({ mode }) => mode).values()].map((rows) => rowGroup(report, grid, rows));
  const options = MARKS.map((mark) => markup`<option value="${mark}">${MARK_WORDS[mark]}</option>`);
  const key = MARKS.toReversed().map(
    (mark) => markup`<span class="key"><span class="mark ${mark}">${GLYPHS[mark]}</span> ${MARK_WORDS[mark]}</span> `
  );
  return markup`<h2 id="trials">Trials</h2>${aside(`${WORDS.trial} Arrow keys move in the grid, and Enter opens a trial.`)}
<div class="filters"><input id="words" type="search" placeholder="Filter by trial, rule, CRD or file" aria-label="Filter" autocomplete="off">
<select id="verdict" aria-label="Verdict" autocomplete="off"><option value="">any verdict</option>${options}</select>
<button type="button" id="clear" hidden>Clear</button> <span id="matches" role="status"></span></div>
<div id="overview"><div class="scroll"><table id="grid" role="grid" aria-label="Trials, by mode and manager and by scenario"><thead><tr><th scope="col">Manager</th>${heads}</tr></thead>
${groups}</table></div><p id="caption" class="quiet"></p><p>${key}</p>${legend(report, grid)}</div>`;
}
function legsSection(report) {
  const comparison = compareLegs(report);
  if (!comparison) return void 0;
  const { legs, differing, alike } = comparison;
  const cell = (trial) => markup`<td>${trial ? [link(trial, marksOf(report)), ` ${describeOutcome(trial.outcome)}`] : "not run"}</td>`;
  const rows = differing.map(({ id, byLeg }) => markup`<tr><th scope="row">${id}</th>${byLeg.map(cell)}</tr>`);
  const table2 = markup`<div class="scroll"><table id="legs"><tr><th scope="col">Trial</th>${legs.map((leg) => markup`<th scope="col">${leg}</th>`)}</tr>${rows}</table></div>`;
  const same = `${rows.length > 0 ? count(alike, "other trial") : "Every trial"} came out the same in ${listOf(legs, 20)}.`;
  return markup`<h2>Compatibility</h2>${aside(WORDS.leg)}${rows.length > 0 && table2}${alike > 0 && markup`<p>${same}</p>`}`;
}

// src/report/notes.ts
var COMMON_RULES = ["drift-left", "never-settles", "release-lost", "single-release"];
var COMMON_CAUSES = ["conflict-after-edit"];
function isCommonNote({ severity, rule, cause, accepted }) {
  return severity === "note" && accepted === null && (COMMON_RULES.includes(rule) || COMMON_CAUSES.includes(cause));
}
function notesOf(findings, { allNotes }) {
  const common = allNotes ? [] : findings.filter(isCommonNote);
  const notes = findings.filter((finding) => !common.includes(finding));
  if (common.length === 0) return { notes };
  const rules = unique(common.map(({ rule }) => rule)).join(", ");
  return {
    notes,
    folded: `${count(common.length, "note")} true of most charts (${rules}): see report.html, or pass --notes.`
  };
}

// src/report/notice.ts
var NOTICE_TITLE = "What to tell your users";
var HINT = "Set RELEASE, CHART and NAMESPACE to your own, and pass your usual values to Helm.";
var OCCASIONS = {
  reinstall: "Installing again after an uninstall",
  "reinstall-renamed": "Installing under another name after an uninstall",
  "second-release": "Installing a second release",
  repeat: "Upgrading with nothing changed"
};
function occasionOf(report, step, earlier) {
  const { op, operation, chart, mode } = step;
  const version = earlier?.version ?? (report.from ? releaseOf(report.from) : "the previous release");
  if (operation === upgradeFails.name) return op === "goBack" ? "Rolling back a failed upgrade" : void 0;
  if (op === "goBack")
    return chart === "previous" ? `Rolling back to ${step.version ?? "the previous release"}` : "Rolling back a change of values";
  if (chart !== "current") return void 0;
  if (op === "install") return OCCASIONS[operation] ?? "Installing";
  if (op === "uninstall") return operation === "second-release" ? "Uninstalling a second release" : "Uninstalling";
  if (op !== "upgrade" || !earlier) return void 0;
  const change = earlier.mode !== mode && `changing to ${valuesIn(report, mode) || "the default values"}`;
  if (earlier.chart === "current") return change ? `C${change.slice(1)}` : OCCASIONS.repeat;
  const reusing = operation === "upgrade-reuse" ? " with --reuse-values" : "";
  return `Upgrading from ${version}${reusing}${change ? ` while ${change}` : ""}`;
}
var HARMS = {
  deleted: (what) => `deletes ${what}`,
  "deleted-with-crd": void 0,
  recreated: (what) => `deletes and recreates ${what}`,
  unreadable: (what) => `makes ${what} unreadable`,
  "fields-lost": (what) => `drops fields from ${what}`,
  "values-changed": (what) => `changes values in ${what}`,
  invalid: (what) => `can make ${what} invalid`,
  "secret-lost": (what) => `loses a generated value of ${what}`,
  "claims-deleted": (what) => `deletes the volume claims of ${what}`,
  "claims-abandoned": (what) => `leaves the volume claims of ${what} unused`
};
function harmOf({ status, outcome, changes }) {
  const crds = (states, words) => {
    const names = Object.entries(outcome?.crds ?? {}).flatMap(([name, state]) => states.includes(state) ? name : []);
    return names.length > 0 ? [
      words(
        names.length > 2 ? count(names.length, "CRD") : `the CRD${names.length > 1 ? "s" : ""} ${listOf(names)}`
      )
    ] : [];
  };
  const namesOf = (resources) => {
    const kinds = unique(resources.flatMap(({ sample, kind }) => sample ? kind : []));
    const objects = resources.flatMap(({ sample, kind, name }) => sample ? [] : `${kind} ${name}`);
    return listOf([...objects, ...kinds.length > 0 ? [`${listOf(kinds)} resources`] : []]);
  };
  return listOf(
    [
      ...status === "failed" || status === "refused" ? ["fails"] : [],
      ...crds(["deleted", "recreated", "terminating"], (names) => `deletes ${names}, custom resources included`),
      ...[...groupBy(changes, ({ fate }) => fate).values()].flatMap(
        (alike) => HARMS[alike[0].fate]?.(namesOf(alike)) ?? []
      ),
      ...crds(["stale"], (names) => `does not update ${names}`),
      ...crds(["missing"], (names) => `does not create ${names}`)
    ],
    10
  );
}
function troubleIn(step, findings) {
  const cure = step.remedies.find(({ worked }) => worked);
  const matters = findings.some((finding) => finding.severity !== "note" || finding.accepted !== null || cure);
  const harm = matters && step.status !== "unknown" && harmOf(step);
  return harm ? { harm, commands: cure ? cure.forUsers ?? [`# What worked: ${cure.remedy}.`] : [] } : void 0;
}
function sightingsIn(report, trial, findings) {
  return trial.steps.flatMap((step, index) => {
    const earlier = trial.steps[index - 1];
    const staged = trial.scenario === upgradeFails.name && step.op === "upgrade";
    const occasion = step.status === "ignored" || staged ? void 0 : occasionOf(report, step, earlier);
    if (!occasion) return [];
    const trouble = troubleIn(step, raisedBy(step, trial, findings));
    return { step, leg: trial.leg, occasion, mode: (earlier ?? step).mode, trouble };
  });
}
var policyOf = ({ step }) => `${step.manager}:${step.policy}`;
function conditionOf(report, sightings, all) {
  const some = (of) => {
    const names = unique(sightings.map(of));
    return names.length < unique(all.map(of)).length ? names : [];
  };
  const modes = unique(sightings.map(({ mode }) => mode));
  const values = modes.map((mode) => valuesIn(report, mode));
  const limited = some(({ mode }) => mode).length > 0 || !values.includes("");
  const legs = some(({ leg }) => leg ?? "");
  const parts = [
    limited && `with ${unique(values).map((text2) => text2 || "the default values").join(", or with ")}`,
    legs.length > 0 && `on ${legs.join(" or ")}`
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join("; ")})` : "";
}
function managersOf(report, sightings, all) {
  const names = [...groupBy(sightings, ({ step }) => step.manager)].map(([manager, seen]) => {
    const policies = unique(seen.map(({ step }) => step.policy)).map((name) => policyIn(report, manager, name));
    const tried2 = unique(all.filter(({ step }) => step.manager === manager).map(policyOf));
    const settings = policies.map(({ values }) => values || "default settings").join("; or ");
    return `${policies[0]?.title}${policies.length < tried2.length ? ` (${settings})` : ""}`;
  });
  return listOf(names, 10);
}
function adviceOn(report, all) {
  const byPolicy = groupBy(all, policyOf);
  const troubled = all.filter(({ trouble }) => trouble);
  const each = [...groupBy(troubled, (seen) => canonical([policyOf(seen), seen.trouble])).values()].map((sightings) => {
    const [{ occasion, trouble: { harm = "", commands = [] } = {} }] = sightings;
    const condition = conditionOf(report, sightings, byPolicy.get(policyOf(sightings[0])) ?? []);
    const text2 = `${occasion}${condition} ${harm}.`;
    if (commands.some((command) => !command.startsWith("#")))
      return { text: `${text2} Do it this way instead:`, commands, sightings };
    return { text: [text2, ...commands.map((remark) => remark.slice(2))].join(" "), commands: [], sightings };
  });
  return [...groupBy(each, ({ text: text2, commands }) => canonical([text2, commands])).values()].map((alike) => ({
    text: alike[0].text,
    commands: alike[0].commands,
    managers: managersOf(
      report,
      alike.flatMap(({ sightings }) => sightings),
      all
    )
  }));
}
function pathLines({ paths }) {
  const ways = groupBy(paths, ({ direct, judged, via }) => {
    if (direct) return "you can upgrade directly";
    if (!judged) return "the upgrade could not be tested";
    return via.length > 0 ? `upgrade to ${via.join(", then to ")} first` : "a plain upgrade is not safe for everyone";
  });
  return [...ways].map(([way, paths2]) => `From ${paths2.map(({ from }) => from).join(", ")}: ${way}.`);
}
function noticeOf(report) {
  const byTrial = findingsByTrial({ ...report, findings: report.findings.filter((finding) => !isCommonNote(finding)) });
  const sightings = report.trials.flatMap((trial) => sightingsIn(report, trial, byTrial.get(keyOf(trial)) ?? []));
  const advice = [...groupBy(sightings, ({ occasion }) => occasion).values()].flatMap((all) => adviceOn(report, all));
  if (advice.length === 0 && report.paths.every(({ direct, judged }) => direct || !judged)) return void 0;
  const groups = [...groupBy(advice, ({ managers }) => managers)].map(([managers, entries]) => ({
    managers,
    advice: entries.map(({ text: text2, commands }) => ({ text: text2, commands }))
  }));
  const usesVariables = advice.some(({ commands }) => commands.some((command) => command.includes('"$')));
  return { paths: pathLines(report), groups, hint: usesVariables ? HINT : void 0 };
}

// src/report/markdown-text.ts
function text(raw) {
  return clip(printable(raw), 1500).replace(/\s+/g, " ").replace(/[\\`*_[\]|~#$!]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&").replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/@|:(?=\/\/)|(?<=www)\./gi, "$&&#8203;");
}
function fenceFor(content, shortest) {
  return "`".repeat(Math.max(shortest, ...(content.match(/`+/g) ?? []).map((run) => run.length + 1)));
}
function code(raw) {
  const line = clip(printable(raw), 1500).replace(/\s+/g, " ");
  const fence = fenceFor(line, 1);
  return `${fence} ${line} ${fence}`;
}
function codeBlock(language, lines) {
  const content = printable(lines.join("\n"));
  const fence = fenceFor(content, 3);
  return `${fence}${language}
${content}
${fence}`;
}
function within(budget, parts, separator) {
  let used = 0;
  const shown = parts.filter((part) => (used += part.length + separator.length) <= budget);
  return shown.join(separator) + (shown.length < parts.length ? `

${parts.length - shown.length} more are in report.html.` : "");
}

// src/report/notice-markdown.ts
function noticeMarkdown({ paths, groups, hint }, budget = Number.POSITIVE_INFINITY) {
  const advice = groups.flatMap(
    ({ managers, advice: entries }) => entries.map(
      ({ text: sentence, commands }, index) => [index === 0 && `**With ${text(managers)}**`, text(sentence), commands.length > 0 && codeBlock("sh", commands)].filter(Boolean).join("\n\n")
    )
  );
  const parts = [paths.map((path) => `- ${text(path)}`).join("\n"), hint ?? "", ...advice];
  return within(budget, parts.filter(Boolean), "\n\n");
}

// src/report/html/notice.ts
function noticeSection(notice) {
  const groups = notice.groups.map(({ managers, advice }) => {
    const parts = advice.map(
      ({ text: text2, commands }) => markup`<p>${text2}</p>${commands.length > 0 && copyable(commands.join("\n"))}`
    );
    return markup`<h3>With ${managers}</h3>${parts}`;
  });
  const hasCommands = notice.groups.some(({ advice }) => advice.some(({ commands }) => commands.length > 0));
  return markup`<section id="notice"><h2>${NOTICE_TITLE} ${copyButton("Copy as Markdown", noticeMarkdown(notice))}</h2>
${list(notice.paths)}${aside(notice.hint)}${aside(hasCommands && "These commands are for your users' own clusters, and act on the current kubeconfig.")}${groups}</section>`;
}

// src/report/html/page.ts
import { createHash } from "node:crypto";

// src/report/html/assets.ts
var SCRIPT = "// This runs in the browser. It reads only what the markup holds, and writes only text.\n\n/** @typedef {HTMLAnchorElement} Cell A trial's mark in the grid. */\n\n/**\n * @template {Element} T\n * @param {new () => T} type\n * @param {string} selector\n * @param {ParentNode} root\n * @returns {T[]}\n */\nfunction all(type, selector, root = document) {\n  return [...root.querySelectorAll(selector)].flatMap((element) => (element instanceof type ? [element] : []));\n}\n\n/**\n * @template {Element} T\n * @param {new () => T} type\n * @param {string} selector\n * @param {ParentNode} root\n * @returns {T}\n */\nfunction one(type, selector, root = document) {\n  const element = root.querySelector(selector);\n  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);\n  return element;\n}\n\nconst trials = new Map(all(HTMLDetailsElement, '.trial').map((trial) => [trial.id, trial]));\nconst lost = one(HTMLElement, '#lost');\n\n/** @type {(button: HTMLElement, text: string) => Promise<void>} */\nasync function copy(button, text) {\n  let copied = true;\n  try {\n    await navigator.clipboard.writeText(text);\n  } catch {\n    // A page that is served over plain HTTP has no clipboard to ask.\n    const area = Object.assign(document.createElement('textarea'), { value: text });\n    button.after(area);\n    area.select();\n    copied = document.execCommand('copy');\n    area.remove();\n    button.focus();\n  }\n  const { label = button.textContent } = button.dataset;\n  button.dataset.label = label;\n  button.textContent = copied ? 'Copied' : 'Not copied';\n  setTimeout(() => {\n    button.textContent = label;\n  }, 1500);\n}\n\n/** @type {(hash: string) => string} */\nfunction keyOf(hash) {\n  try {\n    return decodeURIComponent(hash.slice(1));\n  } catch {\n    return hash.slice(1);\n  }\n}\n\n/**\n * A link from a run with other legs, or with none, still names the same trial.\n * @type {(key: string) => HTMLDetailsElement | undefined}\n */\nfunction trialCalled(key) {\n  const leg = /@[^@/]*$/;\n  return trials.get(key) ?? [...trials.values()].find(({ id }) => id.replace(leg, '') === key.replace(leg, ''));\n}\n\n/** The grid of trials, and the filter above it. */\nclass Grid {\n  words = one(HTMLInputElement, '#words');\n  verdict = one(HTMLSelectElement, '#verdict');\n  clearButton = one(HTMLButtonElement, '#clear');\n  caption = one(HTMLElement, '#caption');\n\n  /** @param {HTMLTableElement} table */\n  constructor(table) {\n    this.table = table;\n    this.cells = all(HTMLAnchorElement, 'a', table);\n    this.rows = all(HTMLTableRowElement, 'tbody tr:not(.mode)', table);\n    this.heads = all(HTMLTableCellElement, 'thead th', table);\n\n    for (const cell of this.cells) {\n      cell.addEventListener('keydown', (event) => this.move(cell, event));\n      cell.addEventListener('mouseover', () => this.explain(cell));\n      cell.addEventListener('focus', () => {\n        this.restOn(cell);\n        this.explain(cell);\n      });\n    }\n    this.clearButton.addEventListener('click', () => {\n      this.clear();\n      this.words.focus();\n    });\n    for (const input of [this.words, this.verdict]) input.addEventListener('input', () => this.filter());\n    this.filter();\n  }\n\n  /** @type {(root: ParentNode | undefined) => Cell[]} */\n  shownIn(root) {\n    return root ? all(HTMLAnchorElement, 'a:not([hidden])', root) : [];\n  }\n\n  /** @type {(cell: Cell) => { row: HTMLTableRowElement | undefined, column: number }} */\n  placeOf(cell) {\n    return { row: cell.closest('tr') ?? undefined, column: cell.closest('td')?.cellIndex ?? 0 };\n  }\n\n  /**\n   * The grid is one tab stop.\n   * @type {(stop: Cell | undefined) => void}\n   */\n  restOn(stop) {\n    for (const cell of this.cells) cell.tabIndex = cell === stop ? 0 : -1;\n  }\n\n  /** @type {() => void} */\n  filter() {\n    const wanted = this.words.value.toLowerCase().split(/\\s+/).filter(Boolean);\n    const verdict = this.verdict.value;\n    for (const trial of trials.values()) {\n      const { words = '', mark } = trial.dataset;\n      trial.hidden = !wanted.every((word) => words.toLowerCase().includes(word)) || ![mark, ''].includes(verdict);\n    }\n    for (const cell of this.cells) cell.hidden = trials.get(keyOf(cell.hash))?.hidden ?? true;\n    this.hideEmptyLines();\n\n    const found = [...trials.values()].filter(({ hidden }) => !hidden).length;\n    const filtering = wanted.length > 0 || verdict !== '';\n    const total = `${trials.size} ${trials.size === 1 ? 'trial' : 'trials'}`;\n    const matches = found > 0 ? `${found} of ${total}` : 'No trial matches this filter.';\n    one(HTMLElement, '#matches').textContent = filtering ? matches : total;\n    one(HTMLElement, '#overview').hidden = found === 0;\n    this.clearButton.hidden = !filtering;\n    this.caption.textContent = '';\n    this.restOn(this.shownIn(this.table)[0]);\n  }\n\n  /** @type {() => void} */\n  hideEmptyLines() {\n    for (const part of [...this.rows, ...this.table.tBodies]) part.hidden = this.shownIn(part).length === 0;\n    for (const head of this.heads.slice(1)) {\n      const column = this.rows.flatMap((row) => row.cells[head.cellIndex] ?? []);\n      const empty = column.every((box) => this.shownIn(box).length === 0);\n      for (const box of [head, ...column]) box.hidden = empty;\n    }\n    for (const mode of all(HTMLTableCellElement, '.mode th', this.table))\n      mode.colSpan = this.heads.filter(({ hidden }) => !hidden).length;\n  }\n\n  /** @type {() => void} */\n  clear() {\n    this.words.value = '';\n    this.verdict.value = '';\n    this.filter();\n  }\n\n  /** @type {(cell: Cell, event: KeyboardEvent) => void} */\n  move(cell, event) {\n    if (event.altKey || event.ctrlKey || event.metaKey) return;\n    const { row, column } = this.placeOf(cell);\n    const across = this.shownIn(row);\n    const down = this.rows.flatMap((other) => (other === row ? cell : this.shownIn(other.cells[column]).slice(0, 1)));\n    /** @type {(line: Cell[], by: number) => Cell} */\n    const step = (line, by) => line[line.indexOf(cell) + by] ?? cell;\n    const next = {\n      ArrowLeft: step(across, -1),\n      ArrowRight: step(across, 1),\n      ArrowUp: step(down, -1),\n      ArrowDown: step(down, 1),\n      Home: across[0],\n      End: across.at(-1),\n    }[event.key];\n    if (!next) return;\n    event.preventDefault();\n    next.focus();\n    next.scrollIntoView({ block: 'nearest', inline: 'nearest' });\n  }\n\n  /** @type {(cell: Cell) => void} */\n  explain(cell) {\n    const { row, column } = this.placeOf(cell);\n    this.caption.textContent = [`${cell.title}.`, this.heads[column]?.title, row?.cells[0]?.title].join(' ');\n  }\n\n  /** @type {(trial: Element) => void} */\n  focusOn(trial) {\n    this.cells.find(({ hash }) => keyOf(hash) === trial.id)?.focus();\n  }\n}\n\n// The page of check has no grid.\nconst [grid] = all(HTMLTableElement, '#grid').map((table) => new Grid(table));\n\n/** @type {(hash: string) => void} */\nfunction reveal(hash) {\n  const key = keyOf(hash);\n  const trial = trialCalled(key);\n  lost.hidden = key === '' || Boolean(trial ?? document.getElementById(key));\n  lost.textContent = `This report has no trial ${key}. The plan may have changed, or the run was narrowed.`;\n  if (!trial) return;\n  if (trial.hidden) grid?.clear();\n  for (const other of trials.values()) other.classList.toggle('linked', other === trial);\n  trial.open = true;\n  trial.scrollIntoView();\n  one(HTMLElement, 'summary', trial).focus({ preventScroll: true });\n}\n\ndocument.addEventListener('click', ({ target, ctrlKey, metaKey }) => {\n  if (!(target instanceof HTMLElement)) return;\n  const { copy: text, link, back } = target.dataset;\n  const trial = target.closest('.trial');\n  if (text !== undefined) void copy(target, text);\n  if (link !== undefined) void copy(target, new URL(link, location.href).href);\n  if (back !== undefined && trial) grid?.focusOn(trial);\n  // A link to where the address already points changes nothing, and so is not told of.\n  if (target instanceof HTMLAnchorElement && target.hash && target.hash === location.hash && !ctrlKey && !metaKey)\n    setTimeout(() => reveal(target.hash));\n  if (trial instanceof HTMLDetailsElement && !trial.open) {\n    history.replaceState(null, '', one(HTMLElement, '[data-link]', trial).dataset.link);\n    lost.hidden = true;\n  }\n});\naddEventListener('hashchange', () => reveal(location.hash));\n// After a reload the browser goes back to where the page was scrolled, and the page may be another by now.\naddEventListener('load', () => setTimeout(() => document.querySelector('.trial.linked')?.scrollIntoView()));\nreveal(location.hash);\n";
var STYLE = ":root {\n  color-scheme: light dark;\n  --line: #8884;\n  --soft: #8881;\n  --fail: #d1242f;\n  --warn: #9a6700;\n  --pass: #1a7f37;\n  --note: #0969da;\n  --inconclusive: #8250df;\n  --skipped: #6e7781;\n}\n@media (prefers-color-scheme: dark) {\n  :root {\n    --fail: #ff7b72;\n    --warn: #e3b341;\n    --pass: #56d364;\n    --note: #79c0ff;\n    --inconclusive: #d2a8ff;\n  }\n}\n[hidden] {\n  /* biome-ignore lint/complexity/noImportantStyles: it has to win over every rule that sets display. */\n  display: none !important;\n}\nbody {\n  font:\n    15px / 1.5 system-ui,\n    sans-serif;\n  max-width: 70rem;\n  margin: 2rem auto;\n  padding: 0 1rem;\n  overflow-wrap: anywhere;\n  background: Canvas;\n}\nh1 {\n  font-size: 1.35rem;\n  color: var(--c);\n}\nh2 {\n  font-size: 1.1rem;\n  margin-top: 2rem;\n}\nh3 {\n  font-size: 1rem;\n  margin: 0.5rem 0 0.3rem;\n}\n.fail,\n.error {\n  --c: var(--fail);\n}\n.warn,\n.warning {\n  --c: var(--warn);\n}\n.pass {\n  --c: var(--pass);\n}\n.note {\n  --c: var(--note);\n}\n.inconclusive {\n  --c: var(--inconclusive);\n}\n.skipped {\n  --c: var(--skipped);\n}\n.mark {\n  color: var(--c);\n  font-weight: 600;\n  text-decoration: none;\n}\n.quiet {\n  opacity: 0.75;\n  font-weight: 400;\n}\narticle,\n#lost {\n  border-left: 4px solid var(--c);\n  background: var(--soft);\n  padding: 0.3rem 1rem;\n  margin: 0.8rem 0;\n}\n#lost {\n  position: sticky;\n  top: 0;\n  z-index: 2;\n  background: color-mix(in srgb, var(--c) 20%, Canvas);\n}\np,\nul {\n  margin: 0.4rem 0;\n}\nul,\nol {\n  padding-left: 1.4rem;\n}\ndl {\n  display: grid;\n  grid-template-columns: fit-content(30%) minmax(0, 1fr);\n  gap: 0.2rem 0.8rem;\n  margin: 0.5rem 0;\n}\ndt {\n  font-weight: 600;\n}\ndd {\n  margin: 0;\n}\ndd ul {\n  list-style: none;\n  margin: 0;\n  padding: 0;\n}\ncode,\npre {\n  font:\n    13px / 1.45 ui-monospace,\n    monospace;\n}\npre {\n  white-space: pre-wrap;\n  background: var(--soft);\n  padding: 0.5rem;\n  margin: 0.3rem 0;\n}\nbutton,\ninput,\nselect {\n  font: inherit;\n  padding: 0.2rem 0.5rem;\n}\nbutton {\n  font-size: 13px;\n  font-weight: 400;\n  cursor: pointer;\n  white-space: nowrap;\n}\nsummary {\n  cursor: pointer;\n}\n.copyable {\n  display: flex;\n  align-items: start;\n  gap: 0.4rem;\n  margin: 0.3rem 0;\n}\n.copyable pre {\n  flex: 1;\n  min-width: 0;\n  margin: 0;\n}\nfigure {\n  margin: 0.5rem 0;\n}\nfigcaption {\n  font-weight: 600;\n}\n.diff span {\n  display: block;\n}\n.removed {\n  color: var(--fail);\n}\n.added {\n  color: var(--pass);\n}\n.refused {\n  color: var(--warn);\n}\n.same {\n  opacity: 0.75;\n}\n.filters {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 0.5rem;\n  margin: 0.6rem 0;\n}\n#words {\n  flex: 0 1 20rem;\n  min-width: 0;\n}\n.scroll {\n  overflow-x: auto;\n  scroll-padding-left: 11rem;\n  container-type: inline-size;\n}\ntable {\n  border-collapse: separate;\n  border-spacing: 0;\n}\nth,\ntd {\n  border: solid var(--line);\n  border-width: 0 1px 1px 0;\n  padding: 0.2rem 0.6rem;\n  text-align: left;\n  font-weight: 500;\n}\ntd {\n  font-weight: 400;\n}\ntr > th:first-child {\n  position: sticky;\n  left: 0;\n  z-index: 1;\n  background: Canvas;\n}\n#grid tr > th:first-child {\n  width: 9.5rem;\n  min-width: 9.5rem;\n}\n#grid thead th {\n  vertical-align: bottom;\n}\n#grid thead th + th {\n  padding: 0.3rem 0;\n  text-align: center;\n}\n#grid thead span {\n  writing-mode: vertical-rl;\n  rotate: 180deg;\n  white-space: nowrap;\n}\n#grid .mode th {\n  position: static;\n  background: var(--soft);\n  font-weight: 600;\n}\n.mode span {\n  position: sticky;\n  left: 0.6rem;\n  display: inline-block;\n  max-width: 92cqw;\n}\n#grid td {\n  text-align: center;\n  white-space: nowrap;\n  padding: 0;\n}\n#grid td a {\n  display: inline-block;\n  width: 2rem;\n  padding: 0.25rem 0;\n  outline-offset: -2px;\n  background: color-mix(in srgb, var(--c) 14%, transparent);\n}\n#legs th,\n#legs td {\n  min-width: 8rem;\n  vertical-align: top;\n}\n#caption {\n  min-height: 3em;\n}\n.key {\n  white-space: nowrap;\n  margin-right: 1rem;\n}\n#legend {\n  margin-bottom: 1rem;\n}\n.trial {\n  border-top: 1px solid var(--line);\n  padding: 0.25rem 0;\n  scroll-margin-top: 0.6rem;\n}\n.trial.linked[open] {\n  outline: 2px solid var(--c);\n  outline-offset: 4px;\n}\n.step {\n  margin: 0.6rem 0;\n  padding: 0.1rem 0.6rem;\n  border-left: 4px solid transparent;\n}\n.step.marked {\n  border-color: var(--c);\n  background: color-mix(in srgb, var(--c) 6%, transparent);\n}\n@media (max-width: 36rem) {\n  body {\n    margin: 1rem auto;\n    padding: 0 0.6rem;\n  }\n  article {\n    padding: 0.3rem 0.6rem;\n  }\n  dl {\n    display: block;\n  }\n  dd {\n    margin-bottom: 0.4rem;\n  }\n  .copyable {\n    flex-direction: column;\n    align-items: stretch;\n  }\n  .copyable button {\n    align-self: end;\n  }\n  #grid tr > th:first-child {\n    font-size: 13px;\n    padding: 0.2rem 0.3rem;\n  }\n}\n";

// src/report/html/page.ts
function page(title, body) {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Markup(STYLE)}</style>
${body}
<script type="module">${new Markup(SCRIPT)}</script></html>\n`.source;
}

// src/report/html/step.ts
var REPLAYING = aside(
  `These commands repeat the trial, harm included, so never aim them at a cluster that matters. They run only once ${TEST_KUBECONFIG} names the kubeconfig of a throwaway cluster.`
);
var ACTIONS = {
  install: (manager, chart) => `${manager} installs ${chart}`,
  upgrade: (manager, chart) => `${manager} upgrades to ${chart}`,
  goBack: (manager, chart) => `${manager} rolls back to ${chart}`,
  uninstall: (manager) => `${manager} uninstalls the release`,
  reconcile: (manager, chart) => `${manager} is asked again for ${chart}`,
  adopt: (manager, chart) => `${manager} adopts the release, at ${chart}`,
  letGo: (manager) => `${manager} stops managing the release`,
  editCrd: () => "Someone edits a CRD by hand",
  deleteCrd: () => "Someone deletes a CRD by hand",
  editObject: () => "Someone edits one of the chart's objects by hand",
  changeRelease: () => "Someone runs helm upgrade by hand",
  removeRelease: () => "Someone runs helm uninstall by hand"
};
var STATUS_WORDS = {
  done: "",
  ignored: ": under its policy, it does nothing",
  refused: ": refused",
  failed: ": failed",
  unknown: ": cut short"
};
function titleOf2(report, { op, manager, policy, chart, version, mode, status }) {
  const values = valuesIn(report, mode);
  const which = chart === "current" ? "this chart" : "an earlier release";
  const what = `${version ? `${version} (${which})` : which}${values && ` with ${values}`}`;
  return (ACTIONS[op]?.(policyIn(report, manager, policy).title, what) ?? op) + STATUS_WORDS[status];
}
function transcript(commands, setup = []) {
  const all = [
    ...setup.map((command) => ({ command, output: "" })),
    ...commands.flatMap(({ byHand = [], ...ran }) => [ran, ...byHand.map((command) => ({ command, output: "" }))])
  ];
  const isRemark = (command) => command.startsWith("#");
  const lines = all.flatMap(({ command, output }) => [isRemark(command) ? command : `$ ${command}`, output]);
  const script = all.flatMap(({ command }) => isRemark(command) ? [] : command).join("\n");
  return all.length > 0 && markup`<div class="copyable"><pre>${lines.filter(Boolean).join("\n")}</pre>${script && copyButton("Copy", script)}</div>`;
}
function badge(raised) {
  const severity = SEVERITIES.find((level) => raised.some((finding) => finding.severity === level));
  const rules = unique(raised.map(({ rule }) => rule)).join(", ");
  const words = severity === "note" ? "The note is about this step" : "This step did the harm";
  return severity && { severity, text: markup`<p class="mark">${words}: ${rules}</p>` };
}
function stepItem(report, step, raised, setup) {
  const { commands, error, outcome, changes } = step;
  const states = Object.entries(outcome?.crds ?? {}).filter(([, state]) => state !== "unchanged" && state !== "created").map(([crd, state]) => `${crd}: ${CRD_WORDS[state]}`);
  const unsaid = error && !commands.some(({ output }) => output.includes(error.slice(0, 80)));
  const marked = badge(raised);
  const remedies = step.remedies.map(
    ({ remedy, worked, commands: calls }) => folded(`Tried ${remedy}: it ${worked ? "worked" : "did not work"}`, transcript(calls) || markup`No call was made.`)
  );
  return markup`<li class="step${marked && ` marked ${marked.severity}`}"><b>${titleOf2(report, step)}</b> <span class="quiet">${step.seconds} s</span>${marked?.text}
${transcript(commands, setup)}${unsaid && markup`<pre>${error}</pre>`}<p>Result: ${describeOutcome(outcome)}.</p>
${longList([...states, ...step.notExecuted.map((hook) => `${hook} was not run`)], 5)}${changeFigures(changes)}
${folded("Changes to live CRDs", list(step.crdChanges))}${remedies}</li>`;
}

// src/report/html/trial.ts
function stepList(report, trial, steps, findings) {
  const items = steps.map((step, index) => {
    const done = steps.slice(0, index).flatMap(({ setup: setup2 }) => setup2);
    const setup = step.setup.filter((command) => !done.includes(command));
    return stepItem(report, step, raisedBy(step, trial, findings), setup);
  });
  return items.length > 0 && markup`${REPLAYING}<ol>${items}</ol>`;
}
function setting(report, trial) {
  const { scenario, mode, toMode, manager, policy, cluster, controller } = trial;
  const modeText = (name) => `${name} (${valuesIn(report, name) || "no values of its own"})`;
  const place = cluster === "local" ? "a local control plane, without pods" : cluster === "existing" ? "an existing cluster" : cluster;
  return markup`<dl>${term("Scenario", aboutScenario(scenario) ?? scenario)}${term("Mode", [modeText(mode), toMode && `, then ${modeText(toMode)}`])}
${term("Manager", [policyIn(report, manager, policy).explanation, controller === "emulated" && ` ${WORDS.emulated}`])}
${term("Ran on", `${place ?? "no cluster"}${trial.alsoLocal ? " and on a local control plane" : ""}, with Kubernetes ${trial.kubernetesVersion} and Helm ${trial.helmVersion}`)}
${term("Run again", copyable(trial.command))}</dl>`;
}
function trialDetails(report, trial, mark, findings) {
  const key = keyOf(trial);
  const rules = unique(findings.map(({ rule }) => rule)).join(", ");
  const hit = findings.flatMap((finding) => hitsOn(finding, trial)).flatMap(({ crd, object, file }) => [crd, object, file]);
  const words = [key, rules, ...unique(hit)].filter(Boolean).join(" ");
  const earlier = trial.earlierAttempts.map(
    ({ cluster, reason, steps }) => folded(`First tried on ${cluster}, where ${reason}`, stepList(report, trial, steps, findings))
  );
  return markup`<details class="trial ${mark}" id="${key}" data-mark="${mark}" data-words="${words}">
<summary><span class="mark" role="img" aria-label="${MARK_WORDS[mark]}">${GLYPHS[mark]}</span> ${key} <span class="quiet">${rules}</span></summary>
${[trial.reason, ...trial.caveats].map((text2) => text2 && markup`<p>${text2}</p>`)}${findings.map((finding) => findingInTrial(finding, trial))}
${setting(report, trial)}${earlier}${stepList(report, trial, trial.steps, findings)}
<p><button type="button" data-link="${hrefOf(key)}">Copy link</button> ${report.modes.length > 0 && markup`<button type="button" data-back>Back to the grid</button>`}</p></details>\n`;
}

// src/report/html.ts
var section = (title, entries) => entries.length > 0 && markup`<h2>${title}</h2>${facts(entries)}`;
function modesSection({ modes }) {
  const terms = modes.map((mode) => {
    const values = valuesOf(mode);
    return term(
      mode.name,
      markup`${values ? markup`<code>${values}</code>` : "No values of its own"}: ${describeMode(mode)}`
    );
  });
  return markup`<h2>Modes</h2>${aside(`${WORDS.mode} ${WORDS.keep}`)}<dl>${terms}</dl>`;
}
function caseSection(report, { heading: heading2, verdict, findings, notes, ...shown }, file = "") {
  const cards = (some) => some.map((finding) => findingCard(finding, report, file));
  const title = heading2 && markup`<h2 class="${verdict}">${GLYPHS[verdict]} ${heading2.kind} ${heading2.name}</h2>${aside(heading2.place)}${facts(shown.facts)}`;
  return markup`<section>${title}${cards(findings)}${shown.inconclusive.map(({ label, text: text2 }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text2}</p></article>`)}
${folded(count(notes.length, "note"), notes.length > 0 && markup`${cards(notes)}`)}</section>\n`;
}
function chartSections(report) {
  const changes = report.crdChanges.map(
    ({ crd, message, breaking }) => `${crd}: ${message}${breaking ? " This can break existing resources." : ""}`
  );
  const notice = noticeOf(report);
  return markup`${folded(`${count(changes.length, "CRD change")} since the previous chart`, list(firstOf(changes, 2e3)))}
${folded(`${count(report.leftOut.length, "trial")} left out`, list(reasonsOf(report).leftOut.map(({ label, text: text2 }) => `${label}: ${text2}`)))}
${notice && noticeSection(notice)}`;
}
var headline = ({
  verdict,
  summary
}) => markup`<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${verdict}">${GLYPHS[verdict]} ${summary}</h1>`;
function chartsPage(report) {
  const sections = briefRowsOf(report).map(({ chart, mark, result, page: file, report: own }) => {
    const link2 = own && markup` <a href="${file}">See its ${count(own.trials.length, "trial")}</a>`;
    const findings = own && outlineOf(own).cases.map((shown) => caseSection(own, shown, file));
    return markup`<h2><span class="mark ${mark}">${GLYPHS[mark]}</span> ${chart}</h2><p>${result}${link2}</p>\n${findings}`;
  });
  return page("seatrial: charts", markup`${headline(report)}\n${sections}`);
}
function toHtml(report) {
  if (isCharts(report)) return chartsPage(report);
  const { title, provenance, cases, background, closing, chart } = outlineOf(report);
  const [byTrial, markOf] = [findingsByTrial(report), marksOf(report)];
  const trials = cases.flatMap(
    ({ names, trials: some }) => some.map((trial) => trialDetails(names, trial, markOf(trial), byTrial.get(keyOf(trial)) ?? []))
  );
  const body = markup`${headline(report)}${closing && markup`<p><b>${closing}</b></p>`}
<p class="quiet">${provenance.join(" ")} ${trials.length > 0 && markup`<a href="#trials">Go to the trials</a>`}</p>
${cases.map((shown) => caseSection(report, shown))}${chart && chartSections(chart)}${background.map((part) => section(part.title, part.facts))}
${legsSection(report)}${chart ? [modesSection(chart), gridSection(chart, gridOf(chart))] : trials.length > 0 && markup`<h2 id="trials">Trials</h2>`}
${trials}`;
  return page(`seatrial: ${title}`, body);
}

// src/report/junit.ts
var secondsOf = (trials) => trials.flatMap(({ steps }) => steps).reduce((sum, { seconds }) => sum + seconds, 0);
function testsOf(report, { heading: heading2, verdict, facts: facts2, trials, ...shown }, gate) {
  const findings = [...shown.findings, ...shown.notes];
  const output = facts2.map(({ label, text: text2 }) => `${label}: ${text2}`).join("\n");
  const unanswered2 = (reason, skipped = false) => reason ? { [skipped || gate.allowInconclusive ? "skipped" : "unknown"]: reason } : {};
  if (heading2) {
    const open = report.findings.find((finding) => finding.release === heading2.name && isOpen(finding));
    const reason = verdict === "inconclusive" && (open?.details[0] ?? null);
    return [
      { suite: heading2.kind, name: heading2.name, seconds: secondsOf(trials), findings, output, ...unanswered2(reason) }
    ];
  }
  const byTrial = findingsByTrial({ findings });
  const others = findings.filter((finding) => finding.trials.length === 0 && failsGate([finding], gate));
  return [
    ...trials.map((trial) => ({
      suite: `${trial.mode}/${trial.manager}:${trial.policy}`,
      name: keyOf(trial),
      seconds: secondsOf([trial]),
      findings: byTrial.get(keyOf(trial)) ?? [],
      output: describeOutcome(trial.outcome),
      ...unanswered2(trial.reason, trial.verdict === "skipped")
    })),
    ...others.map((finding) => ({ suite: "chart", name: finding.rule, seconds: 0, findings: [finding], output: "" }))
  ];
}
function gateOf({ gate }) {
  return { ...gate, failOn: gate.failOn === "never" ? "error" : gate.failOn };
}
var WHOLE_RUN = { suite: "chart", name: "run", seconds: 0, findings: [], output: "" };
function testsIn(report) {
  const { cases, chart } = outlineOf(report);
  const gate = gateOf(report);
  const tests = [
    ...cases.flatMap((entry) => testsOf(report, entry, gate)),
    ...report.problems.map((unknown) => ({ ...WHOLE_RUN, unknown }))
  ];
  return tests.map((entry) => ({
    ...entry,
    classname: chart?.chart.name ?? "check",
    failure: entry.findings.find((finding) => failsGate([finding], gate))
  }));
}
function testsOfCharts(report) {
  const tests = rowsOf(report).flatMap(({ chart, status, result, report: own }) => {
    const whole = { ...WHOLE_RUN, [status === "unfinished" ? "unknown" : "skipped"]: result };
    return [...own ? testsIn(own) : [], ...status === "tried" ? [] : [whole]].map((entry) => ({
      ...entry,
      classname: chart,
      suite: `${chart}: ${entry.suite}`
    }));
  });
  return [...tests, ...report.problems.map((unknown) => ({ ...WHOLE_RUN, classname: "charts", unknown }))];
}
function toJunit(report) {
  const counts = (cases2) => {
    const passed = cases2.filter((entry) => !entry.failure);
    const [errors, skipped] = [passed.filter(({ unknown }) => unknown), passed.filter((entry) => entry.skipped)];
    return markup`tests="${cases2.length}" failures="${cases2.length - passed.length}" errors="${errors.length}" skipped="${skipped.length}"`;
  };
  const testCase = (entry) => {
    const { failure: failed, classname } = entry;
    const said = entry.findings.map(({ severity, rule, message, remedy }) => `${severity} ${rule}: ${message} ${remedy}`).join("\n");
    const result = failed ? markup`<failure type="${failed.rule}" message="${failed.message}">${said}</failure>` : entry.unknown && markup`<error type="inconclusive" message="${entry.unknown}"/>` || entry.skipped && markup`<skipped message="${entry.skipped}"/>`;
    const output = [entry.output, failed ? "" : said].filter(Boolean).join("\n");
    return markup`    <testcase classname="${classname}" name="${entry.name}" time="${entry.seconds.toFixed(2)}">${result}<system-out>${output}</system-out></testcase>\n`;
  };
  const cases = isCharts(report) ? testsOfCharts(report) : testsIn(report);
  const suites = [...groupBy(cases, ({ suite }) => suite)].map(
    ([name, some]) => markup`  <testsuite name="${name}" ${counts(some)}>\n${some.map(testCase)}  </testsuite>\n`
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="seatrial" ${counts(cases)}>\n${suites}</testsuites>\n`.source;
}

// src/report/markdown.ts
var BUDGET = {
  all: 64e3,
  findings: 2e4,
  notice: 6e3,
  notes: 5e3,
  table: 5e3,
  grid: 6e3,
  small: 2400
};
var LAST_LINES = 200;
var ICONS = {
  fail: "\u274C",
  error: "\u274C",
  inconclusive: "\u2753",
  warn: "\u26A0\uFE0F",
  warning: "\u26A0\uFE0F",
  note: "\u2139\uFE0F",
  pass: "\u2705",
  skipped: "\u2796"
};
function table(header, rows, budget = BUDGET.table) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return `${line(header)}
${line(header.map(() => "---"))}
${within(budget, rows.map(line), "\n")}`;
}
function folded2(title, body) {
  return `<details><summary>${title}</summary>

${body}

</details>`;
}
function findingBlock(finding, report) {
  const [place, operations, example] = [placeOf(finding), operationsOf(finding), exampleOf(finding, report)];
  const details = firstOf(finding.details, 5).map((detail) => `- ${text(detail)}`);
  const facts2 = factsOf(finding).map((fact) => {
    if (fact.url) return `- **${fact.label}:** [${text(fact.text)}](<${fact.url}>)`;
    const parts = fact.isRemedy ? linesOfRemedy(fact.text) : [{ text: fact.text, paste: fact.code }];
    return `- **${fact.label}:** ${parts.map((part) => (part.paste ? code : text)(part.text)).join("<br>")}`;
  });
  const blocks = [
    `#### ${ICONS[finding.severity]} ${finding.rule}${operations && ` on ${text(operations)}`}${place && ` in ${code(place)}`}`,
    text(finding.message),
    details.join("\n"),
    example && codeBlock("diff", [`# ${titleOf(example)}`, ...firstLines(example.diff, 10).map((line) => clip(line, 300))]),
    facts2.join("\n")
  ];
  return blocks.filter(Boolean).join("\n\n");
}
function glossary(report) {
  const { scenarios, rows } = gridOf(report);
  const policies = uniqueBy(rows, ({ manager, policy }) => `${manager}:${policy}`);
  const lines = [
    ...[WORDS.trial, WORDS.mode, WORDS.manager, WORDS.keep].map(text),
    ...scenarios.map((name) => `**${text(name)}**: ${text(aboutScenario(name) ?? "")}`),
    ...policies.map(
      ({ manager, policy }) => `**${text(`${manager}:${policy}`)}**: ${text(policyIn(report, manager, policy).explanation)}`
    )
  ];
  return folded2(
    "What the columns and rows mean",
    within(
      BUDGET.table,
      lines.map((line) => `- ${line}`),
      "\n"
    )
  );
}
function gridTable(report, { scenarios, rows: all }, columns) {
  const rows = all.map((row) => ({ ...row, cells: columns.map((name) => row.cells[scenarios.indexOf(name)]) })).filter(({ cells }) => cells.some(Boolean));
  const troubled = (row) => row.cells.some((cell) => cell && ["fail", "inconclusive", "warn"].includes(cell.mark));
  const ordered = rows.length > 60 ? [...rows.filter(troubled), ...rows.filter((row) => !troubled(row))] : rows;
  const body = ordered.flatMap(({ mode, label, cells }, index) => [
    ...mode === ordered[index - 1]?.mode ? [] : [[`**mode ${text(mode)}** ${text(valuesIn(report, mode))}`.trim()]],
    [text(label), ...cells.map((cell) => cell ? ICONS[cell.mark] : "")]
  ]);
  return table(["Manager", ...columns.map((name) => `<sub>${text(name)}</sub>`)], body, BUDGET.grid);
}
function gridTables(report) {
  const grid = gridOf(report);
  const parts = groupBy(grid.scenarios, (name) => String(scenariosCalled("drift").includes(name)));
  const legend2 = "\u2705 pass \xB7 \u2139\uFE0F pass, with a note \xB7 \u26A0\uFE0F warning \xB7 \u274C error \xB7 \u2753 inconclusive \xB7 \u2796 skipped";
  return [...[...parts.values()].map((columns) => gridTable(report, grid, columns)), legend2, glossary(report)].join(
    "\n\n"
  );
}
function legsTable(report) {
  const comparison = compareLegs(report);
  if (!comparison) return [];
  const { legs, differing, alike } = comparison;
  const rows = differing.map(({ id, byLeg }) => [
    text(id),
    ...byLeg.map((trial) => trial ? `${ICONS[trial.verdict]} ${text(describeOutcome(trial.outcome))}` : "not run")
  ]);
  const same = `${count(alike, "trial")} came out the same in ${text(legs.join(", "))}.`;
  return ["### Compatibility", ...rows.length > 0 ? [table(["Trial", ...legs.map(text)], rows)] : [], same];
}
function factList(facts2, budget = BUDGET.small) {
  return within(
    budget,
    facts2.map((fact) => `- **${text(fact.label)}:** ${text(fact.text)}`),
    "\n"
  );
}
var joined = (budget, blocks) => within(
  budget,
  blocks.filter((block) => Boolean(block)),
  "\n\n"
);
function caseBlock(report, { heading: heading2, verdict, facts: facts2, findings, inconclusive, ...shown }, room) {
  const { notes, folded: common } = notesOf(shown.notes, report);
  const blocksOf = (budget, some) => joined(
    budget,
    some.map((finding) => findingBlock(finding, report))
  );
  return joined(room, [
    heading2 ? `### ${ICONS[verdict]} ${text(`${heading2.kind} ${heading2.name}`)} in ${code(heading2.place)}` : findings.length > 0 && "### Findings",
    factList(facts2, BUDGET.notes),
    blocksOf(Math.min(BUDGET.findings, room - LAST_LINES), findings),
    inconclusive.length > 0 && `### Inconclusive

${factList(inconclusive)}`,
    notes.length > 0 && folded2(count(notes.length, "note"), blocksOf(BUDGET.notes, notes)),
    common && text(common)
  ]);
}
function planBlocks(report) {
  const { leftOut } = reasonsOf(report);
  const modes = report.modes.map((mode) => {
    const values = valuesOf(mode);
    return `- **${text(mode.name)}**${values && ` (${code(values)})`}: ${text(describeMode(mode))}`;
  });
  return [
    report.trials.length > 0 && `### Trials

${gridTables(report)}`,
    within(BUDGET.small, modes, "\n"),
    leftOut.length > 0 && folded2(`${count(report.leftOut.length, "trial")} left out`, factList(leftOut))
  ];
}
function bodyOf(report, room) {
  const { provenance, cases, background, closing, chart } = outlineOf(report);
  const notice = chart && noticeOf(chart);
  const forCases = Math.min(room, BUDGET.all - 2 * BUDGET.notice);
  return [
    joined(
      forCases,
      cases.map((shown) => caseBlock(report, shown, room - LAST_LINES))
    ),
    notice && `### ${NOTICE_TITLE}

${noticeMarkdown(notice, BUDGET.notice)}`,
    ...background.map(({ title, facts: facts2 }) => `### ${title}

${factList(facts2, BUDGET.table)}`),
    ...legsTable(report),
    ...chart ? planBlocks(chart) : [],
    text(provenance.join(" ")),
    closing && `**${text(closing)}**`
  ];
}
function chartBlocks(report) {
  const lines = briefRowsOf(report).map(({ chart, mark, result }) => [`${ICONS[mark]} ${text(chart)}`, text(result)]);
  const overview = lines.length > 0 ? table(["Chart", "Result"], lines, BUDGET.findings) : "";
  const rows = rowsOf(report).filter((row) => row.report);
  let left = BUDGET.all - BUDGET.small - overview.length;
  const sections = rows.map(({ chart, mark, report: own }, index) => {
    const sharers = rows.slice(index).filter((row) => row.mark === "pass" === (mark === "pass")).length;
    const room = left / sharers - 2 * LAST_LINES;
    if (!own || room < 2 * LAST_LINES) return false;
    const body = joined(room, bodyOf(own, room - LAST_LINES));
    const section2 = `## ${ICONS[mark]} ${text(chart)}

${mark === "pass" ? folded2("Its report", body) : body}`;
    left -= section2.length;
    return section2;
  });
  return [overview, ...sections];
}
function toMarkdown(report) {
  const body = isCharts(report) ? chartBlocks(report) : bodyOf(report, BUDGET.all);
  return `${joined(BUDGET.all, [`${ICONS[report.verdict]} **${text(report.summary)}**`, ...body])}
`;
}

// src/report/files.ts
var JSON_FILE = "report.json";
var FORMATS = {
  [JSON_FILE]: (report) => `${JSON.stringify(report, null, 1)}
`,
  "report.md": toMarkdown,
  "report.html": toHtml,
  "junit.xml": toJunit
};
async function forgetReport(dir) {
  const pages = (await readdir(dir).catch(() => [])).filter(isChartPage);
  await Promise.allSettled([...Object.keys(FORMATS), ...pages].map((name) => rm(join(dir, name))));
}
async function assertWritable(dir) {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error)}`);
  }
}
async function writeReport(dir, report) {
  await mkdir(dir, { recursive: true });
  const files = Object.entries(FORMATS);
  for (const { page: page2, report: own } of isCharts(report) ? rowsOf(report) : [])
    if (own) files.push([page2, () => toHtml(own)]);
  for (const [name, format] of files) {
    const partial = join(dir, `.${name}.${process.pid}`);
    try {
      await writeFile(partial, format(report));
      await rename(partial, join(dir, name));
    } catch (error) {
      await rm(partial, { force: true });
      throw new CouldNotTell(`could not write ${join(dir, name)}: ${messageOf(error)}`);
    }
  }
}

// src/fix/compare.ts
function troubleIn2(report) {
  return report.findings.filter(({ severity }) => severity !== "note").flatMap(hitsIn);
}
var hasAnswer = ({ reason }) => !reason;
var kindOf = (trial) => canonical([trial?.manager, trial?.policy, trial?.scenario]);
var harmOf2 = ({ rule, severity, crd, object, path }) => [rule, severity, crd, object, path];
function marksOf2(report) {
  const trials = new Map(report.trials.map((trial) => [trial.id, trial]));
  return (hit) => [
    canonical([harmOf2(hit), kindOf(trials.get(hit.trial ?? ""))]),
    canonical([harmOf2(hit), hit.cause, hit.operation])
  ];
}
function breakingChanges({ crdChanges }) {
  const warning = { rule: "breaking-change", severity: "warning", cause: "", explanation: "", remedy: "" };
  return crdChanges.flatMap(
    ({ breaking, crd, path }) => breaking ? [{ ...warning, crd, path: path ?? void 0 }] : []
  );
}
function withLesser(hit) {
  const warning = { ...hit, severity: "warning" };
  return [hit, warning, ...hit.rule === "crd-deleted" ? [{ ...warning, rule: "conversion-orphaned" }] : []];
}
function brought(before, after) {
  const known = new Set(
    before.flatMap(
      (report) => [...troubleIn2(report), ...breakingChanges(report)].flatMap(withLesser).flatMap(marksOf2(report))
    )
  );
  const marks = marksOf2(after);
  return troubleIn2(after).filter((hit) => !marks(hit).some((mark) => known.has(mark)));
}
function cured(hits, before, after) {
  const [marksBefore, marksAfter] = [marksOf2(before), marksOf2(after)];
  const still = new Set(troubleIn2(after).flatMap(marksAfter));
  const trials = new Map(before.trials.map((trial) => [trial.id, trial]));
  const isAnswered = (id) => {
    const alike = after.trials.filter((trial) => kindOf(trial) === kindOf(trials.get(id)));
    const counterparts = alike.filter(
      (trial) => trial.id === id || !trials.has(trial.id) && trial.verdict !== "skipped"
    );
    return alike.some(hasAnswer) && counterparts.every(hasAnswer);
  };
  return hits.filter(
    (hit) => (!hit.trial || isAnswered(hit.trial)) && !marksBefore(hit).some((mark) => still.has(mark))
  );
}
function unanswered(before, after) {
  const earlier = before.flatMap(({ trials }) => trials);
  const isLost = (trial) => {
    const same = earlier.filter(({ id }) => id === trial.id);
    if (same.length > 0) return same.some(hasAnswer);
    return trial.verdict !== "skipped" && earlier.filter((old) => kindOf(old) === kindOf(trial)).every(hasAnswer);
  };
  return uniqueBy(
    after.trials.filter((trial) => !hasAnswer(trial) && isLost(trial)),
    kindOf
  );
}

// src/fix/files.ts
import { rename as rename2, rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join2 } from "node:path";
var PATCH_FILE = "fix.patch";
async function forgetFix(dir) {
  await Promise.allSettled([forgetReport(dir), rm2(join2(dir, PATCH_FILE))]);
}
async function savePatch(dir, patch) {
  const [path, partial] = [join2(dir, PATCH_FILE), join2(dir, `.${PATCH_FILE}.${process.pid}`)];
  try {
    await writeFile2(partial, patch, { flush: true });
    await rename2(partial, path);
    return path;
  } catch (error) {
    await rm2(partial, { force: true });
    throw new CouldNotTell(`could not write ${path}: ${messageOf(error)}. No file of the chart was changed.`);
  }
}

// src/chart/ignored-values/in-chart.ts
var AT_ONCE = 4;
function isSuspect(pair, path) {
  const { was, now } = pair;
  if (path.some((name) => name !== name.trim())) return false;
  if (now.reads.checked.has(keyOf2(path))) return false;
  if (was.reads.names(path)) return !now.reads.names(path) || leftDefaults(pair, path);
  return !now.reads.mayRead(path) && (was.reads.mayRead(path) || leftDefaults(pair, path) || lostWord(pair, path));
}
async function proveRead({ was, now }, path) {
  const from = valueAt(mergeValues(was.reads.defaults, was.values), path);
  for (const context of contextsFor(was.reads, was.values, path)) {
    if (!await now.render(mergeValues(now.values, context))) continue;
    const given = mergeValues(was.values, context);
    for (const to of probesFor(was.reads, path, from)) {
      const effect = await was.effectOf(given, withKey(given, path, to));
      if (effect && !isNone(effect)) return { path, context, from, to, effect };
    }
  }
  return void 0;
}
async function ignores({ now }, { path, to, from }, given) {
  for (const value of now.reads.mayRead(path) || typeof to === "boolean" ? [to, from] : [to]) {
    const effect = await now.effectOf(given, withKey(given, path, value));
    if (!effect || !isNone(effect)) return false;
  }
  return true;
}
function goesOn({ file, object: old }, before, after) {
  const { kind, metadata } = old;
  const isLike = (object) => object.kind === kind || [object, old].every((own) => valueAt(own, ["spec", "template"]));
  const inFile = (all) => all.filter((own) => own.file === file && own.object.kind === kind).length;
  const byName = after.some(({ object }) => isLike(object) && object.metadata.name === metadata.name);
  return byName || inFile(after) >= Math.max(1, inFile(before));
}
async function follow(pair, path) {
  const { was, now } = pair;
  const proof = await proveRead(pair, path);
  const given = mergeValues(now.values, proof?.context ?? {});
  if (!proof || !await ignores(pair, proof, given)) return void 0;
  if (now.reads.mayRead(path)) {
    for (const context of contextsFor(now.reads, given, path))
      if (!await ignores(pair, proof, mergeValues(given, context))) return void 0;
  }
  const successor = await successorOf(proof, was, now, given);
  if (now.reads.names(path) && !successor?.proven) return void 0;
  const [old = [], remaining = []] = [
    await was.render(mergeValues(was.values, proof.context)),
    await now.render(given)
  ].map((objects) => objects && [...objects.values()]);
  const touched = new Set([...proof.effect.added, ...proof.effect.removed].map(({ of }) => of));
  const remains = [...touched].filter((rendered) => goesOn(rendered, old, remaining)).length > touched.size / 2;
  return { path, successor, retired: !remains && !successor };
}
async function followAll(pair, top, paths) {
  const isMany = paths.length > MOST_LISTED;
  const rank = (path) => path.length - Number(path.at(-1) === "enabled") / 2 + (pair.was.reads.names(path) ? 0 : 10);
  const dropped = [];
  for (const path of paths.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_LISTED)) {
    const found = await follow(pair, path);
    if (found) dropped.push(found);
    if (isMany && found?.successor) break;
  }
  const moved = dropped.find(({ successor }) => successor);
  if (!moved && dropped.some(({ retired }) => retired)) {
    const isStillNamed = pair.now.reads.mentions(`.Values.${top.join(".")}`) > 0;
    return isStillNamed ? [] : [{ ...ignoredValue(top), retired: true }];
  }
  if (!isMany) return dropped.map(({ path, successor }) => ignoredValue(path, successor));
  return dropped.length > 0 ? [ignoredMap(pair, top, paths, moved ?? { path: top })] : [];
}
function withStrays({ now }, ignored) {
  const gone = ignored.flatMap(({ key, retired }) => retired ? key.split(".").slice(-1) : []).filter((name) => now.reads.mentions(name) === 0);
  return ignored.map(
    (value) => !value.successor && gone.some((name) => value.key.includes(name)) ? { ...value, retired: true } : value
  );
}
async function followChartValues(tools, renderer, underTest) {
  if (underTest.versions.length <= PREVIOUS) return void 0;
  const [{ name: mode }] = underTest.modes;
  const pair = await pairOf(tools, renderer, variantOf(underTest, PREVIOUS, mode), variantOf(underTest, CURRENT, mode));
  const keys = pair.was.reads.keys();
  const suspects = keys.filter((path) => isSuspect(pair, path));
  const groups = [...groupBy(suspects, (path) => keyOf2(topmostGone(pair, path)))];
  const isNamed = (paths) => Number(paths.some((path) => pair.was.reads.names(path)));
  const ignored = [];
  const waiting = groups.sort(([, a], [, b]) => isNamed(b) - isNamed(a));
  while (waiting.length > 0 && !pair.budget.isSpent()) {
    const found = await mapLimited(waiting.splice(0, AT_ONCE), ([top, paths]) => followAll(pair, pathOf(top), paths));
    ignored.push(...found.flat());
  }
  const notFollowed = waiting.flatMap(([, paths]) => paths).length;
  return { followed: keys.length - notFollowed, notFollowed, ignored: withStrays(pair, ignored) };
}

// src/plan/layouts.ts
function waysIn(underTest, { steps }) {
  return steps.slice(0, 1).map((step) => {
    const { objects, companion, mode } = variantFor(underTest, step);
    const { crds, job, cleans } = layoutOf([...objects, ...companion?.crds ?? []]);
    return [unique([...crds.values()].map(({ way }) => way)).sort(), job, cleans, Boolean(companion), mode.optional];
  });
}
function oncePerLayout(underTest, { filters, expect }, planned) {
  if (filters.modes.length + filters.scenarios.length + filters.trials.length > 0)
    return { trials: planned, leftOut: [] };
  const firsts = /* @__PURE__ */ new Map();
  const leftOut = [];
  const trials = planned.filter((trial) => {
    const { id, policy, scenario } = trial;
    if (!SCENARIOS.some(({ name, oncePerLayout: once }) => once && name === scenario)) return true;
    const first = memo(
      firsts,
      canonical([policy.manager, policy.name, scenario, waysIn(underTest, trial)]),
      () => trial
    );
    if (first === trial || expect.some((entry) => covers(entry, identify(trial)))) return true;
    leftOut.push({ id, reason: `mode ${first.mode} ships CRDs in the same way, and so shows what the manager does` });
    return false;
  });
  return { trials, leftOut };
}

// src/plan/plan.ts
function inputOf(underTest, mode, policy, policies, adopters) {
  const [first] = underTest.modes;
  const others = underTest.modes.slice(1).filter(({ upgradeOnly }) => !upgradeOnly);
  return {
    policy,
    adopters,
    variant: variantOf(underTest, CURRENT, mode.name, policy.valueSet),
    hasPrevious: underTest.versions.length > 1,
    past: {
      named: underTest.past.named,
      releases: (underTest.past.tried[mode.name] ?? []).map((age) => ({
        age,
        variant: variantOf(underTest, age, mode.name, policy.valueSet)
      }))
    },
    firstToUpdateCrdsDir: policy === policies.find(({ traits }) => traits.updatesCrdsDir),
    otherModes: policy.traits.defaultValuesOnly ? [] : (mode === first ? others : [first]).map(({ name }) => name),
    step: (op, operation, changes) => ({
      policy,
      op,
      operation,
      age: CURRENT,
      mode: mode.name,
      slot: "first",
      rival: false,
      traits: {},
      flags: [],
      ...changes
    })
  };
}
function runsIn({ upgradeOnly, valuesFile }, scenario) {
  if (upgradeOnly === "brought" || upgradeOnly === "ci")
    return scenario === upgrade || scenario === install && valuesFile !== void 0 && !valuesFile.old;
  return !upgradeOnly || scenario.isUpgrade === true;
}
function whyUnreachable(mode, isDefault, policy, { cluster }) {
  if (policy.traits.defaultValuesOnly && !isDefault)
    return `${policy.traits.title} takes no values, so it knows only the default mode`;
  const hasPods = cluster === "kind" || cluster === "existing" || cluster === "auto" && isRealController(policy);
  return mode.brings !== void 0 && hasPods && "its pods would wait for a user's own claims or Secrets, so it runs only on a local control plane";
}
function layOut(underTest, settings, modes, policies, scenariosOf, { onlyWorthwhile = false, withEveryFile = true } = {}) {
  const adopters = MANAGERS.flatMap(({ name }) => policiesOf(settings, name).slice(0, 1)).filter(
    ({ traits }) => traits.adopts
  );
  const trials = [];
  const leftOut = [];
  for (const mode of modes) {
    for (const policy of policies) {
      if (mode.valuesFile && policy.traits.controller && !withEveryFile) continue;
      const unreachable = whyUnreachable(mode, mode === underTest.modes[0], policy, settings);
      for (const scenario of scenariosOf(policy).filter((entry) => runsIn(mode, entry))) {
        const id = `${mode.name}/${policy.manager}:${policy.name}/${scenario.name}`;
        const input = unreachable || inputOf(underTest, mode, policy, policies, adopters);
        if (onlyWorthwhile && scenario.isWorthwhile && (typeof input === "string" || !scenario.isWorthwhile(input)))
          continue;
        const cases = typeof input === "string" ? input : scenario.cases(input);
        if (typeof cases === "string") leftOut.push({ id, reason: cases });
        for (const { steps, toMode = null, toPolicy = null, label } of typeof cases === "string" ? [] : cases) {
          const target = toMode ?? toPolicy?.manager ?? label;
          trials.push({
            id: target ? `${id}/${target}` : id,
            mode: mode.name,
            policy,
            scenario: scenario.name,
            toMode,
            toPolicy,
            steps
          });
        }
      }
    }
  }
  return { trials, leftOut };
}
var allPolicies = (settings) => MANAGERS.flatMap(({ name }) => policiesOf(settings, name));
function everyTrial(underTest, settings) {
  return layOut(underTest, settings, underTest.modes, allPolicies(settings), () => SCENARIOS).trials;
}
function isChosen({ manager, name, chosen }, settings) {
  const { managers, trials } = settings.filters;
  if (managers.length === 0) return trials.length > 0 || chosen && settings.managers[manager]?.planned === true;
  return managers.includes(`${manager}:${name}`) || chosen && (managers.includes(manager) || managers.includes("all"));
}
function needsHistory({ filters, expect }) {
  const usesHistory = (name = "") => SCENARIOS.some((scenario) => scenario.usesHistory && scenariosCalled(name).includes(scenario.name));
  if (expect.some(({ when }) => usesHistory(when.scenario))) return true;
  if (filters.trials.length > 0) return filters.trials.some((id) => usesHistory(id.split("/")[2]));
  return filters.scenarios.length === 0 || filters.scenarios.some(usesHistory);
}
var isCalled = ({ name, id }, wanted) => wanted === name || wanted === id;
function makePlan(underTest, settings) {
  const { filters } = settings;
  const modeNames = underTest.modes.map(({ name }) => name);
  const unknownMode = filters.modes.find((wanted) => !underTest.modes.some((mode) => isCalled(mode, wanted)));
  if (unknownMode) throw new BadInput(`mode: the chart has no mode "${unknownMode}". It has ${listOf(modeNames, 20)}`);
  const modes = underTest.modes.filter(
    (mode) => filters.modes.length === 0 || filters.modes.some((wanted) => isCalled(mode, wanted))
  );
  const named = filters.scenarios.flatMap(scenariosCalled);
  const scenariosOf = ({ traits }) => SCENARIOS.filter(({ name, byDefault }) => {
    if (named.length > 0) return named.includes(name);
    return filters.trials.length > 0 || byDefault === "everyone" || byDefault === "helm" && !traits.controller;
  });
  let { trials, leftOut } = layOut(
    underTest,
    settings,
    modes,
    allPolicies(settings).filter((policy) => isChosen(policy, settings)),
    scenariosOf,
    {
      onlyWorthwhile: filters.trials.length === 0 && (named.length === 0 || filters.managers.length === 0),
      withEveryFile: filters.modes.length + filters.trials.length > 0
    }
  );
  if (filters.trials.length > 0) {
    for (const id of filters.trials.filter((wanted) => !trials.some((trial) => trial.id === wanted))) {
      const why = leftOut.find((entry) => id.startsWith(entry.id))?.reason ?? '"seatrial plan" lists the ids';
      throw new BadInput(`trial: there is no trial ${id}: ${why}`);
    }
    [trials, leftOut] = [trials.filter(({ id }) => filters.trials.includes(id)), []];
  }
  const distinct = oncePerLayout(underTest, settings, trials);
  [trials, leftOut] = [distinct.trials, [...leftOut, ...distinct.leftOut]];
  if (trials.length > LIMITS.trials)
    throw new BadInput(
      `the plan has ${trials.length} trials, and the limit is ${LIMITS.trials}. Narrow it with filters`
    );
  const whole = Object.values(filters).every((filter) => filter.length === 0);
  const hasCommands = Boolean(settings.beforeUpgrade ?? settings.afterUpgrade) && underTest.versions.length > 1;
  if (whole && hasCommands && !trials.some((trial) => runsCommands(underTest, settings, trial)))
    throw new BadInput(
      "before-upgrade and after-upgrade run around Helm's upgrade in the default mode, and the plan has none. Add helm to managers"
    );
  const values = Object.entries(underTest.variants).map(([key, variant]) => [key, variant.stamp]);
  const digest = digestOf([
    underTest.versions.map((chart) => chart.digest),
    values,
    underTest.samples,
    trials.map(({ id, policy }) => [id, policy.config])
  ]);
  return {
    trials,
    leftOut,
    digest: `sha256:${digest}`,
    whole
  };
}

// src/library/load.ts
function withoutHistory(settings) {
  return { ...settings, history: { kind: "none" } };
}
async function loadChart(workspace, programs, settings, onRendered) {
  const tools = { workspace, helm: await programs.get("helm", settings.helmVersion), manifests: new Manifests() };
  const secrets = await Secrets.of(settings);
  workspace.log = secrets.logTo(workspace.log);
  const own = needsHistory(settings) ? settings : withoutHistory(settings);
  const loaded = await loadChartUnderTest(tools, own, valueSets(settings), onRendered).catch(secrets.rethrow);
  secrets.learnChart(loaded.underTest);
  return { tools, secrets, ...loaded };
}
async function followValues({ tools, renderer, underTest, secrets }) {
  underTest.followedValues = await followChartValues(tools, renderer, underTest).catch(secrets.rethrow);
}
function planTrials({ underTest }, settings) {
  if (settings.expect.length > 0)
    assertCheckable(settings.expect, everyTrial(underTest, settings).map(identify), underTest, settings.configFile);
  const plan = makePlan(underTest, settings);
  const { shard } = settings;
  return { plan, trials: shard ? shardsOf(plan.trials, shard.count)[shard.index - 1] ?? [] : plan.trials };
}

// src/chart/annotate.ts
import { readFile, realpath } from "node:fs/promises";
import { join as join3, relative } from "node:path";
function keyIn(line) {
  const [, indent = "", key] = /^([\s-]*)["']?([\w./-]+)["']?:(?:\s|$)/.exec(line) ?? [];
  return key === void 0 ? void 0 : { key, depth: indent.length };
}
function childrenOf(lines, start, depth) {
  const below = [];
  for (let at = start; at < lines.length && !lines[at]?.startsWith("---"); at++) {
    const entry = keyIn(lines[at] ?? "");
    if (entry && entry.depth <= depth) break;
    if (entry) below.push({ ...entry, at });
  }
  const shallowest = below.reduce((least, entry) => Math.min(least, entry.depth), Infinity);
  return below.filter((entry) => entry.depth === shallowest);
}
function descend(lines, at, children, path) {
  const child = children.find(({ key }) => isWithin(path, key));
  if (!child) return at;
  const rest = path.slice(child.key.length).replace(/^(\[[^\]]*\])*\.?/, "");
  return descend(lines, child.at, childrenOf(lines, child.at + 1, keyIn(lines[child.at] ?? "")?.depth ?? 0), rest);
}
function objectLine(lines, object, path) {
  const [kind, name = ""] = object.split("/");
  const starts = lines.flatMap(
    (line, at2) => line.replace(/["'\s]/g, "") === `kind:${kind}` && line.startsWith("k") ? at2 : []
  );
  const likeness = (at2) => {
    const named = lines.slice(at2).find((line) => /\bname:/.test(line)) ?? "";
    const words = named.replace(/^.*?name:|\{\{.*?\}\}/g, "").match(/[a-z\d]+/g) ?? [];
    return words.every((word) => name.includes(word)) ? words.length : -1;
  };
  const [at] = starts.toSorted((a, b) => likeness(b) - likeness(a));
  return at === void 0 ? void 0 : descend(lines, at, childrenOf(lines, at, -1), path);
}
function lineOf(lines, { crd, object, path }) {
  const after = (start, test) => lines.findIndex((line, index) => index >= start && test(line));
  const own = object && !crd ? objectLine(lines, object, path ?? "") : void 0;
  if (own !== void 0) return own + 1;
  const named = crd ? after(0, (line) => /^\s*"?name"?:/.test(line) && line.split(/[^\w.-]+/).includes(crd)) : -1;
  let at = named >= 0 ? named : Math.max(
    0,
    after(0, (line) => line.startsWith("kind:"))
  );
  if (!crd || !path) return at + 1;
  at = Math.max(
    at,
    after(at, (line) => line.includes("openAPIV3Schema"))
  );
  for (const name of path.split(/[.[\]*]+/).filter(Boolean)) {
    const depth = lines[at]?.search(/\S/) ?? 0;
    const end = after(at + 1, (line) => line.trim() !== "" && line.search(/\S/) <= depth);
    const block = lines.slice(at + 1, end < 0 ? void 0 : end).map((line) => line.trim().startsWith(`${name}:`) ? line.search(/\S/) : Infinity);
    const shallowest = block.reduce((least, indent) => Math.min(least, indent), Infinity);
    if (shallowest === Infinity) break;
    at += 1 + block.indexOf(shallowest);
  }
  return at + 1;
}
async function withLines(chart, findings) {
  const files = /* @__PURE__ */ new Map();
  const lines = /* @__PURE__ */ new Map();
  const read = (file) => readFile(join3(chart.dir, file), "utf8").then(
    (text2) => text2.split("\n"),
    () => void 0
  );
  const locate = async (hit) => {
    const { file } = hit;
    const text2 = file && !hit.line ? await memo(files, file, () => read(file)) : void 0;
    return text2 ? { ...hit, line: memo(lines, `${file} ${hit.crd} ${hit.object} ${hit.path}`, () => lineOf(text2, hit)) } : hit;
  };
  return Promise.all(
    findings.map(async (finding) => {
      const hits = await Promise.all(finding.hits.map(locate));
      return { ...finding, hits, line: hits.find(({ file }) => file)?.line ?? null };
    })
  );
}
async function fileFrom(root, folder, file) {
  const path = await realpath(join3(folder, file)).catch(() => void 0);
  return path && relative(await realpath(root), path);
}

// src/chart/light.ts
import { cp, readdir as readdir2, readFile as readFile2, writeFile as writeFile3 } from "node:fs/promises";
import { join as join4 } from "node:path";
var WORTH_IT_BYTES = 2e5;
var ANYTHING = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
var SCHEMA = {
  ...ANYTHING,
  description: "A light schema.",
  properties: { spec: { ...ANYTHING, properties: { standIn: { type: "integer" } } } }
};
var SCHEMA_BLOCK = /^( +)openAPIV3Schema: *\r?\n(?:\1 .*\r?\n?| *\r?\n)*/gm;
function lightened({ spec, ...crd }) {
  const versions = spec.versions.map((version) => ({ ...version, schema: { openAPIV3Schema: SCHEMA } }));
  return { ...crd, spec: { ...spec, versions } };
}
async function cutSchemas(dir, spared) {
  const files = (await readdir2(dir, { recursive: true })).filter((file) => /\.(ya?ml|tpl)$/.test(file));
  await mapLimited(files, async (file) => {
    const text2 = await readFile2(join4(dir, file), "utf8").catch(() => "");
    const cut = text2.split(/^(?=---)/m).map(
      (one) => spared.test(one) ? one : one.replace(SCHEMA_BLOCK, `$1openAPIV3Schema: ${JSON.stringify(SCHEMA)}
`)
    ).join("");
    if (cut !== text2) await writeFile3(join4(dir, file), cut);
  });
}
function namesCut(pairs) {
  const listed = ({ objects }) => canonical(objects.map(({ object }) => refOf(object)));
  if (pairs.some(([real, light]) => listed(real) !== listed(light))) return void 0;
  const crds = pairs.flatMap(([real, light]) => real.crds.map((was, index) => ({ was, is: light.crds[index] })));
  const cut = new Set(crds.flatMap(({ was, is }) => was.digest === is?.digest ? [] : was.object.metadata.name));
  const isExact = crds.every(
    ({ was, is }) => !cut.has(was.object.metadata.name) || canonical(lightened(was.object)) === canonical(is?.object)
  );
  return isExact && cut.size > 0 ? cut : void 0;
}
function schemasDiffer(variants) {
  const crds = groupBy(unique(variants.flatMap(broughtCrds)), ({ metadata }) => metadata.name);
  return [...crds.values()].some((same) => unique(same.map(({ spec }) => digestOf(spec.versions))).length > 1);
}
async function lightVariants(workspace, renderer, underTest) {
  const own = Object.entries(underTest.variants).filter(([, { age }]) => age === CURRENT);
  const largest = Math.max(...own.map(([, { crds }]) => JSON.stringify(crds).length));
  if (largest < WORTH_IT_BYTES || own.some(([, { companion }]) => companion) || schemasDiffer(own.map(([, one]) => one)))
    return void 0;
  const rendered = renderedObjects(underTest);
  const used = allCrds(underTest).filter(({ spec }) => rendered.some((one) => defines(spec, one)));
  const kinds = unique(used.map(({ spec }) => `kind: ["']?${spec.names.kind}\\b`));
  const chart = { ...underTest.versions[0], dir: workspace.path("light") };
  await cp(underTest.versions[0].dir, chart.dir, { recursive: true });
  await cutSchemas(chart.dir, new RegExp(["selectableFields", ...kinds].join("|")));
  const render2 = async (real) => {
    const given = { args: real.valueArgs, merged: real.values };
    const { objects: all } = await renderer.render(chart, given);
    const objects = all.filter(({ placement }) => placement !== "crds" || !real.mode.skipCrds);
    const stamp = digestOf([real.stamp, "light"]);
    const asUpgrade = await digestsAsUpgrade(renderer, chart, given);
    return [real, { ...real, chart, objects, crds: crdsIn(objects), stamp, digestsAsUpgrade: asUpgrade }];
  };
  const pairs = await mapLimited(own, ([, real]) => render2(real)).catch(orNothing);
  const cut = pairs && namesCut(pairs);
  if (!pairs || !cut) return void 0;
  const variants = pairs.map(([, light]) => ({
    ...light,
    externalCrds: light.externalCrds.map((crd) => cut.has(crd.metadata.name) ? lightened(crd) : crd)
  }));
  return Object.fromEntries(variants.map((variant, index) => [own[index]?.[0], variant]));
}

// src/plan/order.ts
var HEADLINE = 2;
function fearsOf(underTest, { steps }) {
  const [first, last] = steps;
  if (!first || !last || steps.length > 2 || last.traits.unusual) return [];
  if (last.op !== "upgrade" && last.op !== "uninstall") return [];
  const was = layoutOf(variantFor(underTest, first).objects);
  const now = layoutOf(last.op === "upgrade" ? variantFor(underTest, last).objects : []);
  const sameMode = first.mode === last.mode && last.op === "upgrade";
  const fears = [...was.crds].map(([name, { way, spec }]) => {
    const next = now.crds.get(name);
    const templated = next?.way.startsWith("templates");
    if (!templated) return way === "templates-no-keep" && "deleted";
    return sameMode && (way.startsWith("templates") ? next?.spec !== spec && "schema" : "unowned");
  });
  const dropsData = sameMode && was.storage.some((claim) => !now.storage.includes(claim));
  return unique([...fears, dropsData && "data"]).flatMap((fear) => fear ? `${last.op} ${sameMode} ${fear}` : []);
}
function urgencyOf(underTest, trials) {
  const urgency = /* @__PURE__ */ new Map();
  const covered = /* @__PURE__ */ new Set();
  for (const trial of trials.filter(({ policy }) => policy.manager === trials[0]?.policy.manager)) {
    const [first, last, later] = trial.steps;
    const isPlain = last && !later && (last.op === "uninstall" || last.traits.path && !first?.traits.past);
    const reasons = [...isPlain ? [last.op] : [], ...fearsOf(underTest, trial)].filter((why) => !covered.has(why));
    if (reasons.length > 0) urgency.set(trial, reasons[0] === last?.op ? HEADLINE : 1);
    for (const why of reasons) covered.add(why);
  }
  return urgency;
}

// src/library/run.ts
function canStartEarly({ filters, shard, expect, samples, cluster }) {
  return (cluster === "auto" || cluster === "kind") && !shard && [expect, samples, ...Object.values(filters)].every((list2) => list2.length === 0);
}
function announce({ versions: [chart, previous] }, trials) {
  const modes = listOf(unique(trials.map(({ mode }) => mode)), 8);
  return `${headingOf(chart, previous)}
${count(trials.length, "trial")}${modes && ` in ${modes}`}`;
}
function watcher(context, secrets, total, host, failFast) {
  const { underTest, settings } = context;
  const told = /* @__PURE__ */ new Set();
  const isNew = ({ rule, cause }) => told.size < told.add(`${rule} ${cause}`).size;
  let done = 0;
  return (entry) => {
    if (context.workspace.signal.aborted || !host.onTrial && !settings.failFast) return;
    const { verdict, findings } = judgeTrial(underTest, entry, settings);
    const errors = findings.filter((finding) => finding.severity === "error" && isNew(finding));
    const headline2 = context.urgency.get(entry.trial) === HEADLINE;
    host.onTrial?.({ id: entry.trial.id, verdict, headline: headline2, errors: secrets.mask(errors), done: ++done, total });
    if (settings.failFast && failsGate(findings, settings)) failFast();
  };
}
async function openSession(host) {
  const failed = new AbortController();
  const workspace = await Workspace.open({ ...host, signal: AbortSignal.any([host.signal, failed.signal]) });
  return { workspace, programs: new Programs(workspace), stop: (why) => failed.abort(new Error(why)) };
}
async function recordIn(session, given, host, turns) {
  const { workspace, programs } = session;
  const settings = await withClusterVersion(workspace, given);
  const { fromHelmVersion } = settings;
  const clusters = await turns?.clustersFor(settings) ?? new Clusters(workspace, programs, settings);
  await clusters.assertKindInput();
  const loaded = await loadChart(workspace, programs, settings, () => canStartEarly(settings) && clusters.startEarly());
  const { underTest, tools, secrets } = loaded;
  const { plan, trials } = planTrials(loaded, settings);
  if (plan.trials.length === 0 && !underTest.noPrevious)
    throw new BadInput(`no trial is left to run: ${listOf(unique(plan.leftOut.map(({ reason }) => reason)))}`);
  if (fromHelmVersion) await programs.get("helm", fromHelmVersion);
  await followValues(loaded);
  if (!settings.isolate && /^(auto|local)$/.test(settings.cluster) && trials.some(needsNoSchema))
    underTest.light = await lightVariants(workspace, loaded.renderer, underTest).catch(secrets.rethrow);
  host.log.info(announce(underTest, trials));
  const { manifests } = tools;
  const context = contextOf({ workspace, programs, settings, underTest, manifests }, urgencyOf(underTest, trials));
  const failFast = () => session.stop("fail-fast stopped the run before this trial had ended");
  const { records, remarks, ended } = await record(
    context,
    clusters,
    trials,
    watcher(context, secrets, trials.length, host, failFast)
  ).catch(secrets.rethrow);
  const stopped = host.signal.aborted ? messageOf(host.signal.reason) : void 0;
  const sharded = settings.shard !== void 0;
  const scope = { whole: plan.whole && !sharded, sharded, stopped };
  const facts2 = {
    settings,
    plan: { ...plan, ids: plan.trials.map(({ id }) => id) },
    remarks,
    helmVersion: tools.helm.version,
    rerun: rerunOf("run", [settings.chart], settings)
  };
  return { recording: { underTest, trials: records }, scope, facts: facts2, leftOut: plan.leftOut, secrets, ended };
}
async function recordChart(given, host, use) {
  var _stack = [];
  try {
    const session = await openSession(host);
    const _workspace = __using(_stack, session.workspace, true);
    const { ended, ...recorded } = await recordIn(session, given, host);
    return await use(recorded).catch(recorded.secrets.rethrow).finally(() => ended);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
async function reportOn({ recording, scope, facts: facts2, leftOut, secrets }, settings) {
  const judgement = judge({ cases: [recording], ...scope }, settings);
  const findings = await withLines(recording.underTest.versions[0], judgement.findings);
  return secrets.mask(buildReport(facts2, { ...judgement, findings }, recording.underTest, leftOut));
}
function runChart(settings, host) {
  return recordChart(settings, host, async (recorded) => {
    const report = await reportOn(recorded, settings);
    await host.onReport?.(report, recorded.recording.underTest.versions[0].origin);
    return report;
  });
}

export {
  MARKS,
  GLYPHS,
  MARK_WORDS,
  gridOf,
  compareLegs,
  tried,
  unfinished,
  passedOver,
  worstVerdict,
  worstStatus,
  buildChartsReport,
  rowsOf,
  briefRowsOf,
  outlineOf,
  titleOf,
  exampleOf,
  notesOf,
  NOTICE_TITLE,
  noticeOf,
  codeBlock,
  toMarkdown,
  JSON_FILE,
  forgetReport,
  assertWritable,
  writeReport,
  troubleIn2 as troubleIn,
  hasAnswer,
  brought,
  cured,
  unanswered,
  PATCH_FILE,
  forgetFix,
  savePatch,
  withoutHistory,
  loadChart,
  followValues,
  planTrials,
  withLines,
  fileFrom,
  openSession,
  recordIn,
  reportOn,
  runChart
};
