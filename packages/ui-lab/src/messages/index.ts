import { defineMessages } from '@game/kernel';
import en from './en.json';

export const m = /* @__PURE__ */ defineMessages(en, { zh: () => import('./zh.json') });
