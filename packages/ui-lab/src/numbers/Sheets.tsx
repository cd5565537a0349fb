import { LIMITS } from '@game/kernel';
import type * as Sheeting from '@game/pack-tools/sheets';
import { Button, downloadFile, FileButton, useLanguage, useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import type { Workbench } from '../setup/workbench.ts';
import { makeEdits } from './parameters.ts';

const sheets = (): Promise<typeof Sheeting> => import('@game/pack-tools/sheets');

/** The game's numbers as a spreadsheet, and the edited file as edits. */
export function Sheets({ bench }: { bench: Workbench }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const [status, setStatus] = useState<{ text: string; failed?: boolean }>();
  const { id, game, edits } = bench;
  const report = (error: Error): void => setStatus({ text: error.message, failed: true });

  async function save(format: 'xlsx' | 'csv'): Promise<void> {
    const bytes = await (await sheets()).exportNumbers(game, { format, language, edits });
    downloadFile(`${id}-numbers.${format}`, new Blob([bytes]));
  }

  async function open(file: File): Promise<void> {
    if (file.size > LIMITS.fileBytes) throw new Error(t(m.sheets.tooLarge));
    const sheet = (await sheets()).importNumbers(
      new Uint8Array(await file.arrayBuffer()),
      file.name,
    );
    const found = sheet.editsFor(game, edits).map(({ cell, ...edit }) => edit);
    makeEdits(bench, found);
    setStatus({ text: t(m.sheets.changed, { count: found.length }) });
  }

  return (
    <div role="group" aria-label={t(m.sheets.title)} className="space-y-1 text-sm">
      <div className="flex items-center gap-2">
        <span className="mr-auto text-muted">{t(m.sheets.title)}</span>
        {(['xlsx', 'csv'] as const).map((format) => (
          <Button
            key={format}
            aria-label={t(m.sheets.export, { format: format.toUpperCase() })}
            className="px-2 text-sm"
            onClick={() => void save(format).catch(report)}
          >
            ↓ {format.toUpperCase()}
          </Button>
        ))}
        <FileButton
          accept=".xlsx,.csv,.tsv"
          className="px-2 text-sm"
          onPick={(file) => open(file).catch(report)}
        >
          {t(m.sheets.import)}
        </FileButton>
      </div>
      {status && (
        <p
          role={status.failed ? 'alert' : 'status'}
          className={`max-h-40 overflow-auto wrap-anywhere whitespace-pre-wrap ${status.failed ? 'text-bad' : 'text-good'}`}
        >
          {status.text}
        </p>
      )}
    </div>
  );
}
