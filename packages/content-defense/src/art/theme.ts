/** Keyboard Warrior's colours and type, as CSS variables. */
export const theme = {
  '--color-night': '#06121f',
  '--color-panel': '#0e2236',
  '--color-edge': '#29506e',
  '--color-ink': '#eaf6ff',
  '--color-muted': '#a3c0d6',
  '--color-accent': '#3df0d0',
  '--button-shade': '#0a8fd0',
  '--font-display': 'ui-rounded, var(--font-sans)',
  '--title-size': 'min(8.5cqw, 8cqh)',
  '--title-weight': '900',
};
