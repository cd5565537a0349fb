import { describeEvent } from '@game/battle-engine';
import { useLanguage, useT, Dialog } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useTableState } from '../table/context.ts';
import { RulesText } from '../text/RulesText.tsx';

const LINES_SHOWN = 300;

export function LogDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();

  const lines = useTableState((state) => state.log)
    .flatMap(({ events, names }) =>
      events.map((event) => ({
        type: event.type,
        text: describeEvent(event, content, names, language),
      })),
    )
    .filter(({ text }) => text.length > 0)
    .slice(-LINES_SHOWN);
  const indent = (type: string): string =>
    ['turnStarted', 'roomEntered', 'actBegan'].includes(type)
      ? 'mt-3 font-display text-accent first:mt-0'
      : type === 'cardPlayed' || type === 'moveStarted'
        ? 'mt-1'
        : 'pl-4 text-muted';
  return (
    <Dialog title={t({ en: 'Log', zh: '记录' })} onClose={onClose}>
      {lines.length === 0 && (
        <p className="text-muted">
          {t({
            en: 'Nothing has happened since the run was opened.',
            zh: '打开本局后还没有发生任何事。',
          })}
        </p>
      )}
      <ol ref={(list) => void list?.scrollIntoView(false)} className="scroll-mb-5 leading-7">
        {lines.map(({ type, text }, index) => (
          <li key={index} className={indent(type)}>
            <RulesText text={text} interactive />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
