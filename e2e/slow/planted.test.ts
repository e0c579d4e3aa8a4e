import { testPlanted } from '../planted.ts';

testPlanted(240, 2);
