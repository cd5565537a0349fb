// Where bots find out what content does: staged fights that depend on the packs and the character
// alone. Their seeds are fixed, so what is learnt there can be kept without changing any result.
// Avoiding broken content would hide it from the simulation that is there to find it, so a trial
// that faults is given a result that does not put a bot off.
import { Calibrations, InputError, type Definition, type Json, type Registry } from '@game/kernel';
import { keepNewest, memo, weakMemo } from '@game/kernel/engine';
import type { BattleState } from '../battle/state.ts';
import { versionedRules } from '../battle/versioned-rules.ts';
import type { CardDefinition, CharacterDefinition, Content } from '../content/definitions.ts';
import { changedByTopPack } from './changes.ts';

export interface Sandbox {
  readonly content: Content;
  readonly character: CharacterDefinition | undefined;
}

/** Enough for a game, a pack on it and a pack on that. */
const LAYERS_KEPT = 3;

const sandboxes = weakMemo((content: Content) =>
  memo((character: CharacterDefinition | undefined): Sandbox => ({ content, character })),
);

export function sandboxOf({ content, resources }: BattleState): Sandbox {
  return sandboxes(content)(resources.character);
}

function packsKey(packs: Content['packs']): string {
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
  const subject = `${character?.id ?? 'anyone'} under rules ${rules} with ${packsKey(content.packs)}`;
  return calibrations.get(subject, name, measure);
}

/** As it is stored. */
export const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** A tuner tries many packs on the same others, which are then loaded and measured once. */
const layers = new Map<string, Content>();

function contentBelow(content: Content): Content | undefined {
  if (!content.topPack) return undefined;
  const packs = content.packs.filter(({ id }) => id !== content.topPack?.id);
  const key = packsKey(packs);
  try {
    return keepNewest(layers, key, layers.get(key) ?? content.withoutTopPack(), LAYERS_KEPT);
  } catch (error) {
    // The top pack may mend what is wrong in the others.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const contentsBelow = weakMemo((content: Content) => ({ below: contentBelow(content) }));

/** The same character's without the top pack, if it can be played there. */
export function sandboxBelow({ content, character }: Sandbox): Sandbox | undefined {
  if (character && character.pack === content.topPack?.id) return undefined;
  const { below } = contentsBelow(content);
  if (!below || below.cards.all.length === 0) return undefined;
  return sandboxes(below)(character && below.characters.find(character.id));
}

export function counterpart<D extends Definition>(
  content: Content,
  { section, id }: D,
): D | undefined {
  return (content[section as 'cards'] as unknown as Registry<D>).find(id);
}

/**
 * Measures a definition among the packs as they stood when it was last changed. Measuring is noisy,
 * so if a pack had all content measured again, the least change would make another bot.
 */
export function measured<D extends Definition, V>(
  measure: (sandbox: Sandbox, definition: D) => V,
): (sandbox: Sandbox) => (definition: D) => V {
  const known = weakMemo((sandbox: Sandbox) =>
    memo((definition: D): V => {
      const below = changedByTopPack(sandbox.content).has(definition)
        ? undefined
        : sandboxBelow(sandbox);
      const same = below && counterpart(below.content, definition);
      return same ? known(below)(same) : measure(sandbox, definition);
    }),
  );
  return known;
}

export function isJunk({ type, unplayable }: CardDefinition): boolean {
  return unplayable || type === 'curse' || type === 'status';
}

export function enemyHpOf({ fighters }: BattleState): number {
  let hp = 0;
  for (let slot = 1; slot < fighters.length; slot++) hp += fighters[slot]?.hp ?? 0;
  return hp;
}
