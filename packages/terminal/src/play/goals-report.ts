import { listNames, localize, type Game, type Goal, type Language } from '@game/kernel';
import { m } from '../messages/index.ts';
import { dotted, indented } from '../output/layout.ts';
import type { Terminal } from '../output/terminal.ts';
import type { GoalProgress } from './goals.ts';

function rewardsOf({ unlocks }: Goal, language: Language): string {
  const names = unlocks.map(({ key, name, isPiece, definition }) =>
    isPiece || definition ? localize(name, language) : `${key} ${localize(name, language)}`,
  );
  return listNames(names, (name) => name, language);
}

/** The notice of a goal that has just been reached. */
export function goalNotice({ t, language }: Terminal, goal: Goal): string {
  const slots = { name: t(goal.name), rewards: rewardsOf(goal, language) };
  return t(goal.unlocks.length > 0 ? m.goals.reachedAndUnlocked : m.goals.reached, slots);
}

/** Lists a game's goals. Those that are still open come last, where they stay on the screen. */
export function listGoals<G extends Game>(
  terminal: Terminal,
  goals: GoalProgress<G>,
  json: boolean | undefined,
): void {
  const { t, colors, language } = terminal;
  if (json)
    return terminal.printJson({
      goals: goals.all.map((goal) => ({
        id: goal.id,
        reached: goals.isReached(goal),
        progress: goals.progress(goal),
        target: goal.target,
        unlocks: goal.unlocks.map(({ key, value }) => ({ key, value })),
      })),
    });
  if (goals.all.length === 0) return terminal.print(t(m.goals.none));
  const reached = goals.all.filter((goal) => goals.isReached(goal));
  for (const goal of new Set([...reached, ...goals.all])) {
    const isReached = goals.isReached(goal);
    const count = !isReached && goal.target > 1 && `${goals.progress(goal)}/${goal.target}`;
    const heading = dotted(colors.bold(t(goal.name)), t(goal.description), count);
    const rewards =
      goal.unlocks.length > 0 && t(m.goals.unlocks, { rewards: rewardsOf(goal, language) });
    terminal.print(
      ...terminal.wrap(
        [isReached ? colors.green('✓ ') : '○ ', heading],
        ...indented([rewards && colors.yellow(rewards)]),
      ),
    );
  }
  terminal.print('', t(m.goals.count, { n: reached.length, all: goals.all.length }));
}
