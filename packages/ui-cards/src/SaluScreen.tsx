import { recordOf, type Run } from '@game/battle-engine';
import { loadSalu, type Salu } from '@game/catalog/cards';
import { GameScreen, TrialScreen, addPictures, type GameKit, type TrialProps } from '@game/ui';
import type { ReactElement } from 'react';
import pictures from 'virtual:pictures/salu';
import type { ScreenProps } from '../../../apps/web/src/screens.ts';
import { Viewer } from './archive/Viewer.tsx';
import { RunScreen } from './run/RunScreen.tsx';
import { StartScreen } from './run/StartScreen.tsx';
import './salu.css';
import { SaluContext } from './table/context.ts';

addPictures(pictures);

const KIT: GameKit<Salu, Run> = {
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

export function SaluScreen(props: ScreenProps): ReactElement {
  return <GameScreen kit={KIT} {...props} />;
}

export function SaluTrial(props: TrialProps): ReactElement {
  return <TrialScreen kit={KIT} {...props} />;
}
