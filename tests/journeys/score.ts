export const scoreOn = ({ text }) =>
  Object.fromEntries(
    [...(/Wins this evening.*/.exec(text)?.[0] ?? '').matchAll(/(\w+) (\d+ of \d+)/g)].map(
      ([, name, score]) => [name, score],
    ),
  );

/** Keeps the score that the bot should show. */
export function tallyOf(people) {
  const tally = new Map(people.map(({ name }) => [name, { won: 0, played: 0 }]));
  return {
    count({ name }, hasWon) {
      tally.get(name).played++;
      tally.get(name).won += Number(hasWon);
    },
    wins: ({ name }) => tally.get(name).won,
    expectedScore: () =>
      Object.fromEntries(
        [...tally]
          .filter(([, { played }]) => played > 0)
          .map(([name, { won, played }]) => [name, `${won} of ${played}`]),
      ),
  };
}
