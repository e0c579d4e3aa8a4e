import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  assertPullRequestCheckedOut,
  eventBase,
  isSha,
  isZeroSha,
  parseFlags,
  resolveSettings
} from "./chunk-FNBCNNOV.js";
import {
  BUILD,
  CURRENT,
  Clusters,
  DEFAULT_REPORT_DIR,
  FLUX_VERSION,
  Git,
  KEEP,
  KUSTOMIZATION,
  LIMITS,
  MOST_LISTED,
  Manifests,
  Minimatch,
  PREVIOUS,
  Programs,
  Renderer,
  Secrets,
  _enum,
  aimsOf,
  annotation,
  annotationList,
  applySets,
  array,
  asksForStorage,
  assertAliasesBounded,
  assertWhole,
  assess,
  baseBranch,
  boolean,
  broughtCrds,
  cleanupHooksIn,
  clip,
  clusterEnv,
  commandLine,
  contextOf,
  count,
  crdJobsIn,
  crdsDirOf,
  crdsIn,
  defines,
  deletedBy,
  describePolicy,
  describeRun,
  describeTrial,
  digestOf,
  diskTree,
  driftSchema,
  encodedAddress,
  failsGate,
  gitTree,
  groupOf,
  helm,
  helmOn,
  hitsIn,
  holdsStandIn,
  ignoredMap,
  ignoredValue,
  installSchema,
  isCrd,
  isInFolder,
  isNone,
  judge,
  keyOf2 as keyOf,
  keysIn,
  kustomizeFrom,
  lastAttempt,
  layoutOf,
  leftDefaults,
  lineIn,
  listOf,
  loadArchive,
  loadLocation,
  loadPrerequisite,
  looseObject,
  lostWord,
  managerNamed,
  mapLimited,
  minimatch,
  number,
  object,
  objectsAmong,
  openRepository,
  orNothing,
  pairOf,
  parseYaml,
  pastRemote,
  pathOf,
  policyOf,
  policySchema,
  policySchema2,
  probesFor,
  pull,
  readVersion,
  readYaml,
  record,
  record2,
  refKey,
  refOf,
  releaseNameFor,
  releaseOf,
  require_dist,
  require_semver,
  rerunOf,
  retryFetch,
  run,
  secretsInValues,
  sha256,
  standInFor,
  startsWith,
  string,
  successorOf,
  summarized,
  topmostGone,
  trialOf,
  truthOf,
  uninstallSchema,
  union,
  unknown,
  upgradeSchema,
  variantKey,
  verdictOfRelease,
  versionSchema,
  whyEmulated,
  withClusterVersion,
  withKey,
  withRuleUrls,
  withoutCredentials,
  writeKustomization,
  writePostRenderer
} from "./chunk-MNXN452N.js";
import {
  byText,
  canonical,
  fieldPath,
  groupBy,
  isRecord,
  leaves,
  memo,
  mergeValues,
  nest,
  unique,
  uniqueBy,
  valueAt
} from "./chunk-FM53FYWS.js";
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
  __toESM,
  __using
} from "./chunk-SXE7TIQD.js";

// src/library/check/check.ts
import { availableParallelism as availableParallelism2 } from "node:os";
import { relative as relative4, resolve as resolve3 } from "node:path";

// src/chart/declared/fetch.ts
var import_semver = __toESM(require_semver(), 1);
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join as join2, posix as posix2 } from "node:path";

