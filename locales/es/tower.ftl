tower_name = La Torre
tower_character = luchador
tower_characters = luchadores
tower_list_command = `/fighter list`
seat_tower = la Torre
track_kung_fu = Kung-Fu
track_chi = Chi
track_insight = Intuición
track_gu = Gu
flashback_look = Aspecto
flashback_drive = Motivación
flashback_ally = Aliado
flashback_rival = Rival
house_together = A la vez
house_together_about = Todos luchan a la vez, un piso por ronda, y nadie espera su turno.
house_one_floor = Piso a piso
house_one_floor_about = El turno acaba con cada combate: todos suben a la par y suele haber un duelo final.
house_second_breath = Segundo aliento
house_second_breath_about = Recuperas algunas casillas tras cada piso.
house_old_friends = Viejos amigos
house_old_friends_about = Los recuerdos de Aliado y Rival sirven en cualquier momento.
house_fading_insight = Intuición menguante
house_fading_insight_about = La Intuición recupera menos según se gasta. Mucho más difícil.
tower_bonus = +{ $points } { $track }
tower_undead_name = Espectro de { $name }
tower_warlord_name = Tirano { $name }
tower_title_solo = { $name } sube a la Torre
tower_title_lobby = El Juego de la Muerte de { $host }
tower_title_group = El Juego de la Muerte: { $names }
tower_floor = { $floor ->
    [0] Puerta
   *[other] Piso { $floor }
}
tower_defaults =
    Estilo: { $style }
    { $pace }
    Reglas de la casa: { $rules }
tower_style = Estilo: { $style }
tower_pace = Ritmo: { $quick ->
    [true] rápido
   *[false] dado a dado
}
tower_servers_pace = Ritmo: { $quick ->
    [true] rápido
   *[false] a elección de cada jugador
}

tower_technique_number = Técnica { $number }
tower_form_create = Un nuevo luchador
tower_hint_name = Lin Indomable
tower_hint_look = ¿Qué es lo primero que nota la gente?
tower_hint_drive = ¿Por qué subir, si nadie vuelve?
tower_hint_ally = Bao: tuvimos el mismo maestro
tower_hint_rival = Shen: quemó nuestra escuela
tower_hint_technique = La Grulla de Hierro Parte el Cielo
tower_spread_insight = Intuición { $insight }, quedan { $left } puntos
tower_spread_rest = Kung-Fu { $kung_fu } · Chi { $chi }
tower_spread_rest_list = Kung-Fu y Chi
tower_bonus_list = Sus tres puntos
tower_edit_main = -# El Kung-Fu dice cuántos dados tiras, acierta cada dado que no supere tu Chi y la Intuición recupera casillas. Para subir, ve a **Inicio**.
tower_edit_technique = Editando **{ $name }**. Su bono dura un intercambio.
tower_low_insight = **Un aviso de amigo:** con Intuición { $insight }, un luchador casi nunca llega a la cima en estilo clásico, porque casi nada más cura. Una Saga perdona más.
tower_career = { $climbs } { $climbs ->
    [one] ascenso
   *[other] ascensos
} · piso más alto: { $highest } · { $thrones } { $thrones ->
    [one] trono
   *[other] tronos
}
button_story = Nombre e historia
button_solo_climb = Ascenso individual
tower_solo_about = ábrete paso por la pagoda hasta el Tirano, { $style ->
    [short_saga] en una Saga corta de tres pisos. Empieza aquí.
    [saga] en una Saga de nueve pisos.
   *[book] en estilo clásico.
}
button_group_climb = Ascenso en grupo
tower_group_about = la misma Torre con amigos, que luchan todos a la vez, como aliados y rivales.
button_chances = Probabilidad por piso
button_new_name = Inventar un nombre

