export { clip, dotted, flow, hang, pad, table, widest, type Paragraph } from './output/layout.ts';
export { Terminal, type Colors, type Output, type TerminalHost } from './output/terminal.ts';
