someone = alguien
unknown_role = un-rol
unknown_channel = un-canal
the_bot = el bot
nameless = Alguien sin nombre
seat_gm = el Máster
seat_foes_of = los enemigos de { $name }
turn_now = **le toca**
turn_next = después
turn_done = ya actuó
something_else = Otra cosa
names_in_full = Sin abreviar: { $names }
with_detail = { $what } ({ $detail })
no_odds = Ahora no hay ninguna tirada que calcular.
done = Listo.
nothing_changed = No se cambió nada.
numbered_title = { $title } #{ $number }
other_names = { $count } más
last_name = { $most } y { $last }
plain_title = Una partida de Pagoda
game_opened = **{ $title }**: { $thread }
ask = { $person }, { $question }
ask_several = **Por jugar:** { $people }.
ask_if_they_like = -# Jugada opcional, que nadie espera: { $people }.
notice_joined = Con { $names }.
notice_room = { $open ->
    [true] **Aún puede unirse cualquiera.**
   *[false] No quedan puestos.
}
notice_under_way = En curso
button_my_turn = Mi turno
button_next_prompt = { $others } más { $others ->
    [one] espera
   *[other] esperan
}: { $name }
my_turn_done = Por ahora ya hiciste tu parte. Por jugar: { $person }. Cuando te avise, pulsa **Mi turno**.
my_turn_was_stale = -# La partida ya había avanzado, así que ese botón no hizo nada. Así están las cosas ahora.
call = { $people }: { $reminder ->
    [true] recuerda que la partida te espera.
   *[false] te toca.
}
call_for_the_ending = { $people }: la historia llegó a su fin. **{ $outcome }**
beat_against = { $one } contra { $other }
beat_nothing_lands = Nadie acierta.
beat_hit = { $name } recibe un golpe{ $hard ->
    [true] {" "}duro
   *[false] {""}
}.
beat_even = Golpe por golpe.
beat_better = { $name } sale ganando.
beat_loses = { $name } pierde { $losses }
ask_bot = El bot juega por { $name }.
quit_ask = Esto saca a tu personaje de la partida. Conservas su ficha. ¿Lo confirmas?
last_to_play = Nadie más juega en persona, así que el bot jugaría la partida hasta el final de inmediato.
end_ask = ¿Terminar esta partida para todos? No se podrá retomar.
remove_ask = ¿Sacar a { $name } de la partida? El bot jugará en su lugar hasta que las reglas le permitan irse, y acabará la partida si ya no espera a nadie. No se puede deshacer.
withdraw_ask = Esto saca a tu shinobi de esta batalla. Después seguirá en la misión. ¿Lo confirmas?
autopilot_ask = La partida ya no esperaría a nadie, así que el bot la jugaría hasta el final de inmediato. No se puede deshacer.
button_play_to_the_end = Que el bot la termine
button_go_ahead = Sí, adelante
seat_back = El piloto automático te devolvió el puesto. La tarjeta activa muestra tus opciones.
corrected_value = { $name } tiene ahora { $what }: { $value }.
caveats = -# En esta partida hubo: { $caveats }.
caveat_undone_roll = una tirada deshecha
caveat_correction = una corrección del Máster
caveat_autopilot = piloto automático
seed_revealed =
    -# Semilla `{ $seed }`
    -# Huella `{ $digest }`
keepsakes_offer = **Crónica** te da la historia para guardarla, y **Registro**, los dados para comprobarlos.
record_attached = { $over ->
    [true] La partida entera. `pagoda verify` comprueba sus dados y jugadas.
   *[false] La partida hasta ahora. `pagoda referee` la reproduce; su semilla es secreta hasta el final.
}

button_back = Volver
button_cancel = Cancelar
button_more = Más
more_panel =
    - **Resumen** es la historia desde tu última jugada, y **Probabilidades**, las de tus opciones actuales.
    - **Órdenes** responde por ti las preguntas de rutina, o cede tu puesto al bot.
    - **La historia** tiene la crónica, su título, el tono y las correcciones.
    - **La mesa** permite pausar y terminar la partida, y tiene el escuadrón y los susurros de una misión.
button_the_story = La historia
button_the_table = La mesa
more_of_the_story = **Crónica** es la historia hasta ahora, para guardarla, y **Registro**, cada jugada y cada dado. El tono es el de mis frases.
more_of_the_table = **Pausar** detiene los recordatorios y el límite de tiempo, hasta que alguien juegue.
button_write = Escribir
button_customise = Personalizar
customise_panel =
    {"**"}Personalizar**
    -# Todo esto es opcional. El anfitrión puede cambiarlo.
