import type { Expression, Locals } from '../expressions/expression.ts';
import { field, type Field } from '../fields/field.ts';
import type { Place } from '../fields/place.ts';
import type { Input, Word } from '../fields/shape.ts';
import { isRecord } from '../json.ts';
import type { Phrase } from '../text/phrase.ts';
import type { Text } from '../text/text.ts';
import { amountField, type Amount } from './amount.ts';
import { compilerOf, expressionField, findCompiler, scoped } from './compiler.ts';
import { conditionField, type Condition, type ConditionInput } from './condition.ts';
import { checkStep, ownTextField, scriptField } from './script.ts';
import type { EffectsInput, Script, Step } from './script.ts';
import { SPANS, type Span } from './standard/counts.ts';

/** Something that happens to an actor, which that actor's hooks can answer. */
export interface Trigger<C = unknown> {
  readonly id: string;
  /** How rules text opens a hook, such as "at turn end". */
  readonly text: Text;
  /** For a pack's own, what text calls the raising of it. */
  readonly name?: Text;
  /** Lets an actor with no hook for it say so at once. */
  readonly bit: number;
  /** Fires the trigger when its turn comes. */
  readonly firing: Script<C>;
}

/** The `index`th of up to 30 gets a bit of its own. Later ones, and a pack's, share the last. */
export function bitFor(index = Infinity): number {
  return 1 << Math.min(index, 29);
}

/** What the hooks that run by time are on. It never fires as others do. */
export const CLOCK: Trigger = {
  id: 'clock',
  text: '',
  bit: 0,
  firing: { key: '', source: undefined, role: '', steps: [] },
};

/** All that a hook can be beyond effects after an event of its holder's. */
export interface HookOptions {
  readonly before: boolean;
  readonly seconds: number | undefined;
  readonly for: Expression | undefined;
  readonly limit:
    { readonly times: Amount; readonly per: Span; readonly seconds?: number } | undefined;
  readonly chance: Amount | undefined;
  readonly cancel: boolean;
  readonly amount: Amount | undefined;
  readonly redirect: Expression | undefined;
  readonly text: Text | undefined;
  opening(words: unknown): Phrase;
}

/** Answers a trigger with effects. */
export interface Hook<C = unknown> {
  readonly on: Trigger<C>;
  /** Higher runs first. */
  readonly priority: number;
  readonly when: Condition<C>;
  readonly script: Script<C>;
  readonly options?: HookOptions;
}

interface Timing {
  readonly on?: Trigger;
  readonly before?: Trigger;
  readonly seconds?: number;
}

const trigger = field.named('TriggerName', field.ref<Trigger, Word<'triggers'>>('triggers'));

function eventLocals({ on, before, seconds }: Timing, place: Place): Locals | undefined {
  const event = on ?? before;
  // A trigger that was refused has been reported, and its names would be reported again.
  return seconds === undefined
    ? event && findCompiler(place)?.localsOf('events', event)
    : undefined;
}

const inEvent = <T, W>(inner: Field<T, W>): Field<T, W> => scoped(inner, eventLocals);

const forField = field.doc(
  field.optional(expressionField('things')),
  "Whose events it hears, such as `foes` or `this`. By default its holder's.",
);

const limit = field.object({
  times: field.orElse(amountField({ min: 1 }), 1),
  per: field.orElse(field.oneOf(SPANS), 'battle'),
  seconds: field.doc(
    field.optional(field.number({ min: 0.01 })),
    'In real time: within so long of the first.',
  ),
});

