import { localize, type Language, type Slots, type Text } from '@game/kernel';
import type { Pile, Target } from '../content/definitions.ts';
import { m } from '../messages/index.ts';

/** Whose text is being written. A status that nobody holds yet can be `either` side's. */
export interface Voice {
  readonly owner: 'player' | 'enemy' | 'either';
  /** The ID of the trigger, inside a hook. */
  readonly trigger?: string;
}

function partyOf(target: Target, { owner, trigger }: Voice): keyof typeof m.parties.parties {
  const mine = owner === 'player';
  if (target === 'self') return mine ? 'you' : owner === 'enemy' ? 'it' : 'owner';
  if (target === 'allAllies') return mine ? 'you' : 'side';
  if (target === 'weakestAlly') return mine ? 'you' : 'weakest';
  if (owner === 'enemy') return 'you';
  if (target === 'allOpponents') return mine ? 'enemies' : 'opponents';
  if (target === 'randomOpponent') return mine ? 'randomEnemy' : 'randomOpponent';
  if (target === 'weakestOpponent') return mine ? 'weakestEnemy' : 'weakestOpponent';
  return trigger === 'damageTaken' || trigger === 'hpLost' ? 'attacker' : 'target';
}

/** The slots of a message about a target: `party` to select by, and `who` to name it. */
export function partySlots(target: Target, voice: Voice, language: Language): Slots {
  const party = partyOf(target, voice);
  return { party, who: localize(m.parties.parties[party], language) };
}

export const PILE_WORDS: Readonly<Record<Pile | 'deck', Text>> = m.parties.pileWords;

export const CARD_WORDS = m.parties.cardWords;
