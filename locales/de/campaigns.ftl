button_campaign = Kampagne
campaign_about = Ein Trupp, Mission für Mission, geprägt von seinen Taten.
campaign_thread = Eine Shinobido-Kampagne
campaign_untitled = Eine Kampagne
campaign_mission = Mission { $number }
campaign_the_squad = Der Trupp
campaign_lobby_squad = **{ $name }** · { $count } von { $most }
campaign_lobby_gm = { $bot ->
    [true] Ich bin die SL.
   *[false] { $gm } ist die SL.
} Jede Mission beginnt mit dem ganzen Trupp, und andere können später dazukommen.
campaign_list = Wessen Geschichte: meine oder deine?
campaign_story_about = { $missions ->
    [one] Eine fertige Mission
   *[other] { $missions } fertige Missionen
}. Eure Taten bestimmen das Ende.
button_run_my_own = Eine eigene leiten
campaign_own_about = Benenne die Kampagne und ihren Trupp.
field_squad_name = Der Name des Trupps
button_next_mission = Nächste Mission
button_make_a_campaign = Zur Kampagne machen
campaign_after_a_mission = { $goes_on ->
    [true] Zu Beginn der nächsten Mission heilt die Zeit 2 tödliche Wunden, und jeder Shinobi wählt eine Steigerung.
   *[false] Die Kampagne ist vorbei. Die **Chronik** fasst alles in einem Buch zusammen.
}
campaign_leave_ask = Setzt du diese Mission aus, ist dein Shinobi bei der nächsten wieder dabei. Geht er in den Ruhestand, kannst du mit einem anderen **Mitspielen**.
button_sit_out = Diesmal aussetzen
button_retire_from_the_campaign = Shinobi in den Ruhestand
button_end_campaign = Kampagne beenden
campaign_end_ask = Diese Kampagne für alle beenden{ $live ->
    [true] , samt der laufenden Mission
   *[false] {""}
}? Buch und Tagebuch bleiben erhalten.
campaign_ended = **Hier endet { $title }.**

previously = **Was bisher geschah**
previously_untitled = Die letzte Mission
previously_mission = *{ $title }*: { $outcome }.
previously_scene = Am Ende stand „{ $scene }“.
previously_turncoats = Übergelaufen: { $names }.
previously_loose_ends = Noch offen: { $ends }
previously_dying = Man musste { $names } nach Hause tragen.
journal_has_a_secret = hat ein Geheimnis
campaign_is_written = Die Missionen dieser Kampagne sind schon geschrieben. Lass Titel und Auftrag weg.

campaign_ask_advance = was hat { $name } seit der letzten Mission gelernt?
campaign_ask_scar = die letzte Mission hat { $name } zugesetzt. Was bleibt zurück?
campaign_ask_fate = { $name } wurde sterbend heimgetragen. Nur du bestimmst, wie es weitergeht.
advance_list = Eine andere Steigerung
advance_name = { $advance ->
    [might] Wucht
    [speed] Tempo
    [resolve] Wille
    [mastery] Meisterschaft
    [breadth] Vielfalt
   *[steel] Besserer Stahl
}
advance_gain = { $advance ->
    [might] für ein Kästchen Leben und härtere Hiebe
    [speed] zum Treffen und Ausweichen
    [resolve] für mehr Fokus
    [mastery] um deine Stärke auszubauen
   *[breadth] für Proben, die bisher misslangen
}
lesson_advance = Dein Shinobi verändert sich zu Beginn jeder Mission, aber nur in dieser Kampagne. Dein eigener Bogen bleibt, wie er ist.
advance_steel_effect = +2 mit jeder Waffe
scar_name = { $scar ->
    [limp] Ein Hinken
    [brand] Ein Mal im Gesicht
   *[dread] Böse Nächte
}
change_recover = Eine lange Rast
change_recover_effect = alle Wunden heilen
change_no_scar = Keine Narbe
change_pull_through = Durchkommen
change_pull_through_effect = kämpft weiter, mit einer Narbe
change_retire = Ruhestand
change_die = Sterben lassen
change_gone_effect = die Geschichte endet, und du kannst mit einem anderen Shinobi mitspielen
field_between_missions = Wie verging die Zeit?
field_scar = Wie zeigt sie sich?
field_scar_name = Der Name der Narbe
field_pull_through = Was hält deinen Shinobi am Leben?
field_retirement = Wohin geht dein Shinobi?
field_death = Wie stirbt dein Shinobi?
changed_advance = **{ $name }** gewinnt hinzu: *{ $advance }*.
changed_scar = **{ $name }** trägt eine Narbe: *{ $scar }*.
changed_recover = **{ $name }** hat lange gerastet.
changed_no_scar = { $name } trägt nichts davon.
changed_pull_through = { $name } kommt durch
changed_retire = { $name } kehrt heim
changed_die = Der Tod von { $name }
career_scar = Narbe: { $name }

button_write_a_bond = Auch eine Bindung schreiben
bond_panel = Zu wem? Einmal pro Mission gibt dir die Bindung { $by } auf einen Wurf, solange ihr zusammen seid. Eine neue Bindung ersetzt die alte.
bond_with = Eine Bindung zu { $name }
field_bond = Was verbindet euch?
hint_bond = Sie hat mich aus der Mine getragen und nie ein Wort darüber verloren.
button_call_on_a_bond = Bindung nutzen ({ $by })
bond_form = Bindung nutzen
field_call_on_a_bond = Wie gibt sie dir Halt?
bond_told = { $new ->
    [true] **{ $name }** hat eine Bindung zu **{ $other }**.
   *[false] **{ $name }** schöpft Kraft aus der Bindung zu **{ $other }**.
}
career_bond = Bindung zu { $name }: { $words }

