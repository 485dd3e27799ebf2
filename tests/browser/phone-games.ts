// Whole games for the tests of screens and of double taps. The first player is the one with the phone.

import type { Person } from '../support/journey.ts';
import type { PhoneTable } from './phone-table.ts';

export interface Hand {
  /** The first player presses this button on the newest message that has it. */
  press(label: string): Promise<unknown>;
  /** The end of the chat is a screen of this kind, and these texts are what matters on it. */
  look(person: Person, kind: 'board' | 'card' | 'result', ...wanted: RegExp[]): Promise<unknown>;
}

async function gather(table: PhoneTable, hand: Hand, game: string, options: object) {
  const [me, ...others] = table.players;
  await me.command(`/play ${game}`, options);
  for (const player of others) await player.press('Join');
  await hand.press('Join');
  await hand.look(me, 'board', /We can begin/);
  await browseSettings(table, hand);
  await hand.press('Start');
}

async function browseSettings(table: PhoneTable, hand: Hand) {
  const [me] = table.players;
  await hand.press('Settings');
  await hand.look(me, 'card', /Everybody keeps their seat/);
  const overview = await pressAs(table, me, 'Settings', table.channel);
  const { options } = overview.menus[0];
  await me.pick('Pick what', (options[1] ?? options[0]).label, overview);
  await hand.look(me, 'card', /It is (as usual )?now/);
  table.tidy(me);
}

/** Presses without waiting for the phone, and without being taken for a double tap. */
function pressAs({ journey }: PhoneTable, person: Person, label: string, on?) {
  journey.discord.clock.skip(2000);
  return person.press(label, on);
}

async function lookAtCard(table: PhoneTable, hand: Hand, wanted: RegExp) {
  await hand.press('My card');
  await hand.look(table.players[0], 'card', wanted);
}

export async function playMissionVote(table: PhoneTable, hand: Hand) {
  const { players, channel } = table;
  const [me, ...others] = players;
  await gather(table, hand, 'mission-vote', { 'first-proposer': me });
  let turn = 0;
  for (const [index, size] of [2, 3, 2].entries()) {
    const heading = (task: string) => new RegExp(`Mission ${index + 1}: ${task}`);
    const team = players.slice(0, size);
    // The last mission has the fullest board, after two rejections.
    for (const vote of index === 2 ? ['No', 'No', 'Yes'] : ['Yes']) {
      const proposer = players[turn++ % players.length];
      const board = await channel.waitFor(`**${proposer.name}**, choose`);
      await hand.look(me, 'board', heading('pick a team'), /choose \d players/);
      await proposer.pick(
        'Team',
        team.map(({ name }) => name),
        board,
      );
      const ballot = await channel.waitFor(heading('vote'), { after: board });
      await hand.look(me, 'board', heading('vote'), /press Yes or No/);
      for (const [seat, other] of others.entries())
        await other.press(seat < 2 ? 'No' : vote, ballot);
      // The second mission is played from the card, and the others from the board.
      if (index === 1) await lookAtCard(table, hand, /Press Yes or No/);
      await hand.press(vote);
    }
    const slips = await channel.waitFor(heading('pass or fail'));
    await hand.look(me, 'board', heading('pass or fail'));
    for (const member of team.slice(1)) await member.press('Pass', slips);
    if (index === 1) await lookAtCard(table, hand, /Press Pass to help it/);
    await hand.press('Pass');
  }
  await channel.waitFor('Helpers win');
  await hand.look(me, 'result', /Helpers win/, /You won/);
  await lookAtCard(table, hand, /You (won|lost)/);
  table.tidy(me);
  await hand.press('Recap');
  await hand.look(me, 'card', /Mission Vote: Helpers win/);
  await hand.press('Next');
  table.tidy(me);
  await hand.press('Play again');
  await channel.waitFor('We can begin');
  await hand.look(me, 'board', /We can begin/);
  await hand.press('Switch game');
  await channel.waitFor('## After Hours');
  // Second taps may have added practice players, and there must be seats left to fill.
  for (const other of others.slice(0, 2)) await pressAs(table, other, 'Leave', channel);
  table.tidy(me);
  await hand.press('Fill the table');
  table.tidy(me);
  await hand.press('Add practice player');
  await hand.look(me, 'card', /has sat down/);
  table.tidy(me);
  await hand.press('Remove practice player');
  table.tidy(me);
  await hand.press('Leave');
}

