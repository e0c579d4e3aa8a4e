import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository,
  recordRepository
} from "./chunk-WU4VO6DF.js";
import "./chunk-SVOWVFUZ.js";
import "./chunk-P2TBF2PR.js";
import "./chunk-R4GV2S5J.js";
import "./chunk-TZULSPFN.js";
import "./chunk-NII7FATD.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository,
  recordRepository
};
