import { randomUUID } from 'node:crypto';
import type { DiscordApi } from '../../discord/api.ts';
import { hadNoEffect, means } from '../../discord/courier/errors.ts';
import { isRejectedPayload } from '../../discord/messages/rejected-payload.ts';
import { lines } from '../../engine/text/text.ts';
import type { Painting } from '../../pictures/painter.ts';
import { ringsPhones, type Screen } from '../../referee/table/screen/screen.ts';
import { explainFailure } from './refusals.ts';

export interface Target {
  readonly api: DiscordApi;
  readonly channelId: string;
  /** The channel's address in Discord's app. */
  readonly link: string;
}

export interface Trial {
  readonly problems: string[];
  /** Further messages would meet the same refusal, or be left behind too. */
  readonly mustStop: boolean;
  /** A message is, or may be, still in the channel. */
  readonly isLeft: boolean;
}

/** Posts, edits and deletes one message. No request is cut short, or its message could be lost. */
export async function trySample(target: Target, screen: Screen, image?: Painting): Promise<Trial> {
  const { api, channelId, link } = target;
  const hasFile = image !== undefined || screen.file !== undefined;
  let messageId: string;
  try {
    // Even without a ping, it would ring those who are notified of all messages.
    messageId = await api.send(channelId, randomUUID(), screen, image, { silent: true });
  } catch (error) {
    const problem = explainFailure('post it', error, { hasFile });
    if (!hadNoEffect(error)) {
      const doubt = `It may have arrived all the same. If so, delete it by hand in ${link}`;
      return { problems: [problem, doubt], mustStop: true, isLeft: true };
    }
    const isItsOwn = hasFile || isRejectedPayload(error) || means(error, 'content-refused');
    return { problems: [problem], mustStop: !isItsOwn, isLeft: false };
  }

  const problems: string[] = [];
  // The bot never edits a message that rings or that has a file.
  if (!hasFile && !ringsPhones(screen)) {
    await api
      .edit(channelId, messageId, { ...screen, text: lines(screen.text, '-# Edited') })
      .catch((error) => problems.push(explainFailure('edit it', error)));
  }
  try {
    await api.delete(channelId, messageId);
  } catch (error) {
    if (!means(error, 'message-gone', 'channel-gone')) {
      problems.push(explainFailure('delete it', error), `Delete it by hand: ${link}/${messageId}`);
      return { problems, mustStop: true, isLeft: true };
    }
  }
  return { problems, mustStop: false, isLeft: false };
}
