import { ownEngine, type Engine, type Site } from '../game.ts';

export async function anyEngine(site: Site): Promise<Engine> {
  if (site.module) return ownEngine(site);
  return ((await import(`../engines/${site.game}.ts`)) as { default: Engine }).default;
}
