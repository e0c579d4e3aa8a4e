import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import which from 'which';
import { toHtml } from '../src/report/html.ts';
import { readReport } from '../src/report/stored.ts';
import { folder } from './support/cli.ts';
import { checkReportOf, losingCrds, recorded, recordedChange, reportOf } from './support/recordings.ts';
import { asLegs, hostileReport, storedReport } from './support/reports.ts';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
if (!executablePath) console.warn('SKIPPED: the tests of report.html need Chromium on PATH.');

const UPGRADE = 'default/helm:default/upgrade';
const UNINSTALL = 'default/helm:default/uninstall';
const ROLLBACK = 'default/helm:default/rollback';
const PHONE = { width: 360, height: 740 };

describe.skipIf(!executablePath)('report.html', () => {
  let browser, context, page, file, events;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-background-networking', '--disable-quic'] });
    context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.close();
    if (events.length > 0) throw new Error(`the page fetched, threw or asked: ${events.join(', ')}`);
  });

  async function open(report, { hash = '', viewport } = {}) {
    [page, file, events] = [await context.newPage(), `${folder({ 'report.html': toHtml(report) })}/report.html`, []];
    page.on('request', (request) => request.isNavigationRequest() || events.push(request.url()));
    page.on('pageerror', (error) => events.push(error.message));
    page.on('dialog', (dialog) => events.push(dialog.message()));
    if (viewport) await page.setViewportSize(viewport);
    await page.goto(pathToFileURL(file).href + hash);
  }

  const of = (name, ...ids) => reportOf(recorded(name, ...ids));
  const ids = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => one.id || one.hash.slice(1)).sort());
  const cell = (id) => page.locator(`#grid a[href="#${id}"]`);
  const opened = () => page.locator('.trial[open]');
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  const inView = (locator) =>
    locator.evaluate((element) => {
      const { left, right, top } = element.getBoundingClientRect();
      return left >= 0 && right <= innerWidth && top >= 0 && top < innerHeight;
    });

  /** In view, and with nothing over it. */
  const uncovered = (locator) =>
    locator.evaluate((element) => {
      const { left, top, height } = element.getClientRects()[0] ?? { left: 0, top: 0, height: 0 };
      return element.contains(document.elementFromPoint(left + 5, top + height / 2));
    });

  async function copied(button) {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await button.click();
    await page.getByRole('button', { name: 'Copied' }).first().waitFor();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe('');
    return page.evaluate(() => navigator.clipboard.readText());
  }

  test('a stored report opens, with its steps, commands and changes', async () => {
    await open(storedReport());
    await page.locator('#grid a.fail').first().click();
    await opened().getByText('Changes to live CRDs').click();
    expect(await opened().innerText()).toMatch(
      /--trial=default.*\$ helm --kubeconfig=.* install .*did the harm.*\$ helm --kubeconfig=.* upgrade .*fields lost.*spec\.colour was removed/s,
    );
  });

  test('a finding names its operation, and every CRD and file', async () => {
    const report = await of('losses', UNINSTALL);
    const [finding] = report.findings;
    finding.hits = Array.from({ length: 30 }, (_hit, n) => ({
      ...finding.hits[0],
      crd: `k${n}.example.com`,
      file: `templates/${n}.yaml`,
    }));
    await open(report);
    const card = page.locator('article').first();
    await card.getByText('18 more').click();
    const text = await card.innerText();
    expect(text).toContain('error crd-deleted on uninstall');
    for (const { crd, file: path } of finding.hits) expect(text).toContain(`${path}: ${crd}`);
  });

  test('a trial repeats its finding, marks the step, and shows the resource before and after', async () => {
    await open(await of('schemas'), { hash: `#${UPGRADE}` });
    expect(await opened().locator('article').first().innerText()).toMatch(
      /sample-damaged on upgrade.*spec\.colour is lost.*Remedy/s,
    );
    const steps = await opened().locator('.step').allInnerTexts();
    expect(steps.map((text) => text.includes('This step did the harm'))).toEqual([false, true]);
    expect(steps[1]).toContain('A sample is a custom resource');
    expect(await opened().locator('.marked .removed').allInnerTexts()).toEqual(['-   colour: "sample"']);
  });

  test('modes show their values, names are explained, and none is internal', async () => {
    const [habits, losses] = [await of('habits'), await of('losses', ROLLBACK)];
    await open({ ...habits, trials: [...habits.trials, ...losses.trials] });
    expect(await page.locator('#grid .mode').allInnerTexts()).toContain('mode random case=random');
    await cell('default/crossplane:bootstrap/handover/flux').focus();
    expect(await page.locator('#caption').innerText()).toMatch(
      /another adopts.*managementPolicies=\[Observe, Create, Delete\]\. It never upgrades/,
    );
    await page.locator('details').evaluateAll((all) => all.map((one) => (one.open = true)));
    expect(await page.locator('#legend').innerText()).toMatch(/second-release\s+Install, install again/);
    const text = await page.locator('body').innerText();
    expect(text).toMatch(
      /Someone edits one of the chart's objects by hand.*Crossplane stops managing.*Helm rolls back to 1\.0\.0/s,
    );
    expect(text).not.toMatch(/goBack|letGo|editObject|fields-lost|undefined|\[object/);
  });

  test("buttons copy a trial's command, a step's commands, and the notice", async () => {
    await open(await of('data'), { hash: '#claim/helm:default/upgrade' });
    const buttons = opened().getByRole('button', { name: /^Cop(y|ied)$/ });
    expect(await copied(buttons.first())).toBe(
      'seatrial run chart --report-dir=seatrial-report/again --trial=claim/helm:default/upgrade',
    );
    expect(await copied(buttons.last())).toMatch(
      /^helm --kubeconfig=\S+ \S+ upgrade demo to --set-string=case=claim [^\n]*$/,
    );
    expect(await copied(page.getByRole('button', { name: 'Copy as Markdown' }))).toMatch(
      /^- From 1\.0\.0.*#### Upgrading/s,
    );
  });

  test('a link survives a reload, a filter and a changed plan', async () => {
    await open(await of('losses'));
    await cell(UNINSTALL).click();
    expect(await copied(opened().getByRole('button', { name: 'Copy link' }))).toBe(
      `${pathToFileURL(file).href}#${UNINSTALL}`,
    );

    await page.getByLabel('Filter').fill('argocd');
    await page.locator('article').getByRole('link', { name: UNINSTALL, exact: true }).click();
    await expect.poll(() => inView(opened().locator('> summary'))).toBe(true);
    expect(await page.getByLabel('Filter').inputValue()).toBe('');

    const smaller = await of('losses', ROLLBACK, UNINSTALL);
    for (const [report, id] of [
      [smaller, UNINSTALL],
      [asLegs({ 3: smaller, 4: smaller }), `${UNINSTALL}@helm-3`],
    ]) {
      writeFileSync(file, toHtml(report));
      await page.reload();
      expect(await ids('.trial[open]')).toEqual([id]);
      await expect.poll(() => inView(opened().locator('> summary'))).toBe(true);
    }

    writeFileSync(file, toHtml(await of('losses', ROLLBACK)));
    await page.reload();
    expect(await page.getByRole('alert').innerText()).toContain(`This report has no trial ${UNINSTALL}`);
    await expect.poll(() => inView(page.getByRole('alert'))).toBe(true);
  });

  test('opening a trial puts it in the address, whatever its id holds', async () => {
    const report = storedReport();
    const id = (report.trials[1].id = 'a b#c%d"é/helm:default/uninstall');
    await open(report);
    await page.locator('.trial > summary').nth(1).click();
    await page.reload();
    expect(await ids('.trial[open]')).toEqual([id]);
  });

  test('the filter, the grid and the list agree, and no match says so', async () => {
    await open(await of('history'));
    const filtered = async (words, verdict) => {
      await page.getByLabel('Filter').fill(words);
      await page.getByLabel('Verdict').selectOption(verdict);
      const listed = await ids('.trial:visible');
      expect(await ids('#grid a:visible')).toEqual(listed);
      return [listed.map((id) => id.split('/').at(-1)), await page.getByRole('status').innerText()];
    };
    expect(await filtered('', 'fail')).toEqual([['0.2.0', '0.3.0'], '2 of 5 trials']);
    expect(await filtered('SKIP gadgets', '')).toEqual([['0.2.0'], '1 of 5 trials']);
    expect(await page.locator('#grid thead th:visible').allInnerTexts()).toEqual(['Manager', 'upgrade-skip']);
    expect(await filtered('gadgets', 'pass')).toEqual([[], 'No trial matches this filter.']);
    await page.getByRole('button', { name: 'Clear' }).click();
    expect([await ids('#grid a:visible'), await ids('.trial:visible')].map(({ length }) => length)).toEqual([5, 5]);
  });

  test('the grid is one tab stop, takes arrow keys, and its cells have names', async () => {
    await open(await of('losses'));
    const press = (key) => page.keyboard.press(key).then(focused);
    await page.getByLabel('Verdict').focus();
    expect(await press('Tab')).toBe(`${UPGRADE}: fail`);
    expect(await press('ArrowDown')).toBe('default/flux:CreateReplace/upgrade: fail');
    expect(await press('ArrowUp')).toBe(`${UPGRADE}: fail`);
    expect(await press('End')).toBe('default/helm:default/upgrade-switch/crds-off: fail');
    expect(await press('Home')).toBe(`${UPGRADE}: fail`);
    expect(await press('ArrowRight')).toBe(`${ROLLBACK}: fail`);
    expect(await page.locator('#grid a[tabindex="0"]').count()).toBe(1);
    await page.keyboard.press('Enter');
    await opened().getByRole('button', { name: 'Back to the grid' }).click();
    expect([await ids('.trial[open]'), await focused()]).toEqual([[ROLLBACK], `${ROLLBACK}: fail`]);
    expect(await page.getByRole('gridcell', { name: `${UNINSTALL}: fail` }).count()).toBe(1);
  });

  test('"Seen in" opens the step that did the harm, also in an earlier attempt and after a reload', async () => {
    const report = await of('schemas', UPGRADE);
    const [trial] = report.trials;
    const retried = {
      ...trial,
      steps: [],
      earlierAttempts: [{ cluster: 'kind', reason: 'it hung', steps: trial.steps }],
    };
    await open(report, { viewport: PHONE });
    for (const trials of [[trial], [retried]]) {
      writeFileSync(file, toHtml({ ...report, trials }));
      await page.goto(pathToFileURL(file).href);
      await page.locator('article').getByRole('link', { name: UPGRADE }).first().click();
      const title = page.locator('.step.marked > b');
      await expect.poll(() => uncovered(title)).toBe(true);
      await page.reload();
      await expect.poll(() => uncovered(title)).toBe(true);
      expect(await uncovered(opened().locator('> summary'))).toBe(true);
    }
  });

  test('"Docs" opens what the manual says of the rule, within the page', async () => {
    await open(await of('losses', UNINSTALL));
    await page.getByRole('link', { name: 'About crd-deleted' }).first().click();
    await expect.poll(() => uncovered(page.locator('.rule[open] > p').first())).toBe(true);
    expect(await page.locator('.rule[open]').innerText()).toMatch(/CRD.*resource-policy: keep.*not-kept/s);
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('each resource has its own line, and a lost claim shows what went', async () => {
    const report = await of('data', 'claim/helm:default/upgrade');
    const finding = report.findings.find(({ cause }) => cause === 'volume-deleted');
    const [hit] = finding.hits;
    finding.hits.push({ ...hit, namespace: 'a' }, { ...hit, namespace: 'b' });
    await open({ ...report, findings: [finding] });
    const card = page.locator('article').first();
    expect(await card.locator('dt:text-is("Where") + dd li').allInnerTexts()).toEqual(
      ['old', 'a/old', 'b/old'].map((name) => `templates/claim.yaml: PersistentVolumeClaim ${name}`),
    );
    expect(await card.locator('.removed').allInnerTexts()).toEqual([
      '- PersistentVolumeClaim old, with the data on it',
    ]);
  });

  test.each([
    { width: 1280, height: 400 },
    { width: 360, height: 500 },
  ])('the column heads and the caption stay in view down a long grid at $width pixels', async (viewport) => {
    const report = await of('habits');
    const copies = ['a', 'b', 'c'].flatMap((mode) => report.trials.map((one) => ({ ...one, mode, id: mode + one.id })));
    await open({ ...report, trials: copies }, { viewport });
    await page.locator('#grid a').first().focus();
    for (let row = 0; row < 12; row++) await page.keyboard.press('ArrowDown');
    expect(await uncovered(page.locator('#grid a').first())).toBe(false);
    for (const selector of ['#grid thead th >> nth=0', '#caption', '#grid a:focus'])
      expect(await uncovered(page.locator(selector)), selector).toBe(true);
    expect(await page.locator('#caption').innerText()).toContain(await focused());
  });

  test('a link to a leg that is not there says so, and which is shown', async () => {
    const report = await of('habits', UPGRADE);
    await open(asLegs({ 3: report, 4: report }), { hash: `#${UPGRADE}@helm-5~step-2` });
    expect(await page.getByRole('alert').innerText()).toBe(
      `This report has no leg helm-5 for ${UPGRADE}. This is the trial in the leg helm-3.`,
    );
    await page.goto(`${pathToFileURL(file).href}#${UPGRADE}@helm-4`);
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  });

  test('check begins with what would be destroyed, and then says which release is safe', async () => {
    await open(await checkReportOf(recordedChange('bumps', 'ops/dropped', 'ops/removed', 'ops/safe')));
    expect(await page.locator('h1 + #losses li').allInnerTexts()).toEqual([
      'CustomResourceDefinition drops.example.com',
      'Drop apps/mine',
      'PersistentVolumeClaim data of ops/removed',
    ]);
    expect(await page.locator('#answers').innerText()).toMatch(/^ops\/dropped\s+✗ Not safe: .*ops\/safe\s+✓ Safe: /s);
    await page.getByRole('link', { name: 'ops/safe', exact: true }).click();
    await expect.poll(() => uncovered(page.getByRole('heading', { name: 'ops/safe ✓ Safe' }))).toBe(true);
  });

  test('legs that agree get a sentence, and no table', async () => {
    const report = await of('habits', UPGRADE, UNINSTALL);
    await open(asLegs({ 3: report, 4: report }));
    expect(await page.locator('#legs').count()).toBe(0);
    expect(await page.locator('body').innerText()).toContain('Every trial came out the same in helm-3 and helm-4.');
  });

  test('legs that differ get a row, whose cells open their own trials', async () => {
    const worse = recorded('habits', UPGRADE, UNINSTALL);
    losingCrds(worse);
    await open(asLegs({ 3: await reportOf(worse), 4: await of('habits', UPGRADE, UNINSTALL) }), { viewport: PHONE });
    expect(await page.locator('#legs tr').allInnerTexts()).toEqual([
      expect.stringMatching(/helm-3\s+helm-4/),
      expect.stringMatching(/upgrade\s+✗ .*deleted.*✓ .*intact/s),
    ]);
    await page.locator('#legs a.pass').click();
    await expect.poll(() => ids('.trial[open]')).toEqual([`${UPGRADE}@helm-4`]);
  });

  test('on a phone, row labels stay in view and the page does not run off the side', async () => {
    await open(await of('habits'), { viewport: PHONE });
    await page.locator('details').evaluateAll((all) => all.map((one) => (one.open = true)));
    await cell('default/flux:Create/contention/flux').focus();
    const scroller = page.locator('#overview .scroll');
    expect(await scroller.evaluate((element) => (element.scrollBy(1000, 0), element.scrollLeft))).toBeGreaterThan(0);
    for (const label of [page.locator('#grid th[scope=row]').nth(1), page.locator('#grid .mode span').first()])
      expect(await inView(label)).toBe(true);
    const corner = page.locator('#grid thead th').first();
    await corner.scrollIntoViewIfNeeded();
    const covers = (element) => {
      const { right, bottom } = element.getBoundingClientRect();
      return [20, 40, 60].every((by) => document.elementFromPoint(right - by, bottom - 20) === element);
    };
    expect(await corner.evaluate(covers)).toBe(true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });

  // No real chart is kept here, so SEATRIAL_TEST_REPORT can name the report folder of one.
  test.each([PHONE, { width: 1280, height: 800 }])(
    'a whole report holds together at $width pixels',
    async (viewport) => {
      const given = process.env.SEATRIAL_TEST_REPORT;
      const report = given ? (await readReport(given)).report : await of('schemas');
      const all = report.trials.map(({ id }) => id).sort();
      await open(report, { viewport });
      expect([await ids('#grid a'), await ids('.trial')]).toEqual([all, all]);
      const names = await page.locator('#grid a').evaluateAll((cells) => cells.map((one) => one.ariaLabel));
      expect(names.map((name) => name.replace(/: [^:]*$/, '')).sort()).toEqual(all);

      const [finding] = report.findings.filter(({ trials }) => trials.length > 0);
      const [id] = finding.trials;
      await cell(id).click();
      await page.reload();
      expect(await opened().innerText()).toContain(finding.rule);
      expect(await copied(opened().getByRole('button', { name: 'Copy', exact: true }).first())).toContain(
        `--trial=${id}`,
      );
      await page.getByLabel('Filter').fill(finding.rule);
      expect(await ids('.trial:visible')).toEqual(await ids('#grid a:visible'));
      expect(await ids('.trial:visible')).toEqual(expect.arrayContaining(finding.trials));
      await page.getByRole('button', { name: 'Clear' }).click();

      await page.locator('details').evaluateAll((folds) => folds.map((one) => (one.open = true)));
      const text = await page.locator('body').innerText();
      const named = report.findings.flatMap(({ crds, hits }) => [...crds, ...hits.flatMap((hit) => hit.file ?? [])]);
      expect(named.filter((name) => !text.includes(name))).toEqual([]);
      expect(text).not.toMatch(/goBack|letGo|deleteCrd|editObject|values\.json|undefined|\[object/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    },
  );

  test.each([PHONE, { width: 1280, height: 800 }])(
    'the page of check has no grid, and its links and buttons work at $width pixels',
    async (viewport) => {
      const report = await checkReportOf(recordedChange('bumps'));
      await open(report, { viewport });
      expect(await page.locator('#grid, #words, [data-back]').count()).toBe(0);
      expect(await ids('.trial')).toEqual(report.trials.map(({ id }) => id).sort());

      const { trials, command } = report.findings.find((finding) => finding.trials.length > 0);
      const link = page.locator('article').getByRole('link', { name: trials[0], exact: true }).first();
      const card = page.locator('article', { has: page.getByRole('link', { name: trials[0], exact: true }) }).first();
      expect(await copied(card.getByRole('button').last())).toBe(command);
      await link.click();
      await expect.poll(() => ids('.trial[open]')).toEqual([trials[0]]);
      expect(await copied(opened().getByRole('button', { name: 'Copy link' }))).toBe(page.url().split('~step')[0]);
      await page.reload();
      await expect.poll(() => inView(opened().locator('> summary'))).toBe(true);

      await page.locator('details').evaluateAll((folds) => folds.map((one) => (one.open = true)));
      expect(await page.locator('body').innerText()).not.toMatch(/undefined|\[object/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      await page.goto(`${pathToFileURL(file).href}#gone`);
      expect(await page.getByRole('alert').innerText()).toContain('This report has no trial gone');
    },
  );

  test.each([
    ['r.yaml: holds too much', 'r.yaml: holds too much'],
    ['apps/r.yaml is not read', 'apps/r.yaml is not read'],
    ['the chart is gone', 'The chart is gone'],
  ])('a reason begins with a capital, unless it begins with a file: %s', async (unresolved, shown) => {
    const report = await checkReportOf(recordedChange('bumps'));
    report.releases.find((release) => release.unresolved).unresolved = unresolved;
    await open(report);
    expect(await page.locator('dd').allInnerTexts()).toContain(shown);
  });

  test("shows a chart's markup as text", async () => {
    await open(hostileReport(), { hash: '#<img src=x onerror=alert(1)>%' });
    expect(await page.locator('h1').innerText()).toContain('<script>alert(1)</script>');
    expect([await page.locator('script').count(), await page.locator('img').count(), events]).toEqual([1, 0, []]);
  });
});
