import { ownEngine } from '../game.ts';
import { play } from '../play.tsx';

void play({
  engine: ownEngine,
  screens: async (site) => (await import('../screens/own.ts')).ownScreens(site),
});
