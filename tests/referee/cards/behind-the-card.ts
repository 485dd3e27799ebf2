/** The button is under `More`, unless the card has nothing else to offer. */
export async function sitOut(player) {
  const card = await player.press('My card');
  const label = 'Sit this turn out';
  return player.press(
    label,
    card.buttons.includes(label) ? card : await player.press('More', card),
  );
}

/** These players hand in an empty card, and the host ends the turn. */
export async function passTurn(host, players) {
  for (const player of players) await sitOut(player);
  await host.confirmed('/host end-turn');
}

export async function writeDiary(player, text) {
  return player.write('Diary', text, await player.behind('Messages'));
}
