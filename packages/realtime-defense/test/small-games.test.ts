import { InputError, localize, plainText, Seat, Session } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import type { Pack } from '../src/authoring/index.ts';
import { defenseModule, describeWeapon, greedyBot, loadContent, numbersIn } from '../src/index.ts';
import type { DefenseGame } from '../src/index.ts';

const head = { format: 2, id: 'core', version: '1.0.0', game: 'defense' } as const;
const arrow = { id: 'arrow', name: 'Arrow', damage: 5 };
const raider = { id: 'raider', name: 'Raider', hp: 10 };
const smallest: Pack = { ...head, weapons: [arrow], enemies: [raider] };
const oneWave = [{ id: 'only', spawns: [{ enemy: 'raider', count: 5 }] }];

const load = (more: Partial<Pack> = {}, added: Pack[] = []): DefenseGame =>
  defenseModule.load(added, [{ ...smallest, ...more }]);

const foesByWave = ({ content }: DefenseGame): string[] =>
  content.waves.all.map(({ spawns }) => spawns.map(({ enemy }) => enemy.name).join(' '));

describe('a game with little content', () => {
  it.each<[string, Partial<Pack>]>([
    ['a weapon and an enemy', {}],
    ['a wave too', { waves: oneWave }],
    ['a character with only a name', { characters: [{ id: 'ann', name: 'Ann' }], waves: oneWave }],
    ['only a rare weapon', { weapons: [{ ...arrow, rarity: 'rare' }], waves: oneWave }],
    ['only a boss', { enemies: [{ ...raider, rank: 'boss' }] }],
  ])('is won with %s', (_, more) => {
    const game = load(more).engines.run.start(1, {});
    const seat = new Seat(game, 1);
    while (game.view().outcome === 'ongoing') game.apply(seat.ask(greedyBot));
    expect(game.view().outcome).toBe('victory');
  });

  it('has waves that bring in enemies in the order written, and the boss last', () => {
    const enemies: Pack['enemies'] = [
      { id: 'king', name: 'King', hp: 99, rank: 'boss' },
      raider,
      { id: 'ogre', name: 'Ogre', hp: 30, splits: { enemy: 'imp', count: 2 } },
      { id: 'imp', name: 'Imp', hp: 1 },
      { id: 'late', name: 'Late', hp: 1, firstWave: 7 },
    ];
    expect(foesByWave(load({ enemies }))).toEqual([
      ...Array<string>(2).fill('Raider'),
      ...Array<string>(4).fill('Raider Ogre'),
      'Raider Ogre Late',
      'Raider Ogre Late King',
    ]);
  });

  it('keeps its default waves and character under a mod, which can patch them', () => {
    const mod: Pack = {
      ...head,
      id: 'mod',
      requires: { _defaults: '*' },
      characters: [{ id: 'bo', name: 'Bo' }],
      patches: [{ target: 'wave_1', set: { seconds: 10 } }],
    };
    const { content } = load({}, [mod]);
    expect(content.characters.all.map(({ name }) => localize(name, 'en'))).toEqual([
      'Defender',
      'Bo',
    ]);
    expect(content.waves.all[0]?.ticks).toBe(600);
  });

  it('opens its saves after it has stopped needing a default that they do not hold', () => {
    const own = { characters: [{ id: 'ann', name: 'Ann' }], waves: oneWave };
    const save = Session.start(load(own).engines.run, 1, {}).save();
    const later = load({ ...own, rules: { maxLevel: 1 } });
    expect([save, later].map(({ packs }) => packs.length)).toEqual([2, 1]);
    expect(Session.load(later.engines.run, save).outcome()).toBe('ongoing');
  });

  it('has level-up bonuses, unless it has no levels', () => {
    expect(load().content.bonuses.all).toHaveLength(6);
    expect(load({ rules: { maxLevel: 1 } }).content.bonuses.all).toEqual([]);
  });

  it('pays gold for a chest when there are no items', () => {
    const engine = load({ enemies: [{ ...raider, chest: true }] }).engines.run;
    const session = Session.start(engine, 1, {});
    session.apply({ type: 'startWave' });
    for (let phase; (phase = session.view().phase) !== 'chest';)
      session.apply(
        phase === 'wave' ? { type: 'advance', ticks: 3600 } : { type: 'pickBonus', index: 0 },
      );
    const { gold } = session.view();
    session.apply({ type: 'openChest' });
    expect(session.view().gold).toBe(gold + 5);
  });

  it('is told at once all that it lacks, though drills accept it', () => {
    const example = (start: string): object => ({ example: expect.stringContaining(start) });
    const problems = [example('weapons:'), example('enemies:')];
    expect(() => defenseModule.load([], [head])).toThrow(InputError);
    expect(() => defenseModule.load([], [head])).toThrow(
      expect.objectContaining({ problems: problems.map((each) => expect.objectContaining(each)) }),
    );
    expect(loadContent([head]).waves.all).toEqual([]);
  });
});

it('writes fractions with the decimal mark of the language', () => {
  expect([-1.5, 12_345].map(numbersIn('de').formatNumber)).toEqual(['−1,5', '12,3k']);
  const auras = [{ area: 'row', boost: 'attackSpeed', add: 2.5 }] as const;
  const { weapons, rules } = loadContent([{ ...head, weapons: [{ ...arrow, auras }] }]);
  const lines = weapons.all.flatMap((weapon) => describeWeapon(weapon, 1, rules, 'de'));
  expect(lines.map(({ text }) => plainText(text)).join()).toContain('+2,5%');
});
