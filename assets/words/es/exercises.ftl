
## The list of lessons

course-title = Lecciones
course-finished = Hecha
course-progress = Hechas: { $done } de { $all }
course-go-on = Siguiente lección
course-puzzles = Problemas

## Beside the board

exercise-place = Lección { $lesson }, parte { $step } de { $steps }
exercise-classic = Clásico: gana llegando a la fila opuesta.
exercise-edge = Edge: gana saliendo por el borde opuesto.
exercise-you = Tú
exercise-next = Siguiente
exercise-next-puzzle = Siguiente
exercise-retry = Otra vez
exercise-restart = Reiniciar
exercise-show-move = Enséñame
exercise-show-solution = Solución

## Below the board: a title, and at most two short sentences

exercise-your-move = Te toca
exercise-how-to-move = Arrastra tu ficha o un muro, o usa las flechas e Intro.
exercise-how-to-step = Arrastra tu ficha, o usa las flechas e Intro.
exercise-question = Tu respuesta
exercise-how-to-answer = Elige uno de los botones junto al tablero.
exercise-good-move = Buena jugada
exercise-go-on = Sigue así: te toca otra vez.
exercise-thinking = Un momento
exercise-watch = Mira el tablero.
exercise-shown = Prueba esto
exercise-shown-move = Haz la jugada marcada, { $mv }.
exercise-shown-routes = Las líneas muestran el camino más corto de cada uno, con su número de pasos.
exercise-solved = ¡Muy bien!
exercise-won = ¡Has ganado!
exercise-press-next = Pulsa Intro para seguir.
exercise-solution = La solución
exercise-missed = No del todo

## Why a try is wrong

miss-needs-token = Aquí un muro no ayuda. Mueve tu ficha.
miss-needs-wall = Eso mueve tu ficha. Esta vez, pon un muro.
miss-no-nearer = Eso no te acerca a la meta.
miss-small-gain = Así solo ganas un paso. Con un salto puedes ganar más.
miss-small-delay =
    { $steps ->
        [0] El camino de { $rival } no es más largo que antes.
        [one] Ese muro solo le cuesta 1 paso a { $rival }. Hay uno más fuerte.
       *[other] Ese muro solo le cuesta { $steps } pasos a { $rival }. Hay uno más fuerte.
    }
miss-own-cost =
    Ese muro añade { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    } a tu propio camino.
miss-too-few-slowed = Ese muro no frena a dos de tus rivales.
miss-not-sealed = Ese muro sí se permite, porque Rojo aún puede pasar.
miss-threat-stands = Rojo todavía puede poner el muro { $wall }.
miss-other-way = Eso también impide el muro de Rojo. Ahora busca la manera que enseña esta lección.
miss-gives-jump = Ahora Rojo te salta y gana un paso gratis.
miss-count = No son { $steps }. Cuenta otra vez, casilla a casilla.
miss-leader =
    { $seat } necesita { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }, y otro llega antes.
miss-loses = Tras { $mv }, { $rival } puede ganar.
miss-only-draws = Tras { $mv }, ya no puedes forzar la victoria.
miss-gives-away = { $mv } cede demasiado. Mira lo que puede pasar.
miss-repeated = { $mv } es lo que jugaste en la partida. Mira lo que puede pasar.
miss-race =
    Ahora { $rival } necesita { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }, y tú, { $own }.
miss-beaten = { $rival } llegó antes.

## Puzzles

trainer-puzzle = Problema
trainer-daily = Problema del día
trainer-again = Otro intento
trainer-own = De una partida tuya
trainer-task = Juegas con { $seat }. En cada uno de tus turnos, solo una jugada gana. Encuéntrala.
trainer-own-task = Juegas con { $seat }, y aquí hiciste { $played }. Busca una jugada mejor.
trainer-difficulty = Dificultad estimada: cerca de { $rating }
trainer-rating = Tu puntuación de problemas: { $rating }
trainer-rating-changed = Tu puntuación de problemas: { $rating } ({ $change })
trainer-themes = Temas: { $themes }
trainer-walks-home = Desde aquí, basta seguir el camino más corto para ganar.
trainer-own-solved = Eso es mejor que la jugada de tu partida.
trainer-own-revealed = La revisión prefería { $best }.
trainer-comes-back = Este problema volverá otro día.
trainer-daily-done = Has resuelto el problema de hoy. Mañana habrá otro.
trainer-mistakes-kept =
    { $count ->
        [one] Uno de tus errores es ahora un problema para practicar.
       *[other] { $count } de tus errores son ahora problemas para practicar.
    }

## What a puzzle is about. They stand in a list, after "Themes:".

theme-lengthen = alargar el camino
theme-quiet-wall = muro tranquilo
theme-wall-behind = muro a tu espalda
theme-keep-route = proteger tu camino
theme-sacrifice = sacrificio
theme-two-walls = dos muros combinados
theme-last-wall = el último muro
theme-step-first = primero el paso, luego el muro
theme-jump = salto
theme-deny-jump = no regalar el salto
theme-block = ponerse en medio
theme-waiting = jugada de espera
theme-detour = rodeo
theme-race = carrera pura
