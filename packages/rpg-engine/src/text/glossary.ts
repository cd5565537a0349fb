import type { Text } from '@game/kernel';
import { m } from '../messages/index.ts';

type Keyword = keyof typeof m.glossary.terms;

/** The game's own words, with what each means. */
export const GLOSSARY: Readonly<Record<Keyword, { readonly name: Text; readonly meaning: Text }>> =
  m.glossary.terms;