const hookFields = {
  on: field.doc(field.optional(trigger), 'It runs after this event.'),
  before: field.doc(
    field.optional(trigger),
    'It is asked before this event. Its `effects` run after that.',
  ),
  seconds: field.doc(
    field.optional(field.number({ min: 0.01, max: 3600 })),
    'In real time: it runs every so often.',
  ),
  for: inEvent(forField),
  priority: field.doc(field.orElse(field.int(), 0), 'Higher runs first.'),
  when: inEvent(field.orElse(conditionField(), [])),
  chance: inEvent(field.doc(field.optional(amountField({ min: 0, max: 100 }, true)), 'A percent.')),
  limit: inEvent(field.doc(field.optional(limit), 'How often each copy may act.')),
  cancel: field.doc(field.orElse(field.boolean(), false), 'Before an event: it does not happen.'),
  amount: inEvent(
    field.doc(field.optional(amountField({}, true)), 'Before an event: its new amount.'),
  ),
  redirect: inEvent(
    field.doc(
      field.optional(
        field.map(field.string(), (text, place) =>
          expressionField(compilerOf(place).actor).read(text, place),
        ),
      ),
      'Before an event: to whom it happens instead, once at most.',
    ),
  ),
  effects: inEvent(field.orElse(scriptField('hook'), [])),
  text: ownTextField,
};

export interface HookInput extends Omit<Input<typeof hookFields>, 'when' | 'effects'> {
  readonly when?: ConditionInput;
  readonly effects?: EffectsInput;
}

const written = field.exactlyOne(
  field.object(hookFields),
  ['on', 'before', 'seconds'],
  'A hook runs on an event, before one, or every so many seconds.',
);

const INTERCEPTS = ['cancel', 'amount', 'redirect'] as const;

/** `more` are steps to run after its effects. */
function readHook(input: unknown, place: Place, more: readonly Step<never>[] = []): Hook {
  const compiler = findCompiler(place);
  const uses = compiler?.uses;
  const { on, before, priority, when, effects, ...rest } = written.read(input, place);
  const intercepts = INTERCEPTS.filter((name) => rest[name]);
  if (!before && intercepts.length > 0)
    place.refuse(
      `Only a hook before an event can have "${intercepts[0] as string}".`,
      'Write "before" for "on".',
    );
  if (more.length + intercepts.length === 0 && !('effects' in (input as object)))
    place.refuse('The field "effects" is missing.', 'Add it.');
  const event = on ?? before ?? CLOCK;
  const isUsual =
    on && Object.values(rest).every((value) => value === undefined || value === false);
  const registered = (isUsual ? compiler : compilerOf(place))?.register(
    {
      table: 'events',
      topic: event,
      for: rest.for,
      isPlain: compiler?.uses === uses,
      intercepts: before && intercepts,
      seconds: rest.seconds,
    },
    place,
  );
  const options =
    registered && (!isUsual || registered.for)
      ? { ...rest, before: before !== undefined, for: registered.for, opening: registered.describe }
      : undefined;
  // Checked when the hook's turn comes, since an earlier hook may change the answer.
  const check = before ? [] : [checkStep(when, options)];
  const { key, source, role } = effects;
  const script = { key, source, role, steps: [...check, ...effects.steps, ...(more as Step[])] };
  place.reading.compiled.set(script.key, script);
  return { on: event, priority, when, script, ...(options && { options }) };
}

export function hookField<C>(): Field<Hook<C>, HookInput> {
  const read = (input: unknown, place: Place): Hook<C> => readHook(input, place) as Hook<C>;
  return field.named('Hook', { ...(written as Field<unknown>), read }) as Field<Hook<C>, HookInput>;
}

const endingFields = { on: trigger, for: forField, when: field.orElse(conditionField(), []) };

const unread = field.object({
  on: field.json(),
  for: field.optional(field.json()),
  when: field.optional(field.json()),
});

type EndingInput = Word<'triggers'> | Input<typeof endingFields>;

/** The events that count a clock down, as hooks that run `steps` after all others. */
export function endingField(
  steps: readonly Step<never>[],
): Field<readonly Hook[], EndingInput | readonly EndingInput[] | undefined> {
  const one: Field<Hook> = {
    ...field.named('Ending', field.shortOrLong(trigger, field.object(endingFields))),
    read(input, place) {
      const hook = isRecord(input) ? unread.read(input, place) : { on: input };
      return readHook({ ...hook, priority: Number.MIN_SAFE_INTEGER }, place, steps);
    },
  };
  const all = field.either(
    Array.isArray,
    field.list(one),
    field.map(one, (hook) => [hook]),
  );
  return field.orElse(all, []) as ReturnType<typeof endingField>;
}
