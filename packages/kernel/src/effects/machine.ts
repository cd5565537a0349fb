import { ContentFault } from '../errors.ts';
import type { Scope } from '../expressions/expression.ts';
import { LIMITS } from '../limits.ts';
import { roundDown } from '../numbers.ts';
import { amountOf, type Amount } from './amount.ts';
import { holds } from './condition.ts';
import { Frame, NONE, type Site } from './frame.ts';
import type { Hook, Trigger } from './hooks.ts';
import type { Script, Step } from './script.ts';
import type { Trait, Traits } from './traits.ts';

/** What the machine needs from an engine. */
export interface Stage<C> {
  /** The context for the next step of a frame, or nothing if the frame must be dropped. */
  enter(frame: Frame<C>): C | undefined;
  traitsOf(actor: number): Traits<C>;
  /** Tells that a hook passed its condition and is about to run. */
  hookRuns?(frame: Frame<C>): void;
}

/** What takes over events and watches effects, in a game whose packs use expressions. */
export interface Dispatcher {
  hears(trigger: Trigger<never>): boolean;
  fire(trigger: Trigger, parties: Omit<Site, 'source'>, details: Scope | undefined): void;
  /** Queues the hooks for an event that had to wait. */
  dispatch(trigger: Trigger, event: Site): void;
  /** Whether a hook whose condition holds may run. */
  admits(frame: Frame<unknown>, context: unknown): boolean;
  effectBegins(frame: Frame<unknown>): void;
  finished(): void;
}

function runaway({ depth }: { depth: number }): ContentFault {
  return new ContentFault(
    'runawayEffects',
    depth > LIMITS.effectDepth
      ? `Hooks kept answering one another, more than ${LIMITS.effectDepth} deep.`
      : `One action set off more than ${LIMITS.effectsPerAction} effects.`,
  );
}

/**
 * Runs scripts one step at a time. What a step sets off runs right after it, in the order queued.
 * All that is still to run lives in frames, so a game can stop for a choice anywhere and be saved.
 */
export class Machine<C> {
  dispatcher: Dispatcher | undefined = undefined;
  private top: Frame<C> | undefined = undefined;
  private current: Frame<C> | undefined = undefined;
  private lastQueued: Frame<C> | undefined = undefined;
  private repeat = false;
  private effectsRun = 0;

  constructor(readonly stage: Stage<C>) {}

  /** The frame whose step is running. */
  get frame(): Frame<C> {
    if (!this.current) throw new Error('No effect is running.');
    return this.current;
  }

  /** The same, or nothing between actions. */
  get running(): Frame<C> | undefined {
    return this.current;
  }

  /** The frame that waits for the player, if one does. */
  get waiting(): Frame<C> | undefined {
    const { top } = this;
    return top !== undefined && top.question !== undefined ? top : undefined;
  }

  /** Whether the running step has set anything off yet. */
  get hasQueued(): boolean {
    return this.lastQueued !== undefined;
  }

  queue(
    script: Script<C>,
    self: number,
    other = NONE,
    subject = NONE,
    amount = 0,
    deeper = 0,
    scope?: Scope,
  ): void {
    const depth = (this.current?.depth ?? 0) + deeper;
    const frame = new Frame(script, self, other, subject, amount, depth, scope);
    const before = this.lastQueued;
    frame.next = before === undefined ? this.top : before.next;
    if (before === undefined) this.top = frame;
    else before.next = frame;
    this.lastQueued = frame;
  }

  /** Queues a script to run after all that is waiting. */
  queueLast(script: Script<C>, self: number, other = NONE, subject = NONE): void {
    const [frame, last] = [new Frame(script, self, other, subject, 0, 0), this.frames().at(-1)];
    if (last) last.next = frame;
    else this.top = frame;
  }

  /** Queues effects that stand inside the running one, for the same parties. */
  nest(script: Script<C>, subject = this.frame.subject, scope = this.frame.scope): void {
    const { self, other, amount } = this.frame;
    this.queue(script, self, other, subject, amount, 0, scope);
  }

  /** Queues the hooks that `self` has for a trigger. `details` are for expressions. */
  fire(
    trigger: Trigger<C>,
    self: number,
    other?: number,
    subject?: number,
    amount?: number,
    details?: Scope,
  ): void {
    // Most events have no hook. Kept this small, the check is inlined into every caller.
    if (
      this.lastQueued !== undefined ||
      this.dispatcher !== undefined ||
      this.stage.traitsOf(self).answers(trigger)
    )
      this.deliver(trigger, self, other, subject, amount, details);
  }

  private deliver(
    trigger: Trigger<C>,
    self: number,
    other = NONE,
    subject = NONE,
    amount = 0,
    details?: Scope,
  ): void {
    const { dispatcher } = this;
    if (dispatcher !== undefined && dispatcher.hears(trigger))
      return dispatcher.fire(trigger as Trigger, { self, other, subject, amount }, details);
    // What is queued already may add or remove hooks, so they are looked up when their turn comes.
    if (this.lastQueued !== undefined) this.queue(trigger.firing, self, other, subject, amount);
    else if (this.stage.traitsOf(self).answers(trigger))
      this.queueHooks(trigger, self, other, subject, amount);
  }

  /** Drops a lost trait's hooks that have not begun. An engine calls it whenever it takes a trait away. */
  dropHooks(self: number, trait: Trait<C>): void {
    for (let frame = this.top; frame; frame = frame.next) {
      const { steps } = frame.script;
      if (frame.source === trait && frame.self === self && steps[frame.at]?.when)
        frame.at = steps.length;
    }
  }

