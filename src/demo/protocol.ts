import { z } from 'zod';
import type { Component, Modal } from './stand-in/chat/components.ts';
import type { Choice } from './stand-in/slash/command-limits.ts';
import type { Runnable } from './stand-in/slash/command-tree.ts';

// What the page and the practice table's server say to each other.

export const pageAction = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('command'),
    channelId: z.string(),
    path: z.string(),
    values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    focused: z.string().optional(),
  }),
  z.object({ kind: z.literal('try-out'), channelId: z.string(), path: z.string() }),
  z.object({
    kind: z.literal('use'),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({
    kind: z.literal('submit'),
    fields: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  }),
  z.object({ kind: z.literal('dismiss'), messageId: z.string() }),
  z.object({ kind: z.literal('add-bot') }),
  z.object({ kind: z.literal('dms'), open: z.boolean() }),
  z.object({ kind: z.literal('language'), code: z.string() }),
]);

export type PageAction = z.infer<typeof pageAction>;

/** An answer that is a message arrives with the next view. */
export interface Outcome {
  error?: string;
  modal?: Modal;
  choices?: Choice[];
  /** The answer is a new message at the end of the channel, and not an edit in place. */
  isBelow?: boolean;
}

export interface Named {
  id: string;
  name: string;
}

export interface SeatView extends Named {
  isModerator: boolean;
}

export interface FileView {
  name: string;
  url: string;
  bytes: number;
  isImage: boolean;
  description?: string;
}

export interface MessageView {
  id: string;
  createdAt: number;
  revision: number;
  content: string;
  /** A menu's defaults are what it shows to this seat. */
  components: Component[];
  files: FileView[];
  edited: boolean;
  ephemeral: boolean;
  loading: boolean;
  silent: boolean;
  pingsSeat: boolean;
  /** Who made the bot answer, and with which command if it was one. */
  cause?: { name: string; commandPath?: string };
}

export interface ChannelView extends Named {
  isDm: boolean;
  /** Set for a private thread. */
  thread?: { hasBot: boolean };
  commands: Runnable[];
  messages: MessageView[];
}

export interface NotificationView {
  messageId: string;
  channelId: string;
  createdAt: number;
  preview: string;
}

/** Everything that one seat can see. */
export interface TableView {
  bot: Named;
  seatId: string;
  seats: SeatView[];
  dmsOpen: boolean;
  languages: Named[];
  /** The id of the one that the table is switched to. */
  language: string;
  channels: ChannelView[];
  /** Oldest first. */
  notifications: NotificationView[];
  violations: string[];
}
