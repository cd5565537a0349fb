// The figures that a diff measures, and what each version plays for them.
import { bareName, type LoadedGame, type Piece } from '@game/kernel';
import { withPiece, type Play, type TargetSpec, type WrittenTarget } from '@game/sim';
import { chosen, type TargetsPlan } from '../jobs/targets.ts';
import { documentOf, type Loader } from '../loader.ts';
import { recipeOf, type Recipe } from '../recipe.ts';
import type { Entry } from './changes.ts';
import { plain } from './fields.ts';
import type { ContentChange, Skipped, Subject } from './result.ts';

/** One version, loaded. */
export interface Side {
  readonly recipe: Recipe;
  readonly game: LoadedGame;
  readonly plan: TargetsPlan | undefined;
}

/** What one version plays for a figure, and the band that it should lie in. */
export interface Asked extends Pick<TargetSpec, 'min' | 'max'> {
  readonly play: Recipe;
  readonly versus?: Recipe;
}

export interface Question extends Pick<TargetSpec, 'name' | 'metric' | 'onlyWins'> {
  readonly subject: Subject;
  /** The most runs that it is worth, unless the request says how many. */
  readonly budget: number;
  readonly sides: readonly [before: Asked, after: Asked];
}

const USUAL_BUDGET = 2000;

export function winRateQuestions(before: Side, after: Side): Question[] {
  const question = (subject: Subject, name: string, options = {}): Question => ({
    subject,
    name,
    budget: USUAL_BUDGET,
    sides: [
      { play: recipeOf(before.recipe, { options }) },
      { play: recipeOf(after.recipe, { options }) },
    ],
  });
  const characters = new Set(
    [after, before].flatMap(({ game }) => game.choices?.character ?? []).map(({ value }) => value),
  );
  const isByCharacter = characters.size > 1 && after.recipe.options?.character === undefined;
  return [
    question('winRate', 'winRate'),
    ...[...(isByCharacter ? characters : [])].map((character) =>
      question('character', `${character}`, { character }),
    ),
  ];
}

/** By name. A name that is used again gets a number. */
function byName(targets: readonly WrittenTarget[] = []): Map<string, WrittenTarget> {
  const named = new Map<string, WrittenTarget>();
  for (const target of targets) {
    let { name } = target;
    for (let count = 2; named.has(name); count++) name = `${target.name} (${count})`;
    named.set(name, { ...target, name });
  }
  return named;
}

/** Those for pieces count as one, since their pieces come and go with the content. */
export function targetEntries({ plan }: Side, loader: Loader): Entry[] {
  if (!plan) return [];
  const played = (play: Play): object => {
    const { bot, bots, perPlayer, scenario, options } = plan.recipeOf(play);
    return {
      bot,
      bots,
      perPlayer,
      options,
      scenario: scenario && documentOf(scenario, loader).data,
    };
  };
  return [...byName(plan.targets).values()].map((target) => {
    const { name, piece, metric, onlyWins, min, max, play, versus } = target;
    return {
      section: 'targets',
      id: piece ? name.slice(0, name.lastIndexOf(`: ${bareName(piece.id)}`)) : name,
      data: plain({
        metric,
        onlyWins,
        min,
        max,
        ...played(play),
        versus: versus && played(versus),
      }),
    };
  });
}

function askedOf(
  { recipe: { game, packs, earlier } }: Side,
  plan: TargetsPlan,
  target: WrittenTarget,
): Asked {
  const { min, max, versus, piece } = target;
  const inVersion = (play: Play): Recipe => ({ ...plan.recipeOf(play), game, packs, earlier });
  const play = inVersion(target.play);
  if (!piece) return { min, max, play, versus: versus && inVersion(versus) };
  const options = { ...play.options, ...piece.options };
  return {
    min,
    max,
    play: { ...play, options: withPiece(options, 'add', piece) },
    versus: { ...play, options },
  };
}

const figureOf = ({ metric, onlyWins = false, versus, piece }: WrittenTarget): string =>
  JSON.stringify([metric, onlyWins, versus !== undefined, piece?.id]);

/** The new version's targets. The old version is judged by its own of the same name, if it has one. */
export function targetQuestions(
  before: Side,
  after: Side,
  changes: readonly ContentChange[],
  only: readonly string[] = [],
): { questions: Question[]; skipped: Skipped[] } {
  const [old, now] = [byName(before.plan?.targets), byName(after.plan?.targets)];
  const all = [...new Map([...now, ...old, ...now]).values()];
  const wanted = new Set(chosen(all, { only }));
  // A card's upgrade is a definition of its own, whose ID adds a mark to the card's.
  const changed = new Set(changes.map(({ section, id }) => `${section} ${id.replace(/\+$/, '')}`));
  const isSame = ({ kind, id }: Piece): boolean => !changed.has(`${kind} ${id}`);
  const questions: Question[] = [];
  const skipped: Skipped[] = [];
  for (const target of all) {
    const { name, metric, onlyWins, piece } = target;
    const skip = (reason: Skipped['reason']): unknown =>
      skipped.push({ subject: 'target', name, reason });
    if (!after.plan || !now.has(name)) skip('removed');
    else if (!wanted.has(target)) skip('notChosen');
    else if (piece && only.length === 0 && isSame(piece)) skip('samePiece');
    else {
      const earlier = old.get(name);
      const first =
        before.plan && earlier && figureOf(earlier) === figureOf(target)
          ? askedOf(before, before.plan, earlier)
          : askedOf(before, after.plan, target);
      const budget = target.budget ?? after.plan.budget ?? USUAL_BUDGET;
      const sides = [first, askedOf(after, after.plan, target)] as const;
      questions.push({ subject: 'target', name, metric, onlyWins, budget, sides });
    }
  }
  return { questions, skipped };
}
