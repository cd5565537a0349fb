import { describe, expect, it } from 'vitest';
import { run, type Play, type Staging } from './stage.ts';

it('a sitting sums up its gains, and the next starts from nothing', () => {
  const play = run({ rules: { campaign: { sitting: 2 } } }).go('reef');
  expect([play.win().world.sitting.full, play.win().world.sitting.full]).toEqual([false, true]);
  const [ended] = play.act({ type: 'endSitting' }).told('sittingEnded');
  expect(ended!.gains).toMatchObject({ battles: 2, victories: 2, rounds: 2, exp: 30, gold: 60 });
  expect(play.world.sitting).toMatchObject({ full: false, gains: { battles: 0, gold: 0 } });
});

describe('leads', () => {
  const pack: Staging['pack'] = {
    quests: [{ id: 'job', name: 'job', level: 1, goals: [{ defeat: 'crab' }], rewards: [] }],
    dungeons: [
      {
        id: 'cave',
        name: 'cave',
        level: 1,
        rooms: [['crab'], ['crab']],
        rewards: [{ type: 'stones', percent: 100 }],
      },
    ],
  };
  const reasons = (play: Play) => play.world.leads.map(({ reason }) => reason);

  it('put rest before work, and always end with training', () => {
    expect(reasons(run({ pack, hero: { hp: 1 } }))).toEqual(['rest', 'newQuest', 'train']);
  });

  it('take a hero through a realm', () => {
    const play = run({ pack, hero: { level: 3 }, rules: { enemy: { hp: 0.1 } } });
    const followed = [];
    while (play.hero.level === 3 && followed.length < 20) {
      followed.push(reasons(play)[0]);
      play.act(play.world.leads[0]!.action).finish();
    }
    expect(followed).toEqual([
      'newQuest',
      'quest',
      'quest',
      'stones',
      'stones',
      'stones',
      'breakThrough',
    ]);
  });
});