// src/chart/declared/artifact.ts
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
var SOURCE_IGNORE = ".sourceignore";
var AS_GIT = { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true };
function rulesIn(text2, folder) {
  const lines = text2.split(/\r?\n/).map((line) => line.trimEnd());
  return lines.filter((line) => !/^(#|!?$)/.test(line)).map((line) => {
    const pattern = line.replace(/^!/, "");
    const glob = /\/./.test(pattern) ? pattern.replace(/^\//, "") : `**/${pattern}`;
    const matchers = [glob, posix.join(glob, "**")].map((own) => new Minimatch(own, AS_GIT));
    const fits = (path) => matchers.some((own) => own.match(path.slice(folder.length)));
    return { keeps: line !== pattern, fits };
  });
}
function leftOutByFlux(top, ignore = "") {
  const last = rulesIn(ignore, "");
  const walk = (folder, above) => {
    const entries = readdirSync(join(top, folder), { withFileTypes: true }).filter(({ name }) => name !== ".git");
    const hasOwn = entries.some((entry) => entry.name === SOURCE_IGNORE && entry.isFile());
    const rules = hasOwn ? [...above, ...rulesIn(readFileSync(join(top, folder, SOURCE_IGNORE), "utf8"), folder)] : above;
    const isIgnored = (path) => [...rules, ...last].findLast((rule) => rule.fits(path))?.keeps === false;
    const missing = entries.map((entry) => {
      const path = folder + entry.name;
      if (entry.isDirectory()) return walk(`${path}/`, rules);
      return entry.isFile() && !isIgnored(path) ? [] : [path];
    });
    const isEmptied = entries.every(({ name }, index) => missing[index]?.[0] === folder + name);
    return folder && isEmptied && isIgnored(folder) ? [folder.slice(0, -1)] : missing.flat();
  };
  return walk("", []);
}

// src/chart/declared/fetch.ts
function labelOf(ref) {
  if (ref.kind === "empty") return "no chart";
  if (ref.kind === "folder") return ref.path || ".";
  if (ref.kind === "git") return `${withoutCredentials(ref.url)}, ${ref.path}`;
  if (!ref.repository) return withoutCredentials(ref.name);
  return withoutCredentials(ref.repository).replace(/(?=\?)|$/, () => `/${ref.name}`);
}
function sourceOf(ref) {
  const { repository, name, version } = ref;
  const mark = version?.startsWith("sha256:") ? "@" : version && !repository && !import_semver.default.validRange(version.replace("_", "+")) ? ":" : "";
  const label = `${labelOf(ref)}${version ? `${mark || (repository ? "@" : ":")}${version}` : ""}`;
  return mark ? { kind: "remote", label, chart: name + mark + version } : { kind: "remote", label, repository, chart: name, version: version?.replace("_", "+") };
}
async function withDigest(chart) {
  const version = `${chart.version.split("+")[0]}+${chart.digest.slice("sha256:".length).slice(0, 12)}`;
  const file = join2(chart.dir, "Chart.yaml");
  await writeFile(file, (await readFile(file, "utf8")).replace(/^version:.*/m, `version: ${version}`));
  return { ...chart, version, release: chart.version };
}
var isArgoOverride = (path) => /(^|\/)\.argocd-source(-[^/]+)?\.yaml$/.test(path);
function treeOf(top, { byFlux, ignore }) {
  const missing = byFlux ? leftOutByFlux(top, ignore).map((path) => join2(top, path)) : [];
  const tree = diskTree(top, void 0, missing);
  return { ...tree, kind: async (path) => missing.includes(join2(top, path)) ? void 0 : tree.kind(path) };
}
var ChartFetcher = class {
  constructor(tools) {
    this.tools = tools;
  }
  tools;
  repositories = /* @__PURE__ */ new Map();
  archives = /* @__PURE__ */ new Map();
  archiveOf(source) {
    const { repository, chart, version } = source;
    return memo(this.archives, canonical([repository, chart, version]), async () => {
      if (!repository) return pull(this.tools, source);
      const open = () => openRepository(this.tools, source, repository);
      return (await memo(this.repositories, `${repository} ${chart}`, open)).pull(version);
    });
  }
  async checkOut({ url, ref }) {
    const { workspace } = this.tools;
    const cwd = await workspace.folder("clone");
    const env = { GIT_TERMINAL_PROMPT: "0", GIT_ALLOW_PROTOCOL: "https:http:ssh", GIT_LFS_SKIP_SMUDGE: "1" };
    const git = async (...args) => {
      const { ok, stderr } = await run(workspace, "git", args, { cwd, env });
      if (!ok) throw new BadInput(withoutCredentials(`could not fetch ${ref} of ${encodedAddress(url)}: ${stderr}`));
    };
    await git("init", "--quiet");
    await retryFetch(this.tools, [url], () => git("fetch", "--quiet", "--depth=1", "--", encodedAddress(url), ref));
    await git("checkout", "--quiet", "FETCH_HEAD");
    return cwd;
  }
  async fromFolder(tree, path, label) {
    const location = { tree, path: posix2.join(".", path).replace(/^\.\/?$|\/$/, "") };
    return (await loadLocation(this.tools, location, label)).chart;
  }
  /** Each call gives a copy of its own. */
  async get(ref) {
    switch (ref.kind) {
      case "remote": {
        const source = sourceOf(ref);
        const { chart } = await loadArchive(this.tools, await this.archiveOf(source), source.label);
        return ref.appendsDigest ? withDigest(chart) : chart;
      }
      case "git": {
        const top = await this.checkOut(ref);
        const chart = await this.fromFolder(treeOf(top, ref), ref.path, labelOf(ref));
        const names = ref.byFlux ? [] : await readdir(join2(top, ref.path));
        const override = names.find(isArgoOverride);
        if (override) throw new BadInput(`${labelOf(ref)}: has ${override}, which is read only in this repository`);
        return chart;
      }
      case "folder":
        return this.fromFolder(treeOf(ref.tree, ref), ref.path, labelOf(ref));
    }
  }
  /** The newest release of each line between two versions, highest first. */
  async between(ref, low, high) {
    const [from2, to] = [readVersion(low), readVersion(high)];
    if (ref.kind !== "remote" || ref.name.endsWith(".tgz") || !from2 || !to || from2.compare(to) >= 0) return [];
    const source = sourceOf({ ...ref, version: void 0 });
    const found = await pastRemote(this.tools, source, to, `>${from2.version}`);
    return found.map(({ text: text2 }) => ({ ...ref, version: text2 }));
  }
};

// src/gitops/sides.ts
import { realpath, stat } from "node:fs/promises";
import { join as join4, relative as relative2, resolve } from "node:path";

// src/gitops/files.ts
import { readdirSync as readdirSync2, readFileSync as readFileSync2, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join as join3, posix as posix3, relative } from "node:path";
var KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var isKustomization = (path) => KUSTOMIZATION_NAMES.includes(posix3.basename(path));
var isYaml = (path) => /\.ya?ml$/i.test(path);
var fitsLoosely = (path, pattern) => minimatch(path.replaceAll("/", "\0"), pattern.replaceAll("/", "\0"), { dot: true });
function replaceFile(file, content) {
  rmSync(file);
  writeFileSync(file, content);
}
function endLinesWithLf(file) {
  if (statSync(file).size > LIMITS.fileBytes) return;
  const text2 = readFileSync2(file, "latin1");
  const clean = text2.replace(/\r\n?(?!\0)/g, "\n");
  if (clean !== text2) replaceFile(file, Buffer.from(clean, "latin1"));
}
var Files = class {
  /** `dir` has no symlink in its own path. Links that lead out of it are removed, so that kustomize cannot follow one. */
  constructor(dir) {
    this.dir = dir;
    const walk = (folder) => {
      for (const entry of readdirSync2(join3(dir, folder), { withFileTypes: true })) {
        const path = posix3.join(folder, entry.name);
        if (entry.isDirectory()) walk(path);
        else if (entry.isFile()) this.all.push(path);
        else if (this.find(path) === void 0) rmSync(join3(dir, path));
        else if (!this.isFolder(path)) this.links.push(path);
      }
    };
    walk("");
    this.named = [...this.all, ...this.links].sort();
    for (const path of this.links.filter(isKustomization)) {
      replaceFile(join3(dir, path), readFileSync2(join3(dir, path)));
      this.all.push(path);
    }
    this.all.sort();
    for (const path of this.named.filter(isYaml)) endLinesWithLf(realpathSync(join3(dir, path)));
  }
  dir;
  /** Every file, sorted. */
  all = [];
  /** Every file, and every symlink to one, sorted. No symlink to a folder is entered. */
  named;
  links = [];
  leftOut = /* @__PURE__ */ new Map();
  texts = /* @__PURE__ */ new Map();
  bounded = /* @__PURE__ */ new Set();
  parsed = /* @__PURE__ */ new Map();
  /** Where a path leads, with symlinks followed, if that is here. */
  find(...parts) {
    try {
      const path = relative(this.dir, realpathSync(join3(this.dir, ...parts)));
      return path === ".." || path.startsWith("../") ? void 0 : path;
    } catch {
      return void 0;
    }
  }
  isFolder(path) {
    return statSync(join3(this.dir, path)).isDirectory();
  }
  /** The names in a folder, symlinks included. */
  namesIn(folder) {
    return readdirSync2(join3(this.dir, folder)).sort();
  }
  below(folder) {
    return this.all.filter((path) => isInFolder(path, folder));
  }
  /** The files below a folder, for a program that follows every symlink. */
  behind(folder) {
    const paths = new Set([this.find(folder) ?? []].flat());
    for (const path of paths)
      if (this.isFolder(path))
        for (const next of this.namesIn(path).flatMap((name) => this.find(path, name) ?? [])) paths.add(next);
    return [...paths].filter((path) => !this.isFolder(path));
  }
  /** Whether a path, as it is written, is missing from what a controller gets of the repository. */
  lacks({ byFlux, ignore = "" }, ...parts) {
    if (!byFlux) return false;
    const missing = memo(this.leftOut, ignore, () => /* @__PURE__ */ new Set([...this.links, ...leftOutByFlux(this.dir, ignore)]));
    const names = posix3.join(".", ...parts).split("/");
    return names.some((_name, depth) => missing.has(names.slice(0, depth + 1).join("/")));
  }
  /** As it was when it was first read, although the copy may since have been rewritten for kustomize. */
  text(path) {
    return memo(this.texts, path, () => this.read(path));
  }
  read(path) {
    const file = join3(this.dir, path);
    if (this.isFolder(path)) throw new BadInput(`${path}: expected a file, and found a folder`);
    if (statSync(file).size > LIMITS.fileBytes) throw new BadInput(`${path}: is larger than ${LIMITS.fileBytes} bytes`);
    return readFileSync2(file, "utf8");
  }
  documents(path) {
    return memo(this.parsed, path, () => parseYaml(this.text(path), path));
  }
  /** For files that kustomize or Helm is about to read. */
  assertBounded(paths) {
    for (const path of paths.filter((candidate) => !this.bounded.has(candidate))) {
      assertAliasesBounded(this.texts.get(path) ?? this.read(path), path);
      this.bounded.add(path);
    }
  }
  /** For a look at a file whose faults, if they matter, are reported where it is built. */
  skim(path) {
    try {
      return this.documents(path);
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  }
  mapIn(path) {
    return this.skim(path).find(isRecord) ?? {};
  }
  objectsIn(path) {
    return objectsAmong(this.skim(path));
  }
  mentions(path, pattern) {
    return statSync(join3(this.dir, path)).size <= LIMITS.fileBytes && pattern.test(this.text(path));
  }
  /** `from` is the folder that their names count from. */
  digest(paths, from2 = "") {
    const contentOf = (path) => this.texts.get(path) ?? readFileSync2(join3(this.dir, path));
    return digestOf(paths.toSorted().map((path) => [posix3.relative(from2, path), sha256(contentOf(path))]));
  }
};
function assertPacked(files, packing, paths) {
  const path = paths.find((candidate) => files.lacks(packing, candidate));
  if (path)
    throw new BadInput(`Flux leaves ${path} out of its copy of the repository, as a symlink or an ignored path`);
}

// src/gitops/sides.ts
async function isFolder(path) {
  return (await stat(path).catch(() => void 0))?.isDirectory() ?? false;
}
async function repositoryOf(workspace, paths) {
  for (const path of paths)
    if (!await stat(path).catch(() => void 0)) throw new BadInput(`${path}: no such file or folder`);
  const [first = "."] = paths;
  return Git.around(workspace, await isFolder(first) ? first : join4(first, ".."));
}
async function forkPoint(git) {
  const branch = await baseBranch(git);
  const commit = branch && await git.search(["merge-base", branch, "HEAD"]);
  if (commit) return { commit, label: `${branch} at ${commit.slice(0, 7)}` };
  await assertWhole(git, "the base", "base");
  throw new BadInput(
    `base: ${git.root} has no main or master that this branch left. Set base to a git ref or a folder`
  );
}
async function namedBase(git, ref) {
  await assertPullRequestCheckedOut(git);
  const commit = await (isSha(ref) ? git.fetchCommit(ref) : git.commit(ref));
  if (commit) return { commit, label: commit.startsWith(ref) ? commit.slice(0, 7) : `${ref} at ${commit.slice(0, 7)}` };
  await assertWhole(git, ref, "base");
  throw new BadInput(`base: expected a git ref or a folder; "${ref}" is neither`);
}
async function chooseBase(git, ref, skip) {
  const named = ref && !isZeroSha(ref) ? await namedBase(git, ref) : void 0;
  const ofEvent = named ? void 0 : await eventBase(git);
  const base = named ?? (typeof ofEvent === "object" ? ofEvent : await forkPoint(git));
  if (base.commit !== await git.commit("HEAD")) return base;
  if (!ofEvent && (await git.changedSince(base.commit, skip)).length > 0) return base;
  throw new BadInput(
    `base: ${base.label} is the commit that is checked out, so there is no change to check. Set base to the commit before the change, such as HEAD~1`
  );
}
async function copied(workspace, copy) {
  const dir = await realpath(await workspace.folder("side"));
  await copy(dir);
  return new Files(dir);
}
async function folderSide(workspace, folder, skip) {
  const tree = diskTree(await realpath(folder), void 0, skip);
  const files = await copied(workspace, (into) => tree.copy("", into));
  return { files, prefix: relative2(".", folder), remotes: [], rendered: true };
}
async function openSides(workspace, git, { paths, base, reportDir }) {
  const skip = [workspace.dir, resolve(reportDir), resolve(DEFAULT_REPORT_DIR)];
  if (base && await isFolder(base)) {
    if (await git?.commit(base))
      throw new BadInput(`base: "${base}" is both a folder and a git ref. Write ./${base} or ${base}^0`);
    const [head = ".", ...more] = paths;
    if (more.length > 0 || !await isFolder(head))
      throw new BadInput("path: where base is a folder, expected one folder to compare with it");
    return {
      base: await folderSide(workspace, base, skip),
      head: await folderSide(workspace, head, [...skip, await realpath(base)]),
      label: base,
      scope: [""]
    };
  }
  if (!git) throw new BadInput(`${paths[0] ?? "The working folder"} is not in a git repository. Set base to a folder`);
  const scope = await mapLimited(paths, async (path) => {
    const inside = relative2(git.root, await realpath(path));
    if (inside.startsWith("..")) throw new BadInput(`${path}: is outside the repository ${git.root}`);
    return inside;
  });
  const { commit, label } = await chooseBase(git, base, skip);
  const remotes = await git.remotes();
  const side = async (copy) => ({
    files: await copied(workspace, copy),
    prefix: "",
    remotes,
    rendered: false
  });
  return {
    base: await side(async (into) => (await gitTree(workspace, git, commit, label)).copy("", into)),
    head: await side((into) => diskTree(git.root, git, skip).copyRest(into)),
    label,
    scope: scope.length > 0 ? scope : [""]
  };
}

// src/report/releases.ts
function describeSide(deployment, resolved2) {
  if (!deployment) return null;
  const { chart, release } = deployment;
  const { manager, title, values } = describePolicy(policyOf(deployment));
  const pins = chart.kind === "folder" && chart.pins ? `(${chart.pins})` : void 0;
  const version = chart.kind === "remote" ? chart.version : chart.kind === "git" ? chart.ref : pins;
  return {
    chart: labelOf(chart),
    version: version ?? null,
    resolved: pins ? null : resolved2 ?? null,
    release: `${release.namespace}/${release.name}`,
    manager,
    title,
    policy: values
  };
}
function describeRelease({ change, place, versions }, judged, findings) {
  const { name, status, differences, before, after } = change;
  const { underTest, trials = [] } = judged ?? {};
  const state = trials[0]?.attempts.at(-1)?.[1]?.record.before;
  return {
    name,
    kind: (after ?? before)?.kind ?? "",
    ...place,
    status,
    differences,
    before: describeSide(before?.deployment, versions?.before),
    after: describeSide(after?.deployment, versions?.after),
    verdict: judged ? verdictOfRelease(findings.filter(({ release }) => release === name)) : null,
    unresolved: (judged ? judged.unresolved : after?.unresolved) ?? null,
    untried: underTest && "end" in underTest && underTest.end === "harmless" ? underTest.why : null,
    standIns: unique([...before?.standIns ?? [], ...after?.standIns ?? []]),
    exercised: state ? { crds: Object.keys(state.crds).length, resources: state.samples.filter(({ generated }) => !generated).length } : null
  };
}
function destroyedIn(findings) {
  const named = (rule, nameOf2) => unique(findings.flatMap(hitsIn).flatMap((hit) => hit.rule === rule && nameOf2(hit) || [])).sort();
  const resource = ({ object: object2, namespace }) => object2?.replace("/", namespace ? ` ${namespace}/` : " ");
  const data = ({ cause, object: object2, path, release }) => {
    if (cause === "database-version") return void 0;
    return `${cause === "volume-abandoned" ? `the use of ${path} by ` : ""}${object2} of ${release}`;
  };
  return {
    crds: named("crd-deleted", ({ crd }) => crd),
    resources: named("resource-deleted", resource),
    data: named("data-lost", data),
    damaged: named("resource-damaged", resource)
  };
}
function buildCheckReport(facts, judgement, read, base) {
  const {
    helmVersion,
    plan,
    settings: { kubernetesVersion }
  } = facts;
  const caseOf2 = (name) => judgement.cases.find(({ underTest }) => underTest.audience === "user" && underTest.name === name);
  const parts = read.map((release) => {
    const { name, command } = release;
    const described = describeRelease(release, caseOf2(name), judgement.findings);
    const context = { position: plan.ids.indexOf(name), helmVersion, kubernetesVersion, command };
    return {
      described,
      findings: judgement.findings.flatMap(
        (finding) => finding.release === name ? { ...finding, release: name, command } : []
      ),
      trials: (caseOf2(name)?.trials ?? []).map((trial) => ({
        ...describeTrial(trial, context),
        verdict: described.verdict ?? trial.verdict,
        release: name
      }))
    };
  });
  return summarized({
    ...describeRun(facts, judgement),
    command: "check",
    base,
    destroyed: destroyedIn(judgement.findings),
    releases: parts.map(({ described }) => described),
    findings: withRuleUrls(parts.flatMap(({ findings }) => findings)),
    trials: parts.flatMap(({ trials }) => trials)
  });
}

// src/chart/declared/kustomize-error.ts
var QUOTED = [
  /(?<=literal sources ).*(?=, expected key=value)|(?<=literal sources )\[.*\]/gs,
  /(?<=line )\[[\d ]+\].*/g,
  /(?<=with config: `)[^`]*/g,
  /(?<=\[patch: ).*(?=\])/g,
  /(?<=unknown anchor ')[^']*/g
];
function withoutContent(stderr) {
  return QUOTED.reduce((text2, pattern) => text2.replace(pattern, "***"), stderr);
}

// src/chart/declared/values.ts
import { existsSync } from "node:fs";
import { join as join5, posix as posix4 } from "node:path";
async function valueArgsOf(tools, dir, { layers, sets }) {
  const maps = [];
  for (const layer of layers) {
    if ("values" in layer) maps.push(layer.values);
    else {
      const file = join5(dir, posix4.join("/", layer.file));
      if (existsSync(file)) maps.push(...(await readYaml(file)).filter(isRecord));
      else if (!layer.optional) throw new BadInput(`the chart has no values file ${layer.file}`);
    }
  }
  const argOf = async (values) => `--values=${await tools.workspace.file("values.json", JSON.stringify(values))}`;
  const plain = mergeValues(...maps);
  const merged = sets.length > 0 ? await applySets(tools, plain, [await argOf(plain), ...sets]) : plain;
  return { args: [await argOf(merged)], typed: ["--values=YOUR_VALUES.yaml"], merged };
}

// src/chart/declared/variant.ts
var THEIR_MODE = {
  name: "default",
  id: "default",
  values: {},
  skipCrds: false,
  applyCrds: [],
  optional: false
};
var NO_CHART = { name: "nothing", version: "0.0.0", digest: "", source: "no chart" };
var INDEX = "seatrial/index";
async function render(tools, { verb, chart, deployment, resources }, given) {
  if (chart.dir === void 0) return { all: [], renderFlags: [] };
  const folder = { ...chart, dir: chart.dir };
  const renderer = new Renderer(tools, deployment.release, tools.kubernetesVersion);
  const used = unique(resources.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`]));
  const lax = deployment.policy.skipSchemaValidation ?? valueAt(deployment.policy, [verb, "disableSchemaValidation"]);
  const serving = async (apis) => {
    const renderFlags = [...lax ? ["--skip-schema-validation"] : [], ...apis.map((api) => `--api-versions=${api}`)];
    const { objects } = await renderer.again(folder, { ...given, args: [...given.args, ...renderFlags] });
    return { all: objects, renderFlags };
  };
  return serving(used).catch((error) => {
    const named = messageOf(error).match(/\b[a-z\d-]+(\.[a-z\d-]+)+\/v\d\w*(\/[A-Z]\w+)?/g);
    if (!(error instanceof BadInput) || !named) throw error;
    return serving([...used, ...named]);
  });
}
async function postRender(tools, program, objects) {
  const input = objects.map(({ object: object2 }, index) => {
    const { generateName, annotations } = object2.metadata;
    const name = object2.metadata.name || `${generateName}${index}`;
    return JSON.stringify({
      ...object2,
      metadata: { ...object2.metadata, name, annotations: { ...annotations, [INDEX]: String(index) } }
    });
  });
  const { ok, stdout, stderr } = await run(tools.workspace, program, [], { input: input.join("\n---\n") });
  if (!ok) throw new BadInput(`its patches do not apply: ${withoutContent(stderr).replace(/^error: /i, "")}`);
  return objectsAmong(parseYaml(stdout, "what kustomize built")).map((object2) => {
    const { [INDEX]: index, ...annotations } = object2.metadata.annotations ?? {};
    const { file = "", placement = "template" } = objects[Number(index)] ?? {};
    const own = { ...object2, metadata: { ...object2.metadata, annotations } };
    return { object: own, file, placement, digest: digestOf(own) };
  });
}
async function variantOfStage(tools, stage) {
  const { age, chart, deployment, resources, crdsDir } = stage;
  const given = await valueArgsOf(tools, chart.dir ?? "", deployment.values);
  const ownCrds = resources.filter(isCrd);
  const isLeftOut = ({ object: object2, placement }) => placement === "crds" && (crdsDir === "never" || crdsDir === "on-install" && ownCrds.some(({ metadata }) => metadata.name === object2.metadata.name));
  const { all, renderFlags } = await render(tools, stage, given);
  let objects = all.filter((rendered) => !isLeftOut(rendered));
  let postRenderer;
  if (deployment.patches.length > 0) {
    postRenderer = await writePostRenderer(tools.workspace, await kustomizeFrom(tools.programs), deployment.patches);
    const passesBy = ({ placement }) => placement === "crds" && deployment.manager !== "argocd";
    const patched = await postRender(
      tools,
      postRenderer,
      objects.filter((rendered) => !passesBy(rendered))
    );
    objects = [...objects.filter(passesBy), ...patched];
  }
  const isRendered = ({ apiVersion, kind, metadata }) => objects.some(
    ({ object: object2 }) => canonical([groupOf(apiVersion), kind, metadata.name]) === canonical([groupOf(object2.apiVersion), object2.kind, object2.metadata.name]) && (metadata.namespace || deployment.release.namespace) === (object2.metadata.namespace || deployment.release.namespace)
  );
  return {
    age,
    mode: THEIR_MODE,
    chart,
    valueArgs: given.args,
    typedArgs: given.typed,
    values: given.merged,
    stamp: digestOf([age, chart.digest, given.merged]),
    objects,
    crds: crdsIn(objects),
    externalCrds: ownCrds.filter(
      ({ spec, metadata }) => all.some(
        ({ object: object2 }) => defines(spec, object2) || crdsDir === "on-install" && object2.metadata.name === metadata.name
      )
    ),
    crdJobs: crdJobsIn(objects),
    cleansUp: cleanupHooksIn(objects).length > 0,
    lacksMode: false,
    release: deployment.release,
    renderFlags,
    postRenderer,
    resources: resources.filter((object2) => !isCrd(object2) && !isRendered(object2))
  };
}
async function holdsData(tools, stage, variant) {
  const { objects, crds, crdJobs } = variant;
  if (crds.length + crdJobs.length + layoutOf(objects).storage.length > 0) return true;
  if (objects.some(({ object: object2 }) => object2.kind === "Namespace" || asksForStorage(object2))) return true;
  const secretsIn2 = (some) => canonical(some.filter(({ object: object2 }) => object2.kind === "Secret").map(({ object: object2 }) => object2));
  return secretsIn2(objects) !== "[]" && secretsIn2(objects) !== secretsIn2((await variantOfStage(tools, stage)).objects);
}

// src/gitops/readers/application.ts
import { posix as posix8 } from "node:path";

// src/gitops/kustomize/kustomization.ts
import { posix as posix5 } from "node:path";
var LISTS_OF_PATHS = /^(resources|bases|components|crds|configurations|generators|transformers|validators|patchesStrategicMerge)$/i;
var PLUGINS = /^(generators|transformers|validators)$/i;
var folderOf = (file) => posix5.dirname(file).replace(/^\.$/, "");
var isRemote = (entry) => /^(https?:|ssh:|git::|git@|github\.com[/:])/.test(entry);
function kustomizationIn(files, folder) {
  return KUSTOMIZATION_NAMES.map((name) => files.find(folder, name)).find(Boolean);
}
function listIn(content, key) {
  return Array.isArray(content[key]) ? content[key] : [];
}
function pathsIn(content) {
  return leaves(content).flatMap(([path, value]) => {
    const [first, last] = [String(path[0]), String(path.findLast((key) => typeof key === "string"))];
    const names = path.length === 2 && LISTS_OF_PATHS.test(first) || path.length <= 4 && /^(paths?|files|envs?|valuesFile|additionalValuesFiles|chartHome)$/i.test(last);
    if (!names || typeof value !== "string" || value.includes("\n") || /fieldSpecs/i.test(first)) return [];
    return /^files$/i.test(last) ? value.replace(/^[^=]*=/, "") : value;
  });
}
function everyPathOf(files, file) {
  const content = files.mapIn(file);
  const plugins = Object.keys(content).filter((key) => PLUGINS.test(key)).flatMap((key) => listIn(content, key).map(String)).flatMap((entry) => {
    if (entry.includes("\n")) return parseYaml(entry, file);
    const path = files.find(folderOf(file), entry);
    if (path === void 0) return [];
    return (files.isFolder(path) ? files.below(path) : [path]).flatMap((file2) => files.skim(file2));
  });
  return [content, ...plugins].flatMap(pathsIn).filter((path) => !isRemote(path));
}
function wayOut(files, file) {
  return everyPathOf(files, file).find(
    (path) => /^(\/|file:)/.test(path) || /^\.\.(\/|$)/.test(posix5.join(folderOf(file), path))
  );
}
function namedBy(files, file) {
  return everyPathOf(files, file).flatMap((written) => {
    const path = files.find(folderOf(file), written);
    return path !== void 0 && files.isFolder(path) ? kustomizationIn(files, path) ?? [] : path ?? [];
  });
}
function pathsWrittenIn(files, file) {
  return everyPathOf(files, file).map((written) => posix5.join(folderOf(file), written));
}
function builtFrom(files, start) {
  const found = new Set(start);
  for (const file of found) if (isKustomization(file)) for (const next of namedBy(files, file)) found.add(next);
  return [...found];
}
function patchesOf(files, file) {
  const content = files.mapIn(file);
  const merges = listIn(content, "patchesStrategicMerge").map((entry) => ({
    [String(entry).includes("\n") ? "patch" : "path"]: entry
  }));
  const all = [...merges, ...listIn(content, "patches"), ...listIn(content, "patchesJson6902")].filter(isRecord);
  return all.flatMap(({ path, ...rest }) => {
    const found = typeof path === "string" ? files.find(folderOf(file), path) : void 0;
    const patch = found ? files.text(found) : rest.patch;
    if (typeof patch !== "string") return [{ ...rest, path }];
    if (rest.target) return [{ ...rest, patch }];
    return objectsAmong(parseYaml(patch, found ?? file)).map((object2) => ({
      ...rest,
      patch: JSON.stringify(object2),
      target: { group: groupOf(object2.apiVersion), kind: object2.kind, name: object2.metadata.name }
    }));
  });
}
function nestedIn(files, file, ...keys) {
  const entries = keys.flatMap((key) => listIn(files.mapIn(file), key));
  return unique(entries.flatMap((entry) => kustomizationIn(files, posix5.join(folderOf(file), String(entry))) ?? []));
}

// src/gitops/local-chart.ts
import { cp, rm, writeFile as writeFile2 } from "node:fs/promises";
import { join as join6, posix as posix6 } from "node:path";
function dependenciesOf(files, folder) {
  return ["Chart.yaml", "requirements.yaml"].flatMap((name) => files.find(folder, name) ?? []).flatMap((file) => listIn(files.mapIn(file), "dependencies")).filter(isRecord);
}
function filesOfChart(files, folder, packing) {
  const paths = /* @__PURE__ */ new Set([folder]);
  for (const path of paths) {
    if (!files.isFolder(path)) continue;
    const local = dependenciesOf(files, path).flatMap(
      ({ repository }) => /^file:\/\/(.*)/.exec(String(repository))?.[1] ?? []
    );
    const names = [...files.namesIn(path), ...local].filter((name) => !files.lacks(packing, path, name));
    for (const next of names.flatMap((name) => files.find(path, name) ?? [])) paths.add(next);
  }
  return [...paths].filter(
    (path) => !files.isFolder(path) && !isArgoOverride(path) && !/(\.md|\/\.seatrial\.ya?ml)$/i.test(path)
  );
}
function localChart(files, path, packing = {}) {
  const folder = files.find(path);
  if (folder === void 0 || files.find(folder, "Chart.yaml") === void 0)
    throw new BadInput(`there is no chart in ${path}`);
  assertPacked(files, packing, [posix6.join(path, "Chart.yaml")]);
  const paths = filesOfChart(files, folder, packing);
  files.assertBounded(paths.filter((path2) => /(^|\/)(values|Chart|requirements)\.yaml$/.test(path2)));
  const digest = files.digest(paths, folder);
  const pins = dependenciesOf(files, folder).map(({ name, version }) => `${String(name)} ${String(version)}`);
  return { kind: "folder", tree: files.dir, path: folder, digest, pins: pins.join(", "), ...packing };
}
var CUSTOM_API = /apiVersion: *["']?(?![\w.]*\.k8s\.io\/)[\w-]+\.[\w.-]+\//;
var DECLARES_RELEASES = /^\s*"?kind"?: *["']?(HelmRelease|Application(Set)?|Release)\b/m;
function templatesOf(files, folder) {
  return files.behind(posix6.join(folder, "templates"));
}
function declaresReleases(files, folder) {
  return templatesOf(files, folder).some((file) => files.mentions(file, DECLARES_RELEASES));
}
async function ownObjects({ files, tools, remarks }, folder, { name, namespace }, values) {
  if (!templatesOf(files, folder).some((file) => files.mentions(file, CUSTOM_API))) return [];
  const key = canonical([folder, localChart(files, folder).digest, name, namespace, values]);
  const render2 = async () => {
    const charts = await tools.charts();
    const dir = await charts.workspace.folder("bare");
    await cp(join6(files.dir, folder), dir, { recursive: true, dereference: true });
    const { dependencies: _dependencies, ...metadata } = files.mapIn(posix6.join(folder, "Chart.yaml"));
    await writeFile2(join6(dir, "Chart.yaml"), JSON.stringify(metadata));
    for (const name2 of ["requirements.yaml", "values.schema.json"]) await rm(join6(dir, name2), { force: true });
    const args = ["template", name, dir, `--namespace=${namespace}`, ...(await valueArgsOf(charts, dir, values)).args];
    const text2 = await helmOn(charts, `the chart in ${folder} does not render without its dependencies`, args);
    return charts.manifests.parse(text2).filter(({ file }) => file.startsWith("templates/")).map(({ object: object2, file }) => ({ object: object2, file: posix6.join(folder, file) }));
  };
  return memo(tools.renders, key, render2).catch((error) => {
    if (!(error instanceof BadInput) || declaresReleases(files, folder)) throw error;
    remarks.add(`The resources in ${folder} were not read, as that chart does not render without its dependencies.`);
    return [];
  });
}

// src/gitops/reader.ts
function isKind(object2, group, kind) {
  return object2.kind === kind && groupOf(object2.apiVersion) === group;
}
function nameOf({ metadata: { namespace, name } }) {
  return namespace ? `${namespace}/${name}` : name;
}
function placeIn({ object: object2, file }, ...path) {
  return { file, kind: object2.kind, name: object2.metadata.name, path };
}
function ownerOf({ object: object2, file }, reader, cluster) {
  const { prunes = true, cascades = true } = reader.deletes?.(object2) ?? {};
  const optOut = "kustomize.toolkit.fluxcd.io/prune";
  const stays = [annotation(object2, optOut), object2.metadata.labels?.[optOut]].includes("disabled") || annotationList(object2, "argocd.argoproj.io/sync-options").includes("Prune=false");
  const id = `${object2.kind} ${nameOf(object2)}${cluster ? ` in ${cluster}` : ""}`;
  return { id, file, prunes, cascades: cascades && !stays };
}
var text = union([string(), number(), boolean()], "expected text").nullish().transform((value) => value === null || value === void 0 || value === "" ? void 0 : String(value));
var map = record(string(), unknown(), "expected a map").nullish().transform((value) => value ?? {});
function list(item) {
  return array(item).nullish().transform((value) => value ?? []);
}
function parse(schema, value, above = ["spec"]) {
  const parsed = schema.safeParse(value ?? {});
  if (parsed.success) return parsed.data;
  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  throw new BadInput(`${fieldPath([...above, ...path])}: ${message.replace(/^Invalid \w+: /, "")}`);
}
function declared(manifest, details) {
  const { object: object2, file, root, owners } = manifest;
  const files = unique([file, ...details.files ?? []]);
  return { kind: object2.kind, name: nameOf(object2), place: placeIn(manifest), ...details, root, owners, files };
}
function resolved(manifest, deployment, { values, standIns, lacksValues, files, unread, origins }, details = {}) {
  return {
    ...declared(manifest, { ...details, files: [...files, ...details.files ?? []] }),
    deployment: { ...deployment, values },
    unread: digestOf(unread),
    standIns: unique([...manifest.standIns, ...standIns]),
    lacksValues,
    origins
  };
}
function unresolved(manifest, reason, content, details = {}) {
  return { ...declared(manifest, details), unresolved: reason, unread: digestOf(content), standIns: [] };
}
var Unresolvable = class extends BadInput {
  constructor(message, content) {
    super(message);
    this.content = content;
  }
  content;
};

// src/gitops/secrets.ts
function secretsIn(values, all) {
  return secretsInValues(values, all).flatMap(({ text: text2, mayBeName }) => mayBeName ? [] : text2);
}

// src/gitops/values.ts
var isEncrypted = (value) => typeof value === "string" && value.startsWith("ENC[");
function entriesOf({ kind, data, stringData }) {
  const read = (map2, encoding) => Object.entries(isRecord(map2) ? map2 : {}).map(([key, value]) => [
    key,
    isEncrypted(value) ? null : Buffer.from(String(value), encoding).toString()
  ]);
  return new Map([...read(data, kind === "Secret" ? "base64" : "utf8"), ...read(stringData, "utf8")]);
}
var writtenIn = ({ file, object: object2 }) => ({ file, kind: object2.kind, name: object2.metadata.name });
var ValuesBuilder = class {
  constructor(repository, owner) {
    this.repository = repository;
    this.owner = owner;
  }
  repository;
  owner;
  values = { layers: [], sets: [] };
  standIns = [];
  lacksValues = false;
  files = [];
  origins = [];
  /** What stands in the repository for the values that cannot be known. */
  unread = [];
  decrypted(value, path) {
    if (Array.isArray(value)) return value.map((item, index) => this.decrypted(item, [...path, index]));
    if (isRecord(value))
      return Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [key, this.decrypted(inner, [...path, key])])
      );
    if (!isEncrypted(value)) return value;
    this.standIns.push(`${path.join(".")} (encrypted)`);
    this.unread.push(value);
    return value.endsWith("type:str]") ? standInFor(String(path.at(-1))) : void 0;
  }
  add({ sops, ...values }, secret = false, written = writtenIn(this.owner)) {
    const plain = this.decrypted(isRecord(sops) && sops.mac ? values : { ...values, sops }, []);
    this.values.layers.push({ values: JSON.parse(JSON.stringify(plain)) });
    this.origins.push({ ...written, values });
    this.noteSecrets(values, secret);
  }
  noteSecrets(values, all) {
    for (const secret of secretsIn(values, all)) this.repository.secrets.add(secret);
  }
  /** The defaults of a chart in the repository are the user's own values too. */
  noteSecretsOf(chart) {
    const file = this.repository.files.find(chart, "values.yaml");
    if (!file) return;
    const values = this.repository.files.mapIn(file);
    this.noteSecrets(values, false);
    this.origins.unshift({ file, values, isDefaults: true });
  }
  addText(text2, name, secret = false, written) {
    for (const document of parseYaml(text2, name)) {
      if (!isRecord(document)) throw new BadInput(`${name}: values must be a map of keys to values`);
      this.add(document, secret, written);
    }
  }
  addFile(path) {
    this.files.push(path);
    this.addText(this.repository.files.text(path), path, false, { file: path });
  }
  set(flag2, key, value) {
    this.noteSecrets(nest(key.split("."), value), false);
    const path = key.replace(/\[.*/, "").split(/(?<!\\)\./).map((name) => name.replaceAll("\\", ""));
    this.origins.push({ ...writtenIn(this.owner), values: nest(path, value) });
    this.values.sets.push(`${flag2}=${key}=${value}`);
  }
  /** `isFile`: it is a whole file of values, which no stand-in can take the place of. */
  cannotKnow(what, isFile = true) {
    this.lacksValues ||= isFile;
    this.standIns.push(what);
    this.unread.push(what);
  }
  /** Null where it cannot be known, and undefined where it is known not to be there. */
  read({ kind, namespace, name, key, optional }) {
    const found = this.repository.find({ kind, namespace, name }, this.owner);
    const isFile = /^values|\.ya?ml$/.test(key);
    if (!found) {
      this.cannotKnow(`${key} of ${kind} ${name} (not in the repository)`, isFile);
      this.unread.push(this.repository.find({ kind: "SealedSecret", namespace, name }, this.owner)?.object.spec);
      return optional ? void 0 : null;
    }
    this.files.push(found.file);
    this.standIns.push(...found.standIns);
    const text2 = entriesOf(found.object).get(key);
    if (text2 === void 0 && !optional) throw new BadInput(`${found.file}: ${kind} ${name} has no key ${key}`);
    if (text2 && kind === "Secret") this.noteSecrets({ text: text2 }, true);
    if (text2 !== null) return text2;
    this.cannotKnow(`${key} of ${kind} ${name.replace(/-[a-z\d]{10}$/, "")} (encrypted)`, isFile);
    this.unread.push(found.object.data, found.object.stringData);
    return null;
  }
  addFrom(reference) {
    const text2 = this.read(reference);
    const { kind, namespace, name } = reference;
    const found = this.repository.find({ kind, namespace, name }, this.owner);
    if (text2 && found) this.addText(text2, `${kind} ${name}`, kind === "Secret", writtenIn(found));
  }
  /** One value, in Helm's `--set` syntax unless it is `literal`. */
  setFrom(reference, target, literal = false) {
    const found = this.read(reference);
    const text2 = found === null ? standInFor(target) : found;
    if (text2 === void 0) return;
    const quoted = /^(["']).*\1$/s.test(text2);
    if (literal) this.set("--set-literal", target, text2);
    else this.set(quoted ? "--set-string" : "--set", target, quoted ? text2.slice(1, -1) : text2);
  }
};

// src/gitops/readers/application-spec.ts
var flag = boolean().nullish();
var helmSchema = object({
  releaseName: text,
  namespace: text,
  valueFiles: list(string()),
  ignoreMissingValueFiles: flag,
  values: text,
  valuesObject: map,
  // Argo CD takes a key in any case, and its Image Updater writes forcestring.
  parameters: list(object({ name: string(), value: text, forceString: flag, forcestring: flag })),
  fileParameters: list(object({ name: string(), path: string() })),
  skipCrds: flag,
  skipSchemaValidation: flag
});
var sourceSchema = object({
  repoURL: string(),
  targetRevision: text,
  chart: text,
  path: text,
  ref: text,
  helm: helmSchema.nullish(),
  kustomize: looseObject({ components: list(string()) }).nullish(),
  directory: object({ recurse: flag, include: text, exclude: text }).nullish(),
  plugin: object({ name: text }).nullish()
});
var specSchema = object({
  source: sourceSchema.nullish(),
  sources: list(sourceSchema),
  destination: object({ namespace: text, name: text, server: text }).partial().default({}),
  syncPolicy: object({
    automated: object({ prune: flag, selfHeal: flag, enabled: flag }).nullish(),
    syncOptions: list(string())
  }).nullish(),
  ignoreDifferences: list(object({ group: text, kind: string(), name: text, jsonPointers: list(string()) }))
});
var NO_HELM = helmSchema.parse({});
function sourcesOf({ source, sources }) {
  return sources.length > 0 || !source ? sources : [source];
}
function mergePatch(target, patch) {
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(isRecord(target) ? target : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}
function overridden(source, { name, namespace }, repository) {
  const { repoURL, targetRevision, chart, path } = source;
  if (chart || path === void 0 || !repository.isHere(repoURL, targetRevision, path)) return source;
  return ["", `-${name}`, `-${namespace}_${name}`].flatMap((suffix) => repository.files.find(path, `.argocd-source${suffix}.yaml`) ?? []).reduce((merged, file) => {
    const [patch = {}] = repository.files.documents(file);
    return parse(sourceSchema, mergePatch(mergePatch(merged, patch), { repoURL, targetRevision, chart, path }), [
      file
    ]);
  }, source);
}
function specOf({ spec, metadata }, repository) {
  const { source, sources, ...rest } = parse(specSchema, spec);
  const whole = (written) => overridden(written, metadata, repository);
  return { ...rest, source: source && whole(source), sources: sources.map(whole) };
}
function policyOf2({ syncPolicy, ignoreDifferences }) {
  const { automated, syncOptions = [] } = syncPolicy ?? {};
  return policySchema.parse({
    serverSideApply: syncOptions.includes("ServerSideApply=true"),
    replace: syncOptions.includes("Replace=true"),
    // Whoever syncs by hand is offered the prune, and sooner or later takes it.
    prune: automated && automated.enabled !== false ? automated.prune === true : true,
    ignoreDifferences: ignoreDifferences.filter(({ jsonPointers }) => jsonPointers.length > 0)
  });
}

// src/gitops/readers/helm-charts.ts
import { posix as posix7 } from "node:path";
var entrySchema = object({
  name: string(),
  repo: text,
  version: text,
  releaseName: text,
  namespace: text,
  valuesFile: text,
  additionalValuesFiles: list(string()),
  valuesInline: map,
  valuesMerge: _enum(["merge", "override", "replace"]).nullish(),
  includeCRDs: boolean().nullish()
});
var TRANSFORMERS = ["namePrefix", "nameSuffix", "labels", "commonLabels", "commonAnnotations", "images", "replicas"];
var NOT_APPLIED = ["replacements", "transformers"];
function layerOf(files, file) {
  const content = files.mapIn(file);
  const patches = patchesOf(files, file);
  const entries = TRANSFORMERS.filter((key) => content[key]).map((key) => [key, content[key]]);
  return patches.length + entries.length > 0 ? [{ ...Object.fromEntries(entries), patches }] : [];
}
function chartOf(files, file, { name, repo, version }) {
  const home = parse(object({ chartHome: text }), files.mapIn(file).helmGlobals, ["helmGlobals"]).chartHome ?? "charts";
  const address = repo?.replace(/\/+$/, "");
  if (!address) return localChart(files, posix7.join(folderOf(file), home, name));
  return address.startsWith("oci:") ? { kind: "remote", name: `${address}/${name}`, version } : { kind: "remote", repository: address, name, version };
}
function addValues(builder, files, file, entry) {
  const { valuesFile, valuesInline, valuesMerge, additionalValuesFiles } = entry;
  const addFile = (name) => {
    const path = files.find(folderOf(file), name);
    if (path) builder.addFile(path);
    else if (/^https?:/.test(name)) builder.cannotKnow(`${withoutCredentials(name)} (not in the repository)`);
    else throw new BadInput(`${file}: the values file ${name} is not in the repository`);
  };
  const hasInline = Object.keys(valuesInline).length > 0;
  if (valuesMerge === "merge") builder.add(valuesInline);
  if (valuesFile && !(valuesMerge === "replace" && hasInline)) addFile(valuesFile);
  if (valuesMerge !== "merge") builder.add(valuesInline);
  for (const name of additionalValuesFiles) addFile(name);
}
function helmChartsIn(manifest, repository, file, around) {
  const { files } = repository;
  const chain = [file, ...around.above];
  if (around.above.includes(file)) return [];
  const listed = listIn(files.mapIn(file), "helmCharts").map((written, index) => {
    const entry = parse(entrySchema, written, ["helmCharts", index]);
    const builder = new ValuesBuilder(repository, manifest);
    addValues(builder, files, file, entry);
    const layers = chain.flatMap((each) => [...nestedIn(files, each, "components"), each]);
    const left = NOT_APPLIED.filter((key) => layers.some((each) => files.mapIn(each)[key]));
    if (left.length > 0) builder.cannotKnow(`kustomize's ${listOf(left)} (not applied to the chart's objects)`, false);
    const namespaces = [around.overlay?.namespace, ...chain.toReversed().map((each) => files.mapIn(each).namespace)];
    const namespace = entry.namespace ?? namespaces.find((name) => typeof name === "string") ?? around.namespace;
    const release = { name: entry.releaseName ?? "release-name", namespace: namespace ?? "default" };
    const deployment = {
      chart: chartOf(files, file, entry),
      release,
      manager: "argocd",
      policy: { ...around.policy, skipCrds: !entry.includeCRDs },
      patches: [...layers.flatMap((each) => layerOf(files, each)), ...around.overlay ? [around.overlay] : []]
    };
    const place = { file, path: ["helmCharts", index, "version"] };
    return resolved(manifest, deployment, builder, { part: entry.releaseName ?? entry.name, place, files: chain });
  });
  const nested = nestedIn(files, file, "resources", "bases", "components");
  return [
    ...listed,
    ...nested.flatMap((next) => helmChartsIn(manifest, repository, next, { ...around, above: chain }))
  ];
}
var bareKustomization = {
  leadsTo: ({ file }) => [file],
  async apply({ file }, { files, tools }) {
    const { built, unfetched } = await tools.kustomize.build(files, { resources: [file] });
    return { objects: built, unfetched };
  },
  releases(manifest, repository) {
    const policy = policySchema.parse({ serverSideApply: true });
    return helmChartsIn(manifest, repository, manifest.file, { above: [], policy }).map(({ part, ...release }) => ({
      ...release,
      kind: "helmCharts",
      name: `${release.deployment?.release.namespace}/${part}`
    }));
  }
};

// src/gitops/readers/application.ts
var OVERLAY = ["namespace", "namePrefix", "nameSuffix", "commonLabels", "commonAnnotations", "patches"];
function manifestsIn({ files }, folder, { directory }) {
  const { recurse, include = "", exclude = "" } = directory ?? {};
  const chosen = files.named.filter((file) => {
    if (!isInFolder(file, folder)) return false;
    const name = posix8.relative(folder, file);
    const isWanted = (!include || fitsLoosely(name, include)) && !(exclude && fitsLoosely(name, exclude));
    return /\.(ya?ml|json|jsonnet)$/.test(name) && (recurse || !name.includes("/")) && isWanted;
  });
  return chosen.flatMap((file) => files.find(file) ?? []);
}
function shapeInFolder(repository, folder, source) {
  const { files } = repository;
  if (!source.directory && !source.kustomize && files.find(folder, "Chart.yaml"))
    return { kind: "chart", chart: localChart(files, folder) };
  const file = source.directory ? void 0 : kustomizationIn(files, folder);
  if (file) {
    const entries = Object.entries(source.kustomize ?? {}).filter(([key]) => OVERLAY.includes(key));
    const components = source.kustomize?.components.flatMap(
      (entry) => kustomizationIn(files, posix8.join(folder, entry)) ?? []
    );
    const overlay = entries.length > 0 ? Object.fromEntries(entries) : void 0;
    return { kind: "kustomization", file, order: { resources: [file], components, overlay } };
  }
  const manifests = manifestsIn(repository, folder, source);
  if (!source.plugin && !manifests.some((name) => name.endsWith(".jsonnet")))
    return { kind: "manifests", files: manifests };
  return {
    kind: "unread",
    reason: `${source.plugin ? "a plugin" : "Jsonnet"} renders it`,
    files: files.behind(folder)
  };
}
function shapeOf(repository, source) {
  const { repoURL, targetRevision: version, chart, path } = source;
  const address = repoURL.replace(/\/+$/, "");
  if (chart && /^https?:/.test(address))
    return { kind: "chart", chart: { kind: "remote", repository: address, name: chart, version } };
  if (chart || address.startsWith("oci:")) {
    const isWhole = address.startsWith("oci:") && (!chart || address.endsWith(`/${chart}`));
    const name = isWhole ? address : `oci://${address.replace("oci://", "")}/${chart}`;
    return { kind: "chart", chart: { kind: "remote", name, version } };
  }
  if (path === void 0) return { kind: "manifests", files: [] };
  if (repository.isHere(repoURL, version, path)) {
    const folder = repository.files.find(path);
    if (folder !== void 0 && repository.files.isFolder(folder)) return shapeInFolder(repository, folder, source);
    return { kind: "unread", reason: `its path ${path} is not a folder of the repository`, files: [] };
  }
  if (source.helm) return { kind: "chart", chart: { kind: "git", url: repoURL, ref: version || "HEAD", path } };
  if (repository.side.rendered) return { kind: "manifests", files: [] };
  const reason = `its manifests are in ${withoutCredentials(repoURL)}, and only this repository is read`;
  return { kind: "unread", reason, files: [] };
}
function valuesOf(manifest, repository, spec, source, chart) {
  const { files } = repository;
  const helm2 = source.helm ?? NO_HELM;
  const builder = new ValuesBuilder(repository, manifest);
  const locate = (name) => {
    const [, ref, below = ""] = /^\$([^/]+)\/(.*)$/.exec(name) ?? [];
    const from2 = ref ? sourcesOf(spec).find((candidate) => candidate.ref === ref) : void 0;
    if (ref && !from2) throw new BadInput(`no source has the ref ${ref}, which ${name} names`);
    if (/^https?:/.test(name) || from2 && !repository.isHere(from2.repoURL, from2.targetRevision, below)) {
      builder.cannotKnow(
        `${withoutCredentials(name)}${from2 ? ` at ${from2.targetRevision}` : ""} (not in the repository)`
      );
      return null;
    }
    if (!from2 && chart.kind !== "folder") return void 0;
    const path = files.find(from2 || name.startsWith("/") || chart.kind !== "folder" ? "" : chart.path, below || name);
    if (!path && !helm2.ignoreMissingValueFiles) throw new BadInput(`the values file ${name} is not in the repository`);
    return path || null;
  };
  if (chart.kind === "folder") builder.noteSecretsOf(chart.path);
  for (const name of helm2.valueFiles) {
    const path = locate(name.replace(/^secrets(\+[\w-]+)?:\/\/(.*\?)?/, ""));
    if (path) builder.addFile(path);
    if (path === void 0) builder.values.layers.push({ file: name, optional: helm2.ignoreMissingValueFiles ?? false });
  }
  if (Object.keys(helm2.valuesObject).length > 0) builder.add(helm2.valuesObject);
  else builder.addText(helm2.values ?? "", `${manifest.file}: helm.values`);
  for (const { name, value = "", forceString, forcestring } of helm2.parameters)
    builder.set(
      forceString ?? forcestring ? "--set-string" : "--set",
      name,
      /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, "\\,")
    );
  for (const { name, path } of helm2.fileParameters) {
    const found = locate(path);
    if (found) builder.set("--set-literal", name, files.text(found));
    if (found === void 0) builder.cannotKnow(`${name} (from ${path} in the chart)`, false);
  }
  return builder;
}
function releaseOf2({ object: object2 }, { destination }, { helm: helm2 }) {
  return {
    name: helm2?.releaseName ?? object2.metadata.name,
    namespace: helm2?.namespace ?? destination.namespace ?? "default"
  };
}
function releasesOf(manifest, repository, spec, index, source) {
  const shape = shapeOf(repository, source);
  const at = spec.sources.length > 0 ? ["spec", "sources", index] : ["spec", "source"];
  const place = placeIn(manifest, ...at, "targetRevision");
  const policy = policyOf2(spec);
  switch (shape.kind) {
    case "manifests":
      return [];
    case "unread": {
      const content = [source, repository.files.digest(shape.files)];
      return [unresolved(manifest, shape.reason, content, { part: source.path, place, files: shape.files })];
    }
    case "kustomization": {
      const around = { above: [], overlay: shape.order.overlay, namespace: spec.destination.namespace, policy };
      return helmChartsIn(manifest, repository, shape.file, around);
    }
    case "chart": {
      const { chart } = shape;
      const deployment = {
        chart,
        release: releaseOf2(manifest, spec, source),
        manager: "argocd",
        policy: {
          ...policy,
          skipCrds: source.helm?.skipCrds ?? false,
          ...source.helm?.skipSchemaValidation && { skipSchemaValidation: true }
        },
        patches: []
      };
      const file = chart.kind === "folder" ? posix8.join(chart.path, "Chart.yaml") : void 0;
      const details = {
        part: source.helm?.releaseName ?? source.chart ?? source.path,
        ...file ? { place: { file, path: ["dependencies"] }, files: [file] } : { place }
      };
      return [resolved(manifest, deployment, valuesOf(manifest, repository, spec, source, chart), details)];
    }
  }
}
async function objectsOf(manifest, repository, spec, source) {
  const { files, tools } = repository;
  const shape = shapeOf(repository, source);
  if (shape.kind === "kustomization") {
    const { built, unfetched } = await tools.kustomize.build(files, shape.order);
    return { objects: built, unfetched };
  }
  if (shape.kind === "manifests")
    return {
      objects: shape.files.flatMap((file) => objectsAmong(files.documents(file)).map((object2) => ({ object: object2, file })))
    };
  if (shape.kind === "unread" || shape.chart.kind !== "folder") return { objects: [] };
  const { values } = valuesOf(manifest, repository, spec, source, shape.chart);
  return { objects: await ownObjects(repository, shape.chart.path, releaseOf2(manifest, spec, source), values) };
}
var application = {
  takes: (object2) => isKind(object2, "argoproj.io", "Application"),
  usualNamespace: "argocd",
  deletes: ({ spec, metadata }) => ({
    prunes: !isRecord(spec) || !specSchema.safeParse(spec).success || policyOf2(specSchema.parse(spec)).prune,
    cascades: (metadata.finalizers ?? []).some((name) => name.startsWith("resources-finalizer.argocd.argoproj.io"))
  }),
  sendsTo({ spec }) {
    const { name, server } = specSchema.safeParse(spec).data?.destination ?? {};
    return [name, server].find((cluster) => cluster && !/^in-cluster$|\/\/kubernetes\.default\.svc/.test(cluster));
  },
  leadsTo: ({ object: object2 }, repository) => sourcesOf(specOf(object2, repository)).flatMap((source) => {
    const shape = shapeOf(repository, source);
    if (shape.kind === "kustomization") return [shape.file, ...shape.order.components ?? []];
    if (shape.kind !== "chart") return shape.files;
    return shape.chart.kind === "folder" ? posix8.join(shape.chart.path, "Chart.yaml") : [];
  }),
  async apply(manifest, repository) {
    const spec = specOf(manifest.object, repository);
    const parts = [];
    for (const source of sourcesOf(spec)) parts.push(await objectsOf(manifest, repository, spec, source));
    const objects = parts.flatMap((part) => part.objects).map(({ object: object2, file }) => {
      const namespace = object2.metadata.namespace || spec.destination.namespace;
      return { file, object: { ...object2, metadata: { ...object2.metadata, namespace } } };
    });
    return { objects, unfetched: parts.flatMap(({ unfetched = [] }) => unfetched) };
  },
  releases(manifest, repository) {
    const spec = specOf(manifest.object, repository);
    return sourcesOf(spec).flatMap((source, index) => releasesOf(manifest, repository, spec, index, source));
  }
};

