import { test } from 'vitest';
import { CASES } from '../cases.ts';
import { expectIncident } from '../expect-incident.ts';

test.concurrent.each(Object.keys(CASES))('%s, under Helm 3', (name) => expectIncident(name, '3'));
