import type { GameKit } from '@game/ui';
import type { Dice } from './game.ts';
import './style.css';
import { View } from './View.tsx';

const kit: GameKit<Dice> = {
  View,
  offers: ({ type }) => type === 'score', // The view has buttons for the other actions.
  keys: 'Keys: R rolls, 1–9 score a combo, and U undoes.',
};

export default kit;
