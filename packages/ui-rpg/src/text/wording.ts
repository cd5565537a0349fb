// What differs between a game with the basic rules, which has a goal, and one that climbs through realms.
import type { Text } from '@game/kernel';
import type { RealmDefinition } from '@game/rpg-engine';
import { useT } from '@game/ui';
import { useFeatures } from '../driver/context.ts';
import { m } from '../messages/index.ts';

const BASIC_ICONS = { inn: '🏠', market: '💰', gate: '🧭', goal: '🏆', trial: '🏆' };
const REALM_ICONS = { inn: '🏯', market: '🏮', gate: '⛩️', goal: '☯️', trial: '⛩️' };

export function useIcons(): typeof BASIC_ICONS {
  return useFeatures().basic ? BASIC_ICONS : REALM_ICONS;
}

export function useRealmName(): (realm: RealmDefinition, template?: Text) => string {
  const t = useT();
  const { basic } = useFeatures();
  return ({ name }, template = m.common.nameRealm) =>
    basic ? t(name) : t(template, { name: t(name) });
}
