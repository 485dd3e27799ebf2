import type { NotificationView, TableView } from '../protocol.ts';
import { timeElement } from './chat/timestamps.ts';
import { botAvatar, byId, el, showDialog } from './dom.ts';

type Go = (placeIndex: number) => void;

const BANNER_LIFETIME = 5000;

let bannerTimer: ReturnType<typeof setTimeout> | undefined;

function notificationElement(view: TableView, it: NotificationView, go: Go): HTMLElement {
  const index = view.channels.findIndex(({ id }) => id === it.channelId);
  const channel = view.channels[index];
  const title = channel?.isDm ? view.bot.name : `${view.bot.name} in #${channel?.name}`;
  return el(
    'button',
    { type: 'button', className: 'notification', onclick: () => go(index) },
    botAvatar(),
    el('strong', {}, title),
    timeElement(it.createdAt, 't'),
    el('span', { className: it.preview ? 'preview' : 'preview blank' }, it.preview || 'No text'),
  );
}

export function hideBanner(): void {
  clearTimeout(bannerTimer);
  byId('banner').replaceChildren();
}

/** Each notification gets one turn, so a seat that is taken later still shows its newest. */
function showBannerIfNew(view: TableView, go: Go): void {
  const newest = view.notifications.at(-1);
  const key = `notified:${view.seatId}`;
  if (!newest || sessionStorage.getItem(key) === newest.messageId) return;
  sessionStorage.setItem(key, newest.messageId);
  hideBanner();
  byId('banner').append(notificationElement(view, newest, go));
  bannerTimer = setTimeout(hideBanner, BANNER_LIFETIME);
}

function showList(view: TableView, go: Go): void {
  const dialog = el('dialog', { className: 'modal notifications', ariaLabel: 'Notifications' });
  const close = (): void => dialog.close();
  const open: Go = (index) => {
    close();
    go(index);
  };
  const newestFirst = view.notifications.toReversed();
  dialog.append(
    el(
      'form',
      { method: 'dialog' },
      el('h2', {}, 'Notifications'),
      el('small', {}, "What this seat's lock screen showed for DMs and pings, newest first."),
      newestFirst.length > 0
        ? el('div', {}, ...newestFirst.map((it) => notificationElement(view, it, open)))
        : el('p', {}, 'None yet.'),
      el('footer', {}, el('button', { className: 'button style-2' }, 'Close')),
    ),
  );
  showDialog(dialog);
}

/** Shows the seat's notifications as its phone would. Pressing one opens its channel. */
export function drawNotifications(view: TableView, go: Go): void {
  byId('bell-count').textContent = String(view.notifications.length || '');
  byId('bell').onclick = () => showList(view, go);
  showBannerIfNew(view, (index) => {
    hideBanner();
    go(index);
  });
}
