import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  asksForList,
  chooseCharts,
  inspectChart,
  planChart,
  runCharts,
  tidy
} from "./chunk-NAWXV5X2.js";
import {
  GLYPHS,
  JSON_FILE,
  MARKS,
  MARK_WORDS,
  NOTICE_TITLE,
  PATCH_FILE,
  assertWritable,
  briefRowsOf,
  buildChartsReport,
  codeBlock,
  compareLegs,
  exampleOf,
  forgetFix,
  forgetReport,
  gridOf,
  hasAnswer,
  loadChart,
  notesOf,
  noticeOf,
  outlineOf,
  rowsOf,
  runChart,
  titleOf,
  tried,
  unfinished,
  withoutHistory,
  worstStatus,
  worstVerdict,
  writeReport
} from "./chunk-EVHRFY55.js";
import {
  configIn,
  entriesOf,
  fileSchema,
  parseFlags,
  reportDirIn,
  resolveSettings,
  withAcceptEntries
} from "./chunk-SVOWVFUZ.js";
import {
  CONFIG_NAMES,
  KIND_RECORD,
  LEDGER_FILE,
  LIMITS,
  MANAGERS,
  PARTIAL_LINK,
  Programs,
  applyAccepts,
  array,
  chartsSchema,
  checkSchema,
  clip,
  commandLine,
  comparedAllCrds,
  count,
  coverageFacts,
  decide,
  deleteCluster,
  describeCharts,
  describeMode,
  describePolicy,
  digestOf,
  factsOf,
  failsGate,
  firstLines,
  firstOf,
  forLog,
  forTestCluster,
  headingOf,
  hitsIn,
  isBehindFailure,
  isCharts,
  isCheck,
  isExpected,
  isOpen,
  isRepeat,
  joinCoverage,
  keyOf,
  linesOfRemedy,
  listOf,
  looseObject,
  mapLimited,
  minimatch,
  notKnownBehind,
  object,
  operationsIn,
  operationsOf,
  pathsIn,
  placeOf,
  printable,
  reasonsOf,
  reportSchema,
  string,
  summarized,
  sweepLedger,
  toFindings,
  unknown,
  until,
  valuesIn,
  withCommands,
  withRuleUrls,
  withoutCredentials
} from "./chunk-P2TBF2PR.js";
import {
  byText,
  canonical,
  groupBy,
  leaves,
  unique,
  uniqueBy,
  valueAt
} from "./chunk-R4GV2S5J.js";
import {
  CLEAN_ONLY_VARIABLE,
  OWNER_FILE,
  WORKSPACE_PREFIX,
  WORKSPACE_VARIABLE,
  Workspace,
  identifyProcess
} from "./chunk-TZULSPFN.js";
import {
  BadInput,
  CouldNotTell,
  messageOf
} from "./chunk-NII7FATD.js";
import {
  dump,
  load
} from "./chunk-OYSINDWI.js";
import {
  __callDispose,
  __commonJS,
  __toESM,
  __using
} from "./chunk-SXE7TIQD.js";

