import type { Text } from '@game/kernel';
import type { IntentKind } from '../battle/intent.ts';
import type { CardRarity, CardType, RelicRarity } from '../content/definitions.ts';
import type { IntentSign } from '../effects/contract.ts';
import { m } from '../messages/index.ts';
import type { ScorePart } from '../run/results.ts';

export type Keyword = keyof typeof m.glossary.keywords;

/** The game's own terms. In any text template, `{Block}` and its like become one of these. */
export const KEYWORDS: Readonly<Record<Keyword, { readonly name: Text; readonly text: Text }>> =
  m.glossary.keywords;

export const CARD_TYPE_NAMES: Readonly<Record<CardType, Text>> = m.glossary.cardTypeNames;

export const RARITY_NAMES: Readonly<Record<CardRarity | RelicRarity, Text>> =
  m.glossary.rarityNames;

export const SCORE_NAMES: Readonly<Record<ScorePart, Text>> = m.glossary.scoreNames;

export const INTENT_NAMES: Readonly<Record<IntentKind, Text>> = m.glossary.intentNames;

const { attack, defend, buff, debuff } = INTENT_NAMES;

export const SIGN_NAMES: Readonly<Record<IntentSign, Text>> = {
  attack,
  defend,
  buff,
  debuff,
  ...m.glossary.signNames,
};

export const SET_ASIDE: Text = m.glossary.setAside;