button_help = Ayuda
button_orders = Órdenes
button_join = Unirse
button_start = Empezar
button_leave = Salir
button_end = Terminar la partida
button_edit = Editar
button_rest = Descansar
button_retire = Retirar
button_rename = Renombrar
button_autopilot = { $on ->
    [true] Recuperar mi puesto
   *[false] Ceder mi puesto al bot
}
button_rule = { $name }: { $on ->
    [true] desactivar
   *[false] activar
}
button_create = Crear mi { $character }
button_ready_made = Usar un { $character } ya hecho
joined_ready_made = Te uniste con un { $character } ya hecho. Para otras partidas, puedes cambiar su ficha en **Mis personajes**, en la tarjeta de inicio.

home_welcome =
    {"###"} Pagoda
    Juegos para jugar por mensajes. Yo llevo las reglas y tiro los dados; tú cuentas la historia.
home_way_in = **{ $name }:** { $about }
home_lobby = Puedes unirte: { $game } { $link }
home_other_ways = Ascenso individual en otro estilo
button_home = Inicio
button_my_characters = Mis personajes
button_my_games = Mis partidas
button_my_turns = Mis turnos
button_my_settings = Mis ajustes
button_hall = Salón de la fama
button_show_card = Mostrar la tarjeta
button_this_game = Más de esta partida
characters_heading = ### Tus personajes
characters_none = Aún no tienes ninguno. Crea uno aquí, o empieza una partida y usa uno ya hecho.
characters_retired = Recuperar un personaje retirado
button_restore = Recuperarlo
characters_choose = Abrir un personaje
button_new = Nuevo { $character }
button_import = Importar un { $character }
button_export = Exportar
button_show_sheet = Mostrar a todos
button_done_editing = Listo
field_file_text = El texto de un archivo exportado
hint_file_text = Pega aquí todo el archivo. Si tiene retrato es demasiado largo: usa el comando import.
button_reminders = { $muted ->
    [true] Activar recordatorios
   *[false] Silenciar recordatorios
}
button_solo_reminders = { $on ->
    [true] No avisarme si juego a solas
   *[false] Avisarme si juego a solas
}
button_may_rise = { $on ->
    [true] No prestar mis muertos a otros
   *[false] Prestar mis muertos a otras partidas
}
button_quiet_times = Silenciar por horas o días
button_away = Voy a ausentarme
button_change_return = Cambiar el día
button_back_early = Ya volví
button_bot_plays_while_away = { $on ->
    [true] Que mis partidas me esperen
   *[false] Que el bot juegue por mí
}
field_away = ¿Cuándo vuelves?
hint_away = 3 de enero, lunes o 5 días
settings_away = **Ausente hasta el { $until }** en todas tus partidas, de todos los servidores. { $bot ->
    [true] El bot juega por ti donde otros sigan jugando.
   *[false] Te esperarán, sin recordatorios.
}
button_privacy = Privacidad
field_quiet_hours = Sin recordatorios a estas horas
hint_quiet_hours = 22-8, o vacío para ninguna
field_time_zone = Tu zona horaria
hint_time_zone = Europe/Madrid, America/Bogota o UTC-6
field_snooze = Ningún recordatorio durante un tiempo
hint_snooze = 2 días, o no

hint_narrate = Después eliges la jugada a la que acompaña.
button_only_the_story = Añadir a la historia, sin jugar
narrating_ask = **Te toca:** { $question }
narrating_not_your_move = No te toca, pero esto puede sumarse a la historia.
narrating_after_the_end = La partida terminó, pero aún queda algo que contar.
message_added = Tu mensaje ya es parte de la historia. Si lo editas, vuelve a usar este comando en él.
message_corrected = Este mensaje ya estaba en la historia, así que actualicé mi copia sin hacer ninguna jugada.
message_withdrawn = Borré mi copia de ese mensaje. Si hizo alguna jugada, se mantiene.
button_withdraw_message = Retirar de la historia
button_my_messages = Mis mensajes
messages_held = { $count ->
    [0] Ninguna historia de aquí guarda mensajes tuyos.
   *[other] Las historias de aquí guardan copia de estos mensajes tuyos, empezando por el último.
}
messages_choose = Retirar un mensaje
button_unsent = Textos sin enviar ({ $count })
unsent_heading =
    {"**"}Textos sin enviar**, { $number } de { $count }
    -# Esto no llegó a su historia, o se deshizo, { $since }. Lo guardo una semana.
