import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{checkRepository,recordRepository}from"./chunk-EGNMEEOB.js";import"./chunk-UHB32EHC.js";import"./chunk-PIN37CNL.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";
import"./chunk-4O6YIXQP.js";import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{checkRepository,recordRepository};
