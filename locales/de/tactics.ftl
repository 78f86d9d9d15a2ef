technique_guard = Deckung
technique_mend = Heilung
technique_bind = Fessel
technique_sweep = Rundschlag
technique_drain = Entzug
technique_guard_effect = deckt einen Verbündeten, mit +{ $cost } Abwehr
technique_mend_effect = heilt { $cost } { $cost ->
    [one] Wunde
   *[other] Wunden
}
technique_bind_effect = ein Treffer senkt den nächsten Angriff des Ziels um { $cost }
technique_sweep_effect = greift eine ganze Seite an
technique_drain_effect = ein Treffer stiehlt bis zu { $cost } Fokus
tactics_price_list = Oder eine Art für Gefechte mit Taktik
role_minion = Scherge
role_boss = Boss
button_role = Als { $role } führen
button_no_role = Als normalen Gegner führen

goal_none = als letzte Seite stehen
goal_fell_the_boss = den Boss fällen
goal_hold_out = { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
} durchhalten
goal_objective = { $steps } { $steps ->
    [one] Schritt
   *[other] Schritte
} mit Kunststücken schaffen
goal_progress = bisher { $steps }
goal_of_a_side = **Ziel** ({ $side }): { $goal }
goal_met = **Das Ziel ist erreicht.**
tactics_limit = Ohne das Ki eines randvollen Stapels schlägt ein Treffer in dieser Runde höchstens { $most } { $most ->
    [one] Wunde
   *[other] Wunden
}.
tactics_fatigue = Alle ermüden: Jeder Angriff hat +{ $bonus }.
tactics_brimming = **randvoll**
tactics_minions_left = { $count ->
    [one] Der letzte Scherge
   *[other] { $count } Schergen
}
tactics_guarded_by = gedeckt von { $name }
tactics_exposed = ungedeckt +{ $by }
tactics_hindered = behindert −{ $by }
tactics_aided = unterstützt +{ $by }

tactics_ask_after_quick = { $name } ist noch am Zug.
tactics_hint_seize = Ein Stapel ist randvoll. Greif jetzt an und nimm ihn dir: +{ $bonus } zum Treffen und { $wounds } Wunden mehr.
tactics_hint_quick = Nach einer schnellen Aktion bleibt dir der Rest deines Zuges.
tactics_do_draw = { $total } Fokus ziehen, dann handeln
tactics_do_support = Schnell, { $cost } Fokus: { $guard ->
    [true] decke
   *[false] heile
} { $whom }
tactics_an_ally = jemanden
tactics_for_whom = **{ $means }**: für wen?
tactics_do_ally = { $boxes } Leben · { $name }
tactics_form_support = { $means } für { $whom }
aim_menu = Was soll das Kunststück bewirken? Jede dramatische Stufe erhöht die Wirkung um 1.
aim_list = Wähle die Wirkung
aim_attribute_menu = **{ $aim }.** { $effect } Auf welches Attribut geht es?
aim_expose = Lücke öffnen: { $name }
aim_hinder = { $name } behindern
aim_aid = { $name } unterstützen
aim_rally = { $name } aufrichten
aim_advance = Aufs Ziel hinarbeiten
aim_none = Andere Wirkung
aim_expose_effect = Jeder Angriff auf die Figur hat +{ $least }, bis zu ihrem nächsten Zug.
aim_hinder_effect = Der nächste Angriff der Figur hat −{ $least }.
aim_aid_effect = Der nächste Angriff der Figur hat +{ $least }.
aim_rally_effect = Die Figur steht wieder auf, mit { $least } Leben.
aim_advance_effect = Das bringt { $least } Schritt.
aim_none_effect = Was es bewirkt, bestimmt der Tisch.

tactics_drew = { $name } zieht { $amount } Fokus.
tactics_seized = **{ $name } reißt den randvollen Stapel an sich**, ganze { $amount } Ki.
tactics_guarded = **{ $name }** deckt { $whom } mit „{ $with }“, für { $cost } Fokus.
tactics_mended = { $own ->
    [true] **{ $name }** heilt sich mit „{ $with }“, für { $cost } Fokus.
   *[false] **{ $name }** heilt { $whom } mit „{ $with }“, für { $cost } Fokus.
}
tactics_swept = Der Rundschlag erreicht { $name }.
tactics_bound = { $name } ist gefesselt, mit −{ $by } auf den nächsten Angriff
tactics_drained = { $name } entzieht { $whom } { $amount } Fokus
tactics_reinforced = { $name } tritt ins Gefecht ein.
tactics_morale = { $name } { $success ->
    [true] hält stand.
   *[false] **verliert den Mut**.
}
tactics_from_ki = +{ $extra } für das Ki
tactics_wounded_at_most = Mehr Wunden lässt diese Runde nicht zu
aim_tried = **{ $name }** { $aim ->
    [expose] versucht, die Deckung von { $target } zu öffnen.
    [hinder] versucht, { $target } zu behindern.
    [aid] versucht, { $target } zu unterstützen.
    [rally] versucht, { $target } aufzurichten.
   *[advance] arbeitet auf das Ziel hin.
}
aim_exposed = { $name } ist **ungedeckt**: Angriffe auf dieses Ziel haben +{ $by }.
aim_hindered = { $name } wird **behindert**: −{ $by } auf den nächsten Angriff.
aim_aided = { $name } wird **unterstützt**: +{ $by } auf den nächsten Angriff.
aim_rallied = **{ $name } steht wieder**, mit { $by } Leben.
aim_advanced = Das Ziel rückt { $by } { $by ->
    [one] Schritt
   *[other] Schritte
} näher.

