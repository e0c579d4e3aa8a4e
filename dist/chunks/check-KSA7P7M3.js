import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository
} from "./chunk-VSXCKGM3.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-WA4B4V2M.js";
import "./chunk-2JZVXW6W.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository
};
