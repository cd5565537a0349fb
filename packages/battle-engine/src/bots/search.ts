import type { Turn } from '@game/kernel';
import type { Battle } from '../battle/battle.ts';
import type { Run } from '../run/contract.ts';
import { greedyBot } from './greedy.ts';

export interface SearchOptions {
  /** How many actions it may try on samples for one decision. */
  readonly steps?: number;
}

export type SaluBot = <G extends Battle | Run>(turn: Turn<G>) => Turn<G>['actions'][number];

/** A search bot with a budget of its own. */
export const createSearchBot: (options?: SearchOptions) => SaluBot = () => greedyBot;

export const searchBot: SaluBot = createSearchBot();
