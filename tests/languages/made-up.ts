import { parse, serialize, Visitor } from '@fluent/syntax';

const PLAIN = 'abcdefghijklmnopqrstuvwxyz';
const ACCENTED = 'áƀçďéƒğĥíĵķĺɱñóƥɋŕšťúṽŵẋýž';

/** Gives every letter outside `code` an accent, and doubles each a, e and o. */
class Accents extends Visitor {
  #isCode = false;

  visitTextElement(element) {
    element.value = element.value.replace(/[a-z`]/gi, (letter) => {
      if (letter === '`') this.#isCode = !this.#isCode;
      if (letter === '`' || this.#isCode) return letter;
      return ACCENTED[PLAIN.indexOf(letter.toLowerCase())].repeat(/[aeo]/.test(letter) ? 2 : 1);
    });
  }
}

/** A language a quarter longer than English, in which any plain letter is a text that was left behind. */
export function madeUp(english) {
  const resource = parse(english, {});
  new Accents().visit(resource);
  return serialize(resource, {});
}
