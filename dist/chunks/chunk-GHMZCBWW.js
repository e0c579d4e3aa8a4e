import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  CONFIG_NAMES,
  CRD_STATES,
  CURRENT,
  LIMITS,
  MANAGERS,
  PLAIN,
  Programs,
  RULES,
  SAMPLE_STATES,
  SCENARIO_NAMES,
  SEVERITIES,
  WORDS,
  _enum,
  aboutScenario,
  adviceOf,
  allCrds,
  array,
  boolean,
  causeOf,
  clip,
  commandOf,
  count,
  coverageFacts,
  describeCharts,
  describeMode,
  describePlanned,
  factsOf,
  failsGate,
  filesIn,
  firstLines,
  firstOf,
  hasCrdJob,
  hideSetValues,
  judgeChart,
  keyOf,
  listOf,
  loadChart,
  mapLimited,
  masker,
  number,
  operationsOf,
  parseYaml,
  pathsOf,
  placeOf,
  placesOf,
  planTrials,
  policyIn,
  printable,
  provenanceOf,
  readInput,
  reasonsOf,
  record,
  redact,
  releaseOf,
  renderedSecrets,
  reportSchema,
  require_semver,
  scenariosCalled,
  setSecrets,
  shardsOf,
  strictObject,
  string,
  stringbool,
  toJSONSchema,
  union,
  unknown,
  valuesIn,
  valuesOf,
  variantOf,
  withLines,
  withoutCredentials,
  withoutHistory
} from "./chunk-5FSQAFNZ.js";
import {
  canonical,
  groupBy,
  isRecord,
  unique,
  uniqueBy,
  valueAt
} from "./chunk-TIH7TEPZ.js";
import {
  Workspace
} from "./chunk-KNDWXCW3.js";
import {
  BadInput,
  CouldNotTell,
  messageOf
} from "./chunk-VMO4MTEN.js";
import {
  FAILSAFE_SCHEMA
} from "./chunk-OYSINDWI.js";
import {
  __callDispose,
  __toESM,
  __using
} from "./chunk-SXE7TIQD.js";

// src/config/options.ts
var CHART = ["run", "fix", "plan", "inspect", "init"];
var GATE = [...CHART, "merge"];
var one = (name2, value, help, commands = CHART) => ({ name: name2, value, help, commands });
var many = (name2, value, help) => ({ ...one(name2, value, help), repeatable: true });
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
  many("prerequisites", "SOURCE", "Manifests or charts to install first."),
  one("prepare", "COMMAND", "A shell command to run in the copy of each chart before it is packaged."),
  one("release-name", "NAME", "The release's name. Default: the chart's."),
  one("namespace", "NAME", "The release's namespace. Default: seatrial."),
  one("cluster", "KIND", "auto (the default), kind, local or existing."),
  one("controller", "KIND", "emulated (the default) or real, for Flux, Crossplane and Argo CD."),
  one("helm-version", "VERSION", "3, 4 (the default), or an exact version."),
  one("from-helm-version", "VERSION", "The Helm that installs the previous chart. Default: helm-version."),
  one("kubernetes-version", "VERSION", "As 1.34 or 1.34.3. Default: node-image's, else 1.34."),
  one("node-image", "IMAGE", "The image of kind's nodes."),
  one("kind-config", "FILE", "A configuration file for kind."),
  many("images", "IMAGE", "Local images, or .tar archives of them, to load into kind."),
  one("timeout", "DURATION", "For each wait in a step, written as for Helm. Default: 5m."),
  one("fail-on", "SEVERITY", "error (the default), warning or never.", GATE),
  { name: "allow-inconclusive", help: "Let the gate pass although some trials have no answer.", commands: GATE },
  {
    name: "fail-fast",
    help: "Stop at the first finding that fails the gate. The reports are still written.",
    commands: CHART
  },
  { name: "notes", help: "Spell out the notes that are true of most charts, such as drift-left.", commands: GATE },
  one("config", "FILE", "The config file. Default: .seatrial.yaml in the chart folder."),
  one("kubeconfig", "FILE", "The kubeconfig of an existing cluster. The ambient one is never used."),
  one("context", "NAME", "A context in that kubeconfig. Default: its current one."),
  one("report-dir", "DIR", "Where to write the reports. Default: seatrial-report.", GATE),
  one(
    "jobs",
    "N",
    "How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one more if the CRDs are small."
  ),
  {
    name: "isolate",
    help: "Give each trial a new cluster. Slow; it checks that sharing steps changes nothing.",
    commands: CHART
  },
  one("shard", "I/N", "Run only the Ith of N parts of the plan."),
  many("mode", "NAME", "Only these modes."),
  many("manager", "NAME", "Only these managers or policies, as flux or flux:Skip; or all."),
  many("scenario", "NAME", "These scenarios, under every manager in the plan; drift for all five drifts; or all."),
  many("trial", "ID", "Only these trials."),
  one("format", "FORMAT", "What to print: text (the default), json, or for plan, github-matrix.", ["plan", "inspect"]),
  one("shards", "N", "For plan: how many legs of the matrix each chart gets. Default: 1.", ["plan"]),
  one("changed-since", "REF", "For plan: only the charts that have CRDs and have changed since this git ref.", [
    "plan"
  ]),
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
    choices.filter((choice) => typeof choice === "string").filter((text3) => text3.toLowerCase() === word.toLowerCase())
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
  const best = inner.find(({ path }) => path.length > 0) ?? inner.find(({ code: code2 }) => code2 !== "invalid_type");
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
  ({ index, count: count2 }) => index >= 1 && index <= count2 && count2 <= 256,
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
  accept: text
}).partial();

// src/config/file.ts
import { existsSync as existsSync3 } from "node:fs";
import { dirname, isAbsolute, join, resolve as resolve3 } from "node:path";

// src/config/file-schema.ts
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
  rule: _enum(RULES),
  cause: string().min(1).optional().describe("Only findings with this cause. A report gives each finding's."),
  reason: string().min(1),
  when: when.optional(),
  crd: oneOrMany(string()).optional(),
  object: oneOrMany(string()).optional().describe("Only these objects, each as Kind/name."),
  path: oneOrMany(string()).optional(),
  exact: boolean().optional().describe("Only the fields in path themselves, and none inside them."),
  severity: _enum(["error", "warning"]).optional().describe("The worst that is accepted. Default: error.")
});
var managers = Object.fromEntries(
  MANAGERS.map((manager) => {
    const policies = record(name, manager.policySchema).refine((own) => Object.keys(own).length > 0, "expected at least one policy");
    return [manager.name, strictObject({ policies: policies.optional(), values: values.optional() }).nullish()];
  })
);
var fileSchema = sharedFields.extend({
  modes: record(name, mode.nullable()).refine(
    (own) => Object.keys(own).length >= 1 && Object.keys(own).length <= LIMITS.modes,
    `expected from 1 to ${LIMITS.modes} modes`
  ).describe("Replaces the search for modes."),
  managers: strictObject(managers).describe("Replaces the managers of the default plan."),
  expect: array(expectation),
  accept: array(acceptance)
}).partial().meta({ title: ".seatrial.yaml" });

