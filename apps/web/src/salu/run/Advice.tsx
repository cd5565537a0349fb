import { describeAction } from '@game/battle-engine';
import type { ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { Picture } from '../../ui/Picture.tsx';
import { useContent, useTable, useTableState } from '../table/context.ts';
import { RulesText } from '../text/RulesText.tsx';

/** The hint that was asked for; outside battle, also why an action was refused. */
export function Advice(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const table = useTable();
  const content = useContent();
  const { advice, refusal, view, battle } = useTableState((state) => state);
  const box = 'panel pointer-events-auto flex animate-rise items-center gap-3 px-3 py-2';
  return (
    <div
      aria-live="polite"
      className="pointer-events-none absolute inset-x-2 top-2 z-30 flex justify-center"
    >
      {refusal && view.stage !== 'battle' ? (
        <p className={`${box} border-bad`}>{t(refusal)}</p>
      ) : (
        advice && (
          <p className={`${box} border-accent`}>
            <Picture art="light-bulb" className="text-2xl text-accent" />
            <RulesText text={describeAction(advice, content, view, battle, language)} interactive />
            <button type="button" className="button shrink-0" onClick={() => table.act(advice)}>
              {t({ en: 'Do it', zh: '照做' })}
            </button>
          </p>
        )
      )}
    </div>
  );
}
