import type { WaveData } from '@game/realtime-defense/authoring';

/** Waves 1 to 10, which bring in a new troll or two at a time and end with the Troll King. */
export const earlyWaves: readonly WaveData[] = [
  {
    id: 'first_post',
    number: 1,
    seconds: 20,
    spawns: [{ enemy: 'baby_alien', count: 20 }],
  },
  {
    id: 'reply_guys',
    number: 2,
    seconds: 25,
    hp: 1.1,
    spawns: [
      { enemy: 'baby_alien', count: 22, group: 2 },
      { enemy: 'chaser', count: 12, from: 4 },
    ],
  },
  {
    id: 'cheap_seats',
    number: 3,
    seconds: 30,
    hp: 1.25,
    spawns: [
      { enemy: 'baby_alien', count: 28, group: 2 },
      { enemy: 'chaser', count: 10, group: 2 },
      { enemy: 'spitter', count: 6, from: 3 },
      { enemy: 'loot_goblin', count: 1, from: 8 },
    ],
  },
  {
    id: 'bot_raid',
    number: 4,
    seconds: 30,
    hp: 1.45,
    spawns: [
      { enemy: 'spambot', count: 48, group: 6 },
      { enemy: 'baby_alien', count: 28, group: 2 },
      { enemy: 'charger', count: 5, from: 8 },
    ],
  },
  {
    id: 'the_rebuttal',
    number: 5,
    seconds: 40,
    hp: 1.6,
    spawns: [
      { enemy: 'rhino', count: 1, from: 3 },
      { enemy: 'baby_alien', count: 36, group: 3 },
      { enemy: 'chaser', count: 18, group: 2 },
      { enemy: 'spitter', count: 6 },
    ],
  },
  {
    id: 'off_topic',
    number: 6,
    seconds: 35,
    hp: 2,
    damage: 1.1,
    spawns: [
      { enemy: 'derailer', count: 32, group: 2 },
      { enemy: 'baby_alien', count: 24, group: 3 },
      { enemy: 'spambot', count: 36, group: 6 },
      { enemy: 'loot_goblin', count: 1, from: 10 },
    ],
  },
  {
    id: 'old_guard',
    number: 7,
    seconds: 40,
    hp: 2.3,
    damage: 1.1,
    spawns: [
      { enemy: 'stonewaller', count: 12 },
      { enemy: 'spitter', count: 12, from: 4 },
      { enemy: 'baby_alien', count: 36, group: 3 },
      { enemy: 'spambot', count: 42, group: 7 },
    ],
  },
  {
    id: 'source_please',
    number: 8,
    seconds: 45,
    hp: 2.7,
    damage: 1.2,
    spawns: [
      { enemy: 'sealion', count: 1, from: 3 },
      { enemy: 'quote_chain', count: 14 },
      { enemy: 'derailer', count: 20, group: 2 },
      { enemy: 'baby_alien', count: 36, group: 4 },
      { enemy: 'spambot', count: 40, group: 8 },
    ],
  },
  {
    id: 'stampede',
    number: 9,
    seconds: 40,
    hp: 3.2,
    damage: 1.2,
    spawns: [
      { enemy: 'instigator', count: 10 },
      { enemy: 'charger', count: 12 },
      { enemy: 'chaser', count: 44, group: 4 },
      { enemy: 'spambot', count: 64, group: 8 },
      { enemy: 'loot_goblin', count: 1, from: 12 },
    ],
  },
  {
    id: 'do_not_feed',
    number: 10,
    seconds: 50,
    hp: 3.7,
    damage: 1.3,
    spawns: [
      { enemy: 'troll_king', count: 1, from: 2 },
      { enemy: 'baby_alien', count: 56, group: 4 },
      { enemy: 'spitter', count: 10 },
      { enemy: 'chaser', count: 24, group: 3 },
      { enemy: 'spambot', count: 60, group: 6 },
    ],
  },
];
