import { describe, expect, it } from 'vitest';
import { at, HEAD, run, troll, wave } from './stage.ts';

const START = { type: 'startWave' } as const;

describe('a run', () => {
  const waves = [2, 1].map((number) =>
    wave(number, { hp: number, spawns: [{ enemy: 'imp', count: 1 }] }),
  );
  const pack = { waves, enemies: [troll('imp', { speed: 600, damage: 30 })] };

  it('is won after the last wave', () => {
    const play = run({ pack }).fight().fight();
    expect(play.view).toMatchObject({ phase: 'won', outcome: 'ongoing' });
    expect([play.act({ type: 'retire' }).game.outcome(), play.game.metrics().wave]).toEqual([
      'victory',
      2,
    ]);
  });

  it('goes on in endless mode, ever stronger, and still counts as won', () => {
    const play = run({ pack }).fight().fight().act({ type: 'goEndless' });
    expect(play.view).toMatchObject({ phase: 'shop', wave: 3, hp: 100 });
    expect(play.act(START).ticks(1).enemy.hp).toBeCloseTo(240);
    expect(play.wait(2).act(START).ticks(1).enemy.hp).toBeCloseTo(288);
    for (play.wait(2); play.view.phase === 'shop';) play.fight();
    expect(play.view).toMatchObject({ hp: 0, outcome: 'victory' });
  });

  it('scales enemies by its difficulty, the first by default', () => {
    const difficulties = [
      { id: 'calm', name: 'Calm' },
      { id: 'grim', name: 'Grim', hp: 3, damage: 2, speed: 1.5 },
    ];
    const felt = (difficulty?: string) => {
      const play = run({ pack: { ...pack, difficulties }, difficulty })
        .act(START)
        .ticks(1);
      return [play.enemy.hp, play.enemy.prevX - play.enemy.x, play.wait(1.75).view.hp];
    };
    expect([felt(), felt('grim')]).toEqual([
      [100, 10, 70],
      [300, 15, 40],
    ]);
  });

  it("takes in a pack's enemies by itself: an ordinary one from its first wave, an elite once", () => {
    const enemies = [
      troll('newt', { firstWave: 2 }),
      troll('ogre', { firstWave: 2, rank: 'elite' }),
    ];
    const play = run({ added: [{ ...HEAD, id: 'more', enemies }] });
    const met = [1, 2, 3].map(() => {
      const ids = play
        .act(START)
        .wait(1.5)
        .enemies.map(({ definition }) => definition.id);
      play.wait(1);
      return [...new Set(ids)];
    });
    expect(met).toEqual([[], ['more:newt', 'more:ogre'], ['more:newt']]);
  });

  it('takes the shape of its field from the options, and loses no starting piece to it', () => {
    const field = { lanes: 2, laneGap: 50, length: 300 };
    const play = run({ pack, field, hero: { bay: [at(4, 0), at(0, 0)] } });
    expect(play.view.build).toMatchObject({ rows: 2, pieces: { length: 2 } });
    expect(play.act(START).ticks(1).enemy).toMatchObject({ prevX: 322, y: play.enemy.lane * 50 });
  });
});
