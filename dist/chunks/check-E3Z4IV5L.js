import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{checkRepository,recordRepository}from"./chunk-VGV47X42.js";import"./chunk-WE7Z6AGC.js";import"./chunk-YAJMY2MM.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";
import"./chunk-4O6YIXQP.js";import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{checkRepository,recordRepository};
