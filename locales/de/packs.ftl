button_packs = { $waiting ->
    [0] Pakete
   *[other] Pakete: { $waiting } zu prüfen
}
packs_about =
    {"### "}Pakete
    Ein Paket bringt eigene Wächter, Gegner, Archetypen und Missionen in jedes neue Spiel hier. **Wächter schreiben** braucht keine Datei.
packs_none = Es gibt noch keine.
packs_how = { $keeper ->
    [true] -# Füge mit `/pack import` eine Datei hinzu. **Beispielpaket** gibt dir eine Vorlage.
   *[false] -# Die Serververwaltung oder jemand mit der SL-Rolle fügt Pakete hinzu und gibt Wächter frei.
}
packs_list = Eines öffnen
button_example_pack = Beispielpaket
button_import_pack = Paket importieren
button_export_pack = Datei holen
button_approve = Freigeben
button_save_as_a_pack = Als Paket speichern
pack_credit = Von { $author }
pack_waiting = Wartet auf Freigabe
pack_kind = { $kind }: { $names }
pack_guards = Wächter
pack_warlords = Kriegsherren
pack_fighter_archetypes = Kämpfer-Archetypen
pack_foes = Gegner
pack_shinobi_archetypes = Shinobi-Archetypen
pack_missions = Missionen
pack_campaigns = Kampagnen
pack_example_attached = Hier ist ein kleines Paket mit einem Wächter, einem Gegner und einer Mission. Ändere es in einem Texteditor und importiere es.
pack_imported = { $update ->
    [true] Das Paket ist für neue Spiele aktualisiert. Schon eröffnete behalten die alte Fassung.
   *[false] Jedes neue Spiel hier hat dieses Paket.
}
pack_exported = Hier ist **{ $title }**. Jeder Server kann es importieren.
pack_remove_ask = **{ $title }** entfernen? Neue Spiele haben es dann nicht mehr. Schon eröffnete behalten es.
pack_removed = **{ $title }** ist entfernt. Hier ist die Datei, falls du es zurückwillst.
pack_keepers_only = Das darf mit den Paketen dieses Servers nur die Serververwaltung oder jemand mit der SL-Rolle. Per Direktnachricht an mich kannst du Pakete ausprobieren.
pack_gone = Dieses Paket oder dieser Wächter wurde inzwischen geändert oder entfernt. Öffne **Pakete** noch einmal.
pack_item_gone = Das gehörte zu einem Paket, das nicht mehr hier ist.
pack_none_titled = Kein Paket hier heißt „{ $title }“. `/pack list` zeigt alle.
pack_library_full = Dafür ist kein Platz. Ein Server fasst { $imported } Pakete und { $written } Wächter von Mitgliedern, zusammen { $mib } MiB. Entferne zuerst etwas.
list_previous_page = Vorige Seite
list_next_page = Nächste Seite
list_page = Seite { $number }
hall_own_guards = Gegen eigene Wächter dieses Servers.
mission_routed_title = Kein Weiterkommen
mission_routed_text = Der Trupp kann nicht mehr weiter, und die Mission ist verloren.

button_write_a_guard = Wächter schreiben
button_guards_scene = Szene ändern
button_guards_blows = Hiebe schreiben
guard_floor_list = Sein Stockwerk
guard_hint_name = Hüter der Bienen
guard_field_room = Der Raum
guard_hint_room = Was sieht ein Kämpfer, der die Treppe heraufkommt?
guard_field_warning = Seine ersten Worte
guard_hint_warning = Nur herein. Sie riechen Angst, und auch Marmelade.
guard_field_hint = Ein Hinweis am Fuß seiner Treppe
guard_hint_hint = Das Geländer klebt, und es summt.
guard_field_defeat = Wie er fällt
guard_hint_defeat = Der Hüter setzt sich hin, und die Bienen tragen den Hut davon.
guard_field_hits = Hiebe, die treffen
guard_hint_hits = Einer pro Zeile. { $target } steht für den Namen des Kämpfers.
guard_field_misses = Hiebe, die danebengehen
guard_hint_misses = Einer pro Zeile. { $target } steht für den Namen des Kämpfers.
guard_waits = { $keeper ->
    [true] Er zieht in den Turm ein, wenn du **Freigeben** drückst.
   *[false] Gespeichert. Er zieht in den Turm ein, wenn die Serververwaltung ihn unter **Pakete** freigibt, also sag ihr Bescheid.
}
guard_is_listed = Er wartet bei jedem neuen Aufstieg hier an der Treppe.
guard_too_many_waiting = { $most } deiner Wächter warten auf Freigabe. Entferne einen, oder bitte die Serververwaltung, sie anzusehen.
guard_erased_name = Namenloser Wächter
guard_erased_room = Niemand weiß mehr, wozu dieser Raum diente.

pack_saved = Hier ist deine Mission als Paket, mit deinen Szenen, Proben und Gegnern, ohne die Texte der Spieler. Sie läuft geradewegs von Szene zu Szene, also gib ihr vor dem Import ein paar Abzweigungen.
pack_saved_by_its_gm = Nur die SL, die diese Mission geleitet hat, kann sie als Paket speichern.
pack_saved_comment = Jede Szene führt zur nächsten, egal wie sie ausgeht. Ändere ein "next", damit sich die Geschichte verzweigt.
pack_saved_title = Meine Mission
pack_saved_approach = Der direkte Weg
pack_saved_other_approach = Ein schlauerer Weg

