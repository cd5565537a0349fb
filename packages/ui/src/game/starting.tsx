// What the start screens have in common.
import { Session, type Engine, type Game } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { useT } from '../settings/language.ts';
import { ArchiveButtons, type Archive } from './archive/ArchiveButtons.tsx';
import { useImporting } from './importing.tsx';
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
  { initialSeed = '', current, onStart, onWatch, onBack }: StartProps<G>,
): Starting<Options> {
  const t = useT();
  const [seed, setSeed] = useState(initialSeed);
  const [problem, setProblem] = useState<string>();
  const unfinished = current?.outcome() === 'ongoing';
  const importing = useImporting(engine, onStart);
  return {
    seed,
    setSeed,
    start(options) {
      try {
        onStart(Session.start(engine, seed.trim() || randomSeed(), options));
      } catch (error) {
        setProblem((error as Error).message);
      }
    },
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
        {importing.report}
        <div className="flex flex-wrap justify-center gap-2">
          <ArchiveButtons archive={archive} onWatch={onWatch} />
          {unfinished ? (
            <button type="button" className="button" onClick={onBack}>
              {t({ en: 'Back to the run', zh: '返回当前进度' })}
            </button>
          ) : (
            <>
              {importing.button}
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
