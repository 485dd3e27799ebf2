import { act } from './act.ts';
import { looseOption, readLine, valuesOf } from './command-line.ts';
import { showNotice } from './connection.ts';
import { byId, el } from './dom.ts';
import { type Setting, type Suggestions, suggest } from './suggestions.ts';

const NONE = -1;

/** The line where commands are typed, with its list of suggestions. */
export class Composer {
  setting?: Setting;
  readonly #input = byId<HTMLInputElement>('line');
  #suggestions?: Suggestions;
  #active = NONE;
  /** Counts changes, so that a slow autocomplete cannot answer for an older line. */
  #revision = 0;

  constructor() {
    this.#input.oninput = () => this.#refresh();
    this.#input.onfocus = () => this.#refresh();
    this.#input.onblur = () => this.#show(undefined);
    this.#input.onkeydown = (event) => !this.#handleKey(event);
    byId('slash').onclick = () => this.type('/');
    // The input keeps the focus while a suggestion is clicked.
    byId('suggestion-panel').onmousedown = (event) => event.preventDefault();
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
  }

  type(line: string): void {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#refresh();
  }

  async #refresh(): Promise<void> {
    this.#highlight(NONE);
    this.#revision += 1;
    const revision = this.#revision;
    const suggestions = this.setting && (await suggest(this.#input.value, this.setting));
    if (revision === this.#revision) this.#show(suggestions);
  }

  #show(suggestions: Suggestions | undefined): void {
    this.#revision += 1;
    this.#suggestions = suggestions;
    const items = suggestions?.items ?? [];
    byId('suggestion-panel').hidden = !suggestions;
    byId('suggestion-title').textContent = suggestions?.title ?? '';
    byId('suggestions').replaceChildren(
      ...items.map(({ label, detail, line }, index) =>
        el(
          'div',
          { id: `suggestion-${index}`, role: 'option', onclick: () => this.type(line) },
          el('strong', {}, label),
          detail && el('span', {}, detail),
        ),
      ),
    );
    this.#input.ariaExpanded = String(items.length > 0);
    this.#highlight(suggestions?.incomplete && items.length > 0 ? 0 : NONE);
  }

  #highlight(active: number): void {
    this.#active = active;
    const rows = [...byId('suggestions').children];
    for (const [index, row] of rows.entries()) row.ariaSelected = String(index === active);
    rows[active]?.scrollIntoView({ block: 'nearest' });
    this.#input.setAttribute('aria-activedescendant', rows[active]?.id ?? '');
  }

  /** Returns whether the key was used. */
  #handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const items = this.#suggestions?.items ?? [];
    const accepted = items[key === 'Tab' && !shiftKey ? Math.max(this.#active, 0) : this.#active];
    if (key === 'Escape') this.#show(undefined);
    else if (items.length === 0) return false;
    else if (key === 'ArrowDown') this.#highlight((this.#active + 1) % items.length);
    else if (key === 'ArrowUp')
      this.#highlight((this.#active < 1 ? items.length : this.#active) - 1);
    else if (accepted && !shiftKey && (key === 'Enter' || key === 'Tab')) this.type(accepted.line);
    else return false;
    return true;
  }

  async #send(): Promise<void> {
    const line = this.#input.value.trim();
    if (!line || !this.setting) return;
    const { channel, people } = this.setting;
    const typed = readLine(line, channel.commands);
    this.#show(undefined);
    if (!typed) {
      showNotice('That is not a command that this seat can use here. Type / to see them.');
      return;
    }
    const { path } = typed.command;
    if (typed.loose && !looseOption(typed)) {
      showNotice(`/${path} has no option for “${typed.loose}”.`);
      return;
    }
    this.#input.value = '';
    const values = valuesOf(typed, people);
    const wasAnswered = await act({ kind: 'command', channelId: channel.id, path, values });
    if (!wasAnswered) this.#input.value ||= line;
  }
}
