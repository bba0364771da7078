import type { Page } from '@playwright/test';

const FRAMES = 60;

/** Gives the main thread's CPU milliseconds for each frame of a gesture on the view on show. */
export async function gestureTimer(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
  return async (gesture: 'zoom' | 'pan') => {
    const before = await busy();
    await page.getByRole('application').evaluate(
      async (svg, [isZoom, frames]) => {
        const { x, y, width, height } = svg.getBoundingClientRect();
        const at = {
          clientX: x + width * 0.8,
          clientY: y + height / 2,
          bubbles: true,
          view: window,
        };
        if (!isZoom) svg.dispatchEvent(new MouseEvent('mousedown', at));
        for (let frame = 1; frame <= frames; frame++) {
          svg.dispatchEvent(
            isZoom
              ? new WheelEvent('wheel', { ...at, deltaY: -4000 / frames })
              : new MouseEvent('mousemove', { ...at, clientY: at.clientY + 20 * frame }),
          );
          await new Promise(requestAnimationFrame);
        }
        if (!isZoom) svg.dispatchEvent(new MouseEvent('mouseup', at));
      },
      [gesture === 'zoom', FRAMES] as const,
    );
    return ((await busy()) - before) / FRAMES;
  };
}

/** Of zooming and panning a tree in both shapes. */
export async function frameTimes(page: Page) {
  const perFrame = await gestureTimer(page);
  const times: Record<string, number> = {};
  for (const shape of ['rectangular', 'radial']) {
    await page.getByLabel('Shape').selectOption(shape);
    times[`${shape}, zooming in`] = await perFrame('zoom');
    times[`${shape}, panning among names`] = await perFrame('pan');
  }
  return times;
}