unsent_none = Todo lo que escribiste aquí en la última semana está en su historia.
button_fatality = Golpe final
field_fatality = Cuenta el golpe final.
button_entrance = Entrada
field_entrance = ¿Cómo entras?
field_answer = ¿Qué respondes o le dices a tu enemigo?
button_meeting = Encuentro
field_meeting = ¿Qué ocurre en el encuentro?
button_last_words = Últimas palabras
field_last_words = ¿Qué dices o haces al caer?
told_last_words = Las últimas palabras de { $name }:
button_epilogue = Epílogo
field_epilogue = ¿Qué viene después?
told_epilogue = Qué fue de { $name }:
field_description = Cómo se ve
hint_description = Se cuenta la primera vez que la usas en una partida.
button_recap = Resumen
button_read_on = Seguir leyendo
recap_title = **Desde tu última jugada** · { $game }
recap_nothing = No ha pasado nada.
recap_folded = -# … { $count } { $count ->
    [one] paso
   *[other] pasos
} …
recap_waiting = Por jugar: { $person }.
turns_recap = Resumir una partida

tone_wry = Irónico
tone_grave = Solemne
tone_plain = Neutro
tone_wry_about = Humor seco, dicho con cara seria.
tone_grave_about = Por ahora solo está escrito en inglés; aquí se lee como el irónico.
tone_plain_about = Sin frases mías. Solo arbitro.
button_tone = Tono: { $tone }
tone_list = El tono de mis frases
note_tone = -# { $by } fija el tono: { $tone }.
settings_tone_list = El tono de las partidas que empiezo
settings_tone_option = Tono de mis partidas: { $tone }
settings_tone_default = el habitual

field_name = Nombre
field_look = Aspecto
field_drive = Motivación
field_ally = Aliado
field_rival = Rival
field_technique = Técnica
field_reason = Motivo
field_narration = La narración
hint_narration = Puedes dejarlo vacío.
field_unsent = Texto sin enviar: déjalo, cámbialo o bórralo

sheets_heading = **Tus { $characters }**
sheets_which = ¿Qué { $character }?
sheets_none = Aún no tienes ningún { $character } aquí.
sheets_as_foes = Un enemigo propio es una de tus fichas: crea una ahora y se sumará a los enemigos.
retire_ask = ¿Retirar a **{ $name }**? Las partidas en curso conservan su copia, y puedes recuperar la ficha durante una semana.
retired = { $name } se retiró. Puedes recuperar su ficha en **Mis personajes** durante una semana.
rested = **{ $name }** descansa{ $wounds ->
    [0] , aunque no tenía heridas.
   *[other] , y se cura.
}

button_copy = Copiar { $character } de un servidor
copy_panel = La copia es una ficha aparte: los cambios y heridas de aquí no afectan a la del servidor.
archetype_list = Usar los valores de un arquetipo
button_all_names = Nombrar las técnicas
button_portrait = Retrato
button_remove_portrait = Quitar el retrato
field_portrait = Una imagen PNG, JPEG, WebP o GIF
field_file = Un archivo exportado
portrait_by_command = En Discord, solo un comando puede recibir imágenes. Escribe `/fighter portrait` o `/shinobi portrait`, y adjunta la de tu { $character }.
portrait_stays = El archivo no tiene retrato, así que se queda el anterior. **Listo** lleva a **Quitar el retrato**.
portrait_remove_ask = ¿Borrar este retrato? No guardo ninguna otra copia.
portrait_left_out = Este servidor desactivó los retratos, así que se omite el del archivo.
button_my_portraits = Mis retratos
portraits_held = { $count ->
    [0] No tienes ningún retrato aquí.
   *[other] Estos personajes tuyos tienen retrato aquí. Los retirados lo conservan para sus historias.
}
portraits_choose = Borrar un retrato
portrait_hidden = -# Este servidor desactivó los retratos, así que un sello sustituye al tuyo.
portrait_removed = Borré el retrato de { $whose }. Lo ya publicado en Discord conserva su copia.

lobby_seat = **{ $name }** · { $player }
lobby_rule = **{ $name }: activada.** { $about }
lobby_ask = Pulsa **Unirse** para jugar. { $host } pulsará **Empezar** cuando estén todos.
way_list = Modo de juego
way_in_lobby = **{ $name }.** { $about }
way_customised = **Personalizado:** { $settings }
forecast = -# Cerca de { $days } { $days ->
    [one] día
   *[other] días
} para { $players } { $players ->
    [one] jugador
   *[other] jugadores
}, con una visita diaria por persona.
forecast_in_brief = { $days ->
    [one] Cerca de { $days } día
   *[other] Unos { $days } días
}.
lobby_closed = Esta sala se cerró antes de que empezara su partida.

