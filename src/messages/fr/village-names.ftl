### A model's translation, which no native speaker has reviewed. The notes are in ../en/village-names.ftl.

village-bodyguard-name = Garde du corps
village-bodyguard-plural = Gardes du corps
village-bodyguard-aliases = garde, gardes, gardien, gardienne, protecteur, protectrice

village-citizen-name = Villageois
village-citizen-plural = Villageois
village-citizen-aliases = villageoise, villageoises, simple villageois, simples villageois, sv, citoyen, citoyenne, citoyens

village-doctor-name = Docteur
village-doctor-plural = Docteurs
village-doctor-aliases = docteure, doctoresse, doc, médecin, médecins, soigneur, soigneuse, guérisseur, guérisseuse

village-drone-name = Goule
village-drone-plural = Goules
village-drone-aliases = mort-vivant, morts-vivants

village-escape-artist-name = Crocheteur
village-escape-artist-plural = Crocheteurs
village-escape-artist-aliases = crocheteuse, crocheteuses, évadé, évadée, passe-muraille

village-hunter-name = Chasseur
village-hunter-plural = Chasseurs
village-hunter-aliases = chasseuse, chasseuses, chasseresse, chassou

village-jester-name = Bouffon
village-jester-plural = Bouffons
village-jester-aliases = bouffonne, fou, tanneur

village-medium-name = Médium
village-medium-plural = Médiums
village-medium-aliases = chaman, chamane, spirite

village-noble-name = Noble zombie
village-noble-plural = Nobles zombies
village-noble-aliases = noble, nobles, zombie, zombies, zombi

village-priest-name = Prêtre
village-priest-plural = Prêtres
village-priest-aliases = prêtresse, prêtresses, curé

village-psychic-name = Voyante
village-psychic-plural = Voyantes
village-psychic-aliases = voyant, voyants, vovo, devin

village-trickster-name = Trompeur
village-trickster-plural = Trompeurs
village-trickster-aliases = trompeuse, trompeuses, imposteur, imposteurs

village-watcher-name = Guetteur
village-watcher-plural = Guetteurs
village-watcher-aliases = guetteuse, guetteuses, vigie, sentinelle

village-werewolf-name = Loup-garou
village-werewolf-plural = Loups-garous
village-werewolf-aliases = loup, loups, louve, louves, garou, garous, lg

village-mayor-name = Maire
village-mayor-plural = Maires
village-mayor-aliases = mairesse, capitaine

village-sheriff-name = Shérif
village-sheriff-plural = Shérifs
village-sheriff-aliases = shérife
