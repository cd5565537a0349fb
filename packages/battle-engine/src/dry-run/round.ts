// The rest of the round, played by the real rules as if the turn ended now.
import { unlessFault } from '@game/kernel/engine';
import { PLAYER } from '../battle/combatant.ts';
import type { BattleEvent } from '../battle/events.ts';
import { endsRound, endTurn, isEndingTurn } from '../battle/flow.ts';
import type { BattleState } from '../battle/state.ts';
import type { Content, Move } from '../content/definitions.ts';
import type { IntentSign } from '../effects/contract.ts';
import { explore, type Path } from './paths.ts';
import { steeredCopy } from './steered.ts';

/** The steps of all the paths that one view may take. */
const MOST_STEPS = 40_000;

/** What one enemy did along one path. */
interface EnemyTurn {
  readonly path: Path;
  /** None if it never got to move. */
  move: Move | undefined;
  /** Each hit on the player, before block. They go on past the player's death, and `total` does not. */
  readonly blows: number[];
  sum: number;
  total: number;
  readonly signs: IntentSign[];
  /** Whether the path had branched before it was done. */
  afterBranch: boolean;
}

/** What one enemy can do, over all paths. */
export interface Prediction {
  /** The turn in which it hits hardest. */
  worst: EnemyTurn;
  total: number;
  uncertain: boolean;
  readonly signs: Set<IntentSign>;
}

/** What an event of a move shows the move to be for. */
function signOf(event: BattleEvent, content: Content): IntentSign | undefined {
  const onPlayer = 'who' in event && event.who === 'player';
  switch (event.type) {
    case 'damaged':
      return onPlayer ? 'attack' : 'falter';
    case 'hpLost':
    case 'blockDropped':
      return onPlayer ? 'debuff' : 'falter';
    case 'statusChanged':
      if (onPlayer) return 'debuff';
      return content.statuses.get(event.status).positive === event.change > 0 ? 'buff' : 'falter';
    case 'blockGained':
      return onPlayer ? undefined : 'defend';
    case 'healed':
      return onPlayer ? undefined : 'heal';
    case 'summoned':
      return 'summon';
    case 'fled':
      return 'flee';
    case 'cardAdded':
    case 'cardMoved':
    case 'cardChanged':
    case 'cardGained':
    case 'cardRemoved':
      return 'cards';
    case 'goldChanged':
    case 'maxHpChanged':
      return event.change < 0 ? 'steal' : undefined;
    case 'potionLost':
    case 'relicLost':
      return 'steal';
    default:
      return undefined;
  }
}

/** Ends the turn, or goes on with its end if a choice has stopped that. The path answers for the player. */
function playOn(copy: BattleState, path: Path): void {
  const { machine } = copy;
  if (!isEndingTurn(copy)) {
    for (const frame of machine.frames()) frame.at = frame.script.steps.length;
    machine.run();
    endTurn(copy);
  }
  for (let asked = machine.waiting?.question; asked; asked = machine.waiting?.question) {
    const { options, picked, min } = asked;
    const left = options.filter((option) => !picked.includes(option));
    machine.answer(path.pick(picked.length < min ? left : [...left, undefined]));
    machine.run();
  }
}

/** Gives each enemy's turn, from the left. `watch` is shown the copy before anything happens on it. */
export function playRound(
  state: BattleState,
  path: Path,
  watch?: (copy: BattleState) => void,
): { turns: EnemyTurn[]; steps: number } {
  let [steps, fallen, over] = [0, false, false];
  // One that is summoned into a place is not the enemy that stood there.
  const turnAt = (slot: number): EnemyTurn | undefined =>
    copy.fighter(slot) === enemies[slot - 1] ? turns[slot - 1] : undefined;
  const copy = steeredCopy(state, path, (event) => {
    if (!copy.machine.running) return;
    const { script, self } = copy.machine.frame;
    const turn = turnAt(self);
    if (!turn) return;
    if (event.type === 'moveStarted') turn.move = copy.fighter(self).plan.move;
    if (event.type === 'damaged' && event.who === 'player') {
      turn.blows.push(event.damage.total);
      turn.sum += event.damage.total;
      if (!fallen) turn.total = turn.sum;
    }
    const sign = script.role === 'move' && signOf(event, state.content);
    if (sign) turn.signs.push(sign);
  });
  const { enemies } = copy;
  const turns = enemies.map((): EnemyTurn => ({
    path,
    move: undefined,
    blows: [],
    sum: 0,
    total: 0,
    signs: [],
    afterBranch: false,
  }));
  const enter = copy.enter.bind(copy);
  copy.enter = (frame) => {
    steps++;
    if ((over ||= endsRound(frame))) return undefined;
    // The player needs to know all that is coming, in order to survive it.
    if (copy.outcome === 'defeat') [fallen, copy.outcome, copy.player.hp] = [true, 'ongoing', 1];
    const turn = frame.self === PLAYER ? undefined : turnAt(frame.self);
    if (turn) turn.afterBranch = path.taken.length > 0;
    return enter(frame);
  };
  watch?.(copy);
  unlessFault(() => playOn(copy, path), undefined);
  return { turns, steps };
}

/** For each enemy, from the left. It depends on nothing that is hidden. */
export function predictRound(state: BattleState): Prediction[] {
  const predictions: Prediction[] = [];
  let stepsLeft = MOST_STEPS;
  const triedAll = explore({
    follow(path) {
      const { turns, steps } = playRound(state, path);
      stepsLeft -= steps;
      turns.forEach((turn, index) => {
        const { total, sum, signs, move } = turn;
        const seen = (predictions[index] ??= {
          worst: turn,
          total,
          uncertain: false,
          signs: new Set(),
        });
        seen.uncertain ||= total !== seen.total || sum !== seen.worst.sum;
        seen.total = Math.max(seen.total, total);
        if (sum > seen.worst.sum || (move && !seen.worst.move && sum === seen.worst.sum))
          seen.worst = turn;
        for (const sign of signs) seen.signs.add(sign);
      });
    },
    canGoOn: () => stepsLeft > 0,
    goals: state.enemies.flatMap(({ hp }, index) =>
      hp > 0 ? [() => (predictions[index] as Prediction).worst.path] : [],
    ),
  });
  if (!triedAll)
    for (const seen of predictions) seen.uncertain ||= seen.worst.afterBranch && seen.worst.sum > 0;
  return predictions;
}
