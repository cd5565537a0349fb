import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import type { ChaosSaga } from '@game/catalog/rpg';
import sirv from 'sirv';
import { EXIT, type ExitCode } from '../host.ts';
import { reasonOf, refuse } from '../input/files.ts';
import type { GameFlags } from '../input/flags.ts';
import { GAME_IDS, gameLoader } from '../input/games.ts';
import { readPacks, type PackFile } from '../input/packs.ts';
import { narratorOf } from '../narrator/narrator.ts';
import { narratorRoute } from '../narrator/route.ts';
import type { Terminal } from '../terminal/terminal.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The app reads `packs.json` at start. A code pack is served as one module, so it must import nothing. */
function packRoutes(
  packs: readonly PackFile[],
): Map<string, readonly [type: string, body: string]> {
  const routes = new Map<string, readonly [string, string]>();
  const list = packs.map(({ document, module }, index) => {
    const file = basename(document.file ?? '');
    if (typeof document.data !== 'function' || !module) return { file, data: document.data };
    routes.set(`/packs/${index}.js`, ['text/javascript', readFileSync(module, 'utf8')]);
    return { file, module: `packs/${index}.js` };
  });
  return routes.set('/packs.json', ['application/json', JSON.stringify(list)]);
}

function handler(
  webRoot: string,
  packs: readonly PackFile[],
  narrate: RequestListener | undefined,
): RequestListener {
  const routes = packRoutes(packs);
  if (narrate) routes.set('/narrator.json', ['application/json', '{"enabled":true}']);
  const files = sirv(webRoot, { etag: true, maxAge: 0 });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const path = request.url?.split('?')[0] ?? '';
    if (narrate && path === '/narrator') return narrate(request, response);
    const route = routes.get(path);
    if (!route) return files(request, response);
    response
      .writeHead(200, { 'Content-Type': `${route[0]}; charset=utf-8`, 'Cache-Control': 'no-cache' })
      .end(route[1]);
  };
}

export async function web(
  terminal: Terminal,
  flags: GameFlags & { pack?: string[]; port: number; host: string },
): Promise<ExitCode> {
  const { host, t } = terminal;
  const narrator = narratorOf(flags, host.env);
  if (!existsSync(join(host.webRoot, 'index.html')))
    refuse('The web app has not been built.', 'Run "npm run build".');
  // A broken pack is better reported here than in the page.
  const load = await gameLoader(host.cwd, flags.pack);
  await Promise.all(GAME_IDS.map((id) => load(id)));

  const { content } = (await load('rpg')) as ChaosSaga;
  const narrate = narrator && narratorRoute(narrator, content, flags.host);
  const server = createServer(
    handler(host.webRoot, await readPacks(host.cwd, flags.pack), narrate),
  );
  try {
    await once(server.listen(flags.port, flags.host), 'listening');
  } catch (error) {
    const taken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    refuse(
      taken
        ? `Port ${flags.port} is in use.`
        : `Cannot listen on ${flags.host}: ${reasonOf(error)}`,
      'Try another --port or --host.',
    );
  }
  const { address, port, family } = server.address() as AddressInfo;
  terminal.print(`http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`);
  terminal.warn(
    t({
      en: 'Open that address in a browser. Ctrl-C stops the server.',
      zh: '请在浏览器中打开该地址。按 Ctrl-C 停止。',
    }),
  );

  await new Promise<void>((stop) => host.onInterrupt(stop));
  server.close().closeAllConnections();
  return EXIT.ok;
}
