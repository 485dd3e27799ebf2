### A model's translation, which no native speaker has reviewed. The notes are in ../en/typed.ftl.

typed-numbers =
    um, uma
    dois, duas
    três
    quatro
    cinco
    seis
    sete
    oito
    nove
    dez
    onze
    doze

typed-time-monday = segunda, segunda-feira, segunda feira, seg
typed-time-tuesday = terça, terça-feira, terça feira, ter
typed-time-wednesday = quarta, quarta-feira, quarta feira, qua
typed-time-thursday = quinta, quinta-feira, quinta feira, qui
typed-time-friday = sexta, sexta-feira, sexta feira, sex
typed-time-saturday = sábado, sáb
typed-time-sunday = domingo, dom
typed-time-today = hoje, hj
typed-time-tomorrow = amanhã
typed-time-tonight = hoje à noite, esta noite, essa noite
typed-time-next = próxima, próximo, que vem
typed-day-after-tomorrow = depois de amanhã
typed-months = janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro
typed-time-in = em, daqui a, daqui, dentro de
typed-time-days = dia, dias
typed-time-weeks = semana, semanas
typed-days-later = dias depois
typed-weeks-later = semanas depois, semana depois
typed-time-at = às, à, ao, pelas
typed-time-h = h, hs, hr, hrs, hora, horas
typed-half-past = e meia
typed-time-am = am
typed-time-pm = pm
typed-time-morning = manhã, da manhã, de manhã, pela manhã, madrugada, da madrugada, de madrugada
typed-time-afternoon = tarde, da tarde, à tarde, de tarde
typed-time-evening = noitinha, à noitinha, de noitinha
typed-time-night = noite, da noite, à noite, de noite
typed-time-noon = meio-dia, meio dia
typed-time-midnight = meia-noite, meia noite
typed-time-fillers = o, no, na, de, do, da, este, esta, neste, nesta, esse, essa, nesse, nessa, feira

typed-cast-no = sem, nenhum, nenhuma, não, nem
typed-cast-none-after = {""}
typed-cast-comma = {""}
typed-cast-without = exceto, tirando, fora, salvo
typed-cast-and = e
typed-cast-or = ou
typed-cast-with = com
typed-cast-the = o, a, os, as, x
typed-cast-more = mais, adicionar, adicione, extra, extras, outro, outra, outros, outras, remover, remova, tirar, tire, menos
typed-cast-usual = padrão, normal, comum, habitual
typed-cast-surprise = surpresa, surpresas
typed-cast-classic = clássico, clássica
typed-cast-everything = tudo, todos, completo

typed-no-day = nenhum, nenhuma, nunca, não, nao, desligado, manual, manualmente
typed-rules-fillers = o, a, os, as, um, uma, e, são, de, do, da, para, pra, eu, meu, minha, se, posso, pode, como, que, qual, quando, quem, faz, faço, regra, regras, funciona, funcionam
typed-rules-overview = como jogar, como se joga, como joga, como eu jogo, como funciona, regras, ajuda
