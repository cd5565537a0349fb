// What bots have measured of a game carries over to that game with one more pack, and to its next version.
import { InputError, type Definition } from '@game/kernel';
import { keepNewest, memo, weakMemo } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { changedIn, counterpart } from './changes.ts';
import { packsKey, sandboxes, type Sandbox } from './sandbox.ts';

/** Enough for a game, a pack on it and a pack on that. */
const LAYERS_KEPT = 3;

/** A tuner tries many packs on the same others, which are then loaded and measured once. */
const layers = new Map<string, Content>();

function contentBelow(content: Content): Content | undefined {
  if (content.earlier || !content.topPack) return content.earlier;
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

/** The same character's in the earlier version or without the top pack, if it can be played there. */
export function sandboxBelow({ content, character }: Sandbox): Sandbox | undefined {
  if (!content.earlier && character && character.pack === content.topPack?.id) return undefined;
  const { below } = contentsBelow(content);
  if (!below || below.cards.all.length === 0) return undefined;
  const same = character && below.characters.find(character.id);
  return character && !same ? undefined : sandboxes(below)(same);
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
      const below = changedIn(sandbox.content).has(definition) ? undefined : sandboxBelow(sandbox);
      const same = below && counterpart(below.content, definition);
      return same ? known(below)(same) : measure(sandbox, definition);
    }),
  );
  return known;
}
