import {
  say,
  type Definition,
  type Language,
  type Phrase,
  badgeText,
  joinPhrases,
  localize,
} from '@game/kernel';
import { NONE, sentences, fixedAmount, type Amount } from '@game/kernel/engine';
import { isModified } from '../battle/combat.ts';
import { PLAYER } from '../battle/combatant.ts';
import { drink, playCard } from '../battle/flow.ts';
import { targetSlot } from '../battle/legality.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition, PotionDefinition } from '../content/definitions.ts';
import type { EffectKind } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import { predictAction, predictMove, type DryRun } from '../dry-run/effects.ts';
import { cardText, describeBadge } from './describe.ts';
import { numberNow, numbersGiven } from './live-numbers.ts';
import { Writer, type LiveNumbers } from './writer.ts';
import { isExpression, namesTarget } from '../content/scripts.ts';
import { badgesOf } from '../battle/view.ts';

export interface ChoiceText {
  readonly title: Phrase;
  /** One for each option, unless the options are cards. */
  readonly options: readonly Phrase[] | undefined;
  /** What each of those does, where the effect says. */
  readonly details: readonly Phrase[];
  /** The options that cannot be had now. */
  readonly locked: readonly {
    readonly label: Phrase;
    readonly detail: Phrase;
    readonly need: Phrase;
  }[];
}

interface Origin {
  readonly source: Definition | undefined;
  readonly self: number;
  readonly other: number;
  readonly card: number;
}

/** An expression becomes the number that the dry run found, if that is certain. */
function settled(amount: Amount, { values }: DryRun, other: number): Amount {
  const { value, times } = amount;
  const expression = value?.params.expression;
  if (!value || !isExpression(expression) || (other === NONE && namesTarget(expression.source)))
    return amount;
  const found = values.get(value) ?? NaN;
  return Number.isNaN(found) ? amount : fixedAmount(found * times);
}

/** `onEach` holds a dry run for each enemy, of a card that is not aimed yet. */
function predictedNumbers(
  state: BattleState,
  { source, self, other, card }: Origin,
  dryRun: DryRun,
  onEach: readonly DryRun[] = [],
): LiveNumbers {
  // For an effect that was not reached, such as one behind a choice.
  const latest = [...dryRun.found.values()].at(-1) ?? state;
  return (amount, effect = {}, modified) => {
    const then = dryRun.found.get(effect) ?? latest;
    const battle = then.reader(source, self, other, card);
    const now = numberNow(
      then,
      battle,
      settled(amount, dryRun, other),
      modified,
      source?.section !== 'potions',
      effect,
    );
    if (!now || !modified) return now;
    const tries = modified.target === 'opponent' && onEach.length > 0 ? onEach : [dryRun];
    const scattered =
      modified.target === 'randomOpponent' && self === PLAYER && then.enemiesAlive > 1;
    return (
      numbersGiven(
        tries.map(({ given }) => given.get(effect) ?? []),
        scattered,
      ) ?? now
    );
  };
}

function canAct({ outcome, machine }: BattleState): boolean {
  return outcome === 'ongoing' && !machine.waiting;
}

function actionNumbers(
  state: BattleState,
  source: CardDefinition | PotionDefinition,
  card: number,
  target: number | undefined,
  act: (copy: BattleState, slot: number) => void,
): LiveNumbers {
  const predictOn = (slot: number): DryRun => predictAction(state, (copy) => act(copy, slot));
  const other = source.needsTarget ? targetSlot(state, target) : NONE;
  const unaimed = source.needsTarget && other === NONE;
  const onEach = state.enemies.flatMap(({ hp, slot }) =>
    unaimed && hp > 0 ? predictOn(slot) : [],
  );
  return predictedNumbers(state, { source, self: PLAYER, other, card }, predictOn(other), onEach);
}

/** A card's text, with each effect's numbers as that effect would find the battle. */
export function describeHeldCard(
  state: BattleState,
  uid: number,
  language: Language,
  target?: number,
): Phrase {
  const { definition, data } = state.deck.cards[uid] ?? {};
  if (!definition || !data) throw new RangeError(`The battle has no card with the uid ${uid}.`);
  if (!state.deck.hand.includes(uid) || !canAct(state))
    return withBadges(cardText(definition, language, data), state, uid, language);
  const live = actionNumbers(state, definition, uid, target, (copy, slot) =>
    playCard(copy, uid, slot),
  );
  return withBadges(cardText(definition, language, data, live), state, uid, language);
}

