export { defenseKit, DefenseScreen } from './kit.tsx';
export { AmmoBay, Field } from './parts.tsx';
export type { DefenseSkin } from './skin.ts';
