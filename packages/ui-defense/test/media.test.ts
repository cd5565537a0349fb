import { defenseModule } from '@game/realtime-defense';
import { expect, it } from 'vitest';
import { ownSound } from '../src/driver/sounds.ts';
import { sceneryOf } from '../src/run/scenery.ts';

const spawns = [{ enemy: 'raider', count: 5 }];
const { content, engine } = defenseModule.load(
  [],
  [
    {
      format: 2,
      id: 'core',
      version: '1.0.0',
      game: 'defense',
      weapons: [{ id: 'arrow', name: 'Arrow', damage: 20, sound: './twang.wav' }],
      enemies: [{ id: 'raider', name: 'Raider', hp: 10, sound: './cry.wav' }],
      waves: [
        { id: 'a', spawns },
        { id: 'b', spawns, art: './hill.svg' },
        { id: 'c', spawns, art: 'castle' },
        { id: 'd', spawns, art: './cave.svg' },
      ],
    },
  ],
);

it("keeps a wave's background until a later wave has a picture file", () => {
  const waves = content.waves.all;
  const shown = waves.map(({ id }) => sceneryOf(waves, id, 'art'));
  expect(shown).toEqual([undefined, 'core/hill.svg', 'core/hill.svg', 'core/cave.svg']);
});

it("plays a weapon's sound when it fires, and an enemy's when it dies", () => {
  const heard = new Set<string>();
  const game = engine.start(1, {});
  const view = game.view();
  game.listen((event) => {
    const sound = ownSound(event, content, view);
    if (sound) heard.add(`${event.type} ${sound}`);
  });
  game.apply({ type: 'startWave' });
  game.apply({ type: 'advance', ticks: 900 });
  expect([...heard]).toEqual(['fired core/twang.wav', 'killed core/cry.wav']);
});
