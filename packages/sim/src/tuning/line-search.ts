// Searches along one parameter, for where a response surface sees nothing: flat stretches and sudden edges.
import { snap, startOf, stepOf, type Parameter } from './parameter.ts';
import { isBetter, type Trial, type Trials } from './trials.ts';

/**
 * Tries the whole range coarsely, then halves the gaps beside the best value, and those across
 * which a target goes from too low to too high. A win rate is often flat but for one steep slope.
 */
export async function searchAlong(
  trials: Trials,
  parameter: Parameter,
  from: Trial,
): Promise<void> {
  const { name, min, max } = parameter;
  const valueOf = ({ values }: Trial): number => values[name] as number;
  const line = [from];
  let best = from;
  let wanted = [0, 0.25, 0.5, 0.75, 1]
    .map((share) => snap(parameter, min + share * (max - min)))
    .concat(startOf(parameter));
  while (wanted.length > 0) {
    for (const value of wanted) {
      const trial = await trials.attempt({ ...from.values, [name]: value });
      if (!trial || trial.miss === 0) return;
      if (!line.includes(trial)) line.push(trial);
      if (isBetter(trial, best)) best = trial;
    }
    line.sort((a, b) => valueOf(a) - valueOf(b));
    wanted = line.slice(1).flatMap((right, index) => {
      const left = line[index] as Trial;
      const middle = snap(parameter, (valueOf(left) + valueOf(right)) / 2);
      const crosses = left.misses.some((miss, target) => miss * (right.misses[target] ?? 0) < 0);
      const beside = (left === best || right === best) && left.miss !== right.miss;
      const isNew = middle > valueOf(left) && middle < valueOf(right);
      return isNew && (crosses || beside) ? [middle] : [];
    });
  }
}

/** Takes a parameter back toward its present value, as far as that costs the targets nothing. */
export async function retreat(trials: Trials, parameter: Parameter, from: Trial): Promise<void> {
  const holds = async (value: number): Promise<boolean> => {
    const trial = await trials.attempt({ ...from.values, [parameter.name]: value });
    return trial !== undefined && isBetter(trial, from);
  };
  let [good, bad] = [from.values[parameter.name] as number, startOf(parameter)];
  if (good === bad || (await holds(bad))) return;
  // One step first, because most values are as near as they can be.
  let next = snap(parameter, good + Math.sign(bad - good) * stepOf(parameter));
  while ((next - good) * (bad - next) > 0) {
    if (await holds(next)) good = next;
    else bad = next;
    next = snap(parameter, (good + bad) / 2);
  }
}
