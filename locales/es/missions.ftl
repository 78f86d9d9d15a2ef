button_mission = Misión
mission_about = la historia de un escuadrón ninja en escenas, pruebas y batallas, dirigida por el bot o por un amigo.
mission_thread = Misión de Shinobido de { $host }
mission_untitled = Una misión
mission_the_squad = el escuadrón
mission_career = { $missions } { $missions ->
    [one] misión
   *[other] misiones
} · { $done } con éxito
mission_success = Misión cumplida
mission_mixed = Cumplida, pero salió cara
mission_failure = Misión fallida
difficulty_easy = fácil
difficulty_ordinary = normal
difficulty_tricky = delicada
difficulty_hard = difícil
difficulty_daunting = temible
difficulty_desperate = desesperada

mission_lobby_squad = **El escuadrón:** { $count } de { $most }
mission_lobby_gm = { $bot ->
    [true] El bot es el Máster.
   *[false] { $gm } es Máster.
}
button_write_my_own = Escribir mi misión
mission_own_about = Eres Máster, con tu propio título, encargo y escenas.
mission_written_list = Elige una misión
field_title = Título
field_briefing = El encargo
hint_briefing = ¿Quién envía al escuadrón, adónde y por qué?

mission_against = contra { $attribute } { $value }
mission_stakes = **En juego:** { $stakes }
mission_any_approach = cada cual a su manera
mission_open_check = **Una prueba**: { $what }. Falta la tirada de { $names }.
mission_muster = Se prepara una batalla.
mission_risk = fallar cuesta una herida { $wound }
button_roll = Tirar
mission_do_roll = { $own ->
    [true] A mi manera:
   *[false] Tirar
} { $attribute } · { $chance }
mission_own_way = A mi manera
lesson_check = Cada cual tira una vez, y el escuadrón supera la prueba si la mitad tiene éxito. La historia sigue pase lo que pase.
mission_ask_roll = { $choice ->
    [true] ¿cómo lo afronta { $name }?
   *[false] { $name } tiene una prueba pendiente.
}
mission_ask_gm = { $first ->
    [true] plantea la primera escena.
   *[false] ¿qué pasa ahora?
}
mission_ask_foes = ¿contra quién lucha el escuadrón?
mission_unfinished = La misión quedó sin terminar
mission_tally = { $scenes } { $scenes ->
    [one] escena
   *[other] escenas
}, { $battles } { $battles ->
    [one] batalla
   *[other] batallas
}
mission_unhurt = sin heridas duraderas
mission_left_early = se fue antes
button_another_mission = Otra misión

button_desk = Panel del Máster
button_onward = Seguir el guion
button_scene = Plantear una escena
button_ask_check = Pedir una prueba
button_muster = Iniciar una batalla
button_fight_in_turns = Luchar por turnos
button_call_off = Anular
button_squad = Escuadrón
button_allow_rest = Dar un descanso
button_end_mission = Terminar la misión
button_hand_mission_to_bot = Que dirija el bot
button_take_over = Relevar al Máster
button_leave_mission = Dejar la misión
field_scene = ¿Qué encuentra el escuadrón?
hint_scene_title = Opcional. Encabeza un capítulo de la crónica.
field_ending = ¿Cómo termina?
hint_ending = Opcional. Son las últimas palabras de la crónica.
mission_end_ask = ¿Cómo salió la misión? Esto la termina para todos{ $battle ->
    [true] , junto con la batalla.
   *[false] .
}
mission_leave_ask = ¿Dejar esta misión para siempre? Los demás siguen, y las heridas graves de tu shinobi pasan a su ficha cuando termine.
mission_squad_is_empty = El escuadrón no ha partido, o ya volvió entero a casa.
asking_panel = ### Una prueba de { $test }
asking_attribute_list = El atributo
asking_difficulty_list = La dificultad
asking_who_list = Quién tira
asking_against_list = Quién se opone
asking_everyone = Todo el escuadrón
asking_toggle = { $all ->
    [true] Solo
   *[false] { $asked ->
        [true] Sin
       *[false] También
    }
} { $name }
asking_unopposed = Sin oposición
asking_against = Contra: { $name }
asking_secret = -# Una prueba secreta se tira al instante, y solo la ve el Máster. La mesa la verá al terminar la misión, en el registro y la crónica.
button_ask_now = { $secret ->
    [true] Tirar en secreto
   *[false] Pedirla
}
button_secrecy = { $secret ->
    [true] Hacerla pública
   *[false] Hacerla secreta
}
field_stakes = Qué está en juego
hint_stakes = Opcional: si falla, los guardias despiertan.
mission_secret_title = **Una prueba secreta**

