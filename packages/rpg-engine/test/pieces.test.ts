import { Seat } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { greedyBot, runEngine } from '../src/index.ts';
import { piecesOf } from '../src/module/pieces.ts';
import { complaint, contentOf, damage, enemy, fight, hashOf, run, skill } from './stage.ts';
import { throughText, type Body, type Play } from './stage.ts';

const blade = (id: string, unique = false) =>
  ({ id, name: id, realm: 'ocean', slot: 'weapon', stats: { attack: 1 }, unique }) as const;
const pack: Body = {
  skills: [
    skill('jab', [damage(1.2)], { level: 1 }),
    skill('smash', [damage(3)], { level: 6 }),
    skill('secret', [damage(2)]),
    skill('bite', [damage(1)]),
  ],
  items: [
    { id: 'bomb', name: 'bomb', effects: [damage(5)] },
    { id: 'scroll', name: 'scroll', effects: [{ type: 'learn', skill: 'secret' }] },
    { id: 'shell', name: 'shell' },
  ],
  equipment: [blade('sword'), blade('axe'), blade('relic', true)],
};
const rules = { campaign: { skillSlots: 1, potionsCarried: 1 } };
const hero = { skills: ['jab'], items: { potion: 1 }, gear: ['sword'] };
const choiceIn = ({ game }: Play) => new Seat(game, 1).ask(greedyBot);
const ids = (list: readonly { id: string }[]) => list.map(({ id }) => id);

it("lists the hero's skills, the potions and the equipment, with a price if a shop sells them", () => {
  const listed = piecesOf(contentOf(pack)).map(({ id, rarity, price }) =>
    [id.slice(2), rarity, price && 'priced'].filter(Boolean).join(' '),
  );
  expect(listed).toEqual([
    ...['jab', 'smash', 'secret', 'potion priced', 'bomb', 'scroll'],
    ...['sword ordinary priced', 'axe ordinary priced', 'relic unique'],
  ]);
});

describe('the start option "add"', () => {
  const add = { skills: ['smash'], items: ['bomb'], equipment: ['axe'] };

  it('displaces nothing in a campaign whose hero has no room, also after a save', () => {
    const { game, view } = run({ pack, rules, hero, add });
    expect(ids(view.hero.skills)).toEqual(['t:jab', 't:smash']);
    expect(view.world).toMatchObject({
      items: [{ id: 't:bomb' }, { id: 't:potion' }],
      waiting: [],
    });
    expect(view.hero.attack).toBeGreaterThan(run({ pack, rules, hero }).view.hero.attack);
    const loaded = runEngine(game.content).restore(throughText(game.serialize()));
    expect([hashOf(loaded), loaded.view()]).toEqual([hashOf(game), view]);
  });

  it('gives a potion no lasting place', () => {
    const play = run({ pack, rules, hero, add: { items: ['potion'] } });
    expect(play.act({ type: 'sell', item: 't:potion' }).view.world?.potionRoom).toBe(0);
  });

  it('is kept by greedy in town', () => {
    const play = run({ pack, rules, hero, add });
    while (!play.view.battle) play.act(choiceIn(play));
    expect(ids(play.view.hero.skills)).toEqual(['t:jab', 't:smash']);
    expect(play.game.actions()).toContainEqual(expect.objectContaining({ item: 't:bomb' }));
  });

  it.each([
    [{ skills: ['smash'] }, { skill: 't:smash' }],
    [{ items: ['bomb'] }, { item: 't:bomb' }],
  ])('%j is used by greedy in a skirmish', (add, move) => {
    expect(choiceIn(fight({ pack, rules, hero, add }))).toMatchObject(move);
  });

  it('leaves no trace if it is empty, and refuses an unknown name', () => {
    const empty = run({ pack, add: { skills: [] }, remove: {} });
    expect(hashOf(empty.game)).toBe(hashOf(run({ pack }).game));
    expect(complaint(() => run({ pack, add: { skills: ['smsah'] } }))).toContain('smash');
  });
});

describe('the start option "remove"', () => {
  const remove = { skills: ['jab', 'secret'], items: ['potion'], equipment: ['sword'] };

  it.each([run, fight])('takes things from the hero that was given', (start) => {
    const bare = start({ pack, hero: { skills: [] } });
    const play = start({ pack, hero, remove });
    expect([play.view.hero, play.game.actions().filter(({ type }) => type === 'use')]).toEqual([
      bare.view.hero,
      [],
    ]);
  });

  it('keeps them out of lessons, loot and the shop', () => {
    const loot = [
      { item: 'potion', dropRate: 1 },
      { equipment: 'sword', dropRate: 1 },
      { item: 'shell', dropRate: 1 },
    ];
    const enemies = [enemy('crab', { loot }, { hp: 1 })];
    const play = run({ pack: { ...pack, enemies }, hero: { items: { scroll: 1 } }, remove });
    play.act({ type: 'use', item: 't:scroll' }).go('reef').explore();
    expect(play.act({ type: 'attack', target: 1 }).view.world).toMatchObject({
      knownSkills: [],
      items: [{ id: 't:shell' }],
      bag: [],
      shop: { potions: [], gear: [{ equipment: 't:axe' }] },
    });
  });
});
