// Writes Salu's content reference from the stock packs.
import { CARD_TYPE_NAMES, describe, describeMove, RARITY_NAMES } from '@game/battle-engine';
import type {
  CardDefinition,
  Content,
  Described,
  EnemyDefinition,
  Look,
} from '@game/battle-engine';
import { bareName, localize, plainText, type Text } from '@game/kernel';

type Entry = Look & { readonly id: string };

const en = (text: Text | undefined): string => localize(text ?? '', 'en');
const rules = (definition: Described): string => plainText(describe(definition, 'en'));
const names = (all: readonly Look[]): string => all.map(({ name }) => en(name)).join(', ');
const costOf = ({ unplayable, costsX, cost }: CardDefinition): string =>
  unplayable ? '' : costsX ? ', cost X' : `, cost ${cost}`;

function item({ name, id }: Entry, facts: string, text: string): string {
  return `- **${en(name)}** ${localize(name, 'zh')} (\`${bareName(id)}\`${facts && `; ${facts}`}). ${text}`.trim();
}

function section(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [`${heading}\n\n${items.join('\n')}`] : [];
}

function cardItem(card: CardDefinition): string {
  const { upgrade, rarity, type } = card;
  const facts = `${en(RARITY_NAMES[rarity])} ${en(CARD_TYPE_NAMES[type])}${costOf(card)}`;
  const better =
    upgrade &&
    `\n  - Upgraded${upgrade.cost === card.cost ? '' : costOf(upgrade)}: ${rules(upgrade)}`;
  return item(card, facts, rules(card)) + (better ?? '');
}

function enemyItem(enemy: EnemyDefinition): string {
  const { hp, tier, statuses, moves } = enemy;
  const facts = [
    tier,
    `${hp.min === hp.max ? hp.min : `${hp.min}–${hp.max}`} HP`,
    ...statuses.map(([status, stacks]) => `${stacks} ${en(status.name)}`),
  ];
  const lines = moves.map(
    (move) => `  - ${en(move.name)}: ${plainText(describeMove(enemy, move, 'en')) || 'Nothing.'}`,
  );
  return [item(enemy, facts.join(', '), rules(enemy)), ...lines].join('\n');
}

export function contentReference(content: Content): string {
  const { characters, relics, potions, statuses, enemies, encounters, acts, events } = content;
  const cards = content.cards.all.filter(({ isUpgrade }) => !isUpgrade);
  const owned = (each: (typeof relics.all | typeof potions.all)[number]): string =>
    item(
      each,
      [en(RARITY_NAMES[each.rarity]), en(each.character?.name)].filter(Boolean).join(', '),
      rules(each),
    );
  return [
    "# Salu's content",
    'Generated from the stock packs by `npm run docs:content`. The [battle rules](battle-rules.md) and\n[run rules](run-rules.md) explain the terms.',
    ...section(
      '## Characters',
      characters.all.map((each) =>
        item(
          each,
          `${each.maxHp ?? content.rules.maxHp} HP, ${each.gold} gold`,
          `Starts with ${names(each.relics)}. Deck: ${names(each.deck)}.`,
        ),
      ),
    ),
    ...[...characters.all, undefined].flatMap((owner) =>
      section(
        `## Cards: ${owner ? en(owner.name) : 'anyone'}`,
        cards.filter(({ character }) => character === owner).map(cardItem),
      ),
    ),
    ...section(
      '## Tokens',
      [...content.tokens.all, ...content.variables.all].map((each) =>
        item(each, '', rules(each) || en(each.description)),
      ),
    ),
    ...section('## Relics', relics.all.map(owned)),
    ...section('## Potions', potions.all.map(owned)),
    ...section(
      '## Statuses',
      statuses.all.map((each) =>
        item(each, each.positive ? '' : 'debuff', rules(each) || en(each.description)),
      ),
    ),
    ...section('## Enemies', enemies.all.map(enemyItem)),
    ...acts.all.flatMap((act) =>
      section(
        `## Encounters: ${en(act.name)}`,
        encounters.all
          .filter((each) => (each.act ?? act) === act)
          .map((each) => `- ${names(each.enemies)} (${each.pool})`),
      ),
    ),
    ...section(
      '## Rooms',
      content.rooms.all.map((each) => item(each, '', rules(each))),
    ),
    ...section(
      '## Events',
      events.all.map((each) => item(each, names(each.acts ?? []), rules(each))),
    ),
    ...section(
      '## Difficulties',
      content.difficulties.all.map((each) => item(each, `level ${each.level}`, rules(each))),
    ),
  ].join('\n\n');
}
