import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  CRD,
  CURRENT,
  Clusters,
  HOOK,
  KEEP_FIRST,
  LIMITS,
  MANAGERS,
  Manifests,
  PREVIOUS,
  Programs,
  SCENARIOS,
  SCENARIO_NAMES,
  SEVERITIES,
  SHRINK_RELEASE,
  Secrets,
  TEST_KUBECONFIG,
  WORDS,
  aboutScenario,
  adviceOf,
  allCrds,
  annotation,
  annotationList,
  applyAccepts,
  assess,
  causeOf,
  chartHits,
  clip,
  commandOf,
  contextOf,
  count,
  coverageFacts,
  covers,
  crdChangesOf,
  decide,
  describeChange,
  describeCharts,
  describeMode,
  describePolicy,
  describeTrial,
  describeWhen,
  digestOf,
  docsOf,
  factsOf,
  failsGate,
  fieldsHeld,
  findIn,
  firstLines,
  firstOf,
  hasCrdJob,
  headingOf,
  hitsIn,
  identify,
  isCrd,
  isKept,
  keepIt,
  keyOf,
  lastAttempt,
  layoutOf,
  linesOfRemedy,
  listOf,
  loadChartUnderTest,
  matchesHit,
  operationsIn,
  operationsOf,
  pathsOf,
  placeOf,
  placesOf,
  policiesOf,
  policyIn,
  printable,
  problemIn,
  provenanceOf,
  reasonsOf,
  record2 as record,
  releaseOf,
  rerunOf,
  scenariosCalled,
  shardsOf,
  tally,
  toFindings,
  unhookCrd,
  untestedFiles,
  valueSets,
  valuesIn,
  valuesOf,
  variantFor,
  variantOf,
  verdictOf,
  waysOf,
  withClusterVersion,
  withRuleUrls,
  withoutPast
} from "./chunk-WWNQHIZG.js";
import {
  byText,
  canonical,
  groupBy,
  isWithin,
  memo,
  unique,
  uniqueBy
} from "./chunk-UAGFVO33.js";
import {
  Workspace
} from "./chunk-KNDWXCW3.js";
import {
  BadInput,
  CouldNotTell,
  messageOf
} from "./chunk-VMO4MTEN.js";
import {
  __callDispose,
  __using
} from "./chunk-SXE7TIQD.js";

