import type { GameId } from '@game/catalog';
import type { ComponentType } from 'react';
import { SagaPoster } from './SagaPoster.tsx';
import { SaluPoster } from './SaluPoster.tsx';
import { WarriorPoster } from './WarriorPoster.tsx';

/** Each game's picture, and the look of its title and button. */
export const POSTERS: Readonly<
  Record<GameId, { Poster: ComponentType; title: string; mood: string }>
> = {
  cards: { Poster: SaluPoster, title: 'text-[min(19cqw,13cqh)] tracking-widest', mood: '' },
  defense: {
    Poster: WarriorPoster,
    title: 'text-[min(8.5cqw,8cqh)] font-black text-balance',
    mood: '[--button-shade:#0a8fd0] [--color-accent:#3df0d0] [--color-night:#06121f] [--font-display:var(--font-sans)]',
  },
  rpg: {
    Poster: SagaPoster,
    title: 'text-[min(13cqw,11cqh)]',
    mood: '[--button-shade:#8a3bd0] [--color-accent:#ffc9e8] [--color-night:#0a0c1f]',
  },
};
