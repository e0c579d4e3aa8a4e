import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{checkRepository,recordRepository}from"./chunk-32GZVBKR.js";import"./chunk-CW2AORVY.js";import"./chunk-3G2CQCSA.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";
import"./chunk-4O6YIXQP.js";import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{checkRepository,recordRepository};
