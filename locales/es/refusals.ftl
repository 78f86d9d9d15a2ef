game_over = Esta partida ya terminó.
not_started = La partida aún no ha empezado.
already_started = La partida ya empezó.
already_done = Eso ya está hecho.
not_now = Eso no se puede hacer ahora.
not_your_turn = Le toca a otra persona.
not_standing = Solo se puede elegir a alguien que siga en pie.
move_of_another = Ahora juega { $person }, con { $name }. Te avisaré cuando te toque.
move_of_the_bot = Esta jugada la hace el bot.
gm_only = Solo el Máster puede hacer eso.
gm_is_another = Eso le corresponde al Máster de esta partida, { $person }. Un administrador del servidor puede nombrar a otro con `/game gm`.
gm_until_away = Eso le corresponde al Máster, { $person }. Si hace esperar a la partida { $days } días, podrá hacerlo cualquiera de la mesa.
voice_of_another = No puedes hablar por { $name }.
voice_unknown = Aquí no llevas a nadie que se llame { $name }. Puedes hablar como { $own }; solo el Máster puede usar cualquier nombre.
host_only = Eso le corresponde al anfitrión, { $person }. Si falta { $days } días, podrá hacerlo cualquiera que se haya unido.
end_not_yours = Solo el anfitrión ({ $person }), el Máster o un administrador del servidor pueden terminar esta partida.
not_at_table = No tienes puesto en esta partida. Puedes mirar y charlar.
cheered_already = Puedes aplaudir una publicación una vez, y no las tuyas.
no_seat = No llevas ningún personaje en esta partida.
join_first = Únete primero.
already_played = Ya tuviste tu lugar en esta partida, como { $name }. El Máster puede darte un puesto.
already_joined = Ya estás dentro, como { $name }.
seat_taken = Ese puesto lo tiene { $person }.
no_such_game = Esa partida no es de este servidor, o ya no existe.
no_game_here = Aquí no se ha jugado ninguna partida. Usa esto en el hilo de una, o empieza otra con `/tower enter`. `/game list` muestra tus partidas.
no_game_called = Ninguna de tus partidas de aquí se llama "{ $name }". `/game list` las muestra todas.
one_game_here = Aquí ya se juega una partida. Empieza la tuya en otro canal y tendrá su propio hilo.
unknown_control = No conozco ese control.
control_was_old = -# Ese botón es de una versión anterior de Pagoda, así que aquí tienes la tarjeta actual.
unknown_control_here = Eso es de una versión anterior de Pagoda, así que no hice nada. { $in_a_game ->
    [true] La tarjeta actual de la partida está al final.
   *[false] `/play` lleva a todo.
}
unknown_command = Ya no tengo ese comando. `/help` muestra los que tengo.
bad_option = Una de esas opciones tiene un valor que no puedo usar.
out_of_range = Ese valor debe estar entre { $least } y { $most }.
too_long = El campo “{ $field }” tiene { $length } caracteres, y admite { $limit } como máximo.
blank = El campo “{ $field }” no puede quedar vacío.
sheet_gone = Esa ficha no es tuya, o fue retirada.
sheet_name_taken = Ya tienes un { $character } que se llama { $name }. Elige otro nombre.
no_sheet_called = Aquí no tienes ningún { $character } que se llame { $name }. { $command } muestra los que tienes.
limit_sheets = Tienes { $most } fichas de este tipo, que es el límite. Retira una para hacer espacio.
limit_games_player = Organizas aquí { $most } partidas sin terminar, que es el límite. Acaba una, o termínala desde su botón **Más**.
limit_games_server = Este servidor tiene { $most } partidas en curso, que es el límite.
limit_presses = Vas un poco rápido. Reinténtalo en un segundo.

