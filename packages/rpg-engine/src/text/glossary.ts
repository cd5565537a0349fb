import type { PlayerStats } from '@game/balance';
import type { Text } from '@game/kernel';
import type { Slot } from '../content/definitions.ts';
import type { StatName } from '../content/fields.ts';
import { m } from '../messages/index.ts';

type Keyword =
  | keyof PlayerStats
  | StatName
  | Slot
  | 'luck'
  | 'gold'
  | 'stones'
  | 'exp'
  | 'streak'
  | 'codex'
  | 'tower';

/** The game's own words, with what each means. */
export const GLOSSARY: Readonly<Record<Keyword, { readonly name: Text; readonly meaning: Text }>> =
  m.glossary.terms;