button_plan = Planear
button_plan_for = Planear para { $name }
button_change_plan = Cambiar el plan
button_drop_plan = Descartar el plan
field_plan = ¿Cómo lo harás?
plan_offer = **Planear** fija ya tu próxima jugada, para que nadie tenga que esperarte.
plan_ask = **Tu plan:** { $question }
plan_about = -# Un plan es privado, y se juega cuando llega tu turno. Si para entonces ya no tiene sentido, te pregunto.
plan_set = **El plan de { $name }:** { $plan }.
plan_dropped = Plan descartado. Te preguntaré cuando llegue tu turno. Si tenía texto, está en **Textos sin enviar**, en la tarjeta de inicio.
plan_lapsed = **Tu plan queda sin efecto:** { $plan }. { $why }
plan_lapsed_in_public = -# Tu plan queda sin efecto. **Planear** explica por qué.
note_plan_unsent = -# El plan de { $name } no se jugará. Su texto se guarda una semana en **Textos sin enviar**, en la tarjeta de inicio.
note_planned = -# Tal como planeó { $name }:

orders_panel =
    {"**"}Órdenes para { $names }**
    Una orden fija responde por ti una pregunta menor, para que nadie espere.{ $autopilot ->
        [true] {" "}El bot está jugando en tu puesto.
       *[false] {""}
    }
orders_unset = { $topic }: sin orden aún
lesson_orders = **Órdenes**, en **Más**, puede responder por ti preguntas como esta, para que nadie tenga que esperar.
button_ask_me = Preguntarme la próxima vez
asked_from_now_on = Desde ahora te haré todas las preguntas en esta partida. Puedes cambiarlo en **Órdenes**, dentro de **Más**.
clock_paused = **En pausa.** Ningún reloj corre hasta que alguien reanude o juegue.
clock_dormant = **Dormida.** Cualquier jugada despierta la partida.
clock_waiting = **Recordatorio:** la espera empezó { $since }.
clock_away = -# Hasta el { $until }, { $person } está ausente{ $covered ->
    [true] , y el bot juega en su lugar.
   *[false] .
}
clock_limit = -# El bot responderá { $at } si nadie lo ha hecho.

note_sealed = -# Sello de los dados: `{ $commitment }`
note_ended = { $by } terminó la partida.
note_order_acted = -# Se aplicó la orden fija de { $name }.
note_answered = -# Para que nadie espere, respondo por { $names } las preguntas de rutina, como dónde marcar un golpe o cómo evitar una caída.
note_withdrawn = -# Aquí se retiró un texto.
note_cheers = -# 👏 { $count } { $count ->
    [one] aplauso
   *[other] aplausos
}
button_cheer = Aplaudir
note_titled = -# { $by } puso título a la historia: **{ $title }**
note_autopilot = { $on ->
    [true] { $by } activa el piloto automático para { $name }.
   *[false] { $by } desactiva el piloto automático para { $name }.
}
note_away = Hasta el { $until }, { $person } está ausente.
note_back = { $person } está de vuelta.
note_timed_out = Se acabó el tiempo: el bot responde por { $name }.
note_paused = { $by } { $paused ->
    [true] pausó la partida.
   *[false] reanudó la partida.
}
note_stalled = Los bots llevan 2000 pasos luchando sin resultado, así que pausé la partida.
note_stuck = Las reglas rechazan mi siguiente jugada, así que pausé la partida. Quizá una misión llegó a su límite de personajes. El anfitrión puede relevar al Máster o terminar la partida.
note_leaving = { $name } se irá en cuanto las reglas lo permitan.
note_new_host = Ahora { $person } organiza la partida.
note_reworded = -# { $by } corrigió una narración.
note_removed_from_lobby = { $by }, como Máster, saca a un personaje de la sala.
note_undone = **Deshecho:** { $verb ->
    [put] el último dado
    [mark] la última casilla marcada
    [attack] el último ataque
    [climb] la subida de piso
    [breakthrough] la ruptura
    [insight] el uso de Intuición
    [ward] la barrera
    [charge] la carga
    [join] la incorporación
    [correct] la corrección
    [look] el recuerdo
    [drive] el recuerdo
    [scene] la escena
    [check] la petición de prueba
    [roll] la última tirada
    [rest] el descanso
    [engage] el inicio de la batalla
   *[other] la última jugada
} ({ $by }){ $alone ->
    [true] , y lo que provocó. Las demás jugadas posteriores se mantienen.
   *[false] , y todo lo que vino después.
}{ $rolled ->
    [true] {" "}Sus dados se tirarán de nuevo, y queda anotado en la partida.
   *[false] { $revealed ->
        [true] {" "}Lo que mostró ya se vio y no cambiará, así que queda anotado en la partida.
       *[false] {""}
    }
}
note_words_undone = -# El texto vuelve a quien lo escribió: está en su próximo formulario y en **Textos sin enviar**, en la tarjeta de inicio.
post_undone = -# ↩ { $all ->
    [true] Lo que sigue se deshizo.
   *[false] Parte de lo que sigue se deshizo.
}
note_undo_dropped = La partida avanzó, así que la petición de deshacer caducó.
note_undo_refused = { $by } prefiere mantener la jugada.
note_undo_lapsed = Otras jugadas ya dependen de esa, así que se mantiene. Quien la hizo puede pedir deshacerla con todo lo posterior.
note_nudged = { $by }, como Máster, da un aviso.
note_moved_for = { $by }, como Máster, juega por { $name }.
note_handed = { $by }, como Máster, cede un puesto a { $person }: { $name }.
note_handed_to_bot = { $by }, como Máster, cede un puesto al bot: { $name }.
note_removed = { $by }, como Máster, saca a quien jugaba como { $name }. { $name } dejará la partida en cuanto las reglas lo permitan.
note_new_gm = { $bot ->
    [true] **Ahora el bot es el Máster.**
   *[false] { $person } **es Máster ahora.**
}
note_appointed = { $by } nombra Máster a { $person }.
note_corrected = { $by }, como Máster, hace una corrección.
note_unreadable = *(No puedo leer esta parte de la historia).*
note_resumed = { $by } retoma aquí la partida.

