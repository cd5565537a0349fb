import { recordOf, type Run } from '@game/battle-engine';
import { loadSalu, type Salu } from '@game/catalog/cards';
import { addPictures, type GameKit } from '@game/ui';
import pictures from './pictures.json';
import { Viewer } from './archive/Viewer.tsx';
import { RunScreen } from './run/RunScreen.tsx';
import { StartScreen } from './run/StartScreen.tsx';
import { SaluContext } from './table/context.ts';

addPictures(pictures);

export const KIT: GameKit<Salu, Run> = {
  id: 'cards',
  load: loadSalu,
  engines: ({ engines }) => [engines.run],
  recordOf(session) {
    const view = session.view();
    return view.outcome === 'ongoing' && view.battles.length === 0
      ? undefined
      : recordOf(view, session.replay().seed);
  },
  Loaded: SaluContext,
  Start: StartScreen,
  Play: RunScreen,
  Viewer,
};
