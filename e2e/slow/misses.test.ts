import { THE_REST, testMisses } from '../miss-cases.ts';

testMisses(THE_REST);
