shinobi_name = Shinobido
shinobi_character = Shinobi
shinobi_characters = Shinobi
shinobi_list_command = `/shinobi list`
attribute_intellect = Verstand
attribute_wits = Gewitztheit
attribute_strength = Stärke
attribute_agility = Geschick
attribute_tenacity = Zähigkeit
attribute_charisma = Charisma
wound_bruising = leicht
wound_lethal = tödlich
technique_strike = Schlag
technique_ambush = Hinterhalt
technique_ward = Schutz
term_weapon = Waffe
term_technique = Technik
term_specialty = Spezialität
term_bravo = Bravo
term_modifier = Modifikator
term_defense = Abwehr
term_ward = Schutz
term_rank = Rang
term_damage = Schaden
term_surge = Schub
term_difficulty = Schwierigkeit
term_opposed = { $attribute } des Gegners
term_group = Gruppe
term_ki = Ki
term_aid = Hilfe
term_exposed = ungedeckt
term_hindered = behindert
term_fatigue = Ermüdung
shinobi_bruising_wounds = Leichte Wunden
shinobi_lethal_wounds = Tödliche Wunden
shinobi_value_focus = Fokus
shinobi_value_defense = Abwehr
shinobi_value_bruising = Zahl leichter Wunden
shinobi_value_lethal = Zahl tödlicher Wunden
shinobi_title = Shinobido-Gefecht von { $host }
shinobi_bare_hands = Bloße Hände
field_weapon = Waffe
field_specialty = Spezialität

