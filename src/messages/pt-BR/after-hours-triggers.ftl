### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours-triggers.ftl.

after-hours-triggers-spoken =
    Diga “sinceramente”
    Diga “na verdade”
    Diga “aliás”
    Diga “falando nisso”
    Diga “faz sentido”
    Diga “peraí”
    Diga “pelo jeito”
    Diga “pois é”
    Diga “sei lá”
    Diga “nossa”
    Diga “outro dia”
    Diga “enfim”
    Diga o nome de uma cor
    Diga o nome de um animal
    Cite uma cidade ou um país
    Cite um dia da semana
    Fale de alguma comida
    Comente o calor ou a chuva
    Cite um filme, uma série ou uma novela
    Fale de alguém da sua família
    Diga um número maior que dez
    Pergunte algo a alguém, pelo nome
    Elogie alguém
    Peça desculpa por uma bobagem
    Termine uma frase com “sabe?”
    Peça para alguém repetir

after-hours-triggers-on-camera =
    Incline-se na direção dos outros
    Recoste-se bem na cadeira
    Olhe para o teto
    Olhe por cima do ombro
    Levante as duas sobrancelhas
    Incline a cabeça para o lado
    Faça que sim três vezes, devagar
    Faça que não com a cabeça, sorrindo
    Apoie o queixo na mão
    Cubra a boca ao rir
    Dê de ombros
    Gire os ombros para trás
    Alongue o pescoço
    Segure um bocejo
    Respire fundo, de forma visível
    Feche os olhos por dois segundos
    Aperte os olhos para enxergar
    Esfregue as mãos
    Ajeite a gola
    Faça um joinha
    Conte algo nos dedos
    Endireite bem as costas

after-hours-triggers-heard =
    Tussa uma vez
    Limpe a garganta
    Cantarole algumas notas
    Suspire alto
    Boceje alto
    Ria no meio de uma frase
    Faça um longo “hummm”
    Comece uma frase com “ééé”
    Estale a língua
    Diga “eita”
    Diga “ufa”
    Sussurre uma palavra
    Diga uma palavra bem devagar
    Pare no meio de uma frase
    Pergunte se estão ouvindo você
    Responda com “aham”
