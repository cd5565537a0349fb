import type { Part, Phrase } from '@game/kernel';
import { definitionOf, describe, GLOSSARY, type Entry } from '@game/rpg-engine';
import { useLanguage, useT, Tooltip } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { useGame } from '../journey/context.ts';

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
            <Words text={describe(game, entry, language)} plain />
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
          <Words text={rules} plain />
        </span>
      )}
      {children}
      {entry.description && <i className="block text-muted">{t(entry.description)}</i>}
      <Footnotes text={rules} apart={entry} />
    </>
  );
}

function Term({ part: { text, term }, plain }: { part: Part; plain: boolean }): ReactNode {
  const { content } = useGame();
  if (!term) return text;
  const entry = definitionOf(content, term);
  const color = term.section === 'elements' ? content.elements.get(term.id).color : undefined;
  const words = (
    <span className="font-semibold text-accent" style={{ color }}>
      {text}
    </span>
  );
  if (plain) return words;
  return (
    <Tooltip
      className="text-left underline decoration-white/35 decoration-dotted underline-offset-4"
      tip={entry ? <EntryTip entry={entry} /> : <KeywordTip id={term.id as Keyword} />}
    >
      {words}
    </Tooltip>
  );
}

/** Text that the engine generated. Unless it is `plain`, each term has a tooltip. */
export function Words({ text, plain = false }: { text: Phrase; plain?: boolean }): ReactElement {
  return (
    <span>
      {text.map((part, index) => (
        <Term key={index} part={part} plain={plain} />
      ))}
    </span>
  );
}

export function Rules({
  entry,
  plain,
  level,
}: {
  entry: Entry;
  plain?: boolean;
  level?: number;
}): ReactElement {
  return <Words text={describe(useGame(), entry, useLanguage(), level)} plain={plain} />;
}
