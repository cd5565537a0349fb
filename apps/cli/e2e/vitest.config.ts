import { defineConfig } from 'vitest/config';

/** These tests need the build and tmux, so `npm test` leaves them out. */
export default defineConfig({
  test: { include: ['e2e/**/*.test.ts'], testTimeout: 120_000, maxWorkers: 2 },
});