servers_only = Arbitro partidas en servidores y por mensaje directo conmigo. Inténtalo ahí.
stale = { $undone ->
    [true] Ese botón es de una jugada que se deshizo, así que no hace nada.
   *[false] Demasiado tarde: la partida avanzó desde que se publicó ese botón, así que no se cambió nada.
}
live_card = La tarjeta activa está en { $link } y `/game status` la baja.
unreadable_interaction = Discord me envió eso en un formato que no puedo leer, así que no se cambió nada. Quien me administra puede buscarlo con la referencia `{ $reference }`.
busy = Pasaron demasiadas cosas a la vez, y eso no se guardó. Inténtalo de nuevo.
text_back = Esto es lo que escribiste:
fault = Algo falló por mi parte, y no se cambió nada. Quien me administra puede buscarlo con la referencia `{ $reference }`.
fault_storage = No pude guardarlo, porque mi base de datos no admite escrituras. No se cambió nada; inténtalo más tarde. Quien me administra puede buscarlo con la referencia `{ $reference }`.
form_too_late = Tardé demasiado en abrir el formulario. Vuelve a pulsar.
missing_permissions = No puedo llevar una partida aquí sin { $names }. Quien gestione el servidor puede concederlo; no se empezó ninguna partida.
file_zipped = Es demasiado grande para Discord, así que va en un archivo zip.
file_part = Parte { $number } de { $count }. Abre la primera con 7-Zip, o únelas en orden para obtener el zip.
not_begun = No se empezó ninguna partida.
saved_not_shown = La partida está guardada, pero su hilo aún no lo muestra.
trouble_gone = El hilo ya no existe. Con `/turns` puedes retomar su partida en otro lugar.
trouble_permission = Discord dice que me falta un permiso ahí: necesito Ver canal, Enviar mensajes en hilos, Insertar enlaces, Adjuntar archivos y Leer el historial de mensajes. Cuando los tenga, `/game status` lo pone al día.
trouble_not_a_member = No soy miembro de este hilo privado, así que no puedo publicar. Mencióname aquí en un mensaje para añadirme, y vuelve a intentarlo.
trouble_direct_closed = Discord no me deja escribirte. Permite los mensajes directos de un servidor que compartamos, y `/game status` lo pone al día.
trouble_try_again = Discord tiene problemas. Inténtalo de nuevo en un momento.
trouble_too_many_threads = Discord no me deja crear otro hilo ahora. Crea uno tú y empieza ahí la partida, o inténtalo en unos minutos.
trouble_no_answer = Discord no confirmó mi respuesta. Si no aparece, vuelve a pedirla.
trouble_no_files = Discord no aceptó mi respuesta, porque me falta un permiso aquí. Puede ser Adjuntar archivos; quien gestione el servidor puede concederlo.
trouble_locked = El hilo está bloqueado. Me pondré al día cuando se desbloquee.
trouble_automod = El AutoMod del servidor bloquea mis mensajes. Un moderador puede eximirme.
trouble_refused = Discord no aceptó el mensaje: quizá es demasiado grande.
trouble_discord = Discord tiene problemas. Seguiré intentándolo.
narration_withheld = *(Discord o el AutoMod del servidor rechazó este texto. Se conserva en la crónica).*
post_withheld = *(Discord o el AutoMod del servidor rechazó esta publicación. Se conserva en la crónica).*
names_withheld = *(Discord o el AutoMod del servidor rechazó esta tarjeta, así que se muestra sin nombres).*

no_token =
    DISCORD_TOKEN no está definido.
    Para obtener un token, abre https://discord.com/developers/applications, crea una aplicación y pulsa Reset Token en su página Bot.
    Para jugar sin token, ejecuta: pagoda play --web (en un navegador) o pagoda play (en esta terminal)
