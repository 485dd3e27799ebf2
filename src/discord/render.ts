import {
  ContainerBuilder,
  FileBuilder,
  MediaGalleryBuilder,
  TextDisplayBuilder,
} from '@discordjs/builders';
import { MessageFlags, type RawFile, type RESTPostAPIChannelMessageJSONBody } from 'discord.js';
import { lines } from '../engine/text.ts';
import type { Painting } from '../pictures/painter.ts';
import { ringsPhones, type Screen } from '../referee/screens/screen.ts';
import { controlRows, sameMenuAgain } from './controls.ts';
import type { SentMenu } from './incoming.ts';

type Body = RESTPostAPIChannelMessageJSONBody & { readonly flags: MessageFlags };

export interface Message {
  readonly body: Body;
  readonly files?: RawFile[];
}

/** What a message shows beyond its screen. */
export interface Extras {
  readonly image?: Painting;
  readonly menu?: SentMenu;
}

const IMAGE_NAME = 'picture.png';

/** The only place that makes a Discord message. It mentions nobody but `screen.ping`. */
export function render(screen: Screen, timeline: string, extras: Extras = {}): Message {
  const { image } = extras;
  const { file, ping = [] } = screen;
  const layout = ringsPhones(screen) ? plainLayout : cardLayout;
  const body = {
    ...layout(screen, timeline, extras),
    allowed_mentions: { parse: [], users: [...ping] },
  };

  const files: RawFile[] = [];
  if (image) files.push({ name: IMAGE_NAME, data: image.png, contentType: 'image/png' });
  if (file) files.push({ name: file.name, data: Buffer.from(file.content) });
  if (files.length === 0) return { body };
  const attachments = files.map(({ name }, index) => ({
    id: String(index),
    filename: name,
    description: name === IMAGE_NAME ? image?.alt : undefined,
  }));
  return { body: { ...body, attachments }, files };
}

/** The notification of a Components V2 message is blank, so one that rings is plain content. */
function plainLayout(screen: Screen, timeline: string): Body {
  const { text, footer, ping = [] } = screen;
  const mentions = ping.map((id) => `<@${id}>`).join(' ');
  return {
    flags: MessageFlags.SuppressEmbeds,
    content: lines(text, footer, mentions !== '' && `-# 🔔 ${mentions}`),
    components: controlRows(screen, timeline).map((row) => row.toJSON()),
  };
}

function cardLayout(screen: Screen, timeline: string, { image, menu }: Extras): Body {
  const { text, colour, file, footer } = screen;
  const container = new ContainerBuilder({ accent_color: colour }).addTextDisplayComponents(
    new TextDisplayBuilder({ content: text }),
  );
  if (image) {
    const item = { media: { url: `attachment://${IMAGE_NAME}` }, description: image.alt };
    container.addMediaGalleryComponents(new MediaGalleryBuilder({ items: [item] }));
  }
  if (file) container.addFileComponents(new FileBuilder().setURL(`attachment://${file.name}`));
  if (menu) container.addActionRowComponents(sameMenuAgain(menu));
  container.addActionRowComponents(controlRows(screen, timeline));
  if (footer) container.addTextDisplayComponents(new TextDisplayBuilder({ content: footer }));
  return { flags: MessageFlags.IsComponentsV2, components: [container.toJSON()] };
}
