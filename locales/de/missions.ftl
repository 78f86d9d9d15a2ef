button_mission = Mission
mission_about = Die Geschichte eines Ninja-Trupps in Szenen, Proben und Gefechten, geleitet vom Bot oder von einem von euch.
mission_thread = Shinobido-Mission von { $host }
mission_untitled = Eine Mission
mission_the_squad = der Trupp
mission_career = { $missions } { $missions ->
    [one] Mission
   *[other] Missionen
} · { $done } erfüllt
mission_success = Mission erfüllt
mission_mixed = Erfüllt, aber teuer erkauft
mission_failure = Mission gescheitert
difficulty_easy = leicht
difficulty_ordinary = normal
difficulty_tricky = knifflig
difficulty_hard = schwer
difficulty_daunting = gewagt
difficulty_desperate = verzweifelt

mission_lobby_squad = **Der Trupp:** { $count } von { $most }
mission_lobby_gm = { $bot ->
    [true] Der Bot ist die SL.
   *[false] Die SL ist { $gm }.
}
button_write_my_own = Eigene Mission schreiben
mission_own_about = Du bist die SL, mit eigenem Titel, Auftrag und eigenen Szenen.
mission_written_list = Wähle eine Mission
field_title = Titel
field_briefing = Der Auftrag
hint_briefing = Wer schickt den Trupp, wohin und warum?

mission_against = gegen { $attribute } { $value }
mission_stakes = **Darum geht es:** { $stakes }
mission_any_approach = alle auf ihre Weise
mission_open_check = **Eine Probe**: { $what }. Noch nicht gewürfelt: { $names }.
mission_muster = Ein Gefecht wird vorbereitet.
mission_risk = ein Misserfolg kostet eine { $wound }e Wunde
button_roll = Würfeln
mission_do_roll = { $own ->
    [true] Auf meine Art:
   *[false] Wurf auf
} { $attribute } · { $chance }
mission_own_way = Auf meine Art
lesson_check = Alle würfeln einmal, und der Trupp besteht, wenn die Hälfte Erfolg hat. Die Geschichte geht so oder so weiter.
mission_ask_roll = { $choice ->
    [true] wie geht { $name } vor?
   *[false] { $name } muss eine Probe würfeln.
}
mission_ask_gm = { $first ->
    [true] beschreibe die erste Szene.
   *[false] was geschieht als Nächstes?
}
mission_ask_foes = gegen wen kämpft der Trupp?
mission_unfinished = Die Mission blieb unvollendet
mission_tally = { $scenes } { $scenes ->
    [one] Szene
   *[other] Szenen
}, { $battles } { $battles ->
    [one] Gefecht
   *[other] Gefechte
}
mission_unhurt = keine bleibenden Wunden
mission_left_early = früher gegangen
button_another_mission = Noch eine Mission

button_desk = SL-Pult
button_onward = Weiter nach Vorlage
button_scene = Szene beschreiben
button_ask_check = Probe verlangen
button_muster = Gefecht beginnen
button_fight_in_turns = Zug um Zug kämpfen
button_call_off = Abblasen
button_squad = Trupp
button_allow_rest = Rast erlauben
button_end_mission = Mission beenden
button_hand_mission_to_bot = Den Bot leiten lassen
button_take_over = Als SL übernehmen
button_leave_mission = Mission verlassen
field_scene = Was findet der Trupp vor?
hint_scene_title = Optional. Steht über einem Kapitel der Chronik.
field_ending = Wie endet es?
hint_ending = Optional. Das sind die letzten Worte der Chronik.
mission_end_ask = Wie ist die Mission ausgegangen? Das beendet sie für alle{ $battle ->
    [true] , und das Gefecht mit ihr.
   *[false] .
}
mission_leave_ask = Diese Mission endgültig verlassen? Die anderen machen weiter, und am Ende kommen die tödlichen Wunden deines Shinobi auf seinen Bogen.
mission_squad_is_empty = Der Trupp ist noch nicht aufgebrochen, oder alle sind heimgekehrt.
asking_panel = ### Eine Probe auf { $test }
asking_attribute_list = Das Attribut
asking_difficulty_list = Die Schwierigkeit
asking_who_list = Wer würfelt
asking_against_list = Wer dagegenhält
asking_everyone = Der ganze Trupp
asking_toggle = { $all ->
    [true] Nur
   *[false] { $asked ->
        [true] Ohne
       *[false] Auch
    }
} { $name }
asking_unopposed = Ohne Gegner
asking_against = Gegen: { $name }
asking_secret = -# Eine geheime Probe wird sofort gewürfelt, und nur die SL sieht sie. Der Tisch sieht sie nach der Mission, im Protokoll und in der Chronik.
button_ask_now = { $secret ->
    [true] Geheim würfeln
   *[false] Verlangen
}
button_secrecy = { $secret ->
    [true] Offen machen
   *[false] Geheim machen
}
field_stakes = Was auf dem Spiel steht
hint_stakes = Optional: Misslingt sie, erwachen die Wachen.
mission_secret_title = **Eine geheime Probe**