bad_token = Discord no acepta el token de DISCORD_TOKEN o del archivo de configuración. Copia uno nuevo de la página Bot de tu aplicación en https://discord.com/developers/applications
no_discord = no se puede conectar con { $place }: { $cause }
no_database = no se puede usar la base de datos { $path }: { $cause }
fix_database = { $cause }. Pon en PAGODA_DATABASE un archivo de base de datos que este usuario pueda escribir, en un disco con espacio
terminal_welcome = Escribe el número de una opción. Enter vuelve a mostrar la partida, y "q" guarda y sale. También: home, sheet, rest, chronicle, record, end.
terminal_lobby = Escribe "p2", "p3", etc. para pasar el teclado y que se una cada jugador.
terminal_unknown = "{ $typed }" no es una opción. Escribe un número de la lista, o: home, sheet, rest, chronicle, record, end, p2 (para ser el jugador 2), q.
terminal_saved = Guardado. El mismo comando retoma la partida.
numbered_player = Jugador { $number }
terminal_path = { $what } (su ruta)
terminal_wrote = Guardado en { $name }
terminal_highlight = { $list ->
    [true] (actual)
   *[false] *
}

button_say_something = Decir algo
button_undo = Deshacer
button_agree = Aceptar deshacer
button_refuse = Mantenerla
button_snooze = Posponer
button_pause = { $paused ->
    [true] Reanudar
   *[false] Pausar
}
button_nudge = Dar un aviso
button_move_for = Jugar en su lugar
button_gm_undo = Deshacer la última jugada
narrator = Narrador
button_say_as = Hablar como alguien
field_speaker = ¿Quién habla?
hint_speaker = Cualquier nombre. Si es una ficha tuya, usa su retrato. Déjalo vacío para el narrador.
field_say_as = ¿Qué dice o hace?
field_say = ¿Qué dices o haces?
hint_say = Se suma a la historia, sin hacer ninguna jugada.
say_panel = ¿Añadir a la historia, o arreglar lo que escribiste?
button_narrations = Corregir o retirar mis textos
button_correct = Corregir este texto
button_withdraw = Retirar este texto
button_latest_narration = Volver al último
narrations_earlier = Elegir un texto anterior
narrations_typed = -# Para corregir este mensaje, edítalo y vuelve a usar **Add to the story** en él.
narrations_claimed = -# { $person } reclamó este mensaje como suyo.
withdraw_words_ask = Esto borra este texto de la historia para siempre, con todo lo demás del mismo formulario. Su jugada se mantiene.
words_withdrawn = Texto retirado.
button_title = Titular la historia
field_story_title = El título de la historia
reworded = La narración que escribió { $by } dice ahora:
corrected_above = -# Corregido arriba.
snoozed = Sin recordatorios de este servidor hasta el { $until }. **Mis ajustes**, en la tarjeta de inicio, lo cambia y fija horas de silencio.
undo_asked = **¿Deshacer?** { $by } pide deshacer { $anyones ->
        [true] la última jugada
       *[false] su última jugada{ $alone ->
            [true] , y lo que provocó
           *[false] , y todo lo que vino después
        }
    }.
undo_takes = Se perderían jugadas hechas por { $names }.
undo_needs = Hace falta el sí de { $voters }, o el de un Máster sin personaje.
turns_vote = acepta deshacer, o mantén la jugada.
gm_desk =
    {"### "}Panel del Máster
    Por jugar: { $person }. Lo que hagas aquí se publica para todos, salvo que sea secreto.
button_seats = Puestos
gm_seats = Un puesto puede pasar a otra persona o al bot, y sus valores pueden corregirse.
gm_seat_list = Ceder, corregir o quitar un puesto
gm_appoint_list = Nombrar otro Máster
gm_seat_panel = **{ $name }**; juega { $player }.
gm_hand_list = Ceder el puesto a una persona
gm_correct_list = Corregir un valor
field_correction = Nuevo valor de { $what }
button_hand_to_bot = Cederlo al bot
button_remove_from_game = Sacar de la partida
time_limit_list = Límite de tiempo por jugada (opcional)
time_limit_off = Sin límite de tiempo
time_limit_after = El bot responde tras { $span } de silencio
turns_mine = **Te esperan**
turns_others = **Tus otras partidas**
turns_none = Aquí no te espera ninguna partida.
turns_line = **{ $game }**, { $since }: { $asked } { $place }
turns_paused = (en pausa)
turns_dormant = (dormida)
turns_resume_option = { $game }: { $names }
turns_more_prompts = Allí te { $count ->
    [one] espera { $count } pregunta
   *[other] esperan { $count } preguntas
} más.
turns_lobby = en la sala.
turns_waiting_for = por jugar: { $person }.
turns_thread_gone = Su hilo se eliminó.
turns_unreadable = { $game }: no puedo leer esta partida; `/game end` la cierra. { $place }
turns_resume = { $local ->
    [true] Ir a una partida
   *[false] ¿Hilo eliminado? Retoma aquí una partida
}
thread_still_there = Que yo sepa, esa partida aún tiene su hilo. Lo estoy comprobando; si ya no existe, vuelve a elegirla.
resumed_title = { $title }, continuación
span_days = { $count } { $count ->
    [one] día
   *[other] días
}
span_hours = { $count } { $count ->
    [one] hora
   *[other] horas
}
span_minutes = { $count } { $count ->
    [one] minuto
   *[other] minutos
}
settings_off = no
settings_none = no hay
settings_anywhere = cualquier canal
settings_personal =
    {"**"}Tus ajustes aquí**
    Recordatorios: { $muted ->
        [true] silenciados
       *[false] activados
    }; en partidas individuales: { $solo ->
        [true] activados
       *[false] desactivados
    }
    Recordatorios pospuestos: { $snooze }
    Horas de silencio: { $quiet } ({ $zone })