shinobi_bad_attribute = Jedes Attribut muss zwischen 1 und 8 liegen.
shinobi_bad_points = Spieler verteilen 16 Punkte, 1 bis 5 pro Attribut. Dieser Bogen hat insgesamt { $total }.
shinobi_bad_weapon = Der Bonus einer Waffe ist 0 oder 1 für Spieler und höchstens 3 für die SL.
shinobi_bad_cost = Eine Technik kostet 1 bis 4 Fokus.
shinobi_bad_attack_attribute = Eine Technik greift mit Geschick, Verstand, Gewitztheit oder Charisma an.
shinobi_too_much = Ein Bogen fasst höchstens 3 Spezialitäten, 3 Waffen und 4 Techniken.
shinobi_dying = { $name } liegt im Sterben und kann in kein Gefecht. Eine Rast heilt das, wenn die Geschichte es erlaubt.
shinobi_gm_sheet = { $name } ist eine SL-Figur. Die SL bringt sie am **SL-Pult** ins Spiel.
shinobi_full = Ein Gefecht fasst höchstens { $most } Shinobi, Gegner und Ausgeschiedene mitgezählt.
shinobi_one_side = Ein Gefecht braucht mindestens zwei Seiten. Füge einen Gegner hinzu, oder lass jemanden mitspielen oder die Seite wechseln.
shinobi_not_in_battle = Niemand im Gefecht heißt „{ $name }“.
shinobi_entered = Dieser Shinobi ist schon im Gefecht.
shinobi_join_between_turns = Gerade wird ein Angriff beantwortet. Steig gleich danach ein.
shinobi_correct_between_turns = Gerade wird ein Angriff beantwortet. Tu das gleich danach.
shinobi_bravo_outsider = Ein Bravo kann nur die SL oder jemand im Gefecht geben.
shinobi_bravo_self = Beifall muss von anderen kommen.
shinobi_bravo_held = Diese Figur hat schon ein Bravo.
shinobi_draw_length = Das Aufladen nennt eine Menge pro Stapel, also { $piles }.
shinobi_forbidden_pile = Dieser Stapel lag schon vor diesem Shinobi da, also kann er nicht davon nehmen.
shinobi_piles_emptied = Jemand war schneller, es ist kein Fokus mehr zum Aufladen da.
shinobi_pile_too_small = So viel liegt nicht auf dem Stapel.
shinobi_draw_size = Aufladen bringt 1 bis { $rating } Fokus.
shinobi_not_a_ward = Diese Technik ist kein Schutz.
shinobi_ward_attack = Ein Schutz kann nicht angreifen.
shinobi_ally = Beide stehen auf derselben Seite.
shinobi_late_ambush = Ein Hinterhalt geht nur im ersten Zug eines Shinobi.
shinobi_not_on_sheet = Das steht nicht auf dem Bogen.
shinobi_unknown_gear = Nichts auf dem Bogen heißt „{ $name }“.
shinobi_weapon_and_technique = Ein Angriff nutzt eine Waffe oder eine Technik, nicht beides.
shinobi_cannot_pay = Das kostet { $cost } Fokus, und es gibt nur { $focus }.
shinobi_bad_modifier = Ein Modifikator ist eine ganze Zahl von −10 bis +10.
shinobi_correctable = In Shinobido kann die SL Fokus, Abwehr und leichte oder tödliche Wunden korrigieren.
shinobi_none = Du hast hier noch keinen Shinobi. `/shinobi create` erstellt einen.
shinobi_which = Sag mit der Option name, welcher Shinobi würfelt: { $names }.
shinobi_no_such_specialty = { $name } hat keine Spezialität namens { $wanted }.
shinobi_no_such_foe = Kein Gegner und keiner deiner Bögen heißt { $name }.
shinobi_role_of_a_player = Nur eine SL-Figur kann Scherge oder Boss sein.
shinobi_needs_tactics = Das braucht die Hausregel **Taktik**, und dieses Gefecht läuft nach Regelbuch.
shinobi_minion_charge = Ein Scherge kann nicht von den Stapeln nehmen.
shinobi_guarded = Jemand deckt dieses Ziel und muss stattdessen angegriffen werden.
shinobi_support_attack = Diese Technik ist für Verbündete und kann nicht angreifen.
shinobi_not_a_support = Diese Technik ist weder Deckung noch Heilung.
shinobi_not_an_ally = Das geht nur für einen Verbündeten, der noch steht.
shinobi_quick_already = Ein Zug hat eine schnelle Aktion, und die ist verbraucht.
shinobi_cannot_guard = Deckung gilt jemand anderem, und keiner von beiden darf schon decken oder gedeckt sein.
shinobi_nothing_to_mend = Diese Figur hat keine Wunde, die das heilen könnte.
shinobi_hinder_the_leader = Eine Gruppe greift gemeinsam an. Behindere den Schergen, der sie anführt.
shinobi_cannot_rally = Aufrichten geht einmal pro Gefecht, für einen Verbündeten am Boden. Nicht für Schergen und Bosse.
shinobi_rally_attribute = Aufrichten verlangt Charisma.
shinobi_no_objective = Diese Seite hat keine Aufgabe.
shinobi_goal_needs_a_player = Ein Ziel gilt für die Seite der Spieler, und in diesem Gefecht ist keiner.
shinobi_goal_needs_a_boss = Das Ziel ist, den Boss zu fällen, aber es gibt keinen. Füge einen hinzu, oder wähle ein anderes Ziel.
shinobi_side_is_out = Auf dieser Seite steht niemand mehr.
shinobi_no_battle = Hier gibt es kein Gefecht. `/battle start` eröffnet eines.

