// A game of one draw, whose odds come from packs.
import { createRandom, refuse, type Definition, type Engine, type GameEntry } from '@game/kernel';
import { field, loadPacks } from '@game/kernel/engine';
import { Lab, moduleLoader } from '../src/index.ts';

interface Options {
  readonly character?: string;
  readonly add?: { readonly charms: readonly string[] };
}

type Lucky = Definition & { luck: number };

export const packOf = (body: object, id = 'mine') => ({
  file: `${id}.json`,
  data: { format: 2, id, version: '1.0.0', game: 'lottery', requires: { base: '*' }, ...body },
});

const BASE = {
  ...packOf({}, 'base').data,
  requires: {},
  heroes: [
    { id: 'ann', luck: 30 },
    { id: 'bo', luck: 50 },
  ],
  charms: [{ id: 'clover', luck: 5 }],
};

/** `draws.count` is how many runs were played. A negative luck breaks a run. */
export function lottery(draws = { count: 0 }, slowMs = 0): Lab {
  const fields = field.object({
    luck: field.number(),
    name: field.optional(field.text()),
    more: field.optional(field.json()),
  });
  const entry: GameEntry = {
    id: 'lottery',
    load(packs) {
      const content = loadPacks<{ heroes: Lucky; charms: Lucky }, { bonus: number }>(
        {
          game: 'lottery',
          sections: { heroes: { noun: 'hero', fields }, charms: { noun: 'charm', fields } },
          vocabularies: {},
          rules: field.object({ bonus: field.orElse(field.number(), 0) }),
          api: {},
        },
        [BASE],
        packs,
      );
      const luckOf = ({ character = 'base:ann', add }: Options) =>
        [
          content.heroes.find(character),
          ...(add?.charms ?? []).map((id) => content.charms.find(id)),
        ]
          .map((each) => each?.luck ?? refuse('There is no such hero or charm.'))
          .reduce((sum, luck) => sum + luck, content.rules.bonus);
      const start = (seed: string, options: Options) => {
        const luck = luckOf(options);
        let roll: number | undefined;
        return {
          actions: () => (roll === undefined ? ['draw'] : []),
          apply() {
            if (luck < 0) throw new Error('No luck at all.');
            draws.count++;
            roll = createRandom(seed, 'draw').between(0, 99);
            return { ok: true, revealed: true };
          },
          outcome: () => (roll === undefined ? 'ongoing' : roll < luck ? 'victory' : 'defeat'),
          metrics: () => ({ margin: luck - roll! }),
          serialize: () => roll ?? null,
          listen() {},
        };
      };
      const engine = { game: 'lottery', mode: 'run', rulesVersion: 1, packs: [], start };
      return {
        engine: engine as unknown as Engine,
        content,
        bots: { slow: ({ actions }) => ((clock.now += slowMs), actions[0]) },
        choices: { character: content.heroes.all.map(({ id }) => ({ value: id, name: id })) },
        pieces: () => content.charms.all.map(({ id }) => ({ id, kind: 'charms' })),
      };
    },
  };
  return new Lab(moduleLoader({ lottery: entry }));
}

/** Only the slow bot makes time pass. */
export const clock = { now: 0 };
