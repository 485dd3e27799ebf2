### The names of the roles of The Village. Use the same words in all other files.
### `-aliases` is what else people type for a role in `cast` or `/rules`: lower case, with commas between.
### It is not shown, so list the words that your players use instead of translating these.

village-bodyguard-name = Bodyguard
village-bodyguard-plural = Bodyguards
village-bodyguard-aliases = body guard, guard

village-citizen-name = Citizen
village-citizen-plural = Citizens
village-citizen-aliases = villager

village-doctor-name = Doctor
village-doctor-plural = Doctors
village-doctor-aliases = doc, medic, healer

village-drone-name = Drone
village-drone-plural = Drones
village-drone-aliases = {""}

village-escape-artist-name = Escape Artist
village-escape-artist-plural = Escape Artists
village-escape-artist-aliases = escapist

village-hunter-name = Hunter
village-hunter-plural = Hunters
village-hunter-aliases = {""}

village-jester-name = Jester
village-jester-plural = Jesters
village-jester-aliases = fool

village-medium-name = Medium
village-medium-plural = Mediums
village-medium-aliases = {""}

village-noble-name = Zombie Noble
village-noble-plural = Zombie Nobles
village-noble-aliases = noble, zombie, noble zombie

village-priest-name = Priest
village-priest-plural = Priests
village-priest-aliases = {""}

village-psychic-name = Psychic
village-psychic-plural = Psychics
village-psychic-aliases = seer

village-trickster-name = Trickster
village-trickster-plural = Tricksters
village-trickster-aliases = {""}

village-watcher-name = Watcher
village-watcher-plural = Watchers
village-watcher-aliases = lookout

village-werewolf-name = Werewolf
village-werewolf-plural = Werewolves
village-werewolf-aliases = wolf, wolves

village-mayor-name = Mayor
village-mayor-plural = Mayors
village-mayor-aliases = {""}

village-sheriff-name = Sheriff
village-sheriff-plural = Sheriffs
village-sheriff-aliases = {""}
