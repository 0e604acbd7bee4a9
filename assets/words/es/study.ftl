### The study board, the review, and Set Up a Position.

## Buttons

study-start = Inicio
study-end = Fin
export = Exportar…
study-copy-tip = Copia la planilla, con sus variantes y notas
study-position = Posición
study-position-tip = Copia la posición como texto
study-picture = Imagen…
study-picture-title = Exportar una imagen
study-picture-detail = Un PNG muestra esta posición con sus flechas y marcas. Un GIF reproduce toda la línea en la que estás.
study-games = Partidas
copied-record = Planilla copiada.
copied-position = Posición copiada.
play-from-here = Jugar aquí
play-from-here-tip = Juega con { $seat } contra una IA. Si acabas de fallar, antes se deshace esa jugada.
study-autoplay = Ver
study-stop = Parar
study-flip = Girar
study-promote = Subir
study-promote-tip = Pone esta variante en el lugar de la línea de la que sale
study-delete = Borrar
study-delete-tip = Borra esta jugada y todo lo que sigue

## Saving

study-saved = Guardado
study-save-tip = Un estudio también se guarda tras cada cambio.
study-kept = El estudio está guardado. Lo encontrarás en Continuar.
study-not-saved = No se puede guardar el estudio como { $path }: { $cause }.
study-unsaved = El estudio no está guardado
study-leave-anyway = Salir igualmente
study-too-deep = Las variantes pueden anidarse hasta 64 niveles.
study-too-many-moves = Un estudio admite como máximo 100 000 jugadas.
study-no-such-move = Aquí no hay ninguna jugada que cambiar.
study-no-room-for-tag = En la planilla no cabe la etiqueta que guardaría su resultado.

## The board that is shown

study-start-position = La posición inicial
study-plays = { $round }. { $seat } juega { $mv }
study-passes = { $round }. { $seat } pasa
study-leaves = { $round }. { $seat } sale del tablero
study-resigns = { $round }. { $seat } se rinde
study-trying = Probando { $mv } para { $seat }
study-advice = Juega { $name }, y el análisis prefiere { $mv }.
study-to-move = Juega { $name }. Las flechas recorren la partida.
study-no-moves = Mueve las fichas o haz clic en una ranura para probar jugadas de cualquier jugador.
study-no-hints = La revisión y el análisis se abren al terminar la partida: el anfitrión no permite pistas.
study-opening = Apertura: { $name }

## Live analysis

analysis = Análisis
analysis-settings = Motor…
analysis-depth = prof. { $depth }
analysis-wins-in = gana en { $moves }
analysis-wins = gana
analysis-draw = tablas
analysis-hidden = Oculto mientras buscas la jugada.
analysis-engine-name = De { $name }
analysis-lines = Jugadas visibles
analysis-engine = Motor
analysis-by-strategist = Analiza el Estratega integrado.
analysis-by-engine = Analiza un motor externo: { $command }
analysis-use-strategist = Usar el Estratega
analysis-command-hint = O el comando de un motor
analysis-use = Usar

## The review

review = Revisión
next-mistake = Siguiente error
find-better-move = Busca algo mejor
review-no-mistakes = La revisión no ha encontrado errores.
review-refutation = Refutación
review-refutation-tip = Muestra cómo se castiga la jugada
review-better-line = Mejor línea
review-better-line-tip = Muestra la jugada mejor y lo que seguiría
review-accuracy = { $seat }: precisión { $accuracy }
review-faults =
    { $inaccuracies ->
        [one] 1 imprecisión
       *[other] { $inaccuracies } imprecisiones
    }, { $mistakes ->
        [one] 1 error
       *[other] { $mistakes } errores
    }, { $blunders ->
        [one] 1 grave
       *[other] { $blunders } graves
    }
review-turning-point = Momento clave: { $round }. { $mv }
review-with-reason = { $criticism } { $reason }
review-inaccuracy = Imprecisión: cedió un { $loss } de opciones de ganar. Era mejor { $best }.
review-mistake = Error: cedió un { $loss } de opciones de ganar. Era mejor { $best }.
review-blunder = Error grave: cedió un { $loss } de opciones de ganar. Era mejor { $best }.

