import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository
} from "./chunk-MIGRGBUC.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-RQND5NCE.js";
import "./chunk-E32DZ6KV.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository
};
