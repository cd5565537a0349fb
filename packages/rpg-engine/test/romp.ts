// A small game with some of everything, for random play.
import { Seat, type Viewable } from '@game/kernel';
import { randomBot, runEngine, type Saga, type SagaAction } from '../src/index.ts';
import { contentOf, damage, enemy, on, passive, realm, rulesWith, skill, status } from './stage.ts';

const ask = {
  type: 'choose',
  options: [
    { label: 'hit', effects: [damage(0.5)] },
    { label: 'heal', effects: [{ type: 'heal', percent: 5 }] },
  ],
} as const;

export const engine = runEngine(
  contentOf({
    statuses: [
      status('poison', {
        positive: false,
        maxStacks: 3,
        hooks: [on('roundEnd', { type: 'loseHp', percent: 2 })],
      }),
    ],
    passives: [
      passive(
        'wary',
        { of: 'dodge', add: 10 },
        on('falling', { type: 'chance', percent: 50, effects: [ask] }),
      ),
      passive('proud', on('victory', ask), on('critDealt', ask)),
    ],
    skills: [
      skill('wave', [{ ...damage(1), target: 'foes' }], { level: 1, cost: 20, element: 'water' }),
      skill('sting', [damage(0.8), { type: 'status', status: 'poison', rounds: 2 }], {
        level: 1,
        cooldown: 1,
      }),
      skill('bash', [damage(1), { type: 'status', status: 'stun', chance: 50 }], {
        level: 2,
        priority: 1,
      }),
      skill('howl', [{ type: 'summon', enemy: 'crab' }], { cooldown: 5 }),
    ],
    items: [{ id: 'shell', name: 'shell' }],
    equipment: [
      {
        id: 'oar',
        name: 'oar',
        realm: 'ocean',
        slot: 'weapon',
        stats: { attack: 1 },
        perk: 'proud',
      },
      { id: 'mail', name: 'mail', realm: 'ocean', slot: 'armor', stats: { maxHp: 1 }, luck: 5 },
    ],
    enemies: [
      enemy('dummy', { skills: ['bash'], loot: [{ item: 'shell', dropRate: 0.5 }] }),
      enemy('eel', { element: 'fire', skills: ['sting', 'howl'], passives: ['wary'] }),
    ],
    realms: [
      realm('ocean', {
        weathers: { cloudy: 1, rain: 1 },
        twists: [{ passive: 'wary', heldBy: 'hero' }],
      }),
    ],
    areas: [
      { id: 'deep', name: 'deep', level: 2, enemies: ['eel', 'dummy'], lair: 'eel', depth: 1 },
    ],
    dungeons: [
      {
        id: 'cave',
        name: 'cave',
        level: 1,
        rooms: [['eel'], ['crab', 'dummy']],
        rewards: [{ type: 'stones', percent: 60 }],
      },
    ],
    quests: [
      {
        id: 'job',
        name: 'job',
        level: 1,
        goals: [{ grade: 'B' }],
        rewards: [{ type: 'equipment' }, { type: 'fight' }],
      },
    ],
    adventures: [
      {
        id: 'well',
        name: 'well',
        choices: [
          {
            label: 'pay',
            cost: 2,
            outcomes: [{ text: 'a', effects: [{ type: 'item', item: 'potion' }] }],
          },
          {
            label: 'dive',
            outcomes: [
              { text: 'b', effects: [{ type: 'fight', count: 2 }] },
              { text: 'c', effects: [{ type: 'gold', times: -9 }] },
            ],
          },
        ],
      },
    ],
    tales: [{ id: 'tale', symbol: 'story', lines: ['{area}', '{enemy}'] }],
  }),
);

export const OPTIONS = {
  rules: rulesWith({
    player: { critRate: 0.2 },
    expToNextLevel: 60,
    enemy: { hp: 0.12, attack: 1.5 },
    enemyTypes: { normal: { equipmentDrops: [0.4] } },
    damage: { spread: 0.1 },
    campaign: { adventureChance: 0.3, groupWeights: [2, 1, 1], weatherChange: 0.3, bagSize: 3 },
  }),
  hero: { gear: [{ equipment: 'oar' }] },
};

/** Actions for a game that the caller applies them to. Half of those outside battle follow a lead. */
export function* randomActions(
  game: Saga | Viewable<Saga>,
  seed: number,
  count: number,
): Generator<SagaAction> {
  const seat = new Seat<Saga>(game, seed);
  for (let left = count; left > 0 && game.actions().length > 0; left--) {
    const action = seat.ask(randomBot);
    yield (seat.random.next() < 0.5 && seat.view.world?.leads[0]?.action) || action;
  }
}
