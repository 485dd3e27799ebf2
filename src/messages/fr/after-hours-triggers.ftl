### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours-triggers.ftl.

after-hours-triggers-spoken =
    Dis « franchement »
    Dis « du coup »
    Dis « au fait »
    Dis « d'ailleurs »
    Dis « c'est pas faux »
    Dis « attends »
    Dis « apparemment »
    Dis « bref »
    Dis « carrément »
    Dis « sérieux ? »
    Dis « l'autre jour »
    Dis « n'empêche »
    Cite une couleur
    Cite un animal
    Cite une ville ou un pays
    Cite un jour de la semaine
    Parle d'un plat
    Parle de la météo
    Parle d'un film ou d'une série
    Parle de quelqu'un de ta famille
    Dis un nombre plus grand que dix
    Pose une question à quelqu'un en disant son nom
    Fais un compliment à quelqu'un
    Excuse-toi pour un rien
    Finis une phrase par « quoi »
    Demande à quelqu'un de répéter

after-hours-triggers-on-camera =
    Penche-toi vers les autres
    Enfonce-toi dans ton siège
    Regarde le plafond
    Jette un œil par-dessus ton épaule
    Lève les deux sourcils
    Penche la tête sur le côté
    Hoche lentement la tête trois fois
    Fais non de la tête en souriant
    Pose le menton sur ta main
    Ris la main devant la bouche
    Hausse les épaules
    Roule les épaules en arrière
    Étire ton cou
    Retiens un bâillement
    Prends une grande inspiration
    Ferme les yeux deux secondes
    Plisse les yeux
    Frotte-toi les mains
    Rajuste ton col
    Lève le pouce
    Compte sur tes doigts
    Redresse bien le dos

after-hours-triggers-heard =
    Tousse une fois
    Racle-toi la gorge
    Fredonne quelques notes
    Pousse un soupir
    Bâille tout haut
    Ris au milieu d'une phrase
    Fais un long « hmm »
    Commence une phrase par « euh »
    Claque la langue
    Dis « oh là là »
    Fais « pff »
    Chuchote un mot
    Dis un mot très lentement
    Arrête-toi au milieu d'une phrase
    Demande si on t'entend
    Réponds « mouais »
