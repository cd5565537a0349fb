import { TICKS_PER_SECOND, type DrawnEnemy, type FieldFrame } from '@game/realtime-defense';

type Ability = DrawnEnemy['definition']['phases'][number]['abilities'][number];

/** A hit of less than this share of the player's HP gets no warning. */
const LEAST_SHARE = 0.05;
/** A warning comes this long before the lightest hit, and earlier the harder the hit is. */
const [LEAST_NOTICE, NOTICE_PER_SHARE, MOST_NOTICE] = [2, 12, 8];
/** If more ordinary enemies than this stood out, none would. */
export const MOST_MARKED = 8;
/** Enemies of one kind that walk within this distance share one mark. */
const GROUP_LENGTH = 70;

/** An enemy that should stand out. */
export interface Threat {
  readonly enemy: DrawnEnemy;
  /** The HP that it is about to take, or 0 if that is little or far off. */
  readonly harm: number;
  /** The next of its abilities that reaches the player or other enemies. */
  readonly ability: Ability | undefined;
}

export interface Danger {
  /** In the order to draw them: the ordinary ones from far to near, then elites and bosses. */
  readonly threats: readonly Threat[];
  /** By lane, the HP that is about to be lost there, or 0 if that is little. */
  readonly lanes: readonly number[];
}

export function abilitiesOf({ definition, phase }: DrawnEnemy): readonly Ability[] {
  return definition.phases[phase]?.abilities ?? [];
}

export function ticksUntil({ everyTicks }: Ability, { age }: DrawnEnemy): number {
  return everyTicks - (age % everyTicks);
}

function reachesOthers({ params }: Ability): boolean {
  return params.type !== 'hop' && params.type !== 'blink' && params.radius !== 0;
}

function nextAbility(enemy: DrawnEnemy): Ability | undefined {
  let next: Ability | undefined;
  for (const ability of abilitiesOf(enemy))
    if (reachesOthers(ability) && (!next || ticksUntil(ability, enemy) < ticksUntil(next, enemy)))
      next = ability;
  return next;
}

/** Slows and knockback are left out, or a warning would blink with each hit. */
function secondsToLine({ definition, phase, x, prevX, hasteTicks }: DrawnEnemy): number {
  if (definition.stopsAt !== undefined || definition.fleesAt !== undefined) return Infinity;
  const hurried = hasteTicks > 0 ? (prevX - x) * TICKS_PER_SECOND : 0;
  const speed = Math.max(definition.phases[phase]?.speed ?? 0, hurried);
  return speed > 0 ? x / speed : Infinity;
}

/** The frame lists enemies by lane and distance, so a group's leader is the last one marked. */
function follows(enemy: DrawnEnemy, leader: DrawnEnemy | undefined): boolean {
  if (leader?.definition !== enemy.definition || leader.lane !== enemy.lane) return false;
  return Math.abs(enemy.x - leader.x) < GROUP_LENGTH;
}

/** Which enemies and lanes need the attention of a player with this much HP. */
export function dangerOf(frame: FieldFrame, hp: number): Danger {
  const { items, count } = frame.enemies;
  const lanes = Array<number>(frame.geometry.lanes).fill(0);
  const [ordinary, champions]: [Threat[], Threat[]] = [[], []];
  const [harmScale, least] = [frame.harmOf(1), hp * LEAST_SHARE];
  for (let index = 0; index < count; index++) {
    const enemy = items[index] as DrawnEnemy;
    const { damage, rank } = enemy.definition;
    const seconds = secondsToLine(enemy);
    const notice = LEAST_NOTICE + (NOTICE_PER_SHARE * damage * harmScale) / hp;
    const coming = seconds < Math.min(MOST_NOTICE, notice) ? damage * harmScale : 0;
    if (coming > 0) lanes[enemy.lane] = (lanes[enemy.lane] ?? 0) + coming;
    const harm = coming < least ? 0 : coming;
    const ability = nextAbility(enemy);
    if (rank !== 'normal') champions.push({ enemy, harm, ability });
    else if ((harm > 0 || ability) && !follows(enemy, ordinary.at(-1)?.enemy))
      ordinary.push({ enemy, harm, ability });
  }
  champions.sort((a, b) => a.enemy.maxHp - b.enemy.maxHp);
  ordinary.sort((a, b) => b.enemy.x - a.enemy.x);
  return {
    threats: [...ordinary.slice(-MOST_MARKED), ...champions],
    lanes: lanes.map((harm) => (harm < least ? 0 : harm)),
  };
}
