game_over = Dieses Spiel ist vorbei.
not_started = Das Spiel hat noch nicht begonnen.
already_started = Das Spiel hat schon begonnen.
already_done = Das ist schon erledigt.
not_now = Das geht gerade nicht.
not_your_turn = Jemand anderes ist am Zug.
not_standing = Wählbar ist nur, wer noch steht.
move_of_another = { $person } ist am Zug, für { $name }. Du bekommst einen Ping, wenn du dran bist.
move_of_the_bot = Diesen Zug spielt der Bot.
gm_only = Das kann nur die SL.
gm_is_another = Das ist Sache der SL dieses Spiels, { $person }. Die Serververwaltung kann mit `/game gm` eine andere ernennen.
gm_until_away = Das ist Sache der SL, { $person }. Wartet das Spiel { $days } Tage auf sie, dürfen es alle am Tisch.
voice_of_another = Für { $name } darfst du nicht sprechen.
voice_unknown = Du spielst hier niemanden namens { $name }. Du kannst als { $own } sprechen; beliebige Namen hat nur die SL.
host_only = Das ist Sache des Gastgebers, { $person }. Nach { $days } Tagen Abwesenheit dürfen es alle, die mitspielen.
end_not_yours = Beenden kann dieses Spiel nur der Gastgeber, { $person }, die SL oder die Serververwaltung.
not_at_table = Du hast in diesem Spiel keinen Platz. Zuschauen und mitreden darfst du gern.
cheered_already = Du kannst einem Beitrag einmal applaudieren, und nicht deinem eigenen.
no_seat = Du spielst in diesem Spiel keine Figur.
join_first = Tritt zuerst bei.
already_played = Du hattest schon einen Platz in diesem Spiel, als { $name }. Die SL kann dir einen geben.
already_joined = Du bist schon dabei, als { $name }.
seat_taken = Diesen Platz hat { $person }.
no_such_game = Dieses Spiel ist nicht auf diesem Server oder existiert nicht mehr.
no_game_here = Hier wurde noch nicht gespielt. Nutze das im Thread eines Spiels, oder starte eines mit `/tower enter`. `/game list` zeigt deine Spiele.
no_game_called = Keines deiner Spiele hier heißt „{ $name }“. `/game list` zeigt alle.
one_game_here = Hier läuft schon ein Spiel. Starte deines in einem anderen Kanal, dann bekommt es einen eigenen Thread.
unknown_control = Dieses Bedienelement kenne ich nicht.
control_was_old = -# Dieser Knopf stammt aus einer älteren Version von Pagoda. Hier ist die aktuelle Karte.
unknown_control_here = Das stammt aus einer älteren Version von Pagoda, also ist nichts passiert. { $in_a_game ->
    [true] Die aktuelle Karte des Spiels steht ganz unten.
   *[false] `/play` führt zu allem.
}
unknown_command = Diesen Befehl habe ich nicht mehr. `/help` nennt die, die ich habe.
bad_option = Eine dieser Optionen hat einen Wert, mit dem ich nichts anfangen kann.
out_of_range = Dieser Wert muss zwischen { $least } und { $most } liegen.
too_long = { $field } hat { $length } Zeichen, erlaubt sind höchstens { $limit }.
blank = { $field } darf nicht leer sein.
sheet_gone = Dieser Bogen gehört dir nicht oder ist im Ruhestand.
sheet_name_taken = Du hast schon einen { $character } namens { $name }. Wähle einen anderen Namen.
no_sheet_called = Du hast hier keinen { $character } namens { $name }. { $command } zeigt deine.
limit_sheets = Du hast { $most } Bögen dieser Art, mehr geht nicht. Schick einen in den Ruhestand, um Platz zu schaffen.
limit_games_player = Du bist hier Gastgeber von { $most } offenen Spielen, mehr geht nicht. Spiel eines zu Ende, oder beende es unter **Mehr**.
limit_games_server = Auf diesem Server laufen { $most } Spiele, mehr geht nicht.
limit_presses = Das war etwas schnell. Versuch es gleich noch einmal.

