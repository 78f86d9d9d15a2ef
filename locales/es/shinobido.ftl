shinobi_name = Shinobido
shinobi_character = shinobi
shinobi_characters = shinobi
shinobi_list_command = `/shinobi list`
attribute_intellect = Intelecto
attribute_wits = Astucia
attribute_strength = Fuerza
attribute_agility = Agilidad
attribute_tenacity = Tenacidad
attribute_charisma = Carisma
wound_bruising = leve
wound_lethal = grave
technique_strike = golpe
technique_ambush = emboscada
technique_ward = barrera
term_weapon = arma
term_technique = técnica
term_specialty = especialidad
term_bravo = Bravo
term_modifier = modificador
term_defense = Defensa
term_ward = barrera
term_rank = rango
term_damage = daño
term_surge = impulso
term_difficulty = dificultad
term_opposed = { $attribute } rival
term_group = grupo
term_ki = Ki
term_aid = ayuda
term_exposed = al descubierto
term_hindered = estorbo
term_fatigue = fatiga
shinobi_bruising_wounds = Heridas leves
shinobi_lethal_wounds = Heridas graves
shinobi_value_focus = Foco
shinobi_value_defense = Defensa
shinobi_value_bruising = heridas leves
shinobi_value_lethal = heridas graves
shinobi_title = Batalla de Shinobido de { $host }
shinobi_bare_hands = Sin armas
field_weapon = Arma
field_specialty = Especialidad

shinobi_bad_attribute = Cada atributo debe estar entre 1 y 8.
shinobi_bad_points = Un jugador reparte 16 puntos, de 1 a 5 por atributo; esta ficha suma { $total }.
shinobi_bad_weapon = El bono de un arma es 0 o 1 para un jugador, y 3 como máximo para un Máster.
shinobi_bad_cost = Una técnica cuesta de 1 a 4 de Foco.
shinobi_bad_attack_attribute = Una técnica ataca con Agilidad, Intelecto, Astucia o Carisma.
shinobi_too_much = Una ficha admite como máximo 3 especialidades, 3 armas y 4 técnicas.
shinobi_dying = { $name } agoniza, y no puede entrar en batalla. Un descanso cura sus heridas, si la historia lo permite.
shinobi_gm_sheet = { $name } es un personaje de Máster. Se añade desde el **Panel del Máster**.
shinobi_full = Una batalla admite { $most } shinobi como máximo, contando a los enemigos y a quienes se fueron.
shinobi_one_side = Una batalla necesita al menos dos bandos. Añade un enemigo, o que alguien se una o cambie de bando.
shinobi_not_in_battle = Nadie en la batalla se llama "{ $name }".
shinobi_entered = Ese shinobi ya entró en la batalla.
shinobi_join_between_turns = Se está respondiendo a un ataque. Únete en cuanto acabe.
shinobi_correct_between_turns = Se está respondiendo a un ataque. Hazlo en cuanto acabe.
shinobi_bravo_outsider = Solo el Máster, o alguien que esté en la batalla, puede dar un Bravo.
shinobi_bravo_self = El aplauso tiene que venir de otra persona.
shinobi_bravo_held = Ya tiene un Bravo.
shinobi_draw_length = Una carga indica una cantidad por pila, y hay { $piles }.
shinobi_forbidden_pile = Esa pila es anterior a la llegada de este shinobi, así que no puede tomar de ella.
shinobi_piles_emptied = Alguien tomó ese Foco antes, y no queda nada que cargar.
shinobi_pile_too_small = Una de las pilas no tiene tanto.
shinobi_draw_size = Una carga toma de 1 a { $rating } de Foco.
shinobi_not_a_ward = Esa técnica no es una barrera.
shinobi_ward_attack = Una barrera no puede atacar.
shinobi_ally = Están en el mismo bando.
shinobi_late_ambush = Una emboscada solo vale en el primer turno de un shinobi.
shinobi_not_on_sheet = Eso no está en la ficha.
shinobi_unknown_gear = Nada en la ficha se llama "{ $name }".
shinobi_weapon_and_technique = Un ataque usa un arma o una técnica, no ambas.
shinobi_cannot_pay = Eso cuesta { $cost } de Foco, y solo hay { $focus }.
shinobi_bad_modifier = Un modificador es un número entero de −10 a +10.
shinobi_correctable = En Shinobido, el Máster puede corregir el Foco, la Defensa y las heridas leves o graves.
shinobi_none = Aún no tienes ningún shinobi aquí. `/shinobi create` crea uno.
shinobi_which = Indica qué shinobi tira, con la opción name: { $names }.
shinobi_no_such_specialty = { $name } no tiene la especialidad { $wanted }.
shinobi_no_such_foe = Ningún enemigo ni ficha tuya se llama { $name }.
shinobi_role_of_a_player = Solo un personaje de Máster puede ser esbirro o jefe.
shinobi_needs_tactics = Eso necesita la regla de la casa **Tácticas**, y esta batalla es clásica.
shinobi_minion_charge = Un esbirro no puede tomar de las pilas.
shinobi_guarded = Tiene quien le cubra, y hay que atacar a su protector.
shinobi_support_attack = Esa técnica es para un aliado, y no puede atacar.
shinobi_not_a_support = Esa técnica no es una guardia ni una cura.
shinobi_not_an_ally = Eso es para un aliado que siga en pie.
shinobi_quick_already = Cada turno tiene una acción rápida, y la de este ya se usó.
shinobi_cannot_guard = Una guardia protege a otro, y ninguno de los dos puede estar ya protegiendo ni protegido.
shinobi_nothing_to_mend = No tiene ninguna herida que esto pueda curar.
shinobi_hinder_the_leader = Un grupo ataca como uno solo. Estorba al esbirro que lo encabeza.
shinobi_cannot_rally = Se reanima a un aliado caído, una vez por batalla. No vale para esbirros ni jefes.
shinobi_rally_attribute = Reanimar requiere Carisma.
shinobi_no_objective = Este bando no tiene meta.
shinobi_goal_needs_a_player = La meta es para el bando de los jugadores, y en esta batalla no hay ninguno.
shinobi_goal_needs_a_boss = La meta es derribar al jefe, y no hay ninguno. Añade un jefe o elige otra meta.
shinobi_side_is_out = En ese bando no queda nadie en pie.
shinobi_no_battle = Aquí no hay ninguna batalla. `/battle start` abre una.

