import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import projects from './vitest.workspace.ts';

export default defineConfig({
  ssr: { resolve: { conditions: ['@game/source', ...defaultServerConditions] } },
  test: {
    projects,
    testTimeout: 120_000,
    maxWorkers: '100%',
    tags: [{ name: 'slow', description: 'Soaks, fuzzing and bulk play, for the release checks.' }],
  },
});
