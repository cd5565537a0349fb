import { readFileSync } from 'node:fs';
import { createRandom, type ActionOf, type Document, type Game } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import { loadSalu } from '../src/cards/index.ts';
import { echoPack } from './echo-pack.ts';

export function caseFile(name: string): Document {
  return parseFile(readFileSync(new URL(`cases/${name}`, import.meta.url)), name);
}

export const stock = loadSalu();

/** The stock packs with a data pack and a code pack on top. */
export const modded = loadSalu([caseFile('packs/frost.json'), echoPack]);

export function throughJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/**
 * Random legal actions, each given before it is taken. The caller applies it.
 * The turn is seldom ended early, so that play gets somewhere.
 */
export function* randomActions<G extends Game>(
  game: Pick<G, 'actions'>,
  seed: number,
  most: number,
): Generator<ActionOf<G>> {
  const random = createRandom(seed, 'test');
  for (let taken = 0; taken < most; taken++) {
    const actions = game.actions();
    if (actions.length === 0) return;
    yield random.pick(actions.length > 1 && random.next() < 0.8 ? actions.slice(0, -1) : actions);
  }
}
