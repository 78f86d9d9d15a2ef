friends_begins = Ihr steigt Seite an Seite auf, ein Stockwerk pro Runde. Vor jedem dürft ihr einander einen Würfel leihen, was **Ehre** für das Duell ganz oben bringt. Die Gefallenen spielen als Geister weiter.
friends_ask_gift = { $ghost ->
    [true] du kämpfst nicht mehr, kannst aber einen Würfel geben oder nehmen.
   *[false] verleihst du vor dem Kampf einen Würfel?
}
friends_price = Leihen kostet dich einen Würfel deines nächsten Wurfs; bei Verbündeten kommen zwei an. Es bringt 1 Ehre, also einen Würfel im Duell um den Thron. Für 1 Ehre kannst du stattdessen einen Würfel stehlen.
friends_do_give = { $dice } Würfel { $lends ->
    [true] leihen:
   *[false] stehlen:
} { $name }
friends_do_keep = Würfel behalten
friends_do_gifts = Würfel leihen oder stehlen
friends_other_gifts = Andere Gaben und Diebstähle
friends_field_gift = { $lends ->
    [true] Wie hilfst du?
   *[false] Wie kommst du in die Quere?
}
friends_honour = Ehre { $honour }
friends_lent = { $more ->
    [true] +
   *[false] −
}{ $dice } Würfel
friends_ghost_title = **{ $name }** { $dead ->
    [true] spukt auf der Treppe
   *[false] liegt gebrochen da und lauscht
}
friends_gave = **{ $name }** { $lends ->
    [true] leiht
   *[false] stiehlt
} **{ $other }** { $ghost ->
    [true] von unten her{" "}
   *[false] {""}
}{ $dice ->
    [one] einen Würfel
   *[other] { $dice } Würfel
}.
friends_gifts_used = { $name } wirft { $dice } { $more ->
    [true] mehr
   *[false] weniger
}, wegen geliehener oder gestohlener Würfel.
lesson_ghost = Die Gefallenen spielen weiter. Jede Runde darfst du kostenlos den nächsten Wurf eines Freundes verändern. Niemand wartet auf dich.

friends_shape = **{ $name }** hat für jeden von euch eine Gestalt und fällt, sobald jemand die eigene besiegt.
friends_shape_falls = **{ $name } vernichtet eine Gestalt von { $foe }.**
friends_warlord_falls = { $name } fällt
friends_faced_him = In einer Nacht gegen { $names } anzutreten, war zu viel.

gambit_strike = Schlag
gambit_feint = Finte
gambit_guard = Deckung
friends_ask_gambit = wähle verdeckt dein Manöver.
friends_do_gambit = { $gambit }: besiegt { $beaten }
friends_do_instinct = Dem Instinkt folgen
friends_do_give_up = Verzichten oder aufgeben
friends_do_yield = Für { $name } verzichten
friends_field_gambit = Wie trittst du an? Alle lesen das.
friends_field_yield = Warum trittst du zur Seite?
friends_duel_title = **{ $throne ->
    [true] Um den Thron
   *[false] Rivalen, um 3 Ehre
} · Schlagabtausch { $exchange } von { $of }**
friends_duelling = { $throne ->
    [true] Um den Thron: { $names }
   *[false] Rivalen: { $names } ({ $exchange } von { $of })
}
friends_hits = { $hits } Treffer
friends_has_chosen = hat gewählt
friends_next_blow = *{ $technique }* wirft { $dice } Würfel, { $chi ->
    [6] und jeder trifft
   *[other] Treffer bei { $chi } oder weniger
}. Gewinnt dein Manöver, bringt es { $insight } Treffer dazu.
lesson_gambit = Wer nach dem dritten Schlagabtausch die meisten Treffer hat, gewinnt. Errate die Manöver der anderen: Das überlegene bringt Treffer, ein Patt keine.
friends_exchange = **{ $exchange ->
    [1] Der erste Schlagabtausch
    [2] Der zweite Schlagabtausch
   *[other] Der letzte Schlagabtausch
}**
friends_blow = { $name } { $gambit ->
    [strike] schlägt
    [feint] fintiert
   *[guard] deckt sich
} mit *{ $technique }*{ $read ->
    [0] .
    [one] {" "}und findet eine Lücke für einen Treffer.
   *[other] {" "}und findet eine Lücke für { $read } Treffer.
}
friends_score = { $last ->
    [true] Treffer insgesamt
   *[false] Treffer bisher
}: { $score }.
friends_rivalry_settled = **{ $name } hat mit { $other } abgerechnet** und gewinnt { $honour } Ehre.
friends_yielded = **{ $name } lässt { $other } den Vortritt.**

button_week = Turm der Woche
week_about = Dieselbe Saga für alle hier, bis Montag. Dein erster Versuch zählt.
week_title = { $name } wagt den Turm der Woche
week_begins = { $counts ->
    [true] Das ist dein erster Versuch am Turm der Woche, und er zählt für die Rangliste in der Ruhmeshalle.
   *[false] Du hast den Turm der Woche schon versucht, also ist das nur Übung.
}
week_best = **Die Besten im Turm der letzten Woche**
week_is_new = Ein neuer Turm steht: Du findest ihn unter `/play`.
hall_list_week = Rangliste der Woche
button_harder_ascent = Solo-Aufstieg: schwerer
harder_ascent_about = Für Champions: eine Saga, in der jeder Wächter eine zweite Eigenart hat.
hall_harder = Es war ein schwererer Aufstieg.
saga_twist = Jeder Wächter hier hat auch diese Eigenart. { $quirk }
saga_last_words = Die letzten Worte von { $name } waren: „{ $words }“

notice_floor = { $floor ->
    [0] Am Tor
   *[other] Stockwerk { $floor } von { $top }
}
notice_throne = Der Kriegsherr ist gefallen, der Thron ist leer
notice_standing = { $standing } von { $of } auf den Beinen
news_death = **{ $name }** ist im Turm gestorben, durch die Hand von { $foe }.
news_reign = **{ $name }** hat den Thron bestiegen und ist hier Kriegsherr.
news_abdication = **{ $name }** hat den Turm bezwungen und den Thron leer gelassen.
hall_deposed = { $player }: Die Herrschaft von { $name } ist vorbei.
home_warlord = **{ $name }** herrscht als Kriegsherr.
home_deposed = Deine Figur { $name } wurde gestürzt.

friends_gift_not_now = In einer Gruppen-Saga hast du eine Gabe pro Runde, vor deinem ersten Wurf.
friends_gift_too_late = Eine Gabe ist für einen anderen Kämpfer, der noch steht.
friends_no_honour = Einen Würfel zu stehlen kostet 1 Ehre, und du hast keine.
friends_no_clash_due = In keinem Duell sind schon alle bereit.
friends_yield_to_an_ally = Verzichten kannst du nur für einen Verbündeten im Duell um den Thron.
friends_keep_together = In einer Gruppen-Saga wartet oder flieht niemand.
