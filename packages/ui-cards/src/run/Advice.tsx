import { describeAction } from '@game/battle-engine';
import { useLanguage, useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useTable, useTableState } from '../table/context.ts';
import { RulesText } from '../text/RulesText.tsx';

/** The hint that was asked for; outside battle, also why an action was refused. */
export function Advice(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const table = useTable();
  const content = useContent();
  const { advice, refusal, view, battle } = useTableState((state) => state);
  const box =
    'notice panel flex animate-rise items-center gap-2 px-2 py-0.5 text-sm leading-tight flat:max-w-1/2 roomy:gap-3 roomy:px-3 roomy:text-base';
  return (
    <div aria-live="polite">
      {refusal && view.stage !== 'battle' ? (
        <p className={`${box} border-bad`}>{t(refusal)}</p>
      ) : (
        advice && (
          <p className={`${box} pointer-events-auto border-accent`}>
            <Picture art="light-bulb" className="text-2xl text-accent" />
            <RulesText text={describeAction(advice, content, view, battle, language)} interactive />
            <button
              type="button"
              className="button min-h-8 shrink-0 px-3"
              onClick={() => table.act(advice)}
            >
              {t({ en: 'Do it', zh: '照做' })}
            </button>
          </p>
        )
      )}
    </div>
  );
}
