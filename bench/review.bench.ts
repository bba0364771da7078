// How long the review screen takes from a key press to the frame that shows its effect.
import type { Page } from '@playwright/test';
import { lacksData } from '../test/support/outside.ts';
import { largeList } from './support/large-list.ts';
import { target } from './support/measure.ts';
import { measurePage, openInPage } from './support/page.ts';

const ROUNDS = 15;

/** Each step's keys are pressed in turn, and the last of them is timed. */
const STEPS = {
  'next concept': 'PageUp PageDown',
  'move to a new set': 'ArrowDown n',
  'move to the largest set': '1',
  'mark as a loan': 'l',
  'mark as doubtful': 'd',
  'add a gap': 'a -',
  undo: 'Escape Control+z',
  'merge two sets': 'n m 1',
  'edit a form': 'e End a Enter',
  'confirm and go on': 'Enter',
};

async function timeKey(page: Page, key: string) {
  await page.evaluate(`
    window.timed = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('${key} changed nothing')), 10_000);
      const text = () => document.querySelector('[role=grid]').textContent;
      const before = text();
      let pressed;
      addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true });
      const frame = () =>
        text() === before ? requestAnimationFrame(frame) : scheduler.postTask(() => resolve(performance.now() - pressed), { priority: 'user-blocking' });
      requestAnimationFrame(frame);
    }); 0`);
  await page.keyboard.press(key);
  return Number(await page.evaluate('timed'));
}

async function timeSteps(page: Page, list: string) {
  await page.getByRole('tab', { name: list }).click();
  await page.getByRole('grid').focus();
  await page.waitForTimeout(1000);
  await page.locator('.job').waitFor({ state: 'detached' });
  const times = Object.fromEntries(Object.keys(STEPS).map((name) => [name, [] as number[]]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, keys] of Object.entries(STEPS)) {
      const sequence = keys.split(' ');
      for (const key of sequence.slice(0, -1)) await page.keyboard.press(key);
      // About the pace of a practised reviewer.
      await page.waitForTimeout(250);
      times[name].push(await timeKey(page, sequence.at(-1)!));
    }
  }
  console.log(`\nWith the ${list} list shown: median and slowest of ${ROUNDS}, in ms`);
  for (const [name, all] of Object.entries(times)) {
    all.sort((one, other) => one - other);
    target(`${name} (median ${Math.round(all[ROUNDS >> 1])})`, all.at(-1)!, { atMost: 100 });
  }
}

if (!lacksData()) {
  const list = largeList(600, 167, false);
  const { longestBlock } = await measurePage(async (page) => {
    await openInPage(page, list);
    await page.getByRole('link', { name: 'Cognates' }).click();
    await page.getByRole('grid').waitFor();
    console.log('600 languages by 167 concepts: 100,200 rows');
    await timeSteps(page, 'Concepts');
    await timeSteps(page, 'Queue');
  });
  target('longest main-thread block in ms (0: none over 50)', longestBlock, { atMost: 200 });
}
