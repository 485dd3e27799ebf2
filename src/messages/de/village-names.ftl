### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-names.ftl.

village-bodyguard-name = Leibwächter
village-bodyguard-plural = Leibwächter
village-bodyguard-aliases = leibwächterin, leibwache, beschützer

village-citizen-name = Dorfbewohner
village-citizen-plural = Dorfbewohner
village-citizen-aliases = dorfbewohnerin, bürger, bürgerin, dörfler

village-doctor-name = Arzt
village-doctor-plural = Ärzte
village-doctor-aliases = ärztin, ärzten, doktor, doktoren, heiler, heilerin

village-drone-name = Drohne
village-drone-plural = Drohnen
village-drone-aliases = untote, untoter

village-escape-artist-name = Ausbrecher
village-escape-artist-plural = Ausbrecher
village-escape-artist-aliases = ausbrecherin, entfesselungskünstler

village-hunter-name = Jäger
village-hunter-plural = Jäger
village-hunter-aliases = jägerin, jägern

village-jester-name = Narr
village-jester-plural = Narren
village-jester-aliases = närrin, hofnarr, gerber

village-medium-name = Medium
village-medium-plural = Medien
village-medium-aliases = geisterseher

village-noble-name = Zombiefürst
village-noble-plural = Zombiefürsten
village-noble-aliases = zombiefürstin, fürst, zombie, zombies

village-priest-name = Priester
village-priest-plural = Priester
village-priest-aliases = priesterin, pfarrer

village-psychic-name = Seher
village-psychic-plural = Seher
village-psychic-aliases = seherin, seherinnen, hellseher, hellseherin

village-trickster-name = Blender
village-trickster-plural = Blender
village-trickster-aliases = blenderin, wolf im schafspelz

village-watcher-name = Beobachter
village-watcher-plural = Beobachter
village-watcher-aliases = beobachterin, späher

village-werewolf-name = Werwolf
village-werewolf-plural = Werwölfe
village-werewolf-aliases = wolf, wölfe, werwölfen

village-mayor-name = Bürgermeister
village-mayor-plural = Bürgermeister
village-mayor-aliases = bürgermeisterin, hauptmann

village-sheriff-name = Sheriff
village-sheriff-plural = Sheriffs
village-sheriff-aliases = {""}
