import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  COMMANDS,
  explainError,
  interruption,
  logProgress
} from "./chunks/chunk-UD7ZHP33.js";
import {
  WORK_DIR_STATE,
  error,
  getInput,
  getMultilineInput,
  info,
  saveState,
  setOutput,
  summary,
  warning
} from "./chunks/chunk-RUD5A4M5.js";
import {
  OPTIONS,
  camelCase,
  defused,
  fileFrom,
  firstOf,
  minimatch,
  printable,
  tally,
  toMarkdown
} from "./chunks/chunk-5Q6GVAMI.js";
import {
  BadInput
} from "./chunks/chunk-CFK7GQ4A.js";
import "./chunks/chunk-OYSINDWI.js";
import "./chunks/chunk-27RSSVI7.js";
import "./chunks/chunk-SXE7TIQD.js";

// src/action/inputs.ts
import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function expand(pattern) {
  if (!pattern.includes("*") || /^(git|oci|https?):/.test(pattern)) return [pattern];
  const matches = expand(dirname(pattern)).flatMap((dir) => {
    const names = statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(dir).sort() : [];
    return names.filter((name) => minimatch(name, basename(pattern))).map((name) => join(dir, name));
  });
  return matches.length > 0 ? matches : [pattern];
}
function readInputs() {
  const name = getInput("command") || "run";
  const command = COMMANDS.find((entry) => entry.name === name.toLowerCase());
  if (!command)
    throw new BadInput(`command: expected one of ${COMMANDS.map((entry) => entry.name).join(", ")}; found "${name}"`);
  const lines = (input) => getMultilineInput(input).filter(Boolean);
  const given = OPTIONS.map(
    ({ name: input, repeatable }) => [camelCase(input), repeatable ? lines(input) : getInput(input)]
  );
  return {
    command,
    operands: lines(command.name === "merge" ? "reports" : "chart").flatMap(expand),
    given: Object.fromEntries(given)
  };
}

// src/action/present.ts
import { resolve } from "node:path";
var ANNOTATIONS_OF_A_KIND = 9;
var say = (line) => info(defused(line));
var safe = (text) => defused(printable(text));
async function annotate(finding, chartFolder) {
  const root = process.env.GITHUB_WORKSPACE || ".";
  const file = chartFolder && finding.file ? await fileFrom(root, chartFolder, finding.file) : void 0;
  const fallback = chartFolder && await fileFrom(root, chartFolder, "Chart.yaml");
  const place = file ? { file, startLine: finding.line ?? 1 } : fallback ? { file: fallback, startLine: 1 } : {};
  const message = safe([finding.message, ...firstOf(finding.details, 3), finding.remedy].join("\n"));
  (finding.severity === "error" ? error : warning)(message, { title: `seatrial: ${finding.rule}`, ...place });
}
function setOutputs({ exitStatus, report, findings = [], reportDir, matrix }) {
  const outputs = {
    gate: exitStatus === 0 ? "passed" : "failed",
    verdict: report?.verdict ?? (exitStatus > 1 ? "inconclusive" : void 0),
    errors: tally(findings, "error"),
    warnings: tally(findings, "warning"),
    "report-dir": reportDir && resolve(reportDir),
    matrix: matrix && JSON.stringify(matrix),
    count: matrix?.include.length
  };
  for (const [name, value] of Object.entries(outputs)) if (value !== void 0) setOutput(name, value);
  process.exitCode = exitStatus;
}
async function present(result) {
  const { text, report, findings = [], chartFolder, exitStatus } = result;
  setOutputs(result);
  if (report && process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(toMarkdown(report)).write();
  say(text);
  for (const severity of ["error", "warning"]) {
    for (const finding of findings.filter((entry) => entry.severity === severity).slice(0, ANNOTATIONS_OF_A_KIND))
      await annotate(finding, chartFolder);
  }
  if (report && exitStatus !== 0) error(safe(report.summary), { title: "seatrial" });
}

// src/action/main.ts
var signal = interruption();
var progress = logProgress((text) => process.stdout.write(text), true);
process.exitCode = 3;
try {
  const { command, operands, given } = readInputs();
  await command.perform(operands, given, {
    signal,
    present,
    progress,
    log: { info: (line) => progress.say(line), warn: (line) => warning(safe(line)) },
    screen: { width: 110, colour: false },
    onWorkspace: (dir) => saveState(WORK_DIR_STATE, dir)
  });
} catch (error2) {
  const { exitStatus, message } = explainError(error2, signal);
  error(safe(message), { title: "seatrial" });
  setOutputs({ exitStatus });
}
