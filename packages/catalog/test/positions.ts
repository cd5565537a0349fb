import type { BattleOptions, RunOptions } from '@game/battle-engine';
import type { Pack } from '@game/battle-engine/authoring';
import fc from 'fast-check';
import { loadSalu } from '../src/cards/index.ts';
import { echoPack } from './echo-pack.ts';
import { caseFile } from './helpers.ts';

/** Sturdy enough to finish a run by random play, with a deck full of choices. */
const veteran: Pack = {
  format: 2,
  id: 'veteran',
  version: '1.0.0',
  game: 'cards',
  requires: { cards: '*', frost: '*', echo: '*' },
  characters: [
    {
      id: 'veteran',
      name: 'Veteran',
      maxHp: 3000,
      gold: 500,
      deck: [
        'iron_verdict+',
        'cornered+',
        'inflame',
        'refrain',
        'yodel',
        'stoke',
        'field_forge',
        'hailstorm',
        'overheat',
      ],
      relics: ['conch'],
    },
  ],
};

export const salu = loadSalu([caseFile('packs/frost.json'), echoPack, veteran]);

const ids = (all: readonly { id: string }[]): string[] => all.map(({ id }) => id);
const { cards, statuses, relics, potions, enemies } = salu.content;

// Snowball exists to loop for ever.
const sound = ids(statuses.all).filter((id) => id !== 'frost:snowball');
const held = fc.dictionary(fc.constantFrom(...sound), fc.integer({ min: 1, max: 3 }), {
  maxKeys: 3,
  noNullPrototype: true,
});

/** Any loaded content, mixed. */
export const battles: fc.Arbitrary<BattleOptions> = fc.record({
  player: fc.record({
    hp: fc.integer({ min: 10, max: 80 }),
    statuses: held,
    relics: fc.shuffledSubarray(ids(relics.all), { maxLength: 12 }),
    potions: fc.array(fc.constantFrom(...ids(potions.all)), { maxLength: 3 }),
    gold: fc.nat(50),
  }),
  deck: fc.array(fc.constantFrom(...ids(cards.all)), { minLength: 6, maxLength: 14 }),
  enemies: fc.array(fc.record({ id: fc.constantFrom(...ids(enemies.all)), statuses: held }), {
    minLength: 1,
    maxLength: 4,
  }),
});

export const runs: fc.Arbitrary<RunOptions> = fc.record({
  character: fc.constantFrom('veteran', 'veteran', 'ironclad', 'herbalist'),
  difficulty: fc.constantFrom(0, 10),
});

export const seeds = fc.noBias(fc.nat());
