import { isRecord } from '../json.ts';
import type { LoadedGame } from '../module/module.ts';
import { findValue, goalsOf, type Goal, type Unlock } from './goals.ts';

/** Something that is locked, with the first goal that would open it. */
export interface Lock extends Unlock {
  readonly goal: Goal;
}

type Options = Readonly<Record<string, unknown>>;

/** A random seed, and then a bit for each goal whose pieces the run goes without. */
const MARKED_SEED = /^[0-9a-f]{8}\.([0-9a-f]{1,90})$/;

/** What one player has yet to unlock. Any one of the goals that name a thing opens it. */
export class Locks {
  readonly all: readonly Lock[];
  private readonly withPieces: readonly Goal[];

  constructor(
    private readonly game: LoadedGame,
    private readonly isReached: (goal: Goal) => boolean,
  ) {
    const goals = goalsOf(game);
    const nameOf = ({ key, value }: Unlock): string => `${key} ${value}`;
    const listed = new Set(goals.filter(isReached).flatMap(({ unlocks }) => unlocks.map(nameOf)));
    this.all = goals
      .flatMap((goal) => goal.unlocks.map((unlock) => ({ ...unlock, goal })))
      .filter((lock) => !listed.has(nameOf(lock)) && listed.add(nameOf(lock)));
    this.withPieces = goals.filter(({ unlocks }) => unlocks.some(({ isPiece }) => isPiece));
  }

  /** The lock on a value of a start option, or on a piece of a kind. */
  find(key: string, name: unknown): Lock | undefined {
    const value = findValue(this.valuesOf(key), name) ?? name;
    return this.all.find((lock) => lock.key === key && lock.value === value);
  }

  /** The first of these start options that is locked. */
  barring(options: object): Lock | undefined {
    return Object.entries(options).flatMap(([key, value]) => this.find(key, value) ?? [])[0];
  }

  /** Adds the locked pieces to a random seed of 8 hex digits, so that the seed deals the same run to anyone. */
  mark(seed: string): string {
    const bits = this.withPieces.reduce(
      (all, goal, index) => (this.isReached(goal) ? all : all | (1n << BigInt(index))),
      0n,
    );
    return bits === 0n ? seed : `${seed}.${bits.toString(16)}`;
  }

  /**
   * The options to start a run with. They `remove` the pieces that the seed is marked with, whoever
   * plays it, and name an open value of each option whose first is locked.
   */
  startOptions(seed: string, options: object): Options {
    const given: Record<string, unknown> = { ...options };
    for (const key of Object.keys(this.game.choices ?? {})) {
      const values = this.valuesOf(key);
      if (given[key] === undefined && this.find(key, values[0]))
        given[key] = values.find((value) => !this.find(key, value));
    }
    const bits = BigInt(`0x${MARKED_SEED.exec(seed)?.[1] ?? 0}`);
    const unreached = this.withPieces.filter((_goal, index) => (bits >> BigInt(index)) & 1n);
    const { all } = new Locks(this.game, (goal) => !unreached.includes(goal));
    for (const { key, value } of all.filter(({ isPiece }) => isPiece)) {
      const remove = isRecord(given.remove) ? given.remove : {};
      given.remove = { ...remove, [key]: [remove[key] ?? [], value].flat() };
    }
    return given;
  }

  private valuesOf(option: string): (string | number)[] {
    const { choices = {} } = this.game;
    return Object.hasOwn(choices, option) ? (choices[option] ?? []).map(({ value }) => value) : [];
  }
}
