import type { Edit } from '@game/lab';
import { Button, download, IconButton, Picture, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { ownerOf } from '../setup/appearance.ts';
import { changeLabSettings } from '../setup/settings.ts';
import type { Workbench } from '../setup/workbench.ts';
import { makeEdits, presentParameter } from './parameters.ts';

function Line({
  bench,
  edit,
  unused,
}: {
  bench: Workbench;
  edit: Edit;
  unused?: boolean;
}): ReactElement {
  const t = useT();
  const owner = ownerOf(bench.game, edit);
  return (
    <li className="flex items-center gap-2 py-0.5 text-sm">
      <Picture art={owner.art} icon={owner.icon} className="text-2xl" />
      <span className="min-w-0 flex-1 leading-tight wrap-anywhere">
        {t(owner.name)}
        <small className="block text-muted">{edit.path}</small>
        {unused && <small className="block text-bad">{t(m.edits.unused)}</small>}
      </span>
      <span className="tabular-nums">
        {edit.from} → <b className="text-accent">{edit.to}</b>
      </span>
      <IconButton
        icon="✕"
        label={t(m.edits.undo, { name: t(owner.name), path: edit.path })}
        onClick={() => makeEdits(bench, [{ ...edit, from: edit.to }])}
      />
    </li>
  );
}

/** What differs from the packs, and the files that it makes. */
export function Edits({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const { id, edits, overrides, settings } = bench;
  const unused = settings.edits.filter((edit) => !presentParameter(bench, edit));
  const exports = [
    [overrides.pack, `${id}-pack`, m.edits.exportPack],
    [overrides.rules, 'rules', m.edits.exportRuleSet],
    [overrides.options, 'options', m.edits.exportOptions],
  ] as const;
  if (settings.edits.length === 0) return <p className="text-sm text-muted">{t(m.edits.empty)}</p>;
  return (
    <div className="space-y-2 rounded-lg bg-accent/10 p-2">
      <h3 className="text-sm text-muted">{t(m.edits.differ, { count: settings.edits.length })}</h3>
      <ul aria-label={t(m.edits.yourEdits)}>
        {edits.map((edit) => (
          <Line key={edit.name} bench={bench} edit={edit} />
        ))}
        {unused.map((edit) => (
          <Line key={edit.name} bench={bench} edit={edit} unused />
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 text-sm *:flex-1 *:px-2">
        {exports.map(
          ([data, file, label]) =>
            data && (
              <Button key={file} onClick={() => download(file, data, 2)}>
                {t(label)}
              </Button>
            ),
        )}
        {settings.edits.length > 1 && (
          <Button onClick={() => changeLabSettings(id, () => ({ edits: [] }))}>
            {t(m.edits.revertAll)}
          </Button>
        )}
      </div>
    </div>
  );
}