tower_lobby_title = ### En la puerta: { $count } de { $most } luchadores
tower_lobby_tower = La Torre la lleva { $player }.
tower_lobby_rules = Reglas de la casa
way_saga = Saga en grupo
way_saga_about = Todos luchan a la vez por nueve pisos, se prestan dados y se baten por el trono.
way_short_saga = Saga corta en grupo
way_short_saga_about = Lo mismo, con tres pisos y el Tirano.
way_book_about = El juego tal como se escribió: un luchador a la vez.
way_solo = Ascenso individual: { $style }
tower_bond_missing = { $bond } “{ $name }” no está aquí.
tower_bond_near = Si es { $name }, elige su nombre abajo.
tower_lobby_point = Elige un Aliado al que ayudar o un Rival con quien batirte
button_play_the_tower = Ser la Torre
tower_intro = ### La puerta
tower_intro_rules = Reglas de la casa: { $rules }.

tower_fight_title = **Piso { $floor } · { $duel ->
    [true] duelo ·{" "}
   *[false] {""}
}intercambio { $exchange }**
tower_standing_title = **{ $name }** { $floor ->
    [0] está en la puerta
   *[other] está en el piso { $floor }
}
tower_flashbacks_left = Recuerdos restantes: { $flashbacks }
tower_floors_heading = **La torre** (Kung-Fu/Chi/Intuición)
tower_round_heading = **Ronda { $round }** (Kung-Fu/Chi/Intuición)
tower_queued = espera para enfrentarse al Tirano
tower_against = **contra** { $foe }
tower_warlord_wounds = Piso { $floor } · el Tirano · { $kung_fu }/{ $chi }, Gu { $gu }
tower_status_standing = en pie
tower_status_broken = cayó
tower_status_dead = murió
tower_status_left = se fue
tower_cancelled = anulada
tower_suggestion = Mi sugerencia:
tower_suggested_scene =
    { $room }
    “{ $warning }”
tower_insight_menu = Una casilla de Intuición restaura Kung-Fu o Chi, y anula la técnica del contrario.
lesson_fight = Una técnica fija cuántos dados tiras y qué números aciertan. Quien se queda sin Kung-Fu o sin Chi cae.
lesson_dice = Cada acierto marca una casilla de tu enemigo. Juega los dados uno a uno y describe cada golpe, o juega el intercambio y descríbelo de una vez.
lesson_mark = Un golpe te cuesta una casilla. Menos Kung-Fu son menos dados, menos Chi son menos aciertos, y si se agota cualquiera de los dos, caes.
lesson_insight = La Intuición te cura y anula la técnica de tu enemigo. Rara vez vuelve, así que guárdala para cuando estés muy mal.
lesson_breakthrough = Varios números seguidos, como 2, 3 y 4, son una ruptura, que vence a un guardián en el acto o lanza a un luchador escaleras abajo.
lesson_gu = El Gu es brujería: cada casilla permite a un enemigo copiar una técnica que haya mostrado cualquier luchador. La Intuición anula la copia.
lesson_stairs = Cada escalera lleva a un guardián distinto, cuya manía cambia una regla de ese combate. Solo te enfrentas a uno.
lesson_throne = Un luchador acaba la partida en el trono. Quien reine será el Tirano en los ascensos de los demás aquí.

tower_ask_move = la escalera está despejada.
tower_ask_duel = { $rival } es tu rival, y cierra el paso.
tower_ask_scene = plantea la escena del piso { $floor }.
tower_ask_declare = elige una técnica para { $name }.
tower_ask_next_technique = ¿qué técnica usará { $name } después?
tower_ask_next_climb = { $name } subirá en cuanto llegue su turno, con el texto que escribas ahora.
tower_plan_climb = Subir la escalera
tower_ask_gu = gasta una casilla de Gu para copiar una técnica, o ataca sin ella.
tower_ask_breakthrough = tus dados forman una secuencia. ¿Ruptura contra { $foe }?
tower_ask_put = juega un dado, o juégalos todos.
tower_ask_plan = los dados están echados. Cuenta tu parte del intercambio.
tower_ask_mark = { $name } recibe un golpe. Marca una casilla.
tower_ask_thrown = marca una casilla: a la ruptura aún le { $hits ->
    [one] queda un golpe
   *[other] quedan { $hits } golpes
}.
tower_ask_fall = { $name } está cayendo. Recupérate o acéptalo.
tower_ask_challenge = el Tirano ha muerto. Reta a { $champion } por el trono, o ríndete.
tower_ask_epilogue = el trono está vacío. ¿Lo tomas o te vas?

