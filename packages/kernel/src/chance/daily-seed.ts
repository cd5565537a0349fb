/** The same for everyone, in every app and time zone, until midnight UTC. */
export function seedOfDay(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}
