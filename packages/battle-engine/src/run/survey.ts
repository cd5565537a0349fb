// What a run met, for the lab's tables. It only listens and looks, so it changes no result.
import { Notebook, type Survey } from '@game/kernel';
import type { CardId, Content } from '../content/definitions.ts';
import type { RunEvent } from './contract.ts';
import type { RunState } from './progress.ts';

const knownBases = new WeakMap<Content, ReadonlyMap<CardId, CardId>>();

function basesOf(content: Content): ReadonlyMap<CardId, CardId> {
  const bases =
    knownBases.get(content) ??
    new Map(content.cards.all.flatMap(({ id, upgrade }) => (upgrade ? [[upgrade.id, id]] : [])));
  knownBases.set(content, bases);
  return bases;
}

/** An upgraded card counts as its base card, and a fight counts in full for each kind of enemy in it. */
export class Surveyor {
  private readonly notebook = new Notebook();
  private readonly bases: ReadonlyMap<CardId, CardId>;
  private readonly owned = new Set<CardId>();
  private readonly plays = new Map<CardId, number>();
  /** The HP lost in each battle, by its place in the run's history. */
  private readonly wounds: number[] = [];
  private floor = 0;

  constructor(private readonly run: RunState) {
    const { progress, battle } = run;
    this.bases = basesOf(battle.content);
    for (const { origin } of battle.deck.cards) if (origin) this.owned.add(this.baseOf(origin.id));
    for (const { trait } of battle.player.relics) this.notebook.note('relics', trait.id);
    // A run may start in its first room, and even in its first battle.
    const hp = progress.fight?.hpBefore ?? battle.player.hp;
    this.arrive(progress.rooms.length, hp);
    if (hp > battle.player.hp) this.hurt(hp - battle.player.hp);
  }

  hear(event: RunEvent): void {
    if (event.type === 'cardPlayed') {
      const card = this.baseOf(event.card);
      this.plays.set(card, (this.plays.get(card) ?? 0) + 1);
    } else if (event.type === 'damaged' && event.who === 'player') this.hurt(event.lost);
    else if (event.type === 'hpLost' && event.who === 'player') this.hurt(event.amount);
    else if (event.type === 'cardGained') this.owned.add(this.baseOf(event.card));
    else if (event.type === 'relicGained') this.notebook.note('relics', event.relic);
    else if (event.type === 'roomEntered') this.arrive(event.floor, this.run.battle.player.hp);
  }

  finish(): Survey {
    const { notebook } = this;
    const { progress, battle } = this.run;
    for (const card of this.owned)
      notebook.note('cards', card, { copies: 0, upgraded: 0, played: this.plays.get(card) ?? 0 });
    for (const { origin } of battle.deck.cards) {
      if (!origin) continue;
      notebook.note('cards', this.baseOf(origin.id), { copies: 1, upgraded: +origin.isUpgrade });
    }
    for (const [index, { enemies, turns }] of progress.battles.entries()) {
      for (const enemy of new Set(enemies))
        notebook.note('enemies', enemy, { fights: 1, hpLost: this.wounds[index] ?? 0, turns });
    }
    if (battle.outcome !== 'defeat') return notebook.survey();
    const last = progress.battles.at(-1);
    const killer =
      last?.won === false &&
      (last.enemies.find((id) => battle.content.enemies.get(id).tier === last.tier) as string);
    return notebook.survey({ ...(killer && { enemies: killer }), floors: this.floor });
  }

  private baseOf(card: CardId): CardId {
    return this.bases.get(card) ?? card;
  }

  private arrive(floor: number, hp: number): void {
    // One room can lead into another on the same floor.
    if (floor > this.floor) this.notebook.note('floors', floor, { hp, hpLost: 0 });
    this.floor = floor;
  }

  private hurt(hpLost: number): void {
    const { fight, battles } = this.run.progress;
    if (this.floor > 0) this.notebook.note('floors', this.floor, { hpLost });
    if (fight) this.wounds[battles.length] = (this.wounds[battles.length] ?? 0) + hpLost;
  }
}
