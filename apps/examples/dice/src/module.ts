import { localize } from '@game/kernel';
import type { Bot, GameEntry, GameParts, Language, Part } from '@game/kernel';
import { countOf, loadContent, needsOf, pointsOf, worthOf, type Content } from './content.ts';
import { diceEngine } from './engine.ts';
import type { Dice } from './game.ts';

/** Scores a good combo at once, and otherwise rolls again for more of its commonest face. */
function greedy(content: Content): Bot<Dice> {
  return ({ view: { dice, held, rerolls, combos } }) => {
    const worth = (id: string): number => pointsOf(content.combos.get(id), dice);
    const combo = combos.reduce((best, id) => (worth(id) > worth(best) ? id : best));
    const rank = (face: number): number => countOf(face, dice) * 10 + face;
    const wanted = dice.reduce((best, face) => (rank(face) > rank(best) ? face : best));
    const isDone = rerolls === 0 || worth(combo) >= 25 || countOf(wanted, dice) === 5;
    if (isDone) return { type: 'score', combo };
    const die = dice.findIndex((face, at) => (face === wanted) !== held[at]);
    return die < 0 ? { type: 'roll' } : { type: 'hold', die };
  };
}

const targets = {
  targets: [
    { name: 'Sensible play wins about half the time', bot: 'greedy', min: 0.4, max: 0.7 },
    { name: 'Luck alone hardly ever wins', bot: 'random', max: 0.05 },
  ],
  parameters: [{ rule: 'goal', min: 50, max: 400 }],
};

function load(packs: readonly unknown[]): GameParts<Dice> {
  const content = loadContent(packs);
  const { combos } = content;
  // A term gets its colour, and a tooltip from the compendium.
  const term = (id: string, language: Language): Part => ({
    text: localize(combos.get(id).name, language),
    term: { section: 'combos', id },
  });
  return {
    engine: diceEngine(content),
    content,
    bots: { greedy: greedy(content) },
    targets: () => targets,
    pieces: () => combos.all.map(({ id }) => ({ id, kind: 'combos' })),
    samplePack: {
      adds: 'Trot, a combo of three faces in a row',
      body: { combos: [{ id: 'trot', name: 'Trot', icon: '🐎', inARow: 3, points: 15 }] },
      scenario: { actions: [{ type: 'score', combo: 'trot' }], expect: { view: { round: 2 } } },
    },
    describeAction(action, game, language) {
      const { dice, held } = game.view();
      if (action.type === 'roll') return [{ text: 'Roll' }];
      if (action.type === 'hold')
        return [{ text: `${held[action.die] ? 'Release' : 'Hold'} the ${dice[action.die]}` }];
      const combo = combos.get(action.combo);
      return [term(combo.id, language), { text: ` (${needsOf(combo)}): ${pointsOf(combo, dice)}` }];
    },
    describeEvents: ({ events }, language) =>
      events.map((event) =>
        event.type === 'rolled'
          ? [{ text: `You roll ${event.dice.join(' ')}.` }]
          : [term(event.combo, language), { text: ` scores ${event.points}.` }],
      ),
    compendium: () => ({
      sections: { combos: 'Combos' },
      entries: combos.all.map((combo) => ({
        section: 'combos',
        definition: combo,
        tags: [needsOf(combo)],
        lines: [{ text: [{ text: worthOf(combo) }] }],
      })),
    }),
  };
}

const tagline = 'Hold dice, roll the rest, and spend each combo once. Unused rolls carry over.';
export default { id: 'dice', title: 'Tumble', tagline, load } satisfies GameEntry<Dice>;
