import type { Phrase } from '@game/kernel';
import { Tooltip } from '@game/ui';
import { Fragment, type ReactElement } from 'react';
import { Explanation, Working } from './Explanation.tsx';
import { StyledPart } from './StyledPart.tsx';

interface Props {
  readonly text: Phrase;
  /** Gives each term and number a tooltip of its own. */
  readonly interactive?: boolean;
  /** Starts each sentence on a new line. */
  readonly lines?: boolean;
}

/** Text that the engine generated. */
export function RulesText({ text, interactive = false, lines = false }: Props): ReactElement {
  return (
    <span>
      {text.map((part, index) =>
        interactive && (part.term ?? part.number) ? (
          <Tooltip
            key={index}
            className="underline decoration-white/40 decoration-dotted underline-offset-4"
            tip={part.number ? <Working number={part.number} /> : <Explanation text={[part]} />}
          >
            <StyledPart part={part} />
          </Tooltip>
        ) : (
          <Fragment key={index}>
            <StyledPart part={part} />
            {lines && /^[.。]$/.test(part.text) && <br />}
          </Fragment>
        ),
      )}
    </span>
  );
}
