// The parts of the effect reference that come from the language and from each engine's model.
import type { Model, Type } from '@game/kernel/engine';
import { FUNCTIONS } from '../../../packages/kernel/src/expressions/functions.ts';
import { HISTORY } from '../../../packages/kernel/src/expressions/history.ts';
import { standardNames } from '../../../packages/kernel/src/expressions/names.ts';
import { code, table } from './markdown.ts';

const list = (words: readonly string[] = []) => words.map(code).join(', ');

function typeOf(type: Type) {
  if (typeof type !== 'string') return list(Object.keys(type).map((word) => `'${word}'`));
  return type.endsWith('[]') ? `list of ${type.slice(0, -2)}` : type;
}

export function functionReference() {
  const rows = Object.entries({ ...FUNCTIONS, ...HISTORY }).map(([name, { takes, doc }]) => [
    code(`${name}(${takes.join(', ')})`),
    doc,
  ]);
  return [
    '## Functions',
    '',
    'An argument with `?` may be left out. After a list, `it` is each of its things. The last four are about the events of `self`,',
    "or after a dot of another fighter, and their last argument has that event's names.",
    '',
    ...table(['Function', 'Gives'], rows),
  ];
}

export function modelReference(model: Model) {
  const { names, details, kinds, events, stats, resources } = model;
  const named = Object.entries({ ...standardNames(model), ...names });
  const passed = Object.entries(details).map(([name, { type, doc }]) => [
    code(name),
    typeOf(type),
    `${doc} Only where an event or a stat passes it.`,
  ]);
  const things = Object.entries(kinds).flatMap(([name, { doc, properties, holding }]) => {
    const rows = Object.entries(properties).map(([key, { takes, type, doc }]) => [
      code(
        takes ? `${key}(${typeof takes === 'string' ? takes : Object.keys(takes).join('/')})` : key,
      ),
      typeOf(type),
      doc,
    ]);
    const hears = holding?.hearsAll
      ? `hear of every ${name}`
      : `hear only of that ${name}, unless they say \`for: self\``;
    const holds = holding ? ` It can have variables and grants. Its hooks ${hears}.` : '';
    return [
      `#### ${code(name)}`,
      '',
      doc + holds,
      '',
      ...(rows.length > 0 ? table(['Property', 'Type', 'Meaning'], rows) : []),
    ];
  });
  return [
    '### Events',
    '',
    ...table(
      ['Event', 'Passes', 'Before it', 'Meaning'],
      Object.entries(events).map(([id, event]) => [
        code(id),
        list(event.details),
        list(event.before),
        event.doc,
      ]),
    ),
    '### Stats',
    '',
    ...table(
      ['`of`', 'Passes', 'Meaning'],
      Object.entries(stats).map(([id, stat]) => [code(id), list(stat.details), stat.doc]),
    ),
    `\`costs\` can be paid in any variable, and in ${list(Object.keys(resources))}.`,
    '',
    '### Names',
    '',
    'A value that needs no field is a name too.',
    '',
    ...table(
      ['Name', 'Type', 'Meaning'],
      [...named.map(([name, { type, doc }]) => [code(name), typeOf(type), doc]), ...passed],
    ),
    '### Things',
    '',
    ...things,
  ];
}