shinobi_career = { $battles } { $battles ->
    [one] batalla
   *[other] batallas
} · { $won } { $won ->
    [one] ganada
   *[other] ganadas
}
shinobi_form_create = Un nuevo shinobi
shinobi_hint_specialty = Opcional: tejados, venenos, falsificación…
shinobi_own_specialties = Las tuyas: { $names }
shinobi_ratings = Salud { $health } · Foco { $focus }
shinobi_gms = personaje de Máster
shinobi_specialties = Especialidades: { $names }
shinobi_edge = +{ $bonus } al ataque, { $wound }
shinobi_art = { $kind }, { $cost } de Foco
shinobi_harm = { $wound }, con { $attribute }
shinobi_edit_main = -# Cada cambio se guarda al instante. Para luchar, ve a **Inicio**.
shinobi_editing = Editando **{ $name }**.
shinobi_raise = { $gm ->
    [true] Fijar
   *[false] Subir
} { $name }
shinobi_edit_attribute = { $gm ->
    [true] Fijar **{ $name }** en:
   *[false] ¿De dónde sale el punto para **{ $name }**?
}
shinobi_take_from = Quitar de { $name }
shinobi_attribute_list = Cambiar un atributo
shinobi_gear_list = Cambiar un arma o técnica
shinobi_price_list = Tipo y precio
shinobi_harm_list = Herida y atributo
button_specialties = Nombre y especialidades
button_add_weapon = Añadir un arma
button_add_technique = Añadir una técnica
button_remove = Quitar
button_gm_sheet = { $gm ->
    [true] Hacerlo de jugador
   *[false] Hacerlo de Máster
}

shinobi_lobby_title = ### Antes de la batalla: { $count } de { $most } shinobi
shinobi_lobby_gm = { $gm } es Máster.
shinobi_lobby_no_foes = Si no se añaden enemigos, cada jugador recibe uno a su altura.
way_squad_battle = Batalla de escuadrón
way_squad_battle_about = Todo un bando actúa a la vez, con guardias, maniobras y pilas rebosantes.
way_battle_by_the_book_about = Turno a turno, y todos contra todos salvo que haya bandos.
shinobi_one_house_rule = { $sides ->
    [true] por bandos, sin tácticas
   *[false] por turnos, con tácticas
}
shinobi_sides_about = { $on ->
    [true] Todo un bando actúa a la vez, en cualquier orden.
   *[false] Los shinobi actúan de uno en uno.
}
button_by_sides = { $on ->
    [true] Luchar por turnos
   *[false] Luchar por bandos
}
button_fight_by_sides = Luchar por bandos
shinobi_intro = ### La batalla
shinobi_own_side = bando propio
shinobi_alone = por su cuenta
shinobi_side = Bando: { $side }
shinobi_side_list = Elige tu bando (opcional)
button_battle = Batalla
shinobi_about = ninjas que se disputan el Ki que gastan, contra amigos o contra el bot.
button_add_own_foe = Añadir enemigo propio
shinobi_modifier_list = Facilitar o dificultar la tirada de este turno
shinobi_modifier_option = { $by } a la tirada
shinobi_foe_list = Añadir un enemigo
button_be_the_gm = Ser Máster
button_one_squad = Jugadores en un solo bando
button_drop_foes = Quitar los enemigos

