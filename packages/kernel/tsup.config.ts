import { defineConfig } from 'tsup';
import { library } from '../../tools/scripts/tsup.library.ts';

export default defineConfig({
  ...library,
  esbuildOptions(options, context) {
    library.esbuildOptions(options, context);
    // The bundled decoder's variant for Node would keep the build out of browsers.
    if (context.format === 'cjs') options.platform = 'neutral';
  },
});
