import { describe, expect, it } from 'vitest';
import type { BattleContext, CodePack } from '../src/authoring/index.ts';
import { card, copies, stage } from './stage.ts';

/** A fight in which the card `it` has one effect, of a code pack's kind that does `run`. */
function running(run: (battle: BattleContext) => void) {
  const pack: CodePack = ({ effectKind }) => ({
    format: 1,
    id: 'code',
    version: '1.0.0',
    game: 'cards',
    effectKinds: {
      own: effectKind({ fields: {}, run: (_effect, battle) => run(battle), describe: () => [] }),
    },
    cards: [card('it', [{ type: 'code:own' }]), card('top', [])],
  });
  return stage({
    added: [pack],
    draw: ['it', ...copies(4, 'blank'), 'top', 'blank'],
    enemies: copies(2, { hp: 50 }),
  });
}

const option = (option: number) => ({ type: 'choose', option }) as const;

describe('an effect that asks', () => {
  it('before it finds its target still has that target', () => {
    const fight = running((battle) => {
      const picked = battle.chooseOption(3);
      const victim = picked !== undefined && battle.nextTarget('allOpponents');
      if (victim) battle.damage(victim, picked);
    });
    expect(fight.play().act(option(1)).act(option(2)).enemyHp).toEqual([49, 48]);
  });

  it('after it finds its target gets the same one with the answer', () => {
    const fight = running((battle) => {
      const victim = battle.nextTarget('allOpponents');
      const picked = battle.chooseOption(3);
      if (victim && picked !== undefined) battle.damage(victim, picked);
    });
    expect(fight.play().act(option(1)).act(option(2)).enemyHp).toEqual([49, 48]);
  });

  it('counts each run before this one in `pass`, whether a choice or `again` caused it', () => {
    const passes: number[] = [];
    const fight = running((battle) => {
      passes.push(battle.pass);
      if (battle.pass === 0) battle.again();
      else if (battle.pass < 3) battle.chooseOption(2);
    });
    fight.play().act(option(0));
    expect(passes).toEqual([0, 1, 2]);
  });
});

describe('an effect that uses what is hidden', () => {
  it.each<[string, (battle: BattleContext) => number]>([
    [
      'peeks',
      (battle) => battle.peek(1).filter(({ definition }) => definition.id === 'code:top').length,
    ],
    ['rolls', (battle) => Math.ceil(battle.random.next())],
  ])('reveals something when it %s, and no preview tells the result', (_how, look) => {
    const fight = running((battle) => battle.gainBlock(battle.self, look(battle)));
    const action = { type: 'play', card: fight.uid('it') } as const;
    expect(fight.battle.preview(action)).toMatchObject({
      events: [{ type: 'cardPlayed' }],
      complete: false,
    });
    expect(fight.battle.apply(action)).toEqual({ ok: true, revealed: true });
    expect(fight.view.player.block).toBe(1);
  });
});
