import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** These tests build, publish and install everything, so `npm test` leaves them out. */
export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['e2e/*.test.ts'],
    globalSetup: 'harness/release.ts',
    testTimeout: 10 * MINUTE,
    hookTimeout: 10 * MINUTE,
  },
});
