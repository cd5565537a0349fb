import type { IncomingMessage, RequestListener } from 'node:http';
import { isIP } from 'node:net';
import { isRecord, LANGUAGES, localize, type Text } from '@game/kernel';
import type { Content } from '@game/rpg-engine';
import { readText } from './body.ts';
import type { Narrator } from './narrator.ts';

type Reply = readonly [status: number, body: { story: string } | { error: string }];

const LARGEST_REQUEST = 1024;

/** Another site can point a name of its own at this machine, so the name has to be one of ours too. */
function isOwnPage({ headers }: IncomingMessage, listeningOn: string): boolean {
  const { host = '', origin, 'sec-fetch-site': site = 'same-origin' } = headers;
  const name = host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  const ours = isIP(name) !== 0 || name === 'localhost' || name === listeningOn.toLowerCase();
  return ours && site === 'same-origin' && (origin === undefined || origin === `http://${host}`);
}

/** Answers `POST narrator`. The page names an area and nothing more, so it cannot send a prompt of its own. */
export function narratorRoute(
  narrator: Narrator,
  content: Content,
  listeningOn: string,
  onFailure: (notice: Text) => void,
): RequestListener {
  async function reply(request: IncomingMessage, cancel: AbortSignal): Promise<Reply> {
    if (request.method !== 'POST') return [405, { error: 'Use POST.' }];
    if (!isOwnPage(request, listeningOn)) return [403, { error: 'Only the game may ask.' }];
    if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? ''))
      return [415, { error: 'Send application/json.' }];
    let body: unknown;
    try {
      const text = await readText(request.iterator({ destroyOnReturn: false }), LARGEST_REQUEST);
      if (text === undefined) return [413, { error: `The body is over ${LARGEST_REQUEST} bytes.` }];
      body = JSON.parse(text);
    } catch {
      return [400, { error: 'The JSON is broken.' }];
    }
    const asked = isRecord(body) ? body : {};
    const area = typeof asked.area === 'string' ? content.areas.find(asked.area) : undefined;
    const language = LANGUAGES.find((known) => known === asked.language);
    if (!area || !language) return [400, { error: 'Name a loaded area and a language.' }];

    const result = await narrator(area, language, cancel);
    if ('story' in result) return [200, result];
    if (!cancel.aborted) onFailure(result.notice);
    return [result.late ? 504 : 502, { error: localize(result.cause, language) }];
  }

  return (request, response) => {
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    void reply(request, gone.signal).then(([status, body]) =>
      response
        .writeHead(status, {
          'Content-Type': 'application/json; charset=utf-8',
          'Cache-Control': 'no-store',
          ...(status === 405 && { Allow: 'POST' }),
          ...(!request.complete && { Connection: 'close' }),
        })
        .end(JSON.stringify(body)),
    );
  };
}
