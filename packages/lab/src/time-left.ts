/** The pace is that of about this many milliseconds, because the runs of one job can differ a hundredfold in cost. */
const RECENT_MS = 20_000;

/** Estimates the seconds that a job may still take, from its recent pace. Nothing, until a run has ended. */
export function timeLeft(
  started: number,
): (now: number, played: number, planned: number) => number | undefined {
  let [older, newer] = [
    { now: started, played: 0 },
    { now: started, played: 0 },
  ];
  return (now, played, planned) => {
    if (now - newer.now >= RECENT_MS / 2 && played > newer.played)
      [older, newer] = [newer, { now, played }];
    const runs = played - older.played;
    return runs > 0 ? ((now - older.now) * (planned - played)) / runs / 1000 : undefined;
  };
}
