import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{checkRepository,recordRepository}from"./chunk-U2XP6Y4N.js";import"./chunk-6UGPB6KT.js";import"./chunk-TKKK6JCD.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";
import"./chunk-4O6YIXQP.js";import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{checkRepository,recordRepository};