not_unicode = Zeile { $line } ist kein UTF-8-Text. Speichere die Datei als UTF-8.
file_too_large = Die Datei ist größer als die erlaubten { $kib } KiB.
newer_file = Sie stammt aus einer neueren Version von Pagoda.
unknown_game = Es gibt kein Spiel „{ $name }“; nimm { $known }.
unknown_character = Keine Figur heißt „{ $name }“.
unknown_technique = Es gibt keine Technik „{ $name }“.
unknown_step = Es gibt keinen Schritt „{ $name }“.
missing_key = „{ $key }“ fehlt.
bad_key = „{ $key }“ darf nicht { $value } sein.
misread_value = { $kind ->
    [number] Hier gehört eine ganze Zahl hin, ohne Anführungszeichen.
    [range] Die Zahl ist zu groß oder zu klein.
    [text] Hier gehört ein Text in Anführungszeichen hin.
    [flag] Hier gehört true oder false hin.
    [list] Es muss eine Liste sein.
    [keys] Hier gehören Schlüssel hin, jeder mit seinem Wert.
   *[other] Dieser Wert ist hier nicht möglich.
}
misread_length = Die Liste muss { $count } Einträge haben.
misread_leading_zero = Eine Zahl darf nicht mit 0 beginnen.
misread_word = „{ $word }“ ist hier unbekannt. Zur Wahl stehen: { $known }.
too_many_values = Es enthält mehr als { $most } Werte.
bad_face = Ein Würfel zeigt 1 bis 6, nicht { $face }.
name_twice = Der Name „{ $name }“ ist vergeben: Namen müssen eindeutig sein, und „Tower“ und „GM“ sind reserviert.
start_first = Der erste Schritt muss „start“ sein.
too_few_dice = Zu wenige Würfel: { $listed } genannt, { $rolled } geworfen.
too_many_dice = Zu viele Würfel: { $listed } genannt, { $rolled } geworfen.
hidden_missing = Der Schritt deckt etwas auf, also braucht „hidden“ unter „{ $label }“ eine Zahl von 1 bis 6.
hidden_unused = „hidden“ nennt „{ $label }“, was der Schritt nicht aufdeckt.

nothing_to_undo = Du hast keinen Zug, den du zurücknehmen könntest.
nothing_to_plan = Du hast gerade keinen Zug zu planen.
lapse_hurt = Du wurdest seither verletzt.
lapse_target_down = Dein Ziel steht nicht mehr.
lapse_countered = Die Gegenseite hat aufgehoben, was immer du ansagst.
lapse_not_allowed = Die Regeln erlauben es in dieser Lage nicht.
lapse_overtaken = Der Kampf, für den du geplant hast, ist für dich vorbei.
lapse_undone = Der Zug davor wurde zurückgenommen.
lapse_expired = Er ist älter als { $days } Tage.
undo_too_old = Dieses Spiel hat 30 Tage gewartet, deshalb lassen sich frühere Züge nicht mehr zurücknehmen.
undo_overtaken = Das Spiel hat sich gerade geändert, deshalb wurde nichts weiter zurückgenommen. Sieh auf die Karte und frag erneut, wenn du noch willst.
undo_asked_already = Es wurde schon um eine Rücknahme gebeten.
undo_not_yours = Das entscheiden die anderen Spieler oder eine SL ohne Figur.
no_undo_asked = Gerade bittet niemand um eine Rücknahme.
nothing_said = Darin stand kein Text.
not_your_message = Diese Nachricht ist nicht von dir. Nur wer sie geschrieben hat, kann sie in die Geschichte geben.
message_claimed = Diese Nachricht wurde schon beansprucht, und das geht nur einmal.
message_has_no_text = Diese Nachricht hat keinen Text. Eine Geschichte nimmt nur Worte.
words_gone = Dieser Text wurde schon verwendet oder hat zu lange gewartet. Schreib ihn noch einmal.
moment_not_yours = Diesen Moment erzählt jemand anderes, oder er ist vorbei.
nothing_to_reword = Du hast keine Texte in dieser Geschichte.
narration_gone = Dieser Text steht nicht mehr in der Geschichte.
limit_local_players = Auf diesem Rechner gibt es schon { $most } Spieler, mehr geht nicht.
player_name_taken = Jemand anderes heißt schon { $name }.
gm_bad_value = „{ $typed }“ ist keine ganze Zahl.
gm_which_seat = Nenne den Platz mit der Option seat.
gm_needs = Dafür braucht es auch die Option { $option }.
gm_needs_person = Dafür braucht es auch die Option person, mit jemandem, der kein Bot ist.
edit_would_heal = { $name } liegt im Sterben, und Bearbeiten heilt nichts. Raste zuerst, wenn die Geschichte es erlaubt.
edit_would_fell = Mit den jetzigen Wunden läge { $name } dann im Sterben. Raste zuerst, wenn die Geschichte es erlaubt.
rest_in_game = { $name } kann erst rasten, wenn das Gefecht oder die Mission in { $thread } vorbei ist. In einer Mission kann die SL dem Trupp eine Rast erlauben.
needs_a_server = Dafür braucht es einen Server. Hier sind nur wir zwei.
managers_only = Nur wer den Server verwalten darf, kann seine Einstellungen ändern.
wrong_channel = Auf diesem Server starten Spiele in { $channels }.
bad_duration = „{ $typed }“ ist keine Dauer von 1 Minute bis 90 Tagen. Versuch 36h, 2 Tage oder 1 Tag 12 Std.
bad_date = „{ $typed }“ kann ich nicht als Tag lesen. { $numbers ->
    [true] Nenne erst den Tag und dann den Monat, etwa 18.01.2027.
   *[false] Nenne einen Tag ohne Uhrzeit oder eine Dauer.
} Versuch 3. Jan, 2027-01-03, Montag oder 5 Tage.
wrong_weekday = „{ $typed }“ nennt zwei Tage, denn dieses Datum ist ein { $weekday }. Nenne einen davon.
date_out_of_reach = „{ $typed }“ liegt nicht in den nächsten 90 Tagen.
not_away = Du bist nicht abwesend. Sag mit der Option away, wann du zurück bist.
bad_hours = „{ $typed }“ ist für mich keine eindeutige Zeitspanne. Versuch 22-8, 22:30-07:00 oder 22 bis 8 Uhr.
bad_time_zone = Ich kenne keine Zeitzone „{ $typed }“. Meintest du: { $like }? Sonst versuch eine größere Stadt mit derselben Uhrzeit.
reminders_out_of_order = Die erste Erinnerung muss vor der zweiten kommen, deren Wartezeit { $second } beträgt.
limit_channels = Die Liste fasst höchstens { $most } Kanäle.

