// Where bots find out what content does: staged fights that depend on the packs and the character
// alone. Their seeds are fixed, so what is learnt there can be kept without changing any result.
// Avoiding broken content would hide it from the simulation that is there to find it, so a trial
// that faults is given a result that does not put a bot off.
import { Calibrations, type Json } from '@game/kernel';
import { memo, weakMemo } from '@game/kernel/engine';
import type { BattleState } from '../battle/state.ts';
import { versionedRules } from '../battle/versioned-rules.ts';
import type { CardDefinition, CharacterDefinition, Content } from '../content/definitions.ts';

export interface Sandbox {
  readonly content: Content;
  readonly character: CharacterDefinition | undefined;
}

export const sandboxes = weakMemo((content: Content) =>
  memo((character: CharacterDefinition | undefined): Sandbox => ({ content, character })),
);

export function sandboxOf({ content, resources }: BattleState): Sandbox {
  return sandboxes(content)(resources.character);
}

export function packsKey(packs: Content['packs']): string {
  return packs
    .map(({ hash, codeHash = '', stock }) => `${stock ? '' : '+'}${hash}${codeHash}`)
    .join(' ');
}

export const calibrations = new Calibrations();

/** Measures something slow once for all threads. */
export function calibrated<T extends Json>(
  { content, character }: Sandbox,
  name: string,
  measure: () => T,
): T {
  const rules = versionedRules(content).version;
  const after = content.earlier ? ` after ${packsKey(content.earlier.packs)}` : '';
  const subject = `${character?.id ?? 'anyone'} under rules ${rules} with ${packsKey(content.packs)}${after}`;
  return calibrations.get(subject, name, measure);
}

/** As it is stored. */
export const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

export function isJunk({ type, unplayable }: CardDefinition): boolean {
  return unplayable || type === 'curse' || type === 'status';
}

export function enemyHpOf({ fighters }: BattleState): number {
  let hp = 0;
  for (let slot = 1; slot < fighters.length; slot++) hp += fighters[slot]?.hp ?? 0;
  return hp;
}
