import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASES, INCIDENTS, QUICK_CASES } from './cases.ts';
import { expectIncident } from './expect-incident.ts';

test('every incident has a trial', () => {
  expect(readdirSync(INCIDENTS).filter((name) => !name.endsWith('.md'))).toEqual(Object.keys(CASES));
});

test.concurrent.each(QUICK_CASES)('%s, under Helm 4', (name) => expectIncident(name, '4'));
