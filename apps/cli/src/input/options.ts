/** How a command finds and reads the user's files. Plain data, so that threads can be sent it. */
export interface InputOptions {
  readonly cwd: string;
  /** `--encoding`: that of text files without a byte-order mark, in place of UTF-8. */
  readonly encoding?: string;
  /** `--allow-code`: whether code may run that the user has not named by its own file. */
  readonly allowCode?: boolean;
  /** The user's own game, if any, whose schema its packs' sheets are read by. */
  readonly module?: string;
}