  /** Drops what an actor had still to do and unaims what was aimed at it, so that another can take its number. */
  dropFrames(actor: number): void {
    for (let frame = this.top; frame; frame = frame.next) {
      if (frame.self === actor) frame.at = frame.script.steps.length;
      if (frame.other === actor) frame.other = NONE;
    }
  }

  /** Runs the running step once more, after all that it set off. */
  again(): void {
    this.repeat = true;
  }

  /** Whether the running step is to act now. It runs again until that was so `times` times. */
  nextTime(times: Amount<C>, context: C): boolean {
    const { frame } = this;
    if (frame.pass === 0) frame.memory = amountOf(times, context);
    if (frame.pass + 1 < frame.memory) this.again();
    return frame.pass < frame.memory;
  }

  /** If the running step set nothing off, moves on to the next, which the caller then runs itself. */
  goOn(): boolean {
    if (this.lastQueued !== undefined) return false;
    this.frame.at++;
    return true;
  }

  /**
   * The player's picks. If they are still to be made, this gives `undefined` and the step runs
   * again once they are. A choice that leaves nothing to decide makes itself at once.
   */
  choose(
    of: string,
    offered: readonly number[],
    min: number,
    max: number,
  ): readonly number[] | undefined {
    const { frame } = this;
    const { answer } = frame;
    frame.answer = undefined;
    if (answer) return answer;
    const options = [...new Set(offered)];
    const most = Math.max(0, Math.min(roundDown(max), options.length));
    const least = Math.max(0, Math.min(roundDown(min), most));
    if (most === 0) return [];
    if (least === options.length) return options;
    frame.question = { of, options, min: least, max: most, picked: [] };
    this.repeat = true;
    return undefined;
  }

  /** Adds a pick to the waiting question, or without one ends it. The caller checks that it may. */
  answer(option?: number): void {
    const frame = this.waiting;
    const question = frame?.question;
    if (!frame || !question) throw new Error('No question is waiting.');
    const { of, options, min, max } = question;
    const picked = option === undefined ? question.picked : [...question.picked, option];
    const finished = option === undefined || picked.length === max;
    frame.question = finished ? undefined : { of, options, min, max, picked };
    frame.answer = finished ? picked : undefined;
    if (finished) frame.answered++;
  }

  /** Starts a new budget of effects. */
  beginAction(): void {
    this.effectsRun = 0;
  }

  /** Runs until nothing is left or a question waits. Throws a `ContentFault` and nothing else. */
  run(): void {
    try {
      for (let frame = this.top; frame !== undefined; frame = this.top) {
        const steps = frame.script.steps;
        const context = frame.at < steps.length ? this.stage.enter(frame) : undefined;
        if (context === undefined) {
          this.top = frame.next;
          continue;
        }
        if (frame.question !== undefined) break;
        const step = steps[frame.at] as Step<C>;
        this.current = frame;
        this.lastQueued = undefined;
        this.repeat = false;
        if (step.kind !== undefined) {
          if (++this.effectsRun > LIMITS.effectsPerAction || frame.depth > LIMITS.effectDepth)
            throw runaway(frame);
          if (this.dispatcher !== undefined && frame.pass + frame.answered === 0)
            this.dispatcher.effectBegins(frame as Frame<unknown>);
          step.kind.run(step.params, context);
        } else if (step.act !== undefined) step.act(context, this as never);
        else {
          if (
            holds(step.when, context) &&
            (frame.scope === undefined || this.admits(frame, context))
          ) {
            this.stage.hookRuns?.(frame);
            frame.at++;
          } else this.top = frame.next;
          continue;
        }
        if (!this.repeat) this.advance(frame);
        else if (frame.question === undefined) frame.pass++;
      }
    } catch (error) {
      throw ContentFault.from(error, ...this.blame());
    }
    this.current = this.lastQueued = undefined;
    if (this.dispatcher !== undefined && this.top === undefined) this.dispatcher.finished();
  }

  /** What is still to run, first to last. */
  frames(): Frame<C>[] {
    const frames: Frame<C>[] = [];
    for (let frame = this.top; frame; frame = frame.next) frames.push(frame);
    return frames;
  }

  /** Takes over copies of frames, from a save or from the game this one is a clone of. */
  resume(frames: readonly Frame<C>[]): void {
    for (const frame of frames.toReversed()) {
      const copy = frame.copy();
      copy.next = this.top;
      this.top = copy;
    }
  }

  private queueHooks(
    trigger: Trigger<C>,
    self: number,
    other: number,
    subject: number,
    amount: number,
  ): void {
    const { hooks } = this.stage.traitsOf(self);
    for (let i = 0; i < hooks.length; i++) {
      const { on, script } = hooks[i] as Hook<C>;
      if (on === trigger) this.queue(script, self, other, subject, amount, 1);
    }
  }

  private admits(frame: Frame<C>, context: C): boolean {
    return this.dispatcher?.admits(frame as Frame<unknown>, context) ?? true;
  }

  private advance(frame: Frame<C>): void {
    if (++frame.at >= frame.script.steps.length && this.top === frame) this.top = frame.next;
    frame.pass = 0;
    frame.memory = 0;
    if (frame.answered === 0) return;
    frame.answered = 0;
    frame.answer = undefined;
  }

  /** The definitions whose effects are under way, and their packs. */
  private blame(): [chain: string[], packs: string[]] {
    const sources = this.frames()
      .filter((frame) => frame === this.current || frame.at > 0 || frame.pass > 0)
      .reverse()
      .flatMap((frame) => frame.source ?? []);
    // A scenario's dummy belongs to no pack.
    const packs = sources.map((source) => source.pack).filter(Boolean);
    return [[...new Set(sources.map((source) => source.id))], [...new Set(packs)]];
  }
}
