import type { Language, Refusal, Text } from '@game/kernel';
import type { Slot } from '../content/definitions.ts';
import type { SagaState } from './state.ts';

/** A `target` is an enemy's slot. It may be left out while only one enemy stands. IDs are in full. */
export type BattleAction = Readonly<
  | { type: 'attack'; target?: number }
  | { type: 'skill'; skill: string; target?: number }
  | { type: 'use'; item: string; target?: number }
  /** `wait` is all that a stunned hero can do. */
  | { type: 'defend' | 'flee' | 'wait' }
>;

export type SagaAction =
  | BattleAction
  | Readonly<
      | { type: 'choose'; option: number }
      /** To `town`, `tower`, or an area or dungeon by its ID. */
      | { type: 'travel'; to: string }
      /** `explore` goes on: in an area, to a dungeon's next room, or up the tower. */
      | { type: 'explore' | 'challenge' | 'rest' | 'dropBounty' | 'breakThrough' | 'endSitting' }
      | { type: 'takeQuest'; quest: string }
      | { type: 'takeBounty'; enemy: string }
      /** `sell` sells one potion, or all of a trophy. */
      | { type: 'buy' | 'sell'; item: string }
      | { type: 'buyGear' | 'sellGear' | 'equip' | 'enhance'; uid: number }
      | { type: 'unequip'; slot: Slot }
      | { type: 'prepare' | 'shelve'; skill: string }
      /** Replaces a visited area's story. It changes no rule, and is never among the listed actions. */
      | { type: 'retell'; area: string; language: Language; story: string }
    >;

export const REFUSALS = {
  gameOver: { en: 'The game is over.', zh: '游戏已经结束。' },
  unknownAction: { en: 'There is no such action.', zh: '没有这个行动。' },
  choiceWaiting: { en: 'A choice is waiting.', zh: '请先做出选择。' },
  noSuchOption: { en: 'There is no such option.', zh: '没有这个选项。' },
  notNow: { en: 'That cannot be done now.', zh: '现在不能这么做。' },
  notInTown: { en: 'That can only be done in town.', zh: '只能在城镇中进行。' },
  stunned: { en: 'You are stunned.', zh: '你处于眩晕状态。' },
  badTarget: { en: 'Pick an enemy that stands.', zh: '请选择一个在场的敌人。' },
  notPrepared: { en: 'That skill is not prepared.', zh: '该技能尚未装配。' },
  coolingDown: { en: 'That skill is cooling down.', zh: '技能冷却中。' },
  notEnoughMp: { en: 'Not enough MP.', zh: '法力不足。' },
  notEnoughGold: { en: 'Not enough gold.', zh: '金币不足。' },
  notOwned: { en: 'You do not have that.', zh: '你没有这件东西。' },
  notOffered: { en: 'That is not on offer.', zh: '目前没有这一项。' },
  noRoom: { en: 'There is no room for it.', zh: '没有空位了。' },
  outOfReach: { en: 'You cannot go there.', zh: '无法前往该处。' },
  fullyEnhanced: { en: 'It cannot be enhanced further.', zh: '已强化至上限。' },
  notReady: { en: 'You are not ready to break through.', zh: '尚未满足突破条件。' },
} as const satisfies Readonly<Record<string, Text>>;

export type RefusalCode = keyof typeof REFUSALS;

export type SagaRefusal = Refusal<RefusalCode>;

type ActionOfType<T extends SagaAction['type']> = SagaAction extends infer A
  ? A extends { type: infer Types }
    ? T extends Types
      ? Omit<A, 'type'> & { readonly type: T }
      : never
    : never
  : never;

/** One type of action. The legal ones are the candidates that `plan` does not refuse, so the two cannot disagree. */
export interface ActionRule<A extends { type: string }> {
  /** Without it there is one candidate, which has no fields. */
  candidates?(state: SagaState): readonly Omit<A, 'type'>[];
  /** Checks an action from anyone, changing nothing. Returns why not, or what carries it out. */
  plan(state: SagaState, action: A): RefusalCode | (() => void);
}

export type ActionRules<T extends SagaAction['type']> = {
  readonly [K in T]: ActionRule<ActionOfType<K>>;
};
