someone = jemand
unknown_role = eine-Rolle
unknown_channel = ein-Kanal
the_bot = Bot
nameless = Namenlos
seat_gm = SL
seat_foes_of = Gegner von { $name }
turn_now = **am Zug**
turn_next = danach
turn_done = war dran
something_else = Etwas anderes
names_in_full = In voller Länge: { $names }
with_detail = { $what } ({ $detail })
no_odds = Gerade steht kein Wurf an, für den ich Chancen nennen könnte.
done = Erledigt.
nothing_changed = Nichts wurde geändert.
numbered_title = { $title } #{ $number }
other_names = { $count } weitere
last_name = { $most } und { $last }
plain_title = Eine Partie Pagoda
game_opened = **{ $title }**: { $thread }
ask = { $person }, { $question }
ask_several = **Wir warten auf** { $people }.
ask_if_they_like = -# Auch für { $people } gibt es etwas zu tun, aber darauf wartet niemand.
notice_joined = Mit { $names }.
notice_room = { $open ->
    [true] **Es sind noch Plätze frei.**
   *[false] Alle Plätze sind besetzt.
}
notice_under_way = Läuft
button_my_turn = Mein Zug
button_next_prompt = Noch { $others } offen: { $name }
my_turn_done = Dein Teil ist vorerst getan, und das Spiel wartet auf { $person }. Drück beim nächsten Ping auf **Mein Zug**.
my_turn_was_stale = -# Das Spiel war schon weiter, also ist nichts passiert. So steht es jetzt.
call = { $people }: { $reminder ->
    [true] Zur Erinnerung, das Spiel wartet auf dich.
   *[false] Du bist dran.
}
call_for_the_ending = { $people }: Die Geschichte ist erzählt. **{ $outcome }**
beat_against = { $one } gegen { $other }
beat_nothing_lands = Nichts trifft.
beat_hit = { $name } wird{ $hard ->
    [true] {" "}schwer
   *[false] {""}
} getroffen.
beat_even = Schlag um Schlag.
beat_better = { $name } hat die Oberhand.
beat_loses = { $name } verliert { $losses }
ask_bot = Der Bot spielt { $name }.
quit_ask = Das nimmt deine Figur aus diesem Spiel. Ihren Bogen behältst du. Bist du sicher?
last_to_play = Sonst spielt niemand selbst, also würde der Bot das Spiel sofort zu Ende spielen.
end_ask = Dieses Spiel für alle beenden? Es lässt sich nicht wieder aufnehmen.
remove_ask = { $name } aus dem Spiel entfernen? Der Bot spielt die Figur, bis die Regeln sie gehen lassen, und spielt zu Ende, wenn das Spiel dann auf niemanden wartet. Das lässt sich nicht rückgängig machen.
withdraw_ask = Das nimmt deinen Shinobi aus diesem Gefecht. Danach setzt er die Mission fort. Bist du sicher?
autopilot_ask = Das Spiel würde dann auf niemanden warten, also würde der Bot es sofort zu Ende spielen. Das lässt sich nicht rückgängig machen.
button_play_to_the_end = Bot zu Ende spielen lassen
button_go_ahead = Ja, mach das
seat_back = Du hast deinen Platz vom Autopiloten zurück. Die aktuelle Karte zeigt deine Möglichkeiten.
corrected_value = { $what } von { $name } ist jetzt { $value }.
caveats = -# In diesem Spiel kam vor: { $caveats }.
caveat_undone_roll = ein zurückgenommener Wurf
caveat_correction = eine Korrektur der SL
caveat_autopilot = der Autopilot
seed_revealed =
    -# Startwert `{ $seed }`
    -# Prüfsumme `{ $digest }`
keepsakes_offer = In der **Chronik** steht die Geschichte zum Aufbewahren, im **Protokoll** jeder Wurf zum Nachprüfen.
record_attached = { $over ->
    [true] Das ganze Spiel. `pagoda verify` prüft Würfel und Züge.
   *[false] Das Spiel bisher. `pagoda referee` spielt es nach; der Startwert bleibt bis zum Ende geheim.
}

button_back = Zurück
button_cancel = Abbrechen
button_more = Mehr
more_panel =
    - **Rückblick** zeigt alles seit deinem letzten Zug, **Chancen** die Aussichten deiner Möglichkeiten.
    - **Anweisungen** beantworten Routinefragen für dich oder geben deinen Platz dem Bot.
    - Unter **Die Geschichte** findest du Chronik, Titel, Ton und Korrekturen.
    - Unter **Der Tisch** findest du Pause und Spielende, in einer Mission auch Trupp und Geflüster.
button_the_story = Die Geschichte
button_the_table = Der Tisch
more_of_the_story = **Chronik** ist die bisherige Geschichte zum Aufheben, **Protokoll** jeder Zug und Würfel. Der Ton gilt für meine eigenen Zeilen.
more_of_the_table = **Pause** hält Erinnerungen und Zeitlimit an, bis jemand zieht.
button_write = Schreiben
button_customise = Anpassen
customise_panel =
    {"**"}Anpassen**
    -# All das ist optional. Der Gastgeber kann es ändern.
