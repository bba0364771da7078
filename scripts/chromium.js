import which from 'which';

export function chromiumOnPath() {
  return ['chromium', 'chromium-browser']
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
}

/** For Playwright, which uses its own download where there is no path. */
export const launchOptions = { executablePath: chromiumOnPath(), args: ['--disable-quic'] };
