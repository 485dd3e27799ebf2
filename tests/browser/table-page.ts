import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const OFFLINE = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

const LONGEST_DOUBLE_TAP = 1100;

function findChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((it) => join(it, 'chromium'));
  const found = process.env.CHROMIUM_PATH ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error('Install Chromium, or name it in CHROMIUM_PATH.');
  return found;
}

/** Opens the practice table in Chromium. An error in the page fails the test. */
export async function openPage(url: string, viewport = { width: 1200, height: 800 }) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE });
  const errors: Error[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage({ viewport, locale: 'en-US' });
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  await page.getByText('Type / below').waitFor();

  const line = page.getByRole('combobox', { name: 'Command' });
  const log = page.getByRole('log');
  const button = (name: string) => log.getByRole('button', { name, exact: true }).last();
  /** Resolves once the bot has answered. */
  async function press(label: string) {
    await Promise.all([page.waitForResponse(/\/act\?/), button(label).click()]);
  }
  return {
    page,
    line,
    log,
    button,
    option: (name: string | RegExp) => page.getByRole('option', { name }),
    async type(command: string) {
      await line.pressSequentially(command);
      await line.press('Enter');
    },
    press,
    /** Waits for each receipt to be drawn, since the next press belongs on it. */
    async addPracticePlayers(count: number) {
      const receipts = () => log.getByText(/ sat down/).allTextContents();
      for (let added = 0; added < count; added++) {
        const before = await receipts();
        await press('Add practice player');
        await expect.poll(receipts, { timeout: 20_000 }).not.toEqual(before);
      }
    },
    /** For a button that asks first if it is pressed within a second of another. */
    async pressAfterABreath(label: string) {
      await page.waitForTimeout(LONGEST_DOUBLE_TAP);
      await press(label);
    },
    async sit(name: string) {
      await page.getByRole('radio', { name, exact: true }).check();
      await page.getByText(`as ${name} sees it`).waitFor();
    },
  };
}
