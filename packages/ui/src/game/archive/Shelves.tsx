import { LANGUAGES, localize, type Text } from '@game/kernel';
import { useDeferredValue, useState, type ReactElement, type ReactNode } from 'react';
import { useT } from '../../settings/language.ts';

const PAGE = 60;

export interface Searchable {
  readonly section: string;
  /** From `searchText`. */
  readonly searched: string;
}

/** A name is found in either language. */
export function searchText(id: string, name: Text, words: readonly string[]): string {
  return [id, ...LANGUAGES.map((language) => localize(name, language)), ...words]
    .join(' ')
    .toLowerCase();
}

/** One definition in a list. */
export function ShelfRow({
  picture,
  name,
  tags,
  flavour,
  children,
}: {
  picture: ReactNode;
  name: Text;
  tags: string;
  flavour: Text | undefined;
  children: ReactNode;
}): ReactElement {
  const t = useT();
  return (
    <li className="flex items-start gap-3 rounded-xl bg-black/30 p-3 text-sm">
      <span className="grid text-5xl">{picture}</span>
      <div className="min-w-0 flex-1 space-y-0.5 wrap-anywhere">
        <p>
          <b className="text-base text-accent">{t(name)}</b>{' '}
          <span className="text-muted">{tags}</span>
        </p>
        {children}
        <p className="text-muted italic">{t(flavour ?? '')}</p>
      </div>
    </li>
  );
}

interface Props<E> {
  /** Each one's name, by its key in the content. */
  readonly sections: Readonly<Record<string, Text>>;
  readonly entries: readonly E[];
  /** Terms that are explained when searched for by name. */
  readonly glossary: readonly { readonly name: Text; readonly text: Text }[];
  readonly row: (entry: E) => ReactNode;
  /** For a section that is not shown in rows. */
  readonly gallery?: (entries: readonly E[], section: string) => ReactNode;
}

/** A game's compendium: all that is loaded, by kind, under one search. */
export function Shelves<E extends Searchable>({
  sections,
  entries,
  glossary,
  row,
  gallery,
}: Props<E>): ReactElement {
  const t = useT();
  const keys = Object.keys(sections);
  const [picked, setPicked] = useState(keys[0] ?? '');
  const [typed, setTyped] = useState('');
  const [listed, setListed] = useState(PAGE);
  const sought = useDeferredValue(typed).toLowerCase().trim();
  const words = sought.split(/\s+/);
  const found = entries.filter(({ searched }) => words.every((word) => searched.includes(word)));
  const within = (key: string): E[] => found.filter(({ section }) => section === key);
  const stocked = keys.filter((key) => within(key).length > 0);
  const section = stocked.includes(picked) ? picked : (stocked[0] ?? picked);
  const shown = within(section).slice(0, listed);
  return (
    <>
      <input
        type="search"
        aria-label={t({ en: 'Search', zh: '搜索' })}
        placeholder={t({ en: 'Search names, rules and kinds', zh: '搜索名称、效果或类别' })}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        className="h-11 w-full rounded-lg border border-edge bg-black/40 px-3"
      />
      <div
        role="group"
        aria-label={t({ en: 'Show', zh: '类别' })}
        className="-mx-5 flex gap-1 overflow-x-auto px-5 py-1.5 text-sm [scrollbar-width:thin] md:flex-wrap"
      >
        {stocked.map((key) => (
          <button
            key={key}
            type="button"
            aria-pressed={key === section}
            onClick={() => setPicked(key)}
            className="button shrink-0 px-3 aria-pressed:border-accent aria-pressed:bg-accent aria-pressed:text-night"
          >
            {t(sections[key] ?? key)} {within(key).length}
          </button>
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
          {t({ en: 'Nothing matches.', zh: '没有匹配的内容。' })}
        </p>
      )}
      {gallery?.(shown, section) || <ul className="grid gap-2 md:grid-cols-2">{shown.map(row)}</ul>}
      {within(section).length > listed && (
        <button
          type="button"
          className="button w-full"
          onClick={() => setListed(listed + 2 * PAGE)}
        >
          {t({ en: 'Show more', zh: '显示更多' })}
        </button>
      )}
    </>
  );
}
