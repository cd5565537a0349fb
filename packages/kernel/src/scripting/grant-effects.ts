// The effects that last: rules given to a thing for a while, and effects that come later.
import { amountField, type Amount } from '../effects/amount.ts';
import { scoped } from '../effects/compiler.ts';
import { NONE } from '../effects/frame.ts';
import { endingField, type Hook } from '../effects/hooks.ts';
import { traitFields } from '../effects/modifiers.ts';
import { routine } from '../effects/routine.ts';
import { scriptField, type Script } from '../effects/script.ts';
import type { Words } from '../effects/standard/contract.ts';
import { SPANS, type Span } from '../effects/standard/counts.ts';
import type { Modifier, Stat } from '../effects/traits.ts';
import { keysOf, kindOf, type Expression, type Key } from '../expressions/expression.ts';
import type { Locals, Scope } from '../expressions/expression.ts';
import { field, type Field } from '../fields/field.ts';
import { giveUp, type Place } from '../fields/place.ts';
import { m } from '../messages/index.ts';
import { tagsField } from '../packs/common.ts';
import type { Definition } from '../registry.ts';
import type { Phrase } from '../text/phrase.ts';
import { derived, holdersField, languageOf, scriptKind } from './effects.ts';
import { addGrant, countDown, removeGrants } from './grants.ts';
import type { GrantRules } from './program.ts';
import { runtimeOf, type ScriptContext } from './runtime.ts';
import { nameOfTag } from './tags.ts';
import { thisOf } from './variables.ts';

const TEXT = m.scripting;

interface Written {
  readonly to?: Expression;
  readonly lasts?: Span;
  readonly hooks?: readonly Hook[];
  readonly modifiers?: readonly Modifier[];
  readonly tags?: readonly string[];
  readonly until?: readonly Hook[];
  readonly on?: readonly Hook[];
  readonly seconds?: Amount;
  readonly effects?: Script;
}

const COUNT_DOWN = routine<ScriptContext>('countDown', {
  countDown: (context) => countDown(runtimeOf(context), context.site.scope?.$grant, context),
}).steps;

/** What outlasts a battle keeps only the numbers that were bound, since things do not. */
function survivors({ lasts }: Written, place: Place): Locals {
  const isLost = ([, local]: [string, Locals[string]]): boolean =>
    lasts === 'run' && local?.type !== 'number' && local?.type !== 'test';
  const lost = Object.entries(languageOf(place).localsAt(place)).filter(isLost);
  return Object.fromEntries(lost.map(([name]) => [name, undefined]));
}

function inGrant<T, W>(inner: Field<T, W>): Field<T, W> {
  return scoped(inner, (read: Written, place) => {
    const { actor } = languageOf(place);
    const kind = read.to && kindOf(read.to.type);
    return {
      ...survivors(read, place),
      ...thisOf(kind ?? giveUp()),
      giver: { type: actor, text: m.expression.names.giver },
      $grant: { type: 'number' },
    };
  });
}

const rules = derived((read: Written, place): GrantRules => {
  const language = languageOf(place);
  const { hooks = [], modifiers = [], tags, lasts, effects, on, until = on } = read;
  if (!tags || !lasts || !effects || !until || !('seconds' in read)) return giveUp();
  if (read.seconds && !language.program.model.ticksPerSecond)
    place.refuse('This game has no seconds.', 'Count events, such as turns, instead.');
  if (on?.length === 0 && !read.seconds)
    place.refuse('It does not say when.', 'Give "on", or in real time "seconds".');
  const made = {
    key: place.key,
    source: place.owner as Definition,
    hooks: [...hooks, ...until],
    modifiers,
    tags,
    tagNames: tags.map((tag) => nameOfTag(tag, place.reading)),
    until,
    lasts,
    effects,
  };
  language.program.grants.set(made.key, made);
  return made;
});

const lasts = field.doc(
  field.orElse(field.oneOf(SPANS), 'battle'),
  'At the end of this it is dropped in any case, and its `effects` do not run.',
);

const clockFields = {
  times: field.doc(field.orElse(amountField({ min: 1 }), 1), 'How many of those events it takes.'),
  seconds: field.doc(field.optional(amountField({ min: 0 }, true)), 'Only in real time.'),
};

type Clock = { readonly rules: GrantRules; readonly times: Amount; readonly seconds?: Amount };

function give(context: ScriptContext, clock: Clock, kind: string, key: Key, names: Scope): void {
  const runtime = runtimeOf(context);
  const { rules, times, seconds } = clock;
  if (runtime.actorOf(kind, key, context) === undefined) return;
  const { other, subject } = rules.lasts === 'run' ? { other: NONE, subject: NONE } : context.site;
  const scope = { ...context.site.scope, ...names, $each: undefined, $grants: undefined };
  const endsAt = seconds && runtime.clock + runtime.program.ticksOf(context.number(seconds));
  const left = Math.max(1, context.number(times));
  addGrant(runtime, { rules, kind, key, other, subject, scope, left, endsAt }, context);
}

