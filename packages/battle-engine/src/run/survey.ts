// What a run met, for the lab's tables. It only listens and looks, so it changes no result.
import { Notebook, type Survey } from '@game/kernel';
import { weakMemo } from '@game/kernel/engine';
import type { CardId, Content } from '../content/definitions.ts';
import type { Run } from './contract.ts';
import type { RunState } from './progress.ts';

const basesOf = weakMemo(
  ({ cards }: Content) =>
    new Map(cards.all.flatMap(({ id, upgrade }) => (upgrade ? [[upgrade.id, id]] : []))),
);

/** An upgraded card counts as its base card, and a fight counts in full for each kind of enemy in it. */
export function surveyRun(game: Run, run: RunState): () => Survey {
  const notebook = new Notebook();
  const { progress } = run;
  const bases = basesOf(run.battle.content);
  const baseOf = (card: CardId): CardId => bases.get(card) ?? card;
  const owned = new Set<CardId>();
  const plays = new Map<CardId, number>();
  /** The HP lost in each battle, by its place in the run's history. */
  const losses: number[] = [];
  let floor = 0;

  const arrive = (at: number, hp: number): void => {
    // One room can lead into another on the same floor.
    if (at > floor) notebook.note('floors', at, { hp, hpLost: 0 });
    floor = at;
  };
  const hurt = (hpLost: number): void => {
    const { fight, battles } = progress;
    if (floor > 0) notebook.note('floors', floor, { hpLost });
    if (fight) losses[battles.length] = (losses[battles.length] ?? 0) + hpLost;
  };

  const { deck, player } = run.battle;
  for (const { origin } of deck.cards) if (origin) owned.add(baseOf(origin.id));
  for (const { trait } of player.relics) notebook.note('relics', trait.id);
  // A run may start in its first room, and even in its first battle.
  const hp = progress.fight?.hpBefore ?? player.hp;
  arrive(progress.rooms.length, hp);
  if (hp > player.hp) hurt(hp - player.hp);

  game.listen((event) => {
    if (event.type === 'cardPlayed') {
      const card = baseOf(event.card);
      plays.set(card, (plays.get(card) ?? 0) + 1);
    } else if (event.type === 'damaged' && event.who === 'player') hurt(event.lost);
    else if (event.type === 'hpLost' && event.who === 'player') hurt(event.amount);
    else if (event.type === 'cardGained') owned.add(baseOf(event.card));
    else if (event.type === 'relicGained') notebook.note('relics', event.relic);
    else if (event.type === 'roomEntered') arrive(event.floor, run.battle.player.hp);
  });

  return () => {
    const { battle } = run;
    for (const card of owned)
      notebook.note('cards', card, { copies: 0, upgraded: 0, played: plays.get(card) ?? 0 });
    for (const { origin } of battle.deck.cards)
      if (origin)
        notebook.note('cards', baseOf(origin.id), { copies: 1, upgraded: +origin.isUpgrade });
    for (const [index, { enemies, turns }] of progress.battles.entries())
      for (const enemy of new Set(enemies))
        notebook.note('enemies', enemy, { fights: 1, hpLost: losses[index] ?? 0, turns });
    if (battle.outcome !== 'defeat') return notebook.survey();
    const last = progress.battles.at(-1);
    const killer =
      last?.won === false &&
      (last.enemies.find((id) => battle.content.enemies.get(id).tier === last.tier) as string);
    return notebook.survey({ ...(killer && { enemies: killer }), floors: floor });
  };
}
