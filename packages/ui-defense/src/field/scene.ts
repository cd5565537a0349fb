import type { Language } from '@game/kernel';
import { numbersIn } from '@game/realtime-defense';
import type { Content, DefenseEvent, DefenseView, Drawn, FieldFrame } from '@game/realtime-defense';
import { isStill, timeScale } from '@game/ui';
import type { Application } from 'pixi.js';
import { Brush, pictureOf } from './brush.ts';
import { dangerOf, type Danger } from './danger.ts';
import { FieldEffects } from './effects.ts';
import { drawEnemy, drawInThrong } from './enemies.ts';
import { Figures } from './figures.ts';
import { Hero } from './hero.ts';
import { colorOf, drawLaneGlow, drawLaneWarning, drawMarks } from './marks.ts';
import { xOf, yOf, type Moment } from './moment.ts';
import { Projection, scatter } from './projection.ts';
import { GLOW } from './shapes.ts';
import { drawBolt, drawShot } from './shots.ts';

/** Past this many shots, their trails would only be fog. */
const TRAILING_SHOTS = 200;
const THRONG = 300;
/** The numbers of enemies, shots and structures at which the field starts to be cluttered, and at which it is full. */
const [CLEAR, FULL] = [25, 95];

function each<T>({ items, count }: Drawn<T>, visit: (item: T) => void): void {
  for (let index = 0; index < count; index++) visit(items[index] as T);
}

function drawGround(moment: Moment, { structures, drops }: FieldFrame): void {
  const { brush, to, still, clutter } = moment;
  each(structures, ({ loadout: { weapon }, x, y, age, ticksLeft }) =>
    brush.put(
      pictureOf(weapon.builds, pictureOf(weapon, '🔧')),
      to.x(x),
      to.y(y) + scatter(x) * 28 * to.scale,
      (34 - clutter * 9) * to.scale * (still ? 1 : Math.min(1, age / 8)),
      undefined,
      Math.min(1 - clutter * 0.45, ticksLeft / 30),
    ),
  );
  each(drops, (drop) => {
    const [x, y] = [xOf(moment, drop), yOf(moment, drop) + scatter(drop.id) * 30 * to.scale];
    brush.put(GLOW, x, y, 36 * to.scale, undefined, 0.5 - clutter * 0.3, 0x3df0d0);
    const size = drop.definition || drop.xp > 3 ? 26 : 17;
    brush.put(pictureOf(drop.definition, '💎'), x, y, size * to.scale);
  });
}

function drawCrowd(moment: Moment, { enemies }: FieldFrame, { threats }: Danger): void {
  if (enemies.count > THRONG) return each(enemies, (enemy) => drawInThrong(moment, enemy));
  const marked = new Set(threats.map(({ enemy }) => enemy));
  each(enemies, (enemy) => marked.has(enemy) || drawEnemy(moment, enemy));
}

/** Draws the engine's frame, between its last two ticks. What needs an answer is drawn over what does not. */
export class FieldScene {
  private readonly brush: Brush;
  private readonly figures: Figures;
  private readonly effects: FieldEffects;
  private readonly format: (value: number) => string;
  private readonly hero = new Hero();

  constructor(
    private readonly app: Application,
    private readonly content: Content,
    language: Language,
  ) {
    this.brush = new Brush(app.stage, getComputedStyle(app.canvas).color, app.renderer.resolution);
    this.figures = new Figures(this.brush);
    this.format = numbersIn(language).formatNumber;
    this.effects = new FieldEffects(content, this.format);
  }

  react(events: readonly DefenseEvent[], { geometry }: FieldFrame): void {
    if (timeScale() === 0) return;
    for (const event of events) {
      if (event.type === 'waveStarted') this.effects.clear();
      this.effects.react(event, geometry.laneGap);
      this.hero.react(event);
    }
  }

  forget(): void {
    this.effects.clear();
  }

  draw(frame: FieldFrame, view: DefenseView, alpha: number, milliseconds: number): void {
    const { brush, figures, effects, hero } = this;
    const { geometry, enemies, shots, bolts, structures } = frame;
    const to = new Projection(geometry, this.app.screen.width, this.app.screen.height, view);
    const things = enemies.count + shots.count + structures.count;
    const clutter = Math.max(0, Math.min(1, (things - CLEAR) / (FULL - CLEAR)));
    const moment: Moment = { brush, figures, to, alpha, still: isStill(), clutter };
    const danger = dangerOf(frame, view.hp);
    const character = view.character && this.content.characters.find(view.character);
    if (timeScale() === 0) effects.clear();
    else effects.advance(milliseconds / timeScale());
    hero.advance(frame, danger, milliseconds);

    danger.lanes.forEach((harm, lane) => harm > 0 && drawLaneGlow(moment, lane));
    drawGround(moment, frame);
    each(shots, (shot) => drawShot(moment, shot, shots.count < TRAILING_SHOTS));
    if (character) hero.draw(moment, character);
    drawCrowd(moment, frame, danger);
    effects.draw(moment);
    for (const threat of danger.threats) drawEnemy(moment, threat.enemy, colorOf(threat));
    effects.drawNumbers(moment);
    each(bolts, (bolt) => drawBolt(moment, bolt));
    for (const threat of danger.threats) drawMarks(moment, threat);
    danger.lanes.forEach((harm, lane) => {
      if (harm > 0) drawLaneWarning(moment, lane, this.format(Math.ceil(harm)), harm >= view.hp);
    });
    brush.finish();
    this.app.render();
  }
}
