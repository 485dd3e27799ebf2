const FURTHEST_BEHIND = -12 * 60;
const FURTHEST_AHEAD = 14 * 60;

const UTC_ITSELF = /^((etc\/)?(utc|gmt0?|uct|zulu|universal)|etc\/greenwich)$/;
const OFFSET = /^(?:utc|gmt)?(?<sign>[+-])(?<hours>\d{1,2})(?:[:.]?(?<minutes>00|15|30|45))?h?$/;
const ETC_ZONE = /^etc\/gmt(?<offset>[+-]\d{1,2})$/;

function compact(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[\p{Pd}\u2212]/gu, '-');
}

/** The minutes ahead of UTC that "GMT", "utc -3", "+02:00" or "UTC+5.5" say. */
export function parseOffset(text: string): number | null {
  const typed = compact(text).replace(/\.5$/, ':30').replace(/\.75$/, ':45');
  if (UTC_ITSELF.test(typed)) return 0;
  const parts = OFFSET.exec(typed)?.groups;
  if (!parts) return null;
  const size = Number(parts.hours) * 60 + Number(parts.minutes ?? 0);
  const offset = parts.sign === '-' ? 0 - size : size;
  return offset >= FURTHEST_BEHIND && offset <= FURTHEST_AHEAD ? offset : null;
}

/** The minutes ahead of UTC of a zone such as Etc/GMT+2, whose sign is the reverse of the usual. */
export function parseEtcZone(text: string): number | null {
  const offset = ETC_ZONE.exec(compact(text))?.groups?.offset;
  return offset ? parseOffset(`${Number(offset) > 0 ? '-' : '+'}${offset.slice(1)}`) : null;
}

/** The name under which a fixed offset is stored and shown: "UTC", "UTC-3", "UTC+5:30". */
export function offsetZone(offset: number): string {
  if (offset === 0) return 'UTC';
  const size = Math.abs(offset);
  const minutes = size % 60 === 0 ? '' : `:${size % 60}`;
  return `UTC${offset < 0 ? '-' : '+'}${Math.floor(size / 60)}${minutes}`;
}

/** A stored zone as people should read it, which is never with a reversed sign. */
export function shownZone(zone: string): string {
  const offset = parseEtcZone(zone);
  return offset === null ? zone : offsetZone(offset);
}
