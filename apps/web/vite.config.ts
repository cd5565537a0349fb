import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { scopeStyles } from '../../tools/scripts/styles.ts';

export default defineConfig({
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
      transform: { filter: { id: /\/src\/styles\.css/ }, handler: scopeStyles },
    },
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Triptych',
        theme_color: '#0d0a17',
        background_color: '#0d0a17',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,woff2,txt}'],
        clientsClaim: true,
        // The published site has the API reference beside the app.
        navigateFallbackDenylist: [/\/api(\/|$)/],
        // `game web --pack` changes these without changing the app.
        runtimeCaching: [
          {
            urlPattern: /\/(narrator\.json|packs(\.json|\/\d+\.js))$/,
            handler: 'NetworkFirst',
            // Offline before it was ever fetched, which is no error in the worker.
            options: {
              plugins: [{ handlerDidError: async () => new Response(null, { status: 503 }) }],
            },
          },
        ],
      },
    }),
  ],
});
