### Options, How to Play, and the message of a crash.

## Options

dark = Oscuro
light = Claro
text-size = Tamaño del texto
text-size-field = Texto, en %
text-size-now = Tamaño del texto: { $percent } %
text-size-limited = En esta ventana cabe el texto al { $largest } %. Para más, agrándala o pulsa F11.
option-sound = Sonido
option-animation = Animaciones
option-fullscreen = Pantalla completa
option-coordinates = Coordenadas
option-turn-board = Mi borde abajo
option-legal-moves = Marcar casillas válidas
option-routes = Caminos más cortos
option-chances = Opciones de ganar
thinking-time-field = Tiempo por jugada del nivel 10
token-picture = Imagen de la ficha
token-picture-note = Un PNG o un JPEG. También puedes soltarlo sobre la ventana.
picture = Imagen…
remove-picture = Quitar la imagen
copy-diagnostics = Copiar diagnóstico
copy-diagnostics-tip = La versión y el final del registro, para pegarlos al informar de un problema
copied-diagnostics = Diagnóstico copiado.
done = Listo

## How to Play

how-wall-title = O pon un muro
how-wall = Un muro abarca dos casillas y bloquea a todos. Los muros no pueden solaparse ni cruzarse, y todos deben conservar un camino a su meta.
how-enter-title = Entra
how-enter = Tu ficha espera fuera de tu borde inicial. Entra por cualquier casilla de ese borde y luego avanza de casilla en casilla, nunca en diagonal.
how-jump-title = Salta
how-jump-edge = Si hay una ficha junto a la tuya, puedes saltarla y caer en cualquiera de sus otros tres lados, salvo que lo impida un muro o una ficha.
how-jump-classic = Salta en línea recta una ficha vecina. Solo si detrás tiene un muro, el borde u otra ficha puedes caer a su izquierda o a su derecha.
how-leave-title = Sal para ganar
how-leave = La última fila no basta. Gana la primera ficha que sale, con un paso o un salto, por su borde de meta, marcado con su color y su dibujo.
how-step-title = Avanza
how-step = Tu ficha empieza en el centro de tu borde inicial. En tu turno, muévela una casilla, nunca en diagonal ni a través de un muro.
how-cross-title = Cruza para ganar
how-cross = Gana la primera ficha que llega a cualquier casilla de la fila opuesta, marcada con su color y su dibujo.
how-controls = Arrastra tu ficha o haz clic en una casilla marcada. Arrastra un muro de tu reserva o haz clic en una ranura; el clic derecho, la rueda o R lo giran. Con el teclado, las flechas guían, W cambia entre ficha y muro, e Intro juega. O escribe una jugada, como e3h.
got-it = Entendido

keys-for-play = En el tablero
keys-for-study = En la revisión
keys-for-every-screen = En todas partes
key-tab = Tab
key-escape = Esc
key-page = Pág ↑ ↓
key-control-plus = Ctrl + −
key-focuses = Siguiente botón o lista
key-presses = Pulsarlo
key-leaves = Cerrar o soltar
key-scrolls = Desplazar el chat

## A crash

crash-fault = Quoridor ha tenido un fallo y debe cerrarse. Si había una partida en curso, se guardó tras su última jugada y se ofrecerá en el próximo inicio.
crash-no-window = Quoridor no puede abrir su ventana. Necesita un escritorio con OpenGL 2 o posterior: suele bastar con instalar o actualizar el controlador gráfico.
crash-cannot-draw = Quoridor no puede dibujar su ventana.
crash-reported =
    { $summary }

    Los detalles están en { $path }
crash-unreported =
    { $summary }

    { $details }

    No se pudo escribir el registro: { $cause }

## Engine Output

engine-output = Salida del motor
engine-output-written = Sus respuestas y líneas info
engine-output-errors = Su salida de errores
engine-failed-title = Un motor ha fallado.
engine-failed-note = Su salida quizá diga por qué. Da su puesto a otro jugador, o al motor ya arreglado.
engine-output-none = Nada por ahora.
copied-engine-output = Salida del motor copiada.