button_help = Hilfe
button_orders = Anweisungen
button_join = Mitspielen
button_start = Starten
button_leave = Verlassen
button_end = Spiel beenden
button_edit = Bearbeiten
button_rest = Rast
button_retire = In Ruhestand
button_rename = Umbenennen
button_autopilot = { $on ->
    [true] Platz zurückholen
   *[false] Platz dem Bot geben
}
button_rule = { $name }: { $on ->
    [true] ausschalten
   *[false] einschalten
}
button_create = Eigenen { $character } erstellen
button_ready_made = Fertigen { $character } nehmen
joined_ready_made = Du spielst mit einem fertigen { $character } mit. Unter **Meine Figuren** im Hauptmenü änderst du den Bogen für spätere Spiele.

home_welcome =
    {"###"} Pagoda
    Hier spielst du im Chat, Beitrag für Beitrag. Ich hüte die Regeln und würfle, du erzählst die Geschichte.
home_way_in = **{ $name }:** { $about }
home_lobby = Offen zum Mitspielen: { $game } { $link }
home_other_ways = Allein in anderem Stil aufsteigen
button_home = Hauptmenü
button_my_characters = Meine Figuren
button_my_games = Meine Spiele
button_my_turns = Meine Züge
button_my_settings = Meine Einstellungen
button_hall = Ruhmeshalle
button_show_card = Karte zeigen
button_this_game = Mehr zu diesem Spiel
characters_heading = ### Deine Figuren
characters_none = Du hast noch keine. Erstelle hier eine, oder starte ein Spiel und nimm eine fertige.
characters_retired = Figur aus dem Ruhestand holen
button_restore = Zurückholen
characters_choose = Eine Figur öffnen
button_new = Neuer { $character }
button_import = { $character } importieren
button_export = Exportieren
button_show_sheet = Allen zeigen
button_done_editing = Fertig
field_file_text = Der Text einer exportierten Datei
hint_file_text = Füge die ganze Datei ein. Eine mit Porträt ist zu lang und braucht den Befehl import.
button_reminders = { $muted ->
    [true] Erinnerungen einschalten
   *[false] Erinnerungen stummschalten
}
button_solo_reminders = { $on ->
    [true] In Solospielen nicht erinnern
   *[false] In Solospielen erinnern
}
button_may_rise = { $on ->
    [true] Meine Toten ruhen lassen
   *[false] Meine Toten bei anderen spuken lassen
}
button_quiet_times = Ruhezeit und Schlummern
button_away = Ich bin dann weg
button_change_return = Tag ändern
button_back_early = Ich bin zurück
button_bot_plays_while_away = { $on ->
    [true] Meine Spiele warten lassen
   *[false] Bot solange für mich spielen lassen
}
field_away = Wann bist du zurück?
hint_away = 3. Jan, Montag oder 5 Tage
settings_away = **Abwesend bis { $until }.** Das gilt in all deinen Spielen, auf jedem Server. { $bot ->
    [true] Der Bot spielt für dich, wo andere noch spielen.
   *[false] Sie warten auf dich, ohne Erinnerungen.
}
button_privacy = Datenschutz
field_quiet_hours = Keine Erinnerungen in diesen Stunden
hint_quiet_hours = 22-8, oder leer für keine Ruhezeit
field_time_zone = Deine Zeitzone
hint_time_zone = Europe/Berlin oder UTC+2
field_snooze = Eine Weile gar keine Erinnerungen
hint_snooze = 2 Tage oder aus

hint_narrate = Danach wählst du den Zug dazu.
button_only_the_story = Nur erzählen, ohne Zug
narrating_ask = **Dein Zug** – { $question }
narrating_not_your_move = Du bist nicht am Zug, aber das kann trotzdem in die Geschichte.
narrating_after_the_end = Das Spiel ist vorbei, aber es gibt noch etwas zu erzählen.
message_added = Deine Nachricht gehört zur Geschichte. Wenn du sie bearbeitest, wende diesen Befehl noch einmal an.
message_corrected = Diese Nachricht stand schon in der Geschichte. Ich habe meine Kopie aktualisiert und keinen Zug gemacht.
message_withdrawn = Ich habe meine Kopie dieser Nachricht gelöscht. Ein Zug, der dazugehörte, gilt weiter.
button_withdraw_message = Aus der Geschichte nehmen
button_my_messages = Meine Nachrichten
messages_held = { $count ->
    [0] Keine Geschichte hier enthält eine Nachricht von dir.
   *[other] Geschichten hier enthalten Kopien dieser Nachrichten von dir, die neueste zuerst.
}
messages_choose = Eine Nachricht zurückziehen
button_unsent = Ungesendete Texte ({ $count })
unsent_heading =
    {"**"}Ungesendete Texte**, { $number } von { $count }
    -# Das kam { $since } nicht in der Geschichte an oder wurde zurückgenommen. Ich bewahre es eine Woche auf.