/** Ten players and an Informant. Two missions fail by rejections, so all five are played before the guess. */
export async function playLargestMissionVote(table: PhoneTable, hand: Hand) {
  const { players, channel } = table;
  const [me, ...others] = players;
  await gather(table, hand, 'mission-vote', { 'first-proposer': me, informant: 'on' });
  let [turn, before] = [0, undefined];
  for (const [index, size] of [3, 4, 4, 4, 5].entries()) {
    const team = players.slice(0, size);
    const rejections = [0, 3, 0, 3, 2][index];
    for (let proposal = 0; proposal <= Math.min(rejections, 2); proposal++) {
      const proposer = players[turn++ % players.length];
      const board = await channel.waitFor(`**${proposer.name}**, choose`, { after: before });
      await hand.look(me, 'board', /pick a team/, /choose \d players/);
      await proposer.pick(
        'Team',
        team.map(({ name }) => name),
        board,
      );
      before = await channel.waitFor(': vote on the team', { after: board });
      await hand.look(me, 'board', /vote on the team/, /press Yes or No/);
      if (index === 4 && proposal === 2) {
        for (const player of players) {
          await pressAs(table, player, 'My card', before);
          await hand.look(player, 'card', /You are/, /Press Yes or No/);
        }
      }
      for (const [seat, player] of players.entries())
        await pressAs(table, player, seat < 4 || proposal < rejections ? 'No' : 'Yes', before);
    }
    if (rejections === 3) continue;
    before = await channel.waitFor(': pass or fail', { after: before });
    await hand.look(me, 'board', /pass or fail/);
    for (const member of team) await member.press('Pass', before);
  }
  const guess = await channel.waitFor('Who is the Informant?');
  await hand.look(me, 'board', /Who is the Informant\?/);
  for (const player of players)
    await player.pick('Informant', (player === me ? others[0] : me).name, guess);
  await channel.waitFor('The Blockers guessed');
  await hand.look(me, 'result', /(Helpers|Blockers) win/, /You won|players won/);
}

const LONGEST_TRIGGER =
  'Say that the weather is lovely for the time of the year, and then have a big yawn';

/** `rounds` are played to their result, and then a moderator ends any that are left. */
export async function playAfterHours(table: PhoneTable, hand: Hand, rounds: number) {
  const { players, channel, moderator } = table;
  const [me, ...others] = players;
  await gather(table, hand, 'after-hours', { 'trigger-seconds': 5 });
  for (let round = 1; round <= rounds; round++) {
    const start = await channel.waitFor(
      new RegExp(`Round ${round} of \\d+\\n## Open your card\\n`),
    );
    await hand.look(me, 'board', /Open your card/);
    await lookAtCard(table, hand, /Pick a trigger below/);
    for (const player of players) {
      const card = await player.press('My card', start);
      await player.open('Write my own', card);
      await player.submit(LONGEST_TRIGGER.slice(0, 80));
    }
    await hand.look(me, 'card', /Saved/);

    const briefing = await channel.waitFor('## Open your card again', { after: start });
    await hand.look(me, 'board', /Open your card again/);
    const cards = await Promise.all(others.map((other) => other.press('My card', briefing)));
    const detective = others[cards.findIndex(({ text }) => text.includes('the Detective**'))] ?? me;
    await lookAtCard(table, hand, /Get ready/);
    await channel.waitFor(/left\nAnyone can stop/, { after: briefing });
    await hand.look(me, 'board', /left/);
    if (round === 1) await pauseAndAsk(table, hand);

    for (const call of ['check-in', 'vote']) {
      const before = channel.mark();
      await hand.press(`Call ${call}`);
      const ballot = await channel.waitFor('Confirmed so far', { after: before });
      await hand.look(me, 'board', /Who is the (Leader|Detective)/, /to answer/);
      const answerOf = (player: Person) => {
        if (call === 'check-in') return 'Not yet';
        return (player === detective ? others.find((one) => one !== player) : detective).name;
      };
      for (const other of others)
        await other.press('Confirm', await pressAs(table, other, answerOf(other), ballot));
      // The topmost name that can be picked, from which a second tap falls on a lower one.
      await hand.press(others[0].name);
      // To pick again, the player has to scroll up, and the answer takes them back down.
      await hand.press(others[0].name);
      await hand.press(answerOf(me));
      await hand.look(me, 'card', /You picked/);
      await hand.press('Confirm');
      await channel.waitFor(call === 'vote' ? 'Group wins' : 'no guess', { after: before });
    }
    if (round === players.length) break;
    await hand.look(me, 'board', /Group wins/, /Next round/);
    await lookAtCard(table, hand, /You (won|lost) round/);
    table.tidy(me);
    await hand.press('Next round');
  }
  if (rounds < players.length) {
    const question = await moderator.command('/host end');
    await pressAs(table, moderator, 'Confirm', question);
  }
  await channel.waitFor('Match over');
  await hand.look(me, 'result', /Match over/, /You won|players won/);
}

