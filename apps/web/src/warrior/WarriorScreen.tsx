import { loadKeyboardWarrior, type KeyboardWarrior } from '@game/catalog/defense';
import type { Defense } from '@game/realtime-defense';
import { useState, type ReactElement } from 'react';
import pictures from 'virtual:pictures/warrior';
import { SavedGame, type Sitting } from '../shell/SavedGame.tsx';
import type { ScreenProps } from '../shell/screens.ts';
import { addPictures } from '../ui/Picture.tsx';
import { DeskContext } from './desk/context.ts';
import { Desk } from './desk/desk.ts';
import { RunScreen } from './run/RunScreen.tsx';
import { StartScreen } from './run/StartScreen.tsx';
import './warrior.css';

addPictures(pictures);

function Seated({
  game,
  run,
  offeredSeed,
  replace,
}: Sitting<KeyboardWarrior, Defense>): ReactElement {
  const [desk] = useState(() => run && new Desk(game, run.session, run.autosave));
  const [choosing, setChoosing] = useState(offeredSeed !== undefined);
  if (!desk || choosing) {
    const unfinished = desk?.session.outcome() === 'ongoing';
    return (
      <StartScreen
        game={game}
        initialSeed={offeredSeed}
        onStart={replace}
        onBack={unfinished ? () => setChoosing(false) : undefined}
      />
    );
  }
  return (
    <DeskContext value={desk}>
      <RunScreen onNewRun={() => setChoosing(true)} onReplace={replace} />
    </DeskContext>
  );
}

export function WarriorScreen({ query }: ScreenProps): ReactElement {
  return (
    <SavedGame<KeyboardWarrior, Defense>
      id="defense"
      sharedSeed={query.get('seed')}
      load={loadKeyboardWarrior}
    >
      {(sitting) => <Seated {...sitting} />}
    </SavedGame>
  );
}
