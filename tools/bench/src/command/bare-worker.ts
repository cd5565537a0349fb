// A thread that plays fights by itself, and reports nothing but how many actions they took.
import { parentPort } from 'node:worker_threads';
import { randomBot } from '@game/battle-engine';
import { loadSalu } from '@game/catalog/cards';
import { simulate } from '@game/sim';
import { REFERENCE_FIGHT } from '../cards/fights.ts';

const engine = loadSalu().engines.battle;

parentPort?.once('message', (runs: number) => {
  const { metrics } = simulate({ engine, options: REFERENCE_FIGHT, bot: randomBot, runs, seed: 1 });
  parentPort?.postMessage(runs * (metrics.actions?.mean ?? NaN));
});
parentPort?.postMessage('ready');
