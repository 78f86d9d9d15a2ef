technique_guard = guardia
technique_mend = cura
technique_bind = atadura
technique_sweep = barrido
technique_drain = drenaje
technique_guard_effect = protege a un aliado de los ataques, con +{ $cost } de Defensa
technique_mend_effect = cura { $cost } { $cost ->
    [one] herida
   *[other] heridas
}
technique_bind_effect = si acierta, resta { $cost } a su próximo ataque
technique_sweep_effect = ataca a todo un bando
technique_drain_effect = si acierta, roba hasta { $cost } de Foco
tactics_price_list = O un tipo para batallas con tácticas
role_minion = esbirro
role_boss = jefe
button_role = Convertir en { $role }
button_no_role = Convertir en enemigo común

goal_none = ser el último bando en pie
goal_fell_the_boss = derribar al jefe
goal_hold_out = resistir { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
}
goal_objective = avanzar { $steps } { $steps ->
    [one] paso
   *[other] pasos
} con maniobras
goal_progress = { $steps } hasta ahora
goal_of_a_side = **Meta** para { $side }: { $goal }
goal_met = **Meta cumplida.**
tactics_limit = En esta ronda, un acierto que no se lleve el Ki causa { $most } { $most ->
    [one] herida
   *[other] heridas
} como máximo.
tactics_fatigue = Todos se cansan: cada ataque tiene +{ $bonus }.
tactics_brimming = **rebosante**
tactics_minions_left = { $count ->
    [one] El último esbirro
   *[other] { $count } esbirros
}
tactics_guarded_by = a salvo tras { $name }
tactics_exposed = al descubierto +{ $by }
tactics_hindered = estorbo −{ $by }
tactics_aided = ayuda +{ $by }

tactics_ask_after_quick = { $name } aún tiene su turno.
tactics_hint_seize = Una pila rebosa. Ataca ya y llévatela: +{ $bonus } para acertar y { $wounds } heridas más.
tactics_hint_quick = Una acción rápida no gasta tu turno.
tactics_do_draw = Tomar { $total } de Foco y actuar
tactics_do_support = Rápida, { $cost } Foco: { $guard ->
    [true] proteger
   *[false] curar
} a { $whom }
tactics_an_ally = un aliado
tactics_for_whom = **{ $means }**: ¿para quién?
tactics_do_ally = Salud { $boxes } · { $name }
tactics_form_support = { $means } para { $whom }
aim_menu = ¿Para qué es la maniobra? Cada grado dramático suma 1 a su efecto.
aim_list = Elige su efecto
aim_attribute_menu = **{ $aim }.** { $effect } ¿Qué atributo pone a prueba?
aim_expose = Exponer a { $name }
aim_hinder = Estorbar a { $name }
aim_aid = Ayudar a { $name }
aim_rally = Reanimar a { $name }
aim_advance = Avanzar hacia la meta
aim_none = Otro efecto
aim_expose_effect = Todo ataque en su contra tiene +{ $least }, hasta su próximo turno.
aim_hinder_effect = Su próximo ataque tiene −{ $least }.
aim_aid_effect = Su próximo ataque tiene +{ $least }.
aim_rally_effect = Vuelve a levantarse, con { $least } de salud.
aim_advance_effect = Avanza { $least } paso.
aim_none_effect = La mesa decide qué consigue.

tactics_drew = { $name } toma { $amount } de Foco.
tactics_seized = **{ $name } se lleva la pila rebosante**, con sus { $amount } de Ki.
tactics_guarded = **{ $name }** protege a { $whom } con *{ $with }*, por { $cost } de Foco.
tactics_mended = { $own ->
    [true] **{ $name }** se cura con *{ $with }*, por { $cost } de Foco.
   *[false] **{ $name }** cura a { $whom } con *{ $with }*, por { $cost } de Foco.
}
tactics_swept = El barrido llega hasta { $name }.
tactics_bound = { $name } sufre la atadura, con −{ $by } en su próximo ataque
tactics_drained = { $name } drena { $amount } de Foco a { $whom }
tactics_reinforced = { $name } se une a la batalla.
tactics_morale = { $name } { $success ->
    [true] se mantiene firme.
   *[false] **pierde el valor**.
}
tactics_from_ki = +{ $extra } por el Ki
tactics_wounded_at_most = El límite de esta ronda reduce las heridas
aim_tried = **{ $name }** { $aim ->
    [expose] intenta exponer a { $target }.
    [hinder] intenta estorbar a { $target }.
    [aid] intenta ayudar a { $target }.
    [rally] intenta reanimar a { $target }.
   *[advance] intenta avanzar hacia la meta.
}
aim_exposed = { $name } queda **al descubierto**: los ataques en su contra tienen +{ $by }.
aim_hindered = { $name } sufre un **estorbo**: su próximo ataque tiene −{ $by }.
aim_aided = { $name } recibe **ayuda**: su próximo ataque tiene +{ $by }.
aim_rallied = **{ $name } vuelve a levantarse**, con { $by } de salud.
aim_advanced = La meta queda { $by } { $by ->
    [one] paso
   *[other] pasos
} más cerca.

