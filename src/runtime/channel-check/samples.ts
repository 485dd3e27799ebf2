import { controlRows } from '../../discord/messages/controls.ts';
import type { Choice } from '../../engine/contract/choices.ts';
import { counted, listed } from '../../engine/text/text.ts';
import { ringsPhones, type Screen } from '../../referee/table/screen/screen.ts';

/** One message that stands for all of its shape. */
export interface Sample {
  /** The game's title. */
  readonly title: string;
  /** Such as "board". */
  readonly kind: string;
  readonly screen: Screen;
}

interface Candidate extends Sample {
  readonly components: number;
  readonly length: number;
}

function controlOf(choice: Choice): string {
  if (choice.kind !== 'players') return choice.kind;
  return choice.asButtons ? 'player buttons' : `menu of ${choice.count > 1 ? 'several' : 'one'}`;
}

/** What makes a message another layout to Discord, as opposed to other words or more of the same. */
function shapeOf(screen: Screen): unknown[] {
  const { offer, buttons = [], picture, file } = screen;
  const controls = [...new Set(offer?.choices.map(controlOf))].sort();
  const fileType = file?.name.split('.').at(-1);
  return [ringsPhones(screen), controls, buttons.length > 0, picture !== undefined, fileType];
}

/** Rows count towards Discord's limit as well. */
export function controlComponents(screen: Screen): number {
  return controlRows(screen, '').reduce((sum, row) => sum + 1 + row.components.length, 0);
}

/** Keeps the fullest message of each kind and shape, since that is nearest to Discord's limits. */
export class Samples {
  readonly #byShape = new Map<string, Candidate>();

  /** With `anyGame`, it is a message that the referee lays out alike for every game. */
  offer(sample: Sample, { anyGame = false } = {}): void {
    const { title, kind, screen } = sample;
    const key = JSON.stringify([anyGame || title, kind, shapeOf(screen)]);
    const components = controlComponents(screen);
    const length = screen.text.length + (screen.file?.content.length ?? 0);
    const kept = this.#byShape.get(key);
    if (kept && (components - kept.components || length - kept.length) <= 0) return;
    // A new entry goes last, which keeps each game's messages together.
    if (kept?.title !== title) this.#byShape.delete(key);
    this.#byShape.set(key, { ...sample, components, length });
  }

  get all(): Sample[] {
    return [...this.#byShape.values()];
  }
}

/** Such as "card with 2 menus and 1 button". */
export function describeSample({ kind, screen }: Sample): string {
  const { picture, file } = screen;
  const controls = controlRows(screen, '').flatMap((row) => row.components);
  const menus = controls.filter((control) => 'options' in control).length;
  const parts = [
    picture && 'a picture',
    file && `a ${file.name.split('.').at(-1)?.toUpperCase()} file`,
    menus > 0 && counted(menus, 'menu'),
    controls.length > menus && counted(controls.length - menus, 'button'),
  ].filter((part) => typeof part === 'string');
  const name = ringsPhones(screen) ? `ringing ${kind}` : kind;
  return parts.length === 0 ? name : `${name} with ${listed(parts)}`;
}
