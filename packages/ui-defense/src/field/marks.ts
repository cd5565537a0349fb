// Each kind of danger has a shape as well as a colour.
import { ticksUntil, type Threat } from './danger.ts';
import { centreOf, drawHp, sizeOf } from './enemies.ts';
import { xOf, type Moment } from './moment.ts';
import { BAR, CROWN, DIAMOND, GLOW, STAR, TRIANGLE } from './shapes.ts';

const [RED, AMBER, MAGENTA, YELLOW] = [0xff4757, 0xffa62e, 0xff5ce1, 0xffee70];
/** An ability's sign swells for this long before it is used. */
const WARNING_TICKS = 40;

export const ABILITY_SIGNS: ReadonlyMap<unknown, string> = new Map(
  Object.entries({
    shoot: '🎯',
    heal: '💚',
    guard: '🛡️',
    jam: '🔇',
    steal: '💸',
    charge: '⏩',
    summon: '📣',
    blink: '💫',
  }),
);

function rankColor({ enemy }: Threat): number {
  const { rank } = enemy.definition;
  return rank === 'boss' ? MAGENTA : rank === 'elite' ? AMBER : YELLOW;
}

export function colorOf(threat: Threat): number {
  return threat.harm > 0 ? RED : rankColor(threat);
}

function badgeSize({ to }: Moment): number {
  return Math.max(17, 27 * to.scale);
}

/** A row over its head: a warning, its rank, its HP and its next ability. */
export function drawMarks(moment: Moment, threat: Threat): void {
  const { brush, still, to } = moment;
  const { enemy, harm, ability } = threat;
  if (enemy.x > to.geometry.length) return;
  const { rank, phases } = enemy.definition;
  const [size, badge] = [sizeOf(moment, enemy), badgeSize(moment)];
  const isOrdinary = rank === 'normal';
  const width = size * (isOrdinary ? 0.6 : 0.8);
  const height = Math.max(isOrdinary ? 3 : 5, size * 0.055);
  const x = xOf(moment, enemy);
  const y = Math.max(badge / 2, centreOf(moment, enemy, size) - size * 0.55);
  let left = x - width / 2 - badge * 0.35;

  drawHp(moment, enemy, [x, y, width, height], isOrdinary ? colorOf(threat) : rankColor(threat));
  for (const { belowPercent } of phases.slice(enemy.phase + 1))
    brush.put(BAR, x + width * (belowPercent / 100 - 0.5), y, 2, height, 1, 0x000000);
  if (!isOrdinary) {
    brush.put(
      rank === 'boss' ? CROWN : STAR,
      left,
      y,
      badge * 1.1,
      undefined,
      1,
      rankColor(threat),
    );
    left -= badge;
  }
  if (harm > 0) brush.put(TRIANGLE, left, y, badge, badge, 1, RED);
  if (!ability) return;
  const swell = still ? 0 : Math.max(0, 1 - ticksUntil(ability, enemy) / WARNING_TICKS);
  const [right, sign] = [x + width / 2 + badge * 0.4, badge * (1.2 + swell * 0.4)];
  brush.put(DIAMOND, right, y, sign, sign, 1, YELLOW);
  brush.put(ABILITY_SIGNS.get(ability.params.type) ?? '❗', right, y, sign * 0.56);
}

/** Under everything else, a lane that is about to lose HP glows. */
export function drawLaneGlow({ brush, to }: Moment, lane: number): void {
  brush.put(
    GLOW,
    to.line,
    to.laneY(lane),
    to.width * 0.7,
    (to.height / to.geometry.lanes) * 1.3,
    0.6,
    RED,
  );
}

/** At the line, how much HP a lane is about to lose. */
export function drawLaneWarning(
  moment: Moment,
  lane: number,
  text: string,
  isLethal: boolean,
): void {
  const { brush, to } = moment;
  const badge = badgeSize(moment);
  const [x, top] = [to.line, to.laneY(lane) - badge * 0.4];
  if (isLethal) brush.put('💀', x, top, badge * 1.2);
  else brush.put(TRIANGLE, x, top, badge * 1.1, undefined, 1, RED);
  brush.write(text, x, top + badge * 0.9, badge * 0.8, 1, 0xffffff);
}
