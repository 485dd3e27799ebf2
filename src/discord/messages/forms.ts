import {
  LabelBuilder,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextDisplayBuilder,
  TextInputBuilder,
} from '@discordjs/builders';
import { type APIModalInteractionResponseCallbackData, TextInputStyle } from 'discord.js';
import type { Form } from '../../referee/table/screen/screen.ts';
import { encodeControl } from './ids.ts';
import { menuParts, withRange } from './menu-parts.ts';

export const FORM_FIELD = 'text';
/** A text that may be longer gets a field of several lines. */
const LONGEST_LINE = 200;

export function toModal(form: Form, restoreId: string): APIModalInteractionResponseCallbackData {
  const { control, label, title = label, maxLength, note, text, pick } = form;
  const input = new TextInputBuilder()
    .setCustomId(FORM_FIELD)
    .setStyle(maxLength > LONGEST_LINE ? TextInputStyle.Paragraph : TextInputStyle.Short)
    .setMaxLength(maxLength);
  if (text !== undefined) input.setValue(text);
  if (form.mayBeEmpty) input.setRequired(false);
  const modal = new ModalBuilder().setCustomId(encodeControl(control, restoreId)).setTitle(title);
  if (note) modal.addTextDisplayComponents(new TextDisplayBuilder({ content: note }));
  return modal
    .addLabelComponents(pick ? pickFields(pick) : [])
    .addLabelComponents(new LabelBuilder().setLabel(label).setTextInputComponent(input))
    .toJSON();
}

/** With more options than one menu takes, none of the menus can be required. */
function pickFields({
  label,
  laterLabel,
  placeholder,
  options,
}: NonNullable<Form['pick']>): LabelBuilder[] {
  return menuParts(options).map(({ some, range }, part, { length }) => {
    const menu = new StringSelectMenuBuilder({ options: some })
      .setCustomId(`pick-${part}`)
      .setPlaceholder(withRange(placeholder, range))
      .setMinValues(length === 1 ? 1 : 0)
      .setRequired(length === 1);
    return new LabelBuilder()
      .setLabel(part === 0 ? label : laterLabel)
      .setStringSelectMenuComponent(menu);
  });
}
