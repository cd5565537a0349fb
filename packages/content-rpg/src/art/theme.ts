/** ChaosSaga's colours, as CSS variables. */
export const theme = {
  '--color-night': '#0a0c1f',
  '--color-panel': '#161a38',
  '--color-edge': '#3f4680',
  '--color-ink': '#f5f0ff',
  '--color-muted': '#b9bde3',
  '--color-accent': '#ffc9e8',
  '--button-shade': '#8a3bd0',
};
