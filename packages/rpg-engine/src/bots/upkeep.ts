import { weakMemo } from '@game/kernel/engine';
import type { EnemyDefinition } from '../content/definitions.ts';
import { STATS } from '../content/fields.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import type { SagaView } from '../view/view.ts';
import type { GearView, WorldView } from '../view/world.ts';
import { bestSkills, gearWorth, rate } from './appraisal.ts';
import { setbacks } from './setbacks.ts';

/** A piece is bought only if it adds this share of the hero's strength. */
const WORTH_BUYING = 0.015;
/** A step of enhancement is worth the gold of this many of a realm's plain enemies, while things go well. */
const WORTH_ENHANCING = 14;
const DEARER_AFTER_DEFEAT = 0.15;
/** Once this share of battles has been lost, no gold is saved. */
const STRUGGLING = 0.08;

function gainFrom(game: Saga, { hero }: SagaView, { worn }: WorldView): (gear: GearView) => number {
  const bare = game.balance.playerStats(hero.level);
  return (gear) =>
    gearWorth(game, gear, bare) -
    gearWorth(
      game,
      worn.find(({ slot }) => slot === gear.slot),
      bare,
    );
}

const hasEquipmentRules = weakMemo(({ passives, statuses, program }: Saga['content']) =>
  [STATS.slots, STATS.wearable, STATS.removable].some(
    (stat) =>
      program.audiences.has(stat) ||
      [...passives.all, ...statuses.all].some(({ modifiers }) =>
        modifiers.some(({ of }) => of === stat),
      ),
  ),
);

/** Where packs add or bar slots, only trying a piece on tells what comes off. */
function gainOnTrial(game: Saga, view: SagaView, { uid }: GearView): number {
  const bare = game.balance.playerStats(view.hero.level);
  const worth = ({ world }: SagaView): number =>
    (world?.worn ?? []).reduce((sum, gear) => sum + gearWorth(game, gear, bare), 0);
  const trial = game.clone();
  return trial.apply({ type: 'equip', uid }).ok ? worth(trial.view()) - worth(view) : 0;
}

export function changeGear(game: Saga, view: SagaView, world: WorldView): SagaAction | undefined {
  if (world.bag.length === 0) return undefined;
  const gain = gainFrom(game, view, world);
  const isBetter = hasEquipmentRules(game.content)
    ? (gear: GearView) => gainOnTrial(game, view, gear) > 0
    : (gear: GearView) => gain(gear) > 0;
  const better = world.bag.find(isBetter);
  return better && { type: 'equip', uid: better.uid };
}

const loadouts = weakMemo((_balance: Saga['balance']) => new Map<string, readonly string[]>());

function loadoutFor(game: Saga, level: number, known: readonly string[]): readonly string[] {
  const { content, balance } = game;
  const remembered = loadouts(balance);
  const { id, firstLevel, lastLevel } = balance.realmOf(level);
  const key = `${id} ${level === lastLevel} ${known.join()}`;
  const local = (enemy: EnemyDefinition): boolean =>
    enemy.level >= firstLevel && enemy.level <= lastLevel;
  // At the last level, what is left to beat is of that level too.
  const final = (enemy: EnemyDefinition): boolean => level === lastLevel && enemy.level === level;
  const { all } = content.enemies;
  const loadout =
    remembered.get(key) ??
    bestSkills(
      game,
      known.map((skill) => content.skills.get(skill)),
      all.filter(all.some(final) ? final : local),
    ).map((skill) => skill.id);
  remembered.set(key, loadout);
  return loadout;
}

export function changeSkills(
  game: Saga,
  { hero }: SagaView,
  world: WorldView,
): SagaAction | undefined {
  const wanted = loadoutFor(game, hero.level, world.knownSkills);
  const spare = hero.skills.find(({ id }) => !wanted.includes(id));
  if (spare) return { type: 'shelve', skill: spare.id };
  const missing = wanted.find((id) => !hero.skills.some((skill) => skill.id === id));
  return missing === undefined ? undefined : { type: 'prepare', skill: missing };
}

export function healingOf({ content }: Saga, item: string): number {
  const { effects } = content.items.get(item);
  return effects ? rate(effects).healing : 0;
}

/** The next thing to do in town: sell, take work, fill the belt, then spend on equipment. */
export function townAction(game: Saga, view: SagaView, world: WorldView): SagaAction | undefined {
  const { hero } = view;
  const [potion] = world.shop.potions.toSorted(
    (a, b) => healingOf(game, b.id) - healingOf(game, a.id),
  );
  const staple = potion ? healingOf(game, potion.id) : 0;
  const junk = world.items.find(
    ({ id, resale }) =>
      resale !== undefined && (healingOf(game, id) < staple || healingOf(game, id) === 0),
  );
  if (junk) return { type: 'sell', item: junk.id };
  if (world.bag[0]) return { type: 'sellGear', uid: world.bag[0].uid };
  if (world.questsOffered[0]) return { type: 'takeQuest', quest: world.questsOffered[0] };

  const levelOf = (enemy: string): number => game.content.enemies.get(enemy).level;
  const bounty = world.bountiesOffered.toSorted((a, b) => levelOf(b.enemy) - levelOf(a.enemy))[0];
  const isLocal = ({ enemy }: { enemy: string }): boolean =>
    game.balance.realmOf(levelOf(enemy)) === game.balance.realmOf(hero.level);
  if (world.bounty && !isLocal(world.bounty)) return { type: 'dropBounty' };
  if (bounty && !world.bounty && isLocal(bounty))
    return { type: 'takeBounty', enemy: bounty.enemy };

  if (potion && staple > 0 && world.potionRoom > 0 && potion.price <= hero.gold)
    return { type: 'buy', item: potion.id };
  const spare = hero.gold - (potion?.price ?? 0) * game.balance.rules.campaign.potionsCarried;
  const gain = gainFrom(game, view, world);
  const offer = world.shop.gear.find((gear) => gear.price <= spare && gain(gear) > WORTH_BUYING);
  if (offer) return { type: 'buyGear', uid: offer.uid };
  const { battles, defeats } = game.metrics();
  const struggling = defeats > STRUGGLING * battles;
  // One defeat may be bad luck. Each after it makes strength worth more.
  const need = 1 + DEARER_AFTER_DEFEAT * Math.max(0, setbacks(world) - 1);
  const { middleLevel } = game.balance.realmOf(hero.level);
  const fair = need * WORTH_ENHANCING * game.balance.enemyStats(middleLevel).gold;
  const budget = struggling ? spare : Math.min(spare, fair);
  // Equipment of an earlier realm will soon be replaced.
  const [piece] = world.worn
    .filter(
      ({ equipment, enhancementPrice = Infinity }) =>
        enhancementPrice <= budget && game.content.equipment.get(equipment).realm.id === hero.realm,
    )
    .sort((a, b) => a.plus - b.plus);
  return piece && { type: 'enhance', uid: piece.uid };
}
