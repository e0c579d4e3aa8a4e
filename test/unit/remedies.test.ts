import { describe, expect, test } from 'vitest';
import { readFailure } from '../../src/model/failure.ts';
import { advising, joinRemedies, naming } from '../../src/verdict/advice/advice.ts';
import { UNTRIED } from '../../src/verdict/advice/tried.ts';
import { toFindings } from '../../src/verdict/findings.ts';
import { upgradePaths } from '../../src/verdict/upgrade-paths.ts';
import { failingWith, judged, lastStep, recorded } from '../support/recordings.ts';

const UPGRADE = 'default/helm:default/upgrade';
const findingOf = (recording, cause) => judged(recording).findings.find((own) => own.cause.startsWith(cause));
const remedyOf = (recording, cause) => findingOf(recording, cause).remedy;

const BY_HAND = 'Add the annotation helm.sh/resource-policy: keep to each CRD in';

test("a trial's finding names the chart's own value too", () => {
  const recording = recorded('losses', 'default/helm:default/uninstall');
  expect(remedyOf(recording, 'not-kept')).toContain(`${BY_HAND} templates/bare.yaml.`);
  recording.underTest.keepValues = [{ path: ['keepCrds'], to: true, crds: ['widgets.example.com'] }];
  expect(remedyOf(recording, 'not-kept')).toMatch(/^Set keepCrds to true/);
});

