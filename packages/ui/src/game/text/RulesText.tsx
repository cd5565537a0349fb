import { bareName, type CompendiumLine, type Part, type Phrase } from '@game/kernel';
import { Fragment, useContext, type ReactElement, type ReactNode } from 'react';
import { Steps } from '../../components/Steps.tsx';
import { Tooltip } from '../../components/Tooltip.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import { KitContext, useLoadedGame } from '../context.ts';

const TONES = { good: 'text-good', bad: 'text-bad', plain: '' };

/** Explains a term from the compendium. */
function PlainTip({ part: { text, term, number } }: { part: Part }): ReactElement {
  const t = useT();
  const { entries, glossary } = useLoadedGame().compendium(useLanguage());
  const find = (sought: Part['term']): (typeof entries)[number] | undefined =>
    entries.find(
      ({ definition: { section, id } }) => section === sought?.section && id === sought.id,
    );
  if (number) {
    return (
      <Steps
        number={number}
        nameOf={(source) => t(find(source)?.definition.name ?? bareName(source.id))}
      />
    );
  }
  const entry = find(term);
  const meaning =
    entry?.definition.description ?? glossary?.find(({ name }) => t(name) === text)?.text;
  return (
    <>
      <b className="block text-accent">{t(entry?.definition.name ?? text)}</b>
      <Lines lines={entry?.lines ?? []} />
      {meaning && <span className="block text-muted">{t(meaning)}</span>}
    </>
  );
}

/** A changed number has an arrow as well as a colour. */
function Words({ part: { text, term, number } }: { part: Part }): ReactNode {
  const { Term } = useContext(KitContext);
  if (term && Term) return <Term text={text} term={term} />;
  if (term) return <span className="font-semibold text-accent">{text}</span>;
  if (!number) return text;
  if (number.total === number.base) return <b>{text}</b>;
  const raised = number.total > number.base;
  return (
    <b className={`whitespace-nowrap ${raised ? 'text-good' : 'text-bad'}`}>
      {text}
      <span aria-hidden className="text-[0.65em]">
        {raised ? '▲' : '▼'}
      </span>
    </b>
  );
}

interface Props {
  readonly text: Phrase;
  /** Gives each term and number a tooltip of its own. */
  readonly interactive?: boolean;
  /** Starts each sentence on a new line. */
  readonly lines?: boolean;
}

/** Text that an engine generated. */
export function RulesText({ text, interactive = false, lines = false }: Props): ReactElement {
  const { Tip = PlainTip } = useContext(KitContext);
  return (
    <span>
      {text.map((part, index) =>
        interactive && (part.term ?? part.number) ? (
          <Tooltip
            key={index}
            className="text-left underline decoration-white/40 decoration-dotted underline-offset-4"
            tip={<Tip part={part} />}
          >
            <Words part={part} />
          </Tooltip>
        ) : (
          <Fragment key={index}>
            <Words part={part} />
            {lines && /^[.\u3002]$/.test(part.text) && <br />}
          </Fragment>
        ),
      )}
    </span>
  );
}

/** Lines of rules text, each with its title and tone. */
export function Lines({
  lines,
  interactive,
}: {
  lines: readonly CompendiumLine[];
  interactive?: boolean;
}): ReactNode {
  const t = useT();
  return lines.map(({ title, text, tone = 'plain' }, index) => (
    <span key={index} className={`block ${TONES[tone]}`}>
      {title && <span className="text-muted">{t(m.rulesText.title, { title: t(title) })}</span>}
      <RulesText text={text} interactive={interactive} />
    </span>
  ));
}
