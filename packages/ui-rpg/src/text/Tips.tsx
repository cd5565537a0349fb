import type { Part, Phrase } from '@game/kernel';
import { definitionOf, describe, GLOSSARY, type Entry } from '@game/rpg-engine';
import { RulesText, useLanguage, useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { useGame, useLoadedGame } from '../driver/context.ts';

export type Keyword = keyof typeof GLOSSARY;

export function KeywordTip({ id, children }: { id: Keyword; children?: ReactNode }): ReactElement {
  const t = useT();
  return (
    <>
      <b className="block text-accent">{t(GLOSSARY[id].name)}</b>
      <span className="block">{t(GLOSSARY[id].meaning)}</span>
      {children}
    </>
  );
}

/** What the statuses and passives named in a phrase do. */
function Footnotes({ text, apart }: { text: Phrase; apart?: Entry }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const game = useGame();
  const named = text.flatMap(({ term }) =>
    term && ['statuses', 'passives'].includes(term.section)
      ? (definitionOf(game.content, term) ?? [])
      : [],
  );
  return (
    <>
      {[...new Set(named)]
        .filter((entry) => entry !== apart)
        .map((entry) => (
          <span key={entry.id} className="block border-t border-edge pt-1 text-muted">
            <b>{t(entry.name)}: </b>
            <RulesText text={describe(game, entry, language)} />
          </span>
        ))}
    </>
  );
}

export function EntryTip({
  entry,
  children,
}: {
  entry: Entry;
  children?: ReactNode;
}): ReactElement {
  const t = useT();
  const rules = describe(useGame(), entry, useLanguage());
  return (
    <>
      <b className="block text-accent">{t(entry.name)}</b>
      {rules.length > 0 && (
        <span className="block">
          <RulesText text={rules} />
        </span>
      )}
      {children}
      {entry.description && <i className="block text-muted">{t(entry.description)}</i>}
      <Footnotes text={rules} apart={entry} />
    </>
  );
}

/** An element's name has its colour. */
export function Term({
  text,
  term,
}: {
  text: string;
  term: NonNullable<Part['term']>;
}): ReactElement {
  const { content } = useLoadedGame();
  const color = term.section === 'elements' ? content.elements.get(term.id).color : undefined;
  return (
    <span className="font-semibold text-accent" style={{ color }}>
      {text}
    </span>
  );
}

export function TermTip({ part: { term } }: { part: Part }): ReactNode {
  const { content } = useLoadedGame();
  const entry = term && definitionOf(content, term);
  return entry ? <EntryTip entry={entry} /> : term && <KeywordTip id={term.id as Keyword} />;
}

export function Rules({ entry, level }: { entry: Entry; level?: number }): ReactElement {
  return <RulesText text={describe(useGame(), entry, useLanguage(), level)} interactive />;
}