unsent_none = Alles, was du hier in der letzten Woche geschrieben hast, steht in seiner Geschichte.
button_fatality = Todesstoß
field_fatality = Erzähle den letzten Hieb.
button_entrance = Auftritt
field_entrance = Wie kommst du herein?
field_answer = Was antwortest oder sagst du dem Gegner?
button_meeting = Begegnung
field_meeting = Was geschieht zwischen euch?
button_last_words = Letzte Worte
field_last_words = Was sagst oder tust du im Fallen?
told_last_words = Die letzten Worte von { $name }:
button_epilogue = Epilog
field_epilogue = Was kommt danach?
told_epilogue = Was aus { $name } wurde:
field_description = Wie sie aussieht
hint_description = Wird erzählt, wenn du sie in einem Spiel zum ersten Mal einsetzt.
button_recap = Rückblick
button_read_on = Weiterlesen
recap_title = **Seit deinem letzten Zug** · { $game }
recap_nothing = Nichts ist geschehen.
recap_folded = -# … { $count } { $count ->
    [one] Schritt
   *[other] Schritte
} …
recap_waiting = Das Spiel wartet auf { $person }.
turns_recap = Rückblick auf ein Spiel

tone_wry = Trocken
tone_grave = Ernst
tone_plain = Schlicht
tone_wry_about = Komisch, ohne eine Miene zu verziehen.
tone_grave_about = Bisher nur auf Englisch. Auf Deutsch bleibt der Ton trocken.
tone_plain_about = Gar keine Zeilen von mir. Ich bin nur Schiedsrichter.
button_tone = Ton: { $tone }
tone_list = Der Ton meiner Zeilen
note_tone = -# { $by } wählt den Ton: { $tone }.
settings_tone_list = Der Ton der Spiele, die ich starte
settings_tone_option = Ton meiner Spiele: { $tone }
settings_tone_default = der übliche

field_name = Name
field_look = Aussehen
field_drive = Antrieb
field_ally = Verbündeter
field_rival = Rivale
field_technique = Technik
field_reason = Grund
field_narration = Die Erzählung
hint_narration = Darf leer bleiben.
field_unsent = Ungesendeter Text: lassen, ändern, leeren

sheets_heading = **Deine { $characters }**
sheets_which = Welcher { $character }?
sheets_none = Du hast hier noch keinen { $character }.
sheets_as_foes = Ein eigener Gegner ist einer deiner Bögen: Erstelle jetzt einen, und er kommt sofort zu den Gegnern.
retire_ask = **{ $name }** in den Ruhestand schicken? Laufende Spiele behalten ihre Kopie, und du kannst den Bogen eine Woche lang zurückholen.
retired = { $name } ist im Ruhestand. Unter **Meine Figuren** kannst du den Bogen eine Woche lang zurückholen.
rested = **{ $name }** rastet{ $wounds ->
    [0] , wenn auch unverletzt.
   *[other] {" "}und ist geheilt.
}

button_copy = { $character } von Server kopieren
copy_panel = Die Kopie ist ein eigener Bogen: Änderungen und Wunden hier erreichen den auf dem Server nicht.
archetype_list = Die Werte eines Archetyps übernehmen
button_all_names = Techniken benennen
button_portrait = Porträt
button_remove_portrait = Porträt entfernen
field_portrait = Ein PNG-, JPEG-, WebP- oder GIF-Bild
field_file = Eine exportierte Datei
portrait_by_command = In Discord bekommt dein { $character } sein Bild nur per Befehl. Tippe `/fighter portrait` (Turm) oder `/shinobi portrait` (Shinobido) und hänge eines an.
portrait_stays = Die Datei hat kein Porträt, also bleibt das alte. **Fertig** führt zu **Porträt entfernen**.
portrait_remove_ask = Dieses Porträt löschen? Ich habe keine andere Kopie davon.
portrait_left_out = Dieser Server hat Porträts ausgeschaltet, also bleibt das aus der Datei weg.
button_my_portraits = Meine Porträts
portraits_held = { $count ->
    [0] Du hast hier kein Porträt.
   *[other] Diese deiner Figuren haben hier ein Porträt. Wer im Ruhestand ist, behält es für seine Geschichten.
}
portraits_choose = Ein Porträt löschen
portrait_hidden = -# Dieser Server hat Porträts ausgeschaltet, also steht ein Siegel für deines.
portrait_removed = Ich habe das Porträt von { $whose } gelöscht. Beiträge, die schon in Discord stehen, behalten ihre Kopie.

lobby_seat = **{ $name }** · { $player }
lobby_rule = **{ $name }: an.** { $about }
lobby_ask = Drück **Mitspielen**, um dabei zu sein. { $host } drückt **Starten**, wenn alle da sind.
way_list = Spielweise
way_in_lobby = **{ $name }.** { $about }
way_customised = **Angepasst:** { $settings }
forecast = -# Etwa { $days } { $days ->
    [one] Tag
   *[other] Tage
} für { $players } Spieler, bei je einem Besuch am Tag.
forecast_in_brief = Etwa { $days } { $days ->
    [one] Tag
   *[other] Tage
}.
lobby_closed = Diese Lobby wurde geschlossen, bevor ihr Spiel begann.

button_plan = Planen
button_plan_for = Für { $name } planen
button_change_plan = Plan ändern
button_drop_plan = Plan verwerfen
field_plan = Wie gehst du vor?
plan_offer = **Planen** legt deinen nächsten Zug jetzt fest, damit niemand auf dich warten muss.
plan_ask = **Dein Plan** – { $question }
plan_about = -# Ein Plan ist privat und wird gespielt, wenn du dran bist. Passt er dann nicht mehr, wirst du gefragt.
plan_set = **Plan für { $name }:** { $plan }.
plan_dropped = Der Plan ist verworfen. Du wirst gefragt, wenn du dran bist. Sein Text steht unter **Ungesendete Texte** im Hauptmenü.
plan_lapsed = **Dein Plan ist hinfällig:** { $plan }. { $why }
plan_lapsed_in_public = -# Dein Plan ist hinfällig. **Planen** sagt, warum.
note_plan_unsent = -# Der Plan für { $name } wird nicht gespielt. Sein Text bleibt eine Woche unter **Ungesendete Texte** im Hauptmenü.
note_planned = -# Wie von { $name } geplant:

