// Every number that is shown is what then happens.
import { LANGUAGES, plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { Effect } from '../src/authoring/index.ts';
import { describe as rulesText, explainHit } from '../src/index.ts';
import { quest, SCENES } from './corrections.ts';
import { damage, enemy, fight, passive, run, skill } from './stage.ts';

describe('experience over the level cap', () => {
  it('is left out of the events, the totals and the sitting', () => {
    const play = SCENES.experienceAtTheCap();
    const paid = play.told('paid').filter(({ currency }) => currency === 'exp');
    expect(paid.map(({ amount }) => amount)).toEqual([15, 85]);
    expect([play.game.metrics().exp, play.world.sitting.gains.exp]).toEqual([100, 100]);
    expect(play.told('expCapped')).toHaveLength(1);
  });

  it("is left out of a battle's spoils", () => {
    const play = run({ hero: { level: 2 }, rules: { expToNextLevel: 10 } })
      .go('reef')
      .win(2);
    expect(play.told('battleEnded').map(({ spoils }) => [spoils!.exp, spoils!.expOverCap])).toEqual(
      [
        [10, 5],
        [0, 15],
      ],
    );
  });

  it('is not promised by a quest or a bounty, unless it is of a later realm', () => {
    const job = quest('job', [{ floor: 1 }], [{ type: 'exp', times: 2 }]);
    const { game, world } = run({
      pack: { quests: [job, { ...job, id: 'far', level: 4 }] },
      hero: { level: 3 },
    });
    expect(game.content.quests.all.map((each) => plainText(rulesText(game, each, 'en')))).toEqual([
      'Gain no experience (level cap).',
      'Gain 80 experience.',
    ]);
    expect(world.bountiesOffered).toMatchObject([{ exp: 0 }]);
  });
});

it.each([1, 37, 2_345, 987_654])(
  'the steps of a hit with attack %i multiply out as shown',
  (attack) => {
    const play = fight({
      pack: {
        skills: [skill('wave', [{ ...damage(0.137), hits: 99 }], { element: 'water' })],
        passives: [passive('odd', { of: 'damageDealt', multiply: 1.0725 })],
        enemies: [enemy('dummy', { element: 'fire' }, { hp: 1e12, defense: 17 })],
      },
      rules: { player: { attack, maxHp: 1e9, critRate: 0.3 }, damage: { spread: 0.1 } },
      hero: { talents: ['odd'] },
      weather: 'rain',
    });
    const hits = play.cast('wave').cast('wave').told('hit');
    expect(hits).toHaveLength(200);
    for (const hit of hits) {
      const steps = explainHit(play.game, hit, 'en');
      const products = steps.slice(1).map(({ factor }, index) => steps[index]!.result * factor!);
      const dealt = Math.max(1, Math.floor(products.pop()!));
      products.forEach((product, index) =>
        expect(Math.abs(product - steps[index + 1]!.result)).toBeLessThan(0.00501),
      );
      expect([dealt, steps[6]!.result]).toEqual([hit.damage.finalDamage, dealt]);
      expect(steps[6]!.factor).toBeCloseTo(hit.damage.spreadFactor, attack === 1 ? 1 : 2);
    }
  },
);

it('generated text has no raw negative number', () => {
  const amounts = [-5, 0, 5].flatMap((times) =>
    [-2, 0, 2].map((plus) => ({ value: 'round', times, plus }) as const),
  );
  const bounds = [{ atLeast: -1 }, { atMost: -1 }, { equals: -1 }, { atLeast: -3, atMost: 5 }];
  const effects: Effect[] = [
    ...amounts.flatMap((percent) =>
      (['heal', 'loseHp', 'mp'] as const).map((type) => ({ type, percent })),
    ),
    ...bounds.flatMap((bound) =>
      (['round', 'hpPercent', 'foes'] as const).map((value): Effect => ({
        type: 'if',
        when: { value, ...bound },
        effects: [damage(1)],
      })),
    ),
    { type: 'mp', percent: -5 },
    { type: 'gold', times: -5 },
  ];
  const passives = [
    passive('p', ...[...amounts, -5].map((add) => ({ of: 'speed', add }) as const)),
  ];
  const { game } = fight({ pack: { skills: [skill('s', effects)], passives } });
  for (const language of LANGUAGES) {
    const [ofSkill, ofPassive] = [game.content.skills, game.content.passives].map(({ all }) =>
      plainText(rulesText(game, all[0]!, language)),
    );
    expect(ofSkill).not.toMatch(/[-−]\d/);
    // A modifier's own sign follows the name of its stat.
    expect(ofPassive).not.toMatch(/-\d|[+−(]−/);
  }
});
