import type { Engine, Game, Session } from '@game/kernel';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';
import { readPickedFile } from '../storage/read-file.ts';
import { ErrorText } from '../components/ErrorText.tsx';
import { FileButton } from '../components/FileButton.tsx';
import { openSave, type OpenedSave } from './open-save.ts';

export interface Importing {
  readonly button: ReactElement;
  /** Why the file was not opened, or the question that comes before it is. */
  readonly report: ReactNode;
}

/** Imports a save. With `warningOf`, the player is told what that says and is asked first. */
export function useImporting<G extends Game, O>(
  engine: Engine<G, O>,
  onOpen: (session: Session<G>) => void,
  warningOf?: (imported: Session<G>) => string,
): Importing {
  const t = useT();
  const [read, setRead] = useState<OpenedSave<G> | { error: unknown }>();
  const pick = async (file: File): Promise<void> => {
    setRead(undefined);
    try {
      const opened = openSave(engine, await readPickedFile(file));
      if (warningOf || opened.lacking) setRead(opened);
      else onOpen(opened.session);
    } catch (error) {
      setRead({ error });
    }
  };
  return {
    button: <FileButton onPick={pick}>{t(m.importing.importSave)}</FileButton>,
    report: read && (
      <div
        role="alert"
        className="max-w-4xl space-y-2 rounded-lg bg-black/60 p-3 text-left wrap-anywhere"
      >
        {'error' in read ? (
          <div className="text-sm whitespace-pre-wrap text-bad">
            {t(m.importing.refused)}
            <ErrorText error={read.error} />
          </div>
        ) : (
          <>
            <p className="empty:hidden">{warningOf?.(read.session)}</p>
            {read.lacking && (
              <p>
                {t(m.importing.missingPacks, {
                  packs: read.lacking.problems.map(({ pack }) => pack).join(', '),
                })}
              </p>
            )}
            <Button primary className="w-full" onClick={() => onOpen(read.session)}>
              {t(m.importing.openIt)}
            </Button>
          </>
        )}
      </div>
    ),
  };
}
