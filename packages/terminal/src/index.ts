export { dotted, hang, pad, table, widest } from './output/layout.ts';
export { Terminal, type Colors, type Output, type TerminalHost } from './output/terminal.ts';
