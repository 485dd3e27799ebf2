import { HOUR } from '../../src/engine/time/time.ts';
import { handIn, kit } from './village-kit.ts';

const JO_MEETS_KIT = 'Jo attack Kit';
const SUSPECTED = 'Lou suspect Max, Hal suspect Ivy, Ivy suspect Hal, Max suspect Kit';

/** A step is a turn's picks, or a message as [writer, button, text, recipient]. */
async function take(table, step) {
  if (typeof step === 'string') {
    await handIn(table, step);
    return table.room.pass(24 * HOUR);
  }
  const [name, label, text, ...to] = step;
  const writer = table.people[name];
  const inbox = await writer.behind('Messages');
  if (label === 'Mute') return writer.pick('Mute', text, await writer.press('Mute', inbox));
  const answer = await writer.write(label, text, inbox, ...to);
  if (!/^✅ I have (sent|saved)/m.test(answer.text)) throw new Error(`${step}: ${answer.text}`);
}

/** The worlds' own steps come between `before` and `after`. A moderator looks at `about`. */
export function talkTwin({ before = [], after = [], about, options, ...rest }) {
  return {
    kit,
    options: { rules: 'standard', ...options },
    ...rest,
    async play(table, { steps = [] }) {
      for (const step of [...before, ...steps, ...after]) await take(table, step);
      await table.probe([about]);
    },
  };
}

export const saidOrNot = (...message) => [{ steps: [message] }, {}];

export const ofTalk = {
  'a whisper, and that there was one': talkTwin({
    worlds: saidOrNot('Lou', 'Whisper', 'I trust you', 'Max'),
    after: [''],
    about: 'Lou',
    mayRing: ['Max'],
    knows: ['Lou', 'Max', 'Mod'],
  }),

  'a whisper, once the game is over': {
    kit,
    options: { rules: 'standard' },
    worlds: saidOrNot('Lou', 'Whisper', 'I trust you', 'Max'),
    mayRing: ['Max'],
    knows: ['Lou', 'Max', 'Mod'],
    async play(table, { steps = [] }) {
      for (const step of [...steps, '']) await take(table, step);
      await table.people.Mod.confirmed('/reveal', { to: 'table' });
      await table.probe(['Lou']);
    },
  },

  'a message to the pack, from another Werewolf and from one who joins later': talkTwin({
    before: [JO_MEETS_KIT],
    worlds: saidOrNot('Jo', 'Tell the pack', 'Lou tonight'),
    after: ['Ana attack Jo'],
    mayRing: ['Kit'],
    about: 'Jo',
    knows: ['Jo', 'Kit', 'Mod'],
  }),

  'a message to the pack, from a packmate who has died': talkTwin({
    before: [`${JO_MEETS_KIT}, Ana attack Kit, ${SUSPECTED}`, 'Cy execute Kit'],
    worlds: saidOrNot('Jo', 'Tell the pack', 'Poor Kit'),
    about: 'Jo',
    mayRing: ['Ana'],
    knows: ['Ana', 'Jo', 'Mod'],
  }),

  'the graveyard, from the living and a Drone, but not from one who dies later': talkTwin({
    before: [SUSPECTED, 'Cy execute Max, Hal suspect Ivy'],
    worlds: saidOrNot('Max', 'Graveyard', 'It is Kit'),
    after: ['Fay infect Ivy, Cy execute Ivy, Ana attack Lou, Jo attack Lou'],
    about: 'Max',
    knows: ['Lou', 'Max', 'Mod'],
  }),

  'a diary': talkTwin({
    worlds: saidOrNot('Lou', 'Diary', 'Jo is too quiet'),
    after: [''],
    about: 'Lou',
    knows: ['Lou', 'Mod'],
  }),

  'that a sender is muted': talkTwin({
    before: [['Lou', 'Whisper', 'Hello', 'Max']],
    worlds: saidOrNot('Max', 'Mute', 'Lou'),
    after: [['Lou', 'Whisper', 'Hello?', 'Max']],
    about: 'Lou',
    knows: ['Max'],
  }),

  'a message to the pack, from how many whispers are left': talkTwin({
    before: [JO_MEETS_KIT],
    worlds: saidOrNot('Jo', 'Tell the pack', 'Lou tonight'),
    after: Array(30).fill(['Jo', 'Whisper', 'Count these', 'Lou']),
    about: 'Jo',
    knows: ['Jo', 'Kit'],
    mayRing: ['Kit'],
  }),

  'who wrote and to which audience, from a lock screen': talkTwin({
    before: [JO_MEETS_KIT],
    worlds: [
      { steps: [['Jo', 'Tell the pack', 'Lou tonight']] },
      { steps: [['Lou', 'Whisper', 'I trust you', 'Kit']] },
    ],
    about: 'Jo',
    knows: ['Jo', 'Kit', 'Lou', 'Mod'],
  }),

  'that somebody is in a pack, from their lock screen where nobody can whisper': talkTwin({
    options: { whispers: 'off' },
    before: [JO_MEETS_KIT],
    worlds: saidOrNot('Jo', 'Tell the pack', 'Lou tonight'),
    about: 'Jo',
    knows: ['Jo', 'Kit', 'Mod'],
  }),
};
