import { el } from './dom.ts';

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

const relativeFormat = new Intl.RelativeTimeFormat();

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ['second', 1];
  return relativeFormat.format(Math.round(seconds / size), unit);
}

/** A time in one of Discord's timestamp styles. */
export function timeElement(milliseconds: number, style = 'f'): HTMLElement {
  const date = new Date(milliseconds);
  if (Number.isNaN(date.getTime())) return el('span', {}, 'Invalid date');
  const shared = { dateTime: date.toISOString(), title: date.toLocaleString([], FORMATS.F) };
  return style === 'R'
    ? el('time', { ...shared, className: 'relative', ariaLive: 'off' }, relative(date))
    : el('time', shared, date.toLocaleString([], FORMATS[style]));
}

export function keepRelativeTimesCounting(): void {
  setInterval(() => {
    for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
      const text = relative(new Date(time.dateTime));
      if (time.textContent !== text) time.textContent = text;
    }
  }, 1000);
}