// src/gitops/readers/application-set.ts
import { posix as posix9 } from "node:path";
var specSchema2 = object({
  generators: list(map),
  template: object({ metadata: map, spec: map }),
  templatePatch: string().nullish(),
  syncPolicy: map
});
var patterns = list(object({ path: string(), exclude: boolean().nullish() }));
var gitSchema = object({ repoURL: string(), directories: patterns, files: patterns, values: map });
var fitsFile = (path, pattern) => minimatch(path, pattern) || fitsLoosely(path, pattern);
function pathValues(folder) {
  const basename2 = posix9.basename(folder);
  const basenameNormalized = basename2.toLowerCase().replace(/[^a-z\d.-]/g, "-");
  return { path: { path: folder, basename: basename2, basenameNormalized, segments: folder.split("/") } };
}
function fromGit(repository, generator) {
  const { files } = repository;
  const { repoURL, directories, files: wanted, values } = parse(gitSchema, generator, ["spec", "generators", "git"]);
  if ([...directories, ...wanted].some(({ path }) => path.includes("{{")))
    throw new BadInput("a git generator's path names the values of another, which is not read");
  const chosen = (paths, patterns2, fits) => paths.filter((path) => {
    const matching = patterns2.filter((pattern) => fits(path, pattern.path));
    return matching.length > 0 && !matching.some(({ exclude }) => exclude);
  });
  const folders = files.named.flatMap(
    (file) => file.split("/").map((_name, depth, all) => all.slice(0, depth).join("/"))
  );
  const found = [
    ...chosen(unique(folders), directories, minimatch).map(pathValues),
    ...chosen(files.named, wanted, fitsFile).flatMap(
      (file) => files.documents(file).flat().filter(isRecord).map((content) => ({ ...content, ...pathValues(posix9.dirname(file)) }))
    )
  ];
  if (found.length === 0 && !repository.isOwnAddress(repoURL))
    throw new BadInput(`a generator reads ${withoutCredentials(repoURL)}, and only this repository is read`);
  return found.map((parameters) => ({ ...parameters, values }));
}
function generate(repository, { list: elements, git, matrix, ...others }) {
  const [unknown2] = [
    ...Object.keys(others),
    ...["template", "elementsYaml"].filter((key) => valueAt(elements ?? git, [key]))
  ];
  if (unknown2) throw new BadInput(`a generator has ${unknown2}, and only list, git and matrix are read`);
  if (git) return fromGit(repository, git);
  if (elements) return parse(object({ elements: list(map) }), elements, ["spec", "generators", "list"]).elements;
  const { generators } = parse(object({ generators: list(map) }), matrix, ["spec", "generators", "matrix"]);
  return generators.reduce(
    (sets, generator) => sets.flatMap((set) => generate(repository, generator).map((parameters) => mergeValues(parameters, set))),
    [{}]
  );
}
function fill(value, values) {
  if (Array.isArray(value)) return value.map((item) => fill(item, values));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fill(inner, values)]));
  if (typeof value !== "string") return value;
  return value.replace(/\{\{-?\s*(.*?)\s*-?\}\}/gs, (action, expression) => {
    const name = expression.replace(/^index (\S+) (\d+)$/, "$1.$2").replace(/^path\[(\d+)\]$/, "path.segments.$1").replace(/^path$/, "path.path").replace(/^\./, "");
    const found = values[name] ?? values[expression] ?? valueAt(values, name.split("."));
    const filling = isRecord(found) && name === "path.path" ? found.path : found;
    if (typeof filling === "string" || typeof filling === "number" || typeof filling === "boolean")
      return String(filling);
    throw new BadInput(`its template has ${action}, and only the plain names of a generator's values are read`);
  });
}
function applicationsOf({ object: object2 }, repository) {
  const { generators, template, templatePatch, syncPolicy } = parse(specSchema2, object2.spec);
  if (templatePatch) throw new BadInput("it has a templatePatch, which is not read");
  const finalizers = syncPolicy.preserveResourcesOnDeletion ? [] : ["resources-finalizer.argocd.argoproj.io"];
  return generators.flatMap((generator) => generate(repository, generator)).map((values) => {
    const { metadata, spec } = fill(template, values);
    const completed = { finalizers, ...metadata, name: String(metadata.name), namespace: object2.metadata.namespace };
    return { apiVersion: object2.apiVersion, kind: "Application", metadata: completed, spec };
  });
}
function filesNamedBy({ object: object2 }, { files }) {
  const paths = leaves(object2.spec).flatMap(([path, value]) => {
    if (path.at(-1) === "path" && path.at(-3) === "files") return String(value);
    return path.at(-2) === "valueFiles" && /^\$[^/]+\/(.*)/.exec(String(value))?.[1] || [];
  });
  const wanted = paths.map((path) => path.replace(/\{\{.*?\}\}/g, "*"));
  return files.named.filter((file) => wanted.some((pattern) => fitsFile(file, pattern)));
}
var applicationSet = {
  takes: (object2) => isKind(object2, "argoproj.io", "ApplicationSet"),
  usualNamespace: "argocd",
  deletes: ({ spec }) => ({
    prunes: !/^create-(only|update)$/.test(String(valueAt(spec, ["syncPolicy", "applicationsSync"]))),
    cascades: true
  }),
  leadsTo: (manifest, repository) => applicationsOf(manifest, repository).flatMap(
    (object2) => application.leadsTo?.({ ...manifest, object: object2 }, repository) ?? []
  ),
  apply(manifest, repository) {
    try {
      return Promise.resolve({
        objects: applicationsOf(manifest, repository).map((object2) => ({ object: object2, file: manifest.file }))
      });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new Unresolvable(error.message, [
        manifest.object.spec,
        repository.files.digest(filesNamedBy(manifest, repository))
      ]);
    }
  }
};

