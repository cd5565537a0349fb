import { defineConfig } from 'tsup';

// The libraries stay external, so what is measured is their published build.
export default defineConfig({
  entry: { main: 'src/main.ts', 'bare-worker': 'src/command/bare-worker.ts' },
  skipNodeModulesBundle: true,
  format: 'esm',
  target: 'node20',
  clean: true,
  silent: true,
});
