import { InputError } from '@game/kernel';
import { anObject, refuse, within } from '../arguments.ts';
import type { Book } from '../book.ts';
import { hitOf, type Hit } from './hit.ts';
import { totalsAfter, totalsAlive, Wounds } from './wounds.ts';

export interface Fighter {
  readonly hp: number;
  readonly attack: number;
  readonly defense: number;
  readonly speed: number;
  /** The player's by default. */
  readonly critRate?: number;
  readonly critDamage?: number;
  /** For a defense constant that is a curve, as in `damage`. */
  readonly level?: number;
  readonly realm?: string;
}

export interface DuelOdds {
  /** Of the first fighter named. */
  readonly winChance: number;
  /** The round of the last blow counts. */
  readonly meanRounds: number;
}

/** Past any of these a duel is refused. A state is one amount of HP that one fighter may have in one round. */
export const DUEL_LIMITS = Object.freeze({
  rounds: 100_000,
  states: 300_000_000,
  statesInARound: 4_000_000,
});

interface Target {
  readonly hp: number;
  /** What it is struck with. */
  readonly hit: Hit;
}

function check(name: string, fighter: Fighter): void {
  within(`${name}.hp`, anObject(`The fighter ${name}`, fighter).hp, 1);
  for (const stat of ['attack', 'defense', 'speed'] as const)
    within(`${name}.${stat}`, fighter[stat]);
  within(`${name}.critRate`, fighter.critRate ?? 0, 0, 1);
  within(`${name}.critDamage`, fighter.critDamage ?? 0);
}

function target(book: Book, defender: Fighter, attacker: Fighter): Target {
  const { attack, critRate, critDamage } = attacker;
  const { defense, level, realm } = defender;
  return {
    // Damage is whole, so part of a point takes as much to remove as a point.
    hp: Math.ceil(defender.hp),
    hit: hitOf(book, {
      attacker: { attack, critRate, critDamage },
      defender: { defense, level, realm },
    }),
  };
}

function tooLarge(reason: string, limit: number): never {
  const grouped = String(limit).replace(/\B(?=(\d{3})+$)/g, ',');
  throw new InputError('tooLarge', [
    {
      message: `The duel is too large to solve exactly: it passes the limit of ${grouped} ${reason}.`,
      fix: 'Estimate it by simulation: roll damage() in a loop, or use "game sim".',
    },
  ]);
}

/** The round by which one of them has fallen. */
function lastRound(targets: readonly Target[]): number {
  if (targets.every(({ hit }) => hit.max === 0))
    refuse('Neither fighter can hurt the other.', 'Raise an attack, or the minimum damage.');
  for (let round = 1; round <= DUEL_LIMITS.rounds; round++)
    if (targets.some(({ hit, hp }) => totalsAfter(hit, round)[0] >= hp)) return round;
  return tooLarge('rounds', DUEL_LIMITS.rounds);
}

/** Gives the chance of standing after each round in turn. */
type Standing = (round: number) => number;

/** Counts the work before doing any. One whose fate chance cannot change needs none. */
function standings(targets: readonly Target[], rounds: number): Standing[] {
  let states = 0;
  const plans = targets.map(({ hit, hp }): (() => Standing) => {
    const [least, most] = totalsAfter(hit, rounds);
    if (most < hp) return () => () => 1;
    if (least >= hp && totalsAfter(hit, rounds - 1)[1] < hp)
      return () => (round) => (round < rounds ? 1 : 0);
    let widest = 0;
    for (let round = 1; round <= rounds; round++) {
      const width = totalsAlive(hit, round, hp);
      widest = Math.max(widest, width);
      states += width;
    }
    if (widest > DUEL_LIMITS.statesInARound)
      tooLarge('HP states in one round', DUEL_LIMITS.statesInARound);
    return () => {
      const wounds = new Wounds(hit, hp, widest);
      return () => wounds.take();
    };
  });
  if (states > DUEL_LIMITS.states) tooLarge('HP states', DUEL_LIMITS.states);
  return plans.map((start) => start());
}

/** The blows that each can take are independent, so two distributions suffice in place of their product. */
export function duelOdds(book: Book, a: Fighter, b: Fighter): DuelOdds {
  check('a', a);
  check('b', b);
  const targets = [target(book, a, b), target(book, b, a)];
  const rounds = lastRound(targets);
  const [ofA, ofB] = standings(targets, rounds) as [Standing, Standing];
  let [aStands, bStands, winChance, meanRounds] = [1, 1, 0, 0];
  for (let round = 1; round <= rounds; round++) {
    meanRounds += aStands * bStands;
    const aAfter = Math.min(aStands, ofA(round));
    const bAfter = Math.min(bStands, ofB(round));
    winChance += (bStands - bAfter) * (a.speed >= b.speed ? aStands : aAfter);
    [aStands, bStands] = [aAfter, bAfter];
  }
  return { winChance: aStands === 1 ? 1 : Math.min(1, winChance), meanRounds };
}
