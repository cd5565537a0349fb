export function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** The same for everyone, wherever they are, until midnight UTC. */
export function dailySeed(): string {
  return `daily-${new Date().toISOString().slice(0, 10)}`;
}

export function linkTo(game: string, seed: string): string {
  return new URL(`#/${game}?${new URLSearchParams({ seed })}`, location.href).href;
}