// src/config/history.ts
var import_semver = __toESM(require_semver(), 1);
import { existsSync as existsSync2 } from "node:fs";
import { resolve as resolve2 } from "node:path";
var EXPECTED = 'expected auto, none, a range such as ">=1.8", or chart sources, oldest first';
var asRange = (text3) => text3.replaceAll(",", " ").trim();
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
function readContent(text3, file) {
  const [content = {}, ...more] = parseYaml(text3, file, PLAIN, { quote: true });
  if (more.length > 0) throw new BadInput(`${file}: expected one YAML document, and found ${more.length + 1}`);
  if (!isRecord(content)) throw new BadInput(`${file}: expected a map of settings`);
  for (const key of Object.keys(content).filter(
    (name2) => name2.endsWith("Version") && typeof content[name2] === "number"
  )) {
    content[key] = valueAt(parseYaml(text3, file, FAILSAFE_SCHEMA), [0, key]) ?? content[key];
  }
  const [asHelm] = parseYaml(text3, file);
  for (const section2 of ["modes", "managers"]) {
    const twins = Object.values(valueAt(asHelm, [section2]) ?? {});
    for (const [index, entry] of Object.values(content[section2] ?? {}).entries()) {
      if (isRecord(entry)) Object.assign(entry, twins[index]);
    }
  }
  for (const [name2, policy] of Object.entries(valueAt(content, ["managers", "flux", "policies"]) ?? {})) {
    if (isRecord(policy) && typeof policy.version === "number")
      policy.version = valueAt(parseYaml(text3, file, FAILSAFE_SCHEMA), [0, "managers", "flux", "policies", name2, "version"]) ?? policy.version;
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
var DEFAULT_REPORT_DIR = "seatrial-report";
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
    const own = managers2?.[name2];
    const named = Object.entries(policies).map(([policy, written]) => [
      policy,
      policySchema.parse(written)
    ]);
    return [
      name2,
      {
        policies: own?.policies ?? Object.fromEntries(named),
        values: own?.values ?? {},
        written: own !== void 0,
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
    accept: (file.accept ?? []).map((entry) => spelledWhen(entry, choices))
  };
  assertFilters(settings);
  assertConsistent(settings);
  return settings;
}

// src/report/files.ts
import { existsSync as existsSync5 } from "node:fs";
import { access, constants, mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join as join2, resolve as resolve4 } from "node:path";

// src/report/html.ts
import { createHash } from "node:crypto";

// src/report/grid.ts
var MARKS = ["fail", "inconclusive", "warn", "note", "pass", "skipped"];
var GLYPHS = {
  fail: "\u2717",
  inconclusive: "?",
  warn: "!",
  note: "i",
  pass: "\u2713",
  skipped: "-"
};
var MARK_WORDS = {
  fail: "fail",
  inconclusive: "inconclusive",
  warn: "warning",
  note: "pass, with a note",
  pass: "pass",
  skipped: "skipped"
};
function gridOf({ trials, findings }) {
  const noted = new Set(findings.filter(({ rule }) => rule !== "stand-in-crd").flatMap((finding) => finding.trials));
  const markOf = (trial) => trial.verdict === "pass" && noted.has(keyOf(trial)) ? "note" : trial.verdict;
  const present = unique(trials.map(({ scenario }) => scenario));
  const scenarios = unique([...SCENARIO_NAMES.filter((name2) => present.includes(name2)), ...present]);
  const labelOf = ({ manager, policy, leg }) => `${manager}${policy === "default" ? "" : `:${policy}`}${leg ? ` @${leg}` : ""}`;
  const rows = [...groupBy(trials, (trial) => `${trial.mode}/${labelOf(trial)}`).values()].map((own) => {
    const byScenario = groupBy(own, ({ scenario }) => scenario);
    const cells = scenarios.map((scenario) => {
      const members = byScenario.get(scenario);
      return members && {
        trials: members,
        mark: MARKS.find((mark) => members.some((trial) => markOf(trial) === mark)) ?? "pass"
      };
    });
    const [{ mode: mode2, manager, policy }] = own;
    return { mode: mode2, manager, policy, label: labelOf(own[0]), cells };
  });
  return { scenarios, rows, markOf };
}
var CRD_WORDS = {
  created: "created",
  unchanged: "unchanged",
  updated: "updated",
  stale: "left unlike the chart's",
  missing: "never created",
  recreated: "deleted and made anew",
  terminating: "stuck terminating",
  deleted: "deleted"
};
var SAMPLE_WORDS = {
  deleted: "deleted",
  unreadable: "unreadable",
  "fields-lost": "with fields lost",
  unwritable: "no longer valid",
  intact: "intact",
  unseeded: "impossible to create"
};
function describeOutcome(outcome) {
  if (!outcome) return "no outcome";
  const crds = [...groupBy(Object.values(outcome.crds), (state) => CRD_WORDS[state])];
  const samples = unique(Object.values(outcome.samples)).map((state) => SAMPLE_WORDS[state]);
  return [
    outcome.succeeded ? "succeeded" : "failed",
    ...outcome.release ? [`release ${outcome.release}`] : [],
    ...crds.map(([words, members]) => `${count(members.length, "CRD")} ${words}`),
    ...samples.map((words) => `${samples.length > 1 ? "some " : ""}sample resources ${words}`),
    ...outcome.drift ? [`the change by hand ${outcome.drift === "left" ? "still there" : "undone"}`] : []
  ].join(", ");
}
function compareLegs({ trials }) {
  const legs = unique(trials.flatMap(({ leg }) => leg ?? []));
  const rows = [...groupBy(trials, ({ id }) => id)].map(([id, own]) => ({
    id,
    byLeg: legs.map((leg) => own.find((trial) => trial.leg === leg))
  }));
  const differing = rows.filter(
    ({ byLeg }) => unique(byLeg.map((trial) => canonical([trial?.verdict, trial?.outcome]))).length > 1
  );
  return legs.length > 1 ? { legs, differing, alike: rows.length - differing.length } : void 0;
}
function findingsByTrial({ findings }) {
  const byTrial = /* @__PURE__ */ new Map();
  for (const finding of findings)
    for (const trial of finding.trials) byTrial.set(trial, [...byTrial.get(trial) ?? [], finding]);
  return byTrial;
}

// src/report/harm.ts
var FATE_WORDS = {
  deleted: "is deleted",
  "deleted-with-crd": "is deleted with its CRD",
  recreated: "is deleted, and made anew",
  unreadable: "can no longer be read",
  "fields-lost": "loses fields",
  "values-changed": "comes back with other values",
  invalid: "is no longer valid",
  "secret-lost": "loses a generated value",
  "claims-deleted": "has its volume claims deleted",
  "claims-abandoned": "leaves its volume claims unused"
};
function titleOf({ kind, name: name2, namespace, sample, fate }) {
  return `${sample ? "The sample " : ""}${kind} ${namespace ? `${namespace}/` : ""}${name2} ${FATE_WORDS[fate]}`;
}
function hitsOn(finding, trial) {
  return finding.hits.filter((hit) => hit.trial === keyOf(trial));
}
function raisedBy(step, trial, findings) {
  const operation = step.operation ?? (step === trial.steps.at(-1) ? trial.scenario : step.op);
  return findings.filter((finding) => {
    if (step.raised && !step.raised.some(({ rule, cause }) => rule === finding.rule && cause === finding.cause))
      return false;
    return hitsOn(finding, trial).some((hit) => {
      const named = hit.during ?? hit.operation;
      return named ? named === operation : step.raised !== void 0;
    });
  });
}
function allSteps({ steps, earlierAttempts }) {
  return [...steps, ...earlierAttempts.flatMap((attempt) => attempt.steps)];
}
function isAbout(change, { crd, object, path }) {
  if (object) return object === `${change.kind}/${change.name}`;
  return crd !== void 0 && crd === change.crd && (!path || change.paths.includes(path));
}
function exampleOf(finding, { trials }) {
  const trial = trials.find((entry) => keyOf(entry) === finding.trials[0]);
  if (!trial || finding.severity === "note") return void 0;
  const hits = hitsOn(finding, trial);
  const changes = allSteps(trial).filter((step) => raisedBy(step, trial, [finding]).length > 0).flatMap((step) => step.changes ?? []).filter((change) => hits.some((hit) => isAbout(change, hit)));
  return changes.find(({ diff }) => diff.length > 0) ?? changes[0];
}

// src/report/markup.ts
var Markup = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
function render(part) {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(render).join("");
  if (part === false || part === null || part === void 0) return "";
  return printable(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function markup(strings, ...parts) {
  return new Markup(strings.map((literal, index) => literal + render(parts[index])).join(""));
}

// src/report/html/parts.ts
var list = (items) => items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
var folded = (title, body) => body && markup`<details><summary>${title}</summary>${body}</details>`;
function longList(items, most) {
  if (items.length <= most + 1) return list(items);
  return markup`${list(items.slice(0, most))}${folded(`${items.length - most} more`, list(items.slice(most)))}`;
}
var aside = (text3) => Boolean(text3) && markup`<p class="quiet">${text3}</p>`;
var copyButton = (label2, text3) => markup`<button type="button" data-copy="${text3}">${label2}</button>`;
var copyable = (command) => markup`<div class="copyable"><pre>${command}</pre>${copyButton("Copy", command)}</div>`;
var term = (label2, body) => markup`<dt>${label2}</dt><dd>${body}</dd>`;
var facts = (entries) => markup`<dl>${entries.map(({ label: label2, text: text3, code: code2 }) => term(label2, code2 ? markup`<code>${text3}</code>` : text3))}</dl>`;
function hrefOf(key) {
  return `#${encodeURIComponent(printable(key)).replace(/%(2F|3A|40)/g, decodeURIComponent)}`;
}

// src/report/html/changes.ts
var SHOWN = 3;
var SIGNS = { "-": "removed", "+": "added", "!": "refused" };
function figure(change) {
  const lines = change.diff.map((line) => markup`<span class="${SIGNS[line.charAt(0)] ?? "same"}">${line}</span>`);
  const diff = lines.length > 0 && markup`<pre class="diff">${lines}</pre>`;
  return markup`<figure><figcaption>${titleOf(change)}</figcaption>${diff}</figure>`;
}
function changeFigures(changes) {
  const rest = changes.slice(SHOWN);
  return markup`${changes.slice(0, SHOWN).map(figure)}${folded(`${rest.length} more`, rest.length > 0 && markup`${rest.map(figure)}`)}
${aside(changes.some(({ sample }) => sample) && WORDS.sample)}`;
}

// src/report/html/finding.ts
var HELM_VERBS = ["install", "upgrade", "rollback", "uninstall"];
function heading(finding, hits) {
  const { severity, rule } = finding;
  const operations = operationsOf({ hits });
  return markup`<h3><span class="mark">${severity}</span> ${rule}${operations && ` on ${operations}`}</h3>`;
}
function whereOf(finding) {
  const items = placesOf(finding).map(
    ({ file, line, names }) => markup`${file && markup`<code>${placeOf({ file, line })}</code>`}${file && names.length > 0 && ": "}${names.join(", ")}`
  );
  return items.length > 0 && term("Where", longList(items, 12));
}
function trialLinks({ trials }) {
  const links = trials.map((key) => markup`<a href="${hrefOf(key)}">${key}</a>`);
  return links.length > 0 && term("Seen in", longList(links, 2));
}
function findingCard(finding, report) {
  const { severity, message, details, command } = finding;
  const example = exampleOf(finding, report);
  const operations = unique(finding.hits.flatMap(({ operation }) => operation ?? []));
  const steps = operations.filter((name2) => !HELM_VERBS.includes(name2)).map((name2) => markup`<b>${name2}</b>: ${aboutScenario(name2)}`);
  const saysSample = /\bsamples?\b/.test(`${finding.rule} ${message} ${finding.remedy}`);
  const cause = causeOf(finding);
  return markup`<article class="${severity}">${heading(finding, finding.hits)}
<p>${message}</p>${longList(details, 6)}${example && changeFigures([example])}${aside(saysSample && !example?.sample && WORDS.sample)}
<dl>${adviceOf(finding).map(({ label: label2, text: text3 }) => term(label2, text3))}${whereOf(finding)}${steps.length > 0 && term("Operation", list(steps))}
${trialLinks(finding)}${cause && term("Cause", markup`<code>${cause}</code> <span class="quiet">(its id, for accept in .seatrial.yaml)</span>`)}
${command !== null && severity !== "note" && term("Run again", copyable(command))}</dl></article>\n`;
}
function findingInTrial(finding, trial) {
  const hits = hitsOn(finding, trial);
  const own = (of) => unique(hits.flatMap((hit) => of(hit) ?? []));
  const explanation = own((hit) => hit.explanation || void 0).join(" ") || finding.message;
  const remedy = own((hit) => hit.remedy).join(" ");
  const [advice] = adviceOf({ ...finding, remedy });
  const details = own((hit) => hit.detail);
  const crds = own((hit) => hit.crd);
  const subject = crds.length > 1 ? count(crds.length, "CRD") : crds[0];
  return markup`<article class="${finding.severity}">${heading(finding, hits)}<p>${subject && explanation !== finding.message && `${subject}: `}${explanation}</p>
${details.length > 6 ? folded(count(details.length, "detail"), list(details)) : list(details)}<dl>${advice && term(advice.label, advice.text)}${whereOf({ hits })}</dl></article>`;
}

// src/report/html/grid.ts
function link(trial, grid) {
  const [key, mark] = [keyOf(trial), grid.markOf(trial)];
  const name2 = `${key}: ${MARK_WORDS[mark]}`;
  return markup`<a class="mark ${mark}" href="${hrefOf(key)}" aria-label="${name2}" title="${name2}">${GLYPHS[mark]}</a>`;
}
function rowGroup(report, grid, rows) {
  const [{ mode: mode2 }] = rows;
  const lines = rows.map(({ label: label2, manager, policy, cells }) => {
    const marks = cells.map((cell) => markup`<td>${cell?.trials.map((trial) => link(trial, grid))}</td>`);
    return markup`<tr><th scope="row" title="${policyIn(report, manager, policy).explanation}">${label2}</th>${marks}</tr>\n`;
  });
  return markup`<tbody><tr class="mode"><th scope="rowgroup" colspan="${grid.scenarios.length + 1}"><span>mode ${mode2} <code class="quiet">${valuesIn(report, mode2)}</code></span></th></tr>${lines}</tbody>`;
}
function legend(report, grid) {
  const scenarios = grid.scenarios.map((label2) => ({ label: label2, text: aboutScenario(label2) ?? "" }));
  const policies = uniqueBy(grid.rows, ({ manager, policy }) => `${manager}:${policy}`).map(({ manager, policy }) => ({
    label: policy === "default" ? manager : `${manager}:${policy}`,
    text: policyIn(report, manager, policy).explanation
  }));
  return markup`<details id="legend"><summary>What the columns and rows mean</summary><h3>Scenarios</h3>${facts(scenarios)}
<h3>Managers</h3>${aside(WORDS.manager)}${facts(policies)}</details>`;
}
function gridSection(report, grid) {
  const heads = grid.scenarios.map(
    (name2) => markup`<th scope="col" title="${aboutScenario(name2)}"><span>${name2}</span></th>`
  );
  const groups = [...groupBy(grid.rows, ({ mode: mode2 }) => mode2).values()].map((rows) => rowGroup(report, grid, rows));
  const options = MARKS.map((mark) => markup`<option value="${mark}">${MARK_WORDS[mark]}</option>`);
  const key = MARKS.toReversed().map(
    (mark) => markup`<span class="key"><span class="mark ${mark}">${GLYPHS[mark]}</span> ${MARK_WORDS[mark]}</span> `
  );
  return markup`<h2 id="trials">Trials</h2>${aside(`${WORDS.trial} Arrow keys move in the grid, and Enter opens a trial.`)}
<div class="filters"><input id="words" type="search" placeholder="Filter by trial, rule, CRD or file" aria-label="Filter" autocomplete="off">
<select id="verdict" aria-label="Verdict" autocomplete="off"><option value="">any verdict</option>${options}</select>
<button type="button" id="clear" hidden>Clear</button> <span id="matches" role="status"></span></div>
<div id="overview"><div class="scroll"><table id="grid" role="grid" aria-label="Trials, by mode and manager and by scenario"><thead><tr><th scope="col">Manager</th>${heads}</tr></thead>
${groups}</table></div><p id="caption" class="quiet"></p><p>${key}</p>${legend(report, grid)}</div>`;
}
function legsSection(report, grid) {
  const comparison = compareLegs(report);
  if (!comparison) return void 0;
  const { legs, differing, alike } = comparison;
  const cell = (trial) => markup`<td>${trial ? [link(trial, grid), ` ${describeOutcome(trial.outcome)}`] : "not run"}</td>`;
  const rows = differing.map(({ id, byLeg }) => markup`<tr><th scope="row">${id}</th>${byLeg.map(cell)}</tr>`);
  const table2 = markup`<div class="scroll"><table id="legs"><tr><th scope="col">Trial</th>${legs.map((leg) => markup`<th scope="col">${leg}</th>`)}</tr>${rows}</table></div>`;
  const same = `${rows.length > 0 ? count(alike, "other trial") : "Every trial"} came out the same in ${listOf(legs, 20)}.`;
  return markup`<h2>Compatibility</h2>${aside(WORDS.leg)}${rows.length > 0 && table2}${alike > 0 && markup`<p>${same}</p>`}`;
}

// src/report/notes.ts
var COMMON_RULES = ["drift-left", "never-settles", "release-lost", "single-release"];
var COMMON_CAUSES = ["conflict-after-edit"];
function isCommonNote({ severity, rule, cause, accepted }) {
  return severity === "note" && accepted === null && (COMMON_RULES.includes(rule) || COMMON_CAUSES.includes(cause));
}
function notesOf({ findings, allNotes }) {
  const common = allNotes ? [] : findings.filter(isCommonNote);
  const notes = findings.filter((finding) => finding.severity === "note" && !common.includes(finding));
  if (common.length === 0) return { notes };
  const rules = unique(common.map(({ rule }) => rule)).join(", ");
  return {
    notes,
    folded: `${count(common.length, "note")} true of most charts (${rules}): see report.html, or pass --notes.`
  };
}

// src/report/notice.ts
var NOTICE_TITLE = "What to tell your users";
var HINT = "Set RELEASE, CHART and NAMESPACE to your own, and pass your usual values to Helm.";
var OCCASIONS = {
  reinstall: "Installing again after an uninstall",
  "reinstall-renamed": "Installing under another name after an uninstall",
  "second-release": "Installing a second release",
  repeat: "Upgrading with nothing changed"
};
function occasionOf(report, step, earlier) {
  const { op, operation = "", chart, mode: mode2 } = step;
  const version2 = earlier?.version ?? (report.from ? releaseOf(report.from) : "the previous release");
  if (op === "goBack")
    return chart === "previous" ? `Rolling back to ${step.version ?? "the previous release"}` : "Rolling back a change of values";
  if (chart !== "current") return void 0;
  if (op === "install") return OCCASIONS[operation] ?? "Installing";
  if (op === "uninstall") return operation === "second-release" ? "Uninstalling a second release" : "Uninstalling";
  if (op !== "upgrade" || !earlier) return void 0;
  const change = earlier.mode !== mode2 && `changing to ${valuesIn(report, mode2) || "the default values"}`;
  if (earlier.chart === "current") return change ? `C${change.slice(1)}` : OCCASIONS.repeat;
  const reusing = operation === "upgrade-reuse" ? " with --reuse-values" : "";
  return `Upgrading from ${version2}${reusing}${change ? ` while ${change}` : ""}`;
}
var HARMS = {
  deleted: (what) => `deletes ${what}`,
  "deleted-with-crd": void 0,
  recreated: (what) => `deletes and recreates ${what}`,
  unreadable: (what) => `makes ${what} unreadable`,
  "fields-lost": (what) => `drops fields from ${what}`,
  "values-changed": (what) => `changes values in ${what}`,
  invalid: (what) => `can make ${what} invalid`,
  "secret-lost": (what) => `loses a generated value of ${what}`,
  "claims-deleted": (what) => `deletes the volume claims of ${what}`,
  "claims-abandoned": (what) => `leaves the volume claims of ${what} unused`
};
function harmOf({ status, outcome, changes = [] }) {
  const crds = (states2, words) => {
    const names = Object.entries(outcome?.crds ?? {}).flatMap(([name2, state]) => states2.includes(state) ? name2 : []);
    return names.length > 0 ? [
      words(
        names.length > 2 ? count(names.length, "CRD") : `the CRD${names.length > 1 ? "s" : ""} ${listOf(names)}`
      )
    ] : [];
  };
  const namesOf = (own) => {
    const kinds = unique(own.flatMap(({ sample, kind }) => sample ? kind : []));
    const objects = own.flatMap(({ sample, kind, name: name2 }) => sample ? [] : `${kind} ${name2}`);
    return listOf([...objects, ...kinds.length > 0 ? [`${listOf(kinds)} resources`] : []]);
  };
  return listOf(
    [
      ...status === "failed" || status === "refused" ? ["fails"] : [],
      ...crds(["deleted", "recreated", "terminating"], (names) => `deletes ${names}, custom resources included`),
      ...[...groupBy(changes, ({ fate }) => fate).values()].flatMap((own) => HARMS[own[0].fate]?.(namesOf(own)) ?? []),
      ...crds(["stale"], (names) => `does not update ${names}`),
      ...crds(["missing"], (names) => `does not create ${names}`)
    ],
    10
  );
}
function troubleIn(step, findings) {
  const cure = step.remedies.find(({ worked }) => worked);
  const matters = findings.some((finding) => finding.severity !== "note" || finding.accepted !== null || cure);
  const harm = matters && step.status !== "unknown" && harmOf(step);
  return harm ? { harm, commands: cure ? cure.forUsers ?? [`# What worked: ${cure.remedy}.`] : [] } : void 0;
}
function sightingsIn(report, trial, findings) {
  return trial.steps.flatMap((step, index) => {
    const earlier = trial.steps[index - 1];
    const occasion = step.status === "ignored" ? void 0 : occasionOf(report, step, earlier);
    if (!occasion) return [];
    const trouble = troubleIn(step, raisedBy(step, trial, findings));
    return { step, leg: trial.leg, occasion, mode: (earlier ?? step).mode, trouble };
  });
}
var policyOf = ({ step }) => `${step.manager}:${step.policy}`;
function conditionOf(report, own, all) {
  const some = (of) => {
    const names = unique(own.map(of));
    return names.length < unique(all.map(of)).length ? names : [];
  };
  const modes = unique(own.map(({ mode: mode2 }) => mode2));
  const values2 = modes.map((mode2) => valuesIn(report, mode2));
  const limited = some(({ mode: mode2 }) => mode2).length > 0 || !values2.includes("");
  const legs = some(({ leg }) => leg ?? "");
  const parts = [
    limited && `with ${unique(values2).map((text3) => text3 || "the default values").join(", or with ")}`,
    legs.length > 0 && `on ${legs.join(" or ")}`
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join("; ")})` : "";
}
function managersOf2(report, own, all) {
  const names = [...groupBy(own, ({ step }) => step.manager)].map(([manager, seen]) => {
    const policies = unique(seen.map(({ step }) => step.policy)).map((name2) => policyIn(report, manager, name2));
    const tried = unique(all.filter(({ step }) => step.manager === manager).map(policyOf));
    const settings = policies.map(({ values: values2 }) => values2 || "default settings").join("; or ");
    return `${policies[0]?.title}${policies.length < tried.length ? ` (${settings})` : ""}`;
  });
  return listOf(names, 10);
}
function adviceOn(report, all) {
  const byPolicy = groupBy(all, policyOf);
  const troubled = all.filter(({ trouble }) => trouble);
  const each = [...groupBy(troubled, (seen) => canonical([policyOf(seen), seen.trouble])).values()].map((own) => {
    const [{ occasion, trouble: { harm = "", commands = [] } = {} }] = own;
    const condition = conditionOf(report, own, byPolicy.get(policyOf(own[0])) ?? []);
    const text3 = `${occasion}${condition} ${harm}.`;
    if (commands.some((command) => !command.startsWith("#")))
      return { text: `${text3} Do it this way instead:`, commands, own };
    return { text: [text3, ...commands.map((remark) => remark.slice(2))].join(" "), commands: [], own };
  });
  return [...groupBy(each, ({ text: text3, commands }) => canonical([text3, commands])).values()].map((alike) => ({
    text: alike[0].text,
    commands: alike[0].commands,
    managers: managersOf2(
      report,
      alike.flatMap(({ own }) => own),
      all
    )
  }));
}
function pathLines({ paths }) {
  const ways = groupBy(paths, ({ direct, judged, via }) => {
    if (direct) return "you can upgrade directly";
    if (!judged) return "the upgrade could not be tested";
    return via.length > 0 ? `upgrade to ${via.join(", then to ")} first` : "a plain upgrade is not safe for everyone";
  });
  return [...ways].map(([way, own]) => `From ${own.map(({ from }) => from).join(", ")}: ${way}.`);
}
function noticeOf(report) {
  const byTrial = findingsByTrial({ ...report, findings: report.findings.filter((finding) => !isCommonNote(finding)) });
  const sightings = report.trials.flatMap((trial) => sightingsIn(report, trial, byTrial.get(keyOf(trial)) ?? []));
  const advice = [...groupBy(sightings, ({ occasion }) => occasion).values()].flatMap((all) => adviceOn(report, all));
  if (advice.length === 0 && report.paths.every(({ direct, judged }) => direct || !judged)) return void 0;
  const groups = [...groupBy(advice, ({ managers: managers2 }) => managers2)].map(([managers2, own]) => ({
    managers: managers2,
    advice: own.map(({ text: text3, commands }) => ({ text: text3, commands }))
  }));
  const usesVariables = advice.some(({ commands }) => commands.some((command) => command.includes('"$')));
  return { paths: pathLines(report), groups, hint: usesVariables ? HINT : void 0 };
}

// src/report/markdown-text.ts
function text2(raw) {
  return clip(printable(raw), 1500).replace(/\s+/g, " ").replace(/[\\`*_[\]|~#$!]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&").replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/@|:(?=\/\/)|(?<=www)\./gi, "$&&#8203;");
}
function fenceFor(content, shortest) {
  return "`".repeat(Math.max(shortest, ...(content.match(/`+/g) ?? []).map((run) => run.length + 1)));
}
function code(raw) {
  const line = clip(printable(raw), 1500).replace(/\s+/g, " ");
  const fence = fenceFor(line, 1);
  return `${fence} ${line} ${fence}`;
}
function codeBlock(language, lines) {
  const content = printable(lines.join("\n"));
  const fence = fenceFor(content, 3);
  return `${fence}${language}
${content}
${fence}`;
}
function within(budget, parts, separator) {
  let used = 0;
  const shown = parts.filter((part) => (used += part.length + separator.length) <= budget);
  return shown.join(separator) + (shown.length < parts.length ? `

${parts.length - shown.length} more are in report.html.` : "");
}

// src/report/notice-markdown.ts
function noticeMarkdown({ paths, groups, hint }, budget = Number.POSITIVE_INFINITY) {
  const advice = groups.flatMap(
    ({ managers: managers2, advice: own }) => own.map(
      ({ text: sentence, commands }, index) => [index === 0 && `**With ${text2(managers2)}**`, text2(sentence), commands.length > 0 && codeBlock("sh", commands)].filter(Boolean).join("\n\n")
    )
  );
  const parts = [paths.map((path) => `- ${text2(path)}`).join("\n"), hint ?? "", ...advice];
  return within(budget, parts.filter(Boolean), "\n\n");
}

// src/report/html/notice.ts
function noticeSection(notice) {
  const groups = notice.groups.map(({ managers: managers2, advice }) => {
    const parts = advice.map(
      ({ text: text3, commands }) => markup`<p>${text3}</p>${commands.length > 0 && copyable(commands.join("\n"))}`
    );
    return markup`<h3>With ${managers2}</h3>${parts}`;
  });
  return markup`<section id="notice"><h2>${NOTICE_TITLE} ${copyButton("Copy as Markdown", noticeMarkdown(notice))}</h2>
${list(notice.paths)}${aside(notice.hint)}${groups}</section>`;
}

// src/report/html/script.ts
var SCRIPT = `
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const [words, verdict, grid] = ['words', 'verdict', 'grid'].map(byId);
const trials = new Map(all('.trial').map((trial) => [trial.id, trial]));
const cells = all('a', grid);
const rows = all('tbody tr:not(.mode)', grid);
const shownIn = (root) => all('a:not([hidden])', root);

function keyOf(hash) {
  try { return decodeURIComponent(hash.slice(1)); } catch { return hash.slice(1); }
}
const trialOf = (cell) => trials.get(keyOf(cell.hash));

// The grid is one tab stop.
function rest(on) {
  for (const cell of cells) cell.tabIndex = cell === on ? 0 : -1;
}

function filter() {
  const wanted = words.value.toLowerCase().split(/\\s+/).filter(Boolean);
  let found = 0;
  for (const trial of trials.values()) {
    const text = trial.dataset.words.toLowerCase();
    trial.hidden = !wanted.every((word) => text.includes(word)) || (verdict.value !== '' && trial.dataset.mark !== verdict.value);
    if (!trial.hidden) found++;
  }
  for (const cell of cells) cell.hidden = trialOf(cell).hidden;
  for (const row of rows) row.hidden = shownIn(row).length === 0;
  for (const body of grid.tBodies) body.hidden = shownIn(body).length === 0;
  for (const head of all('thead th', grid).slice(1)) {
    const column = rows.map((row) => row.cells[head.cellIndex]);
    const empty = column.every((cell) => shownIn(cell).length === 0);
    for (const cell of [head, ...column]) cell.hidden = empty;
  }
  for (const head of all('.mode th', grid)) head.colSpan = all('thead th:not([hidden])', grid).length;
  const filtering = wanted.length > 0 || verdict.value !== '';
  const total = trials.size + (trials.size === 1 ? ' trial' : ' trials');
  byId('matches').textContent = !filtering ? total : found > 0 ? found + ' of ' + total : 'No trial matches this filter.';
  byId('clear').hidden = !filtering;
  byId('overview').hidden = found === 0;
  byId('caption').textContent = '';
  rest(shownIn(grid)[0]);
}

function clear() {
  words.value = verdict.value = '';
  filter();
}

// A link from a run with other legs, or with none, still names the same trial.
function find(key) {
  const bare = (id) => id.replace(/@[^@/]*$/, '');
  return trials.get(key) ?? [...trials.values()].find(({ id }) => bare(id) === bare(key));
}

function reveal(hash) {
  const key = keyOf(hash);
  const trial = find(key);
  const lost = byId('lost');
  lost.hidden = key === '' || Boolean(trial ?? byId(key));
  lost.textContent = 'This report has no trial ' + key + '. The plan may have changed, or the run was narrowed.';
  if (!trial) return;
  if (trial.hidden) clear();
  for (const other of all('.trial.linked')) other.classList.remove('linked');
  trial.classList.add('linked');
  trial.open = true;
  trial.scrollIntoView();
  trial.firstElementChild.focus({ preventScroll: true });
}

function neighbour(cell, key) {
  const row = cell.closest('tr');
  const across = shownIn(row);
  const column = cell.parentElement.cellIndex;
  const down = rows.flatMap((other) => (other === row ? cell : shownIn(other.cells[column]).slice(0, 1)));
  const step = (line, by) => line[line.indexOf(cell) + by] ?? cell;
  return {
    ArrowLeft: step(across, -1), ArrowRight: step(across, 1), Home: across[0], End: across.at(-1),
    ArrowUp: step(down, -1), ArrowDown: step(down, 1),
  }[key];
}

function explain(cell) {
  if (!cells.includes(cell)) return;
  const scenario = grid.tHead.rows[0].cells[cell.parentElement.cellIndex];
  byId('caption').textContent = [cell.title + '.', scenario.title, cell.closest('tr').cells[0].title].join(' ');
}

async function copy(button, text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page that is served over plain HTTP has no clipboard to ask.
    const area = Object.assign(document.createElement('textarea'), { value: text });
    button.after(area);
    area.select();
    copied = document.execCommand('copy');
    area.remove();
    button.focus();
  }
  button.dataset.label ??= button.textContent;
  button.textContent = copied ? 'Copied' : 'Not copied';
  setTimeout(() => { button.textContent = button.dataset.label; }, 1500);
}

grid.addEventListener('keydown', (event) => {
  const plain = !(event.altKey || event.ctrlKey || event.metaKey);
  const next = plain && cells.includes(event.target) && neighbour(event.target, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});
grid.addEventListener('focusin', ({ target }) => {
  if (cells.includes(target)) rest(target);
  explain(target);
});
grid.addEventListener('mouseover', ({ target }) => explain(target));
document.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  const { copy: text, link, back } = target.dataset;
  const trial = target.closest('.trial');
  if (text !== undefined) copy(target, text);
  if (link !== undefined) copy(target, new URL(link, location.href).href);
  if (back !== undefined) cells.find((cell) => trialOf(cell) === trial).focus();
  // A link to where the address already points changes nothing, and so is not told of.
  if (target.hash && target.hash === location.hash && !ctrlKey && !metaKey) setTimeout(() => reveal(target.hash));
  if (trial && !trial.open) {
    history.replaceState(null, '', trial.querySelector('[data-link]').dataset.link);
    byId('lost').hidden = true;
  }
});
byId('clear').addEventListener('click', () => { clear(); words.focus(); });
words.addEventListener('input', filter);
verdict.addEventListener('input', filter);
addEventListener('hashchange', () => reveal(location.hash));
// After a reload the browser goes back to where the page was scrolled, and the page may be another by now.
addEventListener('load', () => setTimeout(() => document.querySelector('.trial.linked')?.scrollIntoView()));
filter();
reveal(location.hash);
`;

// src/report/html/style.ts
var STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --fail: #d1242f; --warn: #9a6700; --pass: #1a7f37; --note: #0969da; --inconclusive: #8250df; --skipped: #6e7781; }
@media (prefers-color-scheme: dark) { :root { --fail: #ff7b72; --warn: #e3b341; --pass: #56d364; --note: #79c0ff; --inconclusive: #d2a8ff; } }
[hidden] { display: none !important; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; background: Canvas; }
h1 { font-size: 1.35rem; color: var(--c); } h2 { font-size: 1.1rem; margin-top: 2rem; } h3 { font-size: 1rem; margin: .5rem 0 .3rem; }
.fail, .error { --c: var(--fail); } .warn, .warning { --c: var(--warn); } .pass { --c: var(--pass); } .note { --c: var(--note); }
.inconclusive { --c: var(--inconclusive); } .skipped { --c: var(--skipped); }
.mark { color: var(--c); font-weight: 600; text-decoration: none; } .quiet { opacity: .75; font-weight: 400; }
article, #lost { border-left: 4px solid var(--c); background: var(--soft); padding: .3rem 1rem; margin: .8rem 0; }
#lost { position: sticky; top: 0; z-index: 2; background: color-mix(in srgb, var(--c) 20%, Canvas); }
p, ul { margin: .4rem 0; } ul, ol { padding-left: 1.4rem; }
dl { display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr); gap: .2rem .8rem; margin: .5rem 0; } dt { font-weight: 600; } dd { margin: 0; }
dd ul { list-style: none; margin: 0; padding: 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; } pre { white-space: pre-wrap; background: var(--soft); padding: .5rem; margin: .3rem 0; }
button, input, select { font: inherit; padding: .2rem .5rem; } button { font-size: 13px; font-weight: 400; cursor: pointer; white-space: nowrap; } summary { cursor: pointer; }
.copyable { display: flex; align-items: start; gap: .4rem; margin: .3rem 0; } .copyable pre { flex: 1; min-width: 0; margin: 0; }
figure { margin: .5rem 0; } figcaption { font-weight: 600; } .diff span { display: block; }
.removed { color: var(--fail); } .added { color: var(--pass); } .refused { color: var(--warn); } .same { opacity: .75; }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; margin: .6rem 0; } #words { flex: 0 1 20rem; min-width: 0; }
.scroll { overflow-x: auto; scroll-padding-left: 11rem; container-type: inline-size; }
table { border-collapse: separate; border-spacing: 0; } th, td { border: solid var(--line); border-width: 0 1px 1px 0; padding: .2rem .6rem; text-align: left; font-weight: 500; }
td { font-weight: 400; } tr > th:first-child { position: sticky; left: 0; z-index: 1; background: Canvas; }
#grid tr > th:first-child { width: 9.5rem; min-width: 9.5rem; } #grid thead th { vertical-align: bottom; }
#grid thead th + th { padding: .3rem 0; text-align: center; } #grid thead span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
#grid .mode th { position: static; background: var(--soft); font-weight: 600; } .mode span { position: sticky; left: .6rem; display: inline-block; max-width: 92cqw; }
#grid td { text-align: center; white-space: nowrap; padding: 0; }
#grid td a { display: inline-block; width: 2rem; padding: .25rem 0; outline-offset: -2px; background: color-mix(in srgb, var(--c) 14%, transparent); }
#legs th, #legs td { min-width: 8rem; vertical-align: top; } #caption { min-height: 3em; } .key { white-space: nowrap; margin-right: 1rem; } #legend { margin-bottom: 1rem; }
.trial { border-top: 1px solid var(--line); padding: .25rem 0; scroll-margin-top: .6rem; } .trial.linked[open] { outline: 2px solid var(--c); outline-offset: 4px; }
.step { margin: .6rem 0; padding: .1rem .6rem; border-left: 4px solid transparent; } .step.marked { border-color: var(--c); background: color-mix(in srgb, var(--c) 6%, transparent); }
@media (max-width: 36rem) {
  body { margin: 1rem auto; padding: 0 .6rem; } article { padding: .3rem .6rem; } dl { display: block; } dd { margin-bottom: .4rem; }
  .copyable { flex-direction: column; align-items: stretch; } .copyable button { align-self: end; } #grid tr > th:first-child { font-size: 13px; padding: .2rem .3rem; }
}
`;

// src/report/html/step.ts
var ACTIONS = {
  install: (manager, chart) => `${manager} installs ${chart}`,
  upgrade: (manager, chart) => `${manager} upgrades to ${chart}`,
  goBack: (manager, chart) => `${manager} rolls back to ${chart}`,
  uninstall: (manager) => `${manager} uninstalls the release`,
  reconcile: (manager, chart) => `${manager} is asked again for ${chart}`,
  adopt: (manager, chart) => `${manager} adopts the release, at ${chart}`,
  letGo: (manager) => `${manager} stops managing the release`,
  editCrd: () => "Someone edits a CRD by hand",
  deleteCrd: () => "Someone deletes a CRD by hand",
  editObject: () => "Someone edits one of the chart's objects by hand",
  changeRelease: () => "Someone runs helm upgrade by hand",
  removeRelease: () => "Someone runs helm uninstall by hand"
};
var STATUS_WORDS = {
  done: "",
  ignored: ": under its policy, it does nothing",
  refused: ": refused",
  failed: ": failed",
  unknown: ": cut short"
};
function titleOf2(report, { op, manager, policy, chart, version: version2, mode: mode2, status }) {
  const values2 = valuesIn(report, mode2);
  const which = chart === "current" ? "this chart" : "an earlier release";
  const what = `${version2 ? `${version2} (${which})` : which}${values2 && ` with ${values2}`}`;
  return (ACTIONS[op]?.(policyIn(report, manager, policy).title, what) ?? op) + STATUS_WORDS[status];
}
function transcript(commands, setup = []) {
  const all = [
    ...setup.map((command) => ({ command, output: "" })),
    ...commands.flatMap(({ byHand = [], ...ran }) => [ran, ...byHand.map((command) => ({ command, output: "" }))])
  ];
  const isRemark = (command) => command.startsWith("#");
  const lines = all.flatMap(({ command, output }) => [isRemark(command) ? command : `$ ${command}`, output]);
  const script = all.flatMap(({ command }) => isRemark(command) ? [] : command).join("\n");
  return all.length > 0 && markup`<div class="copyable"><pre>${lines.filter(Boolean).join("\n")}</pre>${script && copyButton("Copy", script)}</div>`;
}
function badge(raised) {
  const severity = SEVERITIES.find((level) => raised.some((finding) => finding.severity === level));
  const rules = unique(raised.map(({ rule }) => rule)).join(", ");
  const words = severity === "note" ? "The note is about this step" : "This step did the harm";
  return severity && { severity, text: markup`<p class="mark">${words}: ${rules}</p>` };
}
function stepItem(report, step, raised, setup) {
  const { commands, error, outcome, changes = [] } = step;
  const states2 = Object.entries(outcome?.crds ?? {}).filter(([, state]) => state !== "unchanged" && state !== "created").map(([crd, state]) => `${crd}: ${CRD_WORDS[state]}`);
  const unsaid = error && !commands.some(({ output }) => output.includes(error.slice(0, 80)));
  const marked = badge(raised);
  const remedies = step.remedies.map(
    ({ remedy, worked, commands: own }) => folded(`Tried ${remedy}: it ${worked ? "worked" : "did not work"}`, transcript(own) || markup`No call was made.`)
  );
  return markup`<li class="step${marked && ` marked ${marked.severity}`}"><b>${titleOf2(report, step)}</b> <span class="quiet">${step.seconds} s</span>${marked?.text}
${transcript(commands, setup)}${unsaid && markup`<pre>${error}</pre>`}<p>Result: ${describeOutcome(outcome)}.</p>
${longList([...states2, ...step.notExecuted.map((hook) => `${hook} was not run`)], 5)}${changeFigures(changes)}
${folded("Changes to live CRDs", list(step.crdChanges))}${remedies}</li>`;
}

// src/report/html/trial.ts
var PASTING = "The steps' commands act on your current kubeconfig. Paste them only for a throwaway cluster.";
function stepList(report, trial, steps, findings) {
  const items = steps.map((step, index) => {
    const done = steps.slice(0, index).flatMap(({ setup: setup2 = [] }) => setup2);
    const setup = (step.setup ?? []).filter((command) => !done.includes(command));
    return stepItem(report, step, raisedBy(step, trial, findings), setup);
  });
  return items.length > 0 && markup`<ol>${items}</ol>`;
}
function setting(report, trial) {
  const { scenario, mode: mode2, toMode, manager, policy, cluster, controller } = trial;
  const modeText = (name2) => `${name2} (${valuesIn(report, name2) || "no values of its own"})`;
  const place = cluster === "local" ? "a local control plane, without pods" : cluster === "existing" ? "an existing cluster" : cluster;
  return markup`<dl>${term("Scenario", aboutScenario(scenario) ?? scenario)}${term("Mode", [modeText(mode2), toMode && `, then ${modeText(toMode)}`])}
${term("Manager", [policyIn(report, manager, policy).explanation, controller === "emulated" && ` ${WORDS.emulated}`])}
${term("Ran on", `${place ?? "no cluster"}, with Kubernetes ${trial.kubernetesVersion} and Helm ${trial.helmVersion}`)}
${term("Run again", copyable(commandOf(trial, report.rerun)))}</dl>`;
}
function trialDetails(report, trial, mark, findings) {
  const key = keyOf(trial);
  const rules = unique(findings.map(({ rule }) => rule)).join(", ");
  const hit = findings.flatMap((finding) => hitsOn(finding, trial)).flatMap(({ crd, object, file }) => [crd, object, file]);
  const words = [key, rules, ...unique(hit)].filter(Boolean).join(" ");
  const earlier = trial.earlierAttempts.map(
    ({ cluster, reason, steps }) => folded(`First tried on ${cluster}, where ${reason}`, stepList(report, trial, steps, findings))
  );
  return markup`<details class="trial ${mark}" id="${key}" data-mark="${mark}" data-words="${words}">
<summary><span class="mark" role="img" aria-label="${MARK_WORDS[mark]}">${GLYPHS[mark]}</span> ${key} <span class="quiet">${rules}</span></summary>
${[trial.reason, ...trial.caveats].map((text3) => text3 && markup`<p>${text3}</p>`)}${findings.map((finding) => findingInTrial(finding, trial))}
${setting(report, trial)}${earlier}${aside(trial.steps.length > 0 && PASTING)}${stepList(report, trial, trial.steps, findings)}
<p><button type="button" data-link="${hrefOf(key)}">Copy link</button> <button type="button" data-back>Back to the grid</button></p></details>\n`;
}

// src/report/html.ts
var section = (title, entries) => entries.length > 0 && markup`<h2>${title}</h2>${facts(entries)}`;
function modesSection({ modes }) {
  const terms = modes.map((mode2) => {
    const values2 = valuesOf(mode2);
    return term(
      mode2.name,
      markup`${values2 ? markup`<code>${values2}</code>` : "No values of its own"}: ${describeMode(mode2)}`
    );
  });
  return markup`<h2>Modes</h2>${aside(`${WORDS.mode} ${WORDS.keep}`)}<dl>${terms}</dl>`;
}
function toHtml(report) {
  const grid = gridOf(report);
  const byTrial = findingsByTrial(report);
  const cards = (notes2) => report.findings.filter(({ severity }) => severity === "note" === notes2).map((finding) => findingCard(finding, report));
  const notes = cards(true);
  const { inconclusive, leftOut } = reasonsOf(report);
  const changes = report.crdChanges.map(
    ({ crd, message, breaking }) => `${crd}: ${message}${breaking ? " This can break existing resources." : ""}`
  );
  const notice = noticeOf(report);
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>seatrial: ${report.chart.name} ${report.chart.version}</title><style>${new Markup(STYLE)}</style>
<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1><p class="quiet">${provenanceOf(report).join(" ")} <a href="#trials">Go to the trials</a></p>
${cards(false)}${inconclusive.map(({ label: label2, text: text3 }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label2}</h3><p>${text3}</p></article>`)}
${folded(count(notes.length, "note"), notes.length > 0 && markup`${notes}`)}
${folded(`${count(changes.length, "CRD change")} since the previous chart`, list(firstOf(changes, 2e3)))}
${folded(`${count(report.leftOut.length, "trial")} left out`, list(leftOut.map(({ label: label2, text: text3 }) => `${label2}: ${text3}`)))}
${notice && noticeSection(notice)}${section("Upgrade paths", pathsOf(report))}${section("What was exercised", coverageFacts(report.coverage))}
${legsSection(report, grid)}${modesSection(report)}${gridSection(report, grid)}
${report.trials.map((trial) => trialDetails(report, trial, grid.markOf(trial), byTrial.get(keyOf(trial)) ?? []))}
<script>${new Markup(SCRIPT)}</script></html>\n`.source;
}

// src/report/junit.ts
function casesOf(report, gate) {
  const byTrial = findingsByTrial(report);
  const trials = report.trials.map((trial) => {
    const excused = trial.verdict === "skipped" || report.gate.allowInconclusive;
    return {
      suite: `${trial.mode}/${trial.manager}:${trial.policy}`,
      name: keyOf(trial),
      seconds: trial.steps.reduce((sum, { seconds }) => sum + seconds, 0),
      findings: byTrial.get(keyOf(trial)) ?? [],
      output: describeOutcome(trial.outcome),
      ...trial.reason && (excused ? { skipped: trial.reason } : { unknown: trial.reason })
    };
  });
  const others = report.findings.filter((finding) => finding.trials.length === 0 && failsGate([finding], gate));
  return [
    ...trials,
    ...others.map((finding) => ({ suite: "chart", name: finding.rule, seconds: 0, findings: [finding], output: "" })),
    ...report.problems.map((unknown2) => ({
      suite: "chart",
      name: "run",
      seconds: 0,
      findings: [],
      output: "",
      unknown: unknown2
    }))
  ];
}
function toJunit(report) {
  const gate = { ...report.gate, failOn: report.gate.failOn === "never" ? "error" : report.gate.failOn };
  const failure = ({ findings }) => findings.find((finding) => failsGate([finding], gate));
  const counts = (cases2) => {
    const passed = cases2.filter((entry) => !failure(entry));
    const [errors, skipped] = [passed.filter(({ unknown: unknown2 }) => unknown2), passed.filter((entry) => entry.skipped)];
    return markup`tests="${cases2.length}" failures="${cases2.length - passed.length}" errors="${errors.length}" skipped="${skipped.length}"`;
  };
  const testCase = (entry) => {
    const failed = failure(entry);
    const said = entry.findings.map(({ severity, rule, message, remedy }) => `${severity} ${rule}: ${message} ${remedy}`).join("\n");
    const result = failed ? markup`<failure type="${failed.rule}" message="${failed.message}">${said}</failure>` : entry.unknown && markup`<error type="inconclusive" message="${entry.unknown}"/>` || entry.skipped && markup`<skipped message="${entry.skipped}"/>`;
    const output = [entry.output, failed ? "" : said].filter(Boolean).join("\n");
    return markup`    <testcase classname="${report.chart.name}" name="${entry.name}" time="${entry.seconds.toFixed(2)}">${result}<system-out>${output}</system-out></testcase>\n`;
  };
  const cases = casesOf(report, gate);
  const suites = [...groupBy(cases, ({ suite }) => suite)].map(
    ([name2, own]) => markup`  <testsuite name="${name2}" ${counts(own)}>\n${own.map(testCase)}  </testsuite>\n`
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="seatrial" ${counts(cases)}>\n${suites}</testsuites>\n`.source;
}

// src/report/markdown.ts
var BUDGET = { all: 64e3, findings: 2e4, notice: 6e3, notes: 5e3, table: 5e3, grid: 6e3, small: 2400 };
var ICONS = {
  fail: "\u274C",
  error: "\u274C",
  inconclusive: "\u2753",
  warn: "\u26A0\uFE0F",
  warning: "\u26A0\uFE0F",
  note: "\u2139\uFE0F",
  pass: "\u2705",
  skipped: "\u2796"
};
function table(header, rows, budget = BUDGET.table) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return `${line(header)}
${line(header.map(() => "---"))}
${within(budget, rows.map(line), "\n")}`;
}
function folded2(title, body) {
  return `<details><summary>${title}</summary>

${body}

</details>`;
}
function findingBlock(finding, report) {
  const [place, operations, example] = [placeOf(finding), operationsOf(finding), exampleOf(finding, report)];
  const details = firstOf(finding.details, 5).map((detail) => `- ${text2(detail)}`);
  const facts2 = factsOf(finding).map((fact) => `- **${fact.label}:** ${(fact.code ? code : text2)(fact.text)}`);
  const blocks = [
    `#### ${ICONS[finding.severity]} ${finding.rule}${operations && ` on ${text2(operations)}`}${place && ` in ${code(place)}`}`,
    text2(finding.message),
    details.join("\n"),
    example && codeBlock("diff", [`# ${titleOf(example)}`, ...firstLines(example.diff, 10).map((line) => clip(line, 300))]),
    facts2.join("\n")
  ];
  return blocks.filter(Boolean).join("\n\n");
}
function glossary(report) {
  const { scenarios, rows } = gridOf(report);
  const policies = uniqueBy(rows, ({ manager, policy }) => `${manager}:${policy}`);
  const lines = [
    ...[WORDS.trial, WORDS.mode, WORDS.manager, WORDS.keep].map(text2),
    ...scenarios.map((name2) => `**${text2(name2)}**: ${text2(aboutScenario(name2) ?? "")}`),
    ...policies.map(
      ({ manager, policy }) => `**${text2(`${manager}:${policy}`)}**: ${text2(policyIn(report, manager, policy).explanation)}`
    )
  ];
  return folded2(
    "What the columns and rows mean",
    within(
      BUDGET.table,
      lines.map((line) => `- ${line}`),
      "\n"
    )
  );
}
function gridTable(report, { scenarios, rows: all }, columns) {
  const rows = all.map((row) => ({ ...row, cells: columns.map((name2) => row.cells[scenarios.indexOf(name2)]) })).filter(({ cells }) => cells.some(Boolean));
  const troubled = (row) => row.cells.some((cell) => cell && ["fail", "inconclusive", "warn"].includes(cell.mark));
  const ordered = rows.length > 60 ? [...rows.filter(troubled), ...rows.filter((row) => !troubled(row))] : rows;
  const body = ordered.flatMap(({ mode: mode2, label: label2, cells }, index) => [
    ...mode2 === ordered[index - 1]?.mode ? [] : [[`**mode ${text2(mode2)}** ${text2(valuesIn(report, mode2))}`.trim()]],
    [text2(label2), ...cells.map((cell) => cell ? ICONS[cell.mark] : "")]
  ]);
  return table(["Manager", ...columns.map((name2) => `<sub>${text2(name2)}</sub>`)], body, BUDGET.grid);
}
function gridTables(report) {
  const grid = gridOf(report);
  const parts = groupBy(grid.scenarios, (name2) => String(scenariosCalled("drift").includes(name2)));
  const legend2 = "\u2705 pass \xB7 \u2139\uFE0F pass, with a note \xB7 \u26A0\uFE0F warning \xB7 \u274C error \xB7 \u2753 inconclusive \xB7 \u2796 skipped";
  return [...[...parts.values()].map((columns) => gridTable(report, grid, columns)), legend2, glossary(report)].join(
    "\n\n"
  );
}
function legsTable(report) {
  const comparison = compareLegs(report);
  if (!comparison) return [];
  const { legs, differing, alike } = comparison;
  const rows = differing.map(({ id, byLeg }) => [
    text2(id),
    ...byLeg.map((trial) => trial ? `${ICONS[trial.verdict]} ${text2(describeOutcome(trial.outcome))}` : "not run")
  ]);
  const same = `${count(alike, "trial")} came out the same in ${text2(legs.join(", "))}.`;
  return ["### Compatibility", ...rows.length > 0 ? [table(["Trial", ...legs.map(text2)], rows)] : [], same];
}
function toMarkdown(report) {
  const { inconclusive, leftOut } = reasonsOf(report);
  const list2 = (facts2) => within(
    BUDGET.small,
    facts2.map((fact) => `- ${text2(fact.label)}: ${text2(fact.text)}`),
    "\n"
  );
  const { notes, folded: common } = notesOf(report);
  const notice = noticeOf(report);
  const blocksOf = (findings) => findings.map((finding) => findingBlock(finding, report));
  const others = report.findings.filter(({ severity }) => severity !== "note");
  const modes = report.modes.map((mode2) => {
    const values2 = valuesOf(mode2);
    return `- **${text2(mode2.name)}**${values2 && ` (${code(values2)})`}: ${text2(describeMode(mode2))}`;
  });
  const paths = pathsOf(report).map((fact) => [text2(fact.label), text2(fact.text)]);
  const exercised = coverageFacts(report.coverage);
  const blocks = [
    `${ICONS[report.verdict]} **${text2(report.summary)}**`,
    others.length > 0 && `### Findings

${within(BUDGET.findings, blocksOf(others), "\n\n")}`,
    inconclusive.length > 0 && `### Inconclusive

${list2(inconclusive)}`,
    notes.length > 0 && folded2(count(notes.length, "note"), within(BUDGET.notes, blocksOf(notes), "\n\n")),
    common && text2(common),
    notice && `### ${NOTICE_TITLE}

${noticeMarkdown(notice, BUDGET.notice)}`,
    paths.length > 0 && `### Upgrade paths

${table(["From", "To this release"], paths, BUDGET.small)}`,
    exercised.length > 0 && `### What was exercised

${list2(exercised)}`,
    ...legsTable(report),
    report.trials.length > 0 && `### Trials

${gridTables(report)}`,
    within(BUDGET.small, modes, "\n"),
    leftOut.length > 0 && folded2(`${count(report.leftOut.length, "trial")} left out`, list2(leftOut)),
    text2(provenanceOf(report).join(" "))
  ];
  return `${within(
    BUDGET.all,
    blocks.filter((block) => Boolean(block)),
    "\n\n"
  )}
`;
}

// src/report/files.ts
var JSON_FILE = "report.json";
var FORMATS = {
  [JSON_FILE]: (report) => `${JSON.stringify(report, null, 1)}
`,
  "report.md": toMarkdown,
  "report.html": toHtml,
  "junit.xml": toJunit
};
async function forgetReport(dir) {
  await Promise.allSettled(Object.keys(FORMATS).map((name2) => rm(join2(dir, name2))));
}
async function assertWritable(dir) {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error)}`);
  }
}
async function writeReport(dir, report) {
  await mkdir(dir, { recursive: true });
  for (const [name2, format] of Object.entries(FORMATS)) {
    const partial = join2(dir, `.${name2}.${process.pid}`);
    try {
      await writeFile(partial, format(report));
      await rename(partial, join2(dir, name2));
    } catch (error) {
      await rm(partial, { force: true });
      throw new CouldNotTell(`could not write ${join2(dir, name2)}: ${messageOf(error)}`);
    }
  }
}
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
  const file = path.endsWith(".json") ? path : join2(path, JSON_FILE);
  let content;
  try {
    content = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new BadInput(`${file}: ${messageOf(error)}`);
  }
  const parsed = reportSchema.safeParse(content);
  if (parsed.success) return { file, report: withExplanations(parsed.data) };
  const [issue] = parsed.error.issues;
  throw new BadInput(`${file}: not a report that this seatrial can read: ${issue?.path.join(".")}: ${issue?.message}`);
}
async function reportFilesBeneath(dir) {
  const names = await readdir(dir, { recursive: true });
  return names.filter((name2) => name2.endsWith(`/${JSON_FILE}`)).map((name2) => join2(dir, name2));
}
async function forgetMerged(paths, output) {
  const file = resolve4(output, JSON_FILE);
  const isGiven = (target) => paths.some((path) => resolve4(path) === target);
  if (!existsSync5(file) || isGiven(file)) return;
  if (!isGiven(resolve4(output)) || (await reportFilesBeneath(output)).length > 0) await forgetReport(output);
}
async function findReports(path, output) {
  if (!existsSync5(path)) return [];
  if (path.endsWith(".json")) return [await readReport(path)];
  const isOutput = (file) => resolve4(file) === resolve4(output, JSON_FILE);
  const files = (await reportFilesBeneath(path)).filter((file) => !isOutput(file));
  const beneath = await mapLimited(files.sort(), readReport);
  const own = existsSync5(join2(path, JSON_FILE)) ? [await readReport(path)] : [];
  return [...own.filter(({ file, report }) => beneath.length === 0 || !(report.merged || isOutput(file))), ...beneath];
}

// src/fix/files.ts
import { rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join3 } from "node:path";
var PATCH_FILE = "fix.patch";
async function forgetFix(dir) {
  await Promise.allSettled([forgetReport(dir), rm2(join3(dir, PATCH_FILE))]);
}
async function writeFix(dir, { report, patch }) {
  await writeReport(dir, report);
  if (patch) await writeFile2(join3(dir, PATCH_FILE), patch);
}

// src/chart/measure.ts
import { readFile as readFile2 } from "node:fs/promises";
import { join as join4 } from "node:path";
import { gzipSync } from "node:zlib";
async function changingObjects(renderer, { chart, valueArgs, values: values2, objects }) {
  const again = await renderer.again(chart, { args: valueArgs, merged: values2 });
  const digests = new Set(again.objects.map(({ digest }) => digest));
  return objects.filter(({ digest, placement }) => placement === "template" && !digests.has(digest));
}
async function lookups(chart) {
  const templates = (await filesIn(chart.dir)).filter((file) => /(^|\/)templates\/.*\.(ya?ml|tpl)$/.test(file));
  const found = await mapLimited(templates, async (file) => {
    const lines = (await readFile2(join4(chart.dir, file), "utf8")).split("\n");
    const line = lines.findIndex((text3) => /\{\{.*[\s({]lookup\s+["$(.]/.test(text3)) + 1;
    return line ? [{ file, line }] : [];
  });
  return found.flat();
}
async function releaseBytes({ chart, objects }) {
  const own = (await filesIn(chart.dir)).filter((file) => !file.startsWith("charts/"));
  const files = await mapLimited(
    own,
    (file) => readFile2(join4(chart.dir, file), file === "values.yaml" ? "utf8" : "base64")
  );
  const manifest = objects.filter(({ placement }) => placement !== "crds").map(({ object }) => object);
  return gzipSync(JSON.stringify([files, manifest])).length * 4 / 3;
}
async function measureChart(renderer, underTest) {
  const modes = await mapLimited(underTest.modes, async ({ name: name2 }) => {
    const variant = variantOf(underTest, CURRENT, name2);
    return { name: name2, changing: await changingObjects(renderer, variant), releaseBytes: await releaseBytes(variant) };
  });
  return { modes, lookups: await lookups(underTest.versions[0]) };
}

// src/library/inspect.ts
async function inspectChart(settings, host) {
  var _stack = [];
  try {
    const workspace = __using(_stack, await Workspace.open(host), true);
    const { underTest, renderer, searchRenders } = await loadChart(
      workspace,
      new Programs(workspace),
      withoutHistory(settings)
    );
    const [chart] = underTest.versions;
    const { findings, crdChanges, coverage, exitStatus } = judgeChart(
      underTest,
      await measureChart(renderer, underTest),
      settings
    );
    const inspection = {
      ...describeCharts(underTest),
      gate: { failOn: settings.failOn, allowInconclusive: settings.allowInconclusive, exitStatus },
      searchRenders,
      findings: await withLines(chart, findings),
      crdChanges,
      coverage
    };
    const mask = masker([...setSecrets(settings), ...renderedSecrets(underTest)]);
    return { inspection: redact(inspection, mask), chartFolder: chart.origin };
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
  const { underTest } = loaded;
  const { plan: whole2, trials } = planTrials(loaded, settings);
  const plan = {
    ...describeCharts(underTest),
    planDigest: whole2.digest,
    trials: trials.map(describePlanned),
    leftOut: whole2.leftOut,
    untriedReleases: underTest.past.untried,
    shards: shardsOf(whole2.trials, shards).filter((shard2) => shard2.length > 0).length
  };
  return {
    plan: redact(plan, masker(setSecrets(settings))),
    hasCrds: allCrds(underTest).length > 0 || hasCrdJob(underTest)
  };
}

export {
  fileSchema,
  configIn,
  OPTIONS,
  camelCase,
  parseFlags,
  reportDirIn,
  resolveSettings,
  codeBlock,
  MARKS,
  GLYPHS,
  MARK_WORDS,
  gridOf,
  compareLegs,
  titleOf,
  exampleOf,
  notesOf,
  NOTICE_TITLE,
  noticeOf,
  toMarkdown,
  forgetReport,
  assertWritable,
  writeReport,
  readReport,
  forgetMerged,
  findReports,
  PATCH_FILE,
  forgetFix,
  writeFix,
  inspectChart,
  planChart
};
