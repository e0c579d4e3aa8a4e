import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  followValues,
  loadChart,
  planTrials,
  withLines,
  withoutHistory
} from "./chunk-LTQ6DJLK.js";
import {
  CURRENT,
  Programs,
  chartCoverage,
  crdChangesOf,
  describeCharts,
  describePlanned,
  filesIn,
  judgeChart,
  mapLimited,
  shardsOf,
  variantOf
} from "./chunk-MNXN452N.js";
import {
  Workspace
} from "./chunk-KNDWXCW3.js";
import {
  __callDispose,
  __using
} from "./chunk-SXE7TIQD.js";

// src/chart/measure.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
async function changingObjects(renderer, { chart, valueArgs, values, objects }) {
  const again = await renderer.again(chart, { args: valueArgs, merged: values });
  const digests = new Set(again.objects.map(({ digest }) => digest));
  return objects.filter(({ digest, placement }) => placement === "template" && !digests.has(digest));
}
async function lookups(chart) {
  const templates = (await filesIn(chart.dir)).filter((file) => /(^|\/)templates\/.*\.(ya?ml|tpl)$/.test(file));
  const found = await mapLimited(templates, async (file) => {
    const lines = (await readFile(join(chart.dir, file), "utf8")).split("\n");
    const line = lines.findIndex((text) => /\{\{.*[\s({]lookup\s+["$(.]/.test(text)) + 1;
    return line ? [{ file, line }] : [];
  });
  return found.flat();
}
async function releaseBytes({ chart, objects }) {
  const own = (await filesIn(chart.dir)).filter((file) => !file.startsWith("charts/"));
  const files = await mapLimited(
    own,
    (file) => readFile(join(chart.dir, file), file === "values.yaml" ? "utf8" : "base64")
  );
  const manifest = objects.filter(({ placement }) => placement !== "crds").map(({ object }) => object);
  return gzipSync(JSON.stringify([files, manifest])).length * 4 / 3;
}
async function measureChart(renderer, underTest) {
  const modes = await mapLimited(underTest.modes, async ({ name }) => {
    const variant = variantOf(underTest, CURRENT, name);
    return { name, changing: await changingObjects(renderer, variant), releaseBytes: await releaseBytes(variant) };
  });
  return { modes, lookups: await lookups(underTest.versions[0]) };
}

// src/library/inspect.ts
async function inspectChart(settings, host) {
  var _stack = [];
  try {
    const workspace = __using(_stack, await Workspace.open(host), true);
    const loaded = await loadChart(workspace, new Programs(workspace), withoutHistory(settings));
    await followValues(loaded);
    const { underTest, renderer, searchRenders, secrets } = loaded;
    const [chart] = underTest.versions;
    const { findings, exitStatus } = judgeChart(
      underTest,
      await measureChart(renderer, underTest).catch(secrets.rethrow),
      settings
    );
    const inspection = {
      ...describeCharts(underTest),
      gate: { failOn: settings.failOn, allowInconclusive: settings.allowInconclusive, exitStatus },
      searchRenders,
      findings: await withLines(chart, findings),
      crdChanges: crdChangesOf(underTest),
      coverage: chartCoverage(underTest)
    };
    return { inspection: secrets.mask(inspection), chartFolder: chart.origin };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/library/plan.ts
async function planChart(workspace, programs, settings, shards = 1) {
  const loaded = await loadChart(workspace, programs, settings);
  const { underTest, secrets } = loaded;
  const { plan: whole, trials } = planTrials(loaded, settings);
  const plan = {
    ...describeCharts(underTest),
    planDigest: whole.digest,
    trials: trials.map(describePlanned),
    leftOut: whole.leftOut,
    untriedReleases: underTest.past.untried,
    shards: shardsOf(whole.trials, shards).filter((shard) => shard.length > 0).length
  };
  return secrets.mask(plan);
}

export {
  inspectChart,
  planChart
};
