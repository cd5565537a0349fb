import { nullSuite, patch, signSuite } from './suites.ts';

const subject = { game: 'cards', requires: ['cards', 'enemies'], runs: 1000 };

const patches = (...list: object[]) => ({ patches: list });
/** The amount of a card's first effect, and of its upgrade's. */
const amounts = (card: string, base: number, upgraded: number) =>
  patches(
    patch(card, { 'effects.0.amount': base }, 'cards'),
    patch(`${card}+`, { 'effects.0.amount': upgraded }, 'cards'),
  );
const hp = (by: Record<string, number>) =>
  patches(...Object.entries(by).map(([enemy, hp]) => patch(enemy, { hp }, 'enemies')));
const ironclad = { flags: '--character ironclad' };
const herbalist = { flags: '--character herbalist' };
const fireworker = { flags: '--character fireworker' };

signSuite(subject, [
  { name: 'Strike 6 to 8', sign: 1, large: true, runs: 2000, pack: amounts('strike', 8, 11) },
  { name: 'Strike 6 to 7', sign: 1, pack: amounts('strike', 7, 10) },
  { name: 'Strike 6 to 3', sign: -1, large: true, pack: amounts('strike', 3, 5) },
  { name: 'Defend 5 to 8', sign: 1, large: true, pack: amounts('defend', 8, 11) },
  { name: 'Defend 5 to 4', sign: -1, pack: amounts('defend', 4, 7) },
  { name: 'Bash 8 to 10', sign: 1, ...ironclad, pack: amounts('bash', 10, 12) },
  { name: 'Poultice 6 to 4', sign: -1, ...herbalist, pack: amounts('poultice', 4, 6) },
  {
    name: 'Burning Blood heals 1',
    sign: -1,
    large: true,
    ...ironclad,
    pack: patches(patch('burning_blood', { 'hooks.0.effects.0.amount': 1 })),
  },
  { name: 'Clothesline 12 to 14', sign: 1, ...ironclad, pack: amounts('clothesline', 14, 18) },
  {
    name: 'Rivet, a poor card, 3 to 20',
    sign: 1,
    large: true,
    ...ironclad,
    pack: amounts('rivet', 20, 24),
  },
  { name: 'Shrug It Off 8 to 5', sign: -1, ...ironclad, pack: amounts('shrug_it_off', 5, 6) },
  {
    name: 'Goat Path 5 to 16',
    sign: 1,
    large: true,
    ...herbalist,
    pack: amounts('goat_path', 16, 20),
  },
  {
    name: 'Smoke 2 to 5',
    sign: 1,
    large: true,
    runs: 400,
    ...fireworker,
    pack: patches(patch('smoke', { 'effects.0.amount': '5 + charge' }, 'tokens')),
  },
  {
    name: 'Bottle Rocket 5 to 3',
    sign: -1,
    runs: 400,
    ...fireworker,
    pack: amounts('bottle_rocket', 3, 6),
  },
  {
    name: 'Vajra gives 3 Strength',
    sign: 1,
    pack: patches(patch('vajra', { 'hooks.0.effects.0.stacks': 3 })),
  },
  {
    name: 'Vulnerable doubles damage',
    sign: 1,
    ...ironclad,
    pack: patches(patch('vulnerable', { 'modifiers.0.multiply': 2 })),
  },
  {
    name: 'the second bosses have a third less HP',
    sign: 1,
    large: true,
    pack: hp({ hollow_abbot: 390, ink_dragon: 290 }),
  },
  {
    name: 'the last bosses have 5% more HP',
    sign: -1,
    pack: hp({ great_bell: 850, the_silence: 815 }),
  },
  {
    name: 'the Jaw Worm bites for 14',
    sign: -1,
    pack: patches(patch('jaw_worm', { 'moves.bite.effects.0.amount': 14 })),
  },
  { name: 'relics cost a quarter', sign: 1, large: true, pack: { rules: { relicPrice: 32 } } },
  { name: 'cards cost double', sign: -1, pack: { rules: { cardPrice: 100 } } },
  { name: 'removal costs a third', sign: 1, pack: { rules: { removalPrice: 25 } } },
]);

const unreachable = { id: 'lost', name: 'Lost', type: 'attack', rarity: 'special', cost: 0 };
const [strike, defend] = [Array(4).fill('strike'), Array(4).fill('defend')];

nullSuite({ ...subject, runs: 600 }, [
  { name: 'a new name', pack: patches(patch('strike', { name: 'Blow' }, 'cards')) },
  {
    name: 'an unreachable card',
    pack: { cards: [{ ...unreachable, effects: [{ type: 'damage', amount: 99 }] }] },
  },
  { name: 'an unused status', pack: { statuses: [{ id: 'idle', name: 'Idle', positive: true }] } },
  {
    name: 'a reordered deck',
    ...ironclad,
    pack: patches(
      patch('ironclad', {
        deck: [
          'clothesline',
          'inflame',
          'shrug_it_off',
          'pommel_strike',
          'bash',
          ...defend,
          ...strike,
        ],
      }),
    ),
  },
  { name: "the other character's card", ...herbalist, pack: amounts('bash', 30, 40) },
  {
    name: 'a card worded in the effect language',
    pack: patches(patch('defend', { 'effects.0.amount': '2 + 3' }, 'cards')),
  },
]);
