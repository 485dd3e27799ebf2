import { median, printTable } from '../figures.ts';

const TARGET_HOLD = 500;

const tenths = (value) => Number(value.toFixed(value < 100 ? 1 : 0));

function rowOf(samples) {
  const all = (measure) => samples.map((sample) => sample[measure]);
  const [{ wait }] = samples;
  return {
    hold: tenths(Math.max(...all('hold'))),
    computing: tenths(Math.max(...all('computing'))),
    'median hold': tenths(median(all('hold'))),
    'until idle': Math.round(Math.max(...all('busy'))),
    times: samples.length,
    ...(wait && {
      'first wait': tenths(wait),
      'worst wait': tenths(Math.max(...all('wait'))),
      'median wait': tenths(median(all('wait'))),
    }),
  };
}

export function printHolds(size, samples) {
  const rows = [...samples]
    .map(([name, all]) => [name, rowOf(all)])
    .sort(([, one], [, other]) => other.hold - one.hold);
  const over = (measure) => rows.filter(([, row]) => row[measure] > TARGET_HOLD).length;
  printTable(`Requests and chores, ${size} (ms)`, Object.fromEntries(rows));
  console.log(
    `${over('hold')} of ${rows.length} held the bot for over ${TARGET_HOLD} ms, and ` +
      `${over('computing')} by processor time alone ("computing").`,
  );
}
