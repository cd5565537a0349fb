// The effects that change variables, bind names, loop and raise events.
import { amountField, asLoss } from '../effects/amount.ts';
import { compilerOf, expressionField, itemOf, scoped } from '../effects/compiler.ts';
import { NONE } from '../effects/frame.ts';
import type { Trigger } from '../effects/hooks.ts';
import { scriptField, type Script } from '../effects/script.ts';
import type { EffectKind, Forecast } from '../effects/standard/contract.ts';
import { isList, keyOf, keysOf, kindOf, type Expression } from '../expressions/expression.ts';
import type { Key, Locals, Scope } from '../expressions/expression.ts';
import { field, type Field, type Read, type Shape } from '../fields/field.ts';
import { giveUp, type Place } from '../fields/place.ts';
import { m } from '../messages/index.ts';
import { roundDown } from '../numbers.ts';
import { eventAt, queueHooksOf } from './events.ts';
import type { LanguageCompiler } from './language.ts';
import { changeVariable } from './numbers.ts';
import type { Variable } from './program.ts';
import { runtimeOf, type ScriptContext, type ScriptReader } from './runtime.ts';
import { ownerOf } from './store.ts';

export interface ScriptKind<S extends Shape> extends EffectKind<S, ScriptContext> {
  forecast?(effect: Read<S>, reader: ScriptReader, forecast: Forecast): void;
}

export function scriptKind<S extends Shape>(kind: ScriptKind<S>): ScriptKind<S> {
  return kind;
}

export function languageOf(place: Place): LanguageCompiler {
  return compilerOf(place) as LanguageCompiler;
}

/** A field that is read last, to check or complete those before it. Authors do not write it. */
export function derived<T, S>(derive: (siblings: S, place: Place) => T): Field<T, undefined> {
  return { optional: true, derived: true, read: (_input, place, all) => derive(all as S, place) };
}

const TEXT = m.scripting;

const localName = field.string({
  pattern:
    /^(?!(self|target|player|this|and|or|not|in|true|false|null)$)\p{L}[\p{L}\p{N}_]{0,39}$/u,
  fix: 'Use up to 40 letters, digits and "_", and no word of the language such as "self".',
});

function runWith(context: ScriptContext, effects: Script, names: Scope, subject?: number): void {
  runtimeOf(context).machine.nest(effects, subject, { ...context.site.scope, ...names });
}

const exactAmount = field.optional(amountField({}, true));

const change = scriptKind({
  doc: 'Changes a variable, within its bounds. Its `result` is how far that moved, up or down.',
  fields: {
    variable: field.ref<Variable>('variables'),
    add: field.doc(exactAmount, 'Below 0 it takes away.'),
    set: exactAmount,
    target: field.doc(
      field.optional(expressionField('things')),
      'Whose. By default `this` if that has one, or else `self` or the player.',
    ),
    owners: derived((read: Record<string, unknown>, place): Expression => {
      const { variable, target } = read as { variable?: Variable; target?: Expression };
      if (!variable || !('target' in read && 'add' in read && 'set' in read)) return giveUp();
      if ((read.add === undefined) === (read.set === undefined))
        place.refuse('A change either adds or sets.', 'Give one of "add" and "set".');
      return languageOf(place).usualOwner(variable, place, target);
    }),
  },
  run({ variable, add, set, owners }, context) {
    const runtime = runtimeOf(context);
    const n = context.number((add ?? set) as NonNullable<typeof add>);
    for (const key of keysOf(owners.evaluate(context))) {
      const by = changeVariable(runtime, variable, key, (old) => (add ? old + n : n), context);
      runtime.report(Math.abs(by));
    }
  },
  describe({ variable, add, set, target: given, owners }, words) {
    if (!variable.show) return [];
    // In an enemy's text, a bare "lose 1 Tide" would be the enemy's loss.
    const isAnothers = variable.owner === 'player' && words.personOf('self') === 'it';
    const target = given ?? (isAnothers ? owners : undefined);
    const loss = add && asLoss(add);
    const amount = loss ?? add ?? (set as NonNullable<typeof set>);
    const n = words.number(amount);
    // A status's own stacks read as a number, or as X.
    const isFormula = amount.value && !/^[\dX]+$/.test(n.map(({ text }) => text).join(''));
    const slots = {
      n,
      what: words.name(variable),
      who: target?.describe(words) ?? [],
      form: `${isFormula ? 'formula' : 'fixed'}${target ? 'Of' : ''}`,
    };
    return words.say(set ? TEXT.set : loss ? TEXT.lose : TEXT.gain, slots);
  },
});

