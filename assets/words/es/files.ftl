### Saving, Continue, records, pictures and preferences.

## A $cause follows a colon. It is one of these, or the operating system's own words.

cause-too-large = ocupa más de { $limit } MiB
cause-not-ordinary = no es un archivo normal
cause-not-a-folder = { $path } no es una carpeta
cause-keys-in-use = todas las claves están en uso

## Leaving and saving

close-question = ¿Cerrar Quoridor?
end-game-question = ¿Salir de esta partida?
leave-detail = La partida no ha terminado. Guárdala y podrás retomarla desde Continuar.
save-and-exit = Guardar y salir
exit = Salir
saving = Guardando…
saved-as = Guardada como { $name }.
not-saved = La partida no se guardó
save-elsewhere = Guardar en otro lugar…
no-game-to-save = No hay ninguna partida que guardar.
cannot-save = No se puede guardar en { $path }: { $cause }.
autosave-failed = No se puede guardar en { $path }: { $cause }. La partida sigue, y se reintenta con cada jugada.
file-kept-aside = Lo que había en { $name } se conserva como { $other }.
file-in-use = Otra partida se está guardando en { $name }, así que esta se guarda como { $other }.
other-version-kept = La otra versión de esta partida queda guardada aparte.

## Continue

save-is-autosave = autoguardado
browse = Examinar…
resumed-from-autosave = Se sigue desde tu autoguardado de esta partida, que llega al turno { $turn }.
interrupted = Tu última partida se interrumpió
interrupted-detail = Quoridor no se cerró bien, pero la partida se guardó tras el turno { $turn }.
continue-that-game = Continuar la partida

## A game that does not open

not-opened = Esa partida no se abrió
pasted-text = el texto
cannot-open = No se puede abrir { $name }: { $cause }.
cannot-open-record = No se puede abrir { $name }. { $reason }
save-not-a-save = No se puede abrir { $name }: no es una partida guardada de Quoridor.
save-newer = No se puede abrir { $name }: una versión más reciente de Quoridor lo guardó en el formato { $format }.
save-newer-game = No se puede abrir { $name }: su partida necesita una versión más reciente de Quoridor.
save-cut = No se puede abrir { $name }: el archivo está dañado y se corta en la entrada { $entry }.
save-bad-entry = No se puede abrir { $name }: el archivo está dañado en la entrada { $entry }. { $reason }
save-empty = No se puede abrir { $name }: el archivo está dañado y no contiene ninguna partida.
save-checksum = No se puede abrir { $name }: el archivo está dañado y su suma de control no coincide.
open-first-turns =
    { $turns ->
        [one] Abrir el primer turno
       *[other] Abrir los { $turns } primeros turnos
    }
open-that-way = Abrirla así

## Text records

paste-record = Pegar una planilla
paste-note = Las jugadas solas, como 1. e2 e8 2. e3h, se leen como una partida clásica para dos.
paste-too-long = El texto es demasiado largo para este cuadro. «Abrir el portapapeles» lo lee entero.
notation = Notación
notation-standard = Estándar
notation-oqf = OQF
notation-glendenning = Glendenning
open = Abrir
open-clipboard = Abrir el portapapeles
choose-a-game = Elige una partida
exported = Planilla exportada a { $path }
cannot-write = No se puede escribir { $name }: { $cause }.

record-line = Línea { $line }: { $reason }
record-legal-as = { $reason } La planilla es válida en la notación { $notation }.
record-legal-with = { $reason } La planilla es válida si lleva { $tag } encima.
record-empty = Aquí no hay jugadas ni etiquetas.
record-too-large = El texto ocupa más de 8 MiB.
record-several-games = Aquí empieza una segunda partida: hay { $games } en total.
record-open-comment = Un comentario se abre con { "{" } y nunca se cierra.
record-bad-tag = «{ $word }» no es una etiqueta: escríbela como [Size "9"].
record-repeated-tag = La etiqueta { $tag } aparece dos veces.
record-too-many-tags = Una planilla puede tener como máximo 64 etiquetas.
record-after-result = «{ $word }» va después del resultado.
record-illegal = En el turno { $turn }, la jugada «{ $word }» de { $seat } no es válida. { $reason }
record-short-round = En la ronda { $round } falta una jugada.
record-long-round = En la ronda { $round } sobra una jugada.
record-wrong-mover = «{ $word }» se atribuye a { $named }, pero le toca a { $seat }.
record-open-variation = Una variante se abre con ( y nunca se cierra.
record-stray-parenthesis = Hay un ) que no cierra ninguna variante.
record-variation-before-move = Una variante debe seguir a la jugada que sustituye.
record-too-deep = Las variantes pueden anidarse hasta 64 niveles.
record-too-many-moves = Una partida puede tener como máximo 100 000 jugadas, con sus variantes.
record-too-many-games = Un texto puede contener como máximo 100 000 partidas.
record-too-many-annotations = Un texto puede contener como máximo 1 000 000 de signos y comentarios.
record-format = Esto no es una planilla en texto sin formato ({ $format }): guarda o pega las jugadas como texto sin formato.
record-bad-json = No se puede leer este JSON de barricade.gg: { $cause }.
record-bad-freeboard-code = Este código de Freeboard está incompleto o dañado.

