import { join } from 'node:path';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { markdownFor } from '../../src/action/comment-body.ts';
import { resolveSettings } from '../../src/config/settings.ts';
import { secretsIn } from '../../src/gitops/secrets.ts';
import { encodedAddress, readAddress } from '../../src/model/address.ts';
import { withoutDumps } from '../../src/model/dumps.ts';
import { digestOfFailure, readFailure } from '../../src/model/failure.ts';
import { clip, commandLine, hideSetValues, withoutCredentials } from '../../src/model/words.ts';
import { toHtml } from '../../src/report/html.ts';
import { toJunit } from '../../src/report/junit.ts';
import { Secrets } from '../../src/report/secrets.ts';
import { toTerminal } from '../../src/report/terminal.ts';
import { toShortTerminal } from '../../src/report/terminal-short.ts';
import { folder } from '../support/cli.ts';
import { object } from '../support/gitops.ts';
import { failingWith, lastStep, recorded, reportOf } from '../support/recordings.ts';
import { decoded, HEAD, TAIL } from '../support/secrets.ts';

const json = (text) => JSON.stringify(text);
const hex = (character, digits) => character.codePointAt(0).toString(16).padStart(digits, '0');
const goJson = (text) => json(text).replace(/[&<>\u2028]/g, (own) => `\\u${hex(own, 4)}`);
const base64 = (text) => Buffer.from(text).toString('base64');

