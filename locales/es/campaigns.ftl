button_campaign = Campaña
campaign_about = un mismo escuadrón, misión tras misión, marcado por lo que hace.
campaign_thread = Una campaña de Shinobido
campaign_untitled = Una campaña
campaign_mission = Misión { $number }
campaign_the_squad = El escuadrón
campaign_lobby_squad = **{ $name }** · { $count } de { $most }
campaign_lobby_gm = { $bot ->
    [true] Yo soy el Máster.
   *[false] { $gm } es Máster.
} Cada misión empieza con todo el escuadrón, y otros pueden unirse después.
campaign_list = ¿Mi historia o la tuya?
campaign_story_about = { $missions } misiones escritas. Lo que hagas decide el final.
button_run_my_own = Dirigir la mía
campaign_own_about = Pon nombre a la campaña y a su escuadrón.
field_squad_name = Nombre del escuadrón
button_next_mission = Siguiente misión
button_make_a_campaign = Convertir en campaña
campaign_after_a_mission = { $goes_on ->
    [true] Al empezar la siguiente misión, el tiempo cura 2 heridas graves y cada shinobi gana una mejora.
   *[false] La campaña terminó. **Crónica** la reúne en un solo libro.
}
campaign_leave_ask = Si te saltas esta misión, tu shinobi vuelve en la siguiente. Si se retira, puedes pulsar **Unirse** con otro.
button_sit_out = Saltarme esta
button_retire_from_the_campaign = Retirar a mi shinobi
button_end_campaign = Terminar la campaña
campaign_end_ask = ¿Terminar esta campaña para todos{ $live ->
    [true] , junto con la misión en curso
   *[false] {""}
}? Su libro y su diario se conservan.
campaign_ended = **Aquí termina { $title }.**

previously = **Anteriormente**
previously_untitled = La última misión
previously_mission = *{ $title }*: { $outcome }.
previously_scene = Acabó con “{ $scene }”.
previously_turncoats = Hubo cambio de bando: { $names }.
previously_loose_ends = Queda pendiente: { $ends }
previously_dying = Hubo que cargar con { $names } hasta casa.
journal_has_a_secret = tiene un secreto
campaign_is_written = Las misiones de esta campaña ya están escritas. Omite el título y el encargo.

campaign_ask_advance = ¿qué ha aprendido { $name } desde la última misión?
campaign_ask_scar = la última misión fue dura para { $name }. ¿Qué huella deja?
campaign_ask_fate = { $name } llegó a casa al borde de la muerte. Solo tú decides su destino.
advance_list = Otra mejora
advance_name = { $advance ->
    [might] Vigor
    [speed] Rapidez
    [resolve] Temple
    [mastery] Maestría
    [breadth] Versatilidad
   *[steel] Mejor acero
}
advance_gain = { $advance ->
    [might] para más salud y golpes más duros
    [speed] para acertar y esquivar
    [resolve] para tener más Foco
    [mastery] para destacar en lo tuyo
   *[breadth] para las pruebas que solías fallar
}
lesson_advance = Tu shinobi cambia al empezar cada misión, solo en esta campaña. Tu ficha queda como está.
advance_steel_effect = +2 con todas las armas
scar_name = { $scar ->
    [limp] Cojera
    [brand] Cara marcada
   *[dread] Malas noches
}
change_recover = Un largo descanso
change_recover_effect = sanan todas las heridas
change_no_scar = Sin cicatriz
change_pull_through = Sobrevivir
change_pull_through_effect = sigue luchando, con una cicatriz
change_retire = Retirarse
change_die = Dejar que muera
change_gone_effect = su historia termina, y puedes unirte con otro shinobi
field_between_missions = ¿En qué empleó el tiempo?
field_scar = ¿Cómo se le nota?
field_scar_name = Nombre de la cicatriz
field_pull_through = ¿Qué hace que siga con vida?
field_retirement = ¿Adónde va?
field_death = ¿Cómo muere?
changed_advance = **{ $name }** gana *{ $advance }*.
changed_scar = **{ $name }** tiene una cicatriz: *{ $scar }*.
changed_recover = **{ $name }** se tomó un largo descanso.
changed_no_scar = { $name } no tiene secuelas.
changed_pull_through = { $name } sobrevive
changed_retire = { $name } vuelve a casa
changed_die = La muerte de { $name }
career_scar = cicatriz: { $name }

button_write_a_bond = Añadir un vínculo
bond_panel = ¿Con quién? Una vez por misión, si está contigo, puedes invocar el vínculo y sumar { $by } a una tirada. Un vínculo nuevo sustituye al anterior.
bond_with = Un vínculo con { $name }
field_bond = ¿Qué te une a esa persona?
hint_bond = Me sacó de la mina en brazos y jamás lo ha mencionado.
button_call_on_a_bond = Invocar mi vínculo ({ $by })
bond_form = Invocar un vínculo
field_call_on_a_bond = ¿Cómo te da fuerzas?
bond_told = { $new ->
    [true] **{ $name }** tiene un vínculo con **{ $other }**.
   *[false] **{ $name }** invoca su vínculo con **{ $other }**.
}
career_bond = Vínculo con { $name }: { $words }

