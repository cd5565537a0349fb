import { plainText } from '@game/kernel';
import { describe as suite, expect, it } from 'vitest';
import { apply, block, damage, draw, energy, gain, heal, loseHp } from '../src/authoring/index.ts';
import type { Effect } from '../src/authoring/index.ts';
import { describe, loadContent, nameOf } from '../src/index.ts';
import { card, on, relic, testPack, type Body } from './stage.ts';

type Described = Parameters<typeof describe>;

const load = (body: Body = {}) => loadContent([testPack(body)]);
const both = (definition: Described[0], held?: Described[2]) =>
  (['en', 'zh'] as const).map((language) => plainText(describe(definition, language, held)));

suite("a card's text", () => {
  it.each<[Effect[], string, string]>([
    [[damage(8), apply('mark', 2)], 'Deal 8 damage. Apply 2 Mark.', '造成8点伤害。施加2层标记。'],
    [
      [damage(2, { times: 3, target: 'allOpponents' })],
      'Deal 2 damage to all enemies 3 times.',
      '对所有敌人造成2点伤害3次。',
    ],
    [
      [damage(2, { times: 2, target: 'randomOpponent' })],
      'Deal 2 damage to a random enemy twice.',
      '对随机敌人造成2点伤害2次。',
    ],
    [
      [damage({ value: 'block', times: 2 })],
      'Deal damage equal to twice your Block.',
      '造成等同于你的格挡两倍的伤害。',
    ],
    [
      [block(5), draw(1), draw(2)],
      'Gain 5 Block. Draw 1 card. Draw 2 cards.',
      '获得5点格挡。抽1张牌。抽2张牌。',
    ],
    [[heal(3), loseHp(1)], 'Heal 3 HP. Lose 1 HP.', '回复3点生命。失去1点生命。'],
    [[energy(2), energy(-1)], 'Gain 2 Energy. Lose 1 Energy.', '获得2点能量。失去1点能量。'],
    [
      [gain('mark', 1), apply('mark', -2)],
      'Gain 1 Mark. Remove 2 Mark from the target.',
      '获得1层标记。移除目标的2层标记。',
    ],
    [
      [{ type: 'addCard', card: 'blank', to: 'draw', count: 2 }],
      'Shuffle 2 copies of blank into your draw pile.',
      '将2张blank洗入抽牌堆。',
    ],
    [
      [{ type: 'chooseCards', effects: [{ type: 'upgradeCard' }] }],
      'Upgrade 1 card in your hand.',
      '升级手牌中的1张牌。',
    ],
    [
      [{ type: 'changeCost', by: -1 }],
      'Make this card cost 1 less this battle.',
      '使此牌在本场战斗中的耗能减少1。',
    ],
    [
      [{ type: 'moveCard', to: 'draw' }],
      'Put this card on top of your draw pile.',
      '将此牌放到抽牌堆顶部。',
    ],
    [
      [{ type: 'repeat', times: 2, effects: [block(1), heal(1)] }],
      'Do this twice: gain 1 Block and heal 1 HP.',
      '执行2次：获得1点格挡，回复1点生命。',
    ],
    [
      [
        {
          type: 'if',
          when: { value: 'stacks', status: 'mark', of: 'opponent' },
          effects: [draw(1)],
          otherwise: [block(1)],
        },
      ],
      'If the target has Mark, draw 1 card; otherwise, gain 1 Block.',
      '如果目标拥有标记，抽1张牌；否则获得1点格挡。',
    ],
  ])('is generated from its effects (%#)', (effects, en, zh) => {
    expect(both(load({ cards: [card('it', effects)] }).cards.get('t:it'))).toEqual([en, zh]);
  });

  it('ends with its keywords, and marks terms for tooltips', () => {
    const marker = load({ cards: [card('it', [apply('mark', 1)], { exhaust: true })] }).cards.get(
      't:it',
    );
    expect(both(marker)).toEqual(['Apply 1 Mark. Exhaust.', '施加1层标记。消耗。']);
    expect(describe(marker, 'en').flatMap(({ term }) => term?.id ?? [])).toEqual([
      't:mark',
      'Exhaust',
    ]);
  });

  it('follows an upgrade, whose name gains a plus', () => {
    const upgrade = load({
      cards: [card('it', [block(1)], { upgrade: { effects: [block(2)] } })],
    }).cards.get('t:it+');
    expect([nameOf(upgrade, 'zh'), both(upgrade)[0]]).toEqual(['it+', 'Gain 2 Block.']);
  });

  it("falls back name by name, and keeps a pack's braces as text", () => {
    const { cards } = load({
      statuses: [{ id: 'odd', name: { zh: '{Block}怪' } }],
      cards: [card('it', [gain('odd', 1), gain('mark', 1)])],
    });
    expect(both(cards.get('t:it'))[0]).toBe('Gain 1 {Block}怪 and 1 Mark.');
  });
});

suite('the text of a status or relic', () => {
  const { statuses } = load();

  it('tells its modifiers and decay', () => {
    expect(both(statuses.get('t:feeble'))).toEqual([
      'Attack damage dealt is reduced by 25%. Loses 1 stack each round.',
      '造成的攻击伤害减少25%。每轮结束时减少1层。',
    ]);
  });

  it('has real numbers once someone holds it', () => {
    expect(both(statuses.get('t:thorns'))[0]).toBe(
      'When attacked, deal X damage to the attacker. X is its stacks.',
    );
    expect(both(statuses.get('t:thorns'), { stacks: 3, by: 'enemy' })).toEqual([
      'When attacked, deal 3 damage to you.',
      '受到攻击时，对你造成3点伤害。',
    ]);
  });

  it("tells a hook's trigger and condition", () => {
    const { relics } = load({
      relics: [relic('r', { ...on('turnStart', energy(1)), when: { value: 'turn', equals: 3 } })],
    });
    expect(both(relics.get('t:r'))).toEqual([
      'At the start of turn 3, gain 1 Energy.',
      '第3回合开始时，获得1点能量。',
    ]);
  });
});