describe('what was tried', () => {
  const moved = () => {
    const { trials } = findingOf(recorded('failures'), 'moved-to-templates');
    return recorded('failures', ...trials.filter((id) => id.includes('/helm:')));
  };

  test('is advised as it worked, for each manager', () => {
    expect(remedyOf(recorded('failures'), 'moved-to-templates')).toMatch(
      /^Tell Flux users to set .*, as the policy flux:Create does\. Tell Helm users to upgrade once with --take-ownership\. To spare/,
    );
    expect(remedyOf(recorded('failures'), 'kind-not-served-yet')).toContain(
      'on the CRDs, and then install once with --take-ownership --force-conflicts',
    );
    expect(remedyOf(recorded('unserved'), 'in-crds-dir')).toMatch(/^Tell Helm users to upgrade, and only then run/);
  });

  test('is not advised where it failed, and the remedy says why', () => {
    const recording = moved();
    Object.assign(lastStep(recording).workarounds[0].taken[0], {
      status: 'failed',
      error: readFailure('a: no way', []),
    });
    expect(remedyOf(recording, 'moved-to-templates')).toMatch(/--take-ownership did not help: it fails with "no way"/);
    expect(remedyOf(recording, 'moved-to-templates')).not.toContain('Tell');
    expect(remedyOf(recorded('schemas'), 'in-crds-dir')).toMatch(/^Under Helm.* it damages existing demands[^"]*$/);
  });

  test('gets past the refusal of a switch, so the error is what it then fails on', () => {
    const recording = recorded('failures', UPGRADE);
    for (const variant of Object.values(recording.underTest.variants)) variant.lacksMode = variant.age > 0;
    const errors = () =>
      judged(recording).findings.filter(({ rule, severity }) => rule === 'operation-failed' && severity === 'error');
    const [taken] = lastStep(recording).workarounds[0].taken;
    Object.assign(taken, { status: 'failed', error: readFailure('a: no way', []) });
    expect(errors()).toMatchObject([{ details: ['after --take-ownership: a: no way'] }]);
    Object.assign(taken, { status: 'refused', error: lastStep(recording).error });
    expect(errors()).toMatchObject([{ cause: expect.stringMatching(/unowned|moved-to-templates/) }]);
  });

  test('is not said again in a detail that holds without it', () => {
    const hit = {
      rule: 'sample-damaged',
      severity: 'error',
      cause: 'field-lost',
      explanation: '',
      remedy: '',
      crd: 'a',
    };
    const details = ['x is lost', 'after --force: x is lost', 'after --force: y is lost'];
    const [finding] = toFindings(
      details.map((detail) => ({ ...hit, detail })),
      [],
    );
    expect(finding.details).toEqual(['after --force: y is lost', 'x is lost']);
  });

  test('is not said to have failed where it was cut short', () => {
    const recording = moved();
    lastStep(recording).workarounds[0].taken[0].status = 'unknown';
    expect(remedyOf(recording, 'moved-to-templates')).toContain(UNTRIED.adopt.text);
  });

  test('silences what another trial of the finding only guesses', () => {
    const failed = { remedy: 'It is no cure.', tried: [{ remedy: 'applying the CRDs first', worked: false }] };
    expect(joinRemedies([advising(UNTRIED.apply), failed])).toBe('It is no cure.');
  });
});

test('advice to template a CRD says what that costs existing releases', () => {
  const recording = recorded('schemas', UPGRADE);
  lastStep(recording).workarounds = [];
  expect(remedyOf(recording, 'in-crds-dir')).toMatch(/template them, with keep\. Existing .* --take-ownership/);
  expect(remedyOf(recorded('losses'), 'hook-recreated')).toMatch(/templates\/hooked\.yaml.* --take-ownership/);
});

test('an orphaned conversion has its command, once for all CRDs', () => {
  const [hit] = findingOf(recorded('habits'), 'service-removed').hits;
  const other = JSON.parse(JSON.stringify(hit).replaceAll(hit.crd, 'more.example.com'));
  expect(joinRemedies([hit, other]).match(/kubectl patch.*?'\./g)).toEqual([
    `kubectl patch crd converts.example.com more.example.com --type=merge -p '{"spec":{"conversion":{"strategy":"None","webhook":null}}}'.`,
  ]);
});

const tell = (manager, what) => naming('Tell ', manager, ` users to ${what}.`, 'names');
const pass = (...flags) => ({ ...tell('Helm', `pass ${flags.join(' ')}`), asks: ['Helm', ...flags] });
const stopAt = (from) => naming('Tell users of ', from, ' to upgrade to 1.0.0 first.', 'names');

test.each([
  ['Do a. Do b. Then z.', ['Do a.', 'Then z.'], ['Do b.', 'Then z.']],
  ['First x. Do a. Do b.', ['First x.', 'Do a.'], ['First x.', 'Do b.']],
  ['Tell Helm users to pass --a --b.', pass('--a'), pass('--a', '--b')],
  ['Tell Argo CD and Helm users to wait.', tell('Helm', 'wait'), tell('Argo CD', 'wait')],
  ['Tell users of 0.2.0 and 0.3.0 to upgrade to 1.0.0 first.', stopAt('0.2.0'), stopAt('0.3.0')],
])('remedies are joined without repeats: %s', (joined, ...remedies) => {
  const hits = remedies.map(advising);
  expect([joinRemedies(hits), joinRemedies(hits.toReversed())]).toEqual([joined, joined]);
});

test('an upgrade path names each way once', () => {
  const way = (...via) => ({ via, safe: false, problem: 'lost' });
  const path = { from: '0.13.0', ways: [way(), way('0.15.0'), way('0.14.8'), way('0.14.8')] };
  expect(upgradePaths([{ key: 't', path }])[0].unsafe.map(({ via }) => via)).toEqual([['0.15.0'], ['0.14.8']]);
});

test('a template error names the line to mend, and keeps the cause that users have stored', () => {
  const recording = recorded('habits', UPGRADE);
  failingWith(
    'UPGRADE FAILED: demo/templates/t.yaml:3:14\n  executing "demo/templates/t.yaml" at <.Values.a.b>:\n    nil pointer evaluating interface {}.b',
  )(recording);
  expect(findingOf(recording, 'failure-')).toMatchObject({
    cause: 'failure-2199a824',
    message: expect.stringContaining('nil pointer'),
    remedy: 'Mend the template at templates/t.yaml:3.',
  });
});
