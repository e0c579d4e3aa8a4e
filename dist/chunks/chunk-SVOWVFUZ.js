import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  CONFIG_NAMES,
  CRD_STATES,
  DEFAULT_REPORT_DIR,
  LIMITS,
  MANAGERS,
  PLAIN,
  RULES,
  SAMPLE_STATES,
  SCENARIO_NAMES,
  _enum,
  aimsOf,
  array,
  boolean,
  clip,
  discriminatedUnion,
  hideSetValues,
  keyOf,
  literal,
  number,
  parseYaml,
  readInput,
  record,
  require_semver,
  scenariosCalled,
  strictObject,
  string,
  stringbool,
  toJSONSchema,
  toPaste,
  union,
  unknown,
  withoutCredentials
} from "./chunk-P2TBF2PR.js";
import {
  canonical,
  groupBy,
  isRecord,
  unique,
  valueAt
} from "./chunk-R4GV2S5J.js";
import {
  BadInput,
  messageOf
} from "./chunk-NII7FATD.js";
import {
  FAILSAFE_SCHEMA,
  dump
} from "./chunk-OYSINDWI.js";
import {
  __toESM
} from "./chunk-SXE7TIQD.js";

// src/config/options.ts
var CHART = ["run", "fix", "plan", "inspect", "init"];
var TRIALS = [...CHART, "check"];
var GATE = [...TRIALS, "merge"];
var one = (name2, value, help, commands = CHART) => ({ name: name2, value, help, commands });
var many = (name2, value, help, commands = CHART) => ({
  ...one(name2, value, help, commands),
  repeatable: true
});
var OPTIONS = [
  one(
    "from",
    "SOURCE",
    "The chart that users upgrade from: any chart source, tag:GLOB, none, or auto (the default), the last release in git."
  ),
  many(
    "history",
    "SOURCE",
    "The releases before from: auto (the default), none, a range such as >=1.8, or chart sources, oldest first."
  ),
  many("values", "FILE", "Values files, for both charts."),
  many("set", "KEY=VALUE", "Values as for helm --set, for both charts."),
  many("from-values", "FILE", "Values files for the previous chart, in place of values and set."),
  many("from-set", "KEY=VALUE", "Single values for the previous chart, in place of values and set."),
  many("samples", "PATH", "Files or folders of custom resources to watch, beside the generated ones."),
  many("prerequisites", "SOURCE", "Manifests or charts to install first.", TRIALS),
  one("prepare", "COMMAND", "A shell command to run in the copy of each chart before it is packaged."),
  one(
    "before-upgrade",
    "COMMAND",
    "A shell command to run before Helm's upgrade in the default mode, as to write a row."
  ),
  one(
    "after-upgrade",
    "COMMAND",
    "A shell command to run after that upgrade, as to read the row back. Its failure is an error."
  ),
  one("release-name", "NAME", "The release's name. Default: the chart's."),
  one("namespace", "NAME", "The release's namespace. Default: seatrial."),
  one("cluster", "KIND", "auto (the default), kind, local or existing.", TRIALS),
  one("controller", "KIND", "emulated (the default) or real, for Flux, Crossplane and Argo CD.", TRIALS),
  one("helm-version", "VERSION", "3, 4 (the default), or an exact version.", TRIALS),
  one("from-helm-version", "VERSION", "The Helm that installs the previous chart. Default: helm-version."),
  one("kubernetes-version", "VERSION", "As 1.34 or 1.34.3. Default: node-image's, else 1.34.", TRIALS),
  one("node-image", "IMAGE", "The image of kind's nodes.", TRIALS),
  one("kind-config", "FILE", "A configuration file for kind.", TRIALS),
  many("images", "IMAGE", "Local images, or .tar archives of them, to load into kind.", TRIALS),
  one("timeout", "DURATION", "For each wait in a step, written as for Helm. Default: 5m.", TRIALS),
  one("fail-on", "SEVERITY", "error (the default), warning or never.", GATE),
  { name: "allow-inconclusive", help: "Let the gate pass although some trials have no answer.", commands: GATE },
  {
    name: "fail-fast",
    help: "Stop at the first finding that fails the gate. The reports are still written.",
    commands: TRIALS
  },
  {
    name: "notes",
    help: "Spell out the notes that are true of most charts, such as drift-left.",
    commands: [...CHART, "merge"]
  },
  one(
    "config",
    "FILE",
    "The config file. Default: .seatrial.yaml in the chart folder, or for check at the top of the repository.",
    TRIALS
  ),
  one("kubeconfig", "FILE", "The kubeconfig of an existing cluster. The ambient one is never used.", TRIALS),
  one("context", "NAME", "A context in that kubeconfig. Default: its current one.", TRIALS),
  one("report-dir", "DIR", "Where to write the reports. Default: seatrial-report.", GATE),
  one(
    "jobs",
    "N",
    "How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one more if the CRDs are small.",
    TRIALS
  ),
  {
    name: "isolate",
    help: "Give each trial a new cluster. Slow; it checks that sharing steps changes nothing.",
    commands: CHART
  },
  one("shard", "I/N", "Run only the Ith of N parts of the plan, or for check of the changed releases.", TRIALS),
  many("mode", "NAME", "Only these modes."),
  many("manager", "NAME", "Only these managers or policies, as flux or flux:Skip; or all."),
  many("scenario", "NAME", "These scenarios, under every manager in the plan; drift for all five drifts; or all."),
  many("trial", "ID", "Only these trials."),
  one("format", "FORMAT", "What to print: text (the default), json, or for plan, github-matrix.", ["plan", "inspect"]),
  one("shards", "N", "For plan: how many legs of the matrix each chart gets. Default: 1.", ["plan"]),
  one(
    "changed-since",
    "REF",
    "For run and plan: only the charts that have changed since this git ref. auto takes it from the workflow's event.",
    ["run", "plan"]
  ),
  one("matrix", "JSON", "For merge: the matrix that plan gave. Each chart in it must have a report.", ["merge"]),
  one(
    "base",
    "REF",
    "For check: the git ref, or the folder of manifests, to compare with. Default: what the workflow's event names, else where the branch left main.",
    ["check"]
  ),
  { name: "write", help: "For fix: apply the patch to the chart's files.", commands: ["fix"] },
  one("accept", "REPORT_DIR", "For init: record this report's errors and warnings as accepted.", ["init"])
];
function camelCase(name2) {
  return name2.replace(/-(\w)/g, (_dash, letter) => letter.toUpperCase());
}

