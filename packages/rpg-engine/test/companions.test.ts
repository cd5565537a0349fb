import { describe, expect, it } from 'vitest';
import { runEngine } from '../src/index.ts';
import {
  complaint,
  contentOf,
  damage,
  fight,
  hashOf,
  passive,
  run,
  skill,
  throughText,
  type Body,
  type Play,
} from './stage.ts';

const quest = (id: string) => ({
  id,
  name: id,
  level: 1,
  goals: [{ defeat: 'crab' }],
  rewards: [],
});
const shares = { maxHp: 0.5, attack: 0.2, defense: 1, speed: 1 };
const quests = [quest('first'), quest('second')];
const pack: Body = {
  quests,
  skills: [skill('pincer', [damage(2)]), skill('maul', [damage(3)])],
  passives: [
    { id: 'bond', name: 'bond', skills: ['pincer'] },
    passive('keen', { of: 'damageDealt', multiply: 2 }),
  ],
  equipment: [
    { id: 'club', name: 'club', slot: 'weapon', stats: { attack: 5 } },
    { id: 'fang', name: 'fang', slot: 'weapon', perk: 'keen', unique: true },
    { id: 'coat', name: 'coat', slot: 'armor' },
  ],
  allies: [
    {
      id: 'dog',
      name: 'dog',
      quest: 'first',
      shares,
      slots: ['weapon'],
      gear: ['fang'],
      bond: 'bond',
    },
    {
      id: 'cat',
      name: 'cat',
      quest: 'second',
      shares,
      skills: [{ skill: 'maul', level: 2, forced: true }],
    },
  ],
};
const both = (): Play =>
  run({ pack, hero: { gear: ['club', 'club', 'coat', 'coat'] } })
    .take('first')
    .take('second')
    .go('reef')
    .win();
const inParty = (play: Play) => play.world.companions.map(({ id, inParty }) => [id, inParty]);
const spare = (play: Play, id: string) =>
  play.world.bag.find(({ equipment }) => equipment === `t:${id}`)!.uid;

describe('a companion', () => {
  it('is met when its quest is done, and comes along unless another has', () => {
    expect(run({ pack }).world.companions).toEqual([]);
    expect(inParty(both())).toEqual([
      ['t:dog', true],
      ['t:cat', false],
    ]);
  });

  it("takes the other's place, and only once met", () => {
    const play = both().act({ type: 'bring', ally: 't:cat' });
    expect(play.hero.party).toEqual(['t:cat']);
    expect(play.act({ type: 'bring' }).hero.party).toBeUndefined();
    expect(run({ pack }).refusal({ type: 'bring', ally: 't:cat' })).toBe('notMet');
  });

  it('is met on loading a save that did the quest before there was such a companion', () => {
    const saved = run({ pack: { quests } }).take('first').go('reef').win().game.serialize();
    const { hero, world } = runEngine(contentOf(pack)).restore(throughText(saved)).view();
    expect([hero.party, world!.companions[0]!.worn[0]!.equipment]).toEqual([['t:dog'], 't:fang']);
  });

  it("has shares of the bare hero's numbers and of its own equipment's, and that equipment's perks", () => {
    const hits = (gear: object[]) =>
      fight({ pack, hero: { party: ['dog'], gear: gear as never } })
        .attack()
        .hitsBy(2);
    expect(hits(['club' as never])).toEqual([40]);
    expect(hits([{ equipment: 'club', ally: 'dog' }])).toEqual([30]);
  });

  it('swaps equipment with the bag in its own slots, and has it enhanced and saved', () => {
    const play = both();
    const uid = spare(play, 'club');
    expect(play.refusal({ type: 'equip', uid: spare(play, 'coat'), ally: 't:dog' })).toBe(
      'noSuchSlot',
    );
    play.act({ type: 'equip', uid, ally: 't:dog' }).go('town').act({ type: 'enhance', uid });
    expect(play.world.companions[0]!.worn).toMatchObject([{ uid, plus: 1 }]);
    const loaded = runEngine(play.game.content).restore(throughText(play.game.serialize()));
    expect(hashOf(loaded)).toBe(hashOf(play.game));
    play.act({ type: 'unequip', slot: 'weapon', ally: 't:dog' });
    expect(play.world.bag.map(({ equipment }) => equipment)).toEqual([
      't:coat',
      't:fang',
      't:club',
    ]);
  });

  it("lends the hero its bond's skills while it is in the party", () => {
    const skills = (ally: string) =>
      fight({ pack, hero: { party: [ally], skills: [] } }).hero.skills;
    expect([skills('dog'), skills('cat')]).toMatchObject([[{ id: 't:pincer' }], []]);
  });

  it('has a skill from its level on', () => {
    const intent = (level: number) =>
      fight({ pack, hero: { party: ['cat'], level } }).view.battle!.allies![0]!.intent;
    expect([intent(1), intent(2)]).toEqual([{ kind: 'attack' }, { kind: 'skill', id: 't:maul' }]);
  });

  it('is refused with equipment that it has no slot for', () => {
    const allies = [{ id: 'dog', name: 'dog', quest: 'first', gear: ['coat'] }];
    expect(complaint(() => contentOf({ ...pack, allies }))).toContain('no free slot for t:coat');
  });
});
