// The reverse of `readTargets`.
import { hashData, type Json } from '@game/kernel';
import type { Play, TargetsFile, WrittenParameter, WrittenTarget } from '@game/sim';

type Data = Readonly<Record<string, Json>>;

/** Without the fields that are undefined. */
const plain = (fields: object): Data => JSON.parse(JSON.stringify(fields)) as Data;

const differs = (a: Json | undefined, b: Json | undefined): boolean =>
  hashData(a ?? null) !== hashData(b ?? null);

/** Only what it does not take from `base`. */
function writePlay(
  { bot, bots, perPlayer, scenario, options }: Play,
  base: Play = { options: {} },
): object {
  const own = Object.entries(options).filter(([key, value]) => differs(value, base.options[key]));
  return {
    bot: bot === base.bot ? undefined : bot,
    bots: differs(bots, base.bots) ? bots : undefined,
    perPlayer: differs(perPlayer, base.perPlayer) ? perPlayer : undefined,
    scenario: differs(scenario, base.scenario) ? scenario : undefined,
    options: own.length > 0 ? Object.fromEntries(own) : undefined,
  };
}

/** One entry of a file's `targets`. */
export function writeTarget({ name, label, play, versus, piece, ...spec }: WrittenTarget): Data {
  const other = versus && writePlay(versus, play);
  return plain({ name: label ?? name, ...writePlay(play), versus: other, ...spec });
}

function writeParameter(parameter: WrittenParameter): object {
  const { name, kind, patch, in: section, path, from, min, max, step } = parameter;
  const address = kind === 'patch' ? { patch, in: section, path } : { [kind]: path };
  return { name, ...address, from, min, max, step };
}

/** The data of a targets file, with its groups and defaults written out in each target. */
export function writeTargets({ game, budget, targets, parameters }: TargetsFile): Data {
  return plain({
    ...{ game, budget, targets: targets.map(writeTarget) },
    parameters: parameters.length > 0 ? parameters.map(writeParameter) : undefined,
  });
}
