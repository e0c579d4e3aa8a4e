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
  SHRINK_RELEASE,
  allCrds,
  annotation,
  annotationList,
  applyAccepts,
  assess,
  chartHits,
  commandOf,
  contextOf,
  count,
  covers,
  crdChangesOf,
  decide,
  describeChange,
  describeCharts,
  describePolicy,
  describeTrial,
  describeWhen,
  digestOf,
  failsGate,
  fieldsHeld,
  findIn,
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
  listOf,
  loadChartUnderTest,
  masker,
  maskerFor,
  matchesHit,
  policiesOf,
  problemIn,
  record2 as record,
  redact,
  releaseOf,
  scenariosCalled,
  setSecrets,
  shardsOf,
  tally,
  toFindings,
  unhookCrd,
  untestedFiles,
  valueSets,
  variantFor,
  variantOf,
  verdictOf,
  waysOf,
  withClusterVersion,
  withRuleUrls,
  withoutCredentials,
  withoutPast
} from "./chunk-HWAL2RZP.js";
import {
  byText,
  canonical,
  groupBy,
  isWithin,
  memo,
  unique,
  uniqueBy
} from "./chunk-L2GHRE54.js";
import {
  Workspace
} from "./chunk-KNDWXCW3.js";
import {
  BadInput,
  messageOf
} from "./chunk-VMO4MTEN.js";
import {
  __callDispose,
  __using
} from "./chunk-SXE7TIQD.js";

// src/fix/compare.ts
function troubleIn(report) {
  return report.findings.filter(({ severity }) => severity !== "note").flatMap(hitsIn);
}
var hasAnswer = ({ reason }) => !reason;
var kindOf = (trial) => canonical([trial?.manager, trial?.policy, trial?.scenario]);
var harmOf = ({ rule, severity, crd, object, path }) => [rule, severity, crd, object, path];
function marksOf(report) {
  const trials = new Map(report.trials.map((trial) => [trial.id, trial]));
  return (hit) => [
    canonical([harmOf(hit), kindOf(trials.get(hit.trial ?? ""))]),
    canonical([harmOf(hit), hit.cause, hit.operation])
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
      (report) => [...troubleIn(report), ...breakingChanges(report)].flatMap(withLesser).flatMap(marksOf(report))
    )
  );
  const marks = marksOf(after);
  return troubleIn(after).filter((hit) => !marks(hit).some((mark) => known.has(mark)));
}
function cured(hits, before, after) {
  const [marksBefore, marksAfter] = [marksOf(before), marksOf(after)];
  const still = new Set(troubleIn(after).flatMap(marksAfter));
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
  try {
    return {
      tools,
      ...await loadChartUnderTest(
        tools,
        needsHistory(settings) ? settings : withoutHistory(settings),
        valueSets(settings),
        onRendered
      )
    };
  } catch (error) {
    if (error instanceof Error && !workspace.signal.aborted)
      error.message = masker(setSecrets(settings))(error.message);
    throw error;
  }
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
import { join, relative } from "node:path";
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
  const read = (file) => readFile(join(chart.dir, file), "utf8").then(
    (text) => text.split("\n"),
    () => void 0
  );
  const locate = async (hit) => {
    const { file } = hit;
    const text = file && !hit.line ? await memo(files, file, () => read(file)) : void 0;
    return text ? { ...hit, line: memo(lines, `${file} ${hit.crd} ${hit.path}`, () => lineOf(text, hit)) } : hit;
  };
  return Promise.all(
    findings.map(async (finding) => {
      const hits = await Promise.all(finding.hits.map(locate));
      return { ...finding, hits, line: hits.find(({ file }) => file)?.line ?? null };
    })
  );
}
async function fileFrom(root, folder, file) {
  const path = await realpath(join(folder, file)).catch(() => void 0);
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
  const rerun = ["seatrial", "run", withoutCredentials(settings.chart), ...settings.flags];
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
  const ran = attempts.filter(({ facts }) => facts?.pods).flatMap((attempt) => attempt.steps.flatMap((step) => hooksRunBy(underTest, step)));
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
function judge({ underTest, trials: records, whole, stopped }, config) {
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
  const idle = first && records.every(({ attempts }) => attempts.every(({ facts }) => !facts));
  const problems = [stopped ?? (idle ? lastAttempt(first).unknown?.reason : void 0)].filter(
    (text) => text !== void 0
  );
  const answers = trials.map(({ record: record2, inconclusive, skipped }) => ({
    key: record2.trial.id,
    answered: (inconclusive ?? skipped) === void 0,
    skipped: skipped !== void 0
  }));
  const decision = decide({ hits, silenced, accepts, answers, problems, whole }, config);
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
  return (cluster === "auto" || cluster === "kind") && !shard && [expect, samples, ...Object.values(filters)].every((list) => list.length === 0);
}
function announce({ versions: [chart, previous] }, trials) {
  const modes = listOf(unique(trials.map(({ mode }) => mode)), 8);
  return `${headingOf(chart, previous)}
${count(trials.length, "trial")}${modes && ` in ${modes}`}`;
}
function watcher(context, total, host, failFast) {
  const { underTest, settings } = context;
  const mask = maskerFor(settings, underTest);
  const told = /* @__PURE__ */ new Set();
  const isNew = ({ rule, cause }) => told.size < told.add(`${rule} ${cause}`).size;
  let done = 0;
  return (entry) => {
    if (context.workspace.signal.aborted || !host.onTrial && !settings.failFast) return;
    const { verdict, findings } = judgeTrial(underTest, entry, settings);
    const errors = findings.filter((finding) => finding.severity === "error" && isNew(finding));
    const headline = context.urgency.get(entry.trial) === HEADLINE;
    host.onTrial?.({ id: entry.trial.id, verdict, headline, errors: redact(errors, mask), done: ++done, total });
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
    const { underTest, tools } = loaded;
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
      watcher(context, trials.length, host, failFast)
    );
    const stopped = host.signal.aborted ? messageOf(host.signal.reason) : void 0;
    const recording = { underTest, trials: records, whole: plan.whole && !settings.shard, stopped };
    const facts = { underTest, settings, plan, remarks, helmVersion: tools.helm.version };
    return await use(recording, facts).finally(() => ended);
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
function runChart(settings, host) {
  return recordChart(settings, host, async (recording, facts) => {
    const [chart] = recording.underTest.versions;
    const judgement = judge(recording, settings);
    const findings = await withLines(chart, judgement.findings);
    const mask = maskerFor(settings, recording.underTest);
    const report = redact(buildReport(facts, { ...judgement, findings }), mask);
    await host.onReport?.(report, chart.origin);
    return report;
  });
}

export {
  troubleIn,
  hasAnswer,
  brought,
  cured,
  unanswered,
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
