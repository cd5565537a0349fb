export interface Sheet {
  readonly rows: readonly (readonly unknown[])[];
  /** Where each row begins. */
  readonly lines: readonly number[];
}