/** A card's text, and then its variables and what it has been granted. */
function withBadges(text: Phrase, state: BattleState, uid: number, language: Language): Phrase {
  const { content } = state;
  const more = badgesOf(state, 'card', uid)?.badges?.map((badge) =>
    badge.grant
      ? describeBadge(badge, content, language)
      : sentences([[{ text: badgeText(badge, content, language) }]], language),
  );
  return more ? joinPhrases([text, ...more], localize(m.live.betweenSentences, language)) : text;
}

/** The text of a potion in the belt, with the numbers that drinking it now would have. */
export function describeHeldPotion(
  state: BattleState,
  index: number,
  language: Language,
  target?: number,
): Phrase {
  const source = state.resources.potions[index];
  if (!source) throw new RangeError(`The belt has no potion at ${index}.`);
  const live =
    canAct(state) && (source.anywhere || !state.isBetweenBattles)
      ? actionNumbers(state, source, NONE, target, (copy, slot) => drink(copy, index, slot))
      : undefined;
  return new Writer(language, { source, owner: 'player', live }).sentences(source.effects);
}

/** The move that an enemy makes if the turn ends now, with the numbers that it then has. */
export function describeIntent(state: BattleState, index: number, language: Language): Phrase {
  const enemy = state.enemies[index];
  if (!enemy || enemy.hp === 0) return [];
  const { dryRun, move, cutShort } = predictMove(state, enemy);
  if (cutShort && !move) return sentences([say(m.live.neverMoves, language)], language);
  if (!move && enemy.plan.move && (state.runtime || state.extras.extraTurns > 0))
    return sentences([say(m.live.skipsMove, language)], language);
  const { effects } = move ?? enemy.plan.move ?? {};
  if (!effects) return [];
  const source = enemy.definition;
  const numbers = predictedNumbers(
    state,
    { source, self: enemy.slot, other: PLAYER, card: NONE },
    dryRun,
  );
  const live: LiveNumbers = (amount, effect = {}, modified) => {
    const found = numbers(amount, effect, modified);
    return found && { ...found, listed: cutShort && dryRun.given.has(effect) };
  };
  const clauses = new Writer(language, { source, owner: 'enemy', live }).clauses(effects);
  return sentences([...clauses, cutShort ? say(m.live.cutShort, language) : []], language);
}

export function describeChoice(state: BattleState, language: Language): ChoiceText | undefined {
  const frame = state.machine.waiting;
  const step = frame?.script.steps[frame.at];
  if (!frame?.question) return undefined;
  // The run's one question of its own is a shop's.
  if (!step?.kind) {
    const title = say(m.live.removeCard, language);
    return { title, options: undefined, details: [], locked: [] };
  }
  const kind = step.kind as EffectKind;
  const stacks = state.traitsOf(frame.self).find(frame.source)?.stacks;
  const words = new Writer(language, {
    source: frame.source,
    owner: frame.self === PLAYER ? 'player' : 'enemy',
    stacks,
    live: (amount, _effect, modified) =>
      numberNow(
        state,
        state.reader(frame.source, frame.self, frame.other, frame.subject),
        amount,
        modified,
        isModified(frame),
      ),
  });
  const prompt = kind.prompt?.(step.params, words) ?? { title: kind.describe(step.params, words) };
  const label = (option: number): Phrase =>
    prompt.details
      ? (prompt.options?.[option] ?? [])
      : sentences([prompt.options?.[option] ?? [{ text: String(option + 1) }]], language);
  const { of, options } = frame.question;
  return {
    title: sentences([prompt.title], language),
    options: of === 'cards' ? undefined : options.map(label),
    details: of === 'cards' ? [] : options.map((option) => prompt.details?.[option] ?? []),
    locked: (prompt.needs ?? []).flatMap((need, option) =>
      need.length === 0 || options.includes(option)
        ? []
        : [
            {
              label: label(option),
              detail: prompt.details?.[option] ?? [],
              need: sentences([need], language),
            },
          ],
    ),
  };
}
