import { controlsOf } from '../../src/demo/stand-in/chat/component-tree.ts';
import { runnablesOf } from '../../src/demo/stand-in/slash/command-tree.ts';
import { dmChannelOf } from './fake-discord.ts';

export const GUILD = '500';
export const CHANNEL = '600';

/** Somebody in a `Room`, acting by labels. Each act resolves with the answer, after the mail. */
export class Guest {
  guildId = GUILD;

  constructor(room, person, moderator, channelId = CHANNEL) {
    Object.assign(this, { room, person, moderator, channelId });
    this.id = person.id;
    this.name = person.name;
  }

  /** The same person, in another channel. */
  in(channelId) {
    return new Guest(this.room, this.person, this.moderator, channelId);
  }

  /** Every message and edit that they could ever see. */
  get transcript() {
    return this.room.discord.sent.filter(({ onlyFor }) => [undefined, this.id].includes(onlyFor));
  }

  get dms() {
    return this.transcript.filter(({ channelId }) => channelId === dmChannelOf(this.id));
  }

  /** The cards among their DMs. */
  get cardDms() {
    return this.dms.filter(({ text }) => /^-# .+ in <#\d+>$/m.test(text));
  }

  /** What their lock screen has shown. */
  get notifications() {
    return this.transcript
      .filter(({ onlyFor, pinged }) => onlyFor === this.id || pinged?.includes(this.id))
      .flatMap(({ notification }) => notification?.preview ?? []);
  }

  /** `line` is such as '/host pause'. A `Guest` as an option's value is a user option. */
  command(line, options = {}) {
    return this.send(this.invocation(line, options));
  }

  /** For the option `focused`, or else the first of that command that has autocomplete. */
  async suggestions(line, typed, options = {}, focused = undefined) {
    const runnable = this.room.commands
      .flatMap(({ definition }) => runnablesOf(definition.toJSON()))
      .find(({ path }) => `/${path}` === line);
    const answer = await this.send({
      ...this.invocation(line, options),
      kind: 'autocomplete',
      focused: focused ?? runnable.options.find(({ autocomplete }) => autocomplete)?.name ?? '',
      typed,
    });
    return answer.body.choices;
  }

  /** Runs a command that asks first, and confirms it. A refusal is returned as it is. */
  async confirmed(line, options) {
    const question = await this.command(line, options);
    return question.buttons.includes('Confirm') ? this.press('Confirm', question) : question;
  }

  /** On the given message, or else on the board or the newest message that has that label. */
  press(label, on = this.#find(label, ({ buttons }) => buttons.includes(label))) {
    const button = on.controls.find((control) => control.label === label);
    if (!button) throw new Error(`No button "${label}" on:\n${on.text}`);
    return this.forge(on, button.custom_id);
  }

  /** Opens their card, and then what stands behind one of its buttons, such as `More` or `Messages`. */
  async behind(label) {
    return this.press(label, await this.command('/card'));
  }

  pick(placeholder, labels, on) {
    const menusOn = ({ menus }) => menus.filter((menu) => menu.placeholder.startsWith(placeholder));
    const message = on ?? this.#find(placeholder, (seen) => menusOn(seen).length > 0);
    const wanted = [labels].flat();
    for (const { custom_id, options } of menusOn(message)) {
      const values = wanted.map((label) => options.find((one) => one.label === label)?.value);
      if (!values.includes(undefined)) return this.forge(message, custom_id, values);
    }
    throw new Error(`No "${placeholder}" menu offers ${wanted} on:\n${message.text}`);
  }

  /** Opens the form behind a button on that message and submits the text, with `to` from its menus. */
  async write(label, text, on, ...to) {
    const form = await this.press(label, on);
    if (form.kind !== 'form') return form;
    const offered = form.body.components.flatMap(({ component }) => component?.options ?? []);
    const values = to.map((name) => offered.find((option) => option.label === name).value);
    return this.send({ ...this.pressing(on, form.body.custom_id, values), text }, on);
  }

  /** Any id and values, as if from that message. */
  forge(on, customId, values = []) {
    return this.send(this.pressing(on, customId, values), on);
  }

  invocation(line, options = {}) {
    const [command, subcommand = null] = line.slice(1).split(' ');
    const value = (name) => options[name] ?? null;
    const person = (name) => value(name) && { ...value(name).person, isBot: false };
    return {
      ...this.#delivery(this.channelId),
      kind: 'command',
      command,
      subcommand,
      options: { string: value, integer: value, boolean: value, person },
      focused: '',
      typed: '',
    };
  }

  pressing(on, customId, values = []) {
    return {
      ...this.#delivery(on.channelId),
      kind: 'press',
      customId,
      values,
      text: null,
      menu: () =>
        controlsOf(on.body?.components ?? []).find(
          ({ custom_id, options }) => options && custom_id === customId,
        ),
      onPrivateMessage: on.onlyFor !== undefined,
    };
  }

  /** Delivers an interaction without waiting for the mail. Resolves with all of its answers. */
  async handOver(incoming, message) {
    const { channelId } = incoming.request;
    const answers = this.room.discord.expect(incoming.token, {
      userId: this.id,
      channelId,
      message,
    });
    await this.room.router.handle(incoming);
    return answers;
  }

  async send(incoming, message) {
    const answers = await this.handOver(incoming, message);
    await this.room.deliver();
    const [violation] = this.room.discord.violations;
    if (violation) throw new Error(`Discord would refuse a message: ${violation}`);
    return { ...answers[0], followUps: answers.slice(1) };
  }

  #delivery(channelId) {
    const id = this.room.nextId();
    const inDm = channelId === dmChannelOf(this.id);
    const { describeChannel, ...rights } = this.room.permissions.asSeenBy(this, channelId, inDm);
    const request = {
      id,
      person: this.person,
      guildId: inDm ? null : this.guildId,
      channelId,
      inThread: this.room.threads.has(channelId),
      ...rights,
      discordLanguage: this.discordLanguage ?? 'en',
      botLacks: () => this.room.botLacks.get(channelId) ?? [],
    };
    return { request, describeChannel, token: `secret-token-${id}`, applicationId: '1' };
  }

  #find(what, has) {
    const board = this.room.board(this.channelId);
    if (board && has(board)) return board;
    const here = [...this.room.discord.messages.values()].findLast(
      (seen) =>
        seen.channelId === this.channelId &&
        [undefined, this.id].includes(seen.onlyFor) &&
        has(seen),
    );
    if (!here) throw new Error(`${this.name} sees no "${what}". The board:\n${board?.text}`);
    return here;
  }
}
