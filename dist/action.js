import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  COMMANDS,
  interruption,
  logProgress
} from "./chunks/chunk-2IXSVTGS.js";
import {
  WORK_DIR_STATE,
  error,
  getInput,
  getMultilineInput,
  info,
  notice,
  saveState,
  setOutput,
  summary,
  warning
} from "./chunks/chunk-KG57WDBR.js";
import "./chunks/chunk-BFLNGGKH.js";
import {
  expand,
  explainError,
  isPattern
} from "./chunks/chunk-NAWXV5X2.js";
import {
  fileFrom,
  toMarkdown
} from "./chunks/chunk-EVHRFY55.js";
import "./chunks/chunk-27RSSVI7.js";
import {
  OPTIONS,
  camelCase
} from "./chunks/chunk-SVOWVFUZ.js";
import {
  clip,
  defused,
  digestOf,
  firstOf,
  forLog,
  isCharts,
  printable,
  rulePlace,
  tally,
  withRuleUrls,
  withoutCredentials
} from "./chunks/chunk-P2TBF2PR.js";
import {
  canonical,
  leaves
} from "./chunks/chunk-R4GV2S5J.js";
import "./chunks/chunk-TZULSPFN.js";
import {
  BadInput,
  messageOf
} from "./chunks/chunk-NII7FATD.js";
import "./chunks/chunk-OYSINDWI.js";
import "./chunks/chunk-SXE7TIQD.js";

// src/action/comment-body.ts
var MOST_CHARACTERS = 65536;
var CUT = "The rest does not fit in a comment. The job summary has it.";
var NO_REPORT = "\u2753 **seatrial stopped before it could judge the chart.** The job's log says why.";
var UNFINISHED = "Its run did not finish. The job's log says why.";
function cutToFit(markdown, room) {
  if (markdown.length <= room) return markdown;
  let [length, folds, fence] = [0, 0, ""];
  let best = { length: 0, ending: CUT };
  for (const line of markdown.split("\n")) {
    length += line.length + 1;
    const ticks = /^\s*`{3,}(?=[^`]*$)/.exec(line)?.[0] ?? "";
    if (fence) fence = ticks.length >= fence.length ? "" : fence;
    else if (ticks) fence = ticks;
    else folds += Number(line.startsWith("<details")) - Number(line.startsWith("</details>"));
    const ending = `${fence && `${fence}
