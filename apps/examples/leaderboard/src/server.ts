import { createServer, type IncomingMessage, type Server } from 'node:http';
import { InputError } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { Board } from './board.ts';
import { Refused } from './refused.ts';
import { verify } from './verify.ts';

const MOST_BYTES = 1_000_000;
const NAME = /^[\p{L}\p{N}][\p{L}\p{N} _-]{0,23}$/u;

type Answer = readonly [status: number, body: object];

async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // What is over the limit is read but not kept, as a sender that is cut off never hears why.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= MOST_BYTES) chunks.push(chunk);
  }
  if (bytes > MOST_BYTES)
    throw new Refused(413, 'tooLarge', `A replay may have at most ${MOST_BYTES} bytes.`);
  return Buffer.concat(chunks);
}

function refusalOf(error: unknown): Answer {
  if (error instanceof Refused) return [error.status, { code: error.code, message: error.message }];
  if (error instanceof InputError) return [422, { code: error.code, message: error.message }];
  console.error(error);
  return [500, { code: 'internal', message: 'The server failed.' }];
}

export function leaderboard(seed: string): Server {
  const board = new Board();

  async function answer(request: IncomingMessage): Promise<Answer> {
    const [path, query] = (request.url ?? '').split('?');
    if (path === '/' && request.method === 'GET') return [200, { seed, entries: board.entries() }];
    if (path !== '/' || request.method !== 'POST')
      throw new Refused(404, 'notFound', 'GET / for the board, or POST a replay to /?name=you.');

    const name = new URLSearchParams(query).get('name') ?? '';
    if (!NAME.test(name))
      throw new Refused(400, 'badName', 'Add ?name= with up to 24 letters, digits and spaces.');
    const run = verify(parseFile(await bodyOf(request), 'replay.json'), seed);
    return [201, { rank: board.add(name, run), score: run.score }];
  }

  return createServer({ requestTimeout: 10_000 }, async (request, response) => {
    const [status, body] = await answer(request).catch(refusalOf);
    response.writeHead(status, { 'content-type': 'application/json' });
    response.end(`${JSON.stringify(body, null, 2)}\n`);
  });
}
