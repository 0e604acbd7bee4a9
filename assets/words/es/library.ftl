### The library, the explorer and exported pictures.

library = Tus partidas
library-search = Busca un jugador, un título o dos jugadores: Ana vs. Leo
library-reading = Leyendo las partidas…
library-none = Aún no hay partidas. Aquí aparecen todas las que juegues, pegues o abras, y también tus estudios.
library-no-match = Ninguna partida encaja con esta búsqueda y estos filtros.
library-titles-unreadable = No se pueden leer tus títulos de library/titles.json, así que las partidas llevan el nombre de sus jugadores.
show-all-games = Mostrar todas
game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-found = { $count } de { $games }
games-ticked =
    { $count ->
        [one] { $count } marcada
       *[other] { $count } marcadas
    }
files-unread =
    { $count ->
        [one] leyendo { $count } archivo más…
       *[other] leyendo { $count } archivos más…
    }

## Filters

filter-any-origin = Todas
filter-played = Jugadas aquí
filter-records = Pegadas o abiertas
filter-studies = Estudios
filter-any-result = Todo resultado
filter-player-won = Sus victorias
filter-player-lost = Sus derrotas
filter-needs-player = Escribe arriba el nombre de un jugador para ver solo sus victorias o sus derrotas.
filter-seat-won = Ganó { $seat }
filter-drawn = Tablas
filter-unfinished = Sin terminar
filter-any-board = Todo tablero
filter-players = { $count } jugadores
filter-any-age = Toda fecha
filter-day = Últimas 24 h
filter-week = Última semana
filter-month = Último mes
filter-year = Último año

## A game in a list

game-won = Ganó { $name }
game-won-as = Ganó { $name } con { $seat }
game-drawn = Tablas
game-unfinished = Sin terminar
game-is-record = planilla
game-is-study = estudio
game-was-opened = última abierta
numbered-game = { $number }. { $game }
pasted-games = El texto pegado

## Changes

rename-game = Renombrar…
rename-title = Renombrar esta partida
rename-note = Sin título, una partida lleva el nombre de sus jugadores.
delete = Borrar
undo-delete = Recuperar
export-all = Exportar todas…
tick-one-first = Marca primero una sola partida.
tick-some-first = Marca primero alguna partida.
exported-games-name = Partidas de Quoridor
games-deleted =
    { $count ->
        [one] Partida borrada. Recuperar la trae de vuelta.
       *[other] { $count } partidas borradas. Recuperar las trae de vuelta.
    }
games-restored =
    { $count ->
        [one] Partida recuperada.
       *[other] { $count } partidas recuperadas.
    }
games-exported = Has exportado { $games } a { $path }
games-exported-in-parts = Has exportado { $games } en { $files } archivos, porque una planilla solo admite 8 MiB. El primero es { $path }
games-not-exported = No se exportó nada: fue imposible leer { $games }.
games-skipped = Fue imposible leer { $games }. { $rest }
library-cannot-change = No se puede modificar { $path }: { $cause }.
library-busy = Otra copia de Quoridor está modificando tus partidas. Vuelve a intentarlo en un momento.
library-being-played = No se borró nada: { $name } se está jugando en otra ventana.
library-gone = Esa partida ya no está.
library-newer-titles = Los títulos los escribió una versión más reciente de Quoridor, así que esta no puede cambiarlos.
library-not-kept = Esto no se añadió a tus partidas. { $reason }

## The explorer

explorer-move = Jugada
explorer-games = Partidas
explorer-drawn = Tablas
explorer-all = Total
explorer-none = Ninguna de tus partidas llegó a esta posición.
explorer-forbidden = Esta partida no permite pistas: tus otras partidas quedan ocultas hasta que termine.

## Pictures

export-png = Posición en PNG…
export-gif = Partida en GIF…
exported-picture = Imagen exportada a { $path }
