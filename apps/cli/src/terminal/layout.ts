export { clip, dotted, flow, hang, pad, table, widest, type Paragraph } from '@game/terminal';
