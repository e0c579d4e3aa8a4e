import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  Spares,
  assertPullRequestCheckedOut,
  eventBase,
  isSha,
  isZeroSha,
  parseFlags,
  resolveSettings,
  withAcceptEntries
} from "./chunk-SVOWVFUZ.js";
import {
  BUILD,
  CLAIM,
  CONFIG_NAMES,
  CURRENT,
  Clusters,
  DEFAULT_REPORT_DIR,
  FLUX_VERSION,
  Git,
  HOOK,
  KEEP,
  KUSTOMIZATION,
  LIMITS,
  MOST_LISTED,
  Manifests,
  Minimatch,
  NAMESPACE,
  PREVIOUS,
  Programs,
  Renderer,
  Secrets,
  _enum,
  aimsOf,
  annotation,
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
  coerce_exports,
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
  isBuiltIn,
  isChart,
  isCrd,
  isHook,
  isInFolder,
  isNone,
  judge,
  keyOf2 as keyOf,
  keysIn,
  keysIn2,
  kustomization,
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
  needsIn,
  number,
  object,
  objectsAmong,
  openRepository,
  optionsOf,
  orNothing,
  overlap,
  pairOf,
  parseYaml,
  pastRemote,
  pathOf,
  pickReleases,
  podSpecOf,
  policyOf,
  policySchema,
  policySchema2,
  probesFor,
  pull,
  readAddress,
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
  runsOnce,
  secretsInValues,
  sha256,
  standInFor,
  startsWith,
  string,
  substitutesStrictly,
  successorOf,
  summarized,
  titleOf,
  topmostGone,
  trialOf,
  truthOf,
  uninstallSchema,
  union,
  unknown,
  upgradeSchema,
  upgradesServerSide,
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
} from "./chunk-P2TBF2PR.js";
import {
  byText,
  canonical,
  closure,
  fieldPath,
  groupBy,
  isRecord,
  leaves,
  listAt,
  memo,
  mergeValues,
  nest,
  textAt,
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
  __toESM,
  __using
} from "./chunk-SXE7TIQD.js";

// src/library/check/check.ts
import { availableParallelism as availableParallelism2 } from "node:os";
import { relative as relative5, resolve as resolve3 } from "node:path";

// src/chart/declared/fetch.ts
var import_semver2 = __toESM(require_semver(), 1);
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join as join2, posix as posix2 } from "node:path";
import { runInNewContext } from "node:vm";

