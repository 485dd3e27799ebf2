import { z } from 'zod';
import { heirSchema } from '../motions/stored.ts';

export const hostingSchema = z.object({
  hostName: z.string(),
  /** A moderator made them the host, perhaps without their ever pressing anything. */
  isHostAppointed: z.boolean(),
  /** A player chose the host, which makes the host a player too. */
  isHostPlayersChoice: z.boolean(),
  /** When the host was last known to be in the server. */
  hostSeenAt: z.number(),
  /** Who has been offered the hosting, and has yet to press `Accept`. */
  heir: heirSchema.nullable(),
  /** Moderators who have used `/reveal`. */
  sawSecrets: z.array(z.string()),
});
