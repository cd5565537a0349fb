import { hardestDifficulty } from '@game/battle-engine';
import { m } from '../messages/index.ts';
import { dotted } from '../output/layout.ts';
import type { Question } from '../play/setup.ts';
import type { CardFormatter } from './formatter.ts';

export function characterQuestion(words: CardFormatter): Question {
  const { t, colors, content } = words;
  const answers = content.characters.all.map((character) => {
    const { id, maxHp = content.rules.maxHp, gold, relics, deck } = character;
    const cards = deck.map((card) => card.id);
    return {
      value: id,
      label: colors.bold(words.name(character)),
      text: dotted(t(m.cards.hp, { maxHp }), words.gold(gold)),
      more: [
        words.flavour(character),
        ...relics.map((relic) => `◆ ${words.explained(relic)}`),
        words.entry(t(m.cards.deck), words.counted('cards', cards)),
      ],
    };
  });
  return { option: 'character', title: t(m.cards.askCharacter), answers };
}

export function difficultyQuestion(words: CardFormatter): Question {
  const { t, colors, content } = words;
  const answers = Array.from({ length: hardestDifficulty(content) + 1 }, (_, value) => {
    const added = content.difficulties.all.filter(({ level }) => level === value);
    return {
      value,
      key: value < 10 ? String(value) : ' ',
      label: words.difficulty(value),
      text:
        value === 0
          ? t(m.cards.baseDifficulty)
          : added.map((each) => words.explained(each)).join(' '),
    };
  });
  return {
    option: 'difficulty',
    title: t(m.cards.askDifficulty),
    text: [colors.dim(t(m.cards.aboutDifficulty))],
    answers,
  };
}