shinobi_round = Ronda { $round }
shinobi_status_standing = en pie
shinobi_status_down = cayó
shinobi_status_withdrawn = se retiró
shinobi_health = Salud { $boxes }
shinobi_bruising = { $count } { $count ->
    [one] leve
   *[other] leves
}
shinobi_lethal = { $count } { $count ->
    [one] grave
   *[other] graves
}
shinobi_holds_bravo = Bravo +1
shinobi_under_attack = **bajo ataque**
shinobi_surging = con impulso
shinobi_stats = Defensa { $defense } · Foco { $focus }
shinobi_pile = **Pila de Ki { $number }:** { $count ->
    [0] vacía
   *[other] { $beads }
} · para { $who }
shinobi_pile_everyone = todos
shinobi_pile_nobody = nadie en pie
shinobi_pile_also = los de arriba{ $none ->
    [true] {""}
   *[false] , y { $names }
}
shinobi_modifier_set = Modificador del Máster para este turno: { $by }
shinobi_ask_turn = es el turno de { $name }.
shinobi_ask_plan = ¿qué hará { $name } en su próximo turno?
shinobi_ask_answer = { $foe } ataca a { $name }: ¿alzar una barrera o aceptar el ataque?
shinobi_ask_fall = { $name } va a caer. Con un Impulso heroico puede seguir en pie, pero toda herida posterior será grave.
shinobi_whom = **{ $means }**: ¿contra quién?
shinobi_stunt_menu = ¿Qué atributo pone a prueba la maniobra? La mesa decide qué consigue.
lesson_battle = Elige un ataque y descríbelo; luego caen los dados. Cada acierto puede quitar salud, y sin salud un shinobi cae.
lesson_ki = El Foco gastado queda en la pila de Ki. Cualquiera puede cargar de ella, amigo o enemigo.
lesson_ki_with_tactics = El Foco gastado queda en la pila de Ki, al alcance de amigos y enemigos. Con 6 rebosa, y el próximo en atacar se la lleva entera para un golpe demoledor.
lesson_ward = Una barrera gasta Foco para dificultar solo este ataque.
shinobi_split_menu = Toma hasta { $rating } de Foco de las pilas a tu alcance.
shinobi_split_list = Elige qué tomar
shinobi_one_more = Uno más de la pila { $pile }
shinobi_from_pile = { $amount } de la pila { $pile }
shinobi_specialty = +1 por especialidad · { $name }
shinobi_specialty_named = Esta tirada tiene +1 por **{ $name }**.
shinobi_do_attack = { $varies ->
        [true] Hasta { $chance }
       *[false] Acierta { $chance }
    }{ $cost ->
        [0] {""}
       *[other] , { $cost } Foco
    } · { $kind ->
        [ambush] Emboscada:{" "}
        [bind] Atadura:{" "}
        [sweep] Barrido:{" "}
        [drain] Drenaje:{" "}
       *[false] {""}
    }{ $name }
shinobi_do_target = Acierta { $chance }, salud { $boxes } · { $name }
shinobi_do_charge = Cargar { $total } de Foco
shinobi_do_split = Cargar de otro modo
shinobi_do_stunt = Maniobra
shinobi_do_pass = Pasar
shinobi_do_withdraw = Retirarse
shinobi_do_ward = Barrera, { $cost } Foco: riesgo { $chance } · { $name }
shinobi_do_accept = Aceptar: riesgo { $chance }
shinobi_do_surge = Impulso: { $chance } de aguantar
shinobi_do_go_down = Aceptar la caída
button_bravo = Bravo
order_ward = Barreras
order_ward_ask = Barreras: preguntarme siempre
order_ward_advised = Barreras: si el bot lo aconseja
order_ward_never = Barreras: nunca
order_ward_with = Barreras: siempre { $name }
order_surge = Impulso
order_surge_ask = Impulso: preguntarme
order_surge_always = Impulso: siempre
order_surge_never = Impulso: nunca
shinobi_form_attack = { $means } contra { $target }
shinobi_form_stunt = Una maniobra de { $attribute }
shinobi_form_surge = Impulso heroico
shinobi_field_describe = Descríbelo. Los dados vienen después.

