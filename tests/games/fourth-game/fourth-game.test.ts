import { expect, test } from 'vitest';
import { commandsFor } from '../../../commands/index.ts';
import { commandList } from '../../../src/demo/stand-in/slash/command-limits.ts';
import { report } from '../../../src/simulation/report.ts';
import { simulate } from '../../../src/simulation/simulate.ts';
import { planOf } from '../../simulation/plans.ts';
import { startGame } from '../../support/tables.ts';
import { withSample } from './with-sample.ts';

const games = withSample();

function start(settings) {
  return startGame('odd-one-out', ['Ana', 'Ben', 'Cy'], { games, settings });
}

async function vote(players, targetOf) {
  for (const [seat, player] of players.entries()) {
    await player.pick('Accuse', targetOf(seat).name, await player.command('/card'));
  }
}

test("its commands are within Discord's limits", () => {
  const registered = commandList.parse(
    commandsFor(games).map(({ definition }) => definition.toJSON()),
  );
  const optionsOf = (command) => registered.find(({ name }) => name === command).options;
  expect(optionsOf('play').at(-1)).toMatchObject({
    name: 'odd-one-out',
    options: [
      { name: 'title' },
      { name: 'language' },
      {
        name: 'rounds',
        description: 'How many votes the crowd gets; 2 if left out',
        min_value: 1,
        max_value: 5,
      },
    ],
  });
  expect(optionsOf('host').at(-1)).toMatchObject({
    name: 'overtime',
    description: 'Odd One Out: give the crowd more votes',
    options: [{ name: 'rounds', required: true }],
  });
  expect(optionsOf('rules')[0].choices.at(-1)).toEqual({
    name: 'Odd One Out',
    value: 'odd-one-out',
  });
});

test('it is played to its end, with its option and its order', async () => {
  const { room, players, host, mod } = await start({ rounds: 1 });
  expect(room.board().text).toContain('Round 1 of 1');
  expect((await host.command('/rules')).text).toMatch(/Odd One Out: Overview.*- Rounds: 1/s);

  const question = await mod.command('/host overtime', { rounds: 1 });
  expect(question.text).toBe('Add 1 round?');
  await mod.press('Confirm', question);
  expect(room.said()).toContain('used `/host overtime`.');
  expect(room.board().text).toContain('Round 1 of 2');
  expect((await mod.command('/host overtime', { rounds: 1 })).text).toBe(
    'Wait for the last round.',
  );

  await vote(players, (seat) => players[(seat + 1) % 3]);
  await room.restart();
  const { stranger } = room.table().state;
  const innocent = players[(stranger + 1) % 3];
  await vote(players, (seat) => (seat === stranger ? innocent : players[stranger]));
  expect(room.table()).toBeUndefined();
  expect(room.said()).toContain('# Crowd wins');

  const recap = await host.press('Recap');
  expect(recap.text).toContain(`**Stranger:** ${players[stranger].name}`);
  expect((await host.press('Next', recap)).text).toContain('### Turn 1\n- Vote: by Ana, on Ben');

  const exported = async (label) => {
    await host.press(label, await host.press('Recap'));
    const [{ data }] = room.discord.requests.findLast(({ files }) => files?.length > 0).files;
    return Buffer.from(data).toString();
  };
  expect(await exported('Export CSV')).toContain('1,"vote",1,"Ana",2,"Ben"');
  expect(JSON.parse(await exported('Export JSON'))).toMatchObject({
    headline: 'Crowd wins',
    settings: { rounds: 1 },
  });
  expect((await innocent.command('/stats')).text).toMatch(/Odd One Out.*Crowd\D+1/s);
});

test('a host who plays needs a motion for an order that declares nothing', async () => {
  const { room, players, host } = await start({ rounds: 1 });
  await host.confirmed('/host overtime', { rounds: 2 });
  expect(room.said()).toContain('**Ana** asks the table: Shall we add 2 rounds?');
  expect(room.board().text).toContain('Round 1 of 1');
  await players[1].press('Agree');
  expect(room.board().text).toContain('Round 1 of 3');
});

test('it pauses and ends on a leave without a line of its own for either', async () => {
  const { room, players, host } = await start();
  await host.command('/host pause');
  expect((await host.command('/host overtime', { rounds: 1 })).text).toContain('paused');
  await host.command('/host resume');
  expect((await host.command('/host draw')).text).toBe('`/host draw` is not part of Odd One Out.');

  await players[1].confirmed('/leave');
  expect(room.table()).toBeUndefined();
  expect(room.said()).toContain('# No winner');
});

test('it is simulated with its flag', () => {
  const run = (rounds) => {
    const plan = planOf('odd-one-out', { rounds, games: 200, seed: 'test' }, games);
    const tally = simulate(plan);
    return { crowd: tally.wins.get('crowd'), text: report(plan, tally) };
  };
  expect(run(5).text).toContain('Odd One Out: 200 games, 3 players, 100% attendance\nRounds: 5');
  expect(run(5).crowd).toBeGreaterThan(run(1).crowd);
  expect(() => run(6)).toThrow('--rounds takes 1 to 5, not "6".');
});
