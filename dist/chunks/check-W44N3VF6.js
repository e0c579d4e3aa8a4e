import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository,
  recordRepository
} from "./chunk-7CPEISV2.js";
import "./chunk-PEW454MO.js";
import "./chunk-EBDYIGUV.js";
import "./chunk-FM53FYWS.js";
import "./chunk-TZULSPFN.js";
import "./chunk-NII7FATD.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository,
  recordRepository
};
