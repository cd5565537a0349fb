import type { Text } from '@game/kernel';
import { m } from './messages/index.ts';

export const PLAIN_WORDING = m.skin.plainWording;

export type Wording = Readonly<Record<keyof typeof PLAIN_WORDING, Text>>;

/** What belongs to one game's content. */
export interface DefenseSkin {
  /** `waveCleared` may use `{kills}`, `{gold}` and `{taken}`. */
  readonly wording?: Partial<Wording>;
}
