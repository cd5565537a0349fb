import { seedOfDay } from '@game/kernel';

export function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function dailySeed(): string {
  return seedOfDay(new Date());
}

export function linkTo(game: string, seed: string): string {
  return new URL(`#/${game}?${new URLSearchParams({ seed })}`, location.href).href;
}