const bound = (name: string | undefined, type: Expression['type'] | undefined): Locals =>
  name === undefined || type === undefined ? giveUp() : { [name]: { type } };

const define = scriptKind({
  doc: 'Works a value out once and names it, for the effects inside. Grants and delayed effects keep it.',
  fields: {
    name: localName,
    value: field.map(
      field.either(
        (input) => typeof input === 'number',
        field.map(field.number(), String),
        field.string(),
      ),
      (text, place) => expressionField('any').read(text, place),
    ),
    effects: scoped(scriptField(), ({ name, value }: { name?: string; value?: Expression }) =>
      bound(name, value?.type),
    ),
  },
  run: ({ name, value, effects }, context) =>
    runWith(context, effects, { [name]: value.evaluate(context) }),
  forecast: ({ name, value, effects }, reader, forecast) =>
    forecast.include(effects, 1, { [name]: value.evaluate(reader) }),
  describe({ name, value, effects }, words) {
    const then = words.effects(effects);
    return then.length > 0 ? words.say(TEXT.let, { name, value: value.describe(words), then }) : [];
  },
});

const roll = scriptKind({
  doc: 'Names a random whole number, for the effects inside.',
  fields: {
    name: localName,
    min: amountField(),
    max: amountField(),
    effects: scoped(scriptField(), ({ name }: { name?: string }, place) => {
      compilerOf(place);
      return bound(name, 'number');
    }),
  },
  run({ name, min, max, effects }, context) {
    const least = context.number(min);
    const ways = Math.min(0x3fff_ffff, Math.max(0, context.number(max) - least));
    runWith(context, effects, { [name]: least + (ways && context.random.between(0, ways)) });
  },
  forecast: ({ name, max, effects }, reader, forecast) =>
    forecast.include(effects, 1, { [name]: reader.number(max) }),
  describe: ({ name, min, max, effects }, words) =>
    words.say(TEXT.let, {
      name,
      value: words.say(TEXT.random, { min: words.number(min), max: words.number(max) }),
      then: words.effects(effects),
    }),
});

const forEach = scriptKind({
  doc: 'Runs effects for each of some things. The list is made once, and what is gone by its turn is skipped.',
  fields: {
    in: expressionField('things'),
    as: field.doc(field.orElse(localName, 'it'), 'What the effects call each.'),
    pick: field.doc(
      field.orElse(field.oneOf(['all', 'chance']), 'all'),
      '`chance` takes `count` different ones at random.',
    ),
    count: field.orElse(amountField({ min: 0 }), 1),
    effects: scoped(scriptField(), (read: { in?: Expression; as?: string }) =>
      read.as === 'it' ? itemOf(read.in) : bound(read.as, read.in && kindOf(read.in.type)),
    ),
  },
  run({ in: things, as, pick, count, effects }, context) {
    const runtime = runtimeOf(context);
    const { machine } = runtime;
    const { frame } = machine;
    if (frame.pass === 0) {
      const left = [...keysOf(things.evaluate(context))];
      const take = (): Key[] => left.splice(context.random.between(0, left.length - 1), 1);
      const most = Math.max(0, roundDown(context.number(count)));
      const isAll = pick === 'all' || most >= left.length;
      const $each = isAll ? left : Array.from({ length: most }, take).flat();
      frame.scope = { ...frame.scope, $each };
    }
    const keys = keysOf(frame.scope?.$each);
    if (frame.pass + 1 < keys.length) machine.again();
    const key = keys[frame.pass];
    const kind = runtime.kind(kindOf(things.type) as string);
    if (key === undefined || kind.find(key, context) === undefined) return;
    const subject = kind.isSubject ? (key as number) : undefined;
    runWith(context, effects, { [as]: key, $each: undefined }, subject);
  },
  forecast({ in: things, as, pick, count, effects }, reader, forecast) {
    const keys = keysOf(things.evaluate(reader));
    for (const key of pick === 'all' ? keys : keys.slice(0, Math.max(0, reader.number(count))))
      forecast.include(effects, 1, { [as]: key });
  },
  describe({ in: things, as, pick, count, effects }, words) {
    const then = words.effects(effects);
    const form = !isList(things.type)
      ? 'one'
      : pick === 'all'
        ? 'all'
        : count.value || count.plus !== 1
          ? 'some'
          : 'random';
    const name = as === 'it' ? [] : words.say(TEXT.called, { name: as });
    const slots = { form, n: words.number(count), things: things.describe(words), name, then };
    return then.length > 0 ? words.say(TEXT.forEach, slots) : [];
  },
});