// src/config/settings.ts
import { existsSync as existsSync4 } from "node:fs";

// src/config/spelling.ts
import { existsSync } from "node:fs";
import { resolve } from "node:path";
function spelled(word, choices) {
  const [only, ...others] = new Set(
    choices.filter((choice) => typeof choice === "string").filter((text2) => text2.toLowerCase() === word.toLowerCase())
  );
  return only !== void 0 && others.length === 0 ? only : word;
}
function spelledFrom(from, dir) {
  return existsSync(resolve(dir, from)) ? from : spelled(from, ["auto", "none"]);
}
function correct(input, issues, above) {
  for (const issue of issues) {
    const path = [...above, ...issue.path];
    if (issue.code === "invalid_union") correct(input, issue.errors.flat(), path);
    const word = valueAt(input, path);
    if (issue.code === "invalid_value" && typeof word === "string" && path.length > 0)
      Reflect.set(valueAt(input, path.slice(0, -1)), path.at(-1) ?? "", spelled(word, issue.values));
  }
}
function withChoicesSpelled(schema, input) {
  const copy = structuredClone(input);
  correct(copy, schema.safeParse(input).error?.issues ?? [], []);
  return copy;
}

// src/config/explain.ts
function keysAt(schema, path) {
  const branches = (node) => isRecord(node) && Array.isArray(node.anyOf) ? node.anyOf.flatMap(branches) : [node];
  const step = (nodes, key) => nodes.flatMap(
    (node) => branches(
      valueAt(node, ["properties", key]) ?? valueAt(node, ["items"]) ?? valueAt(node, ["additionalProperties"])
    )
  );
  return path.reduce(step, [toJSONSchema(schema, { io: "input" })]).flatMap((node) => Object.keys(valueAt(node, ["properties"]) ?? {}));
}
function nearest(issue) {
  const inner = issue.code === "invalid_union" ? issue.errors.flat() : issue.code === "invalid_key" ? issue.issues : [];
  const best = inner.find(({ path }) => path.length > 0) ?? inner.find(({ code }) => code !== "invalid_type");
  return best ? nearest({ ...best, path: [...issue.path, ...best.path] }) : inner.at(-1) && issue.message === "Invalid input" ? { ...issue, message: inner.at(-1)?.message ?? "" } : issue;
}
function parseInput(schema, input, nameOf) {
  const result = schema.safeParse(withChoicesSpelled(schema, input));
  if (result.success) return result.data;
  const lines = result.error.issues.slice(0, 10).map(nearest).map((issue) => {
    const path = issue.path;
    if (issue.code === "unrecognized_keys")
      return `${nameOf(path)}: unknown key ${issue.keys.map((key) => `"${key}"`).join(", ")}. The keys are ${keysAt(schema, path).join(", ")}`;
    const expected = issue.code === "invalid_value" ? `expected one of ${issue.values.join(", ")}` : issue.message.replace(/^Invalid input: |, received \w+$/g, "");
    const value = valueAt(input, path);
    const found = path[0] === "set" || path[0] === "fromSet" ? "" : `; found ${value === void 0 ? "nothing" : clip(JSON.stringify(value), 80)}`;
    return `${nameOf(path)}: ${expected}${found}`;
  });
  throw new BadInput(lines.join("\n"));
}

