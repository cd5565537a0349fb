import type { Outcome } from '@game/kernel';
import { weakMemo } from '@game/kernel/engine';
import { potionSlots } from '../battle/possessions.ts';
import { cardView, viewOf } from '../battle/view.ts';
import type { CharacterDefinition } from '../content/definitions.ts';
import type { OfferView, RunView } from './contract.ts';
import { encounterOf } from './encounters.ts';
import { exits } from './travel.ts';
import { stageOf } from './legality.ts';
import type { ActMap } from './map.ts';
import { priceOf } from './taking.ts';
import type { Offer, RunState } from './progress.ts';
import { scoreOf } from './score.ts';

export function outcomeOf({ progress, battle }: RunState): Outcome {
  return progress.won ? 'victory' : battle.outcome === 'defeat' ? 'defeat' : 'ongoing';
}

export const mapView = weakMemo((map: ActMap): RunView['map'] =>
  map.map((row) => row.map(({ room, next }) => ({ room: room.id, next }))),
);

export function offerView(offer: Offer): OfferView {
  if (offer.kind === 'option') return { ...offer, relic: offer.relic.id };
  return (
    'options' in offer ? { ...offer, options: offer.options.map(({ id }) => id) } : offer
  ) as OfferView;
}

export function runViewOf(run: RunState): RunView {
  const { progress, battle } = run;
  const { character, difficulty, room } = battle.resources;
  const stage = stageOf(run);
  return {
    outcome: outcomeOf(run),
    stage,
    character: (character as CharacterDefinition).id,
    difficulty,
    act: progress.act.id,
    rooms: progress.rooms,
    floor: progress.rooms.length,
    map: mapView(progress.map),
    path: progress.path,
    exits: exits(progress),
    boss: progress.boss.map(({ id }) => id),
    room: room?.id,
    event: progress.event?.id,
    encounter:
      progress.fight && encounterOf(battle.content, progress.act, progress.fight.enemies)?.id,
    story: progress.story,
    offers: progress.offers.map((offer) => ({ ...offerView(offer), price: priceOf(run, offer) })),
    deck: battle.deck.visible('deck').map((card) => {
      const definition = card.origin ?? card.definition;
      return cardView({ ...card, definition, cost: definition.cost });
    }),
    potionSlots: potionSlots(battle),
    battle: viewOf(battle),
    battles: progress.battles,
    score: scoreOf(run),
  };
}