## Why a move is a fault. An effect follows the name of a move, or "It".

reason-misses-win = { $best } ganaba por fuerza.
reason-allows-win = Ahora { $winner } puede forzar la victoria.
reason-allows-wall =
    Permite a { $by } el muro { $wall }, que añade { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } al camino de { $seat }; { $otherwise }.
reason-allows-wall-briefly =
    Permite el muro { $wall }, que cuesta { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }.
reason-wall-otherwise =
    tras la jugada mejor { $steps ->
        [0] no añadiría ninguno
       *[other] solo añadiría { $steps }
    }
reason-wall-prevented = la jugada mejor impide ese muro
reason-played = { $mv } { $effect }.
reason-better = La jugada mejor, { $mv }, { $effect }.
reason-leads-to = Tras { $turns } jugadas más, los pasos que faltan son { $seat } { $steps }, { $rival } { $rivals_steps }, y los muros, { $walls } y { $rivals_walls }. Con la mejor jugada, los pasos serían { $best_steps } y { $best_rivals_steps }, y los muros, { $best_walls } y { $best_rivals_walls }.
reason-walls-left = Muros restantes: { $seat } { $own }, { $rival } { $rivals }.
effect-gains =
    gana { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }
effect-loses =
    pierde { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }
effect-waits = no gana ningún paso
effect-idle-wall = aún no alarga ningún camino
effect-wall =
    añade { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } al camino de { $rival }
effect-costly-wall =
    añade { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } al camino de { $rival } y { $own } al del propio { $seat }

## Find the Better Move

quiz-asking = Aquí { $seat } jugó { $played }. Haz una jugada mejor en el tablero.
quiz-judging = Estudiando { $mv }…
quiz-right = ¡Muy bien!
quiz-best = { $mv } es la mejor jugada.
quiz-good = { $mv } también es buena. El Estratega prefiere { $best }.
quiz-wrong = Prueba otra vez
quiz-repeated = { $mv } es la jugada que se hizo.
quiz-nearly = { $mv } se acerca, pero hay algo mejor.
quiz-bad = { $mv } cede demasiado.
quiz-revealed = { $best } era mejor que { $played }.
quiz-reveal = Ver la solución
quiz-next = Siguiente
quiz-no-more = Este jugador no cometió más errores.

## Notes

notes = Notas
notes-comment-hint = Un comentario sobre esta jugada
notes-spaces-hint = e2e4 o e5
notes-draw = Dibujar
notes-misspelt = Escribe dos casillas para una flecha, como e2e4, o una para marcarla.
notes-clear = Borrar dibujos
notes-drawing-help = O arrastra y haz clic con el botón derecho: Mayús dibuja en rojo, Ctrl en azul y ambas en amarillo.
ink-green = Verde
ink-red = Rojo
ink-yellow = Amarillo
ink-blue = Azul
mark-brilliant = Una jugada brillante
mark-good = Una buena jugada
mark-interesting = Una jugada interesante
mark-dubious = Una jugada dudosa
mark-mistake = Un error
mark-blunder = Un error grave

## Keys

key-shift-arrows = Mayús ↑↓
key-space = Espacio
key-control-f = Ctrl+F
key-delete = Supr
key-varies = Otra variante
key-autoplays = Reproducir la partida
key-flips = Girar el tablero
key-deletes = Borrar la jugada
key-home = Inicio
key-end = Fin
key-steps = Recorrer la partida
key-goes-to-start = Ir al inicio
key-goes-to-end = Ir al final
key-tries = Probar otra jugada

## Set Up a Position

editor-help-title = Prepara el tablero
editor-help = Arrastra las fichas. Haz clic en una ranura para poner un muro, y en un muro para quitarlo.
editor-to-move = Juega
editor-walls-of = Muros de { $seat }
editor-text-note = Escribe o pega la posición: muros horizontales / muros verticales / fichas / muros en mano / puesto al que le toca.
editor-clear = Vaciar
editor-study = Estudiar
editor-play = Jugar contra una IA
