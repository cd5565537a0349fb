import type { Chapter } from '../chapter.ts';
import { lowerRealms } from './lower-realms.ts';
import { phrases } from './phrases.ts';
import { shapes } from './shapes.ts';
import { upperRealms } from './upper-realms.ts';

/** The narrator's grammar: how an area came to be, what happened there, and a rumour or warning. */
export const tales: Chapter = { tales: [...shapes, ...phrases, ...lowerRealms, ...upperRealms] };
