import { Client, GatewayIntentBits, Options } from 'discord.js';
import { SECOND } from '../engine/time/time.ts';

/** The courier waits out these routes' limits itself, so that one channel holds up no other. */
const COURIER_ROUTES = ['/channels', '/users', '/guilds'];

export function createClient(apiUrl: string | undefined): Client {
  const onlyTheBot = {
    maxSize: 0,
    keepOverLimit: (kept: { id: string }): boolean => kept.id === client.user?.id,
  };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: 'auto',
    allowedMentions: { parse: [] },
    // Every interaction brings its own member and message. Roles and channels stay, for permissions.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMemberManager: onlyTheBot,
      UserManager: onlyTheBot,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
      PresenceManager: 0,
    }),
    rest: {
      ...(apiUrl !== undefined && { api: apiUrl }),
      // The library retries at once, with no back-off. One try more suits an answer's three seconds.
      retries: 1,
      timeout: 10 * SECOND,
      // The courier keeps to Discord's 50 a second. The library would count follow-ups as well,
      // which Discord does not, and so let a crowd of recaps hold up a dawn.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      rejectOnRateLimit: COURIER_ROUTES,
    },
  });
  return client;
}
