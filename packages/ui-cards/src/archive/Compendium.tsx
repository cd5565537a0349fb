import {
  CARD_TYPE_NAMES,
  describe,
  describeMove,
  KEYWORDS,
  RARITY_NAMES,
  type Content,
  type Described,
} from '@game/battle-engine';
import { localize, plainText, type Language, type Phrase, type Text } from '@game/kernel';
import { useLanguage, searchText, ShelfRow, Shelves, type Searchable } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { CardGrid } from '../cards/PileDialog.tsx';
import { useContent } from '../table/context.ts';
import { Emblem } from '../text/Emblem.tsx';
import { RulesText } from '../text/RulesText.tsx';

const SECTIONS = {
  cards: { en: 'Cards', zh: '卡牌' },
  relics: { en: 'Relics', zh: '遗物' },
  potions: { en: 'Potions', zh: '药水' },
  enemies: { en: 'Enemies', zh: '敌人' },
  statuses: { en: 'Statuses', zh: '状态' },
  events: { en: 'Events', zh: '事件' },
  rooms: { en: 'Rooms', zh: '房间' },
  difficulties: { en: 'Difficulties', zh: '难度' },
};

type Section = keyof typeof SECTIONS;

const TIERS = { normal: '', elite: { en: 'Elite', zh: '精英' }, boss: { en: 'Boss', zh: '首领' } };

interface Entry extends Searchable {
  readonly definition: Described;
  readonly tags: string;
  readonly lines: readonly (readonly [title: string, text: Phrase])[];
}

function entryOf(definition: Described, language: Language): Entry {
  const tags: (Text | undefined)[] = [
    'character' in definition ? definition.character?.name : undefined,
    'rarity' in definition ? RARITY_NAMES[definition.rarity] : undefined,
    'type' in definition ? CARD_TYPE_NAMES[definition.type] : undefined,
    'tier' in definition ? TIERS[definition.tier] : undefined,
    'hp' in definition
      ? `${[...new Set([definition.hp.min, definition.hp.max])].join('–')} ${localize({ en: 'HP', zh: '生命' }, language)}`
      : undefined,
    'level' in definition ? String(definition.level) : undefined,
  ];
  const moves =
    'moves' in definition
      ? definition.moves.map(
          (move) =>
            [localize(move.name, language), describeMove(definition, move, language)] as const,
        )
      : [];
  // An event's options are for the player to find.
  const lines =
    definition.section === 'events'
      ? []
      : [['', describe(definition, language)] as const, ...moves];
  const shown = tags.flatMap((tag) => (tag ? localize(tag, language) : [])).join(' · ');
  const words = [shown, ...lines.flatMap(([title, text]) => [title, plainText(text)])];
  const { id, name, section } = definition;
  return { section, definition, tags: shown, lines, searched: searchText(id, name, words) };
}

function entriesOf(content: Content, language: Language): Entry[] {
  const all = (Object.keys(SECTIONS) as Section[]).flatMap(
    (section): readonly Described[] => content[section].all,
  );
  return all
    .filter((each) => !('isUpgrade' in each && each.isUpgrade))
    .map((each) => entryOf(each, language));
}

function rowOf({ definition, tags, lines }: Entry): ReactElement {
  return (
    <ShelfRow
      key={definition.id}
      picture={<Emblem look={definition} />}
      name={definition.name}
      tags={tags}
      flavour={definition.description}
    >
      {lines.map(([title, text], index) => (
        <p key={index}>
          {title && <b>{title}: </b>}
          <RulesText text={text} interactive />
        </p>
      ))}
    </ShelfRow>
  );
}

export function Compendium(): ReactElement {
  const language = useLanguage();
  const content = useContent();
  const entries = useMemo(() => entriesOf(content, language), [content, language]);
  return (
    <Shelves
      sections={SECTIONS}
      entries={entries}
      glossary={Object.values(KEYWORDS)}
      row={rowOf}
      gallery={(shown, section) =>
        section === 'cards' && (
          <CardGrid
            cards={shown.flatMap(({ definition }) =>
              'cost' in definition ? [{ id: definition.id }] : [],
            )}
          />
        )
      }
    />
  );
}