// node_modules/emoji-regex/index.js
var require_emoji_regex = __commonJS({
  "node_modules/emoji-regex/index.js"(exports, module) {
    module.exports = () => {
      return /[#*0-9]\uFE0F?\u20E3|[\xA9\xAE\u203C\u2049\u2122\u2139\u2194-\u2199\u21A9\u21AA\u231A\u231B\u2328\u23CF\u23ED-\u23EF\u23F1\u23F2\u23F8-\u23FA\u24C2\u25AA\u25AB\u25B6\u25C0\u25FB\u25FC\u25FE\u2600-\u2604\u260E\u2611\u2614\u2615\u2618\u2620\u2622\u2623\u2626\u262A\u262E\u262F\u2638-\u263A\u2640\u2642\u2648-\u2653\u265F\u2660\u2663\u2665\u2666\u2668\u267B\u267E\u267F\u2692\u2694-\u2697\u2699\u269B\u269C\u26A0\u26A7\u26AA\u26B0\u26B1\u26BD\u26BE\u26C4\u26C8\u26CF\u26D1\u26E9\u26F0-\u26F5\u26F7\u26F8\u26FA\u2702\u2708\u2709\u270F\u2712\u2714\u2716\u271D\u2721\u2733\u2734\u2744\u2747\u2757\u2763\u27A1\u2934\u2935\u2B05-\u2B07\u2B1B\u2B1C\u2B55\u3030\u303D\u3297\u3299]\uFE0F?|[\u261D\u270C\u270D](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\u270A\u270B](?:\uD83C[\uDFFB-\uDFFF])?|[\u23E9-\u23EC\u23F0\u23F3\u25FD\u2693\u26A1\u26AB\u26C5\u26CE\u26D4\u26EA\u26FD\u2705\u2728\u274C\u274E\u2753-\u2755\u2795-\u2797\u27B0\u27BF\u2B50]|\u26D3\uFE0F?(?:\u200D\uD83D\uDCA5)?|\u26F9(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\u2764\uFE0F?(?:\u200D(?:\uD83D\uDD25|\uD83E\uDE79))?|\uD83C(?:[\uDC04\uDD70\uDD71\uDD7E\uDD7F\uDE02\uDE37\uDF21\uDF24-\uDF2C\uDF36\uDF7D\uDF96\uDF97\uDF99-\uDF9B\uDF9E\uDF9F\uDFCD\uDFCE\uDFD4-\uDFDF\uDFF5\uDFF7]\uFE0F?|[\uDF85\uDFC2\uDFC7](?:\uD83C[\uDFFB-\uDFFF])?|[\uDFC4\uDFCA](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDFCB\uDFCC](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDCCF\uDD8E\uDD91-\uDD9A\uDE01\uDE1A\uDE2F\uDE32-\uDE36\uDE38-\uDE3A\uDE50\uDE51\uDF00-\uDF20\uDF2D-\uDF35\uDF37-\uDF43\uDF45-\uDF4A\uDF4C-\uDF7C\uDF7E-\uDF84\uDF86-\uDF93\uDFA0-\uDFC1\uDFC5\uDFC6\uDFC8\uDFC9\uDFCF-\uDFD3\uDFE0-\uDFF0\uDFF8-\uDFFF]|\uDDE6\uD83C[\uDDE8-\uDDEC\uDDEE\uDDF1\uDDF2\uDDF4\uDDF6-\uDDFA\uDDFC\uDDFD\uDDFF]|\uDDE7\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEF\uDDF1-\uDDF4\uDDF6-\uDDF9\uDDFB\uDDFC\uDDFE\uDDFF]|\uDDE8\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDEE\uDDF0-\uDDF7\uDDFA-\uDDFF]|\uDDE9\uD83C[\uDDEA\uDDEC\uDDEF\uDDF0\uDDF2\uDDF4\uDDFF]|\uDDEA\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDED\uDDF7-\uDDFA]|\uDDEB\uD83C[\uDDEE-\uDDF0\uDDF2\uDDF4\uDDF7]|\uDDEC\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEE\uDDF1-\uDDF3\uDDF5-\uDDFA\uDDFC\uDDFE]|\uDDED\uD83C[\uDDF0\uDDF2\uDDF3\uDDF7\uDDF9\uDDFA]|\uDDEE\uD83C[\uDDE8-\uDDEA\uDDF1-\uDDF4\uDDF6-\uDDF9]|\uDDEF\uD83C[\uDDEA\uDDF2\uDDF4\uDDF5]|\uDDF0\uD83C[\uDDEA\uDDEC-\uDDEE\uDDF2\uDDF3\uDDF5\uDDF7\uDDFC\uDDFE\uDDFF]|\uDDF1\uD83C[\uDDE6-\uDDE8\uDDEE\uDDF0\uDDF7-\uDDFB\uDDFE]|\uDDF2\uD83C[\uDDE6\uDDE8-\uDDED\uDDF0-\uDDFF]|\uDDF3\uD83C[\uDDE6\uDDE8\uDDEA-\uDDEC\uDDEE\uDDF1\uDDF4\uDDF5\uDDF7\uDDFA\uDDFF]|\uDDF4\uD83C\uDDF2|\uDDF5\uD83C[\uDDE6\uDDEA-\uDDED\uDDF0-\uDDF3\uDDF7-\uDDF9\uDDFC\uDDFE]|\uDDF6\uD83C\uDDE6|\uDDF7\uD83C[\uDDEA\uDDF4\uDDF8\uDDFA\uDDFC]|\uDDF8\uD83C[\uDDE6-\uDDEA\uDDEC-\uDDF4\uDDF7-\uDDF9\uDDFB\uDDFD-\uDDFF]|\uDDF9\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDED\uDDEF-\uDDF4\uDDF7\uDDF9\uDDFB\uDDFC\uDDFF]|\uDDFA\uD83C[\uDDE6\uDDEC\uDDF2\uDDF3\uDDF8\uDDFE\uDDFF]|\uDDFB\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDEE\uDDF3\uDDFA]|\uDDFC\uD83C[\uDDEB\uDDF8]|\uDDFD\uD83C\uDDF0|\uDDFE\uD83C[\uDDEA\uDDF9]|\uDDFF\uD83C[\uDDE6\uDDF2\uDDFC]|\uDF44(?:\u200D\uD83D\uDFEB)?|\uDF4B(?:\u200D\uD83D\uDFE9)?|\uDFC3(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDFF3\uFE0F?(?:\u200D(?:\u26A7\uFE0F?|\uD83C\uDF08))?|\uDFF4(?:\u200D\u2620\uFE0F?|\uDB40\uDC67\uDB40\uDC62\uDB40(?:\uDC65\uDB40\uDC6E\uDB40\uDC67|\uDC73\uDB40\uDC63\uDB40\uDC74|\uDC77\uDB40\uDC6C\uDB40\uDC73)\uDB40\uDC7F)?)|\uD83D(?:[\uDC3F\uDCFD\uDD49\uDD4A\uDD6F\uDD70\uDD73\uDD76-\uDD79\uDD87\uDD8A-\uDD8D\uDDA5\uDDA8\uDDB1\uDDB2\uDDBC\uDDC2-\uDDC4\uDDD1-\uDDD3\uDDDC-\uDDDE\uDDE1\uDDE3\uDDE8\uDDEF\uDDF3\uDDFA\uDECB\uDECD-\uDECF\uDEE0-\uDEE5\uDEE9\uDEF0\uDEF3]\uFE0F?|[\uDC42\uDC43\uDC46-\uDC50\uDC66\uDC67\uDC6B-\uDC6D\uDC72\uDC74-\uDC76\uDC78\uDC7C\uDC83\uDC85\uDC8F\uDC91\uDCAA\uDD7A\uDD95\uDD96\uDE4C\uDE4F\uDEC0\uDECC](?:\uD83C[\uDFFB-\uDFFF])?|[\uDC6E-\uDC71\uDC73\uDC77\uDC81\uDC82\uDC86\uDC87\uDE45-\uDE47\uDE4B\uDE4D\uDE4E\uDEA3\uDEB4\uDEB5](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD74\uDD90](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\uDC00-\uDC07\uDC09-\uDC14\uDC16-\uDC25\uDC27-\uDC3A\uDC3C-\uDC3E\uDC40\uDC44\uDC45\uDC51-\uDC65\uDC6A\uDC79-\uDC7B\uDC7D-\uDC80\uDC84\uDC88-\uDC8E\uDC90\uDC92-\uDCA9\uDCAB-\uDCFC\uDCFF-\uDD3D\uDD4B-\uDD4E\uDD50-\uDD67\uDDA4\uDDFB-\uDE2D\uDE2F-\uDE34\uDE37-\uDE41\uDE43\uDE44\uDE48-\uDE4A\uDE80-\uDEA2\uDEA4-\uDEB3\uDEB7-\uDEBF\uDEC1-\uDEC5\uDED0-\uDED2\uDED5-\uDED8\uDEDC-\uDEDF\uDEEB\uDEEC\uDEF4-\uDEFC\uDFE0-\uDFEB\uDFF0]|\uDC08(?:\u200D\u2B1B)?|\uDC15(?:\u200D\uD83E\uDDBA)?|\uDC26(?:\u200D(?:\u2B1B|\uD83D\uDD25))?|\uDC3B(?:\u200D\u2744\uFE0F?)?|\uDC41\uFE0F?(?:\u200D\uD83D\uDDE8\uFE0F?)?|\uDC68(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDC68\uDC69]\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?))?|\uDC69(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?[\uDC68\uDC69]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?|\uDC69\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?))|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFC-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFD-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFD\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFE]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])))?))?|\uDD75(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\uDE2E(?:\u200D\uD83D\uDCA8)?|\uDE35(?:\u200D\uD83D\uDCAB)?|\uDE36(?:\u200D\uD83C\uDF2B\uFE0F?)?|\uDE42(?:\u200D[\u2194\u2195]\uFE0F?)?|\uDEB6(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?)|\uD83E(?:[\uDD0C\uDD0F\uDD18-\uDD1F\uDD30-\uDD34\uDD36\uDD77\uDDB5\uDDB6\uDDBB\uDDD2\uDDD3\uDDD5\uDEC3-\uDEC5\uDEF0\uDEF2-\uDEF8](?:\uD83C[\uDFFB-\uDFFF])?|[\uDD26\uDD35\uDD37-\uDD39\uDD3C-\uDD3E\uDDB8\uDDB9\uDDCD\uDDCF\uDDD4\uDDD6-\uDDDD](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDDDE\uDDDF](?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD0D\uDD0E\uDD10-\uDD17\uDD20-\uDD25\uDD27-\uDD2F\uDD3A\uDD3F-\uDD45\uDD47-\uDD76\uDD78-\uDDB4\uDDB7\uDDBA\uDDBC-\uDDCC\uDDD0\uDDE0-\uDDFF\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC2\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF]|\uDDCE(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDDD1(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1|\uDDD1\u200D\uD83E\uDDD2(?:\u200D\uD83E\uDDD2)?|\uDDD2(?:\u200D\uD83E\uDDD2)?))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])))?))?|\uDEF1(?:\uD83C(?:\uDFFB(?:\u200D\uD83E\uDEF2\uD83C[\uDFFC-\uDFFF])?|\uDFFC(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFD-\uDFFF])?|\uDFFD(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])?|\uDFFE(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFD\uDFFF])?|\uDFFF(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFE])?))?)/g;
    };
  }
});

// src/report/stored.ts
import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";

// src/report/migrate.ts
var hit = looseObject({ explanation: string().optional(), trial: string().optional() });
var cause = { rule: string(), cause: string() };
var commands = array(looseObject({ command: string(), byHand: array(string()).optional() }));
var step = looseObject({
  op: string(),
  manager: string(),
  policy: string(),
  operation: string().optional(),
  commands,
  remedies: array(looseObject({ commands }))
});
var trial = looseObject({
  id: string(),
  leg: string().nullable(),
  scenario: string(),
  steps: array(step),
  earlierAttempts: array(looseObject({ steps: array(step) })).default([])
});
var stored = looseObject({
  rerun: array(string()).default([]),
  findings: array(looseObject({ ...cause, hits: array(hit) })),
  silenced: array(hit.extend(cause)).default([]),
  trials: array(trial),
  releases: array(looseObject({ verdict: string().nullable() })).optional()
});
var storedList = looseObject({ charts: array(looseObject({ report: unknown() })) });
var idOf = (text) => /^[\w-]+$/.test(text) ? text : "";
function migratedTrial(old, { findings, rerun }) {
  const key = old.leg ? `${old.id}@${old.leg}` : old.id;
  const migratedStep = (taken) => {
    const operation = taken.operation ?? (taken === old.steps.at(-1) ? old.scenario : taken.op);
    const raised = findings.filter(({ hits }) => hits.some((seen) => seen.trial === key && (seen.during ?? seen.operation) === operation)).map((finding) => ({ rule: finding.rule, cause: idOf(finding.cause) }));
    const remedies = taken.remedies.map((remedy) => ({ ...remedy, commands: forTestCluster(remedy.commands) }));
    return { setup: [], changes: [], raised, ...taken, operation, commands: forTestCluster(taken.commands), remedies };
  };
  return {
    path: null,
    command: commandLine([...rerun, `--trial=${old.id}`]),
    ...old,
    steps: old.steps.map(migratedStep),
    earlierAttempts: old.earlierAttempts.map((attempt) => ({ ...attempt, steps: attempt.steps.map(migratedStep) }))
  };
}
function namedPolicies({ trials }) {
  const steps = trials.flatMap((old) => old.steps);
  return MANAGERS.flatMap(
    (manager) => Object.entries(manager.policies).filter(([name]) => steps.some((taken) => taken.manager === manager.name && taken.policy === name)).map(([name, written]) => {
      const config = manager.policySchema.parse(written);
      return describePolicy({ manager: manager.name, name, config, traits: manager.traits(config) });
    })
  );
}
function lackingFrom(report) {
  const { releases } = report;
  if (!releases)
    return { merged: false, coverage: null, paths: [], untriedReleases: [], policies: namedPolicies(report) };
  const changed = releases.filter(({ verdict }) => verdict);
  const plan2 = {
    planDigest: `sha256:${digestOf(releases.map(({ name }) => name))}`,
    plannedTrials: changed.length,
    wholePlan: false
  };
  return { ...plan2, shard: null, merged: false, environment: {}, accepts: [], files: [], settings: [] };
}
function migrated(content) {
  const { data: list } = storedList.safeParse(content);
  if (list) return { ...list, charts: list.charts.map((entry) => ({ ...entry, report: migrated(entry.report) })) };
  const { data: report } = stored.safeParse(content);
  if (!report) return content;
  return {
    ...lackingFrom(report),
    ...report,
    findings: report.findings.map((finding) => ({
      ...finding,
      cause: idOf(finding.cause),
      hits: finding.hits.map((seen) => ({ explanation: finding.cause, ...seen }))
    })),
    silenced: report.silenced.map((seen) => ({ explanation: seen.cause, ...seen, cause: idOf(seen.cause) })),
    ...report.releases && { releases: report.releases.map((release) => ({ plain: false, beside: [], ...release })) },
    trials: report.trials.map((old) => migratedTrial(old, report))
  };
}

// src/report/stored.ts
async function readWhole(path) {
  const file = path.endsWith(".json") ? path : join(path, JSON_FILE);
  let content;
  try {
    content = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw new BadInput(`${file}: ${messageOf(error)}`);
  }
  const ofRun = valueAt(content, ["charts"]) ? chartsSchema : reportSchema;
  const parsed = (valueAt(content, ["command"]) === "check" ? checkSchema : ofRun).safeParse(migrated(content));
  if (parsed.success) return { file, report: parsed.data };
  const [issue] = parsed.error.issues;
  throw new BadInput(`${file}: not a report that this seatrial can read: ${issue?.path.join(".")}: ${issue?.message}`);
}
async function readReport(path, folder = ".") {
  const { file, report } = await readWhole(path);
  if (!isCharts(report)) return { file, report };
  const own = report.charts.find(({ chart }) => resolve(chart) === resolve(folder))?.report;
  if (own) return { file, report: own };
  const others = report.charts.filter((entry) => entry.report).map(({ chart }) => chart);
  throw new BadInput(`${file} has no report of ${folder}. The charts that were tried: ${listOf(others, 10) || "none"}`);
}
async function reportFilesBeneath(dir) {
  const names = await readdir(dir, { recursive: true });
  const files = names.filter((name) => name.endsWith(`/${JSON_FILE}`)).map((name) => join(dir, name));
  return files.filter((file) => !(isRepeat(dirname(file)) && existsSync(join(file, "../..", JSON_FILE))));
}
async function forgetMerged(paths, output) {
  const file = resolve(output, JSON_FILE);
  const isGiven = (target) => paths.some((path) => resolve(path) === target);
  if (!existsSync(file) || isGiven(file)) return;
  if (!isGiven(resolve(output)) || (await reportFilesBeneath(output)).length > 0) await forgetReport(output);
}
async function findReports(path, output) {
  if (!existsSync(path)) return [];
  if (path.endsWith(".json")) return [await readWhole(path)];
  const isOutput = (file) => resolve(file) === resolve(output, JSON_FILE);
  const files = (await reportFilesBeneath(path)).filter((file) => !isOutput(file));
  const beneath = await mapLimited(files.sort(), readWhole);
  const own = existsSync(join(path, JSON_FILE)) ? [await readWhole(path)] : [];
  return [...own.filter(({ file, report }) => beneath.length === 0 || !(report.merged || isOutput(file))), ...beneath];
}

// src/commands/report.ts
import { existsSync as existsSync2 } from "node:fs";

// src/report/terminal.ts
import { styleText } from "node:util";

// node_modules/ansi-regex/index.js
var ST = String.raw`(?:\u001B\u005C|\u009C)`;
var stringControls = String.raw`\u0018\u001A\u001B\u0080-\u009F`;
var osc = String.raw`(?:\u001B\]|\u009D)[^\u0007${stringControls}]*(?:\u0007|${ST})`;
var controlString = String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${stringControls}]*${ST}`;
var linuxPalette = String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${ST})?`;
var csi = String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`;
var escape = String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`;
var pattern = `${linuxPalette}|${osc}|${controlString}|${csi}|${escape}`;
function ansiRegex({ onlyFirst = false } = {}) {
  return new RegExp(pattern, onlyFirst ? void 0 : "g");
}

