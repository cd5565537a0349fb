import { describe, expect, it } from 'vitest';
import type { GoalData } from '../src/authoring/index.ts';
import { enemy, passive, realm, run, skill, type Staging } from './stage.ts';

const BREAK = { type: 'breakThrough' } as const;
const rich = (exp: number) => [enemy('crab', {}, { hp: 100, exp })];

describe('a level', () => {
  it('raises the stats, refills HP and MP, and keeps the spare experience', () => {
    const play = run({ pack: { enemies: rich(1200) }, hero: { hp: 1, mp: 0 } })
      .go('reef')
      .win();
    expect(play.hero).toMatchObject({ level: 2, hp: 1100, mp: 100, exp: 440 });
  });

  it("stops at the realm's last", () => {
    const play = run({ pack: { enemies: rich(99_999) } })
      .go('reef')
      .win(2);
    expect(play.hero).toMatchObject({ level: 3, exp: 0, expToNextLevel: undefined });
  });

  it('brings skills, which are prepared while there is room', () => {
    const skills = [1, 2, 3, 4].map((level) => skill(`s${level}`, [], { level }));
    const play = run({
      pack: { skills, enemies: rich(99_999) },
      rules: { campaign: { skillSlots: 2 } },
    });
    const third = { type: 'prepare', skill: 't:s3' } as const;
    expect(play.refusal(third)).toBe('notOwned');
    expect(play.go('reef').win().world.knownSkills).toEqual(['t:s1', 't:s2', 't:s3']);
    expect(play.refusal(third)).toBe('noRoom');
    play.act({ type: 'shelve', skill: 't:s1' }, third);
    expect(play.hero.skills.map(({ id }) => id)).toEqual(['t:s2', 't:s3']);
  });
});

describe('a breakthrough', () => {
  const READY = { level: 3, stones: 130, items: { pill: 1 } };

  function seeker(hero: Staging['hero'], trials: GoalData[] = []) {
    const awaken = { type: 'awaken', passive: 'eye' } as const;
    const pack = {
      items: [{ id: 'pill', name: 'pill', keepsake: true }],
      passives: [passive('eye')],
      enemies: [enemy('queen', { type: 'boss' }, { hp: 100 })],
      realms: [realm('ocean', { trials }), realm('land', { pill: 'pill' })],
      areas: [{ id: 'deep', name: 'deep', level: 3, enemies: ['crab'], lair: 'queen', depth: 0 }],
      dungeons: [{ id: 'trial', name: 'trial', level: 3, rooms: [['queen']], rewards: [awaken] }],
    };
    return run({ pack, hero }).go('reef');
  }

  it('takes the pill and the stones, and opens the next realm', () => {
    const play = seeker({ ...READY, hp: 1 }).win();
    expect(play.refusal({ type: 'travel', to: 't:wood' })).toBe('outOfReach');
    expect(play.act(BREAK).hero).toMatchObject({ level: 4, realm: 't:land', hp: 2600, stones: 30 });
    expect([play.hero.items, play.view.place]).toEqual([{}, { at: 'town' }]);
    expect(play.go('wood').view.realm).toBe('t:land');
  });

  it.each([
    ['level', { ...READY, level: 2 }, 1],
    ['stones', { ...READY, stones: 99 }, 1],
    ['pill', { ...READY, items: {} }, 1],
    ['battles', READY, 0],
  ])('is refused without the %s', (kind, hero, battles) => {
    const play = seeker(hero).win(battles);
    const lacking = play.world.breakthrough.requirements.filter(({ have, need }) => have < need);
    expect([play.refusal(BREAK), lacking]).toMatchObject(['notReady', [{ kind }]]);
  });

  it.each<GoalData>([{ explore: 'deep' }, { defeat: 'queen' }, { clear: 'trial' }, { floor: 1 }])(
    'may ask for %j, and shows the way',
    (goal) => {
      const play = seeker(READY, [goal]).win();
      expect(play.refusal(BREAK)).toBe('notReady');
      for (let step = 0; step < 2; step++) play.act(play.world.breakthrough.trials[0]!.way!.action);
      expect(play.finish().act(BREAK).hero.level).toBe(4);
    },
  );

  it('may ask for an awakened ability', () => {
    const play = seeker(READY, [{ awaken: 'eye' }]).win();
    expect(play.refusal(BREAK)).toBe('notReady');
    expect(play.go('trial').win().act(BREAK).hero.level).toBe(4);
  });

  it('out of the last realm wins the game', () => {
    const play = run({ hero: { level: 6 } }).act(BREAK);
    expect([play.game.outcome(), play.game.actions(), play.world.leads]).toEqual([
      'victory',
      [],
      [],
    ]);
  });
});

it('patience ends a game that gains no level', () => {
  const play = run({ patience: 3 }).go('reef').go('town');
  expect([play.game.outcome(), play.go('reef').game.outcome()]).toEqual(['ongoing', 'defeat']);
});
