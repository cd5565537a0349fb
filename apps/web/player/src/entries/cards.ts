import { play } from '../play.tsx';

void play({
  engine: async () => (await import('../engines/cards.ts')).default,
  screens: async () => (await import('../screens/cards.ts')).default,
});