// src/gitops/readers/crossplane-release.ts
var keyRef = object({ name: string(), namespace: text, key: text, optional: boolean().optional() }).optional();
var from = object({ configMapKeyRef: keyRef, secretKeyRef: keyRef });
var specSchema3 = looseObject({
  forProvider: looseObject({
    chart: object({ repository: text, name: text, version: text, url: text, digest: text }),
    namespace: text,
    values: map,
    valuesFrom: list(from),
    patchesFrom: list(from),
    set: list(object({ name: string(), value: text, valueFrom: from.optional() }))
  })
});
function chartOf2(chart) {
  const { repository = "", name = "", url, digest, version } = chart;
  if (url) {
    const [, address2 = url, tag] = /^(oci:\/\/[^/]+\/[^:@]+)[:@](.+)$/.exec(url) ?? [];
    return { kind: "remote", name: address2, version: url.startsWith("oci:") ? digest ?? tag ?? version : void 0 };
  }
  const address = repository.replace(/\/+$/, "");
  return address.startsWith("oci:") ? { kind: "remote", name: `${address}/${name}`, version: digest ?? version } : { kind: "remote", repository: address, name, version };
}
var crossplaneRelease = {
  takes: (object2) => ["helm.crossplane.io", "helm.m.crossplane.io"].some((group) => isKind(object2, group, "Release")),
  releases(manifest, repository) {
    const { object: object2 } = manifest;
    const spec = parse(specSchema3, object2.spec);
    const { chart, values, valuesFrom, patchesFrom, set, namespace = object2.metadata.namespace } = spec.forProvider;
    const reference = ({ configMapKeyRef, secretKeyRef }, usualKey) => {
      const { name = "", key = usualKey, optional, ...rest } = secretKeyRef ?? configMapKeyRef ?? {};
      const home = "namespace" in rest && rest.namespace || object2.metadata.namespace;
      return { kind: secretKeyRef ? "Secret" : "ConfigMap", namespace: home, name, key, optional };
    };
    const builder = new ValuesBuilder(repository, manifest);
    for (const source of valuesFrom) builder.addFrom(reference(source, "values.yaml"));
    builder.add(values);
    for (const { name, value = "", valueFrom } of set) {
      if (valueFrom) builder.setFrom(reference(valueFrom, "value"), name);
      else builder.set("--set", name, value);
    }
    const patches = patchesFrom.flatMap(
      (source) => parseYaml(builder.read(reference(source, "patch.yaml")) ?? "", "patchesFrom").filter(isRecord).map((entry) => ({ patches: entry.patches }))
    );
    const deployment = {
      chart: chartOf2(chart),
      release: {
        name: annotation(object2, "crossplane.io/external-name") || object2.metadata.name,
        namespace: namespace ?? "default"
      },
      manager: "crossplane",
      policy: parse(object(policySchema2.shape), { ...spec, ...spec.forProvider }),
      patches
    };
    return [
      resolved(manifest, deployment, builder, { place: placeIn(manifest, "spec", "forProvider", "chart", "version") })
    ];
  }
};

// src/gitops/readers/flux-kustomization.ts
import { posix as posix11 } from "node:path";

// src/gitops/kustomize/build.ts
import { writeFile as writeFile3 } from "node:fs/promises";
import { basename, join as join7, relative as relative3, resolve as resolve2 } from "node:path";
var ORIGIN = "config.kubernetes.io/origin";
var FETCHED = ".fetched-";
function parseBuilt(text2, file) {
  return objectsAmong(parseYaml(text2, file)).map((object2) => {
    const { [ORIGIN]: _origin, ...annotations } = object2.metadata.annotations ?? {};
    return { ...object2, metadata: { ...object2.metadata, annotations } };
  });
}
var Kustomize = class {
  constructor(workspace, programs) {
    this.workspace = workspace;
    this.programs = programs;
  }
  workspace;
  programs;
  builds = /* @__PURE__ */ new Map();
  fetches = /* @__PURE__ */ new Map();
  prepared = /* @__PURE__ */ new WeakMap();
  async run(dir) {
    const env = { ...clusterEnv(this.workspace), GIT_TERMINAL_PROMPT: "0" };
    return run(this.workspace, (await kustomizeFrom(this.programs)).path, [...BUILD, dir], { env });
  }
  fetch(address) {
    return memo(this.fetches, address, async () => {
      const dir = await this.workspace.folder("remote");
      await writeFile3(join7(dir, KUSTOMIZATION), JSON.stringify({ resources: [address] }));
      const { ok, stdout } = await this.run(dir);
      return ok ? stdout : void 0;
    });
  }
  /**
   * Rewrites the copy of a kustomization so that it builds with no chart, no plugin and no network. Charts are
   * releases of their own, plugins are programs that a pull request could choose, and a remote may be out of reach.
   */
  async prepare(files, file) {
    const isOwn = (generator) => {
      const path = files.find(folderOf(file), String(generator));
      return path === void 0 || files.isFolder(path) || files.mapIn(path).apiVersion === "builtin";
    };
    const { helmCharts: _charts, helmGlobals: _globals, bases: _bases, ...content } = files.mapIn(file);
    const unfetched = [];
    const resources = [];
    for (const [index, entry] of resourcesOf(files, file).entries()) {
      const text2 = isRemote(entry) && await this.fetch(entry);
      if (text2) await writeFile3(join7(files.dir, file + FETCHED + index), text2);
      if (text2 === void 0) unfetched.push({ file, address: withoutCredentials(entry) });
      else resources.push(text2 ? basename(file) + FETCHED + index : entry);
    }
    const patches = { patches: patchesOf(files, file), patchesStrategicMerge: [], patchesJson6902: [] };
    const rewritten = { ...content, ...patches, resources, generators: listIn(content, "generators").filter(isOwn) };
    await writeFile3(join7(files.dir, file), JSON.stringify({ ...rewritten, buildMetadata: ["originAnnotations"] }));
    return unfetched;
  }
  async buildAnew(files, { resources, components = [], overlay }) {
    const dir = await this.workspace.folder("build");
    const inCopy = (paths) => paths.map((path) => join7(files.dir, isKustomization(path) ? folderOf(path) : path));
    const overrides = {
      resources: inCopy(resources),
      components: inCopy(components),
      buildMetadata: ["originAnnotations"]
    };
    await writeKustomization(dir, { ...overlay, ...overrides });
    const { ok, stdout, stderr } = await this.run(dir);
    if (!ok) throw new BadInput(`kustomize cannot build it: ${gistOf(stderr, [files.dir, relative3(dir, files.dir)])}`);
    return stdout.split(/^---\n/m).flatMap((text2) => {
      const [raw] = objectsAmong(parseYaml(text2, "what kustomize built"));
      const [origin] = raw ? parseYaml(annotation(raw, ORIGIN), ORIGIN) : [];
      const path = valueAt(origin, ["path"]) ?? valueAt(origin, ["configuredIn"]);
      const file = typeof path === "string" ? relative3(files.dir, resolve2(dir, path)) : resources[0] ?? "";
      return parseBuilt(text2, file).map((object2) => ({ object: object2, text: text2, file: file.split(FETCHED)[0] ?? file }));
    });
  }
  async build(files, order) {
    const inputs = builtFrom(files, [...order.resources, ...order.components ?? []]);
    const kustomizations = inputs.filter(isKustomization);
    files.assertBounded(inputs);
    for (const file of kustomizations) {
      files.documents(file);
      const path = wayOut(files, file);
      if (path) throw new BadInput(`${file}: ${path} leads outside the repository`);
    }
    const key = canonical([order, files.digest(inputs)]);
    const prepared = memo(this.prepared, files, () => /* @__PURE__ */ new Map());
    const unfetched = [];
    for (const file of kustomizations.filter((path) => needsPreparing(files, path)))
      unfetched.push(...await memo(prepared, file, () => this.prepare(files, file)));
    if (order.resources.length === 0) return { built: [], unfetched };
    return { built: await memo(this.builds, key, () => this.buildAnew(files, order)), unfetched };
  }
};
function resourcesOf(files, file) {
  return ["resources", "bases"].flatMap((key) => listIn(files.mapIn(file), key)).map(String);
}
function needsPreparing(files, file) {
  return builtFrom(files, [file]).filter(isKustomization).some((kustomization) => {
    const { helmCharts, generators } = files.mapIn(kustomization);
    return helmCharts !== void 0 || generators !== void 0 || resourcesOf(files, kustomization).some(isRemote);
  });
}
function gistOf(stderr, folders) {
  const message = folders.toSorted((a, b) => b.length - a.length).reduce(
    (text2, folder) => text2.replaceAll(`${folder}/`, ""),
    withoutContent(stderr).replace(/^# .*\n|^error: /gim, "")
  );
  const parts = message.trim().split(/'?:? ?(?:recursed accumulation of path|accumulating resources|accumulation err='):? ?/);
  return clip(withoutCredentials(unique(parts).at(-1) ?? message), 400);
}

