import { InteractionType } from 'discord.js';
import { Kind } from '../../../src/demo/stand-in/chat/component-kinds.ts';
import { runnablesOf } from '../../../src/demo/stand-in/slash/command-tree.ts';
import { decodeControl } from '../../../src/discord/messages/ids.ts';
import { PURPOSES } from '../../../src/referee/service/buttons.ts';
import { pendingActionSchema } from '../../../src/referee/table/pending-actions.ts';

const purposeOf = (customId) => decodeControl(customId).purpose;
const autocomplete = (path, option) => `autocomplete of /${path} ${option.name}`;
const control = (type, id) => `${type === Kind.select ? 'menu' : 'button'} ${purposeOf(id)}`;
const form = (id) => `form ${purposeOf(id)}`;
const confirmation = (name) => `Confirm of ${name}`;

/** All that there is to time, by what the bot declares and by what it has been seen to offer. */
function everything({ discord, sent, interactions }) {
  const runnables = discord.commands.registered.flatMap((command) => runnablesOf(command));
  return new Set([
    ...runnables.flatMap(({ path, options }) => [
      `/${path}`,
      ...options.filter((one) => one.autocomplete).map((one) => autocomplete(path, one)),
    ]),
    ...PURPOSES,
    ...pendingActionSchema.options
      .map(({ shape }) => shape.name.value)
      // The zone question answers this one, and no `Confirm` does.
      .filter((name) => name !== 'open-lobby')
      .map(confirmation),
    ...sent
      .flatMap(({ controls }) => controls)
      .flatMap(({ type, custom_id }) => (custom_id ? control(type, custom_id) : [])),
    ...interactions.flatMap(({ answer }) => (answer?.modal ? form(answer.modal.custom_id) : [])),
  ]);
}

/** Keeps track of what has been timed. */
export class Coverage {
  #timed = new Set();
  /** By the id of a `Confirm`: what it stands for. */
  #questions = new Map();

  /** Call it with every answer that may ask a question, since the bot forgets one once it is confirmed. */
  async noteQuestion(bot, answer) {
    for (const { custom_id } of answer?.controls ?? []) {
      const { purpose, args } = decodeControl(custom_id ?? '') ?? {};
      if (purpose !== 'confirm') continue;
      const query = "select act ->> 'name' from confirmations where id = ?";
      this.#questions.set(custom_id, await bot.ask('query', query, args[0]));
    }
  }

  note(act) {
    for (const name of this.#namesOf(act)) this.#timed.add(name);
  }

  missing(server) {
    return [...everything(server)].filter((name) => !this.#timed.has(name));
  }

  #namesOf({ type, commandPath, focused, data: { custom_id: id, component_type } }) {
    if (focused) return [autocomplete(commandPath, focused)];
    if (commandPath) return [`/${commandPath}`];
    if (type === InteractionType.ModalSubmit) return [purposeOf(id), form(id)];
    return [purposeOf(id), control(component_type, id), confirmation(this.#questions.get(id))];
  }
}
