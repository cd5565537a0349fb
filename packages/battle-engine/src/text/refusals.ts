import type { Refusal, Text } from '@game/kernel';

const REASONS: ReadonlyMap<string, Text> = new Map(
  Object.entries({
    battleOver: { en: 'The battle is over.', zh: '战斗已经结束。' },
    choicePending: { en: 'Make your choice first.', zh: '请先做出选择。' },
    cardNotInHand: { en: 'That card is not in your hand.', zh: '这张牌不在你的手牌中。' },
    unplayable: { en: 'That card cannot be played.', zh: '这张牌无法打出。' },
    notEnoughEnergy: { en: 'Not enough Energy.', zh: '能量不足。' },
    invalidTarget: { en: 'Choose a living enemy.', zh: '请选择一名存活的敌人。' },
    runOver: { en: 'The run is over.', zh: '旅程已经结束。' },
    notNow: { en: 'That cannot be done now.', zh: '现在不能这么做。' },
    noSuchPath: { en: 'No path leads there.', zh: '没有通往那里的路。' },
    noSuchPotion: { en: 'There is no potion there.', zh: '那里没有药水。' },
    notOnOffer: { en: 'That is not on offer.', zh: '没有这件东西。' },
    notEnoughGold: { en: 'Not enough gold.', zh: '金币不足。' },
    beltFull: {
      en: 'Your belt is full. Drink or pour away a potion first.',
      zh: '药水栏已满，请先使用或倒掉一瓶。',
    },
    invalidChoice: { en: 'Pick one of the options left.', zh: '请从剩余的选项中选择。' },
  }),
);

/** Why an action was refused, in words for the player. Plain text, not a template. */
export function describeRefusal({ code, message }: Refusal): Text {
  return (
    REASONS.get(code) ?? {
      en: `That action was taken back. ${message}`,
      zh: `该行动已被撤回。${message}`,
    }
  );
}
