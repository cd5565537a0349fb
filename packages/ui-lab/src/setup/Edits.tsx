import { useT, download, IconButton, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { useLabState } from './settings.ts';
import { ownerOf } from './appearance.ts';
import { makeEdits, type Experiment } from './experiment.ts';

/** What has been changed, and the files that it makes. */
export function Edits({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useT();
  const unsaved = useLabState((state) => state.unsaved);
  const { id, game, edits, overrides } = experiment;
  const exports = [
    [overrides.pack, `${id}-pack`, { en: 'Export pack', zh: '导出内容包' }],
    [overrides.rules, 'rules', { en: 'Export rule set', zh: '导出规则集' }],
    [overrides.options, 'options', { en: 'Export options', zh: '导出开局选项' }],
  ] as const;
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
                onClick={() => makeEdits(experiment, [{ ...edit, to: edit.from }])}
              />
            </li>
          );
        })}
      </ul>
      <div className="flex gap-2 *:flex-1">
        {exports.map(
          ([data, file, label]) =>
            data && (
              <button
                key={file}
                type="button"
                className="button px-2"
                onClick={() => download(file, data, 2)}
              >
                {t(label)}
              </button>
            ),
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