tower_do_climb = Subir { $top ->
    [true] hasta el Tirano
   *[false] al piso { $floor }
}
tower_do_duel = Retar a { $name }
tower_do_wait = Esperar: fin del turno
tower_do_concede = Rendirse
tower_do_flee = Huir{ $group ->
    [true] : bajar un piso
   *[false] {" "}de la Torre
}
tower_do_attack = Sin técnica
tower_do_technique = { $dice } { $dice ->
        [one] dado
       *[other] dados
    }, { $chi ->
        [1] acierta 1
        [6] sin fallo
       *[other] acierta ≤{ $chi }
    }{ $insight ->
        [0] {""}
       *[other] , +{ $insight } Intuición
    } · { $title }
tower_do_breakthrough = Ruptura: superar este piso
tower_do_throw = Ruptura: cae { $floors } { $floors ->
    [1] piso
   *[other] pisos
}, { $hits } { $hits ->
    [one] golpe
   *[other] golpes
}
tower_do_plan = { $bonus } · { $title }
tower_do_decline = No: seguir luchando
tower_do_put = { $hit ->
    [true] Acierto
   *[false] Fallo
}
tower_do_mark_kung_fu = Perder Kung-Fu: { $left ->
    [one] queda { $left } dado
   *[other] quedan { $left } dados
}
tower_do_mark_chi = Perder Chi: aciertas con { $left } o menos
tower_do_mark_insight = Perder Intuición: baja a { $left }, no cura
tower_seat_about = Con **Ser la Torre** llevas a los guardianes y al Tirano, en lugar de a tu luchador. **Unirse** lo revierte.
tower_do_mark_last = { $track }: agotar { $saved ->
    [true] y usar Intuición
   *[false] y caer
}
tower_do_insight = Intuición: { $boxes ->
        [0] anular su técnica
       *[other] +{ $boxes } { $track }{ $cancels ->
            [true] , anula técnica
           *[false] {""}
        }
    }
tower_do_flashback = Recuerdo de { $name }: cura total
tower_do_accept = Aceptar la caída
tower_do_reign = Reinar como Tirano
tower_do_abdicate = Abdicar
tower_do_scene = Plantear la escena
tower_do_suggestion = Usar la sugerencia
tower_do_no_scene = Ir directo al combate
tower_do_spend_insight = Usar Intuición: curar o anular
button_play_the_exchange = Jugar el intercambio
button_haunt = Llevar a mi espectro

order_mark = Marcar golpes
order_mark_ask = Marcar golpes: preguntarme siempre
order_mark_advised = Marcar golpes: según el bot
order_mark_kung_fu = Marcar golpes: en Kung-Fu
order_mark_chi = Marcar golpes: en Chi
order_mark_higher = Marcar golpes: en el más alto
order_fall = Al caer
order_fall_ask = Al caer: preguntarme siempre
order_fall_insight = Al caer: Intuición, luego preguntar
order_fall_insight_then_drive = Al caer: Intuición, luego Motivación

order_gu_ask = Gu: preguntarme siempre
order_gu_advised = Gu: según el bot
order_gu_never = Gu: nunca
order_throw = La ruptura del Tirano
order_throw_ask = Ruptura: preguntarme siempre
order_throw_advised = Ruptura: según el bot
order_throw_never = Ruptura: nunca

button_prepare = Preparar pisos
tower_prepare_panel =
    {"**"}Tus pisos**
    Escribe un piso por adelantado, o deja mi escena, y ningún luchador tendrá que esperar. Lo que escribas es privado hasta que alguien llegue, y se guarda para tu próxima partida como la Torre.
