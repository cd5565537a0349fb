import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { greedyBot, plainBot, runEngine } from '../src/index.ts';
import { complaint, damage, enemy, fight, run, skill, throughText } from './stage.ts';

describe("a campaign's detailed metrics", () => {
  const pack = {
    quests: [
      {
        id: 'job',
        name: 'job',
        level: 1,
        goals: [{ defeat: 'crab' }],
        rewards: [{ type: 'exp', times: 1 } as const],
      },
    ],
    enemies: [enemy('shark', { type: 'elite' }, { hp: 200 })],
    dungeons: [
      {
        id: 'cave',
        name: 'cave',
        level: 1,
        rooms: [['crab'], ['shark']],
        rewards: [{ type: 'stones', percent: 120 } as const],
      },
    ],
  };
  const throughTheOcean = () =>
    run({ pack, detailed: true, hero: { level: 2, gold: 30 }, rules: { expToNextLevel: 30 } })
      .act({ type: 'buy', item: 't:potion' })
      .take('job')
      .go('cave')
      .win(2);

  it('are left out unless asked for', () => {
    expect(Object.keys(run().game.metrics()).filter((name) => name.includes('.'))).toEqual([]);
  });

  it('share out what a realm took among the levels that were played in it', () => {
    const metrics = throughTheOcean().game.metrics();
    expect(metrics).toMatchObject({
      level: 3,
      'ocean.battlesPerLevel': 1,
      'ocean.normalBattlesPerLevel': 0.5,
      'ocean.minutesPerLevel': (0.5 * metrics.rounds) / 2,
      'ocean.questExpPerLevel': 5,
      'ocean.goldOutPerLevel': 15,
      'ocean.goldSpentShare': 30 / metrics.goldFromBattles,
      'ocean.leastGrowth': 0,
    });
    expect(metrics).not.toHaveProperty(['ocean.dungeonStonesShare']);
    expect(metrics).not.toHaveProperty(['land.battlesPerLevel']);
  });

  it('close a realm at its breakthrough, and outlast a save', () => {
    const { game } = throughTheOcean().act({ type: 'breakThrough' }).go('wood').win(1);
    expect(game.metrics()).toMatchObject({
      'ocean.battlesPerLevel': 1,
      'ocean.dungeonStonesShare': 1.2,
      'land.normalBattlesPerLevel': 1 / (game.metrics().level - 3),
    });
    const loaded = runEngine(game.content).restore(throughText(game.serialize()));
    expect(loaded.metrics()).toEqual(game.metrics());
  });
});

describe('a skirmish', () => {
  it("measures its first enemies together against the bare player's stats", () => {
    const rules = {
      player: { defense: 10 },
      enemy: { groups: [{ hp: 0.5, attack: 1, reward: 1 }] },
    };
    const play = fight({ detailed: true, rules, fights: [['crab', 'crab'], ['dummy']] });
    play.attack(1).attack(2);
    expect(play.enemy.enemy).toBe('t:dummy');
    expect(play.game.metrics()).toMatchObject({
      enemyHpShare: 0.1,
      enemyAttackShare: 0.2,
      enemyDefenseShare: 1,
    });
  });

  it("stages a floor of the tower with the campaign's own guardian", () => {
    const { enemy: staged } = fight({ fights: [[{ floor: 1 }]] });
    expect(staged).toEqual(run().go('tower').explore().enemy);
    expect(complaint(() => fight({ fights: [[{ floor: 1, type: 'boss' }]] }))).toContain('alone');
  });
});

describe('in a fight', () => {
  const pack = { skills: [skill('bolt', [damage(5)])] };

  it('the plain bot leaves skills alone, and drinks when hurt', () => {
    const choice = (hp: number, bot: typeof plainBot) => {
      const hero = { hp, items: { potion: 1 } };
      return new Seat(fight({ pack, hero }).game, 1).ask(bot).type;
    };
    expect([choice(1000, greedyBot), choice(1000, plainBot)]).toEqual(['skill', 'attack']);
    expect(choice(300, plainBot)).toBe('use');
  });

  it('greedy strikes the last blow, though defending would bring MP', () => {
    const swift = { enemies: [enemy('hare', {}, { hp: 1, speed: 99, attack: 100 })] };
    const { game } = fight({ pack: swift, foes: ['hare'], hero: { mp: 0 } });
    expect(new Seat(game, 1).ask(greedyBot).type).toBe('attack');
  });
});
