button_packs = { $waiting ->
    [0] Paquetes
   *[other] Paquetes: { $waiting } por aprobar
}
packs_about =
    {"### "}Paquetes
    Un paquete añade tus guardianes, enemigos, arquetipos y misiones a todas las partidas nuevas de aquí. **Crear un guardián** no necesita archivo.
packs_none = Aún no hay ninguno.
packs_how = { $keeper ->
    [true] -# Añade un archivo con `/pack import`. **Paquete de ejemplo** te da uno para empezar.
   *[false] -# Un administrador, o alguien con el rol de Máster, añade paquetes y aprueba guardianes.
}
packs_list = Abrir uno
button_example_pack = Paquete de ejemplo
button_import_pack = Importar un paquete
button_export_pack = Obtener su archivo
button_approve = Aprobar
button_save_as_a_pack = Guardar como paquete
pack_credit = Por { $author }
pack_waiting = Espera aprobación
pack_kind = { $kind }: { $names }
pack_guards = Guardianes
pack_warlords = Tiranos
pack_fighter_archetypes = Arquetipos de luchador
pack_foes = Enemigos
pack_shinobi_archetypes = Arquetipos de shinobi
pack_missions = Misiones
pack_campaigns = Campañas
pack_example_attached = Aquí tienes un paquete pequeño con un guardián, un enemigo y una misión. Cámbialo con cualquier editor de texto e impórtalo.
pack_imported = { $update ->
    [true] El paquete se actualizó para las partidas nuevas. Las ya abiertas conservan la versión anterior.
   *[false] Todas las partidas nuevas de aquí tienen este paquete.
}
pack_exported = Aquí tienes **{ $title }**. Cualquier servidor puede importarlo.
pack_remove_ask = ¿Quitar **{ $title }**? Las partidas nuevas no lo tendrán. Las ya abiertas lo conservan.
pack_removed = Se quitó **{ $title }**. Aquí tienes su archivo, por si quieres recuperarlo.
pack_keepers_only = Solo un administrador, o alguien con el rol de Máster, puede hacer eso con los paquetes del servidor. Puedes probar paquetes conmigo por mensaje directo.
pack_gone = Ese paquete o guardián cambió o ya no está. Vuelve a abrir **Paquetes**.
pack_item_gone = Eso era parte de un paquete que ya no está.
pack_none_titled = Aquí ningún paquete se llama “{ $title }”. `/pack list` los muestra.
pack_library_full = No cabe. Un servidor admite { $imported } paquetes y { $written } guardianes de sus miembros, con { $mib } MiB en total. Quita alguno primero.
list_previous_page = Página anterior
list_next_page = Página siguiente
list_page = Página { $number }
hall_own_guards = Se enfrentó a guardianes propios de este servidor.
mission_routed_title = Sin salida
mission_routed_text = El escuadrón no puede seguir, y la misión está perdida.

button_write_a_guard = Crear un guardián
button_guards_scene = Cambiar su escena
button_guards_blows = Escribir sus golpes
guard_floor_list = Su piso
guard_hint_name = Custodio de las Abejas
guard_field_room = La estancia
guard_hint_room = ¿Qué ve un luchador al subir la escalera?
guard_field_warning = Sus primeras palabras
guard_hint_warning = Pasa, pasa. Huelen el miedo, y también la mermelada.
guard_field_hint = Una pista al pie de su escalera
guard_hint_hint = El pasamanos está pegajoso, y zumba.
guard_field_defeat = Cómo cae
guard_hint_defeat = El custodio se sienta, y las abejas se llevan el sombrero.
guard_field_hits = Golpes que aciertan
guard_hint_hits = Uno por línea. { $target } representa el nombre del luchador.
guard_field_misses = Golpes que fallan
guard_hint_misses = Uno por línea. { $target } representa el nombre del luchador.
guard_waits = { $keeper ->
    [true] Entrará en la Torre cuando pulses **Aprobar**.
   *[false] Guardado. Entrará en la Torre cuando un administrador lo apruebe en **Paquetes**, así que avisa a alguno.
}
guard_is_listed = Espera en las escaleras de cada nuevo ascenso de aquí.
guard_too_many_waiting = Tienes { $most } guardianes pendientes de aprobación. Quita uno, o pide a un administrador que los revise.
guard_erased_name = Guardián sin nombre
guard_erased_room = Nadie recuerda para qué servía esta estancia.

pack_saved = Aquí tienes tu misión como paquete, con tus escenas, pruebas y enemigos, y sin los textos de los jugadores. Va directa de una escena a la siguiente, así que añade ramas antes de importarla.
pack_saved_by_its_gm = Solo el Máster que dirigió esta misión puede guardarla como paquete.
pack_saved_comment = Cada escena lleva a la siguiente, salga como salga. Cambia un "next" para ramificar la historia.
pack_saved_title = Mi misión
pack_saved_approach = Por la vía directa
pack_saved_other_approach = Con más ingenio

