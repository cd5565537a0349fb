import { END_TURN, type BattleAction } from '../battle/actions.ts';
import type { BattleState } from '../battle/state.ts';
import type { RunAction } from '../run/contract.ts';

type Fields = Partial<Record<'card' | 'target' | 'option' | 'potion', number>> & RunAction;

function isSame(a: Fields, b: Fields): boolean {
  return (
    a === b ||
    (a.type === b.type &&
      a.type !== 'play' &&
      a.option === b.option &&
      a.potion === b.potion &&
      a.target === b.target)
  );
}

/** A turn as it was played on a sample. It holds for the real game until something hidden is shown. */
export class Plan {
  private taken = 0;
  private legalAtFirst: readonly RunAction[] = [];

  /** `certain` is how many of the actions hold. */
  constructor(
    readonly actions: BattleAction[] = [],
    public certain = Infinity,
  ) {}

  /** For after the last of the actions has been carried out on `state`. */
  stopIfRevealed(state: BattleState): void {
    if (state.revealed) this.stop();
  }

  /** What is added from here on will be thought over when its turn comes. */
  stop(): void {
    this.certain = Math.min(this.certain, this.actions.length);
  }

  /** Nothing once the plan has run out, or if the cards that can be played show that things went otherwise. */
  next(legal: readonly RunAction[]): BattleAction | undefined {
    const index = this.taken++;
    const action = this.actions[index];
    if (index === 0) this.legalAtFirst = legal;
    if (index === 0 || !action) return action;
    if (index >= this.certain) return undefined;
    const previous = this.actions[index - 1];
    let isLegal = false;
    for (const each of legal) {
      const isUnforeseen =
        action === END_TURN || each === previous || !this.legalAtFirst.includes(each);
      if (isUnforeseen && each.type === 'play') return undefined;
      isLegal ||= isSame(each, action);
    }
    return isLegal ? action : undefined;
  }
}
