// What can be settled only once all definitions are read.
import type { Definition } from '@game/kernel';
import type { Place, Registries } from '@game/kernel/engine';
import type { Sections } from './definitions.ts';
import { reportIneffective } from './ineffective.ts';
import { cards } from './player-sections.ts';
import { walkContent } from './walk.ts';
import { linkOptions } from './option-links.ts';

/** Ties each card to the one whose ID adds a plus, however that one was written. */
function linkUpgrades(content: Registries<Sections>): void {
  for (const base of content.cards.all) {
    const upgrade = content.cards.find(base.id + cards.variant.suffix);
    if (!upgrade) continue;
    Object.assign(base, { upgrade });
    Object.assign(upgrade, { isUpgrade: true });
  }
}

/** Tells each `moveCard` the pile that its card was drawn to, discarded to or picked from. */
function linkPiles(content: Registries<Sections>): void {
  walkContent(content, {
    holdersOf: () => ['player', 'enemy'],
    isGainedInBattle: () => true,
    effect(params, { positions: [first] }) {
      if (params.type === 'moveCard' && !params.target && typeof first?.card === 'string')
        Object.assign(params, { from: first.card });
    },
  });
}

export function link(
  content: Registries<Sections>,
  placeOf: (definition: Definition) => Place,
): void {
  linkUpgrades(content);
  linkPiles(content);
  reportIneffective(content, placeOf);
  linkOptions(content, placeOf);
}