// src/config/fields.ts
function oneOrMany(item) {
  return union([array(item), item.transform((only) => [only])]);
}
var text = string().min(1);
var flag = union([boolean(), stringbool()], "expected true or false");
var scalar = union([string(), number()]).transform(String);
var version = (pattern, example) => scalar.pipe(string().regex(pattern, `expected a version such as ${example}`)).transform((given) => given.replace(/^v|(\.x)+$/g, ""));
var helmVersion = version(/^v?[34](\.(\d+|x)){0,2}$/, "3, 4 or 4.2.0");
var SECONDS = { ms: 1e-3, s: 1, m: 60, h: 3600 };
var duration = scalar.pipe(string().regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, "expected a duration such as 90s, 5m or 1h30m")).transform(
  (given) => Math.ceil(
    [...given.matchAll(/([\d.]+)(ms|s|m|h)/g)].reduce(
      (sum, [, n, unit = ""]) => sum + Number(n) * (SECONDS[unit] ?? 0),
      0
    )
  )
).refine((seconds) => seconds > 0 && seconds <= 86400, "expected more than no time, and at most 24h");
var label = (most) => string().regex(
  new RegExp(`^[a-z\\d]([-a-z\\d]{0,${most - 2}}[a-z\\d])?$`),
  `expected at most ${most} lower-case letters, digits and dashes`
);
var assignments = oneOrMany(string().regex(/^[^=]+=/, "expected KEY=VALUE"));
var image = string().regex(/^[^-\s]/, "expected the name of an image");
var whole = (most) => {
  const expected = `expected a whole number from 1 to ${most}`;
  return string().regex(/^\d+$/, expected).transform(Number).refine((n) => n >= 1 && n <= most, expected);
};
var sharedFields = strictObject({
  from: text,
  history: oneOrMany(string('expected auto, none, a range in quotes such as ">=1.8", or chart sources').min(1)),
  values: oneOrMany(text),
  set: assignments,
  fromValues: oneOrMany(text),
  fromSet: assignments,
  samples: oneOrMany(text),
  prerequisites: oneOrMany(text),
  prepare: text,
  beforeUpgrade: text,
  afterUpgrade: text,
  releaseName: label(53),
  namespace: label(63),
  cluster: _enum(["auto", "kind", "local", "existing"]),
  controller: _enum(["emulated", "real"]),
  helmVersion,
  fromHelmVersion: helmVersion,
  kubernetesVersion: version(/^v?1\.[2-9]\d(\.(\d+|x))?$/, "1.34 or 1.34.3"),
  nodeImage: image,
  kindConfig: text,
  images: oneOrMany(image),
  timeout: duration,
  failOn: _enum(["error", "warning", "never"]),
  allowInconclusive: flag
}).partial();
var shard = string().regex(/^\d+\/\d+$/, "expected I/N, such as 2/3").transform((given) => ({ index: Number(given.split("/")[0]), count: Number(given.split("/")[1]) })).refine(
  ({ index, count }) => index >= 1 && index <= count && count <= 256,
  "expected I/N with I from 1 to N, and N at most 256"
);
var flagsSchema = sharedFields.extend({
  config: text,
  kubeconfig: text,
  context: text,
  reportDir: text,
  jobs: whole(64),
  isolate: flag,
  failFast: flag,
  write: flag,
  notes: flag,
  shard,
  mode: oneOrMany(text),
  manager: oneOrMany(text),
  scenario: oneOrMany(text),
  trial: oneOrMany(text),
  format: _enum(["text", "json", "github-matrix"]),
  shards: whole(256),
  changedSince: text,
  matrix: text,
  base: text,
  accept: text
}).partial();

// src/config/file.ts
import { existsSync as existsSync3 } from "node:fs";
import { dirname, isAbsolute, join, resolve as resolve3 } from "node:path";