button_journal = Diario
journal_topic = { $topic ->
    [people] Personas
    [places] Lugares
    [loose_ends] Cabos sueltos
   *[notes] Mis notas
}
journal_empty = { $topic ->
    [people] Nadie aún. Yo anoto a quienes conozcas, y el Máster al resto.
    [places] Ninguno aún. Los añade el Máster.
    [loose_ends] Ninguno aún. Los añade el Máster, y cada misión empieza con los últimos.
   *[notes] Ninguna aún. Solo tú puedes leerlas.
}
journal_earlier = Antes
journal_later = Después
journal_yours_alone = solo para ti
journal_read_list = Leer una entrada
journal_change_list = Cambiar lo escrito
journal_disclose = Dejar que todos lo lean
journal_strike_out = Tachar esto
journal_strike_out_ask = ¿Borrar esto del diario para siempre?
journal_met = Apareció en *{ $mission }*{ $turned ->
    [true] , y cambió de bando.
   *[false] .
}
button_add_an_entry = Añadir
button_add_a_secret = Añadir un secreto
button_add_a_note = Añadir una nota
hint_journal_name = Si el nombre ya existe, se amplía su entrada.
field_journal_text = ¿Qué conviene recordar?

button_whisper = Susurrar
button_whispers = Susurros
button_whisper_to = Para { $name }
button_whisper_to_the_gm = Susurrar al Máster
button_read_the_whisper = Leerlo
field_whisper = Lo que solo esa persona leerá
whisper_call = { $person }: { $name } te susurra algo.
whisper_caption = *En un susurro para { $name }:*
whisper_panel = { $none ->
    [true] No tienes susurros en esta misión. Los demás ven que hay uno, pero nunca lo que dice.
   *[false] **Tus susurros**
}
whisper_heading = { $from } para { $to }{ $book ->
    [true] {" "}· en el libro
   *[false] {""}
}
whisper_book_list = Poner uno en el libro

button_change_sides = Aliarse con { $side }
ruled_change_sides = **{ $name } cambia de bando y se va con { $side }.**

button_hide_names = { $on ->
    [true] Próximos enemigos: mostrar nombres
   *[false] Próximos enemigos: ocultar nombres
}
button_hide_numbers = { $on ->
    [true] Próximos enemigos: mostrar valores
   *[false] Próximos enemigos: ocultar valores
}
veiled_from_now_on = Los enemigos que añadas tendrán sus { $name ->
    [true] { $numbers ->
        [true] nombres y valores
       *[false] nombres
    }
   *[false] valores
} ocultos hasta que los reveles en **Herir, curar, decidir**.
button_reveal = Revelar a { $name }
veiled_name = Figura enmascarada
veiled_numbers = fuerza desconocida
veiled_number = ?
veiled_chance = ?%
veiled_odds = No hay probabilidades mientras un enemigo tenga sus valores ocultos.
veiled_opponent = Ese enemigo tiene sus valores ocultos, y una prueba contra él mostraría uno. Revélalos antes, o elige una dificultad.
veil_lifted = { $by_name ->
    [true] **Cae la máscara: es { $name }.**
   *[false] **Ya sabes de qué es capaz { $name }.**
}

button_outline = Esquema
button_edit_next_scene = Editar la próxima escena
button_last_word = Terminar la misión
outline_title = **Esquema de { $title }.** Solo tú puedes verlo.
outline_battle = Una batalla contra { $name }.
outline_rest = El escuadrón descansa.
outline_ending = Un final: { $outcome }.
outline_next = Lleva a: { $scenes }.

button_picture = Mostrar una imagen
picture_of_the_scene = Lo que ve el escuadrón
picture_by_command = Para mostrar una imagen, adjúntala a `/mission scene`.

campaign_not_here = Aquí no hay ninguna campaña. `/campaign start` abre una.
campaign_is_over = Esta campaña ya terminó.
campaign_is_dead = { $name } murió en esta campaña. Únete con otro shinobi.
campaign_fate_is_the_players = Solo quien juega con un shinobi puede retirarlo o dejarlo morir.
campaign_no_bond_to_call_on = Puedes invocar un vínculo una vez por misión, cuando vas a tirar y tu camarada está contigo.
series_is_under_way = La siguiente ya empezó.
series_is_elsewhere = Pulsa eso en el hilo de la partida.
journal_not_yours = Solo puede cambiarlo quien lo escribió, o el Máster.
whisper_has_no_hearer = Solo se susurra a un miembro del escuadrón que lleve una persona.
shinobi_cannot_change_sides = Solo puede cambiar de bando un personaje del Máster que no sea esbirro.
veil_is_lifted = No tiene nada oculto.
record_is_veiled = El registro mostraría lo que oculta el Máster. Pídelo cuando se revele o termine la partida.
picture_too_many = Una partida puede mostrar { $most } imágenes como máximo.
