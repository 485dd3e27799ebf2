import { applicationPayload, memberPayload, userPayload } from '../payloads.ts';
import { commandPayload } from '../slash/command-payload.ts';
import type { World } from '../world.ts';
import { Refusal } from './errors.ts';
import type { Route, RouteRequest } from './route.ts';

const DAILY_LOGINS = 1000;

function applicationIdOf(world: World, { params: [id] }: RouteRequest): string {
  if (id !== world.bot.id) throw new Refusal('unknownApplication', 'wrong application id');
  return id;
}

export const ACCOUNT_ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/gateway/bot',
    handle: ({ gatewayUrl, gateway }) => ({
      url: gatewayUrl,
      shards: gateway.shards,
      session_start_limit: {
        total: DAILY_LOGINS,
        remaining: DAILY_LOGINS - gateway.logins.identified,
        reset_after: 24 * 60 * 60_000,
        max_concurrency: 1,
      },
    }),
  },
  {
    method: 'GET',
    path: '/applications/@me',
    handle: ({ world }) => applicationPayload(world.bot, world.application),
  },
  { method: 'GET', path: '/users/@me', handle: ({ world }) => userPayload(world.bot) },
  {
    method: 'GET',
    path: '/users/@me/guilds',
    handle: ({ world }) => [...world.bot.guilds].map(({ id, name }) => ({ id, name })),
  },
  {
    method: 'GET',
    path: '/applications/{application_id}/commands',
    handle({ world, commands }, request) {
      const appId = applicationIdOf(world, request);
      return commands.registered.map((command) => commandPayload(command, appId));
    },
  },
  {
    method: 'PUT',
    path: '/applications/{application_id}/commands',
    handle({ world, commands }, request) {
      const appId = applicationIdOf(world, request);
      return commands.overwrite(request.body).map((command) => commandPayload(command, appId));
    },
  },
  {
    method: 'GET',
    path: '/guilds/{guild_id}/members/{user_id}',
    handle({ world }, { params: [guildId = '', userId = ''] }) {
      const guild = world.guilds.get(guildId);
      if (!guild?.members.has(world.bot.id)) throw new Refusal('unknownGuild');
      const member = guild.members.get(userId);
      if (!member) throw new Refusal('unknownMember');
      return memberPayload(guild, member);
    },
  },
];