shinobi_sum = verde { $green } − rojo { $red }{ $terms } = { $total }
shinobi_outcome = { $success ->
    [true] **Éxito**
   *[false] **Fracaso**
}{ $steps ->
    [0] {""}
    [one] , con 1 grado dramático
   *[other] , con { $steps } grados dramáticos
}
shinobi_check_list = Hacer una prueba
shinobi_form_check = Una prueba de { $attribute }
shinobi_field_specialty = Especialidad que venga al caso (+1)
shinobi_field_modifier = Modificador
shinobi_hint_modifier = De -10 (difícil) a +10 (fácil)
shinobi_check = **{ $name }** hace una prueba
shinobi_initiative = La Astucia fija el orden: { $order }.
shinobi_joined = **{ $name }** se une a la batalla, y se abre la pila de Ki { $pile }.
shinobi_attacked = **{ $name }** { $ambush ->
    [true] embosca
   *[false] ataca
} a { $target } { $bare ->
    [true] sin armas
   *[false] con *{ $with }*
}{ $cost ->
    [0] .
   *[other] , por { $cost } de Foco.
}
shinobi_side_up = Turno para { $side }.
shinobi_reaches = El ataque de { $name } llega hasta { $target }.
shinobi_forestalled = { $target } cae antes de que llegue el ataque, así que { $name } vuelve a elegir.
shinobi_using = Especialidad: { $name }.
shinobi_alert = { $name } { $success ->
    [true] lo ve venir
   *[false] **no lo ve venir**
}
shinobi_warded = **{ $name }** alza una barrera con *{ $with }*, por { $cost } de Foco.
shinobi_attack_roll = { $success ->
    [true] **Acierto**
   *[false] **Fallo**
}
shinobi_attack_roll_by = **{ $name } { $success ->
    [true] acierta
   *[false] falla
}**
shinobi_soak = **sin un rasguño**
shinobi_wounded = **{ $name } recibe { $count } { $count ->
    [one] herida { $wound }
   *[other] heridas { $wound }s
}**
shinobi_wounds_sum = Heridas: 1, { $extras }
sum_of_attack = Ataque
sum_of_soak = Absorción
sum_of_alertness = Astucia
sum_of_morale = Moral
shinobi_from_attack = +{ $extra } por el ataque
shinobi_from_soak = +{ $extra } por la absorción
shinobi_surged = **{ $name }** intenta un Impulso heroico.
shinobi_surge_roll = { $success ->
    [true] **Sigue en pie**
   *[false] **No basta**
}
shinobi_stunt = **{ $name }** intenta una maniobra.
shinobi_down = **{ $name } cae.**
shinobi_charged = **{ $name }** carga { $total } de Foco.
shinobi_passed = { $name } pasa.
shinobi_withdrew = **{ $name }** se retira.
shinobi_bravo = ¡{ $by } da un Bravo! { $name } tiene +1 en su próxima tirada de ataque.
shinobi_modified = El Máster da un modificador de { $by } a la tirada de { $name }.
shinobi_won = **La victoria es para { $side }.**
button_fight_again = Luchar otra vez
shinobi_end_won = ### Victoria para { $side }, en la ronda { $rounds }
shinobi_end_early = ### La batalla quedó sin terminar
shinobi_end_wounds = { $count } { $count ->
    [one] herida grave
   *[other] heridas graves
}{ $dying ->
    [true] : agoniza
   *[false] {""}
}
shinobi_end_rest = Las heridas leves sanan y el Foco vuelve. Las graves duran hasta que pulses **Descansar**, en Mis personajes.

shinobi_odds_title = **{ $name } contra { $target }**
shinobi_odds = { $ward ->
    [0] {""}
   *[other] con una barrera de { $ward },{" "}
}{ $chance } de acertar, { $wounds } heridas en promedio
shinobi_chronicle_title = La batalla de { $names }

shinobi_drop_technique_ask = ¿Descartar **{ $name }**? También se borra lo que escribiste sobre ella.
side_cranes = Grullas
side_foxes = Zorros
side_moths = Polillas
side_foes = Enemigos
