/** Past any of these comes a quick refusal. */
export const LIMITS = Object.freeze({
  /** Bytes in a pack, save or replay. */
  fileBytes: 32 * 1024 * 1024,
  /** Bytes in one picture of a pack, and in one sound. */
  pictureBytes: 4 * 1024 * 1024,
  soundBytes: 16 * 1024 * 1024,
  /** Actions that a session records, so that its save stays small enough to open. */
  replayActions: 250_000,
  definitionsPerPack: 50_000,
  /** Lists and objects inside one another, in any file. */
  nesting: 64,
  effectsPerAction: 100_000,
  /** Hooks answering hooks, within one action. */
  effectDepth: 100,
  /** Characters in one expression. */
  expressionLength: 500,
  /** Things visited and stats read in working out one number. */
  stepsPerNumber: 1_000_000,
  /** Grants and delayed effects that wait at once. */
  grants: 5000,
});
