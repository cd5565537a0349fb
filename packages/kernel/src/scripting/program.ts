// What the packs of one game ask of the runtime, worked out as they load.
import type { Amount } from '../effects/amount.ts';
import type { Topic } from '../effects/compiler.ts';
import type { Hook, Trigger } from '../effects/hooks.ts';
import { createTrigger } from '../effects/routine.ts';
import type { Script } from '../effects/script.ts';
import type { Span } from '../effects/standard/counts.ts';
import type { Modifier, Stat, Trait } from '../effects/traits.ts';
import type { Value } from '../expressions/expression.ts';
import { weakMemo } from '../memo.ts';
import { m } from '../messages/index.ts';
import type { Definition } from '../registry.ts';
import type { Text } from '../text/text.ts';
import type { Model } from './model.ts';

/** A number that a pack defines: a counter, a resource or a stat. */
export interface Variable extends Trait, Stat {
  readonly name: Text;
  readonly description: Text | undefined;
  readonly icon: string | undefined;
  readonly art?: string;
  readonly sound?: string;
  readonly color: string | undefined;
  /** `player`, or a kind of thing. */
  readonly owner: string;
  readonly start: Amount;
  readonly min: Amount | undefined;
  readonly max: Amount | undefined;
  readonly whole: boolean;
  readonly lasts: Span;
  readonly show: boolean;
}

/** What one `grant` or `after` effect gives, each time it runs. */
export interface GrantRules extends Pick<Trait, 'hooks' | 'modifiers'> {
  readonly key: string;
  readonly source: Definition;
  readonly tags: readonly string[];
  readonly tagNames: readonly Text[];
  /** Each counts its clock down. */
  readonly until: readonly Hook[];
  readonly lasts: Span;
  /** Run when its clock runs out. */
  readonly effects: Script;
}

/** A sum over past events, or with `latest` a value of the last two. */
export interface History {
  readonly name: string;
  readonly span: Span;
  readonly latest: boolean;
  evaluate(context: unknown): Value;
}

export type RuleHolder = Partial<Pick<Trait, 'hooks' | 'modifiers'>>;

/** The lists that a holder's rules on one topic fall into. */
export interface RuleLists {
  readonly modifiers: Modifier;
  readonly before: Hook;
  readonly after: Hook;
}

/** Where the hooks on one trigger, or the modifiers of one stat, may be held. */
export class Audience {
  /** The sections of the rules that are for other actors than their holder. */
  readonly wide = new Set<string>();
  readonly kinds = new Set<string>();
  /** Those of the `kinds` with a rule that is about more than its holder. */
  readonly hearOthers = new Set<string>();
  readonly variables = new Set<Variable>();
  readonly histories = new Map<string, History>();
  intercepts = false;
  readonly rulesOf: { [List in keyof RuleLists]: (holder: RuleHolder) => RuleLists[List][] };

  constructor(readonly topic: Topic) {
    const hooks = (before: boolean): ((holder: RuleHolder) => Hook[]) =>
      weakMemo(({ hooks = [] }: RuleHolder) =>
        hooks.filter(({ on, options }) => on === topic && (options?.before ?? false) === before),
      );
    this.rulesOf = {
      modifiers: weakMemo(({ modifiers = [] }: RuleHolder) =>
        modifiers.filter(({ of }) => of === topic),
      ),
      before: hooks(true),
      after: hooks(false),
    };
  }
}

export class Program {
  /** Only the topics with a rule that needs the runtime. The others keep the engine's quick way. */
  readonly audiences = new Map<Topic, Audience>();
  readonly grants = new Map<string, GrantRules>();
  /** By `section/id`. */
  readonly definitions = new Map<string, Definition>();
  readonly variables: Variable[] = [];
  /** Of the hooks that run by time, in ticks. */
  readonly periods = new Set<number>();
  /** The definitions that read `result` or `results`. */
  readonly readResults = new Set<Definition | undefined>();
  /** The definitions that are written with what needs a runtime. `undefined` stands for the packs' rules. */
  readonly users = new Set<Definition | undefined>();
  /** Code can bring any definition into a game. */
  hasCode = false;
  /** False if no pack has anything that needs a runtime. */
  isUsed = false;
  private unheardBits = -1;

  constructor(readonly model: Model) {}

  /** Asked at every event and number, mostly in vain, which a bit tells sooner than the map. */
  findAudience(topic: Topic): Audience | undefined {
    return (topic.bit & this.unheardBits) === 0 ? this.audiences.get(topic) : undefined;
  }

  audienceOf(topic: Topic): Audience {
    this.unheardBits &= ~topic.bit;
    const audience = this.audiences.get(topic) ?? new Audience(topic);
    this.audiences.set(topic, audience);
    return audience;
  }

  ticksOf(seconds: number): number {
    return Math.max(1, Math.round(seconds * (this.model.ticksPerSecond ?? 1)));
  }

  /** The kind of the things that have a variable. */
  kindOf(owner: string): string {
    return owner === 'player' ? this.model.actor : owner;
  }
}

export const VARIABLE_CHANGED: Trigger = createTrigger(
  'variableChanged',
  m.scripting.variableChanged,
);

export function causeKey({ section, id }: Pick<Definition, 'section' | 'id'>): string {
  return `${section}/${id}`;
}
