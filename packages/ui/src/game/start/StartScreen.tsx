import type { Game, Session, Text } from '@game/kernel';
import { useContext, useState, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { Link } from '../../host/Link.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { KitContext, useLoadedGame, type Watch } from '../context.ts';
import { LockNote } from '../goals/LockNote.tsx';
import { startRun, useLocks } from '../goals/tracking.ts';
import { useImporting } from '../importing.tsx';
import type { StartProps } from '../kit.ts';
import { PlainStart } from '../plain/PlainStart.tsx';
import { RecordButtons } from '../RecordButtons.tsx';
import { SeedInput } from './SeedInput.tsx';

interface Props {
  readonly tagline: Text | undefined;
  readonly initialSeed: string | undefined;
  /** The run that a new one would replace. */
  readonly current: Session<Game> | undefined;
  readonly onStart: (session: Session<Game>) => void;
  readonly onWatch: Watch;
  readonly onBack: () => void;
}

/** Makes the pieces that every start screen has, and lets the game lay them out. */
export function StartScreen({
  tagline,
  initialSeed = '',
  current,
  onStart,
  onWatch,
  onBack,
}: Props): ReactElement {
  const t = useT();
  const { Start, needsBackup } = useContext(KitContext);
  const game = useLoadedGame();
  const locks = useLocks();
  const [seed, setSeed] = useState(initialSeed);
  const [problem, setProblem] = useState<string>();
  const unfinished = current?.outcome() === 'ongoing';
  const importing = useImporting(game.engines.run, onStart);
  const pieces: StartProps = {
    start(options) {
      const lock = locks.barring(options);
      if (lock)
        return setProblem(
          t(m.goals.isLocked, { name: t(lock.name), goal: t(lock.goal.description) }),
        );
      try {
        onStart(startRun(game, seed.trim(), options));
      } catch (error) {
        setProblem((error as Error).message);
      }
    },
    lockOf(option, value) {
      const lock = locks.find(option, value);
      return lock && <LockNote goal={lock.goal} />;
    },
    cancel: onBack,
    backsUp: Boolean(current && needsBackup?.(current.view())),
    seedField: <SeedInput seed={seed} onChange={setSeed} />,
    warning: unfinished && <p className="mt-1 text-bad">{t(m.startScreen.abandonWarning)}</p>,
    problem: problem && (
      <p
        role="alert"
        className="panel max-w-4xl border-bad p-3 text-left wrap-anywhere whitespace-pre-wrap"
      >
        {problem}
      </p>
    ),
    footer: (
      <>
        {importing.report}
        <div className="flex flex-wrap justify-center gap-2">
          <RecordButtons onWatch={onWatch} />
          {unfinished ? (
            <Button onClick={onBack}>{t(m.startScreen.backToRun)}</Button>
          ) : (
            <>
              {importing.button}
              <Link to="" className="button">
                {t(m.common.home)}
              </Link>
            </>
          )}
        </div>
      </>
    ),
  };
  return Start ? <Start {...pieces} /> : <PlainStart {...pieces} tagline={tagline} />;
}
