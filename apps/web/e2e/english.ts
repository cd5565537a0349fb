/** Names that are the same in Chinese. */
const NO_GAPS =
  /Triptych|Salu|English|game-icons\.net|Fluent Emoji|JSON|YAML|XLSX|Enter|tour|game web|\S*[:._-]\S+|[0-9a-f]{8,}/g;

/** The texts that a Chinese screen should not show. */
export const englishAmong = (texts: string[]) => [
  ...new Set(texts.filter((text) => /[a-z]{4}/i.test(text.replace(NO_GAPS, '')))),
];
