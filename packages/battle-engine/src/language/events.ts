// What each trigger and stat is about, for expressions and the reference.
import type { Text } from '@game/kernel';
import type { EventModel, StatModel } from '@game/kernel/engine';
import type { TRIGGERS } from '../battle/triggers.ts';
import type { StatName } from '../content/definitions.ts';
import { m } from '../messages/index.ts';

const CANCEL = ['cancel'] as const;
const CHANGE = ['cancel', 'amount'] as const;
const ANY = ['cancel', 'amount', 'redirect'] as const;
const [card, status, token] = [['card'], ['status'], ['token']];

const EVENTS: Readonly<Record<keyof typeof TRIGGERS, EventModel>> = {
  battleStart: { doc: "Each fighter's, before the first turn." },
  battleEnd: { doc: "The player's, after a win." },
  turnStart: { doc: "Each fighter's, after its Block is dropped and before cards are drawn." },
  handDrawn: { doc: "The player's, after the turn's draw." },
  turnEnd: { doc: "Each fighter's. The hand is still held." },
  roundEnd: { doc: "Each fighter's, after the enemies' turns and before decay." },
  cardPlayed: {
    doc: "After the card's effects, before it is put away, so a power's status hears the play that gave it. Cancelled, it is paid for and does nothing.",
    details: card,
    before: CANCEL,
  },
  cardDrawn: {
    doc: 'Beforehand there is no `card` yet, and cancelling ends that whole draw.',
    details: card,
    before: CANCEL,
  },
  cardDiscarded: { doc: 'From the hand, by an effect.', details: card },
  cardExhausted: {
    doc: 'Cancelled, the card goes to the discards.',
    details: card,
    before: CANCEL,
  },
  cardRetained: { doc: 'A card stays in the hand at turn end.', details: card },
  cardMade: { doc: 'A card is made for this battle.', details: card },
  cardGained: { doc: 'A card joins the deck permanently.', details: card, before: CANCEL },
  cardRemoved: { doc: 'A card leaves the deck permanently.', details: card, before: CANCEL },
  cardUpgraded: { doc: 'Cancelled, the card stays upgradable.', details: card, before: CANCEL },
  handEmptied: { doc: 'An action is over, and has left the hand empty.' },
  shuffled: { doc: 'The draw pile is shuffled, other than at the start.' },
  damageDealt: {
    doc: "The attacker's, for each hit of an attack. `amount` is the damage after modifiers and before Block.",
    details: card,
    before: CHANGE,
  },
  damageTaken: {
    doc: "The same hit, as its target's. Redirected, it keeps its amount.",
    details: card,
    before: ANY,
  },
  damaged: {
    doc: 'Any damage taken, an attack or not. `amount` is before Block.',
    details: ['card', 'isAttack'],
    before: ANY,
  },
  hpLost: {
    doc: '`amount` is the HP lost, after Block and modifiers. A fatal loss is `died` afterwards.',
    details: ['card', 'isAttack'],
    before: CHANGE,
  },
  died: {
    doc: "A dead enemy's own hooks still run. Cancelled, it leaves 1 HP. Nothing runs after the player's.",
    details: card,
    before: CANCEL,
  },
  healed: {
    doc: '`amount` is the HP restored, or beforehand offered.',
    details: card,
    before: CHANGE,
  },
  blockGained: { doc: '`amount` is the Block, after modifiers.', details: card, before: CHANGE },
  blockBroken: {
    doc: 'Damage takes the last Block. `amount` is the Block that it took.',
    details: card,
  },
  energyGained: { doc: 'From an effect. `amount` is the energy.', before: CHANGE },
  statusGained: { doc: '`amount` is the stacks added.', details: status, before: ANY },
  statusLost: { doc: '`amount` is the stacks lost, to an effect or to decay.', details: status },
  statusEnded: {
    doc: 'Its last stack is lost. A status answers its own end with `whenEnded`.',
    details: status,
  },
  debuffGiven: {
    doc: "The giver's, unless a hook gave it. `amount` is the stacks.",
    details: ['card', 'status'],
  },
  debuffTaken: {
    doc: "The receiver's, from any effect: a bad status, or a loss of a good one that may go below 0.",
    details: status,
    before: ANY,
  },
  enemyKilled: {
    doc: "The player's, whatever killed it. `target` is the dead one.",
    details: card,
  },
  allyDied: { doc: "Each enemy's that outlives another." },
  summoned: { doc: "The new enemy's. `source` is its summoner." },
  moveMade: { doc: "An enemy's, after its move. Cancelled, the move is skipped.", before: CANCEL },
  tokenAdded: { doc: 'A token joins the row.', details: token },
  tokenFired: { doc: "After each run of a token's `effects`.", details: token },
  potionUsed: { doc: 'After its effects.', details: ['potion'] },
  relicGained: { doc: 'After its `pickup`.', details: ['relic'] },
  goldGained: { doc: '`amount` is the gold, after modifiers.', before: CHANGE },
  goldLost: { doc: '`amount` is the gold spent or lost.' },
  offerTaken: {
    doc: 'A reward is taken or something is bought. `amount` is the price, 0 for a reward.',
    details: ['offer'],
  },
  roomEntered: { doc: "Before the room's effects." },
  runStart: { doc: "Before the first act's effects." },
};

