// What the start screens have in common.
import { Session, type Engine, type Game } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { readPickedFile } from '../storage/read-file.ts';
import { FileButton } from '../ui/FileButton.tsx';
import { ArchiveButtons, type Archive } from './archive/ArchiveButtons.tsx';
import type { StartProps } from './kit.ts';
import { randomSeed } from './seeds.ts';

export interface Starting<Options> {
  readonly seed: string;
  readonly setSeed: (seed: string) => void;
  readonly start: (options: Options) => void;
  /** Says that a run would be given up, if one would. */
  readonly warning: ReactElement | false;
  /** Why the last start or import failed, and the ways out. */
  readonly footer: ReactElement;
}

export function useStarting<G extends Game, Options>(
  engine: Engine<G, Options>,
  archive: Archive,
  { initialSeed = '', current, onStart, onImport, onWatch, onBack }: StartProps<G>,
): Starting<Options> {
  const t = useT();
  const [seed, setSeed] = useState(initialSeed);
  const [problem, setProblem] = useState<string>();
  const unfinished = current?.outcome() === 'ongoing';
  const attempt = async (begin: () => unknown): Promise<void> => {
    try {
      await begin();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  const open = (file: File): Promise<void> =>
    attempt(async () => onImport(Session.load(engine, await readPickedFile(file))));
  return {
    seed,
    setSeed,
    start: (options) =>
      void attempt(() => onStart(Session.start(engine, seed.trim() || randomSeed(), options))),
    warning: unfinished && (
      <p className="mt-1 text-bad">
        {t({ en: 'Starting gives up the run you are in.', zh: '开始新的一局会放弃当前的进度。' })}
      </p>
    ),
    footer: (
      <>
        {problem && (
          <p
            role="alert"
            className="panel max-w-4xl border-bad p-3 text-left wrap-anywhere whitespace-pre-wrap"
          >
            {problem}
          </p>
        )}
        <div className="flex flex-wrap justify-center gap-2">
          <ArchiveButtons archive={archive} onWatch={onWatch} />
          {unfinished ? (
            <button type="button" className="button" onClick={onBack}>
              {t({ en: 'Back to the run', zh: '返回当前进度' })}
            </button>
          ) : (
            <>
              <FileButton onPick={open}>{t({ en: 'Import save', zh: '导入存档' })}</FileButton>
              <a href="#/" className="button">
                {t({ en: 'Home', zh: '主页' })}
              </a>
            </>
          )}
        </div>
      </>
    ),
  };
}
