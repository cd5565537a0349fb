import * as kernel from '@game/kernel';
import * as engine from '@game/kernel/engine';
import { share } from './share.ts';

share({ '@game/kernel': kernel, '@game/kernel/engine': engine });
