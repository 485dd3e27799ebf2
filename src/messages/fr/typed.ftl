### A model's translation, which no native speaker has reviewed. The notes are in ../en/typed.ftl.

typed-numbers =
    un, une
    deux
    trois
    quatre
    cinq
    six
    sept
    huit
    neuf
    dix
    onze
    douze

typed-time-monday = lundi, lun
typed-time-tuesday = mardi
typed-time-wednesday = mercredi, mer
typed-time-thursday = jeudi, jeu
typed-time-friday = vendredi, ven
typed-time-saturday = samedi, sam
typed-time-sunday = dimanche, dim
typed-time-today = aujourd'hui, aujourdhui, auj, ajd
typed-time-tomorrow = demain
typed-time-tonight = ce soir
typed-time-next = prochain, prochaine
typed-day-after-tomorrow = après-demain, après demain
typed-months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
typed-time-in = dans, d'ici
typed-time-days = jour, jours
typed-time-weeks = semaine, semaines
typed-days-later = jours plus tard
typed-weeks-later = semaine plus tard, semaines plus tard
typed-time-at = à, vers
typed-time-h = h, heure, heures
typed-half-past = et demie, et demi
typed-time-am = {""}
typed-time-pm = {""}
typed-time-morning = matin, du matin, matinée
typed-time-afternoon = après-midi, après midi, de l'après-midi, aprèm
typed-time-evening = soir, du soir, soirée, en soirée
typed-time-night = nuit, de la nuit
typed-time-noon = midi
typed-time-midnight = minuit
typed-time-fillers = le, la, de, du, au, ce, cet, cette, er, pile

typed-cast-no = pas, aucun, aucune, ni, non
typed-cast-none-after = {""}
typed-cast-comma = {""}
typed-cast-without = sans, sauf, hormis, mais
typed-cast-and = et
typed-cast-or = ou
typed-cast-with = avec
typed-cast-the = le, la, les, l, de, d, des, x
typed-cast-more = plus, moins, ajoute, ajouter, retire, retirer, enlève, enlever, autre, autres, encore, supplémentaire, supplémentaires
typed-cast-usual = habituel, habituelle, défaut, par défaut, standard, normal, normale
typed-cast-surprise = surprise, surprises
typed-cast-classic = classique
typed-cast-everything = tout, tous, complet, complète

typed-no-day = aucun, aucune, jamais, non, annuler, manuel, manuellement
typed-rules-fillers = le, la, les, l, un, une, des, de, d, du, et, est, sont, ce, c, que, qu, quoi, qui, quand, comment, je, j, on, il, mon, ma, mes, à, au, peut, peux, fait, faire, règle, règles, marche, fonctionne, ça
typed-rules-overview = comment jouer, comment on joue, comment ça marche, règles, règles du jeu, aide
