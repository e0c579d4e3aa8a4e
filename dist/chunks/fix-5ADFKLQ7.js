import { createRequire as seatrialRequire } from 'node:module';
const require = seatrialRequire(import.meta.url);
import{fixChart}from"./chunk-C4HYNCUD.js";import"./chunk-RJIRISQ5.js";import"./chunk-BQ3VW7Z3.js";import"./chunk-AFDRHP5S.js";import"./chunk-KNTWGWDW.js";import"./chunk-4O6YIXQP.js";
import"./chunk-F6OIRZRW.js";import"./chunk-XY6U7D3R.js";export{fixChart};
