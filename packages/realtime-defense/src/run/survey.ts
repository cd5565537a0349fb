import { Notebook, type Survey } from '@game/kernel';
import type { EnemyId } from '../content/definitions.ts';
import { TICKS_PER_SECOND } from '../content/terms.ts';
import type { Bolt } from '../field/entities.ts';
import type { Pool } from '../field/pool.ts';
import type { DefenseEvent } from './events.ts';
import type { RunState } from './state.ts';
import { outcomeOf } from './view.ts';

/** A bolt does not know who fired it, so new ones are put down to the last enemy that used an ability. */
class Shooters {
  private readonly byBolt = new Map<Bolt, EnemyId | undefined>();
  private last: EnemyId | undefined = undefined;

  constructor(private readonly bolts: Pool<Bolt>) {}

  beforeAbilityOf(enemy: EnemyId): void {
    for (const bolt of this.bolts.live())
      if (bolt.damage > 0 && !this.byBolt.has(bolt)) this.byBolt.set(bolt, this.last);
    this.last = enemy;
  }

  /** Who fired the bolt that has just reached the line. */
  landed(): EnemyId | undefined {
    const bolt = this.bolts.items.slice(0, this.bolts.count).findLast(({ gone }) => gone) as Bolt;
    const enemy = this.byBolt.get(bolt) ?? this.last;
    this.byBolt.delete(bolt);
    return enemy;
  }

  clear(): void {
    this.byBolt.clear();
  }
}

/** Follows a run through its events, and takes its listener to do so. */
export function surveyRun(state: RunState): () => Survey {
  const book = new Notebook();
  const shooters = new Shooters(state.field.bolts);
  /** Not yet noted. */
  const kills = new Map<EnemyId, number>();
  let taken = 0;
  let lastToHit: EnemyId | undefined;

  const closeWave = (): void => {
    const { waveStats, tick, wave } = state;
    const seconds = tick / TICKS_PER_SECOND;
    book.note('waves', wave, { hpLost: waveStats.taken, seconds, gold: waveStats.gold });
    for (const { weapon, damage } of waveStats.pieces.values())
      book.note('weapons', weapon.id, { damage });
    shooters.clear();
    taken = 0;
  };

  for (const piece of state.bay.slots) if (piece) book.note('weapons', piece.weapon.id);
  for (const item of state.items) book.note('items', item.id, { copies: 1 });
  state.emitCombat = undefined;
  state.emit = (event: DefenseEvent): void => {
    switch (event.type) {
      case 'bought':
        return book.note('weapons', event.weapon, { bought: 1 });
      case 'merged':
        return book.note('weapons', event.weapon, { bought: Number(event.bought), merged: 1 });
      case 'itemGained':
        return book.note('items', event.item, { copies: 1 });
      case 'waveStarted':
        for (const { enemy } of state.threat.spawns) book.note('enemies', enemy.id);
        return;
      case 'killed':
        return void kills.set(event.enemy, (kills.get(event.enemy) ?? 0) + 1);
      case 'ability':
        return shooters.beforeAbilityOf(event.enemy);
      case 'lineHit':
        lastToHit = event.enemy ?? shooters.landed();
        // The event's damage may be more than the HP that was left.
        if (lastToHit) book.note('enemies', lastToHit, { hpLost: state.waveStats.taken - taken });
        taken = state.waveStats.taken;
        return;
      case 'waveCleared':
      case 'lineFell':
        return closeWave();
    }
  };
  return () => {
    for (const [enemy, count] of kills) book.note('enemies', enemy, { kills: count });
    kills.clear();
    return book.survey(
      outcomeOf(state) === 'defeat'
        ? { waves: state.wave, ...(lastToHit && { enemies: lastToHit }) }
        : undefined,
    );
  };
}
