// The words for a piece of equipment, wherever it is listed.
import { compareGear, describeGear, type GearView, type SagaAction } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import type { Item, Scene } from '../scene.ts';

/** From the lowest quality up. */
const QUALITY_COLORS = ['white', 'green', 'blue', 'magenta', 'yellow', 'red'] as const;

export function gearName({ game, language, colors, terminal }: Scene, gear: GearView): string {
  const rank = game.balance.rules.loot.qualities.findIndex(({ id }) => id === gear.quality);
  const name = terminal.plain(describeGear(game, gear, language));
  return rank > 0 ? colors[QUALITY_COLORS[rank] ?? 'red'](name) : name;
}

/** A piece's stats, or how they differ from another's. */
export function gearStats(scene: Scene, gear: GearView, other?: GearView): string {
  const { colors } = scene;
  return compareGear(gear, other)
    .flatMap(({ stat, change: by }) => {
      const text = `${scene.keyword(stat)}\u00a0${by < 0 ? '−' : '+'}${Math.abs(by)}`;
      return by === 0 ? [] : [(by < 0 ? colors.red : colors.green)(text)];
    })
    .join(' ');
}

function wornInstead(
  { view: { world } }: Scene,
  { slot, uid }: GearView,
  action: SagaAction,
): GearView | undefined {
  const ally = 'ally' in action ? action.ally : undefined;
  const wearer = world?.companions.find(({ id }) => id === ally) ?? world;
  return wearer?.worn.find((worn) => worn.slot === slot && worn.uid !== uid);
}

/** What putting it on would change. */
function gearChange(scene: Scene, gear: GearView, worn: GearView | undefined): string {
  const { t, colors, content } = scene;
  const [gained, lost] = [gear, worn].map(
    (each) => each && content.equipment.get(each.equipment).perk,
  );
  const changes = [
    gearStats(scene, gear, worn),
    gained && gained !== lost && colors.green(`+${t(gained.name)}`),
    lost && lost !== gained && colors.red(`−${t(lost.name)}`),
  ];
  return changes.filter(Boolean).join(' ') || t(m.rpg.sameStats);
}

/** An item that does something with a piece. Under it are its slot and perk, and the piece that it is compared with. */
export function gearOffer(scene: Scene, gear: GearView, action: SagaAction, price?: number): Item {
  const { t, content } = scene;
  const perk = ({ perks }: GearView): string =>
    perks.map((id) => scene.rules(content.passives.get(id))).join(' ');
  const worn = wornInstead(scene, gear, action);
  const notes = [
    dotted(scene.keyword(gear.slot), worn && gearStats(scene, gear), perk(gear)),
    worn && t(m.rpg.worn) + dotted(gearName(scene, worn), gearStats(scene, worn), perk(worn)),
  ];
  if (action.type === 'unequip')
    return scene.offer(`✓ ${gearName(scene, gear)}`, gearStats(scene, gear), action, notes);
  const text = dotted(price !== undefined && scene.gold(price), gearChange(scene, gear, worn));
  return scene.offer(gearName(scene, gear), text, action, notes);
}
