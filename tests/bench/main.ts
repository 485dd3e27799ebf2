import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureDawns } from './dawns.ts';
import { measureEngine, slowestPracticeDecision } from './engine.ts';
import { median, printTable, rounded } from './figures.ts';
import { measureIdle } from './idle.ts';
import { measurePicks, openCards } from './picks.ts';
import { benchRequests } from './requests/index.ts';
import { benchStorage } from './storage.ts';
import { Town } from './town.ts';
import { benchWaits } from './waits.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    case: { type: 'string', default: '' },
    only: { type: 'string', default: '' },
  },
});
const rounds = Number(values.rounds);
const wanted = (part) => positionals.length === 0 || positionals.includes(part);

/** In milliseconds. A faster disk is slowed to it. */
const USUAL_SYNC_TIME = 0.2;

const CASES = {
  'one game, turn 1': { villages: 1 },
  'one game, turn 60': { villages: 1, turn: 60 },
  'one game, turn 60 with an election': { villages: 1, turn: 60, election: true },
  '10,000 games, picks in one': { villages: 10_000 },
  '10,000 games, picks across 2,500': { villages: 10_000, spread: 2500 },
  '10,000 games, all near dawn': { villages: 10_000, nearDawn: true },
  'syncs of 5 ms': { villages: 1, syncTime: 5 },
  'syncs of 50 ms': { villages: 1, syncTime: 50, share: 0.2 },
};

const MEASURES = {
  perSecond: 'Picks a second',
  wait: 'Median time to answer one pick (ms)',
  burst: 'Time to the last answer of 80 picks at once (ms)',
  memory: 'Resident memory under load (MB)',
  firstAnswer: 'Start to first answer (ms)',
};

/** Floor and bot take turns, case after case, so that a busy moment falls on all of them alike. */
async function benchPicks() {
  const cases = [];
  for (const [name, plan] of Object.entries(CASES).filter(([one]) => one.includes(values.case))) {
    const town = await Town.found({ syncTime: USUAL_SYNC_TIME, ...plan });
    cases.push({
      name,
      town,
      share: plan.share,
      cards: await openCards(town, plan.spread),
      floor: [],
      bot: [],
    });
  }
  for (let round = 1; round <= rounds; round++) {
    console.error(`Round ${round} of ${rounds}`);
    for (const one of cases) {
      for (const contender of ['floor', 'bot']) {
        one[contender].push(await measurePicks(contender, one.town, one.cards, one.share));
      }
    }
  }
  for (const [measure, title] of Object.entries(MEASURES)) {
    const rows = cases.map(({ name, ...runs }) => {
      const [floor, bot] = [runs.floor, runs.bot].map((all) =>
        median(all.map((run) => run[measure])),
      );
      return [name, { floor: rounded(floor), bot: rounded(bot), ratio: rounded(bot / floor) }];
    });
    printTable(title, Object.fromEntries(rows));
  }
  for (const { town } of cases) await town.close();
}

function printFigures(title, figures) {
  const rows = Object.entries(figures).map(([name, value]) => [name, rounded(value)]);
  printTable(title, Object.fromEntries(rows));
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, medians of ${rounds}`);
if (wanted('picks')) await benchPicks();
if (wanted('dawns'))
  printFigures('1,000 Villages reach dawn in the same instant', await measureDawns());
if (wanted('idle')) printFigures('While no deadline is near', await measureIdle());
if (wanted('waits')) await benchWaits(values.case);
if (wanted('requests')) await benchRequests(values.case, values.only);
if (wanted('storage')) await benchStorage();
if (wanted('engine')) {
  console.log(
    `\nMission Vote through the engine alone: ${rounded(measureEngine(rounds))} moves a second`,
  );
  console.log(
    `The slowest practice decision at ten seats: ${rounded(slowestPracticeDecision(20))} ms`,
  );
}
