import { localize, type Bot, type GameEntry, type GameParts, type Language } from '@game/kernel';
import { loadContent, pointsOf, type Content } from './content.ts';
import { diceEngine, type Dice } from './game.ts';

/** Scores a good combo at once, and otherwise rolls again for more of its commonest face. */
function greedy({ combos: all }: Content): Bot<Dice> {
  return ({ view: { dice, held, rerolls, combos } }) => {
    const worth = (id: string): number => pointsOf(all.get(id), dice);
    const combo = combos.reduce((best, id) => (worth(id) > worth(best) ? id : best));
    if (rerolls === 0 || worth(combo) >= 25) return { type: 'score', combo };
    const rank = (face: number): number => dice.filter((die) => die === face).length * 10 + face;
    const wanted = dice.reduce((best, face) => (rank(face) > rank(best) ? face : best));
    const die = dice.findIndex((face, at) => (face === wanted) !== held.includes(at));
    return die < 0 ? { type: 'roll' } : { type: 'hold', die };
  };
}

function load(packs: readonly unknown[]): GameParts<Dice> {
  const content = loadContent(packs);
  const { combos } = content;
  const name = (id: string, language: Language): string => localize(combos.get(id).name, language);
  return {
    engine: diceEngine(content),
    content,
    bots: { greedy: greedy(content) },
    pieces: () => combos.all.map(({ id }) => ({ id, kind: 'combos' })),
    targets: () => ({
      game: 'dice',
      bot: 'greedy',
      targets: [{ name: 'A fair goal', min: 0.4, max: 0.7 }],
    }),
    samplePack: {
      adds: 'Trot, a combo of three faces in a row',
      body: { combos: [{ id: 'trot', name: 'Trot', icon: '🐎', inARow: 3, points: 15 }] },
      scenario: { actions: [{ type: 'roll' }], expect: { view: { rerolls: 1 } } },
    },
    describeAction(action, game, language) {
      if (action.type !== 'score')
        return [{ text: action.type === 'roll' ? 'Roll' : `Hold die ${action.die + 1}` }];
      const points = pointsOf(combos.get(action.combo), game.view().dice);
      return [{ text: `${name(action.combo, language)}: ${points}` }];
    },
    describeEvents: ({ events }, language) =>
      events.map((event) =>
        event.type === 'rolled'
          ? [{ text: `You roll ${event.dice.join(' ')}.` }]
          : [{ text: `${name(event.combo, language)} scores ${event.points}.` }],
      ),
    compendium: () => ({
      sections: { combos: 'Combos' },
      entries: combos.all.map((combo) => ({
        section: 'combos',
        definition: combo,
        tags: [
          combo.alike ? `${combo.alike} alike` : '',
          combo.inARow ? `${combo.inARow} in a row` : '',
        ],
        lines: [{ text: [{ text: `${combo.points} points, and ${combo.perPip} for each pip.` }] }],
      })),
    }),
  };
}

export default {
  id: 'dice',
  title: 'Tumble',
  tagline: 'Hold, roll again, and spend each combo once.',
  load,
} satisfies GameEntry<Dice>;
