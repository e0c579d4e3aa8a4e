import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  Programs,
  assertWritable,
  forgetReport,
  inspectChart,
  parseFlags,
  planChart,
  resolveSettings,
  runChart,
  writeReport
} from "./chunks/chunk-T2DYMR56.js";
import {
  BadInput,
  CouldNotTell,
  Workspace
} from "./chunks/chunk-CFK7GQ4A.js";
import "./chunks/chunk-PGNO6SHA.js";
import {
  __callDispose,
  __using
} from "./chunks/chunk-SXE7TIQD.js";

// src/index.ts
async function read({
  chart,
  signal,
  log,
  ...flags
}) {
  if (typeof chart !== "string" || !chart) throw new BadInput("chart: expected the chart to judge");
  const entries = Object.entries(flags).map(([name, value]) => [
    name,
    typeof value === "number" ? String(value) : value
  ]);
  const given = Object.fromEntries(entries);
  const silent = { info: () => void 0, warn: () => void 0 };
  const host = { signal: signal ?? new AbortController().signal, log: log ?? silent };
  return { given, host, settings: await resolveSettings(chart, given) };
}
async function run(options) {
  const reportDir = typeof options.reportDir === "string" ? options.reportDir : void 0;
  if (reportDir) await forgetReport(reportDir).then(() => assertWritable(reportDir));
  const { settings, host } = await read(options);
  return runChart(settings, { ...host, onReport: reportDir ? (report) => writeReport(reportDir, report) : void 0 });
}
async function plan(options) {
  var _stack = [];
  try {
    const { given, settings, host } = await read(options);
    const workspace = __using(_stack, await Workspace.open(host), true);
    return (await planChart(workspace, new Programs(workspace), settings, parseFlags(given).shards)).plan;
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
async function inspect(options) {
  const { settings, host } = await read(options);
  return (await inspectChart(settings, host)).inspection;
}
export {
  BadInput,
  CouldNotTell,
  inspect,
  plan,
  run
};
