import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  CHECK_FORMATS,
  checkMarkdown,
  checkText,
  factsText,
  findingText,
  inspectChart,
  paragraph,
  planChart,
  toTerminal,
  wrapAnsi
} from "./chunk-B4AD3XG3.js";
import {
  GLYPHS,
  JSON_FILE,
  PATCH_FILE,
  assertWritable,
  codeBlock,
  forgetFix,
  forgetReport,
  hasAnswer,
  isExpected,
  joinCoverage,
  loadChart,
  pathsIn,
  runChart,
  summarize,
  withCommands,
  withoutHistory,
  writeFormats,
  writeReport
} from "./chunk-E5LTY5HU.js";
import {
  assertPullRequestCheckedOut,
  configIn,
  fileSchema,
  parseFlags,
  reportDirIn,
  resolveSettings
} from "./chunk-PIWGQE2T.js";
import {
  CONFIG_NAMES,
  Gathering,
  KIND_RECORD,
  LEDGER_FILE,
  LIMITS,
  PARTIAL_LINK,
  Programs,
  applyAccepts,
  clip,
  commandLine,
  commandOf,
  comparedAllCrds,
  count,
  coverageFacts,
  decide,
  deleteCluster,
  describeCharts,
  describeMode,
  failsGate,
  findCompanion,
  forLog,
  forTestCluster,
  headingOf,
  hitsIn,
  isAddress,
  isCauseId,
  isRepeat,
  keyOf,
  listOf,
  mapLimited,
  minimatch,
  onDisk,
  operationsIn,
  overlap,
  parseSource,
  printable,
  readChartFile,
  reportSchema,
  sweepLedger,
  until,
  withRuleUrls,
  withoutCredentials
} from "./chunk-WWNQHIZG.js";
import {
  canonical,
  groupBy,
  leaves,
  unique,
  uniqueBy,
  valueAt
} from "./chunk-UAGFVO33.js";
import {
  CLEAN_ONLY_VARIABLE,
  OWNER_FILE,
  WORKSPACE_PREFIX,
  WORKSPACE_VARIABLE,
  Workspace,
  identifyProcess
} from "./chunk-KNDWXCW3.js";
import {
  BadInput,
  CouldNotTell,
  messageOf
} from "./chunk-VMO4MTEN.js";
import {
  dump,
  load
} from "./chunk-OYSINDWI.js";
import {
  __callDispose,
  __using
} from "./chunk-SXE7TIQD.js";

