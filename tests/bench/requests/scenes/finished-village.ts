import { MINUTE } from '../../../../src/engine/time/time.ts';
import { until } from '../../../support/journey-wait.ts';
import { stateIn } from './places.ts';

/** A picture follows its answer, and the request is not over without it. */
async function withPicture({ sent }, act) {
  const earlier = sent.length;
  const answer = await act();
  await until(
    () => sent.slice(earlier).some(({ files }) => files.length > 0),
    () => `No picture followed:\n${answer.text}`,
  );
  return answer;
}

async function endVillages({ confirmed }, { moderator, places }) {
  for (const [name, place, line, options] of [
    ['/host draw', places.drawn, '/host draw'],
    ['/reveal to:table', places.revealed, '/reveal', { to: 'table' }],
    ['/host end', places.village, '/host end'],
  ]) {
    await confirmed(`Village: ${name}`, moderator, () =>
      moderator.in(place).command(line, options),
    );
  }
}

/** The citizens win at the dawn that takes all their enemies out of play. */
async function winVillage({ confirmed, pass }, { moderator, places, members }, bot) {
  const host = moderator.in(places.won);
  const { players } = await stateIn(bot, places.won);
  const enemies = members.filter((_, seat) => ['werewolf', 'noble'].includes(players[seat]?.dealt));
  for (const [index, { name }] of enemies.entries()) {
    // Only so many seats can be retired in ten minutes.
    if (index % 5 === 4) await pass(11 * MINUTE);
    await host.press('Confirm', await host.command('/host retire', { player: name }));
  }
  await confirmed('Village: a dawn that wins it', host, () => host.command('/host end-turn'));
  await places.won.waitFor('Citizens win');
}

async function removeWords({ repeat, confirmed }, { moderator, places }, result) {
  const person = moderator.in(places.village);
  const recap = await person.press('Recap', result);
  const name = 'Finished Village: Remove words';
  const choice = await repeat(name, () => person.press('Remove words', recap));
  const [{ custom_id, options }] = choice.menus;
  const pick = () => person.forge(choice, custom_id, [options.at(-1).value]);
  await confirmed(`${name} of a player`, person, pick, /are removed/);
}

export async function finishedVillage(keeper, server, bot) {
  const { time, repeat } = keeper;
  const { members, places } = server;
  const [regular] = members;
  await winVillage(keeper, server, bot);
  await endVillages(keeper, server);

  const result = await places.village.waitFor(({ buttons }) => buttons.includes('Recap'));
  const press = (label, on) => () => regular.press(label, on);
  const recap = await repeat('Finished Village: Recap', press('Recap', result), /Page 1 /);
  await repeat('Finished Village: Timeline', () => withPicture(server, press('Timeline', recap)));
  await repeat('Finished Village: Next', press('Next', recap), /Page 2 /);
  const last = await repeat('Finished Village: Last', press('Last', recap), /Page/);
  await repeat('Finished Village: Previous', press('Previous', last), /Page/);
  const [{ custom_id, options }] = recap.menus;
  const jump = () => regular.forge(recap, custom_id, [options.at(-1).value]);
  await repeat('Finished Village: jump to a turn', jump, /Page/);
  for (const label of ['Export CSV', 'Export JSON']) {
    const { files } = await repeat(`Finished Village: ${label}`, press(label, recap));
    if (files.length === 0) throw new Error(`"${label}" brought no file.`);
  }
  await repeat('/history, with long Villages', () => regular.command('/history'), /The Village/);
  const card = await repeat('Finished Village: My card', press('My card', recap), /seven days/);
  for (const label of ['Messages', 'My record'])
    await repeat(`Finished Village: ${label}`, press(label, card));
  await removeWords(keeper, server, result);
  await time('Finished Village: Play again', press('Play again', result));
}
