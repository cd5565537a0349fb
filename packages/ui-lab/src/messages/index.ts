import { defineMessages } from '@game/kernel';
import en from './en.json';

const zh = (): Promise<{ default: typeof en }> => import('./zh.json');

export const m = /* @__PURE__ */ defineMessages(en, { zh });
