import { Notebook, type Game, type Survey } from '@game/kernel';
import { HERO } from '../battle/fighter.ts';
import type { SagaEvent } from '../saga/events.ts';
import type { SagaView } from '../view/view.ts';

const LEVEL_COLUMNS = { battles: 0, rounds: 0, defeats: 0, goldIn: 0, goldOut: 0 };

/** Follows a game by its events, so that being surveyed changes nothing in it. */
export function surveyOf(game: Game<unknown, SagaView, SagaEvent>): () => Survey {
  const notebook = new Notebook();
  const { hero, battle } = game.view();
  let { level } = hero;
  // A skirmish's first battle has begun before anyone can listen.
  let enemies = battle?.enemies.flatMap(({ enemy }) => enemy ?? []) ?? [];
  notebook.note('levels', level, LEVEL_COLUMNS);
  game.listen((event) => {
    if (event.type === 'levelGained') notebook.note('levels', (level = event.level), LEVEL_COLUMNS);
    else if (event.type === 'battleBegan') enemies = [...event.enemies];
    else if (event.type === 'battleEnded') {
      const { rounds } = event;
      const defeats = Number(event.result === 'defeat');
      notebook.note('levels', level, { battles: 1, rounds, defeats });
      for (const enemy of new Set(enemies))
        notebook.note('enemies', enemy, { fights: 1, rounds, defeats });
    } else if (event.type === 'moved' && event.who === HERO && event.move.kind === 'skill')
      notebook.note('skills', event.move.id as string, { used: 1 });
    else if (event.type === 'paid' && event.currency === 'gold')
      notebook.note('levels', level, {
        [event.amount > 0 ? 'goldIn' : 'goldOut']: Math.abs(event.amount),
      });
  });
  return () => notebook.survey(game.outcome() === 'defeat' ? { levels: level } : undefined);
}
