import {
  ContainerBuilder,
  FileBuilder,
  MediaGalleryBuilder,
  TextDisplayBuilder,
} from '@discordjs/builders';
import { MessageFlags, type RawFile, type RESTPostAPIChannelMessageJSONBody } from 'discord.js';
import { lines } from '../engine/text.ts';
import type { Painting } from '../pictures/painter.ts';
import type { Screen } from '../referee/screens/screen.ts';
import { controlRows } from './controls.ts';

export interface Message {
  readonly body: RESTPostAPIChannelMessageJSONBody;
  readonly files?: RawFile[];
}

const IMAGE_NAME = 'picture.png';

/** The only place that makes a Discord message. It notifies nobody but `screen.ping`. */
export function render(screen: Screen, timeline: string, image?: Painting): Message {
  const { colour, offer, buttons = [], ping = [], file } = screen;
  const mentions = ping.map((id) => `<@${id}>`).join(' ');
  const text = new TextDisplayBuilder({
    content: lines(screen.text, mentions !== '' && `-# 🔔 ${mentions}`),
  });
  const container = new ContainerBuilder({ accent_color: colour }).addTextDisplayComponents(text);

  const files: RawFile[] = [];
  if (image) {
    files.push({ name: IMAGE_NAME, data: image.png, contentType: 'image/png' });
    const item = { media: { url: `attachment://${IMAGE_NAME}` }, description: image.alt };
    container.addMediaGalleryComponents(new MediaGalleryBuilder({ items: [item] }));
  }
  if (file) {
    files.push({ name: file.name, data: Buffer.from(file.content) });
    container.addFileComponents(new FileBuilder().setURL(`attachment://${file.name}`));
  }
  container.addActionRowComponents(controlRows(offer, buttons, timeline));

  const body = {
    flags: MessageFlags.IsComponentsV2,
    components: [container.toJSON()],
    allowed_mentions: { parse: [], users: [...ping] },
  };
  if (files.length === 0) return { body };
  const attachments = files.map(({ name }, index) => ({
    id: String(index),
    filename: name,
    description: name === IMAGE_NAME ? image?.alt : undefined,
  }));
  return { body: { ...body, attachments }, files };
}