orders_panel =
    {"**"}Anweisungen für { $names }**
    Eine Anweisung beantwortet eine kleine Frage für dich, damit niemand darauf wartet.{ $autopilot ->
        [true] {" "}Der Bot spielt deinen Platz.
       *[false] {""}
    }
orders_unset = { $topic }: noch keine Anweisung
lesson_orders = **Anweisungen**, unter **Mehr**, können solche Fragen für dich beantworten, damit niemand warten muss.
button_ask_me = Nächstes Mal fragen
asked_from_now_on = In diesem Spiel stelle ich dir ab jetzt jede Frage. **Anweisungen**, unter **Mehr**, ändert das.
clock_paused = **Pausiert.** Keine Uhr läuft, bis jemand fortsetzt oder zieht.
clock_dormant = **Ruht.** Jeder Zug weckt das Spiel.
clock_waiting = **Erinnerung:** Das Warten begann { $since }.
clock_away = -# { $person } ist bis { $until } weg{ $covered ->
    [true] , und der Bot übernimmt solange.
   *[false] .
}
clock_limit = -# Der Bot antwortet { $at }, wenn es sonst niemand tut.

note_sealed = -# Siegel der Würfel: `{ $commitment }`
note_ended = { $by } hat das Spiel beendet.
note_order_acted = -# Die Anweisung für { $name } hat gegriffen.
note_answered = -# Damit niemand wartet, beantworte ich Routinefragen für { $names }, etwa wie ein Treffer genommen oder ein Fall abgewendet wird.
note_withdrawn = -# Hier wurde ein Text zurückgezogen.
note_cheers = -# 👏 { $count }× Applaus
button_cheer = Applaus
note_titled = -# { $by } hat die Geschichte benannt: **{ $title }**
note_autopilot = { $on ->
    [true] { $by } übergibt { $name } dem Autopiloten.
   *[false] { $by } holt { $name } vom Autopiloten zurück.
}
note_away = { $person } ist bis { $until } weg.
note_back = { $person } ist zurück.
note_timed_out = Die Zeit ist um: Der Bot antwortet für { $name }.
note_paused = { $by } { $paused ->
    [true] hat das Spiel pausiert.
   *[false] setzt das Spiel fort.
}
note_stalled = Die Bots haben 2.000 Schritte ohne Ergebnis gekämpft, also habe ich das Spiel pausiert.
note_stuck = Die Regeln verbieten meinen nächsten Zug, also habe ich das Spiel pausiert. Vielleicht hat eine Mission ihre Höchstzahl an Figuren erreicht. Der Gastgeber kann als SL übernehmen oder das Spiel beenden.
note_leaving = { $name } geht, sobald die Regeln es erlauben.
note_new_host = { $person } ist jetzt Gastgeber.
note_reworded = -# { $by } hat eine Erzählung korrigiert.
note_removed_from_lobby = { $by } entfernt als SL eine Figur aus der Lobby.
note_undone = **Rückgängig:** { $verb ->
    [put] der letzte Würfel
    [mark] das zuletzt abgestrichene Kästchen
    [attack] der letzte Angriff
    [climb] der Aufstieg ins nächste Stockwerk
    [breakthrough] der Durchbruch
    [insight] die eingesetzte Einsicht
    [ward] der Schutz
    [charge] das Aufladen
    [join] der Neuzugang
    [correct] die Korrektur
    [look] die Rückblende
    [drive] die Rückblende
    [scene] die Szene
    [check] die verlangte Probe
    [roll] der letzte Wurf
    [rest] die Rast
    [engage] der Gefechtsbeginn
   *[other] der letzte Zug
} von { $by }{ $alone ->
    [true] , samt den Folgen. Die anderen Züge seither gelten weiter.
   *[false] {" "}und alles danach.
}{ $rolled ->
    [true] {" "}Die Würfel werden neu geworfen, und das wird im Spiel vermerkt.
   *[false] { $revealed ->
        [true] {" "}Was dabei aufgedeckt wurde, ist bekannt und bleibt gleich, deshalb wird es im Spiel vermerkt.
       *[false] {""}
    }
}
note_words_undone = -# Wer den Text dazu geschrieben hat, findet ihn im nächsten Formular und unter **Ungesendete Texte** im Hauptmenü.
post_undone = -# ↩ { $all ->
    [true] Das Folgende wurde zurückgenommen.
   *[false] Ein Teil des Folgenden wurde zurückgenommen.
}
note_undo_dropped = Das Spiel ist weitergegangen, also ist die Bitte um Rücknahme hinfällig.
note_undo_refused = { $by } möchte den Zug lieber gelten lassen.
note_undo_lapsed = Das Spiel baut inzwischen auf diesem Zug auf, also gilt er. Wer ihn gemacht hat, kann bitten, ihn mit allem danach zurückzunehmen.
note_nudged = { $by } stupst als SL an.
note_moved_for = { $by } zieht als SL für { $name }.
note_handed = { $by } übergibt als SL { $name } an { $person }.
note_handed_to_bot = { $by } übergibt als SL { $name } an den Bot.
note_removed = { $by } entfernt als SL die Person, die { $name } spielt. { $name } verlässt das Spiel, sobald die Regeln es erlauben.
note_new_gm = { $bot ->
    [true] **Der Bot ist jetzt die SL.**
   *[false] { $person } **ist jetzt die SL.**
}
note_appointed = { $by } macht { $person } zur SL.
note_corrected = { $by } nimmt als SL eine Korrektur vor.
note_unreadable = *(Diesen Teil der Geschichte kann ich nicht lesen.)*
note_resumed = { $by } nimmt das Spiel hier wieder auf.

