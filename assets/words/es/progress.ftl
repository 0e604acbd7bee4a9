### Profiles, ratings, the start screen's next steps, the progress page and the choice of language.

## The language

language-field = Idioma
language-of-system = El del sistema ({ $name })
language-has-no-font = Este equipo no tiene ninguna fuente para el idioma «{ $tag }», así que la ventana está en inglés. Instala una, como Noto Sans CJK, y vuelve a abrir Quoridor.
numbered-player = Jugador { $number }
default-guest-name = Invitado
unnamed-engine = Motor

## The start screen. Each step is a card with a title and one short line below it.

progress = Progreso
playing-as = Perfil: { $name }
step-lessons = ¿Empiezas ahora? Haz la primera lección
step-lessons-detail = Unos minutos cada una, sobre el tablero.
step-daily-detail = Encuentra la única forma de ganar.
step-daily-solved = Resuelto. Mañana habrá otro.
step-game = Partida en curso
step-level = Juega el nivel { $level }
step-level-detail = Ideal para tus { $rating } puntos en { $rules }.
step-level-first = Tu primera partida puntuable, en { $rules }.

## Whether a game counts toward the rating

game-rated = Puntúa
game-unrated = No puntúa
rated-note = Esta partida puntúa, salvo que uses una pista, el análisis o Deshacer.
rated-for-other = Esta partida cuenta para { $name }, que la empezó.
ends-rating = La partida dejará de puntuar.
look-back = Repasar
look-back-question = ¿Repasar esta partida?
look-back-detail = Se abrirá el tablero de estudio con su análisis, así que la partida dejará de puntuar.
unrated-opponent = Solo puntúan las partidas de una persona contra el Estratega.
unrated-settings = No puntúa: el tablero, los muros o la regla para pasar no son los habituales.
unrated-handicap = No puntúa: hay un hándicap.
unrated-position = No puntúa: la partida empieza en una posición creada.
unrated-hint = No puntúa: se usó una pista o el análisis.
unrated-chances = No puntúa mientras se muestren las opciones de ganar (en Opciones).
unrated-undo = No puntúa: se deshizo una jugada.
unrated-seats = No puntúa: un puesto cambió de jugador.
unrated-elsewhere = No puntúa: se jugó en parte fuera de este perfil.
unrated-draw = No puntúa: las tablas fueron de común acuerdo.
unrated-counted = No vuelve a puntuar: ya contó el primer resultado de esta partida.
rating-changed = Puntuación en { $rules }: { $before } → { $after } ({ $change })

## The progress page

rating-heading = Puntuación
rating-provisional = Provisional: puede variar en { $margin }.
rating-margin = Con un margen de { $margin }.
rating-none = Termina una partida contra el Estratega, sin pistas ni deshacer, y aquí empezará tu puntuación.
rating-scale = La escala es propia: el nivel 1 está en { $rating }.
rated-games =
    { $games ->
        [one] { $games } partida puntuada
       *[other] { $games } partidas puntuadas
    }
short-date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
tile-accuracy = Precisión
tile-puzzles = Problemas
tile-lessons = Lecciones
accuracy-none = Revisa una partida
accuracy-games =
    { $games ->
        [one] en { $games } revisión
       *[other] en { $games } revisiones
    }
accuracy-recent = últimas { $games }: { $share }
puzzles-solved =
    { $puzzles ->
        [one] { $puzzles } resuelto
       *[other] { $puzzles } resueltos
    }
lessons-finished = terminadas
results-by-level = Por nivel
results-by-opponent = Por rival
results-none = Aún no hay partidas terminadas.
results-won = Gan.
results-drawn = Tablas
results-lost = Perd.
level-with-rating = Nivel { $level } ({ $rating })

## Profiles

profiles = Perfiles
profiles-note = Cada persona de este equipo tiene sus puntuaciones, lecciones y problemas.
profile-chosen = { $name } (en uso)
profile-new-hint = Nombre de otra persona
profile-add = Añadir
profile-remove = Borrar
profile-rename-title = Renombrar el perfil
profile-remove-question = ¿Borrar el perfil de { $name }?
profile-remove-detail = Las puntuaciones, resultados, lecciones y problemas de este perfil se perderán para siempre. Sus partidas guardadas se conservan.
profile-name-empty = Escribe primero un nombre.
profile-name-taken = Ya hay otro perfil con ese nombre.
profiles-full = No puede haber más de { $most } perfiles.
profiles-trouble = Tus perfiles
profiles-restored = El archivo de perfiles estaba dañado ({ $detail }), así que se han restaurado desde su copia de seguridad. El archivo dañado se conserva como { $name }.
profiles-not-restored = El archivo de perfiles está dañado ({ $detail }) y no hay una copia de seguridad en buen estado, así que los perfiles empiezan de cero. El archivo dañado se conserva como { $name }.
profiles-missing = Faltaba el archivo de perfiles, así que se han restaurado desde su copia de seguridad.
profiles-newer = Los perfiles son de una versión más reciente de Quoridor. Se dejan como están, y tu progreso aquí no se guarda.
profiles-unreadable = No se pueden leer los perfiles: { $cause }. Mientras tanto, el progreso no se guarda.
profiles-unwritable = No se puede guardar tu progreso: { $cause }. Quoridor lo sigue intentando.
profiles-busy = Otra copia de Quoridor está usando los perfiles, así que tu progreso aún no se ha guardado. Quoridor lo sigue intentando.
