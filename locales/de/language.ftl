-language-name = Deutsch
language_locale = de_DE
language_colon = {": "}
language_percent = { $number } %
in_language = { $language ->
    [en] Auf Englisch
    [de] Auf Deutsch
    [es] Auf Spanisch
    [fr] Auf Französisch
    [pt-BR] Auf Portugiesisch
   *[other] In einer anderen Sprache
}
settings_language_list = Die Sprache für alles, was nur ich sehe
settings_language_option = Meine Sprache: { $language }
settings_language_automatic = wie auf meinem Gerät
settings_server_language = Sprache neuer Spiele: { $language }
settings_server_language_list = Die Sprache neuer Spiele
settings_language_of_the_host = die der Person, die startet
pack_language = Seine Sprache ist { $language }, und seine Wächter erscheinen nur in Spielen dieser Sprache.

typed_minutes = Minuten Minute min
typed_hours = Stunden Stunde Std Stdn h
typed_days = Tage Tagen Tag Tages Tg t d
typed_weeks = Wochen Woche Wo w
typed_months = Monate Monaten Monat Monats
typed_tomorrow = morgen
typed_off = aus kein keine keins nein nie
typed_to = bis
typed_numbers = eins ein eine einen einem einer eines, zwei zwo, drei, vier, fünf fuenf, sechs, sieben, acht, neun, zehn
typed_small_words = bis zurück zurueck wieder ab am an im in um von vom zu zum zur für fuer lang und Uhr der die das den dem des diese dieser dieses diesen diesem nächste nächster nächstes nächsten nächstem naechste naechster naechstes naechsten naechstem kommende kommender kommendes kommenden kommendem te ter ten ste ster sten

permission_view_channel = Kanal ansehen
permission_send_messages = Nachrichten senden
permission_send_messages_in_threads = Nachrichten in Threads senden
permission_create_public_threads = Öffentliche Threads erstellen
permission_embed_links = Links einbetten
permission_attach_files = Dateien anhängen
permission_read_message_history = Nachrichtenverlauf anzeigen
permission_connect = Verbinden