// src/config/file-schema.ts
import { posix } from "node:path";
var name = string().regex(/^[A-Za-z\d][\w.-]{0,62}$/, "expected a name of letters, digits, dots, dashes and underscores");
var values = record(string(), unknown());
var mode = strictObject({
  values: values.optional().describe("Laid over the user's own."),
  skipCrds: boolean().optional().describe("Leave crds/ to an administrator."),
  applyCrds: oneOrMany(string()).optional().describe("Files or folders of CRDs that an administrator applies first."),
  crdChart: string().optional().describe("A companion chart that holds the CRDs."),
  fromApplyCrds: oneOrMany(string()).optional().describe("applyCrds as they were for the previous chart."),
  fromCrdChart: string().optional().describe("The companion chart of the previous chart, or none if it had none."),
  optional: boolean().optional().describe("If it cannot be installed, its trials are skipped.")
});
var when = strictObject({
  mode: name,
  manager: string().regex(
    new RegExp(`^(${MANAGERS.map((manager) => manager.name).join("|")})(:.+)?$`, "i"),
    `expected one of ${MANAGERS.map((manager) => manager.name).join(", ")}`
  ),
  policy: name,
  scenario: _enum([...SCENARIO_NAMES, "drift"]),
  toMode: name,
  toManager: name
}).partial();
var states = (all) => union([_enum(all), record(string(), _enum(all))]).optional();
var expectation = strictObject({
  when,
  succeeded: boolean().optional(),
  release: _enum(["deployed", "failed", "absent", "uninstalling", "pending-install", "pending-upgrade", "pending-rollback"]).optional(),
  crds: states(CRD_STATES),
  samples: states(SAMPLE_STATES),
  drift: _enum(["corrected", "left"]).optional(),
  path: oneOrMany(string()).optional().describe("Silence damage to these fields only.")
}).refine(
  (entry) => Object.keys(entry).some((key) => key !== "when" && key !== "path"),
  "expected one of succeeded, release, crds, samples or drift"
);
var acceptance = strictObject({
  rule: _enum(RULES).optional(),
  removed: oneOrMany(string()).optional().describe(
    "For check, in place of a rule: whatever is lost by taking these out of the repository. The finding prints the entry."
  ),
  cause: string().min(1).optional().describe("Only findings with this cause. A report gives each finding's."),
  reason: string().min(1),
  when: when.optional(),
  release: oneOrMany(string()).optional().describe("For check: only these releases, as its report names them."),
  from: oneOrMany(string()).optional().describe('Only upgrades from these releases. Quote a version such as "1.10".'),
  crd: oneOrMany(string()).optional(),
  object: oneOrMany(string()).optional().describe("Only these objects, each as Kind/name."),
  path: oneOrMany(string()).optional(),
  exact: boolean().optional().describe("Only the fields in path themselves, and none inside them."),
  severity: _enum(["error", "warning"]).optional().describe("The worst that is accepted. Default: error.")
}).refine(({ rule, removed }) => rule ?? removed, {
  path: ["rule"],
  error: "expected the rule to accept, such as crd-stale"
});
var inRepository = string().min(1).transform((path) => posix.join(".", path).replace(/\/$|^\.$/, ""));
var release = discriminatedUnion(
  "manager",
  MANAGERS.filter(({ forUsers }) => forUsers).map(
    (manager) => strictObject({
      chart: inRepository.describe("A chart's folder from the top of the repository, or a pattern such as apps/*."),
      manager: literal(manager.name),
      policy: manager.policySchema.prefault({}),
      values: oneOrMany(inRepository).default([]).describe("Files of values, from the chart's folder."),
      name: string().optional().describe("Default: the chart's name."),
      namespace: string().optional().describe("Default: the release's name.")
    })
  )
);
var managers = Object.fromEntries(
  MANAGERS.map((manager) => {
    const policies = record(name, manager.policySchema).refine((named) => Object.keys(named).length > 0, "expected at least one policy");
    return [manager.name, strictObject({ policies: policies.optional(), values: values.optional() }).nullish()];
  })
);
var fileSchema = sharedFields.extend({
  modes: record(name, mode.nullable()).refine(
    (named) => Object.keys(named).length >= 1 && Object.keys(named).length <= LIMITS.modes,
    `expected from 1 to ${LIMITS.modes} modes`
  ).describe("Replaces the search for modes."),
  managers: strictObject(managers).describe("Replaces the managers of the default plan."),
  expect: array(expectation),
  accept: array(acceptance),
  releases: array(release).describe("For check: how charts are installed that nothing in the repository applies.")
}).partial().meta({ title: ".seatrial.yaml" });

// src/config/history.ts
var import_semver = __toESM(require_semver(), 1);
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";
var EXPECTED = 'expected auto, none, a range such as ">=1.8", or chart sources, oldest first';
var asRange = (text2) => text2.replaceAll(",", " ").trim();
function namesChart(entry, dir) {
  if (existsSync2(resolve2(dir, entry))) return true;
  if (/^(auto|none)$|^\s*([<>=^]|~\s*v?\d)/i.test(entry)) return false;
  return entry.endsWith(".tgz") || import_semver.default.validRange(asRange(entry)) === null;
}
function readHistory(entries, dir, name2) {
  const refuse = (why, found) => new BadInput(`${name2}: ${why}; found "${withoutCredentials(found)}"`);
  if (entries.length === 0) return { kind: "none" };
  const word = entries.find((entry) => !namesChart(entry, dir));
  if (word === void 0) {
    const glob = entries.find((entry) => entry.startsWith("tag:"));
    if (glob) throw refuse(`${EXPECTED}. Write one tag as git:TAG`, glob);
    return { kind: "list", sources: entries };
  }
  if (entries.length > 1)
    throw refuse("auto, none and a range stand alone, and a list holds chart sources such as git:TAG", word);
  const kind = spelled(word, ["auto", "none"]);
  if (kind === "auto" || kind === "none") return { kind };
  if (!word.trim() || import_semver.default.validRange(asRange(word)) === null) throw refuse(EXPECTED, word);
  return { kind: "range", range: asRange(word) };
}

