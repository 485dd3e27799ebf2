import type { ChannelView, TableView } from '../protocol.ts';
import type { Runnable } from '../stand-in/slash/command-tree.ts';
import { act } from './act.ts';
import { botAvatar, byId, type Child, el, redraw } from './dom.ts';

type TypeLine = (line: string) => void;

function rootOf({ path }: Runnable): string {
  return path.replace(/ .*/, '');
}

/** A tile runs each form of the first registered command, since that is where a bot begins. The rest are only typed. */
function hints({ id: channelId, commands }: ChannelView, type: TypeLine): Child[] {
  const [first, ...others] = new Set(commands.map(rootOf));
  const cards = commands
    .filter((command) => rootOf(command) === first)
    .map(({ path, description }) =>
      el(
        'button',
        { className: 'hint', onclick: () => act({ kind: 'try-out', channelId, path }) },
        el('strong', {}, `/${path}`),
        el('span', {}, description),
      ),
    );
  const chips = others.map((name) =>
    el('button', { className: 'hint', onclick: () => type(`/${name} `) }, `/${name}`),
  );
  return [
    el('div', { className: 'hint-cards' }, ...cards),
    el('div', { className: 'hint-chips' }, ...chips),
  ];
}

function introduction(view: TableView, channel: ChannelView): string {
  const { name } = view.bot;
  if (channel.isDm) {
    return view.dmsOpen
      ? `What ${name} sends to this seat alone arrives here.`
      : `This seat's DMs are closed, so ${name} cannot write here.`;
  }
  if (channel.thread?.hasBot === false) {
    return `Every seat is in this private thread, but ${name} is not. It hears commands here, and cannot post.`;
  }
  if (channel.commands.length === 0) return `Waiting for ${name} to register its commands…`;
  return 'Press a tile to try it. Type / below for any command. Switch seats at any time to see what each person sees.';
}

function invitation({ bot }: TableView): HTMLElement {
  const onclick = (): unknown => act({ kind: 'add-bot' });
  return el(
    'button',
    { className: 'button style-1 invitation', onclick },
    `Add ${bot.name} to the thread`,
  );
}

/** The top of a channel, which tells a newcomer what to do while it is empty. */
export function drawWelcome(view: TableView, channel: ChannelView, type: TypeLine): void {
  const title = channel.isDm ? view.bot.name : `Welcome to #${channel.name}`;
  const text = introduction(view, channel);
  const commands = channel.isDm || channel.messages.length > 0 ? [] : channel.commands;
  redraw(byId('welcome'), [title, text, commands], () => [
    botAvatar(),
    el('h2', {}, title),
    el('p', {}, text),
    channel.thread?.hasBot === false && invitation(view),
    ...(commands.length > 0 ? hints(channel, type) : []),
  ]);
}
