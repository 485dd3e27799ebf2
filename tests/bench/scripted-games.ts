// Each game, played on a stopwatch from its first board.

const AFTER_HOURS_ROUNDS = 3;
const VILLAGE_TURNS = 8;

const everybody = (players, act) => players.map((player) => () => act(player));

/** Every mission has one team rejected and one approved. Only the first fails, so four run. */
export async function playMissionVote(watch, { players }, firstBoard) {
  const cards = await Promise.all(players.map((player) => player.command('/card')));
  const blocker = players.find((_, seat) => cards[seat].text.includes('You are a Blocker'));
  const byBlockerFirst = [blocker, ...players.filter((player) => player !== blocker)];
  let board = firstBoard;

  async function putToVote(vote, next) {
    const proposer = players.find(({ name }) => board.text.includes(`**${name}**, choose`));
    const team = byBlockerFirst.slice(0, board.menus[0].min_values);
    const names = team.map(({ name }) => name);
    const ballot = await watch.decide([() => proposer.pick('Team', names, board)], {
      board: /: vote on the team/,
    });
    const votes = everybody(players, (player) => player.press(vote, ballot));
    board = await watch.decide(votes, { result: /Voted yes: /, board: next });
    return team;
  }

  for (const mission of [1, 2, 3, 4]) {
    await putToVote('No', /: pick a team/);
    const team = await putToVote('Yes', /: pass or fail/);
    const slipOf = (player) => (mission === 1 && player === blocker ? 'Fail' : 'Pass');
    board = await watch.decide(
      everybody(team, (player) => player.press(slipOf(player), board)),
      {
        result: new RegExp(`Mission ${mission} (failed|succeeded)`),
        board: mission < 4 ? /: pick a team/ : /# Helpers win/,
      },
    );
  }
}

/** Each round has a check-in without a guess, and then a vote that catches the Detective. */
export async function playAfterHours(watch, { players }, firstBoard) {
  const [caller] = players;
  const timed = async (shown) => {
    const board = await shown;
    await watch.timeWindow(board);
    return board;
  };

  async function call(label, board, answerOf, next) {
    const ballot = await timed(
      watch.decide([() => caller.press(label, board)], {
        result: /✋/,
        board: /Confirmed so far/,
      }),
    );
    const questions = await Promise.all(
      players.map(async (player) => {
        await watch.react();
        return player.press(answerOf(player), ballot);
      }),
    );
    const seal = (player) => player.press('Confirm', questions[players.indexOf(player)]);
    return watch.decide(everybody(players, seal), next);
  }

  let board = firstBoard;
  for (let round = 1; round <= AFTER_HOURS_ROUNDS; round++) {
    let detective = null;
    const openCards = (on) =>
      everybody(players, async (player) => {
        const card = await player.press('My card', on);
        if (card.text.includes('You are the Detective')) detective = player;
      });
    board = await timed(watch.decide(openCards(board), { board: /## Everyone, pick a trigger/ }));
    board = await watch.first(/## Open your card again/, board);
    board = await timed(watch.decide(openCards(board), { board: /## Get ready/ }));
    board = await timed(watch.first(/## ⏱️/, board));
    board = await timed(
      call('Call check-in', board, () => 'Not yet', {
        result: /The check-in is over/,
        board: /## ⏱️/,
      }),
    );
    const suspectOf = (player) =>
      (player === detective ? players.find((other) => other !== player) : detective).name;
    board = await call('Call vote', board, suspectOf, {
      result: new RegExp(`## Round ${round}: `),
      board: /\*\*Next round\*\*/,
    });
    board = await watch.decide([() => caller.press('Next round', board)], {
      result: /\*\* begins\./,
      board: /## Open your card\n/,
    });
  }
}

/** Everybody sits the turn out, and the host ends it. */
export async function playVillage(watch, { players, host }) {
  for (let turn = 1; turn <= VILLAGE_TURNS; turn++) {
    await Promise.all(
      players.map(async (player) => {
        await watch.react();
        const card = await player.command('/card');
        const on = card.menus.length > 0 ? await player.press('More', card) : card;
        await player.press('Sit this turn out', on);
      }),
    );
    const question = await host.command('/host end-turn');
    await watch.decide([() => host.press('Confirm', question)], {
      result: new RegExp(`Dawn of turn ${turn}\n`),
      board: new RegExp(`\\*\\*Turn ${turn + 1}\\.\\*\\*`),
    });
  }
}
