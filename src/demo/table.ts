import { createServer } from 'node:http';
import { closeServer, listenOnLoopback } from './loopback.ts';
import { pageListener } from './page-server.ts';
import { Room, type TryOut } from './room.ts';
import type { Conditions } from './stand-in/rest/route.ts';
import { StandIn } from './stand-in/stand-in.ts';

export interface PracticeTable {
  pageUrl: string;
  /** The bot's `DISCORD_API_URL`. */
  apiUrl: string;
  /** The bot's `DISCORD_TOKEN`. */
  token: string;
  close(): Promise<void>;
}

interface TableOptions extends Partial<Conditions> {
  port: number;
  tryOut?: TryOut;
}

/** Starts a stand-in for Discord and the page that shows it. Port 0 takes any free one. */
export async function startPracticeTable({
  port,
  tryOut,
  ...conditions
}: TableOptions): Promise<PracticeTable> {
  // The page's port comes first, so that nothing is left running when it is taken.
  const server = createServer();
  const pagePort = await listenOnLoopback(server, port);
  const discord = await StandIn.start({ botName: 'Nightjar', logRequests: false, ...conditions });
  server.on('request', pageListener(new Room(discord, { tryOut })));
  return {
    pageUrl: `http://127.0.0.1:${pagePort}/`,
    apiUrl: discord.apiUrl,
    token: discord.token,
    async close() {
      await Promise.all([closeServer(server), discord.close()]);
    },
  };
}
