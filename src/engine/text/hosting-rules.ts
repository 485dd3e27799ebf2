/** Opens each game's Hosting page in `/rules`. */
export const WHO_HOSTS =
  'The **host** is the person who opened the game. Hosting shows them no secrets. A moderator of the channel can do all that the host can.';

/** Ends each game's Hosting page in `/rules`. */
export const ASKING_THE_TABLE =
  'Any player can use these commands too. I then ask the others to press **Agree** or **Object**, and nobody sees who pressed what. This is called a **motion**. A host who plays must also ask for most things.';