const raise = scriptKind({
  doc: "Raises one of a pack's own `triggers`. Hooks before it may cancel it or change its amount.",
  fields: {
    trigger: field.map(field.ref<Trigger>('triggers'), (trigger, place) => {
      languageOf(place).raises(trigger, place);
      return trigger;
    }),
    amount: field.orElse(amountField(), 0),
    target: field.doc(
      field.optional(expressionField('things')),
      'Whose event it is; by default `self`.',
    ),
    effects: field.doc(
      scoped(field.orElse(scriptField(), []), ({ target }: { target?: Expression }, place) => {
        const { actor } = compilerOf(place);
        if (target && target.type !== actor)
          place.refuse(`The "target" of an event is one ${actor}.`, 'Use "forEach" for several.');
        return { amount: { type: 'number', text: m.expression.event.amount } };
      }),
      'What the event is. They run before its hooks, with its `amount`, unless it is cancelled.',
    ),
  },
  run({ trigger, amount, target, effects }, context) {
    const runtime = runtimeOf(context);
    const { self, other, subject } = context.site;
    const whose = target ? keyOf(target.evaluate(context)) : self;
    const actor =
      whose === undefined ? whose : runtime.actorOf(runtime.model.actor, whose, context);
    if (actor === undefined) return;
    const parties = { self: actor, other: actor === self ? other : self, subject };
    const wanted = context.number(amount);
    const left = runtime.before(trigger, { ...parties, amount: wanted });
    if (left?.cancelled) return;
    const n = roundDown(left?.amount ?? wanted);
    runWith(context, effects, { amount: n });
    runtime.machine.fire(
      trigger,
      actor,
      parties.other === actor ? NONE : parties.other,
      subject,
      n,
    );
  },
  forecast: ({ amount, effects }, reader, forecast) =>
    forecast.include(effects, 1, { amount: reader.number(amount) }),
  describe({ trigger, amount, effects }, words) {
    const n = amount.value || amount.plus !== 0 ? words.number(amount) : [];
    const name = trigger.name === undefined ? [] : words.join([words.plain(trigger.name), n], ' ');
    const then = words.effects(effects);
    if (name.length + then.length === 0)
      return words.say(TEXT.raiseUnnamed, { on: words.say(trigger.text) });
    if (name.length === 0 && n.length > 0 && then.length > 0)
      return words.say(TEXT.let, { name: words.say(m.expression.event.amount), value: n, then });
    return name.length > 0 && then.length > 0
      ? words.say(TEXT.raise, { name, then })
      : [...name, ...then];
  },
});

export const holdersField = field.map(expressionField('things'), (things, place) => {
  languageOf(place).checkHolders(things, place);
  return things;
});

const runHooks = scriptKind({
  doc: 'Runs the hooks that some things have `on` an event, with an `amount` of 0. The event does not happen, so nothing else hears or counts it.',
  fields: {
    on: field.map(field.ref<Trigger>('triggers'), (trigger, place) => {
      languageOf(place).program.audienceOf(trigger);
      return trigger;
    }),
    of: holdersField,
  },
  run({ on, of }, context) {
    const runtime = runtimeOf(context);
    const kind = kindOf(of.type) as string;
    for (const key of keysOf(of.evaluate(context))) {
      const self = runtime.actorOf(kind, key, context);
      if (self === undefined) continue;
      const other = context.site.other === self ? NONE : context.site.other;
      const subject = runtime.kind(kind).isSubject ? (key as number) : NONE;
      const event = eventAt(runtime, { self, other, subject, amount: 0 }, { [kind]: key });
      queueHooksOf(runtime, on, event, ownerOf(kind, key));
    }
  },
  describe: ({ on, of }, words) =>
    words.say(TEXT.runHooks, { on: words.say(on.text), who: of.describe(words) }),
});

export const bindingEffects = { change, let: define, roll, forEach, raise, runHooks };
