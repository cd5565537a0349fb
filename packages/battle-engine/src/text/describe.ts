import {
  sentences,
  type Hook,
  type Language,
  type Modifier,
  type Phrase,
  type Text,
} from '@game/kernel';
import type { StatName } from '../battle/numbers.ts';
import type {
  CardDefinition,
  Decay,
  EnemyDefinition,
  RelicDefinition,
  StatusDefinition,
} from '../content/definitions.ts';
import type { BattleContext } from '../effects/contract.ts';
import { Writer, type LiveNumbers } from './writer.ts';

const STAT_WORDS: Readonly<Record<StatName, Text>> = {
  damageDealt: { en: 'attack damage dealt', zh: '造成的攻击伤害' },
  damageTaken: { en: 'attack damage taken', zh: '受到的攻击伤害' },
  blockGained: { en: '{Block} gained', zh: '获得的{Block}' },
};

const DECAY_WORDS: Readonly<Record<Decay, Text>> = {
  turnStart: { en: 'loses 1 stack at turn start', zh: '回合开始时减少1层' },
  turnEnd: { en: 'loses 1 stack at turn end', zh: '回合结束时减少1层' },
  roundEnd: { en: 'loses 1 stack each round', zh: '每轮结束时减少1层' },
  never: '',
};

export function cardText(card: CardDefinition, language: Language, live?: LiveNumbers): Phrase {
  const words = new Writer(language, { source: card, owner: 'player', live });
  const before = words.say(card.unplayable ? '{Unplayable}' : '');
  const after = words.say(card.exhaust && card.type !== 'power' ? '{Exhaust}' : '');
  return sentences([before, ...words.clauses(card.effects), after], language);
}

function modifierClause(
  { of, add, multiply = 1, when }: Modifier<BattleContext>,
  words: Writer,
): Phrase {
  const signed = add && words.signed(add);
  const percent = `${Math.round(Math.abs(multiply - 1) * 10_000) / 100}%`;
  const slots = {
    stat: words.say(STAT_WORDS[of.id as StatName]),
    by: signed ? words.number(signed.size) : percent,
  };
  const formula = signed?.size.value !== undefined;
  const clause =
    (signed?.negative ?? multiply < 1)
      ? words.say(
          {
            en: '{stat} is reduced by {by}',
            zh: formula ? '{stat}减少，数值等同于{by}' : '{stat}减少{by}',
          },
          slots,
        )
      : words.say(
          {
            en: '{stat} is increased by {by}',
            zh: formula ? '{stat}增加，数值等同于{by}' : '{stat}增加{by}',
          },
          slots,
        );
  if (when.length === 0) return clause;
  return words.say(
    { en: 'if {when}, {clause}', zh: '如果{when}，{clause}' },
    { when: words.condition(when), clause },
  );
}

function hookClause({ on, when, script }: Hook<BattleContext>, outer: Writer): Phrase {
  const words = outer.with({ trigger: on.id });
  return words.say(
    when.length === 0
      ? { en: '{on}, {then}', zh: '{on}，{then}' }
      : { en: '{on}, if {when}, {then}', zh: '{on}，如果{when}，{then}' },
    { on: words.say(on.text), when: words.condition(when), then: words.effects(script) },
  );
}

/**
 * The rules text of a card, status or relic, or of an enemy's passives, generated from its effects.
 * For a status that someone has, `held` puts its real numbers in.
 */
export function describe(
  definition: CardDefinition | StatusDefinition | RelicDefinition | EnemyDefinition,
  language: Language,
  held?: { readonly stacks: number; readonly by: 'player' | 'enemy' },
): Phrase {
  if ('effects' in definition) return cardText(definition, language);
  const isStatus = 'decay' in definition;
  const owner = held?.by ?? (isStatus ? 'either' : 'moves' in definition ? 'enemy' : 'player');
  const words = new Writer(language, { source: definition, owner, stacks: held?.stacks });
  return sentences(
    [
      ...definition.modifiers.map((modifier) => modifierClause(modifier, words)),
      ...definition.hooks.map((hook) => hookClause(hook, words)),
      words.say(isStatus ? DECAY_WORDS[definition.decay] : ''),
    ],
    language,
  );
}
