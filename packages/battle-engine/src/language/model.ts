// The card game as its packs' expressions see it.
import { definitionKind, NONE, thingKind, type Change, type Model } from '@game/kernel/engine';
import { dropBlock } from '../battle/combat.ts';
import { PLAYER } from '../battle/combatant.ts';
import { causeOf } from '../battle/events.ts';
import type { Token } from '../battle/extras.ts';
import { changeGold } from '../battle/possessions.ts';
import type { Reader } from '../battle/reader.ts';
import { findToken, trimTokens } from '../battle/tokens.ts';
import { TRIGGERS } from '../battle/triggers.ts';
import type {
  PotionDefinition,
  RelicDefinition,
  StatusDefinition,
} from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import { RARITY_NAMES } from '../text/glossary.ts';
import { cardKind } from './card-kind.ts';
import { events, stats } from './events.ts';
import { fighterKind } from './fighter-kind.ts';
import { living, names } from './names.ts';
import { propertiesOf } from './properties.ts';

const TEXT = m.model;
const rarity = propertiesOf<RelicDefinition | PotionDefinition>()(
  RARITY_NAMES,
  'Its rarity.',
  TEXT.card.rarity,
  (thing) => thing.rarity,
);

/** It is a loss of HP to the card, which no modifier or hook lessens. */
function payHp(wanted: number, { state, site: { source, subject } }: Reader): void {
  const { player, machine } = state;
  const amount = Math.min(wanted, player.hp - 1);
  player.hp -= amount;
  state.emit?.({ type: 'hpLost', who: player.id, cause: causeOf(source), amount, hp: player.hp });
  machine.fire(TRIGGERS.hpLost, PLAYER, NONE, subject, amount, {
    source: PLAYER,
    cause: source && `${source.section}/${source.id}`,
  });
}

function changed(change: Change, { state }: Reader): void {
  trimTokens(state);
  if (change.type !== 'variableChanged' || change.kind !== 'fighter') return;
  const { key, variable, by, value } = change;
  if (state.content.variables.get(variable).show)
    state.emit?.({
      type: 'variableChanged',
      who: state.fighter(Number(key)).id,
      variable,
      change: by,
      value,
    });
}

export const model: Model<Reader> = {
  actor: 'fighter',
  kinds: {
    fighter: fighterKind,
    card: cardKind,
    token: thingKind<Reader, Token>({
      doc: "One token in the player's row.",
      section: 'tokens',
      find: (key, { state }) => findToken(state, key),
      definition: ({ definition }) => definition,
      holding: {
        own: TEXT.thisToken,
        actorOf: () => PLAYER,
        all: (actor, { state }) =>
          actor === PLAYER ? state.extras.tokens.map(({ key }) => key) : [],
      },
      properties: {},
    }),
    status: definitionKind<Reader, StatusDefinition>(
      'A status.',
      'statuses',
      ({ content }) => content.statuses,
      {
        isDebuff: propertiesOf<StatusDefinition>()(
          'test',
          'Whether it is not `positive`.',
          TEXT.isDebuff,
          ({ positive }) => !positive,
        ),
      },
    ),
    relic: definitionKind<Reader, RelicDefinition>(
      'A relic.',
      'relics',
      ({ content }) => content.relics,
      { rarity },
    ),
    potion: {
      ...definitionKind<Reader, PotionDefinition>(
        'A kind of potion.',
        'potions',
        ({ content }) => content.potions,
        { rarity },
      ),
      holding: {
        own: TEXT.thisPotion,
        hearsAll: true,
        actorOf: () => PLAYER,
        all: (actor, { potions }) => (actor === PLAYER ? potions.map(({ id }) => id) : []),
      },
    },
    room: definitionKind('A kind of room.', 'rooms', ({ content }: Reader) => content.rooms),
    character: definitionKind(
      'A character.',
      'characters',
      ({ content }: Reader) => content.characters,
    ),
    printedCard: definitionKind(
      'A card, apart from its copies.',
      'cards',
      ({ content }: Reader) => content.cards,
    ),
  },
  names,
  details: {
    status: { doc: 'The status.', type: 'status', text: TEXT.details.status },
    token: { doc: 'The token.', type: 'token', text: TEXT.details.token },
    potion: { doc: 'The potion.', type: 'potion', text: TEXT.details.potion },
    relic: { doc: 'The relic.', type: 'relic', text: TEXT.details.relic },
    offer: { doc: 'What is offered.', type: TEXT.offers, text: TEXT.details.offer },
    isAttack: {
      doc: 'Whether the damage is an attack.',
      type: 'test',
      text: TEXT.details.isAttack,
    },
  },
  events,
  stats,
  causes: {
    cards: ['card', TEXT.causes.card],
    statuses: ['status', TEXT.causes.status],
    relics: ['relic', TEXT.causes.relic],
    potions: ['potion', TEXT.causes.potion],
    tokens: ['token', TEXT.causes.token],
    enemies: ['enemy', TEXT.causes.enemy],
    rooms: ['room', TEXT.causes.room],
    events: ['event', TEXT.causes.event],
    acts: ['act', TEXT.causes.act],
    difficulties: ['difficulty', TEXT.causes.difficulty],
  },
  resources: {
    hp: { text: TEXT.fighter.hp, available: ({ player }) => player.hp - 1, pay: payHp },
    gold: {
      text: TEXT.fighter.gold,
      available: ({ gold }) => gold,
      pay: (amount, { state }) => void changeGold(state, -amount),
    },
    block: {
      text: TEXT.fighter.block,
      available: ({ player }) => player.block,
      pay: (amount, { state }) =>
        dropBlock(state, state.player, Math.max(0, state.player.block - amount)),
    },
  },
  results: 'card',
  target: ({ site: { self, other } }) =>
    other !== NONE ? other : self === PLAYER ? undefined : PLAYER,
  actors: (battle) => living(battle),
  changed,
};
