// Of a question about a whole deck, only a few answers are worth trying.
import { DONE, type BattleAction } from '../battle/actions.ts';
import type { BattleState } from '../battle/state.ts';
import type { CardDefinition, Effects } from '../content/definitions.ts';
import { cardRatings } from './ratings.ts';
import { distinctActions } from './actions.ts';

type Rate = (card: CardDefinition) => number;

/** How well a card suits what will be done to it, by the type of that effect. */
const FIT: Readonly<Record<string, (card: CardDefinition, rate: Rate) => number>> = {
  removeCard: (card, rate) => -rate(card),
  transformCard: (card, rate) => -rate(card),
  upgradeCard: (card, rate) => rate(card.upgrade ?? card) - rate(card),
  copyCard: (card, rate) => rate(card),
};

/** The likeliest `most` cards, and any other answers. If their fate is unclear, every answer. */
export function shortlist(battle: BattleState, most: number): BattleAction[] {
  const answers = distinctActions(battle);
  const frame = battle.machine.waiting;
  if (frame?.question?.of !== 'cards') return answers;
  const effects = frame.script.steps[frame.at]?.params.effects as Effects | undefined;
  // A shop's removal is the one routine that asks.
  const types = frame.source ? effects?.steps.map(({ params }) => params.type) : ['removeCard'];
  const type = String(types?.length === 1 && types[0]);
  const fit = Object.hasOwn(FIT, type) && FIT[type];
  if (!fit) return answers;
  const rate = cardRatings(battle);
  const cards: { answer: BattleAction; fit: number }[] = [];
  for (const answer of answers)
    if (answer.type === 'choose')
      cards.push({ answer, fit: fit(battle.deck.card(answer.option).definition, rate) });
  cards.sort((a, b) => b.fit - a.fit);
  const likely = cards.slice(0, most).map(({ answer }) => answer);
  return answers.at(-1) === DONE ? [...likely, DONE] : likely;
}
