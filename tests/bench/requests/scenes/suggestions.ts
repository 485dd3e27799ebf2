import { runnablesOf } from '../../../../src/demo/stand-in/slash/command-tree.ts';

/** By the option's name: what is typed. Any other gets part of a player's name. */
const TYPED = {
  timezone: 'manch',
  time: '6',
  starts: 'fr',
  topic: 'pris',
  game: 'vill',
  cast: 'jester, 2 d',
};

export async function suggestions({ repeat }, { discord, moderator }) {
  const runnables = discord.commands.registered.flatMap((command) => runnablesOf(command));
  for (const { path, options } of runnables) {
    for (const { name } of options.filter(({ autocomplete }) => autocomplete)) {
      const typed = TYPED[name] ?? 'memb';
      const texts = [typed, typed.slice(0, 1), ''];
      await repeat(`Autocomplete: /${path} ${name}`, (round) =>
        moderator.autocomplete(path, name, { [name]: texts[round % texts.length] }),
      );
    }
  }
}
