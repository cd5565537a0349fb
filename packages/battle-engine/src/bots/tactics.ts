// One turn of a battle: the rollout policy's, unless another turns out better on a sample.
import { unlessFault } from '@game/kernel/engine';
import { END_TURN, type BattleAction } from '../battle/actions.ts';
import { perform } from '../battle/legality.ts';
import type { BattleState } from '../battle/state.ts';
import { distinctActions, mustEndTurn } from './actions.ts';
import { bestCards, threats, type Choice, type Threats } from './card-heuristic.ts';
import { lastingPoints } from './lasting.ts';
import { answerAll, likelyAnswers } from './picks.ts';
import { Plan } from './plan.ts';
import { PositionEvaluator, tierOf } from './position.ts';
import type { Profiles } from './profile.ts';
import { drawsFirst, playChosen, playHand, playOf } from './rollout-policy.ts';
import { enemyHpOf, sandboxOf } from './sandbox.ts';
import { cardProfiles } from './status-worth.ts';

/** The points for each of the player's HP. */
const CARE = 4.5;
/** A turn that lets less damage than this through is not thought over. Below 0, it has Block to spare. */
const CALM = { easy: 9, hard: -4 };
/** The HP lost in a round that makes a potion worth a thought. So do a hard fight's first turns. */
const PAINFUL = 15;
const OPENING = 2;
/** In a hard fight, two turns that are this close in points are told apart by letting the enemies move. */
const CLOSE = 8;

/** A turn that has been played up to its end. */
interface Tried {
  readonly plan: Plan;
  readonly state: BattleState;
  /** Infinite if content faulted on the way. */
  worth: number;
}

/** Whether two turns played the same cards to the same effect, as far as a glance tells. */
function isAlike(a: BattleState, b: BattleState): boolean {
  return (
    a.player.block === b.player.block &&
    a.player.hp === b.player.hp &&
    a.energy === b.energy &&
    a.resources === b.resources &&
    a.played === b.played &&
    enemyHpOf(a) === enemyHpOf(b) &&
    lastingPoints(a) === lastingPoints(b) &&
    a.deck.hand.length === b.deck.hand.length &&
    a.deck.hand.every((uid) => b.deck.isInHand(uid))
  );
}

class TurnSearch {
  private readonly profiles: Profiles;
  private readonly seen: Threats;
  private readonly isHard: boolean;

  constructor(private readonly root: BattleState) {
    this.profiles = cardProfiles(sandboxOf(root));
    this.seen = threats(root);
    this.isHard = tierOf(root) !== 'normal' || root.player.hp * 3 < root.player.maxHp;
  }

  answer(): Plan {
    const answers = likelyAnswers(this.root, this.profiles);
    return answers.length > 1
      ? this.best(answers.map((each) => this.tried(each)))
      : new Plan(answers);
  }

  turn(): Plan {
    const { root, seen, isHard } = this;
    const usual = bestCards(root, this.profiles, seen);
    let block = root.player.block;
    for (let i = 0; i < usual.length; i++) block += (usual[i] as Choice).block;
    const isCalm = seen.incoming - block < (isHard ? CALM.hard : CALM.easy);
    if (drawsFirst(usual)) return this.untried(usual, 1);
    if (isCalm && usual.length > 0) return this.untried(usual);
    if (isCalm && root.played > 0) return new Plan([END_TURN]);

    const plain = this.tried(usual);
    const isHurt = plain.state.player.hp < root.player.hp;
    if (plain.state.outcome === 'victory' && !isHurt) return plain.plan;
    const all = [plain];
    for (const action of distinctActions(root)) {
      if (!this.isRival(action, plain, isHurt)) continue;
      const each = this.tried(action);
      if (action.type !== 'play' || !all.some((other) => isAlike(each.state, other.state)))
        all.push(each);
    }
    return this.best(all);
  }

  private untried(cards: readonly Choice[], certain?: number): Plan {
    const plan = new Plan([], certain);
    for (const { card } of cards) plan.actions.push(playOf(card, this.seen.slot));
    plan.actions.push(END_TURN);
    return plan;
  }

  private isRival(action: BattleAction, { plan, state }: Tried, isHurt: boolean): boolean {
    const { root, seen } = this;
    if (action === END_TURN) return isHurt;
    if (action.type === 'play') {
      const { card, target = seen.slot - 1 } = action;
      const { damage, usesRow } = this.profiles(root.deck.card(card).definition);
      // Damage is spread only to an enemy that is near death.
      const isStray = target !== seen.slot - 1 && damage * 1.5 < root.fighter(target + 1).hp;
      // A card that uses the row may do more if it is played first.
      return !isStray && (usesRow ? plan.actions[0] !== action : !plan.actions.includes(action));
    }
    const loss = seen.incoming - state.player.block;
    const isOpening = this.isHard && root.played === 0 && root.turn <= OPENING;
    return isOpening || loss >= Math.min(state.player.hp, PAINFUL);
  }

  /** Makes a start on a copy, and has the rollout policy finish the turn. */
  private tried(start: BattleAction | Choice[]): Tried {
    const { root, seen, profiles } = this;
    const state = root.clone();
    const plan = new Plan();
    const isSound = unlessFault(() => {
      if (Array.isArray(start)) playChosen(state, start, seen.slot, profiles, plan);
      else if (start !== END_TURN) {
        plan.actions.push(start);
        perform(state, start);
        plan.stopIfRevealed(state);
        answerAll(state, profiles, plan);
      }
      if (start !== END_TURN && state.turn === root.turn) playHand(state, profiles, plan, seen);
      return true;
    }, false);
    if (state.turn === root.turn) plan.actions.push(END_TURN);
    return { plan, state, worth: isSound ? 0 : Infinity };
  }

  /** The first wins a tie. */
  private best(all: readonly Tried[]): Plan {
    const { root } = this;
    let first = all[0] as Tried;
    if (all.length === 1) return first.plan;
    const evaluator = new PositionEvaluator(root, CARE);
    let second: Tried | undefined;
    for (const each of all) {
      const { state } = each;
      if (each.worth === Infinity) return each.plan;
      each.worth = state.turn === root.turn ? evaluator.glance(state) : evaluator.worth(state);
      if (each.worth > first.worth) [first, second] = [each, first];
      else if (each !== first && each.worth > (second?.worth ?? -Infinity)) second = each;
    }
    if (!second || !this.isHard || first.worth - second.worth > CLOSE) return first.plan;
    const ending = ({ state, worth }: Tried): number =>
      state.turn === root.turn ? unlessFault(() => evaluator.afterEnemies(state), Infinity) : worth;
    return (ending(second) > ending(first) ? second : first).plan;
  }
}

export function byRollout(state: BattleState): Plan {
  if (mustEndTurn(state)) return new Plan([END_TURN]);
  const search = new TurnSearch(state);
  return state.machine.waiting ? search.answer() : search.turn();
}
