import { loadChaosSaga, type ChaosSaga } from '@game/catalog/rpg';
import { Session } from '@game/kernel';
import type { Saga } from '@game/rpg-engine';
import { useEffect, useState, type ReactElement } from 'react';
import pictures from 'virtual:pictures/saga';
import { SavedGame, type Sitting } from '../shell/SavedGame.tsx';
import type { ScreenProps } from '../shell/screens.ts';
import { addPictures } from '../ui/Picture.tsx';
import { JourneyContext } from './journey/context.ts';
import { Journey } from './journey/journey.ts';
import { PlayScreen } from './PlayScreen.tsx';
import './saga.css';

addPictures(pictures);

function begin({ engines }: ChaosSaga, seed: string): Session<Saga> {
  return Session.start(engines.run, seed, {});
}

function Seated({ game, run, offeredSeed, replace }: Sitting<ChaosSaga, Saga>): ReactElement {
  const [journey] = useState(() => run && new Journey(game, run.session, run.autosave));
  useEffect(() => () => journey?.halt(), [journey]);
  return (
    <JourneyContext value={journey}>
      <PlayScreen offeredSeed={offeredSeed} onReplace={replace} />
    </JourneyContext>
  );
}

export function SagaScreen({ query }: ScreenProps): ReactElement {
  return (
    <SavedGame<ChaosSaga, Saga>
      id="rpg"
      sharedSeed={query.get('seed')}
      load={loadChaosSaga}
      begin={begin}
    >
      {(sitting) => <Seated {...sitting} />}
    </SavedGame>
  );
}
