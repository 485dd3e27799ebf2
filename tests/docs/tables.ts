import { rangeText } from '../../src/engine/contract/fields.ts';
import { commandOf } from '../../src/engine/contract/orders.ts';
import { listed } from '../../src/engine/text/text.ts';
import { playFields } from '../../src/referee/lobby/typed-lobby.ts';
import { flagsOf } from '../../src/simulation/flags.ts';

const code = (text) => `\`${text}\``;
const sentence = (text) => text[0].toUpperCase() + text.slice(1);
const meaning = ({ help, note }) => sentence(note ? `${help()}. ${note}` : help());

function takes(field) {
  if (field.type === 'choice') return listed(field.values.map(code), 'or');
  if (field.type === 'integer') return rangeText(field);
  return { text: 'text', day: 'a day', person: 'a person', seat: 'a player' }[field.type];
}

function fieldCells(field) {
  const usual = field.leftOut?.();
  const leftOut = field.values?.includes(usual) ? code(usual) : usual;
  return [takes(field), leftOut ?? '', meaning(field)];
}

function orderCells(order) {
  const options = Object.values(order.options ?? {}).map(
    (field) => `${code(field.name)} (${takes(field)}): ${meaning(field)}`,
  );
  const remarks = [
    order.question && '_asks first_',
    order.worksInPause && 'also in a pause',
  ].filter(Boolean);
  const does = remarks.length > 0 ? `${meaning(order)} (${remarks.join('; ')})` : meaning(order);
  return [does, options.join('. ')];
}

/** By name: the head of a table, and a game's rows in it. */
const TABLES = {
  options: [
    ['Command', 'Option', 'Takes', 'If left out', 'Meaning'],
    (game) => {
      const rows = playFields(game).map((field) => [code(field.name), ...fieldCells(field)]);
      return (rows.length > 0 ? rows : [['', '', '', '']]).map((row) => [
        code(`/play ${game.id}`),
        ...row,
      ]);
    },
  ],
  orders: [
    ['Command', 'Game', 'Does', 'Options'],
    ({ title, orders }) =>
      orders.map((order) => [code(commandOf(order)), title(), ...orderCells(order)]),
  ],
  sizes: [
    ['Game', 'Usual `--players`', 'Takes `--attendance`', 'Its own flags'],
    (game) => [
      [
        code(game.id),
        game.simulation.usualSeats,
        game.pace.waitsForEverybody ? 'no' : 'yes',
        flagsOf(game)
          .map(({ name }) => code(`--${name}`))
          .join(', '),
      ],
    ],
  ],
};

function table(name, games) {
  const [head, rowsOf] = TABLES[name];
  return [head, head.map(() => '---'), ...games.flatMap(rowsOf)]
    .map((cells) => `| ${cells.join(' | ')} |\n`)
    .join('');
}

/** The page, with the table below each marker written anew from the games' declarations. */
export function withTables(page, games) {
  return page.replace(
    /^(<!-- Table of (\w+), written by `npm run docs`\. -->\n\n)(?:\|.*\n)*/gm,
    (_, marker, name) => marker + table(name, games),
  );
}