/** The buttons that come and go above a board's own. */
async function pauseAndAsk(table: PhoneTable, hand: Hand) {
  const [me, other] = table.players;
  await me.command('/host pause');
  await table.channel.waitFor('The game is paused');
  await hand.look(me, 'board', /The game is paused/);
  await hand.press('Resume');
  await pressAs(table, other, 'Confirm', await other.command('/host end'));
  await table.settle();
  await hand.look(me, 'board', /end the game/i);
  await hand.press('Object');
  await pressAs(table, other, 'Withdraw');
  table.tidy(me);
}

const MOST_TURNS = 6;

/**
 * The Werewolves meet on the first turn and then hunt apart or in pairs, and everybody else picks the
 * first names that their menus offer. That fills the cards and the reports.
 */
export async function playVillage(
  table: PhoneTable,
  hand: Hand,
  { looksAtEveryCard = true, options = {} } = {},
) {
  const { players, channel, moderator } = table;
  const [me] = players;
  await gather(table, hand, 'village', { schedule: 'manual', ...options });
  let wolves: Person[] = [];
  for (let turn = 1; ; turn++) {
    const board = await channel.waitFor(
      new RegExp(`\\*\\*Turn ${turn}\\.\\*\\*|You won|players won`),
    );
    if (!board.buttons.includes('Players')) break;
    const report = channel.messages.at(-2).text;
    // A dawn that explains several new things at once may begin above the screen.
    const deaths = report.includes('-# ')
      ? []
      : [/was executed/, /found dead/].filter((death) => death.test(report));
    await hand.look(
      me,
      'board',
      new RegExp(`Turn ${turn}\\.`),
      turn > 1 ? /👀/ : /At dawn all picks/,
      ...deaths,
    );
    const cards = await Promise.all(players.map((player) => player.press('My card', board)));
    if (turn === 1)
      wolves = players.filter((_, seat) => cards[seat].menus[0].placeholder.startsWith('Attack'));

    const hasPicked = await Promise.all(
      players.map((player, seat) => fillIn(player, cards[seat], { seat, turn, wolves })),
    );
    for (const [seat, player] of players.entries()) {
      if (player !== me && !looksAtEveryCard) continue;
      await hand.look(player, 'card', /turn \d/, ...(hasPicked[seat] ? [/Saved\./] : []));
    }
    if (turn === 2) await browseVillage(table, hand);
    const question = await moderator.command(turn < MOST_TURNS ? '/host end-turn' : '/host end');
    await pressAs(table, moderator, 'Confirm', question);
    if (turn === MOST_TURNS) break;
  }
  await channel.waitFor(({ buttons }) => buttons.includes('Play again'));
  await hand.look(me, 'result', /win|Draw/);
  await hand.press('Recap');
  await hand.look(me, 'card', /The Village: /);
  table.tidy(me);
  await hand.press('Play again');
}

/** Resolves with whether there was anything to pick. */
async function fillIn(player: Person, opened, { seat, turn, wolves }) {
  const verbOf = ({ placeholder }) => /^[^:(]+/.exec(placeholder)[0].trim();
  const rank = wolves.indexOf(player);
  let card = opened;
  for (const verb of new Set(opened.menus.map(verbOf))) {
    if (verb === 'Imprison') continue;
    const names = card.menus
      .filter((menu) => verbOf(menu) === verb)
      .flatMap(({ options }) => options.map(({ label }) => label))
      .filter((name) => name !== 'Nobody');
    const prey = names.filter((name) => !wolves.some((wolf) => wolf.name === name));
    let name = verb === 'Suspect' ? names[seat % 7] : prey[1 + Math.floor(rank / 1.5)];
    if (verb === 'Attack' && turn === 1) name = wolves[(rank + 1) % wolves.length].name;
    if (names.length > 0) card = await player.pick(verb, name ?? names[0], card);
  }
  return card !== opened;
}

async function browseVillage(table: PhoneTable, hand: Hand) {
  const [me] = table.players;
  const path = ['My card', 'More', 'Sit this turn out', 'Confirm', 'Messages', 'Back to my card'];
  // A second tap may turn to another page, so each press starts from a freshly filled card.
  for (const [index, label] of path.entries()) {
    table.tidy(me);
    const card = await pressAs(table, me, 'My card', table.channel);
    const [menu] = card.menus;
    if (!menu) break;
    await me.pick(menu.placeholder, menu.options.at(-1).label, card);
    for (const earlier of path.slice(1, index)) await pressAs(table, me, earlier, table.channel);
    await hand.press(label);
  }
  for (const label of ['Players', 'Story so far', 'Wait for a seat', 'Bring dawn', 'My card']) {
    table.tidy(me);
    await hand.press(label);
  }
}
