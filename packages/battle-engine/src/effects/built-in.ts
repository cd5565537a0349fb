import { cardEffects } from './card-effects.ts';
import { cardValues } from './card-values.ts';
import { combatEffects } from './combat-effects.ts';
import { controlEffects } from './control-effects.ts';
import { countingEffects } from './counting-effects.ts';
import { commandEffects } from './command-effects.ts';
import { fighterEffects } from './fighter-effects.ts';
import { fighterValues } from './fighter-values.ts';
import { pickingEffects } from './picking-effects.ts';
import { runEffects } from './run-effects.ts';
import { battleValues } from './battle-values.ts';
import { makingEffects } from './making-effects.ts';
import { tokenEffects } from './token-effects.ts';

export const effectKinds = {
  ...combatEffects,
  ...fighterEffects,
  ...cardEffects,
  ...makingEffects,
  ...pickingEffects,
  ...tokenEffects,
  ...controlEffects,
  ...countingEffects,
  ...runEffects,
  ...commandEffects,
};

export const valueKinds = { ...fighterValues, ...cardValues, ...battleValues };
