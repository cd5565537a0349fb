import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadChaosSaga } from '@game/catalog/rpg';
import { Session } from '@game/kernel';
import type { GameOptions, SagaAction } from '@game/rpg-engine';
import { workspace } from './game.ts';

export const { engines, content } = loadChaosSaga();
export const PLAY = ['play', 'rpg'];
export const NEW = [...PLAY, '--seed', 'tide', '--rules', 'classic'];
export const FIRST_AREA = content.areas.all.find(({ level }) => level === 1)!;

/** A workspace for ChaosSaga. With `hero`, it holds a save of that hero after `prepare`. */
export function sagaWorkspace(
  hero?: GameOptions['hero'],
  prepare?: (act: (action: SagaAction) => void, session: ReturnType<typeof start>) => void,
) {
  const space = workspace();
  if (hero) {
    const session = start(hero);
    prepare?.((action) => {
      const result = session.apply(action);
      if (!result.ok) throw new Error(result.message);
    }, session);
    space.write('rpg.json', session.save());
  }
  const text = () => readFileSync(join(space.cwd, 'rpg.json'), 'utf8');
  return {
    ...space,
    text,
    saved: () => Session.load(engines.run, JSON.parse(text())),
    /** Presses each line of keys, and returns the screen after each, and the parting words. */
    async play(lines: string[], args = hero ? PLAY : NEW) {
      const run = await space.game(args, lines.join('\n'));
      const parts = run.out.split(/(?<=\?:\S+ {2}q:\S+)\n\n/);
      return { ...run, screens: parts.slice(1, -1), opening: parts[0]!, parting: parts.at(-1)! };
    },
  };
}

function start(hero: GameOptions['hero']) {
  return Session.start(engines.run, 'tide', { rules: 'classic', hero });
}
