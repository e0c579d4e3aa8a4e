import { describe, expect, test } from 'vitest';
import { findExamples, isExampleFile } from '../../src/chart/examples.ts';
import { decodable } from '../../src/crd/decodable.ts';
import { fieldsHeld } from '../../src/crd/gaps.ts';
import { offer } from '../../src/crd/offer.ts';
import { sampleContent } from '../../src/crd/sample.ts';
import { crd } from '../support/charts.ts';
import { folder } from '../support/cli.ts';

const text = { type: 'string' };
const free = { 'x-kubernetes-preserve-unknown-fields': true };
const object = (properties, ...required) => ({ type: 'object', properties, required });
const list = (items, more) => ({ type: 'array', items, ...more });
const root = (spec) => decodable(object({ spec }));
const described = (description) => ({ ...text, description });

describe('where an operator runs', () => {
  test.each([
    ['holdTime', text, '1h'],
    ['metricsTTL', text, '1h'],
    ['group_wait', text, '1h'],
    ['renewBefore', text, '1h'],
    ['refresh', described('How often it is read again.'), '1h'],
    ['lag', described('Such as 30s.'), '1h'],
    ['lag', { ...text, pattern: '^([0-9]+(s|m|h))+$' }, '1h'],
    ['lag', { ...text, default: '5m' }, '5m'],
    ['timeout', { ...text, pattern: '^[0-9]+$' }, '1'],
    ['intervals', list(text), ['1h']],
    ['lastProbeTime', text, '2030-01-01T00:00:00Z'],
    ['startTime', described('In RFC3339 form.'), '2030-01-01T00:00:00Z'],
    ['startTime', text, undefined],
    ['size', text, '1Gi'],
    ['limits', { type: 'object', additionalProperties: { 'x-kubernetes-int-or-string': true } }, { sample: 1 }],
    ['serverURL', text, 'https://sample.invalid'],
    ['peerAddress', text, '192.0.2.1'],
    ['addresses', list(text, { description: 'Each is a CIDR prefix.' }), ['192.0.2.0/24']],
    ['operator', described('Valid operators are In, NotIn and Exists.'), 'In'],
    ['routes', free, undefined],
    ['routes', list(free), []],
    ['routes', list(free, { minItems: 1 }), [{}]],
    ['config', { type: 'object', ...free }, {}],
    ['config', { type: 'object', additionalProperties: free }, {}],
    ['format', text, 'sample'],
  ])('%s of %j holds %j', (name, schema, value) => {
    expect(sampleContent(root(object({ [name]: schema })), 'full').spec[name]).toEqual(value);
  });

  test('a field with no schema is still given where it is required', () => {
    const spec = object({ settings: free, rules: { ...free, description: 'A list of rules.' } }, 'settings', 'rules');
    expect(sampleContent(root(spec), 'minimal').spec).toEqual({ settings: {}, rules: [] });
  });
});

