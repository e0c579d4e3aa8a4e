import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository
} from "./chunk-CIAPBIXL.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-K7KABTB6.js";
import "./chunk-OT4VBXNX.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository
};