// src/commands/command.ts
function json(value) {
  return { text: JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023["), json: true };
}
function onlyChart(operands) {
  const [chart, ...more] = operands;
  if (!chart || more.length > 0) throw new BadInput(`chart: expected one chart, and found ${operands.length}`);
  return chart;
}
function explainError(error, signal) {
  if (signal.aborted) return { exitStatus: 3, message: messageOf(signal.reason) };
  if (error instanceof BadInput) return { exitStatus: 2, message: error.message };
  const expected = error instanceof CouldNotTell || error instanceof Error && "syscall" in error;
  return {
    exitStatus: 3,
    message: expected || !(error instanceof Error) ? messageOf(error) : `seatrial itself failed: ${error.stack}`
  };
}

// src/report/stored.ts
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
function withExplanations(report) {
  const explained = (hit, cause) => ({
    ...hit,
    explanation: hit.explanation || cause
  });
  return {
    ...report,
    findings: report.findings.map((finding) => ({
      ...finding,
      hits: finding.hits.map((hit) => explained(hit, finding.cause))
    })),
    silenced: report.silenced.map((hit) => explained(hit, hit.cause))
  };
}
async function readReport(path) {
  const file = path.endsWith(".json") ? path : join(path, JSON_FILE);
  let content;
  try {
    content = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new BadInput(`${file}: ${messageOf(error)}`);
  }
  if (valueAt(content, ["command"]) === "check")
    throw new BadInput(`${file}: is a report of check, and only those of run can be merged or accepted with init`);
  const parsed = reportSchema.safeParse(content);
  if (parsed.success) return { file, report: withExplanations(parsed.data) };
  const [issue] = parsed.error.issues;
  throw new BadInput(`${file}: not a report that this seatrial can read: ${issue?.path.join(".")}: ${issue?.message}`);
}
async function reportFilesBeneath(dir) {
  const names = await readdir(dir, { recursive: true });
  const files = names.filter((name) => name.endsWith(`/${JSON_FILE}`)).map((name) => join(dir, name));
  return files.filter((file) => !(isRepeat(dirname(file)) && existsSync(join(file, "../..", JSON_FILE))));
}
async function forgetMerged(paths, output) {
  const file = resolve(output, JSON_FILE);
  const isGiven = (target) => paths.some((path) => resolve(path) === target);
  if (!existsSync(file) || isGiven(file)) return;
  if (!isGiven(resolve(output)) || (await reportFilesBeneath(output)).length > 0) await forgetReport(output);
}
async function findReports(path, output) {
  if (!existsSync(path)) return [];
  if (path.endsWith(".json")) return [await readReport(path)];
  const isOutput = (file) => resolve(file) === resolve(output, JSON_FILE);
  const files = (await reportFilesBeneath(path)).filter((file) => !isOutput(file));
  const beneath = await mapLimited(files.sort(), readReport);
  const own = existsSync(join(path, JSON_FILE)) ? [await readReport(path)] : [];
  return [...own.filter(({ file, report }) => beneath.length === 0 || !(report.merged || isOutput(file))), ...beneath];
}

// src/commands/check.ts
var check = async (paths, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  await assertWritable(reportDir);
  const { checkRepository } = await import("./check-IJKAWHBF.js");
  await checkRepository(paths, given, {
    ...context,
    onRelease: (ended) => context.progress.trial(ended),
    async onReport(report, top) {
      context.progress.end();
      const { gate, findings, verdict, summary } = report;
      await writeFormats(reportDir, report, CHECK_FORMATS).finally(
        () => context.present({
          exitStatus: gate.exitStatus,
          text: checkText(report, context.screen),
          summary: checkMarkdown(report),
          headline: summary,
          verdict,
          reportDir,
          findings,
          chartFolder: top
        })
      );
    }
  }).finally(() => context.progress.end());
};

// src/commands/clean.ts
import { readdir as readdir3 } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/tools/leftovers.ts
import { lstat, readdir as readdir2, readFile as readFile2, readlink, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2, resolve as resolve2 } from "node:path";
async function ownerOf(dir) {
  const owner = await readFile2(join2(dir, OWNER_FILE), "utf8").then((text) => JSON.parse(text)).catch(() => void 0);
  const isRecordOfRun = owner && Number.isInteger(owner.pid) && Object.keys(owner).every((key) => ["pid", "started", "pidNamespace"].includes(key));
  return isRecordOfRun ? owner : void 0;
}
async function workFolders() {
  const names = (await readdir2(tmpdir())).filter((name) => name.startsWith(WORKSPACE_PREFIX));
  const dirs = names.map((name) => resolve2(tmpdir(), name));
  const ours = await Promise.all(
    dirs.map(async (dir) => {
      const found = await lstat(dir).catch(() => void 0);
      return found?.isDirectory() && found.uid === process.getuid?.() && await ownerOf(dir);
    })
  );
  return dirs.filter((_dir, index) => ours[index]);
}
function signalProcess(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
async function isAbandoned(dir) {
  const owner = await ownerOf(dir);
  if (!owner) return false;
  const now = await identifyProcess(owner.pid);
  if (now.pidNamespace !== owner.pidNamespace) return false;
  return !signalProcess(owner.pid, 0) || now.started !== owner.started;
}
async function endProcesses(dir) {
  if (process.platform !== "linux") return;
  const pending = async () => {
    const ended = [];
    for (const pid of (await readdir2("/proc")).filter((name) => /^\d+$/.test(name))) {
      const environment = await readFile2(`/proc/${pid}/environ`, "utf8").catch(() => "");
      const ours = environment.split("\0").includes(`${WORKSPACE_VARIABLE}=${dir}`);
      if (ours && signalProcess(Number(pid), "SIGKILL")) ended.push(pid);
    }
    return ended.length > 0 ? `processes ${ended.join(", ")} are still running` : void 0;
  };
  await until(pending, { seconds: 10 });
}
async function removeWorkFolder(dir) {
  for (const name of (await readdir2(dir)).filter((entry) => entry.endsWith(PARTIAL_LINK))) {
    await rm(await readlink(join2(dir, name)), { recursive: true, force: true });
  }
  await rm(dir, { recursive: true, force: true, maxRetries: 5 });
}

// src/commands/clean.ts
async function cleanUp(dir, log) {
  await endProcesses(dir);
  for (const name of await readdir3(dir)) {
    if (name.endsWith(KIND_RECORD)) log.info(`Deleted the kind cluster ${await deleteCluster(dir, join3(dir, name))}`);
    if (name.endsWith(LEDGER_FILE)) await sweepLedger(join3(dir, name));
  }
  await removeWorkFolder(dir);
}
var clean = async (_operands, _given, context) => {
  let [cleaned, alive, failed] = [0, 0, 0];
  const only = process.env[CLEAN_ONLY_VARIABLE];
  for (const dir of (await workFolders()).filter((folder) => !only || folder === only)) {
    if (!only && !await isAbandoned(dir)) {
      alive++;
      continue;
    }
    try {
      await cleanUp(dir, context.log);
      cleaned++;
    } catch (error) {
      failed++;
      context.log.warn(`Could not clean up ${dir}: ${messageOf(error)}`);
    }
  }
  const text = `Cleaned up after ${count(cleaned, "run")}.${alive > 0 ? ` Left ${count(alive, "live run")} alone.` : ""}`;
  await context.present({ exitStatus: failed > 0 ? 3 : 0, text });
};

// src/commands/fix.ts
import { join as join4, relative, resolve as resolve3 } from "node:path";

// src/fix/describe.ts
var MOST_PATCH_IN_SUMMARY = 4e4;
var LABEL_WIDTH = 16;
function briefly({ severity, rule, crds, hits }) {
  const names = crds.length > 3 ? [count(crds.length, "CRD")] : unique(hits.flatMap(({ crd, object }) => object ?? crd ?? []));
  const operations = operationsIn(hits);
  return [
    `${severity} ${rule}`,
    ...names.length > 0 ? [`for ${listOf(names)}`] : [],
    ...operations.length > 0 ? [`in ${listOf(operations, 6)}`] : []
  ].join(" ");
}
function block(screen, heading, facts) {
  const wrapped = (text) => wrapAnsi(printable(text), screen.width - LABEL_WIDTH).replaceAll("\n", `
${" ".repeat(LABEL_WIDTH)}`);
  const lines = facts.flatMap(([label, text]) => text ? `  ${label}: `.padEnd(LABEL_WIDTH) + wrapped(text) : []);
  return [paragraph(screen, "", heading), ...lines].join("\n");
}
function verdictOf({ exitStatus, fixes, left, written, report }) {
  const errors = left.filter(({ finding }) => finding.severity === "error").length;
  const rest = exitStatus === 3 ? `${report.trials.some(hasAnswer) ? "Some trials had no" : "No trial had an"} answer, so errors may be left; the report says why.` : `${errors === 0 ? "No error is" : `${count(errors, "error")} ${errors === 1 ? "is" : "are"}`} left.`;
  if (fixes.length === 0)
    return exitStatus !== 0 ? `There is no patch to offer. ${rest}` : `There is nothing to change. ${rest}`;
  return `The patch passed its trials on a copy of the chart${written ? ", and has been applied" : ""}. ${rest}`;
}
function account(screen, result) {
  const { fixes, left, elsewhere } = result;
  return [
    ...fixes.map(
      ({ title, cures, files, nextRelease, generated }) => block(screen, `\u2713 ${title}`, [
        ...cures.map((finding) => ["Cures", briefly(finding)]),
        ["Edits", listOf(files)],
        ["Next release", nextRelease && `${nextRelease} The two were run as a chain.`],
        ["Generated", generated]
      ])
    ),
    ...left.map(
      ({ finding, why }) => block(screen, `${finding.severity === "error" ? "\u2717" : "!"} Not fixed: ${briefly(finding)}`, [
        ["What", finding.message],
        ["Why not", why],
        ["By hand", finding.remedy]
      ])
    ),
    ...elsewhere.length > 0 ? [paragraph(screen, "", `Outside the filters, with or without the patch: ${elsewhere.map(briefly).join("; ")}.`)] : [],
    paragraph(screen, "", verdictOf(result))
  ];
}
function fixText(screen, result, apply) {
  const { patch, written } = result;
  return [
    ...patch ? [printable(patch).trimEnd()] : [],
    ...account(screen, result),
    ...patch && !written ? [`To apply it, run fix again with --write, or:
  ${printable(apply)}`] : []
  ].join("\n\n");
}
function fixMarkdown(result) {
  const parts = [
    "## seatrial fix",
    codeBlock("text", [account({ width: 110, colour: false }, result).join("\n\n")]),
    ...result.patch ? [codeBlock("diff", [clip(result.patch, MOST_PATCH_IN_SUMMARY).trimEnd()])] : []
  ];
  return `${parts.join("\n\n")}
`;
}

// src/commands/fix.ts
var fix = async (operands, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetFix(reportDir);
  const settings = await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  const { fixChart } = await import("./fix-DRTMKSWE.js");
  const { progress, screen } = context;
  let chartFolder;
  const result = await fixChart(
    settings,
    {
      ...context,
      onTrial: (ended) => progress.trial(ended),
      onReport(_report, folder) {
        chartFolder = folder;
        return Promise.resolve(progress.end());
      }
    },
    { write: parseFlags(given).write, reportDir }
  ).finally(() => progress.end());
  const { exitStatus, root, report, left } = result;
  const apply = commandLine(
    relative(".", root) ? ["git", "-C", root, "apply", resolve3(reportDir, PATCH_FILE)] : ["git", "apply", join4(reportDir, PATCH_FILE)]
  );
  await context.present({
    exitStatus,
    text: fixText(screen, result, apply),
    summary: fixMarkdown(result),
    verdict: report.verdict,
    reportDir,
    findings: left.map(({ finding }) => finding),
    chartFolder
  });
};

// src/commands/init.ts
import { existsSync as existsSync2, statSync } from "node:fs";
import { readFile as readFile3, writeFile } from "node:fs/promises";
import { basename, dirname as dirname2, join as join5 } from "node:path";

// src/config/starter.ts
function yaml(value, indent, flowLevel = -1) {
  return dump(value, { noRefs: true, lineWidth: 110, flowLevel }).replace(/^(?=.)/gm, indent);
}
var comment = (text) => `  # ${printable(text).replace(/\s+/g, " ")}
`;
function whenOf(hits, trials) {
  const [{ operation, crd }] = hits;
  if (!operation) return void 0;
  const common = (key) => {
    const values = unique(hits.map(({ trial = "" }) => trials.get(trial)?.[key]));
    return crd || values.length > 1 ? void 0 : values[0];
  };
  return { mode: common("mode"), manager: common("manager"), scenario: operation };
}
function entriesFor({ rule, severity, cause }, hits, when, reason) {
  const pathsOf = (crd) => unique(hits.filter((hit) => (hit.crd ?? "") === crd).map(({ path }) => path ?? ".")).sort();
  const crds = unique(hits.map(({ crd = "" }) => crd)).sort();
  const objects = unique(hits.flatMap(({ object }) => object ?? [])).sort();
  const byField = rule === "breaking-change" || rule === "sample-damaged" || hits.some(({ path }) => path);
  return [...groupBy(crds, (crd) => canonical(pathsOf(crd))).values()].map((alike) => ({
    rule,
    ...isCauseId(cause) && { cause },
    reason,
    ...severity === "warning" && { severity },
    when,
    ...alike[0] && { crd: alike },
    ...objects.length > 0 && { object: objects },
    ...byField && { path: pathsOf(alike[0]), exact: true }
  }));
}
function acceptancesIn(text) {
  return fileSchema.parse(load(`accept:
${text || "  []"}`)).accept ?? [];
}
function acceptEntries({ findings, trials }, reason) {
  const byKey = new Map(trials.map((trial) => [keyOf(trial), trial]));
  const blocks = findings.filter(({ severity, rule }) => severity !== "note" && rule !== "unexpected-outcome").map((finding) => {
    const groups = groupBy(finding.hits, ({ operation, crd, object }) => canonical([operation, !crd, !object]));
    const entries = [...groups.values()].flatMap((hits) => entriesFor(finding, hits, whenOf(hits, byKey), reason));
    return comment(finding.hits[0]?.explanation ?? finding.message) + yaml(entries, "  ");
  });
  return blocks.join("");
}
function modeEntries(modes) {
  return modes.map(({ mode: { name, values, skipCrds, crdChart, optional }, description }) => {
    const entry = {
      ...Object.keys(values).length > 0 && { values },
      ...skipCrds && { skipCrds },
      ...crdChart && { crdChart },
      ...optional && { optional }
    };
    return comment(description) + yaml({ [name]: entry }, "  ", 2);
  }).join("");
}
function starterFile(accepts) {
  return `# Settings for seatrial. Paths are relative to this file, and flags override it.

# An entry here asserts an outcome, silences its finding, and fails the gate when it stops being true.
# expect:
#   - when: {mode: default, scenario: uninstall}
#     crds: deleted

# An entry here turns a known finding into a note. Another cause, CRD, field or operation still fails.
${accepts ? `accept:
${accepts}` : "# accept:\n#   - rule: crd-stale\n#     reason: The upgrade guide tells users to apply CRDs first.\n"}`;
}

// src/report/again.ts
function answersIn(trials) {
  return trials.map((trial) => ({
    key: keyOf(trial),
    answered: trial.reason === null,
    skipped: trial.verdict === "skipped"
  }));
}
function judgeAgain(report, config) {
  const trials = new Map(report.trials.map((trial) => [keyOf(trial), { ...trial, id: keyOf(trial) }]));
  const isForeseen = (hit) => {
    const trial = trials.get(hit.trial ?? "");
    return trial !== void 0 && isExpected(config.expect, hit, trial);
  };
  const stored = [...report.findings.flatMap(hitsIn), ...report.silenced].filter(
    ({ rule }) => rule !== "unused-accept"
  );
  const open = stored.filter((hit) => !isForeseen(hit));
  const { hits, uses } = applyAccepts(
    config.accept,
    open.map((hit) => ({ ...hit, accepted: void 0 })),
    [...trials.values()]
  );
  const graded = hits.map(
    (hit, index) => open[index].accepted && !hit.accepted ? { ...hit, severity: "error" } : hit
  );
  const { problems, wholePlan: whole } = report;
  const silenced = stored.filter(isForeseen);
  return decide({ hits: graded, silenced, accepts: uses, answers: answersIn(report.trials), problems, whole }, config);
}

// src/commands/init.ts
async function packagingAdvice(file) {
  const [folder, name] = [dirname2(file), basename(file)];
  if (!existsSync2(join5(folder, "Chart.yaml"))) return "";
  const patterns = (await readFile3(join5(folder, ".helmignore"), "utf8").catch(() => "")).split("\n");
  if (patterns.some((pattern) => minimatch(name, pattern.trim().replace(/^\//, ""), { dot: true, nonegate: true })))
    return "";
  return `
Add the line ${name} to ${join5(folder, ".helmignore")}, or Helm will package the file with the chart.`;
}
function forecast({ report }, settings, flags, accepts, chart) {
  const { failOn = report.gate.failOn, allowInconclusive = report.gate.allowInconclusive } = flags;
  const accept = [...settings.accept, ...acceptancesIn(accepts)];
  const { findings, exitStatus } = judgeAgain(report, { expect: settings.expect, accept, failOn, allowInconclusive });
  const failing = findings.filter((finding) => failsGate([finding], { failOn, allowInconclusive }));
  const doubts = [
    chart.digest !== report.chart.digest && "The chart has changed since that run, so run it again to be sure.",
    (!report.wholePlan || report.shard) && "That run had only a part of the plan."
  ];
  const unanswered = report.problems[0] ?? `${count(report.trials.filter(({ verdict }) => verdict === "inconclusive").length, "trial")} had no answer`;
  const result = exitStatus === 0 ? "the gate will pass" : failing.length > 0 ? `the gate will still fail, on ${listOf(unique(failing.map(({ rule }) => rule)))}, which no entry accepts` : `the gate will not pass yet, since ${unanswered}`;
  return [`With these entries, ${result}.`, ...doubts].filter(Boolean).join(" ");
}
var init = async (operands, given, context) => {
  var _stack = [];
  try {
    const chart = onlyChart(operands);
    const flags = parseFlags(given);
    if (!flags.config && !statSync(chart, { throwIfNoEntry: false })?.isDirectory())
      throw new BadInput(`${chart}: init needs a chart folder, or config to say where to write`);
    const file = flags.config ?? configIn(chart) ?? join5(chart, CONFIG_NAMES[0]);
    const exists = existsSync2(file);
    const settings = await resolveSettings(chart, {
      ...given,
      from: "none",
      history: "none",
      config: exists ? file : void 0
    });
    const stored = flags.accept ? await readReport(flags.accept) : void 0;
    const workspace = __using(_stack, await Workspace.open(context), true);
    const { underTest } = await loadChart(workspace, new Programs(workspace), {
      ...withoutHistory(settings),
      modes: void 0
    });
    if (stored && stored.report.chart.name !== underTest.versions[0].name)
      throw new BadInput(`${stored.file} is about ${stored.report.chart.name}, not ${underTest.versions[0].name}`);
    const descriptions = describeCharts(underTest).modes.map(describeMode);
    const found = underTest.modes.map((mode, index) => ({ mode, description: descriptions[index] ?? "" })).filter(({ mode }) => !mode.upgradeOnly);
    const accepts = stored ? acceptEntries(stored.report, `Already so in version ${stored.report.chart.version}.`) : "";
    const outlook = stored && forecast(stored, settings, flags, accepts, underTest.versions[0]);
    if (!exists) {
      await writeFile(file, starterFile(accepts), { flag: "wx" });
      return context.present({
        exitStatus: 0,
        text: `Wrote ${file}.${await packagingAdvice(file)}${outlook ? `
${outlook}` : ""}`
      });
    }
    const isNew = ({ mode }) => settings.modes?.every(({ name, values }) => name !== mode.name && canonical(values) !== canonical(mode.values)) ?? false;
    const sections = Object.entries({ modes: modeEntries(found.filter(isNew)), accept: accepts }).filter(
      ([, entries]) => entries
    );
    const advice = sections.length > 0 ? "Add these entries to it:" : "There is nothing to add.";
    const text = [
      `# ${file} is already there, and was not changed. ${advice}`,
      ...sections.map(([key, entries]) => `${key}:
${entries.trimEnd()}`),
      ...outlook ? [`# ${outlook.replace(/\s+/g, " ")}`] : []
    ].join("\n");
    await context.present({ exitStatus: 0, text });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
};

// src/commands/inspect.ts
function modeText(screen, mode) {
  const values = leaves(mode.values).map(([path, value]) => `${path.join(".")}=${JSON.stringify(value)}`);
  return paragraph(
    screen,
    `mode ${mode.name}: `,
    `${describeMode(mode)}${values.length > 0 ? ` (${values.join(", ")})` : ""}`
  );
}
function changesText(screen, crd, changes) {
  const telling = changes.filter(({ change }) => change !== "description-changed");
  const lines = telling.map(({ message, breaking }) => paragraph(screen, breaking ? "  ! " : "    ", message));
  if (telling.length < changes.length)
    lines.push(`    ${count(changes.length - telling.length, "description")} changed.`);
  return [paragraph(screen, "", crd), ...lines].join("\n");
}
var inspect = async (operands, given, context) => {
  const { format = "text" } = parseFlags(given);
  if (format === "github-matrix") throw new BadInput('format: expected one of text, json; found "github-matrix"');
  const settings = await resolveSettings(onlyChart(operands), given);
  const { inspection, chartFolder } = await inspectChart(settings, context);
  const { chart, from: previous, modes, crdChanges, findings, gate } = inspection;
  const { screen } = context;
  const moves = findings.filter(({ rule }) => rule === "crd-dropped" || rule === "crd-moved");
  const shipped = new Set(modes[0]?.crds.map(({ name }) => name));
  const dropped = new Set(
    moves.flatMap(({ rule, hits }) => rule === "crd-dropped" ? hits : []).filter(({ crd = "", detail }) => !shipped.has(crd) && detail?.endsWith(` mode ${modes[0]?.name}`)).map(({ crd }) => crd)
  );
  const text = [
    paragraph(screen, "", headingOf(chart, previous)),
    ...moves.map((finding) => findingText(screen, finding)),
    modes.map((mode) => modeText(screen, mode)).join("\n"),
    factsText(screen, "What a run would exercise", coverageFacts(inspection.coverage, false)),
    ...[...groupBy(crdChanges, ({ crd }) => crd)].map(
      ([crd, changes]) => dropped.has(crd) ? paragraph(
        screen,
        "",
        `${crd} is dropped from mode ${modes[0]?.name}. --format json lists its ${count(changes.length, "change")}.`
      ) : changesText(screen, crd, changes)
    ),
    ...previous && moves.length === 0 && crdChanges.length === 0 && comparedAllCrds(findings) ? ["No CRD has changed."] : [],
    ...findings.filter((finding) => !moves.includes(finding)).map((finding) => findingText(screen, finding))
  ].filter(Boolean).join("\n\n");
  await context.present({
    exitStatus: gate.exitStatus,
    ...format === "json" ? json(inspection) : { text },
    findings,
    chartFolder
  });
};

// src/commands/merge.ts
import { existsSync as existsSync3 } from "node:fs";

// src/report/merge.ts
function assertAgree(parts, what, of) {
  const [first, other] = uniqueBy(parts, ({ report }) => canonical(of(report)));
  if (first && other) throw new BadInput(`${other.file} does not belong with ${first.file}: they differ in ${what}`);
}
function gapsIn(parts, name) {
  assertAgree(parts, "their plan", ({ planDigest }) => planDigest);
  assertAgree(parts, "the number of shards", ({ shard }) => shard?.count);
  for (const [first, again] of groupBy(parts, ({ report: report2 }) => String(report2.shard?.index)).values()) {
    if (again) throw new BadInput(`${again.file} repeats ${first.file}`);
  }
  const [{ report }] = parts;
  const total = report.shard?.count ?? 1;
  const missing = Array.from({ length: total }, (_shard, index) => index + 1).filter(
    (index) => !parts.some((part) => (part.report.shard?.index ?? 1) === index)
  );
  if (missing.length > 0)
    return [`shard ${listOf(missing.map(String), 10)} of ${total} is missing${name && ` from ${name}`}`];
  const found = new Set(parts.flatMap((part) => part.report.trials.map(({ id }) => id))).size;
  return found < report.plannedTrials ? [`${report.plannedTrials - found} of the planned trials are missing${name && ` from ${name}`}`] : [];
}
function mergeReports(parts, given, problems = []) {
  assertAgree(parts, "the chart", ({ chart }) => chart.digest);
  assertAgree(parts, "the previous chart", ({ from }) => from?.digest);
  const [{ report: first }] = parts;
  const reports = parts.map(({ report: report2 }) => report2);
  const keys = unique(reports.flatMap(({ environment }) => Object.keys(environment)));
  const telling = keys.filter((key) => reports.some(({ environment }) => environment[key] !== first.environment[key]));
  const nameOf = ({ environment }) => telling.map((key) => `${key}-${environment[key] ?? "none"}`).join("_");
  const legs = [...groupBy(parts, ({ report: report2 }) => nameOf(report2))].sort(
    ([a], [b]) => a.localeCompare(b, "en", { numeric: true })
  );
  const inLeg = (hit, leg) => leg && hit.trial ? { ...hit, trial: `${hit.trial}@${leg}` } : hit;
  const trials = legs.flatMap(
    ([leg, own]) => own.flatMap(
      ({ report: report2 }) => report2.trials.map((trial) => ({
        ...forTestCluster(trial),
        leg: leg || trial.leg,
        command: commandOf(trial, report2.rerun)
      }))
    )
  );
  const strictest = ["warning", "error", "never"].find(
    (level) => reports.some(({ gate: gate2 }) => gate2.failOn === level)
  );
  const gate = {
    failOn: given.failOn ?? strictest ?? "error",
    allowInconclusive: given.allowInconclusive ?? reports.every((report2) => report2.gate.allowInconclusive)
  };
  const uses = groupBy(
    reports.flatMap(({ accepts }) => accepts),
    ({ entry }) => entry
  );
  const joined = {
    wholePlan: reports.every(({ wholePlan }) => wholePlan),
    environment: Object.fromEntries(Object.entries(first.environment).filter(([key]) => !telling.includes(key))),
    problems: unique([
      ...legs.flatMap(([leg, own]) => gapsIn(own, leg)),
      ...problems,
      ...reports.flatMap((report2) => report2.problems)
    ]),
    remarks: unique(reports.flatMap(({ remarks }) => remarks)),
    allNotes: given.notes ?? (reports.some(({ allNotes }) => allNotes) || void 0),
    policies: uniqueBy(
      reports.flatMap(({ policies = [] }) => policies),
      canonical
    ),
    leftOut: uniqueBy(
      reports.flatMap(({ leftOut }) => leftOut),
      canonical
    ),
    accepts: [...uses].map(([entry, own]) => ({ entry, matched: own.some(({ matched }) => matched) })),
    trials: trials.sort((a, b) => a.position - b.position),
    silenced: reports.flatMap((report2) => report2.silenced.map((hit) => inLeg(hit, nameOf(report2))))
  };
  const hits = reports.flatMap(
    (report2) => report2.findings.filter(({ rule }) => rule !== "unused-accept").flatMap(hitsIn).map((hit) => inLeg(hit, nameOf(report2)))
  );
  const answers = answersIn(joined.trials);
  const { findings, verdict, exitStatus } = decide({ ...joined, hits, answers, whole: joined.wholePlan }, gate);
  const report = {
    ...first,
    ...joined,
    shard: null,
    merged: true,
    coverage: reports.every(({ coverage }) => coverage) ? joinCoverage(reports.flatMap(({ coverage }) => coverage ?? [])) : null,
    paths: pathsIn(joined.trials),
    verdict,
    gate: { ...gate, exitStatus },
    // The parts may come from a fork, so their own links are not taken over.
    findings: withRuleUrls(withCommands(findings, joined.trials))
  };
  return { ...report, summary: summarize(report) };
}

// src/commands/merge.ts
var merge = async (dirs, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetMerged(dirs, reportDir);
  const found = await mapLimited(dirs, (dir) => findReports(dir, reportDir));
  const { failOn, allowInconclusive, notes } = parseFlags(given);
  if (dirs.length === 0) throw new BadInput("reports: expected at least one folder");
  const empty = dirs.filter((_dir, index) => found[index]?.length === 0).map((dir) => `${dir} holds no report`);
  const [first, ...others] = found.flat();
  if (!first) throw new CouldNotTell(empty.join("; "));
  const report = mergeReports([first, ...others], { failOn, allowInconclusive, notes }, empty);
  await writeReport(reportDir, report);
  const chartFolder = existsSync3(report.chart.source) ? report.chart.source : void 0;
  await context.present({
    exitStatus: report.gate.exitStatus,
    text: toTerminal(report, context.screen),
    report,
    reportDir,
    findings: report.findings,
    chartFolder
  });
};

// src/commands/plan.ts
import { existsSync as existsSync4, readdirSync, statSync as statSync2 } from "node:fs";
import { join as join7 } from "node:path";

// src/chart/source/changed.ts
import { realpath } from "node:fs/promises";
import { basename as basename2, join as join6, posix, relative as relative2, resolve as resolve4 } from "node:path";
function versionsIn({ chart, from, history }) {
  const previous = /^(auto|none)$|^tag:/.test(from) ? [] : [from];
  return [chart, ...previous, ...history.kind === "list" ? history.sources : []].filter((text) => !isAddress(text));
}
function filesIn(settings) {
  const { configFile, values, fromValues, samples, prerequisites, kindConfig, images, modes = [] } = settings;
  return [
    configFile,
    values.files,
    fromValues.files,
    samples,
    prerequisites,
    kindConfig,
    images.filter((image) => image.endsWith(".tar")),
    ...modes.flatMap((mode) => [mode.applyCrds, mode.fromApplyCrds, mode.crdChart, mode.fromCrdChart])
  ].flatMap((paths) => paths ?? []).filter((text) => !isAddress(text));
}
async function inputsOf(workspace, settings, root, tree) {
  if (settings.prepare) return [""];
  const gathering = new Gathering(tree, await workspace.folder("source"));
  const isInside = (path) => !/^\.\.(\/|$)/.test(path);
  const named = [];
  const add = async (file) => {
    const written = relative2(root, resolve4(file));
    const real = relative2(root, await realpath(file).catch(() => resolve4(file)));
    named.push(written);
    return isInside(real) ? gathering.add(isInside(written) ? written : real) : void 0;
  };
  for (const file of filesIn(settings)) await add(file);
  for (const chart of versionsIn(settings)) {
    const path = await add(chart);
    if (path === void 0) continue;
    const metadata = await readChartFile(join6(root, path)).catch(() => void 0);
    const companion = await findCompanion(metadata?.name ?? basename2(path), { tree, path });
    if (companion) await gathering.add(posix.join(path, companion));
  }
  return [...named.filter(isInside), ...gathering.paths, ...gathering.sought];
}
async function hasChanged(workspace, settings, ref) {
  const source = await parseSource(settings.chart);
  const location = source.kind === "folder" ? await onDisk(workspace, source.path, []) : void 0;
  if (!location?.git) throw new BadInput(`changed-since: ${source.label} is not a folder in a git repository`);
  const { git, tree } = location;
  await assertPullRequestCheckedOut(git);
  const commit = await git.commit(ref);
  if (!commit)
    throw new BadInput(`changed-since: ${git.root} has no ref ${ref}. In a workflow, check out with "fetch-depth: 0"`);
  const fork = await git.search(["merge-base", commit, "HEAD"]) || commit;
  const changed = await git.changedSince(fork, [workspace.dir, resolve4(settings.reportDir)]);
  const withDeleted = {
    ...tree,
    kind: async (path) => await tree.kind(path) ?? (changed.includes(path) ? "file" : void 0)
  };
  const inputs = await inputsOf(workspace, settings, git.root, withDeleted);
  return changed.some((path) => inputs.some((input) => overlap(path, input)));
}

// src/commands/plan.ts
function matrixOf(plans) {
  const names = /* @__PURE__ */ new Set();
  const legs = [...plans].flatMap(([source, { chart, shards }]) => {
    const stem = chart.name.replace(/[^\w.-]+/g, "-").slice(0, 100);
    let name = stem;
    for (let serial = 2; names.has(name); serial++) name = `${stem}-${serial}`;
    names.add(name);
    return Array.from({ length: shards }, (_leg, index) => ({
      name: shards > 1 ? `${name}-${index + 1}-of-${shards}` : name,
      chart: withoutCredentials(source),
      shard: `${index + 1}/${shards}`
    }));
  });
  if (legs.length > LIMITS.matrixLegs)
    throw new BadInput(
      `the matrix has ${legs.length} legs, and GitHub allows ${LIMITS.matrixLegs}. Ask for fewer shards or charts`
    );
  return legs;
}
function toText({ chart, from, modes, trials, leftOut }) {
  return [
    headingOf(chart, from),
    ...modes.map((mode) => `  mode ${mode.name}: ${describeMode(mode)}`),
    `
${count(trials.length, "trial")}`,
    ...trials.map(({ id }) => `  ${id}`),
    ...leftOut.length > 0 ? [`
${leftOut.length} left out`, ...leftOut.map(({ id, reason }) => `  ${id}: ${reason}`)] : []
  ].join("\n");
}
async function isStray(path, mayPrepare) {
  if (!existsSync4(path) || path.endsWith(".tgz")) return false;
  if (existsSync4(join7(path, "Chart.yaml"))) return (await readChartFile(path)).type === "library";
  return !mayPrepare || !statSync2(path).isDirectory() || !readdirSync(path).some((name) => name.startsWith("Chart."));
}
var plan = async (charts, given, context) => {
  var _stack = [];
  try {
    const { format = "text", shards = 1, changedSince, prepare, config } = parseFlags(given);
    if (charts.length === 0) throw new BadInput("chart: expected at least one chart");
    const workspace = __using(_stack, await Workspace.open(context), true);
    const programs = new Programs(workspace);
    const choosing = charts.length > 1 || changedSince !== void 0;
    const plans = /* @__PURE__ */ new Map();
    for (const chart of new Set(charts)) {
      const mayPrepare = Boolean(prepare ?? config ?? configIn(chart));
      if (choosing && await isStray(chart, mayPrepare)) continue;
      const settings = await resolveSettings(chart, given);
      if (changedSince && !await hasChanged(workspace, settings, changedSince)) continue;
      plans.set(chart, (await planChart(workspace, programs, settings, shards)).plan);
    }
    const matrix = { include: matrixOf(plans) };
    const all = [...plans.values()];
    const output = {
      text: { text: printable(all.map(toText).join("\n\n")) || "No chart is left to try." },
      json: json(choosing ? all : all[0]),
      // On one line, as a step's output must be.
      "github-matrix": { text: JSON.stringify(matrix), json: true }
    }[format];
    await context.present({ exitStatus: 0, ...output, matrix });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
};

// src/commands/run.ts
import { setFlagsFromString } from "node:v8";
var run = async (operands, given, context) => {
  setFlagsFromString("--heap-growing-percent=50");
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  const settings = await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  await runChart(settings, {
    ...context,
    onTrial(ended) {
      context.progress.trial(ended);
      for (const { rule, message } of ended.errors)
        context.progress.say(paragraph(context.screen, "error ", `${rule} in ${ended.id}: ${message}`));
    },
    async onReport(report, chartFolder) {
      context.progress.end();
      const { gate, findings } = report;
      const text = toTerminal(report, context.screen);
      await writeReport(reportDir, report).finally(
        () => context.present({ exitStatus: gate.exitStatus, text, report, reportDir, findings, chartFolder })
      );
    }
  }).finally(() => context.progress.end());
};

// src/commands/commands.ts
var COMMANDS = [
  { name: "run", operands: "<chart>", help: "run the trials", perform: run },
  { name: "fix", operands: "<chart>", help: "offer a patch that has passed the trials on a copy", perform: fix },
  {
    name: "check",
    operands: "[path...]",
    help: "try the chart bumps of a GitOps repository, as its controller would make them",
    perform: check
  },
  { name: "plan", operands: "<chart...>", help: "list the trials, without a cluster", perform: plan },
  {
    name: "inspect",
    operands: "<chart>",
    help: "show modes, CRD changes and hazards, without a cluster",
    perform: inspect
  },
  {
    name: "init",
    operands: "<chart>",
    help: "write .seatrial.yaml, with a report's findings accepted if asked",
    perform: init
  },
  {
    name: "merge",
    operands: "<dir...>",
    help: "join one chart's reports from shards or matrix legs, and gate on the whole",
    perform: merge
  },
  { name: "clean", operands: "", help: "remove what a killed run left", perform: clean }
];

// src/commands/interruption.ts
function interruption() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => controller.abort(new CouldNotTell(`the run was interrupted by ${name}`)));
  process.on(
    "uncaughtException",
    (error) => controller.abort(new CouldNotTell(`seatrial itself failed: ${error.stack}`))
  );
  process.stderr.on("error", () => void 0);
  process.stdout.on("error", (error) => {
    if (error.code === "EPIPE") return;
    process.stderr.write(`error: could not write the result: ${error.message}
`);
    process.once("exit", () => process.exitCode ||= 3);
  });
  return controller.signal;
}

// src/commands/progress.ts
function lineOf({ id, verdict, done, total }) {
  return forLog(`${String(done).padStart(String(total).length)}/${total} ${GLYPHS[verdict]} ${id}`);
}
function logProgress(write, grouped) {
  let open = false;
  const end = () => {
    if (open) write("::endgroup::\n");
    open = false;
  };
  return {
    end,
    say(text) {
      end();
      write(`${forLog(text)}
`);
    },
    trial(ended) {
      if (grouped && !open) write("::group::Trials\n");
      open = grouped;
      write(`${lineOf(ended)}
`);
    }
  };
}
var BAR_WIDTH = 24;
var TELLING_SHARE = 0.05;
function barOf({ done, total }, secondsSinceFirst) {
  const filled = Math.floor(BAR_WIDTH * done / total);
  const left = Math.ceil(secondsSinceFirst * (total - done) / (done - 1));
  const time = left >= 90 ? `${Math.round(left / 60)} min` : `${left} s`;
  const known = done > 1 && done >= total * TELLING_SHARE;
  return `${"\u2588".repeat(filled)}${"\u2591".repeat(BAR_WIDTH - filled)} ${done}/${total}${known ? `, about ${time} left` : ""}`;
}
function barProgress(stream) {
  let bar = "";
  let firstAt;
  const draw = (above) => {
    stream.cursorTo(0);
    stream.clearLine(0);
    stream.write(above + bar.slice(0, (stream.columns || 80) - 1));
  };
  const say = (text) => draw(`${forLog(text)}
`);
  return {
    say,
    trial(ended) {
      firstAt ??= performance.now();
      bar = barOf(ended, (performance.now() - firstAt) / 1e3);
      if (ended.headline) say(`${GLYPHS[ended.verdict]} ${ended.id}`);
      else draw("");
    },
    end() {
      firstAt = void 0;
      if (!bar) return;
      bar = "";
      draw("");
    }
  };
}

export {
  explainError,
  forgetMerged,
  COMMANDS,
  interruption,
  logProgress,
  barProgress
};