servers_only = Ich leite Spiele auf Servern und in Direktnachrichten an mich. Versuch es dort.
stale = { $undone ->
    [true] Dieser Knopf gehört zu einem zurückgenommenen Zug und bewirkt nichts.
   *[false] Zu spät: Das Spiel ist seit diesem Knopf weitergegangen, also wurde nichts geändert.
}
live_card = Die aktuelle Karte steht unter { $link } und `/game status` holt sie nach unten.
unreadable_interaction = Discord hat mir das in einer Form geschickt, die ich nicht lesen kann, also wurde nichts geändert. Wer mich betreibt, findet es unter der Kennung `{ $reference }`.
busy = Es ist zu viel auf einmal passiert, und das wurde nicht gespeichert. Bitte versuch es noch einmal.
text_back = Das hattest du geschrieben:
fault = Bei mir ist etwas schiefgegangen, und nichts wurde geändert. Wer mich betreibt, findet es unter der Kennung `{ $reference }`.
fault_storage = Ich konnte das nicht speichern, weil meine Datenbank nichts annimmt. Nichts wurde geändert; bitte versuch es später noch einmal. Wer mich betreibt, findet es unter der Kennung `{ $reference }`.
form_too_late = Ich war zu langsam, um das Formular zu öffnen. Bitte drück noch einmal.
missing_permissions = Ohne { $names } kann ich hier kein Spiel leiten. Die Serververwaltung kann das erlauben; es wurde kein Spiel gestartet.
file_zipped = So ist es zu groß für Discord, deshalb kommt es als ZIP-Datei.
file_part = Teil { $number } von { $count }. Öffne den ersten mit 7-Zip, oder füge alle der Reihe nach zur ZIP-Datei zusammen.
not_begun = Es wurde kein Spiel gestartet.
saved_not_shown = Das Spiel ist gespeichert, aber sein Thread zeigt es noch nicht.
trouble_gone = Den Thread gibt es nicht mehr. Mit `/turns` nimmst du sein Spiel woanders wieder auf.
trouble_permission = Laut Discord fehlt mir dort eine Berechtigung. Ich brauche: Kanal ansehen, Nachrichten in Threads senden, Links einbetten, Dateien anhängen und Nachrichtenverlauf anzeigen. Danach holt `/game status` alles nach.
trouble_not_a_member = Ich bin kein Mitglied dieses privaten Threads und kann hier nicht schreiben. Erwähne mich hier in einer Nachricht, das fügt mich hinzu, und versuch es dann noch einmal.
trouble_direct_closed = Discord lässt mich dir nicht schreiben. Erlaube Direktnachrichten von einem gemeinsamen Server, dann holt `/game status` alles nach.
trouble_try_again = Discord hat Probleme. Bitte versuch es gleich noch einmal.
trouble_too_many_threads = Discord lässt mich gerade keinen weiteren Thread erstellen. Erstelle selbst einen und starte das Spiel darin, oder versuch es in ein paar Minuten wieder.
trouble_no_answer = Discord hat meine Antwort nicht bestätigt. Fehlt sie hier, frag bitte noch einmal.
trouble_no_files = Discord hat meine Antwort abgelehnt, weil mir hier eine Berechtigung fehlt. Vielleicht ist es Dateien anhängen, was die Serververwaltung erlauben kann.
trouble_locked = Der Thread ist gesperrt. Ich hole alles nach, sobald er entsperrt ist.
trouble_automod = Der AutoMod des Servers blockiert meine Nachrichten. Die Moderation kann mich davon ausnehmen.
trouble_refused = Discord hat die Nachricht abgelehnt: Vielleicht ist sie zu groß.
trouble_discord = Discord hat Probleme. Ich versuche es weiter.
narration_withheld = *(Discord oder der AutoMod dieses Servers hat diesen Text abgelehnt. In der Chronik bleibt er erhalten.)*
post_withheld = *(Discord oder der AutoMod dieses Servers hat diesen Beitrag abgelehnt. In der Chronik bleibt er erhalten.)*
names_withheld = *(Discord oder der AutoMod dieses Servers hat diese Karte abgelehnt, deshalb erscheint sie ohne Namen.)*

no_token =
    DISCORD_TOKEN ist nicht gesetzt.
    Für ein Token öffne https://discord.com/developers/applications, lege eine Anwendung an und drück auf ihrer Seite Bot auf Reset Token.
    Ohne Token spielst du mit: pagoda play --web (im Browser) oder pagoda play (in diesem Terminal)