button_encounter = Gegner und Ziele
button_tactics = { $on ->
    [true] Taktik ausschalten
   *[false] Taktik einschalten
}
button_name_sides = Seiten benennen
button_keep_encounter = Begegnung speichern
encounter_panel = ### Das SL-Pult: Gegner und Ziele
encounter_tactics = { $on ->
    [true] Taktik ist an: Deckung, Kunststücke mit Wirkung, randvolle Stapel, Schergen und Bosse.
   *[false] Taktik ist aus.
}
encounter_foes = **Gegner:** { $none ->
    [true] noch keine.
   *[false] { $names }.
}
encounter_goal = **Ziel:** { $goal }.
encounter_goal_option = Ziel: { $goal }
encounter_goal_list = Wähle ein Ziel
encounter_copies = { $copies ->
    [one] { $name }
   *[other] { $copies } × { $name }
}
encounter_copies_list = { $copies } auf einmal: ändern, oder Gegner verbergen
encounter_at_a_press = { $copies } auf einmal hinzufügen
encounter_own_foe = Ein eigener Bogen der SL
encounter_kept_list = Eine gespeicherte Begegnung nutzen
encounter_forget = Vergessen: { $name }
encounter_gone = Diese Begegnung hast du nicht mehr.
encounters_full = Du hast { $most } Begegnungen gespeichert, mehr geht nicht. Vergiss zuerst eine.
encounter_too_late = Das geht nur, solange ein Gefecht vorbereitet wird.
hint_encounter_name = Brückenwachen
field_side_name = Neuer Name: { $side }
hint_side_name = Leer lassen für den üblichen Namen.
threat_easy = **Gefahr: gering.** Die Spieler sollten ohne großes Risiko gewinnen.
threat_even = **Gefahr: ausgewogen.** Die Spieler gewinnen etwa zwei von drei solcher Kämpfe.
threat_hard = **Gefahr: hoch.** Die Spieler können durchaus verlieren.
threat_deadly = **Gefahr: tödlich.** Die Spieler müssen mit einer Niederlage rechnen.

button_rulings = Wunden, Heilung, Urteil
ruling_panel =
    {"### "}Urteile
    -# Sie gehören zur Geschichte. Das Spiel gilt dadurch nicht als korrigiert.
ruling_none = Kein Urteil erreicht diese Figur gerade: Sie ist aus dem Gefecht, oder ein Angriff wird beantwortet.
ruling_whom_list = Wähle eine Figur
ruling_end_list = Gefecht beenden oder Gegner aufdecken
ruling_health = { $boxes } Leben
button_wound = { $count } { $wound }e { $count ->
    [one] Wunde
   *[other] Wunden
}
button_heal = { $count } heilen
button_fell = Fällen
button_rout = Vertreiben
ruling_victory = Sieg: { $side }
ruling_surrender = Sieg durch Aufgabe: { $side }
ruling_escape = Die anderen fliehen, Sieg: { $side }
ruled_wound = **{ $name } erleidet { $count } { $wound }e { $count ->
    [one] Wunde
   *[other] Wunden
}.**
ruled_heal = { $name } bekommt { $count } Leben zurück.
ruled_fell = Ein Hieb, den niemand aufhalten kann, trifft { $name }.
ruled_rout = { $name } verliert die Nerven.
ruled_victory = Die SL entscheidet das Gefecht.
ruled_surrender = Die anderen strecken die Waffen. Sieg: { $side }.
ruled_escape = Die anderen entwischen. Auf dem Feld: { $side }.

button_wait_for_the_gm = { $on ->
    [true] Sofort würfeln
   *[false] Würfel warten auf die SL
}
button_roll_as_it_is = Ohne Bonus würfeln
judging_about = { $on ->
    [true] -# Eine beschriebene Aktion wartet auf die SL, die dem Wurf einen Bonus geben darf.
   *[false] -# Die Würfel fallen sofort. Sie können auch auf einen Bonus der SL für eine gute Beschreibung warten, was länger dauert.
}
judging_waiting = Die Würfel von { $names } warten auf die SL.
judging_ask = was verdient die Beschreibung von { $name }?
judging_a_check = die Probe
judging_described = **{ $name }** macht sich bereit: { $what }.
judging_judged = Die SL gibt { $name } dafür **{ $by }**.
judging_lapsed = Der Moment für die Aktion von { $name } ist vorbei.

encounter_allies = **Auf der Seite der Spieler:** { $names }.
encounter_forget_ask = Die Begegnung **{ $name }** vergessen? Das lässt sich nicht rückgängig machen.
encounter_name_taken = Du hast schon eine Begegnung namens { $name }. Wähle einen anderen Namen, oder vergiss zuerst die alte.
