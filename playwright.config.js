import { defineConfig } from '@playwright/test';

const port = Number(process.env.TEST_PORT ?? 8417);
// A sub-folder, because the site must work from any.
const base = '/class/xiti/';

export default defineConfig({
  testMatch: ['tests/browser/*.spec.js', 'src/web/**/*.spec.js'],
  timeout: 120_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: Number(process.env.TEST_WORKERS ?? 2),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'line',
  use: {
    baseURL: `http://127.0.0.1:${port}${base}`,
    locale: 'en-GB',
    actionTimeout: 15_000,
    // Tests of offline use turn it back on.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // Without the last, Debian's headless shell crashes where a program reads outside its memory.
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--host-resolver-rules=MAP school.test 127.0.0.1',
        '--js-flags=--wasm-enforce-bounds-checks',
      ],
    },
  },
  webServer: { command: `node scripts/site/serve.js ${port} ${base}`, port },
});
