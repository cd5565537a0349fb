import { defineMessages } from '@game/kernel';
import en from './en.json';
import zh from './zh.json';

export const m = /* @__PURE__ */ defineMessages(en, { zh });
