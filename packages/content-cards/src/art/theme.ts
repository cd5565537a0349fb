/** Salu's title. Its colours are the shell's own. */
export const theme = {
  '--title-size': 'min(19cqw, 13cqh)',
  '--title-spacing': '0.1em',
};
