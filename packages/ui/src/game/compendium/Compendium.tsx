import { LANGUAGES, localize, plainText } from '@game/kernel';
import type { CompendiumEntry, Goal, Language } from '@game/kernel';
import { useContext, useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import { DriverContext, KitContext, useLoadedGame } from '../context.ts';
import { DefinitionPicture } from '../DefinitionPicture.tsx';
import { LockNote } from '../goals/LockNote.tsx';
import { useLocks } from '../goals/tracking.ts';
import { Lines } from '../text/RulesText.tsx';

const PAGE = 60;

interface Listed extends CompendiumEntry {
  readonly tagLine: string;
  /** All that a search looks through. A name is found in any language. */
  readonly searched: string;
}

function listedOf(entry: CompendiumEntry, language: Language): Listed {
  const { definition, tags, lines } = entry;
  const tagLine = tags.flatMap((tag) => localize(tag ?? '', language) || []).join(' · ');
  const names = [language, ...LANGUAGES].map((each) => localize(definition.name, each));
  const rules = lines.flatMap(({ title = '', text }) => [
    localize(title, language),
    plainText(text),
  ]);
  const searched = [definition.id, ...names, tagLine, ...rules].join(' ').toLowerCase();
  return { ...entry, tagLine, searched };
}

function Row({ entry: { definition, tagLine, lines } }: { entry: Listed }): ReactElement {
  const t = useT();
  return (
    <li className="flex items-start gap-3 rounded-xl bg-black/30 p-3 text-sm">
      <span className="grid text-5xl">
        <DefinitionPicture definition={definition} large />
      </span>
      <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
        <p>
          <b className="text-base text-accent">{t(definition.name)}</b>{' '}
          <span className="text-muted">{tagLine}</span>
        </p>
        <Lines lines={lines} interactive />
        <p className="text-muted italic">{t(definition.description ?? '')}</p>
      </div>
    </li>
  );
}

function Entries({ section, entries }: { section: string; entries: Listed[] }): ReactElement {
  const Gallery = useContext(KitContext).galleries?.[section];
  return Gallery ? (
    <Gallery entries={entries} />
  ) : (
    <ul className="grid gap-2 md:grid-cols-2">
      {entries.map((entry) => (
        <Row key={`${entry.definition.section} ${entry.definition.id}`} entry={entry} />
      ))}
    </ul>
  );
}

/** All that is loaded, by kind, under one search. */
export function Compendium(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const game = useLoadedGame();
  const driver = useContext(DriverContext);
  const locks = useLocks();
  const {
    sections,
    entries,
    glossary = [],
  } = useMemo(() => {
    const all = game.compendium(language, driver?.source.sample());
    return { ...all, entries: all.entries.map((entry) => listedOf(entry, language)) };
  }, [game, driver, language]);
  const keys = Object.keys(sections);
  const [picked, setPicked] = useState(keys[0] ?? '');
  const [typed, setTyped] = useState('');
  const [listed, setListed] = useState(PAGE);
  const sought = useDeferredValue(typed).toLowerCase().trim();
  const words = sought.split(/\s+/);
  const found = entries.filter(({ searched }) => words.every((word) => searched.includes(word)));
  const within = (key: string): Listed[] => found.filter(({ section }) => section === key);
  const matching = keys.filter((key) => within(key).length > 0);
  const section = matching.includes(picked) ? picked : (matching[0] ?? picked);
  const goalOf = ({ definition: { id, section } }: Listed): Goal | undefined =>
    locks.all.find(({ definition }) => definition?.id === id && definition.section === section)
      ?.goal;
  const shown = within(section);
  const open = shown.filter((entry) => !goalOf(entry));
  return (
    <>
      <input
        type="search"
        aria-label={t(m.compendium.search)}
        placeholder={t(m.compendium.searchPlaceholder)}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="h-11 w-full rounded-lg border border-edge bg-black/40 px-3"
      />
      <div
        role="group"
        aria-label={t(m.compendium.show)}
        className="-mx-5 flex gap-1 overflow-x-auto px-5 py-1.5 text-sm [scrollbar-width:thin] md:flex-wrap"
      >
        {matching.map((key) => (
          <Button
            key={key}

            aria-pressed={key === section}
            onClick={() => setPicked(key)}
            className="shrink-0 px-3 aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-night"
          >
            {t(sections[key] ?? key)} {within(key).length}
          </Button>
        ))}
      </div>
      {glossary
        .filter(({ name }) => [sought, ...words].includes(t(name).toLowerCase()))
        .map(({ name, text }, index) => (
          <p key={index}>
            <b className="text-accent">{t(name)}</b> {t(text)}
          </p>
        ))}
      {shown.length === 0 && (
        <p role="status" className="text-center text-muted">
          {t(m.compendium.nothingMatches)}
        </p>
      )}
      <Entries section={section} entries={open.slice(0, listed)} />
      {open.length > listed && (
        <Button className="w-full" onClick={() => setListed(listed + 2 * PAGE)}>
          {t(m.common.showMore)}
        </Button>
      )}
      {[...new Set(shown.flatMap((entry) => goalOf(entry) ?? []))].map((goal) => (
        <div key={goal.id} className="space-y-2 rounded-xl border border-dashed border-edge p-2">
          <LockNote goal={goal} />
          <Entries section={section} entries={shown.filter((entry) => goalOf(entry) === goal)} />
        </div>
      ))}
    </>
  );
}
