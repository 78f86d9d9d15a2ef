style_book = Clásico
style_saga = Saga
style_short_saga = Saga corta
style_book_about = El juego tal como se escribió: nueve pisos y poca curación.
style_saga_about = Nueve pisos de guardianes con manías, escaleras que elegir y engaños que descubrir.
style_short_saga_about = Una Saga de tres pisos y el Tirano, para una primera partida o un rato libre.
saga_begins = { $short ->
    [true] Esta es una Saga corta: tres pisos y el Tirano, sin recuerdos ni descanso entre pisos.
   *[false] Esta es una Saga: ocho pisos y el Tirano. Tomas aliento tras cada piso.
} Cada técnica descansa tras usarse, y la Intuición recupera 2 casillas.
saga_restyled = **El ascenso vuelve a empezar en la puerta.** { $rules }
saga_restyled_book = **El ascenso vuelve a empezar en la puerta,** en estilo clásico.

saga_quirk = **{ $name }:** { $rule }
quirk_armoured = Coraza
quirk_armoured_rule = Tiras como si tuvieras 1 menos de Chi.
quirk_elusive = Evasión
quirk_elusive_rule = Tiras como si tuvieras 1 menos de Kung-Fu.
quirk_stifling = Asfixia
quirk_stifling_rule = Tus técnicas no suman Chi.
quirk_rooted = Arraigo
quirk_rooted_rule = Ninguna secuencia de dados te da una ruptura.
quirk_unsteady = Tambaleo
quirk_unsteady_rule = Dos números seguidos, como 3 y 4, son una ruptura y ganas en el acto.
quirk_wary = Cautela
quirk_wary_rule = El enemigo bloquea tu primer dado de cada intercambio, así que empieza con un fallo.
quirk_hungry = Hambre
quirk_hungry_rule = Cada fallo que juegas devuelve una casilla al enemigo.
quirk_clumsy = Torpeza
quirk_clumsy_rule = Cada fallo que juegas arruina un acierto del enemigo.
quirk_mirroring = Espejo
quirk_mirroring_rule = El enemigo aprende cualquier técnica que uses.
quirk_forgetful = Olvido
quirk_forgetful_rule = Tus técnicas no necesitan descanso.
quirk_clouding = Niebla
quirk_clouding_rule = Solo puedes gastar Intuición antes de una tirada.
quirk_draining = Desgaste
quirk_draining_rule = No puedes marcar los aciertos del enemigo en Kung-Fu.
quirk_stilling = Quietud
quirk_stilling_rule = Cada técnica tuya sirve una sola vez.
quirk_drilled = Disciplina
quirk_drilled_rule = Cada número acierta una sola vez por intercambio; los repetidos se bloquean.
quirk_exacting = Exigencia
quirk_exacting_rule = El enemigo tira un dado más por cada fallo que saques, hasta tres.

saga_resting = *{ $technique }* descansa.
saga_no_breakthrough_yet = Solo hay rupturas desde el intercambio 2.
saga_uncanny = inquietante
saga_uncanny_stair = **Inquietante:** oculta algo que puedes volver a tu favor con una casilla de Intuición.
saga_uncanny_fight = **Inquietante:** algo aquí no es lo que parece. Descúbrelo ahora, o saltará cuando tires.
saga_stair = { $left ->
    [true] Escalera izquierda
   *[false] Escalera derecha
}
saga_above = Solo hay una escalera. { $quirk }
saga_undead_above = { $name } espera arriba.
saga_ask_stair = dos escaleras llevan al piso { $floor }.
saga_odds_leave_out = No se cuenta el efecto de **{ $quirk }**, pues depende de lo que haga el luchador.
saga_do_see_through = Descubrirlo: 1 de Intuición
saga_do_parried = ahora lo bloquean
saga_form_parried = Un { $face }: lo bloquean
saga_do_trips = arruina un acierto
saga_do_feeds = lo cura

saga_breath = { $name } descansa: { $boxes }.
saga_parried = El golpe de { $name } queda bloqueado
saga_fed = { $foe } se alimenta de un fallo
saga_tripped = { $foe } tropieza y pierde un acierto
saga_mirrored = { $foe } imita la técnica.
saga_saw_quirk = **{ $name } gasta Intuición y ve el punto débil que ocultaba { $foe }.** { $quirk }
saga_saw_illusion = **{ $name } gasta Intuición, y la ilusión se rasga.** { $foe } tiene 1 de Kung-Fu y 1 de Chi menos de lo que parecía.
saga_saw_false_stair = **{ $name } gasta Intuición y halla la escalera verdadera tras la falsa.** Es una subida tranquila, que restaura todo el Kung-Fu y el Chi.
saga_sprung_quirk = **{ $foe } se guardaba algo.** { $quirk }
saga_sprung_illusion = **Cae la ilusión.** { $foe } tiene 1 de Kung-Fu y 1 de Chi más de lo que parecía.
saga_sprung_false_stair = **La escalera era falsa,** y se hunde. { $name } pierde 1 de Kung-Fu y 1 de Chi, aunque nunca el último.

saga_prepare_panel = Un piso tuyo es el único camino para quien aún no haya visto sus escaleras. No tiene manía, salvo que le des una.
saga_prepare_quirk_list = Dar una manía a un piso
saga_prepare_quirk = **{ $floor }:** elige una manía. Cada regla se dirige al luchador, que la lee al pie de la escalera.
saga_quirk_list = Manías
saga_no_quirk = Sin manía

tower_style_settled = El estilo solo puede cambiarse antes de la primera tirada de un ascenso individual, y por otro distinto.
tower_no_stairs_due = Solo se muestran escaleras a un luchador en pie en una Saga, entre combates y que aún no las tenga.
tower_which_stair = { $stairs ->
    [one] Desde aquí solo hay un camino hacia arriba.
   *[other] Desde aquí suben dos escaleras. Elige una.
}
tower_one_or_two_stairs = Un piso tiene una o dos escaleras.
tower_unknown_guard = La Torre no tiene ningún guardián llamado “{ $name }”.
tower_stilled = Este enemigo ya vio esa técnica, y no volverá a funcionar.
tower_resting = Esa técnica se usó en el último intercambio, y está descansando.
tower_drained = Los aciertos de este enemigo no pueden marcarse en Kung-Fu.
tower_clouded = Contra este enemigo, la Intuición solo puede gastarse antes de una tirada.
tower_nothing_hidden = Aquí no hay nada oculto.
tower_no_time_for_flashbacks = En una Saga corta no hay recuerdos.

saga_quirk_too_late = las escaleras ya se mostraron, así que para { $names } vale la manía que anunciaban