shinobi_career = { $battles } { $battles ->
    [one] Gefecht
   *[other] Gefechte
} · { $won } gewonnen
shinobi_form_create = Ein neuer Shinobi
shinobi_hint_specialty = Optional: Dächer, Gifte, Fälschen …
shinobi_own_specialties = Deine: { $names }
shinobi_ratings = Leben { $health } · Fokus { $focus }
shinobi_gms = eine SL-Figur
shinobi_specialties = Spezialitäten: { $names }
shinobi_edge = +{ $bonus } zum Treffen, { $wound }
shinobi_art = { $kind }, { $cost } Fokus
shinobi_harm = { $wound }, mit { $attribute }
shinobi_edit_main = -# Jede Änderung wird sofort gespeichert. Im **Hauptmenü** beginnst du ein Gefecht.
shinobi_editing = Du bearbeitest **{ $name }**.
shinobi_raise = { $name } { $gm ->
    [true] festlegen
   *[false] erhöhen
}
shinobi_edit_attribute = { $gm ->
    [true] Setze **{ $name }** auf:
   *[false] Woher kommt der Punkt für **{ $name }**?
}
shinobi_take_from = Von { $name } nehmen
shinobi_attribute_list = Ein Attribut ändern
shinobi_gear_list = Waffe oder Technik ändern
shinobi_price_list = Art und Kosten
shinobi_harm_list = Wunde und Attribut
button_specialties = Name und Spezialitäten
button_add_weapon = Neue Waffe
button_add_technique = Neue Technik
button_remove = Entfernen
button_gm_sheet = { $gm ->
    [true] Zur Spielerfigur machen
   *[false] Zur SL-Figur machen
}

shinobi_lobby_title = ### Vor dem Gefecht: { $count } von { $most } Shinobi
shinobi_lobby_gm = Die SL ist { $gm }.
shinobi_lobby_no_foes = Kommt kein Gegner dazu, bekommt jeder einen ebenbürtigen.
way_squad_battle = Truppgefecht
way_squad_battle_about = Eine ganze Seite handelt zugleich, mit Deckung, Kunststücken und randvollen Stapeln.
way_battle_by_the_book_about = Zug um Zug, und jeder gegen jeden, wenn ihr keine Seiten wählt.
shinobi_one_house_rule = { $sides ->
    [true] nach Seiten, ohne Taktik
   *[false] Zug um Zug, mit Taktik
}
shinobi_sides_about = { $on ->
    [true] Eine ganze Seite handelt zugleich, in beliebiger Folge.
   *[false] Die Shinobi handeln nacheinander.
}
button_by_sides = { $on ->
    [true] Zug um Zug kämpfen
   *[false] Nach Seiten kämpfen
}
button_fight_by_sides = Nach Seiten kämpfen
shinobi_intro = ### Das Gefecht
shinobi_own_side = eigene Seite
shinobi_alone = für sich
shinobi_side = Seite: { $side }
shinobi_side_list = Wähle deine Seite (optional)
button_battle = Gefecht
shinobi_about = Ninja kämpfen gegen Freunde oder den Bot, und verbrauchtes Ki gehört dem, der es sich holt.
button_add_own_foe = Eigener Gegner
shinobi_modifier_list = Den Wurf dieses Zuges erleichtern oder erschweren
shinobi_modifier_option = { $by } auf den Wurf
shinobi_foe_list = Gegner hinzufügen
button_be_the_gm = SL sein
button_one_squad = Alle Spieler auf eine Seite
button_drop_foes = Gegner entfernen