bad_token = Discord lehnt das Token aus DISCORD_TOKEN oder der Konfigurationsdatei ab. Kopiere ein neues von der Seite Bot deiner Anwendung unter https://discord.com/developers/applications
no_discord = { $place } ist nicht erreichbar: { $cause }
no_database = die Datenbank { $path } ist nicht nutzbar: { $cause }
fix_database = { $cause }. Setze PAGODA_DATABASE auf eine Datenbankdatei, die dieser Benutzer schreiben darf, auf einem Laufwerk mit Platz
terminal_welcome = Tippe die Nummer einer Auswahl. Enter allein zeigt das Spiel erneut, "q" speichert und beendet. Außerdem: home, sheet, rest, chronicle, record, end.
terminal_lobby = Tippe "p2", "p3" und so weiter, um die Tastatur weiterzugeben, damit alle beitreten können.
terminal_unknown = "{ $typed }" steht nicht zur Wahl. Tippe eine Nummer aus der Liste oder: home, sheet, rest, chronicle, record, end, p2 (für Spieler 2), q.
terminal_saved = Gespeichert. Derselbe Befehl setzt das Spiel fort.
numbered_player = Spieler { $number }
terminal_path = { $what } (der Pfad)
terminal_wrote = Gespeichert in { $name }
terminal_highlight = { $list ->
    [true] (aktuell)
   *[false] *
}

button_say_something = Etwas sagen
button_undo = Rückgängig
button_agree = Rücknahme zustimmen
button_refuse = Gelten lassen
button_snooze = Schlummern
button_pause = { $paused ->
    [true] Fortsetzen
   *[false] Pause
}
button_nudge = Anstupsen
button_move_for = Stellvertretend ziehen
button_gm_undo = Letzten Zug zurücknehmen
narrator = Erzähler
button_say_as = Als jemand sprechen
field_speaker = Wer spricht?
hint_speaker = Beliebiger Name. Ein Bogen von dir leiht sein Porträt. Leer lassen für den Erzähler.
field_say_as = Was sagt oder tut die Figur?
field_say = Was sagst oder tust du?
hint_say = Es kommt in die Geschichte und ist kein Zug.
say_panel = Etwas erzählen, oder Geschriebenes ausbessern?
button_narrations = Texte korrigieren oder zurückziehen
button_correct = Text korrigieren
button_withdraw = Text zurückziehen
button_latest_narration = Zurück zum neuesten
narrations_earlier = Früheren Text wählen
narrations_typed = -# Um diese Nachricht zu korrigieren, bearbeite sie und wende noch einmal **Add to the story** an.
narrations_claimed = -# { $person } hat diese Nachricht als eigene beansprucht.
withdraw_words_ask = Das löscht diesen Text endgültig aus der Geschichte, mit allem aus demselben Formular. Der Zug dazu gilt weiter.
words_withdrawn = Der Text ist zurückgezogen.
button_title = Geschichte benennen
field_story_title = Der Titel der Geschichte
reworded = Die Erzählung von { $by } lautet jetzt:
corrected_above = -# Oben korrigiert.
snoozed = Keine Erinnerungen von diesem Server bis { $until }. Unter **Meine Einstellungen** im Hauptmenü änderst du das und legst Ruhezeiten fest.
undo_asked = **Rückgängig?** { $by } möchte { $anyones ->
        [true] den letzten Zug zurücknehmen
       *[false] den eigenen letzten Zug zurücknehmen{ $alone ->
            [true] , samt den Folgen
           *[false] , samt allem danach
        }
    }.
undo_takes = Züge von { $names } würden entfallen.
undo_needs = Das braucht je ein Ja von { $voters }, oder eines von einer SL ohne Figur.
turns_vote = stimme einer Rücknahme zu, oder lass den Zug gelten.
gm_desk =
    {"### "}Das SL-Pult
    Das Spiel wartet auf { $person }. Was du hier tust, sehen alle, außer es ist geheim.
button_seats = Plätze
gm_seats = Ein Platz kann an eine andere Person oder den Bot gehen, und seine Werte lassen sich korrigieren.
gm_seat_list = Einen Platz übergeben, korrigieren oder entfernen
gm_appoint_list = Eine andere SL ernennen
gm_seat_panel = **{ $name }**, gespielt von: { $player }.
gm_hand_list = Den Platz einer Person geben
gm_correct_list = Einen Wert korrigieren
field_correction = Neuer Wert: { $what }
button_hand_to_bot = Dem Bot geben
button_remove_from_game = Aus dem Spiel entfernen
time_limit_list = Ein Zeitlimit für Züge (optional)
time_limit_off = Kein Zeitlimit
time_limit_after = { $span } Stille, dann zieht der Bot
turns_mine = **Wartet auf dich**
turns_others = **Deine anderen Spiele**
turns_none = Kein Spiel hier wartet auf dich.
turns_line = **{ $game }**, { $since }: { $asked } { $place }
turns_paused = (pausiert)
turns_dormant = (ruht)
turns_resume_option = { $game }: { $names }
turns_more_prompts = Dort { $count ->
    [one] wartet noch { $count } Frage
   *[other] warten noch { $count } Fragen
} auf dich.
turns_lobby = in der Lobby.
turns_waiting_for = wartet auf { $person }.
turns_thread_gone = Sein Thread wurde gelöscht.
turns_unreadable = { $game }: Ich kann dieses Spiel nicht lesen; `/game end` schließt es. { $place }
turns_resume = { $local ->
    [true] Zu einem Spiel
   *[false] Thread gelöscht? Spiel hier fortsetzen
}
thread_still_there = Soweit ich weiß, hat dieses Spiel seinen Thread noch. Ich sehe nach; ist er weg, wähle das Spiel noch einmal.
resumed_title = { $title }, Fortsetzung
span_days = { $count } { $count ->
    [one] Tag
   *[other] Tage
}
span_hours = { $count } { $count ->
    [one] Stunde
   *[other] Stunden
}
span_minutes = { $count } { $count ->
    [one] Minute
   *[other] Minuten
}
settings_off = aus
settings_none = keine
settings_anywhere = jedem Kanal
settings_personal =
    {"**"}Deine Einstellungen hier**
    Erinnerungen: { $muted ->
        [true] stumm
       *[false] an
    }; in Solospielen: { $solo ->
        [true] an
       *[false] aus
    }
    Schlummern: { $snooze }
    Ruhezeit: { $quiet } ({ $zone })
