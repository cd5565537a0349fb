import type { Seed } from '@game/kernel';
import { field, Streams, type Place, type Read } from '@game/kernel/engine';
import type { Term } from '../content/definitions.ts';
import { changeItems, makeGear } from '../hero/bag.ts';
import { meetCompanions, outfit } from '../hero/companions.ts';
import { placeFor, wear } from '../hero/equipment.ts';
import { knownSkills } from '../hero/growth.ts';
import { unlessEmpty } from '../hero/pieces.ts';
import { refreshHero, refill } from '../hero/stats.ts';
import { emptyLedger, type PieceIds, type Progress } from './progress.ts';
import { bareState, qualityField, type gameFields } from './setup.ts';
import type { SagaState, Setup } from './state.ts';

type Hero = Read<typeof gameFields>['hero'];

function newProgress({ layout }: Setup, hero: Hero): Progress {
  const region = layout.regionOf(hero.level);
  const [weather] = region.definition.weathers.find(([, weight]) => weight > 0) as readonly [
    Term,
    number,
  ];
  return {
    outcome: 'ongoing',
    level: hero.level,
    exp: 0,
    expOverCap: undefined,
    mp: 0,
    gold: hero.gold ?? 2 * layout.balance.potionPrice(region.id),
    stones: hero.stones,
    items: Object.fromEntries(hero.items),
    waiting: undefined,
    spareHp: undefined,
    spareMp: undefined,
    worn: {},
    bag: [],
    nextUid: 1,
    taught: [...new Set(hero.skills)],
    prepared: [...new Set(hero.skills)],
    talents: hero.talents,
    codex: {},
    time: 0,
    weather: weather.id,
    place: { at: 'town' },
    streak: 0,
    realmBattles: 0,
    floor: 0,
    quests: [],
    questsDone: [],
    bounty: undefined,
    board: [],
    stock: [],
    stories: {},
    adventure: undefined,
    prompt: undefined,
    ambush: undefined,
    fights: [],
    sitting: { level: hero.level, ledger: emptyLedger() },
    details: undefined,
    stuckFor: 0,
  };
}

function heroWithout(hero: Hero, removed: PieceIds): Hero {
  return {
    ...hero,
    skills: hero.skills?.filter((id) => !removed.skills.includes(id)),
    items: hero.items.filter(([id]) => !removed.items.includes(id)),
    gear: hero.gear.filter(({ equipment }) => !removed.equipment.includes(equipment.id)),
  };
}

function addPieces(state: SagaState, added: PieceIds): void {
  const { progress, content } = state;
  progress.added = unlessEmpty(added);
  progress.taught = [...new Set([...progress.taught, ...added.skills])];
  progress.prepared = [...new Set([...progress.prepared, ...added.skills])];
  for (const id of added.items) changeItems(state, content.items.get(id), 1);
}

/** Checks a hero against the rule set, and returns what makes a state with that hero. */
export function prepareHero(
  setup: Setup,
  { hero: given, add, remove }: Read<typeof gameFields>,
  place: Place,
): (seed: Seed) => SagaState {
  const { balance } = setup.layout;
  field.int({ max: balance.maxLevel }).read(given.level, place.at('level'));
  for (const [index, { quality, ally, equipment }] of given.gear.entries()) {
    field.optional(qualityField(setup)).read(quality, place.at('gear', index, 'quality'));
    if (ally && !(given.party?.includes(ally.id) && ally.slots.includes(equipment.slot)))
      place
        .at('gear', index, 'ally')
        .refuse(
          `${ally.id} cannot wear ${equipment.id}.`,
          `Name a companion in "party" who has the slot "${equipment.slot}".`,
        );
  }
  const hero = heroWithout(given, remove);
  return (seed) => {
    const state = bareState(setup, new Streams(seed), newProgress(setup, hero));
    const { progress } = state;
    progress.removed = unlessEmpty(remove);
    if (hero.party?.length) progress.party = [...new Set(hero.party)];
    if (!hero.skills)
      progress.prepared = knownSkills(state)
        .slice(-balance.rules.campaign.skillSlots)
        .map(({ id }) => id);
    addPieces(state, add);
    meetCompanions(state);
    refreshHero(state);
    for (const { equipment, quality, plus, ally } of hero.gear) {
      const gear = { ...makeGear(state, equipment, quality), plus };
      const place = placeFor(state, gear);
      if (ally) outfit(state, ally.id, equipment.slot, gear);
      else if (place) wear(state, gear, place);
      else progress.bag = [...progress.bag, gear];
    }
    refreshHero(state);
    refill(state);
    state.hero.hp = Math.min(state.hero.hp, hero.hp ?? Infinity);
    progress.mp = Math.min(progress.mp, hero.mp ?? Infinity);
    return state;
  };
}
