import { expect, it } from 'vitest';
import { runEngine, skirmishEngine, type Saga } from '../src/index.ts';
import { contentOf, damage, enemy, fight, hashOf, run, skill } from './stage.ts';

const follow = (game: Saga) => runEngine(contentOf()).survey!(game);

it('counts battles, rounds and gold under the level that they fell in', () => {
  const play = run({ rules: { expToNextLevel: 30 }, hero: { gold: 30 } });
  const survey = follow(play.game);
  play.act({ type: 'buy', item: 't:potion' }).go('reef').win(3);
  expect(survey()).toEqual({
    tables: {
      levels: {
        1: { battles: 2, rounds: 2, defeats: 0, goldIn: 60, goldOut: 30 },
        2: { battles: 1, rounds: 1, defeats: 0, goldIn: 30, goldOut: 0 },
      },
      enemies: { 't:crab': { fights: 3, rounds: 3, defeats: 0 } },
    },
  });
});

it("sees a skirmish's first fight, the hero's skills and where it was lost", () => {
  const pack = {
    skills: [skill('jab', [damage(1)])],
    enemies: [enemy('ogre', { skills: [{ skill: 'jab', forced: true }] }, { attack: 500 })],
  };
  const play = fight({ pack, foes: ['ogre', 'ogre'] });
  const survey = skirmishEngine(contentOf()).survey!(play.game);
  play.cast('jab', 1);
  expect(survey()).toMatchObject({
    tables: {
      enemies: { 't:ogre': { fights: 1, defeats: 1 } },
      skills: { 't:jab': { used: 1 } },
    },
    end: { levels: '1' },
  });
});

it('changes nothing in the game', () => {
  const [followed, alone] = [run(), run()];
  follow(followed.game);
  expect(hashOf(followed.go('reef').win(2).game)).toBe(hashOf(alone.go('reef').win(2).game));
});