settings_new_games =
    {"**"}Vorgaben dieses Servers für neue Spiele**
    { $games }
    Ton: { $tone }
    Wartezeit bis zur ersten Erinnerung: { $first }, bis zur zweiten: { $second }
    -# Stil und Hausregeln gelten für Aufstiege, die ein Befehl startet.
settings_moderation =
    Meldungen zu Spielen in ihrem Kanal: { $notices ->
        [true] an
       *[false] aus
    }
    Porträts: { $portraits ->
        [true] an
       *[false] aus
    }
    SL-Rolle: { $role }
    Spiele starten in: { $channels }
button_server_settings = Servereinstellungen
settings_defaults_list = Stil, Tempo oder Hausregeln ändern
button_server_reminders = Wann erinnert wird
field_first_reminder = Wartezeit bis zur ersten Erinnerung
field_second_reminder = Wartezeit bis zur zweiten
button_moderation = Rollen, Kanäle und Porträts
button_portraits = { $on ->
    [true] Porträts ausschalten
   *[false] Porträts einschalten
}
button_notices = { $on ->
    [true] Kanalmeldungen ausschalten
   *[false] Kanalmeldungen einschalten
}
button_no_gm_role = Keine SL-Rolle
button_any_channel = Jeden Kanal erlauben
settings_role_list = Wähle eine Rolle, die in jedem Spiel SL ist
settings_channel_list = Einen Kanal für Spiele erlauben oder wieder sperren

button_odds = Chancen
button_chronicle = Chronik
button_chronicle_markdown = Als Markdown
button_record = Protokoll
file_chronicle = chronik
file_my_data = meine-daten
button_map = Turmbild
list_heading = ### Deine Spiele hier
list_empty = Du hast hier noch nicht gespielt. Im **Hauptmenü** kannst du ein Spiel starten.
list_choose = Chronik oder Protokoll eines Spiels holen
list_keepsakes = **Chronik** ist die Geschichte, als Webseite zum Aufheben. **Protokoll** ist jeder Zug und Würfel.
list_lobby = { $game }: eine Lobby
list_left = Du hast dort keinen Platz mehr
list_unreadable = Ich kann dieses Spiel nicht lesen
list_state = { $over ->
        [true] Nie begonnen
       *[false] Läuft
    }
button_previous = Vorige Seite
button_next = Nächste Seite
button_keep_both = Beide behalten
button_replace = Ersetzen
exported = **{ $name }**, als Datei, die du bearbeiten, aufheben und auf jedem Server importieren kannst.
import_ask = Du hast schon einen Bogen namens **{ $name }**. Nichts ändert sich, bis du wählst.
chronicle_attached = { $over ->
    [true] Die Chronik dieses Spiels.
   *[false] Die bisherige Chronik.
}
chronicle_cast = Die Figuren
chronicle_contents = Inhalt
chronicle_dice = Würfel und Summen zeigen
chronicle_road = Wessen Geschichte
chronicle_everyone = Die aller
chronicle_epilogue = Epilog
chronicle_unfinished = Was bisher geschah
chronicle_footer = Erzählt von den Spielern, mit Pagoda als Schiedsrichter.{ $has_caveats ->
    [true] {" "}In diesem Spiel kam vor: { $caveats }.
   *[false] {""}
}

privacy =
    {"**"}Was dieser Bot über dich speichert**
    Deine Discord-Nutzer-ID und deinen Anzeigenamen auf jedem Server, auf dem ein Spiel dich nennt, dazu deine Bögen und ihre Porträts, deine Züge und Erzählungen, deine Einstellungen, deine Plätze in Ruhmeshallen, den zuletzt gewählten Stil und das Tempo, die Hinweise, die du gesehen hast, die Wächter, die du getroffen oder geschrieben hast, deine vorbereiteten Stockwerke, die fertigen Missionen, die du gespielt hast, und deine gespeicherten Begegnungen. Er gibt nichts weiter, und jeder Server sieht nur die eigenen Spiele.
    Eine Nachricht liest er nur, wenn jemand **Use as my move** oder **Add to the story** darauf anwendet, und behält den Text nur, wenn es die eigene ist oder sie von einem Proxy-Bot beansprucht wird. Späteres Bearbeiten oder Löschen sieht er nicht; **Meine Nachrichten** zieht seine Kopie zurück. Texte, die keine Geschichte erreicht haben, und Bögen im Ruhestand bleiben eine Woche. Ein Plan bleibt bei seinem Spiel.
    Die Daten eines Servers werden 30 Tage nach dem Entfernen des Bots gelöscht. Deine kannst du hier kopieren oder löschen.