// src/config/file.ts
function configIn(chart) {
  const [file, other] = CONFIG_NAMES.map((name2) => join(chart, name2)).filter((path) => existsSync3(path));
  if (other) throw new BadInput(`${file} and ${other} are both there. Keep one`);
  return file;
}
function readContent(text2, file) {
  const [content = {}, ...more] = parseYaml(text2, file, PLAIN, { quote: true });
  if (more.length > 0) throw new BadInput(`${file}: expected one YAML document, and found ${more.length + 1}`);
  if (!isRecord(content)) throw new BadInput(`${file}: expected a map of settings`);
  for (const key of Object.keys(content).filter(
    (name2) => name2.endsWith("Version") && typeof content[name2] === "number"
  )) {
    content[key] = valueAt(parseYaml(text2, file, FAILSAFE_SCHEMA), [0, key]) ?? content[key];
  }
  const [asHelm] = parseYaml(text2, file);
  for (const section of ["modes", "managers"]) {
    const twins = Object.values(valueAt(asHelm, [section]) ?? {});
    for (const [index, entry] of Object.values(content[section] ?? {}).entries()) {
      if (isRecord(entry)) Object.assign(entry, twins[index]);
    }
  }
  for (const [name2, policy] of Object.entries(valueAt(content, ["managers", "flux", "policies"]) ?? {})) {
    if (isRecord(policy) && typeof policy.version === "number")
      policy.version = valueAt(parseYaml(text2, file, FAILSAFE_SCHEMA), [0, "managers", "flux", "policies", name2, "version"]) ?? policy.version;
  }
  return Object.fromEntries(Object.entries(content).filter(([, value]) => value !== null));
}
function relocate(config, dir) {
  const path = (given) => isAbsolute(given) ? given : join(dir, given);
  const source = (given) => /^(auto|none)$|^(git|tag|oci|https?):/.test(given) ? given : path(given);
  const inFull = (given) => source(given) === path(given) ? resolve3(path(given)) : given;
  const modes = Object.entries(config.modes ?? {}).map(([name2, mode2]) => [
    name2,
    {
      ...mode2,
      applyCrds: mode2?.applyCrds?.map((given) => resolve3(dir, given)),
      crdChart: mode2?.crdChart && inFull(mode2.crdChart),
      fromApplyCrds: mode2?.fromApplyCrds?.map(path),
      fromCrdChart: mode2?.fromCrdChart && source(mode2.fromCrdChart)
    }
  ]);
  return {
    ...config,
    from: config.from && source(spelledFrom(config.from, dir)),
    history: config.history?.map((entry) => namesChart(entry, dir) ? source(entry) : entry),
    values: config.values?.map(path),
    fromValues: config.fromValues?.map(path),
    samples: config.samples?.map(path),
    prerequisites: config.prerequisites?.map(source),
    kindConfig: config.kindConfig && path(config.kindConfig),
    images: config.images?.map((image2) => image2.endsWith(".tar") ? path(image2) : image2),
    modes: config.modes && Object.fromEntries(modes)
  };
}
async function readConfig(file) {
  const content = readContent((await readInput(file)).toString(), file);
  const nameOf = (path) => [
    file,
    path.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("").slice(1)
  ].filter(Boolean).join(": ");
  return relocate(parseInput(fileSchema, content, nameOf), dirname(file));
}