shinobi_round = Runde { $round }
shinobi_status_standing = steht
shinobi_status_down = am Boden
shinobi_status_withdrawn = abgezogen
shinobi_health = Leben { $boxes }
shinobi_bruising = { $count } leicht
shinobi_lethal = { $count } tödlich
shinobi_holds_bravo = Bravo +1
shinobi_under_attack = **angegriffen**
shinobi_surging = im Schub
shinobi_stats = Abwehr { $defense } · Fokus { $focus }
shinobi_pile = **Ki-Stapel { $number }:** { $count ->
    [0] leer
   *[other] { $beads }
} · für { $who }
shinobi_pile_everyone = alle
shinobi_pile_nobody = niemanden, der steht
shinobi_pile_also = die Obigen{ $none ->
    [true] {""}
   *[false] {" "}sowie { $names }
}
shinobi_modifier_set = Modifikator der SL für diesen Zug: { $by }
shinobi_ask_turn = { $name } ist am Zug.
shinobi_ask_plan = was tut { $name } im nächsten Zug?
shinobi_ask_answer = { $foe } greift { $name } an. Schützen oder hinnehmen?
shinobi_ask_fall = { $name } geht zu Boden. Ein Heldenschub kann das verhindern, macht aber jede spätere Wunde tödlich.
shinobi_whom = **{ $means }**: gegen wen?
shinobi_stunt_menu = Auf welches Attribut geht das Kunststück? Was es bewirkt, bestimmt der Tisch.
lesson_battle = Wähle einen Angriff und beschreibe ihn, dann fallen die Würfel. Jeder Treffer kann Leben kosten, und ohne Leben geht ein Shinobi zu Boden.
lesson_ki = Verbrauchter Fokus liegt auf dem Ki-Stapel. Alle dürfen davon aufladen, Freund wie Feind.
lesson_ki_with_tactics = Verbrauchter Fokus liegt auf dem Ki-Stapel, für Freund wie Feind. Bei 6 ist er randvoll, und wer als Nächstes angreift, nimmt alles für einen vernichtenden Hieb.
lesson_ward = Ein Schutz kostet Fokus und erschwert diesen einen Angriff.
shinobi_split_menu = Zieh bis zu { $rating } Fokus von den Stapeln, die dir offenstehen.
shinobi_split_list = Wähle, was du ziehst
shinobi_one_more = Noch 1 von Stapel { $pile }
shinobi_from_pile = { $amount } von Stapel { $pile }
shinobi_specialty = +1 durch Spezialität · { $name }
shinobi_specialty_named = Dieser Wurf hat +1 für **{ $name }**.
shinobi_do_attack = { $varies ->
        [true] Bis { $chance }
       *[false] Trifft { $chance }
    }{ $cost ->
        [0] {""}
       *[other] , { $cost } Fokus
    } · { $kind ->
        [ambush] Hinterhalt:{" "}
        [bind] Fessel:{" "}
        [sweep] Rundschlag:{" "}
        [drain] Entzug:{" "}
       *[false] {""}
    }{ $name }
shinobi_do_target = Trifft { $chance }, { $boxes } Leben · { $name }
shinobi_do_charge = { $total } Fokus aufladen
shinobi_do_split = Anders aufladen
shinobi_do_stunt = Kunststück
shinobi_do_pass = Passen
shinobi_do_withdraw = Rückzug
shinobi_do_ward = Schutz, { $cost } Fokus: { $chance } Risiko · { $name }
shinobi_do_accept = Hinnehmen: { $chance } Risiko
shinobi_do_surge = Schub: hält zu { $chance }
shinobi_do_go_down = Zu Boden gehen
button_bravo = Bravo
order_ward = Schutz
order_ward_ask = Schutz: jedes Mal fragen
order_ward_advised = Schutz: wenn der Bot dazu rät
order_ward_never = Schutz: nie
order_ward_with = Schutz: immer { $name }
order_surge = Schub
order_surge_ask = Schub: fragen
order_surge_always = Schub: immer
order_surge_never = Schub: nie
shinobi_form_attack = { $means } gegen { $target }
shinobi_form_stunt = Ein Kunststück mit { $attribute }
shinobi_form_surge = Heldenschub
shinobi_field_describe = Beschreibe es. Danach wird gewürfelt.