tower_prepared_floor = { $floor ->
    [9] El Tirano
   *[other] Piso { $floor }
}
tower_floor_unprepared = te preguntaré
tower_floor_stands = vale la escena del bot
tower_floor_written = **escrito**
tower_prepare_list = Escribir un piso
button_let_the_rest_stand = Dejar el resto al bot
button_ask_for_the_rest = Preguntarme el resto
button_play_guards = Ser guardián de un amigo
tower_guards_panel = Tu luchador quedó fuera, pero puedes ser quien le cierre el paso a un amigo. Planteas sus escenas y luchas como sus guardianes, hasta la puerta del Tirano.
button_take_guards = Cerrar el paso a { $name }
button_give_guards_back = Dejar de cerrar el paso a { $name }
tower_guards_taken = { $player } { $takes ->
    [true] ahora lleva
   *[false] ya no lleva
} a los guardianes de { $name }.

tower_form_put = Un { $face }: { $hit ->
    [true] acierta
   *[false] falla
}
tower_field_put = { $hit ->
    [true] ¿Cómo conectas el golpe?
   *[false] ¿Cómo falla el golpe?
}
tower_form_last_blow = Un { $face }: el último golpe
tower_field_last_blow = Este golpe decide el combate. ¿Cómo es?
tower_form_exchange = El intercambio: { $hits } { $hits ->
    [one] acierto
   *[other] aciertos
}, { $misses } { $misses ->
    [one] fallo
   *[other] fallos
}
tower_field_exchange = ¿Cómo luchas en este intercambio?
tower_form_breakthrough = Ruptura
tower_field_breakthrough = ¿A través del suelo o del techo?
tower_field_declare = ¿Cómo preparas tu técnica?
tower_field_gu = ¿Cómo ataca o copia el guardián?
tower_field_insight = ¿Qué ves, o qué comprendes?
tower_form_flashback = Recuerdo: { $name }
tower_field_look = ¿Qué aspecto tienes al entrar?
tower_field_drive = ¿Qué recuerdo te empuja a seguir?
tower_field_ally = ¿Qué recuerdas de tu aliado?
tower_field_rival = ¿Qué recuerdas de tu rival?
tower_form_epilogue = Epílogo
tower_field_reign = ¿En qué clase de Tirano te conviertes?
tower_field_abdicate = ¿Adónde vas, y qué dejas atrás?
tower_form_fatality = Golpe final: { $foe }
tower_field_room = La estancia
tower_field_warning = La advertencia
tower_field_guard = Su nombre
tower_form_point = { $ally ->
    [true] Aliado
   *[false] Rival
}: { $name }

