import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { refuse } from '@game/kernel';
import { mediaAddresses, type PackFile, type SiteFiles } from '@game/pack-tools';
import { reasonOf } from '@game/terminal/storage';
import { lookup } from 'mrmime';
import sirv from 'sirv';
import type { Cli } from './cli.ts';
import { drawingsFor } from './drawings.ts';
import { m } from './messages/index.ts';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' data:",
  "font-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A built app, and some addresses of a command's own in front of it. */
export class Site {
  readonly routes = new Map<string, RequestListener>();

  constructor(
    private readonly cli: Cli,
    private readonly root = cli.host.webRoot,
  ) {
    if (!existsSync(join(cli.host.webRoot, 'index.html')))
      refuse('The web app has not been built.', 'Run "npm run build".');
  }

  put(path: string, body: string | Uint8Array): void {
    const type = lookup(path) ?? 'application/octet-stream';
    const headers = {
      'Content-Type': /^text|json/.test(type) ? `${type}; charset=utf-8` : type,
      'Cache-Control': 'no-cache',
    };
    const route: RequestListener = (_request, response) =>
      response.writeHead(200, headers).end(body);
    this.routes.set(path, route);
    if (path === '/index.html') this.routes.set('/', route);
  }

  putFiles(files: SiteFiles): void {
    for (const [path, bytes] of files) this.put(`/${path}`, bytes);
  }

  /** The app reads `packs.json` at start. A code pack is served as one module, so it must import nothing. */
  putPacks(packs: readonly PackFile[]): object[] {
    const files: SiteFiles = new Map();
    const list = packs.map((pack, index) => {
      const { document, module } = pack;
      const file = basename(document.file ?? '');
      const found = {
        ...drawingsFor(this.root, [pack]).addresses,
        ...mediaAddresses([pack], files),
      };
      const media = Object.keys(found).length > 0 ? found : undefined;
      if (typeof document.data !== 'function' || !module)
        return { file, data: document.data, media };
      files.set(`packs/${index}.js`, readFileSync(module));
      return { file, module: `packs/${index}.js`, media };
    });
    this.putFiles(files);
    this.put('/packs.json', JSON.stringify(list));
    return list;
  }

  /** Returns what tells the open pages, and each that opens later, how the author's files stand. */
  liveUpdates(): (news: object) => void {
    const pages = new Set<ServerResponse>();
    let latest = {};
    const send = (page: ServerResponse): boolean =>
      page.write(`data: ${JSON.stringify(latest)}\n\n`);
    this.routes.set('/dev/events', (_request, page) => {
      send(
        page.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' }),
      );
      pages.add(page.on('close', () => pages.delete(page)));
    });
    // An offline copy would outlive this server, and stand in for the next one on its port.
    this.routes.set('/sw.js', (_request, response) => response.writeHead(404).end());
    return (news) => {
      latest = news;
      pages.forEach(send);
    };
  }

  /** Prints its address, with `screen` after it, and serves until Ctrl-C. */
  async serve(port: number, address: string, screen = ''): Promise<void> {
    const { cli } = this;
    const files = sirv(this.root, { etag: true, maxAge: 0 });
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
