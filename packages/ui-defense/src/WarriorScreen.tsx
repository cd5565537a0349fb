import { loadKeyboardWarrior, type KeyboardWarrior } from '@game/catalog/defense';
import type { Defense } from '@game/realtime-defense';
import { addPictures, type GameKit } from '@game/ui';
import pictures from './pictures.json';
import { recordOf } from './archive/record.ts';
import { Viewer } from './archive/Viewer.tsx';
import { WarriorContext } from './desk/context.ts';
import { RunScreen } from './run/RunScreen.tsx';
import { StartScreen } from './run/StartScreen.tsx';

addPictures(pictures);

export const KIT: GameKit<KeyboardWarrior, Defense> = {
  id: 'defense',
  load: loadKeyboardWarrior,
  engines: ({ engines }) => [engines.run],
  recordOf,
  Loaded: WarriorContext,
  Start: StartScreen,
  Play: RunScreen,
  Viewer,
};
