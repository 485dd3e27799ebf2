import { byId, el } from '../dom.ts';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS: [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

/** In English the browser's own, so that its clock is the one that its owner knows. */
function locale(): string | undefined {
  const { lang } = byId('messages');
  return lang === 'en' ? undefined : lang;
}

function relative(date: Date, now: number): string {
  const seconds = (date.getTime() - now) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / size), unit);
}

/** A time in one of Discord's timestamp styles. */
export function timeElement(milliseconds: number, style = 'f'): HTMLElement {
  const date = new Date(milliseconds);
  if (Number.isNaN(date.getTime())) return el('span', {}, 'Invalid date');
  const shared = { dateTime: date.toISOString(), title: date.toLocaleString(locale(), FORMATS.F) };
  return style === 'R'
    ? el('time', { ...shared, className: 'relative' }, relative(date, Date.now()))
    : el('time', shared, date.toLocaleString(locale(), FORMATS[style]));
}

const loaded = new WeakMap<Element, { revision: number; at: number }>();

/** As on a phone, a relative time keeps its value from when the message was loaded or edited. */
export function holdRelativeTimes(message: Element, revision: number): void {
  const earlier = loaded.get(message);
  const at = earlier?.revision === revision ? earlier.at : Date.now();
  loaded.set(message, { revision, at });
  for (const time of message.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = relative(new Date(time.dateTime), at);
    if (time.textContent !== text) time.textContent = text;
  }
}
