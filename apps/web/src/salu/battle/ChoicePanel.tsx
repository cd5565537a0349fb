import { lookUp, nameOf, type ChoiceView } from '@game/battle-engine';
import type { ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { CardPicker } from '../cards/CardPicker.tsx';
import { Overlay } from '../../ui/Overlay.tsx';
import { useContent, useTable, useTableState } from '../table/context.ts';
import { RulesText } from '../text/RulesText.tsx';

/** An effect has stopped to ask something. */
export function ChoicePanel({ choice }: { choice: ChoiceView }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const table = useTable();
  const content = useContent();
  const words = useTableState((state) => state.battle).describeChoice(language);
  const canUndo = useTableState((state) => state.canUndo);
  const refusal = useTableState((state) => state.refusal);
  const { cause, options, cards, picked, min } = choice;
  const asker = cause && lookUp(content, cause);
  const pick = (index: number): void =>
    table.act({ type: 'choose', option: options[index] as number });
  return (
    <Overlay
      title={asker ? nameOf(asker, language) : t({ en: 'Choose', zh: '选择' })}
      lead={<RulesText text={words?.title ?? []} interactive />}
    >
      {cards ? (
        <CardPicker
          cards={cards}
          taken={picked.map((option) => options.indexOf(option))}
          onPick={pick}
        />
      ) : (
        <div className="grid w-full max-w-md gap-3">
          {words?.options?.map((text, index) => (
            <button
              key={index}
              type="button"
              className="button py-3 text-lg"
              onClick={() => pick(index)}
            >
              <RulesText text={text} />
            </button>
          ))}
        </div>
      )}
      {refusal && (
        <p role="alert" className="text-bad">
          {t(refusal)}
        </p>
      )}
      <div className="flex gap-3">
        {canUndo && (
          <button type="button" className="button min-w-28" onClick={() => table.undo()}>
            {t({ en: 'Take back', zh: '撤回' })}
          </button>
        )}
        {picked.length >= min && (
          <button
            type="button"
            className="button button-primary min-w-28"
            onClick={() => table.act({ type: 'done' })}
          >
            {t({ en: 'Done', zh: '完成' })}
          </button>
        )}
      </div>
    </Overlay>
  );
}