// node_modules/strip-ansi/index.js
var regex = ansiRegex();
function stripAnsi(string2) {
  if (typeof string2 !== "string") {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string2}\``);
  }
  if (!string2.includes("\x1B") && !string2.includes("\x9B")) {
    return string2;
  }
  return string2.replace(regex, "");
}

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// node_modules/string-width/index.js
var import_emoji_regex = __toESM(require_emoji_regex(), 1);
var segmenter = new Intl.Segmenter();
var defaultIgnorableCodePointRegex = new RegExp("^\\p{Default_Ignorable_Code_Point}$", "u");
function stringWidth(string2, options = {}) {
  if (typeof string2 !== "string" || string2.length === 0) {
    return 0;
  }
  const {
    ambiguousIsNarrow = true,
    countAnsiEscapeCodes = false
  } = options;
  if (!countAnsiEscapeCodes) {
    string2 = stripAnsi(string2);
  }
  if (string2.length === 0) {
    return 0;
  }
  let width = 0;
  const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
  for (const { segment: character } of segmenter.segment(string2)) {
    const codePoint = character.codePointAt(0);
    if (codePoint <= 31 || codePoint >= 127 && codePoint <= 159) {
      continue;
    }
    if (codePoint >= 8203 && codePoint <= 8207 || codePoint === 65279) {
      continue;
    }
    if (codePoint >= 768 && codePoint <= 879 || codePoint >= 6832 && codePoint <= 6911 || codePoint >= 7616 && codePoint <= 7679 || codePoint >= 8400 && codePoint <= 8447 || codePoint >= 65056 && codePoint <= 65071) {
      continue;
    }
    if (codePoint >= 55296 && codePoint <= 57343) {
      continue;
    }
    if (codePoint >= 65024 && codePoint <= 65039) {
      continue;
    }
    if (defaultIgnorableCodePointRegex.test(character)) {
      continue;
    }
    if ((0, import_emoji_regex.default)().test(character)) {
      width += 2;
      continue;
    }
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
  }
  return width;
}

// node_modules/ansi-styles/index.js
var ANSI_BACKGROUND_OFFSET = 10;
var wrapAnsi16 = (offset = 0) => (code) => `\x1B[${code + offset}m`;
var wrapAnsi256 = (offset = 0) => (code) => `\x1B[${38 + offset};5;${code}m`;
var wrapAnsi16m = (offset = 0) => (red, green, blue) => `\x1B[${38 + offset};2;${red};${green};${blue}m`;
var styles = {
  modifier: {
    reset: [0, 0],
    // 21 isn't widely supported and 22 does the same thing
    bold: [1, 22],
    dim: [2, 22],
    italic: [3, 23],
    underline: [4, 24],
    overline: [53, 55],
    inverse: [7, 27],
    hidden: [8, 28],
    strikethrough: [9, 29]
  },
  color: {
    black: [30, 39],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    blue: [34, 39],
    magenta: [35, 39],
    cyan: [36, 39],
    white: [37, 39],
    // Bright color
    blackBright: [90, 39],
    gray: [90, 39],
    // Alias of `blackBright`
    grey: [90, 39],
    // Alias of `blackBright`
    redBright: [91, 39],
    greenBright: [92, 39],
    yellowBright: [93, 39],
    blueBright: [94, 39],
    magentaBright: [95, 39],
    cyanBright: [96, 39],
    whiteBright: [97, 39]
  },
  bgColor: {
    bgBlack: [40, 49],
    bgRed: [41, 49],
    bgGreen: [42, 49],
    bgYellow: [43, 49],
    bgBlue: [44, 49],
    bgMagenta: [45, 49],
    bgCyan: [46, 49],
    bgWhite: [47, 49],
    // Bright color
    bgBlackBright: [100, 49],
    bgGray: [100, 49],
    // Alias of `bgBlackBright`
    bgGrey: [100, 49],
    // Alias of `bgBlackBright`
    bgRedBright: [101, 49],
    bgGreenBright: [102, 49],
    bgYellowBright: [103, 49],
    bgBlueBright: [104, 49],
    bgMagentaBright: [105, 49],
    bgCyanBright: [106, 49],
    bgWhiteBright: [107, 49]
  }
};
var modifierNames = Object.keys(styles.modifier);
var foregroundColorNames = Object.keys(styles.color);
var backgroundColorNames = Object.keys(styles.bgColor);
var colorNames = [...foregroundColorNames, ...backgroundColorNames];
function assembleStyles() {
  const codes = /* @__PURE__ */ new Map();
  for (const [groupName, group] of Object.entries(styles)) {
    for (const [styleName, style] of Object.entries(group)) {
      styles[styleName] = {
        open: `\x1B[${style[0]}m`,
        close: `\x1B[${style[1]}m`
      };
      group[styleName] = styles[styleName];
      codes.set(style[0], style[1]);
    }
    Object.defineProperty(styles, groupName, {
      value: group,
      enumerable: false
    });
  }
  Object.defineProperty(styles, "codes", {
    value: codes,
    enumerable: false
  });
  styles.color.close = "\x1B[39m";
  styles.bgColor.close = "\x1B[49m";
  styles.color.ansi = wrapAnsi16();
  styles.color.ansi256 = wrapAnsi256();
  styles.color.ansi16m = wrapAnsi16m();
  styles.bgColor.ansi = wrapAnsi16(ANSI_BACKGROUND_OFFSET);
  styles.bgColor.ansi256 = wrapAnsi256(ANSI_BACKGROUND_OFFSET);
  styles.bgColor.ansi16m = wrapAnsi16m(ANSI_BACKGROUND_OFFSET);
  Object.defineProperties(styles, {
    rgbToAnsi256: {
      value(red, green, blue) {
        if (red === green && green === blue) {
          if (red < 8) {
            return 16;
          }
          if (red > 248) {
            return 231;
          }
          return Math.round((red - 8) / 247 * 24) + 232;
        }
        return 16 + 36 * Math.round(red / 255 * 5) + 6 * Math.round(green / 255 * 5) + Math.round(blue / 255 * 5);
      },
      enumerable: false
    },
    hexToRgb: {
      value(hex) {
        const matches = /[a-f\d]{6}|[a-f\d]{3}/i.exec(hex.toString(16));
        if (!matches) {
          return [0, 0, 0];
        }
        let [colorString] = matches;
        if (colorString.length === 3) {
          colorString = [...colorString].map((character) => character + character).join("");
        }
        const integer = Number.parseInt(colorString, 16);
        return [
          /* eslint-disable no-bitwise */
          integer >> 16 & 255,
          integer >> 8 & 255,
          integer & 255
          /* eslint-enable no-bitwise */
        ];
      },
      enumerable: false
    },
    hexToAnsi256: {
      value: (hex) => styles.rgbToAnsi256(...styles.hexToRgb(hex)),
      enumerable: false
    },
    ansi256ToAnsi: {
      value(code) {
        if (code < 8) {
          return 30 + code;
        }
        if (code < 16) {
          return 90 + (code - 8);
        }
        let red;
        let green;
        let blue;
        if (code >= 232) {
          red = ((code - 232) * 10 + 8) / 255;
          green = red;
          blue = red;
        } else {
          code -= 16;
          const remainder = code % 36;
          red = Math.floor(code / 36) / 5;
          green = Math.floor(remainder / 6) / 5;
          blue = remainder % 6 / 5;
        }
        const value = Math.max(red, green, blue) * 2;
        if (value === 0) {
          return 30;
        }
        let result = 30 + (Math.round(blue) << 2 | Math.round(green) << 1 | Math.round(red));
        if (value === 2) {
          result += 60;
        }
        return result;
      },
      enumerable: false
    },
    rgbToAnsi: {
      value: (red, green, blue) => styles.ansi256ToAnsi(styles.rgbToAnsi256(red, green, blue)),
      enumerable: false
    },
    hexToAnsi: {
      value: (hex) => styles.ansi256ToAnsi(styles.hexToAnsi256(hex)),
      enumerable: false
    }
  });
  return styles;
}
var ansiStyles = assembleStyles();
var ansi_styles_default = ansiStyles;

