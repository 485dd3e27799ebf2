### A model's translation, which no native speaker has reviewed. The notes are in ../en/after-hours-triggers.ftl.

after-hours-triggers-spoken =
    Di «la verdad»
    Di «o sea»
    Di «por cierto»
    Di «ahora que lo pienso»
    Di «tienes razón»
    Di «espera»
    Di «al parecer»
    Di «supongo»
    Di «en fin»
    Di «no puede ser»
    Di «el otro día»
    Di «¿sabes qué?»
    Nombra un color
    Nombra un animal
    Nombra una ciudad o un país
    Nombra un día de la semana
    Menciona algo de comer
    Habla del clima
    Menciona una película o una serie
    Menciona a alguien de tu familia
    Di un número mayor que diez
    Pregunta algo a alguien por su nombre
    Hazle un cumplido a alguien
    Pide perdón por una tontería
    Termina una frase con «¿no?»
    Pide a alguien que repita lo que dijo

after-hours-triggers-on-camera =
    Inclínate hacia los demás
    Échate hacia atrás en la silla
    Mira al techo
    Mira por encima del hombro
    Levanta las dos cejas
    Ladea la cabeza
    Asiente despacio tres veces
    Niega con la cabeza sonriendo
    Apoya la barbilla en la mano
    Tápate la boca al reír
    Encógete de hombros
    Echa los hombros hacia atrás
    Estira el cuello
    Disimula un bostezo
    Respira hondo, que se note
    Cierra los ojos dos segundos
    Entrecierra los ojos
    Frótate las manos
    Arréglate el cuello de la ropa
    Levanta el pulgar
    Cuenta algo con los dedos
    Endereza bien la espalda

after-hours-triggers-heard =
    Tose una vez
    Aclárate la garganta
    Tararea unas notas
    Suspira fuerte
    Bosteza en voz alta
    Ríete en mitad de una frase
    Di un «mmm» largo
    Empieza una frase con «eh»
    Chasquea la lengua
    Di «uy»
    Di «uf»
    Susurra una palabra
    Di una palabra muy despacio
    Deja una frase a medias
    Pregunta si te escuchan
    Responde con «ajá»
