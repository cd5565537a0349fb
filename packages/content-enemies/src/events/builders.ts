// Shorthand for what events do again and again.
import type { Condition, Effect } from '@game/battle-engine/authoring';

type Option = Extract<Effect, { type: 'choose' }>['options'][number];
type Picking = Omit<Extract<Effect, { type: 'chooseCards' }>, 'type' | 'from' | 'effects'>;

export function choose(...options: Option[]): Effect {
  return { type: 'choose', options };
}

/** A second step, under a line that says what has happened so far. */
export function chooseAgain(en: string, zh: string, ...options: Option[]): Effect {
  return { type: 'choose', text: { en, zh }, options };
}

export function option(en: string, zh: string, effects: Effect[], when?: Condition): Option {
  return { label: { en, zh }, effects, ...(when && { when }) };
}

/** An option that costs gold, locked for those who cannot pay. */
export function forGold(price: number, en: string, zh: string, effects: Effect[]): Option {
  return option(en, zh, [gold(-price), ...effects], { value: 'gold', atLeast: price });
}

/** An option that costs HP, locked for those whom it would kill. */
export function forHp(amount: number, en: string, zh: string, effects: Effect[]): Option {
  return option(en, zh, [{ type: 'loseHp', amount }, ...effects], survives(amount));
}

/** An option that costs a random potion, locked for those who have none. */
export function forPotion(en: string, zh: string, effects: Effect[]): Option {
  return option(en, zh, [{ type: 'losePotion' }, ...effects], { value: 'potions' });
}

/** Shows a hint in place of the option's generated text. */
export function hinted(en: string, zh: string, plain: Option): Option {
  return { ...plain, hint: { en, zh } };
}

export function survives(loss: number): Condition {
  return { value: 'hp', atLeast: loss + 1 };
}

export function lacks(relic: string): Condition {
  return { value: 'hasRelic', relic, atMost: 0 };
}

export function tell(en: string, zh: string): Effect {
  return { type: 'tell', text: { en, zh } };
}

export function gamble(percent: number, effects: Effect[], otherwise: Effect[]): Effect {
  return { type: 'chance', percent, effects, otherwise };
}

export function gold(amount: number): Effect {
  return { type: 'gold', amount };
}

export function maxHp(amount: number): Effect {
  return { type: 'maxHp', amount };
}

export function gainCard(card: string): Effect {
  return { type: 'gainCard', card };
}

export function gainRelic(relic: string): Effect {
  return { type: 'gainRelic', relic };
}

function inDeck(effect: Effect, picking: Picking): Effect {
  return { type: 'chooseCards', from: 'deck', ...picking, effects: [effect] };
}

export function remove(picking: Picking = {}): Effect {
  return inDeck({ type: 'removeCard' }, picking);
}

export function upgrade(picking: Picking = {}): Effect {
  return inDeck({ type: 'upgradeCard' }, { upgradable: true, ...picking });
}

export function transform(picking: Picking = {}): Effect {
  return inDeck({ type: 'transformCard' }, picking);
}

export function copy(picking: Picking = {}): Effect {
  return inDeck({ type: 'copyCard', to: 'deck' }, picking);
}
