import { battleEffects } from './battle-effects.ts';
import { controlEffects } from './control-effects.ts';
import { rewardEffects } from './reward-effects.ts';

export const effectKinds = {
  ...battleEffects,
  ...controlEffects,
  ...rewardEffects,
};
