/** What anybody can look up, at the size of the whole server. */
export async function browsing({ time, repeat }, { members, moderator, places }) {
  const [regular, other] = members.map((member) => member.in(places.free));
  const busiest = members.at(-1).in(places.free);

  const help = await repeat('/help', () => regular.command('/help'));
  await repeat('/help: Hosting', () => regular.press('Hosting', help));
  const rules = await repeat('/rules', () => regular.in(places.village).command('/rules'));
  const [{ custom_id, options }] = rules.menus;
  const readOn = (round) => regular.forge(rules, custom_id, [options[round].value]);
  await repeat('/rules: Read about something else', readOn, /^## /m);
  await repeat('/rules topic', () => regular.command('/rules', { topic: 'prison' }));

  const games = await repeat('/games', () => regular.command('/games'), /open games/);
  await repeat('/games: Next', () => regular.press('Next', games), /open games/);
  await repeat('/games, as the host of all', () => moderator.command('/games'), /open games/);

  for (const command of ['/card', '/status']) {
    const which = await repeat(
      `${command}, in many games`,
      () => busiest.command(command),
      /Which/,
    );
    await repeat(`${command}, in many games: one`, () => busiest.press(which.buttons[0], which));
  }
  await repeat('/card, by DM', () => busiest.in(busiest.dms).command('/card'), /Which/);

  const stats = await repeat('/stats', () => regular.command('/stats'), /won \d+/);
  await repeat('/stats player', () => other.command('/stats', { player: regular }), /won \d+/);
  const table = await repeat(
    '/stats table',
    () => regular.command('/stats', { table: true }),
    /won \d+/,
  );
  await repeat('/stats table: Next', () => regular.press('Next', table), /Page 2 /);
  await repeat('/stats table game', () =>
    regular.command('/stats', { table: true, game: 'village' }),
  );
  await time(
    '/stats table: Post in channel',
    () => regular.press('Post in channel', table),
    /have posted/,
  );
  await repeat('/stats: Server table', () => regular.press('Server table', stats), /won \d+/);

  const history = await repeat('/history', () => regular.command('/history'), /Finished games/);
  await repeat('/history: Older', () => regular.press('Older', history), /Finished games/);
  for (const label of history.buttons.filter((one) => one.startsWith('Recap'))) {
    const recap = await time('Short game: Recap', () => regular.press(label, history), /Page 1/);
    await time('Short game: Export JSON', () => regular.press('Export JSON', recap), /whole game/);
  }

  await time(
    '/rules topic, in another language',
    () => regular.command('/rules', { topic: 'lobisomem' }),
    /You start alone|Werewolf/,
  );
  for (const set of ['fr', undefined])
    await time('/me language', () => other.command('/me language', set && { set }));
  for (const set of ['off', 'on']) await time('/me dms', () => other.command('/me dms', { set }));
}