not_unicode = La línea { $line } no es texto UTF-8. Guarda el archivo como UTF-8.
file_too_large = El archivo supera el límite de { $kib } KiB.
newer_file = Viene de una versión más reciente de Pagoda.
unknown_game = No hay ningún juego llamado "{ $name }"; usa { $known }.
unknown_character = Nadie del reparto se llama "{ $name }".
unknown_technique = No hay ninguna técnica llamada "{ $name }".
unknown_step = No hay ningún paso llamado "{ $name }".
missing_key = Falta "{ $key }".
bad_key = "{ $key }" no puede ser { $value }.
misread_value = { $kind ->
    [number] Debe ser un número entero, sin comillas.
    [range] El número es demasiado grande o demasiado pequeño.
    [text] Debe ser un texto entre comillas.
    [flag] Debe ser true o false.
    [list] Debe ser una lista.
    [keys] Debe ser un grupo de claves, cada una con su valor.
   *[other] No puede tener ese valor.
}
misread_length = La lista debe tener { $count } elementos.
misread_leading_zero = Un número no puede empezar por 0.
misread_word = Aquí no vale "{ $word }". Usa una de estas opciones: { $known }.
too_many_values = Contiene más de { $most } valores.
bad_face = Un dado muestra de 1 a 6, no { $face }.
name_twice = El nombre "{ $name }" está ocupado: los nombres deben ser únicos, y "Tower" y "GM" están reservados.
start_first = El primer paso debe ser "start".
too_few_dice = Faltan dados: indica { $listed } y tira { $rolled }.
too_many_dice = Sobran dados: indica { $listed } y tira { $rolled }.
hidden_missing = Revela algo, así que su "hidden" necesita un número de 1 a 6 en "{ $label }".
hidden_unused = Su "hidden" incluye "{ $label }", pero no lo revela.

nothing_to_undo = No tienes ninguna jugada que deshacer.
nothing_to_plan = Ahora no tienes ningún turno que planear.
lapse_hurt = Has recibido daño desde entonces.
lapse_target_down = Tu objetivo ya no está en pie.
lapse_countered = El contrario ha anulado lo que declares.
lapse_not_allowed = Tal como están las cosas, las reglas no lo permiten.
lapse_overtaken = El combate para el que lo planeaste ya terminó para ti.
lapse_undone = La jugada anterior se deshizo.
lapse_expired = Tiene más de { $days } días.
undo_too_old = Esta partida esperó 30 días, así que sus jugadas anteriores ya no pueden deshacerse.
undo_overtaken = La partida cambió justo cuando lo pediste, así que no se deshizo nada más. Mira la tarjeta y vuelve a pedirlo si aún quieres.
undo_asked_already = Ya se pidió deshacer una jugada.
undo_not_yours = Eso lo deciden los demás jugadores, o un Máster sin personaje.
no_undo_asked = Ahora nadie pide deshacer nada.
nothing_said = Ahí no había ningún texto.
not_your_message = Ese mensaje es de otra persona. Solo su autor puede añadirlo a la historia.
message_claimed = Alguien ya reclamó ese mensaje, y solo puede hacerse una vez.
message_has_no_text = Ese mensaje no tiene texto. La historia solo admite palabras.
words_gone = Ese texto ya se usó, o esperó demasiado. Vuelve a escribirlo.
moment_not_yours = Ese momento lo cuenta otra persona, o ya pasó.
nothing_to_reword = No tienes textos en esta historia.
narration_gone = Ese texto ya no está en la historia.
limit_local_players = Este equipo ya tiene { $most } jugadores, que es el máximo.
player_name_taken = Ya hay otro jugador que se llama { $name }.
gm_bad_value = "{ $typed }" no es un número entero.
gm_which_seat = Indica el puesto con la opción seat.
gm_needs = Eso necesita también la opción { $option }.
gm_needs_person = Eso necesita también la opción person, con alguien que no sea un bot.
edit_would_heal = { $name } agoniza, y editar no cura nada. Que descanse primero, si la historia lo permite.
edit_would_fell = Con las heridas que tiene, { $name } quedaría agonizando. Que descanse primero, si la historia lo permite.
rest_in_game = { $name } no puede descansar hasta que termine la batalla o misión de { $thread }. En una misión, el Máster puede dar un descanso al escuadrón.
needs_a_server = Para eso hace falta un servidor. Aquí solo estamos tú y yo.
managers_only = Solo quien puede gestionar el servidor puede cambiar sus ajustes.
wrong_channel = En este servidor, las partidas empiezan en { $channels }.
bad_duration = "{ $typed }" no es una duración de 1 minuto a 90 días. Prueba con 36h, 2 días o 1d 12h.
bad_date = No entiendo "{ $typed }" como fecha. { $numbers ->
    [true] Escribe el día y luego el mes, como en 18/01/2027.
   *[false] Indica un solo día, sin hora, o una duración.
} Prueba con 3 de enero, 2027-01-03, lunes o 5 días.
wrong_weekday = "{ $typed }" indica dos días, porque esa fecha cae en { $weekday }. Indica solo uno.
date_out_of_reach = "{ $typed }" no cae en los próximos 90 días.
not_away = No estás ausente. Indica cuándo vuelves con la opción away.
bad_hours = "{ $typed }" no es una franja horaria clara. Prueba con 22-8, 22:30-07:00 o 22 a 8.
bad_time_zone = No conozco la zona horaria "{ $typed }". ¿Querías decir { $like }? Si no, prueba con una ciudad más grande que tenga la misma hora.
reminders_out_of_order = El primer recordatorio debe llegar antes que el segundo, que llega tras { $second }.
limit_channels = La lista admite { $most } canales como máximo.