// src/report/files.ts
import { access, constants, mkdir, rename, rm, writeFile } from "node:fs/promises";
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
function gridOf({ trials, findings }) {
  const noted = new Set(findings.filter(({ rule }) => rule !== "stand-in-crd").flatMap((finding) => finding.trials));
  const markOf = (trial) => trial.verdict === "pass" && noted.has(keyOf(trial)) ? "note" : trial.verdict;
  const present = unique(trials.map(({ scenario }) => scenario));
  const scenarios = unique([...SCENARIO_NAMES.filter((name) => present.includes(name)), ...present]);
  const labelOf = ({ manager, policy, leg }) => `${manager}${policy === "default" ? "" : `:${policy}`}${leg ? ` @${leg}` : ""}`;
  const rows = [...groupBy(trials, (trial) => `${trial.mode}/${labelOf(trial)}`).values()].map((own) => {
    const byScenario = groupBy(own, ({ scenario }) => scenario);
    const cells = scenarios.map((scenario) => {
      const members = byScenario.get(scenario);
      return members && {
        trials: members,
        mark: MARKS.find((mark) => members.some((trial) => markOf(trial) === mark)) ?? "pass"
      };
    });
    const [{ mode, manager, policy }] = own;
    return { mode, manager, policy, label: labelOf(own[0]), cells };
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
  const rows = [...groupBy(trials, ({ id }) => id)].map(([id, own]) => ({
    id,
    byLeg: legs.map((leg) => own.find((trial) => trial.leg === leg))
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
  const operation = step.operation ?? (step === trial.steps.at(-1) ? trial.scenario : step.op);
  return findings.filter((finding) => {
    if (step.raised && !step.raised.some(({ rule, cause }) => rule === finding.rule && cause === finding.cause))
      return false;
    return hitsOn(finding, trial).some((hit) => {
      const named = hit.during ?? hit.operation;
      return named ? named === operation : step.raised !== void 0;
    });
  });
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
  const changes = allSteps(trial).filter((step) => raisedBy(step, trial, [finding]).length > 0).flatMap((step) => step.changes ?? []).filter((change) => hits.some((hit) => isAbout(change, hit)));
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
function trialLinks({ trials }) {
  const links = trials.map((key) => markup`<a href="${hrefOf(key)}">${key}</a>`);
  return links.length > 0 && term("Seen in", longList(links, 2));
}
function remedyMarkup(remedy) {
  return linesOfRemedy(remedy).map(
    ({ text: text2, paste }, index) => paste ? copyable(text2) : `${index > 0 ? " " : ""}${text2}`
  );
}
function adviceTerm({ label, text: text2 }) {
  return term(label, label === "Remedy" ? remedyMarkup(text2) : text2);
}
function docsLink(finding) {
  const docs = docsOf(finding);
  if (!docs) return false;
  return term(
    docs.label,
    docs.url ? markup`<a href="${docs.url}">${docs.text}</a>` : markup`<code>${docs.text}</code>`
  );
}
function findingCard(finding, report) {
  const { severity, message, details, command } = finding;
  const example = exampleOf(finding, report);
  const steps = operationsIn(finding.hits).filter((name) => !HELM_VERBS.includes(name)).map((name) => markup`<b>${name}</b>: ${aboutScenario(name)}`);
  const saysSample = /\bsamples?\b/.test(`${finding.rule} ${message} ${finding.remedy}`);
  const cause = causeOf(finding);
  return markup`<article class="${severity}">${heading(finding, finding.hits)}
<p>${message}</p>${longList(details, 6)}${example && changeFigures([example])}${aside(saysSample && !example?.sample && WORDS.sample)}
<dl>${adviceOf(finding).map(adviceTerm)}${whereOf(finding)}${steps.length > 0 && term("Operation", list(steps))}
${trialLinks(finding)}${cause && term("Cause", markup`<code>${cause}</code> <span class="quiet">(its id, for accept in .seatrial.yaml)</span>`)}${docsLink(finding)}
${command !== null && severity !== "note" && term("Run again", copyable(command))}</dl></article>\n`;
}
function findingInTrial(finding, trial) {
  const hits = hitsOn(finding, trial);
  const own = (of) => unique(hits.flatMap((hit) => of(hit) ?? []));
  const explanation = own((hit) => hit.explanation || void 0).join(" ") || finding.message;
  const remedy = own((hit) => hit.remedy).join(" ");
  const [advice] = adviceOf({ ...finding, remedy });
  const details = own((hit) => hit.detail);
  const crds = own((hit) => hit.crd);
  const subject = crds.length > 1 ? count(crds.length, "CRD") : crds[0];
  return markup`<article class="${finding.severity}">${heading(finding, hits)}<p>${subject && explanation !== finding.message && `${subject}: `}${explanation}</p>
${details.length > 6 ? folded(count(details.length, "detail"), list(details)) : list(details)}<dl>${advice && adviceTerm(advice)}${whereOf({ hits })}</dl></article>`;
}

// src/report/html/grid.ts
function link(trial, grid) {
  const [key, mark] = [keyOf(trial), grid.markOf(trial)];
  const name = `${key}: ${MARK_WORDS[mark]}`;
  return markup`<a class="mark ${mark}" href="${hrefOf(key)}" aria-label="${name}" title="${name}">${GLYPHS[mark]}</a>`;
}
function rowGroup(report, grid, rows) {
  const [{ mode }] = rows;
  const lines = rows.map(({ label, manager, policy, cells }) => {
    const marks = cells.map((cell) => markup`<td>${cell?.trials.map((trial) => link(trial, grid))}</td>`);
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
function legsSection(report, grid) {
  const comparison = compareLegs(report);
  if (!comparison) return void 0;
  const { legs, differing, alike } = comparison;
  const cell = (trial) => markup`<td>${trial ? [link(trial, grid), ` ${describeOutcome(trial.outcome)}`] : "not run"}</td>`;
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
function notesOf({ findings, allNotes }) {
  const common = allNotes ? [] : findings.filter(isCommonNote);
  const notes = findings.filter((finding) => finding.severity === "note" && !common.includes(finding));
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
  const { op, operation = "", chart, mode } = step;
  const version = earlier?.version ?? (report.from ? releaseOf(report.from) : "the previous release");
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
function harmOf({ status, outcome, changes = [] }) {
  const crds = (states, words) => {
    const names = Object.entries(outcome?.crds ?? {}).flatMap(([name, state]) => states.includes(state) ? name : []);
    return names.length > 0 ? [
      words(
        names.length > 2 ? count(names.length, "CRD") : `the CRD${names.length > 1 ? "s" : ""} ${listOf(names)}`
      )
    ] : [];
  };
  const namesOf = (own) => {
    const kinds = unique(own.flatMap(({ sample, kind }) => sample ? kind : []));
    const objects = own.flatMap(({ sample, kind, name }) => sample ? [] : `${kind} ${name}`);
    return listOf([...objects, ...kinds.length > 0 ? [`${listOf(kinds)} resources`] : []]);
  };
  return listOf(
    [
      ...status === "failed" || status === "refused" ? ["fails"] : [],
      ...crds(["deleted", "recreated", "terminating"], (names) => `deletes ${names}, custom resources included`),
      ...[...groupBy(changes, ({ fate }) => fate).values()].flatMap((own) => HARMS[own[0].fate]?.(namesOf(own)) ?? []),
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
    const occasion = step.status === "ignored" ? void 0 : occasionOf(report, step, earlier);
    if (!occasion) return [];
    const trouble = troubleIn(step, raisedBy(step, trial, findings));
    return { step, leg: trial.leg, occasion, mode: (earlier ?? step).mode, trouble };
  });
}
var policyOf = ({ step }) => `${step.manager}:${step.policy}`;
function conditionOf(report, own, all) {
  const some = (of) => {
    const names = unique(own.map(of));
    return names.length < unique(all.map(of)).length ? names : [];
  };
  const modes = unique(own.map(({ mode }) => mode));
  const values = modes.map((mode) => valuesIn(report, mode));
  const limited = some(({ mode }) => mode).length > 0 || !values.includes("");
  const legs = some(({ leg }) => leg ?? "");
  const parts = [
    limited && `with ${unique(values).map((text2) => text2 || "the default values").join(", or with ")}`,
    legs.length > 0 && `on ${legs.join(" or ")}`
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join("; ")})` : "";
}
function managersOf(report, own, all) {
  const names = [...groupBy(own, ({ step }) => step.manager)].map(([manager, seen]) => {
    const policies = unique(seen.map(({ step }) => step.policy)).map((name) => policyIn(report, manager, name));
    const tried = unique(all.filter(({ step }) => step.manager === manager).map(policyOf));
    const settings = policies.map(({ values }) => values || "default settings").join("; or ");
    return `${policies[0]?.title}${policies.length < tried.length ? ` (${settings})` : ""}`;
  });
  return listOf(names, 10);
}
function adviceOn(report, all) {
  const byPolicy = groupBy(all, policyOf);
  const troubled = all.filter(({ trouble }) => trouble);
  const each = [...groupBy(troubled, (seen) => canonical([policyOf(seen), seen.trouble])).values()].map((own) => {
    const [{ occasion, trouble: { harm = "", commands = [] } = {} }] = own;
    const condition = conditionOf(report, own, byPolicy.get(policyOf(own[0])) ?? []);
    const text2 = `${occasion}${condition} ${harm}.`;
    if (commands.some((command) => !command.startsWith("#")))
      return { text: `${text2} Do it this way instead:`, commands, own };
    return { text: [text2, ...commands.map((remark) => remark.slice(2))].join(" "), commands: [], own };
  });
  return [...groupBy(each, ({ text: text2, commands }) => canonical([text2, commands])).values()].map((alike) => ({
    text: alike[0].text,
    commands: alike[0].commands,
    managers: managersOf(
      report,
      alike.flatMap(({ own }) => own),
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
  return [...ways].map(([way, own]) => `From ${own.map(({ from }) => from).join(", ")}: ${way}.`);
}
function noticeOf(report) {
  const byTrial = findingsByTrial({ ...report, findings: report.findings.filter((finding) => !isCommonNote(finding)) });
  const sightings = report.trials.flatMap((trial) => sightingsIn(report, trial, byTrial.get(keyOf(trial)) ?? []));
  const advice = [...groupBy(sightings, ({ occasion }) => occasion).values()].flatMap((all) => adviceOn(report, all));
  if (advice.length === 0 && report.paths.every(({ direct, judged }) => direct || !judged)) return void 0;
  const groups = [...groupBy(advice, ({ managers }) => managers)].map(([managers, own]) => ({
    managers,
    advice: own.map(({ text: text2, commands }) => ({ text: text2, commands }))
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
    ({ managers, advice: own }) => own.map(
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

// src/report/html/style.ts
var STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --fail: #d1242f; --warn: #9a6700; --pass: #1a7f37; --note: #0969da; --inconclusive: #8250df; --skipped: #6e7781; }
@media (prefers-color-scheme: dark) { :root { --fail: #ff7b72; --warn: #e3b341; --pass: #56d364; --note: #79c0ff; --inconclusive: #d2a8ff; } }
[hidden] { display: none !important; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; background: Canvas; }
h1 { font-size: 1.35rem; color: var(--c); } h2 { font-size: 1.1rem; margin-top: 2rem; } h3 { font-size: 1rem; margin: .5rem 0 .3rem; }
.fail, .error { --c: var(--fail); } .warn, .warning { --c: var(--warn); } .pass { --c: var(--pass); } .note { --c: var(--note); }
.inconclusive { --c: var(--inconclusive); } .skipped { --c: var(--skipped); }
.mark { color: var(--c); font-weight: 600; text-decoration: none; } .quiet { opacity: .75; font-weight: 400; }
article, #lost { border-left: 4px solid var(--c); background: var(--soft); padding: .3rem 1rem; margin: .8rem 0; }
#lost { position: sticky; top: 0; z-index: 2; background: color-mix(in srgb, var(--c) 20%, Canvas); }
p, ul { margin: .4rem 0; } ul, ol { padding-left: 1.4rem; }
dl { display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr); gap: .2rem .8rem; margin: .5rem 0; } dt { font-weight: 600; } dd { margin: 0; }
dd ul { list-style: none; margin: 0; padding: 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; } pre { white-space: pre-wrap; background: var(--soft); padding: .5rem; margin: .3rem 0; }
button, input, select { font: inherit; padding: .2rem .5rem; } button { font-size: 13px; font-weight: 400; cursor: pointer; white-space: nowrap; } summary { cursor: pointer; }
.copyable { display: flex; align-items: start; gap: .4rem; margin: .3rem 0; } .copyable pre { flex: 1; min-width: 0; margin: 0; }
figure { margin: .5rem 0; } figcaption { font-weight: 600; } .diff span { display: block; }
.removed { color: var(--fail); } .added { color: var(--pass); } .refused { color: var(--warn); } .same { opacity: .75; }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; margin: .6rem 0; } #words { flex: 0 1 20rem; min-width: 0; }
.scroll { overflow-x: auto; scroll-padding-left: 11rem; container-type: inline-size; }
table { border-collapse: separate; border-spacing: 0; } th, td { border: solid var(--line); border-width: 0 1px 1px 0; padding: .2rem .6rem; text-align: left; font-weight: 500; }
td { font-weight: 400; } tr > th:first-child { position: sticky; left: 0; z-index: 1; background: Canvas; }
#grid tr > th:first-child { width: 9.5rem; min-width: 9.5rem; } #grid thead th { vertical-align: bottom; }
#grid thead th + th { padding: .3rem 0; text-align: center; } #grid thead span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
#grid .mode th { position: static; background: var(--soft); font-weight: 600; } .mode span { position: sticky; left: .6rem; display: inline-block; max-width: 92cqw; }
#grid td { text-align: center; white-space: nowrap; padding: 0; }
#grid td a { display: inline-block; width: 2rem; padding: .25rem 0; outline-offset: -2px; background: color-mix(in srgb, var(--c) 14%, transparent); }
#legs th, #legs td { min-width: 8rem; vertical-align: top; } #caption { min-height: 3em; } .key { white-space: nowrap; margin-right: 1rem; } #legend { margin-bottom: 1rem; }
.trial { border-top: 1px solid var(--line); padding: .25rem 0; scroll-margin-top: .6rem; } .trial.linked[open] { outline: 2px solid var(--c); outline-offset: 4px; }
.step { margin: .6rem 0; padding: .1rem .6rem; border-left: 4px solid transparent; } .step.marked { border-color: var(--c); background: color-mix(in srgb, var(--c) 6%, transparent); }
@media (max-width: 36rem) {
  body { margin: 1rem auto; padding: 0 .6rem; } article { padding: .3rem .6rem; } dl { display: block; } dd { margin-bottom: .4rem; }
  .copyable { flex-direction: column; align-items: stretch; } .copyable button { align-self: end; } #grid tr > th:first-child { font-size: 13px; padding: .2rem .3rem; }
}
`;

// src/report/html/page.ts
function page(title, body, script) {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Markup(STYLE)}</style>
${body}
<script>${new Markup(script)}</script></html>\n`.source;
}

// src/report/html/script.ts
var COPY_SCRIPT = `
async function copy(button, text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served over plain HTTP has no clipboard to ask.
    const area = Object.assign(document.createElement('textarea'), { value: text });
    button.after(area);
    area.select();
    copied = document.execCommand('copy');
    area.remove();
    button.focus();
  }
  button.dataset.label ??= button.textContent;
  button.textContent = copied ? 'Copied' : 'Not copied';
  setTimeout(() => { button.textContent = button.dataset.label; }, 1500);
}
document.addEventListener('click', ({ target }) => target.dataset.copy === undefined || copy(target, target.dataset.copy));
`;
var SCRIPT = `${COPY_SCRIPT}
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [words, verdict, grid] = ['words', 'verdict', 'grid'].map(byId);
const trials = new Map(all('.trial').map((trial) => [trial.id, trial]));
const cells = all('a', grid);
const rows = all('tbody tr:not(.mode)', grid);
const shownIn = (root) => all('a:not([hidden])', root);

function keyOf(hash) {
  try { return decodeURIComponent(hash.slice(1)); } catch { return hash.slice(1); }
}
const trialOf = (cell) => trials.get(keyOf(cell.hash));

// The grid is one tab stop.
function rest(on) {
  for (const cell of cells) cell.tabIndex = cell === on ? 0 : -1;
}

function filter() {
  const wanted = words.value.toLowerCase().split(/\\s+/).filter(Boolean);
  let found = 0;
  for (const trial of trials.values()) {
    const text = trial.dataset.words.toLowerCase();
    trial.hidden = !wanted.every((word) => text.includes(word)) || (verdict.value !== '' && trial.dataset.mark !== verdict.value);
    if (!trial.hidden) found++;
  }
  for (const cell of cells) cell.hidden = trialOf(cell).hidden;
  for (const row of rows) row.hidden = shownIn(row).length === 0;
  for (const body of grid.tBodies) body.hidden = shownIn(body).length === 0;
  for (const head of all('thead th', grid).slice(1)) {
    const column = rows.map((row) => row.cells[head.cellIndex]);
    const empty = column.every((cell) => shownIn(cell).length === 0);
    for (const cell of [head, ...column]) cell.hidden = empty;
  }
  for (const head of all('.mode th', grid)) head.colSpan = all('thead th:not([hidden])', grid).length;
  const filtering = wanted.length > 0 || verdict.value !== '';
  const total = trials.size + (trials.size === 1 ? ' trial' : ' trials');
  byId('matches').textContent = !filtering ? total : found > 0 ? found + ' of ' + total : 'No trial matches this filter.';
  byId('clear').hidden = !filtering;
  byId('overview').hidden = found === 0;
  byId('caption').textContent = '';
  rest(shownIn(grid)[0]);
}

function clear() {
  words.value = verdict.value = '';
  filter();
}

// A link from a run with other legs, or with none, still names the same trial.
function find(key) {
  const bare = (id) => id.replace(/@[^@/]*$/, '');
  return trials.get(key) ?? [...trials.values()].find(({ id }) => bare(id) === bare(key));
}

function reveal(hash) {
  const key = keyOf(hash);
  const trial = find(key);
  const lost = byId('lost');
  lost.hidden = key === '' || Boolean(trial ?? byId(key));
  lost.textContent = 'This report has no trial ' + key + '. The plan may have changed, or the run was narrowed.';
  if (!trial) return;
  if (trial.hidden) clear();
  for (const other of all('.trial.linked')) other.classList.remove('linked');
  trial.classList.add('linked');
  trial.open = true;
  trial.scrollIntoView();
  trial.firstElementChild.focus({ preventScroll: true });
}

function neighbour(cell, key) {
  const row = cell.closest('tr');
  const across = shownIn(row);
  const column = cell.parentElement.cellIndex;
  const down = rows.flatMap((other) => (other === row ? cell : shownIn(other.cells[column]).slice(0, 1)));
  const step = (line, by) => line[line.indexOf(cell) + by] ?? cell;
  return {
    ArrowLeft: step(across, -1), ArrowRight: step(across, 1), Home: across[0], End: across.at(-1),
    ArrowUp: step(down, -1), ArrowDown: step(down, 1),
  }[key];
}

function explain(cell) {
  if (!cells.includes(cell)) return;
  const scenario = grid.tHead.rows[0].cells[cell.parentElement.cellIndex];
  byId('caption').textContent = [cell.title + '.', scenario.title, cell.closest('tr').cells[0].title].join(' ');
}

grid.addEventListener('keydown', (event) => {
  const plain = !(event.altKey || event.ctrlKey || event.metaKey);
  const next = plain && cells.includes(event.target) && neighbour(event.target, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});
grid.addEventListener('focusin', ({ target }) => {
  if (cells.includes(target)) rest(target);
  explain(target);
});
grid.addEventListener('mouseover', ({ target }) => explain(target));
document.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  const { link, back } = target.dataset;
  const trial = target.closest('.trial');
  if (link !== undefined) copy(target, new URL(link, location.href).href);
  if (back !== undefined) cells.find((cell) => trialOf(cell) === trial).focus();
  // A link to where the address already points changes nothing, and so is not told of.
  if (target.hash && target.hash === location.hash && !ctrlKey && !metaKey) setTimeout(() => reveal(target.hash));
  if (trial && !trial.open) {
    history.replaceState(null, '', trial.querySelector('[data-link]').dataset.link);
    byId('lost').hidden = true;
  }
});
byId('clear').addEventListener('click', () => { clear(); words.focus(); });
words.addEventListener('input', filter);
verdict.addEventListener('input', filter);
addEventListener('hashchange', () => reveal(location.hash));
// After a reload the browser goes back to where the page was scrolled, and the page may be another by now.
addEventListener('load', () => setTimeout(() => document.querySelector('.trial.linked')?.scrollIntoView()));
filter();
reveal(location.hash);
`;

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
  const { commands, error, outcome, changes = [] } = step;
  const states = Object.entries(outcome?.crds ?? {}).filter(([, state]) => state !== "unchanged" && state !== "created").map(([crd, state]) => `${crd}: ${CRD_WORDS[state]}`);
  const unsaid = error && !commands.some(({ output }) => output.includes(error.slice(0, 80)));
  const marked = badge(raised);
  const remedies = step.remedies.map(
    ({ remedy, worked, commands: own }) => folded(`Tried ${remedy}: it ${worked ? "worked" : "did not work"}`, transcript(own) || markup`No call was made.`)
  );
  return markup`<li class="step${marked && ` marked ${marked.severity}`}"><b>${titleOf2(report, step)}</b> <span class="quiet">${step.seconds} s</span>${marked?.text}
${transcript(commands, setup)}${unsaid && markup`<pre>${error}</pre>`}<p>Result: ${describeOutcome(outcome)}.</p>
${longList([...states, ...step.notExecuted.map((hook) => `${hook} was not run`)], 5)}${changeFigures(changes)}
${folded("Changes to live CRDs", list(step.crdChanges))}${remedies}</li>`;
}

// src/report/html/trial.ts
function stepList(report, trial, steps, findings) {
  const items = steps.map((step, index) => {
    const done = steps.slice(0, index).flatMap(({ setup: setup2 = [] }) => setup2);
    const setup = (step.setup ?? []).filter((command) => !done.includes(command));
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
${term("Ran on", `${place ?? "no cluster"}, with Kubernetes ${trial.kubernetesVersion} and Helm ${trial.helmVersion}`)}
${term("Run again", copyable(commandOf(trial, report.rerun)))}</dl>`;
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
<p><button type="button" data-link="${hrefOf(key)}">Copy link</button> <button type="button" data-back>Back to the grid</button></p></details>\n`;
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
function toHtml(report) {
  const grid = gridOf(report);
  const byTrial = findingsByTrial(report);
  const cards = (notes2) => report.findings.filter(({ severity }) => severity === "note" === notes2).map((finding) => findingCard(finding, report));
  const notes = cards(true);
  const { inconclusive, leftOut } = reasonsOf(report);
  const changes = report.crdChanges.map(
    ({ crd, message, breaking }) => `${crd}: ${message}${breaking ? " This can break existing resources." : ""}`
  );
  const notice = noticeOf(report);
  const body = markup`<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1><p class="quiet">${provenanceOf(report).join(" ")} <a href="#trials">Go to the trials</a></p>
${cards(false)}${inconclusive.map(({ label, text: text2 }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text2}</p></article>`)}
${folded(count(notes.length, "note"), notes.length > 0 && markup`${notes}`)}
${folded(`${count(changes.length, "CRD change")} since the previous chart`, list(firstOf(changes, 2e3)))}
${folded(`${count(report.leftOut.length, "trial")} left out`, list(leftOut.map(({ label, text: text2 }) => `${label}: ${text2}`)))}
${notice && noticeSection(notice)}${section("Upgrade paths", pathsOf(report))}${section("What was exercised", coverageFacts(report.coverage))}
${legsSection(report, grid)}${modesSection(report)}${gridSection(report, grid)}
${report.trials.map((trial) => trialDetails(report, trial, grid.markOf(trial), byTrial.get(keyOf(trial)) ?? []))}`;
  return page(`seatrial: ${report.chart.name} ${report.chart.version}`, body, SCRIPT);
}

// src/report/junit.ts
function casesOf(report, gate) {
  const byTrial = findingsByTrial(report);
  const trials = report.trials.map((trial) => {
    const excused = trial.verdict === "skipped" || report.gate.allowInconclusive;
    return {
      suite: `${trial.mode}/${trial.manager}:${trial.policy}`,
      name: keyOf(trial),
      seconds: trial.steps.reduce((sum, { seconds }) => sum + seconds, 0),
      findings: byTrial.get(keyOf(trial)) ?? [],
      output: describeOutcome(trial.outcome),
      ...trial.reason && (excused ? { skipped: trial.reason } : { unknown: trial.reason })
    };
  });
  const others = report.findings.filter((finding) => finding.trials.length === 0 && failsGate([finding], gate));
  return [
    ...trials,
    ...others.map((finding) => ({ suite: "chart", name: finding.rule, seconds: 0, findings: [finding], output: "" }))
  ];
}
function gateOf({ gate }) {
  return { ...gate, failOn: gate.failOn === "never" ? "error" : gate.failOn };
}
function toJunit(report) {
  return junitOf(report.chart.name, report, casesOf(report, gateOf(report)));
}
function junitOf(classname, report, own) {
  const gate = gateOf(report);
  const failure = ({ findings }) => findings.find((finding) => failsGate([finding], gate));
  const counts = (cases2) => {
    const passed = cases2.filter((entry) => !failure(entry));
    const [errors, skipped] = [passed.filter(({ unknown }) => unknown), passed.filter((entry) => entry.skipped)];
    return markup`tests="${cases2.length}" failures="${cases2.length - passed.length}" errors="${errors.length}" skipped="${skipped.length}"`;
  };
  const testCase = (entry) => {
    const failed = failure(entry);
    const said = entry.findings.map(({ severity, rule, message, remedy }) => `${severity} ${rule}: ${message} ${remedy}`).join("\n");
    const result = failed ? markup`<failure type="${failed.rule}" message="${failed.message}">${said}</failure>` : entry.unknown && markup`<error type="inconclusive" message="${entry.unknown}"/>` || entry.skipped && markup`<skipped message="${entry.skipped}"/>`;
    const output = [entry.output, failed ? "" : said].filter(Boolean).join("\n");
    return markup`    <testcase classname="${classname}" name="${entry.name}" time="${entry.seconds.toFixed(2)}">${result}<system-out>${output}</system-out></testcase>\n`;
  };
  const unfinished = { suite: "chart", name: "run", seconds: 0, findings: [], output: "" };
  const cases = [...own, ...report.problems.map((unknown) => ({ ...unfinished, unknown }))];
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
    const parts = fact.label === "Remedy" ? linesOfRemedy(fact.text) : [{ text: fact.text, paste: fact.code }];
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
function toMarkdown(report) {
  const { inconclusive, leftOut } = reasonsOf(report);
  const list2 = (facts2) => within(
    BUDGET.small,
    facts2.map((fact) => `- ${text(fact.label)}: ${text(fact.text)}`),
    "\n"
  );
  const { notes, folded: common } = notesOf(report);
  const notice = noticeOf(report);
  const blocksOf = (findings) => findings.map((finding) => findingBlock(finding, report));
  const others = report.findings.filter(({ severity }) => severity !== "note");
  const modes = report.modes.map((mode) => {
    const values = valuesOf(mode);
    return `- **${text(mode.name)}**${values && ` (${code(values)})`}: ${text(describeMode(mode))}`;
  });
  const paths = pathsOf(report).map((fact) => [text(fact.label), text(fact.text)]);
  const exercised = coverageFacts(report.coverage);
  const blocks = [
    `${ICONS[report.verdict]} **${text(report.summary)}**`,
    others.length > 0 && `### Findings

${within(BUDGET.findings, blocksOf(others), "\n\n")}`,
    inconclusive.length > 0 && `### Inconclusive

${list2(inconclusive)}`,
    notes.length > 0 && folded2(count(notes.length, "note"), within(BUDGET.notes, blocksOf(notes), "\n\n")),
    common && text(common),
    notice && `### ${NOTICE_TITLE}

${noticeMarkdown(notice, BUDGET.notice)}`,
    paths.length > 0 && `### Upgrade paths

${table(["From", "To this release"], paths, BUDGET.small)}`,
    exercised.length > 0 && `### What was exercised

${list2(exercised)}`,
    ...legsTable(report),
    report.trials.length > 0 && `### Trials

${gridTables(report)}`,
    within(BUDGET.small, modes, "\n"),
    leftOut.length > 0 && folded2(`${count(report.leftOut.length, "trial")} left out`, list2(leftOut)),
    text(provenanceOf(report).join(" "))
  ];
  return `${within(
    BUDGET.all,
    blocks.filter((block) => Boolean(block)),
    "\n\n"
  )}
`;
}

// src/report/files.ts
var JSON_FILE = "report.json";
var FORMATS = { "report.md": toMarkdown, "report.html": toHtml, "junit.xml": toJunit };
async function forgetReport(dir) {
  await Promise.allSettled([JSON_FILE, ...Object.keys(FORMATS)].map((name) => rm(join(dir, name))));
}
async function assertWritable(dir) {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error)}`);
  }
}
function writeReport(dir, report) {
  return writeFormats(dir, report, FORMATS);
}
async function writeFormats(dir, report, formats) {
  await mkdir(dir, { recursive: true });
  const json = (own) => `${JSON.stringify(own, null, 1)}
`;
  for (const [name, format] of Object.entries({ [JSON_FILE]: json, ...formats })) {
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
function marksOf(report) {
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
      (report) => [...troubleIn2(report), ...breakingChanges(report)].flatMap(withLesser).flatMap(marksOf(report))
    )
  );
  const marks = marksOf(after);
  return troubleIn2(after).filter((hit) => !marks(hit).some((mark) => known.has(mark)));
}
function cured(hits, before, after) {
  const [marksBefore, marksAfter] = [marksOf(before), marksOf(after)];
  const still = new Set(troubleIn2(after).flatMap(marksAfter));
  const trials = new Map(before.trials.map((trial) => [trial.id, trial]));
  const isAnswered = (id) => {
    const alike = after.trials.filter((trial) => kindOf(trial) === kindOf(trials.get(id)));
    const own = alike.filter((trial) => trial.id === id || !trials.has(trial.id) && trial.verdict !== "skipped");
    return alike.some(hasAnswer) && own.every(hasAnswer);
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
function layOut(underTest, settings, modes, policies, scenariosOf, onlyWorthwhile = false) {
  const adopters = MANAGERS.flatMap(({ name }) => policiesOf(settings, name).slice(0, 1)).filter(
    ({ traits }) => traits.adopts
  );
  const trials = [];
  const leftOut = [];
  for (const mode of modes) {
    for (const policy of policies) {
      const unreachable = policy.traits.defaultValuesOnly && mode !== underTest.modes[0] && `${policy.traits.title} takes no values, so it knows only the default mode`;
      for (const scenario of scenariosOf(policy).filter((entry) => !mode.upgradeOnly || entry.isUpgrade)) {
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
    filters.trials.length === 0 && (named.length === 0 || filters.managers.length === 0)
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
    whole: Object.values(filters).every((filter) => filter.length === 0)
  };
}

// src/verdict/expectations.ts
function assertCheckable(expectations, trials, underTest, file = "") {
  const known = new Set(allCrds(underTest).map(({ metadata }) => metadata.name));
  const byJob = hasCrdJob(underTest);
  for (const [index, expectation] of expectations.entries()) {
    const named = [expectation.crds, expectation.samples].flatMap(
      (states) => typeof states === "object" ? Object.keys(states) : []
    );
    const stranger = named.find((name) => !known.has(name) && !byJob);
    if (stranger)
      throw new BadInput(
        `${file}: expect[${index}]: the chart has no CRD ${stranger}. It has ${[...known].join(", ") || "none"}`
      );
    if (!trials.some((trial) => covers(expectation, trial))) {
      throw new BadInput(
        `${file}: expect[${index}].when: ${describeWhen(expectation.when)} matches no trial. "seatrial plan" lists them`
      );
    }
  }
}
function mismatches(expectation, outcome) {
  if (!outcome) return [{ detail: "an earlier step failed, so the trial has no outcome" }];
  const scalars = ["succeeded", "release", "drift"].filter((key) => expectation[key] !== void 0 && expectation[key] !== outcome[key]).map((key) => ({ detail: `expected ${key} to be ${expectation[key]}, and it is ${outcome[key]}` }));
  const states = ["crds", "samples"].flatMap((key) => {
    const [wanted, actual] = [expectation[key], outcome[key]];
    if (wanted === void 0) return [];
    if (Object.keys(actual).length === 0) return [{ detail: `expected something of ${key}, and there are none` }];
    const pairs = typeof wanted === "string" ? Object.keys(actual).map((crd) => [crd, wanted]) : Object.entries(wanted);
    return pairs.filter(([crd, state]) => actual[crd] !== state).map(([crd, state]) => ({ crd, detail: `expected ${key} to be ${state}, not ${actual[crd] ?? "absent"}` }));
  });
  return [...scalars, ...states];
}
function unexpected(expectations, trial, outcome) {
  return expectations.filter((expectation) => covers(expectation, trial)).flatMap(
    (expectation) => mismatches(expectation, outcome).map(
      (mismatch) => ({
        rule: "unexpected-outcome",
        severity: "error",
        cause: "expectation-broken",
        explanation: `What is expected for ${describeWhen(expectation.when)} is no longer true.`,
        remedy: "If the change is intended, update or remove that entry under expect.",
        trial: trial.id,
        operation: trial.scenario,
        ...mismatch
      })
    )
  );
}
var RULES_OF = {
  crds: {
    deleted: ["crd-deleted"],
    recreated: ["crd-deleted"],
    terminating: ["crd-deleted"],
    stale: ["crd-stale"],
    missing: ["crd-missing"]
  },
  samples: {
    deleted: ["sample-deleted"],
    "fields-lost": ["sample-damaged"],
    unwritable: ["sample-damaged"],
    unreadable: ["sample-damaged"],
    unseeded: ["unseeded"]
  }
};
function foresees(expectation, { rule, crd, path }) {
  if (expectation.succeeded === false && ["operation-failed", "needs-manual-step", "single-release"].includes(rule))
    return true;
  if (expectation.drift === "left" && rule === "drift-left") return true;
  if (expectation.release && expectation.release !== "deployed" && rule === "release-lost") return true;
  if (expectation.path && !expectation.path.some((outer) => isWithin(path, outer))) return false;
  return ["crds", "samples"].some((key) => {
    const states = expectation[key];
    const state = typeof states === "object" ? states[crd ?? ""] : states;
    return state !== void 0 && RULES_OF[key][state]?.includes(rule);
  });
}
function isExpected(expectations, hit, trial) {
  return expectations.some((expectation) => matchesHit(expectation.when, hit, trial) && foresees(expectation, hit));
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
function lineOf(lines, { crd, path }) {
  const after = (start, test) => lines.findIndex((line, index) => index >= start && test(line));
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
    return text2 ? { ...hit, line: memo(lines, `${file} ${hit.crd} ${hit.path}`, () => lineOf(text2, hit)) } : hit;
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

// src/verdict/upgrade-paths.ts
function unrenderable({ underTest, earlier }) {
  const refused = earlier?.age === PREVIOUS && underTest.refusedModes.find(({ onPurpose }) => !onPurpose);
  return refused ? `The chart does not render with the values of mode ${refused.mode}.` : null;
}
function pathOf(underTest, { attempts, record: record2, ...why }) {
  const [first, planned] = [record2.trial.steps[0], record2.trial.steps.at(-1)];
  if (!first || !planned?.traits.path) return null;
  const { chart, mode } = variantFor(underTest, first);
  const from = releaseOf(chart);
  const steps = attempts.map((own) => own.find((step) => step.record.step.traits.path));
  const last = steps.pop();
  if (last?.record.status === "ignored" || why.skipped && mode.optional) return null;
  const isLoss = (step) => findIn(step).some(({ loss }) => loss);
  const unknown = why.inconclusive ?? why.skipped ?? (last ? void 0 : "the release cannot be installed");
  const seen = [...steps, last].flatMap((step) => step && (step === last && !unknown || isLoss(step)) ? step : []);
  const problem = problemIn(seen) ?? (last && unrenderable(last)) ?? null;
  if (unknown && !problem) return { from, ways: [], unknown };
  return { from, ways: [{ via: [], safe: !problem, problem }, ...last ? waysOf(last) : []] };
}
function upgradePaths(trials) {
  const known = trials.flatMap(({ key, path }) => path ? [{ key, ...path }] : []);
  return [...groupBy(known, ({ from }) => from)].map(([from, own]) => {
    const troubled = own.filter(({ ways }) => !ways[0]?.safe);
    const judged = troubled.filter(({ unknown }) => !unknown);
    const first = judged.find(({ ways }) => !ways.some(({ safe }) => safe)) ?? judged[0] ?? troubled[0];
    const isSafeForAll = ({ via }) => troubled.every(({ ways }) => ways.some((way) => way.safe && way.via.join() === via.join()));
    const [direct, ...others] = first?.ways ?? [];
    const unsafe = uniqueBy(others, ({ via }) => via.join()).filter(({ safe }) => !safe);
    return {
      from,
      direct: !first,
      via: others.find(isSafeForAll)?.via ?? [],
      judged: !first?.unknown,
      problem: first?.unknown ?? direct?.problem ?? null,
      trial: first?.key ?? null,
      unsafe: unsafe.map(({ via, problem }) => ({ via, problem }))
    };
  });
}

// src/report/summary.ts
function summarize(report) {
  const { chart, from, trials, problems, shard, findings, verdict } = report;
  const silenced = unique(report.silenced.map(({ rule, cause }) => `${rule} ${cause}`)).length;
  const title = `${chart.name} ${releaseOf(chart)}${from ? `, upgraded from ${releaseOf(from) === releaseOf(chart) ? from.source : releaseOf(from)},` : ""}`;
  const unknown = trials.filter(({ reason, verdict: own }) => reason && own !== "skipped").length;
  const counts = ["error", "warning"].flatMap(
    (severity) => tally(findings, severity) ? count(tally(findings, severity), severity) : []
  );
  const scope = `${count(trials.length, "trial")}${shard ? ` (shard ${shard.index} of ${shard.count})` : ""}`;
  const result = {
    fail: `fails with ${listOf(counts)} in ${scope}`,
    inconclusive: `could not be judged${counts.length > 0 ? `, and has ${listOf(counts)}` : ""} in ${scope}`,
    warn: `has ${listOf(counts)} and no error in ${scope}`,
    pass: `passes ${scope}`
  }[verdict];
  const asides = [
    unknown > 0 && `${unknown} ${unknown === 1 ? "is" : "are"} inconclusive`,
    ...problems.slice(0, 1),
    findings.some(({ rule }) => rule === "no-crds") && "it has no CRD, so none was exercised",
    findings.some(({ accepted }) => accepted) && `${count(findings.filter(({ accepted }) => accepted).length, "finding")} accepted`,
    silenced > 0 && `${count(silenced, "finding")} silenced by expect`
  ];
  return `${[`${title} ${result}`, ...asides.filter(Boolean)].join("; ")}.`;
}

// src/report/build.ts
function withCommands(findings, trials) {
  const commands = new Map(trials.map((trial) => [keyOf(trial), trial.command]));
  return findings.map((finding) => ({ ...finding, command: commands.get(finding.trials[0] ?? "") ?? null }));
}
function pathsIn(trials) {
  return upgradePaths(trials.map((trial) => ({ key: keyOf(trial), path: trial.path })));
}
function environmentOf({
  helmVersion,
  fromHelmVersion,
  kubernetesVersion,
  nodeImage,
  cluster,
  controller
}) {
  const node = nodeImage?.replace(/^.*:(?=v\d)|@sha256.*/g, "").replace(/[^\w.]+/g, "-");
  return {
    helm: helmVersion,
    ...fromHelmVersion && { "from-helm": fromHelmVersion },
    kubernetes: kubernetesVersion,
    ...node && { node },
    cluster,
    controller
  };
}
function buildReport({ underTest, settings, plan, helmVersion, remarks }, judgement) {
  const { kubernetesVersion, failOn, allowInconclusive } = settings;
  const positions = new Map(plan.trials.map(({ id }, position) => [id, position]));
  const rerun = rerunOf("run", [settings.chart], settings);
  const trials = judgement.trials.map(
    (trial) => describeTrial(trial, { position: positions.get(trial.record.trial.id) ?? 0, helmVersion, kubernetesVersion })
  ).map((trial) => ({ ...trial, command: commandOf(trial, rerun) }));
  const policies = judgement.trials.flatMap(({ record: record2 }) => record2.trial.steps.map(({ policy }) => policy));
  const report = {
    schemaVersion: 1,
    verdict: judgement.verdict,
    summary: "",
    gate: { failOn, allowInconclusive, exitStatus: judgement.exitStatus },
    ...describeCharts(underTest),
    policies: uniqueBy(policies, ({ manager, name }) => `${manager}:${name}`).map(describePolicy),
    findings: withRuleUrls(withCommands(judgement.findings, trials)),
    coverage: judgement.coverage,
    paths: pathsIn(trials),
    untriedReleases: underTest.past.untried,
    shard: settings.shard ?? null,
    merged: false,
    planDigest: plan.digest,
    plannedTrials: plan.trials.length,
    wholePlan: plan.whole,
    environment: environmentOf(settings),
    rerun,
    problems: judgement.problems,
    remarks,
    ...settings.notes && { allNotes: true },
    crdChanges: judgement.crdChanges,
    silenced: judgement.silenced,
    accepts: judgement.accepts,
    trials,
    leftOut: plan.leftOut
  };
  return { ...report, summary: summarize(report) };
}

// src/verdict/coverage.ts
var UNSEEDED = { seeded: false, fieldsHeld: 0, fields: 0 };
var shareOf = ({ seeded, fieldsHeld: fieldsHeld2, fields }) => seeded ? fieldsHeld2 / (fields || 1) : 2;
function joinCoverage(parts) {
  const crds = groupBy(
    parts.flatMap((part) => part.crds),
    ({ name }) => name
  );
  const hooks2 = groupBy(
    parts.flatMap((part) => part.hooks),
    ({ name }) => name
  );
  return {
    crds: [...crds.values()].map((own) => ({
      ...own.reduce((a, b) => (shareOf(b) - shareOf(a) || b.fields - a.fields) < 0 ? b : a),
      inMode: own.some(({ inMode }) => inMode)
    })).sort((a, b) => byText(a.name, b.name)),
    hooks: [...hooks2].map(([name, own]) => ({ name, ran: own.some(({ ran }) => ran) })).sort((a, b) => byText(a.name, b.name))
  };
}
function hooksOf({ objects }, event) {
  return objects.filter(
    ({ object }) => ["Job", "Pod"].includes(object.kind) && annotationList(object, HOOK).some((name) => event.test(name))
  ).map(({ object }) => `${object.kind}/${object.metadata.name}`);
}
function chartCoverage(underTest) {
  const recent = withoutPast(underTest);
  const rendered = allCrds(recent).map(({ metadata }) => ({ name: metadata.name, inMode: true }));
  const unrendered = untestedFiles(underTest).map(({ name, file }) => ({ name: name ?? file, inMode: false }));
  const hooks2 = Object.values(underTest.variants).flatMap(
    (variant) => variant.age === CURRENT ? hooksOf(variant, /^(pre|post)-/) : []
  );
  return joinCoverage([
    {
      crds: [...rendered, ...unrendered].map((crd) => ({ ...crd, ...UNSEEDED })),
      hooks: hooks2.map((name) => ({ name, ran: false }))
    }
  ]);
}
function hooksRunBy(underTest, { step, status }) {
  const rollsBack = step.op === "goBack" && !step.policy.traits.controller;
  const events = { install: /-install$/, upgrade: /-upgrade$/, uninstall: /-delete$/ };
  const event = rollsBack ? /-rollback$/ : events[step.op];
  return event && status === "done" && step.age === CURRENT ? hooksOf(variantFor(underTest, step), event) : [];
}
function coverageOf(underTest, records) {
  const attempts = records.flatMap((record2) => record2.attempts);
  const steps = attempts.flatMap((attempt) => attempt.steps).filter(({ step, observed }) => observed && step.age <= PREVIOUS && !step.traits.past);
  const sets = unique(steps.map(({ before }) => before.samples)).flatMap((samples) => [
    ...groupBy(samples, ({ crd }) => crd).values()
  ]);
  const distinct = /* @__PURE__ */ new Map();
  for (const samples of sets) {
    const { crd: name, schema } = samples.at(-1) ?? samples[0];
    const key = canonical([name, samples.map(({ body }) => body.metadata.name)]);
    memo(
      memo(distinct, schema, () => /* @__PURE__ */ new Map()),
      key,
      () => {
        const { held, total } = fieldsHeld(
          schema,
          samples.map(({ body }) => body)
        );
        return { name, inMode: true, seeded: true, fieldsHeld: held, fields: total };
      }
    );
  }
  const chart = chartCoverage(underTest);
  const retired = new Set(allCrds(underTest).map(({ metadata }) => metadata.name));
  for (const { name } of chart.crds) retired.delete(name);
  const crds = [...distinct.values()].flatMap((own) => [...own.values()]).filter(({ name }) => !retired.has(name));
  const ran = attempts.filter(({ facts: facts2 }) => facts2?.pods).flatMap((attempt) => attempt.steps.flatMap((step) => hooksRunBy(underTest, step)));
  return joinCoverage([chart, { crds, hooks: ran.map((name) => ({ name, ran: true })) }]);
}

// src/verdict/crd-moves.ts
var PLACES = { crds: "crds/", template: "templates/", hook: "a hook" };
var DELETED = {
  severity: "warning",
  cause: "deleted-by-upgrade",
  explanation: "no longer templated, and without keep, so the upgrade deletes the CRD and every resource of its kind.",
  remedy: KEEP_FIRST
};
var UNOWNED = {
  severity: "warning",
  cause: "not-owned",
  explanation: "now templated, so Helm refuses the upgrade: the release does not own the CRD that is already there.",
  remedy: "Tell users to upgrade once with --take-ownership, or keep the old layout."
};
var LEFT = {
  severity: "note",
  cause: "left-on-cluster",
  explanation: "dropped or moved. The upgrade leaves the live CRD as it is, and no later one will update it.",
  remedy: "Say in the release notes who looks after the CRD from now on."
};
function movesIn(underTest, { name, change }) {
  const [was, now] = [variantOf(underTest, PREVIOUS, name), variantOf(underTest, CURRENT, name)];
  if (was.lacksMode) return [];
  const renamed = change && describeChange(change);
  const hit = (rule, consequence, crd, what, file) => ({
    rule,
    ...consequence,
    ...renamed && {
      cause: `${consequence.cause}-by-old-value`,
      explanation: `${consequence.explanation} ${renamed.explanation}`,
      remedy: renamed.remedy
    },
    crd,
    file,
    detail: `${what} in mode ${name}`
  });
  const find = ({ crds }, crd) => crds.find(({ object }) => object.metadata.name === crd);
  const moves = was.crds.flatMap(({ object, placement }) => {
    const crd = object.metadata.name;
    const next = find(now, crd);
    if (next?.placement === placement) return [];
    const consequence = next?.placement === "template" ? UNOWNED : placement === "template" && !isKept(object) ? DELETED : LEFT;
    if (consequence === LEFT && now.crdJobs.length > 0) return [];
    return next ? [hit("crd-moved", consequence, crd, `moved from ${PLACES[placement]} to ${PLACES[next.placement]}`, next.file)] : [hit("crd-dropped", consequence, crd, "dropped")];
  });
  const returned = (renamed ? was.externalCrds : []).flatMap(({ metadata: { name: crd } }) => {
    const next = find(was, crd) ? void 0 : find(now, crd);
    return next?.placement === "template" ? [hit("crd-moved", UNOWNED, crd, "turned on again", next.file)] : [];
  });
  return [...moves, ...returned];
}
function crdMovesOf(underTest) {
  return underTest.versions[1] ? underTest.modes.flatMap((mode) => movesIn(underTest, mode)) : [];
}

// src/verdict/hazards.ts
var SECRET_BYTES = 1024 * 1024;
var ANNOTATION_BYTES = 256 * 1024;
function changingOutput({ object, file }) {
  return {
    rule: "not-deterministic",
    severity: "note",
    cause: "renders-differently",
    explanation: "The chart renders differently every time without a cluster, so Argo CD never sees it in sync.",
    remedy: "Let users supply the generated value. lookup keeps it steady under Helm and Flux, but not under Argo CD.",
    detail: `${object.kind} ${object.metadata.name}`,
    file
  };
}
function hooks({ objects }) {
  return objects.filter(({ object, placement }) => placement === "hook" && !annotation(object, HOOK).startsWith("test")).flatMap(({ object, file }) => {
    const base = {
      rule: "uses-hooks",
      file,
      detail: `${object.kind} ${object.metadata.name} (${annotation(object, HOOK)})`
    };
    if (isCrd(object)) {
      const explanation = "shipped as a hook. Helm 3 cannot run it twice, and Argo CD deletes it on every sync.";
      return [
        {
          ...base,
          severity: "warning",
          crd: object.metadata.name,
          cause: "crd-is-hook",
          explanation,
          remedy: unhookCrd(file)
        }
      ];
    }
    if (object.kind !== "Job" && object.kind !== "Pod") return [];
    return [
      {
        ...base,
        severity: "note",
        cause: "runs-pods",
        explanation: "The chart has hooks that run pods.",
        remedy: "Run with cluster: kind to see what they do."
      }
    ];
  });
}
function lookup(place) {
  return {
    rule: "uses-lookup",
    severity: "note",
    cause: "lookup-called",
    explanation: "The chart calls lookup, which finds nothing under Argo CD or helm template.",
    remedy: "Make sure that the chart is right when lookup returns nothing.",
    ...place
  };
}
function releaseSize(mode) {
  const share = mode.releaseBytes / SECRET_BYTES;
  if (share < 0.8) return [];
  return [
    {
      rule: "release-too-large",
      severity: "warning",
      cause: share < 1 ? "near-limit" : "past-limit",
      explanation: `The release is ${share < 1 ? "near" : "past"} the 1 MiB that Helm can store in a Secret.`,
      remedy: SHRINK_RELEASE,
      detail: `about ${Math.round(share * 100)}% of the limit in mode ${mode.name}`
    }
  ];
}
function crdHazards(underTest, { crds }, isDefault) {
  return crds.flatMap(({ object, file, placement }) => {
    const where = { crd: object.metadata.name, file };
    const bytes = Buffer.byteLength(JSON.stringify(object));
    const found = [];
    if (bytes > ANNOTATION_BYTES) {
      found.push({
        ...where,
        rule: "crd-too-large",
        severity: "note",
        cause: "past-annotation-limit",
        explanation: "past the 256 KiB annotation limit, so client-side apply by kubectl or Argo CD fails.",
        remedy: "Tell users to apply server-side, or strip descriptions from the CRD.",
        detail: `${Math.round(bytes / 1024)} KiB as JSON`
      });
    }
    if (isDefault && placement === "template" && !isKept(object)) {
      found.push({
        ...where,
        rule: "crd-not-kept",
        severity: "warning",
        cause: "not-kept",
        explanation: "templated without keep, so an uninstall deletes the CRD and every resource of its kind.",
        remedy: keepIt(underTest, where.crd, file)
      });
    }
    return found;
  });
}
function hazardsOf(underTest, measures) {
  const perMode = measures.modes.map((mode, index) => {
    const variant = variantOf(underTest, CURRENT, mode.name);
    return [
      ...crdHazards(underTest, variant, index === 0),
      ...hooks(variant),
      ...releaseSize(mode),
      ...mode.changing.map(changingOutput)
    ];
  });
  const unused = underTest.unusedKeepValues.map(
    (path) => ({
      rule: "keep-value-unused",
      severity: "warning",
      cause: "never-read",
      explanation: `values.yaml offers ${path}, but no template reads it, so the CRDs are not kept.`,
      remedy: `Render helm.sh/resource-policy: keep on each CRD when ${path} is true.`,
      file: "values.yaml"
    })
  );
  return uniqueBy([...crdMovesOf(underTest), ...unused, ...perMode.flat(), ...measures.lookups.map(lookup)], canonical);
}

// src/verdict/judge.ts
function judgeTrial(underTest, record2, config) {
  const assessment = assess(underTest, record2);
  const { outcome, inconclusive, skipped } = assessment;
  const trial = identify(record2.trial);
  const silenced = assessment.hits.filter((hit) => isExpected(config.expect, hit, trial));
  const contradictions = (inconclusive ?? skipped) === void 0 ? unexpected(config.expect, trial, outcome) : [];
  const hits = [...assessment.hits.filter((hit) => !silenced.includes(hit)), ...contradictions];
  const answer = skipped !== void 0 ? "skipped" : inconclusive ? "inconclusive" : "pass";
  const standing = applyAccepts(config.accept, hits, [trial]).hits;
  return {
    ...assessment,
    path: pathOf(underTest, assessment),
    hits,
    silenced,
    verdict: verdictOf(answer, standing),
    findings: toFindings(standing, [trial.id])
  };
}
function refusedCrds(records) {
  const errors = records.flatMap((record2) => lastAttempt(record2).steps).flatMap(({ step, error }) => step.op === "install" && step.age === PREVIOUS && error || []);
  const named = errors.filter(({ message }) => message.includes(" is invalid: ")).flatMap(({ objects }) => objects);
  return new Set(named.filter(({ kind }) => kind === CRD.kind).map(({ name }) => name));
}
function judge(recording, config) {
  const { underTest, trials: records, whole, sharded, stopped } = recording;
  const trials = records.map((record2) => judgeTrial(underTest, record2, config));
  const crdChanges = crdChangesOf(underTest);
  const refused = refusedCrds(records);
  const felt = crdChanges.filter(({ crd }) => !refused.has(crd));
  const silenced = trials.flatMap((trial) => trial.silenced);
  const { hits, uses: accepts } = applyAccepts(
    config.accept,
    [...chartHits(underTest, felt), ...trials.flatMap((trial) => trial.hits)],
    records.map(({ trial }) => identify(trial))
  );
  const [first] = records;
  const idle = first && records.every(({ attempts }) => attempts.every(({ facts: facts2 }) => !facts2));
  const problems = [stopped ?? (idle ? lastAttempt(first).unknown?.reason : void 0)].filter(
    (text2) => text2 !== void 0
  );
  const answers = trials.map(({ record: record2, inconclusive, skipped }) => ({
    key: record2.trial.id,
    answered: (inconclusive ?? skipped) === void 0,
    skipped: skipped !== void 0
  }));
  const decision = decide({ hits, silenced, accepts, answers, problems, whole, sharded }, config);
  return { ...decision, trials, crdChanges, coverage: coverageOf(underTest, records), silenced, accepts, problems };
}
function judgeChart(underTest, measures, config) {
  const crdChanges = crdChangesOf(underTest);
  const found = [...chartHits(underTest, crdChanges), ...hazardsOf(underTest, measures)];
  const findings = toFindings(applyAccepts(config.accept, found, []).hits, []);
  return { findings, crdChanges, coverage: chartCoverage(underTest), exitStatus: Number(failsGate(findings, config)) };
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
    const headline = context.urgency.get(entry.trial) === HEADLINE;
    host.onTrial?.({ id: entry.trial.id, verdict, headline, errors: secrets.mask(errors), done: ++done, total });
    if (settings.failFast && failsGate(findings, settings)) failFast();
  };
}
async function recordChart(given, host, use) {
  var _stack = [];
  try {
    const failed = new AbortController();
    const workspace = __using(_stack, await Workspace.open({ ...host, signal: AbortSignal.any([host.signal, failed.signal]) }), true);
    const programs = new Programs(workspace);
    const settings = await withClusterVersion(workspace, given);
    const { fromHelmVersion } = settings;
    const clusters = new Clusters(workspace, programs, settings);
    await clusters.assertKindInput();
    const loaded = await loadChart(workspace, programs, settings, () => canStartEarly(settings) && clusters.startEarly());
    const { underTest, tools, secrets } = loaded;
    const { plan, trials } = planTrials(loaded, settings);
    if (plan.trials.length === 0 && !underTest.noPrevious)
      throw new BadInput(`no trial is left to run: ${listOf(unique(plan.leftOut.map(({ reason }) => reason)))}`);
    if (fromHelmVersion) await programs.get("helm", fromHelmVersion);
    host.log.info(announce(underTest, trials));
    const { manifests } = tools;
    const context = contextOf({ workspace, programs, settings, underTest, manifests }, urgencyOf(underTest, trials));
    const failFast = () => failed.abort(new Error("fail-fast stopped the run before this trial had ended"));
    const { records, remarks, ended } = await record(
      context,
      clusters,
      trials,
      watcher(context, secrets, trials.length, host, failFast)
    ).catch(secrets.rethrow);
    const stopped = host.signal.aborted ? messageOf(host.signal.reason) : void 0;
    const sharded = settings.shard !== void 0;
    const recording = { underTest, trials: records, whole: plan.whole && !sharded, sharded, stopped };
    const facts2 = { underTest, settings, plan, remarks, helmVersion: tools.helm.version };
    return await use(recording, facts2, secrets).catch(secrets.rethrow).finally(() => ended);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
function runChart(settings, host) {
  return recordChart(settings, host, async (recording, facts2, secrets) => {
    const [chart] = recording.underTest.versions;
    const judgement = judge(recording, settings);
    const findings = await withLines(chart, judgement.findings);
    const report = secrets.mask(buildReport(facts2, { ...judgement, findings }));
    await host.onReport?.(report, chart.origin);
    return report;
  });
}

export {
  MARKS,
  GLYPHS,
  MARK_WORDS,
  gridOf,
  compareLegs,
  titleOf,
  raisedBy,
  exampleOf,
  markup,
  folded,
  aside,
  facts,
  findingCard,
  page,
  COPY_SCRIPT,
  REPLAYING,
  stepItem,
  junitOf,
  text,
  code,
  codeBlock,
  within,
  notesOf,
  NOTICE_TITLE,
  noticeOf,
  BUDGET,
  ICONS,
  folded2,
  findingBlock,
  toMarkdown,
  JSON_FILE,
  forgetReport,
  assertWritable,
  writeReport,
  writeFormats,
  troubleIn2 as troubleIn,
  hasAnswer,
  brought,
  cured,
  unanswered,
  PATCH_FILE,
  forgetFix,
  savePatch,
  isExpected,
  withoutHistory,
  loadChart,
  planTrials,
  withLines,
  fileFrom,
  summarize,
  withCommands,
  pathsIn,
  joinCoverage,
  judgeChart,
  runChart
};
