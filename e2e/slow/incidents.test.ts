import { test } from 'vitest';
import { CASES, QUICK_CASES } from '../cases.ts';
import { expectIncident } from '../expect-incident.ts';

const theRest = Object.keys(CASES).filter((name) => !QUICK_CASES.includes(name));

test.concurrent.each(theRest)('%s, under Helm 4', (name) => expectIncident(name, '4'));
