import { play } from '../play.tsx';

void play({
  engine: async () => (await import('../engines/rpg.ts')).default,
  screens: async () => (await import('../screens/rpg.ts')).default,
});
