import { PURPOSES } from '../../src/referee/service/buttons.ts';

const COMMANDS = [
  ['/status'],
  ['/card'],
  ['/rules'],
  ['/history'],
  ['/stats'],
  ['/away', { turns: 1 }],
  ['/host pause'],
  ['/host resume'],
  ['/host extend'],
  ['/host end-turn'],
  ['/host draw'],
  ['/host end'],
  ['/games'],
  ['/host reschedule', { time: '7pm' }],
  ['/stats', { table: true }],
  ['/host redeal'],
  ['/reveal', { to: 'table' }],
];
const AUTOCOMPLETED = ['/rules', '/reveal', '/host unseat', '/host retire'];

const AUDIENCES = ['whisper', 'pack', 'graveyard', 'diary'].map((audience) => `:${audience}:inbox`);

/** What the table's own verbs take, where they take anything. */
const ARGUMENTS = {
  notes: [':0', ':1'],
  more: [':0'],
  order: [':end-turn'],
  set: [':omens:on'],
  'setting-form': [':cast'],
  history: [':0'],
  'standings-page': [':1'],
  recap: ['', ':timeline'],
  chapter: [':1'],
  export: [':csv', ':json'],
  approve: [':1:0'],
  agree: [':1'],
  object: [':1'],
  withdraw: [':1'],
  motions: [':0'],
  record: ['', ':1:0'],
  'seat-record': [':0:1:0'],
  'true-story': [':1'],
  games: [':0'],
  confirm: [':1'],
  compose: AUDIENCES,
  inbox: [':1'],
  sent: [':0:0'],
  'story-page': [':from:1', ':before:999999'],
};
/** The button that leads on from a verb's answer. It is pressed until the pages run out. */
const ONWARD = {
  more: 'Older notes',
  messages: 'Older',
  record: 'Older',
  sent: 'Older',
  'story-page': 'Later',
  chapter: 'Next',
};
const TAKE_AN_INPUT = ['move', 'pick', 'write', 'send'];
/** They open a new game, with new secrets of its own. `post-standings` would speak to the channel. */
const LEFT_OUT = ['play-again', 'switch-game', 'open', 'zone', 'post-standings'];

const command = (line, options) => (guest) => guest.handOver(guest.invocation(line, options));

const autocomplete = (line) => (guest) =>
  guest.handOver({ ...guest.invocation(line), kind: 'autocomplete' });

const publicMessage = ({ channelId }) => ({ channelId });

const press = (customId, values) => (guest) =>
  guest.handOver(guest.pressing(publicMessage(guest), customId, values), publicMessage(guest));

const readThrough = (customId, label) => async (guest) => {
  const answers = await press(customId)(guest);
  const onward = answers
    .flatMap(({ controls = [] }) => controls)
    .find((control) => label && control.label === label && !control.disabled);
  if (onward) await readThrough(onward.custom_id, label)(guest);
};

const submit = (customId, values) => (guest) =>
  guest.handOver(
    { ...guest.pressing(publicMessage(guest), customId, values), text: 'Anybody?' },
    publicMessage(guest),
  );

const reveal = (options) => async (guest) => {
  const [question] = await command('/reveal', options)(guest);
  for (const { custom_id } of question.controls) await press(custom_id)(guest);
};

/** All that a curious person can ask of the bot, each as a function of who asks. */
export function probesFor({ gameId, step, verbs, seats }) {
  const id = (rest, at = step) => `${gameId}:${at}:${rest}`;
  const tableVerbs = PURPOSES.filter((verb) => ![...TAKE_AN_INPUT, ...LEFT_OUT].includes(verb));
  return [
    reveal(),
    ...seats.map((seat) => reveal({ player: String(seat + 1) })),
    ...AUDIENCES.map((args) => submit(id(`send${args}`))),
    ...seats.map((seat) => submit(id('send:whisper:inbox'), [String(seat)])),
    ...COMMANDS.map(([line, options]) => command(line, options)),
    ...AUTOCOMPLETED.map(autocomplete),
    ...seats.flatMap((seat) =>
      ['/host unseat', '/host retire'].map((line) => command(line, { player: String(seat + 1) })),
    ),
    ...tableVerbs.flatMap((verb) =>
      (ARGUMENTS[verb] ?? ['']).map((args) => readThrough(id(verb + args), ONWARD[verb])),
    ),
    ...verbs.plain.flatMap((verb) => [
      press(id(`move:${verb}`)),
      press(id(`move:${verb}`, step + 1)),
    ]),
    ...verbs.aimed.flatMap((verb) =>
      ['nobody', ...seats].map((target) => press(id(`move:${verb}:${target}`))),
    ),
    ...(verbs.paired ?? []).flatMap((verb) =>
      seats.map((seat) => press(id(`move:${verb}:menu-0`), ['0', String(seat)])),
    ),
    ...Object.entries(verbs.written ?? {}).flatMap(([verb, texts]) => [
      press(id(`write:${verb}`)),
      ...texts.map((text) => press(id(`pick:${verb}:list`), [text])),
    ]),
  ];
}
