import { nullSuite, patch, signSuite } from './suites.ts';

const subject = { game: 'rpg', requires: ['rpg'], runs: 400 };

const piece = (equipment: string, quality: string, plus: number, ally?: string) => ({
  equipment,
  quality,
  plus,
  ...(ally && { ally }),
});
const items = { 'healing-potion': 3 };
const oceanHero = {
  level: 10,
  gear: [
    piece('swordfish-saber', 'rare', 2),
    piece('kelp-raincoat', 'uncommon', 2),
    piece('shark-tooth-charm', 'rare', 2),
    piece('crabshell-cuirass', 'uncommon', 1, 'registrar-turtle'),
  ],
  skills: ['dawn-ray', 'reef-spike', 'shadow-arrow', 'shell-breaker', 'tidal-breath'],
  party: ['registrar-turtle'],
  items,
};
const planetHero = {
  level: 35,
  gear: [
    piece('dune-scimitar', 'rare', 3),
    piece('core-iron-plate', 'rare', 2),
    piece('skywrights-plumb-bob', 'rare', 2),
    piece('skywrights-plumb-bob', 'uncommon', 1, 'little-wangshu'),
  ],
  skills: ['ember-palm', 'hundred-cuts', 'mountain-seal', 'shadow-arrow', 'tidal-breath'],
  party: ['little-wangshu'],
  items,
};
const normal = [{ type: 'normal' }];
const boss = { scenario: { hero: oceanHero, fights: [['siren-queen']] } };
const expedition = {
  scenario: { hero: planetHero, fights: [normal, normal, normal, [{ type: 'elite' }]] },
};
/** Nearly every campaign is won, so a metric is read. */
const campaign = (metric: string) => ({ metric, runs: 12 });

const set = (name: string, fields: object, section?: string) => ({
  pack: { patches: [patch(`rpg:${name}`, fields, section)] },
});
const rules = (changes: object) => ({ pack: { rules: changes } });

