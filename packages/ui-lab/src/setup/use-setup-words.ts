import { isRecord, type Text } from '@game/kernel';
import type { ExperimentSetup } from '@game/lab';
import { useT } from '@game/ui';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { piecesIn } from './AddedPieces.tsx';
import { appearanceIn, numberTitle } from './appearance.ts';
import type { Part } from './conditions.ts';
import { useFightOptions } from './FightPicker.tsx';
import type { Workbench } from './workbench.ts';

export const PART_NAMES: Readonly<Record<Part, Text>> = {
  fight: m.common.play,
  bot: m.common.bot,
  options: m.result.options,
  packs: m.common.packs,
  edits: m.result.edits,
  seed: m.common.seed,
};

/** One part of any setup of this game, in words. */
export function useSetupWords(bench: Workbench): (setup: ExperimentSetup, part: Part) => string {
  const [t, labelFor, fightOptions] = [useT(), useLabel(), useFightOptions(bench)];
  const { game, fights } = bench;
  const listed = (items: readonly string[], none: Text): string => items.join(', ') || t(none);

  function optionWords([option, value]: [string, unknown]): string[] {
    if (option === 'add')
      return piecesIn(value).map(({ kind, id }) => `+${t(appearanceIn(game, kind, id).name)}`);
    const choice = game.choices?.[option]?.find((each) => each.value === value);
    return [`${labelFor(option)} ${choice ? t(choice.name) : JSON.stringify(value)}`];
  }

  return ({ fight, bot, options, packs, edits, seed }, part) => {
    switch (part) {
      case 'fight': {
        const key = fight ? fights.find((each) => each.fight.name === fight.name)?.key : '';
        return fightOptions.find(([each]) => each === key)?.[1] ?? fight?.name ?? '';
      }
      case 'bot':
        return labelFor(bot);
      case 'options':
        return listed(Object.entries(options).flatMap(optionWords), m.common.asUsual);
      case 'packs':
        return listed(
          packs.map(({ file, data }) =>
            isRecord(data) ? `${String(data.id)} ${String(data.version)}` : file,
          ),
          m.result.stockPacks,
        );
      case 'edits':
        return listed(
          edits.map((edit) => `${numberTitle(t, game, edit)} ${edit.from} → ${edit.to}`),
          m.result.none,
        );
      case 'seed':
        return seed;
    }
  };
}
