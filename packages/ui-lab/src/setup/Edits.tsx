import { Button, useT, download, IconButton, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useLabState } from './settings.ts';
import { ownerOf } from './appearance.ts';
import { makeEdits, type Experiment } from './experiment.ts';

/** What has been changed, and the files that it makes. */
export function Edits({ experiment }: { experiment: Experiment }): ReactElement {
  const t = useT();
  const unsaved = useLabState((state) => state.unsaved);
  const { id, game, edits, overrides } = experiment;
  const exports = [
    [overrides.pack, `${id}-pack`, m.edits.exportPack],
    [overrides.rules, 'rules', m.edits.exportRuleSet],
    [overrides.options, 'options', m.edits.exportOptions],
  ] as const;
  if (edits.length === 0) return <p className="text-sm text-muted">{t(m.edits.empty)}</p>;
  return (
    <div className="space-y-2 rounded-lg bg-accent/10 p-2">
      <ul aria-label={t(m.edits.yourEdits)}>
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
                label={t(m.edits.undo, { name: t(owner.name), path: edit.path })}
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
              <Button
                key={file}

                className="px-2"
                onClick={() => download(file, data, 2)}
              >
                {t(label)}
              </Button>
            ),
        )}
      </div>
      {unsaved && (
        <p role="alert" className="text-sm text-bad">
          {t(m.edits.unsaved)}
        </p>
      )}
    </div>
  );
}