button_journal = Tagebuch
journal_topic = { $topic ->
    [people] Personen
    [places] Orte
    [loose_ends] Offene Fäden
   *[notes] Meine Notizen
}
journal_empty = { $topic ->
    [people] Noch niemand. Ich trage ein, wen ihr trefft, und die SL den Rest.
    [places] Noch keine. Die SL trägt sie ein.
    [loose_ends] Noch keine. Die SL trägt sie ein, und jede Mission beginnt mit den neuesten.
   *[notes] Noch keine. Nur du kannst sie lesen.
}
journal_earlier = Früher
journal_later = Später
journal_yours_alone = nur für dich
journal_read_list = Einen Eintrag lesen
journal_change_list = Einen Eintrag ändern
journal_disclose = Für alle freigeben
journal_strike_out = Eintrag streichen
journal_strike_out_ask = Das endgültig aus dem Tagebuch löschen?
journal_met = Getroffen in *{ $mission }*{ $turned ->
    [true] , und übergelaufen.
   *[false] .
}
button_add_an_entry = Eintragen
button_add_a_secret = Neues Geheimnis
button_add_a_note = Neue Notiz
hint_journal_name = Steht der Name schon hier, wird sein Eintrag ergänzt.
field_journal_text = Was soll in Erinnerung bleiben?

button_whisper = Flüstern
button_whispers = Geflüster
button_whisper_to = An { $name }
button_whisper_to_the_gm = Der SL zuflüstern
button_read_the_whisper = Lesen
field_whisper = Was sonst niemand liest
whisper_call = { $person }: { $name } flüstert dir etwas zu.
whisper_caption = *Geflüstert an { $name }:*
whisper_panel = { $none ->
    [true] Du hast in dieser Mission kein Geflüster. Andere sehen, dass geflüstert wird, aber nie, was.
   *[false] **Dein Geflüster**
}
whisper_heading = { $from } an { $to }{ $book ->
    [true] {" "}· im Buch
   *[false] {""}
}
whisper_book_list = Etwas davon ins Buch aufnehmen

button_change_sides = Überlaufen: { $side }
ruled_change_sides = **{ $name } läuft über. Neue Seite: { $side }.**

button_hide_names = { $on ->
    [true] Namen neuer Gegner zeigen
   *[false] Namen neuer Gegner verbergen
}
button_hide_numbers = { $on ->
    [true] Werte neuer Gegner zeigen
   *[false] Werte neuer Gegner verbergen
}
veiled_from_now_on = Bei Gegnern, die du hinzufügst, bleiben die { $name ->
    [true] { $numbers ->
        [true] Namen und Werte
       *[false] Namen
    }
   *[false] Werte
} verborgen, bis du sie unter **Wunden, Heilung, Urteil** aufdeckst.
button_reveal = { $name } aufdecken
veiled_name = Maskierte Gestalt
veiled_numbers = Werte unbekannt
veiled_number = ?
veiled_chance = ?%
veiled_odds = Solange die Werte eines Gegners verborgen sind, nenne ich keine Chancen.
veiled_opponent = Die Werte dieses Gegners sind verborgen, und eine Probe gegen ihn würde einen verraten. Decke sie erst auf, oder wähle eine Schwierigkeit.
veil_lifted = { $by_name ->
    [true] **Die Maske fällt: Es ist { $name }.**
   *[false] **Jetzt könnt ihr { $name } einschätzen.**
}

button_outline = Gliederung
button_edit_next_scene = Nächste Szene ändern
button_last_word = Mission beenden
outline_title = **{ $title }, im Überblick.** Nur du siehst das.
outline_battle = Ein Gefecht gegen { $name }.
outline_rest = Der Trupp rastet.
outline_ending = Ein Ende: { $outcome }.
outline_next = Führt zu: { $scenes }.

button_picture = Bild zeigen
picture_of_the_scene = Was der Trupp sieht
picture_by_command = Um ein Bild zu zeigen, hänge es an `/mission scene` an.

campaign_not_here = Hier gibt es keine Kampagne. `/campaign start` eröffnet eine.
campaign_is_over = Diese Kampagne ist vorbei.
campaign_is_dead = { $name } ist in dieser Kampagne gestorben. Spiel mit einem anderen Shinobi mit.
campaign_fate_is_the_players = Nur wer einen Shinobi spielt, kann ihn in den Ruhestand schicken oder sterben lassen.
campaign_no_bond_to_call_on = Eine Bindung nutzt du einmal pro Mission, vor einem Wurf und solange ihr zusammen seid.
series_is_under_way = Es geht bereits weiter.
series_is_elsewhere = Drück das im Thread des Spiels.
journal_not_yours = Das kann nur ändern, wer es geschrieben hat, oder die SL.
whisper_has_no_hearer = Zuflüstern kannst du nur einem Truppmitglied, das ein Mensch spielt.
shinobi_cannot_change_sides = Überlaufen kann nur eine Figur der SL, die kein Scherge ist.
veil_is_lifted = An dieser Figur ist nichts verborgen.
record_is_veiled = Das Protokoll würde zeigen, was die SL verbirgt. Frag danach, wenn es aufgedeckt oder das Spiel vorbei ist.
picture_too_many = Ein Spiel kann höchstens { $most } Bilder zeigen.
