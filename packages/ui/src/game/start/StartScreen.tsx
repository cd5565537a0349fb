import { Session, type Game, type Text } from '@game/kernel';
import { useContext, useState, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { Link } from '../../host/Link.tsx';
import { m } from '../../messages/index.ts';
import { useT } from '../../settings/language.ts';
import { KitContext, useLoadedGame, type Watch } from '../context.ts';
import { useImporting } from '../importing.tsx';
import type { StartProps } from '../kit.ts';
import { PlainStart } from '../plain/PlainStart.tsx';
import { RecordButtons } from '../RecordButtons.tsx';
import { randomSeed } from '../seeds.ts';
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
  const engine = useLoadedGame().engines.run;
  const [seed, setSeed] = useState(initialSeed);
  const [problem, setProblem] = useState<string>();
  const unfinished = current?.outcome() === 'ongoing';
  const importing = useImporting(engine, onStart);
  const pieces: StartProps = {
    start(options) {
      try {
        onStart(Session.start(engine, seed.trim() || randomSeed(), options));
      } catch (error) {
        setProblem((error as Error).message);
      }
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