tower_rolled_off = La tirada de Intuición fija el orden: { $order }.
tower_met = Piso { $floor }{ $group ->
    [true] : { $name }
   *[false] {""}
}
tower_duel = { $throne ->
    [true] Por el trono
   *[false] Rivales
}: { $name } contra { $foe }
tower_warning = **{ $name }:** “{ $words }”
tower_guarded_by = **{ $name }** cierra el paso.
tower_throne_room = La última puerta no tiene cerrojo. { $name } subió un día estas mismas escaleras, y desde entonces aguarda el sonido de unos pasos.
tower_throne_warning = Yo estuve donde estás tú, y creía en cada palabra, igual que tú.
tower_mirror_room = La última puerta no tiene cerrojo. { $name } ganó este trono un día, y dejó algo sentado en él: la parte que más lo deseaba. Tiene su misma cara, y no ha dormido desde entonces.
tower_mirror_warning = Tú bajaste la escalera y lo llamaste libertad. Yo me quedé, y conozco todos tus golpes.
tower_meeting = **{ $name }** se encuentra con { $ally ->
    [true] alguien de confianza
   *[false] su rival
}: **{ $other }**.
tower_signpost = Piso { $floor }: **{ $name }** contra { $foe }
tower_paired = **El trono está vacío.** Se lo disputan: { $pairs }.
tower_pair = { $name } contra { $foe }
tower_bye = { $name } pasa sin luchar.
tower_climbed = { $name } vuelve a subir al piso { $floor }.
tower_waited = { $name } espera.
tower_conceded = { $name } se rinde y deja la torre.
tower_fled = { $name } huye { $group ->
    [true] escaleras abajo.
   *[false] de la torre.
}
tower_declared = { $name } { $gu ->
    [true] gasta Gu para copiar
   *[false] usa
} *{ $technique }* ({ $bonus }).
tower_rolled = { $name } saca { $faces }, { $chi ->
    [1] y acierta con 1
    [6] todo aciertos
   *[other] y acierta con 1–{ $chi }
}
tower_broke_through = ¡**{ $name }** logra una ruptura contra { $foe }{ $hits ->
    [0] !
    [one] , con un golpe!
   *[other] , con { $hits } golpes!
}
tower_insight = { $name } gasta Intuición: { $effects }
tower_recovers = recupera { $boxes } de { $track }
tower_cancels = anula una técnica
tower_averted = un golpe no llega a tocar a { $name }
tower_flashback = **{ $name }** tiene un recuerdo ({ $kind }), y se recupera por completo.
tower_beaten = **{ $name } cae.**
tower_fell = { $hits ->
    [0] {""}
    [one] Llega un golpe más.{" "}
   *[other] Llegan { $hits } golpes más.{" "}
}**{ $name } { $dead ->
    [true] muere
   *[false] queda fuera de combate
}** ante { $foe }.
tower_fatality = { $name } asesta el golpe final a { $foe }.
tower_dropped = { $name } se desploma hasta { $floor ->
    [0] la puerta
   *[other] el piso { $floor }
}.
tower_second_breath = { $name } encuentra un segundo aliento: { $boxes }.
tower_rose = { $name } se alza de nuevo, como el espectro que guarda el piso { $floor }.
tower_helped = **{ $ally }** tiende la mano, y **{ $name }** se levanta con todas sus fuerzas.
tower_lost_the_race = { $name } está demasiado abajo, y pierde la carrera.
tower_reigns = **{ $name } toma el trono.**
tower_abdicates = **{ $name } deja el trono vacío.**
tower_haunts = { $player } ahora juega como { $name }.
tower_pace_quick = Ahora el ritmo es rápido: un intercambio entero cada vez.
tower_pace_die_by_die = Ahora el ritmo es dado a dado.

button_climb_again = Subir otra vez
tower_end_reign = ### { $name } reina ahora como Tirano
tower_end_abdicate = ### { $name } conquistó la Torre, y se fue
tower_end_tower = ### La Torre sigue en pie
tower_end_early = ### El ascenso quedó sin terminar
tower_end_champion = **{ $name }** se alza con la victoria.
tower_end_dead = **{ $name }** murió en el piso { $floor }.
tower_end_broken = **{ $name }** yace fuera de combate en el piso { $floor }.
tower_end_left = **{ $name }** se fue, con { $cleared } de { $floors } pisos superados.
tower_end_standing = **{ $name }** sigue en pie, con { $cleared } de { $floors } pisos superados.
tower_end_deeds = { $exchanges } { $exchanges ->
    [one] intercambio
   *[other] intercambios
}, { $breakthroughs } { $breakthroughs ->
    [one] ruptura
   *[other] rupturas
}.

