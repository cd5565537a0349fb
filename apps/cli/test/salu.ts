import { loadSalu } from '@game/catalog/cards';
import { HEAD } from './game.ts';

const { acts, rooms } = loadSalu().content;

/** One kind of room to each row, from the start. */
const ROUTE = ['battle', 'event', 'shop', 'treasure', 'elite', 'rest', 'boss'];

const hit = (amount: unknown, target = 'opponent') => ({ type: 'damage', amount, target });
const enemy = (id: string, name: string, more: object = {}) => ({
  id,
  name,
  hp: 30,
  moves: { nip: { name: 'Nip', effects: [hit(4)] } },
  ...more,
});

/** What stands in a room, where the stock content would leave it to chance. */
const OCCUPANTS: Record<string, object> = {
  battle: { 'effects.0.enemies': ['test_gnat', 'test_hive'] },
  elite: { 'effects.0.enemies': ['test_ogre'] },
  boss: { 'effects.0.enemies': ['test_king'] },
  event: { effects: [{ type: 'event', event: 'test_well' }] },
};

/** Acts of seven floors, and heroes whose luck does not matter. */
export const SHORT_RUN = {
  ...HEAD,
  requires: Object.fromEntries(loadSalu().packs.map(({ id }) => [id, '*'])),
  cards: [
    {
      id: 'test_smite',
      name: 'Smite',
      type: 'attack',
      rarity: 'special',
      cost: 'X',
      effects: [hit(99, 'allOpponents')],
      upgrade: { effects: [hit(123, 'allOpponents')] },
    },
  ],
  potions: [{ id: 'test_acid', name: 'Acid', effects: [hit(77)] }],
  relics: [
    {
      id: 'test_flask',
      name: 'Flask',
      rarity: 'starter',
      pickup: [{ type: 'gainPotion', potion: 'test_acid' }],
    },
  ],
  characters: [
    {
      id: 'tester',
      name: 'Tester',
      maxHp: 50,
      gold: 5000,
      deck: Array(5).fill('test_smite'),
      relics: ['test_flask'],
    },
    { id: 'frail', name: 'Frail One', maxHp: 1, deck: ['test_smite'] },
  ],
  enemies: [
    enemy('test_gnat', 'Gnat'),
    enemy('test_hive', 'Hive', {
      hooks: [{ on: 'damageTaken', effects: [{ type: 'block', amount: 7 }] }],
      moves: { hatch: { name: 'Hatch', effects: [{ type: 'summon', enemy: 'test_gnat' }] } },
    }),
    enemy('test_ogre', 'Ogre', { tier: 'elite' }),
    enemy('test_king', 'King', { tier: 'boss' }),
  ],
  events: [
    {
      id: 'test_well',
      name: 'The Well',
      description: 'Something glints far below.',
      effects: [
        {
          type: 'choose',
          options: [
            {
              label: 'Reach in',
              effects: [
                { type: 'gold', amount: 11 },
                { type: 'tell', text: 'Your sleeve is soaked.' },
              ],
            },
            { label: 'Walk on' },
            { label: 'Buy the well', when: { value: 'gold', atLeast: 99_999 } },
          ],
        },
      ],
    },
  ],
  patches: [
    ...acts.all.map(({ id }) => ({
      target: id,
      in: 'acts',
      set: { rows: ROUTE.length, effects: [] },
    })),
    ...rooms.all.map(({ id }) => {
      const kind = id.replace(/.*:/, '');
      const row = ROUTE.indexOf(kind) + 1;
      return { target: id, in: 'rooms', set: { rows: row > 0 ? [row] : [], ...OCCUPANTS[kind] } };
    }),
  ],
};

export const SHORT_ARGS = ['--pack', 'short.json'];
export const PLAY_SHORT = ['play', 'cards', ...SHORT_ARGS];
export const AS_TESTER = [...PLAY_SHORT, '--character', 'tester'];

/** For each room: the keys that play it once it is entered. */
const ROOM_KEYS: Record<string, string> = {
  battle: '1 g',
  event: '1 g',
  shop: 'g',
  treasure: 'g',
  elite: '1 g',
  rest: '1',
  boss: '1 g',
};

/** The tester's keys from the start into a room of the first act. */
export function keysTo(room: string): string[] {
  const before = ROUTE.slice(0, ROUTE.indexOf(room));
  return before.flatMap((kind) => [...ROOM_KEYS[kind]!.split(' '), '1']);
}

/** The last boss leaves no rewards, and the first battle is entered without a key. */
export const WINNING_KEYS = acts.all.flatMap((_, act) => [
  ...(act > 0 ? ['g', '1'] : []),
  ...keysTo('boss'),
  '1',
]);

/** What a piped game drew last. */
export const lastScreen = (out: string) => out.slice(out.lastIndexOf('Salu ·'));
