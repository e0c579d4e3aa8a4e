import { QUICK, testMisses } from './miss-cases.ts';

testMisses(QUICK);
