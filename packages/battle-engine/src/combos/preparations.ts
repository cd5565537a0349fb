// What may have to be in play before a loop.
import type { Definition } from '@game/kernel';
import type { ComboSearch } from '@game/kernel/engine';
import type { BattleState } from '../battle/state.ts';
import { perform } from '../battle/legality.ts';
import type { CardDefinition, Content } from '../content/definitions.ts';
import { answers } from './moves.ts';
import type { Profile } from './profile.ts';
import { preparing, trialOf, type Preparation, type Supply } from './trial.ts';

const AMPLE: Supply = { copies: 1, setupCopies: 2, rich: true };
const MOST_STEPS = 30;

/** The battle after a preparation, with two of each card and potion in it. */
export function prepared(content: Content, preparation: Preparation): BattleState {
  const kit = { ...preparation, cards: [] };
  const rules = { mayPlay: () => false, isPlainDraw: () => false };
  const { state } = trialOf(content, kit, AMPLE, rules).game;
  for (let left = MOST_STEPS; left > 0; left--) {
    const [move] = answers(state) ?? preparing(state, kit, AMPLE) ?? [];
    if (!move || perform(state, move.action)) break;
  }
  return state;
}

/** A stock power or cost reducer is left out, like a stock relic: trying each would use up the allowance. */
export function changesRules({ type }: CardDefinition, { discount }: Profile): boolean {
  return type === 'power' || discount > 0;
}

/** Of cards that leave the same behind, one of the pack's and one of the others' stand for all. */
function openers(
  search: ComboSearch,
  profiles: ReadonlyMap<CardDefinition, Profile>,
): Definition[] {
  const seen = new Set<string>();
  return [...profiles].flatMap(([card, profile]) => {
    const { leaves, discount } = profile;
    if (leaves.length === 0 && discount === 0) return [];
    const isOwn = search.isOwn(card);
    const isDistinct = discount > 0 || (isOwn && card.type === 'power');
    const kind = [isOwn, card.character?.id, isDistinct ? card.id : leaves].join();
    return seen.has(kind) || !seen.add(kind) ? [] : card;
  });
}

/** Each with one piece, or none. */
export function preparationsOf(
  content: Content,
  search: ComboSearch,
  profiles: ReadonlyMap<CardDefinition, Profile>,
): Preparation[] {
  const given = new Set([...profiles.values()].flatMap(({ leaves }) => leaves));
  const statuses = content.statuses.all.filter(
    (status) => status.positive && (!given.has(status.id) || status.pack !== search.pack),
  );
  const held = [...content.relics.all, ...content.potions.all, ...statuses];
  const pieces = [...openers(search, profiles), ...held.filter((each) => !search.isStock(each))];
  const own = pieces.filter((each) => search.isOwn(each));
  return [
    ...own.map((piece) => ({ setup: [piece] })),
    ...pieces.filter((each) => !search.isOwn(each)).map((piece) => ({ setup: [piece] })),
    { setup: [], situation: 'wounded' },
    { setup: [], situation: 'idleEnemies' },
    { setup: [], waits: true },
    ...own.map((piece) => ({ setup: [piece], waits: true })),
  ];
}
