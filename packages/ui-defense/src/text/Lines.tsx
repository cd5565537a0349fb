import { STAT_TERMS, type Line, type StatName } from '@game/realtime-defense';
import { useT, Tooltip } from '@game/ui';
import type { ReactElement } from 'react';

const TONES = { good: 'text-good', bad: 'text-bad', plain: '' };

/** Generated rules text. If `interactive`, each stat in it has a tooltip. */
export function Lines({
  lines,
  interactive = false,
}: {
  lines: readonly Line[];
  interactive?: boolean;
}): ReactElement {
  const t = useT();
  return (
    <>
      {lines.map(({ text, tone }, index) => (
        <span key={index} className={`block ${TONES[tone]}`}>
          {text.map(({ text, term }, at) =>
            term && interactive ? (
              <Tooltip
                key={at}
                tip={t(STAT_TERMS[term.id as StatName].text)}
                className="underline decoration-white/40 decoration-dotted underline-offset-4"
              >
                {text}
              </Tooltip>
            ) : (
              text
            ),
          )}
        </span>
      ))}
    </>
  );
}
