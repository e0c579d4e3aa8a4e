import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASES, INCIDENTS } from './cases.ts';
import { expectIncident } from './expect-incident.ts';

const names = Object.keys(CASES);

test('every incident has a trial', () => {
  expect(readdirSync(INCIDENTS).filter((name) => !name.endsWith('.md'))).toEqual(names);
});

test.concurrent.each(names)('%s, under Helm 4', (name) => expectIncident(name, '4'));
