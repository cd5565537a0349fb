import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { checkout, tools } from './places.ts';
import { outsideEnv, type Env, type Served } from './shell.ts';

/** The scope under which the tests publish packs. */
export const AUTHOR = '@pack-author';
const LOCAL_SCOPES = ['@game', AUTHOR];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function npmSetting(name: string): Promise<string | undefined> {
  const value = (await checkout.npm('config', 'get', name)).trim();
  return value === 'null' ? undefined : value;
}

/** Starts Verdaccio. It alone holds our scopes, and fetches the rest from the user's own registry. */
export async function startRegistry(folder: string): Promise<Served> {
  const [upstream, cafile] = await Promise.all(['registry', 'cafile'].map(npmSetting));
  const local = LOCAL_SCOPES.map((scope) => [`${scope}/*`, { access: '$all', publish: '$all' }]);
  const config = {
    storage: join(folder, 'storage'),
    listen: `127.0.0.1:${await freePort()}`,
    max_body_size: '100mb',
    web: { enable: false },
    uplinks: { upstream: { url: upstream, maxage: '1h' } },
    packages: { ...Object.fromEntries(local), '**': { access: '$all', proxy: 'upstream' } },
    log: { type: 'stdout', format: 'pretty', level: 'warn' },
  };
  mkdirSync(folder, { recursive: true });
  // JSON is YAML too.
  const file = join(folder, 'config.yaml');
  writeFileSync(file, JSON.stringify(config));
  const shell = cafile ? tools.with({ NODE_EXTRA_CA_CERTS: cafile }) : tools;
  const registry = await shell.serve(tools.bin('verdaccio'), ['--config', file]);

  const settings = [
    `${registry.url.replace('http:', '')}:_authToken=none`,
    `cache=${join(folder, 'npm-cache')}`,
    'noproxy=127.0.0.1',
    'audit=false',
    'fund=false',
    'update-notifier=false',
  ];
  writeFileSync(join(folder, 'npmrc'), settings.join('\n'));
  return registry;
}

/** Under this, npm knows none of the user's settings or tokens, so it can publish nowhere else. */
export function registryEnv(folder: string, url: string): Env {
  const kept = Object.entries(outsideEnv()).filter(([name]) => !/^npm_/i.test(name));
  return {
    ...Object.fromEntries(kept),
    npm_config_userconfig: join(folder, 'npmrc'),
    npm_config_globalconfig: join(folder, 'no-global-npmrc'),
    npm_config_registry: url,
  };
}
