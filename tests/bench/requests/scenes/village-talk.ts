import { prose } from '../seed/mail.ts';
import { peopleOfVillage } from './places.ts';

/** Each of a form's menus gets an answer, and only the first a player. */
function recipientsIn({ components }) {
  const menus = components.flatMap(({ component }) => (component?.options ? component : []));
  return menus.map(({ options }, index) => (index === 0 ? [options[0].value] : []));
}

export async function villageTalk({ time, repeat }, server, bot) {
  const { citizens, werewolves, victim } = await peopleOfVillage(server, bot);
  const [reader] = citizens;

  async function write(name, writer, label, on) {
    for (const length of [server.size.length, 20]) {
      const form = await time(`Village: ${name}`, () => writer.open(label, on));
      const send = () => writer.submit(...recipientsIn(form), prose(length));
      await time(`Village: ${name}, the form`, send, /^✅ /m);
    }
  }

  const card = await reader.command('/card');
  const inbox = await repeat('Village: Messages', () => reader.press('Messages', card));
  const older = await repeat('Village: Messages, Older', () => reader.press('Older', inbox));
  await repeat('Village: Messages, Newest', () => reader.press('Newest', older));
  await repeat('Village: Back to my card', () => reader.press('Back to my card', inbox));

  let page = inbox;
  while (!page.buttons[0].startsWith('Reply to')) page = await reader.press('Older', page);
  const writerName = page.buttons[0].replace('Reply to ', '');
  await write('Reply to', reader, page.buttons[0], page);
  const muting = await repeat('Village: Mute', () => reader.press('Mute', page));
  const muted = await time('Village: Mute, a player', () =>
    reader.pick('Mute', writerName, muting),
  );
  await time('Village: Unmute', () => reader.pick('Unmute', writerName, muted));
  await time('Village: Mark all read', () => reader.press('Mark all read', inbox));

  for (const [writer, label] of [
    [reader, 'Whisper'],
    [reader, 'Diary'],
    [werewolves[0], 'Tell the pack'],
    [victim, 'Graveyard'],
  ]) {
    await write(
      label,
      writer,
      label,
      await writer.press('Messages', await writer.command('/card')),
    );
  }
}
