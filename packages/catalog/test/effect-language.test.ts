// The standard library, in a relic's hook, a defense item's hook and an RPG skill.
import * as cards from '@game/battle-engine';
import { plainText, Playback, Session } from '@game/kernel';
import type { Document, Engine, Game, Language } from '@game/kernel';
import { parseFile } from '@game/kernel/files';
import * as defense from '@game/realtime-defense';
import * as rpg from '@game/rpg-engine';
import { describe, expect, it } from 'vitest';
import { contentOf as defenseContent } from '../../realtime-defense/test/stage.ts';
import { contentOf as rpgContent, enemy, rulesWith } from '../../rpg-engine/test/stage.ts';

/** A game whose player has 100 max HP, and runs some effects once for each `step`. */
interface Staged {
  readonly engine: Engine;
  readonly options: object;
  readonly step: object;
  hp(view: never): number;
  text(language: Language): string;
}

function packOf(game: string, body: string): Document {
  return parseFile(`{ format: 2, id: p, version: 1.0.0, game: ${game}, ${body} }`, 'p.yaml');
}

const healing = (effects: string, key: string): string =>
  effects.replace(/HEAL(\d+)/g, `[{ type: heal, ${key}: $1 }]`);

const STAGES: Record<string, (effects: string, hp: number) => Staged> = {
  cards(effects, hp) {
    const hook = `{ on: turnEnd, effects: [${healing(effects, 'amount')}] }`;
    const content = cards.loadContent([
      packOf('cards', `relics: [{ id: it, name: It, hooks: [${hook}] }]`),
    ]);
    return {
      engine: cards.battleEngine(content),
      options: { player: { hp, maxHp: 100, relics: ['it'] }, deck: [], enemies: [{ hp: 9 }] },
      step: { type: 'endTurn' },
      hp: ({ player }: cards.BattleView) => player.hp,
      text: (language) => plainText(cards.describe(content.relics.get('p:it'), language)),
    };
  },
  defense(effects, hp) {
    const hook = `{ on: pulse, effects: [${healing(effects, 'amount')}] }`;
    const content = defenseContent({}, [
      packOf('defense', `items: [{ id: it, name: It, price: 1, hooks: [${hook}] }]`),
    ]);
    return {
      engine: defense.drillEngine(content),
      options: { stats: { hp }, items: ['it'], seconds: 600 },
      step: { type: 'advance', ticks: 300 },
      hp: (view: defense.DefenseView) => view.hp,
      text: (language) =>
        plainText(defense.describeItem(content.items.get('p:it'), language)[0]!.text),
    };
  },
  rpg(effects, hp) {
    const skill = `{ id: it, name: It, effects: [${healing(effects, 'percent')}] }`;
    const wound = `{ on: battleStart, effects: [{ type: loseHp, percent: ${100 - hp} }] }`;
    const hurt = `{ id: hurt, name: Hurt, hooks: [${wound}] }`;
    const content = rpgContent({ enemies: [enemy('idler', {}, { attack: 0 })] }, [
      packOf('rpg', `requires: { t: '*' }, skills: [${skill}], passives: [${hurt}]`),
    ]);
    const engine = rpg.skirmishEngine(content);
    const options = {
      rules: rulesWith({ player: { maxHp: 100 }, damage: { minimum: 0 } }),
      hero: { skills: ['it'], talents: ['hurt'] },
      fights: [['idler']],
    };
    return {
      engine,
      options,
      step: { type: 'skill', skill: 'p:it' },
      hp: ({ hero }: rpg.SagaView) => hero.hp,
      text: (language) =>
        plainText(rpg.describe(engine.start(1, options), content.skills.get('p:it'), language)),
    };
  },
};

/** The HP after each step. The game is saved and loaded between any two, and must replay. */
function play({ engine, options, step, hp }: Staged, steps: number): number[] {
  let session: Session<Game> = Session.start(engine, 1, options);
  const seen = Array.from({ length: steps }, () => {
    expect(session.apply(step).ok).toBe(true);
    session = Session.load(engine, JSON.parse(JSON.stringify(session.save())));
    return hp(session.view() as never);
  });
  expect(new Playback(engine, session.replay()).divergence).toBeUndefined();
  return seen;
}

const SAMPLE = `{ type: if, when: { value: hpPercent, atMost: 50 },
  effects: [{ type: chance, percent: 50, effects: HEAL1 }] }`;

describe.each(Object.entries(STAGES))('in %s', (_game, stage) => {
  it.each([
    [
      '{ type: if, when: { value: hp, atMost: 11 }, effects: HEAL1, otherwise: HEAL5 }',
      [1, 2, 7, 12],
    ],
    ['{ type: chance, percent: 100, effects: HEAL1, otherwise: HEAL5 }', [1, 2, 3, 4]],
    ['{ type: chance, percent: 0, effects: HEAL1, otherwise: HEAL5 }', [5, 10, 15, 20]],
    ['{ type: repeat, times: 3, effects: HEAL1 }', [3, 6, 9, 12]],
    ['{ type: repeat, times: 0, effects: HEAL1 }', [0, 0, 0, 0]],
    ['{ type: repeat, times: { value: missingHp, times: 0.1 }, effects: HEAL1 }', [9, 17, 24, 30]],
    ['{ type: repeat, times: { value: maxHp, times: 0.02 }, effects: HEAL1 }', [2, 4, 6, 8]],
    ['{ type: once, effects: HEAL1 }', [1, 1, 1, 1]],
    ['{ type: once, per: run, effects: HEAL1 }', [1, 1, 1, 1]],
    ['{ type: every, n: 2, effects: HEAL1 }', [0, 1, 1, 2]],
    ['{ type: every, n: 3, per: battle, effects: HEAL1 }', [0, 0, 1, 1]],
    ['{ type: repeat, times: 3, effects: [{ type: every, n: 2, effects: HEAL1 }] }', [1, 3, 4, 6]],
  ])('%s acts, and has text', (effects, healed) => {
    const staged = stage(effects, 10);
    expect(play(staged, 4).map((hp) => hp - 10)).toEqual(healed);
    expect(staged.text('en')).toMatch(/^[^{}]*heal 1[^{}]*\.$/i);
    expect(staged.text('zh')).toMatch(/^[^a-z{}]*回复1[^a-z{}]*。$/);
  });

  it('a chance under a condition heals some of the time, and only up to the bound', () => {
    const hp = play(stage(SAMPLE, 47), 24);
    expect(hp.at(-1)).toBe(51);
    expect(hp.indexOf(51)).toBeGreaterThan(3);
  });
});

it('each game words it in its own voice', () => {
  expect(Object.values(STAGES).map((stage) => stage(SAMPLE, 50).text('en'))).toEqual([
    'At turn end, if your HP is 50% or less, heal 1 HP (50% chance).',
    'Every 5 seconds, if your HP is 50% or less, 50% of the time, heal 1 HP.',
    'If HP is 50% or less, 50% of the time, heal 1% of max HP.',
  ]);
});
