// What each effect of a card, a potion or a move finds and does, seen by playing it on a copy.
import type { Explained } from '@game/kernel';
import { unlessFault, type Frame } from '@game/kernel/engine';
import type { Combatant } from '../battle/combatant.ts';
import { isLossModified } from '../battle/events.ts';
import { sampleOf } from '../battle/preview.ts';
import type { BattleState } from '../battle/state.ts';
import type { Move } from '../content/definitions.ts';
import type { BattleContext, FighterId } from '../effects/contract.ts';
import { Path } from './paths.ts';
import { predictRound, playRound, type Prediction } from './round.ts';

/** Damage or block that one fighter got. */
export interface Given {
  readonly who: FighterId;
  readonly number: Explained;
  readonly lost: number;
  /** Whether `hpLost` modifiers changed that. */
  readonly lossModified: boolean;
}

/** An effect is known by its fields. */
export class DryRun {
  /** The battle as each effect first found it, in the order reached. */
  readonly found = new Map<object, BattleState>();
  readonly given = new Map<object, Given[]>();
  /** What each expression came to, or NaN if that varied or followed chance. */
  readonly values = new Map<object, number>();

  /** Wraps methods of this copy alone, so that real battles pay nothing for being watched. */
  watch(copy: BattleState, isWatched: (frame: Frame<BattleContext>) => boolean): void {
    const effectOf = (frame: Frame<BattleContext>): object | undefined =>
      isWatched(frame) ? frame.script.steps[frame.at]?.params : undefined;
    const [enter, emit] = [copy.enter.bind(copy), copy.emit];
    const noteValues = (context: BattleContext): void => {
      const number = context.number.bind(context);
      context.number = (amount) => {
        const found = number(amount);
        if (!amount.value || !effectOf(copy.machine.frame)) return found;
        const earlier = this.values.get(amount.value) ?? (copy.revealed ? NaN : found);
        this.values.set(amount.value, earlier === found ? found : NaN);
        return found;
      };
    };
    copy.enter = (frame) => {
      const effect = effectOf(frame);
      if (effect && !this.found.has(effect)) this.found.set(effect, copy.clone());
      const context = enter(frame);
      if (context && copy.runtime && !Object.hasOwn(context, 'number')) noteValues(context);
      return context;
    };
    copy.emit = (event) => {
      emit?.(event);
      if (event.type !== 'damaged' && event.type !== 'blockGained') return;
      const effect = effectOf(copy.machine.frame);
      if (!effect) return;
      const given = this.given.get(effect) ?? [];
      this.given.set(effect, given);
      if (event.type === 'damaged') {
        const { who, damage, lost } = event;
        given.push({ who, number: damage, lost, lossModified: isLossModified(event) });
      } else given.push({ who: event.who, number: event.amount, lost: 0, lossModified: false });
    };
  }
}

/** Of the player's own action, which `act` takes on the copy. */
export function predictAction(state: BattleState, act: (copy: BattleState) => void): DryRun {
  const dryRun = new DryRun();
  const copy = sampleOf(state, 'preview');
  // An echo runs the same effects, one level deeper.
  dryRun.watch(copy, ({ source, depth }) => source !== undefined && depth === 0);
  unlessFault(() => act(copy), undefined);
  return dryRun;
}

export interface PredictedMove {
  readonly dryRun: DryRun;
  /** None if the enemy never gets to move. */
  readonly move: Move | undefined;
  /** Whether it falls or flees before its move is over. */
  readonly cutShort: boolean;
}

/** An enemy's move as its intent has it: in the worst case. */
export function predictMove(state: BattleState, { slot }: Combatant): PredictedMove {
  const { path } = (predictRound(state)[slot - 1] as Prediction).worst;
  const dryRun = new DryRun();
  let enemy = state.fighter(slot);
  let cutShort = false;
  const { turns } = playRound(state, Path.along(path.taken), (copy) => {
    enemy = copy.fighter(slot);
    dryRun.watch(copy, ({ script, self }) => {
      const isMove = self === slot && script.role === 'move';
      cutShort ||= isMove && enemy.hp === 0;
      return isMove;
    });
  });
  const move = turns[slot - 1]?.move;
  return { dryRun, move, cutShort: move ? cutShort : enemy.hp === 0 && !!enemy.plan.move };
}