// src/config/settings.ts
var DEFAULT_KUBERNETES = "1.34";
var SELECTING = /* @__PURE__ */ new Set([
  "fail-fast",
  "notes",
  "mode",
  "manager",
  "scenario",
  "trial",
  "shard",
  "shards",
  "format",
  "jobs",
  "isolate",
  "write",
  "report-dir",
  "accept",
  "changed-since",
  "matrix",
  "kubeconfig",
  "context",
  "fail-on",
  "allow-inconclusive"
]);
function withoutEmpty(given) {
  const entries = Object.entries(given).map(
    ([key, value]) => [key, Array.isArray(value) ? value.filter(Boolean) : value]
  );
  return Object.fromEntries(
    entries.filter(([, value]) => value !== void 0 && value !== "" && !(Array.isArray(value) && value.length === 0))
  );
}
function parseFlags(given) {
  return parseInput(
    flagsSchema,
    withoutEmpty(given),
    ([key]) => OPTIONS.find(({ name: name2 }) => camelCase(name2) === key)?.name ?? "flags"
  );
}
function reportDirIn({ reportDir }) {
  return typeof reportDir === "string" && reportDir || DEFAULT_REPORT_DIR;
}
function replayable(given, flags) {
  return OPTIONS.filter(({ name: name2 }) => !SELECTING.has(name2)).flatMap(
    ({ name: name2 }) => [withoutEmpty(given)[camelCase(name2)] ?? []].flat().map((value) => {
      const hidden = name2.endsWith("set") ? hideSetValues(`--set=${value}`).slice("--set=".length) : withoutCredentials(spelled(String(value), [flags[camelCase(name2)]]));
      return `--${name2}=${hidden}`;
    })
  );
}
function modesOf({ modes }) {
  const all = Object.entries(modes ?? {}).map(
    ([name2, mode2]) => ({
      name: name2,
      id: name2,
      values: mode2?.values ?? {},
      skipCrds: mode2?.skipCrds ?? false,
      applyCrds: mode2?.applyCrds ?? [],
      crdChart: mode2?.crdChart,
      fromApplyCrds: mode2?.fromApplyCrds,
      fromCrdChart: mode2?.fromCrdChart,
      optional: mode2?.optional ?? false
    })
  );
  const [first, ...others] = all.sort((a, b) => Number(b.name === "default") - Number(a.name === "default"));
  return first && [first, ...others];
}
function managersOf({ managers: managers2 }) {
  const entries = MANAGERS.map(({ name: name2, planned, policies, policySchema }) => {
    const configured = managers2?.[name2];
    const named = Object.entries(policies).map(([policy, written]) => [
      policy,
      policySchema.parse(written)
    ]);
    return [
      name2,
      {
        policies: configured?.policies ?? Object.fromEntries(named),
        values: configured?.values ?? {},
        written: configured !== void 0,
        planned: managers2 ? name2 in managers2 : planned
      }
    ];
  });
  return Object.fromEntries(entries);
}
var SCENARIO_CHOICES = [...SCENARIO_NAMES, "drift", "all"];
function managerChoices(managers2) {
  return MANAGERS.flatMap(({ name: name2, policies }) => [
    name2,
    ...Object.keys({ ...policies, ...managers2[name2]?.policies }).map((policy) => `${name2}:${policy}`)
  ]);
}
function spelledWhen(entry, choices) {
  if (!entry.when) return entry;
  const when2 = { ...entry.when };
  if (when2.manager) when2.manager = spelled(when2.manager, choices);
  if (when2.toManager) when2.toManager = spelled(when2.toManager, choices);
  const policies = choices.filter((choice) => choice.startsWith(when2.manager ?? "")).map((choice) => choice.split(":")[1]);
  if (when2.policy) when2.policy = spelled(when2.policy, policies);
  return { ...entry, when: when2 };
}
function assertFilters({ filters, managers: managers2 }) {
  const scenario = filters.scenarios.find((name2) => scenariosCalled(name2).length === 0);
  if (scenario) throw new BadInput(`scenario: expected one of ${SCENARIO_CHOICES.join(", ")}; found "${scenario}"`);
  const known = managerChoices(managers2);
  const manager = filters.managers.find((name2) => name2 !== "all" && !known.includes(name2));
  if (manager) throw new BadInput(`manager: expected one of ${[...known, "all"].join(", ")}; found "${manager}"`);
}
function assertConsistent({ cluster, kubeconfig, context, controller, kindConfig, images }) {
  if (cluster === "existing" && !kubeconfig)
    throw new BadInput("cluster: existing needs kubeconfig. The ambient one is never used");
  if (cluster !== "existing" && (kubeconfig ?? context))
    throw new BadInput(`kubeconfig and context are for cluster: existing, and cluster is ${cluster}`);
  if (cluster === "local" && controller === "real")
    throw new BadInput("controller: real needs pods, and cluster: local has none. Use auto, kind or existing");
  const files = [
    ["kubeconfig", kubeconfig],
    ["kind-config", kindConfig],
    ...images.filter((image2) => image2.endsWith(".tar")).map((image2) => ["images", image2])
  ];
  for (const [name2, file] of files) if (file && !existsSync4(file)) throw new BadInput(`${name2}: ${file}: no such file`);
}
async function resolveSettings(chart, given) {
  const flags = parseFlags(given);
  if (flags.from) flags.from = spelledFrom(flags.from, ".");
  const configFile = flags.config ?? configIn(chart);
  const file = configFile ? await readConfig(configFile) : {};
  const { accept: _reportToAccept, ...overrides } = flags;
  const all = { ...file, ...overrides };
  const values2 = { files: all.values ?? [], sets: all.set ?? [] };
  const managers2 = managersOf(file);
  const choices = managerChoices(managers2);
  const settings = {
    chart,
    configFile,
    flags: replayable(given, flags),
    from: all.from ?? "auto",
    history: all.history ? readHistory(all.history, ".", flags.history ? "history" : `${configFile}: history`) : { kind: "auto" },
    values: values2,
    fromValues: all.fromValues || all.fromSet ? { files: all.fromValues ?? [], sets: all.fromSet ?? [] } : values2,
    samples: all.samples ?? [],
    prerequisites: all.prerequisites ?? [],
    prepare: all.prepare,
    beforeUpgrade: all.beforeUpgrade,
    afterUpgrade: all.afterUpgrade,
    releaseName: all.releaseName,
    namespace: all.namespace ?? "seatrial",
    cluster: all.cluster ?? "auto",
    controller: all.controller ?? "emulated",
    helmVersion: all.helmVersion ?? "4",
    fromHelmVersion: all.fromHelmVersion,
    kubernetesVersion: all.kubernetesVersion ?? /:v(1\.\d+)\./.exec(all.nodeImage ?? "")?.[1] ?? DEFAULT_KUBERNETES,
    nodeImage: all.nodeImage,
    kindConfig: all.kindConfig,
    images: all.images ?? [],
    timeoutSeconds: all.timeout ?? 300,
    failOn: all.failOn ?? "error",
    allowInconclusive: all.allowInconclusive ?? false,
    kubeconfig: all.kubeconfig,
    context: all.context,
    reportDir: reportDirIn(given),
    jobs: all.jobs,
    isolate: all.isolate ?? false,
    failFast: all.failFast ?? false,
    notes: all.notes,
    shard: all.shard,
    filters: {
      modes: all.mode ?? [],
      managers: (all.manager ?? []).map((name2) => spelled(name2, [...choices, "all"])),
      scenarios: (all.scenario ?? []).map((name2) => spelled(name2, SCENARIO_CHOICES)),
      trials: all.trial ?? []
    },
    modes: modesOf(file),
    managers: managers2,
    expect: (file.expect ?? []).map((entry) => spelledWhen(entry, choices)),
    accept: (file.accept ?? []).map((entry) => spelledWhen(entry, choices)),
    releases: file.releases ?? []
  };
  assertFilters(settings);
  assertConsistent(settings);
  return settings;
}

