import { beforeAll, describe, expect, test } from 'vitest';
import { HOUR } from '../../src/engine/time/time.ts';
import { MORNINGS, openingsOf } from '../../src/games/village/wording/dawn/openings.ts';
import { neverOffered } from '../../src/referee/table/press.ts';
import { THE_CHANNEL, TwinTable } from './twin-table.ts';
import { handIn, kit } from './village-kit.ts';

/* Two transcripts are also equal if neither has the screen on which a secret would show. */

/** A dead player's guesses then make three pages of notes. */
const TURNS = 14;
const WHISPERS = 20;

/** What the probes add to each transcript. */
async function probed(table) {
  const before = table.transcripts();
  await table.probe([]);
  return Object.fromEntries(
    Object.entries(table.transcripts()).map(([name, all]) => [
      name,
      all.slice(before[name].length),
    ]),
  );
}

const showing = (answers, ...words) =>
  answers.filter((answer) => words.every((word) => answer.includes(word)));

describe('what twin runs compare', () => {
  let channel = [];
  let inPlay = {};
  let afterwards = {};

  beforeAll(async () => {
    const table = new TwinTable(kit, {});
    await table.start({ options: { rules: 'standard' } });
    const { Lou, Mod } = table.people;
    for (let turn = 1; turn <= TURNS; turn++) {
      const first = 'Jo attack Max, Kit attack Max, Ana attack Jo';
      await handIn(table, turn === 1 ? first : 'Max guess Jo, Lou suspect Jo');
      await table.room.pass(24 * HOUR);
    }
    await handIn(table, 'Jo attack Lou');
    for (let sent = 1; sent <= WHISPERS; sent++)
      await Lou.write('Whisper', `Whisper ${sent}.`, await Lou.behind('Messages'), 'Hal');
    channel = table.transcripts()[THE_CHANNEL];
    inPlay = await probed(table);
    await Mod.confirmed('/reveal', { to: 'table' });
    afterwards = await probed(table);
  });

  test('has no button that is turned away for how it was forged', () => {
    expect(showing(inPlay.Ana, neverOffered().message)).toEqual([]);
  });

  test('has every page of More', () => {
    for (let turn = 2; turn <= TURNS; turn++)
      expect(showing(inPlay.Max, 'Your private notes', `**Turn ${turn}:**`)).not.toEqual([]);
    expect(showing(inPlay.Ana, 'Your pack', 'Back to my card')).not.toEqual([]);
  });

  test('has the card from Refresh, as well as from My card and /card', () => {
    const [card] = showing(inPlay.Ana, 'Jo is attacking', '"Refresh"');
    expect(inPlay.Ana.filter((answer) => answer === card)).toHaveLength(3);
  });

  test('has Players, on its own and in /status', () => {
    const rosters = showing(inPlay.Visitor, '**Free**');
    expect(new Set(rosters.map((answer) => answer.includes('hosted by'))).size).toBe(2);
  });

  test('has every page of Messages, also after the end', () => {
    for (const answers of [inPlay.Hal, afterwards.Hal]) {
      for (let sent = 1; sent <= WHISPERS; sent++)
        expect(showing(answers, `Whisper ${sent}.`)).not.toEqual([]);
    }
  });

  test('has every page of the story and of the recap', () => {
    for (let turn = 1; turn <= TURNS; turn++)
      expect(showing(inPlay.Visitor, `Dawn of turn ${turn}\\n`)).not.toEqual([]);
    const pages = [...afterwards.Visitor.join().matchAll(/-# Page (\d+) of (\d+)/g)];
    expect(new Set(pages.map(([, page]) => page)).size).toBe(Number(pages[0][2]));
  });

  test('has My card after the end', () => {
    expect(showing(afterwards.Lou, 'That game is over.', '"My record"')).not.toEqual([]);
  });

  test("has each dawn's opening line and the sketch of its picture", () => {
    const openings = MORNINGS.flatMap(openingsOf);
    const dawns = showing(channel, '## 🌅 Dawn of turn', 'suspectedBy');
    expect(dawns.filter((dawn) => openings.some((line) => dawn.includes(line)))).toHaveLength(
      TURNS,
    );
  });
});
