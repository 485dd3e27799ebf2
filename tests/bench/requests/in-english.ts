import { backToEnglish } from '../../support/back-to-english.ts';
import { withEnglishLabels } from '../../support/english-labels.ts';

/** For `seeing.through`, so that the scenes can be played in any language. */
export function inEnglish(language) {
  const back = backToEnglish(language);
  const translated = (shown) => {
    const control = withEnglishLabels(shown);
    if (control.label && control.label === shown.label) control.label = back.label(shown.label);
    if (control.placeholder && control.placeholder === shown.placeholder)
      control.placeholder = back.label(shown.placeholder);
    return control;
  };
  return { text: back.text, control: translated };
}