mission_briefing = El encargo
mission_scene = Escena { $number }
mission_asked = **Una prueba** para { $names }: { $test }.
mission_opponent = Se opone { $name }.
mission_tried = **{ $name }**: { $way }.
mission_rolled = **{ $name }** { $own ->
    [true] lo hace a su manera, con
   *[false] tira
} { $attribute }.
mission_rolled_in_secret = Sin que el escuadrón lo sepa, el Máster tira una prueba.
mission_settled = { $passed ->
    [true] **El escuadrón supera la prueba**
   *[false] **El escuadrón falla la prueba**
}, con { $successes } { $successes ->
    [one] éxito
   *[other] éxitos
} de { $rolls }.
mission_checks_called_off = El Máster anula la prueba.
mission_rested = **El escuadrón descansa**, y sanan todas las heridas.
mission_muster_called_off = Al final no habrá batalla.
mission_engaged = **¡Batalla!** El escuadrón lucha contra { $foes }.
mission_joined = **{ $name }** se une al escuadrón.
mission_left = **{ $name }** deja la misión.
mission_ended = **{ $outcome }.**

mission_full = Una misión admite { $most } personajes en total, y ya los tiene.
mission_not_here = Aquí no hay ninguna misión. `/mission start` abre una.
mission_bot_is_the_gm = El bot dirige esta misión. **Relevar al Máster**, en **Más** y luego **La mesa**, te da sus herramientas.
mission_already_the_gm = Ya eres Máster.
mission_not_written = El bot solo puede dirigir misiones escritas, y esta es propia del Máster.
mission_secret_is_the_gms = Solo el Máster que dirige la misión puede tirar en secreto.
mission_nobody_to_roll = Nadie tiene que tirar ahora.
mission_named_has_left = { $name } dejó la misión.
mission_named_is_down = A { $name } no le queda salud. Cura sus heridas o da un descanso primero.
mission_bad_difficulty = "{ $typed }" no es una dificultad. Usa una de estas: { $words }, o un número de −10 a +10.
mission_unsigned_difficulty = Escribe -{ $number } para dificultar la prueba, o +{ $number } para facilitarla.
mission_not_in_squad = No está en el escuadrón.
mission_has_left = Dejó la misión.
mission_is_down = No le queda salud, y no puede actuar hasta que el Máster cure sus heridas o dé un descanso.
mission_nobody_standing = Nadie del escuadrón sigue en pie. Cura a alguien, da un descanso o termina la misión.
mission_nobody_called = Nadie del escuadrón se llama "{ $name }".
mission_asked_twice = Una prueba nombra a cada shinobi una sola vez.
mission_approaches = Esta prueba admite de 1 a { $most } enfoques, que se cuentan desde 0.
mission_no_own_way = Esta prueba solo puede hacerse tal como se pidió.
mission_many_checks = Ya hay { $most } pruebas abiertas. Espera a que acaben o anúlalas.
mission_not_your_check = Esa prueba no te espera a ti.
mission_foe_at_the_start = Una misión empieza solo con el escuadrón. Los personajes del Máster entran en las batallas.
mission_no_squad = Una misión necesita al menos un shinobi. Pulsa **Unirse** para traer uno.
mission_squad_full = Un escuadrón admite { $most } shinobi, y ya los tiene.
mission_in_a_battle = Eso debe esperar a que termine la batalla.
mission_mustering = Se prepara una batalla. Empiézala o anúlala primero.
mission_no_battle = El escuadrón no está en una batalla.
mission_no_muster = No se prepara ninguna batalla. Para eso está **Iniciar una batalla**.
mission_no_foes = Aún no hay contra quién luchar. Añade un enemigo primero.
mission_nothing_to_call_off = No hay prueba abierta ni batalla pendiente que anular.
mission_nothing_to_correct = Fuera de una batalla no hay nada que corregir. El **Panel del Máster** permite herir y curar.

mission_replace_ask = ¿Jugar esa misión en lugar de la tuya? Tu título y tu encargo se guardan una semana en **Textos sin enviar**, en la tarjeta de inicio.
mission_check_is_open = Hay una prueba abierta, y una batalla la anularía. Espera sus tiradas o pulsa **Anular** en el Panel del Máster.