file_elsewhere = Solo descargo archivos del propio Discord. Adjunta el archivo al comando.
file_not_fetched = No pude descargar ese archivo. Vuelve a adjuntarlo.
import_gone = Esa importación ya no está pendiente. Vuelve a importar el archivo.
upload_gone = Esa imagen ya no está pendiente. Vuelve a enviarla.
no_file = No llegó ningún archivo, o estaba vacío.
portraits_are_off = Este servidor desactivó los retratos.
portrait_not_a_picture = Eso no es una imagen PNG, JPEG, WebP ni GIF. Una captura de pantalla servirá.
portrait_damaged = Esa imagen está dañada o incompleta, y no puedo leerla. Una captura de pantalla servirá.
portrait_too_many_pixels = Esa imagen mide { $width } por { $height } píxeles, y admito { $millions } Mpx como máximo. Una captura de pantalla servirá.
portrait_too_heavy = Abrir esa imagen ocuparía demasiada memoria. Una captura de pantalla servirá.
portrait_heavy_kind = Esa imagen mide { $width } por { $height } píxeles. Es { $kind ->
    [progressive] un JPEG progresivo
    [webp] un WebP
    [gif] un GIF
   *[other] un PNG con transparencia o color profundo
}, que ocupa más memoria al abrirse, así que admito { $millions } Mpx como máximo. Una copia más pequeña o una captura servirá.
portrait_cut_short = Esa imagen está incompleta: el archivo acaba antes que ella. Envía el archivo entero, o una captura.
portrait_which = Varios personajes llamados { $name } tienen retrato. Elige una de las sugerencias.
no_portrait_called = Aquí ningún personaje llamado { $name } tiene retrato.
sheet_bad_portrait = El "portrait" de esa ficha no es una imagen completa. Quita esa línea o vuelve a exportar la ficha.
sheet_bad_line = Línea { $line }: { $cause }
sheet_unclosed = Línea { $line }: se abren comillas que nunca se cierran.
sheet_cut_short = Esa ficha está vacía o le falta el final.
sheet_not_json = Línea { $line }: aquí o justo arriba falta o sobra una coma, un signo de dos puntos, un corchete o unas comillas.
sheet_bad_value = No se puede leer esa ficha: { $cause }
sheet_key_twice = "{ $key }" aparece dos veces.
sheet_unknown_key = una ficha no tiene la clave "{ $key }".
sheet_not_a_number = "{ $key }" debe ser un número entero pequeño, sin comillas.
sheet_other_game = Esa ficha es de "{ $game }", no de "{ $wanted }".
verify_no_seed = El registro no tiene semilla: se obtuvo antes de que terminara la partida.
verify_seed = La semilla no coincide con el compromiso.
verify_die = El dado { $place } muestra { $face }, pero la semilla da { $sealed }.
verify_hidden = El número oculto en "{ $label }" figura como { $face }, pero la semilla da { $sealed }.
verify_gap = El siguiente dado de la semilla es el número { $expected }, pero esta tirada empieza en el { $found }.
verify_digest = El reparto o las jugadas no son los que generaron la huella.
verified =
    El registro es válido. Pasos: { $steps }; dados: { $dice }; tiradas deshechas: { $undone }.
    Compara esto con la primera y la última publicación de la partida:
    compromiso { $commitment }
    huella     { $digest }
