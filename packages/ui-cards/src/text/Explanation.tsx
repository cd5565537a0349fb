import {
  describe,
  KEYWORDS,
  lookUp,
  nameOf,
  type Content,
  type Keyword,
} from '@game/battle-engine';
import { localize, type Explained, type Language, type Part, type Phrase } from '@game/kernel';
import { RulesText, Steps, useLanguage } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent } from '../driver/context.ts';

/** The name and meaning of a keyword, card, status or relic. */
export function meaningOf(
  content: Content,
  term: NonNullable<Part['term']>,
  language: Language,
): { title: string; text: Phrase } {
  const definition = lookUp(content, term);
  if (definition) {
    // A status that other rules merely count has no rules of its own, and a room's are too long.
    const rules = definition.section === 'rooms' ? [] : describe(definition, language);
    const text =
      rules.length > 0 ? rules : [{ text: localize(definition.description ?? '', language) }];
    return { title: nameOf(definition, language), text };
  }
  const keyword = KEYWORDS[term.id as Keyword] as (typeof KEYWORDS)[Keyword] | undefined;
  return {
    title: localize(keyword?.name ?? term.id, language),
    text: [{ text: localize(keyword?.text ?? '', language) }],
  };
}

function Calculation({ number }: { number: Explained }): ReactElement {
  const language = useLanguage();
  const content = useContent();
  return <Steps number={number} nameOf={(source) => meaningOf(content, source, language).title} />;
}

function Entry({ title, text }: { title: string; text: Phrase }): ReactElement {
  return (
    <p>
      <strong className="block text-accent">{title}</strong>
      <RulesText text={text} />
    </p>
  );
}

export function needsExplaining(text: Phrase): boolean {
  return text.some(({ term, number }) => term !== undefined || Boolean(number?.steps.length));
}

/** The body of a tooltip: the text itself if it has a title, then its changed numbers and its terms. */
export function Explanation({ title, text }: { title?: string; text: Phrase }): ReactElement {
  const language = useLanguage();
  const content = useContent();
  const terms = new Map(
    text.flatMap(({ term }) => (term ? [[`${term.section}/${term.id}`, term] as const] : [])),
  );
  // Hits that are alike need explaining once.
  const numbers = new Map(
    text.flatMap(({ number }) =>
      number?.steps.length ? [[JSON.stringify(number), number] as const] : [],
    ),
  );
  return (
    <>
      {title !== undefined && <Entry title={title} text={text} />}
      {[...numbers].map(([key, number]) => (
        <Calculation key={key} number={number} />
      ))}
      {[...terms].map(([key, term]) => (
        <Entry key={key} {...meaningOf(content, term, language)} />
      ))}
    </>
  );
}

/** The tooltip of one term or number. */
export function PartTip({ part }: { part: Part }): ReactElement {
  return part.number ? <Calculation number={part.number} /> : <Explanation text={[part]} />;
}
