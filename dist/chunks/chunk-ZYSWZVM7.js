import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  ARCHITECTURE,
  Api,
  ApiError,
  BadInput,
  CRD,
  CouldNotTell,
  HOOK,
  Http,
  KEEP,
  KIND_RECORD,
  LIMITS,
  NAMESPACE,
  OperationFailed,
  Overrun,
  Programs,
  RELAY_FAULT,
  TimedOut,
  WEBHOOK_DOWN,
  Workspace,
  WrongCluster,
  allowForSchemaLag,
  allowing,
  annotation,
  annotationList,
  assertReady,
  atMost,
  awaitDiscovery,
  byText,
  canonical,
  clean,
  clip,
  clusterEnv,
  comesFirst,
  commandLine,
  connect,
  connectWith,
  count,
  defines,
  deleteCluster,
  engine,
  existingVersion,
  fieldPath,
  groupBy,
  groupOf,
  helm,
  helmError,
  hideSetValues,
  isCrd,
  isFault,
  isKept,
  isRecord,
  jsonPointer,
  kind,
  kubeconfigFor,
  leaves,
  listCrds,
  listOf,
  mapLimited,
  memo,
  mergeValues,
  messageOf,
  nest,
  newRecord,
  output,
  pLimit,
  pRetry,
  printable,
  readRelease,
  refKey,
  refOf,
  refusal,
  releaseSecrets,
  require_semver,
  roomyHeap,
  rt,
  run,
  saveRecord,
  serve,
  startRelay,
  storageVersion,
  sweep,
  unique,
  uniqueBy,
  unreadable,
  until,
  useExisting,
  valueAt,
  whyNoEngine,
  withoutCredentials,
  yo
} from "./chunk-AULUUKDR.js";
import {
  CORE_SCHEMA,
  FAILSAFE_SCHEMA,
  Type,
  YAMLException,
  dump,
  loadAll
} from "./chunk-PGNO6SHA.js";
import {
  __callDispose,
  __commonJS,
  __export,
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

// node_modules/ret/dist/types/tokens.js
var require_tokens = __commonJS({
  "node_modules/ret/dist/types/tokens.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
  }
});

// node_modules/ret/dist/types/types.js
var require_types = __commonJS({
  "node_modules/ret/dist/types/types.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.types = void 0;
    var types2;
    (function(types3) {
      types3[types3["ROOT"] = 0] = "ROOT";
      types3[types3["GROUP"] = 1] = "GROUP";
      types3[types3["POSITION"] = 2] = "POSITION";
      types3[types3["SET"] = 3] = "SET";
      types3[types3["RANGE"] = 4] = "RANGE";
      types3[types3["REPETITION"] = 5] = "REPETITION";
      types3[types3["REFERENCE"] = 6] = "REFERENCE";
      types3[types3["CHAR"] = 7] = "CHAR";
    })(types2 || (exports.types = types2 = {}));
  }
});

// node_modules/ret/dist/types/set-lookup.js
var require_set_lookup = __commonJS({
  "node_modules/ret/dist/types/set-lookup.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
  }
});

// node_modules/ret/dist/types/index.js
var require_types2 = __commonJS({
  "node_modules/ret/dist/types/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    __exportStar(require_tokens(), exports);
    __exportStar(require_types(), exports);
    __exportStar(require_set_lookup(), exports);
  }
});

// node_modules/ret/dist/sets.js
var require_sets = __commonJS({
  "node_modules/ret/dist/sets.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.anyChar = exports.notWhitespace = exports.whitespace = exports.notInts = exports.ints = exports.notWords = exports.words = void 0;
    var types_1 = require_types2();
    var INTS = () => [{ type: types_1.types.RANGE, from: 48, to: 57 }];
    var WORDS2 = () => [
      { type: types_1.types.CHAR, value: 95 },
      { type: types_1.types.RANGE, from: 97, to: 122 },
      { type: types_1.types.RANGE, from: 65, to: 90 },
      { type: types_1.types.RANGE, from: 48, to: 57 }
    ];
    var WHITESPACE = () => [
      { type: types_1.types.CHAR, value: 9 },
      { type: types_1.types.CHAR, value: 10 },
      { type: types_1.types.CHAR, value: 11 },
      { type: types_1.types.CHAR, value: 12 },
      { type: types_1.types.CHAR, value: 13 },
      { type: types_1.types.CHAR, value: 32 },
      { type: types_1.types.CHAR, value: 160 },
      { type: types_1.types.CHAR, value: 5760 },
      { type: types_1.types.RANGE, from: 8192, to: 8202 },
      { type: types_1.types.CHAR, value: 8232 },
      { type: types_1.types.CHAR, value: 8233 },
      { type: types_1.types.CHAR, value: 8239 },
      { type: types_1.types.CHAR, value: 8287 },
      { type: types_1.types.CHAR, value: 12288 },
      { type: types_1.types.CHAR, value: 65279 }
    ];
    var NOTANYCHAR = () => [
      { type: types_1.types.CHAR, value: 10 },
      { type: types_1.types.CHAR, value: 13 },
      { type: types_1.types.CHAR, value: 8232 },
      { type: types_1.types.CHAR, value: 8233 }
    ];
    var words = () => ({ type: types_1.types.SET, set: WORDS2(), not: false });
    exports.words = words;
    var notWords = () => ({ type: types_1.types.SET, set: WORDS2(), not: true });
    exports.notWords = notWords;
    var ints = () => ({ type: types_1.types.SET, set: INTS(), not: false });
    exports.ints = ints;
    var notInts = () => ({ type: types_1.types.SET, set: INTS(), not: true });
    exports.notInts = notInts;
    var whitespace = () => ({ type: types_1.types.SET, set: WHITESPACE(), not: false });
    exports.whitespace = whitespace;
    var notWhitespace = () => ({ type: types_1.types.SET, set: WHITESPACE(), not: true });
    exports.notWhitespace = notWhitespace;
    var anyChar = () => ({ type: types_1.types.SET, set: NOTANYCHAR(), not: true });
    exports.anyChar = anyChar;
  }
});

// node_modules/ret/dist/util.js
var require_util = __commonJS({
  "node_modules/ret/dist/util.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.tokenizeClass = exports.strToChars = void 0;
    var types_1 = require_types2();
    var sets = __importStar(require_sets());
    var CTRL = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^ ?";
    var strToChars = (str, sourceMap) => {
      const charsRegex = /(\[\\b\])|(\\\\)|\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\]^?])|([0tnvfr]))/g;
      let sourceIndex = 0;
      const mapReplacement = (offset, source, replacement) => {
        if (sourceMap) {
          while (sourceIndex < offset)
            sourceMap.push(sourceIndex++);
          for (let index = 0; index < replacement.length; index++) {
            sourceMap.push(offset + (source === replacement ? index : 0));
          }
          sourceIndex = offset + source.length;
        }
        return replacement;
      };
      const decoded = str.replace(charsRegex, (s, b, backslash, a16, b16, dctrl, eslsh, offset) => {
        if (backslash) {
          return mapReplacement(offset, s, s);
        }
        let code2 = b ? 8 : a16 ? parseInt(a16, 16) : b16 ? parseInt(b16, 16) : dctrl ? CTRL.indexOf(dctrl.toUpperCase()) : {
          0: 0,
          t: 9,
          n: 10,
          v: 11,
          f: 12,
          r: 13
        }[eslsh];
        let c = String.fromCharCode(code2);
        const replacement = /[[\]{}^$.|?*+()\\-]/.test(c) ? `\\${c}` : c;
        return mapReplacement(offset, s, replacement);
      });
      if (sourceMap) {
        while (sourceIndex < str.length)
          sourceMap.push(sourceIndex++);
      }
      return decoded;
    };
    exports.strToChars = strToChars;
    var tokenizeClass = (str, regexpStr = "") => {
      var _a4, _b, _c, _d, _e, _f, _g;
      let tokens = [], rs, c;
      const regexp = /\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\)(.)|([^\]\\]))-(((?:\\)])|(((?:\\)?([^\]])))))|(\])|(?:\\)?([^])/g;
      while ((rs = regexp.exec(str)) !== null) {
        const p = (_g = (_f = (_e = (_d = (_c = (_b = (_a4 = rs[1] && sets.words()) !== null && _a4 !== void 0 ? _a4 : rs[2] && sets.ints()) !== null && _b !== void 0 ? _b : rs[3] && sets.whitespace()) !== null && _c !== void 0 ? _c : rs[4] && sets.notWords()) !== null && _d !== void 0 ? _d : rs[5] && sets.notInts()) !== null && _e !== void 0 ? _e : rs[6] && sets.notWhitespace()) !== null && _f !== void 0 ? _f : rs[7] && {
          type: types_1.types.RANGE,
          from: (rs[8] || rs[9]).charCodeAt(0),
          to: (c = rs[10]).charCodeAt(c.length - 1)
        }) !== null && _g !== void 0 ? _g : (c = rs[16]) && { type: types_1.types.CHAR, value: c.charCodeAt(0) };
        if (p) {
          tokens.push(p);
        } else {
          return [tokens, regexp.lastIndex];
        }
      }
      throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unterminated character class`);
    };
    exports.tokenizeClass = tokenizeClass;
  }
});

// node_modules/ret/dist/tokenizer.js
var require_tokenizer = __commonJS({
  "node_modules/ret/dist/tokenizer.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.tokenizer = void 0;
    var util = __importStar(require_util());
    var types_1 = require_types2();
    var sets = __importStar(require_sets());
    var captureGroupFirstChar = /^[a-zA-Z_$]$/i;
    var captureGroupChars = /^[a-zA-Z0-9_$]$/i;
    var modifierProperties = {
      i: "ignoreCase",
      m: "multiline",
      s: "dotAll"
    };
    var isModifier = (flag2) => Object.prototype.hasOwnProperty.call(modifierProperties, flag2);
    var digit = /\d/;
    var tokenizer = (regexpStr) => {
      let i = 0, c;
      let start = { type: types_1.types.ROOT, stack: [] };
      let lastGroup = start;
      let last = start.stack;
      let groupStack = [];
      let referenceQueue = [];
      let groupCount = 0;
      const repeatErr = (col) => {
        throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Nothing to repeat at column ${col - 1}`);
      };
      const modifierErr = (message, index) => {
        var _a4;
        const column = (_a4 = sourceMap[index]) !== null && _a4 !== void 0 ? _a4 : regexpStr.length;
        throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: ${message} at column ${column}`);
      };
      const isLiteral = (index) => regexpStr[sourceMap[index]] === str[index];
      const isLiteralOrUnicodeEscape = (index) => isLiteral(index) || regexpStr.startsWith("\\u", sourceMap[index]);
      const isNameChar = (pattern2, index) => pattern2.test(str[index]) && isLiteralOrUnicodeEscape(index);
      const sourceChar = (index) => regexpStr[sourceMap[index]];
      const sourceColumn = (index) => {
        var _a4;
        return ((_a4 = sourceMap[index]) !== null && _a4 !== void 0 ? _a4 : regexpStr.length) + 1;
      };
      const tokenizeModifiers = (group, index) => {
        const modifier = {
          ignoreCase: null,
          multiline: null,
          dotAll: null
        };
        let enable = true;
        let hasFlag = false;
        while (index < str.length) {
          const flag2 = str[index];
          if (!isLiteral(index))
            break;
          if (isModifier(flag2)) {
            const property = modifierProperties[flag2];
            if (modifier[property] !== null) {
              modifierErr("Repeated flag in flag group", index);
            }
            modifier[property] = enable;
            hasFlag = true;
          } else if (flag2 === "-") {
            if (!enable) {
              modifierErr("Multiple dashes in flag group", index);
            }
            enable = false;
          } else {
            break;
          }
          index++;
        }
        if (!hasFlag && str[index] === ":" && isLiteral(index)) {
          modifierErr("Invalid flag group", index);
        }
        if (str[index] !== ":" || !isLiteral(index)) {
          modifierErr("Invalid group", index);
        }
        group.modifier = modifier;
        group.remember = false;
        return index + 1;
      };
      const sourceMap = [];
      let str = util.strToChars(regexpStr, sourceMap);
      while (i < str.length) {
        switch (c = str[i++]) {
          // Handle escaped characters, inclues a few sets.
          case "\\":
            if (i === str.length) {
              throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: \\ at end of pattern`);
            }
            switch (c = str[i++]) {
              case "b":
                last.push({ type: types_1.types.POSITION, value: "b" });
                break;
              case "B":
                last.push({ type: types_1.types.POSITION, value: "B" });
                break;
              case "w":
                last.push(sets.words());
                break;
              case "W":
                last.push(sets.notWords());
                break;
              case "d":
                last.push(sets.ints());
                break;
              case "D":
                last.push(sets.notInts());
                break;
              case "s":
                last.push(sets.whitespace());
                break;
              case "S":
                last.push(sets.notWhitespace());
                break;
              default:
                if (digit.test(c)) {
                  let digits = c;
                  while (i < str.length && digit.test(str[i])) {
                    digits += str[i++];
                  }
                  let value = parseInt(digits, 10);
                  const reference = { type: types_1.types.REFERENCE, value };
                  last.push(reference);
                  referenceQueue.push({ reference, stack: last, index: last.length - 1 });
                } else {
                  last.push({ type: types_1.types.CHAR, value: c.charCodeAt(0) });
                }
            }
            break;
          // Positionals.
          case "^":
            last.push({ type: types_1.types.POSITION, value: "^" });
            break;
          case "$":
            last.push({ type: types_1.types.POSITION, value: "$" });
            break;
          // Handle custom sets.
          case "[": {
            let not;
            if (str[i] === "^") {
              not = true;
              i++;
            } else {
              not = false;
            }
            let classTokens = util.tokenizeClass(str.slice(i), regexpStr);
            i += classTokens[1];
            last.push({
              type: types_1.types.SET,
              set: classTokens[0],
              not
            });
            break;
          }
          // Class of any character except \n.
          case ".":
            last.push(sets.anyChar());
            break;
          // Push group onto stack.
          case "(": {
            let group = {
              type: types_1.types.GROUP,
              stack: [],
              remember: true
            };
            if (str[i] === "?") {
              if (!isLiteral(i + 1) || str[i + 1] === "\\") {
                modifierErr("Invalid group", i + 1);
              }
              c = str[i + 1];
              i += 2;
              if (c === "=") {
                group.followedBy = true;
                group.remember = false;
              } else if (c === "!") {
                group.notFollowedBy = true;
                group.remember = false;
              } else if (c === "<") {
                let name2 = "";
                if (isNameChar(captureGroupFirstChar, i)) {
                  name2 += str[i];
                  i++;
                } else {
                  throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Invalid capture group name, character '${sourceChar(i)}' after '<' at column ${sourceColumn(i)}`);
                }
                while (i < str.length && isNameChar(captureGroupChars, i)) {
                  name2 += str[i];
                  i++;
                }
                if (str[i] !== ">" || !isLiteralOrUnicodeEscape(i)) {
                  throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unclosed capture group name, expected '>', found '${sourceChar(i)}' at column ${sourceColumn(i)}`);
                }
                group.name = name2;
                i++;
              } else if (c === ":") {
                group.remember = false;
              } else if (isModifier(c) || c === "-") {
                i = tokenizeModifiers(group, i - 1);
              } else {
                modifierErr(`Invalid group, character '${c}' after '?'`, i - 1);
              }
            } else {
              groupCount += 1;
            }
            last.push(group);
            groupStack.push(lastGroup);
            lastGroup = group;
            last = group.stack;
            break;
          }
          // Pop group out of stack.
          case ")":
            if (groupStack.length === 0) {
              throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unmatched ) at column ${i - 1}`);
            }
            lastGroup = groupStack.pop();
            last = lastGroup.options ? lastGroup.options[lastGroup.options.length - 1] : lastGroup.stack;
            break;
          // Use pipe character to give more choices.
          case "|": {
            if (!lastGroup.options) {
              lastGroup.options = [lastGroup.stack];
              delete lastGroup.stack;
            }
            let stack = [];
            lastGroup.options.push(stack);
            last = stack;
            break;
          }
          // Repetition.
          // For every repetition, remove last element from last stack
          // then insert back a RANGE object.
          // This design is chosen because there could be more than
          // one repetition symbols in a regex i.e. `a?+{2,3}`.
          case "{": {
            let rs = /^(\d+)(,(\d+)?)?\}/.exec(str.slice(i)), min, max;
            if (rs !== null) {
              if (last.length === 0) {
                repeatErr(i);
              }
              min = parseInt(rs[1], 10);
              max = rs[2] ? rs[3] ? parseInt(rs[3], 10) : Infinity : min;
              i += rs[0].length;
              last.push({
                type: types_1.types.REPETITION,
                min,
                max,
                value: last.pop()
              });
            } else {
              last.push({
                type: types_1.types.CHAR,
                value: 123
              });
            }
            break;
          }
          case "?": {
            if (last.length === 0) {
              repeatErr(i);
            }
            const lastToken = last[last.length - 1];
            if (lastToken && lastToken.type === types_1.types.REPETITION) {
              const repetition = lastToken;
              if (repetition.lazy) {
                repeatErr(i);
              }
              repetition.lazy = true;
              break;
            }
            last.push({
              type: types_1.types.REPETITION,
              min: 0,
              max: 1,
              value: last.pop()
            });
            break;
          }
          case "+":
            if (last.length === 0) {
              repeatErr(i);
            }
            last.push({
              type: types_1.types.REPETITION,
              min: 1,
              max: Infinity,
              value: last.pop()
            });
            break;
          case "*":
            if (last.length === 0) {
              repeatErr(i);
            }
            last.push({
              type: types_1.types.REPETITION,
              min: 0,
              max: Infinity,
              value: last.pop()
            });
            break;
          // Default is a character that is not `\[](){}?+*^$`.
          default:
            last.push({
              type: types_1.types.CHAR,
              value: c.charCodeAt(0)
            });
        }
      }
      if (groupStack.length !== 0) {
        throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unterminated group`);
      }
      updateReferences(referenceQueue, groupCount);
      return start;
    };
    exports.tokenizer = tokenizer;
    function updateReferences(referenceQueue, groupCount) {
      for (const elem of referenceQueue.reverse()) {
        if (groupCount < elem.reference.value) {
          elem.reference.type = types_1.types.CHAR;
          const valueString = elem.reference.value.toString();
          elem.reference.value = parseInt(valueString, 8);
          if (!/^[0-7]+$/.test(valueString)) {
            let i = 0;
            while (valueString[i] !== "8" && valueString[i] !== "9") {
              i += 1;
            }
            if (i === 0) {
              elem.reference.value = valueString.charCodeAt(0);
              i += 1;
            } else {
              elem.reference.value = parseInt(valueString.slice(0, i), 8);
            }
            if (valueString.length > i) {
              const tail = elem.stack.splice(elem.index + 1);
              for (const char of valueString.slice(i)) {
                elem.stack.push({
                  type: types_1.types.CHAR,
                  value: char.charCodeAt(0)
                });
              }
              elem.stack.push(...tail);
            }
          }
        }
      }
    }
  }
});

// node_modules/ret/dist/sets-lookup.js
var require_sets_lookup = __commonJS({
  "node_modules/ret/dist/sets-lookup.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.NOTANYCHAR = exports.WHITESPACE = exports.WORDS = exports.INTS = void 0;
    var Sets = __importStar(require_sets());
    var types_1 = require_types2();
    function setToLookup(tokens) {
      let lookup = {};
      let len = 0;
      for (const token of tokens) {
        if (token.type === types_1.types.CHAR) {
          lookup[token.value] = true;
        }
        if (token.type === types_1.types.RANGE) {
          lookup[`${token.from}-${token.to}`] = true;
        }
        len += 1;
      }
      return {
        lookup: () => Object.assign({}, lookup),
        len
      };
    }
    exports.INTS = setToLookup(Sets.ints().set);
    exports.WORDS = setToLookup(Sets.words().set);
    exports.WHITESPACE = setToLookup(Sets.whitespace().set);
    exports.NOTANYCHAR = setToLookup(Sets.anyChar().set);
  }
});

// node_modules/ret/dist/write-set-tokens.js
var require_write_set_tokens = __commonJS({
  "node_modules/ret/dist/write-set-tokens.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.setChar = setChar;
    exports.writeSetTokens = writeSetTokens;
    var types_1 = require_types2();
    var sets = __importStar(require_sets_lookup());
    function setChar(charCode) {
      return charCode === 94 ? "\\^" : charCode === 92 ? "\\\\" : charCode === 93 ? "\\]" : charCode === 45 ? "\\-" : String.fromCharCode(charCode);
    }
    function isSameSet(set, { lookup, len }) {
      if (len !== set.length) {
        return false;
      }
      const map = lookup();
      for (const elem of set) {
        if (elem.type === types_1.types.SET) {
          return false;
        }
        const key = elem.type === types_1.types.CHAR ? elem.value : `${elem.from}-${elem.to}`;
        if (map[key]) {
          map[key] = false;
        } else {
          return false;
        }
      }
      return true;
    }
    function writeSetTokens(set, isNested = false) {
      if (isSameSet(set.set, sets.INTS)) {
        return set.not ? "\\D" : "\\d";
      }
      if (isSameSet(set.set, sets.WORDS)) {
        return set.not ? "\\W" : "\\w";
      }
      if (set.not && isSameSet(set.set, sets.NOTANYCHAR)) {
        return ".";
      }
      if (isSameSet(set.set, sets.WHITESPACE)) {
        return set.not ? "\\S" : "\\s";
      }
      let tokenString = "";
      for (let i = 0; i < set.set.length; i++) {
        const subset = set.set[i];
        tokenString += writeSetToken(subset);
      }
      const contents = `${set.not ? "^" : ""}${tokenString}`;
      return isNested ? contents : `[${contents}]`;
    }
    function writeSetToken(set) {
      if (set.type === types_1.types.CHAR) {
        return setChar(set.value);
      } else if (set.type === types_1.types.RANGE) {
        return `${setChar(set.from)}-${setChar(set.to)}`;
      }
      return writeSetTokens(set, true);
    }
  }
});

// node_modules/ret/dist/reconstruct.js
var require_reconstruct = __commonJS({
  "node_modules/ret/dist/reconstruct.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.reconstruct = void 0;
    var types_1 = require_types2();
    var write_set_tokens_1 = require_write_set_tokens();
    var reduceStack = (stack) => stack.map(exports.reconstruct).join("");
    var createAlternate = (token) => {
      if ("options" in token) {
        return token.options.map(reduceStack).join("|");
      } else if ("stack" in token) {
        return reduceStack(token.stack);
      } else {
        throw new Error(`options or stack must be Root or Group token`);
      }
    };
    var reconstruct = (token) => {
      switch (token.type) {
        case types_1.types.ROOT:
          return createAlternate(token);
        case types_1.types.CHAR: {
          const c = String.fromCharCode(token.value);
          return (/[[\\{}$^.|?*+()]/.test(c) ? "\\" : "") + c;
        }
        case types_1.types.POSITION:
          if (token.value === "^" || token.value === "$") {
            return token.value;
          } else {
            return `\\${token.value}`;
          }
        case types_1.types.REFERENCE:
          return `\\${token.value}`;
        case types_1.types.SET:
          return (0, write_set_tokens_1.writeSetTokens)(token);
        case types_1.types.GROUP: {
          let modifier = "";
          if (token.modifier) {
            const properties = ["ignoreCase", "multiline", "dotAll"];
            let enabled = "";
            let disabled = "";
            properties.forEach((property, index) => {
              if (token.modifier[property] === true) {
                enabled += "ims"[index];
              } else if (token.modifier[property] === false) {
                disabled += "ims"[index];
              }
            });
            modifier = enabled + (disabled ? `-${disabled}` : "");
          }
          const prefix = token.name ? `?<${token.name}>` : token.remember ? "" : token.followedBy ? "?=" : token.notFollowedBy ? "?!" : modifier ? `?${modifier}:` : "?:";
          return `(${prefix}${createAlternate(token)})`;
        }
        case types_1.types.REPETITION: {
          const { min, max } = token;
          let endWith;
          if (min === 0 && max === 1) {
            endWith = "?";
          } else if (min === 1 && max === Infinity) {
            endWith = "+";
          } else if (min === 0 && max === Infinity) {
            endWith = "*";
          } else if (max === Infinity) {
            endWith = `{${min},}`;
          } else if (min === max) {
            endWith = `{${min}}`;
          } else {
            endWith = `{${min},${max}}`;
          }
          if (token.lazy) {
            endWith += "?";
          }
          return `${(0, exports.reconstruct)(token.value)}${endWith}`;
        }
        case types_1.types.RANGE:
          return `${(0, write_set_tokens_1.setChar)(token.from)}-${(0, write_set_tokens_1.setChar)(token.to)}`;
        default:
          throw new Error(`Invalid token type ${token}`);
      }
    };
    exports.reconstruct = reconstruct;
  }
});

// node_modules/ret/dist/index.js
var require_dist = __commonJS({
  "node_modules/ret/dist/index.js"(exports, module) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.types = void 0;
    var types_1 = require_types2();
    Object.defineProperty(exports, "types", { enumerable: true, get: function() {
      return types_1.types;
    } });
    __exportStar(require_tokenizer(), exports);
    __exportStar(require_reconstruct(), exports);
    var tokenizer_1 = require_tokenizer();
    var reconstruct_1 = require_reconstruct();
    __exportStar(require_types2(), exports);
    var ret = Object.assign(tokenizer_1.tokenizer, { types: types_1.types, reconstruct: reconstruct_1.reconstruct });
    exports.default = ret;
    module.exports = ret;
    module.exports.types = types_1.types;
    module.exports.reconstruct = reconstruct_1.reconstruct;
  }
});

// node_modules/drange/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/drange/dist/index.js"(exports, module) {
    "use strict";
    var rangeLength = (low, high) => 1 + high - low;
    var SubRange = class _SubRange {
      constructor(low, high) {
        this.low = low;
        this.high = high;
        this.length = rangeLength(low, high);
      }
      overlaps(range2) {
        return range2.low <= this.high && this.low <= range2.high;
      }
      touches(range2) {
        return range2.low <= this.high + 1 && this.low - 1 <= range2.high;
      }
      covers(range2) {
        return this.low <= range2.low && range2.high <= this.high;
      }
      isInside(range2) {
        return range2.low < this.low && this.high < range2.high;
      }
      isBefore(range2) {
        return this.high < range2.low;
      }
      // Returns inclusive combination of SubRanges as a SubRange.
      add(range2) {
        return new _SubRange(Math.min(this.low, range2.low), Math.max(this.high, range2.high));
      }
      // Returns subtraction of SubRanges as an array of SubRanges.
      // (There's a case where subtraction divides it in 2)
      subtract(range2) {
        if (range2.covers(this)) {
          return [];
        } else if (range2.isInside(this)) {
          return [
            new _SubRange(this.low, range2.low - 1),
            new _SubRange(range2.high + 1, this.high)
          ];
        } else if (range2.low <= this.low) {
          return [new _SubRange(range2.high + 1, this.high)];
        } else {
          return [new _SubRange(this.low, range2.low - 1)];
        }
      }
      toString() {
        return this.low === this.high ? this.low.toString() : `${this.low}-${this.high}`;
      }
    };
    var toSubRange = (low, high) => new SubRange(low, high === void 0 ? low : high);
    var DRange = class _DRange {
      constructor(a, b) {
        this.ranges = [];
        this.length = 0;
        if (a != null) {
          if (a instanceof _DRange)
            this.add(a);
          else
            this.add(a, b);
        }
      }
      _update_length() {
        this.length = this.ranges.reduce((previous, range2) => {
          return previous + range2.length;
        }, 0);
      }
      add(a, b) {
        const _add = (subrange) => {
          let i = 0;
          while (i < this.ranges.length && !subrange.touches(this.ranges[i]) && this.ranges[i].isBefore(subrange)) {
            i++;
          }
          const newRanges = this.ranges.slice(0, i);
          while (i < this.ranges.length && subrange.touches(this.ranges[i])) {
            subrange = subrange.add(this.ranges[i]);
            i++;
          }
          newRanges.push(subrange);
          this.ranges = newRanges.concat(this.ranges.slice(i));
          this._update_length();
        };
        if (a instanceof _DRange) {
          a.ranges.forEach(_add);
        } else {
          _add(toSubRange(a, b));
        }
        return this;
      }
      subtract(a, b) {
        const _subtract = (subrange) => {
          let i = 0;
          while (i < this.ranges.length && !subrange.overlaps(this.ranges[i])) {
            i++;
          }
          let newRanges = this.ranges.slice(0, i);
          while (i < this.ranges.length && subrange.overlaps(this.ranges[i])) {
            newRanges = newRanges.concat(this.ranges[i].subtract(subrange));
            i++;
          }
          this.ranges = newRanges.concat(this.ranges.slice(i));
          this._update_length();
        };
        if (a instanceof _DRange) {
          a.ranges.forEach(_subtract);
        } else if (a != null) {
          _subtract(toSubRange(a, b));
        }
        return this;
      }
      intersect(a, b) {
        const newRanges = [];
        const _intersect = (subrange) => {
          let i = 0;
          while (i < this.ranges.length && !subrange.overlaps(this.ranges[i])) {
            i++;
          }
          while (i < this.ranges.length && subrange.overlaps(this.ranges[i])) {
            const low = Math.max(this.ranges[i].low, subrange.low);
            const high = Math.min(this.ranges[i].high, subrange.high);
            newRanges.push(new SubRange(low, high));
            i++;
          }
        };
        if (a instanceof _DRange) {
          a.ranges.forEach(_intersect);
        } else if (a != null) {
          _intersect(toSubRange(a, b));
        }
        this.ranges = newRanges;
        this._update_length();
        return this;
      }
      /**
       * Get the number at the specified index.
       */
      index(index) {
        let i = 0;
        while (i < this.ranges.length && this.ranges[i].length <= index) {
          index -= this.ranges[i].length;
          i++;
        }
        return this.ranges[i].low + index;
      }
      toString() {
        return `[ ${this.ranges.join(", ")} ]`;
      }
      /**
       * Clones the drange, so that changes to it are not reflected on its clone.
       */
      clone() {
        return new _DRange(this);
      }
      /**
       * Get contained numbers.
       */
      numbers() {
        return this.ranges.reduce((result, subrange) => {
          let i = subrange.low;
          while (i <= subrange.high) {
            result.push(i);
            i++;
          }
          return result;
        }, []);
      }
      /**
       * Get copy of subranges.
       */
      subranges() {
        return this.ranges.map((subrange) => ({
          low: subrange.low,
          high: subrange.high,
          length: rangeLength(subrange.low, subrange.high)
        }));
      }
    };
    DRange.DRange = DRange;
    DRange.default = DRange;
    module.exports = DRange;
    module.exports.default = DRange;
    module.exports.DRange = DRange;
    module.exports = DRange;
  }
});

// node_modules/randexp/dist/randexp.js
var require_randexp = __commonJS({
  "node_modules/randexp/dist/randexp.js"(exports, module) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var ret_1 = __importStar(require_dist());
    var DRange = require_dist2();
    var RandExp2 = class _RandExp {
      constructor(regexp, m) {
        this._setDefaults(regexp);
        if (regexp instanceof RegExp) {
          this.ignoreCase = regexp.ignoreCase;
          this.multiline = regexp.multiline;
          regexp = regexp.source;
        } else if (typeof regexp === "string") {
          this.ignoreCase = !!(m && m.indexOf("i") !== -1);
          this.multiline = !!(m && m.indexOf("m") !== -1);
        } else {
          throw Error("Expected a regexp or string");
        }
        this.tokens = (0, ret_1.default)(regexp);
      }
      /**
       * Checks if some custom properties have been set for this regexp.
       */
      _setDefaults(regexp) {
        this.max = typeof regexp !== "string" && regexp.max != null ? regexp.max : _RandExp.prototype.max != null ? _RandExp.prototype.max : 100;
        this.defaultRange = typeof regexp !== "string" && regexp.defaultRange ? regexp.defaultRange : this.defaultRange.clone();
        if (typeof regexp !== "string" && regexp.randInt) {
          this.randInt = regexp.randInt;
        }
      }
      /**
       * Generates the random string.
       */
      gen() {
        return this._gen(this.tokens, []);
      }
      /**
       * Generate random string modeled after given tokens.
       */
      _gen(token, groups) {
        switch (token.type) {
          case ret_1.types.ROOT:
          case ret_1.types.GROUP: {
            let groupToken;
            if (token.type === ret_1.types.GROUP) {
              groupToken = token;
              if (groupToken.followedBy || groupToken.notFollowedBy) {
                return "";
              }
              if (groupToken.remember && groupToken.groupNumber === void 0) {
                groupToken.groupNumber = groups.push(null) - 1;
              }
            }
            const stack = token.options ? this._randSelect(token.options) : token.stack;
            let str = "";
            for (let i = 0, l = stack.length; i < l; i++) {
              str += this._gen(stack[i], groups);
            }
            if ((groupToken === null || groupToken === void 0 ? void 0 : groupToken.remember) && groupToken.groupNumber !== void 0) {
              groups[groupToken.groupNumber] = str;
            }
            return str;
          }
          case ret_1.types.POSITION:
            return "";
          case ret_1.types.SET: {
            const expandedSet = this._expand(token);
            if (!expandedSet.length) {
              return "";
            }
            return String.fromCodePoint(expandedSet.index(this.randInt(0, expandedSet.length - 1)));
          }
          case ret_1.types.REPETITION: {
            const randNumber = this.randInt(token.min, token.max === Infinity ? token.min + this.max : token.max);
            let str = "";
            for (let i = 0; i < randNumber; i++) {
              str += this._gen(token.value, groups);
            }
            return str;
          }
          case ret_1.types.REFERENCE:
            return groups[token.value - 1] || "";
          case ret_1.types.CHAR: {
            const code2 = this.ignoreCase && this._randBool() ? this._toOtherCase(token.value) : token.value;
            return String.fromCodePoint(code2);
          }
        }
      }
      /**
       * If code is alphabetic, converts to other case.
       * If not alphabetic, returns back code.
       */
      _toOtherCase(code2) {
        return code2 + (97 <= code2 && code2 <= 122 ? -32 : 65 <= code2 && code2 <= 90 ? 32 : 0);
      }
      /**
       * Randomly returns a true or false value.
       */
      _randBool() {
        return !this.randInt(0, 1);
      }
      /**
       * Randomly selects and returns a value from the array.
       */
      _randSelect(arr) {
        return arr[this.randInt(0, arr.length - 1)];
      }
      /**
       * Expands a token to a DiscontinuousRange of characters which has a
       * length and an index function (for random selecting).
       */
      _expand(token) {
        if (token.type === ret_1.types.CHAR) {
          return new DRange(token.value);
        } else if (token.type === ret_1.types.RANGE) {
          return new DRange(token.from, token.to);
        } else {
          const drange = new DRange();
          for (let i = 0; i < token.set.length; i++) {
            const subrange = this._expand(token.set[i]);
            drange.add(subrange);
            if (this.ignoreCase) {
              for (let j = 0; j < subrange.length; j++) {
                const code2 = subrange.index(j);
                const otherCaseCode = this._toOtherCase(code2);
                if (code2 !== otherCaseCode) {
                  drange.add(otherCaseCode);
                }
              }
            }
          }
          if (token.not) {
            return this.defaultRange.clone().subtract(drange);
          } else {
            return this.defaultRange.clone().intersect(drange);
          }
        }
      }
      /**
       * Randomly generates and returns a number between a and b (inclusive).
       */
      randInt(a, b) {
        return a + Math.floor(Math.random() * (1 + b - a));
      }
      /**
       * Default range of characters to generate from.
       */
      get defaultRange() {
        this._range = this._range || new DRange(32, 126);
        return this._range;
      }
      set defaultRange(range2) {
        this._range = range2;
      }
      /**
       * Enables use of randexp with a shorter call.
       */
      static randexp(regexp, m) {
        let randexp;
        if (typeof regexp === "string") {
          regexp = new RegExp(regexp, m);
        }
        if (regexp._randexp === void 0) {
          randexp = new _RandExp(regexp, m);
          regexp._randexp = randexp;
        } else {
          randexp = regexp._randexp;
          randexp._setDefaults(regexp);
        }
        return randexp.gen();
      }
      /**
       * Enables sugary /regexp/.gen syntax.
       */
      static sugar() {
        RegExp.prototype.gen = function() {
          return _RandExp.randexp(this);
        };
      }
    };
    RandExp2.RandExp = RandExp2;
    RandExp2.default = RandExp2;
    module.exports = RandExp2;
    module.exports.default = RandExp2;
    module.exports.RandExp = RandExp2;
    module.exports = RandExp2;
  }
});

// src/commands/command.ts
function json(value) {
  return { text: JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023["), json: true };
}
function onlyChart(operands) {
  const [chart2, ...more] = operands;
  if (!chart2 || more.length > 0) throw new BadInput(`chart: expected one chart, and found ${operands.length}`);
  return chart2;
}
function explainError(error2, signal) {
  if (signal.aborted) return { exitStatus: 3, message: messageOf(signal.reason) };
  if (error2 instanceof BadInput) return { exitStatus: 2, message: error2.message };
  const expected = error2 instanceof CouldNotTell || error2 instanceof Error && "syscall" in error2;
  return {
    exitStatus: 3,
    message: expected || !(error2 instanceof Error) ? messageOf(error2) : `seatrial itself failed: ${error2.stack}`
  };
}

// src/config/options.ts
var CHART = ["run", "plan", "inspect", "init"];
var GATE = [...CHART, "merge"];
var one = (name2, value, help, commands2 = CHART) => ({ name: name2, value, help, commands: commands2 });
var many = (name2, value, help) => ({ ...one(name2, value, help), repeatable: true });
var OPTIONS = [
  one(
    "from",
    "SOURCE",
    "The chart that users upgrade from: any chart source, tag:GLOB, none, or auto (the default), the last release in git."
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
  one("accept", "REPORT_DIR", "For init: record this report's errors and warnings as accepted.", ["init"])
];
function camelCase(name2) {
  return name2.replace(/-(\w)/g, (_dash, letter) => letter.toUpperCase());
}

// src/commands/init.ts
import { existsSync as existsSync10, statSync } from "node:fs";
import { writeFile as writeFile3 } from "node:fs/promises";
import { join as join13 } from "node:path";

// src/config/file.ts
import { existsSync as existsSync2 } from "node:fs";
import { dirname, isAbsolute, join as join2 } from "node:path";

// src/model/settings.ts
var CONFIG_NAMES = [".seatrial.yaml", ".seatrial.yml"];

// src/tools/yaml.ts
import { readFile, stat } from "node:fs/promises";
var merge = new Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text3) => text3 === "<<" });
var binary = new Type("tag:yaml.org,2002:binary", {
  kind: "scalar",
  construct: (text3) => Buffer.from(text3, "base64").toString()
});
var PLAIN = CORE_SCHEMA.extend({ implicit: [merge] });
var TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
var FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
var INTEGER = /^([-+]?)(0x[\da-fA-F_]+|0o[0-7_]+|0b[01_]+|\d[\d_]*)$/;
function integer(text3) {
  const [, sign, digits = ""] = INTEGER.exec(text3) ?? [];
  return (sign === "-" ? -1 : 1) * Number(digits.replaceAll("_", "").replace(/^0(?=[0-7]+$)/, "0o"));
}
var KUBERNETES = PLAIN.extend({
  implicit: [
    new Type("tag:yaml.org,2002:bool", {
      kind: "scalar",
      resolve: (text3) => TRUE.test(text3) || FALSE.test(text3),
      construct: (text3) => TRUE.test(text3)
    }),
    new Type("tag:yaml.org,2002:int", {
      kind: "scalar",
      resolve: (text3) => INTEGER.test(text3),
      construct: integer
    })
  ],
  explicit: [binary]
});
function assertBounded(documents, name2) {
  let nodes = 0;
  const walk = (value, depth) => {
    if (++nodes > LIMITS.yamlNodes) {
      throw new BadInput(`${name2}: holds more than ${LIMITS.yamlNodes} values once its aliases are expanded`);
    }
    if (depth > LIMITS.yamlDepth) throw new BadInput(`${name2}: is nested more than ${LIMITS.yamlDepth} levels deep`);
    if (typeof value === "string") nodes += value.length >> 6;
    if (typeof value === "object" && value !== null) for (const child2 of Object.values(value)) walk(child2, depth + 1);
  };
  walk(documents, 0);
}
function parseYaml(text3, name2, schema = KUBERNETES) {
  let documents;
  try {
    documents = loadAll(text3, null, { schema, json: schema === KUBERNETES, maxDepth: LIMITS.yamlDepth });
  } catch (error2) {
    if (!(error2 instanceof YAMLException)) throw new BadInput(`${name2}: ${messageOf(error2)}`);
    const hint = error2.reason.includes("null byte") ? "; save the file as UTF-8" : "";
    throw new BadInput(`${name2}, line ${error2.mark.line + 1}: ${error2.reason}${hint}`);
  }
  assertBounded(documents, name2);
  return documents.filter((document) => document !== null && document !== void 0);
}
async function readInput(file) {
  const found = await stat(file).catch(() => void 0);
  if (!found?.isFile()) throw new BadInput(`${file}: ${found ? "not a file" : "no such file"}`);
  if (found.size > LIMITS.fileBytes) throw new BadInput(`${file}: is larger than ${LIMITS.fileBytes} bytes`);
  return readFile(file);
}
async function readYaml(file, schema) {
  return parseYaml((await readInput(file)).toString(), file, schema);
}

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge2,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema) => schema;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values2 = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values2;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step2) {
  const ratio = val / step2;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object2, key, getter) {
  let value = void 0;
  Object.defineProperty(object2, key, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v) {
      Object.defineProperty(object2, key, {
        value: v
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target2, prop, value) {
  Object.defineProperty(target2, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
  return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target2, key, getter) {
  Object.defineProperty(target2, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target2, key, value) {
  if (key in target2)
    assignProp(target2, key, value);
  else
    target2[key] = value;
}
function mirrorShape(target2, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target2, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target2, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target2, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target2, key, () => source[key]);
    else
      putProp(target2, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
  return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path2) {
  if (!path2)
    return obj;
  return path2.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
  const keys = Object.keys(promisesObj);
  const promises = keys.map((key) => promisesObj[key]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i = 0; i < keys.length; i++) {
      resolvedObj[keys[i]] = results[i];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i = 0; i < length; i++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
var allowsEval = /* @__PURE__ */ cached(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F = Function;
    new F("");
    return true;
  } catch (_) {
    return false;
  }
});
function isPlainObject(o) {
  if (isObject(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
function numKeys(data) {
  let keyCount = 0;
  for (const key in data) {
    if (Object.prototype.hasOwnProperty.call(data, key)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data) => {
  const t = typeof data;
  switch (t) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data)) {
        return "array";
      }
      if (data === null) {
        return "null";
      }
      if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target2;
  return new Proxy({}, {
    get(_, prop, receiver) {
      target2 ?? (target2 = getter());
      return Reflect.get(target2, prop, receiver);
    },
    set(_, prop, value, receiver) {
      target2 ?? (target2 = getter());
      return Reflect.set(target2, prop, value, receiver);
    },
    has(_, prop) {
      target2 ?? (target2 = getter());
      return Reflect.has(target2, prop);
    },
    deleteProperty(_, prop) {
      target2 ?? (target2 = getter());
      return Reflect.deleteProperty(target2, prop);
    },
    ownKeys(_) {
      target2 ?? (target2 = getter());
      return Reflect.ownKeys(target2);
    },
    getOwnPropertyDescriptor(_, prop) {
      target2 ?? (target2 = getter());
      return Reflect.getOwnPropertyDescriptor(target2, prop);
    },
    defineProperty(_, prop, descriptor) {
      target2 ?? (target2 = getter());
      return Reflect.defineProperty(target2, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema, maskedKeys(schema, mask));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema, mask) {
  const raw = sourceShape(schema);
  const keys = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key)}"`);
    }
    if (mask[key])
      keys.push(key);
  }
  return keys;
}
function omit(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema, mask));
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge2(a, b) {
  if (!b?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
  mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
  const def = mergeDefs(a._zod.def, {
    shape: newShape,
    get catchall() {
      return b._zod.def.catchall;
    },
    checks: b._zod.def.checks ?? []
  });
  return clone(a, def);
}
function partial(Class2, schema, mask, name2 = "partial") {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name2}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class2 && ((value, key) => selected && !selected.has(key) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema, mask) {
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => (
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path2, issues) {
  return issues.map((iss) => {
    var _a4;
    (_a4 = iss).path ?? (_a4.path = []);
    iss.path.unshift(path2);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a4;
  for (let i = start; i < issues.length; i++) {
    (_a4 = issues[i]).schema ?? (_a4.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a4;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a4 = iss).schema ?? (_a4.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count2 = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count2--;
      i++;
    }
  }
  return count2;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data) {
  const t = typeof data;
  switch (t) {
    case "number": {
      return Number.isNaN(data) ? "nan" : "number";
    }
    case "object": {
      if (data === null) {
        return "null";
      }
      if (Array.isArray(data)) {
        return "array";
      }
      const obj = data;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k, _]) => {
    return Number.isNaN(Number.parseInt(k, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base642) {
  const binaryString = atob(base642);
  const bytes = new Uint8Array(binaryString.length);
  for (let i = 0; i < binaryString.length; i++) {
    bytes[i] = binaryString.charCodeAt(i);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i = 0; i < bytes.length; i++) {
    binaryString += String.fromCharCode(bytes[i]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url2) {
  const base642 = base64url2.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base642.length % 4) % 4);
  return base64ToUint8Array(base642 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
  const cleanHex = hex.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i = 0; i < cleanHex.length; i += 2) {
    bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b) => b.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table2) {
  for (const key in table2) {
    const desc = Object.getOwnPropertyDescriptor(table2, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table2) {
  for (const key in computes) {
    const compute = computes[key];
    Object.defineProperty(table2, key, {
      configurable: true,
      enumerable: true,
      get() {
        return own(this, key, compute(this));
      },
      set(value) {
        own(this, key, value);
      }
    });
  }
  return table2;
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name2, initializer3, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init2(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name2)) {
      return;
    }
    inst._zod.traits.add(name2);
    initializer3(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target2 = up ?? own2;
      if (!initialized.has(target2)) {
        initialized.add(target2);
        members(target2, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name2 });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init2(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init2 });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name2);
    }
  });
  Object.defineProperty(_, "name", { value: name2 });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name2) {
    super(`Encountered unidirectional transform during encode: ${name2}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});
function node(obj, key, make) {
  if (!Object.prototype.hasOwnProperty.call(obj, key)) {
    if (key === "__proto__") {
      Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
    } else {
      obj[key] = make();
    }
  }
  return obj[key];
}
function flattenError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = {};
  const formErrors = [];
  for (const sub of error2.issues) {
    if (sub.path.length > 0) {
      node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
    } else {
      formErrors.push(mapper(sub));
    }
  }
  return { formErrors, fieldErrors };
}
function formatError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = { _errors: [] };
  const processError = (error3, path2 = []) => {
    for (const issue2 of error3.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path2, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path2, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path2, ...issue2.path]);
      } else {
        const fullpath = [...path2, ...issue2.path];
        if (fullpath.length === 0) {
          fieldErrors._errors.push(mapper(issue2));
        } else {
          let curr = fieldErrors;
          let i = 0;
          while (i < fullpath.length) {
            const el = fullpath[i];
            const terminal = i === fullpath.length - 1;
            if (el === "_errors") {
              if (terminal)
                curr._errors.push(mapper(issue2));
              i++;
              continue;
            }
            if (!Object.prototype.hasOwnProperty.call(curr, el)) {
              Object.defineProperty(curr, el, {
                value: { _errors: [] },
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
            const node2 = curr[el];
            if (terminal) {
              node2._errors.push(mapper(issue2));
            }
            curr = node2;
            i++;
          }
        }
      }
    }
  };
  processError(error2);
  return fieldErrors;
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
  return { callee: params?.callee ?? callee, Err: params?.Err };
}
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
function failure(Err, issues, ctx) {
  let error2;
  return {
    success: false,
    get error() {
      if (!error2) {
        error2 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error2;
    },
    set error(e) {
      error2 = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
var COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
var validate = ((schema, value, _ctx) => {
  const validator = schema._zod.bag.validator;
  if (validator !== void 0) {
    if (validator(value) !== COMPILE_INVALID)
      return true;
    if (validator.definite === true && _ctx === void 0)
      return false;
  }
  return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
  const ctx = _ctx ? { ..._ctx, async: false, abortEarly: true } : { async: false, abortEarly: true };
  const fallbackRun = schema._zod.bag.fallbackRun;
  let result;
  if (fallbackRun) {
    ctx[COMPILE_FALLBACK] = true;
    result = fallbackRun({ value, issues: [] }, ctx);
  } else {
    result = schema._zod.run({ value, issues: [] }, ctx);
  }
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length === 0;
}
var validateAsync = async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true, abortEarly: true } : { async: true, abortEarly: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length === 0;
};
var _encode = (_Err) => {
  const parse3 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return parse3(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decode = (_Err) => {
  const parse3 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    return parse3(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _encodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return await parseAsync2(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    return await parseAsync2(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _safeEncode = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParse(_Err)(schema, value, ctx);
};
var _safeDecode = (_Err) => (schema, value, _ctx) => {
  return _safeParse(_Err)(schema, value, _ctx);
};
var _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParseAsync(_Err)(schema, value, ctx);
};
var _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
  return _safeParseAsync(_Err)(schema, value, _ctx);
};

// node_modules/zod/v4/core/regexes.js
var cuid = /^[cC][0-9a-z]{6,}$/;
var cuid2 = /^[0-9a-z]+$/;
var ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
var xid = /^[0-9a-vA-V]{20}$/;
var ksuid = /^[A-Za-z0-9]{27}$/;
var nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
  return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
var uuid = (version3) => {
  if (!version3)
    return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
  return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version3}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
var email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
  return new RegExp(_emoji, "u");
}
var ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
var ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
var cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol = /^https?$/;
var e164 = /^\+[1-9]\d{6,14}$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex2 = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex2;
}
function time(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var bigint = /^-?\d+n?$/;
var integer2 = /^-?\d+$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var lowercase = /^[^A-Z]*$/;
var uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a4;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a4 = inst._zod).onattach ?? (_a4.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckLessThan = /* @__PURE__ */ $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_big",
      maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMultipleOf = /* @__PURE__ */ $constructor("$ZodCheckMultipleOf", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    if (typeof payload.value !== typeof def.value)
      throw new Error("Cannot mix number and bigint in multiple_of check.");
    const isMultiple = typeof payload.value === "bigint" ? (
      // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
      def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
    ) : floatSafeRemainder(payload.value, def.value) === 0;
    if (isMultiple)
      return;
    payload.issues.push({
      origin: typeof payload.value,
      code: "not_multiple_of",
      divisor: def.value,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMaxLength = /* @__PURE__ */ $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a4;
  $ZodCheck.init(inst, def);
  (_a4 = inst._zod.def).when ?? (_a4.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_big",
      maximum: def.maximum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a4;
  $ZodCheck.init(inst, def);
  (_a4 = inst._zod.def).when ?? (_a4.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLengthEquals = /* @__PURE__ */ $constructor("$ZodCheckLengthEquals", (inst, def) => {
  var _a4;
  $ZodCheck.init(inst, def);
  (_a4 = inst._zod.def).when ?? (_a4.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
    if (length === def.length)
      return;
    const origin = getLengthableOrigin(input);
    const tooBig = length > def.length;
    payload.issues.push({
      origin,
      ...tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length },
      inclusive: true,
      exact: true,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a4, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a4 = inst._zod).check ?? (_a4.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLowerCase = /* @__PURE__ */ $constructor("$ZodCheckLowerCase", (inst, def) => {
  def.pattern ?? (def.pattern = lowercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckUpperCase = /* @__PURE__ */ $constructor("$ZodCheckUpperCase", (inst, def) => {
  def.pattern ?? (def.pattern = uppercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckIncludes = /* @__PURE__ */ $constructor("$ZodCheckIncludes", (inst, def) => {
  $ZodCheck.init(inst, def);
  const escapedRegex = escapeRegex(def.includes);
  const pattern2 = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
  def.pattern = pattern2;
  inst._zod.check = (payload) => {
    if (payload.value.includes(def.includes, def.position))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "includes",
      includes: def.includes,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStartsWith = /* @__PURE__ */ $constructor("$ZodCheckStartsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern2 = new RegExp(`^${escapeRegex(def.prefix)}.*`);
  def.pattern ?? (def.pattern = pattern2);
  inst._zod.check = (payload) => {
    if (payload.value.startsWith(def.prefix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "starts_with",
      prefix: def.prefix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckEndsWith = /* @__PURE__ */ $constructor("$ZodCheckEndsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern2 = new RegExp(`.*${escapeRegex(def.suffix)}$`);
  def.pattern ?? (def.pattern = pattern2);
  inst._zod.check = (payload) => {
    if (payload.value.endsWith(def.suffix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "ends_with",
      suffix: def.suffix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckOverwrite = /* @__PURE__ */ $constructor("$ZodCheckOverwrite", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    payload.value = def.tx(payload.value);
  };
});

// node_modules/zod/v4/core/doc.js
var Doc = class {
  constructor(args = [], closed = {}) {
    this.content = [];
    this.indent = 0;
    this.args = args;
    this.closed = closed;
  }
  // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
  indented(fn) {
    this.indent += 1;
    try {
      fn(this);
    } finally {
      this.indent -= 1;
    }
  }
  write(arg) {
    if (typeof arg === "function") {
      arg(this, { execution: "sync" });
      arg(this, { execution: "async" });
      return;
    }
    const content3 = arg;
    const lines = content3.split("\n").filter((x) => x);
    const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
    const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
    for (const line of dedented) {
      this.content.push(line);
    }
  }
  compile() {
    const F = Function;
    const content3 = this?.content ?? [``];
    const factory = new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {
${content3.join("\n")}
};`);
    return factory(...Object.values(this.closed));
  }
};

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a4;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a4 = inst._zod).deferred ?? (_a4.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync2(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_) {
      }
      return validateAsync2(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodGUID = /* @__PURE__ */ $constructor("$ZodGUID", (inst, def) => {
  def.pattern ?? (def.pattern = guid);
  $ZodStringFormat.init(inst, def);
});
var $ZodUUID = /* @__PURE__ */ $constructor("$ZodUUID", (inst, def) => {
  if (def.version) {
    const versionMap = {
      v1: 1,
      v2: 2,
      v3: 3,
      v4: 4,
      v5: 5,
      v6: 6,
      v7: 7,
      v8: 8
    };
    const v = versionMap[def.version];
    if (v === void 0)
      throw new Error(`Invalid UUID version: "${def.version}"`);
    def.pattern ?? (def.pattern = uuid(v));
  } else
    def.pattern ?? (def.pattern = uuid());
  $ZodStringFormat.init(inst, def);
});
var $ZodEmail = /* @__PURE__ */ $constructor("$ZodEmail", (inst, def) => {
  def.pattern ?? (def.pattern = email);
  $ZodStringFormat.init(inst, def);
});
var URL_BAD_FORMAT = 1;
var URL_UNPARSEABLE = 2;
function canParseURL(input) {
  try {
    if (typeof URL !== "undefined" && typeof URL.canParse === "function")
      return URL.canParse(input);
    new URL(input);
    return true;
  } catch {
    return false;
  }
}
function validateURL(trimmed2, def) {
  if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
    return canParseURL(trimmed2) || URL_UNPARSEABLE;
  }
  return parseURLObject(trimmed2, def);
}
function parseURLObject(trimmed2, def) {
  if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed2)) {
    return URL_BAD_FORMAT;
  }
  try {
    if (typeof URL !== "undefined") {
      const URLStatic = URL;
      if (typeof URLStatic.parse === "function")
        return URLStatic.parse(trimmed2) ?? URL_UNPARSEABLE;
    }
    return new URL(trimmed2);
  } catch {
    return URL_UNPARSEABLE;
  }
}
var asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
  return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
  hostname.lastIndex = 0;
  return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
  protocol.lastIndex = 0;
  return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
var $ZodURL = /* @__PURE__ */ $constructor("$ZodURL", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    try {
      const trimmed2 = payload.value.trim();
      const url = validateURL(trimmed2, def);
      if (url === URL_BAD_FORMAT) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid URL format",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === URL_UNPARSEABLE) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === true) {
        payload.value = stripTabAndNewline(trimmed2);
        return;
      }
      if (def.hostname && !urlHostnameOk(url, def.hostname)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid hostname",
          pattern: def.hostname.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      if (def.protocol && !urlProtocolOk(url, def.protocol)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid protocol",
          pattern: def.protocol.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed2);
      return;
    } catch (_) {
      payload.issues.push({
        code: "invalid_format",
        format: "url",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodEmoji = /* @__PURE__ */ $constructor("$ZodEmoji", (inst, def) => {
  def.pattern ?? (def.pattern = emoji());
  $ZodStringFormat.init(inst, def);
});
var $ZodNanoID = /* @__PURE__ */ $constructor("$ZodNanoID", (inst, def) => {
  if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1))
    throw new Error(`Invalid nanoid length: ${def.length}`);
  def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID = /* @__PURE__ */ $constructor("$ZodCUID", (inst, def) => {
  def.pattern ?? (def.pattern = cuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID2 = /* @__PURE__ */ $constructor("$ZodCUID2", (inst, def) => {
  def.pattern ?? (def.pattern = cuid2);
  $ZodStringFormat.init(inst, def);
});
var $ZodULID = /* @__PURE__ */ $constructor("$ZodULID", (inst, def) => {
  def.pattern ?? (def.pattern = ulid);
  $ZodStringFormat.init(inst, def);
});
var $ZodXID = /* @__PURE__ */ $constructor("$ZodXID", (inst, def) => {
  def.pattern ?? (def.pattern = xid);
  $ZodStringFormat.init(inst, def);
});
var $ZodKSUID = /* @__PURE__ */ $constructor("$ZodKSUID", (inst, def) => {
  def.pattern ?? (def.pattern = ksuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodIPv4 = /* @__PURE__ */ $constructor("$ZodIPv4", (inst, def) => {
  def.pattern ?? (def.pattern = ipv4);
  $ZodStringFormat.init(inst, def);
});
var ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
  if (!ipv6Alphabet.test(value))
    return false;
  return canParseURL(`http://[${value}]`);
}
var $ZodIPv6 = /* @__PURE__ */ $constructor("$ZodIPv6", (inst, def) => {
  def.pattern ?? (def.pattern = ipv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidIPv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "ipv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCIDRv4 = /* @__PURE__ */ $constructor("$ZodCIDRv4", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv4);
  $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
  const parts = value.split("/");
  if (parts.length !== 2)
    return false;
  const [address, prefix] = parts;
  if (!prefix)
    return false;
  const prefixNum = Number(prefix);
  if (`${prefixNum}` !== prefix)
    return false;
  if (prefixNum < 0 || prefixNum > 128)
    return false;
  return isValidIPv6(address);
}
var $ZodCIDRv6 = /* @__PURE__ */ $constructor("$ZodCIDRv6", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidCIDRv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "cidrv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
function isValidBase64(data) {
  if (data === "")
    return true;
  if (/\s/.test(data))
    return false;
  if (data.length % 4 !== 0)
    return false;
  try {
    atob(data);
    return true;
  } catch {
    return false;
  }
}
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var $ZodBase64 = /* @__PURE__ */ $constructor("$ZodBase64", (inst, def) => {
  def.pattern ?? (def.pattern = base64Charset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
  if (!base64urlCharset.test(data))
    return false;
  const base642 = data.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
  const padded = base642.padEnd(Math.ceil(base642.length / 4) * 4, "=");
  return isValidBase64(padded);
}
var $ZodBase64URL = /* @__PURE__ */ $constructor("$ZodBase64URL", (inst, def) => {
  def.pattern ?? (def.pattern = base64urlCharset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64URL(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64url",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodE164 = /* @__PURE__ */ $constructor("$ZodE164", (inst, def) => {
  def.pattern ?? (def.pattern = e164);
  $ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
  try {
    const tokensParts = token.split(".");
    if (tokensParts.length !== 3)
      return false;
    const [header] = tokensParts;
    if (!header)
      return false;
    const parsedHeader = JSON.parse(atob(header));
    if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
      return false;
    if (!parsedHeader.alg)
      return false;
    if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
      return false;
    return true;
  } catch {
    return false;
  }
}
var $ZodJWT = /* @__PURE__ */ $constructor("$ZodJWT", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidJWT(payload.value, def.alg))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "jwt",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodBigInt = /* @__PURE__ */ $constructor("$ZodBigInt", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = bigint;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = BigInt(payload.value);
      } catch (_) {
      }
    if (typeof payload.value === "bigint")
      return payload;
    payload.issues.push({
      expected: "bigint",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({
      expected: "never",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodDate = /* @__PURE__ */ $constructor("$ZodDate", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce) {
      try {
        payload.value = new Date(payload.value);
      } catch (_err) {
      }
    }
    const input = payload.value;
    const isDate = input instanceof Date;
    const isValidDate = isDate && !Number.isNaN(input.getTime());
    if (isValidDate)
      return payload;
    payload.issues.push({
      expected: "date",
      code: "invalid_type",
      input,
      ...isDate ? { received: "Invalid Date" } : {},
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse3 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse3(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo3 = globalConfig.memoizer;
  memo3?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo3 ? memo3.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field.values)
          propValues[key].add(v);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject3 = isObject;
  const catchall = def.catchall;
  let value;
  const memo3 = globalConfig.memoizer;
  memo3?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo3 ? memo3.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
var $ZodObjectJIT = /* @__PURE__ */ $constructor("$ZodObjectJIT", (inst, def) => {
  $ZodObject.init(inst, def);
  const superParse = inst._zod.parse;
  const _normalized = cached(() => normalizeDef(def));
  const memo3 = globalConfig.memoizer;
  const generateFastpass = (shape) => {
    const normalized2 = _normalized.value;
    const syms = normalized2.symbolKeys;
    const doc = new Doc(["payload", "ctx"], { shape, inst, memo: memo3, syms });
    const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
    const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
    doc.write(`const input = payload.value;`);
    const ids = /* @__PURE__ */ Object.create(null);
    let counter = 0;
    for (const key of normalized2.allKeys) {
      ids[key] = `key_${counter++}`;
    }
    doc.write(memo3 ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
    for (const key of normalized2.allKeys) {
      if (key === "__proto__")
        continue;
      const id = ids[key];
      const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
      const isPresent = `${k} in input`;
      const schema = shape[key];
      const optin = schema?._zod?.optin;
      const isOptionalIn = optin !== void 0;
      const isOptionalOut = schema?._zod?.optout === "optional";
      doc.write(`const ${id} = ${parseStr(k)};`);
      if (isOptionalIn && isOptionalOut) {
        const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
        doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
      } else if (!isOptionalIn) {
        doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
      } else {
        doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
        if (optin === "defaulted") {
          doc.write(`newResult[${k}] = ${id}.value;`);
        } else {
          doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
        }
      }
    }
    doc.write(`payload.value = newResult;`);
    doc.write(`return payload;`);
    return doc.compile();
  };
  let fastpass;
  const isObject3 = isObject;
  const jit = !globalConfig.jitless;
  const allowsEval2 = allowsEval;
  const fastEnabled = jit && allowsEval2.value;
  const catchall = def.catchall;
  let value;
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject3(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
      if (!fastpass)
        fastpass = generateFastpass(def.shape);
      payload = fastpass(payload, ctx);
      if (!catchall)
        return payload;
      return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
    }
    return superParse(payload, ctx);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodIntersection = /* @__PURE__ */ $constructor("$ZodIntersection", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    const left = def.left._zod.run({ value: input, issues: [] }, ctx);
    const right = def.right._zod.run({ value: input, issues: [] }, ctx);
    const async = left instanceof Promise || right instanceof Promise;
    if (async) {
      return Promise.all([left, right]).then(([left2, right2]) => {
        return handleIntersectionResults(payload, left2, right2);
      });
    }
    return handleIntersectionResults(payload, left, right);
  };
});
function mergeValues2(a, b) {
  if (a === b) {
    return { valid: true, data: a };
  }
  if (a instanceof Date && b instanceof Date && +a === +b) {
    return { valid: true, data: a };
  }
  if (isPlainObject(a) && isPlainObject(b)) {
    const bKeys = Object.keys(b);
    const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
    const newObj = { ...a, ...b };
    if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
      delete newObj.__proto__;
    for (const key of sharedKeys) {
      if (key === "__proto__")
        continue;
      const sharedValue = mergeValues2(a[key], b[key]);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
        };
      }
      newObj[key] = sharedValue.data;
    }
    return { valid: true, data: newObj };
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) {
      return { valid: false, mergeErrorPath: [] };
    }
    const newArray = [];
    for (let index = 0; index < a.length; index++) {
      const itemA = a[index];
      const itemB = b[index];
      const sharedValue = mergeValues2(itemA, itemB);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
        };
      }
      newArray.push(sharedValue.data);
    }
    return { valid: true, data: newArray };
  }
  return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
  const unrecKeys = /* @__PURE__ */ new Map();
  let unrecIssue;
  const keyIssues = /* @__PURE__ */ new Map();
  const collect = (iss, side) => {
    let keys;
    if (iss.code === "unrecognized_keys" && !iss.path?.length) {
      unrecIssue ?? (unrecIssue = iss);
      keys = iss.keys;
    } else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
      const k = String(iss.path[0]);
      if (!keyIssues.has(k))
        keyIssues.set(k, iss);
      keys = [k];
    } else {
      return false;
    }
    for (const k of keys) {
      if (!unrecKeys.has(k))
        unrecKeys.set(k, {});
      unrecKeys.get(k)[side] = true;
    }
    return true;
  };
  for (const iss of left.issues) {
    if (!collect(iss, "l"))
      result.issues.push(iss);
  }
  for (const iss of right.issues) {
    if (!collect(iss, "r"))
      result.issues.push(iss);
  }
  const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
  if (bothKeys.length) {
    const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
    if (aggregated.length)
      result.issues.push({ ...unrecIssue, keys: aggregated });
    for (const k of bothKeys) {
      if (!aggregated.includes(k) && keyIssues.has(k))
        result.issues.push(keyIssues.get(k));
    }
  }
  const merged = mergeValues2(left.value, right.value);
  if (!merged.valid) {
    if (aborted(result))
      return result;
    throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`);
  }
  result.value = merged.data;
  return result;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo3 = globalConfig.memoizer;
  memo3?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values2 = def.keyType._zod.values;
    if (values2 && !def.partial) {
      payload.value = memo3 ? memo3.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values2) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo3 ? memo3.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values2) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values2 = getEnumValues(def.entries);
  const valuesSet = new Set(values2);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: values2,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values2 = new Set(def.values);
  inst._zod.values = values2;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values2.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output2 = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output2.then((output3) => {
        payload.value = output3;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values2 = zod.def.innerType._zod.values;
    return values2 ? /* @__PURE__ */ new Set([...values2, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern2 = zod.def.innerType._zod.pattern;
    return pattern2 ? new RegExp(`^(${cleanRegex(pattern2.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodExactOptional = /* @__PURE__ */ $constructor("$ZodExactOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
  inst._zod.parse = (payload, ctx) => {
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern2 = zod.def.innerType._zod.pattern;
    return pattern2 ? new RegExp(`^(${cleanRegex(pattern2.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleDefaultResult(result2, def));
    }
    return handleDefaultResult(result, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}
var $ZodPrefault = /* @__PURE__ */ $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNonOptional = /* @__PURE__ */ $constructor("$ZodNonOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => {
    const v = zod.def.innerType._zod.values;
    return v ? new Set([...v].filter((x) => x !== void 0)) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleNonOptionalResult(result2, inst));
    }
    return handleNonOptionalResult(result, inst);
  };
});
function handleNonOptionalResult(payload, inst) {
  if (!payload.issues.length && payload.value === void 0) {
    payload.issues.push({
      code: "invalid_type",
      expected: "nonoptional",
      input: payload.value,
      inst
    });
  }
  return payload;
}
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result,
    value: payload.value,
    error: {
      issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodCodec = /* @__PURE__ */ $constructor("$ZodCodec", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
      const left = def.in._zod.run(payload, ctx);
      if (left instanceof Promise) {
        return left.then((left2) => handleCodecAResult(left2, def, ctx));
      }
      return handleCodecAResult(left, def, ctx);
    } else {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handleCodecAResult(right2, def, ctx));
      }
      return handleCodecAResult(right, def, ctx);
    }
  };
});
function handleCodecAResult(result, def, ctx) {
  if (result.issues.length) {
    result.aborted = true;
    return result;
  }
  const direction = ctx.direction || "forward";
  if (direction === "forward") {
    const transformed = def.transform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
    }
    return handleCodecTxResult(result, transformed, def.out, ctx);
  } else {
    const transformed = def.reverseTransform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
    }
    return handleCodecTxResult(result, transformed, def.in, ctx);
  }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
  if (left.issues.length) {
    left.aborted = true;
    return left;
  }
  return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
var $ZodReadonly = /* @__PURE__ */ $constructor("$ZodReadonly", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then(handleReadonlyResult);
    }
    return handleReadonlyResult(result);
  };
});
function handleReadonlyResult(payload) {
  if (!payload.memo)
    payload.value = Object.freeze(payload.value);
  return payload;
}
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/memoizer.js
var $ZodCyclicError = class extends Error {
  constructor() {
    super(`Cannot parse a reference cycle that closes through a transform`);
    this.name = "ZodCyclicError";
  }
};
var STATE = "~memo";
var NO_ISSUES = [];
function isRef(value) {
  return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
  return issues.map((iss) => iss.path ? { ...iss, path: iss.path.slice() } : { ...iss });
}
var recursive = /* @__PURE__ */ new WeakMap();
var NONE = 0;
var ASSUMED = 1;
var PROVEN = 2;
function isRecursive(inst, stack, resolve4) {
  const cached2 = recursive.get(inst);
  if (cached2 !== void 0)
    return cached2 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result = NONE;
  const check = (child2) => {
    if (result !== PROVEN && child2?._zod) {
      const answer = isRecursive(child2, stack, resolve4);
      if (answer > result)
        result = answer;
    }
  };
  const shape = (sh, spread) => {
    let answer = NONE;
    for (const key of Reflect.ownKeys(sh)) {
      const desc = Object.getOwnPropertyDescriptor(sh, key);
      if (spread && !desc.enumerable)
        continue;
      const child2 = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve4) : NONE;
      if (child2 > answer)
        answer = child2;
    }
    return answer;
  };
  const merge4 = (answer) => {
    if (answer > result)
      result = answer;
  };
  const def = inst._zod.def;
  const kind3 = def.type;
  switch (kind3) {
    case "object": {
      const raw = rawShape(def);
      merge4(raw ? shape(raw, true) : ASSUMED);
      check(def.catchall);
      break;
    }
    case "array":
      check(def.element);
      break;
    case "tuple":
      for (const el of def.items)
        check(el);
      check(def.rest);
      break;
    case "record":
    case "map":
      check(def.keyType);
      check(def.valueType);
      break;
    case "set":
      check(def.valueType);
      break;
    case "union":
      for (const el of def.options)
        check(el);
      break;
    case "intersection":
      check(def.left);
      check(def.right);
      break;
    case "optional":
    case "nullable":
    case "default":
    case "prefault":
    case "catch":
    case "readonly":
    case "nonoptional":
    case "promise":
    case "success":
      check(def.innerType);
      break;
    case "pipe":
      check(def.in);
      check(def.out);
      break;
    case "function":
      check(def.input);
      check(def.output);
      break;
    // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
    case "lazy": {
      const inner = def._cachedInner ?? (resolve4 ? inst._zod.innerType : void 0);
      merge4(inner ? isRecursive(inner, stack, false) : ASSUMED);
      break;
    }
    // a leaf by choice: `parts` are regex fragments, not data positions
    case "template_literal":
    // leaves
    case "string":
    case "number":
    case "int":
    case "boolean":
    case "bigint":
    case "symbol":
    case "undefined":
    case "null":
    case "void":
    case "never":
    case "any":
    case "unknown":
    case "date":
    case "nan":
    case "enum":
    case "literal":
    case "file":
    case "transform":
    case "custom":
      break;
    default: {
      kind3;
      for (const key in def) {
        const desc = Object.getOwnPropertyDescriptor(def, key);
        if (!desc || desc.get)
          continue;
        const value = desc.value;
        if (!value || typeof value !== "object")
          continue;
        if (value._zod)
          check(value);
        else if (Array.isArray(value))
          for (const el of value)
            check(el);
      }
    }
  }
  stack.delete(inst);
  return settle(inst, result);
}
function settle(inst, answer) {
  if (answer !== ASSUMED)
    recursive.set(inst, answer === PROVEN);
  return answer;
}
function bucketFor(state, inst) {
  let bucket = state.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state.buckets.set(inst, bucket);
  }
  return bucket;
}
var handoff;
var open = [];
var memo2 = {
  alloc(_inst, payload, empty) {
    const bucket = handoff;
    if (!bucket)
      return empty;
    handoff = void 0;
    const entry = { value: empty, issues: null };
    bucket.set(payload.value, entry);
    open.push(entry);
    return empty;
  },
  guard(inst) {
    var _a4;
    (_a4 = inst._zod).deferred ?? (_a4.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
          throw new $ZodCyclicError();
        return base(payload, ctx);
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  },
  attach(inst) {
    var _a4;
    let isRecursiveInst;
    let rechecked = false;
    let lastCtx;
    let lastBucket;
    (_a4 = inst._zod).deferred ?? (_a4.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (isRecursiveInst === void 0) {
          const walked = isRecursive(inst, /* @__PURE__ */ new Set(), false);
          if (walked === NONE) {
            inst._zod.parse = base;
            if (inst._zod.run === wrapped)
              inst._zod.run = base;
            return base(payload, ctx);
          }
          if (walked === PROVEN || rechecked)
            isRecursiveInst = true;
          else
            rechecked = true;
        }
        const input = payload.value;
        if (!isRef(input))
          return base(payload, ctx);
        let state = ctx[STATE];
        if (!state) {
          state = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state, inst);
          lastCtx = ctx;
          lastBucket = bucket;
        }
        const hit = bucket.get(input);
        if (hit) {
          payload.value = hit.value;
          if (hit.issues) {
            if (hit.issues.length)
              payload.issues.push(...cloneIssues(hit.issues));
          } else {
            payload.memo = true;
            state.backEdges ?? (state.backEdges = /* @__PURE__ */ new WeakSet());
            state.backEdges.add(hit.value);
          }
          return payload;
        }
        handoff = bucket;
        const depth = open.length;
        const result = base(payload, ctx);
        handoff = void 0;
        const entry = open.length > depth ? open.pop() : void 0;
        if (result instanceof Promise) {
          return result.then((r) => {
            if (entry)
              entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
            return r;
          });
        }
        if (entry)
          entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
        return result;
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  }
};
function memoizer() {
  return memo2;
}
function isBackEdge(ctx, value) {
  const backEdges = ctx[STATE]?.backEdges;
  return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}

// node_modules/zod/v4/locales/en.js
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type2, input) {
    if (type2 === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type2] ?? type2;
  }
  return (issue2) => {
    switch (issue2.code) {
      case "invalid_type": {
        const expected = getTypeName(issue2.expected);
        const receivedType = parsedType(issue2.input);
        const received = getTypeName(receivedType, issue2.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue2.values.length === 1)
          return `Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`;
        return `Invalid option: expected one of ${joinValues(issue2.values, "|")}`;
      case "too_big": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? "<=" : "<";
        const sizing = getSizing(issue2.origin);
        if (sizing)
          return `Too big: expected ${issue2.origin ?? "value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue2.origin ?? "value"} to be ${adj}${issue2.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? ">=" : ">";
        const sizing = getSizing(issue2.origin);
        if (sizing) {
          return `Too small: expected ${issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue2;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue2.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue2.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue2.keys.length > 1 ? "s" : ""}: ${joinValues(issue2.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue2.origin}`;
      case "invalid_union":
        if (issue2.options && Array.isArray(issue2.options) && issue2.options.length > 0) {
          const opts = issue2.options.map((o) => `'${o}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue2.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue2.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/core/registries.js
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema, ..._meta) {
    const meta2 = _meta[0];
    this._map.set(schema, meta2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.set(meta2.id, schema);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema) {
    const meta2 = this._map.get(schema);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.delete(meta2.id);
    }
    this._map.delete(schema);
    return this;
  }
  get(schema) {
    const p = schema._zod.parent;
    if (p) {
      const pm = { ...this.get(p) ?? {} };
      delete pm.id;
      const f = { ...pm, ...this._map.get(schema) };
      return Object.keys(f).length ? f : void 0;
    }
    return this._map.get(schema);
  }
  has(schema) {
    return this._map.has(schema);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", coerce: true, ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class2, params) {
  return new Class2({
    type: "string",
    format: "email",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class2, params) {
  return new Class2({
    type: "string",
    format: "guid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v4",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v6",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v7",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _url(Class2, params) {
  return new Class2({
    type: "string",
    format: "url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _emoji2(Class2, params) {
  return new Class2({
    type: "string",
    format: "emoji",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class2, params) {
  return new Class2({
    type: "string",
    format: "nanoid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid2",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ulid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class2, params) {
  return new Class2({
    type: "string",
    format: "xid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ksuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class2, params) {
  return new Class2({
    type: "string",
    format: "e164",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class2, params) {
  return new Class2({
    type: "string",
    format: "jwt",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class2, params) {
  return new Class2({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class2, params) {
  return new Class2({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", coerce: true, checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class2, params) {
  return new Class2({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class2, params) {
  return new Class2({
    type: "boolean",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class2, params) {
  return new Class2({
    type: "bigint",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class2, params) {
  return new Class2({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class2, params) {
  return new Class2({
    type: "date",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
  return new $ZodCheckMultipleOf({
    check: "multiple_of",
    ...normalizeParams(params),
    value
  });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({
    check: "max_length",
    ...normalizeParams(params),
    maximum
  });
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
  return new $ZodCheckLengthEquals({
    check: "length_equals",
    ...normalizeParams(params),
    length
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern2, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern: pattern2
  });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
  return new $ZodCheckLowerCase({
    check: "string_format",
    format: "lowercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
  return new $ZodCheckUpperCase({
    check: "string_format",
    format: "uppercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
  return new $ZodCheckIncludes({
    check: "string_format",
    format: "includes",
    ...normalizeParams(params),
    includes
  });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
  return new $ZodCheckStartsWith({
    check: "string_format",
    format: "starts_with",
    ...normalizeParams(params),
    prefix
  });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
  return new $ZodCheckEndsWith({
    check: "string_format",
    format: "ends_with",
    ...normalizeParams(params),
    suffix
  });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
  return new $ZodCheckOverwrite({
    check: "overwrite",
    tx
  });
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
  return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
  return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
  return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class2, element, params) {
  return new Class2({
    type: "array",
    element,
    // get element() {
    //   return element;
    // },
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _refine(Class2, fn, _params) {
  const schema = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
  const ch = /* @__PURE__ */ _check((payload) => {
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(issue(issue2, payload.value, ch._zod.def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = ch);
        _issue.continue ?? (_issue.continue = !ch._zod.def.abort);
        payload.issues.push(issue(_issue));
      }
    };
    return fn(payload.value, payload);
  }, params);
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
  const ch = new $ZodCheck({
    check: "custom",
    ...normalizeParams(params)
  });
  ch._zod.check = fn;
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
  const params = normalizeParams(_params);
  let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
  let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
  if (params.case !== "sensitive") {
    truthyArray = truthyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
    falsyArray = falsyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
  }
  const truthySet = new Set(truthyArray);
  const falsySet = new Set(falsyArray);
  const _Codec = Classes.Codec ?? $ZodCodec;
  const _Boolean = Classes.Boolean ?? $ZodBoolean;
  const _String = Classes.String ?? $ZodString;
  const stringSchema = new _String({ type: "string", error: params.error });
  const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
  const codec = new _Codec({
    type: "pipe",
    in: stringSchema,
    out: booleanSchema,
    transform: ((input, payload) => {
      let data = input;
      if (params.case !== "sensitive")
        data = data.toLowerCase();
      if (truthySet.has(data)) {
        return true;
      } else if (falsySet.has(data)) {
        return false;
      } else {
        payload.issues.push({
          code: "invalid_value",
          expected: "stringbool",
          values: [...truthySet, ...falsySet],
          input: payload.value,
          inst: codec,
          continue: false
        });
        return {};
      }
    }),
    reverseTransform: ((input, _payload) => {
      if (input === true) {
        return truthyArray[0] || "true";
      } else {
        return falsyArray[0] || "false";
      }
    }),
    error: params.error
  });
  codec._zod.bag.truthy = truthyArray;
  codec._zod.bag.falsy = falsyArray;
  codec._zod.bag.case = params.case ?? "insensitive";
  return codec;
}

// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target2, ...sources) {
  for (const source of sources) {
    for (const key of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key)) {
        assignProp(target2, key, source[key]);
      }
    }
  }
  return target2;
}
function initializeContext(params) {
  let target2 = params?.target ?? "draft-2020-12";
  if (target2 === "draft-4")
    target2 = "draft-04";
  if (target2 === "draft-7")
    target2 = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target: target2,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema, ctx, json2, params, message) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message);
  Object.assign(json2, result);
  return true;
}
function processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
  var _a4;
  const def = schema._zod.def;
  const seen = ctx.seen.get(schema);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema, result);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema._zod.toJSONSchema?.();
  if (overrideSchema) {
    result.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema],
      path: _params.path
    };
    if (schema._zod.processJSONSchema) {
      schema._zod.processJSONSchema(ctx, result.schema, params);
    } else {
      const _json = result.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema, ctx, _json, params);
    }
    const parent = schema._zod.parent;
    if (parent) {
      if (!result.ref)
        result.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema);
  if (meta2)
    assignProps(result.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema)) {
    delete result.schema.examples;
    delete result.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result.schema)
    (_a4 = result.schema).default ?? (_a4.default = result.schema._prefault);
  delete result.schema._prefault;
  const _result = ctx.seen.get(schema);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      const existing = idToSchema.get(id);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id2) => id2);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id;
      return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema2 = seen.schema;
    for (const key in schema2) {
      delete schema2[key];
    }
    schema2.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext2 = ctx.external.registry.get(entry[0])?.id;
      if (schema !== entry[0] && ext2) {
        extractToDef(entry);
        continue;
      }
    }
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
  const options = schema.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0)
    return;
  const types2 = [];
  for (const option of options) {
    if (!option || typeof option !== "object")
      return;
    compactTypeUnion(option);
    const keys = Object.keys(option);
    if (keys.length !== 1 || keys[0] !== "type")
      return;
    const type2 = option.type;
    for (const member of Array.isArray(type2) ? type2 : [type2]) {
      if (typeof member !== "string")
        return;
      if (!types2.includes(member))
        types2.push(member);
    }
  }
  delete schema.anyOf;
  schema.type = types2.length === 1 ? types2[0] : types2;
}
var FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
var UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
  const extra = member.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member of members2) {
    if (typeof member !== "object" || member.type !== "object")
      return null;
    for (const key in member) {
      if (!FOLDABLE_KEYS.has(key))
        return null;
    }
    objects.push(member);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object2 of objects) {
    for (const key in object2.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key))
        continue;
      const parts = [];
      for (const other of objects) {
        const part = other.properties?.[key] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts.push(part);
      }
      const merged = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
      assignProp(properties, key, merged);
    }
    for (const key of object2.required ?? [])
      required2.add(key);
  }
  const folded3 = { type: "object", properties };
  if (required2.size)
    folded3.required = [...required2];
  if (objects.every((object2) => object2.additionalProperties === false)) {
    folded3.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object2 of objects) {
      const constraint2 = undeclaredConstraint(object2);
      if (constraint2 && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint2)))
        constraints.push(constraint2);
    }
    if (constraints.length === 1)
      folded3.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded3.additionalProperties = { allOf: constraints };
  }
  return folded3;
}
function foldIntersection(json2) {
  const allOf = json2.allOf;
  if (!Array.isArray(allOf) || allOf.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json2)
      return;
  const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded3 = null;
  if (!unions.length) {
    folded3 = foldObjects(allOf);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union2[k]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf.filter((m) => m !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded3 = { [keyword]: branches };
  }
  if (!folded3)
    return;
  delete json2.allOf;
  assignProps(json2, folded3);
}
function finalize(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema2 = seen.def ?? seen.schema;
    const _cached = { ...schema2 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema2.allOf = schema2.allOf ?? [];
        schema2.allOf.push(refSchema);
      } else {
        assignProps(schema2, refSchema);
      }
      assignProps(schema2, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (!(key in _cached)) {
            delete schema2[key];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (key in refSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(refSeen.def[key])) {
            delete schema2[key];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema2.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key in schema2) {
            if (key === "$ref" || key === "allOf")
              continue;
            if (key in parentSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(parentSeen.def[key])) {
              delete schema2[key];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema2,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite of ctx.deferred)
      rewrite();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json2 of [seen.schema, seen.def]) {
          const allOf = json2?.allOf;
          if (!Array.isArray(allOf))
            continue;
          const existing = carriers.get(allOf);
          if (existing)
            existing.push(json2);
          else
            carriers.set(allOf, [json2]);
        }
      }
      for (const allOf of ctx.intersections) {
        for (const json2 of carriers.get(allOf) ?? [])
          foldIntersection(json2);
      }
    }
  }
  const result = {};
  if (ctx.target === "draft-2020-12") {
    result.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id = ctx.external.registry.get(schema)?.id;
    if (!id)
      throw new Error("Schema is missing an `id` property");
    result.$id = ctx.external.uri(id);
  }
  assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
  if (rootMetaId !== void 0 && result.id === rootMetaId)
    delete result.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result.$defs = defs;
      } else {
        result.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key in def.shape) {
      if (isTransforming(def.shape[key], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option of def.options) {
      if (isTransforming(option, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item of def.items) {
      if (isTransforming(item, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
  const ctx = initializeContext({ ...params, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};
var createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
  const { libraryOptions, target: target2 } = params ?? {};
  const ctx = initializeContext({ ...libraryOptions ?? {}, target: target2, io, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};

// node_modules/zod/v4/core/json-schema-processors.js
var narrowMin = (agg, key, value) => {
  if (agg[key] === void 0 || value > agg[key])
    agg[key] = value;
};
var narrowMax = (agg, key, value) => {
  if (agg[key] === void 0 || value < agg[key])
    agg[key] = value;
};
var narrowBoth = (agg, value) => {
  narrowMin(agg, "minimum", value);
  narrowMax(agg, "maximum", value);
};
var addDivisor = (agg, value) => {
  agg.multipleOf ?? (agg.multipleOf = []);
  if (!agg.multipleOf.includes(value))
    agg.multipleOf.push(value);
};
var addPattern = (agg, pattern2) => {
  agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
  agg.patterns.add(pattern2);
};
var intersectMime = (agg, mime) => {
  agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
var setFormat = (agg, format) => {
  agg.format = format;
  if (format.includes("int"))
    agg.isInt = true;
};
var minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
var maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
var formatContributor = (ranges) => (agg, def) => {
  setFormat(agg, def.format);
  const [minimum, maximum] = ranges[def.format];
  narrowMin(agg, "minimum", minimum);
  narrowMax(agg, "maximum", maximum);
};
var contributors = {
  greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
  less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
  multiple_of: (agg, def) => addDivisor(agg, def.value),
  number_format: formatContributor(NUMBER_FORMAT_RANGES),
  bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
  min_length: minContributor,
  max_length: maxContributor,
  length_equals: (agg, def) => narrowBoth(agg, def.length),
  min_size: minContributor,
  max_size: maxContributor,
  size_equals: (agg, def) => narrowBoth(agg, def.size),
  string_format: (agg, def) => {
    setFormat(agg, def.format);
    if (def.pattern)
      addPattern(agg, def.pattern);
    if (def.format === "base64" || def.format === "base64url")
      agg.contentEncoding = def.format;
    if (def.local || def.precision === -1)
      agg.laxFormat = true;
  },
  mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema) {
  const agg = {};
  const def = schema._zod.def;
  const list2 = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list2)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern2 of bag.patterns ?? [])
    addPattern(agg, pattern2);
  return agg;
}
var formatMap = {
  guid: "uuid",
  url: "uri",
  datetime: "date-time",
  json_string: "json-string",
  regex: ""
  // do not set
};
var exactPatterns = /* @__PURE__ */ new Map([
  [base64Charset, base64],
  [base64urlCharset, base64url]
]);
var exactPattern = (p) => exactPatterns.get(p) ?? p;
var stringProcessor = (schema, ctx, _json, _params) => {
  const json2 = _json;
  json2.type = "string";
  const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minLength = minimum;
  if (typeof maximum === "number")
    json2.maxLength = maximum;
  if (format) {
    json2.format = formatMap[format] ?? format;
    if (json2.format === "")
      delete json2.format;
    if (format === "time" || laxFormat) {
      delete json2.format;
    }
  }
  if (contentEncoding)
    json2.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json2.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json2.allOf = [
        ...patternList.map((regex2) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex2.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
  json2.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json2.minimum = exclusiveMinimum;
      json2.exclusiveMinimum = true;
    } else {
      json2.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json2.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json2.maximum = exclusiveMaximum;
      json2.exclusiveMaximum = true;
    } else {
      json2.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json2.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema, ctx, json2, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json2.multipleOf = first;
    if (rest.length)
      json2.allOf = [...json2.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
  }
};
var booleanProcessor = (_schema, _ctx, json2, _params) => {
  json2.type = "boolean";
};
var bigintProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "BigInt cannot be represented in JSON Schema");
};
var symbolProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Symbols cannot be represented in JSON Schema");
};
var nullProcessor = (_schema, ctx, json2, _params) => {
  if (ctx.target === "openapi-3.0") {
    json2.type = "string";
    json2.nullable = true;
    json2.enum = [null];
  } else {
    json2.type = "null";
  }
};
var undefinedProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Undefined cannot be represented in JSON Schema");
};
var voidProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Void cannot be represented in JSON Schema");
};
var neverProcessor = (_schema, _ctx, json2, _params) => {
  json2.not = {};
};
var anyProcessor = (_schema, _ctx, _json, _params) => {
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var dateProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Date cannot be represented in JSON Schema");
};
var enumProcessor = (schema, _ctx, json2, _params) => {
  const def = schema._zod.def;
  const values2 = getEnumValues(def.entries);
  if (values2.length === 0) {
    json2.not = {};
    return;
  }
  if (values2.every((v) => typeof v === "number"))
    json2.type = "number";
  if (values2.every((v) => typeof v === "string"))
    json2.type = "string";
  json2.enum = values2;
};
var literalProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  if (def.values.length === 0) {
    json2.not = {};
    return;
  }
  const vals = [];
  for (const val of def.values) {
    if (val === void 0) {
      if (handleUnrepresentable(schema, ctx, json2, params, "Literal `undefined` cannot be represented in JSON Schema"))
        return;
    } else if (typeof val === "bigint") {
      if (handleUnrepresentable(schema, ctx, json2, params, "BigInt literals cannot be represented in JSON Schema"))
        return;
      vals.push(Number(val));
    } else {
      vals.push(val);
    }
  }
  if (vals.length === 0) {
  } else if (vals.length === 1) {
    const val = vals[0];
    json2.type = val === null ? "null" : typeof val;
    if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
      json2.enum = [val];
    } else {
      json2.const = val;
    }
  } else {
    if (vals.every((v) => typeof v === "number"))
      json2.type = "number";
    if (vals.every((v) => typeof v === "string"))
      json2.type = "string";
    if (vals.every((v) => typeof v === "boolean"))
      json2.type = "boolean";
    if (vals.every((v) => v === null))
      json2.type = "null";
    json2.enum = vals;
  }
};
var nanProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "NaN cannot be represented in JSON Schema");
};
var templateLiteralProcessor = (schema, _ctx, json2, _params) => {
  const _json = json2;
  const pattern2 = schema._zod.pattern;
  if (!pattern2)
    throw new Error("Pattern not found in template literal");
  _json.type = "string";
  _json.pattern = pattern2.source;
};
var fileProcessor = (schema, _ctx, json2, _params) => {
  const _json = json2;
  _json.type = "string";
  _json.format = "binary";
  _json.contentEncoding = "binary";
  const { minimum, maximum, mime } = aggregateChecks(schema);
  if (minimum !== void 0)
    _json.minLength = minimum;
  if (maximum !== void 0)
    _json.maxLength = maximum;
  if (!mime)
    return;
  if (mime.length === 0)
    _json.not = {};
  else if (mime.length === 1)
    _json.contentMediaType = mime[0];
  else
    _json.anyOf = mime.map((m) => ({ contentMediaType: m }));
};
var successProcessor = (_schema, _ctx, json2, _params) => {
  json2.type = "boolean";
};
var customProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Custom types cannot be represented in JSON Schema");
};
var functionProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Function types cannot be represented in JSON Schema");
};
var transformProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Transforms cannot be represented in JSON Schema");
};
var mapProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Map cannot be represented in JSON Schema");
};
var setProcessor = (schema, ctx, json2, params) => {
  handleUnrepresentable(schema, ctx, json2, params, "Set cannot be represented in JSON Schema");
};
var arrayProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minItems = minimum;
  if (typeof maximum === "number")
    json2.maxItems = maximum;
  json2.type = "array";
  json2.items = processSchema(def.element, ctx, {
    ...params,
    path: [...params.path, "items"]
  });
};
function inputOptin(schema) {
  const def = schema._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema._zod.optin;
}
var objectProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema, ctx, json2, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json2.type = "object";
  json2.properties = {};
  for (const key in shape) {
    assignProp(json2.properties, key, processSchema(shape[key], ctx, {
      ...params,
      path: [...params.path, "properties", key]
    }));
  }
  const requiredKeys = [];
  for (const key of Object.keys(shape)) {
    const field = def.shape[key];
    if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) {
      requiredKeys.push(key);
    }
  }
  if (requiredKeys.length > 0) {
    json2.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json2.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json2.additionalProperties = false;
  } else if (def.catchall) {
    json2.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i]
  }));
  if (isExclusive) {
    json2.oneOf = options;
  } else {
    json2.anyOf = options;
  }
};
var intersectionProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const a = processSchema(def.left, ctx, {
    ...params,
    path: [...params.path, "allOf", 0]
  });
  const b = processSchema(def.right, ctx, {
    ...params,
    path: [...params.path, "allOf", 1]
  });
  const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
  const allOf = [
    ...isSimpleIntersection(a) ? a.allOf : [a],
    ...isSimpleIntersection(b) ? b.allOf : [b]
  ];
  json2.allOf = allOf;
  ctx.intersections.push(allOf);
};
var tupleProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  json2.type = "array";
  const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
  const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
  const prefixItems = def.items.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, prefixPath, i]
  }));
  const rest = def.rest ? processSchema(def.rest, ctx, {
    ...params,
    path: [...params.path, restPath, ...ctx.target === "openapi-3.0" ? [def.items.length] : []]
  }) : null;
  let minItems = def.items.length;
  while (minItems > 0) {
    const item = def.items[minItems - 1];
    const optional2 = ctx.io === "input" ? inputOptin(item) !== void 0 : item._zod.optout === "optional";
    if (!optional2)
      break;
    minItems--;
  }
  const maxItems = def.items.length;
  const isClosed = !def.rest;
  if (ctx.target === "draft-2020-12") {
    json2.prefixItems = prefixItems;
    if (isClosed) {
      json2.items = false;
    } else if (rest) {
      json2.items = rest;
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  } else if (ctx.target === "openapi-3.0") {
    json2.items = {
      anyOf: prefixItems
    };
    if (rest) {
      json2.items.anyOf.push(rest);
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  } else {
    json2.items = prefixItems;
    if (isClosed) {
      json2.additionalItems = false;
    } else if (rest) {
      json2.additionalItems = rest;
    }
    if (minItems > 0)
      json2.minItems = minItems;
    if (isClosed)
      json2.maxItems = maxItems;
  }
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json2.minItems = minimum;
  if (typeof maximum === "number")
    json2.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json2, visited) {
  if (json2.$ref) {
    if (visited.has(json2))
      return json2;
    visited.add(json2);
    const def = bySchema.get(json2)?.def;
    if (!def)
      return json2;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json2 : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json2[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i) => branch !== branches[i]))
      json2 = { ...json2, [keyword]: mapped };
  }
  const types2 = Array.isArray(json2.type) ? json2.type : [json2.type];
  const numericType = !types2.includes("string") && types2.some((t) => t === "number" || t === "integer");
  const values2 = json2.enum ?? (json2.const !== void 0 ? [json2.const] : void 0);
  if (!numericType && !values2?.some((v) => typeof v === "number"))
    return json2;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json2;
  if (rest.enum)
    rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values2)
    rest.pattern = (types2.includes("number") ? number : integer2).source;
  return rest;
}
var pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record2 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record2);
    const names = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names || names === true || rewrites.has(names))
      continue;
    const rewritten = stringifyKeyNames(bySchema, names, /* @__PURE__ */ new Set());
    if (rewritten !== names)
      rewrites.set(names, rewritten);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten)
        carrier.propertyNames = rewritten;
    }
  }
}
var recordProcessor = (schema, ctx, _json, params) => {
  const json2 = _json;
  const def = schema._zod.def;
  json2.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json2.patternProperties = {};
    for (const pattern2 of patterns) {
      assignProp(json2.patternProperties, exactPattern(pattern2).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json2.propertyNames = processSchema(def.keyType, ctx, {
        ...params,
        path: [...params.path, "propertyNames"]
      });
      let pending = pendingRecords.get(ctx);
      if (!pending) {
        pending = [];
        pendingRecords.set(ctx, pending);
        ctx.deferred.push(() => rewriteKeyNames(ctx));
      }
      pending.push(schema);
    }
    json2.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
    if (validKeyValues.length > 0) {
      json2.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json2.nullable = true;
  } else {
    json2.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema, ctx, json2, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema, ctx, json2, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json2, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json2.default = value;
};
var prefaultProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json2, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json2._prefault = value;
};
var catchProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema, ctx, json2, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json2.default = catchValue;
};
var pipeProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var readonlyProcessor = (schema, ctx, json2, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  json2.readOnly = true;
};
var promiseProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var optionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var lazyProcessor = (schema, ctx, _json, params) => {
  const innerType = schema._zod.innerType;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var allProcessors = {
  string: stringProcessor,
  number: numberProcessor,
  boolean: booleanProcessor,
  bigint: bigintProcessor,
  symbol: symbolProcessor,
  null: nullProcessor,
  undefined: undefinedProcessor,
  void: voidProcessor,
  never: neverProcessor,
  any: anyProcessor,
  unknown: unknownProcessor,
  date: dateProcessor,
  enum: enumProcessor,
  literal: literalProcessor,
  nan: nanProcessor,
  template_literal: templateLiteralProcessor,
  file: fileProcessor,
  success: successProcessor,
  custom: customProcessor,
  function: functionProcessor,
  transform: transformProcessor,
  map: mapProcessor,
  set: setProcessor,
  array: arrayProcessor,
  object: objectProcessor,
  union: unionProcessor,
  intersection: intersectionProcessor,
  tuple: tupleProcessor,
  record: recordProcessor,
  nullable: nullableProcessor,
  nonoptional: nonoptionalProcessor,
  default: defaultProcessor,
  prefault: prefaultProcessor,
  catch: catchProcessor,
  pipe: pipeProcessor,
  readonly: readonlyProcessor,
  promise: promiseProcessor,
  optional: optionalProcessor,
  lazy: lazyProcessor
};
function toJSONSchema(input, params) {
  if ("_idmap" in input) {
    const registry2 = input;
    const ctx2 = initializeContext({ ...params, processors: allProcessors });
    const defs = {};
    for (const entry of registry2._idmap.entries()) {
      const [_, schema] = entry;
      processSchema(schema, ctx2);
    }
    const schemas = {};
    const external = {
      registry: registry2,
      uri: params?.uri,
      defs
    };
    ctx2.external = external;
    for (const entry of registry2._idmap.entries()) {
      const [key, schema] = entry;
      extractDefs(ctx2, schema);
      assignProp(schemas, key, finalize(ctx2, schema));
    }
    if (Object.keys(defs).length > 0) {
      const defsSegment = ctx2.target === "draft-2020-12" ? "$defs" : "definitions";
      schemas.__shared = {
        [defsSegment]: defs
      };
    }
    return { schemas };
  }
  const ctx = initializeContext({ ...params, processors: allProcessors });
  processSchema(input, ctx);
  extractDefs(ctx, input);
  return finalize(ctx, input);
}

// node_modules/zod/v4/classic/errors.js
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
  Object.defineProperty(proto, key, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    }
  });
}
var initializer2 = (inst, issues) => {
  $ZodError.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue2) => {
    self.issues.push(issue2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodRealError = /* @__PURE__ */ $constructor("ZodError", initializer2, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse = /* @__PURE__ */ _parse(ZodRealError);
var parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
var safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
var safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);
var encode = /* @__PURE__ */ _encode(ZodRealError);
var decode = /* @__PURE__ */ _decode(ZodRealError);
var encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
var decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
var safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
var safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!globalConfig.localeError)
    config(en_default());
}
function _ensureDefaultMemoizer() {
  if (!globalConfig.memoizer)
    config({ memoizer: memoizer() });
}
var ZodType = /* @__PURE__ */ $constructor("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(util_exports.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return clone(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check, params) {
    return this.check(refine(check, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn) {
    return this.check(_overwrite(fn));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d) {
    return _default(this, d);
  },
  prefault(d) {
    return prefault(this, d);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target2) {
    return pipe(this, target2);
  },
  readonly() {
    return readonly(this);
  },
  describe(description2) {
    const cl = this.clone();
    globalRegistry.add(cl, { description: description2 });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return globalRegistry.get(this);
    const cl = this.clone();
    globalRegistry.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return util_exports.hide(this, "~standard", {
      ...standardProps(this),
      jsonSchema: {
        input: createStandardJSONSchemaMethod(this, "input"),
        output: createStandardJSONSchemaMethod(this, "output")
      }
    });
  },
  set "~standard"(value) {
    util_exports.own(this, "~standard", value);
  },
  parse: function _parse2(data, params) {
    return parse(this, data, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data, params) {
    return await parseAsync(this, data, params, { callee: _parseAsync2 });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  async safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    util_exports.own(this, "spa", value);
  },
  validate(data, params) {
    return validate(this, data, params);
  },
  validateAsync(data, params) {
    return validateAsync(this, data, params);
  },
  encode: function _encode2(data, params) {
    return encode(this, data, params, { callee: _encode2 });
  },
  decode: function _decode2(data, params) {
    return decode(this, data, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data, params) {
    return await encodeAsync(this, data, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data, params) {
    return await decodeAsync(this, data, params, { callee: _decodeAsync2 });
  },
  safeEncode(data, params) {
    return safeEncode(this, data, params);
  },
  safeDecode(data, params) {
    return safeDecode(this, data, params);
  },
  async safeEncodeAsync(data, params) {
    return safeEncodeAsync(this, data, params);
  },
  async safeDecodeAsync(data, params) {
    return safeDecodeAsync(this, data, params);
  },
  toJSONSchema(params) {
    return createToJSONSchemaMethod(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return globalRegistry.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ $constructor(
  "_ZodString",
  (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => stringProcessor(inst, ctx, json2, params);
  },
  /* @__PURE__ */ util_exports.derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check(_regex(...args));
    },
    includes(...args) {
      return this.check(_includes(...args));
    },
    startsWith(...args) {
      return this.check(_startsWith(...args));
    },
    endsWith(...args) {
      return this.check(_endsWith(...args));
    },
    min(...args) {
      return this.check(_minLength(...args));
    },
    max(...args) {
      return this.check(_maxLength(...args));
    },
    length(...args) {
      return this.check(_length(...args));
    },
    nonempty(...args) {
      return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
      return this.check(_lowercase(params));
    },
    uppercase(params) {
      return this.check(_uppercase(params));
    },
    trim() {
      return this.check(_trim());
    },
    normalize(...args) {
      return this.check(_normalize(...args));
    },
    toLowerCase() {
      return this.check(_toLowerCase());
    },
    toUpperCase() {
      return this.check(_toUpperCase());
    },
    slugify() {
      return this.check(_slugify());
    }
  })
);
var ZodString = /* @__PURE__ */ $constructor("ZodString", (inst, def) => {
  $ZodString.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check(_email(ZodEmail, params));
  },
  url(params) {
    return this.check(_url(ZodURL, params));
  },
  jwt(params) {
    return this.check(_jwt(ZodJWT, params));
  },
  emoji(params) {
    return this.check(_emoji2(ZodEmoji, params));
  },
  guid(params) {
    return this.check(_guid(ZodGUID, params));
  },
  uuid(params) {
    return this.check(_uuid(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check(_uuidv4(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check(_uuidv6(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check(_uuidv7(ZodUUID, params));
  },
  nanoid(params) {
    return this.check(_nanoid(ZodNanoID, params));
  },
  cuid(params) {
    return this.check(_cuid(ZodCUID, params));
  },
  cuid2(params) {
    return this.check(_cuid2(ZodCUID2, params));
  },
  ulid(params) {
    return this.check(_ulid(ZodULID, params));
  },
  base64(params) {
    return this.check(_base64(ZodBase64, params));
  },
  base64url(params) {
    return this.check(_base64url(ZodBase64URL, params));
  },
  xid(params) {
    return this.check(_xid(ZodXID, params));
  },
  ksuid(params) {
    return this.check(_ksuid(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check(_ipv4(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check(_ipv6(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check(_cidrv4(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check(_cidrv6(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check(_e164(ZodE164, params));
  },
  datetime(params) {
    return this.check(_isoDateTime(ZodISODateTime, params));
  },
  date(params) {
    return this.check(_isoDate(ZodISODate, params));
  },
  time(params) {
    return this.check(_isoTime(ZodISOTime, params));
  },
  duration(params) {
    return this.check(_isoDuration(ZodISODuration, params));
  }
});
function string2(params) {
  return _string(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ $constructor("ZodStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ $constructor("ZodISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ $constructor("ZodISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ $constructor("ZodISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ $constructor("ZodISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ $constructor("ZodEmail", (inst, def) => {
  $ZodEmail.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ $constructor("ZodGUID", (inst, def) => {
  $ZodGUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ $constructor("ZodUUID", (inst, def) => {
  $ZodUUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ $constructor("ZodURL", (inst, def) => {
  $ZodURL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmoji = /* @__PURE__ */ $constructor("ZodEmoji", (inst, def) => {
  $ZodEmoji.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ $constructor("ZodNanoID", (inst, def) => {
  $ZodNanoID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ $constructor("ZodCUID", (inst, def) => {
  $ZodCUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ $constructor("ZodCUID2", (inst, def) => {
  $ZodCUID2.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ $constructor("ZodULID", (inst, def) => {
  $ZodULID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ $constructor("ZodXID", (inst, def) => {
  $ZodXID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ $constructor("ZodKSUID", (inst, def) => {
  $ZodKSUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ $constructor("ZodIPv4", (inst, def) => {
  $ZodIPv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ $constructor("ZodIPv6", (inst, def) => {
  $ZodIPv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ $constructor("ZodCIDRv4", (inst, def) => {
  $ZodCIDRv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ $constructor("ZodCIDRv6", (inst, def) => {
  $ZodCIDRv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ $constructor("ZodBase64", (inst, def) => {
  $ZodBase64.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ $constructor("ZodBase64URL", (inst, def) => {
  $ZodBase64URL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ $constructor("ZodE164", (inst, def) => {
  $ZodE164.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ $constructor("ZodJWT", (inst, def) => {
  $ZodJWT.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ $constructor(
  "ZodNumber",
  (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => numberProcessor(inst, ctx, json2, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = aggregateChecks(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = aggregateChecks(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = aggregateChecks(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check(_gt(0, params));
    },
    nonnegative(params) {
      return this.check(_gte(0, params));
    },
    negative(params) {
      return this.check(_lt(0, params));
    },
    nonpositive(params) {
      return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    },
    step(value, params) {
      return this.check(_multipleOf(value, params));
    },
    finite() {
      return this;
    }
  })
);
function number2(params) {
  return _number(ZodNumber, params);
}
var ZodNumberFormat = /* @__PURE__ */ $constructor("ZodNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return _int(ZodNumberFormat, params);
}
var ZodBoolean = /* @__PURE__ */ $constructor("ZodBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => booleanProcessor(inst, ctx, json2, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodBigInt = /* @__PURE__ */ $constructor(
  "ZodBigInt",
  (inst, def) => {
    $ZodBigInt.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => bigintProcessor(inst, ctx, json2, params);
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => aggregateChecks(inst).minimum ?? null,
    maxValue: (inst) => aggregateChecks(inst).maximum ?? null,
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    positive(params) {
      return this.check(_gt(BigInt(0), params));
    },
    negative(params) {
      return this.check(_lt(BigInt(0), params));
    },
    nonpositive(params) {
      return this.check(_lte(BigInt(0), params));
    },
    nonnegative(params) {
      return this.check(_gte(BigInt(0), params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    }
  })
);
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => unknownProcessor(inst, ctx, json2, params);
});
function unknown() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => neverProcessor(inst, ctx, json2, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodDate = /* @__PURE__ */ $constructor(
  "ZodDate",
  (inst, def) => {
    $ZodDate.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json2, params) => dateProcessor(inst, ctx, json2, params);
    inst.min = (value, params) => inst.check(_gte(value, params));
    inst.max = (value, params) => inst.check(_lte(value, params));
  },
  /* @__PURE__ */ util_exports.derived({
    minDate: (inst) => {
      const { minimum } = aggregateChecks(inst);
      return minimum ? new Date(minimum) : null;
    },
    maxDate: (inst) => {
      const { maximum } = aggregateChecks(inst);
      return maximum ? new Date(maximum) : null;
    }
  }, {})
);
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => arrayProcessor(inst, ctx, json2, params);
  inst.element = def.element;
}, {
  min(n, params) {
    return this.check(_minLength(n, params));
  },
  nonempty(params) {
    return this.check(_minLength(1, params));
  },
  max(n, params) {
    return this.check(_maxLength(n, params));
  },
  length(n, params) {
    return this.check(_length(n, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return _array(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ $constructor("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodObjectJIT.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => objectProcessor(inst, ctx, json2, params);
  util_exports.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  loose() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  strict() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return util_exports.extend(this, incoming);
  },
  safeExtend(incoming) {
    return util_exports.safeExtend(this, incoming);
  },
  merge(other) {
    return util_exports.merge(this, other);
  },
  pick(mask) {
    return util_exports.pick(this, mask);
  },
  omit(mask) {
    return util_exports.omit(this, mask);
  },
  partial(...args) {
    return util_exports.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return util_exports.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return util_exports.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...util_exports.normalizeParams(params)
  };
  return new ZodObject(def);
}
function strictObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: never(),
    ...util_exports.normalizeParams(params)
  });
}
var ZodUnion = /* @__PURE__ */ $constructor("ZodUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => unionProcessor(inst, ctx, json2, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ...util_exports.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ $constructor("ZodIntersection", (inst, def) => {
  $ZodIntersection.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => intersectionProcessor(inst, ctx, json2, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodRecord = /* @__PURE__ */ $constructor("ZodRecord", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodRecord.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => recordProcessor(inst, ctx, json2, params);
  inst.keyType = def.keyType;
  inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodRecord({
      type: "record",
      keyType: string2(),
      valueType: keyType,
      ...util_exports.normalizeParams(valueType)
    });
  }
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodEnum = /* @__PURE__ */ $constructor("ZodEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => enumProcessor(inst, ctx, json2, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys = new Set(Object.keys(def.entries));
  inst.extract = (values2, params) => {
    const newEntries = {};
    for (const value of values2) {
      if (keys.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values2, params) => {
    const newEntries = { ...def.entries };
    for (const value of values2) {
      if (keys.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values2, params) {
  const entries = Array.isArray(values2) ? Object.fromEntries(values2.map((v) => [v, v])) : values2;
  return new ZodEnum({
    type: "enum",
    entries,
    ...util_exports.normalizeParams(params)
  });
}
var ZodLiteral = /* @__PURE__ */ $constructor("ZodLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => literalProcessor(inst, ctx, json2, params);
  inst.values = new Set(def.values);
  Object.defineProperty(inst, "value", {
    get() {
      if (def.values.length > 1) {
        throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
      }
      return def.values[0];
    }
  });
});
function literal(value, params) {
  return new ZodLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...util_exports.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ $constructor("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTransform.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => transformProcessor(inst, ctx, json2, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(util_exports.issue(issue2, payload.value, def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(util_exports.issue(_issue));
      }
    };
    const output2 = def.transform(payload.value, payload);
    if (output2 instanceof Promise) {
      return output2.then((output3) => {
        payload.value = output3;
        return payload;
      });
    }
    payload.value = output2;
    return payload;
  };
});
function transform(fn) {
  return new ZodTransform({
    type: "transform",
    transform: fn
  });
}
var ZodOptional = /* @__PURE__ */ $constructor("ZodOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => optionalProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ $constructor("ZodExactOptional", (inst, def) => {
  $ZodExactOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => optionalProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ $constructor("ZodNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => nullableProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ $constructor("ZodDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => defaultProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ $constructor("ZodPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => prefaultProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ $constructor("ZodNonOptional", (inst, def) => {
  $ZodNonOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => nonoptionalProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ $constructor("ZodCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => catchProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ $constructor("ZodPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => pipeProcessor(inst, ctx, json2, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodCodec = /* @__PURE__ */ $constructor("ZodCodec", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodCodec.init(inst, def);
});
var ZodReadonly = /* @__PURE__ */ $constructor("ZodReadonly", (inst, def) => {
  $ZodReadonly.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => readonlyProcessor(inst, ctx, json2, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodCustom = /* @__PURE__ */ $constructor("ZodCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json2, params) => customProcessor(inst, ctx, json2, params);
});
function refine(fn, _params = {}) {
  return _refine(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
  return _superRefine(fn, params);
}
var stringbool = (...args) => _stringbool({
  Codec: ZodCodec,
  Boolean: ZodBoolean,
  String: ZodString
}, ...args);

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint2,
  boolean: () => boolean3,
  date: () => date2,
  number: () => number3,
  string: () => string3
});
function string3(params) {
  return _coercedString(ZodString, params);
}
function number3(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean3(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint2(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/config/explain.ts
function keysAt(schema, path2) {
  const branches = (node2) => isRecord(node2) && Array.isArray(node2.anyOf) ? node2.anyOf.flatMap(branches) : [node2];
  const step2 = (nodes, key) => nodes.flatMap(
    (node2) => branches(
      valueAt(node2, ["properties", key]) ?? valueAt(node2, ["items"]) ?? valueAt(node2, ["additionalProperties"])
    )
  );
  return path2.reduce(step2, [toJSONSchema(schema, { io: "input" })]).flatMap((node2) => Object.keys(valueAt(node2, ["properties"]) ?? {}));
}
function nearest(issue2) {
  const inner = issue2.code === "invalid_union" ? issue2.errors.flat() : issue2.code === "invalid_key" ? issue2.issues : [];
  const best = inner.find(({ path: path2 }) => path2.length > 0) ?? inner.find(({ code: code2 }) => code2 !== "invalid_type");
  return best ? nearest({ ...best, path: [...issue2.path, ...best.path] }) : inner.at(-1) && issue2.message === "Invalid input" ? { ...issue2, message: inner.at(-1)?.message ?? "" } : issue2;
}
function parseInput(schema, input, nameOf2) {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const lines = result.error.issues.slice(0, 10).map(nearest).map((issue2) => {
    const path2 = issue2.path;
    if (issue2.code === "unrecognized_keys")
      return `${nameOf2(path2)}: unknown key ${issue2.keys.map((key) => `"${key}"`).join(", ")}. The keys are ${keysAt(schema, path2).join(", ")}`;
    const expected = issue2.code === "invalid_value" ? `expected one of ${issue2.values.join(", ")}` : issue2.message.replace(/^Invalid input: |, received \w+$/g, "");
    const value = valueAt(input, path2);
    const found = path2[0] === "set" || path2[0] === "fromSet" ? "" : `; found ${value === void 0 ? "nothing" : clip(JSON.stringify(value), 80)}`;
    return `${nameOf2(path2)}: ${expected}${found}`;
  });
  throw new BadInput(lines.join("\n"));
}

// src/model/plan.ts
var TAMPERINGS = ["editCrd", "deleteCrd", "editObject", "changeRelease", "removeRelease"];
function isTampering(op) {
  return TAMPERINGS.includes(op);
}
function withdraws(op) {
  return op === "uninstall" || op === "letGo";
}
function deploys(op) {
  return !isTampering(op) && !withdraws(op);
}
function releaseIn(slot, { name: name2, namespace }) {
  if (slot === "first") return { name: name2, namespace };
  return { name: `${name2.slice(0, 46)}-second`, namespace: `${namespace.slice(0, 56)}-second` };
}

// src/managers/manager.ts
var HELM_TRAITS = {
  title: "Helm",
  controller: false,
  release: "helm",
  installs: true,
  upgrades: true,
  uninstalls: true,
  adopts: false,
  skipsCrdsDir: { install: false, upgrade: false },
  deletesHookCrds: false,
  defaultValuesOnly: false,
  rewrites: "warning",
  cautious: false
};
function lastOwnStep({ step: step2, history }) {
  const own2 = history.findLast(
    ({ step: earlier }) => earlier.actor.manager === step2.actor.manager && earlier.rival === step2.rival && earlier.slot === step2.slot && !isTampering(earlier.op)
  );
  return own2 && deploys(own2.step.op) ? own2 : void 0;
}

// src/managers/argocd/policy.ts
var policySchema = strictObject({
  serverSideApply: boolean2().default(false),
  replace: boolean2().default(false),
  prune: boolean2().default(true),
  selfHeal: boolean2().default(true),
  skipCrds: boolean2().default(false),
  ignoreDifferences: array(
    strictObject({
      group: string2().default(""),
      kind: string2(),
      name: string2().optional(),
      jsonPointers: array(string2().regex(/^\//, "expected a JSON pointer, such as /spec/replicas"))
    })
  ).default([])
});
function comparable(object2, { ignoreDifferences }) {
  const pointers = ignoreDifferences.filter(
    ({ group, kind: kind3, name: name2 }) => ["*", groupOf(object2.apiVersion)].includes(group) && ["*", object2.kind].includes(kind3) && (name2 ?? object2.metadata.name) === object2.metadata.name
  ).flatMap(({ jsonPointers }) => jsonPointers);
  if (pointers.length === 0) return object2;
  const copy = structuredClone(object2);
  for (const pointer of pointers) {
    const path2 = pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const parent = valueAt(copy, path2.slice(0, -1));
    if (typeof parent === "object" && parent !== null) Reflect.deleteProperty(parent, path2.at(-1) ?? "");
  }
  return copy;
}

// src/managers/argocd/real.ts
import { randomUUID as randomUUID2 } from "node:crypto";

// src/tools/digest.ts
import { createHash } from "node:crypto";
function sha256(content3) {
  return createHash("sha256").update(content3).digest("hex");
}
function digestOf(value) {
  return sha256(canonical(value));
}

// src/crd/normalize.ts
var EXACT = /* @__PURE__ */ new Set([
  "default",
  "example",
  "minimum",
  "maximum",
  "multipleOf",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
  "externalDocs"
]);
var OMIT_EMPTY = /* @__PURE__ */ new Set([
  "description",
  "title",
  "type",
  "format",
  "pattern",
  "enum",
  "required",
  "nullable",
  "uniqueItems",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "x-kubernetes-int-or-string",
  "x-kubernetes-preserve-unknown-fields",
  "x-kubernetes-embedded-resource",
  "x-kubernetes-list-type",
  "x-kubernetes-list-map-keys",
  "x-kubernetes-map-type"
]);
function isEmpty(value) {
  return !value || Array.isArray(value) && value.length === 0;
}
function pick2(source, keys) {
  const entries = isRecord(source) ? keys.split(" ").map((key) => [key, source[key]]) : [];
  return Object.fromEntries(entries.filter(([, value]) => !isEmpty(value)));
}
function each(list2, normalize) {
  return Array.isArray(list2) && list2.length > 0 ? list2.filter(isRecord).map(normalize) : void 0;
}
function normalizeKey(key, value) {
  if (EXACT.has(key)) return value ?? void 0;
  if (OMIT_EMPTY.has(key)) return isEmpty(value) ? void 0 : value;
  switch (key) {
    case "items":
    case "not":
    case "additionalProperties":
      return isRecord(value) ? normalizeSchema(value) : value ?? void 0;
    case "allOf":
    case "anyOf":
    case "oneOf":
      return each(value, normalizeSchema);
    case "properties": {
      const entries = Object.entries(isRecord(value) ? value : {});
      return entries.length > 0 ? Object.fromEntries(entries.map(([name2, inner]) => [name2, normalizeSchema(inner)])) : void 0;
    }
    case "x-kubernetes-validations":
      return each(value, (rule) => pick2(rule, "rule message messageExpression reason fieldPath optionalOldSelf"));
    default:
      return void 0;
  }
}
function normalizeSchema(schema) {
  const entries = Object.entries(isRecord(schema) ? schema : {}).map(([key, value]) => [key, normalizeKey(key, value)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== void 0));
}
function normalizeVersion(version3) {
  const schema = pick2(version3.schema, "openAPIV3Schema").openAPIV3Schema;
  return {
    ...pick2(version3, "name deprecated deprecationWarning"),
    served: version3.served === true,
    storage: version3.storage === true,
    schema: { openAPIV3Schema: normalizeSchema(schema) },
    subresources: pick2(version3.subresources, "status scale"),
    additionalPrinterColumns: each(
      version3.additionalPrinterColumns,
      (column) => pick2(column, "name type format description priority jsonPath")
    ),
    selectableFields: each(version3.selectableFields, (field) => pick2(field, "jsonPath"))
  };
}
function normalizeConversion(conversion) {
  if (conversion?.strategy !== "Webhook") return { strategy: "None" };
  const client = conversion.webhook?.clientConfig;
  const service = client?.service && { port: 443, ...pick2(client.service, "name namespace path port") };
  const webhook = {
    ...pick2(conversion.webhook, "conversionReviewVersions"),
    clientConfig: { ...pick2(client, "url"), service }
  };
  return { strategy: "Webhook", webhook };
}
var normalized = /* @__PURE__ */ new WeakMap();
var digests = /* @__PURE__ */ new WeakMap();
function normalizeSpec(spec) {
  const known = normalized.get(spec);
  if (known) return known;
  const kind3 = String(spec.names?.kind);
  const result = {
    ...pick2(spec, "group scope preserveUnknownFields"),
    names: {
      singular: kind3.toLowerCase(),
      listKind: `${kind3}List`,
      ...pick2(spec.names, "kind plural singular listKind shortNames categories")
    },
    versions: each(spec.versions, normalizeVersion) ?? [],
    conversion: normalizeConversion(spec.conversion)
  };
  normalized.set(spec, result).set(result, result);
  return result;
}
function specDigest(spec) {
  return memo(digests, spec, () => digestOf(normalizeSpec(spec)));
}

// src/managers/calls/objects.ts
async function placed(api, object2, defaultNamespace) {
  const { namespace } = await api.locate(object2, defaultNamespace);
  return { ...object2, metadata: { ...object2.metadata, namespace } };
}
async function storedManifest(bench, release) {
  const [secret] = await releaseSecrets(bench.api, release);
  return bench.manifests.parse((secret && (await readRelease(bench.api, secret)).manifest) ?? "");
}
function covers(live, wanted) {
  if (wanted === null || wanted === void 0) return true;
  if (Array.isArray(wanted)) {
    const items = Array.isArray(live) ? live : [];
    return items.length === wanted.length && wanted.every((item, index) => covers(items[index], item));
  }
  if (!isRecord(wanted)) return live === wanted;
  return Object.entries(wanted).every(([key, value]) => covers(isRecord(live) ? live[key] : void 0, value));
}
function content({ metadata, status: _status, ...rest }) {
  return canonical([metadata.labels, metadata.annotations, rest]);
}
async function differs(api, wanted, live, fieldManager) {
  if (isCrd(wanted) && isCrd(live))
    return specDigest(wanted.spec) !== specDigest(live.spec) || !covers(live.metadata, wanted.metadata);
  if (covers(live, wanted)) return false;
  const result = await api.apply(wanted, { fieldManager, dryRun: true }).catch(refusal);
  return result instanceof ApiError || content(result) !== content(live);
}
async function writeAll(objects, write2) {
  const errors = await mapLimited(objects, async (object2) => {
    const result = await write2(object2).catch(refusal);
    return result instanceof ApiError ? [`${object2.kind} "${object2.metadata.name}": ${result.message}`] : [];
  });
  if (errors.flat().length > 0) throw new OperationFailed(errors.flat().join("\n"));
}
async function createOrReplace(api, object2, fieldManager) {
  const resourceVersion = (await api.metadata(refOf(object2)))?.resourceVersion;
  if (!resourceVersion) return api.create(object2, { fieldManager });
  return api.replace({ ...object2, metadata: { ...object2.metadata, resourceVersion } }, { fieldManager });
}

// src/managers/calls/crds.ts
var WORDS = {
  apply: "apply server-side, forcing conflicts,",
  create: "create if absent",
  replace: "create or replace"
};
var digests2 = /* @__PURE__ */ new WeakMap();
function keyOf({ metadata, spec }) {
  return [metadata, memo(digests2, spec, () => digestOf(spec))];
}
async function awaitServed(bench, crds2) {
  await awaitDiscovery(
    bench.api,
    crds2.map(({ spec }) => normalizeSpec(spec))
  );
}
function writeCrds(crds2, writing, fieldManager, who) {
  const run3 = async (bench) => {
    const write2 = (crd) => {
      if (writing === "apply") return bench.api.apply(crd, { fieldManager });
      return writing === "create" ? bench.api.create(crd, { fieldManager }).catch(allowing(409)) : createOrReplace(bench.api, crd, fieldManager);
    };
    bench.note(`${who}: ${WORDS[writing]} ${count(crds2.length, "CRD")}`);
    await writeAll(
      crds2.map((crd) => ({ ...crd, metadata: { ...crd.metadata, namespace: void 0 } })),
      write2
    );
    await awaitServed(bench, crds2);
    return void 0;
  };
  return crds2.length > 0 ? [{ key: [writing, fieldManager, crds2.map(keyOf)], run: run3 }] : [];
}

// src/managers/calls/apply.ts
async function applyManifests(bench, objects, fieldManager, namespace) {
  const { api } = bench;
  const apply = (object2) => api.apply(object2, { fieldManager });
  await writeAll(objects.filter(comesFirst), apply);
  await awaitServed(bench, objects.filter(isCrd));
  const rest = await mapLimited(
    objects.filter((object2) => !comesFirst(object2)),
    (object2) => placed(api, object2, namespace)
  );
  for (const name2 of new Set(rest.flatMap(({ metadata }) => metadata.namespace ?? []))) await api.ensureNamespace(name2);
  await writeAll(rest, apply);
  await bench.awaitReady(rest.map((object2) => refOf(object2)));
}

// src/managers/calls/controllers.ts
var CONTROL_NAMESPACE = "seatrial-control";
var OURS = { "app.kubernetes.io/created-by": "seatrial" };
function controlName({ slot, rival }) {
  return `seatrial-${slot}${rival ? "-rival" : ""}`;
}
function awaitController(bench, pending) {
  return until(pending, { seconds: bench.timeoutSeconds + 30, signal: bench.signal });
}
async function deleteAndWait(bench, ref, failure2) {
  await bench.api.delete(ref);
  await awaitController(bench, async () => {
    const object2 = await bench.api.get(ref);
    const error2 = object2 && failure2?.(object2);
    if (error2) throw new OperationFailed(error2);
    return object2 && `${ref.kind} ${ref.name} is still being deleted`;
  });
}
async function abandonAll(bench, kind3, patch) {
  const labelSelector = Object.entries(OURS).map((pair) => pair.join("=")).join();
  for (const object2 of await bench.api.listMetadata(kind3, { labelSelector })) {
    await bench.api.patch(refOf(object2), patch).catch(allowing(404));
    await deleteAndWait(bench, refOf(object2));
  }
}
async function serves(api, kind3) {
  return await api.resourceOf(kind3) !== void 0;
}
async function installController(bench, title, objects) {
  if (!bench.pods) throw new CouldNotTell(`the cluster has no ${title}, and no node to run it on`);
  try {
    await applyManifests(bench, objects, "seatrial", CONTROL_NAMESPACE);
  } catch (error2) {
    if (!(error2 instanceof OperationFailed || error2 instanceof WrongCluster)) throw error2;
    throw new CouldNotTell(`${title} could not be installed: ${messageOf(error2)}`);
  }
}

// src/managers/argocd/install.ts
import { randomUUID } from "node:crypto";

// src/managers/calls/manifests.ts
function openCrd(apiVersion2, kind3, scope, status) {
  const [group = "", name2 = ""] = apiVersion2.split("/");
  const plural = `${kind3.toLowerCase()}${kind3.endsWith("s") ? "es" : "s"}`.replace(/ys$/, "ies");
  const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
  const versions = [{ name: name2, served: true, storage: true, schema, ...status && { subresources: { status: {} } } }];
  return {
    ...CRD,
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope, names: { kind: kind3, plural }, versions }
  };
}
function adminWorkload(namespace, name2, podSpec) {
  const rbac = "rbac.authorization.k8s.io";
  const labels = { "app.kubernetes.io/name": name2 };
  return [
    { ...NAMESPACE, metadata: { name: namespace } },
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: name2, namespace } },
    {
      apiVersion: `${rbac}/v1`,
      kind: "ClusterRoleBinding",
      metadata: { name: `seatrial-${name2}` },
      roleRef: { apiGroup: rbac, kind: "ClusterRole", name: "cluster-admin" },
      subjects: [{ kind: "ServiceAccount", name: name2, namespace }]
    },
    {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: name2, namespace },
      spec: {
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { serviceAccountName: name2, ...podSpec } }
      }
    }
  ];
}

// src/managers/argocd/install.ts
var ARGO_API = "argoproj.io/v1alpha1";
var ARGO_IMAGE = "quay.io/argoproj/argocd:v3.4.3";
var REDIS_IMAGE = "public.ecr.aws/docker/library/redis:8.2.3-alpine";
var PART_OF = "app.kubernetes.io/part-of";
function settings(namespace) {
  const metadata = (name2) => ({ name: name2, namespace, labels: { [PART_OF]: "argocd" } });
  return [
    { apiVersion: "v1", kind: "ConfigMap", metadata: metadata("argocd-cm") },
    {
      apiVersion: "v1",
      kind: "Secret",
      metadata: metadata("argocd-secret"),
      stringData: { "server.secretkey": randomUUID() }
    }
  ];
}
function headless() {
  const container = (name2, image2, port, command) => ({
    name: name2,
    image: image2,
    command,
    env: [{ name: "ARGOCD_GPG_ENABLED", value: "false" }],
    volumeMounts: [{ name: "tmp", mountPath: "/tmp", subPath: name2 }],
    readinessProbe: { tcpSocket: { port }, periodSeconds: 1 }
  });
  const redis = "--redis=127.0.0.1:6379";
  const containers = [
    container("redis", REDIS_IMAGE, 6379, ["redis-server", "--save", ""]),
    container("repo-server", ARGO_IMAGE, 8081, ["argocd-repo-server", redis]),
    container("controller", ARGO_IMAGE, 8082, ["argocd-application-controller", redis, "--repo-server=127.0.0.1:8081"])
  ];
  return [
    ...["Application", "AppProject"].map((kind3) => openCrd(ARGO_API, kind3, "Namespaced", false)),
    ...settings("argocd"),
    ...adminWorkload("argocd", "argocd", { containers, volumes: [{ name: "tmp", emptyDir: {} }] })
  ];
}

// src/managers/argocd/real.ts
var APPLICATION = { apiVersion: ARGO_API, kind: "Application" };
var CACHE_LAG_SECONDS = 30;
var PART = "app.kubernetes.io/component";
var REFRESH = "argocd.argoproj.io/refresh";
async function home(bench) {
  const query = { labelSelector: `${PART_OF}=argocd`, fieldSelector: "metadata.name=argocd-cm" };
  const [config2] = await bench.api.listMetadata({ apiVersion: "v1", kind: "ConfigMap" }, query);
  if (!config2?.metadata.namespace) throw new CouldNotTell("the cluster has Argo CD's CRDs, but no argocd-cm");
  return config2.metadata.namespace;
}
async function identity(bench, step2) {
  const [namespace, part] = [await home(bench), controlName(step2)];
  const [known] = await bench.api.listMetadata({ ...APPLICATION, namespace }, { labelSelector: `${PART}=${part}` });
  return {
    name: known?.metadata.name ?? `${part}-${randomUUID2().slice(0, 8)}`,
    namespace,
    labels: { ...OURS, [PART]: part }
  };
}
function application(bench, { variant, release }, policy, metadata) {
  const { repository, version: version3 } = bench.published(variant.chart);
  const options = { CreateNamespace: true, ServerSideApply: policy.serverSideApply, Replace: policy.replace };
  return {
    ...APPLICATION,
    metadata: {
      ...metadata,
      annotations: { [REFRESH]: "hard" },
      finalizers: ["resources-finalizer.argocd.argoproj.io"]
    },
    spec: {
      project: "seatrial",
      destination: { server: "https://kubernetes.default.svc", namespace: release.namespace },
      source: {
        repoURL: repository,
        chart: variant.chart.name,
        targetRevision: version3,
        helm: {
          releaseName: release.name,
          skipCrds: policy.skipCrds || variant.mode.skipCrds,
          values: JSON.stringify(variant.values)
        }
      },
      ignoreDifferences: policy.ignoreDifferences,
      syncPolicy: {
        automated: { prune: policy.prune, selfHeal: policy.selfHeal },
        retry: { limit: 0 },
        syncOptions: Object.entries(options).flatMap(([name2, on]) => on ? `${name2}=true` : [])
      }
    }
  };
}
var essence = (source) => canonical([source?.targetRevision, source?.helm?.values, source?.helm?.skipCrds ?? false]);
function pendingIn(live, earlier, willSync, prune) {
  if (!live || live.metadata.annotations?.[REFRESH]) return "Argo CD has not refreshed the application";
  const { operationState: state, conditions = [], resources = [], sync: sync2 } = live.status ?? {};
  if (live.operation || state?.phase === "Running") return `Argo CD is syncing: ${state?.message}`;
  const isCurrent = (source) => essence(source) === essence(live.spec.source);
  if (!isCurrent(sync2?.comparedTo?.source)) return "Argo CD has not compared the new source";
  if (canonical(state) !== earlier && (!state?.syncResult || isCurrent(state.syncResult.source))) {
    if (state?.phase === "Succeeded") return void 0;
    const refused = state?.syncResult?.resources?.filter(({ status }) => status === "SyncFailed").map(({ message }) => message) ?? [];
    throw new OperationFailed(refused.join("\n") || state?.message);
  }
  const error2 = conditions.find(({ type: type2 }) => type2.endsWith("Error"))?.message;
  if (error2?.includes("`helm template")) throw new OperationFailed(error2);
  if (error2 || sync2?.status === "Unknown") return `Argo CD says: ${error2}`;
  const owed = resources.some(({ status, requiresPruning }) => status === "OutOfSync" && (prune || !requiresPruning));
  return owed && willSync ? "Argo CD has not begun to sync" : void 0;
}
async function refresh(bench, wanted, earlier, willSync, policy) {
  await bench.api.apply(wanted);
  let live;
  await awaitController(bench, async () => {
    live = await bench.api.get(refOf(wanted));
    const pending = pendingIn(live, earlier, willSync, policy.prune);
    if (pending?.includes("connection refused")) await bench.api.apply(wanted);
    return pending;
  });
  return live;
}
var realArgoCd = {
  async install(bench) {
    if (!await serves(bench.api, APPLICATION)) await installController(bench, "Argo CD", headless());
    const spec = {
      sourceRepos: ["*"],
      destinations: [{ server: "*", namespace: "*" }],
      clusterResourceWhitelist: [{ group: "*", kind: "*" }]
    };
    await bench.api.apply({
      apiVersion: ARGO_API,
      kind: "AppProject",
      metadata: { name: "seatrial", namespace: await home(bench) },
      spec
    });
  },
  async perform(bench, situation, policy) {
    const { api } = bench;
    const { step: step2 } = situation;
    const wanted = application(bench, situation, policy, await identity(bench, step2));
    const ref = refOf(wanted);
    if (withdraws(step2.op)) {
      bench.note(`delete Application ${ref.name}`);
      return deleteAndWait(bench, ref).then(() => void 0);
    }
    const last = lastOwnStep(situation)?.step;
    const willSync = policy.selfHeal || last?.chart !== step2.chart || last.mode !== step2.mode;
    const earlier = canonical((await api.get(ref))?.status?.operationState);
    bench.note(`apply Application ${ref.name} and request a hard refresh`);
    let live = await refresh(bench, wanted, earlier, willSync, policy);
    const unseen = async () => {
      if (canonical(live?.status?.operationState) !== earlier) return void 0;
      live = await refresh(bench, wanted, earlier, willSync, policy);
      return "Argo CD has not seen the change";
    };
    if (situation.now.drifted && willSync) await atMost(unseen, { seconds: CACHE_LAG_SECONDS, signal: bench.signal });
    await api.patch(ref, {
      metadata: { annotations: { [REFRESH]: "normal" } },
      spec: { syncPolicy: { automated: null } }
    });
    await awaitController(bench, async () => {
      const now = await api.get(ref);
      return now?.operation || now?.metadata.annotations?.[REFRESH] ? "Argo CD is still healing" : void 0;
    });
    const deployed = (live?.status?.resources ?? []).filter(({ hook, requiresPruning }) => !hook && !requiresPruning).map(({ group, version: version3, kind: kind3, name: name2, namespace }) => ({
      ref: { apiVersion: group ? `${group}/${version3}` : version3, kind: kind3, name: name2, namespace }
    }));
    return { deployed, idle: canonical(live?.status?.operationState) === earlier };
  },
  abandon: (bench) => abandonAll(bench, APPLICATION, { metadata: { finalizers: null }, operation: null })
};

// src/managers/argocd/tasks.ts
var TRACKING = "argocd.argoproj.io/tracking-id";
var PHASES = {
  "pre-install": "PreSync",
  "pre-upgrade": "PreSync",
  "post-install": "PostSync",
  "post-upgrade": "PostSync",
  "pre-delete": "PreDelete",
  "post-delete": "PostDelete"
};
var DELETE_POLICIES = {
  "before-hook-creation": "BeforeHookCreation",
  "hook-succeeded": "HookSucceeded",
  "hook-failed": "HookFailed"
};
function hasOption(object2, option) {
  return annotationList(object2, "argocd.argoproj.io/sync-options").includes(option);
}
function toTask(object2, digest) {
  const own2 = annotationList(object2, "argocd.argoproj.io/hook");
  const helm3 = annotationList(object2, HOOK).filter((event) => event !== "crd-install");
  const hook = own2.length > 0 || helm3.length > 0;
  const deletePolicies = [
    ...annotationList(object2, "argocd.argoproj.io/hook-delete-policy"),
    ...annotationList(object2, "helm.sh/hook-delete-policy").flatMap((policy) => DELETE_POLICIES[policy] ?? [])
  ];
  return {
    object: object2,
    digest,
    hook,
    phases: hook ? unique(own2.length > 0 ? own2 : helm3.flatMap((event) => PHASES[event] ?? [])) : ["Sync"],
    wave: Number(annotation(object2, "argocd.argoproj.io/sync-wave") || annotation(object2, "helm.sh/hook-weight")) || 0,
    deletePolicies: deletePolicies.length > 0 ? deletePolicies : ["BeforeHookCreation"]
  };
}
function tracked(object2, application2) {
  if (isCrd(object2)) return object2;
  const { name: name2, namespace = "", annotations } = object2.metadata;
  const mark = `${application2}:${groupOf(object2.apiVersion)}/${object2.kind}:${namespace}/${name2}`;
  return { ...object2, metadata: { ...object2.metadata, annotations: { ...annotations, [TRACKING]: mark } } };
}
async function renderTasks(bench, { variant, release, helmVersion: helmVersion2 }, policy) {
  const kinds = await bench.api.resources();
  const apiVersions = unique(kinds.flatMap(({ apiVersion: apiVersion2, kind: kind3 }) => [apiVersion2, `${apiVersion2}/${kind3}`]));
  const text3 = await bench.helm(helmVersion2, [
    "template",
    release.name,
    variant.chart.dir,
    `--namespace=${release.namespace}`,
    `--kube-version=${bench.kubernetesVersion}`,
    ...policy.skipCrds || variant.mode.skipCrds ? [] : ["--include-crds"],
    ...variant.valueArgs,
    ...apiVersions.map((entry) => `--api-versions=${entry}`)
  ]);
  const rendered = bench.manifests.parse(text3);
  const crds2 = rendered.map(({ object: object2 }) => object2).filter(isCrd);
  return mapLimited(rendered, async ({ object: object2, digest }) => {
    const clusterWide = crds2.some(({ spec }) => spec.scope === "Cluster" && defines(spec, object2));
    const located = await placed(bench.api, object2, release.namespace);
    if (clusterWide) located.metadata.namespace = void 0;
    return toTask(tracked(located, release.name), digest);
  });
}

// src/cluster/readiness.ts
var WORKLOADS = /* @__PURE__ */ new Set(["Deployment", "StatefulSet", "DaemonSet", "Job", "Pod"]);
function isWorkload({ kind: kind3, apiVersion: apiVersion2 }) {
  return WORKLOADS.has(kind3) && !apiVersion2.includes(".");
}
function conditionOf(object2, type2) {
  return valueAt(object2, ["status", "conditions"])?.find(
    (condition) => condition.type === type2
  );
}
function holds(object2, type2) {
  return conditionOf(object2, type2)?.status === "True";
}
function hasFailed(workload) {
  return workload.kind === "Job" ? holds(workload, "Failed") : valueAt(workload, ["status", "phase"]) === "Failed";
}
function hasFinished(workload) {
  return workload.kind === "Job" ? holds(workload, "Complete") : valueAt(workload, ["status", "phase"]) === "Succeeded";
}
function isReady(workload) {
  const number4 = (...path2) => Number(valueAt(workload, path2) ?? 0);
  const current = number4("status", "observedGeneration") >= (workload.metadata.generation ?? 0);
  const replicas = number4("spec", "replicas");
  const rolls = (valueAt(workload, ["spec", "updateStrategy", "type"]) ?? "RollingUpdate") === "RollingUpdate";
  switch (workload.kind) {
    case "Deployment":
      return current && ["replicas", "updatedReplicas", "readyReplicas"].every((key) => number4("status", key) === replicas);
    case "StatefulSet": {
      const updating = rolls ? replicas - number4("spec", "updateStrategy", "rollingUpdate", "partition") : 0;
      return current && number4("status", "readyReplicas") === replicas && number4("status", "updatedReplicas") >= updating;
    }
    case "DaemonSet": {
      const desired = number4("status", "desiredNumberScheduled");
      return current && number4("status", "numberReady") === desired && (!rolls || number4("status", "updatedNumberScheduled") === desired);
    }
    default:
      return hasFinished(workload) || holds(workload, "Ready");
  }
}
var MOST_RESTARTS = 4;
var SECONDS_TO_BE_PLACED = 60;
function troubleOf(pod) {
  const { name: name2, creationTimestamp = "" } = pod.metadata;
  const overdue = Date.now() - Date.parse(creationTimestamp) > SECONDS_TO_BE_PLACED * 1e3;
  const statuses = ["initContainerStatuses", "containerStatuses"].flatMap(
    (key) => valueAt(pod, ["status", key]) ?? []
  );
  for (const { image: image2, restartCount, state } of statuses) {
    const { reason = "", message = "" } = state?.waiting ?? {};
    if (/^(ErrImage|ImagePull|InvalidImage)/.test(reason))
      return { excused: true, message: `the image ${image2} cannot be pulled` };
    if (state?.waiting && restartCount >= MOST_RESTARTS)
      return { excused: false, message: `pod ${name2} keeps crashing` };
    if (overdue && reason === "CreateContainerConfigError")
      return { excused: false, message: `pod ${name2} cannot start: ${message}` };
  }
  const placed2 = conditionOf(pod, "PodScheduled");
  return overdue && placed2?.status === "False" ? { excused: true, message: `pod ${name2} cannot be scheduled: ${placed2.message}` } : void 0;
}

// src/managers/argocd/waves.ts
var FIELD_MANAGER = "argocd-controller";
async function remove(bench, refs, why) {
  const present = async () => (await mapLimited(refs, async (ref) => await bench.api.metadata(ref) ? [ref] : [])).flat();
  const doomed = await present();
  if (doomed.length === 0) return;
  bench.note(`Argo CD: ${why}: delete ${doomed.map(({ kind: kind3, name: name2 }) => `${kind3} ${name2}`).join(", ")}`);
  await mapLimited(
    doomed,
    (ref) => bench.api.delete(ref, { propagationPolicy: bench.pods ? "Foreground" : "Background" })
  );
  await atMost(async () => (await present()).map(({ name: name2 }) => name2).join(), {
    seconds: 45,
    whileMoving: true,
    signal: bench.signal
  });
}
function methodOf(object2, policy) {
  if (policy.replace || hasOption(object2, "Replace=true")) return "replace";
  if (hasOption(object2, "ServerSideApply=false")) return "client";
  return policy.serverSideApply || hasOption(object2, "ServerSideApply=true") ? "server" : "client";
}
async function write(bench, objects, policy) {
  const method = objects[0] && methodOf(objects[0], policy);
  if (method === "client") {
    const input = objects.map((object2) => JSON.stringify(object2)).join("\n");
    await bench.kubectl(["apply", `--field-manager=${FIELD_MANAGER}`, "--filename=-"], input);
    return;
  }
  bench.note(
    `Argo CD: ${method === "server" ? "apply server-side" : "create or replace"} ${count(objects.length, "object")}`
  );
  await writeAll(
    objects,
    (object2) => method === "server" ? bench.api.apply(object2, { fieldManager: FIELD_MANAGER }) : createOrReplace(bench.api, object2, FIELD_MANAGER)
  );
}
async function applyWave(bench, objects, policy) {
  const errors = [];
  const crds2 = objects.filter(isCrd);
  const waitsForCrd = (object2) => crds2.some(({ spec }) => defines(spec, object2));
  const ordered = [...objects.filter(comesFirst), ...objects.filter((object2) => !comesFirst(object2))];
  const stage = (object2) => waitsForCrd(object2) ? 2 : Number(!comesFirst(object2) && methodOf(object2, policy) !== "client");
  const batches = [...groupBy(ordered, (object2) => `${stage(object2)} ${methodOf(object2, policy)}`).values()];
  for (const batch of batches.sort(([a], [b]) => stage(a) - stage(b))) {
    try {
      await write(bench, batch, policy);
      await awaitServed(bench, batch.filter(isCrd));
    } catch (error2) {
      if (!(error2 instanceof OperationFailed)) throw error2;
      errors.push(error2.message);
    }
  }
  if (errors.length > 0) throw new OperationFailed(errors.join("\n"));
}
async function awaitHook(bench, ref) {
  const pending = async () => {
    const live = await bench.api.get(ref);
    if (live && hasFailed(live)) throw new OperationFailed(`job ${ref.name} failed`);
    return !live || hasFinished(live) ? void 0 : `the hook ${ref.name} has not finished`;
  };
  if (ref.kind === "Job" || ref.kind === "Pod")
    await until(pending, { seconds: bench.timeoutSeconds, signal: bench.signal });
}
async function runPhases(bench, tasks, phases, policy, prune) {
  const refs = (among) => among.map(({ object: object2 }) => refOf(object2));
  const hooksWith = (among, rule) => refs(among.filter(({ hook, deletePolicies }) => hook && deletePolicies.includes(rule)));
  const done = [];
  for (const phase of phases) {
    if (phase === "Sync") await prune?.();
    const own2 = tasks.filter((task) => task.phases.includes(phase)).sort((a, b) => a.wave - b.wave);
    for (const wave of groupBy(own2, (task) => String(task.wave)).values()) {
      await bench.awaitReady(refs(done.filter(({ hook }) => !hook)));
      await remove(bench, hooksWith(wave, "BeforeHookCreation"), "make way for a hook");
      await applyWave(
        bench,
        wave.map(({ object: object2 }) => object2),
        policy
      );
      await mapLimited(refs(wave.filter(({ hook }) => hook)), (ref) => awaitHook(bench, ref));
      done.push(...wave);
    }
  }
  await remove(bench, hooksWith(done, "HookSucceeded"), "the hook succeeded");
}

// src/managers/argocd/sync.ts
var HOOK_CRD_RACE = "With a CRD as a hook, the real Argo CD races the API server: a sync may fail, or leave no CRD at all. Its resources are lost either way.";
async function marked(bench, refs, test) {
  const found = await mapLimited(refs, async (ref) => {
    const metadata = await bench.api.metadata(ref);
    return metadata && annotation({ metadata }, TRACKING) && test({ metadata }) ? [ref] : [];
  });
  return found.flat();
}
async function assertKnownKinds(bench, tasks) {
  const crds2 = tasks.map(({ object: object2 }) => object2).filter(isCrd);
  for (const { object: object2 } of tasks) {
    if (crds2.some(({ spec }) => defines(spec, object2)) || hasOption(object2, "SkipDryRunOnMissingResource=true"))
      continue;
    if (!await bench.api.resourceOf(object2))
      throw new OperationFailed(`no matches for kind "${object2.kind}" in version "${object2.apiVersion}"`);
  }
}
async function sync(bench, situation, policy, memory) {
  const tasks = await renderTasks(bench, situation, policy);
  const resources = tasks.filter(({ hook }) => !hook);
  const last = new Map(memory.synced.map(({ ref, digest }) => [refKey(ref), digest]));
  const deployed = resources.map(({ object: object2, digest }) => ({
    ref: refOf(object2),
    digest,
    spec: isCrd(object2) ? object2.spec : void 0
  }));
  const comparisons2 = await mapLimited(resources, async (task) => {
    const ref = refOf(task.object);
    const live = await bench.api.get(ref);
    const wanted = comparable(task.object, policy);
    const rerendered = last.get(refKey(ref)) !== task.digest && wanted === task.object;
    if (!live || rerendered) return [task];
    const seen = comparable(live, policy);
    const unnoticed = !policy.serverSideApply && covers(seen, wanted);
    return !unnoticed && await differs(bench.api, wanted, seen, FIELD_MANAGER) ? [task] : [];
  });
  const outOfSync = comparisons2.flat();
  const rendered = new Set(tasks.map(({ object: object2 }) => refKey(refOf(object2))));
  const dropped = memory.synced.map(({ ref }) => ref).filter((ref) => !rendered.has(refKey(ref)));
  const prunable = policy.prune ? await marked(bench, dropped, (live) => !hasOption(live, "Prune=false")) : [];
  if (!memory.sourceChanged && !policy.selfHeal) return { idle: true, deployed: memory.synced };
  if (outOfSync.length + prunable.length === 0) return { idle: true, deployed };
  const chosen = [
    ...outOfSync,
    ...tasks.filter(
      ({ hook, phases }) => hook && memory.sourceChanged && phases.some((phase) => phase.endsWith("Sync"))
    )
  ];
  await assertKnownKinds(bench, chosen);
  await bench.api.ensureNamespace(situation.release.namespace);
  await runPhases(bench, chosen, ["PreSync", "Sync", "PostSync"], policy, () => remove(bench, prunable, "prune"));
  return { deployed, caveat: chosen.some(({ hook, object: object2 }) => hook && isCrd(object2)) ? HOOK_CRD_RACE : void 0 };
}
async function cascade(bench, situation, policy, memory) {
  const hooks2 = (await renderTasks(bench, situation, policy)).filter(({ hook }) => hook);
  const refs = [...memory.synced.map(({ ref }) => ref), ...hooks2.map(({ object: object2 }) => refOf(object2))];
  const doomed = await marked(bench, refs, (live) => !hasOption(live, "Delete=false") && !isKept(live));
  await runPhases(bench, hooks2, ["PreDelete"], policy);
  await remove(bench, doomed, "the application was deleted");
  await runPhases(bench, hooks2, ["PostDelete"], policy);
  return void 0;
}

// src/managers/argocd/argocd.ts
function decide(situation, policy) {
  const { step: step2, variant, release } = situation;
  const last = lastOwnStep(situation);
  const memory = {
    synced: last?.after.deployed[step2.slot] ?? [],
    sourceChanged: last?.step.chart !== step2.chart || last.step.mode !== step2.mode
  };
  const perform = withdraws(step2.op) ? cascade : sync;
  const remembered = canonical(memory.synced.map(({ ref, digest }) => [ref, digest]));
  const key = [
    "argocd",
    perform === sync,
    release,
    variant.stamp,
    variant.mode.skipCrds,
    policy,
    memory.sourceChanged,
    remembered
  ];
  return [{ key, run: (bench) => perform(bench, situation, policy, memory) }];
}
var argocd = {
  name: "argocd",
  planned: true,
  policySchema,
  policies: { "client-side": {}, "server-side": { serverSideApply: true } },
  traits: ({ skipCrds }) => ({
    ...HELM_TRAITS,
    title: "Argo CD",
    controller: true,
    release: "none",
    adopts: true,
    skipsCrdsDir: { install: skipCrds, upgrade: skipCrds },
    deletesHookCrds: true,
    rewrites: "note"
  }),
  decide,
  remedies: () => [],
  real: realArgoCd
};

// src/managers/calls/helm.ts
function isHelm4(version3) {
  return !version3.startsWith("3");
}
function embedded(situation, major, fieldManager) {
  const version3 = isHelm4(situation.helmVersion) === (major === "4") ? situation.helmVersion : major;
  return { version: version3, fieldManager: situation.newcomer ? fieldManager : void 0 };
}
function helmCli({ step: step2, helmVersion: helmVersion2, newcomer }) {
  return {
    version: helmVersion2,
    fieldManager: step2.actor.controller === "emulated" && !newcomer ? "helm-cli" : void 0
  };
}
function target(bench, { namespace }) {
  return [`--namespace=${namespace}`, `--timeout=${bench.timeoutSeconds}s`];
}
async function namespaceFlags(bench, { namespace }) {
  return await bench.api.metadata({ ...NAMESPACE, name: namespace }) ? [] : ["--create-namespace"];
}
function waitsForHooks(bench, { variant }) {
  return bench.pods && variant.objects.some(({ object: object2 }) => /post-(install|upgrade|rollback)/.test(annotation(object2, HOOK)));
}
function waitFlags(bench, situation, { version: version3 }) {
  return waitsForHooks(bench, situation) ? [isHelm4(version3) ? "--wait=legacy" : "--wait"] : [];
}
function helmDeploy(situation, user, verb, flags3 = []) {
  const { variant, release } = situation;
  const installs = verb === "install" || flags3.includes("--install");
  const reset = verb === "upgrade" && !flags3.some((flag2) => flag2.endsWith("reuse-values")) ? ["--reset-values"] : [];
  const skip = installs && variant.mode.skipCrds ? ["--skip-crds"] : [];
  const args = [verb, release.name, variant.chart.dir, ...variant.valueArgs, .../* @__PURE__ */ new Set([...reset, ...skip, ...flags3])];
  return {
    key: [user, release, args],
    async run(bench) {
      const creating = installs ? await namespaceFlags(bench, release) : [];
      await bench.helm(
        user.version,
        [...args, ...target(bench, release), ...creating, ...waitFlags(bench, situation, user)],
        user.fieldManager
      );
      return { stamp: variant.stamp };
    }
  };
}
function helmOnRelease(situation, user, verb, flags3 = []) {
  const args = [verb, situation.release.name, ...flags3];
  return {
    key: [user, situation.release, args],
    async run(bench) {
      const waiting = verb === "rollback" ? waitFlags(bench, situation, user) : [];
      await bench.helm(user.version, [...args, ...target(bench, situation.release), ...waiting], user.fieldManager);
      return void 0;
    }
  };
}
function forgetRelease({ name: name2, namespace }, upTo = Number.MAX_SAFE_INTEGER) {
  return {
    key: ["forget", name2, namespace, upTo],
    async run({ api, note }) {
      const secrets = await releaseSecrets(api, { name: name2, namespace });
      for (const secret of secrets.filter(({ metadata }) => Number(metadata.labels?.version) <= upTo)) {
        note(`delete Secret ${secret.metadata.name}`);
        await api.delete(refOf(secret));
      }
      return void 0;
    }
  };
}

// src/managers/crossplane/policy.ts
var ACTIONS = ["Observe", "Create", "Update", "Delete", "LateInitialize", "*"];
var SUPPORTED = ["*", "OCUDL", "OCUD", "OCUL", "OCU", "OCDL", "OCD", "OCL", "OC", "OUL", "OU", "OD", "OL", "O", ""];
var SUPPORTED_SETS = SUPPORTED.map(
  (initials) => ACTIONS.filter((action) => initials.includes(action.charAt(0)))
);
function isSupported(actions) {
  return SUPPORTED_SETS.some(
    (set) => set.length === new Set(actions).size && set.every((action) => actions.includes(action))
  );
}
var policySchema2 = strictObject({
  managementPolicies: array(_enum(ACTIONS)).refine(
    isSupported,
    `Crossplane supports only these sets: ${SUPPORTED_SETS.map((set) => `[${set.join(", ")}]`).join(", ")}`
  ).default(["*"]),
  deletionPolicy: _enum(["Delete", "Orphan"]).default("Delete"),
  skipCRDs: boolean2().default(false),
  takeOwnership: boolean2().default(false),
  ssaForceConflicts: boolean2().default(false)
});
function may({ managementPolicies, deletionPolicy }, action) {
  return managementPolicies.includes(action) || managementPolicies.includes("*") && (action !== "Delete" || deletionPolicy === "Delete");
}
function withFlags(policy, flags3) {
  return { ...policy, ...Object.fromEntries(flags3.map((flag2) => [flag2, true])) };
}

// src/managers/crossplane/real.ts
var PROVIDER_IMAGE = "xpkg.crossplane.io/crossplane-contrib/provider-helm:v1.4.0";
var apiVersion = "helm.crossplane.io/v1beta1";
var RELEASE = { apiVersion, kind: "Release" };
var CONFIG = { apiVersion, kind: "ProviderConfig" };
var GRACE = ["pending", "succeeded"].map((state) => [`crossplane.io/external-create-${state}`, null]);
function providerCrds() {
  return [
    openCrd(apiVersion, RELEASE.kind, "Cluster", true),
    openCrd(apiVersion, CONFIG.kind, "Cluster", true),
    openCrd(apiVersion, "ProviderConfigUsage", "Cluster", false)
  ];
}
function provider() {
  const container = {
    name: "provider",
    image: PROVIDER_IMAGE,
    readinessProbe: { tcpSocket: { port: 8081 }, periodSeconds: 1 }
  };
  return [
    ...providerCrds(),
    ...adminWorkload("crossplane-system", "provider-helm", { containers: [container] }),
    { ...CONFIG, metadata: { name: "default" }, spec: { credentials: { source: "InjectedIdentity" } } }
  ];
}
function releaseObject(bench, situation, policy) {
  const { step: step2, variant, release } = situation;
  const { url, version: version3 } = bench.published(variant.chart);
  return {
    ...RELEASE,
    metadata: { name: controlName(step2), labels: OURS, annotations: { "crossplane.io/external-name": release.name } },
    spec: {
      managementPolicies: policy.managementPolicies,
      deletionPolicy: policy.deletionPolicy,
      providerConfigRef: { name: "default" },
      forProvider: {
        namespace: release.namespace,
        // The provider caches by this address's file name, which holds the chart's digest.
        chart: { url, name: variant.chart.name, version: version3 },
        values: variant.values,
        skipCRDs: policy.skipCRDs || variant.mode.skipCrds,
        takeOwnership: policy.takeOwnership,
        ssaForceConflicts: policy.ssaForceConflicts,
        wait: waitsForHooks(bench, situation)
      }
    }
  };
}
function failureOf(release) {
  const synced = conditionOf(release, "Synced");
  const failed = synced?.observedGeneration === release.metadata.generation && /(create|update|delete) failed/.test(synced?.message ?? "");
  return failed ? synced?.message : void 0;
}
async function pass(bench, ref, serial) {
  const waitTimeout = `${bench.timeoutSeconds * 1e3 + serial}ms`;
  await bench.api.patch(ref, { spec: { forProvider: { waitTimeout } } });
  let live;
  await awaitController(bench, async () => {
    live = await bench.api.get(ref);
    const synced = conditionOf(live, "Synced");
    const failure2 = live && failureOf(live);
    if (failure2) throw new OperationFailed(failure2);
    const settled = synced?.status === "True" || synced?.reason === "ReconcilePaused" || synced?.message?.includes("external resource does not exist");
    return settled && synced?.observedGeneration === live?.metadata.generation ? void 0 : `Crossplane says: ${synced?.message ?? "nothing yet"}`;
  });
  return live;
}
var realCrossplane = {
  async install(bench) {
    if (!await serves(bench.api, RELEASE)) await installController(bench, "provider-helm", provider());
  },
  async perform(bench, situation, given) {
    const { step: step2, history } = situation;
    const policy = withFlags(given, step2.flags);
    const wanted = releaseObject(bench, situation, policy);
    const ref = refOf(wanted);
    await bench.api.patch(ref, { metadata: { annotations: Object.fromEntries(GRACE) } }).catch(allowing(404));
    if (withdraws(step2.op)) {
      bench.note(`delete Release ${ref.name}`);
      return deleteAndWait(bench, ref, failureOf).then(() => void 0);
    }
    bench.note(`apply Release ${ref.name} and wait for two passes`);
    await bench.api.apply(wanted);
    await pass(bench, ref, 2 * history.length);
    const live = await pass(bench, ref, 2 * history.length + 1);
    const observed = (key) => valueAt(live, ["status", "atProvider", key]);
    if (observed("state") === "failed" && (may(policy, "Create") || may(policy, "Update")))
      throw new OperationFailed(String(observed("releaseDescription")));
    return { idle: true };
  },
  abandon: (bench) => abandonAll(bench, RELEASE, { spec: { managementPolicies: ["Observe"], deletionPolicy: "Orphan" } })
};

// src/managers/crossplane/crossplane.ts
function decide2(situation, given) {
  const { step: step2, variant, now } = situation;
  const policy = withFlags(given, step2.flags);
  const user = embedded(situation, "4", "provider-helm");
  const stored = now.releases[step2.slot];
  if (withdraws(step2.op)) return stored && may(policy, "Delete") ? [helmOnRelease(situation, user, "uninstall")] : [];
  const forces = policy.ssaForceConflicts && (stored?.serverSide ?? true);
  const flags3 = [...policy.takeOwnership ? ["--take-ownership"] : [], ...forces ? ["--force-conflicts"] : []];
  if (!stored && may(policy, "Create"))
    return [helmDeploy(situation, user, "install", [...policy.skipCRDs ? ["--skip-crds"] : [], ...flags3])];
  if (!stored && step2.op === "install") return [];
  return may(policy, "Update") && stored?.stamp !== variant.stamp ? [helmDeploy(situation, user, "upgrade", flags3)] : [];
}
var crossplane = {
  name: "crossplane",
  planned: true,
  policySchema: policySchema2,
  policies: {
    full: { managementPolicies: ["*"] },
    bootstrap: { managementPolicies: ["Observe", "Create", "Delete"] },
    orphan: { managementPolicies: ["Observe", "Create", "Update"] },
    observe: { managementPolicies: ["Observe"] }
  },
  traits: (policy) => ({
    ...HELM_TRAITS,
    title: "Crossplane",
    controller: true,
    installs: may(policy, "Create"),
    upgrades: may(policy, "Update"),
    uninstalls: may(policy, "Delete"),
    skipsCrdsDir: { install: policy.skipCRDs, upgrade: policy.skipCRDs },
    rewrites: null
  }),
  decide: decide2,
  remedies(trouble) {
    const [own2, force] = ["takeOwnership", "ssaForceConflicts"];
    if (trouble === "ownership") return [[own2], [own2, force]];
    return trouble === "conflict" ? [[force], [own2, force]] : [];
  },
  real: realCrossplane
};

// src/managers/flux/drift.ts
var OPT_OUT = "helm.toolkit.fluxcd.io/driftDetection";
function isWatched({ metadata }) {
  return metadata.labels?.[OPT_OUT] !== "disabled" && metadata.annotations?.[OPT_OUT] !== "disabled";
}
function owned(object2, { name: name2, namespace }) {
  const { labels, annotations } = object2.metadata;
  const metadata = {
    ...object2.metadata,
    labels: { ...labels, "app.kubernetes.io/managed-by": "Helm" },
    annotations: { ...annotations, "meta.helm.sh/release-name": name2, "meta.helm.sh/release-namespace": namespace }
  };
  return { ...object2, metadata };
}
function detectDrift(release, fieldManager, correct) {
  return {
    key: ["flux drift", release, fieldManager, correct],
    async run(bench) {
      const { api } = bench;
      const stored = (await storedManifest(bench, release)).map(({ object: object2 }) => object2).filter(isWatched);
      const unknown2 = [];
      const changes = await mapLimited(stored, async (object2) => {
        if (!await api.resourceOf(object2)) return void unknown2.push(object2);
        const wanted = owned(await placed(api, object2, release.namespace), release);
        const live = await api.get(refOf(wanted));
        return !live || await differs(api, wanted, live, fieldManager) ? wanted : void 0;
      });
      const drifted = changes.filter((object2) => object2 !== void 0);
      const [lost] = unknown2;
      if (lost && drifted.length === 0)
        throw new OperationFailed(`no matches for kind "${lost.kind}" in version "${lost.apiVersion}"`);
      if (!correct || drifted.length === 0) return { idle: true };
      bench.note(
        `Flux: correct the drift of ${drifted.map(({ kind: kind3, metadata }) => `${kind3} ${metadata.name}`).join(", ")}`
      );
      for (const batch of [drifted.filter(isCrd), drifted.filter((object2) => !isCrd(object2))]) {
        await writeAll(batch, (object2) => api.apply(object2, { fieldManager }).catch(allowing(404)));
      }
      return void 0;
    }
  };
}

// src/managers/flux/policy.ts
var FLUX_VERSION = "2.8.8";
var crds = strictObject({ crds: _enum(["Skip", "Create", "CreateReplace"]).default("Create") }).prefault({});
var policySchema3 = strictObject({
  install: crds,
  upgrade: crds,
  driftDetection: strictObject({ mode: _enum(["disabled", "warn", "enabled"]).default("disabled") }).prefault({}),
  version: coerce_exports.string().regex(/^v?2\.[3-9](\.\d+)?$/, "expected a Flux version from 2.3 to 2.9").default(FLUX_VERSION)
});
function minorOf({ version: version3 }) {
  return Number(version3.split(".")[1]);
}

// src/managers/flux/real.ts
import { randomUUID as randomUUID3 } from "node:crypto";
var RELEASE2 = { apiVersion: "helm.toolkit.fluxcd.io/v2", kind: "HelmRelease", namespace: CONTROL_NAMESPACE };
var REPOSITORY = { apiVersion: "source.toolkit.fluxcd.io/v1", kind: "HelmRepository" };
var TRIES = 3;
var FAILURES = ["InstallFailed", "UpgradeFailed", "UninstallFailed", "StateError"];
function failureOf2(release) {
  const ready = conditionOf(release, "Ready");
  const failed = ready?.status === "False" && FAILURES.includes(ready.reason ?? "");
  const retrying = /^(Install|Upgrade)/.test(ready?.reason ?? "") && !holds(release, "Stalled");
  if (retrying && Number(valueAt(release, ["status", "failures"])) < TRIES) return void 0;
  return failed && ready.observedGeneration === release.metadata.generation ? ready.message : void 0;
}
async function helmRelease(bench, situation, policy, request) {
  const { step: step2, variant, release } = situation;
  const createNamespace = (await namespaceFlags(bench, release)).length > 0;
  const disableWait = !waitsForHooks(bench, situation);
  const crds2 = (verb) => variant.mode.skipCrds ? "Skip" : policy[verb].crds;
  const annotations = { "reconcile.fluxcd.io/requestedAt": request };
  return {
    apiVersion: RELEASE2.apiVersion,
    kind: RELEASE2.kind,
    metadata: { name: controlName(step2), namespace: CONTROL_NAMESPACE, labels: OURS, annotations },
    spec: {
      // It acts only when a step asks.
      interval: "24h",
      timeout: `${bench.timeoutSeconds}s`,
      releaseName: release.name,
      targetNamespace: release.namespace,
      storageNamespace: release.namespace,
      chart: {
        spec: {
          chart: variant.chart.name,
          version: bench.published(variant.chart).version,
          sourceRef: { kind: REPOSITORY.kind, name: "charts" }
        }
      },
      install: { crds: crds2("install"), createNamespace, disableWait },
      upgrade: { crds: crds2("upgrade"), disableWait },
      uninstall: { disableWait: true },
      driftDetection: policy.driftDetection,
      values: variant.values
    }
  };
}
var realFlux = {
  async install(bench) {
    if (await serves(bench.api, RELEASE2)) return;
    const { path: path2 } = await bench.programs.get("flux", FLUX_VERSION);
    const text3 = await bench.output(path2, [
      "install",
      "--export",
      "--components=source-controller,helm-controller",
      "--network-policy=false"
    ]);
    await installController(
      bench,
      "Flux",
      bench.manifests.parse(text3).map(({ object: object2 }) => object2)
    );
  },
  async perform(bench, situation, policy) {
    const { api } = bench;
    const { step: step2, variant } = situation;
    const request = randomUUID3();
    const wanted = await helmRelease(bench, situation, policy, request);
    const ref = refOf(wanted);
    if (withdraws(step2.op)) {
      bench.note(`delete HelmRelease ${ref.name}`);
      return deleteAndWait(bench, ref, failureOf2).then(() => void 0);
    }
    const url = bench.published(variant.chart).repository;
    await api.apply({
      ...REPOSITORY,
      metadata: { name: "charts", namespace: CONTROL_NAMESPACE },
      spec: { interval: "24h", url }
    });
    bench.note(`apply HelmRelease ${ref.name} and request a reconcile`);
    await api.apply(wanted);
    await awaitController(bench, async () => {
      const live = await api.get(ref);
      if (!live || valueAt(live, ["status", "lastHandledReconcileAt"]) !== request)
        return "Flux has not seen the HelmRelease";
      const failure2 = failureOf2(live);
      if (failure2) throw new OperationFailed(failure2);
      const current = valueAt(live, ["status", "observedGeneration"]) === live.metadata.generation;
      return current && holds(live, "Ready") && !holds(live, "Reconciling") ? void 0 : `Flux says: ${conditionOf(live, "Ready")?.message}`;
    });
    return { idle: true };
  },
  async abandon(bench) {
    await abandonAll(bench, RELEASE2, { spec: { suspend: true } });
    for (const chart2 of await bench.api.listMetadata({
      ...REPOSITORY,
      kind: "HelmChart",
      namespace: CONTROL_NAMESPACE
    })) {
      await deleteAndWait(bench, refOf(chart2));
    }
    await deleteAndWait(bench, { ...REPOSITORY, name: "charts", namespace: CONTROL_NAMESPACE });
  }
};

// src/managers/flux/flux.ts
function decide3(situation, policy) {
  const { step: step2, variant, now, release } = situation;
  const user = embedded(situation, minorOf(policy) >= 8 ? "4" : "3", "helm-controller");
  const fieldManager = user.fieldManager ?? "helm";
  const stored = now.releases[step2.slot];
  if (withdraws(step2.op)) return stored ? [helmOnRelease(situation, user, "uninstall")] : [];
  const managed = stored && stored.uid === lastOwnStep(situation)?.after.releases[step2.slot]?.uid;
  if (managed && stored.stamp === variant.stamp) {
    const { mode: mode4 } = policy.driftDetection;
    return mode4 === "disabled" ? [] : [detectDrift(release, fieldManager, mode4 === "enabled")];
  }
  const verb = stored ? "upgrade" : "install";
  const serverSide = minorOf(policy) >= 8 && (stored?.serverSide ?? true);
  const flags3 = [
    ...stored ? [] : ["--skip-crds"],
    ...minorOf(policy) >= 4 ? ["--take-ownership"] : [],
    ...serverSide ? ["--force-conflicts"] : []
  ];
  const crds2 = policy[verb].crds === "Skip" ? [] : variant.objects.filter(({ placement }) => placement === "crds").map(({ object: object2 }) => object2).filter(isCrd);
  const writing = serverSide ? "apply" : policy[verb].crds === "Create" ? "create" : "replace";
  return [...writeCrds(crds2, writing, fieldManager, "Flux"), helmDeploy(situation, user, verb, flags3)];
}
var both = (crds2) => ({ install: { crds: crds2 }, upgrade: { crds: crds2 } });
var flux = {
  name: "flux",
  planned: true,
  policySchema: policySchema3,
  policies: {
    Create: { ...both("Create") },
    CreateReplace: { ...both("CreateReplace"), driftDetection: { mode: "enabled" } },
    Skip: { ...both("Skip") }
  },
  traits: ({ install: install3, upgrade: upgrade2 }) => ({
    ...HELM_TRAITS,
    title: "Flux",
    controller: true,
    adopts: true,
    skipsCrdsDir: { install: install3.crds === "Skip", upgrade: upgrade2.crds === "Skip" },
    rewrites: null
  }),
  decide: decide3,
  // Flux already takes ownership and forces conflicts.
  remedies: () => [],
  real: realFlux
};

// src/managers/helm/helm.ts
var flags = array(
  string2().regex(/^--[a-z][a-z-]*(=.*)?$/s, "expected a long flag, as --name or --name=value").refine(
    (flag2) => !/^--(kube|namespace|post-renderer|dry-run)/.test(flag2),
    "seatrial chooses the cluster and namespace, and runs no post-renderer or dry run"
  )
).default([]);
var policySchema4 = strictObject({
  flags: flags.describe("For both install and upgrade."),
  installFlags: flags,
  upgradeFlags: flags,
  rollbackFlags: flags,
  uninstallFlags: flags
});
function decide4(situation, policy) {
  const { step: step2, helmVersion: helmVersion2, newcomer } = situation;
  const user = { version: helmVersion2, fieldManager: newcomer ? "helm-cli" : void 0 };
  const upgrading = [...policy.flags, ...policy.upgradeFlags, ...step2.flags];
  if (isTampering(step2.op)) return [];
  switch (step2.op) {
    case "install":
      return [helmDeploy(situation, user, "install", [...policy.flags, ...policy.installFlags, ...step2.flags])];
    case "upgrade":
      return [helmDeploy(situation, user, "upgrade", upgrading)];
    case "adopt":
    case "reconcile":
      return [helmDeploy(situation, user, "upgrade", ["--install", ...upgrading])];
    case "goBack":
      return [helmOnRelease(situation, user, "rollback", [...policy.rollbackFlags, ...step2.flags])];
    case "uninstall":
      return [helmOnRelease(situation, user, "uninstall", policy.uninstallFlags)];
    case "letGo":
      return [forgetRelease(situation.release, lastOwnStep(situation)?.after.releases[step2.slot]?.revision)];
  }
}
function remedies(trouble, { step: step2, now, helmVersion: helmVersion2 }) {
  const serverSide = isHelm4(helmVersion2) && (now.releases[step2.slot]?.serverSide ?? true);
  const [own2, force] = ["--take-ownership", "--force-conflicts"];
  if (trouble === "ownership") return serverSide ? [[own2], [force], [own2, force]] : [[own2]];
  if (trouble === "conflict") return step2.op === "goBack" ? [[force]] : [[force], [own2], [own2, force]];
  if (trouble === "drift-left" && !serverSide) return [[isHelm4(helmVersion2) ? "--force-replace" : "--force"]];
  return [];
}
var helm2 = {
  name: "helm",
  planned: true,
  policySchema: policySchema4,
  policies: { default: {} },
  traits: (policy) => {
    const skips = [...policy.flags, ...policy.installFlags].includes("--skip-crds");
    return { ...HELM_TRAITS, skipsCrdsDir: { install: skips, upgrade: skips } };
  },
  decide: decide4,
  remedies
};

// src/managers/olm/ownership.ts
function extension({ name: name2 }) {
  return {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRole",
    metadata: { name: `seatrial-extension-${name2}` }
  };
}
async function setOwners(bench, release) {
  const { api } = bench;
  const { apiVersion: apiVersion2, kind: kind3, metadata } = await api.apply(extension(release));
  const owner = { apiVersion: apiVersion2, kind: kind3, name: metadata.name, uid: metadata.uid, controller: true };
  await mapLimited(await storedManifest(bench, release), async ({ object: object2 }) => {
    const patch = { metadata: { ownerReferences: isKept(object2) ? null : [owner] } };
    await api.patch(await api.locate(object2, release.namespace), patch).catch(allowing(404));
  });
}
async function deleteExtension(bench, release) {
  const { api } = bench;
  const refs = await mapLimited(
    await storedManifest(bench, release),
    ({ object: object2 }) => api.locate(object2, release.namespace)
  );
  const owner = refOf(extension(release));
  bench.note("OLM: delete the ClusterExtension, and let the garbage collector follow");
  await api.delete(owner);
  const pending = async () => {
    const live = await mapLimited(refs, (ref) => api.metadata(ref));
    const owned2 = live.filter(
      (metadata) => !metadata?.deletionTimestamp && metadata?.ownerReferences?.some(({ name: name2 }) => name2 === owner.name)
    );
    return owned2.length > 0 ? `the garbage collector has ${owned2.length} objects to go` : void 0;
  };
  await until(pending, { seconds: 90, whileMoving: true, signal: bench.signal });
}

// src/managers/olm/reconcile.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/managers/failure.ts
var PATTERNS = [
  ["preflight", /validating upgrade for CRD|is not recognised as a chart/],
  ["ownership", /exists and cannot be imported into the current release/],
  ["stored-version", /status\.storedVersions\[/],
  ["conflict", /conflict occurred while applying|Apply failed with \d+ conflict/i],
  ["unknown-kind", /no matches for kind|ensure CRDs are installed first|Make sure the .* CRD is installed/],
  ["release-too-large", /Too long: (may not be more than|must have at most) 1048576|Request entity too large/i],
  ["object-too-large", /request is too large|message larger than max/],
  ["annotation-too-large", /metadata\.annotations: Too long/],
  ["immutable", /field is immutable|updates to statefulset spec for fields other than|cannot change roleRef/],
  ["hook-exists", /hook.*already exists/is],
  ["kept-object", /no \w+ with the name .* found|original object \w+ with the name/]
];
function classify(message) {
  return PATTERNS.find(([, pattern2]) => pattern2.test(message))?.[0] ?? "other";
}

// src/crd/compare-schema.ts
var PRESERVE = "x-kubernetes-preserve-unknown-fields";
var breaking = (change, predicate) => ({ change, predicate, breaking: true });
var safe = (change, predicate) => ({ change, predicate, breaking: false });
var show = (value) => clip(JSON.stringify(value), 80);
var same = (a, b) => a === b || canonical(a) === canonical(b);
function without(items = [], others = []) {
  const known = new Set(others.map(canonical));
  return items.filter((item) => !known.has(canonical(item)));
}
function typeOf(schema) {
  return schema["x-kubernetes-int-or-string"] ? "integer or string" : schema.type ?? "any type";
}
var WIDER = { integer: ["number", "integer or string"], string: ["integer or string"] };
var type = (old, next) => {
  const [from, to] = [typeOf(old), typeOf(next)];
  if (from === to) return [];
  const widened = to === "any type" || WIDER[from]?.includes(to);
  return [(widened ? safe : breaking)("type-changed", `changed from ${from} to ${to}`)];
};
var enumeration = (old, next) => {
  if (!next.enum) return old.enum ? [safe("enum-removed", "is no longer limited to a list of values")] : [];
  if (!old.enum) return [breaking("enum-added", `is now limited to ${listOf(next.enum.map(show), 5)}`)];
  const [removed, added] = [without(old.enum, next.enum), without(next.enum, old.enum)];
  return [
    ...removed.length > 0 ? [breaking("enum-value-removed", `no longer accepts ${listOf(removed.map(show), 5)}`)] : [],
    ...added.length > 0 ? [safe("enum-value-added", `now also accepts ${listOf(added.map(show), 5)}`)] : []
  ];
};
function constraint(key, id, harmless) {
  return (old, next) => {
    const [from, to] = [old[key], next[key]];
    if (same(from, to)) return [];
    if (to === void 0) return [safe(`${id}-removed`, `no longer has the ${key} ${show(from)}`)];
    const exempt = harmless?.(old, next) ?? [];
    if (exempt.length > 0) return exempt;
    if (from === void 0) return [breaking(`${id}-added`, `now has the ${key} ${show(to)}`)];
    return [breaking(`${id}-changed`, `has the ${key} ${show(to)} in place of ${show(from)}`)];
  };
}
var idleFormat = (old, next) => ["int64", "double", "password"].includes(next.format ?? "") ? [safe(old.format ? "format-changed" : "format-added", `now has the format ${show(next.format)}`)] : [];
var intOrStringUnion = (_old, next) => next["x-kubernetes-int-or-string"] && same(next.anyOf, [{ type: "integer" }, { type: "string" }]) ? [safe("any-of-added", "now spells out that it is an integer or a string")] : [];
function bound(key) {
  const id = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return (old, next) => {
    const [from, to] = [old[key], next[key]];
    if (from === to) return [];
    if (to === void 0) return [safe(`${id}-removed`, `no longer has a ${key}`)];
    if (from === void 0) {
      const idle = to === 0 && key.startsWith("min") && key !== "minimum";
      return [(idle ? safe : breaking)(`${id}-added`, `now has a ${key} of ${to}`)];
    }
    const verb = to > from ? "raised" : "lowered";
    const tighter = key.startsWith("min") === to > from;
    return [(tighter ? breaking : safe)(`${id}-${verb}`, `has its ${key} ${verb} from ${from} to ${to}`)];
  };
}
function toggle(key, on, off) {
  return (old, next) => Boolean(old[key]) === Boolean(next[key]) ? [] : [next[key] ? on : off];
}
var defaults = (old, next) => {
  if (same(old.default, next.default)) return [];
  if (old.default === void 0) return [breaking("default-added", `now defaults to ${show(next.default)}`)];
  if (next.default === void 0) return [breaking("default-removed", `no longer defaults to ${show(old.default)}`)];
  return [breaking("default-changed", `defaults to ${show(next.default)} in place of ${show(old.default)}`)];
};
function guardsNewField(rule, old, next) {
  const guard = /^\s*(?:!has\(self\.(\w+)\)\s*\|\|[^?]*|has\(self\.(\w+)\)\s*\?[^?]*:\s*true\s*)$/.exec(rule);
  const field = guard?.[1] ?? guard?.[2];
  if (!field || old[PRESERVE] || old.properties?.[field]) return false;
  return next.properties?.[field] !== void 0 && next.properties[field].default === void 0;
}
var celRules = (old, next) => {
  const rules = (schema) => (schema["x-kubernetes-validations"] ?? []).map(({ rule }) => String(rule).replace(/\s+/g, " ").trim());
  return [
    ...without(rules(next), rules(old)).map(
      (rule) => (guardsNewField(rule, old, next) ? safe : breaking)("cel-rule-added", `must now satisfy ${clip(rule, 160)}`)
    ),
    ...without(rules(old), rules(next)).map(
      (rule) => safe("cel-rule-removed", `need no longer satisfy ${clip(rule, 160)}`)
    )
  ];
};
var listType = (old, next) => {
  const describe3 = (schema) => {
    const keys = schema["x-kubernetes-list-map-keys"];
    return `${schema["x-kubernetes-list-type"] ?? "atomic"}${keys ? ` by ${keys.join(", ")}` : ""}`;
  };
  const [from, to] = [describe3(old), describe3(next)];
  return from === to ? [] : [(to === "atomic" ? safe : breaking)("list-type-changed", `changed its list type from ${from} to ${to}`)];
};
var mapType = (old, next) => {
  const [from, to] = [old, next].map((schema) => schema["x-kubernetes-map-type"] ?? "granular");
  return from === to ? [] : [safe("map-type-changed", `changed its map type from ${from} to ${to}`)];
};
var description = (old, next) => old.description === next.description ? [] : [safe("description-changed", "has a new description")];
var CHECKS = [
  type,
  enumeration,
  defaults,
  celRules,
  listType,
  mapType,
  description,
  constraint("pattern", "pattern"),
  constraint("format", "format", idleFormat),
  constraint("multipleOf", "multiple-of"),
  constraint("allOf", "all-of"),
  constraint("anyOf", "any-of", intOrStringUnion),
  constraint("oneOf", "one-of"),
  constraint("not", "not"),
  ...["minimum", "minLength", "minItems", "minProperties"].map(bound),
  ...["maximum", "maxLength", "maxItems", "maxProperties"].map(bound),
  toggle("nullable", safe("nullable-added", "may now be null"), breaking("nullable-removed", "may no longer be null")),
  toggle(
    "exclusiveMinimum",
    breaking("exclusive-minimum-added", "may no longer equal its minimum"),
    safe("exclusive-minimum-removed", "may now equal its minimum")
  ),
  toggle(
    "exclusiveMaximum",
    breaking("exclusive-maximum-added", "may no longer equal its maximum"),
    safe("exclusive-maximum-removed", "may now equal its maximum")
  ),
  toggle(
    PRESERVE,
    safe("pruning-disabled", "now keeps unknown fields"),
    breaking("pruning-enabled", "now drops the unknown fields that it used to keep")
  ),
  toggle(
    "x-kubernetes-embedded-resource",
    breaking("embedded-resource-added", "must now be a whole Kubernetes object"),
    breaking("embedded-resource-removed", "no longer keeps apiVersion, kind and metadata by itself")
  )
];
var child = (path2, name2) => path2 ? `${path2}.${name2}` : name2;
function valuesOf({ additionalProperties }) {
  if (isRecord(additionalProperties)) return additionalProperties;
  return additionalProperties ? { [PRESERVE]: true } : void 0;
}
function isImplicit(owner, path2, name2) {
  if (path2 === "metadata") return true;
  return (path2 === "" || Boolean(owner["x-kubernetes-embedded-resource"])) && ["apiVersion", "kind", "metadata"].includes(name2);
}
function compareFields(old, next, path2) {
  const changes = [];
  const add = (name2, difference) => changes.push({ path: child(path2, name2), ...difference });
  const [oldValues, nextValues] = [valuesOf(old), valuesOf(next)];
  const [oldFields, nextFields] = [old, next].map((schema) => new Map(Object.entries(schema.properties ?? {})));
  for (const [name2, field] of oldFields ?? []) {
    const successor = nextFields?.get(name2) ?? nextValues;
    if (successor) changes.push(...compareSchemas(field, successor, child(path2, name2)));
    else if (next[PRESERVE] || isImplicit(next, path2, name2))
      add(name2, safe("field-untyped", "is kept but no longer described"));
    else add(name2, breaking("field-removed", "was removed"));
  }
  for (const name2 of nextFields?.keys() ?? []) if (!oldFields?.has(name2)) add(name2, safe("field-added", "is new"));
  if (oldValues && nextValues) changes.push(...compareSchemas(oldValues, nextValues, child(path2, "*")));
  else if (oldValues && !next[PRESERVE])
    add("*", breaking("field-removed", "was removed: the map no longer takes any key"));
  else if (nextValues && old[PRESERVE])
    changes.push(...compareSchemas({ [PRESERVE]: true }, nextValues, child(path2, "*")));
  for (const name2 of without(next.required, old.required)) {
    const filled = !oldFields?.has(name2) && nextFields?.get(name2)?.default !== void 0;
    add(
      name2,
      filled ? safe("required-added", "is now required, and has a default") : breaking("required-added", "is now required")
    );
  }
  for (const name2 of without(old.required, next.required)) {
    if (nextFields?.has(name2)) add(name2, safe("required-removed", "is now optional"));
  }
  return changes;
}
function compareItems(old, next, path2) {
  const changes = old.items && next.items ? compareSchemas(old.items, next.items, `${path2}[*]`) : [];
  const keys = (old["x-kubernetes-list-map-keys"] ?? []).map((key) => `${path2}[*].${key}`);
  return changes.map(
    (entry) => entry.change === "required-added" && keys.includes(entry.path) ? { ...entry, breaking: false } : entry
  );
}
function compareSchemas(old, next, path2 = "") {
  const [retyped] = type(old, next);
  if (retyped?.breaking) return [{ path: path2, ...retyped }];
  return [
    ...CHECKS.flatMap((check) => check(old, next)).map((difference) => ({ path: path2, ...difference })),
    ...compareFields(old, next, path2),
    ...compareItems(old, next, path2)
  ];
}

// src/crd/compare.ts
function schemaOf(version3) {
  return version3?.schema?.openAPIV3Schema ?? {};
}
function whole(crd, version3, change, message, breaking2) {
  return { crd, version: version3, path: null, change, message, breaking: breaking2 };
}
function compareFields2(crd, old, next) {
  const where = old.name === next.name ? `In ${next.name}` : `From ${old.name} to ${next.name}, with no conversion webhook`;
  return compareSchemas(schemaOf(old), schemaOf(next)).map(({ path: path2, change, predicate, breaking: breaking2 }) => ({
    crd,
    version: next.name,
    path: path2 || null,
    change,
    message: `${where}, ${path2 || "the resource"} ${predicate}.`,
    breaking: breaking2
  }));
}
function compareVersion(crd, old, next) {
  const { name: name2 } = old;
  if (!next) return [whole(crd, name2, "version-removed", `Version ${name2} was removed.`, old.served || old.storage)];
  const changes = compareFields2(crd, old, next);
  if (old.served && !next.served)
    changes.push(whole(crd, name2, "version-unserved", `Version ${name2} is no longer served.`, true));
  if (!old.served && next.served)
    changes.push(whole(crd, name2, "version-served", `Version ${name2} is now served.`, false));
  for (const subresource of ["status", "scale"]) {
    const [had, has] = [old, next].map((version3) => version3.subresources?.[subresource] !== void 0);
    if (had === has) continue;
    const message = `Version ${name2} ${has ? "gains" : "loses"} the ${subresource} subresource.`;
    changes.push(whole(crd, name2, has ? "subresource-added" : "subresource-removed", message, !has));
  }
  return old.served || old.storage ? changes : changes.map((change) => ({ ...change, breaking: false }));
}
function compareStorage(crd, old, next) {
  const [from, to] = [storageVersion(old), storageVersion(next)];
  if (!from || !to || from.name === to.name) return [];
  const moved = whole(
    crd,
    to.name,
    "storage-version-changed",
    `Resources are now stored as ${to.name}, not ${from.name}.`,
    false
  );
  const relabelled = next.conversion?.strategy === "Webhook" ? [] : compareFields2(crd, from, to);
  return [moved, ...relabelled.filter((change) => change.breaking)];
}
function compareNormalized(crd, old, next) {
  const facts2 = [
    ["scope-changed", "scope", old.scope, next.scope, true],
    ["kind-changed", "kind", old.names.kind, next.names.kind, true],
    ["conversion-changed", "conversion strategy", old.conversion?.strategy, next.conversion?.strategy, false]
  ];
  return [
    ...facts2.filter(([, , from, to]) => from !== to).map(
      ([id, noun, from, to, breaks]) => whole(crd, null, id, `The ${noun} changed from ${String(from)} to ${String(to)}.`, breaks)
    ),
    ...old.versions.flatMap(
      (version3) => compareVersion(
        crd,
        version3,
        next.versions.find(({ name: name2 }) => name2 === version3.name)
      )
    ),
    ...next.versions.filter((version3) => !old.versions.some(({ name: name2 }) => name2 === version3.name)).map(({ name: name2 }) => whole(crd, name2, "version-added", `Version ${name2} is new.`, false)),
    ...compareStorage(crd, old, next)
  ];
}
var comparisons = /* @__PURE__ */ new WeakMap();
function compareSpecs(crd, old, next) {
  if (specDigest(old) === specDigest(next)) return [];
  const known = memo(comparisons, old, () => /* @__PURE__ */ new Map());
  return memo(
    known,
    `${crd} ${specDigest(next)}`,
    () => compareNormalized(crd, normalizeSpec(old), normalizeSpec(next))
  );
}
function compareCrds(old, next) {
  const [before, after] = [old, next].map((crds2) => new Map(crds2.map((crd) => [crd.metadata.name, crd.spec])));
  const names = [...new Set([...old, ...next].map((crd) => crd.metadata.name))].sort();
  return names.flatMap((name2) => {
    const [from, to] = [before?.get(name2), after?.get(name2)];
    if (from && to) return compareSpecs(name2, from, to);
    return [
      from ? whole(name2, null, "crd-removed", "The chart no longer ships this CRD.", true) : whole(name2, null, "crd-added", "This CRD is new.", false)
    ];
  });
}

// src/managers/olm/preflight.ts
var ALLOWED = /^(description-changed|field-added|required-removed|enum-value-added|min(imum|-\w+)-(lowered|removed)|max(imum|-\w+)-(raised|removed))$/;
var UNSEEN = /^(version|subresource|storage|conversion|kind)-/;
function age(name2) {
  const [, major = 0, stage = "", minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name2) ?? [];
  return ["alpha", "beta", ""].indexOf(stage) * 1e6 + Number(major) * 1e3 + Number(minor);
}
function betweenServedVersions(spec) {
  const served = normalizeSpec(spec).versions.filter((version3) => version3.served).sort((a, b) => age(a.name) - age(b.name));
  return served.flatMap(
    (older, index) => served.slice(index + 1).flatMap(
      (newer) => compareSchemas(schemaOf(older), schemaOf(newer)).filter(({ change }) => !ALLOWED.test(change)).map(({ path: path2, predicate }) => `From ${older.name} to ${newer.name}, ${path2} ${predicate}.`)
    )
  );
}
function preflight(live, next) {
  const names = normalizeSpec(next.spec).versions.map(({ name: name2 }) => name2);
  const known = new Set(betweenServedVersions(live.spec));
  return [
    ...(live.status?.storedVersions ?? []).filter((name2) => !names.includes(name2)).map((name2) => `The stored version ${name2} was removed.`),
    ...compareSpecs(live.metadata.name, live.spec, next.spec).filter(({ change, message }) => !ALLOWED.test(change) && !UNSEEN.test(change) && !message.startsWith("From ")).map(({ message }) => message),
    ...next.spec.conversion?.strategy === "Webhook" ? [] : betweenServedVersions(next.spec).filter((problem) => !known.has(problem))
  ];
}

// src/managers/olm/reconcile.ts
var FIELD_MANAGER2 = "operator-controller";
function additions(live, wanted, path2 = []) {
  if (wanted === null || wanted === void 0 || live === wanted) return [];
  if (isRecord(wanted) && isRecord(live) || Array.isArray(wanted) && Array.isArray(live)) {
    return Object.entries(wanted).flatMap(([key, value]) => additions(valueAt(live, [key]), value, [...path2, key]));
  }
  const pointer = jsonPointer(path2);
  return [{ op: live === void 0 ? "add" : "replace", path: pointer, value: wanted }];
}
async function repairDrift(bench, stored, namespace) {
  let repaired = false;
  const objects = await mapLimited(stored, ({ object: object2 }) => placed(bench.api, object2, namespace));
  await writeAll(objects, async ({ status: _status, ...object2 }) => {
    const live = await bench.api.get(refOf(object2));
    const patch = live && additions(live, object2);
    if (patch?.length === 0) return;
    const options = { fieldManager: FIELD_MANAGER2 };
    const result = await (patch ? bench.api.patch(refOf(object2), patch, options) : bench.api.create(object2, options));
    if (result.metadata.resourceVersion === live?.metadata.resourceVersion) return;
    bench.note(`OLM: repair ${object2.kind} ${object2.metadata.name}`);
    repaired = true;
  });
  return repaired;
}
async function dryRun(bench, { variant, release }, user, verb) {
  const args = [
    verb,
    release.name,
    variant.chart.dir,
    `--namespace=${release.namespace}`,
    "--dry-run=server",
    "--output=json"
  ];
  return bench.manifests.parse(
    JSON.parse(await bench.helm(user.version, args)).manifest ?? ""
  );
}
async function assertSafe(bench, wanted) {
  for (const crd of wanted.map(({ object: object2 }) => object2).filter(isCrd)) {
    const live = await bench.api.get(refOf(crd));
    const problems = live ? preflight(live, crd) : [];
    if (problems.length > 0)
      throw new OperationFailed(`validating upgrade for CRD "${crd.metadata.name}": ${problems.join(" ")}`);
  }
}
var fingerprint = (manifest) => manifest.map(({ digest }) => digest).join();
async function reconcile(bench, situation, checksCrds) {
  const { step: step2, variant, release, now } = situation;
  const user = embedded(situation, "3", FIELD_MANAGER2);
  if (!existsSync(join(variant.chart.dir, "templates")))
    throw new OperationFailed("a bundle with no templates of its own is not recognised as a chart");
  await bench.api.ensureNamespace(release.namespace);
  const verb = now.releases[step2.slot] ? "upgrade" : "install";
  const wanted = await dryRun(bench, situation, user, verb);
  const stored = await storedManifest(bench, release);
  if (verb === "upgrade" && fingerprint(wanted) === fingerprint(stored)) {
    const repaired = await repairDrift(bench, stored, release.namespace);
    await setOwners(bench, release);
    return { idle: !repaired };
  }
  if (checksCrds) await assertSafe(bench, wanted);
  await helmDeploy(situation, user, verb).run(bench).catch((error2) => {
    if (!(error2 instanceof OperationFailed) || classify(error2.message) !== "release-too-large") throw error2;
    throw new CouldNotTell("OLM stores releases over 1 MiB, and the Helm that emulates it cannot");
  });
  await setOwners(bench, release);
  const next = fingerprint(await dryRun(bench, situation, user, "upgrade"));
  if (next === fingerprint(await storedManifest(bench, release))) return {};
  return { endless: verb === "upgrade" || next !== fingerprint(await dryRun(bench, situation, user, "upgrade")) };
}

// src/managers/olm/olm.ts
var policySchema5 = strictObject({ preflight: boolean2().default(true) });
function decide5(situation, { preflight: preflight2 }) {
  const { step: step2, release, variant } = situation;
  if (withdraws(step2.op)) {
    return [
      { key: ["olm delete", release], run: (bench) => deleteExtension(bench, release).then(() => void 0) },
      forgetRelease(release)
    ];
  }
  return [{ key: ["olm", release, variant.stamp, preflight2], run: (bench) => reconcile(bench, situation, preflight2) }];
}
var olm = {
  name: "olm",
  planned: false,
  policySchema: policySchema5,
  policies: { default: {} },
  traits: () => ({
    ...HELM_TRAITS,
    title: "OLM",
    controller: true,
    release: "private",
    defaultValuesOnly: true,
    cautious: true
  }),
  decide: decide5,
  remedies: () => []
};

// src/managers/managers.ts
var MANAGERS = [helm2, flux, crossplane, argocd, olm];
function managerNamed(name2) {
  const manager = MANAGERS.find((entry) => entry.name === name2);
  if (!manager) throw new Error(`no manager is called ${name2}`);
  return manager;
}

// src/model/finding.ts
var CRD_STATES = [
  "created",
  "unchanged",
  "updated",
  "stale",
  "missing",
  "recreated",
  "terminating",
  "deleted"
];
var SAMPLE_STATES = ["deleted", "unreadable", "fields-lost", "unwritable", "intact", "unseeded"];
var SEVERITIES = ["error", "warning", "note"];
var RULES = [
  "crd-deleted",
  "sample-deleted",
  "sample-damaged",
  "breaking-change",
  "release-lost",
  "operation-failed",
  "unexpected-outcome",
  "crd-stale",
  "crd-missing",
  "conversion-orphaned",
  "not-deterministic",
  "hook-not-run",
  "pods-not-run",
  "no-previous-chart",
  "needs-manual-step",
  "single-release",
  "drift-left",
  "never-settles",
  "unseeded",
  "stand-in-crd",
  "mode-skipped",
  "no-crds",
  "unused-accept",
  "crd-not-kept",
  "keep-value-unused",
  "release-too-large",
  "crd-too-large",
  "uses-hooks",
  "uses-lookup"
];

// src/scenarios/scenario.ts
var NO_PREVIOUS = "there is no previous chart";
var ONE_MODE = "there is no other mode to switch to";
function install({ step: step2 }, chart2 = "current") {
  return step2("install", "install", { chart: chart2 });
}

// src/scenarios/contention.ts
var contention = {
  name: "contention",
  byDefault: "nobody",
  cases(setting) {
    const { step: step2, actor, adopters, hasPrevious } = setting;
    if (!hasPrevious) return NO_PREVIOUS;
    if (actor.traits.release === "private")
      return `no other manager can see the release that ${actor.traits.title} keeps`;
    const rivals = adopters.filter(({ manager, traits }) => manager !== actor.manager || traits.release === "helm");
    return rivals.map((rival) => {
      const theirs = { actor: rival, rival: true };
      const round = [step2("reconcile", "contention", { chart: "previous" }), step2("reconcile", "contention", theirs)];
      return {
        toActor: rival,
        steps: [install(setting, "previous"), step2("adopt", "contention", theirs), ...round, ...round]
      };
    });
  }
};

// src/model/chart.ts
function variantKey(side, mode4, valueSet = "") {
  return `${side}/${mode4}/${valueSet}`;
}
function variantOf(subject, side, mode4, valueSet = "") {
  const variant = subject.variants.get(variantKey(side, mode4, valueSet));
  if (!variant) throw new Error(`${variantKey(side, mode4, valueSet)} was never rendered`);
  return variant;
}
function shippedCrds(variant) {
  return [...variant.crds, ...variant.companion?.crds ?? []];
}
function allCrds(subject) {
  const crds2 = [...subject.variants.values()].flatMap((variant) => [
    ...shippedCrds(variant).map(({ object: object2 }) => object2),
    ...variant.externalCrds
  ]);
  return [...new Set(crds2)];
}
function renderedObjects(subject) {
  return [...new Set([...subject.variants.values()].flatMap(({ objects }) => objects.map(({ object: object2 }) => object2)))];
}
function hasCrdJob(subject) {
  return [...subject.variants.values()].some(({ crdJobs }) => crdJobs.length > 0);
}

// src/model/edits.ts
var EDITS_FOR_AN_OBJECT = 4;
var OWNERSHIP = /managed-by|instance|^helm\.sh\/(hook|resource-policy)|^argocd/;
function editsOf(object2) {
  const { apiVersion: _version, kind: _kind, status: _status, metadata, ...content3 } = object2;
  const labels = { metadata: { labels: metadata.labels, annotations: metadata.annotations } };
  const isData = object2.kind === "ConfigMap" || object2.apiVersion.includes(".") && !object2.apiVersion.includes(".k8s.io/");
  const fields = [leaves(content3), leaves(labels).filter(([path2]) => !OWNERSHIP.test(String(path2[2])))];
  return (isData ? fields : fields.toReversed()).flatMap(
    (group) => group.filter(([, value]) => ["string", "number", "boolean"].includes(typeof value)).slice(0, EDITS_FOR_AN_OBJECT)
  ).map(([path2, from]) => ({
    object: object2,
    path: path2,
    from,
    to: typeof from === "string" ? `${from}-edited` : typeof from === "number" ? from + 1 : !from
  }));
}
function editableFields({ objects, crds: crds2 }) {
  const rank = (object2) => {
    if (crds2.some((crd) => defines(crd.object.spec, object2))) return 0;
    return { ConfigMap: 1, Secret: 3, Job: 3 }[object2.kind] ?? 2;
  };
  return objects.filter(({ object: object2, placement }) => placement === "template" && !isCrd(object2)).map(({ object: object2 }) => object2).sort((a, b) => rank(a) - rank(b)).slice(0, 10).flatMap(editsOf);
}

// src/scenarios/drift.ts
function drift(name2, tampering, obstacle) {
  return {
    name: name2,
    byDefault: "everyone",
    cases: (setting) => obstacle(setting) || [
      { steps: [install(setting), setting.step(tampering, name2), setting.step("reconcile", name2)] }
    ]
  };
}
var noCrd = ({ variant }) => shippedCrds(variant).length + variant.crdJobs.length === 0 && "the mode ships no CRD";
var noField = ({ variant }) => editableFields(variant).length === 0 && "the chart renders nothing but CRDs and hooks";
var noRelease = ({ actor: { traits } }) => traits.release !== "helm" && `${traits.title} keeps no release that Helm can change`;
var drifts = [
  drift("drift-crd-edited", "editCrd", noCrd),
  drift("drift-crd-deleted", "deleteCrd", noCrd),
  drift("drift-object-edited", "editObject", noField),
  drift("drift-release-changed", "changeRelease", noRelease),
  drift("drift-release-removed", "removeRelease", noRelease)
];

// src/scenarios/handover.ts
var handover = {
  name: "handover",
  byDefault: "nobody",
  cases(setting) {
    const { step: step2, actor, adopters, hasPrevious } = setting;
    if (actor.traits.release === "private")
      return `no other manager can see the release that ${actor.traits.title} keeps`;
    const chart2 = hasPrevious ? "previous" : "current";
    return adopters.filter(({ manager }) => manager !== actor.manager).map((heir) => ({
      toActor: heir,
      steps: [
        install(setting, chart2),
        step2("adopt", "handover", { actor: heir, rival: true }),
        step2("letGo", "handover", { chart: chart2 })
      ]
    }));
  }
};

// src/scenarios/install.ts
var install2 = {
  name: "install",
  byDefault: "everyone",
  withPods: true,
  cases: (setting) => [{ steps: [install(setting)] }]
};

// src/scenarios/reinstall.ts
var reinstall = {
  name: "reinstall",
  byDefault: "helm",
  cases: (setting) => [
    { steps: [install(setting), setting.step("uninstall", "uninstall"), setting.step("install", "reinstall")] }
  ]
};

// src/scenarios/reinstall-renamed.ts
var reinstallRenamed = {
  name: "reinstall-renamed",
  byDefault: "nobody",
  cases(setting) {
    const { step: step2, actor } = setting;
    if (!actor.traits.uninstalls) return "the policy never uninstalls";
    return [
      {
        steps: [
          install(setting),
          step2("uninstall", "uninstall"),
          step2("install", "reinstall-renamed", { slot: "second" })
        ]
      }
    ];
  }
};

// src/scenarios/repeat.ts
var repeat = {
  name: "repeat",
  byDefault: "helm",
  cases: (setting) => [{ steps: [install(setting), setting.step("upgrade", "repeat")] }]
};

// src/scenarios/rollback.ts
var rollback = {
  name: "rollback",
  byDefault: "helm",
  cases(setting) {
    const { step: step2, hasPrevious } = setting;
    if (!hasPrevious) return NO_PREVIOUS;
    return [
      {
        steps: [
          install(setting, "previous"),
          step2("upgrade", "upgrade"),
          step2("goBack", "rollback", { chart: "previous" })
        ]
      }
    ];
  }
};

// src/scenarios/second-release.ts
var secondRelease = {
  name: "second-release",
  byDefault: "helm",
  cases(setting) {
    const second = ["install", "uninstall"].map(
      (op) => setting.step(op, "second-release", { slot: "second" })
    );
    return [{ steps: [install(setting), ...second] }];
  }
};

// src/scenarios/switch-mode.ts
var switchMode = {
  name: "switch-mode",
  byDefault: "everyone",
  cases(setting) {
    const { step: step2, otherModes } = setting;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode4) => ({
      toMode: mode4,
      steps: [install(setting), step2("upgrade", "switch-mode", { mode: mode4 })]
    }));
  }
};

// src/scenarios/switch-rollback.ts
var switchRollback = {
  name: "switch-rollback",
  byDefault: "nobody",
  cases(setting) {
    const { step: step2, otherModes } = setting;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode4) => ({
      toMode: mode4,
      steps: [install(setting), step2("upgrade", "switch-mode", { mode: mode4 }), step2("goBack", "switch-rollback")]
    }));
  }
};

// src/scenarios/uninstall.ts
var uninstall = {
  name: "uninstall",
  byDefault: "everyone",
  withPods: true,
  cases: (setting) => [{ steps: [install(setting), setting.step("uninstall", "uninstall")] }]
};

// src/scenarios/upgrade.ts
var upgrade = {
  name: "upgrade",
  byDefault: "everyone",
  withPods: true,
  cases: (setting) => setting.hasPrevious ? [{ steps: [install(setting, "previous"), setting.step("upgrade", "upgrade")] }] : NO_PREVIOUS
};

// src/scenarios/upgrade-switch.ts
var upgradeSwitch = {
  name: "upgrade-switch",
  byDefault: "helm",
  cases(setting) {
    const { step: step2, otherModes, hasPrevious } = setting;
    if (!hasPrevious) return NO_PREVIOUS;
    if (otherModes.length === 0) return ONE_MODE;
    return otherModes.map((mode4) => ({
      toMode: mode4,
      steps: [install(setting, "previous"), step2("upgrade", "upgrade-switch", { mode: mode4 })]
    }));
  }
};

// src/scenarios/scenarios.ts
var SCENARIOS = [
  install2,
  upgrade,
  repeat,
  rollback,
  uninstall,
  reinstall,
  reinstallRenamed,
  switchMode,
  switchRollback,
  upgradeSwitch,
  secondRelease,
  ...drifts,
  handover,
  contention
];
var SCENARIO_NAMES = SCENARIOS.map(({ name: name2 }) => name2);
function scenariosCalled(name2) {
  return SCENARIO_NAMES.filter(
    (entry) => name2 === "all" || entry === name2 || name2 === "drift" && entry.startsWith("drift-")
  );
}

// src/config/fields.ts
function oneOrMany(item) {
  return union([array(item), item.transform((only) => [only])]);
}
var text = string2().min(1);
var flag = union([boolean2(), stringbool()], "expected true or false");
var scalar = union([string2(), number2()]).transform(String);
var version2 = (pattern2, example) => scalar.pipe(string2().regex(pattern2, `expected a version such as ${example}`)).transform((given) => given.replace(/^v|(\.x)+$/g, ""));
var helmVersion = version2(/^v?[34](\.(\d+|x)){0,2}$/, "3, 4 or 4.2.0");
var SECONDS = { ms: 1e-3, s: 1, m: 60, h: 3600 };
var duration2 = scalar.pipe(string2().regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, "expected a duration such as 90s, 5m or 1h30m")).transform(
  (given) => Math.ceil(
    [...given.matchAll(/([\d.]+)(ms|s|m|h)/g)].reduce(
      (sum, [, n, unit = ""]) => sum + Number(n) * (SECONDS[unit] ?? 0),
      0
    )
  )
).refine((seconds) => seconds > 0 && seconds <= 86400, "expected more than no time, and at most 24h");
var label = (most) => string2().regex(
  new RegExp(`^[a-z\\d]([-a-z\\d]{0,${most - 2}}[a-z\\d])?$`),
  `expected at most ${most} lower-case letters, digits and dashes`
);
var assignments = oneOrMany(string2().regex(/^[^=]+=/, "expected KEY=VALUE"));
var image = string2().regex(/^[^-\s]/, "expected the name of an image");
var whole2 = (most) => {
  const expected = `expected a whole number from 1 to ${most}`;
  return string2().regex(/^\d+$/, expected).transform(Number).refine((n) => n >= 1 && n <= most, expected);
};
var sharedFields = strictObject({
  from: text,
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
  kubernetesVersion: version2(/^v?1\.[2-9]\d(\.(\d+|x))?$/, "1.34 or 1.34.3"),
  nodeImage: image,
  kindConfig: text,
  images: oneOrMany(image),
  timeout: duration2,
  failOn: _enum(["error", "warning", "never"]),
  allowInconclusive: flag
}).partial();
var shard = string2().regex(/^\d+\/\d+$/, "expected I/N, such as 2/3").transform((given) => ({ index: Number(given.split("/")[0]), count: Number(given.split("/")[1]) })).refine(
  ({ index, count: count2 }) => index >= 1 && index <= count2 && count2 <= 256,
  "expected I/N with I from 1 to N, and N at most 256"
);
var flagsSchema = sharedFields.extend({
  config: text,
  kubeconfig: text,
  context: text,
  reportDir: text,
  jobs: whole2(64),
  isolate: flag,
  shard,
  mode: oneOrMany(text),
  manager: oneOrMany(text),
  scenario: oneOrMany(text),
  trial: oneOrMany(text),
  format: _enum(["text", "json", "github-matrix"]),
  shards: whole2(256),
  changedSince: text,
  accept: text
}).partial();

// src/config/file-schema.ts
var name = string2().regex(/^[A-Za-z\d][\w.-]{0,62}$/, "expected a name of letters, digits, dots, dashes and underscores");
var values = record(string2(), unknown());
var mode = strictObject({
  values: values.optional().describe("Laid over the user's own."),
  skipCrds: boolean2().optional().describe("Leave crds/ to an administrator."),
  applyCrds: oneOrMany(string2()).optional().describe("Files or folders of CRDs that an administrator applies first."),
  crdChart: string2().optional().describe("A companion chart that holds the CRDs."),
  optional: boolean2().optional().describe("If it cannot be installed, its trials are skipped.")
});
var when = strictObject({
  mode: name,
  manager: string2().regex(
    new RegExp(`^(${MANAGERS.map((manager) => manager.name).join("|")})(:.+)?$`),
    `expected one of ${MANAGERS.map((manager) => manager.name).join(", ")}`
  ),
  policy: name,
  scenario: _enum([...SCENARIO_NAMES, "drift"]),
  toMode: name,
  toManager: name
}).partial();
var states = (all) => union([_enum(all), record(string2(), _enum(all))]).optional();
var expectation = strictObject({
  when,
  succeeded: boolean2().optional(),
  release: _enum(["deployed", "failed", "absent", "uninstalling", "pending-install", "pending-upgrade", "pending-rollback"]).optional(),
  crds: states(CRD_STATES),
  samples: states(SAMPLE_STATES),
  drift: _enum(["corrected", "left"]).optional(),
  path: oneOrMany(string2()).optional().describe("Silence damage to these fields only.")
}).refine(
  (entry) => Object.keys(entry).some((key) => key !== "when" && key !== "path"),
  "expected one of succeeded, release, crds, samples or drift"
);
var acceptance = strictObject({
  rule: _enum(RULES),
  reason: string2().min(1),
  when: when.optional(),
  crd: oneOrMany(string2()).optional(),
  path: oneOrMany(string2()).optional(),
  exact: boolean2().optional().describe("Only the fields in path themselves, and none inside them."),
  severity: _enum(["error", "warning"]).optional().describe("The worst that is accepted. Default: error.")
});
var managers = Object.fromEntries(
  MANAGERS.map((manager) => {
    const policies = record(name, manager.policySchema).refine((own2) => Object.keys(own2).length > 0, "expected at least one policy");
    return [manager.name, strictObject({ policies: policies.optional(), values: values.optional() }).nullish()];
  })
);
var fileSchema = sharedFields.extend({
  modes: record(name, mode.nullable()).refine(
    (own2) => Object.keys(own2).length >= 1 && Object.keys(own2).length <= LIMITS.modes,
    `expected from 1 to ${LIMITS.modes} modes`
  ).describe("Replaces the search for modes."),
  managers: strictObject(managers).describe("Replaces the managers of the default plan."),
  expect: array(expectation),
  accept: array(acceptance)
}).partial().meta({ title: ".seatrial.yaml" });

// src/config/file.ts
function configIn(chart2) {
  const [file, other] = CONFIG_NAMES.map((name2) => join2(chart2, name2)).filter((path2) => existsSync2(path2));
  if (other) throw new BadInput(`${file} and ${other} are both there. Keep one`);
  return file;
}
function readContent(text3, file) {
  const [content3 = {}, ...more] = parseYaml(text3, file, PLAIN);
  if (more.length > 0) throw new BadInput(`${file}: expected one YAML document, and found ${more.length + 1}`);
  if (!isRecord(content3)) throw new BadInput(`${file}: expected a map of settings`);
  for (const key of Object.keys(content3).filter(
    (name2) => name2.endsWith("Version") && typeof content3[name2] === "number"
  )) {
    content3[key] = valueAt(parseYaml(text3, file, FAILSAFE_SCHEMA), [0, key]) ?? content3[key];
  }
  const [asHelm] = parseYaml(text3, file);
  for (const section of ["modes", "managers"]) {
    const twins = Object.values(valueAt(asHelm, [section]) ?? {});
    for (const [index, entry] of Object.values(content3[section] ?? {}).entries()) {
      if (isRecord(entry)) Object.assign(entry, twins[index]);
    }
  }
  return Object.fromEntries(Object.entries(content3).filter(([, value]) => value !== null));
}
function relocate(config2, dir) {
  const path2 = (given) => isAbsolute(given) ? given : join2(dir, given);
  const source = (given) => /^(auto|none)$|^(git|tag|oci|https?):/.test(given) ? given : path2(given);
  const modes = Object.entries(config2.modes ?? {}).map(([name2, mode4]) => [
    name2,
    { ...mode4, applyCrds: mode4?.applyCrds?.map(path2), crdChart: mode4?.crdChart && source(mode4.crdChart) }
  ]);
  return {
    ...config2,
    from: config2.from && source(config2.from),
    values: config2.values?.map(path2),
    fromValues: config2.fromValues?.map(path2),
    samples: config2.samples?.map(path2),
    prerequisites: config2.prerequisites?.map(source),
    kindConfig: config2.kindConfig && path2(config2.kindConfig),
    images: config2.images?.map((image2) => image2.endsWith(".tar") ? path2(image2) : image2),
    modes: config2.modes && Object.fromEntries(modes)
  };
}
async function readConfig(file) {
  const content3 = readContent((await readInput(file)).toString(), file);
  const nameOf2 = (path2) => [
    file,
    path2.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("").slice(1)
  ].filter(Boolean).join(": ");
  return relocate(parseInput(fileSchema, content3, nameOf2), dirname(file));
}

// src/config/settings.ts
import { existsSync as existsSync3 } from "node:fs";
var DEFAULT_KUBERNETES = "1.34";
var DEFAULT_REPORT_DIR = "seatrial-report";
var SELECTING = /* @__PURE__ */ new Set([
  "mode",
  "manager",
  "scenario",
  "trial",
  "shard",
  "shards",
  "format",
  "jobs",
  "isolate",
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
function replayable(given) {
  return OPTIONS.filter(({ name: name2 }) => !SELECTING.has(name2)).flatMap(
    ({ name: name2 }) => [withoutEmpty(given)[camelCase(name2)] ?? []].flat().map((value) => {
      const hidden = name2.endsWith("set") ? hideSetValues(`--set=${value}`).slice("--set=".length) : withoutCredentials(String(value));
      return `--${name2}=${hidden}`;
    })
  );
}
function modesOf({ modes }) {
  const all = Object.entries(modes ?? {}).map(
    ([name2, mode4]) => ({
      name: name2,
      values: mode4?.values ?? {},
      skipCrds: mode4?.skipCrds ?? false,
      applyCrds: mode4?.applyCrds ?? [],
      crdChart: mode4?.crdChart,
      optional: mode4?.optional ?? false
    })
  );
  const [first, ...others] = all.sort((a, b) => Number(b.name === "default") - Number(a.name === "default"));
  return first && [first, ...others];
}
function managersOf({ managers: managers2 }) {
  const entries = MANAGERS.map(({ name: name2, planned, policies, policySchema: policySchema6 }) => {
    const own2 = managers2?.[name2];
    const named = Object.entries(policies).map(([policy, written]) => [
      policy,
      policySchema6.parse(written)
    ]);
    return [
      name2,
      {
        policies: own2?.policies ?? Object.fromEntries(named),
        values: own2?.values ?? {},
        planned: managers2 ? name2 in managers2 : planned
      }
    ];
  });
  return Object.fromEntries(entries);
}
function assertFilters({ filters, managers: managers2 }) {
  const scenario = filters.scenarios.find((name2) => scenariosCalled(name2).length === 0);
  if (scenario)
    throw new BadInput(
      `scenario: expected one of ${[...SCENARIO_NAMES, "drift", "all"].join(", ")}; found "${scenario}"`
    );
  const known = MANAGERS.flatMap(({ name: name2, policies }) => [
    name2,
    ...Object.keys({ ...policies, ...managers2[name2]?.policies }).map((policy) => `${name2}:${policy}`)
  ]);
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
  for (const [name2, file] of files) if (file && !existsSync3(file)) throw new BadInput(`${name2}: ${file}: no such file`);
}
async function resolveSettings(chart2, given) {
  const flags3 = parseFlags(given);
  const configFile = flags3.config ?? configIn(chart2);
  const file = configFile ? await readConfig(configFile) : {};
  const { accept: _reportToAccept, ...overrides } = flags3;
  const all = { ...file, ...overrides };
  const values2 = { files: all.values ?? [], sets: all.set ?? [] };
  const settings2 = {
    chart: chart2,
    configFile,
    flags: replayable(given),
    from: all.from ?? "auto",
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
    reportDir: all.reportDir ?? DEFAULT_REPORT_DIR,
    jobs: all.jobs,
    isolate: all.isolate ?? false,
    shard: all.shard,
    filters: {
      modes: all.mode ?? [],
      managers: all.manager ?? [],
      scenarios: all.scenario ?? [],
      trials: all.trial ?? []
    },
    modes: modesOf(file),
    managers: managersOf(file),
    expect: file.expect ?? [],
    accept: file.accept ?? []
  };
  assertFilters(settings2);
  assertConsistent(settings2);
  return settings2;
}

// src/verdict/when.ts
function describeWhen(when2) {
  return `{${Object.entries(when2).map(([key, value]) => `${key}: ${value}`).join(", ")}}`;
}
function matchesTrial(when2, trial2) {
  const [manager, policy = when2.policy] = when2.manager?.split(":") ?? [];
  const pairs = [
    [when2.mode, trial2.mode],
    [manager, trial2.actor.manager],
    [policy, trial2.actor.policy],
    [when2.toMode, trial2.toMode],
    [when2.toManager, trial2.toActor?.manager]
  ];
  return pairs.every(([wanted, actual]) => wanted === void 0 || wanted === actual) && (!when2.scenario || scenariosCalled(when2.scenario).includes(trial2.scenario));
}
function isFrom(scenario, hit, trial2) {
  const operations = scenariosCalled(scenario);
  if (trial2?.scenario === "upgrade-switch" && hit.operation !== "install" && operations.includes("upgrade-switch"))
    return true;
  return operations.includes(operationOf(hit));
}
function operationOf({ operation = "" }) {
  return operation === "upgrade-switch" ? "upgrade" : operation;
}

// src/config/starter.ts
function yaml(value, indent, flowLevel = -1) {
  return dump(value, { noRefs: true, lineWidth: 110, flowLevel }).replace(/^(?=.)/gm, indent);
}
var comment = (text3) => `  # ${printable(text3).replace(/\s+/g, " ")}
`;
function whenOf(hits) {
  const [{ operation, crd }] = hits;
  if (!operation) return void 0;
  const common = (index) => {
    const [only, other] = unique(hits.map(({ trial: trial2 }) => trial2?.split(/[/:]/)[index]));
    return crd || other ? void 0 : only;
  };
  return { mode: common(0), manager: common(1), scenario: operationOf({ operation }) };
}
function entriesFor({ rule, severity }, hits, reason) {
  const pathsOf = (crd) => unique(hits.filter((hit) => hit.crd === crd).map(({ path: path2 }) => path2 ?? ".")).sort();
  const crds2 = unique(hits.map(({ crd = "" }) => crd)).sort();
  const byField = rule === "breaking-change" || rule === "sample-damaged";
  return [...groupBy(crds2, (crd) => canonical(pathsOf(crd))).values()].map((alike) => ({
    rule,
    reason,
    ...severity === "warning" && { severity },
    when: whenOf(hits),
    ...alike[0] && { crd: alike },
    ...byField && { path: pathsOf(alike[0]), exact: true }
  }));
}
function acceptEntries(findings, reason) {
  const blocks = findings.filter(({ severity, rule }) => severity !== "note" && rule !== "unexpected-outcome").map((finding2) => {
    const groups = groupBy(finding2.hits, (hit) => canonical([operationOf(hit), hit.crd === void 0]));
    const entries = [...groups.values()].flatMap((hits) => entriesFor(finding2, hits, reason));
    return comment(finding2.cause) + yaml(entries, "  ");
  });
  return blocks.join("");
}
function modeEntries(modes) {
  return modes.map(({ mode: { name: name2, values: values2, skipCrds, crdChart, optional: optional2 }, description: description2 }) => {
    const entry = {
      ...Object.keys(values2).length > 0 && { values: values2 },
      ...skipCrds && { skipCrds },
      ...crdChart && { crdChart },
      ...optional2 && { optional: optional2 }
    };
    return comment(description2) + yaml({ [name2]: entry }, "  ", 2);
  }).join("");
}
function starterFile(modes, accepts2) {
  return `# Settings for seatrial. Paths are relative to this file, and flags override it.

# The ways that the chart ships its CRDs. While this key is here, seatrial does not look for others.
modes:
${modes}
# An entry here asserts an outcome, silences its finding, and fails the gate when it stops being true.
# expect:
#   - when: {mode: default, scenario: uninstall}
#     crds: deleted

# An entry here turns a known finding into a note. The same finding on another CRD, field or operation still fails.
${accepts2 ? `accept:
${accepts2}` : "# accept:\n#   - rule: crd-stale\n#     reason: The upgrade guide tells users to apply CRDs first.\n"}`;
}

// src/report/describe.ts
var CHANGES_FOR_A_STEP = 20;
function describeChart({ name: name2, version: version3, digest, source }) {
  return { name: name2, version: version3, digest, source };
}
function describeModes(subject) {
  return subject.modes.map(({ name: name2, values: values2, skipCrds }) => {
    const variant = variantOf(subject, "current", name2);
    const crds2 = shippedCrds(variant).map(({ object: object2, placement, file }) => ({
      name: object2.metadata.name,
      placement,
      keep: isKept(object2),
      file
    }));
    return {
      name: name2,
      values: values2,
      skipCrds,
      crdChart: variant.companion?.chart.source ?? null,
      job: variant.crdJobs.length > 0,
      crds: crds2.sort((a, b) => byText(a.name, b.name))
    };
  });
}
function describePlanned({
  id,
  mode: mode4,
  actor,
  scenario,
  toMode,
  toActor
}) {
  const controller = [actor, toActor].some((entry) => entry?.controller === "emulated") ? "emulated" : "real";
  return {
    id,
    mode: mode4,
    manager: actor.manager,
    policy: actor.policy,
    scenario,
    toMode,
    toManager: toActor?.manager ?? null,
    controller
  };
}
function identify({ op, actor, chart: chart2, mode: mode4 }) {
  return { op, manager: actor.manager, policy: actor.policy, chart: chart2, mode: mode4 };
}
function liveChanges({ before, after }) {
  const changes = Object.entries(after.crds).flatMap(([name2, is]) => {
    const was = before.crds[name2];
    return was && was.digest !== is.digest ? compareSpecs(name2, was.spec, is.spec) : [];
  });
  const rank = ({ breaking: breaking2, change }) => breaking2 ? 0 : change === "description-changed" ? 2 : 1;
  const shown2 = changes.sort((a, b) => rank(a) - rank(b)).slice(0, CHANGES_FOR_A_STEP).map(({ crd, message }) => `${crd}: ${message}`);
  return changes.length > shown2.length ? [...shown2, `and ${changes.length - shown2.length} more`] : shown2;
}
function describeStep({ record: record2, outcome: outcome2, tried: tried2 }) {
  const { status, error: error2, commands: commands2, notExecuted, seconds } = record2.attempt;
  return {
    ...identify(record2.step),
    status,
    error: error2?.message ?? null,
    commands: commands2,
    notExecuted: notExecuted.map(({ kind: kind3, name: name2 }) => `${kind3} ${name2}`),
    outcome: outcome2,
    crdChanges: liveChanges(record2),
    remedies: tried2.map(({ remedy, worked: worked2 }, index) => ({
      remedy,
      worked: worked2,
      commands: record2.remedies[index]?.attempt.commands ?? []
    })),
    seconds
  };
}
function answerOf({ inconclusive, skipped }) {
  if (skipped !== void 0) return "skipped";
  return inconclusive ? "inconclusive" : "pass";
}
function describeTrial(judged, context) {
  const { run: run3, cases, outcome: outcome2, inconclusive, skipped } = judged;
  const steps = cases.map(describeStep);
  const broken = run3.trial.steps[cases.length];
  if (broken && run3.unknown?.commands?.length) {
    const { reason: error2, commands: commands2 } = run3.unknown;
    steps.push({
      ...identify(broken),
      status: "unknown",
      error: error2,
      commands: commands2,
      notExecuted: [],
      outcome: null,
      crdChanges: [],
      remedies: [],
      seconds: 0
    });
  }
  return {
    ...describePlanned(run3.trial),
    ...context,
    cluster: run3.facts?.cluster ?? null,
    kubernetesVersion: run3.facts?.kubernetesVersion ?? context.kubernetesVersion,
    leg: null,
    verdict: answerOf(judged),
    reason: skipped ?? inconclusive ?? null,
    caveats: unique(run3.records.flatMap(({ attempt }) => attempt.caveat ?? [])),
    outcome: outcome2,
    steps
  };
}

// src/report/files.ts
import { existsSync as existsSync4 } from "node:fs";
import { access, constants, mkdir, readdir, readFile as readFile2, rename, rm, writeFile } from "node:fs/promises";
import { join as join3, resolve } from "node:path";

// src/report/html.ts
import { createHash as createHash2 } from "node:crypto";

// src/report/schema.ts
var strings = array(string2());
var maybe = string2().optional();
var tried = object({ remedy: string2(), worked: boolean2() });
var commands = array(object({ command: string2(), output: string2() }));
var place = object({
  trial: maybe,
  operation: maybe,
  crd: maybe,
  path: maybe,
  detail: maybe,
  file: maybe,
  line: number2().optional(),
  remedy: string2(),
  tried: array(tried).optional(),
  notExecuted: strings.optional()
});
var kind2 = { rule: _enum(RULES), severity: _enum(SEVERITIES), cause: string2() };
var finding = object({
  ...kind2,
  message: string2(),
  remedy: string2(),
  trials: strings,
  crds: strings,
  file: string2().nullable().describe("Relative to the chart."),
  line: number2().nullable(),
  details: strings,
  tried: array(tried),
  notExecuted: strings.describe("Hooks that were marked complete without running."),
  accepted: string2().nullable().describe("The reason that an accept entry gives."),
  command: string2().nullable().describe("Runs its first trial again."),
  hits: array(place).describe("Each trial, CRD and field that it hit.")
});
var outcome = object({
  succeeded: boolean2(),
  release: string2().nullable().describe("Helm's status, absent, or null where the manager keeps no release."),
  crds: record(string2(), _enum(CRD_STATES)),
  samples: record(string2(), _enum(SAMPLE_STATES)),
  drift: _enum(["corrected", "left"]).nullable()
});
var crdChange = object({
  crd: string2(),
  version: string2().nullable(),
  path: string2().nullable(),
  change: string2(),
  message: string2(),
  breaking: boolean2()
});
var step = object({
  op: string2(),
  manager: string2(),
  policy: string2(),
  chart: _enum(["previous", "current"]),
  mode: string2(),
  status: _enum(["done", "ignored", "refused", "failed", "unknown"]),
  error: string2().nullable(),
  commands,
  notExecuted: strings,
  outcome: outcome.nullable(),
  crdChanges: strings.describe("The first changes that the step made to live CRDs."),
  remedies: array(tried.extend({ commands })),
  seconds: number2()
});
var trial = object({
  id: string2(),
  position: number2().describe("Its place in the plan before sharding."),
  mode: string2(),
  manager: string2(),
  policy: string2(),
  scenario: string2(),
  toMode: string2().nullable(),
  toManager: string2().nullable(),
  controller: _enum(["real", "emulated"]),
  cluster: _enum(["local", "kind", "existing"]).nullable(),
  helmVersion: string2(),
  kubernetesVersion: string2(),
  leg: string2().nullable().describe("Set by merge where ids repeat. Findings then name ID@LEG."),
  verdict: _enum(["pass", "warn", "fail", "inconclusive", "skipped"]),
  reason: string2().nullable().describe("Why it is inconclusive or skipped."),
  caveats: strings.describe("Where the real controller may do otherwise than its emulator."),
  outcome: outcome.nullable().describe("After the step that the scenario is about, before any remedy."),
  steps: array(step)
});
var chart = object({ name: string2(), version: string2(), digest: string2(), source: string2() });
var mode2 = object({
  name: string2(),
  values: record(string2(), unknown()),
  skipCrds: boolean2(),
  crdChart: string2().nullable(),
  job: boolean2().describe("A Job installs CRDs."),
  crds: array(
    object({
      name: string2(),
      placement: _enum(["crds", "template", "hook"]),
      keep: boolean2(),
      file: string2()
    })
  )
});
var reportSchema = object({
  schemaVersion: literal(1),
  verdict: _enum(["pass", "warn", "fail", "inconclusive"]),
  summary: string2().describe("The verdict in one sentence."),
  gate: object({
    failOn: _enum(["error", "warning", "never"]),
    allowInconclusive: boolean2(),
    exitStatus: number2()
  }),
  chart,
  from: chart.nullable(),
  shard: object({ index: number2(), count: number2() }).nullable(),
  planDigest: string2(),
  plannedTrials: number2().describe("How many trials the plan has, in all its shards."),
  wholePlan: boolean2().describe("No filter narrowed the plan."),
  environment: record(string2(), string2()).describe("The settings that tell one leg of a matrix from another."),
  rerun: strings.describe("The command that gives this run again, without filters."),
  problems: strings.describe("Why the run as a whole cannot pass."),
  remarks: strings,
  modes: array(mode2),
  crdChanges: array(crdChange),
  findings: array(finding),
  silenced: array(place.extend(kind2)).describe("What expect entries foresaw."),
  accepts: array(object({ entry: string2(), matched: boolean2() })),
  trials: array(trial),
  leftOut: array(object({ id: string2(), reason: string2() }))
}).meta({ title: "seatrial report" });
function keyOf2({ id, leg }) {
  return leg ? `${id}@${leg}` : id;
}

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
function gridOf({ trials, findings }) {
  const noted = new Set(findings.filter(({ rule }) => rule !== "stand-in-crd").flatMap((finding2) => finding2.trials));
  const markOf = (trial2) => trial2.verdict === "pass" && noted.has(keyOf2(trial2)) ? "note" : trial2.verdict;
  const present = unique(trials.map(({ scenario }) => scenario));
  const scenarios = unique([...SCENARIO_NAMES.filter((name2) => present.includes(name2)), ...present]);
  const labelOf = ({ manager, policy, leg }) => `${manager}${policy === "default" ? "" : `:${policy}`}${leg ? ` @${leg}` : ""}`;
  const rows = [...groupBy(trials, (trial2) => `${trial2.mode}/${labelOf(trial2)}`).values()].map((own2) => {
    const byScenario = groupBy(own2, ({ scenario }) => scenario);
    const cells = scenarios.map((scenario) => {
      const members2 = byScenario.get(scenario);
      return members2 && {
        trials: members2,
        mark: MARKS.find((mark) => members2.some((trial2) => markOf(trial2) === mark)) ?? "pass"
      };
    });
    return { mode: own2[0].mode, label: labelOf(own2[0]), cells };
  });
  return { scenarios, rows, markOf };
}
function describeOutcome(outcome2) {
  if (!outcome2) return "no outcome";
  const states2 = (of, noun) => [...groupBy(Object.values(of), String)].map(([state, members2]) => `${count(members2.length, noun)} ${state}`);
  const samples2 = unique(Object.values(outcome2.samples));
  return [
    outcome2.succeeded ? "succeeded" : "failed",
    ...outcome2.release ? [`release ${outcome2.release}`] : [],
    ...states2(outcome2.crds, "CRD"),
    ...samples2.length > 0 ? [`samples ${listOf(samples2, 6)}`] : [],
    ...outcome2.drift ? [`drift ${outcome2.drift}`] : []
  ].join(", ");
}
function compareLegs({ trials }) {
  const legs = unique(trials.flatMap(({ leg }) => leg ?? []));
  const rows = [...groupBy(trials, ({ id }) => id)].map(([id, own2]) => ({
    id,
    byLeg: legs.map((leg) => own2.find((trial2) => trial2.leg === leg))
  }));
  const differing = rows.filter(
    ({ byLeg }) => unique(byLeg.map((trial2) => canonical([trial2?.verdict, trial2?.outcome]))).length > 1
  );
  return legs.length > 1 ? { legs, differing, alike: rows.length - differing.length } : void 0;
}
function findingsByTrial({ findings }) {
  const byTrial = /* @__PURE__ */ new Map();
  for (const finding2 of findings)
    for (const trial2 of finding2.trials) byTrial.set(trial2, [...byTrial.get(trial2) ?? [], finding2]);
  return byTrial;
}

// src/report/html-assets.ts
var STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --fail: #d1242f; --warn: #9a6700; --pass: #1a7f37; --note: #0969da; --inconclusive: #8250df; --skipped: #6e7781; }
@media (prefers-color-scheme: dark) { :root { --fail: #ff7b72; --warn: #e3b341; --pass: #56d364; --note: #79c0ff; --inconclusive: #d2a8ff; } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.35rem; color: var(--c); } h2 { font-size: 1.1rem; margin-top: 2rem; } h3 { font-size: 1rem; margin: .4rem 0; }
.fail, .error { --c: var(--fail); } .warn, .warning { --c: var(--warn); } .pass { --c: var(--pass); } .note { --c: var(--note); }
.inconclusive { --c: var(--inconclusive); } .skipped { --c: var(--skipped); }
.mark { color: var(--c); font-weight: 600; text-decoration: none; } .quiet { opacity: .75; font-weight: 400; }
article { border-left: 4px solid var(--c); background: var(--soft); padding: .3rem 1rem; margin: .8rem 0; }
article p, article ul { margin: .4rem 0; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .15rem .8rem; margin: .4rem 0; } dt { font-weight: 600; } dd { margin: 0; }
code, pre { font: 13px/1.45 ui-monospace, monospace; } pre { white-space: pre-wrap; background: var(--soft); padding: .5rem; margin: .3rem 0; }
.scroll { overflow-x: auto; } table { border-collapse: collapse; } th, td { border: 1px solid var(--line); padding: .2rem .6rem; text-align: left; }
#grid th { font-weight: 500; white-space: nowrap; } #grid thead th { vertical-align: bottom; } #grid thead span { writing-mode: vertical-rl; rotate: 180deg; }
#grid td { text-align: center; white-space: nowrap; padding: 0; } #grid td a { display: inline-block; padding: .2rem .6rem; background: color-mix(in srgb, var(--c) 14%, transparent); }
input, select { font: inherit; padding: .2rem .4rem; margin: 0 .5rem .8rem 0; } summary { cursor: pointer; }
.trial { border-top: 1px solid var(--line); padding: .25rem 0; } .trial:target { outline: 2px solid var(--c); outline-offset: 3px; }
.dimmed { opacity: .15; }
`;
var SCRIPT = `
const words = document.getElementById('words');
const verdict = document.getElementById('verdict');
function filter() {
  const wanted = words.value.toLowerCase().split(/\\s+/);
  for (const trial of document.querySelectorAll('.trial')) {
    const text = trial.dataset.words.toLowerCase();
    trial.hidden = !wanted.every((word) => text.includes(word)) || (verdict.value !== '' && !trial.classList.contains(verdict.value));
  }
  for (const row of document.querySelectorAll('#grid tbody tr')) {
    const links = [...row.querySelectorAll('a')];
    for (const link of links) link.classList.toggle('dimmed', document.getElementById(link.hash.slice(1)).hidden);
    row.hidden = links.every((link) => link.classList.contains('dimmed'));
  }
}
function reveal(hash) {
  const trial = document.getElementById(hash.slice(1));
  if (trial) Object.assign(trial, { open: true, hidden: false });
}
words.addEventListener('input', filter);
verdict.addEventListener('input', filter);
document.addEventListener('click', (event) => reveal(event.target.hash ?? ''));
reveal(location.hash);
`;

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
function markup(strings2, ...parts) {
  return new Markup(strings2.map((literal2, index) => literal2 + render(parts[index])).join(""));
}

// src/report/wording.ts
function placeOf({ file, line }) {
  return file ? `${file}${line ? `:${line}` : ""}` : "";
}
function firstOf(items, most) {
  return items.length > most + 1 ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
}
function factsOf(finding2) {
  const { remedy, tried: tried2, notExecuted, accepted, trials, command, severity } = finding2;
  const facts2 = [
    accepted !== null && { label: "Accepted", text: accepted },
    accepted === null && { label: "Remedy", text: remedy },
    tried2.length > 0 && {
      label: "Tried",
      text: tried2.map((entry) => `${entry.remedy} (${entry.worked ? "worked" : "did not work"})`).join("; ")
    },
    notExecuted.length > 0 && { label: "Not run", text: listOf(notExecuted) },
    trials.length > 0 && { label: "Trials", text: listOf(trials, severity === "note" ? 1 : 2) },
    command !== null && severity !== "note" && { label: "Again", text: command, code: true }
  ];
  return facts2.filter((fact) => fact !== false);
}
function reasonsOf(report) {
  const join20 = (entries) => [...groupBy(entries, ({ reason }) => reason)].map(([text3, own2]) => ({
    label: listOf(
      own2.map(({ id }) => id),
      1
    ),
    text: text3
  }));
  const unanswered = report.trials.flatMap(
    (trial2) => trial2.reason && trial2.verdict !== "skipped" ? { id: keyOf2(trial2), reason: trial2.reason } : []
  );
  return { inconclusive: join20(unanswered), leftOut: join20(report.leftOut) };
}
function describeMode({ crds: crds2, job, crdChart, skipCrds }) {
  const way = ({ placement, keep }) => ({ crds: "in crds/", hook: "as hooks", template: `templated ${keep ? "with" : "without"} keep` })[placement];
  const parts = [...groupBy(crds2, way)].map(([how, own2]) => `${count(own2.length, "CRD")} ${how}`);
  if (job) parts.push("a Job that installs CRDs");
  return `${listOf(parts) || "no CRD"}${crdChart ? `, from ${crdChart}` : skipCrds ? ", skipping crds/" : ""}`;
}
function provenanceOf({ chart: chart2, from, trials, crdChanges, modes, remarks }) {
  const all = (of) => listOf([...new Set(trials.flatMap((trial2) => of(trial2) ?? []))]);
  const emulated = all(
    ({ controller, manager, toManager }) => controller === "emulated" ? manager === "helm" ? toManager : manager : null
  );
  const same2 = from && crdChanges.length === 0 && modes.some(({ crds: crds2 }) => crds2.length > 0);
  return [
    `Chart: ${chart2.source} (${chart2.digest.slice(0, 19)}).${from ? ` Previous chart: ${from.source}.` : ""}`,
    ...trials.some(({ cluster }) => cluster) ? [
      `Ran on ${all(({ cluster }) => cluster)}, with Kubernetes ${all(({ kubernetesVersion }) => kubernetesVersion)} and Helm ${all(({ helmVersion: helmVersion2 }) => helmVersion2)}.`
    ] : [],
    ...emulated ? [`Emulated: ${emulated}.`] : [],
    ...same2 ? ["No CRD has a new schema, so a change of schema was not exercised."] : [],
    ...new Set(trials.flatMap(({ caveats }) => caveats)),
    ...remarks
  ];
}

// src/report/html.ts
var list = (items) => items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
var facts = (entries) => markup`<dl>${entries.map(({ label: label2, text: text3, code: code2 }) => markup`<dt>${label2}</dt><dd>${code2 ? markup`<code>${text3}</code>` : text3}</dd>`)}</dl>`;
var folded = (title, body) => body && markup`<details><summary>${title}</summary>${body}</details>`;
function findingCard(finding2, anchors) {
  const { severity, rule, message, details, trials } = finding2;
  const links = trials.map((trial2) => markup`<li><a href="#${anchors.get(trial2)}">${trial2}</a></li>`);
  return markup`<article class="${severity}"><h3><span class="mark">${severity}</span> ${rule} <code class="quiet">${placeOf(finding2)}</code></h3>
<p>${message}</p>${list(details.slice(0, 6))}${folded(`${details.length - 6} more`, list(details.slice(6)))}
${facts(factsOf(finding2).filter(({ label: label2 }) => label2 !== "Trials"))}${folded(count(trials.length, "trial"), links.length > 0 && markup`<ul>${links}</ul>`)}</article>\n`;
}
function commandsOf(commands2) {
  const lines = commands2.flatMap(({ command, output: output2 }) => [command.startsWith("#") ? command : `$ ${command}`, output2]).filter(Boolean);
  return lines.length > 0 && markup`<pre>${lines.join("\n")}</pre>`;
}
function stepItem({
  op,
  manager,
  chart: chart2,
  mode: mode4,
  status,
  seconds,
  commands: commands2,
  error: error2,
  outcome: outcome2,
  ...step2
}) {
  const notable = (states3 = {}, quiet, noun) => Object.entries(states3).flatMap(([crd, state]) => quiet.includes(state) ? [] : `${crd}: ${noun}${state}`);
  const states2 = [
    ...notable(outcome2?.crds, ["unchanged", "created"], ""),
    ...notable(outcome2?.samples, ["intact"], "samples ")
  ];
  const unsaid = error2 && !commands2.some(({ output: output2 }) => output2.includes(error2.slice(0, 80)));
  return markup`<li><b>${op}</b> by ${manager}, of the ${chart2} chart in mode ${mode4}: ${status} <span class="quiet">(${seconds} s)</span>
${commandsOf(commands2)}${unsaid && markup`<pre>${error2}</pre>`}<div>${describeOutcome(outcome2)}</div>
${list([...firstOf(states2, 30), ...step2.notExecuted.map((hook) => `${hook} was not run`)])}${folded("Changes to live CRDs", list(step2.crdChanges))}
${step2.remedies.map((entry) => folded(`Tried ${entry.remedy}: it ${entry.worked ? "worked" : "did not work"}`, commandsOf(entry.commands) || markup`No call was made.`))}</li>`;
}
function trialDetails(trial2, grid, anchors, findings) {
  const [key, mark] = [keyOf2(trial2), grid.markOf(trial2)];
  const rules = [...new Set(findings.map(({ rule }) => rule))].join(", ");
  return markup`<details class="trial ${mark}" id="${anchors.get(key)}" data-words="${key} ${rules} ${findings.flatMap(({ crds: crds2 }) => crds2.slice(0, 50)).join(" ")}">
<summary><span class="mark">${GLYPHS[mark]}</span> ${key} <span class="quiet">${rules}</span></summary>
<p class="quiet">${trial2.controller} ${trial2.manager} on ${trial2.cluster ?? "no cluster"}, Kubernetes ${trial2.kubernetesVersion}, Helm ${trial2.helmVersion}</p>
${[trial2.reason, ...trial2.caveats].map((text3) => text3 && markup`<p>${text3}</p>`)}<ol>${trial2.steps.map(stepItem)}</ol></details>\n`;
}
function link(trial2, grid, anchors) {
  const [key, mark] = [keyOf2(trial2), grid.markOf(trial2)];
  return markup`<a class="mark ${mark}" href="#${anchors.get(key)}" title="${key}: ${trial2.verdict}">${GLYPHS[mark]}</a>`;
}
function gridTable(grid, anchors) {
  const rows = grid.rows.map(
    ({ mode: mode4, label: label2, cells }) => markup`<tr><th>${mode4}</th><th>${label2}</th>${cells.map((cell) => markup`<td>${cell?.trials.map((trial2) => link(trial2, grid, anchors))}</td>`)}</tr>\n`
  );
  return markup`<input id="words" type="search" placeholder="Filter by trial, rule or CRD" aria-label="Filter" size="32">
<select id="verdict" aria-label="Verdict"><option value="">any verdict</option>${MARKS.map((mark) => markup`<option>${mark}</option>`)}</select>
<div class="scroll"><table id="grid"><thead><tr><th>Mode</th><th>Manager</th>${grid.scenarios.map((name2) => markup`<th><span>${name2}</span></th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div><p>${MARKS.toReversed().map((mark) => markup`<span class="mark ${mark}">${GLYPHS[mark]}</span> ${mark}&emsp;`)}</p>`;
}
function legsTable(report, grid, anchors) {
  const comparison = compareLegs(report);
  if (!comparison) return void 0;
  const cell = (trial2) => markup`<td>${trial2 ? [link(trial2, grid, anchors), ` ${describeOutcome(trial2.outcome)}`] : "not run"}</td>`;
  return markup`<h2>Compatibility</h2><table id="legs"><tr><th>Trial</th>${comparison.legs.map((leg) => markup`<th>${leg}</th>`)}</tr>
${comparison.differing.map(({ id, byLeg }) => markup`<tr><td>${id}</td>${byLeg.map(cell)}</tr>`)}</table><p>${count(comparison.alike, "trial")} came out the same in every leg.</p>`;
}
function toHtml(report) {
  const grid = gridOf(report);
  const anchors = new Map(report.trials.map((trial2, index) => [keyOf2(trial2), `trial-${index}`]));
  const byTrial = findingsByTrial(report);
  const cards = (notes) => report.findings.filter(({ severity }) => severity === "note" === notes).map((finding2) => findingCard(finding2, anchors));
  const { inconclusive, leftOut } = reasonsOf(report);
  const changes = report.crdChanges.map(
    ({ crd, message, breaking: breaking2 }) => `${crd}: ${message}${breaking2 ? " This can break existing resources." : ""}`
  );
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash2("sha256").update(SCRIPT).digest("base64")}'`;
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta http-equiv="Content-Security-Policy" content="${policy}">
<title>seatrial: ${report.chart.name} ${report.chart.version}</title><style>${new Markup(STYLE)}</style>
<h1 class="${report.verdict}">${GLYPHS[report.verdict]} ${report.summary}</h1><p class="quiet">${provenanceOf(report).join(" ")}</p>
${cards(false)}${inconclusive.map(({ label: label2, text: text3 }) => markup`<article class="inconclusive"><h3><span class="mark">inconclusive</span> ${label2}</h3><p>${text3}</p></article>`)}
${folded(count(cards(true).length, "note"), cards(true).length > 0 && markup`${cards(true)}`)}
${folded(`${count(changes.length, "CRD change")} since the previous chart`, list(firstOf(changes, 2e3)))}
${folded(`${count(report.leftOut.length, "trial")} left out`, list(leftOut.map(({ label: label2, text: text3 }) => `${label2}: ${text3}`)))}
${legsTable(report, grid, anchors)}<h2>Modes</h2>${facts(report.modes.map((mode4) => ({ label: mode4.name, text: describeMode(mode4) })))}
<h2>Trials</h2>${gridTable(grid, anchors)}
${report.trials.map((trial2) => trialDetails(trial2, grid, anchors, byTrial.get(keyOf2(trial2)) ?? []))}
<script>${new Markup(SCRIPT)}</script></html>\n`.source;
}

// src/verdict/paths.ts
function isWithin(path2, outer) {
  if (!path2 || !outer) return false;
  return path2 === outer || path2.startsWith(`${outer}.`) || path2.startsWith(`${outer}[`);
}

// src/verdict/accept.ts
function accepts({ rule, severity, when: when2 = {}, crd, path: path2, exact }, hit, trial2) {
  const { scenario, ...where } = when2;
  if (rule !== hit.rule || scenario && !isFrom(scenario, hit, trial2)) return false;
  if (severity === "warning" && hit.severity === "error") return false;
  if (Object.keys(where).length > 0 && !(trial2 && matchesTrial(where, trial2))) return false;
  const covers3 = (field) => exact || !field ? (hit.path ?? "") === field : isWithin(hit.path, field);
  const atPath = path2?.some((field) => covers3(field.replace(/^\./, ""))) ?? true;
  return atPath && (crd?.includes(hit.crd ?? "") ?? true);
}
function applyAccepts(entries, hits, trials) {
  const used = /* @__PURE__ */ new Set();
  const result = hits.map((hit) => {
    const matching = entries.filter((entry) => accepts(entry, hit, trials.get(hit.trial ?? "")));
    for (const entry of matching) used.add(entry);
    return matching[0] ? { ...hit, severity: "note", accepted: matching[0].reason } : hit;
  });
  const describe3 = ({ rule, when: when2 }, index) => `accept[${index}]: ${rule}${when2 ? ` when ${describeWhen(when2)}` : ""}`;
  return {
    hits: result,
    uses: entries.map((entry, index) => ({ entry: describe3(entry, index), matched: used.has(entry) }))
  };
}
function unusedAccepts(uses) {
  return uses.filter(({ matched }) => !matched).map(({ entry }) => ({
    rule: "unused-accept",
    severity: "note",
    cause: "An accept entry no longer matches anything.",
    remedy: "Remove it, so that the finding fails the gate if it comes back.",
    detail: entry
  }));
}

// src/model/record.ts
var NOTHING = {
  crds: {},
  samples: [],
  unseeded: [],
  releases: { first: null, second: null },
  deployed: { first: [], second: [] },
  absent: { first: [], second: [] },
  drift: null,
  drifted: false
};
function succeeded({ attempt }) {
  return attempt.status === "done" || attempt.status === "ignored";
}

// src/trial/step/administrator.ts
function leftToAdministrator({ actor, op }, variant) {
  const skipsDir = actor.traits.skipsCrdsDir[op === "install" ? "install" : "upgrade"];
  const skipped = variant.crds.filter(({ placement }) => skipsDir && placement === "crds");
  const brought = [...variant.crds.filter((crd) => !skipped.includes(crd)), ...variant.companion?.crds ?? []];
  const names = new Set(brought.map(({ object: object2 }) => object2.metadata.name));
  const all = uniqueBy([...skipped.map(({ object: object2 }) => object2), ...variant.externalCrds], (crd) => crd.metadata.name);
  return all.filter((crd) => !names.has(crd.metadata.name));
}
function applyCrds(crds2) {
  const plain = crds2.map((crd) => {
    const annotations = Object.entries(crd.metadata.annotations ?? {}).filter(([key]) => !key.startsWith("helm.sh/"));
    return { ...crd, metadata: { ...crd.metadata, annotations: Object.fromEntries(annotations) } };
  });
  return writeCrds(plain, "apply", "kubectl", "administrator");
}
function annotateKeep(names) {
  return {
    key: ["annotate keep", names],
    async run({ api, note }) {
      note(`administrator: annotate the live CRDs with ${KEEP}=keep`);
      for (const name2 of names)
        await api.patch(
          { ...CRD, name: name2 },
          { metadata: { annotations: { [KEEP]: "keep" } } },
          { fieldManager: "kubectl-annotate" }
        );
      return void 0;
    }
  };
}
function installCompanion(situation, { chart: chart2, crds: crds2 }) {
  const { release, helmVersion: helmVersion2 } = situation;
  const { fieldManager } = helmCli(situation);
  const forcing = ["--take-ownership", ...isHelm4(helmVersion2) ? ["--server-side=true", "--force-conflicts"] : []];
  const args = ["upgrade", "--install", `${release.name.slice(0, 48)}-crds`, chart2.dir, ...forcing];
  return {
    key: [helmVersion2, fieldManager, args],
    async run(bench) {
      await bench.helm(
        helmVersion2,
        [...args, ...target(bench, release), ...await namespaceFlags(bench, release)],
        fieldManager
      );
      await awaitServed(
        bench,
        crds2.map(({ object: object2 }) => object2)
      );
      return void 0;
    }
  };
}
function administratorCalls(situation) {
  const { step: step2, variant, now, helmVersion: helmVersion2 } = situation;
  const { traits } = step2.actor;
  const calls = [];
  if (step2.first === "annotateKeep") calls.push(annotateKeep(Object.keys(now.crds)));
  if (step2.first === "applyCrds") calls.push(...applyCrds(variant.crds.map(({ object: object2 }) => object2)));
  if (step2.op !== "install" && step2.op !== "adopt" && !(step2.op === "upgrade" && traits.upgrades)) return calls;
  if (variant.companion && step2.slot === "first") calls.push(installCompanion(situation, variant.companion));
  calls.push(...applyCrds(leftToAdministrator(step2, variant)));
  if (step2.op === "install" && !traits.installs && !now.releases[step2.slot]) {
    calls.push(
      helmDeploy(situation, { version: helmVersion2 }, "install", traits.skipsCrdsDir.install ? ["--skip-crds"] : [])
    );
  }
  return calls;
}

// src/trial/plan/actors.ts
function valueSets(settings2) {
  const hasUserValues = [settings2.values, settings2.fromValues].some(
    ({ files, sets }) => files.length + sets.length > 0
  );
  const [first] = settings2.modes ?? [];
  const entries = Object.entries(settings2.managers).flatMap(
    ([name2, { values: values2, policies }]) => {
      const bare = Object.values(policies).some((policy) => managerNamed(name2).traits(policy).defaultValuesOnly);
      if (bare) return hasUserValues || Object.keys(first?.values ?? {}).length > 0 ? [[name2, null]] : [];
      return Object.keys(values2).length > 0 ? [[name2, values2]] : [];
    }
  );
  return Object.fromEntries(entries);
}
function actorsOf(settings2, name2) {
  const manager = managerNamed(name2);
  const configured = Object.entries(settings2.managers[name2]?.policies ?? {});
  const named = Object.entries(manager.policies).filter(([policy]) => !configured.some(([taken]) => taken === policy));
  const valueSet = name2 in valueSets(settings2) ? name2 : "";
  return [
    ...configured,
    ...named.map(([policy, written]) => [policy, manager.policySchema.parse(written)])
  ].map(([policy, config2]) => {
    const traits = manager.traits(config2);
    const real = !traits.controller || settings2.controller === "real" && manager.real !== void 0;
    return { manager: name2, policy, config: config2, traits, valueSet, controller: real ? "real" : "emulated" };
  });
}
function isRealController({ traits, controller }) {
  return traits.controller && controller === "real";
}

// src/trial/step/tamper.ts
var import_semver = __toESM(require_semver(), 1);
var DRIFT_VALUE = "seatrialDrift";
async function edit(bench, ref, path2, value, drift2 = { path: path2, value }) {
  const patch = [{ op: "replace", path: jsonPointer(path2), value }];
  if (await bench.api.patch(ref, patch, { fieldManager: "kubectl-patch" }).catch(refusal) instanceof ApiError)
    return void 0;
  bench.note(`outsider: edit ${jsonPointer(path2)} of ${ref.kind} ${ref.name}`);
  return { drift: { kind: "field", ref, ...drift2 } };
}
function victim({ variant, now }) {
  const own2 = shippedCrds(variant).map(({ object: object2 }) => object2.metadata.name).filter((name3) => name3 in now.crds);
  const [name2] = (own2.length > 0 ? own2 : Object.keys(now.crds)).sort();
  if (!name2) throw new CouldNotTell("the install left no CRD to tamper with");
  return { ...CRD, name: name2 };
}
async function editCrd(bench, situation) {
  const ref = victim(situation);
  const versions = situation.now.crds[ref.name]?.spec.versions ?? [];
  const index = versions.findIndex(({ storage }) => storage);
  const schema = versions[index]?.schema?.openAPIV3Schema ?? {};
  const root = ["spec", "versions", index, "schema", "openAPIV3Schema"];
  const fields = leaves(schema, root);
  const [described] = fields.find(([path2, value]) => path2.at(-1) === "description" && typeof value === "string") ?? [];
  const scalars = fields.filter(([path2, value]) => path2.at(-1) === "type" && value !== "object" && value !== "array");
  const description2 = "Edited by hand.";
  const tries = [
    ...described ? [() => edit(bench, ref, described, description2)] : [],
    ...scalars.slice(0, 5).map(
      ([path2]) => () => edit(
        bench,
        ref,
        path2.slice(0, -1),
        { "x-kubernetes-preserve-unknown-fields": true },
        { path: path2, value: void 0 }
      )
    ),
    () => edit(bench, ref, root, { ...schema, description: description2 }, { path: [...root, "description"], value: description2 })
  ];
  for (const attempt of tries) {
    const result = await attempt();
    if (result) return result;
  }
  throw new CouldNotTell(`the server refused every edit of ${ref.name} that was tried`);
}
async function deleteCrd(bench, situation) {
  const ref = victim(situation);
  bench.note(`outsider: delete the CRD ${ref.name}`);
  await bench.api.delete(ref);
  return { drift: { kind: "object", ref } };
}
async function editObject(bench, { variant, release }) {
  for (const { object: object2, path: path2, from, to } of editableFields(variant)) {
    const ref = await bench.api.locate(object2, release.namespace);
    if (valueAt(await bench.api.get(ref), path2) !== from) continue;
    const result = await edit(bench, ref, path2, to);
    if (result) return result;
  }
  throw new CouldNotTell("the server refused every edit of a rendered field that was tried");
}
async function changeRelease(bench, { variant, release, now, step: step2 }, user) {
  const flags3 = [
    "--reuse-values",
    `--set=${DRIFT_VALUE}=true`,
    ...import_semver.default.intersects(user.version, ">=3.16") ? ["--skip-schema-validation"] : [],
    ...isHelm4(user.version) && now.releases[step2.slot]?.serverSide ? ["--force-conflicts"] : []
  ];
  await bench.helm(
    user.version,
    ["upgrade", release.name, variant.chart.dir, ...flags3, ...target(bench, release)],
    user.fieldManager
  );
  return { drift: { kind: "values", key: DRIFT_VALUE } };
}
function tamperCall(op, situation) {
  const { variant, release, helmVersion: helmVersion2 } = situation;
  const user = helmCli(situation);
  const run3 = async (bench) => {
    if (op !== "removeRelease") return { editCrd, deleteCrd, editObject, changeRelease }[op](bench, situation, user);
    await helmOnRelease(situation, { version: helmVersion2 }, "uninstall").run(bench);
    return { drift: { kind: "release" } };
  };
  return { key: [op, release, variant.stamp, op === "changeRelease" && user], run: run3 };
}

// src/trial/step/move.ts
function variantFor(subject, { chart: chart2, mode: mode4, actor }) {
  return variantOf(subject, chart2, mode4, actor.valueSet);
}
function managerCalls(situation) {
  const { step: step2 } = situation;
  const { manager, config: config2 } = step2.actor;
  const { real } = managerNamed(manager);
  if (isTampering(step2.op)) return [tamperCall(step2.op, situation)];
  if (!real || !isRealController(step2.actor)) return managerNamed(manager).decide(situation, config2);
  const { about: _about, ...identity2 } = step2;
  return [{ key: identity2, run: (bench) => real.perform(bench, situation, config2) }];
}
function moveFor(subject, settings2, step2, history, now) {
  const founder = (history[0]?.step ?? step2).actor;
  const helmWasFirst = !founder.traits.installs || subject.prerequisites.some((prerequisite) => "chart" in prerequisite);
  const situation = {
    step: step2,
    history,
    now,
    variant: variantFor(subject, step2),
    release: releaseIn(step2.slot, subject.release),
    helmVersion: step2.op === "install" && step2.chart === "previous" && settings2.fromHelmVersion || settings2.helmVersion,
    newcomer: founder.manager !== step2.actor.manager || founder.traits.controller && helmWasFirst
  };
  const calls = [...administratorCalls(situation), ...managerCalls(situation)];
  return { key: canonical(calls.map(({ key }) => key)), calls, situation };
}

// src/trial/outcome.ts
function standingDeployment(records) {
  const last = records.findLast(
    ({ step: step2, attempt }) => attempt.status === "done" && step2.slot === "first" && (deploys(step2.op) || step2.op === "uninstall" || step2.op === "removeRelease")
  );
  return last && deploys(last.step.op) ? last : void 0;
}
function expectedCrds(variant, { step: step2, after }) {
  const others = new Set(leftToAdministrator(step2, variant).map(({ metadata }) => metadata.name));
  const sent = new Map(
    after.deployed.first.filter(({ ref }) => ref.kind === CRD.kind).map(({ ref, spec }) => [ref.name, spec])
  );
  const own2 = variant.crds.flatMap((crd) => {
    const { name: name2 } = crd.object.metadata;
    if (others.has(name2) || crd.placement === "template" && !sent.has(name2)) return [];
    return [{ ...crd, object: { ...crd.object, spec: sent.get(name2) ?? crd.object.spec } }];
  });
  const companions = step2.op === "goBack" ? [] : variant.companion?.crds ?? [];
  return new Map([...companions, ...own2].map((crd) => [crd.object.metadata.name, crd]));
}
function crdState({ before, after }, name2, expected) {
  const [was, is] = [before.crds[name2], after.crds[name2]];
  if (!is) return was ? "deleted" : "missing";
  if (is.terminating) return "terminating";
  if (was && was.uid !== is.uid) return "recreated";
  if (expected && specDigest(expected.object.spec) !== specDigest(is.spec)) return "stale";
  if (!was) return "created";
  return was.digest === is.digest ? "unchanged" : "updated";
}
function isDamage(sample, refusal3) {
  return refusal3.structural || !sample.generated;
}
function sampleState(sample) {
  if (sample.state !== "present") return sample.state;
  if (sample.lost.length > 0) return "fields-lost";
  return sample.refusals.some((refusal3) => isDamage(sample, refusal3)) ? "unwritable" : "intact";
}
function read(subject, record2, history) {
  const { step: step2, before, after } = record2;
  const standing = succeeded(record2) ? standingDeployment([...history, record2]) : void 0;
  const expected = standing ? expectedCrds(variantFor(subject, standing.step), standing) : /* @__PURE__ */ new Map();
  const names = unique([...Object.keys(before.crds), ...Object.keys(after.crds), ...expected.keys()]).sort();
  const worst = (samples2) => SAMPLE_STATES.find((state) => samples2.some((sample) => sampleState(sample) === state)) ?? "intact";
  const outcome2 = {
    succeeded: succeeded(record2),
    release: step2.actor.traits.release === "none" ? null : after.releases[step2.slot]?.status ?? "absent",
    crds: Object.fromEntries(names.map((name2) => [name2, crdState(record2, name2, expected.get(name2))])),
    samples: Object.fromEntries([
      ...after.unseeded.map(({ crd }) => [crd, "unseeded"]),
      ...[...groupBy(after.samples, ({ crd }) => crd)].map(([crd, samples2]) => [crd, worst(samples2)])
    ]),
    drift: after.drift && (after.drifted ? "left" : "corrected")
  };
  return { outcome: outcome2, expected };
}
function lostCrds({ before, after }) {
  return Object.entries(before.crds).filter(([name2, was]) => !was.terminating && (after.crds[name2]?.uid !== was.uid || after.crds[name2].terminating)).map(([name2]) => name2);
}
function samplePairs({ before, after }) {
  const now = new Map(after.samples.map((sample) => [sample.uid, sample]));
  return before.samples.filter(({ state }) => state !== "deleted").map((was) => [was, now.get(was.uid) ?? was]);
}
function lostSomething(record2) {
  return lostCrds(record2).length > 0 || samplePairs(record2).some(([was, is]) => is.state !== was.state || is.lost.length > was.lost.length);
}

// src/verdict/rule.ts
function fileOf({ subject, variant, earlier }, crd) {
  const current = [variant, earlier, ...subject.variants.values()].filter((entry) => entry?.side === "current");
  return [...current, earlier].flatMap((entry) => entry?.crds ?? []).find(({ object: object2 }) => object2.metadata.name === crd)?.file;
}
function switchesMode({ record: { step: step2 }, earlier, variant }) {
  if (!earlier || step2.op !== "upgrade" && step2.op !== "goBack") return false;
  return earlier.mode.name !== variant.mode.name || earlier.lacksMode && variant.side === "current";
}

// src/verdict/rules/samples.ts
var FIELD_REMOVED_REMEDY = "Leave the field in the schema, marked deprecated, until stored resources have been migrated.";
var STRICTER_SCHEMA = {
  cause: "the new version changes in ways that can break existing resources.",
  remedy: "Make only additive changes within an API version, or accept this finding if no real resource is affected."
};
function deletion({ record: record2 }, { body }) {
  const { namespace } = body.metadata;
  const inChartNamespace = record2.before.deployed[record2.step.slot].some(
    ({ ref }) => ref.kind === "Namespace" && ref.name === namespace
  );
  const why = inChartNamespace ? {
    cause: "the chart renders a Namespace, and deleting it deletes every resource inside.",
    remedy: "Render helm.sh/resource-policy: keep on the Namespace, or leave it out of the chart."
  } : {
    cause: "resources are deleted although their CRD stays.",
    remedy: "Check the chart's hooks, and what the operator does to resources when it stops."
  };
  return {
    rule: "sample-deleted",
    severity: "error",
    ...why,
    detail: `${namespace ? `in ${namespace}, ` : ""}deleted in ${record2.step.about}`
  };
}
function refusal2(sample, refused) {
  const where = { path: refused.path || void 0, detail: `${refused.path || "the resource"}: ${refused.message}` };
  if (isDamage(sample, refused)) {
    const remedy = "Give a newly required field a default, and put a new type or a stricter rule in a new API version.";
    return {
      rule: "sample-damaged",
      severity: "error",
      cause: "existing resources are no longer valid, so they cannot be edited or restored from a backup.",
      remedy,
      ...where
    };
  }
  return { rule: "breaking-change", severity: "warning", ...STRICTER_SCHEMA, ...where };
}
function harms(step2, was, is) {
  if (is.state === "deleted") return [deletion(step2, was)];
  if (is.state === "unreadable") {
    const remedy = "Keep a version served, and its conversion webhook running, for as long as resources are stored.";
    return was.state === "unreadable" ? [] : [
      {
        rule: "sample-damaged",
        severity: "error",
        cause: "existing resources can no longer be read.",
        remedy,
        detail: is.error
      }
    ];
  }
  const lost = is.lost.filter((path2) => !was.lost.includes(path2)).map(
    (path2) => ({
      rule: "sample-damaged",
      severity: "error",
      cause: "the schema no longer has fields that stored resources hold. They vanish on read, and for good at the next write.",
      remedy: FIELD_REMOVED_REMEDY,
      path: path2,
      detail: path2.endsWith(".*") ? `${path2.slice(0, -2)} loses whatever its schema does not name` : `${path2} is lost`
    })
  );
  const refused = is.refusals.filter(
    ({ path: path2, structural }) => !was.refusals.some((old) => old.path === path2 && old.structural === structural)
  );
  return [...lost, ...refused.map((entry) => refusal2(is, entry))];
}
var samples = (step2) => {
  const gone = new Set(lostCrds(step2.record));
  return samplePairs(step2.record).filter(([was]) => !gone.has(was.crd)).flatMap(
    ([was, is]) => harms(step2, was, is).map((harm) => ({ ...harm, crd: was.crd, file: fileOf(step2, was.crd) }))
  );
};

// src/verdict/chart-rules.ts
function crdsOf(subject, side, mode4) {
  const variant = variantOf(subject, side, mode4);
  return [...variant.externalCrds, ...shippedCrds(variant).map(({ object: object2 }) => object2)];
}
function crdChangesOf(subject) {
  if (!subject.previous) return [];
  const anywhere = (side) => new Set(subject.modes.flatMap(({ name: name2 }) => crdsOf(subject, side, name2)).map(({ metadata }) => metadata.name));
  const [before, after] = [anywhere("previous"), anywhere("current")];
  const byJob = subject.modes.some(({ name: name2 }) => variantOf(subject, "current", name2).crdJobs.length > 0);
  const changes = subject.modes.flatMap(
    ({ name: name2 }) => compareCrds(crdsOf(subject, "previous", name2), crdsOf(subject, "current", name2))
  );
  const isReal = ({ change, crd }) => change === "crd-removed" ? !after.has(crd) && !byJob : change !== "crd-added" || !before.has(crd);
  return uniqueBy(changes.filter(isReal), canonical);
}
function breakingChange(subject, { crd, path: path2, change, message }) {
  const current = [...subject.variants.values()].filter(({ side }) => side === "current");
  const words = change.startsWith("default-") ? {
    cause: "defaults change, and with them the meaning of resources that leave those fields out.",
    remedy: "Keep the old default, or say so in the release notes and accept this finding."
  } : STRICTER_SCHEMA;
  const file = current.flatMap(({ crds: crds2 }) => crds2).find(({ object: object2 }) => object2.metadata.name === crd)?.file;
  return {
    rule: "breaking-change",
    severity: "warning",
    ...words,
    crd,
    path: path2 ?? void 0,
    detail: message,
    file,
    operation: "upgrade"
  };
}
function chartHits(subject, changes) {
  const hits = changes.filter(({ breaking: breaking2 }) => breaking2).map((change) => breakingChange(subject, change));
  if (subject.noPrevious) {
    const remedy = "Name one with from, or set from: none for a first release.";
    hits.push({
      rule: "no-previous-chart",
      severity: "warning",
      cause: `No upgrade was tried, since ${subject.noPrevious}.`,
      remedy
    });
  }
  if (allCrds(subject).length === 0 && !hasCrdJob(subject)) {
    const remedy = "If the chart has CRDs, name the values that turn them on under modes.";
    hits.push({
      rule: "no-crds",
      severity: "note",
      cause: "No mode of the chart has a CRD, so none was exercised.",
      remedy
    });
  }
  return hits;
}
var SHOWS_A_CHANGE = /* @__PURE__ */ new Set(["sample-damaged", "breaking-change"]);
function showsWholeChange({ rule, detail = "" }) {
  return rule === "crd-deleted" || rule === "operation-failed" && /storedVersions|immutable/.test(detail);
}
function withoutShownChanges(hits, silenced) {
  const byCrd = groupBy(
    [...hits, ...silenced].filter(({ trial: trial2, crd, operation }) => trial2 && crd && operation?.startsWith("upgrade")),
    ({ crd = "" }) => crd
  );
  const isShown = ({ crd = "", path: path2 }) => (byCrd.get(crd) ?? []).some(
    (seen) => path2 ? SHOWS_A_CHANGE.has(seen.rule) && (seen.path === path2 || seen.rule === "sample-damaged" && isWithin(seen.path, path2)) : showsWholeChange(seen)
  );
  return hits.filter((hit) => hit.trial !== void 0 || hit.rule !== "breaking-change" || !isShown(hit));
}

// src/verdict/findings.ts
function shortNames(crds2) {
  const plurals = crds2.map((crd) => crd.split(".")[0] ?? crd);
  return crds2.length > 1 && unique(plurals).length === crds2.length ? plurals : crds2;
}
function detailsOf(hits, crds2) {
  const detailed = hits.filter(({ detail }) => detail);
  return [...groupBy(detailed, ({ detail = "" }) => detail)].map(([detail, group]) => {
    const own2 = unique(group.flatMap(({ crd }) => crd ?? [])).sort();
    if (own2.length === 0 || own2.length === crds2.length) return detail;
    const names = shortNames(crds2);
    return `${listOf(own2.map((crd) => names[crds2.indexOf(crd)] ?? crd))}: ${detail}`;
  });
}
function toFinding(group, rerun) {
  const [{ rule, severity, cause, accepted }] = group;
  const crds2 = unique(group.flatMap(({ crd }) => crd ?? [])).sort();
  const trials = unique(group.flatMap(({ trial: trial2 }) => trial2 ?? []));
  const [first, leg = ""] = trials[0]?.split("@") ?? [];
  const located = group.find(({ file }) => file);
  const tried2 = [
    ...groupBy(
      group.flatMap((hit) => hit.tried ?? []),
      ({ remedy }) => remedy
    )
  ];
  return {
    rule,
    severity,
    message: crds2.length > 0 ? `${listOf(shortNames(crds2))}: ${cause}` : cause,
    cause,
    remedy: unique(group.map(({ remedy }) => remedy)).sort().join(" "),
    trials,
    crds: crds2,
    file: located?.file ?? null,
    line: located?.line ?? null,
    details: detailsOf(group, crds2),
    tried: tried2.map(([remedy, tries]) => ({ remedy, worked: tries.some(({ worked: worked2 }) => worked2) })),
    notExecuted: unique(group.flatMap(({ notExecuted }) => notExecuted ?? [])).sort(),
    accepted: accepted ?? null,
    command: first ? commandLine([...rerun(leg), `--trial=${first}`]) : null,
    hits: group.map(({ rule: _rule, severity: _severity, cause: _cause, accepted: _accepted, ...hit }) => hit)
  };
}
function toFindings(hits, order, rerun) {
  const position = new Map(order.map((id, index) => [id, index]));
  const sorted = uniqueBy(
    hits.map((hit) => ({ hit, text: canonical(hit) })),
    ({ text: text3 }) => text3
  ).sort(
    (a, b) => (position.get(a.hit.trial ?? "") ?? -1) - (position.get(b.hit.trial ?? "") ?? -1) || byText(a.text, b.text)
  ).map(({ hit }) => hit);
  const groups = groupBy(sorted, ({ rule, severity, cause, accepted }) => canonical([rule, severity, cause, accepted]));
  return [...groups.values()].map((group) => toFinding(group, rerun)).sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || RULES.indexOf(a.rule) - RULES.indexOf(b.rule) || byText(a.cause, b.cause)
  );
}
function hitsIn({ rule, severity, cause, accepted, hits }) {
  return hits.map((hit) => ({ ...hit, rule, severity, cause, accepted: accepted ?? void 0 }));
}

// src/report/conclude.ts
function tally(findings, severity) {
  return findings.filter((finding2) => finding2.severity === severity).length;
}
function failsGate(findings, { failOn }) {
  return failOn !== "never" && tally(findings, "error") + (failOn === "warning" ? tally(findings, "warning") : 0) > 0;
}
function verdictOf(verdict, hits = []) {
  if (hits.some(({ severity }) => severity === "error")) return "fail";
  if (verdict === "inconclusive" || verdict === "skipped") return verdict;
  return hits.some(({ severity }) => severity === "warning") ? "warn" : "pass";
}
function sentence({ chart: chart2, from, trials, problems, shard: shard2 }, findings, verdict) {
  const subject = `${chart2.name} ${chart2.version}${from ? `, upgraded from ${from.version === chart2.version ? from.source : from.version},` : ""}`;
  const unknown2 = trials.filter(({ reason, verdict: own2 }) => reason && own2 !== "skipped").length;
  const counts = ["error", "warning"].flatMap(
    (severity) => tally(findings, severity) ? count(tally(findings, severity), severity) : []
  );
  const scope = `${count(trials.length, "trial")}${shard2 ? ` (shard ${shard2.index} of ${shard2.count})` : ""}`;
  const result = {
    fail: `fails with ${listOf(counts)} in ${scope}`,
    inconclusive: `could not be judged${counts.length > 0 ? `, and has ${listOf(counts)}` : ""} in ${scope}`,
    warn: `has ${listOf(counts)} and no error in ${scope}`,
    pass: `passes ${scope}`
  }[verdict];
  const asides = [
    unknown2 > 0 && `${unknown2} ${unknown2 === 1 ? "is" : "are"} inconclusive`,
    ...problems.slice(0, 1),
    findings.some(({ rule }) => rule === "no-crds") && "it has no CRD, so none was exercised",
    findings.some(({ accepted }) => accepted) && `${count(findings.filter(({ accepted }) => accepted).length, "finding")} accepted`
  ];
  return `${[`${subject} ${result}`, ...asides.filter(Boolean)].join("; ")}.`;
}
function conclude({ hits: all, ...draft }, gate, rerun = () => draft.rerun) {
  const hits = withoutShownChanges(all, draft.silenced);
  const byTrial = groupBy(hits, ({ trial: trial2 = "" }) => trial2);
  const trials = draft.trials.map((trial2) => ({
    ...trial2,
    verdict: verdictOf(trial2.verdict, byTrial.get(keyOf2(trial2)))
  }));
  const unanswered = trials.filter(({ reason, verdict: verdict2 }) => reason && verdict2 !== "skipped");
  const complete = draft.wholePlan && !draft.shard && draft.problems.length + unanswered.length === 0;
  const findings = toFindings([...hits, ...complete ? unusedAccepts(draft.accepts) : []], trials.map(keyOf2), rerun);
  const unknown2 = draft.problems.length > 0 || unanswered.length > 0 && !gate.allowInconclusive;
  const verdict = tally(findings, "error") > 0 ? "fail" : unknown2 ? "inconclusive" : tally(findings, "warning") > 0 ? "warn" : "pass";
  const exitStatus = draft.problems.length > 0 ? 3 : failsGate(findings, gate) ? 1 : unknown2 ? 3 : 0;
  const { chart: chart2, from, ...rest } = { ...draft, trials };
  return {
    schemaVersion: 1,
    verdict,
    summary: sentence({ ...draft, trials }, findings, verdict),
    gate: { failOn: gate.failOn, allowInconclusive: gate.allowInconclusive, exitStatus },
    chart: chart2,
    from,
    findings,
    ...rest
  };
}

// src/report/junit.ts
function casesOf(report, gate) {
  const byTrial = findingsByTrial(report);
  const trials = report.trials.map((trial2) => {
    const excused = trial2.verdict === "skipped" || report.gate.allowInconclusive;
    return {
      suite: `${trial2.mode}/${trial2.manager}:${trial2.policy}`,
      name: keyOf2(trial2),
      seconds: trial2.steps.reduce((sum, { seconds }) => sum + seconds, 0),
      findings: byTrial.get(keyOf2(trial2)) ?? [],
      output: describeOutcome(trial2.outcome),
      ...trial2.reason && (excused ? { skipped: trial2.reason } : { unknown: trial2.reason })
    };
  });
  const others = report.findings.filter((finding2) => finding2.trials.length === 0 && failsGate([finding2], gate));
  return [
    ...trials,
    ...others.map((finding2) => ({ suite: "chart", name: finding2.rule, seconds: 0, findings: [finding2], output: "" })),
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
  const failure2 = ({ findings }) => findings.find((finding2) => failsGate([finding2], gate));
  const counts = (cases2) => {
    const passed = cases2.filter((entry) => !failure2(entry));
    const [errors, skipped] = [passed.filter(({ unknown: unknown2 }) => unknown2), passed.filter((entry) => entry.skipped)];
    return markup`tests="${cases2.length}" failures="${cases2.length - passed.length}" errors="${errors.length}" skipped="${skipped.length}"`;
  };
  const testCase = (entry) => {
    const failed = failure2(entry);
    const said = entry.findings.map(({ severity, rule, message, remedy }) => `${severity} ${rule}: ${message} ${remedy}`).join("\n");
    const result = failed ? markup`<failure type="${failed.rule}" message="${failed.message}">${said}</failure>` : entry.unknown && markup`<error type="inconclusive" message="${entry.unknown}"/>` || entry.skipped && markup`<skipped message="${entry.skipped}"/>`;
    const output2 = [entry.output, failed ? "" : said].filter(Boolean).join("\n");
    return markup`    <testcase classname="${report.chart.name}" name="${entry.name}" time="${entry.seconds.toFixed(2)}">${result}<system-out>${output2}</system-out></testcase>\n`;
  };
  const cases = casesOf(report, gate);
  const suites = [...groupBy(cases, ({ suite }) => suite)].map(
    ([name2, own2]) => markup`  <testsuite name="${name2}" ${counts(own2)}>\n${own2.map(testCase)}  </testsuite>\n`
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="seatrial" ${counts(cases)}>\n${suites}</testsuites>\n`.source;
}

// src/report/markdown.ts
var BUDGET = { findings: 22e3, notes: 1e4, table: 8e3, grid: 6e3, small: 3e3 };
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
function text2(raw) {
  return clip(printable(raw), 1500).replace(/\s+/g, " ").replace(/[\\`*_[\]|~#$!]|^[-+=]|(?<=^\d+)[.)]/g, "\\$&").replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/@|:(?=\/\/)|(?<=www)\./gi, "$&&#8203;");
}
function code(raw) {
  const line = clip(printable(raw), 1500).replace(/\s+/g, " ");
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run3) => run3.length)) + 1);
  return `${fence} ${line} ${fence}`;
}
function within(budget, parts, separator) {
  let used = 0;
  const shown2 = parts.filter((part) => (used += part.length) <= budget);
  return shown2.join(separator) + (shown2.length < parts.length ? `

${parts.length - shown2.length} more are in report.html.` : "");
}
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
function findingBlock(finding2) {
  const place2 = placeOf(finding2);
  const items = [
    ...firstOf(finding2.details, 5).map((detail) => `- ${text2(detail)}`),
    ...factsOf(finding2).map((fact) => `- **${fact.label}:** ${(fact.code ? code : text2)(fact.text)}`)
  ];
  return [
    `#### ${ICONS[finding2.severity]} ${finding2.rule}${place2 && ` in ${code(place2)}`}`,
    text2(finding2.message),
    items.join("\n")
  ].join("\n\n");
}
function gridTable2({ scenarios, rows: all }, columns) {
  const rows = all.map((row) => ({ ...row, cells: columns.map((name2) => row.cells[scenarios.indexOf(name2)]) })).filter(({ cells }) => cells.some(Boolean));
  const troubled = (row) => row.cells.some((cell) => cell && ["fail", "inconclusive", "warn"].includes(cell.mark));
  const ordered = rows.length > 60 ? [...rows.filter(troubled), ...rows.filter((row) => !troubled(row))] : rows;
  const body = ordered.flatMap(({ mode: mode4, label: label2, cells }, index) => [
    ...mode4 === ordered[index - 1]?.mode ? [] : [[`**mode ${text2(mode4)}**`]],
    [text2(label2), ...cells.map((cell) => cell ? ICONS[cell.mark] : "")]
  ]);
  return table(["Manager", ...columns.map((name2) => `<sub>${text2(name2)}</sub>`)], body, BUDGET.grid);
}
function gridTables(report) {
  const grid = gridOf(report);
  const parts = groupBy(grid.scenarios, (name2) => String(scenariosCalled("drift").includes(name2)));
  const legend = "\u2705 pass \xB7 \u2139\uFE0F pass, with a note \xB7 \u26A0\uFE0F warning \xB7 \u274C error \xB7 \u2753 inconclusive \xB7 \u2796 skipped";
  return [...[...parts.values()].map((columns) => gridTable2(grid, columns)), legend].join("\n\n");
}
function legsTable2(report) {
  const comparison = compareLegs(report);
  if (!comparison) return [];
  const { legs, differing, alike } = comparison;
  const rows = differing.map(({ id, byLeg }) => [
    text2(id),
    ...byLeg.map((trial2) => trial2 ? `${ICONS[trial2.verdict]} ${text2(describeOutcome(trial2.outcome))}` : "not run")
  ]);
  const same2 = `${count(alike, "trial")} came out the same in ${text2(legs.join(", "))}.`;
  return ["### Compatibility", ...rows.length > 0 ? [table(["Trial", ...legs.map(text2)], rows)] : [], same2];
}
function toMarkdown(report) {
  const { inconclusive, leftOut } = reasonsOf(report);
  const list2 = (facts2) => within(
    BUDGET.small,
    facts2.map((fact) => `- ${text2(fact.label)}: ${text2(fact.text)}`),
    "\n"
  );
  const notes = report.findings.filter(({ severity }) => severity === "note");
  const others = report.findings.filter(({ severity }) => severity !== "note");
  const modes = report.modes.map((mode4) => `- **${text2(mode4.name)}**: ${text2(describeMode(mode4))}`);
  const blocks = [
    `${ICONS[report.verdict]} **${text2(report.summary)}**`,
    others.length > 0 && `### Findings

${within(BUDGET.findings, others.map(findingBlock), "\n\n")}`,
    inconclusive.length > 0 && `### Inconclusive

${list2(inconclusive)}`,
    notes.length > 0 && folded2(count(notes.length, "note"), within(BUDGET.notes, notes.map(findingBlock), "\n\n")),
    ...legsTable2(report),
    report.trials.length > 0 && `### Trials

${gridTables(report)}`,
    within(BUDGET.small, modes, "\n"),
    leftOut.length > 0 && folded2(`${count(report.leftOut.length, "trial")} left out`, list2(leftOut)),
    text2(provenanceOf(report).join(" "))
  ];
  return `${blocks.filter(Boolean).join("\n\n")}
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
async function clearReport(dir) {
  try {
    await mkdir(dir, { recursive: true });
    await access(dir, constants.W_OK);
    for (const name2 of Object.keys(FORMATS)) await rm(join3(dir, name2), { force: true });
  } catch (error2) {
    throw new BadInput(`report-dir: cannot write to ${dir}: ${messageOf(error2)}`);
  }
}
async function writeReport(dir, report) {
  await mkdir(dir, { recursive: true });
  for (const [name2, format] of Object.entries(FORMATS)) {
    const partial2 = join3(dir, `.${name2}.${process.pid}`);
    try {
      await writeFile(partial2, format(report));
      await rename(partial2, join3(dir, name2));
    } catch (error2) {
      await rm(partial2, { force: true });
      throw new CouldNotTell(`could not write ${join3(dir, name2)}: ${messageOf(error2)}`);
    }
  }
}
async function readReport(path2) {
  const file = path2.endsWith(".json") ? path2 : join3(path2, JSON_FILE);
  let content3;
  try {
    content3 = JSON.parse(new TextDecoder().decode(await readFile2(file)));
  } catch (error2) {
    throw new BadInput(`${file}: ${messageOf(error2)}`);
  }
  const parsed = reportSchema.safeParse(content3);
  if (parsed.success) return { file, report: parsed.data };
  const [issue2] = parsed.error.issues;
  throw new BadInput(`${file}: not a report that this seatrial can read: ${issue2?.path.join(".")}: ${issue2?.message}`);
}
async function findReports(path2, except) {
  if (!existsSync4(path2)) return [];
  if (path2.endsWith(".json") || existsSync4(join3(path2, JSON_FILE))) return [path2];
  const files = (await readdir(path2, { recursive: true })).filter((name2) => name2.endsWith(`/${JSON_FILE}`));
  return files.map((name2) => join3(path2, name2)).filter((file) => resolve(file) !== resolve(except, JSON_FILE)).sort();
}

// src/chart/subject.ts
import { existsSync as existsSync9 } from "node:fs";
import { join as join12 } from "node:path";

// src/tools/manifest.ts
import { readdir as readdir2, stat as stat2 } from "node:fs/promises";
import { join as join4 } from "node:path";
function isObject2(value) {
  return isRecord(value) && typeof value.apiVersion === "string" && typeof value.kind === "string" && isRecord(value.metadata);
}
function unlist(document) {
  const isList = isRecord(document) && String(document.kind).endsWith("List") && Array.isArray(document.items);
  return isList ? document.items.flatMap(unlist) : [document];
}
function placementOf(file, object2) {
  if (/^(charts\/[^/]+\/)*crds\//.test(file)) return "crds";
  return annotation(object2, HOOK) ? "hook" : "template";
}
var Manifests = class {
  parsed = /* @__PURE__ */ new Map();
  parse(text3) {
    let file = "";
    return text3.split(/^---(?:[ \t]+(?:#.*)?)?\r?$/m).flatMap((part) => {
      const source = /^\s*# Source: [^/\n]+\/(.*)\n?/.exec(part);
      file = source?.[1] ?? file;
      const body = `${part.slice(source?.[0].length).replace(/^\s*\n/, "").trimEnd()}
`;
      const digest = sha256(body);
      const parse3 = () => parseYaml(Buffer.from(body).toString(), file).flatMap(unlist).filter(isObject2);
      return memo(this.parsed, digest, parse3).map((object2) => ({
        object: object2,
        file,
        placement: placementOf(file, object2),
        digest
      }));
    });
  }
};
async function readObjects(path2) {
  if ((await stat2(path2).catch(() => void 0))?.isDirectory()) {
    const names = (await readdir2(path2, { recursive: true })).filter(
      (name2) => /\.(ya?ml|json)$/i.test(name2) && !/(^|\/)(kustomiz[^/]*|\.[^/]*)$/.test(name2)
    );
    return (await Promise.all(names.sort().map((name2) => readObjects(join4(path2, name2))))).flat();
  }
  return (await readYaml(path2)).flatMap(unlist).map((document, index) => {
    if (isObject2(document) && typeof document.metadata.name === "string") return document;
    throw new BadInput(
      `${path2}: document ${index + 1} is not a Kubernetes object with apiVersion, kind and metadata.name`
    );
  });
}

// src/chart/charts.ts
import { realpath as realpath3 } from "node:fs/promises";
import { basename as basename3, dirname as dirname4, isAbsolute as isAbsolute2, posix as posix4, relative as relative3, resolve as resolve3 } from "node:path";

// src/tools/git.ts
import { basename } from "node:path";
var Git = class _Git {
  constructor(scope, root) {
    this.scope = scope;
    this.root = root;
  }
  scope;
  root;
  static async around(scope, dir) {
    const ran = await run(scope, "git", ["rev-parse", "--show-toplevel"], { cwd: dir, env: { LC_ALL: "C" } });
    if (ran.ok) return new _Git(scope, ran.stdout);
    if (/not a git repository \(or any|must be run in a work tree/.test(ran.stderr)) return void 0;
    throw new BadInput(`git cannot read the repository around ${dir}: ${ran.stderr}`);
  }
  options(options) {
    return {
      ...options,
      cwd: this.root,
      env: { GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0", ...options?.env }
    };
  }
  text(args, options) {
    return output(this.scope, "git", args, this.options(options));
  }
  /** The output's lines, or its NUL-ended entries where `-z` is among the arguments. */
  async list(args) {
    return (await this.text(args)).split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
  }
  /** The output, or nothing where git exits with a failure. */
  async ask(args, options) {
    const ran = await run(this.scope, "git", args, this.options(options));
    return ran.ok ? ran.stdout : void 0;
  }
  /** The output of a search, which fails in silence where it finds nothing. Any other failure is a fault. */
  async search(args) {
    const ran = await run(this.scope, "git", args, this.options());
    if (!ran.ok && ran.stderr) throw new CouldNotTell(`git ${args[0]} failed: ${ran.stderr}`);
    return ran.stdout;
  }
  commit(ref) {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
  }
  async isShallow() {
    return await this.text(["rev-parse", "--is-shallow-repository"]) === "true";
  }
  /** Whether these paths differ between a commit and another, or the files on disk. */
  async differs(commit, other, paths) {
    const pathspecs = ["--", ...paths.map((path2) => path2 || ".")];
    const changed = await this.list(["diff", "--name-only", "-z", commit, ...other ? [other] : [], ...pathspecs]);
    const untracked = other ? [] : await this.list(["ls-files", "-z", "--others", "--exclude-standard", ...pathspecs]);
    const isOwn = (path2) => CONFIG_NAMES.some((name2) => name2 === basename(path2)) || /(^|\/)seatrial-report\//.test(path2);
    return ![...changed, ...untracked].every(isOwn);
  }
};

// src/chart/gather.ts
import { readdir as readdir4, readlink } from "node:fs/promises";
import { join as join6, posix } from "node:path";

// src/chart/metadata.ts
import { existsSync as existsSync5 } from "node:fs";
import { readdir as readdir3 } from "node:fs/promises";
import { join as join5 } from "node:path";
async function readMap(file, schema) {
  const [document] = existsSync5(file) ? await readYaml(file, schema) : [];
  return isRecord(document) ? document : {};
}
function readChartFile(dir) {
  return readMap(join5(dir, "Chart.yaml"), FAILSAFE_SCHEMA);
}
async function readDependencies(dir) {
  const old = await readMap(join5(dir, "requirements.yaml"), FAILSAFE_SCHEMA);
  const dependencies = (await readChartFile(dir)).dependencies ?? old.dependencies;
  return Array.isArray(dependencies) ? dependencies.filter((entry) => typeof entry?.name === "string") : [];
}
function readDefaults(dir) {
  return readMap(join5(dir, "values.yaml"));
}
async function subchartFolders(dir) {
  const folders = /* @__PURE__ */ new Map();
  for (const entry of await readdir3(join5(dir, "charts")).catch(() => [])) {
    const folder = join5(dir, "charts", entry);
    const { name: name2 } = await readChartFile(folder);
    if (name2) folders.set(name2, folder);
  }
  return folders;
}
async function filesIn(dir) {
  const entries = await readdir3(dir, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join5(entry.parentPath, entry.name).slice(dir.length + 1)).sort();
}

// src/chart/gather.ts
var MOST_LINKS = 40;
var Gathering = class {
  constructor(tree, into) {
    this.tree = tree;
    this.into = into;
  }
  tree;
  into;
  /** What was copied: all that the chart's content depends on. */
  paths = [];
  /** Follows a path one name at a time, as the system would, copying each link on the way. */
  async resolve(start, target2, origin, links = 0) {
    const refuse = (why) => new BadInput(`${this.tree.label(origin)}: ${why}`);
    if (links > MOST_LINKS) throw refuse("is a symlink that leads in a circle");
    let path2 = start;
    for (const name2 of target2.split("/").filter((part) => part !== ".")) {
      if (name2 === ".." && !path2 || target2.startsWith("/")) throw refuse("leads outside the repository");
      if (name2 === ".git") throw refuse("leads into .git");
      const parent = path2;
      path2 = posix.join(path2, name2).replace(/^\.$/, "");
      if (name2 && await this.tree.kind(path2) === "link") {
        await this.tree.copy(path2, this.into);
        this.paths.push(path2);
        path2 = await this.resolve(parent, await readlink(join6(this.into, path2)), origin, links + 1);
      }
    }
    return path2;
  }
  /** Returns where the path really is. */
  async add(wanted, origin = wanted) {
    const path2 = await this.resolve("", wanted, origin);
    if (origin !== wanted && `${origin}/`.startsWith(path2 ? `${path2}/` : "")) {
      throw new BadInput(`${this.tree.label(origin)}: leads to a folder that holds it`);
    }
    const kind3 = await this.tree.kind(path2);
    if (!kind3 || this.paths.includes(path2)) return path2;
    this.paths.push(path2);
    await this.tree.copy(path2, this.into);
    if (kind3 === "folder") await this.follow(path2);
    return path2;
  }
  async follow(folder) {
    const entries = await readdir4(join6(this.into, folder), { withFileTypes: true }).catch(() => []);
    for (const entry of entries) {
      const path2 = posix.join(folder, entry.name);
      if (entry.isDirectory()) await this.follow(path2);
      if (entry.isSymbolicLink()) await this.add(`./${path2}`, path2);
    }
    if (!entries.some(({ name: name2 }) => name2 === "Chart.yaml")) return;
    for (const { repository } of await readDependencies(join6(this.into, folder)).catch(() => [])) {
      if (!repository?.startsWith("file://")) continue;
      const target2 = repository.slice("file://".length);
      await this.add(target2.startsWith("/") ? target2 : `./${folder}/${target2}`, posix.join(folder, "Chart.yaml"));
    }
  }
};

// src/chart/last-release.ts
import { posix as posix3 } from "node:path";

// node_modules/balanced-match/dist/esm/index.js
var range = (a, b, str) => {
  let begs, beg, left, right = void 0, result;
  let ai = str.indexOf(a);
  let bi = str.indexOf(b, ai + 1);
  let i = ai;
  if (ai >= 0 && bi > 0) {
    if (a === b) {
      return [ai, bi];
    }
    begs = [];
    left = str.length;
    while (i >= 0 && !result) {
      if (i === ai) {
        begs.push(i);
        ai = str.indexOf(a, i + 1);
      } else if (begs.length === 1) {
        const r = begs.pop();
        if (r !== void 0)
          result = [r, bi];
      } else {
        beg = begs.pop();
        if (beg !== void 0 && beg < left) {
          left = beg;
          right = bi;
        }
        bi = str.indexOf(b, i + 1);
      }
      i = ai < bi && ai >= 0 ? ai : bi;
    }
    if (begs.length && right !== void 0) {
      result = [left, right];
    }
  }
  return result;
};

// node_modules/brace-expansion/dist/esm/index.js
var escSlash = "\0SLASH" + Math.random().toFixed(16) + "";
var escOpen = "\0OPEN" + Math.random().toFixed(16) + "";
var escClose = "\0CLOSE" + Math.random().toFixed(16) + "";
var escComma = "\0COMMA" + Math.random().toFixed(16) + "";
var escPeriod = "\0PERIOD" + Math.random().toFixed(16) + "";
var escRewrittenClose = "\0RCLOS" + Math.random().toFixed(16) + "";
var escSlashPattern = new RegExp(escSlash, "g");
var escOpenPattern = new RegExp(escOpen, "g");
var escClosePattern = new RegExp(escClose, "g");
var escCommaPattern = new RegExp(escComma, "g");
var escPeriodPattern = new RegExp(escPeriod, "g");
var escRewrittenClosePattern = new RegExp(escRewrittenClose, "g");
var slashPattern = /\\\\/g;
var openPattern = /\\{/g;
var closePattern = /\\}/g;
var commaPattern = /\\,/g;
var periodPattern = /\\\./g;
var EXPANSION_MAX = 1e5;
var EXPANSION_MAX_LENGTH = 4e6;
var EXPANSION_MAX_DEPTH = 1e3;
var EXPANSION_MAX_REWRITES = 1e3;
var EXPANSION_MAX_STEPS = 2e7;
var CALL_STEPS = 16;
function numeric(str) {
  return !isNaN(str) ? parseInt(str, 10) : str.charCodeAt(0);
}
function escapeBraces(str) {
  if (str.indexOf("\\") === -1) {
    return str;
  }
  return str.replace(slashPattern, escSlash).replace(openPattern, escOpen).replace(closePattern, escClose).replace(commaPattern, escComma).replace(periodPattern, escPeriod);
}
function unescapeBraces(str) {
  if (str.indexOf("\0") === -1) {
    return str;
  }
  return str.replace(escSlashPattern, "\\").replace(escOpenPattern, "{").replace(escClosePattern, "}").replace(escRewrittenClosePattern, "}").replace(escCommaPattern, ",").replace(escPeriodPattern, ".");
}
function pushAll(target2, items) {
  for (let i = 0; i < items.length; i++) {
    target2.push(items[i]);
  }
}
function unescapedLength(str, budget) {
  return budget.escaped || budget.rewrote ? unescapeBraces(str).length : str.length;
}
function balancedWithBudget(str, masked, budget) {
  if (budget.remaining < 0) {
    return void 0;
  }
  const r = range("{", "}", masked);
  const unmatched = r !== void 0 && masked.indexOf("{") < r[0];
  budget.remaining -= r && !unmatched ? r[1] + 1 : str.length;
  if (!r || budget.remaining < 0) {
    return void 0;
  }
  return {
    end: r[1],
    pre: str.slice(0, r[0]),
    body: str.slice(r[0] + 1, r[1]),
    post: str.slice(r[1] + 1),
    unmatched
  };
}
function maskUnmatchedOpens(masked, budget) {
  budget.remaining -= masked.length;
  const open2 = [];
  for (let i = 0; i < masked.length; i++) {
    const c = masked.charCodeAt(i);
    if (c === 123) {
      open2.push(i);
    } else if (c === 125 && open2.length) {
      open2.pop();
    }
  }
  let out = "";
  let last = 0;
  for (let i = 0; i < open2.length; i++) {
    const at = open2[i];
    out += masked.slice(last, at) + "\0";
    last = at + 1;
  }
  return out + masked.slice(last);
}
function commaSetFollows(str, budget) {
  budget.remaining -= str.length;
  if (budget.remaining < 0) {
    return false;
  }
  let close = false;
  for (let i = str.length - 1; i >= 0; i--) {
    const c = str.charCodeAt(i);
    if (c === 125) {
      close = true;
    } else if (c === 10 || c === 13 || c === 8232 || c === 8233) {
      close = false;
    } else if (c === 44 && close && str.charCodeAt(i + 1) !== 44) {
      return true;
    }
  }
  return false;
}
var numericSequencePattern = /^[-+]?\d+\.\.[-+]?\d+(?:\.\.[-+]?\d+)?$/;
var alphaSequencePattern = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.[-+]?\d+)?$/;
function scanLiteralBody(body, maxInnerDepth, budget) {
  if (body.indexOf("..") === -1) {
    return "none";
  }
  budget.remaining -= body.length;
  if (budget.remaining < 0) {
    return "none";
  }
  const frames = [];
  let hasNested = false;
  for (let i = 0; i < body.length; i++) {
    const c = body.charCodeAt(i);
    if (c === 123) {
      const top = frames[frames.length - 1];
      if (top) {
        top.hasChild = true;
      }
      frames.push({
        start: i,
        dollar: i > 0 && body.charCodeAt(i - 1) === 36,
        hasChild: false,
        hasSeqDots: false,
        hasValid: false
      });
    } else if (c === 125) {
      const frame = frames.pop();
      if (!frame) {
        continue;
      }
      const frameDepth = frames.length + 1;
      let expands = false;
      if (!frame.dollar) {
        if (frame.hasChild) {
          expands = !frame.hasSeqDots && frame.hasValid;
        } else if (frame.hasSeqDots && frameDepth <= maxInnerDepth) {
          const inner = body.slice(frame.start + 1, i);
          expands = numericSequencePattern.test(inner) || alphaSequencePattern.test(inner);
        }
      }
      if (expands) {
        const parent = frames[frames.length - 1];
        if (parent) {
          parent.hasValid = true;
        } else {
          hasNested = true;
        }
      }
    } else if (c === 46 && body.charCodeAt(i + 1) === 46) {
      const top = frames[frames.length - 1];
      if (!top) {
        if (i + 2 < body.length && !body.startsWith(escRewrittenClose, i + 2)) {
          return "topLevelSeq";
        }
      } else if (body.charCodeAt(i + 2) !== 125 && !body.startsWith(escRewrittenClose, i + 2)) {
        top.hasSeqDots = true;
      }
    }
  }
  return hasNested ? "nestedSeq" : "none";
}
function runsPast(str, budget) {
  const limit = Math.min(str.length, budget.remaining + 1);
  let depth = 0;
  let separated = false;
  for (let i = 0; i < limit; i++) {
    const c = str.charCodeAt(i);
    if (c === 123) {
      depth++;
    } else if (c === 125) {
      if (depth > 0) {
        depth--;
      } else if (separated) {
        budget.remaining -= i + 1;
        return i;
      }
    } else if (depth === 0) {
      if (c === 44 || c === 46 && str.charCodeAt(i + 1) === 46 && str.charCodeAt(i + 2) !== 125 && !str.startsWith(escRewrittenClose, i + 2)) {
        separated = true;
      }
    }
  }
  budget.remaining -= str.length;
  return -1;
}
function parseCommaParts(str, budget) {
  const parts = [];
  let carry = "";
  for (; ; ) {
    const m = balancedWithBudget(str, str, budget);
    if (budget.remaining < 0) {
      return void 0;
    }
    if (!m) {
      const tail = str.split(",");
      tail[0] = carry + tail[0];
      pushAll(parts, tail);
      return parts;
    }
    const { pre, body, post } = m;
    const p = pre.split(",");
    p[0] = carry + p[0];
    p[p.length - 1] += "{" + body + "}";
    if (!post.length) {
      pushAll(parts, p);
      return parts;
    }
    carry = p.pop();
    pushAll(parts, p);
    str = post;
  }
}
function bound2(value, fallback) {
  return value === void 0 || isNaN(value) ? fallback : value;
}
function expand(str, options = {}) {
  if (!str) {
    return [];
  }
  const max = bound2(options.max, EXPANSION_MAX);
  const maxLength = bound2(options.maxLength, EXPANSION_MAX_LENGTH);
  const maxDepth = bound2(options.maxDepth, EXPANSION_MAX_DEPTH);
  const maxRewrites = bound2(options.maxRewrites, EXPANSION_MAX_REWRITES);
  const maxSteps = bound2(options.maxSteps, EXPANSION_MAX_STEPS);
  if (str.slice(0, 2) === "{}") {
    str = "\\{\\}" + str.slice(2);
  }
  const escaped2 = escapeBraces(str);
  const budget = {
    remaining: maxSteps,
    rewrote: false,
    escaped: escaped2 !== str
  };
  const out = expand_(escaped2, max, maxLength, maxDepth, 0, maxRewrites, budget, true);
  if (escaped2 === str && !budget.rewrote) {
    return out;
  }
  return out.map(unescapeBraces);
}
function embrace(str) {
  return "{" + str + "}";
}
function isPadded(el) {
  return /^-?0\d/.test(el);
}
function lte(i, y) {
  return i <= y;
}
function gte(i, y) {
  return i >= y;
}
function combine(acc, accLengths, pre, values2, max, maxLength, dropEmpties, budget, lengths = []) {
  const out = [];
  let length = 0;
  let nonEmpty;
  const measure = budget.escaped || budget.rewrote;
  const preLength = unescapedLength(pre, budget);
  const valueLengths = [];
  const nonEmptyLengths = [];
  outer: for (let a = 0; a < acc.length; a++) {
    const prefix = acc[a] + pre;
    const prefixLength = measure ? (accLengths[a] ?? acc[a].length) + preLength : prefix.length;
    let vs = values2;
    let vLengths = valueLengths;
    if (dropEmpties && !prefix) {
      if (!nonEmpty)
        nonEmpty = values2.filter((v) => v);
      vs = nonEmpty;
      vLengths = nonEmptyLengths;
    }
    for (let v = 0; v < vs.length; v++) {
      if (out.length >= max)
        break outer;
      const value = vs[v];
      const valueLength = measure ? vLengths[v] ??= unescapeBraces(value).length : value.length;
      const expansionLength = prefixLength + valueLength;
      if (length + expansionLength > maxLength)
        break outer;
      out.push(prefix + value);
      if (measure)
        lengths.push(expansionLength);
      length += expansionLength;
    }
  }
  budget.remaining -= out.length;
  return out;
}
function expandSequence(body, isAlphaSequence, max, maxLength, budget) {
  const n = body.split(/\.\./);
  const N = [];
  if (n[0] === void 0 || n[1] === void 0) {
    return N;
  }
  const x = numeric(n[0]);
  const y = numeric(n[1]);
  const width = Math.max(n[0].length, n[1].length);
  let incr = n.length === 3 && n[2] !== void 0 ? Math.max(Math.abs(numeric(n[2])), 1) : 1;
  let test = lte;
  const reverse = y < x;
  if (reverse) {
    incr *= -1;
    test = gte;
  }
  const pad = isPadded(n[0]) || isPadded(n[1]);
  const cost = pad ? width : 1;
  let length = 0;
  for (let i = x; test(i, y) && N.length < max; i += incr) {
    budget.remaining -= cost;
    if (budget.remaining < 0) {
      return void 0;
    }
    let c;
    if (isAlphaSequence) {
      c = String.fromCharCode(i);
      if (c === "\\") {
        c = "";
      }
    } else {
      c = String(i);
      if (pad) {
        const need = width - c.length;
        if (need > 0) {
          const z = new Array(need + 1).join("0");
          if (i < 0) {
            c = "-" + z + c.slice(1);
          } else {
            c = z + c;
          }
        }
      }
    }
    if (length + c.length > maxLength)
      break;
    N.push(c);
    length += c.length;
  }
  return N;
}
function expand_(str, max, maxLength, maxDepth, depth, maxRewrites, budget, isTop) {
  budget.remaining -= CALL_STEPS;
  if (depth > maxDepth) {
    return [str];
  }
  let acc = [""];
  let accLengths = [];
  let rewrites = 0;
  let dropEmpties = false;
  let firstGroup = true;
  let masked = str;
  let noCommaSet = false;
  let noRunsPast = false;
  let pending = "";
  for (; ; ) {
    const m = balancedWithBudget(str, masked, budget);
    if (!m) {
      const tail = pending + str;
      return combine(acc, accLengths, tail, [""], max, maxLength, dropEmpties, budget);
    }
    if (m.unmatched) {
      masked = maskUnmatchedOpens(masked, budget);
    }
    const pre = pending + m.pre;
    const literal2 = () => combine(acc, accLengths, pre + "{" + m.body + "}" + m.post, [""], max, maxLength, dropEmpties, budget);
    if (/\$$/.test(m.pre)) {
      pending = "";
      const lengths2 = [];
      acc = combine(acc, accLengths, pre + "{" + m.body + "}", [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
      accLengths = lengths2;
      firstGroup = false;
      if (!m.post.length)
        break;
      str = m.post;
      masked = masked.slice(m.end + 1);
      continue;
    }
    const isNumericSequence = numericSequencePattern.test(m.body);
    const isAlphaSequence = alphaSequencePattern.test(m.body);
    const isSequence = isNumericSequence || isAlphaSequence;
    const isOptions = m.body.indexOf(",") >= 0;
    if (!isSequence && !isOptions) {
      const bodyInfo = scanLiteralBody(m.body, maxDepth - depth, budget);
      if (budget.remaining < 0) {
        return literal2();
      }
      if (m.post.length && bodyInfo !== "topLevelSeq") {
        if (!noCommaSet && rewrites < maxRewrites) {
          if (commaSetFollows(m.post, budget)) {
            rewrites++;
            budget.rewrote = true;
            str = m.pre + "{" + m.body + escRewrittenClose + m.post;
            masked = masked.slice(0, m.end) + escRewrittenClose + masked.slice(m.end + 1);
            isTop = true;
            continue;
          }
          if (budget.remaining < 0) {
            return literal2();
          }
          noCommaSet = true;
        }
        if (!noRunsPast) {
          const past = runsPast(m.post, budget);
          if (budget.remaining < 0) {
            return literal2();
          }
          if (past >= 0) {
            firstGroup = false;
            pending = pre + "{" + m.body + "}" + m.post.slice(0, past + 1);
            str = m.post.slice(past + 1);
            masked = masked.slice(m.end + 1 + past + 1);
            continue;
          }
          noRunsPast = true;
        }
      }
      if (bodyInfo === "nestedSeq") {
        const inner = expand_(m.body, max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
        if (budget.remaining < 0) {
          return literal2();
        }
        pending = "";
        firstGroup = false;
        const lengths2 = [];
        const next2 = combine(acc, accLengths, pre, inner.map(embrace), max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
        if (budget.remaining < 0) {
          return literal2();
        }
        acc = next2;
        accLengths = lengths2;
        if (!m.post.length)
          break;
        str = m.post;
        masked = masked.slice(m.end + 1);
        continue;
      }
      firstGroup = false;
      pending = pre + "{" + m.body + "}";
      str = m.post;
      masked = masked.slice(m.end + 1);
      continue;
    }
    pending = "";
    if (firstGroup) {
      dropEmpties = isTop && !isSequence;
      firstGroup = false;
    }
    let values2;
    if (isSequence) {
      values2 = expandSequence(m.body, isAlphaSequence, max, maxLength, budget);
      if (!values2) {
        return literal2();
      }
    } else {
      let n = parseCommaParts(m.body, budget);
      if (!n) {
        return literal2();
      }
      if (n.length === 1 && n[0] !== void 0) {
        n = expand_(n[0], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false).map(embrace);
        if (budget.remaining < 0) {
          return literal2();
        }
        if (n.length === 1) {
          const lengths2 = [];
          const next2 = combine(acc, accLengths, pre + n[0], [""], max, maxLength, dropEmpties && !m.post.length, budget, lengths2);
          if (budget.remaining < 0) {
            return literal2();
          }
          acc = next2;
          accLengths = lengths2;
          if (!m.post.length)
            break;
          str = m.post;
          masked = masked.slice(m.end + 1);
          continue;
        }
      }
      let dropsEmpties = dropEmpties && !m.post.length && !pre;
      for (let d = 0; dropsEmpties && d < acc.length; d++) {
        if (acc[d]) {
          dropsEmpties = false;
        }
      }
      values2 = [];
      let valuesLength = 0;
      outer: for (let j = 0; j < n.length; j++) {
        const expanded = expand_(n[j], max, maxLength, maxDepth, depth + 1, maxRewrites, budget, false);
        if (budget.remaining < 0) {
          return literal2();
        }
        for (let k = 0; k < expanded.length; k++) {
          const v = expanded[k];
          if (dropsEmpties && !v)
            continue;
          const vLength = unescapedLength(v, budget);
          if (values2.length >= max || valuesLength + vLength > maxLength) {
            break outer;
          }
          values2.push(v);
          valuesLength += vLength;
        }
      }
    }
    const lengths = [];
    const next = combine(acc, accLengths, pre, values2, max, maxLength, dropEmpties && !m.post.length, budget, lengths);
    if (budget.remaining < 0) {
      return literal2();
    }
    acc = next;
    accLengths = lengths;
    if (!m.post.length)
      break;
    str = m.post;
    masked = masked.slice(m.end + 1);
  }
  return acc;
}

// node_modules/minimatch/dist/esm/assert-valid-pattern.js
var MAX_PATTERN_LENGTH = 1024 * 64;
var assertValidPattern = (pattern2) => {
  if (typeof pattern2 !== "string") {
    throw new TypeError("invalid pattern");
  }
  if (pattern2.length > MAX_PATTERN_LENGTH) {
    throw new TypeError("pattern is too long");
  }
};

// node_modules/minimatch/dist/esm/brace-expressions.js
var posixClasses = {
  "[:alnum:]": ["\\p{L}\\p{Nl}\\p{Nd}", true],
  "[:alpha:]": ["\\p{L}\\p{Nl}", true],
  "[:ascii:]": ["\\x00-\\x7f", false],
  "[:blank:]": ["\\p{Zs}\\t", true],
  "[:cntrl:]": ["\\p{Cc}", true],
  "[:digit:]": ["\\p{Nd}", true],
  "[:graph:]": ["\\p{Z}\\p{C}", true, true],
  "[:lower:]": ["\\p{Ll}", true],
  "[:print:]": ["\\p{C}", true],
  "[:punct:]": ["\\p{P}", true],
  "[:space:]": ["\\p{Z}\\t\\r\\n\\v\\f", true],
  "[:upper:]": ["\\p{Lu}", true],
  "[:word:]": ["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}", true],
  "[:xdigit:]": ["A-Fa-f0-9", false]
};
var braceEscape = (s) => s.replace(/[[\]\\-]/g, "\\$&");
var regexpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var rangesToString = (ranges) => ranges.join("");
var parseClass = (glob, position) => {
  const pos = position;
  if (glob.charAt(pos) !== "[") {
    throw new Error("not in a brace expression");
  }
  const ranges = [];
  const negs = [];
  let i = pos + 1;
  let sawStart = false;
  let uflag = false;
  let escaping = false;
  let negate = false;
  let endPos = pos;
  let rangeStart = "";
  WHILE: while (i < glob.length) {
    const c = glob.charAt(i);
    if ((c === "!" || c === "^") && i === pos + 1) {
      negate = true;
      i++;
      continue;
    }
    if (c === "]" && sawStart && !escaping) {
      endPos = i + 1;
      break;
    }
    sawStart = true;
    if (c === "\\") {
      if (!escaping) {
        escaping = true;
        i++;
        continue;
      }
    }
    if (c === "[" && !escaping) {
      for (const [cls, [unip, u, neg]] of Object.entries(posixClasses)) {
        if (glob.startsWith(cls, i)) {
          if (rangeStart) {
            return ["$.", false, glob.length - pos, true];
          }
          i += cls.length;
          if (neg)
            negs.push(unip);
          else
            ranges.push(unip);
          uflag = uflag || u;
          continue WHILE;
        }
      }
    }
    escaping = false;
    if (rangeStart) {
      if (c > rangeStart) {
        ranges.push(braceEscape(rangeStart) + "-" + braceEscape(c));
      } else if (c === rangeStart) {
        ranges.push(braceEscape(c));
      }
      rangeStart = "";
      i++;
      continue;
    }
    if (glob.startsWith("-]", i + 1)) {
      ranges.push(braceEscape(c + "-"));
      i += 2;
      continue;
    }
    if (glob.startsWith("-", i + 1)) {
      rangeStart = c;
      i += 2;
      continue;
    }
    ranges.push(braceEscape(c));
    i++;
  }
  if (endPos < i) {
    return ["", false, 0, false];
  }
  if (!ranges.length && !negs.length) {
    return ["$.", false, glob.length - pos, true];
  }
  if (negs.length === 0 && ranges.length === 1 && /^\\?.$/.test(ranges[0]) && !negate) {
    const r = ranges[0].length === 2 ? ranges[0].slice(-1) : ranges[0];
    return [regexpEscape(r), false, endPos - pos, false];
  }
  const sranges = "[" + (negate ? "^" : "") + rangesToString(ranges) + "]";
  const snegs = "[" + (negate ? "" : "^") + rangesToString(negs) + "]";
  const comb = ranges.length && negs.length ? "(" + sranges + "|" + snegs + ")" : ranges.length ? sranges : snegs;
  return [comb, uflag, endPos - pos, true];
};

// node_modules/minimatch/dist/esm/unescape.js
var unescape = (s, { windowsPathsNoEscape = false, magicalBraces = true } = {}) => {
  if (magicalBraces) {
    return windowsPathsNoEscape ? s.replace(/\[([^/\\])\]/g, "$1") : s.replace(/((?!\\).|^)\[([^/\\])\]/g, "$1$2").replace(/\\([^/])/g, "$1");
  }
  return windowsPathsNoEscape ? s.replace(/\[([^/\\{}])\]/g, "$1") : s.replace(/((?!\\).|^)\[([^/\\{}])\]/g, "$1$2").replace(/\\([^/{}])/g, "$1");
};

// node_modules/minimatch/dist/esm/ast.js
var _a3;
var types = /* @__PURE__ */ new Set(["!", "?", "+", "*", "@"]);
var isExtglobType = (c) => types.has(c);
var isExtglobAST = (c) => isExtglobType(c.type);
var adoptionMap = /* @__PURE__ */ new Map([
  ["!", ["@"]],
  ["?", ["?", "@"]],
  ["@", ["@"]],
  ["*", ["*", "+", "?", "@"]],
  ["+", ["+", "@"]]
]);
var adoptionWithSpaceMap = /* @__PURE__ */ new Map([
  ["!", ["?"]],
  ["@", ["?"]],
  ["+", ["?", "*"]]
]);
var adoptionAnyMap = /* @__PURE__ */ new Map([
  ["!", ["?", "@"]],
  ["?", ["?", "@"]],
  ["@", ["?", "@"]],
  ["*", ["*", "+", "?", "@"]],
  ["+", ["+", "@", "?", "*"]]
]);
var usurpMap = /* @__PURE__ */ new Map([
  ["!", /* @__PURE__ */ new Map([["!", "@"]])],
  [
    "?",
    /* @__PURE__ */ new Map([
      ["*", "*"],
      ["+", "*"]
    ])
  ],
  [
    "@",
    /* @__PURE__ */ new Map([
      ["!", "!"],
      ["?", "?"],
      ["@", "@"],
      ["*", "*"],
      ["+", "+"]
    ])
  ],
  [
    "+",
    /* @__PURE__ */ new Map([
      ["?", "*"],
      ["*", "*"]
    ])
  ]
]);
var startNoTraversal = "(?!(?:^|/)\\.\\.?(?:$|/))";
var startNoDot = "(?!\\.)";
var addPatternStart = /* @__PURE__ */ new Set(["[", "."]);
var justDots = /* @__PURE__ */ new Set(["..", "."]);
var reSpecials = new Set("().*{}+?[]^$\\!");
var regExpEscape = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var qmark = "[^/]";
var star = qmark + "*?";
var starNoEmpty = qmark + "+?";
var ID = 0;
var AST = class {
  type;
  #root;
  #hasMagic;
  #uflag = false;
  #parts = [];
  #parent;
  #parentIndex;
  #negs;
  #filledNegs = false;
  #options;
  #toString;
  // set to true if it's an extglob with no children
  // (which really means one child of '')
  #emptyExt = false;
  id = ++ID;
  get depth() {
    return (this.#parent?.depth ?? -1) + 1;
  }
  [/* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom")]() {
    return {
      "@@type": "AST",
      id: this.id,
      type: this.type,
      root: this.#root.id,
      parent: this.#parent?.id,
      depth: this.depth,
      partsLength: this.#parts.length,
      parts: this.#parts
    };
  }
  constructor(type2, parent, options = {}) {
    this.type = type2;
    if (type2)
      this.#hasMagic = true;
    this.#parent = parent;
    this.#root = this.#parent ? this.#parent.#root : this;
    this.#options = this.#root === this ? options : this.#root.#options;
    this.#negs = this.#root === this ? [] : this.#root.#negs;
    if (type2 === "!" && !this.#root.#filledNegs)
      this.#negs.push(this);
    this.#parentIndex = this.#parent ? this.#parent.#parts.length : 0;
  }
  get hasMagic() {
    if (this.#hasMagic !== void 0)
      return this.#hasMagic;
    for (const p of this.#parts) {
      if (typeof p === "string")
        continue;
      if (p.type || p.hasMagic)
        return this.#hasMagic = true;
    }
    return this.#hasMagic;
  }
  // reconstructs the pattern
  toString() {
    return this.#toString !== void 0 ? this.#toString : !this.type ? this.#toString = this.#parts.map((p) => String(p)).join("") : this.#toString = this.type + "(" + this.#parts.map((p) => String(p)).join("|") + ")";
  }
  #fillNegs() {
    if (this !== this.#root)
      throw new Error("should only call on root");
    if (this.#filledNegs)
      return this;
    this.toString();
    this.#filledNegs = true;
    let n;
    while (n = this.#negs.pop()) {
      if (n.type !== "!")
        continue;
      let p = n;
      let pp = p.#parent;
      while (pp) {
        for (let i = p.#parentIndex + 1; !pp.type && i < pp.#parts.length; i++) {
          for (const part of n.#parts) {
            if (typeof part === "string") {
              throw new Error("string part in extglob AST??");
            }
            part.copyIn(pp.#parts[i]);
          }
        }
        p = pp;
        pp = p.#parent;
      }
    }
    return this;
  }
  push(...parts) {
    for (const p of parts) {
      if (p === "")
        continue;
      if (typeof p !== "string" && !(p instanceof _a3 && p.#parent === this)) {
        throw new Error("invalid part: " + p);
      }
      this.#parts.push(p);
    }
  }
  toJSON() {
    const ret = this.type === null ? this.#parts.slice().map((p) => typeof p === "string" ? p : p.toJSON()) : [this.type, ...this.#parts.map((p) => p.toJSON())];
    if (this.isStart() && !this.type)
      ret.unshift([]);
    if (this.isEnd() && (this === this.#root || this.#root.#filledNegs && this.#parent?.type === "!")) {
      ret.push({});
    }
    return ret;
  }
  isStart() {
    if (this.#root === this)
      return true;
    if (!this.#parent?.isStart())
      return false;
    if (this.#parentIndex === 0)
      return true;
    const p = this.#parent;
    for (let i = 0; i < this.#parentIndex; i++) {
      const pp = p.#parts[i];
      if (!(pp instanceof _a3 && pp.type === "!")) {
        return false;
      }
    }
    return true;
  }
  isEnd() {
    if (this.#root === this)
      return true;
    if (this.#parent?.type === "!")
      return true;
    if (!this.#parent?.isEnd())
      return false;
    if (!this.type)
      return this.#parent?.isEnd();
    const pl = this.#parent ? this.#parent.#parts.length : 0;
    return this.#parentIndex === pl - 1;
  }
  copyIn(part) {
    if (typeof part === "string")
      this.push(part);
    else
      this.push(part.clone(this));
  }
  clone(parent) {
    const c = new _a3(this.type, parent);
    for (const p of this.#parts) {
      c.copyIn(p);
    }
    return c;
  }
  static #parseAST(str, ast, pos, opt, extDepth) {
    const maxDepth = opt.maxExtglobRecursion ?? 2;
    let escaping = false;
    let inBrace = false;
    let braceStart = -1;
    let braceNeg = false;
    if (ast.type === null) {
      let i2 = pos;
      let acc2 = "";
      while (i2 < str.length) {
        const c = str.charAt(i2++);
        if (escaping || c === "\\") {
          escaping = !escaping;
          acc2 += c;
          continue;
        }
        if (inBrace) {
          if (i2 === braceStart + 1) {
            if (c === "^" || c === "!") {
              braceNeg = true;
            }
          } else if (c === "]" && !(i2 === braceStart + 2 && braceNeg)) {
            inBrace = false;
          }
          acc2 += c;
          continue;
        } else if (c === "[") {
          inBrace = true;
          braceStart = i2;
          braceNeg = false;
          acc2 += c;
          continue;
        }
        const doRecurse = !opt.noext && isExtglobType(c) && str.charAt(i2) === "(" && extDepth <= maxDepth;
        if (doRecurse) {
          ast.push(acc2);
          acc2 = "";
          const ext2 = new _a3(c, ast);
          i2 = _a3.#parseAST(str, ext2, i2, opt, extDepth + 1);
          ast.push(ext2);
          continue;
        }
        acc2 += c;
      }
      ast.push(acc2);
      return i2;
    }
    let i = pos + 1;
    let part = new _a3(null, ast);
    const parts = [];
    let acc = "";
    while (i < str.length) {
      const c = str.charAt(i++);
      if (escaping || c === "\\") {
        escaping = !escaping;
        acc += c;
        continue;
      }
      if (inBrace) {
        if (i === braceStart + 1) {
          if (c === "^" || c === "!") {
            braceNeg = true;
          }
        } else if (c === "]" && !(i === braceStart + 2 && braceNeg)) {
          inBrace = false;
        }
        acc += c;
        continue;
      } else if (c === "[") {
        inBrace = true;
        braceStart = i;
        braceNeg = false;
        acc += c;
        continue;
      }
      const doRecurse = !opt.noext && isExtglobType(c) && str.charAt(i) === "(" && /* c8 ignore start - the maxDepth is sufficient here */
      (extDepth <= maxDepth || ast && ast.#canAdoptType(c));
      if (doRecurse) {
        const depthAdd = ast && ast.#canAdoptType(c) ? 0 : 1;
        part.push(acc);
        acc = "";
        const ext2 = new _a3(c, part);
        part.push(ext2);
        i = _a3.#parseAST(str, ext2, i, opt, extDepth + depthAdd);
        continue;
      }
      if (c === "|") {
        part.push(acc);
        acc = "";
        parts.push(part);
        part = new _a3(null, ast);
        continue;
      }
      if (c === ")") {
        if (acc === "" && ast.#parts.length === 0) {
          ast.#emptyExt = true;
        }
        part.push(acc);
        acc = "";
        ast.push(...parts, part);
        return i;
      }
      acc += c;
    }
    ast.type = null;
    ast.#hasMagic = void 0;
    ast.#parts = [str.substring(pos - 1)];
    return i;
  }
  #canAdoptWithSpace(child2) {
    return this.#canAdopt(child2, adoptionWithSpaceMap);
  }
  #canAdopt(child2, map = adoptionMap) {
    if (!child2 || typeof child2 !== "object" || child2.type !== null || child2.#parts.length !== 1 || this.type === null) {
      return false;
    }
    const gc = child2.#parts[0];
    if (!gc || typeof gc !== "object" || gc.type === null) {
      return false;
    }
    return this.#canAdoptType(gc.type, map);
  }
  #canAdoptType(c, map = adoptionAnyMap) {
    return !!map.get(this.type)?.includes(c);
  }
  #adoptWithSpace(child2, index) {
    const gc = child2.#parts[0];
    const blank = new _a3(null, gc, this.options);
    blank.#parts.push("");
    gc.push(blank);
    this.#adopt(child2, index);
  }
  #adopt(child2, index) {
    const gc = child2.#parts[0];
    this.#parts.splice(index, 1, ...gc.#parts);
    for (const p of gc.#parts) {
      if (typeof p === "object")
        p.#parent = this;
    }
    this.#toString = void 0;
  }
  #canUsurpType(c) {
    const m = usurpMap.get(this.type);
    return !!m?.has(c);
  }
  #canUsurp(child2) {
    if (!child2 || typeof child2 !== "object" || child2.type !== null || child2.#parts.length !== 1 || this.type === null || this.#parts.length !== 1) {
      return false;
    }
    const gc = child2.#parts[0];
    if (!gc || typeof gc !== "object" || gc.type === null) {
      return false;
    }
    return this.#canUsurpType(gc.type);
  }
  #usurp(child2) {
    const m = usurpMap.get(this.type);
    const gc = child2.#parts[0];
    const nt = m?.get(gc.type);
    if (!nt)
      return false;
    this.#parts = gc.#parts;
    for (const p of this.#parts) {
      if (typeof p === "object") {
        p.#parent = this;
      }
    }
    this.type = nt;
    this.#toString = void 0;
    this.#emptyExt = false;
  }
  static fromGlob(pattern2, options = {}) {
    const ast = new _a3(null, void 0, options);
    _a3.#parseAST(pattern2, ast, 0, options, 0);
    return ast;
  }
  // returns the regular expression if there's magic, or the unescaped
  // string if not.
  toMMPattern() {
    if (this !== this.#root)
      return this.#root.toMMPattern();
    const glob = this.toString();
    const [re, body, hasMagic, uflag] = this.toRegExpSource();
    const anyMagic = hasMagic || this.#hasMagic || this.#options.nocase && !this.#options.nocaseMagicOnly && glob.toUpperCase() !== glob.toLowerCase();
    if (!anyMagic) {
      return body;
    }
    const flags3 = (this.#options.nocase ? "i" : "") + (uflag ? "u" : "");
    return Object.assign(new RegExp(`^${re}$`, flags3), {
      _src: re,
      _glob: glob
    });
  }
  get options() {
    return this.#options;
  }
  // returns the string match, the regexp source, whether there's magic
  // in the regexp (so a regular expression is required) and whether or
  // not the uflag is needed for the regular expression (for posix classes)
  // TODO: instead of injecting the start/end at this point, just return
  // the BODY of the regexp, along with the start/end portions suitable
  // for binding the start/end in either a joined full-path makeRe context
  // (where we bind to (^|/), or a standalone matchPart context (where
  // we bind to ^, and not /).  Otherwise slashes get duped!
  //
  // In part-matching mode, the start is:
  // - if not isStart: nothing
  // - if traversal possible, but not allowed: ^(?!\.\.?$)
  // - if dots allowed or not possible: ^
  // - if dots possible and not allowed: ^(?!\.)
  // end is:
  // - if not isEnd(): nothing
  // - else: $
  //
  // In full-path matching mode, we put the slash at the START of the
  // pattern, so start is:
  // - if first pattern: same as part-matching mode
  // - if not isStart(): nothing
  // - if traversal possible, but not allowed: /(?!\.\.?(?:$|/))
  // - if dots allowed or not possible: /
  // - if dots possible and not allowed: /(?!\.)
  // end is:
  // - if last pattern, same as part-matching mode
  // - else nothing
  //
  // Always put the (?:$|/) on negated tails, though, because that has to be
  // there to bind the end of the negated pattern portion, and it's easier to
  // just stick it in now rather than try to inject it later in the middle of
  // the pattern.
  //
  // We can just always return the same end, and leave it up to the caller
  // to know whether it's going to be used joined or in parts.
  // And, if the start is adjusted slightly, can do the same there:
  // - if not isStart: nothing
  // - if traversal possible, but not allowed: (?:/|^)(?!\.\.?$)
  // - if dots allowed or not possible: (?:/|^)
  // - if dots possible and not allowed: (?:/|^)(?!\.)
  //
  // But it's better to have a simpler binding without a conditional, for
  // performance, so probably better to return both start options.
  //
  // Then the caller just ignores the end if it's not the first pattern,
  // and the start always gets applied.
  //
  // But that's always going to be $ if it's the ending pattern, or nothing,
  // so the caller can just attach $ at the end of the pattern when building.
  //
  // So the todo is:
  // - better detect what kind of start is needed
  // - return both flavors of starting pattern
  // - attach $ at the end of the pattern when creating the actual RegExp
  //
  // Ah, but wait, no, that all only applies to the root when the first pattern
  // is not an extglob. If the first pattern IS an extglob, then we need all
  // that dot prevention biz to live in the extglob portions, because eg
  // +(*|.x*) can match .xy but not .yx.
  //
  // So, return the two flavors if it's #root and the first child is not an
  // AST, otherwise leave it to the child AST to handle it, and there,
  // use the (?:^|/) style of start binding.
  //
  // Even simplified further:
  // - Since the start for a join is eg /(?!\.) and the start for a part
  // is ^(?!\.), we can just prepend (?!\.) to the pattern (either root
  // or start or whatever) and prepend ^ or / at the Regexp construction.
  toRegExpSource(allowDot) {
    const dot = allowDot ?? !!this.#options.dot;
    if (this.#root === this) {
      this.#flatten();
      this.#fillNegs();
    }
    if (!isExtglobAST(this)) {
      const noEmpty = this.isStart() && this.isEnd() && !this.#parts.some((s) => typeof s !== "string");
      const src = this.#parts.map((p) => {
        const [re, _, hasMagic, uflag] = typeof p === "string" ? _a3.#parseGlob(p, this.#hasMagic, noEmpty) : p.toRegExpSource(allowDot);
        this.#hasMagic = this.#hasMagic || hasMagic;
        this.#uflag = this.#uflag || uflag;
        return re;
      }).join("");
      let start2 = "";
      if (this.isStart()) {
        if (typeof this.#parts[0] === "string") {
          const dotTravAllowed = this.#parts.length === 1 && justDots.has(this.#parts[0]);
          if (!dotTravAllowed) {
            const aps = addPatternStart;
            const needNoTrav = (
              // dots are allowed, and the pattern starts with [ or .
              dot && aps.has(src.charAt(0)) || // the pattern starts with \., and then [ or .
              src.startsWith("\\.") && aps.has(src.charAt(2)) || // the pattern starts with \.\., and then [ or .
              src.startsWith("\\.\\.") && aps.has(src.charAt(4))
            );
            const needNoDot = !dot && !allowDot && aps.has(src.charAt(0));
            start2 = needNoTrav ? startNoTraversal : needNoDot ? startNoDot : "";
          }
        }
      }
      let end = "";
      if (this.isEnd() && this.#root.#filledNegs && this.#parent?.type === "!") {
        end = "(?:$|\\/)";
      }
      const final2 = start2 + src + end;
      return [
        final2,
        unescape(src),
        this.#hasMagic = !!this.#hasMagic,
        this.#uflag
      ];
    }
    const repeated = this.type === "*" || this.type === "+";
    const start = this.type === "!" ? "(?:(?!(?:" : "(?:";
    let body = this.#partsToRegExp(dot);
    if (this.isStart() && this.isEnd() && !body && this.type !== "!") {
      const s = this.toString();
      const me = this;
      me.#parts = [s];
      me.type = null;
      me.#hasMagic = void 0;
      return [s, unescape(this.toString()), false, false];
    }
    let bodyDotAllowed = !repeated || allowDot || dot || !startNoDot ? "" : this.#partsToRegExp(true);
    if (bodyDotAllowed === body) {
      bodyDotAllowed = "";
    }
    if (bodyDotAllowed) {
      body = `(?:${body})(?:${bodyDotAllowed})*?`;
    }
    let final = "";
    if (this.type === "!" && this.#emptyExt) {
      final = (this.isStart() && !dot ? startNoDot : "") + starNoEmpty;
    } else {
      const close = this.type === "!" ? (
        // !() must match something,but !(x) can match ''
        "))" + (this.isStart() && !dot && !allowDot ? startNoDot : "") + star + ")"
      ) : this.type === "@" ? ")" : this.type === "?" ? ")?" : this.type === "+" && bodyDotAllowed ? ")" : this.type === "*" && bodyDotAllowed ? `)?` : `)${this.type}`;
      final = start + body + close;
    }
    return [
      final,
      unescape(body),
      this.#hasMagic = !!this.#hasMagic,
      this.#uflag
    ];
  }
  #flatten() {
    if (!isExtglobAST(this)) {
      for (const p of this.#parts) {
        if (typeof p === "object") {
          p.#flatten();
        }
      }
    } else {
      let iterations = 0;
      let done = false;
      do {
        done = true;
        for (let i = 0; i < this.#parts.length; i++) {
          const c = this.#parts[i];
          if (typeof c === "object") {
            c.#flatten();
            if (this.#canAdopt(c)) {
              done = false;
              this.#adopt(c, i);
            } else if (this.#canAdoptWithSpace(c)) {
              done = false;
              this.#adoptWithSpace(c, i);
            } else if (this.#canUsurp(c)) {
              done = false;
              this.#usurp(c);
            }
          }
        }
      } while (!done && ++iterations < 10);
    }
    this.#toString = void 0;
  }
  #partsToRegExp(dot) {
    return this.#parts.map((p) => {
      if (typeof p === "string") {
        throw new Error("string type in extglob ast??");
      }
      const [re, _, _hasMagic, uflag] = p.toRegExpSource(dot);
      this.#uflag = this.#uflag || uflag;
      return re;
    }).filter((p) => !(this.isStart() && this.isEnd()) || !!p).join("|");
  }
  static #parseGlob(glob, hasMagic, noEmpty = false) {
    let escaping = false;
    let re = "";
    let uflag = false;
    let inStar = false;
    for (let i = 0; i < glob.length; i++) {
      const c = glob.charAt(i);
      if (escaping) {
        escaping = false;
        re += (reSpecials.has(c) ? "\\" : "") + c;
        continue;
      }
      if (c === "*") {
        if (inStar)
          continue;
        inStar = true;
        re += noEmpty && /^[*]+$/.test(glob) ? starNoEmpty : star;
        hasMagic = true;
        continue;
      } else {
        inStar = false;
      }
      if (c === "\\") {
        if (i === glob.length - 1) {
          re += "\\\\";
        } else {
          escaping = true;
        }
        continue;
      }
      if (c === "[") {
        const [src, needUflag, consumed, magic] = parseClass(glob, i);
        if (consumed) {
          re += src;
          uflag = uflag || needUflag;
          i += consumed - 1;
          hasMagic = hasMagic || magic;
          continue;
        }
      }
      if (c === "?") {
        re += qmark;
        hasMagic = true;
        continue;
      }
      re += regExpEscape(c);
    }
    return [re, unescape(glob), !!hasMagic, uflag];
  }
};
_a3 = AST;

// node_modules/minimatch/dist/esm/escape.js
var escape = (s, { windowsPathsNoEscape = false, magicalBraces = false } = {}) => {
  if (magicalBraces) {
    return windowsPathsNoEscape ? s.replace(/[?*()[\]{}]/g, "[$&]") : s.replace(/[?*()[\]\\{}]/g, "\\$&");
  }
  return windowsPathsNoEscape ? s.replace(/[?*()[\]]/g, "[$&]") : s.replace(/[?*()[\]\\]/g, "\\$&");
};

// node_modules/minimatch/dist/esm/index.js
var minimatch = (p, pattern2, options = {}) => {
  assertValidPattern(pattern2);
  if (!options.nocomment && pattern2.charAt(0) === "#") {
    return false;
  }
  return new Minimatch(pattern2, options).match(p);
};
var starDotExtRE = /^\*+([^+@!?*[(]*)$/;
var starDotExtTest = (ext2) => (f) => !f.startsWith(".") && f.endsWith(ext2);
var starDotExtTestDot = (ext2) => (f) => f.endsWith(ext2);
var starDotExtTestNocase = (ext2) => {
  ext2 = ext2.toLowerCase();
  return (f) => !f.startsWith(".") && f.toLowerCase().endsWith(ext2);
};
var starDotExtTestNocaseDot = (ext2) => {
  ext2 = ext2.toLowerCase();
  return (f) => f.toLowerCase().endsWith(ext2);
};
var starDotStarRE = /^\*+\.\*+$/;
var starDotStarTest = (f) => !f.startsWith(".") && f.includes(".");
var starDotStarTestDot = (f) => f !== "." && f !== ".." && f.includes(".");
var dotStarRE = /^\.\*+$/;
var dotStarTest = (f) => f !== "." && f !== ".." && f.startsWith(".");
var starRE = /^\*+$/;
var starTest = (f) => f.length !== 0 && !f.startsWith(".");
var starTestDot = (f) => f.length !== 0 && f !== "." && f !== "..";
var qmarksRE = /^\?+([^+@!?*[(]*)?$/;
var qmarksTestNocase = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExt([$0]);
  if (!ext2)
    return noext;
  ext2 = ext2.toLowerCase();
  return (f) => noext(f) && f.toLowerCase().endsWith(ext2);
};
var qmarksTestNocaseDot = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExtDot([$0]);
  if (!ext2)
    return noext;
  ext2 = ext2.toLowerCase();
  return (f) => noext(f) && f.toLowerCase().endsWith(ext2);
};
var qmarksTestDot = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExtDot([$0]);
  return !ext2 ? noext : (f) => noext(f) && f.endsWith(ext2);
};
var qmarksTest = ([$0, ext2 = ""]) => {
  const noext = qmarksTestNoExt([$0]);
  return !ext2 ? noext : (f) => noext(f) && f.endsWith(ext2);
};
var qmarksTestNoExt = ([$0]) => {
  const len = $0.length;
  return (f) => f.length === len && !f.startsWith(".");
};
var qmarksTestNoExtDot = ([$0]) => {
  const len = $0.length;
  return (f) => f.length === len && f !== "." && f !== "..";
};
var defaultPlatform = typeof process === "object" && process ? typeof process.env === "object" && process.env && process.env.__MINIMATCH_TESTING_PLATFORM__ || process.platform : "posix";
var path = {
  win32: { sep: "\\" },
  posix: { sep: "/" }
};
var sep = defaultPlatform === "win32" ? path.win32.sep : path.posix.sep;
minimatch.sep = sep;
var GLOBSTAR = /* @__PURE__ */ Symbol("globstar **");
minimatch.GLOBSTAR = GLOBSTAR;
var qmark2 = "[^/]";
var star2 = qmark2 + "*?";
var twoStarDot = "(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?";
var twoStarNoDot = "(?:(?!(?:\\/|^)\\.).)*?";
var filter = (pattern2, options = {}) => (p) => minimatch(p, pattern2, options);
minimatch.filter = filter;
var ext = (a, b = {}) => Object.assign({}, a, b);
var defaults2 = (def) => {
  if (!def || typeof def !== "object" || !Object.keys(def).length) {
    return minimatch;
  }
  const orig = minimatch;
  const m = (p, pattern2, options = {}) => orig(p, pattern2, ext(def, options));
  return Object.assign(m, {
    Minimatch: class Minimatch extends orig.Minimatch {
      constructor(pattern2, options = {}) {
        super(pattern2, ext(def, options));
      }
      static defaults(options) {
        return orig.defaults(ext(def, options)).Minimatch;
      }
    },
    AST: class AST extends orig.AST {
      /* c8 ignore start */
      constructor(type2, parent, options = {}) {
        super(type2, parent, ext(def, options));
      }
      /* c8 ignore stop */
      static fromGlob(pattern2, options = {}) {
        return orig.AST.fromGlob(pattern2, ext(def, options));
      }
    },
    unescape: (s, options = {}) => orig.unescape(s, ext(def, options)),
    escape: (s, options = {}) => orig.escape(s, ext(def, options)),
    filter: (pattern2, options = {}) => orig.filter(pattern2, ext(def, options)),
    defaults: (options) => orig.defaults(ext(def, options)),
    makeRe: (pattern2, options = {}) => orig.makeRe(pattern2, ext(def, options)),
    braceExpand: (pattern2, options = {}) => orig.braceExpand(pattern2, ext(def, options)),
    match: (list2, pattern2, options = {}) => orig.match(list2, pattern2, ext(def, options)),
    sep: orig.sep,
    GLOBSTAR
  });
};
minimatch.defaults = defaults2;
var braceExpand = (pattern2, options = {}) => {
  assertValidPattern(pattern2);
  if (options.nobrace || !/\{(?:(?!\{).)*\}/.test(pattern2)) {
    return [pattern2];
  }
  return expand(pattern2, { max: options.braceExpandMax });
};
minimatch.braceExpand = braceExpand;
var makeRe = (pattern2, options = {}) => new Minimatch(pattern2, options).makeRe();
minimatch.makeRe = makeRe;
var match = (list2, pattern2, options = {}) => {
  const mm = new Minimatch(pattern2, options);
  list2 = list2.filter((f) => mm.match(f));
  if (mm.options.nonull && !list2.length) {
    list2.push(pattern2);
  }
  return list2;
};
minimatch.match = match;
var globMagic = /[?*]|[+@!]\(.*?\)|\[|\]/;
var regExpEscape2 = (s) => s.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var Minimatch = class {
  options;
  set;
  pattern;
  windowsPathsNoEscape;
  nonegate;
  negate;
  comment;
  empty;
  preserveMultipleSlashes;
  partial;
  globSet;
  globParts;
  nocase;
  isWindows;
  platform;
  windowsNoMagicRoot;
  maxGlobstarRecursion;
  regexp;
  constructor(pattern2, options = {}) {
    assertValidPattern(pattern2);
    options = options || {};
    this.options = options;
    this.maxGlobstarRecursion = options.maxGlobstarRecursion ?? 200;
    this.pattern = pattern2;
    this.platform = options.platform || defaultPlatform;
    this.isWindows = this.platform === "win32";
    const awe = "allowWindowsEscape";
    this.windowsPathsNoEscape = !!options.windowsPathsNoEscape || options[awe] === false;
    if (this.windowsPathsNoEscape) {
      this.pattern = this.pattern.replace(/\\/g, "/");
    }
    this.preserveMultipleSlashes = !!options.preserveMultipleSlashes;
    this.regexp = null;
    this.negate = false;
    this.nonegate = !!options.nonegate;
    this.comment = false;
    this.empty = false;
    this.partial = !!options.partial;
    this.nocase = !!this.options.nocase;
    this.windowsNoMagicRoot = options.windowsNoMagicRoot !== void 0 ? options.windowsNoMagicRoot : !!(this.isWindows && this.nocase);
    this.globSet = [];
    this.globParts = [];
    this.set = [];
    this.make();
  }
  hasMagic() {
    if (this.options.magicalBraces && this.set.length > 1) {
      return true;
    }
    for (const pattern2 of this.set) {
      for (const part of pattern2) {
        if (typeof part !== "string")
          return true;
      }
    }
    return false;
  }
  debug(..._) {
  }
  make() {
    const pattern2 = this.pattern;
    const options = this.options;
    if (!options.nocomment && pattern2.charAt(0) === "#") {
      this.comment = true;
      return;
    }
    if (!pattern2) {
      this.empty = true;
      return;
    }
    this.parseNegate();
    this.globSet = [...new Set(this.braceExpand())];
    if (options.debug) {
      this.debug = (...args) => console.error(...args);
    }
    this.debug(this.pattern, this.globSet);
    const rawGlobParts = this.globSet.map((s) => this.slashSplit(s));
    this.globParts = this.preprocess(rawGlobParts);
    this.debug(this.pattern, this.globParts);
    let set = this.globParts.map((s, _, __) => {
      if (this.isWindows && this.windowsNoMagicRoot) {
        const isUNC = s[0] === "" && s[1] === "" && (s[2] === "?" || !globMagic.test(s[2])) && !globMagic.test(s[3]);
        const isDrive = /^[a-z]:/i.test(s[0]);
        if (isUNC) {
          return [
            ...s.slice(0, 4),
            ...s.slice(4).map((ss) => this.parse(ss))
          ];
        } else if (isDrive) {
          return [s[0], ...s.slice(1).map((ss) => this.parse(ss))];
        }
      }
      return s.map((ss) => this.parse(ss));
    });
    this.debug(this.pattern, set);
    this.set = set.filter((s) => s.indexOf(false) === -1);
    if (this.isWindows) {
      for (let i = 0; i < this.set.length; i++) {
        const p = this.set[i];
        if (p[0] === "" && p[1] === "" && this.globParts[i][2] === "?" && typeof p[3] === "string" && /^[a-z]:$/i.test(p[3])) {
          p[2] = "?";
        }
      }
    }
    this.debug(this.pattern, this.set);
  }
  // various transforms to equivalent pattern sets that are
  // faster to process in a filesystem walk.  The goal is to
  // eliminate what we can, and push all ** patterns as far
  // to the right as possible, even if it increases the number
  // of patterns that we have to process.
  preprocess(globParts) {
    if (this.options.noglobstar) {
      for (const partset of globParts) {
        for (let j = 0; j < partset.length; j++) {
          if (partset[j] === "**") {
            partset[j] = "*";
          }
        }
      }
    }
    const { optimizationLevel = 1 } = this.options;
    if (optimizationLevel >= 2) {
      globParts = this.firstPhasePreProcess(globParts);
      globParts = this.secondPhasePreProcess(globParts);
    } else if (optimizationLevel >= 1) {
      globParts = this.levelOneOptimize(globParts);
    } else {
      globParts = this.adjascentGlobstarOptimize(globParts);
    }
    return globParts;
  }
  // just get rid of adjascent ** portions
  adjascentGlobstarOptimize(globParts) {
    return globParts.map((parts) => {
      let gs = -1;
      while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
        let i = gs;
        while (parts[i + 1] === "**") {
          i++;
        }
        if (i !== gs) {
          parts.splice(gs, i - gs);
        }
      }
      return parts;
    });
  }
  // get rid of adjascent ** and resolve .. portions
  levelOneOptimize(globParts) {
    return globParts.map((parts) => {
      parts = parts.reduce((set, part) => {
        const prev = set[set.length - 1];
        if (part === "**" && prev === "**") {
          return set;
        }
        if (part === "..") {
          if (prev && prev !== ".." && prev !== "." && prev !== "**") {
            set.pop();
            return set;
          }
        }
        set.push(part);
        return set;
      }, []);
      return parts.length === 0 ? [""] : parts;
    });
  }
  levelTwoFileOptimize(parts) {
    if (!Array.isArray(parts)) {
      parts = this.slashSplit(parts);
    }
    let didSomething = false;
    do {
      didSomething = false;
      if (!this.preserveMultipleSlashes) {
        for (let i = 1; i < parts.length - 1; i++) {
          const p = parts[i];
          if (i === 1 && p === "" && parts[0] === "")
            continue;
          if (p === "." || p === "") {
            didSomething = true;
            parts.splice(i, 1);
            i--;
          }
        }
        if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
          didSomething = true;
          parts.pop();
        }
      }
      let dd = 0;
      while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
        const p = parts[dd - 1];
        if (p && p !== "." && p !== ".." && p !== "**" && !(this.isWindows && /^[a-z]:$/i.test(p))) {
          didSomething = true;
          parts.splice(dd - 1, 2);
          dd -= 2;
        }
      }
    } while (didSomething);
    return parts.length === 0 ? [""] : parts;
  }
  // First phase: single-pattern processing
  // <pre> is 1 or more portions
  // <rest> is 1 or more portions
  // <p> is any portion other than ., .., '', or **
  // <e> is . or ''
  //
  // **/.. is *brutal* for filesystem walking performance, because
  // it effectively resets the recursive walk each time it occurs,
  // and ** cannot be reduced out by a .. pattern part like a regexp
  // or most strings (other than .., ., and '') can be.
  //
  // <pre>/**/../<p>/<p>/<rest> -> {<pre>/../<p>/<p>/<rest>,<pre>/**/<p>/<p>/<rest>}
  // <pre>/<e>/<rest> -> <pre>/<rest>
  // <pre>/<p>/../<rest> -> <pre>/<rest>
  // **/**/<rest> -> **/<rest>
  //
  // **/*/<rest> -> */**/<rest> <== not valid because ** doesn't follow
  // this WOULD be allowed if ** did follow symlinks, or * didn't
  firstPhasePreProcess(globParts) {
    let didSomething = false;
    do {
      didSomething = false;
      for (let parts of globParts) {
        let gs = -1;
        while (-1 !== (gs = parts.indexOf("**", gs + 1))) {
          let gss = gs;
          while (parts[gss + 1] === "**") {
            gss++;
          }
          if (gss > gs) {
            parts.splice(gs + 1, gss - gs);
          }
          let next = parts[gs + 1];
          const p = parts[gs + 2];
          const p2 = parts[gs + 3];
          if (next !== "..")
            continue;
          if (!p || p === "." || p === ".." || !p2 || p2 === "." || p2 === "..") {
            continue;
          }
          didSomething = true;
          parts.splice(gs, 1);
          const other = parts.slice(0);
          other[gs] = "**";
          globParts.push(other);
          gs--;
        }
        if (!this.preserveMultipleSlashes) {
          for (let i = 1; i < parts.length - 1; i++) {
            const p = parts[i];
            if (i === 1 && p === "" && parts[0] === "")
              continue;
            if (p === "." || p === "") {
              didSomething = true;
              parts.splice(i, 1);
              i--;
            }
          }
          if (parts[0] === "." && parts.length === 2 && (parts[1] === "." || parts[1] === "")) {
            didSomething = true;
            parts.pop();
          }
        }
        let dd = 0;
        while (-1 !== (dd = parts.indexOf("..", dd + 1))) {
          const p = parts[dd - 1];
          if (p && p !== "." && p !== ".." && p !== "**") {
            didSomething = true;
            const needDot = dd === 1 && parts[dd + 1] === "**";
            const splin = needDot ? ["."] : [];
            parts.splice(dd - 1, 2, ...splin);
            if (parts.length === 0)
              parts.push("");
            dd -= 2;
          }
        }
      }
    } while (didSomething);
    return globParts;
  }
  // second phase: multi-pattern dedupes
  // {<pre>/*/<rest>,<pre>/<p>/<rest>} -> <pre>/*/<rest>
  // {<pre>/<rest>,<pre>/<rest>} -> <pre>/<rest>
  // {<pre>/**/<rest>,<pre>/<rest>} -> <pre>/**/<rest>
  //
  // {<pre>/**/<rest>,<pre>/**/<p>/<rest>} -> <pre>/**/<rest>
  // ^-- not valid because ** doens't follow symlinks
  secondPhasePreProcess(globParts) {
    for (let i = 0; i < globParts.length - 1; i++) {
      for (let j = i + 1; j < globParts.length; j++) {
        const matched = this.partsMatch(globParts[i], globParts[j], !this.preserveMultipleSlashes);
        if (matched) {
          globParts[i] = [];
          globParts[j] = matched;
          break;
        }
      }
    }
    return globParts.filter((gs) => gs.length);
  }
  partsMatch(a, b, emptyGSMatch = false) {
    let ai = 0;
    let bi = 0;
    let result = [];
    let which = "";
    while (ai < a.length && bi < b.length) {
      if (a[ai] === b[bi]) {
        result.push(which === "b" ? b[bi] : a[ai]);
        ai++;
        bi++;
      } else if (emptyGSMatch && a[ai] === "**" && b[bi] === a[ai + 1]) {
        result.push(a[ai]);
        ai++;
      } else if (emptyGSMatch && b[bi] === "**" && a[ai] === b[bi + 1]) {
        result.push(b[bi]);
        bi++;
      } else if (a[ai] === "*" && b[bi] && (this.options.dot || !b[bi].startsWith(".")) && b[bi] !== "**") {
        if (which === "b")
          return false;
        which = "a";
        result.push(a[ai]);
        ai++;
        bi++;
      } else if (b[bi] === "*" && a[ai] && (this.options.dot || !a[ai].startsWith(".")) && a[ai] !== "**") {
        if (which === "a")
          return false;
        which = "b";
        result.push(b[bi]);
        ai++;
        bi++;
      } else {
        return false;
      }
    }
    return a.length === b.length && result;
  }
  parseNegate() {
    if (this.nonegate)
      return;
    const pattern2 = this.pattern;
    let negate = false;
    let negateOffset = 0;
    for (let i = 0; i < pattern2.length && pattern2.charAt(i) === "!"; i++) {
      negate = !negate;
      negateOffset++;
    }
    if (negateOffset)
      this.pattern = pattern2.slice(negateOffset);
    this.negate = negate;
  }
  // set partial to true to test if, for example,
  // "/a/b" matches the start of "/*/b/*/d"
  // Partial means, if you run out of file before you run
  // out of pattern, then that's fine, as long as all
  // the parts match.
  matchOne(file, pattern2, partial2 = false) {
    let fileStartIndex = 0;
    let patternStartIndex = 0;
    if (this.isWindows) {
      const fileDrive = typeof file[0] === "string" && /^[a-z]:$/i.test(file[0]);
      const fileUNC = !fileDrive && file[0] === "" && file[1] === "" && file[2] === "?" && /^[a-z]:$/i.test(file[3]);
      const patternDrive = typeof pattern2[0] === "string" && /^[a-z]:$/i.test(pattern2[0]);
      const patternUNC = !patternDrive && pattern2[0] === "" && pattern2[1] === "" && pattern2[2] === "?" && typeof pattern2[3] === "string" && /^[a-z]:$/i.test(pattern2[3]);
      const fdi = fileUNC ? 3 : fileDrive ? 0 : void 0;
      const pdi = patternUNC ? 3 : patternDrive ? 0 : void 0;
      if (typeof fdi === "number" && typeof pdi === "number") {
        const [fd, pd] = [
          file[fdi],
          pattern2[pdi]
        ];
        if (fd.toLowerCase() === pd.toLowerCase()) {
          pattern2[pdi] = fd;
          patternStartIndex = pdi;
          fileStartIndex = fdi;
        }
      }
    }
    const { optimizationLevel = 1 } = this.options;
    if (optimizationLevel >= 2) {
      file = this.levelTwoFileOptimize(file);
    }
    if (pattern2.includes(GLOBSTAR)) {
      return this.#matchGlobstar(file, pattern2, partial2, fileStartIndex, patternStartIndex);
    }
    return this.#matchOne(file, pattern2, partial2, fileStartIndex, patternStartIndex);
  }
  #matchGlobstar(file, pattern2, partial2, fileIndex, patternIndex) {
    const firstgs = pattern2.indexOf(GLOBSTAR, patternIndex);
    const lastgs = pattern2.lastIndexOf(GLOBSTAR);
    const [head, body, tail] = partial2 ? [
      pattern2.slice(patternIndex, firstgs),
      pattern2.slice(firstgs + 1),
      []
    ] : [
      pattern2.slice(patternIndex, firstgs),
      pattern2.slice(firstgs + 1, lastgs),
      pattern2.slice(lastgs + 1)
    ];
    if (head.length) {
      const fileHead = file.slice(fileIndex, fileIndex + head.length);
      if (!this.#matchOne(fileHead, head, partial2, 0, 0)) {
        return false;
      }
      fileIndex += head.length;
      patternIndex += head.length;
    }
    let fileTailMatch = 0;
    if (tail.length) {
      if (tail.length + fileIndex > file.length)
        return false;
      let tailStart = file.length - tail.length;
      if (this.#matchOne(file, tail, partial2, tailStart, 0)) {
        fileTailMatch = tail.length;
      } else {
        if (file[file.length - 1] !== "" || fileIndex + tail.length === file.length) {
          return false;
        }
        tailStart--;
        if (!this.#matchOne(file, tail, partial2, tailStart, 0)) {
          return false;
        }
        fileTailMatch = tail.length + 1;
      }
    }
    if (!body.length) {
      let sawSome = !!fileTailMatch;
      for (let i2 = fileIndex; i2 < file.length - fileTailMatch; i2++) {
        const f = String(file[i2]);
        sawSome = true;
        if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
          return false;
        }
      }
      return partial2 || sawSome;
    }
    const bodySegments = [[[], 0]];
    let currentBody = bodySegments[0];
    let nonGsParts = 0;
    const nonGsPartsSums = [0];
    for (const b of body) {
      if (b === GLOBSTAR) {
        nonGsPartsSums.push(nonGsParts);
        currentBody = [[], 0];
        bodySegments.push(currentBody);
      } else {
        currentBody[0].push(b);
        nonGsParts++;
      }
    }
    let i = bodySegments.length - 1;
    const fileLength = file.length - fileTailMatch;
    for (const b of bodySegments) {
      b[1] = fileLength - (nonGsPartsSums[i--] + b[0].length);
    }
    return !!this.#matchGlobStarBodySections(file, bodySegments, fileIndex, 0, partial2, 0, !!fileTailMatch);
  }
  // return false for "nope, not matching"
  // return null for "not matching, cannot keep trying"
  #matchGlobStarBodySections(file, bodySegments, fileIndex, bodyIndex, partial2, globStarDepth, sawTail) {
    const bs = bodySegments[bodyIndex];
    if (!bs) {
      for (let i = fileIndex; i < file.length; i++) {
        sawTail = true;
        const f = file[i];
        if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
          return false;
        }
      }
      return sawTail;
    }
    const [body, after] = bs;
    while (fileIndex <= after) {
      const m = this.#matchOne(file.slice(0, fileIndex + body.length), body, partial2, fileIndex, 0);
      if (m && globStarDepth < this.maxGlobstarRecursion) {
        const sub = this.#matchGlobStarBodySections(file, bodySegments, fileIndex + body.length, bodyIndex + 1, partial2, globStarDepth + 1, sawTail);
        if (sub !== false) {
          return sub;
        }
      }
      const f = file[fileIndex];
      if (f === "." || f === ".." || !this.options.dot && f.startsWith(".")) {
        return false;
      }
      fileIndex++;
    }
    return partial2 || null;
  }
  #matchOne(file, pattern2, partial2, fileIndex, patternIndex) {
    let fi;
    let pi;
    let pl;
    let fl;
    for (fi = fileIndex, pi = patternIndex, fl = file.length, pl = pattern2.length; fi < fl && pi < pl; fi++, pi++) {
      this.debug("matchOne loop");
      let p = pattern2[pi];
      let f = file[fi];
      this.debug(pattern2, p, f);
      if (p === false || p === GLOBSTAR) {
        return false;
      }
      let hit;
      if (typeof p === "string") {
        hit = f === p;
        this.debug("string match", p, f, hit);
      } else {
        hit = p.test(f);
        this.debug("pattern match", p, f, hit);
      }
      if (!hit)
        return false;
    }
    if (fi === fl && pi === pl) {
      return true;
    } else if (fi === fl) {
      return partial2;
    } else if (pi === pl) {
      return fi === fl - 1 && file[fi] === "";
    } else {
      throw new Error("wtf?");
    }
  }
  braceExpand() {
    return braceExpand(this.pattern, this.options);
  }
  parse(pattern2) {
    assertValidPattern(pattern2);
    const options = this.options;
    if (pattern2 === "**")
      return GLOBSTAR;
    if (pattern2 === "")
      return "";
    let m;
    let fastTest = null;
    if (m = pattern2.match(starRE)) {
      fastTest = options.dot ? starTestDot : starTest;
    } else if (m = pattern2.match(starDotExtRE)) {
      fastTest = (options.nocase ? options.dot ? starDotExtTestNocaseDot : starDotExtTestNocase : options.dot ? starDotExtTestDot : starDotExtTest)(m[1]);
    } else if (m = pattern2.match(qmarksRE)) {
      fastTest = (options.nocase ? options.dot ? qmarksTestNocaseDot : qmarksTestNocase : options.dot ? qmarksTestDot : qmarksTest)(m);
    } else if (m = pattern2.match(starDotStarRE)) {
      fastTest = options.dot ? starDotStarTestDot : starDotStarTest;
    } else if (m = pattern2.match(dotStarRE)) {
      fastTest = dotStarTest;
    }
    const re = AST.fromGlob(pattern2, this.options).toMMPattern();
    if (fastTest && typeof re === "object") {
      Reflect.defineProperty(re, "test", { value: fastTest });
    }
    return re;
  }
  makeRe() {
    if (this.regexp || this.regexp === false)
      return this.regexp;
    const set = this.set;
    if (!set.length) {
      this.regexp = false;
      return this.regexp;
    }
    const options = this.options;
    const twoStar = options.noglobstar ? star2 : options.dot ? twoStarDot : twoStarNoDot;
    const flags3 = new Set(options.nocase ? ["i"] : []);
    let re = set.map((pattern2) => {
      const pp = pattern2.map((p) => {
        if (p instanceof RegExp) {
          for (const f of p.flags.split(""))
            flags3.add(f);
        }
        return typeof p === "string" ? regExpEscape2(p) : p === GLOBSTAR ? GLOBSTAR : p._src;
      });
      pp.forEach((p, i) => {
        const next = pp[i + 1];
        const prev = pp[i - 1];
        if (p !== GLOBSTAR || prev === GLOBSTAR) {
          return;
        }
        if (prev === void 0) {
          if (next !== void 0 && next !== GLOBSTAR) {
            pp[i + 1] = "(?:\\/|" + twoStar + "\\/)?" + next;
          } else {
            pp[i] = twoStar;
          }
        } else if (next === void 0) {
          pp[i - 1] = prev + "(?:\\/|\\/" + twoStar + ")?";
        } else if (next !== GLOBSTAR) {
          pp[i - 1] = prev + "(?:\\/|\\/" + twoStar + "\\/)" + next;
          pp[i + 1] = GLOBSTAR;
        }
      });
      const filtered = pp.filter((p) => p !== GLOBSTAR);
      if (this.partial && filtered.length >= 1) {
        const prefixes = [];
        for (let i = 1; i <= filtered.length; i++) {
          prefixes.push(filtered.slice(0, i).join("/"));
        }
        return "(?:" + prefixes.join("|") + ")";
      }
      return filtered.join("/");
    }).join("|");
    const [open2, close] = set.length > 1 ? ["(?:", ")"] : ["", ""];
    re = "^" + open2 + re + close + "$";
    if (this.partial) {
      re = "^(?:\\/|" + open2 + re.slice(1, -1) + close + ")$";
    }
    if (this.negate)
      re = "^(?!" + re + ").+$";
    try {
      this.regexp = new RegExp(re, [...flags3].join(""));
    } catch {
      this.regexp = false;
    }
    return this.regexp;
  }
  slashSplit(p) {
    if (this.preserveMultipleSlashes) {
      return p.split("/");
    } else if (this.isWindows && /^\/\/[^/]+/.test(p)) {
      return ["", ...p.split(/\/+/)];
    } else {
      return p.split(/\/+/);
    }
  }
  match(f, partial2 = this.partial) {
    this.debug("match", f, this.pattern);
    if (this.comment) {
      return false;
    }
    if (this.empty) {
      return f === "";
    }
    if (f === "/" && partial2) {
      return true;
    }
    const options = this.options;
    if (this.isWindows) {
      f = f.split("\\").join("/");
    }
    const ff = this.slashSplit(f);
    this.debug(this.pattern, "split", ff);
    const set = this.set;
    this.debug(this.pattern, "set", set);
    let filename = ff[ff.length - 1];
    if (!filename) {
      for (let i = ff.length - 2; !filename && i >= 0; i--) {
        filename = ff[i];
      }
    }
    for (const pattern2 of set) {
      let file = ff;
      if (options.matchBase && pattern2.length === 1) {
        file = [filename];
      }
      const hit = this.matchOne(file, pattern2, partial2);
      if (hit) {
        if (options.flipNegate) {
          return true;
        }
        return !this.negate;
      }
    }
    if (options.flipNegate) {
      return false;
    }
    return this.negate;
  }
  static defaults(def) {
    return minimatch.defaults(def).Minimatch;
  }
};
minimatch.AST = AST;
minimatch.Minimatch = Minimatch;
minimatch.escape = escape;
minimatch.unescape = unescape;

// src/chart/last-release.ts
var import_semver2 = __toESM(require_semver(), 1);

// src/chart/location.ts
import { realpath } from "node:fs/promises";
import { basename as basename2, dirname as dirname3, posix as posix2, relative as relative2, resolve as resolve2 } from "node:path";

// src/chart/tree.ts
import { copyFile, lstat, mkdir as mkdir2, readdir as readdir5, readlink as readlink2, symlink } from "node:fs/promises";
import { dirname as dirname2, join as join7, relative } from "node:path";
function diskTree(root, git, skip) {
  let bytes = 0;
  let files = 0;
  const kind3 = async (path2) => {
    const found = await lstat(join7(root, path2)).catch(() => void 0);
    if (found?.isSymbolicLink()) return "link";
    return found?.isDirectory() ? "folder" : found?.isFile() ? "file" : void 0;
  };
  const copy = async (path2, into, bounded = true) => {
    const [from, to] = [join7(root, path2), join7(into, path2)];
    const type2 = await kind3(path2);
    if (!type2 || skip.includes(from) || /(^|\/)(\.git|node_modules)$/.test(path2)) return;
    await mkdir2(type2 === "folder" ? to : dirname2(to), { recursive: true });
    if (type2 === "folder") {
      for (const name2 of await readdir5(from)) await copy(join7(path2, name2), into, bounded);
      return;
    }
    if (await lstat(to).catch(() => void 0)) return;
    if (type2 === "link") {
      const target2 = await readlink2(from);
      return symlink(target2.startsWith("/") ? relative(dirname2(from), target2) || "." : target2, to);
    }
    if (bounded) bytes += (await lstat(from)).size;
    if (bounded && (bytes > LIMITS.chartBytes || ++files > LIMITS.chartFiles)) {
      throw new BadInput(`${from}: the chart has more than ${LIMITS.chartFiles} files or ${LIMITS.chartBytes} bytes`);
    }
    await copyFile(from, to);
  };
  return {
    label: (path2) => join7(root, path2),
    kind: kind3,
    copy,
    async copyRest(into) {
      const paths = await git?.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]) ?? [];
      for (const path2 of paths) await copy(path2, into, false);
    }
  };
}
async function gitTree(workspace, git, commit, ref) {
  const env = { GIT_INDEX_FILE: workspace.path("index"), GIT_LFS_SKIP_SMUDGE: "1" };
  await git.text(["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "read-tree", commit], { env });
  const entries = (await git.list(["ls-tree", "-r", "-t", "-z", commit])).map((line) => {
    return [line.slice(line.indexOf("	") + 1), line.slice(0, 3)];
  });
  const kinds = new Map(
    entries.map(([path2, mode4]) => [path2, { 120: "link", 100: "file" }[mode4] ?? "folder"])
  );
  const files = entries.map(([path2]) => path2).filter((path2) => kinds.get(path2) !== "folder");
  const copied = /* @__PURE__ */ new Set();
  const take2 = (path2, into) => {
    const below = files.filter((file) => !path2 || file === path2 || file.startsWith(`${path2}/`));
    const fresh = below.filter((file) => !copied.has(join7(into, file)));
    for (const file of fresh) copied.add(join7(into, file));
    return fresh.join("\0");
  };
  const checkout = (into) => [
    "-c",
    "core.symlinks=true",
    "checkout-index",
    `--prefix=${into}/`,
    "-z",
    "--stdin"
  ];
  return {
    label: (path2) => `${ref}:${path2}`,
    kind: (path2) => Promise.resolve(path2 ? kinds.get(path2) : "folder"),
    async copy(path2, into) {
      const input = take2(path2, into);
      if (input) await git.text(checkout(into), { env, input });
    },
    async copyRest(into) {
      await git.ask(checkout(into), { env, input: take2("", into) });
    }
  };
}

// src/chart/location.ts
async function boundaryOf(folder) {
  const cwd = await realpath(".");
  const candidates2 = [
    folder,
    dirname3(folder),
    resolve2(folder, "../.."),
    ...folder.startsWith(`${cwd}/`) ? [cwd] : []
  ];
  return candidates2.filter((path2) => path2 !== "/").sort((a, b) => a.length - b.length)[0] ?? folder;
}
async function onDisk(workspace, folder, skip) {
  const git = await Git.around(workspace, folder);
  const root = git?.root ?? await boundaryOf(folder);
  return { tree: diskTree(root, git, [workspace.dir, ...skip]), path: relative2(root, folder), git };
}
async function chartFolders(git, commit) {
  const files = await git.list(["ls-tree", "-r", "-z", "--name-only", commit]);
  const folders = files.filter((file) => basename2(file) === "Chart.yaml").map((file) => posix2.dirname(file).replace(/^\.$/, ""));
  return folders.filter((folder) => !folders.some((outer) => folder.startsWith(posix2.join(outer, "charts/"))));
}
async function findAt(git, commit, { name: name2, path: path2 }) {
  if (path2 !== void 0) {
    const entries = await git.list(["ls-tree", "-z", "--name-only", commit, "--", `${path2 || "."}/`]);
    if (entries.some((entry) => basename2(entry).startsWith("Chart."))) return path2;
  }
  if (!name2) return void 0;
  const pattern2 = `^name: *["']?${name2.replaceAll(".", "\\.")}["']?\\s*$`;
  const folders = await chartFolders(git, commit);
  const files = folders.map((folder) => posix2.join(folder, "Chart.yaml"));
  const named = files.length > 0 ? await git.search(["grep", "-l", "-z", "-E", "-e", pattern2, commit, "--", ...files]) : "";
  const matches = folders.filter((_folder, index) => named.split("\0").includes(`${commit}:${files[index]}`));
  return matches.sort((a, b) => a.length - b.length)[0];
}
async function inGit(workspace, git, ref, wanted) {
  if (!git) throw new BadInput(`git:${ref}: neither the chart nor the working folder is in a git repository`);
  const commit = await git.commit(ref);
  if (!commit) {
    const hint = await git.isShallow() ? ' This is a shallow clone: check out with "fetch-depth: 0".' : "";
    throw new BadInput(`git:${ref}: ${git.root} has no such tag, branch or commit.${hint}`);
  }
  let path2 = await findAt(git, commit, wanted);
  if (path2 === void 0) {
    const folders = await chartFolders(git, commit);
    if (folders.length === 1 && !wanted.name && !wanted.path) [path2 = ""] = folders;
    else
      throw new BadInput(
        `git:${ref}: name the chart's folder as git:${ref}:PATH. Charts there: ${listOf(folders, 8) || "none"}`
      );
  }
  return { tree: await gitTree(workspace, git, commit, ref), path: path2, git, commit };
}

// src/chart/last-release.ts
function parseTag(name2) {
  const [, prefix = "", text3] = /^(.*?)v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/.exec(name2) ?? [];
  const version3 = import_semver2.default.parse(text3);
  return version3 ? { name: name2, prefix, version: version3 } : void 0;
}
var stemOf = (prefix) => prefix.replace(/[-_/@]+$/, "");
function namesChart(prefix, { name: name2, path: path2 }) {
  const stem = stemOf(prefix);
  const bare = stem.replace(/^(helm[-_/])?(charts?[-_/])?|([-_/]helm)?([-_/]chart)?$/g, "");
  return [stem, bare].includes(name2) || path2 !== "" && [path2, path2.split("/")[0]].includes(stem) && !/^(charts?|helm)$/.test(stem);
}
async function releasesChart({ name: name2, version: version3 }, tested) {
  const path2 = await findAt(tested.git, `refs/tags/${name2}`, tested);
  const file = path2 === void 0 ? "" : await tested.git.ask(["show", `refs/tags/${name2}:${posix3.join(path2, "Chart.yaml")}`]);
  return /^version:\s*["']?v?([\w.+-]+)/m.exec(file ?? "")?.[1] === version3.raw;
}
async function chooseGroup(tags, tested) {
  const groups = [...groupBy(tags, (tag) => tag.prefix).values()];
  const files = await tested.git.list(["ls-tree", "-r", "-z", "--name-only", tested.commit ?? "HEAD"]);
  const charts = files.filter((file) => file.endsWith("/Chart.yaml")).map((file) => file.split("/").at(-2));
  const isClaimed = (stem) => !/^(charts?|helm)$/.test(stem) && (charts.includes(stem) || files.some((file) => file.startsWith(`${stem}/`)));
  const unclaimed = groups.filter(([{ prefix }]) => !isClaimed(stemOf(prefix)));
  const own2 = groups.find(([{ prefix }]) => namesChart(prefix, tested));
  if (own2) {
    for (const group of unclaimed) {
      const [newest] = group;
      if (own2.every(({ version: version3 }) => import_semver2.default.gt(newest.version, version3)) && await releasesChart(newest, tested))
        return group;
    }
    return own2;
  }
  for (const group of /* @__PURE__ */ new Set([...unclaimed, ...groups])) {
    if (await findAt(tested.git, `refs/tags/${group[0].name}`, tested) !== void 0) return group;
  }
  return [];
}
async function lineOf(tested, head, group) {
  const { git } = tested;
  const here = (await git.list(["tag", "--points-at", head])).flatMap((name2) => parseTag(name2) ?? []);
  const [own2] = import_semver2.default.rsort(here.filter(({ prefix }) => prefix === group[0]?.prefix).map(({ version: version3 }) => version3));
  if (own2) return (version3) => import_semver2.default.lte(version3, own2);
  for (const tag of here) {
    if (!await releasesChart(tag, tested)) continue;
    const edited = await git.differs(head, tested.commit, tested.paths);
    return (version3) => (edited ? import_semver2.default.lte : import_semver2.default.lt)(version3, tag.version);
  }
  if (tested.commit) return () => true;
  const branch = process.env.GITHUB_BASE_REF || await git.text(["branch", "--show-current"]) || process.env.GITHUB_REF_NAME;
  const [, major, minor] = /^(?:(?:releases?|stable|maint\w*|support)[-_/][\w/-]*?)?v?(\d+)\.(\d+|x)(?:\.x|\.\d+)?(?:-\w+)?$/.exec(
    branch ?? ""
  ) ?? [];
  return (version3) => !major || import_semver2.default.satisfies(version3, `<=${major}.${minor}`);
}
async function baseBranch(git) {
  const named = [process.env.GITHUB_BASE_REF, process.env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME].flatMap(
    (name2) => name2 || []
  );
  const candidates2 = [
    ...named.flatMap((name2) => [`origin/${name2}`, name2]),
    "origin/HEAD",
    "origin/main",
    "origin/master",
    "main",
    "master"
  ];
  for (const ref of candidates2) if (await git.commit(ref)) return ref;
  return void 0;
}
async function* earlierReleases(tested, glob) {
  const { git } = tested;
  if (await git.isShallow()) {
    throw new BadInput(
      `${git.root} is a shallow clone, so the last release cannot be found. Check out with "fetch-depth: 0", or set "from"`
    );
  }
  const head = await git.commit(tested.commit ?? "HEAD");
  if (!head) return;
  const isEarlier = async (ref) => await findAt(git, ref, tested) !== void 0 && git.differs(ref, tested.commit, tested.paths);
  const stable = (await git.list(["tag", "--sort=-creatordate"])).flatMap((name2) => parseTag(name2) ?? []).filter(({ version: version3 }) => version3.prerelease.length === 0);
  const group = glob ? stable.filter(({ name: name2 }) => minimatch(name2, glob)) : await chooseGroup(stable, tested);
  if (glob && group.length === 0) throw new BadInput(`tag:${glob}: no tag with a stable version matches`);
  const here = new Set(await git.list(["tag", "--points-at", head]));
  const later = new Set((await git.list(["tag", "--contains", head])).filter((name2) => !here.has(name2)));
  const inLine = await lineOf(tested, head, group);
  for (const { name: name2, version: version3 } of group.toSorted((a, b) => import_semver2.default.rcompare(a.version, b.version))) {
    if (!later.has(name2) && inLine(version3) && await isEarlier(`refs/tags/${name2}`)) yield name2;
  }
  const base = await baseBranch(git);
  const fork = base && await git.search(["merge-base", base, head]);
  if (!base || !fork || !await isEarlier(fork)) return;
  yield await git.differs(fork, base, tested.paths) ? fork : base;
}

// src/chart/load.ts
import { existsSync as existsSync7 } from "node:fs";
import { readdir as readdir7, readFile as readFile3, rm as rm2 } from "node:fs/promises";
import { join as join9 } from "node:path";

// src/tools/archive.ts
import { createReadStream } from "node:fs";
function vet(file) {
  return new Promise((resolve4, reject) => {
    const source = createReadStream(file);
    const refuse = (error2) => {
      source.destroy();
      reject(error2 instanceof Error ? error2 : new Error(String(error2)));
    };
    let bytes = 0;
    let files = 0;
    const parser = new rt({ strict: true });
    parser.on("entry", (entry) => {
      bytes += entry.size;
      if (!["File", "OldFile", "Directory"].includes(entry.type)) refuse(`${entry.path} is a link or a special file`);
      else if (/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(entry.path)) refuse(`${entry.path} leads outside the archive`);
      else if (bytes > LIMITS.chartBytes) refuse(`it unpacks to more than ${LIMITS.chartBytes} bytes`);
      else if (++files > LIMITS.chartFiles) refuse(`it holds more than ${LIMITS.chartFiles} files`);
      else entry.resume();
    });
    parser.on("error", refuse).on("end", resolve4);
    source.on("error", refuse).pipe(parser);
  });
}
async function unpackChart(file, into, name2) {
  try {
    await vet(file);
  } catch (error2) {
    throw new BadInput(`${name2}: not a usable chart archive: ${messageOf(error2)}`);
  }
  await yo({ file, cwd: into, strip: 1, strict: true, preserveOwner: false, noMtime: true });
}

// src/chart/repositories.ts
import { existsSync as existsSync6 } from "node:fs";
import { readdir as readdir6 } from "node:fs/promises";
import { join as join8 } from "node:path";

// src/chart/workshop.ts
async function helmOn(shop, what, args, options) {
  const ran = await helm(shop.workspace, shop.helm, args, { seconds: LIMITS.renderSeconds, ...options }).catch(
    (error2) => {
      throw error2 instanceof Overrun && args[0] === "template" ? new BadInput(`${what}: ${error2.message}`, { cause: error2 }) : error2;
    }
  );
  if (ran.ok) return ran.stdout;
  const reasons = ran.stdout.match(/(?<=Unable to get an update.*\n\s+)\S.*/g) ?? [];
  const message = [helmError(ran), ...reasons].join("\n");
  throw new (isFault(message) ? CouldNotTell : BadInput)(withoutCredentials(`${what}: ${message}`));
}

// src/chart/repositories.ts
var trimmed = (url) => url.replace(/\/+$/, "");
async function knowing(shop, addresses) {
  const file = (await helmOn(shop, "helm env", ["env", "HELM_REPOSITORY_CONFIG"])).trim();
  const [config2] = existsSync6(file) ? await readYaml(file, PLAIN) : [];
  const known = isRecord(config2) && Array.isArray(config2.repositories) ? config2.repositories : [];
  const repositories = addresses.map((address, index) => {
    const alias = /^(?:@|alias:)(.+)/.exec(address)?.[1];
    const entry = known.find(({ name: name2, url: url2 }) => name2 === alias || trimmed(url2) === trimmed(address));
    if (entry) return entry;
    if (alias)
      throw new BadInput(`the dependency repository ${address} is unknown: run "helm repo add ${alias} URL" first`);
    const { username, password } = new URL(address);
    const url = withoutCredentials(address);
    return {
      name: `seatrial-${index}`,
      url,
      username: decodeURIComponent(username),
      password: decodeURIComponent(password)
    };
  });
  const env = {
    HELM_REPOSITORY_CONFIG: await shop.workspace.file("repositories.yaml", JSON.stringify({ repositories })),
    HELM_REPOSITORY_CACHE: await shop.workspace.folder("indexes")
  };
  return { env, names: repositories.map(({ name: name2 }) => name2) };
}
async function withPlainHttp(addresses, attempt) {
  const local = addresses.length > 0 && addresses.every((url) => /^oci:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(url));
  await attempt([]).catch((error2) => {
    if (local && String(error2).includes("HTTP response to HTTPS")) return attempt(["--plain-http"]);
    throw error2;
  });
}
async function pull(shop, source, version3 = source.version) {
  const dir = await shop.workspace.folder("pulled");
  const what = `could not pull ${source.label}`;
  const flags3 = [`--destination=${dir}`, ...version3 ? [`--version=${version3}`] : []];
  if (source.repository) {
    const { env, names } = await knowing(shop, [source.repository]);
    const strict = shop.helm.version.startsWith("3") ? ["--fail-on-repo-update-fail"] : [];
    await helmOn(shop, what, ["repo", "update", ...strict], { env });
    await helmOn(shop, what, ["pull", ...flags3, "--", `${names[0]}/${source.chart}`], { env });
  } else {
    await withPlainHttp(
      [source.chart],
      (plain) => helmOn(shop, what, ["pull", ...flags3, ...plain, "--", source.chart])
    );
  }
  return join8(dir, (await readdir6(dir))[0] ?? "");
}
async function buildDependencies(shop, dir, label2, above = []) {
  if (above.includes(dir)) throw new BadInput(`${label2}: its file:// dependencies lead in a circle`);
  const dependencies = await readDependencies(dir);
  const folders = await subchartFolders(dir);
  const archives = await readdir6(join8(dir, "charts")).catch(() => []);
  const isPresent = (name2) => folders.has(name2) || archives.some((file) => file.startsWith(name2) && /^(-v?\d.*)?\.tgz$/.test(file.slice(name2.length)));
  if (dependencies.every(({ name: name2 }) => isPresent(name2))) return;
  const addresses = unique(dependencies.flatMap(({ repository }) => repository || []));
  for (const address of addresses.filter((url) => url.startsWith("file://"))) {
    await buildDependencies(shop, join8(dir, address.slice("file://".length)), label2, [...above, dir]);
  }
  const { env } = await knowing(
    shop,
    addresses.filter((url) => /^(https?:|@|alias:)/.test(url))
  );
  await withPlainHttp(
    addresses.filter((url) => url.startsWith("oci://")),
    (plain) => helmOn(shop, `${label2}: could not fetch its dependencies`, ["dependency", "build", ...plain, dir], {
      env,
      seconds: 600
    })
  );
}

// src/chart/load.ts
async function unpack(shop, archive, source) {
  const dir = await shop.workspace.folder("chart");
  await unpackChart(archive, dir, source);
  const { name: name2, version: version3, type: type2 } = await readChartFile(dir);
  if (!name2 || !version3)
    throw new BadInput(`${source}: not a Helm chart: it has no Chart.yaml with a name and a version`);
  if (type2 === "library") throw new BadInput(`${source}: a library chart cannot be installed`);
  return { name: name2, version: version3, source, dir };
}
async function repack(shop, dir, source) {
  const out = await shop.workspace.folder("package");
  await helmOn(shop, source, ["package", `--destination=${out}`, dir]);
  return unpack(shop, join9(out, (await readdir7(out))[0] ?? ""), source);
}
async function loadArchive(shop, file, source) {
  const bytes = await readInput(file);
  const copy = await shop.workspace.file("chart.tgz", bytes);
  const given = await unpack(shop, copy, source);
  const nested = (await filesIn(given.dir)).some((path2) => /(^|\/)charts\/[^/]+\.tgz$/.test(path2));
  const chart2 = nested ? await repack(shop, given.dir, source) : given;
  return { chart: { ...chart2, digest: `sha256:${sha256(bytes)}` }, paths: [] };
}
async function loadRemote(shop, source, version3) {
  return loadArchive(shop, await pull(shop, source, version3), source.label);
}
async function prepare(shop, dir, source, command, side) {
  const env = { ...clusterEnv(shop.workspace), SEATRIAL_CHART: side };
  const ran = await run(shop.workspace, "sh", ["-ec", command], { cwd: dir, env });
  if (ran.ok) return;
  const printed = (ran.stderr || ran.stdout).slice(-2e3) || "it printed nothing";
  throw new (isFault(printed) ? CouldNotTell : BadInput)(`prepare failed in ${source}: ${printed}`);
}
async function loadLocation(shop, location, source, preparation) {
  const root = await shop.workspace.folder("source");
  const gathering = new Gathering(location.tree, root);
  const dir = join9(root, await gathering.add(location.path));
  if (preparation?.command) {
    await location.tree.copyRest(root);
    await prepare(shop, dir, source, preparation.command, preparation.side);
  }
  if (!existsSync7(join9(dir, "Chart.yaml"))) throw new BadInput(`${source}: not a Helm chart: it has no Chart.yaml`);
  await Promise.all(CONFIG_NAMES.map((name2) => rm2(join9(dir, name2), { force: true })));
  await buildDependencies(shop, dir, source);
  const chart2 = await repack(shop, dir, source);
  const sums = [];
  for (const file of (await filesIn(chart2.dir)).filter((path2) => !/(^|\/)(Chart|requirements)\.lock$/.test(path2))) {
    sums.push([file, sha256(await readFile3(join9(chart2.dir, file)))]);
  }
  return { chart: { ...chart2, digest: `sha256:${digestOf(sums)}` }, location, paths: gathering.paths };
}

// src/chart/source.ts
import { realpath as realpath2, stat as stat3 } from "node:fs/promises";
async function parseSource(text3) {
  const label2 = withoutCredentials(text3);
  const git = /^git:([^:]+)(?::(.*))?$/.exec(text3);
  if (git?.[1]) return { kind: "git", label: label2, ref: git[1], path: git[2]?.replace(/^\.?\/|^\.$|\/$/g, "") };
  const oci = /^(oci:\/\/[^/]+\/[^:@]+(?:@sha256:\w+)?)(?::(.+))?$/.exec(text3);
  if (oci?.[1]) return { kind: "remote", label: label2, chart: oci[1], version: oci[2] };
  if (/^https?:\/\/.+\.tgz$/.test(text3)) return { kind: "remote", label: label2, chart: text3 };
  const http = /^(https?:\/\/.+)\/([^/@]+)(?:@([^/]+))?$/.exec(text3);
  if (http?.[2] && URL.canParse(text3))
    return { kind: "remote", label: label2, repository: http[1], chart: http[2], version: http[3] };
  const found = await stat3(text3).catch(() => void 0);
  if (found) return { kind: found.isDirectory() ? "folder" : "archive", label: label2, path: await realpath2(text3) };
  throw new BadInput(
    `${label2}: no such chart. Give a folder, a .tgz, git:REF[:PATH], oci://HOST/NAME[:VERSION] or https://REPO/NAME[@VERSION]`
  );
}

// src/chart/charts.ts
async function loadSource(shop, source, context = {}) {
  switch (source.kind) {
    case "remote":
      return loadRemote(shop, source);
    case "archive":
      return loadArchive(shop, source.path, source.label);
    case "folder": {
      const location = await onDisk(shop.workspace, source.path, context.skip ?? []);
      const loaded = await loadLocation(shop, location, source.label, context.preparation);
      return { ...loaded, chart: { ...loaded.chart, origin: source.path } };
    }
    case "git": {
      const git = context.git ?? await Git.around(shop.workspace, ".");
      const here = git && relative3(git.root, await realpath3("."));
      const wanted = source.path === void 0 ? { name: context.name, path: context.path ?? (here || void 0) } : { path: source.path };
      return loadLocation(
        shop,
        await inGit(shop.workspace, git, source.ref, wanted),
        source.label,
        context.preparation
      );
    }
  }
}
async function inRepository(shop, source, { chart: chart2, location, paths }) {
  if (location)
    return location.git && { git: location.git, name: chart2.name, path: location.path, paths, commit: location.commit };
  const git = (source.kind === "archive" ? await Git.around(shop.workspace, dirname4(source.path)) : void 0) ?? await Git.around(shop.workspace, ".");
  const head = await git?.commit("HEAD");
  const path2 = git && head ? await findAt(git, head, { name: chart2.name }) : void 0;
  if (!git || path2 === void 0) return void 0;
  const gathering = new Gathering(
    (await onDisk(shop.workspace, git.root, [])).tree,
    await shop.workspace.folder("source")
  );
  await gathering.add(path2);
  return { git, name: chart2.name, path: path2, paths: gathering.paths };
}
async function loadPrevious(shop, settings2, source, loading) {
  const { from } = settings2;
  if (from === "none") return void 0;
  const searching = from === "auto" || from.startsWith("tag:");
  const context = { preparation: { command: settings2.prepare, side: "previous" } };
  if (!searching && !from.startsWith("git:")) return loadSource(shop, await parseSource(from), context);
  const current = await loading;
  if (from === "auto" && source.kind === "remote") {
    if (source.chart.endsWith(".tgz")) return "the address of an archive says nothing of earlier versions";
    const earlier = await loadRemote(shop, source, `<${current.chart.version}`).catch((error2) => {
      if (error2 instanceof BadInput && /no chart version found|could not locate a version|matching .* not found/i.test(error2.message))
        return void 0;
      throw error2;
    });
    if (!earlier) return `${source.label} has no earlier stable version`;
    const address = source.label.replace(/[@:][^/]*$/, "");
    return {
      ...earlier,
      chart: { ...earlier.chart, source: `${address}${source.repository ? "@" : ":"}${earlier.chart.version}` }
    };
  }
  const tested = await inRepository(shop, source, current);
  Object.assign(context, { name: current.chart.name, git: tested?.git, path: tested?.path });
  if (!searching) return loadSource(shop, await parseSource(from), context);
  if (!tested && from !== "auto") throw new BadInput(`from: ${from} needs the chart to be in a git repository`);
  if (!tested) return "the chart is not in a git repository";
  const paths = settings2.prepare ? [""] : tested.paths;
  for await (const ref of earlierReleases(
    { ...tested, paths },
    from === "auto" ? void 0 : from.slice("tag:".length)
  )) {
    const candidate = await loadSource(shop, { kind: "git", label: `git:${ref}`, ref }, context);
    if (candidate.chart.digest !== current.chart.digest) return candidate;
  }
  return "neither a tag nor the base branch holds a different version of the chart";
}
async function loadCharts(shop, settings2) {
  const { chart: chart2, prepare: prepare2, reportDir } = settings2;
  const source = await parseSource(chart2);
  const preparation = { command: prepare2, side: "current" };
  const loading = loadSource(shop, source, { preparation, skip: [resolve3(reportDir)] });
  loading.catch(() => void 0);
  const previous = await loadPrevious(shop, settings2, source, loading).finally(() => loading);
  const current = await loading;
  return typeof previous === "string" ? { current, noPrevious: previous } : { current, previous };
}
async function findCompanion(chartName, location) {
  if (!location?.path) return void 0;
  for (const name2 of [chartName, basename3(location.path)].flatMap((stem) => [`${stem}-crds`, `${stem}-crd`])) {
    if (await location.tree.kind(posix4.join(location.path, "..", name2, "Chart.yaml"))) return `../${name2}`;
  }
  return void 0;
}
async function beside({ location }, path2) {
  const target2 = location && !isAbsolute2(path2) && posix4.join(location.path, path2);
  if (!location || !target2 || target2.startsWith("..") || !await location.tree.kind(target2)) return void 0;
  return { ...location, path: target2 };
}
async function copyBeside(shop, owner, path2) {
  const location = await beside(owner, path2);
  if (!location) return void 0;
  const root = await shop.workspace.folder("source");
  return posix4.join(root, await new Gathering(location.tree, root).add(location.path));
}
async function loadBeside(shop, owner, path2) {
  const location = path2.endsWith(".tgz") ? void 0 : await beside(owner, path2);
  return location && (await loadLocation(shop, location, path2)).chart;
}

// src/model/rbac.ts
var EVERYTHING = { apiGroups: ["*"], resources: ["*"], verbs: ["*"] };
function podSpecOf(object2) {
  return object2.kind === "Pod" ? object2.spec : valueAt(object2, ["spec", "template", "spec"]);
}
function serviceAccountOf(object2) {
  const spec = podSpecOf(object2);
  return String(valueAt(spec, ["serviceAccountName"]) ?? valueAt(spec, ["serviceAccount"]) ?? "default");
}
function rulesOf(serviceAccount, rendered) {
  const objects = rendered.map(({ object: object2 }) => object2);
  const bindings = objects.filter(
    ({ kind: kind3, subjects }) => kind3.endsWith("RoleBinding") && Array.isArray(subjects) && subjects.some((subject) => subject?.name === serviceAccount)
  );
  return bindings.flatMap(({ roleRef }) => {
    if (roleRef?.name === "cluster-admin") return [EVERYTHING];
    const role = objects.find(({ kind: kind3, metadata }) => kind3 === roleRef?.kind && metadata.name === roleRef.name);
    return Array.isArray(role?.rules) ? role.rules : [];
  });
}
function allows(rule, verb, group, resource) {
  const covers3 = (list2, wanted) => Array.isArray(list2) && (list2.includes(wanted) || list2.includes("*"));
  return covers3(rule?.verbs, verb) && covers3(rule.apiGroups, group) && covers3(rule.resources, resource);
}

// src/chart/crd-jobs.ts
function commandsOf2(workload) {
  const containers = ["initContainers", "containers"].flatMap((key) => valueAt(podSpecOf(workload), [key]) ?? []);
  return containers.flatMap(
    (container) => ["name", "image", "command", "args"].map((key) => valueAt(container, [key]))
  );
}
function crdJobsIn(objects) {
  const rendersCrds = objects.some(({ object: object2 }) => isCrd(object2));
  return objects.filter(({ object: object2, placement }) => {
    if (object2.kind !== "Job" && object2.kind !== "Pod") return false;
    if (placement === "hook" && !/(pre|post)-(install|upgrade)/.test(annotation(object2, HOOK))) return false;
    const rules = rulesOf(serviceAccountOf(object2), objects).filter(
      (rule) => allows(rule, "create", "apiextensions.k8s.io", "customresourcedefinitions")
    );
    const speaksOfCrds = /crd|customresourcedefinition/i.test(
      JSON.stringify([object2.metadata.name, commandsOf2(object2)])
    );
    const ownRole = rules.some((rule) => rule.resources?.includes("customresourcedefinitions"));
    return rules.length > 0 && (speaksOfCrds || ownRole && !rendersCrds);
  });
}

// src/chart/render.ts
import { availableParallelism } from "node:os";

// src/chart/values.ts
import { mkdir as mkdir3, writeFile as writeFile2 } from "node:fs/promises";
import { join as join10 } from "node:path";
var NO_VALUES = { args: [], merged: {} };
async function applySets(shop, base, args) {
  const dir = await shop.workspace.folder("probe");
  await mkdir3(join10(dir, "templates"));
  await writeFile2(join10(dir, "Chart.yaml"), "apiVersion: v2\nname: probe\nversion: 0.0.0\n");
  await writeFile2(join10(dir, "templates/values.yaml"), "values: {{ toJson .Values | b64enc }}\n");
  const printed = await helmOn(shop, "set", ["template", dir, ...args]);
  const values2 = JSON.parse(Buffer.from(/^values: (.*)$/m.exec(printed)?.[1] ?? "", "base64").toString());
  return mergeValues(base, values2);
}
async function readUserValues(shop, { files, sets }) {
  const args = [];
  let merged = {};
  for (const file of files) {
    const documents = parseYaml((await readInput(file)).toString(), file);
    if (!documents.every(isRecord)) throw new BadInput(`${file}: a values file must be a map of keys to values`);
    for (const document of documents)
      args.push(`--values=${await shop.workspace.file("values.json", JSON.stringify(document))}`);
    merged = mergeValues(merged, ...documents);
  }
  args.push(...sets.map((set) => `--set=${set}`));
  return { args, merged: sets.length > 0 ? await applySets(shop, merged, args) : merged };
}
var escaped = (text3) => text3.replace(/[\\,.=[{]/g, "\\$&");
async function layOver(shop, base, values2) {
  if (Object.keys(values2).length === 0) return base;
  const args = [...base.args, `--values=${await shop.workspace.file("values.json", JSON.stringify(values2))}`];
  if (base.args.some((arg) => arg.startsWith("--set"))) {
    for (const [path2, value] of leaves(values2)) {
      if (!path2.every((key2) => typeof key2 === "string")) continue;
      const key = path2.map(escaped).join(".");
      if (typeof value === "string") args.push(`--set-string=${key}=${escaped(value)}`);
      if (typeof value === "boolean" || Number.isInteger(value)) args.push(`--set=${key}=${String(value)}`);
    }
  }
  return { args, merged: mergeValues(base.merged, values2) };
}

// src/chart/render.ts
var Renderer = class {
  constructor(shop, release, kubernetesVersion) {
    this.shop = shop;
    this.release = release;
    this.kubernetesVersion = kubernetesVersion;
  }
  shop;
  release;
  kubernetesVersion;
  renders = /* @__PURE__ */ new Map();
  limit = pLimit(availableParallelism());
  render(chart2, base, values2 = {}) {
    return memo(
      this.renders,
      canonical([chart2.dir, base.args, values2]),
      async () => this.again(chart2, await layOver(this.shop, base, values2))
    );
  }
  /** Renders anew, to see whether the result changes. */
  async again(chart2, given) {
    const { name: name2, namespace } = this.release;
    const args = [
      "template",
      name2,
      chart2.dir,
      `--namespace=${namespace}`,
      `--kube-version=${this.kubernetesVersion}`,
      "--include-crds"
    ];
    const text3 = await this.limit(() => helmOn(this.shop, `${chart2.source} does not render`, [...args, ...given.args]));
    return { args: given.args, merged: given.merged, objects: this.shop.manifests.parse(text3) };
  }
};
function orNothing(error2) {
  if (error2 instanceof BadInput && !(error2.cause instanceof Overrun)) return void 0;
  throw error2;
}
function crdsIn(objects) {
  const crds2 = objects.filter((entry) => isCrd(entry.object) && isRecord(entry.object.spec));
  const templatesFirst = crds2.toSorted((a, b) => Number(a.placement === "crds") - Number(b.placement === "crds"));
  return uniqueBy(templatesFirst, ({ object: object2 }) => object2.metadata.name);
}

// src/chart/layout.ts
function layoutOf(objects) {
  const entries = crdsIn(objects).map(({ object: object2, placement }) => {
    const way = { crds: "crds-dir", hook: "hook", template: isKept(object2) ? "templates-keep" : "templates-no-keep" }[placement];
    return [object2.metadata.name, { way, spec: specDigest(object2.spec) }];
  });
  const jobs = crdJobsIn(objects);
  const job = jobs.length > 0;
  const orders = entries.length === 0 ? jobs.map(({ object: object2 }) => commandsOf2(object2)) : [];
  return { crds: new Map(entries), job, signature: canonical([job, orders, entries.sort(([a], [b]) => byText(a, b))]) };
}
function effectOf(from, to) {
  if (to.crds.size === 0 && !to.job) return { kind: "off" };
  if (to.job && !from.job) return { kind: "job" };
  for (const [name2, { way }] of to.crds) {
    if (from.crds.size === 0 || (from.crds.get(name2)?.way ?? way) !== way) return { kind: "moved", way };
  }
  if ([...from.crds.keys()].some((name2) => !to.crds.has(name2))) return { kind: "fewer" };
  if (to.crds.size > from.crds.size) return { kind: "more" };
  return { kind: from.job && !to.job ? "no-job" : "schemas" };
}
function kebab(words) {
  return words.join("-").replace(/([a-z\d])([A-Z])/g, "$1-$2").replace(/[^a-z\d]+/gi, "-").toLowerCase();
}
function describeSwitch({ path: path2, value }) {
  const telling = path2.filter((key) => !/^(crds?|enabled?)$/i.test(key));
  return kebab([...telling.length > 0 ? telling.slice(-2) : path2, value ? "off" : "on"]);
}
function nameOf(effect, by) {
  switch (effect.kind) {
    case "off":
      return "crds-off";
    case "moved":
      return effect.way;
    case "fewer":
      return by.dependency ? kebab(["without", by.dependency]) : "fewer-crds";
    case "more":
      return by.dependency ? kebab(["with", by.dependency]) : "more-crds";
    case "schemas":
      return describeSwitch(by);
    default:
      return effect.kind;
  }
}

// src/chart/switches.ts
import { readFile as readFile4 } from "node:fs/promises";
import { join as join11 } from "node:path";
var CRD_FILE = /["']?kind["']?:\s*["']?CustomResourceDefinition/;
var CRD_TEMPLATE = /CustomResourceDefinition|customresourcedefinitions|\.Files\.\w+ [^}]*crd/;
async function survey(dir, prefix) {
  const result = { defaults: await readDefaults(dir), conditions: [], read: [], hasCrds: false };
  for (const file of (await filesIn(dir)).filter(
    (path2) => !path2.startsWith("charts/") && /\.(ya?ml|json|tpl)$/.test(path2)
  )) {
    const text3 = await readFile4(join11(dir, file), "utf8");
    const definesCrd = CRD_FILE.test(text3);
    result.hasCrds ||= definesCrd;
    if (!file.startsWith("templates/") || !CRD_TEMPLATE.test(text3) || !definesCrd && !/\.Files\.|kind: Job/.test(text3))
      continue;
    for (const [, path2 = ""] of text3.matchAll(/\.Values\)*((?:\)*\.\w+)+)/g)) {
      const names = path2.replaceAll(")", "").split(".").slice(1);
      result.read.push(names[0] === "global" ? names : [...prefix, ...names]);
    }
  }
  const listed = await readDependencies(dir);
  for (const [name2, folder] of await subchartFolders(dir)) {
    const entries = listed.filter((entry) => entry.name === name2);
    for (const { alias, condition = "", tags } of entries.length > 0 ? entries : [{ name: name2 }]) {
      const key = alias || name2;
      const inner = await survey(folder, [...prefix, key]);
      result.defaults = mergeValues({ [key]: inner.defaults }, result.defaults);
      if (!inner.hasCrds) continue;
      const paths = condition.split(",").flatMap((path2) => path2.trim() ? [[...prefix, ...path2.trim().split(".")]] : []);
      const tagPaths = Array.isArray(tags) ? tags.map((tag) => ["tags", tag]) : [];
      result.conditions.push(
        ...[...paths, ...tagPaths].map((path2) => ({ path: path2, dependency: key })),
        ...inner.conditions
      );
      result.read.push(...inner.read);
      result.hasCrds = true;
    }
  }
  return result;
}
async function findSwitches(chart2, userValues) {
  const { defaults: defaults3, conditions, read: read2 } = await survey(chart2.dir, []);
  const values2 = mergeValues(defaults3, userValues);
  const booleans = leaves(values2).flatMap(
    ([path2, value]) => typeof value === "boolean" && path2.every((key) => typeof key === "string") ? [{ path: path2, value }] : []
  );
  const isRead = (path2) => read2.some((entry) => entry.join(".") === path2.join("."));
  const isNamed = (keys) => /crd|customresource/i.test(keys.join("."));
  const isOnOff = (path2) => /^(enabled?|install|create|keep|skip|manage)|(keep|install|enabled)$/i.test(path2.at(-1) ?? "");
  const dependencies = conditions.map((entry) => ({
    ...entry,
    value: valueAt(values2, entry.path) !== false,
    likely: true
  }));
  const others = booleans.filter(({ path: path2 }) => (isNamed(path2) || isRead(path2)) && !/securityContext/i.test(path2.join("."))).map((entry) => ({
    ...entry,
    likely: isNamed(entry.path.slice(-2)) && (isRead(entry.path) || isOnOff(entry.path))
  }));
  const rank = ({ path: path2, likely }) => (likely ? 0 : 100) + (/^crds?$/i.test(path2[0] ?? "") ? 0 : 10) + path2.length;
  return uniqueBy([...dependencies, ...others], ({ path: path2 }) => path2.join(".")).sort((a, b) => rank(a) - rank(b));
}
function flipped(switches) {
  return mergeValues(...switches.map(({ path: path2, value }) => nest(path2, !value)));
}

// src/chart/modes.ts
var MOST_RENDERS = 36;
function mode3(name2, values2, optional2 = false) {
  return { name: name2, values: values2, skipCrds: false, applyCrds: [], optional: optional2 };
}
function isPerCrd({ path: path2, dependency }, crds2) {
  const names = crds2.flatMap(({ spec }) => [spec.names?.kind, spec.names?.plural]).map((name2) => String(name2).toLowerCase());
  return !dependency && path2.slice(-2).some((key) => names.includes(key.toLowerCase().replace(/^(create|install|enable)|crds?$|[-_]/g, "")));
}
var Search = class {
  constructor(render2, crds2) {
    this.render = render2;
    this.crds = crds2;
  }
  render;
  crds;
  renders = 0;
  /** Switches that were seen to do something. */
  live = /* @__PURE__ */ new Set();
  exhausted = false;
  async layout(switches) {
    this.exhausted ||= ++this.renders > MOST_RENDERS;
    return this.exhausted ? void 0 : this.render(flipped(switches));
  }
  /** Flips a whole group at once, and looks inside only if that changed something or did not render. */
  async sift(from, group) {
    const [first] = group;
    if (!first || this.exhausted) return [];
    const layout = await this.layout([...from.switches, ...group]);
    if (layout?.signature === from.layout.signature) return [];
    if (group.length === 1) return layout ? [{ switches: [first], layout }] : [];
    const half = Math.ceil(group.length / 2);
    return [...await this.sift(from, group.slice(0, half)), ...await this.sift(from, group.slice(half))];
  }
  /** One flip stands for all the per-CRD switches: all of them together, or else the first that renders alone. */
  async collapse(from, group) {
    for (const [first, ...rest] of [group, ...group.length > 1 ? group.slice(0, 3).map((one2) => [one2]) : []]) {
      const layout = first && await this.layout([...from.switches, first, ...rest]);
      if (first && layout)
        return layout.signature === from.layout.signature ? [] : [{ switches: [first, ...rest], layout }];
    }
    return [];
  }
  async flips(from, switches) {
    const perCrd = switches.filter((entry) => this.crds.length > 1 && isPerCrd(entry, this.crds));
    const rest = switches.filter((entry) => !perCrd.includes(entry));
    const alone = rest.filter(({ likely }) => likely).slice(0, MOST_RENDERS / 3);
    const flips = (await mapLimited(alone, (entry) => this.sift(from, [entry]))).flat();
    for (const value of [true, false]) {
      const group = perCrd.filter((entry) => entry.value === value);
      const own2 = group.filter(({ path: path2 }) => /crd/i.test(path2.join(".")));
      flips.push(...await this.collapse(from, own2.length > 0 ? own2 : group));
    }
    flips.push(
      ...await this.sift(
        from,
        rest.filter((entry) => !alone.includes(entry))
      )
    );
    for (const entry of flips.flatMap((flip) => flip.switches)) this.live.add(entry);
    return flips;
  }
};
async function findModes(renderer, chart2, given) {
  const { objects } = await renderer.render(chart2, given);
  const switches = await findSwitches(chart2, given.merged);
  const render2 = (values2) => renderer.render(chart2, given, values2).then((result) => layoutOf(result.objects), orNothing);
  const search = new Search(
    render2,
    crdsIn(objects).map(({ object: object2 }) => object2)
  );
  const base = { name: "default", switches: [], layout: layoutOf(objects) };
  const found = [base];
  for (const from of found) {
    if (from.effect && from.effect.kind !== "moved" && (from.effect.kind !== "job" || base.layout.crds.size > 0))
      continue;
    const untried = switches.filter(
      (entry) => !search.live.has(entry) && (from === base || entry.likely || /crd/i.test(entry.path.join(".")))
    );
    for (const { switches: by, layout } of await search.flips(from, untried)) {
      if (found.some((other) => other.layout.signature === layout.signature)) continue;
      const effect = effectOf(from.layout, layout);
      const name2 = nameOf(effect, by[0]);
      const taken = found.some((other) => other.name === name2);
      if (taken && /^(fewer|more)-crds$/.test(name2)) continue;
      found.push({
        name: taken ? `${name2}-${describeSwitch(by[0])}` : name2,
        switches: [...from.switches, ...by],
        layout,
        effect
      });
    }
  }
  const unkept = [...base.layout.crds.values()].some(({ way }) => way === "templates-no-keep");
  const idleKeep = switches.filter(
    (entry) => unkept && !search.live.has(entry) && /keep/i.test(entry.path.at(-1) ?? "")
  );
  const others = found.slice(1).map(
    ({ name: name2, switches: by, effect }) => mode3(name2, flipped(by), effect?.kind === "more" && by.every(({ dependency, value }) => dependency && !value))
  );
  return {
    modes: [mode3("default", {}), ...others],
    unusedKeepValues: search.exhausted ? [] : idleKeep.map(({ path: path2 }) => path2.join(".")),
    partial: search.exhausted,
    renders: 1 + Math.min(search.renders, MOST_RENDERS)
  };
}
function companionMode(modes, crdChart) {
  return {
    ...mode3("companion", modes.find(({ name: name2 }) => name2 === "crds-off")?.values ?? {}),
    skipCrds: true,
    crdChart
  };
}

// src/chart/variants.ts
import { existsSync as existsSync8 } from "node:fs";
import { isAbsolute as isAbsolute3, relative as relative4 } from "node:path";
function fromChart({ charts }, path2) {
  const { origin } = charts.current.chart;
  return origin && isAbsolute3(path2) ? relative4(origin, path2) : path2;
}
async function companionOf(parts, owner, path2) {
  const { shop, charts, renderer } = parts;
  const near = fromChart(parts, path2);
  const chart2 = await loadBeside(shop, owner, near) ?? await loadBeside(shop, charts.current, near) ?? (await loadSource(shop, await parseSource(path2))).chart;
  return { chart: chart2, crds: crdsIn((await renderer.render(chart2, NO_VALUES)).objects) };
}
async function readCrds(parts, owner, mode4) {
  const lists = await mapLimited(mode4.applyCrds, async (path2) => {
    if (!existsSync8(path2)) throw new BadInput(`modes.${mode4.name}.applyCrds: ${path2}: no such file or folder`);
    const then = owner === parts.charts.current ? void 0 : await copyBeside(parts.shop, owner, fromChart(parts, path2));
    const crds2 = (await readObjects(then ?? path2)).filter(isCrd);
    if (crds2.length === 0) throw new BadInput(`modes.${mode4.name}.applyCrds: ${path2} holds no CRD`);
    return crds2;
  });
  return lists.flat();
}
async function renderMode(parts, side, chart2, mode4, own2) {
  const { renderer, given } = parts;
  if (own2 === null)
    return {
      ...await renderer.render(chart2, NO_VALUES).catch(orNothing) ?? await renderer.render(chart2, given[side]),
      ...NO_VALUES
    };
  const render2 = renderer.render(chart2, given[side], mergeValues(own2, mode4.values));
  if (side === "current") {
    return render2.catch((error2) => {
      throw error2 instanceof BadInput ? new BadInput(`in mode ${mode4.name}, ${error2.message}`) : error2;
    });
  }
  return await render2.catch(orNothing) ?? renderer.render(chart2, given[side], own2);
}
async function makeVariant(parts, side, owner, mode4, own2) {
  const { args, merged, objects: all } = await renderMode(parts, side, owner.chart, mode4, own2);
  const skipped = mode4.skipCrds ? crdsIn(all.filter(({ placement }) => placement === "crds")) : [];
  const objects = mode4.skipCrds ? all.filter(({ placement }) => placement !== "crds") : all;
  return {
    side,
    mode: mode4,
    chart: owner.chart,
    valueArgs: args,
    values: merged,
    stamp: digestOf([side, merged]),
    objects,
    crds: crdsIn(objects),
    externalCrds: mode4.applyCrds.length > 0 ? await readCrds(parts, owner, mode4) : skipped.map(({ object: object2 }) => object2),
    companion: mode4.crdChart ? await companionOf(parts, owner, mode4.crdChart) : void 0,
    crdJobs: crdJobsIn(objects),
    lacksMode: false
  };
}
function lendCrds(variants) {
  const lent = variants.map((variant) => [...shippedCrds(variant).map(({ object: object2 }) => object2), ...variant.externalCrds]).find((crds2) => crds2.length > 0) ?? [];
  for (const [index, variant] of variants.entries()) {
    if (variant.mode.applyCrds.length > 0 || variant.crdJobs.length > 0) continue;
    const holdsTheirKinds = variant.objects.some(({ object: object2 }) => lent.some(({ spec }) => defines(spec, object2)));
    if (index > 0 || variant.crds.length === 0 && holdsTheirKinds) {
      variant.externalCrds = uniqueBy([...variant.externalCrds, ...lent], (crd) => crd.metadata.name);
    }
  }
}
function markLacking(previous, current) {
  const differs2 = (variants, index) => layoutOf(variants[index]?.objects ?? []).signature !== layoutOf(variants[0]?.objects ?? []).signature;
  for (const [index, variant] of previous.entries())
    variant.lacksMode = differs2(current, index) && !differs2(previous, index);
}
async function makeVariants(parts) {
  const all = /* @__PURE__ */ new Map();
  for (const [valueSet, own2] of Object.entries({ "": {}, ...parts.valueSets })) {
    const modes = own2 === null ? [parts.modes[0]] : parts.modes;
    const [current = [], previous = []] = await mapLimited(["current", "previous"], async (side) => {
      const owner = parts.charts[side];
      return owner ? mapLimited(modes, (mode4) => makeVariant(parts, side, owner, mode4, own2)) : [];
    });
    lendCrds(current);
    lendCrds(previous);
    markLacking(previous, current);
    for (const variant of [...current, ...previous])
      all.set(variantKey(variant.side, variant.mode.name, valueSet), variant);
  }
  return all;
}

// src/chart/subject.ts
async function loadPrerequisite(shop, text3) {
  const isChart = /^(git|oci|https?):|\.tgz$/.test(text3) || existsSync9(join12(text3, "Chart.yaml"));
  if (isChart) return { chart: (await loadSource(shop, await parseSource(text3))).chart };
  return { objects: await readObjects(text3) };
}
async function readSamples(path2, subject) {
  const samples2 = await readObjects(path2);
  if (samples2.length === 0) throw new BadInput(`${path2}: holds no resource to use as a sample`);
  const crds2 = allCrds(subject);
  const stray = samples2.find((sample) => !crds2.some(({ spec }) => defines(spec, sample)));
  if (!stray || hasCrdJob(subject)) return samples2;
  const kinds = [...new Set(crds2.map(({ spec }) => `${spec.names.kind} (${spec.group})`))];
  throw new BadInput(
    `${path2}: no CRD of the chart defines ${stray.kind} (${stray.apiVersion}). It has ${listOf(kinds, 8) || "none"}. Other objects belong in prerequisites`
  );
}
async function study(shop, settings2, valueSets2, onRendered) {
  const charts = await loadCharts(shop, settings2);
  const { chart: chart2 } = charts.current;
  const name2 = settings2.releaseName ?? chart2.name.toLowerCase().replace(/[^a-z\d]+/g, "-").slice(0, 53).replace(/^-|-$/g, "");
  const release = { name: name2, namespace: settings2.namespace };
  const renderer = new Renderer(shop, release, settings2.kubernetesVersion);
  const current = await readUserValues(shop, settings2.values);
  const given = {
    current,
    previous: settings2.fromValues === settings2.values ? current : await readUserValues(shop, settings2.fromValues)
  };
  const prerequisites = await mapLimited(settings2.prerequisites, (text3) => loadPrerequisite(shop, text3));
  const discover = async () => {
    const sides = ["current", "previous"];
    await mapLimited(sides, async (side) => charts[side] && renderer.render(charts[side].chart, given[side]));
    onRendered?.();
    const found = await findModes(renderer, chart2, current);
    const companion = await findCompanion(chart2.name, charts.current.location);
    if (companion) found.modes.push(companionMode(found.modes, companion));
    if (found.partial)
      shop.workspace.log.warn("The chart has more switches than were tried. Name any missing mode in .seatrial.yaml.");
    return found;
  };
  const discovery = settings2.modes ? { modes: settings2.modes, unusedKeepValues: [], renders: 0 } : await discover();
  const subject = {
    chart: chart2,
    previous: charts.previous?.chart ?? null,
    noPrevious: charts.noPrevious,
    modes: discovery.modes,
    variants: await makeVariants({ shop, renderer, charts, given, modes: discovery.modes, valueSets: valueSets2 }),
    unusedKeepValues: discovery.unusedKeepValues,
    release,
    samples: [],
    prerequisites
  };
  subject.samples = (await mapLimited(settings2.samples, (path2) => readSamples(path2, subject))).flat();
  return { subject, renderer, searchRenders: discovery.renders };
}

// src/report/redact.ts
var MASK = "***";
var SHORTEST = 5;
var FREE_TEXT = /* @__PURE__ */ new Set([
  "command",
  "output",
  "error",
  "reason",
  "detail",
  "cause",
  "problems",
  "remarks",
  "values",
  "rerun"
]);
function setSecrets({ values: values2, fromValues, chart: chart2, from, prerequisites }) {
  const assigned = [...values2.sets, ...fromValues.sets].flatMap((set) => set.split(/(?<!\\),/)).map((pair) => pair.slice(pair.indexOf("=") + 1).replace(/^\{|\}$|\\(?=.)/g, ""));
  const passwords = [chart2, from, ...prerequisites].flatMap((source) => /:\/\/[^/:]*:([^/]*)@/.exec(source)?.[1] ?? []);
  return [...assigned, ...passwords];
}
function renderedSecrets(subject) {
  const objects = [
    ...renderedObjects(subject),
    ...subject.prerequisites.flatMap((prerequisite) => "objects" in prerequisite ? prerequisite.objects : [])
  ];
  const texts = (value) => leaves(value).map(([, leaf]) => String(leaf));
  const own2 = /* @__PURE__ */ new Set([
    subject.chart.name,
    subject.release.name,
    subject.release.namespace,
    ...subject.modes.map(({ name: name2 }) => name2)
  ]);
  return objects.filter(({ kind: kind3 }) => kind3 === "Secret").flatMap(({ data, stringData }) => [
    ...texts(stringData),
    ...texts(data).flatMap((text3) => [text3, Buffer.from(text3, "base64").toString()])
  ]).filter((text3) => !own2.has(text3));
}
function masker(secrets) {
  const plain = secrets.filter((secret) => secret.length >= SHORTEST && secret !== "false");
  const spellings = unique(
    plain.flatMap((secret) => [secret, Buffer.from(secret).toString("base64"), JSON.stringify(secret).slice(1, -1)])
  );
  spellings.sort((a, b) => b.length - a.length);
  return (text3) => {
    const masked = spellings.reduce((result, secret) => result.replaceAll(secret, MASK), text3);
    return masked.replace(
      /(\bSecret\b[^\n]*?(?:Invalid value:|patch|"(?:data|stringData)\\*":) ?)["{[][^\n]*/g,
      `$1${MASK}`
    );
  };
}
function redact(value, mask, free = false) {
  if (typeof value === "string") return free ? mask(value) : value;
  if (Array.isArray(value)) return value.map((item) => redact(item, mask, free));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, redact(inner, mask, free || FREE_TEXT.has(key))])
  );
}

// src/trial/plan/plan.ts
function settingOf(subject, mode4, actor, adopters) {
  const [first, ...others] = subject.modes;
  return {
    actor,
    adopters,
    variant: variantOf(subject, "current", mode4.name, actor.valueSet),
    hasPrevious: subject.previous !== null,
    otherModes: actor.traits.defaultValuesOnly ? [] : (mode4 === first ? others : [first]).map(({ name: name2 }) => name2),
    step: (op, about, changes) => ({
      actor,
      op,
      about,
      chart: "current",
      mode: mode4.name,
      slot: "first",
      rival: false,
      flags: [],
      ...changes
    })
  };
}
function layOut(subject, settings2, modes, actors, scenariosOf) {
  const adopters = MANAGERS.flatMap(({ name: name2 }) => actorsOf(settings2, name2).slice(0, 1)).filter(
    ({ traits }) => traits.adopts
  );
  const trials = [];
  const leftOut = [];
  for (const mode4 of modes) {
    for (const actor of actors) {
      const unreachable = actor.traits.defaultValuesOnly && mode4 !== subject.modes[0] && `${actor.traits.title} takes no values, so it knows only the default mode`;
      for (const scenario of scenariosOf(actor)) {
        const id = `${mode4.name}/${actor.manager}:${actor.policy}/${scenario.name}`;
        const cases = unreachable || scenario.cases(settingOf(subject, mode4, actor, adopters));
        if (typeof cases === "string") leftOut.push({ id, reason: cases });
        for (const { steps, toMode = null, toActor = null } of typeof cases === "string" ? [] : cases) {
          const target2 = toMode ?? toActor?.manager;
          trials.push({
            id: target2 ? `${id}/${target2}` : id,
            mode: mode4.name,
            actor,
            scenario: scenario.name,
            toMode,
            toActor,
            steps
          });
        }
      }
    }
  }
  return { trials, leftOut };
}
var allActors = (settings2) => MANAGERS.flatMap(({ name: name2 }) => actorsOf(settings2, name2));
function everyTrial(subject, settings2) {
  return layOut(subject, settings2, subject.modes, allActors(settings2), () => SCENARIOS).trials;
}
function isChosen({ manager, policy }, settings2) {
  const { managers: managers2, trials } = settings2.filters;
  const own2 = settings2.managers[manager];
  const configured = own2 !== void 0 && policy in own2.policies;
  if (managers2.length === 0) return trials.length > 0 || configured && own2.planned;
  return managers2.includes(`${manager}:${policy}`) || configured && (managers2.includes(manager) || managers2.includes("all"));
}
function makePlan(subject, settings2) {
  const { filters } = settings2;
  const modeNames = subject.modes.map(({ name: name2 }) => name2);
  const unknownMode = filters.modes.find((name2) => !modeNames.includes(name2));
  if (unknownMode) throw new BadInput(`mode: the chart has no mode "${unknownMode}". It has ${listOf(modeNames, 20)}`);
  const modes = subject.modes.filter(({ name: name2 }) => filters.modes.length === 0 || filters.modes.includes(name2));
  const named = filters.scenarios.flatMap(scenariosCalled);
  const scenariosOf = ({ traits }) => SCENARIOS.filter(({ name: name2, byDefault }) => {
    if (named.length > 0) return named.includes(name2);
    return filters.trials.length > 0 || byDefault === "everyone" || byDefault === "helm" && !traits.controller;
  });
  let { trials, leftOut } = layOut(
    subject,
    settings2,
    modes,
    allActors(settings2).filter((actor) => isChosen(actor, settings2)),
    scenariosOf
  );
  if (filters.trials.length > 0) {
    for (const id of filters.trials.filter((wanted) => !trials.some((trial2) => trial2.id === wanted))) {
      const why = leftOut.find((entry) => id.startsWith(entry.id))?.reason ?? '"seatrial plan" lists the ids';
      throw new BadInput(`trial: there is no trial ${id}: ${why}`);
    }
    [trials, leftOut] = [trials.filter(({ id }) => filters.trials.includes(id)), []];
  }
  if (trials.length > LIMITS.trials)
    throw new BadInput(
      `the plan has ${trials.length} trials, and the limit is ${LIMITS.trials}. Narrow it with filters`
    );
  const values2 = [...subject.variants].map(([key, variant]) => [key, variant.stamp]);
  const digest = digestOf([
    subject.chart.digest,
    subject.previous?.digest,
    values2,
    subject.samples,
    trials.map(({ id, actor }) => [id, actor.config])
  ]);
  return {
    trials,
    leftOut,
    digest: `sha256:${digest}`,
    whole: Object.values(filters).every((filter2) => filter2.length === 0)
  };
}

// src/trial/plan/shards.ts
var COST = {
  upgrade: 1.5,
  goBack: 1.5,
  reconcile: 1.2,
  changeRelease: 1.5,
  uninstall: 0.7,
  editCrd: 0.2,
  editObject: 0.1
};
function costOf(trials) {
  const steps = /* @__PURE__ */ new Map();
  for (const trial2 of trials) {
    let path2 = "";
    for (const { actor, op, chart: chart2, mode: mode4, slot } of trial2.steps) {
      path2 += canonical([
        actor.manager,
        actor.traits.release === "none" ? actor.policy : actor.traits.skipsCrdsDir,
        op,
        chart2,
        mode4,
        slot
      ]);
      steps.set(path2, op);
    }
  }
  return [...steps.values()].reduce((sum, op) => sum + (COST[op] ?? 1), 0);
}
function shardsOf(trials, count2) {
  const subtrees2 = [...groupBy(trials, ({ mode: mode4, actor, steps }) => `${mode4}/${actor.manager}/${steps[0]?.chart}`)].map(([key, members2]) => ({ key, members: members2, cost: costOf(members2) })).sort((a, b) => b.cost - a.cost || byText(a.key, b.key));
  const shards = Array.from({ length: count2 }, () => ({ cost: 0, members: /* @__PURE__ */ new Set() }));
  for (const { members: members2, cost } of subtrees2) {
    const lightest = shards.reduce((least, shard2) => shard2.cost < least.cost ? shard2 : least);
    lightest.cost += cost;
    for (const trial2 of members2) lightest.members.add(trial2);
  }
  return shards.map(({ members: members2 }) => trials.filter((trial2) => members2.has(trial2)));
}

// src/verdict/expectations.ts
var covers2 = ({ when: when2 }, trial2) => matchesTrial({ manager: "helm", ...when2 }, trial2);
function assertCheckable(expectations, trials, subject, file = "") {
  const known = new Set(allCrds(subject).map(({ metadata }) => metadata.name));
  const byJob = hasCrdJob(subject);
  for (const [index, expectation2] of expectations.entries()) {
    const named = [expectation2.crds, expectation2.samples].flatMap(
      (states2) => typeof states2 === "object" ? Object.keys(states2) : []
    );
    const stranger = named.find((name2) => !known.has(name2) && !byJob);
    if (stranger)
      throw new BadInput(
        `${file}: expect[${index}]: the chart has no CRD ${stranger}. It has ${[...known].join(", ") || "none"}`
      );
    if (!trials.some((trial2) => covers2(expectation2, trial2))) {
      throw new BadInput(
        `${file}: expect[${index}].when: ${describeWhen(expectation2.when)} matches no trial. "seatrial plan" lists them`
      );
    }
  }
}
function mismatches(expectation2, outcome2) {
  if (!outcome2) return [{ detail: "an earlier step failed, so the trial has no outcome" }];
  const scalars = ["succeeded", "release", "drift"].filter((key) => expectation2[key] !== void 0 && expectation2[key] !== outcome2[key]).map((key) => ({ detail: `expected ${key} to be ${expectation2[key]}, and it is ${outcome2[key]}` }));
  const states2 = ["crds", "samples"].flatMap((key) => {
    const [wanted, actual] = [expectation2[key], outcome2[key]];
    if (wanted === void 0) return [];
    if (Object.keys(actual).length === 0) return [{ detail: `expected something of ${key}, and there are none` }];
    const pairs = typeof wanted === "string" ? Object.keys(actual).map((crd) => [crd, wanted]) : Object.entries(wanted);
    return pairs.filter(([crd, state]) => actual[crd] !== state).map(([crd, state]) => ({ crd, detail: `expected ${key} to be ${state}, not ${actual[crd] ?? "absent"}` }));
  });
  return [...scalars, ...states2];
}
function unexpected(expectations, trial2, outcome2) {
  return expectations.filter((expectation2) => covers2(expectation2, trial2)).flatMap(
    (expectation2) => mismatches(expectation2, outcome2).map(
      (mismatch) => ({
        rule: "unexpected-outcome",
        severity: "error",
        cause: `What is expected for ${describeWhen(expectation2.when)} is no longer true.`,
        remedy: "If the change is intended, update or remove that entry under expect.",
        trial: trial2.id,
        operation: trial2.scenario,
        ...mismatch
      })
    )
  );
}
var RULES_OF = {
  crds: {
    deleted: ["crd-deleted"],
    recreated: ["crd-deleted"],
    terminating: ["crd-deleted"],
    stale: ["crd-stale"],
    missing: ["crd-missing"]
  },
  samples: {
    deleted: ["sample-deleted"],
    "fields-lost": ["sample-damaged"],
    unwritable: ["sample-damaged"],
    unreadable: ["sample-damaged"],
    unseeded: ["unseeded"]
  }
};
function foresees(expectation2, { rule, crd, path: path2 }) {
  if (expectation2.succeeded === false && ["operation-failed", "needs-manual-step", "single-release"].includes(rule))
    return true;
  if (expectation2.drift === "left" && rule === "drift-left") return true;
  if (expectation2.release && expectation2.release !== "deployed" && rule === "release-lost") return true;
  if (expectation2.path && !expectation2.path.some((outer) => isWithin(path2, outer))) return false;
  return ["crds", "samples"].some((key) => {
    const states2 = expectation2[key];
    const state = typeof states2 === "object" ? states2[crd ?? ""] : states2;
    return state !== void 0 && RULES_OF[key][state]?.includes(rule);
  });
}
function isExpected(expectations, hit, trial2) {
  return expectations.some(
    (expectation2) => isFrom(expectation2.when.scenario ?? "all", hit, trial2) && foresees(expectation2, hit)
  );
}

// src/commands/prepare.ts
async function studyChart(workspace, programs, settings2, onRendered) {
  const shop = { workspace, helm: await programs.get("helm", settings2.helmVersion), manifests: new Manifests() };
  try {
    return { shop, ...await study(shop, settings2, valueSets(settings2), onRendered) };
  } catch (error2) {
    if (error2 instanceof Error && !workspace.signal.aborted)
      error2.message = masker(setSecrets(settings2))(error2.message);
    throw error2;
  }
}
function planTrials({ subject }, settings2) {
  if (settings2.expect.length > 0)
    assertCheckable(settings2.expect, everyTrial(subject, settings2), subject, settings2.configFile);
  const plan2 = makePlan(subject, settings2);
  const { shard: shard2 } = settings2;
  return { plan: plan2, trials: shard2 ? shardsOf(plan2.trials, shard2.count)[shard2.index - 1] ?? [] : plan2.trials };
}

// src/commands/init.ts
var init = async (operands, given, context) => {
  var _stack = [];
  try {
    const chart2 = onlyChart(operands);
    const flags3 = parseFlags(given);
    if (!flags3.config && !statSync(chart2, { throwIfNoEntry: false })?.isDirectory())
      throw new BadInput(`${chart2}: init needs a chart folder, or config to say where to write`);
    const file = flags3.config ?? configIn(chart2) ?? join13(chart2, CONFIG_NAMES[0]);
    const exists = existsSync10(file);
    const settings2 = await resolveSettings(chart2, { ...given, from: "none", config: exists ? file : void 0 });
    const stored = flags3.accept ? await readReport(flags3.accept) : void 0;
    const workspace = __using(_stack, await Workspace.open(context), true);
    const { subject } = await studyChart(workspace, new Programs(workspace), { ...settings2, modes: void 0 });
    if (stored && stored.report.chart.name !== subject.chart.name)
      throw new BadInput(`${stored.file} is about ${stored.report.chart.name}, not ${subject.chart.name}`);
    const descriptions = describeModes(subject).map(describeMode);
    const found = subject.modes.map((mode4, index) => ({ mode: mode4, description: descriptions[index] ?? "" }));
    const accepts2 = stored ? acceptEntries(stored.report.findings, `Already so in version ${stored.report.chart.version}.`) : "";
    if (!exists) {
      await writeFile3(file, starterFile(modeEntries(found), accepts2), { flag: "wx" });
      return context.present({ exitStatus: 0, text: `Wrote ${file}.` });
    }
    const isNew = ({ mode: mode4 }) => settings2.modes?.every(({ name: name2, values: values2 }) => name2 !== mode4.name && canonical(values2) !== canonical(mode4.values)) ?? false;
    const sections = Object.entries({ modes: modeEntries(found.filter(isNew)), accept: accepts2 }).filter(
      ([, entries]) => entries
    );
    const advice = sections.length > 0 ? "Add these entries to it:" : "There is nothing to add.";
    const text3 = [
      `# ${file} is already there, and was not changed. ${advice}`,
      ...sections.map(([key, entries]) => `${key}:
${entries.trimEnd()}`)
    ].join("\n");
    await context.present({ exitStatus: 0, text: text3 });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
};

// src/chart/annotate.ts
import { readFile as readFile5, realpath as realpath4 } from "node:fs/promises";
import { join as join14, relative as relative5 } from "node:path";
function lineOf2(lines, { crd, path: path2 }) {
  const after = (start, test) => lines.findIndex((line, index) => index >= start && test(line));
  const named = crd ? after(0, (line) => /^\s*"?name"?:/.test(line) && line.includes(crd)) : -1;
  let at = named >= 0 ? named : Math.max(
    0,
    after(0, (line) => line.startsWith("kind:"))
  );
  if (!crd || !path2) return at + 1;
  at = Math.max(
    at,
    after(at, (line) => line.includes("openAPIV3Schema"))
  );
  for (const name2 of path2.split(/[.[\]*]+/).filter(Boolean)) {
    const depth = lines[at]?.search(/\S/) ?? 0;
    const end = after(at + 1, (line) => line.trim() !== "" && line.search(/\S/) <= depth);
    const block = lines.slice(at + 1, end < 0 ? void 0 : end).map((line) => line.trim().startsWith(`${name2}:`) ? line.search(/\S/) : 1e9);
    const shallowest = block.reduce((least, indent) => Math.min(least, indent), 1e9);
    if (shallowest === 1e9) break;
    at += 1 + block.indexOf(shallowest);
  }
  return at + 1;
}
async function withLines(chart2, hits) {
  const files = /* @__PURE__ */ new Map();
  const lines = /* @__PURE__ */ new Map();
  const read2 = (file) => readFile5(join14(chart2.dir, file), "utf8").then(
    (text3) => text3.split("\n"),
    () => void 0
  );
  return Promise.all(
    hits.map(async (hit) => {
      const { file } = hit;
      const text3 = file && !hit.line ? await memo(files, file, () => read2(file)) : void 0;
      return text3 ? { ...hit, line: memo(lines, `${file} ${hit.crd} ${hit.path}`, () => lineOf2(text3, hit)) } : hit;
    })
  );
}
async function fileFrom(root, folder, file) {
  const path2 = await realpath4(join14(folder, file)).catch(() => void 0);
  return path2 && relative5(await realpath4(root), path2);
}

// src/chart/hazards.ts
import { readFile as readFile6 } from "node:fs/promises";
import { join as join15 } from "node:path";
import { gzipSync } from "node:zlib";
var SECRET_BYTES = 1024 * 1024;
var ANNOTATION_BYTES = 256 * 1024;
async function changingOutput(renderer, { chart: chart2, valueArgs, values: values2, objects }) {
  const again = new Set(
    (await renderer.again(chart2, { args: valueArgs, merged: values2 })).objects.map(({ digest }) => digest)
  );
  return objects.filter(({ digest, placement }) => placement === "template" && !again.has(digest)).map(({ object: object2, file }) => ({
    rule: "not-deterministic",
    severity: "note",
    cause: "The chart renders differently every time without a cluster, so Argo CD never sees it in sync.",
    remedy: "Let users supply the generated value. lookup keeps it steady under Helm and Flux, but not under Argo CD.",
    detail: `${object2.kind} ${object2.metadata.name}`,
    file
  }));
}
function hooks({ objects }) {
  return objects.filter(({ object: object2, placement }) => placement === "hook" && !annotation(object2, HOOK).startsWith("test")).flatMap(({ object: object2, file }) => {
    const base = {
      rule: "uses-hooks",
      file,
      detail: `${object2.kind} ${object2.metadata.name} (${annotation(object2, HOOK)})`
    };
    if (isCrd(object2)) {
      const cause = "shipped as a hook. Helm 3 cannot run it twice, and Argo CD deletes it on every sync.";
      return [
        {
          ...base,
          severity: "warning",
          crd: object2.metadata.name,
          cause,
          remedy: "Make it an ordinary template with helm.sh/resource-policy: keep."
        }
      ];
    }
    if (object2.kind !== "Job" && object2.kind !== "Pod") return [];
    return [
      {
        ...base,
        severity: "note",
        cause: "The chart has hooks that run pods.",
        remedy: "Use a cluster with pods to see what they do."
      }
    ];
  });
}
async function lookups(chart2) {
  const templates = (await filesIn(chart2.dir)).filter((file) => /(^|\/)templates\/.*\.(ya?ml|tpl)$/.test(file));
  const found = await mapLimited(templates, async (file) => {
    const lines = (await readFile6(join15(chart2.dir, file), "utf8")).split("\n");
    const line = lines.findIndex((text3) => /\{\{.*[\s({]lookup\s+["$(.]/.test(text3)) + 1;
    const cause = "The chart calls lookup, which finds nothing under Argo CD or helm template.";
    const remedy = "Make sure that the chart is right when lookup returns nothing.";
    return line ? [{ rule: "uses-lookup", severity: "note", cause, remedy, file, line }] : [];
  });
  return found.flat();
}
async function releaseSize({ chart: chart2, objects, mode: mode4 }) {
  const own2 = (await filesIn(chart2.dir)).filter((file) => !file.startsWith("charts/"));
  const files = await mapLimited(
    own2,
    (file) => readFile6(join15(chart2.dir, file), file === "values.yaml" ? "utf8" : "base64")
  );
  const manifest = objects.filter(({ placement }) => placement !== "crds").map(({ object: object2 }) => object2);
  const share = gzipSync(JSON.stringify([files, manifest])).length * 4 / 3 / SECRET_BYTES;
  if (share < 0.8) return [];
  return [
    {
      rule: "release-too-large",
      severity: "warning",
      cause: `The release is ${share < 1 ? "near" : "past"} the 1 MiB that Helm can store in a Secret.`,
      remedy: "Strip descriptions from the CRDs, or move them to a subchart's crds/, which Helm does not store.",
      detail: `about ${Math.round(share * 100)}% of the limit in mode ${mode4.name}`
    }
  ];
}
function crdHazards({ crds: crds2 }, isDefault) {
  return crds2.flatMap(({ object: object2, file, placement }) => {
    const where = { crd: object2.metadata.name, file };
    const bytes = Buffer.byteLength(JSON.stringify(object2));
    const found = [];
    if (bytes > ANNOTATION_BYTES) {
      found.push({
        ...where,
        rule: "crd-too-large",
        severity: "note",
        cause: "past the 256 KiB annotation limit, so client-side apply by kubectl or Argo CD fails.",
        remedy: "Tell users to apply server-side, or strip descriptions from the CRD.",
        detail: `${Math.round(bytes / 1024)} KiB as JSON`
      });
    }
    if (isDefault && placement === "template" && !isKept(object2)) {
      found.push({
        ...where,
        rule: "crd-not-kept",
        severity: "warning",
        cause: "templated without keep, so an uninstall deletes the CRD and every resource of its kind.",
        remedy: "Render the annotation helm.sh/resource-policy: keep on each CRD."
      });
    }
    return found;
  });
}
async function findHazards(renderer, subject) {
  const perMode = await mapLimited(subject.modes, async (mode4) => {
    const variant = variantOf(subject, "current", mode4.name);
    const own2 = [...crdHazards(variant, mode4 === subject.modes[0]), ...hooks(variant), ...await releaseSize(variant)];
    return [...own2, ...await changingOutput(renderer, variant)];
  });
  const unused = subject.unusedKeepValues.map(
    (path2) => ({
      rule: "keep-value-unused",
      severity: "warning",
      cause: `values.yaml offers ${path2}, but no template reads it, so the CRDs are not kept.`,
      remedy: `Render helm.sh/resource-policy: keep on each CRD when ${path2} is true.`,
      file: "values.yaml"
    })
  );
  return uniqueBy([...unused, ...perMode.flat(), ...await lookups(subject.chart)], canonical);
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
var escape2 = String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`;
var pattern = `${linuxPalette}|${osc}|${controlString}|${csi}|${escape2}`;
function ansiRegex({ onlyFirst = false } = {}) {
  return new RegExp(pattern, onlyFirst ? void 0 : "g");
}

// node_modules/strip-ansi/index.js
var regex = ansiRegex();
function stripAnsi(string4) {
  if (typeof string4 !== "string") {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string4}\``);
  }
  if (!string4.includes("\x1B") && !string4.includes("\x9B")) {
    return string4;
  }
  return string4.replace(regex, "");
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
function validate2(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate2(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// node_modules/string-width/index.js
var import_emoji_regex = __toESM(require_emoji_regex(), 1);
var segmenter = new Intl.Segmenter();
var defaultIgnorableCodePointRegex = new RegExp("^\\p{Default_Ignorable_Code_Point}$", "u");
function stringWidth(string4, options = {}) {
  if (typeof string4 !== "string" || string4.length === 0) {
    return 0;
  }
  const {
    ambiguousIsNarrow = true,
    countAnsiEscapeCodes = false
  } = options;
  if (!countAnsiEscapeCodes) {
    string4 = stripAnsi(string4);
  }
  if (string4.length === 0) {
    return 0;
  }
  let width = 0;
  const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
  for (const { segment: character } of segmenter.segment(string4)) {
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
        const integer3 = Number.parseInt(colorString, 16);
        return [
          /* eslint-disable no-bitwise */
          integer3 >> 16 & 255,
          integer3 >> 8 & 255,
          integer3 & 255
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
var wordLengths = (string4) => string4.split(" ").map((character) => stringWidth(character));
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
var stringVisibleTrimSpacesRight = (string4) => {
  const words = string4.split(" ");
  let last = words.length;
  while (last > 0) {
    if (stringWidth(words[last - 1]) > 0) {
      break;
    }
    last--;
  }
  if (last === words.length) {
    return string4;
  }
  return words.slice(0, last).join(" ") + words.slice(last).join("");
};
var exec = (string4, columns, options = {}) => {
  if (options.trim !== false && string4.trim() === "") {
    return "";
  }
  let returnValue = "";
  let escapeCode;
  let escapeUrl;
  const lengths = wordLengths(string4);
  let rows = [""];
  for (const [index, word] of string4.split(" ").entries()) {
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
function wrapAnsi(string4, columns, options) {
  return String(string4).normalize().replaceAll("\r\n", "\n").split("\n").map((line) => exec(line, columns, options)).join("\n");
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
function paint({ colour }, style, text3) {
  return colour ? styleText(style, text3, { validateStream: false }) : text3;
}
function paragraph(screen, label2, text3) {
  const lines = wrapAnsi(printable(text3), Math.max(20, screen.width - label2.length), { hard: true }).split("\n");
  return lines.map((line, index) => (index === 0 ? label2 : " ".repeat(label2.length)) + line).join("\n");
}
function findingText(screen, finding2) {
  const { severity, rule, message, details } = finding2;
  const heading = `${paint(screen, STYLES[severity], severity)} ${paint(screen, "bold", rule)}`;
  const place2 = printable(placeOf(finding2));
  const fits = severity.length + rule.length + place2.length + 3 <= screen.width;
  return [
    place2 && fits ? `${heading}  ${paint(screen, "dim", place2)}` : heading,
    ...place2 && !fits ? [paint(screen, "dim", paragraph(screen, "  ", place2))] : [],
    paragraph(screen, "  ", message),
    ...firstOf(details, 5).map((detail) => paragraph(screen, "  - ", detail)),
    ...factsOf(finding2).map(({ label: label2, text: text3, code: code2 }) => {
      const start = `  ${label2}: `.padEnd(12);
      return code2 ? start + printable(text3) : paragraph(screen, start, text3);
    })
  ].join("\n");
}
function gridText(screen, { scenarios, rows }) {
  const width = Math.min(
    Math.max(...rows.map(({ label: label2 }) => label2.length)) + 4,
    screen.width - 2 * scenarios.length - 22
  );
  const lines = scenarios.map((name2, index) => " ".repeat(width) + paint(screen, "dim", "\u2502 ".repeat(index)) + name2);
  for (const [index, { mode: mode4, label: label2, cells }] of rows.entries()) {
    if (mode4 !== rows[index - 1]?.mode) lines.push(paint(screen, "bold", `mode ${mode4}`));
    const marks = cells.map(
      (cell) => cell ? paint(screen, STYLES[cell.mark], GLYPHS[cell.mark]) : paint(screen, "dim", "\xB7")
    );
    lines.push(`  ${clip(printable(label2), width - 3)}`.padEnd(width) + marks.join(" "));
  }
  const used = MARKS.filter((mark) => rows.some(({ cells }) => cells.some((cell) => cell?.mark === mark)));
  const legend = used.toReversed().map((mark) => `${paint(screen, STYLES[mark], GLYPHS[mark])} ${mark === "note" ? "pass, with a note" : mark}`);
  return [...lines, "", [...legend, "\xB7 no trial"].join("  ")].join("\n");
}
function toTerminal(report, screen) {
  const { inconclusive, leftOut } = reasonsOf(report);
  const differing = compareLegs(report)?.differing.map(({ id }) => id) ?? [];
  const blocks = [
    // The worst come last, nearest to the verdict, since a long log is read from its end.
    ...report.findings.toReversed().map((finding2) => findingText(screen, finding2)),
    ...inconclusive.slice(0, 10).map(
      ({ label: label2, text: text3 }) => `${paint(screen, STYLES.inconclusive, "inconclusive")} ${printable(label2)}
${paragraph(screen, "  ", text3)}`
    ),
    report.trials.length > 0 && gridText(screen, gridOf(report)),
    differing.length > 0 && paragraph(screen, "The legs differ in: ", firstOf(differing, 10).join(", ")),
    leftOut.length > 0 && paragraph(screen, "Left out: ", `trials where ${leftOut.map(({ text: text3 }) => text3).join(", and where ")}.`),
    paragraph(screen, "", provenanceOf(report).join(" ")),
    paint(screen, STYLES[report.verdict], paragraph(screen, `${GLYPHS[report.verdict]} `, report.summary))
  ];
  return blocks.filter(Boolean).join("\n\n");
}

// src/commands/inspect.ts
function modeText(screen, mode4) {
  const values2 = leaves(mode4.values).map(([path2, value]) => `${path2.join(".")}=${JSON.stringify(value)}`);
  return paragraph(
    screen,
    `mode ${mode4.name}: `,
    `${describeMode(mode4)}${values2.length > 0 ? ` (${values2.join(", ")})` : ""}`
  );
}
function changesText(screen, crd, changes) {
  const telling = changes.filter(({ change }) => change !== "description-changed");
  const lines = telling.map(({ message, breaking: breaking2 }) => paragraph(screen, breaking2 ? "  ! " : "    ", message));
  if (telling.length < changes.length)
    lines.push(`    ${count(changes.length - telling.length, "description")} changed.`);
  return [paragraph(screen, "", crd), ...lines].join("\n");
}
var inspect = async (operands, given, context) => {
  var _stack = [];
  try {
    const { format = "text" } = parseFlags(given);
    if (format === "github-matrix") throw new BadInput('format: expected one of text, json; found "github-matrix"');
    const settings2 = await resolveSettings(onlyChart(operands), given);
    const workspace = __using(_stack, await Workspace.open(context), true);
    const { subject, renderer, searchRenders } = await studyChart(workspace, new Programs(workspace), settings2);
    const crdChanges = crdChangesOf(subject);
    const { hits } = applyAccepts(
      settings2.accept,
      [...chartHits(subject, crdChanges), ...await findHazards(renderer, subject)],
      /* @__PURE__ */ new Map()
    );
    const mask = masker([...setSecrets(settings2), ...renderedSecrets(subject)]);
    const findings = toFindings(redact(await withLines(subject.chart, hits), mask), [], () => []);
    const { modes } = redact({ modes: describeModes(subject) }, mask);
    const { chart: chart2, previous } = subject;
    const { screen } = context;
    const text3 = [
      paragraph(
        screen,
        "",
        `${chart2.name} ${chart2.version}${previous ? `, from ${previous.version} (${previous.source})` : ""}`
      ),
      modes.map((mode4) => modeText(screen, mode4)).join("\n"),
      ...[...groupBy(crdChanges, ({ crd }) => crd)].map(([crd, changes]) => changesText(screen, crd, changes)),
      ...previous && crdChanges.length === 0 ? ["No CRD has changed."] : [],
      ...findings.map((finding2) => findingText(screen, finding2))
    ].join("\n\n");
    const facts2 = {
      chart: describeChart(chart2),
      from: previous && describeChart(previous),
      modes,
      searchRenders,
      findings,
      crdChanges
    };
    await context.present({
      exitStatus: Number(failsGate(findings, settings2)),
      ...format === "json" ? json(facts2) : { text: text3 },
      findings,
      chartFolder: chart2.origin
    });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
};

// src/commands/merge.ts
import { existsSync as existsSync11 } from "node:fs";

// src/report/merge.ts
function assertAgree(parts, what, of) {
  const [first, other] = uniqueBy(parts, ({ report }) => canonical(of(report)));
  if (first && other) throw new BadInput(`${other.file} does not belong with ${first.file}: they differ in ${what}`);
}
function gapsIn(parts, name2) {
  assertAgree(parts, "their plan", ({ planDigest }) => planDigest);
  assertAgree(parts, "the number of shards", ({ shard: shard2 }) => shard2?.count);
  for (const [first, again] of groupBy(parts, ({ report: report2 }) => String(report2.shard?.index)).values()) {
    if (again) throw new BadInput(`${again.file} repeats ${first.file}`);
  }
  const [{ report }] = parts;
  const total = report.shard?.count ?? 1;
  const missing = Array.from({ length: total }, (_shard, index) => index + 1).filter(
    (index) => !parts.some((part) => (part.report.shard?.index ?? 1) === index)
  );
  if (missing.length > 0)
    return [`shard ${listOf(missing.map(String), 10)} of ${total} is missing${name2 && ` from ${name2}`}`];
  const found = new Set(parts.flatMap((part) => part.report.trials.map(({ id }) => id))).size;
  return found < report.plannedTrials ? [`${report.plannedTrials - found} of the planned trials are missing${name2 && ` from ${name2}`}`] : [];
}
function mergeReports(parts, given, problems = []) {
  assertAgree(parts, "the chart", ({ chart: chart2 }) => chart2.digest);
  assertAgree(parts, "the previous chart", ({ from }) => from?.digest);
  const [{ report: first }] = parts;
  const reports = parts.map(({ report }) => report);
  const keys = unique(reports.flatMap(({ environment }) => Object.keys(environment)));
  const telling = keys.filter((key) => reports.some(({ environment }) => environment[key] !== first.environment[key]));
  const nameOf2 = ({ environment }) => telling.map((key) => `${key}-${environment[key] ?? "none"}`).join("_");
  const legs = [...groupBy(parts, ({ report }) => nameOf2(report))].sort(
    ([a], [b]) => a.localeCompare(b, "en", { numeric: true })
  );
  const inLeg = (hit, leg) => leg && hit.trial ? { ...hit, trial: `${hit.trial}@${leg}` } : hit;
  const trials = legs.flatMap(
    ([leg, own2]) => own2.flatMap(({ report }) => report.trials.map((trial2) => ({ ...trial2, leg: leg || trial2.leg })))
  );
  const strictest = ["warning", "error", "never"].find(
    (level) => reports.some(({ gate }) => gate.failOn === level)
  );
  const {
    schemaVersion: _version,
    verdict: _verdict,
    summary: _summary,
    gate: _gate,
    findings: _findings,
    ...common
  } = first;
  return conclude(
    {
      ...common,
      shard: null,
      wholePlan: reports.every(({ wholePlan }) => wholePlan),
      environment: Object.fromEntries(Object.entries(first.environment).filter(([key]) => !telling.includes(key))),
      problems: unique([
        ...legs.flatMap(([leg, own2]) => gapsIn(own2, leg)),
        ...problems,
        ...reports.flatMap((report) => report.problems)
      ]),
      remarks: unique(reports.flatMap(({ remarks }) => remarks)),
      leftOut: uniqueBy(
        reports.flatMap(({ leftOut }) => leftOut),
        canonical
      ),
      accepts: [
        ...groupBy(
          reports.flatMap(({ accepts: accepts2 }) => accepts2),
          ({ entry }) => entry
        )
      ].map(([entry, uses]) => ({ entry, matched: uses.some(({ matched }) => matched) })),
      trials: trials.sort((a, b) => a.position - b.position),
      silenced: reports.flatMap((report) => report.silenced.map((hit) => inLeg(hit, nameOf2(report)))),
      hits: reports.flatMap(
        (report) => report.findings.filter(({ rule }) => rule !== "unused-accept").flatMap(hitsIn).map((hit) => inLeg(hit, nameOf2(report)))
      )
    },
    {
      failOn: given.failOn ?? strictest ?? "error",
      allowInconclusive: given.allowInconclusive ?? reports.every(({ gate }) => gate.allowInconclusive)
    },
    (leg) => (reports.find((report) => nameOf2(report) === leg) ?? first).rerun
  );
}

// src/commands/merge.ts
var merge3 = async (dirs, given, context) => {
  const { reportDir = DEFAULT_REPORT_DIR, failOn, allowInconclusive } = parseFlags(given);
  if (dirs.length === 0) throw new BadInput("reports: expected at least one folder");
  const found = await mapLimited(dirs, (dir) => findReports(dir, reportDir));
  const empty = dirs.filter((_dir, index) => found[index]?.length === 0).map((dir) => `${dir} holds no report`);
  const [first, ...others] = await mapLimited(found.flat(), readReport);
  if (!first) throw new CouldNotTell(empty.join("; "));
  const report = mergeReports([first, ...others], { failOn, allowInconclusive }, empty);
  await writeReport(reportDir, report);
  const chartFolder = existsSync11(report.chart.source) ? report.chart.source : void 0;
  await context.present({
    exitStatus: report.gate.exitStatus,
    text: toTerminal(report, context.screen),
    report,
    reportDir,
    findings: report.findings,
    chartFolder
  });
};

// src/commands/plan.ts
import { existsSync as existsSync13 } from "node:fs";
import { join as join16 } from "node:path";

// src/chart/changed.ts
import { existsSync as existsSync12 } from "node:fs";
import { realpath as realpath5 } from "node:fs/promises";
import { basename as basename4, posix as posix5, relative as relative6 } from "node:path";
function namedBy({ values: values2, fromValues, samples: samples2, prerequisites, modes }) {
  const ofModes = (modes ?? []).flatMap(({ applyCrds: applyCrds2, crdChart }) => [...applyCrds2, ...crdChart ? [crdChart] : []]);
  return [...values2.files, ...fromValues.files, ...samples2, ...prerequisites, ...ofModes].filter(
    (path2) => existsSync12(path2)
  );
}
async function hasChanged(workspace, settings2, ref) {
  const source = await parseSource(settings2.chart);
  const location = source.kind === "folder" ? await onDisk(workspace, source.path, []) : void 0;
  if (!location?.git) throw new BadInput(`changed-since: ${source.label} is not a folder in a git repository`);
  const { git, path: path2, tree } = location;
  const commit = await git.commit(ref);
  if (!commit)
    throw new BadInput(`changed-since: ${git.root} has no ref ${ref}. In a workflow, check out with "fetch-depth: 0"`);
  const gathering = new Gathering(tree, await workspace.folder("source"));
  await gathering.add(path2);
  const companion = await findCompanion(basename4(path2), location);
  if (companion) await gathering.add(posix5.join(path2, companion));
  for (const file of namedBy(settings2)) {
    const inside = relative6(git.root, await realpath5(file));
    if (!inside.startsWith("../")) await gathering.add(inside);
  }
  const paths = settings2.prepare ? [""] : gathering.paths;
  return git.differs(await git.search(["merge-base", commit, "HEAD"]) || commit, void 0, paths);
}

// src/commands/plan.ts
async function planChart(workspace, programs, settings2, shards) {
  const studied = await studyChart(workspace, programs, settings2);
  const { subject } = studied;
  const { plan: whole3, trials } = planTrials(studied, settings2);
  const planned = {
    chart: describeChart(subject.chart),
    from: subject.previous && describeChart(subject.previous),
    modes: describeModes(subject),
    planDigest: whole3.digest,
    trials: trials.map(describePlanned),
    leftOut: whole3.leftOut,
    shards: shardsOf(whole3.trials, shards).filter((shard2) => shard2.length > 0).length,
    // A chart that has just lost its last CRD is the one that most needs its trials.
    hasCrds: allCrds(subject).length > 0 || hasCrdJob(subject)
  };
  return redact(planned, masker(setSecrets(settings2)));
}
function matrixOf(plans) {
  const names = /* @__PURE__ */ new Set();
  const legs = [...plans].flatMap(([source, { chart: chart2, shards }]) => {
    const stem = chart2.name.replace(/[^\w.-]+/g, "-").slice(0, 100);
    let name2 = stem;
    for (let serial = 2; names.has(name2); serial++) name2 = `${stem}-${serial}`;
    names.add(name2);
    return Array.from({ length: shards }, (_leg, index) => ({
      name: shards > 1 ? `${name2}-${index + 1}-of-${shards}` : name2,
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
function toText({ chart: chart2, from, modes, trials, leftOut }) {
  return [
    `${chart2.name} ${chart2.version}${from ? `, from ${from.version} (${from.source})` : ""}`,
    ...modes.map((mode4) => `  mode ${mode4.name}: ${describeMode(mode4)}`),
    `
${count(trials.length, "trial")}`,
    ...trials.map(({ id }) => `  ${id}`),
    ...leftOut.length > 0 ? [`
${leftOut.length} left out`, ...leftOut.map(({ id, reason }) => `  ${id}: ${reason}`)] : []
  ].join("\n");
}
async function isStray(path2) {
  if (!existsSync13(path2) || path2.endsWith(".tgz")) return false;
  return !existsSync13(join16(path2, "Chart.yaml")) || (await readChartFile(path2)).type === "library";
}
var plan = async (charts, given, context) => {
  var _stack = [];
  try {
    const { format = "text", shards = 1, changedSince } = parseFlags(given);
    if (charts.length === 0) throw new BadInput("chart: expected at least one chart");
    const workspace = __using(_stack, await Workspace.open(context), true);
    const programs = new Programs(workspace);
    const choosing = charts.length > 1 || changedSince !== void 0;
    const plans = /* @__PURE__ */ new Map();
    for (const chart2 of new Set(charts)) {
      if (choosing && await isStray(chart2)) continue;
      const settings2 = await resolveSettings(chart2, given);
      if (changedSince && !await hasChanged(workspace, settings2, changedSince)) continue;
      const planned = await planChart(workspace, programs, settings2, shards);
      if (planned.hasCrds || !choosing) plans.set(chart2, planned);
      else context.log.info(`${planned.chart.source} has no CRD, and is left out`);
    }
    const matrix = { include: matrixOf(plans) };
    const all = [...plans.values()].map(({ hasCrds: _hasCrds, ...planned }) => planned);
    const output2 = {
      text: { text: printable([...plans.values()].map(toText).join("\n\n")) || "No chart with CRDs is left to try." },
      json: json(choosing ? all : all[0]),
      // On one line, as a step's output must be.
      "github-matrix": { text: JSON.stringify(matrix), json: true }
    }[format];
    await context.present({ exitStatus: 0, ...output2, matrix });
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
};

// src/commands/run.ts
import { setFlagsFromString } from "node:v8";

// src/report/build.ts
function weigh({ expect }, { run: { trial: trial2 }, hits, outcome: outcome2, inconclusive, skipped }) {
  const silenced = new Set(hits.filter((hit) => isExpected(expect, hit, trial2)));
  const contradictions = (inconclusive ?? skipped) === void 0 ? unexpected(expect, trial2, outcome2) : [];
  return { hits: [...hits.filter((hit) => !silenced.has(hit)), ...contradictions], silenced: [...silenced] };
}
function environmentOf({
  helmVersion: helmVersion2,
  fromHelmVersion,
  kubernetesVersion,
  nodeImage,
  cluster,
  controller
}) {
  const node2 = nodeImage?.replace(/^.*:(?=v\d)|@sha256.*/g, "").replace(/[^\w.]+/g, "-");
  return {
    helm: helmVersion2,
    ...fromHelmVersion && { "from-helm": fromHelmVersion },
    kubernetes: kubernetesVersion,
    ...node2 && { node: node2 },
    cluster,
    controller
  };
}
function draftReport({ subject, settings: settings2, plan: plan2, helmVersion: helmVersion2, crdChanges, problems, remarks }, judged) {
  const weighed = judged.map((trial2) => weigh(settings2, trial2));
  const byId = new Map(plan2.trials.map((trial2) => [trial2.id, trial2]));
  const positions = new Map(plan2.trials.map(({ id }, position) => [id, position]));
  const { hits, uses } = applyAccepts(
    settings2.accept,
    [...chartHits(subject, crdChanges), ...weighed.flatMap((entry) => entry.hits)],
    byId
  );
  const { kubernetesVersion } = settings2;
  return {
    chart: describeChart(subject.chart),
    from: subject.previous && describeChart(subject.previous),
    shard: settings2.shard ?? null,
    planDigest: plan2.digest,
    plannedTrials: plan2.trials.length,
    wholePlan: plan2.whole,
    environment: environmentOf(settings2),
    rerun: ["seatrial", "run", withoutCredentials(settings2.chart), ...settings2.flags],
    problems,
    remarks,
    modes: describeModes(subject),
    crdChanges,
    hits,
    silenced: weighed.flatMap(({ silenced }) => silenced),
    accepts: uses,
    trials: judged.map(
      (trial2) => describeTrial(trial2, { position: positions.get(trial2.run.trial.id) ?? 0, helmVersion: helmVersion2, kubernetesVersion })
    ),
    leftOut: plan2.leftOut
  };
}

// src/trial/run/clusters.ts
import { availableParallelism as availableParallelism2, totalmem } from "node:os";

// src/cluster/kind/images.ts
import { rm as rm3 } from "node:fs/promises";
var isArchive = (image2) => image2.endsWith(".tar");
async function assertImages(workspace, images) {
  for (const image2 of images.filter((name2) => !isArchive(name2))) {
    const ran = await run(workspace, engine(), ["image", "inspect", "--format={{.Id}}", image2]);
    if (!ran.ok) throw new BadInput(`images: ${engine()} has no image ${image2}. Build or pull it first`);
  }
}
async function loadImage(workspace, record2, image2) {
  const load = (file) => kind(workspace, record2, ["load", "image-archive", file]);
  if (isArchive(image2)) return load(image2).then(() => void 0);
  const archive = workspace.path("image.tar");
  const save = ["save", `--output=${archive}`, image2];
  const saved = await run(workspace, engine(), [...save, `--platform=linux/${ARCHITECTURE}`]);
  if (!saved.ok) await output(workspace, engine(), save);
  await load(archive);
  await rm3(archive);
}

// src/cluster/kind/kind.ts
import { rm as rm4 } from "node:fs/promises";
import { join as join17 } from "node:path";

// src/cluster/kind/versions.ts
var import_semver3 = __toESM(require_semver(), 1);
var NODES = {
  "1.29": ["1.29.14", "0.27.0"],
  "1.30": ["1.30.13", "0.29.0"],
  "1.31": ["1.31.14", "0.31.0"],
  "1.32": ["1.32.11", "0.31.0"],
  "1.33": ["1.33.7", "0.31.0"],
  "1.34": ["1.34.3", "0.31.0"],
  "1.35": ["1.35.0", "0.31.0"],
  "1.36": ["1.36.1", "0.32.0"],
  "1.37": ["1.37.0", "0.33.0"]
};
var KIND = { usual: "0.31.0", newest: "0.33.0" };
function nodeFor({ kubernetesVersion, nodeImage }) {
  const line = kubernetesVersion.split(".").slice(0, 2).join(".");
  const [known = `${line}.0`, shippedWith = KIND.newest] = NODES[line] ?? [];
  const image2 = nodeImage ?? `kindest/node:v${import_semver3.default.valid(kubernetesVersion) ?? known}`;
  const oldestKind = import_semver3.default.gt(/:v(\d+\.\d+\.\d+)/.exec(image2)?.[1] ?? known, known) ? KIND.newest : shippedWith;
  return { image: image2, oldestKind, kind: import_semver3.default.gt(oldestKind, KIND.usual) ? oldestKind : KIND.usual };
}

// src/cluster/kind/kind.ts
var NODE = { apiVersion: "v1", kind: "Node" };
var CHURN = /* @__PURE__ */ new Set(["Event", "Node", "CSINode", "ComponentStatus", "IPAddress", "CertificateSigningRequest"]);
async function everything(api) {
  const listable = (await api.resources()).filter(
    ({ kind: name2, verbs }) => verbs.includes("list") && verbs.includes("delete") && !CHURN.has(name2)
  );
  const kinds = uniqueBy(listable, ({ apiVersion: apiVersion2, plural }) => `${groupOf(apiVersion2)}/${plural}`);
  const lists = await mapLimited(
    kinds,
    (resource) => api.listMetadata(resource).catch(allowing(405, 503)).catch(unreadable)
  );
  return lists.flatMap((list2) => list2 ?? []);
}
async function markClean(api) {
  const baseline = await everything(api);
  const uids = new Set(baseline.map(({ metadata }) => metadata.uid));
  const namespaces = new Set(
    baseline.filter((object2) => object2.kind === "Namespace").map(({ metadata }) => metadata.name)
  );
  const isDerived = ({ kind: name2, metadata }) => namespaces.has(metadata.namespace ?? "") && (metadata.ownerReferences !== void 0 || ["Lease", "Endpoints"].includes(name2) || ["default", "kube-root-ca.crt"].includes(metadata.name));
  const find = async () => {
    const made = (await everything(api)).filter((object2) => !uids.has(object2.metadata.uid) && !isDerived(object2));
    return made.filter(({ metadata }) => !metadata.labels?.["kube-aggregator.kubernetes.io/automanaged"]);
  };
  return () => sweep(api, { find, seesAll: true });
}
async function awaitNodes(api) {
  const pending = async () => {
    const nodes = await api.list(NODE);
    if (nodes.length === 0 || !nodes.every((node2) => holds(node2, "Ready"))) return "kind's nodes are not ready";
    const dns = await api.listMetadata(
      { apiVersion: "v1", kind: "Pod", namespace: "kube-system" },
      { labelSelector: "k8s-app=kube-dns" }
    );
    return dns.length > 0 ? void 0 : "kind's controllers have not started";
  };
  await until(pending, { seconds: 300, signal: api.http.signal });
}
async function assertNodesSound(api) {
  for (const node2 of await api.list(NODE)) {
    const pressure = ["DiskPressure", "MemoryPressure", "PIDPressure"].find((type2) => holds(node2, type2));
    const trouble = holds(node2, "Ready") ? pressure && `has ${pressure}` : "is not ready";
    if (trouble) throw new CouldNotTell(`kind's node ${trouble}`);
  }
}
async function assertKindConfig(file) {
  if (valueAt(await readYaml(file), [0, "networking", "disableDefaultCNI"]) === true)
    throw new BadInput(
      `${file}: networking.disableDefaultCNI: expected false, since no node is ready without a network`
    );
}
async function startKind(workspace, programs, settings2) {
  const { image: image2, kind: release, oldestKind } = nodeFor(settings2);
  const program = await programs.get("kind", release, `>=${oldestKind}`);
  const record2 = newRecord(program.path);
  const recordFile = workspace.path(KIND_RECORD);
  await saveRecord(recordFile, record2);
  const config2 = settings2.kindConfig ? [`--config=${settings2.kindConfig}`] : [];
  workspace.log.info(`Starting kind with ${image2}`);
  const creating = kind(workspace, record2, ["create", "cluster", `--image=${image2}`, ...config2]);
  const stop = workspace.defer(async () => {
    await creating.catch(() => void 0);
    await deleteCluster(workspace.dir, recordFile);
    await rm4(recordFile);
  });
  await creating;
  const kubeconfig = join17(workspace.dir, `${record2.name}.kubeconfig`);
  const api = new Api(new Http(await connectWith(kubeconfig), workspace.signal));
  const load = (name2) => loadImage(workspace, record2, name2);
  await Promise.all([awaitNodes(api), mapLimited(settings2.images, load, 1)]);
  return {
    kind: "kind",
    api,
    kubeconfig,
    pods: true,
    died: new AbortController().signal,
    markClean: () => markClean(api),
    awaitCrdsSeen: allowForSchemaLag,
    assertHealthy: () => assertReady(api).then(() => assertNodesSound(api)),
    stop: () => stop().finally(() => api.http.connection.close())
  };
}

// src/cluster/local/control-plane.ts
import { setMaxListeners } from "node:events";
import { readFile as readFile7, rm as rm5, writeFile as writeFile4 } from "node:fs/promises";
import { join as join18 } from "node:path";
import { createSecureContext } from "node:tls";

// node_modules/get-port/index.js
import net from "node:net";
import os from "node:os";
var Locked = class extends Error {
  constructor(port) {
    super(`${port} is locked`);
  }
};
var lockedPorts = {
  old: /* @__PURE__ */ new Set(),
  young: /* @__PURE__ */ new Set()
};
var releaseOldLockedPortsIntervalMs = 1e3 * 15;
var reservedPorts = /* @__PURE__ */ new Set();
var timeout;
var getLocalHosts = () => {
  const interfaces = os.networkInterfaces();
  const results = /* @__PURE__ */ new Set([void 0, "0.0.0.0"]);
  for (const _interface of Object.values(interfaces)) {
    for (const config2 of _interface) {
      results.add(config2.address);
    }
  }
  return results;
};
var checkAvailablePort = (options) => new Promise((resolve4, reject) => {
  const server = net.createServer();
  server.unref();
  server.on("error", reject);
  server.listen(options, () => {
    const { port } = server.address();
    server.close(() => {
      resolve4(port);
    });
  });
});
var getAvailablePort = async (options, hosts) => {
  if (options.host || options.port === 0) {
    return checkAvailablePort(options);
  }
  for (const host of hosts) {
    try {
      await checkAvailablePort({ port: options.port, host });
    } catch (error2) {
      if (!["EADDRNOTAVAIL", "EINVAL"].includes(error2.code)) {
        throw error2;
      }
    }
  }
  return options.port;
};
var isLockedPort = (port) => lockedPorts.old.has(port) || lockedPorts.young.has(port) || reservedPorts.has(port);
var portCheckSequence = function* (ports) {
  if (ports) {
    yield* ports;
  }
  yield 0;
};
async function getPorts(options) {
  let ports;
  let exclude = /* @__PURE__ */ new Set();
  if (options) {
    if (options.port) {
      ports = typeof options.port === "number" ? [options.port] : options.port;
    }
    if (options.exclude) {
      const excludeIterable = options.exclude;
      if (typeof excludeIterable[Symbol.iterator] !== "function") {
        throw new TypeError("The `exclude` option must be an iterable.");
      }
      for (const element of excludeIterable) {
        if (typeof element !== "number") {
          throw new TypeError("Each item in the `exclude` option must be a number corresponding to the port you want excluded.");
        }
        if (!Number.isSafeInteger(element)) {
          throw new TypeError(`Number ${element} in the exclude option is not a safe integer and can't be used`);
        }
      }
      exclude = new Set(excludeIterable);
    }
  }
  const { reserve, ...netOptions } = options ?? {};
  if (timeout === void 0) {
    timeout = setTimeout(() => {
      timeout = void 0;
      lockedPorts.old = lockedPorts.young;
      lockedPorts.young = /* @__PURE__ */ new Set();
    }, releaseOldLockedPortsIntervalMs);
    if (timeout.unref) {
      timeout.unref();
    }
  }
  const hosts = getLocalHosts();
  for (const port of portCheckSequence(ports)) {
    try {
      if (exclude.has(port)) {
        continue;
      }
      let availablePort = await getAvailablePort({ ...netOptions, port }, hosts);
      while (isLockedPort(availablePort)) {
        if (port !== 0) {
          throw new Locked(port);
        }
        availablePort = await getAvailablePort({ ...netOptions, port }, hosts);
      }
      if (reserve) {
        reservedPorts.add(availablePort);
      } else {
        lockedPorts.young.add(availablePort);
      }
      return availablePort;
    } catch (error2) {
      if (!["EADDRINUSE", "EACCES"].includes(error2.code) && !(error2 instanceof Locked)) {
        throw error2;
      }
    }
  }
  throw new Error("No available ports found");
}

// src/cluster/local/etcd.ts
var encode2 = (text3) => Buffer.from(text3).toString("base64");
var decode2 = (text3 = "") => Buffer.from(text3, "base64");
var REGISTRY = { key: encode2("/registry/"), range_end: encode2("/registry0") };
var VOLATILE = /^\/registry\/(masterleases|peerserverleases|leases\/kube-system|events)\//;
var TRANSACTION_BYTES = 1024 * 1024;
var TRANSACTION_KEYS = 100;
var Etcd = class {
  constructor(http) {
    this.http = http;
  }
  http;
  /** For each value that was written back, the revision that first wrote it. Equal origins need no comparing. */
  origins = /* @__PURE__ */ new Map();
  call(method, body) {
    return this.http.json("POST", `/v3/${method}`, { body }).catch((error2) => {
      throw error2 instanceof ApiError ? new CouldNotTell(`etcd failed: ${error2.message}`) : error2;
    });
  }
  async revision() {
    return (await this.call("kv/range", { key: REGISTRY.key })).header.revision;
  }
  /** Notes the present state. */
  async note() {
    const { header, kvs = [] } = await this.call("kv/range", { ...REGISTRY, keys_only: true });
    const origins = new Map(
      kvs.map(({ key, mod_revision: written }) => [key, this.origins.get(`${key} ${written}`) ?? written])
    );
    return { revision: header.revision, origins };
  }
  /** The gateway of etcd 3.4 passes on 4 MiB at most, and the sizes of values are not known beforehand. */
  async entries(keys, revision) {
    const success = keys.map((key) => ({ request_range: { key, revision } }));
    try {
      const { responses } = await this.call("kv/txn", {
        success
      });
      return responses.flatMap(({ response_range }) => response_range.kvs ?? []);
    } catch (error2) {
      if (keys.length === 1 || !messageOf(error2).includes("larger than max")) throw error2;
      const half = keys.length >> 1;
      return [
        ...await this.entries(keys.slice(0, half), revision),
        ...await this.entries(keys.slice(half), revision)
      ];
    }
  }
  async values(keys, revision) {
    const values2 = /* @__PURE__ */ new Map();
    for (let start = 0; start < keys.length; start += TRANSACTION_KEYS) {
      for (const { key, value } of await this.entries(keys.slice(start, start + TRANSACTION_KEYS), revision))
        values2.set(key, decode2(value));
    }
    return values2;
  }
  async differences(base) {
    const latest = await this.note();
    const written = unique([...base.origins.keys(), ...latest.origins.keys()]).filter(
      (key) => base.origins.get(key) !== latest.origins.get(key) && !VOLATILE.test(decode2(key).toString())
    );
    const read2 = ({ revision, origins }) => this.values(
      written.filter((key) => origins.has(key)),
      revision
    );
    const [noted, current] = await Promise.all([read2(base), read2(latest)]);
    return written.map((key) => ({
      key: decode2(key).toString(),
      noted: noted.get(key),
      now: current.get(key),
      origin: base.origins.get(key)
    })).filter((entry) => entry.noted && entry.now ? !entry.noted.equals(entry.now) : entry.noted !== entry.now).filter(
      (entry) => !(entry.key.includes("/apiservices/") && (entry.noted ?? entry.now)?.includes("automanaged"))
    );
  }
  async restore(differences) {
    const pending = [...differences];
    while (pending.length > 0) {
      let bytes = 0;
      const full = pending.findIndex(
        ({ noted }, index) => (bytes += noted?.length ?? 0) > TRANSACTION_BYTES || index >= TRANSACTION_KEYS
      );
      const batch = pending.splice(0, full < 0 ? pending.length : Math.max(full, 1));
      const success = batch.map(
        ({ key, noted }) => noted ? { request_put: { key: encode2(key), value: noted.toString("base64") } } : { request_delete_range: { key: encode2(key) } }
      );
      const { header } = await this.call("kv/txn", { success });
      for (const { key, origin } of batch) if (origin) this.origins.set(`${encode2(key)} ${header.revision}`, origin);
    }
  }
};

// src/cluster/local/control-plane.ts
var NAMES = ["etcd", "kube-apiserver", "kube-controller-manager"];
async function serverPrograms(programs, kubernetesVersion) {
  if (process.platform !== "linux") throw new CouldNotTell("Kubernetes publishes its servers for Linux only");
  const [etcd, apiServer, controllers] = await Promise.all([
    programs.get("etcd", "3"),
    programs.get("kube-apiserver", kubernetesVersion),
    programs.get("kube-controller-manager", kubernetesVersion)
  ]);
  return { etcd: etcd.path, "kube-apiserver": apiServer.path, "kube-controller-manager": controllers.path };
}
function heapFor(crds2) {
  return 940 + 4 * crds2;
}
var flags2 = (values2) => Object.entries(values2).map(([name2, value]) => `--${name2}=${value}`);
var ControlPlane = class _ControlPlane {
  constructor(workspace, paths, heapMiB, dir, ports, connection) {
    this.workspace = workspace;
    this.paths = paths;
    this.heapMiB = heapMiB;
    this.dir = dir;
    this.ports = ports;
    this.signal = AbortSignal.any([workspace.signal, this.died]);
    setMaxListeners(0, this.signal);
    this.api = new Api(new Http(connection, this.signal));
    this.kubeconfig = join18(dir, "kubeconfig");
    this.etcd = new Etcd(new Http(connect(`http://127.0.0.1:${ports.client}`), this.signal));
  }
  workspace;
  paths;
  heapMiB;
  dir;
  ports;
  running = /* @__PURE__ */ new Map();
  death = new AbortController();
  died = this.death.signal;
  kubeconfig;
  etcd;
  api;
  signal;
  static async create(workspace, paths, heapMiB) {
    const { makeCredentials } = await import("./credentials-XR6V27JP.js");
    const { key, certificate, token } = await makeCredentials();
    const dir = await workspace.folder("control-plane");
    const free = () => getPorts({ host: "127.0.0.1" });
    const ports = { client: await free(), peer: await free(), api: await free() };
    const server = `https://127.0.0.1:${ports.api}`;
    const files = {
      "key.pem": key,
      "cert.pem": certificate,
      "tokens.csv": `${token},admin,admin,system:masters
`,
      kubeconfig: kubeconfigFor({ server, "certificate-authority": join18(dir, "cert.pem") }, { token })
    };
    await Promise.all(
      Object.entries(files).map(([name2, content3]) => writeFile4(join18(dir, name2), content3, { mode: 384 }))
    );
    const options = {
      secureContext: createSecureContext({ ca: certificate }),
      headers: { authorization: `Bearer ${token}` }
    };
    const connection = connect(server, () => Promise.resolve(options));
    return new _ControlPlane(workspace, paths, heapMiB, dir, ports, connection);
  }
  args(name2) {
    const [client, peer] = [this.ports.client, this.ports.peer].map((port) => `http://127.0.0.1:${port}`);
    const key = join18(this.dir, "key.pem");
    switch (name2) {
      case "etcd":
        return flags2({
          "data-dir": join18(this.dir, "etcd"),
          "listen-client-urls": client,
          "advertise-client-urls": client,
          "listen-peer-urls": peer,
          "unsafe-no-fsync": true,
          "heartbeat-interval": 10,
          "election-timeout": 50,
          // Otherwise etcd holds its last 100,000 writes in memory, and a CRD is a large write.
          "snapshot-count": 500,
          "quota-backend-bytes": 8 * 1024 ** 3
        });
      case "kube-apiserver":
        return flags2({
          "etcd-servers": client,
          // Rewinding reads old revisions, and looks inside what it finds there.
          "etcd-compaction-interval": 0,
          "storage-media-type": "application/json",
          "bind-address": "127.0.0.1",
          "advertise-address": "127.0.0.1",
          "secure-port": this.ports.api,
          "endpoint-reconciler-type": "none",
          "tls-cert-file": join18(this.dir, "cert.pem"),
          "tls-private-key-file": key,
          "token-auth-file": join18(this.dir, "tokens.csv"),
          "authorization-mode": "RBAC",
          "allow-privileged": true,
          "service-account-issuer": "https://kubernetes.default.svc",
          "service-account-key-file": key,
          "service-account-signing-key-file": key,
          // The API server dials a Service's address for a webhook. On loopback, that reaches no other machine.
          "service-cluster-ip-range": "127.96.0.0/16",
          "disable-admission-plugins": "MutatingAdmissionWebhook,ValidatingAdmissionWebhook,ServiceAccount"
        });
      case "kube-controller-manager":
        return flags2({
          kubeconfig: this.kubeconfig,
          "leader-elect": false,
          "secure-port": 0,
          controllers: "garbagecollector,namespace,serviceaccount,clusterrole-aggregation"
        });
    }
  }
  launch(name2) {
    if (this.running.has(name2)) return;
    const env = { ...clusterEnv(this.workspace), ...name2 === "kube-apiserver" && roomyHeap(this.heapMiB) };
    const server = serve(this.workspace, this.paths[name2], this.args(name2), env);
    this.running.set(name2, server);
    void server.ended.then((error2) => this.running.get(name2) === server && this.death.abort(error2));
  }
  /** Starts whichever servers are not running. */
  async start() {
    const answering = async (ask) => {
      await until(() => ask().then(() => void 0, messageOf), { seconds: 90, signal: this.signal });
    };
    this.launch("etcd");
    await answering(() => this.etcd.revision());
    this.launch("kube-apiserver");
    await answering(() => this.api.http.text("GET", "/readyz"));
    this.launch("kube-controller-manager");
  }
  async halt(...names) {
    const servers = names.flatMap((name2) => this.running.get(name2) ?? []);
    for (const name2 of names) this.running.delete(name2);
    await Promise.all(servers.map((server) => server.stop()));
  }
  /** The API server keeps some memory for every CRD that it has ever served, and slows as that nears its limit. */
  async isBloated() {
    const most = this.heapMiB * 1024 ** 2;
    const status = await readFile7(`/proc/${this.running.get("kube-apiserver")?.pid}/status`, "utf8");
    if (Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) * 1024 < most) return false;
    const [, live = most] = /^go_gc_heap_live_bytes (\S+)/m.exec(await this.api.http.text("GET", "/metrics")) ?? [];
    return Number(live) > most * 0.6;
  }
  async remove() {
    await this.halt(...NAMES);
    this.api.http.connection.close();
    await rm5(this.dir, { recursive: true, force: true });
  }
};

// src/cluster/local/rewind.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/cluster/local/hazards.ts
var CRD_KEYS = "/registry/apiextensions.k8s.io/customresourcedefinitions/";
function parse2(value) {
  return value && JSON.parse(value.toString());
}
function passedThroughDeletion(noted, now) {
  if (noted?.metadata.deletionTimestamp || now?.metadata.deletionTimestamp) return true;
  return noted !== void 0 && noted.metadata.uid !== now?.metadata.uid;
}
function hazardsOf(differences) {
  const under = (prefix) => differences.filter(({ key }) => key.startsWith(prefix)).map(({ noted, now }) => [parse2(noted), parse2(now)]);
  const crds2 = under(CRD_KEYS);
  const owned2 = differences.some(
    ({ noted, now }) => [noted, now].some((value) => value?.includes('"ownerReferences":[{"apiVersion"'))
  );
  return {
    apiServer: crds2.some(([noted, now]) => passedThroughDeletion(noted, now)),
    controllers: owned2 || under("/registry/namespaces/").some(([noted, now]) => passedThroughDeletion(noted, now)),
    policies: differences.some(({ key }) => /^\/registry\/\w+admissionpolic/.test(key)),
    crds: crds2.flatMap(([noted]) => noted ?? []),
    goneCrds: crds2.flatMap(([noted, now]) => noted || !now ? [] : now.metadata.name)
  };
}

// src/cluster/local/rewind.ts
var POLICY_REFRESH_MS = 1100;
var MARKER = "markers.seatrial.invalid";
async function awaitCrdsSeen(plane) {
  const { api, etcd } = plane;
  const version3 = { name: "v1", served: false, storage: true, schema: { openAPIV3Schema: { type: "object" } } };
  const spec = {
    group: "seatrial.invalid",
    scope: "Cluster",
    names: { kind: "Marker", plural: "markers" },
    versions: [version3]
  };
  await api.create({ ...CRD, metadata: { name: MARKER }, spec });
  const pending = async () => (await api.get({ ...CRD, name: MARKER }))?.status?.conditions?.length ? void 0 : "the API server has not caught up with its CRDs";
  await until(pending, { seconds: 120, signal: api.http.signal });
  await etcd.restore([{ key: CRD_KEYS + MARKER }]);
}
async function rewind(plane, noted) {
  const { api, etcd } = plane;
  let differences = await etcd.differences(noted);
  if (differences.length === 0) return;
  const hazards = hazardsOf(differences);
  const restart = hazards.apiServer || await plane.isBloated();
  if (restart || hazards.controllers) {
    await plane.halt("kube-controller-manager", ...restart ? ["kube-apiserver"] : []);
    differences = await etcd.differences(noted);
  }
  await etcd.restore(differences);
  await plane.start();
  if (!restart && hazards.crds.length > 0) await awaitCrdsSeen(plane);
  if (!restart && hazards.policies) await sleep(POLICY_REFRESH_MS);
  const crds2 = restart ? await api.list(CRD) : hazards.crds;
  const established = crds2.filter((crd) => holds(crd, "Established"));
  if (!await awaitDiscovery(
    api,
    established.map(({ spec }) => spec),
    hazards.goneCrds
  )) {
    throw new CouldNotTell("the API server did not catch up with a rewind");
  }
  await etcd.restore(await etcd.differences(noted));
}

// src/cluster/local/local.ts
async function startLocal(workspace, programs, kubernetesVersion, heapMiB = heapFor(0)) {
  const paths = await serverPrograms(programs, kubernetesVersion);
  const attempt = async () => {
    const created = await ControlPlane.create(workspace, paths, heapMiB);
    const remove2 = workspace.defer(() => created.remove());
    await created.start().catch(async (error2) => {
      await remove2();
      throw error2;
    });
    return [created, remove2];
  };
  const shouldRetry = (error2) => error2.message.includes("address already in use");
  const [plane, stop] = await pRetry(attempt, { retries: 3, minTimeout: 0, shouldRetry });
  const { api, etcd, died } = plane;
  const mark = async () => {
    const noted = await etcd.note();
    return () => rewind(plane, noted);
  };
  return {
    kind: "local",
    api,
    kubeconfig: plane.kubeconfig,
    pods: false,
    died,
    stop,
    mark,
    awaitCrdsSeen: () => awaitCrdsSeen(plane),
    async markClean() {
      const admin = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRole", name: "admin" };
      const pending = async () => (await api.get(admin))?.rules ? void 0 : "the controllers have not started";
      await until(pending, { seconds: 90, signal: api.http.signal });
      return mark();
    },
    async assertHealthy() {
      died.throwIfAborted();
      try {
        await Promise.all([etcd.revision(), api.http.text("GET", "/livez/ping")]);
      } catch (error2) {
        await atMost(() => Promise.resolve(died.aborted ? void 0 : "every server is running"), { seconds: 5 });
        died.throwIfAborted();
        throw new CouldNotTell(messageOf(error2));
      }
    }
  };
}

// src/trial/run/clusters.ts
var MIB = 1024 * 1024;
var BESIDE_THE_API_SERVER_MIB = 900;
var SMALL_CRDS_BYTES = 1e5;
function crdsOf2(subject) {
  return [...new Map(allCrds(subject).map((crd) => [crd.metadata.name, crd])).values()];
}
function heapOf(subject) {
  return heapFor(crdsOf2(subject).length);
}
function claimsOf(subject) {
  const { namespace } = subject.release;
  return {
    releases: ["first", "second"].map((slot) => releaseIn(slot, subject.release)),
    objects: [...allCrds(subject), ...renderedObjects(subject)].map((object2) => ({ object: object2, namespace }))
  };
}
var Clusters = class {
  constructor(workspace, programs, settings2) {
    this.workspace = workspace;
    this.programs = programs;
    this.settings = settings2;
    const { cluster, kubernetesVersion } = settings2;
    const unasked = Promise.resolve(`cluster is ${cluster}`);
    this.whyNoKind = cluster === "auto" || cluster === "kind" ? whyNoEngine(workspace) : unasked;
    this.whyNoLocal = cluster === "auto" || cluster === "local" ? serverPrograms(programs, kubernetesVersion).then(() => void 0, messageOf) : unasked;
    workspace.defer(() => this.whyNoLocal);
  }
  workspace;
  programs;
  settings;
  /** Why each kind cannot start here, if it cannot. */
  whyNoKind;
  whyNoLocal;
  early;
  /** Starts kind before the plan is known. */
  startEarly() {
    this.early = this.startKind();
    const settled = this.early.catch(() => void 0);
    this.workspace.defer(() => settled);
  }
  async assertKindInput() {
    const { images, kindConfig } = this.settings;
    if (await this.whyNoKind) return;
    await assertImages(this.workspace, images);
    if (kindConfig) await assertKindConfig(kindConfig);
  }
  async startKind() {
    const { early } = this;
    this.early = void 0;
    if (early) return early;
    const missing = await this.whyNoKind;
    if (missing) throw new CouldNotTell(missing);
    return startKind(this.workspace, this.programs, this.settings);
  }
  startLocal(subject) {
    return startLocal(this.workspace, this.programs, this.settings.kubernetesVersion, heapOf(subject));
  }
  useExisting(subject) {
    const { kubeconfig = "", context } = this.settings;
    return useExisting(this.workspace, { kubeconfig, context }, claimsOf(subject));
  }
  /** One control plane for each core, as far as memory allows. */
  localJobs(subject) {
    const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    const each2 = (heapOf(subject) + BESIDE_THE_API_SERVER_MIB) * MIB;
    const spare = Number(JSON.stringify(crdsOf2(subject)).length < SMALL_CRDS_BYTES);
    return this.settings.jobs ?? Math.max(1, Math.min(availableParallelism2() + spare, 8, Math.floor(memory / each2)));
  }
};

// src/crd/sample-text.ts
var import_randexp = __toESM(require_randexp(), 1);
var BY_FORMAT = {
  "date-time": "2030-01-01T00:00:00Z",
  datetime: "2030-01-01T00:00:00Z",
  date: "2030-01-01",
  duration: "1h",
  byte: "c2FtcGxl",
  uri: "https://sample.invalid/sample",
  email: "sample@sample.invalid",
  hostname: "sample.invalid",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
  cidr: "192.0.2.0/24",
  mac: "02:00:00:00:00:01",
  uuid: "00000000-0000-4000-8000-000000000001",
  uuid4: "00000000-0000-4000-8000-000000000001"
};
var STOCK_TEXTS = [
  "sample",
  "1h",
  "1",
  "https://sample.invalid",
  "1.0.0",
  "v1.0.0",
  "192.0.2.1",
  "192.0.2.0/24",
  "sample.invalid",
  "/sample",
  "sample/sample",
  "Sample",
  "1Gi",
  "0 0 1 1 *"
];
var POSIX = {
  alpha: "a-zA-Z",
  alnum: "a-zA-Z0-9",
  digit: "0-9",
  lower: "a-z",
  upper: "A-Z",
  space: "\\s",
  word: "\\w",
  xdigit: "0-9a-fA-F"
};
function toRegExp(pattern2) {
  const source = pattern2.replace(/\(\?[imsU]+\)/g, "").replace(/\(\?(P<\w+>|[imsU]+:)/g, "(?:").replace(/\[:(\w+):\]/g, (whole3, name2) => POSIX[name2] ?? whole3).replace(/\\p\{L\w?\}/g, "\\w").replaceAll("\\A", "^").replaceAll("\\z", "$");
  try {
    return new RegExp(source, /\(\?i[):]/.test(pattern2) ? "i" : "");
  } catch {
    return void 0;
  }
}
function* candidates(schema, pattern2, serial) {
  const formatted = BY_FORMAT[schema.format ?? ""];
  if (formatted) yield formatted;
  if (typeof schema.default === "string" && schema.default) yield schema.default;
  if (serial > 0) yield `sample${serial}`;
  yield* STOCK_TEXTS;
  yield "s".repeat(Math.min(schema.maxLength ?? 1, 1)).padEnd(schema.minLength ?? 0, "s");
  if (!pattern2) return;
  const generator = new import_randexp.default(pattern2);
  for (const reach of [0, 1, 3, 8]) {
    generator.max = reach;
    generator.randInt = (low, high) => Math.min(high, low + reach);
    yield generator.gen();
  }
}
function sampleText(schema, serial) {
  const pattern2 = schema.pattern ? toRegExp(schema.pattern) : void 0;
  const { minLength = 0, maxLength = Number.POSITIVE_INFINITY } = schema;
  for (const text3 of candidates(schema, pattern2, serial)) {
    if (text3.length >= minLength && text3.length <= maxLength && (pattern2?.test(text3) ?? true)) return text3;
  }
  return "sample";
}

// src/crd/sample.ts
var MOST_ITEMS = 64;
var MOST_CHARACTERS = 4096;
function sampleNumber(schema, serial) {
  const { minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY, multipleOf: step2 = 1 } = schema;
  const fits = (n) => (schema.exclusiveMinimum ? n > minimum : n >= minimum) && (schema.exclusiveMaximum ? n < maximum : n <= maximum);
  const [lowest, highest] = [Math.ceil(minimum / step2), Math.floor(maximum / step2)];
  const multiples = [1 + serial, lowest + serial, lowest + 1, lowest, highest, highest - 1].map((n) => n * step2);
  return [...multiples, (minimum + maximum) / 2].find((n) => Number.isFinite(n) && fits(n)) ?? 1;
}
function fieldsOf(schema, fill) {
  const names = Object.keys(schema.properties ?? {});
  const [chosen, ...rivals] = schema.oneOf ?? [];
  const needed = new Set(
    [schema, chosen, schema.anyOf?.[0], ...schema.allOf ?? []].flatMap((part) => part?.required ?? [])
  );
  const excluded = new Set(rivals.flatMap((rival) => rival.required ?? []));
  const optional2 = names.filter((name2) => !needed.has(name2) && !excluded.has(name2));
  const wanted = fill === "full" ? schema.maxProperties ?? Number.POSITIVE_INFINITY : schema.minProperties ?? 0;
  return [...needed, ...optional2.slice(0, Math.max(0, wanted - needed.size))];
}
function sampleObject(schema, fill, serial) {
  const values2 = isRecord(schema.additionalProperties) ? schema.additionalProperties : {};
  const entries = fieldsOf(schema, fill).map((name2) => [
    name2,
    sampleValue(schema.properties?.[name2] ?? values2, fill, serial)
  ]);
  if (schema.additionalProperties || schema["x-kubernetes-preserve-unknown-fields"]) {
    const wanted = Math.max(schema.minProperties ?? 0, fill === "full" ? entries.length + 1 : 0);
    while (entries.length < Math.min(wanted, schema.maxProperties ?? MOST_ITEMS, MOST_ITEMS)) {
      entries.push([`sample${entries.length || ""}`, sampleValue(values2, fill, serial)]);
    }
  }
  const object2 = Object.fromEntries(entries);
  if (!schema["x-kubernetes-embedded-resource"]) return object2;
  return { ...object2, apiVersion: "v1", kind: "ConfigMap", metadata: { name: "sample" } };
}
function sampleValue(schema, fill, serial = 0) {
  if (schema.enum) {
    const meaningful = schema.enum.filter(Boolean);
    return meaningful[serial % meaningful.length] ?? schema.enum[0];
  }
  if (schema["x-kubernetes-int-or-string"]) return sampleNumber(schema, serial);
  switch (schema.type) {
    case "boolean":
      return serial % 2 === 0;
    case "integer":
    case "number":
      return sampleNumber(schema, serial);
    case "array": {
      const wanted = Math.max(schema.minItems ?? 0, fill === "full" ? 1 : 0);
      const length = Math.min(wanted, schema.maxItems ?? wanted, MOST_ITEMS);
      return Array.from({ length }, (_item, index) => sampleValue(schema.items ?? {}, fill, serial + index));
    }
    case "object":
      return sampleObject(schema, fill, serial);
    default:
      if (!schema.type && schema.properties) return sampleObject(schema, fill, serial);
      return sampleText({ ...schema, minLength: Math.min(schema.minLength ?? 0, MOST_CHARACTERS) }, serial);
  }
}
function sampleName(root, name2) {
  const rules = (root["x-kubernetes-validations"] ?? []).map(({ rule }) => rule).join("\n");
  const fixed = /self\.metadata\.name\s*(?:==|in\s*\[)\s*['"]([^'"]+)['"]/.exec(rules)?.[1];
  const schema = root.properties?.metadata?.properties?.name;
  const limited = schema?.enum ?? schema?.pattern ?? (schema?.maxLength ?? name2.length) < name2.length;
  return fixed ?? (schema && limited ? String(sampleValue(schema, "minimal")) : name2);
}
function sampleContent(root, fill) {
  const { apiVersion: _version, kind: _kind, metadata: _metadata, status, ...content3 } = sampleObject(root, fill, 0);
  if (root.properties?.spec && !content3.spec) content3.spec = sampleValue(root.properties.spec, fill);
  return root.required?.includes("status") ? { ...content3, status } : content3;
}

// src/crd/schema-path.ts
function childSchema(schema, key) {
  if (typeof key === "number") return schema?.items;
  if (schema?.properties && Object.hasOwn(schema.properties, key)) return schema.properties[key];
  return isRecord(schema?.additionalProperties) ? schema.additionalProperties : void 0;
}
function schemaAt(root, path2) {
  return path2.reduce(childSchema, root);
}
function holdsPath(schema, [key, ...rest]) {
  if (key === void 0) return true;
  const child2 = childSchema(schema, key);
  return child2 ? holdsPath(child2, rest) : Boolean(schema["x-kubernetes-preserve-unknown-fields"] ?? schema.additionalProperties);
}
function schemaPath(root, path2, madeUp = false) {
  const isWild = (key, depth) => {
    const parent = schemaAt(root, path2.slice(0, depth));
    return typeof key === "string" && (Boolean(parent?.additionalProperties) || madeUp && !childSchema(parent, key));
  };
  return fieldPath(path2.map((key, depth) => isWild(key, depth) ? "*" : key));
}
function parseFieldPath(field) {
  if (field === "<nil>" || field === "[]") return [];
  return [...field.matchAll(/\[(\d+)\]|\[([^\]]+)\]|([^.[]+)/g)].map(
    ([, index, key, name2]) => index ? Number(index) : key ?? name2 ?? ""
  );
}

// src/crd/repair.ts
function causePath({ field = "", message = "" }) {
  return parseFieldPath(/"([^" ]+)" must (?:not )?validate/.exec(message)?.[1] ?? field);
}
var Repair = class {
  constructor(root, content3) {
    this.root = root;
    this.content = content3;
  }
  root;
  content;
  tries = /* @__PURE__ */ new Map();
  /** Says whether anything was changed. */
  mend(causes) {
    const mended = /* @__PURE__ */ new Set();
    for (const cause of causes) {
      if (cause.message?.includes("some validation rules were not checked")) continue;
      const path2 = causePath(cause);
      if (!mended.has(path2.join(".")) && this.mendOne(path2, cause)) mended.add(path2.join("."));
    }
    return mended.size > 0;
  }
  attempt(key) {
    const tries = this.tries.get(key) ?? 0;
    this.tries.set(key, tries + 1);
    return tries;
  }
  mendOne(path2, cause) {
    const value = valueAt(this.content, path2);
    if (value === void 0) {
      const parent = path2.slice(0, -1);
      return valueAt(this.content, parent) !== void 0 && (this.fill(path2) || this.drop(parent));
    }
    if (isRecord(value) && this.satisfyRule(path2, value, cause)) return true;
    return this.isNeeded(path2) && this.vary(path2) || this.drop(path2);
  }
  set(path2, value) {
    const parent = valueAt(this.content, path2.slice(0, -1));
    return typeof parent === "object" && parent !== null && Reflect.set(parent, path2.at(-1) ?? "", value);
  }
  /** Adds a field that is not there, once. */
  fill(path2) {
    const schema = schemaAt(this.root, path2);
    if (!schema || this.attempt(`fill ${path2.join(".")}`) > 0) return false;
    return this.set(path2, sampleValue(schema, schema.type === "array" ? "full" : "minimal"));
  }
  vary(path2) {
    const schema = schemaAt(this.root, path2);
    const choices = schema?.enum ?? { string: STOCK_TEXTS, boolean: [true, false], integer: [1, 0, 2, 100] }[schema?.type ?? ""];
    const next = choices?.[this.attempt(`vary ${path2.join(".")}`) + 1];
    return next !== void 0 && this.set(path2, next);
  }
  isNeeded(path2) {
    const key = path2.at(-1) ?? "";
    return typeof key === "number" || Boolean(schemaAt(this.root, path2.slice(0, -1))?.required?.includes(key));
  }
  /** Removes the field, or the nearest field above it that may be left out. */
  drop(path2) {
    if (path2.length === 0) return false;
    if (this.isNeeded(path2)) return this.drop(path2.slice(0, -1));
    const parent = valueAt(this.content, path2.slice(0, -1));
    return isRecord(parent) && Reflect.deleteProperty(parent, path2.at(-1) ?? "");
  }
  /** A CEL error names the object, not the field: the rule's text says which fields it is about. */
  satisfyRule(path2, object2, { message = "" }) {
    const schema = schemaAt(this.root, path2);
    const rules = schema?.["x-kubernetes-validations"] ?? [];
    const named = rules.filter((rule) => message.includes((rule.message ?? rule.rule).trim()));
    const text3 = (named.length > 0 ? named : rules).map(({ rule }) => rule).join(" ");
    const chains = [...text3.matchAll(/\bself((?:\.\??\w+)+)/g)].map(([, chain = ""]) => this.resolve(schema, chain));
    const fields = chains.filter((chain) => chain.length > 0).map((chain) => [...path2, ...chain]);
    const size = (field) => JSON.stringify(valueAt(object2, field.slice(path2.length)))?.length ?? 0;
    const present = fields.filter((field) => size(field) > 0).sort((a, b) => b.length - a.length || size(a) - size(b));
    const optional2 = present.find((field) => !this.isNeeded(field) && !this.tries.has(`fill ${field.join(".")}`));
    if (optional2) return this.drop(optional2);
    return fields.some((field) => size(field) === 0 && this.fill(field)) || present.some((field) => this.vary(field));
  }
  /** The part of `.a.b.size` that names fields. CEL escapes reserved words as `__name__`. */
  resolve(schema, chain) {
    const path2 = [];
    let current = schema;
    for (const word of chain.split(/\.\??/).slice(1)) {
      const name2 = word.replaceAll("__dash__", "-").replace(/^__(\w+)__$/, "$1");
      current = current?.properties && childSchema(current, name2);
      if (!current) break;
      path2.push(name2);
    }
    return path2;
  }
};

// src/trial/observe/probe.ts
async function patiently(lab, request) {
  let result = await request().catch(refusal);
  const isDown = () => result instanceof ApiError && WEBHOOK_DOWN.test(result.message);
  if (!lab.cluster.pods || !isDown()) return result;
  const pending = async () => {
    result = await request().catch(refusal);
    return isDown() ? "a webhook does not answer" : void 0;
  };
  await atMost(pending, { seconds: 30, signal: lab.workspace.signal });
  return result;
}
function toRefusal(schema, cause) {
  const path2 = causePath(cause);
  const message = cause.message ?? "";
  const required2 = cause.reason === "FieldValueRequired" && schemaAt(schema, path2.slice(0, -1))?.required?.includes(String(path2.at(-1)));
  const retyped = /must be of type (string|integer|number|boolean|array|object)\b/.test(message);
  return { path: schemaPath(schema, path2), message: clip(message, 300), structural: Boolean(required2) || retyped };
}
async function probe(lab, live, schema) {
  const { name: name2, namespace, labels, annotations } = live.metadata;
  const result = await patiently(
    lab,
    () => lab.cluster.api.create({ ...live, metadata: { name: name2, namespace, labels, annotations } }, { dryRun: true })
  );
  if (!(result instanceof ApiError) || result.code === 409) return [];
  const causes = result.code === 422 ? result.causes.filter(({ message }) => !message?.includes("some validation rules were not checked")) : [];
  if (causes.length > 0) return causes.map((cause) => toRefusal(schema, cause));
  return [{ path: "", message: clip(result.message, 300), structural: !/denied (the )?request/.test(result.message) }];
}

// src/trial/observe/samples.ts
var PROBES_AT_ONCE = 64;
function lostPaths(was, is, path2) {
  if (is === void 0 || is === null)
    return was && Object.keys(was).length + Number(typeof was !== "object") > 0 ? [path2] : [];
  if (Array.isArray(was))
    return Array.isArray(is) ? was.flatMap((item, index) => lostPaths(item, is[index], [...path2, index])) : [path2];
  if (!isRecord(was)) return [];
  return Object.entries(was).flatMap(([key, value]) => lostPaths(value, valueAt(is, [key]), [...path2, key]));
}
function content2({ metadata: _metadata, status: _status, ...rest }) {
  return rest;
}
function versionOf(object2) {
  return object2.apiVersion.slice(object2.apiVersion.indexOf("/") + 1);
}
function readableVersion(spec, sample) {
  const served = spec.versions.filter((version3) => version3.served);
  return served.find(({ name: name2 }) => name2 === versionOf(sample.body)) ?? served.find(({ storage }) => storage) ?? served[0];
}
function needsWebhook(spec, sample) {
  const versions = [storageVersion(spec)?.name, readableVersion(spec, sample)?.name];
  return spec.conversion?.strategy === "Webhook" && versions.some((name2) => name2 !== sample.storedAs);
}
async function observeSample(lab, sample, crd, was, mustProbe) {
  const version3 = readableVersion(crd.spec, sample);
  if (!version3) return { ...sample, state: "unreadable", error: "no version of the CRD is served" };
  const ref = { ...refOf(sample.body), apiVersion: `${crd.spec.group}/${version3.name}`, kind: crd.spec.names.kind };
  const live = await patiently(lab, () => lab.cluster.api.get(ref));
  if (live instanceof ApiError) return { ...sample, state: "unreadable", error: live.message };
  if (live?.metadata.uid !== sample.uid || live.metadata.deletionTimestamp) return { ...sample, state: "deleted" };
  const comparable2 = version3.name === versionOf(sample.body) || crd.spec.conversion?.strategy !== "Webhook";
  const rewritable = lab.cluster.pods && sample.generated && crd.spec.conversion?.strategy !== "Webhook";
  const missing = comparable2 ? lostPaths(content2(sample.body), content2(live), []) : [];
  const dropped = missing.filter((path2) => !rewritable || !holdsPath(schemaOf(version3), path2));
  const lost = unique(dropped.map((path2) => schemaPath(sample.schema, path2, sample.generated)));
  const refusals = mustProbe || crd.digest !== was?.digest ? await probe(lab, live, schemaOf(version3)) : sample.refusals;
  return { ...sample, state: "present", error: void 0, lost, refusals };
}
async function terminatingNamespaces(api, names) {
  const namespaces = await mapLimited(names, (name2) => api.metadata({ ...NAMESPACE, name: name2 }));
  return namespaces.flatMap((metadata) => metadata?.deletionTimestamp ? metadata.name : []);
}
async function observeSamples(lab, before, crds2) {
  const { api, pods } = lab.cluster;
  if (before.samples.length === 0) return { samples: [] };
  const policies = await api.listMetadata({
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingAdmissionPolicyBinding"
  });
  const homes = unique(before.samples.flatMap(({ body }) => body.metadata.namespace ?? []));
  const doomed = await terminatingNamespaces(api, homes);
  let needsPods;
  const read2 = async (sample) => {
    const crd = crds2[sample.crd];
    if (sample.state === "deleted" || crd?.uid !== sample.crdUid || crd.terminating)
      return { ...sample, state: "deleted" };
    if (doomed.includes(sample.body.metadata.namespace ?? "")) return { ...sample, state: "deleted" };
    if (pods || !needsWebhook(crd.spec, sample))
      return observeSample(lab, sample, crd, before.crds[sample.crd], pods || policies.length > 0);
    needsPods = "a storage version moves behind a conversion webhook";
    return sample;
  };
  const samples2 = await mapLimited(before.samples, read2, PROBES_AT_ONCE);
  return { samples: samples2, needsPods };
}

// src/trial/observe/seed.ts
var SAMPLE_NAMESPACE = "seatrial-samples";
var OUR_NAMES = "seatrial-";
var MOST_REPAIRS = 40;
var Seeding = class {
  constructor(lab, name2, crd) {
    this.lab = lab;
    this.name = name2;
    this.crd = crd;
  }
  lab;
  name;
  crd;
  samples = [];
  unseeded = [];
  /** By server-side apply, since the server holds a plain create for 2 s while its CRD is new. */
  async put(object2, generated) {
    const { lab, crd } = this;
    const namespace = crd.spec.scope === "Cluster" ? void 0 : object2.metadata.namespace;
    const placed2 = { ...object2, metadata: { ...object2.metadata, namespace } };
    const mayBeTaken = !generated || !object2.metadata.name.startsWith(OUR_NAMES);
    if (mayBeTaken && await lab.cluster.api.metadata(refOf(placed2)).catch(unreadable))
      return new ApiError(409, "a resource of that name is already there");
    const made = await patiently(lab, () => lab.cluster.api.apply(placed2));
    if (made instanceof ApiError) return made;
    const stored = storageVersion(crd.spec);
    const converted = crd.spec.conversion?.strategy === "Webhook" && stored?.served && stored.name !== versionOf(made);
    const { metadata, ...content3 } = converted && await lab.cluster.api.get({ ...refOf(made), apiVersion: `${crd.spec.group}/${stored.name}` }) || made;
    const body = { ...content3, metadata: { name: metadata.name, namespace, labels: metadata.labels } };
    const refusals = lab.cluster.pods ? await probe(lab, body, schemaOf(stored)) : [];
    const kept = lab.cluster.pods ? await lab.cluster.api.metadata(refOf(body)) : metadata;
    if (!kept || kept.deletionTimestamp) return new ApiError(409, "the operator deleted it");
    this.samples.push({
      crd: this.name,
      crdUid: crd.uid,
      uid: metadata.uid ?? "",
      generated,
      body,
      storedAs: stored?.name ?? "",
      schema: schemaOf(crd.spec.versions.find(({ name: name2 }) => name2 === versionOf(body))),
      state: "present",
      lost: [],
      refusals
    });
    return void 0;
  }
  async putOwn(sample) {
    const { name: name2, namespace = SAMPLE_NAMESPACE, labels, annotations, finalizers } = sample.metadata;
    const error2 = await this.put({ ...sample, metadata: { name: name2, namespace, labels, annotations, finalizers } }, false);
    if (error2)
      this.unseeded.push({ crd: this.name, crdUid: this.crd.uid, sample: name2, reason: clip(error2.message, 300) });
  }
  /** Sends a generated sample, and mends it by the server's objections until it is taken. Returns the last of those. */
  async generate(fill, namespace) {
    const { spec, digest } = this.crd;
    const version3 = spec.versions.find(({ served, storage }) => served && storage) ?? spec.versions.find(({ served }) => served);
    if (!version3) return "no version is served";
    const schema = schemaOf(version3);
    const key = canonical([digest, fill, this.lab.cluster.pods]);
    const repair = new Repair(schema, structuredClone(this.lab.accepted.get(key) ?? sampleContent(schema, fill)));
    const metadata = { name: sampleName(schema, OUR_NAMES + fill), namespace };
    const wrap = (content3) => ({
      ...content3,
      apiVersion: `${spec.group}/${version3.name}`,
      kind: spec.names.kind,
      metadata
    });
    for (let round = 0; ; round++) {
      const error2 = await this.put(wrap(repair.content), true);
      if (!error2) return void this.lab.accepted.set(key, repair.content);
      const created = error2.code === 500 && await patiently(this.lab, () => this.lab.cluster.api.create(wrap(repair.content), { dryRun: true }));
      const causes = created instanceof ApiError ? created.causes : error2.causes;
      if (round >= MOST_REPAIRS || error2.code === 409 || !repair.mend(causes)) return error2.message;
    }
  }
};
async function seedCrd(lab, name2, crd, chartNamespaces) {
  const seeding = new Seeding(lab, name2, crd);
  for (const sample of lab.subject.samples.filter((object2) => defines(crd.spec, object2))) await seeding.putOwn(sample);
  const fullError = await seeding.generate("full", SAMPLE_NAMESPACE);
  const minimalError = await seeding.generate("minimal", SAMPLE_NAMESPACE);
  for (const namespace of crd.spec.scope === "Cluster" ? [] : chartNamespaces)
    await seeding.generate(minimalError ? "full" : "minimal", namespace);
  if (seeding.samples.length === 0)
    seeding.unseeded.push({ crd: name2, crdUid: crd.uid, reason: clip(minimalError ?? fullError ?? "", 300) });
  return seeding;
}
async function seed(lab, state) {
  const done = new Set([...state.samples, ...state.unseeded].map(({ crdUid }) => crdUid));
  const fresh = Object.entries(state.crds).filter(([, crd]) => !crd.terminating && !done.has(crd.uid));
  if (fresh.length === 0) return state;
  const named = lab.subject.samples.flatMap(({ metadata }) => metadata.namespace ?? []);
  for (const namespace of unique([SAMPLE_NAMESPACE, ...named])) await lab.cluster.api.ensureNamespace(namespace);
  const chartNamespaces = state.deployed.first.filter(({ ref }) => ref.kind === NAMESPACE.kind).map(({ ref }) => ref.name);
  const seedings = await mapLimited(
    fresh,
    ([name2, crd]) => seedCrd(lab, name2, crd, chartNamespaces),
    lab.cluster.pods ? 32 : 8
  );
  const isKept2 = ({ crd }) => !fresh.some(([name2]) => name2 === crd);
  return {
    ...state,
    samples: [...state.samples.filter(isKept2), ...seedings.flatMap(({ samples: samples2 }) => samples2)],
    unseeded: [...state.unseeded.filter(isKept2), ...seedings.flatMap(({ unseeded: unseeded2 }) => unseeded2)]
  };
}

// src/cluster/owners.ts
var COLLECTION_SECONDS = 120;
async function isOrphaned(api, { metadata }) {
  const lost = await mapLimited(metadata.ownerReferences ?? [], async ({ apiVersion: apiVersion2, kind: kind3, name: name2, uid }) => {
    if ((await api.resourceOf({ apiVersion: apiVersion2, kind: kind3 }))?.namespaced !== false) return false;
    return api.metadata({ apiVersion: apiVersion2, kind: kind3, name: name2 }).then(
      (owner) => owner?.uid !== uid,
      (error2) => unreadable(error2) ?? false
    );
  });
  return lost.length > 0 && lost.every(Boolean);
}
async function awaitCollection(api, objects) {
  const orphansAmong = async (some) => (await mapLimited(
    some,
    async (object2) => !object2.metadata.deletionTimestamp && await isOrphaned(api, object2) ? [object2] : []
  )).flat();
  const orphans = await orphansAmong(objects);
  const pending = async () => {
    const live = await mapLimited(orphans, async (object2) => {
      const metadata = await api.metadata(refOf(object2));
      return metadata ? [{ ...object2, metadata }] : [];
    });
    const names = (await orphansAmong(live.flat())).map(({ metadata }) => metadata.name);
    return names.length > 0 ? `the garbage collector has yet to delete ${listOf(names)}` : void 0;
  };
  await until(pending, { seconds: COLLECTION_SECONDS, signal: api.http.signal });
  return orphans.length > 0;
}

// src/trial/observe/crds.ts
async function isHeld(api, spec) {
  const version3 = spec?.versions.find(({ served, storage }) => served && storage);
  if (!spec || !version3) return false;
  const resources = await api.listMetadata({ apiVersion: `${spec.group}/${version3.name}`, kind: spec.names.kind }).catch(unreadable);
  return Boolean(resources?.length) && Boolean(resources?.every(({ metadata }) => metadata.deletionTimestamp && metadata.finalizers?.length));
}
async function settledCrds(lab, before) {
  const { api, pods } = lab.cluster;
  let crds2 = [];
  let last = 0;
  const pending = async () => {
    crds2 = (await listCrds(api)).filter(({ metadata }) => lab.watches(metadata.name));
    const going = crds2.filter(({ metadata }) => metadata.deletionTimestamp);
    const stalled = going.length === last;
    last = going.length;
    if (going.length === 0) return void 0;
    const held = stalled && !pods && going.length <= 20 && await mapLimited(going, ({ metadata }) => isHeld(api, before.crds[metadata.name]?.spec));
    return held && held.every(Boolean) ? void 0 : `${going.length} CRDs are terminating`;
  };
  await atMost(pending, { seconds: 20, whileMoving: true, signal: lab.workspace.signal });
  return await awaitCollection(api, crds2) ? settledCrds(lab, before) : crds2;
}
async function conversionService(api, { conversion }) {
  const service = conversion?.strategy === "Webhook" ? conversion.webhook?.clientConfig?.service : void 0;
  return service ? await api.metadata({ apiVersion: "v1", kind: "Service", name: service.name, namespace: service.namespace }) !== void 0 : null;
}
async function observeCrds(lab, before) {
  const { api } = lab.cluster;
  const entries = await mapLimited(
    await settledCrds(lab, before),
    async ({ metadata }) => {
      const { name: name2, uid = "", generation = 0 } = metadata;
      const known = before.crds[name2];
      let content3 = known?.uid === uid && known.generation === generation ? known : void 0;
      if (!content3) {
        const spec = (await api.get({ ...CRD, name: name2 }))?.spec;
        if (!spec) return [];
        const digest = sha256(JSON.stringify(spec));
        content3 = { digest, spec: memo(lab.specs, digest, () => spec) };
      }
      const terminating = metadata.deletionTimestamp !== void 0;
      return [
        [
          name2,
          {
            uid,
            generation,
            terminating,
            spec: content3.spec,
            digest: content3.digest,
            conversionService: await conversionService(api, content3.spec)
          }
        ]
      ];
    }
  );
  const crds2 = Object.fromEntries(entries.flat());
  const changed = Object.entries(crds2).filter(
    ([name2, crd]) => !crd.terminating && (before.crds[name2]?.uid !== crd.uid || before.crds[name2].digest !== crd.digest)
  );
  await awaitDiscovery(
    api,
    changed.map(([, { spec }]) => spec),
    Object.keys(before.crds).filter((name2) => !(name2 in crds2))
  );
  if (changed.some(([name2]) => name2 in before.crds)) await lab.cluster.awaitCrdsSeen();
  return crds2;
}

// src/trial/observe/observe.ts
async function observeSlot(lab, before, slot, result) {
  const { api } = lab.cluster;
  const name2 = releaseIn(slot, lab.subject.release);
  const [secret] = await releaseSecrets(api, name2);
  const [known, deployed] = [before.releases[slot], result.deployed ?? before.deployed[slot]];
  if (!secret) return [null, deployed];
  const { uid = "", labels } = secret.metadata;
  const status = labels?.status ?? "unknown";
  if (known?.uid === uid) return [{ ...known, status }, deployed];
  const stored = await readRelease(api, secret);
  const objects = await mapLimited(lab.manifests.parse(stored.manifest ?? ""), async ({ object: object2, digest }) => ({
    ref: await api.locate(object2, name2.namespace),
    digest,
    spec: isCrd(object2) ? object2.spec : void 0
  }));
  const release = {
    uid,
    status,
    revision: Number(labels?.version),
    serverSide: stored.apply_method === "ssa",
    config: stored.config ?? {},
    stamp: result.stamp
  };
  return [release, objects];
}
async function observeReleases(lab, before, slot, result) {
  const read2 = (which) => observeSlot(lab, before, which, which === slot ? result : {});
  const [first, second] = await Promise.all([read2("first"), read2("second")]);
  return { releases: { first: first[0], second: second[0] }, deployed: { first: first[1], second: second[1] } };
}
function isGone(api, ref) {
  return api.metadata(ref).then(
    (metadata) => metadata === void 0 || metadata.deletionTimestamp !== void 0,
    // An object behind a webhook that is down is there all the same.
    (error2) => unreadable(error2) ?? false
  );
}
async function isDrifted(api, drift2, release) {
  switch (drift2?.kind) {
    case "field": {
      const live = await api.get(drift2.ref);
      return !live || valueAt(live, drift2.path) === drift2.value;
    }
    case "object":
      return isGone(api, drift2.ref);
    case "values":
      return release?.status !== "deployed" || drift2.key in release.config;
    case "release":
      return release?.status !== "deployed";
    case void 0:
      return false;
  }
}
async function awaitNamespaces(lab, { deployed }) {
  const names = [...deployed.first, ...deployed.second].flatMap(
    ({ ref }) => ref.kind === NAMESPACE.kind ? ref.name : []
  );
  const pending = async () => (await terminatingNamespaces(lab.cluster.api, names)).join();
  await atMost(pending, { seconds: 30, signal: lab.workspace.signal });
}
async function observe(lab, before, slot, result) {
  const { api } = lab.cluster;
  await awaitNamespaces(lab, before);
  const crds2 = await observeCrds(lab, before);
  const [{ releases, deployed }, samples2] = await Promise.all([
    observeReleases(lab, before, slot, result),
    observeSamples(lab, before, crds2)
  ]);
  const absentOf = async (objects) => {
    const others = objects.filter(({ spec }) => !spec);
    return (await mapLimited(others, async ({ ref }) => ref.name && await isGone(api, ref) ? [ref] : [])).flat();
  };
  const absent = { first: await absentOf(deployed.first), second: await absentOf(deployed.second) };
  const drift2 = result.drift ?? before.drift;
  return {
    crds: crds2,
    ...samples2,
    unseeded: before.unseeded,
    releases,
    deployed,
    absent,
    drift: drift2,
    drifted: await isDrifted(api, drift2, releases.first)
  };
}

// src/trial/step/bench.ts
import { rm as rm6 } from "node:fs/promises";
import { basename as basename5 } from "node:path";

// src/trial/step/pods.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var STEADY_MS = 15e3;
var PodsFailed = class extends OperationFailed {
};
async function podsOf(api, workloads) {
  const lists = await mapLimited(unique(workloads.map((ref) => ref.namespace)), async (namespace) => {
    const stems = workloads.filter((ref) => ref.namespace === namespace).map(({ name: name2 }) => String(name2).slice(0, 45));
    const pods = await api.list({ apiVersion: "v1", kind: "Pod", namespace });
    return pods.filter(
      ({ metadata }) => !metadata.deletionTimestamp && stems.some((stem) => metadata.name.startsWith(stem))
    );
  });
  return lists.flat();
}
async function assertHopeful(api, workloads) {
  const [trouble] = (await podsOf(api, workloads)).flatMap((pod) => troubleOf(pod) ?? []);
  if (trouble)
    throw trouble.excused ? new WrongCluster("pods-not-run", trouble.message) : new PodsFailed(trouble.message);
}
async function awaitWorkloads(api, refs, seconds, signal) {
  const workloads = refs.filter(isWorkload);
  const pending = async () => {
    const live = (await mapLimited(workloads, (ref) => api.get(ref))).filter((object2) => object2 !== void 0);
    const waiting = live.filter((object2) => !isReady(object2));
    const names = waiting.map(({ kind: kind3, metadata }) => `${kind3} ${metadata.name}`);
    if (waiting.some(hasFailed)) throw new PodsFailed(`${names[waiting.findIndex(hasFailed)]} failed`);
    await assertHopeful(
      api,
      waiting.map((object2) => refOf(object2))
    );
    return waiting.length > 0 ? `${listOf(names)} did not get ready` : void 0;
  };
  await until(pending, { seconds, signal }).catch((error2) => {
    throw error2 instanceof TimedOut ? new PodsFailed(error2.message) : error2;
  });
}
async function ruleOutSamples(api, state, seconds, signal) {
  const workloads = [...state.deployed.first, ...state.deployed.second].map(({ ref }) => ref).filter(isWorkload);
  const crashing = (await podsOf(api, workloads)).filter((pod) => troubleOf(pod));
  const madeUp = state.samples.filter((sample) => sample.generated && sample.state === "present").map(({ body }) => refOf(body));
  if (crashing.length === 0 || madeUp.length === 0) return;
  await mapLimited(madeUp, async (ref) => {
    await api.patch(ref, { metadata: { finalizers: null } }).catch(refusal);
    await api.delete(ref).catch(refusal);
  });
  await mapLimited(crashing, (pod) => api.delete(refOf(pod), { gracePeriodSeconds: 0 }));
  const recovered = async () => {
    await awaitWorkloads(api, workloads, seconds, signal);
    await sleep2(STEADY_MS, void 0, { signal });
    await awaitWorkloads(api, workloads, 0, signal);
  };
  try {
    await recovered();
  } catch (error2) {
    if (error2 instanceof PodsFailed) return;
    throw error2;
  }
  throw new WrongCluster("pods-not-run", "the operator crashes on seatrial's generated samples");
}
async function addressLoadBalancers(api) {
  for (const service of await api.list({ apiVersion: "v1", kind: "Service" })) {
    if (valueAt(service, ["spec", "type"]) !== "LoadBalancer" || valueAt(service, ["status", "loadBalancer", "ingress"]))
      continue;
    const status = { loadBalancer: { ingress: [{ hostname: "load-balancer.invalid" }] } };
    await api.patch(refOf(service), { status }, { subresource: "status" }).catch(allowing(404));
  }
}
async function watchPods(api, refs, ownCluster, signal) {
  for (; ; ) {
    await sleep2(1e3, void 0, { signal });
    await assertHopeful(api, refs.filter(isWorkload));
    if (ownCluster) await addressLoadBalancers(api);
  }
}

// src/trial/step/bench.ts
var MISUSE = new RegExp(`${RELAY_FAULT}|^unknown (shorthand )?flag`, "m");
function shown(lab, program, args) {
  const charts = [...lab.subject.variants.values()].flatMap(({ chart: chart2, companion }) => [
    chart2,
    ...companion ? [companion.chart] : []
  ]);
  const words = args.filter((arg) => !arg.startsWith("--api-versions=")).map((arg) => charts.find(({ dir }) => dir === arg)?.source ?? arg).map(
    (arg) => arg.startsWith("--values=") ? `--values=${basename5(arg).replace(/^\d+-/, "")}` : hideSetValues(arg)
  );
  return commandLine([program, ...words]);
}
function benchIn(lab, signal, commands2) {
  const { workspace, programs, cluster, settings: settings2 } = lab;
  const scope = { dir: workspace.dir, signal };
  const execute = async (program, args, start) => {
    const command = { command: shown(lab, program, args), output: "" };
    commands2.push(command);
    const cache = workspace.path("kube-cache");
    const ran = await start(cache).finally(() => rm6(cache, { recursive: true, force: true }));
    command.output = clip(ran.stderr, 8e3);
    if (ran.ok) return ran.stdout;
    const error2 = helmError(ran).replace(/^(Warning:|[IWE]\d{4}) .*\n?/gm, "");
    throw new (isFault(error2) || MISUSE.test(error2) ? CouldNotTell : OperationFailed)(error2);
  };
  const seconds = settings2.timeoutSeconds * 2 + 120;
  return {
    api: cluster.api,
    pods: cluster.pods,
    signal,
    timeoutSeconds: settings2.timeoutSeconds,
    kubernetesVersion: lab.facts.kubernetesVersion,
    manifests: lab.manifests,
    programs,
    async helm(version3, args, fieldManager) {
      const [program, kubeconfig] = await Promise.all([programs.get("helm", version3), lab.kubeconfigFor(fieldManager)]);
      return execute(
        "helm",
        args,
        (cache) => helm(scope, program, args, { kubeconfig, seconds, env: { KUBECACHEDIR: cache } })
      );
    },
    async kubectl(args, input) {
      const [major, minor] = lab.facts.kubernetesVersion.split(".").map(Number);
      const { path: path2 } = await programs.get(
        "kubectl",
        `${major}.${minor}`,
        `${major}.${minor - 1} - ${major}.${minor + 1}`
      );
      return execute(
        "kubectl",
        args,
        (cache) => run(scope, path2, args, {
          input,
          seconds,
          env: { ...clusterEnv(scope, cluster.kubeconfig), KUBECACHEDIR: cache }
        })
      );
    },
    output: (program, args) => output(scope, program, args, { env: clusterEnv(scope) }),
    note: (command) => void commands2.push({ command: `# ${command}`, output: "" }),
    awaitReady: (refs) => cluster.pods ? awaitWorkloads(cluster.api, refs, settings2.timeoutSeconds, signal) : Promise.resolve(),
    published(chart2) {
      const published = lab.published.get(chart2.dir);
      if (!published) throw new Error(`${chart2.source} was never published`);
      return published;
    }
  };
}

// src/trial/step/hooks.ts
import { setTimeout as sleep3 } from "node:timers/promises";
var UNFORESEEN_HOOK_MS = 4e3;
function isHook(object2) {
  return Boolean(annotation(object2, HOOK) || annotation(object2, "argocd.argoproj.io/hook"));
}
function finished({ kind: kind3 }) {
  if (kind3 === "Pod") return { phase: "Succeeded" };
  const now = `${(/* @__PURE__ */ new Date()).toISOString().slice(0, 19)}Z`;
  const conditions = ["SuccessCriteriaMet", "Complete"].map((type2) => ({ type: type2, status: "True" }));
  return { startTime: now, completionTime: now, succeeded: 1, conditions };
}
async function completeHooks(api, signal, skipped) {
  const seen = /* @__PURE__ */ new Set();
  const attend = async (apiVersion2, kind3) => {
    for await (const object2 of api.watch({ apiVersion: apiVersion2, kind: kind3 }, signal)) {
      if (!isHook(object2) || hasFinished(object2) || seen.has(object2.metadata.uid)) continue;
      seen.add(object2.metadata.uid);
      const { name: name2 } = object2.metadata;
      skipped.push({ kind: kind3, name: name2, serviceAccount: serviceAccountOf(object2) });
      const result = await api.patch(refOf(object2), { status: finished(object2) }, { subresource: "status" }).catch(refusal);
      if (result instanceof ApiError && result.code !== 404)
        throw new CouldNotTell(`could not mark the hook ${name2} complete: ${result.message}`);
    }
  };
  await Promise.all([attend("batch/v1", "Job"), attend("v1", "Pod")]);
}
async function attendToHooks(api, subject, signal, skipped) {
  const foreseen = renderedObjects(subject).some((object2) => ["Job", "Pod"].includes(object2.kind) && isHook(object2));
  if (!foreseen) await sleep3(UNFORESEEN_HOOK_MS, void 0, { signal });
  await completeHooks(api, signal, skipped);
}

// src/trial/step/take.ts
var HOOK_FAILED = /job \S+ failed|pod \S+ failed|BackoffLimitExceeded|Job Failed|status: Failed/i;
var RAN_OUT = /timed out waiting for the condition|context deadline exceeded|not ready\. status: InProgress/;
function whyPodsAreNeeded({ step: step2, variant }) {
  const event = step2.op === "install" ? "install" : step2.op === "goBack" ? "rollback" : "upgrade";
  const job = variant.crdJobs.find(
    ({ object: object2, placement }) => placement !== "hook" || step2.actor.traits.controller || annotation(object2, HOOK).includes(event)
  );
  return job && deploys(step2.op) ? `the ${job.object.kind} ${job.object.metadata.name} installs the CRDs` : void 0;
}
async function blame(lab, { step: step2, history }, error2) {
  await lab.cluster.assertHealthy();
  const message = clip(error2.message, 4e3);
  if (isTampering(step2.op)) throw new CouldNotTell(`the change from outside could not be made: ${message}`);
  if (!(error2 instanceof PodsFailed) && RAN_OUT.test(message) && !HOOK_FAILED.test(message))
    throw new CouldNotTell(`the step ran out of time, which "timeout" can raise: ${message}`);
  if (!lab.cluster.pods && WEBHOOK_DOWN.test(message)) throw new WrongCluster("needs-pods", "a webhook has to answer");
  const pods = error2 instanceof PodsFailed || lab.cluster.pods && HOOK_FAILED.test(message);
  if (pods && history.length === 0) throw new WrongCluster("pods-not-run", message);
  return { kind: pods ? "pods" : classify(message), message };
}
async function take(lab, { calls, situation }, before, commands2 = []) {
  const { cluster, workspace } = lab;
  const { step: step2, variant, release } = situation;
  const needed = cluster.pods ? void 0 : whyPodsAreNeeded(situation);
  if (needed) throw new WrongCluster("needs-pods", needed);
  const started = performance.now();
  const finished2 = new AbortController();
  const signal = AbortSignal.any([workspace.signal, cluster.died, finished2.signal]);
  const notExecuted = [];
  const workloads = variant.objects.map(({ object: object2 }) => refOf(object2, release.namespace));
  const attending = cluster.pods ? watchPods(cluster.api, workloads, cluster.kind === "kind", signal) : attendToHooks(cluster.api, lab.subject, signal, notExecuted);
  const attended = attending.catch((error3) => finished2.abort(error3));
  const bench = benchIn(lab, signal, commands2);
  const result = {};
  let idle = true;
  let error2;
  try {
    for (const call of calls) {
      const own2 = await call.run(bench);
      idle &&= own2?.idle ?? false;
      Object.assign(result, own2);
    }
    if (cluster.pods && deploys(step2.op)) {
      const { deployed } = await observeReleases(lab, before, step2.slot, result);
      await bench.awaitReady(deployed[step2.slot].map(({ ref }) => ref));
    }
  } catch (thrown) {
    if (!(thrown instanceof OperationFailed || thrown instanceof ApiError)) throw thrown;
    error2 = await blame(lab, situation, thrown);
  } finally {
    finished2.abort(new Error("the step is over"));
    await attended;
  }
  const after = await observe(lab, before, step2.slot, result);
  cluster.died.throwIfAborted();
  if (error2?.kind === "pods") await ruleOutSamples(cluster.api, after, lab.settings.timeoutSeconds, workspace.signal);
  const seconds = Math.round((performance.now() - started) / 10) / 100;
  return {
    before,
    after,
    error: error2,
    commands: commands2,
    notExecuted,
    seconds,
    idle: idle && !error2,
    endless: result.endless ?? false,
    caveat: result.caveat
  };
}
function standStill(state) {
  return { before: state, after: state, commands: [], notExecuted: [], seconds: 0, idle: true, endless: false };
}
function statusOf({ op, slot, actor: { traits } }, { error: error2, idle, before, after }) {
  if (error2) return ["ownership", "conflict", "preflight"].includes(error2.kind) ? "refused" : "failed";
  if (op === "upgrade" || op === "goBack") return traits.upgrades ? "done" : "ignored";
  if (withdraws(op)) return traits.uninstalls ? "done" : "ignored";
  const unmoved = before.releases[slot]?.uid === after.releases[slot]?.uid && before.drifted === after.drifted;
  return op === "reconcile" && idle && unmoved ? "ignored" : "done";
}
function recordOf(step2, transition) {
  const { before, after, idle: _idle, ...attempt } = transition;
  return { step: step2, before, after, attempt: { ...attempt, status: statusOf(step2, transition) }, remedies: [] };
}

// src/trial/run/cursor.ts
var Cursor = class {
  constructor(open2) {
    this.open = open2;
  }
  open;
  furnished;
  /** Absent when a move has been made since. */
  at;
  clean;
  get facts() {
    return this.furnished?.lab.facts;
  }
  async cluster() {
    if (this.furnished) return this.furnished;
    const on = await this.open();
    this.clean = Object.assign(this.clean ?? {}, { state: on.state });
    [this.furnished, this.at] = [on, this.clean];
    return on;
  }
  async root() {
    if (!this.clean) await this.cluster();
    return this.clean;
  }
  async goTo(node2) {
    const on = await this.cluster();
    if (this.at === node2) return;
    if (node2.from && node2.mark?.on !== on) {
      const { error: error2, after } = await this.take(node2.from.node, node2.from.move);
      if (error2) throw new CouldNotTell(`a step that had succeeded failed when it was taken again: ${error2.message}`);
      await this.settle(node2, after);
      return;
    }
    this.at = void 0;
    if (node2.mark) await node2.mark.rewind();
    else node2.state = await on.reset();
    this.at = node2;
  }
  async take(node2, move, commands2) {
    await this.goTo(node2);
    this.at = void 0;
    return take((await this.cluster()).lab, move, node2.state, commands2);
  }
  /** Makes a node of the state that the last move left, with samples in whatever CRDs it brought. */
  async settle(node2, after) {
    const on = await this.cluster();
    const state = node2.from && deploys(node2.from.move.situation.step.op) ? await seed(on.lab, after) : after;
    const rewind2 = await on.lab.cluster.mark?.();
    this.at = Object.assign(node2, { state, mark: rewind2 && { on, rewind: rewind2 } });
    return this.at;
  }
  /** After a fault: gives up the cluster unless it is sound. Returns what is wrong with it, if anything. */
  async recover() {
    this.at = void 0;
    const fault = await this.furnished?.lab.cluster.assertHealthy().catch((error2) => error2);
    if (fault) await this.close();
    return fault;
  }
  async close() {
    const { furnished } = this;
    this.furnished = void 0;
    await furnished?.close().catch(() => void 0);
  }
};

// src/trial/run/chart-server.ts
import { once } from "node:events";
import { readdir as readdir8, readFile as readFile8 } from "node:fs/promises";
import { createServer } from "node:http";
import { join as join19 } from "node:path";
var SERVER_IMAGE = "busybox:1.37.0";
var CHUNK_BYTES = 7e5;
async function serveOnLoopback({ workspace }, files) {
  const server = createServer((request, response) => {
    const file = files.get(request.url?.split("/").at(-1) ?? "");
    response.writeHead(file ? 200 : 404).end(file);
  });
  workspace.defer(() => Promise.resolve(server.close().closeAllConnections()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
async function serveInCluster(bench, files, folder) {
  const namespace = CONTROL_NAMESPACE;
  const chunks = [...files].flatMap(
    ([name2, bytes]) => Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_chunk, index) => ({
      [`${name2}.${1e3 + index}`]: bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES).toString("base64")
    }))
  );
  const maps = chunks.map(
    (binaryData, index) => ({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: `charts-${index}`, namespace },
      binaryData
    })
  );
  const script = `mkdir -p /tmp/www/${folder} && cd /chunks && for f in *; do cat "$f" >>"/tmp/www/${folder}/\${f%.*}"; done && exec httpd -f -p 8080 -h /tmp/www`;
  const container = {
    name: "charts",
    image: SERVER_IMAGE,
    command: ["sh", "-c", script],
    volumeMounts: [{ name: "chunks", mountPath: "/chunks" }],
    readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 }
  };
  const volumes = [
    { name: "chunks", projected: { sources: maps.map(({ metadata: { name: name2 } }) => ({ configMap: { name: name2 } })) } }
  ];
  const metadata = { name: "charts", namespace, labels: { app: "charts" } };
  await installController(bench, "the chart server", [
    ...maps,
    {
      apiVersion: "v1",
      kind: "Pod",
      metadata,
      spec: { containers: [container], volumes, terminationGracePeriodSeconds: 0 }
    },
    { apiVersion: "v1", kind: "Service", metadata, spec: { selector: metadata.labels, ports: [{ port: 8080 }] } }
  ]);
  return `http://charts.${namespace}.svc.cluster.local:8080`;
}
async function publishCharts(shared, bench) {
  const { chart: current, previous } = shared.subject;
  const files = /* @__PURE__ */ new Map();
  const entries = {};
  const packaged = [];
  for (const chart2 of previous ? [current, previous] : [current]) {
    const version3 = chart2 === previous && chart2.version === current.version ? `${chart2.version.split("+")[0]}-previous` : chart2.version;
    const out = await shared.workspace.folder("published");
    await bench.helm(shared.settings.helmVersion, [
      "package",
      chart2.dir,
      `--version=${version3}`,
      `--destination=${out}`
    ]);
    const bytes = await readFile8(join19(out, (await readdir8(out))[0] ?? ""));
    const file = `${sha256(bytes).slice(0, 16)}.tgz`;
    files.set(file, bytes);
    entries[chart2.name] = [
      ...entries[chart2.name] ?? [],
      { apiVersion: "v2", name: chart2.name, version: version3, urls: [file], digest: sha256(bytes) }
    ];
    packaged.push([chart2.dir, file, version3]);
  }
  const index = Buffer.from(JSON.stringify({ apiVersion: "v1", entries }));
  files.set("index.yaml", index);
  await bench.api.ensureNamespace(CONTROL_NAMESPACE);
  const folder = sha256(index).slice(0, 16);
  const repository = `${await (bench.pods ? serveInCluster(bench, files, folder) : serveOnLoopback(shared, files))}/${folder}`;
  return new Map(packaged.map(([dir, file, version3]) => [dir, { repository, url: `${repository}/${file}`, version: version3 }]));
}

// src/trial/run/prerequisites.ts
async function installPrerequisite(lab, bench, prerequisite) {
  const { release: own2 } = lab.subject;
  if ("objects" in prerequisite) return applyManifests(bench, prerequisite.objects, "kubectl", own2.namespace);
  const name2 = prerequisite.chart.name === own2.name ? `${own2.name}-prerequisite` : prerequisite.chart.name;
  const release = { name: name2, namespace: name2 };
  const flags3 = [...target(bench, release), ...await namespaceFlags(bench, release)];
  await bench.helm(lab.settings.helmVersion, ["install", name2, prerequisite.chart.dir, ...flags3]);
  await bench.awaitReady((await storedManifest(bench, release)).map(({ object: object2 }) => refOf(object2, name2)));
}
async function installPrerequisites(lab, bench) {
  if (lab.subject.prerequisites.length === 0) return;
  const done = new AbortController();
  const attending = bench.pods ? void 0 : completeHooks(bench.api, done.signal, []).catch(() => void 0);
  try {
    for (const prerequisite of lab.subject.prerequisites) await installPrerequisite(lab, bench, prerequisite);
    await awaitServed(bench, await bench.api.list(CRD));
  } catch (error2) {
    if (error2 instanceof PodsFailed) throw new WrongCluster("pods-not-run", `in a prerequisite, ${error2.message}`);
    throw error2 instanceof OperationFailed || error2 instanceof ApiError ? new CouldNotTell(`a prerequisite could not be installed: ${error2.message}`) : error2;
  } finally {
    done.abort();
    await attending;
  }
}

// src/trial/run/stand-ins.ts
var SOMETIMES_BUILT_IN = ["resource", "storagemigration", "internal.apiserver", "settings", "auditregistration"].map(
  (name2) => `${name2}.k8s.io`
);
async function missingKinds(api, subject) {
  const groups = /* @__PURE__ */ new Set([
    ...SOMETIMES_BUILT_IN,
    ...(await api.resources()).map(({ apiVersion: apiVersion2 }) => groupOf(apiVersion2)),
    ...allCrds(subject).map(({ spec }) => spec.group)
  ]);
  const foreign = renderedObjects(subject).filter(
    ({ apiVersion: apiVersion2 }) => groupOf(apiVersion2).includes(".") && !groups.has(groupOf(apiVersion2))
  );
  const crds2 = uniqueBy(foreign, ({ apiVersion: apiVersion2, kind: kind3 }) => `${apiVersion2}/${kind3}`).map(
    ({ apiVersion: apiVersion2, kind: kind3 }) => openCrd(apiVersion2, kind3, kind3.startsWith("Cluster") ? "Cluster" : "Namespaced", false)
  );
  return uniqueBy(crds2, ({ metadata }) => metadata.name).map((crd) => {
    const versions = crds2.filter(({ metadata }) => metadata.name === crd.metadata.name).flatMap(({ spec }) => spec.versions);
    const annotations = { "api-approved.kubernetes.io": "unapproved, a stand-in" };
    return {
      ...crd,
      metadata: { ...crd.metadata, annotations },
      spec: { ...crd.spec, versions: versions.map((version3, index) => ({ ...version3, storage: index === 0 })) }
    };
  });
}
function assumedNamespaces(subject) {
  const objects = renderedObjects(subject);
  const own2 = /* @__PURE__ */ new Set([
    subject.release.namespace,
    ...objects.filter(({ kind: kind3 }) => kind3 === NAMESPACE.kind).map(({ metadata }) => metadata.name)
  ]);
  return unique(objects.flatMap(({ metadata }) => metadata.namespace || [])).filter((name2) => !own2.has(name2));
}

// src/trial/run/furnish.ts
async function equip(lab, bench) {
  const { subject, cluster } = lab;
  await installPrerequisites(lab, bench);
  for (const name2 of assumedNamespaces(subject)) await cluster.api.ensureNamespace(name2).catch(allowing(422));
  const missing = await missingKinds(cluster.api, subject);
  lab.facts.standIns = missing.map(({ spec }) => `${spec.names.kind} (${spec.group})`);
  if (missing.length > 0 && cluster.pods) {
    throw new WrongCluster("pods-not-run", `the chart needs ${listOf(lab.facts.standIns)}, which the cluster lacks`);
  }
  for (const call of writeCrds(missing, "apply", "seatrial", "seatrial")) await call.run(bench);
  const own2 = new Set(allCrds(subject).map(({ metadata }) => metadata.name));
  const present = new Set((await listCrds(cluster.api)).map(({ metadata }) => metadata.name));
  const anyNew = cluster.kind !== "existing" || hasCrdJob(subject);
  lab.watches = (name2) => own2.has(name2) || anyNew && !present.has(name2);
  return seed(lab, await observe(lab, NOTHING, "first", {}));
}
async function furnish(shared, cluster, controllers) {
  const { workspace, subject } = shared;
  const relays = /* @__PURE__ */ new Map();
  const relayFor = async (name2) => (await startRelay(workspace, cluster.api.http, name2)).kubeconfig;
  const lab = {
    ...shared,
    cluster,
    facts: { cluster: cluster.kind, kubernetesVersion: await cluster.api.version(), standIns: [] },
    published: /* @__PURE__ */ new Map(),
    watches: () => false,
    kubeconfigFor: (name2) => name2 ? memo(relays, name2, () => relayFor(name2)) : Promise.resolve(cluster.kubeconfig)
  };
  const bench = benchIn(lab, AbortSignal.any([workspace.signal, cluster.died]), []);
  if (controllers.length > 0) lab.published = await publishCharts(shared, bench);
  await mapLimited(controllers, (controller) => controller.install(bench));
  const abandon = () => mapLimited(controllers, (controller) => controller.abandon(bench));
  const toBare = subject.prerequisites.length > 0 && !cluster.mark ? await cluster.markClean() : void 0;
  const state = await equip(lab, bench);
  const toClean = await cluster.markClean();
  return {
    lab,
    state,
    async reset() {
      await abandon();
      if (toBare && Object.keys(state.crds).length > 0) return toBare().then(() => equip(lab, bench));
      return toClean().then(() => state);
    },
    async close() {
      if (cluster.kind === "existing") await abandon().catch(() => void 0);
      await cluster.stop();
    }
  };
}

// src/trial/remedies.ts
function ailmentOf(subject, record2, history) {
  if (!succeeded(record2)) return "failed";
  if (isTampering(record2.step.op) || record2.attempt.status === "ignored") return void 0;
  if (lostCrds(record2).length > 0) return "deleted";
  if (record2.after.drift) return record2.after.drifted ? "drift-left" : void 0;
  return Object.values(read(subject, record2, history).outcome.crds).some(
    (state) => state === "stale" || state === "missing"
  ) ? "stale" : void 0;
}
function worked(subject, record2, remedy, history) {
  if (remedy.attempt.status !== "done") return false;
  if (succeeded(record2)) return !lostSomething(remedy) && ailmentOf(subject, remedy, history) === void 0;
  return lostCrds(remedy).length === 0 && samplePairs(remedy).every(([, is]) => is.state !== "deleted");
}
function forFailure(subject, settings2, { step: step2, attempt }, situation) {
  const { actor } = step2;
  const kind3 = attempt.error?.kind ?? "other";
  if (step2.slot === "second" && step2.op === "install" && situation.now.releases.first) {
    const modes = actor.traits.defaultValuesOnly ? [] : subject.modes.filter(({ name: name2 }) => name2 !== step2.mode);
    return [modes.map(({ name: name2 }) => ({ ...step2, mode: name2 }))];
  }
  const flagsFor = (trouble) => managerNamed(actor.manager).remedies(trouble, situation);
  const own2 = flagsFor(kind3).map((flags3) => ({ ...step2, flags: flags3 }));
  if (kind3 === "unknown-kind" && deploys(step2.op) && situation.variant.crds.length > 0) {
    own2.push(
      ...[[], ...flagsFor("ownership").slice(-1)].map((flags3) => ({ ...step2, flags: flags3, first: "applyCrds" }))
    );
  }
  if (kind3 === "kept-object" && step2.op === "goBack") own2.push({ ...step2, op: "upgrade" });
  const able = actorsOf(settings2, actor.manager).filter(
    ({ policy, traits }) => policy !== actor.policy && (step2.op === "install" ? traits.installs : traits.upgrades)
  );
  return [own2, deploys(step2.op) && kind3 !== "pods" ? able.map((other) => ({ ...step2, actor: other })) : []];
}
function remediesFor(subject, settings2, record2, situation) {
  const { step: step2 } = record2;
  const cheap = !isRealController(step2.actor);
  switch (ailmentOf(subject, record2, situation.history)) {
    case "failed":
      return forFailure(subject, settings2, record2, situation);
    case "deleted":
      return cheap && step2.op === "upgrade" && !step2.actor.traits.deletesHookCrds ? [[{ ...step2, first: "annotateKeep" }]] : [];
    case "stale":
      return cheap && step2.about === "upgrade" ? [[{ ...step2, first: "applyCrds" }]] : [];
    case "drift-left":
      return record2.after.drift?.kind === "field" && !(record2.after.drift.ref.name in record2.after.crds) ? [
        managerNamed(step2.actor.manager).remedies("drift-left", situation).map((flags3) => ({ ...step2, flags: flags3 }))
      ] : [];
    case void 0:
      return [];
  }
}
function describeRemedy(original, remedy) {
  const parts = [
    remedy.first && { applyCrds: "applying the CRDs first", annotateKeep: "annotating the live CRDs with keep before an upgrade" }[remedy.first],
    remedy.flags.join(" "),
    remedy.op !== original.op && "going back with an upgrade",
    remedy.mode !== original.mode && `mode ${remedy.mode}`,
    remedy.actor.policy !== original.actor.policy && `policy ${remedy.actor.manager}:${remedy.actor.policy}`
  ];
  return parts.filter(Boolean).join(", then ");
}

// src/trial/run/walk.ts
var LATENESS = { letGo: 1, uninstall: 2, removeRelease: 2, deleteCrd: 3 };
var goesOn = ({ trial: trial2, records }) => records.length < trial2.steps.length && records.every(succeeded);
function unknownOf(error2, commands2) {
  return { reason: messageOf(error2), problem: error2 instanceof WrongCluster ? error2.problem : void 0, commands: commands2 };
}
var Walk = class {
  constructor(shared, cursor, finish) {
    this.shared = shared;
    this.cursor = cursor;
    this.finish = finish;
  }
  shared;
  cursor;
  finish;
  /** What each move from a node did, for a remedy that comes to the same calls. */
  taken = /* @__PURE__ */ new WeakMap();
  move(node2, step2, history) {
    return moveFor(this.shared.subject, this.shared.settings, step2, history, node2.state);
  }
  /** Takes a trial through the steps that make no call. Returns its next move, unless it has ended. */
  advance(node2, run3) {
    for (const step2 of run3.trial.steps.slice(run3.records.length)) {
      const move = this.move(node2, step2, [...run3.records]);
      if (move.calls.length > 0) return [{ run: run3, move }];
      run3.records.push(recordOf(step2, standStill(node2.state)));
    }
    this.finish(run3);
    return [];
  }
  async visit(node2, runs) {
    const lateness = ([{ move }]) => LATENESS[move.situation.step.op] ?? 0;
    const branches = [
      ...groupBy(
        runs.flatMap((run3) => this.advance(node2, run3)),
        ({ move }) => move.key
      ).values()
    ];
    for (const branch of branches.sort((a, b) => lateness(a) - lateness(b))) await this.follow(node2, branch);
  }
  async transition(node2, move, again, commands2) {
    const known = this.taken.get(node2) ?? /* @__PURE__ */ new Map();
    const transition = !again && known.get(move.key) || await this.cursor.take(node2, move, commands2);
    this.taken.set(node2, known.set(move.key, transition));
    return transition;
  }
  /** A fault of the cluster or the machine costs the trials that it hit, and no others. */
  async explain(error2, commands2) {
    this.shared.workspace.signal.throwIfAborted();
    return unknownOf(await this.cursor.recover() ?? error2, commands2);
  }
  /** Takes a branch's move, and gives each of its trials the record. Returns the new node if any trial needs one. */
  async step(node2, branch) {
    const [{ move }] = branch;
    const commands2 = [];
    const continues = branch.some(({ run: run3 }) => run3.records.length + 1 < run3.trial.steps.length);
    try {
      const transition = await this.transition(node2, move, continues, commands2);
      const { error: error2, after } = transition;
      for (const walker of branch) {
        const { run: run3 } = walker;
        walker.record = recordOf(walker.move.situation.step, transition);
        run3.records.push(walker.record);
        run3.facts = this.cursor.facts ?? run3.facts;
        if (after.needsPods) run3.unknown = { reason: after.needsPods, problem: "needs-pods" };
      }
      return continues && !error2 && !after.needsPods ? await this.cursor.settle({ from: { node: node2, move } }, after) : void 0;
    } catch (error2) {
      const unknown2 = await this.explain(error2, commands2);
      for (const { run: run3, record: record2 } of branch) if (!record2 || goesOn(run3)) run3.unknown = unknown2;
      return void 0;
    }
  }
  async follow(node2, branch) {
    const child2 = await this.step(node2, branch);
    const runs = branch.map(({ run: run3 }) => run3);
    const onward = child2 ? runs.filter(goesOn) : [];
    const troubled = branch.flatMap(
      ({ run: run3, move, record: record2 }) => record2 && (!succeeded(record2) || this.plans(record2, move).length > 0) ? { run: run3, move, record: record2 } : []
    );
    const waiting = troubled.map(({ run: run3 }) => run3).filter((run3) => !onward.includes(run3));
    for (const run3 of runs) if (!onward.includes(run3) && !waiting.includes(run3)) this.finish(run3);
    if (child2) await this.visit(child2, onward);
    for (const { run: run3, move, record: record2 } of troubled) {
      await this.investigate(node2, record2, move).catch(async (error2) => {
        const unknown2 = await this.explain(error2);
        if (!succeeded(record2)) run3.unknown ??= unknown2;
        record2.remedies.length = 0;
      });
    }
    for (const run3 of waiting) this.finish(run3);
  }
  plans(record2, { situation }) {
    return remediesFor(this.shared.subject, this.shared.settings, record2, situation).filter(
      (steps) => steps.length > 0
    );
  }
  /** Takes a step on a side branch. */
  async aside(node2, step2, history) {
    const move = this.move(node2, step2, history);
    return [
      recordOf(step2, move.calls.length > 0 ? await this.transition(node2, move, false) : standStill(node2.state)),
      move
    ];
  }
  async investigate(node2, record2, move) {
    const { step: step2 } = record2;
    const { history } = move.situation;
    if (step2.op === "install" && step2.chart === "previous") {
      if (succeeded(record2)) return;
      const [counterpart, own2] = await this.aside(node2, { ...step2, chart: "current" }, history);
      await this.investigate(node2, counterpart, own2);
      record2.counterpart = counterpart;
      return;
    }
    for (const steps of this.plans(record2, move)) {
      for (const remedy of steps) {
        const [tried2] = await this.aside(node2, remedy, history);
        record2.remedies.push(tried2);
        if (worked(this.shared.subject, record2, tried2, history)) break;
      }
    }
  }
};

// src/trial/run/pool.ts
function subtrees({ subject, settings: settings2 }, trials) {
  if (settings2.isolate) return trials.map((trial2) => [trial2]);
  const groups = groupBy(
    trials,
    ({ id, steps: [first] }) => first ? moveFor(subject, settings2, first, [], NOTHING).key : id
  );
  return [...groups.values()].map((group) => ({ group, cost: costOf(group) })).sort((a, b) => b.cost - a.cost).map(({ group }) => group);
}
async function runPool(shared, trials, pool) {
  const queue = subtrees(shared, trials);
  const actors = trials.flatMap(({ steps }) => steps.map(({ actor }) => actor)).filter(isRealController);
  const controllers = unique(actors.flatMap(({ manager }) => managerNamed(manager).real ?? []));
  let broken;
  const open2 = async () => {
    if (broken) throw broken;
    let cluster;
    try {
      cluster = await pool.start();
      return await furnish(shared, cluster, controllers);
    } catch (error2) {
      if (!cluster?.died.aborted) broken = error2;
      await cluster?.stop().catch(() => void 0);
      throw error2;
    }
  };
  const hopeless = /* @__PURE__ */ new Map();
  const beginning = ({ steps: [first] }) => `${first?.chart}/${first?.mode}/${first?.actor.valueSet}`;
  const finish = (run3) => {
    if (run3.unknown?.problem === "pods-not-run" && run3.records.length === 0)
      hopeless.set(beginning(run3.trial), run3.unknown);
    pool.finish(run3);
  };
  const work = async () => {
    let cursor = new Cursor(open2);
    for (let group = queue.shift(); group; group = queue.shift()) {
      const runs = group.map(
        (trial2) => ({
          trial: trial2,
          records: [],
          facts: cursor.facts ?? null,
          unknown: hopeless.get(beginning(trial2))
        })
      );
      const root = runs.every(({ unknown: unknown2 }) => unknown2) ? void 0 : await cursor.root().catch((error2) => {
        shared.workspace.signal.throwIfAborted();
        if (error2 instanceof BadInput) throw error2;
        for (const run3 of runs) run3.unknown = unknownOf(error2);
      });
      if (root)
        await new Walk(shared, cursor, finish).visit(
          root,
          runs.map((run3) => ({ ...run3, facts: cursor.facts ?? null, unknown: void 0 }))
        );
      else runs.forEach(finish);
      if (shared.settings.isolate) {
        await cursor.close();
        cursor = new Cursor(open2);
      }
    }
    await cursor.close();
  };
  await mapLimited(Array.from({ length: Math.min(pool.jobs, queue.length) }), work, pool.jobs);
}

// src/trial/run/run.ts
var hasRealController = ({ steps }) => steps.some(({ actor }) => isRealController(actor));
function wantsPods({ subject }, trial2) {
  const smoke = !trial2.actor.traits.controller && SCENARIOS.some(({ name: name2, withPods }) => withPods && name2 === trial2.scenario);
  return smoke || hasRealController(trial2) || trial2.steps.some((step2) => variantFor(subject, step2).crdJobs.length > 0);
}
async function runOnBoth(shared, clusters, trials, progress) {
  const kind3 = { start: () => clusters.startKind(), jobs: 1 };
  const local = { start: () => clusters.startLocal(shared.subject), jobs: clusters.localJobs(shared.subject) };
  const toLocal = /* @__PURE__ */ new Map();
  const toKind = [];
  const fromKind = (run3) => {
    const { trial: trial2, unknown: unknown2, facts: facts2 } = run3;
    if (!unknown2 || hasRealController(trial2) || unknown2.problem !== "pods-not-run" && facts2)
      return progress.finish(run3);
    if (unknown2.problem !== "pods-not-run")
      progress.remark(`kind did not start, so its trials ran on a local control plane: ${unknown2.reason}`);
    toLocal.set(trial2, unknown2.problem && unknown2.reason);
  };
  const fromLocal = (run3) => {
    if (run3.unknown?.problem === "needs-pods") toKind.push(run3.trial);
    else progress.finish(run3);
  };
  const both2 = (first, second) => mapLimited([first, second], (part) => part());
  await both2(
    () => runPool(
      shared,
      trials.filter((trial2) => wantsPods(shared, trial2)),
      { ...kind3, finish: fromKind }
    ),
    () => runPool(
      shared,
      trials.filter((trial2) => !wantsPods(shared, trial2)),
      { ...local, finish: fromLocal }
    )
  );
  await both2(
    () => runPool(shared, toKind, { ...kind3, finish: (run3) => progress.finish(run3) }),
    () => runPool(shared, [...toLocal.keys()], {
      ...local,
      finish: (run3) => progress.finish({ ...run3, podsNotRun: toLocal.get(run3.trial) })
    })
  );
}
async function runTrials(shared, clusters, trials, progress) {
  const { settings: settings2, subject } = shared;
  const finish = (run3) => progress.finish(run3);
  if (settings2.cluster === "existing")
    return runPool(shared, trials, { start: () => clusters.useExisting(subject), jobs: 1, finish });
  const [noKind, noLocal] = await Promise.all([clusters.whyNoKind, clusters.whyNoLocal]);
  const giveUp = (among, reason) => {
    for (const trial2 of among) finish({ trial: trial2, records: [], facts: null, unknown: { reason } });
  };
  if (!noKind && !noLocal) return runOnBoth(shared, clusters, trials, progress);
  if (noKind && noLocal) {
    const reasons = [
      settings2.cluster !== "local" && `for kind, ${noKind}`,
      settings2.cluster !== "kind" && `for a local one, ${noLocal}`
    ];
    return giveUp(trials, `no cluster can be started: ${reasons.filter(Boolean).join("; ")}`);
  }
  if (settings2.cluster === "auto")
    progress.remark(
      noKind ? `No pod ran: ${noKind}, so every trial used a local control plane.` : `Every trial ran on kind: ${noLocal}`
    );
  if (!noKind) return runPool(shared, trials, { start: () => clusters.startKind(), jobs: settings2.jobs ?? 1, finish });
  giveUp(trials.filter(hasRealController), `a real controller needs kind, and ${noKind}`);
  return runPool(
    shared,
    trials.filter((trial2) => !hasRealController(trial2)),
    { start: () => clusters.startLocal(subject), jobs: clusters.localJobs(subject), finish }
  );
}

// src/verdict/rules/conversion-orphaned.ts
var conversionOrphaned = (step2) => {
  const { before, after } = step2.record;
  return Object.entries(after.crds).filter(
    ([name2, { terminating, conversionService: conversionService2 }]) => !terminating && conversionService2 === false && before.crds[name2]?.conversionService
  ).filter(([, { spec }]) => spec.versions.filter(({ served }) => served).length > 1).map(([crd]) => ({
    rule: "conversion-orphaned",
    severity: "warning",
    cause: "outlives the Service that converts between its versions, so resources can be read only at the storage version.",
    remedy: "Set spec.conversion.strategy to None when the release is removed, or serve a single version.",
    crd,
    file: fileOf(step2, crd)
  }));
};

// src/verdict/rules/crd-deleted.ts
var KEEP_IT = "Render the annotation helm.sh/resource-policy: keep on each CRD.";
var LOSS = "the CRD and every resource of its kind";
function crdIn(variant, name2) {
  return variant && shippedCrds(variant).find(({ object: object2 }) => object2.metadata.name === name2);
}
function turnsKeepOff(subject, variant, name2) {
  const unkept = (crd) => crd?.placement === "template" && !isKept(crd.object);
  const inModes = subject.modes.map((mode4) => crdIn(variantOf(subject, variant.side, mode4.name), name2));
  if (variant.mode === subject.modes[0] || !unkept(crdIn(variant, name2)) || unkept(inModes[0])) return false;
  const saysSo = leaves(variant.mode.values).some(([path2, value]) => value === false && /keep/i.test(path2.join(".")));
  return saysSo || inModes.some((crd) => crd !== void 0 && isKept(crd.object));
}
function explainUpgrade({ variant }, name2) {
  const now = crdIn(variant, name2);
  const remedy = "Release one version that still templates the CRD, with helm.sh/resource-policy: keep, and make this change in the next.";
  if (now?.placement === "crds")
    return { cause: `moved from templates/ to crds/, so the upgrade deletes ${LOSS}, and still succeeds.`, remedy };
  if (now?.placement === "hook")
    return { cause: `moved from a template to a hook, so the upgrade deletes ${LOSS}, and still succeeds.`, remedy };
  return {
    cause: `no longer rendered by the new version, so the upgrade deletes ${LOSS}, and still succeeds.`,
    remedy
  };
}
function explainUnkept({ subject, earlier, record: record2 }, name2, turnedOff) {
  if (earlier && turnsKeepOff(subject, earlier, name2) && (turnedOff || !deploys(record2.step.op))) {
    return {
      severity: "note",
      cause: `with keep turned off, an uninstall or turning CRDs off deletes ${LOSS}.`,
      remedy: "Say so beside the value that turns keep off."
    };
  }
  const unused = subject.unusedKeepValues;
  const why = unused.length > 0 ? `values.yaml offers ${listOf(unused)} but no template reads it, so the CRD is templated without keep` : "templated without keep";
  return {
    cause: `${why}. Once the release is uninstalled or stops rendering it, ${LOSS} are deleted.`,
    remedy: KEEP_IT
  };
}
function explain(step2, name2) {
  const { subject, record: record2, variant, earlier, traits } = step2;
  const [was, now] = [crdIn(earlier, name2), crdIn(variant, name2)];
  if (now?.placement === "hook" && traits.deletesHookCrds) {
    return {
      cause: `shipped as a hook, so ${traits.title} deletes ${LOSS} on every sync.`,
      remedy: "Make it an ordinary template with helm.sh/resource-policy: keep."
    };
  }
  if (!earlier || was?.placement !== "template" || isKept(was.object) && now?.placement !== "crds") {
    return {
      cause: `something that the chart runs or renders deletes ${LOSS}.`,
      remedy: "Check the chart's hooks, and the CRD's owner references."
    };
  }
  const unswitched = crdIn(
    variantOf(subject, "current", earlier.lacksMode ? subject.modes[0].name : earlier.mode.name),
    name2
  );
  const upgrades = earlier.side === "previous" && variant.side === "current";
  if (upgrades && (unswitched?.placement !== "template" || now?.placement === "template")) {
    if (!isKept(was.object))
      return {
        ...explainUpgrade(step2, name2),
        operation: record2.step.about === "upgrade-switch" ? "upgrade" : void 0
      };
  }
  if (isKept(was.object)) {
    return {
      cause: `the copy in crds/ lacks keep. ${traits.title} applies it over the live CRD first, which strips the annotation, and then deletes ${LOSS}.`,
      remedy: "Put helm.sh/resource-policy: keep in the crds/ file too."
    };
  }
  if (upgrades && unswitched && isKept(unswitched.object)) {
    return {
      cause: `keep arrives too late: the live CRD lacks it, so an upgrade that also stops rendering it deletes ${LOSS}.`,
      remedy: "Tell users to upgrade with the CRD still on, so that keep reaches the cluster, and to turn it off afterwards."
    };
  }
  return {
    ...explainUnkept(step2, name2, now === void 0),
    operation: record2.step.about === "upgrade-switch" ? "switch-mode" : void 0
  };
}
var crdDeleted = (step2) => lostCrds(step2.record).map((crd) => {
  const explanation = explain(step2, crd);
  const fate = { recreated: "deleted and made again", terminating: "left terminating" }[String(step2.outcome.crds[crd])] ?? "deleted";
  const detail = `${fate} in ${explanation.operation ?? step2.record.step.about}`;
  return { rule: "crd-deleted", severity: "error", crd, file: fileOf(step2, crd), detail, ...explanation };
});

// src/verdict/rules/crd-stale.ts
var APPLY_FIRST = 'Tell users to run "kubectl apply --server-side --force-conflicts" on the CRDs before upgrading, or template them with keep.';
var STALE = {
  crds: "in crds/, which Helm never upgrades, so the cluster keeps the old schema and silently drops new fields.",
  hook: "shipped as a hook that does not run in this step, so the cluster keeps another schema.",
  template: "the live CRD differs from the one that was just deployed. Something else rewrites it."
};
var MISSING = {
  crds: "in crds/, which Helm reads only on install, so an upgrade never creates it.",
  hook: "shipped as a hook that does not run in this step, or that is deleted when it has run.",
  template: "rendered, and not on the cluster after a step that succeeded."
};
var crdStale = ({ record: record2, outcome: outcome2, expected }) => {
  const { drift: drift2, crds: crds2 } = record2.after;
  if (record2.attempt.status !== "done" || !deploys(record2.step.op)) return [];
  const tampered = drift2 && "ref" in drift2 ? drift2.ref.name : void 0;
  return [...expected].flatMap(([crd, { object: object2, placement, file }]) => {
    const [state, live] = [outcome2.crds[crd], crds2[crd]];
    const common = { severity: "warning", crd, file, remedy: APPLY_FIRST };
    if (crd === tampered) return [];
    if (state === "missing") return [{ ...common, rule: "crd-missing", cause: MISSING[placement] }];
    if (state !== "stale" || !live) return [];
    const changes = compareSpecs(crd, live.spec, object2.spec);
    const [first, ...more] = changes.filter(({ change }) => change !== "description-changed");
    const rest = more.length > 0 ? ` (and ${more.length} more)` : "";
    const detail = first ? `${first.message}${rest}` : changes.length > 0 ? "only descriptions differ" : "only names, columns or messages differ";
    return [{ ...common, rule: "crd-stale", cause: STALE[placement], detail }];
  });
};

// src/verdict/rules/drift-left.ts
function describe2(drift2) {
  if (drift2.kind === "values") return "an upgrade from outside";
  if (drift2.kind === "release") return "an uninstall from outside";
  return `${drift2.kind === "field" ? "an edited" : "a deleted"} ${drift2.ref.kind === CRD.kind ? "CRD" : drift2.ref.kind}`;
}
var driftLeft = ({ record: { step: step2, after }, outcome: outcome2 }) => {
  if (step2.op !== "reconcile" || !outcome2.succeeded || !after.drift || !after.drifted) return [];
  return [
    {
      rule: "drift-left",
      severity: "note",
      cause: "Under some policies, a change made by hand is still there after a reconcile.",
      remedy: "Where that matters, use a policy that corrects drift, and template the CRDs: only Argo CD repairs those in crds/.",
      detail: describe2(after.drift)
    }
  ];
};

// src/verdict/rules/field-removed.ts
var fieldRemoved = (step2) => {
  const { step: taken, before, after } = step2.record;
  if (taken.op === "goBack" || taken.chart === "previous") return [];
  return Object.entries(after.crds).flatMap(([crd, is]) => {
    const was = before.crds[crd];
    if (was?.uid !== is.uid || was.digest === is.digest) return [];
    const shown2 = after.samples.filter((sample) => sample.crd === crd).flatMap(({ lost }) => lost);
    return compareSpecs(crd, was.spec, is.spec).filter(
      ({ change, version: version3, path: path2 }) => change === "field-removed" && version3 === storageVersion(is.spec)?.name && !shown2.some((lost) => isWithin(lost, path2))
    ).map(({ path: path2 }) => ({
      rule: "breaking-change",
      severity: "error",
      cause: "fields are removed from the version that resources are stored in, so any that hold them lose them.",
      remedy: FIELD_REMOVED_REMEDY,
      crd,
      path: path2 ?? void 0,
      detail: `${path2} is removed`,
      file: fileOf(step2, crd)
    }));
  });
};

// src/verdict/rules/hook-not-run.ts
var hookNotRun = ({ record: record2, variant, earlier }) => {
  const objects = [...variant.objects, ...earlier?.objects ?? []];
  const kinds = Object.values(record2.before.crds).map(({ spec }) => [spec.group, spec.names.plural]);
  const targets = kinds.length > 0 ? [["apiextensions.k8s.io", "customresourcedefinitions"], ...kinds] : [];
  return record2.attempt.notExecuted.filter(
    ({ serviceAccount }) => rulesOf(serviceAccount, objects).some(
      (rule) => targets.some((target2) => ["delete", "deletecollection"].some((verb) => allows(rule, verb, ...target2)))
    )
  ).map(({ kind: kind3, name: name2 }) => ({
    rule: "hook-not-run",
    severity: "warning",
    cause: "A hook whose role lets it delete CRDs or their resources was marked complete without running, since no pod could.",
    remedy: "Run these trials with cluster: kind, or narrow the hook's role.",
    detail: `${kind3} ${name2}`,
    file: objects.find(({ object: object2 }) => object2.kind === kind3 && object2.metadata.name === name2)?.file
  }));
};

// src/verdict/rules/never-settles.ts
var neverSettles = ({ record: record2, history }) => {
  const round = [...history, record2].filter(({ step: step2 }) => step2.about === "contention" && step2.op === "reconcile").slice(2);
  if (round.length < 2 || !round.every(({ attempt }) => attempt.status === "done")) return [];
  return [
    {
      rule: "never-settles",
      severity: "note",
      cause: "Two managers that want different versions undo each other at every reconcile.",
      remedy: "Give each release one manager, or give the first a policy that never upgrades."
    }
  ];
};

// src/verdict/rules/not-deterministic.ts
var REMEDY = "Reuse generated values from the live object with lookup, or let users supply them. Leave times and revisions out of templates.";
var notDeterministic = ({ record: record2, traits, variant, earlier }) => {
  const { step: step2, attempt, before, after } = record2;
  if (!traits.rewrites || attempt.status !== "done") return [];
  const common = { rule: "not-deterministic", severity: traits.rewrites, remedy: REMEDY };
  if (attempt.endless)
    return [
      { ...common, cause: `The chart renders differently every time, so ${traits.title} upgrades it without end.` }
    ];
  const outsiderDeployed = after.drift?.kind === "values" || after.drift?.kind === "release";
  if (step2.op !== "upgrade" && step2.op !== "reconcile" || earlier !== variant || outsiderDeployed || step2.about === "contention")
    return [];
  const sent = new Map(before.deployed[step2.slot].map(({ ref, digest }) => [refKey(ref), digest]));
  return after.deployed[step2.slot].filter(({ ref, digest }) => digest !== void 0 && sent.get(refKey(ref)) !== digest).map(({ ref }) => ({
    ...common,
    cause: traits.release === "none" ? `The chart renders differently every time, so ${traits.title} rewrites objects at each hard refresh.` : "An upgrade with nothing changed rewrites objects.",
    detail: sent.has(refKey(ref)) ? `${ref.kind} ${ref.name}` : `a ${ref.kind} under a new name`,
    file: variant.objects.find(({ object: object2 }) => object2.kind === ref.kind && object2.metadata.name === ref.name)?.file
  }));
};

// src/verdict/rules/failure-causes.ts
var FIXED = {
  "stored-version": {
    cause: "The step drops an API version that is still in status.storedVersions, which the API server refuses.",
    remedy: "Keep that version in spec.versions until stored resources are rewritten and status.storedVersions is trimmed."
  },
  immutable: {
    cause: "The step changes a field that cannot change, such as a selector.",
    remedy: "Keep the field as it was, with no version in it. Otherwise tell users to delete the object before upgrading."
  },
  "release-too-large": {
    cause: "The release is larger than the 1 MiB that Helm can store in a Secret.",
    remedy: "Strip descriptions from the CRDs, or move them to a subchart's crds/, which Helm does not store."
  },
  "object-too-large": {
    cause: "An object is larger than the 1.5 MiB that etcd stores by default.",
    remedy: "Strip descriptions from the CRD, or drop its unused versions."
  },
  "annotation-too-large": {
    cause: "Client-side apply copies each object into an annotation, and this one is past the 256 KiB limit.",
    remedy: "Put argocd.argoproj.io/sync-options: ServerSideApply=true on the CRD, or strip its descriptions."
  },
  "hook-exists": {
    cause: "A hook cannot run twice, since its object is still there. Helm 3 never deletes or updates a CRD that is a hook.",
    remedy: "Make it an ordinary template with helm.sh/resource-policy: keep, adopted once with --take-ownership."
  },
  "kept-object": {
    cause: "This Helm cannot roll back to a revision that renders an object which has since been kept but dropped.",
    remedy: "Go back with helm upgrade and the old values."
  },
  preflight: {
    cause: "The manager's own safety check refuses the chart.",
    remedy: "Make only additive changes within an API version, or tell users to turn the check off for this upgrade."
  },
  pods: {
    cause: "The release's pods got ready before, and after this step a pod or a hook fails.",
    remedy: "Run this trial again on a cluster of your own, and read the logs of the pod."
  }
};
function ownership(step2, crds2) {
  const { record: record2, earlier, variant } = step2;
  const adopt = "Tell users to take ownership once: --take-ownership, or takeOwnership in Crossplane.";
  if (record2.step.slot === "second")
    return {
      cause: "What an uninstall keeps still belongs to the old release, so an install under another name is refused.",
      remedy: adopt
    };
  if (switchesMode(step2))
    return {
      cause: "Switching to a mode that templates CRDs which are already there is refused, as the release does not own them.",
      remedy: adopt
    };
  const placementIn = (side) => side?.crds.find(({ object: object2 }) => crds2.includes(object2.metadata.name))?.placement;
  const from = { crds: "crds/", hook: "a hook" }[placementIn(earlier) ?? ""];
  if (from && placementIn(variant) === "template") {
    return {
      cause: `A CRD moved from ${from} to templates/, and Helm refuses to adopt the one that is already there.`,
      remedy: `${adopt} Or keep the old layout as the default mode.`
    };
  }
  return {
    cause: "The chart renders an object that is already there, and that the release does not own.",
    remedy: adopt
  };
}
function gist(message) {
  const complaints = message.split(/\n| && /).filter((line) => line.includes(": "));
  const ends = complaints.map(
    (line) => /is invalid: \[?(.*)/.exec(line)?.[1] ?? line.slice(line.lastIndexOf(": ") + 2)
  );
  return clip(ends.sort()[0] ?? message, 240);
}
function explainFailure(step2, kind3, message, crds2) {
  const drifted = step2.record.after.drift !== null;
  if (kind3 === "ownership") return ownership(step2, crds2);
  if (kind3 === "conflict") {
    const who = drifted ? "After a change by hand, server-side apply" : "Where another tool has written the same fields, server-side apply";
    return {
      cause: `${who} stops at the conflict.`,
      remedy: "Tell users to force conflicts once: --force-conflicts, or ssaForceConflicts in Crossplane."
    };
  }
  if (kind3 === "unknown-kind") {
    const lacking = /no matches for kind "(\w+)"/.exec(message)?.[1];
    if (lacking && !allCrds(step2.subject).some(({ spec }) => spec.names.kind === lacking)) {
      return {
        cause: `The chart holds a ${lacking} in an API version that this cluster does not serve.`,
        remedy: "Choose the version by .Capabilities, or state kubeVersion in Chart.yaml."
      };
    }
    if (drifted)
      return {
        cause: "With a CRD gone, the chart's own resources of that kind cannot be applied.",
        remedy: "Tell users to apply the CRD again first."
      };
    return {
      cause: "The chart holds a resource whose kind is not served yet. Helm resolves every kind before it applies any template, and reads crds/ only on install.",
      remedy: "Ship the CRD in crds/ or in a chart of its own, and have users apply new CRDs before they upgrade."
    };
  }
  return FIXED[kind3] ?? {
    cause: `An operation fails: ${gist(message)}`,
    remedy: "Run this trial again, and read the command's output in the report."
  };
}

// src/verdict/rules/operation-failed.ts
function grade(step2) {
  const { record: record2, traits, tried: tried2 } = step2;
  const { op, slot, about, actor } = record2.step;
  const cures = tried2.filter(({ worked: worked2 }) => worked2);
  if (lostSomething(record2)) return { rule: "operation-failed", severity: "error" };
  if (traits.cautious && record2.attempt.status === "refused") return { rule: "operation-failed", severity: "warning" };
  if (slot === "second" && op === "install" && about === "second-release" && record2.attempt.status === "refused") {
    const mode4 = cures[0]?.step.mode;
    const remedy = mode4 ? `Install further releases in mode ${mode4}.` : "If several releases should be possible, put the release's name in cluster-wide objects, and let users turn templated CRDs off.";
    return {
      rule: "single-release",
      severity: "note",
      cause: "A second release is refused, since the first owns cluster-wide objects that both render.",
      remedy
    };
  }
  const manual = switchesMode(step2) || op === "adopt" || op === "reconcile" || slot === "second" && op === "install";
  if (manual && cures.some((cure) => cure.step.actor.policy === actor.policy))
    return { rule: "needs-manual-step", severity: "note" };
  return {
    rule: "operation-failed",
    severity: cures.some((cure) => cure.step.actor.policy !== actor.policy) ? "warning" : "error"
  };
}
function complaintAbout(crd, message) {
  const [line = ""] = message.slice(message.lastIndexOf(crd) + crd.length).split(/\n| && /);
  return clip(line.replace(/^"?( in namespace "")?( \S+, Kind=\w+)?:? ?(is invalid: )?/, "") || message, 400);
}
var operationFailed = (step2) => {
  const { record: record2, variant } = step2;
  const { error: error2 } = record2.attempt;
  if (!error2) return [];
  const names = unique([...Object.keys(record2.after.crds), ...variant.crds.map(({ object: object2 }) => object2.metadata.name)]);
  const crds2 = names.filter((name2) => error2.message.includes(`"${name2}"`) || error2.message.includes(`/${name2} `)).sort();
  const culprit = variant.objects.find(
    ({ object: { kind: kind3, metadata } }) => error2.message.includes(`"${metadata.name}"`) && error2.message.includes(kind3)
  );
  const objection = { ...explainFailure(step2, error2.kind, error2.message, crds2), ...grade(step2) };
  if (objection.severity === "note") return [{ ...objection, file: culprit?.file }];
  if (crds2.length === 0) return [{ ...objection, detail: clip(error2.message, 400), file: culprit?.file }];
  return crds2.map((crd) => ({
    ...objection,
    crd,
    detail: complaintAbout(crd, error2.message),
    file: fileOf(step2, crd)
  }));
};

// src/verdict/rules/release-lost.ts
function damage({ record: record2, history }) {
  const { step: step2, before, after } = record2;
  const owner = deploys(step2.op) && record2.attempt.status === "done" ? record2 : standingDeployment([...history, record2]);
  if (!owner) return void 0;
  const { slot, actor } = owner.step;
  const status = after.releases[slot]?.status ?? "absent";
  if (actor.traits.release !== "none" && status !== "deployed") return `the release is ${status}`;
  const excused = new Set(after.drift ? before.absent[slot].map(refKey) : []);
  const absent = after.absent[slot].filter(
    (ref) => ref.kind !== "Job" && ref.kind !== CRD.kind && !excused.has(refKey(ref))
  );
  return absent.length > 0 ? `${listOf(absent.map(({ kind: kind3, name: name2 }) => `${kind3} ${name2}`))} went missing` : void 0;
}
var releaseLost = (step2) => {
  const { record: record2, traits } = step2;
  const detail = succeeded(record2) && !record2.after.drifted ? damage(step2) : void 0;
  if (!detail) return [];
  if (record2.step.op === "letGo" && traits.controller && traits.uninstalls) {
    const cause = `When its object is deleted, ${traits.title} uninstalls the release, as its policy says, although another manager has taken over.`;
    return [
      {
        rule: "release-lost",
        severity: "note",
        cause,
        remedy: "Before a handover, change to a policy that leaves the release in place."
      }
    ];
  }
  const remedy = "Check for a hook that has the name of a rendered object, or an object that two releases share.";
  return [
    {
      rule: "release-lost",
      severity: "error",
      cause: "A step succeeds, and leaves the release broken.",
      remedy,
      detail: `after ${record2.step.about}, ${detail}`
    }
  ];
};

// src/verdict/rules/unseeded.ts
var unseeded = (step2) => step2.record.before.unseeded.map(({ crd, sample, reason }) => ({
  rule: "unseeded",
  severity: "note",
  cause: sample ? "a sample of yours was refused, so it was not tested there." : "no sample could be made, so only the CRD itself was watched.",
  remedy: "Give a resource that is valid under both versions of the chart in samples.",
  crd,
  detail: sample ? `${sample}: ${reason}` : reason,
  file: fileOf(step2, crd)
}));

// src/verdict/rules.ts
var STEP_RULES = [
  crdDeleted,
  samples,
  fieldRemoved,
  releaseLost,
  operationFailed,
  crdStale,
  conversionOrphaned,
  notDeterministic,
  hookNotRun,
  driftLeft,
  neverSettles,
  unseeded
];

// src/verdict/judge.ts
function caseOf(subject, record2, history) {
  const standing = standingDeployment(history);
  return {
    ...read(subject, record2, history),
    subject,
    record: record2,
    history,
    traits: record2.step.actor.traits,
    variant: variantFor(subject, record2.step),
    earlier: standing && variantFor(subject, standing.step),
    tried: record2.remedies.map((remedy) => ({
      step: remedy.step,
      remedy: describeRemedy(record2.step, remedy.step),
      worked: worked(subject, record2, remedy, history)
    }))
  };
}
var REMEDIED = /* @__PURE__ */ new Set([
  "operation-failed",
  "needs-manual-step",
  "single-release",
  "crd-deleted",
  "crd-stale",
  "crd-missing",
  "drift-left"
]);
function hitsOf(step2, trial2) {
  const { op, about, chart: chart2, actor, mode: mode4 } = step2.record.step;
  if (isTampering(op) || op === "install" && chart2 === "previous") return [];
  const lenient = op === "goBack" || about === "contention";
  const notExecuted = step2.record.attempt.notExecuted.map(({ kind: kind3, name: name2 }) => `${kind3} ${name2}`).sort();
  const tried2 = step2.tried.filter((entry) => entry.worked || entry.step.actor.policy === actor.policy && entry.step.mode === mode4).map(({ remedy, worked: cured }) => ({ remedy, worked: cured }));
  return STEP_RULES.flatMap((rule) => rule(step2)).map((objection) => ({
    ...objection,
    trial: trial2,
    severity: lenient && objection.severity === "error" ? "warning" : objection.severity,
    operation: objection.operation ?? about,
    tried: tried2.length > 0 && REMEDIED.has(objection.rule) ? tried2 : void 0,
    notExecuted: notExecuted.length > 0 && objection.rule !== "hook-not-run" ? notExecuted : void 0
  }));
}
function whyUnknown({ unknown: unknown2 }) {
  if (unknown2?.problem === "needs-pods")
    return `${unknown2.reason}, which takes pods. Run it on kind, with the chart's images within reach`;
  if (unknown2?.problem === "pods-not-run")
    return `the pods did not run: ${unknown2.reason}. Set images or prerequisites, or cluster: local`;
  return unknown2?.reason;
}
function circumstances({ trial: trial2, facts: facts2, podsNotRun }) {
  const hits = (facts2?.standIns ?? []).map((detail) => ({
    rule: "stand-in-crd",
    severity: "note",
    cause: "The chart uses kinds that nothing provides, so stand-in CRDs took their place.",
    remedy: "Name the charts or manifests that provide them in prerequisites.",
    detail,
    trial: trial2.id
  }));
  if (!podsNotRun) return hits;
  const cause = "The chart's pods could not run on kind, so these trials ran without pods.";
  const remedy = "Load locally built images with images, add what the pods need with prerequisites, or set cluster: local.";
  return [...hits, { rule: "pods-not-run", severity: "warning", cause, remedy, detail: podsNotRun, trial: trial2.id }];
}
function judge(subject, run3) {
  const { trial: trial2, records } = run3;
  const cases = records.map((record2, index) => caseOf(subject, record2, records.slice(0, index)));
  const last = cases.at(-1);
  const complete = records.length === trial2.steps.length && !run3.unknown;
  const judged = {
    run: run3,
    cases,
    hits: [],
    outcome: complete ? last?.outcome ?? null : null,
    inconclusive: whyUnknown(run3)
  };
  const failed = last && !succeeded(last.record) ? last : void 0;
  const { counterpart, step: step2, attempt } = failed?.record ?? {};
  const uninstallable = step2?.about === "install" || failed && switchesMode(failed) && attempt?.status === "failed" && !lostSomething(failed.record);
  if (failed?.variant.mode.optional && step2 && uninstallable) {
    const cause = `Mode ${step2.mode} only turns a dependency on, and cannot be installed, so its trials were skipped.`;
    const hit = {
      rule: "mode-skipped",
      severity: "note",
      cause,
      remedy: "Give it the values that it needs, under modes.",
      trial: trial2.id
    };
    return { ...judged, outcome: null, skipped: clip(attempt?.error?.message ?? "", 400), hits: [hit] };
  }
  const judgedCases = [...cases];
  if (step2?.op === "install" && step2.chart === "previous") {
    if (counterpart && !succeeded(counterpart)) judgedCases.push(caseOf(subject, counterpart, []));
    else judged.inconclusive ??= `the previous chart cannot be installed: ${clip(attempt?.error?.message ?? "", 400)}`;
  }
  const ungraded = run3.unknown && run3.unknown.problem !== "needs-pods" ? failed : void 0;
  const hits = judgedCases.flatMap(
    (entry) => hitsOf(entry, trial2.id).filter(({ rule }) => entry !== ungraded || rule !== "operation-failed")
  );
  return { ...judged, hits: uniqueBy([...hits, ...circumstances(run3)], canonical) };
}

// src/commands/run.ts
var Results = class {
  constructor(subject, settings2, total, log) {
    this.subject = subject;
    this.settings = settings2;
    this.total = total;
    this.log = log;
  }
  subject;
  settings;
  total;
  log;
  runs = /* @__PURE__ */ new Map();
  remarks = [];
  finish(run3) {
    const { trial: trial2 } = run3;
    this.runs.set(trial2, run3);
    const judged = judge(this.subject, run3);
    const { hits } = applyAccepts(
      this.settings.accept,
      weigh(this.settings, judged).hits,
      /* @__PURE__ */ new Map([[trial2.id, trial2]])
    );
    const verdict = verdictOf(answerOf(judged), hits);
    this.log.info(
      `${String(this.runs.size).padStart(String(this.total).length)}/${this.total} ${GLYPHS[verdict]} ${trial2.id}`
    );
  }
  remark(text3) {
    this.remarks.push(text3);
  }
};
function canStartEarly({ filters, shard: shard2, expect, samples: samples2, cluster }) {
  return (cluster === "auto" || cluster === "kind") && !shard2 && [expect, samples2, ...Object.values(filters)].every((list2) => list2.length === 0);
}
var run2 = async (operands, given, context) => {
  var _stack = [];
  try {
    setFlagsFromString("--heap-growing-percent=50");
    const settings2 = await resolveSettings(onlyChart(operands), given);
    const workspace = __using(_stack, await Workspace.open(context), true);
    const programs = new Programs(workspace);
    const { kubeconfig, context: kubeContext, fromHelmVersion, reportDir } = settings2;
    if (kubeconfig) settings2.kubernetesVersion = await existingVersion(workspace, { kubeconfig, context: kubeContext });
    const clusters = new Clusters(workspace, programs, settings2);
    await clusters.assertKindInput();
    await clearReport(reportDir);
    const studied = await studyChart(
      workspace,
      programs,
      settings2,
      () => canStartEarly(settings2) && clusters.startEarly()
    );
    const { subject, shop } = studied;
    const { plan: plan2, trials } = planTrials(studied, settings2);
    if (plan2.trials.length === 0 && !subject.noPrevious) {
      throw new BadInput(`no trial is left to run: ${listOf(unique(plan2.leftOut.map(({ reason }) => reason)))}`);
    }
    if (fromHelmVersion) await programs.get("helm", fromHelmVersion);
    const { chart: chart2, previous, modes } = subject;
    const from = previous ? `, from ${previous.version} (${previous.source})` : "";
    context.log.info(
      `${chart2.name} ${chart2.version}${from}
${count(trials.length, "trial")} in ${listOf(
        modes.map(({ name: name2 }) => name2),
        8
      )}`
    );
    const results = new Results(subject, settings2, trials.length, context.log);
    const shared = {
      workspace,
      programs,
      settings: settings2,
      subject,
      manifests: shop.manifests,
      specs: /* @__PURE__ */ new Map(),
      accepted: /* @__PURE__ */ new Map()
    };
    const running = runTrials(shared, clusters, trials, results);
    const interrupted = new Promise((resolve4) => context.signal.addEventListener("abort", () => resolve4()));
    await Promise.race([running, interrupted]).catch((error2) => context.signal.aborted || Promise.reject(error2));
    const stopped = context.signal.aborted ? messageOf(context.signal.reason) : void 0;
    const runs = trials.map(
      (trial2) => results.runs.get(trial2) ?? {
        trial: trial2,
        records: [],
        facts: null,
        unknown: { reason: stopped ?? "it was never run" }
      }
    );
    const idle = runs.length > 0 && runs.every(({ facts: facts3 }) => !facts3) ? runs[0]?.unknown?.reason : void 0;
    const problems = [stopped ?? idle].filter((problem) => problem !== void 0);
    const facts2 = {
      subject,
      settings: settings2,
      plan: plan2,
      problems,
      helmVersion: shop.helm.version,
      crdChanges: crdChangesOf(subject),
      remarks: unique(results.remarks)
    };
    const draft = draftReport(
      facts2,
      runs.map((entry) => judge(subject, entry))
    );
    const mask = masker([...setSecrets(settings2), ...renderedSecrets(subject)]);
    const report = conclude(redact({ ...draft, hits: await withLines(chart2, draft.hits) }, mask), settings2);
    try {
      await writeReport(reportDir, report);
    } finally {
      const text3 = toTerminal(report, context.screen);
      await context.present({
        exitStatus: report.gate.exitStatus,
        text: text3,
        report,
        reportDir,
        findings: report.findings,
        chartFolder: chart2.origin
      });
      await running.catch(() => void 0);
    }
  } catch (_) {
    var _error = _, _hasError = true;
  } finally {
    var _promise = __callDispose(_stack, _error, _hasError);
    _promise && await _promise;
  }
};

// src/commands/commands.ts
var COMMANDS = [
  { name: "run", operands: "<chart>", help: "run the trials", perform: run2 },
  { name: "plan", operands: "<chart...>", help: "list the trials, without a cluster", perform: plan },
  {
    name: "inspect",
    operands: "<chart>",
    help: "show modes, CRD changes and hazards, without a cluster",
    perform: inspect
  },
  { name: "init", operands: "<chart>", help: "write .seatrial.yaml from the modes found", perform: init },
  {
    name: "merge",
    operands: "<dir...>",
    help: "join one chart's reports from shards or matrix legs, and gate on the whole",
    perform: merge3
  },
  { name: "clean", operands: "", help: "remove what a killed run left", perform: clean }
];

// src/commands/interruption.ts
function interruption() {
  const controller = new AbortController();
  for (const name2 of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name2, () => controller.abort(new CouldNotTell(`the run was interrupted by ${name2}`)));
  process.on(
    "uncaughtException",
    (error2) => controller.abort(new CouldNotTell(`seatrial itself failed: ${error2.stack}`))
  );
  process.stderr.on("error", () => void 0);
  process.stdout.on("error", (error2) => {
    if (error2.code === "EPIPE") return;
    process.stderr.write(`error: could not write the result: ${error2.message}
`);
    process.once("exit", () => process.exitCode ||= 3);
  });
  return controller.signal;
}

export {
  explainError,
  OPTIONS,
  camelCase,
  firstOf,
  tally,
  toMarkdown,
  minimatch,
  fileFrom,
  COMMANDS,
  interruption
};
