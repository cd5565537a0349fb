// Decisions between battles, by trying each action on a sample and valuing what it leaves.
import type { Random } from '@game/kernel';
import { unlessFault } from '@game/kernel/engine';
import type { RunAction } from '../run/contract.ts';
import { moveOn } from '../run/travel.ts';
import { runActions, stageOf } from '../run/legality.ts';
import type { CardDefinition } from '../content/definitions.ts';
import type { RunState } from '../run/progress.ts';
import { priceOf } from '../run/taking.ts';
import type { LiveRun } from '../run/run.ts';
import { sandboxOf } from './sandbox.ts';
import type { RunEvaluator } from './run-evaluator.ts';
import { playTurns } from './rollout-policy.ts';
import { shortlist } from './shortlist.ts';
import { cardProfiles } from './status-worth.ts';

/** How many times an answer that depends on chance is tried. */
const GAMBLES = 2;
/** Questions that lead to questions are followed this deep, and for so many tries in all. */
const DEEPEST = 4;
const MOST_TRIES = 60;
const MOST_TURNS = 30;
/** Each further question costs a little, so that a menu which leads back to itself is left. */
const DAWDLING = 0.05;
const UNENDING = 100;

export interface Prospect {
  readonly action: RunAction;
  readonly worth: number;
  /** Where it leads, if that does not depend on chance. */
  readonly certain: LiveRun | undefined;
}

interface Ending {
  readonly run: LiveRun;
  readonly worth: number;
  readonly byChance: boolean;
}

function rollOutFight({ state }: LiveRun): void {
  playTurns(state.battle, cardProfiles(sandboxOf(state.battle)), MOST_TURNS);
  moveOn(state);
}

class LineSearch {
  private tries = 0;
  private readonly isAsked: boolean;

  constructor(
    private readonly root: LiveRun,
    private readonly evaluator: RunEvaluator,
  ) {
    this.isAsked = stageOf(root.state) === 'choice';
  }

  prospect(action: RunAction, seed: number): Prospect {
    if (action.type === 'leave')
      return { action, worth: this.evaluator.worth(this.root.state, false), certain: this.root };
    let total = 0;
    for (let gamble = 0; gamble < GAMBLES; gamble++) {
      this.tries = 0;
      // The root is a sample already.
      const start = gamble === 0 ? this.root.clone() : this.root.sample(seed + gamble);
      const { run, worth, byChance } = this.follow(start, action, 0);
      if (!byChance && gamble === 0) return { action, worth, certain: run };
      total += worth;
    }
    return { action, worth: total / GAMBLES, certain: undefined };
  }

  /** Takes the action, and then the best answers to whatever it asks. */
  private follow(run: LiveRun, action: RunAction, depth: number): Ending {
    this.tries++;
    const { battle, progress } = run.state;
    const before = progress.offers.length;
    run.apply(action);
    const { state } = run;
    const byChance =
      battle.streams.draws > 0 || state.battle !== battle || progress.offers.length > before;
    if (stageOf(state) === 'battle') rollOutFight(run);
    const question = stageOf(state) === 'choice' && state.battle.machine.waiting?.question;
    const isNew = question && question.picked.length === 0;
    if (!question || (isNew && depth === DEEPEST)) {
      const worth = this.evaluator.worth(state, this.isAsked) - (question ? UNENDING : 0);
      return { run, worth, byChance };
    }
    // Of several picks in a row, only the next is weighed. The rest are when their turn comes.
    const all = shortlist(state.battle, 1);
    // The way out of a menu is usually last, so it is tried before the tries run out.
    const answers = isNew || this.tries === 1 ? all.reverse() : all.slice(0, 1);
    let best: Ending = { run, worth: -Infinity, byChance };
    for (const answer of answers) {
      const ending = this.follow(
        answers.length > 1 ? run.clone() : run,
        answer,
        depth + Number(isNew),
      );
      if (ending.worth > best.worth) best = ending;
      if (this.tries > MOST_TRIES) break;
    }
    return { run: best.run, worth: best.worth - DAWDLING, byChance: byChance || best.byChance };
  }
}

/** Only the `most` cards that look best for their price. What is free and can do no harm is simply taken. */
function takings(run: RunState, evaluator: RunEvaluator, most: number): RunAction[] {
  const others: RunAction[] = [];
  const cards: { action: RunAction; worth: number }[] = [];
  for (const action of runActions(run)) {
    const offer = action.type === 'take' ? run.progress.offers[action.offer] : undefined;
    if (offer?.kind === 'potion' && offer.price === 0) return [action];
    if (offer?.kind === 'card' && action.type === 'take') {
      const card = offer.options[action.option ?? 0] as CardDefinition;
      cards.push({ action, worth: evaluator.bargain(card, priceOf(run, offer)) });
    } else if (action.type !== 'toss') others.push(action);
  }
  cards.sort((a, b) => b.worth - a.worth);
  const likely = cards.filter(({ worth }, rank) => rank < most && (worth > 0 || most > 1));
  return [...likely.map(({ action }) => action), ...others];
}

/** The sensible actions off the map, the best first. Leaving wins a tie. Of many cards, it tries the likeliest `most`. */
export function prospectsOf(
  run: LiveRun,
  evaluator: RunEvaluator,
  random: Random,
  most: number,
): Prospect[] {
  const actions: RunAction[] =
    stageOf(run.state) === 'choice'
      ? shortlist(run.state.battle, most)
      : takings(run.state, evaluator, most);
  if (actions.length === 1)
    return [{ action: actions[0] as RunAction, worth: 0, certain: undefined }];
  const lineSearch = new LineSearch(run, evaluator);
  const seed = random.between(0, 0x3fff_ffff);
  return actions
    .reverse()
    .map((action) =>
      unlessFault(() => lineSearch.prospect(action, seed), {
        action,
        worth: Number.MAX_VALUE,
        certain: undefined,
      }),
    )
    .sort((a, b) => b.worth - a.worth);
}

export function bestExit({ state }: LiveRun, { route }: RunEvaluator): RunAction {
  const worthOf = (column: number): number =>
    route.through(state.progress.path.length, column, state.battle.player.hp);
  return runActions(state)
    .filter((action) => action.type === 'go')
    .reduce((best, action) => (worthOf(action.column) > worthOf(best.column) ? action : best));
}
