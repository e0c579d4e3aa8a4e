import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository
} from "./chunk-P23ZHUSS.js";
import "./chunk-PIWGQE2T.js";
import "./chunk-WWNQHIZG.js";
import "./chunk-UAGFVO33.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository
};
