import type { Language, Phrase, Text, Badge } from '@game/kernel';
import {
  NO_DATA,
  sentences,
  type Amount,
  type InstanceData,
  describeBadge as describeRules,
  describeCosts,
  describeTags,
  describeVariable,
  type Variable,
} from '@game/kernel/engine';
import type {
  CardDefinition,
  DifficultyDefinition,
  EnemyDefinition,
  EventDefinition,
  Move,
  PotionDefinition,
  RelicDefinition,
  RoomDefinition,
  StatusDefinition,
  Content,
  TokenDefinition,
  Effects,
} from '../content/definitions.ts';
import type { BattleContext } from '../effects/contract.ts';
import { counterOf } from '../effects/counting-effects.ts';
import { m } from '../messages/index.ts';
import { Writer, type LiveNumbers } from './writer.ts';

export type Described =
  | CardDefinition
  | StatusDefinition
  | RelicDefinition
  | PotionDefinition
  | EnemyDefinition
  | DifficultyDefinition
  | RoomDefinition
  | EventDefinition
  | TokenDefinition
  | Variable;

function decayText({ decay, fades }: StatusDefinition): Text {
  return decay === 'never' ? '' : m.describe[fades ? 'fades' : 'decays'][decay];
}

function traitClauses(
  { modifiers, hooks }: Pick<StatusDefinition, 'modifiers' | 'hooks'>,
  words: Writer,
): Phrase[] {
  return [
    ...modifiers.map((modifier) => words.modifierText(modifier)),
    ...hooks.map((hook) => words.hookText(hook)),
  ];
}

/** A power says what its status does, where the name alone would say nothing. */
function powerClauses({ effects }: CardDefinition, words: Writer): Phrase[] {
  const lasting: Phrase[] = [];
  const steps = effects.steps.filter((step) => {
    const { type, target } = step.params;
    const source = step.params.status as StatusDefinition;
    const stacks = step.params.stacks as Amount<BattleContext>;
    const spelledOut =
      type === 'status' &&
      !step.kind?.hasOwnText &&
      target === 'self' &&
      !stacks.value &&
      stacks.plus > 0 &&
      source.decay === 'never' &&
      !source.group &&
      !source.whenStarted &&
      !source.whenEnded &&
      (source.hooks.length > 0 || source.modifiers.some(({ when }) => when.length > 0));
    if (!spelledOut) return true;
    const held = new Writer(words.language, { source, owner: 'player', stacks: stacks.plus });
    lasting.push(...traitClauses(source, held));
    return false;
  });
  return [...words.clauses({ ...effects, steps }), ...lasting];
}

export function cardText(
  card: CardDefinition,
  language: Language,
  data: InstanceData,
  live?: LiveNumbers,
): Phrase {
  const printed = new Writer(language, { source: card, owner: 'player', counter: counterOf(data) });
  const keyword = (has: boolean, name: string): Phrase => printed.say(has ? `{${name}}` : '');
  const reactions = (
    Object.keys(m.describe.reactions) as (keyof typeof m.describe.reactions)[]
  ).map((when) => {
    const effects = card[when];
    return effects
      ? printed.say(m.describe.reactions[when], { then: printed.about().effects(effects) })
      : [];
  });
  return sentences(
    [
      keyword(card.unplayable, 'Unplayable'),
      keyword(card.innate, 'Innate'),
      keyword(card.retain, 'Retain'),
      keyword(card.ethereal, 'Ethereal'),
      describeCosts(card.costs, printed),
      card.playableIf.length > 0
        ? printed.say(m.describe.playableIf, { when: printed.condition(card.playableIf) })
        : [],
      ...(card.type === 'power'
        ? powerClauses(card, printed.with({ live }))
        : printed.with({ live }).clauses(card.effects)),
      ...reactions,
      ...traitClauses(card, printed),
      keyword(card.exhaust && card.type !== 'power', 'Exhaust'),
      describeTags(card, printed),
    ],
    language,
  );
}

function opening(template: Text, effects: Effects | undefined, words: Writer): Phrase {
  const then = effects ? words.effects(effects) : [];
  return then.length > 0 ? words.say(template, { then }) : [];
}

