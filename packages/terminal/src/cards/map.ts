// An act's map, drawn from left to right so that all of it fits a terminal's few rows.
import type { RoomId, RunView } from '@game/battle-engine';
import { m } from '../messages/index.ts';
import { Canvas } from '../output/canvas.ts';
import { widest } from '../output/layout.ts';
import type { Scene } from './scene.ts';

/** Columns from one floor to the next. Fewer would leave the trails too steep to follow. */
const STEP = { least: 5, most: 8 };
/** Four rooms with a line between each two. */
const HEIGHT = 7;
const MARGIN = 1;
const LAST_ROOM = 3;

/** A Chinese character says more than a sign does. */
const isWide = (character: string): boolean => widest([character]) > 1;

function roomSign(scene: Scene, id: RoomId): string {
  const [sign, color] = scene.setup.roomSigns?.[id] ?? ['', 'blue'];
  const [initial = '·'] = scene.name(scene.content.rooms.get(id));
  const paint = color ? scene.colors[color] : String;
  return paint(scene.colors.bold(sign && !isWide(initial) ? sign : initial));
}

/** A room's name with its sign, which in Chinese is the name's own first character. */
export function signedName(
  scene: Scene,
  id: RoomId,
  paint: (text: string) => string = String,
): string {
  const name = scene.name(scene.content.rooms.get(id));
  const [initial = '', ...rest] = name;
  return roomSign(scene, id) + paint(isWide(initial) ? rest.join('') : ` ${name}`);
}

/** For each row, the column taken, or those that a trail still leads to. */
function openColumns({ map, path, exits }: RunView): (readonly number[])[] {
  const open: (readonly number[])[] = [...path.map((column) => [column]), exits];
  for (let row = path.length; row < map.length - 1; row++)
    open.push([...new Set(open[row]?.flatMap((column) => map[row]?.[column]?.next ?? []))]);
  return open;
}

function stepOf({ terminal, view }: Scene): number {
  const room = (terminal.width - MARGIN - LAST_ROOM) / Math.max(1, view.map.length - 1);
  return room < STEP.least ? STEP.least + 1 : Math.min(STEP.most, Math.floor(room));
}

function floorsShown(scene: Scene): number {
  return 1 + Math.floor((scene.terminal.width - MARGIN - LAST_ROOM) / stepOf(scene));
}

/** As many rows of the map as fit, from `first` on, above their floor numbers. */
function drawBand(scene: Scene, first: number): string[] {
  const { colors, terminal, view } = scene;
  const { map, path, exits, stage, floor } = view;
  const [step, open] = [stepOf(scene), openColumns(view)];
  const canvas = new Canvas(terminal.width, HEIGHT + 1);
  const x = (row: number): number => MARGIN + (row - first) * step;
  const y = (row: number, column: number): number =>
    (HEIGHT + 1) / 2 - (map[row]?.length ?? 0) + 2 * column;
  for (const [row, nodes] of [...map.entries()].slice(first, first + floorsShown(scene))) {
    const here = row === path.length - 1;
    canvas.write(
      [x(row), HEIGHT],
      String(floor - path.length + row + 1),
      here ? colors.bold : colors.dim,
    );
    for (const [column, { room, next }] of nodes.entries()) {
      const at = y(row, column);
      if (!open[row]?.includes(column)) {
        canvas.write([x(row), at], '·', colors.dim);
        continue;
      }
      const sign = here ? colors.inverse(colors.bold('@')) : roomSign(scene, room);
      const size = widest([sign]);
      const paint = row < path.length - 1 ? colors.yellow : here ? String : colors.dim;
      for (const to of next.filter((each) => open[row + 1]?.includes(each)))
        canvas.line([x(row) + size, at], [x(row + 1) - 1, y(row + 1, to)], paint);
      canvas.write([x(row), at], sign, String);
      if (stage === 'map' && row === path.length)
        canvas.write([x(row) + size, at], String(exits.indexOf(column) + 1), colors.inverse);
    }
  }
  return canvas.lines();
}

/** The stretch from just behind the player on, if the whole does not fit. */
export function drawNearMap(scene: Scene): string[] {
  const { map, path } = scene.view;
  return drawBand(scene, Math.max(0, Math.min(path.length - 2, map.length - floorsShown(scene))));
}

/** In as many bands as it takes, each beginning with the floor that the last one ended on. */
export function drawWholeMap(scene: Scene): string[] {
  const advance = Math.max(1, floorsShown(scene) - 1);
  const bands = Math.max(1, Math.ceil((scene.view.map.length - 1) / advance));
  return Array.from({ length: bands }, (_, band) => drawBand(scene, band * advance)).flat();
}

export function legend(scene: Scene): string {
  const { t, colors, content, view } = scene;
  const onMap = new Set(view.map.flat().map(({ room }) => room));
  const rooms = content.rooms.all
    .filter(({ id }) => onMap.has(id))
    .map(({ id }) => signedName(scene, id, colors.dim));
  const you = `@ ${colors.dim(t(m.common.you))}`;
  return [you, ...rooms].map((each) => each.replaceAll(' ', '\u00a0')).join('  ');
}
