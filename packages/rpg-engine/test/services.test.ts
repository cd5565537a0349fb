// Junk, tempers and a town's own services.
import { plainText } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { describeChoice } from '../src/index.ts';
import { damage, fight, passive, run, skill, type Body } from './stage.ts';

const keen = passive('keen', { of: 'damageDealt', multiply: 2 });
const weapon = (id: string, attack: number, more = {}) => ({
  id,
  name: id,
  slot: 'weapon' as const,
  stats: { attack },
  ...more,
});

describe('junk', () => {
  const pack: Body = {
    passives: [keen],
    items: ['shell', 'silk'].map((id) => ({ id, name: id })),
    enemies: [{ id: 'moth', name: 'moth', level: 2, loot: [{ item: 'silk', dropRate: 1 }] }],
    quests: [{ id: 'weave', name: 'weave', level: 2, goals: [{ collect: 'silk' }], rewards: [] }],
    equipment: [
      weapon('stick', 1),
      weapon('sword', 3),
      weapon('axe', 5),
      weapon('fang', 1, { perk: 'keen' }),
    ],
  };
  const gear = ['stick', { equipment: 'stick', plus: 1 }, 'fang', 'fang', 'axe', 'sword'];

  it('is trophies and outclassed pieces, but nothing enhanced, better, awaited or alone with its perk', () => {
    const play = run({ pack, hero: { gear, gold: 0, items: { shell: 2, silk: 1, potion: 1 } } });
    const { gold } = play.world.junk;
    play.act({ type: 'sellJunk' });
    expect(play.world.bag.map(({ equipment, plus }) => equipment + plus)).toEqual([
      't:stick1',
      't:fang0',
      't:axe0',
    ]);
    expect(play.hero.items).toEqual({ 't:silk': 1, 't:potion': 1 });
    expect([gold, play.hero.gold]).toEqual([52, 52]);
    expect(play.refusal({ type: 'sellJunk' })).toBe('noJunk');
  });
});

describe('a temper', () => {
  const pack: Body = {
    passives: [keen],
    equipment: [weapon('sword', 0, { tempers: [{ plus: 2, perk: 'keen' }] })],
  };

  it('works from its step of enhancement on', () => {
    const hit = (plus: number) =>
      fight({ pack, hero: { gear: [{ equipment: 'sword', plus }] } })
        .attack()
        .hitsBy(0);
    expect([1, 2, 3].flatMap(hit)).toEqual([100, 200, 200]);
  });

  it('is announced by the step that reaches it', () => {
    const play = run({ pack, hero: { gold: 999, gear: ['sword'] } });
    const step = { type: 'enhance', uid: play.world.worn[0]!.uid } as const;
    expect(play.act(step).told('tempered')).toEqual([]);
    expect(play.act(step).told('tempered')).toEqual([{ type: 'tempered', passive: 't:keen' }]);
  });
});

describe("a town's service", () => {
  const choices = [
    {
      label: 'Study',
      cost: 1,
      outcomes: [{ text: 'So.', effects: [{ type: 'learn', skill: 'jab' }] }],
    },
    { label: 'Leave', outcomes: [{ text: 'Bye.' }] },
  ] as const;
  const pack: Body = {
    skills: [skill('jab', [damage(2)])],
    adventures: [{ id: 'school', name: 'school', town: 'ocean', choices }],
  };
  const visit = { type: 'visit', service: 't:school' } as const;
  const choose = (option: number) => ({ type: 'choose', option }) as const;

  it('can be left freely, and once used opens again after a win and a rest', () => {
    const play = run({ pack }).act(visit, choose(1), visit, choose(0));
    expect([play.world.knownSkills, play.act({ type: 'rest' }).refusal(visit)]).toEqual([
      ['t:jab'],
      'serviceUsed',
    ]);
    play.go('reef').win().go('town').act({ type: 'rest' }, visit);
    expect(play.refusal(choose(0))).toBe('alreadyKnown');
  });

  it('is in its own town only, and is no random event', () => {
    expect(run({ pack, hero: { level: 4 } }).refusal(visit)).toBe('notOffered');
    const play = run({ pack, rules: { campaign: { adventureChance: 0.9 } } })
      .go('reef')
      .win(3);
    expect(play.told('adventureBegan')).toEqual([]);
  });

  it('says what a choice brings', () => {
    const text = describeChoice(
      run({ pack }).game,
      { adventure: 't:school', option: 0, level: 1 },
      'en',
    );
    expect(plainText(text)).toBe('Learn jab. Deal 200% damage.');
  });
});
