import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  fixChart
} from "./chunk-ORXLBNO6.js";
import "./chunk-EVHRFY55.js";
import "./chunk-P2TBF2PR.js";
import "./chunk-R4GV2S5J.js";
import "./chunk-TZULSPFN.js";
import "./chunk-NII7FATD.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  fixChart
};
