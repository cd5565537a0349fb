// What a status is worth, found by sparring with it and without it on the same seeds.
import { memo, unlessFault, weakMemo } from '@game/kernel/engine';
import { PLAYER, type Combatant, type HeldStatus } from '../battle/combatant.ts';
import { startBattle } from '../battle/flow.ts';
import type { BattleState } from '../battle/state.ts';
import { changeStacks } from '../battle/statuses.ts';
import type { CardDefinition, StatusDefinition } from '../content/definitions.ts';
import { measured } from './layers.ts';
import { calibrated, enemyHpOf, rounded, type Sandbox } from './sandbox.ts';
import { sparring } from './sparring.ts';
import { meanChange, roughProfiles, trialsOf } from './card-trials.ts';
import { playTurns } from './rollout-policy.ts';
import { byTurns, fromNumbers, HORIZON, POINTS, toNumbers, type Profile } from './profile.ts';
import { lastingPoints } from './lasting.ts';

const BOUTS = 32;
/** The turns of a bout. Later ones are taken to go like its last two. */
const ROUNDS = 5;
/** The stacks that are tried. Others are read off the line between two of them. */
const RUNGS = [0, 1, 4, 16];
/** For each stack and turn. Sparring misses some uses, and a status's sign says which way they go. */
const BENEFIT_OF_DOUBT = 0.25;
const MOST_DOUBTED = 4;

/** Points for the player, by the number of turns left. */
type Curve = readonly number[];

const openings = weakMemo((sandbox: Sandbox) =>
  Array.from({ length: BOUTS }, (_, n) =>
    unlessFault(() => {
      const state = sparring(sandbox, n, 1);
      startBattle(state);
      return [state];
    }, []),
  ).flat(),
);

function bout(sandbox: Sandbox, state: BattleState): Curve {
  const played = Array.from({ length: ROUNDS + 1 }, (_, turns) => {
    if (turns > 0) playTurns(state, roughProfiles(sandbox), 1);
    return state.player.hp * POINTS.hp - enemyHpOf(state);
  });
  const [earlier, , last] = played.slice(-3) as [number, number, number];
  return byTurns((turns) => played[turns] ?? last + ((turns - ROUNDS) * (last - earlier)) / 2);
}

const plainBouts = weakMemo((sandbox: Sandbox) =>
  openings(sandbox).map((state) => unlessFault<Curve>(() => bout(sandbox, state.clone()), [])),
);

function measure(sandbox: Sandbox, status: StatusDefinition, slot: number, stacks: number): Curve {
  const gains = openings(sandbox).flatMap((opening, n) => {
    const plain = plainBouts(sandbox)[n] as Curve;
    const state = opening.clone();
    changeStacks(state.fighter(slot), status, stacks);
    const curve = plain.length > 0 ? unlessFault<Curve>(() => bout(sandbox, state), []) : [];
    return curve.length > 0
      ? [curve.map((points, turns) => points - (plain[turns] as number))]
      : [];
  });
  const doubt =
    (status.positive === (slot === PLAYER) ? 1 : -1) *
    BENEFIT_OF_DOUBT *
    Math.min(stacks, MOST_DOUBTED);
  return byTurns(
    (turns) =>
      gains.reduce((sum, gain) => sum + (gain[turns] as number), 0) / (gains.length || 1) +
      doubt * (status.decay === 'never' ? turns : Math.min(1, turns)),
  );
}

function at(curve: Curve, turns: number): number {
  const whole = Math.min(HORIZON - 1, Math.floor(turns));
  const low = curve[whole] as number;
  return low + ((curve[whole + 1] as number) - low) * (turns - whole);
}

/** The points, for the player, of a fighter's statuses over at most `HORIZON` turns. */
export type StatusWorth = (fighter: Combatant, turns: number) => number;

/** By status and then by stacks. */
function curvesOn(
  slot: number,
): (sandbox: Sandbox) => (status: StatusDefinition) => (stacks: number) => Curve {
  return measured((sandbox, status: StatusDefinition) => {
    const tried = memo((stacks: number) =>
      stacks === 0
        ? byTurns(() => 0)
        : calibrated(sandbox, `${stacks} ${status.id} on ${slot}`, () =>
            measure(sandbox, status, slot, stacks).map(rounded),
          ),
    );
    return memo((stacks: number): Curve => {
      if (RUNGS.includes(stacks)) return tried(stacks);
      const rung = RUNGS.findIndex((each, i) => each > Math.abs(stacks) || i === RUNGS.length - 1);
      const [low, high] = RUNGS.slice(rung - 1) as [number, number];
      const share = (Math.abs(stacks) - low) / (high - low);
      return byTurns(
        (turns) =>
          Math.sign(stacks) *
          (at(tried(low), turns) * (1 - share) + at(tried(high), turns) * share),
      );
    });
  });
}

const [ownCurves, enemyCurves] = [curvesOn(PLAYER), curvesOn(PLAYER + 1)];

export const statusWorths = weakMemo((sandbox: Sandbox): StatusWorth => {
  const [own, theirs] = [ownCurves(sandbox), enemyCurves(sandbox)];
  return ({ slot, traits, firstStatus }, turns) => {
    let points = 0;
    for (let i = firstStatus; i < traits.held.length; i++) {
      const held = traits.held[i] as HeldStatus;
      const stacks = Math.max(-999, Math.min(999, held.stacks));
      points += at((slot === PLAYER ? own : theirs)(held.trait)(stacks), turns);
    }
    return points;
  };
});

function profileOf(sandbox: Sandbox, card: CardDefinition): Profile {
  const trials = trialsOf(sandbox, card);
  const worth = statusWorths(sandbox);
  const lasting = byTurns((turns) => {
    const points = meanChange(trials, (state) =>
      state.fighters.reduce((sum, fighter) => sum + worth(fighter, turns), lastingPoints(state)),
    );
    // Whoever holds a power probably holds what sets it off.
    return card.type === 'power' ? Math.max(points, 2 * turns) : points;
  });
  return { ...roughProfiles(sandbox)(card), lasting };
}

/** Profiles that know what their statuses are worth. */
export const cardProfiles = measured((sandbox, card: CardDefinition) =>
  fromNumbers(
    calibrated(sandbox, `card ${card.id}`, () => toNumbers(profileOf(sandbox, card)).map(rounded)),
  ),
);
