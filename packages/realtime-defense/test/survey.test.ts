import { expect, it } from 'vitest';
import { runEngine } from '../src/index.ts';
import { brawl, randomActions } from './brawl.ts';
import { at, hashOf, item, run, troll, wave } from './stage.ts';

function surveyed(staging: Parameters<typeof run>[0]) {
  const play = run({ field: { lanes: 1 }, ...staging });
  return { play, finish: runEngine(play.content).survey!(play.game) };
}

it('counts purchases, damage, kills and gold, and names no end for a won run', () => {
  const waves = [wave(1, { spawns: [{ enemy: 'imp', count: 1 }] })];
  const pack = { waves, enemies: [troll('imp', { hp: 15, gold: 3 })] };
  const { play, finish } = surveyed({ pack, hero: { bay: [at(0, 0)] } });
  play.act({ type: 'buy', offer: 0 }, { type: 'buy', offer: 1, to: { row: 0, col: 0 } });
  play.fight().act({ type: 'retire' });
  expect(finish()).toEqual({
    tables: {
      weapons: { 't:gun': { bought: 2, merged: 1, damage: 15 } },
      enemies: { 't:imp': { kills: 1 } },
      waves: { 1: { hpLost: 0, seconds: 2, gold: 3 } },
    },
  });
});

it('puts lost HP down to who walked in or fired, and tells where a lost run ended', () => {
  const shooter = (id: string, every: number, damage: number) =>
    troll(id, { abilities: [{ type: 'shoot', every, damage }], speed: 600, stopsAt: 840 });
  const enemies = [troll('imp', { speed: 600 }), shooter('elf', 2, 1), shooter('orc', 3, 50)];
  const spawns = enemies.map(({ id }) => ({ enemy: id, count: 1 }));
  const pack = {
    enemies,
    items: [item('hat')],
    waves: [wave(1), wave(2, { seconds: 20, spawns })],
  };
  const { play, finish } = surveyed({ pack, add: { items: ['hat'] } });
  play.fight().fight();
  expect(finish()).toMatchObject({
    tables: {
      items: { 't:hat': { copies: 1 } },
      enemies: { 't:imp': { hpLost: 10 }, 't:elf': { hpLost: 3 }, 't:orc': { hpLost: 87 } },
      waves: { 1: { hpLost: 0 }, 2: { hpLost: 100 } },
    },
    end: { waves: '2', enemies: 't:orc' },
  });
});

it('changes nothing in the run', () => {
  const engine = runEngine(brawl);
  const [bare, followed] = [engine.start(1, {}), engine.start(1, {})];
  engine.survey!(followed);
  for (const action of randomActions(bare, 1, 200))
    expect(followed.apply(action)).toEqual(bare.apply(action));
  expect(hashOf(followed)).toBe(hashOf(bare));
});