`}
${"</details>\n\n".repeat(Math.max(0, folds))}${CUT}`;
    if (length + ending.length <= room) best = { length, ending };
  }
  return markdown.slice(0, best.length) + best.ending;
}
function withoutShell(report) {
  const findings = report.findings.map(
    (own) => /--(prepare|(before|after)-upgrade)/.test(own.command ?? "") ? { ...own, command: null } : own
  );
  return { ...report, findings };
}
function withoutErrors(report) {
  const charts = report.charts.map((entry) => ({
    ...entry,
    reason: entry.status === "unfinished" ? UNFINISHED : entry.reason,
    report: entry.report && withoutShell(entry.report)
  }));
  return { ...report, charts };
}
function markdownFor(report) {
  return report ? toMarkdown(isCharts(report) ? withoutErrors(report) : withoutShell(report)).trimEnd() : NO_REPORT;
}
function commentBody({ marker, job, commit, runUrl }, markdown) {
  const name = clip(printable(job), 200).replace(/[`\s]+/g, " ");
  const footer = `

<sub>[seatrial](${runUrl}), in the job \` ${name} \`${commit ? `, on ${commit}` : ""}</sub>`;
  const header = `${marker}

`;
  return header + cutToFit(markdown, MOST_CHARACTERS - header.length - footer.length) + footer;
}

// src/action/comment-key.ts
var LEG_INPUTS = [
  "helm-version",
  "from-helm-version",
  "kubernetes-version",
  "node-image",
  "cluster",
  "controller",
  "shard"
];
function withoutVersion(source) {
  if (source.startsWith("git:")) return source.replace(/^git:[^:]*/, "git");
  return withoutCredentials(source).replace(/-v?\d+\.\d+[^/]*\.tgz$|[@:][^/]*$|\/+$/, "");
}
function parsed(key) {
  try {
    return JSON.parse(key || "null");
  } catch {
    return key;
  }
}
function markerFor(key) {
  const { GITHUB_WORKFLOW_REF = "", GITHUB_JOB, GITHUB_ACTION } = process.env;
  const step = [GITHUB_WORKFLOW_REF.replace(/@.*/, ""), GITHUB_JOB, GITHUB_ACTION];
  const inputs = [
    withoutVersion(getInput("chart") || getInput("path")),
    ...LEG_INPUTS.map((name) => getInput(name))
  ];
  return `<!-- seatrial ${digestOf([step, inputs, parsed(key)]).slice(0, 16)} -->`;
}
function jobName(key) {
  const values = leaves([parsed(key) ?? []].flat()).flatMap(
    ([, value]) => typeof value === "string" ? value : canonical(value)
  );
  return `${process.env.GITHUB_JOB ?? ""}${values.length > 0 ? ` (${values.join(", ")})` : ""}`;
}

// src/action/comment.ts
var TITLE = { title: "seatrial" };
var skip = (why) => notice(forLog(`No comment was posted: ${why}`), TITLE);
async function post({ token, key }, markdown, signal2) {
  const { NotAllowed, pullRequest, putComment } = await import("./chunks/github-VNSPWXER.js");
  const { GITHUB_EVENT_NAME, GITHUB_SERVER_URL, GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  const pull = await pullRequest(token, signal2);
  if (!pull) return skip(`this ${GITHUB_EVENT_NAME} event has no pull request.`);
  if (!token) return skip("github-token is empty.");
  const marker = markerFor(key);
  const runUrl = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
  const body = commentBody({ marker, job: jobName(key), commit: pull.head, runUrl }, markdown);
  try {
    info(forLog(`Commented on the pull request: ${await putComment(token, pull, { marker, body }, signal2)}`));
  } catch (error2) {
    if (!(error2 instanceof NotAllowed)) throw error2;
    skip(
      `the token cannot write to the pull request. Give the job the permission "pull-requests: write"; a fork's token never has it. GitHub said: ${clip(error2.message, 200)}`
    );
  }
}
async function comment(inputs, result2, signal2) {
  if (result2 && !result2.report && !result2.summary)
    return skip("this command gives no report. Set comment on run, fix, check or merge.");
  await post(inputs, result2?.summary ?? markdownFor(result2?.report), signal2).catch(
    (error2) => warning(forLog(`Could not comment on the pull request: ${clip(messageOf(error2), 300)}`), TITLE)
  );
}

// src/action/inputs.ts
var OPERANDS = { merge: "reports", check: "path" };
function operandsIn(line, command) {
  const isKept = ["run", "plan"].includes(command) && !line.endsWith(".tgz");
  const paths = isPattern(line) && !isKept ? expand(line) : [];
  return paths.length > 0 ? paths : [line];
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
    operands: lines(OPERANDS[command.name] ?? "chart").flatMap((line) => operandsIn(line, command.name)),
    given: Object.fromEntries(given)
  };
}
function readCommentInputs() {
  const [wanted2, token] = [getInput("comment"), getInput("github-token")];
  delete process.env["INPUT_GITHUB-TOKEN"];
  if (!/^(true|false|)$/i.test(wanted2)) throw new BadInput(`comment: expected true or false; found "${wanted2}"`);
  return wanted2.toLowerCase() === "true" ? { token, key: getInput("comment-key") } : void 0;
}

// src/action/present.ts
import { resolve } from "node:path";
var ANNOTATIONS_OF_A_KIND = 9;
var say = (line) => info(defused(line));
async function annotate(finding, chartFolder) {
  const root = process.env.GITHUB_WORKSPACE || ".";
  const file = chartFolder && finding.file ? await fileFrom(root, chartFolder, finding.file) : void 0;
  const fallback = chartFolder && await fileFrom(root, chartFolder, "Chart.yaml");
  const place = file ? { file, startLine: finding.line ?? 1 } : fallback ? { file: fallback, startLine: 1 } : {};
  const docs = `Docs: ${finding.ruleUrl ?? rulePlace(finding)}`;
  const message = forLog([finding.message, ...firstOf(finding.details, 3), finding.remedy, docs].join("\n"));
  (finding.severity === "error" ? error : warning)(message, { title: `seatrial: ${finding.rule}`, ...place });
}
function setOutputs({
  exitStatus,
  report,
  findings = [],
  reportDir,
  matrix,
  verdict
}) {
  const outputs = {
    gate: exitStatus === 0 ? "passed" : "failed",
    verdict: report?.verdict ?? verdict ?? (exitStatus > 1 ? "inconclusive" : void 0),
    errors: tally(findings, "error"),
    warnings: tally(findings, "warning"),
    "report-dir": reportDir && resolve(reportDir),
    matrix: matrix && JSON.stringify(matrix),
    count: matrix?.include.length
  };
  for (const [name, value] of Object.entries(outputs)) if (value !== void 0) setOutput(name, value);
  process.exitCode = exitStatus;
}
async function present(result2) {
  const { text, report, findings = [], folderOf, exitStatus } = result2;
  setOutputs(result2);
  const summary2 = report ? toMarkdown(report) : result2.summary;
  if (summary2 && process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(summary2).write();
  say(text);
  for (const severity of ["error", "warning"]) {
    const shown = findings.filter((entry) => entry.severity === severity).slice(0, ANNOTATIONS_OF_A_KIND);
    for (const finding of shown) await annotate(withRuleUrls([finding])[0] ?? finding, folderOf?.(finding));
  }
  const headline = report?.summary;
  if (headline && exitStatus !== 0) error(forLog(headline), { title: "seatrial" });
}

// src/action/main.ts
var signal = interruption();
var progress = logProgress((text) => process.stdout.write(text), true);
process.exitCode = 3;
var wanted;
var result;
try {
  wanted = readCommentInputs();
  const { command, operands, given } = readInputs();
  await command.perform(operands, given, {
    signal,
    present(own) {
      result = own;
      return present(own);
    },
    progress,
    log: { info: (line) => progress.say(line), warn: (line) => warning(forLog(line)) },
    screen: { width: 110, colour: false },
    onWorkspace: (dir) => saveState(WORK_DIR_STATE, dir)
  });
} catch (error2) {
  const { exitStatus, message } = explainError(error2, signal);
  error(forLog(message), { title: "seatrial" });
  setOutputs({ exitStatus });
  result = void 0;
}
if (wanted && !signal.aborted) await comment(wanted, result, signal);
