import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  judgeChart,
  loadChart,
  planTrials,
  withLines,
  withoutHistory
} from "./chunk-73S625UT.js";
import {
  destructionOf,
  othersOf,
  sectionsOf
} from "./chunk-IT35SKTK.js";
import {
  CURRENT,
  Programs,
  SCENARIO_NAMES,
  SEVERITIES,
  WORDS,
  aboutScenario,
  adviceOf,
  allCrds,
  causeOf,
  clip,
  commandOf,
  count,
  coverageFacts,
  describeCharts,
  describeMode,
  describePlanned,
  docsOf,
  factsOf,
  failsGate,
  filesIn,
  firstLines,
  firstOf,
  hasCrdJob,
  keyOf,
  linesOfRemedy,
  listOf,
  mapLimited,
  masker,
  maskerFor,
  operationsIn,
  operationsOf,
  pathsOf,
  placeOf,
  placesOf,
  policyIn,
  printable,
  provenanceOf,
  reasonsOf,
  redact,
  releaseOf,
  scenariosCalled,
  setSecrets,
  shardsOf,
  valuesIn,
  valuesOf,
  variantOf
} from "./chunk-HWAL2RZP.js";
import {
  canonical,
  groupBy,
  unique,
  uniqueBy
} from "./chunk-L2GHRE54.js";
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
  const scenarios = unique([...SCENARIO_NAMES.filter((name) => present.includes(name)), ...present]);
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
    const [{ mode, manager, policy }] = own;
    return { mode, manager, policy, label: labelOf(own[0]), cells };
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
function titleOf({ kind, name, namespace, sample, fate }) {
  return `${sample ? "The sample " : ""}${kind} ${namespace ? `${namespace}/` : ""}${name} ${FATE_WORDS[fate]}`;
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
var aside = (text2) => Boolean(text2) && markup`<p class="quiet">${text2}</p>`;
var copyButton = (label, text2) => markup`<button type="button" data-copy="${text2}">${label}</button>`;
var copyable = (command) => markup`<div class="copyable"><pre>${command}</pre>${copyButton("Copy", command)}</div>`;
var term = (label, body) => markup`<dt>${label}</dt><dd>${body}</dd>`;
var facts = (entries) => markup`<dl>${entries.map(({ label, text: text2, code: code2 }) => term(label, code2 ? markup`<code>${text2}</code>` : text2))}</dl>`;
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
function remedyMarkup(remedy) {
  return linesOfRemedy(remedy).map(
    ({ text: text2, paste }, index) => paste ? copyable(text2) : `${index > 0 ? " " : ""}${text2}`
  );
}
function adviceTerm({ label, text: text2 }) {
  return term(label, label === "Remedy" ? remedyMarkup(text2) : text2);
}
function docsLink(finding) {
  const docs = docsOf(finding);
  if (!docs) return false;
  return term(
    docs.label,
    docs.url ? markup`<a href="${docs.url}">${docs.text}</a>` : markup`<code>${docs.text}</code>`
  );
}
function findingCard(finding, report) {
  const { severity, message, details, command } = finding;
  const example = exampleOf(finding, report);
  const steps = operationsIn(finding.hits).filter((name) => !HELM_VERBS.includes(name)).map((name) => markup`<b>${name}</b>: ${aboutScenario(name)}`);
  const saysSample = /\bsamples?\b/.test(`${finding.rule} ${message} ${finding.remedy}`);
  const cause = causeOf(finding);
  return markup`<article class="${severity}">${heading(finding, finding.hits)}
<p>${message}</p>${longList(details, 6)}${example && changeFigures([example])}${aside(saysSample && !example?.sample && WORDS.sample)}
<dl>${adviceOf(finding).map(adviceTerm)}${whereOf(finding)}${steps.length > 0 && term("Operation", list(steps))}
${trialLinks(finding)}${cause && term("Cause", markup`<code>${cause}</code> <span class="quiet">(its id, for accept in .seatrial.yaml)</span>`)}${docsLink(finding)}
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
${details.length > 6 ? folded(count(details.length, "detail"), list(details)) : list(details)}<dl>${advice && adviceTerm(advice)}${whereOf({ hits })}</dl></article>`;
}

// src/report/html/page.ts
import { createHash } from "node:crypto";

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

// src/report/html/page.ts
function page(title, body, script) {
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title><style>${new Markup(STYLE)}</style>
${body}
<script>${new Markup(script)}</script></html>\n`.source;
}

// src/report/html/script.ts
var COPY_SCRIPT = `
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
document.addEventListener('click', ({ target }) => target.dataset.copy === undefined || copy(target, target.dataset.copy));
`;
var SCRIPT = `${COPY_SCRIPT}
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
  const { link, back } = target.dataset;
  const trial = target.closest('.trial');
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
function titleOf2(report, { op, manager, policy, chart, version, mode, status }) {
  const values = valuesIn(report, mode);
  const which = chart === "current" ? "this chart" : "an earlier release";
  const what = `${version ? `${version} (${which})` : which}${values && ` with ${values}`}`;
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
  const states = Object.entries(outcome?.crds ?? {}).filter(([, state]) => state !== "unchanged" && state !== "created").map(([crd, state]) => `${crd}: ${CRD_WORDS[state]}`);
  const unsaid = error && !commands.some(({ output }) => output.includes(error.slice(0, 80)));
  const marked = badge(raised);
  const remedies = step.remedies.map(
    ({ remedy, worked, commands: own }) => folded(`Tried ${remedy}: it ${worked ? "worked" : "did not work"}`, transcript(own) || markup`No call was made.`)
  );
  return markup`<li class="step${marked && ` marked ${marked.severity}`}"><b>${titleOf2(report, step)}</b> <span class="quiet">${step.seconds} s</span>${marked?.text}
${transcript(commands, setup)}${unsaid && markup`<pre>${error}</pre>`}<p>Result: ${describeOutcome(outcome)}.</p>
${longList([...states, ...step.notExecuted.map((hook) => `${hook} was not run`)], 5)}${changeFigures(changes)}
${folded("Changes to live CRDs", list(step.crdChanges))}${remedies}</li>`;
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
    ...others.map((finding) => ({ suite: "chart", name: finding.rule, seconds: 0, findings: [finding], output: "" }))
  ];
}
function gateOf({ gate }) {
  return { ...gate, failOn: gate.failOn === "never" ? "error" : gate.failOn };
}
function toJunit(report) {
  return junitOf(report.chart.name, report, casesOf(report, gateOf(report)));
}
function junitOf(classname, report, own) {
  const gate = gateOf(report);
  const failure = ({ findings }) => findings.find((finding) => failsGate([finding], gate));
  const counts = (cases2) => {
    const passed = cases2.filter((entry) => !failure(entry));
    const [errors, skipped] = [passed.filter(({ unknown }) => unknown), passed.filter((entry) => entry.skipped)];
    return markup`tests="${cases2.length}" failures="${cases2.length - passed.length}" errors="${errors.length}" skipped="${skipped.length}"`;
  };
  const testCase = (entry) => {
    const failed = failure(entry);
    const said = entry.findings.map(({ severity, rule, message, remedy }) => `${severity} ${rule}: ${message} ${remedy}`).join("\n");
    const result = failed ? markup`<failure type="${failed.rule}" message="${failed.message}">${said}</failure>` : entry.unknown && markup`<error type="inconclusive" message="${entry.unknown}"/>` || entry.skipped && markup`<skipped message="${entry.skipped}"/>`;
    const output = [entry.output, failed ? "" : said].filter(Boolean).join("\n");
    return markup`    <testcase classname="${classname}" name="${entry.name}" time="${entry.seconds.toFixed(2)}">${result}<system-out>${output}</system-out></testcase>\n`;
  };
  const unfinished = { suite: "chart", name: "run", seconds: 0, findings: [], output: "" };
  const cases = [...own, ...report.problems.map((unknown) => ({ ...unfinished, unknown }))];
  const suites = [...groupBy(cases, ({ suite }) => suite)].map(
    ([name, some]) => markup`  <testsuite name="${name}" ${counts(some)}>\n${some.map(testCase)}  </testsuite>\n`
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="seatrial" ${counts(cases)}>\n${suites}</testsuites>\n`.source;
}

// src/report/markdown-text.ts
function text(raw) {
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
  const shown2 = parts.filter((part) => (used += part.length + separator.length) <= budget);
  return shown2.join(separator) + (shown2.length < parts.length ? `

${parts.length - shown2.length} more are in report.html.` : "");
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
  const { op, operation = "", chart, mode } = step;
  const version = earlier?.version ?? (report.from ? releaseOf(report.from) : "the previous release");
  if (op === "goBack")
    return chart === "previous" ? `Rolling back to ${step.version ?? "the previous release"}` : "Rolling back a change of values";
  if (chart !== "current") return void 0;
  if (op === "install") return OCCASIONS[operation] ?? "Installing";
  if (op === "uninstall") return operation === "second-release" ? "Uninstalling a second release" : "Uninstalling";
  if (op !== "upgrade" || !earlier) return void 0;
  const change = earlier.mode !== mode && `changing to ${valuesIn(report, mode) || "the default values"}`;
  if (earlier.chart === "current") return change ? `C${change.slice(1)}` : OCCASIONS.repeat;
  const reusing = operation === "upgrade-reuse" ? " with --reuse-values" : "";
  return `Upgrading from ${version}${reusing}${change ? ` while ${change}` : ""}`;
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
  const crds = (states, words) => {
    const names = Object.entries(outcome?.crds ?? {}).flatMap(([name, state]) => states.includes(state) ? name : []);
    return names.length > 0 ? [
      words(
        names.length > 2 ? count(names.length, "CRD") : `the CRD${names.length > 1 ? "s" : ""} ${listOf(names)}`
      )
    ] : [];
  };
  const namesOf = (own) => {
    const kinds = unique(own.flatMap(({ sample, kind }) => sample ? kind : []));
    const objects = own.flatMap(({ sample, kind, name }) => sample ? [] : `${kind} ${name}`);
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
  const modes = unique(own.map(({ mode }) => mode));
  const values = modes.map((mode) => valuesIn(report, mode));
  const limited = some(({ mode }) => mode).length > 0 || !values.includes("");
  const legs = some(({ leg }) => leg ?? "");
  const parts = [
    limited && `with ${unique(values).map((text2) => text2 || "the default values").join(", or with ")}`,
    legs.length > 0 && `on ${legs.join(" or ")}`
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join("; ")})` : "";
}
function managersOf(report, own, all) {
  const names = [...groupBy(own, ({ step }) => step.manager)].map(([manager, seen]) => {
    const policies = unique(seen.map(({ step }) => step.policy)).map((name) => policyIn(report, manager, name));
    const tried = unique(all.filter(({ step }) => step.manager === manager).map(policyOf));
    const settings = policies.map(({ values }) => values || "default settings").join("; or ");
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
    const text2 = `${occasion}${condition} ${harm}.`;
    if (commands.some((command) => !command.startsWith("#")))
      return { text: `${text2} Do it this way instead:`, commands, own };
    return { text: [text2, ...commands.map((remark) => remark.slice(2))].join(" "), commands: [], own };
  });
  return [...groupBy(each, ({ text: text2, commands }) => canonical([text2, commands])).values()].map((alike) => ({
    text: alike[0].text,
    commands: alike[0].commands,
    managers: managersOf(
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
  const groups = [...groupBy(advice, ({ managers }) => managers)].map(([managers, own]) => ({
    managers,
    advice: own.map(({ text: text2, commands }) => ({ text: text2, commands }))
  }));
  const usesVariables = advice.some(({ commands }) => commands.some((command) => command.includes('"$')));
  return { paths: pathLines(report), groups, hint: usesVariables ? HINT : void 0 };
}

// src/report/notice-markdown.ts
function noticeMarkdown({ paths, groups, hint }, budget = Number.POSITIVE_INFINITY) {
  const advice = groups.flatMap(
    ({ managers, advice: own }) => own.map(
      ({ text: sentence, commands }, index) => [index === 0 && `**With ${text(managers)}**`, text(sentence), commands.length > 0 && codeBlock("sh", commands)].filter(Boolean).join("\n\n")
    )
  );
  const parts = [paths.map((path) => `- ${text(path)}`).join("\n"), hint ?? "", ...advice];
  return within(budget, parts.filter(Boolean), "\n\n");
}

// src/report/markdown.ts
var BUDGET = {
  all: 64e3,
  findings: 2e4,
  notice: 6e3,
  notes: 5e3,
  table: 5e3,
  grid: 6e3,
  small: 2400
};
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
  const details = firstOf(finding.details, 5).map((detail) => `- ${text(detail)}`);
  const facts2 = factsOf(finding).map((fact) => {
    if (fact.url) return `- **${fact.label}:** [${text(fact.text)}](<${fact.url}>)`;
    const parts = fact.label === "Remedy" ? linesOfRemedy(fact.text) : [{ text: fact.text, paste: fact.code }];
    return `- **${fact.label}:** ${parts.map((part) => (part.paste ? code : text)(part.text)).join("<br>")}`;
  });
  const blocks = [
    `#### ${ICONS[finding.severity]} ${finding.rule}${operations && ` on ${text(operations)}`}${place && ` in ${code(place)}`}`,
    text(finding.message),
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
    ...[WORDS.trial, WORDS.mode, WORDS.manager, WORDS.keep].map(text),
    ...scenarios.map((name) => `**${text(name)}**: ${text(aboutScenario(name) ?? "")}`),
    ...policies.map(
      ({ manager, policy }) => `**${text(`${manager}:${policy}`)}**: ${text(policyIn(report, manager, policy).explanation)}`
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
  const rows = all.map((row) => ({ ...row, cells: columns.map((name) => row.cells[scenarios.indexOf(name)]) })).filter(({ cells }) => cells.some(Boolean));
  const troubled = (row) => row.cells.some((cell) => cell && ["fail", "inconclusive", "warn"].includes(cell.mark));
  const ordered = rows.length > 60 ? [...rows.filter(troubled), ...rows.filter((row) => !troubled(row))] : rows;
  const body = ordered.flatMap(({ mode, label, cells }, index) => [
    ...mode === ordered[index - 1]?.mode ? [] : [[`**mode ${text(mode)}** ${text(valuesIn(report, mode))}`.trim()]],
    [text(label), ...cells.map((cell) => cell ? ICONS[cell.mark] : "")]
  ]);
  return table(["Manager", ...columns.map((name) => `<sub>${text(name)}</sub>`)], body, BUDGET.grid);
}
function gridTables(report) {
  const grid = gridOf(report);
  const parts = groupBy(grid.scenarios, (name) => String(scenariosCalled("drift").includes(name)));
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
    text(id),
    ...byLeg.map((trial) => trial ? `${ICONS[trial.verdict]} ${text(describeOutcome(trial.outcome))}` : "not run")
  ]);
  const same = `${count(alike, "trial")} came out the same in ${text(legs.join(", "))}.`;
  return ["### Compatibility", ...rows.length > 0 ? [table(["Trial", ...legs.map(text)], rows)] : [], same];
}
function toMarkdown(report) {
  const { inconclusive, leftOut } = reasonsOf(report);
  const list2 = (facts2) => within(
    BUDGET.small,
    facts2.map((fact) => `- ${text(fact.label)}: ${text(fact.text)}`),
    "\n"
  );
  const { notes, folded: common } = notesOf(report);
  const notice = noticeOf(report);
  const blocksOf = (findings) => findings.map((finding) => findingBlock(finding, report));
  const others = report.findings.filter(({ severity }) => severity !== "note");
  const modes = report.modes.map((mode) => {
    const values = valuesOf(mode);
    return `- **${text(mode.name)}**${values && ` (${code(values)})`}: ${text(describeMode(mode))}`;
  });
  const paths = pathsOf(report).map((fact) => [text(fact.label), text(fact.text)]);
  const exercised = coverageFacts(report.coverage);
  const blocks = [
    `${ICONS[report.verdict]} **${text(report.summary)}**`,
    others.length > 0 && `### Findings

${within(BUDGET.findings, blocksOf(others), "\n\n")}`,
    inconclusive.length > 0 && `### Inconclusive

${list2(inconclusive)}`,
    notes.length > 0 && folded2(count(notes.length, "note"), within(BUDGET.notes, blocksOf(notes), "\n\n")),
    common && text(common),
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
    text(provenanceOf(report).join(" "))
  ];
  return `${within(
    BUDGET.all,
    blocks.filter((block) => Boolean(block)),
    "\n\n"
  )}
`;
}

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
function stripAnsi(string) {
  if (typeof string !== "string") {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string}\``);
  }
  if (!string.includes("\x1B") && !string.includes("\x9B")) {
    return string;
  }
  return string.replace(regex, "");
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
function stringWidth(string, options = {}) {
  if (typeof string !== "string" || string.length === 0) {
    return 0;
  }
  const {
    ambiguousIsNarrow = true,
    countAnsiEscapeCodes = false
  } = options;
  if (!countAnsiEscapeCodes) {
    string = stripAnsi(string);
  }
  if (string.length === 0) {
    return 0;
  }
  let width = 0;
  const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
  for (const { segment: character } of segmenter.segment(string)) {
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
var wrapAnsi16 = (offset = 0) => (code2) => `\x1B[${code2 + offset}m`;
var wrapAnsi256 = (offset = 0) => (code2) => `\x1B[${38 + offset};5;${code2}m`;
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
      value(code2) {
        if (code2 < 8) {
          return 30 + code2;
        }
        if (code2 < 16) {
          return 90 + (code2 - 8);
        }
        let red;
        let green;
        let blue;
        if (code2 >= 232) {
          red = ((code2 - 232) * 10 + 8) / 255;
          green = red;
          blue = red;
        } else {
          code2 -= 16;
          const remainder = code2 % 36;
          red = Math.floor(code2 / 36) / 5;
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
var wrapAnsiCode = (code2) => `${ESCAPES.values().next().value}${ANSI_CSI}${code2}${ANSI_SGR_TERMINATOR}`;
var wrapAnsiHyperlink = (url) => `${ESCAPES.values().next().value}${ANSI_ESCAPE_LINK}${url}${ANSI_ESCAPE_BELL}`;
var wordLengths = (string) => string.split(" ").map((character) => stringWidth(character));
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
var stringVisibleTrimSpacesRight = (string) => {
  const words = string.split(" ");
  let last = words.length;
  while (last > 0) {
    if (stringWidth(words[last - 1]) > 0) {
      break;
    }
    last--;
  }
  if (last === words.length) {
    return string;
  }
  return words.slice(0, last).join(" ") + words.slice(last).join("");
};
var exec = (string, columns, options = {}) => {
  if (options.trim !== false && string.trim() === "") {
    return "";
  }
  let returnValue = "";
  let escapeCode;
  let escapeUrl;
  const lengths = wordLengths(string);
  let rows = [""];
  for (const [index, word] of string.split(" ").entries()) {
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
        const code3 = Number.parseFloat(groups.code);
        escapeCode = code3 === END_CODE ? void 0 : code3;
      } else if (groups.uri !== void 0) {
        escapeUrl = groups.uri.length === 0 ? void 0 : groups.uri;
      }
    }
    const code2 = ansi_styles_default.codes.get(Number(escapeCode));
    if (pre[index + 1] === "\n") {
      if (escapeUrl) {
        returnValue += wrapAnsiHyperlink("");
      }
      if (escapeCode && code2) {
        returnValue += wrapAnsiCode(code2);
      }
    } else if (character === "\n") {
      if (escapeCode && code2) {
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
function wrapAnsi(string, columns, options) {
  return String(string).normalize().replaceAll("\r\n", "\n").split("\n").map((line) => exec(line, columns, options)).join("\n");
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
function paint({ colour }, style, text2) {
  return colour ? styleText(style, text2, { validateStream: false }) : text2;
}
function paragraph(screen, label, text2) {
  const lines = wrapAnsi(printable(text2), Math.max(20, screen.width - label.length), { hard: true }).split("\n");
  return lines.map((line, index) => (index === 0 ? label : " ".repeat(label.length)) + line).join("\n");
}
var DIFF_STYLES = { "-": "red", "+": "green", "!": "yellow" };
function changeLines(screen, change) {
  const diff = firstLines(change.diff, 10).map((line) => {
    const text2 = clip(printable(line).replaceAll("\n", " "), screen.width - 4);
    return `    ${paint(screen, DIFF_STYLES[line.charAt(0)] ?? "dim", text2)}`;
  });
  return [paragraph(screen, "  ", `${titleOf(change)}${diff.length > 0 ? ":" : "."}`), ...diff];
}
function findingText(screen, finding, example) {
  const { severity, rule, message, details } = finding;
  const operations = printable(operationsOf(finding));
  const on = operations && ` on ${operations}`;
  const heading2 = `${paint(screen, STYLES[severity], severity)} ${paint(screen, "bold", rule)}${on}`;
  const place = printable(placeOf(finding));
  const fits = severity.length + rule.length + on.length + place.length + 3 <= screen.width;
  return [
    place && fits ? `${heading2}  ${paint(screen, "dim", place)}` : heading2,
    ...place && !fits ? [paint(screen, "dim", paragraph(screen, "  ", place))] : [],
    paragraph(screen, "  ", message),
    ...firstOf(details, 5).map((detail) => paragraph(screen, "  - ", detail)),
    ...example ? changeLines(screen, example) : [],
    ...factsOf(finding).map(({ label, text: text2, code: code2, lines, url }) => {
      const start = `  ${label}: `.padEnd(12);
      if (lines) return start + lines.map(printable).join(`
${" ".repeat(start.length)}`);
      const parts = label === "Remedy" ? linesOfRemedy(text2) : [{ text: url ?? text2, paste: code2 }];
      const line = parts.map((part, index) => {
        const before = index === 0 ? start : " ".repeat(start.length + (part.paste ? 2 : 0));
        return part.paste ? before + printable(part.text) : paragraph(screen, before, part.text);
      }).join("\n");
      return label === "Remedy" && severity !== "note" ? paint(screen, "bold", line) : line;
    })
  ].join("\n");
}
function factsText(screen, title, facts2) {
  const lines = facts2.map(
    ({ label, text: text2 }) => paragraph({ ...screen, width: screen.width - 2 }, "  ", `${label}: ${text2}`).replaceAll("\n", "\n  ")
  );
  return facts2.length > 0 ? [paint(screen, "bold", title), ...lines].join("\n") : "";
}
function noticeText(screen, { paths, groups, hint }) {
  const advice = groups.flatMap(({ managers, advice: own }) => [
    paragraph(screen, "  ", `With ${managers}:`),
    ...own.flatMap(({ text: text2, commands }) => [
      paragraph(screen, "  - ", text2),
      ...commands.map((command) => `      ${printable(command)}`)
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
  const legend2 = used.toReversed().map((mark) => `${paint(screen, STYLES[mark], GLYPHS[mark])} ${MARK_WORDS[mark]}`);
  return [...lines, "", [...legend2, "\xB7 no trial"].join("  ")].join("\n");
}
function toTerminal(report, screen) {
  const { inconclusive, leftOut } = reasonsOf(report);
  const { notes, folded: folded3 } = notesOf(report);
  const [comparison, notice] = [compareLegs(report), noticeOf(report)];
  const worstLast = (findings) => findings.toReversed().map((finding) => findingText(screen, finding, exampleOf(finding, report)));
  const blocks = [
    paragraph(screen, "", provenanceOf(report).join(" ")),
    report.trials.length > 0 && gridText(screen, report),
    comparison && legsText(screen, comparison),
    leftOut.length > 0 && paragraph(screen, "Left out: ", `trials where ${leftOut.map(({ text: text2 }) => text2).join(", and where ")}.`),
    factsText(screen, "What was exercised", coverageFacts(report.coverage)),
    factsText(screen, "Upgrade paths", pathsOf(report)),
    notice && noticeText(screen, notice),
    folded3 && paint(screen, "dim", paragraph(screen, "", folded3)),
    ...worstLast(notes),
    ...inconclusive.slice(0, 10).map(
      ({ label, text: text2 }) => `${paint(screen, STYLES.inconclusive, "inconclusive")} ${printable(label)}
${paragraph(screen, "  ", text2)}`
    ),
    ...worstLast(report.findings.filter(({ severity }) => severity !== "note")),
    paint(screen, STYLES[report.verdict], paragraph(screen, `${GLYPHS[report.verdict]} `, report.summary))
  ];
  return blocks.filter(Boolean).join("\n\n");
}

// src/report/check/formats.ts
var shown = ({ findings }) => findings.filter(({ rule, accepted }) => rule !== "not-checked" || accepted);
function checkText(report, screen) {
  const lines = (own) => own.map(({ label, text: said }) => paragraph(screen, `  ${label}: `.padEnd(13), said)).join("\n");
  const sections = sectionsOf(report).toReversed().flatMap((section2) => {
    const { release, verdict: verdict2 } = section2;
    const title = paragraph(screen, `${GLYPHS[verdict2]} `, `${release.kind} ${release.name}, in ${placeOf(release)}`);
    return [
      `${paint(screen, STYLES[verdict2], paint(screen, "bold", title))}
${lines(section2.facts)}`,
      ...shown(section2).toReversed().map((finding) => findingText(screen, finding, exampleOf(finding, report)))
    ];
  });
  const verdict = paint(
    screen,
    STYLES[report.verdict],
    paragraph(screen, `${GLYPHS[report.verdict]} `, report.summary)
  );
  return [lines(othersOf(report)), ...sections, `${verdict}
${paragraph(screen, "  ", destructionOf(report))}`].join(
    "\n\n"
  );
}
function checkMarkdown(report) {
  const list2 = (own) => own.map((fact) => `- **${fact.label}:** ${text(fact.text)}`);
  const all = sectionsOf(report);
  const sections = all.map((section2) => {
    const { release, verdict } = section2;
    const blocksOf = (notes2) => shown(section2).filter(({ severity }) => severity === "note" === notes2).map((finding) => findingBlock(finding, report));
    const notes = blocksOf(true);
    return [
      `### ${ICONS[verdict]} ${text(`${release.kind} ${release.name}`)} in ${code(placeOf(release))}`,
      list2(section2.facts).join("\n"),
      within(BUDGET.findings, blocksOf(false), "\n\n"),
      notes.length > 0 && folded2(count(notes.length, "note"), within(BUDGET.notes, notes, "\n\n"))
    ].filter(Boolean).join("\n\n");
  });
  return `${[
    `${ICONS[report.verdict]} **${text(report.summary)}**`,
    within(BUDGET.all - 2 * BUDGET.notice, sections, "\n\n"),
    `### The rest of the repository

${within(BUDGET.notice, list2(othersOf(report)), "\n")}`,
    `**${text(destructionOf(report))}**`
  ].filter(Boolean).join("\n\n")}
`;
}
function checkHtml(report) {
  const sectionOf = (section2) => {
    const { release, verdict, trials, findings } = section2;
    const { manager = "", title = "", policy: values = "" } = release.after ?? release.before ?? {};
    const named = { modes: [], policies: [{ manager, name: "yours", title, values, explanation: "" }] };
    const steps = trials.map((trial) => {
      const items = trial.steps.map((step) => stepItem(named, step, raisedBy(step, trial, findings), []));
      return markup`<div id="${trial.id}">${folded("What was done, step by step", items.length > 0 && markup`<ol>${items}</ol>`)}</div>`;
    });
    return markup`<section><h2 class="${verdict}">${GLYPHS[verdict]} ${release.kind} ${release.name}</h2>${aside(placeOf(release))}
${facts(section2.facts)}${shown(section2).map((finding) => findingCard(finding, report))}${steps}</section>\n`;
  };
  const body = markup`<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1>
${sectionsOf(report).map(sectionOf)}<h2>The rest of the repository</h2>${facts(othersOf(report))}<p><b>${destructionOf(report)}</b></p>`;
  return page("seatrial check", body, COPY_SCRIPT);
}
function checkJunit(report) {
  const cases = sectionsOf(report).map((section2) => {
    const { release, trials, verdict } = section2;
    const reason = verdict === "inconclusive" ? release.unresolved ?? void 0 : void 0;
    return {
      suite: release.kind,
      name: release.name,
      seconds: trials.flatMap(({ steps }) => steps).reduce((sum, { seconds }) => sum + seconds, 0),
      findings: shown(section2),
      output: section2.facts.map((fact) => `${fact.label}: ${fact.text}`).join("\n"),
      ...report.gate.allowInconclusive ? { skipped: reason } : { unknown: reason }
    };
  });
  return junitOf("check", report, cases);
}
var CHECK_FORMATS = {
  "report.md": checkMarkdown,
  "report.html": checkHtml,
  "junit.xml": checkJunit
};

// src/report/files.ts
import { access, constants, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/report/html/grid.ts
function link(trial, grid) {
  const [key, mark] = [keyOf(trial), grid.markOf(trial)];
  const name = `${key}: ${MARK_WORDS[mark]}`;
  return markup`<a class="mark ${mark}" href="${hrefOf(key)}" aria-label="${name}" title="${name}">${GLYPHS[mark]}</a>`;
}
function rowGroup(report, grid, rows) {
  const [{ mode }] = rows;
  const lines = rows.map(({ label, manager, policy, cells }) => {
    const marks = cells.map((cell) => markup`<td>${cell?.trials.map((trial) => link(trial, grid))}</td>`);
    return markup`<tr><th scope="row" title="${policyIn(report, manager, policy).explanation}">${label}</th>${marks}</tr>\n`;
  });
  return markup`<tbody><tr class="mode"><th scope="rowgroup" colspan="${grid.scenarios.length + 1}"><span>mode ${mode} <code class="quiet">${valuesIn(report, mode)}</code></span></th></tr>${lines}</tbody>`;
}
function legend(report, grid) {
  const scenarios = grid.scenarios.map((label) => ({ label, text: aboutScenario(label) ?? "" }));
  const policies = uniqueBy(grid.rows, ({ manager, policy }) => `${manager}:${policy}`).map(({ manager, policy }) => ({
    label: policy === "default" ? manager : `${manager}:${policy}`,
    text: policyIn(report, manager, policy).explanation
  }));
  return markup`<details id="legend"><summary>What the columns and rows mean</summary><h3>Scenarios</h3>${facts(scenarios)}
<h3>Managers</h3>${aside(WORDS.manager)}${facts(policies)}</details>`;
}
function gridSection(report, grid) {
  const heads = grid.scenarios.map(
    (name) => markup`<th scope="col" title="${aboutScenario(name)}"><span>${name}</span></th>`
  );
  const groups = [...groupBy(grid.rows, ({ mode }) => mode).values()].map((rows) => rowGroup(report, grid, rows));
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

// src/report/html/notice.ts
function noticeSection(notice) {
  const groups = notice.groups.map(({ managers, advice }) => {
    const parts = advice.map(
      ({ text: text2, commands }) => markup`<p>${text2}</p>${commands.length > 0 && copyable(commands.join("\n"))}`
    );
    return markup`<h3>With ${managers}</h3>${parts}`;
  });
  return markup`<section id="notice"><h2>${NOTICE_TITLE} ${copyButton("Copy as Markdown", noticeMarkdown(notice))}</h2>
${list(notice.paths)}${aside(notice.hint)}${groups}</section>`;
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
  const { scenario, mode, toMode, manager, policy, cluster, controller } = trial;
  const modeText = (name) => `${name} (${valuesIn(report, name) || "no values of its own"})`;
  const place = cluster === "local" ? "a local control plane, without pods" : cluster === "existing" ? "an existing cluster" : cluster;
  return markup`<dl>${term("Scenario", aboutScenario(scenario) ?? scenario)}${term("Mode", [modeText(mode), toMode && `, then ${modeText(toMode)}`])}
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
${[trial.reason, ...trial.caveats].map((text2) => text2 && markup`<p>${text2}</p>`)}${findings.map((finding) => findingInTrial(finding, trial))}
${setting(report, trial)}${earlier}${aside(trial.steps.length > 0 && PASTING)}${stepList(report, trial, trial.steps, findings)}
<p><button type="button" data-link="${hrefOf(key)}">Copy link</button> <button type="button" data-back>Back to the grid</button></p></details>\n`;
}

// src/report/html.ts
var section = (title, entries) => entries.length > 0 && markup`<h2>${title}</h2>${facts(entries)}`;
function modesSection({ modes }) {
  const terms = modes.map((mode) => {
    const values = valuesOf(mode);
    return term(
      mode.name,
      markup`${values ? markup`<code>${values}</code>` : "No values of its own"}: ${describeMode(mode)}`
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
  const body = markup`<p id="lost" class="warn" role="alert" hidden></p>
<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1><p class="quiet">${provenanceOf(report).join(" ")} <a href="#trials">Go to the trials</a></p>
${cards(false)}${inconclusive.map(({ label, text: text2 }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label}</h3><p>${text2}</p></article>`)}
${folded(count(notes.length, "note"), notes.length > 0 && markup`${notes}`)}
${folded(`${count(changes.length, "CRD change")} since the previous chart`, list(firstOf(changes, 2e3)))}
${folded(`${count(report.leftOut.length, "trial")} left out`, list(leftOut.map(({ label, text: text2 }) => `${label}: ${text2}`)))}
${notice && noticeSection(notice)}${section("Upgrade paths", pathsOf(report))}${section("What was exercised", coverageFacts(report.coverage))}
${legsSection(report, grid)}${modesSection(report)}${gridSection(report, grid)}
${report.trials.map((trial) => trialDetails(report, trial, grid.markOf(trial), byTrial.get(keyOf(trial)) ?? []))}`;
  return page(`seatrial: ${report.chart.name} ${report.chart.version}`, body, SCRIPT);
}

// src/report/files.ts
var JSON_FILE = "report.json";
var FORMATS = { "report.md": toMarkdown, "report.html": toHtml, "junit.xml": toJunit };
async function forgetReport(dir) {
  await Promise.allSettled([JSON_FILE, ...Object.keys(FORMATS)].map((name) => rm(join(dir, name))));
}
async function assertWritable(dir) {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
  } catch (error) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error)}`);
  }
}
function writeReport(dir, report) {
  return writeFormats(dir, report, FORMATS);
}
async function writeFormats(dir, report, formats) {
  await mkdir(dir, { recursive: true });
  const json = (own) => `${JSON.stringify(own, null, 1)}
`;
  for (const [name, format] of Object.entries({ [JSON_FILE]: json, ...formats })) {
    const partial = join(dir, `.${name}.${process.pid}`);
    try {
      await writeFile(partial, format(report));
      await rename(partial, join(dir, name));
    } catch (error) {
      await rm(partial, { force: true });
      throw new CouldNotTell(`could not write ${join(dir, name)}: ${messageOf(error)}`);
    }
  }
}

// src/fix/files.ts
import { rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { join as join2 } from "node:path";
var PATCH_FILE = "fix.patch";
async function forgetFix(dir) {
  await Promise.allSettled([forgetReport(dir), rm2(join2(dir, PATCH_FILE))]);
}
async function writeFix(dir, { report, patch }) {
  await writeReport(dir, report);
  if (patch) await writeFile2(join2(dir, PATCH_FILE), patch);
}

// src/chart/measure.ts
import { readFile } from "node:fs/promises";
import { join as join3 } from "node:path";
import { gzipSync } from "node:zlib";
async function changingObjects(renderer, { chart, valueArgs, values, objects }) {
  const again = await renderer.again(chart, { args: valueArgs, merged: values });
  const digests = new Set(again.objects.map(({ digest }) => digest));
  return objects.filter(({ digest, placement }) => placement === "template" && !digests.has(digest));
}
async function lookups(chart) {
  const templates = (await filesIn(chart.dir)).filter((file) => /(^|\/)templates\/.*\.(ya?ml|tpl)$/.test(file));
  const found = await mapLimited(templates, async (file) => {
    const lines = (await readFile(join3(chart.dir, file), "utf8")).split("\n");
    const line = lines.findIndex((text2) => /\{\{.*[\s({]lookup\s+["$(.]/.test(text2)) + 1;
    return line ? [{ file, line }] : [];
  });
  return found.flat();
}
async function releaseBytes({ chart, objects }) {
  const own = (await filesIn(chart.dir)).filter((file) => !file.startsWith("charts/"));
  const files = await mapLimited(
    own,
    (file) => readFile(join3(chart.dir, file), file === "values.yaml" ? "utf8" : "base64")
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
    return { inspection: redact(inspection, maskerFor(settings, underTest)), chartFolder: chart.origin };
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
  const { plan: whole, trials } = planTrials(loaded, settings);
  const plan = {
    ...describeCharts(underTest),
    planDigest: whole.digest,
    trials: trials.map(describePlanned),
    leftOut: whole.leftOut,
    untriedReleases: underTest.past.untried,
    shards: shardsOf(whole.trials, shards).filter((shard) => shard.length > 0).length
  };
  return {
    plan: redact(plan, masker(setSecrets(settings))),
    hasCrds: allCrds(underTest).length > 0 || hasCrdJob(underTest)
  };
}

export {
  GLYPHS,
  codeBlock,
  toMarkdown,
  wrapAnsi,
  paragraph,
  findingText,
  factsText,
  toTerminal,
  checkText,
  checkMarkdown,
  CHECK_FORMATS,
  JSON_FILE,
  forgetReport,
  assertWritable,
  writeReport,
  writeFormats,
  PATCH_FILE,
  forgetFix,
  writeFix,
  inspectChart,
  planChart
};
