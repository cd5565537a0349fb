import type { Language, Phrase } from '@game/kernel';
import { fixedAmount } from '@game/kernel/engine';
import { isOfSide, rolesOf, type Side } from '../content/combination-section.ts';
import type { CombinationDefinition, WeaponDefinition } from '../content/definitions.ts';
import { uses } from '../content/ineffective-weapons.ts';
import { m } from '../messages/index.ts';
import { CLASS_NAMES } from './glossary.ts';
import { lineMaker, type Line } from './line.ts';
import { Writer } from './writer.ts';

function kindOf(side: Side, words: Writer): Phrase {
  const names = [side.tagName, side.class && CLASS_NAMES[side.class]].flatMap((name) =>
    name ? [words.plain(name)] : [],
  );
  return names.length > 0 ? words.join(names, m.describe.between) : words.say(m.describe.anyKind);
}

function gainsOf(gains: Side['gains'], words: Writer): Phrase {
  const changes = gains.map(({ boost, add }) => words.change(boost, fixedAmount(add)));
  return words.join(changes, m.describe.comma);
}

/** A line for what each of its two kinds gains. */
export function describeCombination(
  { between }: CombinationDefinition,
  language: Language,
): Line[] {
  const words = new Writer(language);
  return between.flatMap((side, index) =>
    lineMaker(words)(side.gains.length, m.describe.combination, {
      own: kindOf(side, words),
      other: kindOf(between[1 - index] as Side, words),
      gains: gainsOf(side.gains, words),
    }),
  );
}

/** A combination that a weapon can be part of. */
export interface Pairing {
  readonly combination: CombinationDefinition;
  /** What it needs beside it, and what it gains. */
  readonly line: Line;
  accepts(partner: WeaponDefinition): boolean;
}

export function pairingsOf(weapon: WeaponDefinition, language: Language): Pairing[] {
  const words = new Writer(language);
  return rolesOf(weapon).map(({ combination, own, other }) => {
    const gains = own.gains.filter(({ boost }) => uses(weapon, boost));
    const text = words.say(gains.length > 0 ? m.describe.pairing : m.describe.pairingGives, {
      other: kindOf(other, words),
      gains: gainsOf(gains.length > 0 ? gains : other.gains, words),
    });
    return {
      combination,
      line: { text, tone: 'plain' },
      accepts: (partner) => isOfSide(partner, other),
    };
  });
}
