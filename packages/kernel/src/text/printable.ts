// Control codes could drive a terminal, and direction marks could disguise the text around them.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu;

/** Text that is safe to print anywhere. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, ' ');
}
