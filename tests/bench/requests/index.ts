import { withContender } from '../contender.ts';
import { stolenTime, systemTime } from './clocks.ts';
import { ProbedBot, WITH_PROBE } from './probed-bot.ts';
import { printHolds } from './report.ts';
import { browsing } from './scenes/browsing.ts';
import { clockChores } from './scenes/clock-chores.ts';
import { deletions } from './scenes/deletions.ts';
import { evening } from './scenes/evening.ts';
import { finishedVillage } from './scenes/finished-village.ts';
import { signUp } from './scenes/sign-up.ts';
import { suggestions } from './scenes/suggestions.ts';
import { villageCards } from './scenes/village-cards.ts';
import { villageHosting } from './scenes/village-hosting.ts';
import { villageSeats } from './scenes/village-seats.ts';
import { villageTalk } from './scenes/village-talk.ts';
import { SIZES } from './seed/sizes.ts';
import { Server } from './server.ts';
import { Timekeeper } from './timekeeper.ts';

/** Each leaves the server as the next needs it, and what destroys the most comes last. */
const SCENES = [
  browsing,
  suggestions,
  villageCards,
  villageTalk,
  villageSeats,
  signUp,
  evening,
  clockChores,
  villageHosting,
  finishedVillage,
  deletions,
];

async function timeScenes(name, server, only) {
  let connectedAt = null;
  const { gateway } = server.discord;
  const watching = setInterval(() => {
    if (gateway.isConnected) connectedAt ??= systemTime();
  }, 1).unref();

  console.error(`Timing the ${name} requests`);
  const measure = async ({ child, startedAt }) => {
    clearInterval(watching);
    const bot = new ProbedBot(child, server.discord);
    const keeper = new Timekeeper(server, bot, only);
    const stolenBefore = stolenTime();
    try {
      await keeper.startUp(systemTime() - (performance.now() - startedAt), connectedAt);
      for (const scene of SCENES) {
        await scene(keeper, server, bot);
      }
    } finally {
      printHolds(name, keeper.samples);
      console.log(
        `The machine's host stole ${(stolenTime() - stolenBefore).toFixed(1)} s meanwhile.`,
      );
    }
    const missing = only === '' ? keeper.coverage.missing(server) : [];
    if (missing.length > 0) throw new Error(`These were not timed:\n${missing.join('\n')}`);
  };
  await withContender('bot', server, measure, WITH_PROBE);
}

const CASES = Object.keys(SIZES).flatMap((size) =>
  ['en', 'ja'].map((language) => ({ name: `${size}, ${language}`, size, language })),
);

export async function benchRequests(wantedCase, only) {
  for (const { name, size, language } of CASES.filter((one) => one.name.includes(wantedCase))) {
    const server = await Server.open(SIZES[size], language);
    try {
      await server.seed(size);
      await timeScenes(name, server, only);
    } finally {
      await server.close();
    }
  }
}
