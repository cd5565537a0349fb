import { bindingEffects, grantEffects } from '@game/kernel/engine';
import { STATS } from '../content/fields.ts';
import { battleEffects } from './battle-effects.ts';
import { controlEffects } from './control-effects.ts';
import { partyEffects } from './party-effects.ts';
import { rewardEffects } from './reward-effects.ts';
import { statusEffects } from './status-effects.ts';

export const effectKinds = {
  ...battleEffects,
  ...statusEffects,
  ...partyEffects,
  ...controlEffects,
  ...bindingEffects,
  ...grantEffects(STATS, true),
  ...rewardEffects,
};
