import {
  type APIComponentInContainer,
  ComponentType,
  MessageFlags,
  type RawFile,
  type RESTPatchAPIChannelMessageJSONBody,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import { lines } from '../../engine/text/text.ts';
import type { Image, Painting } from '../../pictures/painter.ts';
import { ringsPhones, type Screen } from '../../referee/table/screen/screen.ts';
import type { SentMenu } from '../interactions/incoming.ts';
import { controlRows, sameMenuAgain } from './controls.ts';

type Body = RESTPostAPIChannelMessageJSONBody & { readonly flags: MessageFlags };

export interface Message {
  readonly body: Body;
  readonly files?: RawFile[];
}

interface Edit {
  readonly body: RESTPatchAPIChannelMessageJSONBody;
  readonly files?: RawFile[];
}

/** What a message shows beyond its screen. */
export interface Extras {
  readonly image?: Painting;
  readonly menu?: SentMenu;
}

function namedImages(painting: Painting | undefined): (Image & { name: string })[] {
  const images = painting ? [painting, ...(painting.more ?? [])] : [];
  return images.map(({ png, alt }, index) => ({
    png,
    alt,
    name: index === 0 ? 'picture.png' : `picture-${index + 1}.png`,
  }));
}

/**
 * The only place that makes a Discord message. It mentions nobody but `screen.ping`. Its components
 * are plain objects, because the builders' checks would take a tenth of a press's time.
 */
export function render(screen: Screen, restoreId: string, extras: Extras = {}): Message {
  const images = namedImages(extras.image);
  const { file, ping = [] } = screen;
  const layout = ringsPhones(screen) ? plainLayout : cardLayout;
  const body = {
    ...layout(screen, restoreId, extras),
    allowed_mentions: { parse: [], users: [...ping] },
  };

  const files = images.map(
    ({ name, png }): RawFile => ({ name, data: png, contentType: 'image/png' }),
  );
  if (file) files.push({ name: file.name, data: Buffer.from(file.content) });
  if (files.length === 0) return { body };
  const attachments = files.map(({ name }, index) => ({
    id: String(index),
    filename: name,
    description: images[index]?.alt,
  }));
  return { body: { ...body, attachments }, files };
}

/**
 * A screen in the place of an earlier message. It is always a card: an edit rings nobody, and plain
 * content can become Components V2 if it is cleared, but there is no way back.
 */
export function renderEdit(screen: Screen, restoreId: string): Edit {
  const { body, files } = render({ ...screen, ping: [], rings: false }, restoreId);
  return { body: { ...body, content: null }, files };
}

/** The notification of a Components V2 message is blank, so one that rings is plain content. */
function plainLayout(screen: Screen, restoreId: string): Body {
  const { text, footer, ping = [] } = screen;
  const mentions = ping.map((id) => `<@${id}>`).join(' ');
  return {
    flags: MessageFlags.SuppressEmbeds,
    content: lines(text, footer, mentions !== '' && `-# 🔔 ${mentions}`),
    components: controlRows(screen, restoreId),
  };
}

function cardLayout(screen: Screen, restoreId: string, { image, menu }: Extras): Body {
  const { text, colour, file, footer } = screen;
  const components: APIComponentInContainer[] = [];
  // Pictures go first, so that the text stands next to the controls. Each has a gallery to itself,
  // since several in one are shown as small tiles.
  for (const { name, alt } of namedImages(image)) {
    const item = { media: { url: `attachment://${name}` }, description: alt };
    components.push({ type: ComponentType.MediaGallery, items: [item] });
  }
  components.push({ type: ComponentType.TextDisplay, content: text });
  if (file)
    components.push({ type: ComponentType.File, file: { url: `attachment://${file.name}` } });
  if (menu) components.push(sameMenuAgain(menu));
  components.push(...controlRows(screen, restoreId));
  if (footer) components.push({ type: ComponentType.TextDisplay, content: footer });
  return {
    flags: MessageFlags.IsComponentsV2,
    components: [{ type: ComponentType.Container, accent_color: colour, components }],
  };
}
