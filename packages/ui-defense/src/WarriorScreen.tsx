import { loadKeyboardWarrior, type KeyboardWarrior } from '@game/catalog/defense';
import type { Defense } from '@game/realtime-defense';
import { GameScreen, TrialScreen, addPictures, type GameKit, type TrialProps } from '@game/ui';
import type { ReactElement } from 'react';
import pictures from 'virtual:pictures/warrior';
import type { ScreenProps } from '../../../apps/web/src/screens.ts';
import { recordOf } from './archive/record.ts';
import { Viewer } from './archive/Viewer.tsx';
import { WarriorContext } from './desk/context.ts';
import { RunScreen } from './run/RunScreen.tsx';
import { StartScreen } from './run/StartScreen.tsx';
import './warrior.css';

addPictures(pictures);

const KIT: GameKit<KeyboardWarrior, Defense> = {
  id: 'defense',
  load: loadKeyboardWarrior,
  engines: ({ engines }) => [engines.run],
  recordOf,
  Loaded: WarriorContext,
  Start: StartScreen,
  Play: RunScreen,
  Viewer,
};

export function WarriorScreen(props: ScreenProps): ReactElement {
  return <GameScreen kit={KIT} {...props} />;
}

export function WarriorTrial(props: TrialProps): ReactElement {
  return <TrialScreen kit={KIT} {...props} />;
}
