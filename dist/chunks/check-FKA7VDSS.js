import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import {
  checkRepository
} from "./chunk-WDDKFZKJ.js";
import "./chunk-MHMXJMIB.js";
import "./chunk-PG3B2GMN.js";
import "./chunk-7E3OY5B3.js";
import "./chunk-L2GHRE54.js";
import "./chunk-KNDWXCW3.js";
import "./chunk-VMO4MTEN.js";
import "./chunk-OYSINDWI.js";
import "./chunk-SXE7TIQD.js";
export {
  checkRepository
};