tower_odds_title = **La próxima tirada de { $name }**, con las casillas como están
tower_odds_line = { $title }: { $dice } { $dice ->
    [one] dado
   *[other] dados
}, { $hits } aciertos en promedio
tower_odds_run = { $chance } de ruptura
tower_estimate = **{ $name } gana el { $wins }% ± { $margin }** de { $climbs } ascensos individuales simulados.
tower_estimate_floor = Piso { $floor }: { $on_it } una vez allí, { $from_the_gate } desde la puerta
tower_estimate_method = -# Jugados como aconsejan los botones resaltados. El margen es un intervalo del 95%.
map_fighter = Luchador { $number }
map_the_warlord = El Tirano
map_warlord = Kung-Fu { $kung_fu } · Chi { $chi } · Gu { $gu }
map_warlord_fallen = ha caído
map_alt = Los { $floors ->
    [9] nueve
   *[4] cuatro
} pisos de la pagoda. En la cima, { $name }: { $wounds }.
map_undead = espectro
map_champion = campeón
hall_title = ### El salón de la Torre
hall_warlord = **{ $name }** ({ $player }) reina como Tirano.
hall_no_warlord = Ningún campeón ocupa el trono.
hall_empty = Nadie aún. Todo empieza con un ascenso individual.
hall_list_champions = Campeones
hall_list_highest = Mejores ascensos
hall_list_fallen = Los caídos
hall_fighter = **{ $name }** ({ $player })
hall_reigned = { $who } tomó el trono.
hall_abdicated = { $who } ganó, y se fue.
hall_dead = { $who } murió en el piso { $floor }.
hall_broken = { $who } quedó fuera de combate en el piso { $floor }.
hall_left = { $who } se fue tras el piso { $floor }.

tower_full = La torre admite { $most } luchadores, y ya los tiene.
tower_group_needs_a_server = Aquí nadie más podría unirse a un ascenso. Ábrelo en un servidor, o sube a solas con `/tower enter`.
tower_party_size = Un ascenso necesita de 1 a { $most } luchadores. Pulsa Unirse para traer uno.
tower_bad_levels = Kung-Fu, Chi e Intuición deben sumar 9, con al menos 1 en cada uno; aquí son { $kung_fu }, { $chi } y { $insight }.
tower_bad_bonus = Los bonos de una técnica deben sumar 3; estos suman { $total }.
tower_rival_first = Hay un rival en este piso, y primero hay que batirse en duelo.
tower_no_rival = En este piso no hay ningún rival al que retar.
tower_wait_alone = No hay a quién esperar.
tower_stalling = Todos han dejado pasar su turno: alguien debe tirar dados antes de volver a esperar o huir.
tower_not_your_technique = Esa técnica no puede declararse aquí.
tower_no_flight = Un aspirante solo puede huir del bando de la Torre, y antes de la primera tirada.
tower_no_runs = Los dados no forman las secuencias para esa ruptura.
tower_no_die = Ese dado ya se usó, o no está en la tirada.
tower_no_box = Ese marcador no tiene casillas sin marcar.
tower_no_insight = No queda Intuición.
tower_insight_track = La Intuición restaura Kung-Fu o Chi.
tower_insight_empty_track = Al caer, la Intuición debe restaurar el marcador vacío.
tower_insight_idle = La Intuición no recuperaría casillas ni anularía una técnica.
tower_no_flashbacks = El bando de la Torre no tiene recuerdos.
tower_flashback_used = Ese recuerdo ya se usó.
tower_flashback_not_now = Ese recuerdo no puede usarse aquí y ahora.
tower_flashback_unhurt = Un recuerdo necesita alguna casilla marcada que restaurar.
tower_finish_the_fight = Hay un combate por terminar antes de subir. `/game status` baja su tarjeta.
tower_not_your_undead = Solo quien jugaba con el luchador muerto puede tomar ese puesto.
tower_point_gone = Ese luchador salió de la sala.
tower_point_self = Elige un luchador que no sea el tuyo.
tower_correctable = En la Torre, el Máster puede corregir Kung-Fu, Chi o Intuición.
tower_not_the_tower = Solo quien lleva la Torre puede preparar sus pisos.
tower_not_out = Eso es para un jugador cuyo luchador ya no está en pie.
tower_no_guards_left = A ese luchador no le quedan guardianes por delante.
tower_which_foe = La Torre está en varios combates. **Puestos**, en el Panel del Máster, muestra los enemigos de cada luchador.
tower_no_such_fight = { $name } no tiene un turno abierto ni está en combate.
tower_not_here = La partida de aquí no es un ascenso a la Torre.