const ESCAPINGS = {
  none: (text) => text,
  goJson,
  nestedJson: (text) => json(json(goJson(text))),
  goQuoted: (text) =>
    json(text).replace(/[^ -~]/gu, (own) => (own.length > 1 ? `\\U${hex(own, 8)}` : `\\u${hex(own, 4)}`)),
  url: encodeURIComponent,
  urlTwice: (text) => encodeURIComponent(encodeURIComponent(text)),
  form: (text) => new URLSearchParams({ a: text }).toString(),
  html: (text) => text.replace(/[&<>"']/g, (own) => ({ '&': '&amp;', '<': '&lt;' })[own] ?? `&#${own.charCodeAt(0)};`),
  shell: (text) => commandLine([text]),
  shellOfJson: (text) => commandLine([json(text)]),
  yaml: (text) => dump({ a: { b: text } }, { lineWidth: 10 }),
  yamlQuoted: (text) => dump(text, { forceQuotes: true }),
  base64,
  base64Within: (text) => `${base64(`a:${text}`)} ${base64(`ab:${text}!`)} ${base64(`abc:${text}`)}`,
  cut: (text) => clip(text, 6),
};

const viaAddress = (secret) => `https://bob:${secret}@charts.invalid/stable/demo@1.0.0`;
const asSet = (secret) => `env.B=${secret.replace(/[\\,]/g, '\\$&')}`;
const fileOf = (content) => join(folder({ 'f.yaml': content }), 'f.yaml');
const secretOf = (rest) => object('v1', 'Secret', 's', undefined, rest);
const variantIn = ({ underTest }) => Object.values(underTest.variants)[0];
const deployed = (values, ref = { kind: 'empty' }) => ({
  chart: ref,
  values: { layers: [], sets: [], ...values },
  release: { name: 'demo', namespace: 'ops' },
});

/** Each plants a secret, under a key that does not give it away where there is one. */
const SOURCES = {
  set: (secret) => ({ given: { set: [asSet(secret)] } }),
  fromSet: (secret) => ({ given: { fromSet: [asSet(secret)] } }),
  values: (secret) => ({ given: { values: [fileOf({ env: [{ name: 'B', value: secret }] })] } }),
  fromValues: (secret) => ({ given: { fromValues: [fileOf({ a: { b: [secret] } })] } }),
  configSet: (secret) => ({ given: { config: fileOf({ set: [asSet(secret)] }) } }),
  mode: (secret) => ({ given: { config: fileOf({ modes: { default: { values: { b: secret } } } }) } }),
  manager: (secret) => ({ given: { config: fileOf({ managers: { flux: { values: { b: secret } } } }) } }),
  ci: (secret) => ({ chart: folder({ 'ci/a-values.yaml': { b: secret } }) }),
  prepare: (secret) => ({ given: { prepare: `B=${commandLine([secret])} make crds` } }),
  chart: (secret) => ({ chart: viaAddress(encodeURIComponent(secret)) }),
  from: (secret) => ({ given: { from: viaAddress(encodeURIComponent(secret)) } }),
  prerequisite: (secret) => ({ given: { prerequisites: [viaAddress(encodeURIComponent(secret))] } }),
  addressInValue: (secret) => ({
    given: { values: [fileOf({ db: `postgres://app:${encodeURIComponent(secret)}@db/app` })] },
  }),
  query: (secret) => ({
    given: { from: `https://charts.invalid/a-1.0.0.tgz?sig=${encodeURIComponent(secret).replace(/'/g, '%27')}` },
  }),
  rendered: (secret) => ({
    edit: (own) => variantIn(own).objects.push({ object: secretOf({ data: { a: base64(secret) } }), file: 's.yaml' }),
  }),
  sample: (secret) => ({ edit: (own) => own.underTest.samples.push(secretOf({ stringData: { a: secret } })) }),
  renderedWith: (secret) => ({ edit: (own) => Object.assign(variantIn(own), { values: { b: secret } }) }),
  inline: (secret) => ({ deployment: deployed({ layers: [{ values: { b: secret } }] }) }),
  parameter: (secret) => ({ deployment: deployed({ sets: [`--set-string=${asSet(secret)}`] }) }),
  repository: (secret) => ({ deployment: deployed({}, { kind: 'git', url: viaAddress(encodeURIComponent(secret)) }) }),
  read: (secret) => ({ read: secretsIn({ B: secret }, false) }),
};

const awkward = fc.string({
  unit: fc.constantFrom(...Array.from('&<>"\'\\/%@:,=+$#?{}[] \n\té\u{1f511}n4')),
  maxLength: 5,
});
const SECRET = fc.tuple(awkward, awkward).map(([inner, last]) => `${HEAD}-${inner}${TAIL}${last}7`);

async function outputsWith(secret, plant) {
  const { chart: source = 'chart', given = {}, edit, deployment, read = [] } = plant(secret);
  const settings = await resolveSettings(source, given);
  const recording = recorded('losses', 'default/helm:default/uninstall');
  edit?.(recording);
  const secrets = await Secrets.of(settings);
  secrets.learnChart(recording.underTest);
  secrets.learnDeployments(deployment ? [deployment] : []);
  for (const own of read) secrets.known.add(own);

  const quoted = Object.values(ESCAPINGS).map((escaped) => `refused ${escaped(secret)} here`);
  const text = quoted.join('\n');
  failingWith(text)(recording);
  lastStep(recording).commands[0].output = text;
  const report = secrets.mask(await reportOf(recording, { chart: source, flags: settings.flags }));
  const logged = [];
  const log = secrets.logTo({ info: (line) => logged.push(line), warn: (line) => logged.push(line) });
  log.info(text);
  log.warn(text);
  const { message, stack } = await Promise.reject(new Error(text))
    .catch(secrets.rethrow)
    .catch((error) => error);
  const formats = [
    json,
    toHtml,
    toJunit,
    markdownFor,
    ...[toTerminal, toShortTerminal].map((print) => (own) => print(own, { width: 80, colour: false })),
  ];
  return [...formats.map((format) => format(report)), ...logged, message, stack];
}

test.each(Object.keys(SOURCES))('a secret from %s is in no output, in any escaping', async (source) => {
  const property = fc.asyncProperty(SECRET, async (secret) => {
    const outputs = await outputsWith(secret, SOURCES[source]);
    expect(outputs[0]).toContain('refused ***');
    expect(decoded(outputs.join('\n')).match(new RegExp(`.{0,40}(${HEAD}|${TAIL}).{0,40}`, 'g'))).toBeNull();
  });
  await fc.assert(property, { seed: 20261230 + source.length, numRuns: 6, endOnFailure: true });
});

test("a password that is a word is masked everywhere but in the names of the chart's CRDs and files", async () => {
  const { underTest } = recorded('losses', 'default/helm:default/uninstall');
  const passwords = { a: 'widget', b: 'secret', c: 'long templates/secrets.yaml 123' };
  variantIn({ underTest }).objects.push({
    object: secretOf({ stringData: passwords }),
    file: 'templates/secrets.yaml',
  });
  const secrets = new Secrets();
  secrets.learnChart(underTest);
  expect(secrets.mask(`widgets in templates/secrets.yaml: a=widget b=secret c=${passwords.c}`)).toBe(
    'widgets in templates/secrets.yaml: a=*** b=*** c=***',
  );
});

const maskedWith = async (given, text) => (await Secrets.of(await resolveSettings('chart', given))).mask(text);

test('images, tags, booleans, names and plain words stay readable', async () => {
  const set = [
    'image.repository=ghcr.io/acme/operator2,image.tag=1.2.3-RC1',
    'a=false,type=Opaque,pullPolicy=IfNotPresent,size=100Gi,storageClass=fast-ssd,level=debug,existingSecret=my-own',
  ];
  const text =
    'the image ghcr.io/acme/operator2:1.2.3-RC1 cannot be pulled: false IfNotPresent 100Gi fast-ssd debug my-own. Secret "s" is invalid: type: Invalid value: "Opaque": field is immutable';
  expect(await maskedWith({ set }, text)).toBe(text);
});

test.each(["it's, {odd}", 'Managed by ops (do not edit!). Retried 3 times.'])(
  'prose under an innocent key stays readable: %s',
  async (note) => {
    const config = fileOf({ modes: { default: { values: { note } } } });
    expect(await maskedWith({ config }, note)).toBe(note);
  },
);

test.each([
  [{ set: ['passphrase=correct horse battery'] }, 'correct horse battery'],
  [{ set: ['note=the password is letmein'] }, 'the password is letmein'],
  [{ set: ['header=Bearer letmein'] }, 'Bearer letmein'],
  [{ set: ['note=log in with hunter22'] }, 'hunter22'],
  [{ set: ['note=use bob:letmein'] }, 'use bob:letmein'],
  [{ set: ['args=mysql -p letmein'] }, 'mysql -p letmein'],
  [{ set: ['note=my card 4111 1111 1111 1111'] }, 'my card 4111 1111 1111 1111'],
  [{ set: ['db.password=letmein'] }, 'letmein'],
  [{ set: ['env.B=correct-horse-battery'] }, 'correct-horse-battery'],
  [{ set: ['env.B=48151623'] }, '48151623'],
  [{ set: ['password=ab,therest'] }, 'therest'],
  [{ set: ['hook=https://hooks.invalid/T0/Ab1Ab1Ab1Ab1Ab1Ab1'] }, 'https://hooks.invalid/T0/Ab1Ab1Ab1Ab1Ab1Ab1'],
  [{ set: ['conf=user: me\npassword: letmein\n'] }, 'letmein'],
  [{ prepare: 'login --password letmein' }, 'letmein'],
  [{ prepare: 'curl -H "Authorization: Bearer abc123def" x' }, 'abc123def'],
  [{ from: 'https://ghp_abc123@charts.invalid/demo' }, 'ghp_abc123'],
  [{ from: 'https://bob:s3c/r%t@charts.invalid/demo' }, 's3c/r%t'],
])('with %j, %s is masked', async (given, secret) => {
  expect(await maskedWith(given, `got ${secret}.`)).toBe('got ***.');
});

test('a very long secret is masked whole', async () => {
  const secret = Array.from({ length: 4000 }, (_part, n) => `k${n}`).join('+');
  expect(await maskedWith({ set: [`token=${secret}`] }, secret)).toMatch(/^\*+$/);
});

test('a value that a rendered object is named by stays readable, unless it is given as a secret', async () => {
  const recording = recorded('losses', 'default/helm:default/uninstall');
  const named = object('v1', 'Service', 'blue-green.red-pill');
  variantIn(recording).objects.push({ object: named, file: 's.yaml' });
  const secrets = await Secrets.of(await resolveSettings('chart', { set: ['a=blue-green,token=red-pill'] }));
  secrets.learnChart(recording.underTest);
  expect(secrets.mask('blue-green red-pill')).toBe('blue-green ***');
});

test('a printed command shows only the booleans and images that were set, and a prepare with no secret', async () => {
  expect(hideSetValues('--set=a=true,image.tag=v2,b=word,c=x,y&z,d={1,2},e=1')).toBe(
    '--set=a=true,image.tag=v2,b=***,c=***,d=***,e=***',
  );
  const prepare = 'make -C .. crds && ./hack/gen2.sh --out=config/crd "$SEATRIAL_CHART"';
  expect(await maskedWith({ prepare }, prepare)).toBe(prepare);
});

describe('an address', () => {
  test.each([
    ['http://bob:s3cret/pw@127.0.0.1:80/a@1.0.0', 's3cret/pw', 'http://127.0.0.1:80/a@1.0.0'],
    ['https://bob:s3cret%pw@charts.invalid/a', 's3cret%pw', 'https://charts.invalid/a'],
    ['https://bob:a%2Fb@museum/a@1.0.0', 'a/b', 'https://museum/a@1.0.0'],
    ['https://bob:p@ss/w#r?d@charts.invalid', 'p@ss/w#r?d', 'https://charts.invalid'],
    ['https://me@example.com:two words@charts.invalid/a', 'two words', 'https://charts.invalid/a'],
    ['https://bob:123/pw@charts.invalid/a', '123/pw', 'https://charts.invalid/a'],
    ['https://charts.invalid:8443/a@1.0.0-rc.one', '', 'https://charts.invalid:8443/a@1.0.0-rc.one'],
    ['oci://[::1]:5000/a@sha256:12', '', 'oci://[::1]:5000/a@sha256:12'],
    ['https://charts.invalid/a.tgz?ref=v1&sig=abc', '', 'https://charts.invalid/a.tgz?ref=v1&sig=***'],
  ])('%s', (address, password, shown) => {
    expect([readAddress(address).password, withoutCredentials(encodedAddress(address))]).toEqual([password, shown]);
    expect(decodeURIComponent(new URL(encodedAddress(address)).password)).toBe(password);
    expect(withoutCredentials(`Get "${address.replace(' ', '%20')}": 401`)).toBe(`Get "${shown}": 401`);
  });
});

describe('of an object that is quoted back', () => {
  test.each([
    ['a: Invalid value: {"env":[{"value":"x}\\"]"}]}: field is immutable', 'a: Invalid value: {…}: field is immutable'],
    [
      'is invalid: [a: Invalid value: core.PodTemplateSpec{Meta:v1.ObjectMeta{Name:"x}"}, P:(*int64)(nil)}: no, b: Invalid value: []string{"x"}: no]',
      'is invalid: [a: Invalid value: {…}: no, b: Invalid value: {…}: no]',
    ],
    ['a: Invalid value: map[string]interface {}{"k":"x"}: no', 'a: Invalid value: {…}: no'],
    [
      `level=WARN error=${json('Job "a": Invalid value: {"k":"x\\""}: no')} name=a`,
      `level=WARN error=${json('Job "a": Invalid value: {…}: no')} name=a`,
    ],
    ['a: Invalid value: ["x"]: no', 'a: Invalid value: {…}: no'],
    ['patch: Invalid value: "{\\"data\\":{\\"k\\":\\"x\\"}}": no', 'patch: Invalid value: {…}: no'],
    ['patch: Invalid value: "map[data:map[k:x]]": no', 'patch: Invalid value: {…}: no'],
    ['when applying patch:\n{"data":{"k":"x"}}\nto:\nResource: "a"', 'when applying patch:\n{…}\nto:\nResource: "a"'],
    [
      'map: map[value:x]y] does not contain declared merge key: name',
      'map: {…} does not contain declared merge key: name',
    ],
    ['.a: expected string, got &value.valueUnstructured{Value:12345}', '.a: expected string, got {…}'],
    [
      'spec: Forbidden: no\n  core.PodSpec{\n  \t... // 2 identical fields\n- \tValue: "x",\n  }\n',
      'spec: Forbidden: no\n  {…}\n',
    ],
    ['spec: Forbidden: no\n@@ -1,2 +1,2 @@\n "a": 1,\n- "Value": "x"\nnext', 'spec: Forbidden: no\n{…}\nnext'],
    [
      'Secret "s" is invalid: data[k]: Invalid value: "x": no',
      'Secret "s" is invalid: data[k]: Invalid value: {…}: no',
    ],
    ['a: Invalid value: {"cut":"x', 'a: Invalid value: {…}'],
  ])('the field and the reason stay: %s', (text, kept) => {
    expect([withoutDumps(text), withoutDumps(kept)]).toEqual([kept, kept]);
  });

  test.each([
    `name: Invalid value: "A_b": must match '[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?'`,
    'conflict with "kubectl": .spec.containers[name="a"].image',
    'parse error: unexpected "}" in {{ include "a" . }}',
    'cannot unmarshal string into Go value of type map[string]interface {}, at a[0]',
  ])('nothing else goes: %s', (text) => {
    expect(withoutDumps(text)).toBe(text);
  });

  test('messages that begin with a line break do not share a cause', () => {
    const [one, other] = ['no edition', 'no passcode'].map((why) =>
      digestOfFailure(readFailure(`UPGRADE FAILED: execution error at (demo/templates/a.yaml:2:8): \n ${why}`, [])),
    );
    expect(one).not.toBe(other);
  });

  test('the cause is still the one that users have accepted', async () => {
    const text = 'UPGRADE FAILED: Service "a" is invalid: spec.ports: Invalid value: {"name":"hunter2"}: is odd';
    const failure = readFailure(text, [{ kind: 'Service', name: 'a' }]);
    expect(json(failure)).not.toContain('hunter2');
    expect(digestOfFailure(failure)).toBe('abfb2b33');
    const recording = recorded('losses', 'default/helm:default/upgrade');
    failingWith(text)(recording);
    expect((await reportOf(recording)).findings.map(({ cause }) => cause)).toContain('failure-abfb2b33');
  });
});