button_export_mine = Meine Daten exportieren
button_erase_mine = Meine Daten löschen
privacy_here =
    {"**"}Was über dich gespeichert ist**
    Dein Name, deine Bögen, Porträts, Züge, Erzählungen, Einstellungen, vorbereiteten Stockwerke, geschriebenen Wächter und gespeicherten Begegnungen, Stil und Tempo sowie die Wächter, Missionen und Hinweise, die du kennst, liegen in einer Datenbankdatei auf diesem Rechner, und nichts wird gesendet. Hier kannst du sie kopieren oder löschen.
privacy_exported = Alles, was über dich gespeichert ist{ $local ->
    [true] , auf diesem Rechner.
   *[false] , auf allen Servern.
}
privacy_erase_ask = Deinen Namen, deine Bögen, Porträts, Erzählungen, Einstellungen, vorbereiteten Stockwerke, geschriebenen Wächter und Solospiele löschen{ $local ->
    [true] {""}
   *[false] , auf allen Servern
}? In gemeinsamen Spielen verliert deine Figur ihren Namen und geht. Das lässt sich nicht rückgängig machen.
privacy_erased = Deine Daten sind aus meiner Datenbank gelöscht. { $local ->
    [true] Heruntergeladene Dateien und Sicherungen behalten ihre Kopie.
   *[false] Beiträge und Dateien in Discord bleiben dort, bis jemand mit der Berechtigung sie löscht, und die Sicherungen des Betreibers behalten ihre Kopie, bis sie ersetzt werden. Die Kopie, die ich vor einem Update anlege, wird eine Woche danach gelöscht.
}
privacy_traces_left = Etwas anderes liest gerade die Datenbank, vielleicht für eine Sicherung. Die letzten Spuren in ihrem Log verschwinden danach von selbst.
privacy_erasure_begun = Deine Löschung hat begonnen, aber meine Datenbank nimmt gerade nichts an. Sie wird von selbst fertig, du musst nicht noch einmal fragen.
note_erased = Jemand hat die eigenen Daten gelöscht. Die Figur hat ihren Namen verloren und geht, sobald die Regeln es erlauben.

database_in_use = ein anderes `pagoda run` nutzt sie. Beende das zuerst
database_newer = sie stammt aus einer neueren Version von Pagoda. Aktualisiere, oder spiel eine Sicherung ein
database_damaged = sie ist beschädigt ({ $verdict }). Spiel eine Sicherung ein
backup_exists = diese Datei gibt es schon. Wähle einen anderen Namen
backup_done = { $path } nach { $copy } kopiert
not_invited = der Bot ist nicht auf Server { $server }, den commands_in_server nennt. Lade ihn mit dem Link oben ein; die Befehle werden beim Beitritt registriert
backup_no_folder = den Ordner { $folder } gibt es nicht. Lege ihn zuerst an
backup_no_database = diese Datenbank gibt es nicht. Setze PAGODA_DATABASE auf die des Bots
gateway_deaf = das Gateway ist seit Minuten nicht erreichbar; ich stoppe, damit ein Neustart es neu versuchen kann
gateway_flapping = das Gateway bricht die Sitzung ständig ab, und für heute sind nur wenige Identifys übrig; ich stoppe, bevor sie ausgehen
gateway_closed_for_good = Discord hat das Gateway endgültig geschlossen (Code 4010, 4011 oder 4012): Es will andere Shards oder eine andere API-Version. Ein Neustart fragt die Shard-Zahl neu ab
doctor_database = { $path } ist in Ordnung{ $migrates ->
    [true] , und der nächste Start kopiert und migriert sie
   *[false] {""}
}
address_blocked = Cloudflare, das vor Discord steht, hat die Adresse dieses Rechners gesperrt. Alle Anfragen warten, bis das endet. Vielleicht liegt es an einem anderen Programm unter dieser Adresse
endpoint_is_set = die Anwendung hat eine Interactions Endpoint URL, also schickt Discord jeden Befehl dorthin statt an diesen Bot. Lösche sie auf der Seite General Information der Anwendung
doctor_database_open = andere Benutzer dieses Rechners können { $path } lesen. Führe aus: chmod 600 { $path }
doctor_database_new = { $path } wird beim ersten Start angelegt
doctor_commands_differ = die bei Discord sind nicht die dieser Version, angefangen mit "{ $name }". `pagoda run` registriert sie
doctor_commands_unknown = bei Discord nicht abrufbar ({ $cause }). Prüfe commands_in_server und ob der Bot auf diesem Server ist
health_no_port = kein Health-Port gesetzt. Setze PAGODA_HEALTH_PORT oder health_port, für den Bot und für diesen Befehl
health_no_answer = auf Port { $port } dieses Rechners antwortet nichts. Läuft der Bot, mit diesem Health-Port?
health_not_connected = der Bot läuft, ist aber nicht mit Discord verbunden
doctor_faults = { $count } Fehler gefunden