// src/cluster/local/spares.ts
var Spares = class {
  idle = [];
  async usedOne(heapMiB) {
    const spare = this.idle.pop();
    const isFit = spare && spare.heapMiB >= heapMiB && await spare.toClean().then(
      () => true,
      () => false
    );
    if (isFit) return spare;
    await spare?.cluster.stop();
    return void 0;
  }
  /** A control plane in its first state. Its `stop` gives it back, and the workspace stops it in the end. */
  async borrow(heapMiB, start) {
    const fresh = async () => {
      const cluster = await start(heapMiB + 100);
      return { cluster, heapMiB: heapMiB + 100, toClean: await cluster.markClean() };
    };
    const spare = await this.usedOne(heapMiB) ?? await fresh();
    let isOut = true;
    const stop = () => {
      if (isOut) this.idle.push(spare);
      isOut = false;
      return Promise.resolve();
    };
    return { ...spare.cluster, stop };
  }
};

// src/tools/github-event.ts
import { existsSync as existsSync5 } from "node:fs";
import { readFile } from "node:fs/promises";
var isZeroSha = (text2) => /^0{40,}$/.test(text2);
var isSha = (text2) => /^([\da-f]{40}|[\da-f]{64})$/.test(text2) && !isZeroSha(text2);
async function readPayload(file) {
  try {
    return JSON.parse(await readFile(file, "utf8"));
  } catch (error) {
    throw new BadInput(`GITHUB_EVENT_PATH: ${file} cannot be read: ${messageOf(error)}`);
  }
}
async function readEvent() {
  const { GITHUB_EVENT_NAME: name2, GITHUB_EVENT_PATH: file } = process.env;
  if (!file || !existsSync5(file)) return void 0;
  const payload = await readPayload(file);
  const text2 = (...path) => {
    const value = valueAt(payload, path);
    return typeof value === "string" ? value : void 0;
  };
  const sha = (...path) => [text2(...path) ?? ""].find(isSha);
  if (name2 === "push")
    return {
      kind: "push",
      head: sha("after"),
      base: sha("before"),
      defaultBranch: text2("repository", "default_branch")
    };
  if (name2 === "merge_group")
    return { kind: "merge-group", head: sha("merge_group", "head_sha"), base: sha("merge_group", "base_sha") };
  if (name2 === "workflow_run") {
    const isPull = text2("workflow_run", "event")?.startsWith("pull_request");
    return {
      kind: "pull-request",
      head: sha("workflow_run", "head_sha"),
      base: isPull ? sha("workflow_run", "pull_requests", 0, "base", "sha") : void 0,
      checkout: `\${{ github.event.workflow_run.head_sha }}`
    };
  }
  if (valueAt(payload, ["pull_request"]))
    return {
      kind: "pull-request",
      head: sha("pull_request", "head", "sha"),
      base: sha("pull_request", "base", "sha"),
      checkout: `\${{ github.event.pull_request.head.sha }}`
    };
  if (valueAt(payload, ["issue", "pull_request"]))
    return {
      kind: "pull-request",
      number: Number(valueAt(payload, ["issue", "number"])),
      checkout: `refs/pull/\${{ github.event.issue.number }}/merge`
    };
  return void 0;
}

// src/tools/event-base.ts
var baseAt = (name2, commit) => ({ commit, label: `${name2} at ${commit.slice(0, 7)}` });
var baseBranchName = () => process.env.GITHUB_BASE_REF || "the base branch";
async function eventOf(git) {
  const event = await readEvent();
  if (!event) return void 0;
  const { GITHUB_SHA = "", GITHUB_REPOSITORY } = process.env;
  const known = await git.ids([GITHUB_SHA, event.head ?? "", event.base ?? ""].filter(isSha).map((sha) => `${sha}^{}`));
  const isOwn = (url) => url.toLowerCase().replace(/\.git$/, "").replaceAll(":", "/").endsWith(`/${GITHUB_REPOSITORY?.toLowerCase()}`);
  return known.some(Boolean) || (await git.remotes()).some(isOwn) ? event : void 0;
}
async function parentsOfHead(git) {
  const [header = ""] = (await git.text(["cat-file", "commit", "HEAD"])).split("\n\n");
  return header.match(/(?<=^parent )\w+/gm) ?? [];
}
async function isDefaultMerge(git) {
  const { GITHUB_REF = "", GITHUB_SHA } = process.env;
  return /^refs\/pull\/\d+\/merge$/.test(GITHUB_REF) && await git.commit("HEAD") === GITHUB_SHA;
}
async function holds(git, sha) {
  const commit = await git.commit(sha) ?? sha;
  if ([await git.commit("HEAD"), ...await parentsOfHead(git)].includes(commit)) return true;
  await git.fetchHistory();
  return await git.ask(["merge-base", "--is-ancestor", commit, "HEAD"]) !== void 0;
}
async function checkedOutHead(git, { head: named, number: number2, checkout }) {
  const head = named ?? (number2 ? await git.remoteCommit(`refs/pull/${number2}/head`) : void 0);
  if (head ? await holds(git, head) : await git.commit("HEAD") !== process.env.GITHUB_SHA) return head;
  throw new BadInput(
    `the checkout does not hold the change that this ${process.env.GITHUB_EVENT_NAME} event is about, so nothing of it would be tried. Run on pull_request, or read docs/forks.md and give actions/checkout "ref: ${checkout}"`
  );
}
async function assertPullRequestCheckedOut(git) {
  const event = await eventOf(git);
  if (event?.kind === "pull-request" && !await isDefaultMerge(git)) await checkedOutHead(git, event);
}
function outOfReach(what) {
  return new BadInput(
    `${what} is not in the checkout, and could not be fetched from origin. Check out with "fetch-depth: 0", or name a ref to compare with: "changed-since" for run and plan, "base" for check`
  );
}
async function fetched(git, name2, sha) {
  const commit = await git.fetchCommit(sha);
  if (!commit) throw outOfReach(baseAt(name2, sha).label);
  return baseAt(name2, commit);
}
async function forkPoint(git, name2, sha) {
  await git.fetchHistory();
  const commit = sha && await git.fetchCommit(sha) && await git.search(["merge-base", sha, "HEAD"]);
  if (!commit) throw outOfReach(`the commit where this branch left ${name2}`);
  return baseAt(name2, commit);
}
async function pullRequestBase(git, event) {
  const head = await checkedOutHead(git, event);
  const [first, second] = await parentsOfHead(git);
  if (first && second && second === head) return fetched(git, baseBranchName(), first);
  return event.base ? forkPoint(git, baseBranchName(), event.base) : void 0;
}
async function eventBase(git) {
  const [parent] = await isDefaultMerge(git) ? await parentsOfHead(git) : [];
  if (parent) return fetched(git, baseBranchName(), parent);
  const event = await eventOf(git);
  if (!event) return void 0;
  if (event.kind === "pull-request") return await pullRequestBase(git, event) ?? "unnamed";
  if (!event.head || !await holds(git, event.head)) return "unnamed";
  if (event.base) return fetched(git, event.kind === "push" ? "the previous push" : "the merge queue", event.base);
  if (event.kind !== "push" || !event.defaultBranch) return "unnamed";
  const branch = event.defaultBranch;
  const tip = await git.commit(`refs/remotes/origin/${branch}`) ?? await git.remoteCommit(`refs/heads/${branch}`);
  return forkPoint(git, branch, tip);
}

