import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { refuse } from '@game/kernel';
import type { PackFile } from '@game/pack-tools';
import { reasonOf } from '@game/terminal/storage';
import sirv from 'sirv';
import type { Cli } from './cli.ts';
import { m } from './messages/index.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "style-src 'self' 'unsafe-inline'",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The built web app, and some addresses of a command's own in front of it. */
export class Site {
  readonly routes = new Map<string, RequestListener>();

  constructor(private readonly cli: Cli) {
    if (!existsSync(join(cli.host.webRoot, 'index.html')))
      refuse('The web app has not been built.', 'Run "npm run build".');
  }

  put(path: string, type: 'application/json' | 'text/javascript', body: string): void {
    const headers = { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache' };
    this.routes.set(path, (_request, response) => response.writeHead(200, headers).end(body));
  }

  /** The app reads `packs.json` at start. A code pack is served as one module, so it must import nothing. */
  putPacks(packs: readonly PackFile[]): object[] {
    const list = packs.map(({ document, module }, index) => {
      const file = basename(document.file ?? '');
      if (typeof document.data !== 'function' || !module) return { file, data: document.data };
      this.put(`/packs/${index}.js`, 'text/javascript', readFileSync(module, 'utf8'));
      return { file, module: `packs/${index}.js` };
    });
    this.put('/packs.json', 'application/json', JSON.stringify(list));
    return list;
  }

  /** Prints its address, with `screen` after it, and serves until Ctrl-C. */
  async serve(port: number, address: string, screen = ''): Promise<void> {
    const { cli } = this;
    const files = sirv(cli.host.webRoot, { etag: true, maxAge: 0 });
    const server = createServer((request, response) => {
      response.setHeader('Content-Security-Policy', POLICY);
      response.setHeader('X-Content-Type-Options', 'nosniff');
      (this.routes.get(request.url?.split('?')[0] ?? '') ?? files)(request, response);
    });
    try {
      await once(server.listen(port, address), 'listening');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE')
        refuse(`Port ${port} is in use.`, 'Try another --port.');
      refuse(`Cannot listen on ${address}: ${reasonOf(error)}`, 'Try another --port or --host.');
    }
    const bound = server.address() as AddressInfo;
    const name = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
    cli.print(`http://${name}:${bound.port}/${screen}`);
    cli.warn(cli.t(m.web.serving));
    await cli.interrupted();
    server.close().closeAllConnections();
  }
}
