// Vite plugins of the web app and the player.
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, type Plugin, type UserConfig } from 'vite';
import { allDrawings } from '../../tools/scripts/pictures.ts';
import { scopeStyles } from '../../tools/scripts/styles.ts';

/** `styles` matches the style sheets that the app imports. */
export function sharedConfig(styles: RegExp): UserConfig & Required<Pick<UserConfig, 'plugins'>> {
  return {
    // Relative addresses let the site live under any path.
    base: './',
    resolve: { conditions: ['@game/source', ...defaultClientConditions] },
    build: { license: { fileName: 'licenses.md' }, chunkSizeWarningLimit: 1000 },
    worker: { format: 'es' },
    plugins: [
      react(),
      tailwindcss(),
      {
        name: 'scope-styles',
        enforce: 'pre',
        transform: { filter: { id: styles }, handler: scopeStyles },
      },
    ],
  };
}

/** Every Game Icons drawing as a `data:` address, in a file for each first letter. */
function drawingFiles(): Map<string, string> {
  const sets = new Map<string, Record<string, string>>();
  for (const [name, svg] of allDrawings()) {
    const file = `drawings/${name.charAt(0)}.json`;
    const address = `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[%#<>]/g, encodeURIComponent)}`;
    sets.set(file, Object.assign(sets.get(file) ?? {}, { [name]: address }));
  }
  return new Map([...sets].map(([file, set]) => [file, JSON.stringify(set)]));
}

export const drawings: Plugin = {
  name: 'drawings',
  configureServer({ middlewares }) {
    middlewares.use(
      '/drawings',
      ({ url }, response) => void response.end(drawingFiles().get(`drawings${url}`) ?? '{}'),
    );
  },
  generateBundle() {
    for (const [fileName, source] of drawingFiles())
      this.emitFile({ type: 'asset', fileName, source });
  },
};
