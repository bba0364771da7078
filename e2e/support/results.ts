import type { Page } from '@playwright/test';

export const view = (page: Page, name: string) =>
  page.getByRole('tablist', { name: 'Results' }).getByRole('tab', { name }).click();
export const panel = (page: Page, name: string | RegExp) =>
  page.getByRole('region', { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' });
