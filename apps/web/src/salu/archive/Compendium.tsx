import {
  CARD_TYPE_NAMES,
  describe,
  describeMove,
  KEYWORDS,
  nameOf,
  RARITY_NAMES,
  type Content,
  type Described,
} from '@game/battle-engine';
import { localize, plainText, type Language, type Phrase, type Text } from '@game/kernel';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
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
const PAGE = 60;

interface Entry {
  readonly definition: Described;
  readonly tags: string;
  readonly lines: readonly (readonly [title: string, text: Phrase])[];
  readonly searched: string;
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
  const words = [
    nameOf(definition, 'en'),
    nameOf(definition, 'zh'),
    definition.id,
    shown,
    ...lines.flatMap(([title, text]) => [title, plainText(text)]),
  ];
  return { definition, tags: shown, lines, searched: words.join(' ').toLowerCase() };
}

function entriesOf(content: Content, language: Language): Entry[] {
  const all = (Object.keys(SECTIONS) as Section[]).flatMap(
    (section): readonly Described[] => content[section].all,
  );
  return all
    .filter((each) => !('isUpgrade' in each && each.isUpgrade))
    .map((each) => entryOf(each, language));
}

function Row({ definition, tags, lines }: Entry): ReactElement {
  const t = useT();
  return (
    <li className="flex gap-3 rounded-xl bg-black/30 p-3 text-sm">
      <Emblem look={definition} className="text-5xl" />
      <div className="min-w-0 flex-1 space-y-0.5">
        <p>
          <b className="text-base text-accent">{t(definition.name)}</b>{' '}
          <span className="text-muted">{tags}</span>
        </p>
        {lines.map(([title, text], index) => (
          <p key={index}>
            {title && <b>{title}: </b>}
            <RulesText text={text} interactive />
          </p>
        ))}
        <p className="text-muted italic">{t(definition.description ?? '')}</p>
      </div>
    </li>
  );
}

export function Compendium({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const [section, setSection] = useState<Section>('cards');
  const [typed, setTyped] = useState('');
  const [listed, setListed] = useState(PAGE);
  const entries = useMemo(() => entriesOf(content, language), [content, language]);
  const words = useDeferredValue(typed).toLowerCase().split(/\s+/).filter(Boolean);
  const found = entries.filter(({ searched }) => words.every((word) => searched.includes(word)));
  const within = (name: string): Entry[] =>
    found.filter(({ definition }) => definition.section === name);
  const shown = within(section).slice(0, listed);
  const keywords = Object.values(KEYWORDS).filter(({ name }) =>
    words.includes(t(name).toLowerCase()),
  );
  return (
    <Dialog wide tall title={t({ en: 'Compendium', zh: '图鉴' })} onClose={onClose}>
      <input
        type="search"
        aria-label={t({ en: 'Search', zh: '搜索' })}
        placeholder={t({
          en: 'Search names, rules, rarities and characters',
          zh: '搜索名称、效果、稀有度或角色',
        })}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="h-11 w-full rounded-lg border border-edge bg-black/40 px-3"
      />
      <div className="text-sm">
        <Segmented
          label={t({ en: 'Show', zh: '类别' })}
          value={section}
          options={Object.entries(SECTIONS).map(([id, name]) => [
            id as Section,
            `${t(name)} ${within(id).length}`,
          ])}
          onChange={setSection}
        />
      </div>
      {keywords.map(({ name, text }) => (
        <p key={t(name)}>
          <b className="text-accent">{t(name)}</b> {t(text)}
        </p>
      ))}
      {shown.length === 0 && (
        <p className="text-center text-muted">
          {t({ en: 'Nothing of this kind matches.', zh: '这一类中没有匹配的内容。' })}
        </p>
      )}
      {section === 'cards' ? (
        <CardGrid
          cards={shown.flatMap(({ definition }) =>
            'cost' in definition ? [{ id: definition.id }] : [],
          )}
        />
      ) : (
        <ul className="grid gap-2 md:grid-cols-2">
          {shown.map((entry) => (
            <Row key={entry.definition.id} {...entry} />
          ))}
        </ul>
      )}
      {within(section).length > listed && (
        <button
          type="button"
          className="button w-full"
          onClick={() => setListed(listed + 2 * PAGE)}
        >
          {t({ en: 'Show more', zh: '显示更多' })}
        </button>
      )}
    </Dialog>
  );
}