// src/gitops/variables.ts
var DEFAULT = /^:?[=-](.*)$/s;
function operate(value, operator) {
  const fallback = DEFAULT.exec(operator)?.[1];
  if (!operator || fallback !== void 0) return value || (fallback ?? "");
  if (operator === "^^") return value.toUpperCase();
  if (operator === ",,") return value.toLowerCase();
  const [, start, length] = /^:(\d+)(?::(\d+))?$/.exec(operator) ?? [];
  if (start) return value.slice(Number(start)).slice(0, length ? Number(length) : void 0);
  const [, every, old, replacement = ""] = /^\/(\/?)([^/#%][^/]*)\/?(.*)$/s.exec(operator) ?? [];
  if (old) return every ? value.replaceAll(old, () => replacement) : value.replace(old, () => replacement);
  const [, end, affix] = /^([#%])\1?([^*?[#%]+)$/.exec(operator) ?? [];
  if (!affix) return void 0;
  if (end === "#") return value.startsWith(affix) ? value.slice(affix.length) : value;
  return value.endsWith(affix) ? value.slice(0, -affix.length) : value;
}
function substitute(text2, { known: known2, open }) {
  const standIns = /* @__PURE__ */ new Set();
  const fill2 = (_all, name, operator = "") => {
    if (!name) return "$";
    const value = known2.get(name);
    const unknown2 = value === null || value === void 0 && open;
    const guess = unknown2 && !DEFAULT.test(operator) ? standInFor(name) : "";
    const result = operate(value?.replaceAll("\n", "") ?? guess, operator);
    if (unknown2 || result === void 0) standIns.add(`\${${name}}`);
    return result ?? standInFor(name);
  };
  const nested = text2.replace(/(?<=\$\{\w+:?[=-])\$\{([A-Za-z_]\w*)([^{}]*)\}/g, fill2);
  return { text: nested.replace(/\$\$(?=\{)|\$\{([A-Za-z_]\w*)([^}]*)\}/g, fill2), standIns: [...standIns] };
}

// src/gitops/readers/flux-sources.ts
import { posix as posix10 } from "node:path";
var sourceRefSchema = object({ kind: string(), name: string(), namespace: string().nullish() });
var sourceSchema2 = object({
  url: string().default(""),
  type: string().nullish(),
  ignore: text,
  ref: object({ tag: text, semver: text, semverFilter: text, digest: text, commit: text, branch: text, name: text }).nullish()
});
var generatorSchema = object({
  sources: array(sourceRefSchema.extend({ alias: string() })),
  artifacts: array(object({ name: string(), copy: array(object({ from: string(), to: string() })) }))
});
var chartSpecSchema = object({
  chart: string(),
  version: text,
  sourceRef: sourceRefSchema,
  valuesFiles: array(string()).nullish(),
  ignoreMissingValuesFiles: boolean().nullish()
});
function findSource(repository, from2, { kind, name, namespace }) {
  return repository.find({ kind, name, namespace: namespace ?? from2.object.metadata.namespace }, from2, true);
}
function folderInArtifact(repository, from2, name, path) {
  const generators = repository.written.filter(
    ({ object: object2 }) => object2.kind === "ArtifactGenerator" && generatorSchema.safeParse(object2.spec).success
  );
  for (const generator of repository.nearestFirst(generators, from2)) {
    const { sources, artifacts } = generatorSchema.parse(generator.object.spec);
    for (const copy of artifacts.find((artifact) => artifact.name === name)?.copy ?? []) {
      const [, alias, origin = ""] = /^@([^/]+)\/([^*]*?)\/?(?:\*\*)?$/.exec(copy.from) ?? [];
      const target = copy.to.replace(/^@artifact\/?|\/$/g, "");
      const source = sources.find((entry) => entry.alias === alias);
      if (!source || !isInFolder(path, target)) continue;
      const folder = folderIn(repository, generator, source, posix10.join(origin, posix10.relative(target, path)));
      if (folder && repository.files.find(folder.path) !== void 0) return folder;
    }
  }
  return void 0;
}
function folderIn(repository, from2, ref, given) {
  const path = posix10.join(".", given).replace(/^\.\/?$|\/$/, "");
  if (ref.kind === "ExternalArtifact") return folderInArtifact(repository, from2, ref.name, path);
  const source = findSource(repository, from2, ref);
  const { url, ignore, ref: at } = parse(sourceSchema2, source?.object.spec);
  const folder = { path, packing: { byFlux: true, ignore } };
  if (!source || ref.name === "flux-system") return folder;
  return !at?.semver && !at?.digest && repository.isHere(url, at?.commit ?? at?.name ?? at?.tag, path) ? folder : void 0;
}
function elsewhere(repository, from2, ref, order) {
  const { url, ref: at } = parse(sourceSchema2, findSource(repository, from2, ref)?.object.spec);
  const where = withoutCredentials(url) || `${ref.kind} ${ref.name}`;
  return new Unresolvable(`its manifests are in ${where}, and only this repository is read`, [url, at, order]);
}
function required(repository, from2, ref) {
  const source = findSource(repository, from2, ref);
  if (!source) throw new BadInput(`its ${ref.kind} ${ref.name} is not in the repository`);
  return source;
}
function known(found, from2) {
  if (found.chart.kind === "folder" || !holdsStandIn(found.chart)) return found;
  const variables = [from2, ...found.sources].flatMap(({ standIns }) => standIns).join(", ");
  const content = [found.chart, from2.object.spec];
  throw new Unresolvable(`its chart depends on a variable that cannot be known: ${variables}`, content);
}
function chartBySpec(repository, from2, given, path) {
  const spec = parse(chartSpecSchema, given, path);
  const { chart: name, version, sourceRef } = spec;
  const place = placeIn(from2, ...path, "version");
  const folder = sourceRef.kind === "HelmRepository" ? void 0 : folderIn(repository, from2, sourceRef, name);
  if (folder) return { chart: localChart(repository.files, folder.path, folder.packing), place, sources: [], spec };
  const source = required(repository, from2, sourceRef);
  const { url, type, ignore, ref } = parse(sourceSchema2, source.object.spec);
  const found = (chart, declaredAt = place) => known({ chart, place: declaredAt, sources: [source], spec }, from2);
  if (sourceRef.kind === "HelmRepository") {
    const address = url.replace(/\/+$/, "");
    return found(
      type === "oci" || url.startsWith("oci:") ? { kind: "remote", name: `${address}/${name}`, version } : { kind: "remote", repository: address, name, version }
    );
  }
  if (sourceRef.kind !== "GitRepository" || ref?.semver)
    throw new Unresolvable(`a chart in ${sourceRef.kind} ${nameOf(source.object)} cannot be fetched`, [
      source.object.spec,
      from2.object.spec
    ]);
  const revision = ref?.commit ?? ref?.name ?? ref?.tag ?? ref?.branch ?? "master";
  return found({ kind: "git", url, ref: revision, path: name, byFlux: true, ignore }, placeIn(source, "spec", "ref"));
}
function chartByRef(repository, from2, ref) {
  if (ref.kind === "ExternalArtifact") {
    const folder = folderIn(repository, from2, ref, "");
    if (folder === void 0) throw new BadInput(`nothing in the repository makes its ExternalArtifact ${ref.name}`);
    return {
      chart: localChart(repository.files, folder.path, folder.packing),
      place: placeIn(from2, "spec", "chartRef"),
      sources: []
    };
  }
  const source = required(repository, from2, ref);
  if (ref.kind === "HelmChart") {
    const found = chartBySpec(repository, source, source.object.spec, ["spec"]);
    return { ...found, sources: [source, ...found.sources] };
  }
  const { url, ref: at } = parse(sourceSchema2, source.object.spec);
  const key = ["digest", "semver", "tag"].find((field) => at?.[field]);
  const version = (key && at?.[key]) ?? "latest";
  const chart = {
    kind: "remote",
    name: url.replace(/\/+$/, ""),
    version,
    appendsDigest: repository.tracksDigests
  };
  const unread = key === "semver" && at?.semverFilter ? { semverFilter: at.semverFilter } : void 0;
  return known({ chart, place: placeIn(source, "spec", "ref", key ?? "tag"), sources: [source], unread }, from2);
}

// src/gitops/readers/flux-kustomization.ts
var OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute";
var postBuildSchema = object({
  substitute: record(string(), text).nullish(),
  substituteFrom: list(object({ kind: string(), name: string() }))
});
var specSchema4 = object({
  path: text,
  sourceRef: sourceRefSchema,
  targetNamespace: text,
  namePrefix: text,
  nameSuffix: text,
  components: list(string()),
  ignoreMissingComponents: boolean().nullish(),
  patches: list(unknown()),
  images: list(unknown()),
  postBuild: postBuildSchema.nullish()
});
function packedKustomizationIn(files, packing, folder) {
  const file = kustomizationIn(files, folder);
  return file && !files.lacks(packing, file) ? file : void 0;
}
function resourcesIn(files, packing, folder) {
  const kustomization = packedKustomizationIn(files, packing, folder);
  if (kustomization) return [kustomization];
  return files.namesIn(folder).flatMap((name) => {
    const path = posix11.join(folder, name);
    if (files.lacks(packing, path) || name === ".github") return [];
    if (files.isFolder(path)) return resourcesIn(files, packing, path);
    return isYaml(path) && files.mentions(path, /^\W*apiVersion\W*:/m) && files.mentions(path, /\bmetadata\b/) ? path : [];
  });
}
function orderOf(manifest, repository) {
  const { files, side } = repository;
  const spec = parse(specSchema4, manifest.object.spec);
  const { path = "", sourceRef, targetNamespace, namePrefix, nameSuffix, patches, images } = spec;
  const wanted = folderIn(repository, manifest, sourceRef, path);
  if (wanted === void 0) throw elsewhere(repository, manifest, sourceRef, spec);
  const { packing } = wanted;
  const folder = files.find(wanted.path);
  if (folder === void 0 && side.rendered) return { order: { resources: [] }, packing, named: [] };
  if (folder === void 0 || !files.isFolder(folder))
    throw new BadInput(`its path ${path} is not a folder of the repository`);
  const components = spec.components.flatMap((component) => {
    const found = kustomizationIn(files, `${folder || "."}/${component}`);
    if (!found && !spec.ignoreMissingComponents)
      throw new BadInput(`its component ${component} is not in the repository`);
    return found ?? [];
  });
  const kustomization = packedKustomizationIn(files, packing, folder);
  const namespace = targetNamespace ?? (kustomization && files.mapIn(kustomization).namespace);
  const overlay = { namespace, namePrefix, nameSuffix, patches, images };
  const named = [wanted.path, ...spec.components.map((component) => posix11.join(wanted.path, component))];
  return { order: { resources: resourcesIn(files, packing, folder), components, overlay }, packing, named };
}
function build(manifest, repository) {
  const { files, tools } = repository;
  const { order, packing, named } = orderOf(manifest, repository);
  const inputs = builtFrom(files, [...order.resources, ...order.components ?? []]);
  const written = inputs.filter(isKustomization).flatMap((file) => pathsWrittenIn(files, file));
  assertPacked(files, packing, [...named, ...written, ...inputs]);
  return tools.kustomize.build(files, order);
}
function variablesOf(manifest, repository, postBuild) {
  const { namespace } = manifest.object.metadata;
  const sources = postBuild.substituteFrom.map((wanted) => repository.find({ ...wanted, namespace }, manifest, true));
  const entries = sources.flatMap((source) => {
    const held = source ? [...entriesOf(source.object)] : [];
    for (const secret of secretsIn(Object.fromEntries(held), source?.object.kind === "Secret"))
      repository.secrets.add(secret);
    return held;
  });
  const inline = Object.entries(postBuild.substitute ?? {}).map(([name, value = ""]) => [name, value]);
  for (const secret of secretsIn(Object.fromEntries(inline), false)) repository.secrets.add(secret);
  return { known: new Map([...entries, ...inline]), open: sources.includes(void 0) };
}
function filledIn(built, variables) {
  const { object: object2, file } = built;
  const optsOut = [annotation(object2, OPT_OUT), object2.metadata.labels?.[OPT_OUT]].includes("disabled");
  if (optsOut || !built.text.includes("${")) return [built];
  const { text: filled, standIns } = substitute(built.text, variables);
  return parseBuilt(filled, `${file}, with its variables filled in`).map((parsed) => ({
    object: parsed,
    file,
    standIns
  }));
}
var fluxKustomization = {
  takes: (object2) => isKind(object2, "kustomize.toolkit.fluxcd.io", "Kustomization"),
  deletes({ spec }) {
    const [prunes, policy] = [valueAt(spec, ["prune"]) === true, valueAt(spec, ["deletionPolicy"]) ?? "MirrorPrune"];
    return { prunes, cascades: policy === "MirrorPrune" ? prunes : policy !== "Orphan" };
  },
  sendsTo: ({ spec }) => ["secretRef", "configMapRef"].map((key) => valueAt(spec, ["kubeConfig", key, "name"])).find((name) => typeof name === "string"),
  leadsTo(manifest, repository) {
    const { resources, components = [] } = orderOf(manifest, repository).order;
    return [...resources, ...components];
  },
  waits: ({ spec }) => valueAt(spec, ["postBuild", "substituteFrom"]) !== void 0,
  async apply(manifest, repository) {
    const { built, unfetched } = await build(manifest, repository);
    const { postBuild } = parse(specSchema4, manifest.object.spec);
    const variables = postBuild && variablesOf(manifest, repository, postBuild);
    const inherit = (entry) => holdsStandIn(entry.object) && !entry.standIns?.length ? { ...entry, standIns: manifest.standIns } : entry;
    return {
      objects: variables ? built.flatMap((entry) => filledIn(entry, variables)).map(inherit) : built,
      unfetched
    };
  }
};

// src/gitops/readers/helm-release.ts
import { posix as posix12 } from "node:path";

// src/model/patches.ts
function annotating(annotations, ...targets) {
  const patch = JSON.stringify({ kind: "any", metadata: { name: "any", annotations } });
  return { patches: targets.map((target) => ({ target, patch })) };
}

// src/gitops/readers/helm-release.ts
var specSchema5 = object({
  chart: object({ spec: unknown() }).nullish(),
  chartRef: sourceRefSchema.nullish(),
  releaseName: text,
  targetNamespace: text,
  storageNamespace: text,
  values: map,
  valuesFrom: list(
    object({
      kind: _enum(["ConfigMap", "Secret"]),
      name: string(),
      valuesKey: text,
      targetPath: text,
      optional: boolean().optional(),
      literal: boolean().optional()
    })
  ),
  postRenderers: list(object({ kustomize: map })),
  commonMetadata: object({ labels: map, annotations: map }).nullish()
});
function shortened(name) {
  return name.length > 53 ? `${name.slice(0, 40)}-${sha256(name).slice(0, 12)}` : name;
}
function releaseOf3({ object: object2 }, { releaseName, targetNamespace, storageNamespace }) {
  const { name, namespace = "default" } = object2.metadata;
  return {
    name: shortened(releaseName ?? (targetNamespace ? `${targetNamespace}-${name}` : name)),
    namespace: targetNamespace ?? namespace,
    storage: storageNamespace ?? namespace
  };
}
function policyOf3({ object: { spec } }, { fluxVersion }) {
  const part = (key, schema) => parse(object(schema.shape), valueAt(spec, [key]), ["spec", key]);
  const skips = valueAt(spec, ["install", "skipCRDs"]) === true && !valueAt(spec, ["install", "crds"]);
  const uninstall = part("uninstall", uninstallSchema);
  return {
    install: { ...part("install", installSchema), ...skips && { crds: "Skip" } },
    upgrade: part("upgrade", upgradeSchema),
    ...uninstall.disableHooks && { uninstall },
    driftDetection: part("driftDetection", driftSchema),
    version: fluxVersion
  };
}
function chartOf3(manifest, repository, { chart, chartRef }) {
  if (chartRef) return chartByRef(repository, manifest, chartRef);
  if (!chart) throw new BadInput("spec: expected chart or chartRef");
  return chartBySpec(repository, manifest, chart.spec, ["spec", "chart", "spec"]);
}
function valuesOf2(manifest, repository, spec, found) {
  const builder = new ValuesBuilder(repository, manifest);
  const optional = found.spec?.ignoreMissingValuesFiles ?? false;
  for (const file of found.spec?.valuesFiles ?? []) {
    const path = found.chart.kind === "folder" ? repository.files.find(file) : void 0;
    const inChart = found.chart.kind === "git" ? posix12.relative(found.chart.path, file) : file;
    if (path) builder.addFile(path);
    else builder.values.layers.push({ file: inChart, optional });
  }
  for (const { valuesKey: key = "values.yaml", targetPath, literal, ...from2 } of spec.valuesFrom) {
    const reference = { ...from2, key, namespace: manifest.object.metadata.namespace };
    if (targetPath) builder.setFrom(reference, targetPath, literal);
    else builder.addFrom(reference);
  }
  builder.add(spec.values);
  return builder;
}
function patchesOf2({ postRenderers, commonMetadata }) {
  const layers = postRenderers.map(({ kustomize: { patches, images, patchesStrategicMerge, patchesJson6902 } }) => ({
    images,
    patches: [
      ...parse(list(unknown()), patches ?? []),
      // Until helm.toolkit.fluxcd.io/v2, these held objects where kustomize has text.
      ...parse(list(map), patchesStrategicMerge ?? []).map((patch) => ({ patch: JSON.stringify(patch) })),
      ...parse(list(map), patchesJson6902 ?? []).map(({ target, patch }) => ({ target, patch: JSON.stringify(patch) }))
    ]
  }));
  const annotations = commonMetadata?.annotations ?? {};
  return Object.keys(annotations).length > 0 ? [...layers, annotating(annotations, { name: ".*" })] : layers;
}
var helmRelease = {
  takes: (object2) => isKind(object2, "helm.toolkit.fluxcd.io", "HelmRelease"),
  deletes: ({ spec }) => ({ prunes: true, cascades: valueAt(spec, ["suspend"]) !== true }),
  leadsTo(manifest, repository) {
    const { chart } = chartOf3(manifest, repository, parse(specSchema5, manifest.object.spec));
    return chart.kind === "folder" ? [posix12.join(chart.path, "Chart.yaml")] : [];
  },
  releases(manifest, repository) {
    const spec = parse(specSchema5, manifest.object.spec);
    const found = chartOf3(manifest, repository, spec);
    const details = { place: found.place, files: found.sources.map(({ file }) => file) };
    try {
      const deployment = {
        chart: found.chart,
        release: releaseOf3(manifest, spec),
        manager: "flux",
        policy: policyOf3(manifest, repository),
        patches: patchesOf2(spec)
      };
      const builder = valuesOf2(manifest, repository, spec, found);
      if (!found.unread) return [resolved(manifest, deployment, builder, details)];
      const reason = `its source has ${listOf(Object.keys(found.unread))}, which is not read`;
      const content = [{ ...deployment, policy: { ...deployment.policy, version: null } }, found.unread];
      return [unresolved(manifest, reason, [content, builder.values, builder.unread], details)];
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const chart = found.chart.kind === "folder" ? found.chart.digest : found.chart;
      return [unresolved(manifest, error.message, [manifest.object.spec, chart, found.unread], details)];
    }
  }
};

// src/gitops/readers/unsupported.ts
var INSTALL_CHARTS = [
  ["helm.cattle.io", "HelmChart"],
  ["fleet.cattle.io", "HelmOp"],
  ["addons.cluster.x-k8s.io", "HelmChartProxy"],
  ["helm.fluxcd.io", "HelmRelease"]
];
var IN_TEXT = /^\s*apiVersion: *["']?helm\.(toolkit\.fluxcd|(m\.)?crossplane)\.io\//m;
function holdsRelease(spec) {
  const all = leaves(spec);
  const places = all.flatMap(
    ([path, value]) => path.at(-1) === "apiVersion" && IN_TEXT.test(`apiVersion: ${String(value)}`) ? [[...path.slice(0, -1), "spec"].join()] : []
  );
  return all.some(
    ([path, value]) => places.some((place) => path.join().startsWith(place)) || typeof value === "string" && IN_TEXT.test(value) && /^\s*chart(Ref)?:/m.test(value)
  );
}
var unsupportedObject = {
  takes: (object2) => INSTALL_CHARTS.some(([group, kind]) => isKind(object2, group, kind)) || /^(ResourceSet|Composition|ResourceGraphDefinition|Object)$/.test(object2.kind) && holdsRelease(object2.spec),
  releases: (manifest) => [
    unresolved(
      manifest,
      `releases that a ${manifest.object.kind} of ${manifest.object.apiVersion} makes are not read`,
      manifest.object.spec
    )
  ]
};
var TOOLS = [
  ["helmfile", /(^|\/)helmfile(\.d\/[^/]*|[^/]*)\.(ya?ml|gotmpl)$/, /^releases:/m],
  ["Terraform", /\.(tf|tofu)$/, /^resource "helm_release"/m],
  ["Fleet", /(^|\/)fleet\.ya?ml$/, /^helm:/m]
];
function otherToolOf({ files }, file) {
  return TOOLS.find(([, path, content]) => path.test(file) && files.mentions(file, content))?.[0];
}
var unsupportedFile = {
  releases(manifest, repository) {
    const tool = otherToolOf(repository, manifest.file);
    const text2 = repository.files.text(manifest.file);
    return [{ ...unresolved(manifest, `${tool} is not read`, text2, { kind: tool }), text: text2 }];
  }
};

// src/gitops/readers/readers.ts
var READERS = [
  fluxKustomization,
  helmRelease,
  application,
  applicationSet,
  crossplaneRelease,
  unsupportedObject
];

// src/gitops/nested.ts
var titleOf = ({ kind, metadata }) => `${kind} ${metadata.name}`;
function whyNestedIsUnread(was, now, read) {
  const known2 = new Set(read.map(({ object: object2 }) => titleOf(object2)));
  const changed = was.map(({ object: object2 }) => object2).filter((object2) => READERS.some((reader) => reader.takes(object2)) && !known2.has(titleOf(object2))).filter(
    (old) => !now.some(({ object: object2 }) => titleOf(object2) === titleOf(old) && canonical(object2.spec) === canonical(old.spec))
  );
  return changed.length > 0 ? `it changes ${listOf(changed.map(titleOf), 8)}, and the releases that a chart renders are not read` : void 0;
}

// src/chart/ignored-values/in-release.ts
function isReached(reads, values, path) {
  const guards = reads.guards.get(keyOf(reads.names(path) ? path : reads.mapAround(path) ?? path)) ?? [];
  return [...guards].some((guard) => truthOf(guard.get(values)) !== false);
}
function suspectsAmong(pair, keys) {
  const { was, now } = pair;
  const [before, after] = [was, now].map(({ reads, values }) => mergeValues(reads.defaults, values));
  const likely = keys.filter((path) => {
    if (!was.reads.mayRead(path)) return false;
    if (was.reads.names(path) && (!now.reads.names(path) || leftDefaults(pair, path))) return true;
    return !now.reads.mayRead(path) || isReached(was.reads, before, path) && !isReached(now.reads, after, path);
  });
  const unseen = keys.filter((path) => !was.reads.names(path) && !now.reads.names(path) && !likely.includes(path));
  const isFreeForm = (path) => {
    const map2 = now.reads.mapAround(path);
    return map2 !== void 0 && !now.reads.isParent(map2) && now.reads.mentions(path.at(-1) ?? "") > 0;
  };
  return [
    ...likely,
    ...unseen.filter((path) => !isFreeForm(path) && (leftDefaults(pair, path) || lostWord(pair, path)))
  ];
}
async function changeOf(prober, values, path, value) {
  const given = withKey(values, path, value);
  const fallback = valueAt(prober.reads.defaults, path);
  const others = [
    ...canonical(fallback) === canonical(value) ? [] : [void 0],
    ...probesFor(prober.reads, path, value)
  ];
  let refused = false;
  for (const other of others) {
    const effect = await prober.effectOf(withKey(values, path, other), given);
    refused ||= !effect;
    if (effect && !isNone(effect))
      return { path, context: {}, from: other ?? fallback, to: value, effect, mattered: other === void 0 };
  }
  return refused ? "refused" : void 0;
}
async function follow(pair, user, path) {
  const { was, now } = pair;
  const value = valueAt(user.values, path);
  if (user.partial && now.reads.mayRead(path) || await changeOf(now, now.values, path, value)) return void 0;
  const withHead = await changeOf(was, now.values, path, value);
  const isOnAtHead = typeof withHead === "object";
  const proof = isOnAtHead ? withHead : await changeOf(was, was.values, path, value);
  if (typeof proof !== "object") return void 0;
  if (now.reads.mayRead(path)) {
    const known2 = keysIn(now.values).filter((other) => !was.reads.mayRead(other) && now.reads.mayRead(other)).reduce((values, other) => withKey(values, other, void 0), now.values);
    if (!isOnAtHead || known2 !== now.values && await changeOf(now, known2, path, value)) return void 0;
  }
  const successor = await successorOf(proof, was, now, now.values);
  const isLive = now.reads.names(path) && isReached(now.reads, mergeValues(now.reads.defaults, now.values), path);
  if (isLive && !successor?.proven) return void 0;
  if (successor) return valueAt(user.values, successor.path) === void 0 ? { successor } : void 0;
  const isOwnDefault = valueAt(now.values, path) === void 0;
  return isOnAtHead && (proof.mattered || isOwnDefault) ? {} : void 0;
}
async function followUserValues(pair, user) {
  const keys = keysIn(user.values);
  const suspects = suspectsAmong(pair, keys).map((path) => {
    const map2 = pair.was.reads.mapAround(path);
    return map2 && !pair.was.reads.isParent(map2) && !pair.now.reads.mayRead(map2) ? map2 : path;
  });
  const distinct = [...groupBy(suspects, keyOf).keys()].map(pathOf);
  const ignored = [];
  let notFollowed = 0;
  for (const [key, paths] of groupBy(distinct, (path) => keyOf(topmostGone(pair, path)))) {
    const isMany = paths.length > MOST_LISTED;
    for (const path of paths) {
      if (pair.budget.isSpent()) {
        notFollowed += keys.filter((own) => startsWith(own, path)).length;
        continue;
      }
      const found = await follow(pair, user, path);
      if (!found) continue;
      const top = isMany ? pathOf(key) : path;
      const value = isMany ? ignoredMap(pair, top, paths, { path, ...found }) : ignoredValue(path, found.successor);
      ignored.push({ ...value, place: user.placeOf(top) });
      if (isMany) break;
    }
  }
  return { followed: keys.length - notFollowed, notFollowed, ignored };
}

// src/library/check/values.ts
var isChart = (variant) => variant.chart.dir !== void 0;
async function followReleaseValues(tools, changed, release, was, now) {
  const { origins = [], lacksValues = false } = changed.change.after ?? {};
  if (!isChart(was) || !isChart(now) || was.chart.digest === now.chart.digest) return void 0;
  if (origins.every(({ values: values2 }) => Object.keys(values2).length === 0)) return void 0;
  const pair = await pairOf(tools, new Renderer(tools, release, tools.kubernetesVersion), was, now);
  const dependencies = pair.now.reads.roots.flatMap((root) => root.slice(0, 1));
  const written = origins.flatMap(
    ({ values: values2, isDefaults }) => keysIn(values2).filter(([name = ""]) => !isDefaults || dependencies.includes(name))
  );
  const inEffect = mergeValues(pair.now.reads.defaults, now.values);
  const values = mergeValues(
    ...written.flatMap((path) => valueAt(inEffect, path) === void 0 ? [] : [nest(path, valueAt(inEffect, path))])
  );
  return followUserValues(pair, { values, partial: lacksValues, placeOf: changed.placeOfValue });
}

// src/library/check/case.ts
async function stageOf({ fetcher }, age, deployment, resources) {
  return {
    age,
    verb: age === PREVIOUS ? "install" : "upgrade",
    chart: deployment.chart.kind === "empty" ? NO_CHART : await fetcher.get(deployment.chart),
    deployment,
    resources: resources.map(({ object: object2 }) => object2),
    crdsDir: crdsDirOf(deployment)
  };
}
function deploymentsOf([first, ...others]) {
  return {
    versions: [first.chart, ...others.map(({ chart }) => chart)],
    variants: Object.fromEntries(
      [first, ...others].map((variant) => [variantKey(variant.age, THEIR_MODE.name), variant])
    )
  };
}
function caseWith(tools, changed, release, variants) {
  const { name, place, change } = changed;
  const [now, was] = variants;
  const existed = new Set(was?.resources?.map((object2) => refKey(refOf(object2))));
  const mayBeTheCharts = (object2) => variants.some(
    (variant) => variant.crdJobs.length > 0 || broughtCrds(variant).some(({ spec }) => defines(spec, object2))
  );
  const resources = change.resources.after.filter(({ object: object2 }) => now.resources?.includes(object2) && mayBeTheCharts(object2)).map(({ object: object2, file, root }) => ({
    object: object2,
    ...changed.read(file),
    existed: existed.has(refKey(refOf(object2))),
    dormant: change.dormant.after.has(root)
  }));
  const underTest = {
    audience: "user",
    name,
    place,
    ...deploymentsOf(variants),
    modes: [THEIR_MODE],
    release,
    samples: [],
    prerequisites: tools.prerequisites,
    resources,
    dormant: change.dormant.before.has(change.before?.root ?? "")
  };
  tools.secrets.learnChart(underTest);
  return underTest;
}
function untried({ name, place }, end, why) {
  return { audience: "user", name, place, end, why };
}
async function caseOf(tools, changed, { from: from2, to }, versions) {
  const { resources, after } = changed.change;
  tools.secrets.learnDeployments([from2, to ?? from2]);
  const [old, next] = await mapLimited(
    [PREVIOUS, CURRENT],
    (age) => age === PREVIOUS ? stageOf(tools, age, from2, resources.before) : stageOf(tools, age, to ?? from2, resources.after)
  );
  versions.before = releaseOf(old.chart);
  if (to) versions.after = releaseOf(next.chart);
  const was = await variantOfStage(tools, old).catch((error) => {
    throw error instanceof BadInput ? new BadInput(`at the base, ${error.message}`) : error;
  });
  if (!to) next.verb = "install";
  const now = await variantOfStage(tools, next).catch((error) => orNothing(error) ?? messageOf(error));
  const underTest = caseWith(tools, changed, (to ?? from2).release, typeof now === "string" ? [was] : [now, was]);
  if (typeof now === "string") {
    const excused = after?.lacksValues || holdsStandIn(now);
    return excused ? untried(changed, "unknown", `with stand-ins for some values, ${now}`) : untried(changed, "does-not-render", now);
  }
  const unread = whyNestedIsUnread(was.objects, to ? now.objects : [], resources.before);
  const followedValues = to && await followReleaseValues(tools, changed, to.release, was, now);
  const digests = ({ objects }) => canonical(objects.map(({ digest }) => digest));
  if (to && digests(was) !== digests(now) || await holdsData(tools, old, was))
    return { ...underTest, unread, followedValues };
  const ended = unread ? untried(changed, "unknown", unread) : untried(changed, "harmless", to ? "it renders the same, and holds no data" : "it has no CRD, and holds no data");
  return { ...ended, followedValues };
}
async function withDetours(tools, underTest, { change }, { from: from2, to }, harm) {
  const all = Object.values(underTest.variants);
  const [{ chart: now }, { chart: was }] = all;
  const add = async (deployment) => {
    const variant = await stageOf(tools, all.length, deployment, change.resources.before).then((stage) => variantOfStage(tools, stage)).catch(() => void 0);
    return variant ? [all.push(variant) - 1] : [];
  };
  const aims = aimsOf(harm.hits);
  const kinds = unique(deletedBy(harm.record).map(({ kind }) => kind));
  const patch = annotating({ [KEEP]: "keep" }, ...kinds.map((kind) => ({ kind })));
  const patchable = aims.includes("loss") && kinds.length > 0 && managerNamed(from2.manager).forUsers?.patching;
  const [keptAge] = patchable ? await add({ ...from2, patches: [...from2.patches, patch] }) : [];
  const grave = aimsOf(harm.hits.filter(({ severity }) => severity === "error")).some((aim) => aim !== "staleness");
  const charts = to && grave && now.name === was.name ? await tools.fetcher.between(to.chart, releaseOf(was), releaseOf(now)).catch(() => []) : [];
  const between = (await mapLimited(charts, (chart) => add({ ...from2, chart }), 1)).flat();
  const detours = { aims, between, kept: keptAge === void 0 ? void 0 : { age: keptAge, patch } };
  const wider = { ...underTest, ...deploymentsOf(all), detours };
  tools.secrets.learnChart(wider);
  return wider;
}

// src/library/check/read.ts
import { posix as posix17 } from "node:path";

// src/gitops/orphans.ts
var LISTS = /* @__PURE__ */ new Set(["apiVersion", "kind", "metadata", "namespace", "resources", "bases"]);
var originOf = ({ kind, name, part, files }) => canonical([kind, name.split("/").at(-1), part, files[0]]);
function repeatedIn({ repository: { files }, releases, reached, dormant }) {
  const inUse = groupBy(
    releases.filter(({ root }) => !dormant.has(root)),
    originOf
  );
  const isUnused = (file) => dormant.has(reached.get(file) ?? "");
  const onlyLists = (file) => Object.keys(files.mapIn(file)).every((key) => LISTS.has(key));
  return releases.filter(
    (release) => dormant.has(release.root) && isKustomization(release.root) && inUse.has(originOf(release)) && !release.files.some(isUnused) && builtFrom(files, [release.root]).filter(isKustomization).filter(isUnused).every(onlyLists)
  );
}

// src/gitops/removal.ts
function appliersOf({ owners }) {
  return owners.slice(1, -1).reverse();
}
function survivorOf({ id }, root, { base, head }) {
  const standing = head.owners.get(root) ?? [...head.owners].flatMap(([headRoot, all]) => base.owners.has(headRoot) ? [] : all);
  return standing.find((owner) => owner.id === id);
}
function whyItStays({ owners, root }, readings, moved = 0) {
  for (const [depth, owner] of owners.toReversed().entries()) {
    const survivor = depth < moved ? void 0 : survivorOf(owner, root, readings);
    if (survivor)
      return survivor.prunes || owner.prunes ? void 0 : `${owner.id} does not prune, so it stays in the cluster`;
    if (!owner.cascades) return `${owner.id} leaves it in the cluster when it goes`;
  }
  return void 0;
}
function onRemoval(release, readings) {
  const { owners, root, deployment: from2, unresolved: unresolved2 } = release;
  const standsItself = owners.slice(-1).some((owner) => survivorOf(owner, root, readings));
  if (!from2 && standsItself) return { unresolved: `at the base, ${unresolved2}` };
  const harmless = whyItStays(release, readings);
  if (harmless) return { harmless };
  if (!from2) return { unresolved: unresolved2 };
  if (from2.manager !== "argocd" || !standsItself) return { step: { from: from2 } };
  const policy = { ...from2.policy, prune: true };
  const values = { layers: [], sets: [] };
  return { step: { from: from2, to: { ...from2, chart: { kind: "empty" }, values, patches: [], policy } } };
}
function whyMoveIsUnsafe(before, after, readings) {
  const [was, is] = [appliersOf(before), appliersOf(after)];
  const depth = was.findIndex(({ id }, index) => id !== is[index]?.id);
  const [old, next] = [was[depth], is[depth]];
  if (!old || !next || whyItStays(before, readings, depth + 1)) return void 0;
  return `it passes from ${old.id} to ${next.id}, and the first may delete it before the second takes it over. Turn pruning off there first, in a pull request of its own`;
}

// src/gitops/pairs.ts
var KEYS = [
  ({ kind, name, part, root, owners }) => [kind, name, part, root, owners.at(-1)?.id],
  ({ kind, name, part, root }) => [kind, name, part, root],
  ({ kind, name, part }) => [kind, name, part],
  ({ kind, name, root, unresolved: unresolved2 }) => [kind, name, root, unresolved2 === void 0],
  ({ kind, name }) => [kind, name]
];
function isShelved(before, after, { base, head }) {
  const kept = appliersOf(after).length;
  const lost = appliersOf(before)[kept];
  if (!lost) return head.dormant.has(after.root) && !base.dormant.has(before.root);
  const hasMoved = before.owners.at(-1 - kept)?.file !== after.owners.at(-1 - kept)?.file;
  return hasMoved || !base.inputs.get(lost)?.includes(lost.file);
}
function isInSameCluster(before, after, readings) {
  return before.root === after.root || readings.base.repository.mayShareCluster(after.root, before.root) && !isShelved(before, after, readings);
}
function pairUp(readings) {
  const [before, after] = [new Set(readings.base.releases), new Set(readings.head.releases)];
  const pairs = [];
  const pairBy = (keyOf2, among) => {
    const waiting = groupBy(after, (release) => canonical(keyOf2(release)));
    for (const release of among) {
      const partner = waiting.get(canonical(keyOf2(release)))?.find((other) => after.has(other) && isInSameCluster(release, other, readings));
      if (!partner) continue;
      pairs.push({ before: release, after: partner });
      before.delete(release);
      after.delete(partner);
    }
  };
  for (const keyOf2 of KEYS) pairBy(keyOf2, [...before]);
  pairBy(
    ({ deployment }) => [deployment?.manager, deployment?.release],
    [...before].filter((release) => release.deployment && whyItStays(release, readings))
  );
  return [
    ...pairs,
    ...[...before].map((release) => ({ before: release })),
    ...[...after].map((release) => ({ after: release }))
  ];
}
function namesOf(releases) {
  const ways = [
    ({ name }) => name,
    ({ name, part, kind }) => `${name} (${part ?? kind})`,
    ({ name, root }) => `${name} (${root})`,
    ({ name, part, kind, root }) => `${name} (${part ?? kind}, ${root})`,
    ({ name, owners }) => `${name} (${owners.at(-2)?.id})`
  ];
  return releases.map((release, index) => {
    const others = releases.filter((other) => other !== release && other.name === release.name);
    const way = ways.find((nameFor) => others.every((other) => nameFor(other) !== nameFor(release)));
    return way?.(release) ?? `${release.name} (${index + 1})`;
  });
}

// src/gitops/scope.ts
function isInScope(release, { repository, inputs }, scope) {
  if (!release) return false;
  const isAsked = (file) => scope.some((path) => isInFolder(file, path));
  const madeFrom = [...release.files, ...release.owners.map(({ file }) => file)];
  if (madeFrom.some(isAsked)) return true;
  const asked = release.owners.flatMap((owner) => inputs.get(owner) ?? []).filter(isAsked);
  return builtFrom(repository.files, asked).some((file) => madeFrom.includes(file));
}

// src/gitops/changes.ts
function partsOf(chart) {
  if (chart.kind === "remote")
    return { source: chart.repository ?? chart.name, chart: chart.repository && chart.name, version: chart.version };
  if (chart.kind === "git") return { source: [chart.url, chart.path, chart.ignore], version: chart.ref };
  return chart.kind === "folder" ? { chart: chart.digest, version: chart.pins } : {};
}
function aspectsOf({ deployment, unread }) {
  if (!deployment) return { content: unread };
  const { chart, release, values, patches } = deployment;
  const layers = values.layers.every((layer) => "values" in layer) ? mergeValues(...values.layers.map((layer) => layer.values)) : values.layers;
  const { version: _flux, ...policy } = deployment.policy;
  return { ...partsOf(chart), name: release, values: [layers, values.sets, unread], policy, patches };
}
function differencesOf(before, after) {
  const [was, is] = [aspectsOf(before), aspectsOf(after)];
  if (!before.deployment !== !after.deployment) return ["content"];
  return Object.keys({ ...was, ...is }).filter((key) => canonical(was[key]) !== canonical(is[key]));
}
function whyUnsupported(from2, to) {
  const renamed = canonical(from2.release) !== canonical(to.release);
  return renamed && from2.manager === "crossplane" ? "its name or namespace changes, so Crossplane installs a second release beside the first" : void 0;
}
function covers({ owners, files, root }, release, head) {
  if (root !== release.root && head.owners.has(release.root)) return false;
  return release.owners.some(({ id }) => id === owners.at(-1)?.id) || files.slice(1).includes(release.files[0] ?? "");
}
function fateOf({ before, after }, readings, newlyUnread) {
  if (!before) return { status: "added", differences: [] };
  if (!after) {
    const cover = newlyUnread.find((unread) => covers(unread, before, readings.head));
    if (cover) return { status: "changed", differences: [], unresolved: cover.unresolved };
    return { status: "removed", differences: [], ...onRemoval(before, readings) };
  }
  const differences = differencesOf(before, after);
  const race = whyMoveIsUnsafe(before, after, readings);
  if (race) return { status: "changed", differences: [...differences, "owner"], unresolved: race };
  if (differences.length === 0) return { status: "unchanged", differences };
  const [from2, to] = [before.deployment, after.deployment];
  const unresolved2 = from2 && to ? whyUnsupported(from2, to) : after.unresolved ?? `at the base, ${before.unresolved}`;
  return { status: "changed", differences, ...from2 && !unresolved2 ? { step: { from: from2, to } } : { unresolved: unresolved2 } };
}
function onlyRepeats({ before, after }, steps) {
  const [was, is] = [before?.text?.split("\n"), after?.text?.split("\n")];
  const bumps = steps.flatMap(
    ({ from: { chart }, to }) => chart.kind === "remote" && to?.chart.kind === "remote" && chart.version ? [[chart.version, to.chart.version ?? ""]] : []
  );
  return was !== void 0 && was.length === is?.length && was.every(
    (line, index) => line === is[index] || bumps.some(([old = "", now = ""]) => line.replace(old, now) === is[index])
  );
}
function resourcesFor(release, { repository }) {
  const all = repository.manifests.filter(({ object: object2 }) => groupOf(object2.apiVersion).includes("."));
  return release ? uniqueBy(
    repository.nearestFirst(all, { ...release, file: release.place.file }),
    ({ object: object2 }) => refKey(refOf(object2))
  ) : [];
}
function withoutRepeats(pairs, { base, head }) {
  const repeats = /* @__PURE__ */ new Set([...repeatedIn(base), ...repeatedIn(head)]);
  return pairs.filter(({ before, after }) => {
    const present = [before, after].filter((release) => release !== void 0);
    if (present.every((release) => repeats.has(release))) return false;
    return !before || !after || !present.some((release) => repeats.has(release)) || differencesOf(before, after).length > 0;
  });
}
function changesBetween(readings, scope) {
  const { base, head } = readings;
  const pairs = withoutRepeats(pairUp(readings), readings);
  const names = namesOf(pairs.flatMap(({ before, after }) => after ?? before ?? []));
  const newlyUnread = pairs.flatMap(
    ({ before, after }) => after?.unresolved && after.unread !== before?.unread ? after : []
  );
  const changes = pairs.map((pair, index) => {
    const fate = fateOf(pair, readings, newlyUnread);
    const [before, after] = fate.step ? [pair.before, pair.after ?? pair.before] : [];
    const resources = { before: resourcesFor(before, base), after: resourcesFor(after, head) };
    return {
      ...pair,
      ...fate,
      name: names[index] ?? "",
      resources,
      dormant: { before: base.dormant, after: head.dormant }
    };
  });
  const steps = changes.flatMap(({ step }) => step ?? []);
  return changes.filter(({ before, after }) => isInScope(before, base, scope) || isInScope(after, head, scope)).map(
    (change) => change.unresolved && onlyRepeats(change, steps) ? { ...change, unresolved: void 0, harmless: "it only repeats versions that are tried here" } : change
  ).sort((a, b) => byText(a.name, b.name));
}

// src/gitops/repository.ts
import { posix as posix13 } from "node:path";
function shared(one, other) {
  const apart = one.findIndex((item, index) => item !== other[index]);
  return apart < 0 ? one.length : apart;
}
var nearness = (a, b) => shared(a.split("/"), b.split("/"));
function fluxVersionIn(objects) {
  const versions = objects.flatMap(({ kind, metadata: { name, labels }, spec }) => [
    kind === "Deployment" && name === "helm-controller" ? labels?.["app.kubernetes.io/version"] : void 0,
    kind === "FluxInstance" ? valueAt(spec, ["distribution", "version"]) : void 0,
    valueAt(spec, ["values", "instance", "distribution", "version"])
  ]);
  const known2 = versions.flatMap(
    (version) => typeof version === "string" ? versionSchema.safeParse(version.replace(/\.x$/, "")).data ?? [] : []
  );
  return known2[0] ?? FLUX_VERSION;
}
var PINNED = /\d\.[\dx*]|^v\d+$|\d{4}-?\d\d-?\d\d|^[\da-f]{7,40}$|^refs\/tags\//;
function plainAddress(url) {
  return url.toLowerCase().replace(/^\w+:\/\/|^[^/]*@|(\.git)?\/*$/g, "").replace(/^[^/]*@/, "").replace(/:\d*\/?/, "/");
}
var Repository = class {
  constructor(side, tools) {
    this.side = side;
    this.tools = tools;
    const { files } = side;
    [this.files, this.secrets] = [files, tools.secrets];
    const folders = files.all.filter((path) => /(^|\/)Chart\.yaml$/.test(path)).map(folderOf);
    this.charts = folders.filter(
      (folder) => !folders.some((outer) => isInFolder(folder, `${outer && `${outer}/`}charts`))
    );
    this.plainFiles = files.all.filter((path) => isYaml(path) && !this.isInChart(path));
    this.written = this.plainFiles.filter((file) => files.mentions(file, /apiVersion/)).flatMap(
      (file) => files.objectsIn(file).map((object2) => ({ object: object2, file, root: file, owners: [], standIns: [] }))
    );
    this.writtenByName = groupBy(this.written, ({ object: object2 }) => `${object2.kind}/${object2.metadata.name}`);
    this.writtenIn = groupBy(this.written, ({ file }) => file);
    this.fluxVersion = tools.fluxVersion ?? fluxVersionIn(this.written.map(({ object: object2 }) => object2));
    this.tracksDigests = !this.plainFiles.some((file) => files.mentions(file, /DisableChartDigestTracking=true/));
  }
  side;
  tools;
  files;
  secrets;
  manifests = [];
  /** Where resources could not be read. No release is among them. */
  remarks = /* @__PURE__ */ new Set();
  /** The folders that hold a chart, subcharts aside. */
  charts;
  /** The YAML files outside those. */
  plainFiles;
  /** The objects in them as they are written, whether or not anything applies them. */
  written;
  writtenIn;
  fluxVersion;
  /** Flux appends a digest to the version of a chart from an OCIRepository, unless it is told not to. */
  tracksDigests;
  byName = /* @__PURE__ */ new Map();
  writtenByName;
  /** For each root, the others that declare much the same releases, and so must be other clusters. */
  rivals = /* @__PURE__ */ new Map();
  /** Whether a file is one that only Helm reads. */
  isInChart(path) {
    return this.charts.some(
      (chart) => isInFolder(path, chart) && /^(templates|charts|crds|ci|files|tests?)\/|^(Chart|values[^/]*)\.ya?ml$/.test(posix13.relative(chart, path))
    );
  }
  add(manifests) {
    for (const manifest of manifests) {
      const { kind, metadata } = manifest.object;
      this.manifests.push(manifest);
      memo(this.byName, `${kind}/${metadata.name}`, () => []).push(manifest);
    }
  }
  /** Notes which roots are different clusters, given the objects that declare releases or apply others. */
  tellClustersApart(declarations) {
    const roots = [...groupBy(declarations, ({ root }) => root)].map(
      ([root, manifests]) => [root, new Set(manifests.map(({ object: object2 }) => refKey(refOf(object2))))]
    );
    const isAlike = (one, other) => 2 * [...one].filter((key) => other.has(key)).length >= Math.max(one.size, other.size);
    for (const [root, rootKeys] of roots)
      this.rivals.set(
        root,
        roots.flatMap(([other, keys]) => other !== root && isAlike(rootKeys, keys) ? other : [])
      );
  }
  /** Whether a root may be part of the same cluster as `home`, since it is no nearer to another cluster's root. */
  mayShareCluster(root, home) {
    return (this.rivals.get(home) ?? []).every((rival) => nearness(root, rival) <= nearness(root, home));
  }
  /** Those that may reach the same cluster as `from`. */
  nearestFirst(manifests, from2) {
    return manifests.filter(({ root }) => this.mayShareCluster(root, from2.root)).sort(
      (a, b) => nearness(b.root, from2.root) - nearness(a.root, from2.root) || shared(b.owners, from2.owners) - shared(a.owners, from2.owners) || nearness(b.file, from2.file) - nearness(a.file, from2.file)
    );
  }
  /** The object that another refers to. With `orWritten`, one that has not been built counts too. */
  find({ kind, name, namespace }, from2, orWritten = false) {
    const fits = ({ object: { metadata } }) => !namespace || !metadata.namespace || metadata.namespace === namespace;
    const among = (all) => this.nearestFirst(all.get(`${kind}/${name}`)?.filter(fits) ?? [], from2)[0];
    return among(this.byName) ?? (orWritten ? among(this.writtenByName) : void 0);
  }
  /**
   * Whether a git source is the working tree. A fork or a mirror has another address, so a path that is here counts
   * too. One that is held at a tag or a commit is not.
   */
  isHere(url, revision, path) {
    return !PINNED.test(revision ?? "") && (this.isOwnAddress(url) || Boolean(this.files.find(path)));
  }
  isOwnAddress(url) {
    return this.side.remotes.some((remote) => plainAddress(remote) === plainAddress(url));
  }
};

// src/gitops/value-lines.ts
var import_yaml8 = __toESM(require_dist(), 1);
import { posix as posix14 } from "node:path";
var INLINE = /^values(Object|Inline)?$/;
function offsetOf(node, [name, ...rest]) {
  const pair = (0, import_yaml8.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml8.isScalar)(key) && String(key.value) === name) : void 0;
  if (!pair || !(0, import_yaml8.isScalar)(pair.key)) return void 0;
  return rest.length === 0 ? pair.key.range?.[0] : offsetOf(pair.value, rest);
}
function lineOfKey(text2, path, { kind, name = "" } = {}) {
  const lineCounter = new import_yaml8.LineCounter();
  const lineOf = (offset) => offset === void 0 ? void 0 : lineCounter.linePos(offset).line;
  const search = (node, isValues) => {
    if ((0, import_yaml8.isScalar)(node) && typeof node.value === "string") {
      const start = lineOf(node.range?.[0]) ?? 1;
      if (!node.value.includes("\n")) return node.value.replace(/\\|\[.*/g, "") === path.join(".") ? start : void 0;
      const inner = lineOfKey(node.value, path);
      return inner && start + (node.type === "BLOCK_LITERAL" ? inner : 0);
    }
    const direct = isValues ? lineOf(offsetOf(node, path)) : void 0;
    const children = (0, import_yaml8.isMap)(node) ? node.items.map(({ key, value }) => [value, INLINE.test(String(key))]) : ((0, import_yaml8.isSeq)(node) ? node.items : []).map((item) => [item, false]);
    return children.reduce((found, [child, inline]) => found ?? search(child, inline), direct);
  };
  const documents = [...(0, import_yaml8.parseAllDocuments)(text2, { lineCounter, uniqueKeys: false })];
  const ofKind = documents.filter((document) => document.get("kind") === kind);
  const named = ofKind.filter((document) => document.getIn(["metadata", "name"]) === name);
  return [...named, ...ofKind, ...documents].reduce(
    (found, { contents }) => found ?? search(contents, true),
    void 0
  );
}
function generatedFrom(files, file) {
  const { configMapGenerator, secretGenerator } = files.mapIn(file);
  return leaves([configMapGenerator, secretGenerator]).filter(([path]) => path.includes("files")).flatMap(([, entry]) => files.find(posix14.dirname(file), String(entry).replace(/^.*=/, "")) ?? []).filter(isYaml);
}
function whereSet(files, origin, path) {
  if (files.find(origin.file) === void 0) return void 0;
  for (const file of [origin.file, ...isKustomization(origin.file) ? generatedFrom(files, origin.file) : []]) {
    const line = lineOfKey(files.text(file), path, origin);
    if (line) return { file, line };
  }
  return void 0;
}

// src/gitops/walk.ts
import { availableParallelism } from "node:os";

// src/gitops/entries.ts
import { posix as posix16 } from "node:path";

// src/gitops/readers/umbrella.ts
import { posix as posix15 } from "node:path";
function releaseOf4({ file }, { files }) {
  const name = releaseNameFor(String(files.mapIn(file).name));
  return { name, namespace: name };
}
var umbrella = {
  async apply(manifest, repository) {
    const values = { layers: [], sets: [] };
    return { objects: await ownObjects(repository, folderOf(manifest.file), releaseOf4(manifest, repository), values) };
  },
  releases(manifest, repository) {
    const { files } = repository;
    const folder = folderOf(manifest.file);
    files.documents(manifest.file);
    if (dependenciesOf(files, folder).length === 0 || files.mapIn(manifest.file).type === "library") return [];
    const builder = new ValuesBuilder(repository, manifest);
    builder.noteSecretsOf(folder);
    for (const name of files.namesIn(folder).filter((entry) => /^values.+\.ya?ml$|.\Wvalues\.ya?ml$/.test(entry)))
      builder.cannotKnow(`${posix15.join(folder, name)} (nothing in the repository says that it is used)`);
    const release = releaseOf4(manifest, repository);
    const deployment = {
      chart: localChart(files, folder),
      release,
      manager: helm.name,
      policy: helm.policySchema.parse({}),
      patches: []
    };
    const place = { file: manifest.file, path: ["dependencies"] };
    return [resolved(manifest, deployment, builder, { kind: "Chart.yaml", name: release.name, place })];
  }
};

// src/gitops/entries.ts
var plainFile = {
  apply: ({ file }, { files }) => Promise.resolve({ objects: objectsAmong(files.documents(file)).map((object2) => ({ object: object2, file })) })
};
var Links = class {
  constructor(repository) {
    this.repository = repository;
  }
  repository;
  next = /* @__PURE__ */ new Map();
  /** A fault is reported where the object is applied. */
  of(manifest, reader) {
    try {
      return reader?.leadsTo?.(manifest, this.repository) ?? [];
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  }
  from(file) {
    const { files, writtenIn: writtenIn2 } = this.repository;
    return memo(
      this.next,
      file,
      () => isKustomization(file) ? namedBy(files, file) : (writtenIn2.get(file) ?? []).flatMap(
        (manifest) => this.of(
          manifest,
          READERS.find((reader) => reader.takes(manifest.object))
        )
      )
    );
  }
  reach(start) {
    const found = new Set(start);
    for (const file of found) for (const next of this.from(file)) found.add(next);
    return [...found];
  }
};
function entriesOf2(repository, links) {
  const { files, charts, plainFiles, writtenIn: writtenIn2 } = repository;
  const applies = (file) => (writtenIn2.get(file) ?? []).some(({ object: object2 }) => READERS.some((reader) => reader.apply && reader.takes(object2))) || charts.includes(folderOf(file)) && declaresReleases(files, folderOf(file));
  const kustomizations = files.all.filter((file) => isKustomization(file) && !repository.isInChart(file));
  const parts = new Set(links.reach(kustomizations.filter((file) => files.mapIn(file).kind === "Component")));
  const holdsObjects = (file) => writtenIn2.has(file) || files.mentions(file, DECLARES_RELEASES);
  const each = (paths, kind, reader) => paths.map((file) => ({ file, kind, reader }));
  const all = [
    ...each(
      kustomizations.filter((file) => !parts.has(file)),
      "kustomization",
      bareKustomization
    ),
    ...each(
      charts.map((folder) => posix16.join(folder, "Chart.yaml")),
      "Chart.yaml",
      umbrella
    ),
    ...each(
      plainFiles.filter((file) => !isKustomization(file) && !parts.has(file) && holdsObjects(file)),
      "file",
      plainFile
    ),
    ...each(
      files.all.filter((file) => otherToolOf(repository, file)),
      "file",
      unsupportedFile
    )
  ];
  return all.map((entry, index) => {
    const reach = links.reach([entry.file]);
    return { ...entry, index, size: reach.length, leads: reach.some(applies) };
  }).sort((a, b) => Number(b.leads) - Number(a.leads) || b.size - a.size || a.index - b.index);
}

// src/gitops/walk.ts
var Walk = class {
  constructor(repository, links) {
    this.repository = repository;
    this.links = links;
  }
  repository;
  links;
  visits = [];
  unread = [];
  reached = /* @__PURE__ */ new Map();
  inputs = /* @__PURE__ */ new Map();
  seen = /* @__PURE__ */ new Set();
  claim(files, root) {
    for (const file of files) if (!this.reached.has(file)) this.reached.set(file, root);
  }
  /** Whatever it leads to goes unread with it: without its patches and variables, that would be read wrongly. */
  failed({ manifest, reader }, error, part) {
    if (!(error instanceof BadInput)) throw error;
    const { files, writtenIn: writtenIn2 } = this.repository;
    const below = this.links.reach(this.links.of(manifest, reader));
    this.claim(below, manifest.root);
    const held = below.flatMap((file) => writtenIn2.get(file) ?? []).filter(({ object: object2 }) => READERS.some((reader2) => reader2.releases && reader2.takes(object2))).map(({ object: object2 }) => nameOf(object2));
    const reason = held.length > 0 ? `${error.message}. It holds ${listOf(unique(held), 8)}` : error.message;
    const ownFile = manifest.object.spec === void 0 ? [manifest.file] : [];
    const content = error instanceof Unresolvable ? error.content : [manifest.object.spec, files.digest([...ownFile, ...below])];
    return unresolved(manifest, reason, content, { part, files: below });
  }
  async apply(visit) {
    const { manifest, reader, cluster } = visit;
    const { root, owners } = manifest;
    const inputs = builtFrom(this.repository.files, this.links.of(manifest, reader));
    this.claim(inputs, root);
    for (const owner of owners.slice(-1)) this.inputs.set(owner, inputs);
    try {
      const { objects = [], unfetched = [] } = await reader.apply?.(manifest, this.repository) ?? {};
      const unread = unfetched.map(({ file, address }) => {
        const details = {
          kind: "kustomization",
          name: file,
          part: address.replace(/\?.*|v?\d[\w.]*/g, ""),
          place: { file, path: ["resources"] }
        };
        return unresolved({ ...manifest, file }, `${address} could not be fetched`, address, details);
      });
      return {
        manifests: objects.map(({ object: object2, file, standIns = [] }) => ({ object: object2, file, standIns, root, owners })),
        unread,
        cluster
      };
    } catch (error) {
      return { manifests: [], unread: [this.failed(visit, error, "what it applies")] };
    }
  }
  visitsAmong(manifests, cluster) {
    return manifests.flatMap((found) => {
      const reader = READERS.find((candidate) => candidate.takes(found.object));
      if (!reader) return [];
      const namespace = found.object.metadata.namespace || reader.usualNamespace;
      const manifest = { ...found, object: { ...found.object, metadata: { ...found.object.metadata, namespace } } };
      const owner = ownerOf(manifest, reader, cluster);
      if (this.seen.size === this.seen.add(`${found.root} ${owner.id}`).size) return [];
      return {
        manifest: { ...manifest, owners: [...found.owners, owner] },
        reader,
        cluster: reader.sendsTo?.(manifest.object) ?? cluster
      };
    });
  }
  /** Level by level, so that what an object refers to has been built before it, wherever that can be. */
  async from({ file, kind, reader }) {
    const object2 = { apiVersion: "", kind, metadata: { name: file } };
    const owners = [{ id: `${kind} ${file}`, file, prunes: true, cascades: true }];
    let level = [{ manifest: { object: object2, file, root: file, owners, standIns: [] }, reader }];
    this.claim([file], file);
    while (level.length > 0) {
      this.visits.push(...level);
      const waits = (visit) => visit.reader.waits?.(visit.manifest.object) ?? false;
      const next = [];
      for (const batch of [level.filter((visit) => !waits(visit)), level.filter(waits)]) {
        for (const { manifests, unread, cluster } of await mapLimited(
          batch,
          (visit) => this.apply(visit),
          availableParallelism()
        )) {
          this.repository.add(manifests);
          this.unread.push(...unread);
          next.push(...this.visitsAmong(manifests, cluster));
        }
      }
      level = next;
    }
  }
};
function dormantRoots({ files, manifests }, { reached, visits, unread }) {
  if (unread.some(({ kind }) => kind === "ApplicationSet")) return /* @__PURE__ */ new Set();
  const sizes = groupBy(manifests, ({ root }) => root);
  const sizeOf = (root) => sizes.get(root ?? "")?.length ?? 0;
  const isPassedBy = (root) => root.split("/").some((_name, depth, all) => {
    const above = kustomizationIn(files, all.slice(0, depth).join("/"));
    return above !== void 0 && sizeOf(reached.get(above)) > sizeOf(root);
  });
  return new Set(unique(visits.map(({ manifest }) => manifest.root)).filter(isPassedBy));
}
async function readRepository(repository, base) {
  const links = new Links(repository);
  const walk = new Walk(repository, links);
  for (const entry of entriesOf2(repository, links)) {
    if (walk.reached.has(entry.file)) continue;
    const root = base?.reached.get(entry.file);
    const cutLoose = root !== void 0 && root !== entry.file && (!entry.leads || repository.files.find(root) !== void 0);
    if (!cutLoose) await walk.from(entry);
  }
  const dormant = dormantRoots(repository, walk);
  const declarations = walk.visits.filter(({ manifest: { object: object2, root } }) => object2.apiVersion && !dormant.has(root));
  repository.tellClustersApart(declarations.map(({ manifest }) => manifest));
  const releases = walk.visits.flatMap((visit) => {
    try {
      return visit.reader.releases?.(visit.manifest, repository) ?? [];
    } catch (error) {
      return walk.failed(visit, error);
    }
  });
  const owners = [...groupBy(walk.visits, ({ manifest }) => manifest.root)].map(
    ([root, visits]) => [root, visits.flatMap(({ manifest }) => manifest.owners.slice(-1))]
  );
  const unread = uniqueBy(walk.unread, ({ root, kind, name, part }) => canonical([root, kind, name, part]));
  const { reached, inputs } = walk;
  return { repository, releases: [...releases, ...unread], owners: new Map(owners), reached, inputs, dormant };
}

// src/library/check/read.ts
function fileIn({ files, prefix }, file) {
  return { file: posix17.join(prefix, file), text: files.find(file) === void 0 ? "" : files.text(file) };
}
function placeIn2(side, place) {
  const { file, text: text2 } = fileIn(side, place.file);
  return { file, line: lineIn(text2, place) };
}
function placeOfValue(side, declared2, path) {
  const origin = declared2?.origins?.findLast(({ values }) => valueAt(values, path) !== void 0);
  if (!origin) return void 0;
  const found = whereSet(side.files, origin, path);
  return found ? { ...found, file: posix17.join(side.prefix, found.file) } : placeIn2(side, { ...origin, path: ["spec", "values", ...path] });
}
function fluxVersionIn2({ managers: { flux } }) {
  const version = flux?.written ? valueAt(Object.values(flux.policies), [0, "version"]) : void 0;
  return typeof version === "string" ? version : void 0;
}
async function readChanges({ workspace, programs, settings }, sides, shared2) {
  const tools = {
    ...shared2,
    kustomize: new Kustomize(workspace, programs),
    renders: /* @__PURE__ */ new Map(),
    fluxVersion: fluxVersionIn2(settings)
  };
  const base = await readRepository(new Repository(sides.base, tools));
  const head = await readRepository(new Repository(sides.head, tools), base);
  const read = (file) => fileIn(sides.head, file);
  const releases = changesBetween({ base, head }, sides.scope).flatMap((change) => {
    const { name, before, after } = change;
    const place = after ? placeIn2(sides.head, after.place) : before && placeIn2(sides.base, before.place);
    return place ? { name, change, place, read, placeOfValue: (path) => placeOfValue(sides.head, after, path) } : [];
  });
  return { releases, remarks: [...head.repository.remarks] };
}

// src/library/check/record-change.ts
async function runAlone({ tools, settings, ...context }, underTest, trial) {
  const { workspace, programs, manifests } = tools;
  const clusters = new Clusters(workspace, programs, settings);
  await clusters.assertKindInput();
  const { records, remarks, ended } = await record2(
    contextOf({ workspace, programs, settings, underTest, manifests }),
    clusters,
    [trial]
  );
  context.ending.push(ended);
  for (const remark of remarks) context.remarks.add(remark);
  return records[0];
}
async function recordMove(context, changed, move, versions) {
  const { tools, settings } = context;
  const underTest = await caseOf(tools, changed, move, versions);
  if ("end" in underTest) return underTest;
  const emulated = settings.controller === "real" && whyEmulated(move);
  if (emulated) context.remarks.add(`${changed.name} was emulated, since ${emulated}.`);
  const first = await runAlone(context, underTest, trialOf(changed.name, move, settings.controller));
  const { hits } = assess(underTest, first);
  const [install, harmful, ...recovery] = lastAttempt(first).steps;
  if (!install || !harmful || aimsOf(hits).length === 0 || tools.workspace.signal.aborted)
    return { underTest, trials: [first] };
  const wider = await withDetours(tools, underTest, changed, move, { hits, record: harmful });
  const again = await runAlone(context, wider, trialOf(changed.name, move, "emulated"));
  const steps = [install, { ...harmful, workarounds: lastAttempt(again).steps[1]?.workarounds ?? [] }, ...recovery];
  const attempts = first.attempts.with(-1, { ...lastAttempt(first), steps });
  return { underTest: wider, trials: [{ ...first, attempts }] };
}
async function recordChange(context, changed, move) {
  const versions = {};
  try {
    return { versions, seen: await recordMove(context, changed, move, versions) };
  } catch (error) {
    const {
      workspace: { signal },
      secrets
    } = context.tools;
    if (!signal.aborted && !(error instanceof BadInput || error instanceof CouldNotTell)) secrets.rethrow(error);
    return { versions, seen: untried(changed, "unknown", messageOf(signal.aborted ? signal.reason : error)) };
  }
}

// src/library/check/check.ts
var MOST_AT_ONCE = 4;
var isChanged = ({ change: { status } }) => status === "changed" || status === "removed";
function digestOfChanges(changed) {
  const sideOf = (declared2) => {
    const { chart, ...rest } = declared2?.deployment ?? {};
    return [declared2?.unread, { ...chart, tree: void 0 }, rest];
  };
  return `sha256:${digestOf(changed.map(({ name, change }) => [name, sideOf(change.before), sideOf(change.after)]))}`;
}
function lazily(make) {
  let made;
  return () => made ??= make();
}
async function recordRepository(paths, given, host, use) {
  var _stack = [];
  try {
    const failed = new AbortController();
    const workspace = __using(_stack, await Workspace.open({ ...host, signal: AbortSignal.any([host.signal, failed.signal]) }), true);
    const programs = new Programs(workspace);
    const { base } = parseFlags(given);
    const git = await repositoryOf(workspace, paths);
    const settings = await withClusterVersion(
      workspace,
      await resolveSettings(relative4(".", git?.root ?? ".") || ".", given)
    );
    const sides = await openSides(workspace, git, { paths, base, reportDir: settings.reportDir });
    const top = !sides.head.rendered && git?.root || resolve3(".");
    const secrets = await Secrets.of(settings);
    workspace.log = secrets.logTo(workspace.log);
    const charts = lazily(async () => {
      const helm2 = await programs.get("helm", settings.helmVersion);
      return { workspace, programs, helm: helm2, manifests: new Manifests(), kubernetesVersion: settings.kubernetesVersion };
    });
    const { releases, remarks: unread } = await readChanges({ workspace, programs, settings }, sides, {
      charts,
      secrets: secrets.known
    }).catch(secrets.rethrow);
    secrets.spareWithin(releases.map(({ name }) => name));
    const planned = releases.filter(isChanged).sort((a, b) => byText(a.name, b.name));
    const { shard } = settings;
    const changed = planned.filter((_release, index) => !shard || index % shard.count === shard.index - 1);
    host.log.info(`${count(planned.length, "release")} of ${releases.length} changed since ${sides.label}`);
    if (releases.length === 0) host.log.warn("No release was found. docs/check.md lists the shapes that are read.");
    const alone = settings.cluster === "existing" || settings.cluster === "kind" || settings.controller === "real";
    const atOnce = settings.cluster === "existing" ? 1 : settings.jobs ?? (alone ? 1 : Math.min(availableParallelism2(), MOST_AT_ONCE));
    const shared2 = { remarks: /* @__PURE__ */ new Set(), ending: [] };
    const context = lazily(async () => {
      const base2 = await charts();
      const prerequisites = await mapLimited(
        settings.prerequisites,
        (text2) => loadPrerequisite(base2, text2).catch(secrets.rethrow)
      );
      const tools = { ...base2, prerequisites, secrets, fetcher: new ChartFetcher(base2) };
      return {
        ...shared2,
        tools,
        settings: { ...settings, fromHelmVersion: void 0, jobs: changed.length > 1 ? 1 : atOnce }
      };
    });
    let done = 0;
    const recordOne = async (release) => {
      const { step, unresolved: unresolved2, harmless = "" } = release.change;
      const recorded2 = step ? await recordChange(await context(), release, step) : { versions: {}, seen: untried(release, unresolved2 ? "unknown" : "harmless", unresolved2 ?? harmless) };
      const { findings } = judge({ cases: [recorded2.seen], whole: false }, settings);
      const verdict = verdictOfRelease(findings);
      if (!workspace.signal.aborted)
        host.onTrial?.({ id: release.name, verdict, headline: true, errors: [], done: ++done, total: changed.length });
      if (settings.failFast && failsGate(findings, settings))
        failed.abort(new Error("fail-fast stopped the check before this release had its answer"));
      return recorded2;
    };
    const recorded = await mapLimited(changed, recordOne, atOnce);
    const described = (release) => {
      const { after } = release.change;
      const only = after && !sides.head.rendered ? [relative4(".", resolve3(top, after.files[0] ?? ""))] : paths;
      const command = commandLine(rerunOf("check", only, settings));
      return { ...release, command, versions: recorded[changed.indexOf(release)]?.versions };
    };
    const cases = recorded.map(({ seen }) => seen);
    const wasTried = cases.some((seen) => "trials" in seen);
    const stopped = host.signal.aborted ? messageOf(host.signal.reason) : void 0;
    return await use({
      results: { cases, whole: false, sharded: shard !== void 0, stopped },
      facts: {
        settings,
        plan: { ids: planned.map(({ name }) => name), digest: digestOfChanges(planned), whole: false },
        helmVersion: wasTried ? (await charts()).helm.version : settings.helmVersion,
        remarks: [...shared2.remarks, ...wasTried ? unread : []],
        rerun: rerunOf("check", paths, settings)
      },
      releases: releases.filter((release) => !isChanged(release) || changed.includes(release)).map(described),
      base: sides.label,
      top,
      secrets
    }).finally(() => Promise.all(shared2.ending));
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
function checkRepository(paths, given, host) {
  return recordRepository(paths, given, host, async ({ results, facts, releases, base, top, secrets }) => {
    const report = secrets.mask(buildCheckReport(facts, judge(results, facts.settings), releases, base));
    await host.onReport?.(report, top);
    return report;
  });
}

export {
  recordRepository,
  checkRepository
};
