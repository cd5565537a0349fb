import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { drawings, sharedConfig } from './plugins.ts';

const shared = sharedConfig(/\/src\/styles\.css/);

export default defineConfig({
  ...shared,
  plugins: [
    ...shared.plugins,
    drawings,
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
        globIgnores: ['**/synthesizer-*.js'],
        clientsClaim: true,
        // The published site has the API reference beside the app.
        navigateFallbackDenylist: [/\/api(\/|$)/],
        runtimeCaching: [
          {
            urlPattern: /\/synthesizer-[\w-]+\.js$/,
            handler: 'CacheFirst',
            options: { cacheName: 'synthesizer', expiration: { maxEntries: 1 } },
          },
          // `game web --pack` changes these without changing the app.
          {
            urlPattern: /\/(narrator\.json|packs(\.json|\/\d+\.js)|media\/\w+\.\w+)$/,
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
