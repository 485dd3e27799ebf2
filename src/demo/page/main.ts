import type { TableView } from '../protocol.ts';
import { act } from './act.ts';
import { type Destination, onLinkFollowed } from './chat/links.ts';
import { drawMessages } from './chat/messages.ts';
import { showMessage, showNewest } from './chat/scrolling.ts';
import { Composer } from './composer.ts';
import { showNotice, takeSeat } from './connection.ts';
import { byId, el, redraw } from './dom.ts';
import { drawNotifications, hideBanner } from './notifications.ts';
import { drawPlaces, drawSeats } from './sidebars.ts';
import { drawWelcome } from './welcome.ts';

const composer = new Composer();
const dmSwitch = byId<HTMLInputElement>('dms-open');
const languageMenu = byId<HTMLSelectElement>('language');

let latestView: TableView | undefined;
let placeIndex = 0;
let violationsShown = 0;

function go(index: number): void {
  placeIndex = index;
  if (latestView) draw(latestView);
  showNewest();
}

function followLink({ channelId, messageId }: Destination): void {
  const channels = latestView?.channels ?? [];
  const index = channels.findIndex(({ id }) => id === channelId);
  const isShown = channels[index]?.messages.some(({ id }) => id === messageId);
  if (index < 0 || (messageId && !isShown)) {
    showNotice('That message has been deleted, is not for this seat, or is too old for this page.');
    return;
  }
  showNotice();
  go(index);
  if (messageId) void showMessage(byId(messageId));
}

function draw(view: TableView): void {
  latestView = view;
  const channel = view.channels[placeIndex];
  if (!channel) return;
  const seat = view.seats.find(({ id }) => id === view.seatId);
  composer.setting = { channel, people: view.seats };
  byId('place-name').textContent = `${channel.isDm ? '@' : '#'} ${channel.name}`;
  byId('seen-as').textContent = `as ${seat?.name} sees it`;
  dmSwitch.checked = view.dmsOpen;
  redraw(languageMenu, view.languages, () =>
    view.languages.map(({ id, name }) => el('option', { value: id }, name)),
  );
  languageMenu.value = view.language;
  // It decides how the browser draws Japanese, and how the page writes times.
  byId('messages').lang = view.language;

  drawSeats(view, sit);
  drawPlaces(view, channel, go);
  drawNotifications(view, go);
  drawWelcome(view, channel, (line) => composer.type(line));
  drawMessages(view, channel);

  if (view.violations.length > violationsShown) {
    showNotice(`The bot broke one of Discord's rules. ${view.violations.at(-1)}`);
  }
  violationsShown = view.violations.length;
}

function sit(index: number): void {
  sessionStorage.setItem('seat', String(index));
  // The last seat's private messages must not linger while the next one's view is on its way.
  byId('messages').replaceChildren();
  hideBanner();
  latestView = undefined;
  takeSeat(index, draw);
}

onLinkFollowed(followLink);
dmSwitch.onchange = () => act({ kind: 'dms', open: dmSwitch.checked });
languageMenu.onchange = () => act({ kind: 'language', code: languageMenu.value });
sit(Number(sessionStorage.getItem('seat')));
