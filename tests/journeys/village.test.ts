import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startJourney } from '../support/journey.ts';
import { numbered } from '../support/tables.ts';
import { endTurn, pickOnCard, readCards, sitOut, startVillage } from './villagers.ts';

const PNG_SIGNATURE = '89504e470d0a1a0a';

/** Unpacks a PNG's rows, which fails for anything that only starts like one. */
function readPng(file) {
  expect(file.subarray(0, 8).toString('hex')).toBe(PNG_SIGNATURE);
  const packed = [];
  for (let at = 8; at < file.length; at += file.readUInt32BE(at) + 12) {
    if (file.toString('latin1', at + 4, at + 8) !== 'IDAT') continue;
    packed.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  return { width, height, rows: inflateSync(Buffer.concat(packed)) };
}

function pictureOn({ files }) {
  expect(files).toHaveLength(1);
  const [{ name, data, description }] = files;
  const { width, height, rows } = readPng(data);
  expect(name).toMatch(/\.png$/);
  expect(Math.min(width, height)).toBeGreaterThan(400);
  expect(rows.length).toBeGreaterThan(width * height * 3);
  expect(new Set(rows.subarray(0, 500_000)).size).toBeGreaterThan(50);
  return { data, alt: description };
}

test('25 people play a Village to its end, with a picture at every dawn', async () => {
  const journey = await startJourney();
  const { channel } = journey;
  const host = journey.person('Host');
  const players = journey.people(...numbered(25));
  await startVillage(host, players);

  const { the } = await readCards(players);
  const werewolves = the('Werewolf');
  const [[mayor], [sheriff], [psychic], [noble]] = [
    'Mayor',
    'Sheriff',
    'Psychic',
    'Zombie Noble',
  ].map(the);
  const [victim, ...citizens] = the('Citizen').filter((it) => it !== mayor && it !== sheriff);
  expect(werewolves).toHaveLength(7);
  await psychic.dms.waitFor('You are the Psychic');

  async function dawn(turn) {
    const report = await endTurn(host, turn);
    return { text: report.text, ...pictureOn(report) };
  }

  // Turn 1: everyone hands in. Werewolves kill and meet, the Sheriff arrests and the Psychic reads.
  await sitOut(players);
  for (const werewolf of werewolves) await pickOnCard(werewolf, 'Attack', victim);
  const [finder, found] = werewolves.slice(-2);
  await pickOnCard(finder, 'Attack', found);
  for (const citizen of citizens) await pickOnCard(citizen, 'Suspect', werewolves[0]);
  await pickOnCard(psychic, 'Read', noble);
  await pickOnCard(sheriff, 'Arrest', noble);
  expect((await host.command('/status')).text).toContain('25 of 25 living players have handed in');
  const reports = [await dawn(1)];
  expect(reports[0].text).toContain(`**${victim.name}** was found dead`);
  expect(reports[0].text).toContain(`**${noble.name}** was sent to prison`);
  expect(reports[0].text).toContain(`suspects **${werewolves[0].name}** (${citizens.length})`);
  expect(reports[0].alt).toContain(victim.name);
  await psychic.dms.waitFor(`You read ${noble.name}, who is a **zombie**`);

  // The two who met are a pack, as the standard rules have it.
  await pickOnCard(finder, 'Attack', citizens[1]);
  const { text: packmateSees } = await found.command('/card');
  expect(packmateSees).toContain(`${finder.name} is attacking **${citizens[1].name}**`);

  // From then on the Mayor executes yesterday's suspect, and the Sheriff arrests one more.
  for (let next = 0; next < werewolves.length; next += 2) {
    const [condemned, arrested, suspect] = werewolves.slice(next);
    await pickOnCard(victim, 'Guess', condemned);
    await pickOnCard(mayor, 'Execute', condemned);
    if (arrested) await pickOnCard(sheriff, 'Arrest', arrested);
    if (suspect) await pickOnCard(citizens[0], 'Suspect', suspect);
    const report = await dawn(reports.length + 1);
    expect(report.text).toContain(`**${condemned.name}** was executed`);
    expect(report.alt).toContain(condemned.name);
    reports.push(report);
  }

  const result = await channel.waitFor('# Citizens win');
  expect(result.text).toContain('It took 5 turns');
  const [, revealed] = /\*\*Werewolf:\*\* (.+?)(?: · |$)/m.exec(result.text);
  expect(revealed.split(/, | and /)).toEqual(werewolves.map(({ name }) => name));
  const timeline = pictureOn(result);
  expect(timeline.alt).toMatch(/timeline/i);
  const pictures = [...reports, timeline].map(({ data }) => data.toString('base64'));
  expect(new Set(pictures).size).toBe(6);
});