settings_new_games =
    {"**"}Ajustes del servidor para partidas nuevas**
    { $games }
    Tono: { $tone }
    Recordatorios tras { $first } y tras { $second }
    -# El estilo y las reglas de la casa valen para los ascensos que se empiezan con un comando.
settings_moderation =
    Anuncios de partidas en su canal: { $notices ->
        [true] sí
       *[false] no
    }
    Retratos: { $portraits ->
        [true] sí
       *[false] no
    }
    Rol de Máster: { $role }
    Las partidas empiezan en: { $channels }
button_server_settings = Ajustes del servidor
settings_defaults_list = Cambiar el estilo, el ritmo o las reglas de la casa
button_server_reminders = Plazos de recordatorio
field_first_reminder = Espera hasta el primer recordatorio
field_second_reminder = Espera hasta el segundo
button_moderation = Roles, canales y retratos
button_portraits = { $on ->
    [true] Desactivar retratos
   *[false] Activar retratos
}
button_notices = { $on ->
    [true] Desactivar anuncios del canal
   *[false] Activar anuncios del canal
}
button_no_gm_role = Sin rol de Máster
button_any_channel = Permitir cualquier canal
settings_role_list = Elige un rol que sea Máster en todas las partidas
settings_channel_list = Permitir partidas en un canal, o dejar de permitirlas

button_odds = Probabilidades
button_chronicle = Crónica
button_chronicle_markdown = En Markdown
button_record = Registro
file_chronicle = cronica
file_my_data = mis-datos
button_map = Mapa
list_heading = ### Tus partidas aquí
list_empty = Aún no has jugado ninguna partida aquí. Puedes empezar una desde **Inicio**.
list_choose = Obtener la crónica o el registro de una partida
list_keepsakes = **Crónica** es la historia, como página web para guardar. **Registro** es cada jugada y cada dado.
list_lobby = { $game }: sala de espera
list_left = Ya no tienes puesto en ella
list_unreadable = No puedo leer esta partida
list_state = { $over ->
        [true] Nunca empezó
       *[false] En curso
    }
button_previous = Página anterior
button_next = Página siguiente
button_keep_both = Conservar ambas
button_replace = Reemplazarla
exported = **{ $name }**, en un archivo que puedes editar, guardar e importar en cualquier servidor.
import_ask = Ya tienes una ficha llamada **{ $name }**. No se cambia nada hasta que elijas.
chronicle_attached = { $over ->
    [true] La crónica de esta partida.
   *[false] La crónica hasta ahora.
}
chronicle_cast = El reparto
chronicle_contents = Índice
chronicle_dice = Mostrar dados y sumas
chronicle_road = La historia de
chronicle_everyone = Todos
chronicle_epilogue = Epílogo
chronicle_unfinished = La historia hasta ahora
chronicle_footer = Contada por sus jugadores y arbitrada por Pagoda.{ $has_caveats ->
    [true] {" "}En esta partida hubo: { $caveats }.
   *[false] {""}
}

privacy =
    {"**"}Lo que este bot guarda sobre ti**
    Tu ID de usuario de Discord y tu nombre visible en cada servidor donde una partida te nombra, junto con tus fichas y sus retratos, tus jugadas y narraciones, tus ajustes, tus lugares en los salones de la fama, el último estilo y ritmo que elegiste, los consejos que se te han mostrado, los guardianes que has encontrado o creado, los pisos que has preparado, las misiones escritas que has jugado y los encuentros que has guardado. No comparte nada, y cada servidor ve solo sus partidas.
    Solo lee un mensaje cuando alguien usa en él **Use as my move** o **Add to the story**, y solo guarda el texto si es de esa persona, o si lo reclama de un bot intermediario. No ve ediciones ni borrados posteriores; para retirar su copia está **Mis mensajes**. Los textos que no llegaron a una historia y las fichas que retiras se guardan una semana. Un plan se guarda con su partida.
    Los datos de un servidor se borran 30 días después de que quite el bot. Aquí puedes obtener una copia de los tuyos, o borrarlos.
