import type { Language, Refusal } from '@game/kernel';
import type { GearPlace } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { SagaState } from './state.ts';

/** A `target` is a fighter's slot. It may be left out while there is only one to pick. IDs are in full. */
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
      | { type: 'buyGear' | 'sellGear' | 'enhance'; uid: number }
      /** Sells all that `world.junk` lists. */
      | { type: 'sellJunk' }
      /** Opens one of the town's services, whose choice then waits. */
      | { type: 'visit'; service: string }
      /** With `ally`, it is a companion's equipment. */
      | { type: 'equip'; uid: number; ally?: string }
      | { type: 'unequip'; slot: GearPlace; ally?: string }
      /** Takes a companion along in place of the present one. Without `ally`, none. */
      | { type: 'bring'; ally?: string }
      | { type: 'prepare' | 'shelve'; skill: string }
      /** Replaces a visited area's story. It changes no rule, and is never among the listed actions. */
      | { type: 'retell'; area: string; language: Language; story: string }
    >;

export const REFUSALS = m.actions.refusals;

export type RefusalCode = keyof typeof REFUSALS;

export type SagaRefusal = Refusal<RefusalCode>;

export type ActionOfType<T extends SagaAction['type']> = SagaAction extends infer A
  ? A extends { type: infer Types }
    ? T extends Types
      ? Omit<A, 'type'> & { readonly type: T }
      : never
    : never
  : never;

/** One type of action. The legal ones are the candidates that `plan` does not refuse, so the two cannot disagree. */
export interface ActionRule<A extends { type: string }> {
  /** Without it there is one candidate, which has no fields. */
  candidates?(state: SagaState): readonly A[];
  /** Checks an action from anyone, changing nothing. Returns why not, or what carries it out. */
  plan(state: SagaState, action: A): RefusalCode | (() => void);
}

export type ActionRules<T extends SagaAction['type']> = {
  readonly [K in T]: ActionRule<ActionOfType<K>>;
};
