import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';

/** Letters and digits only, so that no escaping of markdown or JSON can hide it from a search. */
const uniqueTrigger = () => `hum${randomUUID().replaceAll('-', '')}`;

/** Looks in controls and files as well as in the text. */
const mentions = (trigger) => (seen) =>
  JSON.stringify([seen.text, seen.controls, seen.files]).includes(trigger);

class Match {
  /** The round in play: its `number`, `leader`, `detective`, `followers` and `trigger`. */
  round = { number: 0 };
  /** The triggers that did not count, each with the `player` who wrote it. */
  covers = [];

  constructor(channel, players) {
    Object.assign(this, { channel, players });
  }

  /** This round's board, once it reads so. */
  board(text, options) {
    const heading = `-# Round ${this.round.number} of 4\n## ${text}`;
    return this.channel.waitFor(heading, options);
  }

  /** From the deal to a running clock, with a trigger that the Leader writes. */
  async prepareRound() {
    this.round = { number: this.round.number + 1, trigger: uniqueTrigger() };
    const { round } = this;
    const cards = await this.#openCards(await this.board('Open your card\n'));
    const holding = (role) => this.players.filter((it) => cards.get(it).text.includes(role));
    [round.leader] = holding('You are the Leader');
    [round.detective] = holding('You are the Detective');
    round.followers = holding('You are a Follower');

    const briefings = await this.#openCards(await this.board('Open your card again'));
    for (const player of [round.leader, ...round.followers]) {
      expect(briefings.get(player).text).toContain(`Trigger: ${round.trigger}`);
    }
    return this.board('⏱️');
  }

  /** Makes a call, and has everyone seal what `answerOf` says. Resolves with the ballot. */
  async call(caller, label, board, answerOf) {
    await caller.press(label, board);
    const call = await this.channel.waitFor(`✋ **${caller.name} called`, { after: board });
    expect(call.pinged.toSorted()).toEqual(this.players.map(({ id }) => id).sort());

    const ballot = await this.board(`${caller.name} called`, { after: call });
    for (const player of this.players) {
      const receipt = await player.press('Confirm', await player.press(answerOf(player), ballot));
      expect(receipt.text).toContain('Your answer is in.');
    }
    return ballot;
  }

  checkIn(board, guess) {
    const { detective, followers } = this.round;
    const answerOf = (player) => (player === detective ? guess.name : 'Not yet');
    return this.call(followers[0], 'Call check-in', board, answerOf);
  }

  vote(board, suspect) {
    const { leader } = this.round;
    const answerOf = (player) => (player === suspect ? leader.name : suspect.name);
    return this.call(leader, 'Call vote', board, answerOf);
  }

  /** The round's result has to be the first that the channel or the Detective see of its trigger. */
  async expectResult(headline) {
    const { number, trigger, detective } = this.round;
    const result = await this.channel.waitFor(`## Round ${number}: ${headline}`);
    expect(result.text).toContain(`The trigger was: ${trigger}`);
    expect(this.channel.history.find(mentions(trigger))).toBe(result);
    expect(detective.history.find(mentions(trigger))).toBe(result);
    return trigger;
  }

  /** Everybody writes a trigger on first seeing the card, since the window is short. */
  async #openCards(board) {
    const cards = new Map();
    for (const player of this.players) {
      const card = await player.press('My card', board);
      cards.set(player, card);
      if (!card.buttons.includes('Write my own')) continue;
      await player.open('Write my own', card);
      const trigger = card.text.includes('You are the Leader')
        ? this.round.trigger
        : uniqueTrigger();
      expect((await player.submit(trigger)).text).toContain('Saved');
      if (trigger !== this.round.trigger) this.covers.push({ player, trigger });
    }
    return cards;
  }
}

test('four people play a match of After Hours, and no trigger gets out early', async () => {
  const journey = await startJourney({ env: { LOG_LEVEL: 'trace' } });
  const { channel, bot } = journey;
  const players = journey.people('Ana', 'Ben', 'Cy', 'Dee');
  const [ana, ben] = players;
  const match = new Match(channel, players);
  const triggers = [];
  const nextRound = async (headline) => ben.press('Next round', await match.board(headline));

  await ana.command('/play after-hours', { 'trigger-seconds': 5 });
  for (const player of players) await player.press('Join', channel);
  await ana.press('Start', channel);

  // Round 1: a wrong guess, and then a vote that catches the Detective.
  let board = await match.prepareRound();
  const ballot = await match.checkIn(board, match.round.followers[1]);
  await channel.waitFor('a **wrong guess**');
  board = await match.board('⏱️', { after: ballot });
  await match.vote(board, match.round.detective);
  triggers.push(await match.expectResult('Group wins'));
  await nextRound('Group wins');

  // Round 2: the bot dies with the clock running, and Ben, who is not the host, resumes.
  board = await match.prepareRound();
  await bot.restart('SIGKILL');
  const paused = await match.board('Paused with', { after: board });
  expect(paused.buttons).toEqual(['Resume', 'My card', 'Wait for a seat']);
  expect((await ben.press('Call vote', board)).text).toContain('The game is paused');
  await ben.press('Resume', paused);
  await match.checkIn(await match.board('⏱️', { after: paused }), match.round.leader);
  triggers.push(await match.expectResult('Detective wins'));
  await nextRound('Detective wins');

  await match.vote(await match.prepareRound(), match.round.detective);
  triggers.push(await match.expectResult('Group wins'));
  await nextRound('Group wins');

  await match.vote(await match.prepareRound(), match.round.detective);
  triggers.push(await match.expectResult('Group wins'));
  await channel.waitFor('# Match over: Group 3, Detectives 1');

  const pings = channel.history.filter(({ pinged }) => pinged.length > 0);
  // The deal, the briefing and the clock of each round, and five calls.
  expect(pings.map(({ pinged }) => pinged.length)).toEqual(Array(3 * 4 + 5).fill(4));
  expect(match.covers).toHaveLength(3 * 4);
  for (const { player, trigger } of match.covers) {
    expect(players.filter(({ history }) => history.some(mentions(trigger)))).toEqual([player]);
    triggers.push(trigger);
  }
  await bot.stop();
  expect(bot.logs.length).toBeGreaterThan(0);
  for (const trigger of triggers) expect(bot.output).not.toContain(trigger);
}, 240_000);
