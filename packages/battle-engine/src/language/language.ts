// Joins the kernel's expression language to the card game's packs.
import type { Definition } from '@game/kernel';
import { expressionLanguage, type Trait } from '@game/kernel/engine';
import { TRIGGERS } from '../battle/triggers.ts';
import type { Content } from '../content/definitions.ts';
import { noteAimed } from '../content/fields.ts';
import { namesTarget } from '../content/scripts.ts';
import { MAX_ENEMIES, RUNTIME_STATS } from '../content/terms.ts';
import { valueKinds } from '../effects/built-in.ts';
import { m } from '../messages/index.ts';
import { model } from './model.ts';

export const language = expressionLanguage(
  {
    ...model,
    // A card or a potion whose expressions name `target` asks for one.
    compiles: (source, place) => void (namesTarget(source) && noteAimed(place)),
  },
  valueKinds,
);

function usesRuntimeRule({ hooks, modifiers }: Trait): boolean {
  return (
    hooks.some(({ on }) => on.id in m.triggers.withRuntime) ||
    modifiers.some(({ of }) => (RUNTIME_STATS as readonly string[]).includes(of.id))
  );
}

/** The rules that are followed only in a game with a runtime, so that other games pay nothing for them. */
function ownUsers({
  cards,
  statuses,
  relics,
  enemies,
  difficulties,
  tokens,
}: Content): Definition[] {
  return [
    ...tokens.all,
    ...cards.all.filter(({ costs, playableIf }) => costs.length + playableIf.length > 0),
    ...statuses.all.filter(
      ({ group, whenStarted, whenEnded }) => (group ?? whenStarted ?? whenEnded) !== undefined,
    ),
    ...[statuses, relics, enemies, difficulties].flatMap(({ all }): Trait[] =>
      all.filter(usesRuntimeRule),
    ),
  ];
}

export function prepareProgram(content: Content): void {
  const { program } = content;
  for (const user of ownUsers(content)) program.users.add(user);
  program.isUsed = program.users.size > 0;
  if (!program.isUsed) return;
  // Only the runtime passes on the mark that lets the dead run their hooks.
  program.audienceOf(TRIGGERS.died);
  // A scenario's dummy is an enemy too, to a hook that asks for the `cause`.
  for (let index = 0; index < MAX_ENEMIES; index++)
    program.definitions.set(`enemies/dummy${index}`, {
      id: `dummy${index}`,
      pack: '',
      section: 'enemies',
    });
}