const ABOUT_FIGHTER: Readonly<Partial<Record<string, Text>>> = m.model.aboutFighter;
const ABOUT_THING: Readonly<Partial<Record<string, Text>>> = m.model.aboutThing;

export const events: Readonly<Record<string, EventModel>> = Object.fromEntries(
  Object.entries(EVENTS).map(([id, event]) => {
    const thing = ABOUT_THING[id];
    // The other events are only ever the player's, and their openings say so.
    const about = {
      fighter: ABOUT_FIGHTER[id] ?? '{on}',
      ...(thing && { card: thing, token: thing }),
    };
    return [id, { ...event, about }];
  }),
);

const YES_OR_NO = 'Above 0 is yes.';
const STATS: Readonly<Record<StatName, readonly [doc: string, details?: readonly string[]]>> = {
  damageDealt: ['Each hit of an attack. `target` is whom it hits.', card],
  damageTaken: ['The same hit, after that. `target` is the attacker.', card],
  blockGained: ['Block from a card or a move.', card],
  blockKept: ['The most Block kept at turn start, normally 0.'],
  hpLost: ['Each loss of HP, after Block.', ['isAttack']],
  healing: ['Each heal.'],
  energy: ['Energy each turn.'],
  draw: ['Cards drawn each turn.'],
  handLimit: ['The most cards in the hand.'],
  cardCost: ["A card's cost, unless it is X.", card],
  xValue: ['The X of a card, from the energy paid.', card],
  playable: [`Whether a card can be played. ${YES_OR_NO}`, card],
  retain: [`Whether a card stays in the hand. ${YES_OR_NO}`, card],
  exhaust: [`Whether a card is exhausted once played. ${YES_OR_NO}`, card],
  ethereal: [`Whether a card is exhausted if held. ${YES_OR_NO}`, card],
  innate: [`Whether a card starts on top of the draw pile. ${YES_OR_NO}`, card],
  stacksGiven: [
    'The stacks that its holder gives anyone. `target` is the receiver.',
    ['card', 'status'],
  ],
  tokenSlots: ['The room in the row. A row that shrinks loses its newest tokens, unfired.'],
  potionStrength: ['The damage, Block, HP, stacks, energy, cards and gold of a potion.'],
  potionSlots: ['The room in the belt.'],
  enemyHp: ["Enemies' rolled HP."],
  goldGained: ['Each gain of gold.'],
  prices: ['Each shop price.', ['offer']],
  restock: [
    `Whether a shop replaces a card, relic or potion that it sells. ${YES_OR_NO}`,
    ['offer'],
  ],
  cardChoices: ['Cards in a reward.'],
  rewardLuck: ["A card reward's luck, as a percent: 100."],
};

const NOUNS: Readonly<Record<StatName, Text>> = { ...m.modifiers.statWords, ...m.model.statNouns };

export const stats: Readonly<Record<string, StatModel>> = Object.fromEntries(
  Object.entries(STATS).map(([id, [doc, details]]) => [
    id,
    { doc, details, text: NOUNS[id as StatName] },
  ]),
);