/** "3 seconds", or "the 2nd time: at turn end". */
function describeClock({ rules, times, seconds }: Clock, words: Words, usual = ''): Phrase {
  const events = rules.until.map((hook) => {
    const on = words.provided(hook.options?.opening(words) ?? words.say(hook.on.text), hook.when);
    const form = times.value || times.plus > 1 ? 'several' : usual;
    return words.say(TEXT.nextTime, { on, form, n: words.number(times) });
  });
  const time = seconds ? [words.say(TEXT.afterSeconds, { n: words.number(seconds) })] : [];
  return words.join([...time, ...events], m.expression.or);
}

/** What a grant does for its holder, as sentences. */
export function describeGrant(rules: GrantRules, words: Words): Phrase {
  const holder = words.asHolder();
  const hooks = rules.hooks.filter((hook) => !rules.until.includes(hook));
  const then = holder.effects(rules.effects);
  return holder.asSentences([
    ...rules.modifiers.map((modifier) => holder.modifierText(modifier)),
    ...hooks.map((hook) => holder.hookText(hook)),
    ...(then.length > 0 ? [holder.say(TEXT.whenItEnds, { then })] : []),
  ]);
}

/** `grant`, `after` and `revoke`. The arguments are as for `traitFields`. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- authors' types are inferred from its fields
export function grantEffects(stats: Readonly<Record<string, Stat>>, exact = false) {
  const { hooks, modifiers } = traitFields(stats, exact);
  const ending = endingField(COUNT_DOWN);
  const grant = scriptKind({
    doc: 'Gives things hooks, modifiers or tags for a while. In those, `this` is the holder and `giver` who gave it.',
    fields: {
      to: field.orElse(holdersField, 'self'),
      lasts,
      tags: tagsField,
      hooks: inGrant(hooks),
      modifiers: inGrant(modifiers),
      until: inGrant(field.doc(ending, "The events of the holder's that end it.")),
      ...clockFields,
      effects: inGrant(
        field.doc(field.orElse(scriptField('hook'), []), 'Run when its clock runs out.'),
      ),
      rules,
    },
    run(effect, context) {
      const kind = kindOf(effect.to.type) as string;
      for (const key of keysOf(effect.to.evaluate(context)))
        give(context, effect, kind, key, { this: key, giver: context.site.self });
    },
    describe(effect, words) {
      const { to, rules } = effect;
      const tags = rules.tagNames.map((tag) => words.say(TEXT.tag, { tag: words.plain(tag) }));
      const does = describeGrant(rules, words);
      const what =
        does.length > 0 ? words.say('“{does}”', { does }) : words.join(tags, m.listSeparator);
      const clock = describeClock(effect, words);
      const span = clock.length > 0 && rules.lasts !== 'turn' ? 'clock' : rules.lasts;
      return words.say(TEXT.grant, {
        person: words.personOf(to.source),
        who: to.describe(words),
        what,
        span,
        clock,
      });
    },
  });
  const after = scriptKind({
    doc: 'Runs effects later, with the target and the names that it has now. Each use has its own clock.',
    fields: {
      lasts,
      tags: field.doc(tagsField, 'Lets `revoke` call it off.'),
      on: scoped(
        field.doc(ending, 'The events of `self` that it waits for.'),
        (read: Written, place) => ({
          ...survivors(read, place),
          this: undefined,
          $grant: { type: 'number' },
        }),
      ),
      ...clockFields,
      effects: scoped(scriptField('hook'), survivors),
      rules,
    },
    run: (effect, context) =>
      give(context, effect, runtimeOf(context).model.actor, context.site.self, {}),
    describe(effect, words) {
      const then = words.effects(effect.effects);
      return then.length > 0
        ? words.say(m.grammar.hook, { on: describeClock(effect, words, 'once'), then })
        : [];
    },
  });
  const revoke = scriptKind({
    doc: 'Ends grants and calls off delayed effects, without running their `effects`. Without a `tag`, it ends the grant that it is in.',
    fields: {
      tag: field.optional(field.string()),
      tagName: derived(({ tag }: { tag?: string }, { reading }) => nameOfTag(tag ?? '', reading)),
      from: field.orElse(holdersField, 'self'),
      isInGrant: derived(({ tag }: { tag?: string }, place) => {
        if (tag === undefined && !languageOf(place).localsAt(place).$grant)
          place.refuse('It does not say what to revoke.', 'Give the "tag" of a grant.');
      }),
    },
    run({ tag, from }, context) {
      const [kind, keys] = [kindOf(from.type), keysOf(from.evaluate(context))];
      const removed = removeGrants(
        runtimeOf(context),
        (grant) =>
          tag === undefined
            ? grant.id === context.site.scope?.$grant
            : grant.kind === kind && keys.includes(grant.key) && grant.rules.tags.includes(tag),
        context,
      );
      runtimeOf(context).report(removed.length);
    },
    describe: ({ tag, tagName, from }, words) =>
      words.say(tag === undefined ? TEXT.endThis : TEXT.revoke, {
        tag: words.plain(tagName),
        who: from.describe(words),
      }),
  });
  return { grant, after, revoke };
}
