// What a scenario's `expect` is compared with.
import { bareName, type Outcome, type ScenarioVerdict } from '@game/kernel';
import type { Combatant } from '../battle/combatant.ts';
import { intentsOf, type Intent } from '../battle/intent.ts';
import { costOf } from '../battle/numbers.ts';
import type { BattleState } from '../battle/state.ts';
import { rowOf } from '../battle/tokens.ts';
import type { CardId, PotionId, RelicId, TokenId } from '../content/definitions.ts';
import type { OfferView } from '../run/contract.ts';

interface FighterResult {
  readonly hp: number;
  readonly maxHp: number;
  readonly block: number;
  readonly statuses: Readonly<Record<string, number>>;
  /** By name, without the pack. */
  readonly variables: Readonly<Record<string, number>>;
}

/** The state at a scenario's end, or before the action that failed. */
export interface ScenarioResult extends ScenarioVerdict {
  readonly outcome: Outcome;
  readonly turn: number;
  readonly energy: number;
  readonly player: FighterResult & {
    readonly gold: number;
    readonly relics: readonly RelicId[];
    readonly potions: readonly PotionId[];
    /** The oldest first. */
    readonly tokens: readonly TokenId[];
  };
  readonly enemies: readonly (FighterResult & {
    readonly intent?: Pick<Intent, 'kind' | 'total' | 'uncertain' | 'damage' | 'hits'>;
  })[];
  readonly hand: readonly CardId[];
  /** What each card in the hand costs now, in the order drawn. */
  readonly costs: readonly number[];
  /** Top first. */
  readonly draw: readonly CardId[];
  readonly discard: readonly CardId[];
  readonly exhaust: readonly CardId[];
  readonly aside: readonly CardId[];
  /** The cards that the player owns. */
  readonly deck: readonly CardId[];
  /** How many options a waiting question has, or 0. */
  readonly choices: number;
  readonly offers: readonly OfferView[];
}

function fighterResult({ runtime }: BattleState, fighter: Combatant): FighterResult {
  const { slot, hp, maxHp, block, statuses } = fighter;
  const own = runtime?.badges('fighter', slot, true).filter(({ grant }) => !grant) ?? [];
  return {
    hp,
    maxHp,
    block,
    statuses: Object.fromEntries(statuses.map(({ trait, stacks }) => [trait.id, stacks])),
    variables: Object.fromEntries(own.map(({ id, value = 0 }) => [bareName(id), value])),
  };
}

export function resultOf(
  state: BattleState,
  offers: readonly OfferView[],
): Omit<ScenarioResult, keyof ScenarioVerdict> {
  const { outcome, turn, energy, deck, player, resources } = state;
  const intentOf = intentsOf(state);
  const ids = (pile: readonly number[]): CardId[] =>
    pile.map((uid) => deck.card(uid).definition.id);
  return {
    outcome,
    turn,
    energy,
    player: {
      ...fighterResult(state, player),
      gold: resources.gold,
      relics: player.relics.map(({ trait }) => trait.id),
      potions: resources.potions.map(({ id }) => id),
      tokens: rowOf(state).map(({ definition }) => definition.id),
    },
    enemies: state.enemies.map((enemy) => {
      if (enemy.hp === 0) return fighterResult(state, enemy);
      const { kind, total, uncertain, damage, hits } = intentOf(enemy);
      return { ...fighterResult(state, enemy), intent: { kind, total, uncertain, damage, hits } };
    }),
    hand: ids(deck.hand),
    costs: deck.hand.map((uid) => costOf(state, deck.card(uid))),
    draw: ids(deck.draw.toReversed()),
    discard: ids(deck.discard),
    exhaust: ids(deck.exhaust),
    aside: ids(deck.aside),
    deck: deck.cards.flatMap(({ origin }) => origin?.id ?? []),
    choices: state.machine.waiting?.question?.options.length ?? 0,
    offers,
  };
}