// src/chart/declared/artifact.ts
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
var SOURCE_IGNORE = ".sourceignore";
var AS_GIT = { dot: true, nobrace: true, noext: true, nonegate: true, nocomment: true };
var named = (pattern) => ({ keeps: false, fits: (path) => pattern.test(path) });
var OF_GIT = named(/(^|\/)\.git(ignore|modules|attributes)$/);
var DEFAULTS = [
  /\.(jpe?g|gif|png|wmv|flv|tar\.gz|zip)(\/|$)/,
  /(^|\/)\.(github|circleci)\//,
  /(^|\/)(\.travis|\.gitlab-ci|appveyor|\.drone|codeship-services|codeship-steps|\.goreleaser)\.yml$/,
  /(^|\/)(cloudbuild|\.sops|\.flux)\.yaml$/
].map(named);
function rulesIn(text2, folder) {
  const lines = text2.split(/\r?\n/).map((line) => line.trimEnd());
  return lines.filter((line) => !/^(#|!?$)/.test(line)).map((line) => {
    const pattern = line.replace(/^!/, "");
    const glob = /\/./.test(pattern) ? pattern.replace(/^\//, "") : `**/${pattern}`;
    const matchers = [glob, posix.join(glob, "**")].map((own) => new Minimatch(own, AS_GIT));
    const fits2 = (path) => matchers.some((own) => own.match(path.slice(folder.length)));
    return { keeps: line !== pattern, fits: fits2 };
  });
}
function leftOutByFlux(top, ignore = "") {
  const last = rulesIn(ignore, "");
  let hasPatterns = last.length > 0;
  const walk = (folder, above) => {
    const entries = readdirSync(join(top, folder), { withFileTypes: true }).filter(({ name }) => name !== ".git");
    const hasOwn = entries.some((entry) => entry.name === SOURCE_IGNORE && entry.isFile());
    const rules = hasOwn ? [...above, ...rulesIn(readFileSync(join(top, folder, SOURCE_IGNORE), "utf8"), folder)] : above;
    hasPatterns ||= rules.length > above.length;
    const isIgnored = (path) => [...rules, ...last].findLast((rule) => rule.fits(path))?.keeps === false;
    const missing2 = entries.map((entry) => {
      const path = folder + entry.name;
      if (entry.isDirectory()) return walk(`${path}/`, rules);
      return entry.isFile() && !isIgnored(path) ? [] : [path];
    });
    const isEmptied2 = entries.every(({ name }, index) => missing2[index]?.[0] === folder + name);
    return folder && isEmptied2 && isIgnored(folder) ? [folder.slice(0, -1)] : missing2.flat();
  };
  const missing = walk("", [OF_GIT]);
  return hasPatterns ? missing : walk("", [OF_GIT, ...DEFAULTS]);
}

// src/chart/declared/ranges.ts
var import_semver = __toESM(require_semver(), 1);
var UNEQUAL = /!=\s*([^\s,]+)/g;
function alternativesOf(range) {
  return range.split("||").map((text2) => ({
    wanted: text2.replace(UNEQUAL, "").replaceAll(",", " ").replace(/=([<>])/g, "$1="),
    unwanted: [...text2.matchAll(UNEQUAL)].map(([, version = ""]) => version)
  }));
}
function isRange(text2) {
  if (/^(v?\d+(\.\d+){0,2}([-+_]\S*)?)?$/.test(text2)) return false;
  return alternativesOf(text2).every(
    ({ wanted, unwanted }) => [wanted, ...unwanted].every((part) => import_semver.default.validRange(part))
  );
}
function fits(version, range) {
  return alternativesOf(range).some(
    ({ wanted, unwanted }) => import_semver.default.satisfies(version, wanted, { includePrerelease: /\d-\w/.test(wanted) }) && !unwanted.some((other) => import_semver.default.satisfies(version, other))
  );
}
function highestTag(tags, range) {
  return tags.flatMap((tag) => {
    const version = import_semver.default.parse(tag.replace("_", "+"));
    return version && fits(version, range) ? { tag, version } : [];
  }).sort((a, b) => import_semver.default.compareBuild(b.version, a.version))[0]?.tag;
}

// src/chart/declared/registry-tags.ts
import { STATUS_CODES } from "node:http";
var SECONDS = 60;
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])(:|$)/;
function tokenAddress(challenge, repository) {
  const field = (name) => new RegExp(`\\b${name}="([^"]*)"`).exec(challenge)?.[1];
  const realm = /^Bearer /i.test(challenge) && field("realm");
  if (!realm) return void 0;
  const url = new URL(realm);
  url.searchParams.set("service", field("service") ?? "");
  url.searchParams.set("scope", `repository:${repository}:pull`);
  return url;
}
async function registryTags(address, abort) {
  var _stack = [];
  try {
    const [, host = "", repository = ""] = /^([^/]*)\/(.*)$/.exec(readAddress(address).rest) ?? [];
    const { webClient } = await import("./web-WUMR3GXB.js");
    const web = __using(_stack, webClient(), true);
    const signal = AbortSignal.any([abort, AbortSignal.timeout(SECONDS * 1e3)]);
    let authorization;
    const get = async (url) => {
      const { statusCode, headers, body } = await web.get(url.href, signal, authorization ? { authorization } : {});
      if (statusCode === 200) {
        const chunks = [];
        let size = 0;
        for await (const chunk of body) {
          size += chunk.length;
          if (size > LIMITS.fileBytes) throw new Error(`its answer is larger than ${LIMITS.fileBytes} bytes`);
          chunks.push(chunk);
        }
        return { json: JSON.parse(Buffer.concat(chunks).toString()), link: String(headers.link ?? "") };
      }
      await body.dump();
      const realm = authorization === void 0 && tokenAddress(String(headers["www-authenticate"]), repository);
      if (statusCode !== 401 || !realm) throw new Error(`${statusCode} ${STATUS_CODES[statusCode]}`);
      authorization = "";
      const { json } = await get(realm);
      authorization = `Bearer ${textAt(json, ["token"]) || textAt(json, ["access_token"])}`;
      return get(url);
    };
    const from2 = async (url) => {
      const { json, link } = await get(url);
      const next = /<([^>]+)>; *rel="?next/.exec(link)?.[1];
      return [...listAt(json, ["tags"]).map(String), ...next ? await from2(new URL(next, url)) : []];
    };
    const server = host === "docker.io" ? "registry-1.docker.io" : host;
    return await from2(new URL(`${LOOPBACK.test(host) ? "http" : "https"}://${server}/v2/${repository}/tags/list`));
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

// src/chart/declared/fetch.ts
function labelOf(ref) {
  if (ref.kind === "manifests") return "plain manifests";
  if (ref.kind === "folder") return ref.path || ".";
  if (ref.kind === "git") return `${withoutCredentials(ref.url)}, ${ref.path}`;
  if (!ref.repository) return withoutCredentials(ref.name);
  return withoutCredentials(ref.repository).replace(/(?=\?)|$/, () => `/${ref.name}`);
}
function sourceOf(ref) {
  const { repository, name, version } = ref;
  const mark = version?.startsWith("sha256:") ? "@" : version && !repository && !isRange(version) && !import_semver2.default.validRange(version.replace("_", "+")) ? ":" : "";
  const label = `${labelOf(ref)}${version ? `${mark || (repository ? "@" : ":")}${version}` : ""}`;
  return mark ? { kind: "remote", label, chart: name + mark + version } : { kind: "remote", label, repository, chart: name, version: version?.replace("_", "+") };
}
async function repacked(chart, { appendsDigest, appendsGeneration, dropsDefaults }) {
  const rewrite = async (name, text2) => {
    await rm(join2(chart.dir, name), { force: true });
    await writeFile(join2(chart.dir, name), text2);
  };
  if (dropsDefaults) await rewrite("values.yaml", "{}\n");
  const build2 = [appendsDigest && chart.digest.replace("sha256:", "").slice(0, 12), appendsGeneration && "1"].filter(
    Boolean
  );
  if (build2.length === 0) return chart;
  const version = `${chart.version.split("+")[0]}+${build2.join(".")}`;
  const metadata = await readFile(join2(chart.dir, "Chart.yaml"), "utf8");
  await rewrite("Chart.yaml", metadata.replace(/^version:.*/m, `version: ${version}`));
  return { ...chart, version, release: chart.version };
}
var isArgoOverride = (path) => /(^|\/)\.argocd-source(-[^/]+)?\.yaml$/.test(path);
async function assertNoOverride(ref, dir) {
  const override = (await readdir(dir)).find(isArgoOverride);
  if (override) throw new BadInput(`${labelOf(ref)}: has ${override}, which is read only in this repository`);
}
function treeOf(top, { byFlux, ignore }) {
  const missing = byFlux ? leftOutByFlux(top, ignore).map((path) => join2(top, path)) : [];
  const tree = diskTree(top, void 0, missing);
  return { ...tree, kind: async (path) => missing.includes(join2(top, path)) ? void 0 : tree.kind(path) };
}
function filtered(tags, filter = "") {
  try {
    const script = "tags.filter((tag) => new RegExp(filter).test(tag))";
    return runInNewContext(script, { tags, filter }, { timeout: LIMITS.renderSeconds * 1e3 });
  } catch (error) {
    throw new BadInput(`semverFilter: ${messageOf(error)}`);
  }
}
var ChartFetcher = class {
  constructor(tools) {
    this.tools = tools;
  }
  tools;
  repositories = /* @__PURE__ */ new Map();
  archives = /* @__PURE__ */ new Map();
  tags = /* @__PURE__ */ new Map();
  /** Undefined where only Helm can ask, with the user's credentials and certificates. */
  tagsOf(ref) {
    const { log, signal } = this.tools.workspace;
    return memo(
      this.tags,
      ref.name,
      () => retryFetch(this.tools, [ref.name], () => registryTags(ref.name, signal)).catch((error) => {
        if (error instanceof CouldNotTell || signal.aborted) throw error;
        log.info(
          `${labelOf(ref)} does not list its tags (${messageOf(error)}), so those that begin with v are not seen.`
        );
        return void 0;
      })
    );
  }
  /** With the tag that the controller would choose in place of a range. */
  async pinned(ref) {
    const { range, version = "*" } = ref;
    if (!range) return ref;
    const tags = await this.tagsOf(ref);
    if (!tags && range.filter)
      throw new BadInput(`${labelOf(ref)}: its semverFilter needs the registry's tags, which could not be listed`);
    if (!tags) return { ...ref, version: version.replace(/^v?\d+(\.\d+)?$/, "$&.x") };
    const tag = highestTag(filtered(tags, range.filter), version);
    if (!tag) throw new BadInput(`${labelOf(ref)}: no tag fits ${version}`);
    return { ...ref, version: tag };
  }
  archiveOf(source) {
    const { repository, chart, version } = source;
    return memo(this.archives, canonical([repository, chart, version]), async () => {
      if (!repository) return pull(this.tools, source);
      const open = () => openRepository(this.tools, source, repository);
      return (await memo(this.repositories, `${repository} ${chart}`, open)).pull(version);
    });
  }
  async checkOut({ url, ref, range }) {
    const { workspace } = this.tools;
    const cwd = await workspace.folder("clone");
    const env = { GIT_TERMINAL_PROMPT: "0", GIT_ALLOW_PROTOCOL: "https:http:ssh", GIT_LFS_SKIP_SMUDGE: "1" };
    const failure = (why) => new BadInput(withoutCredentials(`could not fetch ${ref} of ${encodedAddress(url)}: ${why}`));
    const git = async (...args) => {
      const { ok, stdout, stderr } = await run(workspace, "git", args, { cwd, env });
      if (!ok) throw failure(stderr);
      return stdout;
    };
    const ask = (command, ...refs) => retryFetch(this.tools, [url], () => git(...command, "--", encodedAddress(url), ...refs));
    await git("init", "--quiet");
    const isShort = /^[\da-f]{7,39}$/i.test(ref);
    const names = (range || isShort ? await ask(["ls-remote", "--refs", "--heads", "--tags"]) : "").match(/refs\/\S+/g) ?? [];
    if (isShort && !range && !names.some((name) => name.endsWith(`/${ref}`))) {
      await ask(["fetch", "--quiet", "--tags"], "refs/heads/*:refs/remotes/origin/*");
      await git("checkout", "--quiet", "--detach", ref);
      return cwd;
    }
    const tag = range && highestTag(
      names.map((name) => name.replace("refs/tags/", "")),
      ref
    );
    if (range && !tag) throw failure("no tag fits");
    await ask(["fetch", "--quiet", "--depth=1"], tag ? `refs/tags/${tag}` : ref);
    await git("checkout", "--quiet", "FETCH_HEAD");
    return cwd;
  }
  async fromFolder(tree, path, label) {
    const location = { tree, path: posix2.join(".", path).replace(/^\.\/?$|\/$/, "") };
    return (await loadLocation(this.tools, location, label)).chart;
  }
  /** Each call gives a copy of its own. */
  async get(ref) {
    return repacked(await this.load(ref), ref);
  }
  async load(ref) {
    switch (ref.kind) {
      case "remote": {
        const source = sourceOf(await this.pinned(ref));
        const { chart } = await loadArchive(this.tools, await this.archiveOf(source), source.label);
        if (ref.byArgo) await assertNoOverride(ref, chart.dir);
        return chart;
      }
      case "git": {
        const top = await this.checkOut(ref);
        const chart = await this.fromFolder(treeOf(top, ref), ref.path, labelOf(ref));
        if (!ref.byFlux) await assertNoOverride(ref, join2(top, ref.path));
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
    const tags = ref.name.startsWith("oci:") ? await this.tagsOf(ref) : void 0;
    const listed = tags?.flatMap((text2) => {
      const version = import_semver2.default.parse(text2.replace("_", "+"));
      return version ? { text: text2, version } : [];
    });
    const range = `>${from2.version}`;
    const found = listed ? pickReleases(listed, to, range) : await pastRemote(this.tools, source, to, range);
    return found.map(({ text: text2 }) => ({ ...ref, version: text2, range: void 0 }));
  }
};

// src/gitops/sides.ts
import { realpath, stat } from "node:fs/promises";
import { join as join6, relative as relative3, resolve } from "node:path";

// src/gitops/changed-files.ts
import { readdirSync as readdirSync2, readFileSync as readFileSync2, readlinkSync, statSync } from "node:fs";
import { join as join3, relative } from "node:path";
function entriesIn(dir) {
  const entries = readdirSync2(dir, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory());
  return new Map(entries.map((entry) => [relative(dir, join3(entry.parentPath, entry.name)), entry.isSymbolicLink()]));
}
function changedFiles(base, head) {
  const [was, is] = [entriesIn(base), entriesIn(head)];
  const differs = (path) => {
    const [old, now] = [join3(base, path), join3(head, path)];
    if (was.get(path) !== is.get(path)) return true;
    if (was.get(path)) return readlinkSync(old) !== readlinkSync(now);
    return statSync(old).size !== statSync(now).size || !readFileSync2(old).equals(readFileSync2(now));
  };
  const files = unique([...was.keys(), ...is.keys()]).filter(differs).sort();
  return { files, hasLink: files.some((path) => was.get(path) || is.get(path)) };
}

// src/gitops/checkout.ts
import { existsSync, lstatSync } from "node:fs";
import { cp, rm as rm2 } from "node:fs/promises";
import { join as join4 } from "node:path";
var lackedBy = (dir, paths) => paths.filter((path) => !lstatSync(join4(dir, path), { throwIfNoEntry: false }));
async function fillIn(workspace, git, head) {
  const skipped = (await git.list(["ls-files", "-t", "-z"])).flatMap(
    (line) => line.startsWith("S ") ? line.slice(2) : []
  );
  const lacking = lackedBy(head, skipped);
  if (lacking.length === 0) return [];
  const whole = await workspace.folder("whole");
  await (await gitTree(workspace, git, "HEAD", "HEAD")).copyRest(whole);
  const lost = lackedBy(whole, lacking);
  await mapLimited(
    lacking.filter((path) => !lost.includes(path)),
    (path) => cp(join4(whole, path), join4(head, path), { recursive: true, verbatimSymlinks: true })
  );
  return lost;
}
async function copyBoth(workspace, git, { commit, label }, { base, head, skip }) {
  const now = diskTree(git.root, git, skip);
  const copyOld = async () => {
    const tree = await gitTree(workspace, git, commit, label);
    return tree.copyRest(base).then(() => tree);
  };
  const [old] = await Promise.all([copyOld(), now.copyRest(head)]);
  const lostThen = lackedBy(base, old.files);
  const [lostNow, ...submodules] = await Promise.all([
    fillIn(workspace, git, head),
    old.absent([""]),
    now.absent([""])
  ]);
  const absent = uniqueBy(submodules.flat(), ({ path }) => path);
  const lost = [.../* @__PURE__ */ new Set([...lostNow, ...lostThen])].filter((path) => !absent.some((one) => one.path === path));
  for (const path of [...lost, ...absent.map((one) => one.path)])
    for (const dir of [base, head]) if (existsSync(join4(dir, path))) await rm2(join4(dir, path), { recursive: true });
  const changed = absent.length > 0 ? await git.changedSince(commit, skip) : [];
  const message = `this clone lacks ${count(lost.length, "file")}, such as ${listOf(lost.slice(0, 3))}. Check out with no sparse-checkout and no filter`;
  return [...absent.filter(({ path }) => changed.includes(path)), ...lost[0] ? [{ path: lost[0], message }] : []];
}

// src/gitops/files.ts
import { readdirSync as readdirSync3, readFileSync as readFileSync3, realpathSync, rmSync, statSync as statSync2, writeFileSync } from "node:fs";
import { join as join5, posix as posix3, relative as relative2 } from "node:path";
var KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var isKustomization = (path) => KUSTOMIZATION_NAMES.includes(posix3.basename(path));
var isYaml = (path) => /\.ya?ml$/i.test(path);
var compiled = /* @__PURE__ */ new Map();
var fitsLoosely = (path, pattern) => memo(compiled, pattern, () => new Minimatch(pattern.replaceAll("/", "\0"), { dot: true })).match(
  path.replaceAll("/", "\0")
);
function replaceFile(file, content) {
  rmSync(file);
  writeFileSync(file, content);
}
function endLinesWithLf(file) {
  if (statSync2(file).size > LIMITS.fileBytes) return;
  const text2 = readFileSync3(file, "latin1");
  const clean = text2.replace(/\r\n?(?!\0)/g, "\n");
  if (clean !== text2) replaceFile(file, Buffer.from(clean, "latin1"));
}
var Files = class {
  /**
   * `dir` has no symlink in its own path. Links that lead out of it are removed, so that kustomize cannot follow one.
   * `parsed` holds documents by their text, most of which both sides have.
   */
  constructor(dir, parsed = /* @__PURE__ */ new Map()) {
    this.dir = dir;
    this.parsed = parsed;
    const walk = (folder) => {
      for (const entry of readdirSync3(join5(dir, folder), { withFileTypes: true })) {
        const path = folder ? `${folder}/${entry.name}` : entry.name;
        if (entry.isDirectory()) walk(path);
        else if (entry.isFile()) this.all.push(path);
        else if (this.find(path) === void 0) rmSync(join5(dir, path));
        else if (!this.isFolder(path)) this.links.push(path);
      }
    };
    walk("");
    this.named = [...this.all, ...this.links].sort();
    for (const path of this.links.filter(isKustomization)) {
      replaceFile(join5(dir, path), readFileSync3(join5(dir, path)));
      this.all.push(path);
    }
    this.all.sort();
    this.found.clear();
    for (const path of this.all) this.found.set(path, path);
    for (const path of this.named.filter(isYaml)) endLinesWithLf(join5(dir, this.find(path) ?? path));
  }
  dir;
  parsed;
  /** Every file, sorted. */
  all = [];
  /** Every file, and every symlink to one, sorted. No symlink to a folder is entered. */
  named;
  links = [];
  leftOut = /* @__PURE__ */ new Map();
  texts = /* @__PURE__ */ new Map();
  bounded = /* @__PURE__ */ new Set();
  found = /* @__PURE__ */ new Map();
  stats = /* @__PURE__ */ new Map();
  /** Where a path leads, with symlinks followed, if that is here. */
  find(...parts) {
    const given = posix3.join(".", ...parts);
    if (!this.found.has(given)) this.found.set(given, this.follow(given));
    return this.found.get(given);
  }
  follow(given) {
    try {
      const path = relative2(this.dir, realpathSync.native(join5(this.dir, given)));
      return path === ".." || path.startsWith("../") ? void 0 : path;
    } catch {
      return void 0;
    }
  }
  stat(path) {
    return memo(this.stats, path, () => statSync2(join5(this.dir, path)));
  }
  isFolder(path) {
    return this.stat(path).isDirectory();
  }
  /** It is too large, or is not in UTF-8. Reading it says which. */
  isUnreadable(path) {
    return this.stat(path).size > LIMITS.fileBytes || this.text(path).includes("\0");
  }
  mayHoldObjects(path) {
    if (this.isUnreadable(path)) return true;
    return [/(^[ -]*|[{,]\s*)"?apiVersion"? *:/m, /\bmetadata"? *:/].every((pattern) => pattern.test(this.text(path)));
  }
  /** The names in a folder, symlinks included. */
  namesIn(folder) {
    return readdirSync3(join5(this.dir, folder)).sort();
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
    const file = join5(this.dir, path);
    if (this.isFolder(path)) throw new BadInput(`${path}: expected a file, and found a folder`);
    if (this.stat(path).size > LIMITS.fileBytes)
      throw new BadInput(`${path}: is larger than ${LIMITS.fileBytes} bytes`);
    return readFileSync3(file, "utf8");
  }
  documents(path) {
    return memo(this.parsed, this.text(path), () => parseYaml(this.text(path), path));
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
      return this.find(path) === void 0 ? [] : this.documents(path);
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
    return this.stat(path).size <= LIMITS.fileBytes && pattern.test(this.text(path));
  }
  /** `from` is the folder that their names count from. */
  digest(paths, from2 = "") {
    const contentOf = (path) => this.texts.get(path) ?? readFileSync3(join5(this.dir, path));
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
  return Git.around(workspace, await isFolder(first) ? first : join6(first, ".."));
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
  const named2 = ref && !isZeroSha(ref) ? await namedBase(git, ref) : void 0;
  const ofEvent = named2 ? void 0 : await eventBase(git);
  const base = named2 ?? (typeof ofEvent === "object" ? ofEvent : await forkPoint(git));
  if (base.commit !== await git.commit("HEAD")) return base;
  if (!ofEvent && (await git.changedSince(base.commit, skip)).length > 0) return base;
  throw new BadInput(
    `base: ${base.label} is the commit that is checked out, so there is no change to check. Set base to the commit before the change, such as HEAD~1`
  );
}
async function openSides(workspace, git, { paths, base, reportDir }) {
  const skip = [workspace.dir, resolve(reportDir), resolve(DEFAULT_REPORT_DIR)];
  const folder = async () => realpath(await workspace.folder("side"));
  const dirs = { base: await folder(), head: await folder() };
  const sidesIn = (old, now = old) => {
    const [changed, parsed] = [changedFiles(dirs.base, dirs.head), /* @__PURE__ */ new Map()];
    return {
      changed,
      base: { ...old, files: new Files(dirs.base, parsed) },
      head: { ...now, files: new Files(dirs.head, parsed) }
    };
  };
  if (base && await isFolder(base)) {
    if (await git?.commit(base))
      throw new BadInput(`base: "${base}" is both a folder and a git ref. Write ./${base} or ${base}^0`);
    const [head = ".", ...more] = paths;
    if (more.length > 0 || !await isFolder(head))
      throw new BadInput("path: where base is a folder, expected one folder to compare with it");
    const tops = { base: await realpath(base), head: await realpath(head) };
    await diskTree(tops.base, void 0, skip).copy("", dirs.base);
    await diskTree(tops.head, void 0, [...skip, tops.base]).copy("", dirs.head);
    const rest = (folder2) => ({
      prefix: relative3(".", folder2),
      remotes: [],
      rendered: true
    });
    return { ...sidesIn(rest(base), rest(head)), label: base, scope: [""], absent: [] };
  }
  if (!git) throw new BadInput(`${paths[0] ?? "The working folder"} is not in a git repository. Set base to a folder`);
  const scope = await mapLimited(paths, async (path) => {
    const inside = relative3(git.root, await realpath(path));
    if (inside.startsWith("..")) throw new BadInput(`${path}: is outside the repository ${git.root}`);
    return inside;
  });
  const [chosen, remotes] = await Promise.all([chooseBase(git, base, skip), git.remotes()]);
  const absent = await copyBoth(workspace, git, chosen, { ...dirs, skip });
  const { label } = chosen;
  return {
    ...sidesIn({ prefix: "", remotes, rendered: false }),
    label,
    scope: scope.length > 0 ? scope : [""],
    absent
  };
}

// src/model/declared.ts
var NO_VALUES = { layers: [], sets: [] };
function manifestsOf(deployment) {
  return deployment?.chart.kind === "manifests" ? deployment.chart.objects : [];
}
function isPlain({ before, after = before }) {
  return after?.deployment?.chart.kind === "manifests";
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
function describeRelease({ change, place, versions }, cases, findings) {
  const { name, status, differences, before, after } = change;
  const [judged] = cases;
  const { underTest, trials = [] } = judged ?? {};
  const variants = underTest && "variants" in underTest ? Object.values(underTest.variants) : [];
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
    unresolved: (judged ? cases.find(({ unresolved: unresolved2 }) => unresolved2)?.unresolved : after?.unresolved) ?? null,
    untried: underTest && "end" in underTest && underTest.end === "harmless" ? underTest.why : null,
    standIns: unique([...before?.standIns ?? [], ...after?.standIns ?? []]),
    plain: isPlain(change),
    beside: unique(variants.flatMap(({ beside = [] }) => beside.map((one) => one.name))).filter(
      (other) => other !== name
    ),
    exercised: state ? { crds: Object.keys(state.crds).length, resources: state.samples.filter(({ generated }) => !generated).length } : null
  };
}
function destroyedIn(findings) {
  const named2 = (rule, nameOf2) => unique(findings.flatMap(hitsIn).flatMap((hit) => hit.rule === rule && nameOf2(hit) || [])).sort();
  const resource = ({ object: object2, namespace }) => object2?.replace("/", namespace ? ` ${namespace}/` : " ");
  const data = ({ cause, object: object2, path, release, takes = [] }) => {
    if (cause === "database-version") return [];
    const use = cause === "volume-abandoned" ? `the use of ${path} by ` : "";
    return [
      `${use}${object2} of ${release}`,
      ...takes.filter((inside) => !named2("data-lost", (hit) => hit.object).includes(inside)).map((inside) => `${inside} in ${object2}`)
    ];
  };
  return {
    crds: named2("crd-deleted", ({ crd }) => crd),
    resources: named2("resource-deleted", resource),
    data: named2("data-lost", data),
    damaged: named2("resource-damaged", resource)
  };
}
function buildCheckReport(facts, judgement, read, { base, files, settings }) {
  const {
    helmVersion,
    plan,
    settings: { kubernetesVersion }
  } = facts;
  const casesOf = (name) => judgement.cases.filter(({ underTest }) => underTest.audience === "user" && underTest.name === name);
  const parts = read.map((release) => {
    const { name, command } = release;
    const described = describeRelease(release, casesOf(name), judgement.findings);
    const context = { position: plan.ids.indexOf(name), helmVersion, kubernetesVersion, command };
    return {
      described,
      findings: judgement.findings.flatMap(
        (finding) => finding.release === name ? { ...finding, release: name, command } : []
      ),
      trials: casesOf(name).flatMap(({ trials }) => trials).map((trial) => ({
        ...describeTrial(trial, context),
        verdict: described.verdict ?? trial.verdict,
        release: name
      }))
    };
  });
  const open = parts.flatMap(({ described: { name, verdict, unresolved: unresolved2 } }) => verdict && unresolved2 ? name : []);
  const report = summarized({
    ...describeRun(facts, judgement),
    command: "check",
    base,
    files: files.map(
      (one) => one.deployments.some((name) => open.includes(name)) ? { ...one, outcome: "not-checked" } : one
    ),
    settings,
    destroyed: destroyedIn(judgement.findings),
    releases: parts.map(({ described }) => described),
    findings: withRuleUrls(parts.flatMap(({ findings }) => findings)),
    trials: parts.flatMap(({ trials }) => trials)
  });
  return withAcceptEntries(report);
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
import { existsSync as existsSync2 } from "node:fs";
import { readdir as readdir2 } from "node:fs/promises";
import { join as join7, posix as posix4 } from "node:path";
var isPattern = (name) => /[*?[]/.test(name);
function matching(pattern, paths) {
  const rank = (path) => `${posix4.dirname(`/${path}`).replace(/\/$/, "").replaceAll("/", "")}\0${path}`;
  const matcher = new Minimatch(pattern, { dot: true, noext: true, nonegate: true, nocomment: true });
  return paths.filter((path) => matcher.match(path)).sort((a, b) => byText(rank(a), rank(b)));
}
async function valueArgsOf(tools, dir, { layers, sets }) {
  const maps = [];
  const taken = new Set(layers.flatMap((layer) => "file" in layer ? posix4.join(".", layer.file) : []));
  for (const layer of layers) {
    if ("values" in layer) maps.push(layer.values);
    else {
      const name = posix4.join(".", layer.file);
      const names = isPattern(name) ? matching(name, await readdir2(dir, { recursive: true })) : [name];
      const found = names.filter((file) => !file.startsWith("../") && existsSync2(join7(dir, file)));
      if (found.length === 0 && !layer.optional) throw new BadInput(`the chart has no values file ${layer.file}`);
      for (const file of found.filter((file2) => file2 === name || !taken.has(file2))) {
        taken.add(file);
        maps.push(...(await readYaml(join7(dir, file))).filter(isRecord));
      }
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
function asRendered({ object: object2, file }) {
  return { object: object2, file, placement: "template", digest: digestOf(object2) };
}
function sourceOfManifests(objects) {
  return { name: "manifests", version: "", digest: digestOf(objects), source: "plain manifests" };
}
var INDEX = "seatrial/index";
async function render(tools, { verb, chart, deployment, apis: used }, given) {
  if (chart.dir === void 0) return { all: manifestsOf(deployment).map(asRendered), renderFlags: [] };
  const folder = { ...chart, dir: chart.dir };
  const renderer = new Renderer(tools, deployment.release, tools.kubernetesVersion);
  const lax = deployment.policy.skipSchemaValidation ?? valueAt(deployment.policy, [verb, "disableSchemaValidation"]);
  const serving = async (apis) => {
    const renderFlags = [...lax ? ["--skip-schema-validation"] : [], ...apis.map((api) => `--api-versions=${api}`)];
    const { objects } = await renderer.again(folder, { ...given, args: [...given.args, ...renderFlags] });
    return { all: objects, renderFlags };
  };
  return serving(used).catch((error) => {
    const named2 = messageOf(error).match(/\b[a-z\d-]+(\.[a-z\d-]+)+\/v\d\w*(\/[A-Z]\w+)?/g);
    if (!(error instanceof BadInput) || !named2) throw error;
    return serving([...used, ...named2]);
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
  const { age, chart, deployment } = stage;
  const given = await valueArgsOf(tools, chart.dir ?? "", deployment.values);
  const { all, renderFlags } = await render(tools, stage, given);
  let objects = all;
  let postRenderer;
  if (deployment.patches.length > 0) {
    postRenderer = await writePostRenderer(tools.workspace, await kustomizeFrom(tools.programs), deployment.patches);
    const passesBy = ({ placement }) => placement === "crds" && (deployment.manager !== "argocd" || stage.crdsDir === "never");
    const patched = await postRender(
      tools,
      postRenderer,
      all.filter((rendered) => !passesBy(rendered))
    );
    objects = [...all.filter(passesBy), ...patched];
  }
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
    externalCrds: [],
    crdJobs: crdJobsIn(objects),
    cleansUp: cleanupHooksIn(objects).length > 0,
    lacksMode: false,
    release: deployment.release,
    renderFlags,
    postRenderer
  };
}
function inItsCluster(variant, { deployment, crdsDir }, resources) {
  const all = variant.objects;
  const ownCrds = resources.filter(isCrd);
  const isLeftOut2 = ({ object: object2, placement }) => placement === "crds" && (crdsDir === "never" || crdsDir === "on-install" && ownCrds.some(({ metadata }) => metadata.name === object2.metadata.name));
  const objects = all.filter((rendered) => !isLeftOut2(rendered));
  const isRendered = ({ apiVersion, kind, metadata }) => objects.some(
    ({ object: object2 }) => canonical([groupOf(apiVersion), kind, metadata.name]) === canonical([groupOf(object2.apiVersion), object2.kind, object2.metadata.name]) && (metadata.namespace || deployment.release.namespace) === (object2.metadata.namespace || deployment.release.namespace)
  );
  const isUsed = ({ spec, metadata }) => all.some(
    ({ object: object2 }) => defines(spec, object2) || crdsDir === "on-install" && object2.metadata.name === metadata.name
  );
  return {
    ...variant,
    objects,
    crds: crdsIn(objects),
    externalCrds: ownCrds.filter((crd) => isUsed(crd) && !(deployment.chart.kind === "manifests" && isRendered(crd))),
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
import { lstatSync as lstatSync2 } from "node:fs";
import { posix as posix10 } from "node:path";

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
  return closure(start, (file) => isKustomization(file) ? namedBy(files, file) : []);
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
function patchFilesOf(files, file) {
  const { patches, patchesStrategicMerge, patchesJson6902 } = files.mapIn(file);
  return pathsIn({ patches, patchesStrategicMerge, patchesJson6902 }).flatMap(
    (path) => files.find(folderOf(file), path) ?? []
  );
}
function nestedIn(files, file, ...keys) {
  const entries = keys.flatMap((key) => listIn(files.mapIn(file), key));
  return unique(entries.flatMap((entry) => kustomizationIn(files, posix5.join(folderOf(file), String(entry))) ?? []));
}
function mergedImages(images) {
  return [...groupBy(images, ({ name }) => String(name)).values()].map(
    (entries) => entries.reduce((own, next) => ({
      ...own,
      ...next.newTag || next.digest ? { newTag: void 0, digest: void 0 } : {},
      ...next
    }))
  );
}
function edited(content, edits = {}) {
  const result = { ...content };
  for (const [key, value] of Object.entries(edits).filter(([, value2]) => value2)) {
    const written = Object.keys(content).find((own2) => own2.toLowerCase() === key.toLowerCase()) ?? key;
    const own = content[written];
    if (Array.isArray(value)) {
      const all = [...listIn(content, written), ...value];
      result[written] = key === "images" ? mergedImages(all.filter(isRecord)) : all;
    } else result[written] = isRecord(own) && isRecord(value) ? { ...own, ...value } : value;
  }
  return result;
}

// src/gitops/local-chart.ts
import { cp as cp2, rm as rm3, writeFile as writeFile2 } from "node:fs/promises";
import { join as join8, posix as posix6 } from "node:path";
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
function filesBehind(files, chart) {
  return chart.kind === "folder" ? filesOfChart(files, chart.path, chart) : [];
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
async function ownObjects({ files, tools, remarks }, folder, release, values) {
  const { name, templateNamespace: namespace = release.namespace } = release;
  if (!templatesOf(files, folder).some((file) => files.mentions(file, CUSTOM_API))) return [];
  const key = canonical([folder, localChart(files, folder).digest, name, namespace, values]);
  const render2 = async () => {
    const charts = await tools.charts();
    const dir = await charts.workspace.folder("bare");
    await cp2(join8(files.dir, folder), dir, { recursive: true, dereference: true });
    const { dependencies: _dependencies, ...metadata } = files.mapIn(posix6.join(folder, "Chart.yaml"));
    await writeFile2(join8(dir, "Chart.yaml"), JSON.stringify(metadata));
    for (const name2 of ["requirements.yaml", "values.schema.json"]) await rm3(join8(dir, name2), { force: true });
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

// src/gitops/named-files.ts
import { posix as posix7 } from "node:path";
var EXPRESSION = /\{\{.*?\}\}|\$\{.*?\}|<<.*?>>|\$\w+|%[sv]/g;
var NAMES_OTHERS = /\.(ya?ml|gotmpl|tf|tofu|jsonnet|libsonnet|tpl|j2)$/;
function pathsIn2(text2) {
  const code = text2.replace(/(^|\s)#.*/g, "");
  const quoted = [...code.matchAll(/"([^"\s]+)"/g)].map(([, inner = ""]) => inner);
  const words = [code, ...quoted].flatMap((part) => part.replace(EXPRESSION, "*").split(/[^\w./*@+-]+/));
  return unique(
    words.map((word) => word.replace(/^\*\/(?=.*\w)/, "")).filter((word) => /[./]/.test(word) && /\w/.test(word))
  );
}
function filesAt({ files, writtenIn: writtenIn2 }, from2, path) {
  const hasOwnAnswer = (file) => (writtenIn2.get(file) ?? []).some(({ object: object2 }) => /fluxcd\.io$|^argoproj\.io$/.test(groupOf(object2.apiVersion)));
  const places = [posix7.join(folderOf(from2), path), .../^\.\.\/|^\*[^/]*$/.test(path) ? [] : [posix7.join(".", path)]];
  return unique(places).flatMap((place) => {
    if (place.includes("*")) {
      const fits2 = (file) => [place, `${place}/*`].some((pattern) => fitsLoosely(file, pattern));
      return files.below(folderOf(place.replace(/\*.*/, "*"))).filter((file) => fits2(file) && !hasOwnAnswer(file) && !file.endsWith(".md"));
    }
    const found = files.find(place);
    if (found === void 0 || isInFolder(from2, found)) return [];
    return files.isFolder(found) ? files.below(found).filter((file) => !hasOwnAnswer(file) && !file.endsWith(".md")) : [found];
  });
}
function filesNamedIn(repository, file, text2) {
  const { files, writtenIn: writtenIn2 } = repository;
  const namedBy2 = (from2, own) => pathsIn2(own).flatMap((path) => filesAt(repository, from2, path));
  const found = new Set(namedBy2(file, text2));
  for (const next of found)
    if (NAMES_OTHERS.test(next) && !writtenIn2.has(next) && !repository.isInChart(next) && files.mentions(next, /[./]/))
      for (const more of namedBy2(next, files.text(next))) found.add(more);
  found.delete(file);
  return builtFrom(files, [...found]);
}
function takesInput({ kind, metadata, spec }, words, other) {
  const { name, labels: labels2 } = other.metadata;
  if (other.kind === "Secret" && labels2?.["argocd.argoproj.io/secret-type"] === "cluster") return words.has("clusters");
  if (other.kind === "Secret" || other.kind === "ConfigMap") return words.has(name);
  if (other.kind === `${kind}Config`) return name === metadata.name;
  if (other.kind === `${kind}InputProvider`) return words.has(name) || words.has("selector");
  const composite = valueAt(spec, ["compositeTypeRef", "kind"]) ?? valueAt(spec, ["schema", "kind"]);
  return composite === other.kind || composite === `X${other.kind}`;
}
function filesNamedBy({ object: object2, file }, repository) {
  const all = leaves(object2.spec);
  const words = new Set(all.flatMap(([path, value]) => [...path, value].map(String)));
  const inputs = repository.written.filter((other) => takesInput(object2, words, other.object));
  const paths = all.flatMap(
    ([path, value]) => path.some((key) => /path|file/i.test(String(key))) ? String(value) : []
  );
  return [...inputs.map((input) => input.file), ...filesNamedIn(repository, posix7.basename(file), paths.join("\n"))];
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
function sparedBy({ applier }, object2) {
  const spares = (deleting) => Boolean(applier && managerNamed(applier.manager).spares?.(object2, applier.policy, deleting));
  return { prune: spares("prune"), cascade: spares("cascade") };
}
function ownerOf({ object: object2, file, owners }, reader, repository) {
  const above = owners.at(-1);
  const cluster = above?.cluster;
  return {
    id: `${object2.kind} ${nameOf(object2)}${cluster ? ` in ${cluster}` : ""}`,
    file,
    prunes: true,
    cascades: true,
    ...reader.deletes?.(object2),
    spared: above && sparedBy(above, object2),
    cluster: reader.sendsTo?.(object2) ?? cluster,
    applier: reader.applier?.(object2, repository)
  };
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

// src/gitops/readers/application-spec.ts
var flag = boolean().nullish();
var helmSchema = looseObject({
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
  kustomize: looseObject({
    components: list(string()),
    images: list(string()),
    replicas: list(object({ name: string(), count: coerce_exports.number() }))
  }).nullish(),
  directory: looseObject({ recurse: flag, include: text, exclude: text }).nullish(),
  plugin: looseObject({ name: text }).nullish()
});
var specSchema = object({
  source: sourceSchema.nullish(),
  sources: list(sourceSchema),
  sourceHydrator: object({ drySource: sourceSchema }).nullish(),
  project: text,
  destination: object({ namespace: text, name: text, server: text }).partial().default({}),
  syncPolicy: object({
    automated: object({ prune: flag, selfHeal: flag, enabled: flag, allowEmpty: flag }).nullish(),
    syncOptions: list(string())
  }).nullish(),
  ignoreDifferences: list(object({ group: text, kind: string(), name: text, jsonPointers: list(string()) }))
});
var NO_HELM = helmSchema.parse({});
function sourcesOf({ source, sources }) {
  return sources.length > 0 || !source ? sources : [source];
}
function setsAnything(settings) {
  const isSet = (value) => typeof value === "object" && value ? Object.keys(value).length > 0 : Boolean(value);
  return isRecord(settings) && Object.values(settings).some(isSet);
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
function overridesOf(source, { metadata }, repository) {
  const { repoURL, targetRevision, chart, path } = source;
  if (chart || path === void 0 || !repository.isHere(repoURL, targetRevision, path)) return [];
  return ["", `-${metadata.name}`, `-${metadata.namespace}_${metadata.name}`].flatMap(
    (suffix) => repository.files.find(path, `.argocd-source${suffix}.yaml`) ?? []
  );
}
function overridden(source, object2, repository) {
  const { repoURL, targetRevision, chart, path } = source;
  return overridesOf(source, object2, repository).reduce((merged, file) => {
    const [patch = {}] = repository.files.documents(file);
    return parse(sourceSchema, mergePatch(mergePatch(merged, patch), { repoURL, targetRevision, chart, path }), [file]);
  }, source);
}
function specOf(object2, repository) {
  const { source, sources, ...rest } = parse(specSchema, object2.spec);
  const whole = (written) => overridden(written, object2, repository);
  if (rest.sourceHydrator) return { ...rest, source: whole(rest.sourceHydrator.drySource), sources: [] };
  return { ...rest, source: source && whole(source), sources: sources.map(whole) };
}
function releaseIn(name, namespace, seen) {
  const home = namespace ?? seen ?? "default";
  return { name, namespace: home, ...seen && seen !== home && { templateNamespace: seen } };
}
function pruningOf(spec) {
  const { automated } = spec?.syncPolicy ?? {};
  if (!automated || automated.enabled === false) return { prunes: true };
  return { prunes: automated.prune === true, keepsLast: !automated.allowEmpty };
}
var labels = /* @__PURE__ */ new WeakMap();
function trackingLabelIn(repository) {
  const { files } = repository;
  return memo(labels, repository, () => {
    const setting = (pattern) => files.all.filter(isYaml).flatMap((file) => files.mentions(file, pattern) ? pattern.exec(files.text(file))?.[1] ?? [] : [])[0];
    const isOld = setting(/^[^#\n]*(argoproj\/(argo-cd\/|argocd:)v2\.)/m);
    const method = setting(/^ *application\.resourceTrackingMethod: *["']?([\w+]+)/m) ?? (isOld && "label");
    if (method !== "label") return "";
    return setting(/^ *application\.instanceLabelKey: *["']?([\w./-]+)/m) ?? "app.kubernetes.io/instance";
  });
}
function policyOf2(spec, { metadata: { name } }, repository) {
  const has2 = (option) => spec.syncPolicy?.syncOptions.includes(option) ?? false;
  const spares = [...has2("Prune=false") ? ["prune"] : [], ...has2("Delete=false") ? ["cascade"] : []];
  const label = trackingLabelIn(repository);
  return policySchema.parse({
    serverSideApply: has2("ServerSideApply=true"),
    replace: has2("Replace=true"),
    prune: pruningOf(spec).prunes,
    ...has2("ApplyOutOfSyncOnly=true") && { applyOutOfSyncOnly: true },
    ...spares.length > 0 && { spares },
    ...label && { tracking: { label, name } },
    ignoreDifferences: spec.ignoreDifferences.filter(({ jsonPointers }) => jsonPointers.length > 0)
  });
}

// src/gitops/readers/application-values.ts
import { posix as posix8 } from "node:path";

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
function pathOfKey(key) {
  return key.replace(/\[.*/, "").split(/(?<!\\)\./).map((name) => name.replaceAll("\\", ""));
}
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
    this.origins.push({ ...writtenIn(this.owner), values: nest(pathOfKey(key), value) });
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

// src/gitops/readers/application-values.ts
function expander({ object: object2 }, spec, source, builder) {
  const known3 = /* @__PURE__ */ new Map([
    ["$", "$"],
    ["ARGOCD_APP_NAME", object2.metadata.name],
    ["ARGOCD_APP_NAMESPACE", spec.destination.namespace],
    ["ARGOCD_APP_PROJECT_NAME", spec.project],
    ["ARGOCD_APP_SOURCE_REPO_URL", source.repoURL],
    ["ARGOCD_APP_SOURCE_PATH", source.path],
    ["ARGOCD_APP_SOURCE_TARGET_REVISION", source.targetRevision]
  ]);
  return (text2) => text2.replace(/\$(?:\{([^}]*)\}|([-*#$@!?\d]|\w+))/g, (_all, braced, bare) => {
    const name = braced ?? bare ?? "";
    if (!name.startsWith("ARGOCD_APP_REVISION")) return known3.get(name) ?? "";
    builder.cannotKnow(`$${name}`, false);
    return standInFor(name);
  });
}
function valuesOf(manifest, repository, spec, source, chart) {
  const { files } = repository;
  const helm2 = source.helm ?? NO_HELM;
  const optional = helm2.ignoreMissingValueFiles ?? false;
  const builder = new ValuesBuilder(repository, manifest);
  const expand = expander(manifest, spec, source, builder);
  const locate = (written) => {
    const [, ref, below = written] = /^\$(?!\{?ARGOCD_)([^/]+)\/(.*)$/.exec(written) ?? [];
    const from2 = ref ? sourcesOf(spec).find((candidate) => candidate.ref === ref) : void 0;
    if (ref && !from2) throw new BadInput(`no source has the ref ${ref}, which ${written} names`);
    const name = expand(below);
    const [sample = name] = isPattern(name) ? matching(posix8.join(".", name), files.named) : [];
    if (/^https?:/.test(name) || from2 && !repository.isHere(from2.repoURL, from2.targetRevision, sample)) {
      const at = from2 ? ` at ${from2.targetRevision}` : "";
      builder.cannotKnow(`${withoutCredentials(written)}${at} (not in the repository)`);
      return [];
    }
    if (from2) return [{ path: posix8.join(".", name) }];
    if (chart.kind !== "folder") return [{ file: name }];
    return [{ path: posix8.join(".", name.startsWith("/") ? "" : chart.path, name) }];
  };
  const present = (path) => {
    const found = (isPattern(path) ? matching(path, files.named) : [path]).flatMap((each) => files.find(each) || []);
    if (found.length === 0 && !optional) throw new BadInput(`the values file ${path} is not in the repository`);
    return found;
  };
  if (chart.kind === "folder") builder.noteSecretsOf(chart.path);
  const locations = helm2.valueFiles.flatMap((name) => locate(name.replace(/^secrets(\+[\w-]+)?:\/\/(.*\?)?/, "")));
  const outright = locations.flatMap((each) => "path" in each && !isPattern(each.path) ? present(each.path) : []);
  for (const location of locations) {
    if ("file" in location) builder.values.layers.push({ ...location, optional });
    else
      for (const path of present(location.path))
        if (!builder.files.includes(path) && !(isPattern(location.path) && outright.includes(path)))
          builder.addFile(path);
  }
  if (Object.keys(helm2.valuesObject).length > 0) builder.add(helm2.valuesObject);
  else builder.addText(helm2.values ?? "", `${manifest.file}: helm.values`);
  for (const { name, value: written = "", forceString, forcestring } of helm2.parameters) {
    const value = expand(written);
    builder.set(
      forceString ?? forcestring ? "--set-string" : "--set",
      name,
      /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, "\\,")
    );
  }
  for (const { name, path } of helm2.fileParameters)
    for (const location of locate(path)) {
      if ("file" in location) builder.cannotKnow(`${name} (from ${path} in the chart)`, false);
      else
        for (const found of present(location.path)) {
          builder.files.push(found);
          builder.set("--set-literal", name, files.text(found));
        }
    }
  return builder;
}

// src/gitops/readers/helm-charts.ts
import { posix as posix9 } from "node:path";
var entrySchema = object({
  name: string(),
  repo: text,
  version: text,
  releaseName: text,
  nameTemplate: text,
  skipHooks: boolean().nullish(),
  namespace: text,
  valuesFile: text,
  additionalValuesFiles: list(string()),
  valuesInline: map,
  valuesMerge: _enum(["merge", "override", "replace"]).nullish(),
  includeCRDs: boolean().nullish()
});
var TRANSFORMERS = ["namePrefix", "nameSuffix", "labels", "commonLabels", "commonAnnotations", "images", "replicas"];
var NOT_APPLIED = ["replacements", "transformers"];
var NO_HOOKS = {
  patches: [
    {
      target: { annotationSelector: HOOK },
      patch: JSON.stringify({ apiVersion: "v1", kind: "Any", metadata: { name: "any" }, $patch: "delete" })
    }
  ]
};
function layerOf(files, file, overlay) {
  const content = edited({ ...files.mapIn(file), patches: patchesOf(files, file) }, overlay);
  const patches = listIn(content, "patches");
  const entries = TRANSFORMERS.filter((key) => content[key]).map((key) => [key, content[key]]);
  return patches.length + entries.length > 0 ? [{ ...Object.fromEntries(entries), patches }] : [];
}
function layersOf(files, chain, added = []) {
  const whole = (file, above) => above.includes(file) ? [] : [...nestedIn(files, file, "components").flatMap((next) => whole(next, [...above, file])), file];
  return chain.flatMap((file, index) => {
    const components = [...nestedIn(files, file, "components"), ...index === chain.length - 1 ? added : []];
    const later = components.slice(components.indexOf(chain[index - 1] ?? "") + 1);
    return [...later.flatMap((component) => whole(component, [])), file];
  });
}
function chartOf(files, file, { name, repo, version }) {
  const home = parse(object({ chartHome: text }), files.mapIn(file).helmGlobals, ["helmGlobals"]).chartHome ?? "charts";
  const address = repo?.replace(/\/+$/, "");
  const vendored = posix9.join(folderOf(file), home, address && version ? `${name}-${version}` : "", name);
  if (!address || files.find(vendored, "Chart.yaml")) return localChart(files, vendored);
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
  if (!valuesFile && valuesMerge === "merge" && hasInline)
    builder.values.layers.push({ file: "values.yaml", optional: true });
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
    const layers = layersOf(files, chain, around.components);
    const left = NOT_APPLIED.filter((key) => layers.some((each) => files.mapIn(each)[key]));
    if (left.length > 0) builder.cannotKnow(`kustomize's ${listOf(left)} (not applied to the chart's objects)`, false);
    const overlayOf2 = (each) => each === chain.at(-1) ? around.overlay : void 0;
    const inherited = chain.map((each) => textAt(edited(files.mapIn(each), overlayOf2(each)), ["namespace"])).find(Boolean);
    const name = entry.releaseName ?? entry.nameTemplate ?? "release-name";
    if (name.includes("{{")) throw new BadInput(`${file}: the nameTemplate ${name} is a template, which is not read`);
    const seen = entry.namespace ?? inherited;
    const release = releaseIn(name, inherited ? seen : around.namespace, seen);
    const deployment = {
      chart: chartOf(files, file, entry),
      release,
      manager: "argocd",
      policy: { ...around.policy, skipCrds: !entry.includeCRDs },
      patches: [
        ...entry.skipHooks ? [NO_HOOKS] : [],
        ...layers.flatMap((each) => layerOf(files, each, overlayOf2(each)))
      ]
    };
    const place = { file, path: ["helmCharts", index, "version"] };
    return resolved(manifest, deployment, builder, {
      part: entry.releaseName ?? entry.name,
      place,
      files: unique([
        ...chain,
        ...layers,
        ...filesBehind(files, deployment.chart),
        ...layers.flatMap((each) => patchFilesOf(files, each))
      ])
    });
  });
  const added = around.above.length === 0 ? around.components ?? [] : [];
  const nested = [...nestedIn(files, file, "resources", "bases", "components"), ...added];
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
function imageOf(written) {
  const [, name, newName, newTag, digest] = /^(?:(.*?)=)?(.*?)(?::([^:/@]+))?(?:@(.*))?$/s.exec(written) ?? [];
  return { name: name ?? newName, ...name && { newName }, ...newTag && { newTag }, ...digest && { digest } };
}
function overlayOf({ kustomize }) {
  if (!kustomize) return void 0;
  const { images, replicas, commonLabels: pairs, labelWithoutSelector, labelIncludeTemplates } = kustomize;
  return {
    ...Object.fromEntries(Object.entries(kustomize).filter(([key]) => OVERLAY.includes(key))),
    ...images.length > 0 && { images: images.map(imageOf) },
    ...replicas.length > 0 && { replicas },
    ...labelWithoutSelector === true && {
      commonLabels: void 0,
      labels: [{ pairs, includeTemplates: labelIncludeTemplates }]
    }
  };
}
function manifestsIn({ files }, folder, { directory }) {
  const { recurse, include = "", exclude = "" } = directory ?? {};
  const chosen = files.named.filter((file) => {
    if (!isInFolder(file, folder)) return false;
    const name = posix10.relative(folder, file);
    const isWanted = (!include || fitsLoosely(name, include)) && !(exclude && fitsLoosely(name, exclude));
    return /\.(ya?ml|json|jsonnet)$/.test(name) && (recurse || !name.includes("/")) && isWanted;
  });
  return chosen.flatMap((file) => files.find(file) ?? []);
}
function isSymlink(files, path) {
  return lstatSync2(posix10.resolve(files.dir, posix10.join(".", path))).isSymbolicLink();
}
function shapeInFolder(repository, folder, source) {
  const { files } = repository;
  const [isHelm, isKustomize, isPlain2] = [source.helm, source.kustomize, source.directory].map(setsAnything);
  if (!isHelm && !isKustomize && !source.plugin && isSymlink(files, source.path ?? ""))
    return { kind: "manifests", files: [] };
  const file = isPlain2 ? void 0 : kustomizationIn(files, folder);
  if (!isPlain2 && !isKustomize && (isHelm || !file) && files.find(folder, "Chart.yaml"))
    return { kind: "chart", chart: localChart(files, folder) };
  if (file) {
    const components = source.kustomize?.components.flatMap(
      (entry) => kustomizationIn(files, posix10.join(folder, entry)) ?? []
    );
    const overlay = overlayOf(source);
    return { kind: "kustomization", file, order: { resources: [file], components, overlay, inPlace: true } };
  }
  const manifests = manifestsIn(repository, folder, source);
  if (!source.plugin && !manifests.some((name) => name.endsWith(".jsonnet")))
    return { kind: "manifests", files: manifests };
  return {
    kind: "unread",
    reason: `${source.plugin ? "a plugin" : "Jsonnet"} renders it`,
    files: files.behind(folder).filter((name) => !name.endsWith(".md"))
  };
}
function shapeOf(repository, source) {
  const { repoURL, targetRevision: version, chart, path } = source;
  const address = repoURL.replace(/\/+$/, "");
  const ranging = isRange(version ?? "") && { range: {} };
  if (chart && /^https?:/.test(address))
    return { kind: "chart", chart: { kind: "remote", repository: address, name: chart, version, byArgo: true } };
  if (chart || address.startsWith("oci:")) {
    const isWhole = address.startsWith("oci:") && (!chart || address.endsWith(`/${chart}`));
    const name = isWhole ? address : `oci://${address.replace("oci://", "")}/${chart}`;
    return { kind: "chart", chart: { kind: "remote", name, version, byArgo: true, ...ranging } };
  }
  if (path === void 0) return { kind: "manifests", files: [] };
  if (repository.isHere(repoURL, version, path)) {
    const folder = repository.files.find(path);
    if (folder !== void 0 && repository.files.isFolder(folder)) return shapeInFolder(repository, folder, source);
    return { kind: "unread", reason: `its path ${path} is not a folder of the repository`, files: [] };
  }
  if (source.helm)
    return { kind: "chart", chart: { kind: "git", url: repoURL, ref: version || "HEAD", path, ...ranging } };
  if (repository.side.rendered) return { kind: "manifests", files: [] };
  const reason = `its manifests are in ${withoutCredentials(repoURL)}, and only this repository is read`;
  return { kind: "unread", reason, files: [] };
}
function releaseOf2({ object: object2 }, { destination }, { helm: helm2 }) {
  return releaseIn(helm2?.releaseName ?? object2.metadata.name, destination.namespace, helm2?.namespace);
}
function releasesOf(manifest, repository, spec, index, source) {
  const shape = shapeOf(repository, source);
  const only = spec.sourceHydrator ? ["sourceHydrator", "drySource"] : ["source"];
  const at = ["spec", ...spec.sources.length > 0 ? ["sources", index] : only];
  const place = placeIn(manifest, ...at, "targetRevision");
  const policy = policyOf2(spec, manifest.object, repository);
  switch (shape.kind) {
    case "manifests":
      return [];
    case "unread": {
      const { files, reason } = shape;
      const content = [source, spec.destination, repository.files.digest(files)];
      const named2 = filesNamedIn(repository, "", files.join("\n"));
      return [unresolved(manifest, reason, content, { part: source.path, place, files, named: named2 })];
    }
    case "kustomization": {
      const { overlay, components } = shape.order;
      const around = { above: [], overlay, components, namespace: spec.destination.namespace, policy };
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
      const file = chart.kind === "folder" ? posix10.join(chart.path, "Chart.yaml") : void 0;
      const details = {
        part: source.helm?.releaseName ?? source.chart ?? source.path,
        ...file ? {
          place: { file, path: ["dependencies"] },
          files: [
            file,
            ...filesBehind(repository.files, chart),
            ...overridesOf(source, manifest.object, repository)
          ]
        } : { place }
      };
      return [resolved(manifest, deployment, valuesOf(manifest, repository, spec, source, chart), details)];
    }
  }
}
function pluginSettingsOf(manifest, repository, source) {
  const { env, parameters } = source.plugin ?? {};
  if (!setsAnything({ env, parameters }) || shapeOf(repository, source).kind === "unread") return [];
  const details = {
    kind: "plugin",
    part: `plugin for ${source.chart ?? source.path}`,
    named: filesNamedIn(
      repository,
      posix10.join(source.path ?? "", "plugin"),
      leaves([env, parameters]).map(([, value]) => value).join("\n")
    )
  };
  return [
    unresolved(manifest, "what its plugin makes of its env and parameters is not read", [env, parameters], details)
  ];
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
    ...pruningOf(specSchema.safeParse(spec).data),
    cascades: String(metadata.finalizers).includes("resources-finalizer.argocd.argoproj.io"),
    letGo: "turn its pruning off, and take its finalizer out"
  }),
  applier(object2, repository) {
    const spec = specSchema.safeParse(object2.spec).data ?? specSchema.parse({});
    const release = { name: object2.metadata.name, namespace: spec.destination.namespace ?? "default" };
    return { manager: "argocd", policy: policyOf2(spec, object2, repository), release };
  },
  sendsTo({ spec }) {
    const { name, server } = specSchema.safeParse(spec).data?.destination ?? {};
    return [name, server].find((cluster) => cluster && !/^in-cluster$|\/\/kubernetes\.default\.svc/.test(cluster));
  },
  leadsTo: ({ object: object2 }, repository) => sourcesOf(specOf(object2, repository)).flatMap((source) => {
    const [shape, overrides] = [shapeOf(repository, source), overridesOf(source, object2, repository)];
    if (shape.kind === "kustomization") return [shape.file, ...shape.order.components ?? [], ...overrides];
    if (shape.kind !== "chart") return [...shape.files, ...overrides];
    return shape.chart.kind === "folder" ? [posix10.join(shape.chart.path, "Chart.yaml"), ...overrides] : [];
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
    return sourcesOf(spec).flatMap((source, index) => [
      ...releasesOf(manifest, repository, spec, index, source),
      ...pluginSettingsOf(manifest, repository, source)
    ]);
  }
};

// src/gitops/readers/application-set-generators.ts
import { posix as posix11 } from "node:path";
var AT = ["spec", "generators"];
var patterns = list(object({ path: string(), exclude: boolean().nullish() }));
var gitSchema = object({
  repoURL: string(),
  revision: text,
  directories: patterns,
  files: patterns,
  pathParamPrefix: text
});
var listSchema = object({ elements: list(map), elementsYaml: text });
var nestedSchema = object({ generators: list(map), mergeKeys: list(string()) });
var selectorSchema = object({
  matchLabels: map,
  matchExpressions: list(
    object({ key: string(), operator: _enum(["In", "NotIn", "Exists", "DoesNotExist"]), values: list(text) })
  )
});
var fitsFile = (path, pattern) => minimatch(path, pattern) || fitsLoosely(path, pattern);
var fitsFolder = (path, pattern) => minimatch(path, pattern, { noglobstar: true });
var flat = (values) => Object.fromEntries(leaves(values).map(([path, value]) => [path.join("."), String(value)]));
var shaped = ({ templates }, values) => templates.isGo ? values : flat(values);
function normalized(name) {
  return name.toLowerCase().replace(/[^a-z\d.-]/g, "-").replace(/^[-.]+|[-.]+$/g, "");
}
function pathParameters({ templates }, prefix, path, filename) {
  const [at, basename2, segments] = [[...prefix ? [prefix] : [], "path"], posix11.basename(path), path.split("/")];
  const names = {
    basename: basename2,
    basenameNormalized: normalized(basename2),
    ...filename && { filename, filenameNormalized: normalized(filename) }
  };
  if (templates.isGo) return nest(at, { ...names, path, segments });
  const key = at.join(".");
  const parts = Object.fromEntries(segments.map((segment, index) => [`${key}[${index}]`, segment]));
  return { ...flat(nest(at, names)), ...parts, [key]: path };
}
function fromGit(generating, generator) {
  const { repository, read } = generating;
  const { files } = repository;
  const { repoURL, revision, directories, pathParamPrefix, ...git } = parse(gitSchema, generator, [...AT, "git"]);
  const chosen = (paths2, wanted, fits2) => paths2.filter((path) => {
    const matching2 = wanted.filter((pattern) => fits2(path, pattern.path));
    return matching2.length > 0 && !matching2.some(({ exclude }) => exclude);
  });
  const folders = () => unique(files.named.flatMap((file) => file.split("/").map((_name, depth, all) => all.slice(0, depth).join("/"))));
  const paths = directories.length > 0 ? chosen(folders(), directories, fitsFolder) : chosen(files.named, git.files, fitsFile);
  if (!repository.isHere(repoURL, revision, paths[0] ?? "")) {
    const where = `${withoutCredentials(repoURL)}${revision ? ` at ${revision}` : ""}`;
    throw new BadInput(`a generator reads ${where}, and only this checkout is read`);
  }
  if (directories.length > 0) return paths.map((folder) => pathParameters(generating, pathParamPrefix, folder));
  return paths.flatMap((file) => {
    read.add(files.find(file) ?? file);
    const [content = {}] = files.documents(file);
    const own = pathParameters(generating, pathParamPrefix, posix11.dirname(file), posix11.basename(file));
    return [content].flat().filter(isRecord).map((entry) => ({ ...shaped(generating, entry), ...own }));
  });
}
function fromList(generating, generator) {
  const { elements, elementsYaml = "" } = parse(listSchema, generator, [...AT, "list"]);
  const more = parseYaml(elementsYaml, "elementsYaml").flat().filter(isRecord);
  return [...elements, ...more].map((element) => shaped(generating, element));
}
function fromMatrix(generating, generator) {
  const { generators } = parse(nestedSchema, generator, [...AT, "matrix"]);
  const [first, second] = generators;
  if (!first || !second || generators.length > 2) throw new BadInput("a matrix must have two generators");
  const outer = generate(generating, first);
  const { values, ...git } = isRecord(second.git) ? second.git : {};
  const bare = second.git ? { ...second, git } : second;
  const filled = generating.templates.fill(outer.map((parameters) => [bare, parameters]));
  return outer.flatMap(
    (parameters, index) => generate(generating, mergeValues(filled[index] ?? {}, values ? { git: { values } } : {}), parameters).map(
      (inner) => mergeValues(inner, parameters)
    )
  );
}
function fromMerge(generating, generator) {
  const { generators, mergeKeys } = parse(nestedSchema, generator, [...AT, "merge"]);
  const [base = [], ...others] = generators.map((inner) => generate(generating, inner));
  const keyOf4 = (parameters) => canonical(mergeKeys.map((key) => parameters[key]));
  if (mergeKeys.length === 0 || [base, ...others].some((sets) => unique(sets.map(keyOf4)).length < sets.length))
    throw new BadInput("a merge generator's mergeKeys must tell its entries apart");
  return base.map(
    (parameters) => mergeValues(parameters, ...others.flat().filter((other) => keyOf4(other) === keyOf4(parameters)))
  );
}
function isSelected(parameters, { matchLabels, matchExpressions }) {
  const labels2 = flat(parameters);
  return Object.entries(matchLabels).every(([key, value]) => labels2[key] === String(value)) && matchExpressions.every(({ key, operator, values }) => {
    const found = operator.endsWith("In") ? values.some((value = "") => value === labels2[key]) : key in labels2;
    return found !== operator.includes("Not");
  });
}
var GENERATORS = /* @__PURE__ */ new Map([
  ["list", fromList],
  ["git", fromGit],
  ["matrix", fromMatrix],
  ["merge", fromMerge]
]);
function generate(generating, { selector, ...generator }, outer = {}) {
  const wanted = parse(selectorSchema, selector, [...AT, "selector"]);
  return Object.entries(generator).flatMap(([kind, settings]) => {
    const from2 = GENERATORS.get(kind);
    if (!from2) throw new BadInput(`a generator has ${kind}, and only list, git, matrix and merge are read`);
    const [sets, values] = [from2(generating, settings), valueAt(settings, ["values"])];
    const filled = generating.templates.fill(sets.map((own) => [values, mergeValues(own, outer)]));
    return sets.map((own, index) => values ? { ...own, ...shaped(generating, { values: filled[index] }) } : own).filter((parameters) => isSelected(parameters, wanted));
  });
}

// src/gitops/readers/application-set-templates.ts
import { mkdir, writeFile as writeFile3 } from "node:fs/promises";
import { join as join9 } from "node:path";
function plainly(text2, parameters) {
  let isPlain2 = true;
  const filled = text2.replace(/\{\{(.*?)(\}\}|$)/gs, (_all, action, end) => {
    const name = action.trim().replace(/^index (\S+) (\d+)$/, "$1.$2");
    const found = end && /^(\.\w+)+$/.test(name) ? valueAt(parameters, name.split(".").slice(1)) : void 0;
    isPlain2 &&= typeof found === "string";
    return String(found);
  });
  return isPlain2 ? filled : void 0;
}
function mapTexts(value, change) {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isRecord(value)) return typeof value === "string" ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [change(key), mapTexts(inner, change)]));
}
function templatesOf2(isGo, evaluate, settle) {
  const one = (text2, parameters) => isGo ? plainly(text2, parameters) ?? evaluate(text2, parameters) : (
    // A name that no generator gives stays as it is, as Helm's own templates in the values must.
    text2.replace(/\{\{(.*?)\}\}/gs, (action, name) => {
      const found = valueAt(parameters, [name.trim()]);
      return typeof found === "string" ? found : action;
    })
  );
  return {
    isGo,
    fill(all) {
      const filled = all.map(([value, parameters]) => mapTexts(value, (text2) => one(text2, parameters)));
      settle?.();
      return filled;
    }
  };
}
var CHART = `{{- define "normalize" }}{{ regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}{{ end }}
{{- $texts := list }}
{{- range .Values.jobs }}{{ $texts = append $texts (tpl (first .) (last .)) }}{{ end }}
texts: {{ toJson $texts | b64enc }}
`;
async function byHelm(tools, jobs) {
  const dir = await tools.workspace.folder("templates");
  const withNormalize = (action) => action.replace(
    /"(?:\\.|[^"\\])*"|`[^`]*`|(?<![\w.$])normalize\b/g,
    (word) => word === "normalize" ? 'include "normalize"' : word
  );
  await mkdir(join9(dir, "templates"));
  await writeFile3(join9(dir, "Chart.yaml"), "apiVersion: v2\nname: set\nversion: 0.0.0\n");
  await writeFile3(join9(dir, "templates/texts.yaml"), CHART);
  const values = { jobs: jobs.map(([text2, parameters]) => [text2.replace(/\{\{.*?\}\}/gs, withNormalize), parameters]) };
  const file = await tools.workspace.file("values.json", JSON.stringify(values));
  const printed = await helmOn(tools, "template", ["template", dir, `--values=${file}`]).catch((error) => {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(`its template cannot be filled in: ${clip(error.message.split(/:\s+/).at(-1) ?? "", 200)}`);
  });
  return JSON.parse(Buffer.from(/^texts: (.*)$/m.exec(printed)?.[1] ?? "", "base64").toString());
}
var Unsettled = class extends Error {
};
var answered = /* @__PURE__ */ new WeakMap();
async function withTemplates(tools, isGo, work) {
  const [known3, asked] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const evaluate = (...job) => {
    const key = canonical(job);
    if (!known3.has(key)) asked.set(key, job);
    return known3.get(key) ?? "";
  };
  const templates = templatesOf2(isGo, evaluate, () => {
    if (asked.size > 0) throw new Unsettled();
  });
  for (; ; ) {
    try {
      return work(templates);
    } catch (error) {
      if (!(error instanceof Unsettled)) throw error;
    }
    const [keys, calls] = [[...asked.keys()], memo(answered, tools, () => /* @__PURE__ */ new Map())];
    const texts = await memo(calls, keys.join(), async () => byHelm(await tools.charts(), [...asked.values()]));
    for (const [index, key] of keys.entries()) known3.set(key, texts[index] ?? "");
    asked.clear();
  }
}

// src/gitops/readers/application-set.ts
var FINALIZER = "resources-finalizer.argocd.argoproj.io";
var specSchema2 = object({ generators: list(map), template: map, templatePatch: text, syncPolicy: map });
var usesGo = ({ object: object2 }) => valueAt(object2.spec, ["goTemplate"]) === true;
function withoutEmpty(values) {
  return Object.fromEntries(
    Object.entries(isRecord(values) ? values : {}).filter(([, value]) => value !== "" && value !== null && !(Array.isArray(value) && value.length === 0)).map(([key, value]) => [key, isRecord(value) ? withoutEmpty(value) : value])
  );
}
function applicationsOf({ object: object2 }, generating) {
  const { generators, template, templatePatch = "", syncPolicy } = parse(specSchema2, object2.spec);
  const jobs = generators.flatMap((generator) => {
    const own = Object.values(generator).map((settings) => withoutEmpty(valueAt(settings, ["template"])));
    const templates = { written: mergeValues(template, ...own), patch: templatePatch };
    return generate(generating, generator).map((parameters) => [templates, parameters]);
  });
  return generating.templates.fill(jobs).map(({ written, patch }) => {
    const [changes = {}] = parseYaml(patch, "templatePatch");
    const { metadata, spec } = parse(object({ metadata: map, spec: map }), mergePatch(written, changes));
    const [own, added] = [listAt(written, ["metadata", "finalizers"]), listAt(changes, ["metadata", "finalizers"])];
    const usual = own.length > 0 || syncPolicy.preserveResourcesOnDeletion ? [] : [FINALIZER];
    const finalizers = unique([...own, ...usual, ...added]).map(String);
    const name = textAt(metadata, ["name"]);
    const completed = { ...metadata, finalizers, name, namespace: object2.metadata.namespace };
    return { apiVersion: object2.apiVersion, kind: "Application", metadata: completed, spec };
  });
}
function leadsTo(manifest, repository) {
  const generating = { repository, templates: templatesOf2(usesGo(manifest), () => ""), read: /* @__PURE__ */ new Set() };
  const applied = applicationsOf(manifest, generating).flatMap((object2) => {
    try {
      return application.leadsTo?.({ ...manifest, object: object2 }, repository) ?? [];
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  });
  const isData = (file) => !isKustomization(file) && !repository.writtenIn.has(file) && !/(^|\/)Chart\.yaml$/.test(file);
  return [...applied, ...[...generating.read].filter(isData)];
}
var applicationSet = {
  takes: (object2) => isKind(object2, "argoproj.io", "ApplicationSet"),
  usualNamespace: "argocd",
  deletes: ({ spec }) => ({
    prunes: !/^create-(only|update)$/.test(String(valueAt(spec, ["syncPolicy", "applicationsSync"]))),
    cascades: true,
    letGo: "set spec.syncPolicy.preserveResourcesOnDeletion: true"
  }),
  leadsTo,
  async apply(manifest, repository) {
    try {
      const objects = await withTemplates(
        repository.tools,
        usesGo(manifest),
        (templates) => applicationsOf(manifest, { repository, templates, read: /* @__PURE__ */ new Set() })
      );
      if (objects.some(({ metadata }) => !/^[^{]+$/.test(metadata.name)))
        throw new BadInput("its template gives an Application no name, or one with a parameter that no generator has");
      return { objects: objects.map((object2) => ({ object: object2, file: manifest.file })) };
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new Unresolvable(error.message, manifest.object.spec);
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
import { posix as posix15 } from "node:path";

// src/gitops/flux-gates.ts
var known = /* @__PURE__ */ new WeakMap();
function setsGate(repository, gate) {
  const { files, plainFiles } = repository;
  const pattern = new RegExp(`^[^#\\n]*\\b${gate}`, "m");
  return memo(
    memo(known, repository, () => /* @__PURE__ */ new Map()),
    gate,
    () => plainFiles.some((file) => files.mentions(file, pattern))
  );
}

// src/gitops/kustomize/build.ts
import { mkdir as mkdir2, readFile as readFile2, realpath as realpath2, symlink, writeFile as writeFile4 } from "node:fs/promises";
import { basename, join as join10, posix as posix12, relative as relative4, resolve as resolve2 } from "node:path";
var ORIGIN = "config.kubernetes.io/origin";
var ORIGINS = { buildMetadata: ["originAnnotations"] };
var FETCHED = ".fetched-";
function parseBuilt(text2, file) {
  return objectsAmong(parseYaml(text2, file)).map((object2) => {
    const { [ORIGIN]: _origin, ...annotations } = object2.metadata.annotations ?? {};
    return { ...object2, metadata: { ...object2.metadata, annotations } };
  });
}
async function writeAround(files, { resources, components = [], overlay }, dir) {
  const inCopy = (paths) => paths.map((path) => join10(files.dir, isKustomization(path) ? folderOf(path) : path));
  await writeKustomization(dir, {
    ...overlay,
    resources: inCopy(resources),
    components: inCopy(components),
    ...ORIGINS
  });
  return { dir, top: files.dir };
}
async function writeEdited(files, order, top) {
  const [file = ""] = order.resources;
  const [folder, components] = [folderOf(file), (order.components ?? []).map(folderOf)];
  const dir = join10(top, folder);
  await mkdir2(dir, { recursive: true });
  const wanted = [
    ...files.namesIn(folder).map((name) => join10(folder, name)),
    ...pathsWrittenIn(files, file),
    ...components
  ];
  const links = wanted.flatMap((path) => {
    const names = path.split("/").filter((name) => name && name !== ".");
    return names.map((_name, depth) => join10(...names.slice(0, depth + 1))).find((start) => !isInFolder(folder, start)) ?? [];
  }).filter((path) => files.find(path) !== void 0 && !(isKustomization(path) && folderOf(path) === folder));
  await Promise.all(unique(links).map((path) => symlink(join10(files.dir, path), join10(top, path))));
  const content = parseYaml(await readFile2(join10(files.dir, file), "utf8"), file).find(isRecord) ?? {};
  const edits = { ...order.overlay, components: components.map((path) => relative4(dir, join10(top, path))) };
  assertAliasesBounded(JSON.stringify(edits), "a patch");
  await writeFile4(join10(dir, KUSTOMIZATION), JSON.stringify({ ...edited(content, edits), ...ORIGINS }));
  return { dir, top };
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
      await writeFile4(join10(dir, KUSTOMIZATION), JSON.stringify({ resources: [address] }));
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
    const resources = decryptedByKsops(files, file);
    for (const [index, entry] of resourcesOf(files, file).entries()) {
      const text2 = isRemote(entry) && await this.fetch(entry);
      if (text2) await writeFile4(join10(files.dir, file + FETCHED + index), text2);
      if (text2 === void 0) unfetched.push({ file, address: withoutCredentials(entry) });
      else resources.push(text2 ? basename(file) + FETCHED + index : entry);
    }
    const patches = { patches: patchesOf(files, file), patchesStrategicMerge: [], patchesJson6902: [] };
    const rewritten = { ...content, ...patches, resources, generators: listIn(content, "generators").filter(isOwn) };
    await writeFile4(join10(files.dir, file), JSON.stringify({ ...rewritten, ...ORIGINS }));
    return unfetched;
  }
  async buildAnew(files, order) {
    const { resources } = order;
    const scratch = await realpath2(await this.workspace.folder("build"));
    const { dir, top } = await (order.inPlace ? writeEdited : writeAround)(files, order, scratch);
    const { ok, stdout, stderr } = await this.run(dir);
    if (!ok)
      throw new BadInput(
        `kustomize cannot build it: ${gistOf(stderr, [files.dir, scratch, relative4(scratch, files.dir)])}`
      );
    return stdout.split(/^---\n/m).flatMap((text2) => {
      const [raw] = objectsAmong(parseYaml(text2, "what kustomize built"));
      const [origin] = raw ? parseYaml(annotation(raw, ORIGIN), ORIGIN) : [];
      const path = valueAt(origin, ["path"]) ?? valueAt(origin, ["configuredIn"]);
      const file = typeof path === "string" ? relative4(top, resolve2(dir, path)) : resources[0] ?? "";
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
function decryptedByKsops(files, file) {
  const objectsAt = (path) => files.objectsIn(posix12.join(folderOf(file), String(path)));
  const isPlain2 = (object2) => !`${object2.kind}${object2.metadata.name}`.includes("ENC[") && !annotation(object2, "kustomize.config.k8s.io/behavior");
  return listIn(files.mapIn(file), "generators").flatMap(objectsAt).flatMap((generator) => generator.kind === "ksops" ? listIn(generator, "files").map(String) : []).filter((path) => objectsAt(path).length > 0 && objectsAt(path).every(isPlain2));
}
function needsPreparing(files, file) {
  return builtFrom(files, [file]).filter(isKustomization).some((kustomization2) => {
    const { helmCharts, generators } = files.mapIn(kustomization2);
    return helmCharts !== void 0 || generators !== void 0 || resourcesOf(files, kustomization2).some(isRemote);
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
function substitute(text2, { known: known3, open, isStrict }) {
  const standIns = /* @__PURE__ */ new Set();
  const fill = (_all, name, operator = "") => {
    if (!name) return "$";
    const value = known3.get(name);
    const unknown2 = value === null || value === void 0 && open;
    if (value === void 0 && !open && !/^:?[-=+?]/.test(operator) && isStrict?.())
      throw new BadInput(
        `Flux applies none of it, since \${${name}} is not set. Set it, or write $\${${name}} to keep the text`
      );
    const guess = unknown2 && !DEFAULT.test(operator) ? standInFor(name) : "";
    const result = operate(value?.replaceAll("\n", "") ?? guess, operator);
    if (unknown2 || result === void 0) standIns.add(`\${${name}}`);
    return result ?? standInFor(name);
  };
  const nested = text2.replace(/(?<=(?<!\$)\$\{\w+:?[=-])\$\{([A-Za-z_]\w*)([^{}]*)\}/g, fill);
  return { text: nested.replace(/\$\$|\$\{([A-Za-z_]\w*)([^}]*)\}/g, fill), standIns: [...standIns] };
}

// src/gitops/readers/flux-sources.ts
import { posix as posix14 } from "node:path";

// src/gitops/readers/artifact-generator.ts
import { posix as posix13 } from "node:path";
var copySchema = object({ from: string(), to: string(), strategy: text, exclude: list(string()) });
var specSchema4 = object({
  sources: array(object({ alias: string(), kind: string(), name: string(), namespace: text })),
  artifacts: array(object({ name: string(), copy: array(copySchema) }))
});
var tidy = (path) => posix13.join("/", path).replace(/^\/|\/$/g, "");
function copiesInto(repository, from2, name, path) {
  const generators = repository.written.filter(({ object: object2 }) => object2.kind === "ArtifactGenerator");
  for (const generator of repository.nearestFirst(generators, from2)) {
    const { sources = [], artifacts = [] } = specSchema4.safeParse(generator.object.spec).data ?? {};
    const artifact = artifacts.find((candidate) => candidate.name === name);
    if (!artifact) continue;
    return artifact.copy.flatMap(({ from: from3, to, strategy = "Overwrite", exclude }) => {
      const [, alias, fixed = "", pattern] = /^@([^/]+)\/(.*?)(?:(?<=\/)([^/]*[*?[{].*))?$/.exec(from3) ?? [];
      const [source, start] = [sources.find((entry) => entry.alias === alias), tidy(fixed)];
      const keepsName = !pattern && strategy !== "Extract" && (to.endsWith("/") || fixed.endsWith("/"));
      const target = tidy(posix13.join(to.replace(/^@artifact/, ""), keepsName ? posix13.basename(start) : ""));
      if (!source || !overlap(path, target)) return [];
      const below = (outer, inner) => isInFolder(inner, outer) ? tidy(inner.slice(outer.length)) : "";
      return {
        generator,
        source,
        origin: tidy(posix13.join(start, below(target, path))),
        target: below(path, target),
        strategy,
        isWhole: strategy !== "Extract" && (pattern ?? "**") === "**",
        ignore: exclude.flatMap((line) => line.includes("/") ? [`/${line}`, posix13.join("/", start, line)] : line)
      };
    });
  }
  return [];
}

// src/gitops/readers/flux-instance.ts
var instanceIn = ({ object: { kind, spec } }) => kind === "FluxInstance" ? spec : valueAt(spec, ["values", "instance"]);
var ignores = /* @__PURE__ */ new WeakMap();
var instances = /* @__PURE__ */ new WeakMap();
function ignoresIn(entry) {
  return parseYaml(textAt(entry, ["patch"]), "a patch of the FluxInstance").flat().filter((patch) => /(Git|OCI)Repository|Bucket/.test(textAt(entry, ["target", "kind"]) || textAt(patch, ["kind"]))).map((patch) => textAt(patch, textAt(patch, ["path"]) === "/spec/ignore" ? ["value"] : ["spec", "ignore"])).filter(Boolean);
}
function ignoreOfInstance(repository, from2, name) {
  const all = memo(instances, repository, () => repository.written.filter(instanceIn));
  const instance = repository.nearestFirst(all, from2).map(instanceIn).find((spec) => valueAt(spec, ["sync"]) && (textAt(spec, ["sync", "name"]) || "flux-system") === name);
  return isRecord(instance) ? memo(ignores, instance, () => listAt(instance, ["kustomize", "patches"]).flatMap(ignoresIn).at(-1) ?? "") || void 0 : void 0;
}

// src/gitops/readers/flux-sources.ts
var sourceRefSchema = object({ kind: string(), name: string(), namespace: string().nullish() });
var sourceSchema2 = object({
  url: string().default(""),
  type: string().nullish(),
  ignore: text,
  ref: object({ tag: text, semver: text, semverFilter: text, digest: text, commit: text, branch: text, name: text }).nullish()
});
var chartSpecSchema = object({
  chart: string(),
  version: text,
  sourceRef: sourceRefSchema,
  reconcileStrategy: text,
  valuesFiles: list(string()),
  ignoreMissingValuesFiles: boolean().nullish()
});
function findSource(repository, from2, { kind, name, namespace }) {
  return repository.find({ kind, name, namespace: namespace ?? from2.object.metadata.namespace }, from2, true);
}
function piecesOf(repository, from2, name, path) {
  return copiesInto(repository, from2, name, path).flatMap((copy) => {
    const { generator, source, origin } = copy;
    const folder = source.kind === "ExternalArtifact" ? void 0 : folderIn(repository, generator, source, origin);
    if (!folder) return copy;
    const ignore = [folder.packing.ignore ?? [], copy.ignore].flat().join("\n") || void 0;
    const isThere = repository.files.find(folder.path) !== void 0;
    return isThere ? { ...copy, folder: { ...folder, packing: { ...folder.packing, ignore } } } : [];
  });
}
function notPutTogether(repository, from2, name, pieces) {
  const { files } = repository;
  const content = pieces.map(({ generator, folder, ...copy }) => [
    copy,
    folder ? files.digest(files.behind(folder.path)) : findSource(repository, generator, copy.source)?.object.spec
  ]);
  const reason = `its ExternalArtifact ${name} is put together from copies in a way that is not read`;
  return new Unresolvable(reason, [from2.object.spec, content]);
}
function folderInArtifact(repository, from2, name, path) {
  const pieces = piecesOf(repository, from2, name, path);
  const [first] = pieces;
  if (first && (pieces.length > 1 || first.target || !first.isWhole || !first.folder))
    throw notPutTogether(repository, from2, name, pieces);
  return first?.folder;
}
function folderIn(repository, from2, ref, given) {
  const path = posix14.join(".", given).replace(/^\.\/?$|\/$/, "");
  if (ref.kind === "ExternalArtifact") return folderInArtifact(repository, from2, ref.name, path);
  const source = findSource(repository, from2, ref);
  const { url, ignore, ref: at } = parse(sourceSchema2, source?.object.spec);
  const folder = {
    path,
    packing: { byFlux: true, ignore: source ? ignore : ignoreOfInstance(repository, from2, ref.name) }
  };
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
function known2(found, from2) {
  if (found.chart.kind === "folder" || !holdsStandIn(found.chart)) return found;
  const variables = [from2, ...found.sources].flatMap(({ standIns }) => standIns).join(", ");
  const content = [found.chart, from2.object.spec];
  throw new Unresolvable(`its chart depends on a variable that cannot be known: ${variables}`, content);
}
function repackingOf({ valuesFiles, reconcileStrategy, sourceRef }, folder) {
  const own = posix14.join(".", folder, "values.yaml");
  return {
    ...reconcileStrategy === "Revision" && sourceRef.kind !== "HelmRepository" && { appendsDigest: true },
    ...valuesFiles.length > 0 && {
      appendsGeneration: true,
      dropsDefaults: !valuesFiles.some((file) => posix14.join(".", file) === own)
    }
  };
}
function valuesFilesHere(repository, from2, spec) {
  const { files } = repository;
  return spec.valuesFiles.flatMap((file) => {
    const wanted = folderIn(repository, from2, spec.sourceRef, file);
    const path = wanted && !files.lacks(wanted.packing, wanted.path) ? files.find(wanted.path) : void 0;
    if (path) return { path };
    if (spec.ignoreMissingValuesFiles) return [];
    throw new BadInput(`the values file ${file} is not in Flux's copy of the repository`);
  });
}
function chartBySpec(repository, from2, given, path) {
  const spec = parse(chartSpecSchema, given, path);
  const { chart: name, version, sourceRef } = spec;
  const place = placeIn(from2, ...path, "version");
  const top = sourceRef.kind === "HelmRepository" ? "" : name;
  const repacking = repackingOf(spec, top);
  const folder = sourceRef.kind === "HelmRepository" ? void 0 : folderIn(repository, from2, sourceRef, name);
  if (folder) {
    const chart = { ...localChart(repository.files, folder.path, folder.packing), ...repacking };
    return { chart, place, sources: [], valuesFiles: valuesFilesHere(repository, from2, spec) };
  }
  const source = required(repository, from2, sourceRef);
  const { url, type, ignore, ref } = parse(sourceSchema2, source.object.spec);
  const valuesFiles = spec.valuesFiles.map((written) => {
    const file = posix14.relative(posix14.join("/", top), posix14.join("/", written));
    return { file, optional: Boolean(spec.ignoreMissingValuesFiles) && !file.startsWith("../") };
  });
  const found = (chart, declaredAt = place) => known2({ chart: { ...chart, ...repacking }, place: declaredAt, sources: [source], valuesFiles }, from2);
  if (sourceRef.kind === "HelmRepository") {
    const address = url.replace(/\/+$/, "");
    return found(
      type === "oci" || url.startsWith("oci:") ? { kind: "remote", name: `${address}/${name}`, version } : { kind: "remote", repository: address, name, version }
    );
  }
  if (sourceRef.kind !== "GitRepository")
    throw new Unresolvable(`a chart in ${sourceRef.kind} ${nameOf(source.object)} cannot be fetched`, [
      source.object.spec,
      from2.object.spec
    ]);
  const revision = ref?.commit ?? ref?.name ?? ref?.semver ?? ref?.tag ?? ref?.branch ?? "master";
  const ranging = revision === ref?.semver && { range: {} };
  return found(
    { kind: "git", url, ref: revision, path: name, byFlux: true, ignore, ...ranging },
    placeIn(source, "spec", "ref")
  );
}
function chartInArtifact(repository, from2, name) {
  const { files } = repository;
  const pieces = piecesOf(repository, from2, name, "");
  const [first, ...overlays] = pieces;
  if (!first) throw new BadInput(`nothing in the repository makes its ExternalArtifact ${name}`);
  const { generator, source, folder } = first;
  const isPackaged = !folder && source.kind === "OCIRepository" && !first.origin;
  const isValues = ({ target, isWhole }) => isWhole && (isPackaged ? /^([^/]+\/)?values\.yaml$/.test(target) : target === posix14.join(first.target, "values.yaml"));
  const paths = overlays.flatMap((piece) => isValues(piece) && piece.folder && files.find(piece.folder.path) || []);
  if (!first.isWhole || !(folder || isPackaged) || paths.length < overlays.length)
    throw notPutTogether(repository, from2, name, pieces);
  const place = placeIn(from2, "spec", "chartRef");
  const found = folder ? { chart: localChart(files, folder.path, folder.packing), place, sources: [] } : chartByRef(repository, generator, source);
  const replacing = overlays.findLastIndex(({ strategy }) => strategy !== "Merge");
  return {
    ...found,
    chart: { ...found.chart, ...replacing >= 0 && { dropsDefaults: true } },
    sources: [generator, ...found.sources],
    valuesFiles: paths.slice(Math.max(replacing, 0)).map((path) => ({ path }))
  };
}
function chartByRef(repository, from2, ref) {
  if (ref.kind === "ExternalArtifact") return chartInArtifact(repository, from2, ref.name);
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
    appendsDigest: repository.tracksDigests,
    ...key === "semver" && { range: { filter: at?.semverFilter } }
  };
  return known2({ chart, place: placeIn(source, "spec", "ref", key ?? "tag"), sources: [source] }, from2);
}
function remoteClusterOf({ spec }) {
  return ["secretRef", "configMapRef"].map((key) => textAt(spec, ["kubeConfig", key, "name"])).find(Boolean);
}

// src/gitops/readers/flux-kustomization.ts
var OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute";
var postBuildSchema = object({
  substitute: record(string(), text).nullish(),
  substituteFrom: list(object({ kind: string(), name: string() })),
  substituteStrategy: text
});
var specSchema5 = object({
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
  const own = packedKustomizationIn(files, packing, folder);
  if (own) return [own];
  return files.namesIn(folder).flatMap((name) => {
    const path = posix15.join(folder, name);
    if (files.lacks(packing, path)) return [];
    if (files.isFolder(path)) return resourcesIn(files, packing, path);
    return isYaml(path) && files.mayHoldObjects(path) ? path : [];
  });
}
function orderOf(manifest, repository) {
  const { files, side } = repository;
  const spec = parse(specSchema5, manifest.object.spec);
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
  const inPlace = packedKustomizationIn(files, packing, folder) !== void 0;
  const overlay = { namespace: targetNamespace, namePrefix, nameSuffix, patches, images };
  const named2 = [wanted.path, ...spec.components.map((component) => posix15.join(wanted.path, component))];
  return { order: { resources: resourcesIn(files, packing, folder), components, overlay, inPlace }, packing, named: named2 };
}
function build(manifest, repository) {
  const { files, tools } = repository;
  const { order, packing, named: named2 } = orderOf(manifest, repository);
  const inputs = builtFrom(files, [...order.resources, ...order.components ?? []]);
  const written = inputs.filter(isKustomization).flatMap((file) => pathsWrittenIn(files, file));
  assertPacked(files, packing, [...named2, ...written, ...inputs]);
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
  const [known3, open] = [new Map([...entries, ...inline]), sources.includes(void 0)];
  if (known3.size === 0 && !open && postBuild.substituteStrategy !== "Always") return void 0;
  const isStrict = () => substitutesStrictly(repository.fluxVersion) ? !setsGate(repository, "StrictPostBuildSubstitutions=false") : setsGate(repository, "StrictPostBuildSubstitutions=true");
  return { known: known3, open, isStrict };
}
function filledIn(built, variables) {
  const { object: object2, file } = built;
  const optsOut = [annotation(object2, OPT_OUT), object2.metadata.labels?.[OPT_OUT]].includes("disabled");
  if (optsOut || !/\$[${]/.test(built.text)) return [built];
  const { text: filled, standIns } = substitute(built.text, variables);
  return parseBuilt(filled, `${file}, with its variables filled in`).map((parsed) => ({
    object: parsed,
    file,
    standIns
  }));
}
var fluxKustomization = {
  takes: (object2) => isKind(object2, "kustomize.toolkit.fluxcd.io", "Kustomization"),
  deletes({ spec, metadata: { namespace } }) {
    const [prunes, policy] = [valueAt(spec, ["prune"]) === true, valueAt(spec, ["deletionPolicy"]) ?? "MirrorPrune"];
    const earlier = listAt(spec, ["dependsOn"]).map(
      (one) => `${textAt(one, ["namespace"]) || namespace}/${textAt(one, ["name"])}`
    );
    return {
      // One that is suspended will be resumed, and then prunes. It deletes nothing as it goes.
      prunes,
      cascades: valueAt(spec, ["suspend"]) !== true && (policy === "MirrorPrune" ? prunes : policy !== "Orphan"),
      letGo: "set spec.prune: false",
      waitsFor: earlier.map((name) => `Kustomization ${name}`)
    };
  },
  applier: ({ spec, metadata }) => ({
    manager: kustomization.name,
    policy: { prune: valueAt(spec, ["prune"]) === true, force: valueAt(spec, ["force"]) === true },
    release: { name: metadata.name, namespace: "default" },
    common: valueAt(spec, ["commonMetadata"])
  }),
  sendsTo: remoteClusterOf,
  leadsTo(manifest, repository) {
    const { resources, components = [] } = orderOf(manifest, repository).order;
    return [...resources, ...components];
  },
  needs: ({ spec }) => listAt(spec, ["postBuild", "substituteFrom"]).map((one) => ({
    kind: textAt(one, ["kind"]),
    name: textAt(one, ["name"])
  })),
  async apply(manifest, repository) {
    const { built, unfetched } = await build(manifest, repository);
    const { postBuild } = parse(specSchema5, manifest.object.spec);
    const variables = postBuild && variablesOf(manifest, repository, postBuild);
    const inherit = (entry) => holdsStandIn(entry.object) && !entry.standIns?.length ? { ...entry, standIns: manifest.standIns } : entry;
    return {
      objects: variables ? built.flatMap((entry) => filledIn(entry, variables)).map(inherit) : built,
      unfetched
    };
  }
};

// src/gitops/readers/helm-release.ts
import { posix as posix16 } from "node:path";

// src/model/patches.ts
function annotating(annotations, ...targets) {
  const patch = JSON.stringify({ kind: "any", metadata: { name: "any", annotations } });
  return { patches: targets.map((target) => ({ target, patch })) };
}

// src/gitops/readers/flux-values.ts
var valuesFromSchema = object({
  kind: _enum(["ConfigMap", "Secret"]),
  name: string(),
  valuesKey: text,
  targetPath: text,
  optional: boolean().optional(),
  literal: boolean().optional()
});
function changesInline(target, inline, earlier) {
  const path = pathOfKey(target);
  if (target.includes("[") && Array.isArray(valueAt(inline, path))) return true;
  return path.slice(1).some((_key, depth) => {
    const holdsMap = (values) => isRecord(valueAt(values, path.slice(0, depth + 1)));
    return holdsMap(inline) && !earlier.some(holdsMap);
  });
}
function addFluxValues(builder, valuesFrom, inline, namespace) {
  const { layers, sets } = builder.values;
  const since = (start) => layers.slice(start).flatMap((layer) => "values" in layer ? [layer.values] : []);
  const first = layers.length;
  const beatable = [];
  for (const { valuesKey: key = "values.yaml", targetPath, literal, ...from2 } of valuesFrom) {
    const [reference, index] = [{ ...from2, key, namespace }, sets.length];
    if (!targetPath) builder.addFrom(reference);
    else {
      builder.setFrom(reference, targetPath, literal);
      if (sets.length > index && !changesInline(targetPath, inline, [...since(first), ...index > 0 ? [inline] : []]))
        beatable.push({ index, path: pathOfKey(targetPath), next: layers.length });
    }
  }
  builder.add(inline);
  for (const { index, path, next } of beatable.toReversed())
    if (since(next).some((values) => valueAt(values, path) !== void 0)) sets.splice(index, 1);
}

// src/gitops/readers/helm-release.ts
var specSchema6 = object({
  chart: object({ spec: unknown() }).nullish(),
  chartRef: sourceRefSchema.nullish(),
  releaseName: text,
  targetNamespace: text,
  storageNamespace: text,
  values: map,
  valuesFrom: list(valuesFromSchema),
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
function policyOf3({ object: { spec } }, repository) {
  const part = (key, schema) => parse(object(schema.shape), valueAt(spec, [key]), ["spec", key]);
  const skips = valueAt(spec, ["install", "skipCRDs"]) === true && !valueAt(spec, ["install", "crds"]);
  const uninstall = part("uninstall", uninstallSchema);
  return {
    install: {
      ...setsGate(repository, "UseHelm3Defaults=true") && { serverSideApply: false },
      ...part("install", installSchema),
      ...skips && { crds: "Skip" }
    },
    upgrade: part("upgrade", upgradeSchema),
    ...uninstall.disableHooks && { uninstall },
    driftDetection: part("driftDetection", driftSchema),
    version: repository.fluxVersion
  };
}
function chartOf3(manifest, repository, { chart, chartRef }) {
  if (chartRef) return chartByRef(repository, manifest, chartRef);
  if (!chart) throw new BadInput("spec: expected chart or chartRef");
  return chartBySpec(repository, manifest, chart.spec, ["spec", "chart", "spec"]);
}
function valuesOf2(manifest, repository, spec, found) {
  const builder = new ValuesBuilder(repository, manifest);
  for (const entry of found.valuesFiles ?? []) {
    if ("path" in entry) builder.addFile(entry.path);
    else builder.values.layers.push(entry);
  }
  const { chart } = found;
  if (chart.kind !== "manifests" && chart.dropsDefaults) builder.unread.push("no defaults");
  if ((chart.kind === "folder" || chart.kind === "git") && chart.appendsDigest) builder.unread.push("revision");
  addFluxValues(builder, spec.valuesFrom, spec.values, manifest.object.metadata.namespace);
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
  sendsTo: remoteClusterOf,
  leadsTo(manifest, repository) {
    const { chart } = chartOf3(manifest, repository, parse(specSchema6, manifest.object.spec));
    return chart.kind === "folder" ? [posix16.join(chart.path, "Chart.yaml")] : [];
  },
  releases(manifest, repository) {
    const spec = parse(specSchema6, manifest.object.spec);
    const found = chartOf3(manifest, repository, spec);
    const details = {
      place: found.place,
      files: [...found.sources.map(({ file }) => file), ...filesBehind(repository.files, found.chart)]
    };
    try {
      const deployment = {
        chart: found.chart,
        release: releaseOf3(manifest, spec),
        manager: "flux",
        policy: policyOf3(manifest, repository),
        patches: patchesOf2(spec)
      };
      const builder = valuesOf2(manifest, repository, spec, found);
      if (deployment.policy.upgrade.force && upgradesServerSide(deployment.policy) === void 0)
        builder.standIns.push("whether upgrade.force applies (only to a release that was installed before Flux 2.8)");
      return [resolved(manifest, deployment, builder, details)];
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const chart = found.chart.kind === "folder" ? found.chart.digest : found.chart;
      return [unresolved(manifest, error.message, [manifest.object.spec, chart], details)];
    }
  }
};

// src/gitops/readers/unsupported.ts
import { posix as posix18 } from "node:path";

// src/gitops/readers/terraform.ts
import { posix as posix17 } from "node:path";
var TERRAFORM = /\.(tf|tofu|tfvars)$/;
var DEPLOYS = /^resource "(helm_release|kubernetes_\w+|kubectl_manifest)"/m;
function blocksIn(files, file) {
  const text2 = files.mentions(file, /\w/) ? files.text(file) : "";
  return text2.split(/^(?=\w)/m).map((own) => ({ file, text: own }));
}
function deploys(files, { file, text: text2 }) {
  const source = /^module [\s\S]*?\bsource *= *"(\.[^"]*)"/.exec(text2)?.[1];
  const called = source && files.find(folderOf(file), source);
  return DEPLOYS.test(text2) || (called ? files.below(called) : []).some((one) => TERRAFORM.test(one) && files.mentions(one, DEPLOYS));
}
function addressOf({ text: text2 }) {
  const [first = "", ...labels2] = (text2.split(/[{=\n]/)[0] ?? "").match(/[\w-]+/g) ?? [];
  if (first === "locals") return "local.";
  if (first === "variable" || labels2.length === 0) return `var.${labels2[0] ?? first}`;
  return [...first === "resource" ? [] : [first], ...labels2].join(".");
}
function pathsOfManifests(files, file) {
  const paths = files.mentions(file, /\.ya?ml"/) ? files.text(file).match(/[\w./-]+\.ya?ml(?=")/g) ?? [] : [];
  return paths.filter((path) => {
    const found = files.find(folderOf(file), path.replace(/^\//, ""));
    return found !== void 0 && files.mentions(found, /^metadata:/m);
  }).map((path) => ({ file, text: path.replace(/^\//, "") }));
}
function filesOfModule(files, folder) {
  const own = files.namesIn(folder).filter((name) => TERRAFORM.test(name)).map((name) => posix17.join(folder, name));
  const isLoose = (file) => !files.namesIn(folderOf(file)).some((name) => /\.(tf|tofu)$/.test(name));
  return [...own, ...files.below(folder).filter((file) => file.endsWith(".tfvars") && isLoose(file))];
}
function blocksAboutCluster(files, file) {
  const found = new Set(blocksIn(files, file).filter((block) => deploys(files, block)));
  const others = (found.size > 0 ? filesOfModule(files, folderOf(file)) : []).flatMap((one) => blocksIn(files, one));
  for (const { text: text2 } of found)
    for (const other of others)
      if (text2.replace(/depends_on *= *\[[^\]]*\]/, "").includes(addressOf(other))) found.add(other);
  return [...found, ...pathsOfManifests(files, file)];
}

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
  takes: (object2) => INSTALL_CHARTS.some(([group, kind]) => isKind(object2, group, kind)) || isKind(object2, "fluxcd.controlplane.io", "ResourceSet") || /^(Composition|ResourceGraphDefinition|Object)$/.test(object2.kind) && holdsRelease(object2.spec),
  releases: (manifest) => [
    unresolved(
      manifest,
      `what a ${manifest.object.kind} of ${manifest.object.apiVersion} makes is not read`,
      manifest.object.spec
    )
  ]
};
var SCRIPT = "script";
var HELM_COMMAND = /^[^#\n]*\bhelm +(secrets +|-\S+ +([^-\s]\S* +)?)*(upgrade|install)\b(.*\\\r?\n)*.*/gm;
var has = (...patterns2) => ({ files }, file) => patterns2.every((pattern) => files.mentions(file, pattern));
var TOOLS = [
  ["helmfile", /\.(ya?ml|gotmpl)$/, has(/^releases:[\s\S]*^[ -]+(chart|inherit|<<):|^helmfiles:/m)],
  ["helmfile", /\.(ya?ml|gotmpl)$/, has(/^releases:/m, /^(bases|helmDefaults|templates|repositories|environments):/m)],
  ["helmfile", /(^|\/)helmfile(\.d\/[^/]*|[^/]*)\.(ya?ml|gotmpl)$/, has(/^(releases|bases):/m)],
  ["Terraform", TERRAFORM, ({ files }, file) => blocksAboutCluster(files, file).length > 0],
  ["Fleet", /(^|\/)fleet\.ya?ml$/, has(/^(helm|kustomize|namespace|defaultNamespace|targetCustomizations):/m)],
  ["Jsonnet", /\.(jsonnet|libsonnet)$/, has(/\bapiVersion\b|\bk\.libsonnet|tanka|ksonnet/)],
  ["template", /\.(j2|jinja2?|tpl|tmpl|gotmpl|tftpl|cue|nix)$/, has(/\bapiVersion"? *[:=]/, /\bmetadata\b/)],
  [
    SCRIPT,
    /(\.(ya?ml|sh|bash|mk|just)|(^|\/)(Makefile|\.?[jJ]ustfile))$/,
    (repository, file) => !repository.writtenIn.has(file) && has(new RegExp(HELM_COMMAND.source, "m"))(repository, file)
  ]
];
function otherToolOf(repository, file) {
  if (CONFIG_NAMES.some((name) => name === posix18.basename(file)) || repository.isInChart(file)) return void 0;
  return TOOLS.find(([, path, holds]) => path.test(file) && holds(repository, file))?.[0];
}
function helmLinesIn(text2) {
  const lines = new Set(text2.match(HELM_COMMAND));
  for (const line of lines)
    for (const [, name] of line.matchAll(/(?:\$[({]? *|\{\{ *(?:env)?\.?)(\w+)/g))
      for (const setting of text2.match(new RegExp(`^[^#\\n]*(?<![\\w$-])${name} *([?+]?=|:).*`, "gm")) ?? [])
        lines.add(setting);
  return [...lines].join("\n");
}
var unsupportedFile = {
  releases(manifest, repository) {
    const { files } = repository;
    const { file } = manifest;
    const tool = otherToolOf(repository, file) ?? "";
    const own = tool === SCRIPT ? helmLinesIn(files.text(file)) : files.text(file);
    const parts = tool === "Terraform" ? blocksAboutCluster(files, file) : [{ file, text: own }];
    const text2 = parts.map((part) => part.text.trim()).join("\n");
    const what = { [SCRIPT]: "a script that runs Helm", template: "a template of manifests" }[tool] ?? tool;
    const details = { kind: tool, files: parts.map((part) => part.file), named: filesNamedIn(repository, file, text2) };
    return [unresolved(manifest, `${what} is not read`, text2, details)];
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
function readerOf(object2) {
  return READERS.find((reader) => reader.takes(object2));
}

// src/gitops/nested.ts
var titleOf2 = ({ kind, metadata }) => `${kind} ${metadata.name}`;
function whyNestedIsUnread(was, now, read) {
  const known3 = new Set(read.map(({ object: object2 }) => titleOf2(object2)));
  const changed = was.map(({ object: object2 }) => object2).filter((object2) => READERS.some((reader) => reader.takes(object2)) && !known3.has(titleOf2(object2))).filter(
    (old) => !now.some(({ object: object2 }) => titleOf2(object2) === titleOf2(old) && canonical(object2.spec) === canonical(old.spec))
  );
  return changed.length > 0 ? `it changes ${listOf(changed.map(titleOf2), 8)}, and the releases that a chart renders are not read` : void 0;
}

// src/gitops/removal.ts
function appliersOf({ owners }) {
  return owners.slice(1, -1).reverse();
}
function survivorOf({ id }, root, { base, head }) {
  const isLeftBehind = (file) => (base.owners.get(root) ?? []).some((owner) => {
    const inputs = base.inputs.get(owner) ?? [];
    return inputs.includes(file) && !inputs.includes(owner.file);
  });
  const standing = head.owners.get(root) ?? [...head.owners].flatMap(([headRoot, all]) => base.owners.has(headRoot) || isLeftBehind(headRoot) ? [] : all);
  return standing.find((owner) => owner.id === id);
}
function isEmptied({ id }, { repository, releases }) {
  const isBelow = ({ owners }) => owners.at(-1)?.id === id;
  return !repository.manifests.some(isBelow) && !releases.some(isBelow);
}
function whyItStays({ owners, root }, readings, moved = 0) {
  const chain = owners.toReversed();
  for (const [depth, owner] of chain.entries()) {
    const survivor = depth < moved ? void 0 : survivorOf(owner, root, readings);
    const below = chain[depth - 1];
    if (below?.spared?.[survivor || !chain[depth + 1] ? "prune" : "cascade"])
      return `${below.id} is marked to be left in the cluster`;
    if (survivor) {
      if (!survivor.prunes && !owner.prunes) return `${owner.id} does not prune, so it stays in the cluster`;
      const refuses = survivor.keepsLast && owner.keepsLast && isEmptied(survivor, readings.head);
      return refuses ? `${owner.id} would be left empty, so without allowEmpty Argo CD does not sync it` : void 0;
    }
    if (!owner.cascades) return `${owner.id} leaves it in the cluster when it goes`;
  }
  return readings.base.isLeftOut(root) ? "the repository's controllers had already left it out" : void 0;
}
function goesWith(release, readings) {
  const appliers = release.owners.slice(1).toReversed();
  const standing = appliers.findIndex((owner) => survivorOf(owner, release.root, readings));
  return (standing < 0 ? appliers : appliers.slice(0, standing)).at(-1);
}
function onRemoval(release, readings) {
  const { owners, root, deployment: from2, unresolved: unresolved2 } = release;
  const standsItself = owners.slice(-1).some((owner) => survivorOf(owner, root, readings));
  if (!from2 && standsItself) return { unresolved: `at the base, ${unresolved2}` };
  if (from2?.guess && (readings.head.reached.get(root) ?? root) !== root)
    return { harmless: "its chart is still there, and the repository now says who installs it" };
  const harmless = whyItStays(release, readings);
  if (harmless) return { harmless };
  if (!from2) return { unresolved: unresolved2 };
  if (from2.manager !== "argocd" || !standsItself) return { step: { from: from2 } };
  const policy = { ...from2.policy, prune: true };
  return {
    step: { from: from2, to: { ...from2, chart: { kind: "manifests", objects: [] }, values: NO_VALUES, patches: [], policy } }
  };
}
function raceOf(before, after, readings) {
  const [was, is] = [appliersOf(before), appliersOf(after)];
  const depth = was.findIndex(({ id }, index) => id !== is[index]?.id);
  const [old, next] = [was[depth], is[depth]];
  if (!old || !next || whyItStays(before, readings, depth + 1)) return void 0;
  if (survivorOf(old, before.root, readings)?.waitsFor?.includes(next.id.replace(/ in .*/, ""))) return void 0;
  const advice = `It passes from ${old.id} to ${next.id}, and the first may delete it before the second takes it over. So change ${old.id} first, in a pull request of its own: ${old.letGo ?? "turn its pruning off"}.`;
  return { depth, advice };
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
function pairUp(was, is, readings) {
  const [before, after] = [new Set(was), new Set(is)];
  const pairs = [];
  const pairBy = (keyOf4, among) => {
    const waiting = groupBy(after, (release) => canonical(keyOf4(release)));
    for (const release of among) {
      const partner = waiting.get(canonical(keyOf4(release)))?.find((other) => after.has(other) && isInSameCluster(release, other, readings));
      if (!partner) continue;
      pairs.push({ before: release, after: partner });
      before.delete(release);
      after.delete(partner);
    }
  };
  for (const keyOf4 of KEYS) pairBy(keyOf4, [...before]);
  pairBy(
    ({ kind, root }) => [kind, root],
    [...before].filter(({ deployment }) => deployment?.guess)
  );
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
function namesOf(releases, hasTwin) {
  const ways = [
    ({ name }) => name,
    ({ name, part, kind }) => `${name} (${part ?? kind})`,
    ({ name, root }) => `${name} (${root})`,
    ({ name, part, kind, root }) => `${name} (${part ?? kind}, ${root})`,
    ({ name, owners }) => `${name} (${owners.at(-2)?.id})`
  ];
  const byName = groupBy(releases, ({ name }) => name);
  return releases.map((release, index) => {
    const twin = hasTwin(release) ? [{ ...release, root: "", owners: [] }] : [];
    const others = [...(byName.get(release.name) ?? []).filter((other) => other !== release), ...twin];
    const way = ways.find((nameFor) => others.every((other) => nameFor(other) !== nameFor(release)));
    return way?.(release) ?? `${release.name} (${index + 1})`;
  });
}

// src/gitops/plain-objects.ts
var CLUSTER_WIDE = /^(Namespace|CustomResourceDefinition|PersistentVolume|(Storage|Ingress|Priority)Class|ClusterRole(Binding)?)$/;
var isGuessed = ({ owners }) => owners.length === 1;
function isSetting(object2) {
  return readerOf(object2) !== void 0 || /^source\.\w+\.fluxcd\.io$/.test(groupOf(object2.apiVersion));
}
function isForCluster(object2) {
  const { apiVersion } = object2;
  return /^(v1|(apps|batch|policy|autoscaling|extensions|.+\..+)\/v\d.*)$/.test(apiVersion) && !/(^|\.)config\.k8s\.io$|^backstage\.io$|^kind\.x-k8s\.io$/.test(groupOf(apiVersion)) && !annotation(object2, "config.kubernetes.io/local-config") && !isHook(object2);
}
function heldIn({ repository }) {
  return repository.manifests.flatMap((found) => {
    const { file, root, owners, standIns } = found;
    const applier = owners.at(-1);
    const { kind, apiVersion, metadata } = found.object;
    if (!applier?.applier || !metadata.name || repository.isTemplate(file)) return [];
    if (isGuessed(found) && !isForCluster(found.object)) return [];
    const namespace = CLUSTER_WIDE.test(kind) ? void 0 : metadata.namespace || applier.applier.release.namespace;
    const object2 = namespace === metadata.namespace ? found.object : { ...found.object, metadata: { ...metadata, namespace } };
    const manifest = { ...found, object: object2 };
    const own = { id: `${kind} ${nameOf(object2)} of ${applier.id}`, file, prunes: true, cascades: true };
    const declared2 = {
      kind: `${groupOf(apiVersion)}/${kind}`,
      name: nameOf(object2),
      part: applier.id,
      place: placeIn(manifest)
    };
    return [{ ...declared2, root, owners: [...owners, own], files: [file], unread: "", standIns, manifest, applier }];
  });
}
function isSame({ before, after }) {
  const content = ({ manifest: { object: object2 } }) => ({
    ...object2,
    metadata: { ...object2.metadata, annotations: { ...object2.metadata.annotations } }
  });
  return before !== void 0 && after !== void 0 && (before.manifest.object === after.manifest.object || canonical(content(before)) === canonical(content(after)));
}
function withoutRepeats(contents) {
  const orderOf2 = ({ root, part, kind, name }) => `${root} ${part} ${kind} ${name}`;
  const all = heldIn(contents).sort((a, b) => byText(orderOf2(a), orderOf2(b)));
  const known3 = new Set(all.flatMap(({ manifest }) => isGuessed(manifest) ? [] : manifest.file));
  const terraforms = new Set(contents.releases.flatMap(({ kind, named: named2 = [] }) => kind === "Terraform" ? named2 : []));
  const isKnown = ({ file, root }) => known3.has(file) && contents.dormant.has(root) || file === root && terraforms.has(file);
  return all.filter(({ manifest }) => !(isGuessed(manifest) && isKnown(manifest)));
}
function pairObjects(readings) {
  const now = withoutRepeats(readings.head);
  const isStillThere = ({ kind, name, root }) => now.some(
    (other) => other.kind === kind && other.name === name && !isGuessed(other.manifest) && readings.head.repository.mayShareCluster(other.root, root)
  );
  return pairUp(withoutRepeats(readings.base), now, readings).filter(
    ({ before, after }) => after || !before || !isGuessed(before.manifest) || !isStillThere(before)
  );
}

// src/gitops/for-test-cluster.ts
function decrypted(value, key = "") {
  if (Array.isArray(value)) return value.map((item) => decrypted(item, key));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, decrypted(inner, name)]));
  return typeof value === "string" && value.startsWith("ENC[") ? value.endsWith("type:str]") ? standInFor(key) : void 0 : value;
}
function withoutSecrets({ data, stringData, ...rest }) {
  const entries = [data, stringData].filter(isRecord).flatMap(Object.entries);
  const hidden = entries.map(([key, value]) => [
    key,
    btoa(JSON.stringify({ digest: sha256(String(value)).slice(0, 8) }))
  ]);
  return { ...rest, data: Object.fromEntries(hidden) };
}
function forTestCluster(manifest, atBase) {
  const { file, object: written } = manifest;
  const passes = isHook(written) || atBase && valueAt(written.spec, ["ttlSecondsAfterFinished"]) !== void 0;
  if (passes && (runsOnce(written) || written.kind === "Pod")) return [];
  const { sops: _sops, status: _status, ...content } = written.kind === "Secret" ? withoutSecrets(written) : written;
  const text2 = JSON.stringify(decrypted(content));
  const object2 = JSON.parse(
    isGuessed(manifest) ? substitute(text2, { known: /* @__PURE__ */ new Map(), open: true }).text : text2
  );
  const { name, namespace, labels: labels2, annotations } = object2.metadata;
  object2.metadata = { name, namespace, labels: labels2, annotations };
  const pod = podSpecOf(object2);
  if (isRecord(pod)) Object.assign(pod, { nodeName: void 0, schedulingGates: [{ name: "seatrial" }] });
  if (object2.kind === "Service" && isRecord(object2.spec) && object2.spec.clusterIP !== "None")
    object2.spec = {
      ...object2.spec,
      clusterIP: void 0,
      clusterIPs: void 0,
      ipFamilies: void 0,
      ipFamilyPolicy: void 0
    };
  return [{ object: object2, file }];
}

// src/library/check/neighbours.ts
var keyOf2 = ({ kind, metadata: { namespace, name } }) => `${kind} ${namespace ?? ""}/${name}`;
var needKeys = (object2) => needsIn(object2).map(({ target, name }) => `${target} ${object2.metadata.namespace}/${name}`);
var holdsData2 = (object2) => object2.kind === CLAIM || asksForStorage(object2) || valueAt(object2.spec, ["volumeClaimTemplates"]) !== void 0;
var isWorkload = (object2) => podSpecOf(object2) !== void 0 && !isHook(object2);
var Footprint = class {
  constructor(was, now) {
    this.was = was;
    this.now = now;
    const next = new Map(now.map((object2) => [keyOf2(object2), object2]));
    this.own = new Set([...was, ...now].map(keyOf2));
    this.needed = new Set([...was, ...now].flatMap(needKeys));
    this.going = was.filter((old) => {
      const object2 = next.get(keyOf2(old));
      return !object2 || old.kind === CLAIM || keysIn(old)?.some((key) => !keysIn(object2)?.includes(key));
    });
    this.emptied = this.going.flatMap(({ kind, metadata }) => kind === NAMESPACE.kind ? metadata.name : []);
  }
  was;
  now;
  own;
  needed;
  /** Those that are removed, lose a key, or as a claim may be made anew. */
  going;
  emptied;
  hasIn(namespace, test) {
    return [...this.was, ...this.now].some((object2) => object2.metadata.namespace === namespace && test(object2));
  }
  /** Whether another operator's resource may make something that is needed here, as an ExternalSecret does. */
  maySupply(object2) {
    if (isBuiltIn(object2) || isCrd(object2)) return false;
    const keys = [...this.needed, ...this.going.map(keyOf2)].filter(
      (key) => key.includes(` ${object2.metadata.namespace}/`)
    );
    const text2 = canonical([object2.metadata.name, object2.spec]);
    return keys.some(
      (key) => /^(Secret|ConfigMap) /.test(key) && text2.includes(`"${key.slice(key.indexOf("/") + 1)}"`)
    );
  }
  /** Whether an object of a deployment that changes too is one that this one has, needs or gets supplied by. */
  meets(object2) {
    return this.own.has(keyOf2(object2)) || this.needed.has(keyOf2(object2)) || this.maySupply(object2);
  }
  /** Whether an object that does not change can come to harm, or shows that none is done. */
  touches(object2) {
    const { namespace } = object2.metadata;
    if (this.own.has(keyOf2(object2))) return false;
    if (this.emptied.includes(namespace ?? "")) return holdsData2(object2);
    if (object2.kind === "Service") return this.hasIn(namespace, isWorkload);
    if (!isWorkload(object2)) return this.meets(object2);
    return needKeys(object2).some((key) => this.going.some((gone) => keyOf2(gone) === key)) || this.hasIn(namespace, ({ kind }) => kind === "Service");
  }
};
var placedIn = (namespace, { object: object2 }) => object2.metadata.namespace || /^(Namespace|PersistentVolume|CustomResourceDefinition)$/.test(object2.kind) ? object2 : { ...object2, metadata: { ...object2.metadata, namespace } };
var isSameApplier = (one, other) => (one.before ?? one.after)?.owners.at(-1)?.id === (other.after ?? other.before)?.owners.at(-1)?.id;
function changingBeside(change, footprint, surroundings) {
  return surroundings.manifests(change).flatMap((other) => {
    const [from2, to] = [other.before?.deployment, other.after?.deployment];
    const part = (deployment) => manifestsOf(deployment).filter(({ object: object2 }) => footprint.meets(object2) && (isPlain(change) || object2.kind !== NAMESPACE.kind)).map(asRendered);
    const as = ({ manager, policy, release }, objects, removed = false) => ({
      name: other.name,
      release,
      objects,
      applier: { manager, policy, removed },
      shared: isSameApplier(change, other)
    });
    const [was, now] = [part(from2), part(to)];
    if (was.length + now.length === 0) return [];
    const theirs = was.filter(({ object: object2 }) => !footprint.was.some((own) => keyOf2(own) === keyOf2(object2)));
    const ending = to ? as(to, now) : from2 && as(from2, [], true);
    return { before: from2 ? [as(from2, theirs)] : [], after: ending ? [ending] : [] };
  });
}
async function releasesBeside(change, footprint, surroundings, render2) {
  const { going, emptied } = footprint;
  const besides = [];
  for (const other of surroundings.releases(change)) {
    const [from2, to] = [other.before?.deployment, other.after?.deployment];
    const near = (deployment) => going.filter(({ metadata }) => metadata.namespace === deployment?.release.namespace);
    const mayNeed = near(from2).some(
      ({ kind, metadata }) => /^(Secret|ConfigMap|ServiceAccount|PersistentVolumeClaim)$/.test(kind) && (from2?.chart.kind === "folder" || canonical([from2?.values, from2?.patches]).includes(metadata.name) || metadata.name.startsWith(from2?.release.name ?? ""))
    );
    const livesThere = emptied.includes(from2?.release.namespace ?? "");
    const mayInherit = other.status !== "unchanged" && (near(to).some((object2) => isBuiltIn(object2)) || going.length > 0 && isSameApplier(change, other));
    const partOf = async (deployment, test) => {
      if (!deployment) return [];
      const { release } = deployment;
      const all = await render2(deployment).catch((error) => {
        if (!(error instanceof BadInput || error instanceof CouldNotTell)) throw error;
        surroundings.readings.head.repository.remarks.add(
          `${other.name} was not tried beside ${change.name}: ${error.message}`
        );
        return [];
      });
      const objects = all.map((rendered) => ({ ...rendered, object: placedIn(release.namespace, rendered) })).filter(({ object: object2, placement }) => placement === "template" && test(object2)).flatMap(
        ({ object: object2, file }) => forTestCluster({ object: object2, file, root: "", owners: [], standIns: [] }, true).map(asRendered)
      );
      return objects.length > 0 ? [{ name: other.name, release, objects, shared: isSameApplier(change, other) }] : [];
    };
    const stays = livesThere || mayNeed && other.status === "unchanged";
    const present = stays ? await partOf(from2, (object2) => footprint.touches(object2) && (other.status === "unchanged" || holdsData2(object2))) : [];
    const inherits = (object2) => going.some((gone) => keyOf2(gone) === keyOf2(object2) || isWorkload(gone) && isWorkload(object2));
    besides.push({ before: present, after: stays || !mayInherit ? present : await partOf(to, inherits) });
  }
  return besides;
}
function unchangedBeside(change, footprint, surroundings) {
  const touched = surroundings.unchanged(change).filter(({ manifest }) => footprint.touches(manifest.object));
  return [...groupBy(touched, ({ applier }) => applier.id)].map(([name, held]) => {
    const objects = held.flatMap(({ manifest }) => forTestCluster(manifest, true)).map(asRendered);
    const both = [{ name, objects, release: { name, namespace: "default" } }];
    return { before: both, after: both };
  });
}
async function neighboursOf(change, surroundings, sides, render2) {
  const [was = [], now = []] = sides.map(
    ({ namespace, objects }) => objects.map((rendered) => placedIn(namespace, rendered))
  );
  const footprint = new Footprint(was, now);
  const changing = changingBeside(change, footprint, surroundings);
  const all = isPlain(change) ? [
    ...changing,
    ...unchangedBeside(change, footprint, surroundings),
    ...await releasesBeside(change, footprint, surroundings, render2)
  ] : changing;
  return { before: all.flatMap(({ before }) => before), after: all.flatMap(({ after }) => after) };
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
    const known3 = keysIn2(now.values).filter((other) => !was.reads.mayRead(other) && now.reads.mayRead(other)).reduce((values, other) => withKey(values, other, void 0), now.values);
    if (!isOnAtHead || known3 !== now.values && await changeOf(now, known3, path, value)) return void 0;
  }
  const successor = await successorOf(proof, was, now, now.values);
  const isLive = now.reads.names(path) && isReached(now.reads, mergeValues(now.reads.defaults, now.values), path);
  if (isLive && !successor?.proven) return void 0;
  if (successor) return valueAt(user.values, successor.path) === void 0 ? { successor } : void 0;
  const isOwnDefault = valueAt(now.values, path) === void 0;
  return isOnAtHead && (proof.mattered || isOwnDefault) ? {} : void 0;
}
async function followUserValues(pair, user) {
  const keys = keysIn2(user.values);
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
async function followReleaseValues(tools, changed, release, was, now) {
  const { origins = [], lacksValues = false } = changed.change.after ?? {};
  if (!isChart(was) || !isChart(now) || was.chart.digest === now.chart.digest) return void 0;
  if (origins.every(({ values: values2 }) => Object.keys(values2).length === 0)) return void 0;
  const pair = await pairOf(tools, new Renderer(tools, release, tools.kubernetesVersion), was, now);
  const dependencies = pair.now.reads.roots.flatMap((root) => root.slice(0, 1));
  const written = origins.flatMap(
    ({ values: values2, isDefaults }) => keysIn2(values2).filter(([name = ""]) => !isDefaults || dependencies.includes(name))
  );
  const inEffect = mergeValues(pair.now.reads.defaults, now.values);
  const values = mergeValues(
    ...written.flatMap((path) => valueAt(inEffect, path) === void 0 ? [] : [nest(path, valueAt(inEffect, path))])
  );
  return followUserValues(pair, { values, partial: lacksValues, placeOf: changed.placeOfValue });
}

// src/library/check/case.ts
async function stageOf({ fetcher, surroundings }, age, deployment) {
  const { chart } = deployment;
  return {
    age,
    verb: age === PREVIOUS ? "install" : "upgrade",
    chart: chart.kind === "manifests" ? sourceOfManifests(chart.objects) : await fetcher.get(chart),
    deployment,
    apis: surroundings.apis(age === CURRENT ? "head" : "base"),
    crdsDir: crdsDirOf(deployment)
  };
}
function groupsIn(variants) {
  const objects = variants.flatMap((variant) => variant.objects.map(({ object: object2 }) => object2));
  const own = unique(objects.filter(isCrd).map(({ spec }) => spec.group));
  const used = unique(objects.filter((object2) => !isBuiltIn(object2)).map(({ apiVersion }) => groupOf(apiVersion)));
  return { used, own: variants.some(({ crdJobs }) => crdJobs.length > 0) ? "all" : own };
}
var objectsOf2 = (manifests) => manifests.map(({ object: object2 }) => object2);
var idOf = ({ kind, metadata }) => `${kind}/${metadata.name}`;
function removedBy({ change, name }, { from: from2, to, handover }, beside) {
  if (change.removed && !handover) return change.removed;
  const staying = [...manifestsOf(to), ...beside.flatMap(({ objects }) => objects)].map(({ object: object2 }) => idOf(object2));
  const leaving = manifestsOf(from2).filter(({ object: object2 }) => !staying.includes(idOf(object2)) && (to || !handover));
  return Object.fromEntries(leaving.map(({ object: object2 }) => [idOf(object2), `${object2.kind} ${nameOf(object2)} of ${name}`]));
}
function deploymentsOf([first, ...others]) {
  return {
    versions: [first.chart, ...others.map(({ chart }) => chart)],
    variants: Object.fromEntries(
      [first, ...others].map((variant) => [variantKey(variant.age, THEIR_MODE.name), variant])
    )
  };
}
function caseWith(tools, changed, move, variants, held) {
  const { name, place } = changed;
  const { from: from2, to = from2, handover } = move;
  const [now, was] = variants;
  const existed = new Set(was.resources?.map((object2) => refKey(refOf(object2))));
  const mayBeTheCharts = (object2) => variants.some(
    (variant) => variant.crdJobs.length > 0 || broughtCrds(variant).some(({ spec }) => defines(spec, object2))
  );
  const resources = held.filter(({ object: object2 }) => now.resources?.includes(object2) && mayBeTheCharts(object2)).map(({ object: object2, file }) => ({ object: object2, ...changed.read(file), existed: existed.has(refKey(refOf(object2))) }));
  const places = [...manifestsOf(from2), ...manifestsOf(to)].map(
    ({ object: object2, file }) => [idOf(object2), changed.placeOf({ file, kind: object2.kind, name: object2.metadata.name, path: [] })]
  );
  const underTest = {
    audience: "user",
    name,
    place,
    ...deploymentsOf(variants),
    modes: [THEIR_MODE],
    release: to.release,
    samples: [],
    prerequisites: tools.prerequisites,
    resources,
    places: Object.fromEntries(places),
    removed: removedBy(changed, move, now.beside ?? []),
    guess: from2.guess && `It was tried under ${managerNamed(from2.manager).traits(from2.policy).title}. ${from2.guess}`,
    handover
  };
  tools.secrets.learnChart(underTest);
  return underTest;
}
function untried({ name, place }, end, why) {
  return { audience: "user", name, place, end, why };
}
async function caseOf(tools, changed, move, versions) {
  const { surroundings, secrets } = tools;
  const { change } = changed;
  const { from: from2, to } = move;
  secrets.learnDeployments([from2, to ?? from2]);
  const [old, next] = await mapLimited(
    [PREVIOUS, CURRENT],
    (age) => stageOf(tools, age, age === PREVIOUS ? from2 : to ?? from2)
  );
  if (old.chart.dir) versions.before = releaseOf(old.chart);
  if (to && next.chart.dir) versions.after = releaseOf(next.chart);
  const first = await variantOfStage(tools, old).catch((error) => {
    throw error instanceof BadInput ? new BadInput(`at the base, ${error.message}`) : error;
  });
  if (!to) next.verb = "install";
  const second = await variantOfStage(tools, next).catch((error) => orNothing(error) ?? messageOf(error));
  if (typeof second === "string") {
    caseWith(tools, changed, move, [first, first], []);
    const excused = change.after?.lacksValues || holdsStandIn(second);
    return excused ? untried(changed, "unknown", `with stand-ins for some values, ${second}`) : untried(changed, "does-not-render", second);
  }
  const resources = await surroundings.resources(change, groupsIn([first, second]));
  const render2 = async (deployment) => {
    secrets.learnDeployments([deployment]);
    return (await variantOfStage(tools, await stageOf(tools, PREVIOUS, deployment))).objects;
  };
  const sides = [
    { namespace: from2.release.namespace, objects: first.objects },
    { namespace: (to ?? from2).release.namespace, objects: to ? second.objects : [] }
  ];
  const beside = to || isPlain(change) ? await neighboursOf(change, surroundings, sides, render2) : void 0;
  const was = { ...inItsCluster(first, old, objectsOf2(resources.base)), beside: beside?.before };
  const now = { ...inItsCluster(second, next, objectsOf2(resources.head)), beside: beside?.after };
  const underTest = caseWith(tools, changed, move, [now, was], resources.head);
  if (isPlain(change)) return underTest;
  const unread = whyNestedIsUnread(was.objects, to ? now.objects : [], surroundings.readings.base.repository.manifests);
  const followedValues = to && await followReleaseValues(tools, changed, to.release, was, now);
  const digests = ({ objects }) => canonical(objects.map(({ digest }) => digest));
  const isTouched = (now.beside ?? []).length > 0;
  if (to && digests(was) !== digests(now) || isTouched || await holdsData(tools, old, was))
    return { ...underTest, unread, followedValues };
  const ended = unread ? untried(changed, "unknown", unread) : untried(changed, "harmless", to ? "it renders the same, and holds no data" : "it has no CRD, and holds no data");
  return { ...ended, followedValues };
}
async function withDetours(tools, underTest, { from: from2, to }, harm) {
  const all = Object.values(underTest.variants);
  const [{ chart: now }, { chart: was, resources = [], externalCrds, beside }] = all;
  const add = async (deployment) => {
    const variant = await stageOf(tools, all.length, deployment).then(async (stage) => ({
      ...inItsCluster(await variantOfStage(tools, stage), stage, [...resources, ...externalCrds]),
      beside
    })).catch(() => void 0);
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
import { posix as posix28 } from "node:path";

// src/gitops/account.ts
import { posix as posix20 } from "node:path";

// src/gitops/readers/umbrella.ts
import { posix as posix19 } from "node:path";
var NAME_IT = "Name its manager and its values files under releases in .seatrial.yaml";
function namedFor({ tools }, chartFile) {
  return tools.named.filter(({ chart }) => minimatch(`top/${folderOf(chartFile)}`, `top/${chart}`));
}
function installsOf(manifest, repository) {
  const { files } = repository;
  const folder = folderOf(manifest.file);
  const entries = namedFor(repository, manifest.file);
  return (entries.length > 0 ? entries : [void 0]).map((named2) => {
    const builder = new ValuesBuilder(repository, manifest);
    builder.noteSecretsOf(folder);
    for (const given of named2?.values ?? []) {
      const file = files.find(folder, given);
      if (file) builder.addFile(file);
      else if (named2?.chart === folder)
        throw new BadInput(`.seatrial.yaml names ${posix19.join(folder, given)}, which is not there`);
    }
    for (const name2 of named2 ? [] : files.namesIn(folder).filter((entry) => /^values.+\.ya?ml$|.\Wvalues\.ya?ml$/.test(entry)))
      builder.cannotKnow(`${posix19.join(folder, name2)} (nothing in the repository says that it is used)`);
    const name = named2?.name ?? releaseNameFor(String(files.mapIn(manifest.file).name));
    return { builder, named: named2, release: { name, namespace: named2?.namespace ?? name } };
  });
}
var DECLARES_MORE = /^kind: *["']?(?!HelmRelease|Release|Application|AppProject|\w+Repository)\w/m;
function onlyDeclaresReleases({ files }, folder) {
  const templates = files.behind(posix19.join(folder, "templates")).filter((file) => /\.ya?ml$/.test(file));
  return dependenciesOf(files, folder).length === 0 && ["crds", "charts"].every((name) => files.find(folder, name) === void 0) && templates.length > 0 && templates.every((file) => files.mentions(file, DECLARES_RELEASES) && !files.mentions(file, DECLARES_MORE));
}
var umbrella = {
  leadsTo: ({ file }, repository) => [
    file,
    ...namedFor(repository, file).flatMap(
      ({ values }) => values.flatMap((given) => repository.files.find(folderOf(file), given) ?? [])
    )
  ],
  async apply(manifest, repository) {
    const objects = [];
    for (const { release, builder } of installsOf(manifest, repository))
      objects.push(...await ownObjects(repository, folderOf(manifest.file), release, builder.values));
    return { objects };
  },
  releases(manifest, repository) {
    const { files } = repository;
    const folder = folderOf(manifest.file);
    files.documents(manifest.file);
    if (onlyDeclaresReleases(repository, folder) || files.mapIn(manifest.file).type === "library") return [];
    const chart = localChart(files, folder);
    return installsOf(manifest, repository).map(({ release, builder, named: named2 }) => {
      const { manager = helm.name, policy = helm.policySchema.parse({}) } = named2 ?? {};
      const guess = named2 ? void 0 : `Nothing in the repository says who installs this chart. ${NAME_IT}.`;
      const details = {
        kind: "Chart.yaml",
        name: release.name,
        part: named2 && (named2.namespace ?? named2.values.at(-1)),
        place: { file: manifest.file, path: ["dependencies"] },
        files: filesBehind(files, chart)
      };
      return resolved(manifest, { chart, release, manager, policy, patches: [], guess }, builder, details);
    });
  }
};

// src/gitops/account.ts
function unreadFile(file, unresolved2) {
  const after = {
    kind: "file",
    name: file,
    root: file,
    owners: [],
    place: { file, path: [] },
    files: [file],
    unread: "",
    standIns: [],
    unresolved: unresolved2
  };
  return { name: file, status: "changed", differences: ["content"], before: after, after, unresolved: unresolved2 };
}
function filesRead({ inputs, releases, repository }) {
  const own = releases.flatMap(({ files, named: named2 = [] }) => [...files, ...named2]);
  return [...[...inputs.values()].flat(), ...own, ...repository.manifests.map(({ file }) => file)];
}
function setsKeysOf(files, file, chart) {
  const known3 = [
    ...Object.keys(files.mapIn(posix20.join(chart, "values.yaml"))),
    ...dependenciesOf(files, chart).map(({ name, alias }) => alias ?? name)
  ];
  return !/(^|\/)\./.test(posix20.relative(chart, file)) && Object.keys(files.mapIn(file)).some((key) => known3.includes(key));
}
function mayBeValues(file, named2, { releases, repository }) {
  const { files, charts } = repository;
  if (!isYaml(file) || files.find(file) === void 0 || named2.has(file) || /(^|\/)(\.github|ci|tests?|examples?|docs?)\//.test(file))
    return false;
  const chart = charts.findLast((folder) => isInFolder(file, folder));
  const inside = posix20.relative(chart ?? "", file);
  if (!(/values/i.test(inside) || chart !== void 0 && setsKeysOf(files, file, chart)) || chart !== void 0 && /^((values|Chart|requirements)\.yaml$|(templates|charts|crds|files)\/)/.test(inside))
    return false;
  return chart === void 0 || releases.every(
    ({ deployment }) => deployment?.chart.kind !== "folder" || deployment.chart.path !== chart || deployment.guess
  );
}
function accountFor({ changed, absent }, changes, { base, head }) {
  const both = [base, head];
  const read = new Set(both.flatMap(filesRead));
  const usedAsValues = new Set(
    both.flatMap(({ inputs, releases }) => [
      ...[...inputs.values()].flat(),
      ...releases.flatMap(({ origins = [], named: named2 = [], deployment, files: files2 }) => [
        ...origins.map(({ file }) => file),
        ...named2,
        ...deployment?.chart.kind === "folder" ? [] : files2
      ]),
      ...both.flatMap(({ repository }) => repository.written.map(({ file }) => file))
    ])
  );
  const unread = [
    ...absent.map(({ path, message }) => unreadFile(path, message)),
    ...changed.files.filter((file) => both.some((side) => mayBeValues(file, usedAsValues, side))).map(
      (file) => unreadFile(
        file,
        `it seems to hold a chart's values, and nothing in the repository says which chart gets them. If that chart is here: ${NAME_IT}`
      )
    )
  ];
  const moving = [...changes.filter(({ status }) => status !== "unchanged"), ...unread];
  const feeding = (filesOf) => {
    const all = moving.map(({ name, before, after }) => ({
      name,
      files: /* @__PURE__ */ new Set([...before ? filesOf(before, base) : [], ...after ? filesOf(after, head) : []])
    }));
    return (file) => unique(all.flatMap(({ name, files: files2 }) => files2.has(file) ? name : []));
  };
  const direct = feeding(({ files: files2, named: named2 = [] }) => [...files2, ...named2]);
  const above = feeding(
    ({ owners }, { inputs }) => owners.flatMap((owner) => [owner.file, ...inputs.get(owner) ?? []])
  );
  const files = unique([...changed.files, ...absent.map(({ path }) => path)]).map((file) => {
    const deployments = direct(file).length > 0 ? direct(file) : above(file);
    const isUsed = deployments.length > 0 || read.has(file) || file.endsWith(".sourceignore") || isArgoOverride(file) || both.some(({ repository }) => (repository.files.find(file) ?? file) !== file);
    return { file, outcome: isUsed ? "checked" : "unused", deployments };
  });
  return { files, unread };
}

// src/gitops/helmfile.ts
var lastPart = (path) => path.split("/").at(-1);
function triedVersion(entry, { from: from2, to }) {
  if (from2.chart.kind !== "remote" || to?.chart.kind !== "remote") return void 0;
  const isSame2 = lastPart(textAt(entry, ["chart"])) === lastPart(from2.chart.name) && textAt(entry, ["version"]) === from2.chart.version && ["name", "namespace"].every((key) => [from2.release[key], ""].includes(textAt(entry, [key])));
  return isSame2 ? to.chart.version : void 0;
}
function onlyRepeats(file, moves, { base, head }) {
  const [was = [], is = []] = [base, head].map(
    ({ repository: { files } }) => files.find(file) ? files.skim(file) : []
  );
  const bumped = was.map((document, index) => {
    if (!isRecord(document) || !Array.isArray(document.releases)) return document;
    const releases = document.releases.map((entry, at) => {
      const version = textAt(listAt(is[index], ["releases"])[at], ["version"]);
      return isRecord(entry) && moves.some((move) => triedVersion(entry, move) === version) ? { ...entry, version } : entry;
    });
    return { ...document, releases };
  });
  return canonical(was) !== canonical(is) && canonical(bumped) === canonical(is);
}

// src/gitops/mentions.ts
var escaped = (text2) => text2.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
function wordsPattern(words) {
  return new RegExp(words.length > 0 ? `(?<![\\w-])(${words.map(escaped).join("|")})(?![\\w-])` : "$^.");
}
function filesWith({ files, plainFiles, charts }, holds) {
  const chartFiles = charts.filter(
    (chart) => files.below(chart).some((file) => /\.(ya?ml|tpl)$/.test(file) && holds(file))
  );
  return [...plainFiles.filter(holds), ...chartFiles.map((chart) => chart ? `${chart}/Chart.yaml` : "Chart.yaml")];
}
function filesMatching(repository, ...patterns2) {
  return filesWith(repository, (file) => patterns2.every((pattern) => repository.files.mentions(file, pattern)));
}
var REFERS = /\b(sourceRef|chartRef|valuesFrom|patchesFrom|valueFrom)\b/;
function filesReferringTo(repository, names) {
  if (names.length === 0) return [];
  const named2 = new RegExp(`name"?: *["']?(${wordsPattern(names).source}|\\S*\\$\\{)`);
  return filesMatching(repository, REFERS, named2);
}
var defining = /* @__PURE__ */ new WeakMap();
function filesDefining(repository, { kind, name }) {
  const { files, written } = repository;
  const fits2 = (own) => new RegExp(
    String(own).split(/\$\{.*?\}/).map(escaped).join(".*")
  ).test(name);
  const generator = { ConfigMap: "configMapGenerator", Secret: "secretGenerator" }[kind];
  const generates = (file) => generator !== void 0 && listIn(files.mapIn(file), generator).some((entry) => fits2(textAt(entry, ["name"])));
  return memo(
    memo(defining, repository, () => /* @__PURE__ */ new Map()),
    `${kind}/${name}`,
    () => [
      ...written.flatMap(({ object: object2, file }) => object2.kind === kind && fits2(object2.metadata.name) ? file : []),
      ...files.all.filter(isKustomization).filter(generates)
    ]
  );
}
function filesOfGroups(repository, groups, onlyCrds) {
  if (groups.length === 0) return [];
  if (!onlyCrds)
    return [
      ...filesMatching(repository, wordsPattern(groups)),
      ...filesMatching(repository, /^ *- +["']?(https?:|github\.com)/m).filter(isKustomization)
    ];
  return repository.written.flatMap(
    ({ object: object2, file }) => groups.includes(textAt(object2.spec, ["group"])) && groupOf(object2.apiVersion) === "apiextensions.k8s.io" ? file : []
  );
}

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

// src/gitops/changes.ts
function partsOf(chart) {
  if (chart.kind === "remote")
    return {
      source: chart.repository ?? chart.name,
      chart: chart.repository && chart.name,
      version: [chart.version, chart.range?.filter]
    };
  if (chart.kind === "git") return { source: [chart.url, chart.path, chart.ignore], version: chart.ref };
  return chart.kind === "folder" ? { chart: chart.digest, version: chart.pins } : {};
}
function aspectsOf({ deployment, unread, owners }) {
  if (!deployment) return { content: unread };
  const { chart, release, values, patches } = deployment;
  const layers = values.layers.every((layer) => "values" in layer) ? mergeValues(...values.layers.map((layer) => layer.values)) : values.layers;
  const { version: _flux, ...policy } = deployment.policy;
  return {
    ...partsOf(chart),
    name: release,
    values: [layers, values.sets, unread],
    policy,
    patches,
    cluster: owners.at(-1)?.cluster
  };
}
function differencesOf(before, after) {
  const [was, is] = [aspectsOf(before), aspectsOf(after)];
  if (!before.deployment !== !after.deployment) return ["content"];
  return Object.keys({ ...was, ...is }).filter((key) => canonical(was[key]) !== canonical(is[key]));
}
var TO_OTHER_CLUSTER = "it goes to another cluster, and none of its data follows it there";
function whyUnsupported(from2, to, differences) {
  if (differences.includes("cluster")) return TO_OTHER_CLUSTER;
  const renamed = canonical(from2.release) !== canonical(to.release);
  return renamed && from2.manager === "crossplane" ? "its name or namespace changes, so Crossplane installs a second release beside the first" : void 0;
}
function covers({ owners, files, root }, release, head) {
  if (root !== release.root && head.owners.has(release.root)) return false;
  return release.owners.some(({ id }) => id === owners.at(-1)?.id) || files.slice(1).includes(release.files[0] ?? "");
}
function underArgo({ from: from2, to }, { repository }) {
  if (!from2.guess || !to || filesMatching(repository, /argoproj\.(github\.)?io/).length === 0) return void 0;
  const policy = policySchema.parse({ serverSideApply: true });
  return { from: { ...from2, manager: "argocd", policy }, to: { ...to, manager: "argocd", policy } };
}
function isTakenOver(file, tool, { releases, repository }) {
  const isApplied = repository.manifests.some((one) => one.file === file && !isGuessed(one) && !isSetting(one.object));
  const isInstalled = releases.some(({ deployment, files }) => deployment && !deployment.guess && files.includes(file));
  return tool === SCRIPT ? isApplied || isInstalled : tool === "helmfile" && isApplied;
}
function fateOf({ before, after }, readings, newlyUnread, changed) {
  if (!before) return { status: "added", differences: [], unresolved: after?.unresolved };
  if (!after) {
    const cover = newlyUnread.find((unread) => covers(unread, before, readings.head));
    if (cover) return { status: "changed", differences: [], unresolved: cover.unresolved };
    return { status: "removed", differences: [], ...onRemoval(before, readings) };
  }
  const named2 = [before, after].flatMap((release) => release.named ?? []).some((file) => changed.has(file) && !isTakenOver(file, after.kind, readings.head));
  const differences = [...differencesOf(before, after), ...named2 ? ["files"] : []];
  const race = raceOf(before, after, readings);
  if (differences.length === 0 && !race) return { status: "unchanged", differences };
  const [from2, next] = [before.deployment, after.deployment];
  const to = from2?.guess && next?.guess ? { ...next, release: from2.release } : next;
  const all = { status: "changed", differences: race ? [...differences, "owner"] : differences };
  if (!from2 || !to) return { ...all, unresolved: after.unresolved ?? `at the base, ${before.unresolved}` };
  const unresolved2 = whyUnsupported(from2, to, differences);
  if (unresolved2) return { ...all, unresolved: unresolved2 };
  if (race)
    return { ...all, step: { from: from2, handover: race.advice }, orElse: differences.length > 0 ? { from: from2, to } : void 0 };
  return { ...all, step: { from: from2, to }, orElse: underArgo({ from: from2, to }, readings.head) };
}
function withoutRepeats2(pairs, { base, head }) {
  const repeats = /* @__PURE__ */ new Set([...repeatedIn(base), ...repeatedIn(head)]);
  return pairs.filter(({ before, after }) => {
    const present = [before, after].filter((release) => release !== void 0);
    if (present.every((release) => repeats.has(release))) return false;
    return !before || !after || !present.some((release) => repeats.has(release)) || differencesOf(before, after).length > 0;
  });
}
function newlyUnreadIn(pairs) {
  return pairs.flatMap(({ before, after }) => after?.unresolved && after.unread !== before?.unread ? after : []);
}
function changesToReleases(readings, changed) {
  const { base, head } = readings;
  const pairs = withoutRepeats2(pairUp(base.releases, head.releases, readings), readings);
  const names = namesOf(
    pairs.flatMap(({ before, after }) => after ?? before ?? []),
    (release) => head.hasTwin(release)
  );
  const newlyUnread = newlyUnreadIn(pairs);
  const changes = pairs.map(
    (pair, index) => ({ ...pair, ...fateOf(pair, readings, newlyUnread, changed), name: names[index] ?? "" })
  );
  const moves = changes.flatMap(({ step }) => step ?? []);
  return changes.map(
    (change) => change.after?.kind === "helmfile" && change.differences.join() === "content" && onlyRepeats(change.after.root, moves, readings) ? {
      ...change,
      unresolved: void 0,
      harmless: "it only repeats bumps of the same releases, which are tried here"
    } : change
  );
}

// src/gitops/plain-changes.ts
import { posix as posix21 } from "node:path";
var GUESS = "Nothing in the repository says who applies these files.";
function groupsOf(pairs, readings) {
  const groups = /* @__PURE__ */ new Map();
  const folders = /* @__PURE__ */ new Map();
  const keyOf4 = ({ manifest, root, applier, kind, name }) => {
    if (!isGuessed(manifest)) return `${root} ${applier.id}`;
    const folder = `${posix21.dirname(root)}/`;
    return memo(folders, `${folder} ${kind} ${name}`, () => root) === root ? folder : root;
  };
  const groupOf2 = (held) => memo(groups, keyOf4(held), () => ({ sample: held, from: [], to: [], staying: [] }));
  for (const pair of pairs) {
    const { before, after } = pair;
    const race = before && after && raceOf(before, after, readings);
    if (after && (race || !isSame(pair))) {
      if (!race?.depth) groupOf2(after).to.push(after);
      if (before && !race) groupOf2(after).from.push(before);
    }
    if (!before || after && !race) continue;
    const group = groupOf2(before);
    const why = race ? void 0 : whyItStays(before, readings);
    if (why) group.staying.push(why);
    else group.from.push(before);
    group.handover ??= race?.advice;
    group.isDeleted ||= Boolean(race?.depth) || !isGuessed(before.manifest) && !survivorOf(before.applier, before.root, readings);
  }
  for (const { before, after } of pairs.filter(isSame)) {
    const group = after && groups.get(keyOf4(after));
    const { manager, policy } = after?.applier.applier ?? {};
    if (!before || !after || !group || manager !== "argocd" || group.from.includes(before)) continue;
    if (!policy?.replace && !optionsOf(after.manifest.object).includes("Replace=true")) continue;
    group.from.push(before);
    group.to.push(after);
  }
  return [...groups.values()];
}
var titleFor = ({ manifest }) => titleOf(refOf(manifest.object));
var isIn = (some, { kind, name }) => some.some((other) => other.kind === kind && other.name === name);
function differencesIn({ from: from2, to, isDeleted }) {
  if (isDeleted) return from2.map(titleFor);
  const changed = to.filter((held) => from2.some((old) => isIn([old], held) && !isSame({ before: old, after: held })));
  return [
    ...from2.filter((held) => !isIn(to, held)).map((held) => `drops ${titleFor(held)}`),
    ...changed.map((held) => `changes ${titleFor(held)}`),
    ...to.filter((held) => !isIn(from2, held)).map((held) => `adds ${titleFor(held)}`)
  ];
}
function declaredAs({ sample, from: from2, to }, name, owner, objects, policy) {
  const { manager, release } = owner.applier;
  const guessed = isGuessed(sample.manifest);
  const chart = {
    kind: "manifests",
    objects: objects.flatMap(({ manifest }) => forTestCluster(manifest, objects === from2))
  };
  const deployment = {
    chart,
    release,
    manager,
    policy,
    values: NO_VALUES,
    patches: [],
    guess: guessed ? GUESS : void 0
  };
  const all = [...to, ...from2, sample];
  return {
    kind: guessed ? "folder" : owner.id.split(" ")[0] ?? "",
    name,
    root: sample.root,
    owners: [...sample.manifest.owners.slice(0, -1), owner],
    place: (all[0] ?? sample).place,
    files: unique(all.map(({ manifest }) => manifest.file)),
    deployment,
    unread: "",
    standIns: unique(all.flatMap(({ standIns }) => standIns))
  };
}
function changeOf2(group, name, readings) {
  const { sample, from: from2, to, staying, isDeleted, handover } = group;
  const { root, applier } = sample;
  const inBase = survivorOf(applier, root, { base: readings.head, head: readings.base });
  const [was, is] = [inBase ?? applier, survivorOf(applier, root, readings) ?? applier];
  const [old, now] = [was, is].map((owner) => owner.applier?.policy ?? {});
  const worst = { ...now, prune: Boolean(old.prune || now.prune), ...old.force === true && { force: true } };
  const [before, after] = [declaredAs(group, name, was, from2, old), declaredAs(group, name, is, to, worst)];
  const [start, end] = [before.deployment, after.deployment];
  const common = { name, differences: differencesIn(group) };
  if (!inBase && from2.length === 0 && staying.length === 0) return { ...common, status: "added", after };
  const sides = {
    ...common,
    before,
    ...isDeleted ? { status: "removed" } : { status: "changed", after }
  };
  if (from2.length + to.length === 0) return { ...sides, harmless: staying[0] };
  return { ...sides, step: { from: start, to: isDeleted ? void 0 : end, handover } };
}
function namesFor(groups, { head }) {
  const plain = groups.map(
    ({ sample: { manifest, root, applier } }) => isGuessed(manifest) ? `${posix21.dirname(root)}/` : applier.id.replace(/^\S+ /, "")
  );
  return groups.map(({ sample: { root, applier } }, index) => {
    const [kind = "", name = ""] = applier.id.split(" ");
    const elsewhere2 = [...head.owners].some(
      ([other, owners]) => other !== root && !head.dormant.has(other) && owners.some(({ id }) => id === applier.id)
    );
    const hasTwin = plain.filter((other) => other === plain[index]).length > 1 || elsewhere2 || head.hasTwin({ kind, name, root });
    return `${plain[index]} (manifests${hasTwin ? `, ${root}` : ""})`;
  });
}
function changesToManifests(pairs, releases, readings) {
  const unread = newlyUnreadIn(releases);
  const isUnknown = (held) => unread.some((part) => part.kind !== "kustomization" && covers(part, held, readings.head));
  const moving = releases.filter(({ status }) => status !== "unchanged").flatMap(({ before, after }) => [before, after].flatMap((side) => side ?? []));
  const feeds = ({ manifest: { file } }) => moving.some(({ files }) => files.includes(file));
  const isValues = (held) => moving.some(
    ({ origins = [] }) => origins.some(
      ({ kind, name }) => kind === held.manifest.object.kind && name === held.manifest.object.metadata.name && /^(ConfigMap|Secret)$/.test(kind)
    )
  );
  const either = ({ before, after }) => after ?? before;
  const known3 = pairs.filter((pair) => pair.after || !isUnknown(either(pair)));
  const objects = known3.filter((pair) => !isSetting(either(pair).manifest.object) && !isValues(either(pair)));
  const groups = groupsOf(objects, readings);
  const names = namesFor(groups, readings);
  const changes = groups.map((group, index) => changeOf2(group, names[index] ?? "", readings));
  const moved = [
    ...groupBy(
      objects.filter(
        ({ before, after }) => before && after && before.applier.id === after.applier.id && before.applier.cluster !== after.applier.cluster
      ),
      (pair) => either(pair).applier.id
    ).values()
  ];
  const strayed = moved.map((own) => {
    const group = {
      sample: either(own[0]),
      from: own.flatMap(({ before }) => before ?? []),
      to: own.map(either),
      staying: []
    };
    const { step: _step, ...change } = changeOf2(group, namesFor([group], readings)[0] ?? "", readings);
    return { ...change, differences: ["goes to another cluster"], unresolved: TO_OTHER_CLUSTER };
  });
  const all = [...strayed, ...changes.filter(({ name }) => !strayed.some((other) => other.name === name))];
  const busy = new Set(
    [...moving, ...all.flatMap(({ before, after }) => after ?? before ?? [])].flatMap(
      ({ owners }) => owners.map(({ id }) => id.replace(/ in .*/, ""))
    )
  );
  const settings = known3.filter((pair) => !isSame(pair) && isSetting(either(pair).manifest.object) && !feeds(either(pair))).map((pair) => `${either(pair).manifest.object.kind} ${either(pair).name}`).filter((title) => !busy.has(title));
  return { changes: all, settings: unique(settings).sort() };
}

// src/gitops/reading.ts
import { posix as posix26 } from "node:path";

// src/gitops/contents.ts
import { posix as posix23 } from "node:path";

// src/gitops/walk.ts
import { availableParallelism } from "node:os";

// src/gitops/links.ts
import { posix as posix22 } from "node:path";
var ANYWHERE = "";
var STEERS = /\/spec\/(path|components|sourceRef)|\bspec\.(path|components)\b/;
function steers(files, file) {
  if (files.mentions(file, STEERS)) return true;
  if (!files.mentions(file, /\bpatch(esStrategicMerge)?"?:/)) return false;
  return leaves(files.skim(file)).some(
    ([, text2]) => typeof text2 === "string" && /kind"?: *"?Kustomization\b/.test(text2) && /^ {2,4}(path|components):|"(path|components)":/m.test(text2)
  );
}
var VARIABLE = /\$\{.*?\}/g;
function filledIn2(path, variables) {
  const [variable] = path.match(VARIABLE) ?? [];
  if (!variable) return [path];
  const prefix = `${variable.slice(2, -1)}=`;
  const values = variables.includes("*=*") ? [] : variables.flatMap((one) => one.startsWith(prefix) ? one.slice(prefix.length) : []);
  return (values.length > 0 ? values : ["*"]).flatMap(
    (value) => filledIn2(
      path.replaceAll(variable, () => value),
      variables
    )
  );
}
var Links = class {
  constructor(repository) {
    this.repository = repository;
    const { files } = repository;
    const patchesIn = (file) => ["patches", "patchesStrategicMerge"].flatMap((key) => listIn(files.mapIn(file), key)).flatMap(
      (entry) => files.find(folderOf(file), typeof entry === "string" ? entry : textAt(entry, ["path"])) ?? []
    );
    this.patches = new Set(files.all.filter(isKustomization).flatMap(patchesIn));
    this.folders = closure(unique(files.all.map(folderOf)), (folder) => [folderOf(folder)]);
  }
  repository;
  certain = /* @__PURE__ */ new Map();
  possible = /* @__PURE__ */ new Map();
  variables = /* @__PURE__ */ new Map();
  matched = /* @__PURE__ */ new Map();
  /** These hold parts of objects, so what they leave out is not therefore at its default. */
  patches;
  folders;
  /** A fault is reported where the object is applied. */
  of(manifest, reader) {
    try {
      return reader?.leadsTo?.(manifest, this.repository) ?? [];
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  }
  certainlyFrom(file) {
    const { files, writtenIn: writtenIn2 } = this.repository;
    return memo(this.certain, file, () => {
      if (isKustomization(file)) return namedBy(files, file);
      const whole = (writtenIn2.get(file) ?? []).filter(
        ({ object: object2 }) => !this.patches.has(file) || valueAt(object2.spec, ["path"])
      );
      return whole.flatMap((manifest) => this.of(manifest, readerOf(manifest.object)));
    });
  }
  reach(start) {
    return closure(start, (file) => this.certainlyFrom(file));
  }
  /** What a path may lead to, with a star for whatever is not known. */
  filesAt(pattern) {
    const { files } = this.repository;
    return memo(this.matched, pattern, () => {
      const fits2 = new RegExp(`^${pattern.split("*").map(escaped).join(".*")}$`);
      const folders = pattern.includes("*") ? this.folders.filter((folder) => fits2.test(folder)) : [files.find(pattern) ?? []].flat();
      return folders.flatMap((folder) => kustomizationIn(files, folder) ?? files.below(folder));
    });
  }
  kustomizationsIn(file) {
    return (this.repository.writtenIn.get(file) ?? []).flatMap(
      ({ object: object2 }) => fluxKustomization.takes(object2) ? [object2.spec] : []
    );
  }
  /** Where a file's Kustomizations, or its patches to some, may lead once they are whole and their variables filled in. */
  looselyFrom(file, variables) {
    return this.kustomizationsIn(file).flatMap((spec) => {
      const [path, components] = [textAt(spec, ["path"]), listAt(spec, ["components"]).map(String)];
      const isAdrift = !path && this.patches.has(file) && components.length > 0;
      if (isAdrift || textAt(spec, ["sourceRef", "kind"]) === "ExternalArtifact") return [ANYWHERE];
      const patterns2 = (path ? ["", ...components] : []).flatMap((below) => filledIn2(`${path}/${below}`, variables));
      return patterns2.flatMap((pattern) => this.filesAt(posix22.join(".", pattern).replace(/\/$/, "")));
    });
  }
  /** The values that a file gives to Flux's variables. A star for a name stands for every name. */
  variablesIn(file) {
    const { files, writtenIn: writtenIn2 } = this.repository;
    return memo(this.variables, file, () => {
      if (files.find(file) !== file || files.isFolder(file) || !files.mentions(file, /\bpostBuild\b/)) return [];
      if (writtenIn2.get(file)?.some(({ object: object2 }) => isCrd(object2))) return [];
      const specs = this.kustomizationsIn(file);
      const isHidden = leaves(specs).some(
        ([path, value]) => path.includes("substituteFrom") || /postBuild/.test(String(value))
      );
      if (specs.length === 0 || isHidden) return ["*=*"];
      return specs.flatMap((spec) => Object.entries(valueAt(spec, ["postBuild", "substitute"]) ?? {})).map(([name, value]) => [name, String(value).replaceAll('"', "")]).flatMap(([name, value = ""]) => value === `\${${name}}` ? [] : `${name}=${value.replace(VARIABLE, "*")}`);
    });
  }
  /** All that a file may lead to in one step. Too much costs only time. */
  possiblyFrom(file, variables) {
    const { files, writtenIn: writtenIn2, charts } = this.repository;
    const always = memo(this.possible, file, () => {
      if (file === ANYWHERE || files.find(file) === void 0 || files.isFolder(file)) return [];
      const objects = (writtenIn2.get(file) ?? []).map(({ object: object2 }) => object2);
      const isOpen = objects.map(readerOf).some((reader) => reader && ![fluxKustomization, helmRelease, crossplaneRelease].includes(reader)) || file.endsWith("Chart.yaml") && charts.includes(folderOf(file)) && declaresReleases(files, folderOf(file)) || !objects.some(isCrd) && steers(files, file) || isYaml(file) && objects.length === 0 && files.isUnreadable(file);
      return [...this.certainlyFrom(file), ...isOpen ? [ANYWHERE] : []];
    });
    return [...always, ...this.looselyFrom(file, variables)];
  }
};
function mayReach(sides, start, isRoot) {
  const from2 = (variables) => closure(start, (file) => sides.flatMap((links) => links.possiblyFrom(file, variables)));
  if (!isRoot) return from2(["*=*"]);
  const valuesIn = (files) => unique(files.flatMap((file) => sides.flatMap((links) => links.variablesIn(file))));
  for (let variables = valuesIn(sides.flatMap((links) => links.reach(start))); ; ) {
    const reach = from2(variables);
    const found = unique([...variables, ...valuesIn(reach)]);
    if (found.length === variables.length) return reach;
    variables = found;
  }
}

// src/gitops/walk.ts
var reaching = (files) => {
  const wanted = [...files];
  return ({ reach }) => wanted.some((file) => reach.has(file));
};
var keyOf3 = ({ manifest: { root, owners } }) => `${root} ${owners.at(-1)?.id}`;
var UNKNOWN = {
  manager: kustomization.name,
  policy: { prune: true, force: false, guessed: true },
  release: { name: "manifests", namespace: "default" }
};
function withTextForName(object2) {
  const { metadata } = object2;
  return typeof metadata.name === "string" ? object2 : { ...object2, metadata: { ...metadata, name: String(metadata.name ?? "") } };
}
function withCommon(object2, common) {
  if (!common) return object2;
  const { labels: labels2, annotations } = object2.metadata;
  const added = { labels: { ...labels2, ...common.labels }, annotations: { ...annotations, ...common.annotations } };
  return { ...object2, metadata: { ...object2.metadata, ...added } };
}
var Walk = class {
  constructor(repository, links, bothSides, onBuilt) {
    this.repository = repository;
    this.links = links;
    this.bothSides = bothSides;
    this.onBuilt = onBuilt;
  }
  repository;
  links;
  bothSides;
  onBuilt;
  visits = [];
  deferred = [];
  unread = [];
  /** For each file that a root leads to, one such root. */
  reached = /* @__PURE__ */ new Map();
  /** For each owner, the files that what it applies is built from. */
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
    const held = below.flatMap((file) => writtenIn2.get(file) ?? []).filter(({ object: object2 }) => readerOf(object2)?.releases !== void 0).map(({ object: object2 }) => nameOf(object2));
    const reason = held.length > 0 ? `${error.message}. It holds ${listOf(unique(held), 8)}` : error.message;
    const ownFile = manifest.object.spec === void 0 ? [manifest.file] : [];
    const content = error instanceof Unresolvable ? error.content : [manifest.object.spec, files.digest([...ownFile, ...below])];
    return unresolved(manifest, reason, content, { part, files: below });
  }
  inputsOf(manifest, reader) {
    return builtFrom(this.repository.files, this.links.of(manifest, reader));
  }
  async apply(visit) {
    const { manifest, reader } = visit;
    const { root, owners } = manifest;
    try {
      const { objects = [], unfetched = [] } = await reader.apply?.(manifest, this.repository) ?? {};
      for (const { file, address } of unfetched) {
        const part = address.replace(/\?.*|v?\d[\w.]*/g, "");
        const details = { kind: "kustomization", name: file, part, place: { file, path: ["resources"] } };
        this.unread.push(unresolved({ ...manifest, file }, `${address} could not be fetched`, address, details));
      }
      const { common } = owners.at(-1)?.applier ?? {};
      const all = objects.map(({ object: object2, file, standIns = [] }) => ({
        object: withCommon(withTextForName(object2), common),
        file,
        standIns,
        root,
        owners
      }));
      const appliesRoot = (one) => {
        const own = readerOf(one.object);
        return own?.applier !== void 0 && this.inputsOf(one, own).includes(root);
      };
      const bootstrap = owners.length === 1 ? all.filter(appliesRoot) : [];
      return bootstrap.length > 0 ? bootstrap : all;
    } catch (error) {
      this.unread.push(this.failed(visit, error, "what it applies"));
      return [];
    } finally {
      this.onBuilt();
    }
  }
  visitsAmong(manifests) {
    return manifests.flatMap((found) => {
      const reader = readerOf(found.object);
      if (!reader) return [];
      const namespace = found.object.metadata.namespace || reader.usualNamespace;
      const manifest = { ...found, object: { ...found.object, metadata: { ...found.object.metadata, namespace } } };
      const visit = {
        reader,
        manifest: { ...manifest, owners: [...found.owners, ownerOf(manifest, reader, this.repository)] }
      };
      return this.seen.size === this.seen.add(keyOf3(visit)).size ? [] : visit;
    });
  }
  /** Gives those that cost nothing to read, and puts off the others. */
  arrive(visits) {
    this.visits.push(...visits);
    return visits.filter((visit) => {
      const { manifest, reader } = visit;
      const inputs = this.inputsOf(manifest, reader);
      this.claim(inputs, manifest.root);
      for (const owner of manifest.owners.slice(-1)) this.inputs.set(owner, inputs);
      const builds = reader.apply && manifest.owners.at(-1)?.applier && inputs.length > 0;
      if (builds)
        this.deferred.push({
          ...visit,
          reach: new Set(mayReach(this.bothSides, inputs, manifest.owners.length === 1))
        });
      return reader.apply && !builds;
    });
  }
  take(wish) {
    const chosen = new Set(this.deferred.filter((visit) => visit.reach.has(ANYWHERE) || wish(visit)));
    this.deferred = this.deferred.filter((visit) => !chosen.has(visit));
    return [...chosen];
  }
  /** Level by level, so that what an object refers to has been built before it, wherever that can be. */
  async go(wish, first) {
    for (let level = first; level.length > 0; ) {
      const needsOf = ({ manifest, reader }) => reader.needs?.(manifest.object) ?? [];
      const next = [];
      for (const waits of [false, true]) {
        const batch = level.filter((visit) => needsOf(visit).length > 0 === waits);
        const roots = new Set(batch.map(({ manifest }) => manifest.root));
        const isNeeded = reaching(
          unique(batch.flatMap(needsOf).flatMap((wanted) => filesDefining(this.repository, wanted)))
        );
        if (waits) await this.resume((other) => roots.has(other.manifest.root) && isNeeded(other));
        for (const manifests of await mapLimited(batch, (visit) => this.apply(visit), availableParallelism())) {
          this.repository.add(manifests);
          next.push(...this.arrive(this.visitsAmong(manifests)));
        }
      }
      level = [...next, ...this.take(wish)];
    }
  }
  /** Builds those that are wished for, and gives whether there were any. */
  async resume(wish) {
    const chosen = this.take(wish);
    await this.go(wish, chosen);
    return chosen.length > 0;
  }
  async enter({ file, kind, reader }, wish) {
    const object2 = { apiVersion: "", kind, metadata: { name: file } };
    const owners = [{ id: `${kind} ${file}`, file, prunes: true, cascades: true, applier: UNKNOWN }];
    this.claim([file], file);
    const isOwn = (visit) => visit.manifest.root === file && wish(visit);
    const cheap = this.arrive([{ manifest: { object: object2, file, root: file, owners, standIns: [] }, reader }]);
    await this.go(isOwn, [...cheap, ...this.take(isOwn)]);
    for (const { manifest, reach } of this.deferred) if (manifest.root === file) this.claim(reach, file);
  }
};

// src/gitops/contents.ts
function kustomizationsAbove({ files }, file) {
  return file.split("/").flatMap((name, depth, all) => {
    const above = kustomizationIn(files, all.slice(0, depth).join("/"));
    return above === void 0 || above === file ? [] : { above, name };
  });
}
function dormantRoots({ repository, reached, visits, unread }) {
  if (unread.some(({ kind }) => kind === "ApplicationSet")) return /* @__PURE__ */ new Set();
  const sizes = groupBy(reached.values(), (root) => root);
  const sizeOf = (root) => sizes.get(root ?? "")?.length ?? 0;
  const isPassedBy = (root) => kustomizationsAbove(repository, root).some(({ above }) => sizeOf(reached.get(above)) > sizeOf(root));
  return new Set(unique(visits.map(({ manifest }) => manifest.root)).filter(isPassedBy));
}
function isLeftOut({ repository, links }, root) {
  const appliers = repository.written.filter(({ object: object2 }) => readerOf(object2)?.applier !== void 0);
  const applied = links.reach(appliers.flatMap((manifest) => links.of(manifest, readerOf(manifest.object))));
  if (applied.length > 0 && /(^|\/)(examples?|docs?|samples)\//.test(root)) return true;
  return kustomizationsAbove(repository, root).some(
    ({ above, name }) => applied.includes(above) && (posix23.dirname(above) === posix23.dirname(root) || repository.files.mentions(above, new RegExp(`# *- +(\\./)?${wordsPattern([name]).source}`)))
  );
}
function contentsOf(walk) {
  const { repository, visits, reached, inputs } = walk;
  const dormant = dormantRoots(walk);
  const declarations = visits.filter(({ manifest: { object: object2, root } }) => object2.apiVersion && !dormant.has(root));
  repository.tellClustersApart(
    declarations.map(({ manifest }) => manifest),
    walk.deferred.flatMap(({ manifest: { root, owners: owners2 } }) => owners2.length === 1 && !dormant.has(root) ? root : []),
    (root) => walk.links.reach([root]).flatMap((file) => repository.writtenIn.get(file) ?? []).filter(({ object: object2 }) => readerOf(object2))
  );
  const releases = visits.flatMap((visit) => {
    try {
      return visit.reader.releases?.(visit.manifest, repository) ?? [];
    } catch (error) {
      return walk.failed(visit, error);
    }
  });
  const manifests = new Map(visits.map(({ manifest }) => [manifest.owners.at(-1), manifest]));
  const withNamed = (release) => {
    const manifest = manifests.get(release.owners.at(-1));
    const isOwn = release.unresolved && manifest?.object.kind === release.kind;
    return isOwn ? { ...release, named: [...release.named ?? [], ...filesNamedBy(manifest, repository)] } : release;
  };
  const owners = [...groupBy(visits, ({ manifest }) => manifest.root)].map(
    ([root, own]) => [root, own.flatMap(({ manifest }) => manifest.owners.slice(-1))]
  );
  const unread = uniqueBy(walk.unread, ({ root, kind, name, part }) => canonical([root, kind, name, part]));
  return {
    repository,
    reached,
    inputs,
    dormant,
    releases: [...releases, ...unread].map(withNamed),
    owners: new Map(owners),
    isLeftOut: (root) => isLeftOut(walk, root),
    hasTwin({ kind, name, root }) {
      const own = name.split("/").at(-1) ?? "";
      const written = filesDefining(repository, { kind, name: own }).filter(
        (file) => repository.writtenIn.get(file)?.some(({ object: object2 }) => object2.metadata.name === own)
      );
      return walk.deferred.some(
        (visit) => visit.manifest.root !== root && !dormant.has(visit.manifest.root) && reaching(written)(visit)
      );
    }
  };
}

// src/gitops/entries.ts
import { posix as posix24 } from "node:path";
var plainFile = {
  leadsTo: ({ file }) => [file],
  apply: ({ file }, { files }) => Promise.resolve({ objects: objectsAmong(files.documents(file)).map((object2) => ({ object: object2, file })) })
};
function entriesOf2(repository, links) {
  const { files, charts, plainFiles, writtenIn: writtenIn2 } = repository;
  const applies = (file) => (writtenIn2.get(file) ?? []).some(({ object: object2 }) => READERS.some((reader) => reader.apply && reader.takes(object2))) || charts.includes(folderOf(file)) && declaresReleases(files, folderOf(file));
  const kustomizations = files.all.filter((file) => isKustomization(file) && !repository.isInChart(file));
  const parts = new Set(links.reach(kustomizations.filter((file) => files.mapIn(file).kind === "Component")));
  const holdsObjects = (file) => writtenIn2.has(file) || isYaml(file) && (files.mayHoldObjects(file) || files.mentions(file, DECLARES_RELEASES)) && files.skim(file).length === 0 && !otherToolOf(repository, file);
  const each = (paths, kind, reader) => paths.map((file) => ({ file, kind, reader }));
  const all = [
    ...each(
      kustomizations.filter((file) => !parts.has(file)),
      "kustomization",
      bareKustomization
    ),
    ...each(
      charts.map((folder) => posix24.join(folder, "Chart.yaml")),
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

// src/gitops/repository.ts
import { posix as posix25 } from "node:path";
function shared(one, other) {
  const apart = one.findIndex((item, index) => item !== other[index]);
  return apart < 0 ? one.length : apart;
}
var nearness = (a, b) => shared(a.split("/"), b.split("/"));
function fluxVersionIn(objects) {
  const versions = objects.flatMap(({ kind, metadata: { name, labels: labels2 }, spec }) => [
    kind === "Deployment" && name === "helm-controller" ? labels2?.["app.kubernetes.io/version"] : void 0,
    kind === "FluxInstance" ? valueAt(spec, ["distribution", "version"]) : void 0,
    valueAt(spec, ["values", "instance", "distribution", "version"])
  ]);
  const known3 = versions.flatMap(
    (version) => typeof version === "string" ? versionSchema.safeParse(version.replace(/\.x$/, "")).data ?? [] : []
  );
  return known3[0] ?? FLUX_VERSION;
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
    this.plainFiles = files.all.filter((path) => (isYaml(path) || path.endsWith(".json")) && !this.isInChart(path));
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
  /** The YAML and JSON files outside those. */
  plainFiles;
  /** The objects in them as they are written, whether or not anything applies them. */
  written;
  writtenIn;
  fluxVersion;
  /** Flux appends a digest to the version of a chart from an OCIRepository, unless it is told not to. */
  tracksDigests;
  /** What objects have referred to, and not found among those that are applied with them. */
  sought = [];
  byName = /* @__PURE__ */ new Map();
  writtenByName;
  /** For each root, the others that declare much the same releases, and so must be other clusters. */
  rivals = /* @__PURE__ */ new Map();
  keysBelow = /* @__PURE__ */ new Map();
  /** Whether a file is one that only Helm reads. */
  isInChart(path) {
    return this.charts.some(
      (chart) => isInFolder(path, chart) && /^(templates|charts|crds|ci|files|tests?)\/|^(Chart|values[^/]*)\.ya?ml$/.test(posix25.relative(chart, path))
    );
  }
  /** Whether an object from this file is rendered by a chart, and so is no plain manifest. */
  isTemplate(path) {
    return this.charts.some((chart) => isInFolder(path, posix25.join(chart, "templates")));
  }
  add(manifests) {
    for (const manifest of manifests) {
      const { kind, metadata } = manifest.object;
      this.manifests.push(manifest);
      memo(this.byName, `${kind}/${metadata.name}`, () => []).push(manifest);
    }
  }
  /**
   * Notes which roots are different clusters, given the objects that declare releases or apply others. A root that was
   * not built is compared by those that are `written` below it.
   */
  tellClustersApart(declarations, unbuilt, written) {
    const keysOf = (manifests) => new Set(manifests.map(({ object: object2 }) => refKey(refOf(object2))));
    const roots = [...groupBy(declarations, ({ root }) => root)].map(([root, own]) => [root, keysOf(own)]);
    const writtenBelow = (root) => memo(this.keysBelow, root, () => keysOf(written(root)));
    const isAlike = (one, other) => other.size > 0 && 2 * [...other].filter((key) => one.has(key)).length >= Math.max(one.size, other.size);
    for (const [root, rootKeys] of roots)
      this.rivals.set(root, [
        ...roots.flatMap(([other, keys]) => other !== root && isAlike(rootKeys, keys) ? other : []),
        ...unbuilt.filter((other) => isAlike(writtenBelow(root), writtenBelow(other)))
      ]);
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
    const fits2 = ({ object: { metadata } }) => !namespace || !metadata.namespace || metadata.namespace === namespace;
    const among = (all) => this.nearestFirst(all.get(`${kind}/${name}`)?.filter(fits2) ?? [], from2)[0];
    const built = among(this.byName);
    const isBeside = built?.owners.slice(-1).some((owner) => from2.owners.includes(owner));
    if (from2.owners.length > 0 && !isBeside) this.sought.push({ wanted: { kind, name, namespace }, from: from2 });
    return built ?? (orWritten ? among(this.writtenByName) : void 0);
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

// src/gitops/reading.ts
function wantedFor(repository, changed) {
  const { files, charts } = repository;
  const touched = charts.filter((path) => {
    const own = filesBehind(files, { kind: "folder", tree: files.dir, path, digest: "", pins: "" });
    return changed.some((file) => own.includes(file) || isInFolder(file, path) && !file.endsWith(".md"));
  });
  const names = (paths) => wordsPattern(paths.map((path) => posix26.basename(path)));
  return [
    ...changed,
    // The loose files of a folder may be applied together.
    ...unique(changed.filter((file) => repository.writtenIn.has(file)).map(folderOf)).filter((folder) => !kustomizationIn(files, folder)).flatMap((folder) => [...repository.writtenIn.keys()].filter((file) => folderOf(file) === folder)),
    ...touched.map((chart) => posix26.join(chart, "Chart.yaml")),
    ...filesMatching(repository, /\b(chart|helmCharts|artifacts)\b/, touched.includes("") ? /./ : names(touched)),
    ...filesMatching(repository, /\bvaluesFiles\b/, names(changed)),
    ...repository.written.flatMap(
      ({ object: object2, file }) => object2.kind === "ArtifactGenerator" ? [file, ...filesReferringTo(repository, namesOf2(object2))] : []
    )
  ];
}
function namesOf2({ kind, metadata, spec }) {
  const artifacts = kind === "ArtifactGenerator" ? listAt(spec, ["artifacts"]) : [];
  return [metadata.name, ...artifacts.map((artifact) => textAt(artifact, ["name"]))];
}
var NEEDED_BY_PODS = /^(Namespace|PersistentVolumeClaim|ServiceAccount|ConfigMap|Secret)$/;
var isReferredTo = ({ apiVersion, kind }) => /^(source\.\w+\.fluxcd|fluxcd\.controlplane)\.io$/.test(groupOf(apiVersion)) || /^(ConfigMap|Secret|SealedSecret)$/.test(kind);
function mayDefine({ repository, deferred }, { wanted, from: from2 }) {
  const defines2 = reaching(filesDefining(repository, wanted));
  const isOwn = (visit) => visit.manifest.root === from2.root && defines2(visit);
  const isThere = ({ root, object: object2 }) => root === from2.root && object2.kind === wanted.kind && object2.metadata.name === wanted.name;
  if (repository.manifests.some(isThere) || deferred.some(isOwn)) return isOwn;
  const [kind = "", name = ""] = (from2.owners.length > 2 ? from2.owners[1]?.id : "")?.split(/ (?:\S*\/)?/) ?? [];
  const isRival = reaching(name ? filesDefining(repository, { kind, name }) : []);
  return (visit) => defines2(visit) && !isRival(visit);
}
var Reading = class _Reading {
  constructor(walks) {
    this.walks = walks;
  }
  walks;
  queue = Promise.resolve();
  /** With `whole`, all is built, whatever changed. */
  static async open({ base, head, changed }, tools, { whole = false, onBuilt }) {
    const sides = [base, head].map((side) => new Repository(side, tools)).map((repository) => ({ repository, links: new Links(repository) }));
    const both = sides.map(({ links }) => links);
    const walks = sides.map(({ repository, links }) => new Walk(repository, links, both, onBuilt));
    const movesAll = whole || changed.hasLink || changed.files.some((file) => file.endsWith(".sourceignore"));
    const wish = movesAll ? () => true : reaching(unique(sides.flatMap(({ repository }) => wantedFor(repository, changed.files))));
    await _Reading.enter(walks[0], wish);
    await _Reading.enter(walks[1], wish, walks[0]);
    const reading = new _Reading(walks);
    return { reading, readings: await reading.settle(wish) };
  }
  static async enter(walk, wish, base) {
    const { repository, links, reached } = walk;
    for (const entry of entriesOf2(repository, links)) {
      const root = base?.reached.get(entry.file);
      const cutLoose = root !== void 0 && root !== entry.file && (!entry.leads || repository.files.find(root) !== void 0);
      const isNamed = entry.kind === "Chart.yaml" && namedFor(repository, entry.file).length > 0;
      if (isNamed || !(reached.has(entry.file) || cutLoose)) await walk.enter(entry, wish);
    }
  }
  /** The objects that one side has, and the other lacks or has otherwise. `gone` are those that have lost their name or keys. */
  differences() {
    const byKey = ({ repository }) => groupBy(repository.manifests, ({ root, object: object2 }) => `${root} ${refKey(refOf(object2))}`);
    const [was, is] = [byKey(this.walks[0]), byKey(this.walks[1])];
    const content = (some = []) => canonical(some.map(({ object: object2 }) => object2));
    const keys = unique([...was.keys(), ...is.keys()]).filter((key) => {
      const { object: object2 } = (was.get(key) ?? is.get(key))[0];
      return (isReferredTo(object2) || isBuiltIn(object2) && NEEDED_BY_PODS.test(object2.kind)) && content(was.get(key)) !== content(is.get(key));
    });
    const objectsAt = (side) => keys.flatMap((key) => side.get(key)?.[0]?.object ?? []);
    const gone = keys.flatMap((key) => {
      const [old, now] = [was.get(key)?.[0]?.object, is.get(key)?.[0]?.object];
      if (!old || !NEEDED_BY_PODS.test(old.kind)) return [];
      return !now || old.kind === "PersistentVolumeClaim" || keysIn(old)?.some((name) => !keysIn(now)?.includes(name)) ? old : [];
    });
    return { changed: [...objectsAt(was), ...objectsAt(is)].filter(isReferredTo), gone };
  }
  /** What must be built too, given what has been so far. */
  further(walk, other, { dormant }, { changed, gone }) {
    const { repository } = walk;
    const [sources, needed] = [unique(changed.flatMap(namesOf2)), unique(gone.map(({ metadata }) => metadata.name))];
    const referring = reaching([
      ...filesReferringTo(repository, sources),
      // What a root that nothing applies has, the cluster may get by another way.
      ...repository.manifests.flatMap(({ root, file }) => dormant.has(root) ? file : []),
      ...filesMatching(repository, wordsPattern(needed))
    ]);
    const mentioned = wordsPattern([...sources, ...needed]);
    const namespaces = gone.flatMap(({ kind, metadata }) => kind === NAMESPACE.kind ? metadata.name : []);
    const sought = uniqueBy(repository.sought, ({ wanted, from: from2 }) => canonical([wanted, from2.root])).map(
      (one) => mayDefine(walk, one)
    );
    const stateOf = ({ manifest: { object: object2, owners } }) => canonical([object2, owners.map(({ id }) => id)]);
    const alike = new Map(other.deferred.map((visit) => [keyOf3(visit), stateOf(visit)]));
    return (visit) => {
      const { spec, metadata } = visit.manifest.object;
      const refers = canonical({ ...spec, dependsOn: null, healthChecks: null, path: null });
      return alike.get(keyOf3(visit)) !== stateOf(visit) || mentioned.test(refers) || namespaces.includes(metadata.namespace ?? "") || referring(visit) || sought.some((wish) => wish(visit));
    };
  }
  /** Builds until all that is left is the same on both sides, and refers to nothing that differs. */
  async settle(wish) {
    const [base, head] = this.walks;
    for (; ; ) {
      const [was, is] = this.walks.map(contentsOf);
      const differences = this.differences();
      const round = [this.further(base, head, was, differences), this.further(head, base, is, differences)];
      const due = new Set(
        this.walks.flatMap(({ deferred }, side) => deferred.filter((visit) => round[side]?.(visit)).map(keyOf3))
      );
      if (due.size === 0) return { base: was, head: is };
      for (const walk of this.walks) await walk.resume((visit) => due.has(keyOf3(visit)) || wish(visit));
    }
  }
  /** Builds whatever these files lead into as well, on both sides. Cases ask while they are being made, one at a time. */
  widen(filesIn) {
    const done = this.queue.then(async () => {
      const wish = reaching(this.walks.flatMap(({ repository }) => filesIn(repository)));
      for (const walk of this.walks) {
        const known3 = walk.unread.length;
        await walk.resume(wish);
        for (const { kind, name, unresolved: unresolved2 } of walk.unread.slice(known3))
          walk.repository.remarks.add(`The resources of ${kind} ${name} were not read: ${unresolved2}.`);
      }
    });
    this.queue = done.catch(() => void 0);
    return done;
  }
};

// src/gitops/scope.ts
function isInScope(release, { repository, inputs }, scope) {
  if (!release) return false;
  const isAsked = (file) => scope.some((path) => isInFolder(file, path));
  const madeFrom = [...release.files, ...release.owners.map(({ file }) => file)];
  if (madeFrom.some(isAsked)) return true;
  const asked = release.owners.flatMap((owner) => inputs.get(owner) ?? []).filter(isAsked);
  return builtFrom(repository.files, asked).some((file) => madeFrom.includes(file));
}

// src/gitops/surroundings.ts
var isCustom = ({ object: object2 }) => groupOf(object2.apiVersion).includes(".");
var Surroundings = class {
  constructor(reading, readings, changes, objects) {
    this.reading = reading;
    this.readings = readings;
    this.changes = changes;
    this.objects = objects;
  }
  reading;
  readings;
  changes;
  objects;
  served = /* @__PURE__ */ new Map();
  /** A cluster serves the kinds that its repository uses. */
  apis(side) {
    const contents = this.readings[side];
    return memo(this.served, contents, () => {
      const { written, manifests } = contents.repository;
      const used = [...written, ...manifests].filter(isCustom).map(({ object: object2 }) => object2);
      return unique(used.flatMap(({ apiVersion, kind }) => [apiVersion, `${apiVersion}/${kind}`])).filter(
        (api) => /^[\w./-]+$/.test(api)
      );
    });
  }
  /** The custom resources of a deployment's own groups, and the CRDs of those and of the groups that it uses. */
  async resources({ before, after = before }, { own, used }) {
    await this.reading.widen(
      (repository) => own === "all" ? repository.files.all : [...filesOfGroups(repository, own, false), ...filesOfGroups(repository, used, true)]
    );
    const isWanted = ({ object: object2 }) => {
      const group = isCrd(object2) ? textAt(object2.spec, ["group"]) : groupOf(object2.apiVersion);
      return own === "all" || own.includes(group) || isCrd(object2) && used.includes(group);
    };
    const around = (release, { repository }) => {
      const all = repository.manifests.filter((manifest) => isCustom(manifest) && isWanted(manifest));
      const near = release ? repository.nearestFirst(all, { ...release, file: release.place.file }) : [];
      return uniqueBy(near, ({ object: object2 }) => refKey(refOf(object2)));
    };
    return { base: around(before, this.readings.base), head: around(after, this.readings.head) };
  }
  sharesCluster(subject, other) {
    const own = subject.before ?? subject.after;
    if (!own || !other || own.owners.at(-1)?.cluster !== other.owners.at(-1)?.cluster) return false;
    return own.root === other.root || this.readings.base.repository.mayShareCluster(other.root, own.root);
  }
  others(subject) {
    return this.changes.filter(
      (other) => other.name !== subject.name && this.sharesCluster(subject, other.before ?? other.after)
    );
  }
  /** The other sets of manifests that change. */
  manifests(subject) {
    return this.others(subject).filter(isPlain);
  }
  releases(subject) {
    return this.others(subject).filter((other) => !isPlain(other));
  }
  /** The plain objects that stay as they are. */
  unchanged(subject) {
    return this.objects.flatMap(
      (pair) => pair.after && isSame(pair) && !isSetting(pair.after.manifest.object) && this.sharesCluster(subject, { ...pair.after, owners: pair.after.manifest.owners }) ? pair.after : []
    );
  }
};

// src/gitops/value-lines.ts
var import_yaml11 = __toESM(require_dist(), 1);
import { posix as posix27 } from "node:path";
var INLINE = /^values(Object|Inline)?$/;
function offsetOf(node, [name, ...rest]) {
  const pair = (0, import_yaml11.isMap)(node) ? node.items.find(({ key }) => (0, import_yaml11.isScalar)(key) && String(key.value) === name) : void 0;
  if (!pair || !(0, import_yaml11.isScalar)(pair.key)) return void 0;
  return rest.length === 0 ? pair.key.range?.[0] : offsetOf(pair.value, rest);
}
function lineOfKey(text2, path, { kind, name = "" } = {}) {
  const lineCounter = new import_yaml11.LineCounter();
  const lineOf = (offset) => offset === void 0 ? void 0 : lineCounter.linePos(offset).line;
  const search = (node, isValues) => {
    if ((0, import_yaml11.isScalar)(node) && typeof node.value === "string") {
      const start = lineOf(node.range?.[0]) ?? 1;
      if (!node.value.includes("\n")) return node.value.replace(/\\|\[.*/g, "") === path.join(".") ? start : void 0;
      const inner = lineOfKey(node.value, path);
      return inner && start + (node.type === "BLOCK_LITERAL" ? inner : 0);
    }
    const direct = isValues ? lineOf(offsetOf(node, path)) : void 0;
    const children = (0, import_yaml11.isMap)(node) ? node.items.map(({ key, value }) => [value, INLINE.test(String(key))]) : ((0, import_yaml11.isSeq)(node) ? node.items : []).map((item) => [item, false]);
    return children.reduce((found, [child, inline]) => found ?? search(child, inline), direct);
  };
  const documents = [...(0, import_yaml11.parseAllDocuments)(text2, { lineCounter, uniqueKeys: false })];
  const ofKind = documents.filter((document) => document.get("kind") === kind);
  const named2 = ofKind.filter((document) => document.getIn(["metadata", "name"]) === name);
  return [...named2, ...ofKind, ...documents].reduce(
    (found, { contents }) => found ?? search(contents, true),
    void 0
  );
}
function generatedFrom(files, file) {
  const { configMapGenerator, secretGenerator } = files.mapIn(file);
  return leaves([configMapGenerator, secretGenerator]).filter(([path]) => path.includes("files")).flatMap(([, entry]) => files.find(posix27.dirname(file), String(entry).replace(/^.*=/, "")) ?? []).filter(isYaml);
}
function whereSet(files, origin, path) {
  if (files.find(origin.file) === void 0) return void 0;
  for (const file of [origin.file, ...isKustomization(origin.file) ? generatedFrom(files, origin.file) : []]) {
    const line = lineOfKey(files.text(file), path, origin);
    if (line) return { file, line };
  }
  return void 0;
}

// src/library/check/read.ts
var PROGRESS_SECONDS = 5;
function fileIn({ files, prefix }, file) {
  const isReadable = files.find(file) !== void 0 && !files.isFolder(file) && !files.isUnreadable(file);
  return { file: posix28.join(prefix, file), text: isReadable ? files.text(file) : "" };
}
function placeIn2(side, place) {
  const { file, text: text2 } = fileIn(side, place.file);
  return { file, line: lineIn(text2, place) };
}
function placeOfValue(side, declared2, path) {
  const origin = declared2?.origins?.findLast(({ values }) => valueAt(values, path) !== void 0);
  if (!origin) return void 0;
  const found = whereSet(side.files, origin, path);
  return found ? { ...found, file: posix28.join(side.prefix, found.file) } : placeIn2(side, { ...origin, path: ["spec", "values", ...path] });
}
function fluxVersionIn2({ managers: { flux } }) {
  const version = flux?.written ? valueAt(Object.values(flux.policies), [0, "version"]) : void 0;
  return typeof version === "string" ? version : void 0;
}
function showingProgress({ log }) {
  let [built, shown] = [0, Date.now()];
  return () => {
    built++;
    if (Date.now() - shown < PROGRESS_SECONDS * 1e3) return;
    shown = Date.now();
    log.info(`Still reading what the changed files reach: ${built} files and folders so far`);
  };
}
async function readChanges({ workspace, programs, settings }, sides, { whole, ...shared2 }) {
  const tools = {
    kustomize: new Kustomize(workspace, programs),
    renders: /* @__PURE__ */ new Map(),
    fluxVersion: fluxVersionIn2(settings),
    named: settings.releases,
    ...shared2
  };
  const { reading, readings } = await Reading.open(sides, tools, { whole, onBuilt: showingProgress(workspace) });
  const { base, head } = readings;
  const releases = changesToReleases(readings, new Set(sides.changed.files));
  const objects = pairObjects(readings);
  const plain = changesToManifests(objects, releases, readings);
  const all = [...releases, ...plain.changes];
  const { files, unread } = accountFor(sides, all, readings);
  const removedAs = ({ name, before, status }) => {
    if (status !== "removed" || !before) return void 0;
    const outermost = goesWith(before, readings);
    return all.find((other) => other.status === "removed" && outermost && other.before?.owners.at(-1) === outermost)?.name ?? name;
  };
  const placeOf = (place) => placeIn2(sides.head.files.find(place.file) ? sides.head : sides.base, place);
  const asked = [...all, ...unread].filter(({ before, after }) => isInScope(before, base, sides.scope) || isInScope(after, head, sides.scope)).sort((a, b) => byText(a.name, b.name)).map((change) => {
    const { name, before, after } = change;
    return {
      name,
      change: { ...change, removed: removedAs(change) },
      place: after ? placeOf(after.place) : placeIn2(sides.base, before.place),
      read: (file) => fileIn(sides.head, file),
      placeOf,
      placeOfValue: (path) => placeOfValue(sides.head, after, path)
    };
  });
  const isAsked = ({ file, deployments }) => sides.scope.some((path) => isInFolder(file, path)) || asked.some(({ name }) => deployments.includes(name));
  return {
    releases: asked,
    files: files.filter(isAsked).map((one) => ({ ...one, file: posix28.join(sides.head.prefix, one.file) })),
    settings: plain.settings,
    surroundings: new Surroundings(reading, readings, all, objects),
    deploys: unread.length > 0 || [base, head].some(
      ({ repository, releases: own }) => own.length > 0 || repository.written.length > 0 || repository.charts.length > 0
    ),
    remarks: head.repository.remarks
  };
}

// src/library/check/record-change.ts
async function runAlone({ tools, settings, ...context }, underTest, trial) {
  const { workspace, programs, manifests } = tools;
  const clusters = new Clusters(workspace, programs, settings, context.spares);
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
  if (!install || !harmful || aimsOf(hits).length === 0 || move.handover || tools.workspace.signal.aborted)
    return { underTest, trials: [first] };
  const wider = await withDetours(tools, underTest, move, { hits, record: harmful });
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
var NOTHING_DEPLOYABLE = "nothing that could be deployed was found, so there was nothing to check. docs/check.md lists what is read";
var isChanged = ({ change: { status, unresolved: unresolved2 } }) => status === "changed" || status === "removed" || unresolved2 !== void 0;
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
      await resolveSettings(relative5(".", git?.root ?? ".") || ".", given)
    );
    const sides = await openSides(workspace, git, { paths, base, reportDir: settings.reportDir });
    const top = !sides.head.rendered && git?.root || resolve3(".");
    const secrets = await Secrets.of(settings);
    workspace.log = secrets.logTo(workspace.log);
    const charts = lazily(async () => {
      const helm2 = await programs.get("helm", settings.helmVersion);
      return { workspace, programs, helm: helm2, manifests: new Manifests(), kubernetesVersion: settings.kubernetesVersion };
    });
    host.log.info(`${count(sides.changed.files.length, "file")} changed since ${sides.label}`);
    const read = await readChanges({ workspace, programs, settings }, sides, { charts, secrets: secrets.known }).catch(
      secrets.rethrow
    );
    const { releases, surroundings } = read;
    secrets.spareWithin(releases.map(({ name }) => name));
    const planned = releases.filter(isChanged).sort((a, b) => byText(a.name, b.name));
    const { shard } = settings;
    const changed = planned.filter((_release, index) => !shard || index % shard.count === shard.index - 1);
    if (planned.length > 0)
      host.log.info(
        `Checking ${listOf(
          changed.map(({ name }) => name),
          5
        )}`
      );
    const alone = settings.cluster === "existing" || settings.cluster === "kind" || settings.controller === "real";
    const atOnce = settings.cluster === "existing" ? 1 : settings.jobs ?? (alone ? 1 : Math.min(2 * availableParallelism2(), MOST_AT_ONCE));
    const shared2 = {
      remarks: /* @__PURE__ */ new Set(),
      ending: [],
      spares: new Spares()
    };
    const context = lazily(async () => {
      const base2 = await charts();
      const prerequisites = await mapLimited(
        settings.prerequisites,
        (text2) => loadPrerequisite(base2, text2).catch(secrets.rethrow)
      );
      const tools = { ...base2, prerequisites, secrets, surroundings, fetcher: new ChartFetcher(base2) };
      return {
        ...shared2,
        tools,
        settings: { ...settings, fromHelmVersion: void 0, jobs: changed.length > 1 ? 1 : atOnce }
      };
    });
    let done = 0;
    const recordOne = async (release) => {
      const { step, orElse, unresolved: unresolved2, harmless = "" } = release.change;
      const moves = [step, orElse].filter((move) => move !== void 0);
      const recorded2 = step ? await mapLimited(moves, async (move) => recordChange(await context(), release, move), 1) : [{ versions: {}, seen: untried(release, unresolved2 ? "unknown" : "harmless", unresolved2 ?? harmless) }];
      const { findings } = judge({ cases: recorded2.map(({ seen }) => seen), whole: false }, settings);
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
      const file = sides.head.rendered ? void 0 : after?.files.find((own) => sides.head.files.find(own));
      const only = file ? [relative5(".", resolve3(top, file))] : paths;
      const command = commandLine(rerunOf("check", only, settings));
      return { ...release, command, versions: recorded[changed.indexOf(release)]?.at(-1)?.versions };
    };
    const cases = recorded.flat().map(({ seen }) => seen);
    const wasTried = cases.some((seen) => "trials" in seen);
    const stopped = host.signal.aborted ? messageOf(host.signal.reason) : read.deploys ? void 0 : NOTHING_DEPLOYABLE;
    return await use({
      results: { cases, whole: false, sharded: shard !== void 0, stopped },
      facts: {
        settings,
        plan: { ids: planned.map(({ name }) => name), digest: digestOfChanges(planned), whole: false },
        helmVersion: wasTried ? (await charts()).helm.version : settings.helmVersion,
        remarks: [...shared2.remarks, ...wasTried ? read.remarks : []],
        rerun: rerunOf("check", paths, settings)
      },
      releases: releases.filter((release) => !isChanged(release) || changed.includes(release)).map(described),
      repository: { base: sides.label, files: read.files, settings: read.settings },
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
  return recordRepository(paths, given, host, async ({ results, facts, releases, repository, top, secrets }) => {
    const report = secrets.mask(buildCheckReport(facts, judge(results, facts.settings), releases, repository));
    await host.onReport?.(report, top);
    return report;
  });
}

export {
  recordRepository,
  checkRepository
};
