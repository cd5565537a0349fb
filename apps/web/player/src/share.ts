/** Lets a game's own code use the player's copies of some libraries. */
export function share(modules: Readonly<Record<string, object>>): void {
  const scope = globalThis as { triptychModules?: object };
  scope.triptychModules = { ...scope.triptychModules, ...modules };
}
