import { ChannelType, channelLink, type REST } from 'discord.js';
import { pino } from 'pino';
import { DiscordApi } from '../../discord/api.ts';
import { hadNoEffect } from '../../discord/courier/errors.ts';
import { Pictures } from '../../discord/messages/pictures.ts';
import { isRejectedPayload } from '../../discord/messages/rejected-payload.ts';
import type { AnyGame } from '../../engine/contract/game.ts';
import { counted } from '../../engine/text/text.ts';
import { WorkerPainter } from '../../pictures/worker-painter.ts';
import { SetupProblem } from '../../support/setup-problem.ts';
import { type Application, couldNotAsk, createRest } from '../application-checks.ts';
import { type Finding, mend, note, ok } from '../finding.ts';
import type { Settings } from '../settings.ts';
import { hasOpenGame } from '../stored-values.ts';
import { fullestCard } from './fullest-card.ts';
import { PracticeGames } from './practice-games.ts';
import { explainFailure } from './refusals.ts';
import { describeSample, type Sample } from './samples.ts';
import { type Target, trySample } from './try-sample.ts';

const WITHOUT_MESSAGES = [
  ChannelType.GuildCategory,
  ChannelType.GuildDirectory,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

const NOT_DRAWN =
  'The picture could not be drawn in ten seconds, so games would go without. Try again when ' +
  'this machine is idle, and then install Nightjar afresh.';

const NOT_PROVED =
  'This cannot prove private answers, presses, forms, the delivery of DMs, or what a phone shows ' +
  'and rings for. Cards and DMs were tried as channel messages, and everything was sent silent. ' +
  'docs/first-run.md has what is left for a person to try.';

export interface ChannelCheck {
  readonly settings: Settings;
  readonly application: Application;
  readonly games: readonly AnyGame[];
  readonly channelId: string;
  /** Ends the check once the message under way has been deleted. */
  readonly stop: AbortSignal;
  readonly report: (subject: string, finding: Finding) => void;
}

/** Tries one of each kind of message in a channel. Only one is ever there at a time. */
export async function checkChannel(check: ChannelCheck): Promise<Finding[]> {
  const { settings, application, games, channelId, stop, report } = check;
  if (hasOpenGame(settings.databasePath, channelId)) {
    throw new SetupProblem(
      'A game is open there, and the check would hold up its messages. Pick another channel.',
    );
  }
  // The nonce makes a second try safe, and gets the id of a message whose answer was lost.
  const { name, ...target } = await findTarget(createRest(settings, { retries: 1 }), channelId);
  report('Channel', ok(`The bot can see #${name}. Trying it takes about a minute.`));

  const log = pino({ level: 'silent' });
  const hostId = application.bot?.id ?? application.id;
  const practice = new PracticeGames({ games, log, channelId, hostId });
  const painter = new WorkerPainter();
  try {
    for (const game of games) if (!stop.aborted) await practice.play(game);
    const pictures = new Pictures(practice.tables, painter, log);
    const samples = [...practice.samples, ...fullestCard(practice.samples)];
    return [await tryAll(check, target, samples, pictures), note(NOT_PROVED)];
  } finally {
    painter.close();
    practice.close();
  }
}

async function findTarget(rest: REST, channelId: string): Promise<Target & { name: string }> {
  const api = new DiscordApi(rest, '');
  const channel = await api.fetchChannel(channelId).catch((error) => {
    if (isRejectedPayload(error)) throw new SetupProblem(`${channelId} is not a channel’s id.`);
    if (!hadNoEffect(error)) throw couldNotAsk('the channel', error);
    throw new SetupProblem(explainFailure('show it', error));
  });
  const guildId = 'guild_id' in channel ? channel.guild_id : undefined;
  if (guildId === undefined || WITHOUT_MESSAGES.includes(channel.type)) {
    throw new SetupProblem(
      'No game can be played there. Pick a text channel, a voice channel or a thread of a server.',
    );
  }
  return { api, channelId, link: channelLink(channelId, guildId), name: channel.name ?? '' };
}

async function tryAll(
  { stop, report }: ChannelCheck,
  target: Target,
  samples: readonly Sample[],
  pictures: Pictures,
): Promise<Finding> {
  let [tried, failed, isLeft] = [0, 0, false];
  for (const sample of samples) {
    const { title, screen } = sample;
    const image = screen.picture && (await pictures.draw(screen.picture));
    if (stop.aborted) break;
    const trial = await trySample(target, screen, image);
    const problems = [...(screen.picture && !image ? [NOT_DRAWN] : []), ...trial.problems];
    const what = describeSample(sample);
    report(title, problems.length === 0 ? ok(what) : mend(`${what}. ${problems.join(' ')}`));
    tried++;
    if (problems.length > 0) failed++;
    isLeft = trial.isLeft;
    if (trial.mustStop) break;
  }

  const remains = isLeft ? 'The last may still be in the channel.' : 'None is left in the channel.';
  if (tried === 0 || tried < samples.length) {
    return mend(`Stopped early, after ${counted(tried, 'message')}. ${remains}`);
  }
  if (failed > 0) return mend(`${failed} of ${tried} messages failed. ${remains}`);
  return ok(`Discord took all ${tried} messages and their edits. ${remains}`);
}