function statusClauses(
  { whenStarted, whenEnded, maxStacks, group }: StatusDefinition,
  words: Writer,
): Phrase[] {
  return [
    opening(m.describe.whenStarted, whenStarted, words),
    opening(m.describe.whenEnded, whenEnded, words),
    maxStacks === undefined ? [] : words.say(m.describe.maxStacks, { n: maxStacks }),
    group === undefined ? [] : words.say(m.describe.exclusive),
  ];
}

function optionClauses({ options, optionChanges }: RelicDefinition, words: Writer): Phrase[] {
  const { options: TEXT } = m.describe;
  const added = options.map(({ room, in: where, label, when, price, effects }) => {
    const slots = {
      room: room ? words.name(room) : [],
      label: words.plain(label),
      then: words.effects(effects),
      price: price ? words.number(price) : 0,
    };
    return words.provided(words.say(TEXT[where ?? 'room'], slots), when);
  });
  const changed = optionChanges.map((change) => {
    // `linkOptions` adds the label.
    const { room, bar, effects, label } = change as typeof change & { label: Text };
    return words.say(bar ? TEXT.barred : TEXT.extended, {
      room: words.name(room),
      label: words.plain(label),
      then: words.effects(effects),
    });
  });
  return [...added, ...changed];
}

function tokenText(token: TokenDefinition, language: Language): Phrase {
  const words = new Writer(language, { source: token, owner: 'player' });
  return sentences(
    [...traitClauses(token, words), opening(m.describe.whenFired, token.effects, words)],
    language,
  );
}

/** The rules of a variable or a grant that something shows. */
export function describeBadge(
  badge: Badge,
  content: Content,
  language: Language,
  by: 'player' | 'enemy' = 'player',
): Phrase {
  const source = content.program.definitions.get(`${badge.section}/${badge.id}`);
  return describeRules(badge, content, new Writer(language, { source, owner: by }));
}

/**
 * A definition's rules text, generated from its effects; for an enemy, that of its passives.
 * For a status that someone has, or one copy of a card, `held` puts its real numbers in.
 */
export function describe(
  definition: Described,
  language: Language,
  held?: {
    readonly stacks?: number;
    readonly by?: 'player' | 'enemy';
    readonly data?: InstanceData;
  },
): Phrase {
  if ('cost' in definition) return cardText(definition, language, held?.data ?? NO_DATA);
  if ('lasts' in definition)
    return describeVariable(
      definition,
      new Writer(language, {
        source: definition,
        owner: definition.owner === 'fighter' ? 'either' : 'player',
      }),
    );
  if ('anywhere' in definition) {
    const words = new Writer(language, { source: definition, owner: 'player' });
    const drunk = definition.unplayable ? [] : words.clauses(definition.effects);
    return sentences([...drunk, ...traitClauses(definition, words)], language);
  }
  if ('effects' in definition && 'hooks' in definition) return tokenText(definition, language);
  if ('effects' in definition)
    return new Writer(language, { source: definition, owner: 'player' }).sentences(
      definition.effects,
    );
  const isStatus = 'decay' in definition;
  const owner = held?.by ?? (isStatus ? 'either' : 'moves' in definition ? 'enemy' : 'player');
  const words = new Writer(language, { source: definition, owner, stacks: held?.stacks });
  const rules = [
    ...traitClauses(definition, words),
    ...(isStatus ? statusClauses(definition, words) : []),
    ...('pickup' in definition ? optionClauses(definition, words) : []),
  ];
  const hasX = rules.flat().some(({ text }) => text === 'X');
  return sentences(
    [
      words.say('minion' in definition && definition.minion ? '{Minion}' : ''),
      'pickup' in definition && definition.pickup.steps.length > 0
        ? words.say(m.describe.onPickup, { then: words.effects(definition.pickup) })
        : [],
      ...rules,
      words.say(hasX ? m.describe.xStacks : ''),
      words.say(isStatus ? decayText(definition) : ''),
    ],
    language,
  );
}

/** One of an enemy's moves, with its printed numbers. */
export function describeMove(enemy: EnemyDefinition, move: Move, language: Language): Phrase {
  return new Writer(language, { source: enemy, owner: 'enemy' }).sentences(move.effects);
}