describe('a sample that a webhook denies', () => {
  const many = (count) => object(Object.fromEntries(Array.from({ length: count }, (_n, at) => [`f${at}`, text])));
  const schema = root(
    object({
      storage: object({ size: text, className: text }),
      source: object({ gitRepo: many(4), bucket: many(2) }),
      routes: list(object({ via: text, to: text }, 'to')),
      schedule: text,
      rest: many(30),
    }),
  );
  const { total } = fieldsHeld(schema, []);

  /** `webhook` gives its message, and perhaps the field that it blames. */
  async function offered(webhook, fill = 'full') {
    const [calls, stored] = [[], []];
    const send = async (content, dryRun) => {
      calls.push(content);
      const [words, field] = [webhook(content.spec) || []].flat();
      if (!words && !dryRun) stored.push(structuredClone(content));
      const message = `admission webhook "rest.storage.example.com" denied the request: ${words}`;
      return words && { code: 403, message, causes: field ? [{ field }] : [] };
    };
    const plain = fill === 'full' ? sampleContent(schema, 'minimal') : undefined;
    const result = await offer(schema, sampleContent(schema, fill), send, plain);
    expect(stored).toEqual(result.content ? [result.content] : []);
    return { ...result, calls: calls.length, lost: total - fieldsHeld(schema, stored).held };
  }

  test.each([
    ['a cause', ['not configured', 'spec.storage.size']],
    ['a misspelt cause', ['not configured', 'spec.Storage.SIZE']],
    ['its message', 'spec.storage.size: Required value'],
  ])('gets the field that %s asks for, and its parent', async (_name, denial) => {
    const { content } = await offered(({ storage }) => !storage?.size && denial, 'minimal');
    expect(content).toEqual({ spec: { storage: { size: '1Gi' } } });
  });

  test('gets another value in a field that it cannot do without', async () => {
    const webhook = ({ schedule }) => schedule !== '0 0 1 1 *' && ['not cron', 'spec.schedule'];
    expect((await offered(webhook, 'minimal')).content.spec).toEqual({ schedule: '0 0 1 1 *' });
  });

  const both = ({ source }) => source?.gitRepo && source.bucket;
  test.each([
    ['two fields by name', (spec) => both(spec) && 'git-repo and bucket are mutually exclusive', 4],
    ['the object around them', (spec) => both(spec) && ['only one', 'spec.source'], 2],
    [
      'a Go struct field',
      ({ routes }) =>
        routes?.[0].via && 'json: cannot unmarshal string into Go struct field Route.spec.routes.via of type v1.Via',
      1,
    ],
    ['nothing', ({ rest }) => (rest?.f7 || rest?.f21) && 'computer says no', 2],
  ])('gives up little where the denial names %s', async (_name, webhook, lost) => {
    expect(await offered(webhook)).toMatchObject({ lost, whyFew: undefined });
  });

  test('says why, and stops asking, where most fields are refused', async () => {
    const { whyFew, calls } = await offered(({ rest = {} }) => Object.keys(rest).length > 0 && 'unlicensed');
    expect(whyFew).toContain('unlicensed');
    expect(calls).toBeLessThan(90);
  });

  test('is soon given up where no content would do', async () => {
    const { refusal, calls } = await offered(
      () => 'a schedule, source, storage or routes must be in another namespace',
    );
    expect(refusal.message).toContain('another namespace');
    expect(calls).toBeLessThan(10);
  });
});

describe("a repository's examples", () => {
  test.each([
    ['config/samples/a.yaml', true],
    ['examples/deep/er/a.yml', true],
    ['docs/src/samples/a.yaml', true],
    ['charts/mine/examples/a.yaml', true],
    ['charts/other/examples/a.yaml', false],
    ['vendor/x/examples/a.yaml', false],
    ['examples/README.md', false],
  ])('%s: %s', (file, expected) => {
    expect(isExampleFile('charts/mine', file)).toBe(expected);
  });

  test("are only plain resources of the chart's namespaced CRDs, with nothing that ties them to a place", async () => {
    const resource = (kind, name, more) => ({ apiVersion: 'example.com/v1', kind, metadata: { name, ...more } });
    const labels = { team: 'a', 'app.kubernetes.io/instance': 'demo' };
    const files = {
      'examples/a.yaml': resource('Widget', 'second'),
      'config/samples/z.yaml': {
        ...resource('Widget', 'first', { namespace: 'x', finalizers: ['y'], labels }),
        status: {},
      },
      'examples/again.yaml': resource('Widget', 'first'),
      'examples/templated.yaml': { ...resource('Widget', 'templated'), spec: '{{ .Values.x }}' },
      'examples/large.yaml': { ...resource('Widget', 'large'), spec: 'x'.repeat(70_000) },
      'examples/broken.yaml': 'apiVersion: example.com/v1\n  kind: [',
      'examples/nameless.yaml': resource('Widget', 7),
      'examples/foreign.yaml': resource('Gadget', 'foreign'),
      'examples/policy.yaml': resource('Policy', 'everywhere'),
      'examples/clash.yaml': resource('Widget', 'operator'),
    };
    const variant = {
      crds: [],
      externalCrds: [crd(), crd({ kind: 'Policy', spec: { scope: 'Cluster' } })],
      objects: [{ object: { kind: 'Deployment', metadata: { name: 'operator' } } }],
    };
    const git = { root: folder(files), list: async () => [...Object.keys(files), 'examples/deleted.yaml'] };
    expect(await findExamples(git, 'chart', { variants: { variant } })).toEqual([
      { file: 'config/samples/z.yaml', object: resource('Widget', 'first', { labels: { team: 'a' } }) },
      { file: 'examples/a.yaml', object: resource('Widget', 'second', { labels: {} }) },
    ]);
  });
});
