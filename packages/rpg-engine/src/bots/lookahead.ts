// What a move gains over the first legal one, found by playing both on copies.
import { Likeliest, MIDDLE } from '../battle/likeliest.ts';
import { act, canGoOn, playPlainRound } from '../battle/preview.ts';
import type { SagaAction } from '../saga/actions.ts';
import { legalActions } from '../saga/perform.ts';
import type { SagaState } from '../saga/state.ts';
import type { Evaluator } from './position.ts';

const chanceAt = (draw = MIDDLE): Likeliest => new Likeliest(draw, true);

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

  /** The mean over the ways that the move's own chances can fall. `rounds` of plain attacks follow both. */
  gainOf(action: SagaAction, rounds: number): number {
    if (action === this.first && this.firstIsCertain) return 0;
    let gain = 0;
    for (let draw = 0; draw < 1;) {
      const chance = chanceAt(draw);
      chance.isLastRound = rounds === 0;
      const after = this.state.clone(chance);
      act(after, action);
      const { nextChance } = chance;
      chance.draw = MIDDLE;
      const credit = this.secondWind(action, after, chance) - this.firstCredit;
      gain += (nextChance - draw) * this.afterAnswer(after, rounds, credit);
      draw = nextChance;
    }
    return gain;
  }

  /** Where an effect asks a question, the gain of the best answer. */
  private afterAnswer(after: SagaState, rounds: number, credit: number): number {
    if (!after.machine.waiting?.source) return this.follow(after, rounds, credit);
    const gains = legalActions(after).map((answer) => {
      const answered = after.clone(chanceAt());
      act(answered, answer);
      return this.follow(answered, rounds, credit);
    });
    return Math.max(...gains);
  }

  private follow(after: SagaState, rounds: number, credit: number): number {
    for (let left = rounds; left > 0 && canGoOn(after); left--) playPlainRound(after);
    const gain = this.evaluator.worthOf(after) - this.evaluator.worthOf(this.baselineAt(rounds));
    return rounds === 0 ? gain + credit : gain;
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
