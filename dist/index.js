import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunks/chunk-ORXLBNO6.js";
import {
  inspectChart,
  isPattern,
  planChart,
  runCharts
} from "./chunks/chunk-NAWXV5X2.js";
import {
  assertWritable,
  forgetFix,
  forgetReport,
  runChart,
  writeReport
} from "./chunks/chunk-EVHRFY55.js";
import {
  checkRepository
} from "./chunks/chunk-WU4VO6DF.js";
import {
  OPTIONS,
  camelCase,
  parseFlags,
  resolveSettings
} from "./chunks/chunk-SVOWVFUZ.js";
import {
  Programs
} from "./chunks/chunk-P2TBF2PR.js";
import "./chunks/chunk-R4GV2S5J.js";
import {
  Workspace
} from "./chunks/chunk-TZULSPFN.js";
import {
  BadInput,
  CouldNotTell
} from "./chunks/chunk-NII7FATD.js";
import "./chunks/chunk-OYSINDWI.js";
import {
  __callDispose,
  __using
} from "./chunks/chunk-SXE7TIQD.js";

// src/library/options.ts
var FOR_PRINTING = ["format", "changed-since"];
function takes(command, { name, commands }) {
  return commands.includes(command) && (command === "run" || !FOR_PRINTING.includes(name));
}
function asGiven(command, options) {
  const known = OPTIONS.filter((option) => takes(command, option)).map(({ name }) => camelCase(name));
  const entries = Object.entries(options).filter(([, value]) => value !== void 0);
  const [unknown] = entries.find(([name]) => !known.includes(name)) ?? [];
  if (unknown)
    throw new BadInput(
      `${command}: unknown option "${unknown}". The options are ${command === "check" ? "paths" : "chart"}, signal, log, ${known.join(", ")}`
    );
  return Object.fromEntries(
    entries.map(([name, value]) => [name, typeof value === "number" ? String(value) : value])
  );
}

// src/index.ts
var SILENT = { info: () => void 0, warn: () => void 0 };
async function withSettings(command, options, work) {
  if (typeof options?.chart !== "string" || !options.chart)
    throw new BadInput(`${command}: expected options that name a chart, as in { chart: 'charts/my-operator' }`);
  const { chart, signal = new AbortController().signal, log = SILENT, ...flags } = options;
  const given = asGiven(command, flags);
  signal.throwIfAborted();
  try {
    return await work(await resolveSettings(chart, given), { signal, log }, given);
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  }
}
async function runSeveral(options, dir) {
  const { chart, signal = new AbortController().signal, log = SILENT, ...flags } = options;
  const charts = [chart].flat();
  if (charts.length === 0 || charts.some((one) => typeof one !== "string" || !one))
    throw new BadInput("run: chart: expected a list of charts or patterns, as in { chart: ['charts/*'] }");
  const given = asGiven("run", flags);
  signal.throwIfAborted();
  if (dir) await assertWritable(dir);
  const onReport = dir ? (report) => writeReport(dir, report) : void 0;
  return runCharts(charts, given, { signal, log, onReport }).catch((error) => {
    signal.throwIfAborted();
    throw error;
  });
}
async function run(options) {
  const dir = typeof options?.reportDir === "string" ? options.reportDir : void 0;
  if (dir) await forgetReport(dir);
  const { chart, changedSince } = options ?? {};
  if (Array.isArray(chart) || changedSince || typeof chart === "string" && isPattern(chart))
    return runSeveral(options, dir);
  return withSettings("run", options, async (settings, host) => {
    if (dir) await assertWritable(dir);
    return runChart(settings, { ...host, onReport: dir ? (report) => writeReport(dir, report) : void 0 });
  });
}
async function fix(options) {
  const dir = typeof options?.reportDir === "string" ? options.reportDir : void 0;
  if (dir) await forgetFix(dir);
  return withSettings("fix", options, async (settings, host, given) => {
    if (dir) await assertWritable(dir);
    return fixChart(settings, host, { write: parseFlags(given).write, reportDir: dir });
  });
}
async function check(options = {}) {
  const { paths = [], signal = new AbortController().signal, log = SILENT, ...flags } = options;
  if (!Array.isArray(paths) || paths.some((path) => typeof path !== "string"))
    throw new BadInput("check: paths: expected a list of files or folders");
  const given = asGiven("check", flags);
  const dir = typeof flags.reportDir === "string" ? flags.reportDir : void 0;
  signal.throwIfAborted();
  if (dir) await forgetReport(dir).then(() => assertWritable(dir));
  const onReport = dir ? (report) => writeReport(dir, report) : void 0;
  return checkRepository(paths, given, { signal, log, onReport }).catch((error) => {
    signal.throwIfAborted();
    throw error;
  });
}
function plan(options) {
  return withSettings("plan", options, async (settings, host, given) => {
    var _stack = [];
    try {
      const workspace = __using(_stack, await Workspace.open(host), true);
      return await planChart(workspace, new Programs(workspace), settings, parseFlags(given).shards);
    } catch (_) {
      var _error = _, _hasError = true;
    } finally {
      var _promise = __callDispose(_stack, _error, _hasError);
      _promise && await _promise;
    }
  });
}
function inspect(options) {
  return withSettings("inspect", options, async (settings, host) => (await inspectChart(settings, host)).inspection);
}
export {
  BadInput,
  CouldNotTell,
  check,
  fix,
  inspect,
  plan,
  run
};