pack_is_sound = { $title } hat keine Fehler.
pack_faults = { $count ->
    [one] Es hat einen Fehler.
   *[other] Es hat { $count } Fehler{ $capped ->
        [true] {" "}oder mehr
       *[false] {""}
    }.
}
pack_refused = Nichts wurde importiert. { $count ->
    [one] Die Datei hat einen Fehler.
   *[other] Die Datei hat { $count } Fehler{ $capped ->
        [true] {" "}oder mehr
       *[false] {""}
    }.
}
pack_rehearsed = Ich habe **{ $title }** { $runs ->
    [one] einmal
   *[other] { $runs }-mal
} mit einem Shinobi gespielt und ebenso oft mit vieren:
pack_ending = { $title } · { $outcome } · { $alone } % allein, { $together } % zu viert
pack_field_file = Die TOML-Datei des Pakets
guard_credit = Ein Wächter von { $author }
pack_fault = Zeile { $line }: { $cause }
pack_did_you_mean = { $cause } Meintest du „{ $near }“?
pack_one_of = { $cause } Hier geht: { $known }.
pack_is_empty = Das Paket ist leer. Trage einen Wächter unter `[[guards]]`, einen Gegner unter `[[foes]]` oder eine Mission unter `[[missions]]` ein.
pack_too_many_values = Die Datei hat weit mehr Schlüssel und Werte, als ein Paket braucht.
pack_not_toml = Das lässt sich nicht als TOML lesen. Fehlt hier oder knapp darüber ein Anführungszeichen, Komma, Gleichheitszeichen oder eine Klammer?
pack_key_twice = Dieser Schlüssel oder diese Überschrift steht doppelt da. Jeder Wächter, jeder Gegner, jede Mission und jedes Vorgehen braucht eine eigene Überschrift in doppelten eckigen Klammern.
pack_backslash = Ein Backslash in einem Text muss doppelt geschrieben werden.
pack_unseen_character = Diese Zeile enthält ein unsichtbares Zeichen, etwa den Zeilenumbruch einer Textverarbeitung. Tippe sie neu.
pack_curly_quotes = Ein Text muss mit einem geraden Anführungszeichen (") beginnen und enden, und in dieser Zeile steht ein typografisches.
pack_unclosed_text = Einem Text fehlt hier das schließende Anführungszeichen. Ein mehrzeiliger Text steht zwischen je drei Anführungszeichen (""").
pack_unquoted_text = Ein Text oder Wort muss in Anführungszeichen stehen, wie in name = "Bandit".
pack_inner_quotes = Ein gerades Anführungszeichen (") beendet einen Text. Nimm darin typografische oder einfache.
pack_unknown_key = Hier gibt es keinen Schlüssel „{ $key }“.
pack_missing_key = Der Schlüssel „{ $key }“ fehlt.
pack_unknown_word = „{ $key }“ darf nicht „{ $word }“ sein.
pack_wrong_kind = „{ $key }“ muss { $kind ->
    [string] ein Text in Anführungszeichen
    [integer] eine ganze Zahl
    [boolean] true oder false
    [array] eine Liste in eckigen Klammern
   *[object] eine Tabelle mit eigenen Schlüsseln
} sein.
pack_out_of_range = „{ $key }“ muss eine ganze Zahl von { $least } bis { $most } sein.
pack_blank = „{ $key }“ ist leer.
pack_too_long = „{ $key }“ hat { $length } Zeichen, und { $label ->
    [true] auf ein Handy passen nur { $most }
   *[false] erlaubt sind { $most }
}.
pack_list_length = „{ $key }“ enthält { $count } und muss { $least } bis { $most } enthalten.
pack_too_many_keys = Hier stehen { $count } Einträge, erlaubt sind { $most }.
pack_exactly_one = Eine Szene braucht genau eines davon: { $keys }.
pack_name_twice = „{ $name }“ kommt doppelt vor. Vergib verschiedene Namen.
pack_bad_item = In „{ $name }“: { $cause }
pack_open_brace = Hier wird eine geschweifte Klammer nicht geschlossen. Solche Klammern sind nur für Namen da.
pack_undefined_name = { $name } ist nicht definiert{ $none ->
    [true] , und dieser Text darf keine Namen in geschweiften Klammern enthalten.
   *[false] .
}
pack_no_scenes = Die Mission hat keine Szenen.
pack_too_many_scenes = Ein Paket darf insgesamt { $most } Szenen haben, und ab hier sind es mehr.
pack_no_such_scene = Es gibt keine Szene „{ $id }“.
pack_never_reached = Keine Szene führt zu „{ $id }“, also wird sie nie erreicht. Trage sie in ein „next“ ein, oder lösche sie.
pack_endless_loop = „{ $id }“ liegt in einer Schleife, die vielleicht nie zu einem Ende kommt. Eine Probe oder ein Gefecht darin muss hinausführen.
pack_reserved_id = Eine Szene darf nicht „{ $id }“ heißen, das brauchen Kampagnen. Gib ihr eine andere id.
pack_routed_is_no_ending = „routed“ muss ein Ende nennen, und „{ $id }“ ist keines.
pack_scene_is_the_missions = Die Mission hat schon eine Szene „{ $id }“. Gib dieser eine andere id.
pack_no_such_foe = Es gibt keinen Gegner „{ $name }“, weder in diesem Paket noch unter den fertigen.
pack_no_such_mission = Es gibt keine Mission „{ $name }“, weder in diesem Paket noch unter den fertigen.
pack_no_such_mark = Bis hierher setzt keine Szene und kein Ausgang die Marke „{ $mark }“.
pack_unplayable = „{ $title }“ ließ sich nicht zu Ende spielen: { $cause }