pack_is_sound = { $title } no tiene errores.
pack_faults = { $count ->
    [one] Tiene un error.
   *[other] Tiene { $count } errores{ $capped ->
        [true] {" "}o más
       *[false] {""}
    }.
}
pack_refused = No se importó nada. { $count ->
    [one] El archivo tiene un error.
   *[other] El archivo tiene { $count } errores{ $capped ->
        [true] {" "}o más
       *[false] {""}
    }.
}
pack_rehearsed = Jugué **{ $title }** { $runs ->
    [one] una vez con un shinobi, y otra
   *[other] { $runs } veces con un shinobi, y otras tantas
} con cuatro:
pack_ending = { $title } · { $outcome } · { $alone }% a solas, { $together }% con cuatro
pack_field_file = El archivo TOML del paquete
guard_credit = Un guardián de { $author }
pack_fault = Línea { $line }: { $cause }
pack_did_you_mean = { $cause } ¿Querías decir “{ $near }”?
pack_one_of = { $cause } Aquí puedes usar: { $known }.
pack_is_empty = El paquete está vacío. Añade un guardián en `[[guards]]`, un enemigo en `[[foes]]` o una misión en `[[missions]]`.
pack_too_many_values = El archivo tiene muchas más claves y valores de los que necesita un paquete.
pack_not_toml = No se puede leer como TOML. Mira si faltan comillas, una coma, un corchete o un signo igual, aquí o justo arriba.
pack_key_twice = Esta clave o encabezado aparece dos veces. Cada guardián, enemigo, misión o enfoque necesita su propio encabezado, entre corchetes dobles.
pack_backslash = Dentro de un texto, la barra invertida se escribe dos veces.
pack_unseen_character = Esta línea tiene un carácter invisible, como el salto de línea de un procesador de textos. Vuelve a escribirla.
pack_curly_quotes = Un texto empieza y termina con comillas rectas ("), y esta línea las tiene tipográficas.
pack_unclosed_text = A un texto le faltan las comillas de cierre. Un texto de varias líneas lleva tres comillas (""") en cada extremo.
pack_unquoted_text = Un texto o una palabra va entre comillas, como en name = "Bandido".
pack_inner_quotes = Las comillas rectas (") cierran un texto. Dentro, usa comillas tipográficas o simples.
pack_unknown_key = Aquí no existe la clave “{ $key }”.
pack_missing_key = Falta la clave “{ $key }”.
pack_unknown_word = “{ $key }” no puede ser “{ $word }”.
pack_wrong_kind = “{ $key }” debe ser { $kind ->
    [string] un texto entre comillas
    [integer] un número entero
    [boolean] true o false
    [array] una lista entre corchetes
   *[object] una tabla, con sus propias claves
}.
pack_out_of_range = “{ $key }” debe ser un número entero de { $least } a { $most }.
pack_blank = “{ $key }” no contiene nada.
pack_too_long = “{ $key }” tiene { $length } caracteres, y { $label ->
    [true] en un teléfono solo caben { $most }
   *[false] admite { $most }
}.
pack_list_length = “{ $key }” contiene { $count }, y debe contener de { $least } a { $most }.
pack_too_many_keys = Aquí hay { $count } entradas, y el máximo es { $most }.
pack_exactly_one = Una escena debe tener exactamente una de estas claves: { $keys }.
pack_name_twice = “{ $name }” aparece dos veces. Usa nombres distintos.
pack_bad_item = En “{ $name }”: { $cause }
pack_open_brace = Aquí se abre una llave que no se cierra. Las llaves son solo para nombres.
pack_undefined_name = { $name } no está definido{ $none ->
    [true] , y este texto no admite nombres entre llaves.
   *[false] .
}
pack_no_scenes = La misión no tiene escenas.
pack_too_many_scenes = Un paquete admite { $most } escenas en total, y este las supera aquí.
pack_no_such_scene = No existe la escena “{ $id }”.
pack_never_reached = Ninguna escena lleva a “{ $id }”, así que nunca se alcanza. Ponla en un “next” o bórrala.
pack_endless_loop = “{ $id }” está en un bucle que quizá nunca llegue a un final. Una prueba o batalla del bucle debe salir de él.
pack_reserved_id = Una escena no puede llamarse “{ $id }”, porque lo usan las campañas. Dale otro id.
pack_routed_is_no_ending = “routed” debe nombrar un final, y “{ $id }” no lo es.
pack_scene_is_the_missions = La misión ya tiene una escena “{ $id }”. Dale otro id a esta.
pack_no_such_foe = No existe el enemigo “{ $name }”, ni en este paquete ni entre los predefinidos.
pack_no_such_mission = No existe la misión “{ $name }”, ni en este paquete ni entre las predefinidas.
pack_no_such_mark = Ninguna escena ni resultado anterior deja la marca “{ $mark }”.
pack_unplayable = No se pudo jugar “{ $title }” hasta el final: { $cause }