## A record that opened, but may have meant something else

record-doubts = Revisa esta planilla
record-more-doubts =
    { $count ->
        [one] Hay { $count } aviso más.
       *[other] Hay { $count } avisos más.
    }
doubt-could-be-several = Se leyó como una sola partida, pero podrían ser { $games }, y la segunda empezaría aquí. Si es así, empieza cada una con «1.».
doubt-read-as-several = Esto no es válido dentro de una sola partida, así que las jugadas se leyeron como { $games } partidas.
doubt-read-as-title = «{ $text }» se omitió por parecer un título, pero quizá contenga una jugada o un ajuste.
doubt-read-as-comment = «{ $text }» se leyó como comentario, así que sus jugadas no se hicieron.
doubt-skipped = «{ $text }» no pertenece a ninguna partida y se omitió.
doubt-unknown-tag = La etiqueta { $tag } se conserva, pero no es un ajuste y no cambia nada en la partida.
doubt-misnumbered = El número de jugada es { $found } en vez de { $expected }: puede que falten jugadas o estén repetidas.
doubt-other-result = «{ $text }» contradice el resultado que dan las jugadas o las etiquetas.
doubt-read-as-oqf = Solo OpenQuoridorFramework escribe así, por lo que los muros se leyeron en su notación.
doubt-more = Esta partida tiene más avisos a partir de aquí.

## The desktop's file dialogs

chooser-open = Abrir una partida
chooser-picture = Elige una imagen para la ficha
chooser-engine = Elige un motor: un programa o un archivo de Python
chooser-save = Guardar la partida
chooser-export = Exportar
filter-games = Partidas guardadas y planillas
filter-all = Todos los archivos
filter-pictures = Imágenes
filter-saves = Partidas guardadas de Quoridor
filter-text = Texto
no-file-dialog = No se pudo abrir el selector de archivos. Instala zenity o un portal de escritorio.
no-file-dialog-drop = No se pudo abrir el selector de archivos. Instala zenity o un portal de escritorio, o suelta el archivo sobre esta ventana.

## Token pictures

picture-set = La ficha muestra ahora { $name }.
picture-has-no-token = Nadie en este equipo tiene una ficha en la que poner una imagen.
picture-unreadable = No se puede usar { $name }: { $cause }.
picture-wrong-kind = No se puede usar { $name }: no es una imagen PNG ni JPEG.
picture-too-large = No se puede usar { $name }: tiene { $width }x{ $height } píxeles, y el límite es de 50 megapíxeles.
picture-cut-short = No se puede usar { $name }: la imagen está dañada (el archivo está incompleto).
picture-damaged = No se puede usar { $name }: la imagen está dañada ({ $detail }).

## Preferences and keys

preferences-unreadable = No se pueden leer las preferencias: { $cause }. Se usan las predeterminadas, y los cambios no se recuerdan.
preferences-damaged = Las preferencias están dañadas ({ $detail }). Se usan las predeterminadas, y los cambios no se recuerdan.
preferences-damaged-kept = Las preferencias están dañadas ({ $detail }). Se usan las predeterminadas, y el archivo se conserva como { $name }.
preferences-newer = Las preferencias son de una versión más reciente de Quoridor. Se usan las predeterminadas, y los cambios no se recuerdan.
preferences-unwritable = No se pueden guardar las preferencias: { $cause }.
key-not-kept = Tu clave de jugador no se puede guardar en { $path }: { $cause }. Puedes jugar, pero si reinicias, el anfitrión tendrá que devolverte tu puesto.
key-damaged = Tu clave de jugador { $path } está dañada, así que se usa otra, sin puesto en tus partidas anteriores. Restaura el archivo desde una copia, o bórralo y pide al anfitrión que te devuelva tu puesto.
