import { plainText, type Language } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { apply, block, damage, draw, gain, heal } from '../src/authoring/index.ts';
import { describeEvent } from '../src/index.ts';
import { copies, stage, type Fight } from './stage.ts';

const mixed = [{ hp: 50 }, { hp: 50, statuses: { exposed: 1 } }];

describe('a card in hand shows', () => {
  it('its numbers after modifiers, for the target given', () => {
    const fight = stage({
      it: [damage(6), block(5)],
      player: { statuses: { might: 2, agile: 1 } },
      enemies: mixed,
    });
    expect(fight.text('it')).toBe('Deal 8 damage. Gain 6 Block.');
    expect(fight.text('it', 1)).toBe('Deal 12 damage. Gain 6 Block.');
    expect(fight.text('it', 1, 'zh')).toBe('造成12点伤害。获得6点格挡。');
  });

  it('what its earlier effects do to its later ones', () => {
    expect(stage({ it: [damage(6), apply('exposed', 1), damage(6)] }).text('it')).toBe(
      'Deal 6 damage. Apply 1 exposed. Deal 9 damage.',
    );
  });

  it('the same before a target is chosen', () => {
    const fight = stage({
      it: [block(9), gain('might', 1), damage({ value: 'block' })],
      enemies: mixed,
    });
    expect(fight.text('it')).toContain('equal to your Block (10)');
  });

  it('the same after it has drawn a card', () => {
    const fight = stage({
      it: [gain('might', 2), draw(2), damage(1), block({ value: 'cards' })],
      draw: ['it', ...copies(9, 'blank')],
    });
    expect(fight.text('it')).toMatch(/Deal 3 damage.*\(6\)/);
    expect([fight.play().hits, fight.view.player.block]).toEqual([[3], 6]);
  });

  it('the same for amounts that no modifier touches', () => {
    const fight = stage({
      it: [heal({ value: 'cards' }), block(7), apply('mark', { value: 'block' })],
      draw: ['it', 'blank'],
      player: { hp: 10 },
    });
    expect(fight.text('it')).toMatch(/your hand \(1\).*your Block \(7\)/);
    expect([fight.play().view.player.hp, fight.statuses(0)]).toEqual([11, { mark: 7 }]);
  });

  it("the target's modifiers in a sweep only if all targets agree", () => {
    const sweep = [damage(4, { target: 'allOpponents' })];
    expect(stage({ it: sweep, enemies: mixed.toReversed() }).text('it')).toContain('Deal 4 damage');
    expect(stage({ it: sweep, enemies: mixed.slice(1) }).text('it')).toContain('Deal 6 damage');
  });

  it('no number for a value of a target that is not chosen yet', () => {
    expect(
      stage({ it: [damage({ value: 'block', of: 'opponent' })], enemies: mixed }).text('it'),
    ).toBe("Deal damage equal to the target's Block.");
  });
});

describe('other live text', () => {
  it("tells an enemy's coming move", () => {
    const { battle } = stage({
      enemies: [
        { hp: 9, statuses: { might: 1 }, moves: [[damage(4, { times: 2 }), apply('mark', 1)]] },
      ],
    });
    expect(plainText(battle.describeIntent(0, 'en'))).toBe('Deal 5 damage twice. Apply 1 Mark.');
    expect(plainText(battle.describeIntent(0, 'zh'))).toBe('造成5点伤害2次。施加1层标记。');
  });

  it('asks the question of a choice', () => {
    const fight = stage({
      it: [{ type: 'chooseCards', effects: [{ type: 'moveCard' }] }],
      draw: ['it', 'blank', 'blank'],
    });
    expect(fight.battle.describeChoice('en')).toBeUndefined();
    expect(plainText(fight.play().battle.describeChoice('en')!.title)).toBe('Discard 1 card.');
  });
});

describe('the log', () => {
  const lines = ({ events, content, view }: Fight, language: Language) =>
    events.map((event) => plainText(describeEvent(event, content, view, language))).filter(Boolean);
  const imp = {
    id: 'imp',
    name: { en: 'Imp', zh: '小鬼' },
    hp: 5,
    moves: { claw: { name: { en: 'Claw', zh: '爪击' }, effects: [damage(4)] } },
  };
  const start = () =>
    stage({
      it: [damage(9), block(3), gain('venom', 1)],
      pack: { enemies: [imp] },
      enemies: copies(2, { id: 'imp' }),
    });

  it('tells a card, and numbers twins', () => {
    const fight = start().play();
    expect(lines(fight, 'en')).toEqual([
      'You play it.',
      'Imp 1 takes 9 damage.',
      'Imp 1 falls.',
      'You gain 3 Block.',
      'You gain 1 venom.',
    ]);
    expect(lines(fight, 'zh')).toEqual([
      '你打出it。',
      '小鬼 1受到9点伤害。',
      '小鬼 1倒下了。',
      '你获得3点格挡。',
      '你获得1层venom。',
    ]);
  });

  it("tells the enemies' turn with causes, and leaves decay out", () => {
    const fight = start().play().endTurn();
    expect(lines(fight, 'en').slice(0, 4)).toEqual([
      'You lose 1 HP from venom.',
      'Imp 2 uses Claw.',
      'You take 4 damage (3 blocked).',
      'Turn 2.',
    ]);
    expect(lines(fight, 'zh').slice(0, 4)).toEqual([
      '你因venom失去1点生命。',
      '小鬼 2使用爪击。',
      '你受到4点伤害（格挡3）。',
      '第2回合。',
    ]);
  });
});
