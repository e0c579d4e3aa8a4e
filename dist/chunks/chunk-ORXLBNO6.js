import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  brought,
  cured,
  hasAnswer,
  loadChart,
  runChart,
  savePatch,
  troubleIn,
  unanswered,
  withoutHistory,
  writeReport
} from "./chunk-EVHRFY55.js";
import {
  ACTION,
  CLAIM,
  CRD,
  CURRENT,
  Git,
  KEEP,
  Programs,
  Renderer,
  chartDir,
  execa,
  filesIn,
  hitsIn,
  inShort,
  isCrd,
  isKept,
  isKeptOnUninstall,
  isPlaceholder,
  listOf,
  orNothing,
  packageChart,
  parseSource,
  podTemplateOf,
  readDependencies,
  releaseOf,
  require_dist,
  subchartsOf,
  toFindings
} from "./chunk-P2TBF2PR.js";
import {
  byText,
  canonical,
  fieldPath,
  groupBy,
  isRecord,
  isWithin,
  leaves,
  memo,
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
  dump
} from "./chunk-OYSINDWI.js";
import {
  __callDispose,
  __toESM,
  __using
} from "./chunk-SXE7TIQD.js";

// src/library/fix.ts
import { realpath } from "node:fs/promises";
import { dirname as dirname5, relative as relative4 } from "node:path";

// src/fix/draft.ts
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";

// node_modules/diff/libesm/diff/base.js
var Diff = class {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (value) => {
      value = this.postProcess(value, options);
      if (callback) {
        setTimeout(function() {
          callback(value);
        }, 0);
        return void 0;
      } else {
        return value;
      }
    };
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let editLength = 1;
    let maxEditLength = newLen + oldLen;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
    let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
    if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
    }
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    const execEditLength = () => {
      for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
        let basePath;
        const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
        if (removePath) {
          bestPath[diagonalPath - 1] = void 0;
        }
        let canAdd = false;
        if (addPath) {
          const addPathNewPos = addPath.oldPos - diagonalPath;
          canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
        }
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[diagonalPath] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
        } else {
          bestPath[diagonalPath] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        setTimeout(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        }, 0);
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
    }
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(lastComponent, newTokens, oldTokens) {
    const components = [];
    let nextComponent;
    while (lastComponent) {
      components.push(lastComponent);
      nextComponent = lastComponent.previousComponent;
      delete lastComponent.previousComponent;
      lastComponent = nextComponent;
    }
    components.reverse();
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  equals(left, right, options) {
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !left.includes("\n")) {
        left = left.trim();
      }
      if (!options.newlineIsToken || !right.includes("\n")) {
        right = right.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (left.endsWith("\n")) {
        left = left.slice(0, -1);
      }
      if (right.endsWith("\n")) {
        right = right.slice(0, -1);
      }
    }
    return super.equals(left, right, options);
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  const retLines = [], linesAndNewlines = value.split(/(\n|\r\n)/);
  if (!linesAndNewlines[linesAndNewlines.length - 1]) {
    linesAndNewlines.pop();
  }
  for (let i = 0; i < linesAndNewlines.length; i++) {
    const line = linesAndNewlines[i];
    if (i % 2 && !options.newlineIsToken) {
      retLines[retLines.length - 1] += line;
    } else {
      retLines.push(line);
    }
  }
  return retLines;
}

