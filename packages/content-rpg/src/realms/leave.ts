import type { AdventureData } from '@game/rpg-engine/authoring';

/** The free choice of every service. */
export const leave: AdventureData['choices'][number] = {
  label: { en: 'Not today', zh: '改天再来' },
  outcomes: [{ text: { en: 'You will be back.', zh: '你还会再来的。' } }],
};