mission_briefing = Der Auftrag
mission_scene = Szene { $number }
mission_asked = **Eine Probe** ({ $names }): { $test }.
mission_opponent = Dagegen hält { $name }.
mission_tried = **{ $name }**: { $way }.
mission_rolled = **{ $name }** { $own ->
    [true] findet einen eigenen Weg, mit
   *[false] würfelt auf
} { $attribute }.
mission_rolled_in_secret = Ohne Wissen des Trupps würfelt die SL eine Probe.
mission_settled = { $passed ->
    [true] **Der Trupp besteht die Probe**
   *[false] **Der Trupp scheitert an der Probe**
}, mit { $successes } { $successes ->
    [one] Erfolg
   *[other] Erfolgen
} von { $rolls }.
mission_checks_called_off = Die SL bläst die Probe ab.
mission_rested = **Der Trupp rastet**, und alle Wunden heilen.
mission_muster_called_off = Es kommt doch nicht zum Gefecht.
mission_engaged = **Gefecht!** Der Trupp trifft auf { $foes }.
mission_joined = **{ $name }** stößt zum Trupp.
mission_left = **{ $name }** verlässt die Mission.
mission_ended = **{ $outcome }.**

mission_full = Eine Mission fasst insgesamt { $most } Figuren, und die sind erreicht.
mission_not_here = Hier gibt es keine Mission. `/mission start` eröffnet eine.
mission_bot_is_the_gm = Der Bot leitet diese Mission. **Als SL übernehmen**, unter **Mehr** und dann **Der Tisch**, gibt dir seine Werkzeuge.
mission_already_the_gm = Du bist schon die SL.
mission_not_written = Der Bot kann nur fertige Missionen leiten, und diese ist eine eigene der SL.
mission_secret_is_the_gms = Geheim würfeln kann nur die SL dieser Mission.
mission_nobody_to_roll = Gerade muss niemand würfeln.
mission_named_has_left = { $name } hat die Mission verlassen.
mission_named_is_down = { $name } hat kein Leben mehr. Heile zuerst, oder erlaube eine Rast.
mission_bad_difficulty = „{ $typed }“ ist keine Schwierigkeit. Möglich sind { $words } oder eine Zahl von −10 bis +10.
mission_unsigned_difficulty = Schreib -{ $number } für eine schwerere Probe oder +{ $number } für eine leichtere.
mission_not_in_squad = Diese Figur gehört nicht zum Trupp.
mission_has_left = Diese Figur hat die Mission verlassen.
mission_is_down = Diese Figur hat kein Leben mehr und kann nichts tun, bis die SL sie heilt oder eine Rast erlaubt.
mission_nobody_standing = Im Trupp steht niemand mehr. Heile jemanden, erlaube eine Rast oder beende die Mission.
mission_nobody_called = Niemand im Trupp heißt „{ $name }“.
mission_asked_twice = Eine Probe nennt jeden Shinobi nur einmal.
mission_approaches = Diese Probe erlaubt 1 bis { $most } Vorgehen, gezählt ab 0.
mission_no_own_way = Diese Probe geht nur so, wie sie verlangt wurde.
mission_many_checks = Es sind schon { $most } Proben offen. Warte sie ab, oder blase sie ab.
mission_not_your_check = Diese Probe wartet nicht auf dich.
mission_foe_at_the_start = Eine Mission beginnt nur mit dem Trupp. Die Figuren der SL kommen in den Gefechten dazu.
mission_no_squad = Eine Mission braucht mindestens einen Shinobi. Drück **Mitspielen**, um einen mitzubringen.
mission_squad_full = Ein Trupp fasst { $most } Shinobi, und er ist voll.
mission_in_a_battle = Das muss bis nach dem Gefecht warten.
mission_mustering = Ein Gefecht wird vorbereitet. Starte es zuerst, oder blase es ab.
mission_no_battle = Der Trupp ist in keinem Gefecht.
mission_no_muster = Es wird kein Gefecht vorbereitet. Das geht mit **Gefecht beginnen**.
mission_no_foes = Es gibt noch niemanden zu bekämpfen. Füge zuerst einen Gegner hinzu.
mission_nothing_to_call_off = Es gibt keine offene Probe und kein wartendes Gefecht zum Abblasen.
mission_nothing_to_correct = Außerhalb eines Gefechts gibt es nichts zu korrigieren. Am **SL-Pult** kannst du verwunden und heilen.

mission_replace_ask = Diese Mission statt deiner eigenen spielen? Dein Titel und dein Auftrag bleiben eine Woche unter **Ungesendete Texte** im Hauptmenü.
mission_check_is_open = Eine Probe ist noch offen, und ein Gefecht würde sie abblasen. Warte auf die Würfe, oder drück **Abblasen** am SL-Pult.
