import { defineConfig } from 'vitest/config';

/** These need the build, Chromium and JavaScriptCore's `jsc`. */
export default defineConfig({
  test: { include: ['tools/checks/slow/**/*.test.ts'], testTimeout: 600_000, maxWorkers: 2 },
});
