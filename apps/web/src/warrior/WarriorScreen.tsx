import { loadKeyboardWarrior, type KeyboardWarrior } from '@game/catalog/defense';
import type { Defense } from '@game/realtime-defense';
import type { ReactElement } from 'react';
import pictures from 'virtual:pictures/warrior';
import { GameScreen } from '../shell/GameScreen.tsx';
import type { GameKit } from '../shell/kit.ts';
import type { ScreenProps } from '../shell/screens.ts';
import type { TrialProps } from '../shell/trial.ts';
import { TrialScreen } from '../shell/TrialScreen.tsx';
import { addPictures } from '../ui/Picture.tsx';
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
