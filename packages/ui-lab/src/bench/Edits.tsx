import { useT, download, IconButton, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { makeEdits, useBenches } from './bench.ts';
import { ownerOf } from './looks.ts';
import type { Study } from './study.ts';

/** What has been changed, and the files that it makes. */
export function Edits({ study }: { study: Study }): ReactElement {
  const t = useT();
  const unsaved = useBenches((state) => state.unsaved);
  const { id, game, edits, products } = study;
  if (edits.length === 0)
    return (
      <p className="text-sm text-muted">
        {t({
          en: 'Change any number below, and the lab plays the game before and after on the same seeds.',
          zh: '修改下方任意数值，实验室就会用相同的种子对比改动前后。',
        })}
      </p>
    );
  return (
    <div className="space-y-2 rounded-lg bg-accent/10 p-2">
      <ul aria-label={t({ en: 'Your edits', zh: '你的改动' })}>
        {edits.map((edit) => {
          const owner = ownerOf(game, edit);
          return (
            <li key={edit.name} className="flex items-center gap-2 py-0.5 text-sm">
              <Picture art={owner.art} icon={owner.icon} className="text-2xl" />
              <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
                {t(owner.name)}
                <small className="block text-muted">{edit.path}</small>
              </span>
              <span className="tabular-nums">
                {edit.from} → <b className="text-accent">{edit.to}</b>
              </span>
              <IconButton
                icon="✕"
                label={t(
                  { en: 'Undo {name} {path}', zh: '撤销 {name} {path}' },
                  { name: t(owner.name), path: edit.path },
                )}
                onClick={() => makeEdits([{ ...edit, to: edit.from }])}
              />
            </li>
          );
        })}
      </ul>
      <div className="flex gap-2 *:flex-1">
        {products.pack && (
          <button
            type="button"
            className="button px-2"
            onClick={() => download(`${id}-pack`, products.pack, 2)}
          >
            {t({ en: 'Export pack', zh: '导出内容包' })}
          </button>
        )}
        {products.rules && (
          <button
            type="button"
            className="button px-2"
            onClick={() => download('rules', products.rules, 2)}
          >
            {t({ en: 'Export rule set', zh: '导出规则集' })}
          </button>
        )}
      </div>
      {unsaved && (
        <p role="alert" className="text-sm text-bad">
          {t({
            en: 'This browser would not store your edits. Export them before you leave.',
            zh: '浏览器未能保存你的改动，离开前请先导出。',
          })}
        </p>
      )}
    </div>
  );
}
