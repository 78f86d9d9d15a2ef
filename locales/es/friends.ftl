friends_begins = Todos suben a la par, un piso por ronda. Antes de cada uno puedes prestar un dado a un amigo y ganar **honor** para el duelo en la cima. Los caídos siguen jugando como fantasmas.
friends_ask_gift = { $ghost ->
    [true] ya no luchas, pero puedes dar o quitar un dado.
   *[false] ¿prestas un dado antes de luchar?
}
friends_price = Prestar te cuesta un dado de tu próxima tirada, y un Aliado recibe dos. Ganas 1 de honor, que vale un dado en el duelo por el trono. O gasta 1 de honor para robar un dado.
friends_do_give = { $lends ->
    [true] Prestar { $dice ->
        [one] un dado
       *[other] { $dice } dados
    } a
   *[false] Robar { $dice ->
        [one] un dado
       *[other] { $dice } dados
    } a
} { $name }
friends_do_keep = Conservar mis dados
friends_do_gifts = Prestar o robar un dado
friends_other_gifts = Otros préstamos y robos
friends_field_gift = { $lends ->
    [true] ¿Cómo ayudas?
   *[false] ¿Cómo le estorbas?
}
friends_honour = honor { $honour }
friends_lent = { $more ->
    [true] +
   *[false] −
}{ $dice } { $dice ->
    [one] dado
   *[other] dados
}
friends_ghost_title = **{ $name }** { $dead ->
    [true] vaga por las escaleras
   *[false] yace sin fuerzas, y escucha
}
friends_gave = { $ghost ->
    [true] Desde abajo,{" "}
   *[false] {""}
}**{ $name }** { $lends ->
    [true] presta { $dice ->
        [one] un dado
       *[other] { $dice } dados
    } a **{ $other }**.
   *[false] roba { $dice ->
        [one] un dado
       *[other] { $dice } dados
    } a **{ $other }**.
}
friends_gifts_used = { $name } tira { $dice } { $more ->
    [true] más
   *[false] menos
}, por los dados prestados o robados.
lesson_ghost = Los caídos siguen jugando. En cada ronda puedes alterar gratis la próxima tirada de un amigo. Nadie te espera.

friends_shape = **{ $name }** tiene una forma para cada luchador, y cae si alguien vence a la suya.
friends_shape_falls = **{ $name } destruye una forma de { $foe }.**
friends_warlord_falls = { $name } cae
friends_faced_him = Enfrentarse a { $names } en una sola noche fue demasiado.

gambit_strike = Golpe
gambit_feint = Finta
gambit_guard = Guardia
friends_ask_gambit = elige tu táctica, en secreto.
friends_do_gambit = { $gambit }: gana a { $beaten }
friends_do_instinct = Seguir el instinto
friends_do_give_up = Ceder o rendirse
friends_do_yield = Ceder ante { $name }
friends_field_gambit = ¿Cómo le haces frente? Todos lo leerán.
friends_field_yield = ¿Por qué te haces a un lado?
friends_duel_title = **{ $throne ->
    [true] Por el trono
   *[false] Rivales, por 3 de honor
} · intercambio { $exchange } de { $of }**
friends_duelling = { $throne ->
    [true] Por el trono: { $names }
   *[false] Rivales: { $names } ({ $exchange } de { $of })
}
friends_hits = { $hits } { $hits ->
    [one] acierto
   *[other] aciertos
}
friends_has_chosen = ya eligió
friends_next_blow = *{ $technique }* tira { $dice } { $dice ->
    [one] dado
   *[other] dados
}, { $chi ->
    [6] y acierta siempre
   *[other] y acierta con { $chi } o menos
}. Si tu táctica gana, suma { $insight } { $insight ->
    [one] acierto
   *[other] aciertos
}.
lesson_gambit = Gana quien tenga más aciertos tras tres intercambios. Adivina las tácticas de los demás: la que se impone suma aciertos, y un empate no suma nada.
friends_exchange = **{ $exchange ->
    [1] El primer intercambio
    [2] El segundo intercambio
   *[other] El último intercambio
}**
friends_blow = { $name } { $gambit ->
    [strike] golpea
    [feint] hace una finta
   *[guard] se pone en guardia
} con *{ $technique }*{ $read ->
    [0] .
    [one] , y encuentra un hueco que vale un acierto.
   *[other] , y encuentra un hueco que vale { $read } aciertos.
}
friends_score = { $last ->
    [true] Aciertos en total
   *[false] Aciertos hasta ahora
}: { $score }.
friends_rivalry_settled = **{ $name } salda cuentas con { $other }** y gana { $honour } de honor.
friends_yielded = **{ $name } cede ante { $other }.**

button_week = Torre de la semana
week_about = la misma Saga para todos aquí, hasta el lunes. Cuenta tu primer intento.
week_title = { $name } prueba la Torre de la semana
week_begins = { $counts ->
    [true] Es tu primer intento en la Torre de la semana, y cuenta para la tabla del salón.
   *[false] Ya probaste la Torre de la semana, así que este intento es de práctica.
}
week_best = **Lo mejor de la Torre de la semana pasada**
week_is_new = Hay una Torre nueva: está en `/play`.
hall_list_week = Tabla de la semana
button_harder_ascent = Ascenso individual: más difícil
harder_ascent_about = Para campeones: una Saga en la que cada guardián tiene una segunda manía.
hall_harder = Fue un ascenso más difícil.
saga_twist = Aquí todos los guardianes tienen además esta manía. { $quirk }
saga_last_words = Las últimas palabras de { $name } fueron: “{ $words }”

notice_floor = { $floor ->
    [0] En la puerta
   *[other] Piso { $floor } de { $top }
}
notice_throne = El Tirano ha caído, y el trono está vacío
notice_standing = { $standing } de { $of } en pie
news_death = **{ $name }** ha muerto en la Torre, a manos de { $foe }.
news_reign = **{ $name }** ha tomado el trono, y reina aquí como Tirano.
news_abdication = **{ $name }** ha conquistado la Torre y ha dejado el trono vacío.
hall_deposed = { $player }: el reinado de { $name } ha terminado.
home_warlord = **{ $name }** reina como Tirano.
home_deposed = Tu personaje { $name } ha perdido el trono.

friends_gift_not_now = En una Saga en grupo puedes prestar o robar una vez por ronda, antes de tu primera tirada.
friends_gift_too_late = Solo se presta o se roba a otro luchador que siga en pie.
friends_no_honour = Robar un dado cuesta 1 de honor, y no tienes.
friends_no_clash_due = Ningún duelo tiene listos a todos sus duelistas.
friends_yield_to_an_ally = Solo puedes ceder ante un Aliado que esté en el duelo por el trono.
friends_keep_together = En una Saga en grupo nadie espera ni huye.