shinobi_sum = grün { $green } − rot { $red }{ $terms } = { $total }
shinobi_outcome = { $success ->
    [true] **Erfolg**
   *[false] **Misserfolg**
}{ $steps ->
    [0] {""}
    [one] , mit einer dramatischen Stufe
   *[other] , mit { $steps } dramatischen Stufen
}
shinobi_check_list = Eine Probe würfeln
shinobi_form_check = Eine Probe auf { $attribute }
shinobi_field_specialty = Eine passende Spezialität, für +1
shinobi_field_modifier = Modifikator
shinobi_hint_modifier = Von -10 (schwer) bis +10 (leicht)
shinobi_check = **{ $name }** legt eine Probe ab
shinobi_initiative = Gewitztheit bestimmt die Reihenfolge: { $order }.
shinobi_joined = **{ $name }** tritt ins Gefecht ein, und Ki-Stapel { $pile } wird eröffnet.
shinobi_attacked = **{ $name }** { $ambush ->
    [true] überfällt
   *[false] attackiert
} { $target } { $bare ->
    [true] mit bloßen Händen
   *[false] mit „{ $with }“
}{ $cost ->
    [0] .
   *[other] , für { $cost } Fokus.
}
shinobi_side_up = Am Zug: { $side }.
shinobi_reaches = { $name } geht auf { $target } los.
shinobi_forestalled = { $target } liegt schon vor dem Angriff am Boden, also wählt { $name } neu.
shinobi_using = Spezialität: { $name }.
shinobi_alert = { $name } { $success ->
    [true] sieht es kommen
   *[false] ist **überrascht**
}
shinobi_warded = **{ $name }** schützt sich mit „{ $with }“, für { $cost } Fokus.
shinobi_attack_roll = { $success ->
    [true] **Treffer**
   *[false] **Fehlschlag**
}
shinobi_attack_roll_by = **{ $name } { $success ->
    [true] trifft
   *[false] trifft nicht
}**
shinobi_soak = **weggesteckt**
shinobi_wounded = **{ $name } erleidet { $count } { $wound }e { $count ->
    [one] Wunde
   *[other] Wunden
}**
shinobi_wounds_sum = Wunden: 1, { $extras }
sum_of_attack = Angriff
sum_of_soak = Wegstecken
sum_of_alertness = Gewitztheit
sum_of_morale = Moral
shinobi_from_attack = +{ $extra } für den Angriff
shinobi_from_soak = +{ $extra } fürs Wegstecken
shinobi_surged = **{ $name }** wagt einen Heldenschub.
shinobi_surge_roll = { $success ->
    [true] **Steht noch**
   *[false] **Reicht nicht**
}
shinobi_stunt = **{ $name }** wagt ein Kunststück.
shinobi_down = **{ $name } geht zu Boden.**
shinobi_charged = **{ $name }** lädt { $total } Fokus auf.
shinobi_passed = { $name } passt.
shinobi_withdrew = **{ $name }** zieht sich zurück.
shinobi_bravo = Bravo von { $by }! { $name } hat +1 auf den nächsten Angriffswurf.
shinobi_modified = Die SL gibt { $name } einen Modifikator von { $by } auf den Wurf.
shinobi_won = **Das Gefecht ist entschieden. Siegreich: { $side }.**
button_fight_again = Noch ein Gefecht
shinobi_end_won = ### Sieg in Runde { $rounds }: { $side }
shinobi_end_early = ### Das Gefecht blieb unvollendet
shinobi_end_wounds = { $count } tödliche { $count ->
    [one] Wunde
   *[other] Wunden
}{ $dying ->
    [true] : im Sterben
   *[false] {""}
}
shinobi_end_rest = Leichte Wunden vergehen, und der Fokus kehrt zurück. Tödliche Wunden heilt erst eine **Rast**, die du unter Meine Figuren findest.

shinobi_odds_title = **{ $name } gegen { $target }**
shinobi_odds = { $ward ->
    [0] {""}
   *[other] gegen Schutz { $ward }:{" "}
}trifft zu { $chance }, im Schnitt { $wounds } Wunden
shinobi_chronicle_title = Das Gefecht: { $names }

shinobi_drop_technique_ask = **{ $name }** entfernen? Was du dazu geschrieben hast, geht mit.
side_cranes = die Kraniche
side_foxes = die Füchse
side_moths = die Motten
side_foes = die Gegner
