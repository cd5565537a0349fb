import type { Explained, ModifierStep } from '@game/kernel';
import { NONE } from '@game/kernel/engine';
import { INTENT_SIGNS, type IntentSign } from '../effects/contract.ts';
import { predictRound, type Prediction } from '../dry-run/round.ts';
import type { Combatant } from './combatant.ts';
import { moveTotals } from './forecast.ts';
import { attackDamage } from './numbers.ts';
import type { BattleState } from './state.ts';

export type IntentKind = 'attack' | 'attackDebuff' | 'defend' | 'buff' | 'debuff' | 'unknown';

/** What an enemy is about to do. */
export interface Intent {
  /** The chief thing that the move is for. */
  readonly kind: IntentKind;
  /** The move's ID within the enemy; none if it idles. */
  readonly move: string | undefined;
  /** The damage, before block, that the enemy deals if the turn ends now. */
  readonly total: number;
  /** Whether chance or a choice bears on `total`, which is then the worst case. */
  readonly uncertain: boolean;
  /** The hits that make up `total`, and any that would follow if the player outlived them. */
  readonly blows: readonly number[];
  /** Each thing that the move does. */
  readonly signs: readonly IntentSign[];
  /** The planned move's first attack, per hit, under the modifiers held now. 0 without one. */
  readonly damage: number;
  /** All the hits that the planned move lists. */
  readonly hits: number;
  /** How `damage` comes about. */
  readonly explained: Explained | undefined;
}

type Predicted = Omit<Intent, 'damage' | 'hits' | 'explained'>;

function kindOf(signs: readonly IntentSign[]): IntentKind {
  const has = (...any: IntentSign[]): boolean => any.some((sign) => signs.includes(sign));
  const hinders = has('debuff', 'cards', 'steal');
  if (has('attack')) return hinders ? 'attackDebuff' : 'attack';
  if (has('defend')) return 'defend';
  if (hinders) return 'debuff';
  return has('buff', 'heal', 'summon') ? 'buff' : 'unknown';
}

function predicted(prediction: Prediction, enemy: Combatant, planned: IntentSign[]): Predicted {
  const { worst, total, uncertain } = prediction;
  const done = worst.blows.length > 0 ? [...prediction.signs, 'attack'] : [...prediction.signs];
  // A move that comes to nothing, as when the enemy falls first, still shows what it was for.
  const shown = done.length > 0 ? done : planned;
  const signs = INTENT_SIGNS.filter((sign) => shown.includes(sign));
  const move = (worst.move ?? enemy.plan.move)?.id;
  return { kind: kindOf(signs), move, total, uncertain, blows: worst.blows, signs };
}

const RESULT = Symbol('result');

interface Pending {
  readonly [RESULT]: () => Predicted;
}

/** Fields like any other to JSON and to spreading. All intents share the getters, which keeps them quick to make. */
const PREDICTED_FIELDS = (['kind', 'move', 'total', 'uncertain', 'blows', 'signs'] as const).map(
  (name): [string, PropertyDescriptor] => [
    name,
    {
      enumerable: true,
      get(this: Pending) {
        return this[RESULT]()[name];
      },
    },
  ],
);

/** The round is dry-run only once a field needs it, so a bot that reads none of those does not pay for it. */
export function intentsOf(state: BattleState): (enemy: Combatant) => Intent {
  let now: BattleState | undefined;
  let predictions: Prediction[] | undefined;
  return (enemy) => {
    const then = (now ??= state.clone());
    const { base, hits, notes } = moveTotals(state, enemy);
    const steps: ModifierStep[] = [];
    const damage =
      base === undefined ? 0 : attackDamage(state, base, enemy, state.player, NONE, steps);
    const explained = base === undefined ? undefined : { base, steps, total: damage };
    let result: Predicted | undefined;
    const value = (): Predicted =>
      (result ??= predicted(
        (predictions ??= predictRound(then))[enemy.slot - 1] as Prediction,
        then.fighter(enemy.slot),
        base === undefined ? notes : [...notes, 'attack'],
      ));
    const intent = Object.defineProperty({ damage, hits, explained }, RESULT, { value });
    for (const [name, getter] of PREDICTED_FIELDS) Object.defineProperty(intent, name, getter);
    return intent as Intent;
  };
}