// node_modules/wrap-ansi/index.js
var ESCAPES = /* @__PURE__ */ new Set([
  "\x1B",
  "\x9B"
]);
var END_CODE = 39;
var ANSI_ESCAPE_BELL = "\x07";
var ANSI_CSI = "[";
var ANSI_OSC = "]";
var ANSI_SGR_TERMINATOR = "m";
var ANSI_ESCAPE_LINK = `${ANSI_OSC}8;;`;
var wrapAnsiCode = (code) => `${ESCAPES.values().next().value}${ANSI_CSI}${code}${ANSI_SGR_TERMINATOR}`;
var wrapAnsiHyperlink = (url) => `${ESCAPES.values().next().value}${ANSI_ESCAPE_LINK}${url}${ANSI_ESCAPE_BELL}`;
var wordLengths = (string2) => string2.split(" ").map((character) => stringWidth(character));
var wrapWord = (rows, word, columns) => {
  const characters = [...word];
  let isInsideEscape = false;
  let isInsideLinkEscape = false;
  let visible = stringWidth(stripAnsi(rows.at(-1)));
  for (const [index, character] of characters.entries()) {
    const characterLength = stringWidth(character);
    if (visible + characterLength <= columns) {
      rows[rows.length - 1] += character;
    } else {
      rows.push(character);
      visible = 0;
    }
    if (ESCAPES.has(character)) {
      isInsideEscape = true;
      const ansiEscapeLinkCandidate = characters.slice(index + 1, index + 1 + ANSI_ESCAPE_LINK.length).join("");
      isInsideLinkEscape = ansiEscapeLinkCandidate === ANSI_ESCAPE_LINK;
    }
    if (isInsideEscape) {
      if (isInsideLinkEscape) {
        if (character === ANSI_ESCAPE_BELL) {
          isInsideEscape = false;
          isInsideLinkEscape = false;
        }
      } else if (character === ANSI_SGR_TERMINATOR) {
        isInsideEscape = false;
      }
      continue;
    }
    visible += characterLength;
    if (visible === columns && index < characters.length - 1) {
      rows.push("");
      visible = 0;
    }
  }
  if (!visible && rows.at(-1).length > 0 && rows.length > 1) {
    rows[rows.length - 2] += rows.pop();
  }
};
var stringVisibleTrimSpacesRight = (string2) => {
  const words = string2.split(" ");
  let last = words.length;
  while (last > 0) {
    if (stringWidth(words[last - 1]) > 0) {
      break;
    }
    last--;
  }
  if (last === words.length) {
    return string2;
  }
  return words.slice(0, last).join(" ") + words.slice(last).join("");
};
var exec = (string2, columns, options = {}) => {
  if (options.trim !== false && string2.trim() === "") {
    return "";
  }
  let returnValue = "";
  let escapeCode;
  let escapeUrl;
  const lengths = wordLengths(string2);
  let rows = [""];
  for (const [index, word] of string2.split(" ").entries()) {
    if (options.trim !== false) {
      rows[rows.length - 1] = rows.at(-1).trimStart();
    }
    let rowLength = stringWidth(rows.at(-1));
    if (index !== 0) {
      if (rowLength >= columns && (options.wordWrap === false || options.trim === false)) {
        rows.push("");
        rowLength = 0;
      }
      if (rowLength > 0 || options.trim === false) {
        rows[rows.length - 1] += " ";
        rowLength++;
      }
    }
    if (options.hard && lengths[index] > columns) {
      const remainingColumns = columns - rowLength;
      const breaksStartingThisLine = 1 + Math.floor((lengths[index] - remainingColumns - 1) / columns);
      const breaksStartingNextLine = Math.floor((lengths[index] - 1) / columns);
      if (breaksStartingNextLine < breaksStartingThisLine) {
        rows.push("");
      }
      wrapWord(rows, word, columns);
      continue;
    }
    if (rowLength + lengths[index] > columns && rowLength > 0 && lengths[index] > 0) {
      if (options.wordWrap === false && rowLength < columns) {
        wrapWord(rows, word, columns);
        continue;
      }
      rows.push("");
    }
    if (rowLength + lengths[index] > columns && options.wordWrap === false) {
      wrapWord(rows, word, columns);
      continue;
    }
    rows[rows.length - 1] += word;
  }
  if (options.trim !== false) {
    rows = rows.map((row) => stringVisibleTrimSpacesRight(row));
  }
  const preString = rows.join("\n");
  const pre = [...preString];
  let preStringIndex = 0;
  for (const [index, character] of pre.entries()) {
    returnValue += character;
    if (ESCAPES.has(character)) {
      const { groups } = new RegExp(`(?:\\${ANSI_CSI}(?<code>\\d+)m|\\${ANSI_ESCAPE_LINK}(?<uri>.*)${ANSI_ESCAPE_BELL})`).exec(preString.slice(preStringIndex)) || { groups: {} };
      if (groups.code !== void 0) {
        const code2 = Number.parseFloat(groups.code);
        escapeCode = code2 === END_CODE ? void 0 : code2;
      } else if (groups.uri !== void 0) {
        escapeUrl = groups.uri.length === 0 ? void 0 : groups.uri;
      }
    }
    const code = ansi_styles_default.codes.get(Number(escapeCode));
    if (pre[index + 1] === "\n") {
      if (escapeUrl) {
        returnValue += wrapAnsiHyperlink("");
      }
      if (escapeCode && code) {
        returnValue += wrapAnsiCode(code);
      }
    } else if (character === "\n") {
      if (escapeCode && code) {
        returnValue += wrapAnsiCode(escapeCode);
      }
      if (escapeUrl) {
        returnValue += wrapAnsiHyperlink(escapeUrl);
      }
    }
    preStringIndex += character.length;
  }
  return returnValue;
};
function wrapAnsi(string2, columns, options) {
  return String(string2).normalize().replaceAll("\r\n", "\n").split("\n").map((line) => exec(line, columns, options)).join("\n");
}

// src/report/terminal.ts
var STYLES = {
  fail: "red",
  error: "red",
  inconclusive: "magenta",
  warn: "yellow",
  warning: "yellow",
  note: "cyan",
  pass: "green",
  skipped: "dim"
};
function paint({ colour }, style, text) {
  return colour ? styleText(style, text, { validateStream: false }) : text;
}
function paragraph(screen, label, text) {
  const lines = wrapAnsi(printable(text), Math.max(20, screen.width - label.length), { hard: true }).split("\n");
  return lines.map((line, index) => (index === 0 ? label : " ".repeat(label.length)) + line).join("\n");
}
var DIFF_STYLES = { "-": "red", "+": "green", "!": "yellow" };
function changeLines(screen, change) {
  const diff = firstLines(change.diff, 10).map((line) => {
    const text = clip(printable(line).replaceAll("\n", " "), screen.width - 4);
    return `    ${paint(screen, DIFF_STYLES[line.charAt(0)] ?? "dim", text)}`;
  });
  return [paragraph(screen, "  ", `${titleOf(change)}${diff.length > 0 ? ":" : "."}`), ...diff];
}
function findingText(screen, finding, example) {
  const { severity, rule, message, details } = finding;
  const operations = printable(operationsOf(finding));
  const on = operations && ` on ${operations}`;
  const heading = `${paint(screen, STYLES[severity], severity)} ${paint(screen, "bold", rule)}${on}`;
  const place = printable(placeOf(finding));
  const fits = severity.length + rule.length + on.length + place.length + 3 <= screen.width;
  return [
    place && fits ? `${heading}  ${paint(screen, "dim", place)}` : heading,
    ...place && !fits ? [paint(screen, "dim", paragraph(screen, "  ", place))] : [],
    paragraph(screen, "  ", message),
    ...firstOf(details, 5).map((detail) => paragraph(screen, "  - ", detail)),
    ...example ? changeLines(screen, example) : [],
    ...factsOf(finding).map(({ label, text, code, lines, url, isRemedy }) => {
      const start = `  ${label}: `.padEnd(12);
      if (lines) return start + lines.map(printable).join(`
${" ".repeat(start.length)}`);
      const parts = isRemedy ? linesOfRemedy(text) : [{ text: url ?? text, paste: code }];
      const line = parts.map((part, index) => {
        const before = index === 0 ? start : " ".repeat(start.length + (part.paste ? 2 : 0));
        return part.paste ? before + printable(part.text) : paragraph(screen, before, part.text);
      }).join("\n");
      return isRemedy && severity !== "note" ? paint(screen, "bold", line) : line;
    })
  ].join("\n");
}
function factsText(screen, title, facts) {
  const lines = facts.map(
    ({ label, text }) => paragraph({ ...screen, width: screen.width - 2 }, "  ", `${label}: ${text}`).replaceAll("\n", "\n  ")
  );
  return facts.length > 0 ? [paint(screen, "bold", title), ...lines].join("\n") : "";
}
function noticeText(screen, { paths, groups, hint }) {
  const advice = groups.flatMap(({ managers, advice: own }) => [
    paragraph(screen, "  ", `With ${managers}:`),
    ...own.flatMap(({ text, commands: commands2 }) => [
      paragraph(screen, "  - ", text),
      ...commands2.map((command) => `      ${printable(command)}`)
    ])
  ]);
  const lines = [...paths, ...hint ? [hint] : []].map((line) => paragraph(screen, "  ", line));
  return [paint(screen, "bold", NOTICE_TITLE), ...lines, ...advice].join("\n");
}
function legsText(screen, { legs, differing }) {
  return differing.length > 0 ? paragraph(
    screen,
    "The legs differ in: ",
    firstOf(
      differing.map(({ id }) => id),
      10
    ).join(", ")
  ) : paragraph(screen, "", `Every trial came out the same in ${listOf(legs, 20)}.`);
}
function gridText(screen, report) {
  const { scenarios, rows } = gridOf(report);
  const width = Math.min(
    Math.max(...rows.map(({ label }) => label.length)) + 4,
    screen.width - 2 * scenarios.length - 22
  );
  const lines = scenarios.map((name, index) => " ".repeat(width) + paint(screen, "dim", "\u2502 ".repeat(index)) + name);
  for (const [index, { mode, label, cells }] of rows.entries()) {
    const values = valuesIn(report, mode);
    if (mode !== rows[index - 1]?.mode)
      lines.push(paint(screen, "bold", paragraph(screen, "mode ", `${mode}${values && ` (${values})`}`)));
    const marks = cells.map(
      (cell) => cell ? paint(screen, STYLES[cell.mark], GLYPHS[cell.mark]) : paint(screen, "dim", "\xB7")
    );
    lines.push(`  ${clip(printable(label), width - 3)}`.padEnd(width) + marks.join(" "));
  }
  const used = MARKS.filter((mark) => rows.some(({ cells }) => cells.some((cell) => cell?.mark === mark)));
  const legend = used.toReversed().map((mark) => `${paint(screen, STYLES[mark], GLYPHS[mark])} ${MARK_WORDS[mark]}`);
  return [...lines, "", [...legend, "\xB7 no trial"].join("  ")].join("\n");
}
function caseText(screen, report, { heading, verdict, facts, ...shown }) {
  const { notes, folded } = notesOf(shown.notes, report);
  const worstLast = (findings) => findings.toReversed().map((finding) => findingText(screen, finding, exampleOf(finding, report)));
  const title = heading && paragraph(screen, `${GLYPHS[verdict]} `, `${heading.kind} ${heading.name}, in ${heading.place}`);
  const lines = facts.map(({ label, text }) => paragraph(screen, `  ${label}: `.padEnd(13), text));
  return [
    title && [paint(screen, STYLES[verdict], paint(screen, "bold", title)), ...lines].join("\n"),
    folded && paint(screen, "dim", paragraph(screen, "", folded)),
    ...worstLast(notes),
    ...shown.inconclusive.slice(0, 10).map(
      ({ label, text }) => `${paint(screen, STYLES.inconclusive, "inconclusive")} ${printable(label)}
${paragraph(screen, "  ", text)}`
    ),
    ...worstLast(shown.findings)
  ];
}
function verdictText(screen, { verdict, summary }) {
  return paint(screen, STYLES[verdict], paragraph(screen, `${GLYPHS[verdict]} `, summary));
}
function chartsText(screen, report) {
  const reports = rowsOf(report).flatMap(
    ({ chart, report: own }) => own ? `${paint(screen, "bold", paragraph(screen, "== ", chart))}

${toTerminal(own, screen)}` : []
  );
  const lines = briefRowsOf(report).map(
    ({ chart, mark, result }) => paint(screen, STYLES[mark], paragraph(screen, `  ${GLYPHS[mark]} `, `${chart}: ${result}`))
  );
  const overview = lines.length > 0 ? [[paint(screen, "bold", "Charts"), ...lines.toReversed()].join("\n")] : [];
  return [...reports.toReversed(), ...overview, verdictText(screen, report)].join("\n\n");
}
function toTerminal(report, screen) {
  if (isCharts(report)) return chartsText(screen, report);
  const { provenance, cases, background, closing, chart } = outlineOf(report);
  const [comparison, notice, leftOut = []] = [
    compareLegs(report),
    chart && noticeOf(chart),
    chart && reasonsOf(chart).leftOut
  ];
  const verdict = verdictText(screen, report);
  const blocks = [
    paragraph(screen, "", provenance.join(" ")),
    chart && chart.trials.length > 0 && gridText(screen, chart),
    comparison && legsText(screen, comparison),
    leftOut.length > 0 && paragraph(screen, "Left out: ", `trials where ${leftOut.map(({ text }) => text).join(", and where ")}.`),
    ...background.map(({ title, facts }) => factsText(screen, title, facts)),
    notice && noticeText(screen, notice),
    ...cases.toReversed().flatMap((shown) => caseText(screen, report, shown)),
    closing ? `${verdict}
${paragraph(screen, "  ", closing)}` : verdict
  ];
  return blocks.filter(Boolean).join("\n\n");
}