signSuite(subject, [
  {
    name: 'Shadow Arrow hits harder',
    sign: 1,
    large: true,
    ...boss,
    ...set('shadow-arrow', { 'effects.0.ratio': 2.3 }),
  },
  {
    name: 'Shadow Arrow hits a little harder',
    sign: 1,
    ...boss,
    ...set('shadow-arrow', { 'effects.0.ratio': 1.85 }),
  },
  {
    name: 'Shadow Arrow gains a side effect that does next to nothing',
    runs: 1600,
    sign: 1,
    ...boss,
    ...set('shadow-arrow', {
      effects: [
        { type: 'damage', ratio: 1.8, pierce: 30 },
        { type: 'status', status: 'rpg:weak', rounds: 1, chance: 1 },
      ],
    }),
  },
  { name: 'Reef Spike is cheaper', sign: 1, ...boss, ...set('reef-spike', { cost: 18 }) },
  { name: 'Reef Spike can miss', sign: -1, ...boss, ...set('reef-spike', { accuracy: 55 }) },
  {
    name: 'Dawn Ray weakens for longer',
    sign: 1,
    ...boss,
    ...set('dawn-ray', { 'effects.1.rounds': 3 }),
  },
  {
    name: 'Shell Breaker cools down longer',
    sign: -1,
    ...boss,
    ...set('shell-breaker', { cooldown: 7 }),
  },
  {
    name: 'Tidal Breath heals more',
    runs: 1600,
    sign: 1,
    ...boss,
    ...set('tidal-breath', { 'effects.0.percent': 25 }),
  },
  {
    name: 'Tidal Breath heals much more',
    runs: 1600,
    sign: 1,
    large: true,
    ...boss,
    ...set('tidal-breath', { 'effects.0.percent': 40 }),
  },
  {
    name: 'potions heal less',
    sign: -1,
    large: true,
    ...boss,
    ...set('healing-potion', { 'effects.0.percent': 10 }),
  },
  {
    name: 'the saber is sharper',
    sign: 1,
    large: true,
    ...boss,
    ...set('swordfish-saber', { 'stats.attack': 2.5 }),
  },
  {
    name: 'bosses hit harder',
    sign: -1,
    large: true,
    ...boss,
    ...rules({ enemyTypes: { boss: { attack: 2.1 } } }),
  },
  {
    name: 'Mountain Seal stuns a little more often',
    sign: 1,
    ...expedition,
    ...set('mountain-seal', { 'effects.1.chance': 55 }),
  },
  {
    name: 'Mountain Seal seldom stuns',
    sign: -1,
    ...expedition,
    ...set('mountain-seal', { 'effects.1.chance': 10 }),
  },
  {
    name: 'Hundred Cuts hits once more',
    sign: 1,
    large: true,
    ...expedition,
    ...set('hundred-cuts', { 'effects.0.hits': 4 }),
  },
  {
    name: 'Ember Palm burns for longer',
    sign: 1,
    ...expedition,
    ...set('ember-palm', { 'effects.1.rounds': 4 }),
  },
  {
    name: 'normal enemies have less HP',
    sign: 1,
    large: true,
    ...expedition,
    ...rules({ enemyTypes: { normal: { hp: 0.85 } } }),
  },
  {
    name: 'a stronger Ice Arrow shortens a campaign',
    sign: -1,
    large: true,
    ...campaign('rounds'),
    ...set('ice-arrow', { 'effects.0.ratio': 2.2 }),
  },
  {
    name: 'cheap enhancement saves defeats',
    sign: -1,
    large: true,
    ...campaign('defeats'),
    ...rules({ prices: { enhancement: 20 } }),
  },
  {
    name: 'dear potions cost defeats',
    sign: 1,
    ...campaign('defeats'),
    ...set('healing-potion', { price: 2 }),
  },
  {
    name: 'a stronger War Cry costs no defeats',
    sign: -1,
    ...campaign('defeats'),
    ...set('war-cry', { 'effects.1.rounds': 4 }),
  },
]);

const unreachable = {
  pack: {
    skills: [{ id: 'secret', name: 'Secret', effects: [{ type: 'damage', ratio: 9 }] }],
    items: [{ id: 'elixir', name: 'Elixir', effects: [{ type: 'heal', percent: 100 }] }],
  },
};

nullSuite(subject, [
  { name: 'a renamed skill', ...boss, ...set('shadow-arrow', { name: 'Aardvark' }) },
  { name: 'a renamed enemy', ...boss, ...set('siren-queen', { name: 'Zebra' }) },
  { name: 'an unreachable skill and potion', ...expedition, ...unreachable },
  { name: 'a skill that is not prepared', ...boss, ...set('first-light', { cost: 1 }) },
  {
    name: 'effects in another order',
    ...boss,
    ...set('dawn-ray', {
      effects: [
        { type: 'status', status: 'rpg:weak', rounds: 2 },
        { type: 'damage', ratio: 1.3 },
      ],
    }),
  },
  {
    name: 'an effect that does nothing',
    ...boss,
    ...set('shadow-arrow', {
      effects: [
        { type: 'damage', ratio: 1.8, pierce: 30 },
        { type: 'status', status: 'rpg:weak', rounds: 1, chance: 0 },
      ],
    }),
  },
  {
    name: 'a status that nothing reads',
    ...boss,
    pack: {
      statuses: [{ id: 'ink', name: 'Ink', positive: false }],
      patches: [
        patch('rpg:shadow-arrow', {
          effects: [
            { type: 'damage', ratio: 1.8, pierce: 30 },
            { type: 'status', status: 'ink', rounds: 2 },
          ],
        }),
      ],
    },
  },
  {
    name: 'an unreachable skill and potion, in a campaign',
    ...campaign('defeats'),
    runs: 4,
    ...unreachable,
  },
]);