button_encounter = Enemigos y metas
button_tactics = { $on ->
    [true] Desactivar tácticas
   *[false] Activar tácticas
}
button_name_sides = Nombrar los bandos
button_keep_encounter = Guardar el encuentro
encounter_panel = ### Panel del Máster: enemigos y metas
encounter_tactics = { $on ->
    [true] Tácticas activadas: guardias, maniobras con efecto, pilas rebosantes, esbirros y jefes.
   *[false] Tácticas desactivadas.
}
encounter_foes = **Enemigos:** { $none ->
    [true] ninguno aún.
   *[false] { $names }.
}
encounter_goal = **Meta:** { $goal }.
encounter_goal_option = Meta: { $goal }
encounter_goal_list = Elige una meta
encounter_copies = { $copies ->
    [one] { $name }
   *[other] { $copies } × { $name }
}
encounter_copies_list = { $copies } por toque: cambiar, u ocultar enemigos
encounter_at_a_press = Añadir { $copies } por toque
encounter_own_foe = Una ficha propia del Máster
encounter_kept_list = Usar un encuentro guardado
encounter_forget = Olvidar: { $name }
encounter_gone = Ya no tienes ese encuentro.
encounters_full = Tienes { $most } encuentros guardados, que es el máximo. Olvida uno primero.
encounter_too_late = Eso es para una batalla en preparación.
hint_encounter_name = Guardias del puente
field_side_name = Un nombre para { $side }
hint_side_name = Déjalo vacío para usar el nombre habitual.
threat_easy = **Amenaza: baja.** Los jugadores deberían ganar con poco riesgo.
threat_even = **Amenaza: media.** Los jugadores ganan unos dos de cada tres combates así.
threat_hard = **Amenaza: alta.** Los jugadores bien podrían perder.
threat_deadly = **Amenaza: mortal.** Lo normal es que los jugadores pierdan.

button_rulings = Herir, curar, decidir
ruling_panel =
    {"### "}Decisiones
    -# Son parte de la historia. No marcan la partida como corregida.
ruling_none = Ahora ninguna decisión puede afectarle: está fuera de esta batalla, o se está respondiendo a un ataque.
ruling_whom_list = Elige un personaje
ruling_end_list = Terminar la batalla o revelar a un enemigo
ruling_health = salud { $boxes }
button_wound = { $count } { $count ->
    [one] herida { $wound }
   *[other] heridas { $wound }s
}
button_heal = Curar { $count }
button_fell = Derribar
button_rout = Ahuyentar
ruling_victory = Victoria para { $side }
ruling_surrender = Los demás se rinden ante { $side }
ruling_escape = Los demás huyen ante { $side }
ruled_wound = **{ $name } recibe { $count } { $count ->
    [one] herida { $wound }
   *[other] heridas { $wound }s
}.**
ruled_heal = { $name } recupera { $count } de salud.
ruled_fell = Un golpe imparable alcanza a { $name }.
ruled_rout = A { $name } le falla el valor.
ruled_victory = El Máster da por terminada la batalla.
ruled_surrender = Los demás deponen las armas ante { $side }.
ruled_escape = Los demás se escabullen ante { $side }.

button_wait_for_the_gm = { $on ->
    [true] Tirar al instante
   *[false] Los dados esperan al Máster
}
button_roll_as_it_is = Tirar tal cual
judging_about = { $on ->
    [true] -# Una acción descrita espera al Máster, que puede dar un bono a su tirada.
   *[false] -# Los dados caen al instante. También pueden esperar a que el Máster premie una buena descripción, pero es más lento.
}
judging_waiting = Los dados de { $names } esperan al Máster.
judging_ask = ¿qué merece la descripción de { $name }?
judging_a_check = la prueba
judging_described = **{ $name }** se prepara: { $what }.
judging_judged = Por eso, el Máster da **{ $by }** a { $name }.
judging_lapsed = Ya pasó el momento para la acción de { $name }.

encounter_allies = **En el bando de los jugadores:** { $names }.
encounter_forget_ask = ¿Olvidar el encuentro **{ $name }**? No se puede deshacer.
encounter_name_taken = Ya guardaste un encuentro llamado { $name }. Elige otro nombre, u olvida ese primero.
