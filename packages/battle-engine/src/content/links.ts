// What can be settled only once all definitions are read.
import type { Definition } from '@game/kernel';
import type { Place, Registries } from '@game/kernel/engine';
import type { Sections } from './definitions.ts';
import { reportIneffective } from './ineffective.ts';
import { linkUpgrades } from './sections.ts';
import { walkContent } from './walk.ts';

/** Tells each `moveCard` the pile that its card was drawn to, discarded to or picked from. */
function linkPiles(content: Registries<Sections>): void {
  walkContent(content, {
    holdersOf: () => ['player', 'enemy'],
    isGainedInBattle: () => true,
    effect(params, { positions: [first] }) {
      if (params.type === 'moveCard' && typeof first?.card === 'string')
        Object.assign(params, { from: first.card });
    },
  });
}

export function link(
  content: Registries<Sections>,
  placeOf: (definition: Definition) => Place,
): void {
  linkUpgrades(content.cards);
  linkPiles(content);
  reportIneffective(content, placeOf);
}
