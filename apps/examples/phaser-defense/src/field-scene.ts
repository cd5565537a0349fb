import type { Session } from '@game/kernel';
import { Pacer, type Defense, type DefenseEvent, type Moving } from '@game/realtime-defense';
import Phaser from 'phaser';
import { content, FIELD } from './garden.ts';
import { Stamps } from './stamps.ts';

const CELL = FIELD.laneGap;
const BED = content.rules.columns * CELL;

export const SIZE = { width: BED + FIELD.length, height: FIELD.lanes * CELL };

/** Column 0 is the one nearest the line. */
const xOfColumn = (col: number): number => -(col + 0.5) * CELL;
const columnAt = (x: number): number => Math.floor(-x / CELL);

/** Draws the session afresh in each frame. It holds no rules, and no state but a drag. */
export class FieldScene extends Phaser.Scene {
  private readonly pacer = new Pacer();
  private readonly stamps = new Stamps(this);
  private bars!: Phaser.GameObjects.Graphics;
  private dragged: number | undefined;

  constructor(
    private readonly session: Session<Defense>,
    private readonly speed: () => number,
  ) {
    super();
  }

  create(): void {
    // With the camera here, the engine's coordinates are the scene's: the line is at x = 0.
    this.cameras.main.setScroll(-BED, -CELL / 2);
    this.drawGround();
    this.bars = this.add.graphics().setDepth(1);
    this.session.subscribe((events) => events.forEach((event) => this.show(event)));
    this.input.on('pointerdown', () => this.pickUp());
    this.input.on('pointerup', () => this.putDown());
    this.input.on('pointerupoutside', () => (this.dragged = undefined));
  }

  override update(_time: number, milliseconds: number): void {
    if (this.session.view().phase === 'wave') {
      const ticks = this.pacer.ticksFor(milliseconds, this.speed());
      if (ticks > 0) this.session.apply({ type: 'advance', ticks });
    }
    this.stamps.clear();
    this.bars.clear();
    this.drawField();
    this.drawBed();
  }

  private drawGround(): void {
    for (let lane = 0; lane < FIELD.lanes; lane++) {
      const y = lane * CELL;
      this.add.rectangle(FIELD.length / 2, y, FIELD.length, CELL, lane % 2 ? 0x3f7a4a : 0x488753);
      for (let x = 40 + (lane % 2) * 70; x < FIELD.length; x += 150)
        this.add.text(x, y + 28, '🌿', { fontSize: 20, padding: { y: 4 } }).setAlpha(0.4);
      for (let col = 0; col < content.rules.columns; col++)
        this.add.rectangle(xOfColumn(col), y, CELL, CELL, 0x6b4a32).setStrokeStyle(6, 0x4a3222);
    }
  }

  private drawField(): void {
    const { enemies, shots, drops } = this.session.frame();
    for (const drop of drops.items.slice(0, drops.count)) this.stamps.put('✨', this.at(drop), 20);
    for (const enemy of enemies.items.slice(0, enemies.count)) {
      const { icon, radius } = enemy.definition;
      const { x, y } = this.at(enemy);
      this.stamps.put(icon, { x, y }, radius * 2.6).setAlpha(enemy.sinceHit < 4 ? 0.5 : 1);
      this.drawBar(x, y - radius - 14, enemy.hp / enemy.maxHp, 0xff8f80);
    }
    for (const shot of shots.items.slice(0, shots.count))
      this.stamps.put(shot.loadout.weapon.icon, this.at(shot), 26).setAngle(shot.age * 12);
  }

  private drawBed(): void {
    for (const { uid, id, tier, spot } of this.session.view().build.pieces) {
      if (!('row' in spot)) continue;
      const home = { x: xOfColumn(spot.col), y: spot.row * CELL };
      const place = uid === this.dragged ? this.pointer() : home;
      this.stamps.put(content.weapons.get(id).icon, place, 40 + tier * 16);
      this.drawBar(home.x, home.y + 46, this.session.frame().chargeOf(uid), 0xffe08a);
    }
  }

  private drawBar(x: number, y: number, share: number, color: number): void {
    this.bars.fillStyle(0x000000, 0.35).fillRect(x - 22, y, 44, 5);
    this.bars.fillStyle(color).fillRect(x - 22, y, 44 * share, 5);
  }

  /** Between the last tick and this one, so that motion is smooth at any frame rate. */
  private at({ prevX, prevY, x, y }: Moving): { x: number; y: number } {
    const { alpha } = this.pacer;
    return { x: prevX + (x - prevX) * alpha, y: prevY + (y - prevY) * alpha };
  }

  private show(event: DefenseEvent): void {
    if (event.type === 'lineHit') this.cameras.main.shake(150, 0.006);
    if (event.type !== 'killed') return;
    const style = { font: 'bold 22px sans-serif', color: '#ffe08a' };
    const gain = this.add.text(event.x, event.y, `+${event.gold}`, style).setOrigin(0.5);
    this.tweens.add({ targets: gain, y: '-=50', alpha: 0, onComplete: () => gain.destroy() });
  }

  private pointer(): Phaser.Math.Vector2 {
    const { x, y } = this.input.activePointer;
    return this.cameras.main.getWorldPoint(x, y);
  }

  private cellUnderPointer(): { row: number; col: number } {
    const { x, y } = this.pointer();
    return { row: Math.floor(y / CELL + 0.5), col: columnAt(x) };
  }

  private pickUp(): void {
    const { row, col } = this.cellUnderPointer();
    const { pieces } = this.session.view().build;
    this.dragged = pieces.find(
      ({ spot }) => 'row' in spot && spot.row === row && spot.col === col,
    )?.uid;
  }

  /** The engine refuses a drop outside the bed, and the piece is simply drawn at home again. */
  private putDown(): void {
    if (this.dragged !== undefined)
      this.session.apply({ type: 'move', piece: this.dragged, to: this.cellUnderPointer() });
    this.dragged = undefined;
  }
}
