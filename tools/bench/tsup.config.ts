import { defineConfig } from 'tsup';

// The libraries stay external, so what is measured is their published build.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node20',
  clean: true,
  silent: true,
});
