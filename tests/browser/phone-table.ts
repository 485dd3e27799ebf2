import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
// The built one, which has the bundled page beside it.
import { pageListener } from '../../dist/src/demo/page-server.js';
import { closeServer, listenOnLoopback } from '../../src/demo/loopback.ts';
import { Room } from '../../src/demo/room.ts';
import { startJourney, until } from '../support/journey.ts';
import { Person } from '../support/journey-person.ts';
import { Place } from '../support/journey-place.ts';
import { openPage } from './table-page.ts';

const PHONE = { width: 390, height: 720 };
/** Longer than the bot rests between two messages of one change. */
const QUIET = 350;
/** Longer than any double tap. */
const A_BREATH = 2000;

const FIRST_HALVES = ['Black', 'Green', 'Stone', 'Marsh', 'Thorn', 'Crane', 'Water', 'Honey'];
const SECOND_HALVES = ['feather', 'warbler', 'swallow', 'sparrow', 'bunting'];
/** Forty names of twelve letters. */
const NAMES = SECOND_HALVES.flatMap((second) => FIRST_HALVES.map((first) => first + second));

/** The practice table on a phone, with people whom a test can also play without the page. */
export async function startPhoneTable(seats: number) {
  const journey = await startJourney({ startBot: false });
  const { discord } = journey;
  const room = new Room(discord, { players: NAMES.slice(0, seats) });
  const server = createServer(pageListener(room));
  const port = await listenOnLoopback(server, 0);
  onTestFinished(() => closeServer(server));
  await journey.bot.start();

  const users = Array.from({ length: seats + 1 }, (_, seat) => room.seat(seat));
  const [{ id: channelId }] = room.viewFor(users[0]).channels;
  const channel = new Place(discord, discord.world.channels.get(channelId), journey.sent);
  const people = users.map((user) => new Person(journey, user, channel));
  const phone = await openPage(`http://127.0.0.1:${port}/`, PHONE);

  let changedAt = 0;
  discord.messages.on('change', () => {
    changedAt = Date.now();
  });

  /** Waits until the bot has said all that it will, and lets Discord's clock move on. */
  async function settle() {
    await until(
      () => Date.now() - changedAt > QUIET,
      () => 'The bot never fell silent.',
    );
    discord.clock.skip(A_BREATH);
  }

  /** Puts the phone into this person's hand, with the chat at its bottom. */
  async function show(person: Person) {
    await settle();
    await phone.sit(person.name);
    const newest = room.viewFor(person.user).channels[0].messages.at(-1);
    await expect
      .poll(() => phone.log.getByRole('article').last().getAttribute('id'))
      .toBe(newest.id);
    await phone.page.evaluate(async () => {
      await Promise.allSettled([...document.images].map((image) => image.decode()));
      // A notification takes part of the screen for five seconds.
      document.getElementById('banner').style.display = 'none';
      document.getElementById('scroller').scrollTop = 0;
    });
  }

  /** Dismisses a person's private messages, so that the board is the last that they see. */
  function tidy({ user }: Person) {
    for (const { id, ephemeral } of room.viewFor(user).channels[0].messages) {
      if (ephemeral) void room.act(user, { kind: 'dismiss', messageId: id });
    }
  }

  const [players, moderator] = [people.slice(0, seats), people[seats]];
  return { ...phone, journey, channel, players, moderator, settle, show, tidy };
}

export type PhoneTable = Awaited<ReturnType<typeof startPhoneTable>>;