// src/commands/report.ts
function publish(context, reportDir, report, folder) {
  const parts = isCharts(report) ? report.charts.map(({ chart, report: own }) => ({ own, dir: existsSync2(chart) ? chart : void 0 })) : [{ own: report, dir: folder }];
  const folders = new Map(parts.flatMap(({ own, dir }) => (own?.findings ?? []).map((finding) => [finding, dir])));
  context.progress.end();
  const text = toTerminal(report, context.screen);
  return writeReport(reportDir, report).finally(
    () => context.present({
      exitStatus: report.gate.exitStatus,
      text,
      report,
      reportDir,
      findings: [...folders.keys()],
      folderOf: (finding) => folders.get(finding)
    })
  );
}

// src/commands/check.ts
var check = async (paths, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  await assertWritable(reportDir);
  const { checkRepository } = await import("./check-AKQ67Z2Z.js");
  await checkRepository(paths, given, {
    ...context,
    onTrial: (ended) => context.progress.trial(ended),
    onReport: (report, top) => publish(context, reportDir, report, top)
  }).finally(() => context.progress.end());
};

// src/commands/clean.ts
import { readdir as readdir3 } from "node:fs/promises";
import { join as join3 } from "node:path";

// src/tools/leftovers.ts
import { lstat, readdir as readdir2, readFile as readFile2, readlink, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2, resolve as resolve2 } from "node:path";
async function ownerOf(dir) {
  const owner = await readFile2(join2(dir, OWNER_FILE), "utf8").then((text) => JSON.parse(text)).catch(() => void 0);
  const isRecordOfRun = owner && Number.isInteger(owner.pid) && Object.keys(owner).every((key) => ["pid", "started", "pidNamespace"].includes(key));
  return isRecordOfRun ? owner : void 0;
}
async function workFolders() {
  const names = (await readdir2(tmpdir())).filter((name) => name.startsWith(WORKSPACE_PREFIX));
  const dirs = names.map((name) => resolve2(tmpdir(), name));
  const ours = await Promise.all(
    dirs.map(async (dir) => {
      const found = await lstat(dir).catch(() => void 0);
      return found?.isDirectory() && found.uid === process.getuid?.() && await ownerOf(dir);
    })
  );
  return dirs.filter((_dir, index) => ours[index]);
}
function signalProcess(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}
async function isAbandoned(dir) {
  const owner = await ownerOf(dir);
  if (!owner) return false;
  const now = await identifyProcess(owner.pid);
  if (now.pidNamespace !== owner.pidNamespace) return false;
  return !signalProcess(owner.pid, 0) || now.started !== owner.started;
}
async function endProcesses(dir) {
  if (process.platform !== "linux") return;
  const pending = async () => {
    const ended = [];
    for (const pid of (await readdir2("/proc")).filter((name) => /^\d+$/.test(name))) {
      const environment = await readFile2(`/proc/${pid}/environ`, "utf8").catch(() => "");
      const ours = environment.split("\0").includes(`${WORKSPACE_VARIABLE}=${dir}`);
      if (ours && signalProcess(Number(pid), "SIGKILL")) ended.push(pid);
    }
    return ended.length > 0 ? `processes ${ended.join(", ")} are still running` : void 0;
  };
  await until(pending, { seconds: 10 });
}
async function removeWorkFolder(dir) {
  for (const name of (await readdir2(dir)).filter((entry) => entry.endsWith(PARTIAL_LINK))) {
    await rm(await readlink(join2(dir, name)), { recursive: true, force: true });
  }
  await rm(dir, { recursive: true, force: true, maxRetries: 5 });
}

// src/commands/clean.ts
async function cleanUp(dir, log) {
  await endProcesses(dir);
  for (const name of await readdir3(dir)) {
    if (name.endsWith(KIND_RECORD)) log.info(`Deleted the kind cluster ${await deleteCluster(dir, join3(dir, name))}`);
    if (name.endsWith(LEDGER_FILE)) await sweepLedger(join3(dir, name));
  }
  await removeWorkFolder(dir);
}
var clean = async (_operands, _given, context) => {
  let [cleaned, alive, failed] = [0, 0, 0];
  const only = process.env[CLEAN_ONLY_VARIABLE];
  for (const dir of (await workFolders()).filter((folder) => !only || folder === only)) {
    if (!only && !await isAbandoned(dir)) {
      alive++;
      continue;
    }
    try {
      await cleanUp(dir, context.log);
      cleaned++;
    } catch (error) {
      failed++;
      context.log.warn(`Could not clean up ${dir}: ${messageOf(error)}`);
    }
  }
  const text = `Cleaned up after ${count(cleaned, "run")}.${alive > 0 ? ` Left ${count(alive, "live run")} alone.` : ""}`;
  await context.present({ exitStatus: failed > 0 ? 3 : 0, text });
};

// src/commands/fix.ts
import { join as join4, relative, resolve as resolve3 } from "node:path";

// src/fix/describe.ts
var MOST_PATCH_IN_SUMMARY = 4e4;
var LABEL_WIDTH = 16;
function briefly({ severity, rule, crds, hits }) {
  const names = crds.length > 3 ? [count(crds.length, "CRD")] : unique(hits.flatMap(({ crd, object: object2 }) => object2 ?? crd ?? []));
  const operations = operationsIn(hits);
  return [
    `${severity} ${rule}`,
    ...names.length > 0 ? [`for ${listOf(names)}`] : [],
    ...operations.length > 0 ? [`in ${listOf(operations, 6)}`] : []
  ].join(" ");
}
function block(screen, heading, facts) {
  const wrapped = (text) => wrapAnsi(printable(text), screen.width - LABEL_WIDTH).replaceAll("\n", `
${" ".repeat(LABEL_WIDTH)}`);
  const lines = facts.flatMap(([label, text]) => text ? `  ${label}: `.padEnd(LABEL_WIDTH) + wrapped(text) : []);
  return [paragraph(screen, "", heading), ...lines].join("\n");
}
function verdictOf({ exitStatus, fixes, left, written, report }) {
  const errors = left.filter(({ finding }) => finding.severity === "error").length;
  const rest = exitStatus === 3 ? `${report.trials.some(hasAnswer) ? "Some trials had no" : "No trial had an"} answer, so errors may be left; the report says why.` : `${errors === 0 ? "No error is" : `${count(errors, "error")} ${errors === 1 ? "is" : "are"}`} left.`;
  if (fixes.length === 0)
    return exitStatus !== 0 ? `There is no patch to offer. ${rest}` : `There is nothing to change. ${rest}`;
  return `The patch passed its trials on a copy of the chart${written ? ", and has been applied" : ""}. ${rest}`;
}
function account(screen, result) {
  const { fixes, left, elsewhere } = result;
  return [
    ...fixes.map(
      ({ title, cures, files, nextRelease, generated }) => block(screen, `\u2713 ${title}`, [
        ...cures.map((finding) => ["Cures", briefly(finding)]),
        ["Edits", listOf(files)],
        ["Next release", nextRelease && `${nextRelease} The two were run as a chain.`],
        ["Generated", generated]
      ])
    ),
    ...left.map(
      ({ finding, why }) => block(screen, `${finding.severity === "error" ? "\u2717" : "!"} Not fixed: ${briefly(finding)}`, [
        ["What", finding.message],
        ["Why not", why],
        ["By hand", finding.remedy]
      ])
    ),
    ...elsewhere.length > 0 ? [paragraph(screen, "", `Outside the filters, with or without the patch: ${elsewhere.map(briefly).join("; ")}.`)] : [],
    paragraph(screen, "", verdictOf(result))
  ];
}
function fixText(screen, result, apply) {
  const { patch, written } = result;
  return [
    ...patch ? [printable(patch).trimEnd()] : [],
    ...account(screen, result),
    ...patch && !written ? [`To apply it, run fix again with --write, or:
  ${printable(apply)}`] : []
  ].join("\n\n");
}
function fixMarkdown(result) {
  const parts = [
    "## seatrial fix",
    codeBlock("text", [account({ width: 110, colour: false }, result).join("\n\n")]),
    ...result.patch ? [codeBlock("diff", [clip(result.patch, MOST_PATCH_IN_SUMMARY).trimEnd()])] : []
  ];
  return `${parts.join("\n\n")}
`;
}

