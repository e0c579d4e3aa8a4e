import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import which from 'which';
import { toHtml } from '../src/report/html.ts';
import { folder } from './support/cli.ts';
import { hostileReport, storedReport } from './support/reports.ts';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
if (!executablePath) console.warn('SKIPPED: the tests of report.html need Chromium on PATH.');

describe.skipIf(!executablePath)('report.html', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ['--disable-background-networking', '--disable-quic'] });
  });
  afterAll(() => browser.close());

  async function open(report) {
    const page = await browser.newPage();
    const events = [];
    page.on('request', (request) => request.isNavigationRequest() || events.push(request.url()));
    page.on('pageerror', (error) => events.push(error.message));
    page.on('dialog', (dialog) => events.push(dialog.message()));
    await page.goto(pathToFileURL(`${folder({ 'report.html': toHtml(report) })}/report.html`).href);
    return { page, events };
  }

  test('needs nothing else, and a cell opens its steps, commands and changes', async () => {
    const { page, events } = await open(storedReport());
    await page.locator('#grid a.fail').first().click();
    const trial = page.locator('.trial[open]');
    await trial.getByText('Changes to live CRDs').click();
    expect(await trial.innerText()).toMatch(
      /\$ helm install.*\$ helm upgrade.*samples fields-lost.*spec\.colour was removed/s,
    );
    expect(events).toEqual([]);
  });

  test('filters by words and by verdict', async () => {
    const { page } = await open(storedReport());
    const shown = () => page.locator('.trial:visible > summary').allInnerTexts();
    await page.getByLabel('Filter').fill('argocd upgrade');
    expect(await shown()).toEqual([expect.stringContaining('default/argocd:server-side/upgrade')]);
    expect(await page.locator('#grid tbody tr:visible').count()).toBe(1);
    await page.getByLabel('Filter').fill('');
    await page.getByLabel('Verdict').selectOption('fail');
    expect(await shown()).toHaveLength(storedReport().trials.filter(({ verdict }) => verdict === 'fail').length);
  });

  test("shows a chart's markup as text", async () => {
    const { page, events } = await open(hostileReport());
    expect(await page.locator('h1').innerText()).toContain('<script>alert(1)</script>');
    expect([await page.locator('script').count(), await page.locator('img').count(), events]).toEqual([1, 0, []]);
  });
});
