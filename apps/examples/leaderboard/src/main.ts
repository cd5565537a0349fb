import type { AddressInfo } from 'node:net';
import { leaderboard } from './server.ts';

const { HOST = '127.0.0.1', PORT = '4180', SEED = 'contest' } = process.env;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

if (!/^\d+$/.test(PORT) || Number(PORT) > 65_535) fail('PORT must be a number from 0 to 65535.');

const server = leaderboard(SEED);
server.on('error', (error) => fail(`The server cannot listen: ${error.message}`));
server.listen(Number(PORT), HOST, () => {
  console.log(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
});
