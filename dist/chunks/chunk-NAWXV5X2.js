import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  buildChartsReport,
  followValues,
  loadChart,
  openSession,
  passedOver,
  planTrials,
  recordIn,
  reportOn,
  tried,
  unfinished,
  withLines,
  withoutHistory
} from "./chunk-EVHRFY55.js";
import {
  Spares,
  assertPullRequestCheckedOut,
  eventBase,
  isSha,
  isZeroSha,
  parseFlags,
  resolveSettings
} from "./chunk-SVOWVFUZ.js";
import {
  CONFIG_NAMES,
  CURRENT,
  Clusters,
  DEFAULT_REPORT_DIR,
  Gathering,
  Programs,
  baseBranch,
  braceExpand,
  chartCoverage,
  count,
  crdChangesOf,
  describeCharts,
  describePlanned,
  escape,
  filesIn,
  findCompanion,
  isAddress,
  isExampleFile,
  isInFolder,
  judgeChart,
  listOf,
  mapLimited,
  minimatch,
  onDisk,
  overlap,
  readChartFile,
  readYaml,
  shardsOf,
  variantOf,
  withoutCredentials
} from "./chunk-P2TBF2PR.js";
import {
  canonical,
  leaves,
  listAt,
  memo,
  textAt,
  unique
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

// src/chart/patterns.ts
import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join as join2, normalize, relative, resolve } from "node:path";
var WILDCARD = /[*?[{]/;
var isPattern = (text) => WILDCARD.test(text) && !isAddress(text) && !existsSync(text);
var isFolder = (path) => existsSync(path) && statSync(path).isDirectory();
var tidy = (text) => isAddress(text) ? text : normalize(text).replace(/(?<=.)\/$/, "");
function below(path, [name, ...rest]) {
  if (name === void 0) return [path];
  if (!WILDCARD.test(name)) return existsSync(join2(path, name)) ? below(join2(path, name), rest) : [];
  const entries = isFolder(path) ? readdirSync(path, { withFileTypes: true }) : [];
  const matched = entries.filter((entry) => minimatch(entry.name, name, { nonegate: true, nocomment: true }));
  if (name !== "**") return matched.flatMap((entry) => below(join2(path, entry.name), rest));
  const deeper = matched.filter((entry) => entry.name !== "node_modules").flatMap((entry) => below(join2(path, entry.name), entry.isDirectory() ? [name, ...rest] : rest));
  return [...below(path, rest), ...deeper];
}
function expand(pattern) {
  const found = braceExpand(pattern).flatMap((one) => below(isAbsolute(one) ? "/" : ".", tidy(one).split("/")));
  return unique(found).sort();
}
function matches(path, pattern) {
  const spelled = isAbsolute(pattern) ? resolve(path) : relative(".", path);
  return minimatch(spelled, tidy(pattern), { nonegate: true, nocomment: true });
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

// src/library/failure.ts
function explainError(error, signal) {
  if (signal.aborted) return { exitStatus: 3, message: messageOf(signal.reason) };
  if (error instanceof BadInput) return { exitStatus: 2, message: error.message };
  const expected = error instanceof CouldNotTell || error instanceof Error && "syscall" in error;
  return {
    exitStatus: 3,
    message: expected || !(error instanceof Error) ? messageOf(error) : `seatrial itself failed: ${error.stack}`
  };
}

// src/library/choose.ts
import { existsSync as existsSync4 } from "node:fs";
import { join as join6 } from "node:path";

// src/chart/changed.ts
import { existsSync as existsSync2 } from "node:fs";
import { realpath as realpath2 } from "node:fs/promises";
import { basename as basename2, dirname, join as join4, relative as relative3, resolve as resolve3 } from "node:path";

// src/chart/inputs.ts
import { readFile as readFile2, realpath } from "node:fs/promises";
import { basename, join as join3, posix, relative as relative2, resolve as resolve2 } from "node:path";
var NO_FILE = () => ({});
var COMMAND = () => ({ anything: true });
async function mountsIn(kindConfig) {
  const nodes = listAt(await readYaml(kindConfig).catch(() => []), [0, "nodes"]);
  return nodes.flatMap((node) => listAt(node, ["extraMounts"])).map((mount) => textAt(mount, ["hostPath"]));
}
var READS = {
  chart: (chart) => ({ charts: [chart] }),
  from: (from) => ({ charts: /^(auto|none)$|^tag:/.test(from) ? [] : [from] }),
  history: (history) => ({ charts: history.kind === "list" ? history.sources : [] }),
  configFile: (file) => ({ files: [file] }),
  values: ({ files }) => ({ files }),
  fromValues: ({ files }) => ({ files }),
  samples: (files) => ({ files }),
  prerequisites: (files) => ({ files }),
  kindConfig: async (file) => ({ files: [file], mentions: await mountsIn(file) }),
  kubeconfig: (file) => ({ mentions: [file] }),
  modes: (modes) => ({
    files: modes.flatMap((mode) => [...mode.applyCrds, ...mode.fromApplyCrds ?? [], mode.crdChart, mode.fromCrdChart]).filter((path) => path !== "none")
  }),
  managers(managers) {
    const texts = leaves(Object.values(managers).map(({ policies }) => policies)).map(([, text]) => String(text));
    return {
      mentions: texts.flatMap((text) => text.split(/[=,]/)),
      anything: texts.some((text) => text.startsWith("--post-renderer"))
    };
  },
  prepare: COMMAND,
  beforeUpgrade: COMMAND,
  afterUpgrade: COMMAND,
  // A run with images is never skipped.
  images: NO_FILE,
  accept: NO_FILE,
  allowInconclusive: NO_FILE,
  cluster: NO_FILE,
  context: NO_FILE,
  controller: NO_FILE,
  edits: NO_FILE,
  expect: NO_FILE,
  failFast: NO_FILE,
  failOn: NO_FILE,
  filters: NO_FILE,
  flags: NO_FILE,
  fromHelmVersion: NO_FILE,
  helmVersion: NO_FILE,
  isolate: NO_FILE,
  jobs: NO_FILE,
  kubernetesVersion: NO_FILE,
  namespace: NO_FILE,
  nodeImage: NO_FILE,
  notes: NO_FILE,
  releaseName: NO_FILE,
  releases: NO_FILE,
  reportDir: NO_FILE,
  shard: NO_FILE,
  timeoutSeconds: NO_FILE
};
async function workflowFiles(root) {
  const { GITHUB_WORKFLOW_REF = "", CI_CONFIG_PATH } = process.env;
  const paths = new Set([/^[^/]+\/[^/]+\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF)?.[1] ?? CI_CONFIG_PATH ?? []].flat());
  for (const path of paths) {
    for (const name of ["", "action.yml", "action.yaml"]) {
      const text = await readFile2(join3(root, path, name), "utf8").catch(() => "");
      for (const [, used = ""] of text.matchAll(/\buses: *["']?\.\/([^\s"',}]*)/g)) paths.add(used.replace(/\/$/, ""));
    }
  }
  return [...paths];
}
async function inputsOf(settings, root, tree, scratch) {
  const reads = await Promise.all(
    Object.entries(READS).map(async ([key, read]) => {
      const value = settings[key];
      return value === void 0 ? {} : read(value);
    })
  );
  const all = (key) => reads.flatMap((read) => read[key] ?? []).flatMap((text) => text || []);
  const gathering = new Gathering(tree, scratch);
  const isInside = (path) => !/^\.\.(\/|$)/.test(path);
  const mentions = all("mentions").map((text) => relative2(root, resolve2(text)));
  const outside = [];
  const add = async (file) => {
    if (isAddress(file)) {
      mentions.push(.../^git:[^:]+:(?:\.?\/|\.$)?(.*?)\/?$/.exec(file)?.slice(1) ?? []);
      return void 0;
    }
    const written = relative2(root, resolve2(file));
    const real = relative2(root, await realpath(file).catch(() => resolve2(file)));
    mentions.push(written);
    if (isInside(real)) return gathering.add(isInside(written) ? written : real);
    outside.push(file);
    return void 0;
  };
  for (const file of all("files")) await add(file);
  for (const chart of all("charts")) {
    const path = await add(chart);
    if (path === void 0) continue;
    const metadata = await readChartFile(join3(root, path)).catch(() => void 0);
    const companion = await findCompanion(metadata?.name ?? basename(path), { tree, path });
    if (companion) await gathering.add(posix.join(path, companion));
  }
  const everything = reads.some(({ anything }) => anything) ? [""] : [];
  return {
    paths: [...gathering.paths, ...gathering.sought],
    mentions: [...mentions.filter(isInside), ...await workflowFiles(root), ...everything],
    outside
  };
}

// src/chart/changed.ts
var DERIVED = /(^|\/)(charts(\/[^/]+\.tgz)?|(Chart|requirements)\.lock|\.DS_Store|node_modules)$/;
async function forkFrom(git, name, commit) {
  const fork = await git.search(["merge-base", commit, "HEAD"]) || commit;
  return { commit: fork, label: fork.startsWith(name) ? fork.slice(0, 7) : `${name} at ${fork.slice(0, 7)}` };
}
async function namedBase(git, ref) {
  await assertPullRequestCheckedOut(git);
  const commit = await (isSha(ref) ? git.fetchCommit(ref) : git.commit(ref));
  if (commit) return forkFrom(git, ref, commit);
  throw new BadInput(`changed-since: ${git.root} has no ref ${ref}. In a workflow, check out with "fetch-depth: 0"`);
}
async function automaticBase(git) {
  const ofEvent = await eventBase(git);
  if (ofEvent === "unnamed" || !ofEvent && process.env.GITHUB_EVENT_NAME)
    return `the ${process.env.GITHUB_EVENT_NAME} event names no commit to compare with`;
  const branch = ofEvent ? void 0 : await baseBranch(git);
  const base = ofEvent ?? (branch && await forkFrom(git, branch, branch));
  if (!base) return "there is no main or master to compare with";
  return base.commit === await git.commit("HEAD") ? `${base.label} is the commit that is checked out` : base;
}
var Changes = class {
  constructor(workspace, since) {
    this.workspace = workspace;
    this.since = since;
  }
  workspace;
  since;
  asked = /* @__PURE__ */ new Map();
  differences = [];
  /** What the charts so far were compared with, fit to print. */
  get base() {
    return this.differences[0]?.base.label;
  }
  /** The folders that have lost their Chart.yaml, from the working folder. */
  get deletedCharts() {
    return this.differences.flatMap(({ root, changed }) => changed.map((path) => join4(root, path))).filter((file) => basename2(file) === "Chart.yaml" && !existsSync2(file)).map((file) => relative3(".", dirname(file)));
  }
  async compare(git, reportDir) {
    const { since, workspace } = this;
    if (await git.text(["rev-parse", "--show-superproject-working-tree"]))
      return "it is in a submodule, which has a history of its own";
    const base = since === "auto" || isZeroSha(since) ? await automaticBase(git) : await namedBase(git, since);
    if (typeof base === "string") return base;
    const own = [workspace.dir, resolve3(reportDir)];
    const [changed, ignored] = await Promise.all([
      git.changedSince(base.commit, own),
      git.list(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])
    ]);
    const isOwn = (path) => basename2(path) === DEFAULT_REPORT_DIR || own.includes(join4(git.root, path));
    const difference = {
      root: git.root,
      base,
      changed,
      ignored: ignored.map((path) => path.replace(/\/$/, "")).filter((path) => !isOwn(path))
    };
    this.differences.push(difference);
    return difference;
  }
  /** Why the chart must be tried. Nothing only where all that its run reads is known to be as it was. */
  async reasonToTry(settings) {
    const { chart, images, reportDir } = settings;
    if (!isFolder(chart)) return "it is not a folder that git could compare";
    const { git, tree, path: folder } = await onDisk(this.workspace, await realpath2(chart), [resolve3(reportDir)]);
    if (!git) throw new BadInput(`changed-since: ${chart} is not a folder in a git repository`);
    const difference = await memo(this.asked, git.root, () => this.compare(git, reportDir));
    if (typeof difference === "string") return difference;
    if (images.length > 0) return "it is given images, and git cannot tell whether they changed";
    const { root, changed, ignored } = difference;
    const withDeleted = {
      ...tree,
      kind: async (path) => await tree.kind(path) ?? (changed.includes(path) ? "file" : void 0)
    };
    const inputs = await inputsOf(settings, root, withDeleted, await this.workspace.folder("source")).catch(
      (error) => error instanceof BadInput ? error : Promise.reject(error)
    );
    if (inputs instanceof BadInput) return `what it reads could not be followed: ${inputs.message}`;
    const { paths, mentions, outside } = inputs;
    const edited = changed.find(
      (path) => [...paths, ...mentions].some((input) => overlap(path.replace(/\/$/, ""), input)) || settings.cluster !== "local" && isExampleFile(folder, path)
    );
    if (edited) return `${edited} changed`;
    const unknown = ignored.find(
      (path) => paths.some((input) => isInFolder(input, path) || isInFolder(path, input) && !DERIVED.test(path))
    );
    if (unknown) return `it reads ${unknown}, which git ignores`;
    return outside[0] && `it reads ${outside[0]}, which is outside the repository`;
  }
};

// src/chart/find.ts
import { existsSync as existsSync3, readdirSync as readdirSync2 } from "node:fs";
import { basename as basename3, dirname as dirname2, join as join5 } from "node:path";
var isExclusion = (operand) => operand.startsWith("!");
var folderOf = (path) => tidy(basename3(path) === "Chart.yaml" ? dirname2(path) : path);
var isSubchart = (path, charts) => charts.some((parent) => path.startsWith(join5(parent, "charts/")));
function isChart(path) {
  const isChartFile = (name) => /^Chart\.(?!lock$)|^chart\.ya?ml$/.test(name);
  return path.endsWith(".tgz") || isFolder(path) && readdirSync2(path).some(isChartFile);
}
function mayBeChart(path) {
  return isChart(path) || !existsSync3(path) || ["templates", ...CONFIG_NAMES].some((name) => existsSync3(join5(path, name)));
}
async function classified(chart) {
  if (!mayBeChart(chart)) {
    const [inner] = expand(`${escape(chart)}/**/Chart.yaml`);
    if (inner)
      throw new BadInput(`${chart}: not a chart, but ${dirname2(inner)} is. Name that, or a pattern such as ${chart}/*`);
    return { chart, skipped: "No chart is there." };
  }
  const metadata = await readChartFile(chart).catch(() => void 0);
  return metadata?.type === "library" ? { chart, skipped: "A library chart cannot be installed." } : { chart };
}
function isExcluded(path, operands) {
  return operands.filter(isExclusion).some((operand) => matches(path, operand.slice(1)));
}
async function findCharts(operands) {
  const found = /* @__PURE__ */ new Map();
  for (const operand of operands.filter((text) => !isExclusion(text))) {
    const fits = operand.includes("**") ? isChart : mayBeChart;
    const paths = isPattern(operand) ? unique(expand(operand).map(folderOf)).filter(fits) : [folderOf(operand)];
    const own = paths.filter((path) => !isSubchart(path, paths) && !isExcluded(path, operands));
    const charts = await Promise.all(own.map(classified));
    if (isPattern(operand) && charts.every(({ skipped }) => skipped))
      throw new BadInput(`chart: ${operand} matches no chart that can be installed`);
    for (const one of charts) found.set(one.chart, one);
  }
  return [...found.values()];
}
function formerCharts(folders, operands, found) {
  const patterns = operands.filter((operand) => !isExclusion(operand) && isPattern(operand)).map(folderOf);
  const present = found.map(({ chart }) => chart);
  const gone = folders.filter(
    (folder) => !found.some(({ chart }) => matches(folder, escape(chart))) && patterns.some((pattern) => matches(folder, pattern)) && !isExcluded(folder, operands)
  );
  return gone.filter((folder) => !isSubchart(folder, [...present, ...gone]));
}

// src/library/choose.ts
function asksForList(operands, given) {
  return operands.length > 1 || operands.some(isPattern) || parseFlags(given).changedSince !== void 0;
}
async function chooseCharts(workspace, operands, given) {
  const { changedSince } = parseFlags(given);
  const changes = changedSince === void 0 ? void 0 : new Changes(workspace, changedSince);
  const choose = async (chart) => {
    const read = await resolveSettings(chart, given).catch((error) => ({ error }));
    if ("error" in read) return { chart, status: "broken", ...read };
    const reason = await changes?.reasonToTry(read);
    return changes && !reason ? { chart, status: "unchanged", reason: "Nothing that a run would read has changed." } : { chart, status: "wanted", settings: read, reason };
  };
  const found = await findCharts(operands);
  const choices = [];
  for (const { chart, skipped } of found)
    choices.push(skipped ? { chart, status: "skipped", reason: skipped } : await choose(chart));
  for (const chart of formerCharts(changes?.deletedCharts ?? [], operands, found)) {
    if (existsSync4(join6(chart, "templates"))) choices.push(await choose(chart));
    else choices.push({ chart, status: "removed", reason: "Deleted, so there is no new version to try." });
  }
  return { choices, base: changes?.base };
}

// src/library/turns.ts
var Alike = class _Alike extends Spares {
  constructor(key = "") {
    super();
    this.key = key;
  }
  key;
  started = [];
  borrow(heapMiB, start) {
    return super.borrow(heapMiB, async (heap) => {
      const cluster = await start(heap);
      this.started.push(cluster);
      return cluster;
    });
  }
  /** These, if they were started as `how` asks. Otherwise they make room for others. */
  async orOthers(how) {
    if (canonical(how) === this.key) return this;
    await Promise.allSettled(this.started.map((cluster) => cluster.stop()));
    return new _Alike(canonical(how));
  }
};
var BorrowedClusters = class extends Clusters {
  kind;
  /** A chart that turned out to have no use for kind would never give it back. */
  startEarly() {
    return void 0;
  }
  startKind() {
    return this.kind ? this.kind.borrow(0, () => super.startKind()) : super.startKind();
  }
};
var Turns = class {
  constructor(workspace, programs) {
    this.workspace = workspace;
    this.programs = programs;
  }
  workspace;
  programs;
  local = new Alike();
  kind = new Alike();
  /** The chart before must have ended. */
  async clustersFor(settings) {
    const { kubernetesVersion, nodeImage, kindConfig, images, isolate, controller } = settings;
    this.local = await this.local.orOthers([kubernetesVersion]);
    this.kind = await this.kind.orOthers([kubernetesVersion, nodeImage, kindConfig, images, controller]);
    const clusters = new BorrowedClusters(this.workspace, this.programs, settings, this.local);
    if (!isolate && controller !== "real") clusters.kind = this.kind;
    return clusters;
  }
};

// src/library/run-charts.ts
var FAIL_FAST = "fail-fast stopped the run before this chart was tried";
async function runCharts(operands, given, host) {
  var _stack = [];
  try {
    const session = await openSession(host);
    const workspace = __using(_stack, session.workspace, true);
    const { choices, base } = await chooseCharts(workspace, operands, given);
    if (choices.every(({ status }) => status === "skipped"))
      throw new BadInput(`chart: found no chart that can be installed in ${withoutCredentials(listOf(operands))}`);
    const wanted = choices.filter(({ status }) => status === "wanted");
    if (base) host.log.info(`Compared with ${base}: ${count(wanted.length, "chart")} to try`);
    const turns = wanted.length > 1 ? new Turns(workspace, session.programs) : void 0;
    const ending = [];
    const failure = (chart, error, signal = workspace.signal) => {
      const { exitStatus, message } = explainError(error, signal);
      return unfinished(chart, withoutCredentials(message), exitStatus);
    };
    const tryChart = async (chart, settings, reason) => {
      workspace.signal.throwIfAborted();
      host.log.info(`Trying ${chart}${reason ? `, since ${reason}` : ""}`);
      const { ended, ...recorded } = await recordIn(session, settings, host, turns);
      ending.push(ended);
      const report = await reportOn(recorded, settings).catch(recorded.secrets.rethrow);
      if (settings.failFast && report.gate.exitStatus === 1) session.stop(FAIL_FAST);
      return tried(chart, report, reason);
    };
    const entryOf = async (choice) => {
      const chart = withoutCredentials(choice.chart);
      if (choice.status === "broken") return failure(chart, choice.error, host.signal);
      if (choice.status !== "wanted") return passedOver(chart, choice.status, choice.reason);
      return tryChart(chart, choice.settings, choice.reason).catch((error) => failure(chart, error));
    };
    try {
      const charts = [];
      for (const choice of choices) charts.push(await entryOf(choice));
      const problems = host.signal.aborted ? [messageOf(host.signal.reason)] : [];
      const report = buildChartsReport({ charts, problems, base: base ?? null, merged: false });
      await host.onReport?.(report, void 0);
      return report;
    } finally {
      await Promise.all(ending);
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

export {
  inspectChart,
  isPattern,
  tidy,
  expand,
  asksForList,
  chooseCharts,
  planChart,
  explainError,
  runCharts
};
