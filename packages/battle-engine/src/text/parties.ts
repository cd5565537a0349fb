import type { Text } from '@game/kernel';
import type { Pile, Target } from '../effects/contract.ts';

/** Whose text is being written. A status that nobody holds yet can be `either` side's. */
export interface Voice {
  readonly owner: 'player' | 'enemy' | 'either';
  /** The ID of the trigger, inside a hook. */
  readonly trigger?: string;
}

interface Party {
  readonly who: Text;
  readonly whose: Text;
  readonly has: Text;
}

function thirdPerson(en: string, zh: string): Party {
  return {
    who: { en, zh },
    whose: { en: `${en}'s`, zh: `${zh}的` },
    has: { en: `${en} has`, zh: `${zh}拥有` },
  };
}

const YOU: Party = {
  who: { en: 'you', zh: '你' },
  whose: { en: 'your', zh: '你的' },
  has: { en: 'you have', zh: '你拥有' },
};
const IT: Party = { ...thirdPerson('it', '它'), whose: { en: 'its', zh: '它的' } };

export function partyOf(target: Target, { owner, trigger }: Voice): Party {
  if (target === 'self')
    return owner === 'player' ? YOU : owner === 'enemy' ? IT : thirdPerson('the owner', '拥有者');
  if (target === 'allAllies' || target === 'weakestAlly') {
    if (owner === 'player') return YOU;
    return target === 'allAllies'
      ? thirdPerson('its whole side', '己方全体')
      : thirdPerson('the most wounded on its side', '己方伤势最重者');
  }
  if (owner === 'enemy') return YOU;
  const mine = owner === 'player';
  if (target === 'allOpponents')
    return thirdPerson(mine ? 'all enemies' : 'all opponents', '所有敌人');
  if (target === 'randomOpponent')
    return thirdPerson(mine ? 'a random enemy' : 'a random opponent', '随机敌人');
  return trigger === 'damageTaken' || trigger === 'hpLost'
    ? thirdPerson('the attacker', '攻击者')
    : thirdPerson('the target', '目标');
}

export const PILE_WORDS: Readonly<Record<Pile | 'deck', Text>> = {
  deck: { en: 'your deck', zh: '牌组' },
  draw: { en: 'your draw pile', zh: '抽牌堆' },
  hand: { en: 'your hand', zh: '手牌' },
  discard: { en: 'your discard pile', zh: '弃牌堆' },
  exhaust: { en: 'your exhaust pile', zh: '消耗堆' },
};

export const CARD_WORDS = {
  this: { en: 'this card', zh: '此牌' },
  that: { en: 'that card', zh: '该牌' },
  chosen: { en: 'it', zh: '该牌' },
};
