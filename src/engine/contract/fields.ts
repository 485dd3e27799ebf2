import { listed } from '../text/text.ts';
import { type Phrase, say } from '../words/say.ts';

/** Discord refuses a whole menu, or a whole list of suggestions, that goes past either of these. */
export const MOST_CHOICES = 25;
export const LONGEST_CHOICE = 100;

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

export interface FieldBasics {
  /** As it is typed, such as `round-seconds`. */
  readonly name: string;
  /** What `Settings` calls it, such as "Round seconds". A field that is not offered there needs none. */
  readonly label?: Phrase;
  /** With `leftOut`, at most 100 characters. */
  readonly help: Phrase;
  /** What applies when it is left out. */
  readonly leftOut?: Phrase;
  readonly required?: boolean;
  /** What the manual adds to `help`, as Markdown. */
  readonly note?: string;
}

export interface IntegerField extends FieldBasics {
  readonly type: 'integer';
  readonly min: number;
  readonly max?: number;
}

export interface ChoiceField extends FieldBasics {
  readonly type: 'choice';
  readonly values: readonly string[];
  /** What a value is called within a sentence. In English it is the value itself. */
  nameOf(value: string): string;
}

export interface TextField extends FieldBasics {
  readonly type: 'text';
  readonly maxLength: number;
  suggest?(typed: string): Suggestion[];
}

/** A date within the next two weeks, which the referee reads and suggests. */
export interface DayField extends FieldBasics {
  readonly type: 'day';
}

export interface PersonField extends FieldBasics {
  readonly type: 'person';
}

/** A name from the table, because a person field cannot pick someone who has left the server. */
export interface SeatField extends FieldBasics {
  readonly type: 'seat';
  /** The seats to suggest; a moderator without one gets the held after the open. Any may be typed, so the order's objection has to check it. */
  readonly suggests: 'held' | 'open';
}

/** One thing that can be typed after a command. */
export type Field = IntegerField | ChoiceField | TextField | DayField | PersonField | SeatField;

export function fieldHelp({ help, leftOut }: Field): string {
  return leftOut ? say('field-help-with-usual', { help: help(), usual: leftOut() }) : help();
}

/** "30 to 600", "0 or more", "heal or lasting". */
export function rangeText(field: IntegerField | ChoiceField): string {
  if (field.type === 'choice') return listed(field.values.map(field.nameOf), 'or');
  const { min, max } = field;
  return max === undefined ? say('range-open', { min }) : say('range', { min, max: String(max) });
}

export function isInRange(field: IntegerField | ChoiceField, value: string | number): boolean {
  if (field.type === 'choice') return field.values.some((one) => one === value);
  return typeof value === 'number' && value >= field.min && value <= (field.max ?? value);
}
