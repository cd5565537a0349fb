import { Notebook, type Engine } from '@game/kernel';
import { field, idField, listField, Streams } from '@game/kernel/engine';
import type { Content } from './content.ts';
import { Dice } from './game.ts';

const combos = listField(idField('combos'));
// The lab measures a combo by adding one more use of it, or by removing it.
const change = field.orElse(field.object({ combos }), {});
const options = field.object({ add: change, remove: change });
const saved = field.object({
  round: field.int({ min: 1 }),
  score: field.int({ min: 0 }),
  rerolls: field.int({ min: 0 }),
  dice: field.list(field.int({ min: 1, max: 6 }), { min: 5, max: 5 }),
  held: field.list(field.boolean(), { min: 5, max: 5 }),
  combos,
  streams: Streams.field,
});

export const diceEngine = (content: Content): Engine<Dice> => ({
  game: 'dice',
  mode: 'run',
  rulesVersion: 1,
  packs: content.packs,
  start(seed, given, listener) {
    const { add, remove } = content.read(options, given ?? {});
    const all = [...content.combos.all.map(({ id }) => id), ...add.combos];
    const combos = all.filter((id) => !remove.combos.includes(id));
    const state = { round: 1, score: 0, rerolls: 0, dice: [], held: [], combos };
    const game = new Dice(content, state, new Streams(seed));
    game.listen(listener);
    game.beginRound();
    return game;
  },
  restore(input) {
    const { streams, ...state } = content.read(saved, input);
    return new Dice(content, state, streams);
  },
  survey(game) {
    const notes = new Notebook();
    game.listen((event) => {
      if (event.type === 'scored') notes.note('combos', event.combo, { points: event.points });
    });
    return () => notes.survey();
  },
});
