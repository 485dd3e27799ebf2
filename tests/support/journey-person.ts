import { SnowflakeUtil } from 'discord.js';
import { Kind } from '../../src/demo/stand-in/chat/component-kinds.ts';
import type { Modal } from '../../src/demo/stand-in/chat/components.ts';
import type { Answer, Interaction } from '../../src/demo/stand-in/interactions.ts';
import type { User } from '../../src/demo/stand-in/model.ts';
import { canSee } from '../../src/demo/stand-in/permissions.ts';
import type { StandIn } from '../../src/demo/stand-in/stand-in.ts';
import { Place, standing } from './journey-place.ts';
import { describeAll, type Seen, see } from './journey-seen.ts';
import { until } from './journey-wait.ts';

type Options = Record<string, string | number | boolean | Person>;

/** Presses that are further apart than this are no double tap. */
const DOUBLE_TAP_WITHIN = 1000;
/** More ids than the stand-in makes in a millisecond, and far fewer than a millisecond has. */
const SPARE_IDS = 4096n;

const lastPressIds = new WeakMap<User, string>();

/**
 * Sends a press that the bot never takes for a double tap, however fast the machine is. If it follows
 * the person's last press closely, its id gets the time of that one. Skipping the stand-in's clock
 * instead would age other people's unanswered presses, and empty the rate limits.
 */
export function deliberately({ clock }: StandIn, user: User, press: () => Interaction) {
  const { newId } = clock;
  const last = lastPressIds.get(user);
  clock.newId = () => {
    const id = newId.call(clock);
    if (last === undefined) return id;
    const gap = SnowflakeUtil.timestampFrom(id) - SnowflakeUtil.timestampFrom(last);
    return gap > DOUBLE_TAP_WITHIN ? id : String(BigInt(last) + SPARE_IDS);
  };
  try {
    const interaction = press();
    lastPressIds.set(user, interaction.id);
    return interaction;
  } finally {
    clock.newId = newId;
  }
}

/** Somebody who uses the bot by its labels. Each act resolves with the bot's answer. */
export class Person {
  readonly dms: Place;
  /** The interaction behind their latest act. */
  lastInteraction?: Interaction;
  #form?: { opener: Interaction; modal: Modal };

  constructor(
    private readonly journey,
    readonly user: User,
    /** Where they type commands and look for controls. */
    public place: Place,
  ) {
    this.dms = new Place(journey.discord, journey.discord.world.dmWith(user), journey.sent);
  }

  get id() {
    return this.user.id;
  }

  get name() {
    return this.user.name;
  }

  /** Every message and edit ever sent where they can see it: public, ephemeral or by DM. */
  get history() {
    return this.journey.sent.filter(({ message }) => canSee(this.user, message));
  }

  /** What rang their phone, each with its `preview` and `message`: DMs, and pings. */
  get notifications() {
    return [...this.journey.discord.notifications.of(this.user)];
  }

  /** The same person, acting somewhere else. */
  in(place: Place) {
    return new Person(this.journey, this.user, place);
  }

  closeDms() {
    this.user.dmsClosed = true;
  }

  openDms() {
    this.user.dmsClosed = false;
  }

  leaveServer() {
    this.journey.discord.world.removeMember(this.journey.guild, this.user);
  }

  /** Reaches the bot even where default permissions would hide the command. */
  async command(line: string, options: Options = {}) {
    return this.#messageFrom(this.#invoke(line, options));
  }

  /** The suggestions for the option `focused`, which has been typed as far as `options` says. */
  async autocomplete(line: string, focused: string, options: Options) {
    const answer = await this.#answerTo(this.#invoke(line, options, focused));
    if (answer.kind !== 'choices') throw new Error(`Expected choices, not a ${answer.kind}.`);
    return answer.choices;
  }

  /** Waits for the label: on the newest message here or in their DMs, or as `on` narrows it. */
  async press(label: string, on?: Seen | Place) {
    return this.#messageFrom(await this.#press(label, on));
  }

  /** Presses a button that opens a modal, and resolves with the modal. */
  async open(label: string, on?: Seen | Place) {
    const opener = await this.#press(label, on);
    const answer = await this.#answerTo(opener);
    if (answer.kind !== 'modal') throw new Error(`Expected a modal, not a ${answer.kind}.`);
    return answer.modal;
  }

