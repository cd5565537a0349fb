import { play } from '../play.tsx';

void play({
  engine: async () => (await import('../engines/defense.ts')).default,
  screens: async () => (await import('../screens/defense.ts')).default,
});
