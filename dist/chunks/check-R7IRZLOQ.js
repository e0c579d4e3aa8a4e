import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{checkRepository,recordRepository}from"./chunk-DH24VHLF.js";import"./chunk-AD3XIDVT.js";import"./chunk-LYXOPTN3.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";
import"./chunk-4O6YIXQP.js";import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{checkRepository,recordRepository};