file_elsewhere = Ich hole Dateien nur von Discord selbst. Hänge die Datei an den Befehl an.
file_not_fetched = Ich konnte die Datei nicht holen. Bitte hänge sie noch einmal an.
import_gone = Dieser Import wartet nicht mehr. Importiere die Datei noch einmal.
upload_gone = Dieses Bild wartet nicht mehr. Sende es noch einmal.
no_file = Es kam keine Datei an, oder sie war leer.
portraits_are_off = Dieser Server hat Porträts ausgeschaltet.
portrait_not_a_picture = Das ist kein PNG-, JPEG-, WebP- oder GIF-Bild. Ein Screenshot davon genügt.
portrait_damaged = Das Bild ist beschädigt oder unvollständig, ich kann es nicht lesen. Ein Screenshot davon genügt.
portrait_too_many_pixels = Das Bild hat { $width } mal { $height } Pixel, und ich nehme höchstens { $millions } Mio. Ein Screenshot davon genügt.
portrait_too_heavy = Das Bild bräuchte zum Entpacken zu viel Speicher. Ein Screenshot davon genügt.
portrait_heavy_kind = Das Bild hat { $width } mal { $height } Pixel. Es ist { $kind ->
    [progressive] ein progressives JPEG
    [webp] ein WebP
    [gif] ein GIF
   *[other] ein PNG mit Transparenz oder hoher Farbtiefe
} und braucht zum Entpacken mehr Speicher, deshalb nehme ich höchstens { $millions } Mio. Eine kleinere Kopie oder ein Screenshot genügt.
portrait_cut_short = Das Bild ist unvollständig: Die Datei endet zu früh. Sende die ganze Datei oder einen Screenshot.
portrait_which = Mehrere Figuren namens { $name } haben ein Porträt. Wähle einen der Vorschläge.
no_portrait_called = Keine Figur namens { $name } hat hier ein Porträt.
sheet_bad_portrait = „portrait“ ist in diesem Bogen kein ganzes Bild. Lösche die Zeile, oder exportiere den Bogen neu.
sheet_bad_line = Zeile { $line }: { $cause }
sheet_unclosed = Zeile { $line }: Ein Anführungszeichen wird nie geschlossen.
sheet_cut_short = Dieser Bogen ist leer, oder sein Ende fehlt.
sheet_not_json = Zeile { $line }: Hier oder knapp darüber fehlt ein Komma, ein Doppelpunkt, eine Klammer oder ein Anführungszeichen, oder eines steht falsch.
sheet_bad_value = Dieser Bogen ist nicht lesbar: { $cause }
sheet_key_twice = „{ $key }“ steht doppelt da.
sheet_unknown_key = Ein Bogen hat keinen Schlüssel „{ $key }“.
sheet_not_a_number = „{ $key }“ muss eine kleine ganze Zahl sein, ohne Anführungszeichen.
sheet_other_game = Dieser Bogen ist für „{ $game }“, nicht für „{ $wanted }“.
verify_no_seed = Das Protokoll hat keinen Startwert: Es entstand vor dem Spielende.
verify_seed = Der Startwert passt nicht zum Siegel.
verify_die = Würfel { $place } zeigt { $face }, aber der Startwert ergibt { $sealed }.
verify_hidden = Unter „{ $label }“ soll { $face } verborgen sein, aber der Startwert ergibt { $sealed }.
verify_gap = Der nächste Würfel des Startwerts ist Nummer { $expected }, aber dieser Wurf beginnt bei { $found }.
verify_digest = Figuren oder Züge passen nicht zur Prüfsumme.
verified =
    Das Protokoll stimmt. Schritte: { $steps }, Würfel: { $dice }, zurückgenommene Würfe: { $undone }.
    Vergleiche dies mit dem ersten und dem letzten Beitrag des Spiels:
    Siegel    { $commitment }
    Prüfsumme { $digest }