  /**
   * Picks by label, from whichever menu with this start of a placeholder offers them all.
   * Throws if the menu already shows that pick, because the person's app would send nothing.
   */
  async pick(placeholder: string, labels: string | readonly string[], on?: Seen | Place) {
    const wanted = [labels].flat();
    const menusOn = ({ menus }: Seen) =>
      menus.filter((menu) => menu.placeholder?.startsWith(placeholder));
    const seen = await this.#find(`a menu "${placeholder}"`, (it) => menusOn(it).length > 0, on);
    for (const { custom_id, options } of menusOn(seen)) {
      const values = wanted.flatMap((it) => options.find(({ label }) => label === it)?.value ?? []);
      if (values.length < wanted.length) continue;
      return this.#messageFrom(this.#use(seen, custom_id, values));
    }
    const offered = menusOn(seen).map(({ options }) => options.map(({ label }) => label));
    throw new Error(`No "${placeholder}" menu offers ${wanted}, only ${offered.join(' | ')}.`);
  }

  /** Fills the open modal's text inputs in order. */
  async submit(...texts: string[]) {
    if (!this.#form) throw new Error(`${this.name} has no modal open.`);
    const { opener, modal } = this.#form;
    const inputs = modal.components.flatMap((it) => (it.type === Kind.label ? [it.component] : []));
    const fields = Object.fromEntries(
      inputs.map((it, index) => [it.custom_id, texts[index] ?? '']),
    );
    const interaction = this.#send((discord) => discord.submit(opener, modal, fields));
    this.#form = undefined;
    return this.#messageFrom(interaction);
  }

  /** Sends any id, and for a menu any values, as if from that message. */
  async forge(on: Seen, customId: string, values?: string[]) {
    return this.#messageFrom(
      this.#send((discord) => discord.forge(this.user, on.message, customId, values)),
    );
  }

  /** Has Discord deliver their latest act a second time. */
  repeatDelivery() {
    if (!this.lastInteraction) throw new Error(`${this.name} has done nothing yet.`);
    this.journey.discord.interactions.repeat(this.lastInteraction);
  }

  #invoke(line: string, options: Options, focused?: string) {
    const values = Object.fromEntries(
      Object.entries(options).map(([name, it]) => [name, it instanceof Person ? it.id : it]),
    );
    const path = line.replace(/^\//, '');
    return this.journey.discord.command(this.user, this.place.channel, { path, values, focused });
  }

  async #press(label: string, on?: Seen | Place) {
    const seen = await this.#find(`a button "${label}"`, (it) => it.buttons.includes(label), on);
    const button = seen.controls.find((it) => it.type === Kind.button && it.label === label);
    return this.#use(seen, button?.custom_id ?? '');
  }

  /** A control that has since been edited away still arrives, as from an app that lags. */
  #use({ message, controls }: Seen, customId: string, values?: string[]) {
    const current = see(message).controls;
    const lags = message.deleted || JSON.stringify(current) !== JSON.stringify(controls);
    return this.#send((discord) =>
      lags && canSee(this.user, message)
        ? discord.forge(this.user, message, customId, values)
        : discord.use(this.user, message, customId, values),
    );
  }

  #send(press: (discord: StandIn) => Interaction) {
    const { discord } = this.journey;
    return deliberately(discord, this.user, () => press(discord));
  }

  async #find(what: string, has: (seen: Seen) => boolean, on?: Seen | Place) {
    const complaint = (among: Seen[]) => `${this.name} sees no ${what}. ${describeAll(among)}`;
    if (on && !(on instanceof Place)) {
      if (!has(on)) throw new Error(complaint([on]));
      return on;
    }
    const channels = (on ? [on] : [this.place, this.dms]).map(({ channel }) => channel);
    // A message that they have dismissed still stands, but is no longer in its channel.
    const visible = () =>
      standing(this.history).filter(({ id }) => channels.some(({ messages }) => messages.has(id)));
    return until(
      () => visible().findLast(has),
      () => complaint(visible()),
    );
  }

  async #answerTo(interaction: Interaction) {
    this.lastInteraction = interaction;
    const complaint = () => `The bot did not answer ${this.name}.\n${this.journey.diagnosis()}`;
    let settled: Answer | undefined;
    interaction.answer.then((answer) => {
      settled = answer;
    });
    if (!(await interaction.acknowledged)) throw new Error(complaint());
    const answer = await until(() => settled, complaint);
    if (answer.kind === 'modal') this.#form = { opener: interaction, modal: answer.modal };
    return answer;
  }

  async #messageFrom(interaction: Interaction) {
    const answer = await this.#answerTo(interaction);
    if (!('message' in answer)) {
      throw new Error(`Expected a message, not a ${answer.kind}. For a modal, use open().`);
    }
    return { ...see(answer.message), kind: answer.kind };
  }
}
