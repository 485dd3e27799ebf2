import { type Child, el } from '../dom.ts';

const ON_DISCORD = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?\/?$/;

export interface Destination {
  readonly channelId: string;
  readonly messageId?: string;
}

let follow: (destination: Destination) => void = () => undefined;

export function onLinkFollowed(listener: (destination: Destination) => void): void {
  follow = listener;
}

/** A link to a channel or message stays in the page, as it stays in Discord's app. */
export function linkElement(url: string, className: string, ...children: Child[]): HTMLElement {
  const [, channelId, messageId] = ON_DISCORD.exec(url) ?? [];
  if (!channelId)
    return el('a', { className, href: url, target: '_blank', rel: 'noreferrer' }, ...children);
  const onclick = (event: Event): void => {
    event.preventDefault();
    follow({ channelId, messageId });
  };
  // Its address is the page's own, so that opening it in a new tab does not reach Discord either.
  return el('a', { className, href: `#${messageId ?? channelId}`, onclick }, ...children);
}
