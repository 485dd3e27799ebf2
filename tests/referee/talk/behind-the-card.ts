/** A villager writes with one of the buttons under `Messages`. */
export async function write(person, label, text, ...to) {
  return person.write(label, text, await person.behind('Messages'), ...to);
}

/** These villagers hand in an empty card. */
export async function sitOut(...players) {
  for (const player of players)
    await player.press('Sit this turn out', await player.behind('More'));
}
