import { FIX_CASES, testFixes } from '../fix-cases.ts';

testFixes(Object.keys(FIX_CASES));
