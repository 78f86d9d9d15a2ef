web_ready = Pagoda läuft unter { $address } (Strg+C beendet es, und jedes Spiel ist gespeichert).
web_port_taken = Port { $port } ist belegt, vielleicht von einem anderen `pagoda play --web`. Beende das, oder wähle mit --port einen anderen
web_no_port = Port { $port } lässt sich nicht öffnen: { $cause }. Wähle mit --port einen anderen
web_foreign = Pagoda antwortet nur den eigenen Seiten. Füge zum Spielen die Adresse, die `pagoda play --web` ausgegeben hat, in die Adressleiste ein.
web_no_key = Diesem Browser fehlt Pagodas Schlüssel. Öffne die ganze Adresse, die `pagoda play --web` ausgegeben hat; sie endet mit dem Schlüssel.
web_too_long = Das ist zu lang zum Senden. Kürze es oder brich ab, dann bleibt es erhalten.
web_not_found = Dieses Spiel oder diese Seite gibt es auf diesem Rechner nicht.
web_unreachable = Pagoda läuft nicht. Starte es wieder, dann geht es hier weiter, samt deiner Eingabe.
web_welcome = Das sind die Karten, die Pagoda in Discord zeigt. Für ein Gruppenspiel tippe oben auf deinen Namen und füge Spieler hinzu.
web_skip = Zur Karte springen
web_threads = Threads
web_home_about = Ein Spiel starten oder eine Figur erstellen
web_your_move = Du bist dran
web_waiting_for = Wartet auf { $names }
web_play_as = Als { $name } spielen
web_playing_as = Du spielst als
web_awaited = ist dran
web_add_player = Spieler hinzufügen
web_rename = Namen ändern
web_story = Die Geschichte
web_card = Die aktuelle Karte
web_private = Nur du siehst das
web_public = Für alle sichtbar
web_dismiss = Schließen
web_send = Senden
web_cancel = Abbrechen
web_open_game = Öffnen
web_highlighted = , empfohlen
web_boxes = { $unmarked } von { $all }
web_die = { $pips } { $hit ->
    [true] Treffer
   *[false] Fehlschlag
}
web_earlier = Die Geschichte von Anfang an zeigen
