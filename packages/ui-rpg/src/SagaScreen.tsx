import { loadChaosSaga, type ChaosSaga } from '@game/catalog/rpg';
import { Session } from '@game/kernel';
import type { Saga } from '@game/rpg-engine';
import { GameScreen, TrialScreen, addPictures, type GameKit, type TrialProps } from '@game/ui';
import type { ReactElement } from 'react';
import pictures from 'virtual:pictures/saga';
import type { ScreenProps } from '../../../apps/web/src/screens.ts';
import { recordOf } from './archive/record.ts';
import { Viewer } from './archive/Viewer.tsx';
import { ChaosSagaContext } from './journey/context.ts';
import { needsBackup, NewGameDialog } from './moments/NewGameDialog.tsx';
import { PlayScreen } from './PlayScreen.tsx';
import './saga.css';

addPictures(pictures);

const KIT: GameKit<ChaosSaga, Saga> = {
  id: 'rpg',
  load: loadChaosSaga,
  engines: ({ engines }) => [engines.run, engines.skirmish],
  begin: ({ engines }, seed) => Session.start(engines.run, seed, {}),
  recordOf,
  needsBackup,
  Loaded: ChaosSagaContext,
  Start: NewGameDialog,
  Play: PlayScreen,
  Viewer,
};

export function SagaScreen(props: ScreenProps): ReactElement {
  return <GameScreen kit={KIT} {...props} />;
}

export function SagaTrial(props: TrialProps): ReactElement {
  return <TrialScreen kit={KIT} {...props} />;
}
