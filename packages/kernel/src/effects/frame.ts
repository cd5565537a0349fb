import type { Scope } from '../expressions/expression.ts';
import type { Definition } from '../registry.ts';
import type { Script } from './script.ts';

/** Stands for no actor and no subject. */
export const NONE = -1;

/** Who and what an effect or a value is about. Actors and subjects are numbers of the engine's. */
export interface Site {
  readonly source: Definition | undefined;
  readonly self: number;
  /** The target of an action, or the other party to a trigger. */
  readonly other: number;
  /** The thing concerned, such as the card played. */
  readonly subject: number;
  /** The size of what set a trigger off, such as the HP lost. */
  readonly amount: number;
  /** The names that expressions read here. */
  readonly scope?: Scope;
}

/** A choice that the player makes one pick at a time. */
export interface Question {
  /** What the options are, in the engine's words. */
  readonly of: string;
  readonly options: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly picked: readonly number[];
}

/** A script under way. Apart from the script it holds only plain data, so it can be saved. */
export class Frame<C> implements Site {
  readonly source: Definition | undefined;
  readonly amount: number;
  /** The index of the step to run next. */
  at = 0;
  /** How many times that step has asked to run again. */
  pass = 0;
  /** How many of that step's questions were answered. Waiting for one uses up no pass. */
  answered = 0;
  /** A number for the step to keep from one pass to the next. */
  memory = 0;
  question: Question | undefined = undefined;
  answer: readonly number[] | undefined = undefined;
  /** The frame that runs when this one is done. */
  next: Frame<C> | undefined = undefined;

  constructor(
    readonly script: Script<C>,
    readonly self: number,
    public other: number,
    readonly subject: number,
    amount: number,
    /** How many hooks led here. */
    readonly depth: number,
    public scope?: Scope,
  ) {
    this.source = script.source;
    // One boxed number here would make V8 box the amount of every later frame.
    this.amount = (amount | 0) === amount ? amount | 0 : amount;
  }

  /** A copy that is not linked to a next frame. */
  copy(): Frame<C> {
    const copy = new Frame(
      this.script,
      this.self,
      this.other,
      this.subject,
      this.amount,
      this.depth,
      this.scope,
    );
    copy.at = this.at;
    copy.pass = this.pass;
    copy.answered = this.answered;
    copy.memory = this.memory;
    copy.question = this.question;
    copy.answer = this.answer;
    return copy;
  }
}