// src/verdict/accept-entries.ts
function whenOf(hits, trials) {
  const [{ operation, crd }] = hits;
  if (!operation) return void 0;
  const common = (key) => {
    const values2 = unique(hits.map(({ trial = "" }) => trials.get(trial)?.[key]));
    return crd || values2.length > 1 ? void 0 : values2[0];
  };
  return { mode: common("mode"), manager: common("manager"), scenario: operation };
}
var RECURRING = /^(crd-stale|crd-missing|not-deterministic|hook-not-run|never-settles|raw-version)\/|secret-regenerated/;
function entriesFor({ rule, severity, cause, release: release2 }, hits, when2, reason) {
  const pathsOf = (crd) => unique(hits.filter((hit) => (hit.crd ?? "") === crd).map(({ path }) => path ?? ".")).sort();
  const crds = unique(hits.map(({ crd = "" }) => crd)).sort();
  const objects = unique(hits.flatMap(({ object }) => object ?? [])).sort();
  const from = hits.every((hit) => hit.from) && !RECURRING.test(`${rule}/${cause}`) && unique(hits.map((hit) => hit.from ?? ""));
  const byField = rule === "breaking-change" || rule === "sample-damaged" || hits.some(({ path }) => path);
  return [...groupBy(crds, (crd) => canonical(pathsOf(crd))).values()].map((alike) => ({
    rule,
    ...cause && { cause },
    reason,
    ...severity === "warning" && { severity },
    ...release2 && { release: [release2] },
    ...from && { from },
    when: when2,
    ...alike[0] && { crd: alike },
    ...objects.length > 0 && { object: objects },
    ...byField && { path: pathsOf(alike[0]), exact: true }
  }));
}
function entriesOf(finding, trials, reason) {
  const groups = groupBy(finding.hits, ({ operation, crd, object }) => canonical([operation, !crd, !object]));
  return [...groups.values()].flatMap((hits) => entriesFor(finding, hits, whenOf(hits, trials), reason));
}

// src/report/meant.ts
var REASON = "WHY IT MAY GO";
function withAcceptEntries(report) {
  const losses = report.findings.filter(
    (finding) => finding.severity === "error" && aimsOf([finding]).includes("loss")
  );
  const removed = unique(losses.flatMap(({ hits }) => hits.flatMap((hit) => hit.removed ?? []))).sort();
  const trials = new Map(report.trials.map((trial) => [keyOf(trial), trial]));
  const line = ({ when: _when, reason, ...entry }) => toPaste(`- ${dump({ ...entry, reason }, { flowLevel: 0, lineWidth: -1 }).trim()}`);
  const findings = report.findings.map((finding) => {
    if (!losses.includes(finding)) return finding;
    const others = finding.hits.filter((hit) => !hit.removed);
    const entries = [
      ...others.length < finding.hits.length ? [{ removed, reason: REASON }] : [],
      ...entriesOf({ ...finding, hits: others }, trials, REASON)
    ];
    const lines = [
      finding.remedy,
      "If it is meant, add this under accept in .seatrial.yaml:",
      ...unique(entries.map(line))
    ];
    return { ...finding, remedy: lines.join("\n") };
  });
  return { ...report, findings };
}

export {
  fileSchema,
  configIn,
  OPTIONS,
  camelCase,
  parseFlags,
  reportDirIn,
  resolveSettings,
  Spares,
  isZeroSha,
  isSha,
  assertPullRequestCheckedOut,
  eventBase,
  entriesOf,
  withAcceptEntries
};
