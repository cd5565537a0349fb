import { field, type Field } from '../fields/field.ts';
import { SCHEMA, type Word } from '../fields/shape.ts';
import { m } from '../messages/index.ts';
import type { Definition } from '../registry.ts';
import type { Phrase, Slots } from '../text/phrase.ts';
import type { Text } from '../text/text.ts';
import type { Condition } from './condition.ts';
import { use, type Kind, type Use } from './vocabulary.ts';

/** What `"type": "..."` means in a list of effects. An engine adds how it is described. */
export interface EffectKind<C> extends Kind {
  run(effect: Use<unknown>['params'], context: C): void;
  /** Set where a pack words this one use itself. */
  readonly hasOwnText?: boolean;
}

/** An effect that content wrote, a piece of an engine's own bookkeeping, or the condition that a hook opens with. */
export type Step<C = unknown> = {
  /** How a save refers to this step. */
  readonly name: string;
  readonly params: Use<unknown>['params'];
} & (
  | { readonly kind: EffectKind<C>; readonly act: undefined; readonly when: undefined }
  // `routine` knows the machine, which knows scripts.
  | { readonly kind: undefined; act(context: C, machine: never): void; readonly when: undefined }
  | { readonly kind: undefined; readonly act: undefined; readonly when: Condition<C> }
);

/** Steps to run in order: a card's effects, a hook's, or a stretch of an engine's own rules. */
export interface Script<C = unknown> {
  /** How a save refers to this script. */
  readonly key: string;
  /** The definition it was written in; none for a routine. */
  readonly source: Definition | undefined;
  /** What it belongs to, such as `card` or `hook`. Effects inside effects keep that role. */
  readonly role: string;
  readonly steps: readonly Step<C>[];
}

export function checkStep<C>(when: Condition<C>, params: object = {}): Step<C> {
  return { name: 'check', params: params as Step['params'], kind: undefined, act: undefined, when };
}

export const ownTextField = field.doc(
  field.optional(field.text()),
  'Shown in place of the generated text. Empty, it hides that.',
);

const effects = field.list(use('effectKinds', 'type', { text: ownTextField }, 'Effect'));

interface Words {
  say(template: Text, slots: Slots): Phrase;
  plain(text: Text): Phrase;
  join(phrases: readonly Phrase[], separator: Text): Phrase;
}

/** Moves an effect's own `text` into its kind. A kind with a field of that name says what it means. */
function withOwnText(effect: Use<Kind>): Use<Kind> {
  if ('text' in effect.kind.fields) return effect;
  const { text, ...params } = effect.params;
  if (text === undefined) return { kind: effect.kind, params };
  const generated = effect.kind as Kind & { describe(effect: unknown, words: Words): Phrase };
  const describe = (params: unknown, words: Words): Phrase => {
    const main = words.plain(text as Text).filter((part) => part.text !== '');
    // What it would do at this moment is still shown.
    const numbers = generated.describe(params, words).filter(({ number }) => number);
    if (main.length === 0 || numbers.length === 0) return main;
    const now = words.join(
      numbers.map((part) => [part]),
      m.listSeparator,
    );
    return words.say(m.scripting.withNumbers, { main, now });
  };
  return { kind: { ...effect.kind, describe, hasOwnText: true } as Kind, params };
}

export type EffectsInput = readonly Word<'effectKinds', { text?: Text }>[];

/** A list of effects. Without a `role` it takes that of the effect it stands in. */
export function scriptField<C>(role?: string): Field<Script<C>, EffectsInput> {
  return {
    read(input, outer) {
      const place = role === undefined ? outer : outer.as(role);
      const steps = effects.read(input, place).map((effect, index): Step<C> => {
        const { kind, params } = withOwnText(effect);
        return {
          name: String(index),
          params,
          kind: kind as EffectKind<C>,
          act: undefined,
          when: undefined,
        };
      });
      const script = { key: place.key, source: place.owner, role: place.role ?? '', steps };
      place.reading.compiled.set(script.key, script);
      return script;
    },
    [SCHEMA]: (writer) => writer.of(effects),
  };
}
