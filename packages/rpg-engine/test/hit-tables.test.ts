import { expect, it } from 'vitest';
import { damage, enemy, fight, skill } from './stage.ts';

it('a hit has the factors that the rule set gives', () => {
  const pack = {
    skills: [skill('it', [{ ...damage(1.3), pierce: 35 }], { element: 'water' })],
    enemies: [enemy('imp', { element: 'fire' }, { defense: 47 })],
  };
  const play = fight({ pack, foes: ['imp'], weather: 'rain' }).cast('it');
  expect(play.told('hit')[0]!.factors).toEqual(
    play.game.balance.damageFactors({
      attacker: { attack: 100 },
      defender: { defense: 47, element: 'fire', level: 1 },
      skill: { damageRatio: 1.3, element: 'water', ignoreDefensePercent: 0.35 },
      environment: { weather: 'rain', timeOfDay: 'morning', season: 'spring' },
    }),
  );
});
