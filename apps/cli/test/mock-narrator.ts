import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const KEY = 'sk-made-up-4417';
export const STORY = 'An eel once ran a ferry here.';

export type Behaviour = (response: ServerResponse) => void;

export const says =
  (content: unknown): Behaviour =>
  (response) =>
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));

export const hangs: Behaviour = () => {};

/** Each of these must leave the built-in story. */
export const FAILURES: Record<string, Behaviour> = {
  'refuses, quoting the key': (response) => says(`Bad key ${KEY}`)(response.writeHead(401)),
  'fails with a story': (response) => says(STORY)(response.writeHead(500)),
  'sends no JSON': (response) => response.end(`<html>${KEY}`),
  'sends no words': says(null),
  'sends only markup': says('<script>alert(1)</script>'),
  'echoes the key': says(`Your key is ${KEY}.`),
  'echoes the key in markup': says(`Your key is ${KEY.replace('-', '**-**')}.`),
  'says too much': says(STORY.repeat(5000)),
  redirects: (response) =>
    response.req.url === '/moved'
      ? says(STORY)(response)
      : response.writeHead(307, { Location: '/moved' }).end(),
  'drops the line': (response) => response.destroy(),
};

/** A chat endpoint on loopback. */
export async function mockNarrator(behave: Behaviour) {
  const requests: { path?: string; authorization?: string; body: unknown }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({
      path: request.url,
      authorization: request.headers.authorization,
      body: await json(request),
    });
    behave(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, requests };
}
