import { loadChaosSaga, type ChaosSaga } from '@game/catalog/rpg';
import { Session } from '@game/kernel';
import type { Saga } from '@game/rpg-engine';
import { addPictures, type GameKit } from '@game/ui';
import pictures from './pictures.json';
import { recordOf } from './archive/record.ts';
import { Viewer } from './archive/Viewer.tsx';
import { ChaosSagaContext } from './journey/context.ts';
import { needsBackup, NewGameDialog } from './moments/NewGameDialog.tsx';
import { PlayScreen } from './PlayScreen.tsx';

addPictures(pictures);

export const KIT: GameKit<ChaosSaga, Saga> = {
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
