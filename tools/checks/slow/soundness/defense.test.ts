import { nullSuite, patch, signSuite, type SignedChange } from './suites.ts';

const subject = { game: 'defense', requires: ['defense'], runs: 50 };

/** On the hardest difficulty runs are short, and the waves cleared tell more than the few wins. */
const as = (character: string, difficulty = 'main_character') => ({
  metric: 'wave',
  flags: `--difficulty ${difficulty} --character ${character}`,
});

const patches = (...list: object[]) => ({ pack: { patches: list } });
const weapon = (id: string, set: object) => patch(id, set, 'weapons');
const item = (id: string, set: object) => patch(id, set, 'items');
const enemy = (id: string, set: object) => patch(id, set, 'enemies');

const hook = (on: string, effect: object) => ({ on, effects: [effect] });

const buff = (name: string, character: string, ...list: object[]): SignedChange => ({
  name,
  sign: 1,
  ...as(character),
  ...patches(...list),
});
const nerf: typeof buff = (...change) => ({ ...buff(...change), sign: -1 });
const large = (change: SignedChange): SignedChange => ({ ...change, large: true });

signSuite(subject, [
  // Starting pieces
  large(buff('a Pistol of 30 damage', 'lurker', weapon('pistol', { damage: 30 }))),
  large(nerf('a Fist of 3 damage', 'hothead', weapon('fist', { damage: 3 }))),
  buff('a Wrench that reaches further', 'sysadmin', weapon('wrench', { range: 900 })),
  buff('a hotter burn', 'meme_wizard', weapon('hot_take', { 'burn.percent': 90 })),
  // Drafted pieces and items
  large(buff('a Chain Letter of 30', 'meme_wizard', weapon('chain_letter', { damage: 30 }))),
  buff('a Stick that knocks back', 'keyboard_warrior', weapon('stick', { knockback: 80 })),
  buff('a stronger healer', 'sysadmin', weapon('wholesome_thread', { damage: 4 })),
  buff('a stronger aura', 'hothead', weapon('megaphone', { 'auras.0.add': 60 })),
  buff('an item of much range', 'lurker', item('selfie_stick', { 'modifiers.0.add': 240 })),
  buff('an item of much luck', 'keyboard_warrior', item('koi', { 'modifiers.0.add': 60 })),
  {
    ...buff(
      'a first hook that does next to nothing, on weak items',
      'keyboard_warrior',
      ...['koi', 'selfie_stick', 'horoscope'].map((id) =>
        item(id, { hooks: [hook('levelUp', { type: 'heal', amount: 1 })] }),
      ),
    ),
    runs: 200,
  },
  large(
    buff(
      'a hook that does much, on a weak item',
      'keyboard_warrior',
      item('koi', { hooks: [hook('pulse', { type: 'damage', amount: 150, target: 'all' })] }),
    ),
  ),
  // Enemies
  large(nerf('walkers of 30 HP', 'keyboard_warrior', enemy('baby_alien', { hp: 30 }))),
  buff('a weaker Rhino', 'hothead', enemy('rhino', { hp: 100 })),
  nerf('a tougher first boss', 'lurker', enemy('troll_king', { hp: 1000 })),
  // Prices
  buff('a Tomato at half price', 'lurker', weapon('tomato', { price: 8 })),
  nerf('a dearer Shotgun', 'keyboard_warrior', weapon('shotgun', { price: 32 })),
  large({
    name: 'prices that rise faster',
    sign: -1,
    ...as('sysadmin'),
    pack: { rules: { pricePerWave: 30 } },
  }),
]);

const unsold = { name: 'Unsold', price: 1, inShop: false };

nullSuite({ ...subject, runs: 24 }, [
  {
    name: 'a new name',
    ...as('lurker'),
    ...patches(weapon('pistol', { name: 'Aardvark' })),
  },
  {
    name: 'a weapon that is never sold',
    ...as('hothead'),
    pack: {
      weapons: [
        { id: 'a', ...unsold, class: 'melee', trajectory: 'linear', damage: 99, cooldown: 1 },
      ],
    },
  },
  {
    name: 'an item that is never sold',
    ...as('meme_wizard'),
    pack: { items: [{ id: 'a', ...unsold, modifiers: [{ of: 'armor', add: 99 }] }] },
  },
  {
    name: "a wave's spawns in another order",
    ...as('keyboard_warrior'),
    ...patches(
      patch('reply_guys', {
        spawns: [
          { enemy: 'chaser', count: 12, group: 4, from: 2 },
          { enemy: 'baby_alien', count: 16, group: 4 },
          { enemy: 'charger', count: 2 },
        ],
      }),
    ),
  },
  {
    name: 'a weapon that is sold under another ID, at the end of the list',
    ...as('sysadmin'),
    pack: {
      patches: [weapon('stick', { inShop: false })],
      weapons: [
        {
          id: 'twig',
          name: 'Twig',
          class: 'melee',
          price: 8,
          trajectory: 'linear',
          damage: 8,
          cooldown: 1.25,
          range: 520,
          speed: 800,
        },
      ],
    },
  },
]);
