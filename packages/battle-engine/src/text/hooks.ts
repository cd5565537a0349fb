// A hook's text. Its commonest conditions are folded into its opening: "when you play an Attack".
import type { Phrase, Text } from '@game/kernel';
import type { Counted, Hook, Test } from '@game/kernel/engine';
import type { CardType, RoomDefinition } from '../content/definitions.ts';
import { isExpression } from '../content/scripts.ts';
import { m } from '../messages/index.ts';
import { withArticle } from './amounts.ts';
import { CARD_TYPE_NAMES } from './glossary.ts';
import type { Words } from './words.ts';

/** By trigger and value, for a test of "at least {n}". */
const AT_LEAST: Readonly<Record<string, Text>> = m.hooks.atLeast;

const EXACTLY: Readonly<Record<string, Text>> = m.hooks.exactly;

/** By trigger, for a hook that is one `every`. */
const EVERY: Readonly<Record<string, Text>> = m.hooks.every;

/** By trigger, for a test of which status or token the event is about. */
const NAMED: Readonly<Record<string, Text>> = m.hooks.named;

function named(trigger: string, test: Test, words: Words): Phrase | undefined {
  const { expression } = test.value.params;
  const template = NAMED[trigger];
  if (!template || !isExpression(expression) || test.min < 1) return undefined;
  if (!/^(status|token) == '[^']+'$/.test(expression.source)) return undefined;
  const name = words.condition([test]).filter(({ term }) => term);
  return name.length === 1
    ? words.say(template, { name, noun: withArticle(name, words) })
    : undefined;
}

function folded(trigger: string, { value, min, max }: Test, words: Words): Phrase | undefined {
  const { value: name, type, card, room } = value.params;
  const template = (min === max ? EXACTLY : max === Infinity ? AT_LEAST : {})[
    `${trigger} ${String(name)}`
  ];
  const fits = name === 'cardIs' ? type && !card : !type;
  if (template === undefined || !fits || min < 1) return undefined;
  const noun = room
    ? words.name(room as RoomDefinition)
    : words.say(type ? CARD_TYPE_NAMES[type as CardType] : '');
  const nth = words.say(words.grammar.ordinal, { n: min });
  return words.say(template, { n: min, nth, noun: withArticle(noun, words) });
}

export function hookClause({ on, when, script }: Hook, words: Words): Phrase {
  const effects = script.steps.filter(({ kind }) => kind);
  const only = effects.length === 1 && when.length === 0 ? effects[0]?.params : undefined;
  const every = only?.type === 'every' && EVERY[on.id];
  if (only && every) {
    const { n = 0, per, effects } = only as unknown as Counted;
    const nth = words.say(words.grammar.ordinal, { n });
    const within = words.say(words.grammar.within, { per });
    return words.hook(words.say(every, { n, nth, within }), [], effects);
  }
  const opening = when[0] && (named(on.id, when[0], words) ?? folded(on.id, when[0], words));
  return words.hook(opening ?? words.say(on.text), when.slice(opening ? 1 : 0), script);
}

/** "when {who} dies" does not fit "you", so a hook that is for the player says so apart. */
export function withOwnOpening(hook: Hook): Hook {
  const { on, options } = hook;
  if (options?.for?.source !== 'player' || !(on.id in m.model.aboutFighter)) return hook;
  const opening = (words: Words): Phrase => words.say(m.hooks.forYou, { on: words.say(on.text) });
  return { ...hook, options: { ...options, opening } };
}
