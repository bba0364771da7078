import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { serve } from './serve.ts';

export { expect };

/** A test whose page shows the start screen of the built site, and may throw no uncaught error. */
export const test = base.extend<object, { site: string }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, provide) => {
      const { url, stop } = await serve();
      await provide(url);
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site),
  page: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto('./');
    await page.getByRole('button', { name: 'Open the example' }).waitFor();
    await provide(page);
    expect(errors).toEqual([]);
  },
});

type Dropped = string | { name: string; content: string | Uint8Array };

/** Drops files, given by path or by content, on the window or on `target`. */
export async function drop(page: Page, files: Dropped | Dropped[], target = page.locator('body')) {
  const named = [files].flat().map((file) => ({
    name: typeof file === 'string' ? basename(file) : file.name,
    base64: Buffer.from(typeof file === 'string' ? readFileSync(file) : file.content).toString(
      'base64',
    ),
  }));
  const dataTransfer = await page.evaluateHandle((all) => {
    const carried = new DataTransfer();
    for (const { name, base64 } of all) {
      carried.items.add(new File([Uint8Array.fromBase64(base64)], name));
    }
    return carried;
  }, named);
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Drops files and waits until the main job has run to its end. */
export async function open(page: Page, files: Dropped | Dropped[]) {
  await drop(page, files);
  await settled(page);
}

export async function openExample(page: Page) {
  await page.getByRole('button', { name: 'Open the example' }).click();
  await settled(page);
}

export const settled = (page: Page) =>
  page.locator('.overview[aria-busy=false]').waitFor({ timeout: 150_000 });

export const goTo = (page: Page, screen: string) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen }).click();

/** Clicks, and gives the file that is downloaded. */
export async function downloaded(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString('utf8') };
}

/** Fails on any serious or critical finding of axe, in light or dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect(serious.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}