// src/commands/command.ts
function json(value) {
  return { text: JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023["), json: true };
}
function onlyChart(operands) {
  const [chart, ...more] = operands;
  if (!chart || more.length > 0) throw new BadInput(`chart: expected one chart, and found ${operands.length}`);
  return chart;
}

// src/commands/fix.ts
var fix = async (operands, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetFix(reportDir);
  const settings = await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  const { fixChart } = await import("./fix-MAODPKUM.js");
  const { progress, screen } = context;
  let chartFolder;
  const result = await fixChart(
    settings,
    {
      ...context,
      onTrial: (ended) => progress.trial(ended),
      onReport(_report, folder) {
        chartFolder = folder;
        return Promise.resolve(progress.end());
      }
    },
    { write: parseFlags(given).write, reportDir }
  ).finally(() => progress.end());
  const { exitStatus, root, report, left } = result;
  const apply = commandLine(
    relative(".", root) ? ["git", "-C", root, "apply", resolve3(reportDir, PATCH_FILE)] : ["git", "apply", join4(reportDir, PATCH_FILE)]
  );
  await context.present({
    exitStatus,
    text: fixText(screen, result, apply),
    summary: fixMarkdown(result),
    verdict: report.verdict,
    reportDir,
    findings: left.map(({ finding }) => finding),
    folderOf: () => chartFolder
  });
};

// src/commands/init.ts
import { existsSync as existsSync3, statSync } from "node:fs";
import { readFile as readFile3, writeFile } from "node:fs/promises";
import { basename, dirname as dirname2, join as join5 } from "node:path";

// src/config/starter.ts
function yaml(value, indent, flowLevel = -1) {
  return dump(value, { noRefs: true, lineWidth: 110, flowLevel }).replace(/^(?=.)/gm, indent);
}
var comment = (text) => `  # ${printable(text).replace(/\s+/g, " ")}
`;
function acceptancesIn(text) {
  return fileSchema.parse(load(`accept:
${text || "  []"}`)).accept ?? [];
}
function acceptEntries({ findings, trials }, reason) {
  const byKey = new Map(trials.map((trial2) => [keyOf(trial2), trial2]));
  const open = findings.filter(({ severity, rule }) => severity !== "note" && rule !== "unexpected-outcome");
  const behind = toFindings(open.flatMap(hitsIn).flatMap(notKnownBehind), []);
  const blocks = [
    ...open.filter((finding) => finding.rule !== "not-checked" || isBehindFailure(finding)),
    ...behind
  ].map((finding) => {
    return comment(finding.hits[0]?.explanation ?? finding.message) + yaml(entriesOf(finding, byKey, reason), "  ");
  });
  return blocks.join("");
}
function modeEntries(modes) {
  return modes.map(({ mode: { name, values, skipCrds, crdChart, optional }, description }) => {
    const entry = {
      ...Object.keys(values).length > 0 && { values },
      ...skipCrds && { skipCrds },
      ...crdChart && { crdChart },
      ...optional && { optional }
    };
    return comment(description) + yaml({ [name]: entry }, "  ", 2);
  }).join("");
}
function starterFile(accepts) {
  return `# Settings for seatrial. Paths are relative to this file, and flags override it.

# An entry here asserts an outcome, silences its finding, and fails the gate when it stops being true.
# expect:
#   - when: {mode: default, scenario: uninstall}
#     crds: deleted

# An entry here turns a known finding into a note. Another cause, CRD, field or operation still fails.
${accepts ? `accept:
${accepts}` : "# accept:\n#   - rule: crd-stale\n#     reason: The upgrade guide tells users to apply CRDs first.\n"}`;
}

// src/report/again.ts
function answersIn(report) {
  if (isCheck(report))
    return report.releases.flatMap(
      ({ name, verdict }) => verdict ? { key: name, answered: true, skipped: false } : []
    );
  return report.trials.map((trial2) => ({
    key: keyOf(trial2),
    answered: trial2.reason === null,
    skipped: trial2.verdict === "skipped"
  }));
}
function judgeAgain(report, config) {
  const trials = new Map(report.trials.map((trial2) => [keyOf(trial2), { ...trial2, id: keyOf(trial2) }]));
  const isForeseen = (hit2) => {
    const trial2 = trials.get(hit2.trial ?? "");
    return !isCheck(report) && trial2 !== void 0 && isExpected(config.expect, hit2, trial2);
  };
  const stored2 = [...report.findings.flatMap(hitsIn), ...report.silenced].filter(
    (hit2) => hit2.rule !== "unused-accept" && !isBehindFailure(hit2)
  );
  const open = stored2.filter((hit2) => !isForeseen(hit2));
  const { hits, uses } = applyAccepts(
    config.accept,
    open.map((hit2) => ({ ...hit2, accepted: void 0 })),
    [...trials.values()]
  );
  const graded = hits.map(
    (hit2, index) => open[index]?.accepted && !hit2.accepted ? { ...hit2, severity: "error" } : hit2
  );
  const { problems, wholePlan: whole } = report;
  const silenced = stored2.filter(isForeseen);
  return decide(
    {
      hits: graded,
      silenced,
      accepts: uses,
      answers: answersIn(report),
      problems,
      whole,
      sharded: report.shard !== null
    },
    config
  );
}

// src/commands/init.ts
async function packagingAdvice(file) {
  const [folder, name] = [dirname2(file), basename(file)];
  if (!existsSync3(join5(folder, "Chart.yaml"))) return "";
  const patterns = (await readFile3(join5(folder, ".helmignore"), "utf8").catch(() => "")).split("\n");
  if (patterns.some((pattern2) => minimatch(name, pattern2.trim().replace(/^\//, ""), { dot: true, nonegate: true })))
    return "";
  return `
Add the line ${name} to ${join5(folder, ".helmignore")}, or Helm will package the file with the chart.`;
}
function forecast({ report }, settings, flags, accepts, chart) {
  const { failOn = report.gate.failOn, allowInconclusive = report.gate.allowInconclusive } = flags;
  const accept = [...settings.accept, ...acceptancesIn(accepts)];
  const { findings, exitStatus } = judgeAgain(report, { expect: settings.expect, accept, failOn, allowInconclusive });
  const failing = findings.filter((finding) => failsGate([finding], { failOn, allowInconclusive }));
  const doubts = [
    !isCheck(report) && chart?.digest !== report.chart.digest && "The chart has changed since that run, so run it again to be sure.",
    (!isCheck(report) && !report.wholePlan || report.shard) && "That run had only a part of the plan."
  ];
  const open = isCheck(report) ? count(findings.filter(isOpen).length, "release") : count(report.trials.filter(({ verdict }) => verdict === "inconclusive").length, "trial");
  const unanswered = report.problems[0] ?? `${open} had no answer`;
  const result = exitStatus === 0 ? "the gate will pass" : failing.length > 0 ? `the gate will still fail, on ${listOf(unique(failing.map(({ rule }) => rule)))}, which no entry accepts` : `the gate will not pass yet, since ${unanswered}`;
  return [`With these entries, ${result}.`, ...doubts].filter(Boolean).join(" ");
}
async function readChart(context, settings) {
  var _stack = [];
  try {
    const workspace = __using(_stack, await Workspace.open(context), true);
    const { underTest } = await loadChart(workspace, new Programs(workspace), {
      ...withoutHistory(settings),
      modes: void 0
    });
    const descriptions = describeCharts(underTest).modes.map(describeMode);
    const isNew = (mode) => settings.modes?.every(({ name, values }) => name !== mode.name && canonical(values) !== canonical(mode.values)) ?? false;
    const found = underTest.modes.map((mode, index) => ({ mode, description: descriptions[index] ?? "" })).filter(({ mode }) => !mode.upgradeOnly && isNew(mode));
    return { chart: underTest.versions[0], newModes: modeEntries(found) };
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
}
var init = async (operands, given, context) => {
  const chart = onlyChart(operands);
  const flags = parseFlags(given);
  if (!flags.config && !statSync(chart, { throwIfNoEntry: false })?.isDirectory())
    throw new BadInput(`${chart}: init needs a chart's or a repository's folder, or config to say where to write`);
  const file = flags.config ?? configIn(chart) ?? join5(chart, CONFIG_NAMES[0]);
  const exists = existsSync3(file);
  const settings = await resolveSettings(chart, {
    ...given,
    from: "none",
    history: "none",
    config: exists ? file : void 0
  });
  const stored2 = flags.accept ? await readReport(flags.accept, chart) : void 0;
  const { report } = stored2 ?? {};
  const read = report && isCheck(report) ? void 0 : await readChart(context, settings);
  if (report && !isCheck(report) && report.chart.name !== read?.chart.name)
    throw new BadInput(`${stored2?.file} is about ${report.chart.name}, not ${read?.chart.name}`);
  const reason = report && (isCheck(report) ? `Meant in the change since ${report.base}.` : `Already so in version ${report.chart.version}.`);
  const accepts = report && reason ? acceptEntries(report, reason) : "";
  const outlook = stored2 && forecast(stored2, settings, flags, accepts, read?.chart);
  if (!exists) {
    await writeFile(file, starterFile(accepts), { flag: "wx" });
    return context.present({
      exitStatus: 0,
      text: `Wrote ${file}.${await packagingAdvice(file)}${outlook ? `
${outlook}` : ""}`
    });
  }
  const sections = Object.entries({ modes: read?.newModes ?? "", accept: accepts }).filter(([, entries]) => entries);
  const advice = sections.length > 0 ? "Add these entries to it:" : "There is nothing to add.";
  const text = [
    `# ${file} is already there, and was not changed. ${advice}`,
    ...sections.map(([key, entries]) => `${key}:
${entries.trimEnd()}`),
    ...outlook ? [`# ${outlook.replace(/\s+/g, " ")}`] : []
  ].join("\n");
  await context.present({ exitStatus: 0, text });
};

// src/commands/inspect.ts
function modeText(screen, mode) {
  const values = leaves(mode.values).map(([path, value]) => `${path.join(".")}=${JSON.stringify(value)}`);
  return paragraph(
    screen,
    `mode ${mode.name}: `,
    `${describeMode(mode)}${values.length > 0 ? ` (${values.join(", ")})` : ""}`
  );
}
function changesText(screen, crd, changes) {
  const telling = changes.filter(({ change }) => change !== "description-changed");
  const lines = telling.map(({ message, breaking }) => paragraph(screen, breaking ? "  ! " : "    ", message));
  if (telling.length < changes.length)
    lines.push(`    ${count(changes.length - telling.length, "description")} changed.`);
  return [paragraph(screen, "", crd), ...lines].join("\n");
}
var inspect = async (operands, given, context) => {
  const { format = "text" } = parseFlags(given);
  if (format === "github-matrix") throw new BadInput('format: expected one of text, json; found "github-matrix"');
  const settings = await resolveSettings(onlyChart(operands), given);
  const { inspection, chartFolder } = await inspectChart(settings, context);
  const { chart, from: previous, modes, crdChanges, findings, gate } = inspection;
  const { screen } = context;
  const moves = findings.filter(({ rule }) => rule === "crd-dropped" || rule === "crd-moved");
  const shipped = new Set(modes[0]?.crds.map(({ name }) => name));
  const dropped = new Set(
    moves.flatMap(({ rule, hits }) => rule === "crd-dropped" ? hits : []).filter(({ crd = "", mode }) => !shipped.has(crd) && mode === modes[0]?.name).map(({ crd }) => crd)
  );
  const text = [
    paragraph(screen, "", headingOf(chart, previous)),
    ...moves.map((finding) => findingText(screen, finding)),
    modes.map((mode) => modeText(screen, mode)).join("\n"),
    factsText(screen, "What a run would exercise", coverageFacts(inspection.coverage, false)),
    ...[...groupBy(crdChanges, ({ crd }) => crd)].map(
      ([crd, changes]) => dropped.has(crd) ? paragraph(
        screen,
        "",
        `${crd} is dropped from mode ${modes[0]?.name}. --format json lists its ${count(changes.length, "change")}.`
      ) : changesText(screen, crd, changes)
    ),
    ...previous && moves.length === 0 && crdChanges.length === 0 && comparedAllCrds(findings) ? ["No CRD has changed."] : [],
    ...findings.filter((finding) => !moves.includes(finding)).map((finding) => findingText(screen, finding))
  ].filter(Boolean).join("\n\n");
  await context.present({
    exitStatus: gate.exitStatus,
    ...format === "json" ? json(inspection) : { text },
    findings,
    folderOf: () => chartFolder
  });
};

// src/commands/merge.ts
import { existsSync as existsSync4 } from "node:fs";

// src/report/merge.ts
function assertAgree(parts, what, of) {
  const [first, other] = uniqueBy(parts, ({ report }) => canonical(of(report)));
  if (first && other) throw new BadInput(`${other.file} does not belong with ${first.file}: they differ in ${what}`);
}
function gapsIn(parts, name) {
  assertAgree(parts, "their plan", ({ planDigest }) => planDigest);
  assertAgree(parts, "the number of shards", ({ shard }) => shard?.count);
  for (const [first, again] of groupBy(parts, ({ report: report2 }) => String(report2.shard?.index)).values()) {
    if (again) throw new BadInput(`${again.file} repeats ${first.file}`);
  }
  const [{ report }] = parts;
  const total = report.shard?.count ?? 1;
  const missing = Array.from({ length: total }, (_shard, index) => index + 1).filter(
    (index) => !parts.some((part) => (part.report.shard?.index ?? 1) === index)
  );
  if (missing.length > 0)
    return [`shard ${listOf(missing.map(String), 10)} of ${total} is missing${name && ` from ${name}`}`];
  const found = new Set(parts.flatMap((part) => answersIn(part.report).map(({ key }) => key))).size;
  return found < report.plannedTrials ? [`${report.plannedTrials - found} of the planned trials are missing${name && ` from ${name}`}`] : [];
}
function joinCharts(first, reports, trials) {
  const all = (of) => uniqueBy(reports.flatMap(of), canonical);
  const coverages = reports.flatMap(({ coverage }) => coverage ?? []);
  return {
    ...first,
    policies: all(({ policies }) => policies),
    leftOut: all(({ leftOut }) => leftOut),
    coverage: coverages.length === reports.length ? joinCoverage(coverages) : null,
    paths: pathsIn(trials)
  };
}
function joinChecks(first, reports) {
  const rank = ({ verdict }) => MARKS.indexOf(verdict ?? "skipped");
  const releases = groupBy(
    reports.flatMap((report) => report.releases),
    ({ name }) => name
  );
  const all = (key) => unique(reports.flatMap(({ destroyed }) => destroyed[key])).sort();
  return {
    ...first,
    releases: [...releases.values()].map((alike) => alike.reduce((a, b) => rank(b) < rank(a) ? b : a)).sort((a, b) => byText(a.name, b.name)),
    files: [
      ...groupBy(
        reports.flatMap(({ files }) => files),
        ({ file }) => file
      ).values()
    ].map((alike) => alike.find(({ outcome }) => outcome === "not-checked") ?? alike[0]),
    destroyed: { crds: all("crds"), resources: all("resources"), data: all("data"), damaged: all("damaged") }
  };
}
function mergeReports(parts, given, problems = []) {
  assertAgree(parts, "the command that wrote them", isCheck);
  assertAgree(parts, "the chart", (report) => isCheck(report) || report.chart.digest);
  assertAgree(parts, "the previous chart", (report) => isCheck(report) || report.from?.digest);
  assertAgree(parts, "the change", (report) => isCheck(report) && report.planDigest);
  const [{ report: first }] = parts;
  const reports = parts.map(({ report }) => report);
  const keys = unique(reports.flatMap(({ environment }) => Object.keys(environment)));
  const telling = keys.filter((key) => reports.some(({ environment }) => environment[key] !== first.environment[key]));
  const nameOf = ({ environment }) => telling.map((key) => `${key}-${environment[key] ?? "none"}`).join("_");
  const legs = [...groupBy(parts, ({ report }) => nameOf(report))].sort(
    ([a], [b]) => a.localeCompare(b, "en", { numeric: true })
  );
  const inLeg = (hit2, leg) => leg && hit2.trial ? { ...hit2, trial: `${hit2.trial}@${leg}` } : hit2;
  const trials = legs.flatMap(
    ([leg, own]) => own.flatMap(({ report }) => report.trials.map((trial2) => ({ ...trial2, leg: leg || trial2.leg })))
  );
  const strictest = ["warning", "error", "never"].find(
    (level) => reports.some(({ gate: gate2 }) => gate2.failOn === level)
  );
  const gate = {
    failOn: given.failOn ?? strictest ?? "error",
    allowInconclusive: given.allowInconclusive ?? reports.every((report) => report.gate.allowInconclusive)
  };
  const uses = groupBy(
    reports.flatMap(({ accepts }) => accepts),
    ({ entry }) => entry
  );
  const joined = {
    wholePlan: reports.every(({ wholePlan }) => wholePlan),
    environment: Object.fromEntries(Object.entries(first.environment).filter(([key]) => !telling.includes(key))),
    problems: unique([
      ...legs.flatMap(([leg, own]) => gapsIn(own, leg)),
      ...problems,
      ...reports.flatMap((report) => report.problems)
    ]),
    remarks: unique(reports.flatMap(({ remarks }) => remarks)),
    allNotes: given.notes ?? (reports.some(({ allNotes }) => allNotes) || void 0),
    accepts: [...uses].map(([entry, own]) => ({ entry, matched: own.some(({ matched }) => matched) })),
    trials: trials.sort((a, b) => a.position - b.position),
    silenced: reports.flatMap((report) => report.silenced.map((hit2) => inLeg(hit2, nameOf(report))))
  };
  const hits = reports.flatMap(
    (report) => report.findings.filter(({ rule }) => rule !== "unused-accept").flatMap(hitsIn).map((hit2) => inLeg(hit2, nameOf(report)))
  );
  const particular = isCheck(first) ? joinChecks(first, reports.filter(isCheck)) : joinCharts(
    first,
    reports.flatMap((report) => isCheck(report) ? [] : report),
    joined.trials
  );
  const whole = { ...particular, ...joined, shard: null, merged: true };
  const { findings, verdict, exitStatus } = decide(
    { ...joined, hits, answers: answersIn(whole), whole: joined.wholePlan },
    gate
  );
  const commands2 = new Map(
    reports.flatMap((report) => report.findings.map(({ release, command }) => [release, command]))
  );
  const byRelease = findings.toSorted((a, b) => byText(a.release ?? "", b.release ?? ""));
  const commanded = byRelease.map((finding) => ({
    ...finding,
    command: finding.release && commands2.get(finding.release) || null
  }));
  const merged = summarized({
    ...whole,
    verdict,
    gate: { ...gate, exitStatus },
    // The parts may come from a fork, so their own links are not taken over.
    findings: withRuleUrls(withCommands(commanded, joined.trials))
  });
  return isCheck(merged) ? withAcceptEntries(merged) : merged;
}

// src/report/merge-charts.ts
function partsOf({ file, report }) {
  if (isCharts(report)) return report.charts.map((entry) => ({ ...entry, file }));
  if (isCheck(report)) throw new BadInput(`${file} was written by check, and does not belong with reports of charts`);
  return [{ ...tried(report.chart.source, report), file }];
}
function joinChart(chart, parts, given) {
  const [first, ...others] = parts.flatMap(({ file, report }) => report ? { file, report } : []);
  const reason = parts.find(({ status }) => status === "tried")?.reason;
  const joined = first && tried(chart, mergeReports([first, ...others], given), reason);
  const stopped = parts.filter(({ status }) => status === "unfinished");
  const { file: _file, ...entry } = stopped[0] ?? parts[0];
  if (stopped.length === 0) return joined ?? { ...entry, chart };
  return {
    ...entry,
    chart,
    verdict: worstVerdict(["inconclusive", joined?.verdict ?? null]),
    exitStatus: worstStatus([3, ...stopped.map(({ exitStatus }) => exitStatus), joined?.exitStatus ?? 0]),
    report: joined?.report ?? null
  };
}
function mergeCharts(stored2, given, problems, planned) {
  const byChart = groupBy(stored2.flatMap(partsOf), ({ chart }) => tidy(chart));
  const joined = [...byChart].map(([chart, parts]) => joinChart(chart, parts, given));
  const missing = unique(planned.map(tidy)).filter(
    (chart) => !joined.some((own) => own.chart === chart && own.verdict)
  );
  const lists = stored2.map(({ report }) => report).filter(isCharts);
  return buildChartsReport({
    charts: [
      ...joined.filter(({ chart }) => !missing.includes(chart)),
      ...missing.map((chart) => unfinished(chart, "It is in the matrix, and no job left a report of it."))
    ],
    problems: unique([...problems, ...lists.flatMap((report) => report.problems)]),
    base: lists.find(({ base }) => base)?.base ?? null,
    merged: true
  });
}
function isOneSubject(stored2) {
  const reports = stored2.map(({ report }) => report);
  if (reports.length === 0 || reports.some(isCharts)) return false;
  const charts = reports.flatMap((report) => "chart" in report ? report.chart : []);
  return charts.length < reports.length || unique(charts.map(({ digest }) => digest)).length === 1 || unique(charts.map(({ source }) => tidy(source))).length === 1;
}
function mergeAll(stored2, given, problems, planned) {
  return !planned && isOneSubject(stored2) ? mergeReports(stored2, given, problems) : mergeCharts(stored2, given, problems, planned ?? []);
}

// src/commands/matrix.ts
function matrixOf(plans) {
  const names = /* @__PURE__ */ new Set();
  const legs = [...plans].flatMap(([source, { chart, shards: filled }]) => {
    const shards = Math.max(1, filled);
    const stem = chart.name.replace(/[^\w.-]+/g, "-").slice(0, 100);
    let name = stem;
    for (let serial = 2; names.has(name); serial++) name = `${stem}-${serial}`;
    names.add(name);
    return Array.from({ length: shards }, (_leg, index) => ({
      name: shards > 1 ? `${name}-${index + 1}-of-${shards}` : name,
      chart: withoutCredentials(source),
      shard: `${index + 1}/${shards}`
    }));
  });
  if (legs.length > LIMITS.matrixLegs)
    throw new BadInput(
      `the matrix has ${legs.length} legs, and GitHub allows ${LIMITS.matrixLegs}. Ask for fewer shards or charts`
    );
  return legs;
}
var matrixSchema = object({ include: array(object({ chart: string() })) });
function chartsInMatrix(text) {
  try {
    return matrixSchema.parse(JSON.parse(text)).include.map(({ chart }) => chart);
  } catch {
    throw new BadInput('matrix: expected the matrix that plan gave, as {"include": [{"chart": "charts/a"}]}');
  }
}

// src/commands/merge.ts
var merge = async (dirs, given, context) => {
  const reportDir = reportDirIn(given);
  await forgetMerged(dirs, reportDir);
  const found = await mapLimited(dirs, (dir) => findReports(dir, reportDir));
  const { failOn, allowInconclusive, notes, matrix } = parseFlags(given);
  if (dirs.length === 0) throw new BadInput("reports: expected at least one folder");
  const planned = matrix === void 0 ? void 0 : chartsInMatrix(matrix);
  const empty = dirs.filter((_dir, index) => found[index]?.length === 0).map((dir) => `${dir} holds no report`);
  if (!planned && empty.length === dirs.length) throw new CouldNotTell(empty.join("; "));
  const problems = planned?.length === 0 ? [] : empty;
  const report = mergeAll(found.flat(), { failOn, allowInconclusive, notes }, problems, planned);
  const folder = "chart" in report ? report.chart.source : ".";
  await publish(context, reportDir, report, existsSync4(folder) ? folder : void 0);
};

// src/commands/plan.ts
function toText({ chart, from, modes, trials, leftOut }) {
  return [
    headingOf(chart, from),
    ...modes.map((mode) => `  mode ${mode.name}: ${describeMode(mode)}`),
    `
${count(trials.length, "trial")}`,
    ...trials.map(({ id }) => `  ${id}`),
    ...leftOut.length > 0 ? [`
${leftOut.length} left out`, ...leftOut.map(({ id, reason }) => `  ${id}: ${reason}`)] : []
  ].join("\n");
}
var plan = async (charts, given, context) => {
  var _stack = [];
  try {
    const { format = "text", shards = 1 } = parseFlags(given);
    if (charts.length === 0) throw new BadInput("chart: expected at least one chart");
    const workspace = __using(_stack, await Workspace.open(context), true);
    const programs = new Programs(workspace);
    const choosing = asksForList(charts, given);
    const plans = /* @__PURE__ */ new Map();
    const add = async (settings) => plans.set(settings.chart, await planChart(workspace, programs, settings, shards));
    if (choosing) {
      for (const choice of (await chooseCharts(workspace, charts, given)).choices) {
        if (choice.status === "broken") throw choice.error;
        if (choice.status === "wanted") await add(choice.settings);
      }
    } else await add(await resolveSettings(onlyChart(charts), given));
    const matrix = { include: matrixOf(plans) };
    const all = [...plans.values()];
    const output = {
      text: { text: printable(all.map(toText).join("\n\n")) || "No chart is left to try." },
      json: json(choosing ? all : all[0]),
      // On one line, as a step's output must be.
      "github-matrix": { text: JSON.stringify(matrix), json: true }
    }[format];
    await context.present({ exitStatus: 0, ...output, matrix });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
};

// src/commands/run.ts
import { setFlagsFromString } from "node:v8";
var run = async (operands, given, context) => {
  setFlagsFromString("--heap-growing-percent=50");
  const reportDir = reportDirIn(given);
  await forgetReport(reportDir);
  const { progress, screen } = context;
  const host = {
    ...context,
    onTrial(ended) {
      progress.trial(ended);
      for (const { rule, message } of ended.errors)
        progress.say(paragraph(screen, "error ", `${rule} in ${ended.id}: ${message}`));
      if (ended.done === ended.total) progress.end();
    },
    onReport: (report, chartFolder) => publish(context, reportDir, report, chartFolder)
  };
  if (operands.length === 0) throw new BadInput("chart: expected at least one chart");
  const settings = asksForList(operands, given) ? void 0 : await resolveSettings(onlyChart(operands), given);
  await assertWritable(reportDir);
  await (settings ? runChart(settings, host) : runCharts(operands, given, host)).finally(() => progress.end());
};

// src/commands/commands.ts
var COMMANDS = [
  { name: "run", operands: "<chart...>", help: "run the trials of a chart, or of several", perform: run },
  { name: "fix", operands: "<chart>", help: "offer a patch that has passed the trials on a copy", perform: fix },
  {
    name: "check",
    operands: "[path...]",
    help: "try the chart bumps of a GitOps repository, as its controller would make them",
    perform: check
  },
  { name: "plan", operands: "<chart...>", help: "list the trials, without a cluster", perform: plan },
  {
    name: "inspect",
    operands: "<chart>",
    help: "show modes, CRD changes and hazards, without a cluster",
    perform: inspect
  },
  {
    name: "init",
    operands: "<chart>",
    help: "write .seatrial.yaml, with a report's findings accepted if asked",
    perform: init
  },
  {
    name: "merge",
    operands: "<dir...>",
    help: "join the reports of charts or of one check from shards or matrix legs, and gate on the whole",
    perform: merge
  },
  { name: "clean", operands: "", help: "remove what a killed run left", perform: clean }
];

// src/commands/interruption.ts
function interruption() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => controller.abort(new CouldNotTell(`the run was interrupted by ${name}`)));
  process.on(
    "uncaughtException",
    (error) => controller.abort(new CouldNotTell(`seatrial itself failed: ${error.stack}`))
  );
  process.stderr.on("error", () => void 0);
  process.stdout.on("error", (error) => {
    if (error.code === "EPIPE") return;
    process.stderr.write(`error: could not write the result: ${error.message}
`);
    process.once("exit", () => process.exitCode ||= 3);
  });
  return controller.signal;
}

// src/commands/progress.ts
function lineOf({ id, verdict, done, total }) {
  return forLog(`${String(done).padStart(String(total).length)}/${total} ${GLYPHS[verdict]} ${id}`);
}
function logProgress(write, grouped) {
  let open = false;
  const end = () => {
    if (open) write("::endgroup::\n");
    open = false;
  };
  return {
    end,
    say(text) {
      end();
      write(`${forLog(text)}
`);
    },
    trial(ended) {
      if (grouped && !open) write("::group::Trials\n");
      open = grouped;
      write(`${lineOf(ended)}
`);
    }
  };
}
var BAR_WIDTH = 24;
var TELLING_SHARE = 0.05;
function barOf({ done, total }, secondsSinceFirst) {
  const filled = Math.floor(BAR_WIDTH * done / total);
  const left = Math.ceil(secondsSinceFirst * (total - done) / (done - 1));
  const time = left >= 90 ? `${Math.round(left / 60)} min` : `${left} s`;
  const known = done > 1 && done >= total * TELLING_SHARE;
  return `${"\u2588".repeat(filled)}${"\u2591".repeat(BAR_WIDTH - filled)} ${done}/${total}${known ? `, about ${time} left` : ""}`;
}
function barProgress(stream) {
  let bar = "";
  let firstAt;
  const draw = (above) => {
    stream.cursorTo(0);
    stream.clearLine(0);
    stream.write(above + bar.slice(0, (stream.columns || 80) - 1));
  };
  const say = (text) => draw(`${forLog(text)}
`);
  return {
    say,
    trial(ended) {
      firstAt ??= performance.now();
      bar = barOf(ended, (performance.now() - firstAt) / 1e3);
      if (ended.headline) say(`${GLYPHS[ended.verdict]} ${ended.id}`);
      else draw("");
    },
    end() {
      firstAt = void 0;
      if (!bar) return;
      bar = "";
      draw("");
    }
  };
}

export {
  forgetMerged,
  COMMANDS,
  interruption,
  logProgress,
  barProgress
};