button_export_mine = Exportar mis datos
button_erase_mine = Borrar mis datos
privacy_here =
    {"**"}Lo que se guarda sobre ti**
    Tu nombre, fichas, retratos, jugadas, narraciones, ajustes, pisos preparados, guardianes creados, encuentros guardados, estilo y ritmo, y los guardianes, misiones y consejos que has visto están en un solo archivo de base de datos en este equipo, y no se envía nada a ninguna parte. Aquí puedes obtener una copia, o borrarlos.
privacy_exported = Todo lo que se guarda sobre ti{ $local ->
    [true] {" "}en este equipo.
   *[false] , en todos los servidores.
}
privacy_erase_ask = ¿Borrar tu nombre, fichas, retratos, narraciones, ajustes, pisos preparados, guardianes creados y partidas individuales{ $local ->
    [true] {""}
   *[false] , en todos los servidores
}? En las partidas compartidas, tu personaje pierde su nombre y se va. No se puede deshacer.
privacy_erased = Tus datos se borraron de mi base de datos. { $local ->
    [true] Los archivos que descargaste y las copias de seguridad conservan los suyos.
   *[false] Las publicaciones y archivos que ya están en Discord siguen ahí hasta que los borre alguien con permiso, y las copias de seguridad de quien me aloja conservan los datos hasta que se reemplacen. La copia que hago antes de una actualización se borra una semana después de ella.
}
privacy_traces_left = Algo más está leyendo la base de datos, quizá para copiarla. Los últimos rastros de su registro desaparecerán solos cuando termine.
privacy_erasure_begun = El borrado empezó, pero mi base de datos dejó de admitir escrituras. Terminará solo; no hace falta que vuelvas a pedirlo.
note_erased = Un jugador borró sus datos. Su personaje perdió el nombre, y se irá en cuanto las reglas lo permitan.

database_in_use = la usa otro `pagoda run`. Detenlo primero
database_newer = viene de una versión más reciente de Pagoda. Actualiza, o restaura una copia de seguridad
database_damaged = está dañada ({ $verdict }). Restaura una copia de seguridad
backup_exists = ese archivo ya existe. Elige otro nombre
backup_done = Se copió { $path } en { $copy }
not_invited = el bot no está en el servidor { $server }, indicado en commands_in_server. Invítalo con el enlace de arriba; los comandos se registran cuando entra
backup_no_folder = no existe la carpeta { $folder }. Créala primero
backup_no_database = esa base de datos no existe. Pon en PAGODA_DATABASE la que usa el bot
gateway_deaf = el gateway lleva minutos inaccesible; me detengo para que un reinicio lo intente de nuevo
gateway_flapping = el gateway corta la sesión una y otra vez, y quedan pocas identificaciones hoy; me detengo antes de agotarlas
gateway_closed_for_good = Discord cerró el gateway definitivamente (código 4010, 4011 o 4012): pide otros shards u otra versión de la API. Al reiniciar se vuelve a consultar el número de shards
doctor_database = { $path } está en buen estado{ $migrates ->
    [true] , y el próximo arranque la copiará y la migrará
   *[false] {""}
}
address_blocked = Cloudflare, que protege a Discord, bloqueó la dirección de este equipo. Todas las peticiones esperan a que acabe el bloqueo. La causa puede ser otro programa con esta dirección
endpoint_is_set = la aplicación tiene una Interactions Endpoint URL, así que Discord envía allí los comandos y no a este bot. Bórrala en la página General Information de la aplicación
doctor_database_open = otros usuarios de este equipo pueden leer { $path }. Ejecuta: chmod 600 { $path }
doctor_database_new = { $path } se creará en el primer arranque
doctor_commands_differ = los que tiene Discord no son los de esta versión, empezando por "{ $name }". `pagoda run` los registra
doctor_commands_unknown = no se pueden pedir a Discord ({ $cause }). Revisa commands_in_server, y que el bot esté en ese servidor
health_no_port = no hay puerto de estado. Define PAGODA_HEALTH_PORT o health_port, para el bot y para este comando
health_no_answer = nada responde en el puerto { $port } de este equipo. ¿Está el bot en marcha, con ese puerto de estado?
health_not_connected = el bot está en marcha, pero no conectado a Discord
doctor_faults = { $count } { $count ->
    [one] problema encontrado
   *[other] problemas encontrados
}
