import type { ChannelView, MessageView, TableView } from '../../protocol.ts';
import { filesShownBy } from '../../stand-in/chat/component-tree.ts';
import { act } from '../act.ts';
import { botAvatar, byId, type Child, el, redraw } from '../dom.ts';
import { attachmentElement, componentElement } from './components.ts';
import { markdown, type Names } from './markdown.ts';
import { keepingInPlace } from './scrolling.ts';
import { holdRelativeTimes, timeElement } from './timestamps.ts';

function causeLine({ cause, ephemeral }: MessageView): Child {
  // A private receipt obviously answers its reader. A public one tells everybody who pressed.
  if (!cause || (ephemeral && !cause.commandPath)) return undefined;
  const what = cause.commandPath
    ? el('span', { className: 'mention' }, `/${cause.commandPath}`)
    : 'a control';
  return el('p', { className: 'cause' }, el('strong', {}, cause.name), ' used ', what);
}

function privateMark(messageId: string): HTMLElement {
  const onclick = (): unknown => act({ kind: 'dismiss', messageId });
  const dismiss = el('button', { onclick }, 'Dismiss message');
  return el('p', { className: 'private-mark' }, 'Only you can see this · ', dismiss);
}

function messageParts(message: MessageView, botName: string, names: Names): Child[] {
  const shown = filesShownBy(message.components);
  const header = el(
    'header',
    {},
    botAvatar(),
    el('strong', {}, botName),
    el('span', { className: 'app-tag' }, 'APP'),
    timeElement(message.createdAt, 't'),
    message.silent && el('span', { title: 'This message notified nobody' }, 'silent'),
    message.edited && el('span', {}, '(edited)'),
  );
  const body = el(
    'div',
    { className: 'body' },
    message.loading && el('p', { className: 'thinking' }, `${botName} is thinking…`),
    message.content && markdown(message.content, names),
    ...message.files.filter(({ name }) => !shown.includes(name)).map(attachmentElement),
    ...message.components.map((component) => componentElement(component, message, names)),
  );
  return [causeLine(message), header, body, message.ephemeral && privateMark(message.id)];
}

/** Brings the list up to date, leaving alone the messages that have not changed. */
export function drawMessages(view: TableView, { messages }: ChannelView): void {
  const list = byId('messages');
  const everything = [view.bot, ...view.seats, ...view.channels];
  const names: Names = new Map(everything.map(({ id, name }) => [id, name]));
  const wanted = new Set(messages.map(({ id }) => id));
  for (const article of [...list.children]) if (!wanted.has(article.id)) article.remove();

  for (const [index, message] of messages.entries()) {
    const article = document.getElementById(message.id) ?? el('article', { id: message.id });
    if (list.children[index] !== article) list.insertBefore(article, list.children[index] ?? null);
    article.classList.toggle('ephemeral', message.ephemeral);
    article.classList.toggle('pinged', message.pingsSeat);
    const draw = (): void =>
      redraw(article, message, () => messageParts(message, view.bot.name, names));
    if (article.hasChildNodes()) keepingInPlace(article, draw);
    else draw();
    holdRelativeTimes(article, message.revision);
  }
}