// node_modules/diff/libesm/patch/create.js
var INCLUDE_HEADERS = {
  includeIndex: true,
  includeUnderline: true,
  includeFileHeaders: true
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  if (typeof optionsObj.context === "undefined") {
    optionsObj.context = 4;
  }
  const context = optionsObj.context;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, Object.assign(Object.assign({}, optionsObj), { callback: (diff) => {
      const patch = diffLinesResultToPatch(diff);
      callback(patch);
    } }));
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function formatPatch(patch, headerOptions) {
  if (!headerOptions) {
    headerOptions = INCLUDE_HEADERS;
  }
  if (Array.isArray(patch)) {
    if (patch.length > 1 && !headerOptions.includeFileHeaders) {
      throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");
    }
    return patch.map((p) => formatPatch(p, headerOptions)).join("\n");
  }
  const ret = [];
  if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName) {
    ret.push("Index: " + patch.oldFileName);
  }
  if (headerOptions.includeUnderline) {
    ret.push("===================================================================");
  }
  if (headerOptions.includeFileHeaders) {
    ret.push("--- " + patch.oldFileName + (typeof patch.oldHeader === "undefined" ? "" : "	" + patch.oldHeader));
    ret.push("+++ " + patch.newFileName + (typeof patch.newHeader === "undefined" ? "" : "	" + patch.newHeader));
  }
  for (let i = 0; i < patch.hunks.length; i++) {
    const hunk = patch.hunks[i];
    if (hunk.oldLines === 0) {
      hunk.oldStart -= 1;
    }
    if (hunk.newLines === 0) {
      hunk.newStart -= 1;
    }
    ret.push("@@ -" + hunk.oldStart + "," + hunk.oldLines + " +" + hunk.newStart + "," + hunk.newLines + " @@");
    for (const line of hunk.lines) {
      ret.push(line);
    }
  }
  return ret.join("\n") + "\n";
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  if (typeof options === "function") {
    options = { callback: options };
  }
  if (!(options === null || options === void 0 ? void 0 : options.callback)) {
    const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
    if (!patchObj) {
      return;
    }
    return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
  } else {
    const { callback } = options;
    structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, Object.assign(Object.assign({}, options), { callback: (patchObj) => {
      if (!patchObj) {
        callback(void 0);
      } else {
        callback(formatPatch(patchObj, options.headerOptions));
      }
    } }));
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// src/fix/source/outline.ts
var import_yaml = __toESM(require_dist(), 1);
var BLANK = "\0";
function withoutActions(text) {
  return text.replace(ACTION, (action) => action.replace(/[^\r\n]/g, BLANK)).split("\n").map((line) => line.replaceAll(BLANK, line.replaceAll(BLANK, "").trim() ? "x" : " ")).join("\n");
}
function startOf(node) {
  return node.range?.[0] ?? 0;
}
function entriesOf(node) {
  const entryOf = (map, { key, value }) => (0, import_yaml.isNode)(key) ? [{ map, key, value: (0, import_yaml.isNode)(value) ? value : void 0 }] : [];
  return (0, import_yaml.isMap)(node) ? node.items.flatMap((pair) => entryOf(node, pair)) : [];
}
function itemsOf(node) {
  return (0, import_yaml.isSeq)(node) ? node.items.filter(import_yaml.isNode) : [];
}
function scalarOf(node) {
  return (0, import_yaml.isScalar)(node) ? node.value : void 0;
}
function entriesCalled(node, name) {
  return entriesOf(node).filter(({ key }) => String(scalarOf(key)) === String(name));
}
function entryAt(node, [name = "", ...rest]) {
  const [entry] = entriesCalled(node, name);
  return rest.length > 0 ? entryAt(entry?.value, rest) : entry;
}
function mapsIn(node) {
  const values = entriesOf(node).flatMap(({ key, value }) => scalarOf(key) === "openAPIV3Schema" ? [] : [value]);
  return [...(0, import_yaml.isMap)(node) ? [node] : [], ...[...values, ...itemsOf(node)].flatMap(mapsIn)];
}
var Outline = class {
  constructor(text) {
    this.text = text;
    this.masked = withoutActions(text);
    const parsed = [...(0, import_yaml.parseAllDocuments)(this.masked, { uniqueKeys: false, strict: false })];
    this.documents = parsed.flatMap(({ contents }) => contents ?? []);
  }
  text;
  documents;
  masked;
  /** The objects of a kind, also those in a List. */
  objects(kind) {
    return this.documents.flatMap(mapsIn).filter((map) => scalarOf(entryAt(map, ["kind"])?.value) === kind && entryAt(map, ["metadata"]));
  }
  /** Absent where a template makes it. */
  nameOf(object) {
    const name = entryAt(object, ["metadata", "name"])?.value;
    return name && !this.written(name).includes("{{") ? String(scalarOf(name)) : void 0;
  }
  written(node) {
    return this.text.slice(startOf(node), this.endOf(node));
  }
  /** Where a node's own text ends. The parser's range also takes in the empty lines after it, which may be actions. */
  endOf(node) {
    const last = entriesOf(node).at(-1);
    const inner = "flow" in node && node.flow ? void 0 : last?.value ?? last?.key ?? itemsOf(node).at(-1);
    return inner ? this.endOf(inner) : this.masked.slice(0, node.range?.[1]).trimEnd().length;
  }
  lineStart(offset) {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }
  /** Where the next line begins. */
  lineEnd(offset) {
    return this.text.indexOf("\n", offset) + 1 || this.text.length;
  }
  columnOf(node) {
    const before = this.text.slice(this.lineStart(startOf(node)), startOf(node));
    return before.replace("\uFEFF", "").length;
  }
  /** The lines that an entry takes. */
  linesOf({ key, value }) {
    const end = Math.max(this.endOf(key), value ? this.endOf(value) : 0);
    return { from: this.lineStart(startOf(key)), to: this.lineEnd(end) };
  }
  /** The lines between the separators around an object, with the actions among them. */
  documentOf(object) {
    const separators = [...this.masked.matchAll(/^---.*\n?/gm)];
    const before = separators.findLast(({ index }) => index < startOf(object));
    return {
      from: before ? before.index + before[0].length : 0,
      to: separators.find(({ index }) => index > startOf(object))?.index ?? this.text.length
    };
  }
  /** Where each `if`, `with` and `range` begins that opens within a span and is still open at its end. */
  blocksOpenedIn({ from, to }) {
    const open = [];
    for (const { 2: inner = "", index } of this.text.slice(from, to).matchAll(ACTION)) {
      if (/^(if|with|range)\b/.test(inner)) open.push(from + index);
      if (/^end\b/.test(inner)) open.pop();
    }
    return open;
  }
  /** Whether a span holds nothing but actions and comments. */
  isEmpty({ from, to }) {
    return this.masked.slice(from, to).replace(/#.*/g, "").trim() === "";
  }
};

// src/fix/source/splices.ts
var import_yaml2 = __toESM(require_dist(), 1);
function spliced(original, splices) {
  const eol = original.includes("\r\n") ? "\r\n" : "\n";
  let [result, done] = ["", 0];
  for (const { from, to, text } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < done) continue;
    result += original.slice(done, from);
    if (from === original.length && text.endsWith("\n") && /[^\n]$/.test(result)) result += eol;
    result += text.replace(/\r?\n/g, eol);
    done = to;
  }
  return result + original.slice(done);
}
function indented(lines, column) {
  return lines.replace(/^(?=.)/gm, " ".repeat(column));
}
function asYaml(value) {
  return dump(value, { noRefs: true, lineWidth: -1 });
}
function insertion(at, text) {
  return { from: at, to: at, text };
}
var isFlow = (node) => (0, import_yaml2.isCollection)(node) && node.flow === true;
var sizeOf = (node) => entriesOf(node).length + itemsOf(node).length;
function columnBelow(outline, { key, value }) {
  if (value && !isFlow(value) && sizeOf(value) > 0) return outline.columnOf(entriesOf(value)[0]?.key ?? value);
  const keyColumn = outline.columnOf(key);
  const [actions = ""] = /^(?:[ \t]*\{\{.*\n)*/.exec(outline.text.slice(outline.lineEnd(startOf(key)))) ?? [];
  const written = Number(/indent (\d+)/.exec(actions)?.[1] ?? /^( *)\{\{(?!-)/m.exec(actions)?.[1]?.length);
  return written > keyColumn ? written : keyColumn + 2;
}
function withoutEmptyValue(outline, { key, value }) {
  if (!value || !isFlow(value)) return [];
  const [from, to] = [startOf(value), outline.endOf(value)];
  if (outline.lineStart(from) > startOf(key))
    return [{ from: outline.lineStart(from), to: outline.lineEnd(to), text: "" }];
  return [{ from: outline.text.lastIndexOf(":", from) + 1, to, text: "" }];
}
function addLines(outline, parent, lines) {
  const text = indented(lines, columnBelow(outline, parent));
  return [insertion(outline.lineEnd(startOf(parent.key)), text), ...withoutEmptyValue(outline, parent)];
}
function takesBraces({ map, value }) {
  return isFlow(value) && (sizeOf(value) > 0 || isFlow(map));
}
function add(outline, parent, added, write = String) {
  const { value } = parent;
  if (!value || !takesBraces(parent)) return addLines(outline, parent, write(asYaml(added)));
  const text = JSON.stringify(added).slice(1, -1);
  return [insertion(startOf(value) + 1, write(text) + (sizeOf(value) > 0 ? ", " : ""))];
}
function replace(outline, entry, value, write = String) {
  const { map, key, value: old } = entry;
  if (typeof value === "object" && !isFlow(map)) {
    const lines = asYaml({ [outline.written(key)]: value });
    return { ...outline.linesOf(entry), text: indented(write(lines), outline.columnOf(key)) };
  }
  const from = outline.text.indexOf(":", outline.endOf(key)) + 1;
  const text = isFlow(map) ? JSON.stringify(value) : asYaml(value).trim();
  return { from, to: Math.max(from, old ? outline.endOf(old) : from), text: ` ${write(text)}` };
}
function withoutMember(members, index) {
  const [before, member, after] = [members[index - 1], members[index], members[index + 1]];
  if (!member) return [];
  return [{ from: after ? member.from : before?.to ?? member.from, to: after?.from ?? member.to, text: "" }];
}
function remove(outline, entry) {
  if (!isFlow(entry.map)) return [{ ...outline.linesOf(entry), text: "" }];
  const entries = entriesOf(entry.map);
  return withoutMember(
    entries.map(({ key, value }) => ({ from: startOf(key), to: outline.endOf(value ?? key) })),
    entries.findIndex(({ key }) => key === entry.key)
  );
}
function removeItems(outline, entry, goes) {
  const items = itemsOf(entry.value);
  if (!entry.value || !items.some(goes)) return [];
  if (items.every(goes)) return remove(outline, entry);
  if (isFlow(entry.value)) {
    const text = `[${items.flatMap((item) => goes(item) ? [] : outline.written(item)).join(", ")}]`;
    return [{ from: startOf(entry.value), to: outline.endOf(entry.value), text }];
  }
  return items.filter(goes).map((item) => ({ from: outline.lineStart(startOf(item)), to: outline.lineEnd(outline.endOf(item)), text: "" }));
}
function setValue(outline, path, value) {
  let parent;
  for (const [depth, name] of path.entries()) {
    const [entry] = entriesCalled(parent ? parent.value : outline.documents[0], name);
    if (!entry) {
      const rest = nest(path.slice(depth), value);
      return parent ? add(outline, parent, rest) : [insertion(outline.text.length, `
${asYaml(rest)}`)];
    }
    parent = entry;
  }
  if (!parent) return [];
  return isRecord(value) ? add(outline, parent, value) : [replace(outline, parent, value)];
}
function asText(isTemplate) {
  return (text) => isTemplate ? text.replaceAll("{{", '{{ "{{" }}') : text;
}

// src/fix/write.ts
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
var WATCHDOG = `
PATH=$PATH:/bin:/usr/bin
read -r verdict
status=0
undo() {
  case $1 in
    add) if [ "$3" -ef "$2" ]; then rm -f "$2"; fi ;;
    replace) if [ -e "$4" ] && [ ! -e "$3" ]; then mv -f "$4" "$2"; fi ;;
    remove) if [ -e "$4" ] && [ ! -e "$2" ]; then mv "$4" "$2"; fi ;;
  esac
}
discard() { if [ -e "$1" ]; then rm -f "$1"; fi; }
while [ "$1" != -- ]; do
  if [ "$verdict" = keep ] || undo "$@"; then discard "$4" && discard "$3" || status=1; else status=1; fi
  if [ "$verdict $1" = 'keep remove' ]; then rmdir "\${2%/*}" 2>/dev/null; fi
  shift 4
done
shift
if [ "$verdict" != keep ]; then for folder; do rmdir "$folder" 2>/dev/null; done; fi
exit $status
`;
function stepOf(change) {
  const hidden = join(dirname(change.path), `.seatrial-${randomUUID()}`);
  const action = change.before === null ? "add" : change.after === null ? "remove" : "replace";
  return { ...change, action, staged: `${hidden}.new`, backup: `${hidden}.old` };
}
function missingFolders(path) {
  const folder = dirname(path);
  return fs.existsSync(folder) ? [] : [folder, ...missingFolders(folder)];
}
function assertUnchanged({ path, before }) {
  const found = fs.lstatSync(path, { throwIfNoEntry: false });
  const isSame3 = before === null ? !found : found?.isFile() && fs.readFileSync(path).equals(Buffer.from(before));
  if (!isSame3) throw new Error("it changed while the trials ran, so run fix again");
}
function stage({ path, action, after, staged, backup }) {
  if (after === null) return;
  fs.mkdirSync(dirname(path), { recursive: true });
  const old = action === "replace" ? fs.statSync(path) : void 0;
  fs.writeFileSync(staged, after, { flag: "wx", flush: true, mode: old?.mode });
  if (!old) return;
  try {
    fs.chownSync(staged, old.uid, old.gid);
  } catch {
  }
  fs.chmodSync(staged, old.mode);
  fs.linkSync(path, backup);
}
function commit(step) {
  const { path, action, staged, backup } = step;
  assertUnchanged(step);
  if (action === "add") fs.linkSync(staged, path);
  else if (action === "replace") fs.renameSync(staged, path);
  else fs.renameSync(path, backup);
}
function take(steps) {
  for (const phase of [assertUnchanged, stage, commit]) {
    for (const step of steps) {
      try {
        phase(step);
      } catch (error) {
        return `could not ${step.action} ${step.path}: ${messageOf(error).replace(/, \w+ '.*/s, "")}`;
      }
    }
  }
  return void 0;
}
async function writeAllOrNone(changes) {
  const order = ["add", "replace", "remove"];
  const steps = changes.map(stepOf).sort((a, b) => order.indexOf(a.action) - order.indexOf(b.action));
  const folders = unique(steps.flatMap(({ path }) => missingFolders(path))).sort((a, b) => b.length - a.length);
  const args = steps.flatMap(({ action, path, staged, backup }) => [action, path, staged, backup]);
  const watchdog = execa("/bin/sh", ["-c", WATCHDOG, "sh", ...args, "--", ...folders], {
    detached: true,
    reject: false
  });
  if (watchdog.pid === void 0) throw new CouldNotTell("could not start /bin/sh. No file was changed.");
  const failure = take(steps);
  watchdog.stdin.end(failure ? "" : "keep\n");
  const { failed, stderr, signal } = await watchdog;
  if (!failed && !failure) return;
  if (!failed) throw new CouldNotTell(`${failure}. No file was changed.`);
  const left = steps.filter(({ backup }) => fs.existsSync(backup));
  throw new CouldNotTell(
    [
      failure ? `${failure}. Undoing the other edits failed too:` : "every file was edited, but tidying up failed:",
      `${stderr || signal}.`,
      ...left.map(({ path, backup }) => `The old ${path} is in ${backup}.`)
    ].join(" ")
  );
}

// src/fix/draft.ts
function onDisk(path) {
  const bytes = existsSync(path) ? readFileSync(path) : void 0;
  return bytes && isUtf8(bytes) ? bytes.toString() : null;
}
var Draft = class _Draft {
  constructor(edits = {}, originals = /* @__PURE__ */ new Map(), outlines = /* @__PURE__ */ new Map()) {
    this.edits = edits;
    this.originals = originals;
    this.outlines = outlines;
  }
  edits;
  originals;
  outlines;
  original(path) {
    return memo(this.originals, path, () => ({ text: onDisk(path) })).text;
  }
  read(path) {
    const edited = this.edits[path];
    return edited === void 0 ? this.original(path) : edited;
  }
  outline(path) {
    const text = this.read(path) ?? "";
    return memo(this.outlines, text, () => new Outline(text));
  }
  /** Null removes the file. One that is there but cannot be read as text is left alone. */
  with(path, text) {
    if (text === this.read(path) || this.original(path) === null && existsSync(path)) return this;
    return new _Draft({ ...this.edits, [path]: text }, this.originals, this.outlines);
  }
  splice(path, splices) {
    return splices.length > 0 ? this.with(path, spliced(this.read(path) ?? "", splices)) : this;
  }
  changedSince(earlier = new _Draft({}, this.originals)) {
    return Object.keys(this.edits).filter((path) => this.read(path) !== earlier.read(path)).sort(byText);
  }
  /** A patch for `git apply`, with paths from `root`. */
  patch(root) {
    const patches = this.changedSince().map((path) => {
      const [name, before, after] = [relative(root, path), this.original(path), this.read(path)];
      const hunks = createTwoFilesPatch(name, name, before ?? "", after ?? "", "", "", { context: 3 });
      const end = name.includes(" ") ? "	" : "";
      return [
        `diff --git a/${name} b/${name}`,
        ...before === null ? ["new file mode 100644"] : after === null ? ["deleted file mode 100644"] : [],
        `--- ${before === null ? "/dev/null" : `a/${name}${end}`}`,
        `+++ ${after === null ? "/dev/null" : `b/${name}${end}`}`,
        hunks.slice(hunks.indexOf("\n@@ ") + 1)
      ].join("\n");
    });
    return patches.join("");
  }
  /** Makes the edits on disk: all of them, or none. */
  write() {
    return writeAllOrNone(
      this.changedSince().map((path) => ({ path, before: this.original(path), after: this.read(path) }))
    );
  }
};

// src/fix/restore/goal.ts
var NAME = "metadata.name";
var REFERENCES = {
  PersistentVolumeClaim: /\.claimName$/,
  Secret: /\.secretName$|(secret|Secret\w*|secret\w*Ref)(\[\*\])?\.name$/,
  Service: /\.(serviceName|service\.name)$/,
  Role: /^roleRef\.name$/,
  ClusterRole: /^roleRef\.name$/
};
var LABELS = /(^|\.)(labels|matchLabels|selector)\./;
var CHECKSUM = /annotations\..*(checksum|hash)/i;
var subjectOf = ({ kind, metadata }) => ({ kind, name: metadata.name });
var idOf = ({ kind, name }) => `${kind}/${name}`;
var keyOf = ({ object, path }) => canonical([idOf(object), path]);
var isSame = (one, other) => canonical(one) === canonical(other);
function leavesOf(object, value, path = []) {
  if (isRecord(value)) return Object.entries(value).flatMap(([key, one]) => leavesOf(object, one, [...path, key]));
  if (Array.isArray(value) && value.every(isRecord))
    return value.flatMap((one, index) => leavesOf(object, one, [...path, index]));
  return value === null ? [] : [{ object, path, value }];
}
var isIn = ({ path }, field) => isWithin(fieldPath(path), field.replace(/\[\*\]$/, ""));
var valuesIn = (object, field) => leavesOf(subjectOf(object), object).filter((leaf) => isIn(leaf, field)).map(({ path, value }) => canonical([path, value])).sort();
function selectorOf(object) {
  const path = object.kind === "Service" ? ["spec", "selector"] : ["spec", "selector", "matchLabels"];
  const labels = valueAt(object, path);
  return { path, labels: isRecord(labels) ? Object.entries(labels) : [] };
}
var podLabel = (object, key) => valueAt(podTemplateOf(object), ["metadata", "labels", key]);
function selects(object, workload) {
  const { labels } = selectorOf(object);
  if (podTemplateOf(object) && object !== workload) return false;
  return labels.length > 0 && labels.every(([key, value]) => podLabel(workload, key) === value);
}
var Goal = class {
  constructor(wishes, old, now, again) {
    this.wishes = wishes;
    const names = new Set(again.map(({ object }) => idOf(subjectOf(object))));
    this.random = new Set(now.filter(({ object }) => !names.has(idOf(subjectOf(object)))).map(({ file }) => file));
    [this.old, this.now] = [this.read(old), this.read(now)];
    for (const leaf of this.changed(this.read(again))) this.random.add(keyOf(leaf));
    for (const wish of wishes) this.wantFields(wish);
    for (const wish of wishes) {
      if (wish.fields.includes(NAME)) this.wantReferences(wish);
      if (wish.fields.some((field) => isWithin(field, "spec.selector"))) this.wantPodLabels(wish);
    }
  }
  wishes;
  /** A value of undefined must not be there. */
  wanted = /* @__PURE__ */ new Map();
  old;
  now;
  /** What differs from one render to the next: values, and the files that make up names. */
  random;
  read(rendered) {
    const objects = /* @__PURE__ */ new Map();
    const leaves2 = [];
    for (const { object } of rendered.filter(({ file }) => !this.random.has(file))) {
      const wish = this.wishes.find(({ old }) => idOf(subjectOf(old.object)) === idOf(subjectOf(object)));
      const subject = subjectOf(wish?.now.object ?? object);
      while (objects.has(idOf(subject))) subject.name += " again";
      objects.set(idOf(subject), object);
      leaves2.push(...leavesOf(subject, object));
    }
    const links = [...objects].flatMap(
      ([id, object]) => [...objects].filter(([, other]) => selects(object, other)).map(([other]) => `${id} ${other}`)
    );
    return {
      objects,
      leaves: new Map(leaves2.map((leaf) => [keyOf(leaf), leaf])),
      links: new Set(links)
    };
  }
  want(leaf) {
    if (!this.random.has(keyOf(leaf))) this.wanted.set(keyOf(leaf), leaf);
  }
  wantFields({ now, fields }) {
    const id = idOf(subjectOf(now.object));
    for (const [key, leaf] of [...this.now.leaves, ...this.old.leaves]) {
      if (idOf(leaf.object) === id && fields.some((field) => isIn(leaf, field)))
        this.want({ ...leaf, value: this.old.leaves.get(key)?.value });
    }
  }
  /** A reference is a field that Kubernetes reads as one, or any that held the old name where it now has the new. */
  wantReferences({ old, now }) {
    const [was, is] = [old.object.metadata.name, now.object.metadata.name];
    const markOf = ({ object, path }, text) => canonical([idOf(object), fieldPath(path), text]);
    const held = new Set([...this.old.leaves.values()].map((leaf) => markOf(leaf, canonical(leaf.value))));
    for (const leaf of this.now.leaves.values()) {
      const [field, text] = [fieldPath(leaf.path), canonical(leaf.value)];
      const back = text.replaceAll(is, was);
      const followed = held.has(markOf(leaf, back)) && !held.has(markOf(leaf, text)) && !LABELS.test(field);
      if (followed || leaf.value === is && REFERENCES[now.object.kind]?.test(field))
        this.want({ ...leaf, value: JSON.parse(back) });
    }
  }
  /** The pods need the labels of the old selector, and whatever else selects them by those must follow. */
  wantPodLabels({ old, now }) {
    for (const [key, value] of selectorOf(old.object).labels) {
      this.want({ object: subjectOf(now.object), path: ["spec", "template", "metadata", "labels", key], value });
      for (const other of this.now.objects.values()) {
        const { path } = selectorOf(other);
        if (selects(other, now.object) && valueAt(other, [...path, key]) !== void 0)
          this.want({ object: subjectOf(other), path: [...path, key], value });
      }
    }
  }
  changed({ leaves: leaves2 }) {
    return [...new Map([...this.now.leaves, ...leaves2])].filter(([key]) => !isSame(leaves2.get(key)?.value, this.now.leaves.get(key)?.value)).map(([key, leaf]) => ({ ...leaf, value: leaves2.get(key)?.value }));
  }
  /** The value that the same field is to have here, for a leaf of another view's goal. */
  wantedAt(kind, path) {
    return [...this.wanted.values()].filter((leaf) => leaf.object.kind === kind && isSame(leaf.path, path)).map(({ value }) => value);
  }
  judge(rendered) {
    const seen = this.read(rendered);
    const wrong = [...this.wanted].map(([key, leaf]) => ({ ...leaf, has: seen.leaves.get(key)?.value })).filter(({ object, value, has }) => !isSame(value, has) || !seen.objects.has(idOf(object)));
    const broken = [...this.now.links].filter((key) => !seen.links.has(key));
    const isExcused = (leaf) => this.wanted.has(keyOf(leaf)) || this.random.has(keyOf(leaf)) || CHECKSUM.test(fieldPath(leaf.path)) || LABELS.test(fieldPath(leaf.path)) && this.wishes.some(({ fields }) => fields.some((field) => LABELS.test(`${field}.`))) && this.old.objects.has(idOf(leaf.object)) && isSame(leaf.value, this.old.leaves.get(keyOf(leaf))?.value);
    const widened = [...seen.links].filter((key) => !this.now.links.has(key));
    return {
      wrong,
      unmet: [...wrong.map(keyOf), ...broken],
      strays: widened.length > 0 || !this.changed(seen).every(isExcused)
    };
  }
};

// src/fix/homes.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { basename, dirname as dirname2, join as join2, resolve } from "node:path";
async function descend(home) {
  const [, called, file = ""] = /^charts\/([^/]+)\/(.*)$/.exec(home.file) ?? [];
  if (!called) return home;
  const listed = (await readDependencies(home.copy)).find(({ name, alias }) => (alias || name) === called);
  const folderIn = async (dir) => (await subchartsOf(dir)).find(({ key }) => key === called)?.folder;
  const copy = await folderIn(home.copy) ?? join2(home.copy, "charts", listed?.name ?? called);
  const path = /^file:\/\/(.*)/.exec(listed?.repository ?? "")?.[1];
  const folder = home.folder && (await folderIn(home.folder) ?? (path && resolve(home.folder, path)));
  return descend({ ...home, copy, folder, prefix: [...home.prefix, called], file });
}
function homeOf({ chart, companion }, rendered) {
  const owner = companion?.crds.some((crd) => crd === rendered) ? companion.chart : chart;
  return descend({ copy: chartDir(owner), folder: owner.origin, top: owner.origin, prefix: [], file: rendered.file });
}
function pathWithin({ prefix }, path) {
  return prefix.every((key, depth) => key === path[depth]) ? path.slice(prefix.length) : void 0;
}
function realPath(path) {
  return existsSync2(path) ? realpathSync(path) : join2(realPath(dirname2(path)), basename(path));
}
function sourceFile(folder, file) {
  return { path: realPath(join2(folder, file)), isTemplate: file.startsWith("templates/") };
}
async function sourcesOf({ copy, folder, file }) {
  if (!folder) return [];
  const others = (await filesIn(copy)).filter(
    (path) => /\.(ya?ml|json|tpl)$/.test(path) && !/^(charts|ci|tests?)\/|^(values|Chart)\./.test(path) && path !== file
  );
  return [file, ...others].map((path) => sourceFile(folder, path));
}

// src/fix/sites.ts
function subjectsOf(hits) {
  const subjects = hits.flatMap(({ crd, object }) => {
    const [, kind = CRD.kind, name = crd] = /^([^/]+)\/(.*)$/.exec(object ?? "") ?? [];
    return name ? [{ kind, name }] : [];
  });
  return uniqueBy(subjects, ({ kind, name }) => `${kind}/${name}`);
}
function renderingsOf(underTest, { kind, name }, hasAge = (age) => age === CURRENT) {
  const variants = Object.values(underTest.variants).filter(({ age }) => hasAge(age));
  return variants.toSorted((a, b) => a.age - b.age).flatMap(
    (variant) => [...variant.objects, ...variant.companion?.crds ?? []].filter(({ object }) => object.kind === kind && object.metadata.name === name).map((rendered) => ({ kind, name, variant, rendered }))
  );
}
var isEarlier = (age) => age > CURRENT;
async function sitesIn(draft, home, { kind, name }) {
  const sources = (await sourcesOf(home)).filter(({ path }) => draft.read(path)?.includes(kind));
  const sitesOf2 = (source, called) => {
    if (called && !draft.read(source.path)?.includes(called)) return [];
    const outline = draft.outline(source.path);
    const objects = outline.objects(kind).filter((object) => outline.nameOf(object) === called);
    return objects.map((object) => ({ ...source, home, outline, object }));
  };
  for (const some of [sources.slice(0, 1), sources.slice(1)]) {
    for (const called of [name, void 0]) {
      const sites = some.flatMap((source) => sitesOf2(source, called));
      if (sites.length > 0) return sites;
    }
  }
  return [];
}
async function sitesOf(draft, found) {
  const sites = [];
  for (const one of uniqueBy(found, ({ kind, name, rendered }) => `${kind}/${name} ${rendered.file}`)) {
    const home = await homeOf(one.variant, one.rendered);
    sites.push(...(await sitesIn(draft, home, one)).map((site) => ({ ...site, found: one })));
  }
  return uniqueBy(sites, ({ path, object }) => `${path} ${object.range?.[0]}`);
}
function sitesOfHits({ draft, underTest }, hits) {
  const found = subjectsOf(hits).flatMap((subject) => renderingsOf(underTest, subject));
  return sitesOf(draft, found);
}
function homesOfHits(underTest, hits) {
  const found = subjectsOf(hits).flatMap((subject) => renderingsOf(underTest, subject).slice(0, 1));
  return Promise.all(found.map(({ variant, rendered }) => homeOf(variant, rendered)));
}
function editSites(draft, sites, edit) {
  return uniqueBy(sites, ({ path }) => path).reduce(
    (edited, { path }) => edited.splice(path, sites.filter((site) => site.path === path).flatMap(edit)),
    draft
  );
}

// src/fix/restore/pairs.ts
function named({ objects }, subject) {
  return objects.find(({ object }) => idOf(subjectOf(object)) === idOf(subject));
}
function upgradesOf(underTest, subject) {
  const current = Object.values(underTest.variants).filter(({ age }) => age === CURRENT);
  return renderingsOf(underTest, subject, isEarlier).flatMap(
    ({ variant: old }) => current.filter(({ mode }) => mode.name === old.mode.name).map((now) => ({ old, now }))
  );
}
function placesOf({ objects }, name) {
  return objects.flatMap(
    ({ object }) => leaves(object).flatMap(([path, value]) => value === name ? `${idOf(subjectOf(object))} ${fieldPath(path)}` : [])
  );
}
function renaming({ old, now }, subject) {
  const was = named(old, subject);
  if (!was || named(now, subject)) return void 0;
  const newcomers = now.objects.filter(({ object }) => object.kind === subject.kind && !named(old, subjectOf(object)));
  const places = placesOf(old, subject.name);
  const heirs = newcomers.filter(({ object }) => placesOf(now, object.metadata.name).some((at) => places.includes(at)));
  const inFile = (some) => some.filter(({ file }) => file === was.file);
  const [is] = [heirs, inFile(heirs), inFile(newcomers)].find(({ length }) => length === 1) ?? [];
  return is && { old: was, now: is, fields: [NAME] };
}

// src/fix/restore/bench.ts
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname as dirname3, join as join3, relative as relative2 } from "node:path";
async function chartFiles(now, old) {
  const [top, oldTop] = [chartDir(now.chart), chartDir(old.chart)];
  const homes = await Promise.all(uniqueBy(now.objects, ({ file }) => file).map((one) => homeOf(now, one)));
  const files = [];
  for (const { copy, folder } of uniqueBy([{ copy: top, folder: now.chart.origin }, ...homes], (home) => home.copy)) {
    if (!folder) continue;
    const within = relative2(top, copy);
    const oldNames = await filesIn(join3(oldTop, within)).catch(() => []);
    for (const name of unique([...await filesIn(copy), ...oldNames])) {
      if (!/^templates\/|^values\.yaml$/.test(name)) continue;
      const text = oldNames.includes(name) ? await readFile(join3(oldTop, within, name), "utf8") : null;
      files.push({ path: sourceFile(folder, name).path, file: join3(within, name), old: text });
    }
  }
  return files;
}
async function openBench(context, now, old) {
  const { tools, kubernetesVersion, underTest } = context;
  const dir = await tools.workspace.folder("restore");
  await cp(chartDir(now.chart), dir, { recursive: true });
  await rm(join3(dir, "values.schema.json"), { force: true });
  const files = await chartFiles(now, old);
  const render = async (variant, from, view) => {
    const renderer = new Renderer(tools, { ...underTest.release, name: view.release }, kubernetesVersion);
    const given = { args: variant.valueArgs, merged: variant.values };
    return (await renderer.render({ ...variant.chart, dir: from }, given, view.values).catch(orNothing))?.objects;
  };
  let written = context.draft;
  return {
    files,
    renderOld: (view) => render(old, chartDir(old.chart), view),
    async render(draft, views) {
      for (const { path, file } of files.filter((one) => draft.read(one.path) !== written.read(one.path))) {
        await mkdir(dirname3(join3(dir, file)), { recursive: true });
        await writeFile(join3(dir, file), draft.read(path) ?? "");
      }
      written = draft;
      return Promise.all(views.map((view) => render(now, dir, view)));
    }
  };
}

// src/fix/restore/reverts.ts
function revertsIn(draft, { path, old }) {
  const text = draft.read(path);
  const reverts = [];
  let at = 0;
  for (const { added, removed, value } of diffLines(old ?? "", text ?? "", { stripTrailingCr: true })) {
    const lines = removed ? [] : linesIn((text ?? "").slice(at)).slice(0, linesIn(value).length);
    const to = at + lines.join("").length;
    if (added || removed) {
      const last = reverts.at(-1)?.to === at ? reverts.pop() : void 0;
      const restored = (last?.text ?? "") + (removed ? value : "");
      reverts.push({ path, from: last?.from ?? at, to, text: restored, wholeFile: old === null || text === null });
    }
    at = to;
  }
  return reverts;
}
var linesIn = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
var keyIn = (piece) => /^[ -]*[\w"./-]+:/m.exec(piece)?.[0] ?? piece;
function blocksIn(text) {
  const [first, ...rest] = linesIn(text);
  if (first === void 0) return [];
  const depthOf = (some) => (some.match(/\{\{-?\s*(if|with|range)\b/g)?.length ?? 0) - (some.match(/\{\{-?\s*end\b/g)?.length ?? 0);
  let [block, depth] = [first, depthOf(first)];
  for (const line of depth > 0 ? rest : []) {
    [block, depth] = [block + line, depth + depthOf(line)];
    if (depth <= 0) break;
  }
  const piece = depth > 0 ? first : block;
  return [piece, ...blocksIn(text.slice(piece.length))];
}
function split(draft, revert, piecesIn) {
  const lines = piecesIn((draft.read(revert.path) ?? "").slice(revert.from, revert.to));
  const parts = [];
  let at = revert.from;
  const take2 = (line, text) => {
    parts.push({ ...revert, from: at, to: at + line.length, text });
    at += line.length;
  };
  for (const old of piecesIn(revert.text)) {
    const passed = lines.splice(0, lines.findIndex((line) => keyIn(line) === keyIn(old)) + 1);
    for (const line of passed.slice(0, -1)) take2(line, "");
    take2(passed.at(-1) ?? "", old);
  }
  for (const line of lines) take2(line, "");
  return parts;
}
function reverted(draft, reverts) {
  return [...groupBy(reverts, ({ path }) => path)].reduce((edited, [path, own]) => edited.splice(path, own), draft);
}
async function fewest(items, suffices) {
  let kept = items;
  for (let size = items.length; size > 0; size = Math.min(kept.length, size > 1 ? Math.ceil(size / 2) : 0)) {
    for (let start = 0; start < kept.length; ) {
      const rest = kept.toSpliced(start, size);
      if (await suffices(rest)) kept = rest;
      else start += size;
    }
  }
  return kept.length > 1 && kept.length < items.length ? fewest(kept, suffices) : kept;
}

// src/fix/restore/rewrites.ts
function entriesAt(node, [key, ...rest]) {
  if (key === void 0) return [];
  if (typeof key === "number") return itemsOf(node).flatMap((item) => entriesAt(item, rest));
  const entries = entriesCalled(node, key);
  return rest.length > 0 ? entries.flatMap(({ value }) => entriesAt(value, rest)) : entries;
}
function difference(one, other) {
  const most = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < most && one[head] === other[head]) head++;
  while (head + tail < most && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [one.slice(head, one.length - tail), other.slice(head, other.length - tail)];
}
function ofEntry({ outline, isTemplate }, entry, { value, has }, texts) {
  if (value === void 0) return [remove(outline, entry)];
  if (!entry.value) return [];
  const [from, written] = [startOf(entry.value), outline.written(entry.value)];
  const whole = (text) => [{ from, to: from + written.length, text }];
  const [is, was] = typeof has === "string" && typeof value === "string" ? difference(has, value) : ["", ""];
  const at = is && written.includes("{{") ? written.lastIndexOf(is) : -1;
  const patched = at < 0 ? [] : [whole(written.slice(0, at) + was + written.slice(at + is.length))];
  const version = /\$?\.Chart\.(App)?Version\b/g;
  if (written.includes(".Values"))
    return [...version.test(written) ? [whole(written.replace(version, canonical(value)))] : [], ...patched];
  return [...patched, [replace(outline, entry, value, asText(isTemplate))], ...texts.map(whole)];
}
function ofActions(outline, parent, siblings) {
  const from = startOf(parent.key);
  const end = outline.linesOf(parent).to;
  const [below = ""] = /^(?:[ \t]*\{\{.*\n?)*/.exec(outline.text.slice(end)) ?? [];
  const actions = outline.text.slice(from, end + below.length).matchAll(/(?<=\{\{-? *)\w[^{}\n]*?(?= *\| *n?indent)/g);
  const gone = siblings.filter(({ value }) => value === void 0).map(({ path }) => canonical(path.at(-1)));
  const set = siblings.flatMap(({ path, value }) => value === void 0 ? [] : [path.at(-1), value].map(canonical));
  return [...actions].map(({ 0: pipeline, index }) => {
    const map = `${pipeline} | fromYaml`;
    const fewer = gone.length > 0 ? `omit (${map}) ${gone.join(" ")}` : map;
    const text = `${fewer}${set.length > 0 ? ` | merge (dict ${set.join(" ")})` : ""} | toYaml`;
    return [{ from: from + index, to: from + index + pipeline.length, text }];
  });
}
function rewritesOf(site, leaf, all, texts) {
  const { outline, object, isTemplate } = site;
  const { path, value, has } = leaf;
  const placeOf = (one) => canonical([one.object, one.path.slice(0, -1)]);
  const siblings = all.filter((one) => placeOf(one) === placeOf(leaf));
  const own = entriesAt(object, path).flatMap((entry) => ofEntry(site, entry, leaf, texts));
  if (has !== void 0)
    return [...own, ...entriesAt(object, path.slice(0, -1)).flatMap((parent) => ofActions(outline, parent, siblings))];
  const depth = path.findLastIndex((_key, index) => entriesAt(object, path.slice(0, index)).length > 0);
  const rest = path.slice(depth);
  if (depth < 0 || !rest.every((key) => typeof key === "string")) return own;
  const added = entriesAt(object, path.slice(0, depth)).flatMap((parent) => [
    add(outline, parent, nest(rest, value), asText(isTemplate)),
    ...texts.map(
      (text) => add(outline, parent, nest(rest, "VALUE"), (lines) => lines.replace(/"?VALUE"?/, () => text))
    )
  ]);
  return [...own, ...added];
}

// src/fix/restore/restore.ts
var OTHER_RELEASE = "another-release";
function counterpart(one, { objects }, other) {
  const isAlike = ({ file, object }) => file === one.file && object.kind === one.object.kind;
  return other.filter(isAlike)[objects.filter(isAlike).indexOf(one)];
}
async function searchFor(context, bench, { variants, wishes }) {
  const all = [
    { release: context.underTest.release.name },
    { release: OTHER_RELEASE },
    { release: OTHER_RELEASE, values: { nameOverride: "another-name", fullnameOverride: "another-full-name" } }
  ];
  const [first, second] = [await bench.render(context.draft, all), await bench.render(context.draft, all)];
  const [views, goals] = [[], []];
  for (const [index, view] of all.entries()) {
    const [old = [], now = [], again = []] = [await bench.renderOld(view), first[index], second[index]];
    const own = wishes.flatMap((wish) => {
      const [was, is] = [counterpart(wish.old, variants.old, old), counterpart(wish.now, variants.now, now)];
      return was && is ? { old: was, now: is, fields: wish.fields } : [];
    });
    if (own.length < wishes.length && !view.values) return void 0;
    if (own.length < wishes.length) continue;
    views.push(view);
    goals.push(new Goal(own, old, now, again));
  }
  const measure = async (draft) => {
    const renders = await bench.render(draft, views);
    const distances = goals.flatMap((goal, index) => renders[index] ? goal.judge(renders[index]) : []);
    if (distances.length < goals.length) return void 0;
    return {
      wrong: distances[0]?.wrong ?? [],
      unmet: distances.flatMap(({ unmet }, index) => unmet.map((key) => `${index} ${key}`)),
      strays: distances.some(({ strays }) => strays)
    };
  };
  return { bench, variant: variants.now, goals, measure };
}
async function withReverts({ bench, measure }, draft) {
  let reverts = bench.files.flatMap((file) => revertsIn(draft, file));
  const best = await measure(reverted(draft, reverts));
  if (!best) return draft;
  const suffices = async (some) => (await measure(reverted(draft, some)))?.unmet.every((key) => best.unmet.includes(key)) ?? false;
  reverts = await fewest(reverts, suffices);
  if (reverts.some(({ wholeFile }) => wholeFile)) return draft;
  for (const piecesIn of [blocksIn, linesIn]) {
    reverts = await fewest(
      reverts.flatMap((revert) => split(draft, revert, piecesIn)),
      suffices
    );
    if ((await measure(reverted(draft, reverts)))?.strays === false) return reverted(draft, reverts);
  }
  return draft;
}
async function* rewrites({ variant, goals }, draft, { wrong }) {
  for (const leaf of wrong) {
    const rendered = variant.objects.find(({ object }) => idOf(subjectOf(object)) === idOf(leaf.object));
    const texts = (goals[1]?.wantedAt(leaf.object.kind, leaf.path) ?? []).filter((value) => typeof value === "string" && value.includes(OTHER_RELEASE)).map((value) => canonical(value).replaceAll(OTHER_RELEASE, () => "{{ $.Release.Name }}"));
    for (const site of rendered ? await sitesIn(draft, await homeOf(variant, rendered), leaf.object) : [])
      yield* rewritesOf(site, leaf, wrong, texts).map((splices) => draft.splice(site.path, splices));
  }
}
async function withRewrites(search, draft, distance) {
  if (!distance || distance.unmet.length === 0) return distance && draft;
  let best;
  for await (const edited of rewrites(search, draft, distance)) {
    const seen = await search.measure(edited);
    if (!seen || seen.strays || seen.wrong.length >= distance.wrong.length) continue;
    if (!best || seen.unmet.length < best.distance.unmet.length) best = { draft: edited, distance: seen };
  }
  return best && withRewrites(search, best.draft, best.distance);
}
async function restoreTogether(context, bench, task) {
  const search = await searchFor(context, bench, task);
  if (!search) return void 0;
  for (const start of /* @__PURE__ */ new Set([await withReverts(search, context.draft), context.draft])) {
    const draft = await withRewrites(search, start, await search.measure(start));
    if (draft) return draft;
  }
  return void 0;
}
async function restore(context, tasks) {
  let { draft } = context;
  const titles = [];
  for (const group of groupBy(tasks, ({ variants: { old, now } }) => canonical([old.age, now.mode.name])).values()) {
    const { variants } = group[0];
    const bench = await openBench(context, variants.now, variants.old);
    for (const some of group.length > 1 ? [group, ...group.map((task) => [task])] : [group]) {
      const wishes = some.flatMap((task) => task.wishes);
      const edited = await restoreTogether({ ...context, draft }, bench, { variants, wishes });
      if (!edited) continue;
      draft = edited;
      titles.push(...some.map(({ title }) => title));
      if (some === group) break;
    }
  }
  return { draft, titles };
}

// src/fix/fixes/fixed-field.ts
function targetsOf(object, fields) {
  const role = { kind: textAt(object, ["roleRef", "kind"]), name: textAt(object, ["roleRef", "name"]) };
  return [
    ...fields.some((field) => field.startsWith("roleRef")) ? [role] : [],
    ...fields.includes("spec.serviceName") ? [{ kind: "Service", name: textAt(object, ["spec", "serviceName"]) }] : []
  ];
}
function taskFor(variants, subject, paths) {
  const [old, now] = [named(variants.old, subject), named(variants.now, subject)];
  if (!old || !now) return [];
  const fields = paths.filter(
    (path) => canonical(valuesIn(old.object, path)) !== canonical(valuesIn(now.object, path))
  );
  const gone = targetsOf(old.object, fields).filter((one) => named(variants.old, one) && !named(variants.now, one));
  const renamings = gone.flatMap((target) => renaming(variants, target) ?? []);
  if (fields.length === 0 || renamings.length < gone.length) return [];
  const title = `${listOf(fields)} of ${subject.kind} ${subject.name}`;
  return [{ title, variants, wishes: [{ old, now, fields }, ...renamings] }];
}
var fixedField = {
  takes: ({ rule, cause, object, path }) => rule === "operation-failed" && cause.startsWith("immutable") && Boolean(path) && !object?.startsWith("Job/"),
  async *propose(context, hits) {
    const tasks = subjectsOf(hits).flatMap((subject) => {
      const own = hits.filter(({ object }) => object === `${subject.kind}/${subject.name}`);
      const paths = unique(own.flatMap(({ path }) => path ?? []));
      return upgradesOf(context.underTest, subject).flatMap((variants) => taskFor(variants, subject, paths)).slice(0, 1);
    });
    const { draft, titles } = await restore(context, tasks);
    yield { title: `Put back ${listOf(titles)}`, draft };
  }
};

// src/fix/defaults.ts
import { join as join4 } from "node:path";
function withDefault(draft, home, path, value) {
  const { folder, top } = home;
  if (!top) return draft;
  const outer = realPath(join4(top, "values.yaml"));
  const isSetAbove = entryAt(draft.outline(outer).documents[0], path) !== void 0;
  const localPath = isSetAbove ? void 0 : pathWithin(home, path);
  const [file, keys] = folder && localPath ? [realPath(join4(folder, "values.yaml")), localPath] : [outer, path];
  return draft.splice(file, setValue(draft.outline(file), keys, value));
}

// src/fix/source/keep.ts
var import_yaml3 = __toESM(require_dist(), 1);
var LINE = `${KEEP}: keep
`;
var behind = (condition, lines) => condition ? `{{- if ${condition} }}
${lines}{{- end }}
` : lines;
function belowInlineAction(outline, { key, value }, lines) {
  const action = /^\{\{-? *(?:toYaml (\S+)|(\S+) \| toYaml) \| nindent (\d+) *-?\}\}$/;
  const [, argument, piped, column] = action.exec(value ? outline.written(value) : "") ?? [];
  if (!value || !column) return [];
  const text = `${lines}{{- with ${argument ?? piped} }}
{{- toYaml . | nindent ${column} }}
{{- end }}`;
  return [{ from: outline.endOf(key) + 1, to: outline.endOf(value), text: `
${indented(text, Number(column))}` }];
}
function aboveBlock(outline, annotations, block, lines) {
  const keyLine = outline.linesOf({ ...annotations, value: void 0 });
  const [below] = addLines(outline, annotations, lines);
  if (!below || !outline.isEmpty({ from: block, to: keyLine.from })) return [];
  const heading = outline.text.slice(keyLine.from, keyLine.to);
  return [insertion(outline.lineStart(block), heading + below.text), { ...keyLine, text: "" }];
}
function addKeep({ outline, object, isTemplate }, condition) {
  const guarded2 = (lines) => behind(condition, lines);
  const unguarded = (splices) => condition ? [] : splices;
  const metadata = entryAt(object, ["metadata"]);
  if (!metadata || condition && !isTemplate) return [];
  const blocksAround = ({ key }) => outline.blocksOpenedIn({ from: startOf(metadata.key), to: startOf(key) });
  const all = entriesCalled(metadata.value, "annotations");
  if (all.length === 0) {
    if (takesBraces(metadata)) return unguarded(add(outline, metadata, { annotations: { [KEEP]: "keep" } }));
    const lines = guarded2(`annotations:
  ${LINE}`);
    const name = entriesOf(metadata.value).find((entry) => scalarOf(entry.key) === "name");
    if (!name || blocksAround(name).length > 0) return addLines(outline, metadata, lines);
    return [insertion(outline.linesOf(name).to, indented(lines, outline.columnOf(name.key)))];
  }
  return all.flatMap((annotations) => {
    const policy = entryAt(annotations.value, [KEEP]);
    if (policy) return scalarOf(policy.value) === "keep" ? [] : unguarded([replace(outline, policy, "keep")]);
    if (takesBraces(annotations)) return unguarded(add(outline, annotations, { [KEEP]: "keep" }));
    if ((0, import_yaml3.isScalar)(annotations.value) && annotations.value.value !== null)
      return belowInlineAction(outline, annotations, guarded2(LINE));
    const [block] = blocksAround(annotations);
    if (block !== void 0 && all.length === 1) return aboveBlock(outline, annotations, block, guarded2(LINE));
    return addLines(outline, annotations, guarded2(LINE));
  });
}
function addKeepToList(outline, list, condition) {
  const kind = entryAt(list, ["kind"]);
  if (!(0, import_yaml3.isMap)(list) || !kind || !String(scalarOf(kind.value)).endsWith("List")) return [];
  if (entryAt(list, ["metadata"])) return addKeep({ outline, object: list, isTemplate: true }, condition);
  const lines = behind(condition, `metadata:
  annotations:
    ${LINE}`);
  return [insertion(outline.linesOf(kind).to, indented(lines, outline.columnOf(kind.key)))];
}

// src/fix/fixes/keep-lists.ts
var isExposed = (one) => one.placement === "template" && isKept(one.object) && !isKeptOnUninstall(one);
function mismatchesIn({ variants }) {
  const objects = Object.values(variants).flatMap((variant) => variant.age === CURRENT ? variant.objects : []);
  return {
    exposed: objects.filter(isExposed).length,
    overkept: objects.filter((one) => one.list?.kept && !isKept(one.object)).length
  };
}
async function keepingLists(context, subjects) {
  const exposed = subjects.flatMap((subject) => renderingsOf(context.underTest, subject)).filter(({ rendered }) => isExposed(rendered));
  let [draft, known] = [context.draft, mismatchesIn(context.underTest)];
  for (const { variant, rendered } of uniqueBy(exposed, (found) => found.rendered.file)) {
    const { folder, file } = await homeOf(variant, rendered);
    if (!folder) continue;
    const { path } = sourceFile(folder, file);
    const outline = draft.outline(path);
    for (const list of outline.documents.toReversed()) {
      const { from, to } = outline.documentOf(list);
      const conditions = outline.text.slice(from, to).matchAll(new RegExp(`\\{\\{-? *if (.*?) *-?\\}\\}[^{]*${KEEP}`, "g"));
      for (const condition of unique([...[...conditions].map((found) => found[1]), void 0])) {
        const edited = draft.splice(path, addKeepToList(outline, list, condition));
        const seen = edited === draft ? void 0 : await context.look(edited);
        const now = seen && mismatchesIn(seen);
        if (!now || now.exposed >= known.exposed || now.overkept > known.overkept) continue;
        [draft, known] = [edited, now];
        break;
      }
    }
  }
  return draft;
}

// src/fix/fixes/keep.ts
var KEEP_MARKER = `// +kubebuilder:metadata:annotations="${KEEP}=keep"`;
var keyOf2 = ({ variant, kind, name, rendered }) => canonical([variant.mode.id, kind, name, rendered.placement]);
function keptBesides(underTest, subjects) {
  const objects = Object.values(underTest.variants).flatMap(
    ({ age, objects: rendered }) => age === CURRENT ? rendered : []
  );
  const others = objects.filter(
    ({ object }) => isKept(object) && object.kind !== CRD.kind && !subjects.some(({ kind, name }) => kind === object.kind && name === object.metadata.name)
  );
  return new Set(others.map(({ object }) => `${object.kind}/${object.metadata.name}`));
}
function addKeepBehind(site, path) {
  const localPath = path[0] === "global" ? path : pathWithin(site.home, path);
  return localPath ? addKeep(site, `$.Values.${localPath.join(".")}`) : [];
}
async function keeping(context, subjects) {
  const unkeptIn = (underTest) => subjects.flatMap((subject) => renderingsOf(underTest, subject)).filter(({ rendered }) => !isKept(rendered.object));
  const keptBefore = keptBesides(context.underTest, subjects);
  const done = [];
  let [draft, left, latest] = [context.draft, unkeptIn(context.underTest), context.underTest];
  const attempt2 = async (title, edited) => {
    const seen = edited === draft || left.length === 0 ? void 0 : await context.look(edited);
    if (!seen || [...keptBesides(seen, subjects)].some((object) => !keptBefore.has(object))) return;
    const still = new Set(unkeptIn(seen).map(keyOf2));
    const fewer = left.filter((found) => still.has(keyOf2(found)));
    const gone = left.some(
      (found) => !renderingsOf(seen, found).some(({ rendered }) => isKept(rendered.object)) && !fewer.includes(found)
    );
    if (gone || fewer.length === left.length) return;
    [draft, left, latest] = [edited, fewer, seen];
    if (!done.includes(title)) done.push(title);
  };
  for (const { path, to, crds } of context.underTest.keepValues ?? []) {
    const found = left.find(({ name }) => crds.includes(name));
    if (!found) continue;
    const title = to === void 0 ? `add it to ${path.join(".")}` : `make ${path.join(".")} default to ${to}`;
    const home = await homeOf(found.variant, found.rendered);
    await attempt2(title, withDefault(draft, home, path, to ?? { [KEEP]: "keep" }));
  }
  for (const name of context.underTest.unusedKeepValues) {
    const [found] = left;
    const edited = editSites(draft, await sitesOf(draft, left), (site) => addKeepBehind(site, name.split(".")));
    if (edited === draft || !found) continue;
    await attempt2(`make ${name} work`, edited);
    const home = await homeOf(found.variant, found.rendered);
    await attempt2(`make ${name} work, and turn it on`, withDefault(edited, home, name.split("."), true));
  }
  await attempt2(
    "",
    editSites(draft, await sitesOf(draft, left), (site) => addKeep(site))
  );
  for (const index of [...(await sitesOf(draft, left)).keys()].toReversed())
    await attempt2(
      "",
      editSites(draft, (await sitesOf(draft, left)).slice(index, index + 1), (site) => addKeep(site))
    );
  const onItems = draft;
  draft = await keepingLists({ ...context, draft, underTest: latest }, subjects);
  if (draft === context.draft) return void 0;
  const what = subjects.every(({ kind }) => kind === CRD.kind) ? "the CRDs" : listOf(subjects.map(({ kind, name }) => `${kind} ${name}`));
  if (onItems === context.draft) return { title: `Put ${KEEP}: keep on the List that holds ${what}`, draft };
  const how = listOf(done.filter(Boolean));
  return { title: `Put ${KEEP}: keep on ${what}${how && `: ${how}`}`, draft, marker: KEEP_MARKER };
}
function keepFix(takes) {
  return {
    takes,
    async *propose(context, hits) {
      const proposal = await keeping(context, subjectsOf(hits));
      if (proposal) yield proposal;
    }
  };
}
var keepCrds = keepFix(
  ({ rule, cause }) => rule === "crd-deleted" && /^(not-kept|keep-stripped|keep-inside-list)/.test(cause)
);
var keepData = keepFix(
  ({ rule, cause }) => rule === "data-lost" && /^(volume-deleted|namespace-deleted|secret-vanished)/.test(cause)
);

// src/fix/fixes/old-name.ts
var oldName = {
  takes: ({ rule, cause }) => rule === "data-lost" && /^(volume-deleted|volume-abandoned|secret-vanished)/.test(cause),
  async *propose(context, hits) {
    const lost = hits.map(
      (hit) => hit.cause.startsWith("volume-abandoned") ? { object: `${CLAIM}/${hit.path}` } : hit
    );
    const tasks = subjectsOf(lost).flatMap(
      (subject) => upgradesOf(context.underTest, subject).flatMap((variants) => {
        const wish = renaming(variants, subject);
        return wish ? [{ title: `${subject.kind} ${subject.name}`, variants, wishes: [wish] }] : [];
      }).slice(0, 1)
    );
    const { draft, titles } = await restore(context, tasks);
    yield { title: `Keep the name of ${listOf(titles)}`, draft };
  }
};

// src/fix/fixes/old-switch.ts
import { join as join6 } from "node:path";

// src/fix/templates.ts
import { readFile as readFile2 } from "node:fs/promises";
import { join as join5 } from "node:path";
async function templatesWith({ copy, folder }, text) {
  if (!folder) return [];
  const paths = [];
  for (const file of await filesIn(copy)) {
    const holds = file.startsWith("templates/") && (await readFile2(join5(copy, file), "utf8")).includes(text);
    if (holds) paths.push(sourceFile(folder, file).path);
  }
  return paths;
}
function rewriteTerms(text, term, rewrite) {
  return [...text.matchAll(ACTION)].flatMap(
    ({ 0: action, 2: inner = "", index }) => [...inner.startsWith("/*") ? [] : action.matchAll(term)].map((found) => {
      const [before, after] = [action.slice(0, found.index), action.slice(found.index + found[0].length)];
      const isFirst = /^\{\{-?\s*((else\s+)?if\s+)?$/.test(before) && /^\s*(\||-?\}\}$)/.test(after);
      const from = index + found.index;
      return { from, to: from + found[0].length, text: isFirst ? rewrite(found) : `(${rewrite(found)})` };
    })
  );
}

// src/fix/fixes/old-switch.ts
function settingOf(text = "") {
  const [, name, value] = /^([\w.]+)=(true|false)$/.exec(text) ?? [];
  return name ? { name, on: value === "true" } : void 0;
}
function isSet(root, { name, on }) {
  const [first, ...rest] = name.split(".");
  const value = rest.reduce((outer, key) => `(${outer}).${key}`, `${root}.Values.${first}`);
  return on ? value : `(eq (toString ${value}) "false")`;
}
function inConditions(draft, folder, old, now) {
  const path = realPath(join6(folder, "Chart.yaml"));
  const outline = draft.outline(path);
  const conditions = outline.documents.flatMap(mapsIn).flatMap((map) => entriesCalled(map, "condition"));
  const splices = conditions.flatMap((entry) => {
    const paths = String(scalarOf(entry.value)).split(/, */);
    const lacksOld = old.on === now.on && paths.includes(now.name) && !paths.includes(old.name);
    return lacksOld ? [replace(outline, entry, [old.name, ...paths].join())] : [];
  });
  return draft.splice(path, splices);
}
var oldSwitch = {
  takes: ({ cause }) => cause.endsWith("-by-old-value") || cause === "left-by-renamed-value",
  async *propose({ draft, underTest }) {
    const [{ dir: copy, origin: folder }] = underTest.versions;
    const changes = uniqueBy(
      underTest.modes.flatMap(({ change }) => change ?? []),
      ({ old }) => old
    );
    const names = [];
    let edited = draft;
    for (const change of changes) {
      const [old, now] = [settingOf(change.old), settingOf(change.now)];
      if (!old || !now || !folder) continue;
      const term = new RegExp(`(\\$\\w*)?\\.Values\\.${now.name.replaceAll(".", "\\.")}(?![\\w.])`, "g");
      const either = ([read, root = ""]) => now.on ? `or ${read} ${isSet(root, old)}` : `and ${read} (not ${isSet(root, old)})`;
      for (const path of await templatesWith({ copy, folder }, `.Values.${now.name}`))
        edited = edited.splice(path, rewriteTerms(edited.read(path) ?? "", term, either));
      edited = inConditions(edited, folder, old, now);
      names.push(`${old.name} beside ${now.name}`);
    }
    yield { title: `Go on reading ${listOf(names)}`, draft: edited };
  }
};

// src/fix/fixes/raw-version.ts
var VERSION = /(?:\$\w*)?(?:\.\w+)*\.Chart\.Version\b(?!.*replace\s+"\+")/g;
var usesIn = (underTest) => underTest.rawVersionUses?.length ?? 0;
var rawVersion = {
  takes: ({ rule }) => rule === "raw-version",
  async *propose(context, hits) {
    const homes = await homesOfHits(context.underTest, hits);
    const paths = unique((await Promise.all(homes.map((home) => templatesWith(home, ".Chart.Version")))).flat());
    const mark = context.underTest.rawVersionUses?.some(({ place }) => place === "metadata.name") ? "-" : "_";
    let [draft, uses] = [context.draft, usesIn(context.underTest)];
    for (const path of paths) {
      const splices = rewriteTerms(draft.read(path) ?? "", VERSION, ([term]) => `${term} | replace "+" "${mark}"`);
      for (const splice of splices.toReversed()) {
        const edited = draft.splice(path, [splice]);
        const seen = uses > 0 ? await context.look(edited) : void 0;
        if (seen && usesIn(seen) < uses) [draft, uses] = [edited, usesIn(seen)];
      }
    }
    yield { title: `Pass .Chart.Version through replace "+" "${mark}"`, draft };
  }
};

// src/fix/fixes/schema.ts
var FREE_FORM = "x-kubernetes-preserve-unknown-fields";
function placesBelow({ path, was, is, entry }) {
  const below = (innerPath, keys, old, now) => isRecord(old) && isRecord(now) ? [{ path: innerPath, was: old, is: now, entry: entryAt(entry?.value, keys) }] : [];
  const unnamed = Object.entries(was[FREE_FORM] ? is.properties ?? {} : {}).filter(([name, { type }]) => type === "object" && !was.properties?.[name]).map(([name]) => [name, { type: "object", [FREE_FORM]: true }]);
  return [
    ...[...Object.entries(was.properties ?? {}), ...unnamed].flatMap(
      ([name, old]) => below(path ? `${path}.${name}` : name, ["properties", name], old, is.properties?.[name])
    ),
    ...below(`${path}[*]`, ["items"], was.items, is.items),
    ...below(`${path}.*`, ["additionalProperties"], was.additionalProperties, is.additionalProperties)
  ];
}
function changesAt(site, place, harmed) {
  const { path, was, is, entry } = place;
  const { outline } = site;
  const write = asText(site.isTemplate);
  const inside = (name) => path ? `${path}.${name}` : name;
  const isHarmed = (field) => harmed.some((one) => isWithin(one, field));
  if (!entry || path && !isHarmed(path)) return [];
  const isTypedNow = was[FREE_FORM] && !is[FREE_FORM] && Object.keys(is.properties ?? {}).some((name) => !was.properties?.[name]);
  if (was.type !== is.type || isTypedNow && path) {
    const what = isTypedNow ? `unknown fields in ${path}` : `the type of ${path}`;
    return [{ what, marker: `give ${path} its old Go type`, splices: [replace(outline, entry, was, write)] }];
  }
  const changes = [];
  const [properties, required] = [entryAt(entry.value, ["properties"]), entryAt(entry.value, ["required"])];
  const removed = Object.entries(was.properties ?? {}).filter(
    ([name]) => !is.properties?.[name] && isHarmed(inside(name))
  );
  if (removed.length > 0) {
    const [fields, what] = [Object.fromEntries(removed), listOf(removed.map(([name]) => inside(name)))];
    const splices = properties ? add(outline, properties, fields, write) : add(outline, entry, { properties: fields }, write);
    changes.push({
      what,
      marker: `keep the Go field of ${what}, with // +optional and a "Deprecated:" comment`,
      splices
    });
  }
  const demanded = (is.required ?? []).filter((name) => !was.required?.includes(name) && isHarmed(inside(name)));
  if (required && demanded.length > 0) {
    const what = listOf(demanded.map(inside));
    const splices = removeItems(outline, required, (item) => demanded.includes(String(scalarOf(item))));
    changes.push({ what: `${what} as optional`, marker: `// +optional on ${what}`, splices });
  }
  if (was[FREE_FORM] && !is[FREE_FORM]) {
    const marker = `// +kubebuilder:pruning:PreserveUnknownFields on ${path || "the type"}`;
    changes.push({
      what: `unknown fields in ${path || "the resource"}`,
      marker,
      splices: add(outline, entry, { [FREE_FORM]: true })
    });
  }
  return [...changes, ...placesBelow(place).flatMap((below) => changesAt(site, below, harmed))];
}
function versionPlaces({ object }, before, now) {
  return itemsOf(entryAt(object, ["spec", "versions"])?.value).flatMap((item) => {
    const name = scalarOf(entryAt(item, ["name"])?.value);
    const [was, is] = [before, now].map(
      ({ spec }) => spec.versions.find((version) => version.name === name)?.schema?.openAPIV3Schema
    );
    const entry = entryAt(item, ["schema", "openAPIV3Schema"]);
    return was && is && canonical(was) !== canonical(is) ? [{ path: "", was, is, entry }] : [];
  });
}
var schema = {
  takes: ({ rule, severity, crd }) => severity === "error" && crd !== void 0 && (rule === "sample-damaged" || rule === "breaking-change"),
  async *propose(context, hits) {
    const { draft, underTest } = context;
    const sites = await sitesOfHits(context, hits);
    const made = [];
    const edited = editSites(draft, sites, (site) => {
      const { found } = site;
      const harmed = hits.flatMap(({ crd, path }) => crd === found.name && path ? path : []);
      const now = found.rendered.object;
      for (const {
        rendered: { object: before }
      } of renderingsOf(underTest, found, isEarlier)) {
        const places = isCrd(before) && isCrd(now) ? versionPlaces(site, before, now) : [];
        const changes = places.flatMap((place) => changesAt(site, place, harmed));
        made.push(...changes);
        if (changes.length > 0) return changes.flatMap(({ splices }) => splices);
      }
      return [];
    });
    const all = (key) => unique(made.map((change) => change[key]));
    yield { title: `Put ${listOf(all("what"))} back in the schema`, draft: edited, marker: all("marker").join("; ") };
  }
};

// src/fix/fixes/shared-fields.ts
var import_yaml4 = __toESM(require_dist(), 1);
function placeholdersIn({ outline, object }) {
  const rules = entryAt(object, ["aggregationRule"]) ? entriesCalled(object, "rules") : [];
  const bundles = mapsIn(object).flatMap((map) => entriesCalled(map, "caBundle"));
  return [
    ...rules.filter(({ value }) => (0, import_yaml4.isSeq)(value) ? value.items.length === 0 : scalarOf(value) === null),
    ...bundles.filter(({ value }) => (0, import_yaml4.isScalar)(value) && !outline.written(value).includes("{{"))
  ];
}
function onlyWhenSet({ outline, object }) {
  const fromValue = /^["']?\{\{-? *(?:(?:quote|b64enc) +)?(\$?(?:\.\w+)+|\$\w+)(?: *\| *(?:s?quote|b64enc|trim|toString|default ""))* *-?\}\}["']?$/;
  return mapsIn(object).filter((map) => !map.flow).flatMap((map) => entriesCalled(map, "caBundle")).flatMap((entry) => {
    const [, value] = fromValue.exec(entry.value ? outline.written(entry.value) : "") ?? [];
    const { from, to } = outline.linesOf(entry);
    const above = outline.text.slice(outline.lineStart(Math.max(from - 1, 0)), from);
    if (!value || above.includes(`if ${value} `)) return [];
    const line = (action) => indented(`{{- ${action} }}
`, outline.columnOf(entry.key));
    return [insertion(from, line(`if ${value}`)), insertion(to, line("end"))];
  });
}
var sharedFields = {
  takes: ({ rule, cause }) => rule === "operation-failed" && cause.startsWith("field-conflict"),
  async *propose(context, hits) {
    const sites = await sitesOfHits(context, hits);
    const keys = new Set(sites.flatMap(placeholdersIn).map(({ key }) => String(scalarOf(key))));
    if (sites.some((site) => onlyWhenSet(site).length > 0)) keys.add("caBundle");
    yield {
      title: `Leave out the ${listOf([...keys])} that something else fills in`,
      draft: editSites(context.draft, sites, (site) => [
        ...placeholdersIn(site).flatMap((entry) => remove(site.outline, entry)),
        ...onlyWhenSet(site)
      ])
    };
  }
};

// src/fix/earlier.ts
function isDropped({ rule, cause }) {
  return rule === "crd-deleted" && /^(moved-to-crds-dir|no-longer-rendered)$/.test(cause) || rule === "data-lost" && /^(volume-deleted|namespace-deleted|secret-vanished)$/.test(cause);
}
async function earlierOf({ underTest, draft }, subject) {
  const found = renderingsOf(underTest, subject, isEarlier).find(({ rendered }) => rendered.placement === "template");
  if (!found) return void 0;
  const old = await homeOf(found.variant, found.rendered);
  const [site, ...others] = await sitesIn(draft, { ...old, folder: old.copy }, subject);
  if (!site?.path.endsWith(old.file) || others.length > 0) return void 0;
  return { found, site, home: await homeOf({ ...found.variant, chart: underTest.versions[0] }, found.rendered) };
}
function withDocument(draft, path, text) {
  const before = draft.read(path);
  if (!before) return draft.with(path, text);
  return draft.splice(path, [{ from: before.length, to: before.length, text: `---
${text.trimEnd()}
` }]);
}

// src/fix/guard.ts
var GUARD_FILE = "templates/upgrade-guard.yaml";
var quote = (text) => JSON.stringify(text);
function templated({ site: { outline, object } }, field) {
  const value = entryAt(object, ["metadata", field])?.value;
  const written = value && outline.written(value);
  return written?.includes("{{") ? written : void 0;
}
function hasFixedName(object) {
  return !templated(object, "name") && !templated(object, "namespace");
}
function termFor(object, field) {
  const [written, rendered] = [templated(object, field), object.found.rendered.object.metadata[field]];
  const line = `${field}: ${written}`;
  if (written) return `(tpl ${line.includes("`") ? quote(line) : `\`${line}\``} . | fromYaml).${field}`;
  return rendered ? quote(rendered) : ".Release.Namespace";
}
function textOf({ object, release, unless }) {
  const { apiVersion, kind } = object.found.rendered.object;
  const isClusterWide = ["CustomResourceDefinition", "Namespace", "PersistentVolume"].includes(kind);
  const message = `This upgrade would delete the ${kind} %s and its data, because it lacks the annotation ${KEEP}: keep. First upgrade to ${release}, which adds it.`;
  const opening = unless ? [
    `{{- /* This check is off while another file defines the template below. */}}`,
    `{{- define ${quote(unless)} }}{{ end }}`,
    `{{- if and .Release.IsUpgrade (not (include ${quote(unless)} .)) }}`
  ] : ["{{- if .Release.IsUpgrade }}"];
  return [
    `{{- /* Helm deletes a ${kind} that it no longer templates, unless the one in the cluster has keep. */}}`,
    ...opening,
    `  {{- $name := ${termFor(object, "name")} }}`,
    `  {{- $live := lookup ${quote(apiVersion)} ${quote(kind)} ${isClusterWide ? '""' : termFor(object, "namespace")} $name }}`,
    '  {{- $annotations := dig "metadata" "annotations" (dict) $live }}',
    '  {{- $owner := printf "%s/%s" (get $annotations "meta.helm.sh/release-namespace") (get $annotations "meta.helm.sh/release-name") }}',
    `  {{- if and (eq $owner (printf "%s/%s" .Release.Namespace .Release.Name)) (ne (get $annotations ${quote(KEEP)}) "keep") }}`,
    `    {{- fail (printf ${quote(message)} $name) }}`,
    "  {{- end }}",
    "{{- end }}",
    ""
  ].join("\n");
}
function withGuards(draft, guards) {
  return guards.reduce((edited, guard) => {
    const { path } = sourceFile(guard.folder, GUARD_FILE);
    const [before, text] = [edited.read(path), textOf(guard)];
    if (!before) return edited.with(path, text);
    const isThere = before.replaceAll("\r\n", "\n").includes(text);
    return isThere ? edited : edited.splice(path, [{ from: before.length, to: before.length, text: `
${text}` }]);
  }, draft);
}

// src/fix/fixes/skip-guard.ts
async function guardFor(context, subject) {
  const object = await earlierOf(context, subject);
  if (!object) return [];
  const { variant } = object.found;
  const since = renderingsOf(context.underTest, subject, (age) => age <= variant.age);
  if (since.some(({ rendered }) => rendered.placement === "template" && !isKept(rendered.object))) return [];
  const folder = hasFixedName(object) ? object.home.top : object.home.folder;
  return folder ? [{ folder, object, release: releaseOf(variant.chart) }] : [];
}
var skipGuard = {
  takes: (hit) => hit.during === "upgrade-skip" && isDropped(hit),
  async *propose(context, hits) {
    const guards = (await Promise.all(subjectsOf(hits).map((subject) => guardFor(context, subject)))).flat();
    yield {
      title: `Refuse an upgrade that skips ${listOf(unique(guards.map(({ release }) => release)))}`,
      draft: withGuards(context.draft, guards)
    };
  }
};

// src/fix/fixes/two-releases.ts
import { join as join7 } from "node:path";
function documentAt({ outline, object }) {
  const { from, to } = outline.documentOf(object);
  return outline.text.slice(from, to);
}
var NO_OBJECT = /^\s*---|#.*/gm;
var commentsIn = (text) => text.match(/(?<!\S)#.*\S/g) ?? [];
function canBeCut({ home, path, outline, object }, all) {
  const lists = outline.documents.map((document) => itemsOf(entryAt(document, ["items"])?.value));
  const together = outline.documents.includes(object) ? [object] : lists.find((items) => items.includes(object));
  const isOwnFile = home.folder !== void 0 && path === join7(realPath(home.folder), home.file);
  return isOwnFile && together !== void 0 && together.every((item) => all.some((site) => site.object === item));
}
function without(draft, sites) {
  const cut = editSites(draft, sites, ({ outline, object }) => [{ ...outline.documentOf(object), text: "" }]);
  const rest = (path) => cut.read(path) ?? "";
  const emptied = unique(sites.map(({ path }) => path)).filter((path) => !rest(path).replace(NO_OBJECT, "").trim());
  return {
    draft: emptied.reduce((edited, path) => edited.with(path, null), cut),
    comments: unique(emptied.map((path) => commentsIn(rest(path)).join("\n"))).filter(Boolean)
  };
}
function textFor({ found, site }, moved) {
  const old = documentAt(site);
  if (!moved) return old;
  const [was, is, text] = [found.rendered.object, moved.found.rendered.object, documentAt(moved)];
  const isSame3 = canonical(is.spec) === canonical(was.spec) && leaves(is.metadata).every(
    ([path, value]) => path.at(-1) === KEEP || canonical(value) === canonical(valueAt(was.metadata, path))
  ) && commentsIn(text).every((comment) => old.includes(comment));
  return isSame3 ? old : asText(!moved.isTemplate)(text);
}
function nameOfRelease({ versions: [{ version }, previous] }) {
  return isPlaceholder(version) || version === previous?.version ? "the last release that templates it" : version;
}
function guarded(first, second, carried, underTest) {
  const guards = carried.map(({ subject, earlier, folder, path }) => ({
    folder,
    path,
    object: earlier,
    release: nameOfRelease(underTest),
    unless: `${underTest.versions[0].name}.stillTemplated.${subject.kind}.${subject.name}`
  }));
  const turnedOff = guards.reduce((draft, { path, unless }) => {
    const { length } = draft.read(path) ?? "";
    const text = `{{/* Turns off the check in ${GUARD_FILE}. Remove it with the object above. */ -}}
{{ define "${unless}" }}true{{ end }}
`;
    return draft.splice(path, [{ from: length, to: length, text }]);
  }, first);
  return [withGuards(turnedOff, guards), withGuards(second, guards)];
}
var twoReleases = {
  takes: isDropped,
  async *propose(context, hits) {
    const carried = [];
    const inCrdsDir = [];
    for (const subject of subjectsOf(hits)) {
      const [now, earlier] = [renderingsOf(context.underTest, subject), await earlierOf(context, subject)];
      if (!earlier?.home.folder || now.some(({ rendered }) => rendered.placement !== "crds")) continue;
      const sites = await sitesOf(context.draft, now);
      inCrdsDir.push(...sites);
      carried.push({
        subject,
        earlier,
        folder: earlier.home.folder,
        path: sourceFile(earlier.home.folder, earlier.home.file).path,
        text: textFor(earlier, sites[0])
      });
    }
    const [first] = carried;
    if (!first || !inCrdsDir.every((site) => canBeCut(site, inCrdsDir))) return;
    const cut = without(context.draft, inCrdsDir);
    const headers = cut.comments.map((text2) => ({ path: first.path, text: asText(true)(`${text2}
`) }));
    const restored = [...headers, ...carried].reduce(
      (draft2, { path, text: text2 }) => withDocument(draft2, path, text2),
      cut.draft
    );
    const underTest = await context.look(restored);
    if (!underTest) return;
    const subjects = carried.map(({ subject }) => subject);
    const draft = (await keeping({ ...context, draft: restored, underTest }, subjects))?.draft ?? restored;
    const names = listOf(subjects.map(({ kind, name }) => kind === CRD.kind ? name : `${kind} ${name}`));
    const next = editSites(context.draft, inCrdsDir, (site) => addKeep(site));
    const change = inCrdsDir.length > 0 ? `move it to crds/, with ${KEEP}: keep in that file too` : "drop it";
    const title = `Template ${names} for one more release, with ${KEEP}: keep`;
    const text = `In the release after this one, ${change}.`;
    const [one, two] = guarded(draft, next, carried, underTest);
    yield {
      title: `${title}, and guard against skipping it`,
      draft: one,
      next: {
        draft: two,
        text: `${text} Leave ${GUARD_FILE} in place: it then stops users who skip this release, except under Argo CD.`,
        refusesSkip: true
      }
    };
    yield { title, draft, next: { draft: next, text: `${text} Users must not skip this release.` } };
  }
};

// src/fix/fixes/versions.ts
var versionsOf = ({ rendered: { object } }) => isCrd(object) ? object.spec.versions : [];
function unserved({ name }) {
  const openAPIV3Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
  return { name, served: false, storage: false, schema: { openAPIV3Schema } };
}
var served = (version) => ({ ...version, storage: false });
var versions = {
  takes: ({ rule, cause }) => rule === "operation-failed" && /^(stored-version|manifest-version-unserved)/.test(cause),
  async *propose(context, hits) {
    const { draft, underTest } = context;
    const sites = await sitesOfHits(context, hits);
    for (const serves of [false, true]) {
      const names = [];
      const edited = editSites(draft, sites, ({ outline, object, isTemplate, found }) => {
        const list = entryAt(object, ["spec", "versions"]);
        const earlier = renderingsOf(underTest, found, isEarlier).flatMap(versionsOf);
        const needed = uniqueBy(
          earlier.filter((version) => serves ? version.served : version.storage),
          ({ name }) => name
        );
        const dropped = needed.filter(({ name }) => !versionsOf(found).some((version) => version.name === name));
        const turnedOff = itemsOf(list?.value).flatMap((item) => {
          const [name, entry] = [String(scalarOf(entryAt(item, ["name"])?.value)), entryAt(item, ["served"])];
          const isOff = serves && entry && scalarOf(entry.value) === false && needed.some((old) => old.name === name);
          return isOff ? [{ name, entry }] : [];
        });
        names.push(...[...dropped, ...turnedOff].map(({ name }) => name));
        return [
          ...list && dropped.length > 0 ? add(outline, list, dropped.map(serves ? served : unserved), asText(isTemplate)) : [],
          ...turnedOff.map(({ entry }) => replace(outline, entry, true))
        ];
      });
      const what = listOf(unique(names));
      yield serves ? {
        title: `Go on serving ${what}`,
        draft: edited,
        marker: `keep the Go types of ${what}, without // +kubebuilder:unservedversion`
      } : {
        title: `Put ${what} back, unserved, until no cluster has it in status.storedVersions`,
        draft: edited,
        marker: `keep the Go types of ${what}, with // +kubebuilder:unservedversion`
      };
    }
  }
};

// src/fix/fixes.ts
var FIXES = [
  oldSwitch,
  fixedField,
  keepCrds,
  sharedFields,
  versions,
  schema,
  oldName,
  keepData,
  skipGuard,
  twoReleases,
  rawVersion
];

// src/fix/generated.ts
import { basename as basename2, dirname as dirname4, relative as relative3 } from "node:path";
var HEADER = /\b(?:code generated|auto-?generated|generated (?:by|from)|do not edit)\b.*/i;
var BY_CONTROLLER_GEN = "controller-gen.kubebuilder.io/version";
var BUILD_FILE = /(^|\/)(Makefile|Taskfile|justfile)[^/]*$|\.(mk|sh)$|^(hack|scripts)\//i;
var HEADER_LINES = 30;
async function stepsFor(git, paths) {
  if (!git) return [];
  const names = paths.map((path) => relative3(git.root, path));
  const builds = (await git.list(["ls-files", "-z"])).filter((file) => BUILD_FILE.test(file));
  for (const sought of builds.length > 0 ? [names, names.map((name) => basename2(name)), unique(names.map(dirname4))] : []) {
    const patterns = sought.flatMap((name) => ["-e", name]);
    const found = await git.ask(["grep", "-n", "-I", "-F", "--max-count=1", ...patterns, "--", ...builds]);
    if (found) return found.split("\n").map((line) => line.split(":", 2).join(":"));
  }
  return [];
}
async function generatedAdvice(git, before, { draft, marker }) {
  const generated = draft.changedSince(before).flatMap((path) => {
    const text = before.read(path) ?? "";
    const top = text.split("\n", HEADER_LINES).filter((line) => /^\s*(#|\{\{-? *\/\*)/.test(line));
    const header2 = HEADER.exec(top.join("\n"))?.[0].replace(/\s*\*\/.*/, "");
    const byControllerGen = text.includes(BY_CONTROLLER_GEN);
    return (header2 ?? byControllerGen) && !path.endsWith("/values.yaml") ? [{ path, header: header2, byControllerGen }] : [];
  });
  if (generated.length === 0) return null;
  const header = generated.find((file) => file.header)?.header;
  const steps = await stepsFor(
    git,
    generated.map(({ path }) => path)
  );
  const hasMarker = marker && generated.some(({ byControllerGen }) => byControllerGen);
  const isAll = generated.length === draft.changedSince(before).length;
  const which = !isAll ? "Some of these files are" : generated.length === 1 ? "This file is" : "These files are";
  return [
    `${which} generated (${header ? `"${header}"` : "by controller-gen"}), so the next generation would undo the edit.`,
    hasMarker ? `In the Go types: ${marker}.` : "Make the same change in what it is generated from.",
    ...steps.length > 0 ? [`The step that writes there seems to be at ${listOf(steps)}.`] : []
  ].join(" ");
}

// src/fix/no-fix.ts
var BY_CAUSE = [
  [
    /^keep-too-late|^(moved-to-crds-dir|no-longer-rendered)-by-old-value/,
    "No edit to this version can help: Helm reads keep from the CRD in the cluster, which the previous release put there without it. It ends once users have installed a release that has keep, so say in the release notes to upgrade first and turn CRDs off afterwards, and accept this finding until then."
  ],
  [
    /^(moved-to-templates|switch-finds-unowned|not-owned|kept-by-old-release)/,
    "No template can take over an object that the release does not own. That takes a flag from whoever upgrades, or going back to the old layout."
  ],
  [
    /^in-crds-dir/,
    "Helm never upgrades what is in crds/. Moving it to templates/ would make the next upgrade fail for ownership, so that is for you to choose."
  ],
  [
    /^immutable/,
    "Clusters already hold the old value, and it cannot be changed. No edit was found that puts it back, under any release name, and spoils nothing else."
  ],
  [
    /^keep-inside-list/,
    "keep on the List would keep all of its items, so it is added only where a template writes the List and every item has keep."
  ],
  [
    /^volume-abandoned/,
    "keep is no cure, since the pod would still start empty. The only edit for this gives a renamed claim its old name, wherever that is used."
  ],
  [/too-large/, "The chart must get smaller, and only you can tell what may go."],
  [/^kind-not-served-yet/, "The CRD has to be installed before the chart, which changes how users install it."],
  [
    /^secret-/,
    "The template has to read the old value with lookup, and only you can tell which value stands for which."
  ]
];
var JOB = "A Job cannot change at all, and putting it back would undo what it is now meant to run. Make it a hook if it should run on every upgrade, or put the version in its name.";
async function outOfReach(underTest, draft, { hits }) {
  const homes = await homesOfHits(underTest, hits);
  return unique(
    homes.flatMap(({ folder, file, prefix }) => {
      if (!folder) return `${prefix.length > 0 ? `the subchart ${prefix[0]}` : "a chart"} that comes packaged`;
      return draft.read(sourceFile(folder, file).path) === null ? "files that prepare writes" : [];
    })
  );
}
async function whyNoFix(underTest, draft, finding, tried = []) {
  const jobs = finding.hits.filter(({ object }) => finding.cause.startsWith("immutable") && object?.startsWith("Job/"));
  const onlyJobs = jobs.length > 0 && jobs.length === finding.hits.length;
  const known = onlyJobs ? void 0 : BY_CAUSE.find(([cause]) => cause.test(finding.cause))?.[1];
  const reasons = [known ?? [], jobs.length > 0 ? JOB : [], tried].flat();
  if (reasons.length > 0) return reasons.join(" ");
  const places = await outOfReach(underTest, draft, finding);
  if (places.length > 0)
    return `This is in ${listOf(places)}, where a patch cannot reach. Make the change at its source.`;
  return "seatrial knows no edit for this that is safe without knowing what the chart is meant to do.";
}

// src/library/prove.ts
var NO_FILTERS = { modes: [], managers: [], scenarios: [], trials: [] };
var HELMS_PLAN = { ...NO_FILTERS, managers: ["helm"] };
var policyOf = ({ manager, policy }) => `${manager}:${policy}`;
var Runs = class _Runs {
  constructor(settings, host, draft) {
    this.settings = settings;
    this.host = host;
    this.draft = draft;
  }
  settings;
  host;
  draft;
  reports = /* @__PURE__ */ new Map();
  of(filters) {
    return memo(this.reports, canonical(filters), async () => {
      const report = await runChart({ ...this.settings, filters, edits: this.draft.edits }, this.host);
      this.host.signal.throwIfAborted();
      return report;
    });
  }
  /** The same draft, with a previous release that is given and not searched for. */
  from(previous) {
    const { settings, host, draft } = this;
    return new _Runs({ ...settings, from: previous?.source ?? "none" }, host, draft);
  }
  soFar() {
    return Promise.all(this.reports.values());
  }
};
function lasting(filters, { trials, modes }) {
  if (filters.modes.length + filters.trials.length === 0) return filters;
  const ids = modes.flatMap(({ name, id }) => trials.some(({ mode }) => mode === name) ? id ?? name : []);
  if (filters.trials.length === 0) return { ...filters, modes: ids };
  return {
    ...NO_FILTERS,
    modes: ids,
    managers: unique(trials.map(policyOf)),
    scenarios: unique(trials.map(({ scenario }) => scenario))
  };
}
function failedTrials(hits, { trials }) {
  const failed = trials.filter(({ id }) => hits.some(({ trial }) => trial === id));
  const [[policy, own] = []] = groupBy(failed, policyOf);
  return policy && own ? { ...NO_FILTERS, managers: [policy], scenarios: unique(own.map(({ scenario }) => scenario)) } : void 0;
}
function holdsHelmsPlan({ modes, managers, scenarios }, { trials }) {
  const everyPolicy = managers.length === 0 || managers.includes("helm") || managers.includes("all");
  return modes.length + scenarios.length === 0 && everyPolicy && trials.some(({ manager }) => manager === "helm");
}
function describe(hits) {
  const causes = [...groupBy(hits, ({ rule, cause }) => `${rule} ${cause}`).values()];
  return causes.slice(0, 2).map((same) => `${same[0].severity} ${inShort(same)}`).join(" ");
}
function describeOpen(open) {
  return open[0] && `${listOf(open.map(({ id }) => id))} then had no answer: ${open[0].reason}`;
}
async function objection(before, after, filters) {
  const report = await after.of(filters);
  const isNews = (known2) => brought(known2, report).length + unanswered(known2, report).length > 0;
  if (isNews(await before.soFar())) await before.of(filters);
  const known = await before.soFar();
  const fresh = brought(known, report);
  return fresh.length > 0 ? `it brings a new ${describe(fresh)}` : describeOpen(unanswered(known, report));
}
async function prove(before, after, scope, hits) {
  const baseline = await before.of(scope);
  const quick = scope.scenarios.length > 0 ? void 0 : failedTrials(hits, baseline);
  const plans = [...quick ? [{ ...quick, modes: scope.modes }] : [], scope];
  for (const filters of holdsHelmsPlan(scope, baseline) ? plans : [...plans, HELMS_PLAN]) {
    const report = await after.of(filters);
    if (!report.trials.some(hasAnswer))
      return { objection: `no trial had an answer: ${report.trials[0]?.reason ?? "there was none to run"}` };
    const curesNothing = plans.includes(filters) && cured(hits, baseline, report).length === 0;
    const against = curesNothing ? describeOpen(unanswered([baseline], report)) ?? "the finding stays" : await objection(before, after, filters);
    if (against) return { objection: against };
  }
  return { cured: cured(troubleIn(baseline), baseline, await after.of(scope)) };
}
async function proveHarmless(before, after, scope) {
  const against = await objection(before, after, scope);
  return against ?? (holdsHelmsPlan(scope, await after.of(scope)) ? void 0 : objection(before, after, HELMS_PLAN));
}
var isSame2 = (one, other) => one.rule === other.rule && one.crd === other.crd && one.object === other.object;
async function proveGuard(second, hits) {
  const report = await second.of({ ...HELMS_PLAN, scenarios: ["upgrade-skip"] });
  if (!report.trials.some(hasAnswer)) return "a skip of this release could not be run";
  const lost = troubleIn(report).filter((hit) => hits.some((own) => isSame2(own, hit)));
  return lost.length > 0 ? `a skip of this release would still have the ${describe(lost)}` : void 0;
}
async function proveChain(second, hits, known) {
  const earlier = known.flatMap(({ trials }) => trials);
  const managers = unique(earlier.map(policyOf));
  const report = await second.of({ ...NO_FILTERS, managers, scenarios: ["upgrade", "upgrade-chain"] });
  if (!report.trials.some((trial) => trial.scenario === "upgrade-chain" && hasAnswer(trial)))
    return "the two releases could not be run as a chain";
  const before = known.flatMap(troubleIn);
  const trouble = troubleIn(report).filter(
    (hit) => hits.some((own) => isSame2(own, hit)) || !before.some((old) => isSame2(old, hit))
  );
  if (trouble.length > 0) return `the release after it would have the ${describe(trouble)}`;
  const placeOf = (trial) => `${trial.mode} ${policyOf(trial)}`;
  const upgrades = earlier.filter(({ scenario }) => scenario === "upgrade");
  const excused = new Set(upgrades.filter((trial) => !hasAnswer(trial)).map(placeOf));
  return describeOpen(report.trials.filter((trial) => !hasAnswer(trial) && !excused.has(placeOf(trial))));
}

// src/library/fix.ts
async function contextFor(load, { draft, settings }) {
  const { underTest, tools } = await load(draft);
  return {
    draft,
    underTest,
    tools,
    kubernetesVersion: settings.kubernetesVersion,
    look: async (edited) => (await load(edited, withoutHistory(settings)).catch(orNothing))?.underTest
  };
}
async function afterFirstRelease(load, { draft, settings }) {
  const { underTest, tools } = await load(draft, withoutHistory(settings));
  const [from = "", ...sources] = await Promise.all(
    underTest.versions.map(({ dir, source }) => packageChart(tools, dir, source))
  );
  return { ...settings, from, history: { kind: "list", sources } };
}
async function proveFromEither(load, before, after, hits) {
  const { filters } = before.settings;
  const previousOf = async ({ draft }) => (await load(draft)).underTest.versions[1];
  const [was, is] = [await previousOf(before), await previousOf(after)];
  if (was?.source === is?.source) return prove(before, after, filters, hits);
  const harm = is && await proveHarmless(before.from(is), after, filters);
  if (harm) return { objection: `with it the previous release is ${releaseOf(is)}, and from there ${harm}` };
  return prove(before, after.from(was), filters, hits);
}
async function attempt(load, before, after, { next }, hits) {
  try {
    const proof = await proveFromEither(load, before, after, hits);
    if (!next || "objection" in proof) return proof;
    const second = new Runs(await afterFirstRelease(load, after), after.host, next.draft);
    const objection2 = await proveChain(second, hits, await before.soFar()) ?? (next.refusesSkip ? await proveGuard(second, hits) : void 0);
    return objection2 ? { objection: objection2 } : proof;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { objection: error.message };
  }
}
async function rootOf(git, folder, paths) {
  const holdsAll = (root) => paths.every((path) => !relative4(root, path).startsWith("../"));
  const above = (root) => holdsAll(root) ? root : above(dirname5(root));
  const here = await realpath(".");
  return git?.root ?? (holdsAll(here) ? here : above(folder));
}
var isTrouble = ({ severity }) => severity !== "note";
var isError = ({ severity }) => severity === "error";
function exitStatusOf({ findings, problems, trials, gate }) {
  if (findings.some(isError)) return 1;
  if (problems.length > 0 || !trials.some(hasAnswer)) return 3;
  const open = trials.some(({ verdict }) => verdict === "inconclusive");
  return open && !gate.allowInconclusive ? 3 : 0;
}
async function tryFix(load, git, search, fix) {
  const { runs, report, fixes } = search;
  const { settings, host } = runs;
  const takes = (hit) => fix.takes(hit);
  if (!troubleIn(report).some(takes)) return search;
  const baseline = await runs.of(settings.filters);
  const hits = troubleIn(baseline).filter(takes);
  const refused = [...search.refused];
  for await (const proposal of fix.propose(await contextFor(load, runs), hits)) {
    const { title, draft, next } = proposal;
    if (draft === runs.draft) continue;
    host.log.info(`Trying this on a copy: ${title}`);
    const after = new Runs(settings, host, draft);
    const proof = await attempt(load, runs, after, proposal, hits);
    if ("objection" in proof) {
      const because = `as ${proof.objection.replace(/\.?$/, ".")}`;
      host.log.info(`Not offered, ${because}`);
      refused.push({ fix, why: `Tried and not offered: "${title}", ${because}` });
      continue;
    }
    const order = baseline.trials.map(({ id }) => id);
    const proven = {
      title,
      files: draft.changedSince(runs.draft),
      cures: toFindings(proof.cured, order),
      nextRelease: next?.text ?? null,
      generated: await generatedAdvice(git, runs.draft, proposal)
    };
    return { runs: after, report: await after.of(settings.filters), fixes: [...fixes, proven], refused };
  }
  return { ...search, refused };
}
async function leftBy(load, { runs, report, refused }) {
  const findings = report.findings.filter(isTrouble);
  if (findings.length === 0) return [];
  const { underTest } = await load(runs.draft);
  return Promise.all(
    findings.map(async (finding) => {
      const tried = refused.filter(({ fix }) => hitsIn(finding).some((hit) => fix.takes(hit))).map(({ why }) => why);
      return { finding, why: await whyNoFix(underTest, runs.draft, finding, tried) };
    })
  );
}
async function outsideFilters({ runs, report }) {
  const seen = (await runs.soFar()).flatMap(({ findings }) => findings);
  const isKnown = ({ rule, cause }) => report.findings.some((own) => own.rule === rule && own.cause === cause);
  const outside = seen.filter((finding) => isError(finding) && !isKnown(finding));
  return uniqueBy(outside, ({ rule, cause }) => `${rule} ${cause}`);
}
async function deliver(draft, patch, { write, reportDir }) {
  const saved = reportDir && await savePatch(reportDir, patch);
  if (!write) return;
  await draft.write().catch((error) => {
    throw saved ? new CouldNotTell(`${messageOf(error)} The patch is in ${saved}.`) : error;
  });
}
async function fixChart(given, host, to = {}) {
  var _stack = [];
  try {
    const source = await parseSource(given.chart);
    if (source.kind !== "folder") throw new BadInput(`chart: fix edits a chart's folder, and ${source.label} is not one`);
    if (given.shard) throw new BadInput("shard: fix proves a patch on the whole plan, so it cannot run in shards");
    const whole = { ...given, failFast: false };
    const log = { info: (text) => host.log.info(text), warn: () => void 0 };
    const workspace = __using(_stack, await Workspace.open({ log, signal: host.signal }), true);
    const programs = new Programs(workspace);
    const git = await Git.around(workspace, source.path);
    const loadWith = ({ edits }, settings) => loadChart(workspace, programs, { ...settings, edits });
    const loaded = /* @__PURE__ */ new WeakMap();
    const load = (draft2, settings) => settings ? loadWith(draft2, settings) : memo(loaded, draft2, () => loadWith(draft2, whole));
    const first = new Runs(whole, host, new Draft());
    const original = await first.of(given.filters);
    const filters = lasting(given.filters, original);
    const runs = filters === given.filters ? first : new Runs({ ...whole, filters }, host, first.draft);
    let search = { runs, report: original, fixes: [], refused: [] };
    for (const fix of FIXES) search = await tryFix(load, git, search, fix);
    const { draft } = search.runs;
    const [left, elsewhere] = [await leftBy(load, search), await outsideFilters(search)];
    const root = await rootOf(git, source.path, draft.changedSince());
    const patch = draft.patch(root);
    host.signal.throwIfAborted();
    if (patch) await deliver(draft, patch, to);
    const written = Boolean(to.write && patch);
    const report = written ? search.report : original;
    if (to.reportDir) await writeReport(to.reportDir, report);
    return {
      exitStatus: exitStatusOf(search.report),
      patch,
      root,
      written,
      fixes: search.fixes.map((fix) => ({ ...fix, files: fix.files.map((path) => relative4(root, path)) })),
      left,
      elsewhere,
      report
    };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}

export {
  fixChart
};
