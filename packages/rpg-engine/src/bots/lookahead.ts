// What a move gains over the first legal one, found by playing both on copies.
import { Likeliest, MIDDLE } from '../battle/likeliest.ts';
import { act, canGoOn, playPlainRound } from '../battle/preview.ts';
import type { SagaAction } from '../saga/actions.ts';
import { legalActions } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import { bestOf } from './best.ts';
import { mainEffects } from './main-effects.ts';
import type { Evaluator } from './position.ts';

const chanceAt = (draw = MIDDLE): Likeliest => new Likeliest(draw, true);

/** Rounds that a side effect is given to prove itself. */
const HORIZON = 3;
/**
 * Times the square of its odds, the most that a side effect can count for. Those rounds may end in a
 * defeat that a potion would have put off, and a long shot at averting it must not outweigh all else.
 */
const MOST_ADDED = 5000;

/** One way that a move's chances can fall. */
interface Played {
  readonly after: SagaState;
  /** What it is owed beyond the worth of that position. */
  readonly credit: number;
  /** The least draw at which it would go otherwise. */
  readonly nextChance: number;
}

/** Whether the weather and everyone's statuses are the same. */
function sameConditions(one: SagaState, other: SagaState): boolean {
  return (
    one.progress.weather === other.progress.weather &&
    one.fighters.every(({ slot, statuses }) => {
      const theirs = other.fighter(slot).statuses;
      return (
        statuses.length === theirs.length &&
        statuses.every(({ status, stacks, until }, at) => {
          const held = theirs[at];
          return status === held?.status && stacks === held.stacks && until === held.until;
        })
      );
    })
  );
}

export class Lookahead {
  /** Where the first move leads, and then each round of plain attacks after it. */
  private readonly baseline: SagaState[];
  private readonly firstIsCertain: boolean;
  private readonly firstCredit: number;

  constructor(
    private readonly state: SagaState,
    private readonly evaluator: Evaluator,
    private readonly first: SagaAction,
  ) {
    const chance = chanceAt();
    const after = state.clone(chance);
    act(after, first);
    this.baseline = [after];
    this.firstIsCertain = !chance.wasTested;
    this.firstCredit = this.secondWind(first, after, chance);
  }

  /** Whether the first move is sure to end the battle at no cost, which no other can better. */
  get firstWinsUnhurt(): boolean {
    const { battle, hero } = this.baselineAt(0);
    return (
      this.first.type === 'attack' &&
      this.firstIsCertain &&
      battle?.result === 'victory' &&
      hero.hp >= this.state.hero.hp
    );
  }

  /** `rounds` of plain attacks follow both moves. */
  gainOf(action: SagaAction, rounds: number): number {
    if (action === this.first && this.firstIsCertain) return 0;
    const worth = this.meanWorth(action, rounds, ({ after, credit }) =>
      rounds === 0 ? this.worthAfter(after, 0) + credit : this.worthAfter(after, rounds),
    );
    return worth - this.evaluator.worthOf(this.baselineAt(rounds));
  }

  /**
   * The gain of the move's hits and heals, judged at once as any move's are, and what its other
   * effects add to them in the rounds to come. So an effect that does little changes little.
   * `isOpaque` if it may leave more behind than statuses and weather.
   */
  gainWithSideEffects(action: SagaAction, isOpaque: boolean): number {
    const baseline = this.baselineAt(0);
    const worth = this.meanWorth(action, HORIZON, ({ after, credit, nextChance }, draw) => {
      if (!isOpaque && sameConditions(after, baseline)) return this.worthAfter(after, 0) + credit;
      const main = this.play(action, draw, HORIZON, mainEffects);
      const atOnce = this.worthAfter(main.after, 0) + main.credit;
      const added = this.worthAfter(after, HORIZON) - this.worthAfter(main.after, HORIZON);
      const most = MOST_ADDED * (nextChance - draw) * (nextChance - draw);
      return atOnce + Math.max(-most, Math.min(most, added));
    });
    return worth - this.evaluator.worthOf(baseline);
  }

  /** Over the ways that the move's own chances can fall. */
  private meanWorth(
    action: SagaAction,
    rounds: number,
    judge: (played: Played, draw: number) => number,
  ): number {
    let mean = 0;
    for (let draw = 0; draw < 1;) {
      const played = this.play(action, draw, rounds);
      mean += (played.nextChance - draw) * judge(played, draw);
      draw = played.nextChance;
    }
    return mean;
  }

  private play(
    action: SagaAction,
    draw: number,
    rounds: number,
    rewrite?: Likeliest['rewrite'],
  ): Played {
    const chance = chanceAt(draw);
    chance.isLastRound = rounds === 0;
    chance.rewrite = rewrite;
    const after = this.state.clone(chance);
    act(after, action);
    const { nextChance } = chance;
    chance.draw = MIDDLE;
    chance.rewrite = undefined;
    const credit = this.secondWind(action, after, chance) - this.firstCredit;
    return { after: this.answered(after, rounds), credit, nextChance };
  }

  /** Where an effect asks a question, the position after the best answer. */
  private answered(after: SagaState, rounds: number): SagaState {
    if (!after.machine.waiting?.source) return after;
    const outcomes = legalActions(after).map((answer) => {
      const answered = after.clone(chanceAt());
      act(answered, answer);
      return answered;
    });
    return bestOf(outcomes, (each) => this.worthAfter(each.clone(chanceAt()), rounds)) ?? after;
  }

  /** It plays those rounds on the position itself. */
  private worthAfter(after: SagaState, rounds: number): number {
    for (let left = rounds; left > 0 && canGoOn(after); left--) {
      (after.chance as Likeliest).isLastRound = left === 1;
      playPlainRound(after);
    }
    return this.evaluator.worthOf(after);
  }

  private baselineAt(round: number): SagaState {
    const { baseline } = this;
    while (baseline.length <= round) {
      let next = baseline[baseline.length - 1] as SagaState;
      if (canGoOn(next)) playPlainRound((next = next.clone(chanceAt())));
      baseline.push(next);
    }
    return baseline[round] as SagaState;
  }

  /** An enemy that falls and rises again looks healed by the blow. This is what the blow is then owed. */
  private secondWind(action: SagaAction, after: SagaState, { felled }: Likeliest): number {
    if (felled.length === 0 || (action.type !== 'attack' && action.type !== 'skill')) return 0;
    const foe = this.evaluator.foes.find(
      ({ fighter: { slot } }) => slot === (action.target ?? slot),
    );
    if (!foe) return 0;
    const { slot, hp } = foe.fighter;
    const left = after.fighter(slot).hp;
    const fell =
      left > 0 && hp < 3 * foe.plainHit && hp - left < foe.plainHit && felled.includes(slot);
    return fell ? 1 + left / foe.plainHit : 0;
  }
}
